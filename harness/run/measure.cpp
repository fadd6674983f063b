#include "harness/run/measure.h"

#include <utility>

#include "harness/run/growth.h"

namespace crossgate {
namespace {

/// After an overflow, the count is cut by this until a call fits.
constexpr std::int64_t kRetreat = 16;

std::vector<Invocation::Callee> callees_of(const Entry& entry, const Program* model, const BuildContext& context) {
  std::vector<Invocation::Callee> callees;
  if (model == nullptr) {
    for (const auto& [name, rule] : context.settings.callees) callees.emplace_back(name, stub_of(rule, kIndexNone));
    return callees;
  }
  for (const auto& stub : stubs_of(*model, context.settings)) {
    // A stub's result is made from its arguments, which are not recorded in the older ABIs.
    if (stub.result_index != kIndexNone && entry.kind == guest::ENTRY_PACKED_LEGACY)
      throw InputError({context.source.shown},
                       "a reference whose callees return values needs a module in TVM's current ABI");
    callees.emplace_back(model->callees[callees.size()].name, stub);
  }
  return callees;
}

bool may_make_code(const Objects& objects, const BuildContext& context) {
  const auto is_used = [&](const char* name) { return objects.used.contains(name); };
  return std::ranges::any_of(
             std::array{"mmap", "mmap64", "mprotect", "crossgate_pool_create", "crossgate_code_reserve"}, is_used) ||
         !objects.archives.empty() || !context.settings.link_arguments.empty();
}

/// A library of the user's may have none.
bool asks_for_landing_pads(const Objects& objects, const BuildContext& context) {
  return std::ranges::all_of(objects.files,
                             [](const Objects::Object& object) { return object.elf.has_landing_pads; }) &&
         objects.archives.empty() && !contains(join(context.settings.link_arguments, " "), "static");
}

bool repeats(const Observation& seen, const Observation& earlier) {
  return seen.returned && earlier.returned && seen.report.peak_bytes == earlier.report.peak_bytes;
}

}  // namespace

Invocation invocation_of(const Entry& entry, const Expectation& expectation, const Objects& objects,
                         const BuildContext& context) {
  return {.entry = entry,
          .callees = callees_of(entry, expectation.model, context),
          .repeat = expectation.repeat,
          .stack_bytes = expectation.stack_bytes,
          .inspect_mappings = expectation.same_closures_as_model || expectation.forbids_writable_code,
          .try_executable_memory = may_make_code(objects, context),
          .guard_landing_pads = asks_for_landing_pads(objects, context),
          .launches_tasks = objects.used.contains("TVMBackendParallelLaunch"),
          .uses_barriers = objects.used.contains("TVMBackendParallelBarrier"),
          .tensor_objects = context.settings.tensor_objects && entry.kind == guest::ENTRY_PACKED,
          .approximate = expectation.model_tolerance > 0,
          .failing_workspace = context.settings.failing_workspace};
}

Observations measure(Runner& runner, Invocation invocation, const Expectation& expectation,
                     const ReferenceAt& reference_at, const Observations* earlier) {
  const auto run_at = [&](std::int64_t n) {
    const Reference* reference = reference_at(n);
    if (expectation.call) invocation.arguments = expectation.call->arguments(n);
    Observation seen = runner.run(invocation);
    if (seen.report.beyond_paint != 0 && seen.report.signal == 0 && !invocation.paint_all) {
      invocation.paint_all = true;
      // A second run is only for the depth, so it must not replace a first that went wrong.
      const Observation again = runner.run(invocation);
      if (again.has_report) seen.report.peak_bytes = again.report.peak_bytes;
    }
    seen.n = n;
    seen.reference = reference;
    return seen;
  };

  Observations all{.main = run_at(expectation.n)};
  const Observation& main = all.main;
  if (earlier != nullptr && !expectation.valid_at_every_count && repeats(main, earlier->main)) {
    all.stack = earlier->stack;
    all.others = earlier->others;
    return all;
  }
  const bool overflowed = main.report.overflowed != 0;
  if (!main.has_report ||
      (main.report.signal != 0 && !overflowed && std::cmp_not_equal(main.report.signal, expectation.signal)))
    return all;
  const auto peak = overflowed ? expectation.stack_bytes : static_cast<std::int64_t>(main.report.peak_bytes);
  all.stack = {.peak_bytes = peak};
  if (!expectation.varies_with_n() || (!main.returned && !overflowed)) return all;

  const DepthAt depth_at = [&](std::int64_t n) -> std::optional<std::int64_t> {
    try {
      all.others.push_back(run_at(n));
    } catch (const InputError&) {
      return std::nullopt;  // the case is not defined at this count
    }
    const Observation& seen = all.others.back();
    // A call that gave up early says nothing about the loop.
    const bool comparable = !invocation.entry.is_packed() || seen.report.status[0] == 0 || main.report.status[0] != 0;
    return seen.returned && comparable ? std::optional<std::int64_t>(seen.report.peak_bytes) : std::nullopt;
  };
  std::int64_t top = expectation.n;
  std::optional<std::int64_t> depth = overflowed ? std::nullopt : std::optional(peak);
  while (!depth && (top /= kRetreat) > 0) depth = depth_at(top);
  if (!depth) return all;
  all.stack = measure_growth({top, *depth}, depth_at);
  all.stack->peak_bytes = peak;
  return all;
}

}  // namespace crossgate
