; ldexp of a <1 x half> scales its one lane.
; Fault: the type legaliser turns the operation into scalar code, and assumes that the exponent has been made a scalar
;   too. It has not, and llc crashes.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-16: skip it needs LLVM 17
; CROSSGATE: shape build: ldexp, ldexp/half, ldexp/one-lane, ldexp/vector
; CROSSGATE: on target=aarch64 llvm=19-21 opt=O0: xfail compile https://github.com/llvm/llvm-project/pull/224809
; CROSSGATE: on target=aarch64 llvm=19- opt=O2,opt-O2: xfail compile https://github.com/llvm/llvm-project/pull/224809
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x half>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x i32>, ptr %v.2, align 4
  %v.4 = call <1 x half> @llvm.ldexp.v1f16.v1i32(<1 x half> %v.1, <1 x i32> %v.3)
  store <1 x half> %v.4, ptr %out, align 2
  ret void
}
%row0 = type <{ [1 x i16], [2 x i8], [1 x i32], [1 x i16], [2 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [1 x i16] [i16 15360], [2 x i8] zeroinitializer, [1 x i32] [i32 1], [1 x i16] [i16 16384], [2 x i8] zeroinitializer }>
], align 4

declare <1 x half> @llvm.ldexp.v1f16.v1i32(<1 x half>, <1 x i32>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 12, i32 2, i32 8, i32 8, i32 0 }
]
