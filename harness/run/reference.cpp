#include "harness/run/reference.h"

#include <numeric>

namespace crossgate {
namespace {

using guest::digest_add;
using guest::word;

Any to_any(const Argument& argument) {
  switch (argument.kind) {
    case Argument::Kind::scalar: return Any::of(argument.scalar);
    case Argument::Kind::tensor: return Any::of(argument.tensor);
    case Argument::Kind::string: return Any::of(argument.text);
    default: return {};
  }
}

std::vector<const Function*> kernels_of(const Program& program) {
  std::vector<const Function*> kernels;
  for (const Function& function : program.functions) {
    if (function.kind == Function::Kind::kernel) kernels.push_back(&function);
  }
  return kernels;
}

/// The host's model of harness/guest/tvm/packed.c.
class Stubs {
 public:
  Stubs(const Program& program, const RuntimeOptions& runtime, bool approximate, Reference& reference)
      : program_(program),
        rules_(stubs_of(program, runtime)),
        approximate_(approximate),
        reference_(reference),
        interpreter_(program,
                     {.look_up = [this](int callee) { return look_up(callee); },
                      .call = [this](int callee, std::span<const Any> arguments) { return call(callee, arguments); },
                      .allocate = [this, failing = runtime.failing_workspace] { return ++workspaces_ != failing; },
                      .parallel = [this](bool entering) { bracket(entering); }}) {
    reference.callees.resize(rules_.size());
    for (const Callee& callee : program.callees) seeds_.push_back(guest::digest_text(callee.name.c_str()));
  }

  Interpreter& interpreter() { return interpreter_; }

 private:
  int look_up(int callee) {
    const bool again = reference_.callees[callee].lookups++ > 0;
    return again && rules_[callee].lookup_fails_once != 0 ? 0 : static_cast<int>(rules_[callee].lookup_status);
  }

  [[nodiscard]] word summarise(Scalar element) const {
    const int width = 8 * bytes_of(element.prim);
    if (is_float(element.prim)) return approximate_ ? 0 : guest::digest_float(element.stored(), width);
    return element.bits << (64 - width) >> (64 - width);
  }

  [[nodiscard]] word summarise(const Any& any) const {
    if (any.index == kIndexFloat) return summarise(Scalar{Prim::f64, any.bits});
    if (any.index == kIndexString) return guest::digest_text(any.text().c_str());
    if (any.index != kIndexTensor) return any.bits;
    word digest = digest_add(dtype_code(any.prim()), word{8} * bytes_of(any.prim()));
    for (auto extent = any.shape().begin(); extent != any.shape().end(); ++extent)
      digest = digest_add(digest_add(digest, *extent),
                          std::reduce(extent + 1, any.shape().end(), word{1}, std::multiplies<word>()));
    for (const Scalar element : any.ends()) digest = digest_add(digest, summarise(element));
    return digest;
  }

  Reply call(int callee, std::span<const Any> arguments) {
    const bool logs = unordered_ == 0 && reference_.log.size() < guest::LOGGED_CALLS;
    if (logs) reference_.log.push_back({.callee = static_cast<word>(callee), .count = arguments.size()});
    word digest = digest_add(seeds_[callee], arguments.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      const word summary = summarise(arguments[i]);
      digest = digest_add(digest + arguments[i].index, summary);
      if (!logs || i >= guest::LOGGED_ARGUMENTS) continue;
      reference_.log.back().index[i] = arguments[i].index;
      reference_.log.back().summary[i] = summary;
    }
    ++reference_.callees[callee].calls;
    if (unordered_ > 0) unordered_digest_ += digest;
    if (unordered_ == 0) reference_.digest = digest_add(reference_.digest, digest);

    const guest::job_callee& rule = rules_[callee];
    const bool triggered = rule.has_trigger == 0 ||
                           (!arguments.empty() && arguments[0].index == kIndexInt && arguments[0].bits == rule.trigger);
    if (triggered && rule.call_status != 0) return {static_cast<int>(rule.call_status)};
    if (rule.kernel != 0) return interpreter_.call(*kernels_of(program_)[rule.kernel - 1], arguments);
    return {0, {static_cast<TypeIndex>(rule.result_index), guest::stub_result(rule.result_index, digest)}};
  }

  void bracket(bool entering) {
    unordered_ += entering ? 1 : -1;
    if (unordered_ > 0 || unordered_digest_ == 0) return;
    reference_.digest = digest_add(reference_.digest, unordered_digest_);
    unordered_digest_ = 0;
  }

  const Program& program_;
  std::vector<guest::job_callee> rules_;
  std::vector<word> seeds_;
  bool approximate_;
  Reference& reference_;
  std::int64_t workspaces_ = 0;
  int unordered_ = 0;
  word unordered_digest_ = 0;
  Interpreter interpreter_;
};

Reference interpret(std::int64_t n, const Expectation& expectation) {
  const std::vector<Argument> arguments = expectation.call.value().arguments(n);
  std::vector<Any> values;
  values.reserve(arguments.size());
  for (const Argument& argument : arguments) values.push_back(to_any(argument));
  Reference reference;
  Stubs stubs(*expectation.model, expectation.runtime, expectation.model_tolerance > 0, reference);
  for (int i = 0; i < expectation.repeat; ++i)
    reference.replies.push_back(stubs.interpreter().call(*expectation.model_entry, values));
  for (const Any& value : values) {
    if (value.index == kIndexTensor) reference.tensors.push_back(value.tensor());
  }
  reference.totals = stubs.interpreter().totals();
  return reference;
}

}  // namespace

guest::job_callee stub_of(const CalleeRule& rule, TypeIndex usual_result) {
  return {.result_index = rule.returns.value_or(usual_result),
          .call_status = static_cast<word>(rule.call_status),
          .has_trigger = rule.trigger ? 1U : 0U,
          .trigger = static_cast<word>(rule.trigger.value_or(0)),
          .lookup_status = static_cast<word>(rule.lookup_status),
          .lookup_fails_once = rule.lookup_fails_once ? 1U : 0U};
}

std::vector<guest::job_callee> stubs_of(const Program& program, const RuntimeOptions& runtime) {
  const Origin origin{program.source.name};
  if (program.callees.size() > guest::MAX_CALLEES) throw InputError(origin, "more than 1024 callees");
  for (const auto& [name, rule] : runtime.callees) {
    if (std::ranges::find(program.callees, name, &Callee::name) == program.callees.end())
      throw InputError(origin, "it declares no callee '" + name + "'");
    if (!rule.kernel.empty() && program.find_kernel(rule.kernel) == nullptr)
      throw InputError(origin, "it has no kernel '" + rule.kernel + "'");
  }
  const std::vector<const Function*> kernels = kernels_of(program);
  std::vector<guest::job_callee> stubs;
  for (const Callee& callee : program.callees) {
    const auto found = runtime.callees.find(callee.name);
    const CalleeRule rule = found == runtime.callees.end() ? CalleeRule() : found->second;
    stubs.push_back(
        stub_of(rule, callee.result.is(Type::Kind::none) ? kIndexNone : Any::of(Scalar{callee.result.prim}).index));
    if (!rule.kernel.empty())
      stubs.back().kernel = std::ranges::find(kernels, rule.kernel, &Function::name) - kernels.begin() + 1;
  }
  return stubs;
}

const Reference* References::at(std::int64_t n, const Expectation& expectation) {
  if (expectation.model == nullptr) return nullptr;
  const Reference& reference =
      known_.get(std::to_string(n) + expectation.meaning, [&] { return interpret(n, expectation); });
  // Another compiler refuses bad arguments in its own way.
  if (!expectation.same_calls_as_model && !reference.totals.raised.empty() && reference.totals.raised != kOutOfMemory) {
    throw InputError(expectation.call->origin, "the reference " + expectation.model_entry->name +
                                                   " does not take these arguments: it raises a " +
                                                   reference.totals.raised);
  }
  return &reference;
}

}  // namespace crossgate
