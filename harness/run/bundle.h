// All that a run needs, as a value. It holds no path of the host, so it means the same wherever it is run.
#pragma once

#include "harness/build/link.h"

namespace crossgate {

/// Where a case's data lies.
struct DataFolder {
  fs::path folder;
  fs::path suite;  ///< or that folder again
  /// The code may hold the originals' paths, so it is stopped from changing anything in the suite through one.
  bool guards_originals = false;
};

/// Stands for a file's contents. Empty for no file.
using Digest = std::string;

struct Bundle {
  struct Jit {
    Digest image;
    Strings options;
    std::vector<Digest> objects;

    bool operator==(const Jit&) const = default;
  };

  Digest program;  ///< the image, or the loader of one; nothing for the long-lived guest, which is its own loader
  Digest module;   ///< what that loads: a shared object, or a JIT's library
  std::optional<Jit> jit;
  std::vector<Digest> libraries;  ///< shared ones of the case's own
  bool has_runtime = true;        ///< else only its output and its end are seen
  bool executable_stack = false;
  bool wants_fresh_libc = false;

  Strings arguments;
  Strings environment;  ///< NAME=VALUE
  Digest input;
  bool uses_data = false;  ///< which the store gives file by file, since only a run can tell which it wants
  Limits limits;

  bool operator==(const Bundle&) const = default;
};

/// Where an executor finds the contents that one cell's bundles name.
class Store {
 public:
  explicit Store(DataFolder data) : data_(std::move(data)) {}

  /// Empty if `file` is.
  Digest add(const fs::path& file);
  [[nodiscard]] fs::path path_of(const Digest& digest) const { return digest.empty() ? fs::path() : paths_.at(digest); }
  [[nodiscard]] const DataFolder& data() const { return data_; }

 private:
  DataFolder data_;
  std::map<Digest, fs::path> paths_;
};

/// `loader` is for an image that is no program, and may be empty.
Bundle bundle_of(const Image& image, const fs::path& loader, const ProgramOptions& given, const Limits& limits,
                 Store& store);

}  // namespace crossgate
