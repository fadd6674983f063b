// The processes on this machine, as /proc shows them.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace crossgate {

struct ProcessEntry {
  pid_t id = 0;
  pid_t session = 0;
  bool zombie = false;
  std::size_t resident_pages = 0;
};

std::vector<ProcessEntry> process_table();
/// Those of them that are this one's children, which is far quicker.
std::vector<ProcessEntry> child_processes();
/// The contents of /proc/ID/NAME, or nothing if the process is gone or is another user's.
std::string process_file(pid_t id, const char* name);

}  // namespace crossgate
