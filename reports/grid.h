// Cells arranged by case and target, as the terminal and Markdown show them.
#pragma once

#include <functional>

#include "reports/model.h"

namespace crossgate {

using Table = std::vector<std::vector<std::string>>;

struct Grid {
  /// The cells of one case on one target.
  struct Entry {
    Status worst = Status::skip;
    int with_worst = 0;
    int total = 0;
    int skipped = 0;
    bool is_recorded = false;  ///< the worst is a failure that the baseline has too
    /// "pass", or "FAIL 2/3" when not all are alike; "-" for none.
    [[nodiscard]] std::string text() const;
    /// For many cases: "120 ok", or "3 FAIL of 120", counting the cells that were not skipped.
    [[nodiscard]] std::string totals() const;
  };
  struct Row {
    std::string name;
    std::map<std::string, Entry> entries;
  };

  /// `row_of` gives the row for a case; with none, each has its own.
  explicit Grid(const Report& report, const std::function<std::string(const std::string&)>& row_of = {});
  /// With a first row of headings.
  [[nodiscard]] Table table(const std::function<std::string(const Entry&)>& show) const;

  std::vector<std::string> targets;
  std::vector<Row> rows;
};

/// Cells of one case that went wrong in the same words, so that it need be said only once. Errors that have the same
/// reason are one group whatever their case. Recorded failures are left out, or else are all that is taken.
std::vector<std::vector<const CellResult*>> group_problems(const Report& report, bool recorded = false);
/// For each check, how many cells had each verdict. It has a first row of headings.
Table checks_table(const std::vector<CellResult>& cells);
/// "checks: 120 held, 2 failed, ..."; empty if there were none.
std::string checks_summary(const std::vector<CellResult>& cells);
/// A line for each sentence of the cells' `unchecked`, with its cases and targets.
std::vector<std::string> unchecked_lines(const std::vector<CellResult>& cells);

/// The indented lines that explain a cell.
std::string diagnosis(const CellResult& cell);

}  // namespace crossgate
