typedef int v4 __attribute__((vector_size(16)));
struct __attribute__((packed)) box {
  v4 v;
};
int lanes(float a, float b, float c, float d, float e, float f, float g, float h, float first_on_stack, struct box x) {
  (void)a, (void)b, (void)c, (void)d, (void)e, (void)f, (void)g, (void)h;
  return !(first_on_stack == 2 && x.v[0] == 11 && x.v[1] == 22 && x.v[2] == 33 && x.v[3] == 44);
}
