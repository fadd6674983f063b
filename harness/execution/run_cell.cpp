#include "harness/execution/run_cell.h"

#include <fmt/core.h>

#include "harness/checks/checks.h"
#include "harness/execution/build.h"
#include "harness/execution/link.h"
#include "harness/execution/prototype.h"
#include "harness/execution/support.h"

namespace crossgate {
namespace {

constexpr std::size_t kKeptOutput = 4096;

std::string reason_to_skip(const Job& job) {
  if (!job.settings.skip.empty()) return job.settings.skip;
  if (job.settings.needs_structs && job.target.struct_convention.empty())
    return "the backend does not know how this target passes structs";
  if (!job.settings.needs_trampolines) return {};
  const Support& support = trampoline_support(job.lane, job.target, *job.cell.llvm);
  return support.works()
             ? ""
             : "the case needs llvm.init.trampoline, which does not work there; 'crossgate support' says why";
}

void build_and_check(Job& job, CellResult& cell) {
  // A missing tool or a case with no right answer should be named before anything can fail for another reason.
  job.lane.guest(job.target, job.settings.codegen.cpu).start();
  reference_for(job, job.settings.n);
  try {
    produce_module(job);
    compile_objects(job);
    check_call(job);
    link_image(job);
    const Evidence evidence = measure(job);
    cell.output = job.tidy(evidence.main.process.output);
    run_checks(job, evidence, cell);
  } catch (const CellFailure& stopped) {
    cell.failures.push_back(stopped.failure);
    cell.output = stopped.output;
  }
  if (cell.output.size() > kKeptOutput) cell.output = cell.output.substr(0, kKeptOutput) + "\n[...]\n";
}

void decide(const Settings& settings, CellResult& cell) {
  cell.status = cell.failures.empty() ? Status::pass : Status::fail;
  if (!settings.xfail) return;
  const auto& [alternatives, reason] = *settings.xfail;
  if (has(alternatives, cell.kinds())) {
    cell.status = Status::xfail;
    cell.reason = reason;
    return;
  }
  if (cell.failures.empty()) cell.status = Status::xpass;
  cell.reason =
      fmt::format("{} was expected to fail with {}: {}",
                  cell.failures.empty() ? "it passes, but" : "this is not how it", name_of(alternatives[0]), reason);
}

void keep_artifacts(const Job& job, const CellResult& cell, const fs::path& artifacts) {
  const fs::path directory = artifacts / cell.name / fmt::format("{}-{}-{}", cell.target, cell.llvm, cell.opt);
  fs::create_directories(directory);
  for (const auto& entry : fs::directory_iterator(job.directory.path())) {
    if (!entry.is_symlink() && entry.is_regular_file())
      fs::copy_file(entry, directory / entry.path().filename(), fs::copy_options::overwrite_existing);
  }
  write_file(directory / "output.txt", cell.output);
}

}  // namespace

CellResult run_job(Job& job) {
  CellResult cell = job.cell.result;
  cell.reason = reason_to_skip(job);
  if (!cell.reason.empty()) {
    cell.status = Status::skip;
    return cell;
  }
  build_and_check(job, cell);
  decide(job.settings, cell);
  return cell;
}

CellResult run_cell(const Cell& planned, Lane& lane, SharedWork& shared, const fs::path& artifacts) {
  if (planned.is_decided()) return planned.result;
  try {
    Job job(planned, lane, shared);
    CellResult cell = run_job(job);
    if (!artifacts.empty() && cell.ran() && cell.status != Status::pass) keep_artifacts(job, cell, artifacts);
    return cell;
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    CellResult cell = planned.result;
    cell.reason = error.what();
    cell.bad_input = dynamic_cast<const InputError*>(&error) != nullptr;
    return cell;
  }
}

Case case_from_text(Lane& lane, const std::string& name, const std::string& text,
                    const std::vector<Directive>& options) {
  Case made{.name = name, .path = lane.session.store(name, text), .shown = name};
  lane.loader(options).load(made);
  return made;
}

CellResult run_on(const Case& source, const Place& place, Lane& lane) {
  SharedWork shared;
  return run_cell(place.cell_of(source), lane, shared);
}

}  // namespace crossgate
