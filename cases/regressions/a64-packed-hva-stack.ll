; A packed vector aggregate on the stack is where gcc looks for it.
; Fault: GlobalISel (the default at -O0) ignores the 8-byte stack alignment of a packed vector aggregate and places it
;   at a 16-byte boundary.
; Right: the gcc-built callee reads the four lanes passed, exit 0.
; CROSSGATE: link a64-packed-hva-stack.c
; CROSSGATE: on target!=aarch64: skip the IR spells out AArch64's convention
; CROSSGATE: on target=aarch64 opt=O0: xfail result https://github.com/llvm/llvm-project/issues/186152
declare i32 @lanes(float, float, float, float, float, float, float, float, float, [1 x <4 x i32>] alignstack(8))
define i32 @main() {
  %r = call i32 @lanes(float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 2.0, [1 x <4 x i32>] alignstack(8) [<4 x i32> <i32 11, i32 22, i32 33, i32 44>])
  ret i32 %r
}
