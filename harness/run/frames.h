// Reads the stacks that the guest captured: for the frames on them, and for whether the module's unwind tables are
// right.
#pragma once

#include "harness/build/link.h"
#include "harness/run/observation.h"
#include "toolchains/frames/unwinder.h"

namespace crossgate {

class FrameReader {
 public:
  FrameReader(const Module& module, const Objects& objects, const Image& image, std::string entry,
              const BuildContext& context, const CodegenOverrides& overrides);

  /// The innermost frame is taken to reach `depth`, if it does not go deeper.
  CallChain chain_of(const Capture& capture, std::int64_t depth = 0);
  /// As an exception would, from a callback. This comes before any chain, after which the tables may be the twin's.
  Unwinding unwind(const Capture& capture);
  /// Whether the target's data file says enough for that.
  [[nodiscard]] bool can_unwind() const { return !context_.target().saved_registers.empty(); }

 private:
  Unwinding follow_tables(const Capture& capture);
  const CodeFile& image_file();
  const CodeFile& file_at(const fs::path& path);
  /// Reads the twin in place of the image from now on. False if there is none, or that has been tried.
  bool take_twin();
  std::vector<Frame> walk(const Capture& capture);
  [[nodiscard]] bool is_in_image(const Frame& frame) const;
  [[nodiscard]] bool is_private(const Frame& frame) const;
  std::vector<LoadedFile> files_of(const Capture& capture);
  [[nodiscard]] bool is_own(const Frame& frame) const;
  [[nodiscard]] StackFrame name_of(const Frame& frame, const std::vector<LoadedFile>& files) const;
  void add_lines_from_ir(std::vector<StackFrame>& frames) const;

  const Module& module_;
  const Objects& objects_;
  const Image& image_;
  std::string entry_;
  const BuildContext& context_;
  const CodegenOverrides& overrides_;
  std::map<std::string, bool> own_functions_;  ///< to whether each is under test, which gcc's are not
  std::optional<CodeFile> image_file_;
  std::optional<CodeFile> library_file_;  ///< a JIT's, which counts as part of the image
  bool has_tried_twin_ = false;
  std::optional<CallSites> sites_;
};

}  // namespace crossgate
