; atomicrmw uinc_wrap works on a byte.
; Fault: on a narrow integer it is not expanded to a compare-and-swap loop, and the type legaliser has no rule to widen
;   it. llc stops. udec_wrap fails alike.
; CROSSGATE: target s390x,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on llvm=0-15: skip it needs LLVM 16
; CROSSGATE: shape build: atomicrmw.uinc_wrap, atomicrmw.uinc_wrap/i8
; CROSSGATE: on target=s390x llvm=16-: xfail compile no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.1, ptr %v.4, align 1
  %v.5 = atomicrmw uinc_wrap ptr %v.4, i8 %v.3 monotonic
  store i8 %v.5, ptr %out, align 1
  ret void
}
%row0 = type <{ i8, i8, i8 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i8 1, i8 1, i8 1 }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 3, i32 1, i32 2, i32 2, i32 0 }
]
