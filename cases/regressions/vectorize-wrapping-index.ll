; A table index that wraps is not vectorised as if it ran on.
; Fault: a loop that reads a small table at index i mod 4 is vectorised as if the index did not wrap.
; Right: byte i of the output is table[i mod 4] for all 40 bytes, exit 0.
; Note: passes on 22 x86_64 with opt -vectorize-loops=false.
; CROSSGATE: on target=x86_64,aarch64,ppc64le,i686,ppc64 llvm=20-22 opt=opt-O2,opt-O3: xfail result https://github.com/llvm/llvm-project/issues/215690
; CROSSGATE: on target=arm llvm=20-21 opt=opt-O2,opt-O3: xfail result https://github.com/llvm/llvm-project/issues/215690
@table = constant [4 x i8] c"\11\22\33\44"
@buf = global [40 x i8] zeroinitializer
@n = global i64 40
define void @mask(ptr %p, i64 %n) noinline {
entry:
  %empty = icmp eq i64 %n, 0
  br i1 %empty, label %out, label %loop
loop:
  %i = phi i32 [0, %entry], [%i1, %loop]
  %w = zext i32 %i to i64
  %m = urem i64 %w, 4
  %tp = getelementptr inbounds i8, ptr @table, i64 %m
  %k = load i8, ptr %tp
  %q = getelementptr inbounds i8, ptr %p, i64 %w
  %v = load i8, ptr %q
  %x = xor i8 %v, %k
  store i8 %x, ptr %q
  %i1 = add i32 %i, 1
  %w1 = zext i32 %i1 to i64
  %more = icmp ult i64 %w1, %n
  br i1 %more, label %loop, label %out
out:
  ret void
}
define i32 @main() {
entry:
  %n = load volatile i64, ptr @n
  call void @mask(ptr @buf, i64 %n)
  br label %loop
loop:
  %i = phi i8 [0, %entry], [%i1, %next]
  %p = getelementptr i8, ptr @buf, i8 %i
  %g = load volatile i8, ptr %p
  %m = and i8 %i, 3
  %m1 = add i8 %m, 1
  %want = mul i8 %m1, 17
  %ok = icmp eq i8 %g, %want
  br i1 %ok, label %next, label %bad
next:
  %i1 = add i8 %i, 1
  %more = icmp ult i8 %i1, 40
  br i1 %more, label %loop, label %good
bad:
  ret i32 1
good:
  ret i32 0
}
