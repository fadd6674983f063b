; A nest parameter leaves the ordinary arguments where C puts them.
; Fault: under the hard-float convention on arm, nest is ignored, so the parameter takes r0 and the rest move up.
; Right: the body, called by gcc's code as a function of one int, sees that int, exit 0.
; CROSSGATE: link arm-nest-hard-float.c
; CROSSGATE: on target=s390x: skip LLVM has no nest register there
; CROSSGATE: on target=arm: xfail result only the soft-float convention assigns r12; no upstream report is known
; CROSSGATE: on target=riscv64 llvm=15: xfail result LLVM 15 passes nest as an ordinary argument on RISC-V
declare i32 @call_with_chain(ptr)
define i32 @body(ptr nest %chain, i32 %x) noinline {
  ret i32 %x
}
define i32 @main() {
  %r = call i32 @call_with_chain(ptr @body)
  ret i32 %r
}
