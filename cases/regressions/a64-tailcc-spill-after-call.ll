; A value that lives across a tailcc call with stack arguments comes back whole.
; Fault: at O0 it is reloaded from the stack before the bytes that the callee popped are taken again.
; Reduced from the generated program frames-1-3.
; CROSSGATE: target x86_64,aarch64,ppc64le
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: tailcc
; CROSSGATE: on target=aarch64 llvm=15- opt=O0: xfail result https://github.com/llvm/llvm-project/issues/60972
@count = internal global i32 0
@value0 = internal global i64 -4551496056466106550, align 64
@value1 = internal global i64 4467450771344937345, align 64
@value2 = internal global i64 4777813652326414691, align 64
@value3 = internal global i64 -6219591822227629639, align 64
@value4 = internal global i64 4174974389821604495, align 64
@value5 = internal global i64 -3581335030872638305, align 64
@value6 = internal global i64 2706740504755428703, align 64
@value7 = internal global i64 4962316328512579745, align 64
@value8 = internal global i64 -3264179556719710113, align 64
@value9 = internal global i64 -561705387224006345, align 64
@wrong = internal global i32 0

define hidden i64 @f0(i64 %p0) noinline {
entry:
  %t1 = load volatile i64, ptr @value0
  %t2 = load volatile i64, ptr @value1
  %t3 = load volatile i64, ptr @value2
  %t4 = load volatile i64, ptr @value1
  %t5 = load volatile i64, ptr @value3
  %t6 = load volatile i64, ptr @value4
  %t7 = load volatile i64, ptr @value5
  %t8 = load volatile i64, ptr @value6
  %t9 = load volatile i64, ptr @value7
  %t10 = call tailcc i64 @f1(i64 %t1, i64 %t2, i64 %t3, i64 %t4, i64 %t5, i64 %t6, i64 %t7, i64 %t8, i64 %t9)
  %t11 = icmp ne i64 %p0, -561705387224006345
  %t12 = load volatile i32, ptr @wrong
  %t13 = select i1 %t11, i32 1, i32 %t12
  store volatile i32 %t13, ptr @wrong
  ret i64 %t10
}

define hidden tailcc i64 @f1(i64 %p0, i64 %p1, i64 %p2, i64 %p3, i64 %p4, i64 %p5, i64 %p6, i64 %p7, i64 %p8) noinline {
entry:
  %t14 = icmp ne i64 %p0, -4551496056466106550
  %t15 = load volatile i32, ptr @wrong
  %t16 = select i1 %t14, i32 2, i32 %t15
  %t17 = icmp ne i64 %p1, 4467450771344937345
  %t18 = select i1 %t17, i32 3, i32 %t16
  %t19 = icmp ne i64 %p2, 4777813652326414691
  %t20 = select i1 %t19, i32 4, i32 %t18
  %t21 = icmp ne i64 %p3, 4467450771344937345
  %t22 = select i1 %t21, i32 5, i32 %t20
  %t23 = icmp ne i64 %p4, -6219591822227629639
  %t24 = select i1 %t23, i32 6, i32 %t22
  %t25 = icmp ne i64 %p5, 4174974389821604495
  %t26 = select i1 %t25, i32 7, i32 %t24
  %t27 = icmp ne i64 %p6, -3581335030872638305
  %t28 = select i1 %t27, i32 8, i32 %t26
  %t29 = icmp ne i64 %p7, 2706740504755428703
  %t30 = select i1 %t29, i32 9, i32 %t28
  %t31 = icmp ne i64 %p8, 4962316328512579745
  %t32 = select i1 %t31, i32 10, i32 %t30
  store volatile i32 %t32, ptr @wrong
  %t33 = load volatile i64, ptr @value8
  ret i64 %t33
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t34 = load volatile i64, ptr @value9
  %t35 = call i64 @f0(i64 %t34)
  %t36 = icmp ne i64 %t35, -3264179556719710113
  %t37 = load volatile i32, ptr @wrong
  %t38 = select i1 %t36, i32 11, i32 %t37
  store volatile i32 %t38, ptr @wrong
  %t39 = load volatile i32, ptr @count
  %t40 = sub i32 %t39, 1
  store volatile i32 %t40, ptr @count
  %t41 = icmp sgt i32 %t40, 0
  br i1 %t41, label %loop, label %done
done:
  %t42 = load volatile i32, ptr @wrong
  ret i32 %t42
}
