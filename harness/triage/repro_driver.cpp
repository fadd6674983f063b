#include "harness/triage/repro_driver.h"

#include <fmt/core.h>

#include "harness/run/measure.h"

namespace crossgate {
namespace {

bool is_word_character(char c) { return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_'; }

std::string c_string(std::string_view text) {
  std::string literal;
  for (const unsigned char c : text)
    literal += c < ' ' || c > '~' || c == '"' || c == '\\' || c == '?' ? fmt::format("\\{:03o}", c)
                                                                       : std::string(1, static_cast<char>(c));
  return '"' + literal + '"';
}

/// Gives a declaration its symbol, which need be no name in C.
std::string label(const std::string& symbol) {
  const bool is_plain = std::ranges::all_of(symbol, is_word_character);
  return "__asm__(" +
         c_string(is_plain ? symbol : '"' + replace_all(replace_all(symbol, "\\", "\\\\"), "\"", "\\\"") + '"') + ")";
}

class DriverWriter {
 public:
  DriverWriter(const Trace& trace, ReproPlan& plan, fs::path directory)
      : context_(*trace.context),
        expectation_(trace.module.value().expectation),
        entry_(trace.entry.value()),
        image_(trace.image.value_or(Image())),
        plan_(plan),
        directory_(std::move(directory)),
        reference_(trace.memo->references.at(plan.n, expectation_, context_.settings)),
        invocation_(invocation_of(entry_, expectation_, trace.objects.value(), context_)),
        has_result_(trace.result.checks.at("result").verdict != Verdict::does_not_apply) {
    plan.needs = image_.needs;
    plan.has_landing_pads = invocation_.guard_landing_pads && !context_.target().landing_pad_flag.empty();
    uses_runtime_ = entry_.is_packed() || failed(FailureKind::callee_saved) || failed(FailureKind::trampoline) ||
                    !image_.wrappers.empty();
    has_main_ = trace.objects.value().defined.contains("main");
    for (const auto& name : trace.objects->used)
      uses_runtime_ |= context_.toolchain().runtime_exports.contains(name) && !name.starts_with("__cyg");
  }

  void write() {
    write_file(directory_ / "driver.c", driver());
    copy("probe.h");
    plan_.driver_arguments = {"driver.c"};
    if (has_main_) plan_.driver_arguments.emplace_back("-Wl,--wrap=main");
    if (tensors_ > 0) copy("tensors.h");
    if (uses_runtime_) add_runtime();

    plan_.glue_arguments.clear();
    for (int number = 1; const auto& [symbol, source] : image_.wrappers) {
      const std::string file = fmt::format("wrapper{}.c", number++);
      write_file(directory_ / file,
                 fmt::format("#define wrapper __wrap_{0}\n#define wrapped __real_{0}\n{1}",
                             std::ranges::all_of(symbol, is_word_character) ? symbol : "unnamed", source));
      append(plan_.glue_arguments, {file, "-Xlinker", "--wrap=" + symbol});
    }
    std::string stubs;
    for (int number = 0; const auto& symbol : image_.stubs)
      stubs +=
          fmt::format("void stub{0}(void) {1};\nvoid stub{0}(void) {{ __builtin_trap(); }}\n", number++, label(symbol));
    if (!stubs.empty()) write_file(directory_ / plan_.glue_arguments.emplace_back("missing.c"), stubs);
  }

 private:
  [[nodiscard]] bool failed(FailureKind kind) const { return plan_.kinds.contains(kind); }
  void copy(const char* name) const { save_file(directory_ / name, read_file(data_directory() / "repro" / name)); }

  void add_runtime() {
    // The rest of the guest runtime stands in for TVM's, without the two files that talk to the harness.
    std::string flags = "-g\n-Iruntime\n-fno-strict-aliasing\n-ftls-model=initial-exec\n";
    for (const auto& flag : runtime_flags(context_.target())) flags += flag.starts_with("-D") ? flag + "\n" : "";
    std::vector<fs::path> files = runtime_files(context_.target());
    std::erase_if(files,
                  [](const fs::path& file) { return file.filename() == "job.c" || file.filename() == "probe.c"; });
    for (const char* name : {"standalone.c", "standalone.h"}) files.push_back(data_directory() / "repro" / name);
    for (const fs::path& file : files) {
      std::string name = file.parent_path() == guest_directory() / "tvm" ? "tvm" / file.filename() : file.filename();
      if (file == context_.target().assembly) name = "target.S";
      save_file(directory_ / "runtime" / name, read_file(file));
      if (file.extension() != ".h") flags += "runtime/" + name + "\n";
    }
    write_file(directory_ / "runtime/gcc-arguments", flags);
    plan_.driver_arguments.emplace_back("@runtime/gcc-arguments");
  }

  void expect(const std::string& condition, const std::string& message) {
    checks_ += fmt::format("  REPRO_EXPECT({}, {});\n", condition, message);
  }

  /// Declares a tensor, and returns its name.
  std::string tensor(const Signature::Parameter& parameter, std::size_t position) {
    std::string name = fmt::format("repro_tensor{}", ++tensors_);
    Strings extents;
    for (const Formula& extent : parameter.values) extents.push_back(extent.text());
    variables_ += "static struct repro_tensor " + name + ";\n";
    set_up_ += fmt::format(
        "  {} = (struct repro_tensor){{{}, {}, {}, {{{}}}}};\n  repro_fill(&{}, {});\n", name,
        std::array{"REPRO_INT", "REPRO_UINT", "REPRO_FLOAT", "REPRO_BOOL"}[std::min(dtype_code(parameter.prim), 3)],
        8 * bytes_of(parameter.prim), extents.size(), extents.empty() ? "0" : join(extents, ", "), name, position);
    return name;
  }

  [[nodiscard]] std::string callee() const {
    return failed(FailureKind::callee_saved) ? "((__typeof__(&entry))watch_registers(entry))" : "entry";
  }

  /// Each of these declares the entry, and returns the statement that calls it.
  std::string call_c(const Signature& call) {
    Strings types;
    Strings values;
    for (const auto& parameter : call.parameters) {
      using enum Argument::Kind;
      types.push_back(parameter.kind == scalar ? c_name_of(parameter.prim) : "void*");
      if (parameter.kind == scalar) values.push_back(scalar_text(parameter));
      if (parameter.kind == Argument::Kind::tensor) values.push_back(this->tensor(parameter, values.size()) + ".data");
      if (parameter.kind == string) values.push_back(c_string(parameter.text));
      if (parameter.kind == null) values.emplace_back("NULL");
    }
    const bool returns = call.result != Signature::Result::nothing;
    std::string result = call.result == Signature::Result::scalar ? c_name_of(call.result_prim) : "uintptr_t";
    if (returns) variables_ += "static " + result + " repro_result;\n";
    declaration_ = fmt::format("{} entry({})", returns ? result : "void", types.empty() ? "void" : join(types, ", "));
    return fmt::format("{}{}({})", returns ? "repro_result = " : "", callee(), join(values, ", "));
  }

  static std::string scalar_text(const Signature::Parameter& parameter) {
    const std::string text = parameter.values[0].text();
    return is_float(parameter.prim) ? replace_all(replace_all(text, "LL", ".0"), "n", "(double)n") : text;
  }

  std::string call_packed(const Signature& call) {
    for (std::size_t i = 0; i < call.parameters.size(); ++i) {
      const auto& parameter = call.parameters[i];
      std::string adding = "add_pointer(ANY_NONE, NULL)";
      if (parameter.kind == Argument::Kind::string)
        adding = "add_pointer(ANY_STRING, " + c_string(parameter.text) + ")";
      if (parameter.kind == Argument::Kind::tensor)
        adding = fmt::format("add_tensor({0}.data, {0}.code, {0}.bits, {0}.rank, {0}.shape)", tensor(parameter, i));
      if (parameter.kind == Argument::Kind::scalar) {
        const std::string value = fmt::format("({}){}", c_name_of(parameter.prim), scalar_text(parameter));
        adding =
            is_float(parameter.prim)
                ? "add_real(" + value + ")"
                : fmt::format("add_integer({}, {})", parameter.prim == Prim::boolean ? "ANY_BOOL" : "ANY_INT", value);
      }
      set_up_ += "  " + adding + ";\n";
    }
    variables_ += "static int repro_status;\nstatic struct any repro_result;\n";
    if (entry_.kind == guest::ENTRY_PACKED) {
      declaration_ = "int entry(void* self, const struct any* arguments, int32_t count, struct any* result)";
      return fmt::format("repro_status = {}(NULL, packed.arguments, packed.count, &repro_result)", callee());
    }
    declaration_ = "int entry(void* values, int* codes, int count, void* result, int* result_code, void* resource)";
    return fmt::format(
        "repro_status = {}(packed.values, packed.codes, packed.count, &repro_result.value, &repro_result.index, NULL)",
        callee());
  }

  std::string call_main() {
    has_main_ = true;
    declaration_ = "int entry(int count, char** words, char** environment)";
    variables_ += "static int repro_status;\n";
    const auto& expected = expectation_.formula;
    const auto status = expected ? expected->evaluate(plan_.n, Prim::u8).integer() : 0;
    if (has_result_ && expectation_.signal == 0)
      expect(fmt::format("(status & 255) == {}", status),
             fmt::format("\"main exited with status %d; expected {}\", status & 255", status));
    Strings words{c_string("main")};
    for (const auto& argument : context_.settings.arguments) words.push_back(c_string(argument));
    variables_ += fmt::format("static char* repro_words[] = {{{}, NULL}};\n", join(words, ", "));
    return fmt::format("repro_status = {}({}, repro_words, environ)", callee(), words.size());
  }

  /// `format`, for each variable that a call sets, and an index.
  static std::string keeping(const Signature& call, std::string_view format, const std::string& index) {
    std::string text = call.is_packed() ? fmt::format(fmt::runtime(format), "repro_status", index) : "";
    return call.result == Signature::Result::nothing ? text
                                                     : text + fmt::format(fmt::runtime(format), "repro_result", index);
  }

  void check_value(const std::string& found, Scalar expected, double tolerance) {
    if (!is_float(expected.prim)) {
      const bool has_sign = is_signed(expected.prim);
      expect(fmt::format("(uint64_t){} == {}ULL", found, expected.bits),
             fmt::format("\"returned %ll{}; expected {}\", ({}long long){}", has_sign ? 'd' : 'u', expected.text(),
                         has_sign ? "" : "unsigned ", found));
      return;
    }
    expect(fmt::format("repro_agree({}, strtod(\"{}\", NULL), {})", found, expected.real(), tolerance),
           fmt::format("\"returned %.17g; expected {}\", {}", expected.real(), found));
  }

  /// Of one call, whose status and result are in repro_status and repro_result.
  void check_reply(const Signature& call, int repeat) {
    const int status = reference_ != nullptr ? reference_->replies[repeat].status : 0;
    if (call.is_packed())
      expect(fmt::format("repro_status == {}", status),
             fmt::format("\"returned status %d; expected {}\", repro_status", status));
    if (reference_ != nullptr && reference_->totals.cut_short) return;
    const auto found = [&](Prim prim) -> std::string {
      if (!call.is_packed()) return "repro_result";
      return is_float(prim) ? "real_of(repro_result)" : "repro_result.value.integer";
    };
    if (const auto& formula = expectation_.formula; formula && status == 0) {
      const Prim prim = call.is_packed() ? (formula->has_fraction() ? Prim::f64 : Prim::i64) : call.result_prim;
      check_value(found(prim), formula->evaluate(plan_.n, prim),
                  expectation_.formula_tolerance.value_or(prim == Prim::f64 && !call.is_packed() ? 1e-12 : 1e-6));
    }
    if (reference_ == nullptr || !failed(FailureKind::result)) return;
    if (const Any& result = reference_->replies[repeat].result; status == 0 && result.index != kIndexNone) {
      const Prim prim = result.index == kIndexFloat ? Prim::f64 : Prim::i64;
      check_value(found(prim), {prim, result.bits}, expectation_.model_tolerance);
    }
  }

  void check_results(const Signature& call) {
    for (int i = 0; i < expectation_.repeat; ++i) {
      if (expectation_.repeat > 1) checks_ += keeping(call, "  {0} = {0}s[{1}];\n", std::to_string(i));
      check_reply(call, i);
    }
    if (reference_ == nullptr || reference_->totals.cut_short || !failed(FailureKind::result)) return;
    for (std::size_t t = 1; t <= reference_->tensors.size(); ++t) {
      const Tensor& tensor = reference_->tensors[t - 1];
      std::string lines;
      for (std::size_t i = 0; i < tensor.size(); ++i)
        lines += is_float(tensor.prim) ? fmt::format("{}\n", tensor.get(i).real())
                                       : fmt::format("{}\n", tensor.get(i).integer());
      write_file(directory_ / fmt::format("expected{}.txt", t), lines);
      checks_ += fmt::format("  repro_compare(&repro_tensor{0}, \"expected{0}.txt\", {1});\n", t,
                             expectation_.model_tolerance);
    }
    if (!expectation_.same_calls_as_model) return;
    expect(fmt::format("report.digest == {:#x}ULL", reference_->digest),
           "\"the packed calls differ in their arguments or order\"");
    expect("report.unextended_results == 0", "\"a narrow result was not extended\"");
  }

  void check_runtime() {
    if (failed(FailureKind::handle_cache)) {
      for (std::size_t i = 0; expectation_.same_lookups_as_model && i < reference_->callees.size(); ++i) {
        expect(fmt::format("lookups_of({}) == {}", i, reference_->callees[i].lookups),
               fmt::format("\"%s was looked up %d times; expected {1}\", callee_name({0}), lookups_of({0})", i,
                           reference_->callees[i].lookups));
      }
      if (!expectation_.same_lookups_as_model) {
        checks_ += "  for (word i = 0; i < report.callee_count; ++i)\n  ";
        expect("!is_looked_up_again(i)", "\"%s was looked up %d times\", callee_name(i), lookups_of(i)");
      }
      int index = 0;
      for (const auto& [symbol, most] : expectation_.max_calls) {
        expect(fmt::format("report.counted[{}] <= {}", index, most),
               fmt::format("\"%s was called %d times\", {}, (int)report.counted[{}]", c_string(symbol), index));
        ++index;
      }
    }
    if (failed(FailureKind::workspace_leak))
      expect("(report.leaked_workspaces | report.bad_frees | report.kept_objects) == 0",
             "\"a workspace or an object was not freed exactly once\"");
    if (failed(FailureKind::callee_saved))
      expect("registers_survived()", "\"a register or the stack pointer changed, or the stack was misaligned\"");
    if (!failed(FailureKind::trampoline)) return;
    expect("report.trampoline_written <= report.trampoline_reserved", "\"a trampoline is larger than its buffer\"");
    if (context_.target().needs_flush) expect("report.unflushed_trampolines == 0", "\"a trampoline was not flushed\"");
    expect("new_writable_code() <= repro_executable_stack_bytes()", "\"memory was left writable and executable\"");
  }

  [[nodiscard]] std::string runtime_set_up() const {
    const Settings& settings = context_.settings;
    std::string text;
    for (const auto& [name, stub] : invocation_.callees) {
      Strings fields{fmt::format(".result_index = {}", stub.result_index)};
      for (const auto& [field, value] : {std::pair{"call_status", stub.call_status},
                                         {"has_trigger", stub.has_trigger},
                                         {"trigger", stub.trigger},
                                         {"lookup_status", stub.lookup_status},
                                         {"lookup_fails_once", stub.lookup_fails_once},
                                         {"kernel", stub.kernel}}) {
        if (value != 0) fields.push_back(fmt::format(".{} = {}", field, static_cast<std::int64_t>(value)));
      }
      text += fmt::format("  add_stub({}, (struct job_callee){{{}}});\n", c_string(name), join(fields, ", "));
    }
    return text +
           fmt::format(
               "  start_runtime((struct job){{.stack_bytes = {}, .catch_faults = 1, .launches_tasks = {:d},\n"
               "                             .uses_barriers = {:d}, .approximate = {:d}, .failing_workspace = {}}});\n",
               settings.stack_bytes, invocation_.launches_tasks, invocation_.uses_barriers,
               expectation_.model_tolerance > 0, settings.failing_workspace);
  }

  std::string driver() {
    std::string call = !expectation_.call ? call_main()
                                          : (expectation_.call->is_packed() ? call_packed(*expectation_.call)
                                                                            : call_c(*expectation_.call));
    const bool has_count = expectation_.varies_with_n();
    if (has_count) set_up_.insert(0, fmt::format("  n = count > 1 ? atoll(words[1]) : {};\n", plan_.n));
    if (expectation_.repeat > 1) {
      variables_ += keeping(expectation_.call.value(), "static __typeof__({0}) {0}s[{1}];\n",
                            std::to_string(expectation_.repeat));
      call = fmt::format("for (int i = 0; i < {}; ++i) {{ {};{} }}", expectation_.repeat, call,
                         keeping(*expectation_.call, " {0}s[{1}] = {0};", "i"));
    }
    // A write above the entry's own frame does harm only by luck, so the driver looks for the write itself.
    if ((failed(FailureKind::crash) || failed(FailureKind::callee_saved)) && !failed(FailureKind::stack_depth))
      call = "REPRO_GUARDED(" + call + ")";
    if (expectation_.call) {
      expect("repro_returned", "\"the process exited with status %d before the call returned\", status");
      checks_ += has_count ? fmt::format("  if (!repro_returned || n != {}) return;\n", plan_.n)
                           : "  if (!repro_returned) return;\n";
      check_results(*expectation_.call);
    }
    if (expectation_.signal != 0)
      checks_ = fmt::format("  REPRO_EXPECT(false, \"it did not end by {}\");\n", signal_name(expectation_.signal));
    if (!context_.settings.input.empty()) set_up_ += "  dup2(open(\"input.txt\", O_RDONLY), STDIN_FILENO);\n";
    if (failed(FailureKind::output)) set_up_ += "  repro_keep_output(\"built/printed.txt\");\n";
    check_runtime();
    if (failed(FailureKind::stack_depth))
      expect(fmt::format("repro_depth <= {}", expectation_.max_stack.value()),
             fmt::format("\"the budget is {} bytes\"", *expectation_.max_stack));
    if (failed(FailureKind::exec_stack))
      expect("!repro_stack_is_executable()", "\"the program asks for an executable stack\"");
    const std::string& counter = context_.target().program_counter;
    std::string macros = counter.empty() ? "" : "#define REPRO_PC " + counter + "\n";
    if (!expectation_.call) macros += "#define REPRO_RUNS_DESTRUCTORS\n";
    if (expectation_.signal != 0) macros += "#define REPRO_SIGNAL " + signal_name(expectation_.signal) + "\n";
    if (plan_.has_landing_pads) macros += "#define REPRO_LANDING_PADS\n";
    return fmt::format(
        R"(// Calls the entry once; a loop count is the first argument. Exits 1 if a check fails.
{}#include "probe.h"
{}{}
{} {};

{}
static void repro_call(void) {{ {}; }}

static void repro_check(int status) {{
{}}}

int {}main(int count, char** words) {{
{}{}  repro_run(/* bytes of stack */ {});
  exit({});
}}
)",
        macros, tensors_ > 0 ? "#include \"tensors.h\"\n" : "",
        uses_runtime_ ? "#include \"runtime/standalone.h\"\n" : "", declaration_,
        label(entry_.symbol == "main" ? "__real_main" : entry_.symbol), variables_, call, checks_,
        has_main_ ? "__wrap_" : "", set_up_, uses_runtime_ ? runtime_set_up() : "", expectation_.stack_bytes,
        expectation_.call ? "0" : "repro_status");
  }

  const BuildContext& context_;
  const Expectation& expectation_;
  const Entry& entry_;
  Image image_;
  ReproPlan& plan_;
  fs::path directory_;
  const Reference* reference_;
  Invocation invocation_;
  bool has_result_;
  bool uses_runtime_ = false;
  bool has_main_ = false;
  int tensors_ = 0;
  std::string declaration_;
  std::string variables_;
  std::string set_up_;
  std::string checks_;
};

}  // namespace

void write_driver(const Trace& trace, ReproPlan& plan, const fs::path& directory) {
  DriverWriter(trace, plan, directory).write();
}

}  // namespace crossgate
