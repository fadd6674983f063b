; A callee that writes to its byval argument leaves the caller's value alone.
; Fault: no copy is made. The callee gets the address of the original.
; CROSSGATE: target x86_64,s390x
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: byval
; CROSSGATE: on target=s390x llvm=15-: xfail result https://github.com/llvm/llvm-project/pull/66404
@count = internal global i32 0
@value0 = internal global i64 9177595423443161876, align 64
@value1 = internal global i64 -3493607724426284452, align 64
@wrong = internal global i32 0

define hidden i64 @f0(ptr byval(i64) align 4 %p0) noinline {
entry:
  %v.1 = load volatile i64, ptr %p0, align 4
  %v.2 = icmp ne i64 %v.1, -3493607724426284452
  %v.3 = load volatile i32, ptr @wrong
  %v.4 = select i1 %v.2, i32 1, i32 %v.3
  store volatile i32 %v.4, ptr @wrong
  store volatile i8 0, ptr %p0
  %v.5 = load volatile i64, ptr @value0
  ret i64 %v.5
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %v.6 = call i64 @f0(ptr byval(i64) align 4 @value1)
  %v.7 = icmp ne i64 %v.6, 9177595423443161876
  %v.8 = load volatile i32, ptr @wrong
  %v.9 = select i1 %v.7, i32 2, i32 %v.8
  store volatile i32 %v.9, ptr @wrong
  br label %next
next:
  %v.10 = load volatile i32, ptr @count
  %v.11 = sub i32 %v.10, 1
  store volatile i32 %v.11, ptr @count
  %v.12 = icmp sgt i32 %v.11, 0
  br i1 %v.12, label %loop, label %done
done:
  %v.13 = load volatile i32, ptr @wrong
  ret i32 %v.13
}
