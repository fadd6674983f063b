// Each format is read back by a program that is not ours.
#include "harness/tests/browser.h"

namespace crossgate {
namespace {

using Reports = Browser;

TEST_F(Reports, HostileTextStaysTextInEveryFormat) {
  write("suite/crossgate.toml", "");
  write("suite/<script>alert(1)<\xFF]]>|*a*`.c",
        "#include <stdio.h>\nint main(void) { puts(\"</script><img src=x onerror=alert(1)> ]]> | "
        "\\xff\\x01\\xef\\xbf\\xbf ```\"); return 1; }\n");
  const CommandResult outcome = run_one("suite --junit r.xml --markdown r.md --html r.html --out kept");
  ASSERT_EQ(outcome.verdict(), "fail result");
  const std::string name = "<script>alert(1)<\xEF\xBF\xBD]]>|*a*`.c";
  EXPECT_EQ(outcome.report.cells[0].name, name);
  const fs::path schema = fs::canonical(data_directory() / "cases").parent_path() / "reports/report.schema.json";
  EXPECT_EQ(execute("/usr/bin/python3 -m jsonschema -i .report.json " + shell_quote(schema.string())).code, 0);
  write("wrong.json", replace_all(read_file(path(".report.json")), "\"fail\"", "\"failed\""));
  EXPECT_NE(execute("/usr/bin/python3 -m jsonschema -i wrong.json " + shell_quote(schema.string())).code, 0);

  EXPECT_EQ(trim(execute("xmllint --xpath 'string(//testcase/@file)' r.xml").output), name);
  EXPECT_THAT(execute("xmllint --xpath 'string(//testcase/@classname)' r.xml").output, HasSubstr("`_c"));
  EXPECT_THAT(execute("xmllint --xpath 'string(//system-out)' r.xml").output,
              HasSubstr("</script><img src=x onerror=alert(1)> ]]> |"));
  EXPECT_THAT(execute("xmllint --xpath 'string(/testsuites/@failures)' r.xml").output, testing::StartsWith("1"));

  const std::string rendered = execute("cmark-gfm --unsafe -e table r.md").output;
  EXPECT_THAT(rendered, HasSubstr("<td>&lt;script&gt;alert(1)&lt;\xEF\xBF\xBD]]&gt;|*a*`.c</td>\n<td>FAIL</td>"));
  EXPECT_THAT(rendered, Not(HasSubstr("<script")));

  EXPECT_EQ(in_browser(read_file(path("r.html")),
                       "return [all('img').length, all('script').length, all('#grid tbody th')[0].textContent.length, "
                       "all('#detail')[0].textContent.includes('<img src=x'), all('#support tbody tr').length];"),
            "0,3,28,true,0");
  for (const char* file : {"r.xml", "r.md", "r.html"}) EXPECT_THAT(read_file(path(file)), HasSubstr("gcc for x86"));
}

TEST_F(Reports, JunitHasTheReasonInItsTextToo) {
  write("wrong.ll", main_returning(1));
  ASSERT_EQ(run_one("wrong.ll --baseline b.json --bless").code, 0);
  write("wrong.ll", kQuietMain);
  ASSERT_EQ(run_one("wrong.ll --baseline b.json --junit r.xml").code, 1);
  EXPECT_THAT(execute("xmllint --xpath 'string(//failure)' r.xml").output, testing::StartsWith("now passes"));
}

TEST_F(Reports, TheHelpOfRunIsGroupedAndItsExamplesParse) {
  const std::string help = crossgate("run --help").output;
  const std::size_t first_group = help.find("Which cells:");
  EXPECT_LT(std::ranges::count(help.substr(0, first_group), '\n'), 14) << "some options are in no group";
  EXPECT_GT(help.find("--fault"), help.find("The built-in compiler"));
  for (const auto& line : split(help.substr(help.find("Examples:")), "\n")) {
    if (!line.starts_with("crossgate ")) continue;
    EXPECT_THAT(crossgate(line.substr(10, line.find("  ") - 10)).output, Not(HasSubstr("Run with --help"))) << line;
  }
}

TEST_F(Reports, EveryCommandHasHelp) {
  for (const char* command : {"run", "doctor", "list", "support", "selftest", "emit", "scan", "diff", "merge", "repro",
                              "reduce", "blame", "fuzz"}) {
    const CommandResult outcome = crossgate(std::string(command) + " --help");
    EXPECT_EQ(outcome.code, 0);
    EXPECT_THAT(outcome.output, HasSubstr(std::string("Usage: crossgate ") + command));
  }
  EXPECT_THAT(crossgate("--version").output, testing::StartsWith("crossgate 0."));
  EXPECT_EQ(crossgate("").code, 2);
}

}  // namespace
}  // namespace crossgate
