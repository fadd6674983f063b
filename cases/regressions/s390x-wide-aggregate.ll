; A struct that holds an i128 reaches its callee.
; Fault: before LLVM 22, llc for s390x crashes on it or passes wrong values.
; Reduced from the generated program frames-2-1.
; CROSSGATE: target x86_64,s390x
; CROSSGATE: opt O2
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: aggregate, i128
; CROSSGATE: on target=s390x llvm=15-16: xfail compile https://github.com/llvm/llvm-project/issues/168460
; CROSSGATE: on target=s390x llvm=17-21: xfail result https://github.com/llvm/llvm-project/issues/168460
@count = internal global i32 0
@value0 = internal global i64 4777813652326414691, align 64
@value1 = internal global { i128, i64 } { i128 8942519343242772635017553293350750198, i64 4736698230242746647 }, align 64
@wrong = internal global i32 0

define hidden i64 @f0({ i128, i64 } %p0) noinline {
entry:
  %t1 = extractvalue { i128, i64 } %p0, 0
  %t2 = icmp ne i128 %t1, 8942519343242772635017553293350750198
  %t3 = load volatile i32, ptr @wrong
  %t4 = select i1 %t2, i32 1, i32 %t3
  %t5 = extractvalue { i128, i64 } %p0, 1
  %t6 = icmp ne i64 %t5, 4736698230242746647
  %t7 = select i1 %t6, i32 2, i32 %t4
  store volatile i32 %t7, ptr @wrong
  %t8 = load volatile i64, ptr @value0
  ret i64 %t8
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %t9 = load volatile { i128, i64 }, ptr @value1
  %t10 = call i64 @f0({ i128, i64 } %t9)
  %t11 = icmp ne i64 %t10, 4777813652326414691
  %t12 = load volatile i32, ptr @wrong
  %t13 = select i1 %t11, i32 3, i32 %t12
  store volatile i32 %t13, ptr @wrong
  %t14 = load volatile i32, ptr @count
  %t15 = sub i32 %t14, 1
  store volatile i32 %t15, ptr @count
  %t16 = icmp sgt i32 %t15, 0
  br i1 %t16, label %loop, label %done
done:
  %t17 = load volatile i32, ptr @wrong
  ret i32 %t17
}
