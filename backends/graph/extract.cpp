#include "backends/graph/extract.h"

#include <fmt/core.h>

#include <map>

namespace crossgate {
namespace {

std::string declaration(const Dataflow::Value& value) {
  return fmt::format("{}: {}[{}]", value.name, name_of(value.prim), text_of(value.shape));
}

/// `passed` receives the values that the task's parameters stand for.
Task task_of(const Dataflow& flow, int group, std::vector<int>& passed) {
  Task task{.name = "fused", .prim = flow.values[flow.groups[group].nodes[0].result].prim};
  std::map<int, int> buffer_of;
  std::map<int, std::size_t> number_of;
  // In the structure, a value is its number, with its role and shape where it first appears.
  const auto mention = [&](int index) {
    if (number_of.contains(index)) return fmt::format("%{}", number_of[index]);
    const Dataflow::Value& value = flow.values[index];
    Buffer buffer{value.name, value.shape, Buffer::Role::input};
    if (value.made_in == group)
      buffer.role =
          value.is_parameter || value.used_in != std::set{group} ? Buffer::Role::output : Buffer::Role::internal;
    if (buffer.role != Buffer::Role::internal) passed.push_back(index);
    buffer_of[index] = static_cast<int>(task.buffers.size());
    task.buffers.push_back(buffer);
    const std::size_t number = number_of.size();
    number_of[index] = number;
    return fmt::format("%{}[{}]{}", number, text_of(value.shape), buffer.role == Buffer::Role::output ? " out" : "");
  };
  Strings parts{std::string(name_of(task.prim))};
  for (const auto& [op, operands, result] : flow.groups[group].nodes) {
    Strings arguments;
    std::vector<int> buffers;
    for (const int operand : operands) {
      arguments.push_back(mention(operand));
      buffers.push_back(buffer_of[operand]);
    }
    if (op.name == "conv2d") arguments.push_back(fmt::format("stride {}, padding {}", op.stride, op.padding));
    parts.push_back(fmt::format("{}({}) -> {}", op.name, join(arguments, ", "), mention(result)));
    op.add_blocks(task, buffers, buffer_of[result]);
    task.name += "_" + op.name;
  }
  task.structure = join(parts, "; ");
  return task;
}

const Task* add_distinct(Task task, std::vector<Task>& tasks) {
  const auto same = std::ranges::find(tasks, task.structure, &Task::structure);
  if (same != tasks.end()) return &*same;
  const std::string stem = task.name;
  for (int n = 1; std::ranges::find(tasks, task.name, &Task::name) != tasks.end(); ++n)
    task.name = fmt::format("{}_{}", stem, n);
  return &tasks.emplace_back(std::move(task));
}

}  // namespace

void extract_tasks(const Dataflow& flow, Graph& graph) {
  Strings parameters;
  for (const auto& value : flow.values) {
    if (value.is_parameter) parameters.push_back(declaration(value));
  }
  graph.kernel = fmt::format("kernel {}({}) {{\n", flow.name, join(parameters, ", "));
  for (int group = 0; group < std::ssize(flow.groups); ++group) {
    if (flow.groups[group].nodes.empty()) {
      if (!flow.groups[group].call.empty()) graph.kernel += "  " + flow.groups[group].call + "\n";
      continue;
    }
    std::vector<int> passed;
    const Task& task = *add_distinct(task_of(flow, group, passed), graph.tasks);
    Strings arguments;
    for (const int index : passed) {
      const Dataflow::Value& value = flow.values[index];
      if (value.made_in == group && !value.is_parameter) graph.kernel += "  buffer " + declaration(value) + ";\n";
      arguments.push_back(value.name);
    }
    graph.kernel += fmt::format("  {}({});\n", task.name, join(arguments, ", "));
  }
  graph.kernel += "}\n";
}

}  // namespace crossgate
