// Asking the machine for memory, and giving up when it refuses something.
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runtime.h"

_Noreturn void give_up(const char* what) {
  dprintf(STDERR_FILENO, "crossgate runtime: %s: %s\n", what, strerror(errno));
  _exit(RUNTIME_FAILED);
}

void* map_pages(size_t bytes) {
  const size_t page = getpagesize();
  bytes = (bytes + page - 1) / page * page;
  char* region = mmap(NULL, bytes + (2 * page), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return region == MAP_FAILED || mprotect(region + page, bytes, PROT_READ | PROT_WRITE) != 0 ? NULL : region + page;
}

void unmap_pages(void* pages, size_t bytes) { munmap((char*)pages - getpagesize(), bytes + (2 * getpagesize())); }

bool can_make_code(void) {
  void* page = map_pages(1);
  if (page == NULL) return true;
  const bool can = mprotect(page, 1, PROT_READ | PROT_EXEC) == 0;
  unmap_pages(page, 1);
  return can;
}

word vector_bits(void) {
  extern size_t crossgate_vector_bytes(void) __attribute__((weak));
  return crossgate_vector_bytes != NULL ? 8 * crossgate_vector_bytes() : 0;
}
