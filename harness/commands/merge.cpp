#include "reports/merge.h"

#include "harness/cases/first_release.h"
#include "harness/commands/publish.h"

namespace crossgate {

ExitCode merge_command(const Options& options) {
  const Publisher publisher(options);
  std::vector<std::pair<std::string, Report>> reports;
  for (const auto& file : options.paths) reports.emplace_back(file, load_report(file));
  Report merged = merge(reports);
  std::set<std::string> cases;
  for (const CellResult& cell : merged.cells) cases.insert(cell.name);
  return publisher.publish(merged, cases, roots_of(merged));
}

}  // namespace crossgate
