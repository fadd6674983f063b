; An i128 reaches its callee through a tailcc tail call.
; Fault: at O0 the caller and the callee disagree on its registers.
; Reduced from the generated program frames-1-35.
; CROSSGATE: target x86_64,aarch64,ppc64le
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: i128, tail, tailcc
; CROSSGATE: on target=aarch64 llvm=15- opt=O0: xfail result https://github.com/llvm/llvm-project/pull/213811
@count = internal global i32 0
@value0 = internal global i128 4087022442094633886321021849672508870, align 64
@value1 = internal global i64 2402023139202621317, align 64
@wrong = internal global i32 0

define hidden tailcc i64 @f0() noinline {
entry:
  %t1 = load volatile i128, ptr @value0
  %t2 = tail call tailcc i64 @f1(i128 %t1)
  ret i64 %t2
}

define hidden tailcc i64 @f1(i128 %p0) noinline {
entry:
  %t3 = icmp ne i128 %p0, 4087022442094633886321021849672508870
  %t4 = load volatile i32, ptr @wrong
  %t5 = select i1 %t3, i32 1, i32 %t4
  store volatile i32 %t5, ptr @wrong
  %t6 = load volatile i64, ptr @value1
  ret i64 %t6
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t7 = call tailcc i64 @f0()
  %t8 = icmp ne i64 %t7, 2402023139202621317
  %t9 = load volatile i32, ptr @wrong
  %t10 = select i1 %t8, i32 2, i32 %t9
  store volatile i32 %t10, ptr @wrong
  %t11 = load volatile i32, ptr @count
  %t12 = sub i32 %t11, 1
  store volatile i32 %t12, ptr @count
  %t13 = icmp sgt i32 %t12, 0
  br i1 %t13, label %loop, label %done
done:
  %t14 = load volatile i32, ptr @wrong
  ret i32 %t14
}
