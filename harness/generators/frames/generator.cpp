#include "harness/generators/frames/frames.h"

namespace crossgate {
namespace {

class FramesSample : public Sample {
 public:
  explicit FramesSample(Frames frames) : frames_(std::move(frames)) {}

  [[nodiscard]] std::string text() const override { return frames_.text(); }
  [[nodiscard]] Traits traits() const override { return frames_.traits(); }

  [[nodiscard]] Samples smaller() const override {
    Samples samples;
    for (Frames& simpler : frames_.smaller()) samples.push_back(std::make_shared<FramesSample>(std::move(simpler)));
    return samples;
  }

 private:
  Frames frames_;
};

SamplePtr make_sample(Random& random, std::uint64_t /*serial*/) {
  return std::make_shared<FramesSample>(generate_frames(random));
}
SourceFiles write_program(const Samples& samples) { return {{".ll", samples.at(0)->text()}}; }

}  // namespace

Generator frames_generator() { return {"frames", "chains of calls", make_sample, write_program}; }

}  // namespace crossgate
