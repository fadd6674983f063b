#include "harness/execution/link.h"

#include <fmt/core.h>

#include "harness/execution/glue.h"

namespace crossgate {
namespace {

/// The symbols of all of a job's objects.
struct Symbols {
  explicit Symbols(const Job& job) {
    for (const fs::path& path : job.objects) {
      const ElfFile object = read_elf(path);
      for (const Symbol& symbol : object.symbols) {
        if (!symbol.defined || symbol.global) (symbol.defined ? defined : used).insert(symbol.name);
        if (symbol.defined && symbol.global && symbol.function) functions.push_back(symbol.name);
      }
      if (&path == job.objects.data()) module = object;
    }
  }

  [[nodiscard]] Strings undefined() const {
    Strings names;
    std::ranges::set_difference(used, defined, std::back_inserter(names));
    return names;
  }

  ElfFile module;
  std::set<std::string> defined;
  std::set<std::string> used;
  Strings functions;
};

Strings archives(const Job& job) {
  Strings paths;
  for (const fs::path& file : job.settings.links) {
    if (file.extension() == ".a") paths.push_back(file);
  }
  return paths;
}

void find_entry(Job& job, const Symbols& symbols) {
  const auto mentions = [&](std::string_view part) {
    return std::ranges::any_of(symbols.module.symbols,
                               [&](const Symbol& symbol) { return contains(symbol.name, part); });
  };
  const auto& call = job.settings.call;
  job.entry = call ? call->name : "main";
  job.entry_kind = call ? guest::ENTRY_C : guest::ENTRY_MAIN;
  if (call && call->is_packed()) {
    if (symbols.defined.contains("__tvm_ffi_" + job.entry)) job.entry = "__tvm_ffi_" + job.entry;
    job.entry_kind = mentions("__tvm_ffi_") || mentions("TVMFFI") ? guest::ENTRY_PACKED : guest::ENTRY_PACKED_LEGACY;
    if (symbols.defined.contains(job.entry) && !mentions("__tvm_") && !mentions("TVM")) {
      throw InputError(call->origin,
                       fmt::format("{0} has none of TVM's symbols, so '{1}' is no packed function; for a C function, "
                                   "name the result too, as in 'void {1}(...)'",
                                   job.source.shown, job.entry));
    }
  }
  // Some run-time libraries bring their own main.
  const bool may_be_in_library = !call && (!archives(job).empty() || !job.settings.link_arguments.empty());
  if (!symbols.defined.contains(job.entry) && !may_be_in_library) {
    throw InputError({job.source.shown},
                     fmt::format("it exports no '{}'{}{}", job.entry,
                                 symbols.functions.empty() ? "" : ", only " + listed(symbols.functions),
                                 call ? "" : "; name an entry with --call"));
  }
}

/// Whether the long-lived guest supplies this symbol just as a program would. Other parts of libc have versions, and
/// a shared object that is linked without libc would get the oldest.
bool guest_supplies(const std::string& symbol, const GuestToolchain& toolchain) {
  static const std::set<std::string> plain{"memcpy",
                                           "memmove",
                                           "memset",
                                           "memcmp",
                                           "bcmp",
                                           "strlen",
                                           "strcmp",
                                           "abort",
                                           "raise",
                                           ".TOC.",
                                           "_GLOBAL_OFFSET_TABLE_"};
  // Flushes are watched by wrapping them at the link.
  if (symbol.starts_with("crossgate_code_")) return false;
  return plain.contains(symbol) || symbol.starts_with("__aeabi_mem") || toolchain.runtime_exports.contains(symbol);
}

bool link_shared_object(Job& job, const Symbols& symbols, const GuestToolchain& toolchain) {
  const Settings& settings = job.settings;
  if (!settings.link_arguments.empty() || !settings.linker.empty() || !settings.max_calls.empty() ||
      !archives(job).empty() || !symbols.module.declines_executable_stack) {
    return false;
  }
  // A module that defines one of the runtime's functions, or libc's allocator, means to replace it for everyone.
  if (std::ranges::any_of(symbols.defined, [&](const auto& name) {
        return toolchain.runtime_exports.contains(name) || name == "malloc";
      }))
    return false;
  job.image = job.directory.path() / "image.so";
  Strings words{toolchain.ld, "-o", job.image};
  append(words, shared_object_flags());
  words.insert(words.end(), job.objects.begin(), job.objects.end());
  if (job.entry_kind == guest::ENTRY_C && settings.call) words.push_back(driver_for(*settings.call, toolchain));
  for (const auto& name : symbols.undefined()) {
    if (guest_supplies(name, toolchain)) continue;
    if (!name.starts_with("__")) return false;
    if (words.back() != toolchain.libgcc) words.push_back(toolchain.libgcc);
  }
  const Finished finished = job.lane.session.tools.run({.argv = words}, settings.limits, job.image);
  if (!finished.exit.ok() || !finished.output.empty()) return false;
  job.image_facts = read_elf(job.image);
  return !job.image_facts.executable_stack && std::ranges::all_of(job.image_facts.imports(), [&](const auto& name) {
    return guest_supplies(name, toolchain);
  });
}

class ProgramLinker {
 public:
  explicit ProgramLinker(Job& job) : job_(job), toolchain_(job.lane.session.toolchain(job.target)), symbols_(job) {}

  void link() {
    job_.image = job_.directory.path() / "image";
    job_.is_program = true;
    Finished finished = attempt(wrappers());
    // A linker may stop listing after a few, so each round can show more.
    for (Strings missing; !finished.exit.ok() && !(missing = missing_symbols()).empty();
         finished = attempt(wrappers())) {
      if (!job_.settings.stub_missing) {
        throw CellFailure{{FailureKind::link,
                           "undefined: " + listed(missing),
                           {"--link adds a file, and --stub-missing makes stubs that trap if reached"}},
                          job_.tidy(finished.output)};
      }
      append(job_.stubs, missing);
    }
    if (!finished.exit.ok()) fail(finished);
    job_.image_facts = read_elf(job_.image);
  }

 private:
  Strings wrappers() {
    Strings words;
    const auto wrap = [&](const std::string& symbol, const std::string& source) {
      job_.wrappers[symbol] = source;
      append(words, {wrapper_for(symbol, source, toolchain_), "-Xlinker", "--wrap=" + symbol});
    };
    for (const auto& [symbol, most] : job_.settings.max_calls) {
      // The linker can step into a call only if it is the one to resolve it.
      if (symbols_.module.exports(symbol) || !symbols_.used.contains(symbol)) {
        throw InputError(
            {job_.source.shown},
            fmt::format("calls to '{}' cannot be counted: the module must use it and leave defining it to another file",
                        symbol));
      }
      wrap(symbol, counter_source(words.size() / 3));
    }
    for (const auto& symbol : symbols_.used.contains("crossgate_code_reserve") ? symbols_.undefined() : Strings{}) {
      if (const auto watcher = flush_watcher_source(symbol)) wrap(symbol, *watcher);
    }
    return words;
  }

  Finished attempt(const Strings& extra) {
    Strings words = toolchain_.gcc;
    append(words, {"-o", job_.image, "-Wl,--wrap=main",
                   toolchain_.runtime_for(job_.entry == "main" ? "__real_main" : job_.entry)});
    words.insert(words.end(), job_.objects.begin(), job_.objects.end());
    if (job_.entry_kind == guest::ENTRY_C && job_.settings.call)
      words.push_back(driver_for(*job_.settings.call, toolchain_));
    if (!job_.stubs.empty()) words.push_back(stubs_for(job_.stubs, toolchain_));
    append(words, extra);
    append(words, archives(job_));
    if (job_.settings.linker == "lld") append(words, {"-fuse-ld=lld", "-B", lld_directory()});
    append(words, job_.settings.link_arguments);
    append(words, {"-lm", "-pthread"});
    return run({.argv = words}, job_.settings.limits);
  }

  /// gcc looks for the name ld.lld, which the program that was found need not have.
  [[nodiscard]] fs::path lld_directory() const {
    const fs::path link = job_.directory.path() / "ld.lld";
    if (!fs::exists(link)) fs::create_symlink(find_lld(*job_.cell.llvm), link);
    return job_.directory.path();
  }

  /// Those of the objects' undefined symbols that the linker complains of, and that have no stub yet.
  Strings missing_symbols() {
    const std::string output = attempt({"-Wl,--no-demangle"}).output;
    Strings missing;
    for (const auto& name : symbols_.undefined()) {
      const bool named = contains(output, "undefined reference to `" + name + "'") ||
                         contains(output, "undefined symbol: " + name + "\n");
      if (named && !has(job_.stubs, name)) missing.push_back(name);
    }
    return missing;
  }

  [[noreturn]] void fail(const Finished& finished) const {
    const std::string output = job_.tidy(finished.output);
    Strings lines = split(output, "\n");
    std::erase_if(lines, [](const std::string& line) {
      return contains(line, "collect2") || contains(line, "warning:") || contains(line, "NOTE:") ||
             line.ends_with("':");
    });
    std::string message = lines.empty() ? "the linker " + finished.exit.text() : lines[0];
    if (message.starts_with('/')) message.erase(0, message.rfind('/', message.find(": ")) + 1);
    if (finished.ran_out_of_space()) throw EnvironmentError("the linker had no room to write");
    // SIGBUS is how a linker that maps its output meets a full disk.
    if (finished.exit.how != Exit::How::exited || contains(output, "terminated with signal 7") ||
        contains(output, "terminated with signal 9")) {
      throw EnvironmentError("the link could not finish: " + join(split(output, "\n"), "; "));
    }
    if (contains(message, "unrecognized") || contains(message, "unknown argument") ||
        contains(message, "cannot find") || contains(message, "unable to find library")) {
      throw InputError({job_.source.shown}, message);
    }
    throw CellFailure{{FailureKind::link, message}, output};
  }

  Job& job_;
  const GuestToolchain& toolchain_;
  Symbols symbols_;
};

}  // namespace

void link_program(Job& job) { ProgramLinker(job).link(); }

void link_image(Job& job) {
  const Symbols symbols(job);
  find_entry(job, symbols);
  if (!link_shared_object(job, symbols, job.lane.session.toolchain(job.target))) link_program(job);
}

}  // namespace crossgate
