// A module that does what most modules do. The long-lived guest runs it once before it takes any job.
#include "runtime.h"

int TVMFFIEnvModLookupFromImports(void* context, const char* name, void** handle);
int TVMFFIHandleInitOnce(void** cell, int (*initialise)(void**));
int TVMFFIFunctionCall(void* handle, const struct any* arguments, int32_t count, struct any* result);

EXPORT void* __TVMFFIFunctionCall;  // NOLINT(bugprone-reserved-identifier): TVM chooses the name
EXPORT const packed_function crossgate_kernels[1];

static int look_up(void** handle) { return TVMFFIEnvModLookupFromImports(NULL, "callee", handle); }

EXPORT int warm_up(void* self, const struct any* arguments, int32_t count, struct any* result) {
  static void* handle;
  int status = TVMFFIHandleInitOnce(&handle, look_up);
  for (int i = 0; i <= LOGGED_CALLS; ++i) status |= TVMFFIFunctionCall(handle, arguments, count, result);
  TVMFFIErrorSetRaisedFromCStr("kind", "message");
  return status | TVMBackendFreeWorkspace(1, 0, TVMBackendAllocWorkspace(1, 0, 4096, 0, 0)) | (self != NULL);
}
