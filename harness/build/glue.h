// The small pieces of C that join a module to the guest runtime.
#pragma once

#include "harness/build/guest_toolchain.h"
#include "harness/cases/signature.h"

namespace crossgate {

/// Calls a C function of this signature, with arguments that the runtime has laid out.
fs::path driver_for(const Signature& signature, const GuestToolchain& toolchain);
/// C for a function `wrapper`, which counts the call as number `index` and passes it on to `wrapped`.
std::string counter_source(std::size_t index);
/// The same for a function that flushes the instruction cache; or nothing if `symbol` is not one.
std::optional<std::string> flush_watcher_source(const std::string& symbol);
/// Either of those, standing in for a symbol that the linker wraps.
fs::path wrapper_for(const std::string& symbol, const std::string& source, const GuestToolchain& toolchain);
/// Defines the symbols in memory that the runtime forbids, so a call and a read trap alike.
fs::path traps_for(const Strings& symbols, const GuestToolchain& toolchain);
/// Defines JIT_IMPORTS, with what `image` leaves undefined.
fs::path import_table_for(const ElfFile& image, const GuestToolchain& toolchain);

/// The symbols on either side of the stubs.
constexpr std::string_view kStubsBegin = "crossgate_missing_begin";
constexpr std::string_view kStubsEnd = "crossgate_missing_end";

}  // namespace crossgate
