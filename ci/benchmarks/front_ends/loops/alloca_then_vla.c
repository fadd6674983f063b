// Leaks, though the loop restores the stack pointer: the alloca comes before that is saved.
long sink(const long* buffer);

long kernel(long n) {
  long sum = 0;
  for (long i = 0; i < n; ++i) {
    long* buffer = __builtin_alloca(32);
    *buffer = i;
    long array[4 + (i & 3)];
    array[0] = 0;
    sum += sink(buffer) + sink(array);
  }
  return sum;
}
