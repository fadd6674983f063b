// Every index is reduced modulo its extent, every divisor is from 1 to 64, and every buffer is written before it is
// read, so the interpreter has an answer for each of these programs.
#include <fmt/core.h>

#include "harness/generators/kernels/generator.h"
#include "harness/generators/kernels/phrases.h"

namespace crossgate {
namespace {

class KernelWriter {
 public:
  explicit KernelWriter(Random& random) : random_(random) {}

  std::string write() {
    std::string text = "// CROSSGATE: n 32\n// CROSSGATE: max-stack 48K\n";
    std::string declarations;
    for (int i = random_.between(1, 3); i > 0; --i) {
      callees_.push_back({fresh("callee"), any_number_type(random_)});
      declarations += phrase("packed $ -> $;\n", {callees_.back().name, type_name(callees_.back().prim)});
    }
    text += failure_rule() + declarations;
    for (int i = random_.between(0, 2); i > 0; --i) text += helper();

    result_ = any_number_type(random_);
    scope_ = {.variables = {{"n", Prim::i64}}};
    for (const char* name : {"A", "B"}) scope_.arrays.push_back({name, any_number_type(random_), true});
    budget_ = random_.between(6, 20);
    return text + phrase("\nkernel fuzzed(n: i64, A: $[8], B: $[8], Out: i64[8]) -> $ {\n$  return $;\n}\n",
                         {type_name(scope_.arrays[0].prim), type_name(scope_.arrays[1].prim), type_name(result_),
                          statements(budget_), value(result_)});
  }

 private:
  struct Name {
    std::string name;
    Prim prim = Prim::i64;
    bool is_mutable = false;
  };
  struct Scope {
    std::vector<Name> variables;
    std::vector<Name> arrays;  ///< whose first eight elements may be read
    int depth = 1;
    int loops = 0;
    bool may_break = false;
    bool in_helper = false;
  };

  std::string fresh(const char* stem) { return stem + std::to_string(++names_); }
  [[nodiscard]] std::string indent() const { return std::string(2 * scope_.depth, ' '); }
  std::string line(std::string_view pattern, const Strings& parts) { return indent() + phrase(pattern, parts) + "\n"; }

  std::string failure_rule() {
    const std::string lead = "// CROSSGATE: callee " + random_.pick(callees_).name;
    const int choice = random_.between(0, 9);
    if (choice == 0) return lead + " lookup-fails 5 once\n// CROSSGATE: repeat 2\n";
    if (choice == 1) return lead + " fails 7\n";
    if (choice == 3) return lead + " returns object\n";
    return choice == 2 ? fmt::format("{} fails 9 when {}\n", lead, random_.between(0, 3)) : "";
  }

  std::string helper() {
    const Name made{fresh("helper"), result_ = any_number_type(random_)};
    scope_ = {.variables = {{"x", made.prim}, {"k", Prim::i64}}, .loops = 1, .in_helper = true};
    budget_ = 3;
    std::string text = phrase("\nfn $(x: $, k: i64) -> $ {\n$  return $;\n}\n",
                              {made.name, type_name(made.prim), type_name(made.prim), statements(2), value(made.prim)});
    helpers_.push_back(made);
    return text;
  }

  static std::string as(Prim prim, Prim from, const std::string& text) {
    return prim == from ? text : phrase("$($)", {type_name(prim), text});
  }

  std::string element(const Name& array) {
    return random_.percent(30) ? fmt::format("{}[{}]", array.name, random_.between(0, 7))
                               : phrase("$[$ & 7]", {array.name, value(Prim::i64, 0)});
  }

  std::string call(const Name& callee, int depth) {
    Strings arguments;
    for (int i = random_.pick({0, 1, 1, 2, 3, 3, 9}); i > 0; --i) {
      const int choice = random_.between(0, 9);
      if (choice == 0) arguments.push_back(phrase("\"$\"", {fresh("text")}));
      if (choice == 1) arguments.push_back(condition(0));
      if (choice == 2 && !scope_.in_helper) arguments.emplace_back("A");
      if (choice == 3 || choice == 4) arguments.push_back(scope_.variables.back().name);
      if (choice > 4) arguments.push_back(value(any_number_type(random_), depth));
    }
    return phrase("$($)", {callee.name, join(arguments, ", ")});
  }

  std::string leaf(Prim prim) {
    const int choice = random_.between(0, 9);
    if (choice < 2) return literal(random_, prim);
    const bool is_element = choice < 5 && !scope_.arrays.empty();
    const Name name = random_.pick(is_element ? scope_.arrays : scope_.variables);
    return as(prim, name.prim, is_element ? element(name) : name.name);
  }

  std::string value(Prim prim, int depth = 2) {
    const auto operand = [&] { return value(prim, depth - 1); };
    switch (depth <= 0 ? 0 : random_.between(0, 11)) {
      case 0: return leaf(prim);
      case 1: {
        const Prim from = any_number_type(random_);
        return as(prim, from, value(from, depth - 1));
      }
      case 2: {
        const Name callee = random_.pick(callees_);
        return as(prim, callee.prim, call(callee, 0));
      }
      case 3: {
        if (helpers_.empty() || scope_.in_helper) return leaf(prim);
        const Name helper = random_.pick(helpers_);
        return as(prim, helper.prim, phrase("$($, $)", {helper.name, value(helper.prim, 0), value(Prim::i64, 0)}));
      }
      case 4: return phrase("$($, $)", {random_.pick({"min", "max"}), operand(), operand()});
      case 5:
        return is_float(prim) ? phrase("($ / $)", {operand(), operand()})
                              : phrase("($ $ (($ & 63) + 1))", {operand(), random_.pick({"/", "%"}), operand()});
      case 6:
      case 7:
        return is_float(prim) ? phrase("(-$)", {operand()})
                              : phrase("($ $ $)", {operand(), random_.pick({"&", "|", "^", "<<", ">>"}), operand()});
      default: return phrase("($ $ $)", {operand(), random_.pick({"+", "-", "*"}), operand()});
    }
  }

  std::string condition(int depth = 1) {
    if (depth > 0 && random_.percent(25))
      return phrase("($ $ $)", {condition(0), random_.pick({"&&", "||"}), condition(0)});
    const Prim prim = any_number_type(random_);
    return phrase("($ $ $)", {value(prim, depth), random_.pick({"<", "<=", "==", "!=", ">", ">="}), value(prim, 0)});
  }

  /// `head {`, what `body` writes in a scope of its own, and `}`.
  template <class Body>
  std::string block(const std::string& head, Body body) {
    const Scope outer = scope_;
    ++scope_.depth;
    const std::string inside = body();
    scope_ = outer;
    return indent() + head + " {\n" + inside + indent() + "}\n";
  }

  template <class Body>
  std::string loop(const std::string& lead, const std::string& count, Body body) {
    const std::string index = fresh("j");
    return block(phrase("$for $ in 0..$", {lead, index, count}), [&] {
      scope_.variables.push_back({index});
      ++scope_.loops;
      scope_.may_break = lead.empty();
      return body(index);
    });
  }

  std::string buffer() {
    const Name made{fresh("buffer"), any_number_type(random_), true};
    const std::string large = std::to_string(65536 / bytes_of(made.prim));
    const auto extent = random_.pick<std::string>({"8", "8", "24", "8 + (" + value(Prim::i64, 0) + " & 7)", large});
    std::string text = line("buffer $: $[$];",
                            {made.name, type_name(made.prim), extent == large && scope_.loops > 0 ? "1100" : extent});
    text += loop("", "8", [&](const auto& i) { return line("$[$] = $;", {made.name, i, value(made.prim, 1)}); });
    scope_.arrays.push_back(made);
    return text;
  }

  std::string vector_loop() {
    const Name to = random_.pick(scope_.arrays);
    const Name from = random_.pick(scope_.arrays);
    return loop("vector ", random_.pick({"2", "3", "4", "8"}), [&](const auto& i) {
      return line("$[$] = $ $ $;", {to.name, i, as(to.prim, from.prim, from.name + "[" + i + "]"),
                                    random_.pick({"+", "-", "*"}), literal(random_, to.prim)});
    });
  }

  std::string while_loop() {
    const std::string left = fresh("left");
    const std::string text = line("var $ = $ & 3;", {left, value(Prim::i64, 0)});
    return text + block("while " + left + " > 0", [&] {
             ++scope_.loops;
             scope_.may_break = true;
             const std::string step = line("$ -= 1;", {left});
             return step + statements(2);
           });
  }

  std::string assignment() {
    const bool is_element = !scope_.arrays.empty() && random_.percent(50);
    const Name name = random_.pick(is_element ? scope_.arrays : scope_.variables);
    if (name.is_mutable) {
      return line("$ $ $;",
                  {is_element ? element(name) : name.name, random_.pick({"=", "+=", "-=", "*="}), value(name.prim)});
    }
    const Name made{fresh("v"), any_number_type(random_), true};
    std::string text = line("var $ = $;", {made.name, value(made.prim)});
    scope_.variables.push_back(made);
    return text;
  }

  std::string branch() {
    std::string text = block("if " + condition(), [&] {
      if (scope_.may_break && random_.percent(30)) return line("$;", {random_.pick({"break", "continue"})});
      return random_.percent(10) ? line("return $;", {value(result_, 1)}) : statements(2);
    });
    return random_.percent(40) ? text + block("else", [&] { return statements(1); }) : text;
  }

  std::string statement() {
    const bool nests = --budget_ > 0 && scope_.depth < 4;
    const int choice = random_.between(0, nests ? 15 : 5);
    if (choice < 4) return assignment();
    if (choice < 6) return line("$;", {call(random_.pick(callees_), 1)});
    if (choice < 8) return branch();
    if (choice < 10) return buffer();
    if (choice == 10) return while_loop();
    if (choice == 11 && !scope_.in_helper) {
      return loop("parallel ", random_.pick({"2", "7", "8"}),
                  [&](const auto& i) { return line("Out[$] += $;", {i, value(Prim::i64)}); });
    }
    if (choice == 12 && !scope_.arrays.empty()) {
      return random_.percent(50) ? vector_loop() : loop("unroll ", "2", [&](const auto&) { return assignment(); });
    }
    return loop("", scope_.loops == 0 ? "n" : "3", [&](const auto&) { return statements(3); });
  }

  std::string statements(int most) {
    std::string text = statement();
    for (int i = 1; i < most && budget_ > 0; ++i) text += statement();
    return text;
  }

  Random& random_;
  std::vector<Name> callees_;
  std::vector<Name> helpers_;
  Scope scope_;
  Prim result_ = Prim::i64;
  int budget_ = 0;
  int names_ = 0;
};

}  // namespace

std::string generate_kernel(Random& random) { return KernelWriter(random).write(); }

}  // namespace crossgate
