// Where a campaign runs its programs: the places of the matrix, each with its target's variants.
#pragma once

#include "harness/cell/session.h"

namespace crossgate {

struct Site {
  Place place;
  const Variant* variant = nullptr;  ///< null for the target's baseline

  /// The variant, as settings.
  [[nodiscard]] std::vector<Directive> directives() const;
  /// Whether a sample with those traits cannot be tested here, as when the target's libraries lack something.
  [[nodiscard]] bool avoids(const std::set<std::string>& traits) const;
  auto operator<=>(const Site&) const = default;
};

/// "baseline", or such as "x86-64-v3" and "-global-isel".
std::string name_of(const Variant* variant);

class Sites {
 public:
  /// Throws EnvironmentError if a tool is missing. If the settings name a CPU, features or arguments for llc, there are
  /// no variants.
  Sites(Session& session, const Settings& settings);

  [[nodiscard]] const std::vector<Place>& places() const { return places_; }
  /// One for each place, or for about `most` of them. A generator's programs take the places, and each target's
  /// variants, in turn.
  [[nodiscard]] std::vector<Site> for_program(std::uint64_t serial, std::size_t most) const;
  /// On the variants that were left out.
  [[nodiscard]] const Strings& notes() const { return notes_; }

 private:
  std::vector<Place> places_;
  std::map<std::pair<const Target*, const Llvm*>, std::vector<const Variant*>> variants_;
  Strings notes_;
};

}  // namespace crossgate
