// Most steps here only take away promises to the optimiser, or code that cannot run, so they need no control. Each is
// kept only if the fault is.

#include "harness/triage/reduction.h"
#include "toolchains/llvm/edit_ir.h"

namespace crossgate {
namespace {

using Change = Reduction::Change;

const Strings kHints = split(R"(
  nounwind mustprogress nofree norecurse nosync willreturn nocallback speculatable inlinehint uwtable memory allocsize
  allockind "alloc-family" "no-trapping-math" "stack-protector-buffer-size" "tune-cpu" "frame-pointer" dso_local
  local_unnamed_addr noundef nonnull noalias nocapture readonly readnone writeonly captures range dereferenceable
  dereferenceable_or_null nofpclass initializes nuw nsw exact disjoint nneg samesign inbounds)",
                             " \n");

/// A glob for the name, with a wildcard for each character that might mean something in one.
std::string pattern_for(std::string name) {
  std::ranges::replace_if(name, [](char c) { return !matches_any({"[A-Za-z0-9_.$]"}, {c}); }, '?');
  return name;
}

class Tidier {
 public:
  explicit Tidier(Reduction& reduction) : reduction_(reduction) {}

  void run() {
    offer(rewritten({"-strip-debug"}, text()));
    drop_unreferenced();
    offer(rewritten({}, without_attachments(text())));
    offer(rewritten({"-strip-named-metadata"}, text()));
    drop_hints(kHints);
    // These trust an optimiser, so they do need one.
    for (const char* passes :
         {"-passes=function(sroa,dce)", "-passes=function(instsimplify,simplifycfg,adce,simplifycfg)",
          "-passes=function(dce)", "-passes=function(simplifycfg)"}) {
      const auto simpler = rewritten({passes}, text());
      if (simpler && lines_of(*simpler).size() < lines_of(text()).size() && reduction_.may_change_meaning())
        reduction_.offer(*simpler);
    }
    drop_unreferenced();
  }

 private:
  [[nodiscard]] std::string text() const { return reduction_.best().text; }
  [[nodiscard]] std::optional<std::string> rewritten(const Strings& arguments, const std::string& text) const {
    return rewrite_ir(reduction_.oldest_llvm(), "opt", arguments, {text}, reduction_.session());
  }
  bool offer(const std::optional<std::string>& text) { return text && reduction_.offer(*text, Change::keeps_meaning); }

  void drop_hints(std::span<const std::string> hints) {
    const std::string now = text();
    const std::string bare = without_words(now, hints);
    if (bare == now || !reduction_.has_time() || offer(rewritten({}, bare)) || hints.size() == 1) return;
    drop_hints(hints.first(hints.size() / 2));
    drop_hints(hints.subspan(hints.size() / 2));
  }

  /// The first run only finds what can be reached, so that none of that need lose its linkage.
  void drop_unreferenced() {
    const auto keeping = [&](const std::set<std::string>& names) {
      Strings patterns;
      for (const auto& name : names) patterns.push_back(pattern_for(name));
      const fs::path list = reduction_.session().toolbox.store("names.txt", join(patterns, "\n"));
      return rewritten({"-passes=internalize,globaldce", "-internalize-public-api-file=" + list.string()}, text());
    };
    std::set<std::string> names = reduction_.used_outside().value_or(std::set<std::string>());
    const std::string reached = names.empty() ? "" : keeping(names).value_or("");
    for (const std::string_view line : lines_of(reached)) {
      if (!global_in(line).empty()) names.insert(global_in(line));
    }
    offer(reached.empty() ? rewritten({"-passes=globaldce"}, text()) : keeping(names));
  }

  Reduction& reduction_;
};

}  // namespace

void tidy_ir(Reduction& reduction) { Tidier(reduction).run(); }

}  // namespace crossgate
