// Writes one function. Its files share this state.
//
// An int that goes to C is marked signext: on s390x, ppc64 and riscv64, C trusts the whole register.
// Every function leaves through one exit block, which frees whatever workspaces are still held and returns a status.
#pragma once

#include <functional>

#include "backends/ir/builder.h"
#include "backends/lowering/c_abi.h"
#include "backends/lowering/module_writer.h"

namespace crossgate {

class FunctionWriter : private ir::Builder {
 public:
  FunctionWriter(ModuleWriter& module, const Function& function)
      : Builder("start"), module_(module), function_(function), bindings_(function.variables.size()) {}
  std::string write();

 private:
  /// Where a variable is. Only a mutable one has an address; an array is its data and its extents.
  struct Binding {
    std::string value;
    std::string address;
    Strings extents;
  };

  struct Loop {
    std::string next;
    std::string end;
    std::size_t workspaces = 0;  ///< how many were held on entering
  };

  // function_writer.cpp
  /// Stack memory from the entry block; or from right here, if `misplaced` names a fault that is on.
  std::string allocate(std::string_view name, const std::string& type, std::optional<Fault> misplaced = {});
  std::string field_address(std::string_view type, const std::string& base, std::size_t index);
  void leave(const std::string& status);
  void leave_unless(const std::string& condition, const std::string& status);
  void check(const std::string& status);
  std::string write_exit();
  std::string begin_helper();
  void bind(int variable, const std::string& value);
  Binding read(int variable);

  // packed.cpp
  std::string begin_kernel();
  void bind_tensor(int parameter, const std::string& any, Strings& agreements);
  void require(const std::string& condition, const char* kind, const std::string& message);
  void require_memory(const std::string& pointer, const std::string& what);
  std::string unpack(const std::string& any, const Type& type, const std::string& message);
  void pack(const std::string& any, const Type& type, const Binding& value);
  std::string describe_tensor(const Type& type, const Binding& array);
  void release_object(const std::string& any);
  std::string call_packed(const Expr& call);

  // handles.cpp
  std::string handle_of(const Callee& callee);
  std::string look_up(const Callee& callee);
  std::string read_cache(const std::string& cell);
  std::string fill_cache(const Callee& callee, const std::string& cell);

  // statements.cpp
  void write_block(const std::vector<Stmt>& block);
  void write_statement(const Stmt& stmt);
  void write_branch(const Stmt& stmt);
  void write_while(const Stmt& loop);
  void write_for(int variable, const std::string& first, const std::string& last, const std::vector<Stmt>& body);
  void write_unrolled(const Stmt& loop);
  void write_loop_body(const std::vector<Stmt>& body, const std::string& next, const std::string& end);
  void write_buffer(const Stmt& stmt);
  void write_assignment(const Expr& place, const Expr& source);
  void release_workspaces(std::size_t keep);

  // expressions.cpp
  std::string evaluate(const Expr& expr);
  Binding evaluate_any(const Expr& expr);
  std::string condition(const Expr& expr);
  std::string element_address(const Expr& element);
  std::string compare(Op op, const Type& type, const std::string& spelled, const std::string& a, const std::string& b);
  /// `lanes` is 0 for scalars.
  std::string arithmetic(const Expr& expr, const Strings& operands, int lanes);
  std::string cast(const std::string& operand, Prim from, Prim to);
  std::string call_helper(const Expr& call);

  // vectors.cpp
  void write_vector_loop(const Stmt& loop);
  std::string evaluate_lanes(const Expr& expr, const Stmt& loop);

  // environments.cpp
  static std::string environment_type(const Function& inner);
  void fill_environment(const Function& inner, const std::string& environment);
  void bind_environment(const std::string& environment);
  void write_parallel(const Stmt& loop);
  std::string write_task();

  // closures.cpp
  std::string begin_closure();
  std::string receive(const Type& type, const Passing& passing, Strings& parameters);
  std::string scratch_for(const Type& record);
  void end_closure(const std::string& status);
  std::string make_closure(const Expr& expr);
  std::string make_trampoline(const std::string& body, const std::string& environment);
  void release_closure(const Expr& expr);
  std::string call_closure(const Expr& call);
  std::string call_through_c(const Expr& call);

  ModuleWriter& module_;
  const Function& function_;
  std::vector<Binding> bindings_;
  std::vector<Loop> loops_;
  Strings held_;        ///< the owners of the workspaces in scope
  Strings all_owners_;  ///< every owner in the function; one holds null when it has no workspace
  Strings exits_;       ///< the exit block's incoming statuses
  std::string allocas_;
  std::string setup_;
  std::string result_ = "%result";
  std::size_t argument_slots_ = 0;
};

}  // namespace crossgate
