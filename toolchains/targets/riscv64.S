// RISC-V LP64D. t2 is the static chain, and t1 is free at a call. s0 to s11 and fs0 to fs11 belong to the caller.
// harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

.macro all integer, float, base
  .set slot, \base
  .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
  \integer s\number, slot(t1)
  \float fs\number, slot + 96(t1)
  .set slot, slot + 8
  .endr
.endm

  .text
  .balign 4
FUNCTION(crossgate_shim)
  lla t1, crossgate_shim_state
  sd ra, SHIM_RETURN(t1)
  sd sp, SHIM_SP_BEFORE(t1)
  all sd, fsd, SHIM_SAVED
  all ld, fld, SHIM_GIVEN
  ld t1, SHIM_ENTRY(t1)
  jalr t1
  lla t1, crossgate_shim_state
  sd sp, SHIM_SP_AFTER(t1)
  all sd, fsd, SHIM_FOUND
  all ld, fld, SHIM_SAVED
  ld sp, SHIM_SP_BEFORE(t1)
  ld ra, SHIM_RETURN(t1)
  ret

FUNCTION(crossgate_vector_bytes)
  csrr a0, 0xc22  // vlenb
  ret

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
