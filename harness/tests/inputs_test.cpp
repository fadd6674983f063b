// Files as people save them, and files past the limits.
#include "harness/tests/workbench.h"

namespace crossgate {
namespace {

class Inputs : public Workbench {
 protected:
  /// Each cell's verdict and figures, for a suite whose files went through `save`.
  std::string verdicts(const std::string& directory, const std::function<std::string(std::string)>& save) {
    write(directory + "/crossgate.toml", save("n = 500\n\n[[rule]]\nfiles = \"*.ll\"\ncall = \"i64 kernel(i64 n)\"\n"));
    write(directory + "/leaky.ll", save(std::string("; CROSSGATE: expect n\n") + kLeakyLoop));
    write(directory + "/half.c",
          save("// CROSSGATE: call f64 f(f64 n*0.25)\n// CROSSGATE: link help.c\n// CROSSGATE: expect n*0.125\n"
               "double half(double);\ndouble f(double x) {\n  return half(x);\n}\n"));
    write(directory + "/help.c", save("double half(double x) { return x / 2; }\n"));
    write(directory + "/kernel.kern", save(read_file(data_directory() / "cases/packed/callee_fails.kern")));
    write(directory + "/graph.kern", save(read_file(data_directory() / "cases/fusion/odd_shapes.kern")));
    write(directory + "/target.toml", save("name = \"mine\"\nbase = \"x86_64\"\n"));
    const CommandResult outcome = run_one(shell_quote(directory) + " --target-file " +
                                          shell_quote(directory + "/target.toml") + " --target mine");
    std::string text = outcome.report.cells.empty() ? outcome.output : "";
    for (const CellResult& cell : outcome.report.cells)
      text += cell.name + " " + std::string(name_of(cell.status)) + " " + name_of(cell.kinds()) + cell.reason + " " +
              std::to_string(cell.stack.value_or(StackUse()).peak_bytes) + "\n";
    return text;
  }
};

TEST_F(Inputs, HowAFileWasSavedChangesNoVerdict) {
  const std::string clean = verdicts("clean", std::identity());
  EXPECT_THAT(clean, testing::AllOf(HasSubstr("graph pass"), HasSubstr("half.c pass"), HasSubstr("kernel pass"),
                                    HasSubstr("leaky.ll fail stack-growth")));
  EXPECT_EQ(
      verdicts("windows", [](const std::string& text) { return "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n"); }),
      clean);
  EXPECT_EQ(
      verdicts("tabs",
               [](const std::string& text) { return "\n" + replace_all(replace_all(text, " ", "\t"), "\n", " \n\n"); }),
      clean);
  for (const char* locale : {"C", "C.UTF-8", "de_DE.UTF-8", "tr_TR.ISO-8859-9"}) {
    environment = {std::string("LC_ALL=") + locale, std::string("LANG=") + locale};
    EXPECT_EQ(verdicts("mes cas \xC3\xA9t\xC3\xA9 $x", std::identity()), clean) << locale;
  }
}

TEST_F(Inputs, WhatIsPastALimitIsRefused) {
  write("long.kern", "// " + std::string(1 << 20, 'x'));
  write("deep.kern", "kernel k() -> i64 { return " + std::string(100000, '(') + "; }");
  write("tensor.kern", "kernel k(A: f64[100000, 100000]) {}");
  write("huge.ll", "");
  fs::resize_file(path("huge.ll"), (std::size_t{256} << 20) + 1);
  write("deep.json", std::string(1000000, '['));
  write("main.ll", kQuietMain);
  write("toml/crossgate.toml", "n = " + std::string(100000, '['));
  write("toml/main.ll", kQuietMain);
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"long.kern", "limit of 1 MiB"},
      {"deep.kern", "200"},
      {"tensor.kern", "128 MiB"},
      {"huge.ll", "limit of 256 MiB"},
      {"main.ll --baseline deep.json", "deep.json"},
      {"main.ll --link " + std::string(5000, 'x'), "there is no file"},
      {"toml", "crossgate.toml:1"},
      {"main.ll --expect " + std::string(1000, '('), "nested more than 200"},
      {"packed/loop_call --n 1000000000", "128 MiB"}};
  for (const auto& [arguments, words] : refusals) {
    const CommandResult outcome = run_one(arguments);
    EXPECT_EQ(outcome.code, 2) << words;
    EXPECT_THAT(outcome.output, HasSubstr(words));
  }
}

}  // namespace
}  // namespace crossgate
