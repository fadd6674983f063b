; An integer that is too large for a float converts to infinity.
; Fault: the inline expansion of sitofp from i256 does not check the exponent, which overflows its field and leaves a
;   finite number.
; CROSSGATE: target x86_64,i686
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-15: skip it cannot convert an i256
; CROSSGATE: shape wrong code: sitofp, sitofp/float, sitofp/from-wide
; CROSSGATE: on llvm=16-22: xfail result https://github.com/llvm/llvm-project/issues/189054
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i256, ptr %in, align 32
  %v.2 = sitofp i256 %v.1 to float
  store float %v.2, ptr %out, align 4
  ret void
}
%row0 = type <{ i256, i32, [28 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i256 -3564107108064914114377673592182828916289389724513764162542644870682789732047, i32 -8388608, [28 x i8] zeroinitializer }>
], align 32

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 64, i32 4, i32 32, i32 32, i32 0 }
]
