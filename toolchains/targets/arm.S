// AAPCS. ip (r12) is the only free register, and a load into pc also switches to Thumb if need be. TPIDRURW is a
// register that Linux keeps for each thread, and that glibc leaves alone.
// harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

  .section .rodata
  .arm
  .balign 4
LABEL(crossgate_stub)
  ldr ip, 1f
  mcr p15, 0, ip, c13, c0, 2
  ldr pc, [ip, #4]
LABEL(crossgate_stub_slot)
1:
  .long 0
LABEL(crossgate_stub_end)
