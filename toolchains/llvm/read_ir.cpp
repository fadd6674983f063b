#include "toolchains/llvm/read_ir.h"

#include <fmt/core.h>

#include "toolchains/llvm/reader/messages.h"
#include "toolchains/system/cache.h"
#include "toolchains/system/errors.h"
#include "toolchains/target.h"

namespace crossgate {
namespace {

template <class Answer>
std::optional<Answer> ask_reader(ToolRunner& tools, const Strings& arguments) {
  Strings argv{helper_directory() / "crossgate-read-ir"};
  append(argv, arguments);
  const Finished finished = tools.run({.argv = argv}, {.kept_output = Limits().output});
  if (!finished.exit.ok()) return std::nullopt;
  return nlohmann::json::from_cbor(finished.output).get<Answer>();
}

std::string location_of(const IrFact& fact, const IrFile& file, const FunctionLines& lines) {
  const std::vector<int>& alike = fact.is_alloca() ? lines.allocas : lines.trampolines;
  const bool is_counted = fact.is_alloca() || fact.what == IrFact::What::trampoline;
  const int line = is_counted && fact.ordinal < std::ssize(alike) ? alike[fact.ordinal] : 0;
  return Origin{file.shown, line}.text() + (fact.source_line.empty() ? "" : " (from " + fact.source_line + ")");
}

}  // namespace

IrFile open_ir(ToolRunner& tools, const fs::path& path, const std::string& shown, const fs::path& scratch) {
  const std::string bytes = read_text(path);
  IrFile file{.path = fs::absolute(path), .shown = shown, .is_text = !is_bitcode(bytes), .digest = fingerprint(bytes)};
  if (!file.is_text) {
    const auto header = ask_reader<BitcodeHeader>(tools, {"header", file.path});
    if (!header) throw InputError({shown}, "this is damaged or unknown bitcode: its target cannot be read");
    file.triple = header->triple;
    file.names_layout = header->names_layout;
    return file;
  }
  file.triple = target_property(bytes, "triple");
  file.names_layout = !target_property(bytes, "datalayout").empty();
  // LLVM takes a byte order mark for IR.
  if (bytes.size() != fs::file_size(path)) {
    file.path = scratch / (file.digest + ".ll");
    save_file(file.path, bytes);
  }
  return file;
}

IrReading read_ir(ToolRunner& tools, const IrFile& file, const std::string& function) {
  IrReading reading =
      ask_reader<IrReading>(tools, {"facts", file.path, function}).value_or(IrReading{.error = "it is not valid IR"});
  auto lines = find_lines(file.is_text && !reading.facts.empty() ? read_file(file.path) : "");
  for (IrFact& fact : reading.facts) fact.location = location_of(fact, file, lines[fact.function]);
  return reading;
}

Portability read_portability(ToolRunner& tools, const IrFile& file, const std::string& entry, const Strings& others) {
  Strings arguments{"portability", file.path, entry};
  append(arguments, others);
  Portability found = ask_reader<Portability>(tools, arguments).value_or(Portability{.error = "it is not valid IR"});
  auto lines = find_lines(file.is_text && !found.hazards.empty() ? read_file(file.path) : "");
  for (Hazard& hazard : found.hazards) hazard.location = Origin{file.shown, lines[hazard.owner].definition}.text();
  return found;
}

bool Portability::matters_on(const Target& target, const Hazard& hazard) const {
  switch (hazard.what) {
    case Hazard::What::narrow_integer: return target.extends_results;
    case Hazard::What::byte_order: return target.big_endian != big_endian;
    case Hazard::What::pointer_width: return target.pointer_bytes != pointer_bytes;
    default: return hazard.what != Hazard::What::address;
  }
}

std::string describe(const Hazard& hazard) {
  return fmt::format("{}: {} {}", hazard.location, hazard.owner, hazard.text);
}

std::string describe(const IrFact& fact) {
  return fmt::format("{}  {}  ({} {} of {})", fact.location, fact.instruction,
                     fact.is_alloca_in_loop() ? "inside loop" : "in block", fact.block, fact.function);
}

}  // namespace crossgate
