// The lit suite that a user would write for some cells: each test starts opt, llc, gcc, QEMU and a comparison.
#pragma once

#include "harness/cell/session.h"

namespace crossgate {

class LitSuite {
 public:
  /// Does all that can be done beforehand: it writes the modules, and compiles a driver for each.
  LitSuite(Session& session, const std::vector<Cell>& cells, int jobs);

  /// The arguments for gcc with which a sample of the cells runs fastest.
  [[nodiscard]] Strings fastest_link(const std::vector<Cell>& cells) const;
  void write_tests(std::span<const Cell> cells, const Strings& link) const;
  /// Throws unless every test passes.
  void run() const;
  /// One cell's commands. They run in `directory_of` that cell.
  [[nodiscard]] std::vector<Strings> commands(const Cell& cell, const Strings& link, const std::string& stem) const;
  [[nodiscard]] fs::path directory_of(const Cell& cell) const;

 private:
  void prepare(const Cell& cell);

  Session& session_;
  int jobs_;
  TemporaryDirectory directory_;
};

}  // namespace crossgate
