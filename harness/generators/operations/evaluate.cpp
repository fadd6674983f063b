// What a function gives, by LLVM's language reference.
#include "harness/generators/operations/function.h"

namespace crossgate::operations {
namespace {

using Result = std::optional<Lanes>;

constexpr std::uint64_t kMostIterations = 64;

bool has_nan(const Leaf& type, const Lanes& lanes) { return type.is_float() && std::ranges::any_of(lanes, is_nan); }

class Evaluator {
 public:
  Evaluator(const Function& function, const Node& node, const std::vector<Lanes>& values, bool is_big_endian)
      : function_(function), node_(node), values_(values), is_big_endian_(is_big_endian) {}

  [[nodiscard]] Result evaluate() const {
    switch (node_.op->form) {
      case Form::bitcast:
      case Form::reload: return reinterpret();
      case Form::select:
      case Form::branch:
      case Form::masked: return select();
      case Form::extract: return in(1)[0].ult(in(0).size()) ? Result({in(0)[in(1)[0].getZExtValue()]}) : Result();
      case Form::insert: return insert();
      case Form::shuffle: return shuffle();
      case Form::reduce: return fold(in(0)[0], std::span(in(0)).subspan(1));
      case Form::ordered: return fold(in(0)[0], in(1));
      case Form::sweep:
        return in(2)[0].ugt(in(1).size()) ? Result() : fold(in(0)[0], std::span(in(1)).first(in(2)[0].getZExtValue()));
      case Form::loop: return loop();
      case Form::gather:
      case Form::scatter:
      case Form::expand:
      case Form::compress: return move_masked();
      case Form::atomic: return node_.number == 0 ? in(0) : lanewise();
      case Form::exchange: return node_.number == 1 && in(0) == in(1) ? in(2) : in(0);
      case Form::lane_mask: return lane_mask();
      case Form::first_lane:
        return Lanes{APInt(node_.type.bits, std::ranges::find_if(in(0), &APInt::getBoolValue) - in(0).begin())};
      default: return lanewise();
    }
  }

 private:
  [[nodiscard]] const Lanes& in(std::size_t index) const {
    return values_[node_.operands[std::min(index, node_.operands.size() - 1)]];
  }
  [[nodiscard]] std::optional<APInt> apply(const APInt& a, const APInt& b, const APInt& c) const {
    return node_.op->rule({a, b, c, node_.type.bits, node_.option, node_.number});
  }

  [[nodiscard]] Result lanewise() const {
    Lanes lanes;
    for (std::size_t i = 0; i < in(0).size(); ++i) {
      const auto lane = apply(in(0)[i], in(1)[i], in(2)[i]);
      if (!lane) return {};
      lanes.push_back(*lane);
    }
    return lanes;
  }

  [[nodiscard]] Result fold(APInt sum, std::span<const APInt> rest) const {
    for (const APInt& lane : rest) {
      const auto next = apply(sum, lane, lane);
      if (!next) return {};
      sum = *next;
    }
    return Lanes{sum};
  }

  [[nodiscard]] Result loop() const {
    if (in(2)[0].ugt(kMostIterations)) return {};
    Lanes lanes;
    for (std::size_t i = 0; i < in(0).size(); ++i) {
      const Result lane = fold(in(0)[i], Lanes(in(2)[0].getZExtValue(), in(1)[i]));
      if (!lane) return {};
      lanes.push_back(lane->front());
    }
    return lanes;
  }

  /// In memory, the first lane comes first. So in a big-endian integer it is the highest.
  [[nodiscard]] Result reinterpret() const {
    const Leaf& from = function_.operand_type(node_, 0);
    const Leaf& to = node_.type;
    if (from == to) return in(0);
    if (has_nan(from, in(0))) return {};
    const auto position = [&](int start, int bits) {
      return is_big_endian_ ? from.total_bits() - start - bits : start;
    };
    APInt whole(from.total_bits(), 0);
    for (int i = 0; i < from.count(); ++i) whole.insertBits(in(0)[i], position(i * from.bits, from.bits));
    Lanes lanes;
    for (int i = 0; i < to.count(); ++i)
      lanes.push_back(whole.extractBits(to.bits, position((8 * node_.number) + (i * to.bits), to.bits)));
    return to.is_float() && std::ranges::any_of(lanes, is_signalling_nan) ? Result() : lanes;
  }

  [[nodiscard]] Lanes select() const {
    Lanes lanes = in(2);
    for (std::size_t i = 0; i < lanes.size(); ++i) {
      if (in(0)[i % in(0).size()].getBoolValue()) lanes[i] = in(1)[i];
    }
    return lanes;
  }

  [[nodiscard]] Result insert() const {
    Lanes lanes = in(0);
    if (in(2)[0].uge(lanes.size())) return {};
    lanes[in(2)[0].getZExtValue()] = in(1)[0];
    return lanes;
  }

  [[nodiscard]] Lanes shuffle() const {
    Lanes lanes;
    for (const std::size_t lane : node_.mask) lanes.push_back(in(lane / in(0).size())[lane % in(0).size()]);
    return lanes;
  }

  [[nodiscard]] Result move_masked() const {
    Lanes lanes = in(2);
    for (std::size_t i = 0, next = 0; i < lanes.size(); ++i) {
      const bool is_indexed = node_.operands.size() > 3;
      if (is_indexed && in(3)[i].uge(lanes.size())) return {};
      if (!in(0)[i].getBoolValue()) continue;
      const std::size_t other = is_indexed ? in(3)[i].getZExtValue() : next++;
      const bool reads_other = node_.is(Form::gather) || node_.is(Form::expand);
      lanes[reads_other ? i : other] = in(1)[reads_other ? other : i];
    }
    return lanes;
  }

  [[nodiscard]] Result lane_mask() const {
    const APInt& base = in(0)[0];
    if (in(1)[0].isZero() || (~base).ult(node_.type.lanes)) return {};
    Lanes lanes;
    for (int i = 0; i < node_.type.lanes; ++i) lanes.emplace_back(1, (base + i).ult(in(1)[0]) ? 1 : 0);
    return lanes;
  }

  const Function& function_;
  const Node& node_;
  const std::vector<Lanes>& values_;
  bool is_big_endian_;
};

std::optional<std::vector<Lanes>> evaluate(const Function& function, std::size_t row, bool is_big_endian) {
  std::vector<Lanes> values;
  values.reserve(function.nodes.size());
  for (const Node& node : function.nodes) {
    Result value = node.is_leaf() ? node.values[node.is(Form::input) ? row : 0]
                                  : Evaluator(function, node, values, is_big_endian).evaluate();
    if (!value) return {};
    values.push_back(std::move(*value));
  }
  for (const int result : function.results) {
    if (has_nan(function.nodes[result].type, values[result])) return {};
  }
  return values;
}

}  // namespace

std::vector<Row> keep_defined_rows(Function& function, std::size_t most) {
  const bool order_matters =
      std::ranges::any_of(function.nodes, [](const Node& n) { return n.is(Form::bitcast) || n.is(Form::reload); });
  std::vector<Row> rows;
  for (std::size_t row = 0; row < function.rows && rows.size() < most; ++row) {
    auto little = evaluate(function, row, false);
    auto big = little && order_matters ? evaluate(function, row, true) : little;
    if (!big) continue;
    for (Node& node : function.nodes) {
      if (node.is(Form::input)) node.values[rows.size()] = Lanes(node.values[row]);
    }
    rows.push_back({std::move(*little), std::move(*big)});
  }
  function.rows = rows.size();
  for (Node& node : function.nodes) {
    if (node.is(Form::input)) node.values.resize(rows.size());
  }
  return rows;
}

}  // namespace crossgate::operations
