// Runs repro_call on a painted stack with a guard below it, names a crash, and runs repro_check as the process exits.
#pragma once

#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <fcntl.h>
#include <link.h>
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <ucontext.h>
#include <unistd.h>

#define REPRO_EXPECT(condition, ...) ((condition) ? 0 : (++repro_faults, printf("FAULT: " __VA_ARGS__), printf("\n")))

/// Runs a statement from a frame that it has no business writing to. Calling printf here would put an argument area
/// below the guarded bytes.
#define REPRO_GUARDED(...)                                   \
  volatile char frame[4096];                                 \
  for (size_t i = 0; i < sizeof frame; ++i) frame[i] = 0x5A; \
  __VA_ARGS__;                                               \
  for (size_t i = 0; i < sizeof frame; ++i) repro_overwritten += frame[i] != 0x5A

static void repro_call(void);
static void repro_check(int status);

enum { REPRO_GUARD = 16 << 20, REPRO_HEADROOM = 64 << 10, REPRO_PAINT = 0xA5 };

/// The loop count, if the call has one.
static long long n __asm__("repro_n") = -1;
static int repro_faults;
static int repro_overwritten;
static bool repro_returned;
static long repro_depth;
static char *repro_bottom, *repro_top;

static inline bool repro_agree(double found, double expected, double tolerance) {
  if (isnan(found) || isnan(expected)) return isnan(found) && isnan(expected);
  return found == expected || (isfinite(expected) && fabs(found - expected) <= tolerance * (1 + fabs(expected)));
}

static int repro_asks_for_executable_stack(struct dl_phdr_info* object, size_t size, void* unused) {
  (void)size, (void)unused;
  for (int i = 0; i < object->dlpi_phnum; ++i) {
    if (object->dlpi_phdr[i].p_type == PT_GNU_STACK) return (object->dlpi_phdr[i].p_flags & PF_X) != 0;
  }
  return 0;
}

static bool repro_stack_is_executable(void) { return dl_iterate_phdr(repro_asks_for_executable_stack, NULL) != 0; }

static inline long repro_executable_stack_bytes(void) {
  return repro_stack_is_executable() ? repro_top - repro_bottom + REPRO_HEADROOM : 0;
}

static inline uintptr_t repro_code_at(uintptr_t symbol) {
#if defined __powerpc64__ && _CALL_ELF != 2
  return *(const uintptr_t*)symbol;  // a function's symbol names its descriptor
#else
  return symbol;
#endif
}

struct repro_search {
  uintptr_t address;
  const char* function;
};

/// Looks in the symbol table of the program or of a library, which has its internal functions too.
static inline int repro_find_function(struct dl_phdr_info* object, size_t size, void* opaque) {
  (void)size;
  struct repro_search* search = opaque;
  const int file = open(*object->dlpi_name != '\0' ? object->dlpi_name : "/proc/self/exe", O_RDONLY);
  const char* image = mmap(NULL, lseek(file, 0, SEEK_END), PROT_READ, MAP_PRIVATE, file, 0);
  const ElfW(Ehdr)* header = (const void*)image;
  for (int i = 0; image != MAP_FAILED && i < header->e_shnum; ++i) {
    const ElfW(Shdr)* sections = (const void*)(image + header->e_shoff);
    const ElfW(Sym)* symbols = (const void*)(image + sections[i].sh_offset);
    for (size_t k = 0; sections[i].sh_type == SHT_SYMTAB && k < sections[i].sh_size / sizeof *symbols; ++k) {
      if (ELF32_ST_TYPE(symbols[k].st_info) != STT_FUNC || symbols[k].st_size == 0) continue;
      if (search->address - repro_code_at(object->dlpi_addr + symbols[k].st_value) < symbols[k].st_size)
        search->function = image + sections[sections[i].sh_link].sh_offset + symbols[k].st_name;
    }
  }
  return search->function != NULL;
}

static int repro_terminal = -1;

/// Sends what the code prints to a file, until the driver has something to say.
static inline void repro_keep_output(const char* file) {
  repro_terminal = dup(STDOUT_FILENO);
  dup2(open(file, O_WRONLY | O_CREAT | O_TRUNC, 0666), STDOUT_FILENO);
}

static void repro_end_output(void) {
  fflush(stdout);
  if (repro_terminal >= 0) dup2(repro_terminal, STDOUT_FILENO);
}

static void repro_on_signal(int signal, siginfo_t* info, void* context) {
#ifdef REPRO_SIGNAL
  if (signal == REPRO_SIGNAL) _exit(0);
#endif
  repro_end_output();
#ifdef REPRO_PC
  struct repro_search search = {((ucontext_t*)context)->REPRO_PC, NULL};
  dl_iterate_phdr(repro_find_function, &search);
  const char* function = search.function;
#else
  const char* function = ((void)context, NULL);
#endif
  const char* address = info->si_addr;
  const bool overflow = signal == SIGSEGV && address < repro_bottom && address >= repro_bottom - REPRO_GUARD;
  printf("FAULT: %sSIG%s", overflow ? "stack overflow: " : "", sigabbrev_np(signal));
  if (function != NULL) printf(" in %s", function);
  printf(n >= 0 ? " at n = %lld\n" : "\n", n);
  fflush(stdout);
  _exit(1);
}

/// The loader would do this, if the C library's start files had landing pads too.
static inline int repro_guard_code(struct dl_phdr_info* object, size_t size, void* protection) {
  (void)size;
  if (*object->dlpi_name != '\0' && strstr(object->dlpi_name, "module.so") == NULL) return 0;
  for (const ElfW(Phdr)* segment = object->dlpi_phdr; segment < object->dlpi_phdr + object->dlpi_phnum; ++segment) {
    const uintptr_t start = object->dlpi_addr + segment->p_vaddr;
    const size_t into_page = start % getpagesize();
    if (segment->p_type == PT_LOAD && segment->p_flags == (PF_R | PF_X))
      mprotect((void*)(start - into_page), into_page + segment->p_memsz, PROT_READ | PROT_EXEC | *(int*)protection);
  }
  return 0;
}

static int repro_exit_status;

/// As a destructor, it comes after the program's own.
__attribute__((destructor(101))) static void repro_finish(void) {
  repro_end_output();
  const char* clean = repro_bottom;
  while (clean < repro_top && *clean == (char)REPRO_PAINT) ++clean;
  repro_depth = repro_top - clean;
  printf("stack depth: %ld bytes\n", repro_depth);
  REPRO_EXPECT(repro_overwritten == 0, "%d bytes of the caller's frame were overwritten", repro_overwritten);
  repro_check(repro_exit_status);
  fflush(NULL);
  _exit(repro_faults > 0);
}

static void repro_on_exit(int status, void* unused) {
  (void)unused;
  repro_exit_status = status;
#ifdef REPRO_LANDING_PADS
  dl_iterate_phdr(repro_guard_code, &(int){0});
#endif
#ifndef REPRO_RUNS_DESTRUCTORS
  repro_finish();
#endif
}

static void repro_run(size_t bytes) {
  static char signal_stack[128 << 10];
  static ucontext_t inner;
  static ucontext_t outer;
  sigaltstack(&(stack_t){.ss_sp = signal_stack, .ss_size = sizeof signal_stack}, NULL);
  const struct sigaction action = {.sa_sigaction = repro_on_signal, .sa_flags = SA_SIGINFO | SA_ONSTACK};
  const int signals[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT};
  for (size_t i = 0; i < sizeof signals / sizeof *signals; ++i) sigaction(signals[i], &action, NULL);
#ifdef REPRO_SIGNAL
  sigaction(REPRO_SIGNAL, &action, NULL);
#endif
  on_exit(repro_on_exit, NULL);

  char* region = mmap(NULL, REPRO_GUARD + bytes + REPRO_HEADROOM, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  repro_bottom = region + REPRO_GUARD;
  repro_top = repro_bottom + bytes;
  mprotect(repro_bottom, bytes + REPRO_HEADROOM,
           PROT_READ | PROT_WRITE | (repro_stack_is_executable() ? PROT_EXEC : 0));
  memset(repro_bottom, REPRO_PAINT, bytes);

#ifdef REPRO_LANDING_PADS
  dl_iterate_phdr(repro_guard_code, &(int){PROT_BTI});
#endif
  getcontext(&inner);
  inner.uc_stack = (stack_t){.ss_sp = repro_bottom, .ss_size = bytes};
  inner.uc_link = &outer;
  makecontext(&inner, repro_call, 0);
  swapcontext(&outer, &inner);
  repro_returned = true;
}
