// Kernels, helpers, packed calls and closures.
#include <algorithm>
#include <numeric>
#include <utility>

#include "backends/interpreter/arithmetic.h"
#include "backends/interpreter/machine.h"

namespace crossgate {
namespace {

/// Calls in progress, each weighted by its nesting. This keeps the interpreter within its own stack.
constexpr int kMaxDepth = 4000;
constexpr std::int64_t kMaxThreads = 4;

}  // namespace

void Machine::raise(const char* kind) {
  totals_.raised = kind;
  throw Failed{-1};
}

Value Machine::unpack(const Any& any, const Type& type) {
  if (type.is(Type::Kind::scalar)) {
    const bool is_real = any.index == kIndexFloat && type.is_float();
    if (!is_real && any.index != kIndexInt && any.index != kIndexBool) raise("TypeError");
    return {apply_cast({is_real ? Prim::f64 : Prim::i64, any.bits}, type.prim).bits};
  }
  if (any.index != (type.is(Type::Kind::string) ? kIndexString : kIndexTensor)) raise("TypeError");
  if (type.is(Type::Kind::array)) {
    if (any.shape().size() != type.shape.size()) raise("ValueError");
    if (any.prim() != type.element().prim) raise("TypeError");
  }
  return {0, any.object};
}

Reply Machine::call_kernel(const Function& kernel, std::span<const Any> arguments) {
  try {
    if (arguments.size() != kernel.parameters.size()) raise("TypeError");
    std::vector<Value> values;
    std::vector<std::uint64_t> bound(kernel.variables.size());
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      values.push_back(unpack(arguments[i], kernel.variables[kernel.parameters[i]].type));
      bound[kernel.parameters[i]] = values.back().bits;
    }
    for (std::size_t i = 0; i < arguments.size(); ++i) {
      const auto& shape = kernel.variables[kernel.parameters[i]].type.shape;
      for (std::size_t axis = 0; axis < shape.size(); ++axis) {
        if (shape[axis] != kDynamic && shape[axis] != arguments[i].shape()[axis]) raise("ValueError");
      }
    }
    for (const Extent& extent : kernel.extents) {
      const std::uint64_t size = arguments[extent.parameter].shape()[extent.axis];
      if (extent.binds) bound[extent.variable] = size;
      if (bound[extent.variable] != size) raise("ValueError");
    }
    const Value result = invoke({.function = &kernel}, std::move(values), kernel.at);
    return {0, kernel.result.is(Type::Kind::none) ? Any() : Any::of(Scalar{kernel.result.prim, result.bits})};
  } catch (const Failed& failed) {
    return {failed.status};
  }
}

Value Machine::invoke(Frame frame, std::vector<Value> arguments, std::size_t at) {
  const Function& function = *frame.function;
  step(at);
  depth_ += function.nesting;
  const Finally leave([&] { depth_ -= function.nesting; });
  if (depth_ > kMaxDepth) undefined(at, "calls are nested too deep for the reference interpreter");
  frame.locals.resize(function.variables.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) frame.locals[function.parameters[i]] = std::move(arguments[i]);
  for (const Extent& extent : function.extents) {
    const Object& array = *frame.locals[function.parameters[extent.parameter]].object;
    if (!array.alive) undefined(at, "this passes a buffer whose block has ended");
    if (extent.binds) frame.locals[extent.variable].bits = array.shape[extent.axis];
  }
  // `self` is declared straight after the parameters.
  if (frame.closure) frame.locals[function.parameters.size()].object = frame.closure;
  run_block(function.body, frame);
  return std::move(frame.result);
}

Value Machine::call(const Expr& expr, Frame& frame) {
  if (expr.op == Op::closure) return make_closure(expr, frame);
  std::vector<Value> values;
  values.reserve(expr.operands.size());
  for (const Expr& operand : expr.operands) values.push_back(evaluate(operand, frame));
  switch (expr.op) {
    case Op::call_packed: return call_packed(expr, values);
    case Op::call_helper: return invoke({.function = &program_.functions[expr.index]}, std::move(values), expr.at);
    case Op::call_closure: return call_closure(values[0], {values.begin() + 1, values.end()}, expr.at);
    case Op::threads: return run_threads(static_cast<std::int64_t>(values[0].bits), values[1], expr.at);
    case Op::qsort: sort(values[0], values[1], expr.at); return {};
    default: release(values[0], expr.at); return {};
  }
}

Value Machine::call_packed(const Expr& expr, const std::vector<Value>& arguments) {
  if (pure_from_ != 0) undefined(expr.at, "a comparator cannot make packed calls: qsort's order is its own");
  std::vector<Any> packed;
  packed.reserve(arguments.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Type& type = expr.operands[i].type;
    const auto& object = arguments[i].object;
    if (type.is(Type::Kind::scalar)) {
      packed.push_back(Any::of(Scalar{type.prim, arguments[i].bits}));
    } else if (type.is(Type::Kind::string)) {
      packed.push_back({kIndexString, 0, object});
    } else if (type.is(Type::Kind::array)) {
      if (!object->alive) undefined(expr.operands[i].at, "this buffer's block has ended");
      if (!object->numbers.empty()) check_readable(*object, 0, expr.operands[i].at);
      if (!object->numbers.empty()) check_readable(*object, object->numbers.size() - 1, expr.operands[i].at);
      packed.push_back({kIndexTensor, 0, object});
    } else {
      packed.push_back({object ? kIndexPointer : kIndexNone});
    }
  }
  if (!looked_up_[expr.index]) {
    if (const int status = host_.look_up(expr.index); status != 0) throw Failed{status};
    looked_up_[expr.index] = true;
  }
  const Reply reply = host_.call(expr.index, packed);
  if (reply.status != 0) throw Failed{reply.status};
  return expr.type.is(Type::Kind::none) ? Value() : unpack(reply.result, expr.type);
}

Value Machine::make_closure(const Expr& expr, Frame& frame) {
  const Function& function = program_.functions[expr.index];
  auto closure = make_object();
  closure->function = &function;
  closure->values.resize(function.variables.size());
  for (std::size_t i = 0; i < function.variables.size(); ++i) {
    const int from = function.variables[i].captured_from;
    if (from >= 0) closure->values[i] = variable(from, frame, false, expr.at);
  }
  totals_.most_live_closures = std::max(totals_.most_live_closures, ++totals_.live_closures);
  totals_.parallel_closures |= threaded_ > 0;
  return {0, std::move(closure)};
}

Value Machine::call_closure(const Value& closure, std::vector<Value> arguments, std::size_t at) {
  Object& object = *closure.object;
  if (!object.alive) undefined(at, "this closure was released");
  touch(object, &object.alive, false, at);
  return invoke({.function = object.function, .closure = closure.object}, std::move(arguments), at);
}

void Machine::release(const Value& closure, std::size_t at) {
  Object& object = *closure.object;
  if (!object.alive) undefined(at, "this closure was already released");
  touch(object, &object.alive, true, at);
  object.alive = false;
  // The places stay allocated, so that a race check never takes another object's for them.
  std::ranges::fill(object.values, Value());
  --totals_.live_closures;
}

void Machine::sort(const Value& array, const Value& comparator, std::size_t at) {
  Object& object = *array.object;
  if (!object.alive) undefined(at, "this buffer's block has ended");
  std::vector<std::uint64_t> order(object.numbers.size());
  std::iota(order.begin(), order.end(), 0);
  for (const std::uint64_t index : order) {
    check_readable(object, index, at);
    touch(object, &object.numbers[index], true, at);
  }
  const std::uint64_t outer = std::exchange(pure_from_, ++serial_);
  const Finally leave([&] { pure_from_ = outer; });
  // qsort moves elements as it goes, so the comparator sees each as a lone copy.
  std::vector<Value> copies;
  copies.reserve(order.size());
  for (const std::uint64_t bits : object.numbers)
    copies.push_back({0, std::make_shared<Object>(Object{.numbers = {bits}})});
  const auto compare = [&](std::uint64_t a, std::uint64_t b) {
    return static_cast<std::int64_t>(call_closure(comparator, {copies[a], copies[b]}, at).bits);
  };
  // Merging stays within bounds even if the comparator is no order.
  for (std::ptrdiff_t width = 1; width < std::ssize(order); width *= 2) {
    for (auto first = order.begin(); order.end() - first > width;) {
      const auto last = first + std::min(2 * width, order.end() - first);
      std::inplace_merge(first, first + width, last, [&](auto a, auto b) { return compare(a, b) < 0; });
      first = last;
    }
  }
  for (std::size_t i = 0; i < order.size(); ++i) object.numbers[i] = copies[order[i]].object->numbers[0];
  for (std::size_t i = 1; i < order.size(); ++i) {
    if (object.numbers[i - 1] != object.numbers[i] &&
        (compare(order[i - 1], order[i]) >= 0 || compare(order[i], order[i - 1]) <= 0)) {
      undefined(at, "the comparator does not put these elements in a single order");
    }
  }
}

Value Machine::run_threads(std::int64_t count, const Value& closure, std::size_t at) {
  if (count < 1 || count > kMaxThreads) undefined(at, "threads takes a count from 1 to 4");
  if (threaded_ > 0) undefined(at, "threads cannot be started from a parallel loop or another thread");
  std::uint64_t sum = 0;
  run_independent(count, true, [&](std::uint64_t thread) { sum += call_closure(closure, {{thread}}, at).bits; });
  return {sum};
}

}  // namespace crossgate
