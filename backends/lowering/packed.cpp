// Both ends of a packed call: a kernel's own arguments, and the calls that it makes.
#include "backends/lowering/function_writer.h"
#include "backends/packed_abi.h"

namespace crossgate {
namespace {

/// DLDataType's code, bits and lanes, as one 32-bit word in memory.
int dtype_word(Prim prim, const Target& target) {
  const int bits = 8 * bytes_of(prim);
  return target.big_endian ? (dtype_code(prim) << 24) | (bits << 16) | 1 : dtype_code(prim) | (bits << 8) | (1 << 16);
}

}  // namespace

void FunctionWriter::require(const std::string& condition, const char* kind, const std::string& message) {
  const std::string onward = fresh("ok");
  const std::string refuse = fresh("refuse");
  emit("br i1 {}, label %{}, label %{}, !prof !1", condition, onward, refuse);
  begin_block(refuse);
  const std::string kind_text = module_.string(kind);
  emit("{}", module_.raise(kind_text, module_.message(message)));
  leave("-1");
  begin_block(onward);
}

void FunctionWriter::require_memory(const std::string& pointer, const std::string& what) {
  require(value("icmp ne ptr {}, null", pointer), kOutOfMemory, "there is no memory for " + what);
}

std::string FunctionWriter::begin_kernel() {
  const auto& parameters = function_.parameters;
  require(value("icmp eq i32 %count, {}", parameters.size()), "TypeError",
          fmt::format("{} takes {} arguments", function_.name, parameters.size()));
  Strings agreements;
  for (int i = 0; i < std::ssize(parameters); ++i) {
    const Variable& variable = function_.variables[parameters[i]];
    const std::string any = value("getelementptr %Any, ptr %args, i32 {}", i);
    if (variable.type.is(Type::Kind::array)) {
      bind_tensor(parameters[i], any, agreements);
    } else {
      const std::string message =
          fmt::format("{}: {} must be {}", function_.name, variable.name, module_.program.name_of(variable.type));
      bind(parameters[i], unpack(any, variable.type, message));
    }
  }
  for (const Extent& extent : function_.extents) {
    const std::string& size = bindings_[parameters[extent.parameter]].extents[extent.axis];
    if (extent.binds) bind(extent.variable, size);
    if (!extent.binds) agreements.push_back(value("icmp eq i64 {}, {}", size, bindings_[extent.variable].value));
  }
  if (!agreements.empty()) {
    std::string all = agreements[0];
    for (const auto& next : std::span(agreements).subspan(1)) all = value("and i1 {}, {}", all, next);
    require(all, "ValueError", function_.name + ": the tensors' shapes do not match its signature");
  }
  constexpr std::string_view kParameters = "(ptr %self, ptr %args, i32 %count, ptr %result)";
  std::string header = fmt::format("define signext i32 {}{} #0", symbol_of(function_), kParameters);
  const Target& target = module_.target;
  const auto assembly = [](const std::string& text) {
    return fmt::format("  call void asm sideeffect \"{}\", \"\"()\n", text);
  };
  std::string before;
  std::string after;
  if (module_.has(Fault::wrong_unwind_table)) {
    before = assembly(target.false_unwind);
    after = assembly(target.false_unwind_end);
  }
  if (module_.has(Fault::clobbered_register)) {
    if (target.clobber.empty()) throw Unsupported("the data file of " + target.name + " has no abi.clobber");
    after += assembly(target.clobber);
  }
  if (after.empty()) return header;
  // The body might save the register for its own use, or describe its frame anew, so the harm is done outside it.
  const std::string body = global_name("body." + function_.name);
  module_.add(fmt::format("{} {{\n{}  %status = call i32 {}{}\n{}  ret i32 %status\n}}", header, before, body,
                          kParameters, after));
  return fmt::format("define internal i32 {}{} noinline #0", body, kParameters);
}

void FunctionWriter::bind_tensor(int parameter, const std::string& any, Strings& agreements) {
  const Variable& variable = function_.variables[parameter];
  const Type& type = variable.type;
  const std::string message = module_.message(fmt::format("{}: {} must be a compact {} on the CPU", function_.name,
                                                          variable.name, module_.program.name_of(type)));
  const std::string tensor = value("call ptr {}(ptr {}, i32 {}, i32 {}, ptr {})", module_.tensor_helper(), any,
                                   type.shape.size(), dtype_word(type.element().prim, module_.target), message);
  leave_unless(value("icmp ne ptr {}, null", tensor), "-1");
  const std::string data = value("load ptr, ptr {}", tensor);
  const std::string offset = value("load i64, ptr {}", field_address("%DLTensor", tensor, 9));
  const std::string shape = value("load ptr, ptr {}", field_address("%DLTensor", tensor, 7));
  Binding& binding = bindings_[parameter];
  binding.value = value("getelementptr i8, ptr {}, i64 {}", data, offset);
  for (std::size_t axis = 0; axis < type.shape.size(); ++axis) {
    const std::string found = value("load i64, ptr {}", value("getelementptr i64, ptr {}, i32 {}", shape, axis));
    const bool fixed = type.shape[axis] != kDynamic;
    if (fixed) agreements.push_back(value("icmp eq i64 {}, {}", found, type.shape[axis]));
    binding.extents.push_back(fixed ? std::to_string(type.shape[axis]) : found);
  }
}

std::string FunctionWriter::unpack(const std::string& any, const Type& type, const std::string& message) {
  if (type.is(Type::Kind::string)) {
    std::string text = value("call ptr {}(ptr {})", module_.string_helper(), any);
    require(value("icmp ne ptr {}, null", text), "TypeError", message);
    return text;
  }
  // Integer, bool and float have the indices 1, 2 and 3. A float accepts all three, and the others the first two.
  const std::string index = value("load i32, ptr {}", any);
  const std::string rank = value("sub i32 {}, {}", index, +kIndexInt);
  require(value("icmp ult i32 {}, {}", rank, type.is_float() ? 3 : 2), "TypeError", message);
  const std::string payload = value("load i64, ptr {}", field_address("%Any", any, 2));
  std::string from_integer = cast(payload, Prim::i64, type.prim);
  if (!type.is_float()) return from_integer;
  const std::string from_real = cast(value("bitcast i64 {} to double", payload), Prim::f64, type.prim);
  return value("select i1 {0}, {1} {2}, {1} {3}", value("icmp eq i32 {}, {}", index, +kIndexFloat), llvm_type(type),
               from_real, from_integer);
}

std::string FunctionWriter::describe_tensor(const Type& type, const Binding& array) {
  std::string tensor = allocate("tensor", "%DLTensor");
  const std::string shape_type = fmt::format("[{} x i64]", type.shape.size());
  const std::string shape = allocate("shape", shape_type);
  const std::string strides = allocate("strides", shape_type);
  std::string stride = "1";
  for (std::size_t axis = type.shape.size(); axis-- > 0;) {
    emit("store i64 {}, ptr {}", array.extents[axis], field_address(shape_type, shape, axis));
    emit("store i64 {}, ptr {}", stride, field_address(shape_type, strides, axis));
    if (axis > 0) stride = value("mul i64 {}, {}", stride, array.extents[axis]);
  }
  const Prim prim = type.element().prim;
  emit("store %DLTensor {{ ptr null, i32 1, i32 0, i32 {}, i8 {}, i8 {}, i16 1, ptr null, ptr null, i64 0 }}, ptr {}",
       type.shape.size(), dtype_code(prim), 8 * bytes_of(prim), tensor);
  emit("store ptr {}, ptr {}", array.value, tensor);
  emit("store ptr {}, ptr {}", shape, field_address("%DLTensor", tensor, 7));
  emit("store ptr {}, ptr {}", strides, field_address("%DLTensor", tensor, 8));
  return tensor;
}

void FunctionWriter::pack(const std::string& any, const Type& type, const Binding& value) {
  const bool mislabel = module_.has(Fault::wrong_type_code);
  std::string index = std::to_string(kIndexInt);
  std::string payload = "ptr " + value.value;
  if (type.is_float()) {
    if (!mislabel) index = std::to_string(kIndexFloat);
    payload = "double " + cast(value.value, type.prim, Prim::f64);
  } else if (type.is(Type::Kind::scalar)) {
    if (type.prim == Prim::boolean && !mislabel) index = std::to_string(kIndexBool);
    const bool zeros = module_.has(Fault::wrong_widening) && bytes_of(type.prim) < 8;
    payload = "i64 " + (zeros ? this->value("zext {} {} to i64", llvm_type(type), value.value)
                              : cast(value.value, type.prim, Prim::i64));
  } else if (type.is(Type::Kind::string)) {
    index = std::to_string(mislabel ? kIndexPointer : kIndexString);
  } else if (type.is(Type::Kind::array)) {
    index = std::to_string(kIndexTensor);
    payload = "ptr " + describe_tensor(type, value);
  } else {
    index = this->value("select i1 {}, i32 {}, i32 {}", this->value("icmp eq {}, null", payload), +kIndexNone,
                        +kIndexPointer);
  }
  emit("store i32 {}, ptr {}", index, any);
  emit("store i32 0, ptr {}", field_address("%Any", any, 1));
  const std::string place = field_address("%Any", any, 2);
  // A short pointer fills the payload's first bytes, whatever the byte order, and the rest must be zero.
  if (payload.starts_with("ptr") && module_.target.pointer_bytes < 8) emit("store i64 0, ptr {}", place);
  emit("store {}, ptr {}", payload, place);
}

/// The caller owns what a callee returns, and no object is of a type that a kernel can take from one.
void FunctionWriter::release_object(const std::string& any) {
  const std::string release = fresh("object");
  const std::string is_plain = value("icmp slt i32 {}, {}", value("load i32, ptr {}", any), +kIndexObject);
  emit("br i1 {0}, label %{1}.end, label %{1}, !prof !1", is_plain, release);
  begin_block(release);
  module_.add("declare i32 @TVMFFIObjectDecRef(ptr)");
  value("call i32 @TVMFFIObjectDecRef(ptr {})", value("load ptr, ptr {}", field_address("%Any", any, 2)));
  jump(release + ".end");
  begin_block(release + ".end");
}

std::string FunctionWriter::call_packed(const Expr& call) {
  // An argument may make a packed call of its own, so the array is filled only once all are known.
  std::vector<Binding> arguments;
  for (const Expr& operand : call.operands) arguments.push_back(evaluate_any(operand));
  const Callee& callee = module_.program.callees[call.index];
  const std::string handle = handle_of(callee);
  const auto slot = [&](std::size_t i) { return value("getelementptr %Any, ptr %arguments, i32 {}", i); };
  for (std::size_t i = 0; i < arguments.size(); ++i) pack(slot(i), call.operands[i].type, arguments[i]);
  argument_slots_ = std::max(argument_slots_, arguments.size() + 1);
  const std::string result = slot(arguments.size());
  emit("store %Any zeroinitializer, ptr {}", result);
  const std::string function = value("load ptr, ptr {}", module_.slot("__TVMFFIFunctionCall"));
  const std::string status =
      value("call i32 {}(ptr {}, ptr %arguments, i32 signext {}, ptr {})", function, handle, arguments.size(), result);
  if (!module_.has(Fault::ignored_status)) check(status);
  if (!module_.has(Fault::kept_result)) release_object(result);
  if (call.type.is(Type::Kind::none)) return {};
  return unpack(result, call.type, callee.name + " must return " + module_.program.name_of(call.type));
}

}  // namespace crossgate
