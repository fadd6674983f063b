// Where the code under test lies in memory.
#include <link.h>
#include <sys/mman.h>
#include <unistd.h>

#include "runtime.h"

static struct image {
  uintptr_t base, low, high;
  const ElfW(Phdr) * segments, *segments_end;
} image;

struct extent extent_of(const struct dl_phdr_info* object) {
  struct extent extent = {UINTPTR_MAX, 0};
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; ++segment) {
    const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
    if (segment->p_type == PT_LOAD && start < extent.low) extent.low = start;
    if (segment->p_type == PT_LOAD && start + segment->p_memsz > extent.high) extent.high = start + segment->p_memsz;
  }
  return extent;
}

static int visit_object(struct dl_phdr_info* object, size_t size, void* inside) {
  (void)size;
  const struct extent extent = extent_of(object);
  image = (struct image){object->dlpi_addr, extent.low, extent.high, object->dlpi_phdr,
                         object->dlpi_phdr + object->dlpi_phnum};
  return (uintptr_t)inside >= image.low && (uintptr_t)inside < image.high;
}

void locate_image(const void* inside) {
  if (dl_iterate_phdr(visit_object, (void*)inside) == 0) image = (struct image){0};
}

word offset_in_image(uintptr_t address) {
  return address >= image.low && address < image.high ? address - image.base + 1 : 0;
}

// The loader would do this, but only if the C library's start files have landing pads too, and Debian 12's have none.
bool guard_landing_pads(bool on) {
#ifdef PROT_BTI
  for (const ElfW(Phdr)* segment = image.segments; segment < image.segments_end; ++segment) {
    if (segment->p_type != PT_LOAD || segment->p_flags != (PF_R | PF_X)) continue;
    const uintptr_t start = image.base + segment->p_vaddr;
    const size_t into_page = start % getpagesize();
    if (mprotect((void*)(start - into_page), into_page + segment->p_memsz,
                 PROT_READ | PROT_EXEC | (on ? PROT_BTI : 0)) != 0)
      return false;
  }
  return image.segments != NULL;
#else
  return !on;
#endif
}
