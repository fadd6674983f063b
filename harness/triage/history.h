// In which versions of LLVM a fault came and went.
#pragma once

#include "harness/cell/session.h"

namespace crossgate {

/// Those that were selected, and one for each other installed version, from the oldest.
std::vector<const Llvm*> llvms_to_try(const std::vector<Cell>& selected, Session& session);

/// With the same front end, unless that is newer.
Place with_llvm(Place place, const Llvm* llvm);

/// Such as "a regression between 19 and 22", from the cell's results with those LLVMs; empty if none passes. `failed`
/// is its own result.
std::string history_of(const Cell& cell, const CellResult& failed, const std::vector<const Llvm*>& llvms,
                       const std::function<CellResult(const Place&)>& result_at);

}  // namespace crossgate
