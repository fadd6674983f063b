#include "harness/triage/repro_script.h"

#include <fmt/core.h>

#include <cmath>

#include "harness/cases/languages.h"

namespace crossgate {
namespace {

/// Its plain name, if the PATH leads to the same program.
std::string portable(const fs::path& program, const std::string& suffix = "") {
  for (const std::string& name : {program.filename().string() + suffix, program.filename().string()}) {
    const auto found = find_program(name);
    if (found && fs::equivalent(*found, program)) return name;
  }
  return program;
}

std::string object_of(const std::string& file) { return "built/" + fs::path(file).stem().string() + ".o"; }

/// Each command without its tool, which is "opt" or "llc".
std::vector<std::pair<std::string, std::string>> compile_steps(const BuildContext& context, const ReproPlan& plan) {
  const CompileConfig config = context.compile_config();
  std::vector<std::pair<std::string, std::string>> steps;
  const auto add = [&](const char* tool, Strings argv, const Strings& files) {
    append(argv, files);
    steps.emplace_back(tool, shell_line(std::span(argv).subspan(1)));
  };
  for (const IrFile& file : plan.modules) {
    std::string input = file.shown;
    if (config.pipeline.optimises) {
      input = fs::path(object_of(file.shown)).replace_extension(".bc");
      add("opt", opt_command(config, file), {file.shown, "-o", input});
    }
    add("llc", llc_command(config, file), {"-filetype=obj", input, "-o", object_of(file.shown)});
  }
  return steps;
}

std::string link_lines(const BuildContext& context, const ReproPlan& plan, const std::string& gcc) {
  std::string text;
  Strings argv = plan.glue_arguments;
  for (const IrFile& file : plan.modules) argv.push_back(object_of(file.shown));
  for (const auto& file : plan.others) {
    if (is_shared_library(file)) argv.emplace_back("-Wl,-rpath,$ORIGIN/..");
    argv.push_back(has_front_end(file) ? object_of(file) : file);
    if (!has_front_end(file)) continue;
    const char* watched = plan.kinds.contains(FailureKind::callee_saved) ? " -finstrument-functions" : "";
    Strings arguments = context.settings.linked_source_flags;
    append(arguments, {"-c", file, "-o", argv.back()});
    text += fmt::format("{} -O2 -fPIC{} {} || exit 2\n", gcc, watched, shell_line(arguments));
  }
  if (context.settings.linker == "lld") append(argv, {"-fuse-ld=lld", "-B", context.place.llvm->bin});
  append(argv, context.settings.link_arguments);
  append(argv, plan.needs);
  append(argv, {"-lm", "-pthread"});
  const auto link = [&](Strings arguments, const Strings& more) {
    append(arguments, more);
    text += fmt::format("{} -O2 {} || exit {}\n", gcc, shell_line(arguments),
                        plan.kinds.contains(FailureKind::link) ? 1 : 2);
  };
  if (context.place.link_mode == LinkMode::shared) {
    link({"-shared", "-fPIC", "-o", "built/module.so"}, argv);
    argv = {"built/module.so", "-lm", "-pthread"};
  }
  Strings program{"-o", "built/program"};
  append(program, plan.driver_arguments);
  link(program, argv);
  return text;
}

std::string debugger_lines(const Strings& runner, const std::string& start, std::int64_t n) {
  if (runner.empty()) return fmt::format("[ \"$1\" != gdb ] || exec \"${{GDB:-gdb}}\" --args built/program {}\n", n);
  if (!fs::path(runner[0]).filename().string().starts_with("qemu-")) return {};
  const auto prefix = std::ranges::find(runner, "-L");
  return fmt::format(R"(if [ "$1" = gdb ] || [ "$1" = stub ]; then
  rm -f built/gdb.socket
  {0} -g built/gdb.socket built/program {1} &
  until [ -S built/gdb.socket ]; do kill -0 $! || exit 2; sleep 0.1; done
  echo "QEMU is waiting for: target remote $PWD/built/gdb.socket"
  [ "$1" = stub ] || "${{GDB:-gdb-multiarch}}" -ex {2} -ex 'target remote built/gdb.socket' built/program || kill -KILL $!
  wait $!
  exit
fi
)",
                     start, n, shell_quote("set sysroot " + (prefix + 1 < runner.end() ? prefix[1] : "/")));
}

std::string growth_lines(const BuildContext& context, const Growth& growth) {
  const DepthSample& low = growth.rising.front();
  const DepthSample& high = growth.rising.back();
  const double predicted = growth.overflows_at(context.settings.stack_bytes);
  return fmt::format(R"(
depth() {{ call "$1" | sed -n 's/^stack depth: \([0-9]*\) bytes$/\1/p'; }}
low=$(depth {0}) high=$(depth {1})
if [ -z "$low" ] || [ -z "$high" ]; then
  status=1
elif [ $((high - low)) -gt {2} ]; then
  echo "FAULT: the stack grows from $low bytes at n = {0} to $high at n = {1}"
  echo "That slope predicts an overflow near n = {3}. A little further on:"
  call {4}
  status=1
fi
)",
                     low.n, high.n, (high.bytes - low.bytes) / 4, std::llround(predicted),
                     std::llround(predicted * 1.01) + 1);
}

}  // namespace

std::string compile_lines(const BuildContext& context, const ReproPlan& plan) {
  std::string text;
  for (const auto& [tool, arguments] : compile_steps(context, plan)) text += tool + " " + arguments + "\n";
  return text;
}

std::string script_of(const Trace& trace, const ReproPlan& plan) {
  const BuildContext& context = *trace.context;
  const Llvm& llvm = *context.place.llvm;
  Strings gcc = context.toolchain().gcc;
  if (plan.has_landing_pads) gcc.push_back(context.target().landing_pad_flag);
  const Strings& runner = trace.emulator;
  const bool runs = trace.entry.has_value();
  const auto seconds = context.settings.limits.time.count();

  std::string text = R"sh(#!/bin/sh
# Exits 1 while the fault is there, 0 once it is fixed, and 2 if it cannot tell.
#
#   ./run.sh                        build and check
#   LLC=/path/to/llc ./run.sh       the same with another tool; each variable below can be set
#   ./run.sh gdb                    start the program under gdb
#   ./run.sh stub                   start QEMU's gdb stub, and wait for a debugger
cd "$(dirname "$0")" && mkdir -p built || exit 2
)sh";
  std::string tools;
  const auto tool = [&](const char* variable, const Strings& argv, const std::string& suffix = "") {
    text += fmt::format("{0}=${{{0}:-{1}}}\n", variable, shell_quote(portable(argv[0], suffix)));
    tools += fmt::format(" \"${}\"", variable);
    return std::string(trim(fmt::format("\"${}\" {}", variable, shell_line(std::span(argv).subspan(1)))));
  };
  const std::string suffix = fmt::format("-{}", llvm.major);
  if (context.place.pipeline.optimises) tool("OPT", {llvm.tool("opt")}, suffix);
  if (!plan.modules.empty()) tool("LLC", {llvm.tool("llc")}, suffix);
  const std::string compiler = runs ? tool("GCC", gcc) : "";
  const std::string start = runs && !runner.empty() ? tool("QEMU", runner) : "";
  text += "for tool in" + tools +
          "; do\n  command -v \"$tool\" >/dev/null || { echo \"$tool was not found\"; exit 2; }\ndone\n\n";

  for (const auto& [name, arguments] : compile_steps(context, plan)) {
    text += fmt::format("{}\"${}\" {} || exit {}\n", runs ? "" : fmt::format("timeout {} ", seconds),
                        name == "opt" ? "OPT" : "LLC", arguments, runs ? 2 : 1);
  }
  if (!runs) return text;
  text += link_lines(context, plan, compiler);
  text += "\n# Binding a symbol at its first call would take stack of its own.\nexport LD_BIND_NOW=1\n";
  for (const auto& [name, value] : context.settings.environment)
    text += "export " + shell_quote(name + "=" + value) + "\n";
  text += debugger_lines(runner, start, plan.n);
  text += fmt::format("\ncall() {{ timeout {} {}built/program \"$1\"; }}\nstatus=0\ncall {} || status=1\n", seconds,
                      start.empty() ? "" : start + " ", plan.n);
  if (plan.kinds.contains(FailureKind::output))
    text +=
        "diff --strip-trailing-cr expected.txt built/printed.txt || { echo \"FAULT: the output differs\"; status=1; "
        "}\n";
  if (plan.kinds.contains(FailureKind::stack_growth)) text += growth_lines(context, plan.growth.value());
  if (plan.kinds.contains(FailureKind::entry_alloca)) {
    text += R"(awk '/^define/ { blocks = 0 } /^[^ ].*:$/ { ++blocks } END { exit found }
  / = alloca / && blocks > 1 { print "FAULT: outside the entry block:" $0; found = 1 }' module.ll || status=1
)";
  }
  return text + "[ $status = 1 ] || echo \"The fault is not there.\"\nexit $status\n";
}

}  // namespace crossgate
