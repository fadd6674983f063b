; A store of three bytes leaves the fourth alone.
; Fault: GlobalISel widens the store of an i24, which opt makes here, to a movl of four bytes.
; CROSSGATE: target x86_64,aarch64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=x86_64: llc-arg -global-isel
; CROSSGATE: on target=x86_64: llc-arg -global-isel-abort=0
; CROSSGATE: shape wrong code: reload, reload/i8, reload/odd-lanes, reload/vector
; CROSSGATE: on target=x86_64 llvm=22- opt=opt-O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  store i32 %v.1, ptr %scratch, align 64
  %v.2 = getelementptr i8, ptr %scratch, i32 1
  %v.3 = load <3 x i8>, ptr %v.2, align 1
  store <3 x i8> %v.3, ptr %out, align 4
  ret void
}
%row0 = type <{ i32, [3 x i8], [3 x i8], [2 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i32 1, [3 x i8] [i8 0, i8 0, i8 0], [3 x i8] [i8 0, i8 0, i8 1], [2 x i8] zeroinitializer }>
], align 4

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 12, i32 3, i32 4, i32 7, i32 0 }
]
