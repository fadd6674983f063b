#include "harness/execution/build.h"

#include <fmt/core.h>

#include "harness/execution/support.h"

namespace crossgate {
namespace {

void lower_kernel(Job& job) {
  LowerOptions options = job.settings.lowering;
  std::optional<Program> scheduled;
  if (job.source.graph)
    scheduled =
        job.source.graph->scheduled(job.target, job.lane.session.schedules(job.settings.schedules), options.faults);
  const Program& program = scheduled ? *scheduled : *job.source.program;
  if (options.closures == ClosureStrategy::intrinsic && program.has(Function::Kind::closure)) {
    const Support& support = trampoline_support(job.lane, job.target, *job.cell.llvm);
    if (!support.works()) throw CellFailure{{FailureKind::trampoline, explain_lack(support)}};
    options.trampoline_bytes = support.bytes.value_or(0);
  }
  try {
    const Lowered lowered = lower(program, job.target, options);
    job.ir = {.path = job.directory.path() / "module.ll",
              .shown = "module.ll",
              .triple = job.target.triple,
              .digest = fingerprint(lowered.ir)};
    write_file(job.ir->path, lowered.ir);
    if (!lowered.callers.empty()) job.settings.links.push_back(job.lane.session.store("callers.c", lowered.callers));
  } catch (const Unsupported& unsupported) {
    throw InputError({job.source.shown}, unsupported.what());
  }
}

/// Clang as a front end only: it leaves optimising to the cell's pipeline.
Strings clang_command(const Job& job) {
  Strings words{find_clang(*job.cell.llvm),
                "--target={triple}",
                "-O2",
                "-Xclang",
                "-disable-llvm-passes",
                "-fPIC",
                "-gline-tables-only",
                "-fdebug-prefix-map=" + (job.source.path.parent_path() / "").string() + "=",
                "-S",
                "-emit-llvm",
                "{input}",
                "-o",
                "{output}"};
  const CompileConfig config = job.cell.config(job.settings);
  if (!config.cpu().empty()) append(words, {"-Xclang", "-target-cpu", "-Xclang", config.cpu()});
  for (const auto& feature : split(config.options.features, ","))
    append(words, {"-Xclang", "-target-feature", "-Xclang", feature});
  return words;
}

/// One pass, so that a path which holds "{output}" stays as it is.
std::string fill_in(std::string_view word, const std::map<std::string, std::string>& values) {
  std::string result;
  while (!word.empty()) {
    const auto value = values.find(std::string(word.substr(0, word.find('}') + 1)));
    result += value != values.end() ? value->second : word.substr(0, 1);
    word.remove_prefix(value != values.end() ? value->first.size() : 1);
  }
  return result;
}

/// Refuses a file that is for another target, since retargeting it would give wrong answers.
void check_target(const Job& job, const std::string& shown, const std::string& triple) {
  if (triple.empty() || job.target.matches(triple)) return;
  throw InputError({shown}, fmt::format("it is for {}, so it cannot run on {}", triple, job.target.name));
}

void check_object(const Job& job, const std::string& shown, const fs::path& object) {
  if (!job.target.matches(read_elf(object))) check_target(job, shown, "another machine");
}

IrFile open_linked(const Job& job, const fs::path& file) {
  IrFile input = open_ir(job.lane.session.tools, file, file.filename(), job.directory.path());
  check_target(job, input.shown, input.triple);
  return input;
}

void run_front_end(Job& job) {
  const fs::path output = job.directory.path() / "module.ll";
  const std::map<std::string, std::string> values{{"{input}", job.source.path},
                                                  {"{output}", output},
                                                  {"{triple}", job.target.triple},
                                                  {"{target}", job.target.name},
                                                  {"{llvm}", job.cell.llvm->bin}};
  const bool is_clang = job.settings.compiler.empty();
  Strings words;
  for (const auto& word : is_clang ? clang_command(job) : job.settings.compiler) words.push_back(fill_in(word, values));
  const auto program =
      find_program(contains(words[0], "/") ? (job.settings.compiler_directory / words[0]).string() : words[0]);
  if (!program) throw EnvironmentError("the compiler " + words[0] + " was not found");
  words[0] = *program;
  // It runs in the cell's own folder, where files that it leaves cannot disturb another cell.
  const Command command{.argv = words, .directory = job.directory.path(), .under_test = true};
  const Finished finished =
      is_clang ? job.lane.session.tools.run(command, job.settings.limits, output) : run(command, job.settings.limits);
  const std::string name = program->filename();
  const std::string printed = replace_all(job.tidy(finished.output), job.source.path.string(), job.source.shown);
  if (!finished.exit.ok() && finished.ran_out_of_space()) throw EnvironmentError(name + " had no room to write");
  if (is_clang && finished.exit.how == Exit::How::exited && finished.exit.number == 1 &&
      !contains(printed, "PLEASE submit")) {
    throw InputError(headline(printed));
  }
  if (!finished.exit.ok()) {
    const FailureKind kind = finished.exit.how == Exit::How::out_of_time ? FailureKind::timeout : FailureKind::compile;
    throw CellFailure{{kind, fmt::format("{} {}: {}", name, finished.exit.text(), headline(printed))}, printed};
  }
  if (!fs::exists(output)) throw InputError({job.source.shown}, name + " succeeded but did not write {output}");
  const std::string shown = "the output of " + name;
  if (is_elf(read_file(output))) {
    job.objects.push_back(job.directory.path() / "module.o");
    fs::rename(output, job.objects[0]);
    return check_object(job, shown, job.objects[0]);
  }
  job.ir = open_ir(job.lane.session.tools, output, "module.ll", job.directory.path());
  check_target(job, shown, job.ir->triple);
}

/// Its functions report a misaligned stack, since each may be a callback of the code under test.
const fs::path& compile_c(const Job& job, const fs::path& file) {
  Session& session = job.lane.session;
  const std::string key = job.target.name + " " + file.string();
  return session.compiled_c.get(key, [&] {
    fs::path object =
        session.scratch() / (file.stem().string().substr(0, 64) + "-" + fingerprint(key).substr(0, 12) + ".o");
    Strings words = session.toolchain(job.target).gcc;
    append(words, {"-O2", "-fPIC", "-finstrument-functions", "-c", file, "-o", object});
    const Finished finished = run({.argv = words}, job.settings.limits);
    if (finished.exit.ok()) return object;
    const std::string message =
        fmt::format("gcc for {} {}: {}", job.target.name, finished.exit.text(), headline(finished.output));
    if (finished.exit.how != Exit::How::exited || finished.ran_out_of_space()) throw EnvironmentError(message);
    throw InputError(message);
  });
}

}  // namespace

void produce_module(Job& job) {
  switch (job.source.form) {
    case Case::Form::kernel: return lower_kernel(job);
    case Case::Form::source: return run_front_end(job);
    case Case::Form::ir: job.ir = job.source.ir; return;
    case Case::Form::object: return job.objects.push_back(job.source.path);
  }
}

std::vector<IrFile> ir_files(const Job& job) {
  std::vector<IrFile> files;
  if (job.ir) files.push_back(*job.ir);
  for (const fs::path& file : job.settings.links) {
    if (is_ir(file)) files.push_back(open_linked(job, file));
  }
  return files;
}

void compile_ir(const Job& job, const IrFile& input, const fs::path& output, OutputForm form) {
  using Cause = CompileFailure::Cause;
  const auto failure = compile_ir(job.lane.session.tools, job.config_for(input), input, output, form);
  if (!failure) return;
  const std::string message = job.tidy(failure->message);
  // If LLVM cannot read what our own backend wrote, the user's input is not to blame.
  const bool ours = job.is_ours() && failure->cause == Cause::unreadable;
  if (failure->cause == Cause::killed || ours) throw EnvironmentError(message);
  if (failure->cause == Cause::unreadable || failure->cause == Cause::bad_setup) throw InputError(message);
  throw CellFailure{{failure->cause == Cause::hung ? FailureKind::timeout : FailureKind::compile, message},
                    job.tidy(failure->output)};
}

void compile_objects(Job& job) {
  const auto add_ir = [&](const IrFile& input, const std::string& name) {
    job.objects.push_back(job.directory.path() / name);
    compile_ir(job, input, job.objects.back(), OutputForm::object);
  };
  if (job.ir) add_ir(*job.ir, "module.o");
  for (const fs::path& file : job.settings.links) {
    if (file.extension() == ".c") {
      job.objects.push_back(compile_c(job, file));
    } else if (is_ir(file)) {
      add_ir(open_linked(job, file), fmt::format("linked{}.o", job.objects.size()));
    } else if (file.extension() == ".o") {
      check_object(job, file.filename(), file);
      job.objects.push_back(file);
    }
  }
}

}  // namespace crossgate
