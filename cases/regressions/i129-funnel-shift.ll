; A funnel shift of i129 takes its amount modulo 129.
; Fault: the type legaliser makes a wide remainder for that, after the pass that expands such divisions has run. No
;   library function is so wide, and llc stops.
; CROSSGATE: target aarch64,ppc64,ppc64le,riscv64,s390x,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape build: fshl, fshl/odd, fshl/wide
; CROSSGATE: on llvm=0-15: skip it calls __umodei4, which libgcc lacks
; CROSSGATE: on llvm=16-: xfail compile https://github.com/llvm/llvm-project/issues/197949
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i256, ptr %in, align 32
  %v.2 = trunc i256 %v.1 to i129
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load i256, ptr %v.3, align 32
  %v.5 = trunc i256 %v.4 to i129
  %v.6 = getelementptr i8, ptr %in, i32 64
  %v.7 = load i256, ptr %v.6, align 32
  %v.8 = trunc i256 %v.7 to i129
  %v.9 = call i129 @llvm.fshl.i129(i129 %v.2, i129 %v.5, i129 %v.8)
  %v.10 = zext i129 %v.9 to i256
  store i256 %v.10, ptr %out, align 32
  ret void
}
%row0 = type <{ i256, i256, i256, i256 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i256 1, i256 1, i256 1, i256 2 }>
], align 32

declare i129 @llvm.fshl.i129(i129, i129, i129)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 128, i32 32, i32 96, i32 96, i32 0 }
]
