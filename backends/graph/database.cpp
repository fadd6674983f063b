#include "backends/graph/database.h"

#include <fmt/core.h>

#include <cmath>
#include <nlohmann/json.hpp>

namespace crossgate {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kVersion = 1;
constexpr int kMaxDepth = 16;

Strings texts_of(const std::vector<Step>& steps) {
  Strings texts;
  for (const Step& step : steps) texts.push_back(step.text());
  return texts;
}

ScheduleRecord read_record(const Json& json, const std::string& origin) {
  ScheduleRecord record{.task = json.value("task", ""),
                        .structure = json.at("structure"),
                        .target = json.value("target", ""),
                        .origin = origin};
  if (json.contains("cost")) record.cost = json["cost"].get<double>();
  for (const auto& text : json.at("steps").get<Strings>()) {
    const Source source{fmt::format("{}, step {}", origin, record.steps.size() + 1), text};
    Tokens tokens(source);
    record.steps.push_back(Step::parse(tokens));
    tokens.expect(Token::Kind::end, "the end of the step");
  }
  return record;
}

}  // namespace

ScheduleDatabase ScheduleDatabase::read(std::string_view json, const std::string& file) {
  std::string origin = file;
  try {
    const Json root = Json::parse(json, [&](int depth, Json::parse_event_t, Json&) {
      if (depth > kMaxDepth) throw InputError({file}, fmt::format("nested more than {} deep", kMaxDepth));
      return true;
    });
    if (root.at("version") != kVersion)
      throw InputError({file}, fmt::format("its version is {}, and this crossgate reads version {}",
                                           root["version"].dump(), kVersion));
    ScheduleDatabase database;
    for (const Json& record : root.at("schedules").get_ref<const Json::array_t&>()) {
      origin = fmt::format("{}, record {}", file, database.records.size() + 1);
      database.records.push_back(read_record(record, origin));
    }
    return database;
  } catch (const Json::exception& error) {
    const std::string message = error.what();
    throw InputError({origin}, "not a schedule database: " + message.substr(message.find("] ") + 2));
  }
}

std::string ScheduleDatabase::write() const {
  Json list = Json::array();
  for (const ScheduleRecord& record : records) {
    Json& json = list.emplace_back(Json{{"task", record.task}, {"structure", record.structure}});
    if (!record.target.empty()) json["target"] = record.target;
    if (record.cost) json["cost"] = *record.cost;
    json["steps"] = texts_of(record.steps);
  }
  return Json{{"version", kVersion}, {"schedules", list}}.dump(2) + "\n";
}

void ScheduleDatabase::add(ScheduleRecord record) {
  std::erase_if(records, [&](const ScheduleRecord& other) {
    const bool same = other.structure == record.structure && other.target == record.target &&
                      texts_of(other.steps) == texts_of(record.steps);
    if (same && !record.cost) record.cost = other.cost;
    return same;
  });
  records.push_back(std::move(record));
}

const ScheduleRecord* ScheduleDatabase::best(const Task& task, const Target& target) const {
  const auto rank = [](const ScheduleRecord& record) {
    return std::pair{record.target.empty(), record.cost.value_or(INFINITY)};
  };
  const ScheduleRecord* best = nullptr;
  for (const ScheduleRecord& record : records) {
    const bool fits = record.structure == task.structure &&
                      (record.target.empty() || record.target == target.name || record.target == target.base);
    if (fits && (best == nullptr || rank(record) <= rank(*best))) best = &record;
  }
  return best;
}

}  // namespace crossgate
