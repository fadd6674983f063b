// Numbers and tensors, as kernels, the interpreter and the harness exchange them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace crossgate {

/// f16 is only for tensors that are passed to another compiler's code. Nothing computes with one, so it is held as
/// stored.
enum class Prim : std::uint8_t { boolean, i8, i16, i32, i64, u8, u16, u32, u64, f32, f64, f16 };

std::string_view name_of(Prim prim);
/// Never f16.
std::optional<Prim> prim_named(std::string_view name);
int bytes_of(Prim prim);
/// DLPack's code: 0 signed, 1 unsigned, 2 float, 6 bool.
int dtype_code(Prim prim);
/// The type from <stdint.h> or <stdbool.h>.
std::string c_name_of(Prim prim);
constexpr bool is_signed(Prim prim) { return prim >= Prim::i8 && prim <= Prim::i64; }
constexpr bool is_integer(Prim prim) { return prim >= Prim::i8 && prim <= Prim::u64; }
constexpr bool is_float(Prim prim) { return prim == Prim::f32 || prim == Prim::f64; }

/// An integer is held widened to 64 bits by its own signedness, and a float as the bits of a double.
struct Scalar {
  Prim prim = Prim::i64;
  std::uint64_t bits = 0;

  /// Wraps to the type's width.
  static Scalar from_integer(Prim prim, std::uint64_t value);
  /// Rounds to a float type.
  static Scalar from_real(Prim prim, double value);
  [[nodiscard]] std::int64_t integer() const { return static_cast<std::int64_t>(bits); }
  /// The value, whatever the type.
  [[nodiscard]] double real() const;
  /// The bits that memory holds for it.
  [[nodiscard]] std::uint64_t stored() const;
  static Scalar from_stored(Prim prim, std::uint64_t stored);
  [[nodiscard]] std::string text() const;
};

struct Tensor {
  Prim prim = Prim::f32;
  std::vector<std::int64_t> shape;
  std::string bytes;  ///< little-endian, row-major

  [[nodiscard]] std::size_t size() const { return bytes.size() / bytes_of(prim); }
  [[nodiscard]] Scalar get(std::size_t index) const;
  void set(std::size_t index, Scalar value);
};

constexpr std::int64_t kMaxTensorBytes = std::int64_t{128} << 20;
constexpr std::size_t kMaxRank = 6;

/// The number of elements, or nothing if an extent is negative or the whole is past kMaxTensorBytes.
std::optional<std::int64_t> element_count(const std::vector<std::int64_t>& shape, int element_bytes);

}  // namespace crossgate
