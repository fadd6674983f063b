#include "harness/build/context.h"

namespace crossgate {

Failure ended_by(const Exit& exit, Failure failure) {
  if (exit.how == Exit::How::signalled) failure.signal = signal_name(static_cast<int>(exit.number));
  if (exit.how == Exit::How::exited) failure.exit_status = static_cast<int>(exit.number);
  return failure;
}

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
