// Puts libc back as it was when the process started, so that a module is the first to use its heap and its streams, as
// in a program of its own. The stack that libc takes depends on that.
#pragma once

#include <math.h>
#include <stdio.h>
#include <stdio_ext.h>
#include <stdlib.h>

#include "snapshot.h"

struct fresh_libc {
  struct snapshot variables, thread_variables;
};

static int find_libc(struct dl_phdr_info* object, size_t size, void* found) {
  (void)size;
  struct fresh_libc* libc = found;
  if (strcmp(basename(object->dlpi_name), "libc.so.6") != 0) return 0;
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; ++segment) {
    if (segment->p_type == PT_TLS) libc->thread_variables = snapshot_of(object->dlpi_tls_data, segment->p_memsz);
    // Where there are two, the first is only for the loader to write.
    if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W) != 0) {
      // NOLINTNEXTLINE(performance-no-int-to-ptr)
      libc->variables = snapshot_of((char*)(object->dlpi_addr + segment->p_vaddr), segment->p_memsz);
    }
  }
  return 1;
}

/// It has no copies if there is a heap already, since that could not be put back.
static struct fresh_libc snapshot_of_libc(void) {
  extern void* __curbrk;  // NOLINT(bugprone-reserved-identifier): glibc chooses the name
  struct fresh_libc libc = {0};
  if (__curbrk == NULL) dl_iterate_phdr(find_libc, &libc);
  return libc;
}

/// malloc then starts a new heap above the old one, where the loader's records stay whole.
static void restore_libc(const struct fresh_libc* libc) {
  if (libc->variables.copy == NULL || libc->thread_variables.copy == NULL) give_up("cannot put libc back");
  restore(libc->variables);
  restore(libc->thread_variables);
}

/// Has an emulator translate what most programs use. Nothing is printed.
static void warm_up_libc(void) {
  volatile double real = M_PI;
  printf("%d %5u %08llx %-4s%c %zu\n", -1, 10U, 0xABCULL, "text", 'c', sizeof real);
  printf("%f %.3g %a %Lg %e\n", real, real * 1e9, real, (long double)real, 1 / real);
  puts("line");
  putchar('\n');
  __fpurge(stdout);
  fflush(NULL);
}
