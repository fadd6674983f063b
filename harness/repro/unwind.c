// At each callback, libgcc unwinds the stack as it would for an exception. That must lead back to the caller of the
// entry, with its stack pointer and its registers.
#include <signal.h>
#include <stdio.h>
#include <unistd.h>
#include <unwind.h>

#include "runtime.h"

/// Pairs of a register's slot and its number in DWARF.
#ifndef UNWOUND_REGISTERS
#define UNWOUND_REGISTERS
#endif
/// Of DWARF's frame address from the stack pointer.
#ifndef FRAME_BASE_OFFSET
#define FRAME_BASE_OFFSET 0
#endif

enum { SHIM_BYTES = 1024, MOST_CALLBACKS = 1000, MOST_FRAMES = 1 << 20 };

void crossgate_shim(void);

struct walk {
  const char* problem;
  int frames;
};

static _Unwind_Reason_Code visit(struct _Unwind_Context* context, void* opaque) {
  struct walk* walk = opaque;
  union {
    word bits;
    uintptr_t value;
  } given[MAX_SAVED_SLOTS];
  word stack_pointer = 0;
  given_registers(&given[0].bits, &stack_pointer);
#ifdef __arm__
  const uintptr_t found = _Unwind_GetGR(context, 13);
#else
  const uintptr_t found = _Unwind_GetCFA(context) - FRAME_BASE_OFFSET;
#endif
  if (found < stack_pointer) return ++walk->frames < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
  uintptr_t shim = (uintptr_t)crossgate_shim;
#if defined __powerpc64__ && _CALL_ELF != 2
  shim = *(const uintptr_t*)shim;  // a function's symbol names its descriptor
#endif
  if (_Unwind_GetIP(context) - shim >= SHIM_BYTES) return _URC_END_OF_STACK;
  walk->problem = found != stack_pointer ? "give its caller a wrong stack pointer" : NULL;
  static const int registers[] = {UNWOUND_REGISTERS - 1};
  for (const int* pair = registers; *pair >= 0; pair += 2) {
    if (_Unwind_GetGR(context, pair[1]) != given[pair[0]].value) walk->problem = "give its caller a wrong register";
  }
  return _URC_END_OF_STACK;
}

static void fail(const char* problem) {
  dprintf(STDERR_FILENO, "FAULT: the code's unwind tables %s\n", problem);
  _exit(1);
}

static void on_fault(int signal) { (void)signal, fail("crash the unwinder"); }

void unwind_to_entry(void) {
  static int callbacks;
  if (own_stack != &main_stack || main_stack.origin == NULL || callbacks++ >= MOST_CALLBACKS) return;
  struct walk walk = {"do not lead back to its caller", 0};
  struct sigaction usual;
  sigaction(SIGSEGV, &(struct sigaction){.sa_handler = on_fault}, &usual);
  _Unwind_Backtrace(visit, &walk);
  sigaction(SIGSEGV, &usual, NULL);
  if (walk.problem != NULL) fail(walk.problem);
}
