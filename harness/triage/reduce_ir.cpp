// llvm-reduce proposes, and this process judges with its warm tools. The test that llvm-reduce runs only passes the
// file's name down one named pipe, and reads the verdict from another.
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <climits>
#include <map>

#include "harness/triage/reduction.h"
#include "toolchains/llvm/compile.h"

namespace crossgate {
namespace {

constexpr const char* kTest = R"(#!/bin/sh
printf '%s' "$1" >question
read -r verdict <answer
exit "$verdict"
)";

/// Counts of what may be undefined behaviour. Passing cells are no proof against that, since they can pass by luck.
using Doubts = std::map<std::string, int>;

class IrReducer {
 public:
  explicit IrReducer(Reduction& reduction)
      : reduction_(reduction), llvm_(reduction.oldest_llvm()), directory_(reduction.session().toolbox.scratch()) {}

  void run() {
    write_file(file("test.sh"), kTest);
    fs::permissions(file("test.sh"), fs::perms::owner_all);
    const Descriptor question = open_pipe("question");
    const Descriptor answer = open_pipe("answer");
    write_file(file("input.ll"), reduction_.best().text);
    doubts_ = doubts_about(file("input.ll"));
    for (std::size_t before = SIZE_MAX; reduction_.best().text.size() < before && reduction_.has_time();) {
      before = reduction_.best().text.size();
      write_file(file("input.ll"), reduction_.best().text);
      serve(question, answer);
    }
  }

 private:
  [[nodiscard]] fs::path file(const char* name) const { return directory_.path() / name; }

  /// Both ends are held open, so that neither side blocks on opening it or sees its end.
  [[nodiscard]] Descriptor open_pipe(const char* name) const {
    mkfifo(file(name).c_str(), 0600);
    Descriptor pipe(open(file(name).c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC));
    if (pipe.get() < 0) throw EnvironmentError("cannot make a named pipe: " + last_error());
    return pipe;
  }

  /// LLVM's lint knows many mistakes, and promoting allocas turns a read of unwritten memory into an undefined value.
  [[nodiscard]] Doubts doubts_about(const fs::path& candidate) const {
    const std::string output =
        crossgate::run({.argv = {llvm_.tool("opt"), "-S", "-passes=function(lint,sroa)", candidate}},
                       {.kept_output = Limits().output})
            .output;
    Doubts doubts;
    for (const std::string_view line : lines_of(output)) {
      if (line.starts_with("Undefined ")) ++doubts[std::string(line)];
      // Building a vector or a struct starts from an undefined one, and that is harmless.
      if (contains(line, "= insert") || contains(line, "= shufflevector")) continue;
      for (const auto& word : split(line, " ,()[]{}<>")) {
        if (word == "undef" || word == "poison" || word == "unreachable") ++doubts[word];
      }
    }
    return doubts;
  }

  bool judge(const fs::path& candidate) {
    const std::string text = Draft::of_text("candidate.ll", read_file(candidate), {}).text;
    if (text == reduction_.best().text) return true;
    if (!reduction_.holds(text)) return false;
    Doubts doubts = doubts_about(candidate);
    if (std::ranges::any_of(doubts, [&](const auto& doubt) { return doubt.second > doubts_[doubt.first]; }))
      return false;
    doubts_ = std::move(doubts);
    // llvm-reduce goes on from any text that holds, even a longer one.
    if (text.size() <= reduction_.best().text.size()) reduction_.accept(text);
    return true;
  }

  void serve(const Descriptor& question, const Descriptor& answer) {
    Child child(
        {.argv = {llvm_.tool("llvm-reduce"), "--test=" + file("test.sh").string(), "input.ll", "-o", "output.ll"},
         .environment = kLlvmEnvironment,
         .directory = directory_.path()},
        -1);
    bool asked = false;
    while (reduction_.has_time() && !child.wait(question.get(), {.output = SIZE_MAX})) {
      std::string name(PATH_MAX, '\0');
      const auto count = read(question.get(), name.data(), name.size());
      if (count <= 0) break;
      name.resize(count);
      asked = true;
      if (write(answer.get(), judge(directory_.path() / name) ? "0\n" : "1\n", 2) != 2)
        throw EnvironmentError(last_error());
    }
    // It can crash on what it makes; the next round goes on from the best so far.
    const Finished finished = child.finish(Exit{});
    if (!asked && reduction_.has_time())
      throw EnvironmentError("llvm-reduce could not start: " + headline(finished.output));
  }

  Reduction& reduction_;
  const Llvm& llvm_;
  TemporaryDirectory directory_;
  Doubts doubts_;
};

}  // namespace

void reduce_ir(Reduction& reduction) { IrReducer(reduction).run(); }

}  // namespace crossgate
