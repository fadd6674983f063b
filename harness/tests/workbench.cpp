#include "harness/tests/workbench.h"

#include "reports/json.h"

namespace crossgate {

const char* const kLeakyLoop = R"(define i64 @kernel(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %leak = alloca [2 x i64]
  store volatile i64 %i, ptr %leak
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret i64 %next
}
)";

const char* const kQuietMain = "define i32 @main() {\n  ret i32 0\n}\n";

std::string main_returning(int status) { return "define i32 @main() {\n  ret i32 " + std::to_string(status) + "\n}\n"; }

bool has_llvm(int major) { return std::ranges::binary_search(installed_llvm_versions(), major); }

std::string oldest_llvm() {
  const std::vector<int> installed = installed_llvm_versions();
  return std::to_string(*std::ranges::lower_bound(installed, 15));
}

std::string CommandResult::verdict() const {
  std::set<std::string> verdicts;
  for (const CellResult& cell : report.cells)
    verdicts.emplace(trim(std::string(name_of(cell.status)) + " " + name_of(cell.kinds())));
  return verdicts.empty() ? output : join(Strings(verdicts.begin(), verdicts.end()), "; ");
}

std::string CommandResult::statuses(std::string CellResult::* label) const {
  Strings cells;
  for (const CellResult& cell : report.cells) cells.push_back(cell.*label + " " + std::string(name_of(cell.status)));
  return cells.empty() ? output : join(cells, ", ");
}

std::string Workbench::program() { return (data_directory() / "../../bin/crossgate").lexically_normal(); }

void Workbench::write(const std::string& name, const std::string& text) const {
  fs::create_directories(path(name).parent_path());
  write_file(path(name), text);
}

void Workbench::write_script(const std::string& name, const std::string& text) const {
  write(name, "#!/bin/sh\n" + text + "\n");
  fs::permissions(path(name), fs::perms::owner_all);
}

CommandResult Workbench::execute(const std::string& line) const {
  const Finished finished =
      crossgate::run({.argv = split_words(line).value(), .environment = environment, .directory = directory_.path()},
                     {.time = std::chrono::minutes(20)});
  return {finished.exit.how == Exit::How::exited ? finished.exit.number : 128 + finished.exit.number, finished.output};
}

CommandResult Workbench::crossgate(const std::string& arguments) const {
  return execute(shell_quote(program()) + " " + arguments);
}

CommandResult Workbench::run(const std::string& arguments) const {
  fs::remove(path(".report.json"));
  CommandResult outcome = crossgate("run --full --json .report.json " + arguments);
  if (fs::exists(path(".report.json"))) outcome.report = read_json(read_file(path(".report.json")), "report");
  return outcome;
}

CommandResult Workbench::run_one(const std::string& arguments) const {
  return run(arguments + (contains(arguments, "--target ") ? "" : " --target x86_64") +
             (contains(arguments, "--opt ") ? "" : " --opt O2"));
}

}  // namespace crossgate
