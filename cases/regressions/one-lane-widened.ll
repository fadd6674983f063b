; An operation on a vector of one narrow lane works at the width of that lane.
; Fault: the DAG combiner turns an operation on a vector and a constant into a scalar one as wide as the register, and
;   does not extend the lane first. On x86 the smax of f0 sees -3 as 13. On RISC-V the sum in f1 does not saturate.
; CROSSGATE: target x86_64,i686,riscv64,aarch64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: loop.smax, loop.smax/odd, loop.smax/one-lane, loop.smax/vector
; CROSSGATE: shape wrong code: loop.uadd.sat, loop.uadd.sat/one-lane, loop.uadd.sat/vector
; CROSSGATE: shape wrong code: masked.load, masked.load/i8, masked.load/one-lane, masked.load/vector, sdiv, sdiv/constant, sdiv/i8, sdiv/one-lane, sdiv/vector
; CROSSGATE: shape wrong code: loop.smax, loop.smax/i8, loop.smax/one-lane, loop.smax/vector
; CROSSGATE: shape wrong code: loop.xor, loop.xor/i8, loop.xor/one-lane, loop.xor/vector, sdiv, sdiv/constant, sdiv/i8, sdiv/one-lane, sdiv/vector
; CROSSGATE: on target=x86_64,i686,riscv64 llvm=15-: xfail result https://github.com/llvm/llvm-project/issues/221100
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i4>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  br label %loop.5
loop.5:
  %v.6 = phi i32 [ 0, %entry ], [ %loop.5.next, %loop.5.pass ]
  %v.7 = phi <1 x i4> [ %v.2, %entry ], [ %v.9, %loop.5.pass ]
  %v.8 = icmp slt i32 %v.6, %v.4
  br i1 %v.8, label %loop.5.pass, label %loop.5.done
loop.5.pass:
  %v.9 = call <1 x i4> @llvm.smax.v1i4(<1 x i4> %v.7, <1 x i4> <i4 1>)
  %loop.5.next = add nsw i32 %v.6, 1
  br label %loop.5
loop.5.done:
  %v.10 = zext <1 x i4> %v.7 to <1 x i8>
  store <1 x i8> %v.10, ptr %out, align 1
  ret void
}
%row0 = type <{ [1 x i8], [3 x i8], i32, [1 x i8], [3 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [1 x i8] [i8 13], [3 x i8] zeroinitializer, i32 1, [1 x i8] [i8 1], [3 x i8] zeroinitializer }>
], align 4

declare <1 x i4> @llvm.smax.v1i4(<1 x i4>, <1 x i4>)
define hidden void @f1(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  br label %loop.4
loop.4:
  %v.5 = phi i32 [ 0, %entry ], [ %loop.4.next, %loop.4.pass ]
  %v.6 = phi <1 x i32> [ %v.1, %entry ], [ %v.8, %loop.4.pass ]
  %v.7 = icmp slt i32 %v.5, %v.3
  br i1 %v.7, label %loop.4.pass, label %loop.4.done
loop.4.pass:
  %v.8 = call <1 x i32> @llvm.uadd.sat.v1i32(<1 x i32> %v.6, <1 x i32> <i32 2147483647>)
  %loop.4.next = add nsw i32 %v.5, 1
  br label %loop.4
loop.4.done:
  store <1 x i32> %v.6, ptr %out, align 4
  ret void
}
%row1 = type <{ [1 x i32], i32, [1 x i32] }>
@rows1 = private constant [1 x %row1] [
  %row1 <{ [1 x i32] [i32 1], i32 4, [1 x i32] [i32 -1] }>
], align 4

declare <1 x i32> @llvm.uadd.sat.v1i32(<1 x i32>, <1 x i32>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 2
@tests = constant [2 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 12, i32 1, i32 8, i32 8, i32 0 },
  %test { ptr @f1, ptr @rows1, i32 1, i32 12, i32 4, i32 8, i32 8, i32 0 }
]
