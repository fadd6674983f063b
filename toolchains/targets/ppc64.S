// 64-bit ELFv1. A function pointer is the address of a descriptor: code, TOC and static chain. The caller loads the
// third word into r11, so a closure needs no code at all, only a copy of its body's descriptor.
// harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

  .section .rodata
  .balign 8
LABEL(crossgate_stub)
LABEL(crossgate_stub_is_descriptor)
  .quad 0, 0
LABEL(crossgate_stub_slot)
  .quad 0
LABEL(crossgate_stub_end)
