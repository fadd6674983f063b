// The measured stack. It is painted before the call, and the lowest byte that changed gives the depth.
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#include "runtime.h"

enum {
  GUARD_BYTES = 16 << 20,
  /// Painting all of a stack costs more than most calls do. If one goes deeper, the host asks again for all of it.
  PAINTED_TOP = 64 << 10,
  PAINT = 0xA5,
  /// The most that any target writes below its stack pointer, by a red zone or by a probe.
  REACH_BELOW = 64 << 10,
  /// A real stack has its callers above, and code may read a little way into them.
  HEADROOM = 64 << 10,
  /// More than the runtime's own frames take, above the origin.
  OWN_FRAMES = 2 << 10,
  MAX_STACKS = 16,
};

static const uintptr_t largest_frame = (uintptr_t)1 << (sizeof(void*) == 8 ? 36 : 29);

static struct stack stacks[MAX_STACKS];
static int stack_count;

static struct stack measured;
static bool measured_is_executable;
static char* paint_bottom;
static const char* origin;

struct stack map_stack(size_t bytes, bool executable) {
  char* region =
      mmap(NULL, GUARD_BYTES + bytes + HEADROOM, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  const int protection = PROT_READ | PROT_WRITE | (executable ? PROT_EXEC : 0);
  if (region == MAP_FAILED || mprotect(region + GUARD_BYTES, bytes + HEADROOM, protection) != 0)
    give_up("cannot map a stack");
  return stacks[stack_count++] = (struct stack){region + GUARD_BYTES, bytes};
}

bool overflows_a_stack(uintptr_t fault, uintptr_t stack_pointer) {
  // A stray pointer into a guard is no overflow: the stack pointer must have come that far too.
  if (fault + REACH_BELOW < stack_pointer) return false;
  // One frame can be larger than the guard. Then the fault is in that frame, wherever it landed.
  const bool in_frame = fault < stack_pointer + REACH_BELOW;
  for (int i = 0; i < stack_count; ++i) {
    const uintptr_t bottom = (uintptr_t)stacks[i].bottom;
    if (fault < bottom && bottom - fault <= (in_frame ? largest_frame : GUARD_BYTES) &&
        stack_pointer < bottom + REACH_BELOW && stack_pointer + largest_frame > bottom) {
      return true;
    }
  }
  return false;
}

bool is_below_measured_stack(uintptr_t fault) {
  return fault < (uintptr_t)measured.bottom && (uintptr_t)measured.bottom - fault <= largest_frame;
}

void prepare_measured_stack(size_t bytes, bool executable, bool paint_all) {
  const size_t page = getpagesize();
  bytes = (bytes + page - 1) / page * page;
  if (measured.bytes != bytes || measured_is_executable != executable) {
    measured = map_stack(bytes, executable);
    measured_is_executable = executable;
    paint_bottom = measured.bottom + bytes;
  }
  char* wanted = measured.bottom + (paint_all || bytes < PAINTED_TOP ? 0 : (bytes - PAINTED_TOP) / page * page);
  if (wanted >= paint_bottom) return;
  memset(wanted, PAINT, paint_bottom - wanted);
  paint_bottom = wanted;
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

void run_on_measured_stack(void (*function)(void)) {
  static ucontext_t inner;
  static ucontext_t outer;
  if (getcontext(&inner) != 0) give_up("cannot switch stacks");
  inner.uc_stack = (stack_t){.ss_sp = measured.bottom, .ss_size = measured.bytes};
  inner.uc_link = &outer;
  makecontext(&inner, function, 0);
  void* const usual_top = tell_libc_stack_top(measured.bottom + measured.bytes - 1);
  if (swapcontext(&outer, &inner) != 0) give_up("cannot switch stacks");
  tell_libc_stack_top(usual_top);
}

void set_stack_origin(const void* address) { origin = address; }

/// Whether a page below the paint was touched, which the kernel knows because it had to supply it.
static bool went_beyond_paint(void) {
  static unsigned char resident[4096] __attribute__((aligned(8)));
  const size_t page = getpagesize();
  for (char* from = measured.bottom; from < paint_bottom; from += sizeof resident * page) {
    const size_t left = (paint_bottom - from) / page;
    const size_t pages = left < sizeof resident ? left : sizeof resident;
    if (mincore(from, pages * page, resident) != 0 || memchr(resident, 1, pages) != NULL) return true;
  }
  return false;
}

void measure_stack(void) {
  if (origin == NULL) return;
  const uintptr_t* clean = (const uintptr_t*)paint_bottom;
  while ((const char*)clean < origin && *clean == (uintptr_t)-1 / 0xFF * PAINT) ++clean;
  report.peak_bytes = (const char*)clean < origin ? origin - (const char*)clean : 0;
  report.beyond_paint = went_beyond_paint();
  origin = NULL;
}

void repaint_stack(void) {
  const size_t used = report.peak_bytes + OWN_FRAMES;
  char* top = measured.bottom + measured.bytes;
  char* from = used < (size_t)(top - paint_bottom) ? top - used : paint_bottom;
  memset(from, PAINT, top - from);
}
