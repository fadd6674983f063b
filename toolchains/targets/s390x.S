// z/Architecture ELF. r0 and r1 are free at a call, but a prologue may use them. The access registers from a2 up
// are free too, and compilers leave them alone. r6 to r13 and f8 to f15 belong to the caller, though r6 also carries
// the fifth argument. harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

.macro floats operation, base
  .set slot, \base + 64
  .irp register, 8, 9, 10, 11, 12, 13, 14, 15
  \operation %f\register, slot(%r1)
  .set slot, slot + 8
  .endr
.endm

  .text
  .balign 8
FUNCTION(crossgate_shim)
  larl %r1, crossgate_shim_state
  stmg %r14, %r15, SHIM_RETURN(%r1)  // and SHIM_SP_BEFORE
  stmg %r6, %r13, SHIM_SAVED(%r1)
  floats std, SHIM_SAVED
  stg %r6, SHIM_GIVEN(%r1)
  lmg %r6, %r13, SHIM_GIVEN(%r1)
  floats ld, SHIM_GIVEN
  lg %r1, SHIM_ENTRY(%r1)
  basr %r14, %r1
  larl %r1, crossgate_shim_state
  stg %r15, SHIM_SP_AFTER(%r1)
  stmg %r6, %r13, SHIM_FOUND(%r1)
  floats std, SHIM_FOUND
  lmg %r6, %r13, SHIM_SAVED(%r1)
  floats ld, SHIM_SAVED
  lmg %r14, %r15, SHIM_RETURN(%r1)
  br %r14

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
