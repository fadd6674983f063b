#include "harness/triage/draft.h"

#include "harness/cases/comments.h"
#include "harness/cases/repeats.h"

namespace crossgate {
namespace {

std::vector<Directive> lasting(std::vector<Directive> directives) {
  std::erase_if(directives, [](const Directive& directive) {
    return axis_named(directive.name) || has_trait(directive, SettingInfo::for_front_end | SettingInfo::records_fault);
  });
  return without_overridden(directives);
}

std::string without_comment_lines(std::string_view text, std::string_view mark) {
  std::string kept;
  for (const std::string_view line : lines_of(text)) {
    if (!trim(line).starts_with(mark)) kept.append(line).push_back('\n');
  }
  return kept;
}

/// gcc cannot build IR, so its answer is written down.
void fix_answer_of_gcc(const Cell& cell, Session& session, Draft& draft) {
  const Trace trace = trace_cell(cell, session, {Policy::trial()});
  std::erase_if(draft.directives, [](const Directive& directive) { return directive.name == "against"; });
  const Witness* witness = trace.observations ? trace.observations->witness : nullptr;
  if (witness == nullptr || !witness->problem.empty()) return;
  const Observation& right = witness->seen;
  const std::optional<Signature>& call = trace.expectation.call;
  if (!right.tensors.empty() || (call && call->is_packed()))
    throw InputError({cell.source->shown}, "IR cannot be held against gcc; give --reference or another --against");
  if (!right.process.standard_output.empty() || !call)
    draft.directives.push_back({"stdout", session.toolbox.store(cell.source->path.stem().string() + ".gcc.txt",
                                                                right.process.standard_output)});
  if (!call && !trace.facts.value().is_void_main && cell.settings().signal == 0)
    draft.directives.push_back({"expect", std::to_string(right.process.exit.number)});
  if (call && call->result == Signature::Result::scalar) {
    const Scalar result{call->result_prim, right.report.result_bits[0]};
    draft.directives.push_back({"expect", is_float(result.prim) ? result.text() : std::to_string(result.integer())});
  }
}

/// Returns its name there, which is that of no other file.
std::string copy_into(const fs::path& directory, const fs::path& file, const Draft::Writer& write) {
  const std::string bytes = read_file(file);
  std::string name = file.filename();
  if (fs::exists(directory / name) && read_file(directory / name) != bytes)
    name = fingerprint(bytes).substr(0, 8) + "-" + name;
  if (!fs::exists(directory / name)) write(directory / name, bytes);
  return name;
}

}  // namespace

Draft Draft::of_text(const std::string& name, const std::string& text, const std::vector<Directive>& options) {
  std::vector<Directive> directives = read_directives(text, name, {});
  append(directives, options);
  return {name, without_comment_lines(text, name.ends_with(".ll") ? ";" : "//"), lasting(directives)};
}

Draft Draft::of_case(const Case& source) {
  const std::string bytes = read_text(source.path);
  const bool is_text = !is_elf(bytes) && !is_bitcode(bytes);
  Draft draft{source.path.filename(), is_text ? without_directives(bytes) : bytes,
              source.directives,      {},
              source.directory(),     source.suite};
  std::erase_if(draft.directives, [](const Directive& d) { return axis_named(d.name) || d.name == "xfail"; });
  return draft;
}

Draft Draft::of_cell(const Cell& cell, Session& session) {
  const Case& source = *cell.source;
  Draft draft{source.path.stem().string() + extension_of(source.path),
              "",
              lasting(source.directives),
              {},
              source.directory(),
              source.suite};
  // A file that was found beside the case would not be beside the draft.
  if (const auto output = find_expected_output(source.path, cell.settings().expected_output, *cell.place.target))
    draft.directives.push_back({"stdout", output->file});
  if (const auto against = cell.settings().against; against && !against->axis) fix_answer_of_gcc(cell, session, draft);
  draft.directives = without_overridden(draft.directives);
  if (source.form == Case::Form::kernel) return draft.with_text(without_comment_lines(read_text(source.path), "//"));
  draft.name = source.path.stem().string() + ".ll";
  const Trace trace = trace_module(cell, session);
  if (!trace.module)
    throw InputError({source.shown}, "there is no IR to reduce, since " + trace.result.failures.at(0).message);
  const std::optional<IrFile>& ir = trace.module->ir();
  if (!ir) throw InputError({source.shown}, "an object cannot be reduced; give its IR");
  const fs::path file = ir->is_text ? ir->path : trace.setup->workplace.file("text.ll");
  if (!ir->is_text) run_tool({cell.place.llvm->tool("opt"), "-S", ir->path, "-o", file});
  return draft.with_text(without_comment_lines(read_text(file), ";"));
}

Draft Draft::of_source(const Cell& cell, const Draft& ir) {
  const Case& source = *cell.source;
  Draft draft = ir.with_text(without_directives(read_text(source.path)));
  draft.name = source.path.filename();
  std::ranges::copy_if(source.directives, std::back_inserter(draft.directives),
                       [](const Directive& directive) { return has_trait(directive, SettingInfo::for_front_end); });
  if (cell.settings().front_end.compiler.empty()) {
    draft.defaults.push_back({"cflags", shell_line(Strings{"-iquote", source.path.parent_path()})});
    if (cell.settings().against) draft.directives.push_back({"cflags", "-ffp-contract=off"});
  }
  return draft;
}

Draft Draft::without(SettingInfo::Trait trait) const {
  Draft draft = *this;
  std::erase_if(draft.directives, [&](const Directive& directive) { return has_trait(directive, trait); });
  return draft;
}

Draft Draft::as_ir(const Place& place, Session& session) const {
  Draft draft = *this;
  if (!is_kernel() && !is_ir()) load(session, [&](const Case& source) { draft = of_cell({source, place}, session); });
  return draft;
}

void Draft::load(Session& session, const std::function<void(const Case&)>& use) const {
  const TemporaryDirectory directory(session.toolbox.scratch());
  Case made{.name = name,
            .path = directory.path() / name,
            .shown = name,
            .directives = defaults,
            .home = home,
            .suite = suite};
  append(made.directives, directives);
  write_file(made.path, text);
  session.loader({}).load(made);
  use(made);
}

std::vector<CellResult> Draft::run(const std::vector<Place>& places, Session& session, TraceOptions options) const {
  std::vector<CellResult> cells;
  load(session, [&](const Case& source) {
    options.memo = std::make_shared<CaseMemo>();
    for (const Place& place : places) cells.push_back(run_cell({source, place}, session, options));
  });
  return cells;
}

void Draft::save(const fs::path& file, const Strings& comments, const Writer& write) const {
  std::string header;
  for (const auto& comment : comments) header += (is_ir() ? "; " : "// ") + join(split(comment, "\r\n"), " ") + "\n";
  for (Directive directive : directives) {
    if (has_trait(directive, SettingInfo::names_file) && fs::is_regular_file(file_named_by(directive)))
      directive.value = copy_into(file.parent_path(), file_named_by(directive), write);
    header += directive_line(file, join(split(directive.text(), "\r\n"), " "));
  }
  write(file, header + text);
}

}  // namespace crossgate
