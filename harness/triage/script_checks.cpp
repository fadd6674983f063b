#include "harness/triage/script_checks.h"

#include <fmt/core.h>

#include <cmath>

namespace crossgate {
namespace {

/// Numbers may differ by the tolerance.
constexpr const char* kNearlySame = R"sh(same() {{
  awk -v printed="$2" -v tolerance={} '
    function pieces(line, into) {{ gsub(/ *[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?/, "\n&\n", line); return split(line, into, "\n") }}
    function size(x) {{ return x < 0 ? -x : x }}
    {{ if ((getline other <printed) <= 0 || (count = pieces($0, right)) != pieces(other, found)) exit 1
      for (i = 1; i <= count; ++i)
        if (i % 2 ? right[i] "" != found[i] "" : size(found[i] - right[i]) > tolerance * (1 + size(right[i]))) exit 1 }}
    END {{ if ((getline other <printed) > 0) exit 1 }}' RS='\r?\n' "$1" || diff --strip-trailing-cr "$1" "$2"
}}
)sh";

}  // namespace

std::string process_checks(const Demands& demands, const fs::path& directory) {
  const auto* exit = last_of<Demand::ExitStatus>(demands);
  const auto* output = last_of<Demand::Output>(demands);
  std::string text = exit != nullptr
                         ? fmt::format("[ $code = {0} ] || fault \"$ending; expected status {0}\"\n", exit->status)
                         : "[ $code -lt 124 ] || fault \"$ending\"\n";
  if (output == nullptr) return "head -n 20 built/printed.txt\n" + text;
  write_file(directory / "expected.txt", output->text);
  const bool is_exact = output->tolerance == 0;
  return text + (is_exact ? "diff --strip-trailing-cr" : fmt::format(kNearlySame, output->tolerance) + "same") +
         " expected.txt built/printed.txt || fault \"the output differs\"\n";
}

std::string growth_checks(const Trace& trace, const JobNames& names, std::int64_t own_count,
                          const fs::path& directory) {
  const Expectation& expectation = trace.expectation;
  const StackGrowth& growth = trace.observations.value().growth.value();
  const DepthSample& low = growth.curve.rising.front();
  const DepthSample& high = growth.curve.rising.back();
  const double predicted = growth.curve.overflows_at(growth.stack_bytes);
  const auto add_job = [&](std::int64_t n, std::int64_t stack_bytes) {
    if (n != own_count) write_job(trace, n, demands_to_finish(expectation), stack_bytes, directory, names);
  };
  for (const std::int64_t n : {low.n, high.n})
    add_job(n, std::max(expectation.stack_bytes, n > expectation.n ? kUsualStackBytes : 0));
  std::string overflow;
  try {
    const std::int64_t beyond = std::llround(std::min(predicted * 1.01, 1e18)) + 1;
    add_job(beyond, expectation.stack_bytes);
    overflow = fmt::format("  echo \"That slope predicts an overflow near n = {}. A little further on:\"\n  call {}\n",
                           std::llround(predicted), beyond);
  } catch (const InputError&) {
    overflow = "";  // its tensors would be too large
  }
  return fmt::format(R"sh(depth() {{ call "$1" | sed -n 's/^{3}: \([0-9]*\) bytes$/\1/p'; }}
low=$(depth {0}) high=$(depth {1})
if [ -z "$low" ] || [ -z "$high" ]; then
  fault "it does not run to its end at n = {0} and {1}"
elif [ $((high - low)) -gt {2} ]; then
  fault "the stack grows from $low bytes at n = {0} to $high at n = {1}"
{4}fi
)sh",
                     low.n, high.n, (high.bytes - low.bytes) / 4,
                     growth.peak.thread != 0 ? "deepest other thread" : "stack depth", overflow);
}

std::string file_checks(const Trace& trace, Replay& replay) {
  const CellSetup& setup = *trace.setup;
  const Llvm llvm = linked_llvm();
  std::string text;
  if (trace.result.failed("entry-allocas")) {
    text +=
        R"sh(awk '/^define/ { blocks = 0 } /^[^ ].*:$/ { ++blocks } / = alloca / && blocks > 1 { print; found = 1 }
  END { exit found }' module.ll || fault "an alloca is outside the entry block"
)sh";
  }
  if (trace.result.failed("cache-ordering")) {
    text += R"sh(! grep ' = load .*@"*\.tvm_func\.' module.ll | grep -Ev 'acquire|seq_cst' ||
  fault "the handle cache is read without acquire ordering"
)sh";
  }
  if (trace.result.failed("relocations"))
    text += "! grep '^cut: ' built/linked.txt || fault \"a relocation was silently cut short\"\n";
  if (trace.result.failed("executable-stack")) {
    text += fmt::format("! {} -lW {} | grep 'GNU_STACK.*RWE' || fault \"it asks for an executable stack\"\n",
                        replay.tool("READELF", llvm.tool("llvm-readelf")), replay.image);
  }
  if (trace.result.failed("vectors")) {
    Strings patterns;
    for (const auto& glob : setup.target().vector_patterns)
      append(patterns, {"-e", replace_all(replace_all(replace_all(glob, ".", "\\."), "?", "."), "*", ".*")});
    const std::string object = replay.names.at(trace.objects.value().module().path);
    text += fmt::format(
        "{} -d --no-show-raw-insn --no-leading-addr {} | awk '{{ $1 = $1 }} 1' | grep -qx {} ||\n  fault \"there is "
        "no vector arithmetic\"\n",
        replay.tool("OBJDUMP", llvm.tool("llvm-objdump")), object, shell_line(patterns));
  }
  return text;
}

}  // namespace crossgate
