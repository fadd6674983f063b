// Where two answers differ by more than a tolerance, in words.
#pragma once

#include "backends/scalar.h"
#include "reports/model.h"

namespace crossgate {

bool agree(Scalar found, Scalar right, double tolerance);
std::optional<Failure> tensor_difference(const std::vector<Tensor>& all_found, const std::vector<Tensor>& right,
                                         double tolerance);
/// `source` is where the right text came from. Line ends may be of either kind.
std::optional<Failure> output_difference(std::string_view printed, std::string_view right, const std::string& source,
                                         double tolerance);

}  // namespace crossgate
