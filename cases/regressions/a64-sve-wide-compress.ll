; A compress of <8 x i32> puts the chosen lanes first.
; Fault: with 256-bit SVE this type is legal, and llc crashes as it lowers the compress.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=aarch64: features +sve
; CROSSGATE: on target=aarch64: llc-arg -aarch64-sve-vector-bits-min=256
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape build: experimental.vector.compress, experimental.vector.compress/vector
; CROSSGATE: on target=aarch64 llvm=19- opt=O2,opt-O2: xfail compile no upstream report was found
; CROSSGATE: on target=aarch64 llvm=23- opt=O0: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <8 x i32>, ptr %v.3, align 32
  %v.5 = getelementptr i8, ptr %in, i32 64
  %v.6 = load <8 x i32>, ptr %v.5, align 32
  %v.7 = call <8 x i32> @llvm.experimental.vector.compress.v8i32(<8 x i32> %v.4, <8 x i1> %v.2, <8 x i32> %v.6)
  store <8 x i32> %v.7, ptr %out, align 32
  ret void
}
%row0 = type <{ [8 x i8], [24 x i8], [8 x i32], [8 x i32], [8 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [8 x i8] [i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1], [24 x i8] zeroinitializer, [8 x i32] [i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1], [8 x i32] [i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1], [8 x i32] [i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1, i32 1] }>
], align 32

declare <8 x i32> @llvm.experimental.vector.compress.v8i32(<8 x i32>, <8 x i1>, <8 x i32>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 128, i32 32, i32 96, i32 96, i32 0 }
]
