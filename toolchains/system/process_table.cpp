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

std::vector<ProcessEntry> read_table(bool (*is_wanted)(pid_t)) {
  std::vector<ProcessEntry> table;
  std::error_code error;
  for (const auto& directory : fs::directory_iterator("/proc", error)) {
    const auto id = parse_number<pid_t>(directory.path().filename().string());
    if (!id || !is_wanted(*id)) continue;
    const std::string line = process_file(*id, "stat");
    // proc(5). The name in parentheses may hold anything, so the fields are counted from its end.
    const Strings fields = split(std::string_view(line).substr(line.rfind(')') + 1), " ");
    if (fields.size() < 22) continue;
    table.push_back({*id, parse_number<pid_t>(fields[3]).value_or(0), fields[0] == "Z",
                     parse_number<std::size_t>(fields[21]).value_or(0)});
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
  return read_table([](pid_t) { return true; });
}

std::vector<ProcessEntry> child_processes() {
  return read_table([](pid_t id) {
    siginfo_t ignored{};
    return waitid(P_PID, id, &ignored, WEXITED | WNOHANG | WNOWAIT) == 0;
  });
}

}  // namespace crossgate
