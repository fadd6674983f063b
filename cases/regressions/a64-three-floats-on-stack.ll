; A <3 x float> can be passed once the vector registers are used up.
; Fault: llc crashes.
; Reduced from the generated program frames-1-70.
; CROSSGATE: target x86_64,aarch64,ppc64le
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape build: odd-lanes, vector
; CROSSGATE: on target=aarch64 llvm=15-: xfail compile https://github.com/llvm/llvm-project/issues/198107
@count = internal global i32 0
@value0 = internal global i64 -3264179556719710113, align 64
@value1 = internal global <4 x i64> <i64 5336119038449723646, i64 353294571850309477, i64 -2823983711406018694, i64 -2297586863310694458>, align 64
@value2 = internal global <2 x i64> <i64 4777813652326414691, i64 -2227565149296299202>, align 64
@value3 = internal global [2 x <4 x i8>] [<4 x i8> <i8 37, i8 -85, i8 -91, i8 -88>, <4 x i8> <i8 107, i8 29, i8 -123, i8 -119>], align 64
@value4 = internal global <4 x i32> <i32 1155379304, i32 -163416646, i32 -1784742132, i32 2038508368>, align 64
@value5 = internal global float 186478.5, align 64
@value6 = internal global <2 x i64> <i64 -6219591822227629639, i64 -5685136595433545654>, align 64
@value7 = internal global <3 x float> <float 186478.5, float 372886.5, float 9225.5>, align 64
@wrong = internal global i32 0

define hidden i64 @f0(<4 x i64> %p0, <2 x i64> %p1, [2 x <4 x i8>] %p2, <4 x i32> %p3, float %p4, <2 x i64> %p5, <3 x float> %p6) noinline {
entry:
  %t1 = icmp ne <4 x i64> %p0, <i64 5336119038449723646, i64 353294571850309477, i64 -2823983711406018694, i64 -2297586863310694458>
  %t2 = bitcast <4 x i1> %t1 to i4
  %t3 = icmp ne i4 %t2, 0
  %t4 = load volatile i32, ptr @wrong
  %t5 = select i1 %t3, i32 1, i32 %t4
  %t6 = icmp ne <2 x i64> %p1, <i64 4777813652326414691, i64 -2227565149296299202>
  %t7 = bitcast <2 x i1> %t6 to i2
  %t8 = icmp ne i2 %t7, 0
  %t9 = select i1 %t8, i32 2, i32 %t5
  %t10 = extractvalue [2 x <4 x i8>] %p2, 0
  %t11 = icmp ne <4 x i8> %t10, <i8 37, i8 -85, i8 -91, i8 -88>
  %t12 = bitcast <4 x i1> %t11 to i4
  %t13 = icmp ne i4 %t12, 0
  %t14 = select i1 %t13, i32 3, i32 %t9
  %t15 = extractvalue [2 x <4 x i8>] %p2, 1
  %t16 = icmp ne <4 x i8> %t15, <i8 107, i8 29, i8 -123, i8 -119>
  %t17 = bitcast <4 x i1> %t16 to i4
  %t18 = icmp ne i4 %t17, 0
  %t19 = select i1 %t18, i32 4, i32 %t14
  %t20 = icmp ne <4 x i32> %p3, <i32 1155379304, i32 -163416646, i32 -1784742132, i32 2038508368>
  %t21 = bitcast <4 x i1> %t20 to i4
  %t22 = icmp ne i4 %t21, 0
  %t23 = select i1 %t22, i32 5, i32 %t19
  %t24 = fcmp une float %p4, 186478.5
  %t25 = select i1 %t24, i32 6, i32 %t23
  %t26 = icmp ne <2 x i64> %p5, <i64 -6219591822227629639, i64 -5685136595433545654>
  %t27 = bitcast <2 x i1> %t26 to i2
  %t28 = icmp ne i2 %t27, 0
  %t29 = select i1 %t28, i32 7, i32 %t25
  %t30 = fcmp une <3 x float> %p6, <float 186478.5, float 372886.5, float 9225.5>
  %t31 = bitcast <3 x i1> %t30 to i3
  %t32 = icmp ne i3 %t31, 0
  %t33 = select i1 %t32, i32 8, i32 %t29
  store volatile i32 %t33, ptr @wrong
  %t34 = load volatile i64, ptr @value0
  ret i64 %t34
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t35 = load volatile <4 x i64>, ptr @value1
  %t36 = load volatile <2 x i64>, ptr @value2
  %t37 = load volatile [2 x <4 x i8>], ptr @value3
  %t38 = load volatile <4 x i32>, ptr @value4
  %t39 = load volatile float, ptr @value5
  %t40 = load volatile <2 x i64>, ptr @value6
  %t41 = load volatile <3 x float>, ptr @value7
  %t42 = call i64 @f0(<4 x i64> %t35, <2 x i64> %t36, [2 x <4 x i8>] %t37, <4 x i32> %t38, float %t39, <2 x i64> %t40, <3 x float> %t41)
  %t43 = icmp ne i64 %t42, -3264179556719710113
  %t44 = load volatile i32, ptr @wrong
  %t45 = select i1 %t43, i32 9, i32 %t44
  store volatile i32 %t45, ptr @wrong
  %t46 = load volatile i32, ptr @count
  %t47 = sub i32 %t46, 1
  store volatile i32 %t47, ptr @count
  %t48 = icmp sgt i32 %t47, 0
  br i1 %t48, label %loop, label %done
done:
  %t49 = load volatile i32, ptr @wrong
  ret i32 %t49
}
