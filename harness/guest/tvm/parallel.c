// Parallel loops, on real threads that take turns.
//
// Only one task runs at a time, and the turn passes inside the runtime's callbacks. So a race on a handle cache or on
// an argument array happens on every run, and the figures do not depend on the machine's load. If a task keeps the
// turn for long, it may be waiting on a lock of the module's own, and from then on all run freely.
#include <errno.h>
#include <limits.h>
#include <linux/futex.h>
#include <pthread.h>
#include <sched.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "runtime.h"

enum {
  /// Odd, so that a split with a remainder is the usual case. Task 0 runs on the measured stack.
  THREADS = 3,
  /// Passing the turn is slow, so later launches run their tasks one after another on the calling thread.
  THREADED_LAUNCHES = 16,
  OFFERED_TURNS = 256,
  LOOK_SECONDS = 1,
  /// Of processor time, between two looks and in all.
  ASLEEP_MILLISECONDS = 10,
  LONG_TURN_MILLISECONDS = 1000,
  SMALLEST_THREAD_STACK = 256 << 10,
};

static struct {
  bool started, uses_barriers;
  int launches, offers;
  task_function function;
  void* captures;
  struct task_group group;
  int status[THREADS];
  _Atomic int pending[THREADS];
  _Atomic int turn, changes, arrived, barriers, active, free_running;
} tasks;

static _Thread_local int own_task;
static _Thread_local bool is_in_task;
static char records_busy;

void lock_records(void) {
  while (__atomic_test_and_set(&records_busy, __ATOMIC_ACQUIRE)) sched_yield();
}

void unlock_records(void) { __atomic_clear(&records_busy, __ATOMIC_RELEASE); }

/// One frame for waking and waiting, so that the measured depth is the same whether or not a thread had to wait.
static __attribute__((noinline)) bool futex_timed_out(int operation, int value, bool for_ever) {
  const long limit[2] = {LOOK_SECONDS, 0};
  return syscall(SYS_futex, &tasks.changes, operation, value, for_ever ? NULL : limit) < 0 && errno == ETIMEDOUT;
}

static void announce(void) {
  ++tasks.changes;
  futex_timed_out(FUTEX_WAKE_PRIVATE, INT_MAX, true);
  // A wait that comes too late fails, and on 32-bit PowerPC libc then goes deeper. This one always does.
  futex_timed_out(FUTEX_WAIT_PRIVATE, -1, true);
}

static bool all_done(void) {
  for (int task = 0; task < THREADS; ++task) {
    if (tasks.pending[task]) return false;
  }
  return true;
}

static bool has_turn(void) { return tasks.pending[own_task] && (tasks.turn == own_task || tasks.free_running); }

/// Whether the task that has the turn sleeps, or has run for long. One that only waits for a processor does neither.
/// Its variables are not on the stack, whose depth must not show that it was called.
static __attribute__((noinline)) bool is_turn_stuck(void) {
  static struct look {
    long clock[2], first, last;
    int changes;
  } looks[THREADS];
  struct look* const look = &looks[own_task];
  syscall(SYS_clock_gettime, CLOCK_PROCESS_CPUTIME_ID, look->clock);
  const long now = (look->clock[0] * 1000) + (look->clock[1] / 1000000);
  const bool is_same_turn = look->changes == tasks.changes;
  const bool is_asleep = now - look->last < ASLEEP_MILLISECONDS;
  look->changes = tasks.changes;
  look->last = now;
  if (!is_same_turn) look->first = now;
  return is_same_turn && (is_asleep || now - look->first > LONG_TURN_MILLISECONDS);
}

static inline __attribute__((always_inline)) void wait_until(bool (*ready)(void)) {
  for (int seen = tasks.changes; !ready(); seen = tasks.changes) {
    if (futex_timed_out(FUTEX_WAIT_PRIVATE, seen, false) && tasks.active && is_turn_stuck()) {
      tasks.free_running = true;
      announce();
    }
  }
}

static void pass_turn(void) {
  int next = (own_task + 1) % THREADS;
  while (next != own_task && !tasks.pending[next]) next = (next + 1) % THREADS;
  tasks.turn = next;
  announce();
}

void wait_for_others(void) {
  if (!tasks.active || tasks.free_running) {
    sched_yield();
    return;
  }
  pass_turn();
  wait_until(has_turn);
}

void offer_turn(void) {
  if (tasks.active && !tasks.free_running && tasks.offers++ < OFFERED_TURNS) wait_for_others();
}

static inline __attribute__((always_inline)) int run_task(task_function function, int task, struct task_group* group,
                                                          void* captures) {
  is_in_task = true;
  const int status = function(task, group, captures);
  is_in_task = false;
  return status;
}

static void run_own_task(void) {
  tasks.status[own_task] = run_task(tasks.function, own_task, &tasks.group, tasks.captures);
  tasks.pending[own_task] = false;
  pass_turn();
}

static void* serve_tasks(void* task) {
  own_task = (int)(intptr_t)task;
  if (job->catch_faults) use_signal_stack();
  for (;;) {
    wait_until(has_turn);
    run_own_task();
  }
  return NULL;
}

void start_task_threads(bool uses_barriers) {
  tasks.started = true;
  tasks.uses_barriers = uses_barriers;
  for (intptr_t task = 1; task < THREADS; ++task) {
    const struct stack stack = map_stack(job->stack_bytes + SMALLEST_THREAD_STACK, job->executable_stack);
    pthread_attr_t attributes;
    pthread_t thread;
    pthread_attr_init(&attributes);
    pthread_attr_setstack(&attributes, stack.bottom, stack.bytes);
    errno = pthread_create(&thread, &attributes, serve_tasks, (void*)task);  // NOLINT(performance-no-int-to-ptr)
    if (errno != 0) give_up("cannot start a thread");
  }
}

static int launch_on_threads(task_function function, void* captures, int count) {
  tasks.function = function;
  tasks.captures = captures;
  tasks.group = (struct task_group){&tasks, count};
  tasks.turn = 0;
  tasks.active = true;
  report.threads = THREADS;
  for (int task = 0; task < count; ++task) tasks.pending[task] = true;
  announce();
  run_own_task();
  wait_until(all_done);
  tasks.active = false;
  for (int task = 0; task < count; ++task) {
    if (tasks.status[task] != 0) return tasks.status[task];
  }
  return 0;
}

EXPORT_WEAK int TVMBackendParallelLaunch(task_function function, void* captures, int count) {
  enter_callback();
  if (is_in_task) {
    TVMFFIErrorSetRaisedFromCStr("InternalError",
                                 "a parallel loop was launched from inside another, which TVM refuses");
    return -1;
  }
  struct task_group group = {NULL, 1};
  if (calls_are_unordered() || !tasks.started) return run_task(function, 0, &group, captures);
  begin_unordered_calls();
  group.count = count > 0 && count < THREADS ? count : THREADS;
  int status = 0;
  if (tasks.uses_barriers || tasks.launches++ < THREADED_LAUNCHES) {
    status = launch_on_threads(function, captures, group.count);
  } else {
    for (int task = 0; task < group.count && status == 0; ++task) status = run_task(function, task, &group, captures);
  }
  end_unordered_calls();
  return status;
}

EXPORT_WEAK int TVMBackendParallelBarrier(int task, struct task_group* group) {
  (void)task;
  enter_callback();
  if (group->count == 1) return 0;
  const int passed = tasks.barriers;
  if (++tasks.arrived == group->count) {
    tasks.arrived = 0;
    ++tasks.barriers;
  }
  while (tasks.barriers == passed) wait_for_others();
  return 0;
}
