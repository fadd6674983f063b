/* Runs fn on a private stack: 16 KiB usable, one guard page, then writable memory. */
#include <signal.h>
#include <stdint.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>
static char *guard, alt[1 << 16];
static void hit(int s, siginfo_t* i, void* u) {
  (void)s, (void)u;
  _exit((uintptr_t)((char*)i->si_addr - guard) < 4096 ? 0 : 2);
}
void arrived(void* p) {
  (void)p;
  _exit(1);
}
int on_stack(void (*fn)(int)) {
  enum { BELOW = 1 << 20, ABOVE = 16384 };
  char *want = 0, *m = mmap(want, BELOW + ABOVE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (m == MAP_FAILED || (want && m != want)) return 9;
  guard = m + BELOW - 4096;
  stack_t ss = {.ss_sp = alt, .ss_size = sizeof alt};
  struct sigaction sa = {.sa_sigaction = hit, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  static ucontext_t c, back;
  if (mprotect(guard, 4096, PROT_NONE) || sigaltstack(&ss, 0) || sigaction(SIGSEGV, &sa, 0) || getcontext(&c)) return 9;
  c.uc_stack.ss_sp = m + BELOW;
  c.uc_stack.ss_size = ABOVE;
  c.uc_link = &back;
  makecontext(&c, (void (*)(void))fn, 1, 65536);
  swapcontext(&back, &c);
  return 9;
}
