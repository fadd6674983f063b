#include "toolchains/frames/unwinder.h"

namespace crossgate {

class Unwinder::Walk {
 public:
  Walk(const Unwinder& unwinder, Address origin, const Helps& helps)
      : unwinder_(unwinder), target_(unwinder.target_), memory_(unwinder.memory_), origin_(origin), helps_(helps) {
    const auto image = std::ranges::find(unwinder.files_, helps.image, &LoadedFile::file);
    if (image != unwinder.files_.end()) image_base_ = image->base;
  }

  /// Nothing if there is no telling.
  std::optional<Registers> caller_of(Frame& frame, const Registers& registers, bool is_stopped) {
    std::optional<Registers> caller = by_table(frame, registers, is_stopped);
    // A search leaves the stack pointer too low if the frame had anything above its return address.
    for (Address more = 0; is_unsure_ && more <= kMostAboveReturnAddress; more += memory_.word_bytes) {
      caller = by_table(frame, at(registers, registers.program_counter, registers.stack_pointer + more), false);
      if (!caller || !could_call(caller->program_counter, frame)) {
        caller.reset();
        continue;
      }
      frame.stack_pointer += more;
      is_unsure_ = false;
    }
    if (caller) return caller;
    frame.was_searched = is_unsure_ = true;
    if (registers.link && could_call(*registers.link, frame) && !is_in(frame, *registers.link))
      return at(registers, *registers.link, registers.stack_pointer);
    if (!candidates_)
      candidates_.emplace(helps_.sites(), memory_, origin_, helps_.entry, [&](Address word) { return site_at(word); });
    // Some ABIs keep a return address in the caller's frame, so the one just above the stack pointer is not this one's.
    const Address own_slot = target_.return_address_offset < 0 ? 0 : target_.return_address_offset + 1;
    const auto place = candidates_->place_for(name_in_image(frame), registers.stack_pointer + own_slot);
    if (!place && !helps_.entry.empty() && helps_.sites().reached_from(helps_.entry).contains(name_in_image(frame))) {
      frame.is_outermost = true;
    }
    if (!place) return std::nullopt;
    return at(registers, memory_.word_at(*place).value(), *place - target_.return_address_offset);
  }

 private:
  static constexpr Address kMostAboveReturnAddress = 256;

  [[nodiscard]] Registers at(Registers registers, Address program_counter, Address stack_pointer) const {
    registers.link.reset();
    registers.program_counter = program_counter;
    registers.numbered[target_.stack_register] = registers.stack_pointer = stack_pointer;
    return registers;
  }

  [[nodiscard]] std::optional<Registers> by_table(const Frame& frame, const Registers& registers,
                                                  bool is_stopped) const {
    if (frame.file == nullptr) return std::nullopt;
    Registers caller = registers;
    const Unwound step = frame.file->step(frame.address, target_, memory_, caller);
    const bool moved_up = caller.stack_pointer > registers.stack_pointer ||
                          (is_stopped && caller.stack_pointer == registers.stack_pointer);
    const bool is_sound = step == Unwound::done && moved_up && unwinder_.frame_of(caller, false).file != nullptr;
    return is_sound ? std::optional(caller) : std::nullopt;
  }

  [[nodiscard]] std::string name_in_image(const Frame& frame) const {
    return frame.file == helps_.image && frame.function != nullptr ? frame.function->name : "";
  }

  [[nodiscard]] const CallSites::Site* site_at(Address word) const {
    return helps_.sites().find(unwinder_.code_address(word) - image_base_);
  }

  /// Once a function has made a call, the link register points back into it.
  [[nodiscard]] bool is_in(const Frame& frame, Address return_address) const {
    return frame.function != nullptr && unwinder_.frame_of({return_address}, false).function == frame.function;
  }

  [[nodiscard]] bool could_call(Address return_address, const Frame& frame) const {
    const CallSites::Site* site = site_at(return_address);
    if (site == nullptr) return false;
    const std::string name = name_in_image(frame);
    if (!site->callee.empty()) return helps_.sites().reached_from(site->callee).contains(name);
    return site->is_indirect || !helps_.sites().is_called_directly(name);
  }

  const Unwinder& unwinder_;
  const Target& target_;
  const StackMemory& memory_;
  Address origin_;
  const Helps& helps_;
  Address image_base_ = 0;
  bool is_unsure_ = false;  ///< of the stack pointer, and of the registers
  std::optional<ReturnAddresses> candidates_;
};

/// Less a signature, and the bit that selects Thumb. Only x86, which has no link register, has odd addresses.
Address Unwinder::code_address(Address word) const {
  const Address mask = ~Address{0} >> (64 - target_.address_bits);
  return word & mask & (target_.link_register < 0 ? mask : ~Address{1});
}

Frame Unwinder::frame_of(const Registers& registers, bool is_stopped) const {
  const Address address = code_address(registers.program_counter) - (is_stopped ? 0 : 1);
  for (const auto& [file, base, low, high] : files_) {
    if (address >= low && address < high)
      return {file, file->function_at(address - base), address - base, registers.stack_pointer};
  }
  return {.address = address, .stack_pointer = registers.stack_pointer};
}

std::vector<Frame> Unwinder::walk(Registers registers, Address origin, const std::function<bool(const Frame&)>& is_last,
                                  const Helps& helps) const {
  Walk walk(*this, origin, helps);
  std::vector<Frame> frames;
  while (true) {
    const bool is_stopped = frames.empty();
    Frame& frame = frames.emplace_back(frame_of(registers, is_stopped));
    if (registers.stack_pointer > origin || is_last(frame)) break;
    const auto caller = walk.caller_of(frame, registers, is_stopped);
    if (!caller) break;
    registers = *caller;
  }
  return frames;
}

}  // namespace crossgate
