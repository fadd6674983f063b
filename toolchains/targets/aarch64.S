// AAPCS64. x19 to x29 and the low halves of v8 to v15 belong to the caller; x16 and x17 are free at a call.
// harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

.macro find_state
  adrp x16, crossgate_shim_state
  add x16, x16, :lo12:crossgate_shim_state
.endm

.macro all operation, base
  .set slot, \base
  .irp register, x19, x20, x21, x22, x23, x24, x25, x26, x27, x28, x29, d8, d9, d10, d11, d12, d13, d14, d15
  \operation \register, [x16, slot]
  .set slot, slot + 8
  .endr
.endm

  .text
  .balign 4
FUNCTION(crossgate_shim)
  hint 34  // bti c
  find_state
  mov x17, sp
  str x17, [x16, SHIM_SP_BEFORE]
  str x30, [x16, SHIM_RETURN]
  all str, SHIM_SAVED
  all ldr, SHIM_GIVEN
  ldr x17, [x16, SHIM_ENTRY]
  blr x17
  find_state
  mov x17, sp
  str x17, [x16, SHIM_SP_AFTER]
  all str, SHIM_FOUND
  all ldr, SHIM_SAVED
  ldr x17, [x16, SHIM_SP_BEFORE]
  mov sp, x17
  ldr x30, [x16, SHIM_RETURN]
  ret

FUNCTION(crossgate_vector_bytes)
  hint 34
  .inst 0x04bf5020  // rdvl x0, 1
  ret

// The `nest` register is x18 in older LLVM and x15 in newer. Linux reserves neither, so the stub fills both.
  .section .rodata
  .balign 8
LABEL(crossgate_stub)
  ldr x15, 1f
  mov x18, x15
  ldr x17, [x15, 8]
  br x17
LABEL(crossgate_stub_slot)
1:
  .quad 0
LABEL(crossgate_stub_end)
