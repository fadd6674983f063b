// A chain of functions in plain IR, each of which checks its arguments and its own frame before and after it calls the
// next. Every value of this type is a correct program, so one can be shrunk with no risk of undefined behaviour.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "backends/ir/type.h"
#include "harness/generators/generator.h"

namespace crossgate {

struct Frames {
  struct Type : ir::Type {
    Type(const ir::Leaf& leaf = ir::Leaf::integer(64)) : ir::Type(leaf) {}
    std::string extension;  ///< "signext" or "zeroext", for a narrow integer
    int byval_alignment = 0;
    bool is_nest = false;
    bool operator==(const Type&) const = default;
  };
  /// A caller that received an equal value passes its own on. Any other is read from memory.
  struct Value {
    Type type;
    int number = 0;  ///< decides its bits
    bool operator==(const Value&) const = default;
  };
  struct Local {
    int bytes = 8;
    int alignment = 8;
    bool dynamic = false;      ///< its size is read from memory
    bool conditional = false;  ///< it is made in a block that runs once
    bool looped = false;       ///< in a loop: on the first pass if conditional, else on each and given back
    bool operator==(const Local&) const = default;
  };
  struct Function {
    std::string convention;  ///< empty for C's
    std::vector<Value> parameters;
    std::vector<Local> locals;
    Strings attributes;
    std::string call;  ///< how it calls the next: "", "tail" or "musttail"
    bool indirect = false;
    bool exported = false;
    bool cleans_up = false;  ///< a call that is no tail call is an `invoke`, whose cleanup checks the frame too
    bool operator==(const Function&) const = default;
  };

  std::vector<Function> functions;
  Value result;         ///< which the last makes, and each passes back
  bool throws = false;  ///< on every other call the last throws instead, and the entry catches that

  bool operator==(const Frames&) const = default;

  /// A case whose entry returns 0, or the number of the last check that failed.
  [[nodiscard]] std::string text() const;

  /// The constructs that it uses, such as "musttail" or "i128".
  [[nodiscard]] std::set<std::string> traits() const;
  /// The same program with something plain in place of every other construct.
  [[nodiscard]] Frames with_only(const std::set<std::string>& kept) const;
  /// Programs that are one step simpler, the largest steps first.
  [[nodiscard]] std::vector<Frames> smaller() const;
};

Frames generate_frames(Random& random);
Generator frames_generator();

}  // namespace crossgate
