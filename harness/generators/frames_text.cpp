// A chain of frames as IR that LLVM 15 to 22 all read. Whatever an optimiser must not know goes through volatile
// memory.
#include <fmt/core.h>

#include <map>
#include <utility>

#include "harness/generators/frames.h"
#include "harness/guest/protocol.h"

namespace crossgate {
namespace {

using Form = Frames::Type::Form;

std::string text_of(const Frames::Leaf& leaf) {
  return leaf.lanes == 0 ? leaf.element : fmt::format("<{} x {}>", leaf.lanes, leaf.element);
}

std::string enclose(Form form, const Strings& parts) {
  if (form == Form::plain) return parts[0];
  if (form == Form::array) return "[" + join(parts, ", ") + "]";
  return (form == Form::record ? "{ " : "<{ ") + join(parts, ", ") + (form == Form::record ? " }" : " }>");
}

std::string text_of(const Frames::Type& type) {
  if (type.form == Form::array) return fmt::format("[{} x {}]", type.leaves.size(), text_of(type.leaves[0]));
  Strings parts;
  for (const auto& leaf : type.leaves) parts.push_back(text_of(leaf));
  return enclose(type.form, parts);
}

/// With its attributes, as a parameter or an argument.
std::string passed_as(const Frames::Type& type) {
  if (type.byval_alignment != 0) return fmt::format("ptr byval({}) align {}", text_of(type), type.byval_alignment);
  return text_of(type) + (type.is_nest ? " nest" : "") + (type.extension.empty() ? "" : " " + type.extension);
}

std::string number(const std::string& element, std::uint64_t seed) {
  const std::uint64_t bits = guest::digest_add(guest::digest_add(1, seed), seed);
  if (element == "float" || element == "double") return fmt::format("{}.5", bits % 1000000);
  if (element == "ptr") return fmt::format("inttoptr (i32 {} to ptr)", bits >> 33);
  if (element == "fp128") return fmt::format("0xL{:016X}4000{:012X}", bits, bits >> 16);
  if (element == "i128") return fmt::format("{}{:018}", bits >> 1, ~bits >> 5);
  if (element == "i1") return bits % 2 == 0 ? "false" : "true";
  return std::to_string(static_cast<std::int64_t>(bits) >> (64 - std::stoi(element.substr(1))));
}

std::string constant(const Frames::Value& value, std::size_t index) {
  const auto& [element, lanes] = value.type.leaves[index];
  const std::uint64_t seed = ((value.number * 16) + index) * 64;
  Strings parts;
  for (int lane = 0; lane < lanes; ++lane) parts.push_back(element + " " + number(element, seed + lane));
  return lanes == 0 ? number(element, seed) : "<" + join(parts, ", ") + ">";
}

std::string constant(const Frames::Value& value) {
  if (value.type.form == Form::plain) return constant(value, 0);
  Strings parts;
  for (const auto& leaf : value.type.leaves) parts.push_back(text_of(leaf) + " " + constant(value, parts.size()));
  return enclose(value.type.form, parts);
}

std::string spaced(const std::string& word) { return word.empty() ? "" : word + " "; }

/// What the verifier asks of the two ends of a musttail call.
bool may_insist(const Frames::Function& caller, const Frames::Function& callee) {
  return caller.convention == callee.convention &&
         (caller.convention.ends_with("tailcc") ||
          std::ranges::equal(caller.parameters, callee.parameters, {}, &Frames::Value::type, &Frames::Value::type));
}

class ModuleWriter {
 public:
  explicit ModuleWriter(const Frames& frames) : frames_(frames) {}

  std::string write() {
    for (std::size_t index = 0; index < frames_.functions.size(); ++index) function(index);
    entry();
    std::string text = "; CROSSGATE: call i32 run(i32 n)\n; CROSSGATE: n 32\n; CROSSGATE: expect 0\n";
    for (const auto& [name, definition] : globals_) text += name + " = internal global " + definition + "\n";
    if (contains(code_, "llvm.stacksave"))
      text += "declare ptr @llvm.stacksave()\ndeclare void @llvm.stackrestore(ptr)\n";
    return text + code_;
  }

 private:
  void emit(const std::string& instruction) { code_ += "  " + instruction + "\n"; }
  std::string compute(const std::string& instruction) {
    std::string name = fmt::format("%t{}", ++names_);
    emit(name + " = " + instruction);
    return name;
  }
  void begin(const std::string& label) { code_ += (block_ = label) + ":\n"; }

  std::string global(const std::string& name, const std::string& definition) {
    globals_.emplace("@" + name, definition);
    return "@" + name;
  }
  std::string hidden(const std::string& name, const std::string& type, const std::string& value) {
    return compute(fmt::format("load volatile {}, ptr {}", type, global(name, type + " " + value)));
  }
  std::string stored(const Frames::Value& value) {
    if (!has(stored_, value)) stored_.push_back(value);
    return global(fmt::format("value{}", std::ranges::find(stored_, value) - stored_.begin()),
                  fmt::format("{} {}, align 64", text_of(value.type), constant(value)));
  }
  std::string loaded(const Frames::Value& value) {
    return compute(fmt::format("load volatile {}, ptr {}", text_of(value.type), stored(value)));
  }

  /// Checks gather in a register, and `record` writes them down.
  void fail_if(const std::string& condition) {
    if (wrong_.empty()) wrong_ = hidden("wrong", "i32", "0");
    wrong_ = compute(fmt::format("select i1 {}, i32 {}, i32 {}", condition, ++checks_, wrong_));
  }
  void record() {
    if (!wrong_.empty()) emit("store volatile i32 " + std::exchange(wrong_, "") + ", ptr @wrong");
  }

  void check(const Frames::Value& value, std::string name) {
    const Frames::Type& type = value.type;
    if (type.byval_alignment != 0)
      name = compute(fmt::format("load volatile {}, ptr {}, align {}", text_of(type), name, type.byval_alignment));
    for (std::size_t i = 0; i < type.leaves.size(); ++i) {
      const auto& [element, lanes] = type.leaves[i];
      std::string found =
          type.form == Form::plain ? name : compute(fmt::format("extractvalue {} {}, {}", text_of(type), name, i));
      if (element == "fp128") {
        // Comparing these is a library call, which not every libgcc has.
        found = compute("bitcast fp128 " + found + " to i128");
        fail_if(compute(fmt::format("icmp ne i128 {}, bitcast (fp128 {} to i128)", found, constant(value, i))));
        continue;
      }
      const char* compare = element == "float" || element == "double" ? "fcmp une" : "icmp ne";
      std::string differs =
          compute(fmt::format("{} {} {}, {}", compare, text_of(type.leaves[i]), found, constant(value, i)));
      if (lanes > 0) {
        differs = compute(fmt::format("bitcast <{0} x i1> {1} to i{0}", lanes, differs));
        differs = compute(fmt::format("icmp ne i{} {}, 0", lanes, differs));
      }
      fail_if(differs);
    }
  }

  std::string end_of(const Frames::Local& local, const std::string& start) {
    return compute(fmt::format("getelementptr i8, ptr {}, i32 {}", start, local.bytes - 1));
  }

  /// Makes it, checks its alignment, and marks both of its ends.
  std::string allocate(const Frames::Local& local, int mark) {
    const std::string bytes = std::to_string(local.bytes);
    const std::string size = local.dynamic ? hidden("size" + bytes, "i32", bytes) : bytes;
    std::string start = compute(fmt::format("alloca i8, i32 {}, align {}", size, local.alignment));
    emit(fmt::format("store volatile ptr {}, ptr {}", start, global("address", "ptr null")));
    const std::string address = compute("ptrtoint ptr " + compute("load volatile ptr, ptr @address") + " to i32");
    fail_if(compute("icmp ne i32 " + compute(fmt::format("and i32 {}, {}", address, local.alignment - 1)) + ", 0"));
    record();
    for (const auto& place : {start, end_of(local, start)})
      emit(fmt::format("store volatile i8 {}, ptr {}", mark, place));
    return start;
  }

  /// Runs `allocate` if the condition holds. The result is `otherwise` if not.
  std::string allocate_if(const std::string& condition, const Frames::Local& local, int mark,
                          const std::string& otherwise, const std::string& result) {
    const std::string before = block_;
    emit(fmt::format("br i1 {0}, label %make{1}, label %made{1}", condition, mark));
    begin(fmt::format("make{}", mark));
    const std::string start = allocate(local, mark);
    emit(fmt::format("br label %made{}", mark));
    begin(fmt::format("made{}", mark));
    emit(fmt::format("{} = phi ptr [ {}, %make{} ], [ {}, %{} ]", result, start, mark, otherwise, before));
    return result;
  }

  /// Its address, or nothing if it was given back.
  std::string make_local(const Frames::Local& local, int mark) {
    const std::string result = fmt::format("%local{}", mark);
    if (!local.looped) {
      return local.conditional ? allocate_if(hidden("yes", "i1", "true"), local, mark, "null", result)
                               : allocate(local, mark);
    }
    const std::string loop = fmt::format("loop{}", mark);
    const std::string count = hidden("count", "i32", "0");
    const std::string before = block_;
    emit("br label %" + loop);
    begin(loop);
    emit(fmt::format("%{0}.i = phi i32 [ 0, %{1} ], [ %{0}.next, %{0}.end ]", loop, before));
    if (local.conditional) {
      const std::string kept = compute(fmt::format("phi ptr [ null, %{} ], [ {}, %{}.end ]", before, result, loop));
      allocate_if(compute("icmp eq i32 %" + loop + ".i, " + hidden("zero", "i32", "0")), local, mark, kept, result);
    } else {
      const std::string saved = compute("call ptr @llvm.stacksave()");
      allocate(local, mark);
      emit("call void @llvm.stackrestore(ptr " + saved + ")");
    }
    emit("br label %" + loop + ".end");
    begin(loop + ".end");
    emit(fmt::format("%{0}.next = add i32 %{0}.i, 1", loop));
    const std::string more = compute("icmp slt i32 %" + loop + ".next, " + count);
    emit(fmt::format("br i1 {0}, label %{1}, label %{1}.done", more, loop));
    begin(loop + ".done");
    return local.conditional ? result : "";
  }

  [[nodiscard]] std::string result_type() const {
    return spaced(frames_.result.type.extension) + text_of(frames_.result.type);
  }

  std::string call(const Frames::Function& caller, std::size_t index) {
    const Frames::Function& callee = frames_.functions[index];
    Strings arguments;
    for (const Frames::Value& value : callee.parameters) {
      const auto own = std::ranges::find(caller.parameters, value);
      std::string argument = fmt::format("%p{}", own - caller.parameters.begin());
      if (own == caller.parameters.end()) argument = value.type.byval_alignment != 0 ? stored(value) : loaded(value);
      arguments.push_back(passed_as(value.type) + " " + argument);
    }
    std::string target = fmt::format("@f{}", index);
    if (caller.indirect) target = hidden(fmt::format("pointer{}", index), "ptr", target);
    const std::string marker = caller.call == "musttail" && !may_insist(caller, callee) ? "tail" : caller.call;
    return compute(fmt::format("{}call {}{} {}({})", spaced(marker), spaced(callee.convention), result_type(), target,
                               join(arguments, ", ")));
  }

  void check_frame(const Frames::Function& function, const Strings& locals) {
    for (std::size_t i = 0; i < function.parameters.size(); ++i) check(function.parameters[i], fmt::format("%p{}", i));
    for (std::size_t i = 0; i < locals.size(); ++i) {
      if (locals[i].empty()) continue;
      for (const auto& place : {locals[i], end_of(function.locals[i], locals[i])})
        fail_if(compute(fmt::format("icmp ne i8 {}, {}", compute("load volatile i8, ptr " + place), i + 1)));
    }
    record();
  }

  void function(std::size_t index) {
    const Frames::Function& function = frames_.functions[index];
    Strings parameters;
    for (const auto& value : function.parameters)
      parameters.push_back(fmt::format("{} %p{}", passed_as(value.type), parameters.size()));
    code_ += fmt::format("\ndefine {}{}{} @f{}({}) noinline {}{{\n", function.exported ? "" : "hidden ",
                         spaced(function.convention), result_type(), index, join(parameters, ", "),
                         spaced(join(function.attributes, " ")));
    begin("entry");
    Strings locals(function.locals.size());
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
    for (std::size_t i = 0; i < function.parameters.size() && is_last; ++i) {
      if (function.parameters[i].type.byval_alignment != 0) emit(fmt::format("store volatile i8 0, ptr %p{}", i));
    }
    const std::string result = is_last ? loaded(frames_.result) : call(function, index + 1);
    if (comes_back) check_frame(function, locals);
    code_ += "  ret " + text_of(frames_.result.type) + " " + result + "\n}\n";
  }

  void entry() {
    code_ += "\ndefine signext i32 @run(i32 signext %n) {\n";
    begin("entry");
    // The count stays in memory, where a call that spoils registers cannot make the loop endless.
    emit("store volatile i32 %n, ptr " + global("count", "i32 0"));
    emit("br label %loop");
    begin("loop");
    check(frames_.result, call({}, 0));
    record();
    const std::string left = compute("sub i32 " + hidden("count", "i32", "0") + ", 1");
    emit("store volatile i32 " + left + ", ptr @count");
    emit("br i1 " + compute("icmp sgt i32 " + left + ", 0") + ", label %loop, label %done");
    begin("done");
    emit("ret i32 " + hidden("wrong", "i32", "0"));
    code_ += "}\n";
  }

  const Frames& frames_;
  std::map<std::string, std::string> globals_;
  std::vector<Frames::Value> stored_;
  std::string code_;
  std::string block_;
  std::string wrong_;
  int names_ = 0;
  int checks_ = 0;
};

}  // namespace

std::string Frames::text() const { return ModuleWriter(*this).write(); }

}  // namespace crossgate
