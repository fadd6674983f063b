// llvm-reduce proposes, and this process judges with its warm tools. The test that llvm-reduce runs only passes the
// file's name down a named pipe, and reads the verdict from another of its own.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <future>
#include <list>

#include "harness/triage/reduction.h"
#include "toolchains/llvm/compile.h"

namespace crossgate {
namespace {

constexpr const char* kTest = R"(#!/bin/sh
mkfifo "answer$$" && exec 3<>"answer$$" || exit 1
printf '%s %s\n' $$ "$1" >questions
read -r verdict <&3
exit "$verdict"
)";

/// In the order in which they run. Those left out break calling conventions, alignment or synchronisation, or bring in
/// poison, all of which a control may well survive.
const Strings kCoarsePasses{"functions",
                            "function-bodies",
                            "special-globals",
                            "aliases",
                            "simplify-conditionals-true",
                            "simplify-conditionals-false",
                            "invokes",
                            "unreachable-basic-blocks",
                            "basic-blocks",
                            "global-variables",
                            "instructions"};
/// These take many tries to save a line, so they wait until the others have done all they can.
const Strings kFinePasses{"arguments", "operands-zero", "operands-one", "operands-skip"};

class IrReducer {
 public:
  IrReducer(Reduction& reduction, std::string function)
      : reduction_(reduction),
        llvm_(reduction.oldest_llvm()),
        function_(std::move(function)),
        directory_(reduction.session().toolbox.scratch()) {}

  void run() {
    write_file(file("test.sh"), kTest);
    fs::permissions(file("test.sh"), fs::perms::owner_all);
    do {
      while (shrinks_by(kCoarsePasses)) {
      }
    } while (shrinks_by(kFinePasses));
  }

 private:
  [[nodiscard]] fs::path file(const std::string& name) const { return directory_.path() / name; }
  [[nodiscard]] std::optional<std::string> rewritten(const char* tool, const Strings& arguments,
                                                     const Strings& texts) const {
    return rewrite_ir(llvm_, tool, arguments, texts, reduction_.session());
  }

  bool shrinks_by(const Strings& passes) {
    if (!reduction_.has_time_to_shrink()) return false;
    const Draft before = reduction_.best();
    const std::string input = split_off(before.text).value_or(before.text);
    write_file(file("input.ll"), input);
    joined_start_ = joined(input);
    serve(passes);
    tidy_ir(reduction_);
    return reduction_.best().lines() < before.lines();
  }

  /// Gives the function alone, if the fault survives its being linked to the rest again.
  std::optional<std::string> split_off(const std::string& text) {
    rest_.reset();
    if (function_.empty() || !fs::exists(llvm_.bin / "llvm-extract") || !fs::exists(llvm_.bin / "llvm-link"))
      return std::nullopt;
    auto part = rewritten("llvm-extract", {"--func=" + function_}, {text});
    rest_ = rewritten("llvm-extract", {"--delete", "--func=" + function_}, {text});
    const auto whole = part && rest_ ? joined(*part) : std::nullopt;
    if (whole && reduction_.offer(*whole, Reduction::Change::keeps_meaning)) return part;
    rest_.reset();
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::string> joined(const std::string& part) const {
    return rest_ ? rewritten("llvm-link", {}, {*rest_, part}) : rewritten("opt", {}, {part});
  }

  /// Those that this llvm-reduce has. A function that is split off must still fit its callers and its callees.
  [[nodiscard]] std::string usable(Strings passes) const {
    const Strings known = split(
        crossgate::run({.argv = {llvm_.tool("llvm-reduce"), "--print-delta-passes", "--test=none", "none"}}).output,
        "\n");
    std::erase_if(passes, [&](const std::string& pass) {
      return !has(known, pass) ||
             (rest_ && has(Strings{"arguments", "functions", "function-bodies", "global-variables"}, pass));
    });
    // With none named, it would run them all.
    if (passes.empty()) throw EnvironmentError("llvm-reduce of LLVM " + llvm_.version + " does not list its passes");
    return join(passes, ",");
  }

  void answer(const std::string& question) {
    const auto blank = question.find(' ');
    const fs::path pipe = file("answer" + question.substr(0, blank));
    const Descriptor reply(open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
    fs::remove(pipe);
    const auto whole = joined(read_file(file(question.substr(blank + 1))));
    // It asks about its input before each pass, and stops if that is refused.
    const bool holds = whole && (whole == joined_start_ || reduction_.offer(*whole));
    if (write(reply.get(), holds ? "0\n" : "1\n", 2) != 2)
      throw EnvironmentError("cannot answer llvm-reduce: " + last_error());
  }

  void serve(const Strings& passes) {
    // Both ends are held open, so that neither side blocks on opening it or sees its end.
    fs::remove(file("questions"));
    mkfifo(file("questions").c_str(), 0600);
    const Descriptor questions(open(file("questions").c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
    if (questions.get() < 0) throw EnvironmentError("cannot make a named pipe: " + last_error());
    Strings environment = kLlvmEnvironment;
    environment.push_back("TMPDIR=" + directory_.path().string());
    Child child(
        {.argv = {llvm_.tool("llvm-reduce"), "--test=" + file("test.sh").string(), "--delta-passes=" + usable(passes),
                  "--max-pass-iterations=1", "-j", std::to_string(reduction_.jobs()), "input.ll", "-o", "output.ll"},
         .environment = environment,
         .directory = directory_.path()},
        -1);
    std::list<std::future<void>> judging;
    bool asked = false;
    for (std::optional<Exit> limit;
         reduction_.has_time_to_shrink() && (!limit || limit->how == Exit::How::out_of_time);) {
      limit = child.wait(questions.get(), {.time = std::chrono::milliseconds(200), .output = SIZE_MAX});
      std::erase_if(judging, [](std::future<void>& judged) {
        return judged.wait_for(std::chrono::seconds(0)) == std::future_status::ready && (judged.get(), true);
      });
      if (limit) continue;
      // Each is written whole, and there is at most one for each job.
      std::string text(std::size_t{PATH_MAX} * reduction_.jobs(), '\0');
      const auto count = read(questions.get(), text.data(), text.size());
      if (count <= 0) break;
      asked = true;
      for (const auto& question : split(text.substr(0, count), "\n"))
        judging.push_back(std::async(std::launch::async, [this, question] { answer(question); }));
    }
    for (std::future<void>& judged : judging) judged.get();
    // It can crash on what it makes; the next round goes on from the best so far.
    const Finished finished = child.finish(Exit{});
    if (!asked && reduction_.has_time_to_shrink())
      throw EnvironmentError("llvm-reduce could not start: " + headline(finished.output));
  }

  Reduction& reduction_;
  const Llvm& llvm_;
  std::string function_;
  TemporaryDirectory directory_;
  std::optional<std::string> joined_start_;
  std::optional<std::string> rest_;  ///< what is held fixed
};

}  // namespace

void reduce_ir(Reduction& reduction, const std::string& function) { IrReducer(reduction, function).run(); }

}  // namespace crossgate
