// Reports a crash from a stack of its own, since the measured one may be full.
#include <signal.h>
#include <sys/auxv.h>
#include <ucontext.h>
#include <unistd.h>

#include "runtime.h"

enum { SIGNAL_STACK_BYTES = 128 << 10 };

const void* signal_return;
static _Thread_local void* signal_stack;

static void on_fault(int signal, siginfo_t* info, void* opaque) {
  const ucontext_t* context = opaque;

  const uintptr_t fault = (uintptr_t)info->si_addr;
#ifdef PROGRAM_COUNTER
  const uintptr_t program_counter = signal == SIGILL ? fault : (uintptr_t)context->PROGRAM_COUNTER;
#else
  const uintptr_t program_counter = signal == SIGILL ? fault : 0;
#endif
#ifdef STACK_POINTER
  const uintptr_t stack_pointer = context->STACK_POINTER;
#else
  const uintptr_t stack_pointer = fault;
#endif
  const struct fault where = {program_counter, stack_pointer, fault};
  signal_return = __builtin_return_address(0);
  if (signal == SIGSEGV && capture_callback(context, where)) return;
  // The first thread to fault ends the process.
  static char is_ending;
  while (__atomic_test_and_set(&is_ending, __ATOMIC_ACQUIRE)) pause();
#ifdef AFTER_INDIRECT_BRANCH
  report.after_indirect_branch = context->AFTER_INDIRECT_BRANCH;
#endif
  report.capabilities = getauxval(AT_HWCAP);
  const bool from_hardware = info->si_code > 0;
  const bool of_memory = from_hardware && (signal == SIGSEGV || signal == SIGBUS);
  report.signal = signal;
  report.overflowed = of_memory && overflows_a_stack(fault, stack_pointer);
  report.fault_address = of_memory ? fault : 0;
  report.fault_offset = of_memory ? offset_in_image(fault) : 0;
  report.pc_offset = offset_in_image(program_counter);
  report.below_stack = of_memory && fault != 0 && fault != program_counter && is_below_own_stack(fault);
  const bool wants_instruction = (signal == SIGILL && from_hardware) || report.below_stack;
  for (int i = 0; i < 16 && wants_instruction && report.pc_offset != 0; ++i) {
    const unsigned char* code = (const unsigned char*)program_counter;  // NOLINT(performance-no-int-to-ptr)
    report.instruction[i / 8] = (report.instruction[i / 8] << 8) | code[i];
  }
  report.fault_thread = own_stack != NULL ? own_stack->thread : 0;
  report.fault_stack_bytes = own_stack != NULL ? own_stack->bytes : 0;
  capture_fault(context, where);
  measure_stack(&main_stack);
  measure_stack(own_stack);
  write_report();
  _exit(128 + signal);
}

void use_signal_stack(void) {
  if (signal_stack == NULL) signal_stack = map_pages(SIGNAL_STACK_BYTES);
  const stack_t stack = {.ss_sp = signal_stack, .ss_size = SIGNAL_STACK_BYTES};
  if (stack.ss_sp == NULL || sigaltstack(&stack, NULL) != 0) give_up("cannot set a signal stack");
}

void drop_signal_stack(void) {
  if (signal_stack != NULL && sigaltstack(&(stack_t){.ss_flags = SS_DISABLE}, NULL) == 0)
    unmap_pages(signal_stack, SIGNAL_STACK_BYTES);
}

void catch_faults(void) {
  use_signal_stack();
  const struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  const int signals[] = {FAULT_SIGNALS};
  for (size_t i = 0; i < sizeof signals / sizeof signals[0]; ++i) sigaction(signals[i], &action, NULL);
}
