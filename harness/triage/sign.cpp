#include "harness/triage/sign.h"

#include "harness/generators/generator.h"
#include "harness/triage/symptom.h"
#include "toolchains/llvm/compile.h"

namespace crossgate {
namespace {

constexpr const char* kHang = "LLVM hangs";
constexpr std::size_t kTellingFrames = 2;

/// From LLVM's stack dump: the first frames below the C library's and LLVM's own for reporting errors.
std::string frames_of_crash(const std::string& output) {
  Strings frames;
  bool is_past_handler = false;
  for (const auto& line : split(output, "\n")) {
    if (contains(line, "libc.so")) {
      is_past_handler = true;
    } else if (is_past_handler && !contains(line, "report_fatal_error") && frames.size() < kTellingFrames) {
      // Addresses change from run to run, but not within a page.
      const auto address = line.find(line.ends_with(']') ? "[0x" : " 0x");
      const auto end = line.find_first_of(" ]", address + 1);
      if (address != std::string::npos) frames.push_back(line.substr(std::min(end, line.size()) - 3, 3));
    }
  }
  return join(frames, " ");
}

/// LLVM names the node, as in "Cannot select: t7: v2f32 = truncate t5".
std::string unselected_node(const std::string& message) {
  const auto at = message.find(" = ");
  return contains(message, "Cannot select") && at != std::string::npos ? " " + split(message.substr(at + 3), " <")[0]
                                                                       : "";
}

std::string words_for_run(FailureKind kind) {
  using enum FailureKind;
  if (has(std::array{result, output, crash, timeout, callee_saved}, kind)) return kWrongCode;
  return has(std::array{stack_overflow, stack_growth, stack_depth, entry_alloca}, kind) ? "misuse of the stack"
                                                                                        : std::string(name_of(kind));
}

}  // namespace

Sign Sign::of(const CellResult& cell) {
  if (cell.failures.empty()) {
    return {cell.ran()                    ? Kind::passed
            : cell.status == Status::skip ? Kind::skipped
                                          : Kind::error,
            cell.status == Status::error ? cell.reason : ""};
  }
  const Symptom symptom(cell);
  const std::string& message = cell.failures[0].message;
  if (cell.failed("link") || cell.failed("relocations")) return {Kind::build, "link: " + symptom.words};
  if (!cell.failed("compile")) return {Kind::run, words_for_run(symptom.lead)};
  if (symptom.lead == FailureKind::timeout) return {Kind::build, kHang};
  if (is_open_refusal(message)) return {Kind::refusal, symptom.words};
  return {Kind::build, "compile: " + symptom.words + unselected_node(message), frames_of_crash(cell.output)};
}

bool Sign::is_hang() const { return words == kHang; }

}  // namespace crossgate
