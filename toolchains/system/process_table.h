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
  std::int64_t processor_ticks = 0;  ///< with those of the children that it has collected
  bool is_runnable = false;
  int threads = 1;
};

std::vector<ProcessEntry> process_table();
/// Those of them that are this one's children, which is far quicker.
std::vector<ProcessEntry> child_processes();
/// How many of its threads are running, or waiting for a processor.
int runnable_threads(const ProcessEntry& process);
/// The contents of /proc/ID/NAME, or nothing if the process is gone or is another user's.
std::string process_file(pid_t id, const char* name);

}  // namespace crossgate
