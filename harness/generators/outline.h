// Edits that make a text smaller. They know only tokens and brackets, so they serve kernels, signatures, graphs,
// schedules and C alike. Most give text that does not parse, which for a kernel costs next to nothing to find out.
#pragma once

#include "backends/language/tokens.h"

namespace crossgate {

class Outline {
 public:
  /// Tokens from `from` up to `to` become `text`.
  struct Cut {
    std::size_t from = 0;
    std::size_t to = 0;
    std::string text;
  };
  /// Cuts that are made together, in the order of the text.
  using Edit = std::vector<Cut>;

  /// Of a kernel, or else of C.
  Outline(std::string text, bool is_kernel);

  [[nodiscard]] std::string apply(const Edit& edit) const;
  /// Runs of statements or declarations, and the heads of blocks.
  [[nodiscard]] std::vector<Edit> statement_edits() const;
  /// An item goes from one list; from all that follow one name; or from all of one length, as a parameter must go
  /// from a closure, its type and its calls.
  [[nodiscard]] std::vector<Edit> list_edits() const;
  /// An operand becomes a constant, loses what is round it, or goes with its operator. A number is halved.
  [[nodiscard]] std::vector<Edit> expression_edits() const;

 private:
  [[nodiscard]] bool is_any(std::size_t at, std::string_view symbols) const;
  [[nodiscard]] bool is_operator(std::size_t at) const;
  [[nodiscard]] bool ends_group(std::size_t at) const;

  std::string text_;
  std::vector<Token> tokens_;
  std::vector<std::size_t> after_;  ///< the next token, or the one after the matching bracket
};

}  // namespace crossgate
