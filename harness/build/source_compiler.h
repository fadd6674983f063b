// Turns one source into IR, an object or a program: through clang, flang, or a compiler of the user's.
#pragma once

#include "harness/build/module.h"

namespace crossgate {

struct CompiledSource {
  fs::path file;
  std::string compiler;  ///< its path
};

/// Cells that would give the same command share one run.
/// `beside` are what came of the sources that this one may depend on, as on a Fortran module.
Built<CompiledSource> compile_one_source(const fs::path& source, const std::string& shown,
                                         const FrontEndOptions& front_end, const ProduceRequest& request,
                                         const Workplace& workplace, const std::vector<CompiledSource>& beside);

/// Throws EnvironmentError, naming what to install.
std::string find_front_end(std::string (*find)(const Llvm&), const Place& place);

}  // namespace crossgate
