// Writes down a thread's registers and stack, from which the host finds its frames. It does so in a signal handler,
// where the registers are all there to be read and the measured stack is left as it is. A callback gets into the
// handler by reading a page that nothing may touch.
#include <link.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "runtime.h"

enum {

  /// Of a deeper stack, the middle is left out.
  MAX_CAPTURED_BYTES = 64 << 20,
  MAX_BYTES_AT_CALLBACK = 1 << 20,
  /// For a red zone, and for what a callee keeps in its caller's frame.
  MARGIN = 512,
};

struct callback_traps callback_traps;
static char* first_trap;

void set_callback_traps(void) {
  const size_t bytes = MAX_CAPTURED_CALLBACKS * getpagesize();
  first_trap = mmap(NULL, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (first_trap == MAP_FAILED) give_up("cannot watch callbacks");
  callback_traps.next = first_trap;
}

static int write_object(struct dl_phdr_info* object, size_t size, void* file) {
  (void)size;
  const struct extent extent = extent_of(object);
  const struct captured_object record = {object->dlpi_addr, extent.low, extent.high, strlen(object->dlpi_name)};
  write_all(*(long*)file, &record, sizeof record);
  write_all(*(long*)file, object->dlpi_name, record.path_bytes);
  return 0;
}

static void write_capture(struct capture capture, const ucontext_t* context, size_t most_bytes) {
  (void)context;
#ifdef REGISTERS
  const uintptr_t* registers = (const uintptr_t*)&context->REGISTERS;
  for (int i = 0; i < CAPTURED_REGISTERS; ++i) capture.registers[i] = registers[i];
#endif
  capture.signal_return = (uintptr_t)signal_return;
  given_registers(capture.given, &capture.entry_stack_pointer);
  const char* low = NULL;
  const char* high = NULL;
  if (own_stack != NULL && own_stack->origin != NULL && capture.stack_pointer < (uintptr_t)own_stack->origin) {
    const size_t depth = (uintptr_t)own_stack->origin - capture.stack_pointer + MARGIN;
    const size_t room = own_stack->origin - own_stack->bottom;
    const size_t above = own_stack->bytes - room;
    low = own_stack->origin - (depth < room ? depth : room);
    high = own_stack->origin + (above < MARGIN ? above : MARGIN);
    capture.origin = (uintptr_t)own_stack->origin;
    capture.thread = own_stack->thread;
  }
  const size_t bytes = high - low;
  capture.low = (uintptr_t)low;
  capture.high = (uintptr_t)high;
  capture.low_bytes = bytes <= most_bytes ? bytes : most_bytes / 2;
  capture.high_bytes = bytes <= most_bytes ? 0 : most_bytes / 2;
  long file = open_captures();
  if (file < 0) return;
  write_all(file, &capture, sizeof capture);
  write_all(file, low, capture.low_bytes);
  write_all(file, high - capture.high_bytes, capture.high_bytes);
  dl_iterate_phdr(write_object, &file);
  each_jit_segment(write_object, &file);
  write_all(file, &(struct captured_object){0}, sizeof(struct captured_object));
  syscall(SYS_close, file);
}

void capture_fault(const ucontext_t* context, struct fault fault) {
  if (!job->capture_fault) return;
  const struct capture capture = {
      .program_counter = fault.program_counter, .stack_pointer = fault.stack_pointer, .fault_address = fault.address};
  write_capture(capture, context, MAX_CAPTURED_BYTES);
}

bool capture_callback(const ucontext_t* context, struct fault fault) {
  const size_t page = getpagesize();
  if (callback_traps.next == NULL || fault.address != (uintptr_t)callback_traps.next) return false;
  const size_t used = ((fault.address - (uintptr_t)first_trap) / page) + 1;
  if (mprotect(first_trap, used * page, PROT_READ) != 0) give_up("cannot watch callbacks");
  callback_traps.next = used < MAX_CAPTURED_CALLBACKS ? first_trap + (used * page) : NULL;
  const struct capture capture = {
      .at_callback = 1, .program_counter = fault.program_counter, .stack_pointer = fault.stack_pointer};
  // The code may have moved to a stack of its own.
  if (own_stack == &main_stack && fault.stack_pointer >= (uintptr_t)main_stack.bottom)
    write_capture(capture, context, MAX_BYTES_AT_CALLBACK);
  return true;
}
