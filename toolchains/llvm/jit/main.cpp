// crossgate-jit-link jitlink|rtdyld BASE GAP REACHES IMAGE [-g] OBJECT...
//
// Links objects with one of LLVM's JIT linkers, for a process that will map them at BASE, with GAP bytes between code
// and data. It writes IMAGE, which is ELF, and IMAGE.ld, a linker script that gives the addresses of the objects'
// symbols. What they lack is taken to be somewhere far off, and is listed in IMAGE as undefined. It prints a line for
// each relocation that was cut short, going by REACHES, which is a list such as "R_X86_64_PC32=32,R_X86_64_PLT32=call
// 32".
//
// If IMAGE is "-", the process itself is asking. Standard input then has the real addresses, each in hexadecimal and
// followed by a blank, its symbol and a NUL; and standard output gets the image, whose layout is the same as before.
//
// It exits 1 if the linker refuses, and 125 if anything else goes wrong. Either linker may crash it.
#include <elf.h>

#include <fstream>
#include <iostream>
#include <sstream>

#include "toolchains/llvm/jit/image.h"

namespace crossgate::jit {
namespace {

constexpr int kCouldNotLink = 125;
/// Beyond the reach of any branch or 32-bit offset, as the libraries of a process are.
constexpr Address kFarOff = 0x7F0000000000;
constexpr Address kFarOffIn32Bits = 0xF0000000;
/// Listing more would say nothing new.
constexpr std::size_t kMostCuts = 100;

Request::Object read_object(const std::string& path) {
  std::ostringstream bytes;
  if (!(bytes << std::ifstream(path, std::ios::binary).rdbuf())) throw std::runtime_error("cannot read " + path);
  return {path.substr(path.rfind('/') + 1), bytes.str()};
}

void write(const std::string& path, const std::string& bytes) {
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) throw std::runtime_error("cannot write " + path);
}

std::map<std::string, Address> read_addresses() {
  std::map<std::string, Address> addresses;
  std::string name;
  for (Address address = 0; std::getline((std::cin >> std::hex >> address).ignore(), name, '\0');)
    addresses[name] = address;
  return addresses;
}

std::string script_for(const Image& image) {
  std::ostringstream script;
  script << "/* The symbols of the code that a JIT linker placed. */\n" << std::hex;
  for (const Definition& definition : image.definitions) {
    if (definition.is_global && definition.name.find_first_of("\"\n") == std::string::npos)
      script << "PROVIDE(\"" << definition.name << "\" = 0x" << definition.address << ");\n";
  }
  return script.str();
}

void link(const std::vector<std::string>& arguments) {
  const Address base = std::stoull(arguments.at(1), nullptr, 0);
  const std::string& output = arguments.at(4);
  const bool is_for_process = output == "-";
  Image image(base, std::stoull(arguments[2], nullptr, 0));
  Request request;
  std::istringstream reaches(arguments[3]);
  for (std::string type; std::getline(reaches, type, '=');) std::getline(reaches, request.reaches[type], ',');
  for (const std::string& word : std::span(arguments).subspan(5)) {
    request.keeps_debug_information |= word == "-g";
    if (word != "-g") request.objects.push_back(read_object(word));
  }
  const std::string& first = request.objects.at(0).bytes;
  const Address far_off = first.at(EI_CLASS) == ELFCLASS64 ? kFarOff : kFarOffIn32Bits;
  const auto addresses = is_for_process ? read_addresses() : std::map<std::string, Address>();
  std::string unknown;
  request.address_of = [&](const std::string& name, bool is_weak) -> Address {
    // C++ only needs this to be near, and to differ from every library's.
    if (name == "__dso_handle") return base;
    image.imports.emplace(name, true).first->second &= is_weak;
    if (is_for_process && !addresses.contains(name)) unknown = name;
    return addresses.contains(name) ? addresses.at(name) : far_off;
  };

  std::vector<std::string> cuts;
  if (arguments[0] == "jitlink") link_with_jitlink(request, image);
  if (arguments[0] != "jitlink") cuts = link_with_rtdyld(request, image);
  if (!unknown.empty()) throw std::runtime_error("the process gave no address for " + unknown);
  if (is_for_process) {
    if (!(std::cout << image.as_elf(first) << std::flush)) throw std::runtime_error("cannot write the image");
    return;
  }
  write(output, image.as_elf(first));
  write(output + ".ld", script_for(image));
  for (const std::string& cut : std::span(cuts).first(std::min(cuts.size(), kMostCuts)))
    std::cout << "cut: " << cut << "\n";
}

}  // namespace
}  // namespace crossgate::jit

int main(int argc, char** argv) try {
  crossgate::jit::link({argv + 1, argv + argc});
  return 0;
} catch (const crossgate::jit::Refusal& refusal) {
  std::cerr << refusal.what() << "\n";
  return 1;
} catch (const std::exception& error) {
  std::cerr << "crossgate-jit-link: " << error.what() << "\n";
  return crossgate::jit::kCouldNotLink;
}
