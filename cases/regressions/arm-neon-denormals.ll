; The sum of zero and a denormal float is that denormal, in a vector too.
; Fault: LLVM selects NEON's vadd.f32, which always flushes denormals to zero. It does the same for vector comparisons,
;   and for llvm.minimum and llvm.maximum even of scalars.
; CROSSGATE: target arm,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=arm: cpu cortex-a15
; CROSSGATE: on target=arm: features +neon,+thumb-mode
; CROSSGATE: shape wrong code: denormal
; CROSSGATE: on target=arm llvm=15-: xfail result https://github.com/rust-lang/rust/issues/129880
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x float>, ptr %v.2, align 8
  %v.4 = fadd <2 x float> %v.1, %v.3
  store <2 x float> %v.4, ptr %out, align 8
  ret void
}
%row0 = type <{ [2 x i32], [2 x i32], [2 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i32] [i32 -2147483648, i32 1065353216], [2 x i32] [i32 196612, i32 1065353216], [2 x i32] [i32 196612, i32 1073741824] }>
], align 8

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 24, i32 8, i32 16, i32 16, i32 0 }
]
