; bswap of a <1 x i16> swaps its two bytes.
; Fault: for z15, llc is left with a swap of i16, which is not a legal type, and a bitcast of that to i32. It cannot
;   select the cast.
; CROSSGATE: target s390x,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=s390x: cpu z15
; CROSSGATE: shape build: bswap, bswap/i16, bswap/one-lane, bswap/vector
; CROSSGATE: on target=s390x llvm=15-: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = call <1 x i16> @llvm.bswap.v1i16(<1 x i16> %v.1)
  store <1 x i16> %v.2, ptr %out, align 2
  ret void
}
%row0 = type <{ [1 x i16], [1 x i16] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [1 x i16] [i16 1], [1 x i16] [i16 256] }>
], align 2

declare <1 x i16> @llvm.bswap.v1i16(<1 x i16>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 4, i32 2, i32 2, i32 2, i32 0 }
]
