// PowerPC, in three ABIs. r14 to r31, f14 to f31, v20 to v31 and cr2 to cr4 belong to the caller. r11 is the static
// chain, r0 and r12 are free at a call, and only a branch can read the program counter.
//
// In 64-bit ELFv2 a function called through a pointer expects its own address in r12, and may leave r2 changed. In
// ELFv1 a function pointer is the address of a descriptor: code, TOC and static chain.
// harness/guest/assembly.h says what each piece must do.
#include "assembly.h"

#ifdef __powerpc64__
#define LOAD ld
#define STORE std
  .abiversion _CALL_ELF
  .machine altivec
#else
#define LOAD lwz
#define STORE stw
#endif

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
#ifdef __powerpc64__
  .irp register, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
  li 0, slot
  \vector \register, 11, 0
  .set slot, slot + 16
  .endr
#endif
.endm

// cr2 to cr4 replace only their own bits of the last slot, so the rest of it compares equal.
.macro store_all base
  all STORE, stfd, stvx, \base
  lwz 12, slot(11)
  mfcr 0
  rlwimi 12, 0, 0, 8, 19
  stw 12, slot(11)
.endm

.macro load_all base
  all LOAD, lfd, lvx, \base
  lwz 0, slot(11)
  mtcrf 0x38, 0
.endm

#if _CALL_ELF == 1
  .section .opd, "aw"
  .balign 8
FUNCTION(crossgate_shim)
  .quad .Lshim, .TOC.@tocbase, 0
  .text
  .balign 4
.Lshim:
#else
  .text
  .balign 4
FUNCTION(crossgate_shim)
#endif
  mflr 0
  find_state
  STORE 0, SHIM_RETURN(11)
  STORE 1, SHIM_SP_BEFORE(11)
  store_all SHIM_SAVED
  load_all SHIM_GIVEN
  LOAD 12, SHIM_ENTRY(11)
#if _CALL_ELF == 1
  ld 2, 8(12)
  ld 11, 16(12)
  ld 12, 0(12)
#endif
  mtctr 12
  bctrl
  find_state
  STORE 1, SHIM_SP_AFTER(11)
  store_all SHIM_FOUND
  load_all SHIM_SAVED
  LOAD 1, SHIM_SP_BEFORE(11)
  LOAD 0, SHIM_RETURN(11)
  mtlr 0
  blr

  .section .rodata
  .balign 8
LABEL(crossgate_stub)
#if _CALL_ELF == 2
  ld 11, 16(12)
  ld 12, 8(11)
  mtctr 12
  bctr
LABEL(crossgate_stub_slot)
  .quad 0
#elif _CALL_ELF == 1
// The caller loads the third word into r11, so a closure needs no code at all, only a copy of its body's descriptor.
LABEL(crossgate_stub_is_descriptor)
  .quad 0, 0
LABEL(crossgate_stub_slot)
  .quad 0
#else
  mflr 0
  bcl 20, 31, 1f
1:
  mflr 11
  mtlr 0
  lwz 11, (2f - 1b)(11)
  lwz 0, 4(11)
  mtctr 0
  bctr
LABEL(crossgate_stub_slot)
2:
  .long 0
#endif
LABEL(crossgate_stub_end)
