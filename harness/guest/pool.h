// Closures as C function pointers, with no help from the compiler and no page that is ever writable and executable.
#pragma once

#include <stddef.h>

#pragma GCC visibility push(default)
/// A function pointer that calls `body` with the address of a slot as its static chain; or null if memory ran out.
/// The slot's first word is `environment`. Both functions are thread-safe.
void* crossgate_pool_create(void* body, void* environment);
/// Returns the closure's environment.
void* crossgate_pool_release(void* closure);
#pragma GCC visibility pop

/// How many closures are live, and how many slots have ever been handed out.
void pool_count(size_t* live, size_t* slots);
