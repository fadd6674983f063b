// Memory for closures' captured variables. malloc would run on the measured stack, to a depth that depends on what the
// process did before, so this keeps blocks of its own, in sizes that are powers of two.
#include "runtime.h"

enum { CHUNK_BYTES = 256 << 10, SMALLEST_ORDER = 5, ORDERS = 31 };

struct block {
  _Alignas(16) struct block* next_free;
  int order;
};

static struct block* free_blocks[ORDERS];
static char *unused, *unused_end;

static struct block* take_block(int order) {
  struct block* block = free_blocks[order];
  if (block != NULL) {
    free_blocks[order] = block->next_free;
    return block;
  }
  const size_t bytes = (size_t)1 << order;
  if (unused == NULL || (size_t)(unused_end - unused) < bytes) {
    const size_t chunk_bytes = bytes > CHUNK_BYTES ? bytes : CHUNK_BYTES;
    unused = map_pages(chunk_bytes);
    if (unused == NULL) return NULL;
    unused_end = unused + chunk_bytes;
  }
  block = (struct block*)unused;
  unused += bytes;
  block->order = order;
  return block;
}

EXPORT void* crossgate_environment_new(int64_t bytes) {
  enter_callback();
  int order = SMALLEST_ORDER;
  while (order < ORDERS && ((int64_t)1 << order) < bytes + (int64_t)sizeof(struct block)) ++order;
  lock_records();
  struct block* block = order < ORDERS ? take_block(order) : NULL;
  unlock_records();
  return block != NULL ? block + 1 : NULL;
}

EXPORT void crossgate_environment_delete(void* environment) {
  struct block* block = (struct block*)environment - 1;
  lock_records();
  block->next_free = free_blocks[block->order];
  free_blocks[block->order] = block;
  unlock_records();
}
