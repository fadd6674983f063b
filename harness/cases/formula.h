// Arithmetic in the loop count `n`, such as n*(n-1)/2.
#pragma once

#include "backends/language/tokens.h"
#include "backends/scalar.h"
#include "toolchains/system/errors.h"

namespace crossgate {

class Formula {
 public:
  /// Reads one formula off `tokens`. `origin` is named if it later cannot be worked out.
  static Formula parse(Tokens& tokens, const Origin& origin);
  static Formula constant(std::int64_t value);
  static Formula loop_count();

  /// A float type works in real numbers. An integer type works exactly, dividing as C does, and wraps at the end.
  [[nodiscard]] Scalar evaluate(std::int64_t n, Prim prim) const;
  /// As an expression of C.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool uses_n() const;
  [[nodiscard]] bool has_fraction() const;

 private:
  struct Step {
    char symbol = '#';  ///< '#' pushes the number, 'n' the count; '~' negates; '<' and '>' shift
    Scalar number;
  };

  void parse_binary(Tokens& tokens, std::size_t level, int depth);
  void parse_operand(Tokens& tokens, int depth);
  template <class Number>
  [[nodiscard]] Number compute(std::int64_t n) const;

  std::vector<Step> steps_;  ///< in postfix order
  Origin origin_;
};

}  // namespace crossgate
