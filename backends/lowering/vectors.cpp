// A vector loop runs once, with a lane for each iteration. Whatever has no vector form is done lane by lane.
#include "backends/lowering/function_writer.h"

namespace crossgate {
namespace {

bool mentions(const Expr& expr, int variable) {
  return (expr.op == Op::variable && expr.index == variable) ||
         std::ranges::any_of(expr.operands, [&](const Expr& operand) { return mentions(operand, variable); });
}

/// Whether the value rises by one from each lane to the next.
bool counts_up(const Expr& index, int variable) {
  if (index.op == Op::variable) return index.index == variable;
  if (index.op != Op::add && index.op != Op::subtract) return false;
  const Expr& left = index.operands[0];
  const Expr& right = index.operands[1];
  return (counts_up(left, variable) && !mentions(right, variable)) ||
         (index.op == Op::add && counts_up(right, variable) && !mentions(left, variable));
}

bool is_contiguous(const Expr& element, int variable) {
  return element.op == Op::element && element.type.is(Type::Kind::scalar) &&
         counts_up(element.operands.back(), variable) &&
         std::none_of(element.operands.begin(), element.operands.end() - 1,
                      [&](const Expr& operand) { return mentions(operand, variable); });
}

bool has_vector_form(Op op) {
  return op == Op::negate || (op >= Op::add && op <= Op::bit_xor) || op == Op::min || op == Op::max ||
         op == Op::multiply_add;
}

int lanes_of(const Stmt& loop) { return static_cast<int>(loop.operands[1].bits); }
std::string vector_type(const Type& element, const Stmt& loop) {
  return fmt::format("<{} x {}>", lanes_of(loop), llvm_type(element));
}

}  // namespace

std::string FunctionWriter::evaluate_lanes(const Expr& expr, const Stmt& loop) {
  const std::string type = vector_type(expr.type, loop);
  const auto insert = [&](const std::string& vector, int lane) {
    bind(loop.variable, std::to_string(lane));
    return value("insertelement {} {}, {} {}, i32 {}", type, vector, llvm_type(expr.type), evaluate(expr), lane);
  };
  if (!mentions(expr, loop.variable)) {
    return value("shufflevector {0} {1}, {0} poison, <{2} x i32> zeroinitializer", type, insert("poison", 0),
                 lanes_of(loop));
  }
  if (is_contiguous(expr, loop.variable)) {
    bind(loop.variable, "0");
    return value("load {}, ptr {}, align {}", type, element_address(expr), std::min(4, bytes_of(expr.type.prim)));
  }
  if (has_vector_form(expr.op)) {
    Strings operands;
    for (const Expr& operand : expr.operands) operands.push_back(evaluate_lanes(operand, loop));
    return arithmetic(expr, operands, lanes_of(loop));
  }
  std::string vector = "poison";
  for (int lane = 0; lane < lanes_of(loop); ++lane) vector = insert(vector, lane);
  return vector;
}

void FunctionWriter::write_vector_loop(const Stmt& loop) {
  for (const Stmt& assignment : loop.body) {
    const Expr& place = assignment.operands[0];
    const std::string type = vector_type(place.type, loop);
    const std::string vector = evaluate_lanes(assignment.operands[1], loop);
    if (is_contiguous(place, loop.variable)) {
      bind(loop.variable, "0");
      emit("store {} {}, ptr {}, align {}", type, vector, element_address(place),
           std::min(4, bytes_of(place.type.prim)));
      continue;
    }
    for (int lane = 0; lane < lanes_of(loop); ++lane) {
      bind(loop.variable, std::to_string(lane));
      const std::string element = value("extractelement {} {}, i32 {}", type, vector, lane);
      emit("store {} {}, ptr {}", llvm_type(place.type), element, element_address(place));
    }
  }
}

}  // namespace crossgate
