#include "backends/lowering/module_writer.h"

#include <fmt/core.h>

#include "backends/lowering/c_callers.h"
#include "backends/lowering/function_writer.h"

namespace crossgate {

std::string features_attribute(const std::string& features) {
  return features.empty() ? "" : R"( "target-features"=")" + features + "\"";
}

std::string symbol_of(const Function& function) {
  // The dot keeps a helper's name apart from libc's.
  if (function.kind == Function::Kind::helper) return global_name("fn." + function.name);
  return global_name((function.kind == Function::Kind::kernel ? "__tvm_ffi_" : "") + function.name);
}

std::string llvm_type(Prim prim) {
  if (is_float(prim)) return prim == Prim::f32 ? "float" : "double";
  return fmt::format("i{}", 8 * bytes_of(prim));
}

std::string llvm_type(const Type& type) {
  if (type.is(Type::Kind::none)) return "void";
  if (type.is(Type::Kind::scalar)) return llvm_type(type.prim);
  if (!type.is(Type::Kind::record)) return "ptr";
  Strings fields;
  for (const Type& field : type.parts) fields.push_back(llvm_type(field));
  return "{ " + join(fields, ", ") + " }";
}

void ModuleWriter::add(const std::string& entity) {
  if (!seen_.insert(entity).second) return;
  if (entity.starts_with("define")) {
    functions_ += "\n" + entity + "\n";
  } else {
    globals_ += entity + "\n";
  }
}

std::string ModuleWriter::string(const std::string& text) {
  const auto [entry, is_new] = strings_.emplace(text, fmt::format("@.str.{}", strings_.size()));
  if (is_new)
    add(fmt::format("{} = private constant [{} x i8] c\"{}\\00\"", entry->second, text.size() + 1, escaped(text)));
  return entry->second;
}

std::string ModuleWriter::slot(const std::string& name) {
  add("@" + name + " = linkonce global ptr null");
  return "@" + name;
}

std::string ModuleWriter::caller(const Type& closure) {
  const auto index = std::ranges::find(caller_types_, closure) - caller_types_.begin();
  if (index == std::ssize(caller_types_)) caller_types_.push_back(closure);
  std::string name = "@" + caller_name(index);
  add("declare i32 " + name + "(ptr, ptr)");
  return name;
}

Lowered ModuleWriter::finish() const {
  return {fmt::format(R"(target triple = "{}"

%Any = type {{ i32, i32, i64 }}
%DLTensor = type {{ ptr, i32, i32, i32, i8, i8, i16, ptr, ptr, i64 }}

{}{}
attributes #0 = {{ nounwind uwtable{} }}

!llvm.module.flags = !{{!0}}
!0 = !{{i32 7, !"PIC Level", i32 2}}
!1 = !{{!"branch_weights", i32 1048576, i32 1}}
)",
                      target.triple, globals_, functions_, features_attribute(target.kernel_features)),
          write_callers(caller_types_)};
}

Lowered lower(const Program& program, const Target& target, const LowerOptions& options) {
  ModuleWriter module(program, target, options);
  if (module.has(Fault::executable_stack)) {
    module.add(R"(module asm ".pushsection .note.GNU-stack, \22x\22, %progbits\0A.popsection")");
  }
  Strings kernels;
  for (const Function& function : program.functions) {
    module.add(FunctionWriter(module, function).write());
    if (function.kind == Function::Kind::kernel) kernels.push_back("ptr " + symbol_of(function));
  }
  // A callee that calls back into the module finds its kernel here.
  module.add(fmt::format("@crossgate_kernels = weak constant [{} x ptr] [{}]", kernels.size(), join(kernels, ", ")));
  if (program.find_kernel("main") == nullptr) {
    module.add("@__tvm_ffi_main = weak alias i32 (ptr, ptr, i32, ptr), ptr " + symbol_of(program.first_kernel()));
  }
  return module.finish();
}

}  // namespace crossgate
