#include "harness/cases/settings.h"

#include <fmt/core.h>

#include <array>
#include <cmath>

#include "harness/guest/protocol.h"

namespace crossgate {
namespace {

using Form = SettingInfo::Form;

[[noreturn]] void refuse(const Directive& directive, const std::string& wanted) {
  throw InputError(directive.origin, fmt::format("{} takes {}, not '{}'", directive.name, wanted, directive.value));
}

Source source_of(const Directive& directive) {
  return {directive.origin.file, directive.value, std::max(directive.origin.line, 1), directive.column};
}

std::int64_t number_in(const Directive& directive, std::string_view text, std::int64_t least, std::int64_t most) {
  const auto number = parse_number<std::int64_t>(replace_all(text, "_", ""));
  if (!number || *number < least || *number > most) {
    refuse(directive, fmt::format("a whole number from {} to {}", with_commas(least), with_commas(most)));
  }
  return *number;
}

std::int64_t size_in(const Directive& directive, std::int64_t least, std::int64_t most) {
  const std::string& text = directive.value;
  const auto digits = std::min(text.find_first_not_of("0123456789_"), text.size());
  const std::map<std::string_view, int> units{{"", 0},     {"K", 10}, {"KiB", 10}, {"M", 20},
                                              {"MiB", 20}, {"G", 30}, {"GiB", 30}};
  const auto unit = units.find(trim(std::string_view(text).substr(digits)));
  const auto number = parse_number<std::int64_t>(replace_all(text.substr(0, digits), "_", ""));
  if (unit == units.end() || !number || *number > most >> unit->second || *number << unit->second < least) {
    refuse(directive,
           fmt::format("a size such as 4096, 64K or 8M, from {} to {} bytes", with_commas(least), with_commas(most)));
  }
  return *number << unit->second;
}

const std::string& one_of(const Directive& directive, const Strings& choices) {
  if (!has(choices, directive.value)) refuse(directive, join(choices, " or "));
  return directive.value;
}

Strings list_in(const Directive& directive, const Strings& choices = {}) {
  Strings items = split(directive.value, ",");
  const auto known = [&](const std::string& item) { return choices.empty() || has(choices, item); };
  if (items.empty() || !std::ranges::all_of(items, known))
    refuse(directive, choices.empty() ? "a list" : "any of " + join(choices, ", "));
  return items;
}

Strings words_in(const Directive& directive) {
  auto words = split_words(directive.value);
  if (!words || words->empty()) refuse(directive, "words with their quotes closed");
  return *words;
}

void set_axis(Settings& settings, const Directive& directive) {
  const AxisIndex axis = axis_named(directive.name).value();
  settings.axes[axis] = list_in(directive, rule_of(axis).values);
}

void set_expect(Settings& settings, const Directive& directive) {
  const Source source = source_of(directive);
  Tokens tokens(source);
  settings.expect = Formula::parse(tokens, directive.origin);
  tokens.expect(Token::Kind::end, "an operator or the end");
}

void set_tolerance(Settings& settings, const Directive& directive) {
  settings.tolerance = parse_number<double>(directive.value);
  if (!settings.tolerance || !std::isfinite(*settings.tolerance) || *settings.tolerance < 0)
    refuse(directive, "a number such as 1e-4");
}

/// False too for a name that no file could have.
bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

fs::path file_in(const Directive& directive) {
  fs::path path = file_named_by(directive);
  if (!is_file(path)) throw InputError(directive.origin, "there is no file " + directive.value);
  return path;
}

bool flag_in(const Directive& directive) {
  return directive.value.empty() || one_of(directive, {"true", "false"}) == "true";
}

void add_link(Settings& settings, const Directive& directive) {
  const fs::path path = file_in(directive);

  if (!has(settings.links, path)) settings.links.push_back(path);
}

/// A file, or the name of a bundled case.
void set_reference(Settings& settings, const Directive& directive) {
  const fs::path bundled = data_directory() / "cases" / (directive.value + ".kern");
  settings.reference =
      !is_file(directive.directory / directive.value) && is_file(bundled) ? bundled : file_in(directive);
}

/// A compiler runs in a directory of its own, so the paths of headers are made absolute.
void add_flags(Strings& flags, const Directive& directive) {
  const Strings path_options{"-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros"};
  const auto absolute = [&](const std::string& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(directive.directory / path);
    return fs::exists(whole, ignored) ? whole.string() : path;
  };
  for (bool is_path = false; const std::string& word : words_in(directive)) {
    if (word.size() > 2 && word.starts_with("-I")) {
      flags.push_back("-I" + absolute(word.substr(2)));
    } else {
      flags.push_back(is_path ? absolute(word) : word);
    }
    is_path = has(path_options, word);
  }
}

void add_variable(Settings& settings, const Directive& directive) {
  const auto equals = directive.value.find('=');
  if (equals == std::string::npos || equals == 0) refuse(directive, "NAME=VALUE");
  settings.program.environment[directive.value.substr(0, equals)] = directive.value.substr(equals + 1);
}

void set_against(Settings& settings, const Directive& directive) {
  const Strings parts = split(directive.value, "=");
  const auto axis =
      parts.size() == 2 && !contains(parts[1], ",") && parts[1] != "all" ? axis_named(parts[0]) : std::nullopt;
  const bool is_known = axis && (rule_of(*axis).values.empty() || has(rule_of(*axis).values, parts[1]));
  if (!is_known && directive.value != "gcc")
    refuse(directive, "gcc, or one value of an axis, as in opt=O0, llvm=19 or target=x86_64");
  settings.against = {axis, parts.back(), directive.value};
}

void set_signal(Settings& settings, const Directive& directive) {
  settings.signal = signal_named(directive.value).value_or(0);
  if (settings.signal == 0) refuse(directive, "the name of one, such as ABRT");
}

/// `{word}` must be one of `known`, since a typo would otherwise reach the tool as it stands.
void check_placeholders(const Directive& directive, const Strings& known) {
  const std::string& text = directive.value;
  for (auto open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
    const auto close = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-", open + 1);
    if (close == std::string::npos || text[close] != '}' || close == open + 1 || (open > 0 && text[open - 1] == '$'))
      continue;
    if (const std::string word = text.substr(open, close + 1 - open); !has(known, word))
      throw InputError(directive.origin, fmt::format("unknown placeholder {}; there are {}", word, join(known, ", ")));
  }
}

void add_link_argument(Settings& settings, const Directive& directive) {
  check_placeholders(directive, {"{triple}", "{target}", "{llvm}", "{opt}"});
  settings.linking.arguments.push_back(directive.value);
}

void set_compiler(Settings& settings, const Directive& directive) {
  check_placeholders(directive, {"{input}", "{output}", "{triple}", "{target}", "{llvm}", "{opt}"});
  settings.front_end.compiler = words_in(directive);
  settings.front_end.compiler_directory = directive.directory;
  if (!contains(directive.value, "{input}") || !contains(directive.value, "{output}"))
    refuse(directive, "a command with {input} and {output} in it");
}

void add_faults(Settings& settings, const Directive& directive) {
  Strings names;
  for (const FaultInfo& info : all_faults()) names.emplace_back(info.name);
  for (const auto& name : list_in(directive, names))
    settings.lowering.faults.insert(std::ranges::find(all_faults(), name, &FaultInfo::name)->fault);
}

void add_max_calls(Settings& settings, const Directive& directive) {
  const auto equals = directive.value.rfind('=');
  if (equals == std::string::npos || equals == 0) refuse(directive, "SYMBOL=N");
  settings.max_calls[directive.value.substr(0, equals)] =
      number_in(directive, directive.value.substr(equals + 1), 0, INT64_MAX);
  if (settings.max_calls.size() > guest::MAX_COUNTED)
    throw InputError(directive.origin, "at most 16 symbols can be counted");
}

void add_stub(Settings& settings, const Directive& directive) {
  const std::string_view text = directive.value;
  const auto equals = std::min(text.rfind('='), text.size());
  const std::string pattern(trim(text.substr(0, equals)));
  std::string value(trim(text.substr(std::min(equals + 1, text.size()))));
  if (value == "null") value = "0";
  if (const auto hexadecimal =
          value.starts_with("0x") ? parse_number<std::uint64_t>(value.substr(2), 16) : std::nullopt)
    value = std::to_string(static_cast<std::int64_t>(*hexadecimal));
  if (const auto whole = parse_number<std::int64_t>(value)) value = std::to_string(*whole);
  if (pattern.empty() || !(is_stub_number(value) || matches_any({"[!-+0-9&]*", "&?*"}, value)))
    refuse(directive, "SYMBOL=VALUE, where the value is a number, scratch, another symbol, or & and a symbol");
  settings.linking.stubs.emplace_back(pattern, value);
}

void add_callee(Settings& settings, const Directive& directive) {
  const Strings words = words_in(directive);
  const auto reads = [&](std::string_view verb, std::size_t size) { return words.size() == size && words[1] == verb; };
  const auto status = [&] {
    const auto code = number_in(directive, words[2], INT32_MIN, INT32_MAX);
    if (code == 0) refuse(directive, "a status other than 0");
    return static_cast<int>(code);
  };
  CalleeRule& rule = settings.runtime.callees[words[0]];
  const std::map<std::string, TypeIndex> results{{"nothing", kIndexNone},
                                                 {"int", kIndexInt},
                                                 {"bool", kIndexBool},
                                                 {"float", kIndexFloat},
                                                 {"object", kIndexObject}};
  if (reads("returns", 3) && results.contains(words[2])) {
    rule.returns = results.at(words[2]);
  } else if (reads("fails", 3) || (reads("fails", 5) && words[3] == "when")) {
    rule.call_status = status();
    if (words.size() == 5) rule.trigger = number_in(directive, words[4], INT64_MIN, INT64_MAX);
  } else if (reads("lookup-fails", 3) || (reads("lookup-fails", 4) && words[3] == "once")) {
    rule.lookup_status = status();
    rule.lookup_fails_once = words.size() == 4;
  } else if (reads("calls", 3)) {
    rule.kernel = words[2];
  } else {
    refuse(directive,
           "a name and then 'returns nothing|int|bool|float|object', 'fails CODE [when FIRST_ARGUMENT]', 'lookup-fails "
           "CODE "
           "[once]' or 'calls KERNEL'");
  }
}

FailureKinds kinds_in(const Directive& directive, std::string_view list) {
  FailureKinds kinds;
  for (const auto& name : split(list, ",")) {
    const auto kind = kind_named(name);
    if (!kind) throw InputError(directive.origin, "unknown kind of failure '" + name + "'");
    kinds.insert(*kind);
  }
  return kinds;
}

void add_allowed(Settings& settings, const Directive& directive) {
  using enum FailureKind;
  for (const FailureKind kind : kinds_in(directive, directive.value)) {
    if (has(std::array{compile, link, crash, timeout, stack_overflow}, kind))
      throw InputError(
          directive.origin,
          fmt::format("{} cannot be allowed, since the code does not run to its end; use xfail", name_of(kind)));
    settings.allowed.insert(kind);
  }
}

void set_xfail(Settings& settings, const Directive& directive) {
  const auto blank = std::min(directive.value.find_first_of(" \t"), directive.value.size());
  ExpectedFailure expected{.reason = std::string(trim(directive.value.substr(blank)))};
  for (const auto& alternative : split(directive.value.substr(0, blank), "|")) {
    expected.alternatives.push_back(kinds_in(directive, alternative));
  }
  if (expected.reason.empty() || expected.alternatives.empty())
    refuse(directive, "the kinds of failure, and then a link or a reason");
  settings.xfail = std::move(expected);
}

void add_shape(Settings& settings, const Directive& directive) {
  const Strings halves = split(directive.value, ":");
  if (halves.size() != 2) refuse(directive, "how the fault shows, a colon, and a list of traits");
  settings.shapes.emplace_back(halves[0], split(halves[1], ","));
}

void add_forbidden(Settings& settings, const Directive& directive) {
  const Strings items = list_in(directive, {"exec-stack", "writable-code"});
  settings.forbids_executable_stack |= has(items, "exec-stack");
  settings.forbids_writable_code |= has(items, "writable-code");
}

void add_needs(Settings& settings, const Directive& directive) {
  const Strings items = list_in(directive, {"trampolines", "structs"});
  settings.needs_trampolines |= has(items, "trampolines");
  settings.needs_structs |= has(items, "structs");
}

constexpr std::int64_t kLargestStack = std::int64_t{64} << 30;

using S = Settings&;
using D = const Directive&;
using enum SettingInfo::Trait;

const auto kSettings = std::to_array<SettingInfo>({
    {"plain", Form::flag, "", "Take no shortcut: start every tool afresh, and link and start the image as by hand",
     [](S s, D d) { s.plain = flag_in(d); }},
    {"call", Form::value, "SIG",
     "'i64 kernel(i64 n)' for a C function, 'loop_call(f32[n])' for a packed one (default: main)",
     [](S s, D d) { s.call = Signature::parse(source_of(d), d.origin); }, decides_answer},
    {"n", Form::value, "N", "The largest loop count (default: 1000)",
     [](S s, D d) { s.n = number_in(d, d.value, 0, std::int64_t{1} << 40); }},
    {"expect", Form::value, "EXPR", "The return value, as a formula in n", set_expect},
    {"reference", Form::value, "KERNEL", "Compare with this .kern file or bundled case, on the same inputs",
     set_reference, names_file | decides_answer},
    {"tolerance", Form::value, "T", "Floats may differ by T + T * |expected|", set_tolerance, decides_answer},
    {"arg", Form::repeatable, "WORD", "Start the program with this argument",
     [](S s, D d) { s.program.arguments.push_back(d.value); }},
    {"env", Form::repeatable, "NAME=VALUE", "Start the program with this variable set", add_variable},
    {"stdin", Form::value, "FILE", "What the program reads", [](S s, D d) { s.program.input = file_in(d); },
     names_file | names_helper},
    {"stdout", Form::value, "FILE",
     "What it must print (default: NAME.expected or NAME.reference_output, beside the case)",
     [](S s, D d) { s.expected_output = file_in(d); }, names_file | names_helper},
    {"signal", Form::value, "NAME", "It must end by this signal, such as ABRT", set_signal},
    {"against", Form::value, "WHAT", "The right answer is what this build gives: gcc, opt=O0, llvm=19 or target=x86_64",
     set_against},
    {"link", Form::repeatable, "FILE", "Also link this source, IR, object, archive or shared library", add_link,
     names_file | names_helper},
    {"link-arg", Form::repeatable, "ARG", "Pass this to gcc when it links", add_link_argument, tied_to_build},
    {"link-cflags", Form::repeatable, "WORDS", "Pass these to gcc when it compiles a linked source",
     [](S s, D d) { add_flags(s.linked_source_flags, d); }},
    {"linker", Form::value, "bfd|lld", "The linker", [](S s, D d) { s.linking.linker = one_of(d, {"bfd", "lld"}); },
     tied_to_build},
    {"stub-missing", Form::flag, "", "Turn missing symbols into stubs that trap if reached",
     [](S s, D d) { s.linking.stub_missing = flag_in(d); }},
    {"stub", Form::repeatable, "SYMBOL=VALUE",
     "A missing function returns, or a variable holds, a number or 'scratch'; or it stands for a symbol such as malloc",
     add_stub},
    {"jit-gap", Form::value, "SIZE", "How far a JIT linker puts data from code (default: 0)",
     [](S s, D d) { s.linking.jit_gap = size_in(d, 0, std::int64_t{1} << 40); }},
    {"retarget", Form::flag, "", "Run IR on the selected targets although it names another",
     [](S s, D d) { s.retarget = flag_in(d); }},
    {"compiler", Form::value, "COMMAND",
     "Compile sources with this; {input}, {output}, {triple}, {target}, {llvm} and {opt} are filled in", set_compiler,
     for_front_end},
    {"cflags", Form::repeatable, "WORDS", "Pass these to the front end",
     [](S s, D d) { add_flags(s.front_end.flags, d); }, for_front_end},
    {"skip-refused", Form::flag, "", "Skip a source that clang or flang refuses, which is otherwise an error",
     [](S s, D d) { s.skips_refused = flag_in(d); }, for_front_end},
    {"cpu", Form::value, "CPU", "The processor, by LLVM's name", [](S s, D d) { s.codegen.cpu = d.value; },
     tunes_codegen | tied_to_build},
    {"features", Form::value, "+A,-B", "Target features, by LLVM's names",
     [](S s, D d) { s.codegen.features = d.value; }, tunes_codegen | tied_to_build},
    {"code-model", Form::value, "small|medium|large", "For llc",
     [](S s, D d) { s.codegen.code_model = one_of(d, {"small", "medium", "large"}); }},
    {"llc-arg", Form::repeatable, "ARG", "Pass this to llc",
     [](S s, D d) { s.codegen.llc_arguments.push_back(d.value); }, tunes_codegen | tied_to_build},
    {"opt-arg", Form::repeatable, "ARG", "Pass this to opt",
     [](S s, D d) { s.codegen.opt_arguments.push_back(d.value); }},
    {"fault", Form::repeatable, "NAME", "Commit this mistake; 'crossgate list --faults' names them", add_faults,
     for_lowering},
    {"closures", Form::value, "pool|intrinsic", "How a closure becomes a C function pointer (default: pool)",
     [](S s, D d) {
       s.lowering.closures =
           one_of(d, {"pool", "intrinsic"}) == "pool" ? ClosureStrategy::pool : ClosureStrategy::intrinsic;
     },
     for_lowering},
    {"schedules", Form::value, "FILE", "Apply the best schedules in this database to graphs",
     [](S s, D d) { s.schedules = file_in(d); }, names_file},
    {"vectors", Form::flag, "", "Fail unless the object holds vector arithmetic",
     [](S s, D d) { s.wants_vectors = flag_in(d); }},
    {"stack-size", Form::value, "SIZE", "The stack that the code runs on (default: 8M)",
     [](S s, D d) { s.stack_bytes = size_in(d, 16 << 10, kLargestStack); }, tied_to_build},
    {"max-stack", Form::value, "SIZE", "Fail if the peak depth is greater",
     [](S s, D d) { s.max_stack = size_in(d, 0, kLargestStack); }},
    {"frames", Form::flag, "", "Show the frames at the peak, even if the cell passes",
     [](S s, D d) { s.shows_frames = flag_in(d); }},
    {"allow", Form::repeatable, "KINDS", "Report these kinds of finding without failing, such as stack-growth",
     add_allowed},
    {"max-calls", Form::repeatable, "SYMBOL=N", "Fail if this function is called more than N times", add_max_calls},
    {"forbid", Form::repeatable, "WHAT", "Fail on exec-stack, or on writable-code", add_forbidden},
    {"timeout", Form::value, "SECONDS", "For each compilation and each run (default: 60)",
     [](S s, D d) { s.limits.time = std::chrono::seconds(number_in(d, d.value, 1, 86400)); }},
    {"max-memory", Form::value, "SIZE", "For each compilation and each run (default: 4G)",
     [](S s, D d) { s.limits.memory = size_in(d, 64 << 20, std::int64_t{1} << 40); }, tied_to_build},
    {"callee", Form::repeatable, "RULE", "How a packed callee's stub behaves, such as 'check fails 7 when 500'",
     add_callee, decides_answer},
    {"repeat", Form::directive_only, "", "",
     [](S s, D d) { s.repeat = static_cast<int>(number_in(d, d.value, 1, guest::MAX_REPEATS)); }, decides_answer},
    {"workspace-fails", Form::directive_only, "", "",
     [](S s, D d) { s.runtime.failing_workspace = static_cast<int>(number_in(d, d.value, 1, INT32_MAX)); },
     decides_answer},
    {"tensors", Form::directive_only, "", "",
     [](S s, D d) { s.runtime.tensor_objects = one_of(d, {"plain", "objects"}) == "objects"; }},
    {"requires", Form::directive_only, "", "", add_needs, adds},
    {"skip", Form::directive_only, "", "", [](S s, D d) { s.skip = d.value; }, tied_to_build},
    {"xfail", Form::directive_only, "", "", set_xfail, records_fault},
    {"shape", Form::directive_only, "", "", add_shape, records_fault | adds},
});

}  // namespace

std::span<const SettingInfo> all_settings() {
  static const std::vector<SettingInfo> settings = [] {
    std::vector<SettingInfo> all;
    for (std::size_t axis = 0; axis < kAxisCount; ++axis)
      all.push_back({kAxes[axis].setting, Form::list, "A,B", rule_of(axis).help, set_axis});
    all.insert(all.end(), kSettings.begin(), kSettings.end());
    return all;
  }();
  return settings;
}

bool has_trait(const Directive& directive, int traits) {
  const auto info = std::ranges::find(all_settings(), directive.name, &SettingInfo::name);
  return info != all_settings().end() && (info->traits & traits) != 0;
}

fs::path file_named_by(const Directive& directive) {
  return fs::absolute(directive.directory / directive.value).lexically_normal();
}

bool is_stub_number(const std::string& value) { return std::isfinite(parse_number<double>(value).value_or(NAN)); }

Strings ProgramOptions::variables() const {
  Strings all;
  for (const auto& [name, value] : environment) all.push_back(name + "=" + value);
  return all;
}

bool LinkOptions::is_static() const {
  return std::ranges::any_of(
      arguments, [](const std::string& word) { return has(Strings{"-static", "--static", "-static-pie"}, word); });
}

Strings fill_in(const Strings& words, const Place& place, std::map<std::string, std::string> more) {
  more.insert({{"{triple}", place.target->triple},
               {"{target}", place.target->name},
               {"{llvm}", place.llvm->bin},
               {"{opt}", place.pipeline.flag().substr(1)}});
  Strings filled;
  // One pass, so that a path which holds "{output}" stays as it is.
  for (std::string_view word : words) {
    std::string& result = filled.emplace_back();
    while (!word.empty()) {
      const auto value = word[0] == '{' ? more.find(std::string(word.substr(0, word.find('}') + 1))) : more.end();
      result += value != more.end() ? value->second : word.substr(0, 1);
      word.remove_prefix(value != more.end() ? value->first.size() : 1);
    }
  }
  return filled;
}

void Settings::apply(const Directive& directive) {
  const auto info = std::ranges::find(all_settings(), directive.name, &SettingInfo::name);
  if (info == all_settings().end()) throw InputError(directive.origin, "unknown directive '" + directive.name + "'");
  if (directive.value.empty() && info->form != Form::flag)
    throw InputError(directive.origin, directive.name + " needs a value");
  if (contains(directive.value, {"\0", 1})) throw InputError(directive.origin, "a setting cannot hold a NUL byte");
  if (info->form == Form::list && !directive.conditions.empty()) {
    throw InputError(directive.origin, directive.name + " chooses cells, so it cannot depend on them; use 'skip'");
  }
  info->apply(*this, directive);
  if ((info->traits & decides_answer) != 0) meaning += directive.name + " " + directive.value + "\n";
}

}  // namespace crossgate
