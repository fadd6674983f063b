// What a JIT linker's memory manager holds: pieces of memory, each with the address that it will have in the guest.
#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace crossgate::jit {

using Address = std::uint64_t;

/// The linker will not link the objects. It is in the linker's own words.
class Refusal : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One section of one object, or a table that the linker makes for it.
struct Piece {
  /// In the order in which they are laid out. Debug information is not loaded at all.
  enum class Use : std::uint8_t { code, constants, variables, debug };

  std::string name;
  Use use = Use::code;
  std::uint64_t size = 0;
  std::uint64_t alignment = 1;
  std::string bytes;    ///< empty if they are all zero
  Address address = 0;  ///< for debug information, its offset among the pieces of that name
};

struct Segment {
  Piece::Use use = Piece::Use::code;
  Address address = 0;
  std::uint64_t size = 0;
};

struct Definition {
  std::string name;
  Address address = 0;
  std::uint64_t size = 0;
  bool is_function = false;
  bool is_global = false;
};

class Image {
 public:
  Image(Address base, std::uint64_t gap) : next_(base), gap_(gap) {}

  /// Gives addresses to the pieces of one object: its code, a gap, its data, and a gap before the next object's.
  void place(std::span<Piece* const> placed);
  /// As ELF of the same kind as `object`, with sections and symbols at their addresses.
  [[nodiscard]] std::string as_elf(std::string_view object) const;

  std::deque<Piece> pieces;
  std::vector<Segment> segments;
  std::vector<Definition> definitions;
  std::map<std::string, bool> imports;  ///< to whether the code can do without it

 private:
  Address next_;
  std::uint64_t gap_;
  std::map<std::string, std::uint64_t> debug_sizes_;
};

struct Request {
  struct Object {
    std::string name;
    std::string bytes;
  };
  std::vector<Object> objects;
  bool keeps_debug_information = false;
  /// How far each type of relocation reaches, as a target's `jit.reach` has it.
  std::map<std::string, std::string> reaches;
  /// Of a symbol that no object defines.
  std::function<Address(const std::string& name, bool is_weak)> address_of;
};

/// These throw Refusal, or end the process as LLVM does.
void link_with_jitlink(const Request& request, Image& image);
/// Gives a sentence for each relocation whose value did not fit, since RuntimeDyld does not look.
std::vector<std::string> link_with_rtdyld(const Request& request, Image& image);

}  // namespace crossgate::jit
