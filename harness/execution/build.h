// From a case to objects. Failures of the code under test are thrown as CellFailure.
#pragma once

#include "harness/execution/job.h"

namespace crossgate {

/// Fills in `job.ir`, or the first of `job.objects` if the case or its compiler gives an object.
void produce_module(Job& job);
/// Compiles the module, and all that it links.
void compile_objects(Job& job);
/// The module, if it is IR, and then the IR that it links.
std::vector<IrFile> ir_files(const Job& job);

void compile_ir(const Job& job, const IrFile& input, const fs::path& output, OutputForm form);

}  // namespace crossgate
