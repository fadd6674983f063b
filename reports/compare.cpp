#include "reports/compare.h"

#include <fmt/core.h>

#include <algorithm>

#include "reports/frames.h"
#include "reports/unicode.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

constexpr std::size_t kLargestMoves = 5;

using Way = Change::Way;
using Index = std::map<CellKey, const CellResult*>;

/// A name that is not valid UTF-8 changes when it is stored, so both sides are compared as stored.
CellKey stored_key(const CellResult& cell) {
  CellKey key = cell.key();
  key.name = valid_utf8(key.name);
  return key;
}

Index index_of(const Report& report) {
  Index index;
  for (const CellResult& cell : report.cells) {
    if (!index.emplace(stored_key(cell), &cell).second)
      throw FormatError(fmt::format("the cell {} on {} is listed twice", cell.name, cell.place()));
  }
  return index;
}

/// Those that were made before and are not now, with the reasons.
std::string lost_checks(const CellResult& old, const CellResult& now) {
  std::string text;
  const auto add = [&](const std::string& what) { text += (text.empty() ? "" : "; ") + what; };
  for (const auto& [name, result] : now.checks) {
    const auto before = old.checks.find(name);
    if (before != old.checks.end() && before->second.was_made() && !result.was_made())
      add(name + ": " + (result.why.empty() ? "it does not apply" : result.why));
  }
  if (!text.empty()) return text;
  for (const auto& [symbol, count] : old.counted_calls) {
    if (!now.counted_calls.contains(symbol)) add("calls to " + symbol);
  }
  return text;
}

/// The first failure of each kind speaks for it.
std::map<FailureKind, Failure> recorded_failures(const CellResult& cell) {
  std::map<FailureKind, Failure> failures;
  for (const Failure& failure : cell.failures)
    failures.insert(
        {failure.kind, {.kind = failure.kind, .signal = failure.signal, .exit_status = failure.exit_status}});
  return failures;
}

std::string endings_of(const CellResult& cell) {
  std::string text;
  for (const auto& [kind, failure] : recorded_failures(cell)) {
    const std::string ending = failure.ending();
    text += fmt::format("{}{}{}", text.empty() ? "" : ", ", name_of(kind), ending.empty() ? "" : " (" + ending + ")");
  }
  return text;
}

bool has_all_frames(const StackUse& stack) {
  return !stack.frames.empty() && std::ranges::count(stack.frames, StackFrame::kNotFound, &StackFrame::library) == 0;
}

/// The one of the module's that grew most, and a semicolon.
std::string frame_that_grew(const StackUse& old, const StackUse& now) {
  const auto rise_of = [&](const StackFrame& frame) {
    return frame.is_own() ? frame.bytes - namesake_in(old.frames, frame).bytes : INT64_MIN;
  };
  const StackFrame& frame = *std::ranges::max_element(now.frames, {}, rise_of);
  const StackFrame before = namesake_in(old.frames, frame);
  if (before.count == 0) return fmt::format("{} is new at the peak, with {} bytes; ", frame.function, frame.bytes);
  if (frame.count > before.count)
    return fmt::format("{} has {} frames, from {}; ", frame.function, frame.count, before.count);
  return fmt::format("the frame of {} grew to {} bytes, from {}; ", frame.function, frame.bytes, before.bytes);
}

class Comparison {
 public:
  Comparison(double stack_tolerance, SizeTolerance size_tolerance, bool passes_trip)
      : stack_tolerance_(stack_tolerance), size_tolerance_(size_tolerance), passes_trip_(passes_trip) {}

  void run(Index before, Report& after, const Selected& selected) {
    std::int64_t compared = 0;
    for (const CellResult& cell : after.cells) {
      const auto old = before.extract(stored_key(cell));
      key_ = cell.key();
      if (old && old.mapped()->ran()) {
        compared += cell.ran() ? 1 : 0;
        compare(*old.mapped(), cell);
      } else if (cell.is_unexpected()) {
        add(Way::worse,
            cell.failures.empty() ? "passes, but was expected to fail" : "new failure: " + name_of(cell.kinds()));
      } else if (cell.status == Status::error && (!old || old.mapped()->status != Status::error)) {
        add(Way::worse, "could not run: " + cell.reason);
      } else if (cell.ran()) {
        add(Way::added, "new cell");
      }
    }
    for (const auto& [key, cell] : before) {
      key_ = key;
      if (cell->ran() && selected(*cell)) add(Way::worse, "went missing");
    }
    after.changes = std::move(changes_);
    after.compared = compared;
    std::erase_if(trends_, [](const auto& named) { return named.second.largest.empty(); });
    for (auto& [name, trend] : trends_) {
      std::ranges::stable_sort(trend.largest, std::greater(),
                               [](const auto& move) { return std::abs(move.second.after - move.second.before); });
      if (trend.largest.size() > kLargestMoves)
        trend.largest.erase(trend.largest.begin() + kLargestMoves, trend.largest.end());
    }
    after.trends = std::move(trends_);
  }

 private:
  void add(Way way, std::string message, bool trips = false) {
    changes_.push_back({key_, way, std::move(message), trips || way == Way::worse});
  }

  void compare(const CellResult& old, const CellResult& now) {
    if (!now.ran())
      return add(Way::worse, (now.status == Status::skip ? "went missing, skipped: " : "could not run: ") + now.reason);
    const FailureKinds was = old.kinds();
    const FailureKinds is = now.kinds();
    if (was.empty() && is.empty()) {
      if (old.code_bytes && now.code_bytes) compare_sizes(*old.code_bytes, *now.code_bytes);
      if (old.stack && now.stack) add_to_trend(Trend::kDepth, {old.stack->peak_bytes, now.stack->peak_bytes});
    }
    if (was.empty() && !is.empty()) return add(Way::worse, "new failure: " + name_of(is));
    // A new kind of failure explains why other checks were not made.
    if (const std::string lost = lost_checks(old, now); !lost.empty() && std::ranges::includes(was, is))
      return add(Way::worse, "no longer checks " + lost);
    if (is.empty() && !was.empty()) return add(Way::better, "now passes; it failed with " + name_of(was), passes_trip_);
    if (was != is) {
      // Losing a kind is no gain if the cell now stops earlier, but then it has gained that kind.
      const bool fewer = std::ranges::includes(was, is);
      return add(fewer ? Way::better : Way::worse,
                 fmt::format("fails differently: {}, not {}", name_of(is), name_of(was)), passes_trip_);
    }
    // The first release recorded neither checks nor endings.
    if (!old.checks.empty() && !now.checks.empty() && endings_of(old) != endings_of(now))
      return add(Way::worse, fmt::format("fails differently: {}, not {}", endings_of(now), endings_of(old)));
    if (now.status == Status::xpass && old.status != Status::xpass)
      return add(Way::worse, "passes, but was expected to fail");
    if (old.handles && now.handles) compare_counts("lookups", old.handles->lookups, now.handles->lookups);
    for (const auto& [symbol, count] : old.counted_calls) {
      if (now.counted_calls.contains(symbol)) compare_counts("calls to " + symbol, count, now.counted_calls.at(symbol));
    }
    if (old.stack && now.stack) compare_stacks(*old.stack, *now.stack, !is.empty());
  }

  void add_to_trend(const char* name, Trend::Figures figures) {
    Trend& trend = trends_[name];
    Trend::Figures& total = trend.totals[key_.axes[kTargetAxis]];
    total = {total.before + figures.before, total.after + figures.after};
    if (figures.before != figures.after) trend.largest.emplace_back(key_, figures);
  }

  void compare_sizes(std::int64_t old, std::int64_t now) {
    add_to_trend(Trend::kSize, {old, now});
    if (size_tolerance_ && static_cast<double>(now - old) * 100 > static_cast<double>(old) * *size_tolerance_)
      add(Way::worse, fmt::format("the code grew to {} bytes, from {}", now, old));
  }

  void compare_counts(const std::string& what, std::int64_t old, std::int64_t now) {
    if (now != old)
      add(now > old ? Way::worse : Way::better,
          fmt::format("{} {}: {}, from {}", now > old ? "more" : "fewer", what, now, old));
  }

  [[nodiscard]] bool exceeds(std::int64_t larger, std::int64_t smaller) const {
    return static_cast<double>(larger) > (static_cast<double>(smaller) * (1 + (stack_tolerance_ / 100))) + kStackSlack;
  }

  /// Whether the module's own frames can be shown to take more in `later`, whatever has become of its libraries. A
  /// change in one of those can move the peak to another chain of calls, which was there all along.
  [[nodiscard]] bool own_frames_grew(const StackUse& earlier, const StackUse& later) const {
    const std::int64_t before = own_bytes(earlier.frames);
    const std::int64_t after = own_bytes(later.frames);
    const StackFrame& old_end = earlier.frames[0];
    const StackFrame& new_end = later.frames[0];
    const auto is_libraries = [](const StackFrame& frame) {
      return !frame.is_own() && frame.library != StackFrame::kRuntime;
    };
    if ((!is_libraries(old_end) && !is_libraries(new_end)) || old_end.is_of_same_code(new_end))
      return exceeds(after, before);
    std::int64_t shared_rise = 0;
    for (const StackFrame& frame : later.frames) {
      if (const std::int64_t old = namesake_in(earlier.frames, frame).bytes; frame.is_own() && old != 0)
        shared_rise += frame.bytes - old;
    }
    return exceeds(before + shared_rise, before) || exceeds(after, earlier.peak_bytes);
  }

  /// Code that fails may be shallower only because it now gets less far.
  void compare_stacks(const StackUse& old, const StackUse& now, bool fails) {
    if (has_all_frames(old) && has_all_frames(now) && old.frames_n == now.frames_n) {
      const auto sums = [&](const char* verb) {
        return fmt::format("its own frames at the peak {} to {} bytes, from {}", verb, own_bytes(now.frames),
                           own_bytes(old.frames));
      };
      if (own_frames_grew(old, now)) {
        add(Way::worse, frame_that_grew(old, now) + sums("grew"));
        // Which frame grew differs from case to case.
        changes_.back().shared_words = sums("grew");
        return;
      }
      if (own_frames_grew(now, old) && !fails) add(Way::better, sums("fell"));
      return;
    }
    // A record with no frames may be from before other threads were measured.
    const std::int64_t before = old.main_thread_bytes.value_or(old.peak_bytes);
    const std::int64_t after = now.main_thread_bytes.value_or(now.peak_bytes);
    if (exceeds(after, before)) add(Way::worse, fmt::format("peak depth grew to {} bytes, from {}", after, before));
    if (exceeds(before, after) && !fails)
      add(Way::better, fmt::format("peak depth fell to {} bytes, from {}", after, before));
  }

  double stack_tolerance_;
  SizeTolerance size_tolerance_;
  bool passes_trip_;
  CellKey key_;
  std::vector<Change> changes_;
  std::map<std::string, Trend> trends_;
};

/// The versions that `report` has and `other` lacks.
std::set<std::string> own_versions(const Report& report, const Report& other) {
  std::set<std::string> versions;
  for (const CellResult& cell : report.cells) versions.insert(major_version(cell.llvm));
  for (const CellResult& cell : other.cells) versions.erase(major_version(cell.llvm));
  return versions;
}

CellResult record_of(const CellResult& cell) {
  CellResult record{
      .name = valid_utf8(cell.name), .link_mode_is_default = cell.link_mode_is_default, .status = cell.status};
  for (const MatrixAxis& axis : kAxes) record.*axis.value = cell.*axis.value;
  record.llvm = major_version(cell.llvm);
  for (const auto& [kind, failure] : recorded_failures(cell)) record.failures.push_back(failure);
  record.checks = cell.checks;
  record.code_bytes = cell.code_bytes;
  record.refused = cell.refused;
  if (cell.stack) {
    record.stack = {.peak_bytes = cell.stack->peak_bytes,
                    .main_thread_bytes = cell.stack->main_thread_bytes,
                    .frames = cell.stack->frames,
                    .frames_n = cell.stack->frames_n};
    for (StackFrame& frame : record.stack->frames) frame.line.clear();
  }
  record.handles = cell.handles;
  record.counted_calls = cell.counted_calls;
  return record;
}

}  // namespace

void gate(const Report& baseline, Report& run, const Selected& selected, double stack_tolerance,
          SizeTolerance size_tolerance) {
  Comparison(stack_tolerance, size_tolerance, true).run(index_of(baseline), run, selected);
}

void diff(const Report& before, Report& after, double stack_tolerance, SizeTolerance size_tolerance) {
  const std::set<std::string> from = own_versions(before, after);
  const std::set<std::string> to = own_versions(after, before);
  Index index;
  for (const auto& [key, cell] : index_of(before)) {
    CellKey lined_up = key;
    if (from.size() == 1 && to.size() == 1 && from.contains(key.axes[kLlvmAxis]))
      lined_up.axes[kLlvmAxis] = *to.begin();
    index[lined_up] = cell;
  }
  Comparison(stack_tolerance, size_tolerance, false).run(std::move(index), after, [](const CellResult&) {
    return true;
  });
}

std::pair<Report, Report> split_by_llvm(const Report& both) {
  Strings versions;
  for (const CellResult& cell : both.cells) {
    if (cell.llvm != "none" && !has(versions, cell.llvm)) versions.push_back(cell.llvm);
  }
  if (versions.size() != 2)
    throw FormatError(
        fmt::format("a report that is compared with itself must hold two LLVMs, and this holds {}", versions.size()));
  std::pair halves(both, both);
  // An object that no LLVM compiled has nothing to be compared with.
  std::erase_if(halves.first.cells, [&](const CellResult& cell) { return cell.llvm != versions[0]; });
  std::erase_if(halves.second.cells, [&](const CellResult& cell) { return cell.llvm != versions[1]; });
  return halves;
}

NeedsFrames frames_needed_by(const Report& baseline) {
  return [index = index_of(baseline)](const CellResult& cell, std::int64_t peak_bytes) {
    const auto old = index.find(stored_key(cell));
    const std::optional<StackUse>& stack = old != index.end() ? old->second->stack : std::nullopt;
    return stack && !stack->frames.empty() && stack->peak_bytes != peak_bytes;
  };
}

Blessing bless(const Report& baseline, const Report& run, const Selected& selected) {
  const Index fresh = index_of(run);
  std::set<std::string> unread;
  for (const auto& [key, cell] : fresh) {
    if (cell->bad_input) unread.insert(key.name);
  }
  Blessing blessing;
  Index kept;
  for (const auto& [key, cell] : index_of(baseline)) {
    if (!cell->ran() && !cell->refused) continue;
    const auto now = fresh.find(key);
    const bool is_gone = now == fresh.end() ? selected(*cell) && !unread.contains(key.name)
                                            : now->second->status == Status::skip && cell->ran();
    if (is_gone) blessing.removed.push_back(key);
    if (!is_gone) kept[key] = cell;
  }
  for (const auto& [key, cell] : fresh) {
    if (cell->ran() || (cell->refused && cell->status == Status::skip)) kept[key] = cell;
  }
  for (const auto& [key, cell] : kept) blessing.baseline.cells.push_back(record_of(*cell));
  return blessing;
}

void set_aside_refusals(Report& run, const Report* baseline) {
  const Index recorded = baseline != nullptr ? index_of(*baseline) : Index();
  for (CellResult& cell : run.cells) {
    if (!cell.refused || cell.status != Status::error) continue;
    const auto record = recorded.find(stored_key(cell));
    if (baseline == nullptr || (record != recorded.end() && record->second->refused)) cell.set_aside();
  }
}

}  // namespace crossgate
