#include "harness/run/wire.h"

#include <fmt/core.h>

#include <cstring>

namespace crossgate {
namespace {

using guest::word;

constexpr char kMargin = '\xCB';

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

/// Another compiler's f16 is held as it is stored, and so compared as an integer.
std::string type_of(Prim prim, int bytes) {
  return fmt::format("{}{}", is_float(prim) ? 'f' : (is_signed(prim) ? 'i' : 'u'), 8 * bytes);
}

std::string text_of(Scalar value) {
  if (is_float(value.prim)) return fmt::format("{}", value.real());
  return is_signed(value.prim) ? std::to_string(value.integer()) : std::to_string(value.bits);
}

std::string equal_within(double tolerance, Prim prim) {
  return tolerance > 0 && is_float(prim) ? fmt::format("~{}", tolerance) : "=";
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

/// False if the report is not whole.
bool decode_report(std::span<char> bytes, const std::vector<Argument>& arguments, const Target& target,
                   Observation& seen) {
  guest::report& report = seen.report;
  if (!take(bytes, report, target) || report.first_guard != REPORT_GUARD || report.middle_guard != REPORT_GUARD ||
      report.last_guard != REPORT_GUARD || report.callee_count > guest::MAX_CALLEES ||
      report.logged > guest::LOGGED_CALLS || report.returned > guest::MAX_REPEATS) {
    return false;
  }
  seen.callees.resize(report.callee_count);
  for (auto& callee : seen.callees) {
    if (!take(bytes, callee.counts, target) || callee.counts.guard != REPORT_GUARD) return false;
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
  return report.returned == 0 || decode_tensors(bytes.subspan(report.text_bytes), arguments, target, seen);
}

}  // namespace

std::string encode_job(const Invocation& invocation, const JobImage& image, const Target& target) {
  const std::vector<Argument>& arguments = invocation.arguments;
  auto callees = invocation.callees;
  std::string bytes(sizeof(guest::job) + (arguments.size() * sizeof(guest::job_argument)) +
                        (callees.size() * sizeof(guest::job_callee)),
                    '\0');
  const auto add_text = [&](const std::string& text) {
    bytes.append(text).push_back('\0');
    return word{bytes.size() - text.size() - 1};
  };
  guest::job header{.entry_kind = static_cast<word>(invocation.entry.kind),
                    .image = add_text(image.path),
                    .entry = add_text(invocation.entry.symbol),
                    .stack_bytes = static_cast<word>(invocation.stack_bytes),
                    .executable_stack = static_cast<word>(image.executable_stack),
                    .stacks = {invocation.stacks[0], invocation.stacks[1]},
                    .repeat = static_cast<word>(invocation.repeat),
                    .is_void_main = static_cast<word>(invocation.is_void_main),
                    .catch_faults = static_cast<word>(invocation.catch_faults),
                    .capture_fault = static_cast<word>(invocation.capture_fault),
                    .capture_callbacks = static_cast<word>(invocation.capture_callbacks && invocation.catch_faults),
                    .inspect_mappings = static_cast<word>(invocation.inspect_mappings),
                    .try_executable_memory = static_cast<word>(invocation.try_executable_memory),
                    .measure_vectors = static_cast<word>(invocation.measure_vectors),
                    .guard_landing_pads = static_cast<word>(invocation.guard_landing_pads),
                    .launches_tasks = static_cast<word>(invocation.launches_tasks),
                    .uses_barriers = static_cast<word>(invocation.uses_barriers),
                    .tensor_objects = static_cast<word>(invocation.tensor_objects),
                    .approximate = static_cast<word>(invocation.approximate),
                    .failing_workspace = static_cast<word>(invocation.failing_workspace),
                    .argument_count = arguments.size(),
                    .callee_count = callees.size()};
  if (!image.jit_linker.empty()) {
    header.jit_image = add_text(image.jit_image);
    header.jit_linker = bytes.size();
    header.jit_linker_words = image.jit_linker.size();
    for (const std::string& part : image.jit_linker) add_text(part);
  }
  for (auto& [name, stub] : callees) stub.name = add_text(name);
  std::vector<guest::job_argument> described(arguments.size());
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (arguments[i].kind == Argument::Kind::scalar)
      described[i] = {Any::of(arguments[i].scalar).index, arguments[i].scalar.bits};
    if (arguments[i].kind == Argument::Kind::string) described[i] = {guest::ANY_STRING, add_text(arguments[i].text)};
    if (arguments[i].kind == Argument::Kind::scratch) described[i] = {guest::ANY_POINTER};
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
    reorder(std::span(bytes).last(tensor.bytes.size()), bytes_of(tensor.prim), target);
    bytes.resize(aligned(bytes.size()) + guest::TENSOR_MARGIN, kMargin);
  }
  header.tensor_bytes = bytes.size() - header.tensors;

  std::size_t at = 0;
  put(bytes, at, header, target);
  for (const auto& argument : described) put(bytes, at, argument, target);
  for (const auto& [name, stub] : callees) put(bytes, at, stub, target);
  return bytes;
}

std::string encode_demands(const Demands& demands, const std::vector<Argument>& arguments) {
  std::string text;
  for (const Demand& demand : demands) {
    if (!std::holds_alternative<Demand::Word>(demand.asked)) continue;
    const auto& [offset, relation, value, tolerance] = std::get<Demand::Word>(demand.asked);
    std::string plain = demand.name;
    std::ranges::replace_if(plain, [](unsigned char c) { return c == ':' || c < ' '; }, '?');
    const std::array relations{equal_within(tolerance, value.prim), std::string("<="), std::string("lacks-bit")};
    text += fmt::format("{}: report {} {} {} {}\n", plain.substr(0, 200), offset, type_of(value.prim, sizeof(word)),
                        relations[static_cast<int>(relation)], text_of(value));
  }
  if (const auto* raised = last_of<Demand::Raised>(demands)) {
    text += "the name of the error that was raised: text 0 u8 =";
    for (const unsigned char c : raised->kind) text += fmt::format(" {}", +c);
    text += " 0\n";
  }
  std::size_t at = 0;
  std::size_t index = 0;
  for (const Argument& argument : arguments) {
    if (argument.kind != Argument::Kind::tensor) continue;
    const std::string name = fmt::format("tensor {}", index + 1);
    const auto margin = [&](const char* side, std::size_t bytes) {
      if (last_of<Demand::Margins>(demands) != nullptr) {
        text += fmt::format("the memory just {} {}: tensors {} u8 =", side, name, at);
        text += " " + join(Strings(bytes, std::to_string(static_cast<unsigned char>(kMargin))), " ") + "\n";
      }
      at += bytes;
    };
    margin("before", guest::TENSOR_MARGIN);
    if (const auto* tensors = last_of<Demand::Tensors>(demands)) {
      const Tensor& right = tensors->right->at(index);
      text += fmt::format("{}: tensors {} {} {}", name, at, type_of(right.prim, bytes_of(right.prim)),
                          equal_within(tensors->tolerance, right.prim));
      for (std::size_t i = 0; i < right.size(); ++i) text += " " + text_of(right.get(i));
      text += "\n";
    }
    const std::size_t size = argument.tensor.bytes.size();
    at += size;
    margin("after", aligned(size) - size + guest::TENSOR_MARGIN);
    ++index;
  }
  return text;
}

Observation decode_answer(std::string bytes, const Invocation& invocation, const Target& target) {
  Observation seen;
  if (bytes.empty()) return seen;
  const std::size_t stages = std::min(bytes.find(guest::STAGE_REPORTED), bytes.size() - 1) + 1;
  seen.stage = bytes[stages - 1];
  seen.code_refused = bytes.find(guest::CODE_REFUSED) < stages;
  if (seen.stage != guest::STAGE_REPORTED) return seen;
  if (!decode_report(std::span(bytes).subspan(stages), invocation.arguments, target, seen))
    return {.stage = seen.stage, .scribbled = true};
  seen.has_report = true;
  seen.returned = seen.report.returned == static_cast<word>(invocation.repeat) && seen.report.signal == 0;
  return seen;
}

std::vector<Capture> decode_captures(std::string file, const fs::path& program, const Target& target) {
  std::span<char> bytes(file);
  const auto take_text = [&](word size) {
    const auto text = bytes.first(std::min<word>(size, bytes.size()));
    bytes = bytes.subspan(text.size());
    return std::string(text.begin(), text.end());
  };
  std::vector<Capture> captures;
  for (guest::capture header{}; take(bytes, header, target);) {
    std::map<Address, std::string> parts{{header.low, take_text(header.low_bytes)}};
    parts.emplace(header.high - header.high_bytes, take_text(header.high_bytes));
    Capture capture{header, {target, std::move(parts)}};
    guest::captured_object object{.high = 1};
    while (take(bytes, object, target) && object.high != 0) {
      const std::string path = take_text(object.path_bytes);
      capture.objects.emplace_back(object, capture.objects.empty() ? program : fs::path(path));
    }
    if (object.high == 0 && !capture.objects.empty()) captures.push_back(std::move(capture));
  }
  return captures;
}

}  // namespace crossgate
