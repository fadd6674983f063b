// Constructors and destructors run in the order of their priorities, and a weak function that is absent is null.
#include <stdio.h>

extern int absent(void) __attribute__((weak));
static int real(void) { return 7; }
int other_name(void) __attribute__((alias("real")));

__attribute__((constructor(300))) static void second(void) { puts("second"); }
__attribute__((constructor(200))) static void first(void) { puts("first"); }
__attribute__((destructor(200))) static void last(void) { puts("last"); }
__attribute__((destructor(300))) static void before_last(void) { puts("before last"); }

int main(void) { printf("%d %d\n", absent != NULL ? absent() : -1, other_name()); }
