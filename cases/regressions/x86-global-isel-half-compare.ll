; Two equal half values compare as equal.
; Fault: GlobalISel lets a comparison of half through its legaliser, and crashes as it picks register banks for it.
; CROSSGATE: target x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: llc-arg -global-isel
; CROSSGATE: llc-arg -global-isel-abort=0
; CROSSGATE: shape build: fcmp, fcmp/from-half, fcmp/i1
; CROSSGATE: on target=x86_64 llvm=22-: xfail compile https://github.com/llvm/llvm-project/issues/166554
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load half, ptr %v.2, align 2
  %v.4 = fcmp oeq half %v.1, %v.3
  %v.5 = zext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
%row0 = type <{ i16, i16, i8, [1 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i16 15360, i16 15360, i8 1, [1 x i8] zeroinitializer }>
], align 2

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 6, i32 1, i32 4, i32 4, i32 0 }
]
