// Mistakes that the backend commits on request, to show that the checks catch them.
#pragma once

#include <cstdint>
#include <set>
#include <span>
#include <string_view>

namespace crossgate {

enum class Fault : std::uint8_t {
  alloca_in_loop,
  no_handle_cache,
  captures_in_loop,
  buffer_in_loop,
  large_buffer_on_stack,
  shared_cache_slot,
  cached_failure,
  racy_cache,
  unordered_cache_load,
  shared_arguments,
  leak_on_error,
  kept_result,
  clobbered_register,
  wrong_unwind_table,
  ignored_status,
  wrong_type_code,
  wrong_widening,
  short_trampoline,
  no_flush,
  writable_code,
  executable_stack,
  shared_environment,
  no_sign_extension,
  dropped_init,
  dropped_tail,
};

using Faults = std::set<Fault>;

struct FaultInfo {
  Fault fault;
  std::string_view name;
  std::string_view description;
};

std::span<const FaultInfo> all_faults();
std::string_view name_of(Fault fault);

}  // namespace crossgate
