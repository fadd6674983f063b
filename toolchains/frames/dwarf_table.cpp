#include "toolchains/frames/dwarf_table.h"

#include <dwarf.h>
#include <elfutils/libdw.h>

#include <cstdlib>
#include <memory>

namespace crossgate {
namespace {

constexpr int kGeneralRegisters = 32;

/// Works out the expressions that compilers put in these tables.
class Evaluator {
 public:
  Evaluator(const StackMemory& memory, const Registers& registers) : memory_(memory), registers_(registers) {}

  std::optional<Address> value_of(std::span<const Dwarf_Op> operations) {
    stack_.clear();
    for (const Dwarf_Op& operation : operations) {
      const auto value = apply(operation);
      if (!value) return std::nullopt;
      stack_.push_back(memory_.word_bytes == 4 ? *value & 0xFFFFFFFF : *value);
    }
    return pop();
  }

  /// A rule gives the place where a register is, unless it says that it gives the value.
  std::optional<Address> register_by(std::span<const Dwarf_Op> rule) {
    if (rule.back().atom == DW_OP_stack_value) return value_of(rule.first(rule.size() - 1));
    if (rule.back().atom == DW_OP_regx) return in_register(rule.back().number, 0);
    const auto place = value_of(rule);
    return place ? load(*place) : std::nullopt;
  }

  std::optional<Address> frame_address;
  bool left_stack = false;

 private:
  std::optional<Address> pop() {
    if (stack_.empty()) return std::nullopt;
    const Address top = stack_.back();
    stack_.pop_back();
    return top;
  }

  std::optional<Address> load(Address address) {
    const auto word = memory_.word_at(address);
    left_stack |= !word;
    return word;
  }

  [[nodiscard]] std::optional<Address> in_register(Address number, Address offset) const {
    const auto value = number < Registers::kCount ? registers_.numbered[number] : std::nullopt;
    return value ? std::optional(*value + offset) : std::nullopt;
  }

  std::optional<Address> apply(const Dwarf_Op& operation) {
    const auto& [atom, number, second_number, offset] = operation;
    if (atom >= DW_OP_breg0 && atom <= DW_OP_breg31) return in_register(atom - DW_OP_breg0, number);
    if (atom >= DW_OP_lit0 && atom <= DW_OP_lit31) return atom - DW_OP_lit0;
    if (atom >= DW_OP_const1u && atom <= DW_OP_consts) return number;
    if (atom == DW_OP_bregx) return in_register(number, second_number);
    if (atom == DW_OP_call_frame_cfa) return frame_address;
    const auto right = pop();
    if (!right) return std::nullopt;
    if (atom == DW_OP_plus_uconst) return *right + number;
    if (atom == DW_OP_deref) return load(*right);
    const auto left = pop();
    if (left && atom == DW_OP_plus) return *left + *right;
    if (left && atom == DW_OP_minus) return *left - *right;
    if (left && atom == DW_OP_mul) return *left * *right;
    if (left && atom == DW_OP_and) return *left & *right;
    return std::nullopt;
  }

  const StackMemory& memory_;
  const Registers& registers_;
  std::vector<Address> stack_;
};

}  // namespace

Unwound step_by_dwarf(Dwarf_CFI* table, Address address, const Target& target, const StackMemory& memory,
                      Registers& registers) {
  Dwarf_Frame* found = nullptr;
  if (dwarf_cfi_addrframe(table, address, &found) != 0) return Unwound::no_table;
  const std::unique_ptr<Dwarf_Frame, void (*)(void*)> frame(found, std::free);
  Evaluator evaluator(memory, registers);
  const auto failure = [&] { return evaluator.left_stack ? Unwound::broken : Unwound::unknown; };
  Dwarf_Op* rule = nullptr;
  std::size_t size = 0;
  if (dwarf_frame_cfa(frame.get(), &rule, &size) != 0) return Unwound::unknown;
  evaluator.frame_address = evaluator.value_of({rule, size});
  if (!evaluator.frame_address) return failure();

  Registers caller = registers;
  std::array<Dwarf_Op, 3> room{};
  const auto find_rule = [&](int number) {
    return dwarf_frame_register(frame.get(), number, room.data(), &rule, &size) == 0;
  };
  if (!find_rule(dwarf_frame_info(frame.get(), nullptr, nullptr, nullptr))) return Unwound::unknown;
  // With no operations, a null rule means that the register is unchanged, and any other that it has no value.
  if (size == 0 && rule != nullptr) return Unwound::last_frame;
  const auto return_address = size == 0 ? registers.link : evaluator.register_by({rule, size});
  if (!return_address) return size == 0 ? Unwound::broken : failure();
  for (int number = 0; number < Registers::kCount; ++number) {
    if (number >= kGeneralRegisters && !has(target.saved_registers, number)) continue;
    if (find_rule(number) && size > 0) caller.numbered[number] = evaluator.register_by({rule, size});
  }
  caller.link.reset();
  caller.program_counter = *return_address;
  caller.stack_pointer = *evaluator.frame_address - target.frame_base_offset;
  caller.numbered[target.stack_register] = caller.stack_pointer;
  registers = caller;
  return evaluator.left_stack ? Unwound::broken : Unwound::done;
}

}  // namespace crossgate
