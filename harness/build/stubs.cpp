#include "harness/build/stubs.h"

#include <fmt/core.h>

#include <ranges>

#include "harness/build/glue.h"
#include "harness/guest/protocol.h"

namespace crossgate {
namespace {

/// For each `ccall`, Julia leaves its JIT to make a variable such as `jlplt_fabs_355_got`, which points to the
/// function.
std::string function_behind(std::string_view symbol) {
  constexpr std::string_view kPrefix = "jlplt_";
  constexpr std::string_view kSuffix = "_got";
  if (!matches_any({"jlplt_?*_[0-9]*_got"}, std::string(symbol))) return {};
  symbol = symbol.substr(kPrefix.size(), symbol.size() - kPrefix.size() - kSuffix.size());
  return std::string(symbol.substr(0, symbol.rfind('_')));
}

/// Empty if C has none that is passed in the same way.
std::string c_type_for(const std::string& type) {
  static const std::map<std::string, std::string> types{{"void", "int"},    {"i1", "_Bool"},     {"i8", "signed char"},
                                                        {"i16", "short"},   {"i32", "int"},      {"i64", "long long"},
                                                        {"float", "float"}, {"double", "double"}};
  if (type.starts_with("ptr")) return "long";
  return types.contains(type) ? types.at(type) : "";
}

}  // namespace

std::string Stubs::value_for(const std::string& symbol) const {
  for (const auto& [pattern, value] : request_.options.stubs | std::views::reverse) {
    if (pattern == symbol || matches_any({pattern}, symbol)) return value;
  }
  const std::string function = request_.options.stub_missing ? function_behind(symbol) : "";
  return function.empty() ? "" : "&" + function;
}

std::string Stubs::name_for(const std::string& symbol) {
  const auto known = std::ranges::find(names_, symbol, &Renames::value_type::second);
  return known != names_.end() ? known->first
                               : names_.emplace_back(fmt::format("stub_{}", names_.size()), symbol).first;
}

void Stubs::define(const std::string& symbol, const std::string& value) {
  const bool is_address = value.starts_with('&');
  const bool is_real = !is_address && value != kScratch && !parse_number<std::int64_t>(value);
  // An object does not say what it takes the symbol for.
  Declaration declared{.type = is_real ? "double" : "ptr", .is_function = !is_address};
  if (request_.objects.declared.contains(symbol)) declared = request_.objects.declared.at(symbol);
  std::string type = c_type_for(declared.type);
  std::string expression = is_real ? value : value + "LL";
  if (is_address)
    source_ +=
        fmt::format("extern char use_{0}[] __asm__(\"{0}\");\n", name_for(wanted_.emplace_back(value.substr(1))));
  if (is_address) expression = "(long)use_" + name_for(wanted_.back());
  if (value == kScratch)
    expression = fmt::format("(long)crossgate_scratch({})", guest::MAX_ARGUMENTS + settled_.size());
  if (!declared.is_function && (is_address || value == kScratch || value == "0")) type = "long";
  if (type.empty()) {
    throw InputError({request_.shown},
                     fmt::format("the stub for '{}' cannot give {} as a '{}'; link a file that defines it", symbol,
                                 value, declared.type));
  }
  // A variable may be the first of an array, so there are many.
  source_ += fmt::format(
      fmt::runtime(declared.is_function ? "HIDDEN {0} {1}(void) {{ return {2}; }}\n" : R"(HIDDEN {0} {1}[512];
__attribute__((constructor(102))) static void fill_{1}(void) {{ for (int i = 0; i < 512; ++i) {1}[i] = {2}; }}
)"),
      type, name_for(symbol), expression);
}

Strings Stubs::add(const Strings& missing, Renames& renames) {
  Strings left;
  for (const std::string& symbol : missing) {
    const std::string value = value_for(symbol);
    if (value.starts_with('&') || value == kScratch || is_stub_number(value)) {
      define(symbol, value);
    } else if (!value.empty() && value != symbol && !has(settled_, value)) {
      renames.emplace_back(symbol, wanted_.emplace_back(value));
    } else {
      (request_.options.stub_missing ? traps_ : left).push_back(symbol);
    }
    settled_.push_back(symbol);
  }
  return left;
}

Strings Stubs::unsettled() const {
  std::set<std::string> names(wanted_.begin(), wanted_.end());
  for (const auto& name : request_.objects.undefined()) names.insert(name);
  for (const auto& name : settled_) names.erase(name);
  std::erase_if(names, [&](const std::string& name) { return toolchain_.provides(name); });
  return {names.begin(), names.end()};
}

Strings Stubs::objects() const {
  constexpr std::string_view kHead =
      "#define HIDDEN __attribute__((visibility(\"hidden\")))\nvoid *crossgate_scratch(int which);\n";
  Strings files;
  if (!traps_.empty()) files.push_back(traps_for(traps_, toolchain_));
  if (!source_.empty()) files.push_back(toolchain_.glue(std::string(kHead) + source_, names_));
  return files;
}

}  // namespace crossgate
