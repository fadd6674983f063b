; A <2 x i8> can be cast to a half.
; Fault: the lowering of a cast to half takes its source for an i16, and extends the vector to i32. llc cannot select
;   that.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape build: bitcast, bitcast/from-i8, bitcast/from-vector, bitcast/half, bitcast/one-lane, bitcast/vector, denormal, vector.reduce.fmin, vector.reduce.fmin/from-one-lane, vector.reduce.fmin/from-vector, vector.reduce.fmin/half
; CROSSGATE: shape build: abs, abs/i8, abs/vector, bitcast, bitcast/from-i8, bitcast/from-vector, bitcast/half, denormal, fneg, fneg/half
; CROSSGATE: on target=aarch64 llvm=19-22 opt=O0,O2: xfail compile https://github.com/llvm/llvm-project/pull/178249
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = bitcast <2 x i8> %v.1 to <1 x half>
  %v.3 = call half @llvm.vector.reduce.fmin.v1f16(<1 x half> %v.2)
  store half %v.3, ptr %out, align 2
  ret void
}
%row0 = type <{ [2 x i8], i16 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i8] [i8 1, i8 1], i16 257 }>
], align 2

declare half @llvm.vector.reduce.fmin.v1f16(<1 x half>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 4, i32 2, i32 2, i32 2, i32 0 }
]
