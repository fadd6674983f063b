// Bounded, but LLVM makes it leak on PowerPC above O0.
long sink(const long* buffer);

long kernel(long n) {
  long sum = 0;
  long* buffer = 0;
  for (long i = 0; i < n; ++i) {
    if (!buffer) buffer = __builtin_alloca(32);
    *buffer = i;
    sum += sink(buffer);
  }
  return sum;
}
