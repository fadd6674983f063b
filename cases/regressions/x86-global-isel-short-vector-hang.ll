; A store of a constant <2 x i32> compiles.
; Fault: GlobalISel's legaliser never ends. It pads the vector, then builds the two lanes again for the store, and
;   starts over.
; CROSSGATE: target x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: opt O2
; CROSSGATE: timeout 1
; CROSSGATE: llc-arg -global-isel
; CROSSGATE: llc-arg -global-isel-abort=0
; CROSSGATE: shape build: constant, constant/vector, store, store/vector
; CROSSGATE: shape build: ctlz, ctlz/vector
; CROSSGATE: shape build: shufflevector, shufflevector/from-one-lane, shufflevector/vector
; CROSSGATE: shape build: xor, xor/odd, xor/vector
; CROSSGATE: shape build: experimental.cttz.elts, experimental.cttz.elts/from-i1, experimental.cttz.elts/from-vector
; CROSSGATE: shape build: mul, mul/vector
; CROSSGATE: shape build: zext, zext/from-i8, zext/vector
; CROSSGATE: shape build: ftrunc, ftrunc/float, ftrunc/vector
; CROSSGATE: shape build: bitcast, bitcast/constant, bitcast/i8, bitcast/vector
; CROSSGATE: on llvm=0-18: skip only a hang fits the time limit
; CROSSGATE: on target=x86_64 llvm=19-: xfail timeout no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  store <2 x i32> <i32 1, i32 1>, ptr %out, align 8
  ret void
}
%row0 = type <{ [2 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i32] [i32 1, i32 1] }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 8, i32 8, i32 0, i32 0, i32 0 }
]
