; A musttail call can return an i1.
; Fault: llc breaks its own IR, and its verifier stops it.
; Reduced from the generated program frames-1-175.
; CROSSGATE: target x86_64,aarch64,ppc64le
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape build: musttail, narrow, tail
; CROSSGATE: on target=ppc64le llvm=15-: xfail compile no upstream report was found
@count = internal global i32 0
@value0 = internal global i32 1373079779, align 64
@value1 = internal global i64 2780303285227307867, align 64
@value10 = internal global i16 15871, align 64
@value11 = internal global ptr inttoptr (i32 164936610 to ptr), align 64
@value12 = internal global ptr inttoptr (i32 2082092534 to ptr), align 64
@value13 = internal global i64 8650355831933341080, align 64
@value2 = internal global ptr inttoptr (i32 1068412724 to ptr), align 64
@value3 = internal global i64 -3581335030872638305, align 64
@value4 = internal global i1 false, align 64
@value5 = internal global ptr inttoptr (i32 2026638315 to ptr), align 64
@value6 = internal global i64 5715082367838369875, align 64
@value7 = internal global i32 -1059727757, align 64
@value8 = internal global i64 -3051933813096365138, align 64
@value9 = internal global i64 2015446732703472232, align 64
@wrong = internal global i32 0

define hidden i1 @f0(ptr %p0, i64 %p1, i32 %p2, i64 %p3, i64 %p4, i16 %p5, ptr %p6, ptr %p7, i64 %p8) noinline {
entry:
  %t1 = icmp ne ptr %p0, inttoptr (i32 2026638315 to ptr)
  %t2 = load volatile i32, ptr @wrong
  %t3 = select i1 %t1, i32 1, i32 %t2
  %t4 = icmp ne i64 %p1, 5715082367838369875
  %t5 = select i1 %t4, i32 2, i32 %t3
  %t6 = icmp ne i32 %p2, -1059727757
  %t7 = select i1 %t6, i32 3, i32 %t5
  %t8 = icmp ne i64 %p3, -3051933813096365138
  %t9 = select i1 %t8, i32 4, i32 %t7
  %t10 = icmp ne i64 %p4, 2015446732703472232
  %t11 = select i1 %t10, i32 5, i32 %t9
  %t12 = icmp ne i16 %p5, 15871
  %t13 = select i1 %t12, i32 6, i32 %t11
  %t14 = icmp ne ptr %p6, inttoptr (i32 164936610 to ptr)
  %t15 = select i1 %t14, i32 7, i32 %t13
  %t16 = icmp ne ptr %p7, inttoptr (i32 2082092534 to ptr)
  %t17 = select i1 %t16, i32 8, i32 %t15
  %t18 = icmp ne i64 %p8, 8650355831933341080
  %t19 = select i1 %t18, i32 9, i32 %t17
  store volatile i32 %t19, ptr @wrong
  %t20 = load volatile i32, ptr @value0
  %t21 = load volatile i64, ptr @value1
  %t22 = load volatile ptr, ptr @value2
  %t23 = load volatile i64, ptr @value3
  %t24 = musttail call i1 @f1(ptr %p0, i64 %p1, i32 %t20, i64 %t21, i64 %p4, i16 %p5, ptr %p0, ptr %t22, i64 %t23)
  ret i1 %t24
}

define hidden i1 @f1(ptr %p0, i64 %p1, i32 %p2, i64 %p3, i64 %p4, i16 %p5, ptr %p6, ptr %p7, i64 %p8) noinline {
entry:
  %t25 = icmp ne ptr %p0, inttoptr (i32 2026638315 to ptr)
  %t26 = load volatile i32, ptr @wrong
  %t27 = select i1 %t25, i32 10, i32 %t26
  %t28 = icmp ne i64 %p1, 5715082367838369875
  %t29 = select i1 %t28, i32 11, i32 %t27
  %t30 = icmp ne i32 %p2, 1373079779
  %t31 = select i1 %t30, i32 12, i32 %t29
  %t32 = icmp ne i64 %p3, 2780303285227307867
  %t33 = select i1 %t32, i32 13, i32 %t31
  %t34 = icmp ne i64 %p4, 2015446732703472232
  %t35 = select i1 %t34, i32 14, i32 %t33
  %t36 = icmp ne i16 %p5, 15871
  %t37 = select i1 %t36, i32 15, i32 %t35
  %t38 = icmp ne ptr %p6, inttoptr (i32 2026638315 to ptr)
  %t39 = select i1 %t38, i32 16, i32 %t37
  %t40 = icmp ne ptr %p7, inttoptr (i32 1068412724 to ptr)
  %t41 = select i1 %t40, i32 17, i32 %t39
  %t42 = icmp ne i64 %p8, -3581335030872638305
  %t43 = select i1 %t42, i32 18, i32 %t41
  store volatile i32 %t43, ptr @wrong
  %t44 = load volatile i1, ptr @value4
  ret i1 %t44
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t45 = load volatile ptr, ptr @value5
  %t46 = load volatile i64, ptr @value6
  %t47 = load volatile i32, ptr @value7
  %t48 = load volatile i64, ptr @value8
  %t49 = load volatile i64, ptr @value9
  %t50 = load volatile i16, ptr @value10
  %t51 = load volatile ptr, ptr @value11
  %t52 = load volatile ptr, ptr @value12
  %t53 = load volatile i64, ptr @value13
  %t54 = call i1 @f0(ptr %t45, i64 %t46, i32 %t47, i64 %t48, i64 %t49, i16 %t50, ptr %t51, ptr %t52, i64 %t53)
  %t55 = icmp ne i1 %t54, false
  %t56 = load volatile i32, ptr @wrong
  %t57 = select i1 %t55, i32 19, i32 %t56
  store volatile i32 %t57, ptr @wrong
  %t58 = load volatile i32, ptr @count
  %t59 = sub i32 %t58, 1
  store volatile i32 %t59, ptr @count
  %t60 = icmp sgt i32 %t59, 0
  br i1 %t60, label %loop, label %done
done:
  %t61 = load volatile i32, ptr @wrong
  ret i32 %t61
}
