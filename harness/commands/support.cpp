#include "harness/cell/support.h"

#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "harness/commands/outputs.h"
#include "reports/json.h"
#include "reports/markdown.h"
#include "reports/terminal.h"

namespace crossgate {

ExitCode support_command(const Options& options) {
  check_reports(options, inputs_of(options));
  Session session(options.target_files);
  const Settings settings = options.settings();
  const std::vector<Place> places = session.catalogue.places(settings.axes);
  const Report report{.support = closure_support(session, places, options.threads, settings.plain),
                      .jit_support = jit_support(session, places, options.threads, settings.plain)};
  const Table closures = support_table(report.support);
  const Table linkers = jit_support_table(report.jit_support);
  print(printable(align_columns(closures) + "\n" + align_columns(linkers)));
  if (!options.json.empty()) save_file(options.json, write_json(report));
  if (!options.markdown.empty()) save_file(options.markdown, markdown_table(closures) + "\n" + markdown_table(linkers));
  const auto has_error = [](const std::vector<Support>& rows) {
    return std::ranges::count(rows, "error", &Support::stage) > 0;
  };
  return has_error(report.support) || has_error(report.jit_support) ? kCouldNotTell : kAsExpected;
}

}  // namespace crossgate
