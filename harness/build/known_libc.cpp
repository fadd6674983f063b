#include "harness/build/known_libc.h"

#include <fmt/core.h>

#include <map>

#include "toolchains/elf.h"
#include "toolchains/system/process.h"

namespace crossgate {
namespace {

constexpr const char* kLibc = R"(
  stdout stderr printf fprintf vprintf vfprintf sprintf snprintf vsprintf vsnprintf sscanf __isoc99_sscanf
  __isoc23_sscanf puts fputs putchar putc fputc fwrite fflush
  malloc calloc realloc free aligned_alloc posix_memalign
  memcpy memmove memset memcmp bcmp memchr mempcpy bzero strlen strnlen strcmp strncmp strcasecmp strncasecmp strcpy
  stpcpy strncpy strcat strncat strchr strrchr strstr strspn strcspn strpbrk strtok strdup strndup
  __ctype_b_loc __ctype_tolower_loc __ctype_toupper_loc tolower toupper isalnum isalpha isdigit islower isprint ispunct
  isspace isupper isxdigit
  atoi atol atoll atof strtol strtoll strtoul strtoull strtof strtod strtold __isoc23_strtol __isoc23_strtoll
  __isoc23_strtoul __isoc23_strtoull
  abs labs llabs div ldiv lldiv qsort bsearch rand srand random srandom
  _setjmp longjmp _longjmp exit abort raise __assert_fail __errno_location)";

/// Each is there for float, long double and _Float128 too.
constexpr const char* kMath = R"(
  acos asin atan atan2 cos sin sincos tan cosh sinh tanh exp exp2 expm1 log log2 log10 log1p pow sqrt cbrt hypot
  ceil floor trunc round lround llround rint lrint llrint nearbyint fabs copysign fma fmax fmin fmod remainder
  frexp ldexp modf scalbn nextafter roundeven fmaximum fminimum fmaximum_num fminimum_num)";

}  // namespace

const Strings& known_libc_names() {
  static const Strings names = [] {
    Strings all = split(kLibc, " \n");
    for (const auto& name : split(kMath, " \n")) append(all, {name, name + "f", name + "l", name + "f128"});
    return all;
  }();
  return names;
}

Strings build_stand_in(const Strings& gcc, const fs::path& library, const fs::path& stand_in) {
  Strings names;
  std::string source;
  std::map<std::string, std::string> by_version;
  for (const auto& [name, version, is_data, is_looked_up] : read_library(library)) {
    if (version.empty() || !has(known_libc_names(), name)) continue;
    names.push_back(name);
    source += is_data ? fmt::format("void* {};\n", name) : fmt::format("void {}(void) {{}}\n", name);
    by_version[version] += name + ";";
  }
  std::string script;
  for (const auto& [version, members] : by_version) script += fmt::format("{} {{ {} }};\n", version, members);
  const std::string stem = stand_in;
  write_file(stem + ".c", source);
  write_file(stem + ".map", script.empty() ? "{};" : script);
  Strings argv = gcc;
  append(argv, {"-w", "-fno-builtin", "-fPIC", "-shared", "-nostdlib", "-s", stem + ".c", "-o", stand_in, "-Xlinker",
                "--version-script=" + stem + ".map", "-Wl,-soname," + library.filename().string()});
  run_tool(argv);
  return names;
}

}  // namespace crossgate
