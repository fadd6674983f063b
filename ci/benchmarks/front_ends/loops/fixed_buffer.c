// Bounded: the buffer is part of the frame.
long sink(const long* buffer);

long kernel(long n) {
  long sum = 0;
  for (long i = 0; i < n; ++i) {
    const long buffer[4] = {i};
    sum += sink(buffer);
  }
  return sum;
}
