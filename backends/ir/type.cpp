#include "backends/ir/type.h"

#include <fmt/core.h>

#include "toolchains/system/text.h"

namespace crossgate::ir {
namespace {

std::string enclose(Type::Form form, const Strings& parts) {
  switch (form) {
    case Type::Form::plain: return parts.empty() ? "void" : parts[0];
    case Type::Form::array: return "[" + join(parts, ", ") + "]";
    case Type::Form::record: return "{ " + join(parts, ", ") + " }";
    case Type::Form::packed_record: break;
  }
  return "<{ " + join(parts, ", ") + " }>";
}

}  // namespace

std::string Leaf::text() const {
  if (is_vector()) return fmt::format("<{} x {}>", lanes, element().text());
  if (kind == Kind::pointer) return "ptr";
  if (is_integer()) return "i" + std::to_string(bits);
  return bits == 16 ? "half" : bits == 32 ? "float" : bits == 64 ? "double" : "fp128";
}

std::string Leaf::mangled() const {
  const char* letter = is_integer() ? "i" : is_float() ? "f" : "p";
  return fmt::format("{}{}{}", is_vector() ? fmt::format("v{}", lanes) : "", letter, bits);
}

std::string Type::text() const {
  if (form == Form::array) return fmt::format("[{} x {}]", leaves.size(), leaf().text());
  Strings parts;
  for (const Leaf& part : leaves) parts.push_back(part.text());
  return enclose(form, parts);
}

std::string Value::text() const { return type.text() + " " + (attributes.empty() ? "" : attributes + " ") + name; }

Value constant(const Leaf& type, std::int64_t number) {
  const std::string lane = type.bits != 1 ? std::to_string(number) : number != 0 ? "true" : "false";
  return constant(type, Strings(type.count(), lane));
}

Value constant(const Leaf& type, const Strings& lanes) {
  if (!type.is_vector()) return {type, lanes.at(0)};
  const std::string lead = type.element().text() + " ";
  return {type, "<" + lead + join(lanes, ", " + lead) + ">"};
}

Value aggregate(const Type& type, const std::vector<Value>& leaves) {
  if (type.is_plain()) return leaves.at(0);
  Strings parts;
  for (const Value& leaf : leaves) parts.push_back(leaf.text());
  return {type, enclose(type.form, parts)};
}

std::string float_from_bits(const Leaf& type, const std::string& bits) {
  return fmt::format("bitcast (i{} {} to {})", type.bits, bits, type.element().text());
}

}  // namespace crossgate::ir
