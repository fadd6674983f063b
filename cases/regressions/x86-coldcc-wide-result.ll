; A coldcc function can return an i128.
; Fault: the epilogue restores rdx, which holds half of the result.
; Reduced from the generated program frames-1-80.
; CROSSGATE: target x86_64,ppc64le
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: coldcc, i128
; CROSSGATE: on target=x86_64 llvm=15-: xfail result https://github.com/llvm/llvm-project/issues/72321
@count = internal global i32 0
@value0 = internal global i128 7432704521418456655111916719714769947, align 64
@wrong = internal global i32 0

define hidden coldcc i128 @f0() noinline {
entry:
  %t1 = load volatile i128, ptr @value0
  ret i128 %t1
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t2 = call coldcc i128 @f0()
  %t3 = icmp ne i128 %t2, 7432704521418456655111916719714769947
  %t4 = load volatile i32, ptr @wrong
  %t5 = select i1 %t3, i32 1, i32 %t4
  store volatile i32 %t5, ptr @wrong
  %t6 = load volatile i32, ptr @count
  %t7 = sub i32 %t6, 1
  store volatile i32 %t7, ptr @count
  %t8 = icmp sgt i32 %t7, 0
  br i1 %t8, label %loop, label %done
done:
  %t9 = load volatile i32, ptr @wrong
  ret i32 %t9
}
