; A failure that the baseline records, with its frames.
; CROSSGATE: call void kernel(i64 n)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)

define void @kernel(i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %slot = alloca [32 x i8]
  call void @llvm.memset.p0.i64(ptr %slot, i8 1, i64 32, i1 true)
  %next = add i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
