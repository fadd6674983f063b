; A 128-bit sum carries into its high half only if the low half overflows.
; Fault: GlobalISel saves the carry with setb and restores it with cmpb $1, which sets the flag if the byte is 0. So adc
;   gets the opposite carry.
; CROSSGATE: target x86_64,aarch64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=x86_64: llc-arg -global-isel
; CROSSGATE: on target=x86_64: llc-arg -global-isel-abort=0
; CROSSGATE: shape wrong code: add, add/wide
; CROSSGATE: shape wrong code: uadd.with.overflow, uadd.with.overflow/wide
; CROSSGATE: shape wrong code: uadd.with.overflow, uadd.with.overflow/from-wide, uadd.with.overflow/i1
; CROSSGATE: on target=x86_64 llvm=22: xfail result https://github.com/llvm/llvm-project/pull/199261
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i128, ptr %v.2, align 16
  %v.4 = add i128 %v.1, %v.3
  store i128 %v.4, ptr %out, align 16
  ret void
}
%row0 = type <{ i128, i128, i128 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i128 1, i128 1, i128 2 }>
], align 16

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 48, i32 16, i32 32, i32 32, i32 0 }
]
