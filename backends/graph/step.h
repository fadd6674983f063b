// One step of a schedule, and its text. docs/fusion.md gives the syntax.
#pragma once

#include <stdexcept>

#include "backends/language/tokens.h"
#include "toolchains/system/text.h"

namespace crossgate {

struct Step {
  enum class Verb : std::uint8_t {
    split,
    reorder,
    fuse,
    vectorize,
    unroll,
    parallel,
    compute_at,
    cache_read,
    cache_write
  };
  Verb verb = Verb::split;
  std::string block;
  Strings loops;
  /// The loops that split and fuse make, the block that a cache makes, or the block whose loop compute_at names.
  Strings names;
  /// A split's factor; or a cached read's operand, and then its layout.
  std::vector<std::int64_t> numbers;
  std::size_t at = 0;

  /// Reads one step, without its semicolon.
  static Step parse(Tokens& tokens);
  [[nodiscard]] std::string text() const;
};

/// The step would change the result, or means nothing. The message says why.
class IllegalStep : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace crossgate
