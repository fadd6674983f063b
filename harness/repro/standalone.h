// A stand-in for TVM's runtime, in which every callee is a stub that counts. The driver sets it up through these.
#pragma once

#include "runtime.h"

/// The entry's arguments, in the forms that the current ABI and the older ones take.
extern struct packed_arguments {
  int count;
  struct any arguments[MAX_ARGUMENTS];
  union payload values[MAX_ARGUMENTS];
  int codes[MAX_ARGUMENTS];
} packed;

void add_integer(int index, int64_t value);
void add_real(double value);
void add_pointer(int index, const void* value);
void add_tensor(void* data, int code, int bits, int rank, const int64_t* shape);
double real_of(struct any any);

/// A callee that has no stub of its own returns nothing and never fails.
void add_stub(const char* name, struct job_callee rule);
void start_runtime(struct job settings);

int lookups_of(word callee);
/// Threads that miss the cache together may each look up once.
bool is_looked_up_again(word callee);
bool registers_survived(void);
/// Bytes that have become both writable and executable since the start.
int64_t new_writable_code(void);
