// The first stage: from a case to the files that are compiled and linked.
#pragma once

#include "harness/build/stage.h"

namespace crossgate {

struct Module {
  /// IR, a source for gcc, an object, an archive or a shared library.
  struct Input {
    fs::path path;
    std::optional<IrFile> ir;
    Strings flags;  ///< for gcc, if it is a source
  };

  /// The code under test, which is IR or an object, and then what it links.
  std::vector<Input> inputs;
  /// The built-in compiler wrote its IR, so the user is not to blame if LLVM cannot read that.
  bool is_generated = false;
  /// The case's compiler linked it, so its one input is a program with no guest runtime in it.
  bool is_program = false;
  std::string front_end;        ///< its name and version, if the case is a source
  std::string entry = "main";   ///< by the name in the call, or the one that a glob there turned out to mean
  std::string retargeted_from;  ///< a triple
  std::vector<Hazard> doubts;   ///< what may have changed its answer, if it was retargeted
  std::map<std::string, Declaration> declared;  ///< by its IR, if the case has stubs

  /// Of the code under test; nothing if that is an object.
  [[nodiscard]] const std::optional<IrFile>& ir() const { return inputs.at(0).ir; }
  /// That, and then the IR that it links.
  [[nodiscard]] std::vector<IrFile> ir_files() const;
};

struct ProduceRequest {
  struct Linked {
    fs::path file;
    FrontEndOptions front_end;  ///< if gcc does not compile it
  };

  const Case* source = nullptr;  ///< for its file, and what was read from that
  Place place;
  FrontEndOptions front_end;
  std::vector<Linked> links;
  CompileConfig config;  ///< for the processor, and for the passes that a front end always runs
  Limits limits;
  bool fuses_multiplications = true;
  bool may_retarget = false;

  // For the built-in compiler.
  LowerOptions lowering;
  fs::path schedules;
  std::optional<Support> trampolines;  ///< if its closures are made with llvm.init.trampoline

  [[nodiscard]] const Target& target() const { return *place.target; }
};

/// Through the front end for the case's form.
Built<Module> produce(const ProduceRequest& request, const Workplace& workplace);

/// A note for IR that did not build, if it was not ready for llc.
Strings missing_passes(const Module& module, const Pipeline& pipeline);

/// One sentence on why trampolines do not work.
std::string explain_lack(const Support& support);

}  // namespace crossgate
