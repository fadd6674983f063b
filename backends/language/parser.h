// The parser's state, shared by its files. One pass reads, resolves and types: a name is declared before its use.
#pragma once

#include <map>

#include "backends/language/program.h"
#include "backends/language/tokens.h"

namespace crossgate {

class Parser {
 public:
  explicit Parser(Program& program) : program_(program), tokens_(program.source) {}
  void parse_file();

 private:
  /// A function being read.
  struct Context {
    Function* function = nullptr;
    std::vector<std::map<std::string, int>> scopes{1};
    int loops = 0;
  };

  struct Global {
    Op use = Op::call_packed;  ///< or call_helper, or record; a kernel's name cannot be used
    int index = 0;
  };

  /// Counts one level of nesting for as long as it lives.
  class Nested {
   public:
    explicit Nested(Parser& parser);
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;
    ~Nested() { --parser_.depth_; }

   private:
    Parser& parser_;
  };

  // parse_declarations.cpp
  void parse_record();
  void parse_callee();
  int parse_function(Function::Kind kind, const Token& name);
  int open_function(Function::Kind kind, const Token& name);
  void parse_parameter();
  void check_signature(const Function& function) const;
  Type parse_type();
  const Token& expect_name();
  void declare_global(const Token& name, Global global);
  int declare(const Token& name, Type type, bool is_mutable);
  std::optional<int> resolve(const std::string& name, std::size_t context);
  Function& function() { return *contexts_.back().function; }

  // parse_statements.cpp
  std::vector<Stmt> parse_block();
  Stmt parse_statement();
  Stmt parse_definition();
  Stmt parse_buffer();
  Stmt parse_branch();
  Stmt parse_for(Stmt::Kind kind);
  Stmt parse_jump();
  Stmt parse_assignment();
  std::vector<Stmt> parse_loop_body();
  void check_fixed_loop(const Stmt& loop);

  // parse_expressions.cpp
  Expr parse_expression(int lowest_precedence = 1);
  Expr parse_unary();
  Expr parse_postfix();
  Expr parse_primary();
  Expr parse_name();
  Expr parse_builtin(const Token& name);
  std::vector<Expr> parse_arguments();

  // typing.cpp
  Expr make(Op op, Type type, std::size_t at, std::vector<Expr> operands);
  Expr convert(Expr value, const Type& type);
  Expr as_index(Expr value);
  Expr make_cast(Expr value, Prim prim, std::size_t at);
  Expr make_unary(const Token& symbol, Expr operand);
  Expr make_binary(Op op, std::size_t at, Expr left, Expr right);
  Expr make_element(Expr base, std::vector<Expr> indices, std::size_t at);
  Expr make_packed_call(int callee, std::vector<Expr> arguments, std::size_t at);
  void convert_arguments(std::vector<Expr>& arguments, const std::vector<Type>& types, std::size_t at);
  [[noreturn]] void mismatch(const Expr& value, const std::string& wanted) const;

  Program& program_;
  Tokens tokens_;
  std::map<std::string, Global> globals_;
  std::deque<Context> contexts_;
  int depth_ = 0;
  std::int64_t unrolled_copies_ = 1;
};

/// Moves its arguments into a vector, which an initialiser list would copy.
template <class... More>
std::vector<Expr> operands_of(More... more) {
  std::vector<Expr> operands;
  (operands.push_back(std::move(more)), ...);
  return operands;
}

}  // namespace crossgate
