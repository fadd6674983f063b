// Small operations on strings.
#pragma once

#include <algorithm>
#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace crossgate {

using Strings = std::vector<std::string>;

std::string_view trim(std::string_view text);
/// The trimmed, non-empty pieces between any of `separators`.
Strings split(std::string_view text, std::string_view separators);
/// Every line, blank ones included, without its end.
std::vector<std::string_view> lines_of(std::string_view text);
std::string join(std::span<const std::string> parts, std::string_view separator);
/// Joined by commas, for a message. A long list ends in a count of the rest.
std::string listed(Strings names);
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);
/// Of ASCII letters only, in every locale.
std::string lower_case(std::string text);
std::string without_digits(std::string text);
/// One word that a POSIX shell reads back as `word`.
std::string shell_quote(std::string_view word);
std::string shell_line(std::span<const std::string> words);
/// Words separated by blanks; single or double quotes group. Nothing if a quote is left open.
std::optional<Strings> split_words(std::string_view text);
/// 1234567 as "1,234,567", in every locale.
std::string with_commas(long long value);
/// "1 cell" or "1,200 cells".
std::string counted(long long count, std::string_view noun);

/// Whether any of the shell-style `patterns` matches the whole of `text`.
bool matches_any(const Strings& patterns, const std::string& text);

inline bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

template <class Range, class Value>
bool has(const Range& range, const Value& value) {
  return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

template <class Value>
void append(std::vector<Value>& to, const std::vector<Value>& more) {
  to.insert(to.end(), more.begin(), more.end());
}

/// The number that the whole of `text` spells.
template <class Number, class... Base>
std::optional<Number> parse_number(std::string_view text, Base... base) {
  Number value{};
  const char* last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value, base...);
  return error == std::errc() && end == last ? std::optional(value) : std::nullopt;
}

}  // namespace crossgate
