; An unsigned fixed-point product saturates only if it does not fit.
; Fault: when an i64 is split into 32-bit words and the scale is above 32, the overflow check looks at the third word of
;   the product. It should look at the fourth.
; CROSSGATE: target arm,i686,ppc,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: umul.fix.sat, umul.fix.sat/i64
; CROSSGATE: on target=arm,i686,ppc llvm=15-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = call i64 @llvm.umul.fix.sat.i64(i64 %v.1, i64 %v.3, i32 38)
  store i64 %v.4, ptr %out, align 8
  ret void
}
%row0 = type <{ i64, i64, i64 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i64 -9223372036854775808, i64 1073741823, i64 36028796985409536 }>
], align 8

declare i64 @llvm.umul.fix.sat.i64(i64, i64, i32)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 24, i32 8, i32 16, i32 16, i32 0 }
]
