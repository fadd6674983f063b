// The start of an image that is linked as a whole program. It runs one job, whose path is its only argument.
// The link wraps `main`, so that the module may have its own; the host renames crossgate_entry to the entry's symbol.
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "linked_symbols.h"
#include "runtime.h"

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses the name
#pragma GCC visibility push(default)
void crossgate_entry(void);
extern char crossgate_missing_begin[] __attribute__((weak));
extern char crossgate_missing_end[] __attribute__((weak));

/// The stubs for missing symbols lie between these two, with a page to spare at each end.
static void forbid_missing_symbols(void) {
  if (crossgate_missing_begin == NULL) return;
  const size_t page = getpagesize();
  char* from = crossgate_missing_begin + (page - ((uintptr_t)crossgate_missing_begin % page));
  if (mprotect(from, (crossgate_missing_end - from) / page * page, PROT_NONE) != 0) give_up("cannot guard the stubs");
}

/// Runs before the module's own constructors. glibc passes it main's arguments.
__attribute__((constructor(101))) static void begin(int count, char** words) {
  if (count != 2) give_up("this program is started by crossgate");
  begin_probe(words[1]);
  locate_image((const void*)begin);
  forbid_missing_symbols();
}

EXPORT int __wrap_main(void) {
  const int status = run_probe((void*)crossgate_entry, find_linked);
  if (job->entry_kind == ENTRY_MAIN) return status;
  fflush(NULL);
  _exit(status);
}
// NOLINTEND(bugprone-reserved-identifier)
