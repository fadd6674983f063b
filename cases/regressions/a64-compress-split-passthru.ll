; A compress puts the chosen lanes first, and takes only the rest from the passthru.
; Fault: when the vector is split in two, the last step takes the passthru where the original mask is clear. It should
;   do so past the count of chosen lanes.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=aarch64: features +sve2
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape wrong code: experimental.vector.compress, experimental.vector.compress/i64, experimental.vector.compress/vector
; CROSSGATE: shape wrong code: experimental.vector.compress, experimental.vector.compress/vector, phi, phi/i1, phi/vector
; CROSSGATE: on target=aarch64 llvm=22- opt=O2,opt-O2: xfail result https://github.com/llvm/llvm-project/pull/215772
; CROSSGATE: on target=aarch64 llvm=23- opt=O0: xfail result https://github.com/llvm/llvm-project/pull/215772
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x i64>, ptr %v.3, align 32
  %v.5 = getelementptr i8, ptr %in, i32 64
  %v.6 = load <4 x i64>, ptr %v.5, align 32
  %v.7 = call <4 x i64> @llvm.experimental.vector.compress.v4i64(<4 x i64> %v.4, <4 x i1> %v.2, <4 x i64> %v.6)
  store <4 x i64> %v.7, ptr %out, align 32
  ret void
}
%row0 = type <{ [4 x i8], [28 x i8], [4 x i64], [4 x i64], [4 x i64] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [4 x i8] [i8 1, i8 0, i8 1, i8 1], [28 x i8] zeroinitializer, [4 x i64] [i64 1, i64 1, i64 1, i64 1], [4 x i64] [i64 2, i64 2, i64 2, i64 2], [4 x i64] [i64 1, i64 1, i64 1, i64 2] }>
], align 32

declare <4 x i64> @llvm.experimental.vector.compress.v4i64(<4 x i64>, <4 x i1>, <4 x i64>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 128, i32 32, i32 96, i32 96, i32 0 }
]
