; Compressing a vector of one lane, with its mask set, gives that lane.
; Fault: GlobalISel holds such a vector as a scalar. Its lowering of the compress then copies no lane, so the result is
;   always the passthru.
; CROSSGATE: target aarch64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape wrong code: experimental.vector.compress, experimental.vector.compress/one-lane, experimental.vector.compress/vector
; CROSSGATE: on target=aarch64 llvm=22- opt=O0: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <1 x i32>, ptr %v.5, align 4
  %v.7 = call <1 x i32> @llvm.experimental.vector.compress.v1i32(<1 x i32> %v.4, <1 x i1> %v.2, <1 x i32> %v.6)
  store <1 x i32> %v.7, ptr %out, align 4
  ret void
}
%row0 = type <{ [1 x i8], [3 x i8], [1 x i32], [1 x i32], [1 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [1 x i8] [i8 1], [3 x i8] zeroinitializer, [1 x i32] [i32 1], [1 x i32] [i32 -2147483647], [1 x i32] [i32 1] }>
], align 4

declare <1 x i32> @llvm.experimental.vector.compress.v1i32(<1 x i32>, <1 x i1>, <1 x i32>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 16, i32 4, i32 12, i32 12, i32 0 }
]
