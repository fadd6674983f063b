#include "standalone.h"

#include <string.h>

#include "linked_symbols.h"

struct packed_arguments packed;
const struct job* job;
struct report report;

static struct job_callee stubs[MAX_CALLEES];
static word stub_count;
static int64_t writable_before;

// NOLINTNEXTLINE(performance-no-int-to-ptr): here an offset is an address
void* job_data(word offset) { return (void*)(uintptr_t)offset; }
const struct job_callee* job_callees(void) { return stubs; }
void write_report(void) {}
long open_captures(void) { return -1; }
void write_all(long file, const void* bytes, size_t size) { (void)file, (void)bytes, (void)size; }

static void add(int index, union payload value) {
  packed.arguments[packed.count] = (struct any){.index = index, .value = value};
  packed.values[packed.count] = value;
  packed.codes[packed.count++] = legacy_code(index);
}

void add_integer(int index, int64_t value) { add(index, (union payload){.integer = value}); }

void add_real(double value) {
  union payload payload;
  memcpy(&payload, &value, sizeof value);
  add(ANY_FLOAT, payload);
}

void add_pointer(int index, const void* value) {
  union payload payload = {0};
  payload.pointer = (void*)value;
  add(index, payload);
}

void add_tensor(void* data, int code, int bits, int rank, const int64_t* shape) {
  static struct tensor tensors[MAX_ARGUMENTS];
  static int64_t strides[MAX_ARGUMENTS][MAX_RANK];
  tensors[packed.count] = compact_tensor(data, code, bits, rank, shape, strides[packed.count]);
  add_pointer(ANY_TENSOR, &tensors[packed.count]);
}

double real_of(struct any any) {
  double real = 0;
  memcpy(&real, &any.value, sizeof real);
  return real;
}

void add_stub(const char* name, struct job_callee rule) {
  rule.name = (uintptr_t)name;
  stubs[stub_count++] = rule;
}

void start_runtime(struct job settings) {
  static struct job kept;
  kept = settings;
  kept.callee_count = stub_count;
  job = &kept;
  fill_slots(find_linked);
  choose_register_values();
  writable_before = writable_code_bytes();
}

int lookups_of(word callee) { return (int)callee_counts[callee].lookups; }

bool is_looked_up_again(word callee) {
  return callee_counts[callee].lookups - callee_counts[callee].failed_lookups >
         (report.threads > 0 ? report.threads : 1);
}

bool registers_survived(void) {
  check_registers();
  return report.stack_pointer_moved == 0 && report.misaligned_by == 0 && report.changed_registers == 0;
}

int64_t new_writable_code(void) { return writable_code_bytes() - writable_before; }
