// Each program draws a few constructs and uses them heavily. One that used them all would nearly always stop at the
// commonest fault or refusal.
#include "harness/generators/frames/frames.h"

namespace crossgate {
namespace {

using ir::Leaf;

class FrameChooser {
 public:
  explicit FrameChooser(Random& random) : random_(random) {
    for (const Leaf& element : {ir::kBool, ir::kByte, Leaf::integer(16), Leaf::integer(128), Leaf::floating(32),
                                Leaf::floating(64), Leaf::floating(128), ir::kPointer}) {
      if (random.percent(35)) elements_.push_back(element);
    }
    if (random.percent(40)) elements_.erase(elements_.begin(), elements_.begin() + 1);
    conventions_.emplace_back(random.percent(50)
                                  ? ""
                                  : random.pick({"fastcc", "fastcc", "fastcc", "tailcc", "tailcc", "coldcc", "swiftcc",
                                                 "swifttailcc", "preserve_mostcc", "preserve_allcc"}));
    if (random.percent(30)) conventions_.emplace_back(random.pick({"", "fastcc", "tailcc"}));
    for (int* chance : {&vectors_, &aggregates_, &byvals_, &nests_, &dynamics_, &over_aligned_, &large_, &attributes_})
      *chance = random.pick({0, 0, 35});
    calls_ = random.pick<Strings>({{""}, {"", "tail"}, {"tail"}, {"", "musttail"}, {"musttail"}});
    cleanups_ = random.percent(15) ? 70 : 0;
  }

  Frames choose() {
    Frames frames;
    for (int count = random_.between(1, 3); count > 0; --count) {
      frames.functions.push_back(function(frames.functions.empty() ? Frames::Function() : frames.functions.back()));
    }
    frames.functions.back().call.clear();
    frames.functions.back().indirect = false;
    frames.functions.back().cleans_up = false;
    frames.result = {type(), ++values_};
    frames.throws = random_.percent(cleanups_);
    return frames;
  }

 private:
  Leaf leaf() {
    if (!random_.percent(vectors_)) return random_.pick(elements_);
    if (random_.percent(33))
      return random_.pick({Leaf::floating(32, 4), Leaf::floating(64, 2), Leaf::floating(32, 2), Leaf::floating(32, 3),
                           Leaf::floating(32, 8)});
    return random_.pick({Leaf::integer(32, 4), Leaf::integer(64, 2), Leaf::integer(8, 16), Leaf::integer(16, 8),
                         Leaf::integer(32, 2), Leaf::integer(8, 8), Leaf::integer(64, 1), Leaf::integer(8, 4),
                         Leaf::integer(16, 2), Leaf::integer(64, 4)});
  }

  Frames::Type type() {
    using enum Frames::Type::Form;
    const Leaf first = leaf();
    Frames::Type made(first);
    if (!random_.percent(aggregates_)) {
      if (!first.is_vector() && first.is_integer() && first.bits <= 32)
        made.extension = random_.pick({"", "signext", "zeroext"});
      return made;
    }
    made.form = random_.pick({array, array, record, record, packed_record});
    for (int more = random_.between(0, 4); more > 0; --more) made.leaves.push_back(made.form == array ? first : leaf());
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
    if (random_.percent(nests_)) {
      parameters.push_back({ir::kPointer, ++values_});
      parameters[0].type.is_nest = true;
    }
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
    made.cleans_up = made.call.empty() && random_.percent(cleanups_);
    return made;
  }

  Random& random_;
  std::vector<Leaf> elements_{ir::kInt, Leaf::integer(64)};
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
  int cleanups_ = 0;
  int values_ = 0;
};

}  // namespace

Frames generate_frames(Random& random) { return FrameChooser(random).choose(); }

}  // namespace crossgate
