#include "backends/ir/builder.h"

#include "toolchains/system/text.h"

namespace crossgate::ir {
namespace {

const char* marker_of(Access access) { return access.is_volatile ? " volatile" : ""; }
std::string alignment_of(Access access) {
  return access.alignment == 0 ? "" : fmt::format(", align {}", access.alignment);
}

}  // namespace

std::string operand_list(const std::vector<Value>& values) {
  Strings parts;
  for (const Value& operand : values) parts.push_back(operand.text());
  return join(parts, ", ");
}

void Builder::begin_block(const std::string& label) {
  body_ += label + ":\n";
  block_ = label;
}

void Builder::jump(const std::string& label) { emit("br label %{}", label); }

void Builder::branch(const Value& condition, const std::string& if_true, const std::string& if_false) {
  emit("br {}, label %{}, label %{}", condition.text(), if_true, if_false);
}

Value Builder::phi(const Type& type, const std::vector<Incoming>& incoming, std::string name) {
  Strings pairs;
  for (const auto& [arriving, from] : incoming) pairs.push_back(fmt::format("[ {}, %{} ]", arriving, from));
  if (name.empty()) name = fresh("%v");
  emit("{} = phi {} {}", name, type.text(), join(pairs, ", "));
  return {type, name};
}

Value Builder::arithmetic(std::string_view operation, const std::vector<Value>& operands) {
  const Value& first = operands.at(0);
  return {first.type, value("{} {}{}", operation, first.text(), operands.size() > 1 ? ", " + operands[1].name : "")};
}

Value Builder::compare(std::string_view predicate, const Value& left, const Value& right) {
  const Leaf& type = left.type.leaf();
  return {type.mask(), value("{} {} {}, {}", type.is_float() ? "fcmp" : "icmp", predicate, left.text(), right.name)};
}

Value Builder::convert(std::string_view operation, const Value& operand, const Leaf& to) {
  return {to, value("{} {} to {}", operation, operand.text(), to.text())};
}

Value Builder::select(const Value& condition, const Value& if_true, const Value& if_false) {
  return {if_true.type, value("select {}", operand_list({condition, if_true, if_false}))};
}

Value Builder::extract_lane(const Value& vector, const Value& index) {
  return {vector.type.leaf().element(), value("extractelement {}", operand_list({vector, index}))};
}

Value Builder::insert_lane(const Value& vector, const Value& lane, const Value& index) {
  return {vector.type, value("insertelement {}", operand_list({vector, lane, index}))};
}

Value Builder::shuffle(const Value& first, const Value& second, const std::vector<int>& mask) {
  Strings lanes;
  for (const int lane : mask) lanes.push_back(std::to_string(lane));
  const int count = static_cast<int>(mask.size());
  return {first.type.leaf().with_lanes(count),
          value("shufflevector {}", operand_list({first, second, constant(kInt.with_lanes(count), lanes)}))};
}

Value Builder::extract_leaf(const Value& aggregate, std::size_t index) {
  if (aggregate.type.is_plain()) return aggregate;
  return {aggregate.type.leaves.at(index), value("extractvalue {}, {}", aggregate.text(), index)};
}

Value Builder::element_at(const Leaf& element, const Value& base, const Value& index) {
  return {Leaf::pointer(index.type.leaf().lanes),
          value("getelementptr {}, {}", element.text(), operand_list({base, index}))};
}

Value Builder::byte_at(const Value& base, int offset) {
  return offset == 0 ? base : element_at(kByte, base, constant(kInt, offset));
}

Value Builder::load(const Type& type, const Value& address, Access access) {
  return {type, value("load{} {}, {}{}", marker_of(access), type.text(), address.text(), alignment_of(access))};
}

void Builder::store(const Value& stored, const Value& address, Access access) {
  emit("store{} {}{}", marker_of(access), operand_list({stored, address}), alignment_of(access));
}

Value Builder::intrinsic(std::string_view name, const std::vector<Leaf>& overloads, const Type& result,
                         const std::vector<Value>& arguments) {
  std::string head = fmt::format("{} @llvm.{}", result.text(), name);
  for (const Leaf& overload : overloads) head += "." + overload.mangled();
  Strings types;
  for (const Value& argument : arguments) types.push_back(argument.type.text());
  declarations_.insert(fmt::format("declare {}({})", head, join(types, ", ")));
  if (!result.leaves.empty()) return {result, value("call {}({})", head, operand_list(arguments))};
  emit("call {}({})", head, operand_list(arguments));
  return {};
}

}  // namespace crossgate::ir
