#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "reports/terminal.h"

namespace crossgate {

ExitCode list_command(const Options& options) {
  Table table;
  Strings problems;
  if (options.faults) {
    for (const FaultInfo& fault : all_faults())
      table.push_back({std::string(fault.name), std::string(fault.description)});
  } else {
    Session session(options.target_files);
    for (const Case& source : find_cases(session.loader({}), options.paths).cases) {
      if (!source.problem.empty()) problems.push_back(source.problem);
      if (options.files) print(source.name + "\t" + source.path.string() + "\n");
      if (!options.files) table.push_back({printable(source.name), printable(source.description)});
    }
  }
  print(align_columns(table));
  if (!problems.empty()) throw InputError(join(problems, "\n"));
  return kAsExpected;
}

}  // namespace crossgate
