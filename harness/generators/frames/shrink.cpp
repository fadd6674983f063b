// Simpler forms of a chain of frames.
#include <functional>

#include "harness/generators/frames/frames.h"

namespace crossgate {
namespace {

/// Is shown each use of a construct, by name, and says whether to put something plain in its place.
using Chooser = std::function<bool(const std::string& trait)>;

void simplify(Frames::Type& type, const Chooser& drops) {
  if (type.is_nest && drops("nest")) type.is_nest = false;
  if (type.byval_alignment > 16 && drops("over-aligned")) type.byval_alignment = 8;
  if (type.byval_alignment != 0 && drops("byval")) type.byval_alignment = 0;
  if (!type.extension.empty() && drops("extension")) type.extension.clear();
  if (type.form == Frames::Type::Form::packed_record && drops("packed")) type.form = Frames::Type::Form::record;
  if (type.form != Frames::Type::Form::plain && drops("aggregate")) {
    type.form = Frames::Type::Form::plain;
    type.leaves.resize(1);
  }
  constexpr ir::Leaf kPlain = ir::Leaf::integer(64);
  for (ir::Leaf& leaf : type.leaves) {
    if (leaf.lanes == 3 && drops("odd-lanes")) leaf.lanes = 4;
    if (leaf.is_vector() && drops("vector")) leaf.lanes = 0;
    const bool is_plain = leaf.is_vector() || leaf == kPlain || type.is_nest;
    if (!is_plain && drops(leaf.bits == 128 ? leaf.text() : leaf.is_float() ? "float" : "narrow")) {
      leaf = kPlain;
      type.extension.clear();
    }
    if (type.form == Frames::Type::Form::array) break;
  }
  if (type.form == Frames::Type::Form::array) std::ranges::fill(type.leaves, ir::Leaf(type.leaves[0]));
}

void simplify(Frames::Local& local, const Chooser& drops) {
  if (local.bytes > 300 && drops("large-frame")) local.bytes = 16;
  if (local.alignment > 8 && drops("over-aligned")) local.alignment = 8;
  if (local.dynamic && drops("dynamic-alloca")) local.dynamic = false;
  if (local.conditional && drops("conditional-alloca")) local.conditional = false;
  if (local.looped && drops("looped-alloca")) local.looped = false;
}

Frames simplified(Frames frames, const Chooser& drops) {
  for (Frames::Function& function : frames.functions) {
    if (!function.convention.empty() && drops(function.convention)) function.convention.clear();
    // Where a tail call is merely allowed, LLVM often makes the same one.
    if (function.call == "musttail" && drops("musttail")) function.call = "tail";
    if (!function.call.empty() && drops("tail")) function.call.clear();
    if (function.indirect && drops("indirect")) function.indirect = false;
    if (function.cleans_up && drops("invoke")) function.cleans_up = false;
    if (function.exported && drops("exported")) function.exported = false;
    std::erase_if(function.attributes, [&](const std::string& text) { return drops(split(text, "\"=")[0]); });
    for (Frames::Value& parameter : function.parameters) simplify(parameter.type, drops);
    for (Frames::Local& local : function.locals) simplify(local, drops);
  }
  simplify(frames.result.type, drops);
  if (frames.throws && drops("throw")) frames.throws = false;
  return frames;
}

template <class Item>
void remove_some(std::vector<Item>& items, std::size_t from, std::size_t count) {
  if (from < items.size()) items.erase(items.begin() + from, items.begin() + std::min(from + count, items.size()));
}

class Steps {
 public:
  explicit Steps(const Frames& from) : from_(from) {}

  void add(const Frames& next) {
    if (next != from_ && !has(found, next)) found.push_back(next);
  }
  template <class Change>
  void change(Change apply) {
    Frames next = from_;
    apply(next);
    add(next);
  }

  /// From one function, or from them all, which keeps prototypes alike.
  void remove_parameters(std::size_t from, std::size_t count) {
    change([&](Frames& next) {
      for (auto& function : next.functions) remove_some(function.parameters, from, count);
    });
    for (std::size_t f = 0; f < from_.functions.size(); ++f)
      change([&](Frames& next) { remove_some(next.functions[f].parameters, from, count); });
  }

  /// Wherever that type stands.
  void shorten(const Frames::Type& type) {
    for (std::size_t leaf = 0; type.leaves.size() > 1 && leaf < type.leaves.size(); ++leaf) {
      change([&](Frames& next) {
        const auto cut = [&](Frames::Type& other) {
          if (other == type) remove_some(other.leaves, leaf, 1);
        };
        cut(next.result.type);
        for (auto& function : next.functions) {
          for (auto& parameter : function.parameters) cut(parameter.type);
        }
      });
    }
  }

  std::vector<Frames> found;

 private:
  const Frames& from_;
};

}  // namespace

std::set<std::string> Frames::traits() const {
  std::set<std::string> used;
  simplified(*this, [&](const std::string& trait) {
    used.insert(trait);
    return false;
  });
  return used;
}

Frames Frames::with_only(const std::set<std::string>& kept) const {
  return simplified(*this, [&](const std::string& trait) { return !kept.contains(trait); });
}

std::vector<Frames> Frames::smaller() const {
  Steps steps(*this);
  for (std::size_t f = 0; f < functions.size() && functions.size() > 1; ++f) {
    steps.change([&](Frames& next) {
      remove_some(next.functions, f, 1);
      next.functions.back().call.clear();
      next.functions.back().indirect = false;
      next.functions.back().cleans_up = false;
    });
  }
  for (std::size_t f = 0; f < functions.size(); ++f) steps.change([&](Frames& next) { next.functions[f].locals = {}; });
  for (const auto& trait : traits())
    steps.add(simplified(*this, [&](const std::string& other) { return other == trait; }));
  for (const std::size_t count : {32, 8, 4, 2, 1}) {
    for (std::size_t from = 32; from >= count;) steps.remove_parameters(from -= count, count);
  }
  for (std::size_t f = 0; f < functions.size(); ++f) {
    for (std::size_t i = 0; i < functions[f].locals.size(); ++i)
      steps.change([&](Frames& next) { remove_some(next.functions[f].locals, i, 1); });
    for (const Value& parameter : functions[f].parameters) steps.shorten(parameter.type);
  }
  steps.shorten(result.type);
  // Then each use of a construct by itself.
  for (int chosen = 0, uses = 1; chosen < uses; ++chosen) {
    uses = 0;
    steps.add(simplified(*this, [&](const std::string&) { return uses++ == chosen; }));
  }
  return steps.found;
}

}  // namespace crossgate
