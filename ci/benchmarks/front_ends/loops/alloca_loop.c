// Leaks: what alloca gives lasts until the function returns.
long sink(const long* buffer);

long kernel(long n) {
  long sum = 0;
  for (long i = 0; i < n; ++i) {
    long* buffer = __builtin_alloca(32);
    *buffer = i;
    sum += sink(buffer);
  }
  return sum;
}
