// A va_list is an array on some targets, a struct on others and a pointer on the rest. It is copied and handed on.
#include <stdarg.h>
#include <stdio.h>

__attribute__((noinline)) static int take(va_list* list) { return va_arg(*list, int); }

__attribute__((noinline)) static void twice(const char* format, ...) {
  va_list list;
  va_list copy;
  va_start(list, format);
  printf("first %d\n", take(&list));
  va_copy(copy, list);
  vprintf(format, list);
  vprintf(format, copy);
  va_end(copy);
  va_end(list);
}

int main(void) { twice("%d %g %lld %s %d %d %d %d %g\n", 1, 2, 3.5, 4LL << 33, "five", 6, 7, 8, 9, 10.25); }
