; The minimum of two fp128 values is the smaller one.
; Fault: the expansion tests for -0 by comparing the bits as an integer of the same width. That type is not legal, and
;   types have been legalised by then, so llc cannot select the comparison. A double on 32-bit Arm fails alike.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape build: minimum, minimum/fp128
; CROSSGATE: shape build: vector.reduce.fminimum, vector.reduce.fminimum/fp128, vector.reduce.fminimum/from-vector
; CROSSGATE: on llvm=19-22: xfail compile https://github.com/llvm/llvm-project/issues/139380
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load fp128, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load fp128, ptr %v.2, align 16
  %v.4 = call fp128 @llvm.minimum.f128(fp128 %v.1, fp128 %v.3)
  store fp128 %v.4, ptr %out, align 16
  ret void
}
%row0 = type <{ i128, i128, i128 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i128 85065399433376081038215121361612832768, i128 85065399433376081038215121361612832768, i128 85065399433376081038215121361612832768 }>
], align 16

declare fp128 @llvm.minimum.f128(fp128, fp128)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 48, i32 16, i32 32, i32 32, i32 0 }
]
