; A <2 x i64> can be cast to fp128.
; Fault: both types live in vector registers, but llc cannot select a cast between them. A cast of fp128 to <1 x i128>
;   fails alike.
; CROSSGATE: target ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: bitcast, bitcast/fp128, bitcast/from-i64, bitcast/from-vector, denormal, fptosi, fptosi/from-float, fptosi/i64, fptosi/vector
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: add, add/vector, add/wide, bitcast, bitcast/from-fp128, bitcast/from-vector, bitcast/vector, bitcast/wide, sitofp, sitofp/fp128, sitofp/vector
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: is.fpclass, is.fpclass/from-fp128, is.fpclass/i1, is.fpclass/vector
; CROSSGATE: on target=ppc64le llvm=15- opt=O0: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = fptosi <2 x float> %v.1 to <2 x i64>
  %v.3 = bitcast <2 x i64> %v.2 to fp128
  store fp128 %v.3, ptr %out, align 16
  ret void
}
%row0 = type <{ [2 x i32], i128 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i32] [i32 1065353216, i32 1065353216], i128 18446744073709551617 }>
], align 8

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 24, i32 16, i32 8, i32 8, i32 0 }
]
