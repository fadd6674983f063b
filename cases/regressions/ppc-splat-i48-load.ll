; An i48 that is loaded into a vector lane keeps its value.
; Fault: the load of six bytes becomes lxvdsx, which loads and splats eight. On a big-endian target the value lands 16
;   bits too high.
; CROSSGATE: target ppc64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc64: cpu pwr9
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: reload, reload/odd, reload/vector, shufflevector, shufflevector/odd, shufflevector/vector
; CROSSGATE: on target=ppc64 llvm=15-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i48>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 16
  %v.5 = trunc <2 x i64> %v.4 to <2 x i48>
  store volatile <2 x i48> %v.5, ptr %scratch, align 64
  %v.6 = load volatile <2 x i48>, ptr %scratch, align 1
  %v.7 = shufflevector <2 x i48> %v.6, <2 x i48> %v.2, <2 x i32> <i32 0, i32 2>
  %v.8 = zext <2 x i48> %v.7 to <2 x i64>
  store <2 x i64> %v.8, ptr %out, align 16
  ret void
}
%row0 = type <{ [2 x i64], [2 x i64], [2 x i64] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i64] [i64 1, i64 1], [2 x i64] [i64 1, i64 1], [2 x i64] [i64 1, i64 1] }>
], align 16

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 48, i32 16, i32 32, i32 32, i32 0 }
]
