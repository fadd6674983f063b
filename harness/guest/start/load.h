// Loads the job's image as a shared object, as TVM's runtime would.
#pragma once

#include <dlfcn.h>
#include <stdio.h>
#include <unistd.h>

#include "runtime.h"

static void* module;

static void* find_loaded(const char* name) { return dlsym(module, name); }

/// Gives the entry, or null after saying why there is none.
static void* load_module(void) {
  module = dlopen(job_data(job->image), RTLD_NOW | RTLD_LOCAL);
  void* entry = module != NULL ? find_loaded(job_data(job->entry)) : NULL;
  if (entry != NULL) return entry;
  dprintf(STDERR_FILENO, "%s\n", dlerror());
  note_stage(STAGE_NOT_LOADED);
  return NULL;
}
