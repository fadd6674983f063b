// The results of a run. Every report format is written from this, and nothing else.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

namespace crossgate {

enum class Status : std::uint8_t { pass, fail, xfail, xpass, skip, error };

enum class FailureKind : std::uint8_t {
  compile,
  link,
  crash,
  timeout,
  result,
  stack_overflow,
  stack_growth,
  stack_depth,
  entry_alloca,
  handle_cache,
  workspace_leak,
  callee_saved,
  trampoline,
  exec_stack,
  output,
  unwind,
};

using FailureKinds = std::set<FailureKind>;

std::string_view name_of(Status status);
std::string_view name_of(FailureKind kind);
/// Comma-separated.
std::string name_of(const FailureKinds& kinds);
std::optional<Status> status_named(std::string_view name);
std::optional<FailureKind> kind_named(std::string_view name);

/// Code asks the fields. The message and the notes are for people alone.
struct Failure {
  /// How a compiler failed.
  enum class ToolEnd : std::uint8_t {
    none,
    crashed,
    stopped,
    declined,  ///< it says that it does not support something which the code asks for
  };

  /// "ACTUAL; expected EXPECTED"
  static Failure of_wrong_value(FailureKind kind, std::string actual, std::string expected);

  FailureKind kind = FailureKind::result;
  std::string message;
  std::vector<std::string> notes;
  /// How the program or the tool ended, where that is what went wrong.
  std::string signal;
  std::optional<int> exit_status;
  std::optional<std::int64_t> n;     ///< the loop count, if it was not the case's own
  std::string function;              ///< in which the code faulted
  std::string actual;                ///< such as "returned 5", where a value was wrong
  std::string expected;              ///< such as "6"
  std::string signature;             ///< what tells one crash or refusal from another, with no names or numbers
  ToolEnd tool_end = ToolEnd::none;  ///< never stored
  std::vector<std::string> advice;   ///< on crossgate's own options; it is stored among the notes

  /// The same, with words before it that say where, such as "call 2 of 3: ".
  [[nodiscard]] Failure after(const std::string& lead) const;
  [[nodiscard]] std::vector<std::string> notes_and_advice() const;
  /// "SIGSEGV" or "exit status 3"; empty if it has neither.
  [[nodiscard]] std::string ending() const;
  bool operator==(const Failure&) const = default;
};

enum class Verdict : std::uint8_t { held, failed, does_not_apply, could_not_tell };
inline constexpr std::array kVerdicts{Verdict::held, Verdict::failed, Verdict::does_not_apply, Verdict::could_not_tell};
/// "held", "does not apply" and so on.
std::string_view name_of(Verdict verdict);

/// What came of one check on one cell.
struct CheckResult {
  Verdict verdict = Verdict::could_not_tell;
  std::string why;  ///< it could not tell

  [[nodiscard]] bool was_made() const { return verdict == Verdict::held || verdict == Verdict::failed; }
  bool operator==(const CheckResult&) const = default;
};

struct DepthSample {
  std::int64_t n = 0;
  std::int64_t bytes = 0;
  bool operator==(const DepthSample&) const = default;
};

/// All the frames of one function in a chain of calls, or a run of frames in one library.
struct StackFrame {
  static constexpr const char* kRuntime = "crossgate's runtime";
  static constexpr const char* kNotFound = "frames that could not be followed";

  std::string function;  ///< demangled; for a library, the one that was called, if it has a name
  std::string symbol;
  std::string library;  ///< empty for the module's own
  std::string line;
  std::int64_t bytes = 0;
  std::int64_t count = 1;

  [[nodiscard]] bool is_own() const { return library.empty(); }
  [[nodiscard]] bool is_of_same_code(const StackFrame& other) const {
    return symbol == other.symbol && library == other.library;
  }
  bool operator==(const StackFrame&) const = default;
};

struct StackUse {
  std::int64_t peak_bytes = 0;
  std::optional<double> bytes_per_iteration;  ///< absent if it was not measured
  std::vector<DepthSample> samples;
  std::int64_t thread = 0;  ///< that went deepest: from 1 in the order of starting, or 0 for the main one
  std::optional<std::int64_t> main_thread_bytes;  ///< if another did
  std::vector<StackFrame> frames;                 ///< at the peak, from the innermost; empty unless they were wanted
  std::optional<std::int64_t> frames_n;           ///< the count at which, if that is not the case's own
  bool operator==(const StackUse&) const = default;
};

struct HandleCounts {
  std::int64_t calls = 0;
  std::int64_t lookups = 0;
  std::int64_t hits = 0;
  bool operator==(const HandleCounts&) const = default;
};

/// The positions of the axes in kAxes.
enum AxisIndex : std::uint8_t { kTargetAxis, kLlvmAxis, kOptAxis, kLinkModeAxis, kAxisCount };

/// What identifies a cell from run to run.
struct CellKey {
  std::string name;
  /// LLVM is given by its major version. The link mode is empty if it is the default for the case, which is also what
  /// a stored cell with no link mode means.
  std::array<std::string, kAxisCount> axes;

  /// "aarch64 22 O2"
  [[nodiscard]] std::string place() const;
  /// What shards are cut by: each part on a line.
  [[nodiscard]] std::string lines() const;
  auto operator<=>(const CellKey&) const = default;
};

/// "22" for "22.1.8", and "22+2" for a second build of it.
std::string major_version(const std::string& llvm);

/// What came of one case at one value of each axis.
struct CellResult {
  std::string name;
  std::string target;
  std::string llvm;
  std::string opt;
  std::string link_mode;
  bool link_mode_is_default = true;

  Status status = Status::error;  ///< until something shows otherwise
  std::string reason;             ///< for a skip, an error or an expected failure
  bool bad_input = false;         ///< the error lies in the case or the options, not in the machine
  bool shows_frames = false;      ///< though it may pass; never stored
  bool refused = false;           ///< clang or flang does not take its source
  std::string front_end;
  std::string jit_linker;  ///< its name and version, if one linked it
  std::vector<Failure> failures;
  std::vector<Failure> allowed;            ///< findings that the case accepts
  std::optional<std::int64_t> code_bytes;  ///< of the objects under test
  std::optional<StackUse> stack;
  std::optional<HandleCounts> handles;
  std::map<std::string, HandleCounts> callees;
  std::map<std::string, std::int64_t> counted_calls;
  std::optional<bool> executable_stack;
  std::vector<std::string> notes;
  /// By name. Empty if the cell did not run, or if the first release wrote it.
  std::map<std::string, CheckResult> checks;
  std::vector<std::string> unchecked;  ///< a sentence for each that could not tell, unless a failure explains that
  std::string output;
  std::string rerun;
  std::optional<std::string> printed;  ///< all of its standard output, if that was asked for; never stored
  std::vector<std::string> opened;     ///< the paths of the data files that it read; never stored

  /// Turns the error of a refused source into a skip.
  void set_aside();
  [[nodiscard]] CellKey key() const;
  [[nodiscard]] FailureKinds kinds() const;
  /// Whether the checks reached a verdict.
  [[nodiscard]] bool ran() const { return status != Status::skip && status != Status::error; }
  [[nodiscard]] bool is_unexpected() const { return status == Status::fail || status == Status::xpass; }
  /// "aarch64  LLVM 22.1.8  O2", and then the link mode unless it is the default.
  [[nodiscard]] std::string place() const;
  /// Empty if the link mode is the default.
  [[nodiscard]] std::string link_mode_after(const char* separator) const;
  [[nodiscard]] bool failed(const std::string& check) const {
    return checks.contains(check) && checks.at(check).verdict == Verdict::failed;
  }
  /// The names of the checks with that verdict.
  [[nodiscard]] std::vector<std::string> checks_with(Verdict verdict) const;
  bool operator==(const CellResult&) const = default;
};

/// A way in which one case's cells differ. harness/cases/axes.cpp says what the values of each mean.
struct MatrixAxis {
  const char* setting;
  const char* json_key;
  const char* heading;
  std::string CellResult::* value;
};

inline constexpr std::array<MatrixAxis, kAxisCount> kAxes{{
    {"target", "target", "target", &CellResult::target},
    {"llvm", "llvm", "LLVM", &CellResult::llvm},
    {"opt", "opt", "opt", &CellResult::opt},
    {"link-mode", "link_mode", "link mode", &CellResult::link_mode},
}};

std::optional<AxisIndex> axis_named(std::string_view setting);

/// Whether closures of one strategy, or one JIT linker, work on a target with an LLVM.
struct Support {
  std::string target;
  std::string llvm;
  std::string strategy;
  std::string
      stage;  ///< "works"; "compile", "link" or "run", for the one that fails; or "error" if it could not be tried
  std::string message;
  std::optional<int> bytes;
  std::string nest_register;
  std::optional<bool> executable_stack;
  std::string linker;  ///< for a JIT linker, its name and version

  [[nodiscard]] bool works() const { return stage == "works"; }
  bool operator==(const Support&) const = default;
};

/// What a run was asked for, which tells a cell that went missing from one that was never selected.
struct Scope {
  struct Choice {
    std::vector<std::string> values;
    bool named = false;  ///< on the command line; else these are the defaults, to which a case may add
    bool operator==(const Choice&) const = default;
  };
  std::vector<std::string> cases;  ///< names, and folders' prefixes, which are empty or end in a slash
  std::array<Choice, kAxisCount> axes;

  /// `case_exists` is whether the run found that case at all.
  [[nodiscard]] bool covers(const CellResult& stored, bool case_exists) const;
  bool operator==(const Scope&) const = default;
};

struct Shard {
  int index = 1;  ///< from 1
  int count = 1;
  std::string whole;                   ///< a fingerprint of the cells that all the shards share out
  std::vector<std::size_t> positions;  ///< of its cells among those

  /// Depends on nothing but the cell, so adding cases moves no other.
  [[nodiscard]] bool holds(const CellKey& key) const;
  bool operator==(const Shard&) const = default;
};

/// How a cell differs from a baseline or an earlier report.
struct Change {
  enum class Way : std::uint8_t { worse, better, added };
  CellKey key;
  Way way = Way::worse;
  std::string message;
  bool trips = false;        ///< it fails the gate
  std::string shared_words;  ///< what like changes have in common, if not all of the message; never stored
  bool operator==(const Change&) const = default;
};

std::string_view name_of(Change::Way way);

/// How one figure moved, over the cells that have it and passed both here and there.
struct Trend {
  static constexpr const char* kSize = "code_bytes";
  static constexpr const char* kDepth = "peak_bytes";

  struct Figures {
    std::int64_t before = 0;
    std::int64_t after = 0;
    bool operator==(const Figures&) const = default;
  };
  std::map<std::string, Figures> totals;  ///< by target
  std::vector<std::pair<CellKey, Figures>> largest;
  bool operator==(const Trend&) const = default;
};

struct Report {
  bool complete = true;  ///< false if the run was interrupted
  std::map<std::string, std::string> tools;
  std::vector<std::string> notes;  ///< about the run as a whole
  std::vector<CellResult> cells;
  std::vector<Support> support;
  std::vector<Support> jit_support;
  std::vector<Scope> scopes;
  std::optional<Shard> shard;
  std::optional<std::vector<Change>> changes;  ///< absent if it was compared with nothing
  std::optional<std::int64_t> compared;        ///< how many cells ran both here and there
  std::map<std::string, Trend> trends;         ///< by the figure's name, if it moved in any cell

  [[nodiscard]] std::int64_t count(Status status) const;
  /// "12 passed, 1 failed, 3 skipped"
  [[nodiscard]] std::string summary() const;
  [[nodiscard]] bool trips() const;
  [[nodiscard]] std::set<CellKey> tripped() const;
  /// For each cell, whether it fails only as it did in what the run was compared with.
  [[nodiscard]] std::vector<bool> recorded() const;
  [[nodiscard]] bool compared_nothing() const { return compared == 0; }
  /// One line on `changes`.
  [[nodiscard]] std::string gate_summary() const;
  bool operator==(const Report&) const = default;
};

/// A stored report or baseline cannot be read.
class FormatError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace crossgate
