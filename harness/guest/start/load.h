// Loads the job's image: as a shared object, as TVM's runtime would, or as a JIT would.
#pragma once

#include "jit.h"

static void* module;

static void* find_loaded(const char* name) {
  void* const found = jit_image != NULL ? find_in_jit(name) : NULL;
  return found != NULL ? found : dlsym(module, name);
}

/// Gives the entry, or null after saying why there is none.
static void* load_module(void) {
  const bool is_for_jit = job->jit_linker_words != 0;
  if (is_for_jit) reserve_jit_memory();
  module = dlopen(job_data(job->image), RTLD_NOW | RTLD_LOCAL);
  const bool is_refused = module != NULL && is_for_jit && !load_jit_code(module);
  void* entry = module != NULL && !is_refused ? find_loaded(job_data(job->entry)) : NULL;
  if (entry != NULL) return entry;
  if (!is_refused) dprintf(STDERR_FILENO, "%s\n", dlerror());
  note_stage(STAGE_NOT_LOADED);
  return NULL;
}
