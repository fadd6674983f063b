// The start of an image that is linked as a whole program. It runs one job, whose path is its last argument.
// The link wraps `main`, so that the module may have its own; the host renames crossgate_entry to the entry's symbol.
#include "linked_symbols.h"
#include "runtime.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses the name
EXPORT void crossgate_entry(void);

/// Runs before the module's own constructors. glibc passes it main's arguments.
__attribute__((constructor(101))) static void begin(int argc, char** argv) {
  begin_process(argc, argv);
  locate_image((const void*)begin);
}

EXPORT int __wrap_main(void) {
  prepare_call((void*)crossgate_entry, find_linked);
  return end_process(run_probe());
}
// NOLINTEND(bugprone-reserved-identifier)
