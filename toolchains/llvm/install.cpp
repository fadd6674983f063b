#include "toolchains/llvm/install.h"

#include <fmt/core.h>

#include "toolchains/system/errors.h"
#include "toolchains/system/process.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

constexpr int kOldest = 13;
constexpr int kNewest = 40;

/// A tool of one major version, in Debian's folder or under its versioned name on the PATH.
std::optional<fs::path> find_versioned(const std::string& name, int major) {
  if (auto path = find_program(fmt::format("/usr/lib/llvm-{}/bin/{}", major, name))) return path;
  return find_program(fmt::format("{}-{}", name, major));
}

std::optional<fs::path> find_own(const Llvm& llvm, const std::string& name) {
  if (auto path = find_program(llvm.bin / name)) return path;
  return find_program(llvm.bin / fmt::format("{}-{}", name, llvm.major));
}

std::optional<fs::path> find_newest(const std::string& name, int newest) {
  for (int major = newest; major >= kOldest; --major) {
    if (auto path = find_versioned(name, major)) return path;
  }
  return std::nullopt;
}

std::string find_front_end(const Llvm& llvm, const char* languages, const Strings& names) {
  for (const auto& name : names) {
    if (const auto own = find_own(llvm, name)) return *own;
  }
  for (const auto& name : names) {
    if (const auto older = find_newest(name, llvm.major)) return *older;
  }
  throw EnvironmentError(fmt::format("{} cases need a {} no newer than LLVM {}{}", languages, names.back(), llvm.major,
                                     install_hint({fmt::format("{}-{}", names.back(), llvm.major)})));
}

Llvm describe(const std::string& spelling, const fs::path& llc) {
  const std::string banner = run_tool({llc, "--version"});
  constexpr std::string_view kMark = "LLVM version ";
  const auto at = banner.find(kMark);
  const Strings words = at == std::string::npos ? Strings{} : split(banner.substr(at + kMark.size()), " \n");
  const auto major = words.empty() ? std::nullopt : parse_number<int>(words[0].substr(0, words[0].find('.')));
  if (!major) throw EnvironmentError(llc.string() + " --version names no LLVM version");
  return {spelling, words[0], *major, llc.parent_path()};
}

}  // namespace

std::string Llvm::tool(const std::string& name) const {
  if (const auto path = find_own(*this, name)) return *path;
  const Strings packages = parse_number<int>(spelling) ? Strings{"llvm-" + spelling} : Strings{};
  throw EnvironmentError(fmt::format("{} has no {}{}", bin.string(), name, install_hint(packages)));
}

Llvm linked_llvm() {
  return {std::to_string(CROSSGATE_LLVM_MAJOR), CROSSGATE_LLVM_VERSION, CROSSGATE_LLVM_MAJOR, CROSSGATE_LLVM_BIN, true};
}

Llvm find_llvm(const std::string& spelling) {
  if (const auto major = parse_number<int>(spelling)) {
    if (*major == CROSSGATE_LLVM_MAJOR) return linked_llvm();
    if (const auto llc = find_versioned("llc", *major)) return describe(spelling, *llc);
    throw EnvironmentError("LLVM " + spelling + " was not found" + install_hint({"llvm-" + spelling}));
  }
  if (!fs::is_directory(spelling)) throw InputError("'" + spelling + "' is neither an LLVM major version nor a folder");
  for (const char* below : {"llc", "bin/llc"}) {
    if (const auto llc = find_program(fs::absolute(spelling) / below)) return describe(spelling, *llc);
  }
  throw EnvironmentError(spelling + " holds no llc");
}

std::vector<int> installed_llvm_versions() {
  std::vector<int> majors;
  for (int major = kOldest; major <= kNewest; ++major) {
    if (major == CROSSGATE_LLVM_MAJOR || find_versioned("llc", major)) majors.push_back(major);
  }
  return majors;
}

std::string find_clang(const Llvm& llvm) { return find_front_end(llvm, "C and C++", {"clang"}); }
// Before LLVM 20 it was flang-new, and flang was a script that called gfortran.
std::string find_flang(const Llvm& llvm) { return find_front_end(llvm, "Fortran", {"flang-new", "flang"}); }

fs::path find_lld(const Llvm& llvm) {
  if (const auto own = find_own(llvm, "ld.lld")) return *own;
  if (const auto newest = find_newest("ld.lld", kNewest)) return *newest;
  if (const auto plain = find_program("ld.lld")) return *plain;
  throw EnvironmentError("ld.lld was not found" + install_hint({fmt::format("lld-{}", CROSSGATE_LLVM_MAJOR)}));
}

}  // namespace crossgate
