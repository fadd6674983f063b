; A realigned frame that calls a returns_twice function restores the stack pointer.
; Fault: a realigned frame that also calls a returns_twice function is popped by its fixed size only, leaving the stack
;   pointer off by the alignment padding.
; Right: the function returns normally from any incoming stack alignment, exit 0.
; CROSSGATE: link ppc-realign-returns-twice.c
; CROSSGATE: on target=ppc: xfail crash https://github.com/llvm/llvm-project/issues/199441
declare i32 @checkpoint(ptr) returns_twice
declare i32 @at_many_depths(ptr)
define i32 @body(i32 %k) noinline {
  %buf = alloca [24 x i32], align 128
  %r = call i32 @checkpoint(ptr %buf) returns_twice
  %s = add i32 %r, %k
  ret i32 %s
}
define i32 @main() {
  %r = call i32 @at_many_depths(ptr @body)
  ret i32 %r
}
