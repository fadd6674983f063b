#include <fmt/core.h>

#include "backends/graph/graph.h"
#include "backends/graph/operators.h"
#include "harness/generators/kernels/generator.h"

namespace crossgate {
namespace {

class GraphWriter {
 public:
  explicit GraphWriter(Random& random)
      : random_(random), type_(random.pick<const char*>({"f32", "f32", "f64", "i32", "i16"})) {}

  std::string write() {
    const int rank = random_.pick({2, 2, 3, 4});
    for (int i = 0; i < rank; ++i) shape_.push_back(random_.between(1, rank == 2 ? 19 : 3 + (2 * i)));
    std::string value = parameter(shape_);
    for (int anchors = random_.between(1, 3); anchors > 0; --anchors) {
      value = anchor(value);
      if (random_.percent(40))
        value = fmt::format("bias({}, {})", value, parameter({shape_[rank == 4 ? 1 : rank - 1]}));
      if (random_.percent(25)) value = fmt::format("add({}, {})", value, parameter(shape_));
      if (random_.percent(40)) value = "relu(" + value + ")";
      if (anchors == 1 || !random_.percent(20)) continue;
      const std::string name = fmt::format("H{}", anchors);
      body_ += fmt::format("  let {0} = {1};\n  probe({0});\n", name, value);
      value = name;
    }
    const std::string result = parameter(shape_);
    return fmt::format("packed probe;\n\ngraph fuzzed({}) {{\n{}  {} = {};\n}}\n", join(parameters_, ", "), body_,
                       result, value);
  }

 private:
  std::string parameter(const Shape& shape) {
    std::string name = fmt::format("P{}", parameters_.size());
    parameters_.push_back(fmt::format("{}: {}[{}]", name, type_, text_of(shape)));
    return name;
  }

  std::string anchor(const std::string& input) {
    Operator op{shape_.size() == 2 ? "dense" : "batch_matmul"};
    Shape weights = shape_;
    weights[shape_.size() - 2] = random_.between(1, 18);
    std::string attributes;
    if (shape_.size() == 4) {
      op = {"conv2d", random_.between(1, 2)};
      op.padding = random_.between(0, 1);
      weights[0] = random_.between(1, 5);
      for (const int axis : {2, 3}) weights[axis] = std::min<std::int64_t>(random_.between(1, 3), shape_[axis]);
      attributes = fmt::format(", stride = {}, padding = {}", op.stride, op.padding);
    }
    shape_ = op.result_shape({shape_, weights});
    return fmt::format("{}({}, {}{})", op.name, input, parameter(weights), attributes);
  }

  Random& random_;
  const char* type_;
  Shape shape_;
  Strings parameters_;
  std::string body_;
};

/// A step that names real blocks and loops. It may well be illegal.
Step propose(Random& random, const Schedule& schedule, int serial) {
  using enum Step::Verb;
  const auto any_stage = [&](int from) {
    return static_cast<std::size_t>(random.between(from, static_cast<int>(schedule.stages.size()) - 1));
  };
  const std::size_t stage = any_stage(0);
  const Block& block = schedule.stages[stage].block;
  Strings loops = schedule.loops_of(stage);
  const int last = static_cast<int>(loops.size()) - 1;
  const int at = random.between(0, last);
  Step step{random.pick({split, split, split, reorder, reorder, fuse, vectorize, vectorize, unroll, parallel,
                         compute_at, compute_at, compute_at, cache_read, cache_write}),
            block.name,
            {loops[at]},
            {fmt::format("n{}", serial), fmt::format("m{}", serial)}};
  if (step.verb == split) step.numbers = {random.pick({1, 2, 3, 4, 4, 5, 8, 16})};
  if (step.verb == vectorize) step.loops = {loops.back()};
  if (step.verb == fuse) step.loops.push_back(loops[std::min(at + 1, last)]);
  if (step.verb == reorder) {
    random.shuffle(loops);
    step.loops = loops;
  } else if (step.verb == compute_at) {
    const std::size_t host = any_stage(static_cast<int>(stage));
    step.names = {schedule.stages[host].block.name};
    step.loops = {random.pick(schedule.loops_of(host))};
  } else if (step.verb == cache_read) {
    const int operand = random.between(0, static_cast<int>(block.reads.size()) - 1);
    for (std::int64_t i = 0; i < std::ssize(block.reads[operand].subscripts); ++i) step.numbers.push_back(i);
    random.shuffle(step.numbers);
    step.numbers.insert(step.numbers.begin(), operand);
  }
  return step;
}

/// Unrolling and vectorizing multiply the code, and so the time to compile it.
bool is_small(const Schedule& schedule, const Step& step) {
  const auto unrolls = [](const Stage& stage) {
    return std::ranges::count(stage.steps, Step::Verb::unroll, &Step::verb) > 0;
  };
  return step.verb != Step::Verb::unroll || std::ranges::none_of(schedule.stages, unrolls);
}

}  // namespace

std::string generate_graph(Random& random) {
  std::string text = GraphWriter(random).write();
  const Graph graph = parse_graph({"generated", text});
  for (const Task& task : graph.tasks) {
    text += "\nschedule " + task.name + " {\n";
    Schedule schedule(task);
    for (int tries = random.between(4, 28); tries > 0; --tries) {
      const Step step = propose(random, schedule, tries);
      if (!is_small(schedule, step)) continue;
      try {
        schedule.apply(step);
      } catch (const IllegalStep&) {
        continue;
      }
      text += "  " + step.text() + ";\n";
    }
    text += "}\n";
  }
  return text;
}

}  // namespace crossgate
