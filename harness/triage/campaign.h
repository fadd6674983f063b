// Runs generated programs over the matrix, and sorts their failures by cause.
#pragma once

#include <map>
#include <set>

#include "harness/generators/generators.h"
#include "harness/triage/draft.h"

namespace crossgate {

struct Cause {
  std::string title;   ///< the kind of failure, and what it needs or what is to blame
  std::string origin;  ///< the name of the first program that showed it
  Draft reduced;
  std::vector<CellResult> cells;  ///< of the reduced case, one for each place
  std::set<std::string> programs;
  std::set<std::string> traits;  ///< that a chain of frames needs to show it

  /// Conditions such as "target=arm,ppc llvm=15,16", and how it fails under each.
  [[nodiscard]] std::map<std::string, FailureKinds> where() const;
  /// The reduced case, with an `xfail` for each of those.
  [[nodiscard]] Draft regression_case() const;
};

class Campaign {
 public:
  /// One program, after it has run.
  struct Trial {
    Specimen specimen;
    Draft draft;
    std::vector<CellResult> cells;
    std::vector<std::size_t> unexplained;  ///< its failing cells that no cause accounts for yet
    std::set<std::size_t> explained_by;
    std::size_t causes_tried = 0;
  };

  Campaign(std::vector<Place> places, std::vector<Directive> options)
      : places_(std::move(places)), options_(std::move(options)) {}

  /// Runs it, and tries the known causes on its failures. Threads may call this together.
  [[nodiscard]] Trial attempt(Specimen specimen, Session& session) const;
  /// Counts it, and makes a reduced cause of each failure that is left.
  void record(Trial trial, Session& session);

  [[nodiscard]] const std::vector<Place>& places() const { return places_; }

  /// Past this, what is found is no longer reduced.
  std::chrono::steady_clock::time_point deadline = std::chrono::steady_clock::time_point::max();

  std::vector<Cause> causes;
  Strings unsorted;  ///< programs that failed, when there was no time left to find out why
  std::int64_t programs = 0;
  std::map<Status, std::int64_t> cell_counts;  ///< not counting refusals
  std::map<std::string, std::int64_t> refusals;
  std::map<std::string, std::string> errors;  ///< with the first program that met each

 private:
  void explain(Trial& trial, Session& session) const;
  Cause reduce_frames(const Trial& trial, std::size_t cell, Session& session) const;
  void sort_kernel(Trial& trial, Session& session);

  std::vector<Place> places_;
  std::vector<Directive> options_;
};

}  // namespace crossgate
