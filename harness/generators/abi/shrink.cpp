// The constructs that a prototype uses, and its simpler forms.
#include <functional>

#include "harness/generators/abi/prototype.h"

namespace crossgate::c_abi {
namespace {

/// With more, some are likely to have been needed only to use up registers.
constexpr std::size_t kFewParameters = 3;

void add_traits(const CType& type, Traits& traits) {
  const auto add_if = [&](bool holds, const std::string& trait) {
    if (holds) traits.insert({trait, trait.substr(0, trait.find('/'))});
  };
  if (type.form == CType::Form::basic && type.bits == 0 && !type.is_unnamed)
    add_if(*type.basic->trait != '\0', type.basic->trait);
  add_if(type.form == CType::Form::vector, type.vector_bytes == 8 ? "vector_size/8" : "vector_size");
  add_if(type.is_aggregate(), "aggregate");
  add_if(type.form == CType::Form::one_of, "aggregate/union");
  add_if(type.is_packed, "aggregate/packed");
  add_if(type.alignment != 0, "aggregate/aligned");
  add_if(type.member_alignment != 0, "aggregate/aligned-member");
  add_if(type.count != 0, "aggregate/array");
  add_if(type.bits != 0, "bit-field");
  add_if(type.is_unnamed, type.bits == 0 ? "bit-field/zero-width" : "bit-field/unnamed");
  for (const CType& member : type.members) {
    add_if(member.is_aggregate(), "aggregate/nested");
    add_traits(member, traits);
  }
}

/// Without what only a member can have.
CType alone(CType member) {
  member.count = member.member_alignment = member.bits = 0;
  member.is_unnamed = false;
  return member;
}

std::vector<CType> simpler_types(const CType& type) {
  std::vector<CType> found;
  const auto change = [&](const std::function<void(CType&)>& apply) {
    CType next = type;
    apply(next);
    if (next != type && (next.members.empty() || !next.members[0].is_unnamed)) found.push_back(next);
  };
  if (type.form != CType::Form::basic)
    found.push_back({.basic = type.basic != nullptr ? type.basic : all_basics().data()});
  for (const CType& member : type.members) found.push_back(alone(member));
  for (std::size_t i = 0; i < type.members.size() && type.members.size() > 1; ++i)
    change([&](CType& next) { next.members.erase(next.members.begin() + i); });
  change([](CType& next) { next = alone(next); });
  change([](CType& next) { next.count = std::max(next.count - 1, 0); });
  change([](CType& next) { next.member_alignment = 0; });
  change([](CType& next) { next.alignment = 0; });
  change([](CType& next) { next.is_packed = false; });
  if (type.bits != 0) change([](CType& next) { next.is_unnamed = false; });
  if (type.form == CType::Form::one_of) change([](CType& next) { next.form = CType::Form::record; });
  if (type.form == CType::Form::vector) change([](CType& next) { next.vector_bytes = 16; });
  for (const char* name :
       {"long", "int", "long long", "signed char", "double", "float", "long double", "double _Complex"}) {
    const Basic& plainer = basic_named(name);
    const bool fits = plainer.field_bits >= std::max(type.bits, type.is_unnamed ? 1 : 0);
    if (type.form == CType::Form::basic && &plainer < type.basic && fits)
      change([&](CType& next) { next.basic = &plainer; });
  }
  for (std::size_t i = 0; i < type.members.size(); ++i) {
    for (const CType& simpler : simpler_types(type.members[i])) change([&](CType& next) { next.members[i] = simpler; });
  }
  return found;
}

}  // namespace

Traits traits_of(const Prototype& prototype) {
  Traits traits{"c-call"};
  if (prototype.result) add_traits(*prototype.result, traits);
  if (prototype.result) traits.insert("c-call/result");
  for (const CType& parameter : prototype.parameters) add_traits(parameter, traits);
  if (prototype.named < prototype.parameters.size()) traits.insert("c-call/varargs");
  if (prototype.parameters.size() > kFewParameters) traits.insert("c-call/many-arguments");
  return traits;
}

std::vector<Prototype> simpler_forms(const Prototype& prototype) {
  std::vector<Prototype> found;
  const auto change = [&](const std::function<void(Prototype&)>& apply) {
    Prototype next = prototype;
    apply(next);
    // `...` needs a parameter before it.
    if (next != prototype && (next.named > 0 || next.parameters.empty()) && !has(found, next)) found.push_back(next);
  };
  const std::size_t count = prototype.parameters.size();
  change([](Prototype& next) { next.result.reset(); });
  change([&](Prototype& next) { next.named = count; });
  for (std::size_t run = count; run > 0; run /= 2) {
    for (std::size_t end = count; end >= run; end -= run) {
      change([&](Prototype& next) {
        next.parameters.erase(next.parameters.begin() + (end - run), next.parameters.begin() + end);
        next.named -= std::min(next.named, end) - std::min(next.named, end - run);
        if (next.named == 0 && !next.parameters.empty()) next.named = 1;
      });
    }
  }
  for (const CType& simpler : prototype.result ? simpler_types(*prototype.result) : std::vector<CType>())
    change([&](Prototype& next) { next.result = simpler; });
  for (std::size_t i = 0; i < count; ++i) {
    for (const CType& simpler : simpler_types(prototype.parameters[i]))
      change([&](Prototype& next) { next.parameters[i] = simpler; });
  }
  return found;
}

}  // namespace crossgate::c_abi
