#include "harness/generators/outline.h"

#include <map>
#include <ranges>

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

std::vector<Token> tokens_of_kernel(const std::string& text) {
  const Source source{"draft", text};
  Tokens tokens(source);
  std::vector<Token> all{tokens.take()};
  while (all.back().kind != Token::Kind::end) all.push_back(tokens.take());
  return all;
}

/// Only brackets and semicolons are told apart. A line for the preprocessor counts as a statement.
std::vector<Token> tokens_of_c(const std::string& text) {
  std::vector<Token> all;
  const auto end_of = [&](std::size_t at, std::string_view closing) {
    while (at < text.size() && text.compare(at, closing.size(), closing) != 0)
      at += text[at] == '\\' && closing != "*/" ? 2 : 1;
    return at + closing.size();
  };
  for (std::size_t at = 0; at < text.size();) {
    const char c = text[at];
    if (const auto start = text.substr(at, 2); start == "//" || start == "/*") {
      at = end_of(at + 2, start == "//" ? "\n" : "*/");
      continue;
    }
    if (!contains(" \t\r\n", {&c, 1})) all.push_back({Token::Kind::symbol, std::string(1, c == '#' ? ';' : c), at});
    at = contains("#\"'", {&c, 1}) ? end_of(at + 1, std::string(1, c == '#' ? '\n' : c)) : at + 1;
  }
  all.push_back({.at = text.size()});
  return all;
}

}  // namespace

Outline::Outline(std::string text, bool is_kernel)
    : text_(std::move(text)), tokens_(is_kernel ? tokens_of_kernel(text_) : tokens_of_c(text_)) {
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < tokens_.size(); ++at) {
    after_.push_back(at + 1);
    if (is_any(at, "([{")) open.push_back(at);
    if (!is_any(at, ")]}") || open.empty()) continue;
    after_[open.back()] = at + 1;
    open.pop_back();
  }
}

std::string Outline::apply(const Edit& edit) const {
  std::string text = text_;
  for (const Cut& cut : std::views::reverse(edit)) {
    const std::size_t start = tokens_[cut.from].at;
    std::size_t end = tokens_[cut.to].at;
    // The blanks after a cut stay if they end a line, or part two words.
    const std::size_t last = text.find_last_not_of(" \t\r\n", end - 1) + 1;
    if (!cut.text.empty() || contains(text.substr(last, end - last), "\n")) end = last;
    text.replace(start, end - start, cut.text);
  }
  std::string tidy;
  for (const std::string_view line : lines_of(text)) {
    if (!trim(line).empty()) tidy.append(line.substr(0, line.find_last_not_of(" \t\r") + 1)).push_back('\n');
  }
  return tidy;
}

std::vector<Outline::Edit> Outline::statement_edits() const {
  std::vector<Edit> edits;
  for (std::size_t first = 0; first + 1 < tokens_.size(); ++first) {
    if (first > 0 && !is_any(first - 1, "{")) continue;
    std::vector<std::size_t> starts{first};
    for (std::size_t at = first; !ends_group(at); at = after_[at]) {
      const bool ends = is_any(at, ";") || (is_any(at, "{") && !is_any(after_[at], ";,)"));
      if (ends) starts.push_back(after_[at]);
      if (ends && is_any(at, "{")) edits.push_back({{starts.end()[-2], at + 1}, {after_[at] - 1, after_[at]}});
    }
    for (std::size_t run = starts.size() - 1; run > 0; run /= 2) {
      for (std::size_t end = starts.size() - 1; end >= run; end -= run)
        edits.push_back({{starts[end - run], starts[end]}});
    }
  }
  std::ranges::stable_sort(edits, std::greater(), [](const Edit& edit) { return edit[0].to - edit[0].from; });
  return edits;
}

std::vector<Outline::Edit> Outline::list_edits() const {
  std::map<std::pair<std::string, std::size_t>, Edit> together;
  std::vector<Edit> edits;
  for (std::size_t open = 1; open < tokens_.size(); ++open) {
    if (!is_any(open, "({")) continue;
    std::vector<std::size_t> starts{open + 1};
    for (std::size_t at = open + 1; !ends_group(at); at = after_[at]) {
      if (is_any(at, ",")) starts.push_back(at + 1);
    }
    const std::size_t close = after_[open] - 1;
    for (std::size_t i = starts.size(); i-- > 0 && close > open + 1 && (is_any(open, "(") || starts.size() > 1);) {
      const Cut cut = i + 1 < starts.size() ? Cut{starts[i], starts[i + 1]} : Cut{starts[i] - (i > 0 ? 1 : 0), close};
      edits.push_back({cut});
      for (const auto& key : {tokens_[open - 1].text, std::to_string(starts.size())}) {
        Edit& edit = together[{key, starts.size() - i}];
        if (edit.empty() || edit.back().to <= cut.from) edit.push_back(cut);
      }
    }
  }
  for (const auto& [key, edit] : together) edits.push_back(edit);
  return edits;
}

std::vector<Outline::Edit> Outline::expression_edits() const {
  std::vector<Edit> edits;
  for (std::size_t at = 1; at + 1 < tokens_.size(); ++at) {
    if (tokens_[at].kind == Token::Kind::symbol && !is_any(at, "(")) continue;
    const std::size_t open = is_any(at + 1, "([") && !is_any(at, "(") ? at + 1 : at;
    const std::size_t end = is_any(after_[open], ".") ? after_[open] + 2 : after_[open];
    if (is_operator(at - 1)) edits.push_back({{at - 1, end}});
    if (is_operator(end)) edits.push_back({{at, end + 1}});
    const auto number = parse_number<std::uint64_t>(tokens_[at].text);
    for (const char* constant : {"1", "1.0", "true"}) {
      if (tokens_[at].kind == Token::Kind::word || open < end - 1) edits.push_back({{at, end, constant}});
    }
    if (is_any(open, "(")) edits.push_back({{at, open + 1}, {after_[open] - 1, after_[open]}});
    for (const std::uint64_t smaller : {std::uint64_t{1}, number.value_or(0) / 2}) {
      if (number > 1 && tokens_[at].kind == Token::Kind::integer)
        edits.push_back({{at, at + 1, std::to_string(smaller)}});
    }
  }
  return edits;
}

bool Outline::is_any(std::size_t at, std::string_view symbols) const {
  return tokens_[at].kind == Token::Kind::symbol && tokens_[at].text.size() == 1 && contains(symbols, tokens_[at].text);
}

bool Outline::is_operator(std::size_t at) const {
  return is_any(at, "+-*/%&|^") ||
         (tokens_[at].kind == Token::Kind::symbol && has(Strings{"<<", ">>", "&&", "||"}, tokens_[at].text));
}

bool Outline::ends_group(std::size_t at) const { return at + 1 == tokens_.size() || is_any(at, ")]}"); }

}  // namespace crossgate
