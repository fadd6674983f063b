#include "backends/scalar.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace crossgate {
namespace {

static_assert(std::endian::native == std::endian::little, "crossgate itself needs a little-endian host");

constexpr std::array<std::string_view, 12> kNames{"bool", "i8",  "i16", "i32", "i64", "u8",
                                                  "u16",  "u32", "u64", "f32", "f64", "f16"};
constexpr std::array<int, 12> kBytes{1, 1, 2, 4, 8, 1, 2, 4, 8, 4, 8, 2};

}  // namespace

std::string_view name_of(Prim prim) { return kNames[static_cast<std::size_t>(prim)]; }
int bytes_of(Prim prim) { return kBytes[static_cast<std::size_t>(prim)]; }

std::optional<Prim> prim_named(std::string_view name) {
  const auto* found = std::ranges::find(kNames, name);
  return found == kNames.end() || name == name_of(Prim::f16) ? std::nullopt
                                                             : std::optional(static_cast<Prim>(found - kNames.begin()));
}

int dtype_code(Prim prim) {
  if (prim == Prim::boolean) return 6;
  if (is_float(prim) || prim == Prim::f16) return 2;
  return is_signed(prim) ? 0 : 1;
}

std::string c_name_of(Prim prim) {
  if (is_integer(prim)) return fmt::format("{}int{}_t", is_signed(prim) ? "" : "u", 8 * bytes_of(prim));
  if (prim == Prim::boolean) return "bool";
  return prim == Prim::f32 ? "float" : "double";
}

Scalar Scalar::from_integer(Prim prim, std::uint64_t value) {
  if (prim == Prim::boolean) return {prim, value != 0 ? 1U : 0U};
  const int spare = 64 - (8 * bytes_of(prim));
  value <<= spare;
  return {prim,
          is_signed(prim) ? static_cast<std::uint64_t>(static_cast<std::int64_t>(value) >> spare) : value >> spare};
}

Scalar Scalar::from_real(Prim prim, double value) {
  return {prim, std::bit_cast<std::uint64_t>(prim == Prim::f32 ? static_cast<float>(value) : value)};
}

double Scalar::real() const {
  if (is_float(prim)) return std::bit_cast<double>(bits);
  return is_signed(prim) ? static_cast<double>(integer()) : static_cast<double>(bits);
}

std::uint64_t Scalar::stored() const {
  return prim == Prim::f32 ? std::bit_cast<std::uint32_t>(static_cast<float>(real())) : bits;
}

Scalar Scalar::from_stored(Prim prim, std::uint64_t stored) {
  if (prim == Prim::f32) return from_real(prim, std::bit_cast<float>(static_cast<std::uint32_t>(stored)));
  return prim == Prim::f64 || prim == Prim::boolean ? Scalar{prim, stored} : from_integer(prim, stored);
}

std::string Scalar::text() const {
  if (prim == Prim::f32) return fmt::format("{}", static_cast<float>(real()));
  if (prim == Prim::f64) return fmt::format("{}", real());
  if (prim == Prim::boolean && bits <= 1) return bits != 0 ? "true" : "false";
  return is_signed(prim) ? std::to_string(integer()) : std::to_string(bits);
}

Scalar Tensor::get(std::size_t index) const {
  std::uint64_t stored = 0;
  std::memcpy(&stored, &bytes[index * bytes_of(prim)], bytes_of(prim));
  return Scalar::from_stored(prim, stored);
}

void Tensor::set(std::size_t index, Scalar value) {
  const std::uint64_t stored = value.stored();
  std::memcpy(&bytes[index * bytes_of(prim)], &stored, bytes_of(prim));
}

std::optional<std::int64_t> element_count(const std::vector<std::int64_t>& shape, int element_bytes) {
  std::int64_t count = 1;
  for (const std::int64_t extent : shape) {
    if (extent < 0 || extent > kMaxTensorBytes) return std::nullopt;
    count *= extent;
    if (count * element_bytes > kMaxTensorBytes) return std::nullopt;
  }
  return count;
}

}  // namespace crossgate
