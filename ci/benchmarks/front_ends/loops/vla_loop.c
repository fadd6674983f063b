// Bounded: the array is given back on each iteration.
long sink(const long* buffer);

long kernel(long n) {
  long sum = 0;
  for (long i = 0; i < n; ++i) {
    long array[4 + (i & 3)];
    array[0] = i;
    sum += sink(array);
  }
  return sum;
}
