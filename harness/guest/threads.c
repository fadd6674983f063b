// Measures the stack of each thread that is started, on the stack that it would have had anyway.
#include <alloca.h>
#include <errno.h>
#include <limits.h>
#include <pthread.h>
#include <sched.h>

#include "runtime.h"

enum {
  /// For the frames of the calls that paint. The code's own start below them.
  SPARED_BYTES = 1024,
  SMALLEST_STACK = 256 << 10,
  /// Many guards as wide as the main stack's would not fit a small address space.
  THREAD_GUARD_BYTES = sizeof(void*) == 8 ? GUARD_BYTES : 256 << 10,
};

struct start {
  void* (*function)(void*);
  void* argument;
  word thread;
  int users;                  ///< the thread, and the one that starts it
  pthread_attr_t attributes;  ///< here, they add nothing to the depth of the thread that starts it
};

static _Thread_local struct {
  struct start start;
  struct watched_stack stack;
  void* result;
} self;

static struct watched_stack* running;
static pthread_key_t ending;
static char busy;

static void lock(void) {
  while (__atomic_test_and_set(&busy, __ATOMIC_ACQUIRE)) sched_yield();
}

static void unlock(void) { __atomic_clear(&busy, __ATOMIC_RELEASE); }

static void release(struct start* start) {
  if (__atomic_sub_fetch(&start->users, 1, __ATOMIC_ACQ_REL) == 0) unmap_pages(start, sizeof *start);
}

/// However it ends, this runs as a destructor, for the last time after those of the code's own.
static void end_thread(void* round) {
  if (round == &self && pthread_setspecific(ending, &ending) == 0) return;
  lock();
  measure_stack(&self.stack);
  struct watched_stack** link = &running;
  while (*link != &self.stack) link = &(*link)->next;
  *link = self.stack.next;
  unlock();
  own_stack = NULL;
  drop_signal_stack();
}

static void enter_thread(void) {
  volatile char origin = 0;
  self.stack.origin = (char*)&origin;
  if (!self.stack.is_rehearsal) self.result = self.start.function(self.start.argument);
}

static void* begin_thread(void* start) {
  self.start = *(struct start*)start;
  release(start);
  pthread_attr_t attributes;
  void* bottom = NULL;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) give_up("cannot find a thread's stack");
  pthread_attr_getstack(&attributes, &bottom, &self.stack.bytes);
  pthread_attr_destroy(&attributes);
  self.stack.bottom = bottom;
  self.stack.thread = self.start.thread;
  if (job->catch_faults) use_signal_stack();
  pthread_setspecific(ending, &self);
  lock();
  self.stack.next = running;
  running = &self.stack;
  unlock();
  // A stack that is used again may still have the guard at which an earlier thread was to trip.
  if (job->stacks[OTHER_THREADS].trip_depth == 0)
    paint_stack(&self.stack, (char*)alloca(sizeof(word)) - SPARED_BYTES, true);
  *(volatile char*)alloca(SPARED_BYTES) = 0;
  watch_call(&self.stack, enter_thread);
  return self.result;
}

EXPORT int crossgate_start_thread(thread_starter real, pthread_t* thread, const pthread_attr_t* given,
                                  void* (*function)(void*), void* argument) {
  if (job == NULL) return real(thread, given, function, argument);
  struct start* start = map_pages(sizeof *start);
  if (start == NULL) return EAGAIN;
  lock();
  if (report.started_threads == 0 && pthread_key_create(&ending, end_thread) != 0) give_up("cannot watch a thread");
  start->thread = ++report.started_threads;
  unlock();
  start->function = function;
  start->argument = argument;
  start->users = 2;
  if (given != NULL) {
    start->attributes = *given;
  } else {
    // As with `ulimit -s`, the main thread's size is the default.
    pthread_attr_init(&start->attributes);
    pthread_attr_setstacksize(&start->attributes,
                              job->stack_bytes > SMALLEST_STACK ? job->stack_bytes : SMALLEST_STACK);
  }
  pthread_attr_setguardsize(&start->attributes, THREAD_GUARD_BYTES);
  const int error = real(thread, &start->attributes, begin_thread, start);
  if (error != 0) start->users = 1;
  release(start);
  return error;
}

void measure_running_threads(void) {
  lock();
  for (struct watched_stack* stack = running; stack != NULL; stack = stack->next) measure_stack(stack);
  unlock();
}
