#include "backends/lowering/function_writer.h"

namespace crossgate {

void FunctionWriter::write_block(const std::vector<Stmt>& block) {
  const std::size_t outer = held_.size();
  for (const Stmt& stmt : block) write_statement(stmt);
  release_workspaces(outer);
  held_.resize(outer);
}

void FunctionWriter::release_workspaces(std::size_t keep) {
  for (auto i = held_.size(); i-- > keep;)
    check(value("call i32 {}(ptr {}, i32 0)", module_.release_helper(), held_[i]));
}

void FunctionWriter::write_statement(const Stmt& stmt) {
  switch (stmt.kind) {
    case Stmt::Kind::define: return bind(stmt.variable, evaluate(stmt.operands[0]));
    case Stmt::Kind::buffer: return write_buffer(stmt);
    case Stmt::Kind::assign: return write_assignment(stmt.operands[0], stmt.operands[1]);
    case Stmt::Kind::evaluate: evaluate(stmt.operands[0]); return;
    case Stmt::Kind::branch: return write_branch(stmt);
    case Stmt::Kind::while_loop: return write_while(stmt);
    case Stmt::Kind::unrolled_loop: return write_unrolled(stmt);
    case Stmt::Kind::vector_loop: return write_vector_loop(stmt);
    case Stmt::Kind::parallel_loop: return write_parallel(stmt);
    case Stmt::Kind::for_loop: {
      const std::string first = evaluate(stmt.operands[0]);
      return write_for(stmt.variable, first, evaluate(stmt.operands[1]), stmt.body);
    }
    case Stmt::Kind::break_loop:
    case Stmt::Kind::continue_loop:
      release_workspaces(loops_.back().workspaces);
      jump(stmt.kind == Stmt::Kind::break_loop ? loops_.back().end : loops_.back().next);
      break;
    case Stmt::Kind::leave:
      if (!stmt.operands.empty() && function_.kind == Function::Kind::kernel) {
        pack(result_, function_.result, {evaluate(stmt.operands[0])});
      } else if (!stmt.operands.empty()) {
        emit("store {} {}, ptr {}", llvm_type(function_.result), evaluate(stmt.operands[0]), result_);
      }
      leave("0");
      break;
  }
  begin_block(fresh("unreached"));
}

void FunctionWriter::write_assignment(const Expr& place, const Expr& source) {
  const std::string stored = evaluate(source);
  std::string address;
  if (place.op == Op::element) {
    address = element_address(place);
  } else if (place.op == Op::field) {
    const Expr& record = place.operands[0];
    address = field_address(llvm_type(record.type), bindings_[record.index].address, place.index);
  } else {
    address = bindings_[place.index].address;
  }
  emit("store {} {}, ptr {}", llvm_type(place.type), stored, address);
}

void FunctionWriter::write_branch(const Stmt& stmt) {
  const std::string then = fresh("then");
  const std::string end = fresh("endif");
  const std::string otherwise = stmt.otherwise.empty() ? end : fresh("else");
  emit("br i1 {}, label %{}, label %{}", condition(stmt.operands[0]), then, otherwise);
  begin_block(then);
  write_block(stmt.body);
  jump(end);
  if (!stmt.otherwise.empty()) {
    begin_block(otherwise);
    write_block(stmt.otherwise);
    jump(end);
  }
  begin_block(end);
}

void FunctionWriter::write_loop_body(const std::vector<Stmt>& body, const std::string& next, const std::string& end) {
  loops_.push_back({next, end, held_.size()});
  write_block(body);
  loops_.pop_back();
  jump(next);
}

void FunctionWriter::write_while(const Stmt& loop) {
  const std::string test = fresh("while");
  const std::string body = test + ".body";
  const std::string end = test + ".end";
  jump(test);
  begin_block(test);
  emit("br i1 {}, label %{}, label %{}", condition(loop.operands[0]), body, end);
  begin_block(body);
  write_loop_body(loop.body, test, end);
  begin_block(end);
}

void FunctionWriter::write_for(int variable, const std::string& first, const std::string& last,
                               const std::vector<Stmt>& body) {
  const std::string loop = fresh("for_" + function_.variables[variable].name);
  const std::string counter = fresh("%" + function_.variables[variable].name);
  const std::string before = block_;
  emit("br i1 {0}, label %{1}, label %{1}.end", value("icmp slt i64 {}, {}", first, last), loop);
  begin_block(loop);
  emit("{0} = phi i64 [ {1}, %{2} ], [ {0}.next, %{3}.next ]", counter, first, before, loop);
  bind(variable, counter);
  write_loop_body(body, loop + ".next", loop + ".end");
  begin_block(loop + ".next");
  emit("{0}.next = add nsw i64 {0}, 1", counter);
  emit("br i1 {0}, label %{1}, label %{1}.end", value("icmp slt i64 {}.next, {}", counter, last), loop);
  begin_block(loop + ".end");
}

void FunctionWriter::write_unrolled(const Stmt& loop) {
  const std::string end = fresh("unrolled");
  const std::uint64_t copies = loop.operands[1].bits;
  for (std::uint64_t copy = 0; copy < copies; ++copy) {
    const std::string next = copy + 1 < copies ? fresh("copy") : end;
    bind(loop.variable, std::to_string(copy));
    write_loop_body(loop.body, next, end);
    begin_block(next);
  }
}

void FunctionWriter::write_buffer(const Stmt& stmt) {
  const Variable& variable = function_.variables[stmt.variable];
  const Type& type = variable.type;
  Binding binding;
  for (const Expr& extent : stmt.operands) binding.extents.push_back(evaluate(extent));
  const auto count = element_count(type.shape, element_bytes(type));
  if (count && (!needs_workspace(type) || module_.has(Fault::large_buffer_on_stack))) {
    binding.value =
        allocate(variable.name, fmt::format("[{} x {}]", *count, llvm_type(type.element())), Fault::buffer_in_loop);
  } else {
    std::string bytes = std::to_string(element_bytes(type));
    for (const auto& extent : binding.extents) bytes = value("mul i64 {}, {}", bytes, extent);
    const std::string owner = allocate(variable.name + ".owner", "ptr");
    setup_ += fmt::format("  store ptr null, ptr {}\n", owner);
    const std::string function = value("load ptr, ptr {}", module_.slot("__TVMBackendAllocWorkspace"));
    binding.value = value("call noalias ptr {}(i32 signext 1, i32 signext 0, i64 {}, i32 signext {}, i32 signext {})",
                          function, bytes, dtype_code(type.element().prim), 8 * element_bytes(type));
    emit("store ptr {}, ptr {}", binding.value, owner);
    require_memory(binding.value, "a workspace");
    held_.push_back(owner);
    all_owners_.push_back(owner);
  }
  bindings_[stmt.variable] = std::move(binding);
}

}  // namespace crossgate
