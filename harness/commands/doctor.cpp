// What is installed for each target, and the command that installs the rest.
#include <fmt/core.h>

#include "harness/build/libraries.h"
#include "harness/cell/trace.h"
#include "harness/commands/commands.h"
#include "harness/commands/console.h"
#include "reports/terminal.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

struct Health {
  Strings row;
  Strings packages;
  std::string problem;
};

Health examine(const Target& target, Session& session) {
  Health health{.row = {target.name}};
  const auto look_for = [&](const Strings& packages, const std::function<std::string()>& find) {
    try {
      health.row.push_back(find());
    } catch (const EnvironmentError& error) {
      health.row.emplace_back("missing");
      append(health.packages, packages);
      health.problem = replace_all(error.what(), install_hint(packages), "");
    }
  };
  look_for(target.gcc_packages, [&] {
    find_gcc_library(target, "crt1.o");
    return version_line(find_gcc(target)[0]);
  });
  look_for(target.runner_packages, [&] { return runner_version(target); });
  if (health.problem.empty()) {
    // Being installed is not the same as working.
    const Llvm llvm = linked_llvm();
    const Case source = session.case_from_text("doctor.kern", "kernel answer() -> i64 { return 42; }");
    const CellResult cell = run_cell({source, {&target, &llvm}}, session);
    if (cell.status != Status::pass) health.problem = cell.failures.empty() ? cell.reason : cell.failures[0].message;
  }
  // Only C++ cases need this.
  try {
    require_cxx_library(target);
    health.row.emplace_back("yes");
  } catch (const EnvironmentError&) {
    health.row.emplace_back("no");
    append(health.packages, cxx_packages(target));
  }
  health.row.insert(health.row.begin() + 1, health.problem.empty() ? "ready" : "NOT READY");
  return health;
}

}  // namespace

ExitCode doctor_command(const Options& options) {
  Session session(options.target_files);
  const std::vector<const Target*> needed = session.catalogue.targets(options.settings().axes[kTargetAxis]);
  std::vector<Health> all(session.targets.size());
  if (!for_each_index(all.size(), options.threads,
                      [&](std::size_t i) { all[i] = examine(session.targets[i], session); }))
    throw Interrupted();

  Table table{{"target", "state", "gcc", "runner", "C++"}};
  std::set<std::string> packages;
  std::string problems;
  bool ready = true;
  for (std::size_t i = 0; i < all.size(); ++i) {
    table.push_back(all[i].row);
    packages.insert(all[i].packages.begin(), all[i].packages.end());
    if (all[i].problem.empty()) continue;
    problems += all[i].problem + "\n";
    ready &= !has(needed, &session.targets[i]);
  }
  Strings versions;
  for (const int major : installed_llvm_versions()) versions.push_back(std::to_string(major));
  print(fmt::format("{}\nLLVM: linked with {}; --llvm finds {}\n{}", align_columns(table), linked_llvm().version,
                    join(versions, ", "), problems));
  for (const auto& [name, find] : {std::pair{"clang", &find_clang}, {"flang", &find_flang}}) {
    try {
      print(fmt::format("{}: {}\n", name, session.toolbox.version_of(find(linked_llvm()))));
    } catch (const EnvironmentError&) {
      print(fmt::format("{}: missing\n", name));
      packages.insert(fmt::format("{}-{}", name, linked_llvm().major));
    }
  }
  if (!packages.empty())
    print("To install the rest: sudo apt-get install " + join(Strings(packages.begin(), packages.end()), " ") + "\n");
  return ready ? kAsExpected : kCouldNotTell;
}

}  // namespace crossgate
