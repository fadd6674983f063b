#include "harness/triage/screen.h"

#include <fmt/core.h>

#include <deque>
#include <numeric>

#include "toolchains/llvm/compile.h"

namespace crossgate {
namespace {

using std::chrono::milliseconds;

/// Generated programs take milliseconds.
constexpr const char* kUsualTimeout = "10";
constexpr milliseconds kLeastTimeout{300};
/// A program gets as long again for each of these.
constexpr std::size_t kBytesForEachTimeout = 150'000;

/// The number in the name of the function that a tool was working on when it stopped.
std::optional<std::size_t> sample_named_in(const std::string& output) {
  const std::string name = function_at_hand(output);
  return parse_number<std::size_t>(name.substr(name.find_last_not_of("0123456789") + 1));
}

/// Runs many samples in one program. One that stops the compiler or the program costs only itself.
class Batch {
 public:
  using Part = std::vector<std::size_t>;

  Batch(const Screen& screen, const Samples& samples, const Site& site, const SampleSignature* wanted)
      : screen_(screen), samples_(samples), site_(site), wanted_(wanted), signatures_(samples.size()) {}

  std::vector<SampleSignature> run() {
    Part& whole = parts_.emplace_back(samples_.size());
    std::iota(whole.begin(), whole.end(), 0);
    while (!parts_.empty() && (wanted_ == nullptr || !has(signatures_, *wanted_))) {
      const Part part = std::move(parts_.front());
      parts_.pop_front();
      if (!part.empty()) run_part(part);
    }
    return std::move(signatures_);
  }

 private:
  void run_part(const Part& part) {
    Samples chosen;
    for (const std::size_t index : part) chosen.push_back(samples_[index]);
    Draft draft = at_site(screen_.draft_of("samples", chosen), site_);
    draft.directives.push_back({"call", "i32 run(i32 n)"});
    draft.load(screen_.session(), [&](const Case& source) {
      // Each step of shrinking a hang waits it out.
      const bool expects_hang = wanted_ != nullptr && wanted_->is_hang();
      const milliseconds usual = compile_timeout_with(site_.place, screen_.session());
      const milliseconds timeout =
          (usual / (expects_hang ? 4 : 1)) + (usual * draft.text.size() / kBytesForEachTimeout);
      const Trace run =
          trace_cell({source, site_.place}, screen_.session(),
                     {.policy = Policy::screening(timeout, kScreeningRunTimeout + timeout), .samples = part.size()});
      if (!run.result.ran()) throw EnvironmentError(run.result.reason);
      if (!run.result.failures.empty()) return split_at_failure(part, run.result);
      const Strings& steps = screen_.generator().steps;
      for (std::size_t i = 0; i < part.size(); ++i) {
        const std::size_t done = run.steps_done[i];
        signatures_[part[i]] = done >= steps.size() ? SampleSignature{SampleSignature::Kind::passed}
                                                    : SampleSignature{SampleSignature::Kind::run, steps[done]};
      }
    });
  }

  void split_at_failure(const Part& part, const CellResult& failed) {
    const SampleSignature signature = SampleSignature::of(failed);
    const std::optional<std::size_t> named = part.size() == 1 ? 0 : sample_named_in(failed.output);
    const bool is_named = named && *named < part.size();
    const auto middle = part.begin() + (is_named ? *named : part.size() / 2);
    parts_.emplace_front(middle + (is_named ? 1 : 0), part.end());
    // When time runs out, the function at hand may be an innocent one.
    if (is_named && signature.is_hang() && part.size() > 1 && (wanted_ == nullptr || !wanted_->is_hang())) {
      parts_.push_front({*middle});
    } else if (is_named) {
      signatures_[*middle] = signature;
    }
    // The functions before it were compiled, so they cannot show a failure of the compiler.
    if (!is_named || wanted_ == nullptr || wanted_->kind == SampleSignature::Kind::run)
      parts_.emplace_front(part.begin(), middle);
  }

  const Screen& screen_;
  const Samples& samples_;
  const Site& site_;
  const SampleSignature* wanted_;
  std::vector<SampleSignature> signatures_;
  std::deque<Part> parts_;
};

}  // namespace

Screen::Screen(Session& session, const Generator& generator, std::vector<Directive> options)
    : session_(&session), generator_(&generator), options_(std::move(options)) {
  if (!generator.is_lowered)
    std::erase_if(options_, [](const Directive& d) { return has_trait(d, SettingInfo::for_lowering); });
}

Strings Screen::faults() const {
  Strings names;
  for (const Directive& option : options_) {
    if (option.name == "fault") append(names, split(option.value, ","));
  }
  return names;
}

Screen Screen::with_faults(const Strings& faults) const {
  Screen other = *this;
  std::erase_if(other.options_, [](const Directive& d) { return d.name == "fault"; });
  for (const auto& fault : faults) other.options_.push_back({"fault", fault, {"--fault"}});
  return other;
}

Draft Screen::draft_of(const std::string& stem, const Samples& samples) const {
  const SourceFiles files = generator_->write(samples);
  const auto name_of = [&](const SourceFile& file) {
    return file.name.starts_with('.') ? stem + file.name : file.name;
  };
  std::vector<Directive> directives = options_;
  for (const SourceFile& file : std::span(files).subspan(1))
    directives.push_back({"link", session_->toolbox.store(name_of(file), file.text), {"--link"}});
  Draft draft = Draft::of_text(name_of(files[0]), files[0].text, directives);
  draft.defaults = {{"timeout", kUsualTimeout, {"--timeout"}}};
  return draft;
}

std::vector<SampleSignature> Screen::signatures(const Samples& samples, const Site& site,
                                                const SampleSignature* wanted) const try {
  if (!generator_->steps.empty()) return Batch(*this, samples, site, wanted).run();
  std::vector<SampleSignature> signatures(samples.size());
  for (std::size_t i = 0; i < samples.size() && (wanted == nullptr || !has(signatures, *wanted)); ++i)
    signatures[i] = screened_signature(draft_of("sample", {samples[i]}), site, *session_);
  return signatures;
} catch (const Interrupted&) {
  throw;
} catch (const std::runtime_error& error) {
  return std::vector(samples.size(), SampleSignature{SampleSignature::Kind::error, error.what()});
}

bool suits(const Sample& sample, const Traits& traits, const Site& site) {
  return sample.oldest_llvm() <= site.place.llvm->major && !site.avoids(traits);
}

milliseconds compile_timeout_with(const Place& place, Session& session) {
  static Memo<fs::path, milliseconds> known;
  return known.get(place.llvm->bin, [&] {
    std::string text;
    for (int i = 0; i < 100; ++i)
      text += fmt::format("define i32 @f{0}(i32 %a) {{\n  %b = add i32 %a, {0}\n  ret i32 %b\n}}\n", i);
    const TemporaryDirectory directory(session.toolbox.scratch());
    const IrFile file{directory.path() / "speed.ll", "speed.ll"};
    write_file(file.path, text);
    const auto began = std::chrono::steady_clock::now();
    compile_ir(session.toolbox.tools(true), {place.llvm, place.target, {.level = 2}}, file,
               directory.path() / "speed.o", OutputForm::object);
    return std::max(kLeastTimeout, 5 * std::chrono::ceil<milliseconds>(std::chrono::steady_clock::now() - began));
  });
}

TraceOptions screening_options(const Place& place, Session& session) {
  return {Policy::screening(compile_timeout_with(place, session), kScreeningRunTimeout)};
}

Draft at_site(Draft draft, const Site& site) {
  append(draft.directives, site.directives());
  return draft;
}

SampleSignature screened_signature(const Draft& draft, const Site& site, Session& session) try {
  return SampleSignature::of(
      at_site(draft, site).run({site.place}, session, screening_options(site.place, session))[0]);
} catch (const InputError& error) {
  return {SampleSignature::Kind::error, error.what()};
}

}  // namespace crossgate
