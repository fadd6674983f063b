// A private copy of the file system, which holds only what has been asked for.
#pragma once

#include "harness/run/working_directory.h"

namespace crossgate {

class LazyCopy {
 public:
  /// For each run. More is an error.
  static constexpr std::uintmax_t kMostBytes = 1 << 30;
  static constexpr std::size_t kMostEntries = 50'000;

  LazyCopy(DataFolder data, const fs::path& parent);

  /// The copy of the case's folder.
  [[nodiscard]] fs::path path() const { return copy_of(data_.folder); }
  /// As a PathWatch's handler.
  bool before_use(const fs::path& path, PathUse use) noexcept;
  /// For a run that cannot be watched: copies the whole suite now, and what an earlier run used beyond it. Throws
  /// InputError if that is too much.
  void copy_all(const DataUse& earlier);
  /// Once the program has ended. Throws InputError or EnvironmentError if it could not be given what it asked for.
  DataUse finish();

 private:
  [[nodiscard]] fs::path copy_of(const fs::path& original) const { return top_.path() / original.relative_path(); }
  /// Brings all that the path leads through, and gives the original at its end. Nothing if that is not in the copy.
  std::optional<fs::path> follow(const fs::path& original);
  /// A file comes as a hole of the right size, a folder empty.
  void bring(const fs::path& original);
  void bring_entries(const fs::path& folder);
  void bring_tree(const fs::path& original);
  void fill(const fs::path& original);
  void use(const fs::path& original, PathUse use);
  [[noreturn]] void refuse_size(const fs::path& original) const;

  DataFolder data_;
  TemporaryDirectory top_;
  std::set<fs::path> sought_;  ///< so that what the program removes does not come back
  std::set<fs::path> brought_, listed_, whole_;
  std::map<fs::path, std::uintmax_t> holes_;
  std::uintmax_t bytes_ = 0;
  DataUse used_;
  std::exception_ptr problem_;

  Descriptor notices_;  ///< from inotify, after `copy_all`
  std::map<int, fs::path> noticed_folders_;
};

}  // namespace crossgate
