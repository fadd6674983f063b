; Each half operation is rounded to half.
; Report: https://github.com/llvm/llvm-project/pull/152632 (fixes /issues/97975)
; Fault: half arithmetic is kept in float between operations with no rounding, so a loop gives another sum than IEEE
;   half does.
; Right: 2048 + 1 + 1 rounds to 2048 at each step in half, so the loop leaves 2048, exit 0.
; CROSSGATE: on target=ppc64le,ppc64: cpu pwr9
; CROSSGATE: on target=ppc,riscv64,s390x: skip the target's libgcc has no half conversions
; CROSSGATE: on target=ppc64le,ppc64 llvm=15-21: xfail result https://github.com/llvm/llvm-project/pull/152632
; CROSSGATE: on target=arm llvm=15-18: xfail result these LLVMs keep half in float on arm too; https://github.com/llvm/llvm-project/issues/97975
@acc = global half 2048.0
@one = global half 1.0
define i32 @main() {
entry:
  %a = load volatile half, ptr @acc
  %o = load volatile half, ptr @one
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%i1, %loop]
  %s = phi half [%a, %entry], [%s2, %loop]
  %s1 = fadd half %s, %o
  %s2 = fadd half %s1, %o
  %i1 = add i32 %i, 1
  %more = icmp ult i32 %i1, 50
  br i1 %more, label %loop, label %out
out:
  %bits = bitcast half %s2 to i16
  %b = icmp ne i16 %bits, 26624
  %e = zext i1 %b to i32
  ret i32 %e
}
