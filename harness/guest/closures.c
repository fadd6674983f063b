// What the backend's closures need from a runtime, and the C that calls them.
#include <errno.h>
#include <pthread.h>
#include <stdlib.h>

#include "pool.h"
#include "runtime.h"

enum { MAX_THREADS = 4, THREAD_STACK_BYTES = 1 << 20 };

static _Thread_local int pending_status;

EXPORT void crossgate_closure_fail(int64_t status) {
  if (pending_status == 0) pending_status = (int)status;
}

EXPORT int crossgate_closure_status(void) {
  enter_callback();
  const int status = pending_status;
  pending_status = 0;
  return status;
}

EXPORT void crossgate_unextended_result(void) { report.unextended_results = 1; }

EXPORT int crossgate_qsort(void* elements, int64_t count, int64_t size, int (*compare)(const void*, const void*)) {
  qsort(elements, count, size, compare);
  return crossgate_closure_status();
}

struct caller {
  pthread_t thread;
  int64_t (*closure)(int64_t);
  int64_t argument, result;
  int status;
};

static void* call_from_thread(void* opaque) {
  struct caller* caller = opaque;
  caller->result = caller->closure(caller->argument);
  caller->status = crossgate_closure_status();
  return NULL;
}

/// Calls the closure once on each of `count` threads, which run freely, and adds up the results.
EXPORT int crossgate_threads(int64_t count, int64_t (*closure)(int64_t), uint64_t* sum) {
  static struct stack stacks[MAX_THREADS];
  static struct caller callers[MAX_THREADS];
  if (count > MAX_THREADS) abort();
  begin_unordered_calls();
  for (int i = 0; i < count; ++i) {
    if (stacks[i].bottom == NULL) stacks[i] = map_stack(THREAD_STACK_BYTES, false);
    callers[i] = (struct caller){.closure = closure, .argument = i};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stacks[i].bottom, stacks[i].bytes);
    errno = pthread_create(&callers[i].thread, &attributes, call_from_thread, &callers[i]);
    if (errno != 0) give_up("cannot start a thread");
  }
  int status = 0;
  *sum = 0;
  for (int i = 0; i < count; ++i) {
    pthread_join(callers[i].thread, NULL);
    *sum += callers[i].result;
    if (status == 0) status = callers[i].status;
  }
  end_unordered_calls();
  return status;
}

void count_closures(void) {
#if HAS_POOL
  size_t live = 0;
  size_t slots = 0;
  pool_count(&live, &slots);
  report.live_closures += live;
  report.closure_slots += slots;
#endif
}
