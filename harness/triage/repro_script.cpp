#include "harness/triage/repro_script.h"

#include <fmt/core.h>

#include <utility>

#include "harness/triage/bare_program.h"
#include "harness/triage/repro_data.h"
#include "harness/triage/repro_jobs.h"
#include "harness/triage/script_checks.h"

namespace crossgate {
namespace {

constexpr const char* kHeader = R"sh(#!/bin/sh
# Exits 1 while the fault is there, 0 once it is fixed, and 2 if it cannot tell.
#
#   ./run.sh                        build and check
#   LLVM_BIN=/path/to/bin ./run.sh  the same with another LLVM; each variable below can be set too
#   ./run.sh gdb                    start the program under gdb
#   ./run.sh stub                   start QEMU's gdb stub, and wait for a debugger
cd "$(dirname "$0")" && mkdir -p built || exit 2
)sh";

/// An LLVM that cannot read the IR says nothing about the fault.
constexpr const char* kCompiles = R"sh(compiles() {{
  step timeout {} "$@" 2>built/errors.txt && return
  cat built/errors.txt
  ! grep -Eq '\.ll:[0-9]+:[0-9]+: error|Producer: |Unknown command line' built/errors.txt || exit 2
  exit 1
}}
)sh";

class ScriptWriter {
 public:
  ScriptWriter(const Trace& trace, bool with_runtime, const fs::path& directory)
      : trace_(trace),
        setup_(*trace.setup),
        expectation_(trace.expectation),
        with_runtime_(with_runtime),
        directory_(directory),
        replay_(trace, directory),
        data_(trace, directory) {}

  ReproScript write(const CodegenOverrides& overrides) {
    compile(overrides);
    commands_ = replay_.typed;
    std::string rest;
    if (trace_.objects) link();
    // What a shared object lacks is missed only when it is loaded.
    if (trace_.image || (!trace_.link_command.empty() && is_shared())) rest = run_and_check();
    return {kHeader + replay_.preamble() + "\n" + replay_.steps + rest + "echo \"The fault is not there.\"\n",
            replay_.sources, commands_, data_.files};
  }

 private:
  [[nodiscard]] bool is_shared() const { return setup_.place.link_mode != LinkMode::program; }

  void compile(const CodegenOverrides& overrides) {
    if (!trace_.objects) replay_.steps += fmt::format(kCompiles, setup_.settings.limits.whole_seconds());
    const auto add = [&](Strings argv, const Strings& files) {
      append(argv, files);
      const std::string line = replay_.line_for(argv);
      if (trace_.objects) return replay_.add_step(line);
      replay_.steps += "compiles " + line + "\n";
    };
    for (const IrFile& file : trace_.module.value().ir_files()) {
      const CompileConfig config = setup_.compile_request({}, overrides).config_for(file);
      std::string input = replay_.names.at(file.path);
      const std::string stem = "built/" + fs::path(input).stem().string();
      if (config.pipeline.optimises)
        add(opt_command(config, file), {std::exchange(input, stem + ".opt.bc"), "-o", stem + ".opt.bc"});
      add(llc_command(config, file), {"-filetype=obj", input, "-o", stem + ".o"});
      if (!trace_.objects) continue;
      for (const Objects::Object& object : trace_.objects->files) {
        if (object.ir && object.ir->path == file.path) replay_.names[object.path] = stem + ".o";
      }
    }
  }

  void unwind_at_callbacks() {
    std::string registers;
    for (const Unwinding& unwinding : trace_.observations.value().unwindings) {
      for (const auto& [slot, function] : unwinding.wrong_registers)
        registers += fmt::format("{},{},", slot, setup_.target().saved_registers[slot]);
    }
    replay_.gcc_arguments = {"-funwind-tables"};
    replay_.runtime_sources = {"-DAT_EACH_CALLBACK=unwind_to_entry", "-DUNWOUND_REGISTERS=" + registers,
                               fmt::format("-DFRAME_BASE_OFFSET={}", setup_.target().frame_base_offset),
                               own_file("unwind.c")};
  }

  std::string own_file(const char* name) { return replay_.copy_to_runtime(data_directory() / "repro" / name, name); }

  void link_in_jit() {
    replay_.steps += fmt::format("step {} >built/linked.txt || exit $(($? >= 125 && $? <= 127 ? 2 : 1))\n",
                                 replay_.line_for(jit_command_of(trace_).argv(setup_.workplace.file("image.jit"))));
    replay_.steps += "ln -sf \"$(command -v \"$JIT_LINK\")\" built/jit-link || exit 2\n";
    commands_ = replay_.typed;
  }

  void link() {
    if (trace_.result.failed("unwind")) unwind_at_callbacks();
    if (is_jit(setup_.place.link_mode)) link_in_jit();
    if (trace_.link_command.empty()) return;
    const Strings argv = with_runtime_ ? trace_.link_command : link_without_runtime(trace_);
    replay_.add_step(replay_.line_for(argv), trace_.image ? 2 : 1);
    if (!with_runtime_) commands_ = replay_.typed;
  }

  /// The function `start`, which runs the program in a fresh copy of its data.
  std::string start_function() {
    const Settings& settings = setup_.settings;
    if (!settings.program.input.empty()) write_file(directory_ / "input.txt", read_file(settings.program.input));
    Strings variables = settings.program.variables();
    const Strings& emulator = trace_.runner;
    Strings typed = variables;
    append(typed, emulator);
    if (!emulator.empty()) typed[variables.size()] = fs::path(emulator[0]).filename();
    typed.emplace_back("./program");
    append(typed, settings.program.arguments);
    if (!with_runtime_) commands_.push_back(shell_line(typed) + (settings.program.input.empty() ? "" : " <input.txt"));
    if (!emulator.empty())
      runner_ = replay_.tool("QEMU", emulator[0]) + " " + shell_line(std::span(emulator).subspan(1));
    // Binding a symbol at its first call would take stack of its own.
    variables.insert(variables.begin(), "LD_BIND_NOW=1");
    return fmt::format(R"sh(
# start PREFIX...
start() (
  {} && cd {} || exit 2
  {}exec env {} "$@" {}built/program{}{}
)
)sh",
                       data_.setup, shell_quote(data_.work.string()),
                       with_runtime_ ? "" : "ulimit -S -s 8192 2>/dev/null\n  ", shell_line(variables), data_.to_top,
                       settings.program.arguments.empty() ? "" : " " + shell_line(settings.program.arguments),
                       with_runtime_ ? " \"$OLDPWD/built/job\"" : "");
  }

  [[nodiscard]] std::string debugger_lines(const std::string& prepare) const {
    const Strings& emulator = trace_.runner;
    if (emulator.empty())
      return fmt::format("if [ \"$1\" = gdb ]; then\n  {}start \"${{GDB:-gdb}}\" --args\n  exit\nfi\n", prepare);
    if (!fs::path(emulator[0]).filename().string().starts_with("qemu-")) return {};
    const auto prefix = std::ranges::find(emulator, "-L");
    return fmt::format(R"sh(if [ "$1" = gdb ] || [ "$1" = stub ]; then
  rm -f built/gdb.socket
  {0}start sh -c 'echo $$ >{4}built/qemu.pid && exec "$@"' sh {1} -g {4}built/gdb.socket{2} &
  until [ -S built/gdb.socket ]; do kill -0 $! || exit 2; sleep 0.1; done
  echo "QEMU is waiting for: target remote $PWD/built/gdb.socket"
  [ "$1" = stub ] || "${{GDB:-gdb-multiarch}}" -ex {3} -ex 'target remote built/gdb.socket' built/program ||
    kill -KILL "$(cat built/qemu.pid)"
  wait $!
  exit
fi
)sh",
                       prepare, runner_, input(),
                       shell_quote("set sysroot " + (prefix + 1 < emulator.end() ? prefix[1] : "/")), data_.to_top);
  }

  [[nodiscard]] std::string input() const {
    return setup_.settings.program.input.empty() ? " </dev/null" : " <input.txt";
  }

  /// The function `call N`, which has the runtime do a job, and compares what it saw.
  std::string call_function(bool has_report) {
    const GuestToolchain& toolchain = setup_.toolchain();
    if (is_shared()) replay_.name_for(toolchain.loader(trace_.image && trace_.image->elf.executable_stack));
    const std::string start = "call() {\n  cp \"job-$1.bin\" built/job || exit 2\n  run\n";
    if (!has_report) return start + "}\n";
    Strings argv = toolchain.gcc;
    append(argv, {"-O1", "-D_GNU_SOURCE", own_file("compare.c"), "-o", "built/compare"});
    replay_.add_step(replay_.line_for(argv));
    return start + fmt::format(R"sh(  {0} built/compare built/job "checks-$1.txt" >built/seen.txt
  verdict=$?
  [ $verdict -le 1 ] || {{ echo "The runtime could not start."; exit 2; }}
  address=$(sed -n 's/^address: //p' built/seen.txt)
  name=$([ -z "$address" ] || {1} -f -e {2} "$address" 2>/dev/null | head -n 1)
  where="${{name:+ in $name}}{3}" awk '/^FAULT.*SIG/ {{ $0 = $0 ENVIRON["where"] }} !/^address/' built/seen.txt
  return $verdict
}}
)sh",
                               runner_, shell_quote((linked_llvm().bin / "llvm-addr2line").string()), replay_.image,
                               expectation_.varies_with_n() ? " at n = $1" : "");
  }

  [[nodiscard]] JobNames names_for_jobs() const { return {data_.to_top, replay_.names}; }

  std::string run_and_check() {
    const FailedRun failed_run(trace_);
    std::string text = start_function();
    text += debugger_lines(with_runtime_ ? fmt::format("cp job-{}.bin built/job\n  ", failed_run.n) : "");
    text += fmt::format(R"sh(
status=0
fault() {{ echo "FAULT: $1"; status=1; }}
run() {{
  printf '+ %s\n' {4}
  start timeout {0}{1}{2}{3} >built/printed.txt
  code=$?
  ending="it exited with status $code"
  [ $code != 124 ] || ending="it did not finish within {0} s"
  [ $code -le 128 ] || [ $code -gt 159 ] || ending="it ended with SIG$(kill -l $code)"
}}
)sh",
                        setup_.settings.limits.whole_seconds(), runner_.empty() ? "" : " ", runner_, input(),
                        runner_.empty() ? "built/program" : "\"$QEMU built/program\"");
    if (with_runtime_) {
      write_job(trace_, failed_run.n, failed_run.demands, expectation_.stack_bytes, directory_, names_for_jobs());
      text += call_function(failed_run.has_report);
      text += fmt::format("call {} || status=1\n", failed_run.n);
    } else {
      text += "run\n";
    }
    text += process_checks(failed_run.demands, directory_);
    if (trace_.result.failed("stack-growth")) text += growth_checks(trace_, names_for_jobs(), failed_run.n, directory_);
    return text + file_checks(trace_, replay_) + "[ $status = 0 ] || exit 1\n";
  }

  const Trace& trace_;
  const CellSetup& setup_;
  const Expectation& expectation_;
  bool with_runtime_;
  const fs::path& directory_;
  Replay replay_;
  ReproData data_;
  Strings commands_;
  std::string runner_;  ///< empty where the program runs natively
};

}  // namespace

ReproScript prepare_script(const Trace& trace, const CodegenOverrides& overrides, bool with_runtime,
                           const fs::path& directory) {
  return ScriptWriter(trace, with_runtime, directory).write(overrides);
}

}  // namespace crossgate
