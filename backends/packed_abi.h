// The numbers that TVM's packed-function ABI (tvm-ffi) gives to types, and its threshold for stack buffers.
#pragma once

#include <cstdint>

namespace crossgate {

enum TypeIndex : std::uint8_t {
  kIndexNone = 0,
  kIndexInt = 1,
  kIndexBool = 2,
  kIndexFloat = 3,
  kIndexPointer = 4,
  kIndexTensor = 7,
  kIndexString = 8,
  kIndexSmallString = 11,
  kIndexObject = 64,  ///< it and all above it are counted references
  kIndexStringObject = 65,
  kIndexTensorObject = 70,
};

/// The kind of error that a failed allocation raises.
constexpr const char* kOutOfMemory = "MemoryError";
constexpr int kObjectHeaderBytes = 24;
/// A buffer of constant size up to this lives on the stack; any other comes from the workspace.
constexpr std::int64_t kMaxStackBuffer = 1024;

}  // namespace crossgate
