// For a target's assembly file, which may define three things.
//
// crossgate_shim, if the data file lists abi.callee_saved. It is called in place of the entry, with the entry's
// arguments, and must leave those and the stack as they are. It saves the caller's registers in SHIM_SAVED, loads
// SHIM_GIVEN, calls SHIM_ENTRY, stores what it then finds in SHIM_FOUND, and restores the caller's. Each register
// takes an 8-byte slot, in the data file's order. SHIM_FOUND starts as a copy of SHIM_GIVEN, so a register need not
// fill its slot. For one that cannot be given a value, the shim stores the value that it has in SHIM_GIVEN.
//
// crossgate_stub, if the data file sets closures.pool. The pool copies the bytes up to crossgate_stub_end for each
// closure, and writes the address of its slot at crossgate_stub_slot. The code puts that address in the `nest`
// register and jumps to the slot's second word. Where function pointers are descriptors, the bytes are a descriptor
// that the body's own first two words complete, and crossgate_stub_is_descriptor is defined.
//
// crossgate_vector_bytes, if the data file has a table of vectors. It returns the length of a scalable register.
#pragma once

// Offsets in crossgate_shim_state.
#define SHIM_ENTRY 0
#define SHIM_RETURN 8
#define SHIM_SP_BEFORE 16
#define SHIM_SP_AFTER 24
#define SHIM_SAVED 32
#define SHIM_GIVEN 544
#define SHIM_FOUND 1056

#ifdef __ASSEMBLER__
// clang-format off
#define LABEL(name) .globl name; .hidden name; name:
#define FUNCTION(name) .type name, %function; LABEL(name)
.section .note.GNU-stack, "", %progbits
// clang-format on
#endif
