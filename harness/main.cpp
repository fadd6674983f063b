#include <csignal>
#include <cstdio>

#include "harness/commands/commands.h"
#include "reports/terminal.h"
#include "toolchains/system/interrupt.h"

namespace {

using namespace crossgate;

ExitCode complain(const std::exception& error, ExitCode code) {
  std::fputs(("crossgate: " + printable(error.what()) + "\n").c_str(), stderr);
  return code;
}

ExitCode run(int argc, const char* const* argv) {
  try {
    return dispatch(argc, argv);
  } catch (const InputError& error) {
    return complain(error, kBadInput);
  } catch (const FormatError& error) {
    return complain(error, kBadInput);
  } catch (const std::exception& error) {
    return complain(error, kCouldNotTell);
  }
}

}  // namespace

int main(int argc, char** argv) {
  catch_interrupts();
  const ExitCode code = run(argc, argv);
  // All is cleaned up. Ending by the signal itself lets a calling shell stop too.
  if (const int signal = interrupt_signal()) {
    std::signal(signal, SIG_DFL);
    std::raise(signal);
  }
  return code;
}
