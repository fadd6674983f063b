; An alloca in a loop overflows the stack unless the optimiser removes it.
; Report: https://github.com/nurl-lang/nurl/pull/325 (same fault: https://github.com/BlueBrain/nmodl/pull/663,
;   https://github.com/drhagen/tensora/pull/80)
; Fault: a scalar temporary is allocated in the loop body; some optimisation pipelines delete it, the others take stack
;   on each iteration until it overflows.
; Right: 3,000,000 iterations finish within the default 8 MiB stack, exit 0.
; CROSSGATE: on opt=O0,O1,O2,O3: xfail stack-overflow llc alone never hoists an alloca out of a loop; https://github.com/nurl-lang/nurl/pull/325
@n = global i64 3000000
define i64 @kernel(i64 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%i1, %tail]
  %s = phi i64 [0, %entry], [%s1, %tail]
  %t = alloca i64
  store i64 %i, ptr %t
  %odd = trunc i64 %i to i1
  br i1 %odd, label %drop, label %tail
drop:
  store i64 0, ptr %t
  br label %tail
tail:
  %v = load i64, ptr %t
  %s1 = add i64 %s, %v
  %i1 = add i64 %i, 1
  %more = icmp ult i64 %i1, %n
  br i1 %more, label %loop, label %out
out:
  ret i64 %s1
}
define i32 @main() {
  %n = load volatile i64, ptr @n
  %s = call i64 @kernel(i64 %n)
  %b = icmp ne i64 %s, 2249998500000
  %e = zext i1 %b to i32
  ret i32 %e
}
