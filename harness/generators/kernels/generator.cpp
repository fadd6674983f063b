#include "harness/generators/kernels/generator.h"

#include "harness/generators/outline.h"

namespace crossgate {
namespace {

/// Most of its smaller forms do not parse, or have undefined behaviour. The parser and the interpreter refuse those.
class KernelSample : public Sample {
 public:
  explicit KernelSample(std::string text) : text_(std::move(text)) {}

  [[nodiscard]] std::string text() const override { return text_; }

  [[nodiscard]] Samples smaller() const override {
    const Outline outline(text_, true);
    Samples samples;
    for (const auto propose : {&Outline::statement_edits, &Outline::list_edits, &Outline::expression_edits}) {
      for (const Outline::Edit& edit : (outline.*propose)()) {
        std::string edited = outline.apply(edit);
        if (edited.size() < text_.size()) samples.push_back(std::make_shared<KernelSample>(std::move(edited)));
      }
    }
    return samples;
  }

 private:
  std::string text_;
};

SourceFiles write_kernel(const Samples& samples) { return {{".kern", samples.at(0)->text()}}; }

SamplePtr make_kernel(Random& random, std::uint64_t /*serial*/) {
  return std::make_shared<KernelSample>(random.percent(25) ? generate_graph(random) : generate_kernel(random));
}

SamplePtr make_closure(Random& random, std::uint64_t /*serial*/) {
  return std::make_shared<KernelSample>(generate_closure(random));
}

}  // namespace

Generator kernel_generator() {
  return {.name = "kernels", .samples_are = "kernels", .make = make_kernel, .write = write_kernel, .is_lowered = true};
}

Generator closure_generator() {
  return {
      .name = "closures", .samples_are = "closures", .make = make_closure, .write = write_kernel, .is_lowered = true};
}

}  // namespace crossgate
