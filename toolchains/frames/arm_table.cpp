#include "toolchains/frames/arm_table.h"

#include <deque>
#include <utility>

namespace crossgate {
namespace {

using Program = std::deque<std::uint8_t>;

constexpr int kStack = 13;
constexpr int kLink = 14;
constexpr int kProgramCounter = 15;
constexpr Address kCannotUnwind = 1;
constexpr Address kIsCompact = Address{1} << 31;

/// The word there is a signed offset of 31 bits from itself.
Address pointer_at(const StackMemory& image, Address place) {
  const Address word = image.word_at(place).value_or(0);
  return (place + ((word & 0x7FFFFFFF) | ((word << 1) & kIsCompact))) & 0xFFFFFFFE;
}

/// The linker merges entries that are alike, so one holds up to the next.
std::optional<Program> program_for(const StackMemory& image, std::pair<Address, Address> index, Address function) {
  Address entry = 0;
  for (Address next = index.first; next < index.first + index.second && pointer_at(image, next) <= function; next += 8)
    entry = next;
  Address place = entry + 4;
  Address word = image.word_at(place).value_or(kCannotUnwind);
  if (entry == 0 || word == kCannotUnwind) return std::nullopt;
  if ((word & kIsCompact) == 0) word = image.word_at(place = pointer_at(image, place)).value_or(0);
  // The first word has three bytes of the program, or two. What comes before those counts the words that follow.
  int bytes = 3;
  Address more = 0;
  if ((word & kIsCompact) == 0) {
    word = image.word_at(place += 4).value_or(0);
    more = word >> 24;
  } else if (((word >> 24) & 0xF) != 0) {
    bytes = 2;
    more = (word >> 16) & 0xFF;
  }
  Program program;
  for (++more; more > 0; --more, bytes = 4, word = image.word_at(place += 4).value_or(0)) {
    while (bytes-- > 0) program.push_back(word >> (8 * bytes));
  }
  return program;
}

class Interpreter {
 public:
  Interpreter(Program program, const StackMemory& memory, Registers& registers)
      : program_(std::move(program)), memory_(memory), registers_(registers), stack_(registers.stack_pointer) {}

  Unwound run() {
    registers_.numbered[kLink] = std::exchange(registers_.link, std::nullopt);
    registers_.numbered[kProgramCounter].reset();
    while (!program_.empty() && step_ == Unwound::done) execute(next());
    const auto& popped = registers_.numbered[kProgramCounter];
    const auto return_address = popped ? popped : registers_.numbered[kLink];
    registers_.program_counter = return_address.value_or(0);
    registers_.numbered[kStack] = registers_.stack_pointer = stack_;
    return step_ == Unwound::done && !return_address ? Unwound::broken : step_;
  }

 private:
  unsigned next() {
    if (program_.empty()) return 0;
    const unsigned byte = program_.front();
    program_.pop_front();
    return byte;
  }

  void pop(unsigned mask) {
    for (int number = 0; number <= kProgramCounter; ++number) {
      if (((mask >> number) & 1) == 0) continue;
      registers_.numbered[number] = memory_.word_at(std::exchange(stack_, stack_ + 4));
      if (!registers_.numbered[number]) step_ = Unwound::broken;
    }
    if (((mask >> kStack) & 1) != 0) stack_ = registers_.numbered[kStack].value_or(0);
  }

  Address unsigned_leb128() {
    Address value = 0;
    for (unsigned shift = 0, byte = 0x80; (byte & 0x80) != 0 && shift < 32; shift += 7)
      value |= Address{(byte = next()) & 0x7F} << shift;
    return value;
  }

  /// The opcodes are those of ARM's Exception Handling ABI. Floating-point registers are only stepped over.
  void execute(unsigned code) {
    if (code < 0x80) {
      const Address bytes = ((code & 0x3F) << 2) + 4;
      stack_ += code < 0x40 ? bytes : -bytes;
    } else if (code < 0x90) {
      const unsigned mask = ((code & 0xF) << 12) | (next() << 4);
      if (mask == 0) step_ = Unwound::last_frame;
      pop(mask);
    } else if (code < 0xA0 && registers_.numbered[code & 0xF]) {
      stack_ = *registers_.numbered[code & 0xF];
    } else if (code >= 0xA0 && code < 0xB0) {
      pop((((2U << (code & 7)) - 1) << 4) | ((code & 8) != 0 ? 1U << kLink : 0));
    } else if (code == 0xB0) {
      program_.clear();
    } else if (code == 0xB1) {
      pop(next() & 0xF);
    } else if (code == 0xB2) {
      stack_ += 0x204 + (unsigned_leb128() << 2);
    } else if (code == 0xC8 || code == 0xC9) {
      stack_ += 8 * ((next() & 0xF) + 1);
    } else if (code >= 0xD0 && code < 0xD8) {
      stack_ += 8 * ((code & 7) + 1);
    } else {
      step_ = Unwound::unknown;
    }
  }

  Program program_;
  const StackMemory& memory_;
  Registers& registers_;
  Address stack_;
  Unwound step_ = Unwound::done;
};

}  // namespace

Unwound step_by_arm_index(const StackMemory& image, std::pair<Address, Address> index, Address function,
                          const StackMemory& memory, Registers& registers) {
  auto program = program_for(image, index, function);
  return program ? Interpreter(std::move(*program), memory, registers).run() : Unwound::no_table;
}

}  // namespace crossgate
