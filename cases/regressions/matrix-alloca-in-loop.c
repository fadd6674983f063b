#include <stdio.h>
static char *first, *last;
void probe(int i) {
  last = __builtin_frame_address(0);
  if (!i) first = last;
}
int moved(void) {
  if (first != last) printf("stack grew %ld bytes\n", (long)(first - last));
  return first != last;
}
