// Captured variables, and the parallel loops that pass them to their tasks.
//
// An environment starts with two i64s for a task (the loop's bounds), and then holds each capture: its value, and for
// an array its extents too.
#include "backends/lowering/function_writer.h"

namespace crossgate {
namespace {

std::size_t first_capture_field(const Function& inner) { return inner.kind == Function::Kind::task ? 2 : 0; }

}  // namespace

std::string FunctionWriter::environment_type(const Function& inner) {
  Strings fields(first_capture_field(inner), "i64");
  for (const int capture : inner.captures()) {
    const Type& type = inner.variables[capture].type;
    fields.push_back(llvm_type(type));
    fields.insert(fields.end(), std::ranges::count(type.shape, kDynamic), "i64");
  }
  return "{ " + join(fields, ", ") + " }";
}

void FunctionWriter::fill_environment(const Function& inner, const std::string& environment) {
  const std::string layout = environment_type(inner);
  std::size_t field = first_capture_field(inner);
  for (const int capture : inner.captures()) {
    const Variable& variable = inner.variables[capture];
    const Binding outer = variable.captured_from == Variable::kSelf ? Binding{"null"} : read(variable.captured_from);
    emit("store {} {}, ptr {}", llvm_type(variable.type), outer.value, field_address(layout, environment, field++));
    for (std::size_t axis = 0; axis < outer.extents.size(); ++axis) {
      if (variable.type.shape[axis] != kDynamic) continue;
      emit("store i64 {}, ptr {}", outer.extents[axis], field_address(layout, environment, field++));
    }
  }
}

void FunctionWriter::bind_environment(const std::string& environment) {
  const std::string layout = environment_type(function_);
  std::size_t field = first_capture_field(function_);
  for (const int capture : function_.captures()) {
    const Variable& variable = function_.variables[capture];
    Binding& binding = bindings_[capture];
    const std::string address = field_address(layout, environment, field++);
    if (variable.is_mutable) {
      binding.address = address;
      continue;
    }
    binding.value = value("load {}, ptr {}", llvm_type(variable.type), address);
    for (const std::int64_t extent : variable.type.shape) {
      binding.extents.push_back(extent != kDynamic
                                    ? std::to_string(extent)
                                    : value("load i64, ptr {}", field_address(layout, environment, field++)));
    }
  }
}

void FunctionWriter::write_parallel(const Stmt& loop) {
  const Function& task = module_.program.functions[loop.variable];
  const std::string layout = environment_type(task);
  const std::string first = evaluate(loop.operands[0]);
  const std::string last = evaluate(loop.operands[1]);
  const std::string environment = allocate("captures", layout, Fault::captures_in_loop);
  emit("store i64 {}, ptr {}", first, field_address(layout, environment, 0));
  emit("store i64 {}, ptr {}", last, field_address(layout, environment, 1));
  fill_environment(task, environment);
  const std::string launch = value("load ptr, ptr {}", module_.slot("__TVMBackendParallelLaunch"));
  check(value("call i32 {}(ptr {}, ptr {}, i32 signext 0)", launch, symbol_of(task), environment));
}

std::string FunctionWriter::write_task() {
  const std::string layout = environment_type(function_);
  const std::string first = value("load i64, ptr {}", field_address(layout, "%captures", 0));
  const std::string last = value("load i64, ptr {}", field_address(layout, "%captures", 1));
  leave_unless(value("icmp slt i64 {}, {}", first, last), "0");
  bind_environment("%captures");
  // Task t of k runs the iterations from total * t / k up to total * (t + 1) / k.
  const std::string tasks =
      cast(value("load i32, ptr {}", field_address("{ ptr, i32 }", "%group", 1)), Prim::u32, Prim::i64);
  const std::string total = value("sub i64 {}, {}", last, first);
  const auto boundary = [&](const std::string& task) {
    return value("add i64 {}, {}", first, value("udiv i64 {}, {}", value("mul i64 {}, {}", total, task), tasks));
  };
  const std::string task = cast("%task", Prim::u32, Prim::i64);
  const std::string from = boundary(task);
  write_for(function_.parameters[0], from, boundary(value("add i64 {}, 1", task)), function_.body);
  return fmt::format("define internal signext i32 {}(i32 %task, ptr %group, ptr %captures) #0", symbol_of(function_));
}

}  // namespace crossgate
