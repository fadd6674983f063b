#include "harness/build/context.h"

namespace crossgate {

Failure ended_by(const Exit& exit, Failure failure) {
  if (exit.how == Exit::How::signalled) failure.signal = signal_name(static_cast<int>(exit.number));
  if (exit.how == Exit::How::exited) failure.exit_status = static_cast<int>(exit.number);
  return failure;
}

BuildContext::BuildContext(const Cell& cell, Toolbox& toolbox, FrontEndRuns& front_end_runs, TrampolineProbe probe)
    : source(*cell.source),
      place(cell.place),
      settings(cell.settings()),
      toolbox(toolbox),
      front_end_runs(front_end_runs),
      directory(toolbox.scratch()),
      probe(std::move(probe)) {
  settings.link_arguments = fill_in(settings.link_arguments);
}

Strings BuildContext::fill_in(const Strings& words, std::map<std::string, std::string> more) const {
  more.insert({{"{triple}", target().triple},
               {"{target}", target().name},
               {"{llvm}", place.llvm->bin},
               {"{opt}", place.pipeline.flag().substr(1)}});
  Strings filled;
  // One pass, so that a path which holds "{output}" stays as it is.
  for (std::string_view word : words) {
    std::string& result = filled.emplace_back();
    while (!word.empty()) {
      const auto value = word[0] == '{' ? more.find(std::string(word.substr(0, word.find('}') + 1))) : more.end();
      result += value != more.end() ? value->second : word.substr(0, 1);
      word.remove_prefix(value != more.end() ? value->first.size() : 1);
    }
  }
  return filled;
}

CompileConfig BuildContext::compile_config() const {
  CompileConfig config{place.llvm, place.target, place.pipeline, settings.codegen, settings.limits};
  config.is_rough = config.limits.asks_last_words = rough_time_limit.has_value();
  config.limits.time = rough_time_limit.value_or(config.limits.time);
  return config;
}

std::string BuildContext::tidy(const std::string& text) const {
  std::string result = text;
  for (const fs::path& ours : {directory.path(), toolbox.scratch(), toolbox.cache_directory()})
    result = replace_all(result, (ours / "").string(), "");
  return result;
}

}  // namespace crossgate
