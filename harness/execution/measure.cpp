#include "harness/execution/measure.h"

#include "harness/execution/growth.h"

namespace crossgate {
namespace {

/// After an overflow, the count is cut by this until a call fits.
constexpr std::int64_t kRetreat = 16;

class Prober {
 public:
  explicit Prober(Job& job) : job_(job) {}

  Observation at(std::int64_t n) {
    const Reference* reference = reference_for(job_, n);
    const auto arguments = job_.settings.call ? job_.settings.call->arguments(n) : std::vector<Argument>();
    Observation seen = observe(job_, arguments, paint_all_);
    if (seen.report.beyond_paint != 0 && seen.report.signal == 0 && !paint_all_) {
      paint_all_ = true;
      // A second run is only for the depth, so it must not replace a first that went wrong.
      const Observation again = observe(job_, arguments, true);
      if (again.has_report) seen.report.peak_bytes = again.report.peak_bytes;
    }
    seen.n = n;
    seen.reference = reference;
    return seen;
  }

 private:
  Job& job_;
  bool paint_all_ = false;
};

}  // namespace

std::vector<const Observation*> Evidence::judged() const {
  std::vector<const Observation*> runs{&main};
  for (const Observation& other : others) {
    if (others_are_valid) runs.push_back(&other);
  }
  return runs;
}

const Reference* reference_for(const Job& job, std::int64_t n) {
  const auto& call = job.settings.call;
  if (job.model == nullptr || !call) return nullptr;
  const Function* kernel = job.model->find_kernel(call->name);
  if (job.is_ours() && (kernel == nullptr || !call->is_packed())) {
    throw InputError(call->origin,
                     "a call of " + job.source.shown + " is packed, so it names one of its kernels and no result type");
  }
  // Another compiler's entry need not share its reference's name.
  if (kernel == nullptr) kernel = &job.model->first_kernel();
  const Reference& reference = job.shared.references.get(std::to_string(n) + job.settings.meaning, [&] {
    return interpret(*job.model, *kernel, job.settings, call->arguments(n), job.tolerance() > 0);
  });
  if (!job.is_ours() && !reference.totals.raised.empty()) {
    throw InputError(call->origin, "the reference " + kernel->name + " does not take these arguments: it raises a " +
                                       reference.totals.raised);
  }
  return &reference;
}

Evidence measure(Job& job) {
  const Settings& settings = job.settings;
  Prober prober(job);
  Evidence evidence{.main = prober.at(settings.n),
                    .varies = settings.call && settings.call->uses_n(),
                    .others_are_valid = job.is_ours()};
  const Observation& main = evidence.main;
  const bool overflowed = main.report.overflowed != 0;
  if (!main.has_report || (main.report.signal != 0 && !overflowed)) return evidence;
  const auto peak = overflowed ? settings.stack_bytes : static_cast<std::int64_t>(main.report.peak_bytes);
  evidence.stack = {.peak_bytes = peak};
  if (!evidence.varies || (!main.returned && !overflowed)) return evidence;

  const DepthAt depth_at = [&](std::int64_t n) -> std::optional<std::int64_t> {
    try {
      evidence.others.push_back(prober.at(n));
    } catch (const InputError&) {
      return std::nullopt;  // the case is not defined at this count
    }
    const Observation& seen = evidence.others.back();
    // A call that gave up early says nothing about the loop.
    const bool comparable =
        job.entry_kind == guest::ENTRY_C || seen.report.status[0] == 0 || main.report.status[0] != 0;
    return seen.returned && comparable ? std::optional<std::int64_t>(seen.report.peak_bytes) : std::nullopt;
  };
  std::int64_t top = settings.n;
  std::optional<std::int64_t> depth = overflowed ? std::nullopt : std::optional(peak);
  while (!depth && (top /= kRetreat) > 0) depth = depth_at(top);
  if (!depth) return evidence;
  evidence.stack = measure_growth({top, *depth}, depth_at);
  evidence.stack->peak_bytes = peak;
  return evidence;
}

}  // namespace crossgate
