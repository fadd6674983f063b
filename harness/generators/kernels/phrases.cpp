#include "harness/generators/kernels/phrases.h"

#include <fmt/core.h>

namespace crossgate {

std::string phrase(std::string_view pattern, const Strings& parts) {
  std::string text;
  std::size_t next = 0;
  for (const char c : pattern) text += c == '$' ? parts.at(next++) : std::string(1, c);
  return text;
}

Prim any_number_type(Random& random) {
  using enum Prim;
  return random.pick({i8, i16, i32, i32, i64, i64, u8, u16, u32, u64, f32, f32, f64, f64});
}

std::string type_name(Prim prim) { return std::string(name_of(prim)); }

std::string literal(Random& random, Prim prim) {
  if (prim == Prim::boolean) return random.percent(50) ? "true" : "false";
  if (is_float(prim)) return fmt::format("{}({:.3f})", name_of(prim), random.between(-4000, 4000) / 8.0);
  const std::uint64_t top = std::uint64_t{1} << ((8 * bytes_of(prim)) - 1);
  const std::uint64_t any = random.bits();
  const auto bits = random.pick<std::uint64_t>({0, 1, any % 8, any % 100, ~(any % 8), top + 1, top - 1, any, any});
  return fmt::format("{}({})", name_of(prim), Scalar::from_integer(prim, bits).text());
}

}  // namespace crossgate
