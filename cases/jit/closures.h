// A trampoline, in memory of the process's, leads to a function of the JIT's.
#include <sys/mman.h>

typedef int (*closure)(int);
closure make_adder(void* code, int* captured);
int host_applies(closure function, int value);

int main(void) {
  enum { SIZE = 4096 };
  char* page = mmap(0, SIZE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  int ten = 10;
  int twenty = 20;
  const closure first = make_adder(page, &ten);
  const closure second = make_adder(page + 256, &twenty);
  __builtin___clear_cache(page, page + SIZE);
  if (mprotect(page, SIZE, PROT_READ | PROT_EXEC) != 0) return 1;
  return host_applies(first, 1) == 11 && second(2) == 22 ? 0 : 2;
}
