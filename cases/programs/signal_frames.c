// A signal handler runs on the interrupted stack, so it must find nothing of that frame below the stack pointer's
// reach.
#include <signal.h>
#include <stdio.h>

static volatile sig_atomic_t handled;

static void handle(int number) {
  volatile char scratch[700];
  for (int i = 0; i < 700; ++i) scratch[i] = (char)number;
  handled += scratch[699] == SIGUSR1;
}

int main(void) {
  signal(SIGUSR1, handle);
  long long values[12];
  double real = 1;
  for (int i = 0; i < 12; ++i) {
    values[i] = (i * 1000003LL) + handled;
    real += handled * 0.5;
    raise(SIGUSR1);
  }
  printf("%d %lld %lld %g\n", handled, values[1], values[11], real);
}
