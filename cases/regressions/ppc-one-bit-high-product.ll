; The product of -1 and -1 as i2 has a clear top bit.
; Fault: the multiply and the shift become a signed high multiply of i1. That is folded to its other operand, as if the
;   constant true were 1 and not -1.
; CROSSGATE: target ppc,ppc64,ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: lshr, lshr/constant, lshr/odd, mul, mul/odd, sext, sext/constant, sext/from-i1, sext/odd
; CROSSGATE: on target=ppc,ppc64,ppc64le llvm=15- opt=O2: xfail result no upstream report was found
; CROSSGATE: on target=ppc64le llvm=15- opt=O0: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sext i1 %v.2 to i2
  %v.4 = sext i1 true to i2
  %v.5 = mul i2 %v.3, %v.4
  %v.6 = lshr i2 %v.5, 1
  %v.7 = zext i2 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
%row0 = type <{ i8, i8 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i8 1, i8 0 }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 2, i32 1, i32 1, i32 1, i32 0 }
]
