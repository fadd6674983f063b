// The operators of a graph: their shapes, and the blocks that compute them.
#pragma once

#include <stdexcept>

#include "backends/graph/task.h"
#include "toolchains/system/text.h"

namespace crossgate {

using Shape = std::vector<std::int64_t>;

struct Operator {
  std::string name;
  std::int64_t stride = 1;  ///< these two are conv2d's
  std::int64_t padding = 0;

  /// How many tensors it takes, or 0 if there is no such operator.
  [[nodiscard]] std::size_t arity() const;
  /// Throws std::invalid_argument, with the reason, if the operands do not fit.
  [[nodiscard]] Shape result_shape(const std::vector<Shape>& operands) const;
  /// Appends its blocks. `operands` and `result` are buffers of the task.
  void add_blocks(Task& task, const std::vector<int>& operands, int result) const;
};

/// "128, 64"
std::string text_of(const Shape& shape);

}  // namespace crossgate
