; A float of 130 that converts to an unsigned byte, and back as a signed one, gives -126.
; Fault: both conversions are done on 64 bits in a floating-point register, and nothing narrows the integer between
;   them. That is wrong where one is signed and the other is not.
; CROSSGATE: target ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: fptoui, fptoui/from-float, fptoui/i8, sitofp, sitofp/float, sitofp/from-i8
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: fptosi, fptosi/from-float, fptosi/i8, uitofp, uitofp/float, uitofp/from-i8
; CROSSGATE: on target=ppc64le llvm=15- opt=O2,opt-O2: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fptoui float %v.1 to i8
  %v.3 = sitofp i8 %v.2 to float
  store float %v.3, ptr %out, align 4
  ret void
}
%row0 = type <{ i32, i32 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i32 1124209628, i32 -1023672320 }>
], align 4

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 8, i32 4, i32 4, i32 4, i32 0 }
]
