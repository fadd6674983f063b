// What `opt -On` and `llc -On -relocation-model=pic -filetype=obj` do, in a warm process. A test compares the objects
// byte for byte. Anything out of the ordinary is left to those tools, so nothing here explains an error.
#include <llvm/Analysis/TargetLibraryInfo.h>
#include <llvm/CodeGen/CommandFlags.h>
#include <llvm/IR/LegacyPassManager.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/Verifier.h>
#include <llvm/IRReader/IRReader.h>
#include <llvm/MC/TargetRegistry.h>
#include <llvm/Passes/PassBuilder.h>
#include <llvm/Support/SourceMgr.h>
#include <llvm/Target/TargetMachine.h>

#include <map>
#include <set>

#include "backends/worker/worker.h"

namespace crossgate::worker {
namespace {

constexpr std::size_t kKeptMachines = 48;

struct Options {
  std::string cpu;
  std::string features;
  std::string abi;

  [[nodiscard]] std::string text(const llvm::Triple& triple) const {
    return triple.str() + "\n" + cpu + "\n" + features + "\n" + abi + "\n";
  }
};

#if LLVM_VERSION_MAJOR >= 21
llvm::Triple as_argument(const llvm::Triple& triple) { return triple; }
#else
std::string as_argument(const llvm::Triple& triple) { return triple.str(); }
#endif

std::unique_ptr<llvm::TargetMachine> make_machine(const llvm::Triple& triple, const Options& given,
                                                  llvm::CodeGenOptLevel level) {
  [[maybe_unused]] static const llvm::codegen::RegisterCodeGenFlags flags;
  std::string error;
  const llvm::Target* target = llvm::TargetRegistry::lookupTarget(as_argument(triple), error);
  if (target == nullptr) return nullptr;
  llvm::TargetOptions options = llvm::codegen::InitTargetOptionsFromCodeGenFlags(triple);
  options.MCOptions.ABIName = given.abi;
  options.MCOptions.MCUseDwarfDirectory = llvm::MCTargetOptions::DefaultDwarfDirectory;
  options.BinutilsVersion = llvm::TargetMachine::parseBinutilsVersion("");
  return std::unique_ptr<llvm::TargetMachine>(target->createTargetMachine(
      as_argument(triple), given.cpu, given.features, options, llvm::Reloc::PIC_, std::nullopt, level));
}

/// Making a machine and its subtargets costs as much as compiling a small module. A machine keeps some of what a
/// module's flags and function attributes say, so it serves only modules that agree in all of those.
llvm::TargetMachine* machine_for(const llvm::Module& module, const llvm::Triple& triple, const Options& options,
                                 llvm::CodeGenOptLevel level, bool optimises) {
  static std::map<std::string, std::unique_ptr<llvm::TargetMachine>> machines;
  std::string key;
  llvm::raw_string_ostream text(key);
  text << options.text(triple) << static_cast<int>(level) << optimises;
  std::set<llvm::Attribute> attributes;
  for (const llvm::Function& function : module) {
    for (const llvm::Attribute attribute : function.getAttributes().getFnAttrs()) {
      const bool counts = attribute.isStringAttribute() || attribute.hasAttribute(llvm::Attribute::VScaleRange) ||
                          attribute.hasAttribute(llvm::Attribute::OptimizeNone);
      if (counts && attributes.insert(attribute).second) text << '\n' << attribute.getAsString();
    }
  }
  if (const llvm::NamedMDNode* flags = module.getModuleFlagsMetadata()) {
    for (const llvm::MDNode* flag : flags->operands()) flag->printTree(text << '\n', &module);
  }
  if (machines.size() == kKeptMachines && !machines.contains(key)) machines.clear();
  std::unique_ptr<llvm::TargetMachine>& machine = machines[key];
  if (!machine) machine = make_machine(triple, options, level);
  return machine.get();
}

/// Empty if LLVM does not know the target.
const std::string& layout_of(const llvm::Triple& triple, const Options& options) {
  static std::map<std::string, std::string> layouts;
  const auto [known, is_new] = layouts.try_emplace(options.text(triple));
  const auto machine = is_new ? make_machine(triple, options, llvm::CodeGenOptLevel::None) : nullptr;
  if (machine) known->second = machine->createDataLayout().getStringRepresentation();
  return known->second;
}

bool optimise(llvm::Module& module, llvm::TargetMachine& machine, const std::string& level) {
  llvm::LoopAnalysisManager loops;
  llvm::FunctionAnalysisManager functions;
  llvm::CGSCCAnalysisManager components;
  llvm::ModuleAnalysisManager modules;
  llvm::PassBuilder builder(&machine);
  builder.registerModuleAnalyses(modules);
  builder.registerCGSCCAnalyses(components);
  builder.registerFunctionAnalyses(functions);
  builder.registerLoopAnalyses(loops);
  builder.crossRegisterProxies(loops, functions, components, modules);
  llvm::ModulePassManager passes;
  if (llvm::errorToBool(builder.parsePassPipeline(passes, "default<O" + level + ">"))) return false;
  passes.run(module, modules);
  return !llvm::verifyModule(module);
}

bool generate(llvm::Module& module, llvm::TargetMachine& machine, const std::string& path) {
  llvm::SmallString<0> object;
  llvm::raw_svector_ostream stream(object);
  llvm::legacy::PassManager passes;
  passes.add(new llvm::TargetLibraryInfoWrapperPass(machine.getTargetTriple()));  // NOLINT(*-owning-memory): LLVM's API
  if (machine.addPassesToEmitFile(passes, stream, nullptr, llvm::CodeGenFileType::ObjectFile)) return false;
  passes.run(module);
  std::error_code error;
  llvm::raw_fd_ostream file(path, error);
  if (!error) file << object;
  return !error;
}

}  // namespace

Fields compile(Request request) {
  const Options options{request[3], request[4], request[5]};
  const std::string& level = request[6];
  const bool optimises = !request[7].empty();
  llvm::LLVMContext context;
  context.setDiscardValueNames(false);
  llvm::Triple triple;
  std::string own_layout;
  const auto choose_layout = [&](llvm::StringRef named, llvm::StringRef layout) -> std::optional<std::string> {
    triple = llvm::Triple(named.empty() ? llvm::Triple::normalize(request[2]) : named.str());
    own_layout = layout_of(triple, options);
    // llc always uses the target's layout; opt keeps one that the file names.
    return optimises && !layout.empty() ? layout.str() : own_layout;
  };
  llvm::SMDiagnostic diagnostic;
  const auto module = llvm::parseIRFile(request[0], diagnostic, context, llvm::ParserCallbacks(choose_layout));
  if (!module || own_layout.empty() || llvm::verifyModule(*module)) return {};
  module->setTargetTriple(as_argument(triple));
  llvm::codegen::setFunctionAttributes(options.cpu, options.features, *module);
  if (optimises) {
    // The optimiser's own machine is at level 0, as in opt.
    if (!optimise(*module, *machine_for(*module, triple, options, llvm::CodeGenOptLevel::None, true), level)) return {};
    module->setDataLayout(own_layout);
  }
  const auto codegen_level = llvm::CodeGenOpt::parseLevel(level[0]).value_or(llvm::CodeGenOptLevel::None);
  return generate(*module, *machine_for(*module, triple, options, codegen_level, false), request[1]) ? Fields{"ok"}
                                                                                                     : Fields{};
}

}  // namespace crossgate::worker
