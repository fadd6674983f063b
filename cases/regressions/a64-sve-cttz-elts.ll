; A mask of two lanes, both clear, has two trailing zeros.
; Fault: brkb is governed by a predicate of the whole SVE register, so cntp also counts the lanes beyond the fixed
;   vector.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=aarch64: features +sve
; CROSSGATE: on target=aarch64: llc-arg -aarch64-sve-vector-bits-min=256
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape wrong code: experimental.cttz.elts, experimental.cttz.elts/from-i1, experimental.cttz.elts/from-vector
; CROSSGATE: on target=aarch64 llvm=19-22: xfail result https://github.com/llvm/llvm-project/issues/178644
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = call i32 @llvm.experimental.cttz.elts.i32.v2i1(<2 x i1> %v.2, i1 false)
  store i32 %v.3, ptr %out, align 4
  ret void
}
%row0 = type <{ [2 x i8], i32 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i8] [i8 0, i8 0], i32 2 }>
], align 2

declare i32 @llvm.experimental.cttz.elts.i32.v2i1(<2 x i1>, i1)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 6, i32 4, i32 2, i32 2, i32 0 }
]
