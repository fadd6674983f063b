#include "harness/build/stage.h"

#include "toolchains/llvm/read_ir.h"
#include "toolchains/messages/llvm.h"

namespace crossgate {

Failure tool_failure(FailureKind kind, const std::string& lead, const std::string& words) {
  return {.kind = kind,
          .message = lead + words,
          .signature = kind == FailureKind::timeout ? "" : signature_of(lead, words)};
}

Failure ended_by(const Exit& exit, Failure failure) {
  if (exit.how == Exit::How::signalled) failure.signal = signal_name(static_cast<int>(exit.number));
  if (exit.how == Exit::How::exited) failure.exit_status = static_cast<int>(exit.number);
  return failure;
}

std::string Workplace::tidy(const std::string& text) const {
  std::string result = text;
  for (const fs::path& ours : {directory, toolbox.scratch(), toolbox.cache_directory()})
    result = replace_all(result, (ours / "").string(), "");
  return result;
}

const IrReading& Workplace::reading_of(const IrFile& file, const std::string& function) const {
  return shared.readings.get(file.digest + function, [&] { return read_ir(tools(), file, function); });
}

}  // namespace crossgate
