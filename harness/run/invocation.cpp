#include "harness/run/invocation.h"

namespace crossgate {
namespace {

std::vector<Invocation::Callee> callees_of(const Entry& entry, const Expectation& expectation,
                                           const std::string& shown) {
  const Program* model = expectation.model;
  std::vector<Invocation::Callee> callees;
  if (model == nullptr) {
    for (const auto& [name, rule] : expectation.runtime.callees) callees.emplace_back(name, stub_of(rule, kIndexNone));
    return callees;
  }
  for (const auto& stub : stubs_of(*model, expectation.runtime)) {
    // A stub's result is made from its arguments, which are not recorded in the older ABIs.
    if (stub.result_index != kIndexNone && entry.kind == guest::ENTRY_PACKED_LEGACY)
      throw InputError({shown}, "a reference whose callees return values needs a module in TVM's current ABI");
    callees.emplace_back(model->callees[callees.size()].name, stub);
  }
  return callees;
}

bool may_make_code(const LinkRequest& linked) {
  const Objects& objects = linked.objects;
  const auto is_used = [&](const char* name) { return objects.used.contains(name); };
  return std::ranges::any_of(
             std::array{"mmap", "mmap64", "mprotect", "crossgate_pool_create", "crossgate_code_reserve"}, is_used) ||
         !objects.archives.empty() || !linked.options.arguments.empty();
}

/// A library of the user's may have none.
bool asks_for_landing_pads(const LinkRequest& linked) {
  const Objects& objects = linked.objects;
  return std::ranges::all_of(objects.files,
                             [](const Objects::Object& object) { return object.elf.has_landing_pads; }) &&
         objects.archives.empty() && !contains(join(linked.options.arguments, " "), "static");
}

}  // namespace

Invocation invocation_of(const Entry& entry, const Expectation& expectation, const LinkRequest& linked) {
  const Objects& objects = linked.objects;
  return {.entry = entry,
          .callees = callees_of(entry, expectation, linked.shown),
          .repeat = expectation.repeat,
          .stack_bytes = expectation.stack_bytes,
          .inspect_mappings = expectation.same_closures_as_model || expectation.forbids_writable_code,
          .try_executable_memory = may_make_code(linked),
          .guard_landing_pads = asks_for_landing_pads(linked),
          .launches_tasks = objects.used.contains("TVMBackendParallelLaunch"),
          .uses_barriers = objects.used.contains("TVMBackendParallelBarrier"),
          .tensor_objects = expectation.runtime.tensor_objects && entry.kind == guest::ENTRY_PACKED,
          .approximate = expectation.model_tolerance > 0,
          .failing_workspace = expectation.runtime.failing_workspace};
}

}  // namespace crossgate
