// Memory for llvm.init.trampoline, a page for each, and a record of what was written to it and what was flushed.
// An emulator runs code whose cache was never flushed, so the flush is watched rather than its effect.
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runtime.h"

enum { WATCHED_BYTES = 256 };

struct code_page {
  unsigned char code[WATCHED_BYTES];
  struct owner* owner;
};

/// What changes while the page is executable.
struct owner {
  struct code_page* page;
  struct owner* next_free;
  void* environment;
  size_t reserved;
  bool flushed[WATCHED_BYTES];
};

static struct owner* free_owners;
/// The page that this thread is filling.
static _Thread_local struct code_page* filling;

/// Varies from byte to byte, so that no run of equal bytes in a trampoline can pass for paint.
static unsigned char paint(size_t offset) { return 0x91 + (offset % 61); }

EXPORT void* crossgate_code_reserve(int64_t bytes, void* environment) {
  enter_callback();
  lock_records();
  struct owner* owner = free_owners;
  if (owner != NULL) free_owners = owner->next_free;
  report.closure_slots += owner == NULL;
  ++report.live_closures;
  unlock_records();
  const size_t page_bytes = getpagesize();
  if (owner == NULL) {
    char* pages = map_pages(3 * page_bytes);
    // The page between keeps the code in a mapping of its own, which is what an emulator reports on.
    if (pages == NULL || mprotect(pages + page_bytes, page_bytes, PROT_NONE) != 0) return NULL;
    owner = (struct owner*)(pages + (2 * page_bytes));
    owner->page = (struct code_page*)pages;
  } else if (mprotect(owner->page, page_bytes, PROT_READ | PROT_WRITE) != 0) {
    return NULL;
  }
  owner->environment = environment;
  owner->reserved = bytes;
  filling = owner->page;
  filling->owner = owner;
  for (size_t i = 0; i < WATCHED_BYTES; ++i) filling->code[i] = paint(i);
  memset(owner->flushed, 0, sizeof owner->flushed);
  return filling;
}

/// Called by the wrappers of the functions that flush.
EXPORT void crossgate_note_flush(const char* from, const char* to) {
  for (size_t i = 0; filling != NULL && i < WATCHED_BYTES; ++i) {
    const char* byte = (const char*)&filling->code[i];
    filling->owner->flushed[i] |= byte >= from && byte < to;
  }
}

EXPORT void crossgate_code_protect(struct code_page* page, int64_t protection) {
  size_t written = WATCHED_BYTES;
  while (written > 0 && page->code[written - 1] == paint(written - 1)) --written;
  size_t covered = 0;
  while (covered < written && page->owner->flushed[covered]) ++covered;
  filling = NULL;
  lock_records();
  // The report keeps the trampoline that went furthest past its buffer.
  const size_t excess = written > page->owner->reserved ? written - page->owner->reserved : 0;
  if (report.trampolines++ == 0 || excess > report.trampoline_excess) {
    report.trampoline_written = written;
    report.trampoline_excess = excess;
  }
  if (report.unflushed_trampolines == 0) report.trampoline_flushed = covered;
  report.unflushed_trampolines += covered < written;
  unlock_records();
  if (mprotect(page, getpagesize(), (int)protection) != 0) give_up("cannot make a trampoline executable");
}

EXPORT void* crossgate_code_release(struct code_page* page) {
  struct owner* owner = page->owner;
  void* environment = owner->environment;
  lock_records();
  owner->next_free = free_owners;
  free_owners = owner;
  --report.live_closures;
  unlock_records();
  return environment;
}
