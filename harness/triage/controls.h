// Controls: other builds of a case, which pass, and so vouch that it is a correct program.
#pragma once

#include "harness/cell/trace.h"
#include "harness/triage/draft.h"

namespace crossgate {

struct Control {
  enum class Way : std::uint8_t {
    as_given,
    usual_options,  ///< with no processor, features or arguments for llc
    by_gcc,
  };

  Place place;
  Way way = Way::as_given;

  [[nodiscard]] std::string name() const;
  [[nodiscard]] bool passes(const Draft& draft, Session& session, const TraceOptions& options = {}) const;
};

/// Those that pass now: all of `selected`, the usual matrix, and one for each other installed target and LLVM.
std::vector<Control> find_controls(const Draft& draft, const Place& failing, const std::vector<Cell>& selected,
                                   Session& session, int jobs);

}  // namespace crossgate
