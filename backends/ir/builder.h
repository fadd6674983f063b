// Writes the body of a function as text, since several versions of LLVM must read it. Each instruction works out the
// type of its result from its operands.
#pragma once

#include <fmt/core.h>

#include <set>

#include "backends/ir/type.h"

namespace crossgate::ir {

struct Access {
  int alignment = 0;  ///< 0 for the type's own
  bool is_volatile = false;
};
constexpr Access kVolatile{.is_volatile = true};

class Builder {
 public:
  /// A value that reaches a phi, and the block that it comes from.
  using Incoming = std::pair<std::string, std::string>;

  explicit Builder(std::string first_block = "entry") : block_(std::move(first_block)) {}

  /// Any instruction.
  template <class... Arguments>
  void emit(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    body_ += "  " + fmt::format(format, std::forward<Arguments>(arguments)...) + "\n";
  }
  /// Emits an instruction and returns the name of its result.
  template <class... Arguments>
  std::string value(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
    std::string name = fresh("%v");
    emit("{} = {}", name, fmt::format(format, std::forward<Arguments>(arguments)...));
    return name;
  }
  std::string fresh(std::string_view stem) { return fmt::format("{}.{}", stem, ++names_); }

  void begin_block(const std::string& label);
  void jump(const std::string& label);
  void branch(const Value& condition, const std::string& if_true, const std::string& if_false);
  /// `name` may be one that an earlier instruction used, to close a loop.
  Value phi(const Type& type, const std::vector<Incoming>& incoming, std::string name = {});

  /// `operation` has its flags, as in "add nsw". Its operands are of one type.
  Value arithmetic(std::string_view operation, const std::vector<Value>& operands);
  Value compare(std::string_view predicate, const Value& left, const Value& right);
  Value convert(std::string_view operation, const Value& operand, const Leaf& to);
  Value select(const Value& condition, const Value& if_true, const Value& if_false);

  Value extract_lane(const Value& vector, const Value& index);
  Value insert_lane(const Value& vector, const Value& lane, const Value& index);
  Value shuffle(const Value& first, const Value& second, const std::vector<int>& mask);
  /// A plain value is its own only leaf.
  Value extract_leaf(const Value& aggregate, std::size_t index);

  /// The address of that element, or of each if `index` is a vector.
  Value element_at(const Leaf& element, const Value& base, const Value& index);
  Value byte_at(const Value& base, int offset);
  Value load(const Type& type, const Value& address, Access access = {});
  void store(const Value& stored, const Value& address, Access access = {});

  /// Calls llvm.NAME, which is overloaded on those types, and notes its declaration.
  Value intrinsic(std::string_view name, const std::vector<Leaf>& overloads, const Type& result,
                  const std::vector<Value>& arguments);

  [[nodiscard]] const std::string& body() const { return body_; }
  [[nodiscard]] const std::string& block() const { return block_; }
  [[nodiscard]] const std::set<std::string>& declarations() const { return declarations_; }

 protected:
  std::string body_;
  std::string block_;

 private:
  std::set<std::string> declarations_;
  int names_ = 0;
};

/// With commas between them.
std::string operand_list(const std::vector<Value>& values);

}  // namespace crossgate::ir
