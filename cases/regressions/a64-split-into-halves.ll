; An i48 can be cast to <3 x half> and reduced.
; Fault: GlobalISel splits a 64-bit scalar in a float register into four 16-bit parts. Its instruction selector crashes
;   on that.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=aarch64: features +fullfp16
; CROSSGATE: shape build: bitcast, bitcast/from-odd, bitcast/half, bitcast/odd-lanes, bitcast/vector, denormal, vector.reduce.fmin, vector.reduce.fmin/from-odd-lanes, vector.reduce.fmin/from-vector, vector.reduce.fmin/half
; CROSSGATE: on target=aarch64 llvm=22 opt=O0: xfail compile https://github.com/llvm/llvm-project/pull/176223
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = bitcast i48 %v.2 to <3 x half>
  %v.4 = call half @llvm.vector.reduce.fmin.v3f16(<3 x half> %v.3)
  store half %v.4, ptr %out, align 2
  ret void
}
%row0 = type <{ i64, i16, [6 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i64 1, i16 0, [6 x i8] zeroinitializer }>
], align 8

declare half @llvm.vector.reduce.fmin.v3f16(<3 x half>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 16, i32 2, i32 8, i32 8, i32 0 }
]
