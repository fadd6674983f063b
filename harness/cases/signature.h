// How to call an entry: `i64 kernel(i64 n)` for a C function, `loop_call(f32[n])` for a packed one.
#pragma once

#include "backends/language/program.h"
#include "harness/cases/formula.h"

namespace crossgate {

/// One argument's value at a given loop count.
struct Argument {
  enum class Kind : std::uint8_t { scalar, tensor, string, null, scratch };
  Kind kind = Kind::scalar;
  Scalar scalar;
  Tensor tensor;
  std::string text;
};

struct Signature {
  enum class Result : std::uint8_t { packed, nothing, scalar, pointer };

  struct Parameter {
    Argument::Kind kind = Argument::Kind::scalar;
    Prim prim = Prim::i64;
    std::vector<Formula> values;  ///< a scalar's one value, or a tensor's extents
    std::string text;
  };

  std::string name;
  Result result = Result::packed;
  Prim result_prim = Prim::i64;
  std::vector<Parameter> parameters;
  Origin origin;

  /// Throws InputError, with a caret.
  static Signature parse(const Source& source, const Origin& origin);
  /// The call of a kernel whose case names none: every symbolic extent, and a parameter named n, is the loop count.
  static Signature of_kernel(const Program& program);

  [[nodiscard]] bool is_packed() const { return result == Result::packed; }
  [[nodiscard]] bool uses_n() const;
  /// Tensors hold the same pseudo-random numbers on every machine: floats from -0.5 to 0.5, integers up to 1000 in
  /// size.
  [[nodiscard]] std::vector<Argument> arguments(std::int64_t n, std::int64_t most_bytes = kMaxTensorBytes) const;
};

}  // namespace crossgate
