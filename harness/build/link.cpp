#include "harness/build/link.h"

#include <fmt/core.h>

#include <utility>

#include "harness/build/glue.h"
#include "harness/build/jit_link.h"
#include "harness/build/libraries.h"
#include "harness/build/stubs.h"
#include "harness/cases/languages.h"
#include "toolchains/messages/linker.h"

namespace crossgate {
namespace {

/// In the linker's words, or thrown if those do not blame the objects.
BuildFailure explain(const Finished& finished, const LinkRequest& request, const Workplace& workplace) {
  const std::string output = workplace.tidy(finished.output);
  const LinkerReport report(output);
  if (finished.ran_out_of_space()) throw EnvironmentError("the linker had no room to write");
  if (finished.exit.how != Exit::How::exited || report.crashed || report.was_killed)
    throw EnvironmentError("the link could not finish: " + join(split(output, "\n"), "; "));
  if (report.refuses_argument) throw InputError({request.shown}, report.headline);
  return {tool_failure(FailureKind::link, report.headline.empty() ? "the linker " + finished.exit.text() : "",
                       report.headline),
          output};
}

class Linker {
 public:
  Linker(const LinkRequest& request, const Entry& entry, const Workplace& workplace, Strings files)
      : request_(request),
        objects_(request.objects),
        entry_(entry),
        workplace_(workplace),
        toolchain_(workplace.toolbox.toolchain(request.target())),
        files_(std::move(files)),
        archives_(objects_.archives.begin(), objects_.archives.end()),
        entry_symbol_(entry.symbol == "main" ? "__real_main" : entry.symbol),
        stubs_(request, toolchain_) {
    image_.form = request.mode();
    image_.path = workplace.file(is_shared() ? "image.so" : "image");
  }

  Built<Image> link() {
    Built<Image> image = build();
    std::visit([&](auto& product) { product.command = command_; }, image);
    return image;
  }

 private:
  Built<Image> build() {
    choose_wrappers();
    set_names_apart();
    needs_ = libraries_for(request_);
    // The guest registers a JIT's unwind tables there.
    if (is_jit(image_.form)) append(needs_, {"-Wl,--push-state,--no-as-needed", "-lgcc_s", "-Wl,--pop-state"});
    Finished finished = attempt();
    while (add_need(finished)) finished = attempt();
    // A linker may stop listing after a few, so each round can show more.
    while (may_lack_symbols(finished)) {
      const auto [missing, complaints] = missing_symbols();
      if (missing.empty()) break;
      Renames renames;
      if (const Strings left = stubs_.add(missing, renames); !left.empty()) {
        Failure failure = tool_failure(FailureKind::link, "undefined: ", listed(left));
        failure.advice = {
            "--link adds a file, --stub says what a symbol stands for, and --stub-missing makes stubs that trap if "
            "reached"};
        return BuildFailure{failure, workplace_.tidy(complaints)};
      }
      rename_in_files(renames);
      finished = attempt();
    }
    if (!finished.exit.ok()) return explain(finished, request_, workplace_);
    image_.elf = read_elf(image_.path);
    image_.may_use_files =
        objects_.may_use_files(toolchain_) || !request_.options.arguments.empty() || !request_.options.stubs.empty();
    std::ranges::copy_if(objects_.archives, std::back_inserter(image_.libraries), is_shared_library);
    return image_;
  }

  [[nodiscard]] bool is_shared() const { return image_.form != LinkMode::program; }

  void choose_wrappers() {
    for (const std::string& symbol : request_.counted) {
      // The linker can step into a call only if it is the one to resolve it.
      const auto keeps_it = [&](const Objects::Object& object) {
        return object.elf.exports(symbol) &&
               (is_jit(image_.form) ? object.is_under_test : &object == &objects_.module());
      };
      if (std::ranges::any_of(objects_.files, keeps_it) || !objects_.used.contains(symbol)) {
        throw InputError(
            {request_.shown},
            fmt::format("calls to '{}' cannot be counted: the module must use it and leave defining it to another file",
                        symbol));
      }
      wrappers_.emplace(symbol, counter_source(wrappers_.size()));
    }
    for (const auto& symbol : objects_.used.contains("crossgate_code_reserve") ? objects_.undefined() : Strings{}) {
      if (const auto watcher = flush_watcher_source(symbol)) wrappers_.emplace(symbol, *watcher);
    }
  }

  /// In a program, the code's own `strlen` or `mmap` would serve the runtime too. So those get other names.
  void set_names_apart() {
    Renames renames;
    for (const Objects::Object& object : objects_.files) {
      for (const Symbol& symbol : object.elf.symbols) {
        if (is_shared() || !symbol.defined || !symbol.global || !toolchain_.runtime_imports.contains(symbol.name))
          continue;
        const std::pair rename{symbol.name, symbol.name + ".own"};
        // A program that defines `environ` means libc's.
        if (symbol.name == "environ" || wrappers_.contains(symbol.name) || has(renames, rename)) continue;
        renames.push_back(rename);
        if (symbol.name == entry_.symbol) entry_symbol_ = rename.second;
      }
    }
    rename_in_files(renames);
  }

  void rename_in_files(const Renames& renames) {
    if (renames.empty()) return;
    for (Strings* files : {&files_, &archives_}) {
      for (std::string& file : *files) {
        if (is_shared_library(file) || file.ends_with(".ld")) continue;
        const fs::path renamed = workplace_.file(fmt::format(".apart{}{}", ++copies_, extension_of(file)));
        toolchain_.rename(std::exchange(file, renamed), renamed, renames);
      }
    }
  }

  /// Adds what a user would, on reading the linker's complaints. False if there is nothing.
  bool add_need(const Finished& finished) {
    const auto add = [&](const char* argument) {
      if (has(needs_, argument)) return false;
      needs_.emplace_back(argument);
      return true;
    };
    if (finished.exit.ok()) return false;
    const LinkerReport report(finished.output);
    if (report.lacks_atomics && add("-latomic")) return true;
    // GNU ld before 2.41 crashes on relocations that LLVM 18 and later emit for RISC-V.
    if (report.crashed && request_.options.linker.empty() && add("-fuse-ld=lld")) {
      append(needs_, {"-B", lld_directory()});
      image_.notes.emplace_back("GNU ld crashed, so lld linked it");
      return true;
    }
    if (!may_have_fixed_addresses()) return false;
    if (!is_shared()) return add("-no-pie");
    if (report.wants_position_independence)
      throw InputError({request_.shown},
                       "it is not position-independent, so it cannot be a shared object; use --link-mode program");
    return false;
  }

  /// Otherwise llc was asked for position-independent code, and anything else is its fault.
  [[nodiscard]] bool may_have_fixed_addresses() const { return objects_.any_given || request_.has_relocation_model; }

  [[nodiscard]] Strings mode_arguments() const {
    if (!is_shared()) {
      Strings arguments{"-Wl,--wrap=main", toolchain_.runtime_for(entry_symbol_)};
      if (!request_.options.is_static()) append(arguments, {toolchain_.thread_hooks(), "-ldl"});
      return arguments;
    }
    // Whoever links their own version of one of the runtime's functions means it to be used, not the loader's.
    const auto is_runtimes = [&](const std::string& name) { return toolchain_.runtime_exports.contains(name); };
    return std::ranges::any_of(objects_.defined, is_runtimes) ? Strings{"-shared", "-Wl,-Bsymbolic-functions"}
                                                              : Strings{"-shared"};
  }

  [[nodiscard]] Strings command(const fs::path& output) const {
    Strings argv = toolchain_.gcc;
    append(argv, {"-o", output});
    append(argv, mode_arguments());
    append(argv, files_);
    if (entry_.kind == guest::ENTRY_C) argv.push_back(driver_for(request_.call.value(), toolchain_));
    append(argv, stubs_.objects());
    for (const auto& [symbol, source] : wrappers_)
      append(argv, {wrapper_for(symbol, source, toolchain_), "-Xlinker", "--wrap=" + symbol});
    append(argv, archives_);
    for (const fs::path& library : objects_.archives) {
      if (is_shared_library(library)) append(argv, {"-Xlinker", "-rpath", "-Xlinker", library.parent_path()});
    }
    if (request_.options.linker == "lld") append(argv, {"-fuse-ld=lld", "-B", lld_directory()});
    // Some linkers would have the loader patch such code, which it often cannot.
    if (!is_shared() && may_have_fixed_addresses() && !has(needs_, "-no-pie")) argv.emplace_back("-Wl,-z,text");
    append(argv, request_.options.arguments);
    append(argv, needs_);
    append(argv, {"-lm", "-pthread"});
    return argv;
  }

  Finished attempt() {
    command_ = command(image_.path);
    return run({.argv = command_}, request_.limits);
  }

  /// gcc looks for the name ld.lld, which the program that was found need not have.
  [[nodiscard]] fs::path lld_directory() const {
    const fs::path lld = find_lld(*request_.place.llvm);
    if (lld.filename() == "ld.lld") return lld.parent_path();
    const fs::path link = workplace_.file("ld.lld");
    if (!fs::exists(link)) fs::create_symlink(lld, link);
    return workplace_.directory;
  }

  /// A shared object links whatever it lacks, and then cannot be loaded.
  [[nodiscard]] bool may_lack_symbols(const Finished& finished) const {
    return !finished.exit.ok() || (is_shared() && !stubs_.unsettled().empty());
  }

  /// Those of the unsettled symbols that the linker complains of, and its complaints.
  [[nodiscard]] std::pair<Strings, std::string> missing_symbols() const {
    Strings argv = command(workplace_.file(".trial"));
    append(argv, {"-Wl,--no-demangle", "-Wl,--no-undefined"});
    const std::string output = run({.argv = argv}, request_.limits).output;
    Strings missing = stubs_.unsettled();
    const LinkerReport report(output);
    std::erase_if(missing, [&](const std::string& name) { return !report.undefined.contains(name); });
    // The loader has the runtime's symbols, so the complaints about those would mislead.
    return {missing, is_shared() ? "" : output};
  }

  const LinkRequest& request_;
  const Objects& objects_;
  const Entry& entry_;
  const Workplace& workplace_;
  const GuestToolchain& toolchain_;
  Strings files_;
  Strings archives_;
  std::string entry_symbol_;  ///< as the runtime of a program refers to it
  Strings needs_;             ///< the arguments that the objects turn out to need, such as -latomic
  Stubs stubs_;
  int copies_ = 0;                               ///< of files, with other names for some symbols
  std::map<std::string, std::string> wrappers_;  ///< the C that stands in for each wrapped symbol
  Strings command_;
  Image image_;
};

}  // namespace

Built<Image> link(const LinkRequest& request, const Entry& entry, const Workplace& workplace) {
  if (!is_jit(request.mode())) return Linker(request, entry, workplace, request.objects.paths()).link();
  Built<Image> in_jit = link_in_jit(request, workplace);
  const auto* code = std::get_if<Image>(&in_jit);
  if (code == nullptr) return in_jit;
  Built<Image> library = Linker(request, entry, workplace, library_inputs(*code, request, workplace)).link();
  if (const auto* linked = std::get_if<Image>(&library)) return with_library(*code, *linked);
  return library;
}

}  // namespace crossgate
