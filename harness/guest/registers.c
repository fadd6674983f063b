// The target's shim calls the entry with known values in the callee-saved registers, and notes what comes back.
#include <stddef.h>

#include "assembly.h"
#include "runtime.h"

struct shim_state {
  _Alignas(16) uintptr_t entry;
  _Alignas(8) uintptr_t return_address, sp_before, sp_after;
  _Alignas(16) word saved[MAX_SAVED_SLOTS];
  word given[MAX_SAVED_SLOTS], found[MAX_SAVED_SLOTS];
};
_Static_assert(offsetof(struct shim_state, sp_after) == SHIM_SP_AFTER &&
                   offsetof(struct shim_state, given) == SHIM_GIVEN && offsetof(struct shim_state, found) == SHIM_FOUND,
               "");

struct shim_state crossgate_shim_state;
void crossgate_shim(void);

void choose_register_values(void) {
  for (int i = 0; i < SAVED_SLOTS; ++i)
    crossgate_shim_state.given[i] = crossgate_shim_state.found[i] = digest_add(REPORT_GUARD, i);
}

void* watch_registers(void* entry) {
  crossgate_shim_state.entry = (uintptr_t)entry;
#if SAVED_SLOTS > 0
  return (void*)crossgate_shim;
#else
  return entry;
#endif
}

void given_registers(word* values, word* stack_pointer) {
  for (int i = 0; i < SAVED_SLOTS; ++i) values[i] = crossgate_shim_state.given[i];
  *stack_pointer = crossgate_shim_state.sp_before;
}

void check_registers(void) {
  const struct shim_state* shim = &crossgate_shim_state;
  if (shim->sp_after != shim->sp_before) report.stack_pointer_moved = (intptr_t)(shim->sp_after - shim->sp_before);
  for (int i = 0; i < SAVED_SLOTS; ++i) report.changed_registers |= (word)(shim->found[i] != shim->given[i]) << i;
}
