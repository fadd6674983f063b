// The reference interpreter: what a kernel means. It shares only the checked program with code generation.
//
// It also refuses a run that has no single right answer (an index out of bounds, a division by zero, a read before
// any write, a use after release, a race), so that a compiler is never blamed for one.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "backends/language/program.h"
#include "backends/packed_abi.h"

namespace crossgate {

/// A tensor, a buffer, a string, a struct, or a closure with its captures.
struct Object;

/// An argument or result of a packed function.
struct Any {
  TypeIndex index = kIndexNone;
  std::uint64_t bits = 0;  ///< an i64, or a double
  std::shared_ptr<Object> object;

  static Any of(Scalar scalar);
  static Any of(std::string text);
  static Any of(const Tensor& tensor);
  [[nodiscard]] const std::string& text() const;
  /// The current contents.
  [[nodiscard]] Tensor tensor() const;
  [[nodiscard]] Prim prim() const;
  [[nodiscard]] const std::vector<std::int64_t>& shape() const;
  /// The first and the last element, which a packed call counts as reading. Empty for an empty tensor.
  [[nodiscard]] std::vector<Scalar> ends() const;
};

struct Reply {
  int status = 0;
  Any result;
};

/// The runtime that a kernel calls.
struct Host {
  std::function<int(int callee)> look_up;
  std::function<Reply(int callee, std::span<const Any>)> call;
  /// False if the workspace is to fail.
  std::function<bool()> allocate;
  /// Brackets work whose calls may come in any order.
  std::function<void(bool entering)> parallel;
};

struct Totals {
  /// Something failed inside a parallel loop or under C, so how much else ran is not defined.
  bool cut_short = false;
  std::string raised;  ///< the kind of the last error that the kernel itself raised
  std::int64_t live_closures = 0;
  std::int64_t most_live_closures = 0;
  bool parallel_closures = false;  ///< some were made in parallel, so more can be live at once
};

class Machine;

/// One freshly loaded module. Throws InputError, with a caret, for a run that is not defined.
class Interpreter {
 public:
  static constexpr std::int64_t kDefaultSteps = 300'000'000;

  Interpreter(const Program& program, Host host, std::int64_t step_limit = kDefaultSteps);
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter();

  /// The host may call this again from within a call.
  Reply call(const Function& kernel, std::span<const Any> arguments);
  [[nodiscard]] const Totals& totals() const;

 private:
  std::unique_ptr<Machine> machine_;
};

}  // namespace crossgate
