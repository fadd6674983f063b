// What the checks ask of one run, as data, so that it can be asked again where there is no crossgate.
#pragma once

#include <variant>

#include "backends/scalar.h"

namespace crossgate {

struct Demand {
  enum class Relation : std::uint8_t { equal, at_most, bit_clear };

  /// Of the report, or of the callees' counts that follow it.
  struct Word {
    std::size_t offset = 0;
    Relation relation = Relation::equal;
    Scalar value;
    double tolerance = 0;
  };
  struct Raised {
    std::string kind;
  };
  /// Nothing was written just outside a tensor.
  struct Margins {};
  struct Tensors {
    const std::vector<Tensor>* right = nullptr;
    double tolerance = 0;
  };
  struct ExitStatus {
    int status = 0;
  };
  struct Output {
    std::string text;
    double tolerance = 0;
  };

  std::variant<Word, Raised, Margins, Tensors, ExitStatus, Output> asked;
  std::string name;  ///< of a word
};

using Demands = std::vector<Demand>;

/// The last of that form; null if there is none.
template <class Asked>
const Asked* last_of(const Demands& demands) {
  const Asked* last = nullptr;
  for (const Demand& demand : demands) {
    if (const auto* asked = std::get_if<Asked>(&demand.asked)) last = asked;
  }
  return last;
}

}  // namespace crossgate
