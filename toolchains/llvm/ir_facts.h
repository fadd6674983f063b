// What can be learnt by reading IR. The reader, in reader/, fills these in; it judges nothing.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace crossgate {

/// An instruction that bears on a check.
struct IrFact {
  enum class What : std::uint8_t {
    repeated_alloca,  ///< in a loop, and never given back
    guarded_alloca,   ///< in a loop, but run only while its result is null
    restored_alloca,  ///< in a loop, and given back by llvm.stackrestore
    sized_alloca,     ///< outside loops, with a size known only at run time
    late_alloca,      ///< outside loops and outside the entry block
    recursion,        ///< a call that can come back to its function, by direct calls

    unordered_cache_load,
    trampoline,
  };
  What what = What::late_alloca;
  std::string function;
  std::string block;
  std::string instruction;
  int ordinal = 0;                      ///< among its function's allocas, or its trampolines
  std::string source_line;              ///< file:line, from debug information
  std::optional<int> trampoline_bytes;  ///< reserved, where the IR shows it
  bool has_variable_size = false;       ///< an alloca
  std::string location;                 ///< file:line in the IR, or the file alone

  [[nodiscard]] bool is_alloca_in_loop() const {
    return what == What::repeated_alloca || what == What::guarded_alloca || what == What::restored_alloca;
  }
  [[nodiscard]] bool is_alloca() const {
    return is_alloca_in_loop() || what == What::sized_alloca || what == What::late_alloca;
  }
};

/// A function's definition, with types as LLVM spells them.
struct Prototype {
  struct Parameter {
    std::string type;
    std::string role;       ///< an attribute that changes where it is passed, such as nest or byval
    std::string extension;  ///< signext or zeroext, if it has one
    bool is_read = false;

    [[nodiscard]] bool is_beyond_c() const { return role == "nest" || role.starts_with("swift"); }
  };
  std::string result;
  std::vector<Parameter> parameters;
  unsigned convention = 0;  ///< LLVM's number for it, which for C's is 0
};

/// A symbol that a file uses and does not define.
struct Declaration {
  std::string type;  ///< of the variable, or of the function's result
  bool is_function = false;
};

struct IrReading {
  std::string error;  ///< why the file cannot be read; the rest is then empty
  int error_line = 0;
  std::vector<IrFact> facts;
  std::optional<Prototype> prototype;  ///< of the function that was asked for, if the file defines it
  /// The functions that must have an unwind table, and whether they ask for it, rather than only being able to throw.
  std::map<std::string, bool> owed_tables;
  /// The tightest of its functions' vscale_range; 0 where there is no bound.
  int least_vscale = 0;
  int most_vscale = 0;
  std::set<std::string> features;  ///< each function's list of them
  std::map<std::string, Declaration> declared;
};

/// Something that ties IR to the machine, or to the process, that it was made for.
struct Hazard {
  enum class What : std::uint8_t {
    instruction,  ///< or a type or a convention; no other target can compile it
    abi,
    narrow_integer,  ///< which some ABIs have the caller widen
    byte_order,
    pointer_width,
    address,
  };
  What what = What::instruction;
  std::string owner;        ///< the function or variable
  std::string text;         ///< a predicate for that
  bool is_certain = false;  ///< else the IR does not show whether it matters
  bool is_reached = false;  ///< from the entry, a constructor or another file
  std::string location;     ///< file:line, or the file alone
};

struct Target;

struct Portability {
  std::string error;  ///< why the file cannot be read
  bool big_endian = false;
  int pointer_bytes = 0;
  std::vector<Hazard> hazards;

  /// On a target other than the file's own.
  [[nodiscard]] bool matters_on(const Target& target, const Hazard& hazard) const;
};

struct BitcodeHeader {
  std::string triple;
  bool names_layout = false;
};

}  // namespace crossgate
