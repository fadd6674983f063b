// The operations that a generated function is made of, and what each does to one lane.
#pragma once

#include <llvm/ADT/APInt.h>

#include <optional>

#include "backends/ir/type.h"
#include "toolchains/system/text.h"

namespace crossgate::operations {

using llvm::APInt;

/// How an operation is typed and written. Below, T is the type of its result.
enum class Form : std::uint8_t {
  input,  ///< loaded from the row
  constant,
  uniform,   ///< every operand is a T
  fixed,     ///< (T, T), at a scale
  scale,     ///< (T, i32 lanes)
  compare,   ///< two operands of another type, with as many lanes
  overflow,  ///< the value or the flag of an intrinsic that gives both
  classify,  ///< one float, and a set of classes
  convert,   ///< one operand of another type, with as many lanes
  bitcast,
  select,      ///< (i1 or a mask, T, T)
  branch,      ///< (i1, T, T), through two blocks and a phi
  extract,     ///< (vector, index)
  insert,      ///< (T, lane, index)
  shuffle,     ///< two vectors, and a mask
  reduce,      ///< the lanes of a vector, folded by an intrinsic
  ordered,     ///< (T, vector), folded from the left
  sweep,       ///< (T, vector, count): a loop folds that many lanes, from memory
  loop,        ///< (T, T, count): a loop applies the second to the first that many times
  reload,      ///< stored, and then some of its bytes loaded as a T
  masked,      ///< (mask, T, T): a masked load or store
  gather,      ///< (mask, T, T, indices)
  scatter,     ///< the same
  expand,      ///< (mask, T, T): the first lanes go to those of the mask
  compress,    ///< (mask, T, T): the lanes of the mask go first
  atomic,      ///< (T, T): the old value or the new
  exchange,    ///< (T, T, T): cmpxchg's old value or new
  lane_mask,   ///< two scalars
  first_lane,  ///< a mask
};

enum class Domain : std::uint8_t { integers, floats, any };

/// What the last operand must be, for the result to be defined.
enum class Need : std::uint8_t { nothing, shift, nonzero, index, count, in_range };

/// The operands of one lane. A float is held as its bits.
struct Lane {
  const APInt& a;
  const APInt& b;
  const APInt& c;
  int result_bits = 0;
  std::string_view option;
  int number = 0;
};
/// Nothing where the result is poison or undefined, or is LLVM's to choose.
using Rule = std::optional<APInt> (*)(const Lane& lane);

struct Operator {
  std::string name;  ///< of the instruction, or of the intrinsic after "llvm."
  Form form = Form::uniform;
  int arity = 2;
  int weight = 1;  ///< how often it is drawn
  Rule rule = nullptr;
  /// Flags or predicates, the plainest first.
  Strings options{""};
  Need need = Need::nothing;
  bool is_intrinsic = false;
  int since = 0;                       ///< the first major version of LLVM that has it
  Domain domain = Domain::integers;    ///< of the result
  Domain operands = Domain::integers;  ///< where their type is not the result's
  std::string step;                    ///< the operator that a loop applies, or the mode of an atomicrmw
};

/// Within a form, the plainest come first.
const std::vector<Operator>& all_operators();
const Operator& operator_named(std::string_view name);

/// The parts of that table.
std::vector<Operator> integer_operators();
std::vector<Operator> float_operators();

/// Of an IEEE format, which its width gives.
bool is_nan(const APInt& bits);
bool is_signalling_nan(const APInt& bits);
bool is_denormal(const APInt& bits);
/// The nearest float of that width.
APInt float_near(double number, int bits);
double as_double(const APInt& bits);

}  // namespace crossgate::operations
