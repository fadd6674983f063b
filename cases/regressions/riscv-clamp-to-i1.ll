; Lanes of 1 that are clamped to the range -1 to 0 truncate to false.
; Fault: the clamp and the truncation to i1 become one saturating truncation, which is lowered as a plain one. So
;   vand.vi takes the low bit of the unclamped lane.
; CROSSGATE: target riscv64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=riscv64: features +v,+zvl256b
; CROSSGATE: shape wrong code: smax, smax/constant, smax/vector, smin, smin/constant, smin/vector, trunc, trunc/i1, trunc/vector, xor, xor/i1, xor/vector
; CROSSGATE: on target=riscv64 llvm=22- opt=O0,O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = call <2 x i32> @llvm.smax.v2i32(<2 x i32> %v.1, <2 x i32> <i32 -1, i32 -1>)
  %v.3 = call <2 x i32> @llvm.smin.v2i32(<2 x i32> %v.2, <2 x i32> <i32 0, i32 0>)
  %v.4 = trunc <2 x i32> %v.3 to <2 x i1>
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <2 x i8>, ptr %v.5, align 2
  %v.7 = trunc <2 x i8> %v.6 to <2 x i1>
  %v.8 = xor <2 x i1> %v.4, %v.7
  %v.9 = zext <2 x i1> %v.8 to <2 x i8>
  store <2 x i8> %v.9, ptr %out, align 2
  ret void
}
%row0 = type <{ [2 x i32], [2 x i8], [2 x i8], [4 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i32] [i32 1, i32 1], [2 x i8] [i8 1, i8 1], [2 x i8] [i8 1, i8 1], [4 x i8] zeroinitializer }>
], align 8

declare <2 x i32> @llvm.smax.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.smin.v2i32(<2 x i32>, <2 x i32>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 16, i32 2, i32 10, i32 10, i32 0 }
]
