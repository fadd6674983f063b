#include "harness/build/entry.h"

#include <fmt/core.h>

#include "harness/build/caller.h"

namespace crossgate {
namespace {

Entry packed_entry(const Signature& call, const Objects& objects, const std::string& shown) {
  const auto mentions = [&](std::string_view part) {
    return std::ranges::any_of(objects.module().elf.symbols,
                               [&](const Symbol& symbol) { return contains(symbol.name, part); });
  };
  const std::string symbol = objects.defined.contains("__tvm_ffi_" + call.name) ? "__tvm_ffi_" + call.name : call.name;
  if (objects.defined.contains(symbol) && !mentions("__tvm_") && !mentions("TVM")) {
    throw InputError(call.origin,
                     fmt::format("{0} has none of TVM's symbols, so '{1}' is no packed function; for a C function, "
                                 "name the result too, as in 'void {1}(...)'",
                                 shown, symbol));
  }
  return {symbol, mentions("__tvm_ffi_") || mentions("TVMFFI") ? guest::ENTRY_PACKED : guest::ENTRY_PACKED_LEGACY};
}

}  // namespace

Entry find_entry(const LinkRequest& request) {
  const Objects& objects = request.objects;
  const auto& call = request.call;
  const Origin origin{request.shown};
  Entry entry{"main"};
  if (call) entry = call->is_packed() ? packed_entry(*call, objects, origin.file) : Entry{call->name, guest::ENTRY_C};

  Strings functions;
  for (const auto& object : objects.files) {
    for (const Symbol& symbol : object.elf.symbols) {
      if (!symbol.defined || !symbol.global) continue;
      if (symbol.function && symbol.name != kCaller) functions.push_back(symbol.name);
      if (symbol.name == entry.symbol && !symbol.visible && request.mode() == LinkMode::shared) {
        throw InputError(
            origin, "'" + symbol.name + "' is hidden, so a shared object would not export it; use --link-mode program");
      }
    }
  }
  // Some run-time libraries bring their own main.
  const bool may_be_in_library = !call && (!objects.archives.empty() || !request.options.arguments.empty());
  if (objects.defined.contains(entry.symbol) && objects.defined.contains(std::string(kCaller)))
    return {std::string(kCaller), entry.kind};
  if (objects.defined.contains(entry.symbol) || may_be_in_library) return entry;
  throw InputError(origin, fmt::format("it exports no '{}'{}{}", entry.symbol,
                                       functions.empty() ? "" : ", only " + listed(functions),
                                       call ? "" : "; name an entry with --call"));
}

}  // namespace crossgate
