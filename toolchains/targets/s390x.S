// z/Architecture ELF. r0 and r1 are free at a call, but a prologue may use them. The access registers from a2 up
// are free too, and compilers leave them alone. harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

  .section .rodata
  .balign 8
LABEL(crossgate_stub)
  lgrl %r1, 1f
  sar %a3, %r1
  srlg %r0, %r1, 32
  sar %a2, %r0
  lg %r1, 8(%r1)
  br %r1
  .balign 8
LABEL(crossgate_stub_slot)
1:
  .quad 0
LABEL(crossgate_stub_end)
