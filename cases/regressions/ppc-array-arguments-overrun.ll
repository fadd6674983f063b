; Arrays and a struct that spill to the stack leave the caller's frame alone.
; Fault: the last argument is stored over a saved register.
; Reduced from the generated program frames-1-13.
; CROSSGATE: target x86_64,aarch64,ppc64le
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: aggregate, narrow
; CROSSGATE: on target=ppc64le llvm=15-: xfail callee-saved no upstream report was found
@count = internal global i32 0
@value0 = internal global i64 5897332749755882144, align 64
@value1 = internal global [5 x i32] [i32 -241690665, i32 767273555, i32 1190377595, i32 -937457626, i32 846939190], align 64
@value2 = internal global { i64, i64, i64 } { i64 5715082367838369875, i64 -2352458094045736494, i64 8606063338447075764 }, align 64
@value3 = internal global [3 x i64] [i64 2015446732703472232, i64 6860157597712767142, i64 -368130179249394730], align 64
@wrong = internal global i32 0

define hidden i64 @f0([5 x i32] %p0, { i64, i64, i64 } %p1, [3 x i64] %p2) noinline {
entry:
  %t1 = extractvalue [5 x i32] %p0, 0
  %t2 = icmp ne i32 %t1, -241690665
  %t3 = load volatile i32, ptr @wrong
  %t4 = select i1 %t2, i32 1, i32 %t3
  %t5 = extractvalue [5 x i32] %p0, 1
  %t6 = icmp ne i32 %t5, 767273555
  %t7 = select i1 %t6, i32 2, i32 %t4
  %t8 = extractvalue [5 x i32] %p0, 2
  %t9 = icmp ne i32 %t8, 1190377595
  %t10 = select i1 %t9, i32 3, i32 %t7
  %t11 = extractvalue [5 x i32] %p0, 3
  %t12 = icmp ne i32 %t11, -937457626
  %t13 = select i1 %t12, i32 4, i32 %t10
  %t14 = extractvalue [5 x i32] %p0, 4
  %t15 = icmp ne i32 %t14, 846939190
  %t16 = select i1 %t15, i32 5, i32 %t13
  %t17 = extractvalue { i64, i64, i64 } %p1, 0
  %t18 = icmp ne i64 %t17, 5715082367838369875
  %t19 = select i1 %t18, i32 6, i32 %t16
  %t20 = extractvalue { i64, i64, i64 } %p1, 1
  %t21 = icmp ne i64 %t20, -2352458094045736494
  %t22 = select i1 %t21, i32 7, i32 %t19
  %t23 = extractvalue { i64, i64, i64 } %p1, 2
  %t24 = icmp ne i64 %t23, 8606063338447075764
  %t25 = select i1 %t24, i32 8, i32 %t22
  %t26 = extractvalue [3 x i64] %p2, 0
  %t27 = icmp ne i64 %t26, 2015446732703472232
  %t28 = select i1 %t27, i32 9, i32 %t25
  %t29 = extractvalue [3 x i64] %p2, 1
  %t30 = icmp ne i64 %t29, 6860157597712767142
  %t31 = select i1 %t30, i32 10, i32 %t28
  %t32 = extractvalue [3 x i64] %p2, 2
  %t33 = icmp ne i64 %t32, -368130179249394730
  %t34 = select i1 %t33, i32 11, i32 %t31
  store volatile i32 %t34, ptr @wrong
  %t35 = load volatile i64, ptr @value0
  ret i64 %t35
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t36 = load volatile [5 x i32], ptr @value1
  %t37 = load volatile { i64, i64, i64 }, ptr @value2
  %t38 = load volatile [3 x i64], ptr @value3
  %t39 = call i64 @f0([5 x i32] %t36, { i64, i64, i64 } %t37, [3 x i64] %t38)
  %t40 = icmp ne i64 %t39, 5897332749755882144
  %t41 = load volatile i32, ptr @wrong
  %t42 = select i1 %t40, i32 12, i32 %t41
  store volatile i32 %t42, ptr @wrong
  %t43 = load volatile i32, ptr @count
  %t44 = sub i32 %t43, 1
  store volatile i32 %t44, ptr @count
  %t45 = icmp sgt i32 %t44, 0
  br i1 %t45, label %loop, label %done
done:
  %t46 = load volatile i32, ptr @wrong
  ret i32 %t46
}
