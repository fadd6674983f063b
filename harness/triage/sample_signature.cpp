#include "harness/triage/sample_signature.h"

#include "harness/generators/generator.h"
#include "harness/triage/failure_signature.h"
#include "toolchains/messages/llvm.h"

namespace crossgate {
namespace {

constexpr const char* kHang = "LLVM hangs";

std::string words_for_run(FailureKind kind) {
  using enum FailureKind;
  if (has(std::array{result, output, crash, timeout, callee_saved}, kind)) return kWrongCode;
  return has(std::array{stack_overflow, stack_growth, stack_depth, entry_alloca}, kind) ? "misuse of the stack"
                                                                                        : std::string(name_of(kind));
}

}  // namespace

SampleSignature SampleSignature::of(const CellResult& cell) {
  if (cell.failures.empty()) {
    return {cell.ran()                    ? Kind::passed
            : cell.status == Status::skip ? Kind::skipped
                                          : Kind::error,
            cell.status == Status::error ? cell.reason : ""};
  }
  const FailureSignature signature(cell);
  if (cell.failed("link") || cell.failed("relocations")) return {Kind::build, "link: " + signature.words};
  if (!cell.failed("compile")) return {Kind::run, words_for_run(signature.lead)};
  if (signature.lead == FailureKind::timeout) return {Kind::build, kHang};
  if (cell.failures[0].tool_end == Failure::ToolEnd::declined) return {Kind::refusal, signature.words};
  const std::string node = unselected_node(headline(cell.output));
  return {Kind::build, "compile: " + signature.words + (node.empty() ? "" : " " + node), frames_of_crash(cell.output)};
}

bool SampleSignature::is_hang() const { return words == kHang; }

}  // namespace crossgate
