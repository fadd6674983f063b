int last_two(float a, float b, float c, float d, float e, float f, float g, float h, float ninth, float tenth) {
  (void)a, (void)b, (void)c, (void)d, (void)e, (void)f, (void)g, (void)h;
  return ninth != 9 || tenth != 10;
}
