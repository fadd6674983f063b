// The type of a C function. Every value of these types is a valid one.
#pragma once

#include <optional>

#include "harness/generators/generator.h"

namespace crossgate::c_abi {

struct Basic {
  const char* name;
  const char* trait = "";  ///< empty for the plain ones
  int field_bits = 0;      ///< the widest bit-field of it on any target; 0 if it is not used for those
  int lane_bytes = 0;      ///< 0 if it is not used in vectors
};

/// The plainest come first.
std::span<const Basic> all_basics();
const Basic& basic_named(std::string_view name);

struct CType {
  enum class Form : std::uint8_t { basic, vector, record, one_of };

  [[nodiscard]] bool is_aggregate() const { return form == Form::record || form == Form::one_of; }
  bool operator==(const CType&) const = default;

  Form form = Form::basic;
  const Basic* basic = nullptr;
  int vector_bytes = 0;
  std::vector<CType> members;  ///< of a union, only the first is given a value
  bool is_packed = false;
  int alignment = 0;  ///< of the aggregate, if it asks for one

  // As a member.
  int count = 0;  ///< 0 if it is no array
  int member_alignment = 0;
  int bits = 0;             ///< 0 if it is no bit-field, unless it is unnamed
  bool is_unnamed = false;  ///< a bit-field that only takes up room, which the first member never is
};

struct Prototype {
  std::optional<CType> result;
  std::vector<CType> parameters;
  std::size_t named = 0;  ///< the rest are passed through `...`
  bool operator==(const Prototype&) const = default;
};

Prototype choose_prototype(Random& random);
Traits traits_of(const Prototype& prototype);
std::vector<Prototype> simpler_forms(const Prototype& prototype);

/// Stands for the prototype's number in its program.
constexpr std::string_view kNumberMark = "$";
/// A function of that type, and one that calls it through a pointer. Each compares what it receives with constants.
std::string text_of(const Prototype& prototype);

}  // namespace crossgate::c_abi
