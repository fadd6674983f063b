#include <sys/mman.h>
void* code_page(void) { return mmap(0, 4096, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0); }
int apply(int (*f)(int), int x) { return f(x); }
