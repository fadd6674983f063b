; An fp128 intrinsic calls the libm function for fp128.
; Fault: some fp128 math intrinsics are lowered to the long double libm function, whose format and registers differ.
; Right: exp10(2) is 100 in fp128, exit 0.
; Note: llvm.exp10 does not exist in 13 to 16.
; CROSSGATE: on llvm=15-17: skip llvm.exp10 is newer than this LLVM
; CROSSGATE: on target=i686,arm,ppc,ppc64: skip the target's C library has no exp10 that takes an fp128 as LLVM passes it
; CROSSGATE: on target=ppc64le llvm=18-20: xfail result https://github.com/llvm/llvm-project/pull/144382
; CROSSGATE: on target=x86_64 llvm=18: xfail result LLVM 18 calls exp10l on x86_64 too
@x = global fp128 bitcast (i128 85070591730234615865843651857942052864 to fp128) ; 2.0
declare fp128 @llvm.exp10.f128(fp128)
define i32 @main() {
  %x = load volatile fp128, ptr @x
  %y = call fp128 @llvm.exp10.f128(fp128 %x)
  %d = fptrunc fp128 %y to double
  %b = fcmp une double %d, 100.0
  %e = zext i1 %b to i32
  ret i32 %e
}
