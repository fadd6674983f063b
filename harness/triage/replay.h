// Turns the commands that built a cell into lines of a script, and copies what they read into a folder.
#pragma once

#include "harness/cell/trace.h"

namespace crossgate {

/// The module's own files that are text: the name of each in the folder, and what it was copied from.
using SourceFiles = std::vector<std::pair<std::string, fs::path>>;

class Replay {
 public:
  /// Copies the module's own files at once.
  Replay(const Trace& trace, fs::path directory);

  /// The command with a variable for its program, and with the folder's names for files. The commands that make those
  /// are added to `steps` first.
  std::string line_for(const Strings& argv);
  /// The same for one word.
  std::string name_for(const std::string& word);
  void add_step(const std::string& line, int status_if_it_fails = 2);
  /// How the script starts that program, which its user may replace by setting `variable`.
  std::string tool(const std::string& variable, const fs::path& program);
  /// Sets the variables, and stops unless each tool is there.
  [[nodiscard]] std::string preamble() const;
  /// Its name in the folder. It comes with the runtime's headers.
  std::string copy_to_runtime(const fs::path& file, const fs::path& name);

  /// The folder's name for each file that a command reads or writes.
  std::map<std::string, std::string> names;
  std::string image;  ///< its name
  SourceFiles sources;
  /// More for each run of gcc, and more to be compiled into the runtime.
  Strings gcc_arguments, runtime_sources;
  std::string steps;
  Strings typed;  ///< each line so far, as a person would type it in one folder

 private:
  void copy_inputs(const Module& module);

  [[nodiscard]] std::string unused(const fs::path& name) const;

  const CellSetup& setup_;
  fs::path directory_;
  std::vector<std::pair<std::string, fs::path>> tools_;
  bool has_runtime_ = false;
};

}  // namespace crossgate
