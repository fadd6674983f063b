// Unwinding finds the cleanups of frames that are realigned, that grew at run time, or that are very large.
#include <cstdio>

namespace {

struct Noisy {
  int value;
  ~Noisy() { std::printf("left %d\n", value); }
};

[[gnu::noinline]] void use(volatile void* memory, bool fails) {
  *static_cast<volatile char*>(memory) = 1;
  if (fails) throw "from the bottom";
}

[[gnu::noinline]] void large() {
  const Noisy noisy{3};
  volatile char bytes[200000];
  use(bytes, true);
}

[[gnu::noinline]] void grown(int size) {
  const Noisy noisy{size};
  use(__builtin_alloca(size), false);
  large();
}

[[gnu::noinline]] void realigned(int size) {
  alignas(256) Noisy noisy{1};
  alignas(64) volatile char byte = 0;
  use(&byte, false);
  grown(size + noisy.value);
}

}  // namespace

int main() {
  volatile int size = 776;
  try {
    realigned(size);
  } catch (const char* message) {
    std::puts(message);
  }
}
