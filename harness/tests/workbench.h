// Runs the built program as a user would, in a folder of its own.
#pragma once

#include <gmock/gmock.h>

#include "reports/model.h"
#include "toolchains/llvm/install.h"
#include "toolchains/system/process.h"

namespace crossgate {

using testing::HasSubstr;
using testing::Not;

struct CommandResult {
  long long code = -1;
  std::string output;
  Report report;

  /// Each distinct "status kinds" among the cells, such as "fail stack-growth", joined by "; ".
  [[nodiscard]] std::string verdict() const;
  /// That field and the status of each cell, joined by ", ".
  [[nodiscard]] std::string statuses(std::string CellResult::* label) const;
};

class Workbench : public testing::Test {
 protected:
  static std::string program();
  [[nodiscard]] fs::path path(const std::string& name) const { return directory_.path() / name; }
  void write(const std::string& name, const std::string& text) const;
  void write_script(const std::string& name, const std::string& text) const;
  /// Any program. The line is split into words at blanks, with quotes to group.
  [[nodiscard]] CommandResult execute(const std::string& line) const;
  [[nodiscard]] CommandResult crossgate(const std::string& arguments) const;
  /// `crossgate run --full`, with its report read back.
  [[nodiscard]] CommandResult run(const std::string& arguments) const;
  /// The same, on one native cell unless the arguments choose others.
  [[nodiscard]] CommandResult run_one(const std::string& arguments) const;

  Strings environment;

 private:
  TemporaryDirectory directory_;
};

/// A function whose loop leaks 16 bytes on each iteration. It returns its count.
extern const char* const kLeakyLoop;
/// A main that returns 0.
extern const char* const kQuietMain;
std::string main_returning(int status);

/// Debian 13 has no LLVM 15 or 16, so a test of what only those do is skipped there.
bool has_llvm(int major);
/// The oldest installed major version that crossgate supports.
std::string oldest_llvm();

}  // namespace crossgate
