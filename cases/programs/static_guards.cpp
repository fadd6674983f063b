// A local static is made once, behind a guard whose layout varies, and a thread's objects end with their thread.
#include <pthread.h>

#include <cstdio>

namespace {

struct Noisy {
  explicit Noisy(const char* name) : name(name) { std::printf("made %s\n", name); }
  ~Noisy() { std::printf("ended %s after %d\n", name, uses); }
  const char* name;
  int uses = 0;
};

void* use(void* name) {
  static Noisy shared("shared");
  thread_local Noisy own(static_cast<const char*>(name));
  ++shared.uses;
  ++own.uses;
  return nullptr;
}

}  // namespace

int main() {
  static char worker[] = "worker";
  static char first[] = "main";
  pthread_t thread{};
  pthread_create(&thread, nullptr, use, worker);
  pthread_join(thread, nullptr);
  use(first);
  use(first);
}
