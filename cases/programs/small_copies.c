// Copies of small constant sizes become loads and stores that may overlap, at addresses of every alignment.
#include <stdio.h>
#include <string.h>

#define TRY(size)                                                                \
  do {                                                                           \
    char text[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";        \
    memmove(text + offset + 2, text + offset, size);                             \
    memset(text + offset + (size) + 3, '.', (size) / 3);                         \
    printf("%s %d\n", text, memcmp(text + offset, text + offset + 2, size) < 0); \
  } while (0)

int main(void) {
  volatile int offset = 1;
  TRY(3);
  TRY(7);
  TRY(15);
  TRY(17);
  TRY(31);
}
