// The closure hands everything that it receives to a packed callee, and the kernel does the same with its result, so a
// value that goes astray in either direction changes the record of calls.
#include <fmt/core.h>

#include "harness/generators/kernels/generator.h"
#include "harness/generators/kernels/phrases.h"

namespace crossgate {
namespace {

/// Few enough that they, and the captured number, fit one packed call.
constexpr std::size_t kMostLeaves = 48;

class ClosureWriter {
 public:
  explicit ClosureWriter(Random& random)
      : random_(random), has_structs_(random.percent(40)), share_of_floats_(random.pick({0, 30, 30, 90})) {}

  std::string write() {
    const bool is_intrinsic = random_.percent(25);
    std::string header =
        fmt::format("// CROSSGATE: n 4\n{}",
                    is_intrinsic ? "// CROSSGATE: closures intrinsic\n// CROSSGATE: requires trampolines\n" : "");

    Strings types;
    Strings parameters;
    Strings arguments;
    Strings received{"k"};
    for (int count = random_.pick({1, 3, 7, 10, 14, 20}); count > 0 && received.size() < kMostLeaves; --count) {
      const std::string name = fmt::format("p{}", types.size());
      const bool is_pointer = random_.percent(8);
      const Shape shape = is_pointer ? Shape{"*i64"} : any_shape();
      types.push_back(shape.name);
      parameters.push_back(name + ": " + shape.name);
      arguments.push_back(is_pointer ? fmt::format("&A[{}]", types.size() % 4) : make(shape, "x"));
      append(received, is_pointer ? Strings{name + "[0]"} : leaves_of(shape, name));
    }
    const Shape result = any_shape();
    std::string body;
    for (const char* closure : {"first", "second"}) {
      body +=
          phrase("    let from_$ = $($);\n    show($);\n",
                 {closure, closure, join(arguments, ", "), join(leaves_of(result, phrase("from_$", {closure})), ", ")});
    }
    if (!structs_.empty()) header += "// CROSSGATE: requires structs\n";
    return header + structs_ +
           phrase(R"(packed take -> i64;
packed show;

fn make(k: i64) -> cfn($) -> $ {
  return closure($) -> $ {
    let y = take($);
    return $;
  };
}

kernel fuzzed(n: i64, A: i64[4]) {
  let first = make(1);
  let second = make(2);
  for i in 0..n {
    let x = take(i);
$  }
  release(first);
  release(second);
}
)",
                  {join(types, ", "), result.name, join(parameters, ", "), result.name, join(received, ", "),
                   make(result, "y"), body});
  }

 private:
  struct Shape {
    std::string name;
    std::vector<Prim> fields;
    bool is_struct = false;
  };

  Prim any_prim() {
    using enum Prim;
    if (random_.percent(share_of_floats_)) return random_.pick({f32, f64});
    return random_.pick({boolean, i8, i16, i32, i64, u8, u16, u32, u64});
  }

  Shape any_shape() {
    const Prim first = any_prim();
    if (!has_structs_ || !random_.percent(40)) return {type_name(first), {first}};
    Shape shape{fmt::format("S{}", ++names_), {first}, true};
    const bool uniform = random_.percent(35);
    for (int more = random_.pick({0, 1, 1, 2, 3, 4, 8}); more > 0; --more)
      shape.fields.push_back(uniform ? first : any_prim());
    Strings fields;
    for (const Prim prim : shape.fields) fields.push_back(fmt::format("m{}: {}", fields.size(), name_of(prim)));
    structs_ += phrase("struct $ { $ }\n", {shape.name, join(fields, ", ")});
    return shape;
  }

  /// A value in which every field depends on the 64 random bits of `source`.
  std::string make(const Shape& shape, const char* source) {
    Strings values;
    for (const Prim prim : shape.fields) {
      const std::string mixed = fmt::format("{} * {}", source, (2 * ++names_) + 1);
      values.push_back(prim == Prim::boolean ? mixed + " < 0" : phrase("$($)", {type_name(prim), mixed}));
    }
    return shape.is_struct ? phrase("$($)", {shape.name, join(values, ", ")}) : values[0];
  }

  static Strings leaves_of(const Shape& shape, const std::string& name) {
    Strings leaves;
    for (std::size_t i = 0; i < shape.fields.size(); ++i)
      leaves.push_back(shape.is_struct ? fmt::format("{}.m{}", name, i) : name);
    return leaves;
  }

  Random& random_;
  bool has_structs_;
  int share_of_floats_;
  std::string structs_;
  int names_ = 0;
};

}  // namespace

std::string generate_closure(Random& random) { return ClosureWriter(random).write(); }

}  // namespace crossgate
