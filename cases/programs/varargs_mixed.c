// Integers, doubles and pointers share one variadic list, well past the registers of every target.
#include <stdarg.h>
#include <stdio.h>

__attribute__((noinline)) static void show(const char* kinds, ...) {
  va_list list;
  va_start(list, kinds);
  for (; *kinds != '\0'; ++kinds) {
    if (*kinds == 'i') printf("%d ", va_arg(list, int));
    if (*kinds == 'l') printf("%lld ", va_arg(list, long long));
    if (*kinds == 'd') printf("%g ", va_arg(list, double));
    if (*kinds == 's') printf("%s ", va_arg(list, const char*));
  }
  va_end(list);
  puts("end");
}

int main(void) {
  show("ilil", 1, 1LL << 40, -3, -(1LL << 41));
  show("dddddddddddddddi", 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15., 16);
  show("idlsidlsidlsidls", 1, .5, 2LL, "a", 3, 1.5, 4LL, "b", (char)5, 2.5F, 6LL, "c", (short)-7, 3.5, 8LL, "d");
}
