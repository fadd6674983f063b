// What stands in for the symbols that nothing defines.
#pragma once

#include "harness/build/link_request.h"

namespace crossgate {

class Stubs {
 public:
  Stubs(const LinkRequest& request, const GuestToolchain& toolchain) : request_(request), toolchain_(toolchain) {}

  /// Makes one for each of `missing` that the settings cover, and gives the rest. Those that stand for another symbol
  /// are added to `renames`.
  Strings add(const Strings& missing, Renames& renames);
  /// The symbols that may yet turn out to be missing.
  [[nodiscard]] Strings unsettled() const;
  /// To be linked.
  [[nodiscard]] Strings objects() const;

 private:
  /// As `stub` would give it; empty if there is none.
  [[nodiscard]] std::string value_for(const std::string& symbol) const;
  void define(const std::string& symbol, const std::string& value);
  /// The name in `source_` of a symbol.
  std::string name_for(const std::string& symbol);

  const LinkRequest& request_;
  const GuestToolchain& toolchain_;
  Strings settled_;
  Strings wanted_;  ///< by the stubs themselves
  Strings traps_;
  std::string source_;
  Renames names_;
};

}  // namespace crossgate
