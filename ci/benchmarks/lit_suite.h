// The lit suite that a user would write for some cells: each test starts opt, llc, gcc, QEMU and FileCheck.
#pragma once

#include "harness/execution/session.h"

namespace crossgate {

class LitSuite {
 public:
  /// Does all that can be done beforehand: it writes the modules, and compiles a driver for each.
  LitSuite(Session& session, const std::vector<PlannedCell>& cells, int jobs);

  /// The arguments for gcc with which a sample of the cells runs fastest.
  [[nodiscard]] Strings fastest_link(const std::vector<PlannedCell>& cells) const;
  void write_tests(std::span<const PlannedCell> cells, const Strings& link) const;
  /// Throws unless every test passes.
  void run() const;
  /// One cell's commands, without FileCheck. They run in `folder_of` that cell.
  [[nodiscard]] std::vector<Strings> commands(const PlannedCell& cell, const Strings& link,
                                              const std::string& stem) const;
  [[nodiscard]] fs::path folder_of(const PlannedCell& cell) const;

 private:
  void prepare(const PlannedCell& cell, Lane& lane);

  Session& session_;
  int jobs_;
  TemporaryFolder folder_;
  Memo<const Target*, fs::path> runtimes_;
};

}  // namespace crossgate
