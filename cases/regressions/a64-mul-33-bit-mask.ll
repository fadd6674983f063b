; A product of 33-bit lanes depends on all 33 bits of each.
; Fault: a lane that is masked with 0x1ffffffff is taken for one that is zero-extended from 32 bits. It goes through a
;   32-bit lane and ushll, and loses bit 32.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: mul, mul/odd, mul/vector, reload, reload/odd, reload/vector
; CROSSGATE: on target=aarch64 llvm=15-22: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 32
  %v.2 = trunc <4 x i64> %v.1 to <4 x i33>
  store volatile <4 x i33> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <4 x i33>, ptr %scratch, align 1
  %v.4 = mul <4 x i33> %v.3, %v.2
  %v.5 = zext <4 x i33> %v.4 to <4 x i64>
  store <4 x i64> %v.5, ptr %out, align 32
  ret void
}
%row0 = type <{ [4 x i64], [4 x i64] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [4 x i64] [i64 6052488945, i64 3427855925, i64 1, i64 1], [4 x i64] [i64 4097797857, i64 918984441, i64 1, i64 1] }>
], align 32

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 64, i32 32, i32 32, i32 32, i32 0 }
]
