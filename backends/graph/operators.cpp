#include "backends/graph/operators.h"

#include <fmt/core.h>

#include <map>

namespace crossgate {
namespace {

Subscript axis(int index) { return {{{index, 1}}}; }

/// Channels are the second dimension of an image, and the last of anything else.
std::size_t channel_axis(const Shape& shape) { return shape.size() == 4 ? 1 : shape.size() - 1; }

Block& add_block(Task& task, const std::string& stem, Block::Body body, int output) {
  static const std::vector<Strings> names{{"i"}, {"i", "j"}, {"b", "i", "j"}, {"b", "c", "y", "x"}};
  std::string name = stem;
  for (int n = 1; std::ranges::find(task.blocks, name, &Block::name) != task.blocks.end(); ++n)
    name = fmt::format("{}_{}", stem, n);
  Block block{.name = name, .body = body, .output = output};
  const Shape& shape = task.buffers[output].shape;
  for (std::size_t i = 0; i < shape.size(); ++i) block.axes.push_back({names[shape.size() - 1][i], shape[i]});
  return task.blocks.emplace_back(std::move(block));
}

int add_padding(Task& task, int image, std::int64_t padding) {
  Buffer padded{task.buffers[image].name + "_padded", task.buffers[image].shape};
  Read read = read_in_place(image, 4);
  for (const int spatial : {2, 3}) {
    padded.shape[spatial] += 2 * padding;
    read.subscripts[spatial].constant = -padding;
  }
  task.buffers.push_back(std::move(padded));
  const int index = static_cast<int>(task.buffers.size()) - 1;
  add_block(task, "pad", Block::Body::pad, index).reads = {read};
  return index;
}

}  // namespace

Read read_in_place(int buffer, std::size_t rank) {
  Read read{buffer};
  for (std::size_t i = 0; i < rank; ++i) read.subscripts.push_back(axis(static_cast<int>(i)));
  return read;
}

std::string text_of(const Shape& shape) {
  Strings extents;
  for (const std::int64_t extent : shape) extents.push_back(std::to_string(extent));
  return join(extents, ", ");
}

std::size_t Operator::arity() const {
  if (name == "relu") return 1;
  return has(Strings{"dense", "batch_matmul", "conv2d", "bias", "add"}, name) ? 2 : 0;
}

Shape Operator::result_shape(const std::vector<Shape>& operands) const {
  const Shape& a = operands.front();
  const Shape& b = operands.back();
  const auto require = [&](bool holds, const char* wanted) {
    if (!holds)
      throw std::invalid_argument(fmt::format("{} takes {}, not [{}] and [{}]", name, wanted, text_of(a), text_of(b)));
  };
  const auto ranks_are = [&](std::size_t rank) { return a.size() == rank && b.size() == rank; };
  if (name == "dense") {
    require(ranks_are(2) && a[1] == b[1], "[m, k] and [n, k]");
    return {a[0], b[0]};
  }
  if (name == "batch_matmul") {
    require(ranks_are(3) && a[0] == b[0] && a[2] == b[2], "[b, m, k] and [b, n, k]");
    return {a[0], a[1], b[1]};
  }
  if (name == "conv2d") {
    require(ranks_are(4) && a[1] == b[1], "[b, c, h, w] and [o, c, kh, kw]");
    const auto room = [&](int i) { return a[i] + (2 * padding) - b[i]; };
    require(stride > 0 && room(2) >= 0 && room(3) >= 0, "a stride above 0, and a window that fits the padded image");
    return {a[0], b[0], (room(2) / stride) + 1, (room(3) / stride) + 1};
  }
  if (name == "bias") require(b == Shape{a[channel_axis(a)]}, "a tensor and one number for each of its channels");
  if (name == "add") require(a == b, "two tensors of one shape");
  return a;
}

void Operator::add_blocks(Task& task, const std::vector<int>& operands, int result) const {
  const int a = name == "conv2d" && padding > 0 ? add_padding(task, operands[0], padding) : operands[0];
  const int b = operands.back();
  const Shape shape = task.buffers[result].shape;
  const Shape weights = task.buffers[b].shape;
  const std::map<std::string, Block::Body> elementwise{
      {"relu", Block::Body::relu}, {"add", Block::Body::add}, {"bias", Block::Body::add}};
  Block& block =
      add_block(task, name, elementwise.contains(name) ? elementwise.at(name) : Block::Body::sum_of_products, result);
  if (name == "dense") {
    block.axes.push_back({"k", weights[1], true});
    block.reads = {{a, {axis(0), axis(2)}}, {b, {axis(1), axis(2)}}};
  } else if (name == "batch_matmul") {
    block.axes.push_back({"k", weights[2], true});
    block.reads = {{a, {axis(0), axis(1), axis(3)}}, {b, {axis(0), axis(2), axis(3)}}};
  } else if (name == "conv2d") {
    append(block.axes, {{"rc", weights[1], true}, {"ry", weights[2], true}, {"rx", weights[3], true}});
    block.reads = {{a, {axis(0), axis(4), {{{2, stride}, {5, 1}}}, {{{3, stride}, {6, 1}}}}},
                   {b, {axis(1), axis(4), axis(5), axis(6)}}};
  } else {
    block.reads = {read_in_place(a, shape.size())};
    if (name == "add") block.reads.push_back(read_in_place(b, shape.size()));
    if (name == "bias") block.reads.push_back({b, {axis(static_cast<int>(channel_axis(shape)))}});
  }
}

}  // namespace crossgate
