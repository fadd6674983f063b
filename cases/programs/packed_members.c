// Members at odd addresses need other instructions on targets that fault on them, or that have no such load.
#include <stdio.h>

struct __attribute__((packed)) record {
  char tag;
  double real;
  short small;
  long long wide;
  float single;
};

__attribute__((noinline)) void advance(struct record* r) {
  r->real *= 2;
  r->small -= 300;
  r->wide += r->wide << 20;
  r->single += (float)r->real;
}

int main(void) {
  struct record all[3] = {{1, 1.25, 5, 3, 0}, {2, -2.5, -5, 70000, 1}, {3, 8, 0, 1, 2}};
  for (struct record* r = all; r < all + 3; ++r) {
    advance(r);
    printf("%d %g %d %lld %g\n", r->tag, r->real, r->small, r->wide, r->single);
  }
}
