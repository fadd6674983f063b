// The checks. Each is one file and one line in checks.cpp: it reads the evidence and adds to the cell.
#pragma once

#include "harness/execution/measure.h"

namespace crossgate {

void check_completion(const Job& job, const Evidence& evidence, CellResult& cell);
void check_result(const Job& job, const Evidence& evidence, CellResult& cell);
void check_stack(const Job& job, const Evidence& evidence, CellResult& cell);
void check_entry_allocas(const Job& job, const Evidence& evidence, CellResult& cell);
void check_handles(const Job& job, const Evidence& evidence, CellResult& cell);
void check_workspaces(const Job& job, const Evidence& evidence, CellResult& cell);
void check_registers(const Job& job, const Evidence& evidence, CellResult& cell);
void check_trampolines(const Job& job, const Evidence& evidence, CellResult& cell);
void check_executable_stack(const Job& job, const Evidence& evidence, CellResult& cell);
void check_vectors(const Job& job, const Evidence& evidence, CellResult& cell);

void run_checks(const Job& job, const Evidence& evidence, CellResult& cell);

/// Adds a failure for the first judged run of which `problem` has something to say.
void report_first(const Evidence& evidence, FailureKind kind, CellResult& cell,
                  const std::function<std::string(const Observation&)>& problem);

}  // namespace crossgate
