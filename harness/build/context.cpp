#include "harness/build/context.h"

namespace crossgate {

BuildContext::BuildContext(const Cell& cell, Toolbox& toolbox, TrampolineProbe probe)
    : source(*cell.source),
      place(cell.place),
      settings(cell.settings()),
      toolbox(toolbox),
      directory(toolbox.scratch()),
      probe(std::move(probe)) {}

CompileConfig BuildContext::compile_config() const {
  return {place.llvm, place.target, place.pipeline, settings.codegen, settings.limits};
}

std::string BuildContext::tidy(const std::string& text) const {
  std::string result = text;
  for (const fs::path& ours : {directory.path(), toolbox.scratch(), toolbox.cache_directory()})
    result = replace_all(result, (ours / "").string(), "");
  return result;
}

}  // namespace crossgate
