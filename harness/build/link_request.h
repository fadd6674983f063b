// All that decides what a link makes.
#pragma once

#include "harness/build/objects.h"

namespace crossgate {

struct LinkRequest {
  Place place;        ///< its LLVM gives lld and the runtime for Fortran
  std::string shown;  ///< the case
  Objects objects;
  std::optional<Signature> call;  ///< nothing for `main`
  Strings counted;                ///< the functions whose calls are
  LinkOptions options;
  bool has_relocation_model = false;  ///< llc was given one, so its code may not be position-independent
  Limits limits;

  [[nodiscard]] const Target& target() const { return *place.target; }
  [[nodiscard]] LinkMode mode() const { return place.link_mode.value(); }
};

}  // namespace crossgate
