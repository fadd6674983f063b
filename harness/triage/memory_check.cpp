#include "harness/triage/memory_check.h"

#include "harness/cell/trace.h"
#include "harness/run/local_executors.h"
#include "harness/triage/bare_program.h"
#include "harness/triage/ir_guard.h"
#include "toolchains/llvm/edit_ir.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

constexpr int kValgrindObjects = 97;

/// Checks of the stack and the like have no meaning in an instrumented build.
bool ran_right(const CellResult& cell) {
  using enum FailureKind;
  return cell.ran() && std::ranges::none_of(cell.kinds(), [](FailureKind kind) {
           return has(std::array{compile, link, crash, timeout, result, output, stack_overflow}, kind);
         });
}

}  // namespace

MemoryCheck::MemoryCheck(const Draft& start, const Llvm& llvm, Session& session) : session_(session) {
  const auto host = std::ranges::find_if(
      session.targets, [](const Target& target) { return target.is_default && runs_natively(target); });
  if (host == session.targets.end()) return;
  const Llvm* linked = [&] {
    const std::scoped_lock lock(session.catalogue_mutex);
    return session.catalogue.llvms({})[0];
  }();
  host_ = {&*host, llvm.major > linked->major ? &llvm : linked, {.optimises = true}, LinkMode::program};
  has_sanitizer_ = passes_sanitizer(start);
  // The fault may be in how this very processor makes such calls.
  if (!has_sanitizer_) {
    has_plain_calls_ = true;
    has_plain_calls_ = has_sanitizer_ = passes_sanitizer(start);
  }
  has_valgrind_ = find_program("valgrind") && passes_valgrind(start);
}

Strings MemoryCheck::checkers() const {
  Strings names;
  if (has_sanitizer_) names.emplace_back("AddressSanitizer");
  if (has_valgrind_) names.emplace_back("valgrind");
  return names;
}

bool MemoryCheck::passes(const Draft& draft, bool may_read_unwritten) const {
  return (!has_sanitizer_ || passes_sanitizer(draft)) &&
         (!has_valgrind_ || !may_read_unwritten || passes_valgrind(draft));
}

Draft MemoryCheck::for_host(const Draft& given) const {
  const Draft draft = given.as_ir(host_, session_);
  std::string text = without_words(without_target(draft.text), Strings{R"("probe-stack")"});
  if (has_plain_calls_) text = with_plain_calls(text);
  Draft hosted = draft.without(SettingInfo::tied_to_build).with_text(text);
  // A build that is held against itself may give any answer.
  for (Directive& directive : hosted.directives) {
    if (directive.name == "against") directive.value = "opt=" + host_.pipeline.name();
  }
  return hosted;
}

bool MemoryCheck::passes_sanitizer(const Draft& given) const try {
  const Draft draft = for_host(given);
  // The runtime is gcc's, which lacks what newer LLVMs call for the last two.
  const auto instrumented =
      rewrite_ir(*host_.llvm, "opt",
                 {"-mtriple=" + host_.target->triple, "-passes=forceattrs,asan", "-force-attribute=sanitize_address",
                  "-asan-globals-live-support=0", "-asan-max-inline-poisoning-size=1000000"},
                 {draft.text}, session_);
  if (!instrumented) return false;
  Draft checked = draft.with_text(*instrumented);
  // Memory is filled, so that what was never written is not zero by luck.
  append(
      checked.directives,
      {{"link-arg", "-fsanitize=address"},
       {"link-cflags", "-fsanitize=address"},
       {"env", "ASAN_OPTIONS=detect_leaks=0:abort_on_error=1:symbolize=0:handle_segv=0:max_malloc_fill_size=1000000"}});
  return ran_right(checked.run({host_}, session_, {Policy::trial()})[0]);
} catch (const InputError&) {
  return false;
}

/// The guest runtime reads unwritten stack on purpose, so the program is linked without it.
bool MemoryCheck::passes_valgrind(const Draft& draft) const try {
  bool is_right = false;
  for_host(draft).load(session_, [&](const Case& source) {
    const Trace trace = trace_cell({source, host_}, session_, {Policy::plain()});
    if (!ran_right(trace.result) || !trace.facts.value().entry.is_main()) return;
    const CellSetup& setup = *trace.setup;
    if (!run({.argv = link_without_runtime(trace)}).exit.ok()) return;
    const Strings valgrind{find_program("valgrind").value(),
                           "-q",
                           "--error-exitcode=" + std::to_string(kValgrindObjects),
                           "--exit-on-first-error=yes",
                           "--read-inline-info=no",
                           "--leak-check=no",
                           "--vgdb=no"};
    Store store(setup.data_folder());
    Bundle bundle = bundle_of(trace.image.value(), {}, setup.settings.program, setup.settings.limits, store);
    bundle.has_runtime = false;
    const Exit exit = FreshExecutor({setup.target(), valgrind, store, setup.workplace}).run(bundle, {}).process.exit;
    is_right = exit.how == Exit::How::exited && exit.number != kValgrindObjects;
  });
  return is_right;
} catch (const InputError&) {
  return false;
} catch (const EnvironmentError&) {
  return false;
}

}  // namespace crossgate
