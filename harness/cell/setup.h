// Deals a cell's settings out to its stages, each of which gets a request and no more.
#pragma once

#include "harness/build/adapt.h"
#include "harness/cases/plan.h"
#include "harness/cell/policy.h"
#include "harness/run/bundle.h"

namespace crossgate {

struct CellSetup {
  CellSetup(const Cell& cell, const Policy& policy, Toolbox& toolbox, SharedWork& shared);

  [[nodiscard]] const Target& target() const { return *place.target; }
  [[nodiscard]] const GuestToolchain& toolchain() const { return workplace.toolbox.toolchain(target()); }

  /// Whether `produce_request` needs to be told how trampolines fare.
  [[nodiscard]] bool lowers_to_trampolines() const;
  [[nodiscard]] ProduceRequest produce_request(std::optional<Support> trampolines) const;
  [[nodiscard]] AdaptRequest adapt_request(const std::optional<Signature>& call) const;
  [[nodiscard]] CompileRequest compile_request(Module module, CodegenOverrides overrides = {}) const;
  [[nodiscard]] LinkRequest link_request(Objects objects, const std::optional<Signature>& call) const;
  [[nodiscard]] DataFolder data_folder() const;

  const Case& source;
  Place place;
  Settings settings;
  CompileConfig compile_config;
  TemporaryDirectory directory;
  Workplace workplace;
};

}  // namespace crossgate
