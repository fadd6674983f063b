; A float on the stack is where gcc looks for it.
; Fault: on 32-bit PowerPC, LLVM 15 gives a float that is passed on the stack 8 bytes, where the ABI gives it 4.
; Right: the gcc-built callee reads the ninth and tenth floats, exit 0.
; CROSSGATE: link ppc-float-on-stack.c
; CROSSGATE: on target=ppc llvm=15: xfail result a spilled float takes two words; fixed in LLVM 16
declare i32 @last_two(float, float, float, float, float, float, float, float, float, float)
define i32 @main() {
  %r = call i32 @last_two(float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 0.0, float 9.0, float 10.0)
  ret i32 %r
}
