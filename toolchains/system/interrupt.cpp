#include "toolchains/system/interrupt.h"

#include <sys/eventfd.h>

#include <atomic>
#include <csignal>

#include "toolchains/system/errors.h"

namespace crossgate {
namespace {

std::atomic<int> received = 0;
int event = -1;

void on_signal(int signal) {
  received = signal;
  eventfd_write(event, 1);
}

}  // namespace

void catch_interrupts() {
  event = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
  struct sigaction action{};
  action.sa_handler = on_signal;
  action.sa_flags = SA_RESTART;
  for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
  // nohup asks for a hang-up to be ignored.
  if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  // A write that cannot be done should fail, not end the program before it has cleaned up. Unlike ignoring these
  // signals, a handler is not passed on to children.
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, [](int) {});
}

int interrupt_signal() { return received; }
int interrupt_descriptor() { return event; }

void throw_if_interrupted() {
  if (received != 0) throw Interrupted();
}

}  // namespace crossgate
