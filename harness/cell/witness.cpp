#include "harness/cell/witness.h"

#include <fmt/core.h>

#include "harness/cases/languages.h"

namespace crossgate {
namespace {

Place place_of(const Against& against, const CellSetup& setup, Session& session) {
  const std::optional<LinkMode>& mode = setup.place.link_mode;
  if (!against.axis) return {setup.place.target, setup.place.llvm, {.level = 2}, is_jit(mode) ? std::nullopt : mode};
  const std::scoped_lock lock(session.catalogue_mutex);
  Place place = rule_of(*against.axis).vary(session.catalogue, {against.value}, setup.place).at(0);
  if (place.oldest_llvm != nullptr && place.oldest_llvm->major >= place.llvm->major) place.oldest_llvm = nullptr;
  const Case& source = setup.source;
  if (source.bound_to != nullptr && place.target->triple != source.bound_to->triple)
    throw InputError({source.shown},
                     fmt::format("it is for {}, so it cannot be held against {}", source.bound_to->name, against.text));
  if (source.form == Case::Form::object && against.axis != kLinkModeAxis)
    throw InputError({source.shown}, "it is an object, so there is no other build of it");
  return place;
}

/// Empty if it ran to its end.
std::string problem_of(const Trace& trace) {
  const CellResult& result = trace.result;
  if (result.status == Status::error) return "could not be run: " + result.reason;
  if (trace.observations && !trace.observations->main.scribbled) {
    const Observation& seen = trace.observations->main;
    const Expectation& expectation = trace.expectation;
    const bool exited = true_exit(seen).how == Exit::How::exited && seen.stage != guest::STAGE_NOT_LOADED;
    if (expectation.signal != 0 ? ended_as_asked(expectation, seen) : exited && (seen.returned || !expectation.call))
      return {};
  }
  return result.failures.empty() ? "was skipped: " + result.reason : "failed: " + result.failures[0].message;
}

bool is_same(const Observation& first, const Observation& second, const Expectation& expectation) {
  const bool returns_number = expectation.call && expectation.call->result != Signature::Result::pointer;
  return first.process.standard_output == second.process.standard_output &&
         first.process.exit.number == second.process.exit.number &&
         (!returns_number || (std::ranges::equal(first.report.result_bits, second.report.result_bits) &&
                              std::ranges::equal(first.report.status, second.report.status))) &&
         std::ranges::equal(first.tensors, second.tensors, {}, &Tensor::bytes, &Tensor::bytes);
}

Witness hear(const std::string& name, const Cell& cell, Session& session, const TraceOptions& options) try {
  const auto run = [&] { return trace_cell(cell, session, options); };
  const Trace first = run();
  if (std::string problem = problem_of(first); !problem.empty()) return {name, problem};
  const Trace second = run();
  const Observation& seen = first.observations.value().main;
  if (!problem_of(second).empty() || !is_same(seen, second.observations.value().main, first.expectation))
    return {name, "disagrees with itself from one run to the next"};
  return {.name = name, .seen = seen};
} catch (const InputError& error) {
  return {name, std::string("could not be run: ") + error.what()};
} catch (const EnvironmentError& error) {
  return {name, std::string("could not be run: ") + error.what()};
}

}  // namespace

Directive gcc_as_compiler(const Case& source, const Target& target, Session& session) {
  Strings argv = session.toolbox.toolchain(target).gcc;
  append(argv, target.reference_flags);
  append(argv, file_macro_flags(source, source.path));
  append(argv, {"-O2", "-fPIC", "-ffp-contract=off", "-c", "{input}", "-o", "{output}"});
  return {"compiler", shell_line(argv), {"--against"}};
}

const Witness& witness_for(const Trace& trace, Session& session) {
  const CellSetup& setup = *trace.setup;
  const Against& against = setup.settings.against.value();
  const Place place = place_of(against, setup, session);
  const bool is_this_cell = against.axis && place == setup.place;
  const bool is_plain = setup.workplace.is_plain;
  return trace.memo->witnesses.get({place, against.text, is_this_cell, is_plain}, [&] {
    const std::string name = against.axis ? "the build with " + against.text : "gcc's build";
    if (is_this_cell) return Witness{.name = name, .is_this_cell = true};
    Case source = setup.source;
    if (!against.axis && (source.form != Case::Form::source || !has_front_end(source.path)))
      throw InputError({source.shown}, "only C, C++ and Fortran can be held against gcc");
    if (!against.axis) source.directives.push_back(gcc_as_compiler(source, setup.target(), session));
    return hear(name, {source, place}, session,
                {.policy = is_plain ? Policy::plain() : Policy::trial(), .memo = trace.memo, .is_witness = true});
  });
}

}  // namespace crossgate
