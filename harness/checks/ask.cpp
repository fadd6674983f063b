#include "harness/checks/ask.h"

#include <bit>

#include "harness/checks/checks.h"

namespace crossgate {

using Relation = Demands::Relation;

bool agree(Scalar found, Scalar right, double tolerance) {
  return found.bits == right.bits ||
         (is_float(right.prim) && guest::reals_agree(found.real(), right.real(), tolerance) != 0);
}

bool Ask::note(const guest::word& field, Demands::Word demand) const {
  if (seen_.demands == nullptr) return false;
  const auto distance_from = [&](const void* start) {
    return std::bit_cast<std::uintptr_t>(&field) - std::bit_cast<std::uintptr_t>(start);
  };
  demand.offset = distance_from(&seen_.report);
  for (std::size_t i = 0; i < seen_.callees.size(); ++i) {
    if (const std::size_t within = distance_from(&seen_.callees[i].counts); within < sizeof(guest::report_callee))
      demand.offset = sizeof(guest::report) + (i * sizeof(guest::report_callee)) + within;
  }
  seen_.demands->words.push_back(std::move(demand));
  return true;
}

bool Ask::is(const guest::word& field, std::int64_t right, const std::string& name) const {
  return agrees(field, Scalar::from_integer(Prim::i64, right), 0, name);
}

bool Ask::is_at_most(const guest::word& field, std::int64_t most, const std::string& name) const {
  return note(field, {name, 0, Relation::at_most, Scalar::from_integer(Prim::i64, most)}) ||
         static_cast<std::int64_t>(field) <= most;
}

bool Ask::agrees(const guest::word& field, Scalar right, double tolerance, const std::string& name) const {
  return note(field, {name, 0, Relation::equal, right, tolerance}) || agree({right.prim, field}, right, tolerance);
}

bool Ask::has_clear(const guest::word& field, std::size_t bit, const std::string& name) const {
  return note(field, {name, 0, Relation::bit_clear, {Prim::i64, bit}}) || ((field >> bit) & 1) == 0;
}

bool Ask::raised(const std::string& kind) const {
  if (seen_.demands == nullptr) return seen_.raised_kind == kind;
  seen_.demands->raised_kind = kind;
  return true;
}

bool Ask::kept_margins() const {
  if (seen_.demands == nullptr) return !seen_.overrun_tensor;
  seen_.demands->keeps_margins = true;
  return true;
}

bool Ask::exited_with(std::int64_t status) const {
  if (seen_.demands == nullptr) return seen_.process.exit.number == status;
  seen_.demands->exit_status = static_cast<int>(status);
  return true;
}

bool Ask::left_exactly(const std::vector<Tensor>& tensors, double tolerance) const {
  if (seen_.demands == nullptr) return std::ranges::equal(seen_.tensors, tensors, {}, &Tensor::bytes, &Tensor::bytes);
  seen_.demands->tensors = &tensors;
  seen_.demands->tensor_tolerance = tolerance;
  return true;
}

bool Ask::printed_exactly(const std::string& text, double tolerance) const {
  if (seen_.demands == nullptr) return seen_.process.standard_output == text;
  seen_.demands->output = text;
  seen_.demands->output_tolerance = tolerance;
  return true;
}

Demands demands_to_finish(const Expectation& expectation) {
  constexpr int kShellsSignalBase = 128;
  if (expectation.signal != 0) return {.exit_status = kShellsSignalBase + expectation.signal};
  Demands demands{.words = {{"the signal", offsetof(guest::report, signal)}}};
  if (!expectation.call) return demands;
  demands.words.push_back({"the number of calls that returned", offsetof(guest::report, returned), Relation::equal,
                           Scalar::from_integer(Prim::i64, expectation.repeat)});
  demands.exit_status = 0;
  return demands;
}

Demands demands_on(const Observation& seen, const Expectation& expectation, const Facts& facts,
                   const Observations& observations) {
  Demands demands = demands_to_finish(expectation);
  const bool is_main_run = &seen == &observations.main;
  // Checks ask nothing of what a run never reached, so they are shown one that ended as it should.
  Observations whole{.main = seen, .stack = StackUse(), .witness = is_main_run ? observations.witness : nullptr};
  Observation& run = whole.main;
  run.demands = &demands;
  run.stage = guest::STAGE_REPORTED;
  run.has_report = true;
  run.scribbled = false;
  run.report.signal = run.report.overflowed = run.report.logged = 0;
  run.report.inspected_mappings = 1;
  run.returned = expectation.signal == 0;
  run.process.exit = expectation.signal != 0 ? Exit{Exit::How::signalled, expectation.signal} : Exit();
  for (std::size_t i = run.callees.size(); run.reference != nullptr && i < run.reference->callees.size(); ++i)
    run.callees.push_back({expectation.model->callees[i].name});
  for (const auto& [name, check, needs_runtime] : all_checks()) check(expectation, facts, whole);
  return demands;
}

}  // namespace crossgate
