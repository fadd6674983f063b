int takes(long a, long b, long c, long d, long e, __int128 w, long tail) {
  (void)a, (void)b, (void)c, (void)d, (void)e;
  return (w != (((__int128)7 << 64) | 9)) | (tail != 777001) << 1;
}
