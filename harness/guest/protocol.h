// What the host and the guest runtime say to each other. Both sides include this.
//
// Every field is a 64-bit word in the target's byte order, so the layout is the same everywhere.
//
// A job file is a `job`, its arguments, its callees, then text and tensors at the offsets that those give.
// The guest appends a byte for each stage reached. After STAGE_REPORTED come a `report`, its callees, `text_bytes` of
// NUL-terminated text (the error's kind and message, then each callee's name), and the job's tensors.
//
// Captures go in a file whose name is the job's and then CAPTURES_SUFFIX. Each is a `capture`, the bytes of the stack,
// and a `captured_object` with its path for each loaded file. One that is all zeros ends those.
#pragma once

#include <stdint.h>

// NOLINTBEGIN(modernize-*, performance-enum-size, cppcoreguidelines-*): this header is C too
#ifdef __cplusplus
namespace crossgate::guest {
#endif

typedef uint64_t word;

enum { ENTRY_MAIN, ENTRY_C, ENTRY_PACKED, ENTRY_PACKED_LEGACY };
enum { STAGE_LOADING = 'L', STAGE_NOT_LOADED = 'N', STAGE_RUNNING = 'R', STAGE_REPORTED = 'F' };
/// Comes among the stages if the machine would not make memory executable.
enum { CODE_REFUSED = 'X' };
enum { ANY_NONE, ANY_INT, ANY_BOOL, ANY_FLOAT, ANY_POINTER, ANY_TENSOR = 7, ANY_STRING = 8 };
enum { ANY_OBJECT = 64, ANY_TENSOR_OBJECT = 70 };
enum {
  MAX_ARGUMENTS = 64,
  MAX_RANK = 6,
  MAX_CALLEES = 1024,
  MAX_REPEATS = 4,
  MAX_COUNTED = 16,
  MAX_SAVED_SLOTS = 64,
  LOGGED_CALLS = 16,
  LOGGED_ARGUMENTS = 12,
  CAPTURED_REGISTERS = 40,
  /// Each tensor is aligned to this, and has this many bytes of margin on either side.
  TENSOR_MARGIN = 128,
  /// Paint goes this far up from a depth that is given. The page there may be a huge one, or may only have been read.
  MOST_PAINT = 16 << 20,
};

/// Those that the runtime can catch and describe.
#define FAULT_SIGNALS SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT

#define CAPTURES_SUFFIX ".captures"
/// The table, in a JIT's library, of the names and addresses of what the code uses.
#define JIT_IMPORTS "crossgate_imports"

/// Stands between the runtime's records. If one has changed, the code under test wrote over them.
#define REPORT_GUARD UINT64_C(0xC0DEFACE5AFE600D)

/// What is asked of the main thread's stack and of the others', and what is reported of them, is at these indices.
enum { MAIN_THREAD, OTHER_THREADS };

struct job_stack {
  word paint_depth;  ///< paint there as well as at the top
  word trip_depth;   ///< fault on getting that deep
};

struct job {
  word entry_kind;
  word image, entry;  ///< offsets of text, for which a program has no use
  /// For code that a JIT links, `image` is its library. These are the offsets of the image's path, and of the words of
  /// the command that links it again.
  word jit_image, jit_linker, jit_linker_words;
  word stack_bytes, executable_stack;
  struct job_stack stacks[2];
  word repeat;
  word is_void_main;  ///< so what it leaves in a register is no exit status
  word catch_faults;  ///< else signals are left as a program would find them
  word capture_fault, capture_callbacks;
  word inspect_mappings, try_executable_memory, measure_vectors, guard_landing_pads;
  word launches_tasks, uses_barriers;  ///< by calling the runtime directly, as a system library does
  word tensor_objects;
  word approximate;        ///< floats' values stay out of the digest
  word failing_workspace;  ///< which allocation fails, from 1
  word argument_count, callee_count;
  word tensors, tensor_bytes;
};

struct job_argument {
  word index;  ///< ANY_..., of which ANY_POINTER is to scratch memory
  word bits;   ///< an integer, a double, or the offset of text or of elements
  word dtype_code, dtype_bits, rank, shape[MAX_RANK];
};

struct job_callee {
  word name;
  word result_index;
  word call_status, has_trigger, trigger;  ///< fails with this status, if the first argument is the trigger
  word lookup_status, lookup_fails_once;
  word kernel;  ///< calls this one of the module's kernels, from 1
};

struct logged_call {
  word callee, count;
  word index[LOGGED_ARGUMENTS], summary[LOGGED_ARGUMENTS];
};

/// Of the other threads, it is the deepest.
struct report_stack {
  word peak_bytes;
  word beyond_paint;  ///< the depth of the lowest page that was touched, if that had no paint
  word bytes, thread;
};

struct report {
  word first_guard;
  word returned;  ///< how many times the entry did
  word status[MAX_REPEATS], result_index[MAX_REPEATS], result_bits[MAX_REPEATS];

  word signal, overflowed, fault_address;
  word below_stack;              ///< the fault is where a very large frame would reach
  word pc_offset, fault_offset;  ///< within the image plus one, or 0 if outside it
  word instruction[2];           ///< that faulted, if it is illegal or went below the stack; the first byte is the most
                                 ///< significant

  word after_indirect_branch;  ///< the instruction that faulted was the first after one
  word capabilities;           ///< AT_HWCAP, at a fault
  word guarded_landing_pads, vector_bits;
  struct report_stack stacks[2];
  word started_threads, made_callbacks;
  word fault_thread, fault_stack_bytes;
  word misaligned_by, stack_pointer_moved;
  word changed_registers;  ///< a bit for each slot

  word middle_guard;
  word digest, logged;
  struct logged_call log[LOGGED_CALLS];  ///< the first calls outside parallel work
  word callee_count, unknown_handles, too_many_callees, threads;
  word counted[MAX_COUNTED];

  word workspaces, leaked_workspaces, leaked_bytes, bad_frees, overrun_workspaces;
  word kept_objects;  ///< references that callees returned, less those that were released

  word live_closures, closure_slots, unextended_results;
  word trampolines, trampoline_written, trampoline_excess, trampoline_flushed, unflushed_trampolines;
  word inspected_mappings, writable_code_bytes;

  word text_bytes;
  word last_guard;
};

struct report_callee {
  word guard, calls, lookups, failed_lookups;
};

struct capture {
  word at_callback;  ///< else at a fault
  word thread;       ///< from 1, in the order in which they were started; 0 for the main one
  word program_counter, stack_pointer, fault_address;
  word registers[CAPTURED_REGISTERS];                ///< in the order of the target's ucontext_t
  word origin;                                       ///< from which depths count; 0 if it was on no measured stack
  word signal_return;                                ///< where a signal's handler returns to
  word entry_stack_pointer, given[MAX_SAVED_SLOTS];  ///< with which the entry was called
  word low, high;                                    ///< the stack in use
  word low_bytes, high_bytes;                        ///< how much follows from each end of that
};

struct captured_object {
  word base, low, high, path_bytes;
};

/// A tolerance is relative to one more than the right value's size. With none, the zeros differ too.
static inline int reals_agree(double found, double right, double tolerance) {
  if (__builtin_isnan(found) || __builtin_isnan(right)) return __builtin_isnan(found) && __builtin_isnan(right);
  if (found == right && !__builtin_signbit(found) == !__builtin_signbit(right)) return 1;
  return tolerance > 0 && __builtin_isfinite(right) &&
         __builtin_fabs(found - right) <= tolerance * (1 + __builtin_fabs(right));
}

// The digest of a sequence of calls. The host computes it from the interpreter's calls, and the guest from real ones.

static inline word digest_add(word digest, word value) {
  digest = (digest ^ value) * UINT64_C(0x9E3779B97F4A7C15) + 1;
  return digest ^ (digest >> 29);
}

static inline word digest_text(const char* text) {
  word digest = 0;
  for (; *text != '\0'; ++text) digest = digest_add(digest, (unsigned char)*text);
  return digest;
}

/// Targets disagree on the sign and payload of a NaN, so all count as one.
static inline word digest_float(word bits, word width) {
  const word magnitude = bits & ~(UINT64_C(1) << (width - 1));
  const word infinity = width == 32 ? UINT64_C(0x7F800000) : UINT64_C(0x7FF0000000000000);
  return magnitude > infinity ? infinity | (infinity >> 1) : bits;
}

/// What a stub returns, given the digest of its call: any integer, a bool, or a multiple of 1/256.
static inline word stub_result(word index, word digest) {
  if (index == ANY_BOOL) return digest >> 63;
  if (index != ANY_FLOAT) return index == ANY_INT ? digest : 0;
  const double real = (double)((int32_t)(digest >> 40) - 0x800000) / 256;
  word bits = 0;
  __builtin_memcpy(&bits, &real, sizeof bits);
  return bits;
}

#ifdef __cplusplus
}  // namespace crossgate::guest
#endif
// NOLINTEND(modernize-*, performance-enum-size, cppcoreguidelines-*)
