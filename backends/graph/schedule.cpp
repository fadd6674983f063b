#include "backends/graph/schedule.h"

#include <fmt/core.h>

#include <numeric>

#include "backends/graph/nest.h"

namespace crossgate {
namespace {

constexpr std::size_t kMaxStages = 64;
constexpr std::size_t kMaxStepsOnBlock = 32;

}  // namespace

Schedule::Schedule(const Task& task) : name(task.name), prim(task.prim), buffers(task.buffers) {
  for (const Block& block : task.blocks) stages.push_back({block});
}

std::size_t Schedule::find(const std::string& block) const {
  Strings names;
  for (const Stage& stage : stages) names.push_back(stage.block.name);
  const std::size_t index = std::ranges::find(names, block) - names.begin();
  if (index == names.size())
    throw IllegalStep(fmt::format("{} has no block '{}', only {}", name, block, join(names, ", ")));
  return index;
}

int Schedule::add_cache(const Step& step, int like) {
  if (stages.size() >= kMaxStages) throw IllegalStep(fmt::format("a task is limited to {} blocks", kMaxStages));
  if (std::ranges::any_of(stages, [&](const Stage& stage) { return stage.block.name == step.names[0]; })) {
    throw IllegalStep("there is a block '" + step.names[0] + "' already");
  }
  buffers.push_back({step.names[0] + "_data", buffers[like].shape});
  return static_cast<int>(buffers.size()) - 1;
}

void Schedule::record(const Step& step) {
  const std::size_t index = find(step.block);
  Stage& stage = stages[index];
  Block& block = stage.block;
  Stage added;
  if (step.verb == Step::Verb::cache_write) {
    if (!stage.steps.empty()) throw IllegalStep("cache_write must come before the steps on the block's loops");
    // The new block takes over the work, and the old name is left with copying the result out.
    added.block = block;
    added.block.name = step.names[0];
    added.block.output = add_cache(step, block.output);
    std::erase_if(block.axes, [](const Axis& axis) { return axis.reduces; });
    block.body = Block::Body::copy;
    block.reads = {read_in_place(added.block.output, block.axes.size())};
  } else if (step.verb == Step::Verb::cache_read) {
    if (step.numbers[0] >= std::ssize(block.reads))
      throw IllegalStep(fmt::format("{}'s operands are numbered from 0 to {}", block.name, block.reads.size() - 1));
    int& operand = block.reads[step.numbers[0]].buffer;
    added.block = {.name = step.names[0], .output = add_cache(step, operand)};
    Buffer& cache = buffers.back();
    cache.layout.assign(step.numbers.begin() + 1, step.numbers.end());
    std::vector<std::int64_t> dimensions(cache.shape.size());
    std::iota(dimensions.begin(), dimensions.end(), 0);
    if (!cache.layout.empty() && !std::ranges::is_permutation(cache.layout, dimensions)) {
      throw IllegalStep(fmt::format("a layout lists each dimension from 0 to {} once", dimensions.back()));
    }
    for (const auto dimension : dimensions)
      added.block.axes.push_back({fmt::format("d{}", dimension), cache.shape[dimension]});
    added.block.reads = {read_in_place(operand, dimensions.size())};
    operand = added.block.output;
  } else if (step.verb == Step::Verb::compute_at) {
    stage.host_block = stages[find(step.names[0])].block.name;
    stage.host_loop = step.loops[0];
    return;
  } else {
    if (stage.steps.size() == kMaxStepsOnBlock)
      throw IllegalStep(fmt::format("a block is limited to {} steps", kMaxStepsOnBlock));
    return stage.steps.push_back(step);
  }
  stages.insert(stages.begin() + static_cast<std::ptrdiff_t>(index), std::move(added));
}

void Schedule::apply(const Step& step) {
  Schedule next = *this;
  next.record(step);
  plan_nests(next, {});
  *this = std::move(next);
}

std::string Schedule::write(const Faults& faults) const {
  return write_nests(*this, plan_nests(*this, faults), faults);
}

Strings Schedule::loops_of(std::size_t stage) const {
  Strings names;
  const Nests nests = plan_nests(*this, {});
  for (const Loop& loop : nests.stages[stage].loops) names.push_back(loop.name);
  return names;
}

}  // namespace crossgate
