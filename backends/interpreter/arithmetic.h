// What each operator gives for scalars.
#pragma once

#include "backends/language/program.h"

namespace crossgate {

/// Nothing where the result is not defined: a division by zero, or one that overflows.
std::optional<Scalar> apply_binary(Op op, Scalar left, Scalar right);
Scalar apply_unary(Op op, Scalar operand);
Scalar apply_cast(Scalar value, Prim to);

}  // namespace crossgate
