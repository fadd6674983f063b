// Each thread has its own variables, in each of the models that reach them.
// CROSSGATE: on target=ppc64le llvm=15 opt=O0,O1,O2,O3,opt-O0: xfail output a thread-local short loses its sign
#include <pthread.h>
#include <stdio.h>

_Thread_local int general = 10;
static _Thread_local long long local[3] = {1, 2, 3};
_Thread_local short initial __attribute__((tls_model("initial-exec")));
static _Thread_local _Alignas(64) char aligned[3];

static void* work(void* step) {
  for (int i = 0; i < 100; ++i) {
    general += *(int*)step;
    local[i % 3] += general;
    initial -= 2;
  }
  printf("%d %lld %d %d\n", general, local[2], initial, (int)((size_t)aligned % 64));
  return NULL;
}

int main(void) {
  for (int step = 1; step <= 2; ++step) {
    pthread_t thread;
    pthread_create(&thread, NULL, work, &step);
    pthread_join(thread, NULL);
  }
  printf("%d %lld %d\n", general, local[2], initial);
}
