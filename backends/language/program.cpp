#include "backends/language/program.h"

#include "backends/packed_abi.h"
#include "toolchains/system/text.h"

namespace crossgate {

bool Type::operator==(const Type& other) const = default;

std::vector<int> Function::captures() const {
  std::vector<int> indices;
  for (int i = 0; i < std::ssize(variables); ++i) {
    if (variables[i].captured_from != Variable::kLocal) indices.push_back(i);
  }
  return indices;
}

Type Function::closure_type() const {
  Type type{.kind = Type::Kind::closure, .parts = {result}};
  for (const int parameter : parameters) type.parts.push_back(variables[parameter].type);
  return type;
}

const Function* Program::find_kernel(std::string_view name) const {
  const auto found = std::ranges::find_if(
      functions, [&](const Function& f) { return f.kind == Function::Kind::kernel && f.name == name; });
  return found == functions.end() ? nullptr : &*found;
}

const Function& Program::first_kernel() const {
  return *std::ranges::find(functions, Function::Kind::kernel, &Function::kind);
}

bool Program::has(Function::Kind kind) const {
  return std::ranges::find(functions, kind, &Function::kind) != functions.end();
}

std::string Program::name_of(const Type& type) const {
  Strings items;
  switch (type.kind) {
    case Type::Kind::none: return "nothing";
    case Type::Kind::scalar: return std::string(crossgate::name_of(type.prim));
    case Type::Kind::string: return "str";
    case Type::Kind::pointer: return "*" + name_of(type.element());
    case Type::Kind::record: return records[type.record].name;
    case Type::Kind::array:
      for (const auto extent : type.shape) items.push_back(extent == kDynamic ? "?" : std::to_string(extent));
      return name_of(type.element()) + "[" + join(items, ", ") + "]";
    case Type::Kind::closure:
      for (const Type& part : std::span(type.parts).subspan(1)) items.push_back(name_of(part));
      return "cfn(" + join(items, ", ") + ")" +
             (type.parts[0].is(Type::Kind::none) ? "" : " -> " + name_of(type.parts[0]));
  }
  return {};
}

int element_bytes(const Type& array) {
  return array.element().is(Type::Kind::scalar) ? bytes_of(array.element().prim) : 8;
}

bool needs_workspace(const Type& array) {
  const auto count = element_count(array.shape, element_bytes(array));
  return !count || *count * element_bytes(array) > kMaxStackBuffer;
}

}  // namespace crossgate
