// Writes planned loops in the kernel language.
#include <fmt/core.h>

#include <array>
#include <functional>
#include <utility>

#include "backends/graph/nest.h"
#include "backends/graph/operators.h"

namespace crossgate {
namespace {

class NestWriter {
 public:
  NestWriter(const Schedule& schedule, const Nests& nests, const Faults& faults)
      : schedule_(schedule), nests_(nests), faults_(faults) {}

  std::string write() {
    Strings parameters;
    for (std::size_t i = 0; i < schedule_.buffers.size(); ++i) {
      if (schedule_.buffers[i].role != Buffer::Role::internal)
        parameters.push_back(declaration(i, schedule_.buffers[i].shape));
    }
    braced(fmt::format("fn {}({})", schedule_.name, join(parameters, ", ")), [&] { write_stages_in(""); });
    return text_;
  }

 private:
  /// What remains to be written of one block's loops.
  struct Walk {
    std::size_t stage;
    std::span<const Loop> loops;
    std::vector<Guard> guards;
    bool is_init = false;
    bool initialised = false;
  };

  void line(const std::string& text) { text_ += std::string(2 * depth_, ' ') + text + "\n"; }

  void braced(const std::string& head, const std::function<void()>& body) {
    line(head + " {");
    ++depth_;
    body();
    --depth_;
    line("}");
  }

  template <class Item>
  [[nodiscard]] std::vector<Item> in_layout(std::size_t buffer, const std::vector<Item>& items) const {
    std::vector<Item> ordered;
    for (const auto dimension : schedule_.buffers[buffer].layout) ordered.push_back(items[dimension]);
    return ordered.empty() ? items : ordered;
  }

  [[nodiscard]] std::string declaration(std::size_t buffer, const Shape& shape) const {
    return fmt::format("{}: {}[{}]", nests_.buffer_names[buffer], name_of(schedule_.prim),
                       text_of(in_layout(buffer, shape)));
  }

  void write_stages_in(const std::string& variable) {
    for (std::size_t i = 0; i < schedule_.stages.size(); ++i) {
      const Nest& nest = nests_.stages[i];
      if ((nest.around.empty() ? "" : nest.around.back().variable) != variable) continue;
      const Block& block = schedule_.stages[i].block;
      const Buffer& buffer = schedule_.buffers[block.output];
      Strings axes;
      for (const Axis& axis : block.axes)
        axes.push_back(fmt::format("{} {} {}", axis.reduces ? "reduce" : "spatial", axis.name, axis.extent));
      line(fmt::format("// block {}: {}", block.name, join(axes, ", ")));
      const Shape tile(nest.extents.begin(), nest.extents.begin() + std::ssize(buffer.shape));
      if (buffer.role == Buffer::Role::internal) line("buffer " + declaration(block.output, tile) + ";");
      write_loops({i, nest.loops, nest.guards});
    }
  }

  static std::string heading(const Loop& loop, Loop::Kind kind) {
    constexpr std::array<std::string_view, 4> kWords{"", "vector ", "unroll ", "parallel "};
    return fmt::format("{}for {} in 0..{}", kWords[static_cast<std::size_t>(kind)], loop.variable, loop.extent);
  }

  static std::string condition(const std::vector<Guard>& guards) {
    Strings tests;
    for (const Guard& guard : guards) tests.push_back(fmt::format("{} < {}", guard.index.text(), guard.bound));
    return "if " + join(tests, " && ");
  }

  /// The init goes just outside the first reduction, with its own copy of the spatial loops inside that.
  void write_init(const Walk& walk) {
    std::vector<Loop> spatial;
    std::vector<Loop> reductions;
    for (const Loop& loop : walk.loops) (loop.reduces ? reductions : spatial).push_back(loop);
    std::vector<Guard> guards = walk.guards;
    std::erase_if(guards, [&](const Guard& guard) { return mentions(guard, reductions); });
    line("// init");
    write_loops({walk.stage, spatial, guards, true, true});
  }

  static bool mentions(const Guard& guard, std::span<const Loop> loops) {
    return std::ranges::any_of(loops, [&](const Loop& loop) { return guard.index.loops().contains(loop.variable); });
  }

  void write_loops(Walk walk) {
    if (walk.loops.empty()) return write_body(walk);
    const Loop& loop = walk.loops.front();
    if (loop.reduces && !std::exchange(walk.initialised, true) && !faults_.contains(Fault::dropped_init))
      write_init(walk);
    // A guard is tested as soon as its last loop has begun.
    walk.loops = walk.loops.subspan(1);
    std::vector<Guard> due = walk.guards;
    std::erase_if(due, [&](const Guard& guard) { return mentions(guard, walk.loops); });
    std::erase_if(walk.guards, [&](const Guard& guard) { return !mentions(guard, walk.loops); });
    const auto inside = [&] {
      if (!walk.is_init) write_stages_in(loop.variable);
      write_loops(walk);
    };
    if (due.empty()) return braced(heading(loop, loop.kind), inside);
    const auto guarded = [&] { braced(condition(due), inside); };
    if (loop.kind != Loop::Kind::vector) return braced(heading(loop, loop.kind), guarded);
    // A whole vector where the last lane is in bounds, and one element at a time in the tail.
    std::vector<Guard> at_last_lane;
    for (const Guard& guard : due)
      at_last_lane.push_back({guard.index.at_last(loop.variable).value_or(guard.index), guard.bound});
    braced(condition(at_last_lane), [&] { braced(heading(loop, loop.kind), inside); });
    braced("else", [&] { braced(heading(loop, Loop::Kind::serial), guarded); });
  }

  [[nodiscard]] std::string element(std::size_t buffer, const std::vector<Index>& indices) const {
    Strings texts;
    for (const Index& index : indices) texts.push_back(index.text());
    return fmt::format("{}[{}]", nests_.buffer_names[buffer], join(in_layout(buffer, texts), ", "));
  }

  [[nodiscard]] std::string element(const Read& read, const Nest& reader) const {
    std::vector<Index> indices;
    for (const Subscript& subscript : read.subscripts) indices.push_back(index_of(subscript, reader));
    for (std::size_t i = 0; i < schedule_.stages.size(); ++i) {
      const Nest& writer = nests_.stages[i];
      for (std::size_t axis = 0; schedule_.stages[i].block.output == read.buffer && axis < indices.size(); ++axis) {
        if (writer.tiled[axis]) indices[axis] = indices[axis].separate(variables_of(writer.around)).second;
      }
    }
    return element(read.buffer, indices);
  }

  void write_body(const Walk& walk) {
    const Block& block = schedule_.stages[walk.stage].block;
    const Nest& nest = nests_.stages[walk.stage];
    const std::string out = element(
        block.output, {nest.local.begin(), nest.local.begin() + std::ssize(schedule_.buffers[block.output].shape)});
    if (walk.is_init) return line(out + " = 0;");
    const std::string a = element(block.reads.front(), nest);
    const std::string b = element(block.reads.back(), nest);
    switch (block.body) {
      case Block::Body::add: return line(fmt::format("{} = {} + {};", out, a, b));
      case Block::Body::relu: return line(fmt::format("{} = max({}, 0);", out, a));
      case Block::Body::copy: return line(fmt::format("{} = {};", out, a));
      case Block::Body::sum_of_products: {
        const bool fuses = is_float(schedule_.prim) && nest.loops.back().kind == Loop::Kind::vector;
        return line(fuses ? fmt::format("{0} = muladd({1}, {2}, {0});", out, a, b)
                          : fmt::format("{} += {} * {};", out, a, b));
      }
      case Block::Body::pad: break;
    }
    const Read& read = block.reads[0];
    const auto inside = [&](int axis) {
      return fmt::format("{0} >= 0 && {0} < {1}", index_of(read.subscripts[axis], nest).text(),
                         schedule_.buffers[read.buffer].shape[axis]);
    };
    braced("if " + inside(2) + " && " + inside(3), [&] { line(fmt::format("{} = {};", out, a)); });
    braced("else", [&] { line(out + " = 0;"); });
  }

  const Schedule& schedule_;
  const Nests& nests_;
  const Faults& faults_;
  std::string text_;
  std::size_t depth_ = 0;
};

}  // namespace

std::string write_nests(const Schedule& schedule, const Nests& nests, const Faults& faults) {
  return NestWriter(schedule, nests, faults).write();
}

}  // namespace crossgate
