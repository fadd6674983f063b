; gcc's static chain reaches a nest parameter.
; Fault: the AArch64 static chain moved from x18 to x15, so a gcc caller that passes a static chain no longer reaches an
;   LLVM nest parameter.
; Right: the closure body reads its environment, exit 0. Upstream's position is that this register is not part of the
;   ABI.
; CROSSGATE: link a64-nest-register-vs-gcc.c
; CROSSGATE: on target=i686,arm,ppc: skip the IR takes C's long for an i64
; CROSSGATE: on target=s390x: skip LLVM has no nest register there
; CROSSGATE: on target=aarch64 llvm=21-: xfail result https://github.com/llvm/llvm-project/pull/126743
; CROSSGATE: on target=riscv64 llvm=15: xfail result LLVM 15 passes nest as an ordinary argument on RISC-V
declare i32 @drive(ptr)
define i64 @body(ptr nest %env, i64 %x) noinline {
  %v = ptrtoint ptr %env to i64
  %r = add i64 %v, %x
  ret i64 %r
}
define i32 @main() {
  %r = call i32 @drive(ptr @body)
  ret i32 %r
}
