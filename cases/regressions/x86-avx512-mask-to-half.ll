; A <16 x i1> can be cast to a half.
; Fault: with AVX-512 both types are legal, but llc cannot select a cast between them. No cell gets as far as running,
;   so the host needs no AVX-512.
; CROSSGATE: target x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: opt O0
; CROSSGATE: cpu x86-64-v4
; CROSSGATE: shape build: bitcast, bitcast/from-i1, bitcast/from-vector, bitcast/half
; CROSSGATE: on target=x86_64 llvm=15-: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <16 x i8>, ptr %in, align 16
  %v.2 = trunc <16 x i8> %v.1 to <16 x i1>
  %v.3 = bitcast <16 x i1> %v.2 to half
  store half %v.3, ptr %out, align 2
  ret void
}
%row0 = type <{ [16 x i8], i16, i16, [12 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [16 x i8] [i8 0, i8 0, i8 0, i8 1, i8 0, i8 1, i8 1, i8 0, i8 1, i8 1, i8 1, i8 1, i8 0, i8 1, i8 1, i8 1], i16 -4248, i16 5879, [12 x i8] zeroinitializer }>
], align 16

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 32, i32 2, i32 16, i32 18, i32 0 }
]
