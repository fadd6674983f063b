// How a C function's parameters and result are spelled in IR. LLVM leaves this to each front end.
#pragma once

#include "backends/language/program.h"
#include "toolchains/target.h"

namespace crossgate {

struct Passing {
  enum class How : std::uint8_t {
    direct,    ///< as the value itself
    pieces,    ///< a struct's bytes, cut into register-sized parts that start 8 bytes apart
    indirect,  ///< as a pointer to the struct
  };
  How how = How::direct;
  Strings types;
  std::string attributes;
};

struct CSignature {
  Passing result;
  std::vector<Passing> parameters;
  /// The parameters in the order in which the IR lists them. kFiller is an unused one that takes up a register.
  std::vector<int> order;
  static constexpr int kFiller = -1;
};

/// Throws Unsupported for a struct on a target whose convention the backend does not know.
CSignature classify(const Type& closure, const Target& target);

}  // namespace crossgate
