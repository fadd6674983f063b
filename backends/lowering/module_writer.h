// What the functions of one module share: declarations, strings and helpers, each written once.
#pragma once

#include <map>
#include <set>

#include "backends/lowering/lower.h"
#include "toolchains/llvm/edit_ir.h"

namespace crossgate {

class ModuleWriter {
 public:
  ModuleWriter(const Program& program, const Target& target, const LowerOptions& options)
      : program(program), target(target), options(options) {}

  [[nodiscard]] bool has(Fault fault) const { return options.faults.contains(fault); }
  /// Adds a top-level entity, unless the same text is there already.
  void add(const std::string& entity);
  /// The global that holds this C string.
  std::string string(const std::string& text);
  /// A pointer-sized global that the module defines and TVM's loader fills.
  std::string slot(const std::string& name);
  /// The C function that calls closures of this type.
  std::string caller(const Type& closure);
  [[nodiscard]] Lowered finish() const;

  // helpers.cpp
  /// The global that holds an error's text in the form that `raise` takes.
  std::string message(const std::string& text);
  /// The instruction that reports an error to the runtime.
  std::string raise(const std::string& kind, const std::string& parts);
  std::string cache_cell(const Callee& callee);
  // Each of these returns the name of an internal function, which it writes if need be.
  std::string tensor_helper();
  std::string string_helper();
  std::string release_helper();
  /// `i32 (ptr out)`, which looks the callee up and leaves its cell alone.
  std::string lookup_helper(const Callee& callee);

  const Program& program;
  const Target& target;
  const LowerOptions& options;

 private:
  std::set<std::string> seen_;
  std::string globals_;
  std::string functions_;
  std::map<std::string, std::string> strings_;
  std::vector<Type> caller_types_;
};

/// With a space before it; or empty, if `features` is.
std::string features_attribute(const std::string& features);
std::string symbol_of(const Function& function);
/// A bool is an i8, in memory and in values alike.
std::string llvm_type(const Type& type);
std::string llvm_type(Prim prim);

}  // namespace crossgate
