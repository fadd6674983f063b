#include "toolchains/system/toml_reader.h"

#include <fmt/core.h>
#include <toml++/toml.h>

namespace crossgate {
namespace {

constexpr std::size_t kMaxBytes = 1 << 20;

std::string text_of(const toml::node& node, const Origin& origin) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* integer = node.as_integer()) return std::to_string(integer->get());
  if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  throw InputError(origin, "expected text, a number, true or false");
}

void flatten(const toml::node& node, const std::string& key, const std::string& file, std::vector<TomlEntry>& entries) {
  const Origin origin{file, static_cast<int>(node.source().begin.line)};
  const std::string prefix = key.empty() ? "" : key + ".";
  const auto* array = node.as_array();
  if (const auto* table = node.as_table()) {
    for (const auto& [name, value] : *table) flatten(value, prefix + std::string(name.str()), file, entries);
  } else if (array == nullptr) {
    entries.push_back({key, {text_of(node, origin)}, origin});
  } else if (array->is_array_of_tables()) {
    for (std::size_t i = 0; i < array->size(); ++i) flatten((*array)[i], prefix + std::to_string(i), file, entries);
  } else {
    entries.push_back({key, {}, origin});
    for (const auto& item : *array) entries.back().values.push_back(text_of(item, origin));
  }
}

}  // namespace

std::vector<TomlEntry> read_toml(const fs::path& path) {
  std::vector<TomlEntry> entries;
  try {
    flatten(toml::parse(read_text(path, kMaxBytes)), "", path.string(), entries);
  } catch (const toml::parse_error& error) {
    throw InputError({path.string(), static_cast<int>(error.source().begin.line)}, std::string(error.description()));
  }
  std::ranges::stable_sort(entries, {}, [](const TomlEntry& entry) { return entry.origin.line; });
  return entries;
}

}  // namespace crossgate
