// A function as IR. It loads its inputs from a row and stores its results, so that no calling convention is involved.
// One text serves either byte order.
#include <llvm/ADT/SmallString.h>

#include <bit>
#include <cmath>

#include "backends/ir/builder.h"
#include "harness/generators/operations/function.h"

namespace crossgate::operations {
namespace {

using ir::Value;

/// Of rows, results and scratch slots.
constexpr int kMostAlignment = 64;
constexpr std::string_view kHexDigits = "0123456789ABCDEF";

std::string decimal(const APInt& number) {
  if (number.getBitWidth() <= 64) return std::to_string(number.getSExtValue());
  llvm::SmallString<80> digits;
  number.toStringSigned(digits);
  return std::string(digits);
}

Value constant_of(const Leaf& type, const Lanes& lanes) {
  Strings texts;
  for (const APInt& lane : lanes) {
    const double real = type.is_float() && type.bits <= 64 ? as_double(lane) : NAN;
    if (std::abs(real) < 1e9 && 4 * real == std::trunc(4 * real)) {
      texts.push_back(fmt::format("{:.2f}", real));
    } else {
      texts.push_back(type.is_float()  ? ir::float_from_bits(type, decimal(lane))
                      : type.bits == 1 ? ir::constant(ir::kBool, lane.getSExtValue()).name
                                       : decimal(lane));
    }
  }
  return ir::constant(type, texts);
}

int bytes_of(const Leaf& type) { return stored_type(type).total_bits() / 8; }

/// Values one after another, in a packed struct.
struct Layout {
  /// Returns its offset.
  int add(const Leaf& type, bool is_aligned) {
    if (is_aligned) pad_to(alignment_of(type));
    fields.push_back(type.is_vector() ? fmt::format("[{} x i{}]", type.lanes, stored_type(type).bits)
                                      : stored_type(type).text());
    return std::exchange(size, size + bytes_of(type));
  }
  void pad_to(int alignment) {
    const int gap = (alignment - (size % alignment)) % alignment;
    if (gap > 0) fields.push_back(fmt::format("[{} x i8]", gap));
    if (gap > 0) gaps.insert(fields.size() - 1);
    size += gap;
  }
  static int alignment_of(const Leaf& type) {
    return std::min(kMostAlignment, static_cast<int>(std::bit_ceil(static_cast<unsigned>(bytes_of(type)))));
  }

  Strings fields;
  std::set<std::size_t> gaps;
  int size = 0;
};

/// One value of each row.
struct Column {
  int node = 0;
  int order = 0;
  int offset = 0;
};

class Writer : private ir::Builder {
 public:
  Writer(const Function& function, const std::vector<Row>& rows) : function_(function), rows_(rows) {}

  FunctionText write(RowForm form) {
    for (const Node& node : function_.nodes) values_.push_back(node.is_leaf() ? leaf(node) : operation(node));
    int written = 0;
    for (const int result : function_.results) {
      store_result(values_[result], written);
      written += bytes_of(function_.nodes[result].type);
    }
    // The right answers follow the inputs, and are there twice if the byte order changes them.
    const auto differs = [&](const Row& row) {
      return std::ranges::any_of(function_.results, [&](int result) { return row[0][result] != row[1][result]; });
    };
    const int little = layout_.size;
    for (int order = 0; order < (std::ranges::any_of(rows_, differs) ? 2 : 1); ++order) {
      for (const int result : function_.results) place(result, order, false);
    }
    const int big = layout_.size - written;
    layout_.pad_to(row_alignment_);
    std::string code =
        fmt::format("define hidden void @f{}(ptr %in, ptr %out{}) noinline nounwind{} {{\nentry:\n{}  ret void\n}}\n",
                    kNumberMark, slots_ > 0 ? ", ptr %scratch" : ", ptr %unused",
                    function_.attribute.empty() ? "" : " " + function_.attribute, body());
    const int big_rows = form == RowForm::bytes ? static_cast<int>(rows_.size()) * layout_.size : 0;
    return {code + (form == RowForm::bytes ? rows_as_bytes() : rows_as_numbers()),
            fmt::format("%test {{ ptr @f{0}, ptr @rows{0}, i32 {1}, i32 {2}, i32 {3}, i32 {4}, i32 {5}, i32 {6} }}",
                        kNumberMark, rows_.size(), layout_.size, written, little, big, big_rows),
            declarations()};
  }

 private:
  int place(int node, int order, bool is_aligned) {
    const Leaf& type = function_.nodes[node].type;
    if (is_aligned) row_alignment_ = std::max(row_alignment_, Layout::alignment_of(type));
    return columns_.emplace_back(Column{node, order, layout_.add(type, is_aligned)}).offset;
  }

  /// As they are stored.
  [[nodiscard]] Lanes lanes_in(const Row& row, const Column& column) const {
    const int bits = stored_type(function_.nodes[column.node].type).bits;
    Lanes lanes = row.at(column.order)[column.node];
    for (APInt& lane : lanes) lane = function_.extends_signed ? lane.sext(bits) : lane.zext(bits);
    return lanes;
  }

  [[nodiscard]] std::string cell_of(const Row& row, const Column& column) const {
    const Leaf stored = stored_type(function_.nodes[column.node].type);
    const std::string text = constant_of(stored, lanes_in(row, column)).name;
    return stored.is_vector() ? "[" + text.substr(1, text.size() - 2) + "]" : text;
  }

  [[nodiscard]] std::string rows_as_numbers() const {
    Strings lines;
    for (const Row& row : rows_) {
      Strings cells;
      for (auto column = columns_.begin(); const auto& field : layout_.fields)
        cells.push_back(field + " " +
                        (layout_.gaps.contains(cells.size()) ? "zeroinitializer" : cell_of(row, *column++)));
      lines.push_back(fmt::format("  %row{} <{{ {} }}>", kNumberMark, join(cells, ", ")));
    }
    return fmt::format("%row{0} = type <{{ {1} }}>\n@rows{0} = private constant [{2} x %row{0}] [\n{3}\n], align {4}\n",
                       kNumberMark, join(layout_.fields, ", "), rows_.size(), join(lines, ",\n"), row_alignment_);
  }

  /// Every row in little-endian order, and then again in big-endian.
  [[nodiscard]] std::string rows_as_bytes() const {
    std::string bytes(2 * rows_.size() * layout_.size, '\0');
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      for (const Column& column : columns_) {
        const int size = stored_type(function_.nodes[column.node].type).bits / 8;
        for (int at = column.offset; const APInt& lane : lanes_in(rows_[row], column)) {
          for (int i = 0; i < size; ++i) {
            bytes[(row * layout_.size) + at + i] = bytes[((rows_.size() + row) * layout_.size) + at + size - 1 - i] =
                static_cast<char>(lane.extractBitsAsZExtValue(8, 8 * i));
          }
          at += size;
        }
      }
    }
    std::string text = fmt::format("@rows{} = private constant [{} x i8] c\"", kNumberMark, bytes.size());
    for (const unsigned char byte : bytes) text += {'\\', kHexDigits[byte / 16], kHexDigits[byte % 16]};
    return text + fmt::format("\", align {}\n", row_alignment_);
  }

  Value leaf(const Node& node) {
    const Leaf& type = node.type;
    if (node.is(Form::constant)) return constant_of(type, node.values[0]);
    const int offset = place(static_cast<int>(values_.size()), 0, function_.is_aligned);
    const Leaf stored = type.is_float() ? type : stored_type(type);
    const Value loaded = load(stored, byte_at({ir::kPointer, "%in"}, offset),
                              {function_.is_aligned ? Layout::alignment_of(type) : 1, node.is_volatile});
    return stored == type ? loaded : convert("trunc", loaded, type);
  }

  void store_result(Value result, int offset) {
    const Leaf type = result.type.leaf();
    if (type.is_integer() && type != stored_type(type))
      result = convert(function_.extends_signed ? "sext" : "zext", result, stored_type(type));
    const bool is_aligned = function_.is_aligned && offset == 0;
    store(result, byte_at({ir::kPointer, "%out"}, offset), {is_aligned ? Layout::alignment_of(type) : 1});
  }

  /// Memory that holds this value. Unless it is volatile, LLVM may see through it.
  Value slot_with(const Value& held, bool is_volatile = true) {
    const Value slot = byte_at({ir::kPointer, "%scratch"}, kMostBytes * slots_++);
    store(held, slot, {kMostAlignment, is_volatile});
    return slot;
  }
  Value read_back(const Node& node, const Value& slot) { return load(node.type, slot, {kMostAlignment, true}); }

  Value uniform(const Operator& op, const std::string& option, std::vector<Value> in) {
    const Leaf type = in[0].type.leaf();
    if (!op.is_intrinsic) return arithmetic(option.empty() ? op.name : op.name + " " + option, in);
    if (!option.empty()) in.push_back({ir::kBool, option});
    return intrinsic(op.name, {type}, type, in);
  }

  Value join_arms(const Value& condition, const Value& if_true, const Value& if_false) {
    const std::string before = block();
    const std::string arm = fresh("arm");
    const std::string after = fresh("after");
    branch(condition, arm, after);
    begin_block(arm);
    slot_with(ir::constant(ir::kByte, 0));
    jump(after);
    begin_block(after);
    return phi(if_true.type, {{if_true.name, arm}, {if_false.name, before}});
  }

  Value loop(const Node& node, const std::vector<Value>& in) {
    const Value slot = node.is(Form::sweep) ? slot_with(in[1]) : Value();
    const std::string before = block();
    const std::string head = fresh("loop");
    const std::string pass = head + ".pass";
    jump(head);
    begin_block(head);
    const Value index = phi(ir::kInt, {{"0", before}, {"%" + head + ".next", pass}});
    const Value sum = phi(node.type, {{in[0].name, before}, {"%" + head + ".sum", pass}});
    branch(compare("slt", index, in[2]), pass, head + ".done");
    begin_block(pass);
    const Value term = node.is(Form::loop) ? in[1] : load(node.type, element_at(node.type, slot, index));
    const Value next = uniform(operator_named(node.op->step), "", {sum, term});
    emit("%{}.next = add nsw {}, 1", head, index.text());
    jump(head);
    body_ = replace_all(body_, "%" + head + ".sum", next.name);
    begin_block(head + ".done");
    return sum;
  }

  Value masked(const Node& node, const std::vector<Value>& in) {
    const std::string& name = node.op->name;
    const Leaf& type = node.type;
    if (name.starts_with("experimental")) return intrinsic(name, {type}, type, {in[1], in[0], in[2]});
    const bool loads = name.ends_with("load") || node.is(Form::gather);
    const Value slot = slot_with(in[loads ? 1 : 2]);
    const Value address = in.size() > 3 ? element_at(type.element(), slot, in[3]) : slot;
    const bool is_packed = node.is(Form::expand) || node.is(Form::compress);
    std::vector<Leaf> overloads{type};
    std::vector<Value> arguments{address, in[0]};
    if (!is_packed) overloads.push_back(address.type.leaf());
    if (!is_packed) arguments.insert(arguments.begin() + 1, ir::constant(ir::kInt, type.bits / 8));
    arguments.insert(loads ? arguments.end() : arguments.begin(), in[loads ? 2 : 1]);
    if (loads) return intrinsic(name, overloads, type, arguments);
    intrinsic(name, overloads, {}, arguments);
    return read_back(node, slot);
  }

  Value atomic(const Node& node, const std::vector<Value>& in) {
    // A narrow one does not start at a word, so that its neighbours must be masked.
    const int bytes = node.type.bits / 8;
    const Value slot = byte_at({ir::kPointer, "%scratch"}, (kMostBytes * slots_++) + bytes);
    store(in[0], slot, {bytes, true});
    Value old{node.type};
    if (node.is(Form::atomic)) {
      old.name = value("atomicrmw {} {} monotonic", node.op->step, ir::operand_list({slot, in[1]}));
    } else {
      old = extract_leaf({{ir::Type::Form::record, {node.type, ir::kBool}},
                          value("cmpxchg {} seq_cst seq_cst", ir::operand_list({slot, in[1], in[2]}))},
                         0);
    }
    return node.number == 0 ? old : load(node.type, slot, {bytes, true});
  }

  Value operation(const Node& node) {
    std::vector<Value> in;
    for (const int operand : node.operands) in.push_back(values_[operand]);
    const Operator& op = *node.op;
    const Leaf& out = node.type;
    const Leaf from = in[0].type.leaf();
    const Value number = ir::constant(ir::kInt, node.number);
    switch (op.form) {
      case Form::fixed: return intrinsic(op.name, {out}, out, {in[0], in[1], number});
      case Form::scale: return intrinsic(op.name, {out, in[1].type.leaf()}, out, in);
      case Form::compare:
        return op.is_intrinsic ? intrinsic(op.name, {out, from}, out, in) : compare(node.option, in[0], in[1]);
      case Form::overflow:
        return extract_leaf(intrinsic(op.name, {from}, {ir::Type::Form::record, {from, from.mask()}}, in), node.number);
      case Form::classify: return intrinsic(op.name, {from}, out, {in[0], number});
      case Form::convert:
      case Form::bitcast:
        return op.is_intrinsic ? intrinsic(op.name, {out, from}, out, in) : convert(op.name, in[0], out);
      case Form::select: return select(in[0], in[1], in[2]);
      case Form::branch: return join_arms(in[0], in[1], in[2]);
      case Form::extract: return extract_lane(in[0], in[1]);
      case Form::insert: return insert_lane(in[0], in[1], in[2]);
      case Form::shuffle: return shuffle(in[0], in[1], node.mask);
      case Form::reduce:
      case Form::ordered: return intrinsic(op.name, {in.back().type.leaf()}, out, in);
      case Form::sweep:
      case Form::loop: return loop(node, in);
      case Form::reload: return load(out, byte_at(slot_with(in[0], from == out), node.number), {1, from == out});
      case Form::masked:
      case Form::gather:
      case Form::scatter:
      case Form::expand:
      case Form::compress: return masked(node, in);
      case Form::atomic:
      case Form::exchange: return atomic(node, in);
      case Form::lane_mask: return intrinsic(op.name, {out, from}, out, in);
      case Form::first_lane: return intrinsic(op.name, {out, from}, out, {in[0], ir::constant(ir::kBool, 0)});
      default: return uniform(op, node.option, in);
    }
  }

  const Function& function_;
  const std::vector<Row>& rows_;
  std::vector<Value> values_;
  Layout layout_;
  std::vector<Column> columns_;
  int row_alignment_ = 1;
  int slots_ = 0;
};

}  // namespace

FunctionText text_of(const Function& function, const std::vector<Row>& rows, RowForm form) {
  return Writer(function, rows).write(form);
}

}  // namespace crossgate::operations
