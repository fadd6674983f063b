; A half that is bitcast to <2 x i8> gives its two bytes.
; Fault: type legalisation extends the half's 16 bits straight to <2 x i32>, as if they were a vector. So vld1.32 loads
;   four bytes, and the second lane comes from beyond the half. If the half does not come from a load, llc cannot select
;   the extension.
; CROSSGATE: target arm,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=arm: cpu cortex-a15
; CROSSGATE: on target=arm: features +neon,+thumb-mode
; CROSSGATE: shape wrong code: bitcast, bitcast/from-half, bitcast/i8, bitcast/vector
; CROSSGATE: shape build: bitcast, bitcast/from-half, bitcast/i8, bitcast/vector, extractelement, extractelement/from-vector, extractelement/half
; CROSSGATE: on target=arm llvm=19- opt=O0,O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 1
  %v.2 = bitcast half %v.1 to <2 x i8>
  store <2 x i8> %v.2, ptr %out, align 1
  ret void
}
%row0 = type <{ i16, [2 x i8], [2 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i16 15360, [2 x i8] [i8 0, i8 60], [2 x i8] [i8 60, i8 0] }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 6, i32 2, i32 2, i32 4, i32 0 }
]
