// libc, which gcc built, calls back through pointers that are descriptors on one target and need a TOC on two.
#include <stdio.h>
#include <stdlib.h>

static int calls;
static const int weights[] = {5, -3, 9, 0, 7, -8};

static int by_weight(const void* a, const void* b) {
  ++calls;
  return weights[*(const int*)a] - weights[*(const int*)b];
}

static void last(void) { printf("at exit, after %s calls\n", calls > 0 ? "some" : "no"); }

int main(void) {
  int order[] = {0, 1, 2, 3, 4, 5};
  int (*volatile print)(const char*, ...) = printf;
  atexit(last);
  qsort(order, 6, sizeof *order, by_weight);
  for (int i = 0; i < 6; ++i) print("%d ", order[i]);
  print("| %d\n", (int)((int*)bsearch(&(int){4}, order, 6, sizeof *order, by_weight) - order));
  exit(0);
}
