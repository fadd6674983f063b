// Threads add to counters of each width at once. The widest needs a pair of registers or libatomic on 32-bit targets.
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>

static _Atomic unsigned char byte;
static _Atomic unsigned word;
static _Atomic unsigned long long wide;

static void* add(void* unused) {
  for (int i = 0; i < 2000; ++i) {
    ++byte;
    word += 3;
    for (unsigned long long old = wide; !atomic_compare_exchange_weak(&wide, &old, old + 0x80000001);) {
    }
  }
  return unused;
}

int main(void) {
  pthread_t threads[3];
  for (int i = 0; i < 3; ++i) pthread_create(&threads[i], NULL, add, NULL);
  for (int i = 0; i < 3; ++i) pthread_join(threads[i], NULL);
  printf("%d %u %llx\n", byte, word, wide);
}
