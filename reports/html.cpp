#include "reports/html.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "reports/causes.h"
#include "reports/json.h"

namespace crossgate {
namespace {
#include "page.inc"

/// What the page shows and the JSON does not say outright, so that its script need not work that out in its own way.
std::string view_of(const Report& report) {
  nlohmann::json view{{"recorded", report.recorded()},
                      {"changeGroups", group_changes(report.changes.value_or(std::vector<Change>()))},
                      {"causes", nlohmann::json::array()},
                      {"trends", nlohmann::json::array()}};
  for (const auto& [label, example, is_recorded, cells] : causes_in(report))
    view["causes"].push_back({{"label", label}, {"example", example}, {"recorded", is_recorded}, {"cells", cells}});
  for (const auto& [name, trend] : report.trends) view["trends"].push_back(trend_table(name, trend));
  return view.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

/// Its class in the style sheet, and its words.
std::pair<const char*, const char*> verdict_of(const Report& report) {
  if (report.trips()) return {"bad", "✕ The gate tripped"};
  if (!report.changes && std::ranges::any_of(report.cells, &CellResult::is_unexpected)) return {"bad", "✕ Failed"};
  if (!report.complete || report.count(Status::error) > 0 || report.compared_nothing() ||
      std::ranges::none_of(report.cells, &CellResult::ran))
    return {"untold", "? No verdict"};
  return {"good", report.changes ? "✓ The gate holds" : "✓ Passed"};
}

}  // namespace

std::string write_html(const Report& report) {
  // Inside a script element only '<' can end it early, and in JSON it can only be inside a string.
  std::string data;
  for (const char c : fmt::format(R"({{"report": {}, "view": {}}})", write_json(report), view_of(report)))
    data += c == '<' ? std::string_view("\\u003c") : std::string_view(&c, 1);
  const auto [mood, verdict] = verdict_of(report);
  const std::string part =
      report.shard ? fmt::format("This is only part {} of {} of a run.", report.shard->index, report.shard->count) : "";
  return fmt::format(kPage, fmt::arg("style", kStyle), fmt::arg("script", kScript), fmt::arg("data", data),
                     fmt::arg("mood", mood), fmt::arg("verdict", verdict), fmt::arg("summary", report.summary()),
                     fmt::arg("part", part),
                     fmt::arg("gate", report.changes ? "Against the baseline, " + report.gate_summary() + "." : ""));
}

}  // namespace crossgate
