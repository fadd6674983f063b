// What each generator writes is valid and right, and stays so as it shrinks.
#include "harness/generators/generators.h"

#include "backends/faults.h"
#include "harness/generators/frames/frames.h"
#include "harness/generators/operations/function.h"
#include "harness/tests/workbench.h"
#include "harness/triage/screen.h"

namespace crossgate {
namespace {

using testing::IsEmpty;

class Generators : public Workbench {
 protected:
  Place place(const char* target, int level = 0, const Strings& llvm = {}) {
    return {find_target(session.targets, target), session.catalogue.llvms(llvm)[0], {.level = level}};
  }

  /// Some of its samples, and some on a random way down from each.
  static Samples with_smaller(const char* generator, std::size_t count) {
    Samples samples = generate(generator_named(generator), 5, 1000).samples;
    samples.resize(count);
    Random random(1, 0);
    for (std::size_t i = 0; i < 4 * count; ++i) {
      if (const Samples smaller = samples[i]->smaller(); !smaller.empty()) samples.push_back(random.pick(smaller));
      if (samples.size() == i + 1) break;
    }
    return samples;
  }

  /// The texts of those that fail at every one of the places. None may give an error.
  Strings failing_everywhere(const char* generator, Samples samples, const std::vector<Place>& places) {
    for (const Place& at : places) {
      std::erase_if(samples, [&](const SamplePtr& sample) { return !suits(*sample, sample->traits(), {at}); });
      const std::vector<SampleSignature> signatures =
          Screen(session, generator_named(generator), {}).signatures(samples, {at});
      for (const SampleSignature& signature : signatures) {
        EXPECT_NE(signature.kind, SampleSignature::Kind::error) << signature.words;
        EXPECT_NE(signature.words, kNotLlvm);
      }
      Samples failing;
      for (std::size_t i = 0; i < signatures.size(); ++i) {
        if (signatures[i].kind == SampleSignature::Kind::run) failing.push_back(samples[i]);
      }
      samples = failing;
    }
    Strings texts;
    for (const SamplePtr& sample : samples) texts.push_back(sample->text());
    return texts;
  }

  Session session{{}};
};

TEST_F(Generators, ASeedGivesTheSameProgramsWithAnyCompilerAndLibrary) {
  // Changing a generator changes its own line here, and what its seeds mean.
  const std::map<std::string, std::string> expected{{"kernels", "4fae16d35129cba0225fcd9bb9053e19"},
                                                    {"closures", "9b6cab315b233504ca0acca1ead42197"},
                                                    {"frames", "0c0595f4177246877b61ec940858c0ce"},
                                                    {"operations", "f1d14cbf5f27d29d2f28f4adee2a2dca"},
                                                    {"abi", "d1bd63bf19cfd05c0fe588618d394014"}};
  for (const Generator& generator : all_generators()) {
    std::string all;
    for (std::size_t serial = 0; serial * generator.samples_per_program < 100; ++serial)
      all += generator.write(generate(generator, 7, serial).samples)[0].text;
    EXPECT_EQ(fingerprint(all), expected.at(generator.name)) << generator.name;
    EXPECT_NE(generate(generator, 7, 0).samples[0]->text(), generate(generator, 8, 0).samples[0]->text());
  }
}

TEST_F(Generators, ShrinkingComesToAnEnd) {
  Random random(2, 0);
  for (const Generator& generator : all_generators()) {
    for (int serial = 0; serial < 3 && !generator.is_lowered; ++serial) {
      Samples next = generate(generator, 3, 1000 + serial).samples;
      int steps = 0;
      while (!next.empty() && ++steps < 2000) next = random.pick(next)->smaller();
      EXPECT_TRUE(next.empty()) << generator.name;
    }
  }
}

TEST_F(Generators, EveryOperatorIsDrawn) {
  Traits drawn;
  for (int serial = 0; serial < 60; ++serial) {
    for (const SamplePtr& sample : generate(generator_named("operations"), 1, 4000 + serial).samples)
      drawn.merge(sample->traits());
  }
  for (const operations::Operator& op : operations::all_operators()) EXPECT_TRUE(drawn.contains(op.name)) << op.name;
}

TEST_F(Generators, TheAnswersOfOperationsAreLlvmsInEitherByteOrder) {
  // LLVM has faults of its own, but a wrong answer of ours would show on every target of one byte order.
  Samples samples = with_smaller("operations", 200);
  EXPECT_THAT(failing_everywhere("operations", samples, {place("x86_64", 0, {oldest_llvm()}), place("aarch64", 2)}),
              IsEmpty());
  EXPECT_THAT(failing_everywhere("operations", samples, {place("x86_64", 2), place("riscv64")}), IsEmpty());
  // These are wrong on every big-endian target: see the regression case big-endian-odd-bitcast.
  std::erase_if(samples, [](const SamplePtr& sample) { return sample->traits().contains("bitcast/odd-lanes"); });
  EXPECT_THAT(failing_everywhere("operations", samples, {place("s390x"), place("ppc64", 2)}), IsEmpty());
}

TEST_F(Generators, AnUndefinedRowIsDropped) {
  using namespace operations;
  const auto rows_kept = [](const char* name, const char* option, const Leaf& type, const std::vector<APInt>& firsts,
                            const APInt& second) {
    operations::Function function{.results = {2}, .rows = firsts.size()};
    function.nodes = {{&operator_named("load"), type},
                      {.op = &operator_named("constant"), .type = type, .values = {{second}}},
                      {&operator_named(name), type, {0, 1}, option}};
    for (const APInt& first : firsts) function.nodes[0].values.push_back({first});
    return keep_defined_rows(function, 8).size();
  };
  const std::vector<APInt> bytes{{8, 0x80}, {8, 1}, {8, 0x7f}};
  EXPECT_EQ(rows_kept("sdiv", "", ir::kByte, bytes, {8, 0xff}), 2);
  EXPECT_EQ(rows_kept("urem", "", ir::kByte, bytes, {8, 0}), 0);
  EXPECT_EQ(rows_kept("shl", "", ir::kByte, bytes, {8, 8}), 0);
  EXPECT_EQ(rows_kept("add", "", ir::kByte, bytes, {8, 1}), 3);
  EXPECT_EQ(rows_kept("add", "nsw", ir::kByte, bytes, {8, 1}), 2);
  EXPECT_EQ(rows_kept("lshr", "exact", ir::kByte, bytes, {8, 1}), 1);
  const std::vector<APInt> floats{float_near(0.0, 32), float_near(1, 32)};
  EXPECT_EQ(rows_kept("fdiv", "", Leaf::floating(32), floats, float_near(0.0, 32)), 1);
  EXPECT_EQ(rows_kept("minnum", "", Leaf::floating(32), floats, float_near(-0.0, 32)), 1);
  EXPECT_EQ(rows_kept("minimum", "", Leaf::floating(32), floats, float_near(-0.0, 32)), 2);
}

TEST_F(Generators, GccAgreesWithItselfOnEverySignature) {
  EXPECT_THAT(failing_everywhere("abi", with_smaller("abi", 20), {place("ppc64le"), place("x86_64")}), IsEmpty());
}

TEST_F(Generators, EveryShrunkChainOfFramesIsStillValidAndRight) {
  Random random(1, 0);
  int throwing = 0;
  for (int serial = 0; serial < 18; ++serial) {
    // Plain calls have no known fault, so what fails here is the generator's.
    Frames frames = generate_frames(random).with_only(
        {"aggregate", "float", "narrow", "dynamic-alloca", "conditional-alloca", "looped-alloca", "invoke", "throw"});
    for (int step = 0; step < 3 && !frames.smaller().empty(); ++step, frames = random.pick(frames.smaller())) {
      throwing += frames.throws ? 1 : 0;
      // s390x is big-endian, and is strict about extending integers.
      const Case source = session.case_from_text("frames.ll", frames.text());
      const CellResult cell = run_cell({source, place(serial % 4 != 0 ? "x86_64" : "s390x", serial % 3)}, session,
                                       {Policy::screening(std::chrono::minutes(1), std::chrono::minutes(1))});
      ASSERT_EQ(cell.status, Status::pass) << cell.reason << frames.text();
    }
  }
  EXPECT_GT(throwing, 0);
}

TEST_F(Generators, AChainOfFramesNoticesACleanupThatDidNotRun) {
  const Frames frames{.functions = {{.locals = {{}}, .cleans_up = true}, {}}, .throws = true};
  write("good.ll", frames.text());
  EXPECT_EQ(run("good.ll --target all --opt O2").verdict(), "pass");
  const std::string text = frames.text();
  const auto pad = text.find("cleanup\n") + 8;
  const std::string exception =
      text.substr(text.rfind('%', pad), text.find(' ', text.rfind('%', pad)) - text.rfind('%', pad));
  write("bad.ll", text.substr(0, pad) + "  resume { ptr, i32 } " + exception + "\nskipped:\n" + text.substr(pad));
  EXPECT_EQ(run_one("bad.ll").verdict(), "fail result");
}

class FuzzFinds : public Workbench, public testing::WithParamInterface<std::size_t> {};

TEST_P(FuzzFinds, TheFault) {
  const FaultInfo& info = all_faults()[GetParam()];
  Session session({});
  const Llvm llvm = linked_llvm();
  const bool needs_ppc = info.fault == Fault::no_flush || info.fault == Fault::no_sign_extension;
  const Place place{find_target(session.targets, needs_ppc ? "ppc64le" : "x86_64"), &llvm, {.level = 2}};
  const bool of_closures = info.fault >= Fault::short_trampoline && info.fault < Fault::dropped_init;
  for (int serial = 0; serial < 300; ++serial) {
    const std::string text =
        generate(generator_named(of_closures ? "closures" : "kernels"), 1, serial).samples[0]->text();
    const Case faulty = session.case_from_text("made.kern", text, {{"fault", std::string(info.name), {"--fault"}}});
    if (run_cell({faulty, place}, session).status != Status::fail) continue;
    EXPECT_EQ(run_cell({session.case_from_text("made.kern", text), place}, session).status, Status::pass);
    return;
  }
  FAIL() << "none of 300 programs showed it";
}

INSTANTIATE_TEST_SUITE_P(Faults, FuzzFinds, testing::Range<std::size_t>(0, all_faults().size()),
                         [](const auto& info) { return replace_all(all_faults()[info.param].name, "-", "_"); });

}  // namespace
}  // namespace crossgate
