// A chain of functions in plain IR, each of which checks its arguments and its own frame before and after it calls the
// next. Every value of this type is a correct program, so one can be shrunk with no risk of undefined behaviour.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "harness/generators/random.h"
#include "toolchains/system/text.h"

namespace crossgate {

struct Frames {
  /// A number, or a vector of them.
  struct Leaf {
    std::string element = "i64";
    int lanes = 0;
    bool operator==(const Leaf&) const = default;
  };
  struct Type {
    enum class Form : std::uint8_t { plain, array, record, packed_record };
    Form form = Form::plain;
    std::vector<Leaf> leaves{{}};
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
    bool operator==(const Function&) const = default;
  };

  std::vector<Function> functions;
  Value result;  ///< which the last makes, and each passes back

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

}  // namespace crossgate
