// Stands in front of libc's ways to start a thread, for libraries too. A static program cannot have it.
#include <dlfcn.h>
#include <errno.h>
#include <threads.h>

#include "runtime.h"

static thread_starter real;

/// Looking it up takes stack, so that is done before the entry is called, unless a library needs it sooner.
__attribute__((constructor(101))) static void find_real(void) {
  real = (thread_starter)dlsym(RTLD_NEXT, "pthread_create");
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's are reserved
EXPORT_WEAK int pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*function)(void*),
                               void* argument) {
  if (real == NULL) find_real();
  return crossgate_start_thread(real, thread, attributes, function, argument);
}

/// In glibc such a thread is a POSIX one whose result is cut to an int.
EXPORT_WEAK int thrd_create(thrd_t* thread, thrd_start_t function, void* argument) {
  const int error = pthread_create(thread, NULL, (void* (*)(void*))(void (*)(void))function, argument);
  if (error == ENOMEM) return thrd_nomem;
  return error == 0 ? thrd_success : thrd_error;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
