; A function can take an i128 byval.
; Fault: llc crashes as it lowers the parameters. It does so for a byval fp128 too.
; CROSSGATE: target x86_64,i686
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape build: byval, i128
; CROSSGATE: shape build: byval, fp128
; CROSSGATE: on target=i686 llvm=22-: xfail compile no upstream report was found
@count = internal global i32 0
@value0 = internal global i64 -3005535393577105231, align 64
@value1 = internal global i128 6602973262651785695163774923387686882, align 64
@wrong = internal global i32 0

define hidden i64 @f0(ptr byval(i128) align 8 %p0) noinline {
entry:
  %v.1 = load volatile i128, ptr %p0, align 8
  %v.2 = icmp ne i128 %v.1, 6602973262651785695163774923387686882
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
  %v.6 = call i64 @f0(ptr byval(i128) align 8 @value1)
  %v.7 = icmp ne i64 %v.6, -3005535393577105231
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
