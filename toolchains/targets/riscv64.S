// RISC-V LP64D. t2 is the static chain, and t1 is free at a call.
// harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

  .section .rodata
  .option norvc
  .option norelax
  .balign 8
LABEL(crossgate_stub)
  auipc t2, 0
  ld t2, 16(t2)
  ld t1, 8(t2)
  jr t1
LABEL(crossgate_stub_slot)
  .quad 0
LABEL(crossgate_stub_end)
