; A compress of floats may have a constant passthru.
; Fault: if all lanes of the passthru are the same constant, the expansion makes an integer constant with a float type.
;   llc cannot select it.
; CROSSGATE: target all
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape build: experimental.vector.compress, experimental.vector.compress/constant, experimental.vector.compress/float, experimental.vector.compress/vector
; CROSSGATE: shape build: experimental.vector.compress, experimental.vector.compress/constant, experimental.vector.compress/half, experimental.vector.compress/vector
; CROSSGATE: on target=aarch64 llvm=19- opt=O2,opt-O2: xfail compile no upstream report was found
; CROSSGATE: on target!=aarch64 llvm=19-: xfail compile no upstream report was found
; CROSSGATE: on target=aarch64 llvm=23- opt=O0: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x float>, ptr %v.3, align 8
  %v.5 = call <2 x float> @llvm.experimental.vector.compress.v2f32(<2 x float> %v.4, <2 x i1> %v.2, <2 x float> <float 0.00, float 0.00>)
  store <2 x float> %v.5, ptr %out, align 8
  ret void
}
%row0 = type <{ [2 x i8], [6 x i8], [2 x i32], [2 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i8] [i8 1, i8 1], [6 x i8] zeroinitializer, [2 x i32] [i32 1065353216, i32 1065353216], [2 x i32] [i32 1065353216, i32 1065353216] }>
], align 8

declare <2 x float> @llvm.experimental.vector.compress.v2f32(<2 x float>, <2 x i1>, <2 x float>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 24, i32 8, i32 16, i32 16, i32 0 }
]
