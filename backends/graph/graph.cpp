#include "backends/graph/graph.h"

#include <fmt/core.h>

namespace crossgate {
namespace {

Schedule apply_record(const Task& task, const ScheduleRecord* record) {
  Schedule schedule(task);
  for (const Step& step : record != nullptr ? record->steps : std::vector<Step>()) {
    try {
      schedule.apply(step);
    } catch (const IllegalStep& illegal) {
      throw InputError({record->origin}, fmt::format("'{}' is refused: {}", step.text(), illegal.what()));
    }
  }
  return schedule;
}

Program assemble(const Graph& graph, const std::string& functions) {
  Program program = parse_program({graph.file + " (as loops)", graph.callees + functions + graph.kernel});
  // A schedule may add up a reduction in any order.
  program.may_fuse = std::ranges::any_of(graph.tasks, [](const Task& task) { return is_float(task.prim); });
  return program;
}

}  // namespace

const ScheduleRecord* Graph::choose(const Task& task, const Target& target, const ScheduleDatabase& stored) const {
  const ScheduleRecord* written = schedules.best(task, target);
  return written != nullptr ? written : stored.best(task, target);
}

Program Graph::plain() const {
  std::string functions;
  for (const Task& task : tasks) functions += Schedule(task).write() + "\n";
  return assemble(*this, functions);
}

Program Graph::scheduled(const Target& target, const ScheduleDatabase& stored, const Faults& faults) const {
  std::string functions;
  for (const Task& task : tasks) functions += apply_record(task, choose(task, target, stored)).write(faults) + "\n";
  return assemble(*this, functions);
}

std::string Graph::describe(const Target& target, const ScheduleDatabase& stored) const {
  std::string text;
  for (const Task& task : tasks) {
    Strings blocks;
    for (const Block& block : task.blocks) blocks.push_back(block.name);
    text += fmt::format("// task {}, with blocks {}\n// structure: {}\n\n// before scheduling\n{}\n", task.name,
                        join(blocks, ", "), task.structure, Schedule(task).write());
    const ScheduleRecord* record = choose(task, target, stored);
    if (record == nullptr) {
      text += "// no schedule for " + target.name + "\n\n";
      continue;
    }
    text += fmt::format("// after scheduling for {}, from {}\n", target.name, record->origin);
    for (const Step& step : record->steps) text += "//   " + step.text() + "\n";
    text += apply_record(task, record).write() + "\n";
  }
  return text + kernel;
}

}  // namespace crossgate
