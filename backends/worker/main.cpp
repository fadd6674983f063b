#include <llvm-c/Disassembler.h>
#include <llvm-c/Target.h>
#include <llvm/ADT/StringExtras.h>

#include <array>
#include <iostream>

#include "backends/worker/worker.h"

namespace crossgate::worker {

Fields disassemble(Request request) {
  LLVMInitializeAllDisassemblers();
  LLVMDisasmContextRef context =
      LLVMCreateDisasmCPUFeatures(request[0].c_str(), "", request[1].c_str(), nullptr, 0, nullptr, nullptr);
  if (context == nullptr) return {};
  const std::string text = llvm::fromHex(request[2]);
  std::vector<std::uint8_t> bytes(text.begin(), text.end());
  std::array<char, 256> instruction{};
  const auto size =
      LLVMDisasmInstruction(context, bytes.data(), bytes.size(), 0, instruction.data(), instruction.size());
  LLVMDisasmDispose(context);
  return size == 0 ? Fields{} : Fields{instruction.data()};
}

namespace {

Fields answer(const Fields& message) {
  const Request request = std::span(message).subspan(1);
  if (message[0] == "compile") return compile(request);
  if (message[0] == "header") return read_header(request);
  if (message[0] == "prototype") return read_prototype(request);
  return message[0] == "inspect" ? inspect(request) : disassemble(request);
}

void serve() {
  for (std::size_t size = 0; std::cin >> size && std::cin.ignore();) {
    Fields message;
    while (size > 0 && std::getline(std::cin, message.emplace_back(), '\0')) size -= message.back().size() + 1;
    std::string payload;
    for (const auto& field : answer(message))
      payload.append(field.c_str()).push_back('\0');  // NOLINT(*-cstr): cut at a NUL
    std::cout << payload.size() << '\n' << payload << std::flush;
  }
}

}  // namespace
}  // namespace crossgate::worker

int main() {
  std::ios::sync_with_stdio(false);
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmPrinters();
  LLVMInitializeAllAsmParsers();
  crossgate::worker::serve();
}
