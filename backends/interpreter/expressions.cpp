#include <fmt/core.h>

#include "backends/interpreter/arithmetic.h"
#include "backends/interpreter/machine.h"

namespace crossgate {

std::shared_ptr<Object> Machine::make_object() { return std::make_shared<Object>(Object{.serial = ++serial_}); }

void Machine::touch(const Object& object, const void* place, bool writing, std::size_t at) {
  if (writing && object.serial < pure_from_)
    undefined(at, "a comparator must change nothing: qsort's order is its own");
  for (Region& region : regions_) {
    if (object.serial >= region.first_serial) continue;
    Region::Use& use = region.uses[place];
    const auto other = [&](std::int64_t who) { return who != Region::kNobody && who != region.iteration; };
    if (other(use.writer) || (writing && other(use.reader))) {
      undefined(at, "this races: another iteration or thread uses the same place, and one of them writes");
    }
    if (writing) use.writer = region.iteration;
    if (!writing) use.reader = other(use.reader) ? Region::kSeveral : region.iteration;
  }
}

void Machine::check_readable(const Object& array, std::size_t index, std::size_t at) {
  if (!array.written.empty() && !array.written[index]) undefined(at, "this reads an element that was never written");
  if (!regions_.empty()) touch(array, &array.numbers[index], false, at);
}

Value& Machine::variable(int index, Frame& frame, bool writing, std::size_t at) {
  if (!frame.closure || frame.function->variables[index].captured_from < 0) return frame.locals[index];
  Object& closure = *frame.closure;
  if (!closure.alive) undefined(at, "this closure was released while it ran");
  touch(closure, &closure.values[index], writing, at);
  return closure.values[index];
}

std::pair<Object*, std::size_t> Machine::locate(const Expr& element, Frame& frame, Value& keep) {
  const Expr& base = element.operands[0];
  const bool is_pointer = base.type.is(Type::Kind::pointer);
  // An array's variable never changes, so only a pointer or a capture needs keeping alive.
  const Value& value = is_pointer || frame.closure ? keep = evaluate(base, frame) : frame.locals[base.index];
  Object* array = value.object.get();
  if (array == nullptr) undefined(element.at, "this pointer is null");
  std::uint64_t offset = 0;
  for (std::size_t axis = 0; axis + 1 < element.operands.size(); ++axis) {
    const std::uint64_t index = evaluate(element.operands[axis + 1], frame).bits + value.bits;
    if (!array->alive) undefined(element.at, "this buffer's block has ended");
    const std::uint64_t extent = is_pointer ? array->numbers.size() : array->shape[axis];
    if (index >= extent) {
      undefined(element.operands[axis + 1].at,
                fmt::format("index {} is outside 0..{}", static_cast<std::int64_t>(index), extent));
    }
    offset = (offset * extent) + index;
  }
  return {array, offset};
}

Value Machine::evaluate(const Expr& expr, Frame& frame) {
  switch (expr.op) {
    case Op::constant: return {expr.bits};
    case Op::null: return {};
    case Op::string: return {0, Any::of(expr.text).object};
    case Op::variable: return variable(expr.index, frame, false, expr.at);
    case Op::field: return {evaluate(expr.operands[0], frame).object->numbers[expr.index]};
    case Op::element: {
      Value keep;
      const auto [array, index] = locate(expr, frame, keep);
      check_readable(*array, index, expr.at);
      return array->values.empty() ? Value{array->numbers[index]} : array->values[index];
    }
    case Op::address: {
      Value keep;
      const std::size_t index = locate(expr, frame, keep).second;
      return {index, keep.object ? keep.object : frame.locals[expr.operands[0].index].object};
    }
    case Op::record: {
      auto record = make_object();
      for (const Expr& field : expr.operands) record->numbers.push_back(evaluate(field, frame).bits);
      return {0, std::move(record)};
    }
    default: return expr.op < Op::call_packed ? operate(expr, frame) : call(expr, frame);
  }
}

Value Machine::operate(const Expr& expr, Frame& frame) {
  const auto operand = [&](std::size_t i) {
    const Expr& part = expr.operands[i];
    if (part.type.is(Type::Kind::scalar)) return scalar(part, frame);
    return Scalar{Prim::boolean, evaluate(part, frame).object ? 1U : 0U};  // a pointer, compared with null
  };
  const auto binary = [&](Op op, Scalar a, Scalar b) {
    const auto result = apply_binary(op, a, b);
    if (!result) undefined(expr.at, b.bits == 0 ? "this divides by zero" : "this division overflows");
    return *result;
  };
  const Scalar left = operand(0);
  switch (expr.op) {
    case Op::cast: return {apply_cast(left, expr.type.prim).bits};
    case Op::negate:
    case Op::invert: return {apply_unary(expr.op, left).bits};
    case Op::logical_and: return {left.bits != 0 ? operand(1).bits : 0};
    case Op::logical_or: return {left.bits != 0 ? 1 : operand(1).bits};
    case Op::multiply_add: {
      const Scalar product = binary(Op::multiply, left, operand(1));
      return {binary(Op::add, product, operand(2)).bits};
    }
    default: return {binary(expr.op, left, operand(1)).bits};
  }
}

}  // namespace crossgate
