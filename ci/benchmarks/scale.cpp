// How time and the harness's own memory grow from 2,000 cells to 20,000.
#include <fmt/core.h>
#include <sys/resource.h>

#include <thread>

#include "harness/commands/commands.h"
#include "stopwatch.h"

namespace crossgate {
namespace {

/// Ten cells for each case: two targets and five pipelines.
double seconds_for_cells(int cells) {
  const TemporaryDirectory directory;
  const std::string kernel = read_file(data_directory() / "cases/packed/loop_call.kern");
  for (int i = 0; i < cells / 10; ++i)
    save_file(directory.path() / fmt::format("suite/case{}.kern", i),
              replace_all(kernel, "my_debug", fmt::format("callee{}", i)));
  const Options options{
      .paths = {directory.path() / "suite"},
      .directives = {{"target", "x86_64,aarch64", {"--target"}}, {"opt", "O0,O1,O2,O3,opt-O2", {"--opt"}}},
      .threads = static_cast<int>(std::thread::hardware_concurrency()),
      .json = directory.path() / "report.json",
      .junit = directory.path() / "report.xml",
      .html = directory.path() / "report.html"};
  return seconds_for([&] {
    if (run_command(options) != kAsExpected) throw std::runtime_error("a cell did not pass");
  });
}

void benchmark() {
  // The command runs in this process, so that its memory is told apart from that of the tools which it starts.
  if (std::freopen("/dev/null", "w", stdout) == nullptr) throw std::runtime_error(last_error());
  seconds_for_cells(10);
  const double small = seconds_for_cells(2000);
  const double large = seconds_for_cells(20000);
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  fmt::print(stderr, "2,000 cells: {:.1f} s; 20,000 cells: {:.1f} s, or {:.1f} times as long, with a peak of {} MB\n",
             small, large, large / small, usage.ru_maxrss * 1024 / 1000000);
}

}  // namespace
}  // namespace crossgate

int main() try { crossgate::benchmark(); } catch (const std::exception& error) {
  std::fputs(error.what(), stderr);
  return 1;
}
