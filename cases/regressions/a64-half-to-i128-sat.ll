; A negative half converts, with saturation, to a negative i128.
; Fault: GlobalISel converts to 64 bits and fills the high half with zeros, not with the sign.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: fptosi.sat, fptosi.sat/from-half, fptosi.sat/wide
; CROSSGATE: on target=aarch64 llvm=22- opt=O0: xfail result https://github.com/llvm/llvm-project/pull/215567
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = call i128 @llvm.fptosi.sat.i128.f16(half %v.1)
  store i128 %v.2, ptr %out, align 16
  ret void
}
%row0 = type <{ i16, i128 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i16 -13477, i128 -14 }>
], align 2

declare i128 @llvm.fptosi.sat.i128.f16(half)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 18, i32 16, i32 2, i32 2, i32 0 }
]
