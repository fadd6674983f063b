#include "toolchains/llvm/ir_file.h"

#include "toolchains/system/text.h"

namespace crossgate {
namespace {

std::string defined_name(std::string_view line) {
  for (auto token = next_token(line); !token.empty(); token = next_token(line)) {
    if (token == "@") return unescape_name(next_token(line));
    if (token.starts_with('@')) return std::string(token.substr(1));
  }
  return {};
}

}  // namespace

std::string_view next_token(std::string_view& text) {
  const auto skip_to = [&](std::size_t at) { text.remove_prefix(std::min(at, text.size())); };
  for (skip_to(text.find_first_not_of(" \t\r\n")); text.starts_with(';'); skip_to(text.find_first_not_of(" \t\r\n"))) {
    skip_to(text.find('\n'));
  }
  if (text.empty()) return {};
  std::size_t end = std::max<std::size_t>(1, text.find_first_of(" \t\r\n;=\"(){},"));
  if (text[0] == '"') end = std::min(text.find('"', 1), text.size() - 1) + 1;
  const std::string_view token = text.substr(0, end);
  skip_to(end);
  return token;
}

bool is_ir(const fs::path& file) { return extension_of(file) == ".ll" || extension_of(file) == ".bc"; }

bool is_bitcode(std::string_view bytes) {
  return bytes.starts_with("BC\xC0\xDE") || bytes.starts_with("\xDE\xC0\x17\x0B");
}
bool is_elf(std::string_view bytes) { return bytes.starts_with("\177ELF"); }

std::string unescape_name(std::string_view quoted) {
  std::string name;
  for (std::size_t i = 1; i + 1 < quoted.size(); ++i) {
    const auto code = quoted[i] == '\\' ? parse_number<unsigned char>(quoted.substr(i + 1, 2), 16) : std::nullopt;
    name += code ? static_cast<char>(*code) : quoted[i];
    if (code) i += 2;
    if (!code && quoted.substr(i, 2) == "\\\\") ++i;
  }
  return name;
}

std::string target_property(std::string_view text, std::string_view property) {
  if (!contains(text, property)) return {};
  for (auto token = next_token(text); !token.empty(); token = next_token(text)) {
    if (token == "target" && next_token(text) == property && next_token(text) == "=")
      return unescape_name(next_token(text));
  }
  return {};
}

std::string global_in(std::string_view line) {
  return line.starts_with("define ") || line.starts_with("declare ") || line.starts_with('@') ? defined_name(line) : "";
}

std::string prototype_in(std::string_view line) {
  static const Strings linkage{"define",   "declare", "dso_local",    "hidden",   "protected",
                               "internal", "private", "linkonce_odr", "weak_odr", "weak"};
  Strings words;
  std::string_view token = next_token(line);
  // A declaration's debug information is numbered afresh with each change.
  for (; !token.empty() && !token.starts_with('@'); token = next_token(line)) {
    if (!token.starts_with('!') && !has(linkage, token)) words.emplace_back(token);
  }
  if (token == "@") next_token(line);
  int depth = 0;
  do {
    token = next_token(line);
    depth += (token == "(" ? 1 : 0) - (token == ")" ? 1 : 0);
    // A parameter's name comes after its type.
    const bool is_name = token.starts_with('%') && !words.empty() && !has(Strings{"(", "{", ","}, words.back());
    if (is_name && token == "%") next_token(line);
    if (!is_name) words.emplace_back(token);
  } while (depth > 0 && !token.empty());
  return join(words, " ");
}

bool defines_void(std::string_view text, const std::string& function) {
  return std::ranges::any_of(lines_of(text), [&](std::string_view line) {
    return trim(line).starts_with("define") && defined_name(line) == function &&
           trim(line.substr(0, line.find('@'))).ends_with("void");
  });
}

std::map<std::string, FunctionLines> find_lines(std::string_view text) {
  std::map<std::string, FunctionLines> functions;
  FunctionLines* function = nullptr;
  int number = 0;
  for (std::string_view line : lines_of(text)) {
    ++number;
    if (trim(line).starts_with("define"))
      function = &(functions[defined_name(line)] = {
                       number, contains(line, "define private ") || contains(line, "define internal ")});
    while (function != nullptr && !trim(line).empty()) {
      const std::string_view token = next_token(line);
      if (token == "alloca") function->allocas.push_back(number);
      if (token == "@llvm.init.trampoline") function->trampolines.push_back(number);
    }
  }
  return functions;
}

}  // namespace crossgate
