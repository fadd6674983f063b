#include <fmt/core.h>

#include "backends/interpreter/machine.h"
#include "toolchains/system/interrupt.h"

namespace crossgate {
namespace {

std::uint64_t trip_count(std::int64_t first, std::int64_t last) {
  return last > first ? static_cast<std::uint64_t>(last) - static_cast<std::uint64_t>(first) : 0;
}

}  // namespace

void Machine::step(std::size_t at) {
  if (--steps_left_ < 0) undefined(at, "the reference interpreter gave up here: the run takes too many steps");
  if (steps_left_ % 65536 == 0) throw_if_interrupted();
}

Machine::Flow Machine::run_block(const std::vector<Stmt>& block, Frame& frame) {
  std::vector<std::shared_ptr<Object>> buffers;
  const Finally end_buffers([&] {
    for (const auto& buffer : buffers) *buffer = {.serial = buffer->serial, .alive = false};
  });
  for (const Stmt& stmt : block) {
    const Flow flow = run(stmt, frame);
    if (flow != Flow::onward) return flow;
    if (stmt.kind == Stmt::Kind::buffer) buffers.push_back(frame.locals[stmt.variable].object);
  }
  return Flow::onward;
}

Machine::Flow Machine::run(const Stmt& stmt, Frame& frame) {
  switch (stmt.kind) {
    case Stmt::Kind::define: frame.locals[stmt.variable] = evaluate(stmt.operands[0], frame); break;
    case Stmt::Kind::buffer: make_buffer(stmt, frame); break;
    case Stmt::Kind::assign: assign(stmt.operands[0], evaluate(stmt.operands[1], frame), frame); break;
    case Stmt::Kind::evaluate: evaluate(stmt.operands[0], frame); break;
    case Stmt::Kind::branch:
      return run_block(evaluate(stmt.operands[0], frame).bits != 0 ? stmt.body : stmt.otherwise, frame);
    case Stmt::Kind::while_loop:
    case Stmt::Kind::for_loop:
    case Stmt::Kind::unrolled_loop: return run_loop(stmt, frame);
    case Stmt::Kind::vector_loop:
      run_independent(stmt.operands[1].bits, false, [&](std::uint64_t lane) {
        step(stmt.at);
        frame.locals[stmt.variable].bits = lane;
        run_block(stmt.body, frame);
      });
      break;
    case Stmt::Kind::parallel_loop: run_parallel(stmt, frame); break;
    case Stmt::Kind::break_loop: return Flow::broke;
    case Stmt::Kind::continue_loop: return Flow::continued;
    case Stmt::Kind::leave:
      if (!stmt.operands.empty()) frame.result = evaluate(stmt.operands[0], frame);
      return Flow::returned;
  }
  return Flow::onward;
}

Machine::Flow Machine::run_loop(const Stmt& loop, Frame& frame) {
  const bool counted = loop.kind != Stmt::Kind::while_loop;
  std::int64_t next = counted ? scalar(loop.operands[0], frame).integer() : 0;
  const std::int64_t last = counted ? scalar(loop.operands[1], frame).integer() : 0;
  while (counted ? next < last : evaluate(loop.operands[0], frame).bits != 0) {
    step(loop.at);
    if (counted) frame.locals[loop.variable].bits = next++;
    const Flow flow = run_block(loop.body, frame);
    if (flow == Flow::returned) return flow;
    if (flow == Flow::broke) break;
  }
  return Flow::onward;
}

void Machine::run_parallel(const Stmt& loop, Frame& frame) {
  const Scalar first = scalar(loop.operands[0], frame);
  const Scalar last = scalar(loop.operands[1], frame);
  if (in_parallel_loop_) undefined(loop.at, "parallel loops cannot be nested, and this one runs inside another");
  in_parallel_loop_ = true;
  const Finally leave([&] { in_parallel_loop_ = false; });
  const Function& task = program_.functions[loop.variable];
  Frame start{.function = &task, .locals = std::vector<Value>(task.variables.size())};
  for (const int capture : task.captures()) {
    start.locals[capture] = variable(task.variables[capture].captured_from, frame, false, loop.at);
  }
  run_independent(trip_count(first.integer(), last.integer()), true,
                  [&](std::uint64_t i) { invoke(start, {{first.bits + i}}, loop.at); });
}

void Machine::run_independent(std::uint64_t count, bool threaded, const std::function<void(std::uint64_t)>& iteration) {
  regions_.emplace_back();
  threaded_ += threaded ? 1 : 0;
  if (threaded) host_.parallel(true);
  const Finally leave([&] {
    regions_.pop_back();
    threaded_ -= threaded ? 1 : 0;
    if (threaded) host_.parallel(false);
  });
  // After a failure the other iterations may or may not run, so they must be defined too, and agree on the code.
  int status = 0;
  for (std::uint64_t i = 0; i < count; ++i) {
    regions_.back().iteration = static_cast<std::int64_t>(i);
    regions_.back().first_serial = serial_ + 1;
    try {
      iteration(i);
    } catch (const Failed& failed) {
      if (status != 0 && status != failed.status) undefined(0, "parallel iterations fail with different codes");
      status = failed.status;
      totals_.cut_short = true;
    }
  }
  if (status != 0) throw Failed{status};
}

void Machine::make_buffer(const Stmt& stmt, Frame& frame) {
  const Type& type = frame.function->variables[stmt.variable].type;
  auto buffer = make_object();
  buffer->prim = type.element().prim;
  for (const Expr& extent : stmt.operands) buffer->shape.push_back(scalar(extent, frame).integer());
  const auto count = element_count(buffer->shape, element_bytes(type));
  if (!count) undefined(stmt.at, fmt::format("this buffer's size is negative or past {} MiB", kMaxTensorBytes >> 20));
  if (needs_workspace(type) && !host_.allocate()) raise(kOutOfMemory);
  steps_left_ -= *count / 64;
  step(stmt.at);
  buffer->numbers.resize(*count);
  buffer->written.resize(*count);
  if (type.element().is(Type::Kind::closure)) buffer->values.resize(*count);
  frame.locals[stmt.variable].object = std::move(buffer);
}

void Machine::assign(const Expr& place, Value value, Frame& frame) {
  if (place.op == Op::variable) {
    variable(place.index, frame, true, place.at) = std::move(value);
  } else if (place.op == Op::field) {
    // A struct is a value, so whoever shares the old one keeps it.
    Value& record = variable(place.operands[0].index, frame, true, place.at);
    record.object = std::make_shared<Object>(*record.object);
    record.object->numbers[place.index] = value.bits;
  } else {
    Value keep;
    const auto [array, index] = locate(place, frame, keep);
    touch(*array, &array->numbers[index], true, place.at);
    array->numbers[index] = value.bits;
    if (!array->written.empty()) array->written[index] = true;
    if (!array->values.empty()) array->values[index] = std::move(value);
  }
}

}  // namespace crossgate
