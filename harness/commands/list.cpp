#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "reports/terminal.h"

namespace crossgate {

ExitCode list_command(const Options& options) {
  Table table;
  if (options.faults) {
    for (const FaultInfo& fault : all_faults())
      table.push_back({std::string(fault.name), std::string(fault.description)});
  } else {
    Session session(options.target_files);
    Strings covered;
    for (const Case& source : session.loader({}).load_all(options.paths, covered)) {
      if (options.files) print(source.name + "\t" + source.path.string() + "\n");
      if (!options.files) table.push_back({printable(source.name), printable(source.description)});
    }
  }
  print(align_columns(table));
  return kAsExpected;
}

}  // namespace crossgate
