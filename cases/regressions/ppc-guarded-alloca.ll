; An alloca that a null test lets run only once keeps the stack flat.
; CROSSGATE: link ppc-guarded-alloca.c
; CROSSGATE: call i64 kernel(i64 n)
; CROSSGATE: expect n*(n-1)/2
; CROSSGATE: on target=ppc64le opt!=O0: xfail stack-growth early if-conversion runs the alloca on every iteration; no upstream report is known
declare i64 @sink(ptr, i64)
define i64 @kernel(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %i1, %use ]
  %s = phi i64 [ 0, %entry ], [ %s1, %use ]
  %p = phi ptr [ null, %entry ], [ %q, %use ]
  %first = icmp eq ptr %p, null
  br i1 %first, label %alloc, label %use
alloc:
  %a = alloca i8, i64 32, align 16
  br label %use
use:
  %q = phi ptr [ %a, %alloc ], [ %p, %loop ]
  store i64 %i, ptr %q
  %r = call i64 @sink(ptr %q, i64 %i)
  %s1 = add i64 %s, %r
  %i1 = add i64 %i, 1
  %done = icmp eq i64 %i1, %n
  br i1 %done, label %exit, label %loop
exit:
  ret i64 %s1
}
