; A signed byte in a vector converts to the float of its value.
; Fault: vextractub takes the byte out, and vextsh2d then extends it as a halfword. So -1 becomes 255.0.
; CROSSGATE: target ppc64,ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc64,ppc64le: cpu pwr9
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: sitofp, sitofp/float, sitofp/from-i8, sitofp/vector
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: sitofp, sitofp/float, sitofp/from-i8, vector.reduce.xor, vector.reduce.xor/from-vector, vector.reduce.xor/i8
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: extractelement, extractelement/from-vector, extractelement/i8, sitofp, sitofp/from-i8, sitofp/half
; CROSSGATE: on target=ppc64,ppc64le llvm=15-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = sitofp <2 x i8> %v.1 to <2 x float>
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
%row0 = type <{ [2 x i8], [2 x i32] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i8] [i8 1, i8 -1], [2 x i32] [i32 1065353216, i32 -1082130432] }>
], align 2

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 10, i32 8, i32 2, i32 2, i32 0 }
]
