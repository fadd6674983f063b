// AAPCS. ip (r12) is the only free register, and a load into pc also switches to Thumb if need be. TPIDRURW is a
// register that Linux keeps for each thread, and that glibc leaves alone.
// r4 to r11 and d8 to d15 belong to the caller. harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

// Leaves in ip the address of what is at that offset in the state.
.macro find_state offset
  movw ip, :lower16:(crossgate_shim_state + \offset - (1f + 8))
  movt ip, :upper16:(crossgate_shim_state + \offset - (1f + 8))
1:
  add ip, pc, ip
.endm

.macro all integer, float, base
  find_state \base
  .set slot, 0
  .irp register, r4, r5, r6, r7, r8, r9, r10, r11
  \integer \register, [ip, #slot]
  .set slot, slot + 8
  .endr
  add ip, ip, #slot
  \float ip, {d8-d15}
.endm

  .text
  .arm
  .balign 4
FUNCTION(crossgate_shim)
  .fnstart  // libgcc does not show a frame that has no table

  find_state 0
  str lr, [ip, #SHIM_RETURN]
  str sp, [ip, #SHIM_SP_BEFORE]
  ldr lr, [ip, #SHIM_ENTRY]
  all str, vstmia, SHIM_SAVED
  all ldr, vldmia, SHIM_GIVEN
  blx lr
  all str, vstmia, SHIM_FOUND
  all ldr, vldmia, SHIM_SAVED
  find_state 0
  str sp, [ip, #SHIM_SP_AFTER]
  ldr sp, [ip, #SHIM_SP_BEFORE]
  ldr lr, [ip, #SHIM_RETURN]
  bx lr
  .fnend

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
