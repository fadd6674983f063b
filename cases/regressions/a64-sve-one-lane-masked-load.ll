; A masked load of one lane gives that lane or the passthru.
; Fault: with 256-bit SVE the load is left for the type legaliser, which has no rule to turn it into scalar code. llc
;   stops.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=aarch64: features +sve
; CROSSGATE: on target=aarch64: llc-arg -aarch64-sve-vector-bits-min=256
; CROSSGATE: shape build: masked.load, masked.load/i64, masked.load/one-lane, masked.load/vector
; CROSSGATE: shape build: masked.load, masked.load/half, masked.load/one-lane, masked.load/vector
; CROSSGATE: on target=aarch64 llvm=15-: xfail compile https://github.com/llvm/llvm-project/issues/159912
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x i64>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <1 x i64>, ptr %v.5, align 8
  store volatile <1 x i64> %v.4, ptr %scratch, align 64
  %v.7 = call <1 x i64> @llvm.masked.load.v1i64.p0(ptr %scratch, i32 8, <1 x i1> %v.2, <1 x i64> %v.6)
  store <1 x i64> %v.7, ptr %out, align 8
  ret void
}
%row0 = type <{ [1 x i8], [7 x i8], [1 x i64], [1 x i64], [1 x i64] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [1 x i8] [i8 1], [7 x i8] zeroinitializer, [1 x i64] [i64 1], [1 x i64] [i64 1], [1 x i64] [i64 1] }>
], align 8

declare <1 x i64> @llvm.masked.load.v1i64.p0(ptr, i32, <1 x i1>, <1 x i64>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 32, i32 8, i32 24, i32 24, i32 0 }
]
