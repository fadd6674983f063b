// The function that is called, and whether the case's call fits it.
#pragma once

#include "harness/build/objects.h"
#include "harness/guest/protocol.h"
#include "toolchains/llvm/ir_facts.h"

namespace crossgate {

struct Entry {
  std::string symbol;
  int kind = guest::ENTRY_MAIN;

  [[nodiscard]] bool is_main() const { return kind == guest::ENTRY_MAIN; }
  [[nodiscard]] bool is_packed() const { return kind == guest::ENTRY_PACKED || kind == guest::ENTRY_PACKED_LEGACY; }
};

/// Throws InputError if the objects have none that can be reached in the cell's link mode.
Entry find_entry(const Expectation& expectation, const Objects& objects, const BuildContext& context);

/// A call that does not fit its function would crash correct code, or pass without running its loop. So this throws
/// InputError if a C entry cannot get the arguments, or give the result, that the call names. Where the IR leaves that
/// open, as with a struct that is passed in pieces, the call stands.
void check_call(const Expectation& expectation, const Prototype& prototype, const BuildContext& context);

}  // namespace crossgate
