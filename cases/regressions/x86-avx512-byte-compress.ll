; A compress of <8 x i8> puts the chosen lanes first.
; Fault: with AVX-512, llc crashes as it selects instructions. No cell gets as far as running, so the host needs no
;   AVX-512.
; CROSSGATE: target x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: cpu x86-64-v4
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape build: experimental.vector.compress, experimental.vector.compress/i8, experimental.vector.compress/vector
; CROSSGATE: on llvm=19-21: skip the code would need AVX-512 to run
; CROSSGATE: on target=x86_64 llvm=22-: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <8 x i8>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <8 x i8>, ptr %v.5, align 8
  %v.7 = call <8 x i8> @llvm.experimental.vector.compress.v8i8(<8 x i8> %v.4, <8 x i1> %v.2, <8 x i8> %v.6)
  store <8 x i8> %v.7, ptr %out, align 8
  ret void
}
%row0 = type <{ [8 x i8], [8 x i8], [8 x i8], [8 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [8 x i8] [i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1], [8 x i8] [i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1], [8 x i8] [i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1], [8 x i8] [i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1] }>
], align 8

declare <8 x i8> @llvm.experimental.vector.compress.v8i8(<8 x i8>, <8 x i1>, <8 x i8>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 32, i32 8, i32 24, i32 24, i32 0 }
]
