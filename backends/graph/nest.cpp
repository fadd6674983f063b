// Plays a schedule's steps back, from the last block to the first, since a consumer decides what its producers compute.
#include "backends/graph/nest.h"

#include <fmt/core.h>

#include <map>
#include <ranges>
#include <utility>

namespace crossgate {
namespace {

constexpr std::int64_t kMaxLanes = 64;
constexpr std::int64_t kMaxUnrolledCopies = 256;
constexpr std::int64_t kMaxIterations = std::int64_t{1} << 31;
constexpr std::size_t kMaxDepth = 48;

using Verb = Step::Verb;

/// The loops of one block, as its steps change them.
class LoopList {
 public:
  LoopList(const Block& block, const std::vector<std::int64_t>& extents, bool drops_tails)
      : block_(block), drops_tails_(drops_tails) {
    for (std::size_t i = 0; i < block.axes.size(); ++i)
      loops.push_back(make(block.axes[i].name, extents[i], block.axes[i].reduces));
  }

  void apply(const Step& step) {
    if (step.verb == Verb::reorder) return reorder(step.loops);
    const auto loop = find_plain(step.loops[0]);
    if (step.verb == Verb::split) {
      const std::int64_t factor = step.numbers[0];
      if (factor < 1) throw IllegalStep("a factor is at least 1");
      const Loop whole = std::exchange(*loop, make(step.names[1], factor, loop->reduces));
      loops.insert(loop, make(step.names[0],
                              std::max<std::int64_t>(1, (whole.extent + (drops_tails_ ? 0 : factor - 1)) / factor),
                              whole.reduces));
    } else if (step.verb == Verb::fuse) {
      const auto inner = find_plain(step.loops[1]);
      if (inner != loop + 1)
        throw IllegalStep(fmt::format("{} is not directly inside {}", step.loops[1], step.loops[0]));
      if (inner->reduces != loop->reduces)
        throw IllegalStep("a reduction and a spatial loop cannot be fused: the init would have no place");
      *loop = make(step.names[0], loop->extent * inner->extent, loop->reduces);
      loops.erase(inner);
    } else if (step.verb == Verb::unroll) {
      loop->kind = Loop::Kind::unrolled;
    } else if (loop->reduces) {
      throw IllegalStep(
          fmt::format("{}.{} is a reduction, so its iterations depend on each other", block_.name, loop->name));
    } else {
      loop->kind = step.verb == Verb::vectorize ? Loop::Kind::vector : Loop::Kind::parallel;
    }
  }

  /// Works back from the final loops to the block's axes.
  void express(const std::vector<Step>& steps, Nest& nest) const {
    std::map<std::string, Index> values;
    for (const Loop& loop : loops) values[loop.name] = Index::of_loop(loop.variable, loop.extent);
    for (const Step& step : std::views::reverse(steps)) {
      const std::int64_t extent = extents_.at(step.loops[0]);
      if (step.verb == Verb::split) {
        const Index& value = values[step.loops[0]] =
            Index().plus(values[step.names[0]], step.numbers[0]).plus(values[step.names[1]]);
        if (extent % step.numbers[0] != 0) nest.guards.push_back({value, extent});
      } else if (step.verb == Verb::fuse) {
        const std::int64_t inner = extents_.at(step.loops[1]);
        values[step.loops[0]] = values[step.names[0]].divided('/', inner, extent);
        values[step.loops[1]] = values[step.names[0]].divided('%', inner, inner);
      }
    }
    for (const Axis& axis : block_.axes) nest.local.push_back(values[axis.name]);
  }

  std::vector<Loop> loops;

 private:
  Loop make(const std::string& name, std::int64_t extent, bool reduces) {
    if (!extents_.emplace(name, extent).second)
      throw IllegalStep(fmt::format("{} has had a loop '{}' already", block_.name, name));
    if (extent >= kMaxIterations) throw IllegalStep("a loop is limited to 2^31 iterations");
    return {name, extent, reduces};
  }

  std::vector<Loop>::iterator find(const std::string& name) {
    const auto found = std::ranges::find(loops, name, &Loop::name);
    if (found != loops.end()) return found;
    Strings names;
    for (const Loop& loop : loops) names.push_back(loop.name);
    throw IllegalStep(fmt::format("{} has no loop '{}', only {}", block_.name, name, join(names, ", ")));
  }

  std::vector<Loop>::iterator find_plain(const std::string& name) {
    const auto found = find(name);
    if (found->kind != Loop::Kind::serial) throw IllegalStep(name + " is vectorized, unrolled or parallel already");
    return found;
  }

  /// The named loops trade places among themselves.
  void reorder(const Strings& names) {
    std::vector<Loop> ordered;
    std::set<std::ptrdiff_t> places;
    for (const auto& name : names) {
      ordered.push_back(*find(name));
      if (!places.insert(find(name) - loops.begin()).second) throw IllegalStep(name + " is named twice");
    }
    for (auto next = ordered.begin(); const std::ptrdiff_t place : places) loops[place] = *next++;
  }

  const Block& block_;
  bool drops_tails_;
  std::map<std::string, std::int64_t> extents_;  ///< of every loop that there has been
};

class Planner {
 public:
  Planner(const Schedule& schedule, const Faults& faults) : schedule_(schedule), faults_(faults) {}

  Nests plan() {
    for (const Buffer& buffer : schedule_.buffers) nests_.buffer_names.push_back(unique(buffer.name));
    nests_.stages.resize(schedule_.stages.size());
    for (auto index = schedule_.stages.size(); index-- > 0;) plan_stage(schedule_.stages[index], nests_.stages[index]);
    return std::move(nests_);
  }

 private:
  std::string unique(std::string name) {
    while (!names_.insert(name).second) name += "_";
    return name;
  }

  void plan_stage(const Stage& stage, Nest& nest) {
    const Block& block = stage.block;
    for (const Axis& axis : block.axes) nest.extents.push_back(axis.extent);
    nest.tiled.resize(block.axes.size());
    nest.whole.resize(block.axes.size());
    if (!stage.host_block.empty()) place(stage, nest);

    LoopList list(block, nest.extents, faults_.contains(Fault::dropped_tail));
    for (const Step& step : stage.steps) list.apply(step);
    for (Loop& loop : list.loops) loop.variable = unique(block.name + "_" + loop.name);
    list.express(stage.steps, nest);
    nest.loops = list.loops;
    for (std::size_t i = 0; i < block.axes.size(); ++i) {
      const bool may_overhang = nest.tiled[i] && nest.whole[i].span() - 1 + nest.extents[i] > block.axes[i].extent;
      nest.whole[i] = nest.whole[i].plus(nest.local[i]);
      if (may_overhang) nest.guards.push_back({nest.whole[i], block.axes[i].extent});
    }
    check_kinds(block, nest);
  }

  /// Finds the loops around a block, and the tile of it that one of their iterations reads.
  void place(const Stage& stage, Nest& nest) const {
    const std::string& name = stage.block.name;
    if (schedule_.buffers[stage.block.output].role != Buffer::Role::internal) {
      throw IllegalStep(name +
                        "'s result is needed outside the task, so all of it must be computed; cache_write it first");
    }
    std::vector<std::pair<std::size_t, const Read*>> readers;
    for (std::size_t i = 0; i < schedule_.stages.size(); ++i) {
      for (const Read& read : schedule_.stages[i].block.reads) {
        if (read.buffer == stage.block.output) readers.emplace_back(i, &read);
      }
    }
    if (readers.size() != 1) throw IllegalStep(name + " is read in more than one place, so no one tile of it will do");
    const auto [reader, read] = readers[0];
    const Block& consumer = schedule_.stages[reader].block;
    if (consumer.body == Block::Body::pad) throw IllegalStep(name + " feeds a padding, whose tiles reach outside it");

    const Nest& outer = nests_.stages[reader];
    nest.around = outer.around;
    append(nest.around, outer.loops);
    const auto host = std::ranges::find(nest.around, host_variable(stage), &Loop::variable);
    if (host == nest.around.end()) {
      throw IllegalStep(fmt::format("{} is to be computed in {}.{}, which is no loop around its reader {}", name,
                                    stage.host_block, stage.host_loop, consumer.name));
    }
    if (host->kind == Loop::Kind::vector) throw IllegalStep(name + " cannot be computed inside a vectorized loop");
    nest.around.erase(host + 1, nest.around.end());
    for (std::size_t i = 0; i < read->subscripts.size(); ++i) {
      const auto [start, within] = index_of(read->subscripts[i], outer).separate(variables_of(nest.around));
      if (within.span() >= nest.extents[i]) continue;
      nest.tiled[i] = true;
      nest.extents[i] = within.span();
      nest.whole[i] = start;
    }
  }

  [[nodiscard]] std::string host_variable(const Stage& stage) const {
    for (std::size_t i = 0; i < schedule_.stages.size(); ++i) {
      for (const Loop& loop : nests_.stages[i].loops) {
        if (schedule_.stages[i].block.name == stage.host_block && loop.name == stage.host_loop) return loop.variable;
      }
    }
    return {};
  }

  static void check_kinds(const Block& block, const Nest& nest) {
    std::vector<Loop> all = nest.around;
    append(all, nest.loops);
    if (all.size() > kMaxDepth) throw IllegalStep(fmt::format("loops are limited to a depth of {}", kMaxDepth));
    if (std::ranges::count(all, Loop::Kind::parallel, &Loop::kind) > 1)
      throw IllegalStep("parallel loops cannot be nested");
    std::int64_t copies = 1;
    for (const Loop& loop : all) {
      if (loop.kind == Loop::Kind::unrolled) copies *= loop.extent;
      if (copies > kMaxUnrolledCopies) {
        throw IllegalStep(fmt::format("that would make more than {} copies of {}", kMaxUnrolledCopies, block.name));
      }
      if (loop.kind != Loop::Kind::vector) continue;
      const std::string which = block.name + "." + loop.name;
      if (&loop != &all.back()) throw IllegalStep(which + " is vectorized, so it must be the innermost loop");
      if (loop.extent > kMaxLanes)
        throw IllegalStep(fmt::format("{} has {} iterations, and a vector at most {} lanes; split it first", which,
                                      loop.extent, kMaxLanes));
      if (block.body == Block::Body::pad)
        throw IllegalStep("a padding branches on every element, so it cannot be vectorized");
      if (std::ranges::any_of(nest.guards, [&](const Guard& guard) { return !guard.index.at_last(loop.variable); })) {
        throw IllegalStep(which + " was fused from a loop with a tail, so its live lanes are not contiguous");
      }
    }
  }

  const Schedule& schedule_;
  const Faults& faults_;
  Nests nests_;
  std::set<std::string> names_;
};

}  // namespace

Index index_of(const Subscript& subscript, const Nest& nest) {
  Index index{.constant = subscript.constant};
  for (const auto& [axis, factor] : subscript.terms) index = index.plus(nest.whole[axis], factor);
  return index;
}

std::set<std::string> variables_of(const std::vector<Loop>& loops) {
  std::set<std::string> variables;
  for (const Loop& loop : loops) variables.insert(loop.variable);
  return variables;
}

Nests plan_nests(const Schedule& schedule, const Faults& faults) { return Planner(schedule, faults).plan(); }

}  // namespace crossgate
