// A request is a value, so these stages need no tool.
#include <gmock/gmock.h>

#include "harness/build/entry.h"
#include "harness/build/jit_link.h"
#include "harness/build/libraries.h"

namespace crossgate {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

LinkRequest request_for(const Target& target, const Strings& defined, const std::string& call = "") {
  LinkRequest request{.place = {.target = &target, .link_mode = LinkMode::program}, .shown = "case"};
  Objects::Object& object =
      request.objects.files.emplace_back(Objects::Object{.path = "module.o", .is_under_test = true});
  for (const auto& name : defined) {
    object.elf.symbols.push_back({.name = name, .defined = true, .global = true, .function = true, .visible = true});
    request.objects.defined.insert(name);
  }
  if (!call.empty()) request.call = Signature::parse({"call", call}, {});
  return request;
}

std::string entry_of(const LinkRequest& request) try {
  const Entry entry = find_entry(request);
  return entry.symbol + (entry.is_packed() ? ", packed" : "");
} catch (const InputError& error) {
  return error.what();
}

TEST(Requests, TheEntryFollowsFromTheObjectsAndTheCall) {
  const Target target;
  for (const auto& [defined, call, entry] : std::vector<std::tuple<Strings, const char*, const char*>>{
           {{"main", "f"}, "", "main"},
           {{"main", "f"}, "i32 f(i32 n)", "f"},
           {{"__tvm_ffi_f"}, "f(i64 n)", "__tvm_ffi_f, packed"},
           {{"f", "crossgate_caller"}, "void f()", "crossgate_caller"},
           {{"f"}, "", "exports no 'main', only f"},
           {{"f"}, "f(i64 n)", "no packed function"}})
    EXPECT_THAT(entry_of(request_for(target, defined, call)), HasSubstr(entry)) << call;
}

TEST(Requests, LibrariesFollowFromWhatIsUndefined) {
  const Target target;
  LinkRequest request = request_for(target, {"main", "__atomic_own"});
  request.objects.used = {"printf", "__atomic_own"};
  EXPECT_THAT(libraries_for(request), ElementsAre());
  request.objects.used = {"__atomic_load_16", "_gfortran_st_write"};
  EXPECT_THAT(libraries_for(request), ElementsAre("-lgfortran", "-latomic"));
}

TEST(Requests, AJitLinksOnlyWhatIsUnderTest) {
  const Target target{.name = "narrow", .pointer_bytes = 4};
  LinkRequest request = request_for(target, {"main"});
  request.place.link_mode = LinkMode::jitlink;
  request.objects.files.push_back({.path = "by-gcc.o"});
  EXPECT_THAT(jit_command(request).objects, ElementsAre("module.o"));
  request.options.jit_gap = 1 << 30;
  EXPECT_THROW(jit_command(request), InputError);
}

}  // namespace
}  // namespace crossgate
