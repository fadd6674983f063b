// Measuring a stack. It is painted before the call, and the lowest word that changed gives the depth.
#include <alloca.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runtime.h"

enum {
  /// Painting all of a stack costs more than most calls do. If one goes deeper, the host has it run again with paint
  /// around the lowest page that it touched.
  PAINTED_TOP = 64 << 10,
  PAINT = 0xA5,
  ASKED_AT_ONCE = 4 << 20,
  SMALLEST_PAGE = 4096,
  /// More than the runtime's own frames take, above the origin.
  OWN_FRAMES = 2 << 10,
  /// Every target's stack may be moved by this much.
  STEP = 16,
};

_Thread_local struct watched_stack* own_stack;

static char* page_of(char* address) { return address - ((uintptr_t)address % getpagesize()); }
static char* first_page(const struct watched_stack* stack) { return page_of(stack->bottom + getpagesize() - 1); }
static char* top_of(const struct watched_stack* stack) { return stack->bottom + stack->bytes; }

/// The kernel knows, because it had to supply the page. An emulator may answer in smaller pages than the guest has.
static __attribute__((noinline)) bool is_any_touched(char* from, size_t bytes) {
  unsigned char resident[ASKED_AT_ONCE / SMALLEST_PAGE] __attribute__((aligned(8))) = {0};
  return mincore(from, bytes, resident) != 0 || memchr(resident, 1, sizeof resident) != NULL;
}

/// Gives `limit` if there is none below that.
static char* lowest_touched_page(const struct watched_stack* stack, char* limit) {
  char* from = first_page(stack);
  for (size_t step = ASKED_AT_ONCE; step >= (size_t)getpagesize() && from < limit;) {
    const size_t bytes = (size_t)(limit - from) < step ? (size_t)(limit - from) : step;
    if (is_any_touched(from, bytes)) {
      step /= 2;
    } else {
      from += bytes;
    }
  }
  return from < limit ? from : limit;
}

void paint_stack(struct watched_stack* stack, char* below, bool was_used) {
  char* const lowest = first_page(stack);
  char* from = below - lowest > PAINTED_TOP ? page_of(below - PAINTED_TOP) : lowest;
  if (was_used) from = lowest_touched_page(stack, from);
  if (from < below) memset(from, PAINT, below - from);
  stack->paint = from;
}

static void paint_deep(struct watched_stack* stack, word depth) {
  char* from = depth < (word)(top_of(stack) - first_page(stack)) ? page_of(top_of(stack) - depth) : first_page(stack);
  if (from >= stack->paint) return;
  memset(from, PAINT, stack->paint - from < MOST_PAINT ? stack->paint - from : MOST_PAINT);
  stack->paint = from;
}

/// Its own frame is the same whatever it is given.
static __attribute__((noinline)) void call_lower(volatile size_t bytes, void (*volatile enter)(void)) {
  *(volatile char*)alloca(bytes + STEP) = 0;
  enter();
  __asm__ volatile("" ::: "memory");
}

/// Memory is protected by the page, so the call is moved down until that depth is just past the edge of one.
static void call_and_trip(struct watched_stack* stack, word depth, void (*enter)(void)) {
  stack->is_rehearsal = true;
  call_lower(0, enter);
  stack->is_rehearsal = false;
  char* const lowest = first_page(stack);
  char* edge = depth < (word)(stack->origin - lowest) ? stack->origin - depth + STEP : lowest;
  edge -= (uintptr_t)edge % STEP;
  if (mprotect(lowest, page_of(edge) - lowest, PROT_NONE) != 0) give_up("cannot guard a stack");
  stack->paint = NULL;
  stack->bytes = top_of(stack) - page_of(edge);
  stack->bottom = page_of(edge);
  call_lower(edge - page_of(edge), enter);
  // A tail call would start from higher up than the rehearsal did.
  __asm__ volatile("" ::: "memory");
}

void watch_call(struct watched_stack* stack, void (*enter)(void)) {
  const struct job_stack* asked = &job->stacks[stack->thread != 0];
  own_stack = stack;
  if (asked->trip_depth != 0) return call_and_trip(stack, asked->trip_depth, enter);
  if (asked->paint_depth != 0 && stack->paint != NULL) paint_deep(stack, asked->paint_depth);
  enter();
}

void measure_stack(struct watched_stack* stack) {
  if (stack == NULL || stack->origin == NULL || stack->paint == NULL) return;
  const uintptr_t* clean = (const uintptr_t*)stack->paint;
  while ((const char*)clean < stack->origin && *clean == (uintptr_t)-1 / 0xFF * PAINT) ++clean;
  const word peak = (const char*)clean < stack->origin ? stack->origin - (const char*)clean : 0;
  char* const touched = lowest_touched_page(stack, stack->paint);
  const word beyond = touched < stack->paint ? top_of(stack) - touched : 0;
  struct report_stack* seen = &report.stacks[stack->thread != 0];
  if (beyond > seen->beyond_paint) seen->beyond_paint = beyond;
  if (peak > seen->peak_bytes) *seen = (struct report_stack){peak, seen->beyond_paint, stack->bytes, stack->thread};
  stack->origin = NULL;
}

void repaint_stack(const struct watched_stack* stack) {
  const size_t used = report.stacks[MAIN_THREAD].peak_bytes + OWN_FRAMES;
  char* from = used < (size_t)(top_of(stack) - stack->paint) ? top_of(stack) - used : stack->paint;
  memset(from, PAINT, top_of(stack) - from);
}
