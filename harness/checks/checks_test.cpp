// Each check is given a correct cell with one thing changed, and must say what the row does.
#include "harness/checks/checks.h"

#include <gmock/gmock.h>

#include <csignal>

namespace crossgate {
namespace {

using Doubt = Outcome::Doubt;
using What = IrFact::What;

/// A packed kernel that did all that its model does.
struct Sample {
  Sample() {
    call("k(f32[n])");
    reference.replies = {{}};
    reference.callees = {{1000, 1}};
    reference.tensors = {{Prim::u8, {2}, "ab"}};
    main = {.n = 1000, .reference = &reference, .stage = guest::STAGE_REPORTED, .has_report = true, .returned = true};
    main.callees = {{"callee", {.calls = 1000, .lookups = 1}}};
    main.tensors = reference.tensors;
    report.inspected_mappings = 1;
    report.stacks[guest::MAIN_THREAD].peak_bytes = 200;
    observations.stack = {200};
    observations.growth = {.curve = {.bytes_per_iteration = 0}};
    facts.image.symbols = {{"inner", 64, 16, true}};
  }
  Sample(const Sample&) = delete;
  Sample& operator=(const Sample&) = delete;

  void call(const std::string& text) { expectation.call = Signature::parse({"call", text}, {}); }
  void expect(std::int64_t value) { expectation.formula = Formula::constant(value); }
  void make_main() {
    expectation.call.reset();
    facts.entry = {"main"};
    main.callees.clear();
  }
  void make_c(const std::string& text) {
    call(text);
    facts.entry = {"f", guest::ENTRY_C};
    main.reference = nullptr;
  }
  void break_off(Exit exit = {}) {
    main = {.stage = guest::STAGE_RUNNING, .process = {exit}};
    observations.stack.reset();
  }
  void fault(int signal) {
    report.signal = signal;
    report.pc_offset = 70;
    main.returned = false;
  }
  void prints(const std::string& printed, const std::string& expected) {
    main.process.standard_output = printed;
    expectation.output = {"e", expected};
  }
  void miss_landing_pad() {
    fault(SIGILL);
    main.instruction = "add x0, x0, #1";
    report.guarded_landing_pads = report.after_indirect_branch = 1;
  }
  void grow(StackCause::Kind kind) {
    const StackFrame frame{"k", "k", "", "m.c:4", 16200};
    const Growth curve{.bytes_per_iteration = 16, .rising = {{700, 11400}, {800, 13000}, {900, 14600}, {1000, 16200}}};
    observations.growth = {curve, guest::MAIN_THREAD, 8 << 20, 1000, {{frame}}, {kind, {frame}}};
    facts.sources = {.given = {{}}, .functions = {"k"}};
  }
  IrFact& add_source(What what) { return facts.sources.given[0].facts.emplace_back(fact(what)); }
  Unwinding& unwind(Unwinding::End end) {
    report.made_callbacks = 1;
    return observations.unwindings.emplace_back(end, Strings{"k"});
  }
  static IrFact fact(What what) {
    return {.what = what, .function = "k", .block = "b", .instruction = "%x", .location = "m.ll:3"};
  }
  IrFact& add(What what) { return facts.ir->facts.emplace_back(fact(what)); }

  Target target{.name = "t",
                .callee_saved = {"r1", "r2"},
                .traps = {"udf"},
                .pointer_checks = {"aut*"},
                .pointer_checks_capability = 30,
                .vector_patterns = {"vadd *"},
                .needs_flush = true};
  Reference reference;
  Expectation expectation{.n = 1000,
                          .stack_bytes = 8 << 20,
                          .same_calls_as_model = true,
                          .same_lookups_as_model = true,
                          .same_closures_as_model = true,
                          .valid_at_every_count = true,
                          .allocas_in_entry_block = true,
                          .acquires_cached_handles = true};
  Facts facts{.target = &target, .entry = {"k", guest::ENTRY_PACKED}, .ir = IrReading()};
  Observations observations;
  Observation& main = observations.main;
  guest::report& report = main.report;
};

struct Row {
  Check* check;
  void (*change)(Sample&);
  const char* outcome;  ///< a glob
};

std::string text_of(const Outcome& outcome) {
  const std::map<Doubt, std::string> doubts{{Doubt::listed, "unchecked"},
                                            {Doubt::listed_unless_failed, "unchecked"},
                                            {Doubt::demanded, "demanded"},
                                            {Doubt::machine, "error"},
                                            {Doubt::bad_input, "bad input"}};
  switch (outcome.verdict) {
    case Verdict::held: return "held";
    case Verdict::does_not_apply: return "n/a";
    case Verdict::could_not_tell: return doubts.at(outcome.doubt) + ": " + outcome.reason;
    case Verdict::failed: break;
  }
  Strings lines;
  for (const Failure& failure : outcome.failures) {
    lines.push_back(std::string(name_of(failure.kind)) + ": " + failure.message);
    append(lines, failure.notes_and_advice());
  }
  return join(lines, " | ");
}

using S = Sample&;
using How = Exit::How;
using Why = StackCause::Kind;
using End = Unwinding::End;

// clang-format off
const std::vector<Row> kRows{
  {check_loading, [](S s) { s.main.stage = guest::STAGE_NOT_LOADED; s.main.process.output = "no room\n"; }, "link: the loader refused: no room"},
  {check_crash, [](S s) { s.break_off({How::exited, 1}); s.main.stage = guest::STAGE_NOT_LOADED; }, "held"},

  {check_time_limit, [](S s) { s.break_off({How::out_of_time, 3}); }, "timeout: the code did not finish within 3 s"},
  {check_time_limit, [](S s) { s.break_off({How::out_of_memory, 1 << 20}); }, "held"},
  {check_crash, [](S s) { s.break_off({How::out_of_memory, 1 << 20}); }, "crash: the code took more than 1 MiB of memory"},
  {check_crash, [](S s) { s.break_off({How::out_of_time, 3}); }, "held"},
  {check_crash, [](S s) { s.break_off(); }, "crash: the process exited with status 0 before k returned"},
  {check_crash, [](S s) { s.make_main(); s.break_off(); }, "held"},
  {check_crash, [](S s) { s.make_main(); s.break_off({How::signalled, SIGTERM}); }, "crash: the process was ended by SIGTERM"},
  {check_crash, [](S s) { s.make_main(); s.break_off(); s.main.stage = guest::STAGE_LOADING; }, "crash: * before its entry was called"},
  {check_crash, [](S s) { s.break_off(); s.main.scribbled = true; }, "crash: the code wrote over *"},
  {check_crash, [](S s) { s.fault(SIGSEGV); s.report.fault_address = 8; }, "crash: SIGSEGV in inner, at address 8"},
  {check_crash, [](S s) { s.fault(SIGILL); s.main.instruction = "udf #0"; }, "crash: SIGILL in inner"},
  {check_crash, [](S s) { s.fault(SIGILL); }, "crash: SIGILL in inner"},
  {check_crash, [](S s) { s.fault(SIGILL); s.main.instruction = "vadd v0"; }, "error: * lacks the instruction 'vadd v0'*"},
  {check_crash, [](S s) { s.observations.others = {{.n = 104}}; }, "crash: at n = 104, *"},
  {check_crash, [](S s) { s.observations.others = {{.n = 104}}; s.expectation.valid_at_every_count = false; }, "unchecked: at n = 104, *"},
  {check_crash, [](S s) { s.make_main(); s.main.process.exit = {How::signalled, SIGSEGV}; }, "crash: * SIGSEGV as it exited"},
  {check_crash, [](S s) { s.fault(SIGILL); s.main.instruction = "autia x0, x1"; s.report.capabilities = 1 << 30; }, "crash: SIGILL in inner"},
  {check_crash, [](S s) { s.fault(SIGILL); s.main.instruction = "autia x0, x1"; }, "error: * lacks *"},
  {check_crash, [](S s) { s.fault(SIGILL); s.main.instruction = "vadd v0"; s.report.after_indirect_branch = 1; }, "error: * lacks *"},
  {check_crash, [](S s) { s.miss_landing_pad(); }, "held"},
  {check_landing_pads, [](S s) { s.miss_landing_pad(); }, "crash: SIGILL in inner: * no BTI landing pad there"},
  {check_landing_pads, [](S s) { s.facts.asks_for_landing_pads = true; }, "unchecked: landing pads, *"},
  {check_landing_pads, [](S s) { s.facts.asks_for_landing_pads = true; s.report.guarded_landing_pads = 1; }, "held"},
  {check_output, [](S s) { s.prints("a\r\n", "a\n"); }, "held"},
  {check_output, [](S s) { s.prints("a\nb\n", "a\n"); }, "output: it differs from e at line 2 | line 2: printed \"b\"; expected (the end)"},
  {check_output, [](S s) { s.prints("x 1.0001\n", "x 1.0\n"); }, "output: *"},
  {check_output, [](S s) { s.prints("x -0.000 1.0001e3\n", "x  0.000 1000\n"); s.expectation.formula_tolerance = 1e-3; }, "held"},
  {check_output, [](S s) { s.prints("x 1.01\n", "x 1.0\n"); s.expectation.formula_tolerance = 1e-3; }, "output: *"},
  {check_output, [](S s) { s.prints("y 1\n", "x 1\n"); s.expectation.formula_tolerance = 1e-3; }, "output: *"},
  {check_output, [](S s) { s.prints("nan\n", "1\n"); s.expectation.formula_tolerance = 1e-3; }, "output: *"},
  {check_output, [](S s) { s.prints(std::string(500, '-') + "a\n", std::string(500, '-') + "b\n"); }, "* printed ...\"-*-a\"; expected ...\"-*-b\""},
  {check_output, [](S s) { s.prints("", "a\n"); s.fault(SIGSEGV); }, "unchecked: what it printed, *"},
  {check_output, [](S s) { s.main.process.standard_output = "a"; }, "unchecked: * for want of an expected file *"},
  {check_relocations, [](S s) { s.facts.cut_relocations = {{"PC32 in f"}}; }, "link: * cut a relocation short: PC32 in f"},
  {check_relocations, [](S s) { s.facts.cut_relocations.emplace(); s.target.relocation_reaches = {{"PC32", "32"}}; }, "held"},
  {check_relocations, [](S s) { s.facts.cut_relocations.emplace(); }, "unchecked: relocations, *"},
  {check_call, [](S s) { s.make_c("i64 f(i64 1)"); s.facts.ir->prototype = {"i64", {{"i64", "", "", true}}}; }, "held"},
  {check_call, [](S s) { s.make_c("i64 f(i64 1)"); s.facts.ir->prototype = {"i64", {{"double", "", "", true}}}; }, "bad input: the call does not fit *"},
  {check_call, [](S s) { s.make_c("i64 f(i64 1)"); s.facts.ir->prototype = {"i64", {{"ptr", "byval", "", true}}}; }, "unchecked: * a struct or a vector"},
  {check_call, [](S s) { s.make_c("i64 f()"); s.facts.ir->error = "?"; }, "unchecked: * cannot read the IR"},
  {check_call, [](S s) { s.make_c("i64 f()"); s.facts.ir.reset(); }, "unchecked: * an object has no types"},
  {check_vector_length, [](S s) { s.facts.vector_length = {256, 512}; s.report.vector_bits = 256; }, "held"},
  {check_vector_length, [](S s) { s.facts.vector_length = {256, 512}; s.report.vector_bits = 128; }, "error: * at least 256 bits, * has 128"},
  {check_vector_length, [](S s) { s.facts.vector_length = {0, 128}; s.report.vector_bits = 512; }, "error: * at most 128 bits, * has 512"},
  {check_objects, [](S s) { s.report.kept_objects = 2; }, "workspace-leak: 2 objects *"},
  {check_objects, [](S s) { s.report.kept_objects = -1; }, "workspace-leak: * released twice"},
  {check_result, [](S s) { s.make_c("i64 f()"); s.expect(5); s.expectation.repeat = 2; s.report.result_bits[1] = 5; }, "result: call 1 of 2: returned 0; expected 5"},
  {check_result, [](S s) { s.expectation.repeat = 2; s.reference.replies.resize(2); s.report.result_index[0] = kIndexInt; }, "result: call 1 of 2: returned int 0; expected none"},
  {check_registers, [](S s) { s.target.control_registers = {"r2"}; s.report.changed_registers = 2; s.make_main(); }, "held"},
  {check_crash, [](S s) { s.fault(SIGSEGV); s.report.overflowed = 1; }, "held"},
  {check_overflow, [](S s) { s.fault(SIGSEGV); s.report.overflowed = 1; s.add(What::recursion); },
   "stack-overflow: all 8,388,608 bytes of the stack were used in inner at n = 1,000 | the cause is not known*"},

  {check_result, [](S s) { s.report.status[0] = 7; }, "result: the kernel returned status 7, not 0"},
  {check_result, [](S s) { s.main.tensors[0].bytes = "ac"; }, "result: tensor 1 has 99 at ?1?; expected 98 *"},
  {check_result, [](S s) { s.main.overrun_tensor = 0; }, "result: memory just outside tensor 1 was written"},
  {check_result, [](S s) { s.main.callees[0].counts.calls = 999; }, "result: callee was called 999 times; expected 1000"},
  {check_result, [](S s) { s.report.digest = 1; }, "result: * not in their arguments or order"},
  {check_result, [](S s) { s.report.digest = 1; s.expectation.same_calls_as_model = false; }, "held"},
  {check_result, [](S s) { s.break_off(); s.main.reference = &s.reference; }, "unchecked: the result, *"},
  {check_result, [](S s) { s.make_c("i64 f()"); }, "unchecked: the values computed, *"},
  {check_result, [](S s) { s.make_c("i64 f()"); s.expect(5); s.report.result_bits[0] = 5; }, "held"},
  {check_result, [](S s) { s.make_c("i64 f()"); s.expect(5); }, "result: returned 0; expected 5"},
  {check_result, [](S s) { s.make_c("i32 f()"); s.expect(5); s.report.result_bits[0] = 5 + (1ULL << 40); }, "result: * is signext or zeroext missing?"},
  {check_result, [](S s) { s.make_main(); }, "held"},
  {check_result, [](S s) { s.make_main(); s.main.process.exit.number = 3; }, "result: main exited with status 3; expected 0"},
  {check_result, [](S s) { s.make_main(); s.main.process.exit.number = 3; s.expect(259); }, "held"},
  {check_result, [](S s) { s.make_main(); s.report.status[0] = 3; s.facts.is_void_main = true; }, "n/a"},
  {check_result, [](S s) { s.make_main(); s.main.process.exit.number = 3; s.facts.is_void_main = true; }, "result: main exited with status 3*"},
  {check_result, [](S s) { s.make_main(); s.expect(0); s.facts.is_void_main = true; }, "bad input: its main is void*"},
  {check_result, [](S s) { s.make_main(); s.fault(SIGSEGV); }, "unchecked: the exit status, *"},

  {check_growth, [](S s) { s.grow(Why::gradual); s.add_source(What::repeated_alloca).function = "other"; s.add_source(What::repeated_alloca); },
   "stack-growth: 16 bytes per iteration; an 8 MiB stack overflows near n = 524,000 | the frame of k grows, by an allocation that repeats"
   " | likely cause: m.ll:3  %x  (inside loop b of k) | at the peak, 16,200 bytes on the main thread: |   16,200  k  m.c:4"},
  {check_growth, [](S s) { s.grow(Why::gradual); for (int i = 0; i < 5; ++i) s.add_source(What::repeated_alloca); }, "* | and 2 more in that function, *"},
  {check_growth, [](S s) { s.grow(Why::gradual); s.facts.sources.optimised = {{.facts = {Sample::fact(What::repeated_alloca)}}}; }, "* which opt brought in: *"},
  {check_growth, [](S s) { s.grow(Why::gradual); s.add_source(What::guarded_alloca); }, "* is the suspect | this should run only once: *"},
  {check_growth, [](S s) { s.grow(Why::gradual); s.facts.sources.functions.clear(); }, "* by an allocation that repeats | at the peak*"},
  {check_growth, [](S s) { s.grow(Why::gradual); s.add_source(What::restored_alloca).has_variable_size = true; }, "* whose size is not fixed | likely cause: *"},
  {check_growth, [](S s) { s.grow(Why::one_allocation); s.add_source(What::repeated_alloca); }, "* that is sized by n | at the peak*"},
  {check_growth, [](S s) { s.grow(Why::recursion); }, "* | it grows by recursion: k calls itself | *"},
  {check_growth, [](S s) { s.grow(Why::library); s.observations.growth->cause.frames[0].library = "l.so"; }, "* not in the module, but k and below, in l.so | *"},
  {check_growth, [](S s) { s.grow(Why::unknown); s.add_source(What::repeated_alloca); }, "* | the cause is not known: *compared | at the peak*"},
  {check_growth, [](S s) { s.facts.has_unwatched_threads = true; }, "unchecked: the stacks of its threads, *"},
  {check_growth, [](S s) { s.add(What::repeated_alloca); }, "held"},
  {check_growth, [](S s) { s.observations.growth->curve = {.doubt = "why"}; }, "unchecked: stack growth, since why"},
  {check_growth, [](S s) { s.break_off(); }, "unchecked: the stack, *"},
  {check_growth, [](S s) { s.call("k()"); }, "unchecked: stack growth, since the entry takes no n"},

  {check_unwinding, [](S s) { s.unwind(End::at_entry); s.unwind(End::unknown); }, "held"},
  {check_unwinding, [](S s) { s.unwind(End::unknown); }, "unchecked: unwind tables, *"},
  {check_unwinding, [](S s) { s.unwind(End::lost); }, "unwind: the table of k does not lead back to the caller | *"},
  {check_unwinding, [](S s) { s.unwind(End::lost); s.facts.may_generate_code = true; }, "unchecked: *"},
  {check_unwinding, [](S s) { s.unwind(End::at_entry).stack_error = 16; }, "unwind: the table of k leaves the stack pointer 16 bytes off | *"},
  {check_unwinding, [](S s) { s.unwind(End::at_entry).wrong_registers[1] = "k"; }, "unwind: the table of k gives r2 a wrong value | *"},
  {check_unwinding, [](S s) { s.unwind(End::at_entry).wrong_registers[1]; s.report.changed_registers = 2; }, "held"},
  {check_unwinding, [](S s) { s.unwind({}) = {End::no_table, {}, "f"}; }, "n/a"},
  {check_unwinding, [](S s) { s.unwind({}) = {End::no_table, {}, "f"}; s.facts.owed_tables = {"f"}; }, "unwind: f must have an unwind table, and has none | *"},

  {check_stack_budget, [](S s) { s.expectation.max_stack = 200; }, "held"},
  {check_stack_budget, [](S s) { s.expectation.max_stack = 199; }, "stack-depth: the peak is 200 bytes, and the budget is 199 | the cause is not known*"},
  {check_stack_budget, [](S s) { s.expectation.max_stack = 200; s.break_off(); }, "demanded: *"},
  {check_entry_allocas, [](S s) { s.add(What::late_alloca); }, "entry-alloca: * | m.ll:3  %x  (in block b of k)"},
  {check_entry_allocas, [](S s) { s.add(What::recursion); }, "held"},
  {check_entry_allocas, [](S s) { s.add(What::late_alloca); s.expectation.allocas_in_entry_block = false; }, "n/a"},
  {check_entry_allocas, [](S s) { s.facts.ir->error = "?"; }, "unchecked: * cannot read the IR"},

  {check_lookups, [](S s) { s.main.callees[0].counts.lookups = 2; s.report.threads = 3; }, "handle-cache: callee was looked up 2 times in 1000 calls; expected once"},
  {check_lookups, [](S s) { s.main.callees[0].counts.lookups = 3; s.report.threads = 3; s.expectation.same_lookups_as_model = false; }, "held"},
  {check_lookups, [](S s) { s.main.callees[0].counts.lookups = 4; s.report.threads = 3; s.expectation.same_lookups_as_model = false; }, "handle-cache: *"},
  {check_lookups, [](S s) { s.report.unknown_handles = 1; }, "handle-cache: * that no lookup gave"},
  {check_lookups, [](S s) { s.report.too_many_callees = 1; }, "bad input: it looks up more than 1024 callees"},
  {check_lookups, [](S s) { s.break_off(); }, "unchecked: lookups, *"},
  {check_lookups, [](S s) { s.make_main(); }, "n/a"},
  {check_counted_calls, [](S s) { s.expectation.max_calls = {{"a", 1}, {"b", 1}}; s.report.counted[1] = 2; }, "handle-cache: b was called 2 times; expected at most 1"},
  {check_counted_calls, [](S s) { s.expectation.max_calls = {{"a", 1}}; s.report.counted[0] = 1; }, "held"},
  {check_counted_calls, [](S s) { s.expectation.max_calls = {{"a", 1}}; s.break_off(); }, "demanded: *"},
  {check_cache_ordering, [](S s) { s.add(What::unordered_cache_load); }, "handle-cache: * without acquire ordering*"},
  {check_cache_ordering, [](S s) { s.add(What::unordered_cache_load); s.expectation.acquires_cached_handles = false; }, "n/a"},

  {check_workspaces, [](S s) { s.report.workspaces = 3; s.report.leaked_workspaces = 1; s.report.leaked_bytes = 2048; }, "workspace-leak: 1 of 3 workspaces (2,048 bytes) *"},
  {check_workspaces, [](S s) { s.report.bad_frees = 1; }, "workspace-leak: * no live workspace *"},
  {check_workspaces, [](S s) { s.fault(SIGSEGV); s.report.leaked_workspaces = 1; }, "unchecked: workspaces, *"},

  {check_registers, [](S s) { s.report.changed_registers = 2; }, "callee-saved: r2 did not survive the call of k"},
  {check_registers, [](S s) { s.report.stack_pointer_moved = -16; }, "callee-saved: the stack pointer came back -16 bytes off"},
  {check_registers, [](S s) { s.target.callee_saved.clear(); }, "unchecked: callee-saved registers and the stack pointer, *"},
  {check_registers, [](S s) { s.main.returned = false; }, "unchecked: * did not return"},
  {check_alignment, [](S s) { s.report.misaligned_by = 8; }, "callee-saved: * 8 bytes off its alignment of 16"},

  {check_closures, [](S s) { s.report.trampoline_written = 48; s.report.trampoline_excess = 16; }, "trampoline: * writes 48 bytes, but only 32 *"},
  {check_closures, [](S s) { s.report.unflushed_trampolines = 1; }, "trampoline: the instruction cache *"},
  {check_closures, [](S s) { s.report.unflushed_trampolines = 1; s.target.needs_flush = false; }, "held"},
  {check_closures, [](S s) { s.report.live_closures = 1; }, "trampoline: 1 closure is still live; expected 0"},
  {check_closures, [](S s) { s.report.closure_slots = 2; }, "trampoline: * are not reused"},
  {check_writable_code, [](S s) { s.report.writable_code_bytes = 4096; }, "trampoline: * both writable and executable"},
  {check_writable_code, [](S s) { s.report.inspected_mappings = 0; }, "unchecked: writable and executable mappings"},
  {check_writable_code, [](S s) { s.report.inspected_mappings = 0; s.expectation.forbids_writable_code = true; }, "demanded: *"},
  {check_trampoline_buffers, [](S s) { s.add(What::trampoline).trampoline_bytes = 32; s.facts.trampoline_bytes = 48; }, "trampoline: * only 32 are reserved | m.ll:3 *"},
  {check_trampoline_buffers, [](S s) { s.add(What::trampoline).trampoline_bytes = 48; s.facts.trampoline_bytes = 48; }, "held"},
  {check_trampoline_buffers, [](S s) { s.facts.ir->error = "?"; }, "unchecked: the buffers of trampolines, *"},

  {check_executable_stack, [](S s) { s.facts.image.executable_stack = true; }, "n/a"},
  {check_executable_stack, [](S s) { s.facts.image.executable_stack = s.expectation.forbids_executable_stack = true; }, "exec-stack: *"},
  {check_vectors, [](S s) { s.expectation.wants_vectors = true; s.facts.instructions = {"add r1", "vadd v1"}; }, "held"},
  {check_vectors, [](S s) { s.expectation.wants_vectors = true; s.facts.instructions = {"add r1"}; }, "compile: the object holds no vector arithmetic | *"},
  {check_vectors, [](S s) { s.expectation.wants_vectors = true; s.target.vector_patterns.clear(); }, "unchecked: vector instructions, *"},
};
// clang-format on

Outcome outcome_of(const Row& row) {
  Sample sample;
  row.change(sample);
  return row.check(sample.expectation, sample.facts, sample.observations);
}

TEST(PureChecks, NoneBlamesACorrectCell) {
  for (const auto& [name, check, rules, needs_runtime] : all_checks())
    EXPECT_THAT(text_of(outcome_of({check, [](S) {}})), testing::AnyOf("held", "n/a")) << name;
}

TEST(PureChecks, EachSaysWhatItsRowsDo) {
  for (const Row& row : kRows) {
    const std::string text = text_of(outcome_of(row));
    EXPECT_TRUE(matches_any({row.outcome}, text))
        << "row " << &row - kRows.data() << " gave: " << text << "\nnot: " << row.outcome;
  }
}

TEST(PureChecks, ARunMeetsTheDemandsOfAReproJustWhenItsRulesHold) {
  int unmet_rows = 0;
  for (const Row& row : kRows) {
    const auto check = std::ranges::find(all_checks(), row.check, &NamedCheck::check);
    Sample sample;
    row.change(sample);
    if (check->rules == nullptr || !sample.main.returned || !sample.observations.others.empty()) continue;
    const Rules rules = check->rules(sample.expectation, sample.facts, sample.main, sample.observations.witness);
    const bool are_met = std::ranges::all_of(rules, [&](const Rule& rule) {
      return rule.when == Rule::When::broke_off || is_met(rule.demand, sample.main);
    });
    const Verdict verdict = outcome_of(row).verdict;
    EXPECT_NE(verdict, are_met ? Verdict::failed : Verdict::held) << "row " << &row - kRows.data();
    unmet_rows += are_met ? 0 : 1;
  }
  EXPECT_GT(unmet_rows, 20);
}

TEST(PureChecks, EachIsSeenToFail) {
  for (const NamedCheck& named : all_checks()) {
    // Two checks guard the others, and make the cell an error.
    const auto fails = [&](const Row& row) {
      const Outcome outcome = outcome_of(row);
      const bool is_guard = row.check == check_call || row.check == check_vector_length;
      return row.check == named.check && (is_guard ? outcome.doubt != Doubt::listed : !outcome.failures.empty());
    };
    EXPECT_TRUE(std::ranges::any_of(kRows, fails)) << named.name;
  }
}

}  // namespace
}  // namespace crossgate
