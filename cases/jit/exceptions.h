// The JIT's unwind tables are registered: an exception passes through its frames and the process's, running cleanups,
// and is caught by type. A constructor runs first.
extern "C" int host_applies(int (*function)(int), int value);

namespace {

volatile int cleaned = 0;

struct Cleanup {
  Cleanup() noexcept { cleaned = cleaned + 100; }
  ~Cleanup() { cleaned = cleaned + 1; }
};
const Cleanup at_start;

struct Refusal {
  int code;
};

int refuse(int code) {
  const Cleanup cleanup;
  if (code == 0) throw 0;
  throw Refusal{code};
}

int attempt(int code) try { return host_applies(refuse, code); } catch (const Refusal& refusal) {
  return refusal.code;
} catch (int) {
  return -1;
}

}  // namespace

int main() { return attempt(7) == 7 && attempt(0) == -1 && cleaned == 302 ? 0 : 1; }
