// Results for the tests of each format.
#pragma once

#include "reports/model.h"

namespace crossgate {

inline CellResult cell_of(const std::string& name, Status status, const std::string& opt = "O2") {
  CellResult cell{name, "aarch64", "22.1.8", opt, "program", true, status};
  if (status == Status::fail || status == Status::xfail)
    cell.failures = {{FailureKind::result, "returned 1; expected 2"}};
  if (cell.ran()) {
    cell.stack = {.peak_bytes = 1000};
    cell.handles = {1000, 1, 999};
  } else {
    cell.reason = "some reason";
  }
  return cell;
}

/// Every field is in use somewhere.
inline Report sample_report() {
  CellResult leaky = cell_of("leaky", Status::fail);
  leaky.failures = {{FailureKind::stack_growth, "16 bytes per iteration", {"likely cause: leaky.ll:3"}}};
  leaky.stack = {16288, 16, {{104, 1952}, {1000, 16288}}};
  leaky.callees = {{"my_debug", {1000, 1, 999}}};
  leaky.counted_calls = {{"dlsym", 1}};
  leaky.executable_stack = false;
  leaky.notes = {"a note"};
  leaky.code_bytes = 64;
  leaky.jit_linker = "JITLink";
  leaky.failures[0].signal = "SIGSEGV";
  leaky.failures[0].exit_status = 3;
  leaky.checks = {{"crash", {Verdict::held}},
                  {"stack-growth", {Verdict::failed}},
                  {"vectors", {Verdict::does_not_apply}},
                  {"registers", {Verdict::could_not_tell, "why"}}};
  leaky.unchecked = {"registers: why"};
  leaky.output = "printed\n";
  leaky.rerun = "crossgate run leaky";
  CellResult unreadable = cell_of("unreadable", Status::error);
  unreadable.bad_input = true;
  unreadable.link_mode = "shared";
  unreadable.link_mode_is_default = false;
  return {.tools = {{"gcc for aarch64", "12.2"}},
          .notes = {"about the run"},
          .cells = {cell_of("fine", Status::pass), leaky, cell_of("known", Status::xfail),
                    cell_of("fixed", Status::xpass), cell_of("left-out", Status::skip), unreadable},
          .support = {{"aarch64", "22.1.8", "intrinsic", "works", "", 32, "x15", true},
                      {"arm", "22.1.8", "intrinsic", "compile", "llc crashed"}},
          .scopes = {{{"packed/"},
                      {{{{"aarch64"}, true}, {{"22"}, false}, {{"O2"}, true}, {{"program", "shared"}, true}}}}},
          .shard = Shard{2, 3, "abc", {0, 3, 4, 6, 7, 9}},
          .changes =
              std::vector<Change>{
                  {{"leaky", {"aarch64", "22", "O2"}}, Change::Way::worse, "new failure: stack-growth", true},
                  {{"gone", {"aarch64", "22", "O2", "shared"}}, Change::Way::worse, "missing", true},
                  {{"fine", {"aarch64", "22", "O2"}}, Change::Way::better, "1 lookups, down from 2", false}},
          .compared = 2,
          .trends = {{Trend::kSize, {{{"aarch64", {100, 140}}}, {{{"fine", {"aarch64", "22", "O2"}}, {60, 100}}}}}}};
}

}  // namespace crossgate
