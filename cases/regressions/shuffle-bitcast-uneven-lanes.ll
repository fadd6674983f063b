; A shuffle of <3 x i32> can be cast to <2 x i48>.
; Fault: VectorCombine moves the cast before the shuffle, though neither lane width divides the other. The new shuffle
;   has three lanes where two are needed, so opt makes invalid IR.
; CROSSGATE: target aarch64,i686,ppc,ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape build: bitcast, bitcast/from-odd-lanes, bitcast/from-vector, bitcast/odd, bitcast/vector, shufflevector, shufflevector/odd-lanes, shufflevector/vector
; CROSSGATE: on llvm=15-22 opt=opt-O2: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <3 x i32>, ptr %v.2, align 16
  %v.4 = shufflevector <3 x i32> %v.1, <3 x i32> %v.3, <3 x i32> <i32 2, i32 2, i32 1>
  %v.5 = bitcast <3 x i32> %v.4 to <2 x i48>
  %v.6 = zext <2 x i48> %v.5 to <2 x i64>
  store <2 x i64> %v.6, ptr %out, align 16
  ret void
}
%row0 = type <{ [3 x i32], [4 x i8], [3 x i32], [2 x i64], [2 x i64], [4 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [3 x i32] [i32 1, i32 1, i32 1], [4 x i8] zeroinitializer, [3 x i32] [i32 1, i32 1, i32 1], [2 x i64] [i64 4294967297, i64 65536], [2 x i64] [i64 65536, i64 4294967297], [4 x i8] zeroinitializer }>
], align 16

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 64, i32 16, i32 28, i32 44, i32 0 }
]
