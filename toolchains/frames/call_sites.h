// The calls in an image, by which a function's caller is found where there is no unwind table: a word on the stack is
// its return address if it follows a call that could have led there.
#pragma once

#include <functional>
#include <set>

#include "toolchains/frames/code_file.h"
#include "toolchains/system/tool_runner.h"

namespace crossgate {

class CallSites {
 public:
  struct Site {
    std::string caller;
    std::string callee;  ///< empty if it is not in the image, or is not known
    bool is_indirect = false;
  };

  /// Reads them with the linked LLVM's llvm-objdump. There are none if that fails.
  CallSites(ToolRunner& tools, const Target& target, const CodeFile& image);

  /// By the address to which the call returns, as the file has it.
  [[nodiscard]] const Site* find(Address address) const;
  /// The callee, and where it may go on to without returning.
  [[nodiscard]] const std::set<std::string>& reached_from(const std::string& callee) const;
  [[nodiscard]] bool is_called_directly(const std::string& function) const { return called_.contains(function); }

 private:
  std::map<Address, Site> sites_;
  std::map<std::string, std::set<std::string>> jumps_;  ///< from each function
  std::set<std::string> called_;
  mutable std::map<std::string, std::set<std::string>> reached_;
};

/// The words on one stack that could be return addresses in use. Most that a finished call left behind are told by
/// there being no call above them that leads to their function.
class ReturnAddresses {
 public:
  /// `entry` is the function that the stack starts with, if that is known. `site_at` takes a word of the stack.
  ReturnAddresses(const CallSites& sites, const StackMemory& memory, Address origin, const std::string& entry,

                  const std::function<const CallSites::Site*(Address)>& site_at);

  /// The place of the lowest from `lowest` up by which `function` could have been called. That is empty for one outside
  /// the image.
  [[nodiscard]] std::optional<Address> place_for(const std::string& function, Address lowest) const;

 private:
  std::set<std::string> outermost_;
  std::map<std::string, std::set<Address>> direct_;
  std::set<Address> indirect_;
  std::set<Address> leaving_;  ///< those, and the calls of libraries
};

}  // namespace crossgate
