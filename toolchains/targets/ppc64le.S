// 64-bit ELFv2. r14 to r31, f14 to f31, v20 to v31 and cr2 to cr4 belong to the caller. A function called through a
// pointer expects its own address in r12, and may leave r2 changed. r11 is the static chain.
// harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

  .abiversion 2

// Leaves the state's address in r11, without trusting r2.
.macro find_state
  bcl 20, 31, 1f
1:
  mflr 11
  addis 11, 11, (crossgate_shim_state - 1b)@ha
  addi 11, 11, (crossgate_shim_state - 1b)@l
.endm

.macro all integer, float, vector, base
  .set slot, \base
  .irp operation, \integer, \float
  .irp register, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
  \operation \register, slot(11)
  .set slot, slot + 8
  .endr
  .endr
  .irp register, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
  li 0, slot
  \vector \register, 11, 0
  .set slot, slot + 16
  .endr
.endm

// cr2 to cr4 replace only their own bits of the last slot, so the rest of it compares equal.
.macro store_all base
  all std, stfd, stvx, \base
  ld 12, (SHIM_GIVEN + slot - \base)(11)
  std 12, slot(11)
  mfcr 0
  rlwimi 12, 0, 0, 8, 19
  stw 12, slot(11)
.endm

.macro load_all base
  all ld, lfd, lvx, \base
  ld 0, slot(11)
  mtcrf 0x38, 0
.endm

  .text
  .balign 4
FUNCTION(crossgate_shim)
  mflr 0
  find_state
  std 0, SHIM_RETURN(11)
  std 1, SHIM_SP_BEFORE(11)
  store_all SHIM_SAVED
  load_all SHIM_GIVEN
  ld 12, SHIM_ENTRY(11)
  mtctr 12
  bctrl
  find_state
  std 1, SHIM_SP_AFTER(11)
  store_all SHIM_FOUND
  load_all SHIM_SAVED
  ld 1, SHIM_SP_BEFORE(11)
  ld 0, SHIM_RETURN(11)
  mtlr 0
  blr

  .section .rodata
  .balign 8
LABEL(crossgate_stub)
  ld 11, 16(12)
  ld 12, 8(11)
  mtctr 12
  bctr
LABEL(crossgate_stub_slot)
  .quad 0
LABEL(crossgate_stub_end)
