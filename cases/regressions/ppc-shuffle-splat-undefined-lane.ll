; A shuffle that takes lanes 0 and 2 from a constant gives three defined lanes.
; Fault: the constant is taken for a splat, and the mask is moved to its odd lanes to suit vmrgow. But lane 3 is only
;   padding, so the last lane of the result counts as undefined and is never stored.
; CROSSGATE: target ppc64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc64: cpu pwr8
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: shufflevector, shufflevector/constant, shufflevector/odd-lanes, shufflevector/vector
; CROSSGATE: on target=ppc64 llvm=15- opt=opt-O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 16
  %v.2 = shufflevector <3 x i32> %v.1, <3 x i32> <i32 1, i32 1, i32 1>, <3 x i32> <i32 3, i32 1, i32 5>
  store <3 x i32> %v.2, ptr %out, align 16
  ret void
}
%row0 = type <{ [3 x i32], [3 x i32], [8 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [3 x i32] [i32 1, i32 1, i32 1], [3 x i32] [i32 1, i32 1, i32 1], [8 x i8] zeroinitializer }>
], align 16

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 32, i32 12, i32 12, i32 12, i32 0 }
]
