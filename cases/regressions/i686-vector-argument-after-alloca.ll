; A 32-byte vector can be passed on the stack after a dynamic alloca.
; Fault: the alloca leaves the stack aligned to 16 bytes only, and the argument is stored with vmovaps, which needs 32.
; CROSSGATE: target i686
; CROSSGATE: call i32 run(i32 n)
; CROSSGATE: n 32
; CROSSGATE: expect 0
; CROSSGATE: cpu haswell
; CROSSGATE: shape wrong code: conditional-alloca, vector
; CROSSGATE: on target=i686 llvm=15-: xfail crash https://github.com/llvm/llvm-project/issues/91565
@address = internal global ptr null
@count = internal global i32 0
@value0 = internal global <8 x i16> <i16 -22097, i16 -20198, i16 -7614, i16 -5337, i16 15325, i16 19689, i16 27550, i16 -7733>, align 64
@value1 = internal global <8 x float> <float 650864.5, float 59068.5, float 389915.5, float 705804.5, float 560219.5, float 572790.5, float 454445.5, float 642662.5>, align 64
@value2 = internal global <4 x i64> <i64 8650355831933341080, i64 7485207045841045462, i64 -4013852124448039621, i64 -3729812446254310667>, align 64
@value3 = internal global i64 -5240797548405980226, align 64
@wrong = internal global i32 0
@yes = internal global i1 true

define hidden i64 @f0() noinline {
entry:
  %v.1 = load volatile i1, ptr @yes
  br i1 %v.1, label %make1, label %made1
make1:
  %v.2 = alloca i8, i32 198, align 8
  store volatile ptr %v.2, ptr @address
  %v.3 = load volatile ptr, ptr @address
  %v.4 = ptrtoint ptr %v.3 to i32
  %v.5 = and i32 %v.4, 7
  %v.6 = icmp ne i32 %v.5, 0
  %v.7 = load volatile i32, ptr @wrong
  %v.8 = select i1 %v.6, i32 1, i32 %v.7
  store volatile i32 %v.8, ptr @wrong
  %v.9 = getelementptr i8, ptr %v.2, i32 197
  store volatile i8 1, ptr %v.2
  store volatile i8 1, ptr %v.9
  br label %made1
made1:
  %local1 = phi ptr [ %v.2, %make1 ], [ null, %entry ]
  %v.10 = load volatile <8 x i16>, ptr @value0
  %v.11 = load volatile <8 x float>, ptr @value1
  %v.12 = load volatile <4 x i64>, ptr @value2
  %v.13 = load volatile <8 x float>, ptr @value1
  %v.14 = call i64 @f1(<8 x i16> %v.10, <8 x float> %v.11, <4 x i64> %v.12, <8 x float> %v.13)
  %v.15 = getelementptr i8, ptr %local1, i32 197
  %v.16 = load volatile i8, ptr %local1
  %v.17 = icmp ne i8 %v.16, 1
  %v.18 = load volatile i32, ptr @wrong
  %v.19 = select i1 %v.17, i32 2, i32 %v.18
  %v.20 = load volatile i8, ptr %v.15
  %v.21 = icmp ne i8 %v.20, 1
  %v.22 = select i1 %v.21, i32 3, i32 %v.19
  store volatile i32 %v.22, ptr @wrong
  ret i64 %v.14
}

define hidden i64 @f1(<8 x i16> %p0, <8 x float> %p1, <4 x i64> %p2, <8 x float> %p3) noinline {
entry:
  %v.23 = icmp ne <8 x i16> %p0, <i16 -22097, i16 -20198, i16 -7614, i16 -5337, i16 15325, i16 19689, i16 27550, i16 -7733>
  %v.24 = bitcast <8 x i1> %v.23 to i8
  %v.25 = icmp ne i8 %v.24, 0
  %v.26 = load volatile i32, ptr @wrong
  %v.27 = select i1 %v.25, i32 4, i32 %v.26
  %v.28 = fcmp une <8 x float> %p1, <float 650864.5, float 59068.5, float 389915.5, float 705804.5, float 560219.5, float 572790.5, float 454445.5, float 642662.5>
  %v.29 = bitcast <8 x i1> %v.28 to i8
  %v.30 = icmp ne i8 %v.29, 0
  %v.31 = select i1 %v.30, i32 5, i32 %v.27
  %v.32 = icmp ne <4 x i64> %p2, <i64 8650355831933341080, i64 7485207045841045462, i64 -4013852124448039621, i64 -3729812446254310667>
  %v.33 = bitcast <4 x i1> %v.32 to i4
  %v.34 = icmp ne i4 %v.33, 0
  %v.35 = select i1 %v.34, i32 6, i32 %v.31
  %v.36 = fcmp une <8 x float> %p3, <float 650864.5, float 59068.5, float 389915.5, float 705804.5, float 560219.5, float 572790.5, float 454445.5, float 642662.5>
  %v.37 = bitcast <8 x i1> %v.36 to i8
  %v.38 = icmp ne i8 %v.37, 0
  %v.39 = select i1 %v.38, i32 7, i32 %v.35
  store volatile i32 %v.39, ptr @wrong
  %v.40 = load volatile i64, ptr @value3
  ret i64 %v.40
}

define signext i32 @run(i32 signext %n) {
entry:
  store volatile i32 %n, ptr @count
  br label %loop
loop:
  %v.41 = call i64 @f0()
  %v.42 = icmp ne i64 %v.41, -5240797548405980226
  %v.43 = load volatile i32, ptr @wrong
  %v.44 = select i1 %v.42, i32 8, i32 %v.43
  store volatile i32 %v.44, ptr @wrong
  br label %next
next:
  %v.45 = load volatile i32, ptr @count
  %v.46 = sub i32 %v.45, 1
  store volatile i32 %v.46, ptr @count
  %v.47 = icmp sgt i32 %v.46, 0
  br i1 %v.47, label %loop, label %done
done:
  %v.48 = load volatile i32, ptr @wrong
  ret i32 %v.48
}
