// Finds what the runtime looks for in a module that is linked into the same program. A symbol that it lacks is null.
#pragma once

#include <string.h>

// NOLINTBEGIN(bugprone-reserved-identifier): TVM chooses these names
extern void crossgate_driver(void) __attribute__((weak));
extern char crossgate_kernels[] __attribute__((weak));
#define SLOT(function) extern void* __##function __attribute__((weak));
#include "tvm/slots.h"
#undef SLOT

static void* find_linked(const char* name) {
#define SLOT(function) \
  if (strcmp(name, "__" #function) == 0) return (void*)&__##function;
#include "tvm/slots.h"
#undef SLOT
  if (strcmp(name, "crossgate_driver") == 0) return (void*)crossgate_driver;
  return strcmp(name, "crossgate_kernels") == 0 ? crossgate_kernels : NULL;
}
// NOLINTEND(bugprone-reserved-identifier)
