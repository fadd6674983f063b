#include "toolchains/system/process_table.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

std::vector<ProcessEntry> read_table(const fs::path& folder, bool (*is_wanted)(pid_t)) {
  std::vector<ProcessEntry> table;
  std::error_code error;
  // A process that ends takes its folder with it.
  for (fs::directory_iterator next(folder, error); !error && next != fs::end(next); next.increment(error)) {
    const auto id = parse_number<pid_t>(next->path().filename().string());
    if (!id || !is_wanted(*id)) continue;
    const std::string line = process_file(*id, "stat");
    // proc(5). The name in parentheses may hold anything, so the fields are counted from its end.
    const Strings fields = split(std::string_view(line).substr(line.rfind(')') + 1), " ");
    if (fields.size() < 22) continue;
    const auto number = [&](int field) { return parse_number<std::int64_t>(fields[field]).value_or(0); };
    table.push_back({*id, static_cast<pid_t>(number(3)), fields[0] == "Z", static_cast<std::size_t>(number(21)),
                     number(11) + number(12) + number(13) + number(14), fields[0] == "R",
                     static_cast<int>(number(17))});
  }
  return table;
}

}  // namespace

std::string process_file(pid_t id, const char* name) {
  const Descriptor file(open(fmt::format("/proc/{}/{}", id, name).c_str(), O_RDONLY | O_CLOEXEC));
  std::string bytes;
  std::array<char, 4096> block;  // NOLINT(*-member-init): read() fills it
  for (ssize_t count = 0; (count = read(file.get(), block.data(), block.size())) > 0;)
    bytes.append(block.data(), count);
  return bytes;
}

std::vector<ProcessEntry> process_table() {
  return read_table("/proc", [](pid_t) { return true; });
}

int runnable_threads(const ProcessEntry& process) {
  if (process.threads <= 1) return process.is_runnable ? 1 : 0;
  const auto threads = read_table(fmt::format("/proc/{}/task", process.id), [](pid_t) { return true; });
  return static_cast<int>(std::ranges::count_if(threads, &ProcessEntry::is_runnable));
}

std::vector<ProcessEntry> child_processes() {
  return read_table("/proc", [](pid_t id) {
    siginfo_t ignored{};
    return waitid(P_PID, id, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
  });
}

}  // namespace crossgate
