#include "reports/junit.h"

#include <fmt/core.h>

#include <pugixml.hpp>
#include <sstream>

#include "reports/grid.h"
#include "reports/unicode.h"
#include "toolchains/system/text.h"

namespace crossgate {
namespace {

struct Outcome {
  std::string element;  ///< "failure", "error" or "skipped"; empty for a pass
  std::string message;
};

/// With a baseline, a test fails exactly when its cell trips the gate.
Outcome outcome_of(const CellResult& cell, bool gated, const std::string& tripped) {
  if (cell.status == Status::error) return {"error", cell.reason};
  if (!tripped.empty()) return {"failure", tripped};
  if (cell.status == Status::pass) return {};
  if (!cell.is_unexpected())
    return {"skipped", (cell.status == Status::xfail ? "expected failure: " : "") + cell.reason};
  const std::string message = cell.failures.empty()
                                  ? cell.reason
                                  : fmt::format("{}: {}", name_of(cell.failures[0].kind), cell.failures[0].message);
  return gated ? Outcome{"skipped", "recorded in the baseline: " + message} : Outcome{"failure", message};
}

/// JUnit has no place for them but a test's output.
std::string checks_of(const CellResult& cell) {
  std::string text;
  for (const Verdict verdict : kVerdicts) {
    Strings names = cell.checks_with(verdict);
    for (auto& name : names) name += verdict == Verdict::could_not_tell ? " (" + cell.checks.at(name).why + ")" : "";
    if (!names.empty()) text += fmt::format("{}: {}\n", name_of(verdict), join(names, ", "));
  }
  for (const Failure& finding : cell.allowed)
    text += fmt::format("allowed {}: {}\n", name_of(finding.kind), finding.message);
  for (const auto& sentence : cell.unchecked) text += "not checked: " + sentence + "\n";
  return text;
}

/// Jenkins takes what comes before the last dot for a package, so the only dots are between folders.
std::string class_name_of(const std::string& name) { return replace_all(replace_all(name, ".", "_"), "/", "."); }

class Document {
 public:
  explicit Document(const Report& report) : report_(report) {
    document_.append_child(pugi::node_declaration).append_attribute("version") = "1.0";
    document_.first_child().append_attribute("encoding") = "UTF-8";
    root_ = with_counters(document_.append_child("testsuites"), "crossgate");
  }

  void add(const CellKey& key, const Outcome& outcome, const std::string& details, const std::string& output) {
    const auto& [target, llvm, opt, link_mode] = key.axes;
    pugi::xml_node suite = suite_for(target);
    pugi::xml_node test = suite.append_child("testcase");
    set(test, "classname", class_name_of(key.name));
    set(test, "file", key.name);
    set(test, "name", fmt::format("{} LLVM {} {}{}", target, llvm, opt, link_mode.empty() ? "" : " " + link_mode));
    count(suite, "tests");
    if (!outcome.element.empty()) {
      pugi::xml_node verdict = test.append_child(outcome.element.c_str());
      set(verdict, "message", outcome.message);
      // GitLab shows only the text.
      verdict.text() =
          displayable(contains(details, outcome.message) ? details : outcome.message + "\n" + details).c_str();
      count(suite, outcome.element == "skipped" ? "skipped" : outcome.element + "s");
    }
    if (!output.empty()) test.append_child("system-out").text() = displayable(output).c_str();
  }

  [[nodiscard]] std::string text() const {
    std::ostringstream stream;
    document_.save(stream, "  ");
    return stream.str();
  }

 private:
  static void set(pugi::xml_node node, const char* name, const std::string& value) {
    node.append_attribute(name) = displayable(value).c_str();
  }

  static pugi::xml_node with_counters(pugi::xml_node node, const std::string& name) {
    set(node, "name", name);
    for (const char* counter : {"tests", "failures", "errors"}) node.append_attribute(counter) = 0;
    return node;
  }

  /// Jenkins's schema gives the root no count of skips, and then its attribute is null, which ignores this.
  void count(pugi::xml_node suite, const std::string& counter) const {
    for (const pugi::xml_node node : {root_, suite})
      node.attribute(counter.c_str()) = node.attribute(counter.c_str()).as_int() + 1;
  }

  pugi::xml_node suite_for(const std::string& target) {
    pugi::xml_node& suite = suites_[target];
    if (!suite.empty()) return suite;
    suite = with_counters(root_.append_child("testsuite"), target);
    suite.append_attribute("skipped") = 0;
    pugi::xml_node properties = report_.tools.empty() ? pugi::xml_node() : suite.append_child("properties");
    for (const auto& [tool, version] : report_.tools) {
      const pugi::xml_node property = properties.append_child("property");
      set(property, "name", tool);
      set(property, "value", version);
    }
    return suite;
  }

  const Report& report_;
  pugi::xml_document document_;
  pugi::xml_node root_;
  std::map<std::string, pugi::xml_node> suites_;
};

}  // namespace

std::string write_junit(const Report& report) {
  std::map<CellKey, std::string> tripped;
  for (const Change& change : report.changes.value_or(std::vector<Change>())) {
    if (change.trips) tripped[change.key] += (tripped[change.key].empty() ? "" : "; ") + change.message;
  }
  Document document(report);
  for (const CellResult& cell : report.cells) {
    const auto change = tripped.extract(cell.key());
    document.add(cell.key(), outcome_of(cell, report.changes.has_value(), change ? change.mapped() : ""),
                 diagnosis(cell) + "  rerun: " + cell.rerun, checks_of(cell) + cell.output);
  }
  for (const auto& [key, message] : tripped) document.add(key, {"failure", message}, "", "");
  if (!report.complete)
    document.add({"crossgate", {"run", "any", "any"}}, {"error", "the run was interrupted"}, "", "");
  if (report.compared_nothing())
    document.add({"crossgate", {"gate", "any", "any"}}, {"error", report.gate_summary()}, "", "");
  return document.text();
}

}  // namespace crossgate
