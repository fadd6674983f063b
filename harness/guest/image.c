// Where the code under test lies in memory: in a program or a shared object, and perhaps where a JIT put it too.
#include <sys/mman.h>
#include <unistd.h>

#include "runtime.h"

const ElfW(Ehdr) * jit_image;
static struct dl_phdr_info file;

struct extent extent_of(const struct dl_phdr_info* object) {
  struct extent extent = {UINTPTR_MAX, 0};
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; ++segment) {
    const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
    if (segment->p_type == PT_LOAD && start < extent.low) extent.low = start;
    if (segment->p_type == PT_LOAD && start + segment->p_memsz > extent.high) extent.high = start + segment->p_memsz;
  }
  return extent;
}

static bool holds(const struct dl_phdr_info* object, uintptr_t address) {
  const struct extent extent = extent_of(object);
  return address >= extent.low && address < extent.high;
}

static int take_if_inside(struct dl_phdr_info* object, size_t size, void* inside) {
  (void)size;
  file = (struct dl_phdr_info){
      .dlpi_addr = object->dlpi_addr, .dlpi_phdr = object->dlpi_phdr, .dlpi_phnum = object->dlpi_phnum};
  return holds(object, (uintptr_t)inside);
}

void locate_image(const void* inside) {
  if (dl_iterate_phdr(take_if_inside, (void*)inside) == 0) file = (struct dl_phdr_info){0};
}

int each_jit_segment(object_visitor visit, void* data) {
  int stopped = 0;
  for (int i = 0; jit_image != NULL && i < jit_image->e_phnum && stopped == 0; ++i) {
    const ElfW(Phdr)* segments = (const void*)((const char*)jit_image + jit_image->e_phoff);
    struct dl_phdr_info object = {.dlpi_name = job_data(job->jit_image), .dlpi_phdr = &segments[i], .dlpi_phnum = 1};
    stopped = visit(&object, sizeof object, data);
  }
  return stopped;
}

static int is_inside(struct dl_phdr_info* object, size_t size, void* address) {
  (void)size;
  return holds(object, *(uintptr_t*)address);
}

word offset_in_image(uintptr_t address) {
  if (each_jit_segment(is_inside, &address) != 0) return address + 1;
  return holds(&file, address) ? address - file.dlpi_addr + 1 : 0;
}

#ifdef PROT_BTI
static int fails_to_protect(struct dl_phdr_info* object, size_t size, void* protection) {
  (void)size;
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; ++segment) {
    if (segment->p_type != PT_LOAD || segment->p_flags != (PF_R | PF_X)) continue;
    const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
    const size_t into_page = start % getpagesize();
    if (mprotect((void*)(start - into_page), into_page + segment->p_memsz, *(int*)protection) != 0) return 1;
  }
  return 0;
}
#endif

// The loader would do this, but only if the C library's start files have landing pads too, and Debian 12's have none.
bool guard_landing_pads(bool on) {
#ifdef PROT_BTI
  int protection = PROT_READ | PROT_EXEC | (on ? PROT_BTI : 0);
  return file.dlpi_phnum != 0 && !fails_to_protect(&file, sizeof file, &protection) &&
         !each_jit_segment(fails_to_protect, &protection);
#else
  return !on;
#endif
}
