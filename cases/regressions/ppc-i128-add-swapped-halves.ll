; A sum of i128 lanes carries from the low half into the high half.
; Fault: the pass that removes VSX swaps drops those around vadduqm. The halves stay swapped as lxvd2x loaded them, so
;   the carry goes the wrong way.
; CROSSGATE: target ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: add, add/vector, add/wide
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: vector.reduce.add, vector.reduce.add/from-vector, vector.reduce.add/wide
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: uadd.with.overflow, uadd.with.overflow/vector, uadd.with.overflow/wide
; CROSSGATE: on target=ppc64le llvm=15- opt=O2,opt-O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <2 x i128>, ptr %v.2, align 32
  %v.4 = add <2 x i128> %v.1, %v.3
  store <2 x i128> %v.4, ptr %out, align 32
  ret void
}
%row0 = type <{ [2 x i128], [2 x i128], [2 x i128] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i128] [i128 1, i128 -4294967296], [2 x i128] [i128 1, i128 -2], [2 x i128] [i128 2, i128 -4294967298] }>
], align 32

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 96, i32 32, i32 64, i32 64, i32 0 }
]
