// The HTML report, as a reviewer uses it.
#include "harness/tests/browser.h"
#include "reports/html.h"
#include "reports/tests/samples.h"

namespace crossgate {
namespace {

using Page = Browser;

/// One case fails as is recorded, and a later one overflows anew at opt-O2 alone.
Report gated_report() {
  Report report{
      .changes = {{{{"new", {"aarch64", "22", "opt-O2"}}, Change::Way::worse, "new failure: stack-overflow", true}}},
      .compared = 6};
  for (const char* name : {"old", "new"}) {
    for (const char* opt : {"O0", "O2", "opt-O2"}) report.cells.push_back(cell_of(name, Status::pass, opt));
  }
  report.cells[0] = cell_of("old", Status::fail, "O0");
  CellResult& overflowed = report.cells[5] = cell_of("new", Status::fail, "opt-O2");
  overflowed.failures = {{FailureKind::stack_overflow, "all was used"}};
  overflowed.stack = {8192, 16, {{10, 160}, {100, 1600}}};
  overflowed.rerun = "crossgate run new";
  return report;
}

TEST_F(Page, ItLeadsWithTheVerdictAndTheCausesAndOpensOnWhatTripped) {
  const std::string page =
      replace_all(write_html(gated_report()), "<head>", "<head><script>delete Map.groupBy;</script>");
  EXPECT_EQ(
      in_browser(page,
                 R"(return [texts('header.bad h1'), texts('.cause'), texts('#detail h2'), all('#detail .limit').length,
                                        all('#grid .recorded').length, all('#grid .trips').length, all('#support')[0].hidden];)"),
      "✕ The gate tripped,stack-overflow+result (recorded),✕ new,1,1,1,true");
}

TEST_F(Page, AFilterKeepsEachMarkInItsColumnAndReachesTheRestOfThePage) {
  const std::string script = R"(
    set('status', 'problems');
    const column = all('#grid .mark')[0].parentElement.cellIndex;
    const seen = [all('#grid thead tr')[1].cells[column - 1].textContent, texts('#count'), all('#changes')[0].hidden];
    set('status', '');
    set('kind', 'result');
    return [...seen, texts('#grid tbody th'), all('#changes')[0].hidden, all('#detail')[0].hidden];)";
  EXPECT_EQ(in_browser(write_html(gated_report()), script), "opt-O2,1 of 6 cells,false,old,true,true");
}

TEST_F(Page, TheAddressHoldsTheFiltersAndTheOpenCell) {
  const std::string page = write_html(gated_report());
  const std::string address =
      in_browser(page, "set('opt', 'O0'); all('#grid .recorded')[0].click(); return location.hash;");
  const std::string script = R"(
    const now = () => [all('[name=opt]')[0].value, all('#grid .mark').length, texts('#detail h2')].join(' ');
    const seen = [now()];
    set('opt', 'O2');
    seen.push(now());
    await new Promise((done) => { addEventListener('popstate', done); history.back(); });
    return [...seen, now()];)";
  EXPECT_EQ(in_browser(page, script, replace_all(address, "&amp;", "&")), "O0 2 r old,O2 2 ,O0 2 r old");
}

TEST_F(Page, TheKeyboardReachesEverythingAndInANarrowWindowNothingIsCovered) {
  const std::string script = R"(
    const stops = all('input, select, button').filter((node) => node.tabIndex >= 0 && node.offsetParent);
    const seen = [stops[0].name, all('#grid [tabindex="0"]').length, stops.includes(all('#copy')[0])];
    all('#grid [tabindex="0"]')[0].focus();
    press('ArrowDown');
    press('ArrowLeft');
    document.activeElement.click();
    const [panel, grid] = ['#detail', '#grid'].map((s) => all(s)[0].getBoundingClientRect());
    seen.push(document.activeElement.id, panel.bottom <= grid.top, document.documentElement.scrollWidth <= innerWidth);
    press('Escape');
    return [...seen, all('#detail')[0].hidden, document.activeElement.title];)";
  EXPECT_EQ(in_browser(write_html(gated_report()), script, "", 600),
            "case,1,true,detail,true,true,true,old on aarch64, LLVM 22.1.8, O2: passed");
}

TEST_F(Page, ItShowsEveryPartOfAReportAndThatAShardIsOnlyAPart) {
  const std::string script = R"(
    const seen = [texts('#part'), all('#changes tbody tr').length, all('#trends tbody tr').length, all('#support tbody tr').length];
    set('case', 'LEAK');
    return [...seen, all('#detail circle').length, texts('#detail .rerun')];)";
  EXPECT_EQ(in_browser(write_html(sample_report()), script),
            "This is only part 2 of 3 of a run.,3,2,2,2,crossgate run leaky");
}

TEST_F(Page, ItDrawsOnlyPartOfTenThousandCellsAndStillFindsAny) {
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

}  // namespace
}  // namespace crossgate
