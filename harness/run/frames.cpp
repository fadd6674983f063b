#include "harness/run/frames.h"

#include <utility>

#include "toolchains/llvm/disassemble.h"

namespace crossgate {
namespace {

constexpr const char* kUnnamed = "a function with no symbol";
constexpr std::string_view kShim = "crossgate_shim";
/// An emulator has both ways of returning from a signal's handler on one page.
constexpr Address kSmallestPage = 4096;

Registers registers_of(const guest::capture& capture, const Target& target) {
  Registers registers{capture.program_counter, capture.stack_pointer};
  for (int number = 0; number < target.register_count; ++number) registers.numbered[number] = capture.registers[number];
  for (int number = 0; const int place : target.register_order) registers.numbered[number++] = capture.registers[place];
  if (target.link_register >= 0) registers.link = capture.registers[target.link_register];
  return registers;
}

bool is_shim(const Frame& frame) { return frame.function != nullptr && frame.function->name == kShim; }

/// The linker gives another name to a function that would meet one of libc's.
std::string symbol_of(const Frame& frame) {
  const std::string name = frame.function != nullptr ? frame.function->name : "";
  return name.ends_with(".own") ? name.substr(0, name.size() - 4) : name;
}

/// What the shim gave a register that takes that slot.
Address given_value(const guest::capture& capture, std::size_t slot, const Target& target) {
  const Address word = capture.given[slot];
  if (target.pointer_bytes == 8) return word;
  return target.big_endian ? word >> 32 : word & 0xFFFFFFFF;
}

/// Adds a frame further out. All those of one function are shown as one, and so is a run of them in one library.
class Folder {
 public:
  void add(StackFrame frame) {
    if (last_ && !frame.is_own() && last_->library == frame.library) {
      frame.bytes += last_->bytes;
    } else {
      flush();
    }
    last_ = std::move(frame);
  }

  std::vector<StackFrame> take() {
    flush();
    return std::move(frames_);
  }

 private:
  void flush() {
    if (!last_) return;
    const auto [known, is_new] = places_.emplace(std::pair(last_->library, last_->symbol), frames_.size());
    if (is_new)
      frames_.push_back({.function = last_->function, .symbol = last_->symbol, .library = last_->library, .count = 0});
    frames_[known->second].bytes += last_->bytes;
    ++frames_[known->second].count;
    last_.reset();
  }

  std::optional<StackFrame> last_;
  std::vector<StackFrame> frames_;
  std::map<std::pair<std::string, std::string>, std::size_t> places_;
};

}  // namespace

FrameReader::FrameReader(const Objects& objects, const Image& image, std::string entry, const Target& target,
                         const Workplace& workplace)
    : objects_(objects), image_(image), entry_(std::move(entry)), target_(target), workplace_(workplace) {
  for (const Objects::Object& object : objects.files) {
    for (const Symbol& symbol : object.elf.symbols) {
      if (symbol.defined && symbol.function) own_functions_[symbol.name] |= object.is_under_test;
    }
  }
}

const CodeFile& FrameReader::image_file() {
  return image_file_ ? *image_file_ : image_file_.emplace(image_.path, entry_);
}

const CodeFile& FrameReader::file_at(const fs::path& path) {
  if (path == image_.path) return image_file();
  if (image_.jit && path == image_.jit->library)
    return library_file_ ? *library_file_ : library_file_.emplace(path, entry_);
  return workplace_.toolbox.code_file(path, target_);
}

void FrameReader::use_debug_build(const std::optional<fs::path>& path) {
  debug_build_ = DebugBuild::given;
  if (!path) return;
  std::set<std::string> known;
  for (const Symbol& function : image_file().functions()) known.insert(function.name);
  sites_.reset();
  for (const Symbol& function : image_file_.emplace(*path, entry_).functions()) {
    if (!known.contains(function.name)) own_functions_[function.name] = true;
  }
}

bool FrameReader::is_in_image(const Frame& frame) const {
  return (image_file_ && frame.file == &*image_file_) || (library_file_ && frame.file == &*library_file_);
}

bool FrameReader::is_private(const Frame& frame) const {
  const Symbol* function = frame.function;
  return is_in_image(frame) && (function == nullptr || function->name.starts_with(".L") ||
                                (function->size == 0 && !is_own(frame) && !is_shim(frame)));
}

std::vector<Frame> FrameReader::walk(const Capture& capture) {
  const Target& target = target_;
  const guest::capture& header = capture.header;
  const auto sites = [&]() -> const CallSites& {
    return sites_ ? *sites_ : sites_.emplace(workplace_.tools(), target, image_file());
  };
  return Unwinder(target, capture.memory, files_of(capture))
      .walk(registers_of(header, target), header.origin, is_shim,
            {&image_file(), header.thread == 0 ? entry_ : "", sites});
}

std::vector<LoadedFile> FrameReader::files_of(const Capture& capture) {
  std::vector<LoadedFile> files;
  for (const auto& [record, path] : capture.objects) {
    files.push_back({&file_at(path), record.base, record.low, record.high});
  }
  return files;
}

bool FrameReader::is_own(const Frame& frame) const {
  return is_in_image(frame) && own_functions_.contains(symbol_of(frame));
}

StackFrame FrameReader::name_of(const Frame& frame, const std::vector<LoadedFile>& files) const {
  const std::string symbol = symbol_of(frame);
  if (is_own(frame)) return {symbol, symbol};
  if (frame.file == nullptr) return {.library = "no file"};
  if (is_private(frame)) return {kUnnamed, kUnnamed};
  // The program comes first. All of that is the runtime, unless it is the image too.
  const bool is_image = is_in_image(frame);
  const bool is_runtime = is_image ? symbol.starts_with("crossgate_") || symbol.starts_with("__wrap_") ||
                                         workplace_.toolbox.toolchain(target_).runtime_functions.contains(symbol)
                                   : frame.file == files[0].file;
  if (is_runtime) return {symbol, symbol, StackFrame::kRuntime};
  return {symbol, symbol, is_image ? "an archive" : frame.file->path.filename().string()};
}

void FrameReader::add_lines_from_ir(std::vector<StackFrame>& frames) const {
  const auto has_no_line = [](const StackFrame& frame) { return frame.is_own() && frame.line.empty(); };
  for (const Objects::Object& object : objects_.files) {
    if (!object.ir || !object.ir->is_text || std::ranges::none_of(frames, has_no_line)) continue;
    const IrFile& file = *object.ir;
    const auto lines = find_lines(read_file(file.path));
    for (StackFrame& frame : frames) {
      if (has_no_line(frame) && lines.contains(frame.symbol))
        frame.line = Origin{file.shown, lines.at(frame.symbol).definition}.text();
    }
  }
}

CallChain FrameReader::chain_of(const Capture& capture, std::int64_t depth) {
  const Target& target = target_;
  const guest::capture& header = capture.header;
  if (target.registers.empty()) return {};
  // A JIT loads no debug information, so only the debug build has lines.
  if (image_.jit && debug_build_ == DebugBuild::not_needed) debug_build_ = DebugBuild::wanted;
  if (wants_debug_build()) return {};
  std::vector<Frame> frames = walk(capture);
  const auto lacks_something = [&](const Frame& frame) {
    return is_private(frame) || (is_own(frame) && frame.was_searched);
  };
  if (debug_build_ == DebugBuild::not_needed && std::ranges::any_of(frames, lacks_something)) {
    debug_build_ = DebugBuild::wanted;
    return {};
  }
  const std::vector<LoadedFile> files = files_of(capture);
  // A leaf may use what lies below its stack pointer, and some instructions store before they move it.
  Address& bottom = frames[0].stack_pointer;
  if (header.origin != 0) bottom = std::min(bottom, header.origin - depth);
  CallChain chain{.thread = static_cast<std::int64_t>(header.thread)};
  Folder folder;
  std::map<std::string, const Frame*> innermost;
  for (const Frame& frame : frames) {
    const bool is_last = &frame == &frames.back();
    const Address top = is_last ? header.origin : (&frame)[1].stack_pointer;
    StackFrame named = name_of(frame, files);
    named.bytes = top > frame.stack_pointer ? static_cast<std::int64_t>(top - frame.stack_pointer) : 0;
    // Where the trail is lost, the rest of the stack is not known to be that function's.
    const bool is_lost = is_last && header.origin != 0 && named.library != StackFrame::kRuntime && !frame.is_outermost;
    const std::int64_t rest = is_lost ? std::exchange(named.bytes, 0) : 0;
    // A search goes past the frames of a library, so it does not learn which of its functions was called.
    if (frame.was_searched && !named.is_own() && named.library != StackFrame::kRuntime)
      named.function = named.symbol = "";
    folder.add(named);
    if (rest > 0) folder.add({.library = StackFrame::kNotFound, .bytes = rest});
    if (named.is_own()) innermost.emplace(named.symbol, &frame);
    chain.was_searched |= named.is_own() && frame.was_searched;
  }
  chain.frames = folder.take();
  // What called the entry has another name for each way of starting it.
  if (StackFrame& last = chain.frames.back(); last.library == StackFrame::kRuntime) last.function = last.symbol = "";
  Strings names;
  for (StackFrame& frame : chain.frames) {
    if (const Frame* own = frame.is_own() ? innermost.at(frame.symbol) : nullptr)
      frame.line = own->file->line_at(own->address);
    names.push_back(frame.symbol);
  }
  names = demangle(workplace_.tools(), names);
  for (std::size_t i = 0; i < names.size(); ++i) chain.frames[i].function = names[i];
  add_lines_from_ir(chain.frames);
  return chain;
}

Unwinding FrameReader::unwind(const Capture& capture) {
  Unwinding unwinding = follow_tables(capture);
  if (!unwinding.is_wrong()) return unwinding;
  unwinding.functions = demangle(workplace_.tools(), unwinding.functions);
  for (auto& [slot, function] : unwinding.wrong_registers) function = demangle(workplace_.tools(), {function})[0];
  return unwinding;
}

Unwinding FrameReader::follow_tables(const Capture& capture) {
  using End = Unwinding::End;
  const Target& target = target_;
  const guest::capture& header = capture.header;
  Unwinding unwinding;
  if (header.origin == 0 || header.high_bytes != 0) return unwinding;
  const std::vector<LoadedFile> files = files_of(capture);
  const CodeFile* program = files[0].file;
  const Unwinder unwinder(target, capture.memory, files);
  Registers registers = registers_of(header, target);
  std::vector<std::string> restored_by(target.saved_registers.size());
  const auto ending = [&](End end) { return unwinding.end = end, unwinding; };
  bool came_from_module = false;
  for (bool is_stopped = true;; is_stopped = false) {
    const Frame frame = unwinder.frame_of(registers, is_stopped);
    if (is_shim(frame)) break;
    if (frame.file == nullptr && (frame.address + 1) / kSmallestPage == header.signal_return / kSmallestPage)
      return unwinding;
    if (frame.file == nullptr || registers.stack_pointer >= header.entry_stack_pointer)
      return ending(came_from_module ? End::lost : End::unknown);
    const bool is_tested = is_own(frame) ? own_functions_.at(symbol_of(frame)) : is_private(frame);
    const std::string name = is_own(frame) ? symbol_of(frame) : kUnnamed;
    const Registers before = registers;
    const Unwound step = is_tested ? frame.file->step_as_exception(frame.address, target, capture.memory, registers)
                                   : frame.file->step(frame.address, target, capture.memory, registers);
    const bool is_wrong =
        step == Unwound::broken ||
        (step == Unwound::done && (registers.stack_pointer > header.origin ||
                                   registers.stack_pointer < before.stack_pointer + (is_stopped ? 0 : 1)));
    if (is_tested && step == Unwound::no_table) unwinding.lacks_table = name;
    if (is_tested && step != Unwound::no_table && !has(unwinding.functions, name)) unwinding.functions.push_back(name);
    // A wrong table may lead to an address that a finished call left behind, and go astray only further on. But a
    // library may have switched stacks.
    came_from_module = is_tested || (came_from_module && (is_in_image(frame) || frame.file == program));
    if (is_wrong) return ending(came_from_module ? End::lost : End::unknown);
    if (step != Unwound::done) return ending(unwinding.lacks_table.empty() ? End::unknown : End::no_table);
    for (std::size_t slot = 0; const int number : target.saved_registers) {
      if (is_tested && registers.numbered[number] != before.numbered[number]) restored_by[slot] = name;
      ++slot;
    }
  }
  unwinding.stack_error = static_cast<std::int64_t>(registers.stack_pointer - header.entry_stack_pointer);
  for (std::size_t slot = 0; const int number : target.saved_registers) {
    const auto& value = registers.numbered[number];
    if (value && *value != given_value(header, slot, target)) unwinding.wrong_registers[slot] = restored_by[slot];
    ++slot;
  }
  return ending(End::at_entry);
}

}  // namespace crossgate
