// x86-64 System V. rbx, rbp, r12 to r15, MXCSR's control bits and the x87 control word belong to the caller; r11 is
// free at a call, and r10 is the static chain. harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

#define STATE(offset) crossgate_shim_state + (offset)(%rip)

.macro store_all base
  .set slot, \base
  .irp register, rbx, rbp, r12, r13, r14, r15
  mov %\register, STATE(slot)
  .set slot, slot + 8
  .endr
.endm

.macro load_all base
  .set slot, \base
  .irp register, rbx, rbp, r12, r13, r14, r15
  mov STATE(slot), %\register
  .set slot, slot + 8
  .endr
.endm

.macro note_control base
  stmxcsr STATE(\base + 48)
  andl $~0x3f, STATE(\base + 48)
  fnstcw STATE(\base + 56)
.endm

  .text
FUNCTION(crossgate_shim)
  popq STATE(SHIM_RETURN)
  mov %rsp, STATE(SHIM_SP_BEFORE)
  store_all SHIM_SAVED
  load_all SHIM_GIVEN
  note_control SHIM_GIVEN
  call *STATE(SHIM_ENTRY)
  mov %rsp, STATE(SHIM_SP_AFTER)
  store_all SHIM_FOUND
  note_control SHIM_FOUND
  load_all SHIM_SAVED
  mov STATE(SHIM_SP_BEFORE), %rsp
  jmp *STATE(SHIM_RETURN)

  .section .rodata
LABEL(crossgate_stub)
  .byte 0x49, 0xba  // movabs $slot, %r10
LABEL(crossgate_stub_slot)
  .quad 0
  jmp *8(%r10)
LABEL(crossgate_stub_end)
