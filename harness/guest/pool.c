// The pool is made of chunks: pages of stubs, and pages of slots beside them. The stubs are written once, each with
// the address of its own slot, and then made executable for good. Making a closure writes only its slot.
#include "pool.h"

#include <sched.h>
#include <stdbool.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

extern const char crossgate_stub[], crossgate_stub_slot[], crossgate_stub_end[];
extern const char crossgate_stub_is_descriptor[] __attribute__((weak));

enum { STUB_ALIGNMENT = 16, MOST_CHUNK_BYTES = 1 << 20 };

struct slot {
  void* environment;  ///< or the next free slot
  void* body;
  char* stub;
};

static struct {
  char busy;
  struct slot* free;
  struct slot *unused, *unused_end;
  size_t chunk_bytes, live, slots;
} pool;

/// The lock is held for a few instructions, bar the rare new chunk.
static void lock(void) {
  while (__atomic_test_and_set(&pool.busy, __ATOMIC_ACQUIRE)) sched_yield();
}

static void unlock(void) { __atomic_clear(&pool.busy, __ATOMIC_RELEASE); }

static bool add_chunk(void) {
  const size_t page = getpagesize();
  if (pool.chunk_bytes < MOST_CHUNK_BYTES) pool.chunk_bytes = pool.chunk_bytes == 0 ? page : 2 * pool.chunk_bytes;
  const size_t length = crossgate_stub_end - crossgate_stub;
  const size_t stride = (length + STUB_ALIGNMENT - 1) / STUB_ALIGNMENT * STUB_ALIGNMENT;
  const size_t count = pool.chunk_bytes / stride;
  const size_t bytes = pool.chunk_bytes + (count * sizeof(struct slot));
  char* code = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (code == MAP_FAILED) return false;
  struct slot* slots = (struct slot*)(code + pool.chunk_bytes);
  for (struct slot* slot = slots; slot < slots + count; ++slot) {
    slot->stub = memcpy(code + ((slot - slots) * stride), crossgate_stub, length);
    memcpy(slot->stub + (crossgate_stub_slot - crossgate_stub), (const void*)&slot, sizeof(void*));
  }
  if (crossgate_stub_is_descriptor == NULL) {
    // On PowerPC this does nothing, and Linux flushes a fresh page itself when it first becomes executable.
    __builtin___clear_cache(code, code + pool.chunk_bytes);
    if (mprotect(code, pool.chunk_bytes, PROT_READ | PROT_EXEC) != 0) {
      munmap(code, bytes);
      return false;
    }
  }
  pool.unused = slots;
  pool.unused_end = slots + count;
  return true;
}

void* crossgate_pool_create(void* body, void* environment) {
  lock();
  struct slot* slot = pool.free;
  if (slot != NULL) {
    pool.free = slot->environment;
  } else if (pool.unused < pool.unused_end || add_chunk()) {
    slot = pool.unused++;
    ++pool.slots;
  }
  pool.live += slot != NULL;
  unlock();
  if (slot == NULL) return NULL;
  slot->environment = environment;
  slot->body = body;
  if (crossgate_stub_is_descriptor != NULL) memcpy(slot->stub, body, 2 * sizeof(void*));
  return slot->stub;
}

void* crossgate_pool_release(void* closure) {
  struct slot* slot = NULL;
  memcpy((void*)&slot, (char*)closure + (crossgate_stub_slot - crossgate_stub), sizeof(void*));
  void* environment = slot->environment;
  // A call after release then faults, rather than running with another closure's state.
  slot->body = NULL;
  lock();
  slot->environment = pool.free;
  pool.free = slot;
  --pool.live;
  unlock();
  return environment;
}

void pool_count(size_t* live, size_t* slots) {
  *live = pool.live;
  *slots = pool.slots;
}
