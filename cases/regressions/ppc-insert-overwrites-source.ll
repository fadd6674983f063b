; An insertelement at a variable index leaves its source vector as it was.
; Fault: the insertion is done in a stack slot. A lane of the source is then read from that slot, after stbx has
;   overwritten it.
; CROSSGATE: target ppc64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: insertelement, insertelement/i8, insertelement/variable, insertelement/vector, udiv, udiv/i8, udiv/vector
; CROSSGATE: on target=ppc64 llvm=22- opt=O2,opt-O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = insertelement <2 x i8> %v.1, i8 %v.3, i32 %v.5
  %v.7 = udiv <2 x i8> %v.6, %v.1
  store <2 x i8> %v.7, ptr %out, align 2
  ret void
}
%row0 = type <{ [2 x i8], i8, [1 x i8], i32, [2 x i8], [2 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [2 x i8] [i8 1, i8 1], i8 127, [1 x i8] zeroinitializer, i32 1, [2 x i8] [i8 1, i8 127], [2 x i8] zeroinitializer }>
], align 4

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 12, i32 2, i32 8, i32 8, i32 0 }
]
