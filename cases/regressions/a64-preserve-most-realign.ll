; A preserve_most function that realigns its stack keeps its caller's registers.
; Fault: the prologue takes x9 as scratch without saving it.
; Reduced from the generated program frames-1-596.
; CROSSGATE: target aarch64,ppc64le
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: over-aligned, preserve_mostcc
; CROSSGATE: shape wrong code: over-aligned, preserve_allcc
; CROSSGATE: on target=aarch64 llvm=15- opt!=O0: xfail result no upstream report was found
@address = internal global ptr null
@count = internal global i32 0
@value0 = internal global i64 2706740504755428703, align 64
@value1 = internal global i64 -6219591822227629639, align 64
@wrong = internal global i32 0

define hidden i64 @f0(i64 %p0) noinline {
entry:
  %t1 = call preserve_mostcc i64 @f1()
  %t2 = icmp ne i64 %p0, -6219591822227629639
  %t3 = load volatile i32, ptr @wrong
  %t4 = select i1 %t2, i32 1, i32 %t3
  store volatile i32 %t4, ptr @wrong
  ret i64 %t1
}

define hidden preserve_mostcc i64 @f1() noinline {
entry:
  %t5 = alloca i8, i32 79, align 256
  store volatile ptr %t5, ptr @address
  %t6 = load volatile ptr, ptr @address
  %t7 = ptrtoint ptr %t6 to i32
  %t8 = and i32 %t7, 255
  %t9 = icmp ne i32 %t8, 0
  %t10 = load volatile i32, ptr @wrong
  %t11 = select i1 %t9, i32 2, i32 %t10
  store volatile i32 %t11, ptr @wrong
  %t12 = getelementptr i8, ptr %t5, i32 78
  store volatile i8 1, ptr %t5
  store volatile i8 1, ptr %t12
  %t13 = getelementptr i8, ptr %t5, i32 78
  %t14 = load volatile i8, ptr %t5
  %t15 = icmp ne i8 %t14, 1
  %t16 = load volatile i32, ptr @wrong
  %t17 = select i1 %t15, i32 3, i32 %t16
  %t18 = load volatile i8, ptr %t13
  %t19 = icmp ne i8 %t18, 1
  %t20 = select i1 %t19, i32 4, i32 %t17
  store volatile i32 %t20, ptr @wrong
  %t21 = load volatile i64, ptr @value0
  ret i64 %t21
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t22 = load volatile i64, ptr @value1
  %t23 = call i64 @f0(i64 %t22)
  %t24 = icmp ne i64 %t23, 2706740504755428703
  %t25 = load volatile i32, ptr @wrong
  %t26 = select i1 %t24, i32 5, i32 %t25
  store volatile i32 %t26, ptr @wrong
  %t27 = load volatile i32, ptr @count
  %t28 = sub i32 %t27, 1
  store volatile i32 %t28, ptr @count
  %t29 = icmp sgt i32 %t28, 0
  br i1 %t29, label %loop, label %done
done:
  %t30 = load volatile i32, ptr @wrong
  ret i32 %t30
}
