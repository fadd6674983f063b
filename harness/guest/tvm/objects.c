// The object that a stub can return, and the count of references to it.
#include "runtime.h"

/// Its own count is too high for a module that does its own counting ever to call the deleter.
static struct {
  _Alignas(8) uint64_t references;
  int32_t index, padding;
  void* deleter;
} object = {.references = 1 << 30, .index = ANY_OBJECT};

static void count_references(int change) {
  lock_records();
  report.kept_objects += change;
  unlock_records();
}

void* new_reference(void) {
  count_references(1);
  return &object;
}

EXPORT_WEAK int TVMFFIObjectIncRef(void* handle) {
  if (handle == &object) count_references(1);
  return 0;
}

EXPORT_WEAK int TVMFFIObjectDecRef(void* handle) {
  enter_callback();
  if (handle == &object) count_references(-1);
  return 0;
}
