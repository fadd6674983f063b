#include "harness/build/caller.h"

#include <fmt/core.h>

#include "toolchains/llvm/edit_ir.h"
#include "toolchains/system/cache.h"

namespace crossgate {

bool needs_caller(const Prototype& prototype) {
  return prototype.convention != 0 || std::ranges::any_of(prototype.parameters, &Prototype::Parameter::is_beyond_c);
}

IrFile write_caller(const Signature& call, const Prototype& prototype, const fs::path& directory) {
  const auto require_scalar = [&](const std::string& type, const std::string& role) {
    if (type.find_first_of("%{[<") == std::string::npos && role != "byval" && role != "sret") return;
    throw InputError(call.origin, fmt::format("'{}' has a convention other than C's, and passes a struct or a vector; "
                                              "call a wrapper instead",
                                              call.name));
  };
  require_scalar(prototype.result, "");
  Strings taken;
  Strings declared;
  Strings passed;
  std::string variables;
  for (const auto& [type, role, extension, is_read] : prototype.parameters) {
    require_scalar(type, role);
    const std::string value = fmt::format("%a{}", taken.size());
    taken.push_back(type + " " + value);
    declared.push_back(join(split(type + " " + role + " " + extension, " "), " "));
    // This must be a variable of the caller's, which the callee sets if it throws.
    const bool is_error = role == "swifterror";
    if (is_error) variables += "  %error = alloca swifterror ptr\n  store ptr null, ptr %error\n";
    passed.push_back(declared.back() + " " + (is_error ? "%error" : value));
  }
  const bool is_void = prototype.result == "void";
  const std::string text = fmt::format(
      "declare cc {0} {1} {2}({3})\n\ndefine {1} @{4}({5}) {{\n{6}  {7}notail call cc {0} {1} {2}({8})\n  ret "
      "{1}{9}\n}}\n",
      prototype.convention, prototype.result, global_name(call.name), join(declared, ", "), kCaller, join(taken, ", "),
      variables, is_void ? "" : "%result = ", join(passed, ", "), is_void ? "" : " %result");
  IrFile file{.path = directory / "caller.ll", .shown = "caller.ll", .digest = fingerprint(text)};
  write_file(file.path, text);
  return file;
}

}  // namespace crossgate
