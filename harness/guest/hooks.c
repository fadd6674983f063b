// What linked C files, the wrappers of counted symbols and the stubs of missing ones call.
#include <sys/mman.h>
#include <unistd.h>

#include "runtime.h"

// The hooks of -finstrument-functions, with which linked C files are built: each of their functions is a callback.
// NOLINTBEGIN(bugprone-reserved-identifier): gcc chooses the names
EXPORT_WEAK void __cyg_profile_func_enter(void* function, void* caller) {
  (void)function, (void)caller;
  enter_callback();
}
EXPORT_WEAK void __cyg_profile_func_exit(void* function, void* caller) { (void)function, (void)caller; }
// NOLINTEND(bugprone-reserved-identifier)

/// Called by the wrapper of each symbol that --max-calls names.
EXPORT void crossgate_count_call(int which) {
  static char busy;
  enter_callback();
  while (__atomic_test_and_set(&busy, __ATOMIC_ACQUIRE)) {
  }
  ++report.counted[which];
  __atomic_clear(&busy, __ATOMIC_RELEASE);
}

/// The stubs for missing symbols lie between these two, with a page to spare at each end.
EXPORT void crossgate_forbid_stubs(char* begin, const char* end) {
  const size_t page = getpagesize();
  char* from = begin + (page - ((uintptr_t)begin % page));
  if (mprotect(from, (end - from) / page * page, PROT_NONE) != 0) give_up("cannot guard the stubs");
}
