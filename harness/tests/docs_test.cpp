// The docs' examples are run. A fenced block marked file=NAME is written to that file. In a console block each line
// after "$ " is run, and the lines below it must be all that it prints, with "..." for what is left out.
#include <regex>

#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class Docs : public Workbench, public testing::WithParamInterface<const char*> {
 protected:
  void run_sample(const std::string& command, const Strings& shown) {
    write_script("command", "PATH=" + shell_quote(fs::path(program()).parent_path().string()) + ":$PATH\n" + command);
    const CommandResult outcome = execute("./command");
    EXPECT_LE(outcome.code, shown.empty() ? 0 : 1) << command << "\n" << outcome.output;
    if (shown.empty()) return;
    // Columns are as wide as their contents, which vary with the tools' versions.
    const auto words = [](const std::string& text) { return join(split(text, " \n"), " "); };
    const std::string literal =
        std::regex_replace(words(join(shown, "\n")), std::regex(R"([\\^$.|?*+()[{])"), R"(\$&)");
    const std::string pattern = std::regex_replace(literal, std::regex(R"( ?\\\.\\\.\\\. ?)"), ".*");
    EXPECT_THAT(words(outcome.output), testing::MatchesRegex(pattern)) << command;
  }

  int run_console(const Strings& lines) {
    const auto is_command = [](const std::string& line) { return line.starts_with("$ "); };
    int commands = 0;
    for (auto line = lines.begin(); line != lines.end(); ++commands) {
      const auto next = std::find_if(line + 1, lines.end(), is_command);
      run_sample(line->substr(2), Strings(line + 1, next));
      line = next;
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
                                         "docs/fusion.md", "docs/stack.md", "docs/reports.md", "docs/ci.md",
                                         "docs/triage.md", "docs/fuzzing.md", "docs/jit.md"));

}  // namespace
}  // namespace crossgate
