// The reader prints its answer as CBOR, which unlike JSON carries names that are not UTF-8.
#pragma once

#include <nlohmann/json.hpp>

#include "toolchains/llvm/ir_facts.h"

template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(json& to, const std::optional<Value>& value) { to = value ? json(*value) : json(); }
  static void from_json(const json& from, std::optional<Value>& value) {
    if (!from.is_null()) value = from.get<Value>();
  }
};

namespace crossgate {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(IrFact, what, function, block, instruction, ordinal, source_line, trampoline_bytes,
                                   has_variable_size)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Prototype::Parameter, type, role, extension, is_read)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Prototype, result, parameters, convention)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Declaration, type, is_function)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(IrReading, error, error_line, facts, prototype, owed_tables, least_vscale,
                                   most_vscale, features, declared)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Hazard, what, owner, text, is_certain, is_reached)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Portability, error, big_endian, pointer_bytes, hazards)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BitcodeHeader, triple, names_layout)

}  // namespace crossgate
