; An array of three i128 that does not fit the registers reaches its callee.
; Fault: at O0 the caller stores less on the stack than the callee reads there.
; Reduced from the generated program frames-1-433.
; CROSSGATE: target x86_64,aarch64,ppc64le
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: aggregate, i128, narrow
; CROSSGATE: on target=aarch64 llvm=15- opt=O0: xfail result no upstream report was found
@count = internal global i32 0
@value0 = internal global i64 5897332749755882144, align 64
@value1 = internal global ptr inttoptr (i32 2082092534 to ptr), align 64
@value2 = internal global i64 -3493607724426284452, align 64
@value3 = internal global i64 8174044884189267772, align 64
@value4 = internal global [3 x i128] [i128 4325177915966670540306137132555506579, i128 6142912013962974222192528751430737599, i128 8874699642570940910021792024642739681], align 64
@wrong = internal global i32 0

define hidden i64 @f0(ptr %p0, i64 %p1, i64 %p2, [3 x i128] %p3) noinline {
entry:
  %t1 = icmp ne ptr %p0, inttoptr (i32 2082092534 to ptr)
  %t2 = load volatile i32, ptr @wrong
  %t3 = select i1 %t1, i32 1, i32 %t2
  %t4 = icmp ne i64 %p1, -3493607724426284452
  %t5 = select i1 %t4, i32 2, i32 %t3
  %t6 = icmp ne i64 %p2, 8174044884189267772
  %t7 = select i1 %t6, i32 3, i32 %t5
  %t8 = extractvalue [3 x i128] %p3, 0
  %t9 = icmp ne i128 %t8, 4325177915966670540306137132555506579
  %t10 = select i1 %t9, i32 4, i32 %t7
  %t11 = extractvalue [3 x i128] %p3, 1
  %t12 = icmp ne i128 %t11, 6142912013962974222192528751430737599
  %t13 = select i1 %t12, i32 5, i32 %t10
  %t14 = extractvalue [3 x i128] %p3, 2
  %t15 = icmp ne i128 %t14, 8874699642570940910021792024642739681
  %t16 = select i1 %t15, i32 6, i32 %t13
  store volatile i32 %t16, ptr @wrong
  %t17 = load volatile i64, ptr @value0
  ret i64 %t17
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t18 = load volatile ptr, ptr @value1
  %t19 = load volatile i64, ptr @value2
  %t20 = load volatile i64, ptr @value3
  %t21 = load volatile [3 x i128], ptr @value4
  %t22 = call i64 @f0(ptr %t18, i64 %t19, i64 %t20, [3 x i128] %t21)
  %t23 = icmp ne i64 %t22, 5897332749755882144
  %t24 = load volatile i32, ptr @wrong
  %t25 = select i1 %t23, i32 7, i32 %t24
  store volatile i32 %t25, ptr @wrong
  %t26 = load volatile i32, ptr @count
  %t27 = sub i32 %t26, 1
  store volatile i32 %t27, ptr @count
  %t28 = icmp sgt i32 %t27, 0
  br i1 %t28, label %loop, label %done
done:
  %t29 = load volatile i32, ptr @wrong
  ret i32 %t29
}
