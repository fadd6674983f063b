// A prototype as C. Values are set and compared field by field, so padding never counts.
#include <fmt/core.h>

#include "harness/generators/abi/prototype.h"

namespace crossgate::c_abi {
namespace {

/// A number within a value: an expression for it, and what it should be.
struct Field {
  std::string place;
  std::string constant;
  bool is_narrow = false;
};

/// Next to `...`, C passes these as int or double.
CType promoted(CType type) {
  if (type.form != CType::Form::basic) return type;
  if (type.basic->field_bits > 0 && type.basic->field_bits < 32) type.basic = &basic_named("int");
  if (type.basic == &basic_named("float")) type.basic = &basic_named("double");
  return type;
}

class Writer {
 public:
  explicit Writer(Prototype prototype) : prototype_(std::move(prototype)) {
    std::vector<CType>& parameters = prototype_.parameters;
    for (std::size_t i = prototype_.named - 1; is_variadic() && i < parameters.size(); ++i)
      parameters[i] = promoted(parameters[i]);
  }

  std::string write() {
    const std::string result_type = prototype_.result ? name_of(*prototype_.result) : "void";
    Strings declared;
    Strings arguments;
    std::string callee;
    std::string caller;
    for (const CType& type : prototype_.parameters) {
      const std::string name = fmt::format("p{}", arguments.size());
      const std::string spelled = name_of(type);
      const std::vector<Field> fields = fields_of(type, name);
      if (arguments.size() == prototype_.named)
        callee += fmt::format("  __builtin_va_list rest;\n  __builtin_va_start(rest, p{});\n", arguments.size() - 1);
      if (arguments.size() < prototype_.named) {
        declared.push_back(spelled + " " + name);
      } else {
        callee += fmt::format("  {0} {1} = __builtin_va_arg(rest, {0});\n", spelled, name);
      }
      arguments.push_back(name);
      callee += comparisons(fields);
      caller += definition(type, spelled, name, fields);
    }
    if (is_variadic()) declared.emplace_back("...");
    if (is_variadic()) callee += "  __builtin_va_end(rest);\n";
    const std::string list = declared.empty() ? "void" : join(declared, ", ");
    const std::string call =
        fmt::format("((__typeof__(&OWN(callee{})))callee)({});\n", kNumberMark, join(arguments, ", "));
    if (prototype_.result) {
      const std::vector<Field> fields = fields_of(*prototype_.result, "result");
      callee += definition(*prototype_.result, result_type, "result", fields) + "  return result;\n";
      caller += "  " + result_type + " result = " + call + comparisons(fields);
    } else {
      caller += "  " + call;
    }
    return fmt::format("{1}{2} OWN(callee{0})({3}) {{\n{4}}}\nvoid OWN(caller{0})(void (*callee)(void)) {{\n{5}}}\n",
                       kNumberMark, types_, result_type, list, callee, caller);
  }

 private:
  [[nodiscard]] bool is_variadic() const { return prototype_.named < prototype_.parameters.size(); }

  /// Defines it first, if it needs that.
  std::string name_of(const CType& type) {
    if (type.form == CType::Form::basic) return type.basic->name;
    std::string spelled = type.form == CType::Form::vector
                              ? fmt::format("{} __attribute__((vector_size({})))", type.basic->name, type.vector_bytes)
                              : body_of(type);
    const std::string name = fmt::format("type{}_{}", kNumberMark, ++names_);
    types_ += fmt::format("typedef {} {};\n", spelled, name);
    return name;
  }

  std::string body_of(const CType& type) {
    std::string text = type.form == CType::Form::record ? "struct" : "union";
    if (type.is_packed) text += " __attribute__((packed))";
    if (type.alignment != 0) text += fmt::format(" __attribute__((aligned({})))", type.alignment);
    text += " {";
    for (int i = 0; const CType& member : type.members) {
      text += " " + name_of(member) + (member.is_unnamed ? "" : fmt::format(" m{}", i));
      if (member.count != 0) text += fmt::format("[{}]", member.count);
      if (member.bits != 0 || member.is_unnamed) text += fmt::format(" : {}", member.bits);
      if (member.member_alignment != 0) text += fmt::format(" __attribute__((aligned({})))", member.member_alignment);
      text += ";";
      ++i;
    }
    return text + " }";
  }

  Field number(const std::string& place, std::string_view type, int bits) {
    // Odd, and with its highest bit set at every width, so that a wrong extension shows.
    const std::uint64_t pattern = (++numbers_ * 0x9E3779B97F4A7C15) | 0x8000000080008081;
    if (type == "_Bool") return {place, "1", true};
    if (type.ends_with("float") || type.ends_with("double")) return {place, fmt::format("{}.25", pattern % 10000)};
    if (type == "void*") return {place, fmt::format("(void*){:#x}", pattern >> 33)};
    if (type == "__int128") return {place, fmt::format("((__int128){:#x} << 64 | {:#x})", pattern >> 2, pattern)};
    if (bits == 0) return {place, fmt::format("({}){:#x}", type, pattern), !type.ends_with("long")};
    if (type.starts_with("unsigned")) return {place, fmt::format("{:#x}", pattern >> (64 - bits))};
    return {place, std::to_string(static_cast<std::int64_t>(pattern) >> (64 - bits))};
  }

  std::vector<Field> fields_of(const CType& type, const std::string& place) {
    std::vector<Field> fields;
    for (std::size_t i = 0; i < (type.form == CType::Form::one_of ? 1 : type.members.size()); ++i) {
      const CType& member = type.members[i];
      for (int element = 0; element < std::max(member.count, 1) && !member.is_unnamed; ++element)
        append(fields, fields_of(member, fmt::format("{}.m{}{}", place, i,
                                                     member.count != 0 ? fmt::format("[{}]", element) : "")));
    }
    if (type.is_aggregate()) return fields;
    const std::string_view name = type.basic->name;
    if (type.form == CType::Form::vector) {
      for (int lane = 0; lane < type.vector_bytes / type.basic->lane_bytes; ++lane)
        fields.push_back(number(fmt::format("{}[{}]", place, lane), name, 0));
    } else if (name.ends_with("_Complex")) {
      for (const char* part : {"__real__ ", "__imag__ "})
        fields.push_back(number(part + place, name.substr(0, name.rfind(' ')), 0));
    } else {
      fields.push_back(number(place, name, type.bits));
      // A compiler may trust the whole register only if the value comes by itself.
      if (!contains(place, ".")) return fields;
    }
    for (Field& field : fields) field.is_narrow = false;
    return fields;
  }

  static std::string comparisons(const std::vector<Field>& fields) {
    std::string text;
    for (const auto& [place, constant, is_narrow] : fields)
      text += is_narrow ? fmt::format("  wrong |= (wide = {}, wide) != {};\n", place, constant)
                        : fmt::format("  wrong |= {} != {};\n", place, constant);
    return text;
  }

  static std::string definition(const CType& type, const std::string& spelled, const std::string& name,
                                const std::vector<Field>& fields) {
    if (fields[0].place == name) return fmt::format("  {} {} = {};\n", spelled, name, fields[0].constant);
    std::string text = fmt::format("  {} {} = {};\n", spelled, name, type.form == CType::Form::basic ? "0" : "{}");
    for (const Field& field : fields) text += fmt::format("  {} = {};\n", field.place, field.constant);
    return text;
  }

  Prototype prototype_;
  std::string types_;
  int names_ = 0;
  std::uint64_t numbers_ = 0;
};

}  // namespace

std::string text_of(const Prototype& prototype) { return Writer(prototype).write(); }

}  // namespace crossgate::c_abi
