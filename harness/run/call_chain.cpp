#include "harness/run/call_chain.h"

#include <algorithm>
#include <functional>

#include "reports/frames.h"

namespace crossgate {

std::int64_t CallChain::bytes_of(const StackFrame& function) const { return namesake_in(frames, function).bytes; }

StackCause compare_chains(const CallChain& before, const CallChain& after) {
  const auto rise_of = [&](const StackFrame& frame) { return frame.bytes - before.bytes_of(frame); };
  const auto recurs = [&](const StackFrame& frame) {
    return frame.count > std::max<std::int64_t>(1, namesake_in(before.frames, frame).count);
  };
  std::vector<StackFrame> grown = after.frames;
  std::ranges::stable_sort(grown, std::greater(), rise_of);
  if (grown.empty() || rise_of(grown[0]) <= 0 || grown[0].library == StackFrame::kNotFound) return {};
  // A cycle may go through a library, and have its largest frame there.
  if (recurs(grown[0])) std::erase_if(grown, std::not_fn(recurs));
  if (recurs(grown[0]) && std::ranges::any_of(grown, &StackFrame::is_own)) return {StackCause::Kind::recursion, grown};
  return {grown[0].is_own() ? StackCause::Kind::frame : StackCause::Kind::library, {grown[0]}};
}

}  // namespace crossgate
