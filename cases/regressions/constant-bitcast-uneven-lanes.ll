; A bitcast of a constant vector keeps every bit, even if one lane width does not divide the other.
; Fault: the constant folders of opt and of llc both round the ratio of the widths down. Each i26 is made of three whole
;   bytes.
; CROSSGATE: target all
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: bitcast, bitcast/constant, bitcast/from-odd-lanes, bitcast/from-vector, bitcast/odd, bitcast/vector
; CROSSGATE: shape build: bitcast, bitcast/constant, bitcast/from-odd-lanes, bitcast/from-vector, bitcast/odd, bitcast/vector
; CROSSGATE: shape build: bitcast, bitcast/constant, bitcast/from-odd, bitcast/from-odd-lanes, bitcast/from-vector, bitcast/odd, bitcast/vector, select, select/odd, select/vector
; CROSSGATE: on llvm=15-22: xfail result https://github.com/llvm/llvm-project/pull/179640
; CROSSGATE: on llvm=23- opt=O0: xfail result only opt's folder was mended
; CROSSGATE: on target!=ppc,ppc64,ppc64le llvm=23- opt=O2: xfail result only opt's folder was mended
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = bitcast <13 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1> to <4 x i26>
  %v.2 = zext <4 x i26> %v.1 to <4 x i32>
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
%row0 = type <{ [4 x i32], [4 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [4 x i32] [i32 16843009, i32 4210752, i32 1052688, i32 263172], [4 x i32] [i32 263172, i32 1052688, i32 4210752, i32 16843009] }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 32, i32 16, i32 0, i32 16, i32 0 }
]
