// A setting as it was written: in a case's comments, in a suite's crossgate.toml, or on the command line.
#pragma once

#include "harness/cases/axes.h"
#include "toolchains/system/errors.h"

namespace crossgate {

/// `target=arm,ppc`, `llvm=15-19,22`, `opt!=O0` and the like.
struct Condition {
  AxisIndex axis = kTargetAxis;
  Strings values;
  bool negated = false;
};

struct Directive {
  std::string name;
  std::string value;
  Origin origin;
  int column = 1;      ///< of the value
  fs::path directory;  ///< what its paths are relative to
  std::vector<Condition> conditions;
  bool is_suite_wide = false;  ///< from the top of a crossgate.toml

  /// Whether it was given on the command line.
  [[nodiscard]] bool is_option() const { return origin.line == 0; }
  [[nodiscard]] bool applies(const Place& place) const;
  /// As `parse_directive` reads it.
  [[nodiscard]] std::string text() const;
  /// The part of that which comes before the name.
  [[nodiscard]] std::string conditions_text() const;
  /// Throws InputError for a condition that could never hold, since a typo would otherwise switch it off for good.
  void check_conditions(const std::vector<Target>& targets) const;
};

/// `text` is "NAME VALUE" or "on CONDITION...: NAME VALUE".
Directive parse_directive(std::string_view text, const Origin& origin, int column, const fs::path& directory);

}  // namespace crossgate
