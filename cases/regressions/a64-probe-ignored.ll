; A large frame with inline probes touches the guard page.
; Report: https://github.com/rust-lang/rust/issues/107814 (support added by
;   https://github.com/llvm/llvm-project/pull/66524)
; Fault: "probe-stack"="inline-asm" is accepted and ignored on AArch64, so a large frame steps over the guard page.
; Right: the 64 KiB frame faults on the guard page (exit 0). Exit 1 = it stepped over; 9 = setup failed.
; CROSSGATE: link a64-probe-ignored.c
; CROSSGATE: on target=aarch64 llvm=15-17: xfail result https://github.com/rust-lang/rust/issues/107814
; CROSSGATE: on target=arm: xfail result LLVM has no inline stack probes for arm
; CROSSGATE: on target=riscv64 llvm=15-19: xfail result these LLVMs have no inline stack probes for RISC-V
declare i32 @on_stack(ptr)
declare void @arrived(ptr)
define void @body(i32 %n) noinline "probe-stack"="inline-asm" {
  %p = alloca [65536 x i8]
  call void @arrived(ptr %p)
  ret void
}
define i32 @main() {
  %r = call i32 @on_stack(ptr @body)
  ret i32 %r
}
