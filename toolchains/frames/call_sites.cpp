#include "toolchains/frames/call_sites.h"

#include <ranges>
#include <utility>

#include "toolchains/llvm/install.h"

namespace crossgate {
namespace {

/// A call from the same image may enter a function this far in.
constexpr Address kLocalEntry = 8;

/// What a line has between angle brackets, less what marks a stub for calling it.
std::string label_in(std::string_view line) {
  const auto open = line.find(" <");
  const auto close = line.rfind('>');
  if (open == std::string_view::npos || close == std::string_view::npos || close < open) return {};
  std::string_view label = line.substr(open + 2, close - open - 2);
  if (label.ends_with("@plt")) label.remove_suffix(4);
  if (const auto stub = label.find(".plt_"); stub != std::string_view::npos)
    label.remove_prefix(label.find('.', stub + 1) + 1);
  return std::string(label);
}

}  // namespace

CallSites::CallSites(ToolRunner& tools, const Target& target, const CodeFile& image) {
  const Finished finished =
      tools.run({.argv = {linked_llvm().tool("llvm-objdump"), "-d", "--no-show-raw-insn", image.path}},
                {.kept_output = Limits().output});
  std::set<std::string> functions;
  for (const Symbol& symbol : image.functions()) functions.insert(symbol.name);
  std::optional<Site> call;
  for (const std::string_view line : lines_of(finished.exit.ok() ? std::string_view(finished.output) : "")) {
    const Strings words = split(line, " \t:");
    const auto address = words.size() > 1 && !line.ends_with(">:") ? parse_number<Address>(words[0], 16) : std::nullopt;
    if (!address) continue;
    if (call) sites_.emplace(*address, *std::exchange(call, std::nullopt));
    const Symbol* function = image.function_at(*address);
    if (function == nullptr) continue;
    const auto operand = std::ranges::find_if(words, [](const std::string& word) { return word.starts_with("0x"); });
    const auto to = operand != words.end() ? parse_number<Address>(operand->substr(2), 16) : std::nullopt;
    const Symbol* there = to ? image.function_at(*to) : nullptr;
    std::string callee = label_in(line);
    const bool is_indirect = (callee.empty() && !to) || contains(line, "*");
    if (!functions.contains(callee))
      callee = there != nullptr && *to - there->address <= kLocalEntry ? there->name : "";
    if (!matches_any(target.calls, words[1])) {
      // With more operands than one, it may only be taking the address.
      if (!callee.empty() && callee != function->name && !contains(line, ",")) jumps_[function->name].insert(callee);
    } else if (!callee.empty()) {
      call = {function->name, *called_.insert(callee).first};
    } else if (there != function) {  // or else it only reads the program counter
      call = {function->name, {}, is_indirect};
    }
  }
  for (const auto& callee : std::set(called_)) {
    const std::set<std::string>& reached = reached_from(callee);
    called_.insert(reached.begin(), reached.end());
  }
}

const CallSites::Site* CallSites::find(Address address) const {
  const auto found = sites_.find(address);
  return found == sites_.end() ? nullptr : &found->second;
}

const std::set<std::string>& CallSites::reached_from(const std::string& callee) const {
  std::set<std::string>& reached = reached_[callee];
  for (Strings pending{callee}; !pending.empty();) {
    const std::string next = std::move(pending.back());
    pending.pop_back();
    if (reached.insert(next).second && jumps_.contains(next))
      pending.insert(pending.end(), jumps_.at(next).begin(), jumps_.at(next).end());
  }
  return reached;
}

ReturnAddresses::ReturnAddresses(const CallSites& sites, const StackMemory& memory, Address origin,
                                 const std::string& entry,
                                 const std::function<const CallSites::Site*(Address)>& site_at)
    : outermost_(sites.reached_from(entry)) {
  for (const auto& [start, bytes] : memory.parts | std::views::reverse) {
    for (Address place = std::min(origin, start + bytes.size()) & -memory.word_bytes; place > start;) {
      const CallSites::Site* site = site_at(memory.word_at(place -= memory.word_bytes).value_or(0));
      if (site == nullptr || site->caller.starts_with("crossgate_")) continue;
      const std::string& caller = site->caller;
      if (sites.is_called_directly(caller) && !outermost_.contains(caller) && !direct_.contains(caller) &&
          indirect_.empty())
        continue;
      if (site->callee.empty()) {
        leaving_.insert(place);
        if (site->is_indirect) indirect_.insert(place);
        continue;
      }
      for (const auto& function : sites.reached_from(site->callee)) direct_[function].insert(place);
    }
  }
}

std::optional<Address> ReturnAddresses::place_for(const std::string& function, Address lowest) const {
  const auto lowest_of = [&](const std::set<Address>& places) {
    const auto place = places.lower_bound(lowest);
    return place != places.end() ? std::optional(*place) : std::nullopt;
  };
  // A frame holds many addresses that finished calls left there, so the kinds of call are tried from the likeliest.
  std::optional<Address> place = direct_.contains(function) ? lowest_of(direct_.at(function)) : std::nullopt;
  if (place || outermost_.contains(function)) return place;
  if (!function.empty()) place = lowest_of(indirect_);
  return place ? place : lowest_of(leaving_);
}

}  // namespace crossgate
