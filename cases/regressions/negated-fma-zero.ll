; The negation of fma(1, -1, 1) is -0.
; Fault: LLVM folds the negation into ARM's vfnma or AArch64's fnmadd. These negate the product and the addend before
;   they add, so an exact zero comes out as +0.
; CROSSGATE: target arm,aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=arm: cpu cortex-a15
; CROSSGATE: on target=arm: features +neon,+thumb-mode
; CROSSGATE: shape wrong code: fma, fma/float, fneg, fneg/float
; CROSSGATE: on target=arm,aarch64 llvm=15-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 4
  %v.4 = call float @llvm.fma.f32(float %v.1, float %v.3, float %v.1)
  %v.5 = fneg float %v.4
  store float %v.5, ptr %out, align 4
  ret void
}
%row0 = type <{ i32, i32, i32 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i32 1065353216, i32 -1082130432, i32 -2147483648 }>
], align 4

declare float @llvm.fma.f32(float, float, float)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 12, i32 4, i32 8, i32 8, i32 0 }
]
