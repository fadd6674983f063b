#include "toolchains/messages/linker.h"

namespace crossgate {

LinkerReport::LinkerReport(const std::string& output)
    : crashed(contains(output, "terminated with signal 11")),
      was_killed(contains(output, "terminated with signal 7") || contains(output, "terminated with signal 9")),
      lacks_atomics(contains(output, "__atomic_")),
      wants_position_independence(contains(output, "-fPIC")) {
  constexpr std::string_view kGnuMark = "undefined reference to `";
  constexpr std::string_view kLldMark = "undefined symbol: ";
  for (const std::string& line : split(output, "\n")) {
    if (const auto at = line.find(kGnuMark); at != std::string::npos)
      undefined.insert(line.substr(at + kGnuMark.size(), line.rfind('\'') - at - kGnuMark.size()));
    if (const auto at = line.find(kLldMark); at != std::string::npos)
      undefined.insert(line.substr(at + kLldMark.size()));
    if (headline.empty() && !matches_any({"*collect2*", "*warning:*", "*NOTE:*", "*':"}, line)) headline = line;
  }
  if (headline.starts_with('/')) headline.erase(0, headline.rfind('/', headline.find(": ")) + 1);
  refuses_argument =
      matches_any({"*unrecognized*", "*unknown argument*", "*cannot find*", "*unable to find library*"}, headline);
}

}  // namespace crossgate
