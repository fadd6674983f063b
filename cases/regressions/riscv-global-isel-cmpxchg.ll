; A cmpxchg stores its new value when memory holds the negative i32 that it expects.
; Fault: GlobalISel does not sign-extend the expected value. lr.w sign-extends the word that it loads, so bne finds the
;   two unequal.
; CROSSGATE: target riscv64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=riscv64: llc-arg -global-isel
; CROSSGATE: on target=riscv64: llc-arg -global-isel-abort=0
; CROSSGATE: shape wrong code: cmpxchg
; CROSSGATE: on target=riscv64 llvm=22-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %scratch, i32 4
  store volatile i32 %v.1, ptr %v.4, align 4
  %v.5 = cmpxchg ptr %v.4, i32 %v.1, i32 %v.3 seq_cst seq_cst
  %v.6 = extractvalue { i32, i1 } %v.5, 0
  %v.7 = load volatile i32, ptr %v.4, align 4
  store i32 %v.7, ptr %out, align 1
  ret void
}
%row0 = type <{ i32, i32, i32 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i32 -32768, i32 1, i32 1 }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 12, i32 4, i32 8, i32 8, i32 0 }
]
