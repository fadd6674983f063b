// The docs' examples are run. A fenced block marked file=NAME is written to that file. In a console block each line
// after "$ " is run, and the lines below it must be in what it prints.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class Docs : public Workbench, public testing::WithParamInterface<const char*> {
 protected:
  int run_console(const Strings& lines) {
    int commands = 0;
    CommandResult outcome;
    for (const std::string& line : lines) {
      if (!line.starts_with("$ ")) {
        // Columns are as wide as their contents, which vary with the tools' versions.
        EXPECT_THAT(join(split(outcome.output, " "), " "), HasSubstr(join(split(line, " "), " ")));
        continue;
      }
      write_script("command",
                   "PATH=" + shell_quote(fs::path(program()).parent_path().string()) + ":$PATH\n" + line.substr(2));
      outcome = execute("./command");
      const bool shows_output = &line != &lines.back() && !(&line + 1)->starts_with("$ ");
      EXPECT_LE(outcome.code, shows_output ? 1 : 0) << line << "\n" << outcome.output;
      ++commands;
    }
    return commands;
  }
};

TEST_P(Docs, TheCommandsDoWhatThePageShows) {
  const std::string page = read_text(fs::canonical(data_directory() / "cases").parent_path() / GetParam());
  std::optional<std::string> fence;
  Strings block;
  int commands = 0;
  for (const std::string_view line : lines_of(page)) {
    if (!line.starts_with("```")) {
      block.emplace_back(line);
    } else if (!fence) {
      fence = line.substr(3);
      block.clear();
    } else {
      if (const auto name = fence->find("file="); name != std::string::npos)
        write(fence->substr(name + 5), join(block, "\n") + "\n");
      if (fence == "console") commands += run_console(block);
      fence.reset();
    }
  }
  EXPECT_GT(commands, 0);
}

INSTANTIATE_TEST_SUITE_P(Pages, Docs,
                         testing::Values("README.md", "docs/own-compiler.md", "docs/programs.md", "docs/closures.md",
                                         "docs/fusion.md", "docs/stack.md", "docs/ci.md", "docs/triage.md",
                                         "docs/fuzzing.md", "docs/jit.md"));

}  // namespace
}  // namespace crossgate
