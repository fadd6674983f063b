; On a big-endian target, a bitcast to a vector of three lanes puts the top bits in lane 0.
; Fault: the source and the result are each padded to a larger type, and the cast goes through the stack with no shift
;   for the padding. So the lanes are read from the wrong bits.
; CROSSGATE: target ppc,ppc64,s390x,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: bitcast, bitcast/from-odd, bitcast/i1, bitcast/odd-lanes, bitcast/vector
; CROSSGATE: shape wrong code: bitcast, bitcast/from-odd, bitcast/from-wide, bitcast/odd, bitcast/odd-lanes, bitcast/vector
; CROSSGATE: shape wrong code: bitcast, bitcast/from-i1, bitcast/from-odd-lanes, bitcast/from-vector, bitcast/odd, bitcast/odd-lanes, bitcast/vector
; CROSSGATE: shape wrong code: reload, reload/from-i64, reload/odd, reload/odd-lanes, reload/vector
; CROSSGATE: on target=ppc,ppc64,s390x llvm=15-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = bitcast i3 %v.2 to <3 x i1>
  %v.4 = zext <3 x i1> %v.3 to <3 x i8>
  store <3 x i8> %v.4, ptr %out, align 4
  ret void
}
%row0 = type <{ i8, [3 x i8], [3 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i8 1, [3 x i8] [i8 1, i8 0, i8 0], [3 x i8] [i8 0, i8 0, i8 1] }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 7, i32 3, i32 1, i32 4, i32 0 }
]
