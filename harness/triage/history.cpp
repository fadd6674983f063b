#include "harness/triage/history.h"

#include <fmt/core.h>

#include "harness/triage/failure_signature.h"

namespace crossgate {

std::vector<const Llvm*> llvms_to_try(const std::vector<Cell>& selected, Session& session) {
  std::vector<const Llvm*> llvms;
  for (const Cell& cell : selected) {
    if (!has(llvms, cell.place.llvm)) llvms.push_back(cell.place.llvm);
  }
  const std::scoped_lock lock(session.catalogue_mutex);
  for (const int major : installed_llvm_versions()) {
    if (std::ranges::find(llvms, major, &Llvm::major) == llvms.end())
      append(llvms, session.catalogue.llvms({std::to_string(major)}));
  }
  std::ranges::stable_sort(llvms, {}, &Llvm::major);
  return llvms;
}

Place with_llvm(Place place, const Llvm* llvm) {
  place.llvm = llvm;
  if (place.oldest_llvm != nullptr && place.oldest_llvm->major >= llvm->major) place.oldest_llvm = nullptr;
  return place;
}

std::string history_of(const Cell& cell, const CellResult& failed, const std::vector<const Llvm*>& llvms,
                       const std::function<CellResult(const Place&)>& result_at) {
  // Going either way from this one: the last that fails alike, and the first that passes. One that cannot run it says
  // nothing.
  const auto own = std::ranges::find(llvms, cell.place.llvm) - llvms.begin();
  Strings phrases;
  for (const int step : {-1, 1}) {
    std::string last = major_version(failed.llvm);
    for (auto i = own + step; i >= 0 && i < std::ssize(llvms); i += step) {
      const CellResult other = result_at(with_llvm(cell.place, llvms[i]));
      const std::string version = major_version(other.llvm);
      if (FailureSignature(failed).is_shown_by(other)) last = version;
      if (!is_clean(other)) continue;
      phrases.push_back(step < 0 ? fmt::format("a regression between {} and {}", version, last)
                                 : fmt::format("fixed between {} and {}", last, version));
      break;
    }
  }
  return join(phrases, ", and ");
}

}  // namespace crossgate
