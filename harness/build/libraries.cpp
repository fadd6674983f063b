#include "harness/build/libraries.h"

#include <fmt/core.h>

#include "harness/build/source_compiler.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

bool is_from_cxx_library(const std::string& symbol) {
  static const Strings patterns{"_ZS[atsiod]*",  "_ZNS[atsiod]*",      "_ZNKS[atsiod]*", "_ZT[ITSV]S[tsiod]*",
                                "_ZT[ITSV]NSt*", "_ZTVN10__cxxabiv1*", "_ZTI[a-z]",      "_ZTIP*",
                                "_Zn[wa]*",      "_Zd[la]*",           "_ZN9__gnu_cxx*", "__cxa_*",
                                "__gxx_*",       "__dynamic_cast"};
  static const Strings in_libc{"__cxa_atexit", "__cxa_finalize", "__cxa_at_quick_exit", "__cxa_thread_atexit_impl"};
  return matches_any(patterns, symbol) && !has(in_libc, symbol);
}

Strings cxx_library(const LinkRequest& request) {
  static Memo<Strings, bool> checked;
  checked.get(request.target().gcc, [&] { return require_cxx_library(request.target()), true; });
  return {"-lstdc++"};
}

Strings fortran_runtime(const LinkRequest& request) {
  const Target& target = request.target();
  const fs::path lib = fs::canonical(find_front_end(find_flang, request.place)).parent_path().parent_path() / "lib";
  std::error_code ignored;
  for (const auto& version : fs::directory_iterator(lib / "clang", ignored)) {
    for (const auto& directory : fs::directory_iterator(version.path() / "lib", ignored)) {
      const fs::path archive = directory.path() / "libflang_rt.runtime.a";
      if (target.matches(directory.path().filename()) && fs::exists(archive)) return {archive};
    }
  }
  // Before LLVM 21 there was only the host's.
  if (runs_natively(target) && fs::exists(lib / "libFortranRuntime.a"))
    return {lib / "libFortranRuntime.a", lib / "libFortranDecimal.a"};
  throw EnvironmentError(
      fmt::format("flang has no runtime library for {} in {}; name one with --link", target.name, lib.string()));
}

}  // namespace

Strings cxx_packages(const Target& target) {
  if (!target.native_on.empty() && runs_natively(target)) return {"g++"};
  Strings packages;
  for (const auto& package : target.gcc_packages) {
    if (package.starts_with("gcc-")) packages.push_back("g++" + package.substr(3));
  }
  return packages;
}

void require_cxx_library(const Target& target) try {
  find_gcc_library(target, "libstdc++.so");
} catch (const EnvironmentError&) {
  throw EnvironmentError(fmt::format("{} has no C++ library{}", target.name, install_hint(cxx_packages(target))));
}

Strings libraries_for(const LinkRequest& request) {
  const Objects& objects = request.objects;
  const Strings undefined = objects.undefined();
  const auto uses = [&](std::string_view prefix) {
    return std::ranges::any_of(undefined, [&](const std::string& name) { return name.starts_with(prefix); });
  };
  Strings libraries;
  const auto add = [&](Strings (*find)(const LinkRequest&)) {
    try {
      append(libraries, find(request));
    } catch (const EnvironmentError&) {
      if (objects.archives.empty() && request.options.arguments.empty() && !request.options.stub_missing) throw;
    }
  };
  if (uses("_FortranA") && !request.options.stub_missing) add(fortran_runtime);
  if (std::ranges::any_of(undefined, is_from_cxx_library)) add(cxx_library);
  if (uses("_gfortran_") && !request.options.stub_missing) libraries.emplace_back("-lgfortran");
  if (uses("__atomic_")) libraries.emplace_back("-latomic");
  return libraries;
}

}  // namespace crossgate
