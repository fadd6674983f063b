// TVM's runtime as a module sees it, in all three ABIs. Every callee is a stub that counts.
#include <string.h>

#include "runtime.h"

enum { NAME_BYTES = 64 << 10 };

/// A callee's handle is the address of its entry here.
struct report_callee callee_counts[MAX_CALLEES];

static struct callee {
  const char* name;
  word seed;
  const struct job_callee* rule;
} callees[MAX_CALLEES];

static struct {
  char names[NAME_BYTES];
  size_t names_used;
  const packed_function* kernels;
  bool unordered;
  word unordered_digest;
} state;

int legacy_code(word index) {
  switch (index) {
    case ANY_NONE: return LEGACY_NULL;
    case ANY_FLOAT: return LEGACY_FLOAT;
    case ANY_TENSOR: return LEGACY_TENSOR;
    case ANY_STRING: return LEGACY_STRING;
    default: return LEGACY_INT;
  }
}

struct tensor compact_tensor(void* data, int code, int bits, int rank, const int64_t* shape, int64_t* strides) {
  int64_t stride = 1;
  for (int axis = rank; axis-- > 0; stride *= shape[axis]) strides[axis] = stride;
  return (struct tensor){.data = data,
                         .device_type = 1,
                         .rank = rank,
                         .code = code,
                         .bits = bits,
                         .lanes = 1,
                         .shape = shape,
                         .strides = strides};
}

const char* callee_name(word index) { return callees[index].name != NULL ? callees[index].name : ""; }

static word add_callee(const char* name, const struct job_callee* rule) {
  callees[report.callee_count] = (struct callee){name, digest_text(name), rule};
  callee_counts[report.callee_count] = (struct report_callee){.guard = REPORT_GUARD};
  return report.callee_count++;
}

/// MAX_CALLEES if there is no room for another.
static word find_callee(const char* name) {
  static const struct job_callee plain = {.result_index = ANY_NONE};
  for (word i = 0; i < report.callee_count; ++i) {
    if (strcmp(callees[i].name, name) == 0) return i;
  }
  const size_t bytes = strlen(name) + 1;
  if (report.callee_count == MAX_CALLEES || bytes > NAME_BYTES - state.names_used) return MAX_CALLEES;
  state.names_used += bytes;
  return add_callee(memcpy(state.names + state.names_used - bytes, name, bytes), &plain);
}

EXPORT_WEAK int TVMFFIEnvModLookupFromImports(void* context, const char* name, void** handle) {
  (void)context;
  enter_callback();
  offer_turn();
  lock_records();
  const word index = find_callee(name);
  int status = -1;
  if (index == MAX_CALLEES) {
    report.too_many_callees = 1;
  } else {
    const struct job_callee* rule = callees[index].rule;
    struct report_callee* counts = &callee_counts[index];
    status = counts->lookups++ > 0 && rule->lookup_fails_once ? 0 : (int)rule->lookup_status;
    if (status != 0) ++counts->failed_lookups;
    if (status == 0) *handle = counts;
  }
  unlock_records();
  return status;
}

EXPORT_WEAK int TVMBackendGetFuncFromEnv(void* context, const char* name, void** handle) {
  return TVMFFIEnvModLookupFromImports(context, name, handle);
}

EXPORT_WEAK int TVMFFIHandleInitOnce(void** cell, int (*initialise)(void**)) {
  static char busy;
  enter_callback();
  if (__atomic_load_n(cell, __ATOMIC_ACQUIRE) != NULL) return 0;
  while (__atomic_test_and_set(&busy, __ATOMIC_ACQUIRE)) wait_for_others();
  void* handle = __atomic_load_n(cell, __ATOMIC_ACQUIRE);
  int status = handle != NULL ? 0 : initialise(&handle);
  if (status == 0 && handle == NULL) status = -1;
  if (status == 0) __atomic_store_n(cell, handle, __ATOMIC_RELEASE);
  __atomic_clear(&busy, __ATOMIC_RELEASE);
  return status;
}

static word summarise_element(const struct tensor* tensor, word position) {
  const void* at = (const char*)tensor->data + tensor->byte_offset + (position * (tensor->bits / 8));
  word bits = *(const uint8_t*)at;
  if (tensor->bits == 16) bits = *(const uint16_t*)at;
  if (tensor->bits == 32) bits = *(const uint32_t*)at;
  if (tensor->bits == 64) bits = *(const uint64_t*)at;
  if (tensor->code != 2) return bits;
  return job->approximate ? 0 : digest_float(bits, tensor->bits);
}

/// Stands for an argument, without its address. harness/run/reference.cpp does the same for the interpreter.
static word summarise(const struct any* any) {
  if (any->index == ANY_INT || any->index == ANY_BOOL) return any->value.bits;
  if (any->index == ANY_FLOAT) return job->approximate ? 0 : digest_float(any->value.bits, 64);
  if (any->index == ANY_STRING) return digest_text(any->value.pointer);
  if (any->index != ANY_TENSOR) return 0;
  const struct tensor* tensor = any->value.pointer;
  word digest = digest_add(tensor->code, tensor->bits * tensor->lanes * tensor->device_type);
  word count = 1;
  for (int axis = 0; axis < tensor->rank; ++axis) {
    digest = digest_add(digest_add(digest, tensor->shape[axis]), tensor->strides != NULL ? tensor->strides[axis] : -1);
    count *= tensor->shape[axis];
  }
  // Another compiler may pass a tensor that has no data yet.
  if (count == 0 || state.kernels == NULL) return digest;
  return digest_add(digest_add(digest, summarise_element(tensor, 0)), summarise_element(tensor, count - 1));
}

/// Counts the call and returns its digest.
static word record_call(word index, const struct any* arguments, int32_t count) {
  struct logged_call* logged = NULL;
  if (!state.unordered && report.logged < LOGGED_CALLS) {
    logged = &report.log[report.logged++];
    logged->callee = index;
    logged->count = count;
  }
  word digest = digest_add(callees[index].seed, count);
  for (int32_t i = 0; i < count; ++i) {
    const word summary = summarise(&arguments[i]);
    digest = digest_add(digest + arguments[i].index, summary);
    if (logged == NULL || i >= LOGGED_ARGUMENTS) continue;
    logged->index[i] = arguments[i].index;
    logged->summary[i] = summary;
  }
  if (state.unordered) lock_records();
  ++callee_counts[index].calls;
  if (state.unordered) {
    state.unordered_digest += digest;
    unlock_records();
  } else {
    report.digest = digest_add(report.digest, digest);
  }
  return digest;
}

/// MAX_CALLEES for a handle that no lookup gave.
static word callee_of(const void* handle) {
  const uintptr_t offset = (uintptr_t)handle - (uintptr_t)callee_counts;
  if (offset % sizeof callee_counts[0] == 0 && offset / sizeof callee_counts[0] < report.callee_count)
    return offset / sizeof callee_counts[0];
  ++report.unknown_handles;
  return MAX_CALLEES;
}

/// `first` is the first argument, if there is one and it is an integer.
static int status_of(const struct job_callee* rule, const union payload* first) {
  return !rule->has_trigger || (first != NULL && first->bits == rule->trigger) ? (int)rule->call_status : 0;
}

EXPORT_WEAK int TVMFFIFunctionCall(void* handle, const struct any* arguments, int32_t count, struct any* result) {
  enter_callback();
  if (state.unordered) offer_turn();
  const word index = callee_of(handle);
  if (index == MAX_CALLEES) return -1;
  const word digest = record_call(index, arguments, count);
  const struct job_callee* rule = callees[index].rule;
  const int status = status_of(rule, count > 0 && arguments[0].index == ANY_INT ? &arguments[0].value : NULL);
  if (status != 0) return status;
  if (rule->kernel != 0) return state.kernels[rule->kernel - 1](NULL, arguments, count, result);
  *result = (struct any){.index = (int32_t)rule->result_index, .value.bits = stub_result(rule->result_index, digest)};
  if (rule->result_index == ANY_OBJECT) result->value.pointer = new_reference();
  return 0;
}

EXPORT_WEAK int TVMFuncCall(void* handle, const union payload* values, const int* codes, int count,
                            union payload* result, int* result_code) {
  enter_callback();
  const word index = callee_of(handle);
  if (index == MAX_CALLEES) return -1;
  const word digest = record_call(index, NULL, 0);
  const struct job_callee* rule = callees[index].rule;
  result->bits = stub_result(rule->result_index, digest);
  *result_code = rule->result_index == ANY_FLOAT ? LEGACY_FLOAT : LEGACY_INT;
  return status_of(rule, count > 0 && codes[0] == LEGACY_INT ? values : NULL);
}

void begin_unordered_calls(void) { state.unordered = true; }
bool calls_are_unordered(void) { return state.unordered; }

void end_unordered_calls(void) {
  if (state.unordered_digest != 0) report.digest = digest_add(report.digest, state.unordered_digest);
  state.unordered_digest = 0;
  state.unordered = false;
}

/// A module that has its own definition of a function means it to be used.
static void fill_slot(symbol_finder find, const char* slot_name, void* ours) {
  void** slot = (void**)find(slot_name);
  if (slot == NULL) return;
  void* own = find(slot_name + strlen("__"));
  *slot = own != NULL ? own : ours;
}

void fill_slots(symbol_finder find) {
#define SLOT(function) fill_slot(find, "__" #function, (void*)(function));
#include "slots.h"
#undef SLOT
  state.kernels = (const packed_function*)find("crossgate_kernels");
  for (word i = 0; i < job->callee_count; ++i) add_callee(job_data(job_callees()[i].name), &job_callees()[i]);
  if (job->launches_tasks || find("__TVMBackendParallelLaunch") != NULL)
    start_task_threads(job->uses_barriers || find("__TVMBackendParallelBarrier") != NULL);
}
