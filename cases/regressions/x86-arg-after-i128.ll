; An argument after an i128 on the stack is where gcc looks for it.
; Fault: once an i128 has gone to the stack, the next i64 also goes there, though gcc expects it in the free register
;   r9.
; Right: exit 0. Exit bits: 1 = the i128 is wrong (an older fault), 2 = the trailing i64 is wrong.
; CROSSGATE: link x86-arg-after-i128.c
; CROSSGATE: on target=i686,arm,ppc: skip gcc has no __int128 there
; CROSSGATE: on target=x86_64 llvm=15-19: xfail result https://github.com/llvm/llvm-project/issues/123935
declare i32 @takes(i64, i64, i64, i64, i64, i128, i64)
define i32 @main() {
  %r = call i32 @takes(i64 1, i64 2, i64 3, i64 4, i64 5, i128 129127208515966861321, i64 777001)
  ret i32 %r
}
