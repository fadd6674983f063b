#include "harness/cases/formula.h"

#include <fmt/core.h>

#include <cmath>

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

__extension__ using Wide = __int128;

/// From the loosest to the tightest, as in C.
const std::vector<Strings> kLevels{{"|"}, {"^"}, {"&"}, {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"}};

std::optional<Wide> combine(char symbol, Wide a, Wide b) {
  Wide result = 0;
  switch (symbol) {
    case '+': return __builtin_add_overflow(a, b, &result) ? std::nullopt : std::optional(result);
    case '-': return __builtin_sub_overflow(a, b, &result) ? std::nullopt : std::optional(result);
    case '*': return __builtin_mul_overflow(a, b, &result) ? std::nullopt : std::optional(result);
    case '/':
      if (b == -1) return combine('-', 0, a);
      return b == 0 ? std::nullopt : std::optional(a / b);
    case '%':
      if (b == -1) return 0;
      return b == 0 ? std::nullopt : std::optional(a % b);
    case '&': return a & b;
    case '|': return a | b;
    case '^': return a ^ b;
    default:
      if (b < 0 || b > 126) return std::nullopt;
      return symbol == '>' ? a >> b : combine('*', a, Wide{1} << b);
  }
}

std::optional<double> combine(char symbol, double a, double b) {
  switch (symbol) {
    case '+': return a + b;
    case '-': return a - b;
    case '*': return a * b;
    case '/': return a / b;
    case '%': return std::fmod(a, b);
    default: return std::nullopt;
  }
}

}  // namespace

Formula Formula::parse(Tokens& tokens, const Origin& origin) {
  Formula formula;
  formula.origin_ = origin;
  formula.parse_binary(tokens, 0, 0);
  return formula;
}

Formula Formula::constant(std::int64_t value) {
  Formula formula;
  formula.steps_.push_back({.number = Scalar::from_integer(Prim::i64, value)});
  return formula;
}

Formula Formula::loop_count() {
  Formula formula;
  formula.steps_.push_back({'n'});
  return formula;
}

void Formula::parse_binary(Tokens& tokens, std::size_t level, int depth) {
  if (level == kLevels.size()) return parse_operand(tokens, depth);
  parse_binary(tokens, level + 1, depth);
  while (tokens.peek().kind == Token::Kind::symbol && has(kLevels[level], tokens.peek().text)) {
    const char symbol = tokens.take().text[0];
    parse_binary(tokens, level + 1, depth);
    steps_.push_back({symbol});
  }
}

void Formula::parse_operand(Tokens& tokens, int depth) {
  const Token& token = tokens.peek();
  if (depth > kMaxNesting) tokens.fail(token.at, fmt::format("nested more than {} deep", kMaxNesting));
  if (tokens.accept("-")) {
    parse_operand(tokens, depth + 1);
    steps_.push_back({'~'});
  } else if (tokens.accept("(")) {
    parse_binary(tokens, 0, depth + 1);
    tokens.expect(")");
  } else if (tokens.accept("n")) {
    steps_.push_back({'n'});
  } else if (tokens.accept("true") || tokens.accept("false") || tokens.accept("null")) {
    steps_.push_back({.number = {Prim::i64, token.text == "true" ? 1U : 0U}});
  } else if (token.kind == Token::Kind::integer || token.kind == Token::Kind::real) {
    steps_.push_back({.number = tokens.take_number()});
  } else {
    tokens.unexpected("a number or the loop count 'n'");
  }
}

template <class Number>
Number Formula::compute(std::int64_t n) const {
  std::vector<Number> stack;
  for (const auto& [symbol, number] : steps_) {
    if (symbol == 'n') {
      stack.push_back(static_cast<Number>(n));
    } else if (symbol == '#' && is_float(number.prim)) {
      stack.push_back(static_cast<Number>(number.real()));
    } else if (symbol == '#') {
      stack.push_back(is_signed(number.prim) ? static_cast<Number>(number.integer())
                                             : static_cast<Number>(number.bits));
    } else {
      const Number right = stack.back();
      if (symbol != '~') stack.pop_back();
      const auto result = symbol == '~' ? combine('*', right, Number{-1}) : combine(symbol, stack.back(), right);
      if (!result) throw InputError(origin_, fmt::format("the formula has no value at n = {}", n));
      stack.back() = *result;
    }
  }
  return stack.back();
}

Scalar Formula::evaluate(std::int64_t n, Prim prim) const {
  if (is_float(prim)) return Scalar::from_real(prim, compute<double>(n));
  if (has_fraction())
    throw InputError(origin_, fmt::format("a formula for {} holds only whole numbers", name_of(prim)));
  return Scalar::from_integer(prim, static_cast<std::uint64_t>(compute<Wide>(n)));
}

std::string Formula::text() const {
  Strings stack;
  for (const auto& [symbol, number] : steps_) {
    if (symbol == 'n') {
      stack.emplace_back("n");
    } else if (symbol == '#') {
      stack.push_back(is_float(number.prim) ? fmt::format("{:#}", number.real())
                                            : number.text() + (is_signed(number.prim) ? "LL" : "ULL"));
    } else if (symbol == '~') {
      stack.back() = "(-" + stack.back() + ")";
    } else {
      const std::string right = stack.back();
      stack.pop_back();
      stack.back() =
          fmt::format("({} {} {})", stack.back(), std::string(symbol == '<' || symbol == '>' ? 2 : 1, symbol), right);
    }
  }
  return stack.back();
}

bool Formula::uses_n() const { return std::ranges::find(steps_, 'n', &Step::symbol) != steps_.end(); }

bool Formula::has_fraction() const {
  return std::ranges::any_of(steps_, [](const Step& step) { return is_float(step.number.prim); });
}

}  // namespace crossgate
