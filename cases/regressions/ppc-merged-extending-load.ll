; A vector that is built from a zero-extended i32 and an i64 holds their values.
; Fault: the two loads lie eight bytes apart, so they are merged into one lxvd2x. The extension of the first is lost.
; CROSSGATE: target ppc64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc64: cpu pwr8
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: shufflevector, shufflevector/from-one-lane, shufflevector/i64, shufflevector/vector, zext, zext/i64, zext/one-lane, zext/vector
; CROSSGATE: on target=ppc64 llvm=15-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = zext <1 x i32> %v.1 to <1 x i64>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x i64>, ptr %v.3, align 8
  %v.5 = shufflevector <1 x i64> %v.2, <1 x i64> %v.4, <2 x i32> <i32 0, i32 1>
  store <2 x i64> %v.5, ptr %out, align 16
  ret void
}
%row0 = type <{ [1 x i32], [4 x i8], [1 x i64], [2 x i64] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [1 x i32] [i32 1], [4 x i8] zeroinitializer, [1 x i64] [i64 1], [2 x i64] [i64 1, i64 1] }>
], align 8

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 32, i32 16, i32 16, i32 16, i32 0 }
]
