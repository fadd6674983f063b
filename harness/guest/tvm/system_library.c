// A module that was built as a system library has no slots. It calls the runtime directly, and a constructor registers
// its functions and its context. The functions are exported too, and the context may stay null, so nothing is kept.
#include "runtime.h"

/// In the current ABI.
EXPORT_WEAK int TVMFFIEnvModRegisterSystemLibSymbol(const char* name, void* symbol) {
  (void)name, (void)symbol;
  return 0;
}

/// In the older ones.
EXPORT_WEAK int TVMBackendRegisterSystemLibSymbol(const char* name, void* symbol) {
  return TVMFFIEnvModRegisterSystemLibSymbol(name, symbol);
}
