#include "toolchains/system/cache.h"

#include <gtest/gtest.h>

namespace crossgate {
namespace {

TEST(Cache, ADamagedEntryIsMadeAgain) {
  const TemporaryDirectory directory;
  int fills = 0;
  const auto get = [&] {
    return fs::path(Cache(directory.path(), {})
                        .get("key",
                             [&](const fs::path& entry) {
                               ++fills;
                               write_file(entry / "tool", "contents");
                               fs::permissions(entry / "tool", fs::perms::owner_all);
                             })) /
           "tool";
  };
  get();
  for (const auto damage : std::vector<void (*)(const fs::path&)>{
           [](const fs::path& file) { write_file(file, ""); },
           [](const fs::path& file) { write_file(file, "Contents"); }, [](const fs::path& file) { fs::remove(file); },
           [](const fs::path& file) { fs::permissions(file, fs::perms::owner_read); },
           [](const fs::path& file) { fs::remove_all(file.parent_path()), write_file(file.parent_path(), ""); }}) {
    fills = 0;
    damage(get());
    EXPECT_EQ(fills, 0);
    EXPECT_EQ(read_file(get()), "contents");
    EXPECT_EQ(fills, 1);
  }
}

}  // namespace
}  // namespace crossgate
