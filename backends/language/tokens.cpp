#include "backends/language/tokens.h"

#include <fmt/core.h>

#include <array>

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

constexpr std::array<std::string_view, 13> kPairs{"->", "..", "==", "!=", "<=", ">=", "<<",
                                                  ">>", "&&", "||", "+=", "-=", "*="};

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool is_word(char c) { return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

// A std::string may be read at its size, where it holds NUL, so these loops need no bounds of their own.

Token read_number(const std::string& text, std::size_t& at) {
  Token token{Token::Kind::integer, "", at};
  const bool hexadecimal = text.compare(at, 2, "0x") == 0;
  for (;; ++at) {
    const char c = text[at];
    const bool signs_exponent = !hexadecimal && (c == '-' || c == '+') && text[at - 1] == 'e';
    const bool point = c == '.' && is_digit(text[at + 1]);
    if (!is_word(c) && !point && !signs_exponent) return token;
    if (point || (!hexadecimal && c == 'e')) token.kind = Token::Kind::real;
    if (c != '_') token.text += c;
  }
}

Token read_string(const Source& source, std::size_t& at) {
  const std::string& text = source.text;
  Token token{Token::Kind::string, "", at};
  for (++at; text[at] != '"'; ++at) {
    if (text[at] == '\n' || text[at] == '\0') source.fail(token.at, "this string is not closed on its line");
    if (text[at] != '\\') {
      token.text += text[at];
      continue;
    }
    const auto escape = std::string_view("nt\\\"").find(text[++at]);
    if (escape == std::string_view::npos) source.fail(at - 1, R"(the escapes are \n, \t, \\ and \")");
    token.text += std::string_view("\n\t\\\"")[escape];
  }
  ++at;
  return token;
}

}  // namespace

Tokens::Tokens(const Source& source) : source_(&source) {
  const std::string& text = source.text;
  if (text.size() > kMaxSourceBytes) fail(0, "a kernel file is limited to 1 MiB");
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view two = std::string_view(text).substr(at, 2);
    const std::string_view one = two.substr(0, 1);
    if (contains(" \t\r\n", one)) {
      ++at;
    } else if (two == "//") {
      at = std::min(text.find('\n', at), text.size());
    } else if (is_digit(one[0])) {
      tokens_.push_back(read_number(text, at));
    } else if (is_word(one[0])) {
      tokens_.push_back({Token::Kind::word, "", at});
      while (is_word(text[at])) tokens_.back().text += text[at++];
    } else if (one == "\"") {
      tokens_.push_back(read_string(source, at));
    } else if (contains("(){}[],;:.=<>+-*/%&|^!~", one)) {
      tokens_.push_back({Token::Kind::symbol, std::string(has(kPairs, two) ? two : one), at});
      at += tokens_.back().text.size();
    } else {
      fail(at, "this character has no meaning here");
    }
  }
  tokens_.push_back({Token::Kind::end, "", text.find_last_not_of(" \t\r\n") + 1});
}

const Token& Tokens::peek(std::size_t ahead) const { return tokens_[std::min(next_ + ahead, tokens_.size() - 1)]; }

const Token& Tokens::take() {
  const Token& token = peek();
  ++next_;
  return token;
}

bool Tokens::sees(std::string_view text, std::size_t ahead) const {
  return peek(ahead).kind != Token::Kind::string && peek(ahead).text == text;
}

bool Tokens::accept(std::string_view text) {
  if (!sees(text)) return false;
  take();
  return true;
}

void Tokens::expect(std::string_view text) {
  if (!accept(text)) unexpected(fmt::format("'{}'", text));
}

const Token& Tokens::expect(Token::Kind kind, std::string_view what) {
  if (peek().kind != kind) unexpected(what);
  return take();
}

Scalar Tokens::take_number() {
  if (peek().kind != Token::Kind::real && peek().kind != Token::Kind::integer) unexpected("a number");
  const Token& token = take();
  if (token.kind == Token::Kind::real) {
    if (const auto real = parse_number<double>(token.text)) return Scalar::from_real(Prim::f64, *real);
  } else {
    const bool hexadecimal = token.text.starts_with("0x");
    const auto bits = parse_number<std::uint64_t>(token.text.substr(hexadecimal ? 2 : 0), hexadecimal ? 16 : 10);
    if (bits) return {*bits > INT64_MAX ? Prim::u64 : Prim::i64, *bits};
  }
  fail(token.at, "this is not a number that 64 bits can hold");
}

std::int64_t Tokens::expect_count(std::string_view what) {
  const Token& token = expect(Token::Kind::integer, what);
  const auto value = parse_number<std::int32_t>(token.text);
  if (!value) fail(token.at, fmt::format("{} must be a decimal number below 2^31", what));
  return *value;
}

void Tokens::unexpected(std::string_view wanted) const {
  const Token& token = peek();
  fail(token.at, fmt::format("expected {}, found {}", wanted,
                             token.kind == Token::Kind::end ? "the end of the file" : "'" + token.text + "'"));
}

}  // namespace crossgate
