// Schedules, keyed by a task's structure and the target.
#pragma once

#include "backends/graph/step.h"
#include "backends/graph/task.h"
#include "toolchains/system/errors.h"
#include "toolchains/target.h"

namespace crossgate {

struct ScheduleRecord {
  std::string task;  ///< its name where it was written, for the reader
  std::string structure;
  std::string target;          ///< empty for any
  std::optional<double> cost;  ///< lower is better, in whatever unit the records share
  std::vector<Step> steps;
  std::string origin;  ///< not stored
};

struct ScheduleDatabase {
  std::vector<ScheduleRecord> records;

  /// Throws InputError.
  static ScheduleDatabase read(std::string_view json, const std::string& file);
  [[nodiscard]] std::string write() const;
  /// Replaces a record that has the same structure, target and steps.
  void add(ScheduleRecord record);
  /// One for this target beats one for any; then the lowest cost wins; then the last added. Null if none fits.
  [[nodiscard]] const ScheduleRecord* best(const Task& task, const Target& target) const;
};

}  // namespace crossgate
