; A preserve_most function can return a value.
; Fault: the epilogue restores a0, which holds the result.
; CROSSGATE: target aarch64,riscv64
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: shape wrong code: preserve_mostcc
; CROSSGATE: on target=riscv64 llvm=0-19: skip these LLVMs have no preserve_most on RISC-V
; CROSSGATE: on target=riscv64 llvm=22-: xfail result no upstream report was found
@count = internal global i32 0
@value0 = internal global i64 5336119038449723646, align 64
@wrong = internal global i32 0

define hidden preserve_mostcc i64 @f0() noinline {
entry:
  %v.1 = load volatile i64, ptr @value0
  ret i64 %v.1
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %v.2 = call preserve_mostcc i64 @f0()
  %v.3 = icmp ne i64 %v.2, 5336119038449723646
  %v.4 = load volatile i32, ptr @wrong
  %v.5 = select i1 %v.3, i32 1, i32 %v.4
  store volatile i32 %v.5, ptr @wrong
  br label %next
next:
  %v.6 = load volatile i32, ptr @count
  %v.7 = sub i32 %v.6, 1
  store volatile i32 %v.7, ptr @count
  %v.8 = icmp sgt i32 %v.7, 0
  br i1 %v.8, label %loop, label %done
done:
  %v.9 = load volatile i32, ptr @wrong
  ret i32 %v.9
}
