; ucmp of two vectors of i1 gives -1, 0 or 1 in each lane.
; Fault: the expansion compares two mask registers. The vector extension has no such instruction, so llc cannot select
;   it.
; CROSSGATE: target riscv64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=riscv64: features +v
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape build: ucmp, ucmp/from-i1, ucmp/vector
; CROSSGATE: on target=riscv64 llvm=22-: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = call <2 x i32> @llvm.ucmp.v2i32.v2i1(<2 x i1> %v.2, <2 x i1> %v.5)
  store <2 x i32> %v.6, ptr %out, align 8
  ret void
}
%row0 = type <{ [2 x i8], [2 x i8], [2 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i8] [i8 1, i8 1], [2 x i8] [i8 1, i8 1], [2 x i32] [i32 0, i32 0] }>
], align 2

declare <2 x i32> @llvm.ucmp.v2i32.v2i1(<2 x i1>, <2 x i1>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 12, i32 8, i32 4, i32 4, i32 0 }
]
