// One cell while it is being run: its settings, and the files that have been made for it so far.
#pragma once

#include "harness/execution/reference.h"
#include "harness/execution/session.h"
#include "harness/guest/protocol.h"

namespace crossgate {

/// Work that the cells of one case share.
struct SharedWork {
  Memo<std::string, Reference> references;
  Memo<std::string, IrReading> readings;
};

/// Thrown to end a cell early with this failure.
struct CellFailure {
  Failure failure;
  std::string output;
};

struct Job {
  Job(const Cell& cell, Lane& lane, SharedWork& shared);

  /// Whether our own backend writes the module.
  [[nodiscard]] bool is_ours() const { return source.form == Case::Form::kernel; }
  /// How far floats may differ from the model's. Zero means not at all.
  [[nodiscard]] double tolerance() const;
  /// What the linked LLVM finds in the IR; nothing if there is none, or it cannot be read.
  [[nodiscard]] const std::vector<IrFact>& findings() const;
  /// The entry's definition; nothing if the module has no IR that shows it.
  [[nodiscard]] const std::optional<Prototype>& prototype() const;
  [[nodiscard]] const IrReading& reading() const;
  /// Tools' messages, with our scratch folders taken out.
  [[nodiscard]] std::string tidy(const std::string& text) const;

  [[nodiscard]] CompileConfig config_for(const IrFile& input) const;

  const Cell& cell;
  const Case& source;
  const Target& target;
  Lane& lane;
  SharedWork& shared;
  Settings settings;
  TemporaryDirectory directory;
  /// The program that gives the right answer: the case itself, or its --reference. May be null.
  const Program* model = nullptr;

  /// Options for one file of IR alone, in place of the settings'. The key is the name that it is shown by.
  std::map<std::string, CodegenOptions> codegen_of;
  std::optional<IrFile> ir;       ///< the module under test, unless it came as an object
  std::vector<fs::path> objects;  ///< the module first, then what it links
  std::string entry;              ///< its symbol
  int entry_kind = guest::ENTRY_MAIN;

  Strings stubs;                                ///< the missing symbols that were given one
  std::map<std::string, std::string> wrappers;  ///< the C that stands in for each wrapped symbol
  fs::path image;
  ElfFile image_facts;
  bool is_program = false;  ///< else a shared object, for the long-lived guest
};

}  // namespace crossgate
