; A struct of a vector and an i64 reaches its callee.
; Fault: without V the vector is passed in memory. The i64 is put there too, at offset 0, where it shares a slot with
;   the vector's first lane.
; CROSSGATE: target x86_64,riscv64
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: aggregate, vector
; CROSSGATE: on target=riscv64 llvm=15-: xfail result no upstream report was found
@count = internal global i32 0
@value0 = internal global i64 -2805156510766446820, align 64
@value1 = internal global { <4 x i32>, i64 } { <4 x i32> <i32 1155379304, i32 -163416646, i32 -1784742132, i32 2038508368>, i64 -2975996930235160147 }, align 64
@wrong = internal global i32 0

define hidden i64 @f0({ <4 x i32>, i64 } %p0) noinline {
entry:
  %v.1 = extractvalue { <4 x i32>, i64 } %p0, 0
  %v.2 = icmp ne <4 x i32> %v.1, <i32 1155379304, i32 -163416646, i32 -1784742132, i32 2038508368>
  %v.3 = bitcast <4 x i1> %v.2 to i4
  %v.4 = icmp ne i4 %v.3, 0
  %v.5 = load volatile i32, ptr @wrong
  %v.6 = select i1 %v.4, i32 1, i32 %v.5
  %v.7 = extractvalue { <4 x i32>, i64 } %p0, 1
  %v.8 = icmp ne i64 %v.7, -2975996930235160147
  %v.9 = select i1 %v.8, i32 2, i32 %v.6
  store volatile i32 %v.9, ptr @wrong
  %v.10 = load volatile i64, ptr @value0
  ret i64 %v.10
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %v.11 = load volatile { <4 x i32>, i64 }, ptr @value1
  %v.12 = call i64 @f0({ <4 x i32>, i64 } %v.11)
  %v.13 = icmp ne i64 %v.12, -2805156510766446820
  %v.14 = load volatile i32, ptr @wrong
  %v.15 = select i1 %v.13, i32 3, i32 %v.14
  store volatile i32 %v.15, ptr @wrong
  br label %next
next:
  %v.16 = load volatile i32, ptr @count
  %v.17 = sub i32 %v.16, 1
  store volatile i32 %v.17, ptr @count
  %v.18 = icmp sgt i32 %v.17, 0
  br i1 %v.18, label %loop, label %done
done:
  %v.19 = load volatile i32, ptr @wrong
  ret i32 %v.19
}
