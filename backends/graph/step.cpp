#include "backends/graph/step.h"

#include <fmt/core.h>

#include "backends/graph/operators.h"

namespace crossgate {
namespace {

const Strings kVerbs{"split",    "reorder",    "fuse",       "vectorize",  "unroll",
                     "parallel", "compute_at", "cache_read", "cache_write"};

std::string name(Tokens& tokens) { return tokens.expect(Token::Kind::word, "a name").text; }

/// `count` names with commas between, or as many as there are if it is 0.
Strings name_list(Tokens& tokens, std::size_t count) {
  Strings names{name(tokens)};
  while (count == 0 ? tokens.sees(",") : names.size() < count) {
    tokens.expect(",");
    names.push_back(name(tokens));
  }
  return names;
}

}  // namespace

Step Step::parse(Tokens& tokens) {
  const auto verb = std::ranges::find(kVerbs, tokens.peek().text);
  if (verb == kVerbs.end()) tokens.unexpected("one of " + join(kVerbs, ", "));
  Step step{.verb = static_cast<Verb>(verb - kVerbs.begin()), .at = tokens.take().at};
  step.block = name(tokens);
  if (step.verb == Verb::cache_read) {
    tokens.expect("operand");
    step.numbers = {tokens.expect_count("an operand's number")};
  }
  if (step.verb >= Verb::compute_at) {
    tokens.expect(step.verb == Verb::compute_at ? "in" : "as");
    step.names = {name(tokens)};
  }
  if (step.verb == Verb::cache_read && tokens.accept("layout")) {
    do {
      step.numbers.push_back(tokens.expect_count("a dimension"));
    } while (tokens.accept(","));
  }
  if (step.verb >= Verb::cache_read) return step;
  tokens.expect(".");
  step.loops = name_list(tokens, step.verb == Verb::reorder ? 0 : 1 + (step.verb == Verb::fuse ? 1 : 0));
  if (step.verb == Verb::split) {
    tokens.expect("by");
    step.numbers = {tokens.expect_count("a factor")};
  }
  if (step.verb == Verb::split || step.verb == Verb::fuse) {
    tokens.expect("into");
    step.names = name_list(tokens, step.verb == Verb::split ? 2 : 1);
  }
  return step;
}

std::string Step::text() const {
  const std::string head = kVerbs[static_cast<std::size_t>(verb)] + " " + block;
  const std::string loop_list = join(loops, ", ");
  switch (verb) {
    case Verb::split: return fmt::format("{}.{} by {} into {}", head, loop_list, numbers[0], join(names, ", "));
    case Verb::fuse: return fmt::format("{}.{} into {}", head, loop_list, names[0]);
    case Verb::compute_at: return fmt::format("{} in {}.{}", head, names[0], loop_list);
    case Verb::cache_write: return head + " as " + names[0];
    case Verb::cache_read:
      return fmt::format("{} operand {} as {}{}", head, numbers[0], names[0],
                         numbers.size() > 1 ? " layout " + text_of(Shape(numbers.begin() + 1, numbers.end())) : "");
    default: return head + "." + loop_list;
  }
}

}  // namespace crossgate
