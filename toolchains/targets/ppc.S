// 32-bit PowerPC System V. r11 is the static chain; r0 and r12 are free at a call. Only a branch can read the
// program counter. harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

  .section .rodata
  .balign 4
LABEL(crossgate_stub)
  mflr 0
  bcl 20, 31, 1f
1:
  mflr 11
  mtlr 0
  lwz 11, (2f - 1b)(11)
  lwz 0, 4(11)
  mtctr 0
  bctr
LABEL(crossgate_stub_slot)
2:
  .long 0
LABEL(crossgate_stub_end)
