#include "reports/json.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "toolchains/system/cache.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kReportVersion = 1;
constexpr int kBaselineVersion = 2;
constexpr std::size_t kIdDigits = 6;
constexpr int kMaxDepth = 32;

/// Empty and absent fields are left out, and read back as empty.
template <class Value>
void put(Json& object, const char* key, const Value& value) {
  if (!value.empty()) object[key] = value;
}

template <class Value>
void put(Json& object, const char* key, const std::optional<Value>& value) {
  if (value) object[key] = *value;
}

template <class Value>
void take(const Json& object, const char* key, Value& value) {
  if (object.contains(key)) object[key].get_to(value);
}

template <class Value>
void take(const Json& object, const char* key, std::optional<Value>& value) {
  if (object.contains(key) && !object[key].is_null()) value = object[key].get<Value>();
}

// Of the axes, only the link mode may be absent.
void put_axis(Json& object, std::size_t axis, const std::string& value) {
  if (axis != kLinkModeAxis || !value.empty()) object[kAxes[axis].json_key] = value;
}

template <class Value>
void take_axis(const Json& object, std::size_t axis, Value& value) {
  if (axis != kLinkModeAxis || object.contains(kAxes[axis].json_key)) object.at(kAxes[axis].json_key).get_to(value);
}

template <class Enum>
Enum take_name(const Json& name, std::optional<Enum> (*named)(std::string_view)) {
  const auto value = named(name.get<std::string>());
  if (!value) throw FormatError("unknown status or kind " + name.dump());
  return *value;
}

std::string key_of(Verdict verdict) {
  std::string key(name_of(verdict));
  std::ranges::replace(key, ' ', '_');
  return key;
}

/// Names under each verdict. Those that could not tell are the keys of their reasons.
Json checks_json(const CellResult& cell) {
  Json json;
  for (const Verdict verdict : kVerdicts) {
    const std::string key = key_of(verdict);
    for (const auto& name : cell.checks_with(verdict)) {
      if (verdict == Verdict::could_not_tell) json[key][name] = cell.checks.at(name).why;
      if (verdict != Verdict::could_not_tell) json[key].push_back(name);
    }
  }
  return json;
}

void take_checks(const Json& json, CellResult& cell) {
  for (const Verdict verdict : kVerdicts) {
    const Json group = json.value(key_of(verdict), Json());
    for (const auto& [key, value] : group.items()) {
      if (verdict == Verdict::could_not_tell) cell.checks[key] = {verdict, value};
      if (verdict != Verdict::could_not_tell) cell.checks[value] = {verdict};
    }
  }
}

}  // namespace

// nlohmann::json finds these by name.
// NOLINTBEGIN(misc-use-anonymous-namespace)
static void to_json(Json& json, const Failure& failure) {
  json = {{"kind", name_of(failure.kind)}};
  put(json, "message", failure.message);
  put(json, "notes", failure.notes_and_advice());
  put(json, "signal", failure.signal);
  put(json, "exit_status", failure.exit_status);
  put(json, "n", failure.n);
  put(json, "function", failure.function);
  put(json, "actual", failure.actual);
  put(json, "expected", failure.expected);
  put(json, "signature", failure.signature);
}

static void from_json(const Json& json, Failure& failure) {
  failure.kind = take_name(json.at("kind"), kind_named);
  take(json, "message", failure.message);
  take(json, "notes", failure.notes);
  take(json, "signal", failure.signal);
  take(json, "exit_status", failure.exit_status);
  take(json, "n", failure.n);
  take(json, "function", failure.function);
  take(json, "actual", failure.actual);
  take(json, "expected", failure.expected);
  take(json, "signature", failure.signature);
}

static void to_json(Json& json, const DepthSample& sample) { json = {sample.n, sample.bytes}; }
static void from_json(const Json& json, DepthSample& sample) { sample = {json.at(0), json.at(1)}; }

static void to_json(Json& json, const StackFrame& frame) {
  put(json, "function", frame.function);
  if (frame.symbol != frame.function) json["symbol"] = frame.symbol;
  put(json, "library", frame.library);
  put(json, "line", frame.line);
  json["bytes"] = frame.bytes;
  if (frame.count != 1) json["count"] = frame.count;
}

static void from_json(const Json& json, StackFrame& frame) {
  take(json, "function", frame.function);
  frame.symbol = json.value("symbol", frame.function);
  take(json, "library", frame.library);
  take(json, "line", frame.line);
  json.at("bytes").get_to(frame.bytes);
  take(json, "count", frame.count);
}

static void to_json(Json& json, const StackUse& stack) {
  json = {{"peak_bytes", stack.peak_bytes}};
  put(json, "bytes_per_iteration", stack.bytes_per_iteration);
  put(json, "samples", stack.samples);
  if (stack.thread != 0) json["thread"] = stack.thread;
  put(json, "main_thread_bytes", stack.main_thread_bytes);
  put(json, "frames", stack.frames);
  put(json, "frames_n", stack.frames_n);
}

static void from_json(const Json& json, StackUse& stack) {
  json.at("peak_bytes").get_to(stack.peak_bytes);
  take(json, "bytes_per_iteration", stack.bytes_per_iteration);
  take(json, "samples", stack.samples);
  take(json, "thread", stack.thread);
  take(json, "main_thread_bytes", stack.main_thread_bytes);
  take(json, "frames", stack.frames);
  take(json, "frames_n", stack.frames_n);
}

static void to_json(Json& json, const HandleCounts& counts) {
  json = {{"calls", counts.calls}, {"lookups", counts.lookups}, {"hits", counts.hits}};
}
static void from_json(const Json& json, HandleCounts& counts) {
  counts = {json.at("calls"), json.at("lookups"), json.at("hits")};
}

static void to_json(Json& json, const CellResult& cell) {
  json = {{"case", cell.name}};
  for (std::size_t i = 0; i < kAxisCount; ++i) put_axis(json, i, cell.*kAxes[i].value);
  if (!cell.link_mode_is_default) json["link_mode_is_default"] = false;
  json["status"] = name_of(cell.status);
  json["failures"] = cell.failures;
  put(json, "allowed", cell.allowed);
  put(json, "reason", cell.reason);
  if (cell.bad_input) json["bad_input"] = true;
  if (cell.refused) json["refused"] = true;
  put(json, "front_end", cell.front_end);
  put(json, "jit_linker", cell.jit_linker);
  put(json, "code_bytes", cell.code_bytes);
  put(json, "stack", cell.stack);
  put(json, "handles", cell.handles);
  put(json, "callees", cell.callees);
  put(json, "counted_calls", cell.counted_calls);
  put(json, "executable_stack", cell.executable_stack);
  put(json, "notes", cell.notes);
  put(json, "checks", checks_json(cell));
  put(json, "unchecked", cell.unchecked);
  put(json, "output", cell.output);
  put(json, "rerun", cell.rerun);
}

static void from_json(const Json& json, CellResult& cell) {
  cell = {.name = json.at("case"), .status = take_name(json.at("status"), status_named)};
  for (std::size_t i = 0; i < kAxisCount; ++i) take_axis(json, i, cell.*kAxes[i].value);
  take(json, "link_mode_is_default", cell.link_mode_is_default);
  take(json, "failures", cell.failures);
  take(json, "allowed", cell.allowed);
  take(json, "reason", cell.reason);
  take(json, "bad_input", cell.bad_input);
  take(json, "refused", cell.refused);
  take(json, "front_end", cell.front_end);
  take(json, "jit_linker", cell.jit_linker);
  take(json, "code_bytes", cell.code_bytes);
  take(json, "stack", cell.stack);
  take(json, "handles", cell.handles);
  take(json, "callees", cell.callees);
  take(json, "counted_calls", cell.counted_calls);
  take(json, "executable_stack", cell.executable_stack);
  take(json, "notes", cell.notes);
  if (json.contains("checks")) take_checks(json["checks"], cell);
  take(json, "unchecked", cell.unchecked);
  take(json, "output", cell.output);
  take(json, "rerun", cell.rerun);
}

static void to_json(Json& json, const Support& row) {
  json = {{"target", row.target},
          {"llvm", row.llvm},
          {"strategy", row.strategy},
          {"works", row.works()},
          {"stage", row.stage}};
  put(json, "message", row.message);
  put(json, "bytes", row.bytes);
  put(json, "linker", row.linker);
  put(json, "nest_register", row.nest_register);
  put(json, "executable_stack", row.executable_stack);
}

static void from_json(const Json& json, Support& row) {
  row = {json.at("target"), json.at("llvm"), json.at("strategy"), json.at("stage")};
  take(json, "message", row.message);
  take(json, "bytes", row.bytes);
  take(json, "linker", row.linker);
  take(json, "nest_register", row.nest_register);
  take(json, "executable_stack", row.executable_stack);
}

static void to_json(Json& json, const Scope::Choice& axis) { json = {{"values", axis.values}, {"named", axis.named}}; }
static void from_json(const Json& json, Scope::Choice& axis) { axis = {json.at("values"), json.at("named")}; }

static void to_json(Json& json, const Scope& scope) {
  json = {{"cases", scope.cases}};
  for (std::size_t i = 0; i < kAxisCount; ++i) json[kAxes[i].json_key] = scope.axes[i];
}
static void from_json(const Json& json, Scope& scope) {
  json.at("cases").get_to(scope.cases);
  for (std::size_t i = 0; i < kAxisCount; ++i) take_axis(json, i, scope.axes[i]);
}

static void to_json(Json& json, const Shard& shard) {
  json = {{"index", shard.index}, {"count", shard.count}, {"whole", shard.whole}, {"positions", shard.positions}};
}
static void from_json(const Json& json, Shard& shard) {
  shard = {json.at("index"), json.at("count"), json.at("whole"), json.at("positions")};
  if (shard.index < 1 || shard.index > shard.count)
    throw FormatError("its shard's index is not between 1 and the count");
}

static void to_json(Json& json, const Change& change) {
  json = {{"case", change.key.name}};
  for (std::size_t i = 0; i < kAxisCount; ++i) put_axis(json, i, change.key.axes[i]);
  json.update({{"way", name_of(change.way)}, {"message", change.message}, {"trips", change.trips}});
}

static void from_json(const Json& json, Change& change) {
  change = {{json.at("case")}, Change::Way::worse, json.at("message"), json.at("trips")};
  for (std::size_t i = 0; i < kAxisCount; ++i) take_axis(json, i, change.key.axes[i]);
  for (const auto way : {Change::Way::better, Change::Way::added}) {
    if (json.at("way").get<std::string>() == name_of(way)) change.way = way;
  }
}

static void to_json(Json& json, const Trend::Figures& figures) {
  json.update({{"before", figures.before}, {"after", figures.after}});
}
static Trend::Figures figures_in(const Json& json) { return {json.at("before"), json.at("after")}; }

static void to_json(Json& json, const Trend& trend) {
  json = {{"totals", trend.totals}, {"largest", Json::array()}};
  for (const auto& [key, figures] : trend.largest) {
    Json& row = json["largest"].emplace_back(Json{{"case", key.name}});
    for (std::size_t i = 0; i < kAxisCount; ++i) put_axis(row, i, key.axes[i]);
    to_json(row, figures);
  }
}

static void from_json(const Json& json, Trend& trend) {
  for (const auto& total : json.at("totals").items()) trend.totals[total.key()] = figures_in(total.value());
  for (const Json& row : json.at("largest")) {
    CellKey& key = trend.largest.emplace_back(CellKey{row.at("case")}, figures_in(row)).first;
    for (std::size_t i = 0; i < kAxisCount; ++i) take_axis(row, i, key.axes[i]);
  }
}
// NOLINTEND(misc-use-anonymous-namespace)

namespace {

std::string compact(const Json& json) { return json.dump(-1, ' ', false, Json::error_handler_t::replace); }

/// Copying or printing a tree recurses, so a deep one is refused before it is built.
void check_depth(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '\\') ++i;
    if (c == '"') quoted = !quoted;
    if (!quoted && (c == ']' || c == '}')) --depth;
    if (!quoted && (c == '[' || c == '{') && ++depth > kMaxDepth)
      throw FormatError(fmt::format("nested more than {} deep", kMaxDepth));
  }
}

/// One item a line: it reads well in a diff, and no tree of the whole report is ever built.
template <class Item>
std::string list_of(const std::vector<Item>& items) {
  std::string text = "[";
  for (const Item& item : items) text.append(text.size() > 1 ? ",\n    " : "\n    ").append(compact(item));
  return text + (items.empty() ? "]" : "\n  ]");
}

// A baseline is a report whose cells share their lists of checks, and their chains of frames less the sizes.

/// Values that stand once, under ids. An id comes from the value alone, so that blessing one cell changes no other's
/// line.
class SharedValues {
 public:
  std::string id_for(const Json& value) {
    const std::string text = compact(value);
    const std::string digest = fingerprint(text);
    std::size_t digits = kIdDigits;
    while (texts_.emplace(digest.substr(0, digits), text).first->second != text) ++digits;
    return digest.substr(0, digits);
  }

  [[nodiscard]] std::string lines() const {
    Strings rows;
    for (const auto& [id, text] : texts_) rows.push_back(fmt::format("\"{}\":{}", id, text));
    return join(rows, ",\n");
  }

 private:
  std::map<std::string, std::string> texts_;
};

bool has_frames(const Json& cell) { return cell.contains("stack") && cell["stack"].contains("frames"); }

/// The chain's id, and then the bytes of each frame.
Json brief_frames(Json frames, SharedValues& chains) {
  Json brief = Json::array({""});
  for (Json& frame : frames) {
    brief.push_back(frame["bytes"]);
    frame.erase("bytes");
  }
  brief[0] = chains.id_for(frames);
  return brief;
}

Json full_cell(Json cell, const Json& baseline) {
  if (cell.contains("checks")) cell["checks"] = baseline.at("check_lists").at(cell["checks"].get<std::string>());
  if (!has_frames(cell)) return cell;
  const Json brief = cell["stack"]["frames"];
  Json& frames = cell["stack"]["frames"] = baseline.at("chains").at(brief.at(0).get<std::string>());
  for (std::size_t i = 0; Json& frame : frames) frame["bytes"] = brief.at(++i);
  return cell;
}

}  // namespace

std::string write_baseline(const Report& baseline) {
  SharedValues lists;
  SharedValues chains;
  Strings cells;
  for (Json cell : baseline.cells) {
    if (has_frames(cell)) cell["stack"]["frames"] = brief_frames(cell["stack"]["frames"], chains);
    if (cell.contains("checks")) cell["checks"] = lists.id_for(cell["checks"]);
    cells.push_back(compact(cell));
  }
  return fmt::format(
      "{{\n\"version\": {},\n\"check_lists\": {{\n{}\n}},\n\"chains\": {{\n{}\n}},\n\"cells\": [\n{}\n]\n}}\n",
      kBaselineVersion, lists.lines(), chains.lines(), join(cells, ",\n"));
}

std::string write_json(const Report& report) {
  std::string text = fmt::format("{{\n  \"version\": {},\n  \"complete\": {},\n", kReportVersion, report.complete);
  if (!report.tools.empty()) text += "  \"tools\": " + compact(report.tools) + ",\n";
  if (report.shard) text += "  \"shard\": " + compact(*report.shard) + ",\n";
  if (!report.scopes.empty()) text += "  \"scopes\": " + list_of(report.scopes) + ",\n";
  if (report.compared) text += fmt::format("  \"compared\": {},\n", *report.compared);
  if (report.changes) text += "  \"changes\": " + list_of(*report.changes) + ",\n";
  if (!report.trends.empty()) text += "  \"trends\": " + compact(report.trends) + ",\n";
  if (!report.notes.empty()) text += "  \"notes\": " + list_of(report.notes) + ",\n";
  if (!report.support.empty()) text += "  \"support\": " + list_of(report.support) + ",\n";
  if (!report.jit_support.empty()) text += "  \"jit_support\": " + list_of(report.jit_support) + ",\n";
  return text + "  \"cells\": " + list_of(report.cells) + "\n}\n";
}

Report read_json(std::string_view text, const std::string& file) {
  std::string where;
  try {
    check_depth(text);
    const Json json = Json::parse(text);
    const bool is_brief = json.at("version") == kBaselineVersion;
    if (!is_brief && json["version"] != kReportVersion) {
      throw FormatError(fmt::format("its version is {}, and this crossgate reads versions up to {}",
                                    json["version"].dump(), kBaselineVersion));
    }
    Report report;
    take(json, "complete", report.complete);
    take(json, "tools", report.tools);
    take(json, "shard", report.shard);
    take(json, "scopes", report.scopes);
    take(json, "changes", report.changes);
    take(json, "compared", report.compared);
    take(json, "trends", report.trends);
    take(json, "notes", report.notes);
    take(json, "support", report.support);
    take(json, "jit_support", report.jit_support);
    for (const Json& cell : json.at("cells").get_ref<const Json::array_t&>()) {
      where = fmt::format("cell {}: ", report.cells.size() + 1);
      report.cells.push_back(is_brief ? full_cell(cell, json).get<CellResult>() : cell.get<CellResult>());
    }
    return report;
  } catch (const std::exception& error) {
    const std::string_view message = error.what();
    const auto label_end = message.starts_with("[json.") ? message.find("] ") + 2 : 0;
    throw FormatError(fmt::format("{}: not a report that can be read: {}{}", file, where, message.substr(label_end)));
  }
}

}  // namespace crossgate
