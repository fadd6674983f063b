// The guest runtime: it runs the code under test once, and writes down what it saw. Checks on the host judge.
//
// The target's own gcc compiles it, so it shares no compiler with the code under test. Callbacks run on the measured
// stack, so they avoid malloc and stdio, whose deep frames would hide growth.
#pragma once

#include <link.h>
#include <pthread.h>
#include <stdbool.h>
#include <stddef.h>
#include <ucontext.h>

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
/// Negative if it cannot be.
long open_captures(void);
void write_all(long file, const void* bytes, size_t size);

// machine.c
/// Zeroed, writable pages between two that nothing may touch; or null.
void* map_pages(size_t bytes);
void unmap_pages(void* pages, size_t bytes);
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

extern int main_argc;
extern char** main_argv;

// scratch.c
/// Each number gives another place in it.
EXPORT void* crossgate_scratch(int which);

// registers.c
void choose_register_values(void);
/// What to call in place of the entry, with the entry's arguments.
void* watch_registers(void* entry);
void check_registers(void);
void given_registers(word* values, word* stack_pointer);

// stack.c
struct watched_stack {
  char* bottom;
  size_t bytes;
  char* paint;   ///< the lowest of it; null if there is none
  char* origin;  ///< depths count down from this address, in the frame that calls the code
  word thread;
  bool is_rehearsal;  ///< the code is not to be called yet
  struct watched_stack* next;
};
/// Null on a thread that is not measured.
extern _Thread_local struct watched_stack* own_stack;
/// Paints the top of what lies below that address, and if it `was_used`, all that has been touched.
void paint_stack(struct watched_stack* stack, char* below, bool was_used);
/// On that stack. `enter` sets the origin, and then calls the code unless it is a rehearsal.
void watch_call(struct watched_stack* stack, void (*enter)(void));
void measure_stack(struct watched_stack* stack);
/// Undoes a call on the main stack that stayed within the paint.
void repaint_stack(const struct watched_stack* stack);

// main_stack.c
enum { GUARD_BYTES = 16 << 20 };
struct stack {
  char* bottom;
  size_t bytes;
};
extern struct watched_stack main_stack;
/// A stack with a wide guard below it.
struct stack map_stack(size_t bytes, bool executable);
bool overflows_a_stack(uintptr_t fault, uintptr_t stack_pointer);
bool is_below_own_stack(uintptr_t fault);
void prepare_main_stack(size_t bytes, bool executable);
void run_on_main_stack(void (*enter)(void));

// threads.c
typedef int (*thread_starter)(pthread_t*, const pthread_attr_t*, void* (*)(void*), void*);
EXPORT int crossgate_start_thread(thread_starter real, pthread_t* thread, const pthread_attr_t* given,
                                  void* (*function)(void*), void* argument);
void measure_running_threads(void);

// signals.c
extern const void* signal_return;
void catch_faults(void);
void use_signal_stack(void);
void drop_signal_stack(void);

// captures.c
enum { MAX_CAPTURED_CALLBACKS = 12 };
struct fault {
  uintptr_t program_counter, stack_pointer, address;
};
extern struct callback_traps {
  const volatile char* next;  ///< null if no more are wanted
  uintptr_t seen[MAX_CAPTURED_CALLBACKS + 1];
} callback_traps;
void set_callback_traps(void);
void capture_fault(const ucontext_t* context, struct fault fault);
/// False if the fault is not at one of the traps.
bool capture_callback(const ucontext_t* context, struct fault fault);

// image.c
struct extent {
  uintptr_t low, high;
};
/// What a JIT linker made, as ELF whose addresses are the real ones; null if there is none.
extern const ElfW(Ehdr) * jit_image;
typedef int (*object_visitor)(struct dl_phdr_info* object, size_t size, void* data);
/// As dl_iterate_phdr, with an object for each segment of that.
int each_jit_segment(object_visitor visit, void* data);
struct extent extent_of(const struct dl_phdr_info* object);
/// Finds the program or shared object that holds this address. The rest are about that and the JIT's.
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

/// Notes a misaligned stack: gcc trusts the alignment that the ABI promises, so an aligned local shows the error. If
/// the job asks, it has the stack captured, once for each place from which it is called.
static inline __attribute__((always_inline)) void enter_callback(void) {
  _Alignas(STACK_ALIGNMENT) char local;
  uintptr_t address = (uintptr_t)&local;
  __asm__("" : "+r"(address));
  if (address % STACK_ALIGNMENT != 0) report.misaligned_by = address % STACK_ALIGNMENT;
  if (report.made_callbacks == 0) report.made_callbacks = 1;
#ifdef AT_EACH_CALLBACK
  extern void AT_EACH_CALLBACK(void);
  AT_EACH_CALLBACK();
#endif
#ifdef HANDLERS_MIX_THREADS
  if (report.started_threads != 0) return;
#endif
  const volatile char* trap = callback_traps.next;
  if (trap == NULL || own_stack != &main_stack) return;
  const uintptr_t place = address + (uintptr_t)__builtin_return_address(0);
  for (uintptr_t* seen = callback_traps.seen; *seen != place; ++seen) {
    if (*seen != 0) continue;
    *seen = place;
    (void)*trap;
    break;
  }
}
