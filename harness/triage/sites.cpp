#include "harness/triage/sites.h"

#include <fmt/core.h>

#include "toolchains/llvm/compile.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

/// Why this machine or this LLVM cannot test it; empty if it can.
std::string obstacle_to(const Variant& variant, const Place& place, Session& session) {
  if (const std::string lacking = lacking_host_flag(*place.target, variant.host_flags); !lacking.empty())
    return "this processor lacks " + lacking;
  const TemporaryDirectory directory(session.toolbox.scratch());
  const IrFile empty{directory.path() / "empty.ll", "empty.ll"};
  write_file(empty.path, "define void @f() {\n  ret void\n}\n");
  const CompileConfig config{place.llvm, place.target, {}, {variant.cpu, variant.features, variant.llc_arguments}};
  const auto failure =
      compile_ir(session.toolbox.tools(false), config, empty, directory.path() / "empty.o", OutputForm::object);
  return failure ? failure->message() : "";
}

}  // namespace

std::vector<Directive> Site::directives() const {
  std::vector<Directive> all;
  if (variant == nullptr) return all;
  if (!variant->cpu.empty()) all.push_back({"cpu", variant->cpu, {"--cpu"}});
  if (!variant->features.empty()) all.push_back({"features", variant->features, {"--features"}});
  for (const auto& argument : variant->llc_arguments) all.push_back({"llc-arg", argument, {"--llc-arg"}});
  return all;
}

bool Site::avoids(const std::set<std::string>& traits) const {
  const auto is_present = [&](const std::string& pattern) {
    return std::ranges::any_of(
        traits, [only = Strings{pattern}](const std::string& trait) { return matches_any(only, trait); });
  };
  const auto holds = [&](const std::string& rule) {
    return (variant == nullptr || !has(variant->allowed, rule)) && std::ranges::all_of(split(rule, " "), is_present);
  };
  return std::ranges::any_of(place.target->avoided, holds) ||
         (variant != nullptr && std::ranges::any_of(variant->avoided, holds));
}

std::string name_of(const Variant* variant) {
  if (variant == nullptr) return "baseline";
  const std::string argument = variant->llc_arguments.empty() ? "" : variant->llc_arguments[0];
  return join(split(variant->cpu + " " + variant->features + " " + argument, " "), " ");
}

Sites::Sites(Session& session, const Settings& settings) {
  // A missing tool should be named once, not for every program.
  for (const Target* target : session.catalogue.targets(settings.axes[kTargetAxis])) {
    session.toolbox.toolchain(*target);
    find_runner(*target, settings.codegen.cpu);
  }
  places_ = session.catalogue.places(settings.axes);
  const CodegenOptions& chosen = settings.codegen;
  const bool varies = chosen.cpu.empty() && chosen.features.empty() && chosen.llc_arguments.empty();
  for (const Place& place : places_) {
    const auto [usable, is_new] = variants_.insert({{place.target, place.llvm}, {nullptr}});
    for (const Variant& variant : varies&& is_new ? std::span(place.target->variants) : std::span<const Variant>()) {
      const std::string obstacle = obstacle_to(variant, place, session);
      if (obstacle.empty()) usable->second.push_back(&variant);
      if (!obstacle.empty())
        notes_.push_back(fmt::format("{} {}: {}", place.target->name, name_of(&variant), obstacle));
    }
  }
}

std::vector<Site> Sites::for_program(std::uint64_t serial, std::size_t most) const {
  const std::size_t stride = ((places_.size() - 1) / most) + 1;
  std::vector<Site> sites;
  for (std::size_t i = serial % stride; i < places_.size(); i += stride) {
    const std::vector<const Variant*>& usable = variants_.at({places_[i].target, places_[i].llvm});
    sites.push_back({places_[i], usable[serial / stride % usable.size()]});
  }
  return sites;
}

}  // namespace crossgate
