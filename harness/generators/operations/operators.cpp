#include "harness/generators/operations/operators.h"

namespace crossgate::operations {
namespace {

using Result = std::optional<APInt>;
using L = const Lane&;

/// Those that only move values about, whatever their type.
std::vector<Operator> moves() {
  const auto move = [](const char* name, Form form, int arity, int weight, Need need = Need::nothing) {
    return Operator{name, form, arity, weight, nullptr, {""}, need, false, 0, Domain::any, Domain::any};
  };
  std::vector<Operator> all{
      move("load", Form::input, 0, 0),
      move("constant", Form::constant, 0, 0),
      move("bitcast", Form::bitcast, 1, 40),
      move("select", Form::select, 3, 30),
      move("phi", Form::branch, 3, 10),
      move("extractelement", Form::extract, 2, 20, Need::index),
      move("insertelement", Form::insert, 3, 25, Need::index),
      move("shufflevector", Form::shuffle, 2, 60),
      move("reload", Form::reload, 1, 16),
      move("masked.load", Form::masked, 3, 3),
      move("masked.store", Form::masked, 3, 3),
      move("masked.gather", Form::gather, 4, 2, Need::index),
      move("masked.scatter", Form::scatter, 4, 2, Need::index),
      move("masked.expandload", Form::expand, 3, 2),
      move("masked.compressstore", Form::compress, 3, 2),
      move("experimental.vector.compress", Form::compress, 3, 2),
  };
  all.back().since = 19;
  all.push_back(move("freeze", Form::uniform, 1, 4));
  all.back().rule = [](L x) -> Result { return x.a; };
  all.push_back({"cmpxchg", Form::exchange, 3, 3});
  all.push_back({.name = "get.active.lane.mask", .form = Form::lane_mask, .weight = 6});
  all.push_back({.name = "experimental.cttz.elts", .form = Form::first_lane, .arity = 1, .weight = 1, .since = 19});
  return all;
}

/// Those that apply another operator's rule.
std::vector<Operator> folds(const std::vector<Operator>& basic) {
  std::vector<Operator> all;
  const auto add = [&](const std::string& name, Form form, int arity, int weight, const std::string& applied) {
    const Operator& inner = *std::ranges::find(basic, applied, &Operator::name);
    const Need need = form == Form::loop || form == Form::sweep ? Need::count : Need::nothing;
    all.push_back(
        {name, form, arity, weight, inner.rule, {""}, need, false, inner.since, inner.domain, inner.domain, applied});
  };
  for (const std::string name : {"xor", "and", "or", "add", "mul", "umin", "umax", "smin", "smax"})
    add("vector.reduce." + name, Form::reduce, 1, 4, name);
  for (const std::string name : {"min", "max"}) {
    add("vector.reduce.f" + name, Form::reduce, 1, 4, name + "num");
    add("vector.reduce.f" + name + "imum", Form::reduce, 1, 4, name + "imum");
  }
  for (const std::string name : {"fadd", "fmul"}) add("vector.reduce." + name, Form::ordered, 2, 4, name);
  for (const std::string name :
       {"xor", "and", "add", "sub", "mul", "umin", "smax", "uadd.sat", "ssub.sat", "fadd", "fmul", "maxnum"}) {
    add("loop." + name, Form::loop, 3, 1, name);
    add("sweep." + name, Form::sweep, 3, 1, name);
  }
  const auto add_atomic = [&](const std::string& mode, const std::string& like, Rule rule = nullptr, int since = 0) {
    add("atomicrmw." + mode, Form::atomic, 2, 1, like);
    all.back().step = mode;
    all.back().since = since;
    if (rule != nullptr) all.back().rule = rule;
  };
  add_atomic("xchg", "xor", [](L x) -> Result { return x.b; });
  for (const char* name : {"xor", "and", "or", "add", "sub", "umin", "umax", "fadd", "fsub"}) add_atomic(name, name);
  add_atomic("min", "smin");
  add_atomic("max", "smax");
  add_atomic("fmin", "minnum");
  add_atomic("fmax", "maxnum");
  add_atomic("nand", "and", [](L x) -> Result { return ~(x.a & x.b); });
  add_atomic("uinc_wrap", "add", [](L x) -> Result { return x.a.uge(x.b) ? x.a ^ x.a : x.a + 1; }, 16);
  add_atomic("udec_wrap", "sub", [](L x) -> Result { return x.a.isZero() || x.a.ugt(x.b) ? x.b : x.a - 1; }, 16);
  add_atomic("usub_cond", "sub", [](L x) -> Result { return x.a.uge(x.b) ? x.a - x.b : x.a; }, 20);
  add_atomic("usub_sat", "usub.sat", nullptr, 20);
  return all;
}

}  // namespace

const std::vector<Operator>& all_operators() {
  static const std::vector<Operator> operators = [] {
    std::vector<Operator> all = integer_operators();
    append(all, float_operators());
    append(all, folds(all));
    append(all, moves());
    return all;
  }();
  return operators;
}

const Operator& operator_named(std::string_view name) {
  return all_operators().at(std::ranges::find(all_operators(), name, &Operator::name) - all_operators().begin());
}

}  // namespace crossgate::operations
