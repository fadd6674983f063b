; A preserve_most function can pass an argument in a musttail call.
; Fault: the epilogue restores rdi after the argument was put there.
; Reduced from the generated program frames-1-17.
; CROSSGATE: target x86_64,aarch64
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: musttail, preserve_mostcc, tail
; CROSSGATE: shape wrong code: musttail, preserve_allcc, tail
; CROSSGATE: on target=x86_64 llvm=15-: xfail result no upstream report was found
@count = internal global i32 0
@value0 = internal global i64 -3581335030872638305, align 64
@value1 = internal global i64 -2805156510766446820, align 64
@value2 = internal global i64 -3493607724426284452, align 64
@wrong = internal global i32 0

define hidden preserve_mostcc i64 @f0(i64 %p0) noinline {
entry:
  %t1 = icmp ne i64 %p0, -3493607724426284452
  %t2 = load volatile i32, ptr @wrong
  %t3 = select i1 %t1, i32 1, i32 %t2
  store volatile i32 %t3, ptr @wrong
  %t4 = load volatile i64, ptr @value0
  %t5 = musttail call preserve_mostcc i64 @f1(i64 %t4)
  ret i64 %t5
}

define hidden preserve_mostcc i64 @f1(i64 %p0) noinline {
entry:
  %t6 = icmp ne i64 %p0, -3581335030872638305
  %t7 = load volatile i32, ptr @wrong
  %t8 = select i1 %t6, i32 2, i32 %t7
  store volatile i32 %t8, ptr @wrong
  %t9 = load volatile i64, ptr @value1
  ret i64 %t9
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t10 = load volatile i64, ptr @value2
  %t11 = call preserve_mostcc i64 @f0(i64 %t10)
  %t12 = icmp ne i64 %t11, -2805156510766446820
  %t13 = load volatile i32, ptr @wrong
  %t14 = select i1 %t12, i32 3, i32 %t13
  store volatile i32 %t14, ptr @wrong
  %t15 = load volatile i32, ptr @count
  %t16 = sub i32 %t15, 1
  store volatile i32 %t16, ptr @count
  %t17 = icmp sgt i32 %t16, 0
  br i1 %t17, label %loop, label %done
done:
  %t18 = load volatile i32, ptr @wrong
  ret i32 %t18
}
