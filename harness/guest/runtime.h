// The guest runtime: it runs the code under test once, and writes down what it saw. Checks on the host judge.
//
// The target's own gcc compiles it, so it shares no compiler with the code under test. Callbacks run on the measured
// stack, so they avoid malloc and stdio, whose deep frames would hide growth.
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "protocol.h"

#define EXPORT __attribute__((visibility("default")))
/// For a name that the user may link a real implementation of.
#define EXPORT_WEAK __attribute__((visibility("default"), weak))

/// The status with which the runtime gives up when the machine refuses it something.
enum { RUNTIME_FAILED = 125 };

// job.c
extern const struct job* job;
extern struct report report;
void* job_data(word offset);
const struct job_argument* job_arguments(void);
const struct job_callee* job_callees(void);
void read_job(const char* path);
void note_stage(char stage);
void write_report(void);

// machine.c
/// Zeroed, writable pages between two that nothing may touch; or null.
void* map_pages(size_t bytes);
_Noreturn void give_up(const char* what);
/// Whether memory that has been written can then be made executable.
bool can_make_code(void);
/// Of a scalable vector register; 0 if the target has no way to tell.
word vector_bits(void);

// probe.c
/// Finds one of the module's symbols, or gives null.
typedef void* (*symbol_finder)(const char* name);
/// Reads the job and prepares to report, before any of the module's code can run.
void begin_probe(const char* path);
/// The same, where the path is the last of the process's arguments. The rest are for a main.
void begin_process(int argc, char** argv);
void prepare_call(void* entry, symbol_finder find);
/// Returns the status with which the process should end.
int run_probe(void);
/// Returns `status`, for the process's own main to return, only if the entry was a main too.
int end_process(int status);

// registers.c
void choose_register_values(void);
/// What to call in place of the entry, with the entry's arguments.
void* watch_registers(void* entry);
void check_registers(void);

// stack.c
struct stack {
  char* bottom;
  size_t bytes;
};
/// A stack with a wide guard below it.
struct stack map_stack(size_t bytes, bool executable);
bool overflows_a_stack(uintptr_t fault, uintptr_t stack_pointer);
bool is_below_measured_stack(uintptr_t fault);
void prepare_measured_stack(size_t bytes, bool executable, bool paint_all);
void run_on_measured_stack(void (*function)(void));
/// Depths count down from this address in the frame that calls the entry.
void set_stack_origin(const void* address);
void measure_stack(void);
/// Undoes a call that stayed within the paint.
void repaint_stack(void);

// signals.c
void catch_faults(void);
void use_signal_stack(void);

// image.c
/// Finds the program or shared object that holds this address. The rest are about that one.
void locate_image(const void* inside);
/// Plus one; or 0 if it is outside.
word offset_in_image(uintptr_t address);
/// Has the processor trap an indirect branch that reaches no landing pad, or cease to. False if it cannot.
bool guard_landing_pads(bool on);

// tvm/packed.c
/// Type codes before tvm-ffi.
enum { LEGACY_INT = 0, LEGACY_FLOAT = 2, LEGACY_NULL = 4, LEGACY_TENSOR = 7, LEGACY_STRING = 11 };
struct any {
  int32_t index;
  uint32_t padding;
  union payload {
    int64_t integer;
    word bits;
    void* pointer;
  } value __attribute__((aligned(8)));
};
struct tensor {
  void* data;
  int32_t device_type, device_id, rank;
  uint8_t code, bits;
  uint16_t lanes;
  const int64_t *shape, *strides;
  uint64_t byte_offset;
};
typedef int (*packed_function)(void* self, const struct any* arguments, int32_t count, struct any* result);
extern struct report_callee callee_counts[MAX_CALLEES];
int legacy_code(word index);
/// It has strides all the same, as DLPack 1.2 requires. They are written to `strides`.
struct tensor compact_tensor(void* data, int code, int bits, int rank, const int64_t* shape, int64_t* strides);
void fill_slots(symbol_finder find);
const char* callee_name(word index);
/// Brackets work whose calls may come in any order.
void begin_unordered_calls(void);
void end_unordered_calls(void);
bool calls_are_unordered(void);

// tvm/errors.c
extern char raised_kind[64];
extern char raised_message[1024];
void TVMAPISetLastError(const char* message);
void TVMFFIErrorSetRaisedFromCStr(const char* kind, const char* message);

// tvm/objects.c
/// To the one object that stubs return.
void* new_reference(void);

// tvm/workspace.c
void* TVMBackendAllocWorkspace(int device_type, int device_id, uint64_t bytes, int code, int bits);
int TVMBackendFreeWorkspace(int device_type, int device_id, void* data);

// tvm/parallel.c
struct task_group {
  void* sync;
  int32_t count;
};
typedef int (*task_function)(int task, struct task_group* group, void* captures);
int TVMBackendParallelLaunch(task_function function, void* captures, int count);
int TVMBackendParallelBarrier(int task, struct task_group* group);
void start_task_threads(bool uses_barriers);
bool has_task_threads(void);
/// Lets the next task run, early in a probe, so that a race shows every time rather than by luck.
void offer_turn(void);
/// Lets the others run, for a caller that cannot go on until they have.
void wait_for_others(void);
/// Guards the runtime's records while threads may be running.
void lock_records(void);
void unlock_records(void);

// closures.c
void count_closures(void);
// mappings.c
/// Bytes that are mapped both writable and executable, or -1 if that cannot be read.
int64_t writable_code_bytes(void);

/// Notes a misaligned stack. gcc trusts the alignment that the ABI promises, so an aligned local shows the error.
static inline __attribute__((always_inline)) void check_alignment(void) {
  _Alignas(STACK_ALIGNMENT) char local;
  uintptr_t address = (uintptr_t)&local;
  __asm__("" : "+r"(address));
  if (address % STACK_ALIGNMENT != 0) report.misaligned_by = address % STACK_ALIGNMENT;
}
