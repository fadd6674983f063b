// A case that is being worked on: text, with its directives held apart so that rewriting the text cannot lose them.
#pragma once

#include <string>
#include <vector>

#include "harness/cell/trace.h"

namespace crossgate {

struct Draft {
  using Writer = std::function<void(const fs::path& file, std::string_view bytes)>;

  /// Takes the directives out of `text`, and puts `options` after them.
  static Draft of_text(const std::string& name, const std::string& text, const std::vector<Directive>& options);
  /// Its own text, whatever its form.
  static Draft of_case(const Case& source);
  /// A kernel as it is, and anything else as the IR that this cell compiles. Throws InputError if there is none.
  static Draft of_cell(const Cell& cell, Session& session);
  /// The case's own text, which is a source. Its right answer is the same as that of `ir`, which is `of_cell`'s.
  static Draft of_source(const Cell& cell, const Draft& ir);

  [[nodiscard]] bool is_kernel() const { return name.ends_with(kKernelExtension); }
  /// Those that are not blank.
  [[nodiscard]] std::size_t lines() const { return split(text, "\n").size(); }
  [[nodiscard]] bool is_ir() const { return name.ends_with(".ll"); }
  [[nodiscard]] Draft with_text(std::string other) const {
    return {name, std::move(other), directives, defaults, home, suite};
  }
  /// Less the directives that have that trait.
  [[nodiscard]] Draft without(SettingInfo::Trait trait) const;
  /// What its source compiles to there, or itself if it is no source.
  [[nodiscard]] Draft as_ir(const Place& place, Session& session) const;

  /// One result for each place, in their order. Throws InputError if the text is no case.
  [[nodiscard]] std::vector<CellResult> run(const std::vector<Place>& places, Session& session,
                                            TraceOptions options = {}) const;
  /// Keeps the case's file for as long as `use` runs.
  void load(Session& session, const std::function<void(const Case&)>& use) const;
  /// A case that stands alone: the files that its directives name are copied beside it.
  void save(const fs::path& file, const Strings& comments, const Writer& write = save_file) const;

  std::string name;
  std::string text;
  std::vector<Directive> directives;  ///< none that chooses cells or expects a failure
  std::vector<Directive> defaults;    ///< they come before those when it is run, and are not saved
  fs::path home;                      ///< where its data files are
  fs::path suite;
};

}  // namespace crossgate
