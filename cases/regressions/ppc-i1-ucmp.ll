; ucmp of two i1 values gives -1, 0 or 1.
; Fault: the lowering subtracts with carry in the type of the operands. There is no such instruction for i1, so llc
;   cannot select it.
; CROSSGATE: target ppc,ppc64,ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: ucmp, ucmp/from-i1
; CROSSGATE: on target=ppc llvm=22- opt=O2,opt-O2: xfail compile no upstream report was found
; CROSSGATE: on target=ppc64 llvm=22 opt=O2,opt-O2: xfail compile no upstream report was found
; CROSSGATE: on target=ppc64le llvm=22: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i32 @llvm.ucmp.i32.i1(i1 %v.2, i1 %v.5)
  store i32 %v.6, ptr %out, align 4
  ret void
}
%row0 = type <{ i8, i8, i32 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i8 1, i8 1, i32 0 }>
], align 1

declare i32 @llvm.ucmp.i32.i1(i1, i1)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 6, i32 4, i32 2, i32 2, i32 0 }
]
