// The third stage: from objects to an image, which is a program, a shared object or a JIT's memory.
#pragma once

#include "harness/build/entry.h"

namespace crossgate {

/// A run of crossgate-jit-link.
struct JitCommand {
  Strings options;
  Strings objects;

  /// An `output` of "-" is standard output.
  [[nodiscard]] Strings argv(const fs::path& output) const;
};

struct Image {
  /// jit_link.h says how the parts fit together.
  struct Jit {
    JitCommand linker;
    fs::path library;
    Strings cuts;  ///< a sentence for each relocation whose value did not fit
  };

  fs::path path;
  LinkMode form = LinkMode::program;

  Strings command;  ///< that linked it, or its library
  Strings notes;
  bool wants_fresh_libc = false;  ///< it is from `link_quickly`, and uses what has state there
  bool has_runtime = true;        ///< else the case's compiler linked it
  bool may_use_files = false;
  std::vector<fs::path> libraries;  ///< shared ones of the case's own
  ElfFile elf;
  std::optional<Jit> jit;
};

/// In the cell's link mode, by the target's gcc, as a user would by hand.
Built<Image> link(const LinkRequest& request, const Entry& entry, const Workplace& workplace);

/// A shortcut: a shared object for the long-lived guest, by the linker alone, which is several times quicker. There is
/// one only for objects that are known to behave in it as they do in the image that `link` gives.
std::optional<Image> link_quickly(const LinkRequest& request, const Entry& entry, const Workplace& workplace);

}  // namespace crossgate
