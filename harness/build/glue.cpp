#include "harness/build/glue.h"

#include <fmt/core.h>

#include <map>

#include "harness/guest/protocol.h"

namespace crossgate {

fs::path driver_for(const Signature& signature, const GuestToolchain& toolchain) {
  const auto member = [](Prim prim) { return is_float(prim) ? "real" : "integer"; };
  Strings types;
  Strings values;
  for (const auto& parameter : signature.parameters) {
    const bool is_scalar = parameter.kind == Argument::Kind::scalar;
    values.push_back(fmt::format("arguments[{}].{}", types.size(), is_scalar ? member(parameter.prim) : "pointer"));
    types.push_back(is_scalar ? c_name_of(parameter.prim) : "void *");
  }
  std::string result = "void";
  std::string store;
  if (signature.result != Signature::Result::nothing) {
    result = signature.result == Signature::Result::pointer ? "uintptr_t" : c_name_of(signature.result_prim);
    store = fmt::format("result->{} = ", member(signature.result_prim));
  }
  return toolchain.glue(fmt::format(R"(#include <stdbool.h>
#include <stdint.h>
typedef union {{ int64_t integer; double real; void *pointer; }} slot;
void crossgate_driver({} (*function)({}), const slot *arguments, slot *result) {{ {}function({}); }}
)",
                                    result, types.empty() ? "void" : join(types, ", "), store, join(values, ", ")));
}

std::string counter_source(std::size_t index) {
  // The signature is not known, so gcc forwards every argument register, 256 bytes of stack, and every result register.
  return fmt::format(R"(void crossgate_count_call(int which);
void wrapped(void);
#ifdef __i386__
/* That upsets the x87's register stack. But every argument is in memory here, so a tail call passes them all on. */
static void (*volatile const next)(void) = wrapped;
void wrapper(void) {{
  crossgate_count_call({0});
  next();
}}
#else
void wrapper(int any, ...) {{
  void *arguments = __builtin_apply_args();
  crossgate_count_call({0});
  __builtin_return(__builtin_apply((void (*)())wrapped, arguments, 256));
}}
#endif
)",
                     index);
}

std::optional<std::string> flush_watcher_source(const std::string& symbol) {
  // Each takes the start first. The second argument is the end, or for PowerPC's, which also writes the code, the size.
  const std::map<std::string, std::string_view> ends{{"__clear_cache", "(char *)second"},
                                                     {"__riscv_flush_icache", "(char *)second"},
                                                     {"__trampoline_setup", "from + (int)second"}};
  const auto end = ends.find(symbol);
  if (end == ends.end()) return std::nullopt;
  return fmt::format(R"(void crossgate_note_flush(const char *from, const char *to);
long wrapped(char *from, long second, long third, long fourth);
long wrapper(char *from, long second, long third, long fourth) {{
  crossgate_note_flush(from, {});
  return wrapped(from, second, third, fourth);
}}
)",
                     end->second);
}

fs::path wrapper_for(const std::string& symbol, const std::string& source, const GuestToolchain& toolchain) {
  return toolchain.glue(source, {{"wrapper", "__wrap_" + symbol}, {"wrapped", "__real_" + symbol}});
}

fs::path import_table_for(const ElfFile& image, const GuestToolchain& toolchain) {
  std::string declarations;
  std::string rows;
  Renames renames;
  for (const Symbol& symbol : image.symbols) {
    if (symbol.defined) continue;
    const std::string& name = renames.emplace_back(fmt::format("import_{}", renames.size()), symbol.name).first;
    declarations += fmt::format("extern char {}[]{};\n", name, symbol.weak ? " __attribute__((weak))" : "");
    std::string text;
    for (const unsigned char c : symbol.name)
      text += matches_any({"[A-Za-z0-9_.]"}, {static_cast<char>(c)}) ? std::string(1, static_cast<char>(c))
                                                                     : fmt::format("\\{:03o}", +c);
    rows += fmt::format("  \"{}\", {},\n", text, name);
  }
  return toolchain.glue(fmt::format("{}const char *const {}[] = {{\n{}  0}};\n", declarations, JIT_IMPORTS, rows),
                        renames);
}

fs::path traps_for(const Strings& symbols, const GuestToolchain& toolchain) {
  constexpr int kLargestPage = 65536;
  // Being hidden, they are reached directly in a shared object too.
  const auto define = [](std::string_view name, int bytes) {
    return fmt::format(".globl {0}; .hidden {0}; .size {0}, {1}; {0}: .skip {1}; ", name, bytes);
  };
  std::string assembly = define(kStubsBegin, kLargestPage);
  Renames renames;
  for (const auto& symbol : symbols) {
    renames.emplace_back(fmt::format("crossgate_stub_{}", renames.size()), symbol);
    assembly += define(renames.back().first, 4096);  // s390x reports only the page of a fault
  }
  assembly += fmt::format(".skip {}; ", kLargestPage) + define(kStubsEnd, 16);
  return toolchain.glue(fmt::format(R"(__asm__(".pushsection .bss; .balign 4096; {0} .popsection");
extern __attribute__((visibility("hidden"))) char {1}[], {2}[];
void crossgate_forbid_stubs(char *begin, const char *end);
__attribute__((constructor(102))) static void forbid(void) {{ crossgate_forbid_stubs({1}, {2}); }}
)",
                                    assembly, kStubsBegin, kStubsEnd),
                        renames);
}

}  // namespace crossgate
