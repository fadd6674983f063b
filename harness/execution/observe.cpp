#include "harness/execution/observe.h"

#include <fmt/core.h>

#include <csignal>
#include <cstring>

#include "harness/execution/link.h"
#include "toolchains/llvm/disassemble.h"
#include "toolchains/target_tools.h"

namespace crossgate {
namespace {

using guest::word;

constexpr char kMargin = '\xCB';
constexpr int kRuntimeFailed = 125;

/// Between our byte order and the target's, for items of `width` bytes.
void reorder(std::span<char> bytes, std::size_t width, const Target& target) {
  for (std::size_t at = 0; target.big_endian && at + width <= bytes.size(); at += width)
    std::ranges::reverse(bytes.subspan(at, width));
}

template <class Words>
void put(std::string& bytes, std::size_t& at, const Words& words, const Target& target) {
  std::memcpy(&bytes[at], &words, sizeof words);
  reorder(std::span(bytes).subspan(at, sizeof words), sizeof(word), target);
  at += sizeof words;
}

template <class Words>
bool take(std::span<char>& bytes, Words& words, const Target& target) {
  if (bytes.size() < sizeof words) return false;
  reorder(bytes.first(sizeof words), sizeof(word), target);
  std::memcpy(&words, bytes.data(), sizeof words);
  bytes = bytes.subspan(sizeof words);
  return true;
}

std::size_t aligned(std::size_t size) {
  return (size + guest::TENSOR_MARGIN - 1) / guest::TENSOR_MARGIN * guest::TENSOR_MARGIN;
}

std::string encode_job(const Job& job, const std::vector<Argument>& arguments, bool paint_all) {
  const Settings& settings = job.settings;
  auto callees = callees_of(job);
  std::string bytes(sizeof(guest::job) + (arguments.size() * sizeof(guest::job_argument)) +
                        (callees.size() * sizeof(guest::job_callee)),
                    '\0');
  const auto add_text = [&](const std::string& text) {
    bytes.append(text).push_back('\0');
    return word{bytes.size() - text.size() - 1};
  };
  const bool has_closures = job.source.program && job.source.program->has(Function::Kind::closure);
  guest::job header{
      .entry_kind = static_cast<word>(job.entry_kind),
      .image = add_text(job.image),
      .entry = add_text(job.entry),
      .stack_bytes = static_cast<word>(settings.stack_bytes),
      .executable_stack = static_cast<word>(job.image_facts.executable_stack),
      .paint_all = static_cast<word>(paint_all),
      .repeat = static_cast<word>(job.entry_kind == guest::ENTRY_MAIN ? 1 : settings.repeat),
      .inspect_mappings = static_cast<word>(has_closures || settings.forbids_writable_code),
      .tensor_objects = static_cast<word>(settings.tensor_objects && job.entry_kind == guest::ENTRY_PACKED),
      .approximate = static_cast<word>(job.tolerance() > 0),
      .failing_workspace = static_cast<word>(settings.failing_workspace),
      .argument_count = arguments.size(),
      .callee_count = callees.size()};
  for (auto& [name, stub] : callees) stub.name = add_text(name);
  std::vector<guest::job_argument> described(arguments.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].kind == Argument::Kind::scalar)
      described[i] = {Any::of(arguments[i].scalar).index, arguments[i].scalar.bits};
    if (arguments[i].kind == Argument::Kind::string) described[i] = {guest::ANY_STRING, add_text(arguments[i].text)};
  }
  bytes.resize(aligned(bytes.size()));
  header.tensors = bytes.size();
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].kind != Argument::Kind::tensor) continue;
    const Tensor& tensor = arguments[i].tensor;
    bytes.append(guest::TENSOR_MARGIN, kMargin);
    described[i] = {guest::ANY_TENSOR, bytes.size(), static_cast<word>(dtype_code(tensor.prim)),
                    word{8} * bytes_of(tensor.prim), tensor.shape.size()};
    std::ranges::copy(tensor.shape, std::begin(described[i].shape));
    bytes += tensor.bytes;
    reorder(std::span(bytes).last(tensor.bytes.size()), bytes_of(tensor.prim), job.target);
    bytes.resize(aligned(bytes.size()) + guest::TENSOR_MARGIN, kMargin);
  }
  header.tensor_bytes = bytes.size() - header.tensors;

  std::size_t at = 0;
  put(bytes, at, header, job.target);
  for (const auto& argument : described) put(bytes, at, argument, job.target);
  for (const auto& [name, stub] : callees) put(bytes, at, stub, job.target);
  return bytes;
}

bool decode_tensors(std::span<char> bytes, const std::vector<Argument>& arguments, const Target& target,
                    Observation& seen) {
  for (const Argument& argument : arguments) {
    if (argument.kind != Argument::Kind::tensor) continue;
    const std::size_t size = argument.tensor.bytes.size();
    const std::size_t whole = aligned(size) + (std::size_t{2} * guest::TENSOR_MARGIN);
    if (bytes.size() < whole) return false;
    const auto data = bytes.subspan(guest::TENSOR_MARGIN, size);
    const auto intact = [](std::span<char> margin) {
      return std::ranges::count(margin, kMargin) == std::ssize(margin);
    };
    if (!seen.overrun_tensor && (!intact(bytes.first(guest::TENSOR_MARGIN)) ||
                                 !intact(bytes.first(whole).subspan(guest::TENSOR_MARGIN + size)))) {
      seen.overrun_tensor = seen.tensors.size();
    }
    reorder(data, bytes_of(argument.tensor.prim), target);
    seen.tensors.push_back({argument.tensor.prim, argument.tensor.shape, {data.begin(), data.end()}});
    bytes = bytes.subspan(whole);
  }
  return bytes.empty();
}

/// False if the report is not whole. The code under test shares the guest's memory, so nothing in it is trusted.
bool decode_report(std::span<char> bytes, const std::vector<Argument>& arguments, const Job& job, Observation& seen) {
  guest::report& report = seen.report;
  if (!take(bytes, report, job.target) || report.first_guard != REPORT_GUARD || report.middle_guard != REPORT_GUARD ||
      report.last_guard != REPORT_GUARD || report.callee_count > guest::MAX_CALLEES ||
      report.logged > guest::LOGGED_CALLS || report.returned > guest::MAX_REPEATS) {
    return false;
  }
  seen.callees.resize(report.callee_count);
  for (auto& callee : seen.callees) {
    if (!take(bytes, callee.counts, job.target) || callee.counts.guard != REPORT_GUARD) return false;
  }
  if (report.text_bytes > bytes.size()) return false;
  std::string_view text(bytes.data(), report.text_bytes);
  const auto next_text = [&] {
    const std::string_view item = text.substr(0, text.find('\0'));
    text.remove_prefix(std::min(item.size() + 1, text.size()));
    return std::string(item);
  };
  seen.raised_kind = next_text();
  seen.raised_message = next_text();
  for (auto& callee : seen.callees) callee.name = next_text();
  return report.returned == 0 || decode_tensors(bytes.subspan(report.text_bytes), arguments, job.target, seen);
}

Finished launch(const Job& job, const fs::path& job_file) {
  if (job.is_program) {
    Strings words = find_runner(job.target, job.settings.codegen.cpu);
    // Binding a symbol at its first call takes kilobytes of stack, which would hide growth or fake it.
    append(words, {job.image, job_file});
    return run({.argv = words, .environment = {"LD_BIND_NOW=1"}, .directory = job.directory.path(), .under_test = true},
               job.settings.limits);
  }
  auto reply = job.lane.guest(job.target, job.settings.codegen.cpu).ask({job_file}, job.settings.limits);
  auto* answer = std::get_if<Server::Answer>(&reply);
  if (answer == nullptr) return std::get<Finished>(reply);
  return {Exit::from_wait_status(parse_number<int>(answer->fields.at(0)).value_or(-1)), std::move(answer->output)};
}

}  // namespace

std::vector<std::pair<std::string, guest::job_callee>> callees_of(const Job& job) {
  std::vector<std::pair<std::string, guest::job_callee>> callees;
  for (const auto& [name, rule] : job.settings.callees) {
    if (!rule.kernel.empty() && !job.is_ours())
      throw InputError({job.source.shown}, "only a callee of a .kern case can call a kernel");
  }
  if (job.model != nullptr) {
    for (const auto& stub : stubs_of(*job.model, job.settings)) {
      // A stub's result is made from its arguments, which are not recorded in the older ABIs.
      if (stub.result_index != kIndexNone && job.entry_kind == guest::ENTRY_PACKED_LEGACY) {
        throw InputError({job.source.shown},
                         "a reference whose callees return values needs a module in TVM's current ABI");
      }
      callees.emplace_back(job.model->callees[callees.size()].name, stub);
    }
    return callees;
  }
  for (const auto& [name, rule] : job.settings.callees) {
    callees.emplace_back(name, stub_of(rule, kIndexNone));
  }
  return callees;
}

Observation observe(Job& job, const std::vector<Argument>& arguments, bool paint_all) {
  const fs::path job_file = job.directory.path() / ".job";
  const std::string request = encode_job(job, arguments, paint_all);
  write_file(job_file, request);
  Observation seen{.process = launch(job, job_file)};
  std::string bytes = fs::exists(job_file) ? read_file(job_file).erase(0, request.size()) : "";
  fs::remove(job_file);

  const std::size_t stages = std::min(bytes.find(guest::STAGE_REPORTED), bytes.size() - 1) + 1;
  seen.stage = bytes.empty() ? '\0' : bytes[stages - 1];
  const Exit& exit = seen.process.exit;
  if (!job.is_program &&
      (seen.stage == guest::STAGE_NOT_LOADED || (seen.stage == 0 && exit.how < Exit::How::out_of_time))) {
    link_program(job);
    return observe(job, arguments, paint_all);
  }
  const bool had_no_room = exit.how == Exit::How::signalled && exit.number == SIGXFSZ;
  if (seen.stage == 0 || had_no_room ||
      (exit.number == kRuntimeFailed && contains(seen.process.output, "crossgate runtime: "))) {
    throw EnvironmentError(fmt::format("the guest for {} could not run: it {}: {}", job.target.name, exit.text(),
                                       job.tidy(headline(seen.process.output))));
  }
  if (seen.stage == guest::STAGE_REPORTED) {
    seen.has_report = decode_report(std::span(bytes).subspan(stages), arguments, job, seen);
    seen.scribbled = !seen.has_report;
  }
  if (!seen.has_report) seen.report = {};
  if (const auto& bytes_at = seen.report.instruction; bytes_at[0] != 0 && seen.report.overflowed == 0) {
    std::array<std::uint8_t, 16> code{};
    for (std::size_t i = 0; i < code.size(); ++i) code[i] = bytes_at[i / 8] >> (56 - (8 * (i % 8)));
    seen.instruction = disassemble_first(job.target, code, job.directory.path());
    if (seen.report.below_stack != 0 && matches_any(job.target.allocating_stores, seen.instruction))
      seen.report.overflowed = 1;
  }
  const int repeats = job.entry_kind == guest::ENTRY_MAIN ? 1 : job.settings.repeat;
  seen.returned = seen.report.returned == static_cast<word>(repeats) && seen.report.signal == 0;
  return seen;
}

}  // namespace crossgate
