// A checked kernel program: every name resolved, every expression typed.
#pragma once

#include <deque>
#include <vector>

#include "backends/language/source.h"
#include "backends/scalar.h"

namespace crossgate {

constexpr std::int64_t kDynamic = -1;

struct Type {
  enum class Kind : std::uint8_t { none, scalar, string, pointer, array, record, closure };
  Kind kind = Kind::none;
  Prim prim = Prim::i64;
  /// The element of a pointer or array, the fields of a record, or a closure's result and then its parameters.
  std::vector<Type> parts;
  std::vector<std::int64_t> shape;  ///< kDynamic where not known until run time
  int record = -1;

  static Type of(Prim prim) { return {.kind = Kind::scalar, .prim = prim}; }
  [[nodiscard]] bool is(Kind other) const { return kind == other; }
  [[nodiscard]] bool is_integer() const { return is(Kind::scalar) && crossgate::is_integer(prim); }
  [[nodiscard]] bool is_float() const { return is(Kind::scalar) && crossgate::is_float(prim); }
  [[nodiscard]] const Type& element() const { return parts.front(); }
  bool operator==(const Type& other) const;
};

enum class Op : std::uint8_t {
  // clang-format off
  constant, string, null, variable,
  element,  ///< operands: the array or pointer, then the indices
  address,  ///< of an element; operands as for `element`
  field, record, cast, negate, invert,
  add, subtract, multiply, divide, remainder, bit_and, bit_or, bit_xor, shift_left, shift_right, min, max,
  equal, not_equal, less, less_equal, greater, greater_equal, logical_and, logical_or,
  multiply_add, call_packed, call_helper,
  call_closure,  ///< operands: the closure, then the arguments
  closure, release, qsort, threads,
  // clang-format on
};

struct Expr {
  Op op = Op::constant;
  Type type;
  std::size_t at = 0;
  std::vector<Expr> operands;
  int index = 0;           ///< of the variable, field, function or callee
  std::uint64_t bits = 0;  ///< of a constant, as in Scalar
  std::string text;        ///< of a string
  bool untyped = false;    ///< a literal that will take the type that its place needs
  int height = 1;
};

struct Stmt {
  enum class Kind : std::uint8_t {
    // clang-format off
    define,    ///< `variable` = operands[0]
    buffer,    ///< `variable`, with the operands as its extents
    assign,    ///< operands[0] = operands[1]
    evaluate, branch, while_loop,
    for_loop, unrolled_loop, vector_loop,  ///< `variable` from operands[0] up to operands[1]
    parallel_loop,                         ///< likewise, but `variable` is the index of the task's function
    break_loop, continue_loop, leave,
    // clang-format on
  };
  Kind kind = Kind::evaluate;
  std::size_t at = 0;
  int variable = 0;
  std::vector<Expr> operands;
  std::vector<Stmt> body;
  std::vector<Stmt> otherwise;
};

struct Variable {
  static constexpr int kLocal = -1;
  static constexpr int kSelf = -2;
  std::string name;
  Type type;
  bool is_mutable = false;
  int captured_from = kLocal;  ///< or its index in the enclosing function
};

/// A name given to one dimension of a tensor parameter.
struct Extent {
  int variable = 0;
  int parameter = 0;
  int axis = 0;
  bool binds = true;  ///< false where the name was seen before, so the two must agree
};

struct Function {
  enum class Kind : std::uint8_t { kernel, helper, closure, task };
  Kind kind = Kind::kernel;
  std::string name;
  std::size_t at = 0;
  std::vector<Variable> variables;
  std::vector<int> parameters;
  std::vector<Extent> extents;
  Type result;
  std::vector<Stmt> body;
  int nesting = 1;                 ///< of its deepest statement and expression together
  bool has_parallel_loop = false;  ///< itself, or in a helper that it calls

  /// The variables that live in a closure's or a task's environment.
  [[nodiscard]] std::vector<int> captures() const;
  [[nodiscard]] Type closure_type() const;
};

struct Callee {
  std::string name;  ///< as looked up
  Type result;
};

struct Record {
  std::string name;
  std::vector<std::string> fields;
  Type type;
};

struct Program {
  Source source;
  std::vector<Record> records;
  std::vector<Callee> callees;
  std::deque<Function> functions;
  bool may_fuse = false;  ///< uses muladd, whose rounding is the target's choice

  [[nodiscard]] const Function* find_kernel(std::string_view name) const;
  [[nodiscard]] const Function& first_kernel() const;
  [[nodiscard]] bool has(Function::Kind kind) const;
  [[nodiscard]] std::string name_of(const Type& type) const;
};

/// Whether a local buffer of this type comes from the workspace rather than the stack.
bool needs_workspace(const Type& array);
/// Pointers count as 8 bytes, so that a program means the same on every target.
int element_bytes(const Type& array);

/// Whether the word cannot be a name.
bool is_reserved(const std::string& word);
/// Throws InputError with file, line and a caret.
Program parse_program(Source source);

}  // namespace crossgate
