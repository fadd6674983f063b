// Everything that a case or the command line can say about a cell.
#pragma once

#include "backends/lowering/lower.h"
#include "backends/packed_abi.h"
#include "harness/cases/directive.h"
#include "harness/cases/signature.h"
#include "reports/model.h"

namespace crossgate {

/// How the stub for one packed callee behaves.
struct CalleeRule {
  std::optional<TypeIndex> returns;
  int call_status = 0;
  std::optional<std::int64_t> trigger;  ///< it fails only when its first argument is this
  int lookup_status = 0;
  bool lookup_fails_once = false;
  std::string kernel;  ///< it calls this kernel of the module
};

struct ExpectedFailure {
  std::vector<FailureKinds> alternatives;  ///< the cell's kinds must be exactly one of these
  std::string reason;
};

/// The other build that gives the right answer.
struct Against {
  std::optional<AxisIndex> axis;  ///< on which it differs; nothing for gcc's build
  std::string value;
  std::string text;
};

constexpr std::int64_t kUsualStackBytes = 8 << 20;

/// The value of a stub is this, a number, a symbol, or `&` and a symbol.
constexpr std::string_view kScratch = "scratch";
bool is_stub_number(const std::string& value);

// Settings come in groups, so that a stage can be given those that it reads and no others.

struct FrontEndOptions {
  Strings compiler;  ///< empty for clang or flang
  fs::path compiler_directory;
  Strings flags;
};

/// Each is a glob for missing symbols, and what stands in for them.
using StubRules = std::vector<std::pair<std::string, std::string>>;

struct LinkOptions {
  Strings arguments;
  std::string linker;
  bool stub_missing = false;
  StubRules stubs;
  std::int64_t jit_gap = 0;

  [[nodiscard]] bool is_static() const;
};

/// What a program is started with.
struct ProgramOptions {
  Strings arguments;
  std::map<std::string, std::string> environment;
  fs::path input;

  [[nodiscard]] bool is_empty() const { return arguments.empty() && environment.empty() && input.empty(); }
  /// The environment, as NAME=VALUE.
  [[nodiscard]] Strings variables() const;
};

/// How the guest runtime's stand-in for TVM behaves.
struct RuntimeOptions {
  std::map<std::string, CalleeRule> callees;
  int failing_workspace = 0;
  bool tensor_objects = false;
};

struct Settings {
  AxisChoices axes;
  bool plain = false;

  std::optional<Signature> call;
  std::int64_t n = 1000;
  std::optional<Formula> expect;
  std::optional<double> tolerance;
  fs::path reference;
  int repeat = 1;
  RuntimeOptions runtime;
  /// The text of the settings above, which decide what the right answer is.
  std::string meaning;

  ProgramOptions program;
  fs::path expected_output;
  int signal = 0;
  std::optional<Against> against;

  FrontEndOptions front_end;
  Strings linked_source_flags;
  CodegenOptions codegen;
  LowerOptions lowering;
  fs::path schedules;
  bool retarget = false;

  std::vector<fs::path> links;
  LinkOptions linking;

  std::int64_t stack_bytes = kUsualStackBytes;
  std::optional<std::int64_t> max_stack;
  bool shows_frames = false;
  FailureKinds allowed;
  std::map<std::string, std::int64_t> max_calls;
  bool forbids_executable_stack = false;
  bool forbids_writable_code = false;
  bool wants_vectors = false;
  Limits limits;

  bool needs_trampolines = false;
  bool needs_structs = false;
  bool skips_refused = false;
  std::string skip;
  std::optional<ExpectedFailure> xfail;
  /// For the fuzzer alone: how the fault shows, and the traits of the samples that run into it.
  std::vector<std::pair<std::string, Strings>> shapes;

  /// Throws InputError for an unknown name or a bad value.
  void apply(const Directive& directive);
};

/// With the placeholders for that place filled in, and any in `more`.
Strings fill_in(const Strings& words, const Place& place, std::map<std::string, std::string> more = {});

struct SettingInfo {
  enum class Form : std::uint8_t { value, list, repeatable, flag, directive_only };
  enum Trait : std::uint16_t {
    names_file = 1,       ///< its value is the path of an input
    names_helper = 2,     ///< which is then no case of its own
    decides_answer = 4,   ///< the model's right answer depends on it
    for_front_end = 8,    ///< so it means nothing to the IR that comes out
    for_lowering = 16,    ///< only the built-in compiler heeds it
    tunes_codegen = 32,   ///< it sets a variant of a target apart from the baseline
    tied_to_build = 64,   ///< it may be wrong for another target, or for an instrumented build
    records_fault = 128,  ///< it says what is known to be wrong
    adds = 256,           ///< a second adds to the first, as in all that are repeatable
  };

  std::string_view name;
  Form form;
  std::string_view placeholder;
  std::string_view help;
  void (*apply)(Settings&, const Directive&);
  int traits = 0;
};

std::span<const SettingInfo> all_settings();
/// Whether its setting has any of those.
bool has_trait(const Directive& directive, int traits);
/// The file that a setting with the trait `names_file` names.
fs::path file_named_by(const Directive& directive);

}  // namespace crossgate
