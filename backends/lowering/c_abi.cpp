#include "backends/lowering/c_abi.h"

#include <fmt/core.h>

#include "backends/lowering/module_writer.h"

namespace crossgate {
namespace {

using How = Passing::How;

struct Layout {
  std::vector<int> offsets;
  int size = 0;
  int words = 0;
};

Layout layout_of(const Type& record) {
  const auto round_up = [](int value, int step) { return (value + step - 1) / step * step; };
  Layout layout;
  int alignment = 1;
  for (const Type& field : record.parts) {
    const int bytes = bytes_of(field.prim);
    layout.offsets.push_back(round_up(layout.size, bytes));
    layout.size = layout.offsets.back() + bytes;
    alignment = std::max(alignment, bytes);
  }
  layout.size = round_up(layout.size, alignment);
  layout.words = round_up(layout.size, 8) / 8;
  return layout;
}

Passing pass_scalar(const Type& type, const Target& target) {
  Passing passing{.types = {llvm_type(type)}};
  if (!target.extends_results || !type.is(Type::Kind::scalar) || type.is_float()) return passing;
  if (bytes_of(type.prim) >= target.pointer_bytes) return passing;
  const bool as_signed = is_signed(type.prim) || (type.prim == Prim::u32 && target.widens_unsigned_32_as_signed);
  passing.attributes = as_signed ? "signext" : "zeroext";
  return passing;
}

Passing in_memory(const char* attribute, const Type& record) {
  return {How::indirect, {"ptr"}, fmt::format("{}({})", attribute, llvm_type(record))};
}

Passing as_array(std::size_t count, const std::string& element) {
  return {How::pieces, {fmt::format("[{} x {}]", count, element)}};
}

/// Whether the fields are at most `most` floats of one type, which travel in float registers.
bool is_homogeneous(const Type& record, std::size_t most) {
  const Type& first = record.parts[0];
  return first.is_float() && record.parts.size() <= most &&
         std::ranges::count(record.parts, first) == std::ssize(record.parts);
}

/// x86-64: each 8 bytes of a struct up to 16 take an SSE register if they hold only floats, or else a general one.
/// A struct for which too few registers are left goes to the stack whole.
class SystemV {
 public:
  void count(const Type& type) { --(type.is_float() ? floats_ : integers_); }

  Passing pass(const Type& record, bool is_result) {
    const Layout layout = layout_of(record);
    if (layout.size > 16 && is_result) --integers_;
    if (layout.size > 16) return is_result ? in_memory("sret", record) : on_stack(record);
    Strings pieces(layout.words, "double");
    for (std::size_t i = 0; i < record.parts.size(); ++i) {
      if (!record.parts[i].is_float()) pieces[layout.offsets[i] / 8] = "i64";
    }
    if (is_result) return {How::pieces, {"{ " + join(pieces, ", ") + " }"}};
    const int integers = static_cast<int>(std::ranges::count(pieces, "i64"));
    const int floats = layout.words - integers;
    if (integers > std::max(integers_, 0) || floats > std::max(floats_, 0)) return on_stack(record);
    integers_ -= integers;
    floats_ -= floats;
    return {How::pieces, pieces};
  }

 private:
  static Passing on_stack(const Type& record) { return in_memory("align 8 byval", record); }

  int integers_ = 6;
  int floats_ = 8;
};

/// AArch64: up to four floats of one type take float registers, and up to 16 bytes take general ones. For anything
/// larger the caller passes the address of a copy.
Passing pass_aapcs64(const Type& record, bool is_result) {
  const Layout layout = layout_of(record);
  if (is_homogeneous(record, 4)) return as_array(record.parts.size(), llvm_type(record.parts[0]));
  if (layout.size <= 16) return as_array(layout.words, "i64");
  return is_result ? in_memory("sret", record) : Passing{How::indirect, {"ptr"}};
}

/// PowerPC ELFv2: up to eight floats of one type take float registers. Any other argument is its doublewords, in
/// registers for as long as they last; a result past 16 bytes goes through memory.
Passing pass_elfv2(const Type& record, bool is_result) {
  const Layout layout = layout_of(record);
  if (is_homogeneous(record, 8)) return as_array(record.parts.size(), llvm_type(record.parts[0]));
  return is_result && layout.size > 16 ? in_memory("sret", record) : as_array(layout.words, "i64");
}

/// 32-bit PowerPC: a float on the stack takes one word, but LLVM 15 reads two. So such a float is received as an i32,
/// which lands on the stack only once the general registers are used up. Hence the parameters that have a register go
/// first, then fillers, then the rest.
void receive_spilled_floats_as_words(const Type& closure, int registers, CSignature& signature) {
  std::vector<int> spilled;
  std::vector<int> order;
  int floats = 0;
  int integers = 0;
  bool integers_closed = false;
  for (const int i : signature.order) {
    const Type& type = closure.parts[i + 1];
    const bool is_pair = type.is_integer() && bytes_of(type.prim) == 8;
    const int after = is_pair ? integers + (integers % 2) + 2 : integers + 1;
    integers_closed |= !type.is_float() && after > registers;
    const bool fits = type.is_float() ? ++floats <= registers : !integers_closed;
    if (fits && !type.is_float()) integers = after;
    if (!fits && type == Type::of(Prim::f32)) signature.parameters[i] = {How::pieces, {"i32"}};
    (fits ? order : spilled).push_back(i);
  }
  if (floats <= registers) return;
  order.insert(order.end(), registers - integers, CSignature::kFiller);
  append(order, spilled);
  signature.order = order;
}

}  // namespace

CSignature classify(const Type& closure, const Target& target) {
  SystemV system_v;
  const auto pass = [&](const Type& type, bool is_result) {
    if (!type.is(Type::Kind::record)) {
      if (!is_result) system_v.count(type);
      return pass_scalar(type, target);
    }
    if (target.struct_convention == "sysv64") return system_v.pass(type, is_result);
    if (target.struct_convention == "aapcs64") return pass_aapcs64(type, is_result);
    if (target.struct_convention == "elfv2") return pass_elfv2(type, is_result);
    throw Unsupported("the backend does not know how " + target.name +
                      " passes structs, so a closure cannot take or return one");
  };
  CSignature signature{.result = pass(closure.parts[0], true)};
  for (const Type& parameter : std::span(closure.parts).subspan(1)) {
    signature.order.push_back(static_cast<int>(signature.parameters.size()));
    signature.parameters.push_back(pass(parameter, false));
  }
  if (target.spills_floats_after > 0) receive_spilled_floats_as_words(closure, target.spills_floats_after, signature);
  return signature;
}

}  // namespace crossgate
