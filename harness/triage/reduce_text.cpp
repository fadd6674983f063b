#include "harness/cell/scheduler.h"
#include "harness/generators/outline.h"
#include "harness/triage/reduction.h"

namespace crossgate {

void reduce_text(Reduction& reduction) {
  const bool is_kernel = reduction.best().is_kernel();
  std::vector kinds{&Outline::statement_edits};
  // In C the others mostly give undefined behaviour.
  if (is_kernel) append(kinds, {&Outline::list_edits, &Outline::expression_edits});
  for (bool changed = true; changed;) {
    changed = false;
    for (const auto propose : kinds) {
      Outline outline(reduction.best().text, is_kernel);
      std::vector<Outline::Edit> edits = (outline.*propose)();
      for (std::size_t next = 0; next < edits.size() && reduction.has_time_to_shrink();) {
        const std::string before = reduction.best().text;
        const std::size_t count = std::min<std::size_t>(reduction.jobs(), edits.size() - next);
        const auto offer = [&](std::size_t i) { reduction.offer(outline.apply(edits[next + i])); };
        if (!for_each_index(count, reduction.jobs(), offer)) throw Interrupted();
        if (reduction.best().text == before) {
          next += count;
          continue;
        }
        changed = true;
        outline = Outline(reduction.best().text, is_kernel);
        edits = (outline.*propose)();
      }
    }
  }
}

}  // namespace crossgate
