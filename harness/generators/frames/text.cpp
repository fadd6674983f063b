// A chain of frames as IR that LLVM 15 to 22 all read. Whatever an optimiser must not know goes through volatile
// memory.
#include <functional>
#include <map>
#include <utility>

#include "backends/ir/builder.h"
#include "harness/generators/frames/frames.h"
#include "harness/guest/protocol.h"

namespace crossgate {
namespace {

using ir::kBool;
using ir::kByte;
using ir::kInt;
using ir::kPointer;
using ir::kVolatile;
using ir::Value;

constexpr const char* kPersonality = "personality ptr @__gxx_personality_v0 ";

Value number(int value) { return ir::constant(kInt, value); }

/// With its attributes, as a parameter or an argument.
Value passed_as(const Frames::Type& type, const std::string& name) {
  if (type.byval_alignment != 0)
    return {kPointer, name, fmt::format("byval({}) align {}", type.text(), type.byval_alignment)};
  return {type, name, type.is_nest ? "nest" : type.extension};
}

std::string lane_from(const ir::Leaf& type, std::uint64_t seed) {
  const std::uint64_t bits = guest::digest_add(guest::digest_add(1, seed), seed);
  if (type.kind == ir::Leaf::Kind::pointer) return fmt::format("inttoptr (i32 {} to ptr)", bits >> 33);
  if (type.bits == 128) {
    // As a float it is a finite number.
    const std::string digits = fmt::format("{}{:018}", bits >> 1, ~bits >> 5);
    return type.is_float() ? ir::float_from_bits(type, digits) : digits;
  }
  if (type.is_float()) return fmt::format("{}.5", bits % 1000000);
  return ir::constant(type.element(), static_cast<std::int64_t>(bits) >> (64 - type.bits)).name;
}

Value constant_leaf(const Frames::Value& value, std::size_t index) {
  const ir::Leaf& type = value.type.leaves[index];
  Strings lanes;
  while (std::ssize(lanes) < type.count())
    lanes.push_back(lane_from(type, (((value.number * 16) + index) * 64) + lanes.size()));
  return ir::constant(type, lanes);
}

Value whole_constant(const Frames::Value& value) {
  std::vector<Value> leaves;
  while (leaves.size() < value.type.leaves.size()) leaves.push_back(constant_leaf(value, leaves.size()));
  return ir::aggregate(value.type, leaves);
}

std::string spaced(const std::string& word) { return word.empty() ? "" : word + " "; }

/// What the verifier asks of the two ends of a musttail call.
bool may_insist(const Frames::Function& caller, const Frames::Function& callee) {
  return caller.convention == callee.convention &&
         (caller.convention.ends_with("tailcc") ||
          std::ranges::equal(caller.parameters, callee.parameters, {}, &Frames::Value::type, &Frames::Value::type));
}

class ModuleWriter : private ir::Builder {
 public:
  explicit ModuleWriter(const Frames& frames) : frames_(frames) {}

  std::string write() {
    for (std::size_t index = 0; index < frames_.functions.size(); ++index) function(index);
    entry();
    std::string text = "; CROSSGATE: call i32 run(i32 n)\n; CROSSGATE: n 32\n; CROSSGATE: expect 0\n";
    for (const auto& [name, definition] : globals_) text += name + " = internal global " + definition + "\n";
    for (const auto& declaration : declarations()) text += declaration + "\n";
    if (contains(body_, kPersonality)) text += "declare i32 @__gxx_personality_v0(...)\n";
    if (frames_.throws) {
      text +=
          "@_ZTIi = external constant ptr\ndeclare ptr @__cxa_allocate_exception(ptr)\n"
          "declare void @__cxa_throw(ptr, ptr, ptr)\ndeclare ptr @__cxa_begin_catch(ptr)\ndeclare void "
          "@__cxa_end_catch()\n";
    }
    return text + body_;
  }

 private:
  Value global(const std::string& name, const std::string& definition) {
    globals_.emplace("@" + name, definition);
    return {kPointer, "@" + name};
  }
  Value hidden(const std::string& name, const Value& initial) {
    return load(initial.type, global(name, initial.text()), kVolatile);
  }
  void set(const std::string& name, const Value& to) { store(to, global(name, number(0).text()), kVolatile); }
  Value stored(const Frames::Value& value) {
    if (!has(stored_, value)) stored_.push_back(value);
    return global(fmt::format("value{}", std::ranges::find(stored_, value) - stored_.begin()),
                  whole_constant(value).text() + ", align 64");
  }

  /// Checks gather in a register, and `record` writes them down.
  void fail_if(const Value& condition) {
    if (!wrong_) wrong_ = hidden("wrong", number(0));
    wrong_ = select(condition, number(++checks_), *wrong_);
  }
  void record() {
    if (wrong_) set("wrong", *std::exchange(wrong_, std::nullopt));
  }

  void check(const Frames::Value& expected, const std::string& name) {
    const Frames::Type& type = expected.type;
    const Value whole =
        type.byval_alignment != 0 ? load(type, {kPointer, name}, {type.byval_alignment, true}) : Value{type, name};
    for (std::size_t i = 0; i < type.leaves.size(); ++i) {
      const ir::Leaf& leaf = type.leaves[i];
      Value found = extract_leaf(whole, i);
      Value right = constant_leaf(expected, i);
      // Comparing these is a library call, which not every libgcc has.
      for (Value* side : {&found, &right}) {
        if (leaf == ir::Leaf::floating(128)) *side = convert("bitcast", *side, ir::Leaf::integer(128));
      }
      const Value differs = compare(found.type.leaf().is_float() ? "une" : "ne", found, right);
      const ir::Leaf lanes = ir::Leaf::integer(leaf.lanes);
      fail_if(leaf.is_vector() ? compare("ne", convert("bitcast", differs, lanes), ir::constant(lanes, 0)) : differs);
    }
  }

  /// Makes it, checks its alignment, and marks both of its ends.
  Value allocate(const Frames::Local& local, int mark) {
    const Value size =
        local.dynamic ? hidden(fmt::format("size{}", local.bytes), number(local.bytes)) : number(local.bytes);
    const Value start{kPointer, value("alloca i8, {}, align {}", size.text(), local.alignment)};
    const Value slot = global("address", "ptr null");
    store(start, slot, kVolatile);
    const Value address = convert("ptrtoint", load(kPointer, slot, kVolatile), kInt);
    fail_if(compare("ne", arithmetic("and", {address, number(local.alignment - 1)}), number(0)));
    record();
    for (const Value& place : {start, byte_at(start, local.bytes - 1)})
      store(ir::constant(kByte, mark), place, kVolatile);
    return start;
  }

  /// Runs `allocate` if the condition holds. The result is `otherwise` if not.
  Value allocate_if(const Value& condition, const Frames::Local& local, int mark, const std::string& otherwise) {
    const std::string before = block();
    const std::string make = fmt::format("make{}", mark);
    const std::string made = fmt::format("made{}", mark);
    branch(condition, make, made);
    begin_block(make);
    const Value start = allocate(local, mark);
    jump(made);
    begin_block(made);
    return phi(kPointer, {{start.name, make}, {otherwise, before}}, fmt::format("%local{}", mark));
  }

  /// Its address, or nothing if it was given back.
  std::optional<Value> make_local(const Frames::Local& local, int mark) {
    if (!local.looped)
      return local.conditional ? allocate_if(hidden("yes", ir::constant(kBool, 1)), local, mark, "null")
                               : allocate(local, mark);
    const std::string loop = fmt::format("loop{}", mark);
    const Value count = hidden("count", number(0));
    const std::string before = block();
    jump(loop);
    begin_block(loop);
    const Value next{kInt, "%" + loop + ".next"};
    const Value index = phi(kInt, {{"0", before}, {next.name, loop + ".end"}});
    std::optional<Value> start;
    if (local.conditional) {
      const Value kept = phi(kPointer, {{"null", before}, {fmt::format("%local{}", mark), loop + ".end"}});
      start = allocate_if(compare("eq", index, hidden("zero", number(0))), local, mark, kept.name);
    } else {
      const Value saved = intrinsic("stacksave", {}, kPointer, {});
      allocate(local, mark);
      intrinsic("stackrestore", {}, {}, {saved});
    }
    jump(loop + ".end");
    begin_block(loop + ".end");
    emit("{} = add {}, 1", next.name, index.text());
    branch(compare("slt", next, count), loop, loop + ".done");
    begin_block(loop + ".done");
    return start;
  }

  [[nodiscard]] std::string result_type() const {
    return spaced(frames_.result.type.extension) + frames_.result.type.text();
  }

  /// If `on_throw` is not null it is an invoke, and that writes the landing pad.
  std::string call(const Frames::Function& caller, std::size_t index, const std::function<void()>& on_throw) {
    const Frames::Function& callee = frames_.functions[index];
    std::vector<Value> arguments;
    for (const Frames::Value& passed : callee.parameters) {
      const auto own = std::ranges::find(caller.parameters, passed);
      std::string name = fmt::format("%p{}", own - caller.parameters.begin());
      if (own == caller.parameters.end())
        name = (passed.type.byval_alignment != 0 ? stored(passed) : load(passed.type, stored(passed), kVolatile)).name;
      arguments.push_back(passed_as(passed.type, name));
    }
    Value target{kPointer, fmt::format("@f{}", index)};
    if (caller.indirect) target = hidden(fmt::format("pointer{}", index), target);
    const std::string rest =
        fmt::format("{}{} {}({})", spaced(callee.convention), result_type(), target.name, ir::operand_list(arguments));
    if (!on_throw)
      return value("{}call {}", spaced(caller.call == "musttail" && !may_insist(caller, callee) ? "tail" : caller.call),
                   rest);
    const std::string result = value("invoke {} to label %returned unwind label %thrown", rest);
    begin_block("thrown");
    on_throw();
    begin_block("returned");
    return result;
  }

  void check_frame(const Frames::Function& function, const std::vector<std::optional<Value>>& locals) {
    for (std::size_t i = 0; i < function.parameters.size(); ++i) check(function.parameters[i], fmt::format("%p{}", i));
    for (std::size_t i = 0; i < locals.size(); ++i) {
      if (!locals[i]) continue;
      for (const Value& place : {*locals[i], byte_at(*locals[i], function.locals[i].bytes - 1)})
        fail_if(compare("ne", load(kByte, place, kVolatile), ir::constant(kByte, static_cast<int>(i) + 1)));
    }
    record();
  }

  /// The last call of every run is one of these, so that its depth does not depend on the count.
  Value is_time_to_throw() { return convert("trunc", hidden("count", number(0)), kBool); }

  void throw_if_due() {
    branch(is_time_to_throw(), "throw", "return");
    begin_block("throw");
    // A pointer has the size of a size_t on every target.
    const std::string exception = value("call ptr @__cxa_allocate_exception(ptr inttoptr (i32 4 to ptr))");
    emit("call void @__cxa_throw(ptr {}, ptr @_ZTIi, ptr null)", exception);
    emit("unreachable");
    begin_block("return");
  }

  void function(std::size_t index) {
    const Frames::Function& function = frames_.functions[index];
    std::vector<Value> parameters;
    for (const auto& parameter : function.parameters)
      parameters.push_back(passed_as(parameter.type, fmt::format("%p{}", parameters.size())));
    body_ += fmt::format("\ndefine {}{}{} @f{}({}) noinline {}{}{{\n", function.exported ? "" : "hidden ",
                         spaced(function.convention), result_type(), index, ir::operand_list(parameters),
                         spaced(join(function.attributes, " ")), function.cleans_up ? kPersonality : "");
    begin_block("entry");
    std::vector<std::optional<Value>> locals(function.locals.size());
    // Those that belong in the entry block come before any that ends it.
    for (const bool branches : {false, true}) {
      for (std::size_t i = 0; i < locals.size(); ++i) {
        const Frames::Local& local = function.locals[i];
        if ((local.conditional || local.looped) == branches) locals[i] = make_local(local, static_cast<int>(i) + 1);
      }
    }
    const bool is_last = index + 1 == frames_.functions.size();
    const bool comes_back = !is_last && function.call.empty();
    if (!comes_back) check_frame(function, locals);
    // The copy is the callee's own, so its caller must not notice this.
    for (std::size_t i = 0; i < parameters.size() && is_last; ++i) {
      if (function.parameters[i].type.byval_alignment != 0)
        store(ir::constant(kByte, 0), {kPointer, parameters[i].name}, kVolatile);
    }
    if (is_last && frames_.throws) throw_if_due();
    const std::function<void()> clean_up = [&] {
      const std::string exception = value("landingpad {{ ptr, i32 }} cleanup");
      check_frame(function, locals);
      set("cleanups", arithmetic("add", {hidden("cleanups", number(0)), number(1)}));
      emit("resume {{ ptr, i32 }} {}", exception);
    };
    const std::string result = is_last ? load(frames_.result.type, stored(frames_.result), kVolatile).name
                                       : call(function, index + 1, function.cleans_up ? clean_up : nullptr);
    if (comes_back) check_frame(function, locals);
    emit("ret {} {}", frames_.result.type.text(), result);
    body_ += "}\n";
  }

  void catch_exception() {
    const std::string pad = value("landingpad {{ ptr, i32 }} catch ptr null");
    emit("call ptr @__cxa_begin_catch(ptr {})", value("extractvalue {{ ptr, i32 }} {}, 0", pad));
    emit("call void @__cxa_end_catch()");
    const auto cleanups = std::ranges::count(frames_.functions, true, &Frames::Function::cleans_up);
    fail_if(compare("ne", hidden("cleanups", number(0)), number(static_cast<int>(cleanups))));
    record();
    set("cleanups", number(0));
    jump("next");
  }

  void entry() {
    body_ += fmt::format("\ndefine signext i32 @run(i32 signext %n) {}{{\n", frames_.throws ? kPersonality : "");
    begin_block("entry");
    // The count stays in memory, where a call that spoils registers cannot make the loop endless.
    set("count", {kInt, "%n"});
    jump("loop");
    begin_block("loop");
    const std::function<void()> on_throw = [this] { catch_exception(); };
    check(frames_.result, call({}, 0, frames_.throws ? on_throw : nullptr));
    if (frames_.throws) fail_if(is_time_to_throw());
    record();
    jump("next");
    begin_block("next");
    const Value left = arithmetic("sub", {hidden("count", number(0)), number(1)});
    set("count", left);
    branch(compare("sgt", left, number(0)), "loop", "done");
    begin_block("done");
    emit("ret {}", hidden("wrong", number(0)).text());
    body_ += "}\n";
  }

  const Frames& frames_;
  std::map<std::string, std::string> globals_;
  std::vector<Frames::Value> stored_;
  std::optional<Value> wrong_;
  int checks_ = 0;
};

}  // namespace

std::string Frames::text() const { return ModuleWriter(*this).write(); }

}  // namespace crossgate
