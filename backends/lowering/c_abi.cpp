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
  int alignment = 1;
};

Layout layout_of(const Type& record) {
  const auto round_up = [](int value, int step) { return (value + step - 1) / step * step; };
  Layout layout;
  for (const Type& field : record.parts) {
    const int bytes = bytes_of(field.prim);
    layout.offsets.push_back(round_up(layout.size, bytes));
    layout.size = layout.offsets.back() + bytes;
    layout.alignment = std::max(layout.alignment, bytes);
  }
  layout.size = round_up(layout.size, layout.alignment);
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

/// The caller passes the address of a copy, and a result goes through memory. 32-bit PowerPC has no other way.
Passing pass_by_address(const Type& record, bool is_result) {
  return is_result ? in_memory("sret", record) : Passing{How::indirect, {"ptr"}};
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
  return pass_by_address(record, is_result);
}

/// PowerPC ELFv2: up to eight floats of one type take float registers. Any other argument is its doublewords, in
/// registers for as long as they last; a result past 16 bytes goes through memory.
Passing pass_elfv2(const Type& record, bool is_result) {
  const Layout layout = layout_of(record);
  if (is_homogeneous(record, 8)) return as_array(record.parts.size(), llvm_type(record.parts[0]));
  return is_result && layout.size > 16 ? in_memory("sret", record) : as_array(layout.words, "i64");
}

/// i386: every struct is copied to the stack, and a result goes through memory.
Passing pass_i386(const Type& record, bool is_result) {
  return in_memory(is_result ? "sret" : "align 4 byval", record);
}

/// 32-bit Arm with hard floats: up to four floats of one type take float registers. Any other argument is its words,
/// which start at an even register if it holds 8-byte fields; a result past 4 bytes goes through memory.
Passing pass_aapcs32(const Type& record, bool is_result) {
  const Layout layout = layout_of(record);
  if (is_homogeneous(record, 4)) return as_array(record.parts.size(), llvm_type(record.parts[0]));
  if (is_result) return layout.size > 4 ? in_memory("sret", record) : as_array(1, "i32");
  return layout.alignment == 8 ? as_array(layout.words, "i64") : as_array((layout.size + 3) / 4, "i32");
}

/// The struct's bytes as one integer, which a big-endian register holds at its low end.
Passing as_integer(const Layout& layout) { return {How::pieces, {fmt::format("i{}", 8 * layout.size)}}; }

Passing as_only_field(const Type& record) { return {How::pieces, {llvm_type(record.parts[0])}}; }

/// PowerPC ELFv1: a lone float takes a float register, and any other argument is its doublewords. Every result goes
/// through memory.
Passing pass_elfv1(const Type& record, bool is_result) {
  const Layout layout = layout_of(record);
  if (is_result) return in_memory("sret", record);
  if (is_homogeneous(record, 1)) return as_only_field(record);
  return layout.size < 8 ? as_integer(layout) : as_array(layout.words, "i64");
}

/// s390x: a lone float takes a float register, and 1, 2, 4 or 8 bytes a general one. All else goes by address.
Passing pass_s390x(const Type& record, bool is_result) {
  const Layout layout = layout_of(record);
  if (is_result || !has(std::array{1, 2, 4, 8}, layout.size)) return pass_by_address(record, is_result);
  if (is_homogeneous(record, 1)) return as_only_field(record);
  return as_integer(layout);
}

/// RISC-V: one or two fields, of which one is a float, take a register of their own kind each while there are any left.
/// Any other struct up to 16 bytes takes general ones, and a larger one goes by address.
class RiscV {
 public:
  void count(const Type& type) { --(type.is_float() && floats_ > 0 ? floats_ : integers_); }

  Passing pass(const Type& record, bool is_result) {
    const Layout layout = layout_of(record);
    const int floats = static_cast<int>(std::ranges::count_if(record.parts, &Type::is_float));
    const int integers = static_cast<int>(record.parts.size()) - floats;
    if (floats > 0 && floats + integers <= 2 && floats <= floats_ && integers <= std::max(integers_, 0)) {
      if (is_result) return {How::pieces, {llvm_type(record)}};
      floats_ -= floats;
      integers_ -= integers;
      return {How::pieces, {llvm_type(record)}};
    }
    if (layout.size > 16) --integers_;
    if (layout.size > 16) return pass_by_address(record, is_result);
    if (!is_result) integers_ -= layout.words;
    return as_array(layout.words, "i64");
  }

 private:
  int integers_ = 8;
  int floats_ = 8;
};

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
  RiscV risc_v;
  const auto pass = [&](const Type& type, bool is_result) {
    if (!type.is(Type::Kind::record)) {
      if (!is_result) system_v.count(type);
      if (!is_result) risc_v.count(type);
      return pass_scalar(type, target);
    }
    if (target.struct_convention == "sysv64") return system_v.pass(type, is_result);
    if (target.struct_convention == "aapcs64") return pass_aapcs64(type, is_result);
    if (target.struct_convention == "elfv2") return pass_elfv2(type, is_result);
    if (target.struct_convention == "i386") return pass_i386(type, is_result);
    if (target.struct_convention == "aapcs32") return pass_aapcs32(type, is_result);
    if (target.struct_convention == "sysv32") return pass_by_address(type, is_result);
    if (target.struct_convention == "elfv1") return pass_elfv1(type, is_result);
    if (target.struct_convention == "lp64d") return risc_v.pass(type, is_result);
    if (target.struct_convention == "s390x") return pass_s390x(type, is_result);
    throw Unsupported("the built-in compiler does not know how " + target.name +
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
