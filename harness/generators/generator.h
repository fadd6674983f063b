// What a generator must offer. Campaigns and the shrinker know nothing else of one.
#pragma once

#include <memory>
#include <set>

#include "harness/generators/random.h"
#include "toolchains/system/text.h"

namespace crossgate {

/// Names of constructs, such as "musttail" or "fshl/vector".
using Traits = std::set<std::string>;

class Sample;
using SamplePtr = std::shared_ptr<const Sample>;
using Samples = std::vector<SamplePtr>;

/// One generated test, which has no undefined behaviour and knows its right answer.
class Sample {
 public:
  Sample() = default;
  Sample(const Sample&) = delete;
  Sample& operator=(const Sample&) = delete;
  virtual ~Sample() = default;

  /// Its part of a program. Two samples that have the same are the same.
  [[nodiscard]] virtual std::string text() const = 0;
  /// Those that are one step simpler, the largest steps first. Following them always comes to an end.
  [[nodiscard]] virtual Samples smaller() const = 0;
  /// All that it uses. A finding from a sample that names none is known by the pass to blame.
  [[nodiscard]] virtual Traits traits() const { return {}; }
  /// Once nothing smaller fails: those of its traits that stand for the fault.
  [[nodiscard]] virtual Traits shape() const { return traits(); }
  /// The first major version that can read it.
  [[nodiscard]] virtual int oldest_llvm() const { return 0; }
};

struct SourceFile {
  std::string name;  ///< one that starts with a dot, such as ".ll", follows the name of the program
  std::string text;
};

/// A case, and then the files that it links.
using SourceFiles = std::vector<SourceFile>;

/// Where a program has many samples, its `main` tries them all, and exits 1 if any is wrong. It also has
/// `i32 run(i32 first)`, which tries them from that one on and prints a line for each, flushed as it goes: a dot for
/// each step that comes out right, up to an x for one that does not. The code of sample N is in functions whose names
/// are a word and then N.
struct Generator {
  std::string name;
  std::string samples_are;  ///< such as "functions"
  /// Samples may grow with `serial`, which counts the programs.
  SamplePtr (*make)(Random& random, std::uint64_t serial) = nullptr;
  SourceFiles (*write)(const Samples& samples) = nullptr;
  std::size_t cost = 30;  ///< of one sample in one cell, very roughly in milliseconds
  std::size_t samples_per_program = 1;
  /// What it means if each step fails. Empty if a program is one sample, which every check of a cell then judges.
  Strings steps;
  /// Whether it goes through the built-in compiler, so that --fault and --closures apply.
  bool is_lowered = false;
};

/// For `steps`: the code is wrong by LLVM's own rules.
inline const std::string kWrongCode = "wrong code";
/// For `steps`: LLVM had no part in it, so the sample can tell nothing.
inline const std::string kNotLlvm = "gcc's own build is wrong";

}  // namespace crossgate
