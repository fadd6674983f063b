#include "harness/cases/signature.h"

#include <fmt/core.h>

#include "harness/guest/protocol.h"
#include "toolchains/llvm/ir_file.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

using Kind = Argument::Kind;

/// Reads "type name" up to the parenthesis, and returns where that is. A name is raw bytes, or quoted as in LLVM IR.
std::size_t parse_head(const Source& source, Signature& signature) {
  const std::string& text = source.text;
  std::size_t open = text.find('(');
  std::size_t name_at = text.find('"');
  if (name_at < open) {
    const auto close = text.find('"', name_at + 1);
    if (close == std::string::npos) source.fail(name_at, "this name is not closed");
    signature.name = unescape_name(text.substr(name_at, close - name_at + 1));
    open = text.find_first_not_of(" \t", close + 1);
    if (name_at > 0 && text[name_at - 1] == '@') --name_at;
  } else {
    const std::string_view head = trim(std::string_view(text).substr(0, open));
    name_at = head.find_last_of(" \t") + 1;
    signature.name = head.substr(name_at + (head.substr(name_at).starts_with('@') ? 1 : 0));
  }
  if (open == std::string::npos || text[open] != '(' || signature.name.empty() || contains(signature.name, {"\0", 1})) {
    source.fail(0, "expected a call such as 'i64 kernel(i64 n)' or 'loop_call(f32[n])'");
  }
  // LLVM's mark for a name that must not be mangled is not part of the symbol.
  if (signature.name.starts_with('\1')) signature.name.erase(0, 1);
  const std::string_view result = trim(std::string_view(text).substr(0, name_at));
  if (const auto prim = prim_named(result)) {
    signature.result = Signature::Result::scalar;
    signature.result_prim = *prim;
  } else if (result == "void" || result == "ptr") {
    signature.result = result == "ptr" ? Signature::Result::pointer : Signature::Result::nothing;
  } else if (!result.empty()) {
    source.fail(0, "the result is void, ptr, bool, i8 to i64, u8 to u64, f32 or f64; a packed function names none");
  }
  return open;
}

Signature::Parameter parse_parameter(Tokens& tokens, const Origin& origin) {
  const Token& type = tokens.expect(Token::Kind::word, "a type");
  if (tokens.peek().kind == Token::Kind::word && tokens.sees("=", 1)) {
    tokens.take();
    tokens.take();
  }
  if (type.text == "str")
    return {.kind = Kind::string, .text = tokens.expect(Token::Kind::string, "a quoted string").text};
  if (type.text == "ptr") {
    if (tokens.accept("scratch")) return {.kind = Kind::scratch};
    if (!tokens.accept("null") && !tokens.accept("0"))
      tokens.unexpected("'null' or 'scratch'; write a buffer as, say, u8[64]");
    return {.kind = Kind::null};
  }
  const auto prim = type.text == name_of(Prim::f16) && tokens.sees("[") ? Prim::f16 : prim_named(type.text);
  if (!prim)
    tokens.fail(type.at, "the types are bool, i8 to i64, u8 to u64, f32, f64, str and ptr, and f16 for a tensor");
  Signature::Parameter parameter{.prim = *prim};
  if (!tokens.accept("[")) {
    parameter.values.push_back(Formula::parse(tokens, origin));
    return parameter;
  }
  parameter.kind = Kind::tensor;
  tokens.list("]", [&] { parameter.values.push_back(Formula::parse(tokens, origin)); });
  if (parameter.values.size() > kMaxRank) tokens.fail(type.at, fmt::format("more than {} dimensions", kMaxRank));
  if (tokens.peek().kind == Token::Kind::word) tokens.take();  // a name, for the reader
  return parameter;
}

Scalar seeded(Prim prim, std::uint64_t argument, std::uint64_t index) {
  const std::uint64_t random = guest::digest_add(guest::digest_add(argument + 1, index), index) >> 40;
  if (is_float(prim)) return Scalar::from_real(prim, (static_cast<double>(random) / (1 << 24)) - 0.5);
  if (prim == Prim::f16) return {prim, (random & 0x8FFF) + 0x2800};  // of either sign, from 1/32 up to 1/2
  if (prim == Prim::boolean) return {prim, random & 1};
  return Scalar::from_integer(prim, is_signed(prim) ? (random % 2001) - 1000 : random % 1001);
}

}  // namespace

Signature Signature::parse(const Source& source, const Origin& origin) {
  Signature signature{.origin = origin};
  const std::size_t open = parse_head(source, signature);
  const Source rest{source.name, source.text.substr(open), source.first_line,
                    source.first_column + static_cast<int>(open)};
  Tokens tokens(rest);
  tokens.expect("(");
  tokens.accept("void");
  tokens.list(")", [&] {
    if (signature.parameters.size() == guest::MAX_ARGUMENTS) tokens.fail(tokens.peek().at, "more than 64 arguments");
    signature.parameters.push_back(parse_parameter(tokens, origin));
  });
  tokens.expect(Token::Kind::end, "nothing after the call");
  return signature;
}

Signature Signature::of_kernel(const Program& program) {
  const Function& kernel = program.first_kernel();
  Signature signature{.name = kernel.name, .origin = {program.source.name}};
  for (const int index : kernel.parameters) {
    const Variable& variable = kernel.variables[index];
    Parameter parameter{.prim = variable.type.prim};
    if (variable.type.is(Type::Kind::array)) {
      parameter = {Kind::tensor, variable.type.element().prim};
      for (const auto extent : variable.type.shape)
        parameter.values.push_back(extent == kDynamic ? Formula::loop_count() : Formula::constant(extent));
    } else if (variable.name == "n" && variable.type.is(Type::Kind::scalar)) {
      parameter.values.push_back(Formula::loop_count());
    } else {
      program.source.fail(kernel.at,
                          "parameter '" + variable.name + "' has no value; add a 'call' directive or --call");
    }
    signature.parameters.push_back(std::move(parameter));
  }
  return signature;
}

bool Signature::uses_n() const {
  return std::ranges::any_of(parameters,
                             [](const Parameter& p) { return std::ranges::any_of(p.values, &Formula::uses_n); });
}

std::vector<Argument> Signature::arguments(std::int64_t n, std::int64_t most_bytes) const {
  std::vector<Argument> arguments;
  std::int64_t total_bytes = 0;
  for (const Parameter& parameter : parameters) {
    Argument argument{.kind = parameter.kind, .text = parameter.text};
    if (parameter.kind == Kind::scalar) argument.scalar = parameter.values[0].evaluate(n, parameter.prim);
    if (parameter.kind == Kind::tensor) {
      Tensor& tensor = argument.tensor;
      tensor.prim = parameter.prim;
      for (const Formula& extent : parameter.values) tensor.shape.push_back(extent.evaluate(n, Prim::i64).integer());
      const auto count = element_count(tensor.shape, bytes_of(tensor.prim));
      total_bytes += count.value_or(0) * bytes_of(tensor.prim);
      if (!count || total_bytes > most_bytes) {
        throw InputError(origin, fmt::format("at n = {}, an extent is negative or the tensors pass the limit of {} MiB",
                                             n, most_bytes >> 20));
      }
      tensor.bytes.resize(*count * bytes_of(tensor.prim));
      for (std::int64_t i = 0; i < *count; ++i) tensor.set(i, seeded(tensor.prim, arguments.size(), i));
    }
    arguments.push_back(std::move(argument));
  }
  return arguments;
}

}  // namespace crossgate
