// Finds the frames on a stack that was captured.
#pragma once

#include "toolchains/frames/call_sites.h"
#include "toolchains/frames/code_file.h"

namespace crossgate {

struct LoadedFile {
  const CodeFile* file = nullptr;
  Address base = 0;
  Address low = 0;
  Address high = 0;
};

struct Frame {
  const CodeFile* file = nullptr;    ///< null if the address is in none
  const Symbol* function = nullptr;  ///< may be null
  Address address = 0;               ///< of the instruction that it is at, as its file has it, if it has one
  Address stack_pointer = 0;
  bool is_outermost = false;  ///< a search found that it has no caller but the harness
  bool was_searched = false;  ///< there was no table by which to find its caller
};

class Unwinder {
 public:
  Unwinder(const Target& target, const StackMemory& memory, std::vector<LoadedFile> files)
      : target_(target), memory_(memory), files_(std::move(files)) {}

  /// A frame other than the one that was stopped is at a return address, and so just past its call.
  [[nodiscard]] Frame frame_of(const Registers& registers, bool is_stopped) const;

  /// What a search takes, where there is no table.
  struct Helps {
    const CodeFile* image = nullptr;
    std::string entry;  ///< the function that the stack starts with, if that is known

    std::function<const CallSites&()> sites;  ///< asked for only if they are needed
  };
  /// From the innermost out, as far as it can, and no further than `origin` or the first frame that `is_last`.
  [[nodiscard]] std::vector<Frame> walk(Registers registers, Address origin,
                                        const std::function<bool(const Frame&)>& is_last, const Helps& helps) const;

 private:
  class Walk;

  [[nodiscard]] Address code_address(Address word) const;

  const Target& target_;
  const StackMemory& memory_;
  std::vector<LoadedFile> files_;
};

}  // namespace crossgate
