#include "harness/checks/cause.h"

#include <fmt/core.h>

#include "reports/frames.h"
#include "toolchains/llvm/read_ir.h"

namespace crossgate {
namespace {

using Kind = StackCause::Kind;
using What = IrFact::What;

constexpr std::size_t kListedLines = 3;

bool repeats(const IrFact& fact) { return fact.what == What::repeated_alloca; }
bool is_sized(const IrFact& fact) { return fact.has_variable_size; }

bool is_guarded(const IrFact& fact) { return fact.what == What::guarded_alloca; }

Strings describe_all(const std::vector<IrReading>& readings, const std::string& symbol, bool (*wanted)(const IrFact&)) {
  Strings lines;
  for (const IrReading& reading : readings) {
    for (const IrFact& fact : reading.facts) {
      if (fact.function == symbol && wanted(fact)) lines.push_back(describe(fact));
    }
  }
  return lines;
}

/// What llc was given decides, but the lines that the user wrote are shown if they are the same ones.
Strings lines_for(const StackFrame& frame, const Facts::Sources& sources, bool (*wanted)(const IrFact&),
                  std::string lead) {
  Strings lines = describe_all(sources.given, frame.symbol, wanted);
  if (Strings later = describe_all(sources.optimised, frame.symbol, wanted);
      !sources.optimised.empty() && later.size() != lines.size()) {
    if (later.size() > lines.size()) lead += ", which opt brought in";
    lines = std::move(later);
  }
  const std::size_t all = lines.size();
  lines.resize(std::min(all, kListedLines));
  for (std::string& line : lines) line = lead + ": " + line;
  if (all > lines.size())
    lines.push_back(fmt::format("and {} more in that function, which are not listed", all - lines.size()));
  return lines;
}

Strings headed(std::string heading, const Strings& lines) {
  Strings all{std::move(heading)};
  append(all, lines);
  return all;
}

std::string cycle_of(const StackCause& cause) {
  Strings names;
  for (const StackFrame& frame : cause.frames) names.push_back(frame.function.empty() ? frame.library : frame.function);
  std::ranges::sort(names);
  return listed(names) + (names.size() == 1 ? " calls itself" : " call each other");
}

Strings explain_frame(const StackCause& cause, const Facts::Sources& sources) {
  const StackFrame& frame = cause.frames[0];
  const std::string lead = "the frame of " + frame.function + " grows";
  const std::string once = lead + ", by one allocation that is sized by n";
  const std::string again = lead + ", by an allocation that repeats";
  const Strings repeated = lines_for(frame, sources, repeats, "likely cause");
  const Strings sized = lines_for(frame, sources, is_sized, "likely cause");
  const Strings guarded = lines_for(frame, sources, is_guarded, "this should run only once");
  if (cause.kind == Kind::one_allocation) return headed(once, sized);
  if (!repeated.empty()) return headed(again, repeated);
  // Stack probes take one allocation a page at a time, and a buffer that is given back may be larger each time.
  if (!sized.empty() && guarded.empty()) return headed(lead + ", by an allocation whose size is not fixed", sized);
  const std::string& how = cause.kind == Kind::gradual ? again : lead;
  if (!sources.functions.contains(frame.symbol)) return {how};
  return headed(how + "; its IR is bounded, so the code generator is the suspect", guarded);
}

Strings with_caveat(Strings lines, const CallChain& chain) {
  if (chain.was_searched && !lines.empty())
    lines.emplace_back("some of these have no unwind table, so their callers were searched for and may be wrong");
  return lines;
}

}  // namespace

Strings explain_growth(const StackGrowth& growth, const Expectation& expectation, const Facts& facts) {
  const auto& [kind, frames] = growth.cause;
  Strings notes{"the cause is not known: the frames at two counts could not be compared"};
  if (kind == Kind::recursion) {
    notes = {"it grows by recursion: " + cycle_of(growth.cause)};
  } else if (kind == Kind::library) {
    notes = {"what grows is not in the module, but " + name_of(frames[0])};
  } else if (kind != Kind::unknown) {
    notes = explain_frame(growth.cause, facts.sources);
  }
  const auto n = growth.n != expectation.n ? std::optional(growth.n) : std::nullopt;
  append(notes, with_caveat(peak_lines(growth.peak.frames, growth.peak.thread, n), growth.peak));
  return notes;
}

Strings explain_depth(const CallChain& peak, const Facts& facts) {
  const StackCause cause = compare_chains({}, peak);
  Strings notes{"the cause is not known: the frames could not be followed"};
  if (cause.kind == Kind::recursion) notes = {"the largest part is recursion: " + cycle_of(cause)};
  if (cause.kind == Kind::library) notes = {"the largest part is not in the module, but " + name_of(cause.frames[0])};
  if (cause.kind == Kind::frame) {
    const StackFrame& frame = cause.frames[0];
    const Strings repeated = lines_for(frame, facts.sources, repeats, "it allocates in a loop");
    notes = headed("the largest part is the frame of " + frame.function,
                   repeated.empty() ? lines_for(frame, facts.sources, is_sized, "its size is not fixed") : repeated);
  }
  append(notes, with_caveat(peak_lines(peak.frames, peak.thread, std::nullopt), peak));
  return notes;
}

Strings backtrace_of(const CallChain& chain) { return with_caveat(backtrace_lines(chain.frames, chain.thread), chain); }

}  // namespace crossgate
