// A target, as its data file describes it. docs/targets.md explains each key.
#pragma once

#include <map>

#include "toolchains/elf.h"
#include "toolchains/system/files.h"
#include "toolchains/system/text.h"

namespace crossgate {

/// Another way to generate code for a target, which is worth fuzzing.
struct Variant {
  std::string cpu;
  std::string features;
  Strings llc_arguments;
  Strings host_flags;  ///< that /proc/cpuinfo must list, where the code runs natively
  Strings avoided;     ///< globs for traits, beyond those that the target avoids
  Strings allowed;     ///< globs for traits that the target avoids, but this does not
};

struct Target {
  std::string name;
  std::string base;  ///< the target that it is a variant of, whose conditions in cases it shares
  std::string triple;
  Strings spellings;  ///< glob patterns for other triples that mean the same
  int order = 100;
  bool is_default = false;
  fs::path file;      ///< the data file, unless it is bundled
  fs::path assembly;  ///< the register check and the closure stub; may be empty

  Strings gcc;
  Strings runner;
  Strings reference_flags;                               ///< make gcc compute as LLVM does here
  std::map<std::string, std::string> front_end_triples;  ///< by a glob for the compiler's name
  std::map<std::string, std::string> clang_flags;        ///< by a macro that gcc predefines
  std::string native_on;                                 ///< the `uname -m` of a host that needs no runner
  std::string emulated_cpu;
  std::map<std::string, std::string> emulated_cpus;  ///< by LLVM's name, where the default model will not do
  Strings gcc_packages;
  Strings runner_packages;

  std::string cpu;
  std::string features;
  std::map<std::string, std::string> features_by_triple;  ///< in place of those, where a glob matches
  std::map<std::string, std::string> architectures;       ///< LLVM's names for spellings that it does not know
  std::string kernel_features;                            ///< for our own backend only
  std::string abi;
  std::string every_feature;  ///< lets LLVM disassemble any instruction

  int elf_machine = 0;
  int pointer_bytes = 8;
  bool big_endian = false;
  int stack_alignment = 16;
  std::string program_counter;  ///< members of ucontext_t
  std::string stack_pointer;
  Strings callee_saved;       ///< in the order of the assembly's slots
  Strings control_registers;  ///< those of them that a main may leave changed
  std::string clobber;        ///< inline assembly that overwrites one of them
  Strings traps;
  Strings pointer_checks;             ///< globs for instructions that trap on a pointer which fails authentication
  int pointer_checks_capability = 0;  ///< the bit of AT_HWCAP that says that the processor has those
  std::string landing_pad_flag;       ///< for gcc
  std::string after_indirect_branch;  ///< from ucontext_t
  Strings vector_patterns;            ///< globs that match the assembly of vector arithmetic
  std::string struct_convention;
  bool needs_flush = false;
  bool extends_results = false;  ///< the callee widens a narrow result
  bool widens_unsigned_32_as_signed = false;
  int spills_floats_after = 0;  ///< argument registers of each kind, where the backend must place spilled floats itself
  Strings allocating_stores;    ///< globs for instructions that store and move the stack pointer at once

  // For finding frames. Registers are known by their numbers in DWARF.
  std::string registers;            ///< the member of ucontext_t at which they start
  std::vector<int> register_order;  ///< the place there of each; empty if that is its number
  int register_count = 0;
  int stack_register = 0;
  int link_register = -1;             ///< its place there, if there is one
  std::vector<int> saved_registers;   ///< the number of each of `callee_saved`, as far as those are checked
  int frame_base_offset = 0;          ///< of DWARF's frame address from the caller's stack pointer
  int return_address_offset = 0;      ///< where that is usually kept, from the same
  int address_bits = 64;              ///< above which a return address may be signed
  bool handlers_mix_threads = false;  ///< so once there are threads, callbacks cannot be captured
  Strings calls;                      ///< globs for their mnemonics
  /// Inline assembly, between which two a table is wrong.
  std::string false_unwind = ".cfi_adjust_cfa_offset 16";
  std::string false_unwind_end = ".cfi_adjust_cfa_offset -16";

  std::string vector_option;  ///< sets the length of the emulator's scalable vectors; empty if there are none
  int usual_vector_bits = 0;
  int bits_per_vscale = 0;
  Strings vector_bits_at_least;  ///< text that comes before such a number in a feature or an argument
  Strings vector_bits_at_most;
  std::map<std::string, std::string> vector_bits_of_cpus;  ///< by glob

  Strings rtdyld_llc_arguments;  ///< where RuntimeDyld cannot link llc's usual code
  /// By the type of a relocation, the bits of its signed value, after "got", "call" or "absolute" if it is not simply
  /// the distance to its symbol.
  std::map<std::string, std::string> relocation_reaches;

  std::vector<Variant> variants;
  Strings avoided;  ///< globs for the traits of generated samples that cannot be tested here
  /// By a glob for an instruction that the runner gets wrong, one for what `--version` prints of those that do.
  std::map<std::string, std::string> emulator_faults;

  bool has_pool = false;
  std::string receive_environment;  ///< inline assembly, where `nest` will not do
  std::string receive_features;

  [[nodiscard]] bool matches(const std::string& other_triple) const;
  [[nodiscard]] bool matches(const ElfFile& file) const;
  /// One of this target's triples, spelled so that LLVM reads it as it was meant.
  [[nodiscard]] std::string llvm_spelling(std::string other_triple) const;
  /// The baseline for code with that triple, which may name an architecture older or newer than the target's own.
  [[nodiscard]] const std::string& features_for(const std::string& other_triple) const;
};

/// The bundled targets, then those in $CROSSGATE_TARGETS and `extra` (files or folders). A file that repeats a name,
/// or names a `base`, starts from that target and changes only the keys that it has.
std::vector<Target> load_targets(const std::vector<fs::path>& extra);
/// By name or by triple.
const Target* find_target(const std::vector<Target>& targets, const std::string& name);

}  // namespace crossgate
