// Cases, and how files and folders become a list of them.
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
    source,  ///< C, or whatever the case's own compiler takes
  };

  std::string name;
  fs::path path;      ///< absolute
  std::string shown;  ///< what to give `crossgate run` to run it again
  std::string description;
  Form form = Form::ir;
  std::vector<Directive> directives;  ///< from its suite's crossgate.toml, then its own, then the command line's

  std::shared_ptr<const Program> program;  ///< for a graph, with no schedule applied
  std::shared_ptr<const Graph> graph;
  IrFile ir;
  const Target* bound_to = nullptr;  ///< the only target that an object, or IR that names a triple, can run on
};

constexpr std::string_view kKernelExtension = ".kern";

/// A file in the kernel language, whether of kernels or of a graph. Throws InputError.
void read_kernel(Case& loaded, const std::string& text);

struct CaseLoader {
  const std::vector<Target>& targets;
  const std::vector<Directive>& options;
  ToolRunner& tools;
  fs::path scratch;

  /// `paths` are files, folders, or names in the bundled suite; none means all of that. Throws InputError.
  /// `covered` receives the names that those paths stand for, as in a Scope.
  [[nodiscard]] std::vector<Case> load_all(const Strings& paths, Strings& covered) const;
  /// Reads the file at `path` into a case that has its names and its suite's directives.
  void load(Case& loaded) const;
};

}  // namespace crossgate
