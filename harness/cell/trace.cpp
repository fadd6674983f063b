#include "harness/cell/trace.h"

#include "harness/cell/attribution.h"
#include "harness/cell/stages.h"
#include "harness/cell/support.h"
#include "harness/cell/verdict.h"
#include "toolchains/system/own_files.h"

namespace crossgate {
namespace {

Trace begin_trace(const Cell& cell, Session& session, const TraceOptions& options) {
  const std::shared_ptr<CaseMemo> memo = options.memo ? options.memo : std::make_shared<CaseMemo>();
  return {.memo = memo,
          .setup = std::make_unique<CellSetup>(cell, options.policy, session.toolbox, memo->building),
          .result = cell.result};
}

std::string reason_to_skip(const CellSetup& setup, Session& session) {
  const Settings& settings = setup.settings;
  if (!settings.skip.empty()) return settings.skip;
  if (settings.needs_structs && setup.target().struct_convention.empty())
    return "the built-in compiler does not know how this target passes structs";
  if (settings.needs_trampolines && !trampoline_support(session, setup).works())
    return "the case needs llvm.init.trampoline, which does not work there; 'crossgate support' says why";
  return {};
}

Trace judge(const Cell& cell, Session& session, const TraceOptions& options) {
  Trace trace = begin_trace(cell, session, options);
  CellResult& result = trace.result;
  result.reason = reason_to_skip(*trace.setup, session);
  if (!result.reason.empty()) {
    result.status = Status::skip;
    return trace;
  }
  run_stages(trace, session, options);
  decide_status(trace.setup->settings.xfail, result);
  const Attribution found = attribute(trace);
  if (!found.is_verdict()) {
    result = cell.result;
    result.reason = found.reason;
    result.bad_input = found.cause == Attribution::Cause::input;
  } else if (!result.failures.empty()) {
    if (trace.module && !trace.observations)
      append(result.failures[0].advice, missing_passes(*trace.module, cell.place.pipeline));
    append(result.failures[0].advice, found.advice);
  }
  return trace;
}

/// Whether tools that are started afresh give the very same objects. The failure then stands, since its link and its
/// run were plain already.
bool compiles_alike(const Trace& served, const Cell& cell, Session& session, const TraceOptions& plain) {
  if (!served.objects || served.expectation.has_witness) return false;
  Trace fresh = begin_trace(cell, session, plain);
  build_objects(fresh, session, plain);
  return fresh.objects && fresh.objects->digest() == served.objects->digest();
}

void keep_artifacts(const Trace& trace, const fs::path& artifacts) {
  const CellResult& result = trace.result;
  const fs::path directory =
      artifacts / result.name / (result.target + "-" + result.llvm + "-" + result.opt + result.link_mode_after("-"));
  const TemporaryDirectory kept(trace.setup->workplace.toolbox.scratch());
  for (const auto& entry : fs::directory_iterator(trace.setup->directory.path())) {
    if (!entry.is_symlink() && entry.is_regular_file() && !entry.path().filename().string().starts_with('.'))
      fs::copy_file(entry, kept.path() / entry.path().filename());
  }
  write_file(kept.path() / "output.txt", result.output);
  for (int number = 1;; ++number) try {
      return OwnFiles(directory.string() + (number > 1 ? "." + std::to_string(number) : "")).save_all(kept.path());
    } catch (const InputError&) {
      continue;  // someone has been working on the files there
    }
}

}  // namespace

Trace trace_cell(const Cell& cell, Session& session, const TraceOptions& options) {
  Trace first = judge(cell, session, options);
  if (first.result.status != Status::fail || first.setup->workplace.is_plain ||
      options.policy.failures != Policy::Failures::confirm_from_compile)
    return first;
  TraceOptions plain = options;
  plain.policy.failures = Policy::Failures::take_no_shortcut;
  plain.memo = first.memo;
  if (compiles_alike(first, cell, session, plain)) return first;
  Trace second = judge(cell, session, plain);
  if (second.result.failures.empty())
    note_unconfirmed("the build with served tools", first.result.failures, second.result);
  return second;
}

Trace trace_module(const Cell& cell, Session& session) {
  Trace trace = begin_trace(cell, session, {});
  produce_module(trace, session);
  return trace;
}

CellResult run_cell(const Cell& cell, Session& session, const TraceOptions& options, const fs::path& artifacts) {
  if (cell.is_decided()) return cell.result;
  try {
    Trace trace = trace_cell(cell, session, options);
    if (!artifacts.empty() && trace.result.ran() && trace.result.status != Status::pass)
      keep_artifacts(trace, artifacts);
    for (const fs::path& name : trace.observations ? trace.observations->main.data.opened : std::set<fs::path>())
      trace.result.opened.push_back(cell.source->directory() / name);
    if (options.keeps_output && trace.observations)
      trace.result.printed = std::move(trace.observations->main.process.standard_output);
    return std::move(trace.result);
  } catch (const Interrupted&) {
    throw;
  } catch (const std::exception& error) {
    CellResult result = cell.result;
    result.reason = error.what();
    result.bad_input = dynamic_cast<const InputError*>(&error) != nullptr;
    result.refused = dynamic_cast<const SourceRefused*>(&error) != nullptr;
    if (result.refused && cell.settings().skips_refused) result.set_aside();
    return result;
  }
}

}  // namespace crossgate
