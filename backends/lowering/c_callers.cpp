#include "backends/lowering/c_callers.h"

#include <fmt/core.h>

#include <set>

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

// The types are spelled out because <stdint.h> alone doubles the time that gcc takes on a file this small.
constexpr std::string_view kPrelude = R"(typedef __INT8_TYPE__ int8_t;
typedef __INT16_TYPE__ int16_t;
typedef __INT32_TYPE__ int32_t;
typedef __INT64_TYPE__ int64_t;
typedef __UINT8_TYPE__ uint8_t;
typedef __UINT16_TYPE__ uint16_t;
typedef __UINT32_TYPE__ uint32_t;
typedef __UINT64_TYPE__ uint64_t;
#include <stdbool.h>
typedef union { int64_t integer; double real; void *pointer; } slot;
int crossgate_closure_status(void);
void crossgate_unextended_result(void);
)";

std::string c_type(const Type& type) {
  if (type.is(Type::Kind::none)) return "void";
  if (type.is(Type::Kind::record)) return fmt::format("struct record{}", type.record);
  return type.is(Type::Kind::scalar) ? c_name_of(type.prim) : "void *";
}

std::string slot_for(const Type& leaf, int index) {
  if (!leaf.is(Type::Kind::scalar)) return fmt::format("slots[{}].pointer", index);
  return fmt::format("slots[{}].{}", index, leaf.is_float() ? "real" : "integer");
}

std::string write_caller(const Type& closure, std::ptrdiff_t index) {
  const Type& result = closure.parts[0];
  const std::vector<Type> result_leaves = leaves_of(result);
  int next = static_cast<int>(result_leaves.size());
  Strings types;
  Strings arguments;
  for (const Type& parameter : std::span(closure.parts).subspan(1)) {
    Strings values;
    for (const Type& leaf : leaves_of(parameter)) values.push_back(slot_for(leaf, next++));
    types.push_back(c_type(parameter));
    arguments.push_back(fmt::format("({}){{{}}}", types.back(), join(values, ", ")));
  }
  std::string text = fmt::format("\nint {}({} (*closure)({}), slot *slots) {{\n  {}closure({});\n", caller_name(index),
                                 c_type(result), types.empty() ? "void" : join(types, ", "),
                                 result_leaves.empty() ? "" : c_type(result) + " result = ", join(arguments, ", "));
  for (int i = 0; i < std::ssize(result_leaves); ++i) {
    const std::string field = result.is(Type::Kind::record) ? fmt::format(".f{}", i) : "";
    text += fmt::format("  {} = result{};\n", slot_for(result_leaves[i], i), field);
  }
  if (result.is_integer() && bytes_of(result.prim) < 8) {
    // Where the ABI has the callee widen its result, gcc stores the register as it came.
    text += fmt::format(
        "  int64_t wide = *(volatile int64_t *)slots;\n  if (wide != ({})wide) crossgate_unextended_result();\n",
        c_type(result));
  }
  return text + "  return crossgate_closure_status();\n}\n";
}

}  // namespace

std::string caller_name(std::ptrdiff_t index) { return fmt::format("crossgate_caller_{}", index); }

std::vector<Type> leaves_of(const Type& type) {
  if (type.is(Type::Kind::none)) return {};
  return type.is(Type::Kind::record) ? type.parts : std::vector{type};
}

std::string write_callers(const std::vector<Type>& closures) {
  if (closures.empty()) return {};
  std::string text(kPrelude);
  std::set<int> declared;
  for (const Type& closure : closures) {
    for (const Type& part : closure.parts) {
      if (!part.is(Type::Kind::record) || !declared.insert(part.record).second) continue;
      text += c_type(part) + " {";
      for (std::size_t i = 0; i < part.parts.size(); ++i) text += fmt::format(" {} f{};", c_type(part.parts[i]), i);
      text += " };\n";
    }
  }
  for (std::ptrdiff_t i = 0; i < std::ssize(closures); ++i) text += write_caller(closures[i], i);
  return text;
}

}  // namespace crossgate
