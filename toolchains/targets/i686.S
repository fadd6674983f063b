// i386 System V. Arguments are on the stack, and ecx is the static chain. ebx, ebp, esi, edi, MXCSR's control bits and
// the x87 control word belong to the caller. harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

.macro find_state
  call 1f
1:
  pop %ecx
  add $crossgate_shim_state - 1b, %ecx
.endm

.macro store_all base
  .set slot, \base
  .irp register, ebx, ebp, esi, edi
  mov %\register, slot(%ecx)
  .set slot, slot + 8
  .endr
.endm

.macro load_all base
  .set slot, \base
  .irp register, ebx, ebp, esi, edi
  mov slot(%ecx), %\register
  .set slot, slot + 8
  .endr
.endm

.macro note_control base
  stmxcsr \base + 32(%ecx)
  andl $~0x3f, \base + 32(%ecx)
  fnstcw \base + 40(%ecx)
.endm

  .text
FUNCTION(crossgate_shim)
  pop %eax
  find_state
  mov %eax, SHIM_RETURN(%ecx)
  mov %esp, SHIM_SP_BEFORE(%ecx)
  store_all SHIM_SAVED
  load_all SHIM_GIVEN
  note_control SHIM_GIVEN
  call *SHIM_ENTRY(%ecx)
  find_state
  mov %esp, SHIM_SP_AFTER(%ecx)
  store_all SHIM_FOUND
  note_control SHIM_FOUND
  load_all SHIM_SAVED
  mov SHIM_SP_BEFORE(%ecx), %esp
  jmp *SHIM_RETURN(%ecx)

  .section .rodata
LABEL(crossgate_stub)
  .byte 0xb9  // mov $slot, %ecx
LABEL(crossgate_stub_slot)
  .long 0
  jmp *4(%ecx)
LABEL(crossgate_stub_end)
