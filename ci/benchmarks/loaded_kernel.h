// A bundled kernel, compiled for this machine and loaded into this process, as TVM's runtime would load it.
#pragma once

#include <dlfcn.h>

#include <stdexcept>

#include "stopwatch.h"

namespace crossgate {

struct PackedValue {
  std::int32_t index = 0;
  std::uint32_t padding = 0;
  union {
    std::int64_t integer;
    void* pointer = nullptr;
  };
};

class LoadedKernel {
 public:
  /// `emit` is the case, and any options for `crossgate emit`.
  explicit LoadedKernel(const Strings& emit) {
    const TemporaryDirectory directory;
    Strings argv{crossgate_program(), "emit", "--form", "obj", "-o", directory.path() / "kernel.o"};
    append(argv, emit);
    run_tool(argv);
    run_tool({"gcc", "-shared", directory.path() / "kernel.o", "-o", directory.path() / "kernel.so"});
    module_ = dlopen((directory.path() / "kernel.so").c_str(), RTLD_LAZY);
    if (module_ == nullptr) throw std::runtime_error(dlerror());
    entry_ = reinterpret_cast<Entry>(dlsym(module_, "__tvm_ffi_main"));
  }

  template <class Function>
  void fill(const char* slot, Function* function) const {
    if (void* place = dlsym(module_, slot)) *static_cast<Function**>(place) = function;
  }

  void operator()(std::span<const PackedValue> arguments) const {
    PackedValue result;
    if (entry_(nullptr, arguments.data(), static_cast<int>(arguments.size()), &result) != 0)
      throw std::runtime_error("the kernel failed");
  }

 private:
  using Entry = int (*)(void*, const PackedValue*, int, PackedValue*);
  void* module_ = nullptr;
  Entry entry_ = nullptr;
};

}  // namespace crossgate
