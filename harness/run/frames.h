// Reads the stacks that the guest captured: for the frames on them, and for whether the module's unwind tables are
// right.
#pragma once

#include "harness/build/link.h"
#include "harness/run/observation.h"
#include "toolchains/frames/unwinder.h"

namespace crossgate {

class FrameReader {
 public:
  FrameReader(const Objects& objects, const Image& image, std::string entry, const Target& target,
              const Workplace& workplace);

  /// The innermost frame is taken to reach `depth`, if it does not go deeper. It is empty while a debug build is
  /// wanted.
  CallChain chain_of(const Capture& capture, std::int64_t depth = 0);
  /// As an exception would, from a callback. Call this before `use_debug_build`, which changes the tables.
  Unwinding unwind(const Capture& capture);
  /// Whether the target's data file says enough for that.
  [[nodiscard]] bool can_unwind() const { return !target_.saved_registers.empty(); }

  /// A chain was asked for, and the image lacks tables, names or lines for it that `link_debug_build` may give.
  [[nodiscard]] bool wants_debug_build() const { return debug_build_ == DebugBuild::wanted; }
  /// Reads that in place of the image from now on. With none, it makes do.
  void use_debug_build(const std::optional<fs::path>& path);

 private:
  enum class DebugBuild : std::uint8_t { not_needed, wanted, given };

  Unwinding follow_tables(const Capture& capture);
  const CodeFile& image_file();
  const CodeFile& file_at(const fs::path& path);
  std::vector<Frame> walk(const Capture& capture);
  [[nodiscard]] bool is_in_image(const Frame& frame) const;
  [[nodiscard]] bool is_private(const Frame& frame) const;
  std::vector<LoadedFile> files_of(const Capture& capture);
  [[nodiscard]] bool is_own(const Frame& frame) const;
  [[nodiscard]] StackFrame name_of(const Frame& frame, const std::vector<LoadedFile>& files) const;
  void add_lines_from_ir(std::vector<StackFrame>& frames) const;

  const Objects& objects_;
  const Image& image_;
  std::string entry_;
  const Target& target_;
  const Workplace& workplace_;
  std::map<std::string, bool> own_functions_;  ///< to whether each is under test, which gcc's are not
  std::optional<CodeFile> image_file_;
  std::optional<CodeFile> library_file_;  ///< a JIT's, which counts as part of the image
  DebugBuild debug_build_ = DebugBuild::not_needed;
  std::optional<CallSites> sites_;
};

}  // namespace crossgate
