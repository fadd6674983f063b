// Simpler forms of a function. They also lead towards plain types and operators, so that functions which show one fault
// come to look alike.
#include <functional>
#include <utility>

#include "harness/generators/operations/function.h"

namespace crossgate::operations {
namespace {

/// After a change of type or operator, the old values may no longer show the fault.
constexpr std::size_t kFreshRows = 15;

constexpr std::array kPlainWidths{32, 64, 8, 16, 128, 1, 256, 4, 2, 24, 7, 48, 33, 96, 65};
constexpr std::array kPlainFloats{32, 64, 16, 128};
constexpr std::array kPlainLanes{0, 2, 4, 8, 16, 1, 3, 32, 64, 6, 5};

template <class List>
int rank_in(const List& list, int value) {
  const auto found = std::ranges::find(list, value);
  return static_cast<int>(found - list.begin()) + (found == list.end() ? value : 0);
}

/// The plainest value that shows where it went.
APInt one_of(const Leaf& type) { return type.is_float() ? float_near(1, type.bits) : APInt(type.bits, 1); }

/// Each part counts for more than all that follow it, and a simpler function has less.
std::array<int, 7> cost_of(const Function& function) {
  std::array<int, 7> cost{};
  auto& [operations, types, operators, leaves, details, rows, digits] = cost;
  for (const Node& node : function.nodes) {
    const Leaf& type = node.type;
    ++(node.is_leaf() ? leaves : operations);
    types += rank_in(kPlainLanes, type.lanes) +
             (type.is_float() ? 5 + rank_in(kPlainFloats, type.bits) : rank_in(kPlainWidths, type.bits));
    if (!node.is_leaf()) operators += static_cast<int>(node.op - all_operators().data());
    details += static_cast<int>(std::ranges::find(node.op->options, node.option) - node.op->options.begin());
    details += (node.is_volatile ? 1 : 0) + (node.is(Form::constant) ? 1 : 0);
    // A variable index is the special one.
    if (node.op->need == Need::index && function.nodes[node.operands.back()].is(Form::input)) details += 2;
    for (const Lanes& lanes : node.values) {
      for (const APInt& lane : lanes) digits += lane.isZero() ? 0 : lane == one_of(type) ? 1 : 2;
    }
  }
  operations += static_cast<int>(function.results.size());
  details += (function.extends_signed ? 1 : 0) + (function.is_aligned ? 0 : 1) + (function.attribute.empty() ? 0 : 1);
  rows = static_cast<int>(function.rows);
  return cost;
}

Function without_unused(Function function) {
  std::vector<bool> is_used(function.nodes.size());
  for (const int result : function.results) is_used[result] = true;
  for (auto i = function.nodes.size(); i-- > 0;) {
    for (const int operand : function.nodes[i].operands) is_used[operand] = is_used[operand] || is_used[i];
  }
  std::vector<int> places;
  std::vector<Node> kept;
  for (Node& node : function.nodes) {
    places.push_back(static_cast<int>(kept.size()));
    for (int& operand : node.operands) operand = places[operand];
    if (is_used[places.size() - 1]) kept.push_back(std::move(node));
  }
  function.nodes = std::move(kept);
  for (int& result : function.results) result = places[result];
  return function;
}

APInt converted(const APInt& lane, const Leaf& from, const Leaf& to) {
  if (to.is_float()) return float_near(from.is_float() ? as_double(lane) : 1, to.bits);
  if (from.bits > 1 && lane.isMinSignedValue()) return APInt::getSignedMinValue(to.bits);
  return from.bits > 1 && lane.isMaxSignedValue() ? APInt::getSignedMaxValue(to.bits) : lane.sextOrTrunc(to.bits);
}

/// Its lanes are then those from `first` on.
void retype(Node& node, const Leaf& to, int first) {
  const Leaf from = std::exchange(node.type, to);
  for (Lanes& lanes : node.values) {
    Lanes kept;
    for (int i = 0; i < to.count(); ++i) {
      const APInt& lane = lanes[(first + i) % from.count()];
      kept.push_back(from.element() == to.element() ? lane : converted(lane, from, to));
    }
    lanes = kept;
  }
  std::vector<int> mask;
  for (int i = 0; i < to.count() && !node.mask.empty(); ++i) mask.push_back(node.mask[(first + i) % from.count()]);
  node.mask = mask;
}

/// The name of the operator that LLVM lowers with the same code, or else its own.
std::string mirror_of(const Operator& op) {
  std::string name = op.domain == Domain::floats ? replace_all(op.name, "max", "min") : op.name;
  for (const auto& [from, to] : {std::pair{"uitofp", "sitofp"}, {"fptoui", "fptosi"}, {"fshr", "fshl"}})
    name = replace_all(name, from, to);
  return name;
}

class Steps {
 public:
  Steps(const Function& from, const std::vector<Row>& rows) : from_(from), rows_(rows), cost_(cost_of(from)) {}

  void drop_operations() {
    for (int i = 0; i < std::ssize(from_.nodes); ++i) change([&](Function& next) { next.results = {i}; });
    for (auto i = from_.nodes.size(); i-- > 0;) {
      for (const int order : {0, 1}) {
        if (!from_.nodes[i].is_leaf()) change([&](Function& next) { next.nodes[i] = known_value(i, order); });
      }
      for (const int operand : from_.nodes[i].operands) {
        if (from_.nodes[operand].type == from_.nodes[i].type) redraw([&](Function& next) { bypass(next, i, operand); });
      }
    }
  }

  void simplify_types() {
    std::set<int> counts;
    std::set<Leaf> elements;
    for (const Node& node : from_.nodes) {
      if (node.type.is_vector()) counts.insert(node.type.lanes);
      elements.insert(node.type.element());
    }
    for (const int count : counts) {
      for (const int lanes : kPlainLanes) {
        for (int first = 0; first < count && first < 4 * std::max(lanes, 1); first += std::max(lanes, 1))
          map_types(first, [&](const Leaf& type) { return type.lanes == count ? type.with_lanes(lanes) : type; });
      }
    }
    // Both sides of a bitcast must change together.
    for (const bool scalars : {false, true}) {
      map_types(0, [&](const Leaf& type) {
        if (type.is_vector()) return type.with_lanes((type.lanes + 1) / 2);
        return scalars && type.is_integer() ? Leaf::integer((type.bits + 1) / 2) : type;
      });
    }
    for (const Leaf& element : elements) {
      const auto become = [&](const Leaf& to) {
        map_types(0, [&](const Leaf& type) { return type.element() == element ? to.with_lanes(type.lanes) : type; });
      };
      for (const int bits : kPlainWidths) become(Leaf::integer(bits));
      for (const int bits : kPlainFloats) become(Leaf::floating(bits));
    }
  }

  void simplify_operators() {
    // If one plain operator fails by itself, another that does too has a fault of its own, unless the values are to
    // blame.
    const bool is_alone = std::ranges::count(from_.nodes, false, &Node::is_leaf) == 1 &&
                          !traits_of(from_, rows_, false).contains("denormal");
    for (std::size_t i = 0; i < from_.nodes.size(); ++i) {
      const Node& node = from_.nodes[i];
      const bool is_kept = is_alone && (node.is(Form::uniform) || node.is(Form::convert));
      for (const Operator& op : std::span(all_operators().data(), node.op)) {
        const bool is_its_step = node.is(Form::loop) && op.name == node.op->step;
        if (!is_its_step && (op.form != node.op->form || op.arity > node.op->arity)) continue;
        if (is_kept && op.name != mirror_of(*node.op)) continue;
        redraw([&](Function& next) {
          next.nodes[i].op = &op;
          next.nodes[i].operands.resize(op.arity);
          if (!has(op.options, node.option)) next.nodes[i].option = op.options[0];
        });
      }
    }
  }

  void simplify_details() {
    change([](Function& next) { next.attribute.clear(); });
    change([](Function& next) { next.extends_signed = false; });
    change([](Function& next) { next.is_aligned = true; });
    for (std::size_t i = 0; i < from_.nodes.size(); ++i) {
      const Node& node = from_.nodes[i];
      for (const auto& option : node.op->options) change([&](Function& next) { next.nodes[i].option = option; });
      change([&](Function& next) { next.nodes[i].is_volatile = false; });
      if (node.is(Form::constant)) change([&](Function& next) { next.nodes[i] = known_value(i, 0); });
      for (const Lanes& lanes : node.is(Form::input) ? node.values : std::vector<Lanes>())
        change([&](Function& next) {
          next.nodes[i] = {.op = &operator_named("constant"), .type = node.type, .values = {lanes}};
        });
    }
  }

  void simplify_values() {
    // A crash seldom depends on any.
    for (const bool zeros : {true, false}) {
      change([&](Function& next) {
        next.rows = 1;
        for (Node& node : next.nodes) {
          if (node.is(Form::input))
            node.values = {Lanes(node.type.count(), zeros ? APInt(node.type.bits, 0) : one_of(node.type))};
        }
      });
    }
    for (std::size_t row = 0; row < from_.rows; ++row) {
      change([&](Function& next) {
        next.rows = 1;
        for (Node& node : next.nodes) {
          if (node.is(Form::input)) node.values = {node.values[row]};
        }
      });
    }
    for (std::size_t i = 0; i < from_.nodes.size() && from_.rows == 1; ++i) {
      const Leaf& type = from_.nodes[i].type;
      const APInt one = one_of(type);
      for (int run = type.count(); from_.nodes[i].is_leaf() && run > type.count() / 4; run /= 2) {
        for (int first = 0; first + run <= type.count(); first += run)
          change([&](Function& next) { std::fill_n(next.nodes[i].values[0].begin() + first, run, one); });
      }
    }
  }

  std::vector<Function> found;

 private:
  using Change = std::function<void(Function&)>;

  bool change(const Change& apply) {
    Function next = from_;
    apply(next);
    next = without_unused(std::move(next));
    const auto is_valid = [&](const Node& node) { return is_well_typed(next, node); };
    if (cost_of(next) >= cost_ || !std::ranges::all_of(next.nodes, is_valid)) return false;
    found.push_back(std::move(next));
    return true;
  }
  void redraw(const Change& apply) {
    Random random(found.size(), 0);
    if (change(apply)) draw_rows(found.back(), kFreshRows, random);
  }

  [[nodiscard]] Node known_value(std::size_t index, int order) const {
    Node input{&operator_named("load"), from_.nodes[index].type};
    for (const Row& row : rows_) input.values.push_back(row.at(order)[index]);
    return input;
  }

  static void bypass(Function& function, int from, int to) {
    for (Node& node : function.nodes) std::ranges::replace(node.operands, from, to);
    std::ranges::replace(function.results, from, to);
  }

  void map_types(int first, const std::function<Leaf(const Leaf&)>& map) {
    redraw([&](Function& next) {
      for (int i = 0; i < std::ssize(next.nodes); ++i) {
        Node& node = next.nodes[i];
        const Leaf to = map(node.type);
        if (to != node.type) retype(node, to, first);
        if (node.is_leaf()) continue;
        const int before = from_.operand_type(from_.nodes[i], 0).count();
        const Leaf& operand = next.operand_type(node, 0);
        for (int& lane : node.mask) lane = (lane / before * operand.count()) + (lane % before % operand.count());
        if ((node.is(Form::convert) || node.is(Form::bitcast)) && operand == to) bypass(next, i, node.operands[0]);
      }
    });
  }

  const Function& from_;
  const std::vector<Row>& rows_;
  std::array<int, 7> cost_;
};

}  // namespace

std::vector<Function> simpler_forms(const Function& function, const std::vector<Row>& rows) {
  Steps steps(function, rows);
  steps.drop_operations();
  steps.simplify_types();
  steps.simplify_details();
  steps.simplify_operators();
  steps.simplify_values();
  return std::move(steps.found);
}

}  // namespace crossgate::operations
