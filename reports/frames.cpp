#include "reports/frames.h"

#include <fmt/core.h>

#include <numeric>

namespace crossgate {
namespace {

constexpr std::size_t kListedFrames = 12;
constexpr std::size_t kWidestName = 40;

/// The names are padded, so that the lines after them are one under another.
Strings name_frames(const std::vector<StackFrame>& frames) {
  Strings names;
  std::size_t width = 0;
  for (const StackFrame& frame : frames) {
    names.push_back(name_of(frame) + (frame.count > 1 ? fmt::format(", {} frames", with_commas(frame.count)) : ""));
    if (!frame.line.empty() && names.back().size() <= kWidestName) width = std::max(width, names.back().size());
  }
  for (std::size_t i = 0; i < frames.size(); ++i) {
    if (!frames[i].line.empty()) names[i] = fmt::format("{:{}}  {}", names[i], width, frames[i].line);
  }
  return names;
}

std::int64_t bytes_in(const std::vector<StackFrame>& frames) {
  return std::transform_reduce(frames.begin(), frames.end(), std::int64_t{0}, std::plus(),
                               [](const StackFrame& frame) { return frame.bytes; });
}

}  // namespace

std::string name_of(const StackFrame& frame) {
  if (frame.is_own()) return frame.function;
  return frame.function.empty() ? "in " + frame.library : frame.function + " and below, in " + frame.library;
}

std::string thread_name(std::int64_t thread) {
  return thread == 0 ? "the main thread" : fmt::format("thread {}", thread);
}

Strings peak_lines(const std::vector<StackFrame>& frames, std::int64_t thread, std::optional<std::int64_t> n) {
  if (frames.empty()) return {};
  std::vector<StackFrame> kept = frames;
  if (frames.size() > kListedFrames) {
    std::ranges::nth_element(kept, kept.begin() + kListedFrames - 1, std::greater(), &StackFrame::bytes);
    const std::int64_t least = kept[kListedFrames - 1].bytes;
    auto ties =
        kListedFrames - std::ranges::count_if(frames, [&](const StackFrame& frame) { return frame.bytes > least; });
    kept.clear();
    for (const StackFrame& frame : frames) {
      if (frame.bytes > least || (frame.bytes == least && ties > 0)) kept.push_back(frame);
      if (frame.bytes == least && ties > 0) --ties;
    }
  }
  const std::string total = with_commas(bytes_in(frames));
  Strings lines{fmt::format("at the peak{}, {} bytes on {}:", n ? " for n = " + with_commas(*n) : "", total,
                            thread_name(thread))};
  const auto add = [&](std::int64_t bytes, const std::string& text) {
    lines.push_back(fmt::format("  {:>{}}  {}", with_commas(bytes), total.size(), text));
  };
  for (std::size_t i = 0; const auto& name : name_frames(kept)) add(kept[i++].bytes, name);
  if (kept.size() < frames.size())
    add(bytes_in(frames) - bytes_in(kept),
        fmt::format("in {} more, which are not listed", frames.size() - kept.size()));
  return lines;
}

Strings backtrace_lines(const std::vector<StackFrame>& frames, std::int64_t thread) {
  std::vector<StackFrame> kept = frames;
  if (!kept.empty() && kept.back().library == StackFrame::kRuntime) kept.pop_back();
  if (kept.empty()) return {};
  const std::size_t all = kept.size();
  kept.resize(std::min(all, kListedFrames));
  Strings lines{fmt::format("backtrace of {}:", thread_name(thread))};
  for (const auto& name : name_frames(kept)) lines.push_back("  " + name);
  if (all > kept.size()) lines.push_back(fmt::format("  and {} more, which are not listed", all - kept.size()));
  return lines;
}

std::int64_t own_bytes(const std::vector<StackFrame>& frames) {
  std::int64_t bytes = 0;
  for (const StackFrame& frame : frames) bytes += frame.is_own() ? frame.bytes : 0;
  return bytes;
}

StackFrame namesake_in(const std::vector<StackFrame>& frames, const StackFrame& frame) {
  const auto found =
      std::ranges::find_if(frames, [&](const StackFrame& other) { return other.is_of_same_code(frame); });
  return found != frames.end() ? *found : StackFrame{.count = 0};
}

}  // namespace crossgate
