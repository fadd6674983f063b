// Does a C entry get the arguments, and give the result, that the call names? One that does not would crash correct
// code, or pass without running its loop.
#include <fmt/core.h>

#include "harness/checks/checks.h"

namespace crossgate {
namespace {

/// The ways in which a value can cross a call. Integers that fit a register all cross in the same one.
enum class Passage : std::uint8_t { unknown, nothing, integer, integer_pair, pointer, single_float, double_float };

Passage integer_passage(int bits, const Target& target) {
  return bits > 8 * target.pointer_bytes ? Passage::integer_pair : Passage::integer;
}

Passage passage_of(const std::string& type, const Target& target) {
  if (type == "void") return Passage::nothing;
  if (type.starts_with("ptr")) return Passage::pointer;
  if (type == "float") return Passage::single_float;
  if (type == "double") return Passage::double_float;
  const auto bits = type.starts_with('i') ? parse_number<int>(type.substr(1)) : std::nullopt;
  return bits && *bits <= 64 ? integer_passage(*bits, target) : Passage::unknown;
}

Passage passage_of(Prim prim, const Target& target) {
  if (is_float(prim)) return prim == Prim::f32 ? Passage::single_float : Passage::double_float;
  return integer_passage(8 * bytes_of(prim), target);
}

/// An address may be taken as a number, but a number is no address.
bool arrives(Passage given, Passage taken) {
  return given == taken || (given == Passage::pointer && taken == Passage::integer);
}

/// Empty if there is none; nothing if the IR leaves that open, as with a struct that is passed in pieces.
std::optional<std::string> argument_mismatch(const Signature& call, std::vector<Prototype::Parameter> parameters,
                                             const Target& target) {
  while (!parameters.empty() && !parameters.back().is_read) parameters.pop_back();
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const auto& [type, role, extension, is_read] = parameters[i];

    const Passage taken = passage_of(type, target);
    if ((!role.empty() && !parameters[i].is_beyond_c()) || taken == Passage::unknown) return std::nullopt;
    if (i == call.parameters.size()) return fmt::format("argument {} is missing", i + 1);
    const Signature::Parameter& given = call.parameters[i];
    const bool is_scalar = given.kind == Argument::Kind::scalar;
    if (!arrives(is_scalar ? passage_of(given.prim, target) : Passage::pointer, taken))
      return fmt::format("argument {} is given as {}", i + 1, is_scalar ? name_of(given.prim) : "a pointer");
  }
  return "";
}

std::string result_mismatch(const Signature& call, const Prototype& prototype, const Target& target) {
  const Passage given = passage_of(prototype.result, target);
  const bool is_scalar = call.result == Signature::Result::scalar;
  const Passage taken = is_scalar ? passage_of(call.result_prim, target) : Passage::integer;
  if (given == Passage::unknown || arrives(given, taken)) return {};
  return fmt::format("the result is taken as {}", is_scalar ? name_of(call.result_prim) : "a pointer");
}

std::string text_of(const Prototype& prototype, const std::string& name) {
  Strings parameters;
  for (const auto& [type, role, extension, is_read] : prototype.parameters)
    parameters.push_back(role.empty() ? type : fmt::format("{} {}", type, role));
  return fmt::format("{} {}({})", prototype.result, name, join(parameters, ", "));
}

}  // namespace

Outcome check_call(const Expectation& expectation, const Facts& facts, const Observations& /*observations*/) {
  const auto& call = expectation.call;
  if (!call || call->is_packed()) return Outcome::does_not_apply();
  const auto untold = [](const std::string& why) {
    return Outcome::could_not_tell(Outcome::Doubt::listed, "whether the call fits its function, since " + why);
  };
  if (!facts.ir) return untold("an object has no types");
  if (!facts.ir->error.empty()) return untold("the linked LLVM cannot read the IR");
  if (!facts.ir->prototype) return untold("the case's own IR does not define that");
  const Prototype& prototype = *facts.ir->prototype;
  const Target& target = *facts.target;
  const auto of_arguments = argument_mismatch(*call, prototype.parameters, target);
  std::string mismatch = of_arguments.value_or("");
  if (mismatch.empty() && expectation.formula) mismatch = result_mismatch(*call, prototype, target);
  if (mismatch.empty()) return of_arguments ? Outcome::held() : untold("that takes a struct or a vector");
  return Outcome::could_not_tell(Outcome::Doubt::bad_input,
                                 fmt::format("the call does not fit '{}', as {} defines it for {}: {}",
                                             text_of(prototype, call->name), facts.shown, target.name, mismatch));
}

}  // namespace crossgate
