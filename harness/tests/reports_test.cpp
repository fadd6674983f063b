// Each format is read back by a program that is not ours.
#include <unistd.h>

#include "harness/tests/workbench.h"
#include "reports/html.h"
#include "reports/tests/samples.h"

namespace crossgate {
namespace {

class Reports : public Workbench {
 protected:
  /// Opens the page in Chromium, runs the script there, and returns what that returns.
  std::string in_browser(const std::string& page, const std::string& script) {
    write("driven.html", page +
                             "<script>const all = (s) => [...document.querySelectorAll(s)];\n"
                             "const set = (n, v) => { const f = all(`[name=${n}]`)[0]; f.value = v; "
                             "f.dispatchEvent(new Event('input', {bubbles: true})); };\n"
                             "document.documentElement.textContent = '@@' + (() => {" +
                             script + "})() + '@@';</script>");
    const std::string output =
        execute(std::string(
                    "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
                    "--disable-component-update --disable-sync --user-data-dir=profile --dump-dom driven.html") +
                (geteuid() == 0 ? " --no-sandbox" : ""))
            .output;
    const auto start = output.find("<html lang=\"en\">@@");
    return start == std::string::npos
               ? output.substr(0, 2000)
               : output.substr(output.find("@@", start) + 2, output.rfind("@@") - output.find("@@", start) - 2);
  }
};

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

  EXPECT_EQ(trim(execute("xmllint --xpath 'string(//testcase/@classname)' r.xml").output), name);
  EXPECT_THAT(execute("xmllint --xpath 'string(//system-out)' r.xml").output,
              HasSubstr("</script><img src=x onerror=alert(1)> ]]> |"));
  EXPECT_THAT(execute("xmllint --xpath 'string(/testsuites/@failures)' r.xml").output, testing::StartsWith("1"));

  const std::string rendered = execute("cmark-gfm --unsafe -e table r.md").output;
  EXPECT_THAT(rendered, HasSubstr("<td>&lt;script&gt;alert(1)&lt;\xEF\xBF\xBD]]&gt;|*a*`.c</td>\n<td>FAIL</td>"));
  EXPECT_THAT(rendered, Not(HasSubstr("<script")));

  EXPECT_EQ(in_browser(read_file(path("r.html")),
                       "return [all('img').length, all('script').length, all('#grid tbody th')[0].textContent.length, "
                       "all('#detail')[0].textContent.includes('<img src=x'), all('#support tbody tr').length];"),
            "0,3,28,true,2");
  for (const char* file : {"r.xml", "r.md", "r.html"}) EXPECT_THAT(read_file(path(file)), HasSubstr("gcc for x86"));
}

TEST_F(Reports, ThePageFiltersAndShowsACellsDiagnosis) {
  const std::string script = R"(
    const seen = [all('#grid button.mark').length, new Set(all('#grid button.mark').map((m) => m.textContent)).size, all('#changes tbody tr').length];
    set('status', 'problems');
    seen.push(all('#grid tbody th').map((t) => t.textContent).join('+'));
    set('case', 'LEAK');
    all('#grid button.mark')[0].click();
    seen.push(all('#grid tbody tr').length, all('#detail circle').length, all('#detail .rerun')[0].textContent);
    all('#changes .link').at(-1).click();
    return [...seen, all('#detail h2')[0].textContent];)";
  EXPECT_EQ(in_browser(write_html(sample_report()), script),
            "6,6,3,leaky+fixed+unreadable,1,2,crossgate run leaky,✓ fine");
}

TEST_F(Reports, ThePageDrawsOnlyPartOfTenThousandCellsAndStillFindsAny) {
  Report report;
  for (int i = 0; i < 10000; ++i)
    report.cells.push_back(cell_of("case" + std::to_string(i), i == 9000 ? Status::fail : Status::pass));
  const std::string script = R"(
    const seen = [all('#grid tbody tr').length, all('#grid tbody th')[0].textContent];
    all('#grid .more')[0].click();
    seen.push(all('#grid tbody tr').length);
    set('case', 'case9999');
    return [...seen, all('#grid tbody tr').length];)";
  EXPECT_EQ(in_browser(write_html(report), script), "100,case9000,200,1");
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
