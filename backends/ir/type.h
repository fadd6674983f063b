// The types of LLVM IR, and values that know theirs.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <string>
#include <vector>

namespace crossgate::ir {

/// A number or a pointer, or a vector of them.
struct Leaf {
  enum class Kind : std::uint8_t { integer, floating, pointer };
  Kind kind = Kind::integer;
  int bits = 32;  ///< of one lane
  int lanes = 0;  ///< 0 for a scalar

  static constexpr Leaf integer(int bits, int lanes = 0) { return {Kind::integer, bits, lanes}; }
  /// `bits` is 16, 32, 64 or 128, for the IEEE format of that size.
  static constexpr Leaf floating(int bits, int lanes = 0) { return {Kind::floating, bits, lanes}; }
  static constexpr Leaf pointer(int lanes = 0) { return {Kind::pointer, 0, lanes}; }

  [[nodiscard]] bool is_integer() const { return kind == Kind::integer; }
  [[nodiscard]] bool is_float() const { return kind == Kind::floating; }
  [[nodiscard]] bool is_vector() const { return lanes != 0; }
  /// Of its lanes, where a scalar has one.
  [[nodiscard]] int count() const { return std::max(lanes, 1); }
  [[nodiscard]] int total_bits() const { return bits * count(); }
  [[nodiscard]] Leaf with_lanes(int other) const { return {kind, bits, other}; }
  [[nodiscard]] Leaf element() const { return with_lanes(0); }
  /// What comparing two of these gives.
  [[nodiscard]] Leaf mask() const { return integer(1, lanes); }

  [[nodiscard]] std::string text() const;
  /// As the name of an intrinsic has it, such as "v4f32".
  [[nodiscard]] std::string mangled() const;
  auto operator<=>(const Leaf&) const = default;
};

constexpr Leaf kBool = Leaf::integer(1);
constexpr Leaf kByte = Leaf::integer(8);
constexpr Leaf kInt = Leaf::integer(32);
constexpr Leaf kPointer = Leaf::pointer();

/// One leaf, or several in an aggregate. With none it is void.
struct Type {
  enum class Form : std::uint8_t { plain, array, record, packed_record };

  Type() = default;
  Type(const Leaf& leaf) : leaves{leaf} {}
  Type(Form form, std::vector<Leaf> leaves) : form(form), leaves(std::move(leaves)) {}

  [[nodiscard]] bool is_plain() const { return form == Form::plain; }
  [[nodiscard]] const Leaf& leaf() const { return leaves.at(0); }
  [[nodiscard]] std::string text() const;
  bool operator==(const Type&) const = default;

  Form form = Form::plain;
  std::vector<Leaf> leaves;
};

struct Value {
  Type type;
  std::string name;        ///< or a constant
  std::string attributes;  ///< that it has as an argument

  /// With its type, as an operand.
  [[nodiscard]] std::string text() const;
};

/// In every lane.
Value constant(const Leaf& type, std::int64_t number);
/// From one constant for each lane.
Value constant(const Leaf& type, const std::vector<std::string>& lanes);
/// From one constant for each leaf.
Value aggregate(const Type& type, const std::vector<Value>& leaves);
/// The float of those bits, which are in decimal, in a form that every LLVM reads.
std::string float_from_bits(const Leaf& type, const std::string& bits);

}  // namespace crossgate::ir
