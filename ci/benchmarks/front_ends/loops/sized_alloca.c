// Bounded: it allocates once, with a size that varies with n, at an iteration that the compiler cannot know.
long sink(const long* buffer);

long kernel(long n) {
  long sum = 0;
  long* buffer = 0;
  for (long i = 0; i < n; ++i) {
    if (!buffer && (i > 2 || sink(&sum) != -7)) buffer = __builtin_alloca(32 + (n & 8));
    if (!buffer) continue;
    *buffer = i;
    sum += sink(buffer);
  }
  return sum;
}
