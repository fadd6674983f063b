// Whatever is accepted must be comparable, and must be written in a form that is accepted again.
#include "reports/compare.h"
#include "reports/json.h"
#include "reports/junit.h"
#include "reports/markdown.h"
#include "reports/merge.h"
#include "reports/terminal.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace crossgate;
  Report report;
  try {
    report = read_json({data, size}, "input");
    diff(report, report, 10);
    merge({{"input", report}});
  } catch (const FormatError&) {
    return 0;
  }
  read_json(write_json(report), "output");
  write_terminal(report, {.colour = false});
  write_markdown(report);
  write_junit(report);
  return 0;
}
