; A tailcc call with an i128 on the stack leaves the stack pointer where it was.
; Fault: the caller and the callee disagree on how many bytes are popped.
; Reduced from the generated program frames-1-94.
; CROSSGATE: target x86_64,aarch64,ppc64le
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: i128, tailcc
; CROSSGATE: shape wrong code: aggregate, fp128, tailcc
; CROSSGATE: shape wrong code: byval, tailcc
; CROSSGATE: shape wrong code: swifttailcc, vector
; CROSSGATE: on target=x86_64 llvm=18-: xfail crash https://github.com/llvm/llvm-project/issues/105223
@count = internal global i32 0
@value0 = internal global i64 -5274204452616915338, align 64
@value1 = internal global i128 708397349163325432532185917980715648, align 64
@value2 = internal global i64 4777813652326414691, align 64
@value3 = internal global i64 2706740504755428703, align 64
@value4 = internal global i128 2481158164256289872421388367037405370, align 64
@value5 = internal global i128 2233725385672468672436852915698894195, align 64
@value6 = internal global i64 -4551496056466106550, align 64
@wrong = internal global i32 0

define hidden tailcc i64 @f0(i128 %p0, i64 %p1, i64 %p2, i128 %p3, i128 %p4, i64 %p5) noinline {
entry:
  %t1 = icmp ne i128 %p0, 708397349163325432532185917980715648
  %t2 = load volatile i32, ptr @wrong
  %t3 = select i1 %t1, i32 1, i32 %t2
  %t4 = icmp ne i64 %p1, 4777813652326414691
  %t5 = select i1 %t4, i32 2, i32 %t3
  %t6 = icmp ne i64 %p2, 2706740504755428703
  %t7 = select i1 %t6, i32 3, i32 %t5
  %t8 = icmp ne i128 %p3, 2481158164256289872421388367037405370
  %t9 = select i1 %t8, i32 4, i32 %t7
  %t10 = icmp ne i128 %p4, 2233725385672468672436852915698894195
  %t11 = select i1 %t10, i32 5, i32 %t9
  %t12 = icmp ne i64 %p5, -4551496056466106550
  %t13 = select i1 %t12, i32 6, i32 %t11
  store volatile i32 %t13, ptr @wrong
  %t14 = load volatile i64, ptr @value0
  ret i64 %t14
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t15 = load volatile i128, ptr @value1
  %t16 = load volatile i64, ptr @value2
  %t17 = load volatile i64, ptr @value3
  %t18 = load volatile i128, ptr @value4
  %t19 = load volatile i128, ptr @value5
  %t20 = load volatile i64, ptr @value6
  %t21 = call tailcc i64 @f0(i128 %t15, i64 %t16, i64 %t17, i128 %t18, i128 %t19, i64 %t20)
  %t22 = icmp ne i64 %t21, -5274204452616915338
  %t23 = load volatile i32, ptr @wrong
  %t24 = select i1 %t22, i32 7, i32 %t23
  store volatile i32 %t24, ptr @wrong
  %t25 = load volatile i32, ptr @count
  %t26 = sub i32 %t25, 1
  store volatile i32 %t26, ptr @count
  %t27 = icmp sgt i32 %t26, 0
  br i1 %t27, label %loop, label %done
done:
  %t28 = load volatile i32, ptr @wrong
  ret i32 %t28
}
