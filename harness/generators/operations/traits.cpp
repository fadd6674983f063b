#include <bit>

#include "harness/generators/operations/function.h"

namespace crossgate::operations {
namespace {

/// How it differs from an i32.
Strings qualities_of(const Leaf& type) {
  Strings qualities;
  if (type.is_float()) qualities.push_back(type.element().text());
  if (type.is_integer() && type.bits != 32) {
    const bool is_odd = type.bits != stored_type(type).bits && type.bits != 1;
    qualities.push_back(type.bits > 64 ? "wide" : is_odd ? "odd" : type.element().text());
    if (type.bits > 64 && is_odd) qualities.emplace_back("odd");
  }
  if (type.is_vector()) qualities.emplace_back("vector");
  if (type.lanes == 1) qualities.emplace_back("one-lane");
  if (type.is_vector() && !std::has_single_bit(static_cast<unsigned>(type.lanes))) qualities.emplace_back("odd-lanes");
  return qualities;
}

void add_use(Traits& traits, const std::string& name, const Leaf& type) {
  traits.insert(name);
  for (const auto& quality : qualities_of(type)) traits.insert(name + "/" + quality);
}

void add_operation(Traits& traits, const Function& function, const Node& node) {
  // llvm.trunc is not the instruction.
  const std::string name = node.op->name == "trunc" && node.op->is_intrinsic ? "ftrunc" : node.op->name;
  add_use(traits, name, node.type);
  if (node.is(Form::loop) || node.is(Form::sweep)) add_use(traits, node.op->step, node.type);
  const Leaf& from = function.operand_type(node, node.is(Form::ordered) || node.is(Form::sweep) ? 1 : 0);
  // The first of three operands is a condition, unless it has the type of the result.
  for (const auto& quality : node.op->arity < 3 || node.is(Form::sweep) ? qualities_of(from) : Strings()) {
    if (node.is(Form::bitcast) || !has(qualities_of(node.type), quality)) traits.insert(name + "/from-" + quality);
  }
  if (node.option != node.op->options[0]) traits.insert(name + "/" + node.option);
  const bool last_is_constant = function.nodes[node.operands.back()].is(Form::constant);
  // For an index, it is the variable one that is special.
  if (node.op->need == Need::index ? !last_is_constant : last_is_constant)
    traits.insert(name + (last_is_constant ? "/constant" : "/variable"));
}

}  // namespace

Traits traits_of(const Function& function, const std::vector<Row>& rows, bool with_memory) {
  Traits traits;
  for (std::size_t i = 0; i < function.nodes.size(); ++i) {
    const Node& node = function.nodes[i];
    if (!node.is_leaf()) add_operation(traits, function, node);
    if (node.is_leaf() && with_memory) add_use(traits, node.op->name, node.type);
    for (const Row& row : node.type.is_float() ? std::span(rows) : std::span<const Row>()) {
      for (const std::vector<Lanes>& values : row) {
        if (std::ranges::any_of(values[i], is_denormal)) traits.insert("denormal");
        if (std::ranges::any_of(values[i], is_nan)) traits.insert("nan");
      }
    }
  }
  for (const int result : with_memory ? function.results : std::vector<int>())
    add_use(traits, "store", function.nodes[result].type);
  if (!function.attribute.empty()) traits.insert(function.attribute);
  return traits;
}

}  // namespace crossgate::operations
