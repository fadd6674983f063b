// IR to object, through the linked LLVM or an outside one. LLVM never runs in this process.
#pragma once

#include "backends/compile/ir_file.h"
#include "toolchains/llvm/install.h"
#include "toolchains/system/process.h"
#include "toolchains/target.h"

namespace crossgate {

struct Pipeline {
  bool optimises = false;  ///< opt runs before llc
  int level = 0;

  [[nodiscard]] std::string name() const;
  static std::optional<Pipeline> named(std::string_view name);
  auto operator<=>(const Pipeline&) const = default;
};

/// What the user adds to the target's own settings.
struct CodegenOptions {
  std::string cpu;
  std::string features;
  Strings llc_arguments;
  Strings opt_arguments;
};

/// Everything that decides what becomes of a file of IR.
struct CompileConfig {
  const Llvm* llvm = nullptr;
  const Target* target = nullptr;
  Pipeline pipeline;
  CodegenOptions options;
  Limits limits;

  [[nodiscard]] std::string cpu() const { return options.cpu.empty() ? target->cpu : options.cpu; }
  [[nodiscard]] std::string features() const;
};

struct CompileFailure {
  enum class Cause : std::uint8_t {
    unreadable,  ///< this LLVM does not accept the file as valid IR
    bad_setup,   ///< it does not know the target, the processor or an option
    refused,     ///< it stopped with an error of its own
    crashed,
    hung,    ///< or ran past another limit
    killed,  ///< from outside
  };
  Cause cause = Cause::crashed;
  std::string message;
  std::string output;
};

/// Something in the IR that bears on a check.
struct IrFact {
  enum class What : std::uint8_t {
    repeated_alloca,  ///< in a loop, and never given back
    guarded_alloca,   ///< in a loop, but run only while its result is null
    restored_alloca,  ///< in a loop, and given back by llvm.stackrestore
    sized_alloca,     ///< outside loops, with a size known only at run time
    late_alloca,      ///< outside loops and outside the entry block
    recursion,
    unordered_cache_load,
    trampoline,
  };
  What what = What::late_alloca;
  std::string function;
  std::string block;
  std::string place;  ///< file:line, or the file alone
  std::string instruction;
  std::optional<int> trampoline_bytes;  ///< reserved, where the IR shows it
};

/// A function's definition, with types as LLVM spells them.
struct Prototype {
  struct Parameter {
    std::string type;
    std::string role;  ///< an attribute that changes where it is passed, such as nest or byval
    bool is_read = false;
  };
  std::string result;
  std::vector<Parameter> parameters;
};

/// The stock commands, without their input and output.
Strings opt_command(const CompileConfig& config, const IrFile& input);
Strings llc_command(const CompileConfig& config, const IrFile& input);
/// The line of a tool's output that says what went wrong.
std::string headline(std::string_view output);

/// Whether this message of a CompileFailure says that LLVM does not support something, rather than that it broke.
bool is_open_refusal(const std::string& message);

/// For one thread: it owns a worker process.
class Compiler {
 public:
  Compiler();

  /// `scratch` receives a copy if the file needs one to be readable by LLVM.
  IrFile open(const fs::path& path, const std::string& shown, const fs::path& scratch);
  enum class Form : std::uint8_t { object, assembly, optimised_ir };
  std::optional<CompileFailure> compile(const CompileConfig& config, const IrFile& input, const fs::path& output,
                                        Form form = Form::object);
  /// Throws InputError if the linked LLVM cannot read the file.
  std::vector<IrFact> inspect(const IrFile& file);
  /// Nothing if the file does not define the function, or the linked LLVM cannot read it.
  std::optional<Prototype> prototype(const IrFile& file, const std::string& function);
  /// Empty if the bytes are no instruction of the target.
  std::string disassemble(const Target& target, const std::string& hexadecimal);

 private:
  Strings ask(const Strings& request);

  Server worker_;
  int compiled_ = 0;
};

}  // namespace crossgate
