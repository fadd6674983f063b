// Closures as plain C function pointers. docs/closures.md describes the two strategies and the runtime's side.
#include "backends/lowering/c_callers.h"
#include "backends/lowering/function_writer.h"

namespace crossgate {
namespace {

constexpr int kReadAndExecute = 5;
constexpr int kReadWriteAndExecute = 7;

bool uses_pool(const ModuleWriter& module) { return module.options.closures == ClosureStrategy::pool; }

CSignature signature_of(const Function& closure, const ModuleWriter& module) {
  CSignature signature = classify(closure.closure_type(), module.target);
  if (module.has(Fault::no_sign_extension) && signature.result.attributes == "signext")
    signature.result.attributes.clear();
  return signature;
}

/// The IR type of the slot that carries this leaf to C and back.
Prim slot_type(const Type& leaf) { return leaf.is_float() ? Prim::f64 : Prim::i64; }

}  // namespace

std::string FunctionWriter::scratch_for(const Type& record) {
  // No field is wider than 8 bytes, so this holds the value and any piece that runs past its end.
  return allocate("pieces", fmt::format("[{} x i64]", record.parts.size() + 1));
}

std::string FunctionWriter::receive(const Type& type, const Passing& passing, Strings& parameters) {
  Strings names;
  for (const auto& piece : passing.types) {
    names.push_back(fresh("%argument"));
    parameters.push_back(join(split(piece + "|" + passing.attributes + "|" + names.back(), "|"), " "));
  }
  if (passing.how == Passing::How::direct) return names[0];
  const std::string address = passing.how == Passing::How::indirect ? names[0] : scratch_for(type);
  for (std::size_t i = 0; i < names.size() && passing.how == Passing::How::pieces; ++i) {
    emit("store {} {}, ptr {}", passing.types[i], names[i], value("getelementptr i64, ptr {}, i32 {}", address, i));
  }
  return value("load {}, ptr {}", llvm_type(type), address);
}

std::string FunctionWriter::begin_closure() {
  const Target& target = module_.target;
  const CSignature signature = signature_of(function_, module_);
  const Passing& result = signature.result;
  Strings parameters;
  std::string attributes = "noinline #0";
  if (result.how == Passing::How::indirect) parameters.push_back("ptr " + result.attributes + " %result");

  std::string environment = "%chain";
  if (uses_pool(module_) && !target.receive_environment.empty()) {
    emit(R"(%chain = call ptr asm sideeffect "{}", "=r"())", target.receive_environment);
    attributes += features_attribute(target.receive_features);
  } else {
    parameters.emplace_back("ptr nest %chain");
  }
  // A pool's stub passes its slot, whose first word is the environment.
  if (uses_pool(module_)) environment = value("load ptr, ptr %chain");

  for (const int i : signature.order) {
    if (i == CSignature::kFiller) {
      parameters.push_back("i32 " + fresh("%unused"));
      continue;
    }
    const int variable = function_.parameters[i];
    bind(variable, receive(function_.variables[variable].type, signature.parameters[i], parameters));
  }
  bind_environment(environment);
  if (!function_.result.is(Type::Kind::none)) {
    if (result.how == Passing::How::pieces) result_ = scratch_for(function_.result);
    if (result.how == Passing::How::direct) result_ = allocate("result", result.types[0]);
    emit("store {} zeroinitializer, ptr {}",
         result.how == Passing::How::pieces ? result.types[0] : llvm_type(function_.result), result_);
  }
  const std::string returned =
      result.how == Passing::How::indirect ? "void" : std::string(trim(result.attributes + " " + result.types[0]));
  return fmt::format("define internal {} {}({}) {}", returned, symbol_of(function_), join(parameters, ", "),
                     attributes);
}

void FunctionWriter::end_closure(const std::string& status) {
  // C has no place for a status, so it waits with the runtime for the kernel that made the call.
  module_.add("declare void @crossgate_closure_fail(i64)");
  emit("br i1 {}, label %done, label %failed, !prof !1", value("icmp eq i32 {}, 0", status));
  begin_block("failed");
  emit("call void @crossgate_closure_fail(i64 {})", cast(status, Prim::i32, Prim::i64));
  jump("done");
  begin_block("done");
  const Passing result = signature_of(function_, module_).result;
  if (function_.result.is(Type::Kind::none) || result.how == Passing::How::indirect) return emit("ret void");
  emit("ret {} {}", result.types[0], value("load {}, ptr {}", result.types[0], result_));
}

std::string FunctionWriter::make_closure(const Expr& expr) {
  const Function& inner = module_.program.functions[expr.index];
  const std::string layout = environment_type(inner);
  std::string environment = global_name(".environment." + inner.name);
  if (module_.has(Fault::shared_environment)) {
    module_.add(environment + " = internal global " + layout + " zeroinitializer");
  } else {
    module_.add("declare ptr @crossgate_environment_new(i64)");
    const std::string size = value("ptrtoint ptr {} to i64", value("getelementptr {}, ptr null, i32 1", layout));
    environment = value("call ptr @crossgate_environment_new(i64 {})", size);
    require_memory(environment, "a closure");
  }
  fill_environment(inner, environment);
  std::string pointer;
  if (uses_pool(module_)) {
    if (!module_.target.has_pool) throw Unsupported("the closure pool has no stub for " + module_.target.name);
    module_.add("declare ptr @crossgate_pool_create(ptr, ptr)");
    pointer = value("call ptr @crossgate_pool_create(ptr {}, ptr {})", symbol_of(inner), environment);
    require_memory(pointer, "a closure");
  } else {
    pointer = make_trampoline(symbol_of(inner), environment);
  }
  // `self` is the first capture.
  emit("store ptr {}, ptr {}", pointer, environment);
  return pointer;
}

std::string FunctionWriter::make_trampoline(const std::string& body, const std::string& environment) {
  module_.add("declare ptr @crossgate_code_reserve(i64, ptr)");
  module_.add("declare void @crossgate_code_protect(ptr, i64)");
  module_.add("declare void @llvm.init.trampoline(ptr, ptr, ptr)");
  module_.add("declare ptr @llvm.adjust.trampoline(ptr)");
  const int bytes = module_.options.trampoline_bytes;
  const int reserved = module_.has(Fault::short_trampoline) ? bytes - 8 : bytes;
  const std::string code = value("call ptr @crossgate_code_reserve(i64 {}, ptr {})", reserved, environment);
  require_memory(code, "a closure");
  const bool copied = module_.has(Fault::no_flush) && module_.target.needs_flush;
  const std::string draft = copied ? allocate("draft", fmt::format("[{} x i8]", bytes)) : code;
  emit("call void @llvm.init.trampoline(ptr {}, ptr {}, ptr {})", draft, body, environment);
  if (copied) {
    module_.add("declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64, i1)");
    emit("call void @llvm.memcpy.p0.p0.i64(ptr {}, ptr {}, i64 {}, i1 false)", code, draft, bytes);
  } else if (module_.target.needs_flush) {
    module_.add("declare void @llvm.clear_cache(ptr, ptr)");
    emit("call void @llvm.clear_cache(ptr {}, ptr {})", code, value("getelementptr i8, ptr {}, i32 {}", code, bytes));
  }
  emit("call void @crossgate_code_protect(ptr {}, i64 {})", code,
       module_.has(Fault::writable_code) ? kReadWriteAndExecute : kReadAndExecute);
  return value("call ptr @llvm.adjust.trampoline(ptr {})", code);
}

void FunctionWriter::release_closure(const Expr& expr) {
  const std::string release = uses_pool(module_) ? "@crossgate_pool_release" : "@crossgate_code_release";
  module_.add("declare ptr " + release + "(ptr)");
  const std::string environment = value("call ptr {}(ptr {})", release, evaluate(expr.operands[0]));
  if (module_.has(Fault::shared_environment)) return;
  module_.add("declare void @crossgate_environment_delete(ptr)");
  emit("call void @crossgate_environment_delete(ptr {})", environment);
}

std::string FunctionWriter::call_closure(const Expr& call) {
  Strings values;
  for (const Expr& operand : call.operands) values.push_back(evaluate(operand));
  std::size_t count = 0;
  for (const Type& part : call.operands[0].type.parts) count += leaves_of(part).size();
  const std::string layout = fmt::format("[{} x i64]", count);
  const std::string slots = allocate("slots", layout);

  const std::vector<Type> results = leaves_of(call.type);
  std::size_t next = results.size();
  for (std::size_t i = 1; i < values.size(); ++i) {
    const Type& type = call.operands[i].type;
    const std::vector<Type> leaves = leaves_of(type);
    for (std::size_t field = 0; field < leaves.size(); ++field) {
      const Type& leaf = leaves[field];
      const std::string part =
          type.is(Type::Kind::record) ? value("extractvalue {} {}, {}", llvm_type(type), values[i], field) : values[i];
      const std::string stored = leaf.is(Type::Kind::scalar)
                                     ? llvm_type(slot_type(leaf)) + " " + cast(part, leaf.prim, slot_type(leaf))
                                     : "ptr " + part;
      emit("store {}, ptr {}", stored, field_address(layout, slots, next++));
    }
  }
  check(value("call i32 {}(ptr {}, ptr {})", module_.caller(call.operands[0].type), values[0], slots));

  std::string result = "zeroinitializer";
  for (std::size_t field = 0; field < results.size(); ++field) {
    const Type& leaf = results[field];
    if (!leaf.is(Type::Kind::scalar)) return value("load ptr, ptr {}", slots);
    const std::string wide = value("load {}, ptr {}", llvm_type(slot_type(leaf)), field_address(layout, slots, field));
    const std::string part = cast(wide, slot_type(leaf), leaf.prim);
    result = call.type.is(Type::Kind::record)
                 ? value("insertvalue {} {}, {} {}, {}", llvm_type(call.type), result, llvm_type(leaf), part, field)
                 : part;
  }
  return result;
}

std::string FunctionWriter::call_through_c(const Expr& call) {
  const Binding first = evaluate_any(call.operands[0]);
  const std::string closure = evaluate(call.operands[1]);
  if (call.op == Op::qsort) {
    module_.add("declare i32 @crossgate_qsort(ptr, i64, i64, ptr)");
    check(value("call i32 @crossgate_qsort(ptr {}, i64 {}, i64 {}, ptr {})", first.value, first.extents[0],
                element_bytes(call.operands[0].type), closure));
    return {};
  }
  module_.add("declare i32 @crossgate_threads(i64, ptr, ptr)");
  const std::string sum = allocate("sum", "i64");
  check(value("call i32 @crossgate_threads(i64 {}, ptr {}, ptr {})", first.value, closure, sum));
  return value("load i64, ptr {}", sum);
}

}  // namespace crossgate
