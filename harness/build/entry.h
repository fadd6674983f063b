// The function that is called.
#pragma once

#include "harness/build/link_request.h"
#include "harness/guest/protocol.h"

namespace crossgate {

struct Entry {
  std::string symbol;
  int kind = guest::ENTRY_MAIN;

  [[nodiscard]] bool is_main() const { return kind == guest::ENTRY_MAIN; }
  [[nodiscard]] bool is_packed() const { return kind == guest::ENTRY_PACKED || kind == guest::ENTRY_PACKED_LEGACY; }
};

/// Throws InputError if the objects have none that can be reached in that link mode.
Entry find_entry(const LinkRequest& request);

}  // namespace crossgate
