; A nest parameter survives the stack probe in the prologue.
; Fault: on i686 the inline probe loop uses eax as its bound, and fastcc passes the nest parameter in eax.
; Right: the closure body sees its environment pointer, exit 0.
; CROSSGATE: on target=i686: xfail result the probe loop overwrites eax, where fastcc passes nest; no upstream report is known
@env = global i32 40
define void @use(ptr %p) noinline {
  store volatile i8 1, ptr %p
  ret void
}
define fastcc i32 @body(ptr nest %e) noinline "probe-stack"="inline-asm" {
  %b = alloca [100000 x i8]
  call void @use(ptr %b)
  %r = icmp ne ptr %e, @env
  %z = zext i1 %r to i32
  ret i32 %z
}
define i32 @main() {
  %c = call fastcc i32 @body(ptr nest @env)
  ret i32 %c
}
