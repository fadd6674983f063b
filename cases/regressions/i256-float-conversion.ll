; A float converts to the i256 of its value.
; Fault: these targets do not ask for conversions of more than 128 bits to be expanded. llc then looks for a library
;   function that does not exist, and stops. The other direction fails alike.
; CROSSGATE: target aarch64,ppc64,ppc64le,riscv64,s390x,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape build: fptosi, fptosi/from-float, fptosi/wide
; CROSSGATE: shape build: sitofp, sitofp/float, sitofp/from-wide
; CROSSGATE: on target=x86_64 llvm=0-15: skip x86 expands such conversions from LLVM 16
; CROSSGATE: on target!=x86_64 llvm=15-22: xfail compile https://github.com/llvm/llvm-project/issues/183747
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fptosi float %v.1 to i256
  store i256 %v.2, ptr %out, align 32
  ret void
}
%row0 = type <{ i32, i256 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i32 1065353216, i256 1 }>
], align 4

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 36, i32 32, i32 4, i32 4, i32 0 }
]
