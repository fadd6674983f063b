; The lanes of a <2 x i128> can be rotated.
; Fault: for POWER8, llc crashes as it lowers the rotation, even by a constant count. What is in its memory decides: now
;   and then it goes on, and makes wrong code.
; CROSSGATE: target ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: fshr, fshr/vector, fshr/wide
; CROSSGATE: on target=ppc64le llvm=15-: xfail compile|result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 32
  %v.2 = call <2 x i128> @llvm.fshr.v2i128(<2 x i128> %v.1, <2 x i128> %v.1, <2 x i128> %v.1)
  store <2 x i128> %v.2, ptr %out, align 32
  ret void
}
%row0 = type <{ [2 x i128], [2 x i128] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i128] [i128 1, i128 1], [2 x i128] [i128 -170141183460469231731687303715884105728, i128 -170141183460469231731687303715884105728] }>
], align 32

declare <2 x i128> @llvm.fshr.v2i128(<2 x i128>, <2 x i128>, <2 x i128>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 64, i32 32, i32 32, i32 32, i32 0 }
]
