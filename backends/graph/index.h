// An index in terms of loop variables: a constant plus multiples of loops, or of quotients and remainders of indices.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace crossgate {

struct Index {
  struct Term {
    std::string text;             ///< a variable, or a quotient or remainder in parentheses
    std::set<std::string> loops;  ///< the variables in it
    std::int64_t count = 1;       ///< it is below this wherever its guards hold
    std::int64_t factor = 1;
  };

  std::vector<Term> terms;
  std::int64_t constant = 0;

  static Index of_loop(const std::string& variable, std::int64_t extent);
  /// `symbol` is '/' or '%', and `count` bounds the outcome.
  [[nodiscard]] Index divided(char symbol, std::int64_t divisor, std::int64_t count) const;
  [[nodiscard]] Index plus(const Index& other, std::int64_t factor = 1) const;
  /// The terms that depend only on `outer`, with the constant; and the others.
  [[nodiscard]] std::pair<Index, Index> separate(const std::set<std::string>& outer) const;
  /// How many values it can span, if its constant is 0.
  [[nodiscard]] std::int64_t span() const;
  [[nodiscard]] std::set<std::string> loops() const;
  /// Its value at the last iteration of a loop; or nothing if it does not simply rise with that loop.
  [[nodiscard]] std::optional<Index> at_last(const std::string& variable) const;
  [[nodiscard]] std::string text() const;
};

}  // namespace crossgate
