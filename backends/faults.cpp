#include "backends/faults.h"

#include <algorithm>
#include <array>

namespace crossgate {
namespace {

constexpr auto kFaults = std::to_array<FaultInfo>({
    {Fault::alloca_in_loop, "alloca-in-loop", "the lookup's out-parameter is allocated at the call"},
    {Fault::no_handle_cache, "no-handle-cache", "every call looks its callee up"},
    {Fault::captures_in_loop, "captures-in-loop", "a parallel loop's captures are allocated at the launch"},
    {Fault::buffer_in_loop, "buffer-in-loop", "a small buffer or tile is allocated where it is declared"},
    {Fault::large_buffer_on_stack, "large-buffer-on-stack", "a large buffer or intermediate goes on the stack"},
    {Fault::shared_cache_slot, "shared-cache-slot", "all callees share one cache slot"},
    {Fault::cached_failure, "cached-failure", "a failed lookup is remembered"},
    {Fault::racy_cache, "racy-cache", "the cache is filled without the runtime's lock"},
    {Fault::unordered_cache_load, "unordered-cache-load", "the cache is read with a plain load"},
    {Fault::shared_arguments, "shared-arguments", "all threads share one argument array"},
    {Fault::leak_on_error, "leak-on-error", "the error path frees no workspace"},
    {Fault::kept_result, "kept-result", "an object that a callee returns is never released"},
    {Fault::clobbered_register, "clobbered-register", "a kernel overwrites a callee-saved register"},
    {Fault::wrong_unwind_table, "wrong-unwind-table", "a kernel's unwind table misstates its frame"},
    {Fault::ignored_status, "ignored-status", "a callee's failure is ignored"},
    {Fault::wrong_type_code, "wrong-type-code", "floats and bools are labelled as integers, strings as pointers"},
    {Fault::wrong_widening, "wrong-widening", "narrow signed arguments are widened with zeros"},
    {Fault::short_trampoline, "short-trampoline", "a trampoline's buffer is 8 bytes too short"},
    {Fault::no_flush, "no-flush", "a trampoline is copied into place with no flush"},
    {Fault::writable_code, "writable-code", "a trampoline's page stays writable"},
    {Fault::executable_stack, "executable-stack", "the object asks for an executable stack"},
    {Fault::shared_environment, "shared-environment", "closures made at one place share their captures"},
    {Fault::no_sign_extension, "no-sign-extension", "a closure's narrow result lacks signext"},
    {Fault::dropped_init, "dropped-init", "a reduction does not start from zero"},
    {Fault::dropped_tail, "dropped-tail", "a split leaves out its last, partial tile"},
});

}  // namespace

std::span<const FaultInfo> all_faults() { return kFaults; }
std::string_view name_of(Fault fault) { return std::ranges::find(kFaults, fault, &FaultInfo::fault)->name; }

}  // namespace crossgate
