; A trampoline in mapped memory links without an executable stack.
; Fault: any use of llvm.init.trampoline makes the object demand an executable stack, even when the trampoline lives in
;   mapped memory, and lld then refuses the link.
; Right: links without an executable stack; the closure returns 107, exit 0.
; Note: linked with lld 22. With GNU ld, 19 and 22 both link and run, with a warning and an executable stack.
; CROSSGATE: link heap-trampoline-execstack.c
; CROSSGATE: linker lld
; CROSSGATE: requires trampolines
; CROSSGATE: on target!=x86_64,i686: skip the program flushes no instruction cache
; CROSSGATE: on llvm=22-: xfail link https://github.com/llvm/llvm-project/pull/215152
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare ptr @llvm.adjust.trampoline(ptr)
declare ptr @code_page()
declare i32 @apply(ptr, i32)
define internal i32 @inner(ptr nest %env, i32 %x) {
  %v = load i32, ptr %env
  %r = add i32 %v, %x
  ret i32 %r
}
define i32 @main() {
  %env = alloca i32
  store i32 100, ptr %env
  %t = call ptr @code_page()
  call void @llvm.init.trampoline(ptr %t, ptr @inner, ptr %env)
  %f = call ptr @llvm.adjust.trampoline(ptr %t)
  %r = call i32 @apply(ptr %f, i32 7)
  %b = icmp ne i32 %r, 107
  %e = zext i1 %b to i32
  ret i32 %e
}
