#include "harness/cases/languages.h"

#include <array>

#include "toolchains/system/text.h"

namespace crossgate {

Language language_of(const fs::path& file) {
  static const Strings cxx{".cc", ".cpp", ".cxx", ".c++"};
  static const Strings fortran{".f", ".for", ".f77", ".f90", ".f95", ".f03", ".f08", ".f18"};
  static const Strings others{".adb",  ".asm",  ".c3",   ".cl", ".cr", ".cu",    ".d",  ".go",   ".hip",
                              ".hs",   ".ispc", ".jl",   ".m",  ".ml", ".mlir",  ".mm", ".mojo", ".nim",
                              ".odin", ".pas",  ".pony", ".rs", ".s",  ".swift", ".zig"};
  const std::string extension = extension_of(file);
  if (has(cxx, extension) || file.extension() == ".C") return Language::cxx;
  if (extension == ".c") return Language::c;
  if (has(fortran, extension)) return Language::fortran;
  return has(others, extension) ? Language::other : Language::none;
}

bool has_front_end(const fs::path& file) {
  return has(std::array{Language::c, Language::cxx, Language::fortran}, language_of(file));
}

bool is_shared_library(const fs::path& file) { return matches_any({"*.so", "*.so.[0-9]*"}, file.filename()); }

bool is_expected_output(const fs::path& file) {
  return file.extension() == ".expected" || contains(file.filename().string(), ".reference_output");
}

}  // namespace crossgate
