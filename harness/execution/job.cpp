#include "harness/execution/job.h"

namespace crossgate {

Job::Job(const Cell& cell, Lane& lane, SharedWork& shared)
    : cell(cell),
      source(*cell.source),
      target(*cell.target),
      lane(lane),
      shared(shared),
      settings(cell.settings()),
      directory(lane.session.scratch()),
      model(source.program.get()) {
  if (model == nullptr && !settings.reference.empty()) model = &lane.session.reference(settings.reference);
  if (model != nullptr && !settings.call) settings.call = Signature::of_kernel(*model);
}

double Job::tolerance() const {
  // What a fused multiply-add, or adding up in another order, is allowed to change. Another compiler may do either.
  constexpr double kReordered = 1e-4;
  return settings.tolerance.value_or(model != nullptr && (model->may_fuse || !is_ours()) ? kReordered : 0);
}

const IrReading& Job::reading() const {
  const std::string name = settings.call ? settings.call->name : "main";
  return shared.readings.get((ir ? ir->digest : "") + name,
                             [&] { return ir ? read_ir(lane.session.tools, *ir, name) : IrReading(); });
}

const std::vector<IrFact>& Job::findings() const { return reading().facts; }
const std::optional<Prototype>& Job::prototype() const { return reading().prototype; }

CompileConfig Job::config_for(const IrFile& input) const {
  CompileConfig config = cell.config(settings);
  if (const auto own = codegen_of.find(input.shown); own != codegen_of.end()) config.options = own->second;
  return config;
}

std::string Job::tidy(const std::string& text) const {
  std::string result = text;
  for (const fs::path& ours : {directory.path(), lane.session.scratch(), lane.session.cache_directory()})
    result = replace_all(result, (ours / "").string(), "");
  return result;
}

}  // namespace crossgate
