; Two <3 x i32> can be joined into a <6 x i32>.
; Fault: GlobalISel's legaliser never ends. It pads a vector of three lanes to four, then builds the three lanes again
;   for a user that it has not split, and starts over.
; CROSSGATE: target aarch64
; CROSSGATE: link operations-driver.c
; CROSSGATE: opt O0
; CROSSGATE: timeout 1
; CROSSGATE: shape build: shufflevector, shufflevector/odd-lanes, shufflevector/vector
; CROSSGATE: shape build: bitcast, bitcast/from-i64, bitcast/from-odd-lanes, bitcast/from-vector, bitcast/odd, bitcast/vector
; CROSSGATE: shape build: experimental.cttz.elts, experimental.cttz.elts/from-i1, experimental.cttz.elts/from-odd-lanes, experimental.cttz.elts/from-vector
; CROSSGATE: shape build: masked.gather, masked.gather/odd-lanes, masked.gather/vector
; CROSSGATE: shape build: masked.scatter, masked.scatter/odd-lanes, masked.scatter/vector
; CROSSGATE: shape build: masked.load, masked.load/odd-lanes, masked.load/vector
; CROSSGATE: shape build: masked.compressstore, masked.compressstore/i64, masked.compressstore/odd-lanes, masked.compressstore/vector
; CROSSGATE: on llvm=0-18: skip only a hang fits the time limit
; CROSSGATE: on target=aarch64 llvm=19-: xfail timeout https://github.com/llvm/llvm-project/issues/94694
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <3 x i32>, ptr %v.2, align 16
  %v.4 = shufflevector <3 x i32> %v.1, <3 x i32> %v.3, <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  store <6 x i32> %v.4, ptr %out, align 32
  ret void
}
%row0 = type <{ [3 x i32], [4 x i8], [3 x i32], [6 x i32], [12 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [3 x i32] [i32 1, i32 1, i32 1], [4 x i8] zeroinitializer, [3 x i32] [i32 1, i32 1, i32 1], [6 x i32] [i32 1, i32 1, i32 1, i32 1, i32 1, i32 1], [12 x i8] zeroinitializer }>
], align 16

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 64, i32 24, i32 28, i32 28, i32 0 }
]
