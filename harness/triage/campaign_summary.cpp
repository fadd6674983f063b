#include "harness/triage/campaign_summary.h"

#include <fmt/core.h>

namespace crossgate {
namespace {

std::string times(std::int64_t count) { return count == 1 ? "once" : with_commas(count) + " times"; }

std::string findings(const Campaign& campaign, const std::map<const Cause*, fs::path>& files) {
  std::string text;
  for (const Cause& cause : campaign.sorter.causes) {
    if (!files.contains(&cause)) continue;
    text += fmt::format("FINDING {}  (seen {})\n", cause.title(), times(cause.hits));
    const Variant* variant = cause.reduced->site.variant;
    for (const auto& [conditions, kinds] : cause.where())
      text += fmt::format("  {}{}: {}\n", conditions, variant != nullptr ? " with " + name_of(variant) : "",
                          name_of(kinds));
    text += "  saved: " + files.at(&cause).string() + "\n\n";
  }
  return text;
}

std::string known_faults(const Campaign& campaign) {
  std::map<std::string, Strings> names;
  for (const Cause& cause : campaign.sorter.causes) {
    if (cause.is_known() && (cause.hits > 0 || campaign.steered_round.contains(&cause)))
      names[cause.signature.kind == SampleSignature::Kind::run ? cause.signature.words : "crashes and hangs"].push_back(
          fs::path(cause.known_as).stem());
  }
  std::string text;
  for (const auto& [words, cases] : names)
    text += fmt::format("  {}, {} distinct: {}\n", words, cases.size(), listed(cases));
  return text.empty() ? "" : "Known faults that it met again:\n" + text;
}

std::string exercised(const Campaign& campaign) {
  std::string text = "Checked, counting once for each cell:\n";
  for (const auto& [name, tally] : campaign.by_generator) {
    const std::size_t traits = campaign.traits_by_generator.at(name).size();
    text += fmt::format("  {}: {} {}{}\n", name, with_commas(tally.checked()), generator_named(name).samples_are,
                        traits == 0 ? "" : fmt::format(", with {} distinct constructs", with_commas(traits)));
  }
  for (const auto& [target, counts] : campaign.checked_by_variant) {
    Strings parts;
    for (const auto& [variant, count] : counts) parts.push_back(variant + " " + with_commas(count));
    text += fmt::format("  {}: {}\n", target, join(parts, "; "));
  }
  for (const auto& note : campaign.sites.notes()) text += "  not tried on " + note + "\n";
  return text;
}

std::string wasted(const Campaign& campaign) {
  const Sorter& sorter = campaign.sorter;
  const Tally total = total_of(campaign);
  std::string text;
  const auto add = [&](std::int64_t count, const std::string& what) {
    if (count > 0) text += fmt::format("  {} {}\n", with_commas(count), what);
  };
  std::int64_t known_hits = 0;
  for (const Cause& cause : sorter.causes) known_hits += cause.is_known() ? cause.hits : 0;
  add(total.steered, "were not run, since they have the shape of a known fault or refusal");
  add(total.unsuited, "were not run, since the LLVM is too old for them or the target's libraries lack something");
  add(known_hits, "ran into a known fault");
  add(sorter.unrepeated, "failed, but not when run alone");
  std::map<std::string, std::int64_t> set_aside;
  for (const Cause& cause : sorter.causes) {
    if (cause.set_aside.empty()) continue;
    const std::string& target = cause.reduced->site.place.target->name;
    set_aside[cause.signature.kind == SampleSignature::Kind::refusal
                  ? fmt::format("refused on {}: {}", target, cause.signature.words)
                  : fmt::format("on {}, {}: {}", target, cause.title(), cause.set_aside)] += cause.hits;
  }
  for (const auto& [words, count] : set_aside) add(count, words);
  return text.empty() ? "" : "Wasted:\n" + text;
}

}  // namespace

Tally total_of(const Campaign& campaign) {
  Tally total;
  for (const auto& [name, tally] : campaign.by_generator) total.add(tally);
  return total;
}

std::string summary_of(const Campaign& campaign, const std::map<const Cause*, fs::path>& files) {
  using enum SampleSignature::Kind;
  std::string text = findings(campaign, files) + known_faults(campaign) + exercised(campaign) + wasted(campaign);
  const std::set<std::string>& unsorted = campaign.sorter.unsorted;
  if (!unsorted.empty())
    text += "time ran out before these failures were sorted: " + listed({unsorted.begin(), unsorted.end()}) + "\n";
  for (const auto& [reason, cell] : campaign.errors) text += fmt::format("ERROR {}\n  {}\n", cell, reason);
  const Tally total = total_of(campaign);
  return text + fmt::format(
                    "{}, {}; of their cells {} passed, {} failed, {} were refused by LLVM, {} were "
                    "skipped, {} could not run\n",
                    counted(campaign.programs, "program"), counted(std::ssize(files), "finding"), total.count(passed),
                    total.failed(), total.count(refusal), total.count(skipped) + total.steered + total.unsuited,
                    total.count(error));
}

}  // namespace crossgate
