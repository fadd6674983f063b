#include <array>

#include "backends/lowering/function_writer.h"

namespace crossgate {
namespace {

/// The spelling of an operation for signed integers, unsigned ones and floats.
using Spelling = std::array<std::string_view, 3>;

const std::map<Op, Spelling> kSpellings{
    {Op::add, {"add", "add", "fadd"}},
    {Op::subtract, {"sub", "sub", "fsub"}},
    {Op::multiply, {"mul", "mul", "fmul"}},
    {Op::divide, {"sdiv", "udiv", "fdiv"}},
    {Op::remainder, {"srem", "urem"}},
    {Op::bit_and, {"and", "and"}},
    {Op::bit_or, {"or", "or"}},
    {Op::bit_xor, {"xor", "xor"}},
    {Op::shift_left, {"shl", "shl"}},
    {Op::shift_right, {"ashr", "lshr"}},
    {Op::equal, {"icmp eq", "icmp eq", "fcmp oeq"}},
    {Op::not_equal, {"icmp ne", "icmp ne", "fcmp une"}},
    {Op::less, {"icmp slt", "icmp ult", "fcmp olt"}},
    {Op::less_equal, {"icmp sle", "icmp ule", "fcmp ole"}},
    {Op::greater, {"icmp sgt", "icmp ugt", "fcmp ogt"}},
    {Op::greater_equal, {"icmp sge", "icmp uge", "fcmp oge"}},
};

std::string_view spelling(Op op, const Type& type) {
  const Spelling& names = kSpellings.at(op);
  if (type.is_float()) return names[2];
  return names[is_signed(type.prim) ? 0 : 1];
}

std::string constant(Scalar scalar) {
  const int width = 8 * bytes_of(scalar.prim);
  const int spare = 64 - width;
  const std::string bits = std::to_string(static_cast<std::int64_t>(scalar.stored() << spare) >> spare);
  return is_float(scalar.prim) ? ir::float_from_bits(ir::Leaf::floating(width), bits) : bits;
}

}  // namespace

FunctionWriter::Binding FunctionWriter::evaluate_any(const Expr& expr) {
  return expr.op == Op::variable ? read(expr.index) : Binding{evaluate(expr)};
}

std::string FunctionWriter::evaluate(const Expr& expr) {
  if (expr.op >= Op::equal && expr.op <= Op::logical_or) return value("zext i1 {} to i8", condition(expr));
  switch (expr.op) {
    case Op::constant: return constant({expr.type.prim, expr.bits});
    case Op::string: return module_.string(expr.text);
    case Op::null: return "null";
    case Op::variable: return read(expr.index).value;
    case Op::element: return value("load {}, ptr {}", llvm_type(expr.type), element_address(expr));
    case Op::address: return element_address(expr);
    case Op::field:
      return value("extractvalue {} {}, {}", llvm_type(expr.operands[0].type), evaluate(expr.operands[0]), expr.index);
    case Op::cast: return cast(evaluate(expr.operands[0]), expr.operands[0].type.prim, expr.type.prim);
    case Op::call_packed: return call_packed(expr);
    case Op::call_helper: return call_helper(expr);
    case Op::call_closure: return call_closure(expr);
    case Op::closure: return make_closure(expr);
    case Op::release: release_closure(expr); return {};
    case Op::qsort:
    case Op::threads: return call_through_c(expr);
    default: break;
  }
  Strings operands;
  for (const Expr& operand : expr.operands) operands.push_back(evaluate(operand));
  if (expr.op != Op::record) return arithmetic(expr, operands, 0);
  std::string record = "zeroinitializer";
  for (std::size_t i = 0; i < operands.size(); ++i) {
    record = value("insertvalue {} {}, {} {}, {}", llvm_type(expr.type), record, llvm_type(expr.type.parts[i]),
                   operands[i], i);
  }
  return record;
}

std::string FunctionWriter::compare(Op op, const Type& type, const std::string& spelled, const std::string& a,
                                    const std::string& b) {
  return value("{} {} {}, {}", spelling(op, type), spelled, a, b);
}

std::string FunctionWriter::condition(const Expr& expr) {
  if (expr.op >= Op::equal && expr.op <= Op::greater_equal) {
    const Type& type = expr.operands[0].type;
    const std::string left = evaluate(expr.operands[0]);
    return compare(expr.op, type, llvm_type(type), left, evaluate(expr.operands[1]));
  }
  if (expr.op != Op::logical_and && expr.op != Op::logical_or) return value("icmp ne i8 {}, 0", evaluate(expr));
  const bool is_and = expr.op == Op::logical_and;
  const std::string left = condition(expr.operands[0]);
  const std::string decided = block_;
  const std::string rest = fresh("rest");
  const std::string end = fresh("decided");
  emit("br i1 {}, label %{}, label %{}", left, is_and ? rest : end, is_and ? end : rest);
  begin_block(rest);
  const std::string right = condition(expr.operands[1]);
  const std::string tested = block_;
  jump(end);
  begin_block(end);
  return value("phi i1 [ {}, %{} ], [ {}, %{} ]", !is_and, decided, right, tested);
}

std::string FunctionWriter::arithmetic(const Expr& expr, const Strings& operands, int lanes) {
  const auto widened = [&](const std::string& element) {
    return lanes > 0 ? fmt::format("<{} x {}>", lanes, element) : element;
  };
  const std::string type = widened(llvm_type(expr.type));
  const std::string& a = operands[0];
  const std::string& b = operands.back();
  switch (expr.op) {
    case Op::negate:
      return expr.type.is_float() ? value("fneg {} {}", type, a) : value("sub {} zeroinitializer, {}", type, a);
    case Op::invert: return value("xor {} {}, {}", type, a, expr.type.prim == Prim::boolean ? 1 : -1);
    case Op::min:
    case Op::max: {
      const std::string first = compare(expr.op == Op::min ? Op::less : Op::greater, expr.type, type, a, b);
      return value("select {0} {1}, {2} {3}, {2} {4}", widened("i1"), first, type, a, b);
    }
    case Op::shift_left:
    case Op::shift_right: {
      const std::string amount = value("and {} {}, {}", type, b, (8 * bytes_of(expr.type.prim)) - 1);
      return value("{} {} {}, {}", spelling(expr.op, expr.type), type, a, amount);
    }
    case Op::multiply_add: {
      const std::string name =
          fmt::format("@llvm.fmuladd.{}{}", lanes > 0 ? fmt::format("v{}", lanes) : "", name_of(expr.type.prim));
      module_.add(fmt::format("declare {0} {1}({0}, {0}, {0})", type, name));
      return value("call {0} {1}({0} {2}, {0} {3}, {0} {4})", type, name, a, operands[1], b);
    }
    default: return value("{} {} {}, {}", spelling(expr.op, expr.type), type, a, b);
  }
}

std::string FunctionWriter::cast(const std::string& operand, Prim from, Prim to) {
  if (from == to) return operand;
  const std::string source = llvm_type(from);
  const std::string result = llvm_type(to);
  if (to == Prim::boolean) {
    return value("zext i1 {} to i8", compare(Op::not_equal, Type::of(from), source, operand, "zeroinitializer"));
  }
  if (source == result) return operand;
  if (is_float(from) && !is_float(to)) {
    const std::string name = fmt::format("@llvm.fpto{}i.sat.{}.{}", is_signed(to) ? 's' : 'u', result, name_of(from));
    module_.add(fmt::format("declare {} {}({})", result, name, source));
    return value("call {} {}({} {})", result, name, source, operand);
  }
  const bool narrows = bytes_of(to) < bytes_of(from);
  std::string_view operation = is_signed(from) ? "sext" : "zext";
  if (is_float(from)) {
    operation = narrows ? "fptrunc" : "fpext";
  } else if (is_float(to)) {
    operation = is_signed(from) ? "sitofp" : "uitofp";
  } else if (narrows) {
    operation = "trunc";
  }
  return value("{} {} {} to {}", operation, source, operand, result);
}

std::string FunctionWriter::element_address(const Expr& element) {
  const Binding base = evaluate_any(element.operands[0]);
  std::string offset = evaluate(element.operands[1]);
  for (std::size_t axis = 1; axis < base.extents.size(); ++axis) {
    const std::string row = value("mul nsw i64 {}, {}", offset, base.extents[axis]);
    offset = value("add nsw i64 {}, {}", row, evaluate(element.operands[axis + 1]));
  }
  return value("getelementptr inbounds {}, ptr {}, i64 {}", llvm_type(element.operands[0].type.element()), base.value,
               offset);
}

std::string FunctionWriter::call_helper(const Expr& call) {
  const bool has_result = !call.type.is(Type::Kind::none);
  const std::string result = has_result ? allocate("returned", llvm_type(call.type)) : "null";
  Strings arguments{"ptr " + result};
  for (const Expr& operand : call.operands) {
    const Binding argument = evaluate_any(operand);
    arguments.push_back(llvm_type(operand.type) + " " + argument.value);
    for (const auto& extent : argument.extents) arguments.push_back("i64 " + extent);
  }
  check(value("call i32 {}({})", symbol_of(module_.program.functions[call.index]), join(arguments, ", ")));
  return has_result ? value("load {}, ptr {}", llvm_type(call.type), result) : "";
}

}  // namespace crossgate
