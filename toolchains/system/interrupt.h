// Ctrl-C and SIGTERM. The handler only raises a flag; every wait watches it and unwinds, so destructors clean up.
#pragma once

namespace crossgate {

void catch_interrupts();
/// The signal that arrived, or 0.
int interrupt_signal();
/// Becomes readable once a signal has arrived. Negative before `catch_interrupts`.
int interrupt_descriptor();
void throw_if_interrupted();

}  // namespace crossgate
