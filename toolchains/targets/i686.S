// i386 System V. Arguments are on the stack, and ecx is the static chain.
// harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

  .section .rodata
LABEL(crossgate_stub)
  .byte 0xb9  // mov $slot, %ecx
LABEL(crossgate_stub_slot)
  .long 0
  jmp *4(%ecx)
LABEL(crossgate_stub_end)
