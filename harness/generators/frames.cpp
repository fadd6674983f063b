// Each program draws a few constructs and uses them heavily. One that used them all would nearly always stop at the
// commonest fault or refusal.
#include "harness/generators/frames.h"

namespace crossgate {
namespace {

class FrameChooser {
 public:
  explicit FrameChooser(Random& random) : random_(random) {
    for (const char* element : {"i1", "i8", "i16", "i128", "float", "double", "fp128", "ptr"}) {
      if (random.percent(35)) elements_.emplace_back(element);
    }
    if (random.percent(40)) elements_.erase(elements_.begin(), elements_.begin() + 1);
    conventions_.emplace_back(random.pick({"",
                                           "",
                                           "",
                                           "",
                                           "",
                                           "",
                                           "",
                                           "",
                                           "",
                                           "",
                                           "fastcc",
                                           "fastcc",
                                           "fastcc",
                                           "tailcc",
                                           "tailcc",
                                           "coldcc",
                                           "swiftcc",
                                           "swifttailcc",
                                           "preserve_mostcc",
                                           "preserve_allcc"}));
    if (random.percent(30)) conventions_.emplace_back(random.pick({"", "fastcc", "tailcc"}));
    for (int* chance : {&vectors_, &aggregates_, &byvals_, &nests_, &dynamics_, &over_aligned_, &large_, &attributes_})
      *chance = random.pick({0, 0, 35});
    calls_ = random.pick<Strings>({{""}, {"", "tail"}, {"tail"}, {"", "musttail"}, {"musttail"}});
  }

  Frames choose() {
    Frames frames;
    for (int count = random_.between(1, 3); count > 0; --count) {
      frames.functions.push_back(function(frames.functions.empty() ? Frames::Function() : frames.functions.back()));
    }
    frames.functions.back().call.clear();
    frames.functions.back().indirect = false;
    frames.result = {type(), ++values_};
    return frames;
  }

 private:
  Frames::Leaf leaf() {
    if (!random_.percent(vectors_)) return {random_.pick(elements_)};
    return random_.pick<Frames::Leaf>({{"i32", 4},
                                       {"float", 4},
                                       {"double", 2},
                                       {"i64", 2},
                                       {"i8", 16},
                                       {"i16", 8},
                                       {"float", 2},
                                       {"i32", 2},
                                       {"i8", 8},
                                       {"i64", 1},
                                       {"float", 3},
                                       {"i8", 4},
                                       {"i16", 2},
                                       {"float", 8},
                                       {"i64", 4}});
  }

  Frames::Type type() {
    using enum Frames::Type::Form;
    Frames::Type made{.leaves = {leaf()}};
    const auto& [element, lanes] = made.leaves[0];
    if (!random_.percent(aggregates_)) {
      if (lanes == 0 && has(Strings{"i1", "i8", "i16", "i32"}, element))
        made.extension = random_.pick({"", "signext", "zeroext"});
      return made;
    }
    made.form = random_.pick({array, array, record, record, packed_record});
    for (int more = random_.between(0, 4); more > 0; --more)
      made.leaves.push_back(made.form == array ? Frames::Leaf(made.leaves[0]) : leaf());
    return made;
  }

  Frames::Value parameter() {
    Frames::Value made{type(), ++values_};
    if (!random_.percent(byvals_)) return made;
    made.type.extension.clear();
    made.type.byval_alignment = random_.percent(over_aligned_) ? random_.pick({32, 64}) : random_.pick({4, 8, 8, 16});
    return made;
  }

  Frames::Local local() {
    Frames::Local made;
    made.bytes = random_.percent(large_) ? random_.pick({4000, 4096, 8200, 33000, 70000}) : random_.between(1, 300);
    made.alignment = random_.percent(over_aligned_) ? random_.pick({32, 64, 256, 4096}) : random_.pick({1, 4, 8});
    for (bool* flag : {&made.dynamic, &made.conditional, &made.looped}) *flag = random_.percent(dynamics_);
    return made;
  }

  std::vector<Frames::Value> any_parameters(const Frames::Function& caller) {
    std::vector<Frames::Value> parameters;
    if (random_.percent(nests_)) parameters.push_back({{.leaves = {{"ptr"}}, .is_nest = true}, ++values_});
    for (int count = random_.pick({0, 2, 5, 9, 11, 14, 18}); count > 0; --count) {
      const bool forwards = !caller.parameters.empty() && random_.percent(50);
      const Frames::Value value = forwards ? random_.pick(caller.parameters) : parameter();
      if (!value.type.is_nest) parameters.push_back(value);
    }
    return parameters;
  }

  /// The caller's own prototype, with its values kept, exchanged or replaced.
  std::vector<Frames::Value> like_parameters(const Frames::Function& caller) {
    std::vector<Frames::Value> parameters = caller.parameters;
    for (Frames::Value& value : parameters) {
      const Frames::Value other = random_.pick(caller.parameters);
      if (other.type == value.type) value = other;
      if (random_.percent(30)) value.number = ++values_;
    }
    return parameters;
  }

  Frames::Function function(const Frames::Function& caller) {
    Frames::Function made;
    const bool keeps_prototype = caller.call == "musttail" ? !caller.convention.ends_with("tailcc")
                                                           : caller.call == "tail" && random_.percent(40);
    made.convention = keeps_prototype || caller.call == "musttail" ? caller.convention : random_.pick(conventions_);
    made.parameters = keeps_prototype ? like_parameters(caller) : any_parameters(caller);
    for (int count = random_.pick({0, 0, 1, 2, 3}); count > 0; --count) made.locals.push_back(local());
    for (const char* attribute :
         {R"("probe-stack"="inline-asm")", R"("frame-pointer"="all")", R"("stackrealign")", "minsize"}) {
      if (random_.percent(attributes_)) made.attributes.emplace_back(attribute);
    }
    made.call = random_.pick(calls_);
    made.indirect = random_.percent(20);
    made.exported = random_.percent(10);
    return made;
  }

  Random& random_;
  Strings elements_{"i32", "i64"};
  Strings conventions_;
  Strings calls_;
  // Each is a chance in a hundred.
  int vectors_ = 0;
  int aggregates_ = 0;
  int byvals_ = 0;
  int nests_ = 0;
  int dynamics_ = 0;
  int over_aligned_ = 0;
  int large_ = 0;
  int attributes_ = 0;
  int values_ = 0;
};

}  // namespace

Frames generate_frames(Random& random) { return FrameChooser(random).choose(); }

}  // namespace crossgate
