#include "harness/commands/outputs.h"

#include "harness/cases/languages.h"
#include "harness/cases/walk.h"

namespace crossgate {
namespace {

void add_inputs(const std::vector<Directive>& directives, Inputs& inputs) {
  for (const Directive& directive : directives) {
    if (has_trait(directive, SettingInfo::names_file)) inputs.insert(file_named_by(directive));
    // A tool may read any file that its arguments name, such as a script or a plugin.
    for (const auto& word : split(directive.value, " \t=,'\"")) inputs.insert(directive.directory / word);
  }
}

}  // namespace

Inputs inputs_of(const Options& options, const Selection* selection) {
  Inputs inputs(options.paths.begin(), options.paths.end());
  inputs.insert(options.target_files.begin(), options.target_files.end());
  inputs.insert({options.baseline, options.failed});
  add_inputs(options.directives, inputs);
  for (const Case& source : selection != nullptr ? std::span(selection->cases) : std::span<const Case>()) {
    inputs.insert(source.path);
    add_inputs(source.directives, inputs);
  }
  return inputs;
}

bool is_named_like_source(const fs::path& file) {
  static const Strings others{".h", ".hh", ".hpp", ".hxx", ".inc", ".def", ".a", ".toml"};
  return is_named_like_case(file) || language_of(file) == Language::other || is_expected_output(file) ||
         is_shared_library(file) || has(others, extension_of(file));
}

void refuse_input(const fs::path& output, const Inputs& inputs) {
  std::error_code absent;
  if (!fs::is_regular_file(output, absent)) return;
  if (std::ranges::any_of(inputs, [&](const fs::path& input) { return fs::equivalent(input, output, absent); }))
    throw InputError({output}, "it is an input of this command, so no output may replace it");
}

void check_reports(const Options& options, const Inputs& inputs) {
  std::set<fs::path> taken;
  for (const std::string& report : {options.json, options.junit, options.markdown, options.html}) {
    std::error_code absent;
    // A device or a pipe has no contents to lose.
    if (report.empty() || fs::is_other(report, absent)) continue;
    const fs::path real = real_path(report);
    if (!options.baseline.empty() && real == real_path(options.baseline))
      throw InputError({report}, "a report would overwrite the baseline");
    if (is_named_like_source(report) || is_named_like_source(real))
      throw InputError({report},
                       "it is named like a case or a part of one, so no report is written to it; is the "
                       "report's own name missing?");
    refuse_input(report, inputs);
    if (!taken.insert(real).second) throw InputError({report}, "two reports would be written to it");
  }
}

}  // namespace crossgate
