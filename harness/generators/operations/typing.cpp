#include <bit>

#include "harness/generators/operations/function.h"

namespace crossgate::operations {
namespace {

bool is_in(Domain domain, const Leaf& type) {
  return domain == Domain::any || type.is_float() == (domain == Domain::floats);
}

/// Its lanes lie in memory as those of an array do, on every target.
bool has_usual_lanes(const Leaf& type) { return type.bits == stored_type(type).bits && type.bits <= 64; }

bool is_conversion(const std::string& name, const Leaf& from, const Leaf& to) {
  if (name.ends_with("trunc")) return from.bits > to.bits;
  if (name.ends_with("ext")) return from.bits < to.bits;
  return !name.starts_with("ll") || to.bits == 64;
}

bool is_reload(const Leaf& from, const Leaf& to, int offset) {
  // The bits that pad a value to whole bytes are not defined.
  if (from == to) return offset == 0;
  return from.total_bits() % 8 == 0 && to.total_bits() % 8 == 0 && (8 * offset) + to.total_bits() <= from.total_bits();
}

bool is_index(const Leaf& type) { return type.is_integer() && !type.is_vector() && type.bits >= 8 && type.bits <= 64; }

bool takes(const Node& node, const std::vector<Leaf>& in) {
  const Leaf& out = node.type;
  const auto are = [&](std::initializer_list<Leaf> types) { return std::ranges::equal(in, types); };
  const bool is_lanewise = !in.empty() && in[0].lanes == out.lanes && is_in(node.op->operands, in[0]);
  switch (node.op->form) {
    case Form::input:
    case Form::constant: return true;
    case Form::uniform:
      return std::ranges::count(in, out) == std::ssize(in) && (node.op->name != "bswap" || out.bits % 16 == 0);
    case Form::fixed: return are({out, out}) && node.number < out.bits;
    case Form::scale: return are({out, ir::kInt.with_lanes(out.lanes)});
    case Form::compare: return is_lanewise && in[0] == in[1] && (out.bits > 1) == node.op->is_intrinsic;
    case Form::overflow: return is_lanewise && in[0] == in[1] && out == (node.number == 0 ? in[0] : in[0].mask());
    case Form::classify: return is_lanewise && out.bits == 1;
    case Form::convert: return is_lanewise && is_conversion(node.op->name, in[0], out);
    case Form::bitcast: return in[0] != out && in[0].total_bits() == out.total_bits();
    case Form::select: return are({ir::kBool, out, out}) || are({out.mask(), out, out});
    case Form::branch: return are({ir::kBool, out, out});
    case Form::extract: return in[0].is_vector() && in[0].element() == out && is_index(in[1]);
    case Form::insert: return out.is_vector() && are({out, out.element(), in[2]}) && is_index(in[2]);
    case Form::shuffle:
      return in[0].is_vector() && in[0] == in[1] && in[0].element() == out.element() &&
             std::ssize(node.mask) == out.lanes && out.is_vector() && std::ranges::max(node.mask) < 2 * in[0].lanes;
    case Form::reduce: return in[0].is_vector() && in[0].element() == out;
    case Form::ordered: return in[1].is_vector() && in[0] == out && in[1].element() == out;
    case Form::sweep:
      return in[1].is_vector() && in[1].element() == out && are({out, in[1], ir::kInt}) && has_usual_lanes(out);
    case Form::loop: return are({out, out, ir::kInt});
    case Form::reload: return is_reload(in[0], out, node.number);
    case Form::masked:
    case Form::expand:
    case Form::compress: return out.is_vector() && has_usual_lanes(out) && are({out.mask(), out, out});
    case Form::gather:
    case Form::scatter:
      return out.is_vector() && has_usual_lanes(out) && are({out.mask(), out, out, in[3]}) &&
             in[3].lanes == out.lanes && is_index(in[3].element());
    case Form::atomic:
    case Form::exchange:
      return !out.is_vector() && has_usual_lanes(out) && std::ranges::count(in, out) == std::ssize(in);
    case Form::lane_mask: return out.is_vector() && out.bits == 1 && in[0] == in[1] && is_index(in[0]);
    case Form::first_lane: return in[0].is_vector() && in[0].bits == 1 && is_index(out) && has_usual_lanes(out);
  }
  return false;
}

}  // namespace

Leaf stored_type(const Leaf& type) {
  return Leaf::integer(std::max(8, static_cast<int>(std::bit_ceil(static_cast<unsigned>(type.bits)))), type.lanes);
}

bool is_well_typed(const Function& function, const Node& node) {
  std::vector<Leaf> in;
  for (const int operand : node.operands) in.push_back(function.nodes[operand].type);
  // Only the scalar form of llround has been there for long.
  if (node.op->name == "llround" && node.type.is_vector()) return false;
  return is_in(node.op->domain, node.type) && stored_type(node.type).total_bits() <= 8 * kMostBytes && takes(node, in);
}

int oldest_llvm(const Function& function) {
  constexpr int kHasVectorLlrint = 18;
  int oldest = 0;
  for (const Node& node : function.nodes) {
    oldest = std::max(oldest, node.op->name == "llrint" && node.type.is_vector() ? kHasVectorLlrint : node.op->since);
  }
  return oldest;
}

}  // namespace crossgate::operations
