#include "backends/lowering/function_writer.h"

namespace crossgate {

std::string FunctionWriter::write() {
  std::string header;
  switch (function_.kind) {
    case Function::Kind::kernel: header = begin_kernel(); break;
    case Function::Kind::helper: header = begin_helper(); break;
    case Function::Kind::closure: header = begin_closure(); break;
    case Function::Kind::task: header = write_task(); break;
  }
  if (function_.kind != Function::Kind::task) write_block(function_.body);
  leave("0");
  const std::string status = write_exit();
  if (function_.kind == Function::Kind::closure) {
    end_closure(status);
  } else {
    emit("ret i32 {}", status);
  }
  // The array is on the stack of whichever thread runs the function, so threads never share it.
  if (argument_slots_ > 0 && module_.has(Fault::shared_arguments)) {
    module_.add("@.arguments = internal global [65 x %Any] zeroinitializer, align 8");
    setup_ += "  %arguments = getelementptr i8, ptr @.arguments, i32 0\n";
  } else if (argument_slots_ > 0) {
    allocas_ += fmt::format("  %arguments = alloca [{} x %Any], align 8\n", argument_slots_);
  }
  return fmt::format("{} {{\nentry:\n{}{}  br label %start\nstart:\n{}}}", header, allocas_, setup_, body_);
}

std::string FunctionWriter::write_exit() {
  begin_block("exit");
  std::string status = value("phi i32 {}", join(exits_, ", "));
  if (module_.has(Fault::leak_on_error) && function_.kind != Function::Kind::closure) {
    emit("br i1 {}, label %clean, label %hurry", value("icmp eq i32 {}, 0", status));
    begin_block("hurry");
    emit("ret i32 {}", status);
    begin_block("clean");
  }
  for (auto owner = all_owners_.size(); owner-- > 0;) {
    status = value("call i32 {}(ptr {}, i32 {})", module_.release_helper(), all_owners_[owner], status);
  }
  return status;
}

std::string FunctionWriter::begin_helper() {
  Strings parameters{"ptr %result"};
  for (const int index : function_.parameters) {
    const Type& type = function_.variables[index].type;
    bindings_[index].value = fresh("%" + function_.variables[index].name);
    parameters.push_back(llvm_type(type) + " " + bindings_[index].value);
    for (const std::int64_t extent : type.shape) {
      const std::string name = fresh("%extent");
      parameters.push_back("i64 " + name);
      bindings_[index].extents.push_back(extent == kDynamic ? name : std::to_string(extent));
    }
  }
  for (const Extent& extent : function_.extents) {
    if (extent.binds) bind(extent.variable, bindings_[function_.parameters[extent.parameter]].extents[extent.axis]);
  }
  return fmt::format("define internal i32 {}({}) #0", symbol_of(function_), join(parameters, ", "));
}

std::string FunctionWriter::allocate(std::string_view name, const std::string& type, std::optional<Fault> misplaced) {
  std::string address = fresh(fmt::format("%{}", name));
  (misplaced && module_.has(*misplaced) ? body_ : allocas_) +=
      fmt::format("  {} = alloca {}, align 8\n", address, type);
  return address;
}

std::string FunctionWriter::field_address(std::string_view type, const std::string& base, std::size_t index) {
  return value("getelementptr {}, ptr {}, i32 0, i32 {}", type, base, index);
}

void FunctionWriter::leave(const std::string& status) {
  exits_.push_back(fmt::format("[ {}, %{} ]", status, block_));
  jump("exit");
}

void FunctionWriter::leave_unless(const std::string& condition, const std::string& status) {
  const std::string onward = fresh("ok");
  exits_.push_back(fmt::format("[ {}, %{} ]", status, block_));
  emit("br i1 {}, label %{}, label %exit, !prof !1", condition, onward);
  begin_block(onward);
}

void FunctionWriter::check(const std::string& status) { leave_unless(value("icmp eq i32 {}, 0", status), status); }

void FunctionWriter::bind(int variable, const std::string& value) {
  const Variable& declared = function_.variables[variable];
  Binding& binding = bindings_[variable];
  binding.value = value;
  if (!declared.is_mutable) return;
  if (binding.address.empty()) binding.address = allocate(declared.name, llvm_type(declared.type));
  emit("store {} {}, ptr {}", llvm_type(declared.type), value, binding.address);
}

FunctionWriter::Binding FunctionWriter::read(int variable) {
  const Binding& binding = bindings_[variable];
  if (binding.address.empty()) return binding;
  return {value("load {}, ptr {}", llvm_type(function_.variables[variable].type), binding.address)};
}

}  // namespace crossgate
