// Splits kernel text into tokens, and steps through them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "backends/language/source.h"
#include "backends/scalar.h"

namespace crossgate {

struct Token {
  enum class Kind : std::uint8_t { word, integer, real, string, symbol, end };
  Kind kind = Kind::end;
  std::string text;  ///< for a string, its bytes once escapes are read
  std::size_t at = 0;
};

class Tokens {
 public:
  /// `source` must outlive this object.
  explicit Tokens(const Source& source);

  [[nodiscard]] const Token& peek(std::size_t ahead = 0) const;
  const Token& take();
  /// Whether that word or symbol comes next.
  [[nodiscard]] bool sees(std::string_view text, std::size_t ahead = 0) const;
  bool accept(std::string_view text);
  void expect(std::string_view text);
  const Token& expect(Token::Kind kind, std::string_view what);
  /// An f64, an i64, or a u64 if it is too large for that.
  Scalar take_number();
  std::int64_t expect_count(std::string_view what);

  /// Calls `item` for each of a comma-separated list, and takes the closing symbol.
  template <class Item>
  void list(std::string_view close, Item item) {
    while (!accept(close)) {
      item();
      if (!sees(close)) expect(",");
    }
  }

  [[noreturn]] void fail(std::size_t at, const std::string& message) const { source_->fail(at, message); }
  [[noreturn]] void unexpected(std::string_view wanted) const;

 private:
  const Source* source_;
  std::vector<Token> tokens_;
  std::size_t next_ = 0;
};

}  // namespace crossgate
