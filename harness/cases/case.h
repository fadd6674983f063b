// A case, and how its file is read.
#pragma once

#include <memory>

#include "backends/graph/graph.h"
#include "harness/cases/settings.h"
#include "toolchains/system/tool_runner.h"

namespace crossgate {

struct Case {
  enum class Form : std::uint8_t {
    kernel,  ///< in the kernel language
    ir,
    object,
    source,  ///< C, C++, Fortran, or whatever the case's own compiler takes
  };

  std::string name;
  fs::path path;      ///< absolute
  std::string shown;  ///< what to give `crossgate run` to run it again
  std::string description;
  std::string problem;  ///< why it could not be loaded; it then has only its names and the options
  Form form = Form::ir;
  std::vector<Directive> directives;  ///< from its suite's crossgate.toml, then its own, then the command line's

  /// For each file that it links, what the suite says of that file.
  std::map<fs::path, std::vector<Directive>> directives_of_links;

  std::shared_ptr<const Program> program;  ///< for a graph, with no schedule applied
  std::shared_ptr<const Graph> graph;
  IrFile ir;
  const Target* bound_to = nullptr;  ///< the only target that an object, or IR that names a triple, can run on
  fs::path home;                     ///< for a changed copy of a case, the original's folder
  fs::path suite;                    ///< the outermost folder with a crossgate.toml; empty if there is none

  /// Where its data files are.
  [[nodiscard]] fs::path directory() const { return home.empty() ? path.parent_path() : home; }
};

constexpr std::string_view kKernelExtension = ".kern";

/// For clang and gcc: they make `__FILE__` a path from the case's folder, which leads a program to its own copy. `file`
/// is the case's source, or one that it links.
Strings file_macro_flags(const Case& source, const fs::path& file);

/// Whether its name alone makes it one.
bool is_named_like_case(const fs::path& file);

/// A file in the kernel language, whether of kernels or of a graph. Throws InputError.
void read_kernel(Case& loaded, const std::string& text);

/// As when a whole suite links one of its own files.
bool links_itself(const Directive& directive, const Case& source);

struct CaseLoader {
  const std::vector<Target>& targets;
  const std::vector<Directive>& options;
  ToolRunner& tools;
  fs::path scratch;

  /// Reads the file at `path` into a case that has its names and its suite's directives. Throws InputError.
  void load(Case& loaded) const;
};

}  // namespace crossgate
