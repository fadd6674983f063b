#include "reports/html.h"

#include <fmt/core.h>

#include "reports/json.h"

namespace crossgate {
namespace {
#include "page.inc"
}  // namespace

std::string write_html(const Report& report) {
  // Inside a script element only '<' can end it early, and in JSON it can only be inside a string.
  std::string data;
  for (const char c : write_json(report)) data += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  return fmt::format(kPage, fmt::arg("style", kStyle), fmt::arg("script", kScript), fmt::arg("data", data),
                     fmt::arg("summary", report.summary()),
                     fmt::arg("gate", report.changes ? "Against the baseline, " + report.gate_summary() + "." : ""));
}

}  // namespace crossgate
