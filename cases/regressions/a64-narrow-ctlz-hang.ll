; ctlz of a <2 x i1> compiles.
; Fault: GlobalISel's legaliser never ends. With lanes of fewer than 8 bits, each step leaves the same ctlz to be
;   legalised again.
; CROSSGATE: target aarch64
; CROSSGATE: link operations-driver.c
; CROSSGATE: opt O0
; CROSSGATE: timeout 1
; CROSSGATE: shape build: ctlz, ctlz/vector
; CROSSGATE: on llvm=0-21: skip only a hang fits the time limit
; CROSSGATE: on target=aarch64 llvm=22: xfail timeout https://github.com/llvm/llvm-project/pull/189371
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = call <2 x i1> @llvm.ctlz.v2i1(<2 x i1> %v.2, i1 false)
  %v.4 = zext <2 x i1> %v.3 to <2 x i8>
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
%row0 = type <{ [2 x i8], [2 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i8] [i8 1, i8 1], [2 x i8] [i8 0, i8 0] }>
], align 2

declare <2 x i1> @llvm.ctlz.v2i1(<2 x i1>, i1)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 4, i32 2, i32 2, i32 2, i32 0 }
]
