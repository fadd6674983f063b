// The only file that knows the command line's syntax.
#include <sched.h>

#include <CLI/CLI.hpp>

#include "harness/cases/repeats.h"
#include "harness/commands/commands.h"
#include "harness/generators/generators.h"

namespace crossgate {
namespace {

constexpr const char* kExitCodes =
    "Exit codes: 0 all as expected; 1 a check failed or the gate tripped; 2 bad usage or input;\n"
    "3 a tool is missing, the harness failed, or no cell ran.";

constexpr const char* kRunExamples = R"(Examples:
  crossgate run tests/                                      a folder of programs, on three targets
  crossgate run sum.ll --call 'i64 sum(i64 n)' --expect 'n*(n-1)/2' --target all
  crossgate run tests/ --baseline baseline.json --bless     record today's results
  crossgate run tests/ --baseline baseline.json --json last.json
  crossgate run tests/ --failed last.json                   only what went wrong there

)";

/// The headings of a command's help, in order, each with its options. Those in none come first.
const std::vector<std::pair<std::string, Strings>> kGroups{
    {"Which cells", {"target", "llvm", "opt", "link-mode", "filter", "failed", "shard", "files", "target-file"}},
    {"What to call, and the right answer",
     {"call", "n", "expect", "reference", "tolerance", "arg", "env", "stdin", "stdout", "signal", "against", "callee"}},
    {"Compiling",
     {"compiler", "cflags", "skip-refused", "retarget", "cpu", "features", "code-model", "llc-arg", "opt-arg"}},
    {"Linking", {"link", "link-arg", "link-cflags", "linker", "stub-missing", "stub", "jit-gap"}},
    {"Checks and limits",
     {"stack-size", "max-stack", "allow", "max-calls", "forbid", "vectors", "timeout", "max-memory"}},
    {"Reports", {"full", "frames", "json", "junit", "markdown", "html"}},
    {"The gate", {"baseline", "bless", "bless-output", "stack-tolerance", "size-tolerance"}},
    {"The built-in compiler, for .kern files", {"fault", "closures", "schedules"}},
};

/// CLI11 lists groups in the order of their first options.
class GroupedHelp : public CLI::Formatter {
 public:
  std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
    std::string usual = Formatter::make_help(app, std::move(name), mode);
    if (app->get_option_no_throw("--expect") == nullptr) return usual;
    std::vector<const CLI::Option*> rest =
        app->get_options([](const CLI::Option* option) { return option->nonpositional(); });
    std::string text;
    for (const auto& [heading, names] : kGroups) {
      std::vector<const CLI::Option*> options;
      for (const auto& name : names) {
        if (const CLI::Option* option = app->get_option_no_throw("--" + name); std::erase(rest, option) > 0)
          options.push_back(option);
      }
      if (!options.empty()) text += make_group(heading, false, options);
    }
    return replace_all(usual, make_groups(app, mode), make_group("Options", false, rest) + text);
  }
};

int usable_cpus() {
  cpu_set_t set;
  return sched_getaffinity(0, sizeof set, &set) == 0 ? CPU_COUNT(&set) : 1;
}

class CommandLine {
 public:
  CommandLine() {
    options_.threads = usable_cpus();
    app_.set_version_flag("--version",
                          "crossgate " CROSSGATE_VERSION " (linked with LLVM " + linked_llvm().version + ")");
    app_.footer(kExitCodes);
    app_.require_subcommand(0, 1);
    app_.formatter(std::make_shared<GroupedHelp>());
    app_.get_formatter()->column_width(32);

    add("run", "Compile and run cases, and check every cell", run_command);
    paths("Case files or folders; none means the bundled suite");
    settings();
    threads();
    reports();
    gate();
    command_->add_flag("--bless-output", options_.bless_output,
                       "Write what each program prints as its expected output");
    text("--shard", options_.shard, "I/N", "Run only the Ith of N parts, counting from 1");
    command_
        ->add_option("--filter", options_.filters,
                     "Run only the cases whose names hold this, which may be a glob; repeats")
        ->type_name("TEXT")
        ->allow_extra_args(false);
    text("--failed", options_.failed, "FILE", "Run only the cells that went wrong in this JSON report");
    command_->add_flag("--files", options_.files, "Run nothing; print each selected case's name, a tab and its file");
    command_->footer(std::string(kRunExamples) + kExitCodes);
    text("--out", options_.out, "DIR", "Keep the files of each cell that goes wrong here");

    add("diff", "Show what got worse and better between two JSON reports; exit 1 on worse", diff_command);
    paths("OLD.json NEW.json, or one report that holds two LLVMs")->required()->expected(1, 2);
    reports();
    tolerances();

    add("merge", "Join the JSON reports of shards or of a matrix, and gate on the whole", merge_command);
    paths("The reports")->required();
    reports();
    gate();
    command_
        ->add_flag("--whole-baseline", options_.whole_baseline,
                   "Count every cell of the baseline as selected, so that a lost report trips the gate")
        ->needs("--baseline");

    add_triage_commands();
    add("list", "List cases, and what each is about", list_command);
    paths("Case files or folders; none means the bundled suite");
    target_files();
    command_->add_flag("--faults", options_.faults, "List the faults that --fault takes instead");
    command_->add_flag("--files", options_.files, "Print each case's name, a tab and its file");

    add("doctor", "Show what is installed for each target, and how to install the rest", doctor_command);
    settings({"target"});

    add("support", "Find out, by running them, which closures and JIT linkers work on each target and LLVM",
        support_command);
    settings({"target", "llvm", "plain"});
    threads();
    text("--json", options_.json, "FILE", "Write the table as JSON");
    text("--markdown", options_.markdown, "FILE", "Write the table as Markdown");

    add("selftest", "Show that every fault of the built-in compiler is caught by the check meant for it",
        selftest_command);
    settings({"target", "llvm", "opt", "link-mode", "plain"});
    threads();

    add("emit", "Print a case's IR, assembly or object, or a graph's tasks or schedules (default: x86_64, O2)",
        emit_command);
    paths("The case")->required();
    text("--form", options_.form, "FORM", "What to print (default: ir)")
        ->check(CLI::IsMember({"ir", "asm", "obj", "tasks", "schedules"}));
    text("-o,--output", options_.output, "FILE", "Write it here");
    settings({"target", "llvm", "opt", "cpu", "features", "llc-arg", "opt-arg", "fault", "closures", "compiler",
              "cflags", "schedules", "code-model", "retarget", "call", "stub", "plain"});

    add("scan", "Read IR for allocas in loops and for trampolines that will not work, without running it",
        scan_command);
    paths("Files or folders")->required();
    settings({"target", "llvm", "compiler", "cflags", "plain"});
  }

  ExitCode run(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? kAsExpected : kBadInput;
    }
    if (chosen_ == nullptr) throw InputError("name a command\n\n" + app_.help());
    options_.directives = merge_repeats(options_.directives);
    options_.target_files.assign(target_files_.begin(), target_files_.end());
    return chosen_(options_);
  }

 private:
  using Action = ExitCode (*)(const Options&);

  void add_triage_commands() {
    add_for_failure("repro", "Write a folder that shows a failure with stock tools alone, and a bug report",
                    repro_command);
    text("--out", options_.out, "DIR", "The folder")->required();
    command_->add_flag("--reduce", options_.reduces,
                       "First find the pass to blame and shrink the case, for a report that stands alone");
    seconds("Stop shrinking after this long")->needs("--reduce");

    add_for_failure("reduce", "Shrink a failing case while its failure stays and passing cells keep passing",
                    reduce_command);
    text("--out", options_.out, "DIR", "Where NAME.reduced.ll or .kern goes (default: here)");
    text("-o,--output", options_.output, "FILE", "Write it here instead")->excludes("--out");
    seconds("Stop after this long, and keep the best so far");

    add_for_failure("blame", "Show which cells fail, and name the pass that brings each fault in", blame_command);

    add("fuzz", "Run generated programs, and save each distinct failure as a reduced case", fuzz_command);
    command_->add_option("--seed", options_.seed, "Decides the programs (default: 1)")
        ->type_name("S")
        ->check(CLI::NonNegativeNumber.description(""));
    command_->add_option("--count", options_.count, "How many programs (default: 100, unless --time is given)")
        ->type_name("N")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 40).description(""));
    seconds("Start no program after this long");
    command_
        ->add_option("--generator", options_.generators,
                     "Any of " + join(generator_names(), ", ") + " (default: all, in turn)")
        ->type_name("A,B")
        ->delimiter(',')
        ->check(CLI::IsMember(generator_names()).description(""));
    text("--out", options_.out, "DIR", "Where the findings go (default: findings)");
    command_->add_option("--known", options_.known, "Cases whose faults are not to be reported again; repeats")
        ->type_name("DIR")
        ->allow_extra_args(false);
    command_->add_flag("--no-bundled-known", options_.ignores_bundled,
                       "Report the faults of the bundled regression cases too");
    text("--shard", options_.shard, "I/N", "Run only the Ith of N parts of the programs, counting from 1");
    text("--keep", options_.keep, "DIR", "Save the samples that pass in every cell here, as a suite");
    settings({"target", "llvm", "opt", "cpu", "features", "llc-arg", "opt-arg", "link-arg", "linker", "fault",
              "closures", "timeout", "max-memory", "link-mode", "code-model", "jit-gap", "plain"});
    threads();
  }

  void add_for_failure(const char* name, const char* description, Action action) {
    add(name, description, action);
    paths("The case")->required();
    settings();
    threads();
  }

  CLI::Option* seconds(const char* help) {
    return command_->add_option("--time", options_.seconds, help)
        ->type_name("SECONDS")
        ->check(CLI::Range(1, 1 << 30).description(""));
  }

  void add(const char* name, const char* description, Action action) {
    command_ = app_.add_subcommand(name, description);
    command_->callback([this, action] { chosen_ = action; });
  }

  CLI::Option* text(const std::string& name, std::string& value, const char* placeholder, const char* help) {
    return command_->add_option(name, value, help)->type_name(placeholder);
  }

  CLI::Option* paths(const char* help) { return command_->add_option("PATH", options_.paths, help)->type_name(""); }

  void threads() {
    command_->add_option("-j,--jobs", options_.threads, "How many to run at once (default: one for each processor)")
        ->type_name("N")
        ->take_last()
        ->check(CLI::Range(1, 1024).description(""));
  }

  void reports() {
    command_->add_flag("--full", options_.is_full, "List every case, problem, change and skip, however many there are");
    text("--json", options_.json, "FILE", "Write a JSON report");
    text("--junit", options_.junit, "FILE", "Write a JUnit XML report");
    text("--markdown", options_.markdown, "FILE", "Write a Markdown report");
    text("--html", options_.html, "FILE", "Write a self-contained HTML report");
  }

  void tolerances() {
    command_
        ->add_option("--size-tolerance", options_.size_tolerance, "A cell's code may grow by this much (default: any)")
        ->type_name("PERCENT")
        ->check(CLI::Range(0.0, 1e6).description(""));
    command_
        ->add_option("--stack-tolerance", options_.stack_tolerance,
                     "Peak depth may grow by this much, plus 256 bytes (default: 10)")
        ->type_name("PERCENT")
        ->check(CLI::Range(0.0, 1e6).description(""));
  }

  void gate() {
    text("--baseline", options_.baseline, "FILE", "Fail only on what differs from this baseline");
    command_->add_flag("--bless", options_.bless, "Record these results in the baseline instead")->needs("--baseline");
    tolerances();
  }

  void target_files() {
    command_
        ->add_option("--target-file", target_files_, "Add or change a target with this data file, or folder of them")
        ->type_name("FILE")
        ->allow_extra_args(false);
  }

  /// The settings that cases can carry too: those named, or all.
  void settings(const Strings& names = {}) {
    for (const SettingInfo& info : all_settings()) {
      if (info.form == SettingInfo::Form::directive_only || (!names.empty() && !has(names, info.name))) continue;
      const std::string name(info.name);
      const auto record = [this, name](const std::string& value) {
        options_.directives.push_back({name, value, {"--" + name}});
      };
      if (info.form == SettingInfo::Form::flag) {
        command_->add_flag_callback("--" + name, [record] { record(""); }, std::string(info.help));
        continue;
      }
      const auto take = [record, &info](const CLI::results_t& values) {
        for (const auto& value : info.form == SettingInfo::Form::list ? Strings{join(values, ",")} : values)
          record(value);
        return true;
      };
      command_->add_option("--" + name, take, std::string(info.help))
          ->type_name(std::string(info.placeholder))
          ->take_all();
    }
    target_files();
  }

  CLI::App app_{"Checks the code that LLVM-based compilers generate, on every architecture.", "crossgate"};
  CLI::App* command_ = nullptr;
  Options options_;
  Strings target_files_;
  Action chosen_ = nullptr;
};

}  // namespace

ExitCode dispatch(int argc, const char* const* argv) { return CommandLine().run(argc, argv); }

}  // namespace crossgate
