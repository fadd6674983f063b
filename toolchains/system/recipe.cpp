#include "toolchains/system/recipe.h"

#include <utility>

#include "toolchains/system/process.h"

namespace crossgate {
namespace {

/// Each word comes between one of these and a NUL.
constexpr char kPlain = ' ';
constexpr char kBeside = '/';
constexpr char kEndOfCommand = '\n';

fs::path file_for(const fs::path& product) {
  return product.parent_path() / ("." + product.filename().string() + ".recipe");
}

}  // namespace

void add_to_recipe(const fs::path& product, const Strings& argv) {
  const fs::path file = file_for(product);
  std::string text = fs::exists(file) ? read_file(file) : "";
  for (const fs::path word : argv) {
    const bool is_beside = word.parent_path() == product.parent_path();
    text += (is_beside ? kBeside + word.filename().string() : kPlain + word.string()) + '\0';
  }
  write_file(file, text + kEndOfCommand + '\0');
}

void make_file(const fs::path& product, const Strings& argv) {
  run_tool(argv);
  add_to_recipe(product, argv);
}

std::vector<Strings> recipe_of(const fs::path& product) {
  std::vector<Strings> commands;
  std::error_code ignored;
  const std::string text = fs::exists(file_for(product), ignored) ? read_file(file_for(product)) : "";
  Strings argv;
  for (std::size_t at = 0; at < text.size(); at = text.find('\0', at) + 1) {
    const std::string word = &text[at + 1];
    if (text[at] == kEndOfCommand) commands.push_back(std::exchange(argv, {}));
    if (text[at] == kBeside) argv.push_back(product.parent_path() / word);
    if (text[at] == kPlain) argv.push_back(word);
  }
  return commands;
}

void remove_with_recipe(const fs::path& product) {
  fs::remove(product);
  fs::remove(file_for(product));
}

}  // namespace crossgate
