; A shuffle picks the same bits of a loaded <16 x i1> with opt as without.
; Fault: VectorCombine shrinks the load to <3 x i1>. A load of part of a byte is undefined unless a store of that type
;   wrote it, and llc does not give the first three lanes.
; CROSSGATE: target x86_64,aarch64,ppc64le,i686,ppc,ppc64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: bitcast, bitcast/from-i8, bitcast/from-vector, bitcast/i1, bitcast/vector, shufflevector, shufflevector/i1, shufflevector/vector
; CROSSGATE: on llvm=22- opt=opt-O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = bitcast <2 x i8> %v.1 to <16 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <16 x i8>, ptr %v.3, align 16
  %v.5 = trunc <16 x i8> %v.4 to <16 x i1>
  %v.6 = shufflevector <16 x i1> %v.2, <16 x i1> %v.5, <2 x i32> <i32 0, i32 2>
  %v.7 = zext <2 x i1> %v.6 to <2 x i8>
  store <2 x i8> %v.7, ptr %out, align 2
  ret void
}
%row0 = type <{ [2 x i8], [14 x i8], [16 x i8], [2 x i8], [2 x i8], [12 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i8] [i8 -2, i8 1], [14 x i8] zeroinitializer, [16 x i8] [i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1], [2 x i8] [i8 0, i8 1], [2 x i8] [i8 1, i8 1], [12 x i8] zeroinitializer }>
], align 16

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 48, i32 2, i32 32, i32 34, i32 0 }
]
