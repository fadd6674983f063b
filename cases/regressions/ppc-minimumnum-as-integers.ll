; minimumnum of two vectors of negative floats gives the lesser in each lane.
; Fault: with AltiVec and no VSX, cmpw compares the lanes as signed integers. That reverses the order of two negative
;   floats.
; CROSSGATE: target ppc64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-20: skip it needs LLVM 21
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: minimumnum, minimumnum/float, minimumnum/vector
; CROSSGATE: on target=ppc64 llvm=22-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x float>, ptr %v.2, align 8
  %v.4 = call <2 x float> @llvm.minimumnum.v2f32(<2 x float> %v.1, <2 x float> %v.3)
  store <2 x float> %v.4, ptr %out, align 8
  ret void
}
%row0 = type <{ [2 x i32], [2 x i32], [2 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i32] [i32 1065353216, i32 -1021473707], [2 x i32] [i32 1065353216, i32 -1016618855], [2 x i32] [i32 1065353216, i32 -1016618855] }>
], align 8

declare <2 x float> @llvm.minimumnum.v2f32(<2 x float>, <2 x float>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 24, i32 8, i32 16, i32 16, i32 0 }
]
