// What the checks ask of one run, as data, so that it can be asked again where there is no crossgate.
#pragma once

#include <optional>

#include "backends/scalar.h"

namespace crossgate {

struct Demands {
  enum class Relation : std::uint8_t { equal, at_most, bit_clear };

  /// Of the report, or of the callees' counts that follow it.
  struct Word {
    std::string name;
    std::size_t offset = 0;
    Relation relation = Relation::equal;
    Scalar value;
    double tolerance = 0;
  };

  std::vector<Word> words;
  std::optional<std::string> raised_kind;
  bool keeps_margins = false;
  const std::vector<Tensor>* tensors = nullptr;
  double tensor_tolerance = 0;

  std::optional<int> exit_status;
  std::optional<std::string> output;
  double output_tolerance = 0;
};

}  // namespace crossgate
