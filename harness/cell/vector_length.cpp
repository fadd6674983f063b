#include "harness/cell/vector_length.h"

namespace crossgate {
namespace {

/// Both SVE and RISC-V's V extension have at least this many, so to say so is to say nothing.
constexpr int kFewestBits = 128;
/// SVE has no more. clang gives its whole range to code that assumes nothing.
constexpr int kMostBits = 2048;

/// The positive numbers that follow any of the `prefixes`.
std::vector<int> numbers_after(const Strings& prefixes, std::string_view text) {
  std::vector<int> numbers;
  for (const auto& prefix : prefixes) {
    for (auto at = text.find(prefix); at != std::string_view::npos; at = text.find(prefix, at + 1)) {
      const std::string_view rest = text.substr(at + prefix.size());
      const int number = parse_number<int>(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(0);
      if (number > 0) numbers.push_back(number);
    }
  }
  return numbers;
}

}  // namespace

Facts::VectorLength vector_length_of(const Target& target, const CodegenOptions& options,
                                     const std::vector<const IrReading*>& readings, const Objects& objects) {
  Facts::VectorLength length;
  const auto at_least = [&](int bits) {
    length.least = bits > kFewestBits ? std::max(length.least, bits) : length.least;
  };
  const auto at_most = [&](int bits) {
    length.most = bits > 0 && bits < kMostBits ? std::min(length.most, bits) : length.most;
  };
  const auto bits_of = [&](int vscale) { return std::clamp(vscale, 0, 1 << 16) * target.bits_per_vscale; };
  Strings texts{options.features, join(options.llc_arguments, " "), join(options.opt_arguments, " ")};
  for (const Objects::Object& object : objects.files) texts.push_back(object.elf.attributes);
  for (const IrReading* reading : readings) {
    texts.insert(texts.end(), reading->features.begin(), reading->features.end());
    at_least(bits_of(reading->least_vscale));
    at_most(bits_of(reading->most_vscale));
  }
  for (const auto& text : texts) {
    std::ranges::for_each(numbers_after(target.vector_bits_at_least, text), at_least);
    std::ranges::for_each(numbers_after(target.vector_bits_at_most, text), at_most);
  }
  int bits = target.usual_vector_bits;
  for (const auto& [pattern, own] : target.vector_bits_of_cpus) {
    if (matches_any({pattern}, options.cpu)) bits = parse_number<int>(own).value_or(bits);
  }
  bits = std::max(length.least, std::min(bits, length.most));
  length.chosen = bits == target.usual_vector_bits ? 0 : bits;
  return length;
}

}  // namespace crossgate
