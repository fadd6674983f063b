// Opens the HTML report in Chromium.
#pragma once

#include <unistd.h>

#include "harness/tests/workbench.h"

namespace crossgate {

class Browser : public Workbench {
 protected:
  /// Runs the script in the page, where it may await, and gives what it returns. `fragment` follows the page's address.
  std::string in_browser(const std::string& page, const std::string& script, const std::string& fragment = "",
                         int width = 1280) {
    write("driven.html",
          page + R"(<script>const all = (s) => [...document.querySelectorAll(s)];
const texts = (s) => all(s).map((node) => node.textContent).join('+');
const set = (n, v) => { const f = all(`[name=${n}]`)[0]; f.value = v; f.dispatchEvent(new Event('input', {bubbles: true})); };
const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
(async () => {)" +
              script +
              "})().catch(String).then((seen) => { document.documentElement.textContent = `@@${seen}@@`; });</script>");
    const std::string output =
        execute(
            "chromium --headless --disable-gpu --disable-quic --no-first-run --disable-background-networking "
            "--disable-component-update --disable-sync --user-data-dir=profile --virtual-time-budget=5000 --dump-dom "
            "--window-size=" +
            std::to_string(width) + ",800 " + shell_quote("file://" + path("driven.html").string() + fragment) +
            (geteuid() == 0 ? " --no-sandbox" : ""))
            .output;
    const auto start = output.find("<html lang=\"en\">@@");
    return start == std::string::npos
               ? output.substr(0, 2000)
               : output.substr(output.find("@@", start) + 2, output.rfind("@@") - output.find("@@", start) - 2);
  }
};

}  // namespace crossgate
