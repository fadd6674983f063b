// Grows a function from its result down. Each draws a few widths and lane counts and keeps to them, so that values can
// be used again, and so that one odd type does not spoil most functions.
#include <bit>

#include "harness/generators/operations/function.h"

namespace crossgate::operations {
namespace {

class Chooser {
 public:
  explicit Chooser(Random& random) : random_(random), budget_(random.pick({1, 1, 2, 2, 2, 3, 3, 3, 4, 6})) {
    const int odd = random.pick({0, 0, 30, 70});
    for (int& width : widths_) {
      width = !random.percent(odd) ? random.pick({1, 8, 8, 8, 16, 16, 16, 32, 32, 32, 32, 64, 64, 64, 128})
              : random.percent(40)
                  ? random.between(2, 63)
                  : random.pick({1, 1, 2, 3, 4, 4, 7, 9, 15, 17, 24, 24, 31, 33, 48, 63, 65, 96, 129, 256});
    }
    for (int& width : float_widths_) width = random.pick({16, 16, 32, 32, 32, 32, 32, 64, 64, 64, 64, 64, 128});
    share_of_floats_ = random.pick({0, 0, 0, 30, 80});
    const int odd_lanes = random.pick({0, 0, 60});
    for (int& lanes : lane_counts_) {
      lanes = random.percent(odd_lanes) ? random.pick({1, 1, 1, 1, 3, 3, 3, 3, 5, 6, 7, 12})
                                        : random.pick({2, 2, 2, 2, 2, 4, 4, 4, 4, 8, 8, 16});
      if (random.percent(2)) lanes = random.percent(50) ? random.pick({32, 64}) : random.between(9, 33);
    }
    share_of_vectors_ = random.pick({0, 30, 80, 90, 100});
  }

  Function choose() {
    function_.extends_signed = random_.percent(50);
    function_.is_aligned = random_.percent(60);
    if (random_.percent(8)) function_.attribute = random_.pick({"optsize", "minsize"});
    do {
      const Leaf type = any_type(Domain::any);
      function_.results.push_back(operation(type));
    } while (budget_ > 0 && function_.results.size() < 2 && random_.percent(50));
    for (int i = 0; i < std::ssize(function_.nodes); ++i) {
      Node& node = function_.nodes[i];
      if (node.is(Form::constant) && node.values.empty()) node.values = {draw_constant(function_, i, random_)};
    }
    return function_;
  }

 private:
  /// Where a vector is lowered lane by lane, a large one costs much time and shows little more.
  static constexpr int kUsualMostBits = 512;

  Leaf any_element(Domain domain) {
    if (domain == Domain::floats || (domain == Domain::any && random_.percent(share_of_floats_)))
      return Leaf::floating(float_widths_.at(random_.between(0, 1)));
    return Leaf::integer(widths_.at(random_.between(0, 2)));
  }
  Leaf any_vector(const Leaf& element) {
    Leaf type = element.with_lanes(lane_counts_.at(random_.between(0, 1)));
    while (type.total_bits() > kUsualMostBits) type.lanes /= 2;
    return type;
  }
  Leaf any_type(Domain domain) {
    const Leaf element = any_element(domain);
    return random_.percent(share_of_vectors_) ? any_vector(element) : element;
  }
  Leaf any_index() { return Leaf::integer(random_.pick({32, 32, 64, 8, 16})); }

  Leaf same_size(const Leaf& type) {
    const int total = type.total_bits();
    const int bits = random_.percent(50) ? any_element(Domain::integers).bits : random_.pick({1, 8, 16, 32, 64, total});
    if (total % bits != 0 || total / bits > 64 || bits > 256) return type;
    const int lanes = bits == total && !random_.percent(15) ? 0 : total / bits;
    const bool is_float = has(std::array{16, 32, 64, 128}, bits) && random_.percent(15 + (share_of_floats_ / 2));
    return is_float ? Leaf::floating(bits, lanes) : Leaf::integer(bits, lanes);
  }

  /// Most follow a pattern that some processor has an instruction for.
  std::vector<int> any_mask(int count, int from) {
    const int start = random_.percent(40) ? 0 : random_.between(0, (2 * from) - 1);
    const int group = 1 << random_.between(0, 3);
    const int pattern = random_.between(0, 11);
    std::vector<int> mask;
    for (int i = 0; i < count; ++i) {
      const int any = random_.between(0, (2 * from) - 1);
      const std::array lanes{start,
                             start + i,
                             (start / count * count) + i,
                             from - 1 - (i % from),
                             (start % 2) + (2 * i),
                             (start / 2) + (i / 2) + (i % 2 * from),
                             (i & ~1) + (start % 2) + (i % 2 * from),
                             i + (any % 2 * from),
                             i ^ ((2 * group) - 1),
                             i % group == 0 ? i / group : from,
                             any % from,
                             any};
      mask.push_back((random_.percent(4) ? any : lanes.at(pattern)) % (2 * from));
    }
    return mask;
  }

  /// Draws the rest of the node too. The types may not suit it.
  std::vector<Leaf> operand_types(Node& node) {
    const Leaf out = node.type;
    const Leaf other = any_element(node.op->operands).with_lanes(out.lanes);
    switch (node.op->form) {
      case Form::fixed: node.number = random_.between(0, out.bits - 1) / random_.pick({1, 4}); return {out, out};
      case Form::scale: return {out, ir::kInt.with_lanes(out.lanes)};
      case Form::compare: return {other, other};
      case Form::overflow: node.number = out.bits == 1 ? 1 : 0; return std::vector(2, out.bits == 1 ? other : out);
      case Form::classify: node.number = random_.between(1, 1022); return {other};
      case Form::convert: return {other};
      case Form::bitcast: return {same_size(out)};
      case Form::select: return {random_.percent(80) ? out.mask() : ir::kBool, out, out};
      case Form::branch: return {ir::kBool, out, out};
      case Form::extract: return {any_vector(out), any_index()};
      case Form::insert: return {out, out.element(), any_index()};
      case Form::shuffle: {
        const int lanes = random_.pick({out.count(), out.count(), 2 * out.count(), (out.count() + 1) / 2, 0});
        const Leaf from = lanes == 0 ? any_vector(out) : out.with_lanes(lanes);
        node.mask = any_mask(out.count(), from.lanes);
        return {from, from};
      }
      case Form::reduce: return {any_vector(out)};
      case Form::ordered: return {out, any_vector(out)};
      case Form::sweep: return {out, any_vector(out), ir::kInt};
      case Form::loop: return {out, out, ir::kInt};
      case Form::reload: {
        const Leaf from = random_.percent(40) ? out : any_type(Domain::any);
        node.number = random_.between(0, std::max(0, from.total_bits() - out.total_bits()) / 8);
        return {from};
      }
      case Form::masked:
      case Form::expand:
      case Form::compress: return {out.mask(), out, out};
      case Form::gather:
      case Form::scatter: return {out.mask(), out, out, any_index().with_lanes(out.lanes)};
      case Form::lane_mask: return std::vector(2, any_index());
      case Form::first_lane: return {any_vector(ir::kBool)};
      case Form::atomic:
      case Form::exchange: node.number = random_.between(0, 1); [[fallthrough]];
      default: return std::vector(node.op->arity, out);
    }
  }

  const Operator& any_operator() {
    static const std::vector<const Operator*> urn = [] {
      std::vector<const Operator*> all;
      for (const Operator& op : all_operators()) all.insert(all.end(), op.weight, &op);
      return all;
    }();
    return *random_.pick(urn);
  }

  int add(Node node) {
    function_.nodes.push_back(std::move(node));
    return static_cast<int>(function_.nodes.size()) - 1;
  }
  int apply(const char* name, const Leaf& type, std::vector<int> operands) {
    const Operator& op = operator_named(name);
    return add({&op, type, std::move(operands), op.options[0]});
  }
  int constant(const Leaf& type, const APInt& lane) {
    return add({.op = &operator_named("constant"), .type = type, .values = {Lanes(type.count(), lane)}});
  }
  int leaf(const Leaf& type, int chance_of_constant) {
    static const Operator& input = operator_named("load");
    static const Operator& fixed = operator_named("constant");
    if (random_.percent(chance_of_constant)) return add({&fixed, type});
    return add({.op = &input, .type = type, .is_volatile = random_.percent(15)});
  }

  int operand(const Leaf& type, int chance_of_constant, int chance_of_operation) {
    std::vector<int> alike;
    for (int i = 0; i < std::ssize(function_.nodes); ++i) {
      if (function_.nodes[i].type == type) alike.push_back(i);
    }
    if (budget_ > 0 && random_.percent(chance_of_operation)) return operation(type);
    // The last is most often the other operand, and the two together fold away.
    if (!alike.empty() && random_.percent(85)) alike.pop_back();
    return !alike.empty() && random_.percent(35) ? random_.pick(alike) : leaf(type, chance_of_constant);
  }

  /// An operand that must keep within bounds is an input, whose values can be chosen, or is masked.
  int bounded_operand(const Node& user, const Leaf& type, int bound) {
    const Need need = user.op->need;
    if (need == Need::in_range || need == Need::nonzero) return operand(type, need == Need::nonzero ? 60 : 0, 30);
    if (need == Need::count || !random_.percent(15)) return leaf(type, need == Need::count ? 10 : 55);
    const int free = operand(type, 0, 50);
    const APInt low_bits(type.bits, std::bit_floor(static_cast<unsigned>(bound)) - 1);
    return apply("and", type, {free, constant(type, low_bits)});
  }

  /// Arithmetic in a wider type, as C does it and as code generators look for it.
  int widened(const Leaf& type) {
    const Leaf wide = Leaf::integer(std::max(2 * type.bits, random_.pick({0, 0, 16, 32})), type.lanes);
    const bool is_signed = random_.percent(50);
    std::vector<int> operands;
    while (operands.size() < 2) {
      const int narrow = operand(type, operands.empty() ? 0 : 25, 30);
      operands.push_back(apply(is_signed != random_.percent(10) ? "sext" : "zext", wide, {narrow}));
    }
    int value = apply(random_.pick({"add", "sub", "mul", "mul"}), wide, operands);
    const auto then = [&](const char* name, const APInt& by) {
      value = apply(name, wide, {value, constant(wide, by)});
    };
    if (random_.percent(20)) then("add", APInt(wide.bits, 1));
    if (random_.percent(15)) value = apply("abs", wide, {value});
    if (random_.percent(60))
      then(random_.pick({"lshr", "ashr"}), APInt(wide.bits, random_.pick({1, type.bits - 1, type.bits, type.bits})));
    if (random_.percent(40)) {
      const bool to_signed = random_.percent(50);
      then("smax", to_signed ? APInt::getSignedMinValue(type.bits).sext(wide.bits) : APInt(wide.bits, 0));
      then("smin", APInt::getLowBitsSet(wide.bits, type.bits - (to_signed ? 1 : 0)));
    }
    return apply("trunc", type, {value});
  }

  int operation(const Leaf& type) {
    --budget_;
    if (type.is_integer() && type.bits <= 64 && type.total_bits() <= 256 && random_.percent(3)) return widened(type);
    while (true) {
      Node node{&any_operator(), type};
      if (node.op->operands == Domain::floats && share_of_floats_ == 0 && !type.is_float()) continue;
      const std::vector<Leaf> types = operand_types(node);
      Function trial;
      for (const Leaf& part : types) {
        node.operands.push_back(static_cast<int>(trial.nodes.size()));
        trial.nodes.push_back({.type = part});
      }
      const auto is_large = [](const Leaf& part) { return stored_type(part).total_bits() > 2 * kUsualMostBits; };
      if (!is_well_typed(trial, node) || std::ranges::any_of(types, is_large)) continue;
      const bool is_flag = node.op->options[0].empty();
      node.option = is_flag && random_.percent(70) ? "" : random_.pick(node.op->options);
      for (std::size_t i = 0; i < types.size(); ++i) {
        const bool is_bounded = i + 1 == types.size() && node.op->need != Need::nothing;
        node.operands[i] =
            is_bounded ? bounded_operand(node, types[i], node.op->need == Need::shift ? type.bits : types[0].count())
                       : operand(types[i], i > 0 ? 35 : 3, i > 0 ? 50 : 80);
      }
      return add(std::move(node));
    }
  }

  Random& random_;
  int budget_;  ///< of operations
  Function function_;
  std::array<int, 3> widths_{};
  std::array<int, 2> float_widths_{};
  std::array<int, 2> lane_counts_{};
  int share_of_floats_ = 0;
  int share_of_vectors_ = 0;
};

/// Roughly, the instructions that it takes where vectors are lowered lane by lane.
int cost_of(const Function& function) {
  int cost = 0;
  for (const Node& node : function.nodes) {
    const Leaf& widest = node.is_leaf()
                             ? node.type
                             : std::max(node.type, function.operand_type(node, 0),
                                        [](const Leaf& a, const Leaf& b) { return a.total_bits() < b.total_bits(); });
    const int words = (widest.bits + 63) / 64;
    using enum Form;
    const bool has_blocks =
        has(std::array{sweep, loop, masked, gather, scatter, expand, compress, atomic, exchange}, node.op->form);
    const int each = node.is(Form::constant)                                   ? 0
                     : has_blocks                                              ? 6
                     : node.op->is_intrinsic || node.op->need == Need::nonzero ? 3 * words
                                                                               : 1;
    cost += each * widest.count() * words;
  }
  return cost;
}

}  // namespace

Function choose_function(Random& random, int size) {
  while (true) {
    Function function = Chooser(random).choose();
    const int cost = std::max(cost_of(function), 1);
    const auto passes = [&](int allowed) { return random.between(1, cost) <= allowed; };
    if (std::ranges::all_of(std::array{size, size, 4 * size}, passes)) return function;
  }
}

}  // namespace crossgate::operations
