; A lane that a gather masks off keeps all four bytes of its pass-through value.
; Fault: the VL optimizer looks through a copy and gives an unaligned load of four bytes the length of the gather, which
;   is one i32. So vle8.v loads one byte.
; CROSSGATE: target riscv64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=riscv64: features +v,+zvl256b
; CROSSGATE: shape wrong code: masked.gather, masked.gather/one-lane, masked.gather/vector, xor, xor/one-lane, xor/vector
; CROSSGATE: on target=riscv64 llvm=22- opt=opt-O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x i8>, ptr %v.2, align 1
  %v.4 = trunc <1 x i8> %v.3 to <1 x i1>
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load <1 x i32>, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %in, i32 9
  %v.8 = load <1 x i32>, ptr %v.7, align 1
  store volatile <1 x i32> %v.6, ptr %scratch, align 64
  %v.9 = getelementptr i32, ptr %scratch, <1 x i32> <i32 0>
  %v.10 = call <1 x i32> @llvm.masked.gather.v1i32.v1p0(<1 x ptr> %v.9, i32 4, <1 x i1> %v.4, <1 x i32> %v.8)
  %v.11 = xor <1 x i32> %v.1, %v.10
  store <1 x i32> %v.11, ptr %out, align 1
  ret void
}
%row0 = type <{ [1 x i32], [1 x i8], [1 x i32], [1 x i32], [1 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [1 x i32] [i32 1], [1 x i8] [i8 0], [1 x i32] [i32 1], [1 x i32] [i32 305419896], [1 x i32] [i32 305419897] }>
], align 1

declare <1 x i32> @llvm.masked.gather.v1i32.v1p0(<1 x ptr>, i32, <1 x i1>, <1 x i32>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 17, i32 4, i32 13, i32 13, i32 0 }
]
