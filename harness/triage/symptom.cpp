#include "harness/triage/symptom.h"

#include <cctype>

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

std::string words_of(const Failure& failure) {
  std::string words = failure.message;
  if (failure.kind == FailureKind::crash) {
    const auto signal = words.find("SIG");
    return signal == std::string::npos ? "" : words.substr(signal, words.find_first_of(" ,", signal) - signal);
  }
  if (failure.kind != FailureKind::compile && failure.kind != FailureKind::link) return {};
  // A wild pointer in LLVM ends in one signal or another, so the pass says more.
  if (const auto pass = words.find("Running pass"); pass != std::string::npos) words.erase(0, pass);
  // Of a relocation that does not reach, only its type is the fault's own.
  if (const auto range = words.find("out of range of"); range != std::string::npos) words.erase(0, range);
  if (contains(words, "cut a relocation")) words = words.substr(0, words.find(" in "));
  for (const char* detail : {" on function", " on module", " on loop", ": 0x", ": t", " in function", " at address"})
    words = words.substr(0, words.find(detail));
  std::erase_if(words, [](unsigned char c) { return std::isdigit(c) != 0; });
  return words;
}

}  // namespace

Symptom::Symptom(const CellResult& failing) : kinds(failing.kinds()) {
  // An overflow comes and goes with the size of a frame, but the growth behind it stays.
  lead = kinds.contains(FailureKind::stack_growth) ? FailureKind::stack_growth : failing.failures.at(0).kind;
  words = words_of(*std::ranges::find(failing.failures, lead, &Failure::kind));
}

bool Symptom::is_shown_by(const CellResult& cell) const {
  const auto found = std::ranges::find(cell.failures, lead, &Failure::kind);
  return found != cell.failures.end() && words_of(*found) == words && std::ranges::includes(kinds, cell.kinds());
}

}  // namespace crossgate
