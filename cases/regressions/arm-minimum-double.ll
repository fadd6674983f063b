; The minimum of two doubles can be compiled where no integer register holds one.
; Fault: that of minimum-wide-float. The expansion compares the bits as an i64, after types were made legal.
; CROSSGATE: target arm
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape build: minimum, minimum/double
; CROSSGATE: shape build: vector.reduce.fminimum, vector.reduce.fminimum/double
; CROSSGATE: on llvm=19-22: xfail compile https://github.com/llvm/llvm-project/issues/140445
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 8
  %v.4 = call double @llvm.minimum.f64(double %v.1, double %v.3)
  store double %v.4, ptr %out, align 8
  ret void
}
%row0 = type <{ i64, i64, i64 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i64 0, i64 0, i64 0 }>
], align 8

declare double @llvm.minimum.f64(double, double)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 24, i32 8, i32 16, i32 16, i32 0 }
]
