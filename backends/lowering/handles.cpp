// A callee's handle: read from the module's cache, or looked up once.
#include "backends/lowering/function_writer.h"

namespace crossgate {

std::string FunctionWriter::handle_of(const Callee& callee) {
  if (module_.has(Fault::no_handle_cache)) return look_up(callee);
  const std::string cell = module_.cache_cell(callee);
  const std::string cached = read_cache(cell);
  const std::string hit = block_;
  const std::string miss = fresh("miss");
  const std::string ready = fresh("ready");
  emit("br i1 {}, label %{}, label %{}, !prof !1", value("icmp ne ptr {}, null", cached), ready, miss);
  begin_block(miss);
  const std::string found = fill_cache(callee, cell);
  const std::string filled = block_;
  jump(ready);
  begin_block(ready);
  return value("phi ptr [ {}, %{} ], [ {}, %{} ]", cached, hit, found, filled);
}

/// Only a fault looks a callee up without the runtime's lock.
std::string FunctionWriter::look_up(const Callee& callee) {
  const std::string out = allocate("handle", "ptr", Fault::alloca_in_loop);
  check(value("call i32 {}(ptr {})", module_.lookup_helper(callee), out));
  return value("load ptr, ptr {}", out);
}

std::string FunctionWriter::read_cache(const std::string& cell) {
  if (module_.has(Fault::unordered_cache_load)) return value("load ptr, ptr {}", cell);
  return value("load atomic ptr, ptr {} acquire, align {}", cell, module_.target.pointer_bytes);
}

std::string FunctionWriter::fill_cache(const Callee& callee, const std::string& cell) {
  const std::string failure = global_name(".failure." + callee.name);
  if (module_.has(Fault::cached_failure)) {
    module_.add(failure + " = internal global i32 0");
    check(value("load i32, ptr {}", failure));
  }
  const auto check_lookup = [&](const std::string& status) {
    if (module_.has(Fault::cached_failure)) emit("store i32 {}, ptr {}", status, failure);
    check(status);
  };
  if (module_.has(Fault::racy_cache)) {
    const std::string out = allocate("handle", "ptr", Fault::alloca_in_loop);
    check_lookup(value("call i32 {}(ptr {})", module_.lookup_helper(callee), out));
    std::string handle = value("load ptr, ptr {}", out);
    emit("store ptr {}, ptr {}", handle, cell);
    return handle;
  }
  // The runtime's init-once runs the lookup under its lock, and publishes the handle with a release store.
  const std::string once = value("load ptr, ptr {}", module_.slot("__TVMFFIHandleInitOnce"));
  check_lookup(value("call i32 {}(ptr {}, ptr {})", once, cell, module_.lookup_helper(callee)));
  if (!module_.has(Fault::alloca_in_loop)) return read_cache(cell);
  const std::string out = allocate("handle", "ptr", Fault::alloca_in_loop);
  emit("store ptr {}, ptr {}", read_cache(cell), out);
  return value("load ptr, ptr {}", out);
}

}  // namespace crossgate
