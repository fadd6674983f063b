; A constant <19 x i1> casts to the integer that has the same bits.
; Fault: the lanes are masked to one bit each and summed with addv. The lanes that pad the vector are left undefined and
;   become copies of the real ones, which spoils the sum.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: bitcast, bitcast/constant, bitcast/from-i1, bitcast/from-odd-lanes, bitcast/from-vector, bitcast/odd
; CROSSGATE: on target=aarch64 llvm=22- opt=O0,O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = bitcast <19 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 false, i1 true, i1 true, i1 false, i1 false, i1 true> to i19
  %v.2 = zext i19 %v.1 to i32
  store i32 %v.2, ptr %out, align 4
  ret void
}
%row0 = type <{ i32, i32 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i32 319487, i32 524249 }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 8, i32 4, i32 0, i32 4, i32 0 }
]
