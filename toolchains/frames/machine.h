// What is known of a stopped thread, as one frame after another is taken off its stack.
#pragma once

#include <array>
#include <optional>

#include "toolchains/target.h"

namespace crossgate {

using Address = std::uint64_t;

/// The parts of a stack that were copied, by where each starts.
class StackMemory {
 public:
  StackMemory() = default;
  StackMemory(const Target& target, std::map<Address, std::string> parts)
      : word_bytes(target.pointer_bytes), parts(std::move(parts)), big_endian_(target.big_endian) {}

  [[nodiscard]] std::optional<Address> word_at(Address address) const {
    auto part = parts.upper_bound(address);
    if (part == parts.begin()) return std::nullopt;
    const Address offset = address - (--part)->first;
    if (offset >= part->second.size() || part->second.size() - offset < word_bytes) return std::nullopt;
    Address word = 0;
    for (Address i = 0; i < word_bytes; ++i)
      word = word << 8 | static_cast<std::uint8_t>(part->second[offset + (big_endian_ ? i : word_bytes - 1 - i)]);
    return word;
  }

  Address word_bytes = 8;
  std::map<Address, std::string> parts;

 private:
  bool big_endian_ = false;
};

struct Registers {
  static constexpr int kCount = 128;

  Address program_counter = 0;
  Address stack_pointer = 0;
  std::optional<Address> link;                          ///< only in the frame that was stopped
  std::array<std::optional<Address>, kCount> numbered;  ///< as in DWARF
};

/// What came of asking a table for a frame's caller.
enum class Unwound : std::uint8_t {
  done,
  no_table,
  last_frame,  ///< the table says that there is no caller
  unknown,     ///< it needs something that was not captured
  broken,      ///< it points outside the stack, or has lost the return address
};

}  // namespace crossgate
