// The axes along which a case is run, and what their values mean.
#pragma once

#include <deque>

#include "reports/model.h"
#include "toolchains/llvm/compile_config.h"

namespace crossgate {

enum class LinkMode : std::uint8_t { program, shared, jitlink, rtdyld };

std::string name_of(LinkMode mode);
inline bool is_jit(std::optional<LinkMode> mode) { return mode == LinkMode::jitlink || mode == LinkMode::rtdyld; }

/// One value on each axis.
struct Place {
  const Target* target = nullptr;
  const Llvm* llvm = nullptr;
  Pipeline pipeline;
  std::optional<LinkMode> link_mode;  ///< nothing for the case's default
  /// An older LLVM of the same matrix, whose front end serves this one too, so that both compile the same IR.
  const Llvm* oldest_llvm = nullptr;

  auto operator<=>(const Place&) const = default;
};

/// For each axis, the values as they were written. None means its defaults.
using AxisChoices = std::array<Strings, kAxisCount>;

/// Finds the targets and LLVMs that are named, once, to be shared by every cell.
class Catalogue {
 public:
  explicit Catalogue(const std::vector<Target>& targets) : targets_(targets) {}

  /// The usual three if `names` is empty.
  [[nodiscard]] std::vector<const Target*> targets(const Strings& names) const;
  /// The linked one if `spellings` is empty. A second build of one version has "+2" after it, to tell them apart.
  std::vector<const Llvm*> llvms(const Strings& spellings);
  /// Every combination, with the first axis changing most slowly.
  std::vector<Place> places(const AxisChoices& choices);

 private:
  const std::vector<Target>& targets_;
  std::deque<Llvm> llvms_;
};

/// All that is particular to one axis. It is then a setting, a condition, a part of the matrix and of rerun commands.
struct AxisRule {
  const char* help;
  /// Every value that there is; none if they cannot be listed.
  Strings values;
  /// A copy of `base` for each of `names`, or for each default. Throws InputError or EnvironmentError.
  std::vector<Place> (*vary)(Catalogue& catalogue, const Strings& names, const Place& base);
  /// Its value in a report.
  std::string (*recorded)(const Place& place);
  /// Its value in a rerun command; empty if that goes without saying.
  std::string (*spelled)(const Place& place);
  /// Whether `item`, from a condition or a case's own list, names its value.
  bool (*matches)(const Place& place, const std::string& item);
  /// Whether `item` could match in a condition. Null if `values` says.
  bool (*is_known)(const std::vector<Target>& targets, const std::string& item);
};

/// `axis` is a position in kAxes.
const AxisRule& rule_of(std::size_t axis);

}  // namespace crossgate
