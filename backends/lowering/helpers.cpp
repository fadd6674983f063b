// The parts of the packed ABI that are the same for every kernel, as internal functions.
#include <fmt/core.h>

#include "backends/lowering/module_writer.h"
#include "backends/packed_abi.h"

namespace crossgate {

std::string ModuleWriter::raise(const std::string& kind, const std::string& parts) {
  add("declare void @TVMFFIErrorSetRaisedFromCStrParts(ptr, ptr, i32 signext)");
  return fmt::format("call void @TVMFFIErrorSetRaisedFromCStrParts(ptr {}, ptr {}, i32 signext 1)", kind, parts);
}

std::string ModuleWriter::message(const std::string& text) {
  const std::string part = string(text);
  add(fmt::format("{0}.parts = private constant [1 x ptr] [ptr {0}]", part));
  return part + ".parts";
}

std::string ModuleWriter::tensor_helper() {
  const std::string refusal = raise("%kind", "%message");
  const std::string type_error = string("TypeError");
  const std::string value_error = string("ValueError");
  // Code, bits and lanes are compared as one word, which `dtype` gives in the target's byte order.
  add(fmt::format(R"(define internal ptr @.tensor(ptr %any, i32 %rank, i32 %dtype, ptr %message) noinline #0 {{
entry:
  %index = load i32, ptr %any
  %payload = getelementptr %Any, ptr %any, i32 0, i32 2
  %handle = load ptr, ptr %payload
  %is_object = icmp eq i32 %index, {object}
  %is_plain = icmp eq i32 %index, {plain}
  %is_tensor = or i1 %is_object, %is_plain
  br i1 %is_tensor, label %read, label %refuse
read:
  %header = select i1 %is_object, i32 {header}, i32 0
  %tensor = getelementptr i8, ptr %handle, i32 %header
  %device.at = getelementptr %DLTensor, ptr %tensor, i32 0, i32 1
  %device = load i32, ptr %device.at
  %ndim.at = getelementptr %DLTensor, ptr %tensor, i32 0, i32 3
  %ndim = load i32, ptr %ndim.at
  %on_cpu = icmp eq i32 %device, 1
  %same_rank = icmp eq i32 %ndim, %rank
  %fits = and i1 %on_cpu, %same_rank
  br i1 %fits, label %typed, label %refuse
typed:
  %found.at = getelementptr %DLTensor, ptr %tensor, i32 0, i32 4
  %found = load i32, ptr %found.at
  %same_type = icmp eq i32 %found, %dtype
  br i1 %same_type, label %layout, label %refuse
layout:
  %shape.at = getelementptr %DLTensor, ptr %tensor, i32 0, i32 7
  %shape = load ptr, ptr %shape.at
  %strides.at = getelementptr %DLTensor, ptr %tensor, i32 0, i32 8
  %strides = load ptr, ptr %strides.at
  %implied = icmp eq ptr %strides, null
  br i1 %implied, label %accept, label %axis
axis:
  %left = phi i32 [ %rank, %layout ], [ %k, %next ]
  %compact = phi i64 [ 1, %layout ], [ %product, %next ]
  %k = sub i32 %left, 1
  %extent.at = getelementptr i64, ptr %shape, i32 %k
  %extent = load i64, ptr %extent.at
  %stride.at = getelementptr i64, ptr %strides, i32 %k
  %stride = load i64, ptr %stride.at
  %unused = icmp sle i64 %extent, 1
  %same_stride = icmp eq i64 %stride, %compact
  %good = or i1 %unused, %same_stride
  br i1 %good, label %next, label %refuse
next:
  %product = mul i64 %compact, %extent
  %last = icmp eq i32 %k, 0
  br i1 %last, label %accept, label %axis
accept:
  ret ptr %tensor
refuse:
  %kind = phi ptr [ {type_error}, %entry ], [ {value_error}, %read ], [ {type_error}, %typed ], [ {value_error}, %axis ]
  {refusal}
  ret ptr null
}})",
                  fmt::arg("object", +kIndexTensorObject), fmt::arg("plain", +kIndexTensor),
                  fmt::arg("header", kObjectHeaderBytes), fmt::arg("type_error", type_error),
                  fmt::arg("value_error", value_error), fmt::arg("refusal", refusal)));
  return "@.tensor";
}

std::string ModuleWriter::string_helper() {
  add(fmt::format(R"(define internal ptr @.string(ptr %any) #0 {{
entry:
  %index = load i32, ptr %any
  %payload = getelementptr %Any, ptr %any, i32 0, i32 2
  %handle = load ptr, ptr %payload
  switch i32 %index, label %refuse [ i32 {}, label %plain  i32 {}, label %small  i32 {}, label %object ]
plain:
  ret ptr %handle
small:
  ret ptr %payload
object:
  %data.at = getelementptr i8, ptr %handle, i32 {}
  %data = load ptr, ptr %data.at
  ret ptr %data
refuse:
  ret ptr null
}})",
                  +kIndexString, +kIndexSmallString, +kIndexStringObject, kObjectHeaderBytes));
  return "@.string";
}

std::string ModuleWriter::release_helper() {
  const std::string kind = string("RuntimeError");
  const std::string refusal = raise(kind, message("a workspace could not be freed"));
  add(fmt::format(R"(define internal i32 @.release(ptr %owner, i32 %status) #0 {{
  %block = load ptr, ptr %owner
  %empty = icmp eq ptr %block, null
  br i1 %empty, label %keep, label %free
free:
  store ptr null, ptr %owner
  %function = load ptr, ptr {}
  %code = call i32 %function(i32 signext 1, i32 signext 0, ptr %block)
  %failed = icmp ne i32 %code, 0
  %first = icmp eq i32 %status, 0
  %report = and i1 %failed, %first
  br i1 %report, label %refuse, label %keep
refuse:
  {}
  ret i32 -1
keep:
  ret i32 %status
}})",
                  slot("__TVMBackendFreeWorkspace"), refusal));
  return "@.release";
}

std::string ModuleWriter::cache_cell(const Callee& callee) {
  std::string cell = global_name(".tvm_func." + (has(Fault::shared_cache_slot) ? program.callees[0] : callee).name);
  add(cell + " = internal global ptr null");
  return cell;
}

std::string ModuleWriter::lookup_helper(const Callee& callee) {
  std::string name = global_name("__tvm_func_handle_init." + callee.name);
  const std::string context = slot("__tvm_ffi__library_ctx");
  const std::string lookup = slot("__TVMFFIEnvModLookupFromImports");
  add(fmt::format(R"(define internal signext i32 {}(ptr %out) #0 {{
  %context = load ptr, ptr {}
  %lookup = load ptr, ptr {}
  %status = call i32 %lookup(ptr %context, ptr {}, ptr %out)
  ret i32 %status
}})",
                  name, context, lookup, string(callee.name)));
  return name;
}

}  // namespace crossgate
