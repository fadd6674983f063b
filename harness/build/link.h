// The third stage: from objects to an image, which is a program, a shared object or a JIT's memory.
#pragma once

#include "harness/build/entry.h"

namespace crossgate {

struct Image {
  /// jit_link.h says how the parts fit together.
  struct Jit {
    Strings command;
    fs::path library;
    Strings cuts;  ///< a sentence for each relocation whose value did not fit
  };

  fs::path path;
  LinkMode form = LinkMode::program;

  Strings command;  ///< that linked it, or its library
  Strings notes;
  bool wants_fresh_libc = false;  ///< it is from `link_quickly`, and uses what has state there
  ElfFile elf;
  std::optional<Jit> jit;
};

/// In the cell's link mode, by the target's gcc, as a user would by hand.
Built<Image> link(const Objects& objects, const Entry& entry, const Expectation& expectation,
                  const BuildContext& context);

/// A shortcut: a shared object for the long-lived guest, by the linker alone, which is several times quicker. There is
/// one only for objects that are known to behave in it as they do in the image that `link` gives.
std::optional<Image> link_quickly(const Objects& objects, const Entry& entry, const Expectation& expectation,
                                  const BuildContext& context);

}  // namespace crossgate
