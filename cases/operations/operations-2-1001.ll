; The samples of the generated program operations-2-1001 that passed in every cell.
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=x86_64: cpu x86-64-v3
; CROSSGATE: on target=aarch64: features +v8.4a,+fullfp16,+dotprod,+sha3,+i8mm
; CROSSGATE: target x86_64,aarch64
; CROSSGATE: on llvm=0-18: skip its samples were chosen with LLVM 19 and later
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x float>, ptr %v.2, align 8
  %v.4 = fsub <2 x float> %v.1, %v.3
  %v.5 = fptosi <2 x float> %v.4 to <2 x i16>
  %v.6 = shl <2 x i16> %v.5, <i16 13, i16 13>
  %v.7 = freeze <2 x i16> %v.6
  store <2 x i16> %v.7, ptr %out, align 4
  ret void
}
@rows0 = private constant [192 x i8] c"\00\00\20\40\00\00\00\80\00\00\60\C0\00\00\A0\40\00\C0\00\60\00\00\00\00\00\00\80\3F\00\00\98\40\00\00\00\00\00\00\88\C0\00\20\00\20\00\00\00\00\00\00\00\80\00\00\C0\BF\00\00\00\3F\00\00\00\40\00\00\00\A0\00\00\00\00\00\00\80\3F\33\4C\1F\C2\21\91\14\3F\B8\CD\6A\43\00\00\00\C0\00\00\00\00\40\20\00\00\80\00\00\00\C0\60\00\00\40\A0\00\00\C0\00\60\00\00\00\00\00\3F\80\00\00\40\98\00\00\00\00\00\00\C0\88\00\00\20\00\20\00\00\00\00\00\80\00\00\00\BF\C0\00\00\3F\00\00\00\40\00\00\00\00\00\A0\00\00\00\00\00\3F\80\00\00\C2\1F\4C\33\3F\14\91\21\43\6A\CD\B8\00\00\C0\00\00\00\00\00", align 8

define hidden void @f1(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x half>, ptr %in, align 4
  store volatile <2 x half> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x half>, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x half>, ptr %v.3, align 4
  %v.5 = fmul <2 x half> %v.2, %v.4
  store <2 x half> %v.5, ptr %out, align 4
  ret void
}
@rows1 = private constant [96 x i8] c"\00\80\00\80\00\C6\01\BC\00\00\00\00\B3\49\58\C1\AD\48\9F\49\A9\56\82\CF\2C\54\E0\5B\FF\D7\FF\F7\2B\F0\00\FC\00\3E\00\42\00\38\00\C2\00\3A\80\C8\80\00\80\00\C6\00\BC\01\00\00\00\00\49\B3\C1\58\48\AD\49\9F\56\A9\CF\82\54\2C\5B\E0\D7\FF\F7\FF\F0\2B\FC\00\3E\00\42\00\38\00\C2\00\3A\00\C8\80", align 4

define hidden void @f2(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x double>, ptr %v.3, align 16
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load volatile i16, ptr %v.5, align 2
  %v.7 = extractelement <2 x double> %v.4, i16 %v.6
  %v.8 = getelementptr i8, ptr %in, i32 40
  %v.9 = load double, ptr %v.8, align 8
  %v.10 = select i1 %v.2, double %v.7, double %v.9
  store double %v.10, ptr %out, align 8
  ret void
}
@rows2 = private constant [512 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\40\00\00\00\00\00\00\F0\C1\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\EF\40\FF\FF\FF\FF\FF\FF\EF\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\8B\BB\67\B8\53\2A\40\5E\93\14\58\12\03\E0\3F\01\00\00\00\00\00\00\00\BB\72\41\DF\37\17\F2\BF\BB\72\41\DF\37\17\F2\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F8\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\BF\00\00\00\00\00\00\FC\BF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2B\D0\16\91\F3\7B\13\40\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\41\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\0A\00\00\00\00\00\00\C1\F0\00\00\00\00\00\00\00\01\00\00\00\00\00\00\40\EF\FF\FF\FF\FF\FF\FF\40\EF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\2A\53\B8\67\BB\8B\FC\3F\E0\03\12\58\14\93\5E\00\01\00\00\00\00\00\00\BF\F2\17\37\DF\41\72\BB\BF\F2\17\37\DF\41\72\BB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\7F\F8\00\00\00\00\00\00\00\01\00\00\00\00\00\00\BF\FC\00\00\00\00\00\00\BF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\13\7B\F3\91\16\D0\2B\80\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\41\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f3(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 16
  %v.4 = sub <4 x i32> %v.1, %v.3
  store <4 x i32> %v.4, ptr %out, align 16
  ret void
}
@rows3 = private constant [288 x i8] c"\00\00\00\80\00\00\00\02\01\00\00\80\FF\FF\FF\7F\FF\FF\00\00\FC\FF\FF\FF\F9\FF\FF\FF\01\00\00\00\01\00\FF\7F\04\00\00\02\08\00\00\80\FE\FF\FF\7F\7B\00\F7\71\B0\EA\B9\35\7F\CF\35\92\94\9F\96\5C\F0\42\DE\7A\06\25\6D\E1\FA\14\D6\86\D4\C1\B9\22\8B\BD\18\F7\AA\C5\4C\54\85\BA\5F\0B\C0\DD\DC\39\00\00\01\00\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\7F\03\00\00\00\01\40\00\00\01\00\02\00\00\00\00\00\FC\FF\FF\7F\FF\BF\FF\FF\80\00\00\00\02\00\00\00\80\00\00\01\7F\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FC\FF\FF\FF\F9\00\00\00\01\7F\FF\00\01\02\00\00\04\80\00\00\08\7F\FF\FF\FE\71\F7\00\7B\35\B9\EA\B0\92\35\CF\7F\5C\96\9F\94\7A\DE\42\F0\E1\6D\25\06\86\D6\14\FA\22\B9\C1\D4\F7\18\BD\8B\54\4C\C5\AA\0B\5F\BA\85\39\DC\DD\C0\00\01\00\00\7F\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\FF\FE\FF\FF\7F\FF\FF\FF\00\00\00\03\00\00\40\01\00\02\00\01\00\00\00\00\7F\FF\FF\FC\FF\FF\BF\FF", align 16

define hidden void @f4(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x float>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 10
  %v.6 = load <2 x float>, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %in, i32 18
  %v.8 = load float, ptr %v.7, align 1
  %v.9 = insertelement <2 x float> %v.6, float %v.8, i16 1
  %v.10 = getelementptr i8, ptr %in, i32 22
  %v.11 = load volatile float, ptr %v.10, align 1
  %v.12 = insertelement <2 x float> %v.9, float %v.11, i8 1
  %v.13 = select <2 x i1> %v.2, <2 x float> %v.4, <2 x float> %v.12
  store <2 x float> %v.13, ptr %out, align 1
  ret void
}
@rows4 = private constant [272 x i8] c"\FF\00\00\00\00\00\FF\FF\FF\3E\05\6D\EC\BE\00\00\00\3F\DA\AE\6C\43\00\00\B8\C0\00\00\00\00\00\00\B8\C0\FF\FF\E4\16\2B\41\B4\E1\65\3F\1F\93\BB\BF\41\02\6A\E2\46\76\53\4E\BC\A9\DB\C9\E4\16\2B\41\B4\E1\65\3F\FF\00\E7\5C\E0\C0\00\00\C0\FF\00\00\00\80\00\00\80\BF\00\00\C0\7F\00\00\80\3F\E7\5C\E0\C0\00\00\80\3F\FF\FF\00\00\00\00\00\00\80\3F\00\00\00\C0\C2\49\7D\43\F9\CF\2D\C3\A8\D3\15\BF\00\00\00\00\00\00\80\3F\FF\00\00\00\00\00\3E\FF\FF\FF\BE\EC\6D\05\3F\00\00\00\43\6C\AE\DA\C0\B8\00\00\00\00\00\00\C0\B8\00\00\FF\FF\41\2B\16\E4\3F\65\E1\B4\BF\BB\93\1F\E2\6A\02\41\4E\53\76\46\C9\DB\A9\BC\41\2B\16\E4\3F\65\E1\B4\FF\00\C0\E0\5C\E7\FF\C0\00\00\80\00\00\00\BF\80\00\00\7F\C0\00\00\3F\80\00\00\C0\E0\5C\E7\3F\80\00\00\FF\FF\00\00\00\00\3F\80\00\00\C0\00\00\00\43\7D\49\C2\C3\2D\CF\F9\BF\15\D3\A8\00\00\00\00\3F\80\00\00", align 1

define hidden void @f5(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.abs.i1(i1 %v.2, i1 false)
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = select i1 %v.3, i8 %v.5, i8 %v.5
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows5 = private constant [36 x i8] c"\00\20\20\00\AA\AA\01\3F\3F\01\F9\F9\00\07\07\01\80\80\00\20\20\00\AA\AA\01\3F\3F\01\F9\F9\00\07\07\01\80\80", align 1

define hidden void @f6(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i3
  %v.6 = select i1 %v.2, i3 3, i3 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load volatile i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i3
  %v.10 = call i3 @llvm.umax.i3(i3 %v.6, i3 %v.9)
  %v.11 = zext i3 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows6 = private constant [48 x i8] c"\01\00\04\04\00\02\03\03\01\04\00\03\01\07\02\03\01\07\02\03\00\00\03\03\01\00\04\04\00\02\03\03\01\04\00\03\01\07\02\03\01\07\02\03\00\00\03\03", align 1

define hidden void @f7(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fsub float %v.1, -0.00
  %v.3 = call float @llvm.fabs.f32(float %v.2)
  %v.4 = fsub float %v.3, bitcast (i32 2139095039 to float)
  store float %v.4, ptr %out, align 4
  ret void
}
@rows7 = private constant [96 x i8] c"\00\00\00\80\FF\FF\7F\FF\2A\C7\4B\C1\FF\FF\7F\FF\00\00\00\BF\FF\FF\7F\FF\00\00\40\BF\FF\FF\7F\FF\00\00\80\BF\FF\FF\7F\FF\00\00\00\00\FF\FF\7F\FF\80\00\00\00\FF\7F\FF\FF\C1\4B\C7\2A\FF\7F\FF\FF\BF\00\00\00\FF\7F\FF\FF\BF\40\00\00\FF\7F\FF\FF\BF\80\00\00\FF\7F\FF\FF\00\00\00\00\FF\7F\FF\FF", align 4

define hidden void @f8(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i3
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i3
  %v.9 = select i1 %v.2, i3 %v.5, i3 %v.8
  %v.10 = select i1 %v.2, i3 %v.9, i3 %v.8
  %v.11 = sext i3 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows8 = private constant [48 x i8] c"\FF\FE\03\FE\FF\00\FC\00\00\00\03\03\00\FE\FE\FE\00\FC\02\02\FF\03\FD\03\FF\FE\03\FE\FF\00\FC\00\00\00\03\03\00\FE\FE\FE\00\FC\02\02\FF\03\FD\03", align 1

define hidden void @f9(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = sitofp <4 x i64> %v.1 to <4 x half>
  %v.3 = bitcast <4 x half> %v.2 to double
  store double %v.3, ptr %out, align 1
  ret void
}
@rows9 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\01\00\04\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\3C\00\7C\00\BC\00\3C\00\3C\00\BC\00\7C\00\3C\70\12\42\15\B3\A9\E0\4A\4F\83\28\19\46\99\B0\29\0E\8F\32\AB\E7\0C\05\5E\A8\9F\55\5A\6C\99\7D\D3\00\7C\00\7C\00\7C\00\FC\00\FC\00\7C\00\7C\00\7C\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\20\00\00\00\00\80\FF\FF\FF\FF\FF\FF\00\BC\00\FC\00\7C\00\F8\00\F8\00\7C\00\FC\00\BC\00\00\00\00\00\00\00\01\00\00\00\00\00\04\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\3C\00\BC\00\7C\00\3C\00\3C\00\7C\00\BC\00\3C\00\4A\E0\A9\B3\15\42\12\70\29\B0\99\46\19\28\83\4F\5E\05\0C\E7\AB\32\8F\0E\D3\7D\99\6C\5A\55\9F\A8\FC\00\7C\00\7C\00\7C\00\7C\00\7C\00\7C\00\FC\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\FF\FF\FF\FF\FF\FF\80\00\F8\00\7C\00\FC\00\BC\00\BC\00\FC\00\7C\00\F8\00", align 1

define hidden void @f10(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i63
  %v.6 = call i63 @llvm.umin.i63(i63 %v.2, i63 %v.5)
  %v.7 = sub i63 %v.2, %v.6
  %v.8 = sext i63 %v.7 to i64
  store i64 %v.8, ptr %out, align 8
  ret void
}
@rows10 = private constant [288 x i8] c"\05\EF\C5\86\20\48\FA\15\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\29\95\5D\E1\5D\7F\BF\23\D8\EB\AC\8B\4A\A9\2A\D3\00\00\00\00\00\00\00\00\0F\EE\22\EF\2D\52\58\C5\00\00\00\00\00\00\00\C0\0F\EE\22\EF\2D\52\58\05\00\00\00\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\15\FA\48\20\86\C5\EF\05\FF\FF\FF\FF\FF\FF\FE\FF\00\00\00\00\00\00\00\00\23\BF\7F\5D\E1\5D\95\29\D3\2A\A9\4A\8B\AC\EB\D8\00\00\00\00\00\00\00\00\C5\58\52\2D\EF\22\EE\0F\C0\00\00\00\00\00\00\00\05\58\52\2D\EF\22\EE\0F\C0\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FE\FF\FF", align 8

define hidden void @f11(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  store volatile double %v.1, ptr %scratch, align 64
  %v.2 = load volatile double, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %scratch, i32 256
  store volatile double %v.2, ptr %v.3, align 64
  %v.4 = load volatile double, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = getelementptr i8, ptr %in, i32 9
  %v.9 = load volatile double, ptr %v.8, align 1
  br i1 %v.7, label %arm.10, label %after.11
arm.10:
  %v.12 = getelementptr i8, ptr %scratch, i32 512
  store volatile i8 0, ptr %v.12, align 64
  br label %after.11
after.11:
  %v.13 = phi double [ %v.1, %arm.10 ], [ %v.9, %entry ]
  %v.14 = fneg double %v.13
  %v.15 = fadd double %v.14, %v.2
  %v.16 = fadd double %v.4, %v.15
  store double %v.16, ptr %out, align 1
  ret void
}
@rows11 = private constant [300 x i8] c"\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\30\C3\00\00\00\00\00\00\00\00\A9\33\41\8A\DA\EF\08\40\FF\71\AD\82\EE\5D\FE\DB\40\A9\33\41\8A\DA\EF\08\40\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\F8\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\16\C0\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\16\C0\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\18\C0\00\00\00\00\00\00\F0\3F\FF\7C\84\B5\56\73\F9\E6\3F\00\00\00\00\00\00\F0\3F\80\00\00\00\00\00\00\00\FF\C3\30\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\08\EF\DA\8A\41\33\A9\FF\40\DB\FE\5D\EE\82\AD\71\40\08\EF\DA\8A\41\33\A9\80\00\00\00\00\00\00\00\FF\7F\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\16\00\00\00\00\00\00\FF\80\00\00\00\00\00\00\00\C0\16\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\18\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\FF\3F\E6\F9\73\56\B5\84\7C\3F\F0\00\00\00\00\00\00", align 1

define hidden void @f12(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = or i1 %v.2, false
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile i64, ptr %v.4, align 8
  %v.6 = select i1 %v.3, i64 %v.5, i64 3
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows12 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\E3\4D\B2\12\73\BE\D2\28\E3\4D\B2\12\73\BE\D2\28\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\01\00\00\00\00\00\00\00\28\D2\BE\73\12\B2\4D\E3\28\D2\BE\73\12\B2\4D\E3\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\03\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03", align 8

define hidden void @f13(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %scratch, i32 8
  store volatile double %v.1, ptr %v.2, align 8
  %v.3 = atomicrmw fmin ptr %v.2, double 4.00 monotonic
  %v.4 = load volatile double, ptr %v.2, align 8
  store double %v.4, ptr %out, align 1
  ret void
}
@rows13 = private constant [192 x i8] c"\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\0D\47\74\38\2C\65\DF\BF\0D\47\74\38\2C\65\DF\BF\00\00\00\00\00\00\17\40\00\00\00\00\00\00\10\40\0E\48\38\33\01\56\09\40\0E\48\38\33\01\56\09\40\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\E8\3F\00\00\00\00\00\00\E8\3F\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\DF\65\2C\38\74\47\0D\BF\DF\65\2C\38\74\47\0D\40\17\00\00\00\00\00\00\40\10\00\00\00\00\00\00\40\09\56\01\33\38\48\0E\40\09\56\01\33\38\48\0E\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00", align 1

define hidden void @f14(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = bitcast <4 x i16> %v.1 to double
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile double, ptr %v.3, align 8
  %v.5 = fadd double %v.2, %v.4
  store double %v.5, ptr %out, align 8
  ret void
}
@rows14 = private constant [192 x i8] c"\6B\C6\00\80\88\06\01\20\00\00\00\00\00\00\00\80\6B\C6\00\80\88\06\01\20\01\20\88\06\00\80\6B\C6\AB\98\DD\B6\CF\85\28\E2\FC\C0\D3\2A\2A\D1\CD\C1\AB\98\DD\B6\CF\85\28\E2\FC\C0\D3\2A\2A\D1\CD\C1\02\00\07\00\06\00\04\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\E0\3F\C6\6B\80\00\06\88\20\01\80\00\00\00\00\00\00\00\20\01\06\88\80\00\C6\6B\C6\6B\80\00\06\88\20\01\98\AB\B6\DD\85\CF\E2\28\C1\CD\D1\2A\2A\D3\C0\FC\E2\28\85\CF\B6\DD\98\AB\C1\CD\D1\2A\2A\D3\C0\FC\00\02\00\07\00\06\00\04\3F\E0\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00", align 8

define hidden void @f15(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i16>
  %v.3 = insertelement <2 x i16> %v.2, i16 7, i32 1
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = extractelement <2 x i16> %v.3, i8 %v.5
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows15 = private constant [128 x i8] c"\09\00\00\00\E0\FF\FF\FF\00\09\00\00\00\00\00\00\94\24\CF\1D\30\23\FA\EB\01\07\00\00\00\00\00\00\FF\FE\FF\FF\01\00\00\80\00\FF\FE\00\00\00\00\00\00\00\00\80\F2\48\76\2E\00\00\00\00\00\00\00\00\00\00\00\09\FF\FF\FF\E0\00\00\09\00\00\00\00\00\1D\CF\24\94\EB\FA\23\30\01\00\07\00\00\00\00\00\FF\FF\FE\FF\80\00\00\01\00\FE\FF\00\00\00\00\00\80\00\00\00\2E\76\48\F2\00\00\00\00\00\00\00\00", align 8

define hidden void @f16(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = zext i3 %v.2 to i8
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows16 = private constant [24 x i8] c"\F6\06\B4\04\80\00\80\00\06\06\7F\07\F6\06\B4\04\80\00\80\00\06\06\7F\07", align 1

define hidden void @f17(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i3>
  %v.3 = sext <2 x i3> %v.2 to <2 x i64>
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  br i1 %v.6, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <2 x i3> [ <i3 1, i3 -2>, %arm.7 ], [ %v.2, %entry ]
  store <2 x i64> %v.3, ptr %out, align 16
  %v.10 = sext <2 x i3> %v.9 to <2 x i8>
  %v.11 = getelementptr i8, ptr %out, i32 16
  store <2 x i8> %v.10, ptr %v.11, align 1
  ret void
}
@rows17 = private constant [176 x i8] c"\01\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\FE\00\02\FC\00\02\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\02\FC\00\03\03\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\03\00\FD\FC\FF\FD\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\01\FE\00\01\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\01\FE\00\02\FC\00\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FC\02\FC\00\03\03\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\03\03\00\FD\FC\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FC\01\FE\00", align 2

define hidden void @f18(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x double>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <3 x double>, ptr %v.2, align 32
  %v.4 = fdiv <3 x double> %v.1, %v.3
  store <3 x double> %v.4, ptr %out, align 32
  ret void
}
@rows18 = private constant [768 x i8] c"\00\00\00\00\00\00\16\40\7D\16\D5\7E\6F\95\57\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0E\C0\00\00\00\00\00\00\F4\3F\00\00\00\00\00\00\F0\BF\77\77\77\77\77\77\F7\BF\97\AB\DD\CB\F2\DD\52\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6D\77\85\D7\EB\11\F0\3F\1A\7B\68\A7\30\D1\27\C0\98\D2\4E\B6\22\C7\C2\41\00\00\00\00\00\00\00\00\2F\A8\F2\CD\FA\6E\29\C0\2C\71\9D\BA\01\48\E6\41\79\3A\80\C5\61\7D\1D\42\D7\A1\D6\32\10\38\B4\BF\97\09\C4\77\57\1A\31\BE\46\58\7C\0D\54\60\94\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\EF\C3\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\12\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\E0\BF\1C\C7\71\1C\C7\71\CC\43\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\10\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\16\00\00\00\00\00\00\40\57\95\6F\7E\D5\16\7D\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\0E\00\00\00\00\00\00\3F\F4\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F7\77\77\77\77\77\77\40\52\DD\F2\CB\DD\AB\97\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\11\EB\D7\85\77\6D\C0\27\D1\30\A7\68\7B\1A\41\C2\C7\22\B6\4E\D2\98\00\00\00\00\00\00\00\00\C0\29\6E\FA\CD\F2\A8\2F\41\E6\48\01\BA\9D\71\2C\42\1D\7D\61\C5\80\3A\79\BF\B4\38\10\32\D6\A1\D7\BE\31\1A\57\77\C4\09\97\3F\94\60\54\0D\7C\58\46\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C3\EF\FF\FF\FF\FF\FF\FF\3F\F0\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\12\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\43\CC\71\C7\1C\71\C7\1C\3F\F0\00\00\00\00\00\00\C0\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f19(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = bitcast <2 x i16> %v.1 to i32
  %v.3 = xor i32 %v.2, 1258756670
  %v.4 = mul i32 %v.3, %v.2
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows19 = private constant [96 x i8] c"\0A\00\00\00\08\06\47\EE\00\00\6C\06\65\29\8B\B5\E7\D5\F2\1A\47\60\39\81\FC\FF\35\58\F8\68\20\DA\47\74\8C\CE\FF\7F\37\ED\3F\1A\27\16\EF\67\27\67\00\0A\00\00\EE\47\06\08\06\6C\00\00\29\65\B5\8B\1A\F2\D5\E7\81\39\60\47\FF\FC\58\35\DA\20\68\F8\CE\8C\74\47\7F\FF\ED\37\16\27\1A\3F\67\27\67\EF", align 4

define hidden void @f20(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = getelementptr i8, ptr %scratch, i32 8
  store volatile i64 %v.1, ptr %v.4, align 8
  %v.5 = atomicrmw xchg ptr %v.4, i64 %v.3 monotonic
  %v.6 = load volatile i64, ptr %v.4, align 8
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows20 = private constant [288 x i8] c"\2E\38\8E\43\4C\45\60\55\76\43\5F\94\7F\C1\23\0D\76\43\5F\94\7F\C1\23\0D\BD\CF\CF\EA\DA\64\27\F2\2D\99\32\E2\34\1F\F9\11\2D\99\32\E2\34\1F\F9\11\01\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\55\60\45\4C\43\8E\38\2E\0D\23\C1\7F\94\5F\43\76\0D\23\C1\7F\94\5F\43\76\F2\27\64\DA\EA\CF\CF\BD\11\F9\1F\34\E2\32\99\2D\11\F9\1F\34\E2\32\99\2D\00\00\00\00\00\00\00\01\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00", align 8

define hidden void @f21(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 4
  %v.2 = insertelement <1 x float> %v.1, float bitcast (i32 -1017112310 to float), i32 0
  %v.3 = call float @llvm.vector.reduce.fmax.v1f32(<1 x float> %v.2)
  %v.4 = fpext float %v.3 to double
  store double %v.4, ptr %out, align 8
  ret void
}
@rows21 = private constant [144 x i8] c"\7E\3B\8E\42\00\00\00\40\21\03\6C\C0\99\E6\1F\41\00\00\00\40\21\03\6C\C0\00\00\B8\40\00\00\00\40\21\03\6C\C0\00\00\70\C0\00\00\00\40\21\03\6C\C0\00\00\00\BF\00\00\00\40\21\03\6C\C0\00\00\80\BF\00\00\00\40\21\03\6C\C0\42\8E\3B\7E\C0\6C\03\21\40\00\00\00\41\1F\E6\99\C0\6C\03\21\40\00\00\00\40\B8\00\00\C0\6C\03\21\40\00\00\00\C0\70\00\00\C0\6C\03\21\40\00\00\00\BF\00\00\00\C0\6C\03\21\40\00\00\00\BF\80\00\00\C0\6C\03\21\40\00\00\00", align 4

define hidden void @f22(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i256, ptr %in, align 32
  %v.2 = trunc i256 %v.1 to i129
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load i256, ptr %v.3, align 32
  %v.5 = trunc i256 %v.4 to i129
  %v.6 = or i129 %v.2, %v.5
  %v.7 = sext i129 %v.6 to i256
  store i256 %v.7, ptr %out, align 32
  ret void
}
@rows22 = private constant [1152 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\9E\F0\2E\27\ED\00\84\F3\F2\F8\37\4D\80\BD\86\94\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\16\B1\15\05\7B\68\D6\62\49\5C\72\3F\2C\1A\E9\E6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9E\F1\3F\27\FF\68\D6\F3\FB\FC\77\7F\AC\BF\EF\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\EE\43\CD\13\A9\8E\B7\78\24\B6\48\82\53\C0\05\EC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\EE\43\CD\13\A9\8E\B7\78\24\B6\48\82\53\C0\05\EC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CA\41\FC\F4\17\29\B7\D1\B0\50\5C\C1\05\33\B8\92\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\CA\41\FC\F4\17\29\B7\D1\B0\50\5C\D1\05\33\B8\92\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\94\86\BD\80\4D\37\F8\F2\F3\84\00\ED\27\2E\F0\9E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E6\E9\1A\2C\3F\72\5C\49\62\D6\68\7B\05\15\B1\16\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\EF\BF\AC\7F\77\FC\FB\F3\D6\68\FF\27\3F\F1\9E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EC\05\C0\53\82\48\B6\24\78\B7\8E\A9\13\CD\43\EE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EC\05\C0\53\82\48\B6\24\78\B7\8E\A9\13\CD\43\EE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\92\B8\33\05\C1\5C\50\B0\D1\B7\29\17\F4\FC\41\CA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\92\B8\33\05\D1\5C\50\B0\D1\B7\29\17\F4\FC\41\CA", align 32

define hidden void @f23(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = zext i16 %v.1 to i128
  %v.3 = call i128 @llvm.umin.i128(i128 %v.2, i128 32768)
  store i128 %v.3, ptr %out, align 16
  ret void
}
@rows23 = private constant [216 x i8] c"\3B\4D\3B\4D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B5\0F\B5\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FE\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\00\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4D\3B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4D\3B\0F\B5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\B5\FE\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00", align 2

define hidden void @f24(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = sitofp <4 x i8> %v.1 to <4 x double>
  store <4 x double> %v.2, ptr %out, align 32
  ret void
}
@rows24 = private constant [216 x i8] c"\01\7F\01\FF\00\00\00\00\00\00\F0\3F\00\00\00\00\00\C0\5F\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\BF\50\31\47\E0\00\00\00\00\00\00\54\40\00\00\00\00\00\80\48\40\00\00\00\00\00\C0\51\40\00\00\00\00\00\00\40\C0\FA\00\80\FF\00\00\00\00\00\00\18\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\60\C0\00\00\00\00\00\00\F0\BF\01\7F\01\FF\3F\F0\00\00\00\00\00\00\40\5F\C0\00\00\00\00\00\3F\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\50\31\47\E0\40\54\00\00\00\00\00\00\40\48\80\00\00\00\00\00\40\51\C0\00\00\00\00\00\C0\40\00\00\00\00\00\00\FA\00\80\FF\C0\18\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\60\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00", align 4

define hidden void @f25(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = and i16 %v.1, 1
  %v.3 = call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %v.2, i16 32767)
  %v.4 = extractvalue { i16, i1 } %v.3, 0
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows25 = private constant [48 x i8] c"\F7\FF\02\80\50\E7\01\80\80\FF\01\80\01\00\02\80\07\00\02\80\00\80\01\80\FF\F7\80\02\E7\50\80\01\FF\80\80\01\00\01\80\02\00\07\80\02\80\00\80\01", align 1

define hidden void @f26(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i128>, ptr %in, align 1
  %v.2 = trunc <1 x i128> %v.1 to <1 x i16>
  %v.3 = call i16 @llvm.vector.reduce.mul.v1i16(<1 x i16> %v.2)
  store i16 %v.3, ptr %out, align 1
  ret void
}
@rows26 = private constant [216 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\E5\7E\B2\B8\44\22\36\D3\46\2C\CB\88\BF\C6\07\5F\E5\7E\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\D4\A7\E0\F7\A2\36\C2\9D\42\07\A9\54\C7\5A\B6\47\D4\A7\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\5F\07\C6\BF\88\CB\2C\46\D3\36\22\44\B8\B2\7E\E5\7E\E5\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\47\B6\5A\C7\54\A9\07\42\9D\C2\36\A2\F7\E0\A7\D4\A7\D4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\05\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\FF\F8", align 1

define hidden void @f27(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = call i16 @llvm.smul.fix.sat.i16(i16 %v.1, i16 %v.3, i32 7)
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows27 = private constant [24 x i8] c"\00\80\02\00\00\FE\F5\FF\00\80\00\0B\80\00\00\02\FE\00\FF\F5\80\00\0B\00", align 1

define hidden void @f28(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = call <2 x double> @llvm.nearbyint.v2f64(<2 x double> %v.1)
  store <2 x double> %v.2, ptr %out, align 16
  ret void
}
@rows28 = private constant [256 x i8] c"\00\00\00\00\00\00\60\40\01\00\00\00\00\00\F0\C1\00\00\00\00\00\00\60\40\00\00\00\00\00\00\F0\C1\73\CD\F1\87\81\A8\88\40\CC\CE\5B\F2\FE\9C\4F\C0\00\00\00\00\00\A8\88\40\00\00\00\00\00\80\4F\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\40\1C\5C\A7\AC\38\EE\68\40\00\00\00\00\00\00\E0\40\00\00\00\00\00\E0\68\40\00\00\00\00\00\00\E0\40\40\60\00\00\00\00\00\00\C1\F0\00\00\00\00\00\01\40\60\00\00\00\00\00\00\C1\F0\00\00\00\00\00\00\40\88\A8\81\87\F1\CD\73\C0\4F\9C\FE\F2\5B\CE\CC\40\88\A8\00\00\00\00\00\C0\4F\80\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\68\EE\38\AC\A7\5C\1C\40\E0\00\00\00\00\00\00\40\68\E0\00\00\00\00\00\40\E0\00\00\00\00\00\00", align 16

define hidden void @f29(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = fneg half %v.1
  %v.3 = fneg half %v.2
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load volatile half, ptr %v.4, align 2
  %v.6 = call half @llvm.minimum.f16(half %v.3, half %v.5)
  store half %v.6, ptr %out, align 2
  ret void
}
@rows29 = private constant [72 x i8] c"\40\C4\01\78\40\C4\6F\F8\EE\45\6F\F8\00\00\00\F8\00\F8\00\3C\00\3A\00\3A\00\00\00\41\00\00\00\00\E3\5A\00\00\C4\40\78\01\C4\40\F8\6F\45\EE\F8\6F\00\00\F8\00\F8\00\3C\00\3A\00\3A\00\00\00\41\00\00\00\00\00\5A\E3\00\00", align 2

define hidden void @f30(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = bitcast <2 x float> %v.1 to double
  %v.3 = call i1 @llvm.is.fpclass.f64(double %v.2, i32 356)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load float, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 12
  %v.7 = load float, ptr %v.6, align 1
  %v.8 = select i1 %v.3, float %v.5, float %v.7
  store float %v.8, ptr %out, align 1
  ret void
}
@rows30 = private constant [192 x i8] c"\00\00\00\80\01\00\00\5A\00\00\30\40\00\00\80\3F\00\00\30\40\00\00\80\3F\E7\2F\6D\62\F9\20\4F\C9\E7\EF\56\C1\DA\FC\27\5F\DA\FC\27\5F\E7\EF\56\C1\00\00\00\00\00\00\10\C0\01\00\80\47\FF\FF\7F\5F\FF\FF\7F\5F\FF\FF\7F\5F\00\00\80\BF\00\00\00\80\00\00\40\C0\00\00\00\3F\00\00\00\3F\00\00\00\3F\80\00\00\00\5A\00\00\01\40\30\00\00\3F\80\00\00\40\30\00\00\3F\80\00\00\62\6D\2F\E7\C9\4F\20\F9\C1\56\EF\E7\5F\27\FC\DA\5F\27\FC\DA\C1\56\EF\E7\00\00\00\00\C0\10\00\00\47\80\00\01\5F\7F\FF\FF\5F\7F\FF\FF\5F\7F\FF\FF\BF\80\00\00\80\00\00\00\C0\40\00\00\3F\00\00\00\3F\00\00\00\3F\00\00\00", align 1

define hidden void @f31(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = bitcast <2 x i8> %v.1 to i16
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows31 = private constant [48 x i8] c"\67\7F\67\7F\7F\67\41\80\41\80\80\41\01\7F\01\7F\7F\01\7F\00\7F\00\00\7F\67\7F\7F\67\67\7F\41\80\80\41\41\80\01\7F\7F\01\01\7F\7F\00\00\7F\7F\00", align 2

define hidden void @f32(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x double>, ptr %v.2, align 8
  %v.4 = fcmp oeq <1 x double> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <1 x i8>, ptr %v.5, align 1
  %v.7 = trunc <1 x i8> %v.6 to <1 x i2>
  %v.8 = select <1 x i1> %v.4, <1 x i2> <i2 -1>, <1 x i2> %v.7
  %v.9 = uitofp <1 x i2> %v.8 to <1 x double>
  store <1 x double> %v.9, ptr %out, align 8
  ret void
}
@rows32 = private constant [384 x i8] c"\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\60\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CD\E6\3A\B1\22\E1\29\C0\62\C8\5F\B3\1F\91\16\C4\FE\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\17\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9E\B2\05\D5\B9\F0\F0\3F\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\00\00\00\00\00\00\04\40\00\00\00\00\00\00\F0\BF\FF\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\00\00\00\00\00\00\02\C0\EE\F6\B5\81\C8\0A\69\40\FE\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\41\60\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\29\E1\22\B1\3A\E6\CD\C4\16\91\1F\B3\5F\C8\62\FE\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\C0\17\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\F0\B9\D5\05\B2\9E\80\00\00\00\00\00\00\00\FF\40\08\00\00\00\00\00\00\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\FF\40\08\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\02\00\00\00\00\00\00\40\69\0A\C8\81\B5\F6\EE\FE\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f33(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = and <2 x i8> %v.1, %v.3
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows33 = private constant [48 x i8] c"\8F\00\6A\7F\0A\00\FE\93\E3\6C\E2\00\FC\80\59\81\58\80\81\FF\04\FE\00\FE\8F\00\6A\7F\0A\00\FE\93\E3\6C\E2\00\FC\80\59\81\58\80\81\FF\04\FE\00\FE", align 2

define hidden void @f34(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i128, ptr %v.3, align 16
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i128 [ %v.4, %arm.5 ], [ -1, %entry ]
  %v.8 = getelementptr i8, ptr %in, i32 32
  %v.9 = load i128, ptr %v.8, align 16
  %v.10 = or i128 %v.7, %v.9
  store i128 %v.10, ptr %out, align 16
  ret void
}
@rows34 = private constant [768 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2D\A3\9C\4D\DA\6A\20\54\48\9F\2D\D0\AB\AB\84\D3\47\F2\10\9B\AA\CD\DC\94\42\7C\8C\0A\11\85\B3\61\6F\F3\9C\DF\FA\EF\FC\D4\4A\FF\AD\DA\BB\AF\B7\F3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D3\84\AB\AB\D0\2D\9F\48\54\20\6A\DA\4D\9C\A3\2D\61\B3\85\11\0A\8C\7C\42\94\DC\CD\AA\9B\10\F2\47\F3\B7\AF\BB\DA\AD\FF\4A\D4\FC\EF\FA\DF\9C\F3\6F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\C0\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f35(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp sle i1 %v.2, %v.5
  %v.7 = call i1 @llvm.ctlz.i1(i1 %v.6, i1 true)
  %v.8 = zext i1 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows35 = private constant [36 x i8] c"\01\01\00\01\01\00\00\00\00\01\01\00\00\00\00\01\01\00\01\01\00\01\01\00\00\00\00\01\01\00\00\00\00\01\01\00", align 1

define hidden void @f36(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x float>, ptr %in, align 16
  %v.2 = fcmp ult <3 x float> %v.1, <float bitcast (i32 -989855745 to float), float bitcast (i32 -989855745 to float), float bitcast (i32 -989855745 to float)>
  %v.3 = freeze <3 x i1> %v.2
  %v.4 = select <3 x i1> %v.3, <3 x float> %v.1, <3 x float> <float bitcast (i32 1090903373 to float), float bitcast (i32 1090903373 to float), float bitcast (i32 1090903373 to float)>
  store <3 x float> %v.4, ptr %out, align 16
  ret void
}
@rows36 = private constant [256 x i8] c"\01\00\80\D9\00\00\10\C0\01\00\00\47\01\00\80\D9\4D\DD\05\41\4D\DD\05\41\00\00\00\00\00\00\00\00\35\67\5E\CD\C2\87\63\C1\BD\64\26\C1\35\67\5E\CD\4D\DD\05\41\4D\DD\05\41\00\00\00\00\00\00\00\00\00\00\30\C0\14\25\8D\C1\00\00\80\FF\4D\DD\05\41\4D\DD\05\41\00\00\80\FF\00\00\00\00\00\00\00\00\D1\EB\07\C0\00\00\A0\40\6F\50\8E\42\4D\DD\05\41\4D\DD\05\41\4D\DD\05\41\00\00\00\00\00\00\00\00\D9\80\00\01\C0\10\00\00\47\00\00\01\D9\80\00\01\41\05\DD\4D\41\05\DD\4D\00\00\00\00\00\00\00\00\CD\5E\67\35\C1\63\87\C2\C1\26\64\BD\CD\5E\67\35\41\05\DD\4D\41\05\DD\4D\00\00\00\00\00\00\00\00\C0\30\00\00\C1\8D\25\14\FF\80\00\00\41\05\DD\4D\41\05\DD\4D\FF\80\00\00\00\00\00\00\00\00\00\00\C0\07\EB\D1\40\A0\00\00\42\8E\50\6F\41\05\DD\4D\41\05\DD\4D\41\05\DD\4D\00\00\00\00\00\00\00\00", align 16

define hidden void @f37(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = trunc i32 %v.3 to i24
  store i24 %v.4, ptr %scratch, align 64
  %v.5 = getelementptr i8, ptr %scratch, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = call i8 @llvm.usub.sat.i8(i8 %v.1, i8 %v.6)
  %v.8 = sub nuw i8 %v.7, %v.6
  %v.9 = zext i8 %v.8 to i24
  %v.10 = sext i24 %v.9 to i32
  store i32 %v.10, ptr %out, align 1
  ret void
}
@rows37 = private constant [26 x i8] c"\07\01\08\00\00\07\00\00\00\05\00\00\00\07\00\00\08\01\00\00\00\07\00\00\00\05", align 1

define hidden void @f38(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.1, ptr %v.4, align 1
  %v.5 = atomicrmw xor ptr %v.4, i8 %v.3 monotonic
  %v.6 = load volatile i8, ptr %v.4, align 1
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows38 = private constant [36 x i8] c"\7F\FA\85\89\3C\B5\FF\00\FF\40\01\41\07\03\04\01\80\81\7F\FA\85\89\3C\B5\FF\00\FF\40\01\41\07\03\04\01\80\81", align 1

define hidden void @f39(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.cttz.i32(i32 %v.1, i1 false)
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows39 = private constant [96 x i8] c"\02\00\00\00\01\00\00\00\A4\4D\2E\5E\02\00\00\00\01\00\02\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\1F\00\00\00\00\00\00\02\00\00\00\01\5E\2E\4D\A4\00\00\00\02\00\02\00\01\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\80\00\00\00\00\00\00\1F", align 1

define hidden void @f40(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i8>, ptr %in, align 1
  %v.2 = trunc <3 x i8> %v.1 to <3 x i4>
  %v.3 = getelementptr i8, ptr %in, i32 3
  %v.4 = load <3 x i8>, ptr %v.3, align 1
  %v.5 = trunc <3 x i8> %v.4 to <3 x i4>
  %v.6 = xor <3 x i4> %v.2, %v.5
  %v.7 = sext <3 x i4> %v.6 to <3 x i8>
  store <3 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows40 = private constant [72 x i8] c"\F9\FB\F8\07\F8\07\FE\03\FF\FC\F9\FE\F9\FD\03\05\04\FD\F9\00\01\01\F8\01\F8\F8\00\01\F8\F8\00\F8\07\01\00\FF\F9\FB\F8\07\F8\07\FE\03\FF\FC\F9\FE\F9\FD\03\05\04\FD\F9\00\01\01\F8\01\F8\F8\00\01\F8\F8\00\F8\07\01\00\FF", align 1

define hidden void @f41(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = call { <1 x i8>, <1 x i1> } @llvm.sadd.with.overflow.v1i8(<1 x i8> %v.1, <1 x i8> %v.1)
  %v.3 = extractvalue { <1 x i8>, <1 x i1> } %v.2, 0
  %v.4 = sub nsw <1 x i8> %v.3, <i8 5>
  store <1 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows41 = private constant [24 x i8] c"\00\FB\A0\3B\3F\79\80\FB\04\03\4D\95\00\FB\A0\3B\3F\79\80\FB\04\03\4D\95", align 1

define hidden void @f42(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  store volatile i64 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i64, ptr %scratch, align 1
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows42 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\2A\7E\04\B1\25\5A\51\EB\2A\7E\04\B1\25\5A\51\EB\7F\C1\EE\E1\3C\BF\C2\F8\7F\C1\EE\E1\3C\BF\C2\F8\01\00\00\00\00\00\04\00\01\00\00\00\00\00\04\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EB\51\5A\25\B1\04\7E\2A\EB\51\5A\25\B1\04\7E\2A\F8\C2\BF\3C\E1\EE\C1\7F\F8\C2\BF\3C\E1\EE\C1\7F\00\04\00\00\00\00\00\01\00\04\00\00\00\00\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00", align 8

define hidden void @f43(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = call i32 @llvm.bswap.i32(i32 %v.1)
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows43 = private constant [96 x i8] c"\4E\E4\97\49\49\97\E4\4E\43\7A\45\6D\6D\45\7A\43\47\24\CA\14\14\CA\24\47\01\00\00\00\00\00\00\01\03\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\49\97\E4\4E\4E\E4\97\49\6D\45\7A\43\43\7A\45\6D\14\CA\24\47\47\24\CA\14\00\00\00\01\01\00\00\00\00\00\00\03\03\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f44(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i32 %v.4, i32 %v.4
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows44 = private constant [108 x i8] c"\00\08\00\00\00\08\00\00\00\01\C2\8E\F5\BF\C2\8E\F5\BF\01\00\00\00\80\00\00\00\80\00\00\00\01\00\00\00\01\00\00\02\00\00\00\02\00\00\00\01\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\08\00\00\00\08\01\BF\F5\8E\C2\BF\F5\8E\C2\01\80\00\00\00\80\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\02\00\00\00\02\01\7F\FF\FF\FF\7F\FF\FF\FF", align 1

define hidden void @f45(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x double>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x double> %v.1, <2 x double> %v.3, <1 x i32> <i32 0>
  store <1 x double> %v.4, ptr %out, align 1
  ret void
}
@rows45 = private constant [320 x i8] c"\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\15\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\A9\BF\7A\E6\FE\E1\25\40\D1\BB\4B\F0\A4\7F\31\42\DF\00\1C\B4\D5\8F\44\C4\FD\38\C1\EB\70\E3\20\40\A9\BF\7A\E6\FE\E1\25\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\F8\FF\00\00\00\00\00\00\11\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\3F\FF\FF\FF\FF\FF\FF\EF\C0\ED\E4\9D\86\5D\D5\67\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\3F\BF\F0\00\00\00\00\00\00\40\15\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\25\E1\FE\E6\7A\BF\A9\42\31\7F\A4\F0\4B\BB\D1\C4\44\8F\D5\B4\1C\00\DF\40\20\E3\70\EB\C1\38\FD\40\25\E1\FE\E6\7A\BF\A9\80\00\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\FF\F8\00\00\00\00\00\00\40\11\00\00\00\00\00\00\80\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\EF\FF\FF\FF\FF\FF\FF\40\67\D5\5D\86\9D\E4\ED\80\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00", align 1

define hidden void @f46(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i11
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = trunc i16 %v.4 to i11
  %v.6 = shl i11 %v.2, %v.5
  %v.7 = sext i11 %v.6 to i16
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows46 = private constant [72 x i8] c"\FF\03\0A\00\00\FC\A2\02\07\00\00\01\FC\FF\0A\00\00\00\F5\FF\08\00\00\FD\00\00\06\00\00\00\FF\03\08\00\00\FF\03\FF\00\0A\FC\00\02\A2\00\07\01\00\FF\FC\00\0A\00\00\FF\F5\00\08\FD\00\00\00\00\06\00\00\03\FF\00\08\FF\00", align 2

define hidden void @f47(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.fshl.i1(i1 %v.2, i1 false, i1 false)
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = icmp sgt i1 %v.3, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 2
  %v.9 = load i8, ptr %v.8, align 1
  %v.10 = trunc i8 %v.9 to i1
  %v.11 = select i1 %v.7, i1 %v.10, i1 true
  %v.12 = sext i1 %v.11 to i8
  store i8 %v.12, ptr %out, align 1
  ret void
}
@rows47 = private constant [48 x i8] c"\00\FF\FF\FF\FF\00\00\FF\FF\FF\00\FF\FF\FF\00\FF\00\00\FF\FF\00\FF\00\00\00\FF\FF\FF\FF\00\00\FF\FF\FF\00\FF\FF\FF\00\FF\00\00\FF\FF\00\FF\00\00", align 1

define hidden void @f48(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i8> %v.1, <2 x i8> %v.3, <2 x i32> <i32 0, i32 1>
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows48 = private constant [48 x i8] c"\11\3F\06\00\11\3F\FB\11\D0\FA\FB\11\02\6A\FF\01\02\6A\D7\FF\41\03\D7\FF\11\3F\06\00\11\3F\FB\11\D0\FA\FB\11\02\6A\FF\01\02\6A\D7\FF\41\03\D7\FF", align 1

define hidden void @f49(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x half>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 6
  %v.3 = load <3 x half>, ptr %v.2, align 1
  %v.4 = fcmp oge <3 x half> %v.1, %v.3
  %v.5 = sext <3 x i1> %v.4 to <3 x i8>
  store <3 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows49 = private constant [120 x i8] c"\00\44\00\F8\56\59\96\49\00\C4\00\00\00\00\FF\E0\CB\D9\C6\5D\3E\90\7A\B4\BB\6E\48\00\00\00\00\C2\00\FE\00\00\00\7E\00\00\00\40\00\00\00\E1\C3\00\00\00\40\00\BE\00\BC\FF\F7\00\FF\FF\44\00\F8\00\59\56\49\96\C4\00\00\00\00\00\FF\CB\E0\C6\D9\3E\5D\7A\90\BB\B4\48\6E\00\00\00\C2\00\FE\00\00\00\7E\00\00\00\40\00\00\00\00\C3\E1\00\00\40\00\BE\00\BC\00\F7\FF\00\FF\FF", align 1

define hidden void @f50(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call i48 @llvm.vector.reduce.umax.v3i48(<3 x i48> <i48 140737488355327, i48 140737488355327, i48 140737488355327>)
  %v.2 = load i64, ptr %in, align 8
  %v.3 = uitofp i64 %v.2 to double
  %v.4 = zext i48 %v.1 to i64
  store i64 %v.4, ptr %out, align 8
  %v.5 = getelementptr i8, ptr %out, i32 8
  store double %v.3, ptr %v.5, align 1
  ret void
}
@rows50 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\F0\3F\34\D9\DD\CF\EE\A7\EB\70\FF\FF\FF\FF\FF\7F\00\00\76\F7\B3\FB\E9\3A\DC\43\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\F0\3F\01\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\E0\43\00\00\00\00\00\00\00\01\00\00\7F\FF\FF\FF\FF\FF\3F\F0\00\00\00\00\00\00\70\EB\A7\EE\CF\DD\D9\34\00\00\7F\FF\FF\FF\FF\FF\43\DC\3A\E9\FB\B3\F7\76\00\00\00\00\00\00\00\01\00\00\7F\FF\FF\FF\FF\FF\3F\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\01\00\00\7F\FF\FF\FF\FF\FF\43\E0\00\00\00\00\00\00", align 8

define hidden void @f51(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = call i32 @llvm.smul.fix.sat.i32(i32 %v.1, i32 %v.3, i32 7)
  %v.5 = add i32 %v.4, %v.3
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows51 = private constant [48 x i8] c"\92\B4\1D\AF\00\80\00\00\00\80\00\80\FF\FF\FF\7F\00\00\00\80\00\00\00\00\AF\1D\B4\92\00\00\80\00\80\00\80\00\7F\FF\FF\FF\80\00\00\00\00\00\00\00", align 1

define hidden void @f52(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  store volatile i16 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i16, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = lshr i16 %v.2, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load i32, ptr %v.6, align 1
  br label %loop.8
loop.8:
  %v.9 = phi i32 [ 0, %entry ], [ %loop.8.next, %loop.8.pass ]
  %v.10 = phi i16 [ %v.5, %entry ], [ %v.12, %loop.8.pass ]
  %v.11 = icmp slt i32 %v.9, %v.7
  br i1 %v.11, label %loop.8.pass, label %loop.8.done
loop.8.pass:
  %v.12 = call i16 @llvm.umin.i16(i16 %v.10, i16 %v.1)
  %loop.8.next = add nsw i32 %v.9, 1
  br label %loop.8
loop.8.done:
  store i16 %v.10, ptr %out, align 1
  ret void
}
@rows52 = private constant [120 x i8] c"\01\00\09\00\03\00\00\00\00\00\06\18\07\00\00\00\00\00\30\00\FF\3F\0F\00\04\00\00\00\00\00\FF\7F\05\00\01\00\00\00\FF\03\01\00\00\00\04\00\00\00\01\00\CD\58\0C\00\03\00\00\00\05\00\00\01\00\09\00\00\00\03\00\00\18\06\00\07\00\00\00\00\00\30\3F\FF\00\0F\00\00\00\04\00\00\7F\FF\00\05\00\00\00\01\03\FF\00\01\00\00\00\00\00\04\00\01\58\CD\00\0C\00\00\00\03\00\05", align 1

define hidden void @f53(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  store volatile i32 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i32, ptr %scratch, align 1
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows53 = private constant [96 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\2B\1B\78\D5\2B\1B\78\D5\FF\FF\07\00\FF\FF\07\00\07\00\00\00\07\00\00\00\01\00\00\00\01\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\7F\FF\FF\FF\7F\FF\FF\FF\D5\78\1B\2B\D5\78\1B\2B\00\07\FF\FF\00\07\FF\FF\00\00\00\07\00\00\00\07\00\00\00\01\00\00\00\01\7F\FF\FF\FF\7F\FF\FF\FF", align 4

define hidden void @f54(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i63>
  store volatile <2 x i63> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <2 x i63>, ptr %scratch, align 1
  %v.4 = shl nsw <2 x i63> %v.3, <i63 43, i63 43>
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i64>, ptr %v.5, align 16
  %v.7 = trunc <2 x i64> %v.6 to <2 x i63>
  %v.8 = getelementptr i8, ptr %in, i32 32
  %v.9 = load <2 x i64>, ptr %v.8, align 16
  %v.10 = trunc <2 x i64> %v.9 to <2 x i63>
  %v.11 = call <2 x i63> @llvm.fshl.v2i63(<2 x i63> %v.4, <2 x i63> %v.7, <2 x i63> %v.10)
  %v.12 = zext <2 x i63> %v.11 to <2 x i64>
  store <2 x i64> %v.12, ptr %out, align 16
  ret void
}
@rows54 = private constant [128 x i8] c"\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\0C\00\00\00\00\00\00\00\06\00\00\00\00\00\00", align 16

define hidden void @f55(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = mul i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows55 = private constant [72 x i8] c"\FF\FB\FF\FF\01\04\BC\CD\76\A0\A8\54\FF\7F\09\00\F7\7F\07\20\FF\7F\F9\5F\01\00\05\00\05\00\00\80\0B\00\00\80\FB\FF\FF\FF\04\01\CD\BC\A0\76\54\A8\7F\FF\00\09\7F\F7\20\07\7F\FF\5F\F9\00\01\00\05\00\05\80\00\00\0B\80\00", align 2

define hidden void @f56(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i3>
  %v.3 = call { <2 x i3>, <2 x i1> } @llvm.usub.with.overflow.v2i3(<2 x i3> %v.2, <2 x i3> <i3 3, i3 3>)
  %v.4 = extractvalue { <2 x i3>, <2 x i1> } %v.3, 0
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load volatile <2 x i8>, ptr %v.5, align 2
  %v.7 = trunc <2 x i8> %v.6 to <2 x i3>
  %v.8 = lshr <2 x i3> %v.4, %v.7
  %v.9 = sext <2 x i3> %v.8 to <2 x i8>
  store <2 x i8> %v.9, ptr %out, align 2
  ret void
}
@rows56 = private constant [48 x i8] c"\FD\00\02\01\00\02\FE\00\02\02\00\01\03\FF\00\02\00\01\01\FE\01\02\03\00\FD\00\02\01\00\02\FE\00\02\02\00\01\03\FF\00\02\00\01\01\FE\01\02\03\00", align 2

define hidden void @f57(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = sdiv exact <2 x i1> %v.2, <i1 true, i1 true>
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load <2 x i8>, ptr %v.4, align 1
  %v.6 = trunc <2 x i8> %v.5 to <2 x i1>
  %v.7 = and <2 x i1> %v.3, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load <2 x i8>, ptr %v.8, align 1
  %v.10 = trunc <2 x i8> %v.9 to <2 x i1>
  %v.11 = shufflevector <2 x i1> %v.7, <2 x i1> %v.10, <4 x i32> <i32 0, i32 2, i32 0, i32 2>
  %v.12 = getelementptr i8, ptr %in, i32 6
  %v.13 = load <4 x i16>, ptr %v.12, align 1
  %v.14 = select <4 x i1> %v.11, <4 x i16> <i16 32767, i16 32767, i16 32767, i16 32767>, <4 x i16> %v.13
  store <4 x i16> %v.14, ptr %out, align 1
  ret void
}
@rows57 = private constant [44 x i8] c"\00\00\00\FF\FF\FF\D8\EF\B6\39\B7\36\69\F8\D8\EF\FF\7F\B7\36\FF\7F\00\00\00\FF\FF\FF\EF\D8\39\B6\36\B7\F8\69\EF\D8\7F\FF\36\B7\7F\FF", align 1

define hidden void @f58(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 1
  %v.4 = call <2 x i16> @llvm.smax.v2i16(<2 x i16> %v.1, <2 x i16> %v.3)
  store <2 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows58 = private constant [96 x i8] c"\01\00\80\FF\FF\FF\00\80\01\00\80\FF\D0\77\3A\8E\C5\85\5C\84\D0\77\3A\8E\00\80\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FB\FF\FF\7F\2A\86\8F\B9\FB\FF\FF\7F\00\01\FF\80\FF\FF\80\00\00\01\FF\80\77\D0\8E\3A\85\C5\84\5C\77\D0\8E\3A\80\00\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FB\7F\FF\86\2A\B9\8F\FF\FB\7F\FF", align 1

define hidden void @f59(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = call i16 @llvm.ctlz.i16(i16 %v.1, i1 false)
  %v.3 = call i16 @llvm.abs.i16(i16 %v.2, i1 false)
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i16, ptr %v.4, align 1
  %v.6 = xor i16 %v.3, %v.5
  store i16 %v.6, ptr %out, align 1
  ret void
}
@rows59 = private constant [72 x i8] c"\FF\7F\00\80\01\80\AA\51\E0\E9\E1\E9\FF\01\FF\7F\F8\7F\FE\FF\00\00\00\00\07\00\04\00\09\00\FF\FF\7F\FF\7F\FF\7F\FF\80\00\80\01\51\AA\E9\E0\E9\E1\01\FF\7F\FF\7F\F8\FF\FE\00\00\00\00\00\07\00\04\00\09\FF\FF\FF\7F\FF\7F", align 1

define hidden void @f60(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 9
  %v.6 = load i64, ptr %v.5, align 1
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi i64 [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = getelementptr i8, ptr %in, i32 17
  %v.11 = load volatile i64, ptr %v.10, align 1
  %v.12 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %v.9, i64 %v.11)
  %v.13 = extractvalue { i64, i1 } %v.12, 0
  store i64 %v.13, ptr %out, align 1
  ret void
}
@rows60 = private constant [396 x i8] c"\01\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FB\F8\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\7F\00\81\36\77\11\96\E8\70\28\49\16\87\C0\DE\83\21\B7\58\BE\7E\C0\C7\32\8F\75\A1\D4\05\81\A6\B6\B0\2C\01\00\00\00\00\00\00\00\80\00\00\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\80\00\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\C0\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\C0\FF\FF\FF\01\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\95\29\52\58\1D\7D\78\EB\C1\00\0B\F5\3B\8F\23\E3\13\B0\9F\6D\BF\73\96\3C\A8\D9\F1\C5\DC\F0\0E\28\01\7F\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\7F\FF\FF\FF\FF\FF\FF\F7\00\28\70\E8\96\11\77\36\81\B7\21\83\DE\C0\87\16\49\75\8F\32\C7\C0\7E\BE\58\2C\B0\B6\A6\81\05\D4\A1\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\07\80\00\00\00\00\00\00\07\00\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\C0\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\C0\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\01\EB\78\7D\1D\58\52\29\95\E3\23\8F\3B\F5\0B\00\C1\3C\96\73\BF\6D\9F\B0\13\28\0E\F0\DC\C5\F1\D9\A8", align 1

define hidden void @f61(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i16>, ptr %v.3, align 1
  %v.5 = select <2 x i1> %v.2, <2 x i16> <i16 6, i16 6>, <2 x i16> %v.4
  %v.6 = getelementptr i8, ptr %in, i32 6
  %v.7 = load <2 x i16>, ptr %v.6, align 1
  %v.8 = call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %v.5, <2 x i16> %v.7)
  %v.9 = shufflevector <2 x i16> %v.8, <2 x i16> <i16 -33, i16 -33>, <2 x i32> <i32 0, i32 0>
  %v.10 = getelementptr i8, ptr %in, i32 10
  %v.11 = load <2 x i16>, ptr %v.10, align 1
  %v.12 = and <2 x i16> %v.9, %v.11
  store <2 x i16> %v.12, ptr %out, align 1
  ret void
}
@rows61 = private constant [144 x i8] c"\00\01\FF\7F\FF\FF\FB\FF\00\00\01\01\01\00\00\01\00\00\00\01\A8\12\53\66\0E\BA\3A\0D\EB\BE\DE\A9\A2\8C\96\88\01\01\FF\FF\F9\FF\00\00\F9\FF\FE\FF\FF\DF\06\00\06\00\01\00\FF\7F\01\80\D1\2A\00\00\81\00\E0\FF\81\00\C0\2A\00\01\7F\FF\FF\FF\FF\FB\00\00\01\01\00\01\01\00\00\00\00\01\12\A8\66\53\BA\0E\0D\3A\BE\EB\A9\DE\8C\A2\88\96\01\01\FF\FF\FF\F9\00\00\FF\F9\FF\FE\DF\FF\00\06\00\06\01\00\7F\FF\80\01\2A\D1\00\00\00\81\FF\E0\00\81\2A\C0", align 1

define hidden void @f62(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call i32 @llvm.bswap.i32(i32 %v.1)
  %v.3 = call i32 @llvm.bswap.i32(i32 %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = call i8 @llvm.umin.i8(i8 %v.5, i8 %v.7)
  %v.9 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.8, ptr %v.9, align 1
  %v.10 = atomicrmw nand ptr %v.9, i8 -128 monotonic
  %v.11 = load volatile i8, ptr %v.9, align 1
  store i32 %v.3, ptr %out, align 4
  %v.12 = getelementptr i8, ptr %out, i32 4
  store i8 %v.11, ptr %v.12, align 1
  ret void
}
@rows62 = private constant [144 x i8] c"\6B\48\47\79\F5\7F\6B\48\47\79\FF\00\AB\FD\18\39\9C\17\AB\FD\18\39\FF\00\00\00\00\80\A9\FF\00\00\00\80\7F\00\FF\FF\FF\7F\FA\8B\FF\FF\FF\7F\7F\00\00\00\00\00\07\06\00\00\00\00\FF\00\FF\FF\FF\FF\80\80\FF\FF\FF\FF\7F\00\79\47\48\6B\F5\7F\79\47\48\6B\FF\00\39\18\FD\AB\9C\17\39\18\FD\AB\FF\00\80\00\00\00\A9\FF\80\00\00\00\7F\00\7F\FF\FF\FF\FA\8B\7F\FF\FF\FF\7F\00\00\00\00\00\07\06\00\00\00\00\FF\00\FF\FF\FF\FF\80\80\FF\FF\FF\FF\7F\00", align 4

define hidden void @f63(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = fneg <2 x double> %v.1
  %v.3 = call <2 x double> @llvm.nearbyint.v2f64(<2 x double> %v.2)
  store <2 x double> %v.3, ptr %out, align 1
  ret void
}
@rows63 = private constant [256 x i8] c"\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\80\21\56\AA\E0\D0\78\26\C0\25\C8\72\55\28\E8\9C\43\00\00\00\00\00\00\26\40\25\C8\72\55\28\E8\9C\C3\00\00\00\00\00\00\F0\7F\FF\FF\FF\FF\FF\FF\EF\FF\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\FF\FF\EF\7F\00\00\00\00\00\00\13\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\14\C0\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\26\78\D0\E0\AA\56\21\43\9C\E8\28\55\72\C8\25\40\26\00\00\00\00\00\00\C3\9C\E8\28\55\72\C8\25\7F\F0\00\00\00\00\00\00\FF\EF\FF\FF\FF\FF\FF\FF\FF\F0\00\00\00\00\00\00\7F\EF\FF\FF\FF\FF\FF\FF\40\13\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\14\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f64(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i22
  %v.3 = mul i22 %v.2, 7
  %v.4 = zext i22 %v.3 to i32
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows64 = private constant [96 x i8] c"\01\00\00\00\07\00\00\00\3A\E1\15\00\96\28\19\00\FF\FF\1F\00\F9\FF\1F\00\00\00\3F\00\00\00\39\00\03\00\00\00\15\00\00\00\FF\FF\1F\00\F9\FF\1F\00\00\00\00\01\00\00\00\07\00\15\E1\3A\00\19\28\96\00\1F\FF\FF\00\1F\FF\F9\00\3F\00\00\00\39\00\00\00\00\00\03\00\00\00\15\00\1F\FF\FF\00\1F\FF\F9", align 1

define hidden void @f65(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x double>, ptr %in, align 1
  %v.2 = fptoui <4 x double> %v.1 to <4 x i16>
  store <4 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows65 = private constant [240 x i8] c"\D7\E1\04\B8\F5\FB\78\40\5F\D5\E1\51\81\0C\49\40\C2\17\98\B2\11\4E\1D\40\A0\7B\A7\74\DA\7C\C6\40\8F\01\32\00\07\00\F9\2C\B6\C9\5C\C7\AE\8C\0A\40\D9\68\6D\44\16\47\08\40\07\9D\26\28\02\70\27\40\D2\2C\04\40\7B\10\E6\40\03\00\03\00\0B\00\83\B0\81\94\66\43\89\91\E6\40\8C\DF\E5\CE\B1\A0\A9\40\A5\D6\1C\CB\7D\AD\E2\40\83\8D\1F\2F\01\50\AE\40\8C\B4\D0\0C\6B\95\28\0F\40\78\FB\F5\B8\04\E1\D7\40\49\0C\81\51\E1\D5\5F\40\1D\4E\11\B2\98\17\C2\40\C6\7C\DA\74\A7\7B\A0\01\8F\00\32\00\07\2C\F9\40\0A\8C\AE\C7\5C\C9\B6\40\08\47\16\44\6D\68\D9\40\27\70\02\28\26\9D\07\40\E6\10\7B\40\04\2C\D2\00\03\00\03\00\0B\B0\83\40\E6\91\89\43\66\94\81\40\A9\A0\B1\CE\E5\DF\8C\40\E2\AD\7D\CB\1C\D6\A5\40\AE\50\01\2F\1F\8D\83\B4\8C\0C\D0\95\6B\0F\28", align 1

define hidden void @f66(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile <2 x i8>, ptr %v.2, align 1
  %v.4 = call <2 x i8> @llvm.umax.v2i8(<2 x i8> %v.1, <2 x i8> %v.3)
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows66 = private constant [48 x i8] c"\02\80\80\00\80\80\11\FE\A9\3F\A9\FE\EF\F8\80\7F\EF\F8\7F\01\7F\FF\7F\FF\02\80\80\00\80\80\11\FE\A9\3F\A9\FE\EF\F8\80\7F\EF\F8\7F\01\7F\FF\7F\FF", align 1

define hidden void @f67(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i64>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <3 x i64>, ptr %v.2, align 32
  %v.4 = shufflevector <3 x i64> %v.1, <3 x i64> %v.3, <1 x i32> <i32 0>
  store <1 x i64> %v.4, ptr %out, align 8
  ret void
}
@rows67 = private constant [512 x i8] c"\2A\75\4F\64\83\2F\D2\67\FF\FF\FF\7F\00\00\00\00\D3\36\09\02\FC\FD\FC\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\2A\75\4F\64\83\2F\D2\67\AA\83\53\28\59\05\65\AE\56\C5\57\98\92\7D\32\AE\84\C5\8C\41\01\96\71\25\00\00\00\00\00\00\00\00\56\E7\C2\9E\AE\A6\26\7F\4D\4A\B2\DB\93\E5\9A\AB\63\EC\E9\F1\DC\EA\B4\DF\AA\83\53\28\59\05\65\AE\00\00\00\00\00\00\00\80\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\D0\AF\B1\86\A1\36\F7\DB\FF\FF\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FB\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C2\15\6B\2A\09\0E\63\2A\00\00\00\C0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\80\67\D2\2F\83\64\4F\75\2A\00\00\00\00\7F\FF\FF\FF\0C\FC\FD\FC\02\09\36\D3\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\67\D2\2F\83\64\4F\75\2A\AE\65\05\59\28\53\83\AA\AE\32\7D\92\98\57\C5\56\25\71\96\01\41\8C\C5\84\00\00\00\00\00\00\00\00\7F\26\A6\AE\9E\C2\E7\56\AB\9A\E5\93\DB\B2\4A\4D\DF\B4\EA\DC\F1\E9\EC\63\AE\65\05\59\28\53\83\AA\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\DB\F7\36\A1\86\B1\AF\D0\0F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\2A\63\0E\09\2A\6B\15\C2\FF\FF\FF\FF\C0\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00", align 32

define hidden void @f68(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = udiv i16 %v.1, 4
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = sub nsw i16 %v.2, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load volatile i16, ptr %v.6, align 2
  %v.8 = or i16 %v.5, %v.7
  %v.9 = lshr i16 %v.8, 8
  store i16 %v.9, ptr %out, align 2
  ret void
}
@rows68 = private constant [96 x i8] c"\00\80\FE\FF\33\77\77\00\01\00\00\10\00\80\F0\00\FF\7F\FF\FE\FF\FE\FF\00\03\00\00\00\01\00\00\00\01\02\00\F8\00\00\08\00\65\D9\5E\16\F6\70\7F\00\80\00\FF\FE\77\33\00\77\00\01\10\00\80\00\00\F0\7F\FF\FE\FF\FE\FF\00\FF\00\03\00\00\00\01\00\00\02\01\F8\00\00\00\00\08\D9\65\16\5E\70\F6\00\7F", align 2

define hidden void @f69(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i24
  store volatile i24 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i24, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load volatile <4 x i64>, ptr %v.4, align 1
  %v.6 = trunc <4 x i64> %v.5 to <4 x i57>
  %v.7 = extractelement <4 x i57> %v.6, i32 0
  %v.8 = sext i24 %v.3 to i32
  store i32 %v.8, ptr %out, align 1
  %v.9 = sext i57 %v.7 to i64
  %v.10 = getelementptr i8, ptr %out, i32 4
  store i64 %v.9, ptr %v.10, align 1
  ret void
}
@rows69 = private constant [288 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\4B\69\2C\80\04\91\B8\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\39\E4\B8\FF\CD\47\F0\FE\CC\07\B4\FF\58\E5\3A\FE\BB\ED\B5\00\FE\E4\36\78\8D\DD\56\FF\F3\F7\FC\98\BC\53\EA\FF\39\E4\B8\FF\CD\47\F0\FE\CC\07\B4\FF\03\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\B8\91\04\80\2C\69\4B\00\00\00\FF\FF\00\00\00\00\00\00\00\FF\B8\E4\39\FF\B4\07\CC\FE\F0\47\CD\00\B5\ED\BB\FE\3A\E5\58\FF\56\DD\8D\78\36\E4\FE\FF\EA\53\BC\98\FC\F7\F3\FF\B8\E4\39\FF\B4\07\CC\FE\F0\47\CD\00\00\00\03\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FB\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\03\FF\00\00\00\00\00\00\00", align 1

define hidden void @f70(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = extractelement <2 x i16> %v.1, i32 1
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows70 = private constant [48 x i8] c"\03\00\01\80\01\80\50\D3\F3\5C\F3\5C\FF\7F\01\01\01\01\FF\7F\0A\00\0A\00\00\03\80\01\80\01\D3\50\5C\F3\5C\F3\7F\FF\01\01\01\01\7F\FF\00\0A\00\0A", align 1

define hidden void @f71(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i7>
  %v.3 = call i7 @llvm.vector.reduce.and.v2i7(<2 x i7> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load <6 x float>, ptr %v.4, align 32
  %v.6 = getelementptr i8, ptr %in, i32 56
  %v.7 = load i16, ptr %v.6, align 2
  %v.8 = extractelement <6 x float> %v.5, i16 %v.7
  %v.9 = sext i7 %v.3 to i8
  store i8 %v.9, ptr %out, align 1
  %v.10 = getelementptr i8, ptr %out, i32 1
  store float %v.8, ptr %v.10, align 1
  ret void
}
@rows71 = private constant [384 x i8] c"\3F\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\80\4F\FF\FF\7F\5F\00\00\B8\40\FF\FF\FF\42\74\FF\13\40\05\00\04\74\FF\13\40\00\27\C6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\8D\F5\0D\4E\4C\73\96\3E\BB\91\F4\51\5C\BF\1E\E2\3D\EC\6B\46\B3\43\6E\41\05\00\06\B3\43\6E\41\00\CF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\3F\00\00\40\3F\E8\3F\68\00\00\00\00\80\FF\FF\FF\5E\00\00\00\80\04\00\01\FF\FF\FF\5E\00\3F\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\4F\80\00\01\5F\7F\FF\FF\40\B8\00\00\42\FF\FF\FF\40\13\FF\74\00\05\04\40\13\FF\74\00\27\C6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4E\0D\F5\8D\3E\96\73\4C\51\F4\91\BB\E2\1E\BF\5C\46\6B\EC\3D\41\6E\43\B3\00\05\06\41\6E\43\B3\00\CF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\80\00\00\3F\40\00\00\00\68\3F\E8\80\00\00\00\5E\FF\FF\FF\80\00\00\00\00\04\01\5E\FF\FF\FF\00", align 32

define hidden void @f72(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i32>, ptr %v.3, align 16
  %v.5 = trunc <4 x i32> %v.4 to <4 x i28>
  %v.6 = getelementptr i8, ptr %in, i32 32
  %v.7 = load <4 x i32>, ptr %v.6, align 16
  %v.8 = trunc <4 x i32> %v.7 to <4 x i28>
  %v.9 = select <4 x i1> %v.2, <4 x i28> %v.5, <4 x i28> %v.8
  %v.10 = zext <4 x i28> %v.9 to <4 x i32>
  store <4 x i32> %v.10, ptr %out, align 16
  ret void
}
@rows72 = private constant [384 x i8] c"\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\09\00\00\00\00\80\00\00\01\00\00\08\F8\B6\8E\03\00\00\00\08\95\98\97\0B\01\00\00\08\F8\B6\8E\03\09\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\45\E7\47\0F\58\B2\3E\03\80\73\68\08\AB\4C\FC\09\FE\02\31\0B\DC\D5\51\01\D5\50\69\01\48\E4\D9\01\FE\02\31\0B\DC\D5\51\01\D5\50\69\01\48\E4\D9\01\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\01\00\00\00\FF\FF\FF\0B\FF\FE\FF\0F\EE\94\5B\0B\03\00\00\00\FF\FE\FF\0F\FF\FF\FF\07\00\00\00\08\01\00\00\00\FF\FF\FF\0B\FF\FE\FF\0F\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\09\00\00\80\00\08\00\00\01\03\8E\B6\F8\08\00\00\00\0B\97\98\95\08\00\00\01\03\8E\B6\F8\00\00\00\09\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\47\E7\45\03\3E\B2\58\08\68\73\80\09\FC\4C\AB\0B\31\02\FE\01\51\D5\DC\01\69\50\D5\01\D9\E4\48\0B\31\02\FE\01\51\D5\DC\01\69\50\D5\01\D9\E4\48\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\01\0B\FF\FF\FF\0F\FF\FE\FF\0B\5B\94\EE\00\00\00\03\0F\FF\FE\FF\07\FF\FF\FF\08\00\00\00\00\00\00\01\0B\FF\FF\FF\0F\FF\FE\FF", align 16

define hidden void @f73(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 16
  %v.4 = shufflevector <4 x i32> %v.1, <4 x i32> %v.3, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v.5 = call <4 x i32> @llvm.ctpop.v4i32(<4 x i32> %v.4)
  store <4 x i32> %v.5, ptr %out, align 16
  ret void
}
@rows73 = private constant [288 x i8] c"\01\00\00\04\01\00\00\00\00\00\00\80\F8\FF\FF\FF\FF\FF\00\00\00\00\00\80\FF\FF\FF\7F\36\06\80\19\02\00\00\00\10\00\00\00\01\00\00\00\01\00\00\00\6E\97\BE\D0\71\19\23\87\65\AF\AB\41\C7\30\D2\76\A7\A9\FF\3A\53\F6\00\5D\6D\B8\ED\59\1A\D3\F9\A2\13\00\00\00\15\00\00\00\0E\00\00\00\0F\00\00\00\00\00\00\00\FF\FF\FF\7F\FE\FF\FF\FF\7F\00\00\00\0B\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\03\00\00\00\1F\00\00\00\20\00\00\00\04\00\00\01\00\00\00\01\80\00\00\00\FF\FF\FF\F8\00\00\FF\FF\80\00\00\00\7F\FF\FF\FF\19\80\06\36\00\00\00\02\00\00\00\10\00\00\00\01\00\00\00\01\D0\BE\97\6E\87\23\19\71\41\AB\AF\65\76\D2\30\C7\3A\FF\A9\A7\5D\00\F6\53\59\ED\B8\6D\A2\F9\D3\1A\00\00\00\13\00\00\00\15\00\00\00\0E\00\00\00\0F\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FE\00\00\00\7F\00\00\00\0B\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\1F\00\00\00\20", align 16

define hidden void @f74(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = xor i31 %v.2, 67108863
  %v.4 = zext i31 %v.3 to i32
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows74 = private constant [96 x i8] c"\00\00\00\40\FF\FF\FF\43\D3\97\32\39\2C\68\CD\3A\0A\CF\9C\4E\F5\30\63\4D\01\00\00\00\FE\FF\FF\03\03\00\00\00\FC\FF\FF\03\00\00\00\00\FF\FF\FF\03\40\00\00\00\43\FF\FF\FF\39\32\97\D3\3A\CD\68\2C\4E\9C\CF\0A\4D\63\30\F5\00\00\00\01\03\FF\FF\FE\00\00\00\03\03\FF\FF\FC\00\00\00\00\03\FF\FF\FF", align 1

define hidden void @f75(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  br i1 %v.4, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi i8 [ %v.6, %arm.7 ], [ 127, %entry ]
  %v.10 = call i8 @llvm.ctlz.i8(i8 %v.9, i1 true)
  %v.11 = getelementptr i8, ptr %in, i32 3
  %v.12 = load volatile i8, ptr %v.11, align 1
  %v.13 = call i8 @llvm.fshr.i8(i8 %v.1, i8 %v.10, i8 %v.12)
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows75 = private constant [60 x i8] c"\41\FF\FF\03\20\0D\00\80\D0\01\FB\FF\7F\03\60\09\FF\FB\00\00\05\FF\07\07\0A\04\00\7F\41\00\41\FF\FF\03\20\0D\00\80\D0\01\FB\FF\7F\03\60\09\FF\FB\00\00\05\FF\07\07\0A\04\00\7F\41\00", align 1

define hidden void @f76(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = add <2 x i32> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i32>, ptr %v.5, align 8
  %v.7 = call <2 x i32> @llvm.ssub.sat.v2i32(<2 x i32> %v.4, <2 x i32> %v.6)
  store <2 x i32> %v.7, ptr %out, align 8
  ret void
}
@rows76 = private constant [256 x i8] c"\B0\17\66\F1\00\00\00\80\FF\FF\FF\7F\00\00\00\80\03\00\00\00\CE\0D\86\3A\AC\17\66\71\32\F2\79\C5\B5\D3\1D\B7\69\B3\57\38\34\74\58\DB\75\ED\5F\13\DF\86\71\4B\BB\97\6B\40\00\00\00\80\23\09\4C\0B\47\1B\E8\DB\FF\FF\FE\FF\01\00\00\08\BA\FB\33\4E\00\00\00\80\0A\00\00\00\48\1B\E8\63\AF\FB\32\4E\F3\08\03\B4\00\00\00\80\00\00\00\00\E0\FF\FF\FF\BC\14\E8\7E\01\00\00\00\00\00\00\80\DF\FF\FF\7F\F1\66\17\B0\80\00\00\00\7F\FF\FF\FF\80\00\00\00\00\00\00\03\3A\86\0D\CE\71\66\17\AC\C5\79\F2\32\B7\1D\D3\B5\38\57\B3\69\DB\58\74\34\13\5F\ED\75\4B\71\86\DF\40\6B\97\BB\80\00\00\00\0B\4C\09\23\DB\E8\1B\47\FF\FE\FF\FF\08\00\00\01\4E\33\FB\BA\80\00\00\00\00\00\00\0A\63\E8\1B\48\4E\32\FB\AF\B4\03\08\F3\80\00\00\00\00\00\00\00\FF\FF\FF\E0\7E\E8\14\BC\00\00\00\01\80\00\00\00\7F\FF\FF\DF", align 8

define hidden void @f77(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <8 x i64>, ptr %v.2, align 1
  %v.4 = shufflevector <8 x i64> %v.1, <8 x i64> %v.3, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows77 = private constant [640 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\04\00\00\FB\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\20\00\00\FA\FF\FF\FF\FF\FF\FF\FF\0C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\09\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\04\00\00\FB\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\47\AC\2D\BF\28\A8\05\94\2E\6C\4C\6B\34\D9\2D\AB\25\26\2C\94\CE\FF\9A\4A\48\93\41\FE\75\28\A4\05\8A\A1\10\10\41\A7\9B\46\5E\AA\B0\B5\56\AB\CE\9A\4A\92\9A\D4\E3\DB\14\F0\FA\8D\2A\A5\67\4A\03\7F\0E\84\07\E1\02\B7\E2\A3\49\1D\53\86\71\BD\E6\47\B2\6F\5A\A0\A9\57\3E\25\A4\4F\2D\0C\DB\22\71\78\DA\D3\15\78\1E\9F\1E\0D\A9\36\E4\47\0A\17\41\F1\D0\4A\71\8F\97\C0\EE\F8\F2\21\13\81\55\8D\1A\EB\47\AC\2D\BF\28\A8\05\94\2E\6C\4C\6B\34\D9\2D\AB\25\26\2C\94\CE\FF\9A\4A\48\93\41\FE\75\28\A4\05\7F\FF\FF\FF\FF\FF\FF\FF\00\00\04\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FC\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\00\00\20\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\0C\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\09\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\04\7F\FF\FF\FF\FF\FF\FF\FF\00\00\04\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FC\94\05\A8\28\BF\2D\AC\47\AB\2D\D9\34\6B\4C\6C\2E\4A\9A\FF\CE\94\2C\26\25\05\A4\28\75\FE\41\93\48\46\9B\A7\41\10\10\A1\8A\9A\CE\AB\56\B5\B0\AA\5E\F0\14\DB\E3\D4\9A\92\4A\7F\03\4A\67\A5\2A\8D\FA\A3\E2\B7\02\E1\07\84\0E\47\E6\BD\71\86\53\1D\49\25\3E\57\A9\A0\5A\6F\B2\78\71\22\DB\0C\2D\4F\A4\0D\1E\9F\1E\78\15\D3\DA\F1\41\17\0A\47\E4\36\A9\F8\EE\C0\97\8F\71\4A\D0\EB\1A\8D\55\81\13\21\F2\94\05\A8\28\BF\2D\AC\47\AB\2D\D9\34\6B\4C\6C\2E\4A\9A\FF\CE\94\2C\26\25\05\A4\28\75\FE\41\93\48", align 1

define hidden void @f78(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i128
  store i128 %v.2, ptr %out, align 16
  ret void
}
@rows78 = private constant [204 x i8] c"\7F\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\A3\A3\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7D\7D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\A3\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\A3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\7D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7D", align 1

define hidden void @f79(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i17
  %v.3 = xor i17 %v.2, -3
  %v.4 = sext i17 %v.3 to i32
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows79 = private constant [96 x i8] c"\F7\FF\FF\FF\0A\00\00\00\FE\27\FF\FF\03\D8\00\00\01\00\00\00\FC\FF\FF\FF\FD\FF\FF\FF\00\00\00\00\07\00\00\00\FA\FF\FF\FF\00\00\FF\FF\FD\FF\00\00\FF\FF\FF\F7\00\00\00\0A\FF\FF\27\FE\00\00\D8\03\00\00\00\01\FF\FF\FF\FC\FF\FF\FF\FD\00\00\00\00\00\00\00\07\FF\FF\FF\FA\FF\FF\00\00\00\00\FF\FD", align 4

define hidden void @f80(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 1
  %v.4 = shufflevector <4 x i16> %v.1, <4 x i16> %v.3, <2 x i32> <i32 0, i32 1>
  %v.5 = icmp sgt <2 x i16> %v.4, <i16 -5159, i16 -5159>
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load volatile <2 x half>, ptr %v.6, align 1
  %v.8 = getelementptr i8, ptr %in, i32 20
  %v.9 = load volatile <2 x half>, ptr %v.8, align 1
  store volatile <2 x half> %v.7, ptr %scratch, align 64
  %v.10 = call <2 x half> @llvm.masked.expandload.v2f16(ptr %scratch, <2 x i1> %v.5, <2 x half> %v.9)
  %v.11 = fmul <2 x half> %v.10, <half -32768.00, half -0.50>
  %v.12 = getelementptr i8, ptr %in, i32 24
  %v.13 = load volatile <2 x half>, ptr %v.12, align 1
  %v.14 = shufflevector <2 x half> %v.11, <2 x half> %v.13, <2 x i32> <i32 0, i32 2>
  %v.15 = bitcast <2 x half> %v.14 to <2 x i16>
  store <2 x i16> %v.15, ptr %out, align 1
  ret void
}
@rows80 = private constant [192 x i8] c"\00\80\FB\FF\00\00\40\00\01\00\FF\FF\01\80\B3\FE\00\F8\00\80\FF\57\FF\37\00\00\00\F8\00\FC\00\00\2B\2B\92\CB\A3\96\B4\7F\05\CD\B7\A2\EB\9F\D4\D9\3F\40\C5\43\95\FB\FC\7A\76\52\CE\BC\00\FC\76\52\00\00\00\00\FF\7F\7F\00\00\80\00\00\FF\FF\FF\FF\00\78\00\7C\01\E8\00\FC\FF\7B\00\FE\00\FC\FF\7B\80\00\FF\FB\00\00\00\40\00\01\FF\FF\80\01\FE\B3\F8\00\80\00\57\FF\37\FF\00\00\F8\00\FC\00\00\00\2B\2B\CB\92\96\A3\7F\B4\CD\05\A2\B7\9F\EB\D9\D4\40\3F\43\C5\FB\95\7A\FC\52\76\BC\CE\FC\00\52\76\00\00\00\00\7F\FF\00\7F\80\00\00\00\FF\FF\FF\FF\78\00\7C\00\E8\01\FC\00\7B\FF\FE\00\FC\00\7B\FF", align 1

define hidden void @f81(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = fptoui <2 x float> %v.1 to <2 x i32>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i32, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %in, i32 20
  %v.8 = load i32, ptr %v.7, align 1
  %v.9 = insertelement <2 x i32> %v.4, i32 %v.6, i32 %v.8
  %v.10 = and <2 x i32> %v.2, %v.9
  store <2 x i32> %v.10, ptr %out, align 1
  ret void
}
@rows81 = private constant [256 x i8] c"\42\97\EA\46\8F\20\6B\48\FF\FF\FF\7F\01\00\00\80\F9\FF\FF\FF\00\00\00\00\49\75\00\00\00\00\00\00\76\0C\39\42\D7\74\21\45\D5\FE\D5\0F\14\E2\FC\1C\74\00\C3\52\01\00\00\00\04\00\00\00\14\00\00\00\21\0D\4E\3F\8A\88\52\4F\FF\FF\00\00\FF\FF\FF\7F\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\8A\88\52\97\A4\E2\40\61\C7\10\4E\FF\FF\FF\7F\01\01\00\00\00\FF\FF\FF\01\00\00\00\07\00\00\00\00\D8\31\24\46\EA\97\42\48\6B\20\8F\7F\FF\FF\FF\80\00\00\01\FF\FF\FF\F9\00\00\00\00\00\00\75\49\00\00\00\00\42\39\0C\76\45\21\74\D7\0F\D5\FE\D5\1C\FC\E2\14\52\C3\00\74\00\00\00\01\00\00\00\04\00\00\00\14\3F\4E\0D\21\4F\52\88\8A\00\00\FF\FF\7F\FF\FF\FF\00\7F\FF\FF\00\00\00\00\00\00\00\00\52\88\8A\00\40\E2\A4\97\4E\10\C7\61\7F\FF\FF\FF\00\00\01\01\FF\FF\FF\00\00\00\00\01\00\00\00\07\24\31\D8\00", align 1

define hidden void @f82(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = sext i16 %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 6
  %v.6 = load i32, ptr %v.5, align 1
  %v.7 = call i32 @llvm.fshl.i32(i32 %v.2, i32 %v.4, i32 %v.6)
  %v.8 = getelementptr i8, ptr %in, i32 10
  %v.9 = load i32, ptr %v.8, align 1
  %v.10 = and i32 %v.9, 31
  %v.11 = ashr i32 %v.7, %v.10
  store i32 %v.11, ptr %out, align 1
  ret void
}
@rows82 = private constant [216 x i8] c"\05\00\FF\FF\FF\7F\4A\D9\A8\5F\1C\2C\92\B9\00\00\00\00\95\85\20\02\D3\3E\E2\58\D9\6A\1C\A8\DD\49\FF\FF\FF\FF\81\00\FF\FF\FF\FF\00\E0\FF\FF\00\00\00\80\81\00\00\00\FF\7F\00\00\00\00\FF\FF\FE\FF\FF\00\00\00\FF\FF\FF\FF\02\00\04\00\00\00\02\00\00\00\00\00\00\00\08\00\00\00\0C\00\01\00\00\80\06\B5\1A\8C\01\00\00\00\90\01\00\00\00\05\7F\FF\FF\FF\5F\A8\D9\4A\B9\92\2C\1C\00\00\00\00\85\95\3E\D3\02\20\6A\D9\58\E2\49\DD\A8\1C\FF\FF\FF\FF\00\81\FF\FF\FF\FF\FF\FF\E0\00\80\00\00\00\00\00\00\81\7F\FF\00\00\00\00\FF\FE\FF\FF\00\00\00\FF\FF\FF\FF\FF\00\02\00\00\00\04\00\00\00\02\00\00\00\00\00\00\00\08\00\0C\80\00\00\01\8C\1A\B5\06\00\00\00\01\00\00\01\90", align 1

define hidden void @f83(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = fneg <2 x double> %v.1
  store <2 x double> %v.2, ptr %out, align 16
  ret void
}
@rows83 = private constant [256 x i8] c"\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\60\40\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\60\C0\18\BB\9C\4A\D9\A0\67\C2\61\A6\19\E3\A2\0E\D8\3F\18\BB\9C\4A\D9\A0\67\42\61\A6\19\E3\A2\0E\D8\BF\00\00\00\00\00\00\13\40\01\00\00\00\00\00\40\43\00\00\00\00\00\00\13\C0\01\00\00\00\00\00\40\C3\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\40\60\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\C0\60\00\00\00\00\00\00\C2\67\A0\D9\4A\9C\BB\18\3F\D8\0E\A2\E3\19\A6\61\42\67\A0\D9\4A\9C\BB\18\BF\D8\0E\A2\E3\19\A6\61\40\13\00\00\00\00\00\00\43\40\00\00\00\00\00\01\C0\13\00\00\00\00\00\00\C3\40\00\00\00\00\00\01\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f84(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = bitcast <2 x double> %v.1 to i128
  store i128 %v.2, ptr %out, align 1
  ret void
}
@rows84 = private constant [384 x i8] c"\00\00\00\00\00\00\16\C0\00\00\00\00\00\00\15\C0\00\00\00\00\00\00\16\C0\00\00\00\00\00\00\15\C0\00\00\00\00\00\00\15\C0\00\00\00\00\00\00\16\C0\9A\7A\4F\15\7D\D8\22\C0\4F\89\3B\D8\3C\46\EC\3F\9A\7A\4F\15\7D\D8\22\C0\4F\89\3B\D8\3C\46\EC\3F\4F\89\3B\D8\3C\46\EC\3F\9A\7A\4F\15\7D\D8\22\C0\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\C1\58\17\87\00\BC\50\40\00\00\00\00\00\00\D0\3F\C1\58\17\87\00\BC\50\40\00\00\00\00\00\00\D0\3F\00\00\00\00\00\00\D0\3F\C1\58\17\87\00\BC\50\40\C0\16\00\00\00\00\00\00\C0\15\00\00\00\00\00\00\C0\15\00\00\00\00\00\00\C0\16\00\00\00\00\00\00\C0\16\00\00\00\00\00\00\C0\15\00\00\00\00\00\00\C0\22\D8\7D\15\4F\7A\9A\3F\EC\46\3C\D8\3B\89\4F\3F\EC\46\3C\D8\3B\89\4F\C0\22\D8\7D\15\4F\7A\9A\C0\22\D8\7D\15\4F\7A\9A\3F\EC\46\3C\D8\3B\89\4F\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\40\50\BC\00\87\17\58\C1\3F\D0\00\00\00\00\00\00\3F\D0\00\00\00\00\00\00\40\50\BC\00\87\17\58\C1\40\50\BC\00\87\17\58\C1\3F\D0\00\00\00\00\00\00", align 1

define hidden void @f85(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i62
  %v.3 = call i62 @llvm.ctlz.i62(i62 %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load i64, ptr %v.7, align 8
  %v.9 = trunc i64 %v.8 to i62
  %v.10 = getelementptr i8, ptr %in, i32 24
  %v.11 = load i64, ptr %v.10, align 8
  %v.12 = trunc i64 %v.11 to i62
  br i1 %v.6, label %arm.13, label %after.14
arm.13:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.14
after.14:
  %v.15 = phi i62 [ %v.9, %arm.13 ], [ %v.12, %entry ]
  %v.16 = and i62 %v.3, %v.15
  %v.17 = getelementptr i8, ptr %in, i32 32
  %v.18 = load i64, ptr %v.17, align 8
  %v.19 = trunc i64 %v.18 to i62
  %v.20 = call i62 @llvm.fshl.i62(i62 %v.16, i62 %v.19, i62 %v.12)
  %v.21 = sext i62 %v.20 to i64
  store i64 %v.21, ptr %out, align 8
  ret void
}
@rows85 = private constant [576 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\EE\86\DA\B1\F5\25\09\E9\61\BC\91\23\7F\06\85\E2\85\22\00\00\00\00\00\00\26\E4\CB\44\BF\98\82\1D\FF\00\00\00\00\00\00\00\F0\C0\DC\62\C5\08\64\E1\26\B0\8F\3F\46\0F\6B\12\9A\6F\15\E4\52\9A\4B\0A\5B\05\B9\94\E6\92\02\00\7F\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\03\7F\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\BF\01\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\11\2A\0A\54\8C\96\DB\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\1D\C4\6A\1E\2F\50\20\06\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\00\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\E9\09\25\F5\B1\DA\86\EE\E2\85\06\7F\23\91\BC\61\00\00\00\00\00\00\22\85\1D\82\98\BF\44\CB\E4\26\FF\00\00\00\00\00\00\00\E1\64\08\C5\62\DC\C0\F0\12\6B\0F\46\3F\8F\B0\26\0A\4B\9A\52\E4\15\6F\9A\00\02\92\E6\94\B9\05\5B\00\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\BF\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\DB\96\8C\54\0A\2A\11\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\03\06\20\50\2F\1E\6A\C4\1D\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\E0\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\07", align 8

define hidden void @f86(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <1 x i256>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <1 x i256>, ptr %v.2, align 1
  %v.4 = or <1 x i256> %v.3, <i256 36647735046722291079631953939631657059242065395136825620624274622937190994120>
  %v.5 = shufflevector <1 x i256> %v.1, <1 x i256> %v.4, <2 x i32> <i32 0, i32 1>
  store <2 x i256> %v.5, ptr %out, align 1
  ret void
}
@rows86 = private constant [1024 x i8] c"\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\23\30\B6\09\BB\CE\86\BB\20\0E\5D\1D\BF\FE\02\98\8D\31\40\AF\EE\2B\2B\DC\79\86\38\E2\10\F6\7D\5C\11\23\63\CE\B0\8A\D3\63\2E\FF\21\EB\7E\00\6F\92\63\23\E1\A3\1E\07\41\1F\B0\1D\96\82\CA\70\91\34\23\30\B6\09\BB\CE\86\BB\20\0E\5D\1D\BF\FE\02\98\8D\31\40\AF\EE\2B\2B\DC\79\86\38\E2\10\F6\7D\5C\D9\B3\F3\CE\FC\EB\FF\FF\BF\FF\6B\FB\FF\AF\FF\92\7B\33\FB\AB\5E\D7\4F\BF\FD\BD\DE\F2\CA\F2\95\75\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C9\90\B1\42\FC\69\EC\FF\93\5C\4B\70\97\AF\F8\00\5B\12\BA\A8\4C\D7\4E\B9\ED\A1\CE\70\0A\E2\05\51\1A\70\1E\7B\D4\AA\C8\D3\5B\ED\0C\12\7C\96\5B\1E\AA\3B\F5\2C\A6\75\E0\D5\F3\FE\B3\A8\37\7F\48\5D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1A\70\1E\7B\D4\AA\C8\D3\5B\ED\0C\12\7C\96\5B\1E\AA\3B\F5\2C\A6\75\E0\D5\F3\FE\B3\A8\37\7F\48\5D\C8\90\B1\42\FC\69\EC\FF\93\5C\4B\70\97\AF\F8\00\5B\12\BA\A8\4C\D7\4E\B9\ED\A1\CE\70\0A\E2\05\51\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\5C\7D\F6\10\E2\38\86\79\DC\2B\2B\EE\AF\40\31\8D\98\02\FE\BF\1D\5D\0E\20\BB\86\CE\BB\09\B6\30\23\34\91\70\CA\82\96\1D\B0\1F\41\07\1E\A3\E1\23\63\92\6F\00\7E\EB\21\FF\2E\63\D3\8A\B0\CE\63\23\11\5C\7D\F6\10\E2\38\86\79\DC\2B\2B\EE\AF\40\31\8D\98\02\FE\BF\1D\5D\0E\20\BB\86\CE\BB\09\B6\30\23\75\95\F2\CA\F2\DE\BD\FD\BF\4F\D7\5E\AB\FB\33\7B\92\FF\AF\FF\FB\6B\FF\BF\FF\FF\EB\FC\CE\F3\B3\D9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\51\05\E2\0A\70\CE\A1\ED\B9\4E\D7\4C\A8\BA\12\5B\00\F8\AF\97\70\4B\5C\93\FF\EC\69\FC\42\B1\90\C9\5D\48\7F\37\A8\B3\FE\F3\D5\E0\75\A6\2C\F5\3B\AA\1E\5B\96\7C\12\0C\ED\5B\D3\C8\AA\D4\7B\1E\70\1A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5D\48\7F\37\A8\B3\FE\F3\D5\E0\75\A6\2C\F5\3B\AA\1E\5B\96\7C\12\0C\ED\5B\D3\C8\AA\D4\7B\1E\70\1A\51\05\E2\0A\70\CE\A1\ED\B9\4E\D7\4C\A8\BA\12\5B\00\F8\AF\97\70\4B\5C\93\FF\EC\69\FC\42\B1\90\C8", align 1

define hidden void @f87(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i9
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  br label %loop.5
loop.5:
  %v.6 = phi i32 [ 0, %entry ], [ %loop.5.next, %loop.5.pass ]
  %v.7 = phi i9 [ %v.2, %entry ], [ %v.9, %loop.5.pass ]
  %v.8 = icmp slt i32 %v.6, %v.4
  br i1 %v.8, label %loop.5.pass, label %loop.5.done
loop.5.pass:
  %v.9 = xor i9 %v.7, 5
  %loop.5.next = add nsw i32 %v.6, 1
  br label %loop.5
loop.5.done:
  %v.10 = lshr exact i9 %v.7, 0
  %v.11 = or i9 %v.10, %v.7
  %v.12 = zext i9 %v.11 to i16
  store i16 %v.12, ptr %out, align 2
  ret void
}
@rows87 = private constant [144 x i8] c"\00\01\00\00\09\00\00\00\05\01\00\00\A9\00\00\00\06\00\00\00\A9\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\FF\00\00\00\03\00\00\00\FA\00\00\00\06\00\00\00\06\00\00\00\06\00\00\00\FF\00\00\00\01\00\00\00\FA\00\00\00\01\00\00\00\00\00\00\09\01\05\00\00\00\A9\00\00\00\00\00\06\00\A9\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\FF\00\00\00\00\00\03\00\FA\00\00\00\06\00\00\00\00\00\06\00\06\00\00\00\FF\00\00\00\00\00\01\00\FA\00\00", align 4

define hidden void @f88(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i20
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = trunc i32 %v.7 to i20
  %v.9 = getelementptr i8, ptr %in, i32 12
  %v.10 = load i32, ptr %v.9, align 4
  %v.11 = trunc i32 %v.10 to i20
  %v.12 = select i1 %v.5, i20 %v.8, i20 %v.11
  %v.13 = and i20 %v.2, %v.12
  %v.14 = sext i20 %v.13 to i32
  store i32 %v.14, ptr %out, align 4
  ret void
}
@rows88 = private constant [240 x i8] c"\09\00\00\00\00\00\00\00\FF\FF\FF\FF\F7\FF\FF\FF\01\00\00\00\E8\5B\FC\FF\FF\00\00\00\9E\4C\FD\FF\89\0C\FC\FF\88\48\FC\FF\FF\0F\00\00\00\00\00\00\FF\FF\07\00\00\00\F8\FF\00\00\00\00\FF\FF\07\00\00\00\00\00\00\00\F8\FF\FF\7F\FF\FF\FF\7F\07\00\01\00\00\00\FF\00\00\00\07\00\00\00\04\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\01\FF\FC\5B\E8\FF\00\00\00\FF\FD\4C\9E\FF\FC\0C\89\FF\FC\48\88\00\00\0F\FF\00\00\00\00\00\07\FF\FF\FF\F8\00\00\00\00\00\00\00\07\FF\FF\00\00\00\00\FF\F8\00\00\FF\FF\7F\FF\00\07\7F\FF\00\00\00\01\FF\00\00\00\00\00\00\07\00\00\00\04\00\00\00\01\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00", align 4

define hidden void @f89(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x i64>, ptr %v.2, align 8
  %v.4 = shufflevector <1 x i64> %v.1, <1 x i64> %v.3, <2 x i32> <i32 0, i32 0>
  %v.5 = sub <2 x i64> %v.4, <i64 9223372036854775807, i64 9223372036854775807>
  store <2 x i64> %v.5, ptr %out, align 16
  ret void
}
@rows89 = private constant [256 x i8] c"\F9\FF\FF\FF\FF\FF\FF\FF\C7\5A\DD\D7\95\4C\C4\AA\FA\FF\FF\FF\FF\FF\FF\7F\FA\FF\FF\FF\FF\FF\FF\7F\B5\6A\22\6B\76\33\DC\B4\12\D4\D8\0C\EF\CB\8D\4A\B6\6A\22\6B\76\33\DC\34\B6\6A\22\6B\76\33\DC\34\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\C0\FF\FF\FF\7F\00\00\00\C0\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\80\01\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\F9\AA\C4\4C\95\D7\DD\5A\C7\7F\FF\FF\FF\FF\FF\FF\FA\7F\FF\FF\FF\FF\FF\FF\FA\B4\DC\33\76\6B\22\6A\B5\4A\8D\CB\EF\0C\D8\D4\12\34\DC\33\76\6B\22\6A\B6\34\DC\33\76\6B\22\6A\B6\FF\FF\FF\FF\BF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\C0\00\00\00\7F\FF\FF\FF\C0\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\80\00\00\00\00\00\00\01", align 8

define hidden void @f90(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = call <2 x double> @llvm.fabs.v2f64(<2 x double> %v.1)
  store <2 x double> %v.2, ptr %out, align 16
  ret void
}
@rows90 = private constant [256 x i8] c"\00\00\00\00\00\00\16\40\DE\CD\87\EC\48\F2\38\40\00\00\00\00\00\00\16\40\DE\CD\87\EC\48\F2\38\40\81\BE\65\E0\5A\F8\50\40\E0\CA\71\4F\D4\57\21\40\81\BE\65\E0\5A\F8\50\40\E0\CA\71\4F\D4\57\21\40\00\00\00\00\00\00\11\40\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\11\40\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\E0\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\43\00\00\00\00\00\00\00\00\40\16\00\00\00\00\00\00\40\38\F2\48\EC\87\CD\DE\40\16\00\00\00\00\00\00\40\38\F2\48\EC\87\CD\DE\40\50\F8\5A\E0\65\BE\81\40\21\57\D4\4F\71\CA\E0\40\50\F8\5A\E0\65\BE\81\40\21\57\D4\4F\71\CA\E0\40\11\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\40\11\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\43\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\43\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f91(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load <7 x i64>, ptr %in, align 64
  %v.2 = trunc <7 x i64> %v.1 to <7 x i47>
  store volatile <7 x i47> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <7 x i47>, ptr %scratch, align 1
  %v.4 = zext <7 x i47> %v.3 to <7 x i63>
  %v.5 = zext <7 x i63> %v.4 to <7 x i64>
  store <7 x i64> %v.5, ptr %out, align 64
  ret void
}
@rows91 = private constant [768 x i8] c"\2B\1E\58\B5\D0\53\00\00\FF\FF\FF\FF\FF\3F\00\00\FF\7F\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\40\00\00\01\00\00\00\00\00\00\00\2B\1E\58\B5\D0\53\00\00\FF\FF\FF\FF\FF\3F\00\00\FF\7F\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\40\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\8E\06\0D\41\E1\64\00\00\23\3B\8B\3E\E0\02\00\00\E7\B2\01\07\94\1B\00\00\7B\0D\90\44\38\6F\00\00\0C\84\F7\F1\7C\1D\00\00\88\B5\70\68\E1\5C\00\00\8F\89\36\63\77\09\00\00\8E\06\0D\41\E1\64\00\00\23\3B\8B\3E\E0\02\00\00\E7\B2\01\07\94\1B\00\00\7B\0D\90\44\38\6F\00\00\0C\84\F7\F1\7C\1D\00\00\88\B5\70\68\E1\5C\00\00\8F\89\36\63\77\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\3F\00\00\FF\FF\FF\FF\FF\3F\00\00\FB\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\40\00\00\AB\DC\ED\F0\16\0E\00\00\FC\FF\FF\FF\FF\7F\00\00\09\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\3F\00\00\FF\FF\FF\FF\FF\3F\00\00\FB\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\40\00\00\AB\DC\ED\F0\16\0E\00\00\FC\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\53\D0\B5\58\1E\2B\00\00\3F\FF\FF\FF\FF\FF\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\08\00\00\7F\FF\FF\FF\FF\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\53\D0\B5\58\1E\2B\00\00\3F\FF\FF\FF\FF\FF\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\08\00\00\7F\FF\FF\FF\FF\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\64\E1\41\0D\06\8E\00\00\02\E0\3E\8B\3B\23\00\00\1B\94\07\01\B2\E7\00\00\6F\38\44\90\0D\7B\00\00\1D\7C\F1\F7\84\0C\00\00\5C\E1\68\70\B5\88\00\00\09\77\63\36\89\8F\00\00\64\E1\41\0D\06\8E\00\00\02\E0\3E\8B\3B\23\00\00\1B\94\07\01\B2\E7\00\00\6F\38\44\90\0D\7B\00\00\1D\7C\F1\F7\84\0C\00\00\5C\E1\68\70\B5\88\00\00\09\77\63\36\89\8F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\3F\FF\FF\FF\FF\FF\00\00\3F\FF\FF\FF\FF\FF\00\00\7F\FF\FF\FF\FF\FB\00\00\40\00\00\00\00\00\00\00\0E\16\F0\ED\DC\AB\00\00\7F\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\09\00\00\3F\FF\FF\FF\FF\FF\00\00\3F\FF\FF\FF\FF\FF\00\00\7F\FF\FF\FF\FF\FB\00\00\40\00\00\00\00\00\00\00\0E\16\F0\ED\DC\AB\00\00\7F\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f92(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i24>
  store volatile <2 x i24> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <2 x i24>, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile <2 x i32>, ptr %v.4, align 8
  %v.6 = trunc <2 x i32> %v.5 to <2 x i24>
  %v.7 = or <2 x i24> %v.3, %v.6
  %v.8 = sext <2 x i24> %v.7 to <2 x i32>
  store <2 x i32> %v.8, ptr %out, align 8
  ret void
}
@rows92 = private constant [192 x i8] c"\FF\FF\7F\00\01\00\00\00\EE\FD\7D\00\01\08\00\00\FF\FF\7F\00\01\08\00\00\B4\45\A2\FF\41\50\21\00\1A\F3\CB\FF\C9\40\4B\00\BE\F7\EB\FF\C9\50\6B\00\0B\00\00\00\7C\90\11\00\00\00\01\00\FF\BF\FF\FF\0B\00\01\00\FF\BF\FF\FF\0A\00\00\00\09\00\00\00\FF\FF\7F\00\00\00\00\00\FF\FF\7F\00\09\00\00\00\00\7F\FF\FF\00\00\00\01\00\7D\FD\EE\00\00\08\01\00\7F\FF\FF\00\00\08\01\FF\A2\45\B4\00\21\50\41\FF\CB\F3\1A\00\4B\40\C9\FF\EB\F7\BE\00\6B\50\C9\00\00\00\0B\00\11\90\7C\00\01\00\00\FF\FF\BF\FF\00\01\00\0B\FF\FF\BF\FF\00\00\00\0A\00\00\00\09\00\7F\FF\FF\00\00\00\00\00\7F\FF\FF\00\00\00\09", align 8

define hidden void @f93(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = add i8 %v.1, %v.3
  %v.5 = srem i8 %v.4, -128
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows93 = private constant [36 x i8] c"\97\80\17\B8\B3\6B\80\FA\7A\80\01\81\05\03\08\EC\01\ED\97\80\17\B8\B3\6B\80\FA\7A\80\01\81\05\03\08\EC\01\ED", align 1

define hidden void @f94(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i7
  %v.6 = and i7 %v.2, %v.5
  %v.7 = sext i7 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows94 = private constant [36 x i8] c"\C0\3F\00\EC\CC\CC\C0\C1\C0\C0\C0\C0\04\02\00\3F\FC\3C\C0\3F\00\EC\CC\CC\C0\C1\C0\C0\C0\C0\04\02\00\3F\FC\3C", align 1

define hidden void @f95(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = freeze float %v.1
  %v.3 = call float @llvm.rint.f32(float %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load float, ptr %v.4, align 4
  %v.6 = call float @llvm.maxnum.f32(float %v.5, float %v.1)
  store float %v.3, ptr %out, align 4
  %v.7 = getelementptr i8, ptr %out, i32 4
  store float %v.6, ptr %v.7, align 1
  ret void
}
@rows95 = private constant [192 x i8] c"\00\00\00\5F\78\6D\26\C3\00\00\00\5F\00\00\00\5F\98\CE\45\E2\22\39\91\BF\98\CE\45\E2\22\39\91\BF\FF\FF\7F\7F\51\A8\2F\C3\FF\FF\7F\7F\FF\FF\7F\7F\11\C8\BD\3F\00\00\00\C0\00\00\80\3F\11\C8\BD\3F\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\40\00\00\00\00\3A\0C\71\43\00\00\00\00\3A\0C\71\43\5F\00\00\00\C3\26\6D\78\5F\00\00\00\5F\00\00\00\E2\45\CE\98\BF\91\39\22\E2\45\CE\98\BF\91\39\22\7F\7F\FF\FF\C3\2F\A8\51\7F\7F\FF\FF\7F\7F\FF\FF\3F\BD\C8\11\C0\00\00\00\3F\80\00\00\3F\BD\C8\11\40\00\00\00\00\00\00\00\40\00\00\00\40\00\00\00\00\00\00\00\43\71\0C\3A\00\00\00\00\43\71\0C\3A", align 4

define hidden void @f96(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile <2 x float>, ptr %v.2, align 8
  %v.4 = call float @llvm.vector.reduce.fadd.v2f32(float %v.1, <2 x float> %v.3)
  store float %v.4, ptr %out, align 4
  ret void
}
@rows96 = private constant [192 x i8] c"\ED\49\58\42\00\00\00\00\FF\FF\FF\4E\FF\FF\7F\C3\FD\FF\FF\4E\00\00\00\00\89\D7\7C\43\00\00\00\00\FE\9F\1A\CC\8D\EF\12\4E\91\45\09\4E\00\00\00\00\FE\AB\A4\3F\00\00\00\00\19\05\0F\C0\8B\46\4C\00\68\BC\72\BF\00\00\00\00\00\00\00\80\00\00\00\00\1C\A3\0D\41\FD\30\8C\3E\A4\04\12\41\00\00\00\00\42\58\49\ED\00\00\00\00\4E\FF\FF\FF\C3\7F\FF\FF\4E\FF\FF\FD\00\00\00\00\43\7C\D7\89\00\00\00\00\CC\1A\9F\FE\4E\12\EF\8D\4E\09\45\91\00\00\00\00\3F\A4\AB\FE\00\00\00\00\C0\0F\05\19\00\4C\46\8B\BF\72\BC\68\00\00\00\00\80\00\00\00\00\00\00\00\41\0D\A3\1C\3E\8C\30\FD\41\12\04\A4\00\00\00\00", align 8

define hidden void @f97(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x float>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x float> %v.1, <2 x float> %v.3, <2 x i32> <i32 0, i32 0>
  store <2 x float> %v.4, ptr %out, align 1
  ret void
}
@rows97 = private constant [192 x i8] c"\00\00\80\CF\01\00\80\59\49\DA\2B\43\00\00\80\3F\00\00\80\CF\00\00\80\CF\16\D7\69\45\77\19\43\C7\06\AF\9B\40\9F\A2\7B\41\16\D7\69\45\16\D7\69\45\FF\FF\7F\7F\94\C1\66\41\3B\F8\7E\43\01\00\00\43\FF\FF\7F\7F\FF\FF\7F\7F\00\00\80\3F\24\FB\73\C3\00\00\00\00\10\85\6B\43\00\00\80\3F\00\00\80\3F\CF\80\00\00\59\80\00\01\43\2B\DA\49\3F\80\00\00\CF\80\00\00\CF\80\00\00\45\69\D7\16\C7\43\19\77\40\9B\AF\06\41\7B\A2\9F\45\69\D7\16\45\69\D7\16\7F\7F\FF\FF\41\66\C1\94\43\7E\F8\3B\43\00\00\01\7F\7F\FF\FF\7F\7F\FF\FF\3F\80\00\00\C3\73\FB\24\00\00\00\00\43\6B\85\10\3F\80\00\00\3F\80\00\00", align 1

define hidden void @f98(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i8 %v.4, i8 119
  %v.6 = call i8 @llvm.bitreverse.i8(i8 %v.5)
  %v.7 = or i8 %v.6, 0
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows98 = private constant [36 x i8] c"\00\7F\EE\00\CC\EE\00\F6\EE\00\01\EE\00\05\EE\00\F4\EE\00\7F\EE\00\CC\EE\00\F6\EE\00\01\EE\00\05\EE\00\F4\EE", align 1

define hidden void @f99(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = and i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load volatile i64, ptr %v.7, align 8
  %v.9 = getelementptr i8, ptr %in, i32 16
  %v.10 = load i64, ptr %v.9, align 8
  %v.11 = select i1 %v.6, i64 %v.8, i64 %v.10
  %v.12 = getelementptr i8, ptr %in, i32 24
  %v.13 = load i64, ptr %v.12, align 8
  %v.14 = or i64 %v.11, %v.13
  store i64 %v.14, ptr %out, align 8
  ret void
}
@rows99 = private constant [480 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\62\8D\4C\AB\C6\80\CB\CA\D0\95\CF\93\5A\2A\01\0F\F2\9D\CF\BB\DE\AA\CB\CF\FF\FF\00\00\00\00\00\00\42\EB\F8\1B\00\B4\AF\40\BB\F2\F3\8D\C5\C5\D8\FC\0C\45\1B\D7\9E\72\7C\D5\4E\EF\FB\DF\9E\F6\FF\D5\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\BF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\C0\FF\FF\00\00\00\80\FF\FF\FF\FF\00\FF\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\01\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\CA\CB\80\C6\AB\4C\8D\62\0F\01\2A\5A\93\CF\95\D0\CF\CB\AA\DE\BB\CF\9D\F2\FF\FF\00\00\00\00\00\00\40\AF\B4\00\1B\F8\EB\42\FC\D8\C5\C5\8D\F3\F2\BB\D5\7C\72\9E\D7\1B\45\0C\D5\FF\F6\9E\DF\FB\EF\4E\00\00\00\00\00\00\00\00\BF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\80\00\00\00\FF\FF\C0\00\00\00\00\00\FF\FF\FF\FF\80\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\FF\FF\00\00\00\00\00\00\00\00\08\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\01", align 8

define hidden void @f100(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %v.1, i16 %v.3)
  %v.5 = extractvalue { i16, i1 } %v.4, 0
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows100 = private constant [72 x i8] c"\DF\FF\FF\7F\E0\7F\E9\87\8C\2E\5D\59\07\00\03\EE\04\12\FF\7F\FF\EF\00\90\04\00\01\00\03\00\01\00\6A\60\97\9F\FF\DF\7F\FF\7F\E0\87\E9\2E\8C\59\5D\00\07\EE\03\12\04\7F\FF\EF\FF\90\00\00\04\00\01\00\03\00\01\60\6A\9F\97", align 2

define hidden void @f101(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.sqrt.f32(float %v.1)
  store float %v.2, ptr %out, align 4
  ret void
}
@rows101 = private constant [96 x i8] c"\1D\A1\37\41\DC\D0\58\40\FF\FF\FF\4E\F3\04\35\47\00\00\00\45\F3\04\35\42\2B\DE\1F\42\5B\4D\CA\40\00\00\80\3E\00\00\00\3F\00\00\00\80\00\00\00\80\41\37\A1\1D\40\58\D0\DC\4E\FF\FF\FF\47\35\04\F3\45\00\00\00\42\35\04\F3\42\1F\DE\2B\40\CA\4D\5B\3E\80\00\00\3F\00\00\00\80\00\00\00\80\00\00\00", align 4

define hidden void @f102(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = sitofp i64 %v.1 to half
  %v.3 = call half @llvm.rint.f16(half %v.2)
  store half %v.3, ptr %out, align 2
  ret void
}
@rows102 = private constant [192 x i8] c"\FF\FF\FF\F7\FF\FF\FF\FF\00\FC\00\00\00\00\00\00\F9\71\6B\12\77\07\9C\BC\00\FC\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\BC\00\00\00\00\00\00\FB\66\AB\25\1B\BA\38\05\00\7C\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\3C\00\00\00\00\00\00\A1\FF\E4\B2\92\18\3D\35\00\7C\00\00\00\00\00\00\FF\FF\FF\FF\F7\FF\FF\FF\FC\00\00\00\00\00\00\00\BC\9C\07\77\12\6B\71\F9\FC\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\BC\00\00\00\00\00\00\00\05\38\BA\1B\25\AB\66\FB\7C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\3C\00\00\00\00\00\00\00\35\3D\18\92\B2\E4\FF\A1\7C\00\00\00\00\00\00\00", align 8

define hidden void @f103(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.roundeven.f32(float %v.1)
  %v.3 = fneg float %v.2
  %v.4 = fmul float %v.3, -1.75
  store float %v.4, ptr %out, align 4
  ret void
}
@rows103 = private constant [96 x i8] c"\00\00\A0\40\00\00\0C\41\9D\A2\04\41\00\00\60\41\00\00\80\7F\00\00\80\7F\00\00\00\3F\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\40\A0\00\00\41\0C\00\00\41\04\A2\9D\41\60\00\00\7F\80\00\00\7F\80\00\00\3F\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f104(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i8>, ptr %in, align 1
  %v.2 = urem <1 x i8> %v.1, <i8 1>
  %v.3 = call <1 x i3> @llvm.scmp.v1i3.v1i8(<1 x i8> %v.2, <1 x i8> <i8 1>)
  %v.4 = sext <1 x i3> %v.3 to <1 x i8>
  store <1 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows104 = private constant [24 x i8] c"\11\FF\27\FF\FF\FF\7F\FF\00\FF\21\FF\11\FF\27\FF\FF\FF\7F\FF\00\FF\21\FF", align 1

define hidden void @f105(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = ashr exact i31 %v.2, 15
  %v.4 = call i31 @llvm.cttz.i31(i31 %v.3, i1 false)
  %v.5 = sext i31 %v.4 to i32
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows105 = private constant [32 x i8] c"\00\00\00\00\1F\00\00\00\00\00\00\00\1F\00\00\00\00\00\00\00\00\00\00\1F\00\00\00\00\00\00\00\1F", align 4

define hidden void @f106(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = select i1 %v.2, <2 x i64> %v.4, <2 x i64> <i64 4, i64 4>
  store <2 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows106 = private constant [264 x i8] c"\FF\01\00\00\04\00\00\00\00\01\00\00\01\00\00\00\00\01\00\00\04\00\00\00\00\01\00\00\01\00\00\00\00\00\E7\26\A2\18\FA\F6\8B\76\55\73\0C\03\56\45\27\72\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\A1\2B\3E\9F\98\1A\BF\9A\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\00\00\00\00\04\00\00\01\00\00\00\00\01\00\00\01\00\00\00\00\04\00\00\01\00\00\00\00\01\00\00\01\00\76\8B\F6\FA\18\A2\26\E7\72\27\45\56\03\0C\73\55\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\80\00\00\00\00\00\00\01\9A\BF\1A\98\9F\3E\2B\A1\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04", align 1

define hidden void @f107(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = select <1 x i1> %v.2, <1 x i1> %v.5, <1 x i1> %v.2
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load <1 x i16>, ptr %v.7, align 1
  %v.9 = select <1 x i1> %v.6, <1 x i16> %v.8, <1 x i16> <i16 128>
  %v.10 = getelementptr i8, ptr %in, i32 4
  %v.11 = load i16, ptr %v.10, align 1
  %v.12 = insertelement <1 x i16> %v.9, i16 %v.11, i8 0
  store <1 x i16> %v.12, ptr %out, align 1
  ret void
}
@rows107 = private constant [96 x i8] c"\01\00\00\F0\00\80\00\80\01\01\B8\CD\D6\93\D6\93\00\00\D4\06\03\00\03\00\01\00\80\FF\05\00\05\00\00\00\04\00\02\00\02\00\01\01\FF\7F\00\80\00\80\01\00\F0\00\80\00\80\00\01\01\CD\B8\93\D6\93\D6\00\00\06\D4\00\03\00\03\01\00\FF\80\00\05\00\05\00\00\00\04\00\02\00\02\01\01\7F\FF\80\00\80\00", align 1

define hidden void @f108(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = bitcast <4 x i32> <i32 2093253160, i32 2093253160, i32 2093253160, i32 2093253160> to <2 x double>
  store <2 x double> %v.1, ptr %out, align 1
  ret void
}
@rows108 = private constant [96 x i8] c"\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\28\82\C4\7C\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28\7C\C4\82\28", align 1

define hidden void @f109(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.sadd.sat.i8(i8 %v.1, i8 2)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows109 = private constant [24 x i8] c"\80\82\90\92\03\05\01\03\00\02\00\02\80\82\90\92\03\05\01\03\00\02\00\02", align 1

define hidden void @f110(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = call <2 x i16> @llvm.fptosi.sat.v2i16.v2f32(<2 x float> %v.1)
  %v.3 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %v.2, <2 x i16> <i16 -23945, i16 -23945>)
  store <2 x i16> %v.3, ptr %out, align 1
  ret void
}
@rows110 = private constant [96 x i8] c"\91\EF\82\40\DE\1C\01\BF\77\A2\77\A2\B3\DE\64\CB\FE\32\99\5D\77\A2\77\A2\D6\E7\2B\C3\00\00\80\BF\55\FF\FF\FF\00\00\A8\40\E8\AB\4B\43\77\A2\77\A2\40\82\EF\91\BF\01\1C\DE\A2\77\A2\77\CB\64\DE\B3\5D\99\32\FE\A2\77\A2\77\C3\2B\E7\D6\BF\80\00\00\FF\55\FF\FF\40\A8\00\00\43\4B\AB\E8\A2\77\A2\77", align 1

define hidden void @f111(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <3 x i16>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <3 x i16>, ptr %v.5, align 8
  %v.7 = select <3 x i1> %v.2, <3 x i16> %v.4, <3 x i16> %v.6
  %v.8 = extractelement <3 x i16> %v.7, i32 1
  %v.9 = getelementptr i8, ptr %scratch, i32 2
  store volatile i16 %v.8, ptr %v.9, align 2
  %v.10 = atomicrmw xchg ptr %v.9, i16 -1 monotonic
  store i16 %v.10, ptr %out, align 2
  ret void
}
@rows111 = private constant [192 x i8] c"\00\00\FF\00\00\00\00\00\00\80\FF\7F\80\FF\00\00\00\80\06\00\00\40\06\00\FF\00\00\00\00\00\00\00\5F\70\10\7E\68\8C\00\00\5F\12\58\0D\A5\89\58\0D\FF\00\FF\00\00\00\00\00\00\80\01\80\F8\FF\00\00\FB\FF\FF\7F\08\00\FF\7F\FF\00\FF\00\00\00\00\00\FD\FF\F8\FF\07\00\00\00\00\80\00\00\FF\FF\00\00\00\00\FF\00\00\00\00\00\80\00\7F\FF\FF\80\00\00\80\00\00\06\40\00\00\06\FF\00\00\00\00\00\00\00\70\5F\7E\10\8C\68\00\00\12\5F\0D\58\89\A5\0D\58\FF\00\FF\00\00\00\00\00\80\00\80\01\FF\F8\00\00\FF\FB\7F\FF\00\08\7F\FF\FF\00\FF\00\00\00\00\00\FF\FD\FF\F8\00\07\00\00\80\00\00\00\FF\FF\00\00", align 8

define hidden void @f112(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 1
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 3
  %v.4 = load volatile <3 x i8>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 6
  %v.6 = load <3 x i8>, ptr %v.5, align 1
  %v.7 = select <3 x i1> %v.2, <3 x i8> %v.4, <3 x i8> %v.6
  store <3 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows112 = private constant [96 x i8] c"\FF\FF\00\01\7F\01\00\FF\50\01\7F\50\FF\FF\FF\E1\60\BC\59\7C\9A\E1\60\BC\00\FF\FF\86\7F\FC\92\FF\81\92\7F\FC\00\FF\FF\FF\41\7F\0C\01\7F\0C\41\7F\FF\FF\00\01\7F\01\00\FF\50\01\7F\50\FF\FF\FF\E1\60\BC\59\7C\9A\E1\60\BC\00\FF\FF\86\7F\FC\92\FF\81\92\7F\FC\00\FF\FF\FF\41\7F\0C\01\7F\0C\41\7F", align 1

define hidden void @f113(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = trunc <4 x i32> %v.1 to <4 x i24>
  %v.3 = insertelement <4 x i24> %v.2, i24 4, i32 1
  %v.4 = zext <4 x i24> %v.3 to <4 x i32>
  store <4 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows113 = private constant [192 x i8] c"\F8\FF\FF\00\F6\FF\FF\00\E8\5B\21\00\FF\FF\7F\00\F8\FF\FF\00\04\00\00\00\E8\5B\21\00\FF\FF\7F\00\94\FD\97\00\59\DA\C2\00\72\8B\2E\00\2F\D2\D7\00\94\FD\97\00\04\00\00\00\72\8B\2E\00\2F\D2\D7\00\FF\FF\7F\00\01\00\04\00\01\00\00\00\01\00\08\00\FF\FF\7F\00\04\00\00\00\01\00\00\00\01\00\08\00\00\FF\FF\F8\00\FF\FF\F6\00\21\5B\E8\00\7F\FF\FF\00\FF\FF\F8\00\00\00\04\00\21\5B\E8\00\7F\FF\FF\00\97\FD\94\00\C2\DA\59\00\2E\8B\72\00\D7\D2\2F\00\97\FD\94\00\00\00\04\00\2E\8B\72\00\D7\D2\2F\00\7F\FF\FF\00\04\00\01\00\00\00\01\00\08\00\01\00\7F\FF\FF\00\00\00\04\00\00\00\01\00\08\00\01", align 1

define hidden void @f114(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i16>
  store <2 x i16> %v.2, ptr %out, align 4
  ret void
}
@rows114 = private constant [256 x i8] c"\9A\6D\E9\CF\44\C1\C4\F5\00\01\00\00\00\00\00\00\9A\6D\00\01\00\00\00\00\00\00\00\00\00\00\00\00\4F\83\EF\D3\25\73\DD\4F\62\FC\05\1B\15\0A\A0\B1\4F\83\62\FC\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\01\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\66\1F\1E\AE\6F\CD\63\68\00\00\00\00\00\00\00\00\66\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F5\C4\C1\44\CF\E9\6D\9A\00\00\00\00\00\00\01\00\6D\9A\01\00\00\00\00\00\00\00\00\00\00\00\00\00\4F\DD\73\25\D3\EF\83\4F\B1\A0\0A\15\1B\05\FC\62\83\4F\FC\62\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FE\FF\FF\FF\FF\FF\FF\00\01\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\68\63\CD\6F\AE\1E\1F\66\00\00\00\00\00\00\00\00\1F\66\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f115(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = mul i7 %v.2, 63
  %v.4 = uitofp i7 %v.3 to double
  store double %v.4, ptr %out, align 1
  ret void
}
@rows115 = private constant [108 x i8] c"\C0\00\00\00\00\00\00\50\40\C1\00\00\00\00\00\C0\5F\40\03\00\00\00\00\00\80\4E\40\DD\00\00\00\00\00\C0\58\40\02\00\00\00\00\00\80\5F\40\3F\00\00\00\00\00\00\F0\3F\C0\40\50\00\00\00\00\00\00\C1\40\5F\C0\00\00\00\00\00\03\40\4E\80\00\00\00\00\00\DD\40\58\C0\00\00\00\00\00\02\40\5F\80\00\00\00\00\00\3F\3F\F0\00\00\00\00\00\00", align 1

define hidden void @f116(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i5 15, i5 2
  %v.4 = add i5 %v.3, -16
  %v.5 = freeze i5 %v.4
  %v.6 = sext i5 %v.5 to i8
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows116 = private constant [24 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\F2\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\F2", align 1

define hidden void @f117(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = and <3 x i8> %v.1, <i8 6, i8 6, i8 6>
  store <3 x i8> %v.2, ptr %out, align 4
  ret void
}
@rows117 = private constant [64 x i8] c"\F7\BF\F9\06\06\00\00\00\A5\5F\DF\04\06\06\00\00\7F\07\FF\06\06\06\00\00\FC\80\7F\04\00\06\00\00\F7\BF\F9\06\06\00\00\00\A5\5F\DF\04\06\06\00\00\7F\07\FF\06\06\06\00\00\FC\80\7F\04\00\06\00\00", align 4

define hidden void @f118(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = lshr <4 x i32> %v.1, <i32 31, i32 31, i32 31, i32 31>
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows118 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\80\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\08\5B\0D\78\A0\74\DE\C4\35\2E\E7\D6\29\2E\00\71\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\00\40\00\00\00\00\00\80\81\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\78\0D\5B\08\C4\DE\74\A0\D6\E7\2E\35\71\00\2E\29\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\80\00\00\00\00\00\40\00\80\00\00\00\00\00\00\81\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00", align 16

define hidden void @f119(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows119 = private constant [96 x i8] c"\00\00\00\80\00\80\00\80\FF\00\1C\DB\B6\39\1C\DB\00\00\F7\FF\00\80\00\80\00\00\04\00\00\00\00\00\FF\00\04\00\04\00\04\00\FF\00\00\80\FF\7F\00\80\00\00\80\00\80\00\80\00\FF\00\DB\1C\39\B6\DB\1C\00\00\FF\F7\80\00\80\00\00\00\00\04\00\00\00\00\FF\00\00\04\00\04\00\04\FF\00\80\00\7F\FF\80\00", align 2

define hidden void @f120(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i32, ptr %v.6, align 1
  br label %loop.8
loop.8:
  %v.9 = phi i32 [ 0, %entry ], [ %loop.8.next, %loop.8.pass ]
  %v.10 = phi i1 [ %v.2, %entry ], [ %v.12, %loop.8.pass ]
  %v.11 = icmp slt i32 %v.9, %v.7
  br i1 %v.11, label %loop.8.pass, label %loop.8.done
loop.8.pass:
  %v.12 = xor i1 %v.10, %v.5
  %loop.8.next = add nsw i32 %v.9, 1
  br label %loop.8
loop.8.done:
  %v.13 = getelementptr i8, ptr %in, i32 6
  %v.14 = load i32, ptr %v.13, align 1
  %v.15 = select i1 %v.10, i32 %v.7, i32 %v.14
  %v.16 = trunc i32 %v.15 to i8
  store i8 %v.16, ptr %out, align 1
  ret void
}
@rows120 = private constant [132 x i8] c"\00\00\02\00\00\00\F9\FF\FF\FF\F9\FF\00\07\00\00\00\A8\C3\01\D8\07\FF\00\03\00\00\00\00\C0\FF\FF\03\FF\00\01\00\00\00\FD\FF\FF\FF\01\FF\00\05\00\00\00\04\00\00\00\05\FF\FF\03\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\02\FF\FF\FF\F9\F9\FF\00\00\00\00\07\D8\01\C3\A8\07\FF\00\00\00\00\03\FF\FF\C0\00\03\FF\00\00\00\00\01\FF\FF\FF\FD\01\FF\00\00\00\00\05\00\00\00\04\05\FF\FF\00\00\00\03\FF\FF\FF\FF\FF", align 1

define hidden void @f121(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <5 x i64>, ptr %in, align 64
  %v.2 = trunc <5 x i64> %v.1 to <5 x i33>
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load <5 x i64>, ptr %v.3, align 64
  %v.5 = trunc <5 x i64> %v.4 to <5 x i33>
  %v.6 = call <5 x i33> @llvm.fshr.v5i33(<5 x i33> %v.2, <5 x i33> %v.5, <5 x i33> %v.2)
  %v.7 = sext <5 x i33> %v.6 to <5 x i64>
  store <5 x i64> %v.7, ptr %out, align 64
  ret void
}
@rows121 = private constant [1152 x i8] c"\00\00\00\E0\FF\FF\FF\FF\03\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\40\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\01\20\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\0F\00\00\C0\00\00\00\00\FF\FF\FF\DF\FF\FF\FF\FF\00\01\00\10\00\00\00\00\BF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\88\12\38\7A\00\00\00\00\84\44\39\A9\00\00\00\00\A5\42\A9\F4\00\00\00\00\79\29\36\12\00\00\00\00\F7\D8\21\38\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2E\B5\4C\55\FF\FF\FF\FF\61\10\F9\37\00\00\00\00\2F\38\B4\34\FF\FF\FF\FF\0C\5A\88\6F\00\00\00\00\30\7E\6A\A6\00\00\00\00\A6\AA\88\12\00\00\00\00\61\10\F9\37\00\00\00\00\0B\0E\2D\CD\00\00\00\00\68\21\BE\C9\FF\FF\FF\FF\53\33\75\8F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\23\3F\A3\D5\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\34\BA\C2\E5\00\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\01\00\00\00\00\0F\04\00\00\00\00\00\00\FF\FF\FF\1F\00\00\00\00\E8\0A\97\1B\FF\FF\FF\FF\DA\FF\FF\FF\FF\FF\FF\FF\00\00\02\1C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\01\00\00\00\00\00\00\00\7F\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\20\01\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\0F\FF\FF\FF\FF\DF\FF\FF\FF\00\00\00\00\10\00\01\00\FF\FF\FF\FF\FF\FF\FF\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7A\38\12\88\00\00\00\00\A9\39\44\84\00\00\00\00\F4\A9\42\A5\00\00\00\00\12\36\29\79\FF\FF\FF\FF\38\21\D8\F7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\55\4C\B5\2E\00\00\00\00\37\F9\10\61\FF\FF\FF\FF\34\B4\38\2F\00\00\00\00\6F\88\5A\0C\00\00\00\00\A6\6A\7E\30\00\00\00\00\12\88\AA\A6\00\00\00\00\37\F9\10\61\00\00\00\00\CD\2D\0E\0B\FF\FF\FF\FF\C9\BE\21\68\FF\FF\FF\FF\8F\75\33\53\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\FF\FF\FF\FF\00\00\00\00\00\00\00\00\D5\A3\3F\23\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\E5\C2\BA\34\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\01\00\00\00\00\00\00\04\0F\00\00\00\00\1F\FF\FF\FF\FF\FF\FF\FF\1B\97\0A\E8\FF\FF\FF\FF\FF\FF\FF\DA\00\00\00\00\1C\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f122(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = and i1 %v.5, false
  %v.7 = lshr i1 %v.2, %v.6
  %v.8 = call i1 @llvm.umax.i1(i1 %v.7, i1 false)
  %v.9 = and i1 %v.8, true
  %v.10 = sext i1 %v.9 to i8
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows122 = private constant [36 x i8] c"\FF\00\FF\FF\00\FF\00\FF\00\00\FF\00\FF\FF\FF\FF\00\FF\FF\00\FF\FF\00\FF\00\FF\00\00\FF\00\FF\FF\FF\FF\00\FF", align 1

define hidden void @f123(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sext i1 %v.2 to i16
  %v.4 = sext i1 true to i16
  %v.5 = add i16 %v.3, %v.4
  %v.6 = trunc i16 %v.5 to i1
  %v.7 = getelementptr i8, ptr %in, i32 64
  %v.8 = load <4 x i128>, ptr %v.7, align 64
  %v.9 = getelementptr i8, ptr %in, i32 128
  %v.10 = load <4 x i128>, ptr %v.9, align 64
  %v.11 = select i1 %v.6, <4 x i128> %v.8, <4 x i128> %v.10
  store <4 x i128> %v.11, ptr %out, align 64
  ret void
}
@rows123 = private constant [1536 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F3\5E\4B\4A\56\70\75\71\F7\F8\93\50\5A\95\FC\12\FF\8A\3E\F4\82\22\C3\33\98\E0\16\AE\C2\44\44\8F\D2\2F\1E\95\CC\2F\B8\A7\AC\B3\0F\5F\C7\E0\7B\E8\3E\7E\8B\28\02\43\76\36\97\11\59\18\25\A8\21\EB\5A\88\04\DA\8A\53\9A\3C\F0\9F\95\44\F1\A7\AD\3A\94\A0\1C\53\09\7C\B4\56\A9\7D\5F\E1\52\4F\E5\3A\B5\13\CA\79\E8\44\6A\2C\C0\DA\86\A0\74\08\EC\BB\5E\85\80\A9\09\F2\2A\53\E1\DA\B4\39\0F\55\7D\69\F3\5E\4B\4A\56\70\75\71\F7\F8\93\50\5A\95\FC\12\FF\8A\3E\F4\82\22\C3\33\98\E0\16\AE\C2\44\44\8F\D2\2F\1E\95\CC\2F\B8\A7\AC\B3\0F\5F\C7\E0\7B\E8\3E\7E\8B\28\02\43\76\36\97\11\59\18\25\A8\21\EB\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\12\FC\95\5A\50\93\F8\F7\71\75\70\56\4A\4B\5E\F3\8F\44\44\C2\AE\16\E0\98\33\C3\22\82\F4\3E\8A\FF\E8\7B\E0\C7\5F\0F\B3\AC\A7\B8\2F\CC\95\1E\2F\D2\EB\21\A8\25\18\59\11\97\36\76\43\02\28\8B\7E\3E\3A\AD\A7\F1\44\95\9F\F0\3C\9A\53\8A\DA\04\88\5A\3A\E5\4F\52\E1\5F\7D\A9\56\B4\7C\09\53\1C\A0\94\BB\EC\08\74\A0\86\DA\C0\2C\6A\44\E8\79\CA\13\B5\69\7D\55\0F\39\B4\DA\E1\53\2A\F2\09\A9\80\85\5E\12\FC\95\5A\50\93\F8\F7\71\75\70\56\4A\4B\5E\F3\8F\44\44\C2\AE\16\E0\98\33\C3\22\82\F4\3E\8A\FF\E8\7B\E0\C7\5F\0F\B3\AC\A7\B8\2F\CC\95\1E\2F\D2\EB\21\A8\25\18\59\11\97\36\76\43\02\28\8B\7E\3E\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 64

define hidden void @f124(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i128>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <2 x i128>, ptr %v.2, align 1
  %v.4 = sub <2 x i128> %v.1, %v.3
  store <2 x i128> %v.4, ptr %out, align 1
  ret void
}
@rows124 = private constant [768 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\09\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\6F\D8\FB\BE\40\B8\3F\A9\B6\F8\95\8A\05\89\24\2D\37\AE\71\70\7E\9F\1E\74\5B\41\C1\D8\C0\30\54\DA\34\F8\FF\08\E8\65\59\93\9B\16\80\6B\D3\08\36\F6\31\AC\68\2A\0F\0A\4F\6A\E5\EC\A8\87\4F\11\6B\2E\3B\E0\FB\B5\58\52\E6\15\1B\E2\15\1F\32\80\EE\36\06\02\09\46\6F\95\CF\09\76\54\18\51\71\1F\E9\AB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FE\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\09\2D\24\89\05\8A\95\F8\B6\A9\3F\B8\40\BE\FB\D8\6F\DA\54\30\C0\D8\C1\41\5B\74\1E\9F\7E\70\71\AE\37\F6\36\08\D3\6B\80\16\9B\93\59\65\E8\08\FF\F8\34\2E\6B\11\4F\87\A8\EC\E5\6A\4F\0A\0F\2A\68\AC\31\36\EE\80\32\1F\15\E2\1B\15\E6\52\58\B5\FB\E0\3B\AB\E9\1F\71\51\18\54\76\09\CF\95\6F\46\09\02\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A", align 1

define hidden void @f125(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call i64 @llvm.smin.i64(i64 %v.1, i64 -256)
  %v.3 = uitofp i64 %v.2 to double
  %v.4 = freeze double %v.3
  store double %v.4, ptr %out, align 8
  ret void
}
@rows125 = private constant [192 x i8] c"\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\F0\43\DB\94\52\87\5A\72\78\CB\53\EA\50\4B\0E\6F\E9\43\FF\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\F0\43\F9\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\F0\43\05\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\43\01\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\43\FF\FF\FF\FF\FF\FF\FF\FE\43\F0\00\00\00\00\00\00\CB\78\72\5A\87\52\94\DB\43\E9\6F\0E\4B\50\EA\53\00\1F\FF\FF\FF\FF\FF\FF\43\F0\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F9\43\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\05\43\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\01\43\F0\00\00\00\00\00\00", align 8

define hidden void @f126(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i16>, ptr %in, align 1
  %v.2 = trunc <1 x i16> %v.1 to <1 x i10>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <1 x i16>, ptr %v.3, align 1
  %v.5 = trunc <1 x i16> %v.4 to <1 x i10>
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <1 x i16>, ptr %v.6, align 1
  %v.8 = trunc <1 x i16> %v.7 to <1 x i10>
  %v.9 = shl <1 x i10> %v.5, %v.8
  %v.10 = shufflevector <1 x i10> %v.2, <1 x i10> %v.9, <1 x i32> <i32 0>
  %v.11 = sext <1 x i10> %v.10 to <1 x i16>
  store <1 x i16> %v.11, ptr %out, align 1
  ret void
}
@rows126 = private constant [96 x i8] c"\52\00\00\00\09\00\52\00\44\01\20\01\09\00\44\01\01\00\FF\01\02\00\01\00\F7\FF\FF\01\06\00\F7\FF\04\00\06\00\09\00\04\00\0B\00\FF\FF\01\00\0B\00\00\52\00\00\00\09\00\52\01\44\01\20\00\09\01\44\00\01\01\FF\00\02\00\01\FF\F7\01\FF\00\06\FF\F7\00\04\00\06\00\09\00\04\00\0B\FF\FF\00\01\00\0B", align 1

define hidden void @f127(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i16 32767, i16 7
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i16, ptr %v.4, align 1
  %v.6 = call { i16, i1 } @llvm.umul.with.overflow.i16(i16 %v.3, i16 %v.5)
  %v.7 = extractvalue { i16, i1 } %v.6, 0
  %v.8 = udiv i16 %v.7, -2699
  store i16 %v.8, ptr %out, align 1
  ret void
}
@rows127 = private constant [60 x i8] c"\01\00\80\00\00\00\56\26\00\00\00\FF\FE\01\00\01\7F\FF\00\00\00\07\00\00\00\00\33\C0\00\00\01\80\00\00\00\00\26\56\00\00\00\FE\FF\00\01\01\FF\7F\00\00\00\00\07\00\00\00\C0\33\00\00", align 1

define hidden void @f128(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i33>
  %v.3 = trunc <2 x i33> %v.2 to <2 x i16>
  store <2 x i16> %v.3, ptr %out, align 4
  ret void
}
@rows128 = private constant [256 x i8] c"\01\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\01\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\78\6C\D9\D5\01\00\00\00\C7\25\84\EB\00\00\00\00\78\6C\C7\25\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\7F\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\01\00\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\D5\D9\6C\78\00\00\00\00\EB\84\25\C7\6C\78\25\C7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\01\00\7F\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f129(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = select <4 x i1> %v.2, <4 x float> <float bitcast (i32 1593835520 to float), float -2.75, float bitcast (i32 1125198763 to float), float bitcast (i32 -947912703 to float)>, <4 x float> <float bitcast (i32 1157627903 to float), float bitcast (i32 1157627903 to float), float bitcast (i32 1157627903 to float), float bitcast (i32 1157627903 to float)>
  store <4 x float> %v.3, ptr %out, align 1
  ret void
}
@rows129 = private constant [120 x i8] c"\FF\FF\00\00\00\00\00\5F\00\00\30\C0\FF\FF\FF\44\FF\FF\FF\44\FF\FF\00\FF\00\00\00\5F\00\00\30\C0\FF\FF\FF\44\01\00\80\C7\00\FF\00\00\FF\FF\FF\44\00\00\30\C0\FF\FF\FF\44\FF\FF\FF\44\FF\FF\00\00\5F\00\00\00\C0\30\00\00\44\FF\FF\FF\44\FF\FF\FF\FF\FF\00\FF\5F\00\00\00\C0\30\00\00\44\FF\FF\FF\C7\80\00\01\00\FF\00\00\44\FF\FF\FF\C0\30\00\00\44\FF\FF\FF\44\FF\FF\FF", align 1

define hidden void @f130(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i30
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i30
  %v.6 = call i30 @llvm.sshl.sat.i30(i30 %v.2, i30 %v.5)
  %v.7 = icmp ule i30 %v.6, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 8
  %v.9 = load i32, ptr %v.8, align 4
  %v.10 = trunc i32 %v.9 to i30
  %v.11 = getelementptr i8, ptr %in, i32 12
  %v.12 = load i32, ptr %v.11, align 4
  %v.13 = trunc i32 %v.12 to i30
  %v.14 = select i1 %v.7, i30 %v.10, i30 %v.13
  %v.15 = sext i30 %v.14 to i32
  store i32 %v.15, ptr %out, align 4
  ret void
}
@rows130 = private constant [240 x i8] c"\00\00\00\00\02\00\00\00\F9\FF\FF\FF\40\00\00\00\F9\FF\FF\FF\DC\B4\08\F0\09\00\00\00\01\4B\4E\E6\11\D3\2B\00\01\4B\4E\E6\79\C8\09\E3\17\00\00\00\01\00\10\00\01\20\00\00\01\00\10\00\FE\FF\FF\FF\1D\00\00\00\01\00\00\00\FF\FF\FF\1F\01\00\00\00\04\00\00\00\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\FF\FF\00\00\19\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\00\00\00\00\00\00\00\02\FF\FF\FF\F9\00\00\00\40\FF\FF\FF\F9\F0\08\B4\DC\00\00\00\09\E6\4E\4B\01\00\2B\D3\11\E6\4E\4B\01\E3\09\C8\79\00\00\00\17\00\10\00\01\00\00\20\01\00\10\00\01\FF\FF\FF\FE\00\00\00\1D\00\00\00\01\1F\FF\FF\FF\00\00\00\01\00\00\00\04\00\00\00\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\FF\FF\00\00\00\19\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\F9", align 4

define hidden void @f131(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = ashr <2 x i1> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load <2 x i8>, ptr %v.7, align 1
  store volatile <2 x i8> %v.8, ptr %scratch, align 64
  %v.9 = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %scratch, i32 1, <2 x i1> %v.6, <2 x i8> <i8 0, i8 0>)
  %v.10 = call i8 @llvm.vector.reduce.xor.v2i8(<2 x i8> %v.9)
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows131 = private constant [56 x i8] c"\00\FF\00\00\FF\00\00\FF\00\00\00\F2\34\F2\FF\00\00\00\01\80\01\00\FF\00\00\00\01\01\00\FF\00\00\FF\00\00\FF\00\00\00\F2\34\F2\FF\00\00\00\01\80\01\00\FF\00\00\00\01\01", align 1

define hidden void @f132(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <3 x float>, ptr %v.3, align 16
  %v.5 = select <3 x i1> %v.2, <3 x float> <float bitcast (i32 1132276164 to float), float 1.00, float bitcast (i32 1106787486 to float)>, <3 x float> %v.4
  store <3 x float> %v.5, ptr %out, align 16
  ret void
}
@rows132 = private constant [384 x i8] c"\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\30\40\00\00\80\3F\00\00\00\80\C4\29\7D\43\00\00\80\3F\9E\3C\F8\41\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\24\E5\61\17\F6\04\44\73\EC\29\41\C4\29\7D\43\17\F6\04\44\9E\3C\F8\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9D\E3\09\00\A7\0D\41\C1\01\00\00\5A\9D\E3\09\00\A7\0D\41\C1\01\00\00\5A\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\4F\50\42\00\00\80\3F\00\00\00\00\F4\4F\50\42\00\00\80\3F\9E\3C\F8\41\00\00\00\00\00\00\00\00\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\40\30\00\00\3F\80\00\00\80\00\00\00\43\7D\29\C4\3F\80\00\00\41\F8\3C\9E\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\61\E5\24\FD\44\04\F6\17\41\29\EC\73\43\7D\29\C4\44\04\F6\17\41\F8\3C\9E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\E3\9D\C1\41\0D\A7\5A\00\00\01\00\09\E3\9D\C1\41\0D\A7\5A\00\00\01\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\42\50\4F\F4\3F\80\00\00\00\00\00\00\42\50\4F\F4\3F\80\00\00\41\F8\3C\9E\00\00\00\00\00\00\00\00", align 16

define hidden void @f133(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = mul i1 %v.2, true
  %v.4 = call i1 @llvm.ctpop.i1(i1 %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 1
  %v.6 = load i64, ptr %v.5, align 1
  %v.7 = select i1 %v.4, i64 %v.6, i64 %v.6
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows133 = private constant [204 x i8] c"\01\A0\10\7E\08\D3\19\82\EF\A0\10\7E\08\D3\19\82\EF\01\22\1E\36\9E\E4\F0\AD\C9\22\1E\36\9E\E4\F0\AD\C9\01\01\00\00\00\00\00\00\80\01\00\00\00\00\00\00\80\00\F4\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\EF\82\19\D3\08\7E\10\A0\EF\82\19\D3\08\7E\10\A0\01\C9\AD\F0\E4\9E\36\1E\22\C9\AD\F0\E4\9E\36\1E\22\01\80\00\00\00\00\00\00\01\80\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f134(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i24
  %v.6 = sub i24 %v.2, %v.5
  %v.7 = call { i24, i1 } @llvm.usub.with.overflow.i24(i24 %v.6, i24 %v.2)
  %v.8 = extractvalue { i24, i1 } %v.7, 0
  %v.9 = sext i24 %v.8 to i32
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows134 = private constant [144 x i8] c"\EC\D8\AA\FF\FF\FF\FF\FF\01\00\00\00\DD\63\62\00\89\E4\9F\FF\77\1B\60\00\FF\FF\7F\00\00\00\02\00\00\00\FE\FF\D4\BA\CD\FF\FE\FF\FF\FF\02\00\00\00\03\00\00\00\04\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\CF\19\9C\FF\31\E6\63\00\FF\AA\D8\EC\FF\FF\FF\FF\00\00\00\01\00\62\63\DD\FF\9F\E4\89\00\60\1B\77\00\7F\FF\FF\00\02\00\00\FF\FE\00\00\FF\CD\BA\D4\FF\FF\FF\FE\00\00\00\02\00\00\00\03\00\00\00\04\FF\FF\FF\FC\FF\FF\FF\FF\FF\9C\19\CF\00\63\E6\31", align 4

define hidden void @f135(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load double, ptr %v.3, align 1
  %v.5 = select i1 %v.2, double %v.4, double 0.00
  store double %v.5, ptr %out, align 1
  ret void
}
@rows135 = private constant [204 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3A\2D\A5\BF\B2\B2\2B\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\0A\40\00\00\00\00\00\00\0A\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\0A\40\00\00\00\00\00\00\0A\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\2B\B2\B2\BF\A5\2D\3A\00\00\00\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\40\0A\00\00\00\00\00\00\40\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\40\0A\00\00\00\00\00\00\40\0A\00\00\00\00\00\00", align 1

define hidden void @f136(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = trunc i128 %v.1 to i32
  %v.3 = icmp eq i32 65536, %v.2
  %v.4 = select i1 %v.3, i32 65536, i32 268435456
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows136 = private constant [240 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\00\00\00\10\7F\FB\25\DB\53\B8\94\19\F1\34\4A\C0\06\A0\7A\6F\00\00\00\10\B9\39\E5\2B\D1\07\46\50\69\42\AE\01\C0\ED\58\C5\00\00\00\10\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\10\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\10\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\10\00\00\00\6F\7A\A0\06\C0\4A\34\F1\19\94\B8\53\DB\25\FB\7F\10\00\00\00\C5\58\ED\C0\01\AE\42\69\50\46\07\D1\2B\E5\39\B9\10\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\10\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\10\00\00\00", align 1

define hidden void @f137(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile double, ptr %in, align 8
  %v.2 = call i8 @llvm.fptosi.sat.i8.f64(double %v.1)
  %v.3 = uitofp i8 %v.2 to double
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load double, ptr %v.4, align 8
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i32, ptr %v.6, align 4
  store volatile <2 x double> <double bitcast (i64 4841369599423283199 to double), double bitcast (i64 4841369599423283199 to double)>, ptr %scratch, align 64
  br label %loop.8
loop.8:
  %v.9 = phi i32 [ 0, %entry ], [ %loop.8.next, %loop.8.pass ]
  %v.10 = phi double [ %v.5, %entry ], [ %v.14, %loop.8.pass ]
  %v.11 = icmp slt i32 %v.9, %v.7
  br i1 %v.11, label %loop.8.pass, label %loop.8.done
loop.8.pass:
  %v.12 = getelementptr double, ptr %scratch, i32 %v.9
  %v.13 = load double, ptr %v.12
  %v.14 = fadd double %v.10, %v.13
  %loop.8.next = add nsw i32 %v.9, 1
  br label %loop.8
loop.8.done:
  store double %v.3, ptr %out, align 8
  %v.15 = getelementptr i8, ptr %out, i32 8
  store double %v.10, ptr %v.15, align 1
  ret void
}
@rows137 = private constant [320 x i8] c"\00\00\00\00\00\00\F4\3F\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\F0\3F\FF\FF\FF\FF\FF\FF\2F\43\00\00\00\00\4E\13\A0\1D\3B\CA\C2\40\CD\58\2E\3E\B6\1D\7D\C0\02\00\00\00\00\00\00\00\00\C0\5F\40\2D\FE\FF\FF\FF\FF\3F\43\00\00\00\00\00\00\00\00\00\00\13\40\28\0B\36\4B\D6\DA\1F\40\01\00\00\00\00\00\00\00\00\00\10\40\07\00\00\00\00\00\30\43\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\E0\BF\00\00\00\00\3F\F4\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00\43\2F\FF\FF\FF\FF\FF\FF\00\00\00\00\40\C2\CA\3B\1D\A0\13\4E\C0\7D\1D\B6\3E\2E\58\CD\00\00\00\02\40\5F\C0\00\00\00\00\00\43\3F\FF\FF\FF\FF\FE\2D\00\00\00\00\40\13\00\00\00\00\00\00\40\1F\DA\D6\4B\36\0B\28\00\00\00\01\40\10\00\00\00\00\00\00\43\30\00\00\00\00\00\07\00\00\00\00\40\00\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f138(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i32> %v.1, <2 x i32> %v.3, <2 x i32> <i32 1, i32 3>
  store <2 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows138 = private constant [192 x i8] c"\FF\F7\FF\FF\FF\FF\FF\7F\00\80\FF\FF\FF\FF\0F\00\FF\FF\FF\7F\FF\FF\0F\00\6C\C8\C7\C5\C9\9E\E7\40\63\20\49\37\8E\F7\09\40\C9\9E\E7\40\8E\F7\09\40\7F\01\86\52\01\00\00\00\F4\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\FF\FF\FF\7F\00\10\00\00\00\F0\FF\FF\FF\7F\FF\FF\00\01\00\00\00\F0\FF\FF\00\01\00\00\FF\FF\F7\FF\7F\FF\FF\FF\FF\FF\80\00\00\0F\FF\FF\7F\FF\FF\FF\00\0F\FF\FF\C5\C7\C8\6C\40\E7\9E\C9\37\49\20\63\40\09\F7\8E\40\E7\9E\C9\40\09\F7\8E\52\86\01\7F\00\00\00\01\FF\FF\FF\F4\7F\FF\FF\FF\00\00\00\01\7F\FF\FF\FF\00\00\10\00\FF\FF\F0\00\FF\FF\7F\FF\00\00\01\00\FF\FF\F0\00\00\00\01\00", align 1

define hidden void @f139(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = shufflevector <1 x i16> %v.1, <1 x i16> <i16 1>, <1 x i32> <i32 0>
  store <1 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows139 = private constant [48 x i8] c"\00\FF\00\FF\A1\A1\A1\A1\FF\7F\FF\7F\00\80\00\80\06\00\06\00\FF\7F\FF\7F\FF\00\FF\00\A1\A1\A1\A1\7F\FF\7F\FF\80\00\80\00\00\06\00\06\7F\FF\7F\FF", align 1

define hidden void @f140(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.sshl.sat.i8(i8 %v.1, i8 0)
  %v.3 = sext i8 %v.2 to i16
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = sext i8 %v.5 to i16
  %v.7 = add i16 %v.3, %v.6
  %v.8 = add i16 %v.7, 1
  %v.9 = lshr i16 %v.8, 1
  %v.10 = trunc i16 %v.9 to i8
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows140 = private constant [36 x i8] c"\BF\7F\1F\1A\DF\FD\F3\FB\F7\FF\0C\06\04\03\04\B3\01\DA\BF\7F\1F\1A\DF\FD\F3\FB\F7\FF\0C\06\04\03\04\B3\01\DA", align 1

define hidden void @f141(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i9
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = trunc i16 %v.4 to i9
  %v.6 = call { i9, i1 } @llvm.sadd.with.overflow.i9(i9 %v.2, i9 %v.5)
  %v.7 = extractvalue { i9, i1 } %v.6, 0
  %v.8 = sitofp i9 %v.7 to half
  store half %v.8, ptr %out, align 2
  ret void
}
@rows141 = private constant [72 x i8] c"\4F\FF\01\00\80\D9\93\FF\0A\FF\E8\58\00\FF\FF\FF\F8\5B\00\00\04\00\00\44\00\00\07\00\00\47\F6\FF\FF\00\A8\5B\FF\4F\00\01\D9\80\FF\93\FF\0A\58\E8\FF\00\FF\FF\5B\F8\00\00\00\04\44\00\00\00\00\07\47\00\FF\F6\00\FF\5B\A8", align 2

define hidden void @f142(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = call i64 @llvm.cttz.i64(i64 %v.1, i1 false)
  %v.3 = call i64 @llvm.fshr.i64(i64 %v.2, i64 %v.1, i64 %v.1)
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows142 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2C\EE\AD\EA\34\CE\EF\E4\FC\4E\2E\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\44\2C\41\3A\3E\20\E0\D8\C4\12\A4\E3\03\02\8E\2D\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\13\CF\49\F9\66\0D\75\3D\29\DF\AC\A1\AE\07\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\E4\EF\CE\34\EA\AD\EE\2C\00\00\00\00\00\2E\4E\FC\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\D8\E0\20\3E\3A\41\2C\44\2D\8E\02\03\E3\A4\12\C4\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\3D\75\0D\66\F9\49\CF\13\00\00\07\AE\A1\AC\DF\29", align 8

define hidden void @f143(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.uadd.sat.i8(i8 %v.1, i8 %v.3)
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows143 = private constant [36 x i8] c"\9A\A6\FF\99\55\EE\7F\02\81\03\7F\82\07\07\0E\00\80\80\9A\A6\FF\99\55\EE\7F\02\81\03\7F\82\07\07\0E\00\80\80", align 1

define hidden void @f144(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = call i16 @llvm.vector.reduce.xor.v2i16(<2 x i16> %v.1)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows144 = private constant [64 x i8] c"\04\00\01\00\05\00\00\00\F4\60\75\87\81\E7\00\00\F8\FF\FF\1F\07\E0\00\00\FF\FF\00\80\FF\7F\00\00\00\04\00\01\00\05\00\00\60\F4\87\75\E7\81\00\00\FF\F8\1F\FF\E0\07\00\00\FF\FF\80\00\7F\FF\00\00", align 4

define hidden void @f145(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = add i128 %v.1, 32767
  store i128 %v.2, ptr %out, align 16
  ret void
}
@rows145 = private constant [384 x i8] c"\34\3E\0D\CC\48\9A\3F\3C\E8\B1\47\4D\6E\6E\27\05\33\BE\0D\CC\48\9A\3F\3C\E8\B1\47\4D\6E\6E\27\05\A4\91\23\75\2C\56\E9\B4\B2\69\25\06\DF\CB\0F\7A\A3\11\24\75\2C\56\E9\B4\B2\69\25\06\DF\CB\0F\7A\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FE\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\80\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\FF\7F\00\00\00\00\00\00\00\00\80\00\00\00\00\00\05\27\6E\6E\4D\47\B1\E8\3C\3F\9A\48\CC\0D\3E\34\05\27\6E\6E\4D\47\B1\E8\3C\3F\9A\48\CC\0D\BE\33\7A\0F\CB\DF\06\25\69\B2\B4\E9\56\2C\75\23\91\A4\7A\0F\CB\DF\06\25\69\B2\B4\E9\56\2C\75\24\11\A3\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FE\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\7F\FF", align 16

define hidden void @f146(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i16>, ptr %v.3, align 1
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <1 x i16> [ <i16 -32768>, %arm.5 ], [ %v.4, %entry ]
  store <1 x i16> %v.7, ptr %out, align 1
  ret void
}
@rows146 = private constant [60 x i8] c"\01\0F\00\00\80\01\77\34\00\80\00\00\00\00\00\01\80\FF\00\80\00\02\00\02\00\00\C2\72\C2\72\01\00\0F\80\00\01\34\77\80\00\00\00\00\00\00\01\FF\80\80\00\00\00\02\00\02\00\72\C2\72\C2", align 1

define hidden void @f147(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <2 x i16>, ptr %v.2, align 4
  %v.4 = shufflevector <2 x i16> %v.1, <2 x i16> %v.3, <2 x i32> <i32 2, i32 3>
  %v.5 = sub <2 x i16> %v.4, %v.3
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load <2 x i16>, ptr %v.6, align 4
  %v.8 = shufflevector <2 x i16> %v.5, <2 x i16> %v.7, <1 x i32> <i32 2>
  store <1 x i16> %v.8, ptr %out, align 2
  ret void
}
@rows147 = private constant [128 x i8] c"\81\00\A1\66\00\00\FF\EF\02\00\00\00\02\00\00\00\A0\5B\3F\A8\D8\E4\42\92\A9\7C\83\BA\A9\7C\00\00\07\00\00\08\FF\FF\FF\FF\04\00\00\00\04\00\00\00\00\00\00\00\01\00\FF\7F\01\08\00\80\01\08\00\00\00\81\66\A1\00\00\EF\FF\00\02\00\00\00\02\00\00\5B\A0\A8\3F\E4\D8\92\42\7C\A9\BA\83\7C\A9\00\00\00\07\08\00\FF\FF\FF\FF\00\04\00\00\00\04\00\00\00\00\00\00\00\01\7F\FF\08\01\80\00\08\01\00\00", align 4

define hidden void @f148(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = call i64 @llvm.ctpop.i64(i64 %v.4)
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i64, ptr %v.6, align 8
  br i1 %v.2, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi i64 [ %v.5, %arm.8 ], [ %v.7, %entry ]
  store i64 %v.10, ptr %out, align 8
  ret void
}
@rows148 = private constant [384 x i8] c"\FF\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B0\D5\EB\5A\00\6C\D5\50\D0\B0\63\D3\47\86\F2\63\D0\B0\63\D3\47\86\F2\63\00\00\00\00\00\00\00\00\9C\86\12\DD\E9\F3\38\BE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\EF\75\A6\9D\4C\25\0D\A2\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\3E\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\50\D5\6C\00\5A\EB\D5\B0\63\F2\86\47\D3\63\B0\D0\63\F2\86\47\D3\63\B0\D0\00\00\00\00\00\00\00\00\BE\38\F3\E9\DD\12\86\9C\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\A2\0D\25\4C\9D\A6\75\EF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3E", align 8

define hidden void @f149(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = mul nuw i32 %v.1, %v.1
  %v.3 = call i32 @llvm.umin.i32(i32 %v.2, i32 0)
  store volatile i32 %v.3, ptr %scratch, align 64
  %v.4 = load volatile i32, ptr %scratch, align 1
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows149 = private constant [32 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f150(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x half>, ptr %in, align 8
  %v.2 = fptoui <4 x half> %v.1 to <4 x i16>
  store <4 x i16> %v.2, ptr %out, align 8
  ret void
}
@rows150 = private constant [96 x i8] c"\51\7A\81\73\2E\5A\33\39\20\CA\08\3C\C5\00\00\00\7E\40\3B\75\D8\78\0F\7B\02\00\B0\53\00\9B\E0\E1\D9\52\93\78\63\51\8B\78\36\00\60\92\2B\00\60\91\7A\51\73\81\5A\2E\39\33\CA\20\3C\08\00\C5\00\00\40\7E\75\3B\78\D8\7B\0F\00\02\53\B0\9B\00\E1\E0\52\D9\78\93\51\63\78\8B\00\36\92\60\00\2B\91\60", align 8

define hidden void @f151(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = add i8 %v.1, -8
  %v.3 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.2, ptr %v.3, align 1
  %v.4 = atomicrmw max ptr %v.3, i8 -8 monotonic
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows151 = private constant [24 x i8] c"\01\F9\25\1D\80\78\00\F8\02\FA\7F\77\01\F9\25\1D\80\78\00\F8\02\FA\7F\77", align 1

define hidden void @f152(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = freeze i32 %v.3
  %v.5 = icmp ult i32 %v.1, %v.4
  %v.6 = select i1 %v.5, i32 %v.3, i32 %v.1
  store volatile i32 %v.6, ptr %scratch, align 64
  %v.7 = load volatile i32, ptr %scratch, align 1
  store i32 %v.7, ptr %out, align 1
  ret void
}
@rows152 = private constant [144 x i8] c"\08\00\00\00\9D\EA\CC\A2\9D\EA\CC\A2\9A\FF\57\41\13\50\5A\FD\13\50\5A\FD\FF\7F\00\00\FF\FF\FF\0F\FF\FF\FF\0F\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\7F\05\00\00\00\00\00\00\00\05\00\00\00\FF\FF\FE\FF\FF\FF\FF\7F\FF\FF\FE\FF\00\00\00\08\A2\CC\EA\9D\A2\CC\EA\9D\41\57\FF\9A\FD\5A\50\13\FD\5A\50\13\00\00\7F\FF\0F\FF\FF\FF\0F\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\00\00\00\05\00\00\00\00\00\00\00\05\FF\FE\FF\FF\7F\FF\FF\FF\FF\FE\FF\FF", align 1

define hidden void @f153(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = and i8 %v.4, 1
  %v.6 = extractelement <2 x i1> %v.2, i8 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load <4 x i32>, ptr %v.7, align 16
  %v.9 = getelementptr i8, ptr %in, i32 32
  %v.10 = load <4 x i32>, ptr %v.9, align 16
  br i1 %v.6, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi <4 x i32> [ %v.8, %arm.11 ], [ %v.10, %entry ]
  store <4 x i32> %v.13, ptr %out, align 16
  ret void
}
@rows153 = private constant [384 x i8] c"\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\01\01\00\00\CD\9B\F4\85\81\00\00\00\FF\FF\03\00\FA\FF\FF\FF\CD\9B\F4\85\81\00\00\00\FF\FF\03\00\FA\FF\FF\FF\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\FA\38\CA\3D\14\76\CC\0F\D6\BD\91\83\BC\5F\89\87\9C\07\7F\E2\DA\4C\2C\CD\F0\50\F6\D1\F3\E4\65\02\9C\07\7F\E2\DA\4C\2C\CD\F0\50\F6\D1\F3\E4\65\02\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\80\FF\FF\FF\07\00\00\00\FF\FF\FF\7F\3F\85\4F\3B\E6\00\E1\3D\01\80\00\00\FF\FF\FF\7F\3F\85\4F\3B\E6\00\E1\3D\01\80\00\00\FF\FF\FF\7F\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\01\01\85\F4\9B\CD\00\00\00\81\00\03\FF\FF\FF\FF\FF\FA\85\F4\9B\CD\00\00\00\81\00\03\FF\FF\FF\FF\FF\FA\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\3D\CA\38\FA\0F\CC\76\14\83\91\BD\D6\87\89\5F\BC\E2\7F\07\9C\CD\2C\4C\DA\D1\F6\50\F0\02\65\E4\F3\E2\7F\07\9C\CD\2C\4C\DA\D1\F6\50\F0\02\65\E4\F3\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\80\00\00\00\07\7F\FF\FF\FF\3B\4F\85\3F\3D\E1\00\E6\00\00\80\01\7F\FF\FF\FF\3B\4F\85\3F\3D\E1\00\E6\00\00\80\01\7F\FF\FF\FF", align 16

define hidden void @f154(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = bitcast <4 x i16> %v.1 to double
  store double %v.2, ptr %out, align 8
  ret void
}
@rows154 = private constant [144 x i8] c"\00\80\00\80\0B\00\00\80\00\80\00\80\0B\00\00\80\00\80\0B\00\00\80\00\80\98\A0\E2\B7\C5\1F\3A\12\98\A0\E2\B7\C5\1F\3A\12\3A\12\C5\1F\E2\B7\98\A0\05\00\00\FF\FF\FF\00\00\05\00\00\FF\FF\FF\00\00\00\00\FF\FF\00\FF\05\00\80\00\80\00\00\0B\80\00\80\00\00\0B\80\00\80\00\80\00\80\00\00\0B\80\00\A0\98\B7\E2\1F\C5\12\3A\12\3A\1F\C5\B7\E2\A0\98\A0\98\B7\E2\1F\C5\12\3A\00\05\FF\00\FF\FF\00\00\00\00\FF\FF\FF\00\00\05\00\05\FF\00\FF\FF\00\00", align 8

define hidden void @f155(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 1
  %v.4 = call i32 @llvm.usub.sat.i32(i32 %v.1, i32 %v.3)
  %v.5 = lshr i32 %v.4, 21
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows155 = private constant [144 x i8] c"\0D\FD\FC\75\00\00\00\80\00\00\00\00\1A\98\C3\C0\82\80\FE\B3\66\00\00\00\00\00\00\80\90\C2\37\E8\00\00\00\00\29\48\6E\DB\FF\FF\FF\7F\DB\02\00\00\05\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\80\FF\FF\00\00\00\00\75\FC\FD\0D\80\00\00\00\00\00\00\00\C0\C3\98\1A\B3\FE\80\82\00\00\00\66\80\00\00\00\E8\37\C2\90\00\00\00\00\DB\6E\48\29\7F\FF\FF\FF\00\00\02\DB\00\00\00\05\00\00\00\06\00\00\00\00\00\00\00\01\FF\FF\80\00\00\00\00\00", align 1

define hidden void @f156(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = add nsw <4 x i16> %v.1, <i16 3, i16 3, i16 3, i16 3>
  store <4 x i16> %v.2, ptr %out, align 8
  ret void
}
@rows156 = private constant [96 x i8] c"\00\01\00\80\01\00\FF\00\03\01\03\80\04\00\02\01\25\5B\04\87\CB\B1\0E\E1\28\5B\07\87\CE\B1\11\E1\01\00\07\00\FC\11\00\00\04\00\0A\00\FF\11\03\00\01\00\80\00\00\01\00\FF\01\03\80\03\00\04\01\02\5B\25\87\04\B1\CB\E1\0E\5B\28\87\07\B1\CE\E1\11\00\01\00\07\11\FC\00\00\00\04\00\0A\11\FF\00\03", align 8

define hidden void @f157(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.ctpop.i16(i16 %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = add i64 %v.4, 1
  %v.6 = getelementptr i8, ptr %scratch, i32 8
  store volatile i64 %v.5, ptr %v.6, align 8
  %v.7 = atomicrmw umax ptr %v.6, i64 36028797018963967 monotonic
  %v.8 = load volatile i64, ptr %v.6, align 8
  store i16 %v.2, ptr %out, align 2
  %v.9 = getelementptr i8, ptr %out, i32 2
  store i64 %v.8, ptr %v.9, align 1
  ret void
}
@rows157 = private constant [384 x i8] c"\01\80\00\00\00\00\00\00\01\00\00\00\01\00\00\00\02\00\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\36\45\00\00\00\00\00\00\4A\50\02\82\7C\03\4E\C1\07\00\4B\50\02\82\7C\03\4E\C1\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\FF\FF\FF\FD\FF\FF\FF\FF\02\00\00\00\00\FE\FF\FF\FF\FF\00\00\00\00\00\00\FE\FF\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\0F\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\02\00\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\45\36\00\00\00\00\00\00\C1\4E\03\7C\82\02\50\4A\00\07\C1\4E\03\7C\82\02\50\4B\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\FF\FF\FF\FF\FD\FF\FF\FF\00\02\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\FF\FE\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\01\00\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f158(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <1 x i32>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i32> %v.1, <1 x i32> %v.3, <2 x i32> <i32 0, i32 1>
  store <2 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows158 = private constant [128 x i8] c"\0C\00\00\00\01\00\00\00\0C\00\00\00\01\00\00\00\10\F4\4E\D9\F9\B7\7C\7E\10\F4\4E\D9\F9\B7\7C\7E\00\00\00\80\01\00\00\80\00\00\00\80\01\00\00\80\20\E0\BE\EC\F0\FF\FF\FF\20\E0\BE\EC\F0\FF\FF\FF\00\00\00\0C\00\00\00\01\00\00\00\0C\00\00\00\01\D9\4E\F4\10\7E\7C\B7\F9\D9\4E\F4\10\7E\7C\B7\F9\80\00\00\00\80\00\00\01\80\00\00\00\80\00\00\01\EC\BE\E0\20\FF\FF\FF\F0\EC\BE\E0\20\FF\FF\FF\F0", align 1

define hidden void @f159(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = call i32 @llvm.uadd.sat.i32(i32 %v.1, i32 %v.3)
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows159 = private constant [144 x i8] c"\0A\00\00\00\FF\FD\FF\FF\09\FE\FF\FF\09\0C\E4\12\8B\79\68\B1\94\85\4C\C4\FF\FF\FF\7F\FF\FF\FF\7F\FE\FF\FF\FF\FF\FF\EF\FF\03\00\00\00\02\00\F0\FF\04\00\00\00\05\00\00\00\09\00\00\00\01\00\00\40\04\00\00\00\05\00\00\40\00\00\00\0A\FF\FF\FD\FF\FF\FF\FE\09\12\E4\0C\09\B1\68\79\8B\C4\4C\85\94\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FE\FF\EF\FF\FF\00\00\00\03\FF\F0\00\02\00\00\00\04\00\00\00\05\00\00\00\09\40\00\00\01\00\00\00\04\40\00\00\05", align 1

define hidden void @f160(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = sext <4 x i8> %v.1 to <4 x i17>
  %v.3 = sext <4 x i17> %v.2 to <4 x i32>
  store <4 x i32> %v.3, ptr %out, align 16
  ret void
}
@rows160 = private constant [120 x i8] c"\FF\43\FF\F8\FF\FF\FF\FF\43\00\00\00\FF\FF\FF\FF\F8\FF\FF\FF\1C\92\70\90\1C\00\00\00\92\FF\FF\FF\70\00\00\00\90\FF\FF\FF\FF\FE\FB\05\FF\FF\FF\FF\FE\FF\FF\FF\FB\FF\FF\FF\05\00\00\00\FF\43\FF\F8\FF\FF\FF\FF\00\00\00\43\FF\FF\FF\FF\FF\FF\FF\F8\1C\92\70\90\00\00\00\1C\FF\FF\FF\92\00\00\00\70\FF\FF\FF\90\FF\FE\FB\05\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FB\00\00\00\05", align 4

define hidden void @f161(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 4
  %v.4 = fadd float %v.1, %v.3
  store float %v.4, ptr %out, align 4
  ret void
}
@rows161 = private constant [144 x i8] c"\B4\2E\17\43\C5\F3\FD\3E\AE\AD\17\43\3D\BA\30\CD\58\C1\D5\5F\58\C1\D5\5F\00\00\00\DA\00\00\00\40\00\00\00\DA\00\00\E0\BF\18\33\0B\43\18\73\09\43\00\00\40\40\00\00\80\3F\00\00\80\40\D8\E7\76\43\00\00\88\40\D8\27\7B\43\43\17\2E\B4\3E\FD\F3\C5\43\17\AD\AE\CD\30\BA\3D\5F\D5\C1\58\5F\D5\C1\58\DA\00\00\00\40\00\00\00\DA\00\00\00\BF\E0\00\00\43\0B\33\18\43\09\73\18\40\40\00\00\3F\80\00\00\40\80\00\00\43\76\E7\D8\40\88\00\00\43\7B\27\D8", align 4

define hidden void @f162(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = trunc i128 %v.1 to i65
  %v.3 = add i65 %v.2, 1
  %v.4 = sext i65 %v.3 to i128
  store i128 %v.4, ptr %out, align 16
  ret void
}
@rows162 = private constant [384 x i8] c"\6E\DA\0F\D0\95\79\1C\B3\FF\FF\FF\FF\FF\FF\FF\FF\6F\DA\0F\D0\95\79\1C\B3\FF\FF\FF\FF\FF\FF\FF\FF\0E\94\C9\DA\46\C8\91\48\00\00\00\00\00\00\00\00\0F\94\C9\DA\46\C8\91\48\00\00\00\00\00\00\00\00\D6\95\2D\FA\EB\F7\1D\31\00\00\00\00\00\00\00\00\D7\95\2D\FA\EB\F7\1D\31\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\B3\1C\79\95\D0\0F\DA\6E\FF\FF\FF\FF\FF\FF\FF\FF\B3\1C\79\95\D0\0F\DA\6F\00\00\00\00\00\00\00\00\48\91\C8\46\DA\C9\94\0E\00\00\00\00\00\00\00\00\48\91\C8\46\DA\C9\94\0F\00\00\00\00\00\00\00\00\31\1D\F7\EB\FA\2D\95\D6\00\00\00\00\00\00\00\00\31\1D\F7\EB\FA\2D\95\D7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f163(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  store volatile <2 x i64> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x i64>, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %scratch, i32 256
  store volatile <2 x i64> %v.2, ptr %v.3, align 64
  %v.4 = load volatile <2 x i64>, ptr %v.3, align 1
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows163 = private constant [256 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\96\C0\59\3B\12\CD\CC\CD\E4\28\28\F7\05\7C\BE\12\96\C0\59\3B\12\CD\CC\CD\E4\28\28\F7\05\7C\BE\12\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\CD\CC\CD\12\3B\59\C0\96\12\BE\7C\05\F7\28\28\E4\CD\CC\CD\12\3B\59\C0\96\12\BE\7C\05\F7\28\28\E4\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02", align 16

define hidden void @f164(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fptoui float %v.1 to i64
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  store volatile i1 %v.5, ptr %scratch, align 64
  %v.6 = load volatile i1, ptr %scratch, align 1
  store i64 %v.2, ptr %out, align 8
  %v.7 = zext i1 %v.6 to i8
  %v.8 = getelementptr i8, ptr %out, i32 8
  store i8 %v.7, ptr %v.8, align 1
  ret void
}
@rows164 = private constant [192 x i8] c"\9E\77\0B\55\01\00\00\E0\79\B7\08\00\00\01\00\00\A1\63\53\5F\01\00\00\00\00\00\A1\63\D3\01\00\00\2D\95\A0\55\00\00\00\A0\A5\12\14\00\00\00\00\00\F8\CB\4D\46\00\72\33\00\00\00\00\00\00\00\00\00\00\00\00\40\01\02\00\00\00\00\00\00\00\01\00\00\CE\41\58\5F\01\00\00\00\00\00\CE\41\D8\01\00\00\55\0B\77\9E\01\00\00\08\B7\79\E0\00\00\01\00\00\5F\53\63\A1\01\D3\63\A1\00\00\00\00\00\01\00\00\55\A0\95\2D\00\00\00\14\12\A5\A0\00\00\00\00\00\46\4D\CB\F8\00\00\00\00\00\00\00\33\72\00\00\00\40\00\00\00\01\00\00\00\00\00\00\00\02\01\00\00\5F\58\41\CE\01\D8\41\CE\00\00\00\00\00\01\00\00", align 4

define hidden void @f165(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = call { <2 x i64>, <2 x i1> } @llvm.ssub.with.overflow.v2i64(<2 x i64> %v.1, <2 x i64> %v.3)
  %v.5 = extractvalue { <2 x i64>, <2 x i1> } %v.4, 0
  store <2 x i64> %v.5, ptr %out, align 16
  ret void
}
@rows165 = private constant [384 x i8] c"\00\00\00\80\FF\FF\FF\FF\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\EA\68\6D\C1\30\DF\98\63\00\00\00\80\FF\FF\FF\FF\1B\97\92\3E\CF\20\67\9C\8E\C6\BA\6F\7A\2E\1F\E5\BD\D7\DB\F5\C5\84\60\AA\10\19\6A\54\C2\6B\B6\2F\65\F5\24\7B\9F\E9\22\9C\7E\AD\50\1B\B8\C2\68\B5\58\E2\B6\7A\26\9B\3D\0E\FD\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\3F\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\BF\FF\FF\FF\FF\81\00\00\00\00\00\00\00\5C\71\06\6A\37\33\E5\40\00\00\C0\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\01\00\00\40\00\00\00\00\DD\71\06\6A\37\33\E5\40\FF\FF\BF\BF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\63\98\DF\30\C1\6D\68\EA\FF\FF\FF\FF\80\00\00\00\9C\67\20\CF\3E\92\97\1B\E5\1F\2E\7A\6F\BA\C6\8E\AA\60\84\C5\F5\DB\D7\BD\2F\B6\6B\C2\54\6A\19\10\9C\22\E9\9F\7B\24\F5\65\B5\68\C2\B8\1B\50\AD\7E\0E\3D\9B\26\7A\B6\E2\58\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\01\00\00\00\00\3F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\FF\FF\BF\FF\FF\FE\00\00\00\00\00\00\00\81\40\E5\33\37\6A\06\71\5C\FF\FF\FF\FF\FF\C0\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\40\00\00\01\40\E5\33\37\6A\06\71\DD\FF\FF\FF\FF\BF\BF\FF\FF", align 16

define hidden void @f166(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = srem <2 x i32> %v.1, <i32 5, i32 4>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = icmp sle <2 x i32> %v.2, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load <2 x i32>, ptr %v.6, align 8
  %v.8 = trunc <2 x i32> %v.7 to <2 x i27>
  %v.9 = getelementptr i8, ptr %in, i32 24
  %v.10 = load <2 x i32>, ptr %v.9, align 8
  %v.11 = trunc <2 x i32> %v.10 to <2 x i27>
  %v.12 = select <2 x i1> %v.5, <2 x i27> %v.8, <2 x i27> %v.11
  %v.13 = zext <2 x i27> %v.12 to <2 x i32>
  store <2 x i32> %v.13, ptr %out, align 8
  ret void
}
@rows166 = private constant [320 x i8] c"\09\00\00\00\FF\FF\FF\F7\0A\00\00\00\03\50\FD\13\2A\7F\62\01\71\54\E3\07\01\00\00\00\00\00\00\04\2A\7F\62\01\71\54\E3\07\8A\8E\B6\F7\9D\EF\01\00\F4\C0\8A\CD\59\33\A5\44\EC\3D\CA\02\17\A6\B9\06\62\45\28\01\95\36\7E\03\62\45\28\01\17\A6\B9\06\00\00\00\00\00\00\02\00\F6\FF\FF\FF\F5\FF\FF\FF\86\12\00\06\41\00\00\00\FF\FB\FF\07\00\00\00\00\FF\FB\FF\07\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\01\00\00\00\BD\FA\63\02\00\20\00\00\00\00\00\04\1F\C9\23\01\00\00\00\04\00\20\00\00\00\00\00\09\F7\FF\FF\FF\00\00\00\0A\13\FD\50\03\01\62\7F\2A\07\E3\54\71\00\00\00\01\04\00\00\00\01\62\7F\2A\07\E3\54\71\F7\B6\8E\8A\00\01\EF\9D\CD\8A\C0\F4\44\A5\33\59\02\CA\3D\EC\06\B9\A6\17\01\28\45\62\03\7E\36\95\01\28\45\62\06\B9\A6\17\00\00\00\00\00\02\00\00\FF\FF\FF\F6\FF\FF\FF\F5\06\00\12\86\00\00\00\41\07\FF\FB\FF\00\00\00\00\07\FF\FB\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\01\02\63\FA\BD\00\00\20\00\04\00\00\00\01\23\C9\1F\04\00\00\00\00\00\20\00", align 8

define hidden void @f167(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i8 -1, i8 %v.4
  %v.6 = shl i8 %v.5, 7
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows167 = private constant [36 x i8] c"\00\7F\80\00\01\80\FF\F8\80\FF\F6\80\00\06\00\00\C9\80\00\7F\80\00\01\80\FF\F8\80\FF\F6\80\00\06\00\00\C9\80", align 1

define hidden void @f168(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, <4 x i64> <i64 32769, i64 1, i64 -65537, i64 4294967296>, <4 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>
  store <4 x i64> %v.3, ptr %out, align 1
  ret void
}
@rows168 = private constant [198 x i8] c"\FF\01\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\01\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\FF\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\01\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\01\00\00\00\00", align 1

define hidden void @f169(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i31
  %v.6 = or i31 %v.2, %v.5
  %v.7 = zext i31 %v.6 to i32
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows169 = private constant [144 x i8] c"\00\00\00\40\F9\FF\FF\7F\F9\FF\FF\7F\A6\D3\0C\6D\C9\5E\81\4D\EF\DF\8D\6D\FD\FF\FF\7F\FF\FF\FF\3F\FF\FF\FF\7F\FF\FF\FF\3F\FD\FF\FF\7F\FF\FF\FF\7F\07\00\00\00\03\00\00\00\07\00\00\00\00\00\00\40\F0\6C\6F\77\F0\6C\6F\77\40\00\00\00\7F\FF\FF\F9\7F\FF\FF\F9\6D\0C\D3\A6\4D\81\5E\C9\6D\8D\DF\EF\7F\FF\FF\FD\3F\FF\FF\FF\7F\FF\FF\FF\3F\FF\FF\FF\7F\FF\FF\FD\7F\FF\FF\FF\00\00\00\07\00\00\00\03\00\00\00\07\40\00\00\00\77\6F\6C\F0\77\6F\6C\F0", align 4

define hidden void @f170(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i4
  %v.9 = or i4 %v.5, %v.8
  %v.10 = add i4 %v.2, %v.9
  %v.11 = getelementptr i8, ptr %in, i32 3
  %v.12 = load i8, ptr %v.11, align 1
  %v.13 = trunc i8 %v.12 to i4
  %v.14 = and i4 %v.13, 3
  %v.15 = lshr i4 %v.10, %v.14
  %v.16 = sext i4 %v.15 to i17
  %v.17 = sext i17 %v.16 to i32
  store i32 %v.17, ptr %out, align 4
  ret void
}
@rows170 = private constant [96 x i8] c"\07\F8\F8\FE\03\00\00\00\07\FD\03\07\00\00\00\00\F8\07\05\06\03\00\00\00\01\F8\01\00\FA\FF\FF\FF\07\07\02\07\01\00\00\00\F8\01\FD\01\02\00\00\00\07\F8\F8\FE\00\00\00\03\07\FD\03\07\00\00\00\00\F8\07\05\06\00\00\00\03\01\F8\01\00\FF\FF\FF\FA\07\07\02\07\00\00\00\01\F8\01\FD\01\00\00\00\02", align 1

define hidden void @f171(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = and i4 %v.5, 3
  %v.7 = lshr i4 %v.2, %v.6
  %v.8 = sext i4 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows171 = private constant [36 x i8] c"\06\F8\06\06\06\01\05\F8\05\07\07\00\06\06\01\F9\00\F9\06\F8\06\06\06\01\05\F8\05\07\07\00\06\06\01\F9\00\F9", align 1

define hidden void @f172(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sitofp i8 %v.1 to double
  store double %v.2, ptr %out, align 8
  ret void
}
@rows172 = private constant [108 x i8] c"\7F\00\00\00\00\00\C0\5F\40\04\00\00\00\00\00\00\10\40\FF\00\00\00\00\00\00\F0\BF\01\00\00\00\00\00\00\F0\3F\07\00\00\00\00\00\00\1C\40\FF\00\00\00\00\00\00\F0\BF\7F\40\5F\C0\00\00\00\00\00\04\40\10\00\00\00\00\00\00\FF\BF\F0\00\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00\07\40\1C\00\00\00\00\00\00\FF\BF\F0\00\00\00\00\00\00", align 1

define hidden void @f173(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = add <2 x i16> <i16 -32767, i16 -32767>, %v.1
  %v.3 = shufflevector <2 x i16> %v.2, <2 x i16> %v.1, <2 x i32> <i32 2, i32 1>
  store <2 x i16> %v.3, ptr %out, align 4
  ret void
}
@rows173 = private constant [64 x i8] c"\F6\FF\09\00\F6\FF\0A\80\76\78\C4\57\76\78\C5\D7\00\80\00\80\00\80\01\00\01\00\00\00\01\00\01\80\FF\F6\00\09\FF\F6\80\0A\78\76\57\C4\78\76\D7\C5\80\00\80\00\80\00\00\01\00\01\00\00\00\01\80\01", align 4

define hidden void @f174(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = call i16 @llvm.umin.i16(i16 %v.1, i16 %v.3)
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows174 = private constant [72 x i8] c"\F7\FF\7F\00\7F\00\17\35\38\E6\17\35\DF\D7\FF\7F\FF\7F\03\00\BE\9E\03\00\05\00\07\00\05\00\00\00\07\00\00\00\FF\F7\00\7F\00\7F\35\17\E6\38\35\17\D7\DF\7F\FF\7F\FF\00\03\9E\BE\00\03\00\05\00\07\00\05\00\00\00\07\00\00", align 2

define hidden void @f175(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i46
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i46
  %v.6 = call i46 @llvm.smax.i46(i46 %v.2, i46 %v.5)
  %v.7 = call { i46, i1 } @llvm.smul.with.overflow.i46(i46 %v.2, i46 %v.6)
  %v.8 = extractvalue { i46, i1 } %v.7, 0
  %v.9 = sext i46 %v.8 to i64
  store i64 %v.9, ptr %out, align 8
  ret void
}
@rows175 = private constant [288 x i8] c"\00\00\00\00\00\E0\FF\FF\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D9\DF\C9\65\A9\F1\FF\FF\DA\7D\E1\8E\B5\0F\00\00\CA\93\EE\5B\F9\EC\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\00\DD\E6\95\2A\DF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\23\19\6A\D5\20\10\00\00\03\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\FF\FF\F1\A9\65\C9\DF\D9\00\00\0F\B5\8E\E1\7D\DA\FF\FF\EC\F9\5B\EE\93\CA\00\00\00\00\00\00\00\00\00\00\1F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\EF\DF\2A\95\E6\DD\FF\FF\FF\FF\FF\FF\FF\FF\00\00\10\20\D5\6A\19\23\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0C\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00", align 8

define hidden void @f176(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = udiv i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows176 = private constant [144 x i8] c"\E6\F1\30\4C\FF\FF\FF\7F\00\00\00\00\C9\CF\DA\DB\C5\6B\ED\5C\02\00\00\00\FF\FF\01\00\FD\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\7F\01\00\00\00\02\00\00\00\02\00\00\00\01\00\00\00\33\AC\ED\57\01\00\00\00\33\AC\ED\57\4C\30\F1\E6\7F\FF\FF\FF\00\00\00\00\DB\DA\CF\C9\5C\ED\6B\C5\00\00\00\02\00\01\FF\FF\FF\FF\FF\FD\00\00\00\00\80\00\00\00\7F\FF\FF\FF\00\00\00\01\00\00\00\02\00\00\00\02\00\00\00\01\57\ED\AC\33\00\00\00\01\57\ED\AC\33", align 1

define hidden void @f177(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x half>, ptr %v.3, align 4
  %v.5 = select <2 x i1> %v.2, <2 x half> %v.4, <2 x half> <half -1.75, half bitcast (i16 15761 to half)>
  store volatile <2 x half> %v.5, ptr %scratch, align 64
  %v.6 = load volatile <2 x half>, ptr %scratch, align 1
  %v.7 = call <2 x half> @llvm.sqrt.v2f16(<2 x half> %v.6)
  store <2 x half> %v.7, ptr %out, align 4
  ret void
}
@rows177 = private constant [24 x i8] c"\01\00\00\00\88\40\62\C0\05\3E\B8\3C\01\00\00\00\40\88\C0\62\3E\05\3C\B8", align 4

define hidden void @f178(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = and i4 %v.2, %v.5
  %v.7 = sext i4 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows178 = private constant [36 x i8] c"\07\FF\07\FA\FD\F8\02\F9\00\01\F9\01\07\03\03\F9\00\00\07\FF\07\FA\FD\F8\02\F9\00\01\F9\01\07\03\03\F9\00\00", align 1

define hidden void @f179(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = call i64 @llvm.cttz.i64(i64 %v.1, i1 true)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows179 = private constant [192 x i8] c"\00\80\00\00\00\00\00\00\0F\00\00\00\00\00\00\00\9A\56\A2\00\CC\71\F1\3D\01\00\00\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\66\43\DC\D3\29\B4\5F\83\01\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\0F\3D\F1\71\CC\00\A2\56\9A\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\83\5F\B4\29\D3\DC\43\66\00\00\00\00\00\00\00\01", align 1

define hidden void @f180(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load double, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 9
  %v.6 = load double, ptr %v.5, align 1
  %v.7 = fneg double %v.6
  br i1 %v.2, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi double [ %v.4, %arm.8 ], [ %v.7, %entry ]
  %v.11 = getelementptr i8, ptr %in, i32 17
  %v.12 = load double, ptr %v.11, align 1
  %v.13 = fmul double %v.10, %v.12
  store double %v.13, ptr %out, align 1
  ret void
}
@rows180 = private constant [396 x i8] c"\FF\EE\EE\D3\1E\01\AF\4F\C0\00\00\00\00\00\00\F0\BF\E9\06\B3\5D\F0\AE\EF\3F\17\34\43\A9\BE\5E\4F\C0\FF\D9\3B\F6\34\07\DD\F6\3F\6B\7F\BA\65\F5\E3\16\40\90\D4\BB\D0\9E\60\08\40\70\07\CE\F5\CD\6A\11\40\FF\01\00\00\00\00\00\F0\C3\BE\D9\38\0F\30\09\38\40\00\00\00\00\00\00\E0\41\01\00\00\00\00\00\E0\C5\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\18\C0\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\E8\3F\00\00\00\00\00\00\00\F0\3F\01\00\00\00\00\00\F0\C3\01\00\00\00\00\00\E0\3F\02\00\00\00\00\00\E0\43\FF\C0\4F\AF\01\1E\D3\EE\EE\BF\F0\00\00\00\00\00\00\3F\EF\AE\F0\5D\B3\06\E9\C0\4F\5E\BE\A9\43\34\17\FF\3F\F6\DD\07\34\F6\3B\D9\40\16\E3\F5\65\BA\7F\6B\40\08\60\9E\D0\BB\D4\90\40\11\6A\CD\F5\CE\07\70\FF\C3\F0\00\00\00\00\00\01\40\38\09\30\0F\38\D9\BE\41\E0\00\00\00\00\00\00\C5\E0\00\00\00\00\00\01\00\40\00\00\00\00\00\00\00\C0\18\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\40\08\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C3\F0\00\00\00\00\00\01\3F\E0\00\00\00\00\00\01\43\E0\00\00\00\00\00\02", align 1

define hidden void @f181(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = bitcast double %v.1 to <2 x float>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile <2 x float>, ptr %v.3, align 8
  %v.5 = call <2 x float> @llvm.copysign.v2f32(<2 x float> %v.2, <2 x float> %v.4)
  store <2 x float> %v.5, ptr %out, align 8
  ret void
}
@rows181 = private constant [256 x i8] c"\01\00\00\00\00\00\70\C1\FF\FF\FF\5E\00\00\80\BF\01\00\00\00\00\00\70\C1\00\00\70\41\01\00\00\80\B1\C8\1C\D8\16\0F\26\C0\EA\A1\4F\BF\3A\26\18\BF\B1\C8\1C\D8\16\0F\26\C0\16\0F\26\C0\B1\C8\1C\D8\00\00\00\00\00\00\E0\BF\00\00\40\40\00\00\C0\BF\00\00\00\00\00\00\E0\BF\00\00\E0\3F\00\00\00\80\01\98\56\22\C2\35\19\40\F2\27\36\43\9A\AE\3A\C3\01\98\56\22\C2\35\19\C0\C2\35\19\40\01\98\56\A2\C1\70\00\00\00\00\00\01\5E\FF\FF\FF\BF\80\00\00\00\00\00\01\C1\70\00\00\41\70\00\00\80\00\00\01\C0\26\0F\16\D8\1C\C8\B1\BF\4F\A1\EA\BF\18\26\3A\D8\1C\C8\B1\C0\26\0F\16\C0\26\0F\16\D8\1C\C8\B1\BF\E0\00\00\00\00\00\00\40\40\00\00\BF\C0\00\00\00\00\00\00\BF\E0\00\00\3F\E0\00\00\80\00\00\00\40\19\35\C2\22\56\98\01\43\36\27\F2\C3\3A\AE\9A\22\56\98\01\C0\19\35\C2\40\19\35\C2\A2\56\98\01", align 8

define hidden void @f182(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp eq i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = call i1 @llvm.smax.i1(i1 %v.6, i1 %v.9)
  %v.11 = zext i1 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows182 = private constant [48 x i8] c"\00\01\00\00\01\00\01\00\00\00\01\01\01\00\00\00\00\01\01\00\00\00\01\01\00\01\00\00\01\00\01\00\00\00\01\01\01\00\00\00\00\01\01\00\00\00\01\01", align 1

define hidden void @f183(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  store volatile i8 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i8, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = sub nsw i8 %v.2, %v.4
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows183 = private constant [36 x i8] c"\FF\3D\C2\8B\9A\F1\01\F5\0C\00\03\FD\05\7F\86\05\07\FE\FF\3D\C2\8B\9A\F1\01\F5\0C\00\03\FD\05\7F\86\05\07\FE", align 1

define hidden void @f184(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = trunc <4 x i16> %v.1 to <4 x i15>
  %v.3 = call i15 @llvm.vector.reduce.add.v4i15(<4 x i15> %v.2)
  %v.4 = sext i15 %v.3 to i16
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows184 = private constant [96 x i8] c"\FF\3F\00\00\01\C0\00\C0\00\C0\00\00\00\00\00\00\44\33\9D\EC\8D\35\6C\D0\DA\25\00\00\00\00\00\00\00\C0\0A\00\00\C0\01\C0\0B\C0\00\00\00\00\00\00\3F\FF\00\00\C0\01\C0\00\C0\00\00\00\00\00\00\00\33\44\EC\9D\35\8D\D0\6C\25\DA\00\00\00\00\00\00\C0\00\00\0A\C0\00\C0\01\C0\0B\00\00\00\00\00\00", align 8

define hidden void @f185(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i37
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i37
  %v.6 = shl i37 %v.5, 36
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load volatile i64, ptr %v.7, align 8
  %v.9 = trunc i64 %v.8 to i37
  %v.10 = call i37 @llvm.fshr.i37(i37 %v.6, i37 8, i37 %v.9)
  %v.11 = call i37 @llvm.umax.i37(i37 %v.2, i37 %v.10)
  %v.12 = sext i37 %v.11 to i64
  store i64 %v.12, ptr %out, align 8
  ret void
}
@rows185 = private constant [384 x i8] c"\01\00\01\00\00\00\00\00\06\00\00\00\00\00\00\00\33\53\6E\09\FD\FF\FF\FF\01\00\01\00\00\00\00\00\85\BB\AD\AE\09\00\00\00\E6\49\C4\5A\F2\FF\FF\FF\60\06\74\54\F1\FF\FF\FF\85\BB\AD\AE\09\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\0F\00\00\00\0B\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\0F\00\00\00\FF\FF\FF\FF\0F\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\06\FF\FF\FF\FD\09\6E\53\33\00\00\00\00\00\01\00\01\00\00\00\09\AE\AD\BB\85\FF\FF\FF\F2\5A\C4\49\E6\FF\FF\FF\F1\54\74\06\60\00\00\00\09\AE\AD\BB\85\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\0F\FF\FF\FF\FF\00\00\00\00\00\00\00\0B\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\00\00\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\0F\FF\FF\FF\FF", align 8

define hidden void @f186(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i7>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i7>
  %v.6 = shufflevector <1 x i7> %v.2, <1 x i7> %v.5, <1 x i32> <i32 1>
  %v.7 = zext <1 x i7> %v.6 to <1 x i8>
  store <1 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows186 = private constant [36 x i8] c"\6B\6C\6C\69\78\78\41\16\16\40\09\09\07\06\06\7F\3F\3F\6B\6C\6C\69\78\78\41\16\16\40\09\09\07\06\06\7F\3F\3F", align 1

define hidden void @f187(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i32>
  %v.3 = call { <2 x i32>, <2 x i1> } @llvm.usub.with.overflow.v2i32(<2 x i32> %v.2, <2 x i32> <i32 -2048, i32 -2048>)
  %v.4 = extractvalue { <2 x i32>, <2 x i1> } %v.3, 0
  store <2 x i32> %v.4, ptr %out, align 8
  ret void
}
@rows187 = private constant [256 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\08\00\00\00\08\00\00\00\00\00\00\00\00\00\00\7F\68\00\FB\DF\EE\F9\62\6C\5F\14\81\97\29\39\7C\7F\70\00\FB\6C\67\14\81\00\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\F8\07\00\00\F7\07\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\35\92\BD\E8\6F\7B\9F\97\FF\07\00\00\35\9A\BD\E8\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\08\00\00\00\08\00\00\00\00\00\00\00\00\00\62\F9\EE\DF\FB\00\68\7F\7C\39\29\97\81\14\5F\6C\FB\00\70\7F\81\14\67\6C\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\FF\F7\00\00\07\F8\00\00\07\F7\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\97\9F\7B\6F\E8\BD\92\35\00\00\07\FF\E8\BD\9A\35\00\00\00\00\00\00\00\00", align 16

define hidden void @f188(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = bitcast <4 x i16> %v.1 to <8 x i8>
  %v.3 = bitcast <8 x i8> %v.2 to <2 x i32>
  store <2 x i32> %v.3, ptr %out, align 8
  ret void
}
@rows188 = private constant [96 x i8] c"\01\00\BF\FF\D1\90\FF\7F\01\00\BF\FF\D1\90\FF\7F\BF\FF\01\00\FF\7F\D1\90\CF\EF\98\A9\88\87\30\B8\CF\EF\98\A9\88\87\30\B8\98\A9\CF\EF\30\B8\88\87\00\01\FF\BF\90\D1\7F\FF\FF\BF\00\01\7F\FF\90\D1\00\01\FF\BF\90\D1\7F\FF\EF\CF\A9\98\87\88\B8\30\A9\98\EF\CF\B8\30\87\88\EF\CF\A9\98\87\88\B8\30", align 8

define hidden void @f189(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = select i1 %v.2, i32 %v.4, i32 65536
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows189 = private constant [144 x i8] c"\00\00\00\00\7F\FF\FF\FF\00\00\01\00\00\00\00\00\1C\3A\F0\73\00\00\01\00\00\00\00\00\09\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\00\00\03\00\00\00\00\00\01\00\01\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\FF\FF\FF\7F\00\01\00\00\00\00\00\00\73\F0\3A\1C\00\01\00\00\00\00\00\00\00\00\00\09\00\01\00\00\00\00\00\00\00\00\80\00\00\01\00\00\00\00\00\00\00\00\00\03\00\01\00\00\01\00\00\00\80\00\00\00\80\00\00\00", align 4

define hidden void @f190(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = or <1 x i16> %v.1, <i16 0>
  store <1 x i16> %v.2, ptr %out, align 2
  ret void
}
@rows190 = private constant [48 x i8] c"\04\00\04\00\E4\57\E4\57\00\01\00\01\DA\3D\DA\3D\00\00\00\00\FE\FF\FE\FF\00\04\00\04\57\E4\57\E4\01\00\01\00\3D\DA\3D\DA\00\00\00\00\FF\FE\FF\FE", align 2

define hidden void @f191(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = and i16 %v.1, -2
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = call i16 @llvm.uadd.sat.i16(i16 %v.2, i16 %v.4)
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows191 = private constant [72 x i8] c"\01\00\00\80\00\80\77\8E\DE\77\FF\FF\00\00\FF\7F\FF\7F\C0\FF\00\80\FF\FF\05\00\01\00\05\00\FF\7F\00\FC\FF\FF\00\01\80\00\80\00\8E\77\77\DE\FF\FF\00\00\7F\FF\7F\FF\FF\C0\80\00\FF\FF\00\05\00\01\00\05\7F\FF\FC\00\FF\FF", align 2

define hidden void @f192(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = ashr <2 x i8> %v.1, %v.3
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows192 = private constant [48 x i8] c"\0F\00\03\04\01\00\20\68\07\03\00\0D\80\01\07\05\FF\00\01\80\07\04\00\F8\0F\00\03\04\01\00\20\68\07\03\00\0D\80\01\07\05\FF\00\01\80\07\04\00\F8", align 2

define hidden void @f193(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile <2 x i16>, ptr %v.2, align 1
  store volatile <2 x i16> %v.3, ptr %scratch, align 64
  br label %loop.4
loop.4:
  %v.5 = phi i32 [ 0, %entry ], [ %loop.4.next, %loop.4.pass ]
  %v.6 = phi i16 [ %v.1, %entry ], [ %v.10, %loop.4.pass ]
  %v.7 = icmp slt i32 %v.5, 2
  br i1 %v.7, label %loop.4.pass, label %loop.4.done
loop.4.pass:
  %v.8 = getelementptr i16, ptr %scratch, i32 %v.5
  %v.9 = load i16, ptr %v.8
  %v.10 = add i16 %v.6, %v.9
  %loop.4.next = add nsw i32 %v.5, 1
  br label %loop.4
loop.4.done:
  store i16 %v.6, ptr %out, align 1
  ret void
}
@rows193 = private constant [64 x i8] c"\01\08\00\80\7F\00\80\88\8F\2B\C2\70\BF\BC\10\59\01\04\00\80\7F\00\80\84\F4\FF\08\00\00\80\FC\7F\08\01\80\00\00\7F\88\80\2B\8F\70\C2\BC\BF\59\10\04\01\80\00\00\7F\84\80\FF\F4\00\08\80\00\7F\FC", align 1

define hidden void @f194(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = lshr exact i1 %v.2, false
  %v.4 = call i1 @llvm.uadd.sat.i1(i1 %v.3, i1 false)
  %v.5 = call i1 @llvm.abs.i1(i1 %v.4, i1 false)
  %v.6 = call i1 @llvm.abs.i1(i1 %v.5, i1 false)
  %v.7 = lshr i1 %v.6, false
  %v.8 = getelementptr i8, ptr %in, i32 1
  %v.9 = load i32, ptr %v.8, align 1
  %v.10 = trunc i32 %v.9 to i24
  %v.11 = select i1 %v.7, i24 -8388608, i24 %v.10
  %v.12 = sext i24 %v.11 to i32
  store i32 %v.12, ptr %out, align 1
  ret void
}
@rows194 = private constant [108 x i8] c"\00\4D\A4\D1\FF\4D\A4\D1\FF\FF\84\37\5A\00\00\00\80\FF\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\FF\03\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\D1\A4\4D\FF\D1\A4\4D\FF\00\5A\37\84\FF\80\00\00\FF\00\7F\FF\FF\FF\80\00\00\FF\00\03\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f195(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = insertelement <1 x i16> %v.1, i16 %v.3, i16 0
  %v.5 = shufflevector <1 x i16> %v.4, <1 x i16> %v.1, <2 x i32> <i32 1, i32 1>
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <2 x i16>, ptr %v.6, align 1
  %v.8 = call <2 x i16> @llvm.usub.sat.v2i16(<2 x i16> %v.5, <2 x i16> %v.7)
  store <2 x i16> %v.8, ptr %out, align 1
  ret void
}
@rows195 = private constant [96 x i8] c"\00\80\FF\7F\C0\85\01\02\00\00\FF\7D\E1\50\CD\9A\9C\DC\1A\21\00\00\C7\2F\FF\FF\F8\E4\01\80\F4\FF\FE\7F\0B\00\00\80\0C\00\FF\FF\01\80\00\00\00\00\80\00\7F\FF\85\C0\02\01\00\00\7D\FF\50\E1\9A\CD\DC\9C\21\1A\00\00\2F\C7\FF\FF\E4\F8\80\01\FF\F4\7F\FE\00\0B\80\00\00\0C\FF\FF\80\01\00\00\00\00", align 1

define hidden void @f196(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = sub i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = and i32 %v.6, 31
  %v.8 = ashr i32 %v.4, %v.7
  %v.9 = sext i32 %v.8 to i64
  store i64 %v.9, ptr %out, align 8
  ret void
}
@rows196 = private constant [240 x i8] c"\FF\FF\FF\BF\00\00\00\80\01\01\00\00\FF\FF\FF\1F\00\00\00\00\6E\88\AB\C6\1D\58\06\3F\70\1B\D0\7B\A5\87\FF\FF\FF\FF\FF\FF\C8\BB\1A\CA\80\00\00\00\00\00\00\80\48\BB\1A\CA\FF\FF\FF\FF\FF\FF\FF\7F\01\00\80\00\00\00\00\00\FE\FF\7F\7F\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\80\00\00\00\00\00\00\00\00\BF\FF\FF\FF\80\00\00\00\00\00\01\01\00\00\00\00\1F\FF\FF\FF\C6\AB\88\6E\3F\06\58\1D\7B\D0\1B\70\FF\FF\FF\FF\FF\FF\87\A5\CA\1A\BB\C8\00\00\00\80\80\00\00\00\FF\FF\FF\FF\CA\1A\BB\48\7F\FF\FF\FF\00\80\00\01\00\00\00\00\00\00\00\00\7F\7F\FF\FE\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f197(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %v.1, <2 x i16> %v.3)
  store <2 x i16> %v.4, ptr %out, align 4
  ret void
}
@rows197 = private constant [96 x i8] c"\4F\EA\00\80\FF\FF\85\3A\FF\FF\00\80\5A\38\82\74\DE\32\86\A4\5A\38\86\A4\00\80\FF\7F\BF\FF\00\00\BF\FF\FF\7F\01\01\FC\FF\F5\FF\00\80\F5\FF\FC\FF\EA\4F\80\00\FF\FF\3A\85\FF\FF\80\00\38\5A\74\82\32\DE\A4\86\38\5A\A4\86\80\00\7F\FF\FF\BF\00\00\FF\BF\7F\FF\01\01\FF\FC\FF\F5\80\00\FF\F5\FF\FC", align 4

define hidden void @f198(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = getelementptr i8, ptr %in, i32 40
  %v.7 = load volatile i32, ptr %v.6, align 4
  %v.8 = insertelement <2 x i64> %v.3, i64 %v.5, i32 %v.7
  %v.9 = call <2 x i64> @llvm.ssub.sat.v2i64(<2 x i64> %v.1, <2 x i64> %v.8)
  %v.10 = getelementptr i8, ptr %in, i32 44
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = insertelement <2 x i64> %v.9, i64 7, i8 %v.11
  %v.13 = shufflevector <2 x i64> %v.12, <2 x i64> <i64 3, i64 3>, <4 x i32> <i32 0, i32 2, i32 2, i32 0>
  %v.14 = lshr <4 x i64> %v.13, <i64 45, i64 11, i64 50, i64 34>
  %v.15 = udiv <4 x i64> %v.14, <i64 1, i64 2984425633090134902, i64 -1073741825, i64 -2049>
  store <4 x i64> %v.15, ptr %out, align 32
  ret void
}
@rows198 = private constant [480 x i8] c"\99\E7\4A\24\B5\32\E7\07\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\BF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\79\7A\40\46\47\E2\29\0B\BA\DD\AC\B6\08\B4\17\AD\A3\92\2C\28\57\79\83\63\A8\B9\CB\52\5F\BB\BA\F8\2A\73\CC\7F\70\71\E4\C8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\04\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\E7\32\B5\24\4A\E7\99\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\BF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\29\E2\47\46\40\7A\79\AD\17\B4\08\B6\AC\DD\BA\63\83\79\57\28\2C\92\A3\F8\BA\BB\5F\52\CB\B9\A8\C8\E4\71\70\7F\CC\73\2A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\04\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f199(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = srem i64 %v.1, 5
  %v.3 = trunc i64 %v.2 to i1
  %v.4 = select i1 %v.3, i64 %v.1, i64 9223372036854775807
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows199 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\D4\5C\FB\25\20\45\8E\98\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\05\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\98\8E\45\20\25\FB\5C\D4\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\05\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\01\00\01\7F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f200(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = and i64 %v.5, 63
  %v.7 = call i64 @llvm.ushl.sat.i64(i64 %v.3, i64 %v.6)
  %v.8 = icmp ult i64 %v.1, %v.7
  %v.9 = getelementptr i8, ptr %in, i32 24
  %v.10 = load volatile i8, ptr %v.9, align 1
  %v.11 = trunc i8 %v.10 to i1
  %v.12 = icmp sgt i1 %v.8, %v.11
  %v.13 = sext i1 %v.12 to i8
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows200 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\8A\8A\C4\1A\B7\3F\AD\0C\31\D9\2F\44\5F\54\F7\55\5E\DF\29\EB\76\2E\82\2A\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\0C\6B\C3\34\2D\4A\2E\CB\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\00\00\00\F8\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\FF\FF\FF\FF\FF\FF\FF\9D\C7\0E\20\71\1F\8D\97\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\0C\AD\3F\B7\1A\C4\8A\8A\55\F7\54\5F\44\2F\D9\31\2A\82\2E\76\EB\29\DF\5E\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\CB\2E\4A\2D\34\C3\6B\0C\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\F8\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\97\8D\1F\71\20\0E\C7\9D\00\00\00\00\00\00\00\00", align 8

define hidden void @f201(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = bitcast <2 x i16> %v.1 to i32
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows201 = private constant [96 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EB\15\3B\D5\EB\15\3B\D5\3B\D5\EB\15\00\80\01\01\00\80\01\01\01\01\00\80\FF\7F\00\80\FF\7F\00\80\00\80\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\15\EB\D5\3B\D5\3B\15\EB\15\EB\D5\3B\80\00\01\01\01\01\80\00\80\00\01\01\7F\FF\80\00\80\00\7F\FF\7F\FF\80\00", align 4

define hidden void @f202(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i52
  %v.3 = call i52 @llvm.sadd.sat.i52(i52 %v.2, i52 4)
  %v.4 = call i52 @llvm.ctpop.i52(i52 %v.3)
  %v.5 = freeze i52 %v.4
  %v.6 = sext i52 %v.5 to i64
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows202 = private constant [192 x i8] c"\FF\FF\F7\FF\FF\FF\FF\FF\23\00\00\00\00\00\00\00\95\5D\1E\3A\C0\2A\FC\FF\18\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\26\00\00\00\00\00\00\00\01\00\00\00\00\00\F8\FF\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\FF\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\F7\FF\FF\00\00\00\00\00\00\00\23\FF\FC\2A\C0\3A\1E\5D\95\00\00\00\00\00\00\00\18\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\26\FF\F8\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\02", align 8

define hidden void @f203(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = sitofp i24 %v.2 to float
  store float %v.3, ptr %out, align 1
  ret void
}
@rows203 = private constant [96 x i8] c"\01\00\00\00\00\00\80\3F\F7\46\F9\00\20\21\D7\C8\FD\B5\53\00\FA\6B\A7\4A\5D\F2\65\00\BA\E4\CB\4A\05\00\00\00\00\00\A0\40\F4\FF\FF\00\00\00\40\C1\00\00\00\01\3F\80\00\00\00\F9\46\F7\C8\D7\21\20\00\53\B5\FD\4A\A7\6B\FA\00\65\F2\5D\4A\CB\E4\BA\00\00\00\05\40\A0\00\00\00\FF\FF\F4\C1\40\00\00", align 1

define hidden void @f204(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = srem <3 x i16> <i16 3008, i16 3008, i16 3008>, <i16 2, i16 2, i16 2>
  %v.2 = load <3 x i16>, ptr %in, align 8
  %v.3 = call <3 x i16> @llvm.fshr.v3i16(<3 x i16> %v.1, <3 x i16> %v.2, <3 x i16> <i16 2, i16 2, i16 2>)
  store <3 x i16> %v.3, ptr %out, align 8
  ret void
}
@rows204 = private constant [128 x i8] c"\01\80\00\FE\FF\FF\00\20\80\3F\FF\3F\00\00\00\00\F3\7B\4A\2B\44\7E\FC\1E\D2\0A\91\1F\00\00\00\00\00\00\16\E7\FF\7F\00\00\C5\39\FF\1F\00\00\00\00\F7\FF\00\80\00\80\FD\3F\00\20\00\20\00\00\00\00\80\01\FE\00\FF\FF\20\00\3F\80\3F\FF\00\00\00\00\7B\F3\2B\4A\7E\44\1E\FC\0A\D2\1F\91\00\00\00\00\00\00\E7\16\7F\FF\00\00\39\C5\1F\FF\00\00\00\00\FF\F7\80\00\80\00\3F\FD\20\00\20\00\00\00\00\00", align 8

define hidden void @f205(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <4 x i8>, ptr %v.2, align 4
  %v.4 = bitcast <4 x i8> %v.3 to i32
  %v.5 = sub i32 %v.1, %v.4
  %v.6 = zext i32 %v.5 to i128
  store i128 %v.6, ptr %out, align 16
  ret void
}
@rows205 = private constant [240 x i8] c"\FF\FF\FF\7F\40\02\FC\FF\BF\FD\03\80\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FD\3F\00\00\00\00\00\00\00\00\00\00\00\00\C8\28\E4\8E\B8\29\FC\17\10\FF\E7\76\00\00\00\00\00\00\00\00\00\00\00\00\B1\2C\BA\D6\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\7F\1F\FF\AD\82\E0\00\52\00\00\00\00\00\00\00\00\00\00\00\00\54\00\E0\80\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\40\02\FC\FF\00\00\00\00\00\00\00\00\00\00\00\00\80\03\FD\BF\00\00\00\00\00\00\00\00\00\00\00\00\3F\FD\03\00\8E\E4\28\C8\B8\29\FC\17\00\00\00\00\00\00\00\00\00\00\00\00\76\E7\FF\10\00\00\00\00\00\00\00\00\00\00\00\00\D6\BA\2C\B1\00\00\00\01\7F\1F\FF\AD\00\00\00\00\00\00\00\00\00\00\00\00\52\00\E0\82\00\00\00\00\00\00\00\00\00\00\00\00\80\E0\00\54", align 4

define hidden void @f206(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = or <1 x i64> %v.1, <i64 -1>
  store <1 x i64> %v.2, ptr %out, align 1
  ret void
}
@rows206 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\6B\BD\42\92\2A\DA\F0\B8\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\F8\31\94\37\46\80\F2\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\B8\F0\DA\2A\92\42\BD\6B\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\F2\80\46\37\94\31\F8\80\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f207(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = icmp sge i32 1, %v.1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load half, ptr %v.3, align 1
  %v.5 = select i1 %v.2, half bitcast (i16 19033 to half), half %v.4
  store half %v.5, ptr %out, align 1
  ret void
}
@rows207 = private constant [96 x i8] c"\FF\FF\FF\FF\FF\B7\59\4A\EF\38\46\8D\EA\3C\59\4A\01\00\00\00\00\00\59\4A\01\00\00\80\FF\77\59\4A\06\00\00\00\00\3E\00\3E\ED\9D\1F\F4\00\78\59\4A\FF\FF\FF\FF\B7\FF\4A\59\8D\46\38\EF\3C\EA\4A\59\00\00\00\01\00\00\4A\59\80\00\00\01\77\FF\4A\59\00\00\00\06\3E\00\3E\00\F4\1F\9D\ED\78\00\4A\59", align 1

define hidden void @f208(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sitofp i1 %v.2 to double
  store double %v.3, ptr %out, align 1
  ret void
}
@rows208 = private constant [108 x i8] c"\01\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f209(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = bitcast <1 x i32> %v.1 to i32
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows209 = private constant [96 x i8] c"\06\00\00\00\06\00\00\00\63\C9\CE\84\63\C9\CE\84\FF\FF\FF\01\FF\FF\FF\01\7C\1C\BA\85\7C\1C\BA\85\06\00\00\00\06\00\00\00\FB\FF\FF\FF\FB\FF\FF\FF\00\00\00\06\00\00\00\06\84\CE\C9\63\84\CE\C9\63\01\FF\FF\FF\01\FF\FF\FF\85\BA\1C\7C\85\BA\1C\7C\00\00\00\06\00\00\00\06\FF\FF\FF\FB\FF\FF\FF\FB", align 4

define hidden void @f210(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = call <2 x i8> @llvm.usub.sat.v2i8(<2 x i8> %v.1, <2 x i8> <i8 127, i8 127>)
  store <2 x i8> %v.2, ptr %out, align 2
  ret void
}
@rows210 = private constant [32 x i8] c"\FF\00\80\00\D1\71\52\00\03\15\00\00\F6\04\77\00\FF\00\80\00\D1\71\52\00\03\15\00\00\F6\04\77\00", align 2

define hidden void @f211(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i128, ptr %v.3, align 16
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load i128, ptr %v.5, align 16
  %v.7 = select i1 %v.2, i128 %v.4, i128 %v.6
  %v.8 = add i128 %v.7, %v.4
  store i128 %v.8, ptr %out, align 16
  ret void
}
@rows211 = private constant [768 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\97\03\6D\1D\B9\5B\14\3C\26\F2\76\5D\EC\B1\A5\30\5D\94\0B\29\A7\42\E9\39\64\C6\82\CE\87\D5\10\9C\2E\07\DA\3A\72\B7\28\78\4C\E4\ED\BA\D8\63\4B\61\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\30\A5\B1\EC\5D\76\F2\26\3C\14\5B\B9\1D\6D\03\97\9C\10\D5\87\CE\82\C6\64\39\E9\42\A7\29\0B\94\5D\61\4B\63\D8\BA\ED\E4\4C\78\28\B7\72\3A\DA\07\2E\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 16

define hidden void @f212(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile i128, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load i32, ptr %v.4, align 1
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi i128 [ %v.1, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = and i128 %v.8, %v.3
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  store i128 %v.8, ptr %out, align 1
  ret void
}
@rows212 = private constant [624 x i8] c"\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\49\83\60\FF\52\85\91\D0\78\29\33\E8\F9\D2\90\0E\2A\39\20\8B\85\91\D7\74\B8\E7\7E\1A\5B\2E\CF\03\00\00\00\0E\08\01\20\8B\00\81\91\50\38\21\32\08\59\02\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\05\00\00\00\F8\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\90\D2\F9\E8\33\29\78\D0\91\85\52\FF\60\83\49\FE\CF\2E\5B\1A\7E\E7\B8\74\D7\91\85\8B\20\39\2A\0E\00\00\00\03\80\02\59\08\32\21\38\50\91\81\00\8B\20\01\08\0E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\00\00\00\05\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B", align 1

define hidden void @f213(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i63
  %v.6 = icmp uge i63 %v.2, %v.5
  %v.7 = shl nsw i1 %v.6, false
  %v.8 = sext i1 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows213 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\6C\2F\B5\37\C8\02\95\FA\00\00\00\00\00\00\00\00\FB\BC\D3\53\D2\6C\26\F6\9E\41\69\CA\A7\0F\85\EC\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\D5\D2\2F\C6\7D\8C\FC\FF\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\80\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FA\95\02\C8\37\B5\2F\6C\00\00\00\00\00\00\00\00\F6\26\6C\D2\53\D3\BC\FB\EC\85\0F\A7\CA\69\41\9E\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FC\8C\7D\C6\2F\D2\D5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\80\00\00\01\FF\00\00\00\00\00\00\00", align 8

define hidden void @f214(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = add nsw i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %scratch, i32 4
  store volatile i32 %v.4, ptr %v.5, align 4
  %v.6 = atomicrmw umax ptr %v.5, i32 %v.3 monotonic
  %v.7 = load volatile i32, ptr %v.5, align 4
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows214 = private constant [144 x i8] c"\F4\EA\80\D3\1E\1D\22\43\1E\1D\22\43\04\00\00\00\03\00\00\00\07\00\00\00\F9\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\87\83\93\15\06\65\DD\01\8D\E8\70\17\00\00\00\FE\4F\BD\7A\01\4F\BD\7A\FF\06\00\00\00\05\00\00\00\0B\00\00\00\D3\80\EA\F4\43\22\1D\1E\43\22\1D\1E\00\00\00\04\00\00\00\03\00\00\00\07\FF\FF\FF\F9\7F\FF\FF\FF\7F\FF\FF\FF\15\93\83\87\01\DD\65\06\17\70\E8\8D\FE\00\00\00\01\7A\BD\4F\FF\7A\BD\4F\00\00\00\06\00\00\00\05\00\00\00\0B", align 4

define hidden void @f215(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = and i32 %v.1, %v.3
  %v.5 = xor i32 %v.4, %v.1
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load volatile i32, ptr %v.6, align 1
  %v.8 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v.5, i32 %v.7)
  %v.9 = extractvalue { i32, i1 } %v.8, 0
  store i32 %v.9, ptr %out, align 1
  ret void
}
@rows215 = private constant [192 x i8] c"\00\00\FF\FF\F5\FF\FF\FF\00\00\00\00\00\00\00\00\C0\02\D1\06\3C\7F\8B\9B\4C\AF\94\9F\00\79\43\A7\01\00\00\00\00\00\00\80\08\00\00\00\08\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\05\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\3D\1F\B8\EB\01\00\00\00\FF\FF\FF\7F\C4\E0\47\14\FF\FF\00\00\FF\FF\FF\F5\00\00\00\00\00\00\00\00\06\D1\02\C0\9B\8B\7F\3C\9F\94\AF\4C\A7\43\79\00\00\00\00\01\80\00\00\00\00\00\00\08\00\00\00\08\FF\E0\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\05\00\00\00\06\00\00\00\00\00\00\00\00\EB\B8\1F\3D\00\00\00\01\7F\FF\FF\FF\14\47\E0\C4", align 1

define hidden void @f216(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 8
  %v.4 = fsub double %v.1, %v.3
  store double %v.4, ptr %out, align 8
  ret void
}
@rows216 = private constant [288 x i8] c"\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\A0\C0\00\00\00\00\00\F4\9F\40\D2\46\EE\43\0A\AD\80\41\B6\99\92\2F\22\F0\0A\C0\02\69\DE\5E\0A\AD\80\41\FF\FF\FF\FF\FF\FF\EF\C1\6B\4C\EB\84\D5\E8\E4\BF\29\17\EB\FF\FF\FF\EF\C1\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\10\40\00\00\00\00\00\00\F0\3F\2C\17\9D\7D\96\42\16\C0\2C\17\9D\7D\96\42\1A\40\BA\4B\0D\34\C5\29\0E\40\C3\17\94\33\06\73\49\C1\04\6B\30\16\08\73\49\41\C0\08\00\00\00\00\00\00\C0\A0\00\00\00\00\00\00\40\9F\F4\00\00\00\00\00\41\80\AD\0A\43\EE\46\D2\C0\0A\F0\22\2F\92\99\B6\41\80\AD\0A\5E\DE\69\02\C1\EF\FF\FF\FF\FF\FF\FF\BF\E4\E8\D5\84\EB\4C\6B\C1\EF\FF\FF\FF\EB\17\29\40\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\40\10\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\16\42\96\7D\9D\17\2C\40\1A\42\96\7D\9D\17\2C\40\0E\29\C5\34\0D\4B\BA\C1\49\73\06\33\94\17\C3\41\49\73\08\16\30\6B\04", align 8

define hidden void @f217(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = sext <4 x i8> %v.1 to <4 x i16>
  store <4 x i16> %v.2, ptr %out, align 8
  ret void
}
@rows217 = private constant [72 x i8] c"\FD\80\FC\FF\FD\FF\80\FF\FC\FF\FF\FF\F0\DB\EE\9E\F0\FF\DB\FF\EE\FF\9E\FF\F7\01\FF\80\F7\FF\01\00\FF\FF\80\FF\FD\80\FC\FF\FF\FD\FF\80\FF\FC\FF\FF\F0\DB\EE\9E\FF\F0\FF\DB\FF\EE\FF\9E\F7\01\FF\80\FF\F7\00\01\FF\FF\FF\80", align 4

define hidden void @f218(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i24>
  %v.3 = uitofp <2 x i24> %v.2 to <2 x float>
  store <2 x float> %v.3, ptr %out, align 8
  ret void
}
@rows218 = private constant [128 x i8] c"\F5\FF\FF\FF\F5\A9\71\00\F5\FF\7F\4B\EA\53\E3\4A\62\5A\3D\00\81\D7\36\00\88\69\75\4A\04\5E\5B\4A\01\04\00\00\00\00\01\00\00\20\80\44\00\00\80\47\FF\FF\FF\FF\FF\01\00\00\FF\FF\7F\4B\00\80\FF\43\FF\FF\FF\F5\00\71\A9\F5\4B\7F\FF\F5\4A\E3\53\EA\00\3D\5A\62\00\36\D7\81\4A\75\69\88\4A\5B\5E\04\00\00\04\01\00\01\00\00\44\80\20\00\47\80\00\00\FF\FF\FF\FF\00\00\01\FF\4B\7F\FF\FF\43\FF\80\00", align 8

define hidden void @f219(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = mul <1 x i32> %v.1, <i32 -1>
  %v.3 = call <1 x i8> @llvm.ucmp.v1i8.v1i32(<1 x i32> %v.2, <1 x i32> %v.2)
  store <1 x i8> %v.3, ptr %out, align 1
  ret void
}
@rows219 = private constant [60 x i8] c"\01\00\00\00\00\CA\A7\18\A5\00\FF\FE\FF\FF\00\01\00\00\80\00\04\00\00\00\00\0C\00\00\00\00\00\00\00\01\00\A5\18\A7\CA\00\FF\FF\FE\FF\00\80\00\00\01\00\00\00\00\04\00\00\00\00\0C\00", align 1

define hidden void @f220(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i32>, ptr %in, align 1
  %v.2 = trunc <8 x i32> %v.1 to <8 x i29>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load volatile <8 x i32>, ptr %v.3, align 1
  %v.5 = trunc <8 x i32> %v.4 to <8 x i29>
  %v.6 = and <8 x i29> %v.2, %v.5
  %v.7 = sitofp <8 x i29> %v.6 to <8 x float>
  store <8 x float> %v.7, ptr %out, align 1
  ret void
}
@rows220 = private constant [384 x i8] c"\00\00\00\00\FF\FF\FF\0F\FF\FF\0F\00\07\00\00\00\00\F0\FF\1F\00\00\00\10\09\B1\F3\03\00\00\00\00\06\00\00\00\61\F8\16\13\FF\FF\FF\1F\FF\FF\FF\1F\FF\FF\FF\1F\FF\FF\00\00\06\00\00\00\00\00\00\10\00\00\00\00\18\BE\45\4C\F0\FF\7F\49\00\00\E0\40\00\00\80\C5\00\00\00\00\00\00\00\00\00\00\00\00\B0\43\59\18\9A\D2\CC\07\32\C6\7C\0A\CF\AD\2B\09\82\BA\1A\08\6F\DA\67\07\16\1E\63\1F\42\C6\28\03\66\2C\5A\10\B0\C1\95\10\CB\43\24\06\15\28\B5\1E\D5\FB\6D\12\B3\90\2B\15\9A\32\B5\1B\30\7A\20\17\FE\7F\7A\CD\90\C0\04\4B\80\10\09\4C\80\12\02\4D\00\A8\0B\49\04\72\A4\4C\BE\DD\9B\CC\80\10\48\4C\00\00\00\00\0F\FF\FF\FF\00\0F\FF\FF\00\00\00\07\1F\FF\F0\00\10\00\00\00\03\F3\B1\09\00\00\00\00\00\00\00\06\13\16\F8\61\1F\FF\FF\FF\1F\FF\FF\FF\1F\FF\FF\FF\00\00\FF\FF\00\00\00\06\10\00\00\00\00\00\00\00\4C\45\BE\18\49\7F\FF\F0\40\E0\00\00\C5\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\18\59\43\B0\07\CC\D2\9A\0A\7C\C6\32\09\2B\AD\CF\08\1A\BA\82\07\67\DA\6F\1F\63\1E\16\03\28\C6\42\10\5A\2C\66\10\95\C1\B0\06\24\43\CB\1E\B5\28\15\12\6D\FB\D5\15\2B\90\B3\1B\B5\32\9A\17\20\7A\30\CD\7A\7F\FE\4B\04\C0\90\4C\09\10\80\4D\02\12\80\49\0B\A8\00\4C\A4\72\04\CC\9B\DD\BE\4C\48\10\80", align 1

define hidden void @f221(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call <2 x i1> @llvm.usub.sat.v2i1(<2 x i1> <i1 false, i1 false>, <2 x i1> <i1 false, i1 false>)
  %v.2 = call <2 x i1> @llvm.abs.v2i1(<2 x i1> %v.1, i1 true)
  %v.3 = zext <2 x i1> %v.2 to <2 x i8>
  store <2 x i8> %v.3, ptr %out, align 2
  ret void
}
@rows221 = private constant [16 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f222(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <7 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 7
  %v.3 = load volatile <7 x i8>, ptr %v.2, align 1
  %v.4 = or <7 x i8> %v.1, %v.3
  store <7 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows222 = private constant [126 x i8] c"\7F\81\00\F9\00\00\0A\01\08\00\00\BF\00\81\7F\89\00\F9\BF\00\8B\84\CF\2A\90\E4\C0\AA\B5\23\93\FF\5F\E3\B8\B5\EF\BB\FF\FF\E3\BA\7F\80\01\80\80\00\00\01\58\00\02\DE\7F\FF\7F\D8\01\82\DE\7F\FF\7F\81\00\F9\00\00\0A\01\08\00\00\BF\00\81\7F\89\00\F9\BF\00\8B\84\CF\2A\90\E4\C0\AA\B5\23\93\FF\5F\E3\B8\B5\EF\BB\FF\FF\E3\BA\7F\80\01\80\80\00\00\01\58\00\02\DE\7F\FF\7F\D8\01\82\DE\7F\FF", align 1

define hidden void @f223(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = sitofp i32 %v.1 to double
  %v.3 = fptrunc double %v.2 to float
  store float %v.3, ptr %out, align 4
  ret void
}
@rows223 = private constant [96 x i8] c"\01\80\00\00\00\01\00\47\44\39\B3\B0\8D\99\9E\CE\00\00\00\80\00\00\00\CF\FF\FF\FF\7F\00\00\00\4F\06\00\00\00\00\00\C0\40\7F\00\00\00\00\00\FE\42\00\00\80\01\47\00\01\00\B0\B3\39\44\CE\9E\99\8D\80\00\00\00\CF\00\00\00\7F\FF\FF\FF\4F\00\00\00\00\00\00\06\40\C0\00\00\00\00\00\7F\42\FE\00\00", align 4

define hidden void @f224(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i128>, ptr %in, align 32
  %v.2 = mul <2 x i128> %v.1, <i128 9223372036854775809, i128 9223372036854775809>
  %v.3 = trunc <2 x i128> %v.2 to <2 x i1>
  %v.4 = sext <2 x i1> %v.3 to <2 x i64>
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows224 = private constant [512 x i8] c"\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4B\41\B1\5D\C9\60\17\FE\DB\13\82\8A\41\3E\1C\9F\F6\5A\DE\91\18\74\29\C0\42\D5\14\58\8B\BA\31\AF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\B0\F6\97\1D\2E\78\65\40\16\1F\D0\E2\FF\E2\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9F\1C\3E\41\8A\82\13\DB\FE\17\60\C9\5D\B1\41\4B\AF\31\BA\8B\58\14\D5\42\C0\29\74\18\91\DE\5A\F6\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E2\FF\E2\D0\1F\16\40\65\78\2E\1D\97\F6\B0\20\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f225(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = udiv i8 %v.3, %v.5
  %v.7 = call i8 @llvm.smul.fix.sat.i8(i8 %v.1, i8 %v.6, i32 1)
  %v.8 = getelementptr i8, ptr %in, i32 8
  %v.9 = load volatile <4 x i16>, ptr %v.8, align 8
  %v.10 = call i16 @llvm.vector.reduce.smin.v4i16(<4 x i16> %v.9)
  store i8 %v.7, ptr %out, align 1
  %v.11 = getelementptr i8, ptr %out, i32 1
  store i16 %v.10, ptr %v.11, align 1
  ret void
}
@rows225 = private constant [144 x i8] c"\7F\F8\FF\00\00\00\00\00\FF\6D\00\00\78\A7\00\00\00\78\A7\00\00\00\00\00\3E\C0\48\00\00\00\00\00\2B\64\A4\15\14\8C\B7\8A\3E\B7\8A\00\00\00\00\00\40\F8\01\00\00\00\00\00\54\29\01\01\01\80\04\00\80\01\80\00\00\00\00\00\7F\F8\FF\00\00\00\00\00\6D\FF\00\00\A7\78\00\00\00\A7\78\00\00\00\00\00\3E\C0\48\00\00\00\00\00\64\2B\15\A4\8C\14\8A\B7\3E\8A\B7\00\00\00\00\00\40\F8\01\00\00\00\00\00\29\54\01\01\80\01\00\04\80\80\01\00\00\00\00\00", align 8

define hidden void @f226(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile <3 x i8>, ptr %v.3, align 4
  %v.5 = select i1 %v.2, <3 x i8> <i8 127, i8 127, i8 127>, <3 x i8> %v.4
  store <3 x i8> %v.5, ptr %out, align 4
  ret void
}
@rows226 = private constant [96 x i8] c"\01\00\00\00\7F\80\01\7F\7F\7F\00\00\01\00\00\00\74\EE\38\7F\7F\7F\00\00\00\00\00\00\80\20\80\80\20\80\00\00\00\00\00\00\01\EF\7F\01\EF\7F\00\00\01\00\00\00\7F\80\01\7F\7F\7F\00\00\01\00\00\00\74\EE\38\7F\7F\7F\00\00\00\00\00\00\80\20\80\80\20\80\00\00\00\00\00\00\01\EF\7F\01\EF\7F\00\00", align 4

define hidden void @f227(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i16>, ptr %in, align 1
  %v.2 = trunc <1 x i16> %v.1 to <1 x i14>
  %v.3 = bitcast <1 x i14> %v.2 to <2 x i7>
  %v.4 = call <2 x i7> @llvm.ssub.sat.v2i7(<2 x i7> %v.3, <2 x i7> <i7 -9, i7 -9>)
  %v.5 = sext <2 x i7> %v.4 to <2 x i8>
  store <2 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows227 = private constant [48 x i8] c"\00\F8\09\F9\F9\09\E8\F4\F1\F2\F2\F1\FC\FF\05\08\08\05\01\00\0A\09\09\0A\F8\00\09\F9\F9\09\F4\E8\F1\F2\F2\F1\FF\FC\05\08\08\05\00\01\0A\09\09\0A", align 1

define hidden void @f228(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = bitcast <4 x i8> %v.1 to i32
  %v.3 = or i32 %v.2, 2
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v.3, i32 %v.5)
  %v.7 = extractvalue { i32, i1 } %v.6, 0
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows228 = private constant [96 x i8] c"\7F\00\FF\E0\00\FF\FF\FF\00\81\FF\00\00\1E\00\FF\CD\AC\C3\67\23\8E\D2\5E\4D\72\69\7D\15\D9\7F\0F\7F\7F\00\7F\FF\FF\FF\7F\81\80\FF\00\81\FF\80\00\7F\00\FF\E0\FF\FF\FF\00\00\FF\81\00\FF\00\1E\00\CD\AC\C3\67\5E\D2\8E\23\7D\69\72\4D\0F\7F\D9\15\7F\7F\00\7F\7F\FF\FF\FF\00\FF\80\81\00\80\FF\81", align 4

define hidden void @f229(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = call { <1 x i32>, <1 x i1> } @llvm.ssub.with.overflow.v1i32(<1 x i32> <i32 8193>, <1 x i32> %v.1)
  %v.3 = extractvalue { <1 x i32>, <1 x i1> } %v.2, 0
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load <1 x i32>, ptr %v.4, align 4
  %v.6 = call <1 x i32> @llvm.sshl.sat.v1i32(<1 x i32> %v.3, <1 x i32> %v.5)
  %v.7 = add nsw <1 x i32> %v.6, %v.5
  store <1 x i32> %v.7, ptr %out, align 4
  ret void
}
@rows229 = private constant [120 x i8] c"\A3\DF\8D\26\08\00\00\00\08\00\00\80\FF\FF\FF\FF\0B\00\00\00\0B\10\00\01\01\00\00\00\0D\00\00\00\0D\00\00\04\1D\08\C0\3B\0F\00\00\00\0F\00\00\80\08\00\00\00\06\00\00\00\46\FE\07\00\26\8D\DF\A3\00\00\00\08\80\00\00\08\FF\FF\FF\FF\00\00\00\0B\01\00\10\0B\00\00\00\01\00\00\00\0D\04\00\00\0D\3B\C0\08\1D\00\00\00\0F\80\00\00\0F\00\00\00\08\00\00\00\06\00\07\FE\46", align 4

define hidden void @f230(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 1
  %v.2 = call i32 @llvm.vector.reduce.and.v2i32(<2 x i32> %v.1)
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows230 = private constant [96 x i8] c"\FB\FF\FF\FF\62\38\F3\7A\62\38\F3\7A\CA\A6\61\18\F0\D7\FE\1E\C0\86\60\18\F8\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\0F\00\00\00\80\00\00\00\00\FF\FF\FF\FB\7A\F3\38\62\7A\F3\38\62\18\61\A6\CA\1E\FE\D7\F0\18\60\86\C0\FF\FF\FF\F8\00\00\00\00\00\00\00\00\0F\FF\FF\FF\80\00\00\00\00\00\00\00", align 1

define hidden void @f231(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = call i1 @llvm.is.fpclass.f64(double %v.1, i32 852)
  %v.3 = select i1 %v.2, double -1.00, double -4.75
  %v.4 = call double @llvm.fabs.f64(double %v.3)
  store double %v.4, ptr %out, align 1
  ret void
}
@rows231 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\DF\C1\00\00\00\00\00\00\13\40\98\EF\C9\2E\F5\F4\41\44\00\00\00\00\00\00\F0\3F\F8\0B\39\F6\EB\37\18\40\00\00\00\00\00\00\F0\3F\9B\74\DA\A9\01\3D\1D\C0\00\00\00\00\00\00\13\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\CA\A8\61\E9\32\2C\68\C0\00\00\00\00\00\00\13\40\C1\DF\FF\FF\FF\FF\FF\FF\40\13\00\00\00\00\00\00\44\41\F4\F5\2E\C9\EF\98\3F\F0\00\00\00\00\00\00\40\18\37\EB\F6\39\0B\F8\3F\F0\00\00\00\00\00\00\C0\1D\3D\01\A9\DA\74\9B\40\13\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\68\2C\32\E9\61\A8\CA\40\13\00\00\00\00\00\00", align 1

define hidden void @f232(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <24 x i8>, ptr %v.3, align 1
  %v.5 = trunc <24 x i8> %v.4 to <24 x i1>
  %v.6 = bitcast <24 x i1> %v.5 to i24
  %v.7 = getelementptr i8, ptr %in, i32 25
  %v.8 = load i32, ptr %v.7, align 1
  %v.9 = trunc i32 %v.8 to i24
  br i1 %v.2, label %arm.10, label %after.11
arm.10:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.11
after.11:
  %v.12 = phi i24 [ %v.6, %arm.10 ], [ %v.9, %entry ]
  %v.13 = sdiv i24 %v.12, 1
  %v.14 = zext i24 %v.13 to i32
  store i32 %v.14, ptr %out, align 1
  ret void
}
@rows232 = private constant [132 x i8] c"\00\00\01\00\00\00\00\00\00\00\01\01\01\00\00\01\01\00\01\01\00\00\00\01\00\FF\FF\FF\00\FF\FF\FF\00\00\01\00\00\01\01\00\00\00\01\01\01\01\00\01\01\01\00\00\01\00\01\00\01\00\54\C3\45\00\54\C3\45\00\00\00\01\00\00\00\00\00\00\00\01\01\01\00\00\01\01\00\01\01\00\00\00\01\00\00\FF\FF\FF\00\FF\FF\FF\00\01\00\00\01\01\00\00\00\01\01\01\01\00\01\01\01\00\00\01\00\01\00\01\00\00\45\C3\54\00\45\C3\54", align 1

define hidden void @f233(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i1
  %v.9 = select i1 %v.2, i1 %v.5, i1 %v.8
  %v.10 = or i1 %v.9, false
  %v.11 = getelementptr i8, ptr %in, i32 4
  %v.12 = load half, ptr %v.11, align 2
  %v.13 = getelementptr i8, ptr %in, i32 6
  %v.14 = load half, ptr %v.13, align 2
  %v.15 = select i1 %v.10, half %v.12, half %v.14
  store half %v.15, ptr %out, align 2
  ret void
}
@rows233 = private constant [120 x i8] c"\00\00\00\00\00\3C\00\80\00\80\00\FF\00\00\F2\C8\3F\CA\3F\CA\FF\00\00\00\A2\55\94\5B\94\5B\00\00\00\00\00\34\C0\C5\C0\C5\FF\FF\FF\00\00\41\00\3E\00\41\00\FF\FF\00\00\78\B6\3C\00\78\00\00\00\00\3C\00\80\00\80\00\00\FF\00\00\C8\F2\CA\3F\CA\3F\FF\00\00\00\55\A2\5B\94\5B\94\00\00\00\00\34\00\C5\C0\C5\C0\FF\FF\FF\00\41\00\3E\00\41\00\00\FF\FF\00\78\00\3C\B6\78\00", align 2

define hidden void @f234(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile <2 x double>, ptr %v.2, align 16
  %v.4 = fmul <2 x double> %v.1, %v.3
  %v.5 = bitcast <2 x double> %v.4 to <2 x i64>
  %v.6 = call i64 @llvm.vector.reduce.umin.v2i64(<2 x i64> %v.5)
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows234 = private constant [384 x i8] c"\00\00\00\00\00\00\E0\3F\E8\A7\CE\24\5E\C9\67\C0\00\00\00\00\00\00\70\41\FF\FF\FF\FF\FF\FF\6F\41\00\00\00\00\00\00\60\41\00\00\00\00\00\00\00\00\E6\7A\91\87\BA\84\2A\40\D9\9D\B4\7E\CE\9B\02\40\50\93\E0\6A\D3\39\26\40\EB\19\ED\A2\56\88\23\C0\97\32\35\DD\2B\6B\62\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\E0\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\F4\3F\00\00\00\00\00\00\E4\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\04\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\0E\40\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\C0\67\C9\5E\24\CE\A7\E8\41\70\00\00\00\00\00\00\41\6F\FF\FF\FF\FF\FF\FF\41\60\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\2A\84\BA\87\91\7A\E6\40\02\9B\CE\7E\B4\9D\D9\40\26\39\D3\6A\E0\93\50\C0\23\88\56\A2\ED\19\EB\40\62\6B\2B\DD\35\32\97\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\E0\00\00\00\00\00\00\40\00\00\00\00\00\00\00\3F\F4\00\00\00\00\00\00\40\E4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\40\0E\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f235(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = call <2 x double> @llvm.maxnum.v2f64(<2 x double> %v.1, <2 x double> <double bitcast (i64 -2251799813685248 to double), double bitcast (i64 -2251799813685248 to double)>)
  %v.3 = fptosi <2 x double> %v.2 to <2 x i32>
  store <2 x i32> %v.3, ptr %out, align 1
  ret void
}
@rows235 = private constant [192 x i8] c"\00\00\00\00\00\00\00\00\34\EF\6A\34\7C\F5\64\40\00\00\00\00\A7\00\00\00\7D\C3\67\78\85\50\6E\40\00\00\00\00\00\00\00\80\F2\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\E0\3F\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\70\40\00\00\00\00\00\00\F0\3F\00\01\00\00\01\00\00\00\00\00\00\00\00\00\00\00\40\64\F5\7C\34\6A\EF\34\00\00\00\00\00\00\00\A7\40\6E\50\85\78\67\C3\7D\80\00\00\00\00\00\00\00\00\00\00\F2\00\00\00\00\BF\F8\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\40\70\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00\00\00\01\00\00\00\00\01", align 1

define hidden void @f236(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = sdiv exact <1 x i32> %v.1, <i32 -3>
  %v.3 = sub <1 x i32> %v.2, %v.1
  %v.4 = shl <1 x i32> %v.3, <i32 22>
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <1 x i32>, ptr %v.5, align 1
  %v.7 = ashr <1 x i32> %v.4, %v.6
  store <1 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows236 = private constant [96 x i8] c"\3D\2A\C5\9D\1F\00\00\00\00\00\00\00\F7\FF\FF\FF\06\00\00\00\00\00\0C\00\00\00\00\00\1F\00\00\00\00\00\00\00\FF\FF\FF\FD\07\00\00\00\00\00\56\FF\9D\C5\2A\3D\00\00\00\1F\00\00\00\00\FF\FF\FF\F7\00\00\00\06\00\0C\00\00\00\00\00\00\00\00\00\1F\00\00\00\00\FD\FF\FF\FF\00\00\00\07\FF\56\00\00", align 1

define hidden void @f237(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i1 true, i1 %v.2
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = call i1 @llvm.fshl.i1(i1 %v.3, i1 %v.6, i1 %v.9)
  %v.11 = getelementptr i8, ptr %in, i32 3
  %v.12 = load i8, ptr %v.11, align 1
  br i1 %v.10, label %arm.13, label %after.14
arm.13:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.14
after.14:
  %v.15 = phi i8 [ %v.12, %arm.13 ], [ -1, %entry ]
  store i8 %v.15, ptr %out, align 1
  ret void
}
@rows237 = private constant [60 x i8] c"\00\00\00\FE\FF\00\00\00\C4\FF\00\01\00\7F\FF\01\00\01\F9\F9\01\01\00\02\02\00\00\01\80\FF\00\00\00\FE\FF\00\00\00\C4\FF\00\01\00\7F\FF\01\00\01\F9\F9\01\01\00\02\02\00\00\01\80\FF", align 1

define hidden void @f238(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = zext i8 %v.1 to i16
  %v.3 = sext i8 %v.1 to i16
  %v.4 = add i16 %v.2, %v.3
  %v.5 = lshr i16 %v.4, 7
  %v.6 = trunc i16 %v.5 to i8
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows238 = private constant [24 x i8] c"\8F\00\96\00\F9\01\F7\01\06\00\00\00\8F\00\96\00\F9\01\F7\01\06\00\00\00", align 1

define hidden void @f239(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = add i32 %v.1, 10
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows239 = private constant [96 x i8] c"\FF\FF\FF\7F\09\00\00\80\84\1F\DC\58\8E\1F\DC\58\F9\FF\FF\FF\03\00\00\00\FF\FF\FF\FF\09\00\00\00\01\00\00\00\0B\00\00\00\FF\FF\FF\7F\09\00\00\80\7F\FF\FF\FF\80\00\00\09\58\DC\1F\84\58\DC\1F\8E\FF\FF\FF\F9\00\00\00\03\FF\FF\FF\FF\00\00\00\09\00\00\00\01\00\00\00\0B\7F\FF\FF\FF\80\00\00\09", align 1

define hidden void @f240(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x float>, ptr %v.2, align 8
  %v.4 = call float @llvm.vector.reduce.fmul.v2f32(float %v.1, <2 x float> %v.3)
  store float %v.4, ptr %out, align 4
  ret void
}
@rows240 = private constant [192 x i8] c"\00\00\80\BF\00\00\00\00\00\00\00\C7\55\72\1A\43\55\72\9A\4A\00\00\00\00\46\94\16\BF\00\00\00\00\C6\DD\0D\41\DF\2B\65\C1\C2\66\95\42\00\00\00\00\00\00\A8\40\00\00\00\00\FF\FF\7F\C7\00\00\80\3F\FF\FF\A7\C8\00\00\00\00\54\A7\B8\3F\00\00\00\00\00\00\C0\40\00\00\00\80\00\00\00\80\00\00\00\00\BF\80\00\00\00\00\00\00\C7\00\00\00\43\1A\72\55\4A\9A\72\55\00\00\00\00\BF\16\94\46\00\00\00\00\41\0D\DD\C6\C1\65\2B\DF\42\95\66\C2\00\00\00\00\40\A8\00\00\00\00\00\00\C7\7F\FF\FF\3F\80\00\00\C8\A7\FF\FF\00\00\00\00\3F\B8\A7\54\00\00\00\00\40\C0\00\00\80\00\00\00\80\00\00\00\00\00\00\00", align 8

define hidden void @f241(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i32>, ptr %in, align 1
  %v.2 = trunc <1 x i32> %v.1 to <1 x i24>
  %v.3 = bitcast <1 x i24> %v.2 to i24
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load volatile i32, ptr %v.4, align 1
  %v.6 = trunc i32 %v.5 to i24
  %v.7 = srem i24 %v.3, %v.6
  %v.8 = zext i24 %v.7 to i32
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows241 = private constant [144 x i8] c"\FF\BF\FF\00\01\00\00\00\00\00\00\00\FD\8B\F4\00\74\B7\A1\00\FD\8B\F4\00\F7\FF\FF\00\01\00\00\00\00\00\00\00\20\00\00\00\FF\FF\7F\00\20\00\00\00\01\00\00\00\04\00\00\00\01\00\00\00\00\00\80\00\10\00\00\00\00\00\00\00\00\FF\BF\FF\00\00\00\01\00\00\00\00\00\F4\8B\FD\00\A1\B7\74\00\F4\8B\FD\00\FF\FF\F7\00\00\00\01\00\00\00\00\00\00\00\20\00\7F\FF\FF\00\00\00\20\00\00\00\01\00\00\00\04\00\00\00\01\00\80\00\00\00\00\00\10\00\00\00\00", align 1

define hidden void @f242(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 1
  %v.2 = call float @llvm.maxnum.f32(float %v.1, float %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  br label %loop.5
loop.5:
  %v.6 = phi i32 [ 0, %entry ], [ %loop.5.next, %loop.5.pass ]
  %v.7 = phi float [ %v.2, %entry ], [ %v.9, %loop.5.pass ]
  %v.8 = icmp slt i32 %v.6, %v.4
  br i1 %v.8, label %loop.5.pass, label %loop.5.done
loop.5.pass:
  %v.9 = fadd float %v.7, 2.75
  %loop.5.next = add nsw i32 %v.6, 1
  br label %loop.5
loop.5.done:
  store float %v.7, ptr %out, align 1
  ret void
}
@rows242 = private constant [144 x i8] c"\00\00\98\40\04\00\00\00\00\00\7C\41\A2\AC\5B\E2\08\00\00\00\A2\AC\5B\E2\FF\FF\7F\7F\01\00\00\00\FF\FF\7F\7F\00\00\80\3E\05\00\00\00\00\00\60\41\00\00\00\40\04\00\00\00\00\00\50\41\00\00\30\40\01\00\00\00\00\00\B0\40\40\98\00\00\00\00\00\04\41\7C\00\00\E2\5B\AC\A2\00\00\00\08\E2\5B\AC\A2\7F\7F\FF\FF\00\00\00\01\7F\7F\FF\FF\3E\80\00\00\00\00\00\05\41\60\00\00\40\00\00\00\00\00\00\04\41\50\00\00\40\30\00\00\00\00\00\01\40\B0\00\00", align 1

define hidden void @f243(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = icmp sgt i1 %v.2, false
  %v.4 = sext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows243 = private constant [24 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f244(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <1 x i16>, ptr %v.2, align 1
  %v.4 = call <1 x i16> @llvm.sadd.sat.v1i16(<1 x i16> %v.1, <1 x i16> %v.3)
  %v.5 = mul <1 x i16> %v.4, <i16 -32768>
  store <1 x i16> %v.5, ptr %out, align 1
  ret void
}
@rows244 = private constant [72 x i8] c"\01\00\FB\FF\00\00\D0\FF\F0\34\00\00\42\15\0C\00\00\00\FF\FF\78\A8\00\80\00\00\01\00\00\80\FF\C5\00\80\00\00\00\01\FF\FB\00\00\FF\D0\34\F0\00\00\15\42\00\0C\00\00\FF\FF\A8\78\80\00\00\00\00\01\80\00\C5\FF\80\00\00\00", align 1

define hidden void @f245(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = icmp ne <1 x i16> %v.1, <i16 32767>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile i32, ptr %v.3, align 1
  %v.5 = and i32 %v.4, 0
  %v.6 = extractelement <1 x i1> %v.2, i32 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 6
  %v.8 = load volatile i16, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 8
  %v.10 = load i16, ptr %v.9, align 1
  br i1 %v.6, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi i16 [ %v.8, %arm.11 ], [ %v.10, %entry ]
  store i16 %v.13, ptr %out, align 1
  ret void
}
@rows245 = private constant [144 x i8] c"\D0\73\FF\FF\FF\7F\01\00\01\00\01\00\BA\70\8E\8D\BB\B0\BA\18\1B\57\BA\18\0A\00\A8\F7\61\26\66\AA\FF\7F\66\AA\FD\FF\FD\FF\FF\FF\FF\7F\FF\7F\FF\7F\07\00\04\00\00\00\03\00\02\00\03\00\FF\7F\00\00\00\00\FF\DF\FF\7F\FF\7F\73\D0\7F\FF\FF\FF\00\01\00\01\00\01\70\BA\B0\BB\8D\8E\18\BA\57\1B\18\BA\00\0A\26\61\F7\A8\AA\66\7F\FF\AA\66\FF\FD\FF\FF\FF\FD\7F\FF\7F\FF\7F\FF\00\07\00\00\00\04\00\03\00\02\00\03\7F\FF\00\00\00\00\DF\FF\7F\FF\7F\FF", align 1

define hidden void @f246(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i32>, ptr %in, align 16
  %v.2 = and <3 x i32> %v.1, <i32 1374097414, i32 1374097414, i32 1374097414>
  store <3 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows246 = private constant [256 x i8] c"\01\00\00\00\01\00\01\00\FF\FF\FF\FF\00\00\00\00\00\00\01\00\06\10\E7\51\00\00\00\00\00\00\00\00\60\3B\4B\06\11\EA\B9\E2\82\9D\66\6A\00\10\43\00\00\00\A1\40\02\10\66\40\00\00\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\06\10\E7\51\06\10\00\00\00\00\00\00\00\00\00\00\00\00\00\80\0C\00\00\00\FF\FF\FF\FB\00\00\00\00\04\00\00\00\06\10\E7\51\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\01\FF\FF\FF\FF\00\00\00\00\00\01\00\00\51\E7\10\06\00\00\00\00\00\00\00\00\06\4B\3B\60\E2\B9\EA\11\6A\66\9D\82\00\43\10\00\40\A1\00\00\40\66\10\02\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\00\00\7F\FF\00\00\00\00\51\E7\10\06\00\00\10\06\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\0C\FB\FF\FF\FF\00\00\00\00\00\00\00\04\51\E7\10\06\00\00\00\00\00\00\00\00", align 16

define hidden void @f247(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.fshl.i1(i1 %v.2, i1 %v.5, i1 false)
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = icmp sgt i1 %v.6, %v.9
  br i1 %v.10, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi i16 [ -1, %arm.11 ], [ 5, %entry ]
  store i16 %v.13, ptr %out, align 2
  ret void
}
@rows247 = private constant [60 x i8] c"\01\00\01\05\00\00\00\01\FF\FF\00\00\00\05\00\00\00\01\FF\FF\00\00\01\FF\FF\00\00\00\05\00\01\00\01\00\05\00\00\01\FF\FF\00\00\00\00\05\00\00\01\FF\FF\00\00\01\FF\FF\00\00\00\00\05", align 1

define hidden void @f248(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sext i1 %v.2 to i32
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = mul i8 %v.5, 1
  store i32 %v.3, ptr %out, align 4
  %v.7 = getelementptr i8, ptr %out, i32 4
  store i8 %v.6, ptr %v.7, align 1
  ret void
}
@rows248 = private constant [84 x i8] c"\FF\FF\FF\FF\FF\FF\FF\00\BB\00\00\00\00\BB\00\F0\00\00\00\00\F0\00\FF\00\00\00\00\FF\FF\03\FF\FF\FF\FF\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\BB\00\00\00\00\BB\00\F0\00\00\00\00\F0\00\FF\00\00\00\00\FF\FF\03\FF\FF\FF\FF\03\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f249(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x i64>, ptr %v.2, align 8
  %v.4 = or <1 x i64> %v.1, %v.3
  store <1 x i64> %v.4, ptr %out, align 8
  ret void
}
@rows249 = private constant [288 x i8] c"\C3\81\29\88\06\47\8B\0E\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0B\76\5D\8A\A6\20\5A\53\8A\14\2C\B1\34\0E\DA\40\8B\76\7D\BB\B6\2E\DA\53\01\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\FF\E1\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\6D\D9\C4\CA\30\98\FB\26\6D\D9\C4\CA\30\98\FB\26\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\07\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\0E\8B\47\06\88\29\81\C3\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\53\5A\20\A6\8A\5D\76\0B\40\DA\0E\34\B1\2C\14\8A\53\DA\2E\B6\BB\7D\76\8B\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\E0\FF\FF\FF\FF\FF\FF\FF\E1\00\00\00\00\00\00\00\00\26\FB\98\30\CA\C4\D9\6D\26\FB\98\30\CA\C4\D9\6D\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\07\FF\7F\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f250(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <2 x i16>, ptr %v.5, align 4
  store volatile <2 x i16> %v.4, ptr %scratch, align 64
  %v.7 = call <2 x i16> @llvm.masked.load.v2i16.p0(ptr %scratch, i32 2, <2 x i1> %v.2, <2 x i16> %v.6)
  %v.8 = getelementptr i8, ptr %in, i32 12
  %v.9 = load volatile <2 x i16>, ptr %v.8, align 4
  %v.10 = shl <2 x i16> %v.7, %v.9
  %v.11 = sext <2 x i16> %v.10 to <2 x i17>
  %v.12 = sext <2 x i17> %v.11 to <2 x i32>
  store <2 x i32> %v.12, ptr %out, align 8
  ret void
}
@rows250 = private constant [192 x i8] c"\00\FF\00\00\00\01\00\80\0A\00\00\80\0E\00\05\00\00\80\FF\FF\00\00\00\00\00\00\00\00\73\B3\09\02\D5\F7\A4\D3\01\00\06\00\AA\EF\FF\FF\00\E9\FF\FF\FF\00\00\00\AC\56\02\00\8C\35\0C\00\05\00\0F\00\80\D5\FF\FF\00\00\00\00\FF\00\00\00\F2\2D\FF\7F\00\80\FF\FF\07\00\0F\00\00\F9\FF\FF\00\80\FF\FF\00\FF\00\00\01\00\80\00\00\0A\80\00\00\0E\00\05\FF\FF\80\00\00\00\00\00\00\00\00\00\B3\73\02\09\F7\D5\D3\A4\00\01\00\06\FF\FF\EF\AA\FF\FF\E9\00\FF\00\00\00\56\AC\00\02\35\8C\00\0C\00\05\00\0F\FF\FF\D5\80\00\00\00\00\FF\00\00\00\2D\F2\7F\FF\80\00\FF\FF\00\07\00\0F\FF\FF\F9\00\FF\FF\80\00", align 4

define hidden void @f251(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.ushl.sat.i16(i16 %v.1, i16 4)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows251 = private constant [48 x i8] c"\00\00\00\00\ED\38\FF\FF\01\00\10\00\01\00\10\00\01\00\10\00\FF\FF\FF\FF\00\00\00\00\38\ED\FF\FF\00\01\00\10\00\01\00\10\00\01\00\10\FF\FF\FF\FF", align 2

define hidden void @f252(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = or i64 %v.1, 0
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows252 = private constant [192 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\DC\FC\50\5C\BE\90\86\79\DC\FC\50\5C\BE\90\86\79\F9\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\C9\0E\39\E1\29\D0\18\92\C9\0E\39\E1\29\D0\18\92\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\79\86\90\BE\5C\50\FC\DC\79\86\90\BE\5C\50\FC\DC\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\F9\92\18\D0\29\E1\39\0E\C9\92\18\D0\29\E1\39\0E\C9\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00", align 1

define hidden void @f253(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  store volatile <2 x float> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x float>, ptr %scratch, align 1
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
@rows253 = private constant [128 x i8] c"\00\00\30\40\00\00\00\BF\00\00\30\40\00\00\00\BF\80\85\3F\41\E7\70\DA\3F\80\85\3F\41\E7\70\DA\3F\00\00\80\4B\00\00\80\FF\00\00\80\4B\00\00\80\FF\00\00\80\40\01\00\80\59\00\00\80\40\01\00\80\59\40\30\00\00\BF\00\00\00\40\30\00\00\BF\00\00\00\41\3F\85\80\3F\DA\70\E7\41\3F\85\80\3F\DA\70\E7\4B\80\00\00\FF\80\00\00\4B\80\00\00\FF\80\00\00\40\80\00\00\59\80\00\01\40\80\00\00\59\80\00\01", align 8

define hidden void @f254(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = shufflevector <2 x i8> %v.1, <2 x i8> %v.1, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i8> %v.2, ptr %out, align 4
  ret void
}
@rows254 = private constant [36 x i8] c"\58\00\58\00\58\00\D3\6D\D3\6D\D3\6D\FF\09\FF\09\FF\09\58\00\58\00\58\00\D3\6D\D3\6D\D3\6D\FF\09\FF\09\FF\09", align 2

define hidden void @f255(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = call { i64, i1 } @llvm.usub.with.overflow.i64(i64 %v.1, i64 -1125899906842625)
  %v.3 = extractvalue { i64, i1 } %v.2, 0
  %v.4 = xor i64 %v.3, -1125899906842625
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows255 = private constant [192 x i8] c"\59\18\62\24\EF\93\AD\5D\A5\E7\9D\DB\10\6C\4A\A2\E4\91\6D\E7\17\E1\80\5B\1A\6E\92\18\E8\1E\7F\A4\01\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\0B\00\00\00\00\00\00\00\F3\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FE\FF\FF\FF\FF\FF\FF\7F\5D\AD\93\EF\24\62\18\59\A2\4A\6C\10\DB\9D\E7\A5\5B\80\E1\17\E7\6D\91\E4\A4\7F\1E\E8\18\92\6E\1A\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\0B\FF\FF\FF\FF\FF\FF\FF\F3\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FE", align 8

define hidden void @f256(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <5 x half>, ptr %in, align 16
  store <5 x half> %v.1, ptr %scratch, align 64
  %v.2 = getelementptr i8, ptr %scratch, i32 6
  %v.3 = load half, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 10
  %v.5 = load half, ptr %v.4, align 2
  %v.6 = fmul half %v.3, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load <5 x half>, ptr %v.7, align 16
  %v.9 = call half @llvm.vector.reduce.fadd.v5f16(half %v.6, <5 x half> %v.8)
  store half %v.9, ptr %out, align 2
  ret void
}
@rows256 = private constant [192 x i8] c"\00\00\BA\3D\BF\58\00\58\00\80\00\80\00\00\00\00\00\BC\4C\43\0A\45\01\78\18\C4\01\78\00\00\00\00\16\49\98\F9\6E\39\E2\B8\A4\7B\6E\CB\00\00\00\00\9D\C4\76\78\4E\44\23\7B\DB\ED\00\7C\00\00\00\00\00\3C\FF\F7\00\00\00\3E\01\38\00\BF\00\00\00\00\00\3C\C0\45\FF\77\00\F8\D1\DA\51\DB\00\00\00\00\00\00\3D\BA\58\BF\58\00\80\00\80\00\00\00\00\00\BC\00\43\4C\45\0A\78\01\C4\18\78\01\00\00\00\00\49\16\F9\98\39\6E\B8\E2\7B\A4\CB\6E\00\00\00\00\C4\9D\78\76\44\4E\7B\23\ED\DB\7C\00\00\00\00\00\3C\00\F7\FF\00\00\3E\00\38\01\BF\00\00\00\00\00\3C\00\45\C0\77\FF\F8\00\DA\D1\DB\51\00\00\00\00", align 16

define hidden void @f257(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = extractelement <2 x double> %v.1, i32 0
  %v.3 = call double @llvm.maxnum.f64(double %v.2, double 0.50)
  %v.4 = call double @llvm.nearbyint.f64(double %v.3)
  store double %v.4, ptr %out, align 8
  ret void
}
@rows257 = private constant [256 x i8] c"\00\00\00\00\00\00\40\C3\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\76\BC\38\93\5E\7B\20\40\77\C3\14\6D\3C\5D\CE\41\00\00\00\00\00\00\20\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\E8\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\C3\40\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\20\7B\5E\93\38\BC\76\41\CE\5D\3C\6D\14\C3\77\40\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f258(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %v.1, i64 %v.3)
  %v.5 = extractvalue { i64, i1 } %v.4, 0
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i64, ptr %v.6, align 8
  %v.8 = icmp uge i64 %v.5, %v.7
  %v.9 = getelementptr i8, ptr %in, i32 24
  %v.10 = load volatile i8, ptr %v.9, align 1
  %v.11 = trunc i8 %v.10 to i1
  %v.12 = select i1 %v.8, i1 %v.11, i1 false
  %v.13 = select i1 %v.12, i64 -129, i64 %v.5
  store i64 %v.13, ptr %out, align 8
  ret void
}
@rows258 = private constant [480 x i8] c"\FE\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\16\84\0B\66\C3\2B\12\50\2D\C5\21\97\71\FF\EE\C2\F1\37\B5\2D\3A\BC\1C\2B\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\44\A1\7A\22\9F\14\41\EC\00\00\00\00\10\00\00\00\00\BC\5E\85\DD\60\EB\BE\13\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\03\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\DB\4D\F4\EA\90\DA\7A\8F\FF\FF\FF\07\00\00\00\00\00\26\B2\0B\15\6F\25\85\70\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\50\12\2B\C3\66\0B\84\16\C2\EE\FF\71\97\21\C5\2D\2B\1C\BC\3A\2D\B5\37\F1\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\EC\41\14\9F\22\7A\A1\44\00\00\00\10\00\00\00\00\00\13\BE\EB\60\DD\85\5E\BC\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\80\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\00\7F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\8F\7A\DA\90\EA\F4\4D\DB\00\00\00\00\07\FF\FF\FF\00\70\85\25\6F\15\0B\B2\26\00\00\00\00\00\00\00", align 8

define hidden void @f259(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = shl <4 x i16> %v.1, <i16 13, i16 15, i16 9, i16 15>
  %v.3 = call i16 @llvm.vector.reduce.umin.v4i16(<4 x i16> %v.2)
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows259 = private constant [96 x i8] c"\01\00\FF\7F\01\00\53\95\00\02\00\00\00\00\00\00\06\D3\5D\3D\BD\CC\12\C3\00\00\00\00\00\00\00\00\00\00\FA\FF\FF\FF\00\80\00\00\00\00\00\00\00\00\00\01\7F\FF\00\01\95\53\02\00\00\00\00\00\00\00\D3\06\3D\5D\CC\BD\C3\12\00\00\00\00\00\00\00\00\00\00\FF\FA\FF\FF\80\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f260(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = and i8 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %v.4, i8 %v.6)
  %v.8 = extractvalue { i8, i1 } %v.7, 0
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows260 = private constant [48 x i8] c"\1E\E0\FF\01\53\35\3C\D5\FF\80\81\FF\80\20\F8\08\07\07\05\02\01\80\A3\5D\1E\E0\FF\01\53\35\3C\D5\FF\80\81\FF\80\20\F8\08\07\07\05\02\01\80\A3\5D", align 1

define hidden void @f261(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 1
  %v.4 = call <4 x i32> @llvm.uadd.sat.v4i32(<4 x i32> %v.1, <4 x i32> %v.3)
  store <4 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows261 = private constant [288 x i8] c"\01\00\00\80\00\00\00\80\00\00\00\00\00\00\00\E0\01\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\02\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\D2\D1\0C\7A\49\BC\4E\B0\00\9D\99\43\80\FF\69\48\5C\D1\00\37\F4\A7\CA\A6\A8\53\B1\89\D9\B5\89\DB\2E\A3\0D\B1\FF\FF\FF\FF\A8\F0\4A\CD\FF\FF\FF\FF\80\00\00\00\00\00\00\00\BC\9C\36\F6\FF\7F\00\00\01\00\00\00\FF\FF\FF\7F\FF\1F\00\00\E2\43\73\C6\81\00\00\00\FF\FF\FF\7F\BB\BC\36\F6\E1\C3\73\C6\80\00\00\01\80\00\00\00\00\00\00\00\E0\00\00\00\00\00\00\01\FF\FF\FF\FE\FF\FF\FF\FF\7F\FF\FF\FF\80\00\00\02\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7A\0C\D1\D2\B0\4E\BC\49\43\99\9D\00\48\69\FF\80\37\00\D1\5C\A6\CA\A7\F4\89\B1\53\A8\DB\89\B5\D9\B1\0D\A3\2E\FF\FF\FF\FF\CD\4A\F0\A8\FF\FF\FF\FF\00\00\00\80\00\00\00\00\F6\36\9C\BC\00\00\7F\FF\00\00\00\01\7F\FF\FF\FF\00\00\1F\FF\C6\73\43\E2\00\00\00\81\7F\FF\FF\FF\F6\36\BC\BB\C6\73\C3\E1", align 1

define hidden void @f262(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = add nsw i31 -516561338, %v.2
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load volatile i32, ptr %v.4, align 4
  %v.6 = trunc i32 %v.5 to i31
  %v.7 = shl i31 %v.6, 30
  %v.8 = call i15 @llvm.ucmp.i15.i31(i31 %v.3, i31 %v.7)
  %v.9 = sext i15 %v.8 to i16
  store i16 %v.9, ptr %out, align 2
  ret void
}
@rows262 = private constant [144 x i8] c"\70\27\7F\35\BF\20\5D\FA\FF\FF\00\00\FF\FB\FF\FF\FF\FF\FF\3F\01\00\00\00\FF\FF\FF\3F\00\00\00\C0\01\00\00\00\03\00\00\00\06\00\00\00\01\00\00\00\01\00\00\00\01\00\01\00\01\00\00\00\00\00\00\00\03\00\00\00\01\00\00\00\35\7F\27\70\FA\5D\20\BF\FF\FF\00\00\FF\FF\FB\FF\3F\FF\FF\FF\00\01\00\00\3F\FF\FF\FF\C0\00\00\00\00\01\00\00\00\00\00\03\00\00\00\06\00\01\00\00\00\00\00\01\00\01\00\01\00\01\00\00\00\00\00\00\00\00\00\03\00\01\00\00", align 4

define hidden void @f263(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i256, ptr %in, align 32
  %v.2 = trunc i256 %v.1 to i129
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load i256, ptr %v.3, align 32
  %v.5 = trunc i256 %v.4 to i129
  %v.6 = xor i129 %v.2, %v.5
  store volatile i129 %v.6, ptr %scratch, align 64
  %v.7 = load volatile i129, ptr %scratch, align 1
  %v.8 = zext i129 %v.7 to i256
  store i256 %v.8, ptr %out, align 32
  ret void
}
@rows263 = private constant [1152 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\8F\91\35\8F\D8\16\EE\22\76\C0\60\F3\2E\B6\E9\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B7\87\96\72\93\9B\53\A1\48\D5\AB\CD\B8\A0\F4\F1\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BD\08\07\47\1C\43\45\4F\6A\A3\6B\AD\4B\8E\42\18\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6B\60\A9\5D\BA\AC\49\6B\AD\99\C5\A4\17\A5\10\5F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7E\2B\5F\50\03\37\25\46\32\A5\36\2A\8E\D6\BA\9C\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\15\4B\F6\0D\B9\9B\6C\2D\9F\3C\F3\8E\99\73\AA\C3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FB\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\E9\B6\2E\F3\60\C0\76\22\EE\16\D8\8F\35\91\8F\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\F1\F4\A0\B8\CD\AB\D5\48\A1\53\9B\93\72\96\87\B7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\18\42\8E\4B\AD\6B\A3\6A\4F\45\43\1C\47\07\08\BD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\5F\10\A5\17\A4\C5\99\AD\6B\49\AC\BA\5D\A9\60\6B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\9C\BA\D6\8E\2A\36\A5\32\46\25\37\03\50\5F\2B\7E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C3\AA\73\99\8E\F3\3C\9F\2D\6C\9B\B9\0D\F6\4B\15\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FB\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\01", align 32

define hidden void @f264(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <2 x i16>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i16> %v.1, <2 x i16> %v.3, <2 x i32> <i32 1, i32 1>
  %v.5 = bitcast <2 x i16> %v.4 to i32
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows264 = private constant [96 x i8] c"\00\80\0B\00\00\00\00\00\0B\00\0B\00\7C\44\31\85\4F\80\A5\71\31\85\31\85\A2\6E\00\10\FF\EF\00\80\00\10\00\10\08\00\64\A4\00\80\00\80\64\A4\64\A4\80\00\00\0B\00\00\00\00\00\0B\00\0B\44\7C\85\31\80\4F\71\A5\85\31\85\31\6E\A2\10\00\EF\FF\80\00\10\00\10\00\00\08\A4\64\80\00\80\00\A4\64\A4\64", align 1

define hidden void @f265(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x float>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load <1 x float>, ptr %v.5, align 1
  %v.7 = select <1 x i1> %v.2, <1 x float> %v.4, <1 x float> %v.6
  store <1 x float> %v.7, ptr %out, align 1
  ret void
}
@rows265 = private constant [156 x i8] c"\00\9D\EB\27\C3\00\00\A0\C0\00\00\A0\C0\00\1A\74\17\4E\A5\2D\2B\C1\A5\2D\2B\C1\00\EA\0A\7D\43\00\00\80\7F\00\00\80\7F\01\00\00\80\3F\1D\57\08\C3\00\00\80\3F\00\00\00\00\3F\00\00\00\C0\00\00\00\C0\00\F6\28\55\C3\65\F0\BA\C0\65\F0\BA\C0\00\C3\27\EB\9D\C0\A0\00\00\C0\A0\00\00\00\4E\17\74\1A\C1\2B\2D\A5\C1\2B\2D\A5\00\43\7D\0A\EA\7F\80\00\00\7F\80\00\00\01\3F\80\00\00\C3\08\57\1D\3F\80\00\00\00\3F\00\00\00\C0\00\00\00\C0\00\00\00\00\C3\55\28\F6\C0\BA\F0\65\C0\BA\F0\65", align 1

define hidden void @f266(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = select i1 %v.2, i1 %v.5, i1 %v.2
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i64, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 10
  %v.10 = load volatile i64, ptr %v.9, align 1
  br i1 %v.6, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi i64 [ %v.8, %arm.11 ], [ %v.10, %entry ]
  store i64 %v.13, ptr %out, align 1
  ret void
}
@rows266 = private constant [312 x i8] c"\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\01\01\46\EF\EC\42\EC\D6\36\7B\9B\FC\14\5A\F0\24\B4\54\46\EF\EC\42\EC\D6\36\7B\01\01\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\01\01\01\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\06\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\01\00\00\00\00\08\00\00\00\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\EF\FF\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF\01\01\7B\36\D6\EC\42\EC\EF\46\54\B4\24\F0\5A\14\FC\9B\7B\36\D6\EC\42\EC\EF\46\01\01\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\01\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\01\00\00\00\08\00\00\00\00\FF\EF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f267(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = call i4 @llvm.fshl.i4(i4 %v.2, i4 6, i4 7)
  %v.4 = sext i4 %v.3 to i256
  store i256 %v.4, ptr %out, align 32
  ret void
}
@rows267 = private constant [396 x i8] c"\08\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0B\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0E\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\09\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\0B\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\0E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03", align 1

define hidden void @f268(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi double [ bitcast (i64 4895412794951729153 to double), %arm.5 ], [ %v.4, %entry ]
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load double, ptr %v.8, align 8
  %v.10 = fmul double %v.7, %v.9
  %v.11 = getelementptr i8, ptr %in, i32 24
  %v.12 = load double, ptr %v.11, align 8
  %v.13 = call double @llvm.fabs.f64(double %v.12)
  store double %v.10, ptr %out, align 8
  %v.14 = getelementptr i8, ptr %out, i32 8
  store double %v.13, ptr %v.14, align 1
  ret void
}
@rows268 = private constant [576 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\01\00\00\00\00\00\F0\41\01\00\00\00\00\00\70\C0\01\00\00\00\00\00\F0\C1\01\00\00\00\00\00\70\40\00\00\00\00\00\00\00\00\C4\07\24\D7\D9\FE\D5\BF\A0\59\2A\86\E2\91\29\40\28\AB\AA\A8\72\76\43\40\10\CD\45\AF\60\93\11\C0\28\AB\AA\A8\72\76\43\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\46\26\30\9E\B6\AE\6B\C0\3B\B4\BE\DF\CA\3C\D0\3F\00\00\00\00\00\00\00\80\3B\B4\BE\DF\CA\3C\D0\3F\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\40\C3\00\00\00\00\00\00\40\43\00\00\00\00\00\00\00\80\01\00\00\00\00\00\40\47\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\08\40\00\00\00\00\00\00\F0\3F\02\00\00\00\00\00\08\44\00\00\00\00\00\00\F0\3F\FF\00\00\00\00\00\00\00\91\62\60\89\D5\59\44\C0\00\00\00\00\00\00\70\40\1E\88\EA\79\68\9F\60\40\01\00\00\00\00\00\70\44\1E\88\EA\79\68\9F\60\40\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\41\F0\00\00\00\00\00\01\C0\70\00\00\00\00\00\01\C1\F0\00\00\00\00\00\01\40\70\00\00\00\00\00\01\00\00\00\00\00\00\00\00\BF\D5\FE\D9\D7\24\07\C4\40\29\91\E2\86\2A\59\A0\40\43\76\72\A8\AA\AB\28\C0\11\93\60\AF\45\CD\10\40\43\76\72\A8\AA\AB\28\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\6B\AE\B6\9E\30\26\46\3F\D0\3C\CA\DF\BE\B4\3B\80\00\00\00\00\00\00\00\3F\D0\3C\CA\DF\BE\B4\3B\FF\00\00\00\00\00\00\00\C3\40\00\00\00\00\00\01\43\40\00\00\00\00\00\00\80\00\00\00\00\00\00\00\47\40\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\08\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\44\08\00\00\00\00\00\02\3F\F0\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\C0\44\59\D5\89\60\62\91\40\70\00\00\00\00\00\00\40\60\9F\68\79\EA\88\1E\44\70\00\00\00\00\00\01\40\60\9F\68\79\EA\88\1E", align 8

define hidden void @f269(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v.1, i32 4)
  %v.3 = extractvalue { i32, i1 } %v.2, 0
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows269 = private constant [96 x i8] c"\FB\FF\FF\FF\F7\FF\FF\FF\E2\7D\01\F0\DE\7D\01\F0\00\00\00\80\FC\FF\FF\7F\00\FF\FF\FF\FC\FE\FF\FF\02\00\00\00\FE\FF\FF\FF\01\00\00\00\FD\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\F7\F0\01\7D\E2\F0\01\7D\DE\80\00\00\00\7F\FF\FF\FC\FF\FF\FF\00\FF\FF\FE\FC\00\00\00\02\FF\FF\FF\FE\00\00\00\01\FF\FF\FF\FD", align 1

define hidden void @f270(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = urem i32 %v.1, 7
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows270 = private constant [96 x i8] c"\01\00\00\00\01\00\00\00\50\B2\37\AF\06\00\00\00\00\00\00\80\02\00\00\00\FB\06\9D\CB\01\00\00\00\07\00\00\00\00\00\00\00\80\00\00\00\02\00\00\00\00\00\00\01\00\00\00\01\AF\37\B2\50\00\00\00\06\80\00\00\00\00\00\00\02\CB\9D\06\FB\00\00\00\01\00\00\00\07\00\00\00\00\00\00\00\80\00\00\00\02", align 1

define hidden void @f271(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = mul nsw <4 x i1> %v.2, <i1 false, i1 false, i1 false, i1 false>
  %v.4 = xor <4 x i1> %v.3, <i1 true, i1 true, i1 true, i1 true>
  %v.5 = sext <4 x i1> %v.4 to <4 x i8>
  store <4 x i8> %v.5, ptr %out, align 4
  ret void
}
@rows271 = private constant [48 x i8] c"\FF\00\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\FF\FF\00\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\FF\FF\00\FF\FF\FF\FF", align 4

define hidden void @f272(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i8 98, i8 -15
  %v.4 = and i8 %v.3, 1
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows272 = private constant [24 x i8] c"\01\00\01\00\01\00\00\01\01\00\01\00\01\00\01\00\01\00\00\01\01\00\01\00", align 1

define hidden void @f273(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = call i1 @llvm.vector.reduce.add.v2i1(<2 x i1> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = select i1 %v.3, i64 -9223372036854775808, i64 %v.5
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows273 = private constant [192 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\43\37\BC\6B\1F\C3\E0\51\00\00\00\00\00\00\00\80\01\01\00\00\00\00\00\00\F8\0D\A3\4B\28\DC\24\5C\F8\0D\A3\4B\28\DC\24\5C\00\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\51\E0\C3\1F\6B\BC\37\43\80\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\5C\24\DC\28\4B\A3\0D\F8\5C\24\DC\28\4B\A3\0D\F8\00\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00", align 8

define hidden void @f274(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = fcmp ugt half %v.1, 1.00
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i128, ptr %v.3, align 16
  %v.5 = trunc i128 %v.4 to i96
  %v.6 = getelementptr i8, ptr %in, i32 32
  %v.7 = load i128, ptr %v.6, align 16
  %v.8 = trunc i128 %v.7 to i96
  br i1 %v.2, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi i96 [ %v.5, %arm.9 ], [ %v.8, %entry ]
  %v.12 = zext i96 %v.11 to i128
  store i128 %v.12, ptr %out, align 16
  ret void
}
@rows274 = private constant [768 x i8] c"\00\BC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\42\7A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\8C\23\0C\19\33\EA\DC\A7\9F\20\E9\4E\00\00\00\00\8C\B8\9F\B0\55\A5\5A\E5\8E\57\1E\57\00\00\00\00\8C\23\0C\19\33\EA\DC\A7\9F\20\E9\4E\00\00\00\00\C0\45\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\78\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7A\42\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4E\E9\20\9F\A7\DC\EA\33\19\0C\23\8C\00\00\00\00\57\1E\57\8E\E5\5A\A5\55\B0\9F\B8\8C\00\00\00\00\4E\E9\20\9F\A7\DC\EA\33\19\0C\23\8C\45\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\78\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\BC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 16

define hidden void @f275(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 64
  %v.2 = trunc <8 x i64> %v.1 to <8 x i37>
  %v.3 = call i37 @llvm.vector.reduce.umin.v8i37(<8 x i37> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 64
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = trunc i64 %v.5 to i37
  %v.7 = or i37 %v.3, %v.6
  %v.8 = mul i37 %v.7, %v.3
  %v.9 = zext i37 %v.8 to i64
  store i64 %v.9, ptr %out, align 8
  ret void
}
@rows275 = private constant [512 x i8] c"\FC\FF\FF\FF\1F\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\FF\FF\1F\00\00\00\E9\55\E8\ED\1D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\FF\FF\FF\FF\0F\00\00\00\01\00\20\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DD\92\60\F0\18\00\00\00\96\F7\B7\31\00\00\00\00\62\18\2D\07\18\00\00\00\8A\72\E3\3D\0A\00\00\00\43\CA\47\65\10\00\00\00\0B\54\0B\20\04\00\00\00\DF\7A\FB\82\12\00\00\00\B6\2F\83\D6\0A\00\00\00\D9\9C\18\B9\07\00\00\00\AA\15\C9\AD\18\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1F\FF\FF\FF\FC\00\00\00\00\7F\FF\FF\FF\00\00\00\1F\FF\FF\00\00\00\00\00\1D\ED\E8\55\E9\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\00\00\00\00\00\20\00\01\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\18\F0\60\92\DD\00\00\00\00\31\B7\F7\96\00\00\00\18\07\2D\18\62\00\00\00\0A\3D\E3\72\8A\00\00\00\10\65\47\CA\43\00\00\00\04\20\0B\54\0B\00\00\00\12\82\FB\7A\DF\00\00\00\0A\D6\83\2F\B6\00\00\00\07\B9\18\9C\D9\00\00\00\18\AD\C9\15\AA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f276(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load half, ptr %v.2, align 1
  %v.4 = fsub half %v.1, %v.3
  store half %v.4, ptr %out, align 1
  ret void
}
@rows276 = private constant [72 x i8] c"\C0\45\00\00\C0\45\BE\40\B9\41\D8\B7\00\3C\FF\FB\FF\7B\FC\58\FC\50\7A\57\00\3E\00\3C\00\38\CC\3F\80\C1\B3\44\45\C0\00\00\45\C0\40\BE\41\B9\B7\D8\3C\00\FB\FF\7B\FF\58\FC\50\FC\57\7A\3E\00\3C\00\38\00\3F\CC\C1\80\44\B3", align 1

define hidden void @f277(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = zext <2 x i8> %v.1 to <2 x i32>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <2 x i8>, ptr %v.6, align 2
  br i1 %v.5, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi <2 x i8> [ %v.7, %arm.8 ], [ %v.1, %entry ]
  %v.11 = shufflevector <2 x i8> %v.10, <2 x i8> <i8 -128, i8 -128>, <2 x i32> <i32 1, i32 2>
  %v.12 = zext <2 x i8> %v.11 to <2 x i32>
  %v.13 = mul <2 x i32> %v.2, %v.12
  %v.14 = trunc <2 x i32> %v.13 to <2 x i8>
  %v.15 = call <2 x i8> @llvm.sadd.sat.v2i8(<2 x i8> %v.14, <2 x i8> %v.7)
  store <2 x i8> %v.15, ptr %out, align 2
  ret void
}
@rows277 = private constant [64 x i8] c"\11\03\00\00\25\81\58\80\31\2B\01\00\DE\3E\BC\BE\7F\80\00\00\81\E0\80\E0\01\80\00\00\80\DF\80\DF\11\03\00\00\25\81\58\80\31\2B\01\00\DE\3E\BC\BE\7F\80\00\00\81\E0\80\E0\01\80\00\00\80\DF\80\DF", align 2

define hidden void @f278(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %v.1, i64 %v.3)
  %v.5 = extractvalue { i64, i1 } %v.4, 0
  %v.6 = srem i64 %v.5, 1
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows278 = private constant [288 x i8] c"\0A\CC\C7\6E\D2\86\A4\A5\F7\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\1B\32\CF\95\E3\A7\70\AB\FE\7B\1C\4C\1E\86\96\2F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\DC\94\E5\21\48\82\C4\A7\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\A5\A4\86\D2\6E\C7\CC\0A\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\00\00\00\00\00\AB\70\A7\E3\95\CF\32\1B\2F\96\86\1E\4C\1C\7B\FE\00\00\00\00\00\00\00\00\FF\FF\FF\FE\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\A7\C4\82\48\21\E5\94\DC\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f279(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = ashr <4 x i32> %v.1, <i32 6, i32 1, i32 20, i32 31>
  %v.3 = trunc <4 x i32> %v.2 to <4 x i8>
  store <4 x i8> %v.3, ptr %out, align 4
  ret void
}
@rows279 = private constant [192 x i8] c"\00\00\00\00\FF\FF\FF\BF\01\00\00\00\D3\9B\1E\6A\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\85\63\58\4F\33\03\DF\DA\F0\CB\40\E0\33\7D\F4\17\A7\0C\FF\00\00\00\00\00\00\00\00\00\00\00\00\01\00\80\00\07\00\00\00\00\00\00\00\FF\FF\FF\7F\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\FF\FF\FF\00\00\00\01\6A\1E\9B\D3\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\58\63\85\F7\DF\03\33\4F\40\CB\F0\DA\F4\7D\33\E0\17\A7\0C\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\01\00\00\00\07\00\00\00\00\7F\FF\FF\FF\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f280(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %v.1, i8 9)
  %v.3 = extractvalue { i8, i1 } %v.2, 0
  %v.4 = bitcast i8 %v.3 to <1 x i8>
  store <1 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows280 = private constant [24 x i8] c"\80\80\A5\CD\03\1B\80\80\03\1B\3F\37\80\80\A5\CD\03\1B\80\80\03\1B\3F\37", align 1

define hidden void @f281(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = freeze i16 %v.1
  %v.3 = sub i16 %v.2, %v.1
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows281 = private constant [48 x i8] c"\01\80\00\00\C8\83\00\00\FF\FF\00\00\7F\00\00\00\05\00\00\00\FF\EF\00\00\80\01\00\00\83\C8\00\00\FF\FF\00\00\00\7F\00\00\00\05\00\00\EF\FF\00\00", align 2

define hidden void @f282(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i20
  %v.3 = zext i20 %v.2 to i32
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows282 = private constant [96 x i8] c"\FF\FF\FB\FF\FF\FF\0B\00\88\95\85\24\88\95\05\00\20\51\18\BC\20\51\08\00\04\00\00\00\04\00\00\00\01\00\00\00\01\00\00\00\FF\FF\FE\FF\FF\FF\0E\00\FF\FB\FF\FF\00\0B\FF\FF\24\85\95\88\00\05\95\88\BC\18\51\20\00\08\51\20\00\00\00\04\00\00\00\04\00\00\00\01\00\00\00\01\FF\FE\FF\FF\00\0E\FF\FF", align 4

define hidden void @f283(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = fptosi double %v.1 to i16
  %v.3 = call i16 @llvm.bitreverse.i16(i16 %v.2)
  %v.4 = call i16 @llvm.fshr.i16(i16 %v.3, i16 -1, i16 -10513)
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows283 = private constant [120 x i8] c"\3A\AB\82\AA\AA\0E\D7\40\75\B8\FC\67\6F\A2\09\DD\60\40\01\C2\82\09\73\E8\82\DA\D2\40\A5\AD\80\06\FD\2C\62\CE\59\C0\FF\33\00\00\00\00\00\00\04\C0\FF\FF\55\29\87\78\CA\87\D9\C0\33\0F\40\D7\0E\AA\AA\82\AB\3A\B8\75\40\60\DD\09\A2\6F\67\FC\C2\01\40\D2\DA\82\E8\73\09\82\AD\A5\C0\59\CE\62\2C\FD\06\80\33\FF\C0\04\00\00\00\00\00\00\FF\FF\C0\D9\87\CA\78\87\29\55\0F\33", align 1

define hidden void @f284(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <4 x double>, ptr %in, align 32
  store <4 x double> %v.1, ptr %scratch, align 64
  %v.2 = getelementptr i8, ptr %scratch, i32 16
  %v.3 = load <2 x i32>, ptr %v.2, align 1
  %v.4 = uitofp <2 x i32> %v.3 to <2 x double>
  store <2 x double> %v.4, ptr %out, align 16
  ret void
}
@rows284 = private constant [384 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\18\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\8D\B4\28\AE\1C\D6\C2\C1\4F\D3\6A\9D\2E\AC\2C\40\F1\FB\8D\E0\52\FE\F9\BF\F3\D5\CD\0A\F8\9B\2E\40\00\00\20\7E\BF\11\EC\41\00\00\40\CA\3F\FF\E7\41\00\00\40\CA\3F\FF\E7\41\00\00\20\7E\BF\11\EC\41\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\15\C0\00\00\00\00\00\00\D0\3F\00\00\00\00\00\00\00\00\00\00\00\00\A0\02\E8\41\00\00\00\00\A0\02\E8\41\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\18\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C1\C2\D6\1C\AE\28\B4\8D\40\2C\AC\2E\9D\6A\D3\4F\BF\F9\FE\52\E0\8D\FB\F1\40\2E\9B\F8\0A\CD\D5\F3\41\EC\11\BF\7E\20\00\00\41\E7\FF\3F\CA\40\00\00\41\E7\FF\3F\CA\40\00\00\41\EC\11\BF\7E\20\00\00\3F\F0\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\C0\15\00\00\00\00\00\00\3F\D0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\E8\02\A0\00\00\00\00\41\E8\02\A0\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f285(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i64 %v.4, i64 0
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows285 = private constant [204 x i8] c"\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\FF\B0\0F\8A\11\C2\73\B0\00\00\00\00\00\00\00\00\FF\FB\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\B0\73\C2\11\8A\0F\B0\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FB\FF\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f286(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x i16>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load <2 x i16>, ptr %v.5, align 1
  %v.7 = select i1 %v.2, <2 x i16> %v.4, <2 x i16> %v.6
  store <2 x i16> %v.7, ptr %out, align 1
  ret void
}
@rows286 = private constant [104 x i8] c"\00\EA\65\FF\7F\FF\7F\FF\7F\FF\7F\FF\7F\01\0A\ED\AD\D0\42\71\12\19\0A\ED\AD\D0\00\01\00\72\A2\9C\83\01\00\9C\83\01\00\01\03\00\40\00\02\00\FF\7F\03\00\40\00\00\65\EA\7F\FF\7F\FF\7F\FF\7F\FF\7F\FF\01\ED\0A\D0\AD\71\42\19\12\ED\0A\D0\AD\00\00\01\A2\72\83\9C\00\01\83\9C\00\01\01\00\03\00\40\00\02\7F\FF\00\03\00\40", align 1

define hidden void @f287(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x float>, ptr %v.2, align 1
  %v.4 = call <4 x float> @llvm.fma.v4f32(<4 x float> %v.1, <4 x float> %v.3, <4 x float> <float 1.00, float 1.00, float 1.00, float 1.00>)
  %v.5 = shufflevector <4 x float> %v.4, <4 x float> <float bitcast (i32 -956301313 to float), float bitcast (i32 -956301313 to float), float bitcast (i32 -956301313 to float), float bitcast (i32 -956301313 to float)>, <2 x i32> <i32 3, i32 2>
  %v.6 = getelementptr i8, ptr %in, i32 32
  %v.7 = load <2 x float>, ptr %v.6, align 1
  %v.8 = shufflevector <2 x float> %v.5, <2 x float> %v.7, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v.9 = fptrunc <4 x float> %v.8 to <4 x half>
  store <4 x half> %v.9, ptr %out, align 1
  ret void
}
@rows287 = private constant [288 x i8] c"\00\00\80\3F\2E\FF\E2\3F\CF\32\46\C3\00\00\80\BF\00\00\20\C0\00\00\80\40\DD\42\13\BF\01\00\00\3F\00\00\00\CB\E6\27\79\43\00\38\00\38\00\38\00\38\3E\EC\8F\C0\E8\C2\45\4E\0A\AC\CC\40\4E\84\93\3E\7A\0B\13\4E\76\9B\47\40\5E\50\11\40\40\21\B3\D1\C2\12\3A\44\C4\20\B7\3E\00\FC\00\FC\00\FC\00\FC\00\00\80\3F\69\EE\40\43\00\00\C0\FF\15\54\56\C0\00\00\20\40\00\00\80\3F\41\91\B1\40\FF\FF\7F\7F\00\00\C0\FF\00\00\80\3F\00\FC\00\FC\00\FC\00\FC\3F\80\00\00\3F\E2\FF\2E\C3\46\32\CF\BF\80\00\00\C0\20\00\00\40\80\00\00\BF\13\42\DD\3F\00\00\01\CB\00\00\00\43\79\27\E6\38\00\38\00\38\00\38\00\C0\8F\EC\3E\4E\45\C2\E8\40\CC\AC\0A\3E\93\84\4E\4E\13\0B\7A\40\47\9B\76\40\11\50\5E\D1\B3\21\40\44\3A\12\C2\3E\B7\20\C4\FC\00\FC\00\FC\00\FC\00\3F\80\00\00\43\40\EE\69\FF\C0\00\00\C0\56\54\15\40\20\00\00\3F\80\00\00\40\B1\91\41\7F\7F\FF\FF\FF\C0\00\00\3F\80\00\00\FC\00\FC\00\FC\00\FC\00", align 1

define hidden void @f288(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i64>, ptr %in, align 1
  %v.2 = mul <3 x i64> %v.1, <i64 -4194305, i64 -4194305, i64 -4194305>
  store <3 x i64> %v.2, ptr %out, align 1
  ret void
}
@rows288 = private constant [384 x i8] c"\00\80\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\20\00\00\00\00\00\00\00\00\00\00\00\FF\FF\BF\FF\FF\FF\FF\FF\0C\67\51\10\98\7A\E7\DF\07\94\37\E6\7C\23\03\A2\82\FA\C6\30\95\6C\B5\2F\F4\98\AE\2C\0E\71\14\7A\F9\6B\08\18\9E\4E\C3\7E\7E\05\B9\2E\AC\61\FE\AA\78\45\BD\BC\5E\79\91\12\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\88\BA\42\E5\4F\57\BF\95\02\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\EF\FF\FF\FF\FF\7F\00\00\00\00\00\00\EF\F6\E3\D8\DE\C1\19\45\01\00\40\00\10\00\00\04\01\80\3F\00\E0\FF\FF\FF\11\09\5C\6B\23\05\30\43\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\20\00\00\80\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\BF\FF\FF\DF\E7\7A\98\10\51\67\0C\A2\03\23\7C\E6\37\94\07\2F\B5\6C\95\30\C6\FA\82\7A\14\71\0E\2C\AE\98\F4\7E\C3\4E\9E\18\08\6B\F9\AA\FE\61\AC\2E\B9\05\7E\12\91\79\5E\BC\BD\45\78\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\95\BF\57\4F\E5\42\BA\88\00\00\00\00\00\80\00\02\00\00\00\00\00\00\00\00\FF\FF\FF\EF\FF\FF\FF\FF\00\00\00\00\00\00\7F\FF\45\19\C1\DE\D8\E3\F6\EF\04\00\00\10\00\40\00\01\FF\FF\FF\E0\00\3F\80\01\43\30\05\23\6B\5C\09\11", align 1

define hidden void @f289(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i2>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i2>
  %v.6 = and <1 x i2> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load <1 x i8>, ptr %v.7, align 1
  %v.9 = trunc <1 x i8> %v.8 to <1 x i2>
  %v.10 = getelementptr i8, ptr %in, i32 3
  %v.11 = load <1 x i8>, ptr %v.10, align 1
  %v.12 = trunc <1 x i8> %v.11 to <1 x i2>
  %v.13 = call <1 x i2> @llvm.fshr.v1i2(<1 x i2> %v.6, <1 x i2> %v.9, <1 x i2> %v.12)
  %v.14 = zext <1 x i2> %v.13 to <1 x i8>
  store <1 x i8> %v.14, ptr %out, align 1
  ret void
}
@rows289 = private constant [60 x i8] c"\01\01\03\00\03\00\02\00\01\00\03\02\00\03\00\03\01\03\01\03\02\00\03\00\03\01\02\02\01\01\01\01\03\00\03\00\02\00\01\00\03\02\00\03\00\03\01\03\01\03\02\00\03\00\03\01\02\02\01\01", align 1

define hidden void @f290(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = mul i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = or i32 %v.4, %v.6
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows290 = private constant [192 x i8] c"\04\00\00\00\00\00\00\80\01\01\00\00\01\01\00\00\0B\3E\73\9D\8B\B1\C8\14\B7\AD\7A\54\FF\EF\7A\D4\A7\83\F5\62\00\00\01\00\21\00\00\00\21\00\A7\83\01\00\00\00\00\00\80\FF\00\FF\FF\FF\00\FF\FF\FF\03\00\00\00\01\00\00\00\04\00\00\00\07\00\00\00\97\A4\02\DF\01\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\00\00\00\04\80\00\00\00\00\00\01\01\00\00\01\01\9D\73\3E\0B\14\C8\B1\8B\54\7A\AD\B7\D4\7A\EF\FF\62\F5\83\A7\00\01\00\00\00\00\00\21\83\A7\00\21\00\00\00\01\FF\80\00\00\FF\FF\FF\00\FF\FF\FF\00\00\00\00\03\00\00\00\01\00\00\00\04\00\00\00\07\DF\02\A4\97\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f291(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = add nsw <2 x i8> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <2 x i8>, ptr %v.5, align 2
  %v.7 = call { <2 x i8>, <2 x i1> } @llvm.sadd.with.overflow.v2i8(<2 x i8> %v.4, <2 x i8> %v.6)
  %v.8 = extractvalue { <2 x i8>, <2 x i1> } %v.7, 0
  store <2 x i8> %v.8, ptr %out, align 2
  ret void
}
@rows291 = private constant [64 x i8] c"\7F\AF\FE\00\7F\F5\FC\A4\41\41\80\80\31\1D\F2\DE\02\02\04\00\00\03\06\05\F5\DF\7F\F6\02\0C\76\E1\7F\AF\FE\00\7F\F5\FC\A4\41\41\80\80\31\1D\F2\DE\02\02\04\00\00\03\06\05\F5\DF\7F\F6\02\0C\76\E1", align 2

define hidden void @f292(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = or <2 x i32> <i32 1, i32 1>, <i32 2147483647, i32 2147483647>
  %v.2 = load volatile <2 x i32>, ptr %in, align 8
  %v.3 = lshr <2 x i32> %v.1, %v.2
  store <2 x i32> %v.3, ptr %out, align 8
  ret void
}
@rows292 = private constant [128 x i8] c"\03\00\00\00\1F\00\00\00\FF\FF\FF\0F\00\00\00\00\00\00\00\00\1F\00\00\00\FF\FF\FF\7F\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\1F\FF\FF\FF\7F\13\00\00\00\11\00\00\00\FF\0F\00\00\FF\3F\00\00\00\00\00\03\00\00\00\1F\0F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\1F\7F\FF\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\1F\FF\FF\FF\7F\FF\FF\FF\00\00\00\13\00\00\00\11\00\00\0F\FF\00\00\3F\FF", align 8

define hidden void @f293(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  %v.4 = add <2 x i64> %v.1, %v.3
  %v.5 = shufflevector <2 x i64> %v.4, <2 x i64> <i64 1043128301272550061, i64 1043128301272550061>, <2 x i32> <i32 3, i32 0>
  store <2 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows293 = private constant [384 x i8] c"\01\08\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\4C\7E\4F\6E\FC\A4\8B\28\AD\CA\81\CC\A9\EF\79\0E\02\08\00\00\00\00\00\00\2A\56\C1\51\83\41\D5\03\52\97\76\61\FB\B1\4D\F5\8F\3E\D9\A5\3E\F3\C9\B4\70\3A\F4\EA\23\27\B4\A7\AD\CA\81\CC\A9\EF\79\0E\B9\94\9A\F7\C1\34\9F\B8\00\00\00\00\00\00\00\80\16\D0\97\42\1D\3C\6A\BD\FF\FF\FF\FF\FF\FF\FF\7F\07\00\00\00\00\00\00\00\AD\CA\81\CC\A9\EF\79\0E\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\AD\CA\81\CC\A9\EF\79\0E\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\08\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\28\8B\A4\FC\6E\4F\7E\4C\0E\79\EF\A9\CC\81\CA\AD\00\00\00\00\00\00\08\02\03\D5\41\83\51\C1\56\2A\F5\4D\B1\FB\61\76\97\52\B4\C9\F3\3E\A5\D9\3E\8F\A7\B4\27\23\EA\F4\3A\70\0E\79\EF\A9\CC\81\CA\AD\B8\9F\34\C1\F7\9A\94\B9\80\00\00\00\00\00\00\00\BD\6A\3C\1D\42\97\D0\16\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\0E\79\EF\A9\CC\81\CA\AD\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\0E\79\EF\A9\CC\81\CA\AD\7F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f294(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i32, ptr %v.2, align 1
  store volatile <6 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>, ptr %scratch, align 64
  br label %loop.4
loop.4:
  %v.5 = phi i32 [ 0, %entry ], [ %loop.4.next, %loop.4.pass ]
  %v.6 = phi i64 [ %v.1, %entry ], [ %v.10, %loop.4.pass ]
  %v.7 = icmp slt i32 %v.5, %v.3
  br i1 %v.7, label %loop.4.pass, label %loop.4.done
loop.4.pass:
  %v.8 = getelementptr i64, ptr %scratch, i32 %v.5
  %v.9 = load i64, ptr %v.8
  %v.10 = add i64 %v.6, %v.9
  %loop.4.next = add nsw i32 %v.5, 1
  br label %loop.4
loop.4.done:
  %v.11 = icmp slt i64 %v.6, %v.1
  %v.12 = select i1 %v.11, i8 7, i8 17
  %v.13 = shl i8 %v.12, 7
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows294 = private constant [78 x i8] c"\FD\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\80\91\DA\E8\F2\09\44\0E\47\03\00\00\00\80\FF\FF\FF\EF\FF\FF\FF\FF\04\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\80\47\0E\44\09\F2\E8\DA\91\00\00\00\03\80\FF\FF\FF\FF\EF\FF\FF\FF\00\00\00\04\80", align 1

define hidden void @f295(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile i64, ptr %v.2, align 8
  %v.4 = shl i64 %v.1, %v.3
  store volatile i64 %v.4, ptr %scratch, align 64
  %v.5 = load volatile i64, ptr %scratch, align 1
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows295 = private constant [288 x i8] c"\F9\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\E6\97\A0\BB\5B\AB\D5\CC\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\04\00\00\00\00\00\00\00\11\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\3F\80\00\00\00\00\00\00\00\CC\D5\AB\5B\BB\A0\97\E6\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\3F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\11\00\00\00\00\00\08\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\3F\80\00\00\00\00\00\00\00", align 8

define hidden void @f296(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 3
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = extractelement <3 x i8> %v.1, i32 %v.3
  %v.5 = zext i8 %v.4 to i64
  %v.6 = or i64 %v.5, 65537
  store i64 %v.6, ptr %out, align 1
  ret void
}
@rows296 = private constant [120 x i8] c"\2D\07\B4\00\00\00\00\2D\00\01\00\00\00\00\00\6F\37\8C\00\00\00\00\6F\00\01\00\00\00\00\00\80\81\80\00\00\00\00\81\00\01\00\00\00\00\00\99\01\00\00\00\00\00\99\00\01\00\00\00\00\00\2D\07\B4\00\00\00\00\00\00\00\00\00\01\00\2D\6F\37\8C\00\00\00\00\00\00\00\00\00\01\00\6F\80\81\80\00\00\00\00\00\00\00\00\00\01\00\81\99\01\00\00\00\00\00\00\00\00\00\00\01\00\99", align 1

define hidden void @f297(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i19>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i19
  %v.6 = getelementptr i8, ptr %in, i32 12
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = insertelement <2 x i19> %v.2, i19 %v.5, i32 %v.7
  %v.9 = uitofp <2 x i19> %v.8 to <2 x double>
  store <2 x double> %v.9, ptr %out, align 16
  ret void
}
@rows297 = private constant [256 x i8] c"\80\FF\07\00\C7\E3\00\00\F8\FF\07\00\01\00\00\00\00\00\00\00\00\FE\1F\41\00\00\00\00\E0\FF\1F\41\43\BD\06\00\D3\95\04\00\28\E8\06\00\00\00\00\00\00\00\00\00\A0\A0\1B\41\00\00\00\00\4C\57\12\41\FF\F7\07\00\08\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FC\DF\1F\41\00\00\00\00\00\00\00\00\1F\00\00\00\01\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\10\41\00\00\00\00\00\00\F0\3F\00\07\FF\80\00\00\E3\C7\00\07\FF\F8\00\00\00\01\41\1F\FE\00\00\00\00\00\41\1F\FF\E0\00\00\00\00\00\06\BD\43\00\04\95\D3\00\06\E8\28\00\00\00\00\41\1B\A0\A0\00\00\00\00\41\12\57\4C\00\00\00\00\00\07\F7\FF\00\00\00\08\00\00\00\00\00\00\00\01\41\1F\DF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1F\00\00\00\01\00\04\00\00\00\00\00\00\41\10\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00", align 8

define hidden void @f298(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.umul.fix.i32(i32 %v.1, i32 0, i32 3)
  %v.3 = bitcast i32 %v.2 to <2 x half>
  %v.4 = bitcast <2 x half> %v.3 to float
  store float %v.4, ptr %out, align 1
  ret void
}
@rows298 = private constant [64 x i8] c"\03\00\00\00\00\00\00\00\AC\33\02\90\00\00\00\00\00\00\00\80\00\00\00\00\FF\FE\FF\FF\00\00\00\00\00\00\00\03\00\00\00\00\90\02\33\AC\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FE\FF\00\00\00\00", align 1

define hidden void @f299(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = call i64 @llvm.ctpop.i64(i64 %v.1)
  %v.3 = bitcast i64 %v.2 to <4 x i16>
  store <4 x i16> %v.3, ptr %out, align 1
  ret void
}
@rows299 = private constant [144 x i8] c"\8E\6E\E0\F8\18\E6\A1\4B\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\1F\00\14\03\55\C5\55\E6\73\4C\1D\00\00\00\00\00\00\00\00\00\00\00\00\00\1D\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\4B\A1\E6\18\F8\E0\6E\8E\00\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\1F\4C\73\E6\55\C5\55\03\14\00\1D\00\00\00\00\00\00\00\00\00\00\00\00\00\1D\80\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 1

define hidden void @f300(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  store volatile <2 x i8> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x i8>, ptr %scratch, align 1
  store <2 x i8> %v.2, ptr %out, align 2
  ret void
}
@rows300 = private constant [32 x i8] c"\02\07\02\07\C4\77\C4\77\04\80\04\80\F8\80\F8\80\02\07\02\07\C4\77\C4\77\04\80\04\80\F8\80\F8\80", align 2

define hidden void @f301(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 1
  %v.2 = shufflevector <1 x double> %v.1, <1 x double> %v.1, <1 x i32> <i32 1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = insertelement <1 x double> %v.2, double 3.00, i32 %v.4
  %v.6 = fmul <1 x double> %v.5, <double -1.00>
  store <1 x double> %v.6, ptr %out, align 1
  ret void
}
@rows301 = private constant [240 x i8] c"\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\08\C0\AA\09\88\78\F6\04\05\40\00\00\00\00\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\08\C0\3F\F0\00\00\00\00\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\40\05\04\F6\78\88\09\AA\00\00\00\00\C0\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\C0\08\00\00\00\00\00\00", align 1

define hidden void @f302(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = select i1 %v.2, i64 %v.4, i64 2958520362447522879
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows302 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\00\40\00\00\00\01\00\00\00\40\00\00\00\01\00\00\00\00\00\00\00\0D\7B\CA\A9\52\0C\DA\5F\0D\7B\CA\A9\52\0C\DA\5F\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\3F\CC\71\40\98\C6\0E\29\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\3F\CC\71\40\98\C6\0E\29\01\00\00\00\00\00\00\00\00\00\00\40\00\00\00\01\00\00\00\40\00\00\00\01\01\00\00\00\00\00\00\00\5F\DA\0C\52\A9\CA\7B\0D\5F\DA\0C\52\A9\CA\7B\0D\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\E0\00\00\29\0E\C6\98\40\71\CC\3F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\29\0E\C6\98\40\71\CC\3F", align 8

define hidden void @f303(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = call i64 @llvm.vector.reduce.mul.v4i64(<4 x i64> %v.1)
  %v.3 = bitcast i64 %v.2 to <4 x i16>
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load i16, ptr %v.4, align 1
  %v.6 = insertelement <4 x i16> %v.3, i16 %v.5, i16 0
  %v.7 = xor <4 x i16> %v.6, %v.3
  store <4 x i16> %v.7, ptr %out, align 1
  ret void
}
@rows303 = private constant [300 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\8A\8B\8A\8B\00\00\00\00\00\00\8A\0B\00\00\00\00\00\00\F9\04\F5\1B\84\15\DD\CE\20\0C\A4\E6\28\0A\BE\B5\94\5F\C0\00\DA\48\00\70\35\26\42\40\70\40\70\4D\FC\22\7C\62\00\00\00\00\00\00\3D\8A\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\7F\FF\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\8B\8A\8B\8A\00\00\00\00\00\00\0B\8A\00\00\00\00\00\00\CE\DD\15\84\1B\F5\04\F9\B5\BE\0A\28\E6\A4\0C\20\70\00\48\DA\00\C0\5F\94\4D\70\40\70\40\42\26\35\22\FC\62\7C\00\00\00\00\00\00\8A\3D\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\7F\FF\7F\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00", align 1

define hidden void @f304(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = or <2 x i1> %v.2, %v.5
  %v.7 = call <2 x i1> @llvm.smul.fix.sat.v2i1(<2 x i1> %v.6, <2 x i1> %v.5, i32 0)
  %v.8 = icmp sgt <2 x i1> %v.7, <i1 true, i1 true>
  %v.9 = zext <2 x i1> %v.8 to <2 x i8>
  store <2 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows304 = private constant [48 x i8] c"\00\00\01\01\01\01\01\01\00\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\00\00\01\01\01\01\01\01\00\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01", align 1

define hidden void @f305(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i33>
  %v.3 = shufflevector <2 x i33> %v.2, <2 x i33> <i33 -1, i33 0>, <4 x i32> <i32 0, i32 2, i32 0, i32 2>
  %v.4 = zext <4 x i33> %v.3 to <4 x i64>
  store <4 x i64> %v.4, ptr %out, align 32
  ret void
}
@rows305 = private constant [288 x i8] c"\FF\FB\FF\FF\01\00\00\00\FF\FF\FF\FF\01\00\00\00\FF\FB\FF\FF\01\00\00\00\FF\FF\FF\FF\01\00\00\00\FF\FB\FF\FF\01\00\00\00\FF\FF\FF\FF\01\00\00\00\E9\26\F9\9C\00\00\00\00\50\7F\83\F1\01\00\00\00\E9\26\F9\9C\00\00\00\00\FF\FF\FF\FF\01\00\00\00\E9\26\F9\9C\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\01\FF\FF\FB\FF\00\00\00\01\FF\FF\FF\FF\00\00\00\01\FF\FF\FB\FF\00\00\00\01\FF\FF\FF\FF\00\00\00\01\FF\FF\FB\FF\00\00\00\01\FF\FF\FF\FF\00\00\00\00\9C\F9\26\E9\00\00\00\01\F1\83\7F\50\00\00\00\00\9C\F9\26\E9\00\00\00\01\FF\FF\FF\FF\00\00\00\00\9C\F9\26\E9\00\00\00\01\FF\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF", align 16

define hidden void @f306(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = and i8 %v.3, %v.1
  %v.5 = add i8 %v.1, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = call i8 @llvm.umul.fix.i8(i8 %v.5, i8 %v.7, i32 0)
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows306 = private constant [48 x i8] c"\85\80\2D\E1\01\5B\01\02\02\07\05\14\11\FF\01\22\00\80\02\00\07\07\00\00\85\80\2D\E1\01\5B\01\02\02\07\05\14\11\FF\01\22\00\80\02\00\07\07\00\00", align 1

define hidden void @f307(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = freeze i4 %v.2
  %v.4 = zext i4 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows307 = private constant [24 x i8] c"\05\05\00\00\07\07\0D\0D\04\04\00\00\05\05\00\00\07\07\0D\0D\04\04\00\00", align 1

define hidden void @f308(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = sitofp <2 x i8> %v.1 to <2 x float>
  %v.3 = bitcast <2 x float> %v.2 to i64
  %v.4 = shl i64 %v.3, 1
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows308 = private constant [144 x i8] c"\01\29\00\00\00\7F\00\00\48\84\00\00\48\84\00\00\00\7F\01\52\00\00\00\7F\00\00\48\85\00\00\48\85\00\00\00\7F\80\80\00\00\00\86\01\00\00\86\00\00\00\86\01\00\00\86\7F\7F\00\00\FC\85\00\00\FC\85\00\00\FC\85\00\00\FC\85\01\29\84\48\00\00\7F\00\00\00\7F\00\00\00\84\48\00\00\01\52\85\48\00\00\7F\00\00\00\7F\00\00\00\85\48\00\00\80\80\86\00\00\01\86\00\00\00\86\00\00\01\86\00\00\00\7F\7F\85\FC\00\00\85\FC\00\00\85\FC\00\00\85\FC\00\00", align 2

define hidden void @f309(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = sub <2 x i16> %v.1, <i16 2, i16 0>
  %v.3 = shl <2 x i16> %v.2, <i16 15, i16 15>
  store <2 x i16> %v.3, ptr %out, align 4
  ret void
}
@rows309 = private constant [64 x i8] c"\FF\7F\40\68\00\80\00\00\37\92\AE\9A\00\80\00\00\FF\7F\01\80\00\80\00\80\78\01\95\42\00\00\00\80\7F\FF\68\40\80\00\00\00\92\37\9A\AE\80\00\00\00\7F\FF\80\01\80\00\80\00\01\78\42\95\00\00\80\00", align 4

define hidden void @f310(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = add i32 %v.1, 7
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = mul i32 %v.2, %v.4
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows310 = private constant [144 x i8] c"\00\00\00\80\FF\FF\FE\FF\F9\FF\F8\7F\9A\5C\9C\00\FC\A4\88\D0\7C\52\CA\CA\B9\BA\31\57\F6\FF\FF\FF\80\B4\0E\98\00\00\00\80\01\00\00\80\07\00\00\00\00\00\00\00\06\00\00\00\2A\00\00\00\01\00\00\00\45\73\27\34\28\9A\3B\A1\80\00\00\00\FF\FE\FF\FF\7F\F8\FF\F9\00\9C\5C\9A\D0\88\A4\FC\CA\CA\52\7C\57\31\BA\B9\FF\FF\FF\F6\98\0E\B4\80\80\00\00\00\80\00\00\01\00\00\00\07\00\00\00\00\00\00\00\06\00\00\00\2A\00\00\00\01\34\27\73\45\A1\3B\9A\28", align 4

define hidden void @f311(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = sub nsw <2 x i8> %v.1, %v.3
  %v.5 = call i8 @llvm.vector.reduce.and.v2i8(<2 x i8> %v.4)
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = lshr i8 %v.5, %v.7
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows311 = private constant [48 x i8] c"\01\10\1A\E1\03\04\00\80\20\80\05\00\7F\7F\7F\7F\06\00\02\02\03\01\03\00\01\10\1A\E1\03\04\00\80\20\80\05\00\7F\7F\7F\7F\06\00\02\02\03\01\03\00", align 2

define hidden void @f312(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x double>, ptr %v.3, align 1
  %v.5 = select <1 x i1> %v.2, <1 x double> %v.4, <1 x double> <double bitcast (i64 4641188867372258923 to double)>
  %v.6 = fadd <1 x double> %v.5, <double -0.00>
  store <1 x double> %v.6, ptr %out, align 1
  ret void
}
@rows312 = private constant [204 x i8] c"\00\00\00\00\00\00\00\F0\BF\6B\96\38\4F\AF\D0\68\40\00\89\43\B3\A7\EA\A6\E2\41\6B\96\38\4F\AF\D0\68\40\FF\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\08\C0\FF\00\00\00\00\00\00\0E\40\00\00\00\00\00\00\0E\40\FF\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\04\C0\00\FF\FF\FF\FF\FF\FF\EF\C3\6B\96\38\4F\AF\D0\68\40\00\BF\F0\00\00\00\00\00\00\40\68\D0\AF\4F\38\96\6B\00\41\E2\A6\EA\A7\B3\43\89\40\68\D0\AF\4F\38\96\6B\FF\C0\08\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\FF\40\0E\00\00\00\00\00\00\40\0E\00\00\00\00\00\00\FF\C0\04\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\00\C3\EF\FF\FF\FF\FF\FF\FF\40\68\D0\AF\4F\38\96\6B", align 1

define hidden void @f313(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = and <2 x i32> %v.1, %v.3
  %v.5 = add <2 x i32> %v.4, <i32 6, i32 6>
  store <2 x i32> %v.5, ptr %out, align 8
  ret void
}
@rows313 = private constant [192 x i8] c"\B2\1F\E2\61\FF\FF\FF\7F\FF\FF\FF\FF\00\00\00\80\B8\1F\E2\61\06\00\00\00\8E\67\B9\BA\B7\94\2D\B4\F3\06\0F\D8\7A\1B\27\35\88\06\09\98\38\10\25\34\00\00\00\00\00\00\00\00\FF\00\00\00\00\80\00\00\06\00\00\00\06\00\00\00\01\00\00\80\47\42\C8\A9\00\00\00\00\FF\FF\FF\7F\06\00\00\00\4D\42\C8\29\61\E2\1F\B2\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\61\E2\1F\B8\00\00\00\06\BA\B9\67\8E\B4\2D\94\B7\D8\0F\06\F3\35\27\1B\7A\98\09\06\88\34\25\10\38\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\80\00\00\00\00\06\00\00\00\06\80\00\00\01\A9\C8\42\47\00\00\00\00\7F\FF\FF\FF\00\00\00\06\29\C8\42\4D", align 8

define hidden void @f314(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i6>
  %v.3 = lshr <4 x i6> %v.2, <i6 5, i6 5, i6 5, i6 5>
  %v.4 = zext <4 x i6> %v.3 to <4 x i8>
  store <4 x i8> %v.4, ptr %out, align 4
  ret void
}
@rows314 = private constant [48 x i8] c"\06\01\3F\01\00\00\01\00\29\32\3A\20\01\01\01\01\01\1F\3F\1F\00\00\01\00\06\01\3F\01\00\00\01\00\29\32\3A\20\01\01\01\01\01\1F\3F\1F\00\00\01\00", align 4

define hidden void @f315(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = lshr i32 %v.1, 31
  %v.3 = ashr exact i32 %v.2, 27
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows315 = private constant [96 x i8] c"\B0\BA\47\6B\00\00\00\00\27\B6\4A\74\00\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\6B\A9\4D\1E\00\00\00\00\6B\47\BA\B0\00\00\00\00\74\4A\B6\27\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\1E\4D\A9\6B\00\00\00\00", align 4

define hidden void @f316(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i8>
  %v.3 = shufflevector <2 x i8> %v.2, <2 x i8> <i8 -1, i8 127>, <2 x i32> <i32 3, i32 2>
  store <2 x i8> %v.3, ptr %out, align 2
  ret void
}
@rows316 = private constant [128 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\7F\FF\00\00\00\00\00\00\0C\B5\B9\B4\90\65\F5\1B\7F\FF\00\00\00\00\00\00\FF\FF\FF\FF\01\00\02\00\7F\FF\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FE\7F\FF\00\00\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\00\00\00\00\00\00\B4\B9\B5\0C\1B\F5\65\90\7F\FF\00\00\00\00\00\00\FF\FF\FF\FF\00\02\00\01\7F\FF\00\00\00\00\00\00\7F\FF\FF\FF\FE\FF\FF\FF\7F\FF\00\00\00\00\00\00", align 8

define hidden void @f317(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = trunc <1 x i16> %v.1 to <1 x i9>
  %v.3 = and <1 x i9> %v.2, <i9 0>
  %v.4 = freeze <1 x i9> %v.3
  %v.5 = zext <1 x i9> %v.4 to <1 x i16>
  store <1 x i16> %v.5, ptr %out, align 2
  ret void
}
@rows317 = private constant [48 x i8] c"\FF\00\00\00\10\00\00\00\FF\00\00\00\03\00\00\00\00\00\00\00\FF\01\00\00\00\FF\00\00\00\10\00\00\00\FF\00\00\00\03\00\00\00\00\00\00\01\FF\00\00", align 2

define hidden void @f318(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i31
  %v.6 = srem i31 %v.2, %v.5
  %v.7 = sext i31 %v.6 to i32
  store i32 %v.7, ptr %out, align 1
  ret void
}
@rows318 = private constant [144 x i8] c"\00\00\00\C0\00\00\00\C0\00\00\00\00\BD\99\85\E0\73\DB\11\F5\D7\E2\61\F6\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\F6\FF\FF\FF\00\00\00\00\05\00\00\00\04\00\00\00\01\00\00\00\00\00\01\00\FF\FF\FE\FF\00\00\01\00\C0\00\00\00\C0\00\00\00\00\00\00\00\E0\85\99\BD\F5\11\DB\73\F6\61\E2\D7\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\F6\00\00\00\00\00\00\00\05\00\00\00\04\00\00\00\01\00\01\00\00\FF\FE\FF\FF\00\01\00\00", align 1

define hidden void @f319(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i63>
  %v.3 = shufflevector <1 x i63> %v.2, <1 x i63> <i63 -7>, <2 x i32> <i32 0, i32 0>
  %v.4 = zext <2 x i63> %v.3 to <2 x i64>
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows319 = private constant [192 x i8] c"\01\00\00\00\00\00\00\40\01\00\00\00\00\00\00\40\01\00\00\00\00\00\00\40\03\99\02\62\6F\73\3E\72\03\99\02\62\6F\73\3E\72\03\99\02\62\6F\73\3E\72\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\7F\00\00\00\00\40\00\00\00\00\00\00\01\40\00\00\00\00\00\00\01\40\00\00\00\00\00\00\01\72\3E\73\6F\62\02\99\03\72\3E\73\6F\62\02\99\03\72\3E\73\6F\62\02\99\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\7F\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\00\00\00\00\7F\FF\FF\FF", align 8

define hidden void @f320(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i34>
  %v.3 = call <2 x i8> @llvm.scmp.v2i8.v2i34(<2 x i34> %v.2, <2 x i34> <i34 1, i34 5118640008>)
  %v.4 = shufflevector <2 x i8> %v.3, <2 x i8> <i8 88, i8 63>, <2 x i32> <i32 0, i32 2>
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows320 = private constant [144 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FE\FF\FF\FF\FF\58\D3\10\A0\CB\FF\FF\FF\FF\AE\C6\07\21\01\00\00\00\FF\58\03\8F\80\6D\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\58\01\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\58\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\FF\58\FF\FF\FF\FF\CB\A0\10\D3\00\00\00\01\21\07\C6\AE\FF\58\00\00\00\00\6D\80\8F\03\FF\FF\FF\FF\FF\FF\FF\FF\01\58\00\00\00\00\00\00\00\01\00\00\00\01\FF\FF\FF\FF\00\58", align 1

define hidden void @f321(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = fptoui double %v.1 to i8
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = call i8 @llvm.fshr.i8(i8 %v.2, i8 %v.4, i8 %v.2)
  %v.6 = getelementptr i8, ptr %in, i32 9
  %v.7 = load <4 x i8>, ptr %v.6, align 1
  %v.8 = call i8 @llvm.vector.reduce.and.v4i8(<4 x i8> %v.7)
  %v.9 = shl i8 %v.8, 2
  %v.10 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %v.5, i8 %v.9)
  %v.11 = extractvalue { i8, i1 } %v.10, 0
  %v.12 = call i8 @llvm.smin.i8(i8 %v.11, i8 %v.5)
  store i8 %v.12, ptr %out, align 1
  ret void
}
@rows321 = private constant [84 x i8] c"\47\71\2D\43\9D\7B\07\40\80\80\80\1F\FF\A0\1F\7C\12\17\7D\D3\D0\3F\A9\54\59\56\74\A9\5C\FF\57\0F\15\07\61\40\21\11\F8\80\01\00\40\07\7B\9D\43\2D\71\47\80\80\80\1F\FF\A0\3F\D0\D3\7D\17\12\7C\1F\A9\54\59\56\74\A9\40\61\07\15\0F\57\FF\5C\21\11\F8\80\01\00", align 1

define hidden void @f322(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = call <2 x float> @llvm.roundeven.v2f32(<2 x float> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile <2 x float>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load float, ptr %v.5, align 1
  %v.7 = insertelement <2 x float> %v.4, float %v.6, i32 0
  store <2 x float> %v.2, ptr %out, align 1
  %v.8 = getelementptr i8, ptr %out, i32 8
  store <2 x float> %v.7, ptr %v.8, align 1
  ret void
}
@rows322 = private constant [288 x i8] c"\00\00\50\C0\00\00\80\3F\AD\45\A6\42\00\00\00\3F\00\00\80\BF\00\00\40\C0\00\00\80\3F\00\00\80\BF\00\00\00\3F\E1\66\17\4E\1E\D0\68\46\89\61\16\E2\03\4E\26\41\35\E3\B6\C3\E1\66\17\4E\00\D0\68\46\35\E3\B6\C3\03\4E\26\41\00\00\80\7F\AE\2A\34\43\FF\FF\FF\3E\6C\D4\13\43\00\00\00\80\00\00\80\7F\00\00\34\43\00\00\00\80\6C\D4\13\43\00\00\80\3F\00\00\80\3F\3A\94\E6\3E\10\C0\A2\41\00\00\00\BF\00\00\80\3F\00\00\80\3F\00\00\00\BF\10\C0\A2\41\C0\50\00\00\3F\80\00\00\42\A6\45\AD\3F\00\00\00\BF\80\00\00\C0\40\00\00\3F\80\00\00\BF\80\00\00\3F\00\00\00\4E\17\66\E1\46\68\D0\1E\E2\16\61\89\41\26\4E\03\C3\B6\E3\35\4E\17\66\E1\46\68\D0\00\C3\B6\E3\35\41\26\4E\03\7F\80\00\00\43\34\2A\AE\3E\FF\FF\FF\43\13\D4\6C\80\00\00\00\7F\80\00\00\43\34\00\00\80\00\00\00\43\13\D4\6C\3F\80\00\00\3F\80\00\00\3E\E6\94\3A\41\A2\C0\10\BF\00\00\00\3F\80\00\00\3F\80\00\00\BF\00\00\00\41\A2\C0\10", align 1

define hidden void @f323(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile i16, ptr %v.5, align 2
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  %v.8 = call i16 @llvm.abs.i16(i16 %v.7, i1 true)
  store i16 %v.8, ptr %out, align 2
  ret void
}
@rows323 = private constant [96 x i8] c"\FF\00\0D\A4\64\5D\F3\5B\00\00\47\29\E0\20\E0\20\FF\00\3B\DF\FC\FF\C5\20\00\00\FF\DF\F5\FF\0B\00\00\00\05\00\06\00\06\00\FF\00\0A\00\0F\00\0A\00\FF\00\A4\0D\5D\64\5B\F3\00\00\29\47\20\E0\20\E0\FF\00\DF\3B\FF\FC\20\C5\00\00\DF\FF\FF\F5\00\0B\00\00\00\05\00\06\00\06\FF\00\00\0A\00\0F\00\0A", align 2

define hidden void @f324(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = shufflevector <1 x i64> %v.1, <1 x i64> <i64 7581446004969409058>, <1 x i32> <i32 1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile <1 x i64>, ptr %v.3, align 8
  %v.5 = ashr <1 x i64> %v.2, %v.4
  store <1 x i64> %v.5, ptr %out, align 8
  ret void
}
@rows324 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\28\06\A8\E4\D3\DA\A4\01\2A\EA\DA\B9\41\A9\EA\D6\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\16\00\00\00\00\00\00\00\A8\E4\D3\DA\A4\01\00\00\01\00\00\80\00\00\00\00\1C\00\00\00\00\00\00\00\92\4F\6B\93\06\00\00\00\02\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A8\7F\35\27\43\8B\47\C5\21\00\00\00\00\00\00\00\7C\5A\9B\34\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\01\A4\DA\D3\E4\A8\06\28\D6\EA\A9\41\B9\DA\EA\2A\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\16\00\00\01\A4\DA\D3\E4\A8\00\00\00\00\80\00\00\01\00\00\00\00\00\00\00\1C\00\00\00\06\93\6B\4F\92\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\C5\47\8B\43\27\35\7F\A8\00\00\00\00\00\00\00\21\00\00\00\00\34\9B\5A\7C", align 8

define hidden void @f325(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i16
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = sext i8 %v.4 to i16
  %v.6 = sub i16 %v.2, %v.5
  %v.7 = call i16 @llvm.smax.i16(i16 %v.6, i16 -128)
  %v.8 = call i16 @llvm.smin.i16(i16 %v.7, i16 127)
  %v.9 = trunc i16 %v.8 to i8
  %v.10 = and i8 %v.9, %v.4
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows325 = private constant [36 x i8] c"\FF\FF\00\64\F1\71\08\7F\09\FF\7F\00\05\07\06\FF\00\00\FF\FF\00\64\F1\71\08\7F\09\FF\7F\00\05\07\06\FF\00\00", align 1

define hidden void @f326(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = trunc i16 %v.1 to i9
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = trunc i16 %v.4 to i9
  %v.6 = srem i9 %v.2, %v.5
  %v.7 = zext i9 %v.6 to i16
  store i16 %v.7, ptr %out, align 1
  ret void
}
@rows326 = private constant [72 x i8] c"\FF\01\01\00\00\00\55\00\8A\00\55\00\00\00\F8\01\00\00\FD\01\FC\01\FD\01\03\00\04\00\03\00\00\00\07\00\00\00\01\FF\00\01\00\00\00\55\00\8A\00\55\00\00\01\F8\00\00\01\FD\01\FC\01\FD\00\03\00\04\00\03\00\00\00\07\00\00", align 1

define hidden void @f327(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <3 x i8>, ptr %v.3, align 4
  %v.5 = trunc <3 x i8> %v.4 to <3 x i1>
  %v.6 = lshr <3 x i1> %v.2, %v.5
  %v.7 = sext <3 x i1> %v.6 to <3 x i8>
  store <3 x i8> %v.7, ptr %out, align 4
  ret void
}
@rows327 = private constant [96 x i8] c"\00\00\FF\00\00\00\00\00\00\FF\00\00\00\00\FF\00\00\00\00\00\00\FF\00\00\00\FF\FF\00\00\00\00\00\FF\FF\00\00\FF\00\00\00\00\00\00\FF\00\00\00\00\00\00\FF\00\00\00\00\00\00\FF\00\00\00\00\FF\00\00\00\00\00\00\FF\00\00\00\FF\FF\00\00\00\00\00\FF\FF\00\00\FF\00\00\00\00\00\00\FF\00\00\00\00", align 4

define hidden void @f328(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i43
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i43
  %v.6 = call { i43, i1 } @llvm.usub.with.overflow.i43(i43 %v.2, i43 %v.5)
  %v.7 = extractvalue { i43, i1 } %v.6, 0
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load i64, ptr %v.8, align 1
  %v.10 = trunc i64 %v.9 to i43
  %v.11 = xor i43 %v.7, %v.10
  %v.12 = sitofp i43 %v.11 to double
  store double %v.12, ptr %out, align 1
  ret void
}
@rows328 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\E8\FF\FF\FF\FF\8F\42\4B\FD\F7\C4\B9\04\00\00\02\42\F6\EC\98\06\00\00\88\7E\93\87\ED\02\00\00\00\F8\D1\69\03\95\89\C2\19\B6\DB\BD\DF\05\00\00\00\00\00\00\00\04\00\00\FF\FF\FF\FF\FF\07\00\00\00\A0\61\BB\DD\FB\7D\C2\0A\00\00\00\00\00\00\00\00\80\FF\FF\FF\07\00\00\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\60\01\E0\C0\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\10\40\14\6E\98\90\F6\00\00\00\B9\29\E0\4D\C5\00\00\00\FF\FF\FF\01\00\00\00\00\00\00\D2\DD\A3\A1\48\42\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\04\00\00\00\00\00\42\8F\FF\FF\FF\FF\E8\00\00\00\04\B9\C4\F7\FD\4B\00\00\06\98\EC\F6\42\02\00\00\02\ED\87\93\7E\88\C2\89\95\03\69\D1\F8\00\00\00\05\DF\BD\DB\B6\19\00\00\04\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\C2\7D\FB\DD\BB\61\A0\00\00\00\00\00\00\00\00\0A\00\00\07\FF\FF\FF\80\00\00\00\07\FF\FF\FF\FF\FF\C0\E0\01\60\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\40\10\00\00\00\00\00\00\00\00\00\F6\90\98\6E\14\00\00\00\C5\4D\E0\29\B9\00\00\00\00\01\FF\FF\FF\42\48\A1\A3\DD\D2\00\00", align 1

define hidden void @f329(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile i32, ptr %v.4, align 1
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi float [ %v.1, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = call float @llvm.maxnum.f32(float %v.8, float %v.3)
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  store float %v.8, ptr %out, align 1
  ret void
}
@rows329 = private constant [192 x i8] c"\FF\FF\FF\46\00\00\80\C7\09\00\00\00\FF\FF\FF\46\6F\22\02\C1\50\1A\10\4E\00\00\00\00\6F\22\02\C1\76\FA\1A\43\00\00\88\40\06\00\00\00\76\FA\1A\43\00\00\80\3F\85\91\30\C3\03\00\00\00\00\00\80\3F\00\00\20\C0\00\00\40\40\00\00\00\00\00\00\20\C0\FF\FF\FF\46\00\00\00\80\01\00\00\00\FF\FF\FF\46\46\FF\FF\FF\C7\80\00\00\00\00\00\09\46\FF\FF\FF\C1\02\22\6F\4E\10\1A\50\00\00\00\00\C1\02\22\6F\43\1A\FA\76\40\88\00\00\00\00\00\06\43\1A\FA\76\3F\80\00\00\C3\30\91\85\00\00\00\03\3F\80\00\00\C0\20\00\00\40\40\00\00\00\00\00\00\C0\20\00\00\46\FF\FF\FF\80\00\00\00\00\00\00\01\46\FF\FF\FF", align 1

define hidden void @f330(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i42>
  %v.3 = call <2 x i42> @llvm.smin.v2i42(<2 x i42> %v.2, <2 x i42> <i42 3, i42 3>)
  %v.4 = zext <2 x i42> %v.3 to <2 x i64>
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows330 = private constant [256 x i8] c"\00\00\00\00\00\00\00\00\F7\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\F7\FF\FF\FF\FF\03\00\00\74\3B\B4\03\6D\03\00\00\ED\2E\55\0B\CE\01\00\00\74\3B\B4\03\6D\03\00\00\03\00\00\00\00\00\00\00\FF\FF\FF\FD\FF\03\00\00\01\00\00\00\00\02\00\00\FF\FF\FF\FD\FF\03\00\00\01\00\00\00\00\02\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\03\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\F7\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\F7\00\00\03\6D\03\B4\3B\74\00\00\01\CE\0B\55\2E\ED\00\00\03\6D\03\B4\3B\74\00\00\00\00\00\00\00\03\00\00\03\FF\FD\FF\FF\FF\00\00\02\00\00\00\00\01\00\00\03\FF\FD\FF\FF\FF\00\00\02\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\03\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\03\FF\FF\FF\FF\FF", align 16

define hidden void @f331(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <4 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <4 x i8> %v.1, <4 x i8> %v.3, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  store <4 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows331 = private constant [72 x i8] c"\E0\E4\F6\11\7F\7F\80\80\11\F6\E4\E0\04\21\C1\79\40\98\71\47\79\C1\21\04\01\B7\7F\07\80\FC\FC\F4\07\7F\B7\01\E0\E4\F6\11\7F\7F\80\80\11\F6\E4\E0\04\21\C1\79\40\98\71\47\79\C1\21\04\01\B7\7F\07\80\FC\FC\F4\07\7F\B7\01", align 1

define hidden void @f332(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = xor i16 %v.1, -2
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = call i64 @llvm.cttz.i64(i64 %v.4, i1 false)
  store i16 %v.2, ptr %out, align 2
  %v.6 = getelementptr i8, ptr %out, i32 2
  store i64 %v.5, ptr %v.6, align 1
  ret void
}
@rows332 = private constant [384 x i8] c"\FF\FF\00\00\00\00\00\00\B3\37\31\E4\04\E9\57\94\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\25\19\00\00\00\00\00\00\F2\16\25\79\D2\DC\35\EC\DB\E6\01\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FB\FF\FF\FF\FF\FF\FF\7E\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5B\3B\39\6E\CB\4F\D9\1E\FE\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\FE\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FE\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\94\57\E9\04\E4\31\37\B3\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\19\25\00\00\00\00\00\00\EC\35\DC\D2\79\25\16\F2\E6\DB\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FB\FF\FF\7E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1E\D9\4F\CB\6E\39\3B\5B\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\7F\FE\00\00\00\00\00\00\00\01\00\00\00\00\00\00", align 8

define hidden void @f333(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i39>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = extractelement <2 x i39> %v.2, i16 %v.4
  store volatile i39 %v.5, ptr %scratch, align 64
  %v.6 = load volatile i39, ptr %scratch, align 1
  %v.7 = zext i39 %v.6 to i64
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows333 = private constant [208 x i8] c"\FF\FF\FF\FF\7F\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\FF\FF\FF\FF\7F\00\00\00\EE\FE\C0\3B\3E\00\00\00\61\B7\85\37\29\00\00\00\00\00\EE\FE\C0\3B\3E\00\00\00\FF\FF\FF\FF\7F\00\00\00\FE\FF\FF\FF\7F\00\00\00\01\00\FE\FF\FF\FF\7F\00\00\00\CF\0F\11\16\1C\00\00\00\00\00\00\00\40\00\00\00\00\00\CF\0F\11\16\1C\00\00\00\00\00\00\7F\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\7F\FF\FF\FF\FF\00\00\00\3E\3B\C0\FE\EE\00\00\00\29\37\85\B7\61\00\00\00\00\00\3E\3B\C0\FE\EE\00\00\00\7F\FF\FF\FF\FF\00\00\00\7F\FF\FF\FF\FE\00\01\00\00\00\7F\FF\FF\FF\FE\00\00\00\1C\16\11\0F\CF\00\00\00\40\00\00\00\00\00\00\00\00\00\1C\16\11\0F\CF", align 1

define hidden void @f334(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = icmp sgt i16 %v.1, %v.1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 6
  %v.6 = load i32, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i32 %v.4, i32 %v.6
  store i32 %v.7, ptr %out, align 1
  ret void
}
@rows334 = private constant [168 x i8] c"\21\00\21\00\00\00\FF\00\00\00\FF\00\00\00\00\2E\A3\51\67\9E\60\FE\29\89\60\FE\29\89\1F\00\F4\FF\FF\FF\00\00\00\80\00\00\00\80\FF\FF\00\00\00\80\01\00\00\80\01\00\00\80\05\00\06\00\00\00\01\00\00\00\01\00\00\00\00\80\81\00\00\00\96\6A\38\72\96\6A\38\72\00\21\00\00\00\21\00\00\00\FF\00\00\00\FF\2E\00\9E\67\51\A3\89\29\FE\60\89\29\FE\60\00\1F\FF\FF\FF\F4\80\00\00\00\80\00\00\00\FF\FF\80\00\00\00\80\00\00\01\80\00\00\01\00\05\00\00\00\06\00\00\00\01\00\00\00\01\80\00\00\00\00\81\72\38\6A\96\72\38\6A\96", align 1

define hidden void @f335(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = udiv i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = add i1 %v.6, %v.9
  %v.11 = sext i1 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows335 = private constant [48 x i8] c"\FF\FF\00\FF\FF\FF\00\FF\FF\FF\FF\00\00\FF\00\00\00\FF\00\00\FF\FF\00\FF\FF\FF\00\FF\FF\FF\00\FF\FF\FF\FF\00\00\FF\00\00\00\FF\00\00\FF\FF\00\FF", align 1

define hidden void @f336(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = icmp ule i64 %v.1, 0
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load float, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 12
  %v.6 = load float, ptr %v.5, align 1
  %v.7 = select i1 %v.2, float %v.4, float %v.6
  %v.8 = call float @llvm.maximum.f32(float %v.7, float %v.6)
  %v.9 = call i4 @llvm.fptoui.sat.i4.f32(float %v.8)
  %v.10 = getelementptr i8, ptr %in, i32 16
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = trunc i8 %v.11 to i4
  %v.13 = call i4 @llvm.umin.i4(i4 %v.9, i4 %v.12)
  %v.14 = getelementptr i8, ptr %in, i32 17
  %v.15 = load i8, ptr %v.14, align 1
  %v.16 = trunc i8 %v.15 to i4
  %v.17 = xor i4 %v.13, %v.16
  %v.18 = zext i4 %v.17 to i8
  store i8 %v.18, ptr %out, align 1
  ret void
}
@rows336 = private constant [228 x i8] c"\06\00\00\00\00\00\00\00\00\00\B0\40\00\00\80\BF\08\08\08\25\2C\93\AA\64\07\EF\5E\8E\E1\B1\40\3E\FB\6E\41\0D\06\0B\01\00\01\00\00\00\00\00\0A\F1\A3\3F\FF\FF\7F\7F\08\06\0E\00\00\00\00\00\00\00\00\00\00\80\3F\08\20\F4\C1\09\01\00\02\00\00\00\00\00\00\00\00\00\00\C0\00\00\C0\3F\07\04\05\00\00\00\00\00\00\00\00\00\00\B0\40\00\00\30\40\07\07\02\00\00\00\00\00\00\00\06\40\B0\00\00\BF\80\00\00\08\08\08\5E\EF\07\64\AA\93\2C\25\40\B1\E1\8E\41\6E\FB\3E\0D\06\0B\00\00\00\00\00\01\00\01\3F\A3\F1\0A\7F\7F\FF\FF\08\06\0E\00\00\00\00\00\00\00\00\3F\80\00\00\C1\F4\20\08\09\01\00\00\00\00\00\00\00\00\02\C0\00\00\00\3F\C0\00\00\07\04\05\00\00\00\00\00\00\00\00\40\B0\00\00\40\30\00\00\07\07\02", align 1

define hidden void @f337(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i52
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i52
  %v.6 = and i52 %v.2, 31
  %v.7 = shl nsw i52 %v.5, %v.6
  %v.8 = and i52 %v.7, 31
  %v.9 = ashr i52 %v.2, %v.8
  %v.10 = call i4 @llvm.scmp.i4.i52(i52 %v.9, i52 %v.8)
  %v.11 = call { i4, i1 } @llvm.ssub.with.overflow.i4(i4 %v.10, i4 0)
  %v.12 = extractvalue { i4, i1 } %v.11, 0
  %v.13 = zext i4 %v.12 to i8
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows337 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\0F\00\0F\00\00\00\00\00\00\00\81\72\E0\16\DC\A0\0E\00\03\00\00\00\00\00\00\00\0F\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\0F\00\0F\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\0F\00\00\F0\FF\FF\FF\FF\0F\00\0F\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\0F\FF\FF\FF\FF\FF\FE\0F\00\00\00\00\00\00\00\00\0E\A0\DC\16\E0\72\81\00\00\00\00\00\00\00\03\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\0F\FF\FF\FF\FF\7F\FF\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\01\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\00\0F\FF\FF\FF\FF\F0\00\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00", align 8

define hidden void @f338(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i24
  %v.6 = call i24 @llvm.umax.i24(i24 %v.2, i24 %v.5)
  %v.7 = sext i24 %v.6 to i32
  store i32 %v.7, ptr %out, align 1
  ret void
}
@rows338 = private constant [144 x i8] c"\FF\FF\3F\00\FF\FF\7F\00\FF\FF\7F\00\7E\CC\11\00\79\97\82\FF\79\97\82\FF\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\80\FF\FF\FF\FF\FF\03\00\00\00\02\00\00\00\03\00\00\00\DF\FF\FF\FF\03\00\00\00\DF\FF\FF\FF\00\3F\FF\FF\00\7F\FF\FF\00\7F\FF\FF\00\11\CC\7E\FF\82\97\79\FF\82\97\79\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\FF\FF\FF\FF\00\00\00\03\00\00\00\02\00\00\00\03\FF\FF\FF\DF\00\00\00\03\FF\FF\FF\DF", align 1

define hidden void @f339(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i128, ptr %v.2, align 16
  %v.4 = shl i128 %v.1, %v.3
  %v.5 = shl i128 %v.4, 127
  store i128 %v.5, ptr %out, align 16
  ret void
}
@rows339 = private constant [576 x i8] c"\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B5\33\AC\A7\F3\83\95\9D\9A\BD\68\5E\8D\71\7C\CE\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\42\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\75\63\8C\EF\B9\18\C0\D8\C6\7F\65\59\79\A7\08\E1\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\11\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\2D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CE\7C\71\8D\5E\68\BD\9A\9D\95\83\F3\A7\AC\33\B5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\42\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E1\08\A7\79\59\65\7F\C6\D8\C0\18\B9\EF\8C\63\75\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\11\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f340(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = shl i1 %v.4, false
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load i32, ptr %v.6, align 1
  %v.8 = select i1 %v.5, i32 %v.7, i32 4
  %v.9 = sub nuw i32 %v.1, %v.8
  store i32 %v.9, ptr %out, align 1
  ret void
}
@rows340 = private constant [156 x i8] c"\FF\FF\FF\7F\01\29\3E\86\02\D6\C1\79\7D\6C\54\3B\FE\00\0E\27\C6\0B\68\54\3B\FE\FF\FF\FF\7F\01\FF\FF\FF\7F\00\00\00\00\43\B5\F9\E2\01\E6\88\F1\B8\5D\2C\08\2A\FF\FD\FF\FF\00\C9\92\16\30\FB\FD\FF\FF\00\FF\FF\FF\01\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\01\02\86\3E\29\7D\79\C1\D6\FE\3B\54\6C\00\0B\C6\27\0E\FE\3B\54\68\7F\FF\FF\FF\01\7F\FF\FF\FF\00\00\00\00\E2\F9\B5\43\01\B8\F1\88\E6\2A\08\2C\5D\FF\FF\FD\FF\00\30\16\92\C9\FF\FF\FD\FB\FF\FF\FF\00\01\00\00\00\00\FF\FF\FF\00", align 1

define hidden void @f341(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load half, ptr %v.2, align 2
  %v.4 = fmul half %v.1, %v.3
  store half %v.4, ptr %out, align 2
  ret void
}
@rows341 = private constant [72 x i8] c"\31\D3\80\45\F2\DC\EB\48\1B\48\0C\55\64\D9\00\3C\64\D9\00\00\00\3E\00\00\4D\59\00\78\00\7C\27\39\BB\CB\FB\C8\D3\31\45\80\DC\F2\48\EB\48\1B\55\0C\D9\64\3C\00\D9\64\00\00\3E\00\00\00\59\4D\78\00\7C\00\39\27\CB\BB\C8\FB", align 2

define hidden void @f342(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <7 x i32>, ptr %in, align 1
  %v.2 = lshr <7 x i32> %v.1, <i32 26, i32 18, i32 19, i32 31, i32 17, i32 4, i32 14>
  store <7 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows342 = private constant [336 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\FD\FF\FF\FF\01\00\00\00\FF\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\1F\00\00\00\FF\1F\00\00\FF\1F\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\0F\FF\FF\03\00\4F\35\60\EC\0B\E9\64\2B\34\B7\A8\01\E4\90\B5\CE\7F\6B\68\C3\35\DD\0F\6F\C7\24\32\09\3B\00\00\00\D9\0A\00\00\35\00\00\00\01\00\00\00\B4\61\00\00\D3\FD\F0\06\C8\24\00\00\00\00\00\00\FF\FF\FF\FF\C1\83\83\1F\80\00\00\00\FF\FF\FF\00\F4\FF\FF\FF\1C\30\28\8A\00\00\00\00\FF\3F\00\00\F0\03\00\00\00\00\00\00\7F\00\00\00\FF\FF\FF\0F\A0\28\02\00\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FD\00\00\00\01\00\00\00\FF\FF\FF\FF\F4\FF\FF\FF\FF\00\00\00\1F\00\00\1F\FF\00\00\1F\FF\00\00\00\00\00\00\00\00\0F\FF\FF\FF\00\03\FF\FF\EC\60\35\4F\2B\64\E9\0B\01\A8\B7\34\CE\B5\90\E4\C3\68\6B\7F\6F\0F\DD\35\09\32\24\C7\00\00\00\3B\00\00\0A\D9\00\00\00\35\00\00\00\01\00\00\61\B4\06\F0\FD\D3\00\00\24\C8\00\00\00\00\FF\FF\FF\FF\1F\83\83\C1\00\00\00\80\00\FF\FF\FF\FF\FF\FF\F4\8A\28\30\1C\00\00\00\00\00\00\3F\FF\00\00\03\F0\00\00\00\00\00\00\00\7F\0F\FF\FF\FF\00\02\28\A0", align 1

define hidden void @f343(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = uitofp i1 %v.2 to float
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load float, ptr %v.4, align 4
  %v.6 = call float @llvm.maximum.f32(float %v.5, float -1.00)
  store float %v.3, ptr %out, align 4
  %v.7 = getelementptr i8, ptr %out, i32 4
  store float %v.6, ptr %v.7, align 1
  ret void
}
@rows343 = private constant [192 x i8] c"\01\00\00\00\00\00\80\3F\00\00\80\3F\00\00\80\3F\00\00\00\00\65\C7\5D\C7\00\00\00\00\00\00\80\BF\01\00\00\00\F5\E5\16\43\00\00\80\3F\F5\E5\16\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\40\00\00\00\00\00\00\C0\40\00\00\00\00\D4\5C\96\CE\00\00\00\00\00\00\80\BF\01\00\00\00\3F\80\00\00\3F\80\00\00\3F\80\00\00\00\00\00\00\C7\5D\C7\65\00\00\00\00\BF\80\00\00\01\00\00\00\43\16\E5\F5\3F\80\00\00\43\16\E5\F5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\C0\00\00\00\00\00\00\40\C0\00\00\00\00\00\00\CE\96\5C\D4\00\00\00\00\BF\80\00\00", align 4

define hidden void @f344(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i63
  store volatile i63 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i63, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i2
  %v.7 = sext i2 %v.6 to i63
  %v.8 = call i63 @llvm.smax.i63(i63 %v.3, i63 %v.7)
  %v.9 = getelementptr i8, ptr %scratch, i32 256
  store volatile i63 %v.8, ptr %v.9, align 64
  %v.10 = load volatile i63, ptr %v.9, align 1
  %v.11 = zext i63 %v.10 to i64
  store i64 %v.11, ptr %out, align 8
  ret void
}
@rows344 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B7\A8\D2\F5\39\D9\90\23\03\B7\A8\D2\F5\39\D9\90\23\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\23\90\D9\39\F5\D2\A8\B7\03\23\90\D9\39\F5\D2\A8\B7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\02\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00", align 8

define hidden void @f345(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = call <2 x i16> @llvm.bswap.v2i16(<2 x i16> %v.1)
  store <2 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows345 = private constant [64 x i8] c"\00\80\4B\15\80\00\15\4B\FE\87\A0\26\87\FE\26\A0\00\80\F5\FF\80\00\FF\F5\00\80\01\00\80\00\00\01\80\00\15\4B\00\80\4B\15\87\FE\26\A0\FE\87\A0\26\80\00\FF\F5\00\80\F5\FF\80\00\00\01\00\80\01\00", align 1

define hidden void @f346(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i33>
  %v.3 = shl <2 x i33> %v.2, <i33 25, i33 32>
  %v.4 = sext <2 x i33> %v.3 to <2 x i64>
  %v.5 = bitcast <2 x i64> %v.4 to <4 x float>
  store <4 x float> %v.5, ptr %out, align 1
  ret void
}
@rows346 = private constant [96 x i8] c"\05\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\06\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f347(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load half, ptr %v.2, align 2
  %v.4 = fcmp ueq half %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = or i1 %v.4, %v.7
  %v.9 = uitofp i1 %v.8 to double
  store double %v.9, ptr %out, align 8
  ret void
}
@rows347 = private constant [168 x i8] c"\00\80\01\78\01\00\00\00\00\00\00\F0\3F\00\15\68\05\3C\00\00\00\00\00\00\00\00\00\00\00\FE\00\3C\00\00\00\00\00\00\00\F0\3F\00\00\3D\B9\3D\00\00\00\00\00\00\00\00\00\00\00\38\00\BE\00\00\00\00\00\00\00\00\00\00\00\BC\40\C5\01\00\00\00\00\00\00\F0\3F\00\80\00\78\01\01\3F\F0\00\00\00\00\00\00\00\68\15\3C\05\00\00\00\00\00\00\00\00\00\00\FE\00\3C\00\00\3F\F0\00\00\00\00\00\00\00\3D\00\3D\B9\00\00\00\00\00\00\00\00\00\00\38\00\BE\00\00\00\00\00\00\00\00\00\00\00\BC\00\C5\40\01\3F\F0\00\00\00\00\00\00\00", align 2

define hidden void @f348(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.umax.i8(i8 %v.1, i8 15)
  %v.3 = call i8 @llvm.ctpop.i8(i8 %v.2)
  %v.4 = call i8 @llvm.cttz.i8(i8 %v.3, i1 true)
  %v.5 = sub i8 %v.4, 15
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows348 = private constant [24 x i8] c"\40\F1\52\F1\0B\F3\80\F1\06\F3\45\F1\40\F1\52\F1\0B\F3\80\F1\06\F3\45\F1", align 1

define hidden void @f349(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.copysign.f32(float %v.1, float 2.50)
  %v.3 = call float @llvm.copysign.f32(float %v.2, float 1.50)
  store float %v.3, ptr %out, align 4
  ret void
}
@rows349 = private constant [96 x i8] c"\00\00\40\BF\00\00\40\3F\48\9E\5E\3F\48\9E\5E\3F\CE\4A\C4\3E\CE\4A\C4\3E\00\00\98\40\00\00\98\40\00\00\00\80\00\00\00\00\11\DE\05\43\11\DE\05\43\BF\40\00\00\3F\40\00\00\3F\5E\9E\48\3F\5E\9E\48\3E\C4\4A\CE\3E\C4\4A\CE\40\98\00\00\40\98\00\00\80\00\00\00\00\00\00\00\43\05\DE\11\43\05\DE\11", align 4

define hidden void @f350(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = shl nsw <1 x i1> %v.2, <i1 false>
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load <1 x i8>, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load <1 x i8>, ptr %v.6, align 1
  %v.8 = getelementptr i8, ptr %in, i32 3
  %v.9 = load <1 x i32>, ptr %v.8, align 1
  store volatile <1 x i8> %v.7, ptr %scratch, align 64
  %v.10 = getelementptr i8, ptr %scratch, <1 x i32> %v.9
  call void @llvm.masked.scatter.v1i8.v1p0(<1 x i8> %v.5, <1 x ptr> %v.10, i32 1, <1 x i1> %v.3)
  %v.11 = load volatile <1 x i8>, ptr %scratch, align 64
  %v.12 = getelementptr i8, ptr %in, i32 7
  %v.13 = load <1 x i8>, ptr %v.12, align 1
  %v.14 = mul <1 x i8> %v.11, %v.13
  store <1 x i8> %v.14, ptr %out, align 1
  ret void
}
@rows350 = private constant [108 x i8] c"\00\79\81\00\00\00\00\F6\F6\FF\40\02\00\00\00\00\B6\80\00\7F\7F\00\00\00\00\00\00\00\05\80\00\00\00\00\02\00\00\07\02\00\00\00\00\07\0E\FF\7F\0B\00\00\00\00\0C\F4\00\79\81\00\00\00\00\F6\F6\FF\40\02\00\00\00\00\B6\80\00\7F\7F\00\00\00\00\00\00\00\05\80\00\00\00\00\02\00\00\07\02\00\00\00\00\07\0E\FF\7F\0B\00\00\00\00\0C\F4", align 1

define hidden void @f351(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i8>, ptr %in, align 1
  %v.2 = call <4 x i32> @llvm.scmp.v4i32.v4i8(<4 x i8> %v.1, <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>)
  store <4 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows351 = private constant [120 x i8] c"\FA\0B\FF\7F\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\6E\67\53\5D\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\80\80\FF\13\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\FA\0B\FF\7F\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\6E\67\53\5D\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\80\80\FF\13\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01", align 1

define hidden void @f352(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x half>, ptr %in, align 8
  %v.2 = shufflevector <4 x half> %v.1, <4 x half> <half 5.00, half 167.50, half 32752.00, half -32800.00>, <4 x i32> <i32 4, i32 5, i32 6, i32 2>
  %v.3 = fneg <4 x half> %v.2
  %v.4 = fsub <4 x half> %v.3, <half -4.50, half -4.50, half -4.50, half -4.50>
  store <4 x half> %v.4, ptr %out, align 8
  ret void
}
@rows352 = private constant [96 x i8] c"\00\00\00\40\22\5B\01\E8\00\B8\18\D9\FF\F7\FE\DA\9F\36\1D\3D\F3\F8\73\4A\00\B8\18\D9\FF\F7\F3\78\00\7C\00\BC\00\7C\8D\47\00\B8\18\D9\FF\F7\00\FC\00\00\40\00\5B\22\E8\01\B8\00\D9\18\F7\FF\DA\FE\36\9F\3D\1D\F8\F3\4A\73\B8\00\D9\18\F7\FF\78\F3\7C\00\BC\00\7C\00\47\8D\B8\00\D9\18\F7\FF\FC\00", align 8

define hidden void @f353(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = sub i16 %v.3, 14059
  %v.5 = freeze i16 %v.4
  %v.6 = xor i16 %v.1, %v.5
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows353 = private constant [72 x i8] c"\02\00\B2\23\C5\EC\54\AD\8B\6D\F4\9B\0B\00\FF\7F\1F\49\00\80\85\F1\9A\3A\00\00\00\00\15\C9\63\55\FE\FF\70\9C\00\02\23\B2\EC\C5\AD\54\6D\8B\9B\F4\00\0B\7F\FF\49\1F\80\00\F1\85\3A\9A\00\00\00\00\C9\15\55\63\FF\FE\9C\70", align 2

define hidden void @f354(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 1
  %v.4 = bitcast i32 %v.3 to <1 x i32>
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load volatile <1 x i32>, ptr %v.5, align 1
  %v.7 = sub nuw <1 x i32> %v.4, %v.6
  %v.8 = sub <1 x i32> %v.1, %v.7
  store <1 x i32> %v.8, ptr %out, align 1
  ret void
}
@rows354 = private constant [160 x i8] c"\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\67\13\25\7C\92\F3\83\8E\01\00\00\00\D6\1F\A1\ED\7E\25\29\5E\DF\9D\A0\5B\5D\D4\EB\3F\FC\5B\74\42\16\48\A1\F9\FF\FF\00\00\01\00\00\00\18\48\A0\F9\00\00\00\00\06\00\00\00\06\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7C\25\13\67\8E\83\F3\92\00\00\00\01\ED\A1\1F\D6\5E\29\25\7E\5B\A0\9D\DF\3F\EB\D4\5D\42\74\5B\FC\F9\A1\48\16\00\00\FF\FF\00\00\00\01\F9\A0\48\18\00\00\00\00\00\00\00\06\00\00\00\06\00\00\00\00", align 1

define hidden void @f355(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = shl i8 %v.1, 3
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  br i1 %v.5, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi i8 [ %v.7, %arm.8 ], [ -128, %entry ]
  %v.11 = sub i8 %v.10, 3
  %v.12 = and i8 %v.2, %v.11
  store i8 %v.12, ptr %out, align 1
  ret void
}
@rows355 = private constant [48 x i8] c"\80\00\08\00\ED\00\78\68\00\01\00\00\80\00\FD\00\03\01\05\00\80\00\81\00\80\00\08\00\ED\00\78\68\00\01\00\00\80\00\FD\00\03\01\05\00\80\00\81\00", align 1

define hidden void @f356(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = trunc <1 x i16> %v.1 to <1 x i15>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile <1 x i16>, ptr %v.3, align 2
  %v.5 = trunc <1 x i16> %v.4 to <1 x i15>
  %v.6 = and <1 x i15> %v.2, %v.5
  %v.7 = zext <1 x i15> %v.6 to <1 x i16>
  store <1 x i16> %v.7, ptr %out, align 2
  ret void
}
@rows356 = private constant [72 x i8] c"\00\40\65\57\00\40\D2\05\E3\54\C2\04\00\40\E4\5A\00\40\1F\00\F6\7F\16\00\05\00\03\00\01\00\4F\04\01\00\01\00\40\00\57\65\40\00\05\D2\54\E3\04\C2\40\00\5A\E4\40\00\00\1F\7F\F6\00\16\00\05\00\03\00\01\04\4F\00\01\00\01", align 2

define hidden void @f357(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = call double @llvm.maximum.f64(double %v.1, double bitcast (i64 -4616189618054758399 to double))
  store double %v.2, ptr %out, align 8
  ret void
}
@rows357 = private constant [192 x i8] c"\D4\73\E9\95\40\26\4F\40\D4\73\E9\95\40\26\4F\40\BD\E8\2A\31\49\77\BD\C0\01\00\00\00\00\00\F0\BF\F8\C7\86\DA\03\09\D8\3F\F8\C7\86\DA\03\09\D8\3F\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\9C\1B\6C\7F\F7\51\30\C0\01\00\00\00\00\00\F0\BF\40\4F\26\40\95\E9\73\D4\40\4F\26\40\95\E9\73\D4\C0\BD\77\49\31\2A\E8\BD\BF\F0\00\00\00\00\00\01\3F\D8\09\03\DA\86\C7\F8\3F\D8\09\03\DA\86\C7\F8\3F\F8\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\C0\30\51\F7\7F\6C\1B\9C\BF\F0\00\00\00\00\00\01", align 8

define hidden void @f358(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 4
  %v.4 = fdiv float %v.1, %v.3
  %v.5 = fcmp ugt float %v.4, %v.3
  br i1 %v.5, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi float [ %v.1, %arm.6 ], [ %v.1, %entry ]
  %v.9 = fmul float %v.8, %v.3
  store float %v.9, ptr %out, align 4
  ret void
}
@rows358 = private constant [144 x i8] c"\01\00\80\5F\25\8B\0C\43\26\8B\0C\63\EB\4E\4A\CE\09\6D\E2\C0\D6\EF\B2\4F\00\00\80\5F\00\00\00\00\00\00\00\00\72\2D\A8\BE\00\00\A0\C0\CE\38\D2\3F\00\00\00\00\00\00\20\40\00\00\00\00\00\00\70\40\00\00\00\CB\00\00\F0\CB\5F\80\00\01\43\0C\8B\25\63\0C\8B\26\CE\4A\4E\EB\C0\E2\6D\09\4F\B2\EF\D6\5F\80\00\00\00\00\00\00\00\00\00\00\BE\A8\2D\72\C0\A0\00\00\3F\D2\38\CE\00\00\00\00\40\20\00\00\00\00\00\00\40\70\00\00\CB\00\00\00\CB\F0\00\00", align 4

define hidden void @f359(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i40
  %v.6 = getelementptr i8, ptr %in, i32 9
  %v.7 = load i64, ptr %v.6, align 1
  %v.8 = trunc i64 %v.7 to i40
  %v.9 = select i1 %v.2, i40 %v.5, i40 %v.8
  %v.10 = zext i40 %v.9 to i64
  store i64 %v.10, ptr %out, align 1
  ret void
}
@rows359 = private constant [300 x i8] c"\00\FF\FF\FF\FF\FF\00\00\00\EE\1D\0B\1A\77\00\00\00\EE\1D\0B\1A\77\00\00\00\01\B4\FC\4C\44\B2\00\00\00\71\43\DD\19\F4\00\00\00\B4\FC\4C\44\B2\00\00\00\01\FF\FF\FF\FF\7F\00\00\00\1A\A8\10\41\42\00\00\00\FF\FF\FF\FF\7F\00\00\00\00\FD\FF\FF\FF\FF\00\00\00\E0\74\E8\D7\09\00\00\00\E0\74\E8\D7\09\00\00\00\01\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\77\1A\0B\1D\EE\00\00\00\77\1A\0B\1D\EE\01\00\00\00\B2\44\4C\FC\B4\00\00\00\F4\19\DD\43\71\00\00\00\B2\44\4C\FC\B4\01\00\00\00\7F\FF\FF\FF\FF\00\00\00\42\41\10\A8\1A\00\00\00\7F\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FD\00\00\00\09\D7\E8\74\E0\00\00\00\09\D7\E8\74\E0\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\01\00\00\00\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF", align 1

define hidden void @f360(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = udiv i32 %v.1, %v.3
  %v.5 = xor i32 %v.4, %v.1
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows360 = private constant [144 x i8] c"\80\FF\FF\FF\F5\FF\FF\FF\80\FF\FF\FF\FD\90\62\36\E4\B2\CA\B4\FD\90\62\36\01\00\00\00\81\00\00\00\01\00\00\00\FF\FF\F7\FF\FF\FF\FE\FF\FF\FF\F7\FF\05\00\00\00\06\00\00\00\05\00\00\00\01\00\00\00\02\00\00\00\01\00\00\00\FF\FF\FF\80\FF\FF\FF\F5\FF\FF\FF\80\36\62\90\FD\B4\CA\B2\E4\36\62\90\FD\00\00\00\01\00\00\00\81\00\00\00\01\FF\F7\FF\FF\FF\FE\FF\FF\FF\F7\FF\FF\00\00\00\05\00\00\00\06\00\00\00\05\00\00\00\01\00\00\00\02\00\00\00\01", align 4

define hidden void @f361(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call i64 @llvm.bswap.i64(i64 -1)
  %v.2 = call i64 @llvm.smin.i64(i64 %v.1, i64 -1)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows361 = private constant [96 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f362(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <3 x i64>, ptr %in, align 32
  %v.2 = trunc <3 x i64> %v.1 to <3 x i61>
  store volatile <3 x i61> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <3 x i61>, ptr %scratch, align 1
  %v.4 = zext <3 x i61> %v.3 to <3 x i64>
  store <3 x i64> %v.4, ptr %out, align 32
  ret void
}
@rows362 = private constant [512 x i8] c"\00\00\00\00\00\00\00\10\01\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\10\01\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A1\56\4F\78\88\D9\60\08\6A\BC\E5\DE\D1\E1\DE\11\64\84\BB\5B\38\5E\BA\01\A1\56\4F\78\88\D9\60\08\6A\BC\E5\DE\D1\E1\DE\11\64\84\BB\5B\38\5E\BA\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\38\95\DB\22\46\36\BD\1A\01\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\38\95\DB\22\46\36\BD\1A\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\2A\5F\2C\ED\A6\18\84\0A\FF\FE\FF\FF\FF\FF\FF\1F\FF\7F\00\00\00\00\00\00\2A\5F\2C\ED\A6\18\84\0A\FF\FE\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\01\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\60\D9\88\78\4F\56\A1\11\DE\E1\D1\DE\E5\BC\6A\01\BA\5E\38\5B\BB\84\64\08\60\D9\88\78\4F\56\A1\11\DE\E1\D1\DE\E5\BC\6A\01\BA\5E\38\5B\BB\84\64\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\1A\BD\36\46\22\DB\95\38\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\1A\BD\36\46\22\DB\95\38\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\0A\84\18\A6\ED\2C\5F\2A\1F\FF\FF\FF\FF\FF\FE\FF\00\00\00\00\00\00\7F\FF\0A\84\18\A6\ED\2C\5F\2A\1F\FF\FF\FF\FF\FF\FE\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f363(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = sitofp <2 x i8> %v.1 to <2 x float>
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
@rows363 = private constant [80 x i8] c"\F5\3F\00\00\30\C1\00\00\7C\42\90\E4\00\00\E0\C2\00\00\E0\C1\FF\01\00\00\80\BF\00\00\80\3F\F6\8C\00\00\20\C1\00\00\E8\C2\F5\3F\C1\30\00\00\42\7C\00\00\90\E4\C2\E0\00\00\C1\E0\00\00\FF\01\BF\80\00\00\3F\80\00\00\F6\8C\C1\20\00\00\C2\E8\00\00", align 2

define hidden void @f364(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile i64, ptr %v.2, align 8
  %v.4 = and i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows364 = private constant [288 x i8] c"\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A3\28\4F\50\9C\5F\81\90\0E\75\AF\FA\83\2A\FE\2E\02\20\0F\50\80\0A\80\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\9D\9A\15\3C\10\FF\50\39\9D\9A\15\3C\10\FF\50\39\02\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\EB\24\07\07\FB\A4\82\A3\02\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\90\81\5F\9C\50\4F\28\A3\2E\FE\2A\83\FA\AF\75\0E\00\80\0A\80\50\0F\20\02\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\39\50\FF\10\3C\15\9A\9D\39\50\FF\10\3C\15\9A\9D\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\A3\82\A4\FB\07\07\24\EB\00\00\00\00\00\00\00\02", align 8

define hidden void @f365(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = icmp eq i64 %v.1, 1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  %v.5 = call i16 @llvm.vector.reduce.and.v2i16(<2 x i16> %v.4)
  %v.6 = select i1 %v.2, i16 %v.5, i16 4
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows365 = private constant [128 x i8] c"\FF\07\00\00\00\00\00\00\01\00\00\01\04\00\00\00\6B\53\07\4A\57\03\53\96\D6\C9\DD\6E\04\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\02\00\01\80\04\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\FF\FE\04\00\00\00\00\00\00\00\00\00\07\FF\00\01\01\00\00\04\00\00\96\53\03\57\4A\07\53\6B\C9\D6\6E\DD\00\04\00\00\FF\FF\FF\FF\FF\FF\FF\F5\00\02\80\01\00\04\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\01\FE\FF\00\04\00\00", align 8

define hidden void @f366(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.bitreverse.i16(i16 %v.1)
  %v.3 = call i16 @llvm.cttz.i16(i16 %v.2, i1 true)
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows366 = private constant [48 x i8] c"\01\01\07\00\81\F2\00\00\6F\6C\01\00\98\67\01\00\06\00\0D\00\6E\F5\00\00\01\01\00\07\F2\81\00\00\6C\6F\00\01\67\98\00\01\00\06\00\0D\F5\6E\00\00", align 2

define hidden void @f367(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = bitcast <8 x i8> %v.1 to double
  %v.3 = fptosi double %v.2 to i53
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i64, ptr %v.4, align 1
  %v.6 = trunc i64 %v.5 to i53
  %v.7 = mul i53 %v.3, %v.6
  %v.8 = sext i53 %v.7 to i64
  store i64 %v.8, ptr %out, align 1
  ret void
}
@rows367 = private constant [96 x i8] c"\00\00\80\8D\80\01\0F\81\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\02\04\01\03\01\00\04\04\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\8D\80\01\0F\81\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\02\04\01\03\01\00\04\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00", align 1

define hidden void @f368(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i128>, ptr %in, align 16
  %v.2 = trunc <1 x i128> %v.1 to <1 x i65>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <1 x i128>, ptr %v.3, align 16
  %v.5 = trunc <1 x i128> %v.4 to <1 x i65>
  %v.6 = add <1 x i65> %v.2, %v.5
  %v.7 = sext <1 x i65> %v.6 to <1 x i128>
  store <1 x i128> %v.7, ptr %out, align 16
  ret void
}
@rows368 = private constant [576 x i8] c"\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9B\64\A8\E7\BD\70\23\6E\FF\FF\FF\FF\FF\FF\FF\FF\97\3F\78\A1\4F\6F\77\64\00\00\00\00\00\00\00\00\32\A4\20\89\0D\E0\9A\D2\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\1E\C6\81\FB\68\D3\71\55\FF\FF\FF\FF\FF\FF\FF\FF\1F\C6\81\7B\69\D3\71\55\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\6E\23\70\BD\E7\A8\64\9B\00\00\00\00\00\00\00\00\64\77\6F\4F\A1\78\3F\97\FF\FF\FF\FF\FF\FF\FF\FF\D2\9A\E0\0D\89\20\A4\32\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\55\71\D3\68\FB\81\C6\1E\FF\FF\FF\FF\FF\FF\FF\FF\55\71\D3\69\7B\81\C6\1F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C0\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C0\00\00\00\00\03", align 16

define hidden void @f369(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 4
  %v.2 = fdiv <1 x float> %v.1, <float bitcast (i32 -1091083268 to float)>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x float>, ptr %v.3, align 4
  %v.5 = fmul <1 x float> %v.2, %v.4
  %v.6 = shufflevector <1 x float> %v.5, <1 x float> %v.1, <2 x i32> <i32 0, i32 1>
  store <2 x float> %v.6, ptr %out, align 8
  ret void
}
@rows369 = private constant [128 x i8] c"\E0\C9\0F\3F\00\00\A8\C0\4D\4A\C3\40\E0\C9\0F\3F\0C\61\CE\BF\A9\12\8C\3F\4B\B4\69\40\0C\61\CE\BF\00\00\80\7F\98\1B\40\C3\00\00\80\7F\00\00\80\7F\00\00\00\00\A1\BB\C9\C2\00\00\00\00\00\00\00\00\3F\0F\C9\E0\C0\A8\00\00\40\C3\4A\4D\3F\0F\C9\E0\BF\CE\61\0C\3F\8C\12\A9\40\69\B4\4B\BF\CE\61\0C\7F\80\00\00\C3\40\1B\98\7F\80\00\00\7F\80\00\00\00\00\00\00\C2\C9\BB\A1\00\00\00\00\00\00\00\00", align 4

define hidden void @f370(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <16 x i32>, ptr %in, align 1
  %v.2 = trunc <16 x i32> %v.1 to <16 x i27>
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i27
  %v.6 = call i27 @llvm.uadd.sat.i27(i27 %v.5, i27 -11)
  %v.7 = getelementptr i8, ptr %in, i32 68
  %v.8 = load i32, ptr %v.7, align 1
  %v.9 = trunc i32 %v.8 to i27
  %v.10 = lshr i27 %v.6, %v.9
  %v.11 = insertelement <16 x i27> %v.2, i27 %v.10, i16 3
  %v.12 = sext <16 x i27> %v.11 to <16 x i32>
  store <16 x i32> %v.12, ptr %out, align 1
  ret void
}
@rows370 = private constant [544 x i8] c"\F4\FF\FF\FF\FF\FF\FF\03\FF\FF\00\00\00\00\40\00\00\00\00\00\01\00\00\00\0A\00\00\00\FF\BF\FF\FF\00\01\00\00\00\00\E0\FF\00\00\00\FC\FF\FF\BF\FF\01\00\00\00\7F\00\00\00\00\00\00\FC\9C\2F\8E\FC\00\00\00\FF\0A\00\00\00\F4\FF\FF\FF\FF\FF\FF\03\FF\FF\00\00\FF\FF\01\00\00\00\00\00\01\00\00\00\0A\00\00\00\FF\BF\FF\FF\00\01\00\00\00\00\E0\FF\00\00\00\FC\FF\FF\BF\FF\01\00\00\00\7F\00\00\00\00\00\00\FC\9C\2F\8E\FC\71\6D\C3\FE\5A\30\57\00\A9\F6\22\FD\FD\1F\85\00\79\3C\43\FF\CD\EF\88\02\C4\01\34\FD\2F\F4\3D\FC\D9\57\1E\FF\9A\62\DA\FF\D6\18\0C\FE\42\CB\17\FE\9E\7A\A4\FE\FF\60\79\FF\58\BF\D1\03\96\92\76\FC\9C\42\0F\FD\07\00\00\00\71\6D\C3\FE\5A\30\57\00\A9\F6\22\FD\FF\FF\0F\00\79\3C\43\FF\CD\EF\88\02\C4\01\34\FD\2F\F4\3D\FC\D9\57\1E\FF\9A\62\DA\FF\D6\18\0C\FE\42\CB\17\FE\9E\7A\A4\FE\FF\60\79\FF\58\BF\D1\03\96\92\76\FC\FF\FF\FF\F4\03\FF\FF\FF\00\00\FF\FF\00\40\00\00\00\00\00\00\00\00\00\01\00\00\00\0A\FF\FF\BF\FF\00\00\01\00\FF\E0\00\00\FC\00\00\00\FF\BF\FF\FF\00\00\00\01\00\00\00\7F\FC\00\00\00\FC\8E\2F\9C\FF\00\00\00\00\00\00\0A\FF\FF\FF\F4\03\FF\FF\FF\00\00\FF\FF\00\01\FF\FF\00\00\00\00\00\00\00\01\00\00\00\0A\FF\FF\BF\FF\00\00\01\00\FF\E0\00\00\FC\00\00\00\FF\BF\FF\FF\00\00\00\01\00\00\00\7F\FC\00\00\00\FC\8E\2F\9C\FE\C3\6D\71\00\57\30\5A\FD\22\F6\A9\00\85\1F\FD\FF\43\3C\79\02\88\EF\CD\FD\34\01\C4\FC\3D\F4\2F\FF\1E\57\D9\FF\DA\62\9A\FE\0C\18\D6\FE\17\CB\42\FE\A4\7A\9E\FF\79\60\FF\03\D1\BF\58\FC\76\92\96\FD\0F\42\9C\00\00\00\07\FE\C3\6D\71\00\57\30\5A\FD\22\F6\A9\00\0F\FF\FF\FF\43\3C\79\02\88\EF\CD\FD\34\01\C4\FC\3D\F4\2F\FF\1E\57\D9\FF\DA\62\9A\FE\0C\18\D6\FE\17\CB\42\FE\A4\7A\9E\FF\79\60\FF\03\D1\BF\58\FC\76\92\96", align 1

define hidden void @f371(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i48>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i48
  %v.6 = insertelement <2 x i48> %v.2, i48 %v.5, i32 0
  %v.7 = sext <2 x i48> %v.6 to <2 x i64>
  store <2 x i64> %v.7, ptr %out, align 16
  ret void
}
@rows371 = private constant [384 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E6\5C\5B\74\D7\57\00\00\A6\35\EA\24\11\05\00\00\4E\02\31\A4\65\80\FF\FF\4E\02\31\A4\65\80\FF\FF\A6\35\EA\24\11\05\00\00\00\00\00\00\00\00\00\00\FF\FF\0F\00\00\00\00\00\00\00\00\80\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\00\00\00\00\00\F8\FF\FF\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\57\D7\74\5B\5C\E6\00\00\05\11\24\EA\35\A6\FF\FF\80\65\A4\31\02\4E\FF\FF\80\65\A4\31\02\4E\00\00\05\11\24\EA\35\A6\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\00\00\00\00\80\00\00\00\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\81\FF\FF\F8\00\00\00\00\00\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00", align 16

define hidden void @f372(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.abs.i1(i1 %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load i256, ptr %v.4, align 32
  %v.6 = trunc i256 %v.5 to i129
  %v.7 = getelementptr i8, ptr %in, i32 64
  %v.8 = load i256, ptr %v.7, align 32
  %v.9 = trunc i256 %v.8 to i129
  %v.10 = lshr i129 %v.6, %v.9
  %v.11 = zext i1 %v.3 to i8
  store i8 %v.11, ptr %out, align 1
  %v.12 = zext i129 %v.10 to i256
  %v.13 = getelementptr i8, ptr %out, i32 1
  store i256 %v.12, ptr %v.13, align 1
  ret void
}
@rows372 = private constant [1920 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\78\21\A8\6F\1B\66\F0\B8\47\AC\FB\77\BB\DE\DB\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\31\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\78\DC\23\D6\FD\BB\5D\EF\6D\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\53\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F6\FD\21\19\EF\FB\65\6C\C5\FA\A0\C6\F3\66\33\90\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\78\DF\2F\63\2B\D6\07\35\9E\37\9B\81\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\69\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\DB\DE\BB\77\FB\AC\47\B8\F0\66\1B\6F\A8\21\78\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\31\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\6D\EF\5D\BB\FD\D6\23\DC\78\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\53\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\90\33\66\F3\C6\A0\FA\C5\6C\65\FB\EF\19\21\FD\F6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\81\9B\37\9E\35\07\D6\2B\63\2F\DF\78\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\69\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f373(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = call i32 @llvm.sshl.sat.i32(i32 %v.1, i32 %v.3)
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows373 = private constant [144 x i8] c"\FF\DF\FF\FF\1F\00\00\00\00\00\00\80\EF\BC\FC\9C\0B\00\00\00\00\00\00\80\81\00\00\00\06\00\00\00\40\20\00\00\07\7F\70\35\00\00\00\00\07\7F\70\35\00\00\00\00\0C\00\00\00\00\00\00\00\FF\FF\FF\FF\1F\00\00\00\00\00\00\80\FF\FF\DF\FF\00\00\00\1F\80\00\00\00\9C\FC\BC\EF\00\00\00\0B\80\00\00\00\00\00\00\81\00\00\00\06\00\00\20\40\35\70\7F\07\00\00\00\00\35\70\7F\07\00\00\00\00\00\00\00\0C\00\00\00\00\FF\FF\FF\FF\00\00\00\1F\80\00\00\00", align 1

define hidden void @f374(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = add i32 %v.1, %v.3
  %v.5 = sitofp i32 %v.4 to float
  store float %v.5, ptr %out, align 4
  ret void
}
@rows374 = private constant [144 x i8] c"\FF\FF\FF\7F\FF\FF\FF\FF\00\00\00\4F\3A\54\39\72\FF\BD\1B\79\6E\57\A5\CD\01\00\01\00\00\00\00\F8\00\E0\FF\CC\00\00\00\80\80\00\00\00\FF\FF\FF\CE\02\00\00\00\07\00\00\00\00\00\10\41\00\00\FF\FF\01\00\00\00\00\FF\7F\C7\7F\FF\FF\FF\FF\FF\FF\FF\4F\00\00\00\72\39\54\3A\79\1B\BD\FF\CD\A5\57\6E\00\01\00\01\F8\00\00\00\CC\FF\E0\00\80\00\00\00\00\00\00\80\CE\FF\FF\FF\00\00\00\02\00\00\00\07\41\10\00\00\FF\FF\00\00\00\00\00\01\C7\7F\FF\00", align 4

define hidden void @f375(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = and i8 %v.3, 1
  %v.5 = extractelement <2 x i8> %v.1, i8 %v.4
  %v.6 = srem i8 %v.5, %v.3
  %v.7 = sub i8 %v.6, %v.5
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows375 = private constant [32 x i8] c"\80\01\FF\FF\2A\31\71\00\FF\81\81\7F\60\80\01\80\80\01\FF\FF\2A\31\71\00\FF\81\81\7F\60\80\01\80", align 1

define hidden void @f376(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 16
  %v.2 = call <3 x i32> @llvm.bswap.v3i32(<3 x i32> %v.1)
  store <3 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows376 = private constant [256 x i8] c"\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\00\49\74\CC\5F\06\0E\32\3E\88\9D\4F\D5\5F\CC\74\49\3E\32\0E\06\D5\4F\9D\88\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\FC\FF\FF\FF\80\00\00\00\00\00\00\00\FF\FF\FF\FC\00\00\00\00\00\00\00\00\FF\FF\00\00\07\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\5F\CC\74\49\3E\32\0E\06\D5\4F\9D\88\49\74\CC\5F\06\0E\32\3E\88\9D\4F\D5\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FC\00\00\00\80\00\00\00\00\FC\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\07\00\00\00\00\FF\FF\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f377(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i8 1, i8 3
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows377 = private constant [24 x i8] c"\01\01\00\03\01\01\01\01\00\03\00\03\01\01\00\03\01\01\01\01\00\03\00\03", align 1

define hidden void @f378(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 1
  %v.4 = sub <2 x i32> %v.1, %v.3
  %v.5 = insertelement <2 x i32> %v.4, i32 -2147483648, i64 0
  store <2 x i32> %v.5, ptr %out, align 1
  ret void
}
@rows378 = private constant [192 x i8] c"\FD\FF\FF\FF\FF\FF\FF\7F\00\00\00\80\00\00\00\80\00\00\00\80\FF\FF\FF\FF\92\F7\5B\96\7C\EB\AC\56\94\B5\D5\77\68\15\D5\44\00\00\00\80\14\D6\D7\11\FF\00\00\00\00\00\00\00\00\00\00\80\09\00\00\00\00\00\00\80\F7\FF\FF\FF\FF\FF\FF\01\01\00\00\00\74\DE\C4\10\FF\FF\FF\7F\00\00\00\80\02\00\00\80\FF\FF\FF\FD\7F\FF\FF\FF\80\00\00\00\80\00\00\00\80\00\00\00\FF\FF\FF\FF\96\5B\F7\92\56\AC\EB\7C\77\D5\B5\94\44\D5\15\68\80\00\00\00\11\D7\D6\14\00\00\00\FF\00\00\00\00\80\00\00\00\00\00\00\09\80\00\00\00\FF\FF\FF\F7\01\FF\FF\FF\00\00\00\01\10\C4\DE\74\7F\FF\FF\FF\80\00\00\00\80\00\00\02", align 1

define hidden void @f379(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = shufflevector <1 x i8> %v.1, <1 x i8> <i8 94>, <1 x i32> <i32 1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = shufflevector <1 x i8> %v.2, <1 x i8> %v.4, <2 x i32> <i32 0, i32 0>
  store <2 x i8> %v.5, ptr %out, align 2
  ret void
}
@rows379 = private constant [32 x i8] c"\FB\01\5E\5E\74\27\5E\5E\78\7F\5E\5E\00\9C\5E\5E\FB\01\5E\5E\74\27\5E\5E\78\7F\5E\5E\00\9C\5E\5E", align 1

define hidden void @f380(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = sext <2 x i16> %v.1 to <2 x i64>
  %v.3 = extractelement <2 x i64> %v.2, i8 0
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows380 = private constant [96 x i8] c"\00\00\00\80\00\00\00\00\00\00\00\00\46\E4\4E\43\46\E4\FF\FF\FF\FF\FF\FF\F1\EE\FD\FF\F1\EE\FF\FF\FF\FF\FF\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\80\00\00\00\00\00\00\00\00\00\E4\46\43\4E\FF\FF\FF\FF\FF\FF\E4\46\EE\F1\FF\FD\FF\FF\FF\FF\FF\FF\EE\F1\FF\FF\80\00\FF\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f381(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.smax.i16(i16 %v.1, i16 %v.1)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows381 = private constant [48 x i8] c"\FE\FF\FE\FF\B5\C6\B5\C6\04\E3\04\E3\FB\FF\FB\FF\02\00\02\00\FF\FF\FF\FF\FF\FE\FF\FE\C6\B5\C6\B5\E3\04\E3\04\FF\FB\FF\FB\00\02\00\02\FF\FF\FF\FF", align 2

define hidden void @f382(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i24
  store volatile i24 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i24, ptr %scratch, align 1
  %v.4 = call i24 @llvm.ctlz.i24(i24 %v.3, i1 false)
  %v.5 = zext i24 %v.4 to i32
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows382 = private constant [96 x i8] c"\FF\FF\00\00\08\00\00\00\00\AD\64\00\01\00\00\00\FF\FF\7F\00\01\00\00\00\C9\12\9D\00\00\00\00\00\02\00\00\00\16\00\00\00\FF\FF\7F\00\01\00\00\00\00\00\FF\FF\00\00\00\08\00\64\AD\00\00\00\00\01\00\7F\FF\FF\00\00\00\01\00\9D\12\C9\00\00\00\00\00\00\00\02\00\00\00\16\00\7F\FF\FF\00\00\00\01", align 1

define hidden void @f383(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x fp128>, ptr %in, align 1
  %v.2 = shufflevector <1 x fp128> %v.1, <1 x fp128> %v.1, <2 x i32> <i32 0, i32 0>
  %v.3 = fdiv <2 x fp128> %v.2, <fp128 bitcast (i128 -170141183460469231731687303715884105728 to fp128), fp128 bitcast (i128 -170141183460469231731687303715884105728 to fp128)>
  store <2 x fp128> %v.3, ptr %out, align 1
  ret void
}
@rows383 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\79\33\A4\C7\B4\D0\BD\E7\81\5C\2C\19\B0\D5\FE\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\EA\7A\D2\88\D8\03\64\86\A2\AD\0F\26\61\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\3F\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\FE\D5\B0\19\2C\5C\81\E7\BD\D0\B4\C7\A4\33\79\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\61\26\0F\AD\A2\86\64\03\D8\88\D2\7A\EA\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f384(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = icmp sgt i16 %v.1, 26036
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i3>
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <2 x i8>, ptr %v.6, align 1
  %v.8 = trunc <2 x i8> %v.7 to <2 x i3>
  br i1 %v.2, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi <2 x i3> [ %v.5, %arm.9 ], [ %v.8, %entry ]
  %v.12 = zext <2 x i3> %v.11 to <2 x i8>
  store <2 x i8> %v.12, ptr %out, align 1
  ret void
}
@rows384 = private constant [64 x i8] c"\05\00\00\03\01\00\01\00\7B\2D\04\05\04\06\04\06\01\20\04\06\03\01\03\01\40\00\07\03\00\00\00\00\00\05\00\03\01\00\01\00\2D\7B\04\05\04\06\04\06\20\01\04\06\03\01\03\01\00\40\07\03\00\00\00\00", align 1

define hidden void @f385(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  br i1 true, label %arm.1, label %after.2
arm.1:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.2
after.2:
  %v.3 = phi <2 x i32> [ <i32 1, i32 1>, %arm.1 ], [ <i32 -1, i32 127>, %entry ]
  store <2 x i32> %v.3, ptr %out, align 1
  ret void
}
@rows385 = private constant [64 x i8] c"\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01", align 1

define hidden void @f386(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i33
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i33
  %v.6 = call i33 @llvm.umax.i33(i33 %v.2, i33 %v.5)
  %v.7 = zext i33 %v.6 to i64
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows386 = private constant [288 x i8] c"\04\00\00\00\00\00\00\00\01\00\20\00\00\00\00\00\01\00\20\00\00\00\00\00\59\78\98\3C\01\00\00\00\2A\36\8F\86\00\00\00\00\59\78\98\3C\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\05\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\20\00\01\00\00\00\00\00\20\00\01\00\00\00\01\3C\98\78\59\00\00\00\00\86\8F\36\2A\00\00\00\01\3C\98\78\59\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\01\00\00\00\00", align 8

declare <1 x i16> @llvm.sadd.sat.v1i16(<1 x i16>, <1 x i16>)
declare <1 x i2> @llvm.fshr.v1i2(<1 x i2>, <1 x i2>, <1 x i2>)
declare <1 x i32> @llvm.sshl.sat.v1i32(<1 x i32>, <1 x i32>)
declare <1 x i3> @llvm.scmp.v1i3.v1i8(<1 x i8>, <1 x i8>)
declare <1 x i8> @llvm.ucmp.v1i8.v1i32(<1 x i32>, <1 x i32>)
declare <2 x double> @llvm.fabs.v2f64(<2 x double>)
declare <2 x double> @llvm.maxnum.v2f64(<2 x double>, <2 x double>)
declare <2 x double> @llvm.nearbyint.v2f64(<2 x double>)
declare <2 x float> @llvm.copysign.v2f32(<2 x float>, <2 x float>)
declare <2 x float> @llvm.roundeven.v2f32(<2 x float>)
declare <2 x half> @llvm.masked.expandload.v2f16(ptr, <2 x i1>, <2 x half>)
declare <2 x half> @llvm.sqrt.v2f16(<2 x half>)
declare <2 x i16> @llvm.bswap.v2i16(<2 x i16>)
declare <2 x i16> @llvm.fptosi.sat.v2i16.v2f32(<2 x float>)
declare <2 x i16> @llvm.masked.load.v2i16.p0(ptr, i32, <2 x i1>, <2 x i16>)
declare <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.smax.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.usub.sat.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i1> @llvm.abs.v2i1(<2 x i1>, i1)
declare <2 x i1> @llvm.smul.fix.sat.v2i1(<2 x i1>, <2 x i1>, i32)
declare <2 x i1> @llvm.usub.sat.v2i1(<2 x i1>, <2 x i1>)
declare <2 x i32> @llvm.ssub.sat.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i42> @llvm.smin.v2i42(<2 x i42>, <2 x i42>)
declare <2 x i63> @llvm.fshl.v2i63(<2 x i63>, <2 x i63>, <2 x i63>)
declare <2 x i64> @llvm.ssub.sat.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i7> @llvm.ssub.sat.v2i7(<2 x i7>, <2 x i7>)
declare <2 x i8> @llvm.masked.load.v2i8.p0(ptr, i32, <2 x i1>, <2 x i8>)
declare <2 x i8> @llvm.sadd.sat.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i8> @llvm.scmp.v2i8.v2i34(<2 x i34>, <2 x i34>)
declare <2 x i8> @llvm.umax.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i8> @llvm.usub.sat.v2i8(<2 x i8>, <2 x i8>)
declare <3 x i16> @llvm.fshr.v3i16(<3 x i16>, <3 x i16>, <3 x i16>)
declare <3 x i32> @llvm.bswap.v3i32(<3 x i32>)
declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>)
declare <4 x i32> @llvm.ctpop.v4i32(<4 x i32>)
declare <4 x i32> @llvm.scmp.v4i32.v4i8(<4 x i8>, <4 x i8>)
declare <4 x i32> @llvm.uadd.sat.v4i32(<4 x i32>, <4 x i32>)
declare <5 x i33> @llvm.fshr.v5i33(<5 x i33>, <5 x i33>, <5 x i33>)
declare double @llvm.fabs.f64(double)
declare double @llvm.maximum.f64(double, double)
declare double @llvm.maxnum.f64(double, double)
declare double @llvm.nearbyint.f64(double)
declare float @llvm.copysign.f32(float, float)
declare float @llvm.fabs.f32(float)
declare float @llvm.maximum.f32(float, float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.rint.f32(float)
declare float @llvm.roundeven.f32(float)
declare float @llvm.sqrt.f32(float)
declare float @llvm.vector.reduce.fadd.v2f32(float, <2 x float>)
declare float @llvm.vector.reduce.fmax.v1f32(<1 x float>)
declare float @llvm.vector.reduce.fmul.v2f32(float, <2 x float>)
declare half @llvm.minimum.f16(half, half)
declare half @llvm.rint.f16(half)
declare half @llvm.vector.reduce.fadd.v5f16(half, <5 x half>)
declare i1 @llvm.abs.i1(i1, i1)
declare i1 @llvm.ctlz.i1(i1, i1)
declare i1 @llvm.ctpop.i1(i1)
declare i1 @llvm.fshl.i1(i1, i1, i1)
declare i1 @llvm.is.fpclass.f64(double, i32)
declare i1 @llvm.smax.i1(i1, i1)
declare i1 @llvm.uadd.sat.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
declare i1 @llvm.vector.reduce.add.v2i1(<2 x i1>)
declare i128 @llvm.umin.i128(i128, i128)
declare i15 @llvm.ucmp.i15.i31(i31, i31)
declare i15 @llvm.vector.reduce.add.v4i15(<4 x i15>)
declare i16 @llvm.abs.i16(i16, i1)
declare i16 @llvm.bitreverse.i16(i16)
declare i16 @llvm.ctlz.i16(i16, i1)
declare i16 @llvm.ctpop.i16(i16)
declare i16 @llvm.cttz.i16(i16, i1)
declare i16 @llvm.fshr.i16(i16, i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
declare i16 @llvm.smul.fix.sat.i16(i16, i16, i32)
declare i16 @llvm.uadd.sat.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
declare i16 @llvm.ushl.sat.i16(i16, i16)
declare i16 @llvm.vector.reduce.and.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.mul.v1i16(<1 x i16>)
declare i16 @llvm.vector.reduce.smin.v4i16(<4 x i16>)
declare i16 @llvm.vector.reduce.umin.v4i16(<4 x i16>)
declare i16 @llvm.vector.reduce.xor.v2i16(<2 x i16>)
declare i24 @llvm.ctlz.i24(i24, i1)
declare i24 @llvm.umax.i24(i24, i24)
declare i27 @llvm.uadd.sat.i27(i27, i27)
declare i3 @llvm.umax.i3(i3, i3)
declare i30 @llvm.sshl.sat.i30(i30, i30)
declare i31 @llvm.cttz.i31(i31, i1)
declare i32 @llvm.bswap.i32(i32)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.smul.fix.sat.i32(i32, i32, i32)
declare i32 @llvm.sshl.sat.i32(i32, i32)
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.umul.fix.i32(i32, i32, i32)
declare i32 @llvm.usub.sat.i32(i32, i32)
declare i32 @llvm.vector.reduce.and.v2i32(<2 x i32>)
declare i33 @llvm.umax.i33(i33, i33)
declare i37 @llvm.fshr.i37(i37, i37, i37)
declare i37 @llvm.umax.i37(i37, i37)
declare i37 @llvm.vector.reduce.umin.v8i37(<8 x i37>)
declare i4 @llvm.fptoui.sat.i4.f32(float)
declare i4 @llvm.fshl.i4(i4, i4, i4)
declare i4 @llvm.scmp.i4.i52(i52, i52)
declare i4 @llvm.umin.i4(i4, i4)
declare i46 @llvm.smax.i46(i46, i46)
declare i48 @llvm.vector.reduce.umax.v3i48(<3 x i48>)
declare i52 @llvm.ctpop.i52(i52)
declare i52 @llvm.sadd.sat.i52(i52, i52)
declare i62 @llvm.ctlz.i62(i62, i1)
declare i62 @llvm.fshl.i62(i62, i62, i62)
declare i63 @llvm.smax.i63(i63, i63)
declare i63 @llvm.umin.i63(i63, i63)
declare i64 @llvm.bswap.i64(i64)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.fshr.i64(i64, i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.ushl.sat.i64(i64, i64)
declare i64 @llvm.vector.reduce.mul.v4i64(<4 x i64>)
declare i64 @llvm.vector.reduce.umin.v2i64(<2 x i64>)
declare i7 @llvm.vector.reduce.and.v2i7(<2 x i7>)
declare i8 @llvm.bitreverse.i8(i8)
declare i8 @llvm.ctlz.i8(i8, i1)
declare i8 @llvm.ctpop.i8(i8)
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.fptosi.sat.i8.f64(double)
declare i8 @llvm.fshr.i8(i8, i8, i8)
declare i8 @llvm.sadd.sat.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
declare i8 @llvm.smul.fix.sat.i8(i8, i8, i32)
declare i8 @llvm.sshl.sat.i8(i8, i8)
declare i8 @llvm.uadd.sat.i8(i8, i8)
declare i8 @llvm.umax.i8(i8, i8)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.umul.fix.i8(i8, i8, i32)
declare i8 @llvm.usub.sat.i8(i8, i8)
declare i8 @llvm.vector.reduce.and.v2i8(<2 x i8>)
declare i8 @llvm.vector.reduce.and.v4i8(<4 x i8>)
declare i8 @llvm.vector.reduce.xor.v2i8(<2 x i8>)
declare void @llvm.masked.scatter.v1i8.v1p0(<1 x i8>, <1 x ptr>, i32, <1 x i1>)
declare { <1 x i32>, <1 x i1> } @llvm.ssub.with.overflow.v1i32(<1 x i32>, <1 x i32>)
declare { <1 x i8>, <1 x i1> } @llvm.sadd.with.overflow.v1i8(<1 x i8>, <1 x i8>)
declare { <2 x i32>, <2 x i1> } @llvm.usub.with.overflow.v2i32(<2 x i32>, <2 x i32>)
declare { <2 x i3>, <2 x i1> } @llvm.usub.with.overflow.v2i3(<2 x i3>, <2 x i3>)
declare { <2 x i64>, <2 x i1> } @llvm.ssub.with.overflow.v2i64(<2 x i64>, <2 x i64>)
declare { <2 x i8>, <2 x i1> } @llvm.sadd.with.overflow.v2i8(<2 x i8>, <2 x i8>)
declare { i16, i1 } @llvm.ssub.with.overflow.i16(i16, i16)
declare { i16, i1 } @llvm.umul.with.overflow.i16(i16, i16)
declare { i24, i1 } @llvm.usub.with.overflow.i24(i24, i24)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare { i4, i1 } @llvm.ssub.with.overflow.i4(i4, i4)
declare { i43, i1 } @llvm.usub.with.overflow.i43(i43, i43)
declare { i46, i1 } @llvm.smul.with.overflow.i46(i46, i46)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.usub.with.overflow.i64(i64, i64)
declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.ssub.with.overflow.i8(i8, i8)
declare { i9, i1 } @llvm.sadd.with.overflow.i9(i9, i9)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 387
@tests = constant [387 x %test] [
  %test { ptr @f0, ptr @rows0, i32 4, i32 24, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f1, ptr @rows1, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f2, ptr @rows2, i32 4, i32 64, i32 8, i32 48, i32 48, i32 256 },
  %test { ptr @f3, ptr @rows3, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f4, ptr @rows4, i32 4, i32 34, i32 8, i32 26, i32 26, i32 136 },
  %test { ptr @f5, ptr @rows5, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f6, ptr @rows6, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f7, ptr @rows7, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f8, ptr @rows8, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f9, ptr @rows9, i32 3, i32 48, i32 8, i32 32, i32 40, i32 144 },
  %test { ptr @f10, ptr @rows10, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f11, ptr @rows11, i32 6, i32 25, i32 8, i32 17, i32 17, i32 150 },
  %test { ptr @f12, ptr @rows12, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f13, ptr @rows13, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f14, ptr @rows14, i32 3, i32 32, i32 8, i32 16, i32 24, i32 96 },
  %test { ptr @f15, ptr @rows15, i32 4, i32 16, i32 2, i32 9, i32 9, i32 64 },
  %test { ptr @f16, ptr @rows16, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f17, ptr @rows17, i32 4, i32 22, i32 18, i32 3, i32 3, i32 88 },
  %test { ptr @f18, ptr @rows18, i32 4, i32 96, i32 24, i32 56, i32 56, i32 384 },
  %test { ptr @f19, ptr @rows19, i32 4, i32 12, i32 4, i32 4, i32 8, i32 48 },
  %test { ptr @f20, ptr @rows20, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f21, ptr @rows21, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f22, ptr @rows22, i32 6, i32 96, i32 32, i32 64, i32 64, i32 576 },
  %test { ptr @f23, ptr @rows23, i32 6, i32 18, i32 16, i32 2, i32 2, i32 108 },
  %test { ptr @f24, ptr @rows24, i32 3, i32 36, i32 32, i32 4, i32 4, i32 108 },
  %test { ptr @f25, ptr @rows25, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f26, ptr @rows26, i32 6, i32 18, i32 2, i32 16, i32 16, i32 108 },
  %test { ptr @f27, ptr @rows27, i32 2, i32 6, i32 2, i32 4, i32 4, i32 12 },
  %test { ptr @f28, ptr @rows28, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f29, ptr @rows29, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f30, ptr @rows30, i32 4, i32 24, i32 4, i32 16, i32 20, i32 96 },
  %test { ptr @f31, ptr @rows31, i32 4, i32 6, i32 2, i32 2, i32 4, i32 24 },
  %test { ptr @f32, ptr @rows32, i32 6, i32 32, i32 8, i32 17, i32 17, i32 192 },
  %test { ptr @f33, ptr @rows33, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f34, ptr @rows34, i32 6, i32 64, i32 16, i32 48, i32 48, i32 384 },
  %test { ptr @f35, ptr @rows35, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f36, ptr @rows36, i32 4, i32 32, i32 12, i32 12, i32 12, i32 128 },
  %test { ptr @f37, ptr @rows37, i32 1, i32 13, i32 4, i32 5, i32 9, i32 13 },
  %test { ptr @f38, ptr @rows38, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f39, ptr @rows39, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f40, ptr @rows40, i32 4, i32 9, i32 3, i32 6, i32 6, i32 36 },
  %test { ptr @f41, ptr @rows41, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f42, ptr @rows42, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f43, ptr @rows43, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f44, ptr @rows44, i32 6, i32 9, i32 4, i32 5, i32 5, i32 54 },
  %test { ptr @f45, ptr @rows45, i32 4, i32 40, i32 8, i32 32, i32 32, i32 160 },
  %test { ptr @f46, ptr @rows46, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f47, ptr @rows47, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f48, ptr @rows48, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f49, ptr @rows49, i32 4, i32 15, i32 3, i32 12, i32 12, i32 60 },
  %test { ptr @f50, ptr @rows50, i32 4, i32 24, i32 16, i32 8, i32 8, i32 96 },
  %test { ptr @f51, ptr @rows51, i32 2, i32 12, i32 4, i32 8, i32 8, i32 24 },
  %test { ptr @f52, ptr @rows52, i32 6, i32 10, i32 2, i32 8, i32 8, i32 60 },
  %test { ptr @f53, ptr @rows53, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f54, ptr @rows54, i32 1, i32 64, i32 16, i32 48, i32 48, i32 64 },
  %test { ptr @f55, ptr @rows55, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f56, ptr @rows56, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f57, ptr @rows57, i32 1, i32 22, i32 8, i32 14, i32 14, i32 22 },
  %test { ptr @f58, ptr @rows58, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f59, ptr @rows59, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f60, ptr @rows60, i32 6, i32 33, i32 8, i32 25, i32 25, i32 198 },
  %test { ptr @f61, ptr @rows61, i32 4, i32 18, i32 4, i32 14, i32 14, i32 72 },
  %test { ptr @f62, ptr @rows62, i32 6, i32 12, i32 5, i32 6, i32 6, i32 72 },
  %test { ptr @f63, ptr @rows63, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f64, ptr @rows64, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f65, ptr @rows65, i32 3, i32 40, i32 8, i32 32, i32 32, i32 120 },
  %test { ptr @f66, ptr @rows66, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f67, ptr @rows67, i32 4, i32 64, i32 8, i32 56, i32 56, i32 256 },
  %test { ptr @f68, ptr @rows68, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f69, ptr @rows69, i32 3, i32 48, i32 12, i32 36, i32 36, i32 144 },
  %test { ptr @f70, ptr @rows70, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f71, ptr @rows71, i32 3, i32 64, i32 5, i32 58, i32 58, i32 192 },
  %test { ptr @f72, ptr @rows72, i32 3, i32 64, i32 16, i32 48, i32 48, i32 192 },
  %test { ptr @f73, ptr @rows73, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f74, ptr @rows74, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f75, ptr @rows75, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f76, ptr @rows76, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f77, ptr @rows77, i32 2, i32 160, i32 32, i32 128, i32 128, i32 320 },
  %test { ptr @f78, ptr @rows78, i32 6, i32 17, i32 16, i32 1, i32 1, i32 102 },
  %test { ptr @f79, ptr @rows79, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f80, ptr @rows80, i32 3, i32 32, i32 4, i32 28, i32 28, i32 96 },
  %test { ptr @f81, ptr @rows81, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f82, ptr @rows82, i32 6, i32 18, i32 4, i32 14, i32 14, i32 108 },
  %test { ptr @f83, ptr @rows83, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f84, ptr @rows84, i32 4, i32 48, i32 16, i32 16, i32 32, i32 192 },
  %test { ptr @f85, ptr @rows85, i32 6, i32 48, i32 8, i32 40, i32 40, i32 288 },
  %test { ptr @f86, ptr @rows86, i32 4, i32 128, i32 64, i32 64, i32 64, i32 512 },
  %test { ptr @f87, ptr @rows87, i32 6, i32 12, i32 2, i32 8, i32 8, i32 72 },
  %test { ptr @f88, ptr @rows88, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f89, ptr @rows89, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f90, ptr @rows90, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f91, ptr @rows91, i32 3, i32 128, i32 56, i32 56, i32 56, i32 384 },
  %test { ptr @f92, ptr @rows92, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f93, ptr @rows93, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f94, ptr @rows94, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f95, ptr @rows95, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f96, ptr @rows96, i32 4, i32 24, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f97, ptr @rows97, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f98, ptr @rows98, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f99, ptr @rows99, i32 6, i32 40, i32 8, i32 32, i32 32, i32 240 },
  %test { ptr @f100, ptr @rows100, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f101, ptr @rows101, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f102, ptr @rows102, i32 6, i32 16, i32 2, i32 8, i32 8, i32 96 },
  %test { ptr @f103, ptr @rows103, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f104, ptr @rows104, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f105, ptr @rows105, i32 2, i32 8, i32 4, i32 4, i32 4, i32 16 },
  %test { ptr @f106, ptr @rows106, i32 4, i32 33, i32 16, i32 17, i32 17, i32 132 },
  %test { ptr @f107, ptr @rows107, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f108, ptr @rows108, i32 3, i32 16, i32 16, i32 0, i32 0, i32 48 },
  %test { ptr @f109, ptr @rows109, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f110, ptr @rows110, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f111, ptr @rows111, i32 4, i32 24, i32 2, i32 22, i32 22, i32 96 },
  %test { ptr @f112, ptr @rows112, i32 4, i32 12, i32 3, i32 9, i32 9, i32 48 },
  %test { ptr @f113, ptr @rows113, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f114, ptr @rows114, i32 4, i32 32, i32 4, i32 16, i32 16, i32 128 },
  %test { ptr @f115, ptr @rows115, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f116, ptr @rows116, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f117, ptr @rows117, i32 4, i32 8, i32 3, i32 3, i32 3, i32 32 },
  %test { ptr @f118, ptr @rows118, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f119, ptr @rows119, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f120, ptr @rows120, i32 6, i32 11, i32 1, i32 10, i32 10, i32 66 },
  %test { ptr @f121, ptr @rows121, i32 3, i32 192, i32 40, i32 104, i32 104, i32 576 },
  %test { ptr @f122, ptr @rows122, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f123, ptr @rows123, i32 3, i32 256, i32 64, i32 192, i32 192, i32 768 },
  %test { ptr @f124, ptr @rows124, i32 4, i32 96, i32 32, i32 64, i32 64, i32 384 },
  %test { ptr @f125, ptr @rows125, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f126, ptr @rows126, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f127, ptr @rows127, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f128, ptr @rows128, i32 4, i32 32, i32 4, i32 16, i32 16, i32 128 },
  %test { ptr @f129, ptr @rows129, i32 3, i32 20, i32 16, i32 4, i32 4, i32 60 },
  %test { ptr @f130, ptr @rows130, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f131, ptr @rows131, i32 4, i32 7, i32 1, i32 6, i32 6, i32 28 },
  %test { ptr @f132, ptr @rows132, i32 4, i32 48, i32 12, i32 28, i32 28, i32 192 },
  %test { ptr @f133, ptr @rows133, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f134, ptr @rows134, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f135, ptr @rows135, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f136, ptr @rows136, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f137, ptr @rows137, i32 4, i32 40, i32 16, i32 20, i32 20, i32 160 },
  %test { ptr @f138, ptr @rows138, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f139, ptr @rows139, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f140, ptr @rows140, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f141, ptr @rows141, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f142, ptr @rows142, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f143, ptr @rows143, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f144, ptr @rows144, i32 4, i32 8, i32 2, i32 4, i32 4, i32 32 },
  %test { ptr @f145, ptr @rows145, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f146, ptr @rows146, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f147, ptr @rows147, i32 4, i32 16, i32 2, i32 12, i32 12, i32 64 },
  %test { ptr @f148, ptr @rows148, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f149, ptr @rows149, i32 2, i32 8, i32 4, i32 4, i32 4, i32 16 },
  %test { ptr @f150, ptr @rows150, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f151, ptr @rows151, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f152, ptr @rows152, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f153, ptr @rows153, i32 3, i32 64, i32 16, i32 48, i32 48, i32 192 },
  %test { ptr @f154, ptr @rows154, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f155, ptr @rows155, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f156, ptr @rows156, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f157, ptr @rows157, i32 6, i32 32, i32 10, i32 16, i32 16, i32 192 },
  %test { ptr @f158, ptr @rows158, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f159, ptr @rows159, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f160, ptr @rows160, i32 3, i32 20, i32 16, i32 4, i32 4, i32 60 },
  %test { ptr @f161, ptr @rows161, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f162, ptr @rows162, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f163, ptr @rows163, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f164, ptr @rows164, i32 6, i32 16, i32 9, i32 5, i32 5, i32 96 },
  %test { ptr @f165, ptr @rows165, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f166, ptr @rows166, i32 4, i32 40, i32 8, i32 32, i32 32, i32 160 },
  %test { ptr @f167, ptr @rows167, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f168, ptr @rows168, i32 3, i32 33, i32 32, i32 1, i32 1, i32 99 },
  %test { ptr @f169, ptr @rows169, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f170, ptr @rows170, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f171, ptr @rows171, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f172, ptr @rows172, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f173, ptr @rows173, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f174, ptr @rows174, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f175, ptr @rows175, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f176, ptr @rows176, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f177, ptr @rows177, i32 1, i32 12, i32 4, i32 8, i32 8, i32 12 },
  %test { ptr @f178, ptr @rows178, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f179, ptr @rows179, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f180, ptr @rows180, i32 6, i32 33, i32 8, i32 25, i32 25, i32 198 },
  %test { ptr @f181, ptr @rows181, i32 4, i32 32, i32 8, i32 16, i32 24, i32 128 },
  %test { ptr @f182, ptr @rows182, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f183, ptr @rows183, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f184, ptr @rows184, i32 3, i32 16, i32 2, i32 8, i32 8, i32 48 },
  %test { ptr @f185, ptr @rows185, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f186, ptr @rows186, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f187, ptr @rows187, i32 4, i32 32, i32 8, i32 16, i32 16, i32 128 },
  %test { ptr @f188, ptr @rows188, i32 2, i32 24, i32 8, i32 8, i32 16, i32 48 },
  %test { ptr @f189, ptr @rows189, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f190, ptr @rows190, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f191, ptr @rows191, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f192, ptr @rows192, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f193, ptr @rows193, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f194, ptr @rows194, i32 6, i32 9, i32 4, i32 5, i32 5, i32 54 },
  %test { ptr @f195, ptr @rows195, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f196, ptr @rows196, i32 6, i32 20, i32 8, i32 12, i32 12, i32 120 },
  %test { ptr @f197, ptr @rows197, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f198, ptr @rows198, i32 3, i32 80, i32 32, i32 45, i32 45, i32 240 },
  %test { ptr @f199, ptr @rows199, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f200, ptr @rows200, i32 6, i32 32, i32 1, i32 25, i32 25, i32 192 },
  %test { ptr @f201, ptr @rows201, i32 4, i32 12, i32 4, i32 4, i32 8, i32 48 },
  %test { ptr @f202, ptr @rows202, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f203, ptr @rows203, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f204, ptr @rows204, i32 4, i32 16, i32 6, i32 6, i32 6, i32 64 },
  %test { ptr @f205, ptr @rows205, i32 3, i32 40, i32 16, i32 8, i32 24, i32 120 },
  %test { ptr @f206, ptr @rows206, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f207, ptr @rows207, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f208, ptr @rows208, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f209, ptr @rows209, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f210, ptr @rows210, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f211, ptr @rows211, i32 6, i32 64, i32 16, i32 48, i32 48, i32 384 },
  %test { ptr @f212, ptr @rows212, i32 6, i32 52, i32 16, i32 36, i32 36, i32 312 },
  %test { ptr @f213, ptr @rows213, i32 6, i32 24, i32 1, i32 16, i32 16, i32 144 },
  %test { ptr @f214, ptr @rows214, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f215, ptr @rows215, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f216, ptr @rows216, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f217, ptr @rows217, i32 3, i32 12, i32 8, i32 4, i32 4, i32 36 },
  %test { ptr @f218, ptr @rows218, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f219, ptr @rows219, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f220, ptr @rows220, i32 2, i32 96, i32 32, i32 64, i32 64, i32 192 },
  %test { ptr @f221, ptr @rows221, i32 4, i32 2, i32 2, i32 0, i32 0, i32 8 },
  %test { ptr @f222, ptr @rows222, i32 3, i32 21, i32 7, i32 14, i32 14, i32 63 },
  %test { ptr @f223, ptr @rows223, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f224, ptr @rows224, i32 4, i32 64, i32 16, i32 32, i32 32, i32 256 },
  %test { ptr @f225, ptr @rows225, i32 3, i32 24, i32 3, i32 16, i32 16, i32 72 },
  %test { ptr @f226, ptr @rows226, i32 4, i32 12, i32 3, i32 7, i32 7, i32 48 },
  %test { ptr @f227, ptr @rows227, i32 4, i32 6, i32 2, i32 2, i32 4, i32 24 },
  %test { ptr @f228, ptr @rows228, i32 3, i32 16, i32 4, i32 8, i32 12, i32 48 },
  %test { ptr @f229, ptr @rows229, i32 5, i32 12, i32 4, i32 8, i32 8, i32 60 },
  %test { ptr @f230, ptr @rows230, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f231, ptr @rows231, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f232, ptr @rows232, i32 2, i32 33, i32 4, i32 29, i32 29, i32 66 },
  %test { ptr @f233, ptr @rows233, i32 6, i32 10, i32 2, i32 8, i32 8, i32 60 },
  %test { ptr @f234, ptr @rows234, i32 4, i32 48, i32 8, i32 32, i32 32, i32 192 },
  %test { ptr @f235, ptr @rows235, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f236, ptr @rows236, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f237, ptr @rows237, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f238, ptr @rows238, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f239, ptr @rows239, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f240, ptr @rows240, i32 4, i32 24, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f241, ptr @rows241, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f242, ptr @rows242, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f243, ptr @rows243, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f244, ptr @rows244, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f245, ptr @rows245, i32 6, i32 12, i32 2, i32 10, i32 10, i32 72 },
  %test { ptr @f246, ptr @rows246, i32 4, i32 32, i32 12, i32 12, i32 12, i32 128 },
  %test { ptr @f247, ptr @rows247, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f248, ptr @rows248, i32 6, i32 7, i32 5, i32 2, i32 2, i32 42 },
  %test { ptr @f249, ptr @rows249, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f250, ptr @rows250, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f251, ptr @rows251, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f252, ptr @rows252, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f253, ptr @rows253, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f254, ptr @rows254, i32 3, i32 6, i32 4, i32 2, i32 2, i32 18 },
  %test { ptr @f255, ptr @rows255, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f256, ptr @rows256, i32 3, i32 32, i32 2, i32 26, i32 26, i32 96 },
  %test { ptr @f257, ptr @rows257, i32 4, i32 32, i32 8, i32 16, i32 16, i32 128 },
  %test { ptr @f258, ptr @rows258, i32 6, i32 40, i32 8, i32 25, i32 25, i32 240 },
  %test { ptr @f259, ptr @rows259, i32 3, i32 16, i32 2, i32 8, i32 8, i32 48 },
  %test { ptr @f260, ptr @rows260, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f261, ptr @rows261, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f262, ptr @rows262, i32 6, i32 12, i32 2, i32 8, i32 8, i32 72 },
  %test { ptr @f263, ptr @rows263, i32 6, i32 96, i32 32, i32 64, i32 64, i32 576 },
  %test { ptr @f264, ptr @rows264, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f265, ptr @rows265, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f266, ptr @rows266, i32 6, i32 26, i32 8, i32 18, i32 18, i32 156 },
  %test { ptr @f267, ptr @rows267, i32 6, i32 33, i32 32, i32 1, i32 1, i32 198 },
  %test { ptr @f268, ptr @rows268, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f269, ptr @rows269, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f270, ptr @rows270, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f271, ptr @rows271, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f272, ptr @rows272, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f273, ptr @rows273, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f274, ptr @rows274, i32 6, i32 64, i32 16, i32 48, i32 48, i32 384 },
  %test { ptr @f275, ptr @rows275, i32 2, i32 128, i32 8, i32 72, i32 72, i32 256 },
  %test { ptr @f276, ptr @rows276, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f277, ptr @rows277, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f278, ptr @rows278, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f279, ptr @rows279, i32 3, i32 32, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f280, ptr @rows280, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f281, ptr @rows281, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f282, ptr @rows282, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f283, ptr @rows283, i32 6, i32 10, i32 2, i32 8, i32 8, i32 60 },
  %test { ptr @f284, ptr @rows284, i32 3, i32 64, i32 16, i32 32, i32 48, i32 192 },
  %test { ptr @f285, ptr @rows285, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f286, ptr @rows286, i32 4, i32 13, i32 4, i32 9, i32 9, i32 52 },
  %test { ptr @f287, ptr @rows287, i32 3, i32 48, i32 8, i32 40, i32 40, i32 144 },
  %test { ptr @f288, ptr @rows288, i32 4, i32 48, i32 24, i32 24, i32 24, i32 192 },
  %test { ptr @f289, ptr @rows289, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f290, ptr @rows290, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f291, ptr @rows291, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f292, ptr @rows292, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f293, ptr @rows293, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f294, ptr @rows294, i32 3, i32 13, i32 1, i32 12, i32 12, i32 39 },
  %test { ptr @f295, ptr @rows295, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f296, ptr @rows296, i32 4, i32 15, i32 8, i32 7, i32 7, i32 60 },
  %test { ptr @f297, ptr @rows297, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f298, ptr @rows298, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f299, ptr @rows299, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f300, ptr @rows300, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f301, ptr @rows301, i32 6, i32 20, i32 8, i32 12, i32 12, i32 120 },
  %test { ptr @f302, ptr @rows302, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f303, ptr @rows303, i32 3, i32 50, i32 8, i32 34, i32 42, i32 150 },
  %test { ptr @f304, ptr @rows304, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f305, ptr @rows305, i32 3, i32 48, i32 32, i32 16, i32 16, i32 144 },
  %test { ptr @f306, ptr @rows306, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f307, ptr @rows307, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f308, ptr @rows308, i32 4, i32 18, i32 8, i32 2, i32 10, i32 72 },
  %test { ptr @f309, ptr @rows309, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f310, ptr @rows310, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f311, ptr @rows311, i32 4, i32 6, i32 1, i32 5, i32 5, i32 24 },
  %test { ptr @f312, ptr @rows312, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f313, ptr @rows313, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f314, ptr @rows314, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f315, ptr @rows315, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f316, ptr @rows316, i32 4, i32 16, i32 2, i32 8, i32 8, i32 64 },
  %test { ptr @f317, ptr @rows317, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f318, ptr @rows318, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f319, ptr @rows319, i32 4, i32 24, i32 16, i32 8, i32 8, i32 96 },
  %test { ptr @f320, ptr @rows320, i32 4, i32 18, i32 2, i32 16, i32 16, i32 72 },
  %test { ptr @f321, ptr @rows321, i32 3, i32 14, i32 1, i32 13, i32 13, i32 42 },
  %test { ptr @f322, ptr @rows322, i32 4, i32 36, i32 16, i32 20, i32 20, i32 144 },
  %test { ptr @f323, ptr @rows323, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f324, ptr @rows324, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f325, ptr @rows325, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f326, ptr @rows326, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f327, ptr @rows327, i32 4, i32 12, i32 3, i32 7, i32 7, i32 48 },
  %test { ptr @f328, ptr @rows328, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f329, ptr @rows329, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f330, ptr @rows330, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f331, ptr @rows331, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f332, ptr @rows332, i32 6, i32 32, i32 10, i32 16, i32 16, i32 192 },
  %test { ptr @f333, ptr @rows333, i32 4, i32 26, i32 8, i32 18, i32 18, i32 104 },
  %test { ptr @f334, ptr @rows334, i32 6, i32 14, i32 4, i32 10, i32 10, i32 84 },
  %test { ptr @f335, ptr @rows335, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f336, ptr @rows336, i32 6, i32 19, i32 1, i32 18, i32 18, i32 114 },
  %test { ptr @f337, ptr @rows337, i32 6, i32 24, i32 1, i32 16, i32 16, i32 144 },
  %test { ptr @f338, ptr @rows338, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f339, ptr @rows339, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f340, ptr @rows340, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f341, ptr @rows341, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f342, ptr @rows342, i32 3, i32 56, i32 28, i32 28, i32 28, i32 168 },
  %test { ptr @f343, ptr @rows343, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f344, ptr @rows344, i32 6, i32 24, i32 8, i32 9, i32 9, i32 144 },
  %test { ptr @f345, ptr @rows345, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f346, ptr @rows346, i32 1, i32 48, i32 16, i32 16, i32 32, i32 48 },
  %test { ptr @f347, ptr @rows347, i32 6, i32 14, i32 8, i32 5, i32 5, i32 84 },
  %test { ptr @f348, ptr @rows348, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f349, ptr @rows349, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f350, ptr @rows350, i32 6, i32 9, i32 1, i32 8, i32 8, i32 54 },
  %test { ptr @f351, ptr @rows351, i32 3, i32 20, i32 16, i32 4, i32 4, i32 60 },
  %test { ptr @f352, ptr @rows352, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f353, ptr @rows353, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f354, ptr @rows354, i32 5, i32 16, i32 4, i32 12, i32 12, i32 80 },
  %test { ptr @f355, ptr @rows355, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f356, ptr @rows356, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f357, ptr @rows357, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f358, ptr @rows358, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f359, ptr @rows359, i32 6, i32 25, i32 8, i32 17, i32 17, i32 150 },
  %test { ptr @f360, ptr @rows360, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f361, ptr @rows361, i32 6, i32 8, i32 8, i32 0, i32 0, i32 48 },
  %test { ptr @f362, ptr @rows362, i32 4, i32 64, i32 24, i32 24, i32 24, i32 256 },
  %test { ptr @f363, ptr @rows363, i32 4, i32 10, i32 8, i32 2, i32 2, i32 40 },
  %test { ptr @f364, ptr @rows364, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f365, ptr @rows365, i32 4, i32 16, i32 2, i32 12, i32 12, i32 64 },
  %test { ptr @f366, ptr @rows366, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f367, ptr @rows367, i32 2, i32 24, i32 8, i32 16, i32 16, i32 48 },
  %test { ptr @f368, ptr @rows368, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f369, ptr @rows369, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f370, ptr @rows370, i32 2, i32 136, i32 64, i32 72, i32 72, i32 272 },
  %test { ptr @f371, ptr @rows371, i32 4, i32 48, i32 16, i32 24, i32 24, i32 192 },
  %test { ptr @f372, ptr @rows372, i32 6, i32 160, i32 33, i32 96, i32 96, i32 960 },
  %test { ptr @f373, ptr @rows373, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f374, ptr @rows374, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f375, ptr @rows375, i32 4, i32 4, i32 1, i32 3, i32 3, i32 16 },
  %test { ptr @f376, ptr @rows376, i32 4, i32 32, i32 12, i32 12, i32 12, i32 128 },
  %test { ptr @f377, ptr @rows377, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f378, ptr @rows378, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f379, ptr @rows379, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f380, ptr @rows380, i32 4, i32 12, i32 8, i32 4, i32 4, i32 48 },
  %test { ptr @f381, ptr @rows381, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f382, ptr @rows382, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f383, ptr @rows383, i32 4, i32 48, i32 32, i32 16, i32 16, i32 192 },
  %test { ptr @f384, ptr @rows384, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f385, ptr @rows385, i32 4, i32 8, i32 8, i32 0, i32 0, i32 32 },
  %test { ptr @f386, ptr @rows386, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 }
]
