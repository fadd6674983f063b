/* Reads the buffer, so that the buffer stays alive. */
long long sink(void* buffer, long long i) {
  (void)i;
  return *(long long*)buffer;
}
