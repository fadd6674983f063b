// The stacks that the runtime makes, of which the entry runs on one; and what counts as the overflow of a stack.
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include "runtime.h"

enum {
  /// The most that any target writes below its stack pointer, by a red zone or by a probe.
  REACH_BELOW = 64 << 10,
  /// A real stack has its callers above, and code may read a little way into them.
  HEADROOM = 64 << 10,
  MAX_STACKS = 16,
};

static const uintptr_t largest_frame = (uintptr_t)1 << (sizeof(void*) == 8 ? 36 : 29);

static struct stack stacks[MAX_STACKS];
static int stack_count;

struct watched_stack main_stack;
static bool is_executable;
static void (*enter_on_main_stack)(void);

struct stack map_stack(size_t bytes, bool executable) {
  char* region =
      mmap(NULL, GUARD_BYTES + bytes + HEADROOM, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  const int protection = PROT_READ | PROT_WRITE | (executable ? PROT_EXEC : 0);
  if (region == MAP_FAILED || mprotect(region + GUARD_BYTES, bytes + HEADROOM, protection) != 0)
    give_up("cannot map a stack");
  return stacks[stack_count++] = (struct stack){region + GUARD_BYTES, bytes};
}

static bool overflows(uintptr_t bottom, uintptr_t fault, uintptr_t stack_pointer) {
  // A stray pointer into a guard is no overflow: the stack pointer must have come that far too.
  if (fault + REACH_BELOW < stack_pointer) return false;
  // One frame can be larger than the guard. Then the fault is in that frame, wherever it landed.
  const bool in_frame = fault < stack_pointer + REACH_BELOW;
  return fault < bottom && bottom - fault <= (in_frame ? largest_frame : GUARD_BYTES) &&
         stack_pointer < bottom + REACH_BELOW && stack_pointer + largest_frame > bottom;
}

bool overflows_a_stack(uintptr_t fault, uintptr_t stack_pointer) {
  for (int i = 0; i < stack_count; ++i) {
    if (overflows((uintptr_t)stacks[i].bottom, fault, stack_pointer)) return true;
  }
  return own_stack != NULL && overflows((uintptr_t)own_stack->bottom, fault, stack_pointer);
}

bool is_below_own_stack(uintptr_t fault) {
  const uintptr_t bottom = own_stack != NULL ? (uintptr_t)own_stack->bottom : 0;
  return fault < bottom && bottom - fault <= largest_frame;
}

void prepare_main_stack(size_t bytes, bool executable) {
  const size_t page = getpagesize();
  bytes = (bytes + page - 1) / page * page;
  if (main_stack.bytes == bytes && is_executable == executable) return;
  main_stack = (struct watched_stack){.bottom = map_stack(bytes, executable).bottom, .bytes = bytes};
  is_executable = executable;
  paint_stack(&main_stack, main_stack.bottom + bytes, false);
}

/// pthread_getattr_np finds the main thread's stack from this variable, and collectors read it too. Gives the old
/// value.
static void* tell_libc_stack_top(void* top) {
  extern void* __libc_stack_end;  // NOLINT(bugprone-reserved-identifier): glibc chooses the name
  void* const old = __libc_stack_end;
  char* const address = (char*)&__libc_stack_end;
  if (mprotect(address - ((uintptr_t)address % getpagesize()), 1, PROT_READ | PROT_WRITE) == 0) __libc_stack_end = top;
  return old;
}

static void watch_main_stack(void) { watch_call(&main_stack, enter_on_main_stack); }

void run_on_main_stack(void (*enter)(void)) {
  static ucontext_t inner;
  static ucontext_t outer;
  if (getcontext(&inner) != 0) give_up("cannot switch stacks");
  inner.uc_stack = (stack_t){.ss_sp = main_stack.bottom, .ss_size = main_stack.bytes};
  inner.uc_link = &outer;
  enter_on_main_stack = enter;
  makecontext(&inner, watch_main_stack, 0);
  void* const usual_top = tell_libc_stack_top(main_stack.bottom + main_stack.bytes - 1);
  if (swapcontext(&outer, &inner) != 0) give_up("cannot switch stacks");
  tell_libc_stack_top(usual_top);
}
