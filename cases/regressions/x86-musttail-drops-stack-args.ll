; A tailcc musttail call stores its stack arguments.
; Report: https://github.com/llvm/llvm-project/issues/199224 (fix: /pull/199691)
; Fault: a tailcc musttail call does not store its stack arguments, so the callee sees the caller's old values.
; Right: the callee sees the updated last argument, exit 0.
; CROSSGATE: on target!=x86_64,i686,aarch64: skip LLVM has tailcc only on x86 and AArch64
; CROSSGATE: shape wrong code: musttail, tail, tailcc
; CROSSGATE: on target=x86_64,i686 llvm=22: xfail result https://github.com/llvm/llvm-project/issues/199224
define tailcc i64 @last(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h, i64 %acc) noinline {
  ret i64 %acc
}
define tailcc i64 @bump(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h, i64 %acc) noinline {
  %next = add i64 %acc, %a
  %r = musttail call tailcc i64 @last(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h, i64 %next)
  ret i64 %r
}
define i32 @main() {
  %r = call tailcc i64 @bump(i64 9, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 500)
  %b = icmp ne i64 %r, 509
  %e = zext i1 %b to i32
  ret i32 %e
}
