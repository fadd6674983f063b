; A byte swap of an i64 reverses its eight bytes.
; Fault: GlobalISel sign-extends the mask 0xff000000 for the fourth byte, so the four bytes above it leak into the
;   result.
; CROSSGATE: target riscv64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=riscv64: llc-arg -global-isel
; CROSSGATE: on target=riscv64: llc-arg -global-isel-abort=0
; CROSSGATE: shape wrong code: bswap, bswap/i64
; CROSSGATE: on target=riscv64 llvm=19-22: xfail result https://github.com/llvm/llvm-project/issues/199386
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call i64 @llvm.bswap.i64(i64 %v.1)
  store i64 %v.2, ptr %out, align 8
  ret void
}
%row0 = type <{ i64, i64 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i64 -8388607, i64 72199431037911039 }>
], align 8

declare i64 @llvm.bswap.i64(i64)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 16, i32 8, i32 8, i32 8, i32 0 }
]
