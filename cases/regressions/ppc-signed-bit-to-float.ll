; A true i1 converts to -1.0 as a signed number.
; Fault: the conversion becomes a choice between 0.0 and 1.0, whether it is signed or not.
; CROSSGATE: target ppc,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: sitofp, sitofp/float, sitofp/from-i1
; CROSSGATE: on target=ppc llvm=15- opt=O2: xfail result no upstream report was found
; CROSSGATE: on target=ppc llvm=19- opt=opt-O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sitofp i1 %v.2 to float
  store float %v.3, ptr %out, align 4
  ret void
}
%row0 = type <{ i8, i32 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i8 1, i32 -1082130432 }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 5, i32 4, i32 1, i32 1, i32 0 }
]
