; The product of the 256-bit lanes x and 2 is twice x.
; Fault: the DAG combiner takes the carry out of an addition for its sum, and folds it into the next addition. So the
;   top bit of the fourth word is added to the sixth word as well as the fifth.
; CROSSGATE: target arm,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: insertelement, insertelement/vector, insertelement/wide, vector.reduce.mul, vector.reduce.mul/from-vector, vector.reduce.mul/wide
; CROSSGATE: on target=arm llvm=22-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i256>, ptr %in, align 64
  %v.2 = insertelement <2 x i256> %v.1, i256 2, i32 1
  %v.3 = call i256 @llvm.vector.reduce.mul.v2i256(<2 x i256> %v.2)
  store i256 %v.3, ptr %out, align 32
  ret void
}
%row0 = type <{ [2 x i256], i256, [32 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i256] [i256 1766847064778384329583297500742918515827483896875618958121606201292619775, i256 1], i256 3533694129556768659166595001485837031654967793751237916243212402585239550, [32 x i8] zeroinitializer }>
], align 64

declare i256 @llvm.vector.reduce.mul.v2i256(<2 x i256>)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 128, i32 32, i32 64, i32 64, i32 0 }
]
