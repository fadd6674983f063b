; The signed remainder of an i2 by a constant compiles.
; Fault: GlobalISel turns it into a multiplication. The search for the multiplier never ends for a type of fewer than 3
;   bits.
; CROSSGATE: target aarch64
; CROSSGATE: link operations-driver.c
; CROSSGATE: opt O2
; CROSSGATE: timeout 1
; CROSSGATE: llc-arg -global-isel
; CROSSGATE: llc-arg -global-isel-abort=0
; CROSSGATE: shape build: srem, srem/constant, srem/odd
; CROSSGATE: shape build: srem, srem/constant, srem/i1
; CROSSGATE: on llvm=0-21: skip only a hang fits the time limit
; CROSSGATE: on target=aarch64 llvm=22: xfail timeout https://github.com/llvm/llvm-project/pull/184066
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  %v.3 = srem i2 %v.2, -2
  %v.4 = zext i2 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
%row0 = type <{ i8, i8 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i8 1, i8 1 }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 2, i32 1, i32 1, i32 1, i32 0 }
]
