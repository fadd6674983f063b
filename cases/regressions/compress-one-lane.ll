; Compressing a vector of one lane gives that lane or the passthru.
; Fault: the type legaliser has no rule to turn a compress of one lane into scalar code, so llc stops.
; CROSSGATE: target all
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-18: skip it needs LLVM 19
; CROSSGATE: shape build: experimental.vector.compress, experimental.vector.compress/one-lane, experimental.vector.compress/vector
; CROSSGATE: on target=aarch64 opt=O0: skip GlobalISel has a fault of its own, which a64-compress-one-lane shows
; CROSSGATE: on target=aarch64 llvm=19- opt=O2,opt-O2: xfail compile no upstream report was found
; CROSSGATE: on target!=aarch64 llvm=19-: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <1 x half>, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <1 x half>, ptr %v.5, align 2
  %v.7 = call <1 x half> @llvm.experimental.vector.compress.v1f16(<1 x half> %v.4, <1 x i1> %v.2, <1 x half> %v.6)
  store <1 x half> %v.7, ptr %out, align 2
  ret void
}
%row0 = type <{ [1 x i8], [1 x i8], [1 x i16], [1 x i16], [1 x i16] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [1 x i8] [i8 1], [1 x i8] zeroinitializer, [1 x i16] [i16 15360], [1 x i16] [i16 15360], [1 x i16] [i16 15360] }>
], align 2

declare <1 x half> @llvm.experimental.vector.compress.v1f16(<1 x half>, <1 x i1>, <1 x half>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 8, i32 2, i32 6, i32 6, i32 0 }
]
