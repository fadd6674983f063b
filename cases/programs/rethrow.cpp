// Handlers are chosen by type, through a virtual base, and an exception is thrown again, kept, and thrown by the
// library.
#include <cstdio>
#include <exception>
#include <stdexcept>

namespace {

struct Base {
  int code = 5;
};
struct Left : virtual Base {
  long long padding = 1;
};
struct Right : virtual Base {
  double real = 2.5;
};
struct Both : Left, Right {};

std::exception_ptr keep() {
  try {
    try {
      throw Both();
    } catch (int) {
      std::puts("wrong");
    } catch (Right& right) {
      right.code += static_cast<int>(right.real * 2);
      throw;
    }
  } catch (...) {
    return std::current_exception();
  }
  return {};
}

}  // namespace

int main() {
  try {
    std::rethrow_exception(keep());
  } catch (const Base& base) {
    std::printf("%d\n", base.code);
  }
  try {
    static_cast<void>(std::string("abc").substr(9));
  } catch (const std::logic_error&) {
    std::puts("out of range");
  }
}
