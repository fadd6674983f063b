#include "harness/cell/session.h"

namespace crossgate {

CaseLoader Session::loader(const std::vector<Directive>& options) {
  const bool plain = std::ranges::count(options, "plain", &Directive::name) > 0;
  return {targets, options, toolbox.tools(plain), toolbox.scratch()};
}

Case Session::case_from_text(const std::string& name, const std::string& text, const std::vector<Directive>& options) {
  Case made{.name = name, .path = toolbox.store(name, text), .shown = name};
  loader(options).load(made);
  return made;
}

}  // namespace crossgate
