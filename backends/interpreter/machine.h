// The interpreter's state, shared by its files.
#pragma once

#include <unordered_map>

#include "backends/interpreter/interpreter.h"

namespace crossgate {

/// A scalar is its bits. A pointer is an array and an index into it. Anything else is its object.
struct Value {
  std::uint64_t bits = 0;
  std::shared_ptr<Object> object;
};

struct Object {
  std::uint64_t serial = 0;  ///< 0 for one that the host made
  bool alive = true;
  Prim prim = Prim::i64;
  std::vector<std::int64_t> shape;
  std::vector<std::uint64_t> numbers;  ///< an array's elements or a struct's fields
  std::vector<bool> written;           ///< empty if all were
  std::vector<Value> values;           ///< an array's closures, or a closure's captures by variable
  const Function* function = nullptr;
  std::string text;
};

class Machine {
 public:
  Machine(const Program& program, Host host, std::int64_t step_limit);
  Reply call_kernel(const Function& kernel, std::span<const Any> arguments);
  [[nodiscard]] const Totals& totals() const { return totals_; }

 private:
  /// Thrown when a lookup, a callee or the workspace fails; it unwinds to the kernel.
  struct Failed {
    int status;
  };
  enum class Flow : std::uint8_t { onward, broke, continued, returned };

  struct Frame {
    const Function* function = nullptr;
    std::vector<Value> locals;
    std::shared_ptr<Object> closure;
    Value result;
  };

  /// Iterations that must not depend on each other, and who touched what so far.
  struct Region {
    static constexpr std::int64_t kNobody = -1;
    static constexpr std::int64_t kSeveral = -2;
    struct Use {
      std::int64_t reader = kNobody;
      std::int64_t writer = kNobody;
    };
    std::uint64_t first_serial = 0;  ///< of the objects that the current iteration made
    std::int64_t iteration = 0;
    std::unordered_map<const void*, Use> uses;
  };

  // statements.cpp
  Flow run_block(const std::vector<Stmt>& block, Frame& frame);
  Flow run(const Stmt& stmt, Frame& frame);
  Flow run_loop(const Stmt& loop, Frame& frame);
  void run_parallel(const Stmt& loop, Frame& frame);
  void run_independent(std::uint64_t count, bool threaded, const std::function<void(std::uint64_t)>& iteration);
  void make_buffer(const Stmt& stmt, Frame& frame);
  void assign(const Expr& place, Value value, Frame& frame);
  void step(std::size_t at);

  // expressions.cpp
  Value evaluate(const Expr& expr, Frame& frame);
  Scalar scalar(const Expr& expr, Frame& frame) { return {expr.type.prim, evaluate(expr, frame).bits}; }
  Value operate(const Expr& expr, Frame& frame);
  Value& variable(int index, Frame& frame, bool writing, std::size_t at);
  std::pair<Object*, std::size_t> locate(const Expr& element, Frame& frame, Value& keep);
  void touch(const Object& object, const void* place, bool writing, std::size_t at);
  void check_readable(const Object& array, std::size_t index, std::size_t at);
  std::shared_ptr<Object> make_object();

  // calls.cpp
  Value call(const Expr& expr, Frame& frame);
  Value invoke(Frame frame, std::vector<Value> arguments, std::size_t at);
  Value call_closure(const Value& closure, std::vector<Value> arguments, std::size_t at);
  Value call_packed(const Expr& expr, const std::vector<Value>& arguments);
  Value make_closure(const Expr& expr, Frame& frame);
  void release(const Value& closure, std::size_t at);
  void sort(const Value& array, const Value& comparator, std::size_t at);
  Value run_threads(std::int64_t count, const Value& closure, std::size_t at);
  Value unpack(const Any& any, const Type& type);
  [[noreturn]] void raise(const char* kind);
  [[noreturn]] void undefined(std::size_t at, const std::string& message) const { program_.source.fail(at, message); }

  const Program& program_;
  Host host_;
  Totals totals_;
  std::int64_t steps_left_;
  std::vector<bool> looked_up_;
  std::vector<Region> regions_;
  std::uint64_t serial_ = 0;
  std::uint64_t pure_from_ = 0;  ///< while a comparator runs, older objects must not change
  int depth_ = 0;
  int threaded_ = 0;
  bool in_parallel_loop_ = false;
};

/// Runs a function when it goes out of scope.
template <class Action>
class Finally {
 public:
  explicit Finally(Action action) : action_(action) {}
  Finally(const Finally&) = delete;
  Finally& operator=(const Finally&) = delete;
  ~Finally() { action_(); }

 private:
  Action action_;
};

}  // namespace crossgate
