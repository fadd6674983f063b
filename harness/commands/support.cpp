#include "harness/cell/support.h"

#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "reports/json.h"
#include "reports/markdown.h"
#include "reports/terminal.h"

namespace crossgate {

ExitCode support_command(const Options& options) {
  Session session(options.target_files);
  const Settings settings = options.settings();
  const Report report{
      .support = closure_support(session, session.catalogue.places(settings.axes), options.threads, settings.plain)};
  print(printable(align_columns(support_table(report.support))));
  if (!options.json.empty()) save_file(options.json, write_json(report));
  if (!options.markdown.empty()) save_file(options.markdown, markdown_table(support_table(report.support)));
  return std::ranges::find(report.support, "error", &Support::stage) != report.support.end() ? kCouldNotTell
                                                                                             : kAsExpected;
}

}  // namespace crossgate
