// A short function of plain IR, with rows of inputs and the right answer for each.
//
// Nothing here has to be careful of undefined behaviour. Every function is evaluated, and a row for which any of its
// operations is undefined, is poison or leaves LLVM a choice is dropped.
#pragma once

#include <array>

#include "harness/generators/generator.h"
#include "harness/generators/operations/operators.h"

namespace crossgate::operations {

using ir::Leaf;
/// One value. A float is held as its bits.
using Lanes = std::vector<APInt>;

/// No value takes more, in a row or in a scratch slot.
constexpr int kMostBytes = 256;

struct Node {
  const Operator* op = nullptr;
  Leaf type;
  std::vector<int> operands;  ///< earlier nodes
  std::string option;         ///< one of the operator's
  /// A scale, a set of classes, an offset in bytes, or which of two results is taken.
  int number = 0;
  std::vector<int> mask;      ///< of a shuffle
  std::vector<Lanes> values;  ///< an input's, by row; or a constant's one
  bool is_volatile = false;   ///< how an input is loaded

  [[nodiscard]] bool is(Form form) const { return op->form == form; }
  [[nodiscard]] bool is_leaf() const { return op->arity == 0; }
};

struct Function {
  std::vector<Node> nodes;
  std::vector<int> results;
  std::size_t rows = 0;
  bool extends_signed = false;  ///< results that do not fill their bytes
  bool is_aligned = false;      ///< each value lies at a multiple of its size
  std::string attribute;

  [[nodiscard]] const Leaf& operand_type(const Node& node, std::size_t index) const {
    return nodes[node.operands.at(index)].type;
  }
};

/// Every node's value in one row, for little-endian and then for big-endian targets.
using Row = std::array<std::vector<Lanes>, 2>;

/// The integers in which a value lies in a row: a power of two of whole bytes for each lane.
Leaf stored_type(const Leaf& type);

// typing.cpp
/// Whether it is IR that means the same on every target of one byte order.
bool is_well_typed(const Function& function, const Node& node);
/// The first major version of LLVM that takes it.
int oldest_llvm(const Function& function);

// evaluate.cpp
/// Drops the rows that have no one right answer, and any past `most`. Returns the values of the rest.
std::vector<Row> keep_defined_rows(Function& function, std::size_t most);

// inputs.cpp
/// A value for that node, which suits what uses it, and favours the edges of its type.
Lanes draw_constant(const Function& function, int node, Random& random);
/// Adds rows of such values.
void draw_rows(Function& function, std::size_t count, Random& random);

// choose.cpp
/// It has no rows yet. Those that take more than `size` instructions are drawn less often.
Function choose_function(Random& random, int size);

// traits.cpp
/// Such as "fshl" and "fshl/vector". Loads and stores are in every function, so they count only if asked for.
Traits traits_of(const Function& function, const std::vector<Row>& rows, bool with_memory);

// shrink.cpp
/// Each is simpler, and well typed, but may have rows that are not defined.
std::vector<Function> simpler_forms(const Function& function, const std::vector<Row>& rows);

// text.cpp
/// Stands for the function's number in its program.
constexpr std::string_view kNumberMark = "$";
struct FunctionText {
  std::string code;         ///< with its data
  std::string table_entry;  ///< for the driver
  std::set<std::string> declarations;
};
/// People can read numbers. LLVM reads bytes several times as fast.
enum class RowForm : std::uint8_t { numbers, bytes };
FunctionText text_of(const Function& function, const std::vector<Row>& rows, RowForm form);

}  // namespace crossgate::operations
