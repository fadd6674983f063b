#include "toolchains/messages/llvm.h"

namespace crossgate {

std::string headline(std::string_view output) {
  const Strings lines = split(output, "\n");
  for (const char* mark : {"LLVM ERROR", "Assertion", "UNREACHABLE", "error: "}) {
    const auto found = std::ranges::find_if(lines, [&](const std::string& line) { return contains(line, mark); });
    if (found == lines.end()) continue;
    if (contains(*found, "input module is broken")) return lines[0];
    // "/path/to/llc: error: /path/to/llc: file:1:2: error: ..." begins to inform after the last mention of the tool.
    std::string line = *found;
    for (const char* tool : {"llc: error: ", "llc: ", "opt: error: ", "opt: "}) {
      if (const auto at = line.rfind(tool); at != std::string::npos) line.erase(0, at + std::string_view(tool).size());
    }
    return line;
  }
  for (auto line = lines.size(); line-- > 0;) {
    if (const auto at = lines[line].find("Running pass"); at != std::string::npos) return lines[line].substr(at);
  }
  return lines.empty() || lines[0].starts_with("PLEASE submit") ? "" : lines[0];
}

std::string signature_of(const std::string& lead, std::string headline) {
  // A wild pointer in LLVM ends in one signal or another, so the pass says more. Of a relocation that does not reach,
  // only its type is the fault's own.
  const auto telling = std::min(headline.find("Running pass"), headline.find("out of range of"));
  if (telling != std::string::npos) headline.erase(0, telling);
  for (const char* detail : {" on function", " on module", " on loop", ": 0x", ": t", " in function", " at address"})
    headline.resize(std::min(headline.size(), headline.find(detail)));
  return without_digits(telling != std::string::npos ? headline : lead + headline);
}

bool declines_openly(const std::string& headline) {
  // LLVM also says "unsupported" when it has lost its way, so the words must name something that the IR asked for.
  static const Strings declined{"*unsupported*", "*not supported*", "*unimplemented*", "*not implemented*",
                                "*failed to perform*"};
  static const Strings asked{"*calling convention*", "*tail call*",     "*stack realignment*",
                             "*stack prob*",         "*nest*register*", "*dynamic alloca*"};
  const std::string words = lower_case(headline);
  return matches_any(declined, words) && matches_any(asked, words);
}

std::string unselected_node(const std::string& headline) {
  const auto at = headline.find(" = ");
  if (!contains(headline, "Cannot select") || at == std::string::npos) return {};
  return split(headline.substr(at + 3) + " ?", " <")[0];
}

std::string running_pass(const std::string& output) {
  constexpr std::string_view kMark = "Running pass ";
  const auto at = output.rfind(kMark);
  if (at == std::string::npos || at + kMark.size() == output.size()) return {};
  const auto first = at + kMark.size() + 1;
  return output.substr(first, output.find_first_of("'\"<\n", first) - first);
}

std::string function_at_hand(const std::string& output) {
  constexpr std::size_t kLongestName = 256;
  for (const std::string_view lead : {"on function ", "In function: ", "in function "}) {
    const auto at = output.rfind(lead);
    const Strings words =
        at == std::string::npos ? Strings() : split(output.substr(at + lead.size(), kLongestName), " \n'\"@:");
    if (!words.empty()) return words[0];
  }
  return {};
}

std::string frames_of_crash(const std::string& output) {
  constexpr std::size_t kTellingFrames = 2;
  Strings frames;
  bool is_past_handler = false;
  for (const auto& line : split(output, "\n")) {
    if (contains(line, "libc.so")) {
      is_past_handler = true;
    } else if (is_past_handler && !contains(line, "report_fatal_error") && frames.size() < kTellingFrames) {
      // Addresses change from run to run, but not within a page.
      const auto address = line.find(line.ends_with(']') ? "[0x" : " 0x");
      const auto end = line.find_first_of(" ]", address + 1);
      if (address != std::string::npos) frames.push_back(line.substr(std::min(end, line.size()) - 3, 3));
    }
  }
  return join(frames, " ");
}

}  // namespace crossgate
