// As much of Julia's runtime as a closure's @cfunction needs. Nothing is ever collected.
#include <stdlib.h>
#include <sys/mman.h>

// The size includes the word before the object, which holds its type.
void* ijl_gc_small_alloc(void* thread, int pool, int size, void* type) {
  (void)thread, (void)pool, (void)type;
  void** words = (void**)calloc(1, size);
  return words != NULL ? (void*)(words + 1) : NULL;
}

// The result is a Base.CFunction. The code under test writes the trampoline, into as many bytes as Julia gives it.
void* jl_get_cfunction_trampoline(void* closure, void* type, void* cache, void* fill,
                                  void* (*write_trampoline)(void* code, void** captured)) {
  enum { TRAMPOLINE_BYTES = 64 };
  (void)type, (void)cache, (void)fill;
  struct {
    void *pointer, *closure, *code, *captured;
  }* result = malloc(sizeof *result);
  char* code = mmap(NULL, TRAMPOLINE_BYTES, PROT_READ | PROT_WRITE | PROT_EXEC, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (result == NULL || code == MAP_FAILED) abort();
  result->closure = result->captured = closure;
  result->code = code;
  result->pointer = write_trampoline(code, &result->captured);
  __builtin___clear_cache(code, code + TRAMPOLINE_BYTES);
  return result;
}
