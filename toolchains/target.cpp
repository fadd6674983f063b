#include "toolchains/target.h"

#include <cstdlib>
#include <variant>

#include "toolchains/system/toml_reader.h"

namespace crossgate {
namespace {

using Field =
    std::variant<std::string Target::*, Strings Target::*, int Target::*, bool Target::*, std::vector<int> Target::*>;

const std::map<std::string_view, Field> kFields = {
    {"name", &Target::name},
    {"base", &Target::base},
    {"triple", &Target::triple},
    {"spellings", &Target::spellings},
    {"order", &Target::order},
    {"default", &Target::is_default},
    {"tools.gcc", &Target::gcc},
    {"tools.gcc_packages", &Target::gcc_packages},
    {"tools.reference_flags", &Target::reference_flags},
    {"tools.runner", &Target::runner},
    {"tools.runner_packages", &Target::runner_packages},
    {"tools.native_on", &Target::native_on},
    {"tools.emulated_cpu", &Target::emulated_cpu},
    {"llvm.cpu", &Target::cpu},
    {"llvm.features", &Target::features},
    {"llvm.kernel_features", &Target::kernel_features},
    {"llvm.abi", &Target::abi},
    {"llvm.every_feature", &Target::every_feature},
    {"abi.elf_machine", &Target::elf_machine},
    {"abi.pointer_bytes", &Target::pointer_bytes},
    {"abi.big_endian", &Target::big_endian},
    {"abi.stack_alignment", &Target::stack_alignment},
    {"abi.program_counter", &Target::program_counter},
    {"abi.stack_pointer", &Target::stack_pointer},
    {"abi.callee_saved", &Target::callee_saved},
    {"abi.control_registers", &Target::control_registers},
    {"abi.clobber", &Target::clobber},
    {"abi.traps", &Target::traps},
    {"abi.pointer_checks", &Target::pointer_checks},
    {"abi.pointer_checks_capability", &Target::pointer_checks_capability},
    {"abi.landing_pad_flag", &Target::landing_pad_flag},
    {"abi.after_indirect_branch", &Target::after_indirect_branch},
    {"abi.vector_instructions", &Target::vector_patterns},
    {"abi.structs", &Target::struct_convention},
    {"abi.needs_flush", &Target::needs_flush},
    {"abi.extends_results", &Target::extends_results},
    {"abi.widens_unsigned_32_as_signed", &Target::widens_unsigned_32_as_signed},
    {"abi.allocating_stores", &Target::allocating_stores},
    {"frames.registers", &Target::registers},
    {"frames.register_order", &Target::register_order},
    {"frames.register_count", &Target::register_count},
    {"frames.stack_register", &Target::stack_register},
    {"frames.link_register", &Target::link_register},
    {"frames.saved_registers", &Target::saved_registers},
    {"frames.base_offset", &Target::frame_base_offset},
    {"frames.return_address_offset", &Target::return_address_offset},
    {"frames.address_bits", &Target::address_bits},
    {"frames.handlers_mix_threads", &Target::handlers_mix_threads},
    {"frames.calls", &Target::calls},
    {"frames.false_unwind", &Target::false_unwind},
    {"frames.false_unwind_end", &Target::false_unwind_end},
    {"vectors.option", &Target::vector_option},
    {"vectors.usual_bits", &Target::usual_vector_bits},
    {"vectors.bits_per_vscale", &Target::bits_per_vscale},
    {"vectors.at_least", &Target::vector_bits_at_least},
    {"vectors.at_most", &Target::vector_bits_at_most},
    {"jit.rtdyld_llc_args", &Target::rtdyld_llc_arguments},
    {"fuzz.avoid", &Target::avoided},
    {"closures.spills_floats_after", &Target::spills_floats_after},
    {"closures.pool", &Target::has_pool},
    {"closures.receive", &Target::receive_environment},
    {"closures.receive_features", &Target::receive_features},
};

/// Tables whose keys the file chooses.
const std::map<std::string_view, std::map<std::string, std::string> Target::*> kTables = {
    {"tools.emulated_cpus.", &Target::emulated_cpus},   {"tools.clang_flags.", &Target::clang_flags},
    {"tools.triples.", &Target::front_end_triples},     {"vectors.cpus.", &Target::vector_bits_of_cpus},
    {"llvm.architectures.", &Target::architectures},    {"llvm.features_by_triple.", &Target::features_by_triple},
    {"tools.runner_faults.", &Target::emulator_faults}, {"jit.reach.", &Target::relocation_reaches},
};

constexpr std::string_view kVariants = "fuzz.variants";
const std::map<std::string_view, std::variant<std::string Variant::*, Strings Variant::*>> kVariantFields = {
    {"cpu", &Variant::cpu},
    {"features", &Variant::features},
    {"llc_args", &Variant::llc_arguments},
    {"host_flags", &Variant::host_flags},
    {"allow", &Variant::allowed},
    {"avoid", &Variant::avoided},
};

const std::string& only_value(const TomlEntry& entry) {
  if (entry.values.size() != 1) throw InputError(entry.origin, entry.key + " takes one value");
  return entry.values[0];
}

void assign(std::string& field, const TomlEntry& entry) { field = only_value(entry); }
void assign(Strings& field, const TomlEntry& entry) { field = entry.values; }

void assign(int& field, const TomlEntry& entry) {
  const auto number = parse_number<int>(only_value(entry));
  if (!number) throw InputError(entry.origin, entry.key + " takes a whole number");
  field = *number;
}

void assign(std::vector<int>& field, const TomlEntry& entry) {
  field.clear();
  for (TomlEntry item = entry; const auto& value : entry.values) {
    item.values = {value};
    assign(field.emplace_back(), item);
  }
}

void assign(bool& field, const TomlEntry& entry) {
  field = only_value(entry) == "true";
  if (!field && only_value(entry) != "false") throw InputError(entry.origin, entry.key + " takes true or false");
}

/// Its key is such as "fuzz.variants.2.cpu", or has no more parts if the list is empty.
void apply_to_variants(Target& target, const TomlEntry& entry) {
  if (entry.key == kVariants && entry.values.empty()) return;
  const Strings parts = split(entry.key, ".");
  const auto index = parts.size() == 4 ? parse_number<std::size_t>(parts[2]) : std::nullopt;
  const auto field = kVariantFields.find(parts.back());
  if (!index || *index > target.variants.size() || field == kVariantFields.end())
    throw InputError(entry.origin,
                     "each of fuzz.variants is a table of cpu, features, llc_args, host_flags, avoid or allow");
  target.variants.resize(std::max(target.variants.size(), *index + 1));
  std::visit([&](auto member) { assign(target.variants[*index].*member, entry); }, field->second);
}

void apply(Target& target, const TomlEntry& entry, const fs::path& directory) {
  const auto table = std::ranges::find_if(kTables, [&](const auto& row) { return entry.key.starts_with(row.first); });
  if (entry.key == "assembly") {
    target.assembly = only_value(entry).empty() ? fs::path() : directory / only_value(entry);
  } else if (entry.key.starts_with(kVariants)) {
    apply_to_variants(target, entry);
  } else if (table != kTables.end()) {
    (target.*table->second)[entry.key.substr(table->first.size())] = only_value(entry);
  } else if (const auto field = kFields.find(entry.key); field != kFields.end()) {
    std::visit([&](auto member) { assign(target.*member, entry); }, field->second);
  } else {
    throw InputError(entry.origin, "unknown key '" + entry.key + "'");
  }
  // Whoever names a runner wants it used, even where the host could run the code itself.
  if (entry.key == "tools.runner") target.native_on.clear();
  if (entry.key == "tools.runner") target.runner_packages.clear();
  if (entry.key == "abi.callee_saved") target.saved_registers.clear();
  for (Strings* command : {&target.gcc, &target.runner}) {
    if (!command->empty() && command->front().starts_with('.')) command->front() = directory / command->front();
  }
}

void validate(const Target& target, const Origin& origin) {
  const auto require = [&](bool holds, const char* message) {
    if (!holds) throw InputError(origin, message);
  };
  require(!target.name.empty() && !target.triple.empty() && !target.gcc.empty(),
          "a target needs a name, a triple and tools.gcc, or a base that has them");
  require(target.name != "all" && target.name.find_first_of("/, ") == std::string::npos, "that name cannot be used");
  require(target.pointer_bytes == 4 || target.pointer_bytes == 8, "abi.pointer_bytes is 4 or 8");
  require(target.callee_saved.size() <= 64, "abi.callee_saved has at most 64 slots");
  require(target.pointer_checks_capability >= 0 && target.pointer_checks_capability < 64,
          "abi.pointer_checks_capability is from 0 to 63");
  const auto are_below = [](const std::vector<int>& numbers, int limit) {
    return std::ranges::all_of(numbers, [&](int number) { return number >= 0 && number < limit; });
  };
  require(are_below(target.register_order, 40) && target.register_order.size() <= 40 &&
              are_below({target.register_count, target.link_register + 1}, 41),
          "frames describes at most 40 registers");
  require(are_below(target.saved_registers, 128) && are_below({target.stack_register}, 128) &&
              target.saved_registers.size() <= target.callee_saved.size(),
          "the registers in frames are numbered from 0 to 127, and frames.saved_registers follows abi.callee_saved");
  require(target.address_bits >= 32 && target.address_bits <= 64, "frames.address_bits is from 32 to 64");
  for (const auto& [type, rule] : target.relocation_reaches) {
    require(matches_any({"[1-5][0-9]", "got [1-5][0-9]", "call [1-5][0-9]", "absolute [1-5][0-9]"}, rule),
            "each of jit.reach is a number of bits, perhaps after got, call or absolute");
  }
  require(target.stack_alignment > 0, "abi.stack_alignment must be positive");
  require(has(Strings{"", "sysv64", "i386", "aapcs64", "aapcs32", "elfv2", "elfv1", "sysv32", "lp64d", "s390x"},
              target.struct_convention),
          "abi.structs is sysv64, i386, aapcs64, aapcs32, elfv2, elfv1, sysv32, lp64d or s390x");
  require(!target.assembly.empty() || (!target.has_pool && target.callee_saved.empty()),
          "closures.pool and abi.callee_saved need an assembly file");
}

void load_file(const fs::path& path, std::vector<Target>& targets) {
  std::vector<TomlEntry> entries = read_toml(path);
  Target target;
  for (const TomlEntry& entry : entries) {
    if (entry.key != "base" && entry.key != "name") continue;
    const auto found = std::ranges::find(targets, only_value(entry), &Target::name);
    if (found == targets.end() && entry.key == "base") throw InputError(entry.origin, "unknown base target");
    if (found == targets.end()) continue;
    target = *found;
    if (entry.key == "name") continue;
    target.name.clear();
    target.is_default = false;
    target.order = Target().order;
    break;
  }
  // The variants that it started with suit only the runner and the processor that it started with.
  const auto replaces_variants = [](const TomlEntry& entry) {
    return entry.key.starts_with(kVariants) ||
           has(Strings{"tools.runner", "tools.emulated_cpu", "llvm.cpu", "llvm.features"}, entry.key);
  };
  if (std::ranges::any_of(entries, replaces_variants)) target.variants.clear();
  // These reset the keys that describe what they replace, so they go first.
  std::ranges::stable_partition(
      entries, [](const TomlEntry& entry) { return entry.key == "tools.runner" || entry.key == "abi.callee_saved"; });
  for (const TomlEntry& entry : entries) apply(target, entry, fs::absolute(path).parent_path());
  validate(target, {path.string()});
  target.triple = target.llvm_spelling(target.triple);
  std::erase_if(targets, [&](const Target& other) { return other.name == target.name; });
  targets.push_back(std::move(target));
}

}  // namespace

bool Target::matches(const std::string& other_triple) const {
  // A system or a C library may carry its version, as in linux5.10.0-gnu2.36.
  Strings parts = split(other_triple, "-");
  for (std::size_t i = 1; i < parts.size(); ++i) {
    if (contains(parts[i], ".")) parts[i].erase(parts[i].find_last_not_of("0123456789.") + 1);
  }
  return other_triple == triple || matches_any(spellings, other_triple) || matches_any(spellings, join(parts, "-"));
}

bool Target::matches(const ElfFile& file) const {
  return file.machine == elf_machine && file.pointer_bytes == pointer_bytes && file.big_endian == big_endian;
}

std::string Target::llvm_spelling(std::string other_triple) const {
  const auto dash = other_triple.find('-');
  if (dash == std::string::npos) return other_triple;
  // In IR a triple is read by position, so without a vendor it would name no system and no ABI.
  if (dash == other_triple.find("-linux")) other_triple.insert(dash, "-unknown");
  const auto known = architectures.find(other_triple.substr(0, dash));
  return known == architectures.end() ? other_triple : known->second + other_triple.substr(dash);
}

const std::string& Target::features_for(const std::string& other_triple) const {
  for (const auto& [pattern, own] : features_by_triple) {
    if (matches_any({pattern}, other_triple)) return own;
  }
  return features;
}

std::vector<Target> load_targets(const std::vector<fs::path>& extra) {
  std::vector<fs::path> places{data_directory() / "targets"};
  if (!fs::is_directory(places[0])) throw EnvironmentError("the installation lacks " + places[0].string());
  if (const char* listed = std::getenv("CROSSGATE_TARGETS")) {
    for (const auto& place : split(listed, ":")) places.emplace_back(place);
  }
  append(places, extra);

  std::vector<Target> targets;
  for (const fs::path& place : places) {
    std::vector<fs::path> files{place};
    if (fs::is_directory(place)) {
      files.assign(fs::directory_iterator(place), {});
      std::erase_if(files, [](const fs::path& file) { return file.extension() != ".toml"; });
      std::ranges::sort(files);
    }
    for (const fs::path& file : files) {
      load_file(file, targets);
      targets.back().file = &place == places.data() ? fs::path() : file;
    }
  }
  std::ranges::stable_sort(targets, {}, &Target::order);
  return targets;
}

const Target* find_target(const std::vector<Target>& targets, const std::string& name) {
  auto found = std::ranges::find(targets, name, &Target::name);
  if (found == targets.end()) found = std::ranges::find_if(targets, [&](const Target& t) { return t.matches(name); });
  return found == targets.end() ? nullptr : &*found;
}

}  // namespace crossgate
