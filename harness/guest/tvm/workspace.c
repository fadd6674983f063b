// Workspaces. A block comes filled with NaNs, so that reading it before writing shows, and is checked for overruns
// when it is freed. Freed blocks are kept for reuse, which makes a million allocations affordable under emulation.
#include <string.h>

#include "runtime.h"

enum { HEADER_BYTES = 128, MARGIN_BYTES = 64, POISON = 0xFF };

struct block {
  struct block* next;
  size_t capacity, bytes;
};

static struct block* live;
static struct block* spare;

static unsigned char* data_of(struct block* block) { return (unsigned char*)block + HEADER_BYTES; }

static struct block* take_block(size_t bytes) {
  for (struct block** link = &spare; *link != NULL; link = &(*link)->next) {
    struct block* block = *link;
    if (block->capacity < bytes) continue;
    *link = block->next;
    return block;
  }
  // Doubling keeps the spare list short when sizes creep upward.
  size_t capacity = 2048;
  while (capacity < bytes) capacity *= 2;
  struct block* block = map_pages(HEADER_BYTES + capacity + MARGIN_BYTES);
  if (block != NULL) block->capacity = capacity;
  return block;
}

EXPORT_WEAK void* TVMBackendAllocWorkspace(int device_type, int device_id, uint64_t bytes, int code, int bits) {
  (void)device_type, (void)device_id, (void)code, (void)bits;
  enter_callback();
  lock_records();
  struct block* block =
      ++report.workspaces == job->failing_workspace || bytes > SIZE_MAX / 4 ? NULL : take_block(bytes);
  if (block != NULL) {
    block->bytes = bytes;
    block->next = live;
    live = block;
    ++report.leaked_workspaces;
    report.leaked_bytes += bytes;
  }
  unlock_records();
  return block == NULL ? NULL : memset(data_of(block), POISON, bytes + MARGIN_BYTES);
}

EXPORT_WEAK int TVMBackendFreeWorkspace(int device_type, int device_id, void* data) {
  (void)device_type, (void)device_id;
  enter_callback();
  lock_records();
  struct block** link = &live;
  while (*link != NULL && data_of(*link) != data) link = &(*link)->next;
  struct block* block = *link;
  if (block == NULL) {
    ++report.bad_frees;
  } else {
    unsigned char margin = POISON;
    for (int i = 0; i < MARGIN_BYTES; ++i) margin &= data_of(block)[block->bytes + i];
    report.overrun_workspaces += margin != POISON;
    --report.leaked_workspaces;
    report.leaked_bytes -= block->bytes;
    *link = block->next;
    block->next = spare;
    spare = block;
  }
  unlock_records();
  return block == NULL ? -1 : 0;
}
