; A saturating product of two i1 values is right.
; Fault: where i1 lives in condition bits, a widening multiply of it counts as legal but has no instruction, so llc
;   cannot select it. The same holds for the high half of a product, and on ppc for a conversion from float.
; CROSSGATE: target ppc,ppc64,ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: umul.fix.sat, umul.fix.sat/i1
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: smul.fix.sat, smul.fix.sat/i1
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: lshr, lshr/constant, lshr/odd, mul, mul/odd, sext, sext/from-i1, sext/odd
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: fptoui, fptoui/from-float, fptoui/i1
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape build: fptosi, fptosi/from-float, fptosi/i1
; CROSSGATE: on target=ppc,ppc64 llvm=15- opt=O2,opt-O2: xfail compile no upstream report was found
; CROSSGATE: on target=ppc64le llvm=15-: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.umul.fix.sat.i1(i1 %v.2, i1 %v.5, i32 0)
  %v.7 = zext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
%row0 = type <{ i8, i8, i8 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i8 1, i8 1, i8 1 }>
], align 1

declare i1 @llvm.umul.fix.sat.i1(i1, i1, i32)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 3, i32 1, i32 2, i32 2, i32 0 }
]
