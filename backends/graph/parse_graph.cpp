#include <fmt/core.h>

#include <map>

#include "backends/graph/extract.h"

namespace crossgate {
namespace {

constexpr std::size_t kMaxNodesInGroup = 24;
constexpr std::size_t kMaxValues = 1024;

class GraphParser {
 public:
  explicit GraphParser(const Source& source) : source_(source), tokens_(source), graph_{.file = source.name} {}

  Graph parse() {
    while (tokens_.sees("packed")) parse_callee();
    tokens_.expect("graph");
    flow_.name = new_name().text;
    tokens_.expect("(");
    tokens_.list(")", [&] { parse_parameter(); });
    tokens_.expect("{");
    flow_.groups.emplace_back();
    while (!tokens_.accept("}")) parse_statement();
    for (const auto& value : flow_.values) {
      if (!value.is_parameter && value.used_in.empty()) tokens_.fail(value.at, "this value is never used");
    }
    extract_tasks(flow_, graph_);
    while (tokens_.sees("schedule")) parse_schedule();
    tokens_.expect(Token::Kind::end, "'schedule' or the end of the file");
    return std::move(graph_);
  }

 private:
  /// The source from `start` to the end of the statement, which the kernel language reads as it is.
  std::string through_semicolon(std::size_t start) {
    const std::size_t end = tokens_.peek().at + 1;
    tokens_.expect(";");
    return source_.text.substr(start, end - start);
  }

  const Token& new_name() {
    const Token& name = tokens_.expect(Token::Kind::word, "a name");
    if (is_reserved(name.text) || name.text.starts_with("fused_") || name.text.starts_with("value_"))
      tokens_.fail(name.at, "this name is reserved");
    if (!names_.insert(name.text).second) tokens_.fail(name.at, "'" + name.text + "' is already declared");
    return name;
  }

  void parse_callee() {
    const std::size_t start = tokens_.take().at;
    callees_.insert(new_name().text);
    if (tokens_.accept("=")) tokens_.expect(Token::Kind::string, "a quoted name");
    graph_.callees += through_semicolon(start) + "\n";
  }

  int add_value(Dataflow::Value value) {
    if (flow_.values.size() == kMaxValues)
      tokens_.fail(value.at, fmt::format("a graph is limited to {} tensors", kMaxValues));
    if (!element_count(value.shape, bytes_of(value.prim)))
      tokens_.fail(value.at, fmt::format("a tensor is limited to {} MiB", kMaxTensorBytes >> 20));
    flow_.values.push_back(std::move(value));
    return static_cast<int>(flow_.values.size()) - 1;
  }

  void parse_parameter() {
    const Token& name = new_name();
    tokens_.expect(":");
    const auto prim = prim_named(tokens_.peek().text);
    if (!prim || *prim == Prim::boolean) tokens_.unexpected("a number type");
    if (!flow_.values.empty() && *prim != flow_.values[0].prim)
      tokens_.fail(tokens_.peek().at, "a graph's tensors are all of one type");
    tokens_.take();
    Shape shape;
    tokens_.expect("[");
    tokens_.list("]", [&] { shape.push_back(tokens_.expect_count("a constant extent")); });
    if (shape.empty() || shape.size() > 4 || has(shape, 0))
      tokens_.fail(name.at, "a graph's tensor has 1 to 4 dimensions, none empty");
    known_[name.text] = add_value({name.text, *prim, shape, true, name.at});
  }

  [[nodiscard]] int group() const { return static_cast<int>(flow_.groups.size()) - 1; }

  int use_value() {
    const Token& name = tokens_.expect(Token::Kind::word, "a tensor");
    if (!known_.contains(name.text)) tokens_.fail(name.at, "'" + name.text + "' is not a tensor or an operator");
    flow_.values[known_[name.text]].used_in.insert(group());
    return known_[name.text];
  }

  /// Operators fuse until a packed call or a `fuse` block parts them.
  void parse_statement() {
    if (tokens_.accept("fuse")) {
      flow_.groups.emplace_back();
      tokens_.expect("{");
      while (!tokens_.accept("}")) parse_definition();
      flow_.groups.emplace_back();
    } else if (callees_.contains(tokens_.peek().text)) {
      flow_.groups.emplace_back();
      const std::size_t start = tokens_.take().at;
      tokens_.expect("(");
      tokens_.list(")", [&] {
        const Token::Kind kind = tokens_.peek().kind;
        if (kind == Token::Kind::word || kind == Token::Kind::symbol || kind == Token::Kind::end) {
          use_value();
        } else {
          tokens_.take();
        }
      });
      flow_.groups.back().call = through_semicolon(start);
      flow_.groups.emplace_back();
    } else {
      parse_definition();
    }
  }

  void parse_definition() {
    const bool is_new = tokens_.accept("let");
    const Token& name =
        is_new ? new_name() : tokens_.expect(Token::Kind::word, "'let', 'fuse', a packed call or a result");
    if (!is_new && !known_.contains(name.text))
      tokens_.fail(name.at, "'" + name.text + "' is not a parameter or a callee");
    tokens_.expect("=");
    if (!tokens_.sees("(", 1)) tokens_.unexpected("an operator");
    const int made = parse_operand(0);
    tokens_.expect(";");
    flow_.values[made].used_in.clear();
    if (is_new) {
      flow_.values[made].name = name.text;
      known_[name.text] = made;
      return;
    }
    Dataflow::Value& result = flow_.values[known_[name.text]];
    if (result.made_in >= 0 || !result.used_in.empty())
      tokens_.fail(name.at, "a result is written once, before anything reads it");
    if (result.shape != flow_.values[made].shape)
      tokens_.fail(name.at, fmt::format("its shape is [{}], not [{}]", text_of(result.shape),
                                        text_of(flow_.values[made].shape)));
    result.made_in = group();
    flow_.groups.back().nodes.back().result = known_[name.text];
    flow_.values.pop_back();
  }

  int parse_operand(int depth) {
    if (!tokens_.sees("(", 1)) return use_value();
    const Token& name = tokens_.take();
    Dataflow::Node node{{name.text}};
    if (node.op.arity() == 0)
      tokens_.fail(name.at, "the operators are dense, batch_matmul, conv2d, bias, add and relu");
    if (depth > kMaxNesting) tokens_.fail(name.at, fmt::format("nested more than {} deep", kMaxNesting));
    std::vector<Shape> shapes;
    tokens_.expect("(");
    tokens_.list(")", [&] {
      if (name.text == "conv2d" && tokens_.sees("=", 1) && (tokens_.sees("stride") || tokens_.sees("padding"))) {
        std::int64_t& attribute = tokens_.take().text == "stride" ? node.op.stride : node.op.padding;
        tokens_.take();
        attribute = tokens_.expect_count("a number");
        if (attribute > 1024) tokens_.fail(name.at, "a stride or padding is limited to 1024");
        return;
      }
      node.operands.push_back(parse_operand(depth + 1));
      shapes.push_back(flow_.values[node.operands.back()].shape);
    });
    if (shapes.size() != node.op.arity())
      tokens_.fail(name.at, fmt::format("{} takes {} tensors", name.text, node.op.arity()));
    if (flow_.groups.back().nodes.size() == kMaxNodesInGroup)
      tokens_.fail(name.at, fmt::format("a group is limited to {} operators", kMaxNodesInGroup));
    try {
      node.result = add_value({fmt::format("value_{}", flow_.values.size()),
                               flow_.values[0].prim,
                               node.op.result_shape(shapes),
                               false,
                               name.at,
                               group(),
                               {group()}});
    } catch (const std::invalid_argument& misfit) {
      tokens_.fail(name.at, misfit.what());
    }
    flow_.groups.back().nodes.push_back(node);
    return node.result;
  }

  const Task& parse_task_name(std::size_t at) {
    Strings names;
    for (const Task& task : graph_.tasks) names.push_back(task.name);
    if (tokens_.sees("{") || tokens_.sees("on") || tokens_.sees("cost")) {
      if (names.size() != 1) tokens_.fail(at, "name one of the tasks: " + join(names, ", "));
      return graph_.tasks[0];
    }
    const Token& name = tokens_.expect(Token::Kind::word, "a task's name");
    if (!has(names, name.text))
      tokens_.fail(name.at, "this schedule matches no task; the tasks are " + join(names, ", "));
    return graph_.tasks[std::ranges::find(names, name.text) - names.begin()];
  }

  void parse_schedule() {
    const std::size_t at = tokens_.take().at;
    const Task& task = parse_task_name(at);
    const auto line =
        std::count(source_.text.begin(), source_.text.begin() + static_cast<std::ptrdiff_t>(at), '\n') + 1;
    ScheduleRecord record{
        .task = task.name, .structure = task.structure, .origin = fmt::format("{}:{}", source_.name, line)};
    Strings targets;
    for (bool more = tokens_.accept("on"); more; more = tokens_.accept(","))
      targets.push_back(tokens_.expect(Token::Kind::word, "a target").text);
    if (tokens_.accept("cost")) record.cost = tokens_.take_number().real();
    tokens_.expect("{");
    for (Schedule schedule(task); !tokens_.accept("}"); tokens_.expect(";")) {
      record.steps.push_back(Step::parse(tokens_));
      try {
        schedule.apply(record.steps.back());
      } catch (const IllegalStep& illegal) {
        tokens_.fail(record.steps.back().at, std::string("this step is refused: ") + illegal.what());
      }
    }
    for (const auto& target : targets.empty() ? Strings{""} : targets) {
      record.target = target;
      graph_.schedules.add(record);
    }
  }

  const Source& source_;
  Tokens tokens_;
  Graph graph_;
  Dataflow flow_;
  std::set<std::string> names_;
  std::set<std::string> callees_;
  std::map<std::string, int> known_;
};

}  // namespace

bool is_graph(const Source& source) {
  Tokens tokens(source);
  while (tokens.sees("packed")) {
    while (!tokens.accept(";") && tokens.take().kind != Token::Kind::end) {
    }
  }
  return tokens.sees("graph");
}

Graph parse_graph(const Source& source) { return GraphParser(source).parse(); }

}  // namespace crossgate
