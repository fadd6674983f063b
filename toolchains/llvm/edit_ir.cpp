#include "toolchains/llvm/edit_ir.h"

#include <fmt/core.h>

#include "toolchains/llvm/ir_file.h"

namespace crossgate {
namespace {

/// Goes through the text by tokens, and copies all that is not replaced.
class Editor {
 public:
  explicit Editor(std::string_view text) : whole_(text), rest_(text) {}

  std::string_view next() { return next_token(rest_); }

  /// The token after so many more, which stays to be read.
  [[nodiscard]] std::string_view ahead(int skipped = 0) const {
    std::string_view rest = rest_;
    while (skipped-- > 0) next_token(rest);
    return next_token(rest);
  }
  /// With no blank before it.
  [[nodiscard]] bool is_followed_by(char symbol) const { return rest_.starts_with(symbol); }

  /// Replaces from the start of `first` to the end of the last token, but for the line ends.
  void replace_from(std::string_view first, std::string_view replacement) {
    const std::size_t from = first.data() - whole_.data();
    const std::size_t to = whole_.size() - rest_.size();
    result_.append(whole_.substr(copied_, from - copied_)).append(replacement);
    result_.append(std::ranges::count(whole_.substr(from, to - from), '\n'), '\n');
    copied_ = to;
  }

  /// Past the next group that these enclose.
  void skip_group(std::string_view open, std::string_view close) {
    for (int depth = 0; !rest_.empty();) {
      const std::string_view token = next();
      if (token == close && depth == 1) return;
      if (token == open) ++depth;
      if (token == close && depth > 0) --depth;
    }
  }

  std::string finish() { return result_.append(whole_.substr(copied_)); }

 private:
  std::string_view whole_;
  std::string_view rest_;
  std::size_t copied_ = 0;
  std::string result_;
};

/// LLVM refuses those, but lets a function name one that is not there.
std::string without_empty_groups(std::string_view text) {
  Editor editor(text);
  for (auto token = editor.next(); !token.empty(); token = editor.next()) {
    if (token != "attributes" || editor.ahead(3) != "}") continue;
    editor.skip_group("{", "}");
    editor.replace_from(token, "");
  }
  return editor.finish();
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string result;
  for (const unsigned char c : text) {
    const bool plain = c >= ' ' && c <= '~' && c != '"' && c != '\\';
    result += plain ? std::string(1, static_cast<char>(c)) : fmt::format("\\{:02X}", c);
  }
  return result;
}

std::string global_name(std::string_view name) {
  const bool plain = name.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.") ==
                     std::string_view::npos;
  return plain && name.find_first_of("0123456789") != 0 ? fmt::format("@{}", name)
                                                        : fmt::format("@\"{}\"", escaped(name));
}

std::string without_target(std::string_view text) {
  static const Strings keys{R"("target-cpu")", R"("target-features")", R"("tune-cpu")", R"("target-abi")",
                            R"("Code Model")"};
  Editor editor(text);
  std::string_view previous;
  for (auto token = editor.next(); !token.empty(); previous = token, token = editor.next()) {
    const bool is_property = previous == "target" && (token == "triple" || token == "datalayout");
    if (is_property) editor.next();
    if (is_property || (previous == "module" && token == "asm")) {
      editor.next();
      editor.replace_from(previous, "");
    } else if (has(keys, token) && previous != "c" && previous != "@") {
      // LLVM ignores a key that it does not know, and refuses a group of attributes that is empty.
      editor.replace_from(token, "\"former " + std::string(token.substr(1)));
    }
  }
  return editor.finish();
}

std::string without_words(std::string_view text, std::span<const std::string> words) {
  Editor editor(text);
  for (auto token = editor.next(); !token.empty(); token = editor.next()) {
    const bool is_string = token.starts_with('"');
    if (!has(words, token) || (is_string && !editor.is_followed_by('='))) continue;
    if (editor.is_followed_by('(')) editor.skip_group("(", ")");
    for (int part = 0; is_string && part < 2; ++part) editor.next();
    editor.replace_from(token, "");
  }
  return without_empty_groups(editor.finish());
}

std::string without_attachments(std::string_view text) {
  const auto is_number = [](std::string_view token) {
    return token.starts_with('!') && parse_number<int>(token.substr(1));
  };
  Editor editor(text);
  for (auto token = editor.next(); !token.empty(); token = editor.next()) {
    const std::string_view kind = token == "," ? editor.ahead() : "";
    if (!kind.starts_with('!') || is_number(kind) || kind == "!srcloc" || !is_number(editor.ahead(1))) continue;
    editor.next();
    editor.next();
    editor.replace_from(token, "");
  }
  return editor.finish();
}

std::string with_plain_calls(std::string_view text) {
  static const Strings conventions{"[a-z]*cc", "cc[0-9]*", "musttail"};
  Editor editor(text);
  for (auto token = editor.next(); !token.empty(); token = editor.next()) {
    if (token == "cc") editor.next();
    if (token == "cc" || (!token.ends_with(':') && matches_any(conventions, std::string(token))))
      editor.replace_from(token, "");
  }
  return editor.finish();
}

std::string with_named_functions(std::string_view text) {
  Editor editor(text);
  std::string_view previous;
  for (auto token = editor.next(); !token.empty(); previous = token, token = editor.next()) {
    if (previous == "define" && token == "private") editor.replace_from(token, "internal");
  }
  return editor.finish();
}

std::string without_functions(std::string_view text, const std::set<std::string>& names) {
  Editor editor(text);
  for (auto start = editor.next(); !start.empty(); start = editor.next()) {
    if (start != "define") continue;
    std::string_view name = editor.next();
    while (!name.empty() && !name.starts_with('@')) name = editor.next();
    const std::string spelled = name == "@" ? "@" + std::string(editor.next()) : std::string(name);
    if (spelled.empty() || !names.contains(name == "@" ? unescape_name(spelled.substr(1)) : spelled.substr(1)))
      continue;
    editor.skip_group("(", ")");
    editor.skip_group("{", "}");
    editor.replace_from(start, "define private void " + spelled + "() { unreachable }");
  }
  return editor.finish();
}

std::string with_calls_for_assembly(std::string_view text, const Strings& patterns) {
  Editor editor(text);
  std::map<std::string, std::string> declarations;
  std::string_view type;
  for (auto token = editor.next(); !token.empty(); type = token, token = editor.next()) {
    if (token != "asm" || type == "module") continue;
    std::string_view assembly = editor.next();
    while (!assembly.empty() && !assembly.starts_with('"')) assembly = editor.next();
    const std::string name = "asm " + unescape_name(assembly);
    if (!matches_any(patterns, name) || editor.next() != "," || editor.next().empty() || editor.next() != "(" ||
        editor.next() != ")")
      continue;
    editor.replace_from(token, global_name(name) + "()");
    declarations.emplace(name, fmt::format("\ndeclare {} {}()\n", type, global_name(name)));
  }
  std::string result = editor.finish();
  for (const auto& [name, declaration] : declarations) result += declaration;
  return result;
}

}  // namespace crossgate
