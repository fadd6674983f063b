#include "harness/run/bundle.h"

#include <gtest/gtest.h>

namespace crossgate {
namespace {

Bundle bundle_with(const std::string& code, const std::string& input) {
  const TemporaryDirectory directory;
  const auto file = [&](const char* name, const std::string& bytes) {
    write_file(directory.path() / name, bytes);
    return directory.path() / name;
  };
  const Image image{.path = file("image.jit", code),
                    .form = LinkMode::jitlink,
                    .libraries = {file("own.so", "own")},
                    .jit = Image::Jit{{{"jitlink"}, {file("module.o", code + ".o")}}, file("image.so", "library")}};
  Store store({directory.path(), directory.path()});
  Bundle bundle = bundle_of(image, file("loader", "loader"), {{"word"}, {}, file("input", input)}, {}, store);
  EXPECT_EQ(store.path_of(bundle.module), image.jit->library);
  return bundle;
}

TEST(Bundle, DependsOnContentsAndNotOnWhereTheyLie) {
  EXPECT_EQ(bundle_with("code", "in"), bundle_with("code", "in"));
  EXPECT_NE(bundle_with("code", "in"), bundle_with("other", "in"));
  EXPECT_NE(bundle_with("code", "in"), bundle_with("code", "other"));
}

}  // namespace
}  // namespace crossgate
