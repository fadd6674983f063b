// Copies of a program's or a module's variables, from which they can be put back as they were.
#pragma once

#include <link.h>
#include <string.h>

#include "runtime.h"

struct snapshot {
  char* start;
  size_t bytes;
  char* copy;  ///< null if none could be made
};

static struct snapshot snapshot_of(char* start, size_t bytes) {
  char* copy = map_pages(bytes);
  return (struct snapshot){start, bytes, copy != NULL ? memcpy(copy, start, bytes) : NULL};
}

static struct snapshot snapshot_of_program(void) {
  extern char data_start[], end[];
  return snapshot_of(data_start, end - data_start);
}

/// Only aligned blocks that differ are written, since the loader makes some pages of a segment read-only.
static void restore(struct snapshot snapshot) {
  enum { BLOCK = 1024 };
  for (size_t at = 0, size = 0; at < snapshot.bytes; at += size) {
    size = BLOCK - ((uintptr_t)(snapshot.start + at) % BLOCK);
    if (size > snapshot.bytes - at) size = snapshot.bytes - at;
    if (memcmp(snapshot.start + at, snapshot.copy + at, size) != 0)
      memcpy(snapshot.start + at, snapshot.copy + at, size);
  }
}

/// `found` starts as an address in the module. It gets a copy if the module's whole state is one small writable
/// segment: it has no thread-local variables, and no constructor that could have changed anything else.
static int find_variables(struct dl_phdr_info* object, size_t size, void* found) {
  enum { LARGEST = 64 << 10 };
  (void)size;
  struct snapshot* snapshot = found;
  const uintptr_t inside = (uintptr_t)snapshot->start - object->dlpi_addr;
  const ElfW(Phdr)* writable = NULL;
  bool is_it = false;
  bool is_simple = true;
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; ++segment) {
    is_it |= segment->p_type == PT_LOAD && inside - segment->p_vaddr < segment->p_memsz;
    is_simple &= segment->p_type != PT_TLS;
    if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W) != 0) {
      is_simple &= writable == NULL && segment->p_memsz <= LARGEST;
      writable = segment;
    }
    if (segment->p_type != PT_DYNAMIC) continue;
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    for (const ElfW(Dyn)* entry = (const void*)(object->dlpi_addr + segment->p_vaddr); entry->d_tag != DT_NULL; ++entry)
      is_simple &= entry->d_tag != DT_INIT && entry->d_tag != DT_INIT_ARRAY;
  }
  if (is_it && is_simple && writable != NULL)
    *snapshot = snapshot_of(snapshot->start - inside + writable->p_vaddr, writable->p_memsz);
  return is_it;
}

static struct snapshot snapshot_of_module(void* inside) {
  struct snapshot snapshot = {.start = inside};
  dl_iterate_phdr(find_variables, &snapshot);
  return snapshot;
}
