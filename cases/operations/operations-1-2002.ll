; The samples of the generated program operations-1-2002 that passed in every cell.
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=x86_64: cpu x86-64-v2
; CROSSGATE: on target=aarch64: features +sve2
; CROSSGATE: on target=ppc64le: cpu pwr9
; CROSSGATE: on target=i686: cpu nehalem
; CROSSGATE: on target=arm: cpu cortex-a15
; CROSSGATE: on target=arm: features +neon,+thumb-mode
; CROSSGATE: on target=ppc64: cpu pwr8
; CROSSGATE: on target=riscv64: features +v
; CROSSGATE: on target=s390x: cpu z13
; CROSSGATE: target x86_64,aarch64,ppc64le,i686,arm,ppc,ppc64,riscv64,s390x
; CROSSGATE: on llvm=0-18: skip its samples were chosen with LLVM 19 and later
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = zext i8 %v.1 to i16
  %v.3 = sext i8 127 to i16
  %v.4 = sub i16 %v.2, %v.3
  %v.5 = ashr i16 %v.4, 8
  %v.6 = trunc i16 %v.5 to i8
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows0 = private constant [24 x i8] c"\34\FF\DD\00\80\00\03\FF\06\FF\FF\00\34\FF\DD\00\80\00\03\FF\06\FF\FF\00", align 1

define hidden void @f1(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = and i128 1, %v.1
  store i128 %v.2, ptr %out, align 1
  ret void
}
@rows1 = private constant [384 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\B8\EC\C9\BB\16\0E\0B\3C\1B\F5\A6\22\19\E9\B0\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\66\F4\DC\71\54\3B\6A\7D\26\E8\1A\A8\30\B7\C9\CC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\B0\E9\19\22\A6\F5\1B\3C\0B\0E\16\BB\C9\EC\B8\F7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\CC\C9\B7\30\A8\1A\E8\26\7D\6A\3B\54\71\DC\F4\66\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 1

define hidden void @f2(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i33>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 16
  %v.5 = trunc <2 x i64> %v.4 to <2 x i33>
  %v.6 = xor <2 x i33> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 32
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = getelementptr i8, ptr %in, i32 33
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = trunc i8 %v.11 to i1
  %v.13 = sub nsw i1 %v.12, %v.9
  %v.14 = udiv i1 %v.9, %v.13
  %v.15 = sext <2 x i33> %v.6 to <2 x i64>
  store <2 x i64> %v.15, ptr %out, align 16
  %v.16 = sext i1 %v.14 to i8
  %v.17 = getelementptr i8, ptr %out, i32 16
  store i8 %v.16, ptr %v.17, align 1
  ret void
}
@rows2 = private constant [512 x i8] c"\00\80\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\7E\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\00\FF\01\01\00\00\FF\FF\FF\FF\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CE\84\B6\F6\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\FF\CE\84\B6\F6\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\10\00\00\00\00\01\02\00\00\00\00\00\00\00\FF\08\00\00\10\00\00\00\00\00\82\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\7E\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\00\FF\FF\FF\FF\FF\00\00\01\01\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\F6\B6\84\CE\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\FF\00\00\00\00\F6\B6\84\CE\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\80\01\00\00\00\00\10\00\00\00\00\00\00\00\00\00\02\01\00\FF\00\00\00\00\10\00\00\08\00\00\00\00\00\00\82\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f3(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i35
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i35
  %v.6 = or i35 %v.2, %v.5
  %v.7 = sext i35 %v.6 to i64
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows3 = private constant [288 x i8] c"\FF\FF\FF\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\01\2E\4D\BA\FE\FF\FF\FF\42\79\73\0D\03\00\00\00\43\7F\7F\BF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\40\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\85\3A\59\DF\03\00\00\00\00\00\00\00\FC\FF\FF\FF\85\3A\59\DF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FE\BA\4D\2E\01\00\00\00\03\0D\73\79\42\FF\FF\FF\FF\BF\7F\7F\43\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\40\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\03\DF\59\3A\85\FF\FF\FF\FC\00\00\00\00\FF\FF\FF\FF\DF\59\3A\85", align 8

define hidden void @f4(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = sub i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 3
  %v.10 = load i8, ptr %v.9, align 1
  %v.11 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.8, ptr %v.11, align 1
  %v.12 = atomicrmw umin ptr %v.11, i8 %v.10 monotonic
  %v.13 = srem i8 %v.12, %v.10
  %v.14 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %v.13, i8 -10)
  %v.15 = extractvalue { i8, i1 } %v.14, 0
  %v.16 = getelementptr i8, ptr %in, i32 4
  %v.17 = load i8, ptr %v.16, align 1
  %v.18 = call i8 @llvm.smul.fix.i8(i8 %v.15, i8 %v.17, i32 5)
  %v.19 = select i1 %v.6, i8 %v.18, i8 -10
  store i8 %v.19, ptr %out, align 1
  ret void
}
@rows4 = private constant [24 x i8] c"\00\01\FC\7F\00\00\00\01\F6\08\04\01\00\01\FC\7F\00\00\00\01\F6\08\04\01", align 1

define hidden void @f5(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load volatile <3 x i32>, ptr %v.3, align 16
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <3 x i32>, ptr %v.5, align 16
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <3 x i32> [ %v.4, %arm.7 ], [ %v.6, %entry ]
  store <3 x i32> %v.9, ptr %out, align 16
  ret void
}
@rows5 = private constant [512 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\88\B0\76\BD\5D\EC\75\00\00\00\00\FF\FF\FF\FF\FF\01\00\00\00\00\00\80\00\00\00\00\F4\88\B0\76\BD\5D\EC\75\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7B\ED\94\61\C1\D1\ED\BC\D7\30\F3\4A\00\00\00\00\1B\08\82\42\37\20\E0\47\2E\95\0F\82\1B\08\82\42\37\20\E0\47\2E\95\0F\82\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\61\1C\BF\84\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\FF\FF\7F\FF\FF\00\00\61\1C\BF\84\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\FF\FF\FF\7F\93\4E\76\E1\00\00\00\00\F4\0D\92\6C\00\00\00\01\00\00\C0\FF\F4\0D\92\6C\00\00\00\01\00\00\C0\FF\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\76\B0\88\F4\75\EC\5D\BD\00\00\00\00\FF\FF\FF\FF\00\00\01\FF\80\00\00\00\00\00\00\00\76\B0\88\F4\75\EC\5D\BD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\61\94\ED\7B\BC\ED\D1\C1\4A\F3\30\D7\00\00\00\00\42\82\08\1B\47\E0\20\37\82\0F\95\2E\42\82\08\1B\47\E0\20\37\82\0F\95\2E\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\84\BF\1C\61\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\7F\FF\FF\FF\00\00\FF\FF\84\BF\1C\61\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\7F\FF\FF\FF\E1\76\4E\93\00\00\00\00\6C\92\0D\F4\01\00\00\00\FF\C0\00\00\6C\92\0D\F4\01\00\00\00\FF\C0\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f6(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = sitofp i64 %v.1 to double
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = call double @llvm.roundeven.f64(double %v.4)
  store double %v.2, ptr %out, align 8
  %v.6 = getelementptr i8, ptr %out, i32 8
  store double %v.5, ptr %v.6, align 1
  ret void
}
@rows6 = private constant [384 x i8] c"\02\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\C1\00\00\00\00\00\00\00\40\00\00\00\00\00\00\F0\C1\4E\E6\38\AF\4D\69\44\60\D6\73\B1\85\FA\61\8A\41\3A\CE\6B\53\1A\11\D8\43\00\00\00\88\FA\61\8A\41\01\01\00\00\00\00\00\00\00\00\00\00\00\00\F8\3F\00\00\00\00\00\10\70\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\08\40\00\00\00\E0\FF\FF\FF\FF\00\00\00\00\00\00\18\40\00\00\00\00\00\00\C0\C1\00\00\00\00\00\00\18\40\00\00\00\00\00\00\00\02\C1\F0\00\00\00\00\00\00\40\00\00\00\00\00\00\00\C1\F0\00\00\00\00\00\00\60\44\69\4D\AF\38\E6\4E\41\8A\61\FA\85\B1\73\D6\43\D8\11\1A\53\6B\CE\3A\41\8A\61\FA\88\00\00\00\00\00\00\00\00\00\01\01\3F\F8\00\00\00\00\00\00\40\70\10\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\02\40\08\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\FF\FF\FF\FF\E0\00\00\00\40\18\00\00\00\00\00\00\C1\C0\00\00\00\00\00\00\40\18\00\00\00\00\00\00", align 8

define hidden void @f7(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile <2 x double>, ptr %v.2, align 16
  %v.4 = fsub <2 x double> %v.1, %v.3
  store <2 x double> %v.4, ptr %out, align 16
  ret void
}
@rows7 = private constant [384 x i8] c"\00\00\00\00\00\00\E0\41\FF\FF\FF\FF\FF\FF\DF\3F\FF\FF\FF\FF\FF\FF\EF\3F\00\00\00\00\00\00\0A\C0\00\00\C0\FF\FF\FF\DF\41\00\00\00\00\00\00\0E\40\05\3E\AC\9E\58\2B\C2\41\EE\EC\57\CE\42\B0\88\C0\D8\41\97\C5\DB\88\4F\44\89\F9\18\10\85\6E\53\C0\AD\2F\97\C5\DB\88\4F\C4\BD\CD\54\2C\72\42\86\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\7E\8A\86\E7\9B\D0\64\40\00\00\00\00\00\00\F0\3F\7E\8A\86\E7\9B\B0\64\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\40\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\12\40\41\E0\00\00\00\00\00\00\3F\DF\FF\FF\FF\FF\FF\FF\3F\EF\FF\FF\FF\FF\FF\FF\C0\0A\00\00\00\00\00\00\41\DF\FF\FF\FF\C0\00\00\40\0E\00\00\00\00\00\00\41\C2\2B\58\9E\AC\3E\05\C0\88\B0\42\CE\57\EC\EE\44\4F\88\DB\C5\97\41\D8\C0\53\6E\85\10\18\F9\89\C4\4F\88\DB\C5\97\2F\AD\C0\86\42\72\2C\54\CD\BD\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\64\D0\9B\E7\86\8A\7E\3F\F0\00\00\00\00\00\00\C0\64\B0\9B\E7\86\8A\7E\00\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\12\00\00\00\00\00\00", align 16

define hidden void @f8(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = icmp slt i32 %v.1, %v.3
  %v.5 = select i1 %v.4, i16 -32768, i16 -32768
  store i16 %v.5, ptr %out, align 1
  ret void
}
@rows8 = private constant [120 x i8] c"\FF\FF\FF\7F\01\00\00\00\00\80\6D\91\41\55\9F\10\E4\82\00\80\FF\FF\FB\FF\01\00\40\00\00\80\01\00\00\80\02\00\00\00\00\80\06\00\00\00\01\00\00\00\00\80\00\00\00\02\00\00\00\00\00\80\7F\FF\FF\FF\00\00\00\01\80\00\55\41\91\6D\82\E4\10\9F\80\00\FF\FB\FF\FF\00\40\00\01\80\00\80\00\00\01\00\00\00\02\80\00\00\00\00\06\00\00\00\01\80\00\02\00\00\00\00\00\00\00\80\00", align 1

define hidden void @f9(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call i32 @llvm.bswap.i32(i32 %v.1)
  %v.3 = call i4 @llvm.ucmp.i4.i32(i32 %v.2, i32 %v.1)
  %v.4 = zext i4 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows9 = private constant [96 x i8] c"\FF\00\00\00\01\00\00\00\1A\6A\7F\8C\0F\00\00\00\FF\FF\FF\7F\01\00\00\00\05\00\00\00\01\00\00\00\06\00\00\00\01\00\00\00\F4\FF\FF\FF\0F\00\00\00\00\00\00\FF\01\00\00\00\8C\7F\6A\1A\0F\00\00\00\7F\FF\FF\FF\01\00\00\00\00\00\00\05\01\00\00\00\00\00\00\06\01\00\00\00\FF\FF\FF\F4\0F\00\00\00", align 4

define hidden void @f10(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = trunc <4 x i64> %v.1 to <4 x i48>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x i64>, ptr %v.3, align 1
  %v.5 = trunc <4 x i64> %v.4 to <4 x i48>
  %v.6 = sub <4 x i48> %v.2, %v.5
  %v.7 = zext <4 x i48> %v.6 to <4 x i64>
  store <4 x i64> %v.7, ptr %out, align 1
  ret void
}
@rows10 = private constant [576 x i8] c"\81\00\00\00\00\00\00\00\FF\FF\FF\FF\FB\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\7F\00\00\00\80\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\7F\00\00\81\80\FF\FF\FF\FF\00\00\00\FF\FF\FF\FB\FF\00\00\F8\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\03\08\5F\A9\E9\E9\00\00\7A\66\49\B8\4C\B3\00\00\F2\88\C5\AE\05\2E\00\00\D9\56\EC\EC\C1\9C\00\00\FA\46\3E\B2\FE\C3\00\00\CE\95\1C\32\ED\9E\00\00\0A\A2\60\E2\DC\44\00\00\3B\0B\54\F4\F3\85\00\00\09\C1\20\F7\EA\25\00\00\AC\D0\2C\86\5F\14\00\00\E8\E6\64\CC\28\E9\00\00\9E\4B\98\F8\CD\16\00\00\87\52\54\E4\AE\7F\00\00\F9\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\80\FF\FF\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\7F\00\00\01\00\00\00\00\00\00\00\87\52\54\E4\AE\7F\00\00\F4\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\00\00\00\00\00\00\00\00\00\81\00\00\FF\FB\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\08\00\00\7F\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\80\81\00\00\FF\FB\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\E9\E9\A9\5F\08\03\00\00\B3\4C\B8\49\66\7A\00\00\2E\05\AE\C5\88\F2\00\00\9C\C1\EC\EC\56\D9\00\00\C3\FE\B2\3E\46\FA\00\00\9E\ED\32\1C\95\CE\00\00\44\DC\E2\60\A2\0A\00\00\85\F3\F4\54\0B\3B\00\00\25\EA\F7\20\C1\09\00\00\14\5F\86\2C\D0\AC\00\00\E9\28\CC\64\E6\E8\00\00\16\CD\F8\98\4B\9E\00\00\7F\AE\E4\54\52\87\00\00\FF\FF\FF\FF\FF\F9\00\00\80\00\00\00\00\00\00\00\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\7F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\7F\AE\E4\54\52\87\00\00\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\01\00\00\FF\FF\7F\FF\FF\FF", align 1

define hidden void @f11(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = trunc i64 %v.3 to i47
  %v.5 = call { i47, i1 } @llvm.umul.with.overflow.i47(i47 %v.4, i47 65537)
  %v.6 = extractvalue { i47, i1 } %v.5, 0
  %v.7 = sext i47 %v.6 to i64
  %v.8 = mul i64 %v.1, %v.7
  store i64 %v.8, ptr %out, align 8
  ret void
}
@rows11 = private constant [288 x i8] c"\65\09\E6\43\BE\36\BE\EF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\8A\C1\F9\88\9A\37\DA\18\6E\D8\DE\17\58\00\00\00\45\D1\45\D5\64\EA\DC\FF\FF\FF\FF\FF\FF\FF\FF\00\00\E0\FF\FF\7F\00\00\00\00\20\00\20\00\00\00\BB\D8\05\2F\29\10\51\AE\FF\FF\FE\FF\FF\7F\00\00\45\27\84\1F\10\B9\56\02\07\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\15\00\15\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\62\E9\05\73\6C\5F\00\00\F0\B4\C0\1C\6D\6C\01\00\EF\BE\36\BE\43\E6\09\65\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DA\37\9A\88\F9\C1\8A\E0\00\00\58\17\DE\D8\6E\18\DC\EA\64\D5\45\D1\45\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\7F\FF\FF\E0\00\00\00\00\00\20\00\20\00\00\AE\51\10\29\2F\05\D8\BB\00\00\7F\FF\FF\FE\FF\FF\02\56\B9\10\1F\84\27\45\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\03\00\00\00\00\00\15\00\15\FF\FF\FF\FF\FF\FF\FF\F8\00\00\5F\6C\73\05\E9\62\00\01\6C\6D\1C\C0\B4\F0", align 8

define hidden void @f12(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = insertelement <2 x i32> %v.1, i32 %v.3, i16 0
  %v.5 = getelementptr i8, ptr %in, i32 12
  %v.6 = load i32, ptr %v.5, align 1
  %v.7 = insertelement <2 x i32> %v.4, i32 %v.6, i64 1
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load <2 x i32>, ptr %v.8, align 1
  %v.10 = shufflevector <2 x i32> %v.7, <2 x i32> %v.9, <2 x i32> <i32 0, i32 2>
  store <2 x i32> %v.10, ptr %out, align 1
  ret void
}
@rows12 = private constant [256 x i8] c"\00\00\00\80\01\00\00\80\00\00\00\80\00\00\00\80\FF\FF\FF\7F\FF\FF\00\00\00\00\00\80\FF\FF\FF\7F\23\CF\5F\13\EF\ED\8C\C6\A4\08\0A\DB\77\F9\65\8C\63\AE\78\36\1F\D6\39\51\A4\08\0A\DB\63\AE\78\36\FF\FF\FF\FF\FE\FF\FF\FF\01\00\00\00\01\00\00\00\93\99\FB\3C\00\00\00\80\01\00\00\00\93\99\FB\3C\0E\44\ED\51\08\00\00\00\FF\FF\FF\7F\0B\00\00\00\08\00\00\00\00\00\00\00\FF\FF\FF\7F\08\00\00\00\80\00\00\00\80\00\00\01\80\00\00\00\80\00\00\00\7F\FF\FF\FF\00\00\FF\FF\80\00\00\00\7F\FF\FF\FF\13\5F\CF\23\C6\8C\ED\EF\DB\0A\08\A4\8C\65\F9\77\36\78\AE\63\51\39\D6\1F\DB\0A\08\A4\36\78\AE\63\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\01\00\00\00\01\3C\FB\99\93\80\00\00\00\00\00\00\01\3C\FB\99\93\51\ED\44\0E\00\00\00\08\7F\FF\FF\FF\00\00\00\0B\00\00\00\08\00\00\00\00\7F\FF\FF\FF\00\00\00\08", align 1

define hidden void @f13(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.usub.sat.i1(i1 false, i1 %v.2)
  %v.4 = select i1 %v.3, <3 x i16> <i16 -32768, i16 -32768, i16 -32768>, <3 x i16> <i16 -32768, i16 -32768, i16 -32768>
  store <3 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows13 = private constant [56 x i8] c"\00\00\80\00\80\00\80\FF\00\80\00\80\00\80\00\00\80\00\80\00\80\00\00\80\00\80\00\80\00\80\00\80\00\80\00\FF\80\00\80\00\80\00\00\80\00\80\00\80\00\00\80\00\80\00\80\00", align 1

define hidden void @f14(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <6 x i64>, ptr %in, align 1
  %v.2 = trunc <6 x i64> %v.1 to <6 x i8>
  store <6 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows14 = private constant [324 x i8] c"\FC\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\40\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FC\00\FF\00\FF\FF\C5\7E\37\DF\30\83\AA\07\1E\8F\E7\60\55\F9\4B\50\C8\DA\2F\D2\02\07\0E\DA\61\64\E5\98\B3\FE\A6\1C\B9\84\C2\CA\D2\F6\6D\B8\A3\A8\D3\88\B9\08\78\12\C5\1E\C8\61\B9\A3\FF\FF\FF\FF\FF\FF\1F\00\FF\FF\FF\FF\FF\FF\FF\7F\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\BF\C1\AD\7B\63\F1\43\4F\7C\00\00\00\00\00\00\08\00\FF\FF\07\FF\C1\00\FF\FF\FF\FF\FF\FF\FF\FC\00\40\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\F0\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FC\00\FF\00\FF\FF\07\AA\83\30\DF\37\7E\C5\50\4B\F9\55\60\E7\8F\1E\DA\0E\07\02\D2\2F\DA\C8\1C\A6\FE\B3\98\E5\64\61\B8\6D\F6\D2\CA\C2\84\B9\12\78\08\B9\88\D3\A8\A3\C5\1E\C8\61\B9\A3\00\1F\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\BF\FF\FF\FF\FF\FF\FF\FF\7C\4F\43\F1\63\7B\AD\C1\00\08\00\00\00\00\00\00\FF\FF\07\FF\C1\00", align 1

define hidden void @f15(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = ashr i32 %v.1, 31
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows15 = private constant [96 x i8] c"\FF\FF\FF\7F\00\00\00\00\EA\81\09\1B\00\00\00\00\01\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\94\01\4E\09\00\00\00\00\7F\FF\FF\FF\00\00\00\00\1B\09\81\EA\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\F0\FF\FF\FF\FF\00\00\00\06\00\00\00\00\09\4E\01\94\00\00\00\00", align 1

define hidden void @f16(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i24
  %v.6 = call i24 @llvm.fshl.i24(i24 %v.2, i24 %v.5, i24 5)
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = trunc i32 %v.8 to i24
  %v.10 = getelementptr i8, ptr %in, i32 12
  %v.11 = load i32, ptr %v.10, align 4
  %v.12 = trunc i32 %v.11 to i24
  %v.13 = or i24 %v.9, %v.12
  %v.14 = call i24 @llvm.umax.i24(i24 %v.6, i24 %v.13)
  %v.15 = sext i24 %v.14 to i32
  store i32 %v.15, ptr %out, align 4
  ret void
}
@rows16 = private constant [240 x i8] c"\73\92\DD\FF\0F\00\00\00\00\01\00\00\F7\FF\FF\FF\F7\FF\FF\FF\37\C8\08\00\07\70\C2\FF\DA\4F\1A\00\F5\60\6D\00\FF\6F\7F\00\02\00\00\00\FF\FF\7F\00\40\00\00\00\00\80\FF\FF\40\80\FF\FF\05\00\00\00\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\FF\FF\7F\00\04\00\00\00\02\00\00\00\07\00\00\00\07\00\00\00\80\00\00\00\01\00\00\00\01\00\00\00\FF\FF\7F\00\FF\FF\7F\00\FF\FF\7F\00\FF\DD\92\73\00\00\00\0F\00\00\01\00\FF\FF\FF\F7\FF\FF\FF\F7\00\08\C8\37\FF\C2\70\07\00\1A\4F\DA\00\6D\60\F5\00\7F\6F\FF\00\00\00\02\00\7F\FF\FF\00\00\00\40\FF\FF\80\00\FF\FF\80\40\00\00\00\05\FF\FF\FF\FF\00\7F\FF\FF\00\00\00\00\00\7F\FF\FF\00\00\00\04\00\00\00\02\00\00\00\07\00\00\00\07\00\00\00\80\00\00\00\01\00\00\00\01\00\7F\FF\FF\00\7F\FF\FF\00\7F\FF\FF", align 4

define hidden void @f17(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  %v.4 = call <2 x i8> @llvm.sadd.sat.v2i8(<2 x i8> %v.1, <2 x i8> %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <2 x i8>, ptr %v.5, align 1
  %v.7 = shufflevector <2 x i8> %v.4, <2 x i8> %v.6, <2 x i32> <i32 2, i32 3>
  %v.8 = sub <2 x i8> %v.7, %v.4
  store <2 x i8> %v.8, ptr %out, align 1
  ret void
}
@rows17 = private constant [64 x i8] c"\7F\7F\7F\7F\7F\01\00\82\41\4F\AF\32\47\65\57\E6\21\09\FF\7F\80\80\60\01\DC\C7\21\FA\FE\7F\01\BE\7F\7F\7F\7F\7F\01\00\82\41\4F\AF\32\47\65\57\E6\21\09\FF\7F\80\80\60\01\DC\C7\21\FA\FE\7F\01\BE", align 1

define hidden void @f18(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = bitcast <2 x i32> %v.1 to <4 x i16>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 12
  %v.6 = load <2 x i16>, ptr %v.5, align 4
  %v.7 = shufflevector <2 x i16> %v.4, <2 x i16> %v.6, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i16> %v.2, ptr %out, align 8
  %v.8 = getelementptr i8, ptr %out, i32 8
  store <4 x i16> %v.7, ptr %v.8, align 1
  ret void
}
@rows18 = private constant [288 x i8] c"\01\00\00\00\FF\1F\00\00\FF\7F\00\80\FF\01\00\00\01\00\00\00\FF\1F\00\00\FF\7F\00\80\FF\01\00\00\00\00\01\00\00\00\FF\1F\FF\7F\00\80\FF\01\00\00\1B\4B\D2\E1\56\26\D7\54\45\DA\99\1C\25\FD\35\EC\1B\4B\D2\E1\56\26\D7\54\45\DA\99\1C\25\FD\35\EC\D2\E1\1B\4B\D7\54\56\26\45\DA\99\1C\25\FD\35\EC\FF\FF\FF\7F\01\00\00\00\00\80\00\80\FF\7F\FF\7F\FF\FF\FF\7F\01\00\00\00\00\80\00\80\FF\7F\FF\7F\FF\7F\FF\FF\00\00\01\00\00\80\00\80\FF\7F\FF\7F\00\00\00\01\00\00\1F\FF\7F\FF\80\00\01\FF\00\00\00\01\00\00\1F\FF\00\00\7F\FF\80\00\01\FF\00\00\00\00\00\01\00\00\1F\FF\7F\FF\80\00\01\FF\00\00\E1\D2\4B\1B\54\D7\26\56\DA\45\1C\99\FD\25\EC\35\4B\1B\E1\D2\26\56\54\D7\DA\45\1C\99\FD\25\EC\35\E1\D2\4B\1B\54\D7\26\56\DA\45\1C\99\FD\25\EC\35\7F\FF\FF\FF\00\00\00\01\80\00\80\00\7F\FF\7F\FF\FF\FF\7F\FF\00\01\00\00\80\00\80\00\7F\FF\7F\FF\7F\FF\FF\FF\00\00\00\01\80\00\80\00\7F\FF\7F\FF", align 8

define hidden void @f19(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i60
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i60
  %v.6 = call i60 @llvm.ctpop.i60(i60 %v.2)
  %v.7 = and i60 %v.2, 31
  %v.8 = lshr i60 %v.6, %v.7
  %v.9 = call { i60, i1 } @llvm.uadd.with.overflow.i60(i60 %v.5, i60 %v.8)
  %v.10 = extractvalue { i60, i1 } %v.9, 0
  %v.11 = call { i60, i1 } @llvm.sadd.with.overflow.i60(i60 %v.2, i60 %v.10)
  %v.12 = extractvalue { i60, i1 } %v.11, 0
  %v.13 = sext i60 %v.12 to i64
  store i64 %v.13, ptr %out, align 8
  ret void
}
@rows19 = private constant [288 x i8] c"\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\7F\FF\FF\FF\FF\FF\FF\47\12\FB\02\E0\38\E9\FA\24\12\5B\38\88\15\8D\04\6B\24\56\3B\68\4E\76\FF\81\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\83\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\04\6B\8C\42\C5\B3\46\07\05\6B\8C\42\C5\B4\46\07\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\04\00\00\00\00\00\00\00\06\80\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FE\FA\E9\38\E0\02\FB\12\47\04\8D\15\88\38\5B\12\24\FF\76\4E\68\3B\56\24\6B\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\83\00\00\01\00\00\00\00\00\07\46\B3\C5\42\8C\6B\04\07\46\B4\C5\42\8C\6B\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\80\06", align 8

define hidden void @f20(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = xor i8 %v.1, 1
  %v.3 = add i8 %v.2, %v.2
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows20 = private constant [24 x i8] c"\81\00\7D\F8\FF\FC\80\02\02\06\5F\BC\81\00\7D\F8\FF\FC\80\02\02\06\5F\BC", align 1

define hidden void @f21(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i31
  %v.6 = and i31 %v.2, %v.5
  %v.7 = add i31 %v.6, %v.2
  %v.8 = zext i31 %v.7 to i32
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows21 = private constant [144 x i8] c"\37\88\9F\14\FF\FF\FF\3F\6E\10\3F\29\58\FB\9F\13\A4\10\A6\5F\58\0B\26\27\12\47\C8\41\00\00\00\00\12\47\C8\41\FF\FF\FF\3F\FF\FF\FF\3F\FE\FF\FF\7F\01\00\00\00\06\00\00\00\01\00\00\00\00\00\00\40\FF\FF\FF\3F\00\00\00\40\14\9F\88\37\3F\FF\FF\FF\29\3F\10\6E\13\9F\FB\58\5F\A6\10\A4\27\26\0B\58\41\C8\47\12\00\00\00\00\41\C8\47\12\3F\FF\FF\FF\3F\FF\FF\FF\7F\FF\FF\FE\00\00\00\01\00\00\00\06\00\00\00\01\40\00\00\00\3F\FF\FF\FF\40\00\00\00", align 1

define hidden void @f22(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = call i8 @llvm.vector.reduce.or.v3i8(<3 x i8> %v.1)
  %v.3 = bitcast i8 %v.2 to <1 x i8>
  store <1 x i8> %v.3, ptr %out, align 1
  ret void
}
@rows22 = private constant [32 x i8] c"\FC\EF\81\FF\34\28\25\3D\7F\3D\9C\FF\03\80\81\83\FC\EF\81\FF\34\28\25\3D\7F\3D\9C\FF\03\80\81\83", align 4

define hidden void @f23(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 1
  %v.2 = and <2 x i32> %v.1, <i32 -16384, i32 1191146366>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile <2 x i32>, ptr %v.3, align 1
  %v.5 = shufflevector <2 x i32> %v.2, <2 x i32> %v.4, <2 x i32> <i32 0, i32 2>
  store <2 x i32> %v.5, ptr %out, align 1
  ret void
}
@rows23 = private constant [192 x i8] c"\00\00\00\00\FF\FF\FF\7F\09\67\5F\B5\00\00\00\00\00\00\00\00\09\67\5F\B5\7A\97\32\9E\30\81\16\FB\D5\B0\F5\70\1F\A4\BE\47\00\80\32\9E\D5\B0\F5\70\01\00\00\80\FC\FF\FF\FF\01\00\00\00\00\00\00\10\00\00\00\80\01\00\00\00\05\00\00\00\F4\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\7F\00\00\00\00\FF\FF\FE\FF\00\00\00\00\7F\FF\FF\FF\B5\5F\67\09\00\00\00\00\00\00\00\00\B5\5F\67\09\9E\32\97\7A\FB\16\81\30\70\F5\B0\D5\47\BE\A4\1F\9E\32\80\00\70\F5\B0\D5\80\00\00\01\FF\FF\FF\FC\00\00\00\01\10\00\00\00\80\00\00\00\00\00\00\01\00\00\00\05\FF\FF\FF\F4\FF\FE\FF\FF\7F\FF\FF\FF\00\00\00\00\FF\FE\FF\FF", align 1

define hidden void @f24(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = shufflevector <4 x i16> <i16 32767, i16 1, i16 0, i16 -20738>, <4 x i16> %v.1, <4 x i32> <i32 0, i32 4, i32 4, i32 4>
  %v.3 = bitcast <4 x i16> %v.2 to <2 x i32>
  store volatile <2 x i32> %v.3, ptr %scratch, align 64
  %v.4 = load volatile <2 x i32>, ptr %scratch, align 1
  store <2 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows24 = private constant [144 x i8] c"\00\80\00\80\01\00\1A\52\FF\7F\00\80\00\80\00\80\00\80\FF\7F\00\80\00\80\50\CF\69\66\96\66\8C\5B\FF\7F\50\CF\50\CF\50\CF\50\CF\FF\7F\50\CF\50\CF\01\80\FF\7F\AC\10\01\00\FF\7F\01\80\01\80\01\80\01\80\FF\7F\01\80\01\80\80\00\80\00\00\01\52\1A\80\00\7F\FF\80\00\80\00\7F\FF\80\00\80\00\80\00\CF\50\66\69\66\96\5B\8C\CF\50\7F\FF\CF\50\CF\50\7F\FF\CF\50\CF\50\CF\50\80\01\7F\FF\10\AC\00\01\80\01\7F\FF\80\01\80\01\7F\FF\80\01\80\01\80\01", align 1

define hidden void @f25(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = bitcast <4 x i16> %v.1 to <2 x i32>
  store <2 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows25 = private constant [144 x i8] c"\F7\FF\FF\FD\EC\44\FF\7F\F7\FF\FF\FD\EC\44\FF\7F\FF\FD\F7\FF\FF\7F\EC\44\82\A2\9D\FC\20\A7\F3\FB\82\A2\9D\FC\20\A7\F3\FB\9D\FC\82\A2\F3\FB\20\A7\00\00\08\00\FF\07\2D\1C\00\00\08\00\FF\07\2D\1C\08\00\00\00\2D\1C\FF\07\FF\F7\FD\FF\44\EC\7F\FF\FD\FF\FF\F7\7F\FF\44\EC\FF\F7\FD\FF\44\EC\7F\FF\A2\82\FC\9D\A7\20\FB\F3\FC\9D\A2\82\FB\F3\A7\20\A2\82\FC\9D\A7\20\FB\F3\00\00\00\08\07\FF\1C\2D\00\08\00\00\1C\2D\07\FF\00\00\00\08\07\FF\1C\2D", align 1

define hidden void @f26(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = zext i1 %v.5 to i2
  %v.7 = call i2 @llvm.ctlz.i2(i2 %v.6, i1 true)
  %v.8 = and i2 %v.2, %v.7
  %v.9 = zext i2 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows26 = private constant [36 x i8] c"\00\01\00\00\01\00\00\01\00\00\01\00\01\01\01\00\01\00\00\01\00\00\01\00\00\01\00\00\01\00\01\01\01\00\01\00", align 1

define hidden void @f27(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = call i8 @llvm.vector.reduce.mul.v4i8(<4 x i8> %v.1)
  %v.3 = ashr exact i8 %v.2, 1
  %v.4 = call i8 @llvm.umin.i8(i8 %v.3, i8 7)
  %v.5 = zext i8 %v.4 to i64
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows27 = private constant [72 x i8] c"\73\16\47\7B\07\00\00\00\00\00\00\00\07\01\F4\0F\07\00\00\00\00\00\00\00\81\80\D3\80\00\00\00\00\00\00\00\00\73\16\47\7B\00\00\00\00\00\00\00\07\07\01\F4\0F\00\00\00\00\00\00\00\07\81\80\D3\80\00\00\00\00\00\00\00\00", align 4

define hidden void @f28(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i51
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i51
  %v.6 = and i51 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load i64, ptr %v.7, align 8
  %v.9 = trunc i64 %v.8 to i51
  %v.10 = getelementptr i8, ptr %in, i32 24
  %v.11 = load volatile i64, ptr %v.10, align 8
  %v.12 = trunc i64 %v.11 to i51
  %v.13 = call i51 @llvm.fshr.i51(i51 %v.6, i51 %v.9, i51 %v.12)
  %v.14 = getelementptr i8, ptr %in, i32 32
  %v.15 = load i64, ptr %v.14, align 8
  %v.16 = trunc i64 %v.15 to i51
  %v.17 = call { i51, i1 } @llvm.smul.with.overflow.i51(i51 %v.13, i51 %v.16)
  %v.18 = extractvalue { i51, i1 } %v.17, 0
  %v.19 = zext i51 %v.18 to i64
  store i64 %v.19, ptr %out, align 8
  ret void
}
@rows28 = private constant [576 x i8] c"\F6\FF\FF\FF\FF\FF\07\00\74\CC\4C\02\AC\B7\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\07\00\00\00\00\48\35\33\02\00\75\9A\1A\43\C4\FF\06\00\9F\B8\0D\F1\25\21\07\00\B3\03\C8\D9\8F\78\05\00\08\5C\82\B0\79\97\05\00\AC\2B\CC\5D\0E\52\07\00\D0\98\F3\96\50\45\07\00\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\04\00\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\07\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\03\00\FF\FF\FF\FF\FF\FF\07\00\80\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\07\00\00\C0\FF\FF\FF\FF\07\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\03\00\FE\FF\FF\FF\FF\FF\07\00\01\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\07\00\FF\FF\FF\FF\FF\FB\07\00\00\00\10\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\F6\00\00\B7\AC\02\4C\CC\74\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\00\07\FF\FF\FF\FF\FF\FA\00\02\33\35\48\00\00\00\00\06\FF\C4\43\1A\9A\75\00\07\21\25\F1\0D\B8\9F\00\05\78\8F\D9\C8\03\B3\00\05\97\79\B0\82\5C\08\00\07\52\0E\5D\CC\2B\AC\00\07\45\50\96\F3\98\D0\00\03\FF\FF\FF\FF\FF\FF\00\04\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\03\FF\FF\FF\FF\FF\FF\00\07\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\01\00\07\FF\FF\FF\FF\FF\00\00\07\FF\FF\FF\FF\C0\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\00\07\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\01\00\07\FF\FF\7F\FF\FF\FF\00\07\FB\FF\FF\FF\FF\FF\00\00\00\00\00\10\00\00", align 8

define hidden void @f29(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x i64>, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <1 x i64>, ptr %v.4, align 1
  %v.6 = call <1 x i64> @llvm.fshl.v1i64(<1 x i64> %v.1, <1 x i64> %v.3, <1 x i64> %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 24
  %v.8 = load volatile i64, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 32
  %v.10 = load i32, ptr %v.9, align 1
  %v.11 = and i32 %v.10, 0
  %v.12 = insertelement <1 x i64> %v.6, i64 %v.8, i32 %v.11
  %v.13 = shufflevector <1 x i64> %v.12, <1 x i64> %v.1, <2 x i32> <i32 0, i32 1>
  %v.14 = shufflevector <2 x i64> %v.13, <2 x i64> <i64 8, i64 8>, <2 x i32> <i32 0, i32 1>
  store <2 x i64> %v.14, ptr %out, align 1
  ret void
}
@rows29 = private constant [416 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\96\10\67\8E\37\80\25\4A\D0\19\98\DD\A5\4C\71\24\8F\6E\D0\A1\BD\88\B5\95\12\8B\A3\60\18\04\31\15\9A\A5\AE\FE\12\8B\A3\60\18\04\31\15\96\10\67\8E\37\80\25\4A\00\00\F8\FF\FF\FF\FF\FF\00\10\00\00\00\00\00\00\71\20\59\01\32\E4\D0\35\FF\FF\FF\FF\FF\FF\FF\1F\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\1F\00\00\F8\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\01\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\4A\25\80\37\8E\67\10\96\24\71\4C\A5\DD\98\19\D0\95\B5\88\BD\A1\D0\6E\8F\15\31\04\18\60\A3\8B\12\FE\AE\A5\9A\15\31\04\18\60\A3\8B\12\4A\25\80\37\8E\67\10\96\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\10\00\35\D0\E4\32\01\59\20\71\1F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\1F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\00\00\FF\FF\FF\FF\FF\FF\7F\FF\07\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF", align 1

define hidden void @f30(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  store volatile i64 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i64, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = and i64 %v.2, %v.4
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows30 = private constant [288 x i8] c"\00\00\00\00\04\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\00\00\00\00\04\00\00\00\4E\5E\54\D5\7B\1A\13\C0\4B\FB\D5\0F\53\1D\D7\EF\4A\5A\54\05\53\18\13\C0\FF\00\00\00\00\00\00\00\39\BC\99\76\DB\24\0E\F6\39\00\00\00\00\00\00\00\01\00\00\80\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\10\00\00\00\00\00\00\FC\FF\FF\FF\00\00\00\00\00\10\00\00\00\00\00\04\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\04\00\00\00\00\C0\13\1A\7B\D5\54\5E\4E\EF\D7\1D\53\0F\D5\FB\4B\C0\13\18\53\05\54\5A\4A\00\00\00\00\00\00\00\FF\F6\0E\24\DB\76\99\BC\39\00\00\00\00\00\00\00\39\00\00\00\00\80\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\10\00\00\00\00\01\FF\FF\FF\FC\00\00\00\00\00\00\10\00\00\00\00\00", align 1

define hidden void @f31(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = sext i16 %v.1 to i32
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows31 = private constant [72 x i8] c"\FF\FF\FF\FF\FF\FF\91\48\91\48\00\00\FF\7F\FF\7F\00\00\00\80\00\80\FF\FF\03\00\03\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\48\91\00\00\48\91\7F\FF\00\00\7F\FF\80\00\FF\FF\80\00\00\03\00\00\00\03\00\00\00\00\00\00", align 1

define hidden void @f32(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = shufflevector <2 x i16> %v.1, <2 x i16> %v.3, <4 x i32> <i32 1, i32 0, i32 0, i32 0>
  store <4 x i16> %v.4, ptr %scratch, align 64
  %v.5 = getelementptr i8, ptr %scratch, i32 4
  %v.6 = load i24, ptr %v.5, align 1
  %v.7 = zext i24 %v.6 to i32
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows32 = private constant [96 x i8] c"\00\80\FF\FF\FF\7F\18\CA\00\80\00\00\80\00\80\00\8C\F5\88\24\95\3E\6E\18\8C\F5\8C\00\F5\8C\F5\00\F7\FF\01\00\D7\65\F1\7D\F7\FF\F7\00\FF\F7\FF\00\80\00\FF\FF\7F\FF\CA\18\00\00\80\00\00\80\00\80\F5\8C\24\88\3E\95\18\6E\00\8C\F5\8C\00\F5\8C\F5\FF\F7\00\01\65\D7\7D\F1\00\F7\FF\F7\00\FF\F7\FF", align 4

define hidden void @f33(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = xor i1 %v.2, %v.5
  %v.7 = call i1 @llvm.umul.fix.i1(i1 %v.6, i1 true, i32 0)
  %v.8 = getelementptr i8, ptr %in, i32 2
  %v.9 = load <8 x i8>, ptr %v.8, align 1
  %v.10 = trunc <8 x i8> %v.9 to <8 x i1>
  %v.11 = getelementptr i8, ptr %in, i32 10
  %v.12 = load <8 x i8>, ptr %v.11, align 1
  %v.13 = trunc <8 x i8> %v.12 to <8 x i1>
  %v.14 = select i1 %v.7, <8 x i1> %v.10, <8 x i1> %v.13
  %v.15 = sext <8 x i1> %v.14 to <8 x i8>
  store <8 x i8> %v.15, ptr %out, align 1
  ret void
}
@rows33 = private constant [104 x i8] c"\00\FF\FF\FF\FF\FF\FF\00\FF\00\00\00\FF\00\00\00\FF\00\FF\FF\FF\FF\FF\00\FF\00\00\FF\00\00\00\FF\FF\00\FF\FF\FF\00\FF\00\FF\FF\00\00\00\00\00\FF\FF\00\FF\FF\00\FF\FF\FF\FF\FF\FF\00\FF\00\00\00\FF\00\00\00\FF\00\FF\FF\FF\FF\FF\00\FF\00\00\FF\00\00\00\FF\FF\00\FF\FF\FF\00\FF\00\FF\FF\00\00\00\00\00\FF\FF\00\FF\FF", align 1

define hidden void @f34(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = insertelement <2 x i8> %v.1, i8 1, i64 0
  %v.3 = call { <2 x i8>, <2 x i1> } @llvm.smul.with.overflow.v2i8(<2 x i8> %v.2, <2 x i8> <i8 127, i8 127>)
  %v.4 = extractvalue { <2 x i8>, <2 x i1> } %v.3, 0
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows34 = private constant [32 x i8] c"\80\BF\7F\C1\65\09\7F\77\00\00\7F\00\7F\01\7F\7F\80\BF\7F\C1\65\09\7F\77\00\00\7F\00\7F\01\7F\7F", align 2

define hidden void @f35(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = call double @llvm.roundeven.f64(double %v.1)
  store double %v.2, ptr %out, align 8
  ret void
}
@rows35 = private constant [192 x i8] c"\00\00\00\00\00\00\E0\C0\00\00\00\00\00\00\E0\C0\21\45\8C\33\8C\0D\0B\41\00\00\00\00\90\0D\0B\41\FF\FF\FF\FF\FF\FF\DF\43\FF\FF\FF\FF\FF\FF\DF\43\5F\D3\F3\18\4E\D1\2A\40\00\00\00\00\00\00\2A\40\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\6F\40\00\00\00\00\00\00\70\40\C0\E0\00\00\00\00\00\00\C0\E0\00\00\00\00\00\00\41\0B\0D\8C\33\8C\45\21\41\0B\0D\90\00\00\00\00\43\DF\FF\FF\FF\FF\FF\FF\43\DF\FF\FF\FF\FF\FF\FF\40\2A\D1\4E\18\F3\D3\5F\40\2A\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\40\6F\FF\FF\FF\FF\FF\FF\40\70\00\00\00\00\00\00", align 8

define hidden void @f36(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = lshr exact <4 x i1> %v.2, <i1 false, i1 false, i1 false, i1 false>
  %v.4 = select <4 x i1> %v.3, <4 x i96> <i96 65536, i96 65536, i96 65536, i96 65536>, <4 x i96> <i96 -24106800943536652112600891685, i96 1, i96 -72057594037927936, i96 0>
  %v.5 = sext <4 x i96> %v.4 to <4 x i128>
  store <4 x i128> %v.5, ptr %out, align 64
  ret void
}
@rows36 = private constant [408 x i8] c"\00\FF\00\00\DB\FE\19\7D\87\83\60\44\56\52\1B\B2\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\DB\FE\19\7D\87\83\60\44\56\52\1B\B2\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\FF\DB\FE\19\7D\87\83\60\44\56\52\1B\B2\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\FF\FF\FF\FF\B2\1B\52\56\44\60\83\87\7D\19\FE\DB\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\FF\FF\FF\FF\B2\1B\52\56\44\60\83\87\7D\19\FE\DB\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\FF\FF\FF\FF\FF\B2\1B\52\56\44\60\83\87\7D\19\FE\DB\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00", align 4

define hidden void @f37(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i1
  %v.3 = sext i1 %v.2 to i8
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows37 = private constant [48 x i8] c"\00\00\00\00\84\A5\00\00\FF\7F\FF\00\FF\7F\FF\00\01\00\FF\00\00\00\00\00\00\00\00\00\A5\84\00\00\7F\FF\FF\00\7F\FF\FF\00\00\01\FF\00\00\00\00\00", align 2

define hidden void @f38(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i28
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i28
  %v.6 = call { i28, i1 } @llvm.smul.with.overflow.i28(i28 %v.2, i28 %v.5)
  %v.7 = extractvalue { i28, i1 } %v.6, 0
  %v.8 = getelementptr i8, ptr %in, i32 8
  %v.9 = load i32, ptr %v.8, align 1
  %v.10 = trunc i32 %v.9 to i28
  %v.11 = call i28 @llvm.fshl.i28(i28 %v.7, i28 134217727, i28 %v.10)
  %v.12 = urem i28 %v.11, -128
  %v.13 = sext i28 %v.12 to i32
  store i32 %v.13, ptr %out, align 1
  ret void
}
@rows38 = private constant [192 x i8] c"\FF\FF\FE\FF\0B\00\00\00\F5\FF\FF\FF\AF\FE\9F\FE\34\13\3A\07\97\71\59\01\AF\57\CC\FE\3F\D6\A3\07\FF\FF\FF\FF\FC\24\C0\F8\FF\FF\FF\07\3F\82\ED\FF\FF\FF\FF\FF\05\00\00\00\01\00\01\00\FF\FF\F6\FF\01\00\00\00\05\00\00\00\06\00\00\00\5F\01\00\00\FF\FF\FF\07\FC\FF\FF\FF\01\00\01\00\FF\FF\08\00\FF\FE\FF\FF\00\00\00\0B\FF\FF\FF\F5\FE\9F\FE\AF\07\3A\13\34\01\59\71\97\FE\CC\57\AF\07\A3\D6\3F\FF\FF\FF\FF\F8\C0\24\FC\07\FF\FF\FF\FF\ED\82\3F\FF\FF\FF\FF\00\00\00\05\00\01\00\01\FF\F6\FF\FF\00\00\00\01\00\00\00\05\00\00\00\06\00\00\01\5F\07\FF\FF\FF\FF\FF\FF\FC\00\01\00\01\00\08\FF\FF", align 1

define hidden void @f39(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = shufflevector <2 x i8> %v.1, <2 x i8> <i8 -128, i8 127>, <2 x i32> <i32 1, i32 0>
  store <2 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows39 = private constant [32 x i8] c"\80\F8\F8\80\1C\12\12\1C\FF\00\00\FF\7F\BF\BF\7F\80\F8\F8\80\1C\12\12\1C\FF\00\00\FF\7F\BF\BF\7F", align 1

define hidden void @f40(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i1
  %v.9 = xor i1 %v.5, %v.8
  %v.10 = icmp sle i1 %v.2, %v.9
  %v.11 = zext i1 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows40 = private constant [48 x i8] c"\00\01\00\00\01\01\01\01\01\01\00\01\01\01\00\01\00\01\01\01\01\00\01\01\00\01\00\00\01\01\01\01\01\01\00\01\01\01\00\01\00\01\01\01\01\00\01\01", align 1

define hidden void @f41(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i8> %v.1, <2 x i8> %v.3, <4 x i32> <i32 0, i32 3, i32 0, i32 1>
  %v.5 = freeze <4 x i8> %v.4
  store <4 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows41 = private constant [48 x i8] c"\03\01\03\40\03\40\03\01\F5\21\4E\DC\F5\DC\F5\21\80\80\FC\20\80\20\80\80\03\01\03\40\03\40\03\01\F5\21\4E\DC\F5\DC\F5\21\80\80\FC\20\80\20\80\80", align 1

define hidden void @f42(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sext i1 %v.2 to i32
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = sext i1 %v.6 to i32
  %v.8 = sub i32 %v.3, %v.7
  %v.9 = trunc i32 %v.8 to i1
  %v.10 = zext i1 %v.9 to i8
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows42 = private constant [36 x i8] c"\01\00\01\00\00\00\00\01\01\01\01\00\00\01\01\01\01\00\01\00\01\00\00\00\00\01\01\01\01\00\00\01\01\01\01\00", align 1

define hidden void @f43(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = shufflevector <1 x i16> %v.1, <1 x i16> <i16 -28402>, <2 x i32> <i32 1, i32 0>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i32>, ptr %v.5, align 8
  %v.7 = icmp ugt <2 x i32> %v.4, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 24
  %v.9 = load <2 x i16>, ptr %v.8, align 4
  %v.10 = select <2 x i1> %v.7, <2 x i16> %v.9, <2 x i16> <i16 -10, i16 -10>
  %v.11 = getelementptr i8, ptr %in, i32 28
  %v.12 = load <2 x i16>, ptr %v.11, align 4
  %v.13 = shufflevector <2 x i16> %v.10, <2 x i16> %v.12, <2 x i32> <i32 2, i32 3>
  store <2 x i16> %v.2, ptr %out, align 4
  %v.14 = getelementptr i8, ptr %out, i32 4
  store <2 x i16> %v.13, ptr %v.14, align 1
  ret void
}
@rows43 = private constant [320 x i8] c"\FF\7F\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\01\00\00\20\FF\7F\02\00\FF\FF\FF\FF\0E\91\FF\7F\FF\FF\FF\FF\BD\2A\00\00\00\00\00\00\BE\9E\1D\56\63\F3\26\4F\60\A1\49\08\9F\80\F8\05\38\86\7A\42\5B\2F\76\52\0E\91\BD\2A\5B\2F\76\52\00\C0\00\00\00\00\00\00\FF\0F\00\00\FF\FE\FF\FF\00\00\00\80\00\00\00\80\01\00\F4\58\F4\FF\FF\7F\0E\91\00\C0\F4\FF\FF\7F\FF\00\00\00\00\00\00\00\0A\00\00\00\06\7E\CF\60\00\00\00\80\FF\00\00\00\FF\FB\00\00\00\00\FF\7F\0E\91\FF\00\00\00\FF\7F\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\20\00\00\01\7F\FF\00\02\FF\FF\FF\FF\91\0E\7F\FF\FF\FF\FF\FF\2A\BD\00\00\00\00\00\00\56\1D\9E\BE\4F\26\F3\63\08\49\A1\60\05\F8\80\9F\86\38\42\7A\2F\5B\52\76\91\0E\2A\BD\2F\5B\52\76\C0\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FE\FF\80\00\00\00\80\00\00\00\00\01\58\F4\FF\F4\7F\FF\91\0E\C0\00\FF\F4\7F\FF\00\FF\00\00\00\00\00\00\00\00\00\0A\60\CF\7E\06\80\00\00\00\00\00\00\FF\FB\FF\00\00\00\00\7F\FF\91\0E\00\FF\00\00\7F\FF", align 8

define hidden void @f44(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = insertelement <2 x i64> %v.1, i64 256, i32 1
  store <2 x i64> %v.2, ptr %out, align 16
  ret void
}
@rows44 = private constant [256 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\00\80\00\01\00\00\00\00\00\00\7A\79\D1\8D\18\28\5C\9C\48\31\D5\26\81\A5\09\2C\7A\79\D1\8D\18\28\5C\9C\00\01\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\9C\5C\28\18\8D\D1\79\7A\2C\09\A5\81\26\D5\31\48\9C\5C\28\18\8D\D1\79\7A\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\01\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\00", align 16

define hidden void @f45(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = ashr i8 %v.1, 5
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = call { i8, i1 } @llvm.ssub.with.overflow.i8(i8 %v.4, i8 %v.2)
  %v.6 = extractvalue { i8, i1 } %v.5, 0
  store i8 %v.2, ptr %out, align 1
  %v.7 = getelementptr i8, ptr %out, i32 1
  store i8 %v.6, ptr %v.7, align 1
  ret void
}
@rows45 = private constant [48 x i8] c"\80\8E\FC\92\63\94\03\91\00\00\00\00\7F\01\03\FE\06\06\00\06\02\7F\00\7F\80\8E\FC\92\63\94\03\91\00\00\00\00\7F\01\03\FE\06\06\00\06\02\7F\00\7F", align 1

define hidden void @f46(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 8
  %v.4 = shufflevector <4 x i16> %v.3, <4 x i16> <i16 -17318, i16 -17318, i16 -17318, i16 -17318>, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v.5 = sub <4 x i16> %v.1, %v.4
  store <4 x i16> %v.5, ptr %out, align 8
  ret void
}
@rows46 = private constant [144 x i8] c"\00\00\00\FF\10\84\01\00\FF\7F\01\00\FF\7F\00\00\01\80\A6\42\11\04\A7\43\87\14\EF\E4\E4\E2\03\FD\32\5C\AC\4D\98\75\82\2F\55\B8\95\28\4C\6D\A9\40\00\80\7F\FF\FF\7F\FF\7F\FF\7F\0A\00\04\00\FF\7F\01\00\25\43\FB\7F\A5\C3\00\00\FF\00\84\10\00\01\7F\FF\00\01\7F\FF\00\00\80\01\42\A6\04\11\43\A7\14\87\E4\EF\E2\E4\FD\03\5C\32\4D\AC\75\98\2F\82\B8\55\28\95\6D\4C\40\A9\80\00\FF\7F\7F\FF\7F\FF\7F\FF\00\0A\00\04\7F\FF\00\01\43\25\7F\FB\C3\A5", align 8

define hidden void @f47(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i7
  %v.6 = add i7 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i7
  %v.10 = sub nuw i7 %v.6, %v.9
  %v.11 = sext i7 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows47 = private constant [48 x i8] c"\FF\C0\15\2A\1C\DE\03\F7\3F\3F\3F\3F\C1\F0\01\30\C0\3F\FF\00\34\19\C1\0C\FF\C0\15\2A\1C\DE\03\F7\3F\3F\3F\3F\C1\F0\01\30\C0\3F\FF\00\34\19\C1\0C", align 1

define hidden void @f48(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x double>, ptr %v.2, align 16
  %v.4 = shufflevector <2 x double> %v.1, <2 x double> %v.3, <4 x i32> <i32 0, i32 2, i32 2, i32 3>
  store <4 x double> %v.4, ptr %out, align 32
  ret void
}
@rows48 = private constant [384 x i8] c"\00\00\00\00\00\00\F0\BF\DE\D8\DF\1C\9F\35\37\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\BF\49\4D\53\4E\98\F7\20\40\66\04\51\1D\43\99\45\44\B7\83\0D\BA\D5\39\C6\41\9B\1A\6E\22\8F\31\48\C4\49\4D\53\4E\98\F7\20\40\B7\83\0D\BA\D5\39\C6\41\B7\83\0D\BA\D5\39\C6\41\9B\1A\6E\22\8F\31\48\C4\00\00\00\00\00\00\F0\FF\F6\19\52\64\98\83\43\40\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\80\BF\F0\00\00\00\00\00\00\C0\37\35\9F\1C\DF\D8\DE\3F\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\20\F7\98\4E\53\4D\49\44\45\99\43\1D\51\04\66\41\C6\39\D5\BA\0D\83\B7\C4\48\31\8F\22\6E\1A\9B\40\20\F7\98\4E\53\4D\49\41\C6\39\D5\BA\0D\83\B7\41\C6\39\D5\BA\0D\83\B7\C4\48\31\8F\22\6E\1A\9B\FF\F0\00\00\00\00\00\00\40\43\83\98\64\52\19\F6\7F\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00", align 16

define hidden void @f49(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = sext <2 x i1> %v.2 to <2 x i2>
  %v.4 = sext <2 x i1> <i1 false, i1 false> to <2 x i2>
  %v.5 = mul <2 x i2> %v.3, %v.4
  %v.6 = ashr <2 x i2> %v.5, <i2 1, i2 1>
  %v.7 = trunc <2 x i2> %v.6 to <2 x i1>
  %v.8 = or <2 x i1> %v.7, %v.2
  %v.9 = sext <2 x i1> %v.8 to <2 x i8>
  store <2 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows49 = private constant [32 x i8] c"\00\00\00\00\FF\00\FF\00\00\00\00\00\00\FF\00\FF\00\00\00\00\FF\00\FF\00\00\00\00\00\00\FF\00\FF", align 1

define hidden void @f50(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = shufflevector <4 x i8> %v.1, <4 x i8> <i8 0, i8 1, i8 4, i8 3>, <8 x i32> <i32 0, i32 2, i32 0, i32 3, i32 0, i32 2, i32 2, i32 1>
  store <8 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows50 = private constant [48 x i8] c"\01\7F\FF\00\01\FF\01\00\01\FF\FF\7F\B7\6C\0C\CF\B7\0C\B7\CF\B7\0C\0C\6C\01\7F\FF\00\01\FF\01\00\01\FF\FF\7F\B7\6C\0C\CF\B7\0C\B7\CF\B7\0C\0C\6C", align 1

define hidden void @f51(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile <2 x i256>, ptr %in, align 64
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <2 x i256>, ptr %v.2, align 64
  %v.4 = shufflevector <2 x i256> %v.1, <2 x i256> %v.3, <2 x i32> <i32 1, i32 3>
  store <2 x i256> %v.4, ptr %out, align 64
  ret void
}
@rows51 = private constant [1536 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\08\F3\68\D8\F7\25\FB\C2\26\CC\D0\18\EC\4D\89\1C\54\F9\6D\64\06\B5\8B\12\1F\7C\25\A8\DA\0D\69\53\62\4A\1A\A9\1B\56\03\E7\0D\90\33\BB\3C\54\61\2B\8D\B2\A1\91\76\9A\1D\12\37\E5\CF\3B\58\AF\8F\F4\8A\7E\4C\0E\20\44\9A\D9\92\8A\08\35\82\0C\AD\90\08\F6\62\47\17\3F\CF\F8\C1\C2\6B\0A\01\97\AA\5F\E8\E0\06\B4\FA\3B\DB\27\92\98\F0\32\F0\AF\12\E8\C1\DB\C5\60\E2\20\3E\5B\23\CE\3B\2A\68\D8\75\7C\62\4A\1A\A9\1B\56\03\E7\0D\90\33\BB\3C\54\61\2B\8D\B2\A1\91\76\9A\1D\12\37\E5\CF\3B\58\AF\8F\F4\E8\E0\06\B4\FA\3B\DB\27\92\98\F0\32\F0\AF\12\E8\C1\DB\C5\60\E2\20\3E\5B\23\CE\3B\2A\68\D8\75\7C\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\EB\10\2A\4A\21\9A\93\06\4F\AD\0E\A0\5A\5A\71\A5\68\D9\18\2E\F8\AD\A2\85\FA\7B\EB\4F\23\D6\2F\60\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\EB\10\2A\4A\21\9A\93\06\4F\AD\0E\A0\5A\5A\71\A5\68\D9\18\2E\F8\AD\A2\85\FA\7B\EB\4F\23\D6\2F\60\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\53\69\0D\DA\A8\25\7C\1F\12\8B\B5\06\64\6D\F9\54\1C\89\4D\EC\18\D0\CC\26\C2\FB\25\F7\D8\68\F3\08\F4\8F\AF\58\3B\CF\E5\37\12\1D\9A\76\91\A1\B2\8D\2B\61\54\3C\BB\33\90\0D\E7\03\56\1B\A9\1A\4A\62\5F\AA\97\01\0A\6B\C2\C1\F8\CF\3F\17\47\62\F6\08\90\AD\0C\82\35\08\8A\92\D9\9A\44\20\0E\4C\7E\8A\7C\75\D8\68\2A\3B\CE\23\5B\3E\20\E2\60\C5\DB\C1\E8\12\AF\F0\32\F0\98\92\27\DB\3B\FA\B4\06\E0\E8\F4\8F\AF\58\3B\CF\E5\37\12\1D\9A\76\91\A1\B2\8D\2B\61\54\3C\BB\33\90\0D\E7\03\56\1B\A9\1A\4A\62\7C\75\D8\68\2A\3B\CE\23\5B\3E\20\E2\60\C5\DB\C1\E8\12\AF\F0\32\F0\98\92\27\DB\3B\FA\B4\06\E0\E8\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\60\2F\D6\23\4F\EB\7B\FA\85\A2\AD\F8\2E\18\D9\68\A5\71\5A\5A\A0\0E\AD\4F\06\93\9A\21\4A\2A\10\EB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\60\2F\D6\23\4F\EB\7B\FA\85\A2\AD\F8\2E\18\D9\68\A5\71\5A\5A\A0\0E\AD\4F\06\93\9A\21\4A\2A\10\EB\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f52(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load i32, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i32 %v.4, i32 %v.6
  %v.8 = call i32 @llvm.abs.i32(i32 %v.7, i1 false)
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows52 = private constant [156 x i8] c"\01\01\80\00\00\FF\FF\FF\07\01\80\00\00\00\5A\98\7C\74\29\D1\09\25\29\D1\09\25\00\00\00\00\E0\FF\FF\FF\FF\01\00\00\00\01\01\00\00\00\01\00\00\00\01\00\00\00\01\05\00\00\00\02\00\00\00\05\00\00\00\00\01\00\01\00\01\00\00\04\01\00\00\04\01\00\00\80\01\07\FF\FF\FF\00\00\80\01\00\74\7C\98\5A\25\09\D1\29\25\09\D1\29\00\E0\00\00\00\FF\FF\FF\FF\00\00\00\01\01\00\00\00\01\00\00\00\01\00\00\00\01\01\00\00\00\05\00\00\00\02\00\00\00\05\00\00\01\00\01\04\00\00\01\04\00\00\01", align 1

define hidden void @f53(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load volatile i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = call i8 @llvm.fshr.i8(i8 %v.1, i8 %v.3, i8 %v.5)
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows53 = private constant [48 x i8] c"\F4\05\38\05\71\E9\1E\C7\00\7F\02\1F\F6\7F\80\7F\00\02\07\00\01\70\7F\02\F4\05\38\05\71\E9\1E\C7\00\7F\02\1F\F6\7F\80\7F\00\02\07\00\01\70\7F\02", align 1

define hidden void @f54(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 1
  %v.4 = and <4 x i16> %v.1, %v.3
  %v.5 = call i16 @llvm.vector.reduce.umax.v4i16(<4 x i16> %v.4)
  %v.6 = lshr i16 %v.5, 0
  store i16 %v.6, ptr %out, align 1
  ret void
}
@rows54 = private constant [108 x i8] c"\FF\7F\FF\7F\FB\FF\FF\7F\DB\87\00\00\00\80\04\00\00\80\D2\9B\E8\71\DE\45\26\7C\5C\6F\46\64\53\79\CC\6E\04\6C\01\40\00\FF\00\80\00\80\01\80\FE\FF\17\8F\00\00\00\FF\7F\FF\7F\FF\FF\FB\7F\FF\87\DB\00\00\80\00\00\04\80\00\9B\D2\71\E8\45\DE\7C\26\6F\5C\64\46\79\53\6E\CC\6C\04\40\01\FF\00\80\00\80\00\80\01\FF\FE\8F\17\00\00\FF\00", align 1

define hidden void @f55(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = sext i8 %v.3 to i64
  %v.5 = call i16 @llvm.scmp.i16.i64(i64 %v.1, i64 %v.4)
  %v.6 = call i16 @llvm.cttz.i16(i16 %v.5, i1 true)
  store i16 %v.6, ptr %out, align 1
  ret void
}
@rows55 = private constant [132 x i8] c"\00\00\00\00\00\00\00\80\01\00\00\28\41\C5\28\08\6A\E2\BC\5B\00\00\00\01\00\00\00\00\00\00\FF\00\00\01\74\B8\5A\C7\98\04\4C\F6\00\00\07\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\02\00\00\80\00\00\00\00\00\00\00\01\00\00\BC\E2\6A\08\28\C5\41\28\5B\00\00\00\00\00\00\00\00\01\00\FF\00\00\4C\04\98\C7\5A\B8\74\01\F6\00\00\00\00\00\00\00\00\00\07\03\00\00\00\00\00\00\00\00\00\00\02\00\00", align 1

define hidden void @f56(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.smul.fix.i1(i1 %v.2, i1 %v.2, i32 0)
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = select i1 %v.3, i32 %v.5, i32 %v.7
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows56 = private constant [128 x i8] c"\00\00\00\00\A8\B6\04\D7\01\00\00\00\01\00\00\00\00\00\00\00\33\7A\27\EE\BF\75\51\FC\BF\75\51\FC\00\00\00\00\FF\FF\0F\00\02\00\00\00\02\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\D7\04\B6\A8\00\00\00\01\00\00\00\01\00\00\00\00\EE\27\7A\33\FC\51\75\BF\FC\51\75\BF\00\00\00\00\00\0F\FF\FF\00\00\00\02\00\00\00\02\00\00\00\00\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f57(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = select <2 x i1> %v.2, <2 x i16> <i16 32767, i16 -1>, <2 x i16> <i16 -32768, i16 -32768>
  %v.4 = insertelement <2 x i16> %v.3, i16 4, i64 0
  %v.5 = insertelement <2 x i16> %v.4, i16 0, i64 1
  store <2 x i16> %v.5, ptr %out, align 4
  ret void
}
@rows57 = private constant [48 x i8] c"\00\00\04\00\00\00\00\01\04\00\00\00\01\00\04\00\00\00\01\01\04\00\00\00\00\00\00\04\00\00\00\01\00\04\00\00\01\00\00\04\00\00\01\01\00\04\00\00", align 2

define hidden void @f58(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = insertelement <4 x i1> %v.2, i1 false, i64 1
  %v.4 = extractelement <4 x i1> %v.3, i8 1
  %v.5 = sext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows58 = private constant [48 x i8] c"\FF\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\FF\00\FF\00\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\FF\00\FF\00\00\00\00", align 4

define hidden void @f59(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <6 x i16>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <6 x i16>, ptr %v.2, align 16
  %v.4 = shl <6 x i16> %v.1, %v.3
  store <6 x i16> %v.4, ptr %out, align 16
  ret void
}
@rows59 = private constant [288 x i8] c"\BD\42\FF\7F\FF\7F\C2\A5\03\EC\FF\7F\00\00\00\00\0C\00\0F\00\05\00\03\00\06\00\08\00\00\D0\00\80\E0\FF\10\2E\C0\00\00\FF\00\00\00\00\00\00\00\00\A7\EE\55\6C\0D\EC\B9\FA\ED\C6\28\A8\00\00\00\00\06\00\0F\00\0B\00\06\00\02\00\06\00\C0\A9\00\80\00\68\40\AE\B4\1B\00\0A\00\00\00\00\00\00\00\00\FF\7F\00\80\0C\00\F7\FF\FF\7F\09\00\00\00\00\00\06\00\0E\00\0F\00\0C\00\07\00\0F\00\C0\FF\00\00\00\00\00\70\80\FF\00\80\00\00\00\00\00\00\00\00\42\BD\7F\FF\7F\FF\A5\C2\EC\03\7F\FF\00\00\00\00\00\0C\00\0F\00\05\00\03\00\06\00\08\D0\00\80\00\FF\E0\2E\10\00\C0\FF\00\00\00\00\00\00\00\00\00\EE\A7\6C\55\EC\0D\FA\B9\C6\ED\A8\28\00\00\00\00\00\06\00\0F\00\0B\00\06\00\02\00\06\A9\C0\80\00\68\00\AE\40\1B\B4\0A\00\00\00\00\00\00\00\00\00\7F\FF\80\00\00\0C\FF\F7\7F\FF\00\09\00\00\00\00\00\06\00\0E\00\0F\00\0C\00\07\00\0F\FF\C0\00\00\00\00\70\00\FF\80\80\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f60(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = shl i64 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load volatile i16, ptr %v.5, align 1
  store volatile i16 %v.6, ptr %scratch, align 64
  %v.7 = load volatile i16, ptr %scratch, align 1
  store i64 %v.4, ptr %out, align 1
  %v.8 = getelementptr i8, ptr %out, i32 8
  store i16 %v.7, ptr %v.8, align 1
  ret void
}
@rows60 = private constant [336 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\3F\00\00\00\00\00\00\00\0D\B4\00\00\00\00\00\00\00\80\0D\B4\12\2D\2E\01\C6\8C\D6\C7\3F\00\00\00\00\00\00\00\56\95\00\00\00\00\00\00\00\00\56\95\00\00\00\00\00\00\00\00\1E\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\80\00\00\00\00\FF\FF\FF\FF\05\00\00\00\00\00\00\00\80\00\00\00\00\00\E0\FF\FF\FF\80\00\02\00\00\00\00\00\00\00\38\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\02\05\00\01\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\80\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\3F\B4\0D\80\00\00\00\00\00\00\00\B4\0D\C7\D6\8C\C6\01\2E\2D\12\00\00\00\00\00\00\00\3F\95\56\00\00\00\00\00\00\00\00\95\56\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1E\80\00\00\00\00\00\00\00\00\00\80\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\05\00\80\FF\FF\FF\E0\00\00\00\00\00\80\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\38\00\05\02\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3F\80\00\80\00\00\00\00\00\00\00\80\00", align 1

define hidden void @f61(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i128, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i128, ptr %v.2, align 16
  %v.4 = sub i128 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load i128, ptr %v.5, align 16
  %v.7 = call i128 @llvm.smax.i128(i128 %v.4, i128 %v.6)
  store i128 %v.7, ptr %out, align 16
  ret void
}
@rows61 = private constant [768 x i8] c"\66\5F\BF\1E\7B\0C\0F\D8\BE\72\BB\FE\A1\03\0C\30\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\67\5F\BF\1E\7B\0C\0F\D8\BE\72\BB\FE\A1\03\0C\30\B6\A6\0D\15\1C\19\62\61\09\B5\CC\9F\49\6C\5F\53\0D\71\2D\73\9B\4E\40\1C\BB\41\3E\F2\B5\59\F6\77\D2\94\5D\BC\39\A7\0B\F3\61\60\10\36\66\EB\50\28\D2\94\5D\BC\39\A7\0B\F3\61\60\10\36\66\EB\50\28\33\E0\50\72\CA\FB\C7\11\1D\A8\65\03\EE\02\74\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\30\0C\03\A1\FE\BB\72\BE\D8\0F\0C\7B\1E\BF\5F\66\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\30\0C\03\A1\FE\BB\72\BE\D8\0F\0C\7B\1E\BF\5F\67\53\5F\6C\49\9F\CC\B5\09\61\62\19\1C\15\0D\A6\B6\77\F6\59\B5\F2\3E\41\BB\1C\40\4E\9B\73\2D\71\0D\28\50\EB\66\36\10\60\61\F3\0B\A7\39\BC\5D\94\D2\28\50\EB\66\36\10\60\61\F3\0B\A7\39\BC\5D\94\D2\F6\74\02\EE\03\65\A8\1D\11\C7\FB\CA\72\50\E0\33\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 16

define hidden void @f62(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <1 x i16>, ptr %v.2, align 2
  %v.4 = ashr <1 x i16> %v.3, <i16 11>
  %v.5 = shufflevector <1 x i16> %v.1, <1 x i16> %v.4, <1 x i32> <i32 0>
  store volatile <1 x i16> %v.5, ptr %scratch, align 64
  %v.6 = load volatile <1 x i16>, ptr %scratch, align 1
  store <1 x i16> %v.6, ptr %out, align 2
  ret void
}
@rows62 = private constant [72 x i8] c"\7F\FF\00\80\7F\FF\56\D3\E0\33\56\D3\0C\00\00\80\0C\00\01\00\FD\FF\01\00\04\00\07\00\04\00\FF\7F\FD\FF\FF\7F\FF\7F\80\00\FF\7F\D3\56\33\E0\D3\56\00\0C\80\00\00\0C\00\01\FF\FD\00\01\00\04\00\07\00\04\7F\FF\FF\FD\7F\FF", align 2

define hidden void @f63(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.ucmp.i32.i32(i32 %v.1, i32 %v.1)
  %v.3 = call { i32, i1 } @llvm.usub.with.overflow.i32(i32 %v.2, i32 %v.1)
  %v.4 = extractvalue { i32, i1 } %v.3, 0
  %v.5 = getelementptr i8, ptr %scratch, i32 4
  store volatile i32 %v.4, ptr %v.5, align 4
  %v.6 = cmpxchg ptr %v.5, i32 %v.2, i32 %v.1 seq_cst seq_cst
  %v.7 = extractvalue { i32, i1 } %v.6, 0
  %v.8 = load volatile i32, ptr %v.5, align 4
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows63 = private constant [96 x i8] c"\03\00\00\00\FD\FF\FF\FF\FD\B1\AD\89\03\4E\52\76\00\00\00\00\00\00\00\00\03\00\00\00\FD\FF\FF\FF\07\00\00\00\F9\FF\FF\FF\FF\FF\FF\7F\01\00\00\80\00\00\00\03\FF\FF\FF\FD\89\AD\B1\FD\76\52\4E\03\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FD\00\00\00\07\FF\FF\FF\F9\7F\FF\FF\FF\80\00\00\01", align 1

define hidden void @f64(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = icmp sge i8 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i16, ptr %v.7, align 2
  br i1 %v.4, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi i16 [ %v.6, %arm.9 ], [ %v.8, %entry ]
  store i16 %v.11, ptr %out, align 2
  ret void
}
@rows64 = private constant [96 x i8] c"\0D\00\00\FF\FF\FF\00\FF\79\1D\BC\51\19\BC\BC\51\01\7F\60\EB\97\CE\97\CE\FF\81\FF\7F\68\DF\FF\7F\03\03\06\00\06\00\06\00\81\F9\FF\03\B8\79\B8\79\0D\00\FF\00\FF\FF\FF\00\79\1D\51\BC\BC\19\51\BC\01\7F\EB\60\CE\97\CE\97\FF\81\7F\FF\DF\68\7F\FF\03\03\00\06\00\06\00\06\81\F9\03\FF\79\B8\79\B8", align 2

define hidden void @f65(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = call i32 @llvm.smin.i32(i32 %v.1, i32 %v.3)
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows65 = private constant [144 x i8] c"\0A\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\51\F6\60\E4\5A\8B\CB\E3\5A\8B\CB\E3\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\BC\9F\BB\9B\09\00\00\00\BC\9F\BB\9B\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\F8\00\00\02\00\00\00\00\F8\00\00\00\0A\FF\FF\FF\FF\FF\FF\FF\FF\E4\60\F6\51\E3\CB\8B\5A\E3\CB\8B\5A\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\9B\BB\9F\BC\00\00\00\09\9B\BB\9F\BC\00\00\00\01\00\00\00\01\00\00\00\01\F8\00\00\00\00\02\00\00\F8\00\00\00", align 4

define hidden void @f66(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = insertelement <4 x i1> %v.2, i1 false, i64 1
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load volatile <4 x i64>, ptr %v.4, align 1
  %v.6 = trunc <4 x i64> %v.5 to <4 x i40>
  %v.7 = select <4 x i1> %v.3, <4 x i40> <i40 549755813887, i40 549755813887, i40 549755813887, i40 549755813887>, <4 x i40> %v.6
  %v.8 = add <4 x i40> %v.7, <i40 -32, i40 549755813887, i40 16385, i40 8>
  %v.9 = sext <4 x i40> %v.8 to <4 x i64>
  store <4 x i64> %v.9, ptr %out, align 1
  ret void
}
@rows66 = private constant [408 x i8] c"\00\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\40\00\00\80\FF\FF\FF\07\00\00\00\80\FF\FF\FF\00\00\00\FF\DA\7E\1D\D2\BA\FF\FF\FF\98\D0\0E\D0\74\00\00\00\C4\BB\17\E0\E5\FF\FF\FF\5E\B0\2B\5C\FD\FF\FF\FF\BA\7E\1D\D2\BA\FF\FF\FF\97\D0\0E\D0\F4\FF\FF\FF\C5\FB\17\E0\E5\FF\FF\FF\07\00\00\00\80\FF\FF\FF\00\00\FF\FF\00\00\00\00\80\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\80\FF\FF\FF\FF\E0\FF\FF\FF\7F\00\00\00\FE\FE\FF\FF\7F\00\00\00\00\40\00\00\80\FF\FF\FF\07\00\00\00\80\FF\FF\FF\00\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E0\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\40\00\FF\FF\FF\80\00\00\00\07\00\00\00\FF\FF\FF\FF\BA\D2\1D\7E\DA\00\00\00\74\D0\0E\D0\98\FF\FF\FF\E5\E0\17\BB\C4\FF\FF\FF\FD\5C\2B\B0\5E\FF\FF\FF\BA\D2\1D\7E\BA\FF\FF\FF\F4\D0\0E\D0\97\FF\FF\FF\E5\E0\17\FB\C5\FF\FF\FF\80\00\00\00\07\00\00\FF\FF\FF\FF\FF\80\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\00\00\00\01\00\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\00\7F\FF\FF\FF\E0\00\00\00\7F\FF\FF\FE\FE\FF\FF\FF\80\00\00\40\00\FF\FF\FF\80\00\00\00\07", align 1

define hidden void @f67(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  store volatile <2 x i8> <i8 -128, i8 -128>, ptr %scratch, align 64
  %v.3 = call <2 x i8> @llvm.masked.expandload.v2i8(ptr %scratch, <2 x i1> %v.2, <2 x i8> <i8 127, i8 127>)
  store <2 x i8> %v.3, ptr %out, align 1
  ret void
}
@rows67 = private constant [32 x i8] c"\00\01\7F\80\01\00\80\7F\01\00\80\7F\00\00\7F\7F\00\01\7F\80\01\00\80\7F\01\00\80\7F\00\00\7F\7F", align 1

define hidden void @f68(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i16>, ptr %in, align 8
  %v.2 = extractelement <4 x i16> %v.1, i32 0
  %v.3 = xor i16 %v.2, -1
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows68 = private constant [96 x i8] c"\00\00\5F\89\3F\00\BF\FF\FF\FF\00\00\00\00\00\00\3C\97\9F\65\41\2C\3F\E3\C3\68\00\00\00\00\00\00\FF\7F\00\80\FF\7F\FF\7F\00\80\00\00\00\00\00\00\00\00\89\5F\00\3F\FF\BF\FF\FF\00\00\00\00\00\00\97\3C\65\9F\2C\41\E3\3F\68\C3\00\00\00\00\00\00\7F\FF\80\00\7F\FF\7F\FF\80\00\00\00\00\00\00\00", align 8

define hidden void @f69(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = trunc i16 %v.1 to i5
  %v.3 = zext i5 %v.2 to i8
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows69 = private constant [36 x i8] c"\7F\00\1F\9F\3C\1F\07\00\07\BF\FF\1F\03\00\03\FF\FF\1F\00\7F\1F\3C\9F\1F\00\07\07\FF\BF\1F\00\03\03\FF\FF\1F", align 1

define hidden void @f70(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = icmp eq i8 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load volatile i8, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %in, i32 3
  %v.8 = load i8, ptr %v.7, align 1
  br i1 %v.4, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi i8 [ %v.6, %arm.9 ], [ %v.8, %entry ]
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows70 = private constant [60 x i8] c"\00\81\DF\7F\7F\FD\48\FF\9A\9A\01\7F\80\0A\0A\FF\80\80\02\02\04\04\05\05\05\00\04\80\00\00\00\81\DF\7F\7F\FD\48\FF\9A\9A\01\7F\80\0A\0A\FF\80\80\02\02\04\04\05\05\05\00\04\80\00\00", align 1

define hidden void @f71(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = and <2 x i1> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load <2 x i8>, ptr %v.7, align 1
  store volatile <2 x i8> <i8 4, i8 3>, ptr %scratch, align 64
  call void @llvm.masked.compressstore.v2i8(<2 x i8> %v.8, ptr %scratch, <2 x i1> %v.6)
  %v.9 = load volatile <2 x i8>, ptr %scratch, align 64
  store <2 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows71 = private constant [64 x i8] c"\FF\FF\FF\FF\80\00\80\00\00\00\00\FF\2E\78\04\03\FF\FF\00\FF\03\97\97\03\FF\00\FF\00\F0\80\F0\03\FF\FF\FF\FF\80\00\80\00\00\00\00\FF\2E\78\04\03\FF\FF\00\FF\03\97\97\03\FF\00\FF\00\F0\80\F0\03", align 1

define hidden void @f72(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 32
  %v.2 = and <2 x i128> %v.1, <i128 73334274788226827583017479155455964928, i128 73334274788226827583017479155455964928>
  store <2 x i128> %v.2, ptr %out, align 32
  ret void
}
@rows72 = private constant [512 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2F\98\1F\70\D2\91\2B\33\94\5A\B1\E3\AC\BF\31\82\2F\EC\A7\6E\26\F1\3A\B6\D6\55\AB\AB\44\64\7B\0D\00\10\09\20\02\91\09\21\04\00\21\42\A4\AA\21\02\00\24\81\28\22\F1\18\24\46\05\29\0A\44\20\2B\05\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\37\89\29\22\F7\D9\6D\67\85\69\4A\E6\AA\2B\37\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\82\31\BF\AC\E3\B1\5A\94\33\2B\91\D2\70\1F\98\2F\0D\7B\64\44\AB\AB\55\D6\B6\3A\F1\26\6E\A7\EC\2F\02\21\AA\A4\42\21\00\04\21\09\91\02\20\09\10\00\05\2B\20\44\0A\29\05\46\24\18\F1\22\28\81\24\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\37\2B\AA\E6\4A\69\85\67\6D\D9\F7\22\29\89\37\00", align 32

define hidden void @f73(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = mul i128 %v.1, 0
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i128, ptr %v.3, align 16
  %v.5 = mul i128 0, %v.4
  store i128 %v.2, ptr %out, align 16
  %v.6 = getelementptr i8, ptr %out, i32 16
  store i128 %v.5, ptr %v.6, align 1
  ret void
}
@rows73 = private constant [768 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3B\E5\48\E9\D5\E6\E5\61\0B\F5\35\3F\99\52\12\A4\32\E7\A7\67\02\85\66\F0\30\48\D8\75\7C\D4\2B\CF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\47\7B\A3\2C\49\3B\B6\4E\B3\90\1C\C4\BE\6B\30\15\78\59\71\7D\DA\80\EE\20\02\23\96\F1\CE\55\98\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A4\12\52\99\3F\35\F5\0B\61\E5\E6\D5\E9\48\E5\3B\CF\2B\D4\7C\75\D8\48\30\F0\66\85\02\67\A7\E7\32\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\15\30\6B\BE\C4\1C\90\B3\4E\B6\3B\49\2C\A3\7B\47\0A\98\55\CE\F1\96\23\02\20\EE\80\DA\7D\71\59\78\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f74(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp slt i1 %v.2, %v.5
  %v.7 = zext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows74 = private constant [36 x i8] c"\01\00\01\00\00\00\00\00\00\00\01\00\01\00\01\00\00\00\01\00\01\00\00\00\00\00\00\00\01\00\01\00\01\00\00\00", align 1

define hidden void @f75(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 4
  %v.4 = fadd float %v.1, %v.3
  store float %v.4, ptr %out, align 4
  ret void
}
@rows75 = private constant [144 x i8] c"\00\00\80\BF\00\00\00\80\00\00\80\BF\FD\0E\2A\41\3E\F6\CF\3E\AF\8E\30\41\00\00\90\40\00\00\00\80\00\00\90\40\00\00\70\C0\00\00\80\3F\00\00\30\C0\00\00\40\40\00\00\80\BF\00\00\00\40\00\00\00\80\00\00\50\C0\00\00\50\C0\BF\80\00\00\80\00\00\00\BF\80\00\00\41\2A\0E\FD\3E\CF\F6\3E\41\30\8E\AF\40\90\00\00\80\00\00\00\40\90\00\00\C0\70\00\00\3F\80\00\00\C0\30\00\00\40\40\00\00\BF\80\00\00\40\00\00\00\80\00\00\00\C0\50\00\00\C0\50\00\00", align 4

define hidden void @f76(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i31>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = trunc <2 x i32> %v.4 to <2 x i31>
  %v.6 = or <2 x i31> %v.2, %v.5
  store volatile <2 x i31> %v.6, ptr %scratch, align 64
  %v.7 = load volatile <2 x i31>, ptr %scratch, align 1
  %v.8 = call <2 x i31> @llvm.cttz.v2i31(<2 x i31> %v.7, i1 true)
  %v.9 = zext <2 x i31> %v.8 to <2 x i32>
  store <2 x i32> %v.9, ptr %out, align 8
  ret void
}
@rows76 = private constant [192 x i8] c"\03\00\00\00\FF\F7\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\92\22\31\1B\99\30\59\1D\C4\E9\1A\45\D8\65\86\73\01\00\00\00\00\00\00\00\FF\FF\FF\7F\01\00\00\00\26\D8\36\1E\FB\FF\FF\7F\00\00\00\00\00\00\00\00\F4\FF\FF\7F\00\00\00\40\00\00\00\40\FF\FF\F7\7F\02\00\00\00\00\00\00\00\00\00\00\03\7F\FF\F7\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1B\31\22\92\1D\59\30\99\45\1A\E9\C4\73\86\65\D8\00\00\00\01\00\00\00\00\7F\FF\FF\FF\00\00\00\01\1E\36\D8\26\7F\FF\FF\FB\00\00\00\00\00\00\00\00\7F\FF\FF\F4\40\00\00\00\40\00\00\00\7F\F7\FF\FF\00\00\00\02\00\00\00\00", align 8

define hidden void @f77(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile <4 x float>, ptr %in, align 16
  %v.2 = bitcast <4 x float> %v.1 to i128
  store i128 %v.2, ptr %out, align 16
  ret void
}
@rows77 = private constant [288 x i8] c"\00\00\00\00\00\00\80\BE\00\00\00\45\AB\EC\E3\40\00\00\00\00\00\00\80\BE\00\00\00\45\AB\EC\E3\40\AB\EC\E3\40\00\00\00\45\00\00\80\BE\00\00\00\00\0E\F3\74\41\D8\7F\BE\BF\24\A0\3D\4E\7D\72\51\CD\0E\F3\74\41\D8\7F\BE\BF\24\A0\3D\4E\7D\72\51\CD\7D\72\51\CD\24\A0\3D\4E\D8\7F\BE\BF\0E\F3\74\41\3C\3C\01\C3\01\00\80\43\01\00\00\4B\FF\FF\7F\C7\3C\3C\01\C3\01\00\80\43\01\00\00\4B\FF\FF\7F\C7\FF\FF\7F\C7\01\00\00\4B\01\00\80\43\3C\3C\01\C3\00\00\00\00\BE\80\00\00\45\00\00\00\40\E3\EC\AB\40\E3\EC\AB\45\00\00\00\BE\80\00\00\00\00\00\00\00\00\00\00\BE\80\00\00\45\00\00\00\40\E3\EC\AB\41\74\F3\0E\BF\BE\7F\D8\4E\3D\A0\24\CD\51\72\7D\CD\51\72\7D\4E\3D\A0\24\BF\BE\7F\D8\41\74\F3\0E\41\74\F3\0E\BF\BE\7F\D8\4E\3D\A0\24\CD\51\72\7D\C3\01\3C\3C\43\80\00\01\4B\00\00\01\C7\7F\FF\FF\C7\7F\FF\FF\4B\00\00\01\43\80\00\01\C3\01\3C\3C\C3\01\3C\3C\43\80\00\01\4B\00\00\01\C7\7F\FF\FF", align 16

define hidden void @f78(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 16
  %v.2 = shufflevector <4 x float> %v.1, <4 x float> <float bitcast (i32 1199570943 to float), float bitcast (i32 1199570943 to float), float bitcast (i32 1199570943 to float), float bitcast (i32 1199570943 to float)>, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v.3 = insertelement <4 x float> %v.2, float bitcast (i32 1124433091 to float), i8 2
  store <4 x float> %v.3, ptr %out, align 16
  ret void
}
@rows78 = private constant [192 x i8] c"\01\00\00\5A\21\64\5D\43\37\4A\50\43\6D\6A\39\43\01\00\00\5A\21\64\5D\43\C3\7C\05\43\6D\6A\39\43\0B\AB\6F\41\A9\30\7A\C1\99\78\A5\3E\15\4A\86\46\0B\AB\6F\41\A9\30\7A\C1\C3\7C\05\43\15\4A\86\46\00\00\80\3F\1B\BF\72\43\FF\FF\7F\D9\00\00\88\40\00\00\80\3F\1B\BF\72\43\C3\7C\05\43\00\00\88\40\5A\00\00\01\43\5D\64\21\43\50\4A\37\43\39\6A\6D\5A\00\00\01\43\5D\64\21\43\05\7C\C3\43\39\6A\6D\41\6F\AB\0B\C1\7A\30\A9\3E\A5\78\99\46\86\4A\15\41\6F\AB\0B\C1\7A\30\A9\43\05\7C\C3\46\86\4A\15\3F\80\00\00\43\72\BF\1B\D9\7F\FF\FF\40\88\00\00\3F\80\00\00\43\72\BF\1B\43\05\7C\C3\40\88\00\00", align 16

define hidden void @f79(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i32 %v.4, i32 -2147483648
  %v.6 = lshr i32 %v.5, 25
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows79 = private constant [108 x i8] c"\00\8A\96\44\E8\40\00\00\00\FF\28\B5\A5\39\1C\00\00\00\00\FF\FF\FF\7F\40\00\00\00\00\01\00\00\00\40\00\00\00\00\04\00\00\00\40\00\00\00\FF\08\00\00\00\00\00\00\00\00\E8\44\96\8A\00\00\00\40\FF\39\A5\B5\28\00\00\00\1C\00\7F\FF\FF\FF\00\00\00\40\00\00\00\00\01\00\00\00\40\00\00\00\00\04\00\00\00\40\FF\00\00\00\08\00\00\00\00", align 1

define hidden void @f80(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i44>
  %v.3 = call <1 x i44> @llvm.abs.v1i44(<1 x i44> %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <1 x i64>, ptr %v.4, align 8
  %v.6 = trunc <1 x i64> %v.5 to <1 x i44>
  %v.7 = sub <1 x i44> %v.2, %v.6
  %v.8 = zext <1 x i44> %v.3 to <1 x i64>
  store <1 x i64> %v.8, ptr %out, align 8
  %v.9 = zext <1 x i44> %v.7 to <1 x i64>
  %v.10 = getelementptr i8, ptr %out, i32 8
  store <1 x i64> %v.9, ptr %v.10, align 1
  ret void
}
@rows80 = private constant [384 x i8] c"\00\00\01\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\FF\FF\00\00\00\00\00\00\D9\41\EE\14\BD\0B\00\00\FB\11\B1\9B\83\04\00\00\27\BE\11\EB\42\04\00\00\DE\2F\3D\79\39\07\00\00\FE\FF\FF\FF\FF\0F\00\00\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FB\FF\FF\FF\FF\0F\00\00\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\0F\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3D\E0\55\38\79\01\00\00\00\00\00\00\00\00\00\00\C3\1F\AA\C7\86\0E\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\00\00\0B\BD\14\EE\41\D9\00\00\04\83\9B\B1\11\FB\00\00\04\42\EB\11\BE\27\00\00\07\39\79\3D\2F\DE\00\00\0F\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\0F\FF\FF\FF\FF\FB\00\00\0F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\0F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\79\38\55\E0\3D\00\00\00\00\00\00\00\00\00\00\0E\86\C7\AA\1F\C3", align 8

define hidden void @f81(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp slt i1 %v.2, %v.5
  %v.7 = sext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows81 = private constant [36 x i8] c"\FF\FF\00\00\FF\00\00\FF\00\FF\FF\00\00\FF\00\00\FF\00\FF\FF\00\00\FF\00\00\FF\00\FF\FF\00\00\FF\00\00\FF\00", align 1

define hidden void @f82(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i8>, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <4 x i8>, ptr %v.5, align 4
  %v.7 = select i1 %v.2, <4 x i8> %v.4, <4 x i8> %v.6
  store <4 x i8> %v.7, ptr %out, align 4
  ret void
}
@rows82 = private constant [96 x i8] c"\01\00\00\00\01\D4\00\00\00\00\00\80\01\D4\00\00\00\00\00\00\64\0D\2B\EB\37\EA\27\1A\37\EA\27\1A\01\00\00\00\08\7F\FF\F4\01\CA\72\80\08\7F\FF\F4\01\00\00\00\01\D4\00\00\00\00\00\80\01\D4\00\00\00\00\00\00\64\0D\2B\EB\37\EA\27\1A\37\EA\27\1A\01\00\00\00\08\7F\FF\F4\01\CA\72\80\08\7F\FF\F4", align 4

define hidden void @f83(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.ctlz.i16(i16 %v.1, i1 false)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows83 = private constant [48 x i8] c"\FF\7F\01\00\15\54\01\00\FF\7F\01\00\47\68\01\00\07\00\0D\00\01\00\0F\00\7F\FF\00\01\54\15\00\01\7F\FF\00\01\68\47\00\01\00\07\00\0D\00\01\00\0F", align 2

define hidden void @f84(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = sub nsw i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 1
  %v.7 = icmp slt i32 %v.4, %v.6
  %v.8 = zext i1 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows84 = private constant [156 x i8] c"\00\00\00\00\FF\FD\FF\FF\FF\FF\FB\FF\00\EE\2E\0C\11\DE\F0\7F\7E\4B\E1\C0\97\01\FA\FF\FF\FF\AE\42\27\DB\FF\7F\FF\FF\00\28\83\D0\2C\02\00\00\00\FE\FF\FF\FF\00\01\00\00\00\02\00\00\00\02\00\00\00\01\01\04\00\00\01\00\00\00\FF\FF\FF\07\01\00\00\00\00\FF\FF\FD\FF\FF\FB\FF\FF\00\11\0C\2E\EE\7E\7F\F0\DE\97\C0\E1\4B\01\FF\FF\FF\FA\DB\27\42\AE\FF\FF\7F\FF\00\2C\D0\83\28\00\00\00\02\FF\FF\FF\FE\00\00\00\00\01\00\00\00\02\00\00\00\02\01\00\00\04\01\00\00\00\01\07\FF\FF\FF\01", align 1

define hidden void @f85(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i9
  %v.3 = zext i9 %v.2 to i10
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i16, ptr %v.4, align 2
  %v.6 = trunc i16 %v.5 to i10
  %v.7 = sdiv i10 %v.3, %v.6
  store volatile i10 %v.7, ptr %scratch, align 64
  %v.8 = load volatile i10, ptr %scratch, align 1
  %v.9 = zext i10 %v.8 to i16
  store i16 %v.9, ptr %out, align 2
  ret void
}
@rows85 = private constant [72 x i8] c"\70\01\01\00\70\01\69\00\2C\02\00\00\41\00\FF\03\BF\03\F6\01\00\03\FF\03\00\00\06\00\00\00\02\00\FE\03\FF\03\01\70\00\01\01\70\00\69\02\2C\00\00\00\41\03\FF\03\BF\01\F6\03\00\03\FF\00\00\00\06\00\00\00\02\03\FE\03\FF", align 2

define hidden void @f86(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = bitcast <4 x i8> %v.1 to <2 x i16>
  store <2 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows86 = private constant [72 x i8] c"\7F\DF\00\0A\7F\DF\00\0A\DF\7F\0A\00\05\52\7B\94\05\52\7B\94\52\05\94\7B\20\FD\CD\01\20\FD\CD\01\FD\20\01\CD\7F\DF\00\0A\DF\7F\0A\00\7F\DF\00\0A\05\52\7B\94\52\05\94\7B\05\52\7B\94\20\FD\CD\01\FD\20\01\CD\20\FD\CD\01", align 1

define hidden void @f87(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = select i1 true, i37 1, i37 1
  %v.2 = trunc i37 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi i48 [ 4, %arm.3 ], [ 2, %entry ]
  %v.6 = sext i48 %v.5 to i64
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows87 = private constant [96 x i8] c"\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04", align 1

define hidden void @f88(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 1
  %v.4 = mul i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows88 = private constant [144 x i8] c"\00\FE\FF\FF\FF\FF\FF\7F\00\02\00\00\CB\96\63\1A\92\C7\4A\57\C6\CC\B1\0A\FF\FF\FF\3F\F4\FF\FF\FF\0C\00\00\00\FF\FF\FF\7F\00\00\00\80\00\00\00\80\06\00\00\00\02\00\00\00\0C\00\00\00\FF\FF\7F\00\00\00\00\00\00\00\00\00\FF\FF\FE\00\7F\FF\FF\FF\00\00\02\00\1A\63\96\CB\57\4A\C7\92\0A\B1\CC\C6\3F\FF\FF\FF\FF\FF\FF\F4\00\00\00\0C\7F\FF\FF\FF\80\00\00\00\80\00\00\00\00\00\00\06\00\00\00\02\00\00\00\0C\00\7F\FF\FF\00\00\00\00\00\00\00\00", align 1

define hidden void @f89(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i34
  %v.3 = zext i34 %v.2 to i64
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows89 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\24\FA\53\09\00\00\00\00\24\FA\53\09\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FE\FF\03\00\00\00\FF\FF\FE\FF\03\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\09\53\FA\24\00\00\00\00\09\53\FA\24\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\03\FF\FE\FF\FF\00\00\00\03\FF\FE\FF\FF\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f90(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = or i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows90 = private constant [144 x i8] c"\2C\89\34\1C\FF\FF\FF\7F\FF\FF\FF\7F\9C\7F\69\A7\ED\80\83\7C\FD\FF\EB\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\00\00\00\00\FA\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\01\00\00\01\01\00\80\1C\34\89\2C\7F\FF\FF\FF\7F\FF\FF\FF\A7\69\7F\9C\7C\83\80\ED\FF\EB\FF\FD\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\FF\FF\FF\FA\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\01\01\80\00\01\01", align 4

define hidden void @f91(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.sshl.sat.i1(i1 %v.2, i1 %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 64
  %v.8 = load <8 x i64>, ptr %v.7, align 64
  %v.9 = trunc <8 x i64> %v.8 to <8 x i42>
  br i1 %v.6, label %arm.10, label %after.11
arm.10:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.11
after.11:
  %v.12 = phi <8 x i42> [ %v.9, %arm.10 ], [ <i42 -2199023255552, i42 -2199023255552, i42 -2199023255552, i42 -2199023255552, i42 -2199023255552, i42 -2199023255552, i42 -2199023255552, i42 -2199023255552>, %entry ]
  %v.13 = getelementptr i8, ptr %in, i32 128
  %v.14 = load <8 x i64>, ptr %v.13, align 64
  %v.15 = trunc <8 x i64> %v.14 to <8 x i42>
  %v.16 = and <8 x i42> %v.12, %v.15
  %v.17 = sext <8 x i42> %v.16 to <8 x i64>
  store <8 x i64> %v.17, ptr %out, align 64
  ret void
}
@rows91 = private constant [1024 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\01\00\00\00\00\FE\FF\FF\FF\FF\FF\00\00\00\80\00\00\00\00\21\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\3E\B5\6E\D6\76\FF\FF\FF\0A\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\E9\05\E2\C1\C1\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\01\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\20\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\00\00\00\00\00\FE\FF\FF\00\00\00\00\00\FE\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\00\00\00\00\00\FE\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FA\6B\D5\C8\BA\FE\FF\FF\2B\18\0F\88\26\00\00\00\50\66\AF\B4\B4\FE\FF\FF\D9\03\90\0B\80\FE\FF\FF\57\96\0D\E4\EA\FE\FF\FF\67\7A\61\DD\81\01\00\00\6D\53\FD\09\14\FE\FF\FF\76\15\15\DD\B2\FF\FF\FF\40\E0\9F\64\EE\01\00\00\81\A0\CE\99\1D\01\00\00\B3\4A\0A\1C\C1\00\00\00\0B\B9\D9\8E\15\FE\FF\FF\E7\49\AF\8D\9B\FE\FF\FF\97\DC\DB\12\A5\00\00\00\40\B3\D0\26\1F\01\00\00\CA\81\1F\0E\84\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\00\00\00\00\00\FE\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\21\00\00\01\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\76\D6\6E\B5\3E\00\00\00\00\00\00\00\0A\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C1\C1\E2\05\E9\00\00\00\00\00\00\00\01\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\20\00\00\00\FF\FF\FF\FF\FF\FF\80\00\FF\FF\FE\00\00\00\00\00\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\00\00\00\00\00\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\BA\C8\D5\6B\FA\00\00\00\26\88\0F\18\2B\FF\FF\FE\B4\B4\AF\66\50\FF\FF\FE\80\0B\90\03\D9\FF\FF\FE\EA\E4\0D\96\57\00\00\01\81\DD\61\7A\67\FF\FF\FE\14\09\FD\53\6D\FF\FF\FF\B2\DD\15\15\76\00\00\01\EE\64\9F\E0\40\00\00\01\1D\99\CE\A0\81\00\00\00\C1\1C\0A\4A\B3\FF\FF\FE\15\8E\D9\B9\0B\FF\FF\FE\9B\8D\AF\49\E7\00\00\00\A5\12\DB\DC\97\00\00\01\1F\26\D0\B3\40\00\00\00\84\0E\1F\81\CA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\00\00\00\00\00\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f92(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = shl nuw <1 x i1> %v.2, <i1 false>
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load volatile <1 x i8>, ptr %v.4, align 1
  %v.6 = trunc <1 x i8> %v.5 to <1 x i1>
  %v.7 = mul <1 x i1> %v.3, %v.6
  %v.8 = call i1 @llvm.vector.reduce.add.v1i1(<1 x i1> %v.7)
  %v.9 = zext i1 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows92 = private constant [36 x i8] c"\01\01\01\00\00\00\00\01\00\01\01\01\00\00\00\00\01\00\01\01\01\00\00\00\00\01\00\01\01\01\00\00\00\00\01\00", align 1

define hidden void @f93(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 1
  %v.2 = bitcast <8 x i16> %v.1 to <4 x i32>
  store <4 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows93 = private constant [192 x i8] c"\00\00\F4\FF\02\00\FF\00\F9\FF\80\00\02\00\FF\7F\00\00\F4\FF\02\00\FF\00\F9\FF\80\00\02\00\FF\7F\F4\FF\00\00\FF\00\02\00\80\00\F9\FF\FF\7F\02\00\AD\AF\A2\11\F8\A6\AC\5E\7C\FD\B6\68\9A\F1\49\E3\AD\AF\A2\11\F8\A6\AC\5E\7C\FD\B6\68\9A\F1\49\E3\A2\11\AD\AF\AC\5E\F8\A6\B6\68\7C\FD\49\E3\9A\F1\00\00\FF\F4\00\02\00\FF\FF\F9\00\80\00\02\7F\FF\FF\F4\00\00\00\FF\00\02\00\80\FF\F9\7F\FF\00\02\00\00\FF\F4\00\02\00\FF\FF\F9\00\80\00\02\7F\FF\AF\AD\11\A2\A6\F8\5E\AC\FD\7C\68\B6\F1\9A\E3\49\11\A2\AF\AD\5E\AC\A6\F8\68\B6\FD\7C\E3\49\F1\9A\AF\AD\11\A2\A6\F8\5E\AC\FD\7C\68\B6\F1\9A\E3\49", align 1

define hidden void @f94(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = add i64 %v.1, %v.3
  store i64 %v.4, ptr %scratch, align 64
  %v.5 = load i32, ptr %scratch, align 1
  %v.6 = zext i32 %v.5 to i64
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load volatile i32, ptr %v.7, align 1
  %v.9 = zext i32 %v.8 to i64
  %v.10 = sub i64 %v.6, %v.9
  %v.11 = add i64 %v.10, 1
  %v.12 = trunc i64 %v.11 to i32
  store i32 %v.12, ptr %out, align 1
  ret void
}
@rows94 = private constant [336 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\01\00\00\00\00\00\FF\FF\FF\07\01\00\02\F8\02\00\00\F8\FF\21\A9\44\2D\A6\F6\8B\EF\81\00\E3\8D\32\BF\4B\F3\44\E5\07\FC\5E\C4\1F\C9\93\D0\CF\00\00\00\00\00\00\00\80\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\01\00\00\80\D8\EE\12\0F\F0\5D\39\BB\01\00\00\00\00\00\00\00\00\00\00\80\DA\EE\12\8F\F1\5D\39\3B\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\01\00\00\00\FE\FF\FF\FF\03\12\5A\CA\42\42\90\51\00\00\00\00\00\00\00\00\FF\FF\FF\7F\05\12\5A\4A\44\42\90\D1\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\07\FF\FF\FF\F8\02\00\01\F8\00\00\02\8B\F6\A6\2D\44\A9\21\FF\4B\BF\32\8D\E3\00\81\EF\07\E5\44\F3\1F\C4\5E\FC\CF\D0\93\C9\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\F9\80\00\00\01\BB\39\5D\F0\0F\12\EE\D8\00\00\00\00\00\00\00\01\80\00\00\00\8F\12\EE\DA\3B\39\5D\F1\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\01\FF\FF\FF\FE\51\90\42\42\CA\5A\12\03\00\00\00\00\00\00\00\00\7F\FF\FF\FF\4A\5A\12\05\D1\90\42\44", align 1

define hidden void @f95(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i64>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <4 x i64>, ptr %v.2, align 32
  %v.4 = or <4 x i64> %v.1, %v.3
  store <4 x i64> %v.4, ptr %out, align 32
  ret void
}
@rows95 = private constant [576 x i8] c"\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\08\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\9A\5B\FC\4D\1A\E5\D8\EC\A8\EC\D3\4F\CD\37\B9\10\15\58\8D\F6\EF\58\88\7E\99\98\28\5B\70\6F\FD\CE\07\4A\63\93\75\A4\14\4F\8C\6F\25\B9\EA\78\36\5B\13\E3\89\43\8F\7A\EF\14\8A\A0\0A\35\59\3C\39\7F\9F\5B\FF\DF\7F\E5\DC\EF\AC\EF\F7\FF\EF\7F\BF\5B\17\FB\8D\F7\EF\7A\EF\7E\9B\B8\2A\7F\79\7F\FD\FF\00\00\00\00\00\08\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\80\00\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\08\80\00\01\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\08\01\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FD\FF\FF\FF\FF\EC\D8\E5\1A\4D\FC\5B\9A\10\B9\37\CD\4F\D3\EC\A8\7E\88\58\EF\F6\8D\58\15\CE\FD\6F\70\5B\28\98\99\4F\14\A4\75\93\63\4A\07\5B\36\78\EA\B9\25\6F\8C\14\EF\7A\8F\43\89\E3\13\7F\39\3C\59\35\0A\A0\8A\EF\DC\E5\7F\DF\FF\5B\9F\5B\BF\7F\EF\FF\F7\EF\AC\7E\EF\7A\EF\F7\8D\FB\17\FF\FD\7F\79\7F\2A\B8\9B\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\80\00\00\00\00\00\01\04\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\80\08\00\00\00\00\01\04\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF", align 32

define hidden void @f96(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = zext <1 x i32> %v.1 to <1 x i64>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 4
  %v.5 = zext <1 x i32> %v.4 to <1 x i64>
  %v.6 = mul <1 x i64> %v.2, %v.5
  %v.7 = trunc <1 x i64> %v.6 to <1 x i32>
  %v.8 = sub <1 x i32> %v.7, %v.4
  %v.9 = icmp ult <1 x i32> %v.8, %v.7
  %v.10 = shufflevector <1 x i1> %v.9, <1 x i1> <i1 true>, <1 x i32> <i32 1>
  %v.11 = zext <1 x i1> %v.10 to <1 x i8>
  store <1 x i8> %v.11, ptr %out, align 1
  ret void
}
@rows96 = private constant [144 x i8] c"\BF\0F\3A\59\41\B6\D1\AB\01\00\00\00\95\18\F0\73\24\11\07\49\01\00\00\00\47\33\18\DB\00\00\00\00\01\00\00\00\FB\51\EF\20\0F\59\CE\B9\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\FF\FF\FF\7F\00\00\04\00\01\00\00\00\59\3A\0F\BF\AB\D1\B6\41\01\00\00\00\73\F0\18\95\49\07\11\24\01\00\00\00\DB\18\33\47\00\00\00\00\01\00\00\00\20\EF\51\FB\B9\CE\59\0F\01\00\00\00\00\00\00\01\00\00\00\01\01\00\00\00\7F\FF\FF\FF\00\04\00\00\01\00\00\00", align 4

define hidden void @f97(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = call <2 x i8> @llvm.uadd.sat.v2i8(<2 x i8> %v.1, <2 x i8> %v.3)
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows97 = private constant [48 x i8] c"\80\7F\EF\27\FF\A6\BA\CD\1D\E4\D7\FF\FF\00\3F\09\FF\09\FF\09\81\80\FF\89\80\7F\EF\27\FF\A6\BA\CD\1D\E4\D7\FF\FF\00\3F\09\FF\09\FF\09\81\80\FF\89", align 2

define hidden void @f98(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i3>
  %v.3 = and <1 x i3> %v.2, <i3 1>
  %v.4 = sext <1 x i3> %v.3 to <1 x i8>
  store <1 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows98 = private constant [24 x i8] c"\02\00\03\01\01\01\03\01\FF\01\01\01\02\00\03\01\01\01\03\01\FF\01\01\01", align 1

define hidden void @f99(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile i16, ptr %v.3, align 1
  %v.5 = trunc i16 %v.4 to i15
  %v.6 = mul nsw i15 %v.2, %v.5
  %v.7 = call i15 @llvm.cttz.i15(i15 %v.6, i1 false)
  %v.8 = zext i15 %v.7 to i16
  store i16 %v.8, ptr %out, align 1
  ret void
}
@rows99 = private constant [72 x i8] c"\07\00\C0\7F\06\00\05\00\05\00\00\00\FF\7F\FF\3F\00\00\01\00\FF\3F\00\00\C4\7F\00\00\0F\00\01\00\01\00\00\00\00\07\7F\C0\00\06\00\05\00\05\00\00\7F\FF\3F\FF\00\00\00\01\3F\FF\00\00\7F\C4\00\00\00\0F\00\01\00\01\00\00", align 1

define hidden void @f100(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = call <1 x i64> @llvm.smin.v1i64(<1 x i64> %v.1, <1 x i64> <i64 281474976710657>)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x i64>, ptr %v.3, align 1
  %v.5 = call <1 x i64> @llvm.umul.fix.v1i64(<1 x i64> %v.2, <1 x i64> %v.4, i32 50)
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = and i8 %v.7, 0
  %v.9 = insertelement <1 x i64> %v.5, i64 -2147483648, i8 %v.8
  store <1 x i64> %v.9, ptr %out, align 1
  ret void
}
@rows100 = private constant [150 x i8] c"\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\80\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\80\03\00\00\00\00\00\00\00\90\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FD\46\27\00\68\1C\AB\00\11\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\81\80\00\00\00\00\00\00\00\80\FF\FF\FF\FF\80\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\90\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\AB\1C\68\00\27\46\FD\11\FF\FF\FF\FF\80\00\00\00", align 1

define hidden void @f101(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = trunc i128 %v.1 to i96
  store volatile i96 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i96, ptr %scratch, align 1
  %v.4 = zext i96 %v.3 to i128
  store i128 %v.4, ptr %out, align 1
  ret void
}
@rows101 = private constant [384 x i8] c"\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\00\00\00\00\F1\0B\28\C0\14\9C\C7\EB\7A\A8\58\40\00\00\00\00\F1\0B\28\C0\14\9C\C7\EB\7A\A8\58\40\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\F4\4D\89\02\E3\69\78\BC\42\A0\77\9F\00\00\00\00\F4\4D\89\02\E3\69\78\BC\42\A0\77\9F\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\40\58\A8\7A\EB\C7\9C\14\C0\28\0B\F1\00\00\00\00\40\58\A8\7A\EB\C7\9C\14\C0\28\0B\F1\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\9F\77\A0\42\BC\78\69\E3\02\89\4D\F4\00\00\00\00\9F\77\A0\42\BC\78\69\E3\02\89\4D\F4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01", align 1

define hidden void @f102(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i8
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows102 = private constant [192 x i8] c"\2C\86\21\E1\EA\32\11\10\2C\00\00\00\00\00\00\00\AF\1D\C9\A3\4C\15\55\63\AF\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\2D\06\75\20\E4\B5\E8\DD\2D\00\00\00\00\00\00\00\10\11\32\EA\E1\21\86\2C\2C\00\00\00\00\00\00\00\63\55\15\4C\A3\C9\1D\AF\AF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\05\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\05\00\00\00\00\00\00\00\DD\E8\B5\E4\20\75\06\2D\2D\00\00\00\00\00\00\00", align 8

define hidden void @f103(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 1
  %v.4 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v.1, i32 %v.3)
  %v.5 = extractvalue { i32, i1 } %v.4, 0
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load volatile i32, ptr %v.6, align 1
  %v.8 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v.5, i32 %v.7)
  %v.9 = extractvalue { i32, i1 } %v.8, 0
  store i32 %v.9, ptr %out, align 1
  ret void
}
@rows103 = private constant [192 x i8] c"\AA\61\06\38\01\00\00\00\00\00\00\80\00\00\00\00\BB\7E\24\37\17\2D\3B\76\1F\A0\6F\1F\D3\17\44\D3\00\00\00\00\48\24\FE\1A\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\7F\FC\FF\FF\FF\05\00\00\00\14\00\00\00\05\00\00\00\07\00\00\00\02\00\00\00\46\00\00\00\00\80\FF\FF\00\00\00\80\04\00\00\00\00\00\00\00\38\06\61\AA\00\00\00\01\80\00\00\00\00\00\00\00\37\24\7E\BB\76\3B\2D\17\1F\6F\A0\1F\D3\44\17\D3\00\00\00\00\1A\FE\24\48\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FC\00\00\00\05\00\00\00\14\00\00\00\05\00\00\00\07\00\00\00\02\00\00\00\46\FF\FF\80\00\80\00\00\00\00\00\00\04\00\00\00\00", align 1

define hidden void @f104(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i34
  %v.3 = add i34 %v.2, 4294967295
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile i64, ptr %v.4, align 1
  %v.6 = trunc i64 %v.5 to i34
  %v.7 = call i34 @llvm.fshr.i34(i34 %v.3, i34 4294967295, i34 %v.6)
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load volatile i64, ptr %v.8, align 1
  %v.10 = trunc i64 %v.9 to i34
  %v.11 = or i34 %v.7, %v.10
  %v.12 = zext i34 %v.11 to i64
  store i64 %v.12, ptr %out, align 1
  ret void
}
@rows104 = private constant [384 x i8] c"\FF\FF\FF\FF\03\00\00\00\DA\3E\C8\D5\01\00\00\00\00\00\00\04\00\00\00\00\FF\FF\E3\FF\03\00\00\00\99\39\B3\83\03\00\00\00\CB\B4\BD\B5\03\00\00\00\F2\85\51\12\00\00\00\00\FF\B5\73\76\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\00\02\00\00\00\FF\FF\FF\FF\02\00\00\00\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\CF\03\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\00\03\FF\FF\FF\FF\00\00\00\01\D5\C8\3E\DA\00\00\00\00\04\00\00\00\00\00\00\03\FF\E3\FF\FF\00\00\00\03\83\B3\39\99\00\00\00\03\B5\BD\B4\CB\00\00\00\00\12\51\85\F2\00\00\00\03\76\73\B5\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\04\00\00\00\02\00\00\00\01\00\00\00\02\FF\FF\FF\FF\00\00\00\03\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\03\CF\FF\FF\FF\00\00\00\00\00\00\00\FF\00\00\00\01\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\7F\FF\FF\FF", align 1

define hidden void @f105(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i47
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i47
  %v.6 = icmp sgt i47 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 64
  %v.8 = load volatile <3 x i128>, ptr %v.7, align 64
  br i1 %v.6, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi <3 x i128> [ <i128 18446744073709551615, i128 18446744073709551615, i128 18446744073709551615>, %arm.9 ], [ %v.8, %entry ]
  store <3 x i128> %v.11, ptr %out, align 64
  ret void
}
@rows105 = private constant [1536 x i8] c"\00\00\00\00\00\00\00\00\21\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E4\45\B9\96\A3\7F\00\00\B3\6F\61\59\95\6D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\93\49\B2\E5\51\88\16\2F\AA\3C\F8\0C\1A\40\1C\A7\AC\70\FB\6B\1F\E2\81\44\A3\90\66\B9\BC\52\A7\1E\5C\49\5D\65\2F\93\7D\31\33\87\48\D3\E5\55\0C\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\54\96\A9\E9\24\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\7F\00\00\FF\7F\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\21\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\A3\96\B9\45\E4\00\00\6D\95\59\61\6F\B3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1C\40\1A\0C\F8\3C\AA\2F\16\88\51\E5\B2\49\93\7F\A7\52\BC\B9\66\90\A3\44\81\E2\1F\6B\FB\70\AC\A7\0C\55\E5\D3\48\87\33\31\7D\93\2F\65\5D\49\5C\1E\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\24\E9\A9\96\54\3F\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FE\00\00\7F\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f106(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load volatile i32, ptr %v.4, align 1
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi i16 [ %v.1, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = mul i16 %v.8, %v.3
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  %v.11 = mul i16 %v.8, 8
  %v.12 = getelementptr i8, ptr %in, i32 8
  %v.13 = load i16, ptr %v.12, align 1
  %v.14 = mul i16 %v.11, %v.13
  store i16 %v.14, ptr %out, align 1
  ret void
}
@rows106 = private constant [144 x i8] c"\89\CF\FB\FF\07\00\00\00\01\00\58\5F\67\6C\40\CF\00\00\00\00\1E\60\90\A0\FF\7F\36\D1\08\00\00\00\FF\7F\00\08\FF\7F\01\00\06\00\00\00\00\90\00\80\06\00\07\00\06\00\00\00\02\00\60\56\10\00\01\00\01\00\00\00\80\00\00\40\CF\89\FF\FB\00\00\00\07\00\01\5F\58\6C\67\CF\40\00\00\00\00\60\1E\A0\90\7F\FF\D1\36\00\00\00\08\7F\FF\08\00\7F\FF\00\01\00\00\00\06\90\00\80\00\00\06\00\07\00\00\00\06\00\02\56\60\00\10\00\01\00\00\00\01\00\80\40\00", align 1

define hidden void @f107(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i44
  %v.3 = sext i44 %v.2 to i88
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = getelementptr i8, ptr %in, i32 9
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 10
  %v.10 = load i8, ptr %v.9, align 1
  %v.11 = select i1 %v.6, i8 %v.8, i8 %v.10
  %v.12 = sext i8 %v.11 to i44
  %v.13 = sext i44 %v.12 to i88
  %v.14 = add i88 %v.3, %v.13
  %v.15 = ashr i88 %v.14, 43
  %v.16 = trunc i88 %v.15 to i44
  %v.17 = sext i44 %v.16 to i64
  store i64 %v.17, ptr %out, align 8
  ret void
}
@rows107 = private constant [288 x i8] c"\C7\AA\82\DF\D8\FF\FF\FF\00\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\92\41\4E\7F\CB\FB\FF\FF\FF\95\FA\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\FF\FF\FF\FF\FF\07\00\00\00\FE\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\FF\FF\FF\80\81\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\05\00\00\00\00\00\00\00\00\01\04\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\BF\FF\FF\FF\FF\FF\06\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\FF\FF\FF\D8\DF\82\AA\C7\00\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\FF\FF\FB\CB\7F\4E\41\92\FF\95\FA\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\00\FE\7F\00\00\00\00\00\00\00\01\00\00\00\00\00\FF\FF\FC\00\00\00\00\00\FF\80\81\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\05\00\01\04\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\BF\FF\FF\FF\FF\06\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00", align 8

define hidden void @f108(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i40>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 16
  %v.5 = trunc <2 x i64> %v.4 to <2 x i40>
  %v.6 = add <2 x i40> %v.2, %v.5
  %v.7 = or <2 x i40> %v.6, %v.2
  %v.8 = freeze <2 x i40> %v.7
  %v.9 = sext <2 x i40> %v.8 to <2 x i64>
  store <2 x i64> %v.9, ptr %out, align 16
  ret void
}
@rows108 = private constant [384 x i8] c"\05\00\00\00\00\00\00\00\BA\5F\B9\4E\0C\00\00\00\04\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\0D\00\00\00\00\00\00\00\BA\5F\B9\4E\0C\00\00\00\25\4E\D3\EC\48\00\00\00\00\B0\60\DD\DE\FF\FF\FF\4D\5B\AD\39\01\00\00\00\1A\B4\6D\A9\15\00\00\00\77\EF\D3\EE\4A\00\00\00\1A\F4\EE\DF\FE\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\8F\18\7B\16\8D\FF\FF\FF\00\00\00\00\80\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\8F\18\7B\16\8D\FF\FF\FF\00\00\00\00\00\00\00\05\00\00\00\0C\4E\B9\5F\BA\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\0D\00\00\00\0C\4E\B9\5F\BA\00\00\00\48\EC\D3\4E\25\FF\FF\FF\DE\DD\60\B0\00\00\00\00\01\39\AD\5B\4D\00\00\00\15\A9\6D\B4\1A\00\00\00\4A\EE\D3\EF\77\FF\FF\FF\FE\DF\EE\F4\1A\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\8D\16\7B\18\8F\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\80\00\00\00\00\FF\FF\FF\8D\16\7B\18\8F", align 16

define hidden void @f109(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load volatile <4 x float>, ptr %v.3, align 16
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <4 x float> [ <float 5.75, float -1.00, float -0.00, float 1.00>, %arm.5 ], [ %v.4, %entry ]
  %v.8 = getelementptr i8, ptr %scratch, i32 256
  store volatile <4 x float> %v.7, ptr %v.8, align 64
  %v.9 = load volatile <4 x float>, ptr %v.8, align 1
  store <4 x float> %v.9, ptr %out, align 16
  ret void
}
@rows109 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\3F\00\00\00\00\FF\FF\FF\4E\00\00\80\BF\00\00\C0\3F\00\00\00\00\FF\FF\FF\4E\00\00\80\BF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4E\F2\01\62\0C\B2\46\41\7E\87\54\41\2D\15\6B\E2\00\00\B8\40\00\00\80\BF\00\00\00\80\00\00\80\3F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\80\5F\00\00\C0\7F\00\00\80\7F\00\00\C0\FF\00\00\B8\40\00\00\80\BF\00\00\00\80\00\00\80\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\C0\00\00\00\00\00\00\4E\FF\FF\FF\BF\80\00\00\3F\C0\00\00\00\00\00\00\4E\FF\FF\FF\BF\80\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\62\01\F2\4E\41\46\B2\0C\41\54\87\7E\E2\6B\15\2D\40\B8\00\00\BF\80\00\00\80\00\00\00\3F\80\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\80\00\01\7F\C0\00\00\7F\80\00\00\FF\C0\00\00\40\B8\00\00\BF\80\00\00\80\00\00\00\3F\80\00\00", align 16

define hidden void @f110(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = call i32 @llvm.ssub.sat.i32(i32 %v.1, i32 %v.3)
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows110 = private constant [144 x i8] c"\03\00\00\00\FF\FF\FF\7F\04\00\00\80\7F\A0\DF\87\BC\F5\35\5A\00\00\00\80\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\FA\FF\FF\FF\01\00\00\00\00\00\08\00\01\00\F8\FF\00\00\00\03\7F\FF\FF\FF\80\00\00\04\87\DF\A0\7F\5A\35\F5\BC\80\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\06\FF\FF\FF\FA\00\00\00\01\00\08\00\00\FF\F8\00\01", align 4

define hidden void @f111(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i16
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = sext i8 %v.4 to i16
  %v.6 = add i16 %v.2, %v.5
  %v.7 = add i16 %v.6, 1
  %v.8 = trunc i16 %v.7 to i8
  %v.9 = getelementptr i8, ptr %in, i32 2
  %v.10 = load i8, ptr %v.9, align 1
  %v.11 = call i8 @llvm.smax.i8(i8 %v.1, i8 %v.10)
  store i8 %v.8, ptr %out, align 1
  %v.12 = getelementptr i8, ptr %out, i32 1
  store i8 %v.11, ptr %v.12, align 1
  ret void
}
@rows111 = private constant [60 x i8] c"\1F\7F\7F\9F\7F\A6\E5\87\8C\A6\FF\00\FF\00\FF\00\80\01\81\01\03\05\03\09\03\E6\FF\09\E6\09\1F\7F\7F\9F\7F\A6\E5\87\8C\A6\FF\00\FF\00\FF\00\80\01\81\01\03\05\03\09\03\E6\FF\09\E6\09", align 1

define hidden void @f112(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i32>, ptr %in, align 1
  %v.2 = shufflevector <1 x i32> %v.1, <1 x i32> <i32 2>, <1 x i32> <i32 1>
  %v.3 = call i32 @llvm.vector.reduce.smin.v1i32(<1 x i32> %v.2)
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows112 = private constant [96 x i8] c"\80\00\00\00\02\00\00\00\12\E3\27\2B\02\00\00\00\FF\FE\FF\FF\02\00\00\00\FF\FF\FF\FF\02\00\00\00\05\00\00\00\02\00\00\00\FF\FF\FF\FF\02\00\00\00\00\00\00\80\00\00\00\02\2B\27\E3\12\00\00\00\02\FF\FF\FE\FF\00\00\00\02\FF\FF\FF\FF\00\00\00\02\00\00\00\05\00\00\00\02\FF\FF\FF\FF\00\00\00\02", align 1

define hidden void @f113(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = add <2 x i32> %v.1, <i32 2147483647, i32 2147483647>
  store <2 x i32> %v.2, ptr %scratch, align 64
  %v.3 = getelementptr i8, ptr %scratch, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows113 = private constant [128 x i8] c"\FF\FF\FE\FF\FF\FF\FD\FF\FF\FE\7F\FE\7F\FE\FF\FE\1D\93\66\4B\29\9E\88\24\93\66\CB\28\A4\1C\93\66\04\00\00\00\00\00\00\00\00\00\80\FF\7F\03\00\00\FF\FF\FF\FF\00\80\00\00\FF\FF\7F\FF\80\FE\FF\FF\FF\FE\FF\FF\FF\FD\FF\FF\FE\7F\FE\FF\FE\FF\FE\7F\4B\66\93\1D\24\88\9E\29\28\CB\66\93\66\93\1C\A4\00\00\00\04\00\00\00\00\FF\80\00\00\00\00\03\7F\FF\FF\FF\FF\00\00\80\00\FF\7F\FF\FF\FF\FF\FE\80", align 8

define hidden void @f114(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i128>, ptr %in, align 1
  %v.2 = trunc <8 x i128> %v.1 to <8 x i32>
  store <8 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows114 = private constant [640 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\BE\2F\75\15\B2\76\92\0C\AB\88\8E\C7\21\63\96\31\2C\85\5D\0F\B1\E7\11\21\77\66\EC\A9\7A\AD\D1\CD\15\5D\46\7D\31\E3\52\7F\86\77\1F\00\FD\D4\F8\DE\CC\20\D9\57\8A\A8\81\EE\0B\B9\EC\63\45\F7\FB\14\52\1F\6B\3F\07\19\98\23\35\E3\7D\BE\1D\0D\14\7E\AD\AF\48\A5\18\1A\5A\0F\31\3A\28\8D\0E\74\48\50\82\12\83\15\5C\73\ED\7A\EA\AD\25\8D\DE\8C\8B\38\93\DA\9E\D1\57\5B\51\10\DF\38\89\46\63\E1\97\B0\BE\2F\75\15\2C\85\5D\0F\15\5D\46\7D\CC\20\D9\57\52\1F\6B\3F\AD\AF\48\A5\82\12\83\15\93\DA\9E\D1\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\01\31\96\63\21\C7\8E\88\AB\0C\92\76\B2\15\75\2F\BE\CD\D1\AD\7A\A9\EC\66\77\21\11\E7\B1\0F\5D\85\2C\DE\F8\D4\FD\00\1F\77\86\7F\52\E3\31\7D\46\5D\15\14\FB\F7\45\63\EC\B9\0B\EE\81\A8\8A\57\D9\20\CC\7E\14\0D\1D\BE\7D\E3\35\23\98\19\07\3F\6B\1F\52\50\48\74\0E\8D\28\3A\31\0F\5A\1A\18\A5\48\AF\AD\38\8B\8C\DE\8D\25\AD\EA\7A\ED\73\5C\15\83\12\82\B0\97\E1\63\46\89\38\DF\10\51\5B\57\D1\9E\DA\93\15\75\2F\BE\0F\5D\85\2C\7D\46\5D\15\57\D9\20\CC\3F\6B\1F\52\A5\48\AF\AD\15\83\12\82\D1\9E\DA\93", align 1

define hidden void @f115(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.bitreverse.i32(i32 %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = lshr i32 %v.2, %v.4
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows115 = private constant [144 x i8] c"\00\00\40\00\19\00\00\00\00\00\00\00\79\AA\E1\1B\1F\00\00\00\01\00\00\00\FF\FF\FF\FF\17\00\00\00\FF\01\00\00\01\00\00\00\12\00\00\00\00\20\00\00\06\00\00\00\0B\00\00\00\00\00\0C\00\FF\0F\00\00\0A\00\00\00\00\FC\3F\00\00\40\00\00\00\00\00\19\00\00\00\00\1B\E1\AA\79\00\00\00\1F\00\00\00\01\FF\FF\FF\FF\00\00\00\17\00\00\01\FF\00\00\00\01\00\00\00\12\00\00\20\00\00\00\00\06\00\00\00\0B\00\0C\00\00\00\00\0F\FF\00\00\00\0A\00\3F\FC\00", align 1

define hidden void @f116(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.usub.sat.i1(i1 %v.2, i1 true)
  %v.4 = mul i1 %v.3, true
  %v.5 = getelementptr i8, ptr %in, i32 1
  %v.6 = load volatile i16, ptr %v.5, align 1
  %v.7 = select i1 %v.4, i16 %v.6, i16 10765
  store i16 %v.7, ptr %out, align 1
  ret void
}
@rows116 = private constant [60 x i8] c"\00\DE\FF\0D\2A\00\A2\4E\0D\2A\01\08\00\0D\2A\00\18\61\0D\2A\01\06\00\0D\2A\00\FF\FF\0D\2A\00\FF\DE\2A\0D\00\4E\A2\2A\0D\01\00\08\2A\0D\00\61\18\2A\0D\01\00\06\2A\0D\00\FF\FF\2A\0D", align 1

define hidden void @f117(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.fshl.i8(i8 %v.1, i8 -128, i8 3)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows117 = private constant [24 x i8] c"\FF\FC\3C\E4\FF\FC\01\0C\04\24\FF\FC\FF\FC\3C\E4\FF\FC\01\0C\04\24\FF\FC", align 1

define hidden void @f118(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = and i1 %v.2, false
  %v.4 = ashr exact i1 %v.2, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 1
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  br i1 %v.4, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi i8 [ %v.6, %arm.9 ], [ %v.8, %entry ]
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows118 = private constant [48 x i8] c"\01\7F\F6\7F\00\31\95\95\00\81\81\81\00\7F\7F\7F\01\03\07\03\01\00\FF\00\01\7F\F6\7F\00\31\95\95\00\81\81\81\00\7F\7F\7F\01\03\07\03\01\00\FF\00", align 1

define hidden void @f119(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.bitreverse.i32(i32 %v.1)
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows119 = private constant [96 x i8] c"\07\6C\15\DE\7B\A8\36\E0\86\05\EA\9D\B9\57\A0\61\00\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\7F\FE\FF\FF\FF\04\00\00\00\00\00\00\20\09\00\00\00\00\00\00\90\DE\15\6C\07\E0\36\A8\7B\9D\EA\05\86\61\A0\57\B9\FF\FF\FF\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FE\00\00\00\04\20\00\00\00\00\00\00\09\90\00\00\00", align 1

define hidden void @f120(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = or <2 x i8> %v.1, %v.3
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows120 = private constant [48 x i8] c"\7F\FE\FF\7F\FF\FF\EF\B8\F5\4E\FF\FE\7F\1F\C0\FF\FF\FF\00\7F\7F\FF\7F\FF\7F\FE\FF\7F\FF\FF\EF\B8\F5\4E\FF\FE\7F\1F\C0\FF\FF\FF\00\7F\7F\FF\7F\FF", align 2

define hidden void @f121(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = call <2 x i64> @llvm.smin.v2i64(<2 x i64> %v.1, <2 x i64> <i64 1, i64 1>)
  %v.3 = icmp sgt <2 x i64> %v.2, <i64 1, i64 1>
  %v.4 = sext <2 x i1> %v.3 to <2 x i8>
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows121 = private constant [144 x i8] c"\00\00\00\00\00\00\00\00\AE\D1\73\35\0F\18\D7\FC\00\00\5C\4E\C3\6A\61\C1\65\1C\1F\3F\7F\9A\9C\E0\37\32\00\00\FF\7F\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\FC\D7\18\0F\35\73\D1\AE\00\00\1C\65\C1\61\6A\C3\4E\5C\32\37\E0\9C\9A\7F\3F\1F\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00", align 1

define hidden void @f122(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i34>
  %v.3 = call i34 @llvm.vector.reduce.umax.v2i34(<2 x i34> %v.2)
  %v.4 = call i34 @llvm.sadd.sat.i34(i34 %v.3, i34 2)
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i64, ptr %v.5, align 8
  %v.7 = trunc i64 %v.6 to i34
  %v.8 = call { i34, i1 } @llvm.ssub.with.overflow.i34(i34 %v.4, i34 %v.7)
  %v.9 = extractvalue { i34, i1 } %v.8, 0
  %v.10 = sext i34 %v.9 to i64
  store i64 %v.10, ptr %out, align 8
  ret void
}
@rows122 = private constant [256 x i8] c"\00\02\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\02\00\00\00\00\00\00\5A\3B\71\CB\01\00\00\00\53\58\30\1C\FE\FF\FF\FF\B9\26\94\B0\FE\FF\FF\FF\9C\31\9C\6B\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F0\FF\FF\FF\FF\FF\FF\FF\11\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\0A\00\00\00\00\00\00\00\F8\FF\FF\7F\FF\FF\FF\FF\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\02\00\00\00\01\CB\71\3B\5A\FF\FF\FF\FE\1C\30\58\53\FF\FF\FF\FE\B0\94\26\B9\FF\FF\FF\FF\6B\9C\31\9C\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F0\00\00\00\00\00\00\00\11\FF\FF\FF\FE\00\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\0A\FF\FF\FF\FF\7F\FF\FF\F8", align 16

define hidden void @f123(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x double>, ptr %in, align 16
  %v.2 = fcmp ord <2 x double> <double 0.50, double -1.00>, %v.1
  %v.3 = icmp slt <2 x i1> %v.2, <i1 true, i1 true>
  %v.4 = zext <2 x i1> %v.3 to <2 x i8>
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows123 = private constant [256 x i8] c"\00\00\00\00\00\00\E8\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C5\12\72\8B\D7\9A\09\C4\D7\65\1D\BD\D3\CE\6E\C1\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0E\40\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\17\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C4\09\9A\D7\8B\72\12\C5\C1\6E\CE\D3\BD\1D\65\D7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\0E\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\17\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f124(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = zext i64 %v.1 to i128
  %v.3 = zext i64 2084994665027129435 to i128
  %v.4 = add i128 %v.2, %v.3
  %v.5 = ashr i128 %v.4, 63
  %v.6 = trunc i128 %v.5 to i64
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load i64, ptr %v.7, align 8
  %v.9 = getelementptr i8, ptr %in, i32 16
  %v.10 = load i32, ptr %v.9, align 4
  br label %loop.11
loop.11:
  %v.12 = phi i32 [ 0, %entry ], [ %loop.11.next, %loop.11.pass ]
  %v.13 = phi i64 [ %v.6, %entry ], [ %v.15, %loop.11.pass ]
  %v.14 = icmp slt i32 %v.12, %v.10
  br i1 %v.14, label %loop.11.pass, label %loop.11.done
loop.11.pass:
  %v.15 = call i64 @llvm.smax.i64(i64 %v.13, i64 %v.8)
  %loop.11.next = add nsw i32 %v.12, 1
  br label %loop.11
loop.11.done:
  %v.16 = getelementptr i8, ptr %in, i32 24
  %v.17 = load volatile i64, ptr %v.16, align 8
  %v.18 = getelementptr i8, ptr %in, i32 32
  %v.19 = load i64, ptr %v.18, align 8
  %v.20 = call i64 @llvm.fshl.i64(i64 %v.13, i64 %v.17, i64 %v.19)
  %v.21 = getelementptr i8, ptr %in, i32 40
  %v.22 = load i64, ptr %v.21, align 8
  %v.23 = and i64 %v.20, %v.22
  store i64 %v.23, ptr %out, align 8
  ret void
}
@rows124 = private constant [672 x i8] c"\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\A9\9C\B3\F6\9C\68\31\6E\03\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\88\E0\2E\B6\47\46\31\DB\29\C2\7F\D6\20\55\08\EA\03\00\00\00\00\00\00\00\0A\24\CC\F2\E0\BA\7E\D4\DE\1E\CA\2A\EE\5B\B6\3C\43\D7\FE\68\E3\E3\77\88\00\86\1E\60\00\00\00\00\FD\91\05\50\C4\44\C1\DA\00\00\00\00\01\00\00\00\03\00\00\00\00\00\00\00\A7\F2\A2\46\D1\E7\48\3B\04\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\10\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FD\FF\FF\FF\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\38\5C\A2\B5\DF\75\B3\FB\06\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\05\00\00\00\00\6E\31\68\9C\F6\B3\9C\A9\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\DB\31\46\47\B6\2E\E0\88\EA\08\55\20\D6\7F\C2\29\00\00\00\03\00\00\00\00\D4\7E\BA\E0\F2\CC\24\0A\3C\B6\5B\EE\2A\CA\1E\DE\88\77\E3\E3\68\FE\D7\43\00\00\00\00\60\1E\86\00\DA\C1\44\C4\50\05\91\FD\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\3B\48\E7\D1\46\A2\F2\A7\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\10\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\00\00\00\00\08\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FD\FF\FF\FF\FF\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FB\B3\75\DF\B5\A2\5C\38\00\00\00\06\00\00\00\00\FF\FF\FF\FF\FF\FF\80\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00", align 8

define hidden void @f125(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.umul.fix.sat.i8(i8 %v.1, i8 1, i32 0)
  %v.3 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.2, ptr %v.3, align 1
  %v.4 = atomicrmw max ptr %v.3, i8 -127 monotonic
  %v.5 = load volatile i8, ptr %v.3, align 1
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows125 = private constant [24 x i8] c"\F7\F7\35\35\F9\F9\05\05\05\05\81\81\F7\F7\35\35\F9\F9\05\05\05\05\81\81", align 1

define hidden void @f126(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = call <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16> %v.1, <2 x i16> <i16 1, i16 1>)
  %v.3 = shufflevector <2 x i16> %v.2, <2 x i16> <i16 8192, i16 0>, <2 x i32> <i32 2, i32 3>
  store <2 x i16> %v.3, ptr %out, align 4
  ret void
}
@rows126 = private constant [64 x i8] c"\00\80\04\00\00\20\00\00\26\4F\23\C8\00\20\00\00\00\00\7F\00\00\20\00\00\00\00\F6\FF\00\20\00\00\80\00\00\04\20\00\00\00\4F\26\C8\23\20\00\00\00\00\00\00\7F\20\00\00\00\00\00\FF\F6\20\00\00\00", align 4

define hidden void @f127(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile i64, ptr %v.2, align 1
  %v.4 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %v.1, i64 %v.3)
  %v.5 = extractvalue { i64, i1 } %v.4, 0
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows127 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FE\FF\FF\FF\FF\FF\FF\FF\85\BB\2D\1F\43\3E\0D\A6\56\2A\F7\BD\92\91\BC\97\DB\E5\24\DD\D5\CF\C9\3D\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\A6\0D\3E\43\1F\2D\BB\85\97\BC\91\92\BD\F7\2A\56\3D\C9\CF\D5\DD\24\E5\DB\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\81\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01", align 1

define hidden void @f128(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = insertelement <4 x i32> %v.1, i32 4, i16 0
  store volatile <4 x i32> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <4 x i32>, ptr %scratch, align 1
  %v.4 = udiv <4 x i32> %v.3, %v.1
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = insertelement <4 x i32> %v.4, i32 1058829311, i32 %v.6
  store <4 x i32> %v.7, ptr %out, align 16
  ret void
}
@rows128 = private constant [288 x i8] c"\FF\FE\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\02\00\00\00\00\00\00\00\01\00\00\00\FF\73\1C\3F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DF\58\AB\A1\92\1B\51\3B\6D\42\B7\D2\4F\98\9F\74\00\00\00\00\FF\73\1C\3F\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\0B\0F\B2\F6\FF\FF\FF\FB\FF\FF\FF\97\6D\50\C5\00\00\00\00\FF\73\1C\3F\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\00\00\00\02\00\00\00\00\00\00\00\01\3F\1C\73\FF\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\A1\AB\58\DF\3B\51\1B\92\D2\B7\42\6D\74\9F\98\4F\00\00\00\00\3F\1C\73\FF\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\B2\0F\0B\0C\FF\FF\FF\F6\FF\FF\FF\FB\C5\50\6D\97\00\00\00\00\3F\1C\73\FF\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f129(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = select <2 x i1> %v.2, <2 x i8> %v.4, <2 x i8> <i8 0, i8 -128>
  store <2 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows129 = private constant [48 x i8] c"\01\00\01\08\01\80\00\01\65\28\00\28\01\01\01\DB\01\DB\00\00\FF\00\00\80\01\00\01\08\01\80\00\01\65\28\00\28\01\01\01\DB\01\DB\00\00\FF\00\00\80", align 1

define hidden void @f130(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = extractelement <2 x i128> %v.1, i32 %v.3
  store i128 %v.4, ptr %out, align 1
  ret void
}
@rows130 = private constant [416 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B8\D5\67\B7\53\73\85\4A\25\40\FA\82\03\89\8B\D3\CF\C1\13\A3\09\13\44\73\4A\2A\A5\78\17\BD\BC\76\01\00\00\00\CF\C1\13\A3\09\13\44\73\4A\2A\A5\78\17\BD\BC\76\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\D3\8B\89\03\82\FA\40\25\4A\85\73\53\B7\67\D5\B8\76\BC\BD\17\78\A5\2A\4A\73\44\13\09\A3\13\C1\CF\00\00\00\01\76\BC\BD\17\78\A5\2A\4A\73\44\13\09\A3\13\C1\CF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f131(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load volatile i32, ptr %v.6, align 4
  %v.8 = icmp ne i32 %v.7, -2147483647
  br i1 %v.2, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi i1 [ %v.5, %arm.9 ], [ %v.8, %entry ]
  %v.12 = zext i1 %v.11 to i8
  store i8 %v.12, ptr %out, align 1
  ret void
}
@rows131 = private constant [144 x i8] c"\00\00\00\00\FF\FF\00\00\01\00\00\00\01\01\00\00\5C\B5\3E\6F\01\00\00\00\00\01\00\00\00\00\FF\FF\01\00\00\00\01\01\00\00\FF\FF\FF\7F\01\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\F9\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\01\00\00\00\01\01\00\00\6F\3E\B5\5C\01\00\00\00\00\01\00\00\FF\FF\00\00\01\00\00\00\01\01\00\00\7F\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\01\00\00\00\FF\FF\FF\F9\00\00\00\00", align 4

define hidden void @f132(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load volatile double, ptr %v.4, align 1
  %v.6 = call double @llvm.fma.f64(double %v.1, double %v.3, double %v.5)
  store double %v.6, ptr %out, align 1
  ret void
}
@rows132 = private constant [384 x i8] c"\66\7D\E1\ED\DF\4D\DD\3F\01\00\00\00\00\00\E0\3F\B5\C4\74\98\31\70\66\40\14\3D\70\10\85\77\66\40\28\4D\30\D4\74\46\2E\40\D5\49\6F\26\3F\80\0D\42\02\8E\A5\A0\12\98\E9\43\DF\D9\9F\A7\12\98\E9\43\00\00\00\00\00\00\02\C0\01\00\00\00\00\00\60\40\00\00\00\00\00\00\E8\3F\01\00\00\00\00\F4\71\C0\1C\FC\DC\21\57\BF\F7\BF\00\00\00\00\00\00\11\C0\00\00\00\00\00\00\0A\40\EF\65\FD\49\A6\1D\23\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\40\D4\46\C1\DD\D0\D1\2B\40\00\00\00\00\00\00\F0\BF\D4\46\C1\DD\CE\D1\2B\41\3F\DD\4D\DF\ED\E1\7D\66\3F\E0\00\00\00\00\00\01\40\66\70\31\98\74\C4\B5\40\66\77\85\10\70\3D\14\40\2E\46\74\D4\30\4D\28\42\0D\80\3F\26\6F\49\D5\43\E9\98\12\A0\A5\8E\02\43\E9\98\12\A7\9F\D9\DF\C0\02\00\00\00\00\00\00\40\60\00\00\00\00\00\01\3F\E8\00\00\00\00\00\00\C0\71\F4\00\00\00\00\01\BF\F7\BF\57\21\DC\FC\1C\C0\11\00\00\00\00\00\00\40\0A\00\00\00\00\00\00\40\23\1D\A6\49\FD\65\EF\00\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\F0\00\00\00\00\00\00\40\2B\D1\D0\DD\C1\46\D4\BF\F0\00\00\00\00\00\00\41\2B\D1\CE\DD\C1\46\D4", align 1

define hidden void @f133(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x float>, ptr %v.2, align 8
  %v.4 = fsub <2 x float> %v.1, %v.3
  store <2 x float> %v.4, ptr %out, align 8
  ret void
}
@rows133 = private constant [192 x i8] c"\29\CC\6F\43\F9\14\4C\C3\01\00\80\3F\00\00\A8\C0\29\CC\6E\43\F9\D4\46\C3\2A\D2\31\41\D6\46\54\40\C1\5F\7E\41\AB\DF\35\CE\2E\1B\99\C0\AB\DF\35\4E\00\00\60\40\00\00\80\3F\FF\FF\FF\3E\54\72\FC\BE\00\00\40\40\95\1C\BF\3F\00\00\00\47\63\B7\14\43\00\00\80\BF\00\00\80\3F\00\01\00\47\63\B7\13\43\43\6F\CC\29\C3\4C\14\F9\3F\80\00\01\C0\A8\00\00\43\6E\CC\29\C3\46\D4\F9\41\31\D2\2A\40\54\46\D6\41\7E\5F\C1\CE\35\DF\AB\C0\99\1B\2E\4E\35\DF\AB\40\60\00\00\3F\80\00\00\3E\FF\FF\FF\BE\FC\72\54\40\40\00\00\3F\BF\1C\95\47\00\00\00\43\14\B7\63\BF\80\00\00\3F\80\00\00\47\00\01\00\43\13\B7\63", align 8

define hidden void @f134(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = bitcast <8 x i8> %v.1 to <2 x float>
  store <2 x float> %v.2, ptr %out, align 1
  ret void
}
@rows134 = private constant [96 x i8] c"\60\09\09\38\DA\80\03\7F\60\09\09\38\DA\80\03\7F\38\09\09\60\7F\03\80\DA\07\B3\B4\3A\28\3E\26\6E\07\B3\B4\3A\28\3E\26\6E\3A\B4\B3\07\6E\26\3E\28\60\09\09\38\DA\80\03\7F\38\09\09\60\7F\03\80\DA\60\09\09\38\DA\80\03\7F\07\B3\B4\3A\28\3E\26\6E\3A\B4\B3\07\6E\26\3E\28\07\B3\B4\3A\28\3E\26\6E", align 1

define hidden void @f135(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i40
  %v.3 = trunc i40 %v.2 to i7
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile <4 x i8>, ptr %v.4, align 4
  %v.6 = trunc <4 x i8> %v.5 to <4 x i7>
  %v.7 = sext <4 x i7> %v.6 to <4 x i14>
  %v.8 = sext <4 x i7> <i7 63, i7 31, i7 -33, i7 63> to <4 x i14>
  %v.9 = mul <4 x i14> %v.7, %v.8
  %v.10 = trunc <4 x i14> %v.9 to <4 x i7>
  %v.11 = call i7 @llvm.vector.reduce.or.v4i7(<4 x i7> %v.10)
  %v.12 = zext i7 %v.3 to i8
  store i8 %v.12, ptr %out, align 1
  %v.13 = zext i7 %v.11 to i8
  %v.14 = getelementptr i8, ptr %out, i32 1
  store i8 %v.13, ptr %v.14, align 1
  ret void
}
@rows135 = private constant [96 x i8] c"\5D\15\ED\2A\FB\00\00\00\3F\3F\01\01\5D\7F\00\00\AE\22\EC\58\B1\00\00\00\07\7E\3E\43\2E\7F\00\00\00\00\00\00\00\00\00\00\40\00\40\3F\00\41\00\00\00\00\00\FB\2A\ED\15\5D\3F\3F\01\01\5D\7F\00\00\00\00\00\B1\58\EC\22\AE\07\7E\3E\43\2E\7F\00\00\00\00\00\00\00\00\00\00\40\00\40\3F\00\41\00\00", align 8

define hidden void @f136(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 1
  %v.2 = trunc <2 x i128> %v.1 to <2 x i68>
  %v.3 = extractelement <2 x i68> %v.2, i32 0
  %v.4 = bitcast i68 %v.3 to <2 x i34>
  %v.5 = urem <2 x i34> %v.4, <i34 -1, i34 -1>
  %v.6 = sext <2 x i34> %v.5 to <2 x i64>
  store <2 x i64> %v.6, ptr %out, align 1
  ret void
}
@rows136 = private constant [512 x i8] c"\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\53\AF\9A\B5\E6\F5\44\52\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\00\00\00\E0\FF\FF\FF\FF\00\00\00\00\00\00\00\00\11\FE\FD\B1\36\DF\55\B3\FF\FF\FF\FF\FF\FF\FF\FF\EC\CB\DC\7F\C2\7B\24\C2\02\00\00\00\00\00\00\00\11\FE\FD\B1\FE\FF\FF\FF\CD\77\D5\EC\FF\FF\FF\FF\CD\77\D5\EC\FF\FF\FF\FF\11\FE\FD\B1\FE\FF\FF\FF\00\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\00\00\00\00\FE\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\FE\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\52\44\F5\E6\B5\9A\AF\53\00\00\00\00\00\00\00\00\FF\FF\FF\FF\E0\00\00\00\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\B3\55\DF\36\B1\FD\FE\11\00\00\00\00\00\00\00\02\C2\24\7B\C2\7F\DC\CB\EC\FF\FF\FF\FE\B1\FD\FE\11\FF\FF\FF\FF\EC\D5\77\CD\FF\FF\FF\FF\EC\D5\77\CD\FF\FF\FF\FE\B1\FD\FE\11\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FE\00\00\00\00\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\FF\FF\FF\FE\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FE\00\00\00\01", align 1

define hidden void @f137(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i53>
  store volatile <2 x i53> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <2 x i53>, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = trunc i64 %v.5 to i53
  %v.7 = insertelement <2 x i53> %v.3, i53 %v.6, i8 1
  %v.8 = getelementptr i8, ptr %in, i32 32
  %v.9 = load <2 x i64>, ptr %v.8, align 16
  %v.10 = call <2 x i64> @llvm.ctpop.v2i64(<2 x i64> %v.9)
  %v.11 = zext <2 x i53> %v.7 to <2 x i64>
  store <2 x i64> %v.11, ptr %out, align 16
  %v.12 = getelementptr i8, ptr %out, i32 16
  store <2 x i64> %v.10, ptr %v.12, align 1
  ret void
}
@rows137 = private constant [640 x i8] c"\01\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\1F\00\FF\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\D2\35\62\96\C6\F8\64\C8\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\1F\00\07\00\00\00\00\00\00\00\1E\00\00\00\00\00\00\00\B1\87\E0\C0\4D\9E\03\00\36\2F\E1\90\23\B7\03\00\F4\4F\84\88\CD\11\13\00\00\00\00\00\00\00\00\00\57\42\14\F9\A6\0B\AC\5C\86\33\D3\53\2B\04\5D\AF\B1\87\E0\C0\4D\9E\03\00\F4\4F\84\88\CD\11\13\00\1E\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\80\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\1F\FF\FF\7F\FF\FF\FF\00\1F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\C8\64\F8\C6\96\62\35\D2\00\00\00\00\00\00\00\01\00\1F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\1E\00\03\9E\4D\C0\E0\87\B1\00\03\B7\23\90\E1\2F\36\00\13\11\CD\88\84\4F\F4\00\00\00\00\00\00\00\00\5C\AC\0B\A6\F9\14\42\57\AF\5D\04\2B\53\D3\33\86\00\03\9E\4D\C0\E0\87\B1\00\13\11\CD\88\84\4F\F4\00\00\00\00\00\00\00\1E\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\01\00\00\00\00\80\00\00\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\09\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\01", align 16

define hidden void @f138(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = bitcast i8 %v.1 to <8 x i1>
  %v.3 = sext <8 x i1> %v.2 to <8 x i8>
  store <8 x i8> %v.3, ptr %out, align 8
  ret void
}
@rows138 = private constant [68 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\D9\FF\00\00\FF\FF\00\FF\FF\FF\FF\00\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\D9\FF\00\00\FF\FF\00\FF\FF\FF\FF\00\FF\FF\00\00\FF", align 1

define hidden void @f139(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 6
  %v.3 = load <3 x i16>, ptr %v.2, align 1
  %v.4 = sub <3 x i16> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 12
  %v.6 = load volatile i16, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %in, i32 14
  %v.8 = load volatile i32, ptr %v.7, align 1
  %v.9 = insertelement <3 x i16> %v.4, i16 %v.6, i32 %v.8
  %v.10 = call i16 @llvm.vector.reduce.smax.v3i16(<3 x i16> %v.9)
  store i16 %v.10, ptr %out, align 1
  ret void
}
@rows139 = private constant [160 x i8] c"\01\02\01\80\03\00\FF\7F\00\00\FF\7F\FF\FF\02\00\00\00\FF\FF\90\DA\39\9D\63\89\4F\55\CC\F0\1E\E9\C5\4B\02\00\00\00\C5\4B\0A\00\00\80\00\01\F5\00\04\E8\00\00\00\80\01\00\00\00\00\01\05\00\8C\33\00\80\00\80\01\00\04\00\FF\FF\01\00\00\00\FC\7F\02\01\80\01\00\03\7F\FF\00\00\7F\FF\FF\FF\00\00\00\02\FF\FF\DA\90\9D\39\89\63\55\4F\F0\CC\E9\1E\4B\C5\00\00\00\02\4B\C5\00\0A\80\00\01\00\00\F5\E8\04\00\00\80\00\00\00\00\01\01\00\00\05\33\8C\80\00\80\00\00\01\00\04\FF\FF\00\00\00\01\7F\FC", align 1

define hidden void @f140(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fptosi double %v.1 to i8
  %v.3 = sext i8 %v.2 to i32
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows140 = private constant [192 x i8] c"\45\D0\66\CE\9D\E1\26\40\0B\00\00\00\00\00\00\00\07\1A\70\57\B3\5C\5D\C0\8B\FF\FF\FF\00\00\00\00\F4\29\A3\61\F2\07\5C\40\70\00\00\00\00\00\00\00\AE\B7\A6\60\80\07\53\40\4C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\8D\D6\42\0E\E5\05\5A\40\68\00\00\00\00\00\00\00\40\26\E1\9D\CE\66\D0\45\00\00\00\0B\00\00\00\00\C0\5D\5C\B3\57\70\1A\07\FF\FF\FF\8B\00\00\00\00\40\5C\07\F2\61\A3\29\F4\00\00\00\70\00\00\00\00\40\53\07\80\60\A6\B7\AE\00\00\00\4C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\5A\05\E5\0E\42\D6\8D\00\00\00\68\00\00\00\00", align 8

define hidden void @f141(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i19
  %v.3 = sext i19 %v.2 to i38
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = trunc i32 %v.5 to i19
  %v.7 = sext i19 %v.6 to i38
  %v.8 = sub i38 %v.3, %v.7
  %v.9 = ashr i38 %v.8, 1
  %v.10 = trunc i38 %v.9 to i19
  %v.11 = sext i19 %v.10 to i256
  %v.12 = getelementptr i8, ptr %in, i32 8
  %v.13 = load i32, ptr %v.12, align 4
  %v.14 = trunc i32 %v.13 to i19
  %v.15 = call i19 @llvm.ctlz.i19(i19 %v.14, i1 false)
  store i256 %v.11, ptr %out, align 32
  %v.16 = zext i19 %v.15 to i32
  %v.17 = getelementptr i8, ptr %out, i32 32
  store i32 %v.16, ptr %v.17, align 1
  ret void
}
@rows141 = private constant [576 x i8] c"\00\80\07\00\FF\FF\07\00\01\40\00\00\00\C0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\09\EA\00\00\B8\DA\03\00\93\EC\01\00\A8\87\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\80\FF\07\00\00\00\04\00\FF\FF\07\00\C0\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B0\91\04\00\F9\FF\07\00\28\B7\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\12\00\00\00\FF\FF\07\00\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\13\00\00\00\00\07\80\00\00\07\FF\FF\00\00\40\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C0\00\00\00\00\04\00\00\EA\09\00\03\DA\B8\00\01\EC\93\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\87\A8\00\00\00\02\00\07\FF\80\00\04\00\00\00\07\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\C0\00\00\00\00\00\00\00\00\00\04\91\B0\00\07\FF\F9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\B7\28\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\12\00\07\FF\FF\00\07\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\13", align 4

define hidden void @f142(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = zext <2 x i16> %v.1 to <2 x i32>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile <2 x i16>, ptr %v.3, align 1
  %v.5 = zext <2 x i16> %v.4 to <2 x i32>
  %v.6 = mul <2 x i32> %v.2, %v.5
  %v.7 = lshr <2 x i32> %v.6, <i32 15, i32 15>
  %v.8 = call <2 x i32> @llvm.smax.v2i32(<2 x i32> %v.7, <2 x i32> <i32 0, i32 0>)
  %v.9 = call <2 x i32> @llvm.smin.v2i32(<2 x i32> %v.8, <2 x i32> <i32 65535, i32 65535>)
  %v.10 = trunc <2 x i32> %v.9 to <2 x i16>
  store <2 x i16> %v.10, ptr %out, align 1
  ret void
}
@rows142 = private constant [96 x i8] c"\FF\7F\00\00\FF\7F\FA\FF\FE\7F\00\00\75\1E\36\A8\1D\09\72\87\2B\02\FE\B1\FF\7F\80\00\C0\FF\02\00\BE\FF\00\00\FF\7F\2A\84\FF\7F\00\80\FE\7F\2A\84\7F\FF\00\00\7F\FF\FF\FA\7F\FE\00\00\1E\75\A8\36\09\1D\87\72\02\2B\B1\FE\7F\FF\00\80\FF\C0\00\02\FF\BE\00\00\7F\FF\84\2A\7F\FF\80\00\7F\FE\84\2A", align 1

define hidden void @f143(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = call <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64 %v.1, i64 %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x double>, ptr %v.5, align 16
  %v.7 = call <2 x double> @llvm.ceil.v2f64(<2 x double> %v.6)
  %v.8 = zext <2 x i1> %v.4 to <2 x i8>
  store <2 x i8> %v.8, ptr %out, align 2
  %v.9 = getelementptr i8, ptr %out, i32 2
  store <2 x double> %v.7, ptr %v.9, align 1
  ret void
}
@rows143 = private constant [512 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\40\00\FF\FF\FF\FF\FF\FF\DF\C3\00\00\00\00\00\00\14\C0\00\00\FF\FF\FF\FF\FF\FF\DF\C3\00\00\00\00\00\00\14\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\72\41\32\BC\3E\BB\28\46\56\C6\CA\F8\99\E2\21\EF\D5\F9\CC\83\FA\E0\BF\BD\E1\10\16\15\C5\2C\40\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\2E\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\00\00\00\00\00\00\F0\7F\FF\FF\FF\FF\FF\FF\6F\C0\00\00\00\00\00\00\00\00\F0\7F\00\00\00\00\00\E0\6F\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\64\F4\BA\87\65\FC\BD\D5\F4\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\17\40\00\00\00\00\00\00\F4\BF\01\01\00\00\00\00\00\00\18\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\40\00\00\00\00\00\01\C3\DF\FF\FF\FF\FF\FF\FF\C0\14\00\00\00\00\00\00\00\00\C3\DF\FF\FF\FF\FF\FF\FF\C0\14\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\28\BB\3E\BC\32\41\72\0B\21\E2\99\F8\CA\C6\56\46\BF\E0\FA\83\CC\F9\D5\EF\40\2C\C5\15\16\10\E1\BD\00\00\80\00\00\00\00\00\00\00\40\2E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\F0\00\00\00\00\00\00\C0\6F\FF\FF\FF\FF\FF\FF\00\00\7F\F0\00\00\00\00\00\00\C0\6F\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D5\BD\FC\65\87\BA\F4\64\FF\FF\FF\FF\FF\FF\FF\F4\40\17\00\00\00\00\00\00\BF\F4\00\00\00\00\00\00\01\01\40\18\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f144(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = call <2 x i64> @llvm.sshl.sat.v2i64(<2 x i64> %v.1, <2 x i64> <i64 62, i64 62>)
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = call <2 x i64> @llvm.usub.sat.v2i64(<2 x i64> %v.2, <2 x i64> %v.4)
  store <2 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows144 = private constant [384 x i8] c"\01\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B5\29\86\71\AD\AC\0B\71\79\FE\69\5A\07\16\76\22\95\63\B2\8E\D9\7A\03\C3\02\13\EF\87\A5\85\C0\BE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\C6\BF\4D\A7\30\B0\39\A0\7F\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\81\FF\FF\FF\FF\FF\FF\BF\F5\FF\FF\FF\FF\FF\FF\7F\80\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\71\0B\AC\AD\71\86\29\B5\22\76\16\07\5A\69\FE\79\C3\03\7A\D9\8E\B2\63\95\BE\C0\85\A5\87\EF\13\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\A0\39\B0\30\A7\4D\BF\C6\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\0B\BF\FF\FF\FF\FF\FF\FF\81\7F\FF\FF\FF\FF\FF\FF\F5", align 1

define hidden void @f145(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <12 x float>, ptr %in, align 64
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <12 x float>, ptr %v.2, align 64
  %v.4 = fadd <12 x float> %v.1, %v.3
  store <12 x float> %v.4, ptr %out, align 64
  ret void
}
@rows145 = private constant [768 x i8] c"\61\F8\EE\41\00\00\C0\3F\00\00\80\40\00\00\80\3F\00\00\80\3F\01\00\00\4F\00\00\00\C3\00\00\80\BF\90\03\86\C0\01\00\00\45\01\00\00\43\00\00\60\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A8\40\00\00\80\BF\FF\FF\FF\C6\00\00\00\BF\00\00\80\3F\F7\0F\FE\C1\00\00\80\3F\00\00\A0\C0\00\00\80\43\DE\50\1F\43\00\00\80\CB\00\00\80\BE\30\7C\0C\42\00\00\00\3F\FF\F7\FF\C6\00\00\00\3F\00\00\00\40\01\00\00\4F\00\00\FE\C2\00\00\C0\C0\E4\CF\7B\43\0F\F5\09\45\80\FF\7F\CB\00\00\50\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D2\28\31\C1\7D\D2\59\62\94\33\15\41\8C\42\32\C4\28\E1\5F\41\FA\7D\64\C1\F7\80\85\BF\59\3F\74\E2\ED\C0\03\43\FC\13\D3\C0\E2\16\29\62\8C\09\31\4C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\36\69\1E\41\BE\58\59\CE\61\89\09\CE\81\DE\C7\40\92\B5\B9\CE\B0\19\93\3E\EF\70\CD\40\F5\E4\4B\BF\3D\23\43\62\E8\10\1A\BF\47\3D\2A\E2\D5\1C\16\5E\E0\FC\95\BF\7D\D2\59\62\61\89\09\CE\CF\B2\30\C4\92\B5\B9\CE\2C\E5\5F\C1\B1\10\AC\40\59\3F\74\E2\3D\23\43\62\19\56\E6\C0\80\32\93\DE\D5\1C\16\5E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\EE\F8\61\3F\C0\00\00\40\80\00\00\3F\80\00\00\3F\80\00\00\4F\00\00\01\C3\00\00\00\BF\80\00\00\C0\86\03\90\45\00\00\01\43\00\00\01\40\60\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\A8\00\00\BF\80\00\00\C6\FF\FF\FF\BF\00\00\00\3F\80\00\00\C1\FE\0F\F7\3F\80\00\00\C0\A0\00\00\43\80\00\00\43\1F\50\DE\CB\80\00\00\BE\80\00\00\42\0C\7C\30\3F\00\00\00\C6\FF\F7\FF\3F\00\00\00\40\00\00\00\4F\00\00\01\C2\FE\00\00\C0\C0\00\00\43\7B\CF\E4\45\09\F5\0F\CB\7F\FF\80\40\50\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C1\31\28\D2\62\59\D2\7D\41\15\33\94\C4\32\42\8C\41\5F\E1\28\C1\64\7D\FA\BF\85\80\F7\E2\74\3F\59\43\03\C0\ED\C0\D3\13\FC\62\29\16\E2\4C\31\09\8C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\1E\69\36\CE\59\58\BE\CE\09\89\61\40\C7\DE\81\CE\B9\B5\92\3E\93\19\B0\40\CD\70\EF\BF\4B\E4\F5\62\43\23\3D\BF\1A\10\E8\E2\2A\3D\47\5E\16\1C\D5\BF\95\FC\E0\62\59\D2\7D\CE\09\89\61\C4\30\B2\CF\CE\B9\B5\92\C1\5F\E5\2C\40\AC\10\B1\E2\74\3F\59\62\43\23\3D\C0\E6\56\19\DE\93\32\80\5E\16\1C\D5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f146(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = and i16 %v.1, %v.3
  %v.5 = call i16 @llvm.abs.i16(i16 %v.4, i1 false)
  store i16 %v.5, ptr %out, align 1
  ret void
}
@rows146 = private constant [72 x i8] c"\00\00\0B\00\00\00\DC\C0\B9\7E\98\40\00\20\00\80\00\00\FF\7F\FF\FF\FF\7F\02\00\07\00\02\00\FF\7F\05\3D\05\3D\00\00\00\0B\00\00\C0\DC\7E\B9\40\98\20\00\80\00\00\00\7F\FF\FF\FF\7F\FF\00\02\00\07\00\02\7F\FF\3D\05\3D\05", align 1

define hidden void @f147(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = call i8 @llvm.vector.reduce.xor.v1i8(<1 x i8> %v.1)
  %v.3 = zext i8 %v.2 to i32
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows147 = private constant [60 x i8] c"\00\00\00\00\00\78\78\00\00\00\FC\FC\00\00\00\03\03\00\00\00\02\02\00\00\00\7F\7F\00\00\00\00\00\00\00\00\78\00\00\00\78\FC\00\00\00\FC\03\00\00\00\03\02\00\00\00\02\7F\00\00\00\7F", align 1

define hidden void @f148(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  %v.4 = call { <2 x i8>, <2 x i1> } @llvm.sadd.with.overflow.v2i8(<2 x i8> %v.1, <2 x i8> %v.3)
  %v.5 = extractvalue { <2 x i8>, <2 x i1> } %v.4, 0
  store <2 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows148 = private constant [48 x i8] c"\04\00\01\40\05\40\DC\A3\A4\17\80\BA\48\10\80\00\C8\10\00\7F\FE\81\FE\00\04\00\01\40\05\40\DC\A3\A4\17\80\BA\48\10\80\00\C8\10\00\7F\FE\81\FE\00", align 1

define hidden void @f149(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i11
  %v.3 = call i11 @llvm.ctlz.i11(i11 %v.2, i1 true)
  %v.4 = and i11 %v.3, %v.2
  %v.5 = sext i11 %v.4 to i16
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows149 = private constant [48 x i8] c"\36\FE\00\00\F6\FF\00\00\01\FC\00\00\01\00\00\00\00\FC\00\00\78\03\00\00\FE\36\00\00\FF\F6\00\00\FC\01\00\00\00\01\00\00\FC\00\00\00\03\78\00\00", align 2

define hidden void @f150(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i32, ptr %v.3, align 1
  br label %loop.5
loop.5:
  %v.6 = phi i32 [ 0, %entry ], [ %loop.5.next, %loop.5.pass ]
  %v.7 = phi <2 x i1> [ %v.2, %entry ], [ %v.9, %loop.5.pass ]
  %v.8 = icmp slt i32 %v.6, %v.4
  br i1 %v.8, label %loop.5.pass, label %loop.5.done
loop.5.pass:
  %v.9 = call <2 x i1> @llvm.ssub.sat.v2i1(<2 x i1> %v.7, <2 x i1> <i1 false, i1 false>)
  %loop.5.next = add nsw i32 %v.6, 1
  br label %loop.5
loop.5.done:
  %v.10 = zext <2 x i1> %v.7 to <2 x i8>
  store <2 x i8> %v.10, ptr %out, align 1
  ret void
}
@rows150 = private constant [64 x i8] c"\00\00\06\00\00\00\00\00\01\01\06\00\00\00\01\01\01\00\01\00\00\00\01\00\00\00\02\00\00\00\00\00\00\00\00\00\00\06\00\00\01\01\00\00\00\06\01\01\01\00\00\00\00\01\01\00\00\00\00\00\00\02\00\00", align 1

define hidden void @f151(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x double>, ptr %in, align 32
  %v.2 = extractelement <4 x double> %v.1, i32 0
  store double %v.2, ptr %out, align 8
  ret void
}
@rows151 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\29\1D\D9\2C\63\A8\12\40\00\00\00\00\00\00\D0\BF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C3\9B\0E\47\15\9A\D7\3F\27\44\72\00\D3\6F\26\C0\5B\14\18\5D\35\51\C5\C1\A5\C1\83\B8\51\95\87\40\C3\9B\0E\47\15\9A\D7\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\96\B2\CE\00\86\EF\69\C0\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\10\40\01\00\00\00\00\00\30\43\96\B2\CE\00\86\EF\69\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\12\A8\63\2C\D9\1D\29\BF\D0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\D7\9A\15\47\0E\9B\C3\C0\26\6F\D3\00\72\44\27\C1\C5\51\35\5D\18\14\5B\40\87\95\51\B8\83\C1\A5\3F\D7\9A\15\47\0E\9B\C3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\69\EF\86\00\CE\B2\96\7F\F0\00\00\00\00\00\00\40\10\00\00\00\00\00\00\43\30\00\00\00\00\00\01\C0\69\EF\86\00\CE\B2\96\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f152(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call <2 x i64> @llvm.umin.v2i64(<2 x i64> <i64 -2147483649, i64 -2147483649>, <2 x i64> <i64 2131878405506032805, i64 1>)
  store <2 x i64> %v.1, ptr %out, align 16
  ret void
}
@rows152 = private constant [128 x i8] c"\A5\64\83\58\1D\F4\95\1D\01\00\00\00\00\00\00\00\A5\64\83\58\1D\F4\95\1D\01\00\00\00\00\00\00\00\A5\64\83\58\1D\F4\95\1D\01\00\00\00\00\00\00\00\A5\64\83\58\1D\F4\95\1D\01\00\00\00\00\00\00\00\1D\95\F4\1D\58\83\64\A5\00\00\00\00\00\00\00\01\1D\95\F4\1D\58\83\64\A5\00\00\00\00\00\00\00\01\1D\95\F4\1D\58\83\64\A5\00\00\00\00\00\00\00\01\1D\95\F4\1D\58\83\64\A5\00\00\00\00\00\00\00\01", align 1

define hidden void @f153(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i47>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = insertelement <2 x i47> %v.2, i47 -1025, i64 %v.4
  %v.6 = zext <2 x i47> %v.5 to <2 x i64>
  store <2 x i64> %v.6, ptr %out, align 16
  ret void
}
@rows153 = private constant [384 x i8] c"\7F\00\00\00\00\00\00\00\06\E8\53\B7\B0\69\00\00\01\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\FF\FB\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\82\C2\BB\B9\EE\3C\00\00\A0\DC\91\41\A1\54\00\00\01\00\00\00\00\00\00\00\82\C2\BB\B9\EE\3C\00\00\FF\FB\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\7F\00\00\09\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\FF\FF\FF\7F\00\00\FF\FB\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\FF\FB\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\69\B0\B7\53\E8\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\7F\00\00\7F\FF\FF\FF\FB\FF\00\00\00\00\00\00\00\00\00\00\3C\EE\B9\BB\C2\82\00\00\54\A1\41\91\DC\A0\00\00\00\00\00\00\00\01\00\00\3C\EE\B9\BB\C2\82\00\00\7F\FF\FF\FF\FB\FF\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\80\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\01\00\00\7F\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\FB\FF\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\40\00\00\00\00\00\00\00\7F\FF\FF\FF\FB\FF\00\00\00\00\00\00\00\00", align 16

define hidden void @f154(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load <1 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i8> %v.1, <1 x i8> %v.3, <1 x i32> <i32 0>
  store <1 x i8> %v.4, ptr %scratch, align 64
  %v.5 = load i8, ptr %scratch, align 1
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows154 = private constant [36 x i8] c"\DF\03\DF\0D\7A\0D\AC\7F\AC\00\80\00\07\00\07\04\02\04\DF\03\DF\0D\7A\0D\AC\7F\AC\00\80\00\07\00\07\04\02\04", align 1

define hidden void @f155(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = select <2 x i1> %v.2, <2 x i8> <i8 1, i8 1>, <2 x i8> %v.4
  store <2 x i8> %v.5, ptr %out, align 2
  ret void
}
@rows155 = private constant [48 x i8] c"\00\00\53\FF\53\FF\FF\FF\16\A1\01\01\FF\00\7F\01\01\01\00\FF\7F\FF\7F\01\00\00\53\FF\53\FF\FF\FF\16\A1\01\01\FF\00\7F\01\01\01\00\FF\7F\FF\7F\01", align 2

define hidden void @f156(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <16 x i8>, ptr %v.2, align 1
  %v.4 = trunc <16 x i8> %v.3 to <16 x i1>
  %v.5 = bitcast <16 x i1> %v.4 to <1 x i16>
  %v.6 = mul <1 x i16> %v.1, %v.5
  store <1 x i16> %v.6, ptr %out, align 1
  ret void
}
@rows156 = private constant [88 x i8] c"\FF\FF\01\00\00\01\01\01\01\01\00\01\00\01\01\00\00\00\07\E5\A8\60\19\25\00\01\00\01\01\01\00\00\01\00\00\00\01\01\01\00\AA\70\DE\8F\FF\FF\01\00\00\01\01\01\01\01\00\01\00\01\01\00\00\00\E5\07\60\A8\25\19\00\01\00\01\01\01\00\00\01\00\00\00\01\01\01\00\70\AA\8F\DE", align 1

define hidden void @f157(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = select i1 %v.2, double %v.4, double 2048.00
  store double %v.5, ptr %out, align 8
  ret void
}
@rows157 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\02\40\00\00\00\00\00\00\02\40\00\00\00\00\00\00\00\00\A7\86\C1\24\4F\47\24\40\00\00\00\00\00\00\A0\40\01\00\00\00\00\00\00\00\F6\F1\0B\9C\5A\38\44\C0\F6\F1\0B\9C\5A\38\44\C0\01\00\00\00\00\00\00\00\6C\F0\9D\1E\BD\94\60\40\6C\F0\9D\1E\BD\94\60\40\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\01\00\00\00\00\00\00\00\40\02\00\00\00\00\00\00\40\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\24\47\4F\24\C1\86\A7\40\A0\00\00\00\00\00\00\01\00\00\00\00\00\00\00\C0\44\38\5A\9C\0B\F1\F6\C0\44\38\5A\9C\0B\F1\F6\01\00\00\00\00\00\00\00\40\60\94\BD\1E\9D\F0\6C\40\60\94\BD\1E\9D\F0\6C\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00", align 8

define hidden void @f158(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load float, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load float, ptr %v.5, align 4
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi float [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = call float @llvm.minnum.f32(float %v.9, float %v.4)
  %v.11 = call float @llvm.fabs.f32(float %v.10)
  store float %v.11, ptr %out, align 4
  ret void
}
@rows158 = private constant [192 x i8] c"\00\00\00\00\00\00\88\40\01\00\80\47\00\00\88\40\01\00\00\00\8A\5B\A8\48\A2\32\A0\55\8A\5B\A8\48\00\00\00\00\00\00\80\7F\00\00\00\C5\00\00\00\45\00\00\00\00\CE\AD\80\3E\00\00\88\C0\00\00\88\40\01\00\00\00\00\00\00\00\00\00\C0\3F\00\00\00\00\00\00\00\00\FF\FF\7F\BF\0A\46\4A\43\FF\FF\7F\3F\00\00\00\00\40\88\00\00\47\80\00\01\40\88\00\00\01\00\00\00\48\A8\5B\8A\55\A0\32\A2\48\A8\5B\8A\00\00\00\00\7F\80\00\00\C5\00\00\00\45\00\00\00\00\00\00\00\3E\80\AD\CE\C0\88\00\00\40\88\00\00\01\00\00\00\00\00\00\00\3F\C0\00\00\00\00\00\00\00\00\00\00\BF\7F\FF\FF\43\4A\46\0A\3F\7F\FF\FF", align 4

define hidden void @f159(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = sub i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows159 = private constant [144 x i8] c"\7B\47\F3\77\3E\9F\16\2A\3D\A8\DC\4D\90\7F\23\2A\5E\C9\66\18\32\B6\BC\11\01\00\00\00\00\00\01\00\01\00\FF\FF\FF\FF\FF\7F\FF\7F\FF\FF\00\80\00\80\04\00\00\00\06\00\00\00\FE\FF\FF\FF\10\00\00\00\FD\FF\FF\FF\13\00\00\00\77\F3\47\7B\2A\16\9F\3E\4D\DC\A8\3D\2A\23\7F\90\18\66\C9\5E\11\BC\B6\32\00\00\00\01\00\01\00\00\FF\FF\00\01\7F\FF\FF\FF\FF\FF\7F\FF\80\00\80\00\00\00\00\04\00\00\00\06\FF\FF\FF\FE\00\00\00\10\FF\FF\FF\FD\00\00\00\13", align 4

define hidden void @f160(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = trunc <4 x i16> %v.1 to <4 x i15>
  %v.3 = shl <4 x i15> %v.2, <i15 8, i15 8, i15 8, i15 8>
  %v.4 = sext <4 x i15> %v.3 to <4 x i16>
  store <4 x i16> %v.4, ptr %out, align 8
  ret void
}
@rows160 = private constant [96 x i8] c"\00\00\FB\FF\01\00\01\00\00\00\00\FB\00\01\00\01\3B\DE\D3\DA\AF\F7\4F\D0\00\3B\00\D3\00\2F\00\CF\01\10\FF\FF\FF\01\FF\3F\00\01\00\FF\00\FF\00\FF\00\00\FF\FB\00\01\00\01\00\00\FB\00\01\00\01\00\DE\3B\DA\D3\F7\AF\D0\4F\3B\00\D3\00\2F\00\CF\00\10\01\FF\FF\01\FF\3F\FF\01\00\FF\00\FF\00\FF\00", align 8

define hidden void @f161(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = fpext <2 x float> %v.1 to <2 x double>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x double>, ptr %v.3, align 1
  %v.5 = call <2 x double> @llvm.copysign.v2f64(<2 x double> %v.2, <2 x double> %v.4)
  store <2 x double> %v.5, ptr %out, align 1
  ret void
}
@rows161 = private constant [320 x i8] c"\FF\FF\FF\C6\FF\FF\7F\3F\00\00\00\00\00\00\17\40\00\00\00\00\00\00\F0\3F\00\00\00\E0\FF\FF\DF\40\00\00\00\E0\FF\FF\EF\3F\01\A8\A3\BF\97\0A\14\62\66\DD\30\05\33\F8\76\C1\2C\C1\E9\E6\80\D3\43\44\00\00\00\20\00\75\F4\BF\00\00\00\E0\52\81\42\44\82\39\A7\BF\01\00\00\4F\00\00\00\00\00\00\E8\BF\00\00\00\00\00\00\00\00\00\00\00\40\30\E7\F4\BF\00\00\00\20\00\00\E0\41\00\00\80\BF\FF\FF\FF\59\12\42\A2\1C\9B\30\6B\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\E0\FF\FF\3F\43\C6\FF\FF\FF\3F\7F\FF\FF\40\17\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\DF\FF\FF\E0\00\00\00\3F\EF\FF\FF\E0\00\00\00\BF\A3\A8\01\62\14\0A\97\C1\76\F8\33\05\30\DD\66\44\43\D3\80\E6\E9\C1\2C\BF\F4\75\00\20\00\00\00\44\42\81\52\E0\00\00\00\BF\A7\39\82\4F\00\00\01\BF\E8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F4\E7\30\40\00\00\00\41\E0\00\00\20\00\00\00\BF\80\00\00\59\FF\FF\FF\40\6B\30\9B\1C\A2\42\12\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\43\3F\FF\FF\E0\00\00\00", align 1

define hidden void @f162(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i24>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = trunc <2 x i32> %v.4 to <2 x i24>
  %v.6 = call <2 x i24> @llvm.fshr.v2i24(<2 x i24> <i24 -257, i24 0>, <2 x i24> %v.2, <2 x i24> %v.5)
  %v.7 = xor <2 x i24> %v.6, <i24 -1048576, i24 -1048576>
  %v.8 = shufflevector <2 x i24> %v.7, <2 x i24> <i24 -129, i24 -129>, <2 x i32> <i32 0, i32 2>
  %v.9 = shufflevector <2 x i24> %v.8, <2 x i24> <i24 -257, i24 0>, <1 x i32> <i32 2>
  %v.10 = sext <1 x i24> %v.9 to <1 x i32>
  store <1 x i32> %v.10, ptr %out, align 4
  ret void
}
@rows162 = private constant [192 x i8] c"\06\00\00\00\FF\FF\7F\00\FF\FF\7F\00\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\00\94\C3\C8\FF\A4\0F\F7\FF\EE\EB\54\00\8E\97\19\00\FF\FE\FF\FF\00\00\00\00\00\00\02\00\03\00\00\00\FC\FF\FF\FF\FF\7F\00\00\FF\FE\FF\FF\00\00\00\00\00\00\FF\FF\FB\FF\FF\FF\00\00\00\00\7F\00\00\00\FF\FE\FF\FF\00\00\00\00\00\00\00\06\00\7F\FF\FF\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\00\00\00\00\FF\C8\C3\94\FF\F7\0F\A4\00\54\EB\EE\00\19\97\8E\FF\FF\FE\FF\00\00\00\00\00\02\00\00\00\00\00\03\FF\FF\FF\FC\00\00\7F\FF\FF\FF\FE\FF\00\00\00\00\FF\FF\00\00\FF\FF\FF\FB\00\00\00\00\00\00\00\7F\FF\FF\FE\FF\00\00\00\00", align 8

define hidden void @f163(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %v.1, <2 x i16> %v.3)
  %v.5 = shufflevector <2 x i16> %v.4, <2 x i16> %v.3, <2 x i32> <i32 1, i32 3>
  store <2 x i16> %v.5, ptr %out, align 4
  ret void
}
@rows163 = private constant [96 x i8] c"\B3\69\00\00\03\00\0A\00\0A\00\0A\00\9C\CE\84\F2\31\61\4F\8C\84\F2\4F\8C\FF\FF\01\00\00\00\FE\FF\FE\FF\FE\FF\FF\7F\00\00\FE\FF\F9\FF\F9\FF\F9\FF\69\B3\00\00\00\03\00\0A\00\0A\00\0A\CE\9C\F2\84\61\31\8C\4F\F2\84\8C\4F\FF\FF\00\01\00\00\FF\FE\FF\FE\FF\FE\7F\FF\00\00\FF\FE\FF\F9\FF\F9\FF\F9", align 4

define hidden void @f164(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load double, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 9
  %v.6 = load double, ptr %v.5, align 1
  %v.7 = select i1 %v.2, double %v.4, double %v.6
  store volatile double %v.7, ptr %scratch, align 64
  %v.8 = load volatile double, ptr %scratch, align 1
  %v.9 = getelementptr i8, ptr %in, i32 17
  %v.10 = load volatile i32, ptr %v.9, align 1
  br label %loop.11
loop.11:
  %v.12 = phi i32 [ 0, %entry ], [ %loop.11.next, %loop.11.pass ]
  %v.13 = phi double [ %v.8, %entry ], [ %v.15, %loop.11.pass ]
  %v.14 = icmp slt i32 %v.12, %v.10
  br i1 %v.14, label %loop.11.pass, label %loop.11.done
loop.11.pass:
  %v.15 = call double @llvm.maxnum.f64(double %v.13, double %v.4)
  %loop.11.next = add nsw i32 %v.12, 1
  br label %loop.11
loop.11.done:
  %v.16 = getelementptr i8, ptr %in, i32 21
  %v.17 = load volatile double, ptr %v.16, align 1
  %v.18 = call double @llvm.copysign.f64(double %v.13, double %v.17)
  store double %v.18, ptr %out, align 1
  ret void
}
@rows164 = private constant [444 x i8] c"\FF\00\00\00\00\00\00\E0\BF\D2\CF\06\7B\B9\59\6F\C0\01\00\00\00\00\00\00\00\00\00\0A\40\00\00\00\00\00\00\E0\3F\00\48\5D\98\00\B4\11\45\C4\48\10\57\F6\26\4C\1D\40\02\00\00\00\DD\2E\8C\CE\13\C3\6C\41\48\10\57\F6\26\4C\1D\40\00\F6\43\74\4E\FD\7D\17\40\00\00\00\00\00\00\F0\BF\03\00\00\00\00\00\00\00\00\00\F0\3F\F6\43\74\4E\FD\7D\17\40\FF\76\AD\DB\53\04\C7\01\40\00\00\00\00\00\00\F0\43\05\00\00\00\00\00\00\00\00\00\70\40\76\AD\DB\53\04\C7\01\40\FF\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\05\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\FF\00\00\00\00\00\00\11\40\01\00\00\00\00\00\70\C1\04\00\00\00\00\00\00\00\00\00\14\C0\00\00\00\00\00\00\11\C0\FF\BF\E0\00\00\00\00\00\00\C0\6F\59\B9\7B\06\CF\D2\00\00\00\01\40\0A\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\00\C4\45\11\B4\00\98\5D\48\40\1D\4C\26\F6\57\10\48\00\00\00\02\41\6C\C3\13\CE\8C\2E\DD\40\1D\4C\26\F6\57\10\48\00\40\17\7D\FD\4E\74\43\F6\BF\F0\00\00\00\00\00\00\00\00\00\03\3F\F0\00\00\00\00\00\00\40\17\7D\FD\4E\74\43\F6\FF\40\01\C7\04\53\DB\AD\76\43\F0\00\00\00\00\00\00\00\00\00\05\40\70\00\00\00\00\00\00\40\01\C7\04\53\DB\AD\76\FF\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\05\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\FF\40\11\00\00\00\00\00\00\C1\70\00\00\00\00\00\01\00\00\00\04\C0\14\00\00\00\00\00\00\C0\11\00\00\00\00\00\00", align 1

define hidden void @f165(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = and i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load double, ptr %v.7, align 8
  %v.9 = fptosi double %v.8 to i24
  %v.10 = getelementptr i8, ptr %in, i32 16
  %v.11 = load i32, ptr %v.10, align 4
  %v.12 = trunc i32 %v.11 to i24
  %v.13 = select i1 %v.6, i24 %v.9, i24 %v.12
  %v.14 = zext i24 %v.13 to i32
  store i32 %v.14, ptr %out, align 4
  ret void
}
@rows165 = private constant [288 x i8] c"\00\01\00\00\00\00\00\00\A6\56\40\62\BC\B0\E4\40\02\00\00\00\02\00\00\00\00\01\00\00\00\00\00\00\CC\91\B4\E7\D0\42\01\40\8C\D0\77\00\8C\D0\77\00\00\00\00\00\00\00\00\00\06\C7\23\D1\EF\E5\7C\C0\00\00\10\00\00\00\10\00\00\00\00\00\00\00\00\00\5A\8B\63\F4\70\AC\DA\C0\F9\FF\FF\00\F9\FF\FF\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\26\4F\D2\1E\69\BD\5E\C1\09\00\00\00\09\00\00\00\00\01\00\00\00\00\00\00\40\E4\B0\BC\62\40\56\A6\00\00\00\02\00\00\00\02\00\01\00\00\00\00\00\00\40\01\42\D0\E7\B4\91\CC\00\77\D0\8C\00\77\D0\8C\00\00\00\00\00\00\00\00\C0\7C\E5\EF\D1\23\C7\06\00\10\00\00\00\10\00\00\00\00\00\00\00\00\00\00\C0\DA\AC\70\F4\63\8B\5A\00\FF\FF\F9\00\FF\FF\F9\00\01\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C1\5E\BD\69\1E\D2\4F\26\00\00\00\09\00\00\00\09", align 8

define hidden void @f166(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = uitofp i8 %v.1 to float
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load float, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load float, ptr %v.5, align 4
  %v.7 = call float @llvm.fma.f32(float %v.2, float %v.4, float %v.6)
  %v.8 = getelementptr i8, ptr %in, i32 12
  %v.9 = load float, ptr %v.8, align 4
  %v.10 = fsub float %v.7, %v.9
  store float %v.10, ptr %out, align 4
  ret void
}
@rows166 = private constant [240 x i8] c"\F9\00\00\00\98\D7\07\43\00\00\50\40\FF\FF\FF\46\70\7E\84\44\B8\00\00\00\A4\8D\76\41\29\8A\5E\CE\E7\E6\0C\4E\72\B8\B5\CE\EB\00\00\00\01\00\00\CB\23\5B\DC\BF\00\00\40\40\02\00\EB\CE\03\00\00\00\00\00\40\40\00\00\C0\3F\00\00\20\C0\00\00\50\41\3F\00\00\00\FF\FF\FF\4E\FF\FF\7F\BF\00\00\80\3F\FF\FF\FB\51\CD\00\00\00\FA\D4\14\CD\00\A9\53\40\D0\59\2B\C0\18\5D\EE\D0\F9\00\00\00\43\07\D7\98\40\50\00\00\46\FF\FF\FF\44\84\7E\70\B8\00\00\00\41\76\8D\A4\CE\5E\8A\29\4E\0C\E6\E7\CE\B5\B8\72\EB\00\00\00\CB\00\00\01\BF\DC\5B\23\40\40\00\00\CE\EB\00\02\03\00\00\00\40\40\00\00\3F\C0\00\00\C0\20\00\00\41\50\00\00\3F\00\00\00\4E\FF\FF\FF\BF\7F\FF\FF\3F\80\00\00\51\FB\FF\FF\CD\00\00\00\CD\14\D4\FA\40\53\A9\00\C0\2B\59\D0\D0\EE\5D\18", align 4

define hidden void @f167(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = lshr i63 3, %v.2
  %v.4 = and i63 %v.2, 31
  %v.5 = ashr exact i63 %v.3, %v.4
  %v.6 = sext i63 %v.5 to i64
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows167 = private constant [192 x i8] c"\15\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\19\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\36\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\18\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\15\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\19\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\36\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\18\00\00\00\00\00\00\00\00", align 8

define hidden void @f168(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = lshr i64 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i64, ptr %v.5, align 8
  %v.7 = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %v.4, i64 %v.6)
  %v.8 = extractvalue { i64, i1 } %v.7, 0
  %v.9 = trunc i64 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows168 = private constant [384 x i8] c"\F4\FF\FF\FF\FF\FF\FF\FF\24\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FE\00\00\00\00\00\00\00\65\FD\FF\2B\BF\77\B0\AC\3F\00\00\00\00\00\00\00\A9\D4\30\87\64\87\F2\45\58\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\3F\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\FF\FF\FF\FF\3F\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\3A\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\FA\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\15\00\00\00\00\00\00\00\BC\94\AB\B8\2C\AB\40\CA\44\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\24\00\00\00\00\00\00\00\01\FE\00\00\00\00\00\00\00\AC\B0\77\BF\2B\FF\FD\65\00\00\00\00\00\00\00\3F\45\F2\87\64\87\30\D4\A9\58\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\00\00\00\00\00\00\00\3F\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\3A\00\00\00\00\00\00\00\06\FA\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\15\CA\40\AB\2C\B8\AB\94\BC\44\00\00\00\00\00\00\00", align 8

define hidden void @f169(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = urem i1 %v.2, true
  %v.4 = zext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows169 = private constant [24 x i8] c"\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f170(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile double, ptr %v.2, align 1
  %v.4 = call double @llvm.copysign.f64(double %v.1, double %v.3)
  store double %v.4, ptr %out, align 1
  ret void
}
@rows170 = private constant [288 x i8] c"\00\00\00\00\00\00\70\C0\CA\21\6C\E0\C1\38\6C\C0\00\00\00\00\00\00\70\C0\3E\41\8A\7B\63\EB\F5\BF\18\43\31\D1\49\F6\C3\C1\3E\41\8A\7B\63\EB\F5\BF\55\93\5E\98\D5\49\5A\40\01\00\00\00\00\00\F0\BF\55\93\5E\98\D5\49\5A\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\06\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\E0\BF\FF\FF\FF\FF\FF\FF\3F\C3\00\00\00\00\00\00\F8\3F\FF\FF\FF\FF\FF\FF\3F\43\C0\70\00\00\00\00\00\00\C0\6C\38\C1\E0\6C\21\CA\C0\70\00\00\00\00\00\00\BF\F5\EB\63\7B\8A\41\3E\C1\C3\F6\49\D1\31\43\18\BF\F5\EB\63\7B\8A\41\3E\40\5A\49\D5\98\5E\93\55\BF\F0\00\00\00\00\00\01\C0\5A\49\D5\98\5E\93\55\BF\F0\00\00\00\00\00\00\C0\06\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\C3\3F\FF\FF\FF\FF\FF\FF\3F\F8\00\00\00\00\00\00\43\3F\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f171(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i16>, ptr %in, align 1
  %v.2 = sub <4 x i16> %v.1, <i16 2, i16 2, i16 2, i16 2>
  store <4 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows171 = private constant [96 x i8] c"\F4\FF\00\FC\F6\FF\00\80\F2\FF\FE\FB\F4\FF\FE\7F\31\08\3D\83\1A\3B\11\9A\2F\08\3B\83\18\3B\0F\9A\FF\7F\FF\FF\89\AC\F0\FF\FD\7F\FD\FF\87\AC\EE\FF\FF\F4\FC\00\FF\F6\80\00\FF\F2\FB\FE\FF\F4\7F\FE\08\31\83\3D\3B\1A\9A\11\08\2F\83\3B\3B\18\9A\0F\7F\FF\FF\FF\AC\89\FF\F0\7F\FD\FF\FD\AC\87\FF\EE", align 1

define hidden void @f172(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = udiv i32 %v.1, 2147483647
  %v.3 = ashr i32 %v.2, 3
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows172 = private constant [96 x i8] c"\04\00\00\00\00\00\00\00\CA\8D\3E\F5\00\00\00\00\01\00\00\00\00\00\00\00\FA\FF\FF\FF\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\04\00\00\00\00\F5\3E\8D\CA\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FA\00\00\00\00\00\00\00\02\00\00\00\00\80\00\00\00\00\00\00\00", align 4

define hidden void @f173(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = udiv i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows173 = private constant [36 x i8] c"\00\80\00\B3\B4\00\F5\80\01\7F\F9\00\01\03\00\80\3F\02\00\80\00\B3\B4\00\F5\80\01\7F\F9\00\01\03\00\80\3F\02", align 1

define hidden void @f174(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = icmp slt <2 x i1> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load <2 x i32>, ptr %v.7, align 8
  %v.9 = getelementptr i8, ptr %in, i32 16
  %v.10 = load volatile <2 x i32>, ptr %v.9, align 8
  %v.11 = select <2 x i1> %v.6, <2 x i32> %v.8, <2 x i32> %v.10
  store <2 x i32> %v.11, ptr %out, align 8
  ret void
}
@rows174 = private constant [256 x i8] c"\FF\FF\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\7F\00\00\00\00\02\00\00\00\00\00\00\80\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\52\F6\40\6E\C3\32\CF\D3\5A\80\B2\74\A5\ED\18\48\5A\80\B2\74\C3\32\CF\D3\FF\00\FF\FF\00\00\00\00\0B\00\00\00\FF\FF\FF\FF\42\95\C4\74\01\00\00\80\42\95\C4\74\01\00\00\80\00\FF\00\FF\00\00\00\00\80\FF\FF\FF\01\80\00\00\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\FF\FF\00\00\00\00\00\00\80\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\02\80\00\00\00\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\6E\40\F6\52\D3\CF\32\C3\74\B2\80\5A\48\18\ED\A5\74\B2\80\5A\D3\CF\32\C3\FF\00\FF\FF\00\00\00\00\00\00\00\0B\FF\FF\FF\FF\74\C4\95\42\80\00\00\01\74\C4\95\42\80\00\00\01\00\FF\00\FF\00\00\00\00\FF\FF\FF\80\00\00\80\01\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00", align 8

define hidden void @f175(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 1
  %v.4 = and i16 %v.1, %v.3
  %v.5 = call i16 @llvm.smin.i16(i16 %v.4, i16 %v.4)
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load i16, ptr %v.6, align 1
  %v.8 = icmp sle i16 %v.5, %v.7
  %v.9 = zext i1 %v.8 to i64
  store i64 %v.9, ptr %out, align 1
  ret void
}
@rows175 = private constant [168 x i8] c"\7F\00\FF\7F\D3\2A\01\00\00\00\00\00\00\00\14\8A\C9\59\30\74\01\00\00\00\00\00\00\00\FF\FF\4B\BE\00\80\00\00\00\00\00\00\00\00\1B\A4\F7\FF\05\00\01\00\00\00\00\00\00\00\01\00\05\00\05\00\01\00\00\00\00\00\00\00\00\00\FE\FF\04\00\01\00\00\00\00\00\00\00\00\7F\7F\FF\2A\D3\00\00\00\00\00\00\00\01\8A\14\59\C9\74\30\00\00\00\00\00\00\00\01\FF\FF\BE\4B\80\00\00\00\00\00\00\00\00\00\A4\1B\FF\F7\00\05\00\00\00\00\00\00\00\01\00\01\00\05\00\05\00\00\00\00\00\00\00\01\00\00\FF\FE\00\04\00\00\00\00\00\00\00\01", align 1

define hidden void @f176(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = zext <4 x i8> %v.1 to <4 x i32>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i32>, ptr %v.3, align 16
  %v.5 = shufflevector <4 x i32> %v.2, <4 x i32> %v.4, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i32> %v.5, ptr %out, align 16
  ret void
}
@rows176 = private constant [288 x i8] c"\81\06\01\7F\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\80\00\00\00\00\01\00\00\00\01\00\00\04\81\00\00\00\06\00\00\00\01\00\00\00\7F\00\00\00\0D\19\4B\54\00\00\00\00\00\00\00\00\00\00\00\00\B4\E1\96\98\E8\3B\4A\92\63\03\46\A7\B1\7A\B8\01\0D\00\00\00\19\00\00\00\4B\00\00\00\54\00\00\00\7F\80\00\80\00\00\00\00\00\00\00\00\00\00\00\00\E8\00\D0\2D\00\80\00\00\F7\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\81\06\01\7F\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\01\00\00\00\00\00\00\00\01\04\00\00\01\00\00\00\81\00\00\00\06\00\00\00\01\00\00\00\7F\0D\19\4B\54\00\00\00\00\00\00\00\00\00\00\00\00\98\96\E1\B4\92\4A\3B\E8\A7\46\03\63\01\B8\7A\B1\00\00\00\0D\00\00\00\19\00\00\00\4B\00\00\00\54\7F\80\00\80\00\00\00\00\00\00\00\00\00\00\00\00\2D\D0\00\E8\00\00\80\00\FF\FF\FF\F7\FF\FF\FF\FF\00\00\00\7F\00\00\00\80\00\00\00\00\00\00\00\80", align 16

define hidden void @f177(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %v.1, <4 x i32> <i32 65535, i32 0, i32 1656614342, i32 1>)
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows177 = private constant [192 x i8] c"\20\00\00\00\80\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\20\00\00\00\80\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\83\4A\9E\54\00\B8\77\F2\84\A6\C4\BD\59\F9\44\FA\FF\FF\00\00\00\B8\77\F2\84\A6\C4\BD\59\F9\44\FA\01\01\00\00\FF\7F\00\00\FF\00\00\00\FF\FF\FF\FD\01\01\00\00\00\00\00\00\FF\00\00\00\FF\FF\FF\FD\00\00\00\20\FF\FF\FF\80\80\00\00\00\FF\FF\FF\FF\00\00\00\20\FF\FF\FF\80\80\00\00\00\FF\FF\FF\FF\54\9E\4A\83\F2\77\B8\00\BD\C4\A6\84\FA\44\F9\59\00\00\FF\FF\F2\77\B8\00\BD\C4\A6\84\FA\44\F9\59\00\00\01\01\00\00\7F\FF\00\00\00\FF\FD\FF\FF\FF\00\00\01\01\00\00\00\00\00\00\00\FF\FD\FF\FF\FF", align 16

define hidden void @f178(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = xor <2 x i8> <i8 5, i8 0>, %v.1
  %v.3 = shufflevector <2 x i8> %v.2, <2 x i8> <i8 5, i8 0>, <4 x i32> <i32 1, i32 0, i32 1, i32 0>
  store <4 x i8> %v.3, ptr %out, align 4
  ret void
}
@rows178 = private constant [36 x i8] c"\27\C0\C0\22\C0\22\1A\F9\F9\1F\F9\1F\7F\21\21\7A\21\7A\27\C0\C0\22\C0\22\1A\F9\F9\1F\F9\1F\7F\21\21\7A\21\7A", align 2

define hidden void @f179(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.trunc.f32(float %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load float, ptr %v.3, align 4
  %v.5 = fdiv float %v.2, %v.4
  %v.6 = fsub float %v.5, %v.2
  store float %v.6, ptr %out, align 4
  ret void
}
@rows179 = private constant [144 x i8] c"\00\00\10\40\00\00\80\3F\00\00\00\00\E6\F3\4E\4E\AF\70\4B\4D\E6\F3\4E\CE\00\00\40\40\3E\B9\B1\40\F2\6D\1D\C0\00\00\C0\3F\11\77\0D\43\BC\30\7E\BF\00\00\80\BF\00\00\C0\3F\AA\AA\AA\3E\26\E2\78\C2\00\00\B0\C0\A3\8B\92\42\40\10\00\00\3F\80\00\00\00\00\00\00\4E\4E\F3\E6\4D\4B\70\AF\CE\4E\F3\E6\40\40\00\00\40\B1\B9\3E\C0\1D\6D\F2\3F\C0\00\00\43\0D\77\11\BF\7E\30\BC\BF\80\00\00\3F\C0\00\00\3E\AA\AA\AA\C2\78\E2\26\C0\B0\00\00\42\92\8B\A3", align 4

define hidden void @f180(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile float, ptr %in, align 1
  %v.2 = bitcast float %v.1 to i32
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows180 = private constant [96 x i8] c"\00\00\00\80\00\00\00\80\CC\C6\5A\4E\CC\C6\5A\4E\00\00\80\3F\00\00\80\3F\00\00\80\40\00\00\80\40\00\00\40\C0\00\00\40\C0\A1\12\EC\BE\A1\12\EC\BE\80\00\00\00\80\00\00\00\4E\5A\C6\CC\4E\5A\C6\CC\3F\80\00\00\3F\80\00\00\40\80\00\00\40\80\00\00\C0\40\00\00\C0\40\00\00\BE\EC\12\A1\BE\EC\12\A1", align 1

define hidden void @f181(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = and i32 %v.4, 3
  %v.6 = extractelement <4 x i1> %v.2, i32 %v.5
  %v.7 = sext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows181 = private constant [54 x i8] c"\FF\FF\FF\FF\01\08\00\00\FF\FF\FF\00\FF\4A\D8\D3\E7\00\FF\FF\00\FF\FF\FF\00\00\FF\FF\FF\FF\FF\00\00\08\01\FF\FF\FF\00\FF\E7\D3\D8\4A\00\FF\FF\00\FF\00\00\FF\FF\FF", align 1

define hidden void @f182(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %v.1, i64 5)
  %v.3 = extractvalue { i64, i1 } %v.2, 0
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = call i64 @llvm.usub.sat.i64(i64 %v.3, i64 %v.5)
  %v.7 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %v.6, i64 -3)
  %v.8 = extractvalue { i64, i1 } %v.7, 0
  %v.9 = xor i64 %v.8, %v.3
  %v.10 = call i64 @llvm.abs.i64(i64 %v.9, i1 false)
  %v.11 = getelementptr i8, ptr %in, i32 16
  %v.12 = load i64, ptr %v.11, align 8
  %v.13 = sub i64 %v.10, %v.12
  store i64 %v.13, ptr %out, align 8
  ret void
}
@rows182 = private constant [384 x i8] c"\D4\F5\79\58\43\74\C1\E1\0C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\14\00\00\00\00\00\00\80\62\07\1F\E9\06\69\DB\49\2E\6D\FE\DD\DA\89\68\12\60\0C\80\69\C9\DC\46\4A\F1\90\BF\78\61\D9\62\34\01\00\00\00\00\00\00\10\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\F7\06\00\00\00\00\00\00\18\02\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\7F\61\55\4C\44\F5\0E\D9\00\00\00\00\00\00\00\00\08\00\00\00\01\00\00\00\E1\C1\74\43\58\79\F5\D4\00\00\00\00\00\00\00\0C\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\14\49\DB\69\06\E9\1F\07\62\12\68\89\DA\DD\FE\6D\2E\4A\46\DC\C9\69\80\0C\60\34\62\D9\61\78\BF\90\F1\10\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\F7\FF\FF\FF\FF\FF\FF\FF\18\00\00\00\00\00\00\06\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\81\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\D9\0E\F5\44\4C\55\61\7F\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\08", align 8

define hidden void @f183(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = select <4 x i1> %v.2, <4 x i8> <i8 6, i8 6, i8 6, i8 6>, <4 x i8> <i8 127, i8 127, i8 127, i8 -5>
  store <4 x i8> %v.3, ptr %out, align 4
  ret void
}
@rows183 = private constant [48 x i8] c"\01\01\00\00\06\06\7F\FB\00\01\00\00\7F\06\7F\FB\01\00\00\00\06\7F\7F\FB\01\01\00\00\06\06\7F\FB\00\01\00\00\7F\06\7F\FB\01\00\00\00\06\7F\7F\FB", align 4

define hidden void @f184(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x float>, ptr %in, align 16
  %v.2 = call <3 x float> @llvm.minimum.v3f32(<3 x float> %v.1, <3 x float> <float 0.00, float bitcast (i32 1070987611 to float), float bitcast (i32 1501560831 to float)>)
  store <3 x float> %v.2, ptr %out, align 16
  ret void
}
@rows184 = private constant [256 x i8] c"\00\00\00\80\00\00\88\C0\00\00\70\40\00\00\00\80\00\00\88\C0\00\00\70\40\00\00\00\00\00\00\00\00\17\5C\47\4B\AC\55\3C\47\B9\72\56\40\00\00\00\00\5B\F9\D5\3F\B9\72\56\40\00\00\00\00\00\00\00\00\00\00\80\5F\7B\BB\38\C3\CA\69\BA\41\00\00\00\00\7B\BB\38\C3\CA\69\BA\41\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\40\40\00\00\80\3F\00\00\00\C0\5B\F9\D5\3F\00\00\80\3F\00\00\00\00\00\00\00\00\80\00\00\00\C0\88\00\00\40\70\00\00\80\00\00\00\C0\88\00\00\40\70\00\00\00\00\00\00\00\00\00\00\4B\47\5C\17\47\3C\55\AC\40\56\72\B9\00\00\00\00\3F\D5\F9\5B\40\56\72\B9\00\00\00\00\00\00\00\00\5F\80\00\00\C3\38\BB\7B\41\BA\69\CA\00\00\00\00\C3\38\BB\7B\41\BA\69\CA\00\00\00\00\00\00\00\00\C0\00\00\00\40\40\00\00\3F\80\00\00\C0\00\00\00\3F\D5\F9\5B\3F\80\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f185(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.fshl.i8(i8 %v.1, i8 -4, i8 %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows185 = private constant [24 x i8] c"\FF\FE\06\BF\03\1F\FB\DF\00\00\01\03\FF\FE\06\BF\03\1F\FB\DF\00\00\01\03", align 1

define hidden void @f186(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 1
  %v.2 = shufflevector <2 x i32> %v.1, <2 x i32> <i32 -1, i32 -1>, <4 x i32> <i32 0, i32 2, i32 1, i32 3>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <4 x i32>, ptr %v.3, align 1
  %v.5 = ashr <4 x i32> %v.2, %v.4
  %v.6 = or <4 x i32> %v.5, <i32 1025, i32 1025, i32 1025, i32 1025>
  store <4 x i32> %v.6, ptr %out, align 1
  ret void
}
@rows186 = private constant [240 x i8] c"\FF\FF\FF\7F\6D\7B\CF\FD\1F\00\00\00\18\00\00\00\19\00\00\00\13\00\00\00\01\04\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\55\0E\09\EB\DA\3F\9B\39\19\00\00\00\13\00\00\00\00\00\00\00\05\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\DB\3F\9B\39\FF\FF\FF\FF\FA\FF\FF\FF\00\00\00\00\03\00\00\00\09\00\00\00\15\00\00\00\1C\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\04\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FD\CF\7B\6D\00\00\00\1F\00\00\00\18\00\00\00\19\00\00\00\13\00\00\04\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EB\09\0E\55\39\9B\3F\DA\00\00\00\19\00\00\00\13\00\00\00\00\00\00\00\05\FF\FF\FF\F5\FF\FF\FF\FF\39\9B\3F\DB\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\03\00\00\00\09\00\00\00\15\00\00\00\1C\FF\FF\FF\FF\FF\FF\FF\FF\00\00\04\01\FF\FF\FF\FF", align 1

define hidden void @f187(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = udiv <4 x i16> %v.1, <i16 6, i16 4, i16 6, i16 2>
  store <4 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows187 = private constant [96 x i8] c"\FF\7F\01\80\FE\FF\04\50\55\15\00\20\AA\2A\02\28\82\6B\48\3A\02\68\B7\FA\EB\11\92\0E\55\11\5B\7D\01\80\FF\7F\FA\FF\FF\7F\55\15\FF\1F\A9\2A\FF\3F\7F\FF\80\01\FF\FE\50\04\15\55\20\00\2A\AA\28\02\6B\82\3A\48\68\02\FA\B7\11\EB\0E\92\11\55\7D\5B\80\01\7F\FF\FF\FA\7F\FF\15\55\1F\FF\2A\A9\3F\FF", align 1

define hidden void @f188(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <6 x i8>, ptr %in, align 8
  %v.2 = trunc <6 x i8> %v.1 to <6 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load <6 x double>, ptr %v.3, align 64
  %v.5 = select <6 x i1> %v.2, <6 x double> %v.4, <6 x double> <double bitcast (i64 -4512606826625236991 to double), double bitcast (i64 -4512606826625236991 to double), double bitcast (i64 -4512606826625236991 to double), double bitcast (i64 -4512606826625236991 to double), double bitcast (i64 -4512606826625236991 to double), double bitcast (i64 -4512606826625236991 to double)>
  %v.6 = fmul <6 x double> %v.5, <double 4.00, double 4.00, double 4.00, double 4.00, double 4.00, double 4.00>
  store <6 x double> %v.6, ptr %out, align 64
  ret void
}
@rows188 = private constant [1152 x i8] c"\01\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\6F\41\00\00\00\00\00\00\00\80\00\00\00\00\00\00\02\C0\01\00\00\00\00\00\40\43\00\00\00\00\00\00\70\41\00\00\00\00\00\00\E8\BF\FF\FF\FF\FF\FF\FF\8F\41\01\00\00\00\00\00\80\C1\01\00\00\00\00\00\80\C1\01\00\00\00\00\00\80\C1\01\00\00\00\00\00\80\C1\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A2\6E\4F\02\53\0A\46\40\D1\CD\B3\6B\09\53\13\41\B4\3A\32\11\7D\F5\FB\BF\88\73\37\35\33\F4\4E\44\CC\D7\C9\B3\D5\E1\94\40\89\99\D4\F8\0F\C4\CB\C1\01\00\00\00\00\00\80\C1\01\00\00\00\00\00\80\C1\B4\3A\32\11\7D\F5\1B\C0\88\73\37\35\33\F4\6E\44\CC\D7\C9\B3\D5\E1\B4\40\89\99\D4\F8\0F\C4\EB\C1\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\40\00\00\00\00\00\00\E0\43\00\00\00\00\00\00\A0\C0\00\00\00\00\00\00\10\40\FF\D8\9D\FF\9A\10\FE\3F\00\00\00\00\00\00\14\40\00\00\00\00\00\00\26\40\01\00\00\00\00\00\80\C1\01\00\00\00\00\00\80\C1\01\00\00\00\00\00\80\C1\FF\D8\9D\FF\9A\10\1E\40\00\00\00\00\00\00\34\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\6F\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\C0\02\00\00\00\00\00\00\43\40\00\00\00\00\00\01\41\70\00\00\00\00\00\00\BF\E8\00\00\00\00\00\00\41\8F\FF\FF\FF\FF\FF\FF\C1\80\00\00\00\00\00\01\C1\80\00\00\00\00\00\01\C1\80\00\00\00\00\00\01\C1\80\00\00\00\00\00\01\C0\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\46\0A\53\02\4F\6E\A2\41\13\53\09\6B\B3\CD\D1\BF\FB\F5\7D\11\32\3A\B4\44\4E\F4\33\35\37\73\88\40\94\E1\D5\B3\C9\D7\CC\C1\CB\C4\0F\F8\D4\99\89\C1\80\00\00\00\00\00\01\C1\80\00\00\00\00\00\01\C0\1B\F5\7D\11\32\3A\B4\44\6E\F4\33\35\37\73\88\40\B4\E1\D5\B3\C9\D7\CC\C1\EB\C4\0F\F8\D4\99\89\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\06\00\00\00\00\00\00\43\E0\00\00\00\00\00\00\C0\A0\00\00\00\00\00\00\40\10\00\00\00\00\00\00\3F\FE\10\9A\FF\9D\D8\FF\40\14\00\00\00\00\00\00\40\26\00\00\00\00\00\00\C1\80\00\00\00\00\00\01\C1\80\00\00\00\00\00\01\C1\80\00\00\00\00\00\01\40\1E\10\9A\FF\9D\D8\FF\40\34\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f189(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  %v.8 = getelementptr i8, ptr %in, i32 6
  %v.9 = load i16, ptr %v.8, align 2
  %v.10 = getelementptr i8, ptr %scratch, i32 2
  store volatile i16 %v.7, ptr %v.10, align 2
  %v.11 = atomicrmw xchg ptr %v.10, i16 %v.9 monotonic
  %v.12 = load volatile i16, ptr %v.10, align 2
  store i16 %v.12, ptr %out, align 2
  ret void
}
@rows189 = private constant [120 x i8] c"\01\00\05\00\00\00\00\00\00\00\01\00\6D\37\0E\CB\3E\E4\3E\E4\00\00\00\04\FF\7F\14\E6\14\E6\01\00\00\80\01\00\EF\27\EF\27\01\00\01\00\03\00\06\00\06\00\01\00\FF\7F\FF\FE\00\FC\00\FC\01\00\00\05\00\00\00\00\00\00\01\00\37\6D\CB\0E\E4\3E\E4\3E\00\00\04\00\7F\FF\E6\14\E6\14\01\00\80\00\00\01\27\EF\27\EF\01\00\00\01\00\03\00\06\00\06\01\00\7F\FF\FE\FF\FC\00\FC\00", align 2

define hidden void @f190(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = uitofp i8 %v.1 to float
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load <8 x i64>, ptr %v.3, align 64
  %v.5 = trunc <8 x i64> %v.4 to <8 x i60>
  %v.6 = extractelement <8 x i60> %v.5, i64 3
  br label %loop.7
loop.7:
  %v.8 = phi i32 [ 0, %entry ], [ %loop.7.next, %loop.7.pass ]
  %v.9 = phi i60 [ %v.6, %entry ], [ %v.11, %loop.7.pass ]
  %v.10 = icmp slt i32 %v.8, 5
  br i1 %v.10, label %loop.7.pass, label %loop.7.done
loop.7.pass:
  %v.11 = mul i60 %v.9, 32768
  %loop.7.next = add nsw i32 %v.8, 1
  br label %loop.7
loop.7.done:
  store float %v.2, ptr %out, align 4
  %v.12 = sext i60 %v.9 to i64
  %v.13 = getelementptr i8, ptr %out, i32 4
  store i64 %v.12, ptr %v.13, align 1
  ret void
}
@rows190 = private constant [768 x i8] c"\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FB\7C\E0\8C\35\F4\40\07\06\F1\18\6B\40\88\A0\04\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\11\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\01\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4E\DB\F0\16\79\29\BB\FA\5A\12\FD\85\55\48\68\FD\33\03\AE\A0\EA\93\D1\FA\FC\0A\AE\1C\02\74\41\F8\58\E2\E4\0F\F9\A9\3E\FB\F3\AE\11\97\9D\B8\78\02\D4\F6\E5\25\37\81\E2\FE\97\73\7A\33\CD\1B\AC\03\00\00\63\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\40\F4\35\8C\E0\7C\FB\04\A0\88\40\6B\18\F1\06\FF\FF\FF\FF\FF\FF\FF\FB\07\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\11\07\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\43\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FA\BB\29\79\16\F0\DB\4E\FD\68\48\55\85\FD\12\5A\FA\D1\93\EA\A0\AE\03\33\F8\41\74\02\1C\AE\0A\FC\FB\3E\A9\F9\0F\E4\E2\58\02\78\B8\9D\97\11\AE\F3\FE\E2\81\37\25\E5\F6\D4\03\AC\1B\CD\33\7A\73\97\43\63\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f191(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = or i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load double, ptr %v.7, align 8
  %v.9 = getelementptr i8, ptr %in, i32 16
  %v.10 = load double, ptr %v.9, align 8
  %v.11 = select i1 %v.6, double %v.8, double %v.10
  store double %v.11, ptr %out, align 8
  ret void
}
@rows191 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\A2\6A\8A\AC\C3\FD\6C\C0\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\C5\31\D5\8D\26\FC\1C\C0\F2\ED\1F\DA\96\0E\DC\BF\F2\ED\1F\DA\96\0E\DC\BF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\11\40\24\A9\65\DC\F2\ED\60\40\00\00\00\00\00\00\11\40\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\12\40\DC\45\CF\FC\0B\3D\69\C0\00\00\00\00\00\00\12\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\40\00\00\00\00\00\00\08\40\00\00\00\00\00\00\08\40\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\06\40\01\00\00\00\00\00\70\41\00\00\00\00\00\00\06\40\00\00\00\00\00\00\00\00\C0\6C\FD\C3\AC\8A\6A\A2\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\1C\FC\26\8D\D5\31\C5\BF\DC\0E\96\DA\1F\ED\F2\BF\DC\0E\96\DA\1F\ED\F2\FF\00\00\00\00\00\00\00\40\11\00\00\00\00\00\00\40\60\ED\F2\DC\65\A9\24\40\11\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\40\12\00\00\00\00\00\00\C0\69\3D\0B\FC\CF\45\DC\40\12\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\40\08\00\00\00\00\00\00\40\08\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\40\06\00\00\00\00\00\00\41\70\00\00\00\00\00\01\40\06\00\00\00\00\00\00", align 8

define hidden void @f192(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = zext i64 %v.1 to i128
  %v.3 = zext i64 -16385 to i128
  %v.4 = add i128 %v.2, %v.3
  %v.5 = lshr i128 %v.4, 63
  %v.6 = trunc i128 %v.5 to i64
  %v.7 = or i64 -16385, %v.6
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows192 = private constant [192 x i8] c"\00\01\00\00\00\00\00\00\FF\BF\FF\FF\FF\FF\FF\FF\C3\7B\5B\B2\5D\F6\C3\6D\FF\BF\FF\FF\FF\FF\FF\FF\44\69\0C\B2\CE\B2\2A\43\FF\BF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\05\00\00\00\00\00\00\00\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\FF\BF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\BF\FF\6D\C3\F6\5D\B2\5B\7B\C3\FF\FF\FF\FF\FF\FF\BF\FF\43\2A\B2\CE\B2\0C\69\44\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\BF\FF\00\00\00\00\00\00\00\05\FF\FF\FF\FF\FF\FF\BF\FF\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BF\FF", align 8

define hidden void @f193(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = add nuw <2 x i32> %v.1, %v.3
  store <2 x i32> %v.4, ptr %out, align 8
  ret void
}
@rows193 = private constant [144 x i8] c"\01\00\00\80\00\00\00\00\00\00\00\00\FF\FF\FF\7F\01\00\00\80\FF\FF\FF\7F\07\00\00\00\04\00\00\00\06\00\00\00\05\00\00\00\0D\00\00\00\09\00\00\00\00\00\00\00\08\00\00\00\00\00\00\80\80\00\00\00\00\00\00\80\88\00\00\00\80\00\00\01\00\00\00\00\00\00\00\00\7F\FF\FF\FF\80\00\00\01\7F\FF\FF\FF\00\00\00\07\00\00\00\04\00\00\00\06\00\00\00\05\00\00\00\0D\00\00\00\09\00\00\00\00\00\00\00\08\80\00\00\00\00\00\00\80\80\00\00\00\00\00\00\88", align 8

define hidden void @f194(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = call i8 @llvm.vector.reduce.smax.v4i8(<4 x i8> %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows194 = private constant [30 x i8] c"\7F\C0\7F\81\7F\59\F6\05\28\59\80\7F\07\F4\7F\7F\C0\7F\81\7F\59\F6\05\28\59\80\7F\07\F4\7F", align 1

define hidden void @f195(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = ashr i32 %v.1, 31
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows195 = private constant [96 x i8] c"\F2\BE\46\D4\FF\FF\FF\FF\B0\A7\C4\B2\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\07\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\D4\46\BE\F2\FF\FF\FF\FF\B2\C4\A7\B0\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\00\00\00\07\00\00\00\00\7F\FF\FF\FF\00\00\00\00", align 4

define hidden void @f196(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 64
  %v.2 = trunc <4 x i128> %v.1 to <4 x i65>
  %v.3 = xor <4 x i65> %v.2, <i65 65535, i65 65535, i65 65535, i65 65535>
  %v.4 = call i65 @llvm.vector.reduce.or.v4i65(<4 x i65> %v.3)
  %v.5 = sext i65 %v.4 to i128
  store i128 %v.5, ptr %out, align 16
  ret void
}
@rows196 = private constant [768 x i8] c"\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\9D\6A\50\64\81\B4\FD\69\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\7E\B7\CC\A1\ED\74\29\25\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DC\E5\ED\F4\FD\6F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F1\65\EE\91\8E\00\F5\E0\00\00\00\00\00\00\00\00\29\C9\E7\C9\64\D1\6A\7F\00\00\00\00\00\00\00\00\BC\7D\12\16\D9\D7\DC\38\00\00\00\00\00\00\00\00\C4\84\57\7B\C5\45\86\A9\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\D7\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\69\FD\B4\81\64\50\6A\9D\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\25\29\74\ED\A1\CC\B7\7E\FF\FF\FF\FF\FF\FF\FF\FF\6F\FD\F4\ED\E5\DC\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\F5\00\8E\91\EE\65\F1\00\00\00\00\00\00\00\00\7F\6A\D1\64\C9\E7\C9\29\00\00\00\00\00\00\00\00\38\DC\D7\D9\16\12\7D\BC\00\00\00\00\00\00\00\00\A9\86\45\C5\7B\57\84\C4\00\00\00\00\00\00\00\00\FF\FF\D7\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f197(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = call <2 x i8> @llvm.sadd.sat.v2i8(<2 x i8> %v.1, <2 x i8> %v.3)
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows197 = private constant [48 x i8] c"\FF\7F\80\FF\80\7E\76\32\AB\88\21\BA\FE\7F\03\ED\01\6C\FF\01\02\FE\01\FF\FF\7F\80\FF\80\7E\76\32\AB\88\21\BA\FE\7F\03\ED\01\6C\FF\01\02\FE\01\FF", align 2

define hidden void @f198(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = bitcast <1 x i32> %v.1 to <2 x i16>
  store volatile <2 x i16> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <2 x i16>, ptr %scratch, align 1
  store <2 x i16> %v.3, ptr %out, align 4
  ret void
}
@rows198 = private constant [96 x i8] c"\01\80\00\00\01\80\00\00\00\00\01\80\F7\49\61\7B\F7\49\61\7B\61\7B\F7\49\FF\FF\00\00\FF\FF\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\80\01\00\00\00\00\80\01\7B\61\49\F7\49\F7\7B\61\7B\61\49\F7\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f199(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = trunc <4 x i32> %v.1 to <4 x i31>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i32>, ptr %v.3, align 1
  %v.5 = trunc <4 x i32> %v.4 to <4 x i31>
  %v.6 = xor <4 x i31> %v.2, %v.5
  %v.7 = add <4 x i31> %v.6, %v.6
  %v.8 = zext <4 x i31> %v.7 to <4 x i32>
  store <4 x i32> %v.8, ptr %out, align 1
  ret void
}
@rows199 = private constant [288 x i8] c"\2B\5D\89\77\00\00\00\00\01\80\00\00\FF\FF\00\00\FF\FF\7F\7F\00\00\00\00\00\00\00\40\00\00\00\00\A8\45\ED\11\00\00\00\00\02\00\01\00\FE\FF\01\00\B1\FE\7E\71\02\E0\47\4D\C9\C6\8E\3B\57\6B\CE\5C\0B\21\B7\3D\9E\FE\0E\52\3C\B8\79\19\66\1C\42\60\74\BF\93\19\38\3D\92\3E\EA\FD\EE\45\62\EE\18\79\00\00\00\00\FF\FF\FF\3F\01\00\00\00\49\44\9E\55\F5\FF\FF\7F\0C\00\00\00\01\00\00\00\80\00\00\00\EA\FF\FF\7F\E6\FF\FF\7F\00\00\00\00\92\89\3C\2B\77\89\5D\2B\00\00\00\00\00\00\80\01\00\00\FF\FF\7F\7F\FF\FF\00\00\00\00\40\00\00\00\00\00\00\00\11\ED\45\A8\00\00\00\00\00\01\00\02\00\01\FF\FE\71\7E\FE\B1\4D\47\E0\02\3B\8E\C6\C9\5C\CE\6B\57\3D\B7\21\0B\52\0E\FE\9E\19\79\B8\3C\60\42\1C\66\19\93\BF\74\3E\92\3D\38\45\EE\FD\EA\79\18\EE\62\00\00\00\00\3F\FF\FF\FF\00\00\00\01\55\9E\44\49\7F\FF\FF\F5\00\00\00\0C\00\00\00\01\00\00\00\80\7F\FF\FF\EA\7F\FF\FF\E6\00\00\00\00\2B\3C\89\92", align 1

define hidden void @f200(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <2 x i128>, ptr %v.3, align 32
  %v.5 = select <2 x i1> %v.2, <2 x i128> %v.4, <2 x i128> <i128 87204706312616161863651577081836631306, i128 4096>
  store <2 x i128> %v.5, ptr %out, align 32
  ret void
}
@rows200 = private constant [768 x i8] c"\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A9\6C\DA\39\58\E5\D4\08\44\01\FA\F2\FA\E1\54\74\BA\F2\4A\90\17\A1\9E\34\26\D4\20\D9\9D\20\F3\9F\A9\6C\DA\39\58\E5\D4\08\44\01\FA\F2\FA\E1\54\74\BA\F2\4A\90\17\A1\9E\34\26\D4\20\D9\9D\20\F3\9F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\29\87\FE\56\14\D8\64\2B\88\9F\54\5B\B1\00\38\B6\0A\75\64\4F\6C\2F\62\CC\4F\B7\18\FB\F8\03\9B\41\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\74\54\E1\FA\F2\FA\01\44\08\D4\E5\58\39\DA\6C\A9\9F\F3\20\9D\D9\20\D4\26\34\9E\A1\17\90\4A\F2\BA\74\54\E1\FA\F2\FA\01\44\08\D4\E5\58\39\DA\6C\A9\9F\F3\20\9D\D9\20\D4\26\34\9E\A1\17\90\4A\F2\BA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\B6\38\00\B1\5B\54\9F\88\2B\64\D8\14\56\FE\87\29\41\9B\03\F8\FB\18\B7\4F\CC\62\2F\6C\4F\64\75\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00", align 32

define hidden void @f201(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = shl i1 %v.2, false
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load volatile i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i4
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i4
  %v.10 = select i1 %v.3, i4 %v.6, i4 %v.9
  %v.11 = sext i4 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows201 = private constant [48 x i8] c"\FF\04\03\04\FF\06\FD\06\FF\F9\01\F9\00\FE\F8\F8\00\00\01\01\00\F8\F8\F8\FF\04\03\04\FF\06\FD\06\FF\F9\01\F9\00\FE\F8\F8\00\00\01\01\00\F8\F8\F8", align 1

define hidden void @f202(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 1
  %v.4 = add <2 x i32> %v.1, %v.3
  store volatile <2 x i32> %v.4, ptr %scratch, align 64
  %v.5 = load volatile <2 x i32>, ptr %scratch, align 1
  store <2 x i32> %v.5, ptr %out, align 1
  ret void
}
@rows202 = private constant [192 x i8] c"\00\00\00\00\0C\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\80\0B\00\00\00\6F\22\D9\C4\E8\AB\B2\69\B8\71\D1\5A\34\DA\A6\F5\27\94\AA\1F\1C\86\59\5F\00\00\00\00\FC\FF\FF\FF\00\00\00\80\01\04\00\00\00\00\00\80\FD\03\00\00\01\30\07\51\01\00\00\80\C3\49\A8\7F\FF\FF\FF\7F\C4\79\AF\D0\00\00\00\00\00\00\00\00\00\00\00\0C\80\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\00\0B\C4\D9\22\6F\69\B2\AB\E8\5A\D1\71\B8\F5\A6\DA\34\1F\AA\94\27\5F\59\86\1C\00\00\00\00\FF\FF\FF\FC\80\00\00\00\00\00\04\01\80\00\00\00\00\00\03\FD\51\07\30\01\80\00\00\01\7F\A8\49\C3\7F\FF\FF\FF\D0\AF\79\C4\00\00\00\00", align 1

define hidden void @f203(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.ctpop.i16(i16 %v.1)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows203 = private constant [48 x i8] c"\FA\FF\0E\00\40\A8\04\00\FF\7F\0F\00\00\80\01\00\07\00\03\00\FF\7F\0F\00\FF\FA\00\0E\A8\40\00\04\7F\FF\00\0F\80\00\00\01\00\07\00\03\7F\FF\00\0F", align 2

define hidden void @f204(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load volatile <2 x i32>, ptr %v.5, align 8
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <2 x i32> [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = getelementptr i8, ptr %in, i32 24
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = extractelement <2 x i32> %v.9, i8 %v.11
  %v.13 = getelementptr i8, ptr %in, i32 28
  %v.14 = load i32, ptr %v.13, align 4
  %v.15 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v.12, i32 %v.14)
  %v.16 = extractvalue { i32, i1 } %v.15, 0
  store i32 %v.16, ptr %out, align 4
  ret void
}
@rows204 = private constant [320 x i8] c"\01\00\00\00\00\00\00\00\33\F9\A1\3F\01\00\00\00\08\00\00\00\00\00\00\80\00\00\00\00\FF\FF\FB\FF\34\F9\A5\3F\00\00\00\00\01\00\00\00\00\00\00\00\DB\F5\43\64\D8\8E\81\90\0C\39\15\0F\DB\A5\B7\21\00\00\00\00\13\DE\3A\4D\C8\17\09\17\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\FF\FF\FF\7F\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\80\00\00\00\80\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\00\00\00\00\3F\A1\F9\33\00\00\00\01\00\00\00\08\80\00\00\00\00\00\00\00\FF\FB\FF\FF\3F\A5\F9\34\00\00\00\00\01\00\00\00\00\00\00\00\64\43\F5\DB\90\81\8E\D8\0F\15\39\0C\21\B7\A5\DB\00\00\00\00\4D\3A\DE\13\17\09\17\C8\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\7F\FF\FF\FF\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\80\00\00\00\80\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00", align 8

define hidden void @f205(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = getelementptr i8, ptr %in, i32 12
  %v.6 = load <2 x i16>, ptr %v.5, align 4
  br i1 %v.4, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <2 x i16> [ <i16 20179, i16 20179>, %arm.7 ], [ %v.6, %entry ]
  %v.10 = getelementptr i8, ptr %in, i32 16
  %v.11 = load <2 x i16>, ptr %v.10, align 4
  %v.12 = shufflevector <2 x i16> %v.9, <2 x i16> %v.11, <4 x i32> <i32 2, i32 3, i32 0, i32 1>
  %v.13 = or <4 x i16> %v.1, %v.12
  store <4 x i16> %v.13, ptr %out, align 8
  ret void
}
@rows205 = private constant [192 x i8] c"\07\00\00\01\6A\7D\FF\7F\00\00\00\00\01\10\FF\7F\01\80\9C\27\07\80\9C\27\6B\7D\FF\7F\00\00\00\00\93\05\A8\84\82\ED\B8\20\00\00\00\00\13\5F\AD\8F\E0\83\78\4C\F3\87\F8\CC\93\FF\BD\AF\00\00\00\00\01\80\00\80\FF\FF\0A\00\00\00\00\00\00\01\0C\00\00\00\00\80\01\80\00\80\FF\FF\0E\00\00\00\00\00\00\07\01\00\7D\6A\7F\FF\00\00\00\00\10\01\7F\FF\80\01\27\9C\80\07\27\9C\7D\6B\7F\FF\00\00\00\00\05\93\84\A8\ED\82\20\B8\00\00\00\00\5F\13\8F\AD\83\E0\4C\78\87\F3\CC\F8\FF\93\AF\BD\00\00\00\00\80\01\80\00\FF\FF\00\0A\00\00\00\00\01\00\00\0C\00\00\80\00\80\01\80\00\FF\FF\00\0E\00\00\00\00", align 8

define hidden void @f206(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sub nsw i1 %v.2, true
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load float, ptr %v.4, align 4
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load float, ptr %v.6, align 4
  br i1 %v.3, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi float [ %v.5, %arm.8 ], [ %v.7, %entry ]
  store float %v.10, ptr %out, align 4
  ret void
}
@rows206 = private constant [160 x i8] c"\01\00\00\00\01\00\80\43\00\00\80\3F\00\00\80\3F\01\00\00\00\00\00\80\3F\01\00\00\C3\01\00\00\C3\01\00\00\00\77\D9\5D\62\E0\DD\54\41\E0\DD\54\41\01\00\00\00\00\00\00\80\00\00\00\40\00\00\00\40\01\00\00\00\00\00\80\3F\00\00\C0\3F\00\00\C0\3F\01\00\00\00\43\80\00\01\3F\80\00\00\3F\80\00\00\01\00\00\00\3F\80\00\00\C3\00\00\01\C3\00\00\01\01\00\00\00\62\5D\D9\77\41\54\DD\E0\41\54\DD\E0\01\00\00\00\80\00\00\00\40\00\00\00\40\00\00\00\01\00\00\00\3F\80\00\00\3F\C0\00\00\3F\C0\00\00", align 4

define hidden void @f207(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = or i16 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile i16, ptr %v.5, align 2
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load i32, ptr %v.7, align 4
  br label %loop.9
loop.9:
  %v.10 = phi i32 [ 0, %entry ], [ %loop.9.next, %loop.9.pass ]
  %v.11 = phi i16 [ %v.4, %entry ], [ %v.13, %loop.9.pass ]
  %v.12 = icmp slt i32 %v.10, %v.8
  br i1 %v.12, label %loop.9.pass, label %loop.9.done
loop.9.pass:
  %v.13 = call i16 @llvm.smax.i16(i16 %v.11, i16 %v.6)
  %loop.9.next = add nsw i32 %v.10, 1
  br label %loop.9
loop.9.done:
  store i16 %v.11, ptr %out, align 2
  ret void
}
@rows207 = private constant [192 x i8] c"\00\00\BB\F7\7F\00\00\00\06\00\00\00\7F\00\00\00\75\E6\65\B8\DA\56\00\00\01\00\00\00\DA\56\00\00\01\00\0F\BD\00\80\00\00\06\00\00\00\0F\BD\00\00\04\00\30\62\7B\FE\00\00\04\00\00\00\34\62\00\00\05\00\03\00\03\00\00\00\03\00\00\00\07\00\00\00\FF\7F\00\00\FF\7F\00\00\05\00\00\00\FF\7F\00\00\00\00\F7\BB\00\7F\00\00\00\00\00\06\00\7F\00\00\E6\75\B8\65\56\DA\00\00\00\00\00\01\56\DA\00\00\00\01\BD\0F\80\00\00\00\00\00\00\06\BD\0F\00\00\00\04\62\30\FE\7B\00\00\00\00\00\04\62\34\00\00\00\05\00\03\00\03\00\00\00\00\00\03\00\07\00\00\7F\FF\00\00\7F\FF\00\00\00\00\00\05\7F\FF\00\00", align 4

define hidden void @f208(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = call i48 @llvm.ctlz.i48(i48 %v.2, i1 false)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile i64, ptr %v.4, align 1
  %v.6 = trunc i64 %v.5 to i48
  %v.7 = mul i48 %v.3, %v.6
  %v.8 = call i12 @llvm.ucmp.i12.i48(i48 %v.7, i48 %v.3)
  %v.9 = sext i12 %v.8 to i16
  store i16 %v.9, ptr %out, align 1
  ret void
}
@rows208 = private constant [216 x i8] c"\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\95\33\D9\B2\B1\04\00\00\16\4C\12\CF\8F\7F\00\00\01\00\FF\FF\00\00\00\00\00\00\C3\30\CF\6F\8F\18\00\00\01\00\2A\7A\F5\9D\90\E2\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\06\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\35\7F\09\1E\BD\21\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\04\B1\B2\D9\33\95\00\00\7F\8F\CF\12\4C\16\00\01\00\00\00\00\00\00\FF\FF\00\00\18\8F\6F\CF\30\C3\00\01\FF\FF\E2\90\9D\F5\7A\2A\00\00\7F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\07\00\01\FF\FF\FF\FF\FF\FF\00\00\00\00\21\BD\1E\09\7F\35\00\00", align 1

define hidden void @f209(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = trunc i128 %v.1 to i68
  %v.3 = bitcast i68 %v.2 to <4 x i17>
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <4 x i32>, ptr %v.4, align 16
  %v.6 = trunc <4 x i32> %v.5 to <4 x i17>
  %v.7 = srem <4 x i17> %v.3, %v.6
  %v.8 = call <4 x i17> @llvm.umax.v4i17(<4 x i17> %v.7, <4 x i17> %v.7)
  %v.9 = sext <4 x i17> %v.8 to <4 x i32>
  store <4 x i32> %v.9, ptr %out, align 16
  ret void
}
@rows209 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\01\00\00\00\FF\FE\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B6\70\2E\E2\8F\4E\BD\B7\FA\FF\FF\FF\FF\FF\FF\FF\3E\FE\00\00\64\78\00\00\0B\DB\FF\FF\9B\C7\00\00\B6\70\00\00\17\F1\FF\FF\77\E7\FF\FF\F7\56\FF\FF\F7\56\FF\FF\07\CC\FF\FF\17\F1\FF\FF\B6\70\00\00\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\09\00\00\00\02\00\00\00\01\02\00\00\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\01\00\00\00\01\FF\FF\FE\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FA\B7\BD\4E\8F\E2\2E\70\B6\00\00\FE\3E\00\00\78\64\FF\FF\DB\0B\00\00\C7\9B\00\00\70\B6\FF\FF\F1\17\FF\FF\E7\77\FF\FF\56\F7\FF\FF\56\F7\FF\FF\CC\07\FF\FF\F1\17\00\00\70\B6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\F7\00\00\00\09\00\00\00\02\00\00\02\01\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB", align 16

define hidden void @f210(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = sext i16 %v.1 to i32
  %v.3 = sext i16 6 to i32
  %v.4 = mul i32 %v.2, %v.3
  %v.5 = call i32 @llvm.smax.i32(i32 %v.4, i32 -32768)
  %v.6 = call i32 @llvm.smin.i32(i32 %v.5, i32 32767)
  %v.7 = trunc i32 %v.6 to i16
  %v.8 = getelementptr i8, ptr %in, i32 2
  %v.9 = load i16, ptr %v.8, align 2
  %v.10 = mul i16 %v.7, %v.9
  store i16 %v.10, ptr %out, align 2
  ret void
}
@rows210 = private constant [72 x i8] c"\01\00\01\02\06\0C\28\F9\19\C4\70\BD\03\00\FF\FF\EE\FF\41\00\03\00\92\04\00\00\07\00\00\00\FF\7F\01\80\FF\FF\00\01\02\01\0C\06\F9\28\C4\19\BD\70\00\03\FF\FF\FF\EE\00\41\00\03\04\92\00\00\00\07\00\00\7F\FF\80\01\FF\FF", align 2

define hidden void @f211(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 1
  %v.4 = icmp sle <2 x i32> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i64, ptr %v.5, align 1
  %v.7 = and i64 %v.6, 1
  %v.8 = insertelement <2 x i1> %v.4, i1 true, i64 %v.7
  %v.9 = zext <2 x i1> %v.8 to <2 x i8>
  store <2 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows211 = private constant [208 x i8] c"\FF\FF\00\00\7B\CE\C7\0F\01\10\00\00\01\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\01\00\5E\25\52\3B\74\12\19\6C\61\03\6F\33\9A\F5\63\8E\CB\ED\79\2A\95\36\99\BC\00\01\FF\F7\FF\FF\00\01\00\00\43\52\25\11\FF\FF\FF\3F\01\00\00\00\00\00\00\00\01\01\00\00\00\00\FF\FF\FF\7F\FF\FF\1F\00\A5\6E\A7\41\01\00\00\00\00\80\00\00\01\01\00\00\FF\FF\0F\C7\CE\7B\00\00\10\01\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F6\01\00\3B\52\25\5E\6C\19\12\74\33\6F\03\61\8E\63\F5\9A\BC\99\36\95\2A\79\ED\CB\00\01\FF\FF\F7\FF\00\00\01\00\11\25\52\43\3F\FF\FF\FF\00\00\00\00\00\00\00\01\01\01\00\00\00\00\7F\FF\FF\FF\00\1F\FF\FF\41\A7\6E\A5\00\00\80\00\00\00\00\01\01\01", align 1

define hidden void @f212(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.floor.f32(float %v.1)
  store float %v.2, ptr %out, align 4
  ret void
}
@rows212 = private constant [96 x i8] c"\49\45\49\C3\00\00\4A\C3\4A\41\46\40\00\00\40\40\FF\FF\FF\D9\FF\FF\FF\D9\6D\F8\ED\BE\00\00\80\BF\00\00\40\40\00\00\40\40\00\00\80\BF\00\00\80\BF\C3\49\45\49\C3\4A\00\00\40\46\41\4A\40\40\00\00\D9\FF\FF\FF\D9\FF\FF\FF\BE\ED\F8\6D\BF\80\00\00\40\40\00\00\40\40\00\00\BF\80\00\00\BF\80\00\00", align 4

define hidden void @f213(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.smax.i1(i1 %v.2, i1 false)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <4 x i16>, ptr %v.4, align 8
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load <4 x i16>, ptr %v.6, align 8
  br i1 %v.3, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi <4 x i16> [ %v.5, %arm.8 ], [ %v.7, %entry ]
  store <4 x i16> %v.10, ptr %out, align 8
  ret void
}
@rows213 = private constant [192 x i8] c"\FF\00\00\00\00\00\00\00\F7\43\FF\07\00\FC\03\00\00\80\00\E0\01\00\00\80\00\80\00\E0\01\00\00\80\FF\00\00\00\00\00\00\00\AA\C9\09\7E\08\AB\BF\97\7C\41\8E\47\CE\AC\81\D2\7C\41\8E\47\CE\AC\81\D2\00\00\00\00\00\00\00\00\FF\7F\F8\FF\83\93\D9\4F\01\00\00\80\FF\7F\BC\1A\01\00\00\80\FF\7F\BC\1A\FF\00\00\00\00\00\00\00\43\F7\07\FF\FC\00\00\03\80\00\E0\00\00\01\80\00\80\00\E0\00\00\01\80\00\FF\00\00\00\00\00\00\00\C9\AA\7E\09\AB\08\97\BF\41\7C\47\8E\AC\CE\D2\81\41\7C\47\8E\AC\CE\D2\81\00\00\00\00\00\00\00\00\7F\FF\FF\F8\93\83\4F\D9\00\01\80\00\7F\FF\1A\BC\00\01\80\00\7F\FF\1A\BC", align 8

define hidden void @f214(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = shufflevector <1 x i1> %v.2, <1 x i1> %v.5, <1 x i32> <i32 0>
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load <1 x i8>, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 3
  %v.10 = load <1 x i8>, ptr %v.9, align 1
  %v.11 = select <1 x i1> %v.6, <1 x i8> %v.8, <1 x i8> %v.10
  store <1 x i8> %v.11, ptr %out, align 1
  ret void
}
@rows214 = private constant [60 x i8] c"\00\FF\F7\FE\FE\00\00\63\4E\4E\00\FF\FC\01\01\FF\00\A7\01\A7\FF\00\06\04\06\00\FF\27\05\05\00\FF\F7\FE\FE\00\00\63\4E\4E\00\FF\FC\01\01\FF\00\A7\01\A7\FF\00\06\04\06\00\FF\27\05\05", align 1

define hidden void @f215(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = zext i15 %v.2 to i32
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i2
  %v.7 = zext i2 %v.6 to i15
  %v.8 = sext i15 %v.7 to i32
  %v.9 = mul i32 %v.3, %v.8
  %v.10 = trunc i32 %v.9 to i15
  %v.11 = zext i15 %v.10 to i16
  store i16 %v.11, ptr %out, align 2
  ret void
}
@rows215 = private constant [72 x i8] c"\FC\7F\01\FC\7F\00\50\2B\00\00\00\00\FF\3F\00\00\00\00\00\00\01\00\00\00\05\00\02\0A\00\00\FF\7F\01\FF\7F\00\7F\FC\01\7F\FC\00\2B\50\00\00\00\00\3F\FF\00\00\00\00\00\00\01\00\00\00\00\05\02\00\0A\00\7F\FF\01\7F\FF\00", align 2

define hidden void @f216(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = or i4 %v.2, 0
  %v.4 = call i4 @llvm.umax.i4(i4 %v.3, i4 %v.2)
  %v.5 = getelementptr i8, ptr %in, i32 1
  %v.6 = load volatile i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i4
  %v.8 = and i4 %v.4, %v.7
  %v.9 = zext i4 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows216 = private constant [36 x i8] c"\07\0C\04\05\0E\04\05\09\01\0F\0A\0A\02\05\00\00\09\00\07\0C\04\05\0E\04\05\09\01\0F\0A\0A\02\05\00\00\09\00", align 1

define hidden void @f217(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = select <3 x i1> %v.2, <3 x i31> <i31 4, i31 3, i31 5>, <3 x i31> <i31 4, i31 3, i31 5>
  %v.4 = call <3 x i31> @llvm.abs.v3i31(<3 x i31> %v.3, i1 false)
  %v.5 = zext <3 x i31> %v.4 to <3 x i32>
  store <3 x i32> %v.5, ptr %out, align 16
  ret void
}
@rows217 = private constant [128 x i8] c"\00\01\01\04\00\00\00\03\00\00\00\05\00\00\00\00\01\00\01\04\00\00\00\03\00\00\00\05\00\00\00\00\01\00\00\04\00\00\00\03\00\00\00\05\00\00\00\00\00\01\01\04\00\00\00\03\00\00\00\05\00\00\00\00\00\01\01\00\00\00\04\00\00\00\03\00\00\00\05\00\01\00\01\00\00\00\04\00\00\00\03\00\00\00\05\00\01\00\00\00\00\00\04\00\00\00\03\00\00\00\05\00\00\01\01\00\00\00\04\00\00\00\03\00\00\00\05\00", align 4

define hidden void @f218(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i16>
  %v.3 = udiv <2 x i16> %v.2, <i16 32767, i16 -32767>
  store <2 x i16> %v.3, ptr %out, align 4
  ret void
}
@rows218 = private constant [128 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\D5\29\71\C3\30\EC\71\6A\00\00\01\00\00\00\00\00\FF\FF\3F\00\FF\FF\FF\7F\02\00\01\00\00\00\00\00\01\00\00\00\8E\8B\C2\E6\00\00\01\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\C3\71\29\D5\6A\71\EC\30\00\00\00\01\00\00\00\00\00\3F\FF\FF\7F\FF\FF\FF\00\02\00\01\00\00\00\00\00\00\00\01\E6\C2\8B\8E\00\00\00\01\00\00\00\00", align 8

define hidden void @f219(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i64, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 9
  %v.6 = load volatile i64, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i64 %v.4, i64 %v.6
  %v.8 = getelementptr i8, ptr %in, i32 17
  %v.9 = load i64, ptr %v.8, align 1
  %v.10 = add i64 %v.7, %v.9
  store i64 %v.10, ptr %out, align 1
  ret void
}
@rows219 = private constant [396 x i8] c"\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FE\FF\FF\FF\FF\FF\FF\7F\01\C5\E9\43\84\59\57\73\71\1B\EC\D1\37\79\23\FA\0B\E0\01\F8\2B\2A\E8\A3\6B\A5\EB\3B\B0\83\3F\17\DD\01\00\00\00\00\00\00\00\80\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\04\65\83\77\9B\7B\C9\4E\14\37\1F\E1\EE\43\CA\DF\18\9C\A2\58\8A\BF\93\2E\00\04\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\01\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\01\00\00\80\00\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FE\01\71\73\57\59\84\43\E9\C5\0B\FA\23\79\37\D1\EC\1B\6B\A3\E8\2A\2B\F8\01\E0\DD\17\3F\83\B0\3B\EB\A5\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\4E\C9\7B\9B\77\83\65\04\DF\CA\43\EE\E1\1F\37\14\2E\93\BF\8A\58\A2\9C\18\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\01\00\00\00\01\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\01\00\00\00\00", align 1

define hidden void @f220(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = xor i1 %v.2, %v.5
  %v.7 = sext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows220 = private constant [36 x i8] c"\00\FF\FF\FF\FF\00\FF\00\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\FF\00\FF\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f221(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 16
  %v.2 = call <3 x i32> @llvm.sadd.sat.v3i32(<3 x i32> %v.1, <3 x i32> <i32 -2147483648, i32 1, i32 129>)
  store <3 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows221 = private constant [256 x i8] c"\00\00\00\80\00\00\FC\FF\01\00\00\00\00\00\00\80\01\00\FC\FF\82\00\00\00\00\00\00\00\00\00\00\00\FF\EA\77\08\F1\E1\39\9E\05\CC\80\3B\FF\EA\77\88\F2\E1\39\9E\86\CC\80\3B\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\01\00\00\80\01\00\00\00\81\00\00\80\00\00\00\00\00\00\00\00\FF\FF\F7\FF\07\00\00\00\00\FF\FF\FF\00\00\00\80\08\00\00\00\81\FF\FF\FF\00\00\00\00\00\00\00\00\80\00\00\00\FF\FC\00\00\00\00\00\01\80\00\00\00\FF\FC\00\01\00\00\00\82\00\00\00\00\00\00\00\00\08\77\EA\FF\9E\39\E1\F1\3B\80\CC\05\88\77\EA\FF\9E\39\E1\F2\3B\80\CC\86\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\80\00\00\00\80\00\00\01\00\00\00\01\80\00\00\81\00\00\00\00\00\00\00\00\FF\F7\FF\FF\00\00\00\07\FF\FF\FF\00\80\00\00\00\00\00\00\08\FF\FF\FF\81\00\00\00\00\00\00\00\00", align 16

define hidden void @f222(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 18
  %v.6 = load <2 x i64>, ptr %v.5, align 1
  %v.7 = select <2 x i1> %v.2, <2 x i64> %v.4, <2 x i64> %v.6
  %v.8 = getelementptr i8, ptr %in, i32 34
  %v.9 = load <2 x i64>, ptr %v.8, align 1
  %v.10 = getelementptr i8, ptr %in, i32 50
  %v.11 = load <2 x i64>, ptr %v.10, align 1
  %v.12 = call <2 x i64> @llvm.fshr.v2i64(<2 x i64> %v.7, <2 x i64> %v.9, <2 x i64> %v.11)
  store <2 x i64> %v.12, ptr %out, align 1
  ret void
}
@rows222 = private constant [656 x i8] c"\01\01\00\00\00\00\00\00\00\10\FF\FE\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\02\7F\FF\FF\FF\FF\FF\FF\FF\09\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\00\FF\FD\FF\FF\FF\FF\FF\FF\00\00\C3\D5\4F\96\91\CC\D9\F7\37\82\4A\A6\13\A7\11\E2\6B\A9\F1\E2\18\C8\E7\89\F5\51\52\E4\38\8C\EC\C6\0F\82\CE\B3\8A\CF\B7\DD\BE\2F\C9\06\F7\E1\CB\FA\20\0D\E4\7A\6D\D2\62\BE\28\95\B2\DF\AA\CB\5A\4E\8A\CF\B7\DD\6B\A9\F1\E2\E1\CB\FA\F5\51\52\E4\38\00\01\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FB\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\07\00\00\00\00\AE\09\78\93\04\60\78\F6\19\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\FE\FE\FF\FF\FF\FF\FF\FF\01\01\10\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\80\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\09\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FD\FF\00\00\F7\D9\CC\91\96\4F\D5\C3\E2\11\A7\13\A6\4A\82\37\89\E7\C8\18\E2\F1\A9\6B\C6\EC\8C\38\E4\52\51\F5\DD\B7\CF\8A\B3\CE\82\0F\FA\CB\E1\F7\06\C9\2F\BE\BE\62\D2\6D\7A\E4\0D\20\4E\5A\CB\AA\DF\B2\95\28\E2\F1\A9\6B\DD\B7\CF\8A\38\E4\52\51\F5\FA\CB\E1\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\0C\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\F6\78\60\04\93\78\09\AE\00\00\00\00\00\00\00\19\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\01\00\01\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FE", align 1

define hidden void @f223(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 64
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = extractelement <8 x i64> %v.1, i64 %v.3
  %v.5 = srem i64 %v.4, 1
  %v.6 = call i64 @llvm.abs.i64(i64 %v.5, i1 true)
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows223 = private constant [512 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\8D\CE\DD\09\91\57\35\82\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2B\53\77\72\22\73\A8\F1\61\A8\38\B4\98\F9\3E\00\5B\55\4F\96\EF\C6\A2\F4\36\62\C6\BD\71\3F\0F\5A\F7\7A\77\C8\DC\6C\E4\16\03\5F\D9\4A\34\9B\67\17\64\05\D4\79\11\F3\89\46\7D\F8\05\8C\C1\68\FB\6C\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\82\35\57\91\09\DD\CE\8D\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F1\A8\73\22\72\77\53\2B\00\3E\F9\98\B4\38\A8\61\F4\A2\C6\EF\96\4F\55\5B\5A\0F\3F\71\BD\C6\62\36\16\E4\6C\DC\C8\77\7A\F7\17\67\9B\34\4A\D9\5F\03\46\89\F3\11\79\D4\05\64\6C\FB\68\C1\8C\05\F8\7D\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f224(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i16, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 3
  %v.6 = load i16, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  %v.8 = sext i16 %v.7 to i32
  %v.9 = zext i32 %v.8 to i64
  %v.10 = call i64 @llvm.bswap.i64(i64 %v.9)
  store i64 %v.10, ptr %scratch, align 64
  %v.11 = getelementptr i8, ptr %scratch, i32 4
  %v.12 = load i16, ptr %v.11, align 1
  %v.13 = getelementptr i8, ptr %in, i32 5
  %v.14 = load i16, ptr %v.13, align 1
  %v.15 = add i16 %v.12, %v.14
  store i16 %v.15, ptr %out, align 1
  ret void
}
@rows224 = private constant [132 x i8] c"\01\8B\59\04\00\01\01\01\01\01\01\00\E3\6D\C8\DE\80\BB\7F\BB\80\BB\01\7F\00\04\00\00\00\00\00\00\00\01\01\00\FF\7F\06\00\06\00\06\00\01\00\00\00\00\00\00\00\00\00\00\01\00\00\A5\58\01\80\01\80\01\80\01\59\8B\00\04\01\01\01\01\01\01\00\6D\E3\DE\C8\BB\80\BB\7F\BB\80\01\00\7F\00\04\00\00\00\00\00\00\01\00\01\7F\FF\00\06\00\06\00\06\01\00\00\00\00\00\00\00\00\00\00\01\00\00\58\A5\80\01\80\01\80\01", align 1

define hidden void @f225(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 8
  %v.4 = fmul double %v.1, %v.3
  %v.5 = fneg double %v.4
  store double %v.5, ptr %out, align 8
  ret void
}
@rows225 = private constant [288 x i8] c"\6B\9F\34\6F\D0\D7\51\40\10\43\38\4F\F2\FB\1F\C0\D4\B1\E7\D2\8D\D5\81\40\3F\B8\8C\0A\D8\27\DE\43\A8\B2\1B\B2\3B\7F\00\40\86\93\FC\CF\A4\17\EF\C3\00\00\00\00\00\00\F0\7F\8C\45\76\B8\3D\C6\68\C0\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\10\C0\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\80\01\00\00\00\00\00\70\41\00\00\00\00\00\00\F4\3F\01\00\00\00\00\00\74\C1\40\51\D7\D0\6F\34\9F\6B\C0\1F\FB\F2\4F\38\43\10\40\81\D5\8D\D2\E7\B1\D4\43\DE\27\D8\0A\8C\B8\3F\40\00\7F\3B\B2\1B\B2\A8\C3\EF\17\A4\CF\FC\93\86\7F\F0\00\00\00\00\00\00\C0\68\C6\3D\B8\76\45\8C\7F\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\10\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\80\00\00\00\00\00\00\00\41\70\00\00\00\00\00\01\3F\F4\00\00\00\00\00\00\C1\74\00\00\00\00\00\01", align 8

define hidden void @f226(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = trunc <2 x i32> %v.4 to <2 x i18>
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load <2 x i32>, ptr %v.6, align 8
  %v.8 = trunc <2 x i32> %v.7 to <2 x i18>
  %v.9 = select <2 x i1> %v.2, <2 x i18> %v.5, <2 x i18> %v.8
  %v.10 = add <2 x i18> %v.9, <i18 -34511, i18 -131072>
  %v.11 = zext <2 x i18> %v.10 to <2 x i32>
  store <2 x i32> %v.11, ptr %out, align 8
  ret void
}
@rows226 = private constant [256 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\03\00\00\F0\03\00\FF\FF\01\00\31\69\03\00\FF\FF\03\00\01\00\00\00\00\00\00\00\E7\00\02\00\E9\46\03\00\10\90\00\00\02\CC\03\00\18\7A\01\00\02\CC\01\00\01\00\00\00\00\00\00\00\00\00\02\00\FF\FF\01\00\FF\FF\03\00\FF\FF\01\00\31\79\01\00\FF\FF\03\00\00\01\00\00\00\00\00\00\FF\FF\03\00\FF\FE\03\00\FF\FF\03\00\F5\FF\03\00\30\79\03\00\FF\FE\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\00\03\F0\00\00\01\FF\FF\00\03\69\31\00\03\FF\FF\01\00\00\00\00\00\00\00\00\02\00\E7\00\03\46\E9\00\00\90\10\00\03\CC\02\00\01\7A\18\00\01\CC\02\01\00\00\00\00\00\00\00\00\02\00\00\00\01\FF\FF\00\03\FF\FF\00\01\FF\FF\00\01\79\31\00\03\FF\FF\00\01\00\00\00\00\00\00\00\03\FF\FF\00\03\FE\FF\00\03\FF\FF\00\03\FF\F5\00\03\79\30\00\01\FE\FF", align 8

define hidden void @f227(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = udiv i1 %v.2, true
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load volatile <2 x i64>, ptr %v.4, align 1
  %v.6 = call i64 @llvm.vector.reduce.or.v2i64(<2 x i64> %v.5)
  %v.7 = urem i64 %v.6, -6107650133509167321
  %v.8 = select i1 %v.3, i64 %v.7, i64 9223372036854775807
  store i64 %v.8, ptr %out, align 1
  ret void
}
@rows227 = private constant [200 x i8] c"\01\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\23\5D\56\D6\F8\79\C4\97\5B\C1\E4\EC\2E\94\3F\C9\FF\FF\FF\FF\FF\FF\FF\7F\01\7F\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\7F\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\80\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\97\C4\79\F8\D6\56\5D\23\C9\3F\94\2E\EC\E4\C1\5B\7F\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\7F\00\00\20\00\00\00\00\00\00\00\20\00\00\00\00\7F\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\7F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f228(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <5 x i16>, ptr %in, align 16
  %v.2 = call i16 @llvm.vector.reduce.add.v5i16(<5 x i16> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 10
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = lshr i16 %v.2, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 12
  %v.7 = load volatile i16, ptr %v.6, align 2
  %v.8 = shl nuw i16 %v.5, %v.7
  store i16 %v.8, ptr %out, align 2
  ret void
}
@rows228 = private constant [96 x i8] c"\F5\FF\7F\00\01\00\00\80\00\01\0A\00\07\00\00\10\08\00\01\00\00\04\00\00\01\00\0F\00\0F\00\00\00\01\80\FF\FF\77\6B\0B\00\06\00\04\00\04\00\80\EB\FF\F5\00\7F\00\01\80\00\01\00\00\0A\00\07\10\00\00\08\00\01\04\00\00\00\00\01\00\0F\00\0F\00\00\80\01\FF\FF\6B\77\00\0B\00\06\00\04\00\04\EB\80", align 16

define hidden void @f229(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = trunc i16 %v.4 to i15
  %v.6 = and i15 %v.2, %v.5
  %v.7 = or i15 %v.6, %v.5
  %v.8 = sext i15 %v.7 to i16
  store i16 %v.8, ptr %out, align 1
  ret void
}
@rows229 = private constant [72 x i8] c"\FF\7F\F7\FF\F7\FF\CE\22\FD\E9\FD\E9\00\80\FA\FF\FA\FF\01\00\FF\FF\FF\FF\01\00\04\00\04\00\41\20\FE\FF\FE\FF\7F\FF\FF\F7\FF\F7\22\CE\E9\FD\E9\FD\80\00\FF\FA\FF\FA\00\01\FF\FF\FF\FF\00\01\00\04\00\04\20\41\FF\FE\FF\FE", align 1

define hidden void @f230(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp sgt i1 %v.2, %v.5
  %v.7 = zext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows230 = private constant [36 x i8] c"\01\00\00\00\01\01\00\01\01\00\01\01\00\00\00\00\01\01\01\00\00\00\01\01\00\01\01\00\01\01\00\00\00\00\01\01", align 1

define hidden void @f231(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load volatile i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = select i1 %v.4, i8 -127, i8 %v.6
  %v.8 = add i8 %v.1, %v.7
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows231 = private constant [48 x i8] c"\80\00\F5\75\02\00\61\63\80\01\FE\01\09\01\80\8A\00\00\03\03\00\01\05\81\80\00\F5\75\02\00\61\63\80\01\FE\01\09\01\80\8A\00\00\03\03\00\01\05\81", align 1

define hidden void @f232(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <8 x i8>, ptr %v.2, align 8
  %v.4 = shufflevector <8 x i8> %v.1, <8 x i8> %v.3, <4 x i32> <i32 8, i32 9, i32 10, i32 3>
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %in, i32 24
  %v.8 = load i64, ptr %v.7, align 8
  %v.9 = and i64 %v.8, 3
  %v.10 = insertelement <4 x i8> %v.4, i8 %v.6, i64 %v.9
  store <4 x i8> %v.10, ptr %out, align 4
  ret void
}
@rows232 = private constant [160 x i8] c"\FF\7F\BF\00\01\F0\01\01\01\80\81\80\FC\80\7F\7F\7A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7A\80\81\00\00\00\00\00\80\9E\B7\D8\7C\E0\F9\43\DF\66\DA\C5\FA\CB\6E\E7\92\00\00\00\00\00\00\00\87\32\00\3B\D9\33\FC\FD\DF\66\DA\92\00\00\00\00\FF\7F\BF\00\01\F0\01\01\01\80\81\80\FC\80\7F\7F\7A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7A\80\81\00\00\00\00\00\80\9E\B7\D8\7C\E0\F9\43\DF\66\DA\C5\FA\CB\6E\E7\92\00\00\00\00\00\00\00\FD\FC\33\D9\3B\00\32\87\DF\66\DA\92\00\00\00\00", align 8

define hidden void @f233(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i36>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 16
  %v.5 = trunc <2 x i64> %v.4 to <2 x i36>
  %v.6 = icmp ult <2 x i36> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 32
  %v.8 = load volatile <2 x i64>, ptr %v.7, align 16
  %v.9 = trunc <2 x i64> %v.8 to <2 x i53>
  %v.10 = select <2 x i1> %v.6, <2 x i53> <i53 3331831418218861, i53 3331831418218861>, <2 x i53> %v.9
  %v.11 = sext <2 x i53> %v.10 to <2 x i64>
  store <2 x i64> %v.11, ptr %out, align 16
  ret void
}
@rows233 = private constant [512 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1E\20\76\26\03\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\C0\FF\FF\FF\6D\69\22\74\48\D6\0B\00\6D\69\22\74\48\D6\0B\00\22\86\6F\4E\FA\FF\FF\FF\97\E6\00\D0\FE\FF\FF\FF\71\C7\59\D9\04\00\00\00\36\D5\8A\4F\07\00\00\00\A9\46\FE\10\F7\94\03\00\2A\01\DF\AA\80\62\FC\FF\A9\46\FE\10\F7\94\03\00\2A\01\DF\AA\80\62\FC\FF\02\00\00\00\00\00\00\00\E3\54\CD\4D\FC\FF\FF\FF\01\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\28\ED\43\1E\8A\A7\FC\FF\7F\00\00\00\00\00\00\00\6D\69\22\74\48\D6\0B\00\96\8A\78\3A\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\EC\1F\08\71\9A\ED\F3\FF\6D\69\22\74\48\D6\0B\00\6D\69\22\74\48\D6\0B\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\03\26\76\20\1E\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\C0\00\00\00\00\00\0B\D6\48\74\22\69\6D\00\0B\D6\48\74\22\69\6D\FF\FF\FF\FA\4E\6F\86\22\FF\FF\FF\FE\D0\00\E6\97\00\00\00\04\D9\59\C7\71\00\00\00\07\4F\8A\D5\36\00\03\94\F7\10\FE\46\A9\FF\FC\62\80\AA\DF\01\2A\00\03\94\F7\10\FE\46\A9\FF\FC\62\80\AA\DF\01\2A\00\00\00\00\00\00\00\02\FF\FF\FF\FC\4D\CD\54\E3\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\7F\FF\FC\A7\8A\1E\43\ED\28\00\00\00\00\00\00\00\7F\00\0B\D6\48\74\22\69\6D\00\00\00\00\3A\78\8A\96\FF\FF\FF\FF\FF\80\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\FF\F3\ED\9A\71\08\1F\EC\00\0B\D6\48\74\22\69\6D\00\0B\D6\48\74\22\69\6D", align 16

define hidden void @f234(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i32>, ptr %in, align 1
  %v.2 = call <4 x i32> @llvm.ushl.sat.v4i32(<4 x i32> %v.1, <4 x i32> <i32 26, i32 31, i32 7, i32 11>)
  store <4 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows234 = private constant [192 x i8] c"\01\00\00\00\00\00\00\80\00\00\00\80\FF\FF\FF\7F\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E5\CD\7F\34\76\4D\56\28\87\DB\03\DC\E5\6E\55\36\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\01\00\00\01\1A\C4\6C\E0\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\80\FF\FF\FF\FF\00\00\00\01\80\00\00\00\80\00\00\00\7F\FF\FF\FF\04\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\34\7F\CD\E5\28\56\4D\76\DC\03\DB\87\36\55\6E\E5\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\01\00\00\01\E0\6C\C4\1A\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\80\FF\FF\FF\FF", align 1

define hidden void @f235(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = insertelement <2 x i32> <i32 -1, i32 -1>, i32 %v.1, i64 %v.3
  %v.5 = call <2 x i32> @llvm.usub.sat.v2i32(<2 x i32> %v.4, <2 x i32> <i32 5, i32 -2147483648>)
  store <2 x i32> %v.5, ptr %out, align 1
  ret void
}
@rows235 = private constant [160 x i8] c"\C6\4F\4D\C7\00\00\00\00\00\00\00\00\C1\4F\4D\C7\FF\FF\FF\7F\96\2C\11\DE\01\00\00\00\00\00\00\00\FA\FF\FF\FF\96\2C\11\5E\80\FF\FF\FF\01\00\00\00\00\00\00\00\FA\FF\FF\FF\80\FF\FF\7F\FF\FF\FF\7F\01\00\00\00\00\00\00\00\FA\FF\FF\FF\00\00\00\00\C7\4D\4F\C6\00\00\00\00\00\00\00\00\C7\4D\4F\C1\7F\FF\FF\FF\DE\11\2C\96\00\00\00\00\00\00\00\01\FF\FF\FF\FA\5E\11\2C\96\FF\FF\FF\80\00\00\00\00\00\00\00\01\FF\FF\FF\FA\7F\FF\FF\80\7F\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FA\00\00\00\00", align 1

define hidden void @f236(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = mul nuw i48 %v.2, 262144
  %v.4 = and i48 %v.3, 140737488355327
  %v.5 = sext i48 %v.4 to i64
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows236 = private constant [160 x i8] c"\00\20\00\00\00\00\00\00\00\00\00\80\00\00\00\00\03\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\14\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\14\00\00", align 1

define hidden void @f237(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i51
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i64, ptr %v.6, align 8
  %v.8 = trunc i64 %v.7 to i51
  %v.9 = select i1 %v.2, i51 %v.5, i51 %v.8
  %v.10 = sext i51 %v.9 to i64
  store i64 %v.10, ptr %out, align 8
  ret void
}
@rows237 = private constant [384 x i8] c"\FF\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\A4\04\78\30\25\31\01\00\35\E5\4F\7C\E3\C9\03\00\A4\04\78\30\25\31\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\FF\0C\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\01\00\02\00\00\00\00\00\01\00\02\00\00\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\80\00\FF\FF\FF\FF\FF\FF\FF\F8\FF\00\00\00\00\00\00\00\00\01\31\25\30\78\04\A4\00\03\C9\E3\7C\4F\E5\35\00\01\31\25\30\78\04\A4\00\00\00\00\00\00\00\00\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\02\00\01\00\00\00\00\00\02\00\01", align 8

define hidden void @f238(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = zext <1 x i32> %v.1 to <1 x i128>
  %v.3 = call <1 x i128> @llvm.cttz.v1i128(<1 x i128> %v.2, i1 true)
  store <1 x i128> %v.3, ptr %out, align 1
  ret void
}
@rows238 = private constant [240 x i8] c"\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\0C\20\3D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FD\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3D\20\0C\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1F\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FD\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f239(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = bitcast double %v.1 to i64
  %v.3 = trunc i64 %v.2 to i32
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows239 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\6F\41\FF\FF\FF\FF\00\00\00\00\B9\BA\D0\3F\BD\CC\0F\40\B9\BA\D0\3F\00\00\00\00\01\00\00\00\00\00\F0\C1\01\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\9E\6B\7A\09\DF\5C\DB\40\9E\6B\7A\09\00\00\00\00\41\6F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\40\0F\CC\BD\3F\D0\BA\B9\3F\D0\BA\B9\00\00\00\00\C1\F0\00\00\00\00\00\01\00\00\00\01\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\DB\5C\DF\09\7A\6B\9E\09\7A\6B\9E\00\00\00\00", align 8

define hidden void @f240(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <4 x i64>, ptr %v.2, align 32
  %v.4 = shufflevector <4 x i64> %v.1, <4 x i64> %v.3, <2 x i32> <i32 7, i32 6>
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows240 = private constant [576 x i8] c"\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\DB\4E\D9\3B\C9\B3\F6\F1\DB\4E\D9\3B\C9\B3\F6\F1\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\26\8C\8A\3A\5A\2F\2D\3C\71\85\D1\D4\A7\52\A0\29\DE\7E\A3\1D\6C\03\B6\71\B9\16\8F\E7\27\8A\63\23\BC\63\02\A4\36\0F\7A\27\78\63\F2\DA\01\12\E1\12\6B\A7\62\77\E6\F3\82\CA\6F\C3\D1\DC\5F\F3\F0\9A\6F\C3\D1\DC\5F\F3\F0\9A\6B\A7\62\77\E6\F3\82\CA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\1C\E0\7E\A7\7D\53\A5\C9\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\00\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\F1\F6\B3\C9\3B\D9\4E\DB\F1\F6\B3\C9\3B\D9\4E\DB\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3C\2D\2F\5A\3A\8A\8C\26\29\A0\52\A7\D4\D1\85\71\71\B6\03\6C\1D\A3\7E\DE\23\63\8A\27\E7\8F\16\B9\27\7A\0F\36\A4\02\63\BC\12\E1\12\01\DA\F2\63\78\CA\82\F3\E6\77\62\A7\6B\9A\F0\F3\5F\DC\D1\C3\6F\9A\F0\F3\5F\DC\D1\C3\6F\CA\82\F3\E6\77\62\A7\6B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C9\A5\53\7D\A7\7E\E0\1C\FF\FF\FF\FF\FF\FF\FE\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f241(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = shl i8 %v.1, 2
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i32, ptr %v.5, align 4
  store volatile <2 x i8> %v.4, ptr %scratch, align 64
  br label %loop.7
loop.7:
  %v.8 = phi i32 [ 0, %entry ], [ %loop.7.next, %loop.7.pass ]
  %v.9 = phi i8 [ %v.2, %entry ], [ %v.13, %loop.7.pass ]
  %v.10 = icmp slt i32 %v.8, %v.6
  br i1 %v.10, label %loop.7.pass, label %loop.7.done
loop.7.pass:
  %v.11 = getelementptr i8, ptr %scratch, i32 %v.8
  %v.12 = load i8, ptr %v.11
  %v.13 = and i8 %v.9, %v.12
  %loop.7.next = add nsw i32 %v.8, 1
  br label %loop.7
loop.7.done:
  %v.14 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %v.9, i8 80)
  %v.15 = extractvalue { i8, i1 } %v.14, 0
  store i8 %v.15, ptr %out, align 1
  ret void
}
@rows241 = private constant [96 x i8] c"\FB\00\FF\2D\00\00\00\00\C0\00\00\00\1B\00\82\80\00\00\00\00\C0\00\00\00\00\00\81\6B\01\00\00\00\00\00\00\00\E0\00\2D\E0\01\00\00\00\00\00\00\00\FB\00\FF\2D\00\00\00\00\C0\00\00\00\1B\00\82\80\00\00\00\00\C0\00\00\00\00\00\81\6B\00\00\00\01\00\00\00\00\E0\00\2D\E0\00\00\00\01\00\00\00\00", align 4

define hidden void @f242(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 4
  %v.4 = call float @llvm.minimum.f32(float %v.1, float %v.3)
  %v.5 = call float @llvm.trunc.f32(float %v.4)
  store float %v.5, ptr %out, align 4
  ret void
}
@rows242 = private constant [144 x i8] c"\00\00\20\40\00\00\00\80\00\00\00\80\43\32\6D\C1\C8\F8\67\62\00\00\60\C1\00\00\60\40\66\68\84\3F\00\00\80\3F\CE\12\C3\BE\00\00\80\3F\00\00\00\80\00\00\00\00\00\00\00\BF\00\00\00\80\00\00\80\BF\29\BF\27\C3\00\00\27\C3\40\20\00\00\80\00\00\00\80\00\00\00\C1\6D\32\43\62\67\F8\C8\C1\60\00\00\40\60\00\00\3F\84\68\66\3F\80\00\00\BE\C3\12\CE\3F\80\00\00\80\00\00\00\00\00\00\00\BF\00\00\00\80\00\00\00\BF\80\00\00\C3\27\BF\29\C3\27\00\00", align 4

define hidden void @f243(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i7>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i7>
  %v.6 = icmp sgt <2 x i7> %v.2, %v.5
  %v.7 = call i1 @llvm.vector.reduce.add.v2i1(<2 x i1> %v.6)
  %v.8 = sext i1 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows243 = private constant [40 x i8] c"\00\01\01\3F\00\18\D0\22\15\00\3D\00\C0\18\FF\DE\03\C0\D7\00\00\01\01\3F\00\18\D0\22\15\00\3D\00\C0\18\FF\DE\03\C0\D7\00", align 1

define hidden void @f244(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i8 %v.4, i8 %v.6
  %v.8 = call i8 @llvm.smax.i8(i8 %v.7, i8 %v.6)
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows244 = private constant [48 x i8] c"\01\00\7F\7F\01\13\97\13\01\05\B9\05\01\7F\00\7F\00\05\05\05\01\03\FF\03\01\00\7F\7F\01\13\97\13\01\05\B9\05\01\7F\00\7F\00\05\05\05\01\03\FF\03", align 1

define hidden void @f245(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = and i16 %v.3, 1
  %v.5 = extractelement <2 x float> %v.1, i16 %v.4
  store float %v.5, ptr %out, align 1
  ret void
}
@rows245 = private constant [112 x i8] c"\CA\75\3D\3F\00\00\88\40\F7\FF\00\00\88\40\28\DE\63\4E\85\2D\B2\C1\6A\70\28\DE\63\4E\00\00\00\5A\FF\FF\7F\7F\F7\FF\FF\FF\7F\7F\EF\22\1C\42\FF\FF\7F\59\30\E4\EF\22\1C\42\3F\3D\75\CA\40\88\00\00\FF\F7\40\88\00\00\4E\63\DE\28\C1\B2\2D\85\70\6A\4E\63\DE\28\5A\00\00\00\7F\7F\FF\FF\FF\F7\7F\7F\FF\FF\42\1C\22\EF\59\7F\FF\FF\E4\30\42\1C\22\EF", align 1

define hidden void @f246(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x double>, ptr %v.2, align 16
  %v.4 = fsub <2 x double> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load double, ptr %v.5, align 8
  %v.7 = insertelement <2 x double> %v.4, double %v.6, i32 0
  %v.8 = fptrunc <2 x double> %v.7 to <2 x float>
  store <2 x float> %v.8, ptr %out, align 8
  ret void
}
@rows246 = private constant [384 x i8] c"\00\00\00\00\00\00\12\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\BD\86\BC\65\ED\6E\63\40\32\14\E4\91\CA\28\65\C0\55\46\29\C3\6B\77\1B\C3\E6\2A\52\31\A4\14\FD\BF\5B\37\C9\4E\9B\66\2C\40\09\63\FC\FD\47\DE\DA\43\E3\C9\69\DD\B1\FD\AE\C3\01\D9\89\7A\7F\D2\28\C0\FC\93\46\C1\8F\ED\77\5D\06\7E\14\C9\4A\02\6F\40\E0\B0\69\D1\B3\09\69\C0\00\00\00\00\00\00\00\40\01\00\00\00\00\00\F0\C3\00\00\00\00\00\00\60\40\00\00\00\43\00\00\80\5F\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\F0\C0\71\B6\E7\D2\91\EE\61\C0\00\00\00\00\00\00\F0\3F\82\06\6B\47\FD\17\DC\BF\EA\BF\E0\BE\80\00\80\C7\40\12\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\63\6E\ED\65\BC\86\BD\C0\65\28\CA\91\E4\14\32\C3\29\46\55\C3\1B\77\6B\BF\FD\14\A4\31\52\2A\E6\40\2C\66\9B\4E\C9\37\5B\43\DA\DE\47\FD\FC\63\09\C3\AE\FD\B1\DD\69\C9\E3\C0\28\D2\7F\7A\89\D9\01\C1\46\93\FC\5D\77\ED\8F\40\6F\02\4A\C9\14\7E\06\C0\69\09\B3\D1\69\B0\E0\40\00\00\00\00\00\00\00\C3\F0\00\00\00\00\00\01\40\60\00\00\00\00\00\00\43\00\00\00\5F\80\00\00\BF\E0\00\00\00\00\00\00\C0\F0\00\00\00\00\00\00\C0\61\EE\91\D2\E7\B6\71\3F\F0\00\00\00\00\00\00\BF\DC\17\FD\47\6B\06\82\BE\E0\BF\EA\C7\80\00\80", align 16

define hidden void @f247(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile i16, ptr %v.3, align 2
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i16 [ 1, %arm.5 ], [ %v.4, %entry ]
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load i16, ptr %v.8, align 2
  %v.10 = xor i16 %v.7, %v.9
  store i16 %v.10, ptr %out, align 2
  ret void
}
@rows247 = private constant [96 x i8] c"\FF\00\00\80\F8\FF\F9\FF\00\00\9A\F5\DB\D4\41\21\FF\00\FF\FF\01\00\00\00\FF\00\01\80\00\00\01\00\00\00\04\00\03\00\07\00\FF\00\01\00\01\00\00\00\FF\00\80\00\FF\F8\FF\F9\00\00\F5\9A\D4\DB\21\41\FF\00\FF\FF\00\01\00\00\FF\00\80\01\00\00\00\01\00\00\00\04\00\03\00\07\FF\00\00\01\00\01\00\00", align 2

define hidden void @f248(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fadd float %v.1, -2.50
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load float, ptr %v.3, align 1
  %v.5 = fsub float %v.2, %v.4
  store float %v.5, ptr %out, align 1
  ret void
}
@rows248 = private constant [144 x i8] c"\00\00\00\CB\00\00\80\3F\03\00\00\CB\C1\73\30\4F\73\92\1B\C0\C1\73\30\4F\00\00\80\FF\00\00\40\40\00\00\80\FF\FF\FF\FF\4A\00\00\00\45\FA\EF\FF\4A\00\00\20\40\00\00\00\40\00\00\00\C0\01\00\00\4F\00\00\00\45\F2\FF\FF\4E\CB\00\00\00\3F\80\00\00\CB\00\00\03\4F\30\73\C1\C0\1B\92\73\4F\30\73\C1\FF\80\00\00\40\40\00\00\FF\80\00\00\4A\FF\FF\FF\45\00\00\00\4A\FF\EF\FA\40\20\00\00\40\00\00\00\C0\00\00\00\4F\00\00\01\45\00\00\00\4E\FF\FF\F2", align 1

define hidden void @f249(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i37
  %v.3 = srem i37 %v.2, 1
  %v.4 = sext i37 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows249 = private constant [192 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D2\BF\96\D7\08\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\D7\96\BF\D2\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00", align 8

define hidden void @f250(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = trunc i16 %v.1 to i13
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = trunc i16 %v.4 to i13
  %v.6 = ashr i13 %v.5, 11
  %v.7 = or i13 %v.2, %v.6
  %v.8 = zext i13 %v.7 to i16
  store i16 %v.8, ptr %out, align 1
  ret void
}
@rows250 = private constant [72 x i8] c"\01\00\00\00\01\00\4D\06\EE\1B\FF\1F\11\00\01\10\FF\1F\FF\0F\FF\1F\FF\1F\03\00\04\00\03\00\F6\1F\F4\1F\FF\1F\00\01\00\00\00\01\06\4D\1B\EE\1F\FF\00\11\10\01\1F\FF\0F\FF\1F\FF\1F\FF\00\03\00\04\00\03\1F\F6\1F\F4\1F\FF", align 1

define hidden void @f251(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = call i8 @llvm.ctlz.i8(i8 %v.1, i1 true)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows251 = private constant [24 x i8] c"\FF\00\F0\00\7F\01\80\00\85\00\5C\01\FF\00\F0\00\7F\01\80\00\85\00\5C\01", align 1

define hidden void @f252(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile <2 x i32>, ptr %v.2, align 1
  %v.4 = mul <2 x i32> %v.1, %v.3
  %v.5 = sitofp <2 x i32> %v.4 to <2 x double>
  store <2 x double> %v.5, ptr %out, align 1
  ret void
}
@rows252 = private constant [256 x i8] c"\00\FF\FF\FF\FD\FF\FF\FF\F9\FF\FF\FF\00\00\00\80\00\00\00\00\00\00\9C\40\00\00\00\00\00\00\E0\C1\64\AC\5E\23\AF\DC\29\E4\DE\03\B7\3E\A9\67\AD\AC\00\00\00\5C\55\CD\CD\41\00\00\80\43\0C\D8\C6\41\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\80\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\E0\C1\08\00\00\00\FF\FF\03\00\FF\7F\FF\FF\01\04\00\00\00\00\00\00\20\00\10\C1\00\00\00\FF\FB\03\B0\41\FF\FF\FF\00\FF\FF\FF\FD\FF\FF\FF\F9\80\00\00\00\40\9C\00\00\00\00\00\00\C1\E0\00\00\00\00\00\00\23\5E\AC\64\E4\29\DC\AF\3E\B7\03\DE\AC\AD\67\A9\41\CD\CD\55\5C\00\00\00\41\C6\D8\0C\43\80\00\00\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\3F\F0\00\00\00\00\00\00\C1\E0\00\00\00\00\00\00\00\00\00\08\00\03\FF\FF\FF\FF\7F\FF\00\00\04\01\C1\10\00\20\00\00\00\00\41\B0\03\FB\FF\00\00\00", align 1

define hidden void @f253(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = frem double %v.1, bitcast (i64 -4606239666083576376 to double)
  store double %v.2, ptr %out, align 8
  ret void
}
@rows253 = private constant [192 x i8] c"\81\CC\24\47\C0\61\63\C0\00\72\0D\BD\1C\A5\D0\BF\01\71\99\DE\C2\01\26\40\C8\59\99\2E\A9\42\F5\3F\00\00\00\00\00\00\70\40\60\D3\B9\77\B6\D5\11\40\01\00\00\00\00\00\60\40\A0\D3\B9\77\B6\D5\01\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\67\F6\81\7A\45\0A\61\C0\00\58\79\D4\78\05\EC\BF\C0\63\61\C0\47\24\CC\81\BF\D0\A5\1C\BD\0D\72\00\40\26\01\C2\DE\99\71\01\3F\F5\42\A9\2E\99\59\C8\40\70\00\00\00\00\00\00\40\11\D5\B6\77\B9\D3\60\40\60\00\00\00\00\00\01\40\01\D5\B6\77\B9\D3\A0\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\C0\61\0A\45\7A\81\F6\67\BF\EC\05\78\D4\79\58\00", align 8

define hidden void @f254(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 1
  %v.2 = call <1 x double> @llvm.fabs.v1f64(<1 x double> %v.1)
  %v.3 = fmul <1 x double> %v.2, %v.1
  store <1 x double> %v.3, ptr %out, align 1
  ret void
}
@rows254 = private constant [192 x i8] c"\9D\C1\D4\39\B4\11\2D\40\FC\1B\46\74\20\68\6A\40\91\3A\39\18\FE\69\BA\43\5B\97\BD\FA\9B\CD\85\47\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\02\40\31\C4\E9\FB\9C\44\F4\BF\4B\ED\29\B2\AE\AC\F9\BF\78\0D\DE\73\8D\CE\CC\41\38\A9\69\CA\AC\EE\A9\43\40\2D\11\B4\39\D4\C1\9D\40\6A\68\20\74\46\1B\FC\43\BA\69\FE\18\39\3A\91\47\85\CD\9B\FA\BD\97\5B\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\40\02\00\00\00\00\00\00\BF\F4\44\9C\FB\E9\C4\31\BF\F9\AC\AE\B2\29\ED\4B\41\CC\CE\8D\73\DE\0D\78\43\A9\EE\AC\CA\69\A9\38", align 1

define hidden void @f255(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i9
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = trunc i16 %v.4 to i9
  %v.6 = mul i9 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i16, ptr %v.7, align 2
  %v.9 = trunc i16 %v.8 to i9
  %v.10 = sub i9 %v.6, %v.9
  %v.11 = zext i9 %v.10 to i16
  store i16 %v.11, ptr %out, align 2
  ret void
}
@rows255 = private constant [96 x i8] c"\00\00\01\01\FA\01\06\00\A5\01\C2\01\0E\01\FC\00\01\00\00\01\FF\00\01\00\81\00\1F\00\01\00\9E\01\05\00\05\00\02\00\17\00\01\00\01\01\7F\00\82\00\00\00\01\01\01\FA\00\06\01\A5\01\C2\01\0E\00\FC\00\01\01\00\00\FF\00\01\00\81\00\1F\00\01\01\9E\00\05\00\05\00\02\00\17\00\01\01\01\00\7F\00\82", align 2

define hidden void @f256(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i64>, ptr %in, align 32
  %v.2 = trunc <3 x i64> %v.1 to <3 x i39>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <3 x i64>, ptr %v.3, align 32
  %v.5 = trunc <3 x i64> %v.4 to <3 x i39>
  %v.6 = call <3 x i39> @llvm.smin.v3i39(<3 x i39> %v.2, <3 x i39> %v.5)
  %v.7 = sdiv <3 x i39> %v.6, <i39 2147483648, i39 255, i39 -8589934593>
  %v.8 = getelementptr i8, ptr %in, i32 64
  %v.9 = load <3 x i64>, ptr %v.8, align 32
  %v.10 = trunc <3 x i64> %v.9 to <3 x i39>
  %v.11 = call <3 x i39> @llvm.smul.fix.sat.v3i39(<3 x i39> %v.7, <3 x i39> %v.10, i32 0)
  %v.12 = zext <3 x i39> %v.11 to <3 x i64>
  store <3 x i64> %v.12, ptr %out, align 32
  ret void
}
@rows256 = private constant [1024 x i8] c"\F5\FF\FF\FF\7F\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\80\7F\00\00\00\FB\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\11\73\75\6D\00\00\00\27\4E\09\7A\35\00\00\00\E6\11\8C\4C\19\00\00\00\00\00\00\00\00\00\00\00\5C\61\48\C4\59\00\00\00\67\10\DB\D9\65\00\00\00\20\9D\20\88\32\00\00\00\00\00\00\00\00\00\00\00\12\02\C8\C4\10\00\00\00\92\89\86\11\53\00\00\00\C9\A2\71\F9\50\00\00\00\00\00\00\00\40\00\00\00\FF\FF\FF\FF\3F\00\00\00\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\FF\FF\FF\FF\7B\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\FF\7F\00\00\00\00\00\C0\FF\7F\00\00\00\2A\E0\06\BF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\3F\00\00\00\16\25\D5\21\17\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\BF\7F\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\47\D0\DA\23\3C\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\F5\00\00\00\00\FF\FF\FF\FF\00\00\00\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\7F\80\00\00\00\00\00\00\7F\FF\FF\FF\FB\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6D\75\73\11\00\00\00\00\35\7A\09\4E\27\00\00\00\19\4C\8C\11\E6\00\00\00\00\00\00\00\00\00\00\00\59\C4\48\61\5C\00\00\00\65\D9\DB\10\67\00\00\00\32\88\20\9D\20\00\00\00\00\00\00\00\00\00\00\00\10\C4\C8\02\12\00\00\00\53\11\86\89\92\00\00\00\50\F9\71\A2\C9\00\00\00\40\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\00\00\00\3F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\7B\FF\FF\FF\FF\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\7F\FF\F0\00\00\00\00\00\7F\FF\C0\00\00\00\00\00\00\BF\06\E0\2A\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\00\00\00\17\21\D5\25\16\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\BF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\3C\23\DA\D0\47\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f257(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = and i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows257 = private constant [288 x i8] c"\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FB\FF\FF\FF\7F\9D\41\C1\5C\F0\1F\1A\78\2A\35\28\41\CC\B0\BB\FE\08\01\00\40\C0\10\1A\78\FF\FF\FF\7F\FF\FF\FF\FF\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\B7\0A\15\5C\2A\22\F4\50\B1\0A\15\5C\2A\22\F4\50\02\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\07\00\00\E4\42\36\AC\A4\92\D8\76\E4\42\36\AC\A4\02\00\00\FF\FF\FF\FF\FB\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FB\FF\FF\FF\78\1A\1F\F0\5C\C1\41\9D\FE\BB\B0\CC\41\28\35\2A\78\1A\10\C0\40\00\01\08\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\F9\50\F4\22\2A\5C\15\0A\B7\50\F4\22\2A\5C\15\0A\B1\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\07\FF\FF\FF\FF\FF\76\D8\92\A4\AC\36\42\E4\00\00\02\A4\AC\36\42\E4", align 8

define hidden void @f258(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 16
  %v.2 = ashr <8 x i16> %v.1, <i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = insertelement <8 x i16> %v.2, i16 %v.4, i8 3
  store <8 x i16> %v.5, ptr %out, align 16
  ret void
}
@rows258 = private constant [192 x i8] c"\81\00\00\FF\01\80\00\80\00\80\FF\FF\04\00\00\80\5D\5D\00\00\FF\FF\FF\FF\5D\5D\FF\FF\FF\FF\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\49\64\41\CB\A6\7F\3C\07\77\10\B9\6B\6E\84\7F\58\E8\00\00\00\00\FF\FF\58\E8\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\FF\00\80\01\80\00\80\00\FF\FF\00\04\80\00\5D\5D\00\00\FF\FF\FF\FF\5D\5D\FF\FF\FF\FF\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\49\02\41\64\A6\CB\3C\7F\77\07\B9\10\6E\6B\7F\84\E8\58\00\00\00\00\FF\FF\E8\58\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f259(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x double>, ptr %v.2, align 16
  %v.4 = fmul <2 x double> %v.1, %v.3
  store <2 x double> %v.4, ptr %out, align 16
  ret void
}
@rows259 = private constant [384 x i8] c"\B6\BE\F8\5E\8F\9F\6F\40\00\00\00\00\00\00\F0\43\5F\D3\05\70\1A\DA\D6\3F\00\00\00\00\00\00\E8\3F\77\B6\5A\B2\3B\95\56\40\00\00\00\00\00\00\E8\43\B2\A1\C0\7A\A8\94\27\C0\A2\9F\1E\9D\81\4F\74\C2\3E\B8\E3\C5\17\3B\2C\40\99\BC\B2\77\A4\AA\9C\41\64\F4\B6\06\9F\CD\64\C0\90\DF\7E\2D\E0\31\22\C4\00\00\00\00\00\00\10\C0\00\00\00\00\00\00\11\C0\E9\5D\B4\1E\B9\11\60\40\00\00\00\00\00\00\F4\3F\E9\5D\B4\1E\B9\11\80\C0\00\00\00\00\00\40\15\C0\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\80\40\6F\9F\8F\5E\F8\BE\B6\43\F0\00\00\00\00\00\00\3F\D6\DA\1A\70\05\D3\5F\3F\E8\00\00\00\00\00\00\40\56\95\3B\B2\5A\B6\77\43\E8\00\00\00\00\00\00\C0\27\94\A8\7A\C0\A1\B2\C2\74\4F\81\9D\1E\9F\A2\40\2C\3B\17\C5\E3\B8\3E\41\9C\AA\A4\77\B2\BC\99\C0\64\CD\9F\06\B6\F4\64\C4\22\31\E0\2D\7E\DF\90\C0\10\00\00\00\00\00\00\C0\11\00\00\00\00\00\00\40\60\11\B9\1E\B4\5D\E9\3F\F4\00\00\00\00\00\00\C0\80\11\B9\1E\B4\5D\E9\C0\15\40\00\00\00\00\00\BF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\80\00\00\00\00\00\00\00", align 16

define hidden void @f260(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 16
  store volatile <3 x i32> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <3 x i32>, ptr %scratch, align 1
  %v.3 = sub <3 x i32> %v.2, %v.1
  store <3 x i32> %v.3, ptr %out, align 16
  ret void
}
@rows260 = private constant [256 x i8] c"\36\2C\87\D3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5D\36\2D\B1\40\9D\15\9E\42\CB\A2\E4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FA\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FD\FF\00\00\00\80\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D3\87\2C\36\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B1\2D\36\5D\9E\15\9D\40\E4\A2\CB\42\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FD\FF\FF\80\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f261(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call i64 @llvm.umul.fix.sat.i64(i64 %v.1, i64 12, i32 55)
  %v.3 = sitofp i64 %v.2 to double
  store double %v.3, ptr %out, align 8
  ret void
}
@rows261 = private constant [64 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f262(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = select <1 x i1> %v.2, <1 x i8> %v.4, <1 x i8> <i8 -127>
  %v.6 = ashr <1 x i8> %v.5, <i8 7>
  store <1 x i8> %v.6, ptr %out, align 1
  ret void
}
@rows262 = private constant [36 x i8] c"\FF\80\FF\00\B2\FF\FF\80\FF\FF\7F\00\FF\01\00\FF\35\00\FF\80\FF\00\B2\FF\FF\80\FF\FF\7F\00\FF\01\00\FF\35\00", align 1

define hidden void @f263(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = select i1 %v.2, <2 x i1> <i1 false, i1 false>, <2 x i1> %v.5
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load volatile <2 x i8>, ptr %v.7, align 2
  %v.9 = select <2 x i1> %v.6, <2 x i8> %v.8, <2 x i8> <i8 -127, i8 127>
  store <2 x i8> %v.9, ptr %out, align 2
  ret void
}
@rows263 = private constant [64 x i8] c"\FF\00\FF\00\00\00\81\7F\FF\00\FF\FF\89\45\81\7F\00\00\00\FF\7F\01\81\01\FF\00\00\FF\FF\11\81\7F\FF\00\FF\00\00\00\81\7F\FF\00\FF\FF\89\45\81\7F\00\00\00\FF\7F\01\81\01\FF\00\00\FF\FF\11\81\7F", align 2

define hidden void @f264(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = freeze i16 %v.1
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows264 = private constant [48 x i8] c"\FF\7F\FF\7F\75\3E\75\3E\FF\0F\FF\0F\00\80\00\80\02\00\02\00\27\56\27\56\7F\FF\7F\FF\3E\75\3E\75\0F\FF\0F\FF\80\00\80\00\00\02\00\02\56\27\56\27", align 1

define hidden void @f265(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  %v.4 = ashr <2 x i64> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <2 x i64>, ptr %v.5, align 1
  %v.7 = sdiv <2 x i64> %v.4, %v.6
  store <2 x i64> %v.7, ptr %out, align 1
  ret void
}
@rows265 = private constant [512 x i8] c"\3C\94\E0\1B\DE\A6\C2\83\00\00\00\00\00\00\00\80\11\00\00\00\00\00\00\00\3C\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\F0\0D\6F\53\E1\C1\FF\FF\01\00\00\00\00\00\00\00\AF\CC\7B\32\BE\C7\7B\C3\3E\91\80\54\B4\1A\90\56\27\00\00\00\00\00\00\00\19\00\00\00\00\00\00\00\90\53\0D\5B\C8\15\51\11\BC\08\4F\AC\EB\DF\81\AC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\5B\EF\BD\F5\8C\79\04\57\3F\00\00\00\00\00\00\00\2C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B2\9A\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\26\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\5D\61\B1\1F\9C\C6\9B\38\00\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\83\C2\A6\DE\1B\E0\94\3C\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\11\00\00\00\00\00\00\00\3C\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\C1\E1\53\6F\0D\F0\00\00\00\00\00\00\00\01\C3\7B\C7\BE\32\7B\CC\AF\56\90\1A\B4\54\80\91\3E\00\00\00\00\00\00\00\27\00\00\00\00\00\00\00\19\11\51\15\C8\5B\0D\53\90\AC\81\DF\EB\AC\4F\08\BC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\57\04\79\8C\F5\BD\EF\5B\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\2C\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9A\B2\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\26\00\00\00\00\00\00\00\3F\00\00\00\00\00\01\00\00\38\9B\C6\9C\1F\B1\61\5D\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f266(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp eq i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 3
  %v.10 = load i8, ptr %v.9, align 1
  %v.11 = select i1 %v.6, i8 %v.8, i8 %v.10
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows266 = private constant [60 x i8] c"\01\01\A4\81\A4\00\01\02\05\05\01\01\01\80\01\00\00\04\80\04\00\00\01\07\01\00\01\7F\80\80\01\01\A4\81\A4\00\01\02\05\05\01\01\01\80\01\00\00\04\80\04\00\00\01\07\01\00\01\7F\80\80", align 1

define hidden void @f267(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <1 x i32>, ptr %v.2, align 1
  %v.4 = or <1 x i32> %v.1, %v.3
  store <1 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows267 = private constant [144 x i8] c"\00\00\00\FE\00\00\00\80\00\00\00\FE\5F\91\D9\81\B2\C6\7C\97\FF\D7\FD\97\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\01\00\00\00\03\00\00\00\03\00\00\00\04\00\00\00\07\00\00\00\07\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\FE\00\00\00\80\00\00\00\FE\00\00\00\81\D9\91\5F\97\7C\C6\B2\97\FD\D7\FF\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\00\00\00\01\00\00\00\03\00\00\00\03\00\00\00\04\00\00\00\07\00\00\00\07\00\00\00\01\00\00\00\01\00\00\00\01", align 1

define hidden void @f268(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 4
  br label %loop.5
loop.5:
  %v.6 = phi i32 [ 0, %entry ], [ %loop.5.next, %loop.5.pass ]
  %v.7 = phi <1 x i1> [ %v.2, %entry ], [ %v.9, %loop.5.pass ]
  %v.8 = icmp slt i32 %v.6, %v.4
  br i1 %v.8, label %loop.5.pass, label %loop.5.done
loop.5.pass:
  %v.9 = add <1 x i1> %v.7, <i1 true>
  %loop.5.next = add nsw i32 %v.6, 1
  br label %loop.5
loop.5.done:
  %v.10 = getelementptr i8, ptr %in, i32 8
  %v.11 = load <1 x i8>, ptr %v.10, align 1
  %v.12 = trunc <1 x i8> %v.11 to <1 x i1>
  %v.13 = getelementptr i8, ptr %in, i32 9
  %v.14 = load <1 x i8>, ptr %v.13, align 1
  %v.15 = trunc <1 x i8> %v.14 to <1 x i1>
  %v.16 = call <1 x i1> @llvm.fshr.v1i1(<1 x i1> %v.7, <1 x i1> %v.12, <1 x i1> %v.15)
  %v.17 = getelementptr i8, ptr %in, i32 10
  %v.18 = load <1 x i8>, ptr %v.17, align 1
  %v.19 = trunc <1 x i8> %v.18 to <1 x i1>
  %v.20 = shufflevector <1 x i1> %v.16, <1 x i1> %v.19, <1 x i32> <i32 0>
  %v.21 = zext <1 x i1> %v.20 to <1 x i8>
  store <1 x i8> %v.21, ptr %out, align 1
  ret void
}
@rows268 = private constant [144 x i8] c"\01\00\00\00\08\00\00\00\01\00\01\01\01\00\00\00\08\00\00\00\00\00\01\00\01\00\00\00\02\00\00\00\01\01\00\01\01\00\00\00\03\00\00\00\01\00\01\01\01\00\00\00\02\00\00\00\01\01\00\01\01\00\00\00\04\00\00\00\00\00\01\00\01\00\00\00\00\00\00\08\01\00\01\01\01\00\00\00\00\00\00\08\00\00\01\00\01\00\00\00\00\00\00\02\01\01\00\01\01\00\00\00\00\00\00\03\01\00\01\01\01\00\00\00\00\00\00\02\01\01\00\01\01\00\00\00\00\00\00\04\00\00\01\00", align 4

define hidden void @f269(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 64
  %v.2 = trunc <4 x i128> %v.1 to <4 x i96>
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load volatile <4 x i128>, ptr %v.3, align 64
  %v.5 = trunc <4 x i128> %v.4 to <4 x i96>
  %v.6 = ashr <4 x i96> %v.2, %v.5
  %v.7 = sext <4 x i96> %v.6 to <4 x i128>
  store <4 x i128> %v.7, ptr %out, align 64
  ret void
}
@rows269 = private constant [1152 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\2F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3D\A0\38\FA\47\EC\82\8E\64\A4\80\36\00\00\00\00\39\7A\18\5E\48\55\F2\90\60\D2\01\6C\00\00\00\00\C5\6D\9C\00\44\8A\16\79\66\C8\CC\30\00\00\00\00\C6\DA\AE\1D\FD\ED\12\95\7F\34\1D\94\FF\FF\FF\FF\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\58\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\A9\4A\1E\12\4C\3A\80\0D\00\00\00\00\00\00\00\10\29\5A\E4\99\21\33\C3\00\00\00\00\00\00\00\00\94\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\19\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\36\80\A4\64\8E\82\EC\47\FA\38\A0\3D\00\00\00\00\6C\01\D2\60\90\F2\55\48\5E\18\7A\39\00\00\00\00\30\CC\C8\66\79\16\8A\44\00\9C\6D\C5\FF\FF\FF\FF\94\1D\34\7F\95\12\ED\FD\1D\AE\DA\C6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\58\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0D\80\3A\4C\12\1E\4A\A9\0B\00\00\00\00\00\00\00\00\C3\33\21\99\E4\5A\29\10\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\94\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\19\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f270(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = trunc <2 x i64> %v.4 to <2 x i33>
  %v.6 = select <2 x i1> %v.2, <2 x i33> <i33 4, i33 4>, <2 x i33> %v.5
  %v.7 = getelementptr i8, ptr %in, i32 18
  %v.8 = load <2 x i64>, ptr %v.7, align 1
  %v.9 = trunc <2 x i64> %v.8 to <2 x i33>
  %v.10 = lshr <2 x i33> %v.6, %v.9
  %v.11 = lshr <2 x i33> %v.10, <i33 26, i33 25>
  %v.12 = urem <2 x i33> %v.11, <i33 -4294967296, i33 1>
  %v.13 = sext <2 x i33> %v.12 to <2 x i64>
  store <2 x i64> %v.13, ptr %out, align 1
  ret void
}
@rows270 = private constant [400 x i8] c"\00\00\01\00\02\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\3D\37\6F\26\00\00\00\00\61\76\DB\C9\FF\FF\FF\FF\1B\00\00\00\00\00\00\00\0D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\01\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\20\00\00\00\00\00\00\00\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\26\6F\37\3D\FF\FF\FF\FF\C9\DB\76\61\00\00\00\00\00\00\00\1B\00\00\00\00\00\00\00\0D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f271(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i49>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = trunc <2 x i64> %v.4 to <2 x i49>
  %v.6 = urem <2 x i49> %v.5, <i49 4294967296, i49 4294967296>
  %v.7 = xor <2 x i49> %v.2, %v.6
  %v.8 = zext <2 x i49> %v.7 to <2 x i64>
  store <2 x i64> %v.8, ptr %out, align 1
  ret void
}
@rows271 = private constant [384 x i8] c"\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\00\00\FD\F1\CB\4C\BF\C7\00\00\00\00\00\00\00\00\01\00\FD\F1\CB\4C\00\00\01\00\FF\FF\FF\FF\FF\FF\00\00\93\00\90\4A\0C\D4\00\00\C2\41\2B\2F\E9\D6\00\00\8F\88\77\63\A8\3E\00\00\6E\15\75\00\1F\B4\01\00\1C\88\E7\29\0C\D4\00\00\AC\54\5E\2F\E9\D6\00\00\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\F0\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\FF\01\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\83\AF\55\07\19\2F\01\00\0C\00\00\00\F8\FF\01\00\83\AF\55\07\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\C7\BF\4C\CB\F1\FD\00\01\00\00\00\00\00\00\00\01\00\00\4C\CB\F1\FD\00\00\FF\FF\FF\FF\FF\FF\00\00\D4\0C\4A\90\00\93\00\00\D6\E9\2F\2B\41\C2\00\00\3E\A8\63\77\88\8F\00\01\B4\1F\00\75\15\6E\00\00\D4\0C\29\E7\88\1C\00\00\D6\E9\2F\5E\54\AC\00\00\00\00\07\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\00\01\00\00\00\00\00\00\00\00\00\00\07\FF\FF\F0\00\00\00\00\00\00\00\00\00\01\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\01\2F\19\07\55\AF\83\00\01\FF\F8\00\00\00\0C\00\00\00\00\07\55\AF\83", align 1

define hidden void @f272(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  store volatile <8 x i8> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <8 x i8>, ptr %scratch, align 1
  %v.3 = call i8 @llvm.vector.reduce.umin.v8i8(<8 x i8> %v.2)
  %v.4 = urem i8 %v.3, 13
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows272 = private constant [36 x i8] c"\09\7F\01\81\7F\7F\00\09\00\DE\3E\56\1E\87\53\F7\B4\04\09\7F\01\81\7F\7F\00\09\00\DE\3E\56\1E\87\53\F7\B4\04", align 1

define hidden void @f273(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi <8 x i64> [ <i64 0, i64 3, i64 4, i64 2, i64 0, i64 1, i64 1, i64 1>, %arm.3 ], [ <i64 131071, i64 131071, i64 131071, i64 131071, i64 131071, i64 131071, i64 131071, i64 131071>, %entry ]
  %v.6 = getelementptr i8, ptr %in, i32 1
  %v.7 = load <8 x i64>, ptr %v.6, align 1
  %v.8 = xor <8 x i64> %v.5, %v.7
  store <8 x i64> %v.8, ptr %out, align 1
  ret void
}
@rows273 = private constant [516 x i8] c"\00\0C\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\E7\7B\CB\F3\54\95\8E\B0\F3\FF\01\00\00\00\00\00\FF\7F\01\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\00\00\FE\FF\FF\FF\FF\7F\FF\FF\01\00\00\00\00\80\FF\FF\01\00\00\00\00\00\FE\FF\01\00\00\00\00\00\18\84\CA\F3\54\95\8E\B0\00\12\D2\41\D1\4F\34\71\91\39\52\E3\56\34\13\2A\19\90\E9\8F\09\33\41\E2\93\81\52\A8\67\81\EF\71\56\4C\F2\E0\7C\6D\1C\E3\7E\6F\1F\9F\22\B5\57\EC\EE\51\61\C7\4C\DF\7C\5F\B0\0B\95\60\A1\4C\11\66\9C\ED\2D\40\D1\4F\34\71\91\C6\AD\E2\56\34\13\2A\19\6F\16\8E\09\33\41\E2\93\7E\AD\A9\67\81\EF\71\56\B3\0D\E1\7C\6D\1C\E3\7E\90\E0\9E\22\B5\57\EC\EE\AE\9E\C6\4C\DF\7C\5F\B0\F4\6A\61\A1\4C\11\66\9C\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\80\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\B0\8E\95\54\F3\CB\7B\E7\00\00\00\00\00\01\FF\F3\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FE\00\00\7F\FF\FF\FF\FF\FE\00\00\80\00\00\00\00\01\FF\FF\00\00\00\00\00\01\FF\FF\00\00\00\00\00\01\FF\FE\B0\8E\95\54\F3\CA\84\18\00\91\71\34\4F\D1\41\D2\12\19\2A\13\34\56\E3\52\39\93\E2\41\33\09\8F\E9\90\56\71\EF\81\67\A8\52\81\7E\E3\1C\6D\7C\E0\F2\4C\EE\EC\57\B5\22\9F\1F\6F\B0\5F\7C\DF\4C\C7\61\51\9C\66\11\4C\A1\60\95\0B\91\71\34\4F\D1\40\2D\ED\19\2A\13\34\56\E2\AD\C6\93\E2\41\33\09\8E\16\6F\56\71\EF\81\67\A9\AD\7E\7E\E3\1C\6D\7C\E1\0D\B3\EE\EC\57\B5\22\9E\E0\90\B0\5F\7C\DF\4C\C6\9E\AE\9C\66\11\4C\A1\61\6A\F4", align 1

define hidden void @f274(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i16>, ptr %in, align 8
  %v.2 = trunc <3 x i16> %v.1 to <3 x i12>
  %v.3 = call <3 x i12> @llvm.scmp.v3i12.v3i12(<3 x i12> %v.2, <3 x i12> <i12 -1, i12 -1, i12 -1>)
  %v.4 = sext <3 x i12> %v.3 to <3 x i45>
  %v.5 = sext <3 x i45> %v.4 to <3 x i64>
  store <3 x i64> %v.5, ptr %out, align 32
  ret void
}
@rows274 = private constant [256 x i8] c"\00\FF\FF\07\01\01\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\81\FB\2C\FE\5A\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\07\04\00\00\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\00\00\77\F8\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\00\07\FF\01\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\FB\81\FE\2C\FE\5A\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\07\FF\00\04\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\00\00\F8\77\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00", align 8

define hidden void @f275(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i55
  %v.3 = call { i55, i1 } @llvm.ssub.with.overflow.i55(i55 %v.2, i55 6)
  %v.4 = extractvalue { i55, i1 } %v.3, 0
  %v.5 = sext i55 %v.4 to i64
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows275 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\75\1E\83\88\80\C2\0F\00\6F\1E\83\88\80\C2\0F\00\74\22\06\2A\77\B4\1D\00\6E\22\06\2A\77\B4\1D\00\FF\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\05\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\80\00\00\00\00\FB\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\00\0F\C2\80\88\83\1E\75\00\0F\C2\80\88\83\1E\6F\00\1D\B4\77\2A\06\22\74\00\1D\B4\77\2A\06\22\6E\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\05\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\80\00\00\01\00\00\00\00\7F\FF\FF\FB", align 8

define hidden void @f276(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = trunc <4 x i32> %v.1 to <4 x i24>
  %v.3 = shl <4 x i24> %v.2, <i24 22, i24 22, i24 22, i24 22>
  %v.4 = xor <4 x i24> %v.3, %v.3
  %v.5 = sext <4 x i24> %v.4 to <4 x i32>
  store <4 x i32> %v.5, ptr %out, align 1
  ret void
}
@rows276 = private constant [192 x i8] c"\00\00\00\00\00\00\00\00\F5\A7\C9\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\AE\F3\DC\FF\57\9D\72\00\32\53\D7\FF\AE\FA\2C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FB\FF\FF\FF\00\00\80\FF\00\00\00\00\42\09\14\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\C9\A7\F5\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\DC\F3\AE\00\72\9D\57\FF\D7\53\32\00\2C\FA\AE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FB\FF\80\00\00\00\00\00\00\00\14\09\42\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f277(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x float>, ptr %v.2, align 16
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = insertelement <4 x float> %v.3, float 0.25, i32 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 48
  %v.8 = load <4 x float>, ptr %v.7, align 16
  %v.9 = call <4 x float> @llvm.fma.v4f32(<4 x float> %v.1, <4 x float> %v.6, <4 x float> %v.8)
  %v.10 = freeze <4 x float> %v.9
  store <4 x float> %v.10, ptr %out, align 16
  ret void
}
@rows277 = private constant [480 x i8] c"\01\00\80\43\00\00\00\80\01\00\00\47\00\00\80\3F\1D\A5\FA\40\45\FD\1D\43\FA\99\78\43\00\00\80\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A1\A3\BD\42\00\00\40\40\00\00\00\00\01\7C\0F\C1\D1\D1\1E\43\00\00\40\40\FC\99\F8\4A\02\F8\FE\C0\FF\4A\49\3F\AB\5F\76\41\18\C6\3B\40\B1\80\49\41\BE\45\12\41\BA\31\51\41\68\AC\50\45\18\22\69\40\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\58\76\76\62\AE\05\78\46\0F\71\5A\4E\74\57\ED\BE\58\76\76\62\FE\2A\7B\46\0F\71\5A\4E\48\A6\35\42\5A\13\5E\43\00\00\80\7F\00\00\80\BF\00\00\B8\40\FF\FF\7F\47\00\00\80\FF\00\00\40\C0\00\00\10\C0\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\BF\00\00\00\80\00\00\00\C3\00\00\80\CB\57\13\5E\4B\00\00\80\FF\00\00\FA\C2\FF\FF\7F\CB\43\80\00\01\80\00\00\00\47\00\00\01\3F\80\00\00\40\FA\A5\1D\43\1D\FD\45\43\78\99\FA\3F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\42\BD\A3\A1\40\40\00\00\00\00\00\00\C1\0F\7C\01\43\1E\D1\D1\40\40\00\00\4A\F8\99\FC\C0\FE\F8\02\3F\49\4A\FF\41\76\5F\AB\40\3B\C6\18\41\49\80\B1\41\12\45\BE\41\51\31\BA\45\50\AC\68\40\69\22\18\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\62\76\76\58\46\78\05\AE\4E\5A\71\0F\BE\ED\57\74\62\76\76\58\46\7B\2A\FE\4E\5A\71\0F\42\35\A6\48\43\5E\13\5A\7F\80\00\00\BF\80\00\00\40\B8\00\00\47\7F\FF\FF\FF\80\00\00\C0\40\00\00\C0\10\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\BF\E0\00\00\80\00\00\00\C3\00\00\00\CB\80\00\00\4B\5E\13\57\FF\80\00\00\C2\FA\00\00\CB\7F\FF\FF", align 16

define hidden void @f278(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = sub i64 %v.1, %v.3
  %v.5 = add nuw i64 %v.4, -6725821271514146801
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows278 = private constant [288 x i8] c"\51\CA\92\BE\21\59\23\BF\80\63\31\0E\4B\D8\EC\78\E0\7E\03\F1\06\96\DF\E8\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\0F\18\A2\40\30\15\A9\A2\31\5E\28\9F\9E\8A\BB\40\80\00\00\00\00\00\00\00\C0\75\CA\DF\CE\9F\64\E3\D7\32\B3\07\29\EF\E9\61\A3\A8\4B\53\0C\DF\D7\5D\43\A2\09\F5\4C\25\BB\A6\A8\6D\DD\6B\20\BB\39\21\03\00\00\00\00\00\00\00\B4\85\7F\AC\50\D0\E2\C3\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0F\18\A2\40\30\15\A9\A2\BF\23\59\21\BE\92\CA\51\78\EC\D8\4B\0E\31\63\80\E8\DF\96\06\F1\03\7E\E0\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\A2\A9\15\30\40\A2\18\0F\40\BB\8A\9E\9F\28\5E\31\00\00\00\00\00\00\00\80\E3\64\9F\CE\DF\CA\75\C0\61\E9\EF\29\07\B3\32\D7\5D\D7\DF\0C\53\4B\A8\A3\A6\BB\25\4C\F5\09\A2\43\21\39\BB\20\6B\DD\6D\A8\00\00\00\00\00\00\00\03\C3\E2\D0\50\AC\7F\85\B4\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\A2\A9\15\30\40\A2\18\0F", align 8

define hidden void @f279(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 4
  %v.2 = shufflevector <1 x float> %v.1, <1 x float> %v.1, <2 x i32> <i32 0, i32 1>
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
@rows279 = private constant [96 x i8] c"\00\00\00\4B\00\00\00\4B\00\00\00\4B\9F\F7\8A\3E\9F\F7\8A\3E\9F\F7\8A\3E\0F\74\88\42\0F\74\88\42\0F\74\88\42\26\56\89\40\26\56\89\40\26\56\89\40\4B\00\00\00\4B\00\00\00\4B\00\00\00\3E\8A\F7\9F\3E\8A\F7\9F\3E\8A\F7\9F\42\88\74\0F\42\88\74\0F\42\88\74\0F\40\89\56\26\40\89\56\26\40\89\56\26", align 4

define hidden void @f280(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i7
  %v.6 = sext i7 %v.5 to i14
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = getelementptr i8, ptr %in, i32 3
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = trunc i8 %v.11 to i7
  %v.13 = select i1 %v.9, i7 %v.12, i7 %v.5
  %v.14 = sext i7 %v.13 to i14
  %v.15 = sub i14 %v.6, %v.14
  %v.16 = ashr i14 %v.15, 1
  %v.17 = call i14 @llvm.smax.i14(i14 %v.16, i14 0)
  %v.18 = call i14 @llvm.smin.i14(i14 %v.17, i14 127)
  %v.19 = trunc i14 %v.18 to i7
  %v.20 = xor i7 %v.19, %v.13
  %v.21 = getelementptr i8, ptr %in, i32 4
  %v.22 = load i8, ptr %v.21, align 1
  %v.23 = trunc i8 %v.22 to i7
  %v.24 = ashr exact i7 %v.20, %v.23
  %v.25 = select i1 %v.2, i7 %v.24, i7 -63
  %v.26 = getelementptr i8, ptr %in, i32 5
  %v.27 = load i8, ptr %v.26, align 1
  %v.28 = trunc i8 %v.27 to i7
  %v.29 = call { i7, i1 } @llvm.uadd.with.overflow.i7(i7 %v.25, i7 %v.28)
  %v.30 = extractvalue { i7, i1 } %v.29, 0
  %v.31 = sext i7 %v.30 to i8
  store i8 %v.31, ptr %out, align 1
  ret void
}
@rows280 = private constant [56 x i8] c"\00\DC\00\09\02\C6\07\FF\C0\00\FB\03\3F\37\00\C3\00\3A\00\0D\CE\FF\C0\00\01\06\FF\FE\00\DC\00\09\02\C6\07\FF\C0\00\FB\03\3F\37\00\C3\00\3A\00\0D\CE\FF\C0\00\01\06\FF\FE", align 1

define hidden void @f281(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i60
  %v.3 = call i60 @llvm.abs.i60(i60 %v.2, i1 true)
  %v.4 = sext i60 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows281 = private constant [192 x i8] c"\FF\FF\7F\00\00\00\00\00\FF\FF\7F\00\00\00\00\00\6F\AD\C6\A9\F8\E8\2F\04\6F\AD\C6\A9\F8\E8\2F\04\01\00\01\00\00\00\00\00\01\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\00\00\00\00\00\7F\FF\FF\04\2F\E8\F8\A9\C6\AD\6F\04\2F\E8\F8\A9\C6\AD\6F\00\00\00\00\00\01\00\01\00\00\00\00\00\01\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF", align 8

define hidden void @f282(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i7>
  %v.3 = sext <3 x i7> %v.2 to <3 x i23>
  %v.4 = sext <3 x i23> %v.3 to <3 x i32>
  store <3 x i32> %v.4, ptr %out, align 16
  ret void
}
@rows282 = private constant [128 x i8] c"\00\04\3F\00\00\00\00\04\00\00\00\3F\00\00\00\00\EB\3E\F8\EB\FF\FF\FF\3E\00\00\00\F8\FF\FF\FF\00\FB\C0\FD\FB\FF\FF\FF\C0\FF\FF\FF\FD\FF\FF\FF\00\C0\FE\01\C0\FF\FF\FF\FE\FF\FF\FF\01\00\00\00\00\00\04\3F\00\00\00\00\00\00\00\04\00\00\00\3F\00\EB\3E\F8\FF\FF\FF\EB\00\00\00\3E\FF\FF\FF\F8\00\FB\C0\FD\FF\FF\FF\FB\FF\FF\FF\C0\FF\FF\FF\FD\00\C0\FE\01\FF\FF\FF\C0\FF\FF\FF\FE\00\00\00\01\00", align 4

define hidden void @f283(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i37
  %v.3 = call { i37, i1 } @llvm.umul.with.overflow.i37(i37 %v.2, i37 %v.2)
  %v.4 = extractvalue { i37, i1 } %v.3, 0
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = getelementptr i8, ptr %in, i32 9
  %v.9 = load double, ptr %v.8, align 1
  %v.10 = select i1 %v.7, double -0.00, double %v.9
  %v.11 = sext i37 %v.4 to i64
  store i64 %v.11, ptr %out, align 1
  %v.12 = getelementptr i8, ptr %out, i32 8
  store double %v.10, ptr %v.12, align 1
  ret void
}
@rows283 = private constant [396 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\FC\BF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\B1\E0\5D\7E\F2\FF\FF\FF\00\DD\16\C5\2E\E5\D9\70\41\61\3A\D0\41\FF\FF\FF\FF\DD\16\C5\2E\E5\D9\70\41\FF\7F\00\00\00\00\00\00\FF\00\00\00\00\00\00\D0\3F\01\00\FF\3F\00\00\00\00\00\00\00\00\00\00\00\80\F5\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\F0\C3\79\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\C3\05\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\F0\3F\19\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\F7\FF\FF\FF\FF\FF\FF\00\95\0C\C1\60\D0\17\31\40\01\10\40\00\00\00\00\00\95\0C\C1\60\D0\17\31\40\FF\FF\FF\FF\FF\FF\FF\FF\FF\BF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\F2\7E\5D\E0\B1\00\41\70\D9\E5\2E\C5\16\DD\FF\FF\FF\FF\41\D0\3A\61\41\70\D9\E5\2E\C5\16\DD\00\00\00\00\00\00\7F\FF\FF\3F\D0\00\00\00\00\00\00\00\00\00\00\3F\FF\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F5\00\C3\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\79\C3\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\05\FF\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\19\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\F7\FF\00\40\31\17\D0\60\C1\0C\95\00\00\00\00\00\40\10\01\40\31\17\D0\60\C1\0C\95", align 1

define hidden void @f284(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <8 x i16>, ptr %v.2, align 1
  %v.4 = shufflevector <8 x i16> %v.1, <8 x i16> %v.3, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  store <8 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows284 = private constant [192 x i8] c"\F9\B4\00\00\FF\7F\2F\B4\01\00\08\00\FF\7F\F6\FF\80\00\FF\7F\00\00\FF\03\FF\FF\04\00\02\00\00\80\F9\B4\80\00\00\00\FF\7F\FF\7F\00\00\2F\B4\FF\03\C2\8D\62\EB\A5\0E\DA\49\EE\2C\5C\51\D2\5B\C3\23\8A\17\5C\45\CF\02\15\D8\DF\25\95\E6\0A\B9\DD\9E\C2\8D\8A\17\62\EB\5C\45\A5\0E\CF\02\DA\49\15\D8\B4\F9\00\00\7F\FF\B4\2F\00\01\00\08\7F\FF\FF\F6\00\80\7F\FF\00\00\03\FF\FF\FF\00\04\00\02\80\00\B4\F9\00\80\00\00\7F\FF\7F\FF\00\00\B4\2F\03\FF\8D\C2\EB\62\0E\A5\49\DA\2C\EE\51\5C\5B\D2\23\C3\17\8A\45\5C\02\CF\D8\15\25\DF\E6\95\B9\0A\9E\DD\8D\C2\17\8A\EB\62\45\5C\0E\A5\02\CF\49\DA\D8\15", align 1

define hidden void @f285(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call i64 @llvm.bswap.i64(i64 %v.1)
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows285 = private constant [192 x i8] c"\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\C5\2D\44\99\B7\0D\5A\53\53\5A\0D\B7\99\44\2D\C5\FF\FF\FF\FF\FF\FF\FB\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0F\00\00\0F\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\53\5A\0D\B7\99\44\2D\C5\C5\2D\44\99\B7\0D\5A\53\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\07\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00", align 8

define hidden void @f286(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = insertelement <2 x i64> %v.1, i64 0, i32 %v.3
  %v.5 = getelementptr i8, ptr %in, i32 20
  %v.6 = load <2 x i64>, ptr %v.5, align 1
  %v.7 = and <2 x i64> %v.6, <i64 63, i64 63>
  %v.8 = call <2 x i64> @llvm.sshl.sat.v2i64(<2 x i64> %v.4, <2 x i64> %v.7)
  store <2 x i64> %v.8, ptr %out, align 1
  ret void
}
@rows286 = private constant [416 x i8] c"\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\00\00\00\00\01\00\00\00\00\80\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\EF\FF\FF\0A\F9\5F\79\C3\88\F7\7F\EF\B9\E4\F4\87\7C\BE\C9\01\00\00\00\43\EC\83\CA\21\F5\F3\05\94\07\BA\3B\99\6E\6E\D5\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\6A\04\59\F8\D7\AA\4C\76\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FE\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FD\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\EF\FF\FF\FF\FF\FF\00\00\00\00\00\00\80\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\EF\FF\FF\FF\FF\FF\7F\F7\88\C3\79\5F\F9\0A\C9\BE\7C\87\F4\E4\B9\EF\00\00\00\01\05\F3\F5\21\CA\83\EC\43\D5\6E\6E\99\3B\BA\07\94\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\F8\00\00\00\00\76\4C\AA\D7\F8\59\04\6A\00\00\00\00\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\00\00\00\00\08\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FD\FF\FE\00\00\00\00\00\00\00\00", align 1

define hidden void @f287(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = call i32 @llvm.vector.reduce.and.v2i32(<2 x i32> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = and i32 %v.2, %v.4
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows287 = private constant [128 x i8] c"\FF\7F\00\00\00\00\00\80\01\00\00\20\00\00\00\00\8F\4C\AD\D6\43\B3\D2\D9\7E\35\0B\B1\02\00\00\90\00\00\00\80\00\00\00\80\FF\FF\FF\7F\00\00\00\00\FF\7F\00\00\FC\FF\FF\FF\6B\E2\CE\4B\68\62\00\00\00\00\7F\FF\80\00\00\00\20\00\00\01\00\00\00\00\D6\AD\4C\8F\D9\D2\B3\43\B1\0B\35\7E\90\00\00\02\80\00\00\00\80\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\7F\FF\FF\FF\FF\FC\4B\CE\E2\6B\00\00\62\68", align 1

define hidden void @f288(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 1
  %v.4 = call i16 @llvm.umin.i16(i16 %v.1, i16 %v.3)
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows288 = private constant [72 x i8] c"\01\00\FF\7F\01\00\06\AB\86\E9\06\AB\FF\7F\00\00\00\00\00\80\0C\00\0C\00\05\00\03\00\03\00\00\00\FF\F7\00\00\00\01\7F\FF\00\01\AB\06\E9\86\AB\06\7F\FF\00\00\00\00\80\00\00\0C\00\0C\00\05\00\03\00\03\00\00\F7\FF\00\00", align 1

define hidden void @f289(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.trunc.f32(float %v.1)
  store float %v.2, ptr %out, align 4
  ret void
}
@rows289 = private constant [96 x i8] c"\00\00\00\C3\00\00\00\C3\04\94\D2\3F\00\00\80\3F\00\00\80\5F\00\00\80\5F\00\00\C0\3F\00\00\80\3F\00\00\10\40\00\00\00\40\02\FB\7D\E2\02\FB\7D\E2\C3\00\00\00\C3\00\00\00\3F\D2\94\04\3F\80\00\00\5F\80\00\00\5F\80\00\00\3F\C0\00\00\3F\80\00\00\40\10\00\00\40\00\00\00\E2\7D\FB\02\E2\7D\FB\02", align 4

define hidden void @f290(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x double>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <4 x double>, ptr %v.2, align 32
  %v.4 = shufflevector <4 x double> %v.1, <4 x double> %v.3, <4 x i32> <i32 0, i32 1, i32 2, i32 7>
  store <4 x double> %v.4, ptr %out, align 32
  ret void
}
@rows290 = private constant [576 x i8] c"\B2\49\5D\7E\C0\2B\6E\40\40\86\86\13\2B\E8\68\C0\01\00\00\00\00\00\F0\41\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\06\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\3F\B2\49\5D\7E\C0\2B\6E\40\40\86\86\13\2B\E8\68\C0\01\00\00\00\00\00\F0\41\00\00\00\00\00\00\F0\3F\F3\DD\B8\54\8E\4F\FE\C3\74\C1\33\EE\0A\73\DC\BF\17\DA\B9\F9\82\FC\1E\41\F8\D1\B6\53\E2\57\63\C1\37\C3\80\26\A2\78\11\C0\6C\F2\B3\00\C3\BA\2D\40\C7\C2\99\DF\62\2D\27\42\4F\47\F6\BB\2D\72\D1\C2\F3\DD\B8\54\8E\4F\FE\C3\74\C1\33\EE\0A\73\DC\BF\17\DA\B9\F9\82\FC\1E\41\4F\47\F6\BB\2D\72\D1\C2\01\00\00\00\00\00\F0\C1\01\00\00\00\00\00\70\41\70\C7\85\2C\40\25\6A\C0\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\16\40\00\00\00\00\00\00\14\40\FF\FF\FF\FF\FF\FF\DF\BF\01\00\00\00\00\00\F0\C1\01\00\00\00\00\00\70\41\70\C7\85\2C\40\25\6A\C0\FF\FF\FF\FF\FF\FF\DF\BF\40\6E\2B\C0\7E\5D\49\B2\C0\68\E8\2B\13\86\86\40\41\F0\00\00\00\00\00\01\BF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\06\00\00\00\00\00\00\80\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\6E\2B\C0\7E\5D\49\B2\C0\68\E8\2B\13\86\86\40\41\F0\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00\C3\FE\4F\8E\54\B8\DD\F3\BF\DC\73\0A\EE\33\C1\74\41\1E\FC\82\F9\B9\DA\17\C1\63\57\E2\53\B6\D1\F8\C0\11\78\A2\26\80\C3\37\40\2D\BA\C3\00\B3\F2\6C\42\27\2D\62\DF\99\C2\C7\C2\D1\72\2D\BB\F6\47\4F\C3\FE\4F\8E\54\B8\DD\F3\BF\DC\73\0A\EE\33\C1\74\41\1E\FC\82\F9\B9\DA\17\C2\D1\72\2D\BB\F6\47\4F\C1\F0\00\00\00\00\00\01\41\70\00\00\00\00\00\01\C0\6A\25\40\2C\85\C7\70\7F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\16\00\00\00\00\00\00\40\14\00\00\00\00\00\00\BF\DF\FF\FF\FF\FF\FF\FF\C1\F0\00\00\00\00\00\01\41\70\00\00\00\00\00\01\C0\6A\25\40\2C\85\C7\70\BF\DF\FF\FF\FF\FF\FF\FF", align 32

define hidden void @f291(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = zext i63 %v.2 to i64
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows291 = private constant [192 x i8] c"\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\7F\58\8C\5A\60\52\8C\83\62\58\8C\5A\60\52\8C\83\62\F5\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\EF\FF\FF\FF\FF\7F\FF\FF\EF\FF\FF\FF\FF\62\83\8C\52\60\5A\8C\58\62\83\8C\52\60\5A\8C\58\FF\FF\FF\FF\FF\FF\FF\F5\7F\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05", align 8

define hidden void @f292(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x double>, ptr %in, align 32
  store volatile <4 x double> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <4 x double>, ptr %scratch, align 1
  store <4 x double> %v.2, ptr %out, align 32
  ret void
}
@rows292 = private constant [384 x i8] c"\D0\BC\6B\21\3E\1D\6C\40\FF\FF\FF\FF\FF\FF\6F\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F4\3F\D0\BC\6B\21\3E\1D\6C\40\FF\FF\FF\FF\FF\FF\6F\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F4\3F\EA\12\DD\92\30\C6\CC\40\86\9D\D9\7A\E7\9B\F7\3F\DB\6E\BF\62\59\55\45\C4\D9\23\6F\D7\1B\FA\19\41\EA\12\DD\92\30\C6\CC\40\86\9D\D9\7A\E7\9B\F7\3F\DB\6E\BF\62\59\55\45\C4\D9\23\6F\D7\1B\FA\19\41\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\A0\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\A0\40\40\6C\1D\3E\21\6B\BC\D0\40\6F\FF\FF\FF\FF\FF\FF\3F\F0\00\00\00\00\00\00\3F\F4\00\00\00\00\00\00\40\6C\1D\3E\21\6B\BC\D0\40\6F\FF\FF\FF\FF\FF\FF\3F\F0\00\00\00\00\00\00\3F\F4\00\00\00\00\00\00\40\CC\C6\30\92\DD\12\EA\3F\F7\9B\E7\7A\D9\9D\86\C4\45\55\59\62\BF\6E\DB\41\19\FA\1B\D7\6F\23\D9\40\CC\C6\30\92\DD\12\EA\3F\F7\9B\E7\7A\D9\9D\86\C4\45\55\59\62\BF\6E\DB\41\19\FA\1B\D7\6F\23\D9\3F\F0\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\40\A0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\40\A0\00\00\00\00\00\00", align 32

define hidden void @f293(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = icmp uge <4 x i1> %v.2, <i1 true, i1 true, i1 true, i1 true>
  %v.4 = icmp eq <4 x i1> %v.3, <i1 true, i1 true, i1 false, i1 true>
  %v.5 = zext <4 x i1> %v.4 to <4 x i8>
  store <4 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows293 = private constant [48 x i8] c"\00\01\01\00\00\01\00\00\01\01\00\00\01\01\01\00\01\00\01\00\01\00\00\00\00\01\01\00\00\01\00\00\01\01\00\00\01\01\01\00\01\00\01\00\01\00\00\00", align 1

define hidden void @f294(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i58
  %v.3 = call i58 @llvm.bitreverse.i58(i58 %v.2)
  %v.4 = call { i58, i1 } @llvm.uadd.with.overflow.i58(i58 %v.3, i58 1)
  %v.5 = extractvalue { i58, i1 } %v.4, 1
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load volatile i32, ptr %v.6, align 4
  br i1 %v.5, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi i32 [ %v.7, %arm.8 ], [ 3, %entry ]
  store i32 %v.10, ptr %out, align 4
  ret void
}
@rows294 = private constant [192 x i8] c"\20\00\00\00\00\00\00\00\00\E0\FF\FF\03\00\00\00\CD\D2\A0\F2\61\46\88\FF\BB\E7\69\B2\03\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\03\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\03\00\00\00\06\00\00\00\00\00\00\00\02\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\03\00\00\00\00\00\00\00\00\00\00\20\FF\FF\E0\00\00\00\00\03\FF\88\46\61\F2\A0\D2\CD\B2\69\E7\BB\00\00\00\03\FE\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FE\00\00\00\03\00\00\00\00\00\00\00\06\00\00\00\02\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\03", align 8

define hidden void @f295(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 1
  %v.4 = call <2 x i16> @llvm.sshl.sat.v2i16(<2 x i16> %v.1, <2 x i16> %v.3)
  store <2 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows295 = private constant [96 x i8] c"\01\00\FF\00\0D\00\00\00\00\20\FF\00\AC\D6\E2\77\0F\00\09\00\00\80\FF\7F\00\00\FF\7F\04\00\02\00\00\00\FF\7F\FF\7F\FF\FF\0F\00\0B\00\FF\7F\00\F8\00\01\00\FF\00\0D\00\00\20\00\00\FF\D6\AC\77\E2\00\0F\00\09\80\00\7F\FF\00\00\7F\FF\00\04\00\02\00\00\7F\FF\7F\FF\FF\FF\00\0F\00\0B\7F\FF\F8\00", align 1

define hidden void @f296(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = shl i32 %v.1, 10
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = icmp ugt i32 10, %v.4
  br i1 %v.5, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i32 [ %v.2, %arm.6 ], [ 10, %entry ]
  %v.9 = and i32 %v.8, 31
  %v.10 = lshr i32 %v.2, %v.9
  %v.11 = sub i32 %v.10, -1
  %v.12 = getelementptr i8, ptr %in, i32 8
  %v.13 = load i32, ptr %v.12, align 1
  %v.14 = call i32 @llvm.fshl.i32(i32 %v.11, i32 %v.8, i32 %v.13)
  store i32 %v.14, ptr %out, align 1
  ret void
}
@rows296 = private constant [192 x i8] c"\01\00\01\00\E3\65\8F\C7\D9\54\28\50\00\00\00\04\91\D0\7C\3F\DF\A3\4B\F5\8C\FF\6A\0B\00\20\09\CD\FE\FF\FF\FF\FE\FF\FF\FF\F4\FF\FF\FF\00\00\F0\FF\00\00\FF\FF\2E\3B\E3\AC\01\00\00\00\02\00\7E\00\06\00\00\00\01\00\00\00\07\00\00\00\80\00\0C\00\00\00\FF\FF\FF\FF\00\00\C4\57\F6\9D\10\00\F0\03\00\01\00\01\C7\8F\65\E3\50\28\54\D9\04\00\00\00\3F\7C\D0\91\F5\4B\A3\DF\0B\6A\FF\8C\CD\09\20\00\FF\FF\FF\FE\FF\FF\FF\FE\FF\FF\FF\F4\FF\F0\00\00\FF\FF\00\00\AC\E3\3B\2E\00\00\00\01\00\7E\00\02\00\00\00\06\00\00\00\01\00\00\00\07\00\0C\00\80\FF\FF\00\00\00\00\FF\FF\9D\F6\57\C4\03\F0\00\10", align 1

define hidden void @f297(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fneg float %v.1
  store float %v.2, ptr %out, align 4
  ret void
}
@rows297 = private constant [96 x i8] c"\FF\FF\FF\3E\FF\FF\FF\BE\49\86\87\C5\49\86\87\45\00\00\80\3F\00\00\80\BF\9F\79\2D\43\9F\79\2D\C3\00\00\20\C0\00\00\20\40\00\00\80\3F\00\00\80\BF\3E\FF\FF\FF\BE\FF\FF\FF\C5\87\86\49\45\87\86\49\3F\80\00\00\BF\80\00\00\43\2D\79\9F\C3\2D\79\9F\C0\20\00\00\40\20\00\00\3F\80\00\00\BF\80\00\00", align 4

define hidden void @f298(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = lshr <2 x i32> %v.1, <i32 3, i32 2>
  store <2 x i32> %v.2, ptr %out, align 8
  ret void
}
@rows298 = private constant [128 x i8] c"\F0\FF\FF\FF\FF\FF\1F\00\FE\FF\FF\1F\FF\FF\07\00\65\A5\C7\07\5C\C3\18\89\AC\F4\F8\00\D7\30\46\22\00\00\00\80\01\00\00\80\00\00\00\10\00\00\00\20\FA\FF\FF\FF\FF\07\00\00\FF\FF\FF\1F\FF\01\00\00\FF\FF\FF\F0\00\1F\FF\FF\1F\FF\FF\FE\00\07\FF\FF\07\C7\A5\65\89\18\C3\5C\00\F8\F4\AC\22\46\30\D7\80\00\00\00\80\00\00\01\10\00\00\00\20\00\00\00\FF\FF\FF\FA\00\00\07\FF\1F\FF\FF\FF\00\00\01\FF", align 8

define hidden void @f299(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <6 x i32>, ptr %in, align 1
  %v.2 = sext <6 x i32> %v.1 to <6 x i64>
  %v.3 = sext <6 x i32> <i32 -2147483648, i32 -2147483648, i32 2, i32 1, i32 -2147483647, i32 6> to <6 x i64>
  %v.4 = sub <6 x i64> %v.2, %v.3
  %v.5 = ashr <6 x i64> %v.4, <i64 1, i64 1, i64 1, i64 1, i64 1, i64 1>
  %v.6 = trunc <6 x i64> %v.5 to <6 x i32>
  %v.7 = or <6 x i32> %v.6, %v.1
  store <6 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows299 = private constant [288 x i8] c"\00\00\00\80\00\80\FF\FF\FF\FF\FF\7F\01\00\00\00\FF\FF\FF\7F\05\00\00\00\00\00\00\80\00\C0\FF\FF\FF\FF\FF\7F\01\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\6F\C9\14\9C\2B\AF\EB\99\49\95\03\04\F2\BA\DD\BE\ED\34\22\ED\B6\7E\94\AA\FF\ED\1E\9E\BF\FF\FF\9D\EB\DF\03\06\FA\FF\FF\FF\FF\3E\B3\FF\FE\7F\DE\FF\01\00\00\10\01\00\00\00\00\00\FF\FF\00\00\00\00\DB\29\7F\99\33\06\22\23\01\00\00\58\01\00\00\40\FF\7F\FF\FF\FF\FF\FF\FF\FF\BD\FF\9D\37\07\B3\33\80\00\00\00\FF\FF\80\00\7F\FF\FF\FF\00\00\00\01\7F\FF\FF\FF\00\00\00\05\80\00\00\00\FF\FF\C0\00\7F\FF\FF\FF\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\9C\14\C9\6F\99\EB\AF\2B\04\03\95\49\BE\DD\BA\F2\ED\22\34\ED\AA\94\7E\B6\9E\1E\ED\FF\9D\FF\FF\BF\06\03\DF\EB\FF\FF\FF\FA\FF\B3\3E\FF\FF\DE\7F\FE\10\00\00\01\00\00\00\01\FF\FF\00\00\00\00\00\00\99\7F\29\DB\23\22\06\33\58\00\00\01\40\00\00\01\FF\FF\7F\FF\FF\FF\FF\FF\9D\FF\BD\FF\33\B3\07\37", align 1

define hidden void @f300(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load float, ptr %v.3, align 1
  %v.5 = call i32 @llvm.fptoui.sat.i32.f32(float %v.4)
  %v.6 = select i1 %v.2, i32 %v.5, i32 -2147483648
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows300 = private constant [108 x i8] c"\00\00\00\80\3F\00\00\00\80\FF\B1\7C\45\40\03\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\C0\BF\00\00\00\80\00\00\00\C0\3F\00\00\00\80\00\00\00\00\80\00\00\00\80\00\3F\80\00\00\80\00\00\00\FF\40\45\7C\B1\00\00\00\03\00\00\00\00\00\80\00\00\00\00\BF\C0\00\00\80\00\00\00\00\3F\C0\00\00\80\00\00\00\00\80\00\00\00\80\00\00\00", align 1

define hidden void @f301(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = or <3 x i8> %v.1, <i8 5, i8 5, i8 5>
  %v.3 = sitofp <3 x i8> %v.2 to <3 x double>
  store volatile <3 x double> %v.3, ptr %scratch, align 64
  %v.4 = load volatile <3 x double>, ptr %scratch, align 1
  store <3 x double> %v.4, ptr %out, align 32
  ret void
}
@rows301 = private constant [224 x i8] c"\01\57\05\00\00\00\00\00\00\14\40\00\00\00\00\00\C0\55\40\00\00\00\00\00\00\14\40\00\55\CB\E9\00\00\00\00\00\40\55\40\00\00\00\00\00\80\48\C0\00\00\00\00\00\00\33\C0\00\01\FC\FD\00\00\00\00\00\00\14\40\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\08\C0\00\80\98\7F\00\00\00\00\00\C0\5E\C0\00\00\00\00\00\C0\58\C0\00\00\00\00\00\C0\5F\40\00\01\57\05\40\14\00\00\00\00\00\00\40\55\C0\00\00\00\00\00\40\14\00\00\00\00\00\00\00\55\CB\E9\40\55\40\00\00\00\00\00\C0\48\80\00\00\00\00\00\C0\33\00\00\00\00\00\00\00\01\FC\FD\40\14\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\00\80\98\7F\C0\5E\C0\00\00\00\00\00\C0\58\C0\00\00\00\00\00\40\5F\C0\00\00\00\00\00\00", align 4

define hidden void @f302(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  store volatile <2 x i16> <i16 -1, i16 -1>, ptr %scratch, align 64
  %v.3 = call <2 x i16> @llvm.masked.load.v2i16.p0(ptr %scratch, i32 2, <2 x i1> %v.2, <2 x i16> <i16 -32768, i16 -32768>)
  store <2 x i16> %v.3, ptr %out, align 4
  ret void
}
@rows302 = private constant [48 x i8] c"\00\00\00\80\00\80\00\FF\00\80\FF\FF\FF\00\FF\FF\00\80\FF\00\FF\FF\00\80\00\00\80\00\80\00\00\FF\80\00\FF\FF\FF\00\FF\FF\80\00\FF\00\FF\FF\80\00", align 2

define hidden void @f303(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i57>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 16
  %v.5 = trunc <2 x i64> %v.4 to <2 x i57>
  %v.6 = icmp ult <2 x i57> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 32
  %v.8 = load volatile <2 x i64>, ptr %v.7, align 16
  %v.9 = trunc <2 x i64> %v.8 to <2 x i57>
  %v.10 = select <2 x i1> %v.6, <2 x i57> %v.9, <2 x i57> %v.5
  %v.11 = sext <2 x i57> %v.10 to <2 x i64>
  store <2 x i64> %v.11, ptr %out, align 16
  ret void
}
@rows303 = private constant [512 x i8] c"\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\FF\FF\DF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\60\DE\84\B3\1E\C2\2C\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\36\0E\DF\27\30\DA\FF\F9\B9\D3\18\F5\53\05\00\8C\0C\98\99\56\D4\2C\FF\35\6F\81\39\9C\42\75\FF\AE\DF\30\56\CF\2B\69\00\01\20\5B\4F\CB\75\3F\FF\8C\0C\98\99\56\D4\2C\FF\01\20\5B\4F\CB\75\3F\FF\FF\FF\FF\FF\EF\FF\FF\FF\0A\00\00\00\00\00\00\00\45\7C\76\EA\9E\0C\20\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\45\7C\76\EA\9E\0C\20\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\04\00\00\00\2E\32\B2\30\3A\EA\3D\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\2E\32\B2\30\3A\EA\3D\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\DF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\2C\C2\1E\B3\84\DE\60\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\DA\30\27\DF\0E\36\3F\00\05\53\F5\18\D3\B9\F9\FF\2C\D4\56\99\98\0C\8C\FF\75\42\9C\39\81\6F\35\00\69\2B\CF\56\30\DF\AE\FF\3F\75\CB\4F\5B\20\01\FF\2C\D4\56\99\98\0C\8C\FF\3F\75\CB\4F\5B\20\01\FF\FF\FF\EF\FF\FF\FF\FF\00\00\00\00\00\00\00\0A\00\20\0C\9E\EA\76\7C\45\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\20\0C\9E\EA\76\7C\45\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\04\00\00\00\00\00\3D\EA\3A\30\B2\32\2E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\04\00\00\00\00\00\3D\EA\3A\30\B2\32\2E", align 16

define hidden void @f304(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = trunc <1 x i64> %v.1 to <1 x i63>
  %v.3 = call i63 @llvm.vector.reduce.umax.v1i63(<1 x i63> %v.2)
  %v.4 = sext i63 %v.3 to i64
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows304 = private constant [192 x i8] c"\BE\53\CF\D1\21\F5\FE\F0\BE\53\CF\D1\21\F5\FE\F0\39\17\BF\9E\3E\5C\3B\CC\39\17\BF\9E\3E\5C\3B\CC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\13\7F\9D\22\C4\D1\95\CE\13\7F\9D\22\C4\D1\95\CE\F0\FE\F5\21\D1\CF\53\BE\F0\FE\F5\21\D1\CF\53\BE\CC\3B\5C\3E\9E\BF\17\39\CC\3B\5C\3E\9E\BF\17\39\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\CE\95\D1\C4\22\9D\7F\13\CE\95\D1\C4\22\9D\7F\13", align 1

define hidden void @f305(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fadd double %v.1, 1.00
  store double %v.2, ptr %out, align 8
  ret void
}
@rows305 = private constant [192 x i8] c"\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\F8\3F\F5\A9\F8\B5\CC\67\24\40\F5\A9\F8\B5\CC\67\26\40\FF\FF\FF\FF\FF\FF\EF\7F\FF\FF\FF\FF\FF\FF\EF\7F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\40\00\00\00\00\00\00\08\40\00\00\00\00\00\00\10\40\00\00\00\00\00\00\15\40\00\00\00\00\00\00\19\40\3F\E0\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\40\24\67\CC\B5\F8\A9\F5\40\26\67\CC\B5\F8\A9\F5\7F\EF\FF\FF\FF\FF\FF\FF\7F\EF\FF\FF\FF\FF\FF\FF\3F\F0\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\40\10\00\00\00\00\00\00\40\15\00\00\00\00\00\00\40\19\00\00\00\00\00\00", align 8

define hidden void @f306(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = and i8 %v.1, 127
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows306 = private constant [24 x i8] c"\5A\5A\D3\53\65\65\00\00\04\04\00\00\5A\5A\D3\53\65\65\00\00\04\04\00\00", align 1

define hidden void @f307(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i33
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i33
  %v.6 = mul i33 %v.2, %v.5
  %v.7 = sext i33 %v.6 to i43
  %v.8 = sext i43 %v.7 to i64
  store i64 %v.8, ptr %out, align 8
  ret void
}
@rows307 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\AA\94\35\00\00\00\00\73\CB\C4\28\FF\FF\FF\FF\34\A3\4E\3E\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\35\94\AA\FC\FF\FF\FF\FF\28\C4\CB\73\FF\FF\FF\FF\3E\4E\A3\34\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\DF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00", align 8

define hidden void @f308(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x float>, ptr %in, align 16
  %v.2 = shufflevector <4 x float> %v.1, <4 x float> <float bitcast (i32 -4194304 to float), float bitcast (i32 -4194304 to float), float bitcast (i32 -4194304 to float), float bitcast (i32 -4194304 to float)>, <2 x i32> <i32 2, i32 6>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load volatile float, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 20
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = insertelement <2 x float> %v.2, float %v.4, i16 %v.6
  store <2 x float> %v.7, ptr %out, align 8
  ret void
}
@rows308 = private constant [128 x i8] c"\EA\39\5D\43\00\00\00\45\00\00\00\00\00\00\00\00\B2\BB\65\3F\01\00\00\00\00\00\B2\BB\65\3F\00\00\FF\FF\7F\D9\00\00\80\3F\00\00\80\43\00\00\00\5F\00\00\60\40\01\00\00\00\80\43\00\00\60\40\00\00\43\5D\39\EA\45\00\00\00\00\00\00\00\00\00\00\00\3F\65\BB\B2\00\01\00\00\00\00\3F\65\BB\B2\00\00\D9\7F\FF\FF\3F\80\00\00\43\80\00\00\5F\00\00\00\40\60\00\00\00\01\43\80\00\00\40\60\00\00\00\00", align 16

define hidden void @f309(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = and i8 %v.3, 63
  %v.5 = and i8 %v.4, %v.1
  %v.6 = call i8 @llvm.smin.i8(i8 %v.1, i8 %v.5)
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows309 = private constant [36 x i8] c"\FE\19\FE\0E\A4\04\7F\86\06\7F\00\00\05\02\00\7F\04\04\FE\19\FE\0E\A4\04\7F\86\06\7F\00\00\05\02\00\7F\04\04", align 1

define hidden void @f310(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 1
  %v.4 = or <2 x i16> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <2 x i16>, ptr %v.5, align 1
  %v.7 = shufflevector <2 x i16> %v.4, <2 x i16> %v.6, <2 x i32> <i32 1, i32 1>
  %v.8 = getelementptr i8, ptr %in, i32 12
  %v.9 = load i16, ptr %v.8, align 1
  %v.10 = insertelement <2 x i16> %v.7, i16 %v.9, i64 0
  store <2 x i16> %v.10, ptr %out, align 1
  ret void
}
@rows310 = private constant [144 x i8] c"\C0\CD\FF\7F\FB\FF\FB\E0\00\80\00\80\04\00\04\00\FF\FF\D0\6A\55\1B\9D\EE\CE\28\BD\3D\90\FB\14\28\14\28\DF\3B\C8\A6\00\80\00\80\FB\FF\01\00\00\80\FF\7F\FF\7F\FB\FF\01\80\00\00\00\00\00\FF\6F\99\FF\7F\FC\FF\FC\FF\00\FF\CD\C0\7F\FF\FF\FB\E0\FB\80\00\80\00\00\04\00\04\FF\FF\6A\D0\1B\55\EE\9D\28\CE\3D\BD\FB\90\28\14\28\14\3B\DF\A6\C8\80\00\80\00\FF\FB\00\01\80\00\7F\FF\7F\FF\FF\FB\80\01\00\00\00\00\FF\00\99\6F\7F\FF\FF\FC\FF\FC\FF\00", align 1

define hidden void @f311(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.uadd.sat.i32(i32 %v.1, i32 -733418109)
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows311 = private constant [96 x i8] c"\00\00\80\FF\FF\FF\FF\FF\DD\3E\36\19\60\2C\7F\ED\00\00\00\00\83\ED\48\D4\FE\FF\FF\FF\FF\FF\FF\FF\05\00\00\00\88\ED\48\D4\FC\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\FF\FF\FF\FF\19\36\3E\DD\ED\7F\2C\60\00\00\00\00\D4\48\ED\83\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\05\D4\48\ED\88\FF\FF\FF\FC\FF\FF\FF\FF", align 1

define hidden void @f312(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 32
  %v.2 = trunc <4 x i64> %v.1 to <4 x i34>
  store <4 x i34> %v.2, ptr %scratch, align 64
  %v.3 = getelementptr i8, ptr %scratch, i32 15
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = sitofp i16 %v.4 to float
  %v.6 = fneg float %v.5
  store float %v.6, ptr %out, align 4
  ret void
}
@rows312 = private constant [384 x i8] c"\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\00\00\00\00\FE\FF\FF\FF\00\00\00\47\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C9\EA\B2\4D\00\00\00\00\24\8C\0E\01\FF\FF\FF\FF\83\8B\1D\81\FE\FF\FF\FF\45\15\B4\0B\00\00\00\00\00\40\3B\C4\00\28\AA\C5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FE\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\00\00\80\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FE\00\00\00\00\FF\FF\FF\FE\00\00\00\00\47\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4D\B2\EA\C9\FF\FF\FF\FF\01\0E\8C\24\FF\FF\FF\FE\81\1D\8B\83\00\00\00\00\0B\B4\15\45\C4\3B\40\00\C5\AA\28\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\BF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f313(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = sdiv i64 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i64, ptr %v.5, align 1
  %v.7 = xor i64 %v.4, %v.6
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows313 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\83\75\B9\E0\CA\DF\FE\C6\C9\F8\9F\61\30\F7\A7\C7\1E\DE\22\86\E0\EE\87\86\1F\DE\22\86\E0\EE\87\86\0B\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\C6\FE\DF\CA\E0\B9\75\83\C7\A7\F7\30\61\9F\F8\C9\86\87\EE\E0\86\22\DE\1E\86\87\EE\E0\86\22\DE\1F\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\0C\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0B\00\00\00\00\00\01\00\01\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f314(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i3>
  %v.3 = sext <4 x i3> %v.2 to <4 x i128>
  store <4 x i128> %v.3, ptr %out, align 64
  ret void
}
@rows314 = private constant [408 x i8] c"\00\FE\01\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\02\FC\03\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\00\03\FE\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\FE\01\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\02\FC\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FE\00\03\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE", align 4

define hidden void @f315(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x i64>, ptr %v.3, align 32
  %v.5 = trunc <4 x i64> %v.4 to <4 x i44>
  br i1 %v.2, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi <4 x i44> [ <i44 7958338106431, i44 3950599336096, i44 -8796093022208, i44 -32768>, %arm.6 ], [ %v.5, %entry ]
  %v.9 = zext <4 x i44> %v.8 to <4 x i64>
  store <4 x i64> %v.9, ptr %out, align 32
  ret void
}
@rows315 = private constant [576 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\08\00\00\F6\FF\FF\FF\FF\0F\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\08\00\00\F6\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\AE\4E\4D\50\B5\0A\00\00\C8\6F\73\B7\6C\00\00\00\0C\A8\35\25\B9\06\00\00\5E\4D\EC\A3\0D\03\00\00\AE\4E\4D\50\B5\0A\00\00\C8\6F\73\B7\6C\00\00\00\0C\A8\35\25\B9\06\00\00\5E\4D\EC\A3\0D\03\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\0F\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\3F\74\EA\F1\3C\07\00\00\A0\F0\11\D2\97\03\00\00\00\00\00\00\00\08\00\00\00\80\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\0F\FF\FF\FF\FF\FF\00\00\08\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\01\00\00\0F\FF\FF\FF\FF\FF\00\00\08\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\B5\50\4D\4E\AE\00\00\00\6C\B7\73\6F\C8\00\00\06\B9\25\35\A8\0C\00\00\03\0D\A3\EC\4D\5E\00\00\0A\B5\50\4D\4E\AE\00\00\00\6C\B7\73\6F\C8\00\00\06\B9\25\35\A8\0C\00\00\03\0D\A3\EC\4D\5E\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\10\00\00\00\00\07\3C\F1\EA\74\3F\00\00\03\97\D2\11\F0\A0\00\00\08\00\00\00\00\00\00\00\0F\FF\FF\FF\80\00", align 32

define hidden void @f316(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i64>, ptr %in, align 1
  %v.2 = trunc <4 x i64> %v.1 to <4 x i35>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x i64>, ptr %v.3, align 1
  %v.5 = trunc <4 x i64> %v.4 to <4 x i35>
  %v.6 = shufflevector <4 x i35> %v.2, <4 x i35> %v.5, <2 x i32> <i32 5, i32 5>
  %v.7 = sext <2 x i35> %v.6 to <2 x i64>
  store <2 x i64> %v.7, ptr %out, align 1
  ret void
}
@rows316 = private constant [480 x i8] c"\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\40\00\00\00\00\00\04\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\D3\BA\96\78\FD\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\0B\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\2C\72\AF\4D\FF\FF\FF\FF\C3\50\51\0C\00\00\00\00\83\2E\F4\93\FE\FF\FF\FF\9D\8C\79\3D\01\00\00\00\60\71\44\86\FC\FF\FF\FF\BA\30\DF\9D\01\00\00\00\E2\BA\17\A5\FC\FF\FF\FF\99\41\85\85\03\00\00\00\BA\30\DF\9D\01\00\00\00\BA\30\DF\9D\01\00\00\00\FF\FF\F7\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FC\FF\FF\FF\00\00\00\00\FC\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\40\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0B\FF\FF\FF\FD\78\96\BA\D3\FF\FF\FF\FF\FF\FF\EF\FF\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\0B\FF\FF\FF\FF\4D\AF\72\2C\00\00\00\00\0C\51\50\C3\FF\FF\FF\FE\93\F4\2E\83\00\00\00\01\3D\79\8C\9D\FF\FF\FF\FC\86\44\71\60\00\00\00\01\9D\DF\30\BA\FF\FF\FF\FC\A5\17\BA\E2\00\00\00\03\85\85\41\99\00\00\00\01\9D\DF\30\BA\00\00\00\01\9D\DF\30\BA\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FC\00\00\00\00\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f317(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <1 x i32>, ptr %v.2, align 4
  %v.4 = shufflevector <1 x i32> %v.1, <1 x i32> %v.3, <2 x i32> <i32 0, i32 0>
  store <2 x i32> %v.4, ptr %out, align 8
  ret void
}
@rows317 = private constant [128 x i8] c"\80\00\00\00\FE\FF\FF\FF\80\00\00\00\80\00\00\00\74\39\5F\03\FA\30\7E\02\74\39\5F\03\74\39\5F\03\F9\FF\FF\FF\00\00\00\00\F9\FF\FF\FF\F9\FF\FF\FF\00\00\00\00\CF\D7\0A\F9\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FE\00\00\00\80\00\00\00\80\03\5F\39\74\02\7E\30\FA\03\5F\39\74\03\5F\39\74\FF\FF\FF\F9\00\00\00\00\FF\FF\FF\F9\FF\FF\FF\F9\00\00\00\00\F9\0A\D7\CF\00\00\00\00\00\00\00\00", align 4

define hidden void @f318(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = and i32 %v.3, 31
  %v.5 = lshr exact i32 %v.1, %v.4
  store volatile i32 %v.5, ptr %scratch, align 64
  %v.6 = load volatile i32, ptr %scratch, align 1
  %v.7 = and i32 %v.6, -2048
  store i32 %v.7, ptr %out, align 1
  ret void
}
@rows318 = private constant [96 x i8] c"\00\00\00\40\09\00\00\00\00\00\20\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\7F\00\00\00\00\00\00\00\80\08\00\00\00\00\00\80\00\40\00\00\00\00\00\00\09\00\20\00\00\00\00\00\00\00\00\00\05\00\00\00\00\80\00\00\00\7F\FF\FF\FF\00\00\00\00\80\00\00\00\00\00\00\08\00\80\00\00", align 1

define hidden void @f319(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = call { <2 x i32>, <2 x i1> } @llvm.smul.with.overflow.v2i32(<2 x i32> %v.1, <2 x i32> %v.3)
  %v.5 = extractvalue { <2 x i32>, <2 x i1> } %v.4, 0
  %v.6 = shufflevector <2 x i32> %v.5, <2 x i32> <i32 5, i32 5>, <2 x i32> <i32 1, i32 0>
  store <2 x i32> %v.6, ptr %out, align 8
  ret void
}
@rows319 = private constant [192 x i8] c"\00\00\00\80\01\00\00\40\00\00\00\00\F7\FF\FF\FF\F7\FF\FF\BF\00\00\00\00\89\27\02\D6\67\C4\4B\88\6F\E8\5B\8E\EE\5D\80\75\C2\02\4A\83\67\4C\76\CA\FF\FF\FF\FF\0F\20\95\EA\FF\FF\FF\FF\F8\FF\FF\FF\88\FF\56\AB\01\00\00\00\04\A0\8A\BE\01\80\00\00\FA\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\E8\3F\C0\88\80\00\00\00\40\00\00\01\00\00\00\00\FF\FF\FF\F7\BF\FF\FF\F7\00\00\00\00\D6\02\27\89\88\4B\C4\67\8E\5B\E8\6F\75\80\5D\EE\83\4A\02\C2\CA\76\4C\67\FF\FF\FF\FF\EA\95\20\0F\FF\FF\FF\FF\FF\FF\FF\F8\AB\56\FF\88\00\00\00\01\BE\8A\A0\04\00\00\80\01\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\7F\FF\88\C0\3F\E8", align 8

define hidden void @f320(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x double>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <4 x double>, ptr %v.2, align 32
  %v.4 = select <4 x i1> <i1 false, i1 false, i1 true, i1 true>, <4 x double> %v.1, <4 x double> %v.3
  store <4 x double> %v.4, ptr %out, align 32
  ret void
}
@rows320 = private constant [576 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F8\BF\32\EF\C3\9E\52\C0\24\40\E3\9A\7E\00\36\F6\0E\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\32\EF\C3\9E\52\C0\24\40\E3\9A\7E\00\36\F6\0E\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F8\BF\C9\8C\7C\78\BA\DF\46\44\EF\78\20\77\77\46\C4\C1\9B\FC\CA\DF\12\04\4D\C4\DF\E6\8F\90\18\32\91\C0\EB\E5\80\47\A4\E0\2A\40\1A\2C\4D\AB\C8\D5\80\C0\24\11\22\05\54\F4\0B\44\92\7B\CD\6E\56\A5\07\40\EB\E5\80\47\A4\E0\2A\40\1A\2C\4D\AB\C8\D5\80\C0\9B\FC\CA\DF\12\04\4D\C4\DF\E6\8F\90\18\32\91\C0\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\EF\FF\85\7E\15\19\CC\AD\6B\40\F9\95\CC\13\59\CE\6F\C0\18\2E\74\13\BE\AF\69\C0\00\00\00\00\00\00\06\C0\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\3F\18\2E\74\13\BE\AF\69\C0\00\00\00\00\00\00\06\C0\85\7E\15\19\CC\AD\6B\40\F9\95\CC\13\59\CE\6F\C0\80\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\40\24\C0\52\9E\C3\EF\32\C0\0E\F6\36\00\7E\9A\E3\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\24\C0\52\9E\C3\EF\32\C0\0E\F6\36\00\7E\9A\E3\BF\F0\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\44\46\DF\BA\78\7C\8C\C9\C1\C4\46\77\77\20\78\EF\C4\4D\04\12\DF\CA\FC\9B\C0\91\32\18\90\8F\E6\DF\40\2A\E0\A4\47\80\E5\EB\C0\80\D5\C8\AB\4D\2C\1A\44\0B\F4\54\05\22\11\24\40\07\A5\56\6E\CD\7B\92\40\2A\E0\A4\47\80\E5\EB\C0\80\D5\C8\AB\4D\2C\1A\C4\4D\04\12\DF\CA\FC\9B\C0\91\32\18\90\8F\E6\DF\00\00\00\00\00\00\00\00\FF\EF\FF\FF\FF\FF\FF\FF\40\6B\AD\CC\19\15\7E\85\C0\6F\CE\59\13\CC\95\F9\C0\69\AF\BE\13\74\2E\18\C0\06\00\00\00\00\00\00\80\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\69\AF\BE\13\74\2E\18\C0\06\00\00\00\00\00\00\40\6B\AD\CC\19\15\7E\85\C0\6F\CE\59\13\CC\95\F9", align 32

define hidden void @f321(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <1 x i16>, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load <1 x i16>, ptr %v.4, align 1
  %v.6 = and <1 x i16> %v.3, %v.5
  %v.7 = shufflevector <1 x i16> %v.1, <1 x i16> %v.6, <1 x i32> <i32 0>
  %v.8 = getelementptr i8, ptr %in, i32 6
  %v.9 = load <1 x i16>, ptr %v.8, align 1
  %v.10 = getelementptr i8, ptr %in, i32 8
  %v.11 = load <1 x i16>, ptr %v.10, align 1
  %v.12 = call <1 x i16> @llvm.fshr.v1i16(<1 x i16> %v.7, <1 x i16> %v.9, <1 x i16> %v.11)
  %v.13 = shufflevector <1 x i16> %v.12, <1 x i16> %v.11, <2 x i32> <i32 1, i32 0>
  %v.14 = ashr <2 x i16> %v.13, <i16 15, i16 1>
  %v.15 = mul <2 x i16> %v.14, <i16 0, i16 3>
  store <2 x i16> %v.15, ptr %out, align 1
  ret void
}
@rows321 = private constant [112 x i8] c"\FF\00\3F\00\BF\FF\D5\58\F6\FF\00\00\13\FC\A1\64\70\87\83\EA\33\8A\B4\C9\00\00\F3\24\00\01\79\18\C2\75\00\02\03\00\00\00\60\00\FF\FF\EF\FF\00\00\01\80\01\80\00\00\00\A0\00\FF\00\3F\FF\BF\58\D5\FF\F6\00\00\FC\13\64\A1\87\70\EA\83\8A\33\C9\B4\00\00\24\F3\01\00\18\79\75\C2\02\00\00\03\00\00\00\60\FF\FF\FF\EF\00\00\80\01\80\01\00\00\A0\00", align 1

define hidden void @f322(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 1
  %v.4 = call { i16, i1 } @llvm.uadd.with.overflow.i16(i16 %v.1, i16 %v.3)
  %v.5 = extractvalue { i16, i1 } %v.4, 0
  store i16 %v.5, ptr %out, align 1
  ret void
}
@rows322 = private constant [72 x i8] c"\01\00\00\80\01\80\4B\A4\5B\D5\A6\79\FF\DF\FF\DF\FE\BF\01\80\F9\FF\FA\7F\00\00\05\00\05\00\00\00\01\80\01\80\00\01\80\00\80\01\A4\4B\D5\5B\79\A6\DF\FF\DF\FF\BF\FE\80\01\FF\F9\7F\FA\00\00\00\05\00\05\00\00\80\01\80\01", align 1

declare <1 x double> @llvm.fabs.v1f64(<1 x double>)
declare <1 x i128> @llvm.cttz.v1i128(<1 x i128>, i1)
declare <1 x i16> @llvm.fshr.v1i16(<1 x i16>, <1 x i16>, <1 x i16>)
declare <1 x i1> @llvm.fshr.v1i1(<1 x i1>, <1 x i1>, <1 x i1>)
declare <1 x i44> @llvm.abs.v1i44(<1 x i44>, i1)
declare <1 x i64> @llvm.fshl.v1i64(<1 x i64>, <1 x i64>, <1 x i64>)
declare <1 x i64> @llvm.smin.v1i64(<1 x i64>, <1 x i64>)
declare <1 x i64> @llvm.umul.fix.v1i64(<1 x i64>, <1 x i64>, i32)
declare <2 x double> @llvm.ceil.v2f64(<2 x double>)
declare <2 x double> @llvm.copysign.v2f64(<2 x double>, <2 x double>)
declare <2 x i16> @llvm.masked.load.v2i16.p0(ptr, i32, <2 x i1>, <2 x i16>)
declare <2 x i16> @llvm.sadd.sat.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.sshl.sat.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i1> @llvm.get.active.lane.mask.v2i1.i64(i64, i64)
declare <2 x i1> @llvm.ssub.sat.v2i1(<2 x i1>, <2 x i1>)
declare <2 x i24> @llvm.fshr.v2i24(<2 x i24>, <2 x i24>, <2 x i24>)
declare <2 x i31> @llvm.cttz.v2i31(<2 x i31>, i1)
declare <2 x i32> @llvm.smax.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.smin.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.usub.sat.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i64> @llvm.ctpop.v2i64(<2 x i64>)
declare <2 x i64> @llvm.fshr.v2i64(<2 x i64>, <2 x i64>, <2 x i64>)
declare <2 x i64> @llvm.smin.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i64> @llvm.sshl.sat.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i64> @llvm.umin.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i64> @llvm.usub.sat.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i8> @llvm.masked.expandload.v2i8(ptr, <2 x i1>, <2 x i8>)
declare <2 x i8> @llvm.sadd.sat.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i8> @llvm.uadd.sat.v2i8(<2 x i8>, <2 x i8>)
declare <3 x float> @llvm.minimum.v3f32(<3 x float>, <3 x float>)
declare <3 x i12> @llvm.scmp.v3i12.v3i12(<3 x i12>, <3 x i12>)
declare <3 x i31> @llvm.abs.v3i31(<3 x i31>, i1)
declare <3 x i32> @llvm.sadd.sat.v3i32(<3 x i32>, <3 x i32>)
declare <3 x i39> @llvm.smin.v3i39(<3 x i39>, <3 x i39>)
declare <3 x i39> @llvm.smul.fix.sat.v3i39(<3 x i39>, <3 x i39>, i32)
declare <4 x float> @llvm.fma.v4f32(<4 x float>, <4 x float>, <4 x float>)
declare <4 x i17> @llvm.umax.v4i17(<4 x i17>, <4 x i17>)
declare <4 x i32> @llvm.smin.v4i32(<4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.ushl.sat.v4i32(<4 x i32>, <4 x i32>)
declare double @llvm.copysign.f64(double, double)
declare double @llvm.fma.f64(double, double, double)
declare double @llvm.maxnum.f64(double, double)
declare double @llvm.roundeven.f64(double)
declare float @llvm.fabs.f32(float)
declare float @llvm.floor.f32(float)
declare float @llvm.fma.f32(float, float, float)
declare float @llvm.minimum.f32(float, float)
declare float @llvm.minnum.f32(float, float)
declare float @llvm.trunc.f32(float)
declare i1 @llvm.smax.i1(i1, i1)
declare i1 @llvm.smul.fix.i1(i1, i1, i32)
declare i1 @llvm.sshl.sat.i1(i1, i1)
declare i1 @llvm.umul.fix.i1(i1, i1, i32)
declare i1 @llvm.usub.sat.i1(i1, i1)
declare i1 @llvm.vector.reduce.add.v1i1(<1 x i1>)
declare i1 @llvm.vector.reduce.add.v2i1(<2 x i1>)
declare i11 @llvm.ctlz.i11(i11, i1)
declare i12 @llvm.ucmp.i12.i48(i48, i48)
declare i128 @llvm.smax.i128(i128, i128)
declare i14 @llvm.smax.i14(i14, i14)
declare i14 @llvm.smin.i14(i14, i14)
declare i15 @llvm.cttz.i15(i15, i1)
declare i16 @llvm.abs.i16(i16, i1)
declare i16 @llvm.ctlz.i16(i16, i1)
declare i16 @llvm.ctpop.i16(i16)
declare i16 @llvm.cttz.i16(i16, i1)
declare i16 @llvm.scmp.i16.i64(i64, i64)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
declare i16 @llvm.vector.reduce.add.v5i16(<5 x i16>)
declare i16 @llvm.vector.reduce.smax.v3i16(<3 x i16>)
declare i16 @llvm.vector.reduce.umax.v4i16(<4 x i16>)
declare i19 @llvm.ctlz.i19(i19, i1)
declare i2 @llvm.ctlz.i2(i2, i1)
declare i24 @llvm.fshl.i24(i24, i24, i24)
declare i24 @llvm.umax.i24(i24, i24)
declare i28 @llvm.fshl.i28(i28, i28, i28)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.bitreverse.i32(i32)
declare i32 @llvm.bswap.i32(i32)
declare i32 @llvm.fptoui.sat.i32.f32(float)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.ssub.sat.i32(i32, i32)
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare i32 @llvm.ucmp.i32.i32(i32, i32)
declare i32 @llvm.vector.reduce.and.v2i32(<2 x i32>)
declare i32 @llvm.vector.reduce.smin.v1i32(<1 x i32>)
declare i34 @llvm.fshr.i34(i34, i34, i34)
declare i34 @llvm.sadd.sat.i34(i34, i34)
declare i34 @llvm.vector.reduce.umax.v2i34(<2 x i34>)
declare i4 @llvm.ucmp.i4.i32(i32, i32)
declare i4 @llvm.umax.i4(i4, i4)
declare i48 @llvm.ctlz.i48(i48, i1)
declare i51 @llvm.fshr.i51(i51, i51, i51)
declare i58 @llvm.bitreverse.i58(i58)
declare i60 @llvm.abs.i60(i60, i1)
declare i60 @llvm.ctpop.i60(i60)
declare i63 @llvm.vector.reduce.umax.v1i63(<1 x i63>)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.bswap.i64(i64)
declare i64 @llvm.fshl.i64(i64, i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.umul.fix.sat.i64(i64, i64, i32)
declare i64 @llvm.usub.sat.i64(i64, i64)
declare i64 @llvm.vector.reduce.or.v2i64(<2 x i64>)
declare i65 @llvm.vector.reduce.or.v4i65(<4 x i65>)
declare i7 @llvm.vector.reduce.or.v4i7(<4 x i7>)
declare i8 @llvm.ctlz.i8(i8, i1)
declare i8 @llvm.fshl.i8(i8, i8, i8)
declare i8 @llvm.fshr.i8(i8, i8, i8)
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
declare i8 @llvm.smul.fix.i8(i8, i8, i32)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.umul.fix.sat.i8(i8, i8, i32)
declare i8 @llvm.vector.reduce.mul.v4i8(<4 x i8>)
declare i8 @llvm.vector.reduce.or.v3i8(<3 x i8>)
declare i8 @llvm.vector.reduce.smax.v4i8(<4 x i8>)
declare i8 @llvm.vector.reduce.umin.v8i8(<8 x i8>)
declare i8 @llvm.vector.reduce.xor.v1i8(<1 x i8>)
declare void @llvm.masked.compressstore.v2i8(<2 x i8>, ptr, <2 x i1>)
declare { <2 x i32>, <2 x i1> } @llvm.smul.with.overflow.v2i32(<2 x i32>, <2 x i32>)
declare { <2 x i8>, <2 x i1> } @llvm.sadd.with.overflow.v2i8(<2 x i8>, <2 x i8>)
declare { <2 x i8>, <2 x i1> } @llvm.smul.with.overflow.v2i8(<2 x i8>, <2 x i8>)
declare { i16, i1 } @llvm.uadd.with.overflow.i16(i16, i16)
declare { i28, i1 } @llvm.smul.with.overflow.i28(i28, i28)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.usub.with.overflow.i32(i32, i32)
declare { i34, i1 } @llvm.ssub.with.overflow.i34(i34, i34)
declare { i37, i1 } @llvm.umul.with.overflow.i37(i37, i37)
declare { i47, i1 } @llvm.umul.with.overflow.i47(i47, i47)
declare { i51, i1 } @llvm.smul.with.overflow.i51(i51, i51)
declare { i55, i1 } @llvm.ssub.with.overflow.i55(i55, i55)
declare { i58, i1 } @llvm.uadd.with.overflow.i58(i58, i58)
declare { i60, i1 } @llvm.sadd.with.overflow.i60(i60, i60)
declare { i60, i1 } @llvm.uadd.with.overflow.i60(i60, i60)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
declare { i7, i1 } @llvm.uadd.with.overflow.i7(i7, i7)
declare { i8, i1 } @llvm.ssub.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 323
@tests = constant [323 x %test] [
  %test { ptr @f0, ptr @rows0, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f1, ptr @rows1, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f2, ptr @rows2, i32 4, i32 64, i32 17, i32 34, i32 34, i32 256 },
  %test { ptr @f3, ptr @rows3, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f4, ptr @rows4, i32 2, i32 6, i32 1, i32 5, i32 5, i32 12 },
  %test { ptr @f5, ptr @rows5, i32 4, i32 64, i32 12, i32 44, i32 44, i32 256 },
  %test { ptr @f6, ptr @rows6, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f7, ptr @rows7, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f8, ptr @rows8, i32 6, i32 10, i32 2, i32 8, i32 8, i32 60 },
  %test { ptr @f9, ptr @rows9, i32 6, i32 8, i32 1, i32 4, i32 4, i32 48 },
  %test { ptr @f10, ptr @rows10, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f11, ptr @rows11, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f12, ptr @rows12, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f13, ptr @rows13, i32 4, i32 7, i32 6, i32 1, i32 1, i32 28 },
  %test { ptr @f14, ptr @rows14, i32 3, i32 54, i32 6, i32 48, i32 48, i32 162 },
  %test { ptr @f15, ptr @rows15, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f16, ptr @rows16, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f17, ptr @rows17, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f18, ptr @rows18, i32 3, i32 48, i32 16, i32 16, i32 32, i32 144 },
  %test { ptr @f19, ptr @rows19, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f20, ptr @rows20, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f21, ptr @rows21, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f22, ptr @rows22, i32 4, i32 4, i32 1, i32 3, i32 3, i32 16 },
  %test { ptr @f23, ptr @rows23, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f24, ptr @rows24, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f25, ptr @rows25, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f26, ptr @rows26, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f27, ptr @rows27, i32 3, i32 12, i32 8, i32 4, i32 4, i32 36 },
  %test { ptr @f28, ptr @rows28, i32 6, i32 48, i32 8, i32 40, i32 40, i32 288 },
  %test { ptr @f29, ptr @rows29, i32 4, i32 52, i32 16, i32 36, i32 36, i32 208 },
  %test { ptr @f30, ptr @rows30, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f31, ptr @rows31, i32 6, i32 6, i32 4, i32 2, i32 2, i32 36 },
  %test { ptr @f32, ptr @rows32, i32 3, i32 16, i32 4, i32 8, i32 12, i32 48 },
  %test { ptr @f33, ptr @rows33, i32 2, i32 26, i32 8, i32 18, i32 18, i32 52 },
  %test { ptr @f34, ptr @rows34, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f35, ptr @rows35, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f36, ptr @rows36, i32 3, i32 68, i32 64, i32 4, i32 4, i32 204 },
  %test { ptr @f37, ptr @rows37, i32 6, i32 4, i32 1, i32 2, i32 2, i32 24 },
  %test { ptr @f38, ptr @rows38, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f39, ptr @rows39, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f40, ptr @rows40, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f41, ptr @rows41, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f42, ptr @rows42, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f43, ptr @rows43, i32 4, i32 40, i32 8, i32 32, i32 32, i32 160 },
  %test { ptr @f44, ptr @rows44, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f45, ptr @rows45, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f46, ptr @rows46, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f47, ptr @rows47, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f48, ptr @rows48, i32 3, i32 64, i32 32, i32 32, i32 32, i32 192 },
  %test { ptr @f49, ptr @rows49, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f50, ptr @rows50, i32 2, i32 12, i32 8, i32 4, i32 4, i32 24 },
  %test { ptr @f51, ptr @rows51, i32 4, i32 192, i32 64, i32 128, i32 128, i32 768 },
  %test { ptr @f52, ptr @rows52, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f53, ptr @rows53, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f54, ptr @rows54, i32 3, i32 18, i32 2, i32 16, i32 16, i32 54 },
  %test { ptr @f55, ptr @rows55, i32 6, i32 11, i32 2, i32 9, i32 9, i32 66 },
  %test { ptr @f56, ptr @rows56, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f57, ptr @rows57, i32 4, i32 6, i32 4, i32 2, i32 2, i32 24 },
  %test { ptr @f58, ptr @rows58, i32 3, i32 8, i32 1, i32 4, i32 4, i32 24 },
  %test { ptr @f59, ptr @rows59, i32 3, i32 48, i32 12, i32 28, i32 28, i32 144 },
  %test { ptr @f60, ptr @rows60, i32 6, i32 28, i32 10, i32 18, i32 18, i32 168 },
  %test { ptr @f61, ptr @rows61, i32 6, i32 64, i32 16, i32 48, i32 48, i32 384 },
  %test { ptr @f62, ptr @rows62, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f63, ptr @rows63, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f64, ptr @rows64, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f65, ptr @rows65, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f66, ptr @rows66, i32 3, i32 68, i32 32, i32 36, i32 36, i32 204 },
  %test { ptr @f67, ptr @rows67, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f68, ptr @rows68, i32 3, i32 16, i32 2, i32 8, i32 8, i32 48 },
  %test { ptr @f69, ptr @rows69, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f70, ptr @rows70, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f71, ptr @rows71, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f72, ptr @rows72, i32 4, i32 64, i32 32, i32 32, i32 32, i32 256 },
  %test { ptr @f73, ptr @rows73, i32 6, i32 64, i32 32, i32 32, i32 32, i32 384 },
  %test { ptr @f74, ptr @rows74, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f75, ptr @rows75, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f76, ptr @rows76, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f77, ptr @rows77, i32 3, i32 48, i32 16, i32 16, i32 32, i32 144 },
  %test { ptr @f78, ptr @rows78, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f79, ptr @rows79, i32 6, i32 9, i32 4, i32 5, i32 5, i32 54 },
  %test { ptr @f80, ptr @rows80, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f81, ptr @rows81, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f82, ptr @rows82, i32 3, i32 16, i32 4, i32 12, i32 12, i32 48 },
  %test { ptr @f83, ptr @rows83, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f84, ptr @rows84, i32 6, i32 13, i32 1, i32 12, i32 12, i32 78 },
  %test { ptr @f85, ptr @rows85, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f86, ptr @rows86, i32 3, i32 12, i32 4, i32 4, i32 8, i32 36 },
  %test { ptr @f87, ptr @rows87, i32 6, i32 8, i32 8, i32 0, i32 0, i32 48 },
  %test { ptr @f88, ptr @rows88, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f89, ptr @rows89, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f90, ptr @rows90, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f91, ptr @rows91, i32 2, i32 256, i32 64, i32 192, i32 192, i32 512 },
  %test { ptr @f92, ptr @rows92, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f93, ptr @rows93, i32 2, i32 48, i32 16, i32 16, i32 32, i32 96 },
  %test { ptr @f94, ptr @rows94, i32 6, i32 28, i32 4, i32 20, i32 24, i32 168 },
  %test { ptr @f95, ptr @rows95, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f96, ptr @rows96, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f97, ptr @rows97, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f98, ptr @rows98, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f99, ptr @rows99, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f100, ptr @rows100, i32 3, i32 25, i32 8, i32 17, i32 17, i32 75 },
  %test { ptr @f101, ptr @rows101, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f102, ptr @rows102, i32 6, i32 16, i32 1, i32 8, i32 8, i32 96 },
  %test { ptr @f103, ptr @rows103, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f104, ptr @rows104, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f105, ptr @rows105, i32 4, i32 192, i32 48, i32 112, i32 112, i32 768 },
  %test { ptr @f106, ptr @rows106, i32 6, i32 12, i32 2, i32 10, i32 10, i32 72 },
  %test { ptr @f107, ptr @rows107, i32 6, i32 24, i32 8, i32 11, i32 11, i32 144 },
  %test { ptr @f108, ptr @rows108, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f109, ptr @rows109, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f110, ptr @rows110, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f111, ptr @rows111, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f112, ptr @rows112, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f113, ptr @rows113, i32 4, i32 16, i32 4, i32 8, i32 12, i32 64 },
  %test { ptr @f114, ptr @rows114, i32 2, i32 160, i32 32, i32 128, i32 128, i32 320 },
  %test { ptr @f115, ptr @rows115, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f116, ptr @rows116, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f117, ptr @rows117, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f118, ptr @rows118, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f119, ptr @rows119, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f120, ptr @rows120, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f121, ptr @rows121, i32 4, i32 18, i32 2, i32 16, i32 16, i32 72 },
  %test { ptr @f122, ptr @rows122, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f123, ptr @rows123, i32 4, i32 32, i32 2, i32 16, i32 16, i32 128 },
  %test { ptr @f124, ptr @rows124, i32 6, i32 56, i32 8, i32 48, i32 48, i32 336 },
  %test { ptr @f125, ptr @rows125, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f126, ptr @rows126, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f127, ptr @rows127, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f128, ptr @rows128, i32 3, i32 48, i32 16, i32 20, i32 20, i32 144 },
  %test { ptr @f129, ptr @rows129, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f130, ptr @rows130, i32 4, i32 52, i32 16, i32 36, i32 36, i32 208 },
  %test { ptr @f131, ptr @rows131, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f132, ptr @rows132, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f133, ptr @rows133, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f134, ptr @rows134, i32 2, i32 24, i32 8, i32 8, i32 16, i32 48 },
  %test { ptr @f135, ptr @rows135, i32 3, i32 16, i32 2, i32 12, i32 12, i32 48 },
  %test { ptr @f136, ptr @rows136, i32 4, i32 64, i32 16, i32 32, i32 48, i32 256 },
  %test { ptr @f137, ptr @rows137, i32 4, i32 80, i32 32, i32 48, i32 48, i32 320 },
  %test { ptr @f138, ptr @rows138, i32 2, i32 17, i32 8, i32 1, i32 9, i32 34 },
  %test { ptr @f139, ptr @rows139, i32 4, i32 20, i32 2, i32 18, i32 18, i32 80 },
  %test { ptr @f140, ptr @rows140, i32 6, i32 16, i32 4, i32 8, i32 8, i32 96 },
  %test { ptr @f141, ptr @rows141, i32 6, i32 48, i32 36, i32 12, i32 12, i32 288 },
  %test { ptr @f142, ptr @rows142, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f143, ptr @rows143, i32 4, i32 64, i32 18, i32 32, i32 32, i32 256 },
  %test { ptr @f144, ptr @rows144, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f145, ptr @rows145, i32 2, i32 192, i32 48, i32 112, i32 112, i32 384 },
  %test { ptr @f146, ptr @rows146, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f147, ptr @rows147, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f148, ptr @rows148, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f149, ptr @rows149, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f150, ptr @rows150, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f151, ptr @rows151, i32 3, i32 64, i32 8, i32 32, i32 32, i32 192 },
  %test { ptr @f152, ptr @rows152, i32 4, i32 16, i32 16, i32 0, i32 0, i32 64 },
  %test { ptr @f153, ptr @rows153, i32 4, i32 48, i32 16, i32 24, i32 24, i32 192 },
  %test { ptr @f154, ptr @rows154, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f155, ptr @rows155, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f156, ptr @rows156, i32 2, i32 22, i32 2, i32 18, i32 20, i32 44 },
  %test { ptr @f157, ptr @rows157, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f158, ptr @rows158, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f159, ptr @rows159, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f160, ptr @rows160, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f161, ptr @rows161, i32 4, i32 40, i32 16, i32 24, i32 24, i32 160 },
  %test { ptr @f162, ptr @rows162, i32 4, i32 24, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f163, ptr @rows163, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f164, ptr @rows164, i32 6, i32 37, i32 8, i32 29, i32 29, i32 222 },
  %test { ptr @f165, ptr @rows165, i32 6, i32 24, i32 4, i32 20, i32 20, i32 144 },
  %test { ptr @f166, ptr @rows166, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f167, ptr @rows167, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f168, ptr @rows168, i32 6, i32 32, i32 1, i32 24, i32 24, i32 192 },
  %test { ptr @f169, ptr @rows169, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f170, ptr @rows170, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f171, ptr @rows171, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f172, ptr @rows172, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f173, ptr @rows173, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f174, ptr @rows174, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f175, ptr @rows175, i32 6, i32 14, i32 8, i32 6, i32 6, i32 84 },
  %test { ptr @f176, ptr @rows176, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f177, ptr @rows177, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f178, ptr @rows178, i32 3, i32 6, i32 4, i32 2, i32 2, i32 18 },
  %test { ptr @f179, ptr @rows179, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f180, ptr @rows180, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f181, ptr @rows181, i32 3, i32 9, i32 1, i32 8, i32 8, i32 27 },
  %test { ptr @f182, ptr @rows182, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f183, ptr @rows183, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f184, ptr @rows184, i32 4, i32 32, i32 12, i32 12, i32 12, i32 128 },
  %test { ptr @f185, ptr @rows185, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f186, ptr @rows186, i32 3, i32 40, i32 16, i32 24, i32 24, i32 120 },
  %test { ptr @f187, ptr @rows187, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f188, ptr @rows188, i32 3, i32 192, i32 48, i32 112, i32 112, i32 576 },
  %test { ptr @f189, ptr @rows189, i32 6, i32 10, i32 2, i32 8, i32 8, i32 60 },
  %test { ptr @f190, ptr @rows190, i32 2, i32 192, i32 12, i32 128, i32 128, i32 384 },
  %test { ptr @f191, ptr @rows191, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f192, ptr @rows192, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f193, ptr @rows193, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f194, ptr @rows194, i32 3, i32 5, i32 1, i32 4, i32 4, i32 15 },
  %test { ptr @f195, ptr @rows195, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f196, ptr @rows196, i32 3, i32 128, i32 16, i32 64, i32 64, i32 384 },
  %test { ptr @f197, ptr @rows197, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f198, ptr @rows198, i32 4, i32 12, i32 4, i32 4, i32 8, i32 48 },
  %test { ptr @f199, ptr @rows199, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f200, ptr @rows200, i32 4, i32 96, i32 32, i32 64, i32 64, i32 384 },
  %test { ptr @f201, ptr @rows201, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f202, ptr @rows202, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f203, ptr @rows203, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f204, ptr @rows204, i32 4, i32 40, i32 4, i32 32, i32 32, i32 160 },
  %test { ptr @f205, ptr @rows205, i32 3, i32 32, i32 8, i32 20, i32 20, i32 96 },
  %test { ptr @f206, ptr @rows206, i32 5, i32 16, i32 4, i32 12, i32 12, i32 80 },
  %test { ptr @f207, ptr @rows207, i32 6, i32 16, i32 2, i32 12, i32 12, i32 96 },
  %test { ptr @f208, ptr @rows208, i32 6, i32 18, i32 2, i32 16, i32 16, i32 108 },
  %test { ptr @f209, ptr @rows209, i32 3, i32 64, i32 16, i32 32, i32 48, i32 192 },
  %test { ptr @f210, ptr @rows210, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f211, ptr @rows211, i32 4, i32 26, i32 2, i32 24, i32 24, i32 104 },
  %test { ptr @f212, ptr @rows212, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f213, ptr @rows213, i32 3, i32 32, i32 8, i32 24, i32 24, i32 96 },
  %test { ptr @f214, ptr @rows214, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f215, ptr @rows215, i32 6, i32 6, i32 2, i32 3, i32 3, i32 36 },
  %test { ptr @f216, ptr @rows216, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f217, ptr @rows217, i32 4, i32 16, i32 12, i32 3, i32 3, i32 64 },
  %test { ptr @f218, ptr @rows218, i32 4, i32 16, i32 4, i32 8, i32 8, i32 64 },
  %test { ptr @f219, ptr @rows219, i32 6, i32 33, i32 8, i32 25, i32 25, i32 198 },
  %test { ptr @f220, ptr @rows220, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f221, ptr @rows221, i32 4, i32 32, i32 12, i32 12, i32 12, i32 128 },
  %test { ptr @f222, ptr @rows222, i32 4, i32 82, i32 16, i32 66, i32 66, i32 328 },
  %test { ptr @f223, ptr @rows223, i32 2, i32 128, i32 8, i32 72, i32 72, i32 256 },
  %test { ptr @f224, ptr @rows224, i32 6, i32 11, i32 2, i32 7, i32 9, i32 66 },
  %test { ptr @f225, ptr @rows225, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f226, ptr @rows226, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f227, ptr @rows227, i32 4, i32 25, i32 8, i32 17, i32 17, i32 100 },
  %test { ptr @f228, ptr @rows228, i32 3, i32 16, i32 2, i32 14, i32 14, i32 48 },
  %test { ptr @f229, ptr @rows229, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f230, ptr @rows230, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f231, ptr @rows231, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f232, ptr @rows232, i32 2, i32 40, i32 4, i32 32, i32 32, i32 80 },
  %test { ptr @f233, ptr @rows233, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f234, ptr @rows234, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f235, ptr @rows235, i32 4, i32 20, i32 8, i32 12, i32 12, i32 80 },
  %test { ptr @f236, ptr @rows236, i32 5, i32 16, i32 8, i32 8, i32 8, i32 80 },
  %test { ptr @f237, ptr @rows237, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f238, ptr @rows238, i32 6, i32 20, i32 16, i32 4, i32 4, i32 120 },
  %test { ptr @f239, ptr @rows239, i32 6, i32 16, i32 4, i32 8, i32 8, i32 96 },
  %test { ptr @f240, ptr @rows240, i32 3, i32 96, i32 16, i32 64, i32 64, i32 288 },
  %test { ptr @f241, ptr @rows241, i32 4, i32 12, i32 1, i32 8, i32 8, i32 48 },
  %test { ptr @f242, ptr @rows242, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f243, ptr @rows243, i32 4, i32 5, i32 1, i32 4, i32 4, i32 20 },
  %test { ptr @f244, ptr @rows244, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f245, ptr @rows245, i32 4, i32 14, i32 4, i32 10, i32 10, i32 56 },
  %test { ptr @f246, ptr @rows246, i32 4, i32 48, i32 8, i32 40, i32 40, i32 192 },
  %test { ptr @f247, ptr @rows247, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f248, ptr @rows248, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f249, ptr @rows249, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f250, ptr @rows250, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f251, ptr @rows251, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f252, ptr @rows252, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f253, ptr @rows253, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f254, ptr @rows254, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f255, ptr @rows255, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f256, ptr @rows256, i32 4, i32 128, i32 24, i32 88, i32 88, i32 512 },
  %test { ptr @f257, ptr @rows257, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f258, ptr @rows258, i32 2, i32 48, i32 16, i32 18, i32 18, i32 96 },
  %test { ptr @f259, ptr @rows259, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f260, ptr @rows260, i32 4, i32 32, i32 12, i32 12, i32 12, i32 128 },
  %test { ptr @f261, ptr @rows261, i32 2, i32 16, i32 8, i32 8, i32 8, i32 32 },
  %test { ptr @f262, ptr @rows262, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f263, ptr @rows263, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f264, ptr @rows264, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f265, ptr @rows265, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f266, ptr @rows266, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f267, ptr @rows267, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f268, ptr @rows268, i32 6, i32 12, i32 1, i32 11, i32 11, i32 72 },
  %test { ptr @f269, ptr @rows269, i32 3, i32 192, i32 64, i32 128, i32 128, i32 576 },
  %test { ptr @f270, ptr @rows270, i32 4, i32 50, i32 16, i32 34, i32 34, i32 200 },
  %test { ptr @f271, ptr @rows271, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f272, ptr @rows272, i32 2, i32 9, i32 1, i32 8, i32 8, i32 18 },
  %test { ptr @f273, ptr @rows273, i32 2, i32 129, i32 64, i32 65, i32 65, i32 258 },
  %test { ptr @f274, ptr @rows274, i32 4, i32 32, i32 24, i32 6, i32 6, i32 128 },
  %test { ptr @f275, ptr @rows275, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f276, ptr @rows276, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f277, ptr @rows277, i32 3, i32 80, i32 16, i32 64, i32 64, i32 240 },
  %test { ptr @f278, ptr @rows278, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f279, ptr @rows279, i32 4, i32 12, i32 8, i32 4, i32 4, i32 48 },
  %test { ptr @f280, ptr @rows280, i32 4, i32 7, i32 1, i32 6, i32 6, i32 28 },
  %test { ptr @f281, ptr @rows281, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f282, ptr @rows282, i32 4, i32 16, i32 12, i32 3, i32 3, i32 64 },
  %test { ptr @f283, ptr @rows283, i32 6, i32 33, i32 16, i32 17, i32 17, i32 198 },
  %test { ptr @f284, ptr @rows284, i32 2, i32 48, i32 16, i32 32, i32 32, i32 96 },
  %test { ptr @f285, ptr @rows285, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f286, ptr @rows286, i32 4, i32 52, i32 16, i32 36, i32 36, i32 208 },
  %test { ptr @f287, ptr @rows287, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f288, ptr @rows288, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f289, ptr @rows289, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f290, ptr @rows290, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f291, ptr @rows291, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f292, ptr @rows292, i32 3, i32 64, i32 32, i32 32, i32 32, i32 192 },
  %test { ptr @f293, ptr @rows293, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f294, ptr @rows294, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f295, ptr @rows295, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f296, ptr @rows296, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f297, ptr @rows297, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f298, ptr @rows298, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f299, ptr @rows299, i32 3, i32 48, i32 24, i32 24, i32 24, i32 144 },
  %test { ptr @f300, ptr @rows300, i32 6, i32 9, i32 4, i32 5, i32 5, i32 54 },
  %test { ptr @f301, ptr @rows301, i32 4, i32 28, i32 24, i32 3, i32 3, i32 112 },
  %test { ptr @f302, ptr @rows302, i32 4, i32 6, i32 4, i32 2, i32 2, i32 24 },
  %test { ptr @f303, ptr @rows303, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f304, ptr @rows304, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f305, ptr @rows305, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f306, ptr @rows306, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f307, ptr @rows307, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f308, ptr @rows308, i32 2, i32 32, i32 8, i32 22, i32 22, i32 64 },
  %test { ptr @f309, ptr @rows309, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f310, ptr @rows310, i32 4, i32 18, i32 4, i32 14, i32 14, i32 72 },
  %test { ptr @f311, ptr @rows311, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f312, ptr @rows312, i32 3, i32 64, i32 4, i32 32, i32 36, i32 192 },
  %test { ptr @f313, ptr @rows313, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f314, ptr @rows314, i32 3, i32 68, i32 64, i32 4, i32 4, i32 204 },
  %test { ptr @f315, ptr @rows315, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f316, ptr @rows316, i32 3, i32 80, i32 16, i32 64, i32 64, i32 240 },
  %test { ptr @f317, ptr @rows317, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f318, ptr @rows318, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f319, ptr @rows319, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f320, ptr @rows320, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f321, ptr @rows321, i32 4, i32 14, i32 4, i32 10, i32 10, i32 56 },
  %test { ptr @f322, ptr @rows322, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 }
]
