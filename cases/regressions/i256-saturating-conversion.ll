; A saturating conversion of a float to i256 gives its value.
; Fault: the pass that expands wide conversions passes over the saturating ones. llc then looks for a library function
;   that does not exist, and stops.
; CROSSGATE: target x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape build: fptosi.sat, fptosi.sat/from-float, fptosi.sat/wide
; CROSSGATE: on target=x86_64 llvm=15-22: xfail compile https://github.com/llvm/llvm-project/pull/179710
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call i256 @llvm.fptosi.sat.i256.f32(float %v.1)
  store i256 %v.2, ptr %out, align 32
  ret void
}
%row0 = type <{ i32, i256 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i32 1065353216, i256 1 }>
], align 4

declare i256 @llvm.fptosi.sat.i256.f32(float)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 36, i32 32, i32 4, i32 4, i32 0 }
]
