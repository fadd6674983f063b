// What came of one generated sample in one cell, in words that two samples with the same fault have in common.
#pragma once

#include "reports/model.h"

namespace crossgate {

struct SampleSignature {
  enum class Kind : std::uint8_t {
    passed,
    skipped,
    error,
    refusal,  ///< LLVM says that it does not support something
    build,    ///< a tool crashed or hung, or the link failed
    run,
  };

  /// The kinds of failure that one fault shows as by chance, such as a wrong value or a crash, count as one.
  static SampleSignature of(const CellResult& cell);

  [[nodiscard]] bool is_failure() const { return kind == Kind::refusal || kind == Kind::build || kind == Kind::run; }
  [[nodiscard]] bool is_hang() const;
  bool operator==(const SampleSignature&) const = default;

  Kind kind = Kind::skipped;
  std::string words;
  std::string frames;  ///< where the tool crashed, which means something only within one build of it
};

}  // namespace crossgate
