; A byval struct is forwarded through musttail.
; Fault: forwarding a byval struct through musttail copies it to the wrong stack offset, over the return address.
; Right: the callee reads the struct unchanged, exit 0.
; Note: only the x86_64 crashes are this report. aarch64 and ppc64le refuse the musttail call with an LLVM ERROR
;   (missing support; for AArch64 see /pull/206718).
; CROSSGATE: on target=x86_64,i686 llvm=15-21: xfail crash https://github.com/llvm/llvm-project/issues/72390
; CROSSGATE: on target=aarch64,ppc64le,ppc,ppc64,riscv64: xfail compile LLVM cannot make this tail call there
; CROSSGATE: on target=arm llvm=15-19: xfail compile these LLVMs cannot make this tail call on arm
%rec = type { i64, i64, i64, i64, i64 }
@r = global %rec { i64 1, i64 20, i64 300, i64 4000, i64 50000 }
define i64 @ends(ptr byval(%rec) align 8 %p, i64 %k) noinline {
  %a = load i64, ptr %p
  %q = getelementptr %rec, ptr %p, i32 0, i32 4
  %b = load i64, ptr %q
  %s = add i64 %a, %b
  %t = add i64 %s, %k
  ret i64 %t
}
define i64 @hop(ptr byval(%rec) align 8 %p, i64 %k) noinline {
  %k1 = add i64 %k, 1
  %v = musttail call i64 @ends(ptr byval(%rec) align 8 %p, i64 %k1)
  ret i64 %v
}
define i32 @main() {
  %v = call i64 @hop(ptr byval(%rec) align 8 @r, i64 6)
  %b = icmp ne i64 %v, 50008
  %e = zext i1 %b to i32
  ret i32 %e
}
