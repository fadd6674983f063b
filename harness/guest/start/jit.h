// Loads code as a JIT does. A shared object, the library, stands for the JIT's own process: it has what gcc compiled,
// and a table of where each symbol that the code uses has come to lie. The linker, which runs on the host, is given
// that table, and answers with an image for this process.
#pragma once

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <link.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "runtime.h"

// NOLINTBEGIN(performance-no-int-to-ptr): the image gives addresses as numbers
#define EACH_SECTION(section) \
  for (const ElfW(Shdr) * (section) = sections(); (section) < sections() + jit_image->e_shnum; ++(section))
#define EACH_SEGMENT(segment) \
  for (const ElfW(Phdr) * (segment) = segments(); (segment) < segments() + jit_image->e_phnum; ++(segment))

static const void* in_image(size_t offset) { return (const char*)jit_image + offset; }
static const ElfW(Shdr) * sections(void) { return in_image(jit_image->e_shoff); }
static const ElfW(Phdr) * segments(void) { return in_image(jit_image->e_phoff); }
static const char* name_at(size_t offset) { return in_image(sections()[jit_image->e_shstrndx].sh_offset + offset); }

static void take_image(int file) {
  const off_t size = lseek(file, 0, SEEK_END);
  jit_image = size > 0 ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0) : MAP_FAILED;
  if (jit_image == MAP_FAILED) give_up("cannot read the JIT's image");
  close(file);
}

/// Fills the segments that have those flags.
static void fill_segments(unsigned flags) {
  EACH_SEGMENT(segment) {
    if ((segment->p_flags & flags) != flags) continue;
    EACH_SECTION(section) {
      if ((section->sh_flags & SHF_ALLOC) == 0 || section->sh_addr - segment->p_vaddr >= segment->p_memsz) continue;
      if (section->sh_type != SHT_NOBITS)
        memcpy((void*)section->sh_addr, in_image(section->sh_offset), section->sh_size);
    }
  }
}

/// With MAP_FIXED, over what was there.
static void map_segments(unsigned flags, int how) {
  EACH_SEGMENT(segment) {
    void* const start = (void*)segment->p_vaddr;
    if ((segment->p_flags & flags) == flags &&
        mmap(start, segment->p_memsz, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | how, -1, 0) != start)
      give_up("cannot map the JIT's code and data where they belong");
  }
  fill_segments(flags);
}

/// Comes before the library is loaded, since PowerPC's loader copies the descriptors of the functions that it calls.
static void reserve_jit_memory(void) {
  take_image(open(job_data(job->jit_image), O_RDONLY | O_CLOEXEC));
  map_segments(0, 0);
}

static int write_addresses(void* library) {
  const struct import {
    const char* name;
    uintptr_t address;
  }* import = dlsym(library, JIT_IMPORTS);
  const int file = memfd_create("addresses", MFD_CLOEXEC);
  if (import == NULL || file < 0) give_up("cannot list the JIT's imports");
  for (; import->name != NULL; ++import) dprintf(file, "%" PRIxPTR " %s%c", import->address, import->name, '\0');
  lseek(file, 0, SEEK_SET);
  return file;
}

/// False if the linker refuses, which it explains on standard error.
static bool relink(void* library) {
  char** argv = (char**)calloc(job->jit_linker_words + 1, sizeof *argv);
  char* word = job_data(job->jit_linker);
  for (size_t i = 0; argv != NULL && i < job->jit_linker_words; ++i, word += strlen(word) + 1) argv[i] = word;
  const int addresses = write_addresses(library);
  const int image = memfd_create("image", MFD_CLOEXEC);
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, addresses, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, image, STDOUT_FILENO);
  pid_t linker = 0;
  int status = 0;
  errno = argv != NULL && argv[0] != NULL ? posix_spawn(&linker, argv[0], &files, NULL, argv, (char*[]){NULL}) : ENOMEM;
  if (errno != 0 || waitpid(linker, &status, 0) != linker || (WIFEXITED(status) && WEXITSTATUS(status) > 1))
    give_up("cannot run the JIT linker");
  if (WIFSIGNALED(status)) dprintf(STDERR_FILENO, "the JIT linker crashed: %s\n", strsignal(WTERMSIG(status)));
  posix_spawn_file_actions_destroy(&files);
  free((void*)argv);
  close(addresses);
  if (status == 0) take_image(image);
  return status == 0;
}

static void run_jit_destructors(void) {
  for (const ElfW(Shdr)* section = sections() + jit_image->e_shnum; section-- > sections();) {
    void (*const* functions)(void) = (void (*const*)(void))section->sh_addr;
    for (size_t i = section->sh_type == SHT_FINI_ARRAY ? section->sh_size / sizeof *functions : 0; i-- > 0;) {
      if (functions[i] != NULL) functions[i]();
    }
  }
}

static void run_jit_constructors(void) {
  bool has_destructors = false;
  EACH_SECTION(section) has_destructors |= section->sh_type == SHT_FINI_ARRAY;
  if (has_destructors) atexit(run_jit_destructors);
  EACH_SECTION(section) {
    typedef void (*constructor)(int, char**, char**);
    const constructor* functions = (const constructor*)section->sh_addr;
    // RuntimeDyld pads a section with zeros.
    for (size_t i = 0; section->sh_type == SHT_INIT_ARRAY && i < section->sh_size / sizeof *functions; ++i) {
      if (functions[i] != NULL) functions[i](main_argc, main_argv, environ);
    }
  }
}

static bool load_jit_code(void* library) {
  if (!relink(library)) return false;
  map_segments(0, MAP_FIXED);
  EACH_SEGMENT(segment) {
    char* const start = (char*)segment->p_vaddr;
    const bool is_code = (segment->p_flags & PF_X) != 0;
    if (is_code) __builtin___clear_cache(start, start + segment->p_memsz);
    if ((segment->p_flags & PF_W) == 0 && mprotect(start, segment->p_memsz, PROT_READ | (is_code ? PROT_EXEC : 0)) != 0)
      give_up("cannot make the JIT's code executable");
  }
  // A library that lacks libgcc's unwinder is for code that has no way to reach one.
  void (*const register_frame)(const void*) = (void (*)(const void*))dlsym(library, "__register_frame");
  EACH_SECTION(section) {
    if (register_frame != NULL && strcmp(name_at(section->sh_name), ".eh_frame") == 0)
      register_frame((const void*)section->sh_addr);
  }
  run_jit_constructors();
  return true;
}

static void* find_in_jit(const char* name) {
  EACH_SECTION(table) {
    const ElfW(Sym)* symbols = in_image(table->sh_offset);
    for (size_t i = table->sh_info; table->sh_type == SHT_SYMTAB && i < table->sh_size / sizeof *symbols; ++i) {
      if (symbols[i].st_shndx != SHN_UNDEF && strcmp(name_at(symbols[i].st_name), name) == 0)
        return (void*)symbols[i].st_value;
    }
  }
  return NULL;
}
// NOLINTEND(performance-no-int-to-ptr)
