; The samples of the generated program operations-1-4004 that passed in every cell.
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=x86_64: cpu x86-64-v3
; CROSSGATE: on target=aarch64: llc-arg -global-isel
; CROSSGATE: on target=aarch64: llc-arg -global-isel-abort=0
; CROSSGATE: on target=ppc64le: cpu pwr10
; CROSSGATE: on target=i686: cpu haswell
; CROSSGATE: on target=arm: llc-arg -global-isel
; CROSSGATE: on target=arm: llc-arg -global-isel-abort=0
; CROSSGATE: on target=ppc64: cpu pwr10
; CROSSGATE: on target=riscv64: llc-arg -global-isel
; CROSSGATE: on target=riscv64: llc-arg -global-isel-abort=0
; CROSSGATE: on target=s390x: cpu z15
; CROSSGATE: target x86_64,aarch64,ppc64le,i686,arm,ppc,ppc64,riscv64,s390x
; CROSSGATE: on llvm=0-18: skip its samples were chosen with LLVM 19 and later
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = trunc <1 x i32> %v.1 to <1 x i25>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 4
  %v.5 = trunc <1 x i32> %v.4 to <1 x i25>
  %v.6 = add <1 x i25> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load <1 x i32>, ptr %v.7, align 4
  %v.9 = trunc <1 x i32> %v.8 to <1 x i25>
  %v.10 = zext <1 x i25> %v.9 to <1 x i50>
  %v.11 = getelementptr i8, ptr %in, i32 12
  %v.12 = load <1 x i32>, ptr %v.11, align 4
  %v.13 = trunc <1 x i32> %v.12 to <1 x i25>
  %v.14 = sext <1 x i25> %v.13 to <1 x i50>
  %v.15 = mul <1 x i50> %v.10, %v.14
  %v.16 = ashr <1 x i50> %v.15, <i50 25>
  %v.17 = trunc <1 x i50> %v.16 to <1 x i25>
  store volatile <1 x i25> %v.17, ptr %scratch, align 64
  %v.18 = load volatile <1 x i25>, ptr %scratch, align 1
  %v.19 = call <1 x i25> @llvm.fshl.v1i25(<1 x i25> %v.6, <1 x i25> %v.18, <1 x i25> %v.6)
  %v.20 = getelementptr i8, ptr %in, i32 16
  %v.21 = load i32, ptr %v.20, align 4
  %v.22 = trunc i32 %v.21 to i25
  %v.23 = getelementptr i8, ptr %in, i32 20
  %v.24 = load i16, ptr %v.23, align 2
  %v.25 = insertelement <1 x i25> %v.19, i25 %v.22, i16 %v.24
  %v.26 = sext <1 x i25> %v.25 to <1 x i32>
  store <1 x i32> %v.26, ptr %out, align 4
  ret void
}
@rows0 = private constant [336 x i8] c"\FF\FF\FF\FF\09\FD\BD\00\08\00\00\00\06\00\00\00\09\00\00\00\00\00\09\00\00\00\00\00\89\28\A5\FF\C2\32\AB\00\04\BD\82\FF\83\25\9E\FF\11\62\99\FF\00\00\11\62\99\FF\00\00\D2\9F\32\FF\FF\7F\00\00\00\FF\FF\FF\06\00\00\00\F6\FF\FF\FF\00\00\F6\FF\FF\FF\00\00\FF\FF\FF\00\B6\D6\A1\00\01\80\00\00\01\00\80\00\00\00\00\FF\00\00\00\00\00\FF\00\00\05\00\00\00\07\00\00\00\03\00\00\00\05\00\00\00\07\00\00\00\00\00\07\00\00\00\00\00\7B\25\62\00\00\00\00\FF\00\FF\FF\FF\00\00\00\00\D9\61\E5\00\00\00\D9\61\E5\00\00\00\FF\FF\FF\FF\00\BD\FD\09\00\00\00\08\00\00\00\06\00\00\00\09\00\00\00\00\00\09\00\00\FF\A5\28\89\00\AB\32\C2\FF\82\BD\04\FF\9E\25\83\FF\99\62\11\00\00\FF\99\62\11\00\00\FF\32\9F\D2\00\00\7F\FF\FF\FF\FF\00\00\00\00\06\FF\FF\FF\F6\00\00\FF\FF\FF\F6\00\00\00\FF\FF\FF\00\A1\D6\B6\00\00\80\01\00\80\00\01\FF\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\05\00\00\00\07\00\00\00\03\00\00\00\05\00\00\00\07\00\00\00\00\00\07\00\00\00\62\25\7B\FF\00\00\00\FF\FF\FF\00\00\00\00\00\00\E5\61\D9\00\00\00\E5\61\D9\00\00", align 4

define hidden void @f1(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi <2 x i16> [ <i16 -30464, i16 1>, %arm.3 ], [ <i16 -30464, i16 1>, %entry ]
  store <2 x i16> %v.5, ptr %out, align 4
  ret void
}
@rows1 = private constant [40 x i8] c"\00\00\89\01\00\00\00\89\01\00\01\00\89\01\00\00\00\89\01\00\00\89\00\00\01\00\89\00\00\01\01\89\00\00\01\00\89\00\00\01", align 1

define hidden void @f2(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i49
  %v.3 = call i49 @llvm.abs.i49(i49 %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = trunc i64 %v.5 to i49
  %v.7 = call { i49, i1 } @llvm.uadd.with.overflow.i49(i49 %v.3, i49 %v.6)
  %v.8 = extractvalue { i49, i1 } %v.7, 0
  %v.9 = zext i49 %v.8 to i64
  store i64 %v.9, ptr %out, align 8
  ret void
}
@rows2 = private constant [288 x i8] c"\FF\7F\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\81\00\00\00\00\00\00\E7\C1\31\84\5A\97\00\00\00\5A\0F\CF\61\84\00\00\E7\1B\41\53\BC\1B\01\00\2F\7D\5B\35\E0\6F\01\00\01\00\00\00\00\40\00\00\D2\82\A4\CA\1F\D0\00\00\FB\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\01\80\00\00\00\00\00\00\01\80\01\00\00\00\00\00\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\01\01\00\00\00\00\00\00\81\00\00\00\97\5A\84\31\C1\E7\00\00\84\61\CF\0F\5A\00\00\01\1B\BC\53\41\1B\E7\00\01\6F\E0\35\5B\7D\2F\00\00\40\00\00\00\00\01\00\00\D0\1F\CA\A4\82\D2\00\01\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\09\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\01\80\01", align 8

define hidden void @f3(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <2 x i8>, ptr %v.6, align 2
  %v.8 = trunc <2 x i8> %v.7 to <2 x i1>
  br i1 %v.2, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi <2 x i1> [ %v.5, %arm.9 ], [ %v.8, %entry ]
  %v.12 = call i1 @llvm.vector.reduce.or.v2i1(<2 x i1> %v.11)
  %v.13 = zext i1 %v.12 to i8
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows3 = private constant [64 x i8] c"\00\00\00\00\01\00\01\00\01\00\00\01\00\00\01\00\00\00\00\01\01\00\01\00\00\00\01\01\01\01\01\00\00\00\00\00\01\00\01\00\01\00\00\01\00\00\01\00\00\00\00\01\01\00\01\00\00\00\01\01\01\01\01\00", align 2

define hidden void @f4(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = freeze <4 x i8> %v.1
  %v.3 = bitcast <4 x i8> %v.2 to i32
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 1
  store volatile i32 %v.5, ptr %scratch, align 64
  %v.6 = load volatile i32, ptr %scratch, align 1
  store i32 %v.3, ptr %out, align 1
  %v.7 = getelementptr i8, ptr %out, i32 4
  store i32 %v.6, ptr %v.7, align 1
  ret void
}
@rows4 = private constant [144 x i8] c"\01\0A\00\01\00\00\F8\FF\01\0A\00\01\00\00\F8\FF\01\00\0A\01\00\00\F8\FF\1E\26\88\9F\C5\80\E6\40\1E\26\88\9F\C5\80\E6\40\9F\88\26\1E\C5\80\E6\40\80\7F\20\FF\7F\00\00\00\80\7F\20\FF\7F\00\00\00\FF\20\7F\80\7F\00\00\00\01\0A\00\01\FF\F8\00\00\01\00\0A\01\FF\F8\00\00\01\0A\00\01\FF\F8\00\00\1E\26\88\9F\40\E6\80\C5\9F\88\26\1E\40\E6\80\C5\1E\26\88\9F\40\E6\80\C5\80\7F\20\FF\00\00\00\7F\FF\20\7F\80\00\00\00\7F\80\7F\20\FF\00\00\00\7F", align 1

define hidden void @f5(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = freeze <4 x i1> %v.2
  %v.4 = call i1 @llvm.vector.reduce.and.v4i1(<4 x i1> %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = or i1 %v.4, %v.7
  %v.9 = zext i1 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows5 = private constant [48 x i8] c"\00\01\01\01\00\00\00\00\01\00\00\00\01\01\00\00\00\00\01\00\01\01\00\00\00\01\01\01\00\00\00\00\01\00\00\00\01\01\00\00\00\00\01\00\01\01\00\00", align 4

define hidden void @f6(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi <2 x i48> [ <i48 70368744177664, i48 -5>, %arm.3 ], [ <i48 1, i48 -112981762969894>, %entry ]
  %v.6 = sext <2 x i48> %v.5 to <2 x i64>
  store <2 x i64> %v.6, ptr %out, align 1
  ret void
}
@rows6 = private constant [136 x i8] c"\FF\00\00\00\00\00\40\00\00\FB\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\DA\EE\26\62\3E\99\FF\FF\00\01\00\00\00\00\00\00\00\DA\EE\26\62\3E\99\FF\FF\FF\00\00\00\00\00\40\00\00\FB\FF\FF\FF\FF\FF\FF\FF\FF\00\00\40\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\00\01\FF\FF\99\3E\62\26\EE\DA\00\00\00\00\00\00\00\00\01\FF\FF\99\3E\62\26\EE\DA\FF\00\00\40\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB", align 1

define hidden void @f7(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <4 x i8>, ptr %v.2, align 4
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <4 x i8>, ptr %v.4, align 4
  %v.6 = ashr <4 x i8> %v.3, %v.5
  %v.7 = shufflevector <4 x i8> %v.1, <4 x i8> %v.6, <4 x i32> <i32 0, i32 4, i32 1, i32 4>
  store <4 x i8> %v.7, ptr %out, align 4
  ret void
}
@rows7 = private constant [96 x i8] c"\80\C7\DB\FF\7F\7F\80\80\07\02\05\01\80\00\C7\00\39\11\21\43\E1\BC\85\61\07\07\07\01\39\FF\11\FF\80\80\03\7F\08\C5\01\80\07\05\03\01\80\00\80\00\80\C7\DB\FF\7F\7F\80\80\07\02\05\01\80\00\C7\00\39\11\21\43\E1\BC\85\61\07\07\07\01\39\FF\11\FF\80\80\03\7F\08\C5\01\80\07\05\03\01\80\00\80\00", align 4

define hidden void @f8(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 16
  %v.2 = trunc <3 x i32> %v.1 to <3 x i24>
  %v.3 = freeze <3 x i24> %v.2
  %v.4 = zext <3 x i24> %v.3 to <3 x i32>
  store <3 x i32> %v.4, ptr %out, align 16
  ret void
}
@rows8 = private constant [256 x i8] c"\F3\46\C1\00\F8\FF\FF\00\01\00\00\00\F3\46\C1\00\F8\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\98\3C\C5\00\1C\5E\12\00\DF\86\C3\00\98\3C\C5\00\1C\5E\12\00\DF\86\C3\00\00\00\00\00\00\00\00\00\A6\3C\B5\00\00\00\00\00\01\00\00\00\A6\3C\B5\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\FF\F7\FF\00\80\00\00\00\FF\FF\BF\00\FF\F7\FF\00\80\00\00\00\FF\FF\BF\00\00\00\00\00\00\00\00\00\00\C1\46\F3\00\FF\FF\F8\00\00\00\01\00\C1\46\F3\00\FF\FF\F8\00\00\00\01\00\00\00\00\00\00\00\00\00\C5\3C\98\00\12\5E\1C\00\C3\86\DF\00\C5\3C\98\00\12\5E\1C\00\C3\86\DF\00\00\00\00\00\00\00\00\00\B5\3C\A6\00\00\00\00\00\00\00\01\00\B5\3C\A6\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\FF\F7\FF\00\00\00\80\00\BF\FF\FF\00\FF\F7\FF\00\00\00\80\00\BF\FF\FF\00\00\00\00\00\00\00\00", align 16

define hidden void @f9(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = trunc <4 x i64> %v.1 to <4 x i39>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x i64>, ptr %v.3, align 1
  %v.5 = trunc <4 x i64> %v.4 to <4 x i39>
  %v.6 = call <4 x i39> @llvm.uadd.sat.v4i39(<4 x i39> %v.2, <4 x i39> %v.5)
  %v.7 = sext <4 x i39> %v.6 to <4 x i64>
  store <4 x i64> %v.7, ptr %out, align 1
  ret void
}
@rows9 = private constant [576 x i8] c"\87\34\9E\60\0C\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\C0\FF\FF\FF\01\00\00\08\00\00\00\00\00\80\00\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\01\00\00\00\00\00\00\87\B4\9E\60\0C\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\01\00\08\00\00\00\00\6C\86\72\9E\C7\FF\FF\FF\87\F3\28\82\0D\00\00\00\34\D9\6D\AA\C6\FF\FF\FF\1D\F8\13\79\DC\FF\FF\FF\2D\BC\F3\A0\F1\FF\FF\FF\A2\55\A5\5A\08\00\00\00\35\62\30\E6\06\00\00\00\EA\AC\E9\8E\DC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\29\49\CE\DC\15\00\00\00\69\3B\9E\90\CD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\8F\DC\85\C3\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\0A\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\20\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\90\DC\85\C3\FF\FF\FF\01\80\FF\FF\FF\FF\FF\FF\00\20\00\80\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\0C\60\9E\34\87\00\00\00\00\00\00\00\01\FF\FF\FF\C0\00\00\00\00\00\00\00\00\08\00\00\01\00\00\00\00\00\00\80\00\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\3F\FF\FF\FF\FF\00\00\00\00\00\00\01\00\00\00\00\0C\60\9E\B4\87\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\08\00\01\01\FF\FF\FF\C7\9E\72\86\6C\00\00\00\0D\82\28\F3\87\FF\FF\FF\C6\AA\6D\D9\34\FF\FF\FF\DC\79\13\F8\1D\FF\FF\FF\F1\A0\F3\BC\2D\00\00\00\08\5A\A5\55\A2\00\00\00\06\E6\30\62\35\FF\FF\FF\DC\8E\E9\AC\EA\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\15\DC\CE\49\29\FF\FF\FF\CD\90\9E\3B\69\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C3\85\DC\8F\F9\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\01\00\00\00\00\00\00\20\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C3\85\DC\90\01\FF\FF\FF\FF\FF\FF\80\01\00\00\00\00\80\00\20\00\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f10(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <16 x float>, ptr %in, align 64
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <16 x float>, ptr %v.2, align 64
  %v.4 = fsub <16 x float> %v.1, %v.3
  %v.5 = fmul <16 x float> %v.4, %v.3
  store <16 x float> %v.5, ptr %out, align 64
  ret void
}
@rows10 = private constant [768 x i8] c"\00\00\80\3E\00\00\A0\3F\FF\FF\FF\5E\60\9A\19\43\FF\FF\7F\59\00\00\80\3F\00\00\88\C0\00\00\80\BF\0A\62\F0\3F\00\00\80\40\00\00\00\00\C3\2F\18\43\00\00\90\40\00\00\C0\3F\3F\11\0B\43\00\00\60\C0\AA\2D\C3\C2\01\00\00\C5\31\DA\37\C3\05\AD\50\BF\00\00\00\80\3F\35\71\43\00\00\00\00\00\00\80\3F\18\D9\69\43\00\00\88\40\00\00\00\C7\62\0C\3B\C3\00\00\00\80\00\00\20\40\00\00\10\40\00\00\A0\BF\30\30\15\C6\02\14\80\CA\30\DA\B7\E2\B0\BE\FB\C2\00\00\00\80\16\54\62\C7\00\00\00\80\00\00\00\C0\BC\E5\53\C7\00\00\88\BF\00\00\80\CE\57\DD\77\C7\00\00\00\80\00\00\20\C0\67\EB\99\43\00\00\34\40\39\F6\64\C1\40\FD\51\41\96\75\6D\3F\A2\C9\D7\CB\7A\8D\58\62\2C\F4\28\C1\48\6B\32\3F\3E\9A\44\CE\F2\B3\B0\3F\D3\6F\7C\C1\9C\7D\28\4E\96\81\B6\C0\BD\16\25\41\AD\54\F0\45\2B\8A\07\C1\DE\61\74\C5\94\94\22\41\5C\76\1D\62\58\53\FD\D7\F8\B4\4E\62\3B\8A\F9\5D\9A\D5\26\C0\43\3C\21\C1\3F\A0\2F\41\91\A2\BF\4C\E2\91\6E\41\51\B8\09\4E\8F\3E\66\41\BD\AD\46\C1\53\C9\0A\4E\EA\D2\60\62\0F\1B\B6\C0\14\A9\78\C3\00\00\80\FF\D7\AD\7A\F0\00\00\80\FF\00\00\80\7F\C0\D9\A5\41\A5\25\D9\C2\81\E0\06\D0\FC\73\0F\DA\B1\C9\E4\C3\E5\6D\84\5B\7E\93\90\C3\6B\28\8D\C3\D6\7A\96\DC\00\00\80\FF\A3\96\AD\46\3E\80\00\00\3F\A0\00\00\5E\FF\FF\FF\43\19\9A\60\59\7F\FF\FF\3F\80\00\00\C0\88\00\00\BF\80\00\00\3F\F0\62\0A\40\80\00\00\00\00\00\00\43\18\2F\C3\40\90\00\00\3F\C0\00\00\43\0B\11\3F\C0\60\00\00\C2\C3\2D\AA\C5\00\00\01\C3\37\DA\31\BF\50\AD\05\80\00\00\00\43\71\35\3F\00\00\00\00\3F\80\00\00\43\69\D9\18\40\88\00\00\C7\00\00\00\C3\3B\0C\62\80\00\00\00\40\20\00\00\40\10\00\00\BF\A0\00\00\C6\15\30\30\CA\80\14\02\E2\B7\DA\30\C2\FB\BE\B0\80\00\00\00\C7\62\54\16\80\00\00\00\C0\00\00\00\C7\53\E5\BC\BF\88\00\00\CE\80\00\00\C7\77\DD\57\80\00\00\00\C0\20\00\00\43\99\EB\67\40\34\00\00\C1\64\F6\39\41\51\FD\40\3F\6D\75\96\CB\D7\C9\A2\62\58\8D\7A\C1\28\F4\2C\3F\32\6B\48\CE\44\9A\3E\3F\B0\B3\F2\C1\7C\6F\D3\4E\28\7D\9C\C0\B6\81\96\41\25\16\BD\45\F0\54\AD\C1\07\8A\2B\C5\74\61\DE\41\22\94\94\62\1D\76\5C\D7\FD\53\58\62\4E\B4\F8\5D\F9\8A\3B\C0\26\D5\9A\C1\21\3C\43\41\2F\A0\3F\4C\BF\A2\91\41\6E\91\E2\4E\09\B8\51\41\66\3E\8F\C1\46\AD\BD\4E\0A\C9\53\62\60\D2\EA\C0\B6\1B\0F\C3\78\A9\14\FF\80\00\00\F0\7A\AD\D7\FF\80\00\00\7F\80\00\00\41\A5\D9\C0\C2\D9\25\A5\D0\06\E0\81\DA\0F\73\FC\C3\E4\C9\B1\5B\84\6D\E5\C3\90\93\7E\C3\8D\28\6B\DC\96\7A\D6\FF\80\00\00\46\AD\96\A3", align 64

define hidden void @f11(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i32
  %v.3 = sext i8 -1 to i32
  %v.4 = add i32 %v.2, %v.3
  %v.5 = add i32 %v.4, 1
  %v.6 = lshr i32 %v.5, 8
  %v.7 = call i32 @llvm.smax.i32(i32 %v.6, i32 0)
  %v.8 = call i32 @llvm.smin.i32(i32 %v.7, i32 255)
  %v.9 = trunc i32 %v.8 to i8
  %v.10 = getelementptr i8, ptr %in, i32 1
  %v.11 = load i64, ptr %v.10, align 1
  %v.12 = udiv i64 %v.11, -1
  store i8 %v.9, ptr %out, align 1
  %v.13 = getelementptr i8, ptr %out, i32 1
  store i64 %v.12, ptr %v.13, align 1
  ret void
}
@rows11 = private constant [216 x i8] c"\80\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\2B\5A\A5\E1\A2\2B\CC\D7\B8\00\00\00\00\00\00\00\00\00\7F\BF\1D\92\F1\2C\FB\0C\19\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\07\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\80\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\2B\B8\D7\CC\2B\A2\E1\A5\5A\00\00\00\00\00\00\00\00\00\7F\19\0C\FB\2C\F1\92\1D\BF\00\00\00\00\00\00\00\00\00\7F\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f12(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = shufflevector <2 x i32> %v.1, <2 x i32> %v.3, <4 x i32> <i32 0, i32 1, i32 1, i32 0>
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = insertelement <4 x i32> %v.4, i32 159712414, i8 %v.6
  %v.8 = icmp slt <4 x i32> %v.7, <i32 12, i32 -1, i32 2147483647, i32 7>
  %v.9 = zext <4 x i1> %v.8 to <4 x i8>
  store <4 x i8> %v.9, ptr %out, align 4
  ret void
}
@rows12 = private constant [144 x i8] c"\00\00\00\80\08\00\00\00\01\20\00\00\00\FF\FF\FF\03\01\00\01\00\00\00\00\3B\A7\52\A7\A2\67\43\C5\6C\17\E9\3A\F2\DB\09\EF\02\01\01\01\01\00\00\00\FF\FF\FF\FF\0A\00\00\00\01\00\00\80\FF\FF\FF\7F\01\01\00\01\01\00\00\00\80\00\00\00\00\00\00\08\00\00\20\01\FF\FF\FF\00\03\01\00\01\00\00\00\00\A7\52\A7\3B\C5\43\67\A2\3A\E9\17\6C\EF\09\DB\F2\02\01\01\01\01\00\00\00\FF\FF\FF\FF\00\00\00\0A\80\00\00\01\7F\FF\FF\FF\01\01\00\01\01\00\00\00", align 8

define hidden void @f13(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = insertelement <4 x i32> %v.1, i32 %v.3, i16 0
  store <4 x i32> %v.4, ptr %out, align 16
  ret void
}
@rows13 = private constant [288 x i8] c"\FF\FF\FF\7F\DF\99\E6\FA\01\00\00\00\D0\08\ED\10\01\00\00\00\01\00\00\00\DF\99\E6\FA\01\00\00\00\D0\08\ED\10\00\00\00\00\00\00\00\00\00\00\00\00\1E\6A\5F\9F\72\96\6F\39\F3\D4\6B\8A\A6\E8\0F\6F\42\46\B3\3D\42\46\B3\3D\72\96\6F\39\F3\D4\6B\8A\A6\E8\0F\6F\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\7F\9A\9E\17\C2\9A\9E\17\C2\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FA\E6\99\DF\00\00\00\01\10\ED\08\D0\00\00\00\01\00\00\00\01\FA\E6\99\DF\00\00\00\01\10\ED\08\D0\00\00\00\00\00\00\00\00\00\00\00\00\9F\5F\6A\1E\39\6F\96\72\8A\6B\D4\F3\6F\0F\E8\A6\3D\B3\46\42\3D\B3\46\42\39\6F\96\72\8A\6B\D4\F3\6F\0F\E8\A6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FA\7F\FF\FF\FF\C2\17\9E\9A\C2\17\9E\9A\00\00\00\00\FF\FF\FF\FA\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f14(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = trunc <4 x i16> %v.1 to <4 x i9>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <4 x i16>, ptr %v.3, align 8
  %v.5 = trunc <4 x i16> %v.4 to <4 x i9>
  %v.6 = select <4 x i1> <i1 true, i1 true, i1 true, i1 true>, <4 x i9> %v.2, <4 x i9> %v.5
  %v.7 = call i9 @llvm.vector.reduce.smax.v4i9(<4 x i9> %v.6)
  %v.8 = zext i9 %v.7 to i16
  store i16 %v.8, ptr %out, align 2
  ret void
}
@rows14 = private constant [144 x i8] c"\01\01\00\00\00\00\00\01\FC\01\40\00\06\00\01\00\00\00\00\00\00\00\00\00\24\01\6D\00\7A\01\7E\00\60\00\0D\01\82\00\73\00\7E\00\00\00\00\00\00\00\09\01\81\00\0F\01\00\00\00\00\FF\00\01\01\00\01\81\00\00\00\00\00\00\00\01\01\00\00\00\00\01\00\01\FC\00\40\00\06\00\01\00\00\00\00\00\00\00\00\01\24\00\6D\01\7A\00\7E\00\60\01\0D\00\82\00\73\00\7E\00\00\00\00\00\00\01\09\00\81\01\0F\00\00\00\00\00\FF\01\01\01\00\00\81\00\00\00\00\00\00", align 8

define hidden void @f15(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  %v.4 = lshr exact <2 x i8> %v.1, %v.3
  %v.5 = call i8 @llvm.vector.reduce.mul.v2i8(<2 x i8> %v.4)
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows15 = private constant [10 x i8] c"\00\FF\04\00\00\00\FF\04\00\00", align 1

define hidden void @f16(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call i32 @llvm.umax.i32(i32 %v.1, i32 2)
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows16 = private constant [96 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\F8\A3\42\3A\F8\A3\42\3A\95\8A\04\52\95\8A\04\52\79\83\72\2E\79\83\72\2E\05\00\00\00\05\00\00\00\00\00\00\80\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\3A\42\A3\F8\3A\42\A3\F8\52\04\8A\95\52\04\8A\95\2E\72\83\79\2E\72\83\79\00\00\00\05\00\00\00\05\80\00\00\00\80\00\00\00", align 4

define hidden void @f17(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = extractelement <4 x i8> <i8 -26, i8 -26, i8 -26, i8 -26>, i32 3
  %v.2 = load <8 x i32>, ptr %in, align 32
  %v.3 = shufflevector <8 x i32> %v.2, <8 x i32> <i32 -32769, i32 -32769, i32 -32769, i32 -32769, i32 -32769, i32 -32769, i32 -32769, i32 -32769>, <4 x i32> <i32 2, i32 3, i32 7, i32 5>
  store i8 %v.1, ptr %out, align 1
  %v.4 = getelementptr i8, ptr %out, i32 1
  store <4 x i32> %v.3, ptr %v.4, align 1
  ret void
}
@rows17 = private constant [256 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\80\04\00\00\00\00\01\00\00\FF\01\00\00\E6\00\00\00\80\00\00\00\80\FF\01\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\82\79\D9\65\9C\70\3E\B4\6F\12\D2\C3\C1\9B\94\32\D7\63\59\B3\CE\6D\CE\2F\B6\4D\79\7B\05\0D\C3\8B\E6\6F\12\D2\C3\C1\9B\94\32\05\0D\C3\8B\CE\6D\CE\2F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\00\00\00\04\00\00\01\00\00\00\01\FF\E6\80\00\00\00\80\00\00\00\00\00\01\FF\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\65\D9\79\82\B4\3E\70\9C\C3\D2\12\6F\32\94\9B\C1\B3\59\63\D7\2F\CE\6D\CE\7B\79\4D\B6\8B\C3\0D\05\E6\C3\D2\12\6F\32\94\9B\C1\8B\C3\0D\05\2F\CE\6D\CE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f18(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = ashr i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load double, ptr %v.7, align 1
  %v.9 = select i1 %v.6, double -1.00, double %v.8
  store double %v.9, ptr %out, align 1
  ret void
}
@rows18 = private constant [216 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\26\88\17\10\05\53\29\C0\00\00\00\00\00\00\F0\BF\00\00\01\00\00\00\00\00\F0\40\01\00\00\00\00\00\F0\40\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\FF\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\BF\FF\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\C0\29\53\05\10\17\88\26\BF\F0\00\00\00\00\00\00\00\00\40\F0\00\00\00\00\00\01\40\F0\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\FF\00\80\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\FF\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00", align 1

define hidden void @f19(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = select i1 %v.5, i4 6, i4 1
  %v.7 = sub i4 %v.6, -3
  %v.8 = getelementptr i8, ptr %in, i32 2
  %v.9 = load i8, ptr %v.8, align 1
  %v.10 = trunc i8 %v.9 to i4
  br i1 %v.2, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi i4 [ %v.7, %arm.11 ], [ %v.10, %entry ]
  %v.14 = add i4 %v.13, 0
  %v.15 = getelementptr i8, ptr %in, i32 3
  %v.16 = load i8, ptr %v.15, align 1
  %v.17 = trunc i8 %v.16 to i4
  %v.18 = shl i4 %v.14, %v.17
  %v.19 = getelementptr i8, ptr %in, i32 4
  %v.20 = load i8, ptr %v.19, align 1
  %v.21 = trunc i8 %v.20 to i4
  %v.22 = call i4 @llvm.umax.i4(i4 %v.18, i4 %v.21)
  %v.23 = sext i4 %v.22 to i8
  store i8 %v.23, ptr %out, align 1
  ret void
}
@rows19 = private constant [72 x i8] c"\FF\FF\07\02\FD\FD\FF\00\FB\03\F8\F8\FF\00\F8\00\01\04\00\FF\07\00\07\07\00\00\06\03\05\05\FF\FF\01\03\F9\F9\FF\FF\07\02\FD\FD\FF\00\FB\03\F8\F8\FF\00\F8\00\01\04\00\FF\07\00\07\07\00\00\06\03\05\05\FF\FF\01\03\F9\F9", align 1

define hidden void @f20(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  store volatile i16 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i16, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile i16, ptr %v.3, align 1
  %v.5 = shl nuw i16 %v.2, %v.4
  store i16 %v.5, ptr %out, align 1
  ret void
}
@rows20 = private constant [12 x i8] c"\03\00\0C\00\00\30\00\03\00\0C\30\00", align 1

define hidden void @f21(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x double>, ptr %in, align 32
  %v.2 = fneg <4 x double> %v.1
  store <4 x double> %v.2, ptr %out, align 32
  ret void
}
@rows21 = private constant [384 x i8] c"\01\00\00\00\00\00\A0\40\74\BB\0E\74\81\DB\F7\3F\9B\5C\92\4F\70\F4\F3\BF\00\00\00\00\00\00\16\40\01\00\00\00\00\00\A0\C0\74\BB\0E\74\81\DB\F7\BF\9B\5C\92\4F\70\F4\F3\3F\00\00\00\00\00\00\16\C0\8C\D0\48\19\DA\13\C4\C1\BF\32\1C\AE\7F\31\19\40\12\89\A0\82\A7\04\24\40\58\89\ED\4B\E5\2A\C7\41\8C\D0\48\19\DA\13\C4\41\BF\32\1C\AE\7F\31\19\C0\12\89\A0\82\A7\04\24\C0\58\89\ED\4B\E5\2A\C7\C1\FF\FF\FF\FF\FF\FF\DF\C1\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\C5\9C\99\55\46\FD\3B\C0\FF\FF\FF\FF\FF\FF\DF\41\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\C5\9C\99\55\46\FD\3B\40\40\A0\00\00\00\00\00\01\3F\F7\DB\81\74\0E\BB\74\BF\F3\F4\70\4F\92\5C\9B\40\16\00\00\00\00\00\00\C0\A0\00\00\00\00\00\01\BF\F7\DB\81\74\0E\BB\74\3F\F3\F4\70\4F\92\5C\9B\C0\16\00\00\00\00\00\00\C1\C4\13\DA\19\48\D0\8C\40\19\31\7F\AE\1C\32\BF\40\24\04\A7\82\A0\89\12\41\C7\2A\E5\4B\ED\89\58\41\C4\13\DA\19\48\D0\8C\C0\19\31\7F\AE\1C\32\BF\C0\24\04\A7\82\A0\89\12\C1\C7\2A\E5\4B\ED\89\58\C1\DF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\3B\FD\46\55\99\9C\C5\41\DF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\3B\FD\46\55\99\9C\C5", align 32

define hidden void @f22(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = and i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load float, ptr %v.7, align 4
  %v.9 = getelementptr i8, ptr %in, i32 8
  %v.10 = load float, ptr %v.9, align 4
  %v.11 = select i1 %v.6, float %v.8, float %v.10
  store float %v.11, ptr %out, align 4
  ret void
}
@rows22 = private constant [192 x i8] c"\00\01\00\00\FF\FF\7F\43\00\00\B0\C0\00\00\B0\C0\01\01\00\00\04\85\73\41\AF\20\8A\40\04\85\73\41\00\00\00\00\01\00\00\47\00\00\80\BF\00\00\80\BF\01\01\00\00\00\00\00\C3\00\00\A0\BF\00\00\00\C3\01\00\00\00\00\00\40\C0\00\00\00\3F\00\00\00\3F\01\01\00\00\00\00\80\3F\00\00\80\BF\00\00\80\3F\00\01\00\00\43\7F\FF\FF\C0\B0\00\00\C0\B0\00\00\01\01\00\00\41\73\85\04\40\8A\20\AF\41\73\85\04\00\00\00\00\47\00\00\01\BF\80\00\00\BF\80\00\00\01\01\00\00\C3\00\00\00\BF\A0\00\00\C3\00\00\00\01\00\00\00\C0\40\00\00\3F\00\00\00\3F\00\00\00\01\01\00\00\3F\80\00\00\BF\80\00\00\3F\80\00\00", align 4

define hidden void @f23(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 1
  %v.2 = add <8 x i16> %v.1, <i16 -32768, i16 -32768, i16 -32768, i16 -32768, i16 -32768, i16 -32768, i16 -32768, i16 -32768>
  store <8 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows23 = private constant [128 x i8] c"\FF\07\27\F8\00\00\F7\FF\01\00\FF\FF\00\FF\00\10\FF\87\27\78\00\80\F7\7F\01\80\FF\7F\00\7F\00\90\42\50\F1\72\1F\02\F7\08\A0\49\C9\B2\77\64\96\58\42\D0\F1\F2\1F\82\F7\88\A0\C9\C9\32\77\E4\96\D8\07\FF\F8\27\00\00\FF\F7\00\01\FF\FF\FF\00\10\00\87\FF\78\27\80\00\7F\F7\80\01\7F\FF\7F\00\90\00\50\42\72\F1\02\1F\08\F7\49\A0\B2\C9\64\77\58\96\D0\42\F2\F1\82\1F\88\F7\C9\A0\32\C9\E4\77\D8\96", align 1

define hidden void @f24(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <4 x i8>, ptr %v.2, align 1
  %v.4 = call <4 x i8> @llvm.smin.v4i8(<4 x i8> %v.1, <4 x i8> %v.3)
  store <4 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows24 = private constant [72 x i8] c"\F9\06\80\73\01\7F\0F\BF\F9\06\80\BF\B6\E9\4A\52\92\88\19\44\92\88\19\44\80\F0\00\21\7F\7F\B6\80\80\F0\B6\80\F9\06\80\73\01\7F\0F\BF\F9\06\80\BF\B6\E9\4A\52\92\88\19\44\92\88\19\44\80\F0\00\21\7F\7F\B6\80\80\F0\B6\80", align 1

define hidden void @f25(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.sshl.sat.i16(i16 %v.1, i16 15)
  %v.3 = or i16 %v.2, %v.1
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows25 = private constant [48 x i8] c"\FF\7F\FF\7F\BE\F2\BE\F2\00\E0\00\E0\06\00\FF\7F\00\00\00\00\01\00\FF\7F\7F\FF\7F\FF\F2\BE\F2\BE\E0\00\E0\00\00\06\7F\FF\00\00\00\00\00\01\7F\FF", align 2

define hidden void @f26(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <4 x i32>, ptr %v.3, align 1
  %v.5 = select i1 %v.2, <4 x i32> %v.4, <4 x i32> <i32 -8, i32 -5, i32 -2147483648, i32 -2147483648>
  %v.6 = getelementptr i8, ptr %in, i32 17
  %v.7 = load <2 x i16>, ptr %v.6, align 1
  %v.8 = shufflevector <2 x i16> %v.7, <2 x i16> <i16 8193, i16 8193>, <2 x i32> <i32 2, i32 3>
  %v.9 = call i16 @llvm.vector.reduce.and.v2i16(<2 x i16> %v.8)
  %v.10 = sext i16 %v.9 to i32
  store <4 x i32> %v.5, ptr %out, align 1
  %v.11 = getelementptr i8, ptr %out, i32 16
  store i32 %v.10, ptr %v.11, align 1
  ret void
}
@rows26 = private constant [246 x i8] c"\01\00\00\00\80\90\68\D4\36\FF\FF\FF\0F\00\00\00\80\FF\FF\FF\7F\00\00\00\80\90\68\D4\36\FF\FF\FF\0F\00\00\00\80\01\20\00\00\00\13\18\8C\C1\36\C7\7E\3C\19\85\23\02\44\5A\56\FA\54\79\C8\6F\F8\FF\FF\FF\FB\FF\FF\FF\00\00\00\80\00\00\00\80\01\20\00\00\01\F4\FF\FF\FF\7F\00\00\00\81\00\00\00\00\FF\FF\FF\00\80\FF\FF\F4\FF\FF\FF\7F\00\00\00\81\00\00\00\00\FF\FF\FF\01\20\00\00\01\80\00\00\00\36\D4\68\90\0F\FF\FF\FF\80\00\00\00\FF\FF\7F\FF\80\00\00\00\36\D4\68\90\0F\FF\FF\FF\80\00\00\00\00\00\20\01\00\C1\8C\18\13\3C\7E\C7\36\02\23\85\19\FA\56\5A\44\79\54\6F\C8\FF\FF\FF\F8\FF\FF\FF\FB\80\00\00\00\80\00\00\00\00\00\20\01\01\FF\FF\FF\F4\00\00\00\7F\00\00\00\81\FF\FF\FF\00\80\00\FF\FF\FF\FF\FF\F4\00\00\00\7F\00\00\00\81\FF\FF\FF\00\00\00\20\01", align 1

define hidden void @f27(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = call i1 @llvm.is.fpclass.f64(double %v.1, i32 437)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = select i1 %v.2, i32 %v.4, i32 -2147483648
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows27 = private constant [192 x i8] c"\00\00\00\00\00\00\F0\BF\FF\FF\FF\FF\00\00\00\80\5B\3E\97\69\5A\C0\F1\BF\B1\BC\FE\5A\00\00\00\80\FF\FF\FF\FF\FF\FF\EF\FF\01\00\00\00\00\00\00\80\A4\09\B5\08\17\29\FA\3F\FF\7F\00\00\FF\7F\00\00\00\00\00\00\00\00\08\C0\04\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\3F\FF\FF\FF\7F\FF\FF\FF\7F\BF\F0\00\00\00\00\00\00\FF\FF\FF\FF\80\00\00\00\BF\F1\C0\5A\69\97\3E\5B\5A\FE\BC\B1\80\00\00\00\FF\EF\FF\FF\FF\FF\FF\FF\00\00\00\01\80\00\00\00\3F\FA\29\17\08\B5\09\A4\00\00\7F\FF\00\00\7F\FF\C0\08\00\00\00\00\00\00\00\00\00\04\80\00\00\00\3F\F0\00\00\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF", align 8

define hidden void @f28(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.umax.i1(i1 %v.2, i1 false)
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load <2 x i8>, ptr %v.4, align 2
  %v.6 = trunc <2 x i8> %v.5 to <2 x i1>
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load <2 x i8>, ptr %v.7, align 2
  %v.9 = trunc <2 x i8> %v.8 to <2 x i1>
  br i1 %v.3, label %arm.10, label %after.11
arm.10:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.11
after.11:
  %v.12 = phi <2 x i1> [ %v.6, %arm.10 ], [ %v.9, %entry ]
  %v.13 = select <2 x i1> %v.12, <2 x i128> <i128 2, i128 1>, <2 x i128> <i128 -54679506742620936248739647257024241601, i128 -10141204801825835211973625643008>
  store <2 x i128> %v.13, ptr %out, align 32
  ret void
}
@rows28 = private constant [304 x i8] c"\01\00\01\01\01\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\3F\60\1A\14\4A\9F\91\AD\30\68\0D\06\2D\1C\DD\D6\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\3F\60\1A\14\4A\9F\91\AD\30\68\0D\06\2D\1C\DD\D6\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\01\00\01\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\01\00\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\01\D6\DD\1C\2D\06\0D\68\30\AD\91\9F\4A\14\1A\60\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\01\00\D6\DD\1C\2D\06\0D\68\30\AD\91\9F\4A\14\1A\60\3F\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00", align 2

define hidden void @f29(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = add i32 %v.3, -2147483648
  %v.5 = icmp sgt i32 %v.1, %v.4
  %v.6 = xor i1 %v.5, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load float, ptr %v.7, align 4
  %v.9 = getelementptr i8, ptr %in, i32 12
  %v.10 = load float, ptr %v.9, align 4
  %v.11 = select i1 %v.6, float %v.8, float %v.10
  store float %v.11, ptr %out, align 4
  ret void
}
@rows29 = private constant [240 x i8] c"\01\00\00\00\FC\FF\FF\FF\00\00\80\BF\00\00\80\3E\00\00\80\3E\F5\37\F0\02\51\3D\1C\9D\47\B7\4A\62\CC\84\75\3F\CC\84\75\3F\01\00\02\00\00\00\00\00\00\00\C0\FF\00\00\90\C0\00\00\90\C0\00\00\00\80\00\00\00\80\00\00\80\3F\D4\A4\DC\3F\D4\A4\DC\3F\02\00\00\00\02\00\00\00\00\00\00\40\00\00\C0\3F\00\00\C0\3F\08\00\00\00\FF\FF\FF\FF\63\71\FE\3E\00\00\80\BF\00\00\80\BF\00\00\00\01\FF\FF\FF\FC\BF\80\00\00\3E\80\00\00\3E\80\00\00\02\F0\37\F5\9D\1C\3D\51\62\4A\B7\47\3F\75\84\CC\3F\75\84\CC\00\02\00\01\00\00\00\00\FF\C0\00\00\C0\90\00\00\C0\90\00\00\80\00\00\00\80\00\00\00\3F\80\00\00\3F\DC\A4\D4\3F\DC\A4\D4\00\00\00\02\00\00\00\02\40\00\00\00\3F\C0\00\00\3F\C0\00\00\00\00\00\08\FF\FF\FF\FF\3E\FE\71\63\BF\80\00\00\BF\80\00\00", align 4

define hidden void @f30(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  store volatile <2 x i8> %v.4, ptr %scratch, align 64
  %v.5 = getelementptr i8, ptr %scratch, <2 x i16> <i16 1, i16 1>
  call void @llvm.masked.scatter.v2i8.v2p0(<2 x i8> <i8 -64, i8 -82>, <2 x ptr> %v.5, i32 1, <2 x i1> %v.2)
  %v.6 = load volatile <2 x i8>, ptr %scratch, align 64
  store <2 x i8> %v.6, ptr %out, align 2
  ret void
}
@rows30 = private constant [48 x i8] c"\01\00\EA\08\EA\C0\01\00\17\05\17\C0\01\01\F5\01\F5\AE\00\00\21\FA\21\FA\01\00\EA\08\EA\C0\01\00\17\05\17\C0\01\01\F5\01\F5\AE\00\00\21\FA\21\FA", align 2

define hidden void @f31(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = call i8 @llvm.vector.reduce.xor.v4i8(<4 x i8> %v.1)
  %v.3 = call i8 @llvm.abs.i8(i8 %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = sub nuw i8 %v.3, %v.5
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows31 = private constant [48 x i8] c"\B1\06\72\83\1C\2A\00\00\07\7F\FF\F4\00\73\00\00\7F\01\0A\80\00\0C\00\00\B1\06\72\83\1C\2A\00\00\07\7F\FF\F4\00\73\00\00\7F\01\0A\80\00\0C\00\00", align 4

define hidden void @f32(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = and i8 %v.4, %v.4
  %v.6 = lshr i8 %v.5, 0
  %v.7 = call i32 @llvm.scmp.i32.i8(i8 %v.6, i8 1)
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load i32, ptr %v.8, align 4
  br i1 %v.2, label %arm.10, label %after.11
arm.10:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.11
after.11:
  %v.12 = phi i32 [ %v.7, %arm.10 ], [ %v.9, %entry ]
  %v.13 = sitofp i32 %v.12 to float
  %v.14 = fneg float %v.13
  store float %v.14, ptr %out, align 4
  ret void
}
@rows32 = private constant [144 x i8] c"\01\FA\00\00\FF\FF\FF\7F\00\00\80\3F\00\C6\00\00\93\56\C6\4F\AD\8C\9F\CE\01\01\00\00\FF\FF\FF\FF\00\00\00\80\01\20\00\00\F3\31\F7\10\00\00\80\BF\00\00\00\00\07\00\00\00\00\00\E0\C0\00\80\00\00\01\00\00\00\00\00\80\BF\01\FA\00\00\7F\FF\FF\FF\3F\80\00\00\00\C6\00\00\4F\C6\56\93\CE\9F\8C\AD\01\01\00\00\FF\FF\FF\FF\80\00\00\00\01\20\00\00\10\F7\31\F3\BF\80\00\00\00\00\00\00\00\00\00\07\C0\E0\00\00\00\80\00\00\00\00\00\01\BF\80\00\00", align 4

define hidden void @f33(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  store volatile i16 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i16, ptr %scratch, align 1
  %v.3 = call i16 @llvm.sadd.sat.i16(i16 %v.2, i16 %v.1)
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows33 = private constant [48 x i8] c"\00\80\00\80\58\74\FF\7F\04\E3\08\C6\FF\7F\FF\7F\01\00\02\00\00\80\00\80\80\00\80\00\74\58\7F\FF\E3\04\C6\08\7F\FF\7F\FF\00\01\00\02\80\00\80\00", align 2

define hidden void @f34(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x i16>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load <2 x i16>, ptr %v.5, align 1
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <2 x i16> [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = bitcast <2 x i16> %v.9 to <1 x i32>
  %v.11 = zext <1 x i32> %v.10 to <1 x i64>
  %v.12 = getelementptr i8, ptr %in, i32 9
  %v.13 = load <1 x i32>, ptr %v.12, align 1
  %v.14 = zext <1 x i32> %v.13 to <1 x i64>
  %v.15 = add <1 x i64> %v.11, %v.14
  %v.16 = ashr <1 x i64> %v.15, <i64 32>
  %v.17 = call <1 x i64> @llvm.smax.v1i64(<1 x i64> %v.16, <1 x i64> <i64 0>)
  %v.18 = call <1 x i64> @llvm.smin.v1i64(<1 x i64> %v.17, <1 x i64> <i64 4294967295>)
  %v.19 = trunc <1 x i64> %v.18 to <1 x i32>
  store <1 x i32> %v.19, ptr %out, align 1
  ret void
}
@rows34 = private constant [168 x i8] c"\01\FF\FF\FF\FF\FF\FF\00\80\7F\FF\FF\FF\01\00\00\00\01\00\00\00\01\AA\A5\44\50\A4\F6\FD\F4\B3\AC\9F\60\00\00\00\00\01\00\00\00\00\FF\FF\03\00\00\08\EF\FF\00\F8\FF\FF\01\00\00\00\01\00\00\00\00\FC\FF\00\80\01\01\07\00\81\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\80\00\FF\FF\FF\7F\00\00\00\01\00\00\00\01\01\A5\AA\50\44\F6\A4\F4\FD\60\9F\AC\B3\00\00\00\00\00\00\00\01\00\FF\FF\00\03\08\00\FF\EF\FF\FF\F8\00\00\00\00\01\00\00\00\01\00\FF\FC\80\00\01\01\00\07\00\00\00\81\00\00\00\00\00\00\00\00", align 1

define hidden void @f35(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = bitcast <8 x i8> %v.1 to <2 x i32>
  %v.3 = call i32 @llvm.vector.reduce.or.v2i32(<2 x i32> %v.2)
  %v.4 = mul i32 %v.3, -6
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows35 = private constant [64 x i8] c"\7F\7F\06\80\20\F7\0A\81\06\03\A6\F9\FA\A8\05\00\C1\25\44\96\E4\03\69\88\A2\10\71\49\4C\6E\13\A1\7F\7F\06\80\20\F7\0A\81\F9\A6\03\06\00\05\A8\FA\C1\25\44\96\E4\03\69\88\49\71\10\A2\A1\13\6E\4C", align 1

define hidden void @f36(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <2 x i128>, ptr %v.2, align 32
  br label %loop.4
loop.4:
  %v.5 = phi i32 [ 0, %entry ], [ %loop.4.next, %loop.4.pass ]
  %v.6 = phi <2 x i128> [ %v.1, %entry ], [ %v.8, %loop.4.pass ]
  %v.7 = icmp slt i32 %v.5, 2
  br i1 %v.7, label %loop.4.pass, label %loop.4.done
loop.4.pass:
  %v.8 = call <2 x i128> @llvm.smax.v2i128(<2 x i128> %v.6, <2 x i128> %v.3)
  %loop.4.next = add nsw i32 %v.5, 1
  br label %loop.4
loop.4.done:
  store <2 x i128> %v.6, ptr %out, align 32
  ret void
}
@rows36 = private constant [768 x i8] c"\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\28\1C\C0\C0\56\7C\EA\2A\71\29\A2\D4\90\23\1C\AE\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\4D\58\73\02\D4\9F\FA\C3\AD\CA\29\B2\94\7B\27\B8\14\9A\1F\EC\B0\FC\AF\60\B0\2F\9F\98\2A\57\67\96\C2\2B\AA\D0\C5\8F\2F\BB\AE\1D\0D\AC\D5\93\A9\4D\BE\23\08\F8\A7\88\A6\47\C5\51\70\93\F4\4B\79\9F\C2\2B\AA\D0\C5\8F\2F\BB\AE\1D\0D\AC\D5\93\A9\4D\BE\23\08\F8\A7\88\A6\47\C5\51\70\93\F4\4B\79\9F\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\45\D3\71\F2\2C\0E\0D\1F\A6\69\6F\4B\E4\37\F2\3E\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\45\D3\71\F2\2C\0E\0D\1F\A6\69\6F\4B\E4\37\F2\3E\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\AE\1C\23\90\D4\A2\29\71\2A\EA\7C\56\C0\C0\1C\28\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\B8\27\7B\94\B2\29\CA\AD\C3\FA\9F\D4\02\73\58\4D\96\67\57\2A\98\9F\2F\B0\60\AF\FC\B0\EC\1F\9A\14\4D\A9\93\D5\AC\0D\1D\AE\BB\2F\8F\C5\D0\AA\2B\C2\9F\79\4B\F4\93\70\51\C5\47\A6\88\A7\F8\08\23\BE\4D\A9\93\D5\AC\0D\1D\AE\BB\2F\8F\C5\D0\AA\2B\C2\9F\79\4B\F4\93\70\51\C5\47\A6\88\A7\F8\08\23\BE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3E\F2\37\E4\4B\6F\69\A6\1F\0D\0E\2C\F2\71\D3\45\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3E\F2\37\E4\4B\6F\69\A6\1F\0D\0E\2C\F2\71\D3\45\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF", align 32

define hidden void @f37(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = bitcast <1 x i64> %v.1 to i64
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows37 = private constant [192 x i8] c"\00\00\FE\FF\FF\FF\FF\FF\00\00\FE\FF\FF\FF\FF\FF\39\22\7F\4E\2E\E8\AC\C6\39\22\7F\4E\2E\E8\AC\C6\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\F3\82\61\46\36\9F\CD\64\F3\82\61\46\36\9F\CD\64\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FE\00\00\FF\FF\FF\FF\FF\FE\00\00\C6\AC\E8\2E\4E\7F\22\39\C6\AC\E8\2E\4E\7F\22\39\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\64\CD\9F\36\46\61\82\F3\64\CD\9F\36\46\61\82\F3\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\81", align 8

define hidden void @f38(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi i8 [ %v.4, %arm.7 ], [ %v.6, %entry ]
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows38 = private constant [48 x i8] c"\FF\05\FC\05\FF\8F\58\8F\FF\36\09\36\00\7F\80\80\FF\01\01\01\00\FF\00\00\FF\05\FC\05\FF\8F\58\8F\FF\36\09\36\00\7F\80\80\FF\01\01\01\00\FF\00\00", align 1

define hidden void @f39(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  store volatile <8 x i1> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <8 x i1>, ptr %scratch, align 1
  %v.4 = icmp ugt <8 x i1> %v.3, %v.2
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <8 x i8>, ptr %v.5, align 1
  %v.7 = trunc <8 x i8> %v.6 to <8 x i1>
  %v.8 = icmp sgt <8 x i1> %v.4, %v.7
  %v.9 = zext <8 x i1> %v.8 to <8 x i8>
  store <8 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows39 = private constant [96 x i8] c"\00\00\00\00\00\00\01\01\01\01\00\01\01\01\00\00\01\01\00\01\01\01\00\00\01\01\00\00\01\01\01\00\00\01\01\01\00\00\00\01\00\01\01\01\00\00\00\01\00\00\00\00\00\00\01\01\01\01\00\01\01\01\00\00\01\01\00\01\01\01\00\00\01\01\00\00\01\01\01\00\00\01\01\01\00\00\00\01\00\01\01\01\00\00\00\01", align 1

define hidden void @f40(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x i16>, ptr %v.3, align 1
  %v.5 = urem <2 x i16> %v.4, <i16 -1, i16 -1>
  %v.6 = call { <2 x i16>, <2 x i1> } @llvm.ssub.with.overflow.v2i16(<2 x i16> %v.5, <2 x i16> <i16 -17, i16 1>)
  %v.7 = extractvalue { <2 x i16>, <2 x i1> } %v.6, 0
  br i1 %v.2, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi <2 x i16> [ %v.7, %arm.8 ], [ <i16 32767, i16 16384>, %entry ]
  %v.11 = getelementptr i8, ptr %in, i32 5
  %v.12 = load <2 x i16>, ptr %v.11, align 1
  %v.13 = shufflevector <2 x i16> %v.10, <2 x i16> %v.12, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  %v.14 = shufflevector <4 x i16> %v.13, <4 x i16> <i16 7, i16 7, i16 7, i16 7>, <4 x i32> <i32 0, i32 4, i32 1, i32 5>
  %v.15 = call <4 x i16> @llvm.ushl.sat.v4i16(<4 x i16> %v.14, <4 x i16> <i16 5, i16 0, i16 10, i16 2>)
  store <4 x i16> %v.15, ptr %out, align 1
  ret void
}
@rows40 = private constant [102 x i8] c"\FF\00\80\09\00\00\F8\BF\FF\FF\FF\07\00\FF\FF\1C\00\00\67\8C\3A\BD\D8\D4\D4\FF\FF\FF\07\00\FF\FF\1C\00\FF\7F\00\01\00\00\04\FF\7F\FF\FF\07\00\FF\FF\1C\00\FF\80\00\00\09\F8\00\FF\BF\FF\FF\00\07\FF\FF\00\1C\00\8C\67\BD\3A\D4\D8\FF\D4\FF\FF\00\07\FF\FF\00\1C\FF\00\7F\00\01\04\00\7F\FF\FF\FF\00\07\FF\FF\00\1C", align 1

define hidden void @f41(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = call i32 @llvm.abs.i32(i32 %v.3, i1 false)
  %v.5 = getelementptr i8, ptr %scratch, i32 4
  store volatile i32 %v.1, ptr %v.5, align 4
  %v.6 = atomicrmw add ptr %v.5, i32 %v.4 monotonic
  %v.7 = getelementptr i8, ptr %scratch, i32 256
  store i32 %v.6, ptr %v.7, align 64
  %v.8 = load float, ptr %v.7, align 1
  %v.9 = fpext float %v.8 to double
  store double %v.9, ptr %out, align 8
  ret void
}
@rows41 = private constant [192 x i8] c"\B4\87\CC\EC\33\A2\93\36\00\00\00\80\F6\90\99\C5\80\00\00\00\01\00\00\00\00\00\00\00\00\00\10\37\5E\F5\3D\3B\01\00\00\04\00\00\00\C0\AB\BE\67\3F\02\00\00\00\04\00\00\00\00\00\00\00\00\00\B0\36\01\00\00\00\2A\D0\A0\A4\00\00\00\00\00\00\A0\36\25\26\5F\0B\CC\40\0B\70\00\00\00\A0\C4\E4\6B\39\EC\CC\87\B4\36\93\A2\33\C5\99\90\F6\80\00\00\00\00\00\00\80\00\00\00\01\37\10\00\00\00\00\00\00\3B\3D\F5\5E\04\00\00\01\3F\67\BE\AB\C0\00\00\00\00\00\00\02\00\00\00\04\36\B0\00\00\00\00\00\00\00\00\00\01\A4\A0\D0\2A\36\A0\00\00\00\00\00\00\0B\5F\26\25\70\0B\40\CC\39\6B\E4\C4\A0\00\00\00", align 4

define hidden void @f42(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = insertelement <4 x i16> %v.1, i16 12334, i8 %v.3
  %v.5 = getelementptr i8, ptr %in, i32 9
  %v.6 = load <4 x i16>, ptr %v.5, align 1
  %v.7 = ashr <4 x i16> %v.4, %v.6
  store <4 x i16> %v.7, ptr %out, align 1
  ret void
}
@rows42 = private constant [150 x i8] c"\FF\FF\00\00\DA\F3\6B\9D\03\09\00\00\00\0F\00\0F\00\FF\FF\00\00\FF\FF\00\00\C0\8C\AD\8D\38\C2\07\DE\03\08\00\0F\00\02\00\0F\00\8C\FF\FF\FF\8E\F0\00\00\00\80\A6\E7\FC\FF\FF\7F\00\0F\00\06\00\0F\00\08\00\00\00\9E\FF\FF\FF\7F\00\FF\FF\00\00\F3\DA\9D\6B\03\00\09\00\00\00\0F\00\0F\FF\FF\00\00\FF\FF\00\00\8C\C0\8D\AD\C2\38\DE\07\03\00\08\00\0F\00\02\00\0F\FF\8C\FF\FF\F0\8E\00\00\80\00\E7\A6\FF\FC\7F\FF\00\00\0F\00\06\00\0F\00\08\00\00\FF\9E\FF\FF\00\7F", align 1

define hidden void @f43(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = extractelement <4 x i1> %v.2, i64 %v.4
  %v.6 = sext i1 %v.5 to i8
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows43 = private constant [144 x i8] c"\00\01\00\01\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\01\00\00\00\00\02\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\01\00\01\01\00\00\00\00\00\00\00\00\00\00\00\02\FF\00\00\00\00\00\00\00", align 8

define hidden void @f44(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i20>
  %v.3 = call i20 @llvm.vector.reduce.umax.v2i20(<2 x i20> %v.2)
  %v.4 = zext i20 %v.3 to i32
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows44 = private constant [128 x i8] c"\FF\FF\0F\00\00\00\00\00\FF\FF\0F\00\00\00\00\00\FA\74\03\00\18\3D\09\00\18\3D\09\00\00\00\00\00\00\00\08\00\0C\00\00\00\00\00\08\00\00\00\00\00\FF\FF\07\00\A9\29\00\00\FF\FF\07\00\00\00\00\00\00\0F\FF\FF\00\00\00\00\00\0F\FF\FF\00\00\00\00\00\03\74\FA\00\09\3D\18\00\09\3D\18\00\00\00\00\00\08\00\00\00\00\00\0C\00\08\00\00\00\00\00\00\00\07\FF\FF\00\00\29\A9\00\07\FF\FF\00\00\00\00", align 8

define hidden void @f45(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 1
  %v.2 = shufflevector <4 x i128> %v.1, <4 x i128> <i128 170141183460469231731687303715884105727, i128 170141183460469231731687303715884105727, i128 170141183460469231731687303715884105727, i128 170141183460469231731687303715884105727>, <2 x i32> <i32 2, i32 0>
  store <2 x i128> %v.2, ptr %out, align 1
  ret void
}
@rows45 = private constant [576 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3D\33\AF\84\51\00\EC\4A\E7\F8\B3\DC\B8\60\90\41\90\D3\BF\26\FA\1A\81\6D\54\C2\C1\E9\2D\38\E6\A8\C3\79\58\A4\28\A0\5B\84\C2\5B\43\6D\28\6F\BF\15\98\73\57\C7\54\6C\CE\02\99\9B\CA\20\8E\33\46\3F\C3\79\58\A4\28\A0\5B\84\C2\5B\43\6D\28\6F\BF\15\3D\33\AF\84\51\00\EC\4A\E7\F8\B3\DC\B8\60\90\41\01\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\90\60\B8\DC\B3\F8\E7\4A\EC\00\51\84\AF\33\3D\A8\E6\38\2D\E9\C1\C2\54\6D\81\1A\FA\26\BF\D3\90\15\BF\6F\28\6D\43\5B\C2\84\5B\A0\28\A4\58\79\C3\3F\46\33\8E\20\CA\9B\99\02\CE\6C\54\C7\57\73\98\15\BF\6F\28\6D\43\5B\C2\84\5B\A0\28\A4\58\79\C3\41\90\60\B8\DC\B3\F8\E7\4A\EC\00\51\84\AF\33\3D\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\01", align 1

define hidden void @f46(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = bitcast double %v.1 to <2 x i32>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = call { <2 x i32>, <2 x i1> } @llvm.sadd.with.overflow.v2i32(<2 x i32> %v.2, <2 x i32> %v.4)
  %v.6 = extractvalue { <2 x i32>, <2 x i1> } %v.5, 0
  %v.7 = call i32 @llvm.vector.reduce.umax.v2i32(<2 x i32> %v.6)
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows46 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\DF\40\00\00\00\80\FF\FF\FF\7F\FE\FF\DF\C0\FF\FF\DF\C0\0C\E0\6C\48\DF\DA\18\40\4D\5F\90\BE\55\EC\4C\65\34\C7\65\A5\2C\3A\A9\FE\44\A4\E1\1F\A9\10\6C\C0\00\00\01\00\02\00\00\00\AB\10\6C\C0\A9\10\6D\C0\00\00\00\00\00\00\D0\3F\FF\FF\00\00\80\00\00\00\80\00\D0\3F\FF\FF\D0\3F\40\DF\FF\FF\FF\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\C0\DF\FF\FE\C0\DF\FF\FF\40\18\DA\DF\48\6C\E0\0C\BE\90\5F\4D\65\4C\EC\55\A5\65\C7\34\FE\A9\3A\2C\C0\6C\10\A9\1F\E1\A4\44\00\01\00\00\00\00\00\02\C0\6C\10\AB\C0\6D\10\A9\3F\D0\00\00\00\00\00\00\00\00\FF\FF\00\00\00\80\3F\D0\00\80\3F\D0\FF\FF", align 8

define hidden void @f47(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 1
  %v.2 = trunc <3 x i32> %v.1 to <3 x i31>
  %v.3 = call <3 x i31> @llvm.abs.v3i31(<3 x i31> %v.2, i1 false)
  %v.4 = udiv <3 x i31> %v.3, %v.2
  store volatile <3 x i31> %v.4, ptr %scratch, align 64
  %v.5 = load volatile <3 x i31>, ptr %scratch, align 1
  %v.6 = xor <3 x i31> %v.5, %v.3
  %v.7 = zext <3 x i31> %v.6 to <3 x i32>
  store <3 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows47 = private constant [192 x i8] c"\FF\FF\FF\7F\FF\FF\FF\3F\01\00\00\00\01\00\00\00\FE\FF\FF\3F\00\00\00\00\FF\4C\51\34\06\02\6D\1D\90\23\35\43\FE\4C\51\34\07\02\6D\1D\70\DC\CA\3C\0A\00\00\00\FF\FF\FF\7F\03\00\00\00\0B\00\00\00\01\00\00\00\02\00\00\00\21\00\00\00\FF\FF\FF\3F\FF\FF\FF\3F\20\00\00\00\FE\FF\FF\3F\FE\FF\FF\3F\7F\FF\FF\FF\3F\FF\FF\FF\00\00\00\01\00\00\00\01\3F\FF\FF\FE\00\00\00\00\34\51\4C\FF\1D\6D\02\06\43\35\23\90\34\51\4C\FE\1D\6D\02\07\3C\CA\DC\70\00\00\00\0A\7F\FF\FF\FF\00\00\00\03\00\00\00\0B\00\00\00\01\00\00\00\02\00\00\00\21\3F\FF\FF\FF\3F\FF\FF\FF\00\00\00\20\3F\FF\FF\FE\3F\FF\FF\FE", align 1

define hidden void @f48(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <6 x i64>, ptr %in, align 1
  %v.2 = trunc <6 x i64> %v.1 to <6 x i63>
  %v.3 = call <6 x i16> @llvm.ucmp.v6i16.v6i63(<6 x i63> %v.2, <6 x i63> <i63 -2251799813685248, i63 -2251799813685248, i63 -2251799813685248, i63 -2251799813685248, i63 -2251799813685248, i63 -2251799813685248>)
  store <6 x i16> %v.3, ptr %out, align 1
  ret void
}
@rows48 = private constant [360 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7C\23\A1\47\67\F4\BE\3B\00\00\00\80\00\00\00\00\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\7A\C7\5B\9E\9F\68\C2\1F\AD\3D\7E\8F\ED\E9\DD\D6\F5\93\22\58\88\C3\92\09\7B\24\C2\72\56\3B\64\F1\C9\1D\27\CF\18\80\2D\1A\C2\82\55\E1\B2\C5\BC\CC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\45\B3\56\56\06\6D\9B\32\05\D3\56\D3\D8\E4\39\ED\01\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3B\BE\F4\67\47\A1\23\7C\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\1F\C2\68\9F\9E\5B\C7\7A\D6\DD\E9\ED\8F\7E\3D\AD\09\92\C3\88\58\22\93\F5\F1\64\3B\56\72\C2\24\7B\1A\2D\80\18\CF\27\1D\C9\CC\BC\C5\B2\E1\55\82\C2\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\01\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\32\9B\6D\06\56\56\B3\45\ED\39\E4\D8\D3\56\D3\05\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f49(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = trunc <2 x i16> %v.1 to <2 x i9>
  %v.3 = icmp uge <2 x i9> %v.2, <i9 -256, i9 -256>
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load <2 x i8>, ptr %v.4, align 2
  %v.6 = trunc <2 x i8> %v.5 to <2 x i4>
  %v.7 = getelementptr i8, ptr %in, i32 6
  %v.8 = load <2 x i8>, ptr %v.7, align 2
  %v.9 = trunc <2 x i8> %v.8 to <2 x i4>
  %v.10 = select <2 x i1> %v.3, <2 x i4> %v.6, <2 x i4> %v.9
  %v.11 = call i4 @llvm.vector.reduce.or.v2i4(<2 x i4> %v.10)
  %v.12 = sext i4 %v.11 to i8
  store i8 %v.12, ptr %out, align 1
  ret void
}
@rows49 = private constant [96 x i8] c"\FF\FF\09\00\05\F8\01\00\05\00\00\00\73\FF\93\FF\FF\06\F9\02\FF\00\00\00\07\00\02\00\01\00\00\F8\F8\00\00\00\00\FF\F5\FF\07\F8\FB\02\FF\00\00\00\FF\FF\00\09\05\F8\01\00\05\00\00\00\FF\73\FF\93\FF\06\F9\02\FF\00\00\00\00\07\00\02\01\00\00\F8\F8\00\00\00\FF\00\FF\F5\07\F8\FB\02\FF\00\00\00", align 4

define hidden void @f50(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <8 x i8>, ptr %in, align 8
  store volatile <8 x i8> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <8 x i8>, ptr %scratch, align 1
  %v.3 = call <8 x i8> @llvm.abs.v8i8(<8 x i8> %v.2, i1 true)
  store <8 x i8> %v.3, ptr %out, align 8
  ret void
}
@rows50 = private constant [64 x i8] c"\F4\42\5C\8E\D7\53\49\FB\0C\42\5C\72\29\53\49\05\01\00\01\05\01\04\00\03\01\00\01\05\01\04\00\03\F4\42\5C\8E\D7\53\49\FB\0C\42\5C\72\29\53\49\05\01\00\01\05\01\04\00\03\01\00\01\05\01\04\00\03", align 8

define hidden void @f51(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <5 x i32>, ptr %in, align 32
  %v.2 = trunc <5 x i32> %v.1 to <5 x i30>
  %v.3 = sitofp <5 x i30> %v.2 to <5 x double>
  %v.4 = extractelement <5 x double> %v.3, i32 1
  %v.5 = call double @llvm.round.f64(double %v.4)
  store double %v.5, ptr %out, align 8
  ret void
}
@rows51 = private constant [192 x i8] c"\00\00\00\20\FF\FF\FD\3F\FF\FF\FF\3F\01\00\00\00\01\00\00\00\00\00\00\00\08\00\00\C1\00\00\00\00\16\4F\CB\14\85\A2\CD\38\1F\79\87\0C\FB\F4\79\14\BD\64\22\20\00\00\00\EC\75\C9\9C\C1\00\00\00\00\00\00\00\00\FE\FF\FF\3F\00\04\00\00\F8\FF\FF\3F\FF\FF\FF\1F\00\00\00\00\00\00\00\C0\00\00\00\00\20\00\00\00\3F\FD\FF\FF\3F\FF\FF\FF\00\00\00\01\00\00\00\01\C1\00\00\08\00\00\00\00\00\00\00\00\14\CB\4F\16\38\CD\A2\85\0C\87\79\1F\14\79\F4\FB\20\22\64\BD\C1\9C\C9\75\EC\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FE\00\00\04\00\3F\FF\FF\F8\1F\FF\FF\FF\C0\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f52(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = sext i64 %v.1 to i128
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = zext i64 %v.4 to i128
  %v.6 = mul i128 %v.2, %v.5
  %v.7 = call i128 @llvm.smax.i128(i128 %v.6, i128 -9223372036854775808)
  %v.8 = call i128 @llvm.smin.i128(i128 %v.7, i128 9223372036854775807)
  %v.9 = trunc i128 %v.8 to i64
  %v.10 = getelementptr i8, ptr %in, i32 16
  %v.11 = load i64, ptr %v.10, align 8
  %v.12 = and i64 %v.9, %v.11
  store i64 %v.12, ptr %out, align 8
  ret void
}
@rows52 = private constant [384 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\A9\94\23\3C\2D\44\65\02\A0\44\A0\E7\94\54\C1\73\F3\78\DC\E2\80\EE\E8\4C\F3\78\DC\E2\80\EE\E8\4C\00\00\00\00\00\10\00\00\01\00\00\00\00\00\00\00\44\C1\53\64\B2\57\FD\47\00\00\00\00\00\10\00\00\FF\FF\FE\FF\FF\FF\FF\FF\74\A3\FD\49\84\72\5D\1F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\07\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FB\0D\6C\BB\78\90\14\16\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\02\65\44\2D\3C\23\94\A9\73\C1\54\94\E7\A0\44\A0\4C\E8\EE\80\E2\DC\78\F3\4C\E8\EE\80\E2\DC\78\F3\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\01\47\FD\57\B2\64\53\C1\44\00\00\10\00\00\00\00\00\FF\FF\FF\FF\FF\FE\FF\FF\1F\5D\72\84\49\FD\A3\74\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FB\16\14\90\78\BB\6C\0D\FB\00\00\00\00\00\00\00\00", align 8

define hidden void @f53(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = call <2 x float> @llvm.copysign.v2f32(<2 x float> %v.1, <2 x float> %v.1)
  %v.3 = frem <2 x float> %v.2, %v.1
  store <2 x float> %v.3, ptr %out, align 8
  ret void
}
@rows53 = private constant [128 x i8] c"\37\00\07\C3\00\00\80\40\00\00\00\80\00\00\00\00\80\66\2B\41\25\CD\3C\C1\00\00\00\00\00\00\00\80\00\00\80\3F\0F\15\B1\3F\00\00\00\00\00\00\00\00\00\00\00\40\00\00\C0\3F\00\00\00\00\00\00\00\00\C3\07\00\37\40\80\00\00\80\00\00\00\00\00\00\00\41\2B\66\80\C1\3C\CD\25\00\00\00\00\80\00\00\00\3F\80\00\00\3F\B1\15\0F\00\00\00\00\00\00\00\00\40\00\00\00\3F\C0\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f54(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i3
  %v.6 = call i3 @llvm.smax.i3(i3 %v.2, i3 %v.5)
  %v.7 = sext i3 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows54 = private constant [36 x i8] c"\03\FC\03\00\FC\00\01\FC\01\FC\FC\FC\01\FC\01\FC\01\01\03\FC\03\00\FC\00\01\FC\01\FC\FC\FC\01\FC\01\FC\01\01", align 1

define hidden void @f55(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = zext i1 %v.2 to i2
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = sext i1 %v.6 to i2
  %v.8 = mul i2 %v.3, %v.7
  %v.9 = trunc i2 %v.8 to i1
  %v.10 = getelementptr i8, ptr %in, i32 4
  %v.11 = load i32, ptr %v.10, align 4
  %v.12 = getelementptr i8, ptr %in, i32 8
  %v.13 = load i32, ptr %v.12, align 4
  br i1 %v.9, label %arm.14, label %after.15
arm.14:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.15
after.15:
  %v.16 = phi i32 [ %v.11, %arm.14 ], [ %v.13, %entry ]
  store i32 %v.16, ptr %out, align 4
  ret void
}
@rows55 = private constant [192 x i8] c"\FF\00\00\00\FF\FF\FF\7F\00\00\00\80\00\00\00\80\00\FF\00\00\41\36\41\85\90\DE\43\6D\90\DE\43\6D\00\FF\00\00\FF\FF\FF\FF\01\00\00\02\01\00\00\02\FF\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\02\00\00\00\00\00\00\00\49\44\95\9D\00\00\00\80\00\00\00\80\FF\00\00\00\7F\FF\FF\FF\80\00\00\00\80\00\00\00\00\FF\00\00\85\41\36\41\6D\43\DE\90\6D\43\DE\90\00\FF\00\00\FF\FF\FF\FF\02\00\00\01\02\00\00\01\FF\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\02\00\00\00\00\9D\95\44\49\80\00\00\00\80\00\00\00", align 4

define hidden void @f56(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <16 x i8>, ptr %in, align 1
  %v.2 = trunc <16 x i8> %v.1 to <16 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <16 x i8>, ptr %v.3, align 1
  %v.5 = trunc <16 x i8> %v.4 to <16 x i1>
  %v.6 = select <16 x i1> %v.2, <16 x i1> %v.5, <16 x i1> %v.5
  %v.7 = bitcast <16 x i1> %v.6 to i16
  %v.8 = or i16 %v.7, 128
  store i16 %v.8, ptr %out, align 1
  ret void
}
@rows56 = private constant [144 x i8] c"\00\00\01\00\01\00\01\00\01\00\01\00\01\00\00\01\00\00\01\01\01\00\00\00\00\01\01\01\01\00\01\01\9C\DE\FB\38\01\00\01\00\00\00\00\00\00\01\00\01\01\01\00\00\01\01\01\01\00\00\00\01\01\01\00\01\01\00\01\01\8F\DB\DB\F1\00\00\01\00\01\00\01\00\01\00\01\00\01\00\00\01\00\00\01\01\01\00\00\00\00\01\01\01\01\00\01\01\DE\9C\38\FB\01\00\01\00\00\00\00\00\00\01\00\01\01\01\00\00\01\01\01\01\00\00\00\01\01\01\00\01\01\00\01\01\DB\8F\F1\DB", align 1

define hidden void @f57(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = xor <4 x i32> %v.1, <i32 17, i32 1, i32 0, i32 1>
  %v.3 = shufflevector <4 x i32> %v.2, <4 x i32> <i32 17, i32 1, i32 0, i32 1>, <4 x i32> <i32 4, i32 4, i32 4, i32 4>
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <4 x i32>, ptr %v.4, align 1
  %v.6 = and <4 x i32> %v.3, %v.5
  %v.7 = xor <4 x i32> %v.6, <i32 2147483647, i32 2147483647, i32 2147483647, i32 2147483647>
  store <4 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows57 = private constant [288 x i8] c"\01\00\00\00\01\00\00\00\00\00\00\F8\3F\00\00\00\80\00\00\00\FF\FF\FF\7F\00\00\00\10\FF\FF\FF\7F\FF\FF\FF\7F\EE\FF\FF\7F\FF\FF\FF\7F\EE\FF\FF\7F\63\80\ED\65\27\A7\E0\AE\76\E5\75\B3\5D\CE\39\52\FC\AC\89\3C\37\64\D3\9F\04\DC\16\9E\78\43\EC\8B\EF\FF\FF\7F\EE\FF\FF\7F\FF\FF\FF\7F\EF\FF\FF\7F\7F\00\00\00\08\00\00\00\F9\C0\3F\BC\88\53\D7\67\FF\FF\FE\FF\01\00\20\00\09\00\00\00\FF\FF\FF\FF\EE\FF\FF\7F\FE\FF\FF\7F\FE\FF\FF\7F\EE\FF\FF\7F\00\00\00\01\00\00\00\01\F8\00\00\00\00\00\00\3F\00\00\00\80\7F\FF\FF\FF\10\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\EE\7F\FF\FF\FF\7F\FF\FF\EE\65\ED\80\63\AE\E0\A7\27\B3\75\E5\76\52\39\CE\5D\3C\89\AC\FC\9F\D3\64\37\9E\16\DC\04\8B\EC\43\78\7F\FF\FF\EF\7F\FF\FF\EE\7F\FF\FF\FF\7F\FF\FF\EF\00\00\00\7F\00\00\00\08\BC\3F\C0\F9\67\D7\53\88\FF\FE\FF\FF\00\20\00\01\00\00\00\09\FF\FF\FF\FF\7F\FF\FF\EE\7F\FF\FF\FE\7F\FF\FF\FE\7F\FF\FF\EE", align 1

define hidden void @f58(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i8>, ptr %v.3, align 1
  %v.5 = trunc <4 x i8> %v.4 to <4 x i1>
  %v.6 = icmp eq <4 x i1> %v.2, %v.5
  %v.7 = bitcast <4 x i1> %v.6 to <2 x i2>
  %v.8 = sext <2 x i2> %v.7 to <2 x i8>
  store <2 x i8> %v.8, ptr %out, align 1
  ret void
}
@rows58 = private constant [72 x i8] c"\00\FF\FF\FF\00\FF\00\00\FF\00\FF\00\FF\00\FF\00\FF\FF\FF\FF\01\01\FE\FE\FF\00\FF\FF\00\FF\FF\00\00\01\00\FE\00\FF\FF\FF\00\FF\00\00\FF\00\FF\00\FF\00\FF\00\FF\FF\FF\FF\01\01\FE\FE\FF\00\FF\FF\00\FF\FF\00\00\01\00\FE", align 1

define hidden void @f59(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i16>, ptr %in, align 8
  %v.2 = call { <4 x i16>, <4 x i1> } @llvm.ssub.with.overflow.v4i16(<4 x i16> %v.1, <4 x i16> %v.1)
  %v.3 = extractvalue { <4 x i16>, <4 x i1> } %v.2, 0
  store <4 x i16> %v.3, ptr %out, align 8
  ret void
}
@rows59 = private constant [96 x i8] c"\00\80\85\24\FF\7F\00\00\00\00\00\00\00\00\00\00\58\78\D0\40\0A\D3\5F\A4\00\00\00\00\00\00\00\00\00\80\56\F7\FC\FF\00\01\00\00\00\00\00\00\00\00\80\00\24\85\7F\FF\00\00\00\00\00\00\00\00\00\00\78\58\40\D0\D3\0A\A4\5F\00\00\00\00\00\00\00\00\80\00\F7\56\FF\FC\01\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f60(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i16 -32768, i16 %v.4
  br i1 %v.2, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i16 [ %v.5, %arm.6 ], [ %v.4, %entry ]
  %v.9 = call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %v.8, i16 %v.4)
  %v.10 = extractvalue { i16, i1 } %v.9, 0
  %v.11 = bitcast i16 %v.10 to <2 x i8>
  %v.12 = getelementptr i8, ptr %scratch, i32 256
  store volatile <2 x i8> %v.11, ptr %v.12, align 64
  %v.13 = load volatile <2 x i8>, ptr %v.12, align 1
  %v.14 = shufflevector <2 x i8> %v.13, <2 x i8> %v.11, <4 x i32> <i32 0, i32 2, i32 2, i32 2>
  store <4 x i8> %v.14, ptr %out, align 1
  ret void
}
@rows60 = private constant [66 x i8] c"\FF\00\04\00\00\00\00\7C\7C\7C\7C\FF\1A\88\E6\E6\E6\E6\F7\F7\F7\F7\FF\66\0F\9A\9A\9A\9A\70\70\70\70\FF\04\00\00\00\00\00\7C\7C\7C\7C\FF\88\1A\E6\E6\E6\E6\F7\F7\F7\F7\FF\0F\66\9A\9A\9A\9A\70\70\70\70", align 1

define hidden void @f61(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = icmp sle i32 %v.1, %v.3
  %v.5 = zext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows61 = private constant [144 x i8] c"\FF\FF\FF\7F\0B\00\00\00\00\00\00\00\9A\BC\70\02\3F\39\8B\0D\01\00\00\00\FF\FF\FF\7F\01\00\00\00\00\00\00\00\1F\00\00\00\F6\FF\FF\FF\00\00\00\00\03\00\00\00\07\00\00\00\01\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\7F\FF\FF\FF\00\00\00\0B\00\00\00\00\02\70\BC\9A\0D\8B\39\3F\01\00\00\00\7F\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\1F\FF\FF\FF\F6\00\00\00\00\00\00\00\03\00\00\00\07\01\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00", align 4

define hidden void @f62(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = call i16 @llvm.umin.i16(i16 %v.1, i16 %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i32, ptr %v.5, align 1
  br label %loop.7
loop.7:
  %v.8 = phi i32 [ 0, %entry ], [ %loop.7.next, %loop.7.pass ]
  %v.9 = phi i16 [ %v.4, %entry ], [ %v.11, %loop.7.pass ]
  %v.10 = icmp slt i32 %v.8, %v.6
  br i1 %v.10, label %loop.7.pass, label %loop.7.done
loop.7.pass:
  %v.11 = call i16 @llvm.ssub.sat.i16(i16 %v.9, i16 %v.3)
  %loop.7.next = add nsw i32 %v.8, 1
  br label %loop.7
loop.7.done:
  store i16 %v.9, ptr %out, align 1
  ret void
}
@rows62 = private constant [120 x i8] c"\01\00\FF\7F\07\00\00\00\00\80\36\1B\DA\83\07\00\00\00\FF\7F\7F\00\00\80\08\00\00\00\FF\7F\F4\FF\FF\1F\04\00\00\00\03\A0\03\00\04\00\01\00\00\00\FF\FF\00\80\F5\FF\07\00\00\00\4D\80\00\01\7F\FF\00\00\00\07\80\00\1B\36\83\DA\00\00\00\07\7F\FF\00\7F\80\00\00\00\00\08\7F\FF\FF\F4\1F\FF\00\00\00\04\A0\03\00\03\00\04\00\00\00\01\FF\FF\80\00\FF\F5\00\00\00\07\80\4D", align 1

define hidden void @f63(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = lshr i64 %v.4, 31
  %v.6 = select i1 %v.2, i64 %v.5, i64 %v.4
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows63 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\D0\82\75\0A\DC\D6\DD\29\B8\AD\BB\53\00\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\29\DD\D6\DC\0A\75\82\D0\00\00\00\00\53\BB\AD\B8\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\DF\FF\FF\00\00\00\01\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f64(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = insertelement <2 x i8> %v.1, i8 %v.3, i16 1
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile <2 x i16>, ptr %v.5, align 4
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load <2 x i16>, ptr %v.7, align 4
  %v.9 = shufflevector <2 x i16> %v.6, <2 x i16> %v.8, <4 x i32> <i32 0, i32 2, i32 0, i32 2>
  store <2 x i8> %v.4, ptr %out, align 2
  %v.10 = getelementptr i8, ptr %out, i32 2
  store <4 x i16> %v.9, ptr %v.10, align 1
  ret void
}
@rows64 = private constant [144 x i8] c"\01\80\00\00\FF\7F\0F\00\21\88\FE\FF\01\00\FF\7F\21\88\FF\7F\21\88\00\00\DB\B2\28\00\08\79\ED\7F\FA\D3\81\14\DB\28\08\79\FA\D3\08\79\FA\D3\00\00\FF\F8\00\00\01\80\F9\FF\FB\8B\DB\51\FF\00\01\80\FB\8B\01\80\FB\8B\00\00\01\80\00\00\7F\FF\00\0F\88\21\FF\FE\01\00\7F\FF\88\21\7F\FF\88\21\00\00\DB\B2\28\00\79\08\7F\ED\D3\FA\14\81\DB\28\79\08\D3\FA\79\08\D3\FA\00\00\FF\F8\00\00\80\01\FF\F9\8B\FB\51\DB\FF\00\80\01\8B\FB\80\01\8B\FB\00\00", align 4

define hidden void @f65(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = ashr <4 x i1> %v.2, <i1 false, i1 false, i1 false, i1 false>
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <4 x i16>, ptr %v.4, align 8
  %v.6 = select <4 x i1> %v.3, <4 x i16> %v.5, <4 x i16> <i16 1, i16 32767, i16 0, i16 -513>
  store <4 x i16> %v.6, ptr %out, align 8
  ret void
}
@rows65 = private constant [144 x i8] c"\01\00\01\00\00\00\00\00\01\04\87\A4\81\00\00\00\01\04\FF\7F\81\00\FF\FD\00\00\01\01\00\00\00\00\5A\24\16\A6\13\4D\36\ED\01\00\FF\7F\13\4D\36\ED\00\01\01\00\00\00\00\00\00\80\FF\7F\01\04\F7\FF\01\00\FF\7F\01\04\FF\FD\01\00\01\00\00\00\00\00\04\01\A4\87\00\81\00\00\04\01\7F\FF\00\81\FD\FF\00\00\01\01\00\00\00\00\24\5A\A6\16\4D\13\ED\36\00\01\7F\FF\4D\13\ED\36\00\01\01\00\00\00\00\00\80\00\7F\FF\04\01\FF\F7\00\01\7F\FF\04\01\FD\FF", align 8

define hidden void @f66(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = fptoui <2 x double> %v.1 to <2 x i8>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = call { <2 x i8>, <2 x i1> } @llvm.uadd.with.overflow.v2i8(<2 x i8> %v.2, <2 x i8> %v.4)
  %v.6 = extractvalue { <2 x i8>, <2 x i1> } %v.5, 0
  %v.7 = call <2 x i8> @llvm.smax.v2i8(<2 x i8> %v.4, <2 x i8> %v.2)
  %v.8 = sub nuw <2 x i8> %v.7, <i8 6, i8 6>
  store <2 x i8> %v.6, ptr %out, align 2
  %v.9 = getelementptr i8, ptr %out, i32 2
  store <2 x i8> %v.8, ptr %v.9, align 1
  ret void
}
@rows66 = private constant [192 x i8] c"\74\53\5C\96\76\38\6F\40\D0\B3\52\63\B0\A7\54\40\11\7F\0A\D1\0B\79\00\00\00\00\00\00\00\00\00\00\7F\58\E1\16\7D\67\39\40\BD\CD\0C\D5\42\F7\62\40\FF\FF\18\96\13\F9\00\00\00\00\00\00\00\00\00\00\CA\00\33\1D\4B\88\1F\40\E8\69\CE\96\F9\66\42\40\80\1F\87\43\01\1E\00\00\00\00\00\00\00\00\00\00\40\6F\38\76\96\5C\53\74\40\54\A7\B0\63\52\B3\D0\11\7F\0A\D1\0B\79\00\00\00\00\00\00\00\00\00\00\40\39\67\7D\16\E1\58\7F\40\62\F7\42\D5\0C\CD\BD\FF\FF\18\96\13\F9\00\00\00\00\00\00\00\00\00\00\40\1F\88\4B\1D\33\00\CA\40\42\66\F9\96\CE\69\E8\80\1F\87\43\01\1E\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f67(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = call <4 x i8> @llvm.abs.v4i8(<4 x i8> %v.1, i1 false)
  %v.3 = call <4 x i8> @llvm.smin.v4i8(<4 x i8> %v.2, <4 x i8> <i8 127, i8 -110, i8 59, i8 -128>)
  store <4 x i8> %v.3, ptr %out, align 4
  ret void
}
@rows67 = private constant [48 x i8] c"\7F\F4\5D\7F\7F\92\3B\80\37\8F\F8\D5\37\92\08\80\00\39\00\00\00\92\00\80\7F\F4\5D\7F\7F\92\3B\80\37\8F\F8\D5\37\92\08\80\00\39\00\00\00\92\00\80", align 4

define hidden void @f68(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <2 x i128>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i128> %v.1, <2 x i128> %v.3, <2 x i32> <i32 1, i32 0>
  store <2 x i128> %v.4, ptr %out, align 1
  ret void
}
@rows68 = private constant [768 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\09\22\AF\3A\78\30\A0\1A\F6\C6\5A\2A\0E\FD\93\7E\8F\05\FE\8A\0D\69\FB\F0\C7\05\F2\17\F1\AA\2C\E5\84\20\E5\79\4C\DF\8B\E2\7C\C8\08\2D\74\76\1D\B1\8C\EA\05\0C\83\36\64\D4\AD\EA\46\33\30\14\0A\68\8F\05\FE\8A\0D\69\FB\F0\C7\05\F2\17\F1\AA\2C\E5\09\22\AF\3A\78\30\A0\1A\F6\C6\5A\2A\0E\FD\93\7E\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7E\93\FD\0E\2A\5A\C6\F6\1A\A0\30\78\3A\AF\22\09\E5\2C\AA\F1\17\F2\05\C7\F0\FB\69\0D\8A\FE\05\8F\B1\1D\76\74\2D\08\C8\7C\E2\8B\DF\4C\79\E5\20\84\68\0A\14\30\33\46\EA\AD\D4\64\36\83\0C\05\EA\8C\E5\2C\AA\F1\17\F2\05\C7\F0\FB\69\0D\8A\FE\05\8F\7E\93\FD\0E\2A\5A\C6\F6\1A\A0\30\78\3A\AF\22\09\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00", align 1

define hidden void @f69(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = trunc <4 x i32> %v.1 to <4 x i23>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i32>, ptr %v.3, align 1
  %v.5 = trunc <4 x i32> %v.4 to <4 x i23>
  %v.6 = shl <4 x i23> %v.2, %v.5
  %v.7 = zext <4 x i23> %v.6 to <4 x i32>
  store <4 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows69 = private constant [288 x i8] c"\01\20\00\00\00\00\00\00\00\00\00\00\D5\86\41\00\09\00\00\00\0E\00\00\00\16\00\00\00\0E\00\00\00\00\02\40\00\00\00\00\00\00\00\00\00\00\40\35\00\90\E6\48\00\BD\6E\67\00\5C\D2\14\00\5E\79\25\00\04\00\00\00\0A\00\00\00\01\00\00\00\0E\00\00\00\00\69\0E\00\00\F4\3A\00\B8\A4\29\00\00\80\57\00\00\00\40\00\00\00\40\00\00\80\7F\00\00\00\40\00\09\00\00\00\16\00\00\00\13\00\00\00\16\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\01\00\00\00\00\00\00\00\00\00\41\86\D5\00\00\00\09\00\00\00\0E\00\00\00\16\00\00\00\0E\00\40\02\00\00\00\00\00\00\00\00\00\00\35\40\00\00\48\E6\90\00\67\6E\BD\00\14\D2\5C\00\25\79\5E\00\00\00\04\00\00\00\0A\00\00\00\01\00\00\00\0E\00\0E\69\00\00\3A\F4\00\00\29\A4\B8\00\57\80\00\00\40\00\00\00\40\00\00\00\7F\80\00\00\40\00\00\00\00\00\09\00\00\00\16\00\00\00\13\00\00\00\16\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f70(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <3 x i32>, ptr %v.2, align 16
  %v.4 = call i32 @llvm.vector.reduce.xor.v3i32(<3 x i32> %v.3)
  %v.5 = call i32 @llvm.umul.fix.i32(i32 %v.1, i32 %v.4, i32 5)
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows70 = private constant [64 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\80\00\00\00\00\00\00\01\00\00\00\00", align 16

define hidden void @f71(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = icmp sge <8 x i1> %v.2, <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true>
  %v.4 = zext <8 x i1> %v.3 to <8 x i8>
  store <8 x i8> %v.4, ptr %out, align 8
  ret void
}
@rows71 = private constant [64 x i8] c"\01\01\00\00\01\00\01\01\01\01\01\01\01\01\01\01\00\01\01\00\00\01\00\01\01\01\01\01\01\01\01\01\01\01\00\00\01\00\01\01\01\01\01\01\01\01\01\01\00\01\01\00\00\01\00\01\01\01\01\01\01\01\01\01", align 8

define hidden void @f72(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = call i32 @llvm.vector.reduce.or.v4i32(<4 x i32> %v.1)
  %v.3 = zext i32 %v.2 to i64
  %v.4 = zext i32 %v.2 to i64
  %v.5 = mul i64 %v.3, %v.4
  %v.6 = add i64 %v.5, 1
  %v.7 = lshr i64 %v.6, 32
  %v.8 = trunc i64 %v.7 to i32
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows72 = private constant [192 x i8] c"\00\20\00\00\C7\9F\AB\EF\59\47\01\5A\00\00\00\80\4E\1B\58\FF\00\00\00\00\00\00\00\00\00\00\00\00\FA\BC\FC\26\BE\F3\F8\1B\69\F5\2E\BB\CA\29\B4\F3\FF\FF\FD\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\05\00\00\00\00\51\9F\DD\BB\32\A8\9D\FE\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\EF\AB\9F\C7\5A\01\47\59\80\00\00\00\FF\58\1B\4E\00\00\00\00\00\00\00\00\00\00\00\00\26\FC\BC\FA\1B\F8\F3\BE\BB\2E\F5\69\F3\B4\29\CA\FF\FD\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\05\DD\9F\51\00\9D\A8\32\BB\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f73(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 64
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <8 x i64>, ptr %v.2, align 64
  %v.4 = and <8 x i64> %v.3, <i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63, i64 63>
  %v.5 = ashr <8 x i64> %v.1, %v.4
  %v.6 = icmp sle <8 x i64> %v.5, %v.4
  %v.7 = getelementptr i8, ptr %in, i32 128
  %v.8 = load <8 x i64>, ptr %v.7, align 64
  %v.9 = getelementptr i8, ptr %in, i32 192
  %v.10 = load <8 x i64>, ptr %v.9, align 64
  store volatile <8 x i64> %v.10, ptr %scratch, align 64
  %v.11 = getelementptr i64, ptr %scratch, <8 x i8> <i8 3, i8 3, i8 3, i8 3, i8 3, i8 3, i8 3, i8 3>
  call void @llvm.masked.scatter.v8i64.v8p0(<8 x i64> %v.8, <8 x ptr> %v.11, i32 8, <8 x i1> %v.6)
  %v.12 = load volatile <8 x i64>, ptr %scratch, align 64
  %v.13 = call i64 @llvm.vector.reduce.smax.v8i64(<8 x i64> %v.12)
  store i64 %v.13, ptr %out, align 8
  ret void
}
@rows73 = private constant [1280 x i8] c"\01\00\00\00\00\00\00\00\0C\92\FB\13\FB\76\8B\24\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\01\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\F9\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\C0\B6\25\95\B7\3D\85\6E\01\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\02\00\00\00\00\00\00\00\A5\B7\C2\52\D9\C0\06\66\00\00\01\00\00\00\00\00\01\00\00\00\00\00\00\00\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EB\E4\C2\BA\75\65\89\69\00\00\00\00\00\00\00\80\01\00\00\00\01\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\6C\BD\EA\24\EB\49\94\ED\FF\FF\FF\FF\FF\FE\FF\FF\07\00\00\00\00\00\00\00\95\2D\14\81\27\90\90\99\01\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\33\CD\72\62\A8\84\EE\97\03\DA\FC\D4\5F\DB\01\B4\C2\39\0F\D8\6C\A4\EF\98\67\AE\B8\B0\CD\E3\9A\E3\DD\1C\9C\68\B6\78\E7\A8\88\3F\98\D4\E3\71\1A\39\9D\C3\BA\56\15\E3\79\18\69\C1\C8\10\B4\20\68\A7\3F\76\80\CD\8A\2A\64\0D\B8\97\85\E3\18\AB\15\7E\E8\54\B0\01\BF\E3\CE\E5\BC\10\04\D1\D8\C2\D8\38\95\C8\1D\28\8C\2E\9B\B0\A7\14\BC\DD\32\40\16\EF\13\25\B9\6D\1D\00\AA\69\C1\1A\22\9A\CC\8A\A9\C5\C6\54\6F\9A\4C\8C\22\8F\AB\67\61\A1\47\B2\58\37\7A\53\DC\7F\DF\1F\38\91\3E\A0\E3\70\89\49\9F\99\BF\B2\14\09\B4\F9\DA\AF\1F\CA\55\84\29\86\DC\94\32\47\0E\E3\A3\8B\0B\C8\4A\52\69\F2\69\9C\0E\EF\2D\32\54\90\16\6E\19\D5\43\58\1C\A9\8D\55\63\C4\4E\53\FD\87\7C\0C\76\A7\8B\A5\FF\B1\8C\DB\01\7D\CE\7F\DF\12\44\36\2B\07\4E\C8\A5\8D\5E\F8\95\C5\CB\79\23\CB\20\5F\88\40\85\F5\7D\B7\89\73\F6\F4\CB\79\23\CB\20\5F\88\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\24\8B\76\FB\13\FB\92\0C\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\01\FF\FF\FF\FF\FF\FF\FF\F8\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\6E\85\3D\B7\95\25\B6\C0\00\00\00\00\00\01\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02\66\06\C0\D9\52\C2\B7\A5\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\69\89\65\75\BA\C2\E4\EB\80\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\FF\FF\FF\FF\FF\FE\FF\FF\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\ED\94\49\EB\24\EA\BD\6C\FF\FF\FE\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\99\90\90\27\81\14\2D\95\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\97\EE\84\A8\62\72\CD\33\B4\01\DB\5F\D4\FC\DA\03\98\EF\A4\6C\D8\0F\39\C2\E3\9A\E3\CD\B0\B8\AE\67\A8\E7\78\B6\68\9C\1C\DD\39\1A\71\E3\D4\98\3F\88\18\79\E3\15\56\BA\C3\9D\A7\68\20\B4\10\C8\C1\69\0D\64\2A\8A\CD\80\76\3F\7E\15\AB\18\E3\85\97\B8\E5\CE\E3\BF\01\B0\54\E8\38\D8\C2\D8\D1\04\10\BC\B0\9B\2E\8C\28\1D\C8\95\EF\16\40\32\DD\BC\14\A7\69\AA\00\1D\6D\B9\25\13\C5\A9\8A\CC\9A\22\1A\C1\8F\22\8C\4C\9A\6F\54\C6\37\58\B2\47\A1\61\67\AB\91\38\1F\DF\7F\DC\53\7A\99\9F\49\89\70\E3\A0\3E\AF\DA\F9\B4\09\14\B2\BF\94\DC\86\29\84\55\CA\1F\C8\0B\8B\A3\E3\0E\47\32\EF\0E\9C\69\F2\69\52\4A\D5\19\6E\16\90\54\32\2D\C4\63\55\8D\A9\1C\58\43\A7\76\0C\7C\87\FD\53\4E\7D\01\DB\8C\B1\FF\A5\8B\07\2B\36\44\12\DF\7F\CE\C5\95\F8\5E\8D\A5\C8\4E\40\88\5F\20\CB\23\79\CB\F4\F6\73\89\B7\7D\F5\85\40\88\5F\20\CB\23\79\CB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f74(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = call i16 @llvm.uadd.sat.i16(i16 %v.1, i16 %v.3)
  %v.5 = zext i16 %v.4 to i64
  %v.6 = shl nsw i64 %v.5, 6
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows74 = private constant [144 x i8] c"\01\00\01\00\80\00\00\00\00\00\00\00\D8\EE\D7\B8\C0\FF\3F\00\00\00\00\00\FF\FE\F5\FF\C0\FF\3F\00\00\00\00\00\FF\FF\01\00\C0\FF\3F\00\00\00\00\00\04\00\06\00\80\02\00\00\00\00\00\00\09\00\00\F8\40\02\3E\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\80\EE\D8\B8\D7\00\00\00\00\00\3F\FF\C0\FE\FF\FF\F5\00\00\00\00\00\3F\FF\C0\FF\FF\00\01\00\00\00\00\00\3F\FF\C0\00\04\00\06\00\00\00\00\00\00\02\80\00\09\F8\00\00\00\00\00\00\3E\02\40", align 2

define hidden void @f75(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <15 x i8>, ptr %in, align 1
  %v.2 = trunc <15 x i8> %v.1 to <15 x i1>
  %v.3 = bitcast <15 x i1> %v.2 to i15
  %v.4 = sext i15 %v.3 to i16
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows75 = private constant [76 x i8] c"\FF\00\00\FF\00\00\FF\00\FF\FF\FF\FF\FF\00\FF\49\DF\7D\C9\FF\00\FF\00\00\00\FF\FF\00\00\00\00\00\00\00\C5\00\80\D1\FF\00\00\FF\00\00\FF\00\FF\FF\FF\FF\FF\00\FF\DF\49\C9\7D\FF\00\FF\00\00\00\FF\FF\00\00\00\00\00\00\00\00\C5\D1\80", align 1

define hidden void @f76(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 1
  %v.2 = bitcast <8 x i16> %v.1 to i128
  store i128 %v.2, ptr %out, align 1
  ret void
}
@rows76 = private constant [192 x i8] c"\00\80\00\00\01\00\01\01\00\80\00\80\00\FE\FF\7F\00\80\00\00\01\00\01\01\00\80\00\80\00\FE\FF\7F\FF\7F\00\FE\00\80\00\80\01\01\01\00\00\00\00\80\AC\9C\6C\64\15\42\48\C7\06\76\8B\41\28\44\07\E7\AC\9C\6C\64\15\42\48\C7\06\76\8B\41\28\44\07\E7\07\E7\28\44\8B\41\06\76\48\C7\15\42\6C\64\AC\9C\80\00\00\00\00\01\01\01\80\00\80\00\FE\00\7F\FF\7F\FF\FE\00\80\00\80\00\01\01\00\01\00\00\80\00\80\00\00\00\00\01\01\01\80\00\80\00\FE\00\7F\FF\9C\AC\64\6C\42\15\C7\48\76\06\41\8B\44\28\E7\07\E7\07\44\28\41\8B\76\06\C7\48\42\15\64\6C\9C\AC\9C\AC\64\6C\42\15\C7\48\76\06\41\8B\44\28\E7\07", align 1

define hidden void @f77(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.smin.i1(i1 %v.2, i1 %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = select i1 %v.6, i32 5, i32 %v.8
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows77 = private constant [144 x i8] c"\FF\00\00\00\01\00\00\80\05\00\00\00\FF\FF\00\00\69\93\3D\DF\05\00\00\00\00\FF\00\00\FF\FF\01\00\05\00\00\00\FF\00\00\00\00\00\00\C0\05\00\00\00\00\FF\00\00\05\00\00\00\05\00\00\00\FF\FF\00\00\01\20\00\00\05\00\00\00\FF\00\00\00\80\00\00\01\00\00\00\05\FF\FF\00\00\DF\3D\93\69\00\00\00\05\00\FF\00\00\00\01\FF\FF\00\00\00\05\FF\00\00\00\C0\00\00\00\00\00\00\05\00\FF\00\00\00\00\00\05\00\00\00\05\FF\FF\00\00\00\00\20\01\00\00\00\05", align 4

define hidden void @f78(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = trunc <4 x i16> %v.1 to <4 x i15>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i16>, ptr %v.3, align 1
  %v.5 = trunc <2 x i16> %v.4 to <2 x i15>
  %v.6 = getelementptr i8, ptr %in, i32 12
  %v.7 = load <2 x i16>, ptr %v.6, align 1
  %v.8 = trunc <2 x i16> %v.7 to <2 x i15>
  %v.9 = shufflevector <2 x i15> %v.5, <2 x i15> %v.8, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v.10 = and <4 x i15> %v.2, %v.9
  %v.11 = getelementptr i8, ptr %in, i32 16
  %v.12 = load i16, ptr %v.11, align 1
  %v.13 = trunc i16 %v.12 to i15
  %v.14 = getelementptr i8, ptr %in, i32 18
  %v.15 = load i32, ptr %v.14, align 1
  %v.16 = and i32 %v.15, 3
  %v.17 = insertelement <4 x i15> %v.10, i15 %v.13, i32 %v.16
  %v.18 = shufflevector <4 x i15> %v.17, <4 x i15> %v.10, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  %v.19 = zext <4 x i15> %v.18 to <4 x i16>
  store <4 x i16> %v.19, ptr %out, align 1
  ret void
}
@rows78 = private constant [180 x i8] c"\01\00\01\40\01\00\F6\7F\00\7E\00\00\FF\3F\FF\7E\FD\7F\7F\00\00\00\00\00\00\00\FD\7F\F6\7E\D6\49\10\3C\D3\06\3D\45\17\7E\85\29\65\5C\AC\38\5C\76\23\29\52\B4\00\28\00\28\5C\76\2C\00\60\77\FA\7F\00\00\73\41\00\00\0C\00\08\00\1E\6A\00\00\7F\00\00\00\08\00\08\00\00\00\12\40\00\01\40\01\00\01\7F\F6\7E\00\00\00\3F\FF\7E\FF\7F\FD\00\00\00\7F\00\00\00\00\7F\FD\7E\F6\49\D6\3C\10\06\D3\45\3D\7E\17\29\85\5C\65\38\AC\76\5C\B4\52\29\23\28\00\28\00\76\5C\00\2C\77\60\7F\FA\00\00\41\73\00\00\00\0C\00\08\6A\1E\00\00\00\00\00\7F\00\08\00\08\00\00\40\12", align 1

define hidden void @f79(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i19
  %v.3 = ashr exact i19 %v.2, 18
  %v.4 = sext i19 %v.3 to i32
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows79 = private constant [16 x i8] c"\00\00\FC\FF\FF\FF\FF\FF\FF\FC\00\00\FF\FF\FF\FF", align 1

define hidden void @f80(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i53>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 16
  %v.5 = trunc <2 x i64> %v.4 to <2 x i53>
  %v.6 = xor <2 x i53> %v.2, %v.5
  %v.7 = shufflevector <2 x i53> %v.6, <2 x i53> <i53 -1, i53 -1>, <4 x i32> <i32 1, i32 3, i32 2, i32 0>
  %v.8 = icmp uge <4 x i53> <i53 4503599627370495, i53 -1099511627776, i53 1, i53 -11>, %v.7
  %v.9 = zext <4 x i1> %v.8 to <4 x i8>
  store <4 x i8> %v.9, ptr %out, align 4
  ret void
}
@rows80 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\10\00\01\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\13\61\A3\44\84\D4\0B\00\58\00\F8\67\79\B9\13\00\D3\FE\B5\61\0F\8C\1A\00\E0\B8\4C\E5\A0\75\14\00\01\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\FF\FF\00\00\00\00\00\00\07\39\DE\60\10\0E\0C\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\10\00\00\00\00\00\00\01\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\D4\84\44\A3\61\13\00\13\B9\79\67\F8\00\58\00\1A\8C\0F\61\B5\FE\D3\00\14\75\A0\E5\4C\B8\E0\01\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\0C\0E\10\60\DE\39\07\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f81(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = shl <1 x i1> %v.2, %v.5
  %v.7 = call i1 @llvm.vector.reduce.umax.v1i1(<1 x i1> %v.6)
  %v.8 = call i1 @llvm.abs.i1(i1 %v.7, i1 true)
  %v.9 = zext i1 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows81 = private constant [12 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f82(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 24
  %v.5 = load i32, ptr %v.4, align 1
  %v.6 = insertelement <2 x i64> %v.1, i64 %v.3, i32 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 28
  %v.8 = load i64, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 36
  %v.10 = load i32, ptr %v.9, align 1
  %v.11 = insertelement <2 x i64> %v.6, i64 %v.8, i32 %v.10
  store <2 x i64> %v.11, ptr %out, align 1
  ret void
}
@rows82 = private constant [448 x i8] c"\FF\FF\FE\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\74\2E\63\E6\FA\74\1F\28\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\1F\00\00\00\00\00\00\00\DB\BD\FF\D5\39\8D\41\6A\3D\8D\DA\C4\B1\31\EC\DD\A1\47\D0\DE\41\C3\53\C8\01\00\00\00\06\36\78\F1\DF\EA\9F\2F\01\00\00\00\DB\BD\FF\D5\39\8D\41\6A\06\36\78\F1\DF\EA\9F\2F\00\00\00\00\00\00\00\80\98\AA\F2\9A\45\0E\56\0F\00\00\00\00\00\00\00\80\01\00\00\00\89\00\9F\3A\65\50\88\3C\00\00\00\00\89\00\9F\3A\65\50\88\3C\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\00\00\00\00\1F\28\1F\74\FA\E6\63\2E\74\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\1F\6A\41\8D\39\D5\FF\BD\DB\DD\EC\31\B1\C4\DA\8D\3D\C8\53\C3\41\DE\D0\47\A1\00\00\00\01\2F\9F\EA\DF\F1\78\36\06\00\00\00\01\6A\41\8D\39\D5\FF\BD\DB\2F\9F\EA\DF\F1\78\36\06\80\00\00\00\00\00\00\00\0F\56\0E\45\9A\F2\AA\98\80\00\00\00\00\00\00\00\00\00\00\01\3C\88\50\65\3A\9F\00\89\00\00\00\00\3C\88\50\65\3A\9F\00\89\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f83(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.minimum.f32(float %v.1, float bitcast (i32 -1098733332 to float))
  %v.3 = bitcast float %v.2 to <2 x i16>
  store <2 x i16> %v.3, ptr %out, align 4
  ret void
}
@rows83 = private constant [96 x i8] c"\F9\89\62\41\EC\A8\82\BE\82\BE\EC\A8\B6\0E\0C\C1\B6\0E\0C\C1\0C\C1\B6\0E\00\00\80\3F\EC\A8\82\BE\82\BE\EC\A8\00\00\00\BF\00\00\00\BF\00\BF\00\00\41\62\89\F9\A8\EC\BE\82\BE\82\A8\EC\C1\0C\0E\B6\0E\B6\C1\0C\C1\0C\0E\B6\3F\80\00\00\A8\EC\BE\82\BE\82\A8\EC\BF\00\00\00\00\00\BF\00\BF\00\00\00", align 4

define hidden void @f84(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x float>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 9
  %v.6 = load volatile <2 x float>, ptr %v.5, align 1
  %v.7 = select i1 %v.2, <2 x float> %v.4, <2 x float> %v.6
  store <2 x float> %v.7, ptr %out, align 1
  ret void
}
@rows84 = private constant [200 x i8] c"\01\00\00\80\3F\00\00\00\00\01\F4\68\BF\00\00\80\3F\00\00\80\3F\00\00\00\00\00\0B\EE\03\62\71\50\1C\41\B5\6B\8A\40\50\CB\36\62\B5\6B\8A\40\50\CB\36\62\01\D9\C2\3D\C3\00\00\80\CF\00\00\80\7F\00\00\80\7F\D9\C2\3D\C3\00\00\80\CF\01\01\00\00\4F\00\00\B8\C0\6B\28\6E\C2\00\00\00\DA\01\00\00\4F\00\00\B8\C0\01\3F\80\00\00\00\00\00\00\BF\68\F4\01\3F\80\00\00\3F\80\00\00\00\00\00\00\00\62\03\EE\0B\41\1C\50\71\40\8A\6B\B5\62\36\CB\50\40\8A\6B\B5\62\36\CB\50\01\C3\3D\C2\D9\CF\80\00\00\7F\80\00\00\7F\80\00\00\C3\3D\C2\D9\CF\80\00\00\01\4F\00\00\01\C0\B8\00\00\C2\6E\28\6B\DA\00\00\00\4F\00\00\01\C0\B8\00\00", align 1

define hidden void @f85(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sitofp i8 %v.1 to float
  store float %v.2, ptr %out, align 4
  ret void
}
@rows85 = private constant [60 x i8] c"\00\00\00\00\00\79\00\00\F2\42\FF\00\00\80\BF\10\00\00\80\41\05\00\00\A0\40\01\00\00\80\3F\00\00\00\00\00\79\42\F2\00\00\FF\BF\80\00\00\10\41\80\00\00\05\40\A0\00\00\01\3F\80\00\00", align 1

define hidden void @f86(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = lshr <2 x i8> %v.1, <i8 7, i8 7>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = call <2 x i8> @llvm.ushl.sat.v2i8(<2 x i8> %v.2, <2 x i8> %v.4)
  store <2 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows86 = private constant [48 x i8] c"\07\7D\01\06\00\00\35\23\04\02\00\00\7F\7F\03\07\00\00\0D\7F\07\02\00\00\07\7D\01\06\00\00\35\23\04\02\00\00\7F\7F\03\07\00\00\0D\7F\07\02\00\00", align 1

define hidden void @f87(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = trunc <1 x i32> %v.1 to <1 x i24>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile <1 x i32>, ptr %v.3, align 1
  %v.5 = trunc <1 x i32> %v.4 to <1 x i24>
  %v.6 = shufflevector <1 x i24> %v.2, <1 x i24> %v.5, <1 x i32> <i32 1>
  %v.7 = zext <1 x i24> %v.6 to <1 x i32>
  store <1 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows87 = private constant [144 x i8] c"\FF\7F\00\00\FF\FF\FF\00\FF\FF\FF\00\09\A6\2E\00\A7\69\D7\00\A7\69\D7\00\00\00\00\00\40\42\15\00\40\42\15\00\FF\FF\7F\00\B5\9B\0A\00\B5\9B\0A\00\01\00\00\00\00\00\00\00\00\00\00\00\01\20\00\00\01\02\00\00\01\02\00\00\00\00\7F\FF\00\FF\FF\FF\00\FF\FF\FF\00\2E\A6\09\00\D7\69\A7\00\D7\69\A7\00\00\00\00\00\15\42\40\00\15\42\40\00\7F\FF\FF\00\0A\9B\B5\00\0A\9B\B5\00\00\00\01\00\00\00\00\00\00\00\00\00\00\20\01\00\00\02\01\00\00\02\01", align 1

define hidden void @f88(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  br i1 false, label %arm.2, label %after.3
arm.2:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.3
after.3:
  %v.4 = phi float [ bitcast (i32 2143289344 to float), %arm.2 ], [ %v.1, %entry ]
  %v.5 = getelementptr i8, ptr %scratch, i32 256
  store volatile float %v.4, ptr %v.5, align 64
  %v.6 = load volatile float, ptr %v.5, align 1
  store float %v.6, ptr %out, align 4
  ret void
}
@rows88 = private constant [96 x i8] c"\82\EF\59\C3\82\EF\59\C3\64\A9\51\40\64\A9\51\40\00\00\00\00\00\00\00\00\00\00\80\BF\00\00\80\BF\00\00\80\3F\00\00\80\3F\00\00\60\40\00\00\60\40\C3\59\EF\82\C3\59\EF\82\40\51\A9\64\40\51\A9\64\00\00\00\00\00\00\00\00\BF\80\00\00\BF\80\00\00\3F\80\00\00\3F\80\00\00\40\60\00\00\40\60\00\00", align 4

define hidden void @f89(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = call i16 @llvm.ctpop.i16(i16 %v.1)
  %v.3 = freeze i16 %v.2
  store i16 %v.3, ptr %out, align 1
  ret void
}
@rows89 = private constant [48 x i8] c"\FC\FF\0E\00\C1\B1\07\00\00\80\01\00\FF\7F\0F\00\07\00\03\00\01\10\02\00\FF\FC\00\0E\B1\C1\00\07\80\00\00\01\7F\FF\00\0F\00\07\00\03\10\01\00\02", align 1

define hidden void @f90(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = call i32 @llvm.ctlz.i32(i32 %v.1, i1 true)
  br label %loop.3
loop.3:
  %v.4 = phi i32 [ 0, %entry ], [ %loop.3.next, %loop.3.pass ]
  %v.5 = phi i32 [ %v.2, %entry ], [ %v.7, %loop.3.pass ]
  %v.6 = icmp slt i32 %v.4, 2
  br i1 %v.6, label %loop.3.pass, label %loop.3.done
loop.3.pass:
  %v.7 = xor i32 %v.5, 0
  %loop.3.next = add nsw i32 %v.4, 1
  br label %loop.3
loop.3.done:
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load volatile i32, ptr %v.8, align 1
  %v.10 = call i32 @llvm.sadd.sat.i32(i32 %v.1, i32 %v.9)
  store i32 %v.5, ptr %out, align 1
  %v.11 = getelementptr i8, ptr %out, i32 4
  store i32 %v.10, ptr %v.11, align 1
  ret void
}
@rows90 = private constant [192 x i8] c"\09\00\00\00\00\00\00\80\1C\00\00\00\09\00\00\80\3A\F0\99\C1\12\15\BB\3D\00\00\00\00\4C\05\55\FF\00\00\00\02\FF\FF\FF\7F\06\00\00\00\FF\FF\FF\7F\01\00\00\00\05\00\00\00\1F\00\00\00\06\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\FE\FF\FF\7F\11\4F\AF\F7\BA\F0\C6\F0\00\00\00\00\CB\3F\76\E8\00\00\00\09\80\00\00\00\00\00\00\1C\80\00\00\09\C1\99\F0\3A\3D\BB\15\12\00\00\00\00\FF\55\05\4C\02\00\00\00\7F\FF\FF\FF\00\00\00\06\7F\FF\FF\FF\00\00\00\01\00\00\00\05\00\00\00\1F\00\00\00\06\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\7F\FF\FF\FE\F7\AF\4F\11\F0\C6\F0\BA\00\00\00\00\E8\76\3F\CB", align 1

define hidden void @f91(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = select <2 x i1> <i1 true, i1 true>, <2 x float> <float 5.75, float 5.75>, <2 x float> <float 5.50, float 5.50>
  store <2 x float> %v.1, ptr %out, align 8
  ret void
}
@rows91 = private constant [64 x i8] c"\00\00\B8\40\00\00\B8\40\00\00\B8\40\00\00\B8\40\00\00\B8\40\00\00\B8\40\00\00\B8\40\00\00\B8\40\40\B8\00\00\40\B8\00\00\40\B8\00\00\40\B8\00\00\40\B8\00\00\40\B8\00\00\40\B8\00\00\40\B8\00\00", align 1

define hidden void @f92(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = call <2 x i64> @llvm.sshl.sat.v2i64(<2 x i64> %v.1, <2 x i64> %v.3)
  store volatile <2 x i64> %v.4, ptr %scratch, align 64
  %v.5 = load volatile <2 x i64>, ptr %scratch, align 1
  store <2 x i64> %v.5, ptr %out, align 16
  ret void
}
@rows92 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\39\00\00\00\00\00\00\00\3B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\00\B3\48\CC\82\CC\7C\AA\B0\F5\2B\3F\6E\3D\DC\4E\1D\00\00\00\00\00\00\00\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\0A\00\00\00\00\00\00\00\B6\50\19\9C\9B\DE\E1\8E\10\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\40\00\00\00\00\00\01\00\00\00\00\00\00\00\3A\00\00\00\00\00\00\00\31\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\39\00\00\00\00\00\00\00\3B\00\00\00\00\00\00\00\00\F8\00\00\00\00\00\00\00\AA\7C\CC\82\CC\48\B3\00\4E\DC\3D\6E\3F\2B\F5\B0\00\00\00\00\00\00\00\1D\00\00\00\00\00\00\00\3C\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0A\8E\E1\DE\9B\9C\19\50\B6\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\3F\00\00\00\00\00\0A\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3A\00\00\00\00\00\00\00\31\7F\FF\FF\FF\FF\FF\FF\FF\00\02\00\00\00\00\00\00", align 16

define hidden void @f93(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = sitofp i32 %v.1 to float
  store float %v.2, ptr %out, align 4
  ret void
}
@rows93 = private constant [96 x i8] c"\05\00\00\00\00\00\A0\40\D0\37\D6\F3\83\9C\42\CD\5A\DD\94\A2\45\D6\BA\CE\00\00\02\00\00\00\00\48\02\00\00\00\00\00\00\40\FF\FF\FF\7F\00\00\00\4F\00\00\00\05\40\A0\00\00\F3\D6\37\D0\CD\42\9C\83\A2\94\DD\5A\CE\BA\D6\45\00\02\00\00\48\00\00\00\00\00\00\02\40\00\00\00\7F\FF\FF\FF\4F\00\00\00", align 4

define hidden void @f94(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.fshr.i8(i8 %v.1, i8 1, i8 -128)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows94 = private constant [24 x i8] c"\6D\01\3A\01\00\01\D9\01\00\01\81\01\6D\01\3A\01\00\01\D9\01\00\01\81\01", align 1

define hidden void @f95(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i8>, ptr %v.3, align 4
  %v.5 = trunc <4 x i8> %v.4 to <4 x i3>
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load <4 x i8>, ptr %v.6, align 4
  %v.8 = trunc <4 x i8> %v.7 to <4 x i3>
  br i1 %v.2, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi <4 x i3> [ %v.5, %arm.9 ], [ %v.8, %entry ]
  %v.12 = zext <4 x i3> %v.11 to <4 x i8>
  store <4 x i8> %v.12, ptr %out, align 4
  ret void
}
@rows95 = private constant [96 x i8] c"\01\00\00\00\04\03\04\02\02\00\00\03\04\03\04\02\01\00\00\00\04\01\00\07\04\04\07\04\04\01\00\07\01\00\00\00\01\00\03\01\00\05\01\05\01\00\03\01\01\00\00\00\04\03\04\02\02\00\00\03\04\03\04\02\01\00\00\00\04\01\00\07\04\04\07\04\04\01\00\07\01\00\00\00\01\00\03\01\00\05\01\05\01\00\03\01", align 4

define hidden void @f96(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = zext i15 %v.2 to i30
  %v.4 = zext i15 15 to i30
  %v.5 = add i30 %v.3, %v.4
  %v.6 = trunc i30 %v.5 to i15
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i16, ptr %v.7, align 2
  %v.9 = trunc i16 %v.8 to i15
  %v.10 = getelementptr i8, ptr %in, i32 4
  %v.11 = load i16, ptr %v.10, align 2
  %v.12 = trunc i16 %v.11 to i15
  %v.13 = call i15 @llvm.fshr.i15(i15 %v.6, i15 %v.9, i15 %v.12)
  %v.14 = sext i15 %v.13 to i16
  store i16 %v.14, ptr %out, align 2
  ret void
}
@rows96 = private constant [96 x i8] c"\00\00\01\C0\FF\FF\80\0F\EC\03\DE\0A\54\F7\8A\FD\9A\C4\00\C0\08\00\C0\D4\10\00\FF\3F\01\C0\FF\FD\06\00\04\00\03\00\00\D0\00\C0\F7\FF\00\00\F7\FF\00\00\C0\01\FF\FF\0F\80\03\EC\0A\DE\F7\54\FD\8A\C4\9A\C0\00\00\08\D4\C0\00\10\3F\FF\C0\01\FD\FF\00\06\00\04\00\03\D0\00\C0\00\FF\F7\00\00\FF\F7", align 2

define hidden void @f97(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x double>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <4 x double>, ptr %v.2, align 1
  %v.4 = fdiv <4 x double> %v.1, %v.3
  store <4 x double> %v.4, ptr %out, align 1
  ret void
}
@rows97 = private constant [576 x i8] c"\55\9D\4C\21\EF\EB\3D\C0\00\00\00\00\00\00\10\40\00\00\00\00\00\00\F0\3F\FF\FF\FF\FF\FF\FF\DF\C1\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\FC\3F\1A\00\5A\8C\31\BC\05\40\FF\FF\FF\FF\FF\FF\EF\C0\55\9D\4C\21\EF\EB\3D\40\92\24\49\92\24\49\02\40\02\30\B3\E2\6B\8E\D7\3F\00\00\00\00\00\00\E0\40\37\9E\09\B9\C3\3E\DA\3F\41\B6\B1\03\D2\7B\21\C0\A5\31\D4\39\E2\1A\CB\41\BF\A8\9A\63\E8\FA\CB\41\C7\CD\7F\B8\28\4C\24\C0\18\35\83\0E\86\5D\F4\3F\D6\5A\1D\19\C0\B9\0B\C0\C6\4E\39\C9\A7\0F\C3\41\54\86\71\2D\3B\B0\A4\BF\02\7B\66\23\D9\78\1B\C0\71\90\35\1D\A4\48\AF\C1\C8\99\DA\F1\91\7C\F7\3F\00\00\00\00\00\00\00\40\82\97\67\AE\A7\AE\60\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\70\C0\63\DD\BF\C3\9D\97\D1\3F\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\02\40\00\00\00\00\00\00\18\40\AA\4B\CF\95\8D\1A\1D\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\55\55\55\55\55\55\45\C0\C0\3D\EB\EF\21\4C\9D\55\40\10\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C1\DF\FF\FF\FF\FF\FF\FF\BF\F0\00\00\00\00\00\00\3F\FC\00\00\00\00\00\00\40\05\BC\31\8C\5A\00\1A\C0\EF\FF\FF\FF\FF\FF\FF\40\3D\EB\EF\21\4C\9D\55\40\02\49\24\92\49\24\92\3F\D7\8E\6B\E2\B3\30\02\40\E0\00\00\00\00\00\00\3F\DA\3E\C3\B9\09\9E\37\C0\21\7B\D2\03\B1\B6\41\41\CB\1A\E2\39\D4\31\A5\41\CB\FA\E8\63\9A\A8\BF\C0\24\4C\28\B8\7F\CD\C7\3F\F4\5D\86\0E\83\35\18\C0\0B\B9\C0\19\1D\5A\D6\41\C3\0F\A7\C9\39\4E\C6\BF\A4\B0\3B\2D\71\86\54\C0\1B\78\D9\23\66\7B\02\C1\AF\48\A4\1D\35\90\71\3F\F7\7C\91\F1\DA\99\C8\40\00\00\00\00\00\00\00\40\60\AE\A7\AE\67\97\82\00\00\00\00\00\00\00\00\C0\70\00\00\00\00\00\00\3F\D1\97\9D\C3\BF\DD\63\FF\F0\00\00\00\00\00\00\40\02\00\00\00\00\00\00\40\18\00\00\00\00\00\00\40\1D\1A\8D\95\CF\4B\AA\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\45\55\55\55\55\55\55", align 1

define hidden void @f98(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call i8 @llvm.fptoui.sat.i8.f32(float %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows98 = private constant [96 x i8] c"\00\00\80\3F\01\00\00\00\2A\84\DC\55\FF\00\00\00\00\00\80\7F\FF\00\00\00\00\00\00\80\00\00\00\00\00\00\C0\BF\00\00\00\00\00\00\80\5F\FF\00\00\00\3F\80\00\00\01\00\00\00\55\DC\84\2A\FF\00\00\00\7F\80\00\00\FF\00\00\00\80\00\00\00\00\00\00\00\BF\C0\00\00\00\00\00\00\5F\80\00\00\FF\00\00\00", align 4

define hidden void @f99(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 4
  %v.4 = call float @llvm.maximum.f32(float %v.1, float %v.3)
  store volatile float %v.4, ptr %scratch, align 64
  %v.5 = load volatile float, ptr %scratch, align 1
  store float %v.5, ptr %out, align 4
  ret void
}
@rows99 = private constant [144 x i8] c"\00\00\80\BF\D4\36\08\40\D4\36\08\40\99\FB\7C\59\8D\2B\28\40\99\FB\7C\59\00\00\00\BF\00\00\00\3F\00\00\00\3F\00\00\00\00\00\00\80\C7\00\00\00\00\00\00\C0\BF\00\00\C0\BF\00\00\C0\BF\00\00\80\BF\8D\38\A6\40\8D\38\A6\40\BF\80\00\00\40\08\36\D4\40\08\36\D4\59\7C\FB\99\40\28\2B\8D\59\7C\FB\99\BF\00\00\00\3F\00\00\00\3F\00\00\00\00\00\00\00\C7\80\00\00\00\00\00\00\BF\C0\00\00\BF\C0\00\00\BF\C0\00\00\BF\80\00\00\40\A6\38\8D\40\A6\38\8D", align 4

define hidden void @f100(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  br label %loop.2
loop.2:
  %v.3 = phi i32 [ 0, %entry ], [ %loop.2.next, %loop.2.pass ]
  %v.4 = phi <3 x double> [ <double bitcast (i64 4746794007248502785 to double), double 2.50, double bitcast (i64 4600754957522305228 to double)>, %entry ], [ %v.6, %loop.2.pass ]
  %v.5 = icmp slt i32 %v.3, %v.1
  br i1 %v.5, label %loop.2.pass, label %loop.2.done
loop.2.pass:
  %v.6 = fmul <3 x double> %v.4, <double -0.00, double bitcast (i64 4639955606169342939 to double), double bitcast (i64 4639765328485741331 to double)>
  %loop.2.next = add nsw i32 %v.3, 1
  br label %loop.2
loop.2.done:
  %v.7 = call double @llvm.vector.reduce.fmin.v3f64(<3 x double> %v.4)
  store double %v.7, ptr %out, align 8
  ret void
}
@rows100 = private constant [96 x i8] c"\06\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\80\06\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\80\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\09\80\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\07\80\00\00\00\00\00\00\00", align 4

define hidden void @f101(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile double, ptr %in, align 1
  %v.2 = fsub double %v.1, 0.00
  %v.3 = fptrunc double %v.2 to float
  %v.4 = call float @llvm.nearbyint.f32(float %v.3)
  store float %v.4, ptr %out, align 1
  ret void
}
@rows101 = private constant [144 x i8] c"\60\CE\70\35\19\13\6D\40\00\00\69\43\4C\7A\38\FC\26\B5\48\C4\38\A9\45\E2\00\00\00\00\00\00\F0\BF\00\00\80\BF\01\00\00\00\00\00\60\40\00\00\00\43\00\00\00\00\00\00\00\C0\00\00\00\C0\00\00\00\00\00\00\E8\3F\00\00\80\3F\40\6D\13\19\35\70\CE\60\43\69\00\00\C4\48\B5\26\FC\38\7A\4C\E2\45\A9\38\BF\F0\00\00\00\00\00\00\BF\80\00\00\40\60\00\00\00\00\00\01\43\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\3F\E8\00\00\00\00\00\00\3F\80\00\00", align 1

define hidden void @f102(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = bitcast <4 x i8> %v.1 to i32
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows102 = private constant [72 x i8] c"\7F\FF\02\80\7F\FF\02\80\80\02\FF\7F\89\4D\E9\8B\89\4D\E9\8B\8B\E9\4D\89\FB\7A\06\00\FB\7A\06\00\00\06\7A\FB\7F\FF\02\80\80\02\FF\7F\7F\FF\02\80\89\4D\E9\8B\8B\E9\4D\89\89\4D\E9\8B\FB\7A\06\00\00\06\7A\FB\FB\7A\06\00", align 4

define hidden void @f103(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = sub <2 x i64> %v.1, <i64 1025, i64 1025>
  store <2 x i64> %v.2, ptr %out, align 1
  ret void
}
@rows103 = private constant [256 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FB\FF\FF\FF\FF\FF\FF\FE\FB\FF\FF\FF\FF\FF\7F\EA\09\6E\90\79\E3\13\08\BB\A3\2A\6E\B7\D0\CB\70\E9\05\6E\90\79\E3\13\08\BA\9F\2A\6E\B7\D0\CB\70\03\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\02\FC\FF\FF\FF\FF\FF\FF\FF\FB\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FE\FB\FF\FF\7F\FF\FF\FF\F9\FB\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\7F\FF\FF\FF\FF\FF\FB\FE\08\13\E3\79\90\6E\09\EA\70\CB\D0\B7\6E\2A\A3\BB\08\13\E3\79\90\6E\05\E9\70\CB\D0\B7\6E\2A\9F\BA\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FE\00\00\FF\FF\FF\FF\FF\FF\FC\02\FF\FF\FF\FF\FF\FD\FB\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\7F\FF\FF\FB\FE\FF\FF\FF\FF\FF\FF\FB\F9", align 1

define hidden void @f104(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fptoui double %v.1 to i16
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load float, ptr %v.3, align 4
  %v.5 = call i16 @llvm.fptoui.sat.i16.f32(float %v.4)
  store i16 %v.2, ptr %out, align 2
  %v.6 = getelementptr i8, ptr %out, i32 2
  store i16 %v.5, ptr %v.6, align 1
  ret void
}
@rows104 = private constant [192 x i8] c"\00\50\0D\8F\DB\CC\DD\40\01\00\80\4B\33\77\FF\FF\59\3D\36\4E\E2\4F\E0\40\21\B5\00\CE\7F\82\00\00\31\B5\5E\DD\EE\B9\A8\40\5F\31\5E\C3\5C\0C\00\00\95\01\7E\BC\69\50\FC\3F\EB\94\9E\3E\01\00\00\00\00\00\00\00\00\00\00\00\00\00\80\3F\00\00\01\00\A0\F6\8A\EC\FD\D7\EA\40\00\00\00\80\BF\D6\00\00\40\DD\CC\DB\8F\0D\50\00\4B\80\00\01\77\33\FF\FF\40\E0\4F\E2\4E\36\3D\59\CE\00\B5\21\82\7F\00\00\40\A8\B9\EE\DD\5E\B5\31\C3\5E\31\5F\0C\5C\00\00\3F\FC\50\69\BC\7E\01\95\3E\9E\94\EB\00\01\00\00\00\00\00\00\00\00\00\00\3F\80\00\00\00\00\00\01\40\EA\D7\FD\EC\8A\F6\A0\80\00\00\00\D6\BF\00\00", align 8

define hidden void @f105(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = zext i31 %v.2 to i62
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 1
  %v.6 = trunc i32 %v.5 to i31
  %v.7 = zext i31 %v.6 to i62
  %v.8 = sub i62 %v.3, %v.7
  %v.9 = lshr i62 %v.8, 31
  %v.10 = call i62 @llvm.smax.i62(i62 %v.9, i62 -1073741824)
  %v.11 = call i62 @llvm.smin.i62(i62 %v.10, i62 1073741823)
  %v.12 = trunc i62 %v.11 to i31
  %v.13 = call i31 @llvm.umin.i31(i31 %v.12, i31 %v.2)
  %v.14 = zext i31 %v.13 to i32
  store i32 %v.14, ptr %out, align 1
  ret void
}
@rows105 = private constant [144 x i8] c"\F8\FF\FF\7F\D4\4F\ED\20\00\00\00\00\EA\E7\D8\14\CC\DC\47\5C\EA\E7\D8\14\69\29\4E\18\6E\19\24\4A\69\29\4E\18\00\00\00\00\00\00\01\00\00\00\00\00\07\00\00\00\06\00\00\00\00\00\00\00\00\00\08\00\FF\FF\FF\7F\00\00\08\00\7F\FF\FF\F8\20\ED\4F\D4\00\00\00\00\14\D8\E7\EA\5C\47\DC\CC\14\D8\E7\EA\18\4E\29\69\4A\24\19\6E\18\4E\29\69\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\07\00\00\00\06\00\00\00\00\00\08\00\00\7F\FF\FF\FF\00\08\00\00", align 1

define hidden void @f106(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = sext i32 %v.1 to i34
  %v.3 = zext i34 %v.2 to i64
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows106 = private constant [144 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\60\5F\55\E0\60\5F\55\E0\03\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\55\5F\60\00\00\00\03\E0\55\5F\60\FF\FF\FF\FF\00\00\00\03\FF\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f107(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = call i16 @llvm.vector.reduce.and.v4i16(<4 x i16> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <4 x float>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 24
  %v.6 = load <4 x float>, ptr %v.5, align 1
  %v.7 = shufflevector <4 x float> %v.4, <4 x float> %v.6, <2 x i32> <i32 0, i32 0>
  %v.8 = call <2 x i16> @llvm.fptosi.sat.v2i16.v2f32(<2 x float> %v.7)
  store i16 %v.2, ptr %out, align 1
  %v.9 = getelementptr i8, ptr %out, i32 2
  store <2 x i16> %v.8, ptr %v.9, align 1
  ret void
}
@rows107 = private constant [276 x i8] c"\00\80\F9\FF\24\02\01\80\00\00\70\C0\00\00\00\00\01\00\80\3F\00\00\00\80\01\00\00\BF\00\00\C0\40\01\00\00\43\00\00\80\3F\00\00\FD\FF\FD\FF\E6\F7\0C\EE\E5\01\36\3A\A0\C6\6E\C1\A5\1C\8C\BE\30\06\6E\40\EC\CE\C2\BF\6E\60\F9\BF\0A\45\26\C0\97\35\19\62\A5\CA\E1\BF\04\00\F2\FF\F2\FF\00\80\00\80\FF\7F\11\00\00\00\30\40\01\00\80\47\FF\FF\7F\FF\7C\3C\F6\3E\00\00\C0\FF\FF\FF\FF\C6\47\50\1A\43\00\00\80\3F\00\00\02\00\02\00\80\00\FF\F9\02\24\80\01\C0\70\00\00\00\00\00\00\3F\80\00\01\80\00\00\00\BF\00\00\01\40\C0\00\00\43\00\00\01\3F\80\00\00\00\00\FF\FD\FF\FD\F7\E6\EE\0C\01\E5\3A\36\C1\6E\C6\A0\BE\8C\1C\A5\40\6E\06\30\BF\C2\CE\EC\BF\F9\60\6E\C0\26\45\0A\62\19\35\97\BF\E1\CA\A5\00\04\FF\F2\FF\F2\80\00\80\00\7F\FF\00\11\40\30\00\00\47\80\00\01\FF\7F\FF\FF\3E\F6\3C\7C\FF\C0\00\00\C6\FF\FF\FF\43\1A\50\47\3F\80\00\00\00\00\00\02\00\02", align 1

define hidden void @f108(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = trunc <1 x i32> %v.1 to <1 x i25>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile <1 x i32>, ptr %v.3, align 4
  %v.5 = trunc <1 x i32> %v.4 to <1 x i25>
  %v.6 = call <1 x i25> @llvm.sadd.sat.v1i25(<1 x i25> %v.2, <1 x i25> %v.5)
  %v.7 = call <1 x i25> @llvm.usub.sat.v1i25(<1 x i25> <i25 16777215>, <1 x i25> %v.6)
  %v.8 = call i25 @llvm.vector.reduce.add.v1i25(<1 x i25> %v.7)
  %v.9 = sext i25 %v.8 to i32
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows108 = private constant [144 x i8] c"\FF\FF\3F\00\F8\FF\FF\FF\08\00\C0\00\8C\09\A4\FF\11\00\D8\FF\00\00\00\00\FF\FF\FF\FF\FB\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\01\00\00\00\FF\00\05\00\00\00\04\00\00\00\F6\FF\FF\00\00\00\00\FF\00\00\00\FF\00\00\00\00\00\3F\FF\FF\FF\FF\FF\F8\00\C0\00\08\FF\A4\09\8C\FF\D8\00\11\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\FF\FF\FF\FF\00\01\00\00\00\FF\00\00\00\00\00\05\00\00\00\04\00\FF\FF\F6\FF\00\00\00\FF\00\00\00\00\00\00\00", align 4

define hidden void @f109(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.cttz.i16(i16 %v.1, i1 false)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows109 = private constant [48 x i8] c"\01\00\00\00\40\70\06\00\00\80\0F\00\FF\07\00\00\02\00\01\00\00\80\0F\00\00\01\00\00\70\40\00\06\80\00\00\0F\07\FF\00\00\00\02\00\01\80\00\00\0F", align 2

define hidden void @f110(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = and i16 %v.3, 15
  %v.5 = ashr i16 %v.1, %v.4
  %v.6 = ashr i16 %v.5, 15
  %v.7 = getelementptr i8, ptr %scratch, i32 2
  store volatile i16 %v.6, ptr %v.7, align 2
  %v.8 = cmpxchg ptr %v.7, i16 %v.3, i16 15 seq_cst seq_cst
  %v.9 = extractvalue { i16, i1 } %v.8, 0
  %v.10 = load volatile i16, ptr %v.7, align 2
  store i16 %v.10, ptr %out, align 2
  ret void
}
@rows110 = private constant [72 x i8] c"\00\80\00\00\FF\FF\0B\34\F9\27\00\00\BA\41\FF\7F\00\00\00\00\01\00\00\00\02\00\07\00\00\00\00\00\00\80\00\00\80\00\00\00\FF\FF\34\0B\27\F9\00\00\41\BA\7F\FF\00\00\00\00\00\01\00\00\00\02\00\07\00\00\00\00\80\00\00\00", align 2

define hidden void @f111(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi i16 [ 7, %arm.3 ], [ 7, %entry ]
  %v.6 = uitofp i16 %v.5 to float
  store float %v.6, ptr %out, align 1
  ret void
}
@rows111 = private constant [60 x i8] c"\00\00\00\E0\40\00\00\00\E0\40\00\00\00\E0\40\00\00\00\E0\40\00\00\00\E0\40\00\00\00\E0\40\00\40\E0\00\00\00\40\E0\00\00\00\40\E0\00\00\00\40\E0\00\00\00\40\E0\00\00\00\40\E0\00\00", align 1

define hidden void @f112(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.uadd.sat.i8(i8 %v.1, i8 %v.3)
  %v.5 = call i8 @llvm.abs.i8(i8 %v.3, i1 true)
  store i8 %v.4, ptr %out, align 1
  %v.6 = getelementptr i8, ptr %out, i32 1
  store i8 %v.5, ptr %v.6, align 1
  ret void
}
@rows112 = private constant [48 x i8] c"\DF\00\DF\00\77\C1\FF\3F\7F\10\8F\10\03\F1\F4\0F\04\01\05\01\7F\8E\FF\72\DF\00\DF\00\77\C1\FF\3F\7F\10\8F\10\03\F1\F4\0F\04\01\05\01\7F\8E\FF\72", align 1

define hidden void @f113(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 8
  %v.4 = sub nsw <4 x i16> %v.1, %v.3
  %v.5 = freeze <4 x i16> %v.4
  store volatile <4 x i16> %v.5, ptr %scratch, align 64
  %v.6 = load volatile <4 x i16>, ptr %scratch, align 1
  store <4 x i16> %v.6, ptr %out, align 8
  ret void
}
@rows113 = private constant [144 x i8] c"\FE\FF\FF\7F\00\FF\00\80\59\C5\00\00\FB\FF\FF\FF\A5\3A\FF\7F\05\FF\01\80\F5\FF\07\00\7C\2B\00\00\2F\C7\FC\FF\02\00\05\00\C6\38\0B\00\7A\2B\FB\FF\04\00\04\00\03\00\01\00\00\00\06\00\07\00\02\00\04\00\FE\FF\FC\FF\FF\FF\FF\FE\7F\FF\FF\00\80\00\C5\59\00\00\FF\FB\FF\FF\3A\A5\7F\FF\FF\05\80\01\FF\F5\00\07\2B\7C\00\00\C7\2F\FF\FC\00\02\00\05\38\C6\00\0B\2B\7A\FF\FB\00\04\00\04\00\03\00\01\00\00\00\06\00\07\00\02\00\04\FF\FE\FF\FC\FF\FF", align 8

define hidden void @f114(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = call i64 @llvm.vector.reduce.or.v4i64(<4 x i64> %v.1)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows114 = private constant [240 x i8] c"\EE\5B\99\0D\7C\C5\22\15\00\00\00\00\00\00\00\80\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\80\EE\DB\99\0D\7C\C5\22\95\95\ED\6B\06\18\D7\CB\57\A1\D3\A3\9A\82\77\FE\1F\94\A0\B7\BD\61\3D\65\74\86\EE\A9\69\04\E0\C7\40\B7\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\08\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\15\22\C5\7C\0D\99\5B\EE\80\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\80\00\00\00\00\00\00\00\95\22\C5\7C\0D\99\DB\EE\57\CB\D7\18\06\6B\ED\95\1F\FE\77\82\9A\A3\D3\A1\74\65\3D\61\BD\B7\A0\94\40\C7\E0\04\69\A9\EE\86\7F\FF\FF\FF\FF\FF\FF\B7\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\81\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f115(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = shufflevector <2 x i8> %v.1, <2 x i8> %v.3, <2 x i32> <i32 0, i32 2>
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows115 = private constant [48 x i8] c"\0D\03\7F\FC\0D\7F\BA\70\79\08\BA\79\20\6F\01\87\20\01\80\80\F7\F7\80\F7\0D\03\7F\FC\0D\7F\BA\70\79\08\BA\79\20\6F\01\87\20\01\80\80\F7\F7\80\F7", align 2

define hidden void @f116(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <8 x i16>, ptr %v.2, align 16
  %v.4 = and <8 x i16> %v.1, %v.3
  %v.5 = urem <8 x i16> %v.4, <i16 -17858, i16 -17858, i16 -17858, i16 -17858, i16 -17858, i16 -17858, i16 -17858, i16 -17858>
  store <8 x i16> %v.5, ptr %out, align 16
  ret void
}
@rows116 = private constant [192 x i8] c"\BF\FF\01\00\7F\00\63\29\07\00\FF\FE\41\00\00\80\08\00\05\00\01\00\01\08\00\10\01\00\FF\FF\FF\7F\08\00\01\00\01\00\01\08\00\00\01\00\41\00\00\00\47\EA\9A\2C\A1\DE\17\F3\4D\4C\BC\34\24\ED\62\0B\9F\06\FF\03\60\A0\BE\A4\21\C0\DE\AB\60\36\16\68\07\02\9A\00\20\80\16\A0\01\40\9C\20\20\24\02\08\FF\BF\00\01\00\7F\29\63\00\07\FE\FF\00\41\80\00\00\08\00\05\00\01\08\01\10\00\00\01\FF\FF\7F\FF\00\08\00\01\00\01\08\01\00\00\00\01\00\41\00\00\EA\47\2C\9A\DE\A1\F3\17\4C\4D\34\BC\ED\24\0B\62\06\9F\03\FF\A0\60\A4\BE\C0\21\AB\DE\36\60\68\16\02\07\00\9A\80\20\A0\16\40\01\20\9C\24\20\08\02", align 16

define hidden void @f117(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = sitofp <4 x i8> %v.1 to <4 x double>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile <4 x i32>, ptr %v.3, align 1
  %v.5 = uitofp <4 x i32> %v.4 to <4 x double>
  %v.6 = call <4 x i16> @llvm.fptoui.sat.v4i16.v4f64(<4 x double> %v.5)
  store <4 x double> %v.2, ptr %out, align 1
  %v.7 = getelementptr i8, ptr %out, i32 32
  store <4 x i16> %v.6, ptr %v.7, align 1
  ret void
}
@rows117 = private constant [360 x i8] c"\FF\00\C7\7F\39\F5\73\18\00\00\00\80\01\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\80\4C\C0\00\00\00\00\00\C0\5F\40\FF\FF\FF\FF\01\00\FF\FF\30\0A\CB\62\A9\00\A1\CE\29\94\33\57\35\52\76\D8\1F\E6\45\57\00\00\00\00\00\00\48\40\00\00\00\00\00\00\24\40\00\00\00\00\00\80\4A\C0\00\00\00\00\00\80\58\40\FF\FF\FF\FF\FF\FF\FF\FF\FE\F4\1F\0F\FF\FF\FF\7F\D1\38\0E\60\07\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\28\C0\00\00\00\00\00\00\3F\40\00\00\00\00\00\00\2E\40\FF\FF\FF\FF\07\00\FF\FF\FF\00\C7\7F\18\73\F5\39\80\00\00\00\00\00\00\01\FF\FF\FF\FF\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\4C\80\00\00\00\00\00\40\5F\C0\00\00\00\00\00\FF\FF\FF\FF\00\01\FF\FF\30\0A\CB\62\CE\A1\00\A9\57\33\94\29\D8\76\52\35\57\45\E6\1F\40\48\00\00\00\00\00\00\40\24\00\00\00\00\00\00\C0\4A\80\00\00\00\00\00\40\58\80\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FE\F4\1F\0F\7F\FF\FF\FF\60\0E\38\D1\00\00\00\07\7F\FF\FF\FF\C0\00\00\00\00\00\00\00\C0\28\00\00\00\00\00\00\40\3F\00\00\00\00\00\00\40\2E\00\00\00\00\00\00\FF\FF\FF\FF\00\07\FF\FF", align 1

define hidden void @f118(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i16 -32768, i16 %v.4
  %v.6 = zext i16 %v.5 to i32
  %v.7 = zext i16 28404 to i32
  %v.8 = add i32 %v.6, %v.7
  %v.9 = add i32 %v.8, 1
  %v.10 = call i32 @llvm.abs.i32(i32 %v.9, i1 false)
  %v.11 = call i32 @llvm.smax.i32(i32 %v.10, i32 -32768)
  %v.12 = call i32 @llvm.smin.i32(i32 %v.11, i32 32767)
  %v.13 = trunc i32 %v.12 to i16
  store i16 %v.13, ptr %out, align 1
  ret void
}
@rows118 = private constant [60 x i8] c"\00\FF\FF\FF\7F\00\1F\F6\FF\7F\01\FF\7F\FF\7F\00\F6\FF\FF\7F\01\00\00\FF\7F\00\00\00\F5\6E\00\FF\FF\7F\FF\00\F6\1F\7F\FF\01\7F\FF\7F\FF\00\FF\F6\7F\FF\01\00\00\7F\FF\00\00\00\6E\F5", align 1

define hidden void @f119(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = call float @llvm.copysign.f32(float %v.1, float %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load float, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load float, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %scratch, i32 4
  store volatile float %v.4, ptr %v.7, align 4
  %v.8 = atomicrmw fsub ptr %v.7, float %v.6 monotonic
  %v.9 = fdiv float %v.2, %v.8
  store float %v.9, ptr %out, align 1
  ret void
}
@rows119 = private constant [192 x i8] c"\94\51\EB\BF\01\00\80\47\EA\6F\54\43\92\51\EB\B7\B5\2D\12\C1\37\B2\3A\41\A6\55\48\C1\18\71\48\BF\01\00\00\DA\00\00\00\00\00\00\C0\FF\00\00\80\FF\00\00\80\4B\00\00\80\BF\34\9E\40\43\00\00\80\CB\00\00\80\3F\00\00\00\40\00\00\C0\BF\00\00\00\3F\00\00\60\40\44\45\27\C3\82\B6\25\C0\31\69\AB\BC\BF\EB\51\94\47\80\00\01\43\54\6F\EA\B7\EB\51\92\C1\12\2D\B5\41\3A\B2\37\C1\48\55\A6\BF\48\71\18\DA\00\00\01\00\00\00\00\FF\C0\00\00\FF\80\00\00\4B\80\00\00\BF\80\00\00\43\40\9E\34\CB\80\00\00\3F\80\00\00\40\00\00\00\BF\C0\00\00\3F\00\00\00\40\60\00\00\C3\27\45\44\C0\25\B6\82\BC\AB\69\31", align 1

define hidden void @f120(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = call { <2 x i32>, <2 x i1> } @llvm.ssub.with.overflow.v2i32(<2 x i32> %v.1, <2 x i32> <i32 8, i32 1>)
  %v.3 = extractvalue { <2 x i32>, <2 x i1> } %v.2, 0
  %v.4 = bitcast <2 x i32> %v.3 to <4 x i16>
  store <4 x i16> %v.4, ptr %out, align 8
  ret void
}
@rows120 = private constant [144 x i8] c"\FF\FF\FF\7F\FF\FF\FF\FF\F7\FF\FF\7F\FE\FF\FF\FF\FF\7F\F7\FF\FF\FF\FE\FF\17\21\F5\85\3F\88\98\7A\0F\21\F5\85\3E\88\98\7A\F5\85\0F\21\98\7A\3E\88\02\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\F7\7F\FF\FF\FE\FF\FF\7F\FF\FF\F7\FF\FF\FF\FE\85\F5\21\17\7A\98\88\3F\21\0F\85\F5\88\3E\7A\98\85\F5\21\0F\7A\98\88\3E\00\00\00\02\00\00\00\00\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF", align 8

define hidden void @f121(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 4
  %v.2 = call <1 x i64> @llvm.llrint.v1i64.v1f32(<1 x float> %v.1)
  %v.3 = call i64 @llvm.vector.reduce.and.v1i64(<1 x i64> %v.2)
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows121 = private constant [144 x i8] c"\6C\93\9E\C3\C3\FE\FF\FF\FF\FF\FF\FF\6A\E6\BD\5E\00\00\00\00\00\35\F3\5E\D1\F3\44\D4\00\00\BC\30\EC\FC\FF\FF\C1\6D\51\50\00\04\B7\45\03\00\00\00\00\00\C0\3F\02\00\00\00\00\00\00\00\47\AA\C4\D9\00\00\00\20\B7\6A\E7\FF\C3\9E\93\6C\FF\FF\FF\FF\FF\FF\FE\C3\5E\BD\E6\6A\5E\F3\35\00\00\00\00\00\D4\44\F3\D1\FF\FF\FC\EC\30\BC\00\00\50\51\6D\C1\00\00\00\03\45\B7\04\00\3F\C0\00\00\00\00\00\00\00\00\00\02\D9\C4\AA\47\FF\E7\6A\B7\20\00\00\00", align 4

define hidden void @f122(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load volatile <4 x i64>, ptr %v.2, align 1
  %v.4 = call { <4 x i64>, <4 x i1> } @llvm.ssub.with.overflow.v4i64(<4 x i64> %v.1, <4 x i64> %v.3)
  %v.5 = extractvalue { <4 x i64>, <4 x i1> } %v.4, 0
  store <4 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows122 = private constant [576 x i8] c"\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\11\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C2\C8\23\EE\83\83\22\2C\5D\B8\9E\F0\5A\6B\62\DE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\3D\37\DC\11\7C\7C\DD\D3\B4\47\61\0F\A5\94\9D\21\FF\FF\FF\FF\FF\FF\FF\FF\97\2B\FF\EB\3A\F1\66\87\BB\39\DC\A6\4A\E8\50\1D\51\BF\B5\AB\25\D5\29\7B\26\2B\AB\57\90\6A\54\E4\A7\4C\D8\9D\D9\DB\91\AC\31\06\15\98\42\54\A4\6A\2A\AC\EA\EC\15\43\BC\6E\75\89\7B\D5\6D\49\DE\09\F0\DE\26\4E\61\15\D5\DA\8A\33\C7\0E\08\94\AC\B2\27\13\CB\BE\0F\92\6D\0C\B1\A1\2F\82\22\21\76\DA\00\00\00\00\00\00\00\80\FF\FF\00\00\00\00\00\00\01\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\71\7C\A0\BE\6C\C0\D1\03\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\8F\83\5F\41\93\3F\2E\7C\FF\FF\00\00\00\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\01\00\00\80\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\11\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\2C\22\83\83\EE\23\C8\C2\DE\62\6B\5A\F0\9E\B8\5D\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\D3\DD\7C\7C\11\DC\37\3D\21\9D\94\A5\0F\61\47\B4\FF\FF\FF\FF\FF\FF\FF\FF\87\66\F1\3A\EB\FF\2B\97\1D\50\E8\4A\A6\DC\39\BB\7B\29\D5\25\AB\B5\BF\51\E4\54\6A\90\57\AB\2B\26\AC\91\DB\D9\9D\D8\4C\A7\6A\A4\54\42\98\15\06\31\6E\BC\43\15\EC\EA\AC\2A\09\DE\49\6D\D5\7B\89\75\DA\D5\15\61\4E\26\DE\F0\B2\AC\94\08\0E\C7\33\8A\0C\6D\92\0F\BE\CB\13\27\DA\76\21\22\82\2F\A1\B1\80\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\80\00\00\01\80\00\00\00\00\00\00\00\03\D1\C0\6C\BE\A0\7C\71\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FE\FF\FF\FF\FF\7C\2E\3F\93\41\5F\83\8F\00\00\00\00\00\00\FF\FF\00\00\00\00\80\00\00\00\80\00\00\01\00\00\00\01", align 1

define hidden void @f123(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.1, ptr %v.4, align 1
  %v.5 = cmpxchg ptr %v.4, i8 %v.3, i8 %v.1 seq_cst seq_cst
  %v.6 = extractvalue { i8, i1 } %v.5, 0
  %v.7 = load volatile i8, ptr %v.4, align 1
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows123 = private constant [36 x i8] c"\10\80\10\1A\B2\1A\7F\03\7F\7F\F5\7F\01\01\01\FB\80\FB\10\80\10\1A\B2\1A\7F\03\7F\7F\F5\7F\01\01\01\FB\80\FB", align 1

define hidden void @f124(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = sext <2 x i8> %v.1 to <2 x i32>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = shufflevector <2 x i32> %v.2, <2 x i32> %v.4, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  %v.6 = bitcast <4 x i32> %v.5 to <8 x i16>
  store <8 x i16> %v.6, ptr %out, align 16
  ret void
}
@rows124 = private constant [192 x i8] c"\FF\01\00\00\00\00\00\00\00\00\00\80\01\00\00\00\01\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\80\00\00\01\00\FF\FF\FF\FF\00\00\01\00\00\80\00\00\1E\65\00\00\00\00\00\00\40\6E\AB\48\B1\69\F9\8C\65\00\00\00\1E\00\00\00\B1\69\F9\8C\40\6E\AB\48\00\00\65\00\00\00\1E\00\F9\8C\B1\69\AB\48\40\6E\FF\01\00\00\00\00\00\00\80\00\00\00\00\00\00\01\00\01\00\00\FF\FF\FF\FF\00\01\00\00\00\00\80\00\00\00\00\01\FF\FF\FF\FF\00\00\00\01\80\00\00\00\1E\65\00\00\00\00\00\00\48\AB\6E\40\8C\F9\69\B1\00\65\00\00\00\1E\00\00\69\B1\8C\F9\6E\40\48\AB\00\00\00\65\00\00\00\1E\8C\F9\69\B1\48\AB\6E\40", align 8

define hidden void @f125(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp sgt i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  br i1 %v.6, label %arm.10, label %after.11
arm.10:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.11
after.11:
  %v.12 = phi i1 [ %v.9, %arm.10 ], [ %v.5, %entry ]
  %v.13 = select i1 %v.12, i32 127, i32 -32769
  store i32 %v.13, ptr %out, align 4
  ret void
}
@rows125 = private constant [84 x i8] c"\00\FF\FF\7F\00\00\00\FF\FF\FF\7F\00\00\00\FF\FF\00\7F\00\00\00\00\00\FF\FF\7F\FF\FF\00\FF\00\FF\7F\FF\FF\FF\FF\FF\7F\00\00\00\00\FF\FF\00\00\00\7F\FF\FF\FF\00\00\00\7F\FF\FF\00\00\00\00\7F\00\00\FF\FF\FF\7F\FF\00\FF\00\FF\FF\7F\FF\FF\FF\FF\00\00\00\7F", align 1

define hidden void @f126(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi i16 [ 32767, %arm.3 ], [ 22442, %entry ]
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows126 = private constant [36 x i8] c"\01\FF\7F\00\AA\57\00\AA\57\00\AA\57\01\FF\7F\00\AA\57\01\7F\FF\00\57\AA\00\57\AA\00\57\AA\01\7F\FF\00\57\AA", align 1

define hidden void @f127(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = mul i64 %v.1, %v.3
  %v.5 = call i64 @llvm.ctlz.i64(i64 %v.4, i1 false)
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows127 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\68\7F\3D\46\BC\B2\73\CF\09\18\4E\BE\0F\6E\45\A2\05\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\80\40\00\00\00\00\00\00\00\D7\AB\39\25\9C\9F\92\22\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\3B\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\CF\73\B2\BC\46\3D\7F\68\A2\45\6E\0F\BE\4E\18\09\00\00\00\00\00\00\00\05\FF\FF\FF\FF\80\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\22\92\9F\9C\25\39\AB\D7\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\3B\00\00\00\00\00\00\00\01\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\00", align 8

define hidden void @f128(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i33>
  %v.3 = shufflevector <2 x i33> %v.2, <2 x i33> <i33 1, i33 4095>, <2 x i32> <i32 0, i32 2>
  %v.4 = call i33 @llvm.vector.reduce.xor.v2i33(<2 x i33> %v.3)
  %v.5 = sext i33 %v.4 to i64
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows128 = private constant [256 x i8] c"\E7\18\1F\87\00\00\00\00\0B\00\00\00\00\00\00\00\E6\18\1F\87\00\00\00\00\00\00\00\00\00\00\00\00\82\72\5F\61\FF\FF\FF\FF\C6\51\47\71\FF\FF\FF\FF\83\72\5F\61\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\80\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FE\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\87\1F\18\E7\00\00\00\00\00\00\00\0B\00\00\00\00\87\1F\18\E6\00\00\00\00\00\00\00\00\FF\FF\FF\FF\61\5F\72\82\FF\FF\FF\FF\71\47\51\C6\FF\FF\FF\FF\61\5F\72\83\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\FF\FF\7F\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FE\00\00\00\00\00\00\00\00", align 16

define hidden void @f129(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i2
  br i1 %v.2, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i2 [ 1, %arm.6 ], [ %v.5, %entry ]
  %v.9 = mul i2 %v.8, 1
  %v.10 = and i2 %v.9, 1
  %v.11 = sext i2 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows129 = private constant [36 x i8] c"\00\01\01\FF\FE\01\00\01\01\FF\01\01\FF\FE\01\00\00\00\00\01\01\FF\FE\01\00\01\01\FF\01\01\FF\FE\01\00\00\00", align 1

define hidden void @f130(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = or <4 x i16> %v.1, <i16 -1, i16 -1, i16 -1, i16 -1>
  %v.3 = sdiv <4 x i16> %v.2, <i16 -1, i16 -1, i16 -1, i16 -1>
  store <4 x i16> %v.3, ptr %out, align 1
  ret void
}
@rows130 = private constant [96 x i8] c"\6B\2F\FF\7F\AA\BD\21\00\01\00\01\00\01\00\01\00\CC\E2\2E\DB\92\D6\54\D7\01\00\01\00\01\00\01\00\01\00\FF\7F\00\00\00\80\01\00\01\00\01\00\01\00\2F\6B\7F\FF\BD\AA\00\21\00\01\00\01\00\01\00\01\E2\CC\DB\2E\D6\92\D7\54\00\01\00\01\00\01\00\01\00\01\7F\FF\00\00\80\00\00\01\00\01\00\01\00\01", align 1

define hidden void @f131(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x double>, ptr %v.2, align 16
  %v.4 = fsub <2 x double> %v.1, %v.3
  store <2 x double> %v.4, ptr %out, align 16
  ret void
}
@rows131 = private constant [384 x i8] c"\00\00\00\00\00\00\E0\41\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\43\00\00\00\00\00\00\E0\41\00\00\00\00\00\00\F0\C3\66\BA\D7\43\B9\A5\6F\C1\06\08\C4\7D\6F\3F\41\44\97\36\77\F8\0F\93\21\40\C5\AA\24\9E\D8\25\F9\BF\ED\B9\08\5D\BA\A5\6F\C1\06\08\C4\7D\6F\3F\41\44\3F\87\66\60\20\A6\00\C0\00\00\00\00\00\00\12\40\BB\5E\09\45\BE\C9\6A\40\00\00\00\00\00\00\F0\7F\D8\F8\8A\C6\56\0C\6B\C0\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\00\80\10\5F\5D\5D\C2\F2\6D\40\FF\FF\FF\FF\FF\FF\EF\41\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\EF\C1\10\5F\5D\5D\C2\F2\6D\40\41\E0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\43\F0\00\00\00\00\00\00\41\E0\00\00\00\00\00\00\C3\F0\00\00\00\00\00\00\C1\6F\A5\B9\43\D7\BA\66\44\41\3F\6F\7D\C4\08\06\40\21\93\0F\F8\77\36\97\BF\F9\25\D8\9E\24\AA\C5\C1\6F\A5\BA\5D\08\B9\ED\44\41\3F\6F\7D\C4\08\06\C0\00\A6\20\60\66\87\3F\40\12\00\00\00\00\00\00\40\6A\C9\BE\45\09\5E\BB\7F\F0\00\00\00\00\00\00\C0\6B\0C\56\C6\8A\F8\D8\FF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\6D\F2\C2\5D\5D\5F\10\41\EF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\C1\EF\FF\FF\FF\FF\FF\FF\40\6D\F2\C2\5D\5D\5F\10", align 16

define hidden void @f132(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = getelementptr i8, ptr %in, i32 12
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = insertelement <4 x i16> %v.1, i16 %v.3, i32 %v.5
  store <4 x i16> %v.6, ptr %out, align 8
  ret void
}
@rows132 = private constant [144 x i8] c"\09\00\04\DE\00\80\FF\FF\00\00\00\00\00\00\00\00\00\00\04\DE\00\80\FF\FF\6D\6F\D5\94\6A\E3\02\FD\66\DD\00\00\00\00\00\00\66\DD\D5\94\6A\E3\02\FD\00\FF\FF\FF\09\00\FF\7F\00\80\00\00\02\00\00\00\00\FF\FF\FF\00\80\FF\7F\00\09\DE\04\80\00\FF\FF\00\00\00\00\00\00\00\00\00\00\DE\04\80\00\FF\FF\6F\6D\94\D5\E3\6A\FD\02\DD\66\00\00\00\00\00\00\DD\66\94\D5\E3\6A\FD\02\FF\00\FF\FF\00\09\7F\FF\80\00\00\00\00\00\00\02\FF\00\FF\FF\80\00\7F\FF", align 8

define hidden void @f133(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 1
  %v.4 = call <2 x i16> @llvm.fshl.v2i16(<2 x i16> %v.1, <2 x i16> %v.3, <2 x i16> %v.3)
  store <2 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows133 = private constant [96 x i8] c"\00\10\F4\D5\00\00\80\00\00\10\F4\D5\89\1E\24\B1\DD\DA\1F\3C\5B\3B\0F\1E\21\7F\FF\FF\F7\FF\FF\FE\FF\90\7F\FF\01\00\FF\7F\03\00\01\00\08\00\FE\FF\10\00\D5\F4\00\00\00\80\10\00\D5\F4\1E\89\B1\24\DA\DD\3C\1F\3B\5B\1E\0F\7F\21\FF\FF\FF\F7\FE\FF\90\FF\FF\7F\00\01\7F\FF\00\03\00\01\00\08\FF\FE", align 1

define hidden void @f134(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  store volatile i32 %v.3, ptr %scratch, align 64
  %v.4 = load volatile i32, ptr %scratch, align 1
  %v.5 = call i32 @llvm.ssub.sat.i32(i32 %v.1, i32 %v.4)
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows134 = private constant [144 x i8] c"\FC\FF\FF\FF\09\00\00\00\F3\FF\FF\FF\FF\6A\42\B5\F6\70\87\5E\00\00\00\80\FC\FF\FF\FF\B0\08\0B\4C\4C\F7\F4\B3\3C\66\B5\CF\00\00\00\00\3C\66\B5\CF\07\00\00\00\07\00\00\00\00\00\00\00\00\00\00\08\FF\FF\FF\FF\01\00\00\08\FF\FF\FF\FC\00\00\00\09\FF\FF\FF\F3\B5\42\6A\FF\5E\87\70\F6\80\00\00\00\FF\FF\FF\FC\4C\0B\08\B0\B3\F4\F7\4C\CF\B5\66\3C\00\00\00\00\CF\B5\66\3C\00\00\00\07\00\00\00\07\00\00\00\00\08\00\00\00\FF\FF\FF\FF\08\00\00\01", align 4

define hidden void @f135(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x float>, ptr %in, align 4
  %v.2 = shufflevector <1 x float> %v.1, <1 x float> <float -4.25>, <1 x i32> <i32 0>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x float>, ptr %v.3, align 4
  %v.5 = shufflevector <1 x float> %v.2, <1 x float> %v.4, <2 x i32> <i32 0, i32 0>
  store <2 x float> %v.5, ptr %out, align 8
  ret void
}
@rows135 = private constant [128 x i8] c"\00\00\00\C0\DE\C6\2B\43\00\00\00\C0\00\00\00\C0\74\D8\3D\E2\CC\C5\6E\41\74\D8\3D\E2\74\D8\3D\E2\01\00\80\D9\01\00\00\C7\01\00\80\D9\01\00\80\D9\00\00\80\3F\00\00\00\C0\00\00\80\3F\00\00\80\3F\C0\00\00\00\43\2B\C6\DE\C0\00\00\00\C0\00\00\00\E2\3D\D8\74\41\6E\C5\CC\E2\3D\D8\74\E2\3D\D8\74\D9\80\00\01\C7\00\00\01\D9\80\00\01\D9\80\00\01\3F\80\00\00\C0\00\00\00\3F\80\00\00\3F\80\00\00", align 4

define hidden void @f136(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = call i16 @llvm.ctpop.i16(i16 %v.1)
  %v.3 = xor i16 %v.2, %v.1
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows136 = private constant [48 x i8] c"\FF\FF\EF\FF\D6\FE\DA\FE\01\00\00\00\00\80\01\80\07\00\04\00\00\80\01\80\FF\FF\FF\EF\FE\D6\FE\DA\00\01\00\00\80\00\80\01\00\07\00\04\80\00\80\01", align 2

define hidden void @f137(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile <1 x i64>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <1 x i64>, ptr %v.5, align 8
  %v.7 = select <1 x i1> %v.2, <1 x i64> %v.4, <1 x i64> %v.6
  %v.8 = shufflevector <1 x i64> %v.7, <1 x i64> <i64 9223372036854775807>, <1 x i32> <i32 1>
  %v.9 = shl <1 x i64> %v.8, <i64 20>
  store <1 x i64> %v.9, ptr %out, align 8
  ret void
}
@rows137 = private constant [384 x i8] c"\01\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\F0\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\27\C6\86\A0\F0\E4\DC\D6\DE\9D\0B\E3\F5\8C\91\84\00\00\F0\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\05\00\00\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\00\00\F0\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\85\92\0E\57\4C\BE\8D\99\01\00\00\00\00\00\00\40\00\00\F0\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F0\00\00\01\00\00\00\00\00\00\00\D6\DC\E4\F0\A0\86\C6\27\84\91\8C\F5\E3\0B\9D\DE\FF\FF\FF\FF\FF\F0\00\00\01\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\05\FF\FF\FF\FF\FF\F0\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\80\00\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\F0\00\00\01\00\00\00\00\00\00\00\99\8D\BE\4C\57\0E\92\85\40\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\F0\00\00", align 8

define hidden void @f138(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = or <2 x i1> %v.2, %v.2
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile <2 x i32>, ptr %v.4, align 8
  store volatile <2 x i32> <i32 0, i32 0>, ptr %scratch, align 64
  %v.6 = call <2 x i32> @llvm.masked.load.v2i32.p0(ptr %scratch, i32 4, <2 x i1> %v.3, <2 x i32> %v.5)
  %v.7 = call <2 x i32> @llvm.bswap.v2i32(<2 x i32> %v.6)
  %v.8 = bitcast <2 x i32> %v.7 to i64
  store i64 %v.8, ptr %out, align 8
  ret void
}
@rows138 = private constant [256 x i8] c"\00\FF\00\00\00\00\00\00\FB\FF\FF\FF\E8\76\40\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\00\FF\FF\FF\FB\00\00\00\00\00\00\00\00\09\46\C9\6F\E9\77\27\37\6F\C9\46\09\37\27\77\E9\37\27\77\E9\6F\C9\46\09\00\FF\00\00\00\00\00\00\00\00\00\80\7F\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\FF\FF\FF\FB\FF\40\76\E8\00\00\00\00\FB\FF\FF\FF\FB\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\6F\C9\46\09\37\27\77\E9\E9\77\27\37\09\46\C9\6F\09\46\C9\6F\E9\77\27\37\00\FF\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f139(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 64
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <4 x i128>, ptr %v.2, align 64
  %v.4 = getelementptr i8, ptr %in, i32 128
  %v.5 = load i32, ptr %v.4, align 4
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi <4 x i128> [ %v.1, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = call <4 x i128> @llvm.smax.v4i128(<4 x i128> %v.8, <4 x i128> %v.3)
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  store <4 x i128> %v.8, ptr %out, align 64
  ret void
}
@rows139 = private constant [1536 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\24\02\30\A2\7B\80\81\13\70\36\BB\79\45\BE\02\34\F4\73\DE\11\00\B4\9A\8F\A3\7C\E4\DB\57\45\40\85\26\4A\F7\AD\90\67\DD\57\3C\23\E1\E3\AF\26\1A\D3\01\ED\2F\2C\65\70\D1\79\24\08\86\9A\C2\02\94\D5\87\04\F6\03\AD\2E\1E\89\83\1C\45\95\E5\8E\6A\09\30\58\28\15\4E\A1\4B\BE\D7\6D\25\34\66\32\70\7E\36\E3\1A\93\20\07\04\BA\9C\B5\C4\00\B3\64\90\61\42\78\68\B8\2C\20\C7\73\89\56\49\72\24\36\83\A5\06\00\00\00\24\02\30\A2\7B\80\81\13\70\36\BB\79\45\BE\02\34\30\58\28\15\4E\A1\4B\BE\D7\6D\25\34\66\32\70\7E\36\E3\1A\93\20\07\04\BA\9C\B5\C4\00\B3\64\90\61\01\ED\2F\2C\65\70\D1\79\24\08\86\9A\C2\02\94\D5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\08\00\00\00\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\34\02\BE\45\79\BB\36\70\13\81\80\7B\A2\30\02\24\85\40\45\57\DB\E4\7C\A3\8F\9A\B4\00\11\DE\73\F4\D3\1A\26\AF\E3\E1\23\3C\57\DD\67\90\AD\F7\4A\26\D5\94\02\C2\9A\86\08\24\79\D1\70\65\2C\2F\ED\01\09\6A\8E\E5\95\45\1C\83\89\1E\2E\AD\03\F6\04\87\7E\70\32\66\34\25\6D\D7\BE\4B\A1\4E\15\28\58\30\61\90\64\B3\00\C4\B5\9C\BA\04\07\20\93\1A\E3\36\A5\83\36\24\72\49\56\89\73\C7\20\2C\B8\68\78\42\00\00\00\06\34\02\BE\45\79\BB\36\70\13\81\80\7B\A2\30\02\24\7E\70\32\66\34\25\6D\D7\BE\4B\A1\4E\15\28\58\30\61\90\64\B3\00\C4\B5\9C\BA\04\07\20\93\1A\E3\36\D5\94\02\C2\9A\86\08\24\79\D1\70\65\2C\2F\ED\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\08\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f140(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = shl nuw i1 %v.2, false
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <2 x i64>, ptr %v.4, align 16
  %v.6 = getelementptr i8, ptr %in, i32 32
  %v.7 = load <2 x i64>, ptr %v.6, align 16
  br i1 %v.3, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi <2 x i64> [ %v.5, %arm.8 ], [ %v.7, %entry ]
  store <2 x i64> %v.10, ptr %out, align 16
  ret void
}
@rows140 = private constant [512 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\5B\E3\37\3C\21\AE\47\68\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A5\08\D0\A1\66\B0\E3\ED\F4\5A\1C\40\26\2F\DC\9C\3E\24\4A\F6\93\B1\39\D4\99\47\25\BA\94\B3\07\6C\3E\24\4A\F6\93\B1\39\D4\99\47\25\BA\94\B3\07\6C\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\80\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\05\00\00\00\00\00\00\00\D7\55\3D\6D\BD\A4\99\A9\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\FF\FF\68\47\AE\21\3C\37\E3\5B\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\ED\E3\B0\66\A1\D0\08\A5\9C\DC\2F\26\40\1C\5A\F4\D4\39\B1\93\F6\4A\24\3E\6C\07\B3\94\BA\25\47\99\D4\39\B1\93\F6\4A\24\3E\6C\07\B3\94\BA\25\47\99\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\10\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\05\A9\99\A4\BD\6D\3D\55\D7\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\FF\FF\FF\FF", align 16

define hidden void @f141(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i16>, ptr %v.3, align 1
  store volatile <4 x i16> %v.4, ptr %scratch, align 64
  %v.5 = getelementptr i16, ptr %scratch, <4 x i64> <i64 0, i64 0, i64 0, i64 0>
  call void @llvm.masked.scatter.v4i16.v4p0(<4 x i16> <i16 -32767, i16 -32767, i16 -32767, i16 -32767>, <4 x ptr> %v.5, i32 2, <4 x i1> %v.2)
  %v.6 = load volatile <4 x i16>, ptr %scratch, align 64
  %v.7 = getelementptr i8, ptr %in, i32 12
  %v.8 = load i16, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 14
  %v.10 = load i16, ptr %v.9, align 1
  %v.11 = call i16 @llvm.umax.i16(i16 %v.8, i16 %v.10)
  %v.12 = getelementptr i8, ptr %in, i32 16
  %v.13 = load i32, ptr %v.12, align 1
  %v.14 = insertelement <4 x i16> %v.6, i16 %v.11, i32 %v.13
  store <4 x i16> %v.14, ptr %out, align 1
  ret void
}
@rows141 = private constant [168 x i8] c"\00\01\01\00\FF\7F\F4\FF\FF\7F\FF\7F\01\C4\FE\FF\01\00\00\00\01\80\FE\FF\FF\7F\FF\7F\00\00\00\00\E0\B8\4D\85\2F\B3\3E\E2\C9\25\02\1A\01\00\00\00\E0\B8\C9\25\2F\B3\3E\E2\01\01\01\00\01\00\FF\0F\FF\FF\F4\FF\FF\7F\00\00\03\00\00\00\01\80\FF\0F\FF\FF\FF\7F\00\01\01\00\7F\FF\FF\F4\7F\FF\7F\FF\C4\01\FF\FE\00\00\00\01\80\01\FF\FE\7F\FF\7F\FF\00\00\00\00\B8\E0\85\4D\B3\2F\E2\3E\25\C9\1A\02\00\00\00\01\B8\E0\25\C9\B3\2F\E2\3E\01\01\01\00\00\01\0F\FF\FF\FF\FF\F4\7F\FF\00\00\00\00\00\03\80\01\0F\FF\FF\FF\7F\FF", align 1

define hidden void @f142(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = bitcast <64 x i1> <i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false> to <8 x i8>
  store <8 x i8> %v.1, ptr %out, align 8
  ret void
}
@rows142 = private constant [32 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f143(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 1
  %v.2 = shufflevector <2 x i16> %v.1, <2 x i16> <i16 -1, i16 -1>, <4 x i32> <i32 3, i32 2, i32 1, i32 0>
  store <4 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows143 = private constant [72 x i8] c"\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\56\51\B5\FA\FF\FF\FF\FF\B5\FA\56\51\BA\9F\00\80\FF\FF\FF\FF\00\80\BA\9F\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\51\56\FA\B5\FF\FF\FF\FF\FA\B5\51\56\9F\BA\80\00\FF\FF\FF\FF\80\00\9F\BA", align 1

define hidden void @f144(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i256>, ptr %in, align 64
  %v.2 = trunc <2 x i256> %v.1 to <2 x i129>
  %v.3 = and <2 x i129> %v.2, %v.2
  %v.4 = zext <2 x i129> %v.3 to <2 x i256>
  store <2 x i256> %v.4, ptr %out, align 64
  ret void
}
@rows144 = private constant [1024 x i8] c"\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\60\A3\FA\9E\32\F2\04\CD\EC\8F\21\1C\AE\73\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\53\98\A8\5E\E4\AC\68\0A\1B\1E\4E\EB\FE\57\22\C4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\60\A3\FA\9E\32\F2\04\CD\EC\8F\21\1C\AE\73\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\53\98\A8\5E\E4\AC\68\0A\1B\1E\4E\EB\FE\57\22\C4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\B9\26\C7\F7\5B\BC\8C\BB\4A\25\06\6B\14\39\BD\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\B9\26\C7\F7\5B\BC\8C\BB\4A\25\06\6B\14\39\BD\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5C\1F\79\0E\D9\5A\69\A3\2E\20\50\55\8C\1A\43\1A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\78\9F\5E\52\89\40\34\1B\0D\94\34\DD\04\31\14\9F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5C\1F\79\0E\D9\5A\69\A3\2E\20\50\55\8C\1A\43\1A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\78\9F\5E\52\89\40\34\1B\0D\94\34\DD\04\31\14\9F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\73\AE\1C\21\8F\EC\CD\04\F2\32\9E\FA\A3\60\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C4\22\57\FE\EB\4E\1E\1B\0A\68\AC\E4\5E\A8\98\53\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\73\AE\1C\21\8F\EC\CD\04\F2\32\9E\FA\A3\60\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C4\22\57\FE\EB\4E\1E\1B\0A\68\AC\E4\5E\A8\98\53\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\BD\39\14\6B\06\25\4A\BB\8C\BC\5B\F7\C7\26\B9\FD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\BD\39\14\6B\06\25\4A\BB\8C\BC\5B\F7\C7\26\B9\FD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1A\43\1A\8C\55\50\20\2E\A3\69\5A\D9\0E\79\1F\5C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\9F\14\31\04\DD\34\94\0D\1B\34\40\89\52\5E\9F\78\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1A\43\1A\8C\55\50\20\2E\A3\69\5A\D9\0E\79\1F\5C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\9F\14\31\04\DD\34\94\0D\1B\34\40\89\52\5E\9F\78", align 64

define hidden void @f145(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i8>, ptr %v.5, align 2
  %v.7 = trunc <2 x i8> %v.6 to <2 x i1>
  %v.8 = getelementptr i8, ptr %in, i32 32
  %v.9 = load <2 x i64>, ptr %v.8, align 16
  %v.10 = trunc <2 x i64> %v.9 to <2 x i32>
  %v.11 = select <2 x i1> %v.7, <2 x i32> <i32 4, i32 4>, <2 x i32> %v.10
  %v.12 = getelementptr i8, ptr %in, i32 48
  %v.13 = load <2 x i32>, ptr %v.12, align 8
  %v.14 = ashr <2 x i32> %v.11, %v.13
  br i1 %v.2, label %arm.15, label %after.16
arm.15:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.16
after.16:
  %v.17 = phi <2 x i32> [ %v.4, %arm.15 ], [ %v.14, %entry ]
  %v.18 = call i32 @llvm.vector.reduce.smax.v2i32(<2 x i32> %v.17)
  %v.19 = getelementptr i8, ptr %in, i32 56
  %v.20 = load volatile i32, ptr %v.19, align 4
  %v.21 = urem i32 %v.18, %v.20
  store i32 %v.21, ptr %out, align 4
  ret void
}
@rows145 = private constant [512 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\B5\8B\8A\88\E2\D4\2F\41\02\00\00\00\02\00\00\00\7F\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\6B\40\A7\C6\9B\E7\7B\D0\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D3\B2\67\A6\50\EE\7B\77\98\39\BF\5D\E7\8D\FE\DF\18\00\00\00\19\00\00\00\9A\32\E8\A4\00\00\00\00\FF\00\00\00\00\00\00\00\24\39\69\21\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\1A\00\00\00\0E\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\1F\00\00\00\1F\00\00\00\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\41\2F\D4\E2\88\8A\8B\B5\00\00\00\02\00\00\00\02\FF\FF\FF\7F\00\00\00\01\00\00\00\00\00\00\00\00\C6\A7\40\6B\D0\7B\E7\9B\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\77\7B\EE\50\A6\67\B2\D3\DF\FE\8D\E7\5D\BF\39\98\00\00\00\18\00\00\00\19\A4\E8\32\9A\00\00\00\00\FF\00\00\00\00\00\00\00\21\69\39\24\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\FF\FF\00\00\00\1A\00\00\00\0E\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\01\00\00\00\1F\00\00\00\1F\00\00\7F\FF\00\00\00\00", align 16

define hidden void @f146(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = bitcast i32 %v.1 to float
  store float %v.2, ptr %out, align 4
  ret void
}
@rows146 = private constant [96 x i8] c"\69\72\63\C1\69\72\63\C1\C2\C8\09\2F\C2\C8\09\2F\00\00\00\00\00\00\00\00\05\00\00\00\05\00\00\00\07\00\00\00\07\00\00\00\93\1E\35\C0\93\1E\35\C0\C1\63\72\69\C1\63\72\69\2F\09\C8\C2\2F\09\C8\C2\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\05\00\00\00\07\00\00\00\07\C0\35\1E\93\C0\35\1E\93", align 4

define hidden void @f147(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <5 x i32>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <5 x i32>, ptr %v.2, align 32
  %v.4 = icmp sgt <5 x i32> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 64
  %v.6 = load <5 x i16>, ptr %v.5, align 16
  %v.7 = getelementptr i8, ptr %in, i32 80
  %v.8 = load <5 x i16>, ptr %v.7, align 16
  store volatile <5 x i16> %v.6, ptr %scratch, align 64
  %v.9 = call <5 x i16> @llvm.masked.expandload.v5i16(ptr %scratch, <5 x i1> %v.4, <5 x i16> %v.8)
  store <5 x i16> %v.9, ptr %out, align 16
  ret void
}
@rows147 = private constant [768 x i8] c"\F7\FF\FF\FF\01\00\00\00\FF\FF\FF\FF\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C6\6A\17\3E\F5\FF\FF\FF\FF\FF\FF\FF\01\00\08\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2C\CA\FF\FF\FF\FD\01\80\00\00\00\00\00\00\FB\FF\00\FC\00\00\FF\0F\FF\FF\FB\FF\00\00\00\00\FF\0F\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BC\BE\91\BA\12\93\3B\B6\26\B5\62\84\B7\84\CB\42\64\2A\05\01\00\00\00\00\00\00\00\00\00\00\00\00\6B\F4\A7\33\C8\C9\DF\8B\CA\C9\93\EB\84\E5\3D\89\01\EB\AF\45\00\00\00\00\00\00\00\00\00\00\00\00\E9\98\91\2C\60\F8\E3\8C\90\48\00\00\00\00\00\00\CA\83\97\1B\0B\C6\53\4B\49\96\CA\83\E9\98\0B\C6\91\2C\49\96\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\00\B2\DF\BB\00\00\00\80\01\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FB\FF\FF\FF\41\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\11\9A\FF\7F\D4\16\CE\7B\00\00\00\00\00\00\01\98\FF\FF\FF\0F\00\00\00\80\01\98\FF\7F\FF\0F\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\F7\00\00\00\01\FF\FF\FF\FF\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\3E\17\6A\C6\FF\FF\FF\F5\FF\FF\FF\FF\00\08\00\01\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CA\2C\FF\FF\FD\FF\80\01\00\00\00\00\00\00\FF\FB\FC\00\00\00\0F\FF\FF\FF\FF\FB\00\00\00\00\0F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BA\91\BE\BC\B6\3B\93\12\84\62\B5\26\42\CB\84\B7\01\05\2A\64\00\00\00\00\00\00\00\00\00\00\00\00\33\A7\F4\6B\8B\DF\C9\C8\EB\93\C9\CA\89\3D\E5\84\45\AF\EB\01\00\00\00\00\00\00\00\00\00\00\00\00\98\E9\2C\91\F8\60\8C\E3\48\90\00\00\00\00\00\00\83\CA\1B\97\C6\0B\4B\53\96\49\83\CA\98\E9\C6\0B\2C\91\96\49\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\BB\DF\B2\00\80\00\00\00\80\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\41\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\9A\11\7F\FF\16\D4\7B\CE\00\00\00\00\00\00\98\01\FF\FF\0F\FF\00\00\80\00\98\01\7F\FF\0F\FF\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f148(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = or <2 x i8> %v.1, <i8 -127, i8 -127>
  store <2 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows148 = private constant [32 x i8] c"\FE\03\FF\83\D4\02\D5\83\80\36\81\B7\05\7F\85\FF\FE\03\FF\83\D4\02\D5\83\80\36\81\B7\05\7F\85\FF", align 1

define hidden void @f149(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fptosi float %v.1 to i32
  %v.3 = srem i32 %v.2, 1
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows149 = private constant [96 x i8] c"\51\39\AF\4E\00\00\00\00\8C\C4\AD\4E\00\00\00\00\0D\34\83\47\00\00\00\00\61\B3\BA\4E\00\00\00\00\00\00\80\3F\00\00\00\00\29\19\B8\4E\00\00\00\00\4E\AF\39\51\00\00\00\00\4E\AD\C4\8C\00\00\00\00\47\83\34\0D\00\00\00\00\4E\BA\B3\61\00\00\00\00\3F\80\00\00\00\00\00\00\4E\B8\19\29\00\00\00\00", align 1

define hidden void @f150(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fptosi float %v.1 to i8
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows150 = private constant [96 x i8] c"\F1\AD\3E\40\02\00\00\00\B2\82\BE\42\5F\00\00\00\F0\69\E8\3F\01\00\00\00\A9\08\7E\42\3F\00\00\00\00\00\C0\3F\01\00\00\00\22\9D\4E\C2\CD\00\00\00\40\3E\AD\F1\02\00\00\00\42\BE\82\B2\5F\00\00\00\3F\E8\69\F0\01\00\00\00\42\7E\08\A9\3F\00\00\00\3F\C0\00\00\01\00\00\00\C2\4E\9D\22\CD\00\00\00", align 4

define hidden void @f151(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x double>, ptr %in, align 32
  %v.2 = shufflevector <4 x double> %v.1, <4 x double> <double 1.50, double 1.50, double 1.50, double 1.50>, <2 x i32> <i32 0, i32 4>
  store <2 x double> %v.2, ptr %out, align 16
  ret void
}
@rows151 = private constant [384 x i8] c"\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\D0\BF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\8D\14\BD\F5\A3\2A\40\F9\FA\DD\08\DE\E9\C7\C1\40\75\0E\EE\D9\7E\41\C4\4E\3F\CC\6D\96\74\AE\C3\0F\8D\14\BD\F5\A3\2A\40\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\C0\00\00\00\00\00\00\02\40\00\00\00\00\00\00\F0\43\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\0C\C0\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\D0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\2A\A3\F5\BD\14\8D\0F\C1\C7\E9\DE\08\DD\FA\F9\C4\41\7E\D9\EE\0E\75\40\C3\AE\74\96\6D\CC\3F\4E\40\2A\A3\F5\BD\14\8D\0F\3F\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\0C\00\00\00\00\00\00\40\02\00\00\00\00\00\00\43\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\0C\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f152(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.abs.i8(i8 %v.1, i1 true)
  %v.3 = shl i8 %v.2, 0
  %v.4 = call i8 @llvm.ctlz.i8(i8 %v.3, i1 false)
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows152 = private constant [24 x i8] c"\F8\04\B8\01\20\02\02\06\00\08\05\05\F8\04\B8\01\20\02\02\06\00\08\05\05", align 1

define hidden void @f153(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = uitofp <8 x i8> %v.1 to <8 x double>
  store <8 x double> %v.2, ptr %out, align 1
  ret void
}
@rows153 = private constant [288 x i8] c"\01\7F\7F\FF\09\7F\80\F9\00\00\00\00\00\00\F0\3F\00\00\00\00\00\C0\5F\40\00\00\00\00\00\C0\5F\40\00\00\00\00\00\E0\6F\40\00\00\00\00\00\00\22\40\00\00\00\00\00\C0\5F\40\00\00\00\00\00\00\60\40\00\00\00\00\00\20\6F\40\85\F2\2E\2C\B7\5D\6E\30\00\00\00\00\00\A0\60\40\00\00\00\00\00\40\6E\40\00\00\00\00\00\00\47\40\00\00\00\00\00\00\46\40\00\00\00\00\00\E0\66\40\00\00\00\00\00\40\57\40\00\00\00\00\00\80\5B\40\00\00\00\00\00\00\48\40\01\7F\7F\FF\09\7F\80\F9\3F\F0\00\00\00\00\00\00\40\5F\C0\00\00\00\00\00\40\5F\C0\00\00\00\00\00\40\6F\E0\00\00\00\00\00\40\22\00\00\00\00\00\00\40\5F\C0\00\00\00\00\00\40\60\00\00\00\00\00\00\40\6F\20\00\00\00\00\00\85\F2\2E\2C\B7\5D\6E\30\40\60\A0\00\00\00\00\00\40\6E\40\00\00\00\00\00\40\47\00\00\00\00\00\00\40\46\00\00\00\00\00\00\40\66\E0\00\00\00\00\00\40\57\40\00\00\00\00\00\40\5B\80\00\00\00\00\00\40\48\00\00\00\00\00\00", align 1

define hidden void @f154(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = sub i64 %v.1, %v.3
  %v.5 = sext i64 %v.4 to i128
  store i128 %v.5, ptr %out, align 16
  ret void
}
@rows154 = private constant [384 x i8] c"\00\00\00\00\00\80\FF\FF\BE\96\44\C5\7D\91\57\25\42\69\BB\3A\82\EE\A7\DA\FF\FF\FF\FF\FF\FF\FF\FF\6C\92\1A\1E\74\30\5C\D9\6A\BB\30\4B\17\55\6D\C4\02\D7\E9\D2\5C\DB\EE\14\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\09\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\80\00\00\00\00\00\25\57\91\7D\C5\44\96\BE\FF\FF\FF\FF\FF\FF\FF\FF\DA\A7\EE\82\3A\BB\69\42\D9\5C\30\74\1E\1A\92\6C\C4\6D\55\17\4B\30\BB\6A\00\00\00\00\00\00\00\00\14\EE\DB\5C\D2\E9\D7\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\09\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f155(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = zext i1 %v.2 to i16
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i128, ptr %v.4, align 1
  %v.6 = trunc i128 %v.5 to i65
  %v.7 = mul i65 %v.6, -18153639125306591092
  %v.8 = icmp ne i65 %v.7, -18153639125306591092
  %v.9 = zext i1 %v.8 to i16
  %v.10 = sub i16 %v.3, %v.9
  %v.11 = ashr i16 %v.10, 1
  %v.12 = trunc i16 %v.11 to i1
  %v.13 = zext i1 %v.12 to i8
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows155 = private constant [216 x i8] c"\01\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\BC\C1\12\50\9A\8F\56\77\01\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\27\12\AA\CB\68\C8\6A\11\00\00\00\00\00\00\00\00\01\01\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\01\00\00\00\00\00\00\00\01\77\56\8F\9A\50\12\C1\BC\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\11\6A\C8\68\CB\AA\12\27\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00", align 1

define hidden void @f156(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = call <2 x i32> @llvm.cttz.v2i32(<2 x i32> %v.1, i1 true)
  %v.3 = call <2 x i32> @llvm.usub.sat.v2i32(<2 x i32> %v.2, <2 x i32> <i32 4, i32 6>)
  %v.4 = sext <2 x i32> %v.3 to <2 x i64>
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows156 = private constant [192 x i8] c"\D3\43\67\CB\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9C\36\95\BB\51\71\97\93\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A6\7A\C0\B1\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\7F\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CB\67\43\D3\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BB\95\36\9C\93\97\71\51\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B1\C0\7A\A6\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\00\7F\FF\FF\FF\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00", align 8

define hidden void @f157(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = udiv i8 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = ashr i8 %v.3, %v.6
  %v.8 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %v.4, i8 %v.7)
  %v.9 = extractvalue { i8, i1 } %v.8, 0
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows157 = private constant [48 x i8] c"\7F\FD\00\00\E1\F2\00\00\01\7F\07\00\80\F7\02\00\04\06\07\00\5F\04\00\5C\7F\FD\00\00\E1\F2\00\00\01\7F\07\00\80\F7\02\00\04\06\07\00\5F\04\00\5C", align 1

define hidden void @f158(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load <2 x i64>, ptr %v.4, align 16
  %v.6 = call <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64> %v.3, <2 x i64> %v.5)
  %v.7 = call <2 x i64> @llvm.usub.sat.v2i64(<2 x i64> %v.1, <2 x i64> %v.6)
  store <2 x i64> %v.7, ptr %out, align 16
  ret void
}
@rows158 = private constant [512 x i8] c"\4C\E4\73\60\B8\E3\35\42\00\00\00\00\00\00\00\80\FF\F7\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3C\B6\69\38\57\1C\25\C2\48\D4\72\1F\A3\15\68\BD\61\2D\D1\8F\0B\59\91\FC\AA\E4\1B\09\1A\F4\B0\29\71\3B\73\65\86\3A\50\1B\EB\E7\4C\8B\6A\43\68\68\6A\4D\25\43\C5\88\43\AA\49\D4\72\1F\A3\15\68\3D\FF\7F\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\F2\7F\FF\FF\FE\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\AE\DF\40\7A\A5\70\7B\72\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\0B\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\42\35\E3\B8\60\73\E4\4C\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\F7\FF\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C2\25\1C\57\38\69\B6\3C\BD\68\15\A3\1F\72\D4\48\FC\91\59\0B\8F\D1\2D\61\29\B0\F4\1A\09\1B\E4\AA\1B\50\3A\86\65\73\3B\71\68\68\43\6A\8B\4C\E7\EB\AA\43\88\C5\43\25\4D\6A\3D\68\15\A3\1F\72\D4\49\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\0C\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FE\FF\FF\7F\F2\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\72\7B\70\A5\7A\40\DF\AE\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\07\7F\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\00", align 16

define hidden void @f159(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = call <2 x i1> @llvm.bitreverse.v2i1(<2 x i1> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <2 x i64>, ptr %v.4, align 16
  %v.6 = insertelement <2 x i64> %v.5, i64 -16777217, i8 0
  store volatile <2 x i64> %v.6, ptr %scratch, align 64
  %v.7 = call <2 x i64> @llvm.masked.load.v2i64.p0(ptr %scratch, i32 8, <2 x i1> %v.3, <2 x i64> <i64 17592186044416, i64 9223372036854775807>)
  store <2 x i64> %v.7, ptr %out, align 16
  ret void
}
@rows159 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\83\83\6D\1D\61\77\18\23\EA\32\0A\80\D5\08\BE\04\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\4C\53\0B\43\52\BD\9E\64\FF\FF\FF\FE\FF\FF\FF\FF\4C\53\0B\43\52\BD\9E\64\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4F\03\AB\99\9F\DE\6B\FA\00\00\00\00\00\00\00\00\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\10\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\23\18\77\61\1D\6D\83\83\04\BE\08\D5\80\0A\32\EA\FF\FF\FF\FF\FE\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\64\9E\BD\52\43\0B\53\4C\FF\FF\FF\FF\FE\FF\FF\FF\64\9E\BD\52\43\0B\53\4C\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FA\6B\DE\9F\99\AB\03\4F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f160(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = or <4 x i16> %v.1, <i16 32767, i16 0, i16 32767, i16 -4>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <4 x i8>, ptr %v.3, align 1
  %v.5 = trunc <4 x i8> %v.4 to <4 x i1>
  %v.6 = select <4 x i1> %v.5, <4 x i16> <i16 1, i16 -1, i16 -1, i16 32767>, <4 x i16> <i16 -32768, i16 -32768, i16 -32768, i16 -32768>
  %v.7 = getelementptr i8, ptr %in, i32 12
  %v.8 = load volatile <4 x i16>, ptr %v.7, align 1
  %v.9 = lshr <4 x i16> %v.6, %v.8
  store <4 x i16> %v.2, ptr %out, align 1
  %v.10 = getelementptr i8, ptr %out, i32 8
  store <4 x i16> %v.9, ptr %v.10, align 1
  ret void
}
@rows160 = private constant [216 x i8] c"\01\00\FF\7F\FF\7F\F7\FF\FF\FF\00\00\0F\00\0A\00\03\00\0F\00\FF\7F\FF\7F\FF\7F\FF\FF\00\00\3F\00\00\10\01\00\1F\0B\B4\81\8B\C1\E7\B7\00\00\00\00\0E\00\0F\00\01\00\0F\00\FF\7F\B4\81\FF\FF\FF\FF\02\00\01\00\00\40\01\00\FF\7F\00\00\80\00\F7\FF\00\FF\FF\00\0E\00\0F\00\03\00\09\00\FF\7F\00\00\FF\7F\FF\FF\02\00\01\00\FF\1F\40\00\00\01\7F\FF\7F\FF\FF\F7\FF\FF\00\00\00\0F\00\0A\00\03\00\0F\7F\FF\7F\FF\7F\FF\FF\FF\00\00\00\3F\10\00\00\01\0B\1F\81\B4\C1\8B\B7\E7\00\00\00\00\00\0E\00\0F\00\01\00\0F\7F\FF\81\B4\FF\FF\FF\FF\00\02\00\01\40\00\00\01\7F\FF\00\00\00\80\FF\F7\00\FF\FF\00\00\0E\00\0F\00\03\00\09\7F\FF\00\00\7F\FF\FF\FF\00\02\00\01\1F\FF\00\40", align 1

define hidden void @f161(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = call <2 x i16> @llvm.sshl.sat.v2i16(<2 x i16> %v.1, <2 x i16> %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = getelementptr i8, ptr %in, i32 10
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = and i8 %v.8, 1
  %v.10 = insertelement <2 x i16> %v.4, i16 %v.6, i8 %v.9
  %v.11 = call i16 @llvm.vector.reduce.mul.v2i16(<2 x i16> %v.10)
  store i16 %v.11, ptr %out, align 2
  ret void
}
@rows161 = private constant [128 x i8] c"\52\9E\8D\49\00\00\0F\00\2D\4D\FF\6A\7E\00\00\00\21\81\B4\EF\02\00\06\00\4F\3E\18\00\80\00\00\00\06\00\FF\00\0B\00\0F\00\00\FF\80\00\01\00\00\00\01\00\00\80\09\00\0F\00\00\00\7F\00\00\00\00\00\9E\52\49\8D\00\00\00\0F\4D\2D\FF\7E\6A\00\00\00\81\21\EF\B4\00\02\00\06\3E\4F\18\80\00\00\00\00\00\06\00\FF\00\0B\00\0F\FF\00\80\01\00\00\00\00\00\01\80\00\00\09\00\0F\00\00\7F\00\00\00\00\00", align 4

define hidden void @f162(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = icmp slt i64 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i8, ptr %v.5, align 1
  br i1 %v.4, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi i8 [ %v.6, %arm.7 ], [ 3, %entry ]
  %v.10 = getelementptr i8, ptr %in, i32 17
  %v.11 = load i32, ptr %v.10, align 1
  %v.12 = getelementptr i8, ptr %scratch, i32 256
  store volatile <2 x i8> <i8 1, i8 1>, ptr %v.12, align 64
  br label %loop.13
loop.13:
  %v.14 = phi i32 [ 0, %after.8 ], [ %loop.13.next, %loop.13.pass ]
  %v.15 = phi i8 [ %v.9, %after.8 ], [ %v.19, %loop.13.pass ]
  %v.16 = icmp slt i32 %v.14, %v.11
  br i1 %v.16, label %loop.13.pass, label %loop.13.done
loop.13.pass:
  %v.17 = getelementptr i8, ptr %v.12, i32 %v.14
  %v.18 = load i8, ptr %v.17
  %v.19 = xor i8 %v.15, %v.18
  %loop.13.next = add nsw i32 %v.14, 1
  br label %loop.13
loop.13.done:
  store i8 %v.15, ptr %out, align 1
  ret void
}
@rows162 = private constant [176 x i8] c"\00\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\02\00\00\00\03\78\77\C6\CF\60\49\90\42\FB\E8\1D\4A\DB\08\26\24\3E\02\00\00\00\03\80\00\00\00\00\00\00\00\01\00\20\00\00\00\00\00\40\00\00\00\00\40\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\01\01\00\00\00\02\03\42\90\49\60\CF\C6\77\78\24\26\08\DB\4A\1D\E8\FB\3E\00\00\00\02\03\00\00\00\00\00\00\00\80\00\00\00\00\00\20\00\01\40\00\00\00\00\40\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f163(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x float>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile <3 x float>, ptr %v.2, align 16
  %v.4 = fmul <3 x float> %v.3, %v.1
  %v.5 = call <3 x float> @llvm.rint.v3f32(<3 x float> %v.4)
  %v.6 = fdiv <3 x float> %v.1, %v.5
  store <3 x float> %v.6, ptr %out, align 16
  ret void
}
@rows163 = private constant [384 x i8] c"\34\E0\40\46\9D\8D\B8\40\F8\8C\4D\C4\00\00\00\00\2E\F3\89\3E\38\D7\8D\C0\3C\1F\D3\40\41\87\6D\40\72\24\63\BE\0B\32\1B\3E\00\00\00\00\00\00\00\00\00\00\20\C0\00\00\20\C0\00\00\00\BF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\20\C0\00\00\80\FF\00\00\80\7F\00\00\00\BF\00\00\00\00\00\00\00\00\C1\1E\76\C4\41\54\1C\4E\B3\D5\14\3F\00\00\00\00\54\A3\5D\4E\47\8E\20\E2\C2\E2\78\4E\3D\D8\93\30\51\17\CC\9C\A6\A8\83\30\00\00\00\00\00\00\00\00\35\14\70\C2\0C\F6\18\C3\00\00\00\5F\00\00\00\00\00\00\70\40\00\00\00\00\72\B9\DD\42\07\94\88\3E\00\00\80\7F\7E\C9\13\3C\00\00\00\00\00\00\00\00\46\40\E0\34\40\B8\8D\9D\C4\4D\8C\F8\00\00\00\00\3E\89\F3\2E\C0\8D\D7\38\40\D3\1F\3C\40\6D\87\41\BE\63\24\72\3E\1B\32\0B\00\00\00\00\00\00\00\00\C0\20\00\00\C0\20\00\00\BF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\20\00\00\FF\80\00\00\7F\80\00\00\BF\00\00\00\00\00\00\00\00\00\00\00\C4\76\1E\C1\4E\1C\54\41\3F\14\D5\B3\00\00\00\00\4E\5D\A3\54\E2\20\8E\47\4E\78\E2\C2\30\93\D8\3D\9C\CC\17\51\30\83\A8\A6\00\00\00\00\00\00\00\00\C2\70\14\35\C3\18\F6\0C\5F\00\00\00\00\00\00\00\40\70\00\00\00\00\00\00\42\DD\B9\72\3E\88\94\07\7F\80\00\00\3C\13\C9\7E\00\00\00\00\00\00\00\00", align 16

define hidden void @f164(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i24>
  %v.3 = sext <2 x i24> %v.2 to <2 x i48>
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <2 x i32>, ptr %v.4, align 8
  %v.6 = trunc <2 x i32> %v.5 to <2 x i24>
  %v.7 = sext <2 x i24> %v.6 to <2 x i48>
  %v.8 = add <2 x i48> %v.3, %v.7
  %v.9 = ashr <2 x i48> %v.8, <i48 1, i48 1>
  %v.10 = trunc <2 x i48> %v.9 to <2 x i24>
  %v.11 = sext <2 x i24> %v.10 to <2 x i32>
  store <2 x i32> %v.11, ptr %out, align 8
  ret void
}
@rows164 = private constant [192 x i8] c"\FF\FF\FF\FF\FB\FF\FF\FF\00\00\FC\FF\FF\FE\FF\FF\FF\FF\FD\FF\7D\FF\FF\FF\A8\E0\49\00\68\7D\78\00\22\F2\46\00\6C\66\0F\00\65\69\48\00\EA\F1\43\00\FF\FF\7F\00\25\BD\D8\FF\01\00\00\00\FF\FF\7F\00\00\00\40\00\92\5E\2C\00\FF\FF\7F\00\EC\35\EE\FF\01\00\00\00\81\00\00\00\00\00\40\00\36\1B\F7\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FC\00\00\FF\FF\FE\FF\FF\FD\FF\FF\FF\FF\FF\7D\00\49\E0\A8\00\78\7D\68\00\46\F2\22\00\0F\66\6C\00\48\69\65\00\43\F1\EA\00\7F\FF\FF\FF\D8\BD\25\00\00\00\01\00\7F\FF\FF\00\40\00\00\00\2C\5E\92\00\7F\FF\FF\FF\EE\35\EC\00\00\00\01\00\00\00\81\00\40\00\00\FF\F7\1B\36", align 8

define hidden void @f165(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  store volatile i1 %v.5, ptr %scratch, align 64
  %v.6 = load volatile i1, ptr %scratch, align 1
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i32, ptr %v.7, align 4
  br label %loop.9
loop.9:
  %v.10 = phi i32 [ 0, %entry ], [ %loop.9.next, %loop.9.pass ]
  %v.11 = phi i1 [ %v.2, %entry ], [ %v.13, %loop.9.pass ]
  %v.12 = icmp slt i32 %v.10, %v.8
  br i1 %v.12, label %loop.9.pass, label %loop.9.done
loop.9.pass:
  %v.13 = call i1 @llvm.uadd.sat.i1(i1 %v.11, i1 %v.6)
  %loop.9.next = add nsw i32 %v.10, 1
  br label %loop.9
loop.9.done:
  %v.14 = select i1 %v.11, i64 -1, i64 9223372036854775807
  %v.15 = getelementptr i8, ptr %scratch, i32 256
  store volatile i64 %v.14, ptr %v.15, align 64
  %v.16 = load volatile i64, ptr %v.15, align 1
  %v.17 = call i64 @llvm.abs.i64(i64 %v.16, i1 true)
  %v.18 = getelementptr i8, ptr %in, i32 8
  %v.19 = load i8, ptr %v.18, align 1
  %v.20 = getelementptr i8, ptr %in, i32 9
  %v.21 = load i8, ptr %v.20, align 1
  %v.22 = and i8 %v.19, %v.21
  store i64 %v.17, ptr %out, align 8
  %v.23 = getelementptr i8, ptr %out, i32 8
  store i8 %v.22, ptr %v.23, align 1
  ret void
}
@rows165 = private constant [240 x i8] c"\01\01\00\00\09\00\00\00\C0\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\5C\B3\FF\FF\FF\FF\FF\FF\FF\7F\10\00\01\01\00\00\01\00\00\00\00\03\01\00\00\00\00\00\00\00\00\00\01\01\00\00\05\00\00\00\FF\79\01\00\00\00\00\00\00\00\79\00\01\00\00\00\00\00\00\00\01\03\01\00\00\00\00\00\00\00\01\00\01\00\00\00\06\00\00\00\7F\00\01\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\09\C0\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\03\5C\B3\7F\FF\FF\FF\FF\FF\FF\FF\10\00\01\01\00\00\00\00\00\01\00\03\00\00\00\00\00\00\00\01\00\00\01\01\00\00\00\00\00\05\FF\79\00\00\00\00\00\00\00\01\79\00\01\00\00\00\00\00\00\00\01\03\00\00\00\00\00\00\00\01\01\00\01\00\00\00\00\00\00\06\7F\00\00\00\00\00\00\00\00\01\00\00", align 4

define hidden void @f166(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <8 x i8>, ptr %in, align 1
  %v.2 = call <8 x i8> @llvm.abs.v8i8(<8 x i8> %v.1, i1 true)
  %v.3 = freeze <8 x i8> %v.2
  store <8 x i8> %v.3, ptr %out, align 1
  ret void
}
@rows166 = private constant [64 x i8] c"\5D\A6\45\9D\D6\46\0C\A3\5D\5A\45\63\2A\46\0C\5D\02\01\03\05\01\01\FF\B2\02\01\03\05\01\01\01\4E\5D\A6\45\9D\D6\46\0C\A3\5D\5A\45\63\2A\46\0C\5D\02\01\03\05\01\01\FF\B2\02\01\03\05\01\01\01\4E", align 1

define hidden void @f167(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = bitcast <4 x i16> %v.1 to <2 x i32>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32> %v.2, <2 x i32> %v.4)
  %v.6 = extractvalue { <2 x i32>, <2 x i1> } %v.5, 0
  store <2 x i32> %v.6, ptr %out, align 8
  ret void
}
@rows167 = private constant [192 x i8] c"\01\00\01\40\AD\C5\00\00\00\00\FF\FF\FE\FF\FF\FF\01\00\00\40\AB\C5\00\00\01\40\00\00\FE\FF\AC\C5\4C\60\C5\C3\47\A5\B7\9A\66\E6\A4\56\4E\9F\41\D9\B2\46\6A\1A\95\44\F9\73\2B\AA\F1\B6\05\3A\89\7E\69\7E\0E\53\00\80\01\00\F5\FF\FF\FF\FF\FF\FF\7F\5E\7E\0E\53\FF\7F\01\80\03\53\69\7E\00\00\00\00\00\01\40\01\C5\AD\00\00\FF\FF\00\00\FF\FF\FF\FE\40\00\00\01\00\00\C5\AB\00\00\40\01\C5\AC\FF\FE\60\4C\C3\C5\A5\47\9A\B7\56\A4\E6\66\D9\41\9F\4E\1A\6A\46\B2\73\F9\44\95\B6\F1\AA\2B\7E\89\3A\05\7E\69\53\0E\80\00\00\01\FF\FF\FF\F5\7F\FF\FF\FF\53\0E\7E\5E\80\01\7F\FF\7E\69\53\03\00\00\00\00", align 8

define hidden void @f168(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i40>
  %v.3 = call { <2 x i40>, <2 x i1> } @llvm.smul.with.overflow.v2i40(<2 x i40> %v.2, <2 x i40> <i40 -21148449443, i40 -21148449443>)
  %v.4 = extractvalue { <2 x i40>, <2 x i1> } %v.3, 0
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <8 x i8>, ptr %v.5, align 1
  %v.7 = trunc <8 x i8> %v.6 to <8 x i2>
  %v.8 = call i2 @llvm.vector.reduce.xor.v8i2(<8 x i2> %v.7)
  %v.9 = sext <2 x i40> %v.4 to <2 x i64>
  store <2 x i64> %v.9, ptr %out, align 1
  %v.10 = sext i2 %v.8 to i8
  %v.11 = getelementptr i8, ptr %out, i32 16
  store i8 %v.10, ptr %v.11, align 1
  ret void
}
@rows168 = private constant [164 x i8] c"\92\F8\C0\BC\80\FF\FF\FF\00\00\00\00\80\FF\FF\FF\FE\FE\FF\01\01\FF\FF\01\0A\A7\41\0D\AE\FF\FF\FF\00\00\00\00\80\FF\FF\FF\FE\B6\86\5B\0D\D9\FF\FF\FF\A8\36\DA\DB\5A\00\00\00\FE\FF\FE\FF\FE\00\FE\01\1E\FE\06\12\5E\00\00\00\08\23\21\EB\EA\FF\FF\FF\01\FF\FF\FF\80\BC\C0\F8\92\FF\FF\FF\80\00\00\00\00\FE\FE\FF\01\01\FF\FF\01\FF\FF\FF\AE\0D\41\A7\0A\FF\FF\FF\80\00\00\00\00\FE\FF\FF\FF\D9\0D\5B\86\B6\00\00\00\5A\DB\DA\36\A8\FE\FF\FE\FF\FE\00\FE\01\00\00\00\5E\12\06\FE\1E\FF\FF\FF\EA\EB\21\23\08\01", align 1

define hidden void @f169(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = call <2 x i32> @llvm.smin.v2i32(<2 x i32> %v.1, <2 x i32> %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i32>, ptr %v.5, align 8
  %v.7 = srem <2 x i32> %v.4, %v.6
  %v.8 = extractelement <2 x i32> %v.7, i16 0
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows169 = private constant [256 x i8] c"\FF\3F\00\00\00\00\00\00\01\00\00\00\00\00\00\80\F4\FF\FF\FF\FF\FF\FF\EF\01\00\00\00\00\00\00\00\D9\8B\CD\DE\3A\49\3A\5B\5F\B9\50\D5\AB\CE\FC\3A\F0\57\B3\23\16\D4\F7\64\4F\11\04\F9\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\FF\F7\FF\FF\FF\FF\FF\7F\5C\C0\44\94\FF\DF\FF\FF\FF\F7\FF\FF\00\00\00\00\F7\FF\FF\FF\00\00\FF\FF\01\00\00\00\00\00\00\80\FF\FF\EF\FF\00\00\00\80\F7\FF\FF\FF\00\00\00\00\00\00\3F\FF\00\00\00\00\00\00\00\01\80\00\00\00\FF\FF\FF\F4\EF\FF\FF\FF\00\00\00\01\00\00\00\00\DE\CD\8B\D9\5B\3A\49\3A\D5\50\B9\5F\3A\FC\CE\AB\23\B3\57\F0\64\F7\D4\16\F9\04\11\4F\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\F7\FF\7F\FF\FF\FF\94\44\C0\5C\FF\FF\DF\FF\FF\FF\F7\FF\00\00\00\00\FF\FF\FF\F7\FF\FF\00\00\00\00\00\01\80\00\00\00\FF\EF\FF\FF\80\00\00\00\FF\FF\FF\F7\00\00\00\00", align 8

define hidden void @f170(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 8
  %v.4 = add <4 x i16> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = and i32 %v.6, 3
  %v.8 = insertelement <4 x i16> %v.4, i16 2, i32 %v.7
  %v.9 = getelementptr i8, ptr %in, i32 24
  %v.10 = load <4 x i16>, ptr %v.9, align 8
  %v.11 = shufflevector <4 x i16> %v.8, <4 x i16> %v.10, <2 x i32> <i32 5, i32 2>
  %v.12 = udiv <2 x i16> %v.11, <i16 1, i16 5>
  store <2 x i16> %v.12, ptr %out, align 4
  ret void
}
@rows170 = private constant [240 x i8] c"\FF\FF\FF\7F\01\00\7F\00\FC\FF\C5\7B\FF\7F\FF\7F\01\00\00\80\00\00\00\00\00\F8\EA\D6\9D\2E\2E\1C\EA\D6\99\19\00\00\00\00\A5\F3\36\A9\4F\A2\DB\9A\19\9A\49\53\C5\A6\B3\26\34\77\AC\8D\00\00\00\00\BA\D4\E5\93\48\A1\B6\42\E5\93\9D\0E\00\00\00\00\00\80\FF\7F\FF\FF\C7\56\D7\E1\F7\FF\00\80\FF\7F\01\00\00\00\00\00\00\00\FF\FF\FF\FF\81\00\01\80\FF\FF\99\19\00\00\00\00\FF\FF\7F\FF\00\01\00\7F\FF\FC\7B\C5\7F\FF\7F\FF\80\00\00\01\00\00\00\00\F8\00\D6\EA\2E\9D\1C\2E\D6\EA\19\99\00\00\00\00\F3\A5\A9\36\A2\4F\9A\DB\9A\19\53\49\A6\C5\26\B3\8D\AC\77\34\00\00\00\00\D4\BA\93\E5\A1\48\42\B6\93\E5\0E\9D\00\00\00\00\80\00\7F\FF\FF\FF\56\C7\E1\D7\FF\F7\80\00\7F\FF\00\00\00\01\00\00\00\00\FF\FF\FF\FF\00\81\80\01\FF\FF\19\99\00\00\00\00", align 8

define hidden void @f171(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = icmp ne i32 %v.1, %v.3
  %v.5 = zext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows171 = private constant [144 x i8] c"\2D\1F\AC\AF\F8\FF\FF\FF\01\00\00\00\42\20\B7\57\94\6D\3A\F5\01\00\00\00\F8\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\F6\FF\FF\FF\04\00\00\00\01\00\00\00\06\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\FC\FF\FF\FF\01\00\00\00\AF\AC\1F\2D\FF\FF\FF\F8\01\00\00\00\57\B7\20\42\F5\3A\6D\94\01\00\00\00\FF\FF\FF\F8\7F\FF\FF\FF\01\00\00\00\FF\FF\FF\F6\00\00\00\04\01\00\00\00\00\00\00\06\00\00\00\01\01\00\00\00\00\00\00\00\FF\FF\FF\FC\01\00\00\00", align 4

define hidden void @f172(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i40>
  %v.3 = call <2 x i40> @llvm.ctpop.v2i40(<2 x i40> %v.2)
  %v.4 = call <2 x i40> @llvm.umax.v2i40(<2 x i40> %v.3, <2 x i40> <i40 -65536, i40 -65536>)
  %v.5 = sext <2 x i40> %v.4 to <2 x i64>
  store <2 x i64> %v.5, ptr %out, align 16
  ret void
}
@rows172 = private constant [256 x i8] c"\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\04\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FE\05\72\63\A1\FF\FF\FF\37\46\CB\3E\BA\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\67\85\EC\3D\B8\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\91\F6\F5\2B\05\00\00\00\40\65\B9\BE\ED\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\04\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\A1\63\72\05\FE\FF\FF\FF\BA\3E\CB\46\37\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\B8\3D\EC\85\67\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\05\2B\F5\F6\91\FF\FF\FF\ED\BE\B9\65\40\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00", align 16

define hidden void @f173(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = freeze i32 %v.1
  %v.3 = urem i32 %v.2, %v.1
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows173 = private constant [96 x i8] c"\FF\FF\FF\7F\00\00\00\00\91\4F\68\3D\00\00\00\00\54\1E\35\B5\00\00\00\00\00\00\04\00\00\00\00\00\02\00\00\00\00\00\00\00\C3\6C\7C\F9\00\00\00\00\7F\FF\FF\FF\00\00\00\00\3D\68\4F\91\00\00\00\00\B5\35\1E\54\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\02\00\00\00\00\F9\7C\6C\C3\00\00\00\00", align 4

define hidden void @f174(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = extractelement <2 x i64> %v.1, i8 1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = sub nuw i64 %v.2, %v.4
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows174 = private constant [128 x i8] c"\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\7F\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\FF\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 1

define hidden void @f175(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = select i1 %v.2, double %v.4, double 65536.00
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load double, ptr %v.6, align 8
  %v.8 = fmul double %v.5, %v.7
  store double %v.8, ptr %out, align 8
  ret void
}
@rows175 = private constant [384 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\30\C3\28\7A\69\58\6B\69\FE\BF\28\7A\69\58\6B\69\3E\43\00\00\00\00\00\00\00\00\56\36\07\5B\80\B0\F5\3F\88\C5\04\25\22\A2\13\40\88\C5\04\25\22\A2\13\41\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\2F\C3\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F8\40\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\DF\BF\01\00\00\00\00\00\E0\43\01\00\00\00\00\00\E0\44\00\00\00\00\00\00\00\00\12\E8\D2\0F\2C\90\EB\3F\C4\00\AF\FB\B7\10\11\41\C4\00\AF\FB\B7\10\11\42\FF\00\00\00\00\00\00\00\C3\30\00\00\00\00\00\00\BF\FE\69\6B\58\69\7A\28\43\3E\69\6B\58\69\7A\28\00\00\00\00\00\00\00\00\3F\F5\B0\80\5B\07\36\56\40\13\A2\22\25\04\C5\88\41\13\A2\22\25\04\C5\88\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C3\2F\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\40\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\DF\FF\FF\FF\FF\FF\FF\43\E0\00\00\00\00\00\01\44\E0\00\00\00\00\00\01\00\00\00\00\00\00\00\00\3F\EB\90\2C\0F\D2\E8\12\41\11\10\B7\FB\AF\00\C4\42\11\10\B7\FB\AF\00\C4", align 8

define hidden void @f176(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i8>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <3 x i8>, ptr %v.2, align 4
  %v.4 = call <3 x i8> @llvm.smax.v3i8(<3 x i8> %v.1, <3 x i8> %v.3)
  store <3 x i8> %v.4, ptr %out, align 4
  ret void
}
@rows176 = private constant [96 x i8] c"\00\7F\C8\00\ED\80\01\00\7F\01\00\00\E0\BA\12\00\DC\8E\D4\E0\BA\12\00\00\B9\81\01\00\EC\01\6F\EC\01\6F\00\00\80\20\7F\00\FF\66\FF\FF\66\7F\00\00\00\7F\C8\00\ED\80\01\00\7F\01\00\00\E0\BA\12\00\DC\8E\D4\E0\BA\12\00\00\B9\81\01\00\EC\01\6F\EC\01\6F\00\00\80\20\7F\00\FF\66\FF\FF\66\7F\00\00", align 4

define hidden void @f177(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = icmp ult <2 x i1> %v.2, %v.5
  %v.7 = sext <2 x i1> %v.6 to <2 x i8>
  store <2 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows177 = private constant [48 x i8] c"\00\00\00\FF\00\FF\FF\00\FF\00\00\00\FF\00\00\FF\00\FF\FF\00\00\FF\00\FF\00\00\00\FF\00\FF\FF\00\FF\00\00\00\FF\00\00\FF\00\FF\FF\00\00\FF\00\FF", align 1

define hidden void @f178(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fptoui float %v.1 to i38
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x float>, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <1 x float>, ptr %v.5, align 4
  %v.7 = fcmp ord <1 x float> %v.4, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load <1 x double>, ptr %v.8, align 8
  %v.10 = getelementptr i8, ptr %in, i32 24
  %v.11 = load <1 x double>, ptr %v.10, align 8
  %v.12 = select <1 x i1> %v.7, <1 x double> %v.9, <1 x double> %v.11
  %v.13 = zext i38 %v.2 to i64
  store i64 %v.13, ptr %out, align 8
  %v.14 = getelementptr i8, ptr %out, i32 8
  store <1 x double> %v.12, ptr %v.14, align 1
  ret void
}
@rows178 = private constant [576 x i8] c"\6A\CD\7B\52\00\00\00\80\7F\A0\33\41\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\14\C0\00\80\5A\F3\3E\00\00\00\00\00\00\00\00\00\F0\BF\84\87\51\52\61\06\76\CE\E3\F1\43\41\00\00\00\00\CE\CB\10\8D\69\0E\24\40\93\A6\46\21\28\1D\05\41\00\00\E1\61\34\00\00\00\CE\CB\10\8D\69\0E\24\40\AB\C2\06\48\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\A0\C0\00\00\00\00\00\00\00\00\0A\1B\02\00\00\00\00\00\00\00\00\00\00\00\A0\C0\B5\34\FF\4A\09\C3\60\43\FF\FF\FF\4E\00\00\00\00\00\00\00\00\00\00\15\40\7A\6A\51\57\86\D3\62\C0\5A\9A\7F\00\00\00\00\00\00\00\00\00\00\00\15\40\00\00\40\40\00\00\20\C0\00\00\40\C0\00\00\00\00\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\BF\C9\8F\4A\44\01\00\80\59\01\00\00\4B\00\00\00\00\00\00\00\00\00\00\0E\C0\00\00\00\00\00\00\04\C0\2A\03\00\00\00\00\00\00\00\00\00\00\00\00\0E\C0\52\7B\CD\6A\80\00\00\00\41\33\A0\7F\00\00\00\00\BF\F0\00\00\00\00\00\00\C0\14\00\00\00\00\00\00\00\00\00\3E\F3\5A\80\00\BF\F0\00\00\00\00\00\00\52\51\87\84\CE\76\06\61\41\43\F1\E3\00\00\00\00\40\24\0E\69\8D\10\CB\CE\41\05\1D\28\21\46\A6\93\00\00\00\34\61\E1\00\00\40\24\0E\69\8D\10\CB\CE\48\06\C2\AB\00\00\00\00\40\00\00\00\00\00\00\00\C0\A0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\1B\0A\C0\A0\00\00\00\00\00\00\4A\FF\34\B5\43\60\C3\09\4E\FF\FF\FF\00\00\00\00\40\15\00\00\00\00\00\00\C0\62\D3\86\57\51\6A\7A\00\00\00\00\00\7F\9A\5A\40\15\00\00\00\00\00\00\40\40\00\00\C0\20\00\00\C0\40\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\BF\F8\00\00\00\00\00\00\44\4A\8F\C9\59\80\00\01\4B\00\00\01\00\00\00\00\C0\0E\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\00\00\00\00\00\00\03\2A\C0\0E\00\00\00\00\00\00", align 8

define hidden void @f179(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i8>, ptr %in, align 1
  %v.2 = zext <1 x i8> %v.1 to <1 x i16>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load <1 x i8>, ptr %v.5, align 1
  %v.7 = and <1 x i8> %v.6, <i8 7>
  %v.8 = shl <1 x i8> %v.4, %v.7
  %v.9 = zext <1 x i8> %v.8 to <1 x i16>
  %v.10 = mul <1 x i16> %v.2, %v.9
  %v.11 = trunc <1 x i16> %v.10 to <1 x i8>
  %v.12 = getelementptr i8, ptr %in, i32 3
  %v.13 = load i8, ptr %v.12, align 1
  %v.14 = getelementptr i8, ptr %in, i32 4
  %v.15 = load i8, ptr %v.14, align 1
  %v.16 = insertelement <1 x i8> %v.11, i8 %v.13, i8 %v.15
  store <1 x i8> %v.16, ptr %out, align 1
  ret void
}
@rows179 = private constant [72 x i8] c"\01\00\00\7F\00\7F\04\48\93\B1\00\B1\3D\7F\81\7F\00\7F\80\F9\80\81\00\81\06\07\01\05\00\05\80\16\10\0C\00\0C\01\00\00\7F\00\7F\04\48\93\B1\00\B1\3D\7F\81\7F\00\7F\80\F9\80\81\00\81\06\07\01\05\00\05\80\16\10\0C\00\0C", align 1

define hidden void @f180(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x float>, ptr %v.2, align 16
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load i32, ptr %v.4, align 4
  store volatile <4 x float> %v.3, ptr %scratch, align 64
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi float [ %v.1, %entry ], [ %v.12, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = getelementptr float, ptr %scratch, i32 %v.7
  %v.11 = load float, ptr %v.10
  %v.12 = fadd float %v.8, %v.11
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  store float %v.8, ptr %out, align 4
  ret void
}
@rows180 = private constant [288 x i8] c"\00\00\E0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\3F\00\00\80\BE\00\00\30\40\00\00\00\00\01\00\00\00\00\00\30\40\00\00\00\00\00\00\00\00\CA\A8\2D\D0\00\00\00\00\00\00\00\00\00\00\00\00\44\00\0C\43\CD\C0\41\41\44\25\7A\C1\4E\F0\6D\E2\04\00\00\00\4E\F0\6D\E2\00\00\00\00\00\00\00\00\92\6F\31\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\F6\55\1C\3F\FF\FF\7F\5F\00\00\80\3F\00\00\00\00\92\6F\31\40\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\80\00\00\BE\80\00\00\40\30\00\00\00\00\00\00\00\00\00\01\40\30\00\00\00\00\00\00\00\00\00\00\D0\2D\A8\CA\00\00\00\00\00\00\00\00\00\00\00\00\43\0C\00\44\41\41\C0\CD\C1\7A\25\44\E2\6D\F0\4E\00\00\00\04\E2\6D\F0\4E\00\00\00\00\00\00\00\00\40\31\6F\92\00\00\00\00\00\00\00\00\00\00\00\00\FF\80\00\00\3F\1C\55\F6\5F\7F\FF\FF\3F\80\00\00\00\00\00\00\40\31\6F\92\00\00\00\00\00\00\00\00", align 16

define hidden void @f181(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i59>
  %v.3 = sext <2 x i59> %v.2 to <2 x i118>
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load volatile <2 x i64>, ptr %v.4, align 16
  %v.6 = trunc <2 x i64> %v.5 to <2 x i59>
  %v.7 = sext <2 x i59> %v.6 to <2 x i118>
  %v.8 = sub <2 x i118> %v.3, %v.7
  %v.9 = trunc <2 x i118> %v.8 to <2 x i59>
  %v.10 = sext <2 x i59> %v.9 to <2 x i64>
  store <2 x i64> %v.10, ptr %out, align 16
  ret void
}
@rows181 = private constant [384 x i8] c"\28\40\69\EE\52\D1\A1\FE\F9\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FC\01\00\00\00\00\00\00\00\28\40\69\EE\52\D1\A1\02\F8\FF\FF\FF\FF\FF\FF\FF\8A\28\E0\21\0A\FA\20\00\51\C1\D4\E9\25\6E\0D\02\89\78\27\15\B2\14\AE\FC\D4\A4\E7\BE\BB\94\66\FF\01\B0\B8\0C\58\E5\72\03\7D\1C\ED\2A\6A\D9\A6\02\01\00\00\00\00\00\00\00\F7\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FC\FF\FF\00\00\00\00\00\00\01\00\00\00\00\00\00\FC\F8\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\A3\E2\A7\F1\6B\BD\F4\FF\00\00\00\00\00\00\00\00\5C\1D\58\0E\94\42\0B\00\FF\FF\FF\FF\FF\FF\FF\FF\FE\A1\D1\52\EE\69\40\28\FF\FF\FF\FF\FF\FF\FF\F9\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\02\A1\D1\52\EE\69\40\28\FF\FF\FF\FF\FF\FF\FF\F8\00\20\FA\0A\21\E0\28\8A\02\0D\6E\25\E9\D4\C1\51\FC\AE\14\B2\15\27\78\89\FF\66\94\BB\BE\E7\A4\D4\03\72\E5\58\0C\B8\B0\01\02\A6\D9\6A\2A\ED\1C\7D\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F7\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FC\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FE\FF\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\BD\6B\F1\A7\E2\A3\00\00\00\00\00\00\00\00\00\0B\42\94\0E\58\1D\5C\FF\FF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f182(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = shl <2 x i8> %v.1, <i8 3, i8 3>
  %v.3 = lshr <2 x i8> %v.2, <i8 4, i8 4>
  store <2 x i8> %v.3, ptr %out, align 2
  ret void
}
@rows182 = private constant [32 x i8] c"\80\7F\00\0F\6D\10\06\08\FF\00\0F\00\81\A0\00\00\80\7F\00\0F\6D\10\06\08\FF\00\0F\00\81\A0\00\00", align 2

define hidden void @f183(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i61
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i64, ptr %v.6, align 8
  %v.8 = trunc i64 %v.7 to i61
  %v.9 = getelementptr i8, ptr %in, i32 24
  %v.10 = load i64, ptr %v.9, align 8
  %v.11 = trunc i64 %v.10 to i61
  %v.12 = select i1 %v.5, i61 %v.8, i61 %v.11
  store volatile i61 %v.12, ptr %scratch, align 64
  %v.13 = load volatile i61, ptr %scratch, align 1
  %v.14 = sub i61 %v.2, %v.13
  %v.15 = getelementptr i8, ptr %in, i32 32
  %v.16 = load volatile i64, ptr %v.15, align 8
  %v.17 = trunc i64 %v.16 to i61
  %v.18 = add i61 %v.14, %v.17
  %v.19 = zext i61 %v.18 to i64
  store i64 %v.19, ptr %out, align 8
  ret void
}
@rows183 = private constant [576 x i8] c"\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\F8\FF\FF\FF\FF\FF\FF\1F\01\00\00\00\00\00\00\00\01\00\00\00\00\F0\FF\1F\A1\60\31\14\01\87\E1\0A\00\00\00\00\00\00\00\00\4D\07\92\89\92\F8\39\05\64\00\E2\DF\26\F7\CA\10\89\0E\AD\46\12\BE\E7\1E\C6\6E\FC\7A\EC\4D\FE\18\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\6B\EB\32\5D\24\E3\42\0A\01\01\00\00\00\00\00\00\01\00\00\00\01\00\00\00\01\FF\FF\3F\01\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\FF\1F\FD\FF\FF\FF\FF\FF\FF\1F\FF\FF\FF\7F\FF\FF\FF\1F\02\80\00\80\FF\FF\FF\1F\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\8E\07\A9\5E\C4\7D\53\12\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\24\7E\70\3E\1A\0C\FC\06\01\00\00\80\00\00\00\00\8F\07\A9\DE\C4\7D\53\12\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\1F\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\01\1F\FF\F0\00\00\00\00\01\0A\E1\87\01\14\31\60\A1\00\00\00\00\00\00\00\00\05\39\F8\92\89\92\07\4D\10\CA\F7\26\DF\E2\00\64\1E\E7\BE\12\46\AD\0E\89\18\FE\4D\EC\7A\FC\6E\C6\00\00\00\00\40\00\00\01\00\00\00\00\00\00\00\00\0A\42\E3\24\5D\32\EB\6B\00\00\00\00\00\00\01\01\00\00\00\01\00\00\00\01\00\00\00\01\3F\FF\FF\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\1F\FF\FC\00\00\00\00\00\1F\FF\FF\FF\FF\FF\FF\FD\1F\FF\FF\FF\7F\FF\FF\FF\1F\FF\FF\FF\80\00\80\02\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\12\53\7D\C4\5E\A9\07\8E\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\FC\0C\1A\3E\70\7E\24\00\00\00\00\80\00\00\01\12\53\7D\C4\DE\A9\07\8F", align 8

define hidden void @f184(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i8>, ptr %v.3, align 4
  %v.5 = trunc <4 x i8> %v.4 to <4 x i1>
  %v.6 = icmp ugt <4 x i1> %v.2, %v.5
  %v.7 = sext <4 x i1> %v.6 to <4 x i8>
  store <4 x i8> %v.7, ptr %out, align 4
  ret void
}
@rows184 = private constant [72 x i8] c"\00\FF\00\00\FF\FF\00\FF\00\00\00\00\FF\FF\FF\00\00\FF\00\00\FF\00\FF\00\00\00\00\FF\FF\00\FF\FF\00\00\00\00\00\FF\00\00\FF\FF\00\FF\00\00\00\00\FF\FF\FF\00\00\FF\00\00\FF\00\FF\00\00\00\00\FF\FF\00\FF\FF\00\00\00\00", align 4

define hidden void @f185(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 1
  %v.2 = call i8 @llvm.vector.reduce.and.v3i8(<3 x i8> %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows185 = private constant [32 x i8] c"\09\80\FF\00\01\84\95\00\80\94\01\00\7F\01\80\00\09\80\FF\00\01\84\95\00\80\94\01\00\7F\01\80\00", align 1

define hidden void @f186(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <8 x float>, ptr %v.3, align 1
  %v.5 = select <8 x i1> %v.2, <8 x float> <float bitcast (i32 -1028890540 to float), float bitcast (i32 -1028890540 to float), float bitcast (i32 -1028890540 to float), float bitcast (i32 -1028890540 to float), float bitcast (i32 -1028890540 to float), float bitcast (i32 -1028890540 to float), float bitcast (i32 -1028890540 to float), float bitcast (i32 -1028890540 to float)>, <8 x float> %v.4
  store <8 x float> %v.5, ptr %out, align 1
  ret void
}
@rows186 = private constant [288 x i8] c"\00\01\01\00\01\01\01\00\7A\55\4C\43\00\00\88\C0\00\00\80\BF\FF\FF\FF\C2\00\00\00\80\00\00\20\C0\00\00\30\40\0E\C2\65\43\7A\55\4C\43\54\60\AC\C2\54\60\AC\C2\FF\FF\FF\C2\54\60\AC\C2\54\60\AC\C2\54\60\AC\C2\0E\C2\65\43\00\00\01\01\00\01\00\01\38\2D\7D\BF\C4\A7\4E\4E\2C\9A\03\4E\63\5E\0E\3F\36\55\06\41\24\FE\82\5D\08\8A\43\41\E7\A7\27\3F\38\2D\7D\BF\C4\A7\4E\4E\54\60\AC\C2\54\60\AC\C2\36\55\06\41\54\60\AC\C2\08\8A\43\41\54\60\AC\C2\00\01\01\00\01\01\01\00\43\4C\55\7A\C0\88\00\00\BF\80\00\00\C2\FF\FF\FF\80\00\00\00\C0\20\00\00\40\30\00\00\43\65\C2\0E\43\4C\55\7A\C2\AC\60\54\C2\AC\60\54\C2\FF\FF\FF\C2\AC\60\54\C2\AC\60\54\C2\AC\60\54\43\65\C2\0E\00\00\01\01\00\01\00\01\BF\7D\2D\38\4E\4E\A7\C4\4E\03\9A\2C\3F\0E\5E\63\41\06\55\36\5D\82\FE\24\41\43\8A\08\3F\27\A7\E7\BF\7D\2D\38\4E\4E\A7\C4\C2\AC\60\54\C2\AC\60\54\41\06\55\36\C2\AC\60\54\41\43\8A\08\C2\AC\60\54", align 1

define hidden void @f187(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = uitofp i8 %v.1 to double
  %v.3 = fcmp olt double %v.2, %v.2
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load <2 x i8>, ptr %v.4, align 2
  br i1 %v.3, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi <2 x i8> [ <i8 -128, i8 -128>, %arm.6 ], [ %v.5, %entry ]
  %v.9 = getelementptr i8, ptr %scratch, i32 256
  store volatile <2 x i8> %v.8, ptr %v.9, align 64
  %v.10 = load volatile <2 x i8>, ptr %v.9, align 1
  store <2 x i8> %v.10, ptr %out, align 2
  ret void
}
@rows187 = private constant [48 x i8] c"\7F\00\CF\FF\CF\FF\15\00\02\D4\02\D4\00\00\BC\00\BC\00\80\00\FC\A8\FC\A8\7F\00\CF\FF\CF\FF\15\00\02\D4\02\D4\00\00\BC\00\BC\00\80\00\FC\A8\FC\A8", align 2

define hidden void @f188(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i17
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i17
  %v.6 = freeze i17 %v.5
  %v.7 = sdiv i17 %v.2, %v.6
  %v.8 = zext i17 %v.7 to i32
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows188 = private constant [144 x i8] c"\FF\7F\01\00\00\00\01\00\00\00\00\00\49\F6\00\00\FD\2D\01\00\FF\FF\01\00\2D\9C\01\00\FF\FF\00\00\00\00\00\00\FF\FF\00\00\FF\7F\00\00\02\00\00\00\03\00\00\00\07\00\00\00\00\00\00\00\FF\FF\01\00\00\FF\01\00\00\00\00\00\00\01\7F\FF\00\01\00\00\00\00\00\00\00\00\F6\49\00\01\2D\FD\00\01\FF\FF\00\01\9C\2D\00\00\FF\FF\00\00\00\00\00\00\FF\FF\00\00\7F\FF\00\00\00\02\00\00\00\03\00\00\00\07\00\00\00\00\00\01\FF\FF\00\01\FF\00\00\00\00\00", align 4

define hidden void @f189(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = shufflevector <8 x i8> %v.1, <8 x i8> %v.1, <4 x i32> <i32 0, i32 8, i32 8, i32 8>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i32>, ptr %v.3, align 16
  %v.5 = shufflevector <4 x i32> <i32 -32769, i32 1, i32 -2147483647, i32 -2147483648>, <4 x i32> %v.4, <4 x i32> <i32 2, i32 6, i32 0, i32 3>
  store <4 x i8> %v.2, ptr %out, align 4
  %v.6 = getelementptr i8, ptr %out, i32 4
  store <4 x i32> %v.5, ptr %v.6, align 1
  ret void
}
@rows189 = private constant [256 x i8] c"\80\FB\03\21\00\00\7F\9F\00\00\00\00\00\00\00\00\01\00\00\00\43\04\44\05\2F\E6\29\7A\01\01\00\00\80\80\80\80\01\00\00\80\2F\E6\29\7A\FF\7F\FF\FF\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\40\51\74\38\D9\1F\DD\69\00\00\00\00\00\00\00\00\4F\E9\56\53\7D\CB\36\3E\3B\37\1B\43\A6\25\28\7E\40\40\40\40\01\00\00\80\3B\37\1B\43\FF\7F\FF\FF\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\80\FB\03\21\00\00\7F\9F\00\00\00\00\00\00\00\00\00\00\00\01\05\44\04\43\7A\29\E6\2F\00\00\01\01\80\80\80\80\80\00\00\01\7A\29\E6\2F\FF\FF\7F\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\51\74\38\D9\1F\DD\69\00\00\00\00\00\00\00\00\53\56\E9\4F\3E\36\CB\7D\43\1B\37\3B\7E\28\25\A6\40\40\40\40\80\00\00\01\43\1B\37\3B\FF\FF\7F\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f190(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  br i1 %v.4, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i32 [ 2147483647, %arm.5 ], [ %v.1, %entry ]
  %v.8 = getelementptr i8, ptr %scratch, i32 256
  store volatile i32 %v.7, ptr %v.8, align 64
  %v.9 = load volatile i32, ptr %v.8, align 1
  %v.10 = call i32 @llvm.uadd.sat.i32(i32 %v.1, i32 %v.9)
  store i32 %v.10, ptr %out, align 1
  ret void
}
@rows190 = private constant [108 x i8] c"\0B\00\00\00\00\16\00\00\00\6C\5C\59\EE\01\FF\FF\FF\FF\01\20\00\00\00\02\40\00\00\FF\FF\FF\FF\00\FF\FF\FF\FF\03\00\00\00\00\06\00\00\00\FF\FF\FF\FF\00\FF\FF\FF\FF\00\00\00\0B\00\00\00\00\16\EE\59\5C\6C\01\FF\FF\FF\FF\00\00\20\01\00\00\00\40\02\FF\FF\FF\FF\00\FF\FF\FF\FF\00\00\00\03\00\00\00\00\06\FF\FF\FF\FF\00\FF\FF\FF\FF", align 1

define hidden void @f191(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <2 x i8>, ptr %v.5, align 2
  %v.7 = trunc <2 x i8> %v.6 to <2 x i1>
  %v.8 = getelementptr i8, ptr %in, i32 6
  %v.9 = load <2 x i8>, ptr %v.8, align 2
  store volatile <2 x i8> <i8 -4, i8 32>, ptr %scratch, align 64
  %v.10 = call <2 x i8> @llvm.masked.load.v2i8.p0(ptr %scratch, i32 1, <2 x i1> %v.7, <2 x i8> %v.9)
  %v.11 = select <2 x i1> %v.2, <2 x i8> %v.4, <2 x i8> %v.10
  store <2 x i8> %v.11, ptr %out, align 2
  ret void
}
@rows191 = private constant [80 x i8] c"\00\01\EC\5B\01\00\42\80\FC\5B\00\01\84\C2\01\00\05\CC\FC\C2\00\01\0C\F0\01\01\FE\04\FC\F0\01\01\FF\00\00\01\81\7F\FF\00\00\01\EC\5B\01\00\42\80\FC\5B\00\01\84\C2\01\00\05\CC\FC\C2\00\01\0C\F0\01\01\FE\04\FC\F0\01\01\FF\00\00\01\81\7F\FF\00", align 2

define hidden void @f192(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i63
  %v.6 = call { i63, i1 } @llvm.usub.with.overflow.i63(i63 %v.2, i63 %v.5)
  %v.7 = extractvalue { i63, i1 } %v.6, 0
  %v.8 = zext i63 %v.7 to i64
  store i64 %v.8, ptr %out, align 1
  ret void
}
@rows192 = private constant [288 x i8] c"\01\00\00\00\00\00\01\00\FF\FF\FF\FF\00\00\00\00\02\00\00\00\FF\FF\00\00\80\2B\AC\E8\DE\09\EE\70\40\0F\8C\F2\5C\47\67\74\40\1C\20\F6\81\C2\86\7C\FA\FF\FF\FF\FF\FF\FF\7F\F5\FF\FF\FF\FF\FF\FF\7F\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\0A\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\3F\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\EF\FF\FF\7F\21\58\12\7A\16\AA\A0\05\DE\A7\ED\85\D9\55\5F\7A\00\01\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\00\00\FF\FF\00\00\00\02\70\EE\09\DE\E8\AC\2B\80\74\67\47\5C\F2\8C\0F\40\7C\86\C2\81\F6\20\1C\40\7F\FF\FF\FF\FF\FF\FF\FA\7F\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\05\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\3F\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\7F\FF\FF\EF\FF\FF\FF\FF\05\A0\AA\16\7A\12\58\21\7A\5F\55\D9\85\ED\A7\DE", align 1

define hidden void @f193(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i64>, ptr %in, align 1
  %v.2 = trunc <3 x i64> %v.1 to <3 x i45>
  %v.3 = getelementptr i8, ptr %in, i32 24
  %v.4 = load <3 x i64>, ptr %v.3, align 1
  %v.5 = trunc <3 x i64> %v.4 to <3 x i45>
  %v.6 = call <3 x i45> @llvm.umin.v3i45(<3 x i45> %v.2, <3 x i45> %v.5)
  %v.7 = sub nuw <3 x i45> %v.6, %v.5
  %v.8 = sext <3 x i45> %v.7 to <3 x i64>
  store <3 x i64> %v.8, ptr %out, align 1
  ret void
}
@rows193 = private constant [144 x i8] c"\FF\FF\FF\FF\FF\0F\00\00\FF\FF\FF\FF\FF\0F\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0F\00\00\80\00\00\00\00\00\00\00\B5\2E\0D\2C\F2\0D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\00\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\0F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\0D\F2\2C\0D\2E\B5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f194(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = trunc <2 x i32> %v.1 to <2 x i26>
  %v.3 = ashr <2 x i26> %v.2, <i26 18, i26 4>
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile <2 x i32>, ptr %v.4, align 1
  %v.6 = trunc <2 x i32> %v.5 to <2 x i26>
  %v.7 = ashr <2 x i26> %v.3, %v.6
  %v.8 = sext <2 x i26> %v.7 to <2 x i32>
  store <2 x i32> %v.8, ptr %out, align 1
  ret void
}
@rows194 = private constant [192 x i8] c"\01\00\00\00\04\00\00\00\05\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\A7\6E\93\FE\BD\60\D5\01\19\00\00\00\05\00\00\00\FF\FF\FF\FF\B0\EA\00\00\FF\FF\FF\01\01\00\00\00\10\00\00\00\16\00\00\00\00\00\00\00\00\00\00\00\50\D4\39\01\A1\8D\70\01\19\00\00\00\14\00\00\00\00\00\00\00\01\00\00\00\00\00\00\01\00\00\00\04\00\00\00\05\00\00\00\0A\00\00\00\00\00\00\00\00\FE\93\6E\A7\01\D5\60\BD\00\00\00\19\00\00\00\05\FF\FF\FF\FF\00\00\EA\B0\01\FF\FF\FF\00\00\00\01\00\00\00\10\00\00\00\16\00\00\00\00\00\00\00\00\01\39\D4\50\01\70\8D\A1\00\00\00\19\00\00\00\14\00\00\00\00\00\00\00\01", align 1

define hidden void @f195(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sub i8 %v.1, -128
  %v.3 = shl nuw i8 %v.2, 3
  %v.4 = call i8 @llvm.umin.i8(i8 %v.3, i8 %v.1)
  %v.5 = getelementptr i8, ptr %in, i32 1
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = add i8 %v.4, %v.6
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows195 = private constant [12 x i8] c"\80\F4\F4\80\F4\F4\80\F4\F4\80\F4\F4", align 1

define hidden void @f196(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = bitcast <8 x i8> %v.1 to <4 x i16>
  %v.3 = call i16 @llvm.vector.reduce.mul.v4i16(<4 x i16> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i16, ptr %v.4, align 2
  %v.6 = getelementptr i8, ptr %in, i32 12
  %v.7 = load i32, ptr %v.6, align 4
  store volatile <8 x i16> <i16 -256, i16 16385, i16 -32768, i16 32767, i16 1, i16 -9, i16 0, i16 0>, ptr %scratch, align 64
  br label %loop.8
loop.8:
  %v.9 = phi i32 [ 0, %entry ], [ %loop.8.next, %loop.8.pass ]
  %v.10 = phi i16 [ %v.5, %entry ], [ %v.14, %loop.8.pass ]
  %v.11 = icmp slt i32 %v.9, %v.7
  br i1 %v.11, label %loop.8.pass, label %loop.8.done
loop.8.pass:
  %v.12 = getelementptr i16, ptr %scratch, i32 %v.9
  %v.13 = load i16, ptr %v.12
  %v.14 = mul i16 %v.10, %v.13
  %loop.8.next = add nsw i32 %v.9, 1
  br label %loop.8
loop.8.done:
  store i16 %v.3, ptr %out, align 2
  %v.15 = getelementptr i8, ptr %out, i32 2
  store i16 %v.10, ptr %v.15, align 1
  ret void
}
@rows196 = private constant [96 x i8] c"\00\7F\80\FF\01\1D\80\0C\00\00\00\00\01\00\00\00\00\00\00\00\5C\83\00\00\9A\68\DD\46\86\69\7A\79\4B\D4\00\00\03\00\00\00\F8\7D\00\00\70\B6\00\00\00\7F\80\FF\01\1D\80\0C\00\00\00\00\00\00\00\01\00\00\00\00\83\5C\00\00\9A\68\DD\46\86\69\7A\79\D4\4B\00\00\00\00\00\03\7D\F8\00\00\B6\70\00\00", align 8

define hidden void @f197(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = udiv <2 x i1> %v.2, <i1 true, i1 true>
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load <2 x i8>, ptr %v.4, align 2
  %v.6 = select <2 x i1> %v.3, <2 x i8> %v.5, <2 x i8> <i8 0, i8 0>
  store <2 x i8> %v.6, ptr %out, align 2
  ret void
}
@rows197 = private constant [48 x i8] c"\01\01\7F\00\7F\00\00\01\4A\7B\00\7B\01\01\01\7F\01\7F\00\00\00\7F\00\00\01\01\7F\00\7F\00\00\01\4A\7B\00\7B\01\01\01\7F\01\7F\00\00\00\7F\00\00", align 2

define hidden void @f198(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = uitofp <2 x i64> %v.1 to <2 x double>
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load <8 x double>, ptr %v.3, align 64
  %v.5 = getelementptr i8, ptr %in, i32 128
  %v.6 = load volatile double, ptr %v.5, align 8
  %v.7 = insertelement <8 x double> %v.4, double %v.6, i16 3
  store <2 x double> %v.2, ptr %out, align 16
  %v.8 = getelementptr i8, ptr %out, i32 16
  store <8 x double> %v.7, ptr %v.8, align 1
  ret void
}
@rows198 = private constant [1024 x i8] c"\FF\FF\FF\FF\FF\FF\BF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\77\C1\FE\01\3F\E2\6B\40\00\00\00\00\00\00\00\00\01\00\00\00\00\00\70\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\0A\C0\00\00\00\00\00\00\F0\41\F1\53\44\98\84\61\6D\C0\01\00\00\00\00\00\E0\43\00\00\00\00\00\F8\EF\43\00\00\00\00\00\00\00\40\77\C1\FE\01\3F\E2\6B\40\00\00\00\00\00\00\00\00\01\00\00\00\00\00\70\40\01\00\00\00\00\00\E0\43\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\0A\C0\00\00\00\00\00\00\F0\41\F1\53\44\98\84\61\6D\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\8C\38\09\72\5C\A7\97\B3\A8\73\4B\4C\0C\FF\EC\AE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A4\C0\68\9A\6C\28\0B\42\4E\88\5A\DD\0C\29\D2\3F\F3\76\03\32\94\EC\46\C4\EC\D8\83\0E\B7\36\47\C4\03\50\A4\E2\EB\76\C8\C1\EE\91\BD\E9\50\2F\C0\41\80\3B\F7\7E\42\D2\8C\40\91\11\A3\7E\7A\7E\22\40\B9\34\3A\5C\3B\64\20\40\27\41\8E\EB\F4\72\E6\43\6E\89\89\E1\9F\DD\E5\43\A4\C0\68\9A\6C\28\0B\42\4E\88\5A\DD\0C\29\D2\3F\F3\76\03\32\94\EC\46\C4\B9\34\3A\5C\3B\64\20\40\03\50\A4\E2\EB\76\C8\C1\EE\91\BD\E9\50\2F\C0\41\80\3B\F7\7E\42\D2\8C\40\91\11\A3\7E\7A\7E\22\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\BF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\6B\E2\3F\01\FE\C1\77\00\00\00\00\00\00\00\00\40\70\00\00\00\00\00\01\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\C0\0A\00\00\00\00\00\00\41\F0\00\00\00\00\00\00\C0\6D\61\84\98\44\53\F1\43\E0\00\00\00\00\00\01\43\EF\F8\00\00\00\00\00\40\00\00\00\00\00\00\00\40\6B\E2\3F\01\FE\C1\77\00\00\00\00\00\00\00\00\40\70\00\00\00\00\00\01\43\E0\00\00\00\00\00\01\BF\F0\00\00\00\00\00\00\C0\0A\00\00\00\00\00\00\41\F0\00\00\00\00\00\00\C0\6D\61\84\98\44\53\F1\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B3\97\A7\5C\72\09\38\8C\AE\EC\FF\0C\4C\4B\73\A8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\42\0B\28\6C\9A\68\C0\A4\3F\D2\29\0C\DD\5A\88\4E\C4\46\EC\94\32\03\76\F3\C4\47\36\B7\0E\83\D8\EC\C1\C8\76\EB\E2\A4\50\03\41\C0\2F\50\E9\BD\91\EE\40\8C\D2\42\7E\F7\3B\80\40\22\7E\7A\7E\A3\11\91\40\20\64\3B\5C\3A\34\B9\43\E6\72\F4\EB\8E\41\27\43\E5\DD\9F\E1\89\89\6E\42\0B\28\6C\9A\68\C0\A4\3F\D2\29\0C\DD\5A\88\4E\C4\46\EC\94\32\03\76\F3\40\20\64\3B\5C\3A\34\B9\C1\C8\76\EB\E2\A4\50\03\41\C0\2F\50\E9\BD\91\EE\40\8C\D2\42\7E\F7\3B\80\40\22\7E\7A\7E\A3\11\91\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f199(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = shl <2 x i64> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load i64, ptr %v.5, align 8
  %v.7 = getelementptr i8, ptr %in, i32 40
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = insertelement <2 x i64> %v.4, i64 %v.6, i32 %v.8
  store <2 x i64> %v.9, ptr %out, align 16
  ret void
}
@rows199 = private constant [512 x i8] c"\F9\FF\FF\FF\FF\FF\FF\FF\90\16\D6\01\92\AF\DA\7B\3F\00\00\00\00\00\00\00\0D\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\FF\FF\FF\FF\00\00\00\00\61\E1\CE\E1\66\EB\81\A5\4C\47\9B\E0\B8\98\6D\4B\06\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\70\EB\2A\A7\47\22\3C\EC\01\00\00\00\40\58\B8\73\B8\D9\7A\60\70\EB\2A\A7\47\22\3C\EC\00\00\00\00\9F\AC\2D\8E\E8\AF\B1\6B\00\00\00\00\00\00\00\80\17\00\00\00\00\00\00\00\34\00\00\00\00\00\00\00\F8\CE\64\B7\63\A2\B8\9D\01\00\00\00\00\00\80\4F\D6\16\47\F4\F8\CE\64\B7\63\A2\B8\9D\00\00\00\00\87\C7\6F\31\90\55\DF\33\FF\FF\FF\FF\FF\FF\FF\FF\3A\00\00\00\00\00\00\00\1A\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F9\7B\DA\AF\92\01\D6\16\90\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\0D\FF\FF\FF\FF\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\A5\81\EB\66\E1\CE\E1\61\4B\6D\98\B8\E0\9B\47\4C\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\10\EC\3C\22\47\A7\2A\EB\70\00\00\00\01\60\7A\D9\B8\73\B8\58\40\EC\3C\22\47\A7\2A\EB\70\00\00\00\00\6B\B1\AF\E8\8E\2D\AC\9F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\17\00\00\00\00\00\00\00\34\9D\B8\A2\63\B7\64\CE\F8\00\00\00\01\F4\47\16\D6\4F\80\00\00\9D\B8\A2\63\B7\64\CE\F8\00\00\00\00\33\DF\55\90\31\6F\C7\87\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\3A\00\00\00\00\00\00\00\1A\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\0C\FF\FF\FF\FF\FC\00\00\00\00\00\00\00", align 16

define hidden void @f200(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = shufflevector <2 x float> %v.1, <2 x float> <float 2.75, float bitcast (i32 1060423224 to float)>, <1 x i32> <i32 0>
  %v.3 = call <1 x float> @llvm.rint.v1f32(<1 x float> %v.2)
  store volatile <1 x float> %v.3, ptr %scratch, align 64
  %v.4 = load volatile <1 x float>, ptr %scratch, align 1
  store <1 x float> %v.4, ptr %out, align 4
  ret void
}
@rows200 = private constant [128 x i8] c"\00\00\00\DF\00\00\80\40\00\00\00\DF\00\00\00\00\B9\00\DE\44\28\9F\61\41\00\00\DE\44\00\00\00\00\15\CB\B5\C2\00\00\00\00\00\00\B6\C2\00\00\00\00\00\00\80\3F\00\00\C0\40\00\00\80\3F\00\00\00\00\DF\00\00\00\40\80\00\00\DF\00\00\00\00\00\00\00\44\DE\00\B9\41\61\9F\28\44\DE\00\00\00\00\00\00\C2\B5\CB\15\00\00\00\00\C2\B6\00\00\00\00\00\00\3F\80\00\00\40\C0\00\00\3F\80\00\00\00\00\00\00", align 8

define hidden void @f201(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = sitofp <4 x i64> %v.1 to <4 x double>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x double>, ptr %v.3, align 1
  %v.5 = shufflevector <4 x double> %v.2, <4 x double> %v.4, <8 x i32> <i32 3, i32 2, i32 1, i32 0, i32 3, i32 2, i32 1, i32 0>
  store <8 x double> %v.5, ptr %out, align 1
  ret void
}
@rows201 = private constant [512 x i8] c"\FB\FF\FF\FF\FF\FF\FF\FF\01\80\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F4\3F\00\00\00\00\00\00\F4\3F\00\00\00\00\00\00\70\C0\00\00\00\00\00\00\00\00\00\00\10\00\00\00\F0\41\00\00\00\00\20\00\E0\40\00\00\00\00\00\00\14\C0\00\00\00\00\00\00\00\00\00\00\10\00\00\00\F0\41\00\00\00\00\20\00\E0\40\00\00\00\00\00\00\14\C0\65\45\50\ED\6F\B7\58\41\AE\15\0F\D0\C5\B9\AA\5A\32\B3\B4\B0\6E\12\62\37\5C\DA\A7\CA\07\80\8E\19\00\66\FA\CF\2D\9B\D2\BF\B7\D0\81\65\EE\33\3B\40\B6\1D\B5\B2\CA\72\7B\41\F2\16\05\D4\A8\3F\D6\3F\DA\A7\CA\07\80\8E\B9\43\5A\5A\58\37\09\B1\CB\43\C5\03\74\71\AE\AA\D6\43\11\54\FB\DB\2D\56\D0\43\DA\A7\CA\07\80\8E\B9\43\5A\5A\58\37\09\B1\CB\43\C5\03\74\71\AE\AA\D6\43\11\54\FB\DB\2D\56\D0\43\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\80\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\3F\F4\00\00\00\00\00\00\3F\F4\00\00\00\00\00\00\C0\70\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\F0\00\00\00\10\00\00\40\E0\00\20\00\00\00\00\C0\14\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\F0\00\00\00\10\00\00\40\E0\00\20\00\00\00\00\C0\14\00\00\00\00\00\00\41\58\B7\6F\ED\50\45\65\5A\AA\B9\C5\D0\0F\15\AE\37\62\12\6E\B0\B4\B3\32\19\8E\80\07\CA\A7\DA\5C\BF\D2\9B\2D\CF\FA\66\00\40\3B\33\EE\65\81\D0\B7\41\7B\72\CA\B2\B5\1D\B6\3F\D6\3F\A8\D4\05\16\F2\43\B9\8E\80\07\CA\A7\DA\43\CB\B1\09\37\58\5A\5A\43\D6\AA\AE\71\74\03\C5\43\D0\56\2D\DB\FB\54\11\43\B9\8E\80\07\CA\A7\DA\43\CB\B1\09\37\58\5A\5A\43\D6\AA\AE\71\74\03\C5\43\D0\56\2D\DB\FB\54\11", align 1

define hidden void @f202(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i60
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i60
  %v.6 = mul i60 %v.2, %v.5
  %v.7 = zext i60 %v.6 to i64
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows202 = private constant [288 x i8] c"\98\89\19\20\4E\DA\93\09\F9\FF\FF\FF\FF\FF\FF\0F\D8\3C\4D\1F\DD\07\F5\0C\52\FB\D8\E8\F3\AA\C8\06\84\80\46\55\87\1A\52\07\48\96\F6\7F\35\AD\2A\02\FF\FF\FF\FF\FF\FB\FF\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\01\00\80\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\0F\F4\FF\FF\F9\FF\FF\FF\0F\09\93\DA\4E\20\19\89\98\0F\FF\FF\FF\FF\FF\FF\F9\0C\F5\07\DD\1F\4D\3C\D8\06\C8\AA\F3\E8\D8\FB\52\07\52\1A\87\55\46\80\84\02\2A\AD\35\7F\F6\96\48\0F\FF\FB\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\80\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\0C\00\00\00\00\00\80\00\01\0F\FF\FF\FF\FF\FF\FF\F4\0F\FF\FF\FF\F9\FF\FF\F4", align 1

define hidden void @f203(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = trunc <2 x i32> %v.1 to <2 x i24>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 1
  %v.5 = trunc <2 x i32> %v.4 to <2 x i24>
  %v.6 = and <2 x i24> %v.5, <i24 15, i24 15>
  %v.7 = lshr exact <2 x i24> %v.2, %v.6
  %v.8 = zext <2 x i24> %v.7 to <2 x i32>
  store <2 x i32> %v.8, ptr %out, align 1
  ret void
}
@rows203 = private constant [48 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f204(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  br label %loop.5
loop.5:
  %v.6 = phi i32 [ 0, %entry ], [ %loop.5.next, %loop.5.pass ]
  %v.7 = phi i1 [ %v.2, %entry ], [ %v.9, %loop.5.pass ]
  %v.8 = icmp slt i32 %v.6, %v.4
  br i1 %v.8, label %loop.5.pass, label %loop.5.done
loop.5.pass:
  %v.9 = call i1 @llvm.ssub.sat.i1(i1 %v.7, i1 %v.2)
  %loop.5.next = add nsw i32 %v.6, 1
  br label %loop.5
loop.5.done:
  %v.10 = select i1 %v.7, i1 true, i1 true
  %v.11 = udiv exact i1 %v.10, true
  %v.12 = zext i1 %v.11 to i8
  store i8 %v.12, ptr %out, align 1
  ret void
}
@rows204 = private constant [72 x i8] c"\00\06\00\00\00\01\01\04\00\00\00\01\01\07\00\00\00\01\01\06\00\00\00\01\00\01\00\00\00\01\01\04\00\00\00\01\00\00\00\00\06\01\01\00\00\00\04\01\01\00\00\00\07\01\01\00\00\00\06\01\00\00\00\00\01\01\01\00\00\00\04\01", align 1

define hidden void @f205(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = call i16 @llvm.ssub.sat.i16(i16 %v.1, i16 -9)
  store volatile i16 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i16, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i128, ptr %v.4, align 1
  %v.6 = call i128 @llvm.smin.i128(i128 %v.5, i128 -133718462662474467150338942218488668380)
  store i16 %v.3, ptr %out, align 1
  %v.7 = getelementptr i8, ptr %out, i32 2
  store i128 %v.6, ptr %v.7, align 1
  ret void
}
@rows205 = private constant [432 x i8] c"\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\24\9F\21\5F\08\65\09\7D\D8\35\35\FD\C7\C2\66\9B\30\61\A2\BB\75\4E\17\A5\54\5C\ED\C3\E7\8D\B6\73\1F\95\39\61\A2\BB\75\4E\17\A5\54\5C\ED\C3\E7\8D\B6\73\1F\95\FF\FF\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\08\00\24\9F\21\5F\08\65\09\7D\D8\35\35\FD\C7\C2\66\9B\00\80\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\09\80\24\9F\21\5F\08\65\09\7D\D8\35\35\FD\C7\C2\66\9B\05\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0E\00\24\9F\21\5F\08\65\09\7D\D8\35\35\FD\C7\C2\66\9B\FF\7F\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\24\9F\21\5F\08\65\09\7D\D8\35\35\FD\C7\C2\66\9B\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\9B\66\C2\C7\FD\35\35\D8\7D\09\65\08\5F\21\9F\24\61\30\95\1F\73\B6\8D\E7\C3\ED\5C\54\A5\17\4E\75\BB\A2\61\39\95\1F\73\B6\8D\E7\C3\ED\5C\54\A5\17\4E\75\BB\A2\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\01\00\08\9B\66\C2\C7\FD\35\35\D8\7D\09\65\08\5F\21\9F\24\80\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\80\09\9B\66\C2\C7\FD\35\35\D8\7D\09\65\08\5F\21\9F\24\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\0E\9B\66\C2\C7\FD\35\35\D8\7D\09\65\08\5F\21\9F\24\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\7F\FF\9B\66\C2\C7\FD\35\35\D8\7D\09\65\08\5F\21\9F\24", align 1

define hidden void @f206(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fneg float %v.1
  %v.3 = fcmp uno float %v.2, 1.00
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <4 x float>, ptr %v.4, align 16
  %v.6 = getelementptr i8, ptr %in, i32 32
  %v.7 = load <4 x float>, ptr %v.6, align 16
  br i1 %v.3, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi <4 x float> [ %v.5, %arm.8 ], [ %v.7, %entry ]
  store <4 x float> %v.10, ptr %out, align 16
  ret void
}
@rows206 = private constant [384 x i8] c"\00\00\40\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\3F\00\00\10\40\00\00\B8\40\00\00\50\40\00\00\88\40\01\00\00\43\00\00\00\00\B7\E3\40\C3\00\00\88\40\01\00\00\43\00\00\00\00\B7\E3\40\C3\30\1E\C8\C8\00\00\00\00\00\00\00\00\00\00\00\00\54\EB\48\C0\36\45\48\CD\03\3F\F3\40\35\A6\4C\41\5D\45\C5\BE\4C\95\13\62\AE\58\54\CB\32\44\00\DF\5D\45\C5\BE\4C\95\13\62\AE\58\54\CB\32\44\00\DF\00\00\80\BE\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\C5\2C\58\56\43\EB\08\35\C3\00\00\00\DF\00\00\80\BF\00\00\B8\C0\00\00\A0\40\00\00\00\80\00\00\80\BF\00\00\B8\C0\00\00\A0\40\00\00\00\80\C0\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\80\00\00\40\10\00\00\40\B8\00\00\40\50\00\00\40\88\00\00\43\00\00\01\00\00\00\00\C3\40\E3\B7\40\88\00\00\43\00\00\01\00\00\00\00\C3\40\E3\B7\C8\C8\1E\30\00\00\00\00\00\00\00\00\00\00\00\00\C0\48\EB\54\CD\48\45\36\40\F3\3F\03\41\4C\A6\35\BE\C5\45\5D\62\13\95\4C\CB\54\58\AE\DF\00\44\32\BE\C5\45\5D\62\13\95\4C\CB\54\58\AE\DF\00\44\32\BE\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C5\00\00\01\43\56\58\2C\C3\35\08\EB\DF\00\00\00\BF\80\00\00\C0\B8\00\00\40\A0\00\00\80\00\00\00\BF\80\00\00\C0\B8\00\00\40\A0\00\00\80\00\00\00", align 16

define hidden void @f207(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <6 x i8>, ptr %in, align 1
  %v.2 = bitcast <6 x i8> %v.1 to <2 x i24>
  %v.3 = zext <2 x i24> %v.2 to <2 x i32>
  store <2 x i32> %v.3, ptr %out, align 1
  ret void
}
@rows207 = private constant [132 x i8] c"\7F\7F\5E\00\80\80\7F\7F\5E\00\00\80\80\00\5E\7F\7F\00\80\80\00\00\88\EC\BF\24\14\87\88\EC\BF\00\24\14\87\00\BF\EC\88\00\87\14\24\00\80\01\F0\FF\07\7F\80\01\F0\00\FF\07\7F\00\F0\01\80\00\7F\07\FF\00\7F\7F\5E\00\80\80\00\5E\7F\7F\00\80\80\00\00\7F\7F\5E\00\00\80\80\88\EC\BF\24\14\87\00\BF\EC\88\00\87\14\24\00\88\EC\BF\00\24\14\87\80\01\F0\FF\07\7F\00\F0\01\80\00\7F\07\FF\00\80\01\F0\00\FF\07\7F", align 1

define hidden void @f208(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = call i16 @llvm.smin.i16(i16 %v.1, i16 %v.3)
  %v.5 = or i16 %v.4, -8
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows208 = private constant [72 x i8] c"\00\02\FF\F7\FF\FF\8E\37\45\C3\FD\FF\B1\3A\05\00\FD\FF\00\80\00\80\F8\FF\07\00\00\00\F8\FF\1F\00\00\00\F8\FF\02\00\F7\FF\FF\FF\37\8E\C3\45\FF\FD\3A\B1\00\05\FF\FD\80\00\80\00\FF\F8\00\07\00\00\FF\F8\00\1F\00\00\FF\F8", align 2

define hidden void @f209(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 64
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <4 x i128>, ptr %v.2, align 64
  %v.4 = shufflevector <4 x i128> %v.1, <4 x i128> %v.3, <4 x i32> <i32 0, i32 5, i32 6, i32 7>
  %v.5 = getelementptr i8, ptr %in, i32 128
  %v.6 = load <4 x i128>, ptr %v.5, align 64
  %v.7 = xor <4 x i128> %v.4, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 192
  %v.9 = load i128, ptr %v.8, align 16
  %v.10 = insertelement <4 x i128> %v.7, i128 %v.9, i8 3
  store <4 x i128> %v.10, ptr %out, align 64
  ret void
}
@rows209 = private constant [1920 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\CB\02\7C\16\1C\06\50\0F\AF\C7\31\D8\BF\0E\AD\DD\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FE\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\29\9D\A8\15\0B\6E\44\BC\B8\0E\5B\2E\CA\BF\A3\BE\78\E5\FC\87\06\81\AF\1F\3E\20\06\3A\B5\73\43\A2\42\D0\B2\77\4B\FA\4E\1A\D5\89\1A\77\B4\B9\45\04\2D\F0\D7\71\CB\57\15\56\A5\E5\E0\26\66\FE\76\4A\63\D7\17\2E\CE\17\6A\65\43\93\48\50\8B\85\53\F1\AA\F6\7E\8A\E2\08\8D\E2\D9\BD\12\13\47\A2\45\88\0A\F1\07\BF\E9\62\C7\61\47\71\7C\B0\69\CD\53\5A\51\EB\C4\74\0E\BE\C5\52\D7\8C\13\D7\5C\23\85\92\72\AF\F5\E7\70\95\32\28\CC\72\C2\A7\73\FB\BD\06\49\B2\B0\4B\66\48\1D\B3\02\E0\63\5B\1C\FE\5B\1C\F4\7C\0F\02\CA\FF\61\6E\74\C0\00\56\90\B4\99\0E\4E\17\95\87\D6\F2\8B\D4\69\8A\82\CE\62\76\7B\2E\BE\67\63\2E\3F\4E\93\01\7E\59\4B\FE\9E\7F\B4\1C\5B\32\5D\F2\7B\FB\76\94\74\7C\99\89\B9\44\1E\B8\E3\44\CE\C1\84\40\90\51\DB\5D\71\48\5B\5C\1E\94\FE\8D\08\BD\23\9D\A6\0F\33\B1\7C\E6\F9\79\CA\54\BE\67\63\2E\3F\4E\93\01\7E\59\4B\FE\9E\7F\B4\1C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\01\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BF\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\DD\AD\0E\BF\D8\31\C7\AF\0F\50\06\1C\16\7C\02\CB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BE\A3\BF\CA\2E\5B\0E\B8\BC\44\6E\0B\15\A8\9D\29\A2\43\73\B5\3A\06\20\3E\1F\AF\81\06\87\FC\E5\78\04\45\B9\B4\77\1A\89\D5\1A\4E\FA\4B\77\B2\D0\42\4A\76\FE\66\26\E0\E5\A5\56\15\57\CB\71\D7\F0\2D\F1\53\85\8B\50\48\93\43\65\6A\17\CE\2E\17\D7\63\88\45\A2\47\13\12\BD\D9\E2\8D\08\E2\8A\7E\F6\AA\5A\53\CD\69\B0\7C\71\47\61\C7\62\E9\BF\07\F1\0A\92\85\23\5C\D7\13\8C\D7\52\C5\BE\0E\74\C4\EB\51\06\BD\FB\73\A7\C2\72\CC\28\32\95\70\E7\F5\AF\72\1C\5B\FE\1C\5B\63\E0\02\B3\1D\48\66\4B\B0\B2\49\0E\99\B4\90\56\00\C0\74\6E\61\FF\CA\02\0F\7C\F4\2E\7B\76\62\CE\82\8A\69\D4\8B\F2\D6\87\95\17\4E\1C\B4\7F\9E\FE\4B\59\7E\01\93\4E\3F\2E\63\67\BE\B8\1E\44\B9\89\99\7C\74\94\76\FB\7B\F2\5D\32\5B\94\1E\5C\5B\48\71\5D\DB\51\90\40\84\C1\CE\44\E3\54\CA\79\F9\E6\7C\B1\33\0F\A6\9D\23\BD\08\8D\FE\1C\B4\7F\9E\FE\4B\59\7E\01\93\4E\3F\2E\63\67\BE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f210(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <8 x i8>, ptr %in, align 1
  %v.2 = sext <8 x i8> %v.1 to <8 x i64>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <8 x i64>, ptr %v.3, align 1
  %v.5 = xor <8 x i64> %v.2, %v.4
  %v.6 = call <8 x i64> @llvm.umin.v8i64(<8 x i64> %v.5, <8 x i64> <i64 -8589934593, i64 -8589934593, i64 -8589934593, i64 -8589934593, i64 -8589934593, i64 -8589934593, i64 -8589934593, i64 -8589934593>)
  store <8 x i64> %v.6, ptr %out, align 1
  ret void
}
@rows210 = private constant [544 x i8] c"\7F\7F\FE\7F\7F\FE\4B\7F\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\B2\4D\C9\74\78\1E\57\38\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FD\FF\FF\FF\01\00\00\00\00\00\00\80\7E\00\00\00\00\00\00\00\FF\FF\FF\FF\FD\FF\FF\FF\01\00\00\00\00\00\00\00\F9\4D\C9\74\78\1E\57\38\80\FF\FF\FF\FF\FF\FF\7F\2A\E3\05\19\12\59\93\1D\7B\EA\71\29\E8\C8\DA\1D\0D\9F\D5\84\40\74\F2\57\6B\D6\8A\2C\19\E4\5D\B2\EF\10\FC\F4\FF\67\51\BA\7C\1F\CA\B9\8B\AA\77\8B\DA\29\B2\D6\A2\7B\6F\5D\B6\AA\6D\D3\41\CA\2B\C5\02\59\31\72\E6\05\1B\3D\51\EA\71\29\E8\C8\DA\1D\EE\60\2A\7B\BF\8B\0D\A8\6E\D6\8A\2C\19\E4\5D\B2\F6\10\FC\F4\FF\67\51\BA\6E\1F\CA\B9\8B\AA\77\8B\83\29\B2\D6\A2\7B\6F\5D\25\55\92\2C\BE\35\D4\3A\1F\59\31\72\E6\05\1B\3D\7F\7F\FE\7F\7F\FE\4B\7F\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\38\57\1E\78\74\C9\4D\B2\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FD\FF\FF\FF\FF\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\7E\FF\FF\FF\FD\FF\FF\FF\FF\00\00\00\00\00\00\00\01\38\57\1E\78\74\C9\4D\F9\7F\FF\FF\FF\FF\FF\FF\80\2A\E3\05\19\12\59\93\1D\1D\DA\C8\E8\29\71\EA\7B\57\F2\74\40\84\D5\9F\0D\B2\5D\E4\19\2C\8A\D6\6B\BA\51\67\FF\F4\FC\10\EF\8B\77\AA\8B\B9\CA\1F\7C\5D\6F\7B\A2\D6\B2\29\DA\C5\2B\CA\41\D3\6D\AA\B6\3D\1B\05\E6\72\31\59\02\1D\DA\C8\E8\29\71\EA\51\A8\0D\8B\BF\7B\2A\60\EE\B2\5D\E4\19\2C\8A\D6\6E\BA\51\67\FF\F4\FC\10\F6\8B\77\AA\8B\B9\CA\1F\6E\5D\6F\7B\A2\D6\B2\29\83\3A\D4\35\BE\2C\92\55\25\3D\1B\05\E6\72\31\59\1F", align 1

define hidden void @f211(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i39
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i39
  %v.6 = add i39 %v.2, %v.5
  %v.7 = and i39 %v.6, 0
  store volatile i39 %v.7, ptr %scratch, align 64
  %v.8 = load volatile i39, ptr %scratch, align 1
  %v.9 = sext i39 %v.8 to i64
  store i64 %v.9, ptr %out, align 8
  ret void
}
@rows211 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\00\D0\8B\A6\5B\D3\FF\FF\FF\67\42\AD\48\C5\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\B9\0B\4D\AB\E8\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\D3\5B\A6\8B\D0\FF\FF\FF\C5\48\AD\42\67\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\E8\AB\4D\0B\B9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\00", align 8

define hidden void @f212(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = sub nsw <4 x i128> <i128 1073741825, i128 1073741825, i128 1073741825, i128 1073741825>, <i128 633825300114114700748351602687, i128 633825300114114700748351602687, i128 633825300114114700748351602687, i128 633825300114114700748351602687>
  %v.2 = shufflevector <4 x i128> %v.1, <4 x i128> <i128 1073741825, i128 1073741825, i128 1073741825, i128 1073741825>, <4 x i32> <i32 7, i32 5, i32 3, i32 4>
  store <4 x i128> %v.2, ptr %out, align 64
  ret void
}
@rows212 = private constant [384 x i8] c"\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\40\00\00\00\00\00\00\00\00\F8\FF\FF\FF\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\40\00\00\00\00\00\00\00\00\F8\FF\FF\FF\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\40\00\00\00\00\00\00\00\00\F8\FF\FF\FF\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\01\FF\FF\FF\F8\00\00\00\00\00\00\00\00\40\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\01\FF\FF\FF\F8\00\00\00\00\00\00\00\00\40\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\01\FF\FF\FF\F8\00\00\00\00\00\00\00\00\40\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\01", align 1

define hidden void @f213(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = or i32 %v.1, 3
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows213 = private constant [96 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\3D\3E\86\2E\3F\3E\86\2E\59\34\A2\A0\5B\34\A2\A0\00\80\FF\FF\03\80\FF\FF\06\00\00\00\07\00\00\00\2F\75\1F\BA\2F\75\1F\BA\7F\FF\FF\FF\7F\FF\FF\FF\2E\86\3E\3D\2E\86\3E\3F\A0\A2\34\59\A0\A2\34\5B\FF\FF\80\00\FF\FF\80\03\00\00\00\06\00\00\00\07\BA\1F\75\2F\BA\1F\75\2F", align 4

define hidden void @f214(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x double>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <4 x double>, ptr %v.2, align 32
  %v.4 = shufflevector <4 x double> %v.1, <4 x double> %v.3, <2 x i32> <i32 1, i32 0>
  %v.5 = getelementptr i8, ptr %in, i32 64
  %v.6 = load <1 x double>, ptr %v.5, align 8
  %v.7 = getelementptr i8, ptr %in, i32 72
  %v.8 = load <1 x double>, ptr %v.7, align 8
  %v.9 = shufflevector <1 x double> %v.6, <1 x double> %v.8, <2 x i32> <i32 0, i32 1>
  %v.10 = shufflevector <2 x double> %v.4, <2 x double> %v.9, <2 x i32> <i32 1, i32 1>
  store <2 x double> %v.10, ptr %out, align 16
  ret void
}
@rows214 = private constant [576 x i8] c"\00\00\00\00\00\00\70\41\00\00\00\00\00\00\15\40\F9\B1\1B\0D\E3\64\1F\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\FC\3F\01\00\00\00\00\00\40\C3\00\00\00\00\00\00\18\40\00\00\00\00\00\00\F0\3F\CA\11\FB\E1\77\A7\3A\C0\00\00\00\00\00\00\04\40\00\00\00\00\00\00\70\41\00\00\00\00\00\00\70\41\A7\83\35\C8\A3\22\0E\C1\AA\B9\9B\66\6B\9E\2F\C0\1F\13\B5\69\43\66\F7\3F\7C\27\C7\83\77\CB\2A\C1\F0\35\11\9D\61\0E\CB\C1\62\24\D1\FF\62\77\09\C1\45\94\2B\73\41\F9\21\C0\C2\3F\FF\80\9A\96\42\C4\D6\1F\EE\79\66\09\28\40\66\66\D2\63\1C\2C\42\42\A7\83\35\C8\A3\22\0E\C1\A7\83\35\C8\A3\22\0E\C1\FF\FF\FF\FF\FF\FF\9F\40\FF\FF\FF\FF\FF\FF\EF\7F\0C\99\5C\7F\20\5F\02\C0\00\00\00\00\00\00\E0\40\01\00\00\00\00\00\70\C1\00\00\00\00\00\00\12\C0\00\00\00\00\00\00\00\40\00\00\00\00\00\00\06\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\7F\FF\FF\FF\FF\FF\FF\9F\40\FF\FF\FF\FF\FF\FF\9F\40\41\70\00\00\00\00\00\00\40\15\00\00\00\00\00\00\40\1F\64\E3\0D\1B\B1\F9\80\00\00\00\00\00\00\00\3F\FC\00\00\00\00\00\00\C3\40\00\00\00\00\00\01\40\18\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\3A\A7\77\E1\FB\11\CA\40\04\00\00\00\00\00\00\41\70\00\00\00\00\00\00\41\70\00\00\00\00\00\00\C1\0E\22\A3\C8\35\83\A7\C0\2F\9E\6B\66\9B\B9\AA\3F\F7\66\43\69\B5\13\1F\C1\2A\CB\77\83\C7\27\7C\C1\CB\0E\61\9D\11\35\F0\C1\09\77\62\FF\D1\24\62\C0\21\F9\41\73\2B\94\45\C4\42\96\9A\80\FF\3F\C2\40\28\09\66\79\EE\1F\D6\42\42\2C\1C\63\D2\66\66\C1\0E\22\A3\C8\35\83\A7\C1\0E\22\A3\C8\35\83\A7\40\9F\FF\FF\FF\FF\FF\FF\7F\EF\FF\FF\FF\FF\FF\FF\C0\02\5F\20\7F\5C\99\0C\40\E0\00\00\00\00\00\00\C1\70\00\00\00\00\00\01\C0\12\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\06\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\40\9F\FF\FF\FF\FF\FF\FF\40\9F\FF\FF\FF\FF\FF\FF", align 32

define hidden void @f215(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 32
  %v.2 = mul <2 x i128> %v.1, %v.1
  %v.3 = shufflevector <2 x i128> %v.2, <2 x i128> %v.1, <2 x i32> <i32 1, i32 0>
  store <2 x i128> %v.3, ptr %out, align 32
  ret void
}
@rows215 = private constant [512 x i8] c"\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EC\F9\77\FA\C7\1A\C8\84\BF\29\F5\CC\03\70\DC\A8\90\F1\64\3D\43\09\19\9B\71\D6\5C\C0\26\F8\1D\A1\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A7\2E\6A\8D\7E\C9\FE\1C\9F\C9\C8\C5\C7\CC\D5\EF\ED\DE\FC\9F\40\A9\C7\26\4F\16\BA\B2\A3\82\03\B8\69\E7\B7\0A\32\77\36\31\23\83\A4\7A\9D\2A\90\8E\F1\70\CC\A0\D2\4D\4A\5B\FB\02\C0\76\44\D0\E6\44\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\51\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\A8\DC\70\03\CC\F5\29\BF\84\C8\1A\C7\FA\77\F9\EC\A1\1D\F8\26\C0\5C\D6\71\9B\19\09\43\3D\64\F1\90\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\EF\D5\CC\C7\C5\C8\C9\9F\1C\FE\C9\7E\8D\6A\2E\A7\B8\03\82\A3\B2\BA\16\4F\26\C7\A9\40\9F\FC\DE\ED\8E\90\2A\9D\7A\A4\83\23\31\36\77\32\0A\B7\E7\69\44\E6\D0\44\76\C0\02\FB\5B\4A\4D\D2\A0\CC\70\F1\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\51\40\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f216(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = zext i16 %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = zext i16 %v.4 to i32
  %v.6 = add i32 %v.2, %v.5
  %v.7 = trunc i32 %v.6 to i16
  %v.8 = call i16 @llvm.usub.sat.i16(i16 %v.7, i16 %v.4)
  %v.9 = lshr i16 %v.8, 10
  store i16 %v.9, ptr %out, align 2
  ret void
}
@rows216 = private constant [72 x i8] c"\FF\7F\00\80\1F\00\AF\1B\80\2A\06\00\FF\7F\7F\FF\00\00\01\00\FF\7F\00\00\01\00\06\00\00\00\00\80\01\00\20\00\7F\FF\80\00\00\1F\1B\AF\2A\80\00\06\7F\FF\FF\7F\00\00\00\01\7F\FF\00\00\00\01\00\06\00\00\80\00\00\01\00\20", align 2

define hidden void @f217(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %scratch, i32 2
  store volatile i16 %v.1, ptr %v.4, align 2
  %v.5 = cmpxchg ptr %v.4, i16 %v.3, i16 32767 seq_cst seq_cst
  %v.6 = extractvalue { i16, i1 } %v.5, 0
  %v.7 = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %v.6, i16 32767)
  %v.8 = extractvalue { i16, i1 } %v.7, 0
  store i16 %v.8, ptr %out, align 1
  ret void
}
@rows217 = private constant [72 x i8] c"\00\80\FF\FD\00\80\66\6B\71\C9\9A\94\F7\FF\00\FF\09\80\09\00\09\4C\F7\7F\07\00\07\00\F9\7F\FF\7F\F8\FF\01\00\80\00\FD\FF\80\00\6B\66\C9\71\94\9A\FF\F7\FF\00\80\09\00\09\4C\09\7F\F7\00\07\00\07\7F\F9\7F\FF\FF\F8\00\01", align 1

define hidden void @f218(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i128, ptr %in, align 16
  %v.2 = trunc i128 %v.1 to i65
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i128, ptr %v.3, align 16
  %v.5 = trunc i128 %v.4 to i65
  %v.6 = xor i65 %v.2, %v.5
  %v.7 = sext i65 %v.6 to i128
  store i128 %v.7, ptr %out, align 16
  ret void
}
@rows218 = private constant [576 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\C7\A1\09\F4\1B\35\1A\6F\00\00\00\00\00\00\00\00\35\2D\D8\00\56\02\1B\AB\FF\FF\FF\FF\FF\FF\FF\FF\F2\8C\D1\F4\4D\37\01\C4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0B\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\6F\1A\35\1B\F4\09\A1\C7\FF\FF\FF\FF\FF\FF\FF\FF\AB\1B\02\56\00\D8\2D\35\FF\FF\FF\FF\FF\FF\FF\FF\C4\01\37\4D\F4\D1\8C\F2\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\0B\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00", align 16

define hidden void @f219(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = call i32 @llvm.abs.i32(i32 %v.1, i1 true)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = xor i32 %v.2, %v.4
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows219 = private constant [144 x i8] c"\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\FF\58\D4\AB\51\B7\B0\AA\C2\EF\64\01\93\80\FF\FF\FF\DF\C0\5E\EE\5F\C0\5E\EE\00\F8\FF\FF\FF\FF\FF\7F\FF\F7\FF\7F\07\00\00\00\05\00\00\00\02\00\00\00\FF\07\00\00\01\10\00\00\FE\17\00\00\7F\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\51\AB\D4\58\C2\AA\B0\B7\93\01\64\EF\FF\FF\FF\80\EE\5E\C0\DF\EE\5E\C0\5F\FF\FF\F8\00\7F\FF\FF\FF\7F\FF\F7\FF\00\00\00\07\00\00\00\05\00\00\00\02\00\00\07\FF\00\00\10\01\00\00\17\FE", align 4

define hidden void @f220(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = call <2 x i8> @llvm.ctpop.v2i8(<2 x i8> %v.1)
  store <2 x i8> %v.2, ptr %out, align 2
  ret void
}
@rows220 = private constant [32 x i8] c"\80\7F\01\07\AA\17\04\04\0C\FE\02\07\26\80\03\01\80\7F\01\07\AA\17\04\04\0C\FE\02\07\26\80\03\01", align 2

define hidden void @f221(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = bitcast <4 x i16> %v.1 to <2 x i32>
  %v.3 = call <2 x i32> @llvm.bswap.v2i32(<2 x i32> %v.2)
  store <2 x i32> %v.3, ptr %out, align 8
  ret void
}
@rows221 = private constant [144 x i8] c"\FF\7F\F6\FF\00\80\47\F1\FF\F6\7F\FF\F1\47\80\00\7F\FF\FF\F6\80\00\F1\47\8C\2F\34\46\EC\B6\40\D1\46\34\2F\8C\D1\40\B6\EC\2F\8C\46\34\B6\EC\D1\40\00\80\F4\FF\18\F1\00\FF\FF\F4\80\00\FF\00\F1\18\80\00\FF\F4\F1\18\FF\00\7F\FF\FF\F6\80\00\F1\47\FF\7F\F6\FF\00\80\47\F1\F6\FF\FF\7F\47\F1\00\80\2F\8C\46\34\B6\EC\D1\40\8C\2F\34\46\EC\B6\40\D1\34\46\8C\2F\40\D1\EC\B6\80\00\FF\F4\F1\18\FF\00\00\80\F4\FF\18\F1\00\FF\F4\FF\00\80\00\FF\18\F1", align 8

define hidden void @f222(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <2 x i128>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i128> %v.3, <2 x i128> %v.3, <4 x i32> <i32 0, i32 3, i32 2, i32 1>
  %v.5 = shufflevector <4 x i128> %v.1, <4 x i128> %v.4, <4 x i32> <i32 0, i32 5, i32 4, i32 6>
  %v.6 = call i128 @llvm.vector.reduce.add.v4i128(<4 x i128> %v.5)
  store i128 %v.6, ptr %out, align 1
  ret void
}
@rows222 = private constant [672 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\00\00\C0\FF\FF\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\9A\41\F8\FA\11\0E\06\5F\99\F0\8D\EE\FD\3B\3F\78\BE\F2\D8\A2\7A\37\D8\46\2A\CA\D8\F3\BE\AC\84\4F\97\C9\69\7C\21\35\55\8B\4B\4F\B2\23\C6\7E\9D\2F\02\07\E5\70\58\F5\C2\53\2E\E1\28\ED\3A\51\59\CF\6E\F6\B8\94\8C\58\08\AE\FE\A1\CE\A6\13\E0\02\2D\CF\3C\C6\84\A2\32\C4\55\A8\AC\84\28\FB\5B\AB\F9\45\6B\30\A9\CD\F1\DA\10\3F\E1\AF\64\20\58\F0\CB\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\E2\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E0\00\00\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C0\00\00\78\3F\3B\FD\EE\8D\F0\99\5F\06\0E\11\FA\F8\41\9A\4F\84\AC\BE\F3\D8\CA\2A\46\D8\37\7A\A2\D8\F2\BE\2F\9D\7E\C6\23\B2\4F\4B\8B\55\35\21\7C\69\C9\97\CF\59\51\3A\ED\28\E1\2E\53\C2\F5\58\70\E5\07\02\2D\02\E0\13\A6\CE\A1\FE\AE\08\58\8C\94\B8\F6\6E\F9\AB\5B\FB\28\84\AC\A8\55\C4\32\A2\84\C6\3C\CF\CB\F0\58\20\64\AF\E1\3F\10\DA\F1\CD\A9\30\6B\45\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E2", align 1

define hidden void @f223(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = and <2 x i1> %v.2, %v.5
  %v.7 = icmp ugt <2 x i1> %v.6, <i1 false, i1 false>
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load volatile <2 x i8>, ptr %v.8, align 1
  %v.10 = trunc <2 x i8> %v.9 to <2 x i1>
  %v.11 = lshr <2 x i1> %v.7, %v.10
  %v.12 = getelementptr i8, ptr %in, i32 6
  %v.13 = load i32, ptr %v.12, align 1
  %v.14 = getelementptr i8, ptr %in, i32 10
  %v.15 = load volatile i32, ptr %v.14, align 1
  %v.16 = icmp ule i32 %v.13, %v.15
  %v.17 = getelementptr i8, ptr %in, i32 14
  %v.18 = load i8, ptr %v.17, align 1
  %v.19 = trunc i8 %v.18 to i1
  %v.20 = call i1 @llvm.smin.i1(i1 %v.16, i1 %v.19)
  %v.21 = getelementptr i8, ptr %in, i32 15
  %v.22 = load volatile <2 x i16>, ptr %v.21, align 1
  %v.23 = getelementptr i8, ptr %in, i32 19
  %v.24 = load volatile <2 x i16>, ptr %v.23, align 1
  br i1 %v.20, label %arm.25, label %after.26
arm.25:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.26
after.26:
  %v.27 = phi <2 x i16> [ %v.22, %arm.25 ], [ %v.24, %entry ]
  %v.28 = sext <2 x i1> %v.11 to <2 x i8>
  store <2 x i8> %v.28, ptr %out, align 1
  %v.29 = getelementptr i8, ptr %out, i32 2
  store <2 x i16> %v.27, ptr %v.29, align 1
  ret void
}
@rows223 = private constant [232 x i8] c"\FF\FF\00\00\00\00\00\00\00\00\84\24\85\65\00\FF\7F\00\80\00\FE\03\00\00\00\FF\7F\00\80\FF\FF\00\FF\00\00\88\86\C1\B0\F9\F5\FF\54\FF\7B\61\EA\FD\2F\2F\D5\F5\00\FF\7B\61\EA\FD\FF\FF\FF\00\00\00\01\00\00\00\40\00\00\00\FF\11\00\F6\FF\05\0E\01\10\FF\00\11\00\F6\FF\FF\00\00\FF\00\00\FA\21\EA\EA\FB\FF\FF\FF\00\02\00\00\80\01\00\00\00\00\00\02\00\00\80\FF\FF\00\00\00\00\00\00\00\00\65\85\24\84\00\7F\FF\80\00\FE\00\00\03\00\00\7F\FF\80\00\FF\FF\00\FF\00\00\B0\C1\86\88\54\FF\F5\F9\FF\61\7B\FD\EA\2F\2F\F5\D5\00\FF\61\7B\FD\EA\FF\FF\FF\00\00\00\00\00\00\01\00\00\00\40\FF\00\11\FF\F6\0E\05\10\01\FF\00\00\11\FF\F6\FF\00\00\FF\00\00\EA\EA\21\FA\FF\FF\FF\FB\00\00\02\80\00\00\01\00\00\00\00\00\02\80\00", align 1

define hidden void @f224(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i8>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <3 x i8>, ptr %v.2, align 4
  %v.4 = and <3 x i8> %v.1, %v.3
  %v.5 = add nuw <3 x i8> %v.4, %v.4
  store <3 x i8> %v.5, ptr %out, align 4
  ret void
}
@rows224 = private constant [96 x i8] c"\7F\21\04\00\FE\FC\06\FC\40\08\00\00\02\02\05\00\01\06\07\00\04\0A\00\00\7F\7F\7F\00\00\FB\00\00\F6\00\00\00\A7\DF\61\00\2A\59\A3\44\B2\42\00\00\7F\21\04\00\FE\FC\06\FC\40\08\00\00\02\02\05\00\01\06\07\00\04\0A\00\00\7F\7F\7F\00\00\FB\00\00\F6\00\00\00\A7\DF\61\00\2A\59\A3\44\B2\42\00\00", align 4

define hidden void @f225(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  store volatile i1 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i1, ptr %scratch, align 1
  %v.4 = or i1 %v.3, false
  %v.5 = sext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows225 = private constant [24 x i8] c"\FF\FF\FF\FF\00\00\00\00\FF\FF\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\00\00", align 1

define hidden void @f226(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <8 x i64>, ptr %v.2, align 1
  %v.4 = or <8 x i64> %v.1, %v.3
  store <8 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows226 = private constant [768 x i8] c"\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FD\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\11\EA\A6\06\18\E4\1C\48\01\00\00\00\00\04\00\00\00\00\00\80\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\07\00\00\00\FF\7F\00\00\00\00\00\00\29\BF\E2\12\BA\11\72\BA\01\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\E4\1C\48\01\00\00\00\00\04\00\80\FF\FF\FF\FF\FF\FF\FF\FF\F9\52\62\D5\60\2E\39\0F\00\E1\4B\03\6B\61\90\AD\BE\7C\2F\64\51\29\EA\C3\CF\46\75\88\73\61\47\D9\2A\E0\92\60\7B\E4\2B\DA\5A\89\99\33\7D\93\18\AC\13\D3\A9\8A\92\13\10\36\60\1E\0E\27\9D\00\62\39\8B\54\7A\A4\42\3C\74\D8\93\7C\15\48\FD\F7\E2\51\04\59\09\2E\8F\BB\99\19\F9\79\28\5B\CF\38\76\DD\A1\7E\BF\4A\EB\56\95\9D\E1\4A\FB\11\39\78\00\6F\2C\6A\F5\B9\56\46\59\13\FD\39\0B\9D\B2\5C\CA\0C\FB\56\7A\F5\62\3E\7D\DF\93\FD\5F\4B\FF\F7\F2\FD\BE\7D\2F\6E\DF\BB\FB\DB\FF\7F\7D\DB\FF\79\77\DD\AB\FE\BF\6A\FB\F6\BF\DF\FB\CB\FB\33\7D\FB\18\EF\3F\FB\FD\BB\D6\57\59\37\FD\3F\0F\BF\BF\5C\EA\3D\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\48\1C\E4\18\06\A6\EA\11\00\00\04\00\00\00\00\01\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\01\00\00\00\07\FF\FF\FF\FF\00\00\00\00\00\00\7F\FF\BA\72\11\BA\12\E2\BF\29\00\00\00\00\00\01\00\01\00\00\00\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\48\1C\E4\FF\FF\FF\FF\FF\80\00\04\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\0F\39\2E\60\D5\62\52\F9\AD\90\61\6B\03\4B\E1\00\C3\EA\29\51\64\2F\7C\BE\D9\47\61\73\88\75\46\CF\DA\2B\E4\7B\60\92\E0\2A\AC\18\93\7D\33\99\89\5A\36\10\13\92\8A\A9\D3\13\39\62\00\9D\27\0E\1E\60\D8\74\3C\42\A4\7A\54\8B\51\E2\F7\FD\48\15\7C\93\19\99\BB\8F\2E\09\59\04\DD\76\38\CF\5B\28\79\F9\9D\95\56\EB\4A\BF\7E\A1\6F\00\78\39\11\FB\4A\E1\13\59\46\56\B9\F5\6A\2C\0C\CA\5C\B2\9D\0B\39\FD\DF\7D\3E\62\F5\7A\56\FB\FD\F2\F7\FF\4B\5F\FD\93\DB\FB\BB\DF\6E\2F\7D\BE\DD\77\79\FF\DB\7D\7F\FF\DF\BF\F6\FB\6A\BF\FE\AB\EF\18\FB\7D\33\FB\CB\FB\37\59\57\D6\BB\FD\FB\3F\3D\EA\5C\BF\BF\0F\3F\FD", align 1

define hidden void @f227(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = zext i16 %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = zext i16 %v.4 to i32
  %v.6 = add i32 %v.2, %v.5
  %v.7 = add i32 %v.6, 1
  %v.8 = call i32 @llvm.abs.i32(i32 %v.7, i1 false)
  %v.9 = trunc i32 %v.8 to i16
  store i16 %v.9, ptr %out, align 2
  ret void
}
@rows227 = private constant [72 x i8] c"\FF\7F\01\00\01\80\E4\F6\3A\87\1F\7E\7C\35\01\00\7E\35\AA\36\FF\7F\AA\B6\04\00\00\00\05\00\FF\FF\0C\00\0C\00\7F\FF\00\01\80\01\F6\E4\87\3A\7E\1F\35\7C\00\01\35\7E\36\AA\7F\FF\B6\AA\00\04\00\00\00\05\FF\FF\00\0C\00\0C", align 2

define hidden void @f228(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = zext i7 %v.2 to i14
  %v.4 = zext i7 -1 to i14
  %v.5 = mul i14 %v.3, %v.4
  %v.6 = trunc i14 %v.5 to i7
  %v.7 = getelementptr i8, ptr %in, i32 1
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i7
  %v.10 = call i7 @llvm.smul.fix.sat.i7(i7 %v.6, i7 %v.9, i32 0)
  %v.11 = zext i7 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows228 = private constant [36 x i8] c"\40\66\3F\58\63\40\00\3F\00\0F\3F\40\05\00\00\79\35\3F\40\66\3F\58\63\40\00\3F\00\0F\3F\40\05\00\00\79\35\3F", align 1

define hidden void @f229(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = and i64 %v.1, 256
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows229 = private constant [192 x i8] c"\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\23\74\41\5D\BB\43\FA\31\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\31\FA\43\BB\5D\41\74\23\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f230(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 64
  %v.2 = call i64 @llvm.vector.reduce.mul.v8i64(<8 x i64> %v.1)
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows230 = private constant [512 x i8] c"\00\00\00\00\00\00\00\80\FF\FE\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\25\5F\55\EF\F3\02\97\B2\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\74\1D\C6\BE\7D\55\0E\B6\A1\4A\9C\38\5A\43\FD\4C\37\BD\C5\91\07\49\B9\37\B6\4C\4F\8E\9B\17\CA\FB\82\3F\94\67\4D\AA\21\EC\BB\40\FC\C7\5E\94\E9\19\54\20\D2\A5\80\4D\98\89\B2\BC\4D\E6\14\B3\57\1A\80\D3\0D\C2\FB\2A\E1\C5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\02\B2\97\02\F3\EF\55\5F\25\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B6\0E\55\7D\BE\C6\1D\74\4C\FD\43\5A\38\9C\4A\A1\37\B9\49\07\91\C5\BD\37\FB\CA\17\9B\8E\4F\4C\B6\EC\21\AA\4D\67\94\3F\82\19\E9\94\5E\C7\FC\40\BB\89\98\4D\80\A5\D2\20\54\1A\57\B3\14\E6\4D\BC\B2\C5\E1\2A\FB\C2\0D\D3\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f231(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = insertelement <1 x i8> %v.1, i8 1, i32 0
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = shufflevector <1 x i8> %v.2, <1 x i8> %v.4, <2 x i32> <i32 1, i32 0>
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i1
  %v.9 = getelementptr i8, ptr %in, i32 3
  %v.10 = load i8, ptr %v.9, align 1
  %v.11 = trunc i8 %v.10 to i1
  %v.12 = select i1 %v.8, i1 false, i1 %v.11
  %v.13 = call i1 @llvm.sadd.sat.i1(i1 %v.12, i1 %v.11)
  %v.14 = getelementptr i8, ptr %in, i32 4
  %v.15 = load <8 x i8>, ptr %v.14, align 1
  br i1 %v.13, label %arm.16, label %after.17
arm.16:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.17
after.17:
  %v.18 = phi <8 x i8> [ <i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127>, %arm.16 ], [ %v.15, %entry ]
  %v.19 = sext <8 x i8> %v.18 to <8 x i16>
  store <2 x i8> %v.5, ptr %out, align 1
  %v.20 = getelementptr i8, ptr %out, i32 2
  store <8 x i16> %v.19, ptr %v.20, align 1
  ret void
}
@rows231 = private constant [120 x i8] c"\F4\57\01\01\03\BF\7F\F5\F7\01\81\08\57\01\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\24\B0\00\01\5E\57\EE\28\65\72\06\CA\B0\01\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\F4\57\01\01\03\BF\7F\F5\F7\01\81\08\57\01\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F\24\B0\00\01\5E\57\EE\28\65\72\06\CA\B0\01\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F\00\7F", align 1

define hidden void @f232(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = call { i4, i1 } @llvm.umul.with.overflow.i4(i4 %v.2, i4 7)
  %v.4 = extractvalue { i4, i1 } %v.3, 0
  %v.5 = getelementptr i8, ptr %in, i32 1
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i4
  %v.8 = and i4 %v.7, 3
  %v.9 = call i4 @llvm.sshl.sat.i4(i4 %v.4, i4 %v.8)
  %v.10 = urem i4 %v.9, %v.4
  %v.11 = sext i4 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows232 = private constant [36 x i8] c"\01\07\00\FE\02\01\FD\06\F8\01\FF\00\05\02\01\07\07\00\01\07\00\FE\02\01\FD\06\F8\01\FF\00\05\02\01\07\07\00", align 1

define hidden void @f233(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 1
  %v.2 = bitcast <8 x i16> %v.1 to <2 x i64>
  %v.3 = call <2 x i64> @llvm.ushl.sat.v2i64(<2 x i64> %v.2, <2 x i64> <i64 1, i64 1>)
  store <2 x i64> %v.3, ptr %out, align 1
  ret void
}
@rows233 = private constant [192 x i8] c"\FF\FF\FF\FF\0A\00\BA\27\FF\FF\DE\04\FF\7F\FF\FF\FE\FF\FF\FF\15\00\74\4F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\26\D8\26\C1\FC\5E\16\02\4C\7F\D6\EE\2F\A9\71\AA\4C\B0\4D\82\F9\BD\2C\04\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E2\54\5F\52\AD\DD\99\FE\FF\FF\FF\FF\00\0A\27\BA\FF\FF\04\DE\7F\FF\FF\FF\4F\74\00\15\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\D8\26\C1\26\5E\FC\02\16\7F\4C\EE\D6\A9\2F\AA\71\04\2C\BD\F9\82\4D\B0\4C\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\99\DD\AD\52\5F\54\E2", align 1

define hidden void @f234(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <2 x i16>, ptr %v.2, align 1
  %v.4 = mul <2 x i16> %v.1, %v.3
  %v.5 = call <2 x i16> @llvm.smin.v2i16(<2 x i16> %v.4, <2 x i16> %v.1)
  store <2 x i16> %v.5, ptr %out, align 1
  ret void
}
@rows234 = private constant [96 x i8] c"\F0\FF\18\99\00\04\FF\FF\00\C0\18\99\1D\FA\E9\82\7A\9B\27\95\D2\C0\E9\82\00\00\05\00\FF\7F\01\10\00\00\05\00\FF\F7\00\00\00\80\00\E0\00\80\00\00\FF\F0\99\18\04\00\FF\FF\C0\00\99\18\FA\1D\82\E9\9B\7A\95\27\C0\D2\82\E9\00\00\00\05\7F\FF\10\01\00\00\00\05\F7\FF\00\00\80\00\E0\00\80\00\00\00", align 1

define hidden void @f235(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i58>
  %v.3 = freeze <2 x i58> %v.2
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <2 x i64>, ptr %v.4, align 16
  %v.6 = trunc <2 x i64> %v.5 to <2 x i58>
  %v.7 = shufflevector <2 x i58> %v.3, <2 x i58> %v.6, <2 x i32> <i32 0, i32 1>
  %v.8 = zext <2 x i58> %v.7 to <2 x i64>
  store <2 x i64> %v.8, ptr %out, align 16
  ret void
}
@rows235 = private constant [384 x i8] c"\6F\EB\2E\82\C8\EB\7F\00\80\00\00\00\00\00\00\00\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\02\6F\EB\2E\82\C8\EB\7F\00\80\00\00\00\00\00\00\00\E3\38\7E\6E\61\BC\AA\00\8D\72\67\DE\4A\8C\96\03\BC\C9\86\9E\01\83\2A\01\83\4B\18\B0\69\74\24\01\E3\38\7E\6E\61\BC\AA\00\8D\72\67\DE\4A\8C\96\03\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\03\06\00\00\00\00\00\00\00\4A\05\94\8B\C8\86\EC\01\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\03\55\F9\EE\63\0E\6A\10\00\00\80\00\00\00\00\00\00\8D\5F\71\77\17\F9\0D\02\81\00\00\00\00\00\00\00\55\F9\EE\63\0E\6A\10\00\00\80\00\00\00\00\00\00\00\7F\EB\C8\82\2E\EB\6F\00\00\00\00\00\00\00\80\00\00\00\00\3F\FF\FF\FF\02\00\00\00\00\00\00\00\00\7F\EB\C8\82\2E\EB\6F\00\00\00\00\00\00\00\80\00\AA\BC\61\6E\7E\38\E3\03\96\8C\4A\DE\67\72\8D\01\2A\83\01\9E\86\C9\BC\01\24\74\69\B0\18\4B\83\00\AA\BC\61\6E\7E\38\E3\03\96\8C\4A\DE\67\72\8D\02\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\06\01\EC\86\C8\8B\94\05\4A\02\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\00\10\6A\0E\63\EE\F9\55\00\00\00\00\00\00\80\00\02\0D\F9\17\77\71\5F\8D\00\00\00\00\00\00\00\81\00\10\6A\0E\63\EE\F9\55\00\00\00\00\00\00\80\00", align 16

define hidden void @f236(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 16
  %v.4 = shufflevector <4 x i32> %v.3, <4 x i32> %v.3, <2 x i32> <i32 0, i32 4>
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = insertelement <2 x i32> %v.4, i32 %v.6, i16 1
  %v.8 = getelementptr i8, ptr %in, i32 40
  %v.9 = load volatile <2 x i32>, ptr %v.8, align 8
  %v.10 = call <2 x i32> @llvm.fshl.v2i32(<2 x i32> %v.1, <2 x i32> %v.7, <2 x i32> %v.9)
  store <2 x i32> %v.10, ptr %out, align 8
  ret void
}
@rows236 = private constant [384 x i8] c"\01\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\80\2A\F6\A8\06\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\80\01\00\00\00\01\00\00\00\FE\FF\01\00\00\00\00\00\00\00\00\00\AA\90\AD\B9\C0\BD\95\4B\00\00\00\00\00\00\00\00\A5\38\79\6F\B3\10\B3\62\38\4C\F7\BA\05\5B\EC\51\00\8C\B6\82\00\00\00\00\7E\0F\DB\2D\1D\5B\92\1D\29\4E\DE\9B\80\D1\56\10\00\00\00\00\00\00\00\00\00\80\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\80\0C\00\00\00\0D\DC\15\18\FF\00\00\00\00\00\00\F8\00\00\00\00\01\00\00\00\00\00\FF\FF\01\00\01\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\00\00\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\80\00\00\00\06\A8\F6\2A\FF\FF\FF\FF\00\00\FF\FF\00\00\00\00\80\00\00\00\00\00\00\01\00\00\00\01\00\01\FF\FE\00\00\00\00\00\00\00\00\B9\AD\90\AA\4B\95\BD\C0\00\00\00\00\00\00\00\00\6F\79\38\A5\62\B3\10\B3\BA\F7\4C\38\51\EC\5B\05\82\B6\8C\00\00\00\00\00\2D\DB\0F\7E\1D\92\5B\1D\9B\DE\4E\29\10\56\D1\80\00\00\00\00\00\00\00\00\00\00\80\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\0C\18\15\DC\0D\00\00\00\FF\F8\00\00\00\00\00\00\00\00\00\00\01\FF\FF\00\00\00\01\00\01\FF\FF\FF\FF\00\00\00\00\00\00\00\00", align 16

define hidden void @f237(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = sub <2 x i32> %v.1, %v.3
  %v.5 = and <2 x i32> %v.1, <i32 31, i32 31>
  %v.6 = ashr <2 x i32> %v.4, %v.5
  %v.7 = zext <2 x i32> %v.6 to <2 x i64>
  store <2 x i64> %v.7, ptr %out, align 16
  ret void
}
@rows237 = private constant [256 x i8] c"\01\00\00\00\01\00\00\80\FF\FF\FF\7F\F4\FF\FF\FF\01\00\00\C0\00\00\00\00\06\00\00\C0\00\00\00\00\59\AA\82\3F\2F\B2\3F\12\98\01\A3\89\E9\5D\6A\4F\DA\FF\FF\FF\00\00\00\00\AA\85\FF\FF\00\00\00\00\00\00\00\80\00\80\00\00\FF\FF\FF\7F\E1\EA\C7\86\01\00\00\00\00\00\00\00\1F\95\38\79\00\00\00\00\01\00\01\00\00\00\00\01\00\00\00\00\01\00\00\00\00\80\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\00\00\00\01\80\00\00\01\7F\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\C0\00\00\01\00\00\00\00\C0\00\00\06\3F\82\AA\59\12\3F\B2\2F\89\A3\01\98\4F\6A\5D\E9\00\00\00\00\FF\FF\FF\DA\00\00\00\00\FF\FF\85\AA\80\00\00\00\00\00\80\00\7F\FF\FF\FF\86\C7\EA\E1\00\00\00\00\00\00\00\01\00\00\00\00\79\38\95\1F\00\01\00\01\01\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\FF\FF\FF", align 8

define hidden void @f238(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  store volatile i64 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i64, ptr %scratch, align 1
  %v.3 = icmp ugt i64 %v.2, %v.1
  %v.4 = sext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows238 = private constant [108 x i8] c"\00\00\00\00\00\00\00\00\00\87\D5\98\E8\09\BC\77\E2\00\01\00\00\00\00\00\80\00\00\FF\FF\FF\FF\FF\DF\FF\FF\00\03\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\E2\77\BC\09\E8\98\D5\87\00\00\80\00\00\00\00\00\01\00\FF\FF\DF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\03\00\FF\FF\FF\FF\80\00\00\00\00", align 1

define hidden void @f239(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <7 x i8>, ptr %in, align 1
  %v.2 = trunc <7 x i8> %v.1 to <7 x i2>
  %v.3 = call <7 x i2> @llvm.smin.v7i2(<7 x i2> %v.2, <7 x i2> <i2 -1, i2 0, i2 0, i2 -2, i2 0, i2 0, i2 0>)
  %v.4 = sitofp <7 x i2> %v.3 to <7 x double>
  store <7 x double> %v.4, ptr %out, align 1
  ret void
}
@rows239 = private constant [378 x i8] c"\FF\01\FE\01\01\01\FF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\FE\00\FE\01\01\FF\01\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\01\00\FF\01\FE\00\01\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\01\FE\01\01\01\FF\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\FE\00\FE\01\01\FF\01\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\FF\01\FE\00\01\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f240(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x double>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <4 x double>, ptr %v.2, align 32
  %v.4 = fsub <4 x double> %v.1, %v.3
  %v.5 = fsub <4 x double> %v.4, <double bitcast (i64 -4377498837804122113 to double), double bitcast (i64 -4377498837804122113 to double), double bitcast (i64 -4377498837804122113 to double), double bitcast (i64 -4377498837804122113 to double)>
  %v.6 = shufflevector <4 x double> %v.5, <4 x double> %v.3, <2 x i32> <i32 0, i32 0>
  store <2 x double> %v.6, ptr %out, align 16
  ret void
}
@rows240 = private constant [576 x i8] c"\00\00\00\00\00\00\14\C0\00\00\00\00\00\00\08\40\00\00\00\00\00\00\E0\BF\39\0D\31\38\9C\B8\20\40\C3\93\BF\F3\07\01\1E\40\00\00\00\00\00\00\FC\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\70\41\F2\FF\FF\FF\FF\FF\3F\43\F2\FF\FF\FF\FF\FF\3F\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\71\77\36\2A\3B\C0\C1\85\E7\23\57\1D\39\18\40\21\DE\64\CF\82\13\36\44\AA\DB\C1\05\E5\EA\21\40\8C\3A\02\36\B0\F0\E4\BF\89\B4\B8\0D\44\7F\2C\44\A1\E7\B6\04\D9\57\19\40\7D\79\47\02\7A\79\2F\40\93\AB\89\DF\FF\FF\3F\43\93\AB\89\DF\FF\FF\3F\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F8\7F\00\00\00\00\00\00\F0\3F\46\20\C6\90\13\08\6A\40\0A\91\A7\E3\0A\1D\60\40\00\00\00\00\00\00\F8\7F\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\14\00\00\00\00\00\00\40\08\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\40\20\B8\9C\38\31\0D\39\40\1E\01\07\F3\BF\93\C3\3F\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\70\00\00\00\00\00\00\43\3F\FF\FF\FF\FF\FF\F2\43\3F\FF\FF\FF\FF\FF\F2\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C1\C0\3B\2A\36\77\71\00\40\18\39\1D\57\23\E7\85\44\36\13\82\CF\64\DE\21\40\21\EA\E5\05\C1\DB\AA\BF\E4\F0\B0\36\02\3A\8C\44\2C\7F\44\0D\B8\B4\89\40\19\57\D9\04\B6\E7\A1\40\2F\79\7A\02\47\79\7D\43\3F\FF\FF\DF\89\AB\93\43\3F\FF\FF\DF\89\AB\93\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F8\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\6A\08\13\90\C6\20\46\40\60\1D\0A\E3\A7\91\0A\7F\F8\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f241(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x double>, ptr %in, align 16
  %v.2 = fptoui <2 x double> %v.1 to <2 x i32>
  %v.3 = urem <2 x i32> %v.2, <i32 3, i32 3>
  %v.4 = and <2 x i32> %v.3, %v.2
  store <2 x i32> %v.4, ptr %out, align 8
  ret void
}
@rows241 = private constant [256 x i8] c"\B5\BD\8F\29\0A\28\E8\41\CA\9F\1C\E0\27\9D\E4\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\6B\68\38\AB\62\EE\41\10\E3\B8\6B\2B\C3\C1\41\02\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\1D\97\19\11\EB\9C\E7\3F\BB\6F\90\14\0E\C5\ED\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C8\CC\99\A4\DB\A2\5B\40\B1\CB\8F\8E\36\30\E9\41\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\E8\28\0A\29\8F\BD\B5\41\E4\9D\27\E0\1C\9F\CA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\EE\62\AB\38\68\6B\40\41\C1\C3\2B\6B\B8\E3\10\00\00\00\02\00\00\00\02\00\00\00\00\00\00\00\00\3F\E7\9C\EB\11\19\97\1D\41\ED\C5\0E\14\90\6F\BB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\5B\A2\DB\A4\99\CC\C8\41\E9\30\36\8E\8F\CB\B1\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f242(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i32>, ptr %v.3, align 16
  %v.5 = select <4 x i1> %v.2, <4 x i32> %v.4, <4 x i32> <i32 -129, i32 4194304, i32 -893581983, i32 3>
  store <4 x i32> %v.5, ptr %out, align 16
  ret void
}
@rows242 = private constant [288 x i8] c"\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\10\A2\16\63\FF\FF\DF\FF\01\00\00\00\00\00\00\00\10\A2\16\63\FF\FF\DF\FF\01\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\75\61\4D\BE\1E\63\7B\06\10\05\1F\92\59\BD\28\D3\75\61\4D\BE\1E\63\7B\06\61\05\BD\CA\03\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\57\C0\2D\DB\01\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\57\C0\2D\DB\01\00\00\00\61\05\BD\CA\03\00\00\00\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\63\16\A2\10\FF\DF\FF\FF\00\00\00\01\00\00\00\00\63\16\A2\10\FF\DF\FF\FF\00\00\00\01\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BE\4D\61\75\06\7B\63\1E\92\1F\05\10\D3\28\BD\59\BE\4D\61\75\06\7B\63\1E\CA\BD\05\61\00\00\00\03\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DB\2D\C0\57\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\DB\2D\C0\57\00\00\00\01\CA\BD\05\61\00\00\00\03", align 16

define hidden void @f243(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call i32 @llvm.bitreverse.i32(i32 -7)
  %v.2 = call i32 @llvm.cttz.i32(i32 %v.1, i1 false)
  %v.3 = load <4 x double>, ptr %in, align 32
  %v.4 = extractelement <4 x double> %v.3, i32 3
  %v.5 = fneg double %v.4
  store i32 %v.2, ptr %out, align 4
  %v.6 = getelementptr i8, ptr %out, i32 4
  store double %v.5, ptr %v.6, align 1
  ret void
}
@rows243 = private constant [384 x i8] c"\00\00\00\00\00\00\D0\3F\00\00\00\00\00\00\14\40\00\00\00\00\00\00\08\40\00\00\00\00\00\00\18\40\00\00\00\00\00\00\00\00\00\00\18\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\AE\E3\F3\5A\5B\FC\3F\77\19\26\B3\02\E6\FA\BF\56\F9\A8\A3\31\DA\E3\42\C9\05\54\FE\D4\53\21\40\00\00\00\00\C9\05\54\FE\D4\53\21\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\60\C1\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\D0\00\00\00\00\00\00\40\14\00\00\00\00\00\00\40\08\00\00\00\00\00\00\40\18\00\00\00\00\00\00\00\00\00\00\C0\18\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\FC\5B\5A\F3\E3\AE\0C\BF\FA\E6\02\B3\26\19\77\42\E3\DA\31\A3\A8\F9\56\40\21\53\D4\FE\54\05\C9\00\00\00\00\C0\21\53\D4\FE\54\05\C9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C1\60\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f244(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i32>, ptr %in, align 1
  %v.2 = zext <8 x i32> %v.1 to <8 x i59>
  %v.3 = shl <8 x i59> %v.2, <i59 41, i59 41, i59 41, i59 41, i59 41, i59 41, i59 41, i59 41>
  %v.4 = trunc <8 x i59> %v.3 to <8 x i32>
  %v.5 = call { <8 x i32>, <8 x i1> } @llvm.sadd.with.overflow.v8i32(<8 x i32> %v.4, <8 x i32> <i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648>)
  %v.6 = extractvalue { <8 x i32>, <8 x i1> } %v.5, 0
  store <8 x i32> %v.6, ptr %out, align 1
  ret void
}
@rows244 = private constant [256 x i8] c"\01\00\01\00\00\E0\FF\FF\01\00\00\80\00\00\00\80\05\00\00\00\00\00\00\80\00\00\00\80\F8\FF\FF\FF\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\85\04\5D\69\61\A1\6C\CA\05\91\BB\7A\CB\2C\3C\B4\5C\CF\08\A1\CD\F3\53\BD\80\EE\B6\97\7A\D1\8B\54\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\01\00\01\FF\FF\E0\00\80\00\00\01\80\00\00\00\00\00\00\05\80\00\00\00\80\00\00\00\FF\FF\FF\F8\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\69\5D\04\85\CA\6C\A1\61\7A\BB\91\05\B4\3C\2C\CB\A1\08\CF\5C\BD\53\F3\CD\97\B6\EE\80\54\8B\D1\7A\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00", align 1

define hidden void @f245(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = mul <2 x i8> %v.1, %v.3
  %v.5 = extractelement <2 x i8> %v.4, i8 1
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows245 = private constant [48 x i8] c"\FF\06\01\FC\E8\00\5A\FB\69\77\AD\00\7F\7F\7F\81\FF\00\FF\01\7F\81\81\00\FF\06\01\FC\E8\00\5A\FB\69\77\AD\00\7F\7F\7F\81\FF\00\FF\01\7F\81\81\00", align 2

define hidden void @f246(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = trunc <4 x i32> %v.1 to <4 x i26>
  %v.3 = shl <4 x i26> %v.2, <i26 24, i26 24, i26 24, i26 24>
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = getelementptr i8, ptr %in, i32 17
  %v.8 = load i32, ptr %v.7, align 1
  %v.9 = trunc i32 %v.8 to i26
  %v.10 = select i1 %v.6, i26 %v.9, i26 -33554432
  %v.11 = call i26 @llvm.ctpop.i26(i26 %v.10)
  %v.12 = call i26 @llvm.ctlz.i26(i26 %v.11, i1 false)
  %v.13 = sext <4 x i26> %v.3 to <4 x i32>
  store <4 x i32> %v.13, ptr %out, align 1
  %v.14 = sext i26 %v.12 to i32
  %v.15 = getelementptr i8, ptr %out, i32 16
  store i32 %v.14, ptr %v.15, align 1
  ret void
}
@rows246 = private constant [246 x i8] c"\FF\FF\FF\FF\96\81\67\FE\00\80\00\00\29\3B\D8\00\FF\FF\FF\FF\01\00\00\00\FF\00\00\00\FE\00\00\00\00\00\00\00\01\15\00\00\00\30\3E\79\01\50\CD\F9\FF\94\F0\F9\00\C2\53\A8\FE\00\BC\F1\A1\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\19\00\00\00\FF\FF\FF\FE\FE\FF\FF\FF\80\00\00\00\FF\FF\FF\01\00\01\00\00\FE\00\00\00\FF\00\00\00\FE\00\00\00\00\00\00\00\FF\19\00\00\00\FF\FF\FF\FF\FE\67\81\96\00\00\80\00\00\D8\3B\29\FF\01\FF\FF\FF\FF\00\00\00\FE\00\00\00\00\00\00\00\01\00\00\00\00\00\00\15\01\79\3E\30\FF\F9\CD\50\00\F9\F0\94\FE\A8\53\C2\00\01\A1\F1\BC\00\00\00\00\00\00\00\00\00\00\00\00\FE\00\00\00\00\00\00\19\FE\FF\FF\FF\FF\FF\FF\FE\00\00\00\80\01\FF\FF\FF\00\FE\00\00\01\FF\00\00\00\FE\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\19", align 1

define hidden void @f247(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load volatile <2 x i8>, ptr %v.6, align 2
  %v.8 = trunc <2 x i8> %v.7 to <2 x i1>
  %v.9 = select <2 x i1> %v.2, <2 x i1> %v.5, <2 x i1> %v.8
  %v.10 = call <2 x i1> @llvm.abs.v2i1(<2 x i1> %v.9, i1 false)
  %v.11 = zext <2 x i1> %v.10 to <2 x i8>
  store <2 x i8> %v.11, ptr %out, align 2
  ret void
}
@rows247 = private constant [64 x i8] c"\01\00\00\00\01\01\00\01\00\00\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\00\00\01\01\00\00\00\01\00\00\00\01\01\00\01\00\00\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\00\00\01\01\00\00\00", align 2

define hidden void @f248(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 1
  %v.2 = fcmp oeq float %v.1, bitcast (i32 1199570943 to float)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i1
  %v.9 = add i1 %v.5, %v.8
  %v.10 = and i1 %v.2, %v.9
  br i1 %v.10, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi double [ -0.50, %arm.11 ], [ bitcast (i64 4639853655384593707 to double), %entry ]
  store double %v.13, ptr %out, align 1
  ret void
}
@rows248 = private constant [168 x i8] c"\00\00\A0\40\00\00\2B\15\FF\0A\51\12\64\40\BF\97\56\C0\FF\FF\2B\15\FF\0A\51\12\64\40\FF\FF\7F\3F\FF\00\2B\15\FF\0A\51\12\64\40\01\00\00\4F\FF\FF\2B\15\FF\0A\51\12\64\40\00\00\00\00\00\00\2B\15\FF\0A\51\12\64\40\00\00\B8\40\00\FF\2B\15\FF\0A\51\12\64\40\40\A0\00\00\00\00\40\64\12\51\0A\FF\15\2B\C0\56\97\BF\FF\FF\40\64\12\51\0A\FF\15\2B\3F\7F\FF\FF\FF\00\40\64\12\51\0A\FF\15\2B\4F\00\00\01\FF\FF\40\64\12\51\0A\FF\15\2B\00\00\00\00\00\00\40\64\12\51\0A\FF\15\2B\40\B8\00\00\00\FF\40\64\12\51\0A\FF\15\2B", align 1

define hidden void @f249(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = call i1 @llvm.vector.reduce.smin.v1i1(<1 x i1> %v.2)
  %v.4 = bitcast i1 %v.3 to <1 x i1>
  %v.5 = getelementptr i8, ptr %in, i32 64
  %v.6 = load <16 x i32>, ptr %v.5, align 64
  %v.7 = getelementptr i8, ptr %in, i32 128
  %v.8 = load <16 x i32>, ptr %v.7, align 64
  %v.9 = shufflevector <16 x i32> %v.6, <16 x i32> %v.8, <1 x i32> <i32 0>
  %v.10 = getelementptr i8, ptr %in, i32 192
  %v.11 = load <1 x i32>, ptr %v.10, align 4
  %v.12 = icmp sle <1 x i32> %v.9, %v.11
  %v.13 = call { <1 x i1>, <1 x i1> } @llvm.sadd.with.overflow.v1i1(<1 x i1> %v.4, <1 x i1> %v.12)
  %v.14 = extractvalue { <1 x i1>, <1 x i1> } %v.13, 1
  %v.15 = getelementptr i8, ptr %in, i32 196
  %v.16 = load <1 x i8>, ptr %v.15, align 1
  %v.17 = trunc <1 x i8> %v.16 to <1 x i1>
  %v.18 = getelementptr i8, ptr %in, i32 200
  %v.19 = load i32, ptr %v.18, align 4
  br label %loop.20
loop.20:
  %v.21 = phi i32 [ 0, %entry ], [ %loop.20.next, %loop.20.pass ]
  %v.22 = phi <1 x i1> [ %v.14, %entry ], [ %v.24, %loop.20.pass ]
  %v.23 = icmp slt i32 %v.21, %v.19
  br i1 %v.23, label %loop.20.pass, label %loop.20.done
loop.20.pass:
  %v.24 = and <1 x i1> %v.22, %v.17
  %loop.20.next = add nsw i32 %v.21, 1
  br label %loop.20
loop.20.done:
  %v.25 = zext <1 x i1> %v.22 to <1 x i8>
  store <1 x i8> %v.25, ptr %out, align 1
  ret void
}
@rows249 = private constant [1024 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\22\E6\E2\CF\02\00\00\00\02\00\00\00\1C\20\68\29\01\00\02\00\FF\FF\FF\FF\F8\FF\FF\FF\00\00\01\00\00\00\00\80\81\00\00\00\FF\FF\FF\7F\C0\FF\FF\FF\FD\FF\FF\FF\01\00\00\00\FF\7F\FF\FF\00\00\00\80\34\0A\38\B7\02\00\00\00\00\00\00\80\11\00\00\00\C9\43\05\93\00\00\00\00\00\00\FE\FF\00\00\00\80\01\00\00\00\01\00\00\00\FF\FF\FF\7F\49\D2\91\10\08\89\54\8A\FD\FF\FF\FF\00\00\00\80\00\00\00\00\01\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0D\95\80\32\10\7D\33\9E\A7\F9\F1\21\A0\77\E4\8B\03\B1\DE\BA\A2\38\84\A7\CC\FF\47\79\E5\FD\B1\57\A7\A4\A6\74\C4\E0\FC\FD\80\76\9D\19\4D\34\17\B8\E7\54\72\BE\4A\A7\CC\1E\99\69\B2\B6\B4\68\70\35\F9\22\00\5B\57\5C\2A\F9\B5\44\C3\FE\FE\36\EC\FC\E2\74\51\B9\85\0D\43\A3\3E\65\5D\39\D6\D1\34\ED\AA\A5\A8\75\69\C3\B4\9F\D4\2C\95\91\C1\6F\5D\A9\47\56\FA\07\81\69\30\68\A1\06\0D\98\06\35\9F\33\32\91\E8\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\CF\E2\E6\22\00\00\00\02\00\00\00\02\29\68\20\1C\00\02\00\01\FF\FF\FF\FF\FF\FF\FF\F8\00\01\00\00\80\00\00\00\00\00\00\81\7F\FF\FF\FF\FF\FF\FF\C0\FF\FF\FF\FD\00\00\00\01\FF\FF\7F\FF\80\00\00\00\B7\38\0A\34\00\00\00\02\80\00\00\00\00\00\00\11\93\05\43\C9\00\00\00\00\FF\FE\00\00\80\00\00\00\00\00\00\01\00\00\00\01\7F\FF\FF\FF\10\91\D2\49\8A\54\89\08\FF\FF\FF\FD\80\00\00\00\00\00\00\00\01\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\95\0D\00\33\7D\10\32\F1\F9\A7\9E\E4\77\A0\21\DE\B1\03\8B\84\38\A2\BA\47\FF\CC\A7\B1\FD\E5\79\A6\A4\A7\57\FC\E0\C4\74\9D\76\80\FD\17\34\4D\19\72\54\E7\B8\CC\A7\4A\BE\B2\69\99\1E\70\68\B4\B6\00\22\F9\35\2A\5C\57\5B\C3\44\B5\F9\EC\36\FE\FE\51\74\E2\FC\43\0D\85\B9\5D\65\3E\A3\34\D1\D6\39\A8\A5\AA\ED\B4\C3\69\75\95\2C\D4\9F\5D\6F\C1\91\FA\56\47\A9\30\69\81\07\0D\06\A1\68\9F\35\06\98\E8\91\32\33\01\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f250(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = ashr i16 %v.1, 6
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = sdiv i16 %v.2, %v.4
  %v.6 = call { i16, i1 } @llvm.usub.with.overflow.i16(i16 %v.5, i16 1)
  %v.7 = extractvalue { i16, i1 } %v.6, 0
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load i16, ptr %v.8, align 1
  %v.10 = getelementptr i8, ptr %scratch, i32 2
  store volatile i16 %v.9, ptr %v.10, align 2
  %v.11 = atomicrmw umin ptr %v.10, i16 6 monotonic
  %v.12 = load volatile i16, ptr %v.10, align 2
  store i16 %v.7, ptr %out, align 1
  %v.13 = getelementptr i8, ptr %out, i32 2
  store i16 %v.12, ptr %v.13, align 1
  ret void
}
@rows250 = private constant [120 x i8] c"\00\80\01\00\00\00\FF\FD\00\00\A5\4C\38\46\10\3D\FF\FF\06\00\01\00\01\00\FF\0F\FF\FF\06\00\FF\7F\00\F8\FF\7F\FF\FF\06\00\04\00\04\00\02\00\FF\FF\02\00\95\80\6D\1F\FF\7F\FF\FF\06\00\80\00\00\01\00\00\FD\FF\00\00\4C\A5\46\38\3D\10\FF\FF\00\06\00\01\00\01\0F\FF\FF\FF\00\06\7F\FF\F8\00\7F\FF\FF\FF\00\06\00\04\00\04\00\02\FF\FF\00\02\80\95\1F\6D\7F\FF\FF\FF\00\06", align 1

define hidden void @f251(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = bitcast <2 x i8> %v.1 to i16
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows251 = private constant [48 x i8] c"\81\F7\81\F7\F7\81\1A\50\1A\50\50\1A\00\F9\00\F9\F9\00\80\7F\80\7F\7F\80\81\F7\F7\81\81\F7\1A\50\50\1A\1A\50\00\F9\F9\00\00\F9\80\7F\7F\80\80\7F", align 2

define hidden void @f252(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x float>, ptr %in, align 32
  %v.2 = fptoui <8 x float> %v.1 to <8 x i58>
  %v.3 = shufflevector <8 x i58> %v.2, <8 x i58> <i58 -144115188075855872, i58 -144115188075855872, i58 -144115188075855872, i58 -144115188075855872, i58 -144115188075855872, i58 -144115188075855872, i58 -144115188075855872, i58 -144115188075855872>, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v.4 = sext <4 x i58> %v.3 to <4 x i64>
  store <4 x i64> %v.4, ptr %out, align 32
  ret void
}
@rows252 = private constant [256 x i8] c"\1E\B7\C6\5A\12\9C\61\53\87\D5\44\3F\68\2A\CF\55\45\40\7E\5C\99\98\AD\43\A2\F9\22\4B\15\D4\9E\3E\00\00\00\00\14\01\F9\FF\5B\01\00\00\00\00\00\00\A2\F9\A2\00\00\00\00\00\00\00\00\00\00\00\00\00\3E\8D\D5\5A\D4\ED\0B\5C\4E\A5\56\56\B1\31\68\4E\24\C3\F5\52\BA\F7\41\4A\9A\BF\15\5C\DE\59\45\40\00\00\92\E1\7A\00\00\00\EE\7D\30\00\00\00\00\00\00\00\00\00\68\FE\56\FE\03\00\00\00\00\00\00\00\5A\C6\B7\1E\53\61\9C\12\3F\44\D5\87\55\CF\2A\68\5C\7E\40\45\43\AD\98\99\4B\22\F9\A2\3E\9E\D4\15\FF\F9\01\14\00\00\00\00\00\00\00\00\00\00\01\5B\00\00\00\00\00\A2\F9\A2\00\00\00\00\00\00\00\00\5A\D5\8D\3E\5C\0B\ED\D4\56\56\A5\4E\4E\68\31\B1\52\F5\C3\24\4A\41\F7\BA\5C\15\BF\9A\40\45\59\DE\00\00\00\7A\E1\92\00\00\00\00\00\00\00\30\7D\EE\FE\56\FE\68\00\00\00\00\00\00\00\00\00\00\00\03", align 32

define hidden void @f253(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i43 2147483649, i43 4398046511103
  %v.4 = zext i43 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows253 = private constant [108 x i8] c"\00\FF\FF\FF\FF\FF\03\00\00\00\FF\FF\FF\FF\FF\03\00\00\00\FF\FF\FF\FF\FF\03\00\00\01\01\00\00\80\00\00\00\00\01\01\00\00\80\00\00\00\00\00\FF\FF\FF\FF\FF\03\00\00\00\00\00\03\FF\FF\FF\FF\FF\00\00\00\03\FF\FF\FF\FF\FF\00\00\00\03\FF\FF\FF\FF\FF\01\00\00\00\00\80\00\00\01\01\00\00\00\00\80\00\00\01\00\00\00\03\FF\FF\FF\FF\FF", align 1

define hidden void @f254(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = call i8 @llvm.ctpop.i8(i8 %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = icmp sle i8 %v.2, %v.4
  br i1 %v.5, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i8 [ -50, %arm.6 ], [ 11, %entry ]
  %v.9 = getelementptr i8, ptr %in, i32 2
  %v.10 = load i8, ptr %v.9, align 1
  %v.11 = srem i8 %v.8, %v.10
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows254 = private constant [48 x i8] c"\F8\FF\01\00\BD\09\A7\CE\7F\08\7F\CE\80\80\FF\00\00\00\03\FE\80\77\01\00\F8\FF\01\00\BD\09\A7\CE\7F\08\7F\CE\80\80\FF\00\00\00\03\FE\80\77\01\00", align 1

define hidden void @f255(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = mul <3 x i1> <i1 true, i1 false, i1 false>, <i1 false, i1 false, i1 false>
  %v.2 = load <3 x i8>, ptr %in, align 4
  %v.3 = trunc <3 x i8> %v.2 to <3 x i1>
  %v.4 = call { <3 x i1>, <3 x i1> } @llvm.umul.with.overflow.v3i1(<3 x i1> %v.1, <3 x i1> %v.3)
  %v.5 = extractvalue { <3 x i1>, <3 x i1> } %v.4, 1
  %v.6 = call i1 @llvm.vector.reduce.and.v3i1(<3 x i1> %v.5)
  %v.7 = sext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows255 = private constant [32 x i8] c"\00\00\FF\00\00\00\FF\00\FF\00\FF\00\FF\00\FF\00\00\00\FF\00\00\00\FF\00\FF\00\FF\00\FF\00\FF\00", align 4

define hidden void @f256(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 3
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = and i8 %v.5, 1
  %v.7 = insertelement <2 x i8> %v.1, i8 %v.3, i8 %v.6
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load <2 x i8>, ptr %v.8, align 1
  %v.10 = sub <2 x i8> %v.7, %v.9
  %v.11 = shufflevector <2 x i8> %v.10, <2 x i8> %v.1, <4 x i32> <i32 2, i32 1, i32 1, i32 0>
  store <4 x i8> %v.11, ptr %out, align 1
  ret void
}
@rows256 = private constant [60 x i8] c"\00\01\FB\AF\03\C0\00\3B\3B\FD\F6\6C\9A\70\64\CC\F6\A0\A0\36\80\80\FB\09\E8\11\80\EA\EA\98\00\01\FB\AF\03\C0\00\3B\3B\FD\F6\6C\9A\70\64\CC\F6\A0\A0\36\80\80\FB\09\E8\11\80\EA\EA\98", align 1

define hidden void @f257(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = zext i24 %v.2 to i48
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <2 x i32>, ptr %v.4, align 8
  %v.6 = trunc <2 x i32> %v.5 to <2 x i24>
  %v.7 = call i24 @llvm.vector.reduce.or.v2i24(<2 x i24> %v.6)
  %v.8 = zext i24 %v.7 to i48
  %v.9 = add i48 %v.3, %v.8
  %v.10 = trunc i48 %v.9 to i24
  %v.11 = getelementptr i8, ptr %in, i32 16
  %v.12 = load i32, ptr %v.11, align 4
  %v.13 = trunc i32 %v.12 to i24
  %v.14 = shl i24 %v.10, %v.13
  %v.15 = zext i24 %v.14 to i32
  store i32 %v.15, ptr %out, align 4
  ret void
}
@rows257 = private constant [192 x i8] c"\00\00\80\00\00\00\00\00\FF\00\00\00\FF\FF\FF\00\10\00\00\00\00\00\FF\00\A6\A6\29\00\00\00\00\00\DD\A9\26\00\B7\71\F4\00\14\00\00\00\00\00\50\00\80\FF\FF\00\00\00\00\00\01\00\00\00\00\00\80\00\17\00\00\00\00\00\80\00\01\00\40\00\00\00\00\00\F4\FF\FF\00\00\00\00\00\17\00\00\00\00\00\80\00\00\80\00\00\00\00\00\00\00\00\00\FF\00\FF\FF\FF\00\00\00\10\00\FF\00\00\00\29\A6\A6\00\00\00\00\00\26\A9\DD\00\F4\71\B7\00\00\00\14\00\50\00\00\00\FF\FF\80\00\00\00\00\00\00\00\01\00\80\00\00\00\00\00\17\00\80\00\00\00\40\00\01\00\00\00\00\00\FF\FF\F4\00\00\00\00\00\00\00\17\00\80\00\00", align 8

define hidden void @f258(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i23>
  %v.3 = insertelement <2 x i23> %v.2, i23 4070125, i8 0
  %v.4 = zext <2 x i23> %v.3 to <2 x i32>
  store <2 x i32> %v.4, ptr %out, align 8
  ret void
}
@rows258 = private constant [128 x i8] c"\00\00\00\00\00\00\00\00\ED\1A\3E\00\00\00\00\00\AB\03\16\00\49\01\57\00\ED\1A\3E\00\49\01\57\00\FF\FF\7E\00\FF\FE\7F\00\ED\1A\3E\00\FF\FE\7F\00\00\00\40\00\FF\00\00\00\ED\1A\3E\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\3E\1A\ED\00\00\00\00\00\16\03\AB\00\57\01\49\00\3E\1A\ED\00\57\01\49\00\7E\FF\FF\00\7F\FE\FF\00\3E\1A\ED\00\7F\FE\FF\00\40\00\00\00\00\00\FF\00\3E\1A\ED\00\00\00\FF", align 8

define hidden void @f259(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = freeze i8 %v.1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <4 x i8>, ptr %v.3, align 1
  %v.5 = trunc <4 x i8> %v.4 to <4 x i1>
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load <4 x i8>, ptr %v.6, align 1
  %v.8 = trunc <4 x i8> %v.7 to <4 x i1>
  %v.9 = select <4 x i1> %v.8, <4 x i8> <i8 1, i8 4, i8 3, i8 5>, <4 x i8> <i8 -128, i8 -128, i8 -128, i8 -128>
  %v.10 = select <4 x i1> %v.5, <4 x i8> %v.9, <4 x i8> <i8 1, i8 4, i8 3, i8 5>
  store i8 %v.2, ptr %out, align 1
  %v.11 = getelementptr i8, ptr %out, i32 1
  store <4 x i8> %v.10, ptr %v.11, align 1
  ret void
}
@rows259 = private constant [84 x i8] c"\CF\00\FF\00\FF\00\FF\FF\FF\CF\01\04\03\05\67\FF\FF\FF\FF\00\00\FF\FF\67\80\80\03\05\7F\00\FF\FF\00\FF\FF\00\FF\7F\01\04\80\05\CF\00\FF\00\FF\00\FF\FF\FF\CF\01\04\03\05\67\FF\FF\FF\FF\00\00\FF\FF\67\80\80\03\05\7F\00\FF\FF\00\FF\FF\00\FF\7F\01\04\80\05", align 1

define hidden void @f260(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = shufflevector <2 x i16> %v.1, <2 x i16> %v.3, <2 x i32> <i32 1, i32 1>
  store <2 x i16> %v.4, ptr %out, align 4
  ret void
}
@rows260 = private constant [96 x i8] c"\82\44\0F\53\00\F8\01\10\0F\53\0F\53\2B\F3\EF\69\38\56\0B\D5\EF\69\EF\69\00\00\FE\FF\FF\7F\01\80\FE\FF\FE\FF\00\80\FF\DF\01\00\FF\7F\FF\DF\FF\DF\44\82\53\0F\F8\00\10\01\53\0F\53\0F\F3\2B\69\EF\56\38\D5\0B\69\EF\69\EF\00\00\FF\FE\7F\FF\80\01\FF\FE\FF\FE\80\00\DF\FF\00\01\7F\FF\DF\FF\DF\FF", align 4

define hidden void @f261(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 4
  %v.2 = ashr <2 x i16> %v.1, <i16 15, i16 15>
  store <2 x i16> %v.2, ptr %out, align 4
  ret void
}
@rows261 = private constant [64 x i8] c"\00\80\00\00\FF\FF\00\00\19\FD\DB\C2\FF\FF\FF\FF\F7\FF\00\80\FF\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\80\00\00\00\FF\FF\00\00\FD\19\C2\DB\FF\FF\FF\FF\FF\F7\80\00\FF\FF\FF\FF\80\00\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f262(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 1
  %v.4 = select <2 x i1> <i1 true, i1 false>, <2 x i16> %v.1, <2 x i16> %v.3
  store <2 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows262 = private constant [96 x i8] c"\FE\FF\FA\FF\FF\7F\FF\7F\FE\FF\FF\7F\C0\2C\E8\E2\3E\21\69\67\C0\2C\69\67\00\80\0A\00\85\EE\00\00\00\80\00\00\FF\7F\FF\7F\07\00\0C\00\FF\7F\0C\00\FF\FE\FF\FA\7F\FF\7F\FF\FF\FE\7F\FF\2C\C0\E2\E8\21\3E\67\69\2C\C0\67\69\80\00\00\0A\EE\85\00\00\80\00\00\00\7F\FF\7F\FF\00\07\00\0C\7F\FF\00\0C", align 1

define hidden void @f263(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = call i32 @llvm.sadd.sat.i32(i32 %v.1, i32 %v.3)
  %v.5 = shl i32 %v.4, 31
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows263 = private constant [144 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\8A\47\E9\7F\77\53\1B\9E\00\00\00\80\EB\A7\50\84\00\00\00\00\00\00\00\80\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\80\00\00\00\00\06\00\00\00\00\00\00\00\FF\EF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\7F\E9\47\8A\9E\1B\53\77\80\00\00\00\84\50\A7\EB\00\00\00\00\80\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\FF\FF\EF\FF\00\00\00\00\80\00\00\00", align 1

define hidden void @f264(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 2
  %v.4 = xor i16 %v.1, %v.3
  %v.5 = zext i16 %v.4 to i32
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows264 = private constant [96 x i8] c"\00\80\81\00\81\80\00\00\D9\FF\65\66\BC\99\00\00\02\00\3F\00\3D\00\00\00\FF\FF\FF\7F\00\80\00\00\07\00\02\00\05\00\00\00\01\00\07\00\06\00\00\00\80\00\00\81\00\00\80\81\FF\D9\66\65\00\00\99\BC\00\02\00\3F\00\00\00\3D\FF\FF\7F\FF\00\00\80\00\00\07\00\02\00\00\00\05\00\01\00\07\00\00\00\06", align 2

define hidden void @f265(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i32, ptr %v.4, align 1
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi float [ %v.1, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = fadd float %v.8, %v.3
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  store float %v.8, ptr %out, align 1
  ret void
}
@rows265 = private constant [192 x i8] c"\56\1F\EB\C2\00\00\E0\3F\02\00\00\00\56\1F\E4\C2\B3\7E\35\41\90\E6\4C\41\01\00\00\00\A2\32\C1\41\FF\FF\7F\C3\00\00\00\C5\01\00\00\00\00\00\10\C5\00\00\80\3F\A0\7D\33\C3\04\00\00\00\A0\3D\33\C4\00\00\C0\3F\00\00\20\40\09\00\00\00\00\00\C0\41\00\00\80\3F\37\20\58\43\03\00\00\00\29\58\22\44\C2\EB\1F\56\3F\E0\00\00\00\00\00\02\C2\E4\1F\56\41\35\7E\B3\41\4C\E6\90\00\00\00\01\41\C1\32\A2\C3\7F\FF\FF\C5\00\00\00\00\00\00\01\C5\10\00\00\3F\80\00\00\C3\33\7D\A0\00\00\00\04\C4\33\3D\A0\3F\C0\00\00\40\20\00\00\00\00\00\09\41\C0\00\00\3F\80\00\00\43\58\20\37\00\00\00\03\44\22\58\29", align 1

define hidden void @f266(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load volatile i8, ptr %v.2, align 1
  %v.4 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %v.1, i8 %v.3)
  %v.5 = extractvalue { i8, i1 } %v.4, 0
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows266 = private constant [36 x i8] c"\7F\80\FF\44\02\46\DF\BF\9E\02\C0\C2\04\02\06\DC\00\DC\7F\80\FF\44\02\46\DF\BF\9E\02\C0\C2\04\02\06\DC\00\DC", align 1

define hidden void @f267(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = sext <4 x i16> %v.1 to <4 x i128>
  store <4 x i128> %v.2, ptr %out, align 64
  ret void
}
@rows267 = private constant [432 x i8] c"\07\00\42\00\00\80\EA\19\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\42\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EA\19\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\A9\2F\79\6F\3F\2C\5D\0F\A9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\2F\79\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6F\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2C\5D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\FF\FF\FF\A8\9D\01\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\A8\9D\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\42\80\00\19\EA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\42\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\19\EA\A9\0F\79\2F\3F\6F\5D\2C\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\A9\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\79\2F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\6F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5D\2C\FF\F4\FF\FF\9D\A8\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\9D\A8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 8

define hidden void @f268(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = icmp uge i16 %v.1, -32768
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x double>, ptr %v.3, align 32
  %v.5 = select i1 %v.2, <4 x double> <double bitcast (i64 4640699910596232627 to double), double bitcast (i64 -4582667259603404628 to double), double -1.00, double -1.00>, <4 x double> %v.4
  store <4 x double> %v.5, ptr %out, align 32
  ret void
}
@rows268 = private constant [576 x i8] c"\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\80\86\A2\27\F4\04\87\61\40\00\00\00\00\00\00\04\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\80\86\A2\27\F4\04\87\61\40\60\54\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\78\26\11\1E\7E\3B\3B\C2\C0\4A\E9\04\76\0B\27\C0\0F\8B\88\31\70\67\FB\BF\0D\D4\67\23\11\22\C9\41\78\26\11\1E\7E\3B\3B\C2\C0\4A\E9\04\76\0B\27\C0\0F\8B\88\31\70\67\FB\BF\0D\D4\67\23\11\22\C9\41\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\70\40\01\00\00\00\00\00\30\C3\FF\FF\FF\FF\FF\FF\6F\C0\B3\85\46\30\FB\13\67\40\AC\B8\86\4B\68\18\67\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\61\87\04\F4\27\A2\86\40\04\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\61\87\04\F4\27\A2\86\54\60\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C2\3B\3B\7E\1E\11\26\78\C0\27\0B\76\04\E9\4A\C0\BF\FB\67\70\31\88\8B\0F\41\C9\22\11\23\67\D4\0D\C2\3B\3B\7E\1E\11\26\78\C0\27\0B\76\04\E9\4A\C0\BF\FB\67\70\31\88\8B\0F\41\C9\22\11\23\67\D4\0D\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\40\70\00\00\00\00\00\00\C3\30\00\00\00\00\00\01\C0\6F\FF\FF\FF\FF\FF\FF\40\67\13\FB\30\46\85\B3\C0\67\18\68\4B\86\B8\AC\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00", align 32

define hidden void @f269(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile <4 x i32>, ptr %v.2, align 16
  %v.4 = and <4 x i32> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <4 x i32>, ptr %v.5, align 16
  %v.7 = icmp ugt <4 x i32> %v.4, %v.6
  %v.8 = call i8 @llvm.experimental.cttz.elts.i8.v4i1(<4 x i1> %v.7, i1 false)
  %v.9 = or i8 %v.8, 0
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows269 = private constant [384 x i8] c"\00\00\FF\FF\00\00\00\00\00\00\04\00\00\00\00\80\EF\56\20\05\00\00\01\00\FD\FF\FF\FF\01\00\00\00\0C\00\00\00\00\00\01\00\01\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\42\54\03\63\BF\06\14\97\9C\09\4B\65\FF\AA\F2\DA\A0\09\4B\68\01\30\42\27\E3\70\F0\70\FC\9F\F5\23\69\00\71\7B\DA\5E\6F\9A\FA\2D\47\13\C8\51\80\4D\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\E0\77\3C\EE\E9\50\57\0A\00\00\00\80\FF\FF\FF\FF\00\00\00\00\F6\FF\FF\FF\01\00\40\00\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\01\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\04\00\00\80\00\00\00\05\20\56\EF\00\01\00\00\FF\FF\FF\FD\00\00\00\01\00\00\00\0C\00\01\00\00\00\00\00\01\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\63\03\54\42\97\14\06\BF\65\4B\09\9C\DA\F2\AA\FF\68\4B\09\A0\27\42\30\01\70\F0\70\E3\23\F5\9F\FC\7B\71\00\69\9A\6F\5E\DA\13\47\2D\FA\4D\80\51\C8\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\F8\EE\3C\77\E0\0A\57\50\E9\80\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\F6\00\40\00\01\FF\FF\FF\FF\00\00\00\7F\00\00\00\00\00\00\00\01\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f270(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <3 x i64>, ptr %v.3, align 32
  %v.5 = trunc <3 x i64> %v.4 to <3 x i42>
  %v.6 = getelementptr i8, ptr %in, i32 64
  %v.7 = load <3 x i64>, ptr %v.6, align 32
  %v.8 = trunc <3 x i64> %v.7 to <3 x i42>
  %v.9 = select <3 x i1> %v.2, <3 x i42> %v.5, <3 x i42> %v.8
  %v.10 = sext <3 x i42> %v.9 to <3 x i64>
  store <3 x i64> %v.10, ptr %out, align 32
  ret void
}
@rows270 = private constant [1024 x i8] c"\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\01\00\00\00\01\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\FF\FF\FF\FD\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4B\11\C7\53\D0\01\00\00\F4\EF\93\5A\6B\01\00\00\ED\45\75\2B\A8\FE\FF\FF\00\00\00\00\00\00\00\00\45\5D\4F\80\AB\FF\FF\FF\A6\E7\50\CF\1B\00\00\00\FC\AF\DB\84\D4\00\00\00\45\5D\4F\80\AB\FF\FF\FF\A6\E7\50\CF\1B\00\00\00\ED\45\75\2B\A8\FE\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\05\75\9E\77\C6\FF\FF\FF\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\75\9E\77\C6\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\33\C1\56\0E\F7\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\0C\00\00\00\00\00\00\00\33\C1\56\0E\F7\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\00\00\00\00\00\00\00\00\01\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\04\00\00\00\01\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\D0\53\C7\11\4B\00\00\01\6B\5A\93\EF\F4\FF\FF\FE\A8\2B\75\45\ED\00\00\00\00\00\00\00\00\FF\FF\FF\AB\80\4F\5D\45\00\00\00\1B\CF\50\E7\A6\00\00\00\D4\84\DB\AF\FC\FF\FF\FF\AB\80\4F\5D\45\00\00\00\1B\CF\50\E7\A6\FF\FF\FE\A8\2B\75\45\ED\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\C6\77\9E\75\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\C6\77\9E\75\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FA\00\00\01\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\F7\0E\56\C1\33\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\0C\FF\FF\FF\F7\0E\56\C1\33\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f271(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = sub nuw i16 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = call i16 @llvm.fshl.i16(i16 %v.4, i16 -1, i16 %v.6)
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows271 = private constant [80 x i8] c"\91\54\D2\26\DE\60\FF\FF\FF\7F\F5\51\80\FF\0A\2E\1B\F5\01\A5\18\26\FF\1A\00\80\FF\7F\75\81\3F\00\05\00\01\00\05\00\9F\00\54\91\26\D2\60\DE\FF\FF\7F\FF\51\F5\FF\80\2E\0A\F5\1B\A5\01\26\18\1A\FF\80\00\7F\FF\81\75\00\3F\00\05\00\01\00\05\00\9F", align 2

define hidden void @f272(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i32>, ptr %in, align 1
  %v.2 = trunc <8 x i32> %v.1 to <8 x i17>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = extractelement <8 x i17> %v.2, i16 %v.4
  %v.6 = getelementptr i8, ptr %in, i32 34
  %v.7 = load volatile i32, ptr %v.6, align 1
  %v.8 = trunc i32 %v.7 to i17
  %v.9 = ashr i17 %v.5, %v.8
  %v.10 = zext i17 %v.9 to i32
  store i32 %v.10, ptr %out, align 1
  ret void
}
@rows272 = private constant [168 x i8] c"\00\00\01\00\E9\D0\01\00\01\00\00\00\01\00\00\00\80\00\00\00\0C\00\00\00\FF\FF\01\00\01\00\01\00\02\00\07\00\00\00\00\00\00\00\F8\AF\00\00\F2\16\01\00\3F\A9\00\00\39\5F\00\00\4E\FE\00\00\DB\AF\00\00\D8\34\01\00\58\75\01\00\01\00\05\00\00\00\B7\F8\01\00\00\01\00\00\00\01\D0\E9\00\00\00\01\00\00\00\01\00\00\00\80\00\00\00\0C\00\01\FF\FF\00\01\00\01\00\02\00\00\00\07\00\00\00\00\00\00\AF\F8\00\01\16\F2\00\00\A9\3F\00\00\5F\39\00\00\FE\4E\00\00\AF\DB\00\01\34\D8\00\01\75\58\00\01\00\00\00\05\00\01\F8\B7", align 1

define hidden void @f273(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = add <2 x i16> %v.1, %v.3
  store <2 x i16> %v.4, ptr %out, align 4
  ret void
}
@rows273 = private constant [96 x i8] c"\FF\7F\C8\A6\FF\FF\FF\FF\FE\7F\C7\A6\13\16\9D\E0\70\B9\2E\E9\83\CF\CB\C9\00\80\FB\FF\09\00\0B\00\09\80\06\00\00\C0\F7\FF\FB\FF\01\D8\FB\BF\F8\D7\7F\FF\A6\C8\FF\FF\FF\FF\7F\FE\A6\C7\16\13\E0\9D\B9\70\E9\2E\CF\83\C9\CB\80\00\FF\FB\00\09\00\0B\80\09\00\06\C0\00\FF\F7\FF\FB\D8\01\BF\FB\D7\F8", align 4

define hidden void @f274(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = trunc i128 %v.1 to i65
  %v.3 = mul i65 %v.2, 9494387140683511966
  %v.4 = and i65 %v.3, 4398046511105
  %v.5 = zext i65 %v.4 to i128
  store i128 %v.5, ptr %out, align 16
  ret void
}
@rows274 = private constant [384 x i8] c"\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\58\69\06\AE\75\AD\83\1D\01\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\1D\83\AD\75\AE\06\69\58\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f275(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 1
  %v.4 = call { <4 x i32>, <4 x i1> } @llvm.ssub.with.overflow.v4i32(<4 x i32> %v.1, <4 x i32> %v.3)
  %v.5 = extractvalue { <4 x i32>, <4 x i1> } %v.4, 0
  %v.6 = getelementptr i8, ptr %in, i32 32
  %v.7 = load <4 x i32>, ptr %v.6, align 1
  %v.8 = shufflevector <4 x i32> %v.5, <4 x i32> %v.7, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  store <4 x i32> %v.8, ptr %out, align 1
  ret void
}
@rows275 = private constant [384 x i8] c"\6C\BB\CD\7B\D4\1A\87\8F\00\00\00\00\FA\FF\FF\FF\01\00\00\00\00\00\00\80\00\00\00\00\FD\FF\FF\FF\C3\9D\F0\FA\AC\2C\B8\A3\FF\FF\FF\FF\0A\00\00\00\D4\1A\87\0F\AC\2C\B8\A3\FD\FF\FF\FF\0A\00\00\00\D2\A4\DE\99\68\3F\3A\C1\D6\48\11\AC\96\41\93\06\1B\D4\DC\99\21\41\28\E1\79\91\1B\7B\A3\B1\9F\51\59\B5\BA\13\65\DF\17\40\70\18\37\08\E0\73\A4\8C\47\FE\11\E0\65\DF\17\40\F3\8F\F3\B4\E0\73\A4\8C\00\00\00\80\25\7F\7B\42\FF\FF\FF\DF\01\00\00\00\02\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\BB\BC\70\62\00\00\00\80\4C\9C\35\25\01\00\00\00\00\00\00\80\26\7F\7B\42\4C\9C\35\25\46\43\8F\9D\00\00\00\80\7B\CD\BB\6C\8F\87\1A\D4\00\00\00\00\FF\FF\FF\FA\00\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FD\FA\F0\9D\C3\A3\B8\2C\AC\FF\FF\FF\FF\00\00\00\0A\0F\87\1A\D4\A3\B8\2C\AC\FF\FF\FF\FD\00\00\00\0A\99\DE\A4\D2\C1\3A\3F\68\AC\11\48\D6\06\93\41\96\99\DC\D4\1B\E1\28\41\21\7B\1B\91\79\51\9F\B1\A3\13\BA\B5\59\40\17\DF\65\08\37\18\70\8C\A4\73\E0\E0\11\FE\47\40\17\DF\65\B4\F3\8F\F3\8C\A4\73\E0\80\00\00\00\42\7B\7F\25\DF\FF\FF\FF\00\00\00\01\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FF\62\70\BC\BB\80\00\00\00\25\35\9C\4C\00\00\00\01\80\00\00\00\42\7B\7F\26\25\35\9C\4C\9D\8F\43\46\80\00\00\00", align 1

define hidden void @f276(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 4
  %v.2 = shufflevector <2 x i16> <i16 512, i16 512>, <2 x i16> %v.1, <2 x i32> <i32 3, i32 2>
  store <2 x i16> %v.2, ptr %out, align 4
  ret void
}
@rows276 = private constant [64 x i8] c"\FF\7F\00\00\00\00\FF\7F\FD\09\0F\EA\0F\EA\FD\09\F9\FF\FF\FF\FF\FF\F9\FF\FB\FF\FF\F7\FF\F7\FB\FF\7F\FF\00\00\00\00\7F\FF\09\FD\EA\0F\EA\0F\09\FD\FF\F9\FF\FF\FF\FF\FF\F9\FF\FB\F7\FF\F7\FF\FF\FB", align 4

define hidden void @f277(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = shufflevector <4 x i16> <i16 6, i16 6, i16 6, i16 6>, <4 x i16> %v.1, <4 x i32> <i32 0, i32 4, i32 1, i32 1>
  %v.3 = call i16 @llvm.vector.reduce.add.v4i16(<4 x i16> %v.2)
  store i16 %v.3, ptr %out, align 1
  ret void
}
@rows277 = private constant [60 x i8] c"\05\00\00\20\F9\8E\FF\3F\17\00\CC\38\26\E0\66\A0\63\29\DE\38\81\00\FF\7F\7B\06\FF\7F\93\00\00\05\20\00\8E\F9\3F\FF\00\17\38\CC\E0\26\A0\66\29\63\38\DE\00\81\7F\FF\06\7B\7F\FF\00\93", align 1

define hidden void @f278(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i8> %v.1, <2 x i8> %v.3, <2 x i32> <i32 0, i32 2>
  %v.5 = sub <2 x i8> %v.4, <i8 2, i8 -1>
  store <2 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows278 = private constant [48 x i8] c"\7F\01\80\FF\7D\81\4D\0C\FD\1C\4B\FE\7F\08\FA\F5\7D\FB\76\80\0B\03\74\0C\7F\01\80\FF\7D\81\4D\0C\FD\1C\4B\FE\7F\08\FA\F5\7D\FB\76\80\0B\03\74\0C", align 1

define hidden void @f279(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load volatile i256, ptr %v.3, align 32
  %v.5 = select i1 %v.2, i256 %v.4, i256 %v.4
  %v.6 = bitcast i256 %v.5 to <16 x i16>
  store <16 x i16> %v.6, ptr %out, align 32
  ret void
}
@rows279 = private constant [512 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DC\81\8A\5B\D2\99\F8\01\CD\5D\77\BC\20\06\72\B6\84\9A\97\74\75\9A\5B\BB\02\4B\83\E8\92\E8\E9\3D\DC\81\8A\5B\D2\99\F8\01\CD\5D\77\BC\20\06\72\B6\84\9A\97\74\75\9A\5B\BB\02\4B\83\E8\92\E8\E9\3D\E9\3D\92\E8\83\E8\02\4B\5B\BB\75\9A\97\74\84\9A\72\B6\20\06\77\BC\CD\5D\F8\01\D2\99\8A\5B\DC\81\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3D\E9\E8\92\E8\83\4B\02\BB\5B\9A\75\74\97\9A\84\B6\72\06\20\BC\77\5D\CD\01\F8\99\D2\5B\8A\81\DC\81\DC\5B\8A\99\D2\01\F8\5D\CD\BC\77\06\20\B6\72\9A\84\74\97\9A\75\BB\5B\4B\02\E8\83\E8\92\3D\E9\3D\E9\E8\92\E8\83\4B\02\BB\5B\9A\75\74\97\9A\84\B6\72\06\20\BC\77\5D\CD\01\F8\99\D2\5B\8A\81\DC", align 32

define hidden void @f280(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = bitcast i32 -2147483648 to <4 x i8>
  store <4 x i8> %v.1, ptr %out, align 4
  ret void
}
@rows280 = private constant [48 x i8] c"\00\00\00\80\80\00\00\00\00\00\00\80\80\00\00\00\00\00\00\80\80\00\00\00\00\00\00\80\80\00\00\00\00\00\00\80\80\00\00\00\00\00\00\80\80\00\00\00", align 1

define hidden void @f281(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <3 x i32>, ptr %v.2, align 16
  %v.4 = ashr <3 x i32> %v.1, %v.3
  %v.5 = call <3 x i32> @llvm.bswap.v3i32(<3 x i32> %v.4)
  store <3 x i32> %v.5, ptr %out, align 16
  ret void
}
@rows281 = private constant [384 x i8] c"\00\00\00\80\00\00\00\80\FF\FF\FF\7F\00\00\00\00\1F\00\00\00\02\00\00\00\1F\00\00\00\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3E\92\D7\91\B6\3D\C6\A3\2B\5A\25\21\00\00\00\00\0D\00\00\00\13\00\00\00\16\00\00\00\FF\FC\8E\BC\FF\FF\F4\78\00\00\00\84\00\00\00\00\00\00\00\00\00\FF\FF\FF\01\00\00\00\FF\FF\FF\7F\00\00\00\00\1F\00\00\00\1F\00\00\00\14\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\07\FF\00\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\7F\00\00\00\00\1F\00\00\00\1F\00\00\00\0D\00\00\00\00\00\00\00\FF\FF\FF\FF\00\03\FF\FF\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\1F\00\00\00\02\00\00\00\1F\FF\FF\FF\FF\00\00\00\E0\00\00\00\00\00\00\00\00\00\00\00\00\91\D7\92\3E\A3\C6\3D\B6\21\25\5A\2B\00\00\00\00\00\00\00\0D\00\00\00\13\00\00\00\16\BC\8E\FC\FF\78\F4\FF\FF\84\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\01\7F\FF\FF\FF\00\00\00\00\00\00\00\1F\00\00\00\1F\00\00\00\14\FF\FF\FF\FF\00\00\00\00\FF\07\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\1F\00\00\00\1F\00\00\00\0D\00\00\00\00\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f282(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = and i8 %v.7, 3
  %v.9 = insertelement <4 x i1> %v.2, i1 %v.5, i8 %v.8
  %v.10 = getelementptr i8, ptr %in, i32 16
  %v.11 = load volatile <4 x i32>, ptr %v.10, align 16
  %v.12 = select <4 x i1> %v.9, <4 x i32> %v.11, <4 x i32> <i32 -2147483648, i32 -2147483648, i32 -2147483648, i32 -2147483648>
  store <4 x i32> %v.12, ptr %out, align 16
  ret void
}
@rows282 = private constant [288 x i8] c"\00\01\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\FF\FF\FF\1F\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\80\00\00\00\80\01\00\01\00\00\80\00\00\00\00\00\00\00\00\00\00\C5\73\CF\F2\2D\7A\87\F4\BC\90\A3\FD\C7\5D\C7\07\00\00\00\80\00\00\00\80\BC\90\A3\FD\00\00\00\80\01\00\00\01\01\5F\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\3F\FF\FF\FF\FF\80\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\3F\00\00\00\80\00\00\00\80\FF\FF\FF\7F\00\01\00\00\00\80\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\1F\FF\FF\FF\00\00\00\00\80\00\00\00\00\00\00\01\80\00\00\00\80\00\00\00\01\00\01\00\00\80\00\00\00\00\00\00\00\00\00\00\F2\CF\73\C5\F4\87\7A\2D\FD\A3\90\BC\07\C7\5D\C7\80\00\00\00\80\00\00\00\FD\A3\90\BC\80\00\00\00\01\00\00\01\01\5F\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\7F\FF\FF\FF\3F\FF\FF\FF\80\00\00\00\80\00\00\00\7F\FF\FF\FF", align 16

define hidden void @f283(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = and i8 %v.3, 1
  %v.5 = insertelement <2 x i128> %v.1, i128 4835703278458516698824703, i8 %v.4
  store <2 x i128> %v.5, ptr %out, align 32
  ret void
}
@rows283 = private constant [768 x i8] c"\65\80\A7\7C\37\C9\B1\74\50\73\B8\87\B3\31\05\E0\01\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\01\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\0E\FD\CE\FD\7A\2E\A9\B7\EA\12\F2\B1\5B\B2\39\54\EA\EB\5F\3B\61\BC\F0\08\79\DB\05\6C\97\C0\F2\71\80\0E\FD\CE\FD\7A\2E\A9\B7\EA\12\F2\B1\5B\B2\39\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DC\41\79\6E\1B\92\72\0D\37\F0\BD\1D\FE\48\4B\59\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\02\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\05\31\B3\87\B8\73\50\74\B1\C9\37\7C\A7\80\65\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\01\FC\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\39\B2\5B\B1\F2\12\EA\B7\A9\2E\7A\FD\CE\FD\0E\80\F2\C0\97\6C\05\DB\79\08\F0\BC\61\3B\5F\EB\EA\54\71\39\B2\5B\B1\F2\12\EA\B7\A9\2E\7A\FD\CE\FD\0E\80\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\59\4B\48\FE\1D\BD\F0\37\0D\72\92\1B\6E\79\41\DC\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f284(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = and i64 %v.1, %v.3
  %v.5 = icmp sgt i64 %v.4, 5689302944884736207
  %v.6 = sext i1 %v.5 to i8
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows284 = private constant [288 x i8] c"\F1\7A\8B\B5\3D\D9\D6\08\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6C\89\7D\98\04\F0\2A\15\4C\E7\CC\59\66\00\6E\CD\00\00\00\00\00\00\00\00\30\5E\7E\9D\17\3E\0B\1F\FA\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\D6\D9\3D\B5\8B\7A\F1\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\15\2A\F0\04\98\7D\89\6C\CD\6E\00\66\59\CC\E7\4C\00\00\00\00\00\00\00\00\1F\0B\3E\17\9D\7E\5E\30\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00", align 8

define hidden void @f285(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = bitcast <1 x i32> %v.1 to i32
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows285 = private constant [96 x i8] c"\FC\FF\FF\FF\FC\FF\FF\FF\5D\15\45\28\5D\15\45\28\00\00\00\80\00\00\00\80\07\00\00\00\07\00\00\00\04\00\00\00\04\00\00\00\05\00\00\00\05\00\00\00\FF\FF\FF\FC\FF\FF\FF\FC\28\45\15\5D\28\45\15\5D\80\00\00\00\80\00\00\00\00\00\00\07\00\00\00\07\00\00\00\04\00\00\00\04\00\00\00\05\00\00\00\05", align 1

define hidden void @f286(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i4>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = insertelement <2 x i4> %v.2, i4 %v.5, i16 0
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load i64, ptr %v.7, align 8
  %v.9 = and i64 %v.8, 1
  %v.10 = extractelement <2 x i4> %v.6, i64 %v.9
  %v.11 = getelementptr i8, ptr %in, i32 16
  %v.12 = load i8, ptr %v.11, align 1
  %v.13 = trunc i8 %v.12 to i4
  %v.14 = shl nuw i4 %v.10, %v.13
  %v.15 = zext i4 %v.14 to i8
  store i8 %v.15, ptr %out, align 1
  ret void
}
@rows286 = private constant [192 x i8] c"\05\01\01\00\00\00\00\00\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\07\0C\01\00\00\00\00\00\02\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\07\01\07\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\01\0E\00\00\00\00\00\00\05\03\04\00\00\00\00\00\02\00\00\00\00\00\00\00\01\08\00\00\00\00\00\00\05\01\01\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\07\0C\01\00\00\00\00\00\00\00\00\00\00\00\00\02\00\01\00\00\00\00\00\00\07\01\07\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\01\0E\00\00\00\00\00\00\05\03\04\00\00\00\00\00\00\00\00\00\00\00\00\02\01\08\00\00\00\00\00\00", align 8

define hidden void @f287(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = lshr i32 %v.1, 27
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = call i32 @llvm.fshl.i32(i32 %v.1, i32 %v.2, i32 %v.4)
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows287 = private constant [144 x i8] c"\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\7F\83\02\80\F3\0C\51\2A\6E\00\30\28\00\FF\FF\FF\7F\91\F5\95\51\00\00\FE\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\05\00\00\00\01\00\00\00\0A\00\00\00\01\00\40\00\06\00\00\00\40\00\00\10\7F\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\F3\80\02\83\6E\2A\51\0C\00\28\30\00\7F\FF\FF\FF\51\95\F5\91\FF\FE\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\05\00\00\00\01\00\00\00\0A\00\40\00\01\00\00\00\06\10\00\00\40", align 1

define hidden void @f288(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = or i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows288 = private constant [36 x i8] c"\00\C0\C0\49\26\6F\00\1F\1F\81\6C\ED\02\01\03\80\81\81\00\C0\C0\49\26\6F\00\1F\1F\81\6C\ED\02\01\03\80\81\81", align 1

define hidden void @f289(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = extractelement <5 x i32> <i32 -297526667, i32 -297526667, i32 -297526667, i32 -297526667, i32 -297526667>, i64 1
  store i32 %v.1, ptr %out, align 4
  ret void
}
@rows289 = private constant [24 x i8] c"\75\1A\44\EE\75\1A\44\EE\75\1A\44\EE\EE\44\1A\75\EE\44\1A\75\EE\44\1A\75", align 1

define hidden void @f290(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i24
  %v.6 = sdiv i24 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load <2 x i32>, ptr %v.7, align 8
  %v.9 = trunc <2 x i32> %v.8 to <2 x i24>
  %v.10 = getelementptr i8, ptr %in, i32 16
  %v.11 = load <2 x i32>, ptr %v.10, align 8
  %v.12 = trunc <2 x i32> %v.11 to <2 x i24>
  %v.13 = shl <2 x i24> %v.9, %v.12
  %v.14 = zext i24 %v.6 to i32
  store i32 %v.14, ptr %out, align 4
  %v.15 = zext <2 x i24> %v.13 to <2 x i32>
  %v.16 = getelementptr i8, ptr %out, i32 4
  store <2 x i32> %v.15, ptr %v.16, align 1
  ret void
}
@rows290 = private constant [320 x i8] c"\FF\FF\1F\00\00\01\00\00\00\00\80\00\FF\FF\FF\00\00\00\00\00\07\00\00\00\FF\1F\00\00\00\00\80\00\80\FF\FF\00\00\00\00\00\AE\82\47\00\5C\76\0B\00\4C\7B\C1\00\BC\9A\9B\00\04\00\00\00\0F\00\00\00\06\00\00\00\C0\B4\17\00\00\00\5E\00\00\00\00\00\FD\FF\FF\00\FF\FF\7F\00\00\00\FE\00\01\00\00\00\04\00\00\00\05\00\00\00\00\00\00\00\00\00\E0\00\20\00\00\00\00\00\00\00\10\00\55\00\AC\A5\E0\00\C0\55\62\00\FF\FF\7F\00\10\00\00\00\06\00\00\00\FE\FF\FF\00\00\00\C0\00\C0\FF\FF\00\00\00\00\00\00\1F\FF\FF\00\00\01\00\00\80\00\00\00\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\1F\FF\00\80\00\00\00\FF\FF\80\00\00\00\00\00\47\82\AE\00\0B\76\5C\00\C1\7B\4C\00\9B\9A\BC\00\00\00\04\00\00\00\0F\00\00\00\06\00\17\B4\C0\00\5E\00\00\00\00\00\00\00\FF\FF\FD\00\7F\FF\FF\00\FE\00\00\00\00\00\01\00\00\00\04\00\00\00\05\00\00\00\00\00\E0\00\00\00\00\00\20\00\00\00\00\00\55\00\10\00\E0\A5\AC\00\62\55\C0\00\7F\FF\FF\00\00\00\10\00\00\00\06\00\FF\FF\FE\00\C0\00\00\00\FF\FF\C0\00\00\00\00", align 8

define hidden void @f291(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i1 %v.2, i1 %v.2
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load <7 x i32>, ptr %v.4, align 32
  %v.6 = getelementptr i8, ptr %in, i32 64
  %v.7 = load <7 x i32>, ptr %v.6, align 32
  br i1 %v.3, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi <7 x i32> [ %v.5, %arm.8 ], [ %v.7, %entry ]
  %v.11 = getelementptr i8, ptr %scratch, i32 256
  store volatile <7 x i32> %v.10, ptr %v.11, align 64
  %v.12 = load volatile <7 x i32>, ptr %v.11, align 1
  store <7 x i32> %v.12, ptr %out, align 32
  ret void
}
@rows291 = private constant [768 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\EF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FA\FF\FF\FF\EC\5A\5B\ED\00\00\00\00\00\00\00\00\FF\FF\FF\7F\F9\9F\B5\5C\01\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\E0\FF\01\00\00\00\00\00\00\80\FF\FF\EF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FA\FF\FF\FF\EC\5A\5B\ED\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A0\49\B5\6B\00\FC\5D\2F\CB\74\CF\6B\42\AA\EA\CE\A0\37\40\40\23\ED\81\2D\BD\6F\3F\E7\00\00\00\00\D8\62\EA\D0\DE\07\F2\8F\25\07\66\32\91\D1\63\74\76\CA\AD\58\6F\86\EC\41\E3\19\C5\CB\A0\49\B5\6B\00\FC\5D\2F\CB\74\CF\6B\42\AA\EA\CE\A0\37\40\40\23\ED\81\2D\BD\6F\3F\E7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\BB\66\D1\00\00\00\80\00\00\01\00\01\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FB\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\FF\FE\FF\FF\FA\FF\FF\FF\0B\00\00\00\FB\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FE\FF\FF\FA\FF\FF\FF\0B\00\00\00\FB\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FA\ED\5B\5A\EC\00\00\00\00\00\00\00\00\7F\FF\FF\FF\5C\B5\9F\F9\00\00\00\01\FF\FF\FF\FF\00\00\00\80\FF\E0\00\00\00\00\00\01\80\00\00\00\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FA\ED\5B\5A\EC\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6B\B5\49\A0\2F\5D\FC\00\6B\CF\74\CB\CE\EA\AA\42\40\40\37\A0\2D\81\ED\23\E7\3F\6F\BD\00\00\00\00\D0\EA\62\D8\8F\F2\07\DE\32\66\07\25\74\63\D1\91\58\AD\CA\76\41\EC\86\6F\CB\C5\19\E3\6B\B5\49\A0\2F\5D\FC\00\6B\CF\74\CB\CE\EA\AA\42\40\40\37\A0\2D\81\ED\23\E7\3F\6F\BD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D1\66\BB\10\80\00\00\00\00\01\00\00\00\00\00\01\FF\E0\00\00\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FE\FF\FF\FF\FF\FA\00\00\00\0B\FF\FF\FF\FB\FF\FF\7F\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FE\FF\FF\FF\FF\FA\00\00\00\0B\FF\FF\FF\FB\FF\FF\7F\FF\00\00\00\00\00\00\00\00", align 32

define hidden void @f292(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = zext i24 %v.2 to i32
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = sdiv i32 %v.3, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = or i32 %v.6, %v.8
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows292 = private constant [192 x i8] c"\FF\FE\FF\FF\25\A3\2A\10\FF\FF\00\00\FF\FF\00\00\6D\15\68\00\AD\DF\22\9E\E7\B7\73\4C\E7\B7\73\4C\FF\FB\FF\FF\83\02\EE\90\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\7F\00\FF\FF\FF\7F\01\80\00\00\01\80\00\00\02\00\00\00\05\00\00\00\01\00\00\00\01\00\00\00\01\00\04\00\2E\45\98\BB\00\00\00\00\00\00\00\00\FF\FF\FE\FF\10\2A\A3\25\00\00\FF\FF\00\00\FF\FF\00\68\15\6D\9E\22\DF\AD\4C\73\B7\E7\4C\73\B7\E7\FF\FF\FB\FF\90\EE\02\83\7F\FF\FF\FF\7F\FF\FF\FF\00\7F\FF\FF\7F\FF\FF\FF\00\00\80\01\00\00\80\01\00\00\00\02\00\00\00\05\00\00\00\01\00\00\00\01\00\04\00\01\BB\98\45\2E\00\00\00\00\00\00\00\00", align 4

define hidden void @f293(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = call i16 @llvm.cttz.i16(i16 %v.3, i1 false)
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <4 x i16>, ptr %v.5, align 1
  %v.7 = call i16 @llvm.vector.reduce.umin.v4i16(<4 x i16> %v.6)
  %v.8 = zext i16 %v.7 to i32
  %v.9 = sext i16 %v.7 to i32
  %v.10 = mul i32 %v.8, %v.9
  %v.11 = lshr i32 %v.10, 15
  %v.12 = trunc i32 %v.11 to i16
  %v.13 = srem i16 %v.4, %v.12
  %v.14 = getelementptr i8, ptr %in, i32 12
  %v.15 = load volatile i16, ptr %v.14, align 1
  %v.16 = call i16 @llvm.smax.i16(i16 %v.13, i16 %v.15)
  %v.17 = sdiv i16 %v.1, %v.16
  store i16 %v.17, ptr %out, align 1
  ret void
}
@rows293 = private constant [64 x i8] c"\FF\01\FD\FF\FD\FF\01\02\00\E0\9F\E3\0B\00\2E\00\1E\93\30\C8\BB\3F\5E\52\C3\55\BA\20\47\E0\C8\E4\01\FF\FF\FD\FF\FD\02\01\E0\00\E3\9F\00\0B\00\2E\93\1E\C8\30\3F\BB\52\5E\55\C3\20\BA\E0\47\E4\C8", align 1

define hidden void @f294(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.abs.i1(i1 %v.2, i1 false)
  %v.4 = zext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows294 = private constant [24 x i8] c"\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\01\01\00\00", align 1

define hidden void @f295(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = add i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  br i1 %v.7, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi i32 [ %v.1, %arm.8 ], [ %v.3, %entry ]
  store i32 %v.4, ptr %out, align 4
  %v.11 = getelementptr i8, ptr %out, i32 4
  store i32 %v.10, ptr %v.11, align 1
  ret void
}
@rows295 = private constant [240 x i8] c"\80\FF\FF\FF\01\00\00\00\FF\81\FF\FF\FF\80\FF\FF\FF\00\00\00\22\EF\E9\65\B3\3E\72\8A\FF\D5\2D\5C\F0\22\EF\E9\65\00\00\00\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\06\00\00\00\7F\FF\FF\FF\FF\85\FF\FF\FF\06\00\00\00\00\00\00\00\00\00\00\07\00\00\00\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\80\02\A3\A5\D6\00\02\A3\A5\56\02\A3\A5\D6\00\00\00\FF\FF\FF\80\00\00\00\01\FF\FF\FF\FF\81\FF\FF\FF\80\00\00\00\65\E9\EF\22\8A\72\3E\B3\FF\F0\5C\2D\D5\65\E9\EF\22\00\00\00\7F\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\06\FF\FF\FF\7F\FF\FF\FF\FF\85\00\00\00\06\00\00\00\00\00\00\00\00\00\00\07\FF\00\00\00\07\00\00\00\00\00\00\00\80\00\00\00\D6\A5\A3\02\00\56\A5\A3\02\D6\A5\A3\02\00\00\00", align 4

define hidden void @f296(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i24
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load i32, ptr %v.6, align 1
  %v.8 = trunc i32 %v.7 to i24
  %v.9 = select i1 %v.2, i24 %v.5, i24 %v.8
  %v.10 = zext i24 %v.9 to i32
  store i32 %v.10, ptr %out, align 1
  ret void
}
@rows296 = private constant [156 x i8] c"\00\FF\FF\7F\00\00\02\00\00\00\02\00\00\01\E9\C7\95\00\75\54\78\00\E9\C7\95\00\00\09\00\00\00\80\00\00\00\80\00\00\00\01\00\00\80\00\80\FF\FF\00\00\00\80\00\00\01\00\00\00\03\00\00\00\03\00\00\00\01\00\00\80\00\FF\FF\FF\00\00\00\80\00\00\00\7F\FF\FF\00\00\02\00\00\00\02\00\01\00\95\C7\E9\00\78\54\75\00\95\C7\E9\00\00\00\00\09\00\00\00\80\00\00\00\80\01\00\80\00\00\00\FF\FF\80\00\80\00\00\00\00\00\00\01\00\00\00\03\00\00\00\03\01\00\80\00\00\00\FF\FF\FF\00\80\00\00", align 1

define hidden void @f297(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = icmp sge i8 %v.1, -1
  %v.3 = call i1 @llvm.fshl.i1(i1 %v.2, i1 true, i1 %v.2)
  %v.4 = sext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows297 = private constant [24 x i8] c"\80\00\86\00\21\FF\81\00\04\FF\00\FF\80\00\86\00\21\FF\81\00\04\FF\00\FF", align 1

define hidden void @f298(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = select <4 x i1> %v.2, <4 x i59> <i59 65537, i59 65537, i59 65537, i59 65537>, <4 x i59> <i59 5, i59 5, i59 5, i59 5>
  %v.4 = zext <4 x i59> %v.3 to <4 x i64>
  store <4 x i64> %v.4, ptr %out, align 32
  ret void
}
@rows298 = private constant [216 x i8] c"\00\01\01\00\05\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\01\00\01\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\01\01\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\01\00\01\00\00\00\00\00\01\00\00\01\01\00\01\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\05\00\00\00\00\00\01\00\01\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\05\00\00\01\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\01\00\01\00\00\00\00\00\01\00\01\01\00\00\01\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\01\00\01", align 4

define hidden void @f299(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <2 x i128>, ptr %v.3, align 32
  %v.5 = getelementptr i8, ptr %in, i32 64
  %v.6 = load <2 x i128>, ptr %v.5, align 32
  %v.7 = select <2 x i1> %v.2, <2 x i128> %v.4, <2 x i128> %v.6
  %v.8 = getelementptr i8, ptr %in, i32 96
  %v.9 = load <2 x i128>, ptr %v.8, align 32
  %v.10 = shl <2 x i128> %v.7, %v.9
  %v.11 = add <2 x i128> %v.10, %v.6
  store <2 x i128> %v.11, ptr %out, align 32
  ret void
}
@rows299 = private constant [1280 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\32\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\20\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\53\4E\27\86\49\7D\E3\83\E8\0E\79\12\05\65\FD\E4\21\E9\AA\68\4E\F0\2D\E8\81\89\5F\BB\A1\97\49\BC\02\62\36\C8\F0\B3\51\45\07\D3\F3\53\09\C2\10\41\6E\96\01\D9\C4\BB\05\62\8E\3A\1D\53\ED\79\D4\6D\25\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\35\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\62\36\C8\30\F4\1D\4C\20\51\2A\FE\F1\22\8B\BF\6E\96\01\D9\C4\BB\25\86\EB\4F\EA\5C\AB\7F\11\9E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\57\04\51\65\56\8D\5D\31\CE\41\EE\13\AC\3D\30\EF\C0\ED\6C\6D\CC\25\74\43\5B\57\4D\5C\8F\0E\20\AD\36\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\38\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\57\04\51\65\56\8D\1D\47\0F\96\87\69\0F\95\BC\62\C0\ED\6C\6D\CC\25\74\03\49\C4\BA\28\B5\82\63\08\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3D\47\06\54\34\15\6A\9E\23\3A\D1\FE\2F\10\A1\F0\76\03\E6\80\E0\16\57\09\FC\2B\91\A9\66\20\BC\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\76\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\36\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3F\4F\00\00\00\80\FF\FF\7F\DD\80\39\20\B8\C5\55\02\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\32\80\00\20\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E4\FD\65\05\12\79\0E\E8\83\E3\7D\49\86\27\4E\53\BC\49\97\A1\BB\5F\89\81\E8\2D\F0\4E\68\AA\E9\21\41\10\C2\09\53\F3\D3\07\45\51\B3\F0\C8\36\62\02\6D\D4\79\ED\53\1D\3A\8E\62\05\BB\C4\D9\01\96\6E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\25\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\35\BF\8B\22\F1\FE\2A\51\20\4C\1D\F4\30\C8\36\62\02\9E\11\7F\AB\5C\EA\4F\EB\86\25\BB\C4\D9\01\96\6E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\30\3D\AC\13\EE\41\CE\31\5D\8D\56\65\51\04\57\AD\20\0E\8F\5C\4D\57\5B\43\74\25\CC\6D\6C\ED\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\36\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\38\62\BC\95\0F\69\87\96\0F\47\1D\8D\56\65\51\04\57\08\63\82\B5\28\BA\C4\49\03\74\25\CC\6D\6C\ED\C0\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\A1\10\2F\FE\D1\3A\23\9E\6A\15\34\54\06\47\3D\00\BC\20\66\A9\91\2B\FC\09\57\16\E0\80\E6\03\76\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\76\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\36\4F\3F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\02\55\C5\B8\20\39\80\DD\7F\FF\FF\80\00\00\00", align 32

define hidden void @f300(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 8
  %v.4 = shufflevector <4 x i16> %v.1, <4 x i16> %v.3, <4 x i32> <i32 1, i32 3, i32 6, i32 7>
  %v.5 = freeze <4 x i16> %v.4
  %v.6 = call i16 @llvm.vector.reduce.umax.v4i16(<4 x i16> %v.5)
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows300 = private constant [144 x i8] c"\FF\7F\5E\F3\00\80\00\80\C6\DD\00\01\0C\00\00\00\5E\F3\00\00\00\00\00\00\FC\8D\1B\38\9A\CD\46\C5\C4\2A\DC\A2\D0\A6\A8\47\46\C5\00\00\00\00\00\00\01\00\FF\FF\02\00\09\00\00\80\00\80\00\E0\B9\DF\FF\FF\00\00\00\00\00\00\7F\FF\F3\5E\80\00\80\00\DD\C6\01\00\00\0C\00\00\F3\5E\00\00\00\00\00\00\8D\FC\38\1B\CD\9A\C5\46\2A\C4\A2\DC\A6\D0\47\A8\C5\46\00\00\00\00\00\00\00\01\FF\FF\00\02\00\09\80\00\80\00\E0\00\DF\B9\FF\FF\00\00\00\00\00\00", align 8

define hidden void @f301(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i7>
  %v.3 = shufflevector <2 x i7> %v.2, <2 x i7> <i7 -1, i7 -1>, <1 x i32> <i32 0>
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load <1 x i8>, ptr %v.4, align 1
  %v.6 = trunc <1 x i8> %v.5 to <1 x i1>
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load <1 x double>, ptr %v.7, align 8
  %v.9 = getelementptr i8, ptr %in, i32 16
  %v.10 = load <1 x double>, ptr %v.9, align 8
  store volatile <1 x double> %v.10, ptr %scratch, align 64
  call void @llvm.masked.compressstore.v1f64(<1 x double> %v.8, ptr %scratch, <1 x i1> %v.6)
  %v.11 = load volatile <1 x double>, ptr %scratch, align 64
  %v.12 = getelementptr i8, ptr %in, i32 24
  %v.13 = load volatile <1 x double>, ptr %v.12, align 8
  %v.14 = fsub <1 x double> %v.11, %v.13
  %v.15 = fneg <1 x double> %v.14
  %v.16 = fcmp ord <1 x double> %v.15, <double bitcast (i64 4641925652770205054 to double)>
  %v.17 = getelementptr i8, ptr %in, i32 32
  %v.18 = load <1 x double>, ptr %v.17, align 8
  %v.19 = getelementptr i8, ptr %scratch, i32 256
  store volatile <1 x double> %v.18, ptr %v.19, align 64
  call void @llvm.masked.compressstore.v1f64(<1 x double> <double bitcast (i64 4641925652770205054 to double)>, ptr %v.19, <1 x i1> %v.16)
  %v.20 = load volatile <1 x double>, ptr %v.19, align 64
  %v.21 = zext <1 x i7> %v.3 to <1 x i8>
  store <1 x i8> %v.21, ptr %out, align 1
  %v.22 = getelementptr i8, ptr %out, i32 1
  store <1 x double> %v.20, ptr %v.22, align 1
  ret void
}
@rows301 = private constant [448 x i8] c"\3F\05\00\00\00\00\00\00\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\30\43\00\00\00\00\00\00\F0\3F\9A\97\51\39\0C\6F\68\40\3F\7E\2D\24\87\C9\6E\6B\40\00\00\00\00\00\00\00\3A\73\00\00\00\00\00\00\64\63\71\83\D9\0C\F4\C0\51\53\56\64\60\AE\20\40\95\9C\29\80\EA\F4\DB\BF\EB\7A\9C\11\7B\94\F7\3F\3A\7E\2D\24\87\C9\6E\6B\40\00\00\00\00\00\00\00\00\78\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\60\C0\FF\FF\FF\FF\FF\FF\3F\43\00\00\00\00\00\00\F8\FF\00\7E\2D\24\87\C9\6E\6B\40\00\00\00\00\00\00\00\20\10\01\00\00\00\00\00\01\00\00\00\00\00\F0\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\13\C0\FF\FF\FF\FF\FF\FF\DF\C3\20\7E\2D\24\87\C9\6E\6B\40\00\00\00\00\00\00\00\3F\05\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\43\30\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\68\6F\0C\39\51\97\9A\3F\40\6B\6E\C9\87\24\2D\7E\00\00\00\00\00\00\00\3A\73\00\00\00\00\00\00\C0\F4\0C\D9\83\71\63\64\40\20\AE\60\64\56\53\51\BF\DB\F4\EA\80\29\9C\95\3F\F7\94\7B\11\9C\7A\EB\3A\40\6B\6E\C9\87\24\2D\7E\00\00\00\00\00\00\00\00\78\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\C0\60\00\00\00\00\00\00\43\3F\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\40\6B\6E\C9\87\24\2D\7E\00\00\00\00\00\00\00\20\10\01\00\00\00\00\00\C0\F0\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00\C0\13\00\00\00\00\00\00\C3\DF\FF\FF\FF\FF\FF\FF\20\40\6B\6E\C9\87\24\2D\7E\00\00\00\00\00\00\00", align 8

define hidden void @f302(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 1
  %v.4 = call <2 x i32> @llvm.fshr.v2i32(<2 x i32> %v.1, <2 x i32> %v.3, <2 x i32> %v.1)
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i32>, ptr %v.5, align 1
  %v.7 = call <2 x i32> @llvm.smin.v2i32(<2 x i32> %v.4, <2 x i32> %v.6)
  %v.8 = srem <2 x i32> %v.7, %v.3
  store <2 x i32> %v.8, ptr %out, align 1
  ret void
}
@rows302 = private constant [256 x i8] c"\02\00\00\00\65\E9\D9\27\01\00\00\00\01\00\00\01\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\63\29\35\00\11\95\98\15\C3\39\3E\9E\84\DD\18\58\EB\C5\F5\83\7C\09\5C\37\28\8C\B7\E5\7C\09\5C\37\01\00\00\00\00\80\FF\FF\01\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\FF\FF\FF\03\00\00\00\00\00\00\80\FE\FF\FF\FF\FF\FF\FF\7F\FE\FF\FF\FF\00\00\00\00\00\00\00\02\27\D9\E9\65\00\00\00\01\01\00\00\01\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\35\29\63\15\98\95\11\9E\3E\39\C3\58\18\DD\84\83\F5\C5\EB\37\5C\09\7C\E5\B7\8C\28\37\5C\09\7C\00\00\00\01\FF\FF\80\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\03\80\00\00\00\FF\FF\FF\FE\7F\FF\FF\FF\FF\FF\FF\FE\00\00\00\00", align 1

define hidden void @f303(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = xor i32 %v.1, 262143
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows303 = private constant [96 x i8] c"\FF\FF\FF\FF\00\00\FC\FF\3C\D7\44\87\C3\28\47\87\FF\FF\FF\7F\00\00\FC\7F\FF\FE\FF\FF\00\01\FC\FF\07\00\00\00\F8\FF\03\00\01\00\00\01\FE\FF\03\01\FF\FF\FF\FF\FF\FC\00\00\87\44\D7\3C\87\47\28\C3\7F\FF\FF\FF\7F\FC\00\00\FF\FF\FE\FF\FF\FC\01\00\00\00\00\07\00\03\FF\F8\01\00\00\01\01\03\FF\FE", align 4

define hidden void @f304(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <1 x i16>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i16> %v.1, <1 x i16> %v.3, <1 x i32> <i32 0>
  store <1 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows304 = private constant [72 x i8] c"\00\00\6C\D8\00\00\A1\07\D6\D0\A1\07\0A\00\00\80\0A\00\80\FF\08\00\80\FF\05\00\00\00\05\00\00\80\01\00\00\80\00\00\D8\6C\00\00\07\A1\D0\D6\07\A1\00\0A\80\00\00\0A\FF\80\00\08\FF\80\00\05\00\00\00\05\80\00\00\01\80\00", align 1

define hidden void @f305(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = shl i1 %v.2, false
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i5
  %v.7 = select i1 %v.3, i5 15, i5 %v.6
  store volatile i5 %v.7, ptr %scratch, align 64
  %v.8 = load volatile i5, ptr %scratch, align 1
  %v.9 = sext i5 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows305 = private constant [36 x i8] c"\FF\F8\0F\00\F6\F6\00\F0\F0\FF\FF\0F\00\01\01\00\0A\0A\FF\F8\0F\00\F6\F6\00\F0\F0\FF\FF\0F\00\01\01\00\0A\0A", align 1

define hidden void @f306(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = trunc <8 x i8> %v.1 to <8 x i5>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <8 x i8>, ptr %v.3, align 8
  %v.5 = trunc <8 x i8> %v.4 to <8 x i5>
  %v.6 = sub <8 x i5> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load <8 x i8>, ptr %v.7, align 8
  %v.9 = trunc <8 x i8> %v.8 to <8 x i5>
  %v.10 = lshr <8 x i5> %v.5, %v.9
  %v.11 = sext <8 x i5> %v.6 to <8 x i8>
  store <8 x i8> %v.11, ptr %out, align 8
  %v.12 = sext <8 x i5> %v.10 to <8 x i8>
  %v.13 = getelementptr i8, ptr %out, i32 8
  store <8 x i8> %v.12, ptr %v.13, align 1
  ret void
}
@rows306 = private constant [160 x i8] c"\FC\0E\08\00\FF\FF\01\F0\F1\FF\00\08\09\0D\FB\0F\01\01\01\04\00\04\03\03\0B\0F\08\F8\F6\F2\06\01\08\0F\00\00\09\00\03\01\01\F6\01\FD\F4\F6\FE\0A\06\04\F1\F2\FF\F7\FA\0B\02\03\04\04\04\02\04\00\FB\F2\F0\0B\F5\FF\04\FF\01\00\01\01\01\05\01\0B\FC\0E\08\00\FF\FF\01\F0\F1\FF\00\08\09\0D\FB\0F\01\01\01\04\00\04\03\03\0B\0F\08\F8\F6\F2\06\01\08\0F\00\00\09\00\03\01\01\F6\01\FD\F4\F6\FE\0A\06\04\F1\F2\FF\F7\FA\0B\02\03\04\04\04\02\04\00\FB\F2\F0\0B\F5\FF\04\FF\01\00\01\01\01\05\01\0B", align 8

define hidden void @f307(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = and <2 x i8> %v.1, <i8 62, i8 62>
  store <2 x i8> %v.2, ptr %out, align 2
  ret void
}
@rows307 = private constant [32 x i8] c"\81\7F\00\3E\A1\65\20\24\BF\FD\3E\3C\F8\80\38\00\81\7F\00\3E\A1\65\20\24\BF\FD\3E\3C\F8\80\38\00", align 2

define hidden void @f308(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = call float @llvm.fabs.f32(float %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load float, ptr %v.3, align 1
  %v.5 = fmul float %v.2, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load <1 x float>, ptr %v.6, align 1
  store volatile <1 x float> %v.7, ptr %scratch, align 64
  br label %loop.8
loop.8:
  %v.9 = phi i32 [ 0, %entry ], [ %loop.8.next, %loop.8.pass ]
  %v.10 = phi float [ %v.5, %entry ], [ %v.14, %loop.8.pass ]
  %v.11 = icmp slt i32 %v.9, 0
  br i1 %v.11, label %loop.8.pass, label %loop.8.done
loop.8.pass:
  %v.12 = getelementptr float, ptr %scratch, i32 %v.9
  %v.13 = load float, ptr %v.12
  %v.14 = fmul float %v.10, %v.13
  %loop.8.next = add nsw i32 %v.9, 1
  br label %loop.8
loop.8.done:
  store float %v.10, ptr %out, align 1
  ret void
}
@rows308 = private constant [192 x i8] c"\B8\6D\29\43\00\00\80\3F\00\00\00\00\B8\6D\29\43\35\13\5A\C3\3A\7F\62\E2\04\0D\02\41\56\F1\40\E6\FF\FF\7F\7F\FF\FF\7F\7F\0E\C4\D4\3E\00\00\80\7F\00\00\70\C0\49\7D\50\42\FF\FF\7F\D9\74\75\43\43\00\00\00\BF\00\00\00\80\00\00\00\BF\00\00\00\80\4D\DF\62\41\FF\FF\FF\44\00\00\80\BF\4C\DF\E2\46\43\29\6D\B8\3F\80\00\00\00\00\00\00\43\29\6D\B8\C3\5A\13\35\E2\62\7F\3A\41\02\0D\04\E6\40\F1\56\7F\7F\FF\FF\7F\7F\FF\FF\3E\D4\C4\0E\7F\80\00\00\C0\70\00\00\42\50\7D\49\D9\7F\FF\FF\43\43\75\74\BF\00\00\00\80\00\00\00\BF\00\00\00\80\00\00\00\41\62\DF\4D\44\FF\FF\FF\BF\80\00\00\46\E2\DF\4C", align 1

define hidden void @f309(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = ashr exact i8 %v.1, 0
  %v.3 = call i8 @llvm.bitreverse.i8(i8 %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = and i8 %v.3, %v.5
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows309 = private constant [36 x i8] c"\03\00\00\35\4A\08\F5\3F\2F\04\7F\20\00\03\00\41\7F\02\03\00\00\35\4A\08\F5\3F\2F\04\7F\20\00\03\00\41\7F\02", align 1

define hidden void @f310(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = xor i32 %v.1, %v.3
  %v.5 = add i32 %v.4, -65536
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows310 = private constant [144 x i8] c"\01\01\00\00\FF\1F\00\00\FE\1E\FF\FF\A5\C5\69\B5\F3\D2\EC\A0\56\17\84\15\FC\FF\FF\FF\00\00\00\00\FC\FF\FE\FF\00\E0\FF\FF\00\00\00\00\00\E0\FE\FF\00\00\00\00\01\00\00\00\01\00\FF\FF\FF\FD\FF\FF\0B\00\00\00\F4\FD\FE\FF\00\00\01\01\00\00\1F\FF\FF\FF\1E\FE\B5\69\C5\A5\A0\EC\D2\F3\15\84\17\56\FF\FF\FF\FC\00\00\00\00\FF\FE\FF\FC\FF\FF\E0\00\00\00\00\00\FF\FE\E0\00\00\00\00\00\00\00\00\01\FF\FF\00\01\FF\FF\FD\FF\00\00\00\0B\FF\FE\FD\F4", align 4

define hidden void @f311(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 1
  %v.4 = icmp sge i16 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 1
  %v.7 = select i1 %v.4, i16 -8192, i16 %v.6
  store i16 %v.7, ptr %out, align 1
  ret void
}
@rows311 = private constant [96 x i8] c"\FF\7F\00\80\08\00\00\E0\7F\53\10\9A\94\6E\00\E0\07\00\0A\00\01\80\01\80\FF\7F\07\00\FF\FF\00\E0\03\00\07\00\05\00\05\00\FF\7F\FF\FF\00\80\00\E0\7F\FF\80\00\00\08\E0\00\53\7F\9A\10\6E\94\E0\00\00\07\00\0A\80\01\80\01\7F\FF\00\07\FF\FF\E0\00\00\03\00\07\00\05\00\05\7F\FF\FF\FF\80\00\E0\00", align 1

define hidden void @f312(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <4 x i8>, ptr %v.2, align 4
  %v.4 = lshr <4 x i8> %v.1, %v.3
  %v.5 = bitcast <4 x i8> %v.4 to <2 x i16>
  %v.6 = zext <2 x i16> %v.5 to <2 x i64>
  store <2 x i64> %v.6, ptr %out, align 16
  ret void
}
@rows312 = private constant [240 x i8] c"\81\F8\01\63\03\07\07\07\10\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\94\C4\DF\61\00\00\07\07\94\C4\00\00\00\00\00\00\01\00\00\00\00\00\00\00\C4\94\00\00\00\00\00\00\00\01\00\00\00\00\00\00\FD\FF\7F\80\07\03\05\05\01\1F\00\00\00\00\00\00\03\04\00\00\00\00\00\00\1F\01\00\00\00\00\00\00\04\03\00\00\00\00\00\00\81\F8\01\63\03\07\07\07\00\00\00\00\00\00\01\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\01\00\00\00\00\00\00\00\00\94\C4\DF\61\00\00\07\07\00\00\00\00\00\00\C4\94\00\00\00\00\00\00\00\01\00\00\00\00\00\00\94\C4\00\00\00\00\00\00\01\00\FD\FF\7F\80\07\03\05\05\00\00\00\00\00\00\1F\01\00\00\00\00\00\00\04\03\00\00\00\00\00\00\01\1F\00\00\00\00\00\00\03\04", align 4

define hidden void @f313(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i4>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i4>
  %v.6 = sub <1 x i4> %v.2, %v.5
  %v.7 = add <1 x i4> %v.6, %v.2
  %v.8 = zext <1 x i4> %v.7 to <1 x i8>
  store <1 x i8> %v.8, ptr %out, align 1
  ret void
}
@rows313 = private constant [36 x i8] c"\0A\07\0D\0D\0D\0D\00\09\07\08\0C\04\01\07\0B\01\01\01\0A\07\0D\0D\0D\0D\00\09\07\08\0C\04\01\07\0B\01\01\01", align 1

define hidden void @f314(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i19
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = trunc i32 %v.7 to i19
  %v.9 = select i1 %v.2, i19 %v.5, i19 %v.8
  %v.10 = sext i19 %v.9 to i32
  store i32 %v.10, ptr %out, align 4
  ret void
}
@rows314 = private constant [192 x i8] c"\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\91\62\02\00\35\E0\FC\FF\35\E0\FC\FF\00\00\00\00\00\00\FF\FF\00\00\FC\FF\00\00\FC\FF\FF\00\00\00\00\00\00\00\00\00\FC\FF\00\00\00\00\00\00\00\00\07\00\00\00\06\00\00\00\06\00\00\00\FF\00\00\00\FF\FF\03\00\00\00\00\00\FF\FF\03\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\02\62\91\FF\FC\E0\35\FF\FC\E0\35\00\00\00\00\FF\FF\00\00\FF\FC\00\00\FF\FC\00\00\FF\00\00\00\00\00\00\00\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\06\00\00\00\06\FF\00\00\00\00\03\FF\FF\00\00\00\00\00\03\FF\FF", align 4

define hidden void @f315(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  %v.4 = mul nsw <2 x i8> %v.1, %v.3
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows315 = private constant [24 x i8] c"\FE\00\00\41\00\00\04\05\05\03\14\0F\FE\00\00\41\00\00\04\05\05\03\14\0F", align 1

define hidden void @f316(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <8 x i8>, ptr %v.3, align 1
  %v.5 = trunc <8 x i8> %v.4 to <8 x i1>
  %v.6 = and <8 x i1> %v.2, %v.5
  %v.7 = zext <8 x i1> %v.6 to <8 x i8>
  store <8 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows316 = private constant [96 x i8] c"\01\00\01\01\01\01\01\01\00\00\01\01\01\00\00\00\00\00\01\01\01\00\00\00\00\01\01\00\00\00\00\01\01\01\01\01\00\01\01\00\00\01\01\00\00\00\00\00\01\00\01\01\01\01\01\01\00\00\01\01\01\00\00\00\00\00\01\01\01\00\00\00\00\01\01\00\00\00\00\01\01\01\01\01\00\01\01\00\00\01\01\00\00\00\00\00", align 1

define hidden void @f317(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i49>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile <1 x i64>, ptr %v.3, align 8
  %v.5 = trunc <1 x i64> %v.4 to <1 x i49>
  %v.6 = shl <1 x i49> %v.2, %v.5
  %v.7 = sext <1 x i49> %v.6 to <1 x i64>
  store <1 x i64> %v.7, ptr %out, align 8
  ret void
}
@rows317 = private constant [288 x i8] c"\07\00\00\00\00\00\00\00\30\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\07\2E\64\DC\DF\6C\FF\FF\0F\00\00\00\00\00\00\00\00\80\03\17\32\EE\FF\FF\F5\5A\C0\53\E0\2B\00\00\0C\00\00\00\00\00\00\00\00\50\AF\05\3C\05\00\00\00\00\00\00\00\00\00\00\29\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\1D\00\00\00\00\00\00\00\00\00\00\A0\00\00\00\00\01\00\01\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\08\00\08\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\30\FF\FF\00\00\00\00\00\00\FF\FF\6C\DF\DC\64\2E\07\00\00\00\00\00\00\00\0F\FF\FF\EE\32\17\03\80\00\00\00\2B\E0\53\C0\5A\F5\00\00\00\00\00\00\00\0C\00\00\05\3C\05\AF\50\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\29\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\1D\00\00\00\00\A0\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\0B\00\00\00\00\08\00\08\00", align 8

define hidden void @f318(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i63>
  store volatile <2 x i63> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <2 x i63>, ptr %scratch, align 1
  %v.4 = sext <2 x i63> %v.3 to <2 x i64>
  store <2 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows318 = private constant [256 x i8] c"\0B\00\00\00\00\00\00\00\65\E9\10\08\AD\2B\C2\E8\0B\00\00\00\00\00\00\00\65\E9\10\08\AD\2B\C2\E8\8D\E0\93\83\78\B5\B9\DB\94\58\00\CB\8A\5F\3B\23\8D\E0\93\83\78\B5\B9\DB\94\58\00\CB\8A\5F\3B\23\03\00\00\00\00\00\00\00\FF\FF\FF\FE\FF\FF\FF\FF\03\00\00\00\00\00\00\00\FF\FF\FF\FE\FF\FF\FF\FF\00\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\0B\E8\C2\2B\AD\08\10\E9\65\00\00\00\00\00\00\00\0B\E8\C2\2B\AD\08\10\E9\65\DB\B9\B5\78\83\93\E0\8D\23\3B\5F\8A\CB\00\58\94\DB\B9\B5\78\83\93\E0\8D\23\3B\5F\8A\CB\00\58\94\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FE\FF\FF\FF\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\00\3F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\00\3F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f319(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = call i16 @llvm.bitreverse.i16(i16 %v.1)
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows319 = private constant [48 x i8] c"\81\00\00\81\6A\30\0C\56\3E\54\2A\7C\39\22\44\9C\04\00\00\20\7F\FF\FF\FE\00\81\81\00\30\6A\56\0C\54\3E\7C\2A\22\39\9C\44\00\04\20\00\FF\7F\FE\FF", align 1

define hidden void @f320(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call i32 @llvm.fptosi.sat.i32.f32(float %v.1)
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows320 = private constant [96 x i8] c"\0A\06\3A\43\BA\00\00\00\E0\A2\43\CE\00\48\17\CF\00\00\00\80\00\00\00\00\00\00\80\C7\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\43\3A\06\0A\00\00\00\BA\CE\43\A2\E0\CF\17\48\00\80\00\00\00\00\00\00\00\C7\80\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f321(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = extractelement <4 x i16> %v.1, i16 %v.3
  %v.5 = call i16 @llvm.ctpop.i16(i16 %v.4)
  store i16 %v.5, ptr %out, align 1
  ret void
}
@rows321 = private constant [72 x i8] c"\FD\FF\00\80\FF\7F\82\23\00\00\0F\00\01\CF\09\28\93\BE\ED\D9\01\00\04\00\00\00\F7\FF\01\80\FF\01\03\00\09\00\FF\FD\80\00\7F\FF\23\82\00\00\00\0F\CF\01\28\09\BE\93\D9\ED\00\01\00\04\00\00\FF\F7\80\01\01\FF\00\03\00\09", align 1

define hidden void @f322(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = bitcast <4 x i8> %v.1 to <2 x i16>
  %v.3 = shufflevector <2 x i16> %v.2, <2 x i16> <i16 1, i16 0>, <8 x i32> <i32 1, i32 0, i32 0, i32 0, i32 1, i32 0, i32 1, i32 1>
  store <8 x i16> %v.3, ptr %out, align 16
  ret void
}
@rows322 = private constant [144 x i8] c"\F0\01\EF\9F\EF\9F\F0\01\F0\01\F0\01\EF\9F\F0\01\EF\9F\EF\9F\9F\EF\01\F0\01\F0\01\F0\9F\EF\01\F0\9F\EF\9F\EF\B7\61\B7\B6\B7\B6\B7\61\B7\61\B7\61\B7\B6\B7\61\B7\B6\B7\B6\B6\B7\61\B7\61\B7\61\B7\B6\B7\61\B7\B6\B7\B6\B7\F0\01\EF\9F\9F\EF\01\F0\01\F0\01\F0\9F\EF\01\F0\9F\EF\9F\EF\EF\9F\F0\01\F0\01\F0\01\EF\9F\F0\01\EF\9F\EF\9F\B7\61\B7\B6\B6\B7\61\B7\61\B7\61\B7\B6\B7\61\B7\B6\B7\B6\B7\B7\B6\B7\61\B7\61\B7\61\B7\B6\B7\61\B7\B6\B7\B6", align 4

define hidden void @f323(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = zext i8 %v.1 to i32
  %v.3 = freeze i32 %v.2
  %v.4 = and i32 %v.3, %v.2
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows323 = private constant [60 x i8] c"\07\07\00\00\00\25\25\00\00\00\7F\7F\00\00\00\86\86\00\00\00\03\03\00\00\00\5C\5C\00\00\00\07\00\00\00\07\25\00\00\00\25\7F\00\00\00\7F\86\00\00\00\86\03\00\00\00\03\5C\00\00\00\5C", align 1

define hidden void @f324(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <3 x i64>, ptr %in, align 32
  %v.2 = trunc <3 x i64> %v.1 to <3 x i33>
  %v.3 = call i33 @llvm.vector.reduce.and.v3i33(<3 x i33> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 24
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = getelementptr i8, ptr %in, i32 25
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = select i1 %v.6, i1 true, i1 %v.9
  %v.11 = getelementptr i8, ptr %in, i32 26
  %v.12 = load volatile i8, ptr %v.11, align 1
  %v.13 = trunc i8 %v.12 to i1
  br i1 %v.10, label %arm.14, label %after.15
arm.14:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.15
after.15:
  %v.16 = phi i1 [ %v.13, %arm.14 ], [ %v.13, %entry ]
  %v.17 = getelementptr i8, ptr %in, i32 32
  %v.18 = load volatile i64, ptr %v.17, align 8
  %v.19 = trunc i64 %v.18 to i33
  %v.20 = select i1 %v.16, i33 -3694492141, i33 %v.19
  %v.21 = zext i33 %v.3 to i64
  store i64 %v.21, ptr %out, align 8
  %v.22 = zext i33 %v.20 to i64
  %v.23 = getelementptr i8, ptr %out, i32 8
  store i64 %v.22, ptr %v.23, align 1
  ret void
}
@rows324 = private constant [512 x i8] c"\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CA\EC\08\FE\01\00\00\00\00\00\00\00\00\00\00\00\CA\EC\08\FE\01\00\00\00\00\00\00\00\00\00\00\00\DF\FF\12\B9\01\00\00\00\57\19\64\7C\01\00\00\00\12\B5\29\9D\00\00\00\00\00\01\00\00\00\00\00\00\16\AA\17\23\01\00\00\00\12\11\00\18\00\00\00\00\16\AA\17\23\01\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\01\00\00\00\FF\FF\FE\FF\01\00\00\00\FF\FF\FF\FF\01\00\00\00\00\01\01\00\00\00\00\00\7A\A0\1A\41\01\00\00\00\FF\FF\FE\7F\01\00\00\00\13\86\CA\23\01\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\DE\50\DB\53\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FE\08\EC\CA\00\00\00\00\00\00\00\00\00\00\00\01\FE\08\EC\CA\00\00\00\00\00\00\00\00\00\00\00\01\B9\12\FF\DF\00\00\00\01\7C\64\19\57\00\00\00\00\9D\29\B5\12\00\01\00\00\00\00\00\00\00\00\00\01\23\17\AA\16\00\00\00\00\18\00\11\12\00\00\00\01\23\17\AA\16\00\00\00\00\00\00\00\00\00\00\00\01\7F\FF\FF\FF\00\00\00\01\FF\FE\FF\FF\00\00\00\01\FF\FF\FF\FF\00\01\01\00\00\00\00\00\00\00\00\01\41\1A\A0\7A\00\00\00\01\7F\FE\FF\FF\00\00\00\01\23\CA\86\13\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\01\53\DB\50\DE\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f325(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i7
  %v.6 = mul i7 %v.2, %v.5
  %v.7 = zext i7 %v.6 to i63
  %v.8 = zext i63 %v.7 to i64
  store i64 %v.8, ptr %out, align 8
  ret void
}
@rows325 = private constant [120 x i8] c"\03\01\03\00\00\00\00\00\00\00\5B\45\07\00\00\00\00\00\00\00\7D\01\7D\00\00\00\00\00\00\00\03\7F\7D\00\00\00\00\00\00\00\06\04\18\00\00\00\00\00\00\00\4A\00\00\00\00\00\00\00\00\00\03\01\00\00\00\00\00\00\00\03\5B\45\00\00\00\00\00\00\00\07\7D\01\00\00\00\00\00\00\00\7D\03\7F\00\00\00\00\00\00\00\7D\06\04\00\00\00\00\00\00\00\18\4A\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f326(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <3 x i128>, ptr %in, align 1
  %v.2 = trunc <3 x i128> %v.1 to <3 x i96>
  %v.3 = call i96 @llvm.vector.reduce.add.v3i96(<3 x i96> %v.2)
  %v.4 = bitcast i96 %v.3 to <3 x i32>
  store <3 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows326 = private constant [576 x i8] c"\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\7E\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\7E\00\00\00\5C\38\1A\0C\A0\E6\58\A2\29\0A\D6\55\00\00\00\00\5C\E7\35\35\61\D7\BA\5E\C9\65\DA\0B\00\00\00\00\F9\0F\BD\1A\BF\A6\BF\CC\D8\54\2D\1A\00\00\00\00\B1\2F\0D\5C\C0\64\D3\CD\CB\C4\DD\7B\CB\C4\DD\7B\C0\64\D3\CD\B1\2F\0D\5C\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\15\ED\50\CA\FD\70\CE\94\71\0F\A0\0E\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\17\ED\50\CA\FD\70\CE\94\71\0F\A0\0E\71\0F\A0\0E\FD\70\CE\94\17\ED\50\CA\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\FB\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\FB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\7E\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\00\00\00\7E\00\00\00\00\55\D6\0A\29\A2\58\E6\A0\0C\1A\38\5C\00\00\00\00\0B\DA\65\C9\5E\BA\D7\61\35\35\E7\5C\00\00\00\00\1A\2D\54\D8\CC\BF\A6\BF\1A\BD\0F\F9\5C\0D\2F\B1\CD\D3\64\C0\7B\DD\C4\CB\7B\DD\C4\CB\CD\D3\64\C0\5C\0D\2F\B1\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\0E\A0\0F\71\94\CE\70\FD\CA\50\ED\15\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\CA\50\ED\17\94\CE\70\FD\0E\A0\0F\71\0E\A0\0F\71\94\CE\70\FD\CA\50\ED\17\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FB\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\00\00\00\FB", align 1

define hidden void @f327(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = sext <2 x i1> %v.2 to <2 x i2>
  %v.4 = sext <2 x i1> <i1 true, i1 true> to <2 x i2>
  %v.5 = mul <2 x i2> %v.3, %v.4
  %v.6 = trunc <2 x i2> %v.5 to <2 x i1>
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load <2 x i64>, ptr %v.7, align 1
  %v.9 = select <2 x i1> %v.6, <2 x i64> <i64 17592186044415, i64 1>, <2 x i64> %v.8
  store <2 x i64> %v.9, ptr %out, align 1
  ret void
}
@rows327 = private constant [272 x i8] c"\00\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\01\BE\6B\A5\4C\66\E2\DC\54\20\16\C5\CC\B0\4D\DE\F5\BE\6B\A5\4C\66\E2\DC\54\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\80\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\0F\00\00\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\54\DC\E2\66\4C\A5\6B\BE\F5\DE\4D\B0\CC\C5\16\20\54\DC\E2\66\4C\A5\6B\BE\00\00\00\00\00\00\00\01\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\07\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\01\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01", align 1

define hidden void @f328(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = select i1 %v.2, <2 x i8> %v.4, <2 x i8> <i8 4, i8 4>
  store <2 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows328 = private constant [40 x i8] c"\01\7F\07\7F\07\00\73\30\04\04\00\FF\9F\04\04\01\80\C7\80\C7\01\7F\07\7F\07\00\73\30\04\04\00\FF\9F\04\04\01\80\C7\80\C7", align 1

define hidden void @f329(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = mul <2 x i16> %v.1, <i16 5, i16 -4>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  %v.5 = shufflevector <2 x i16> %v.2, <2 x i16> %v.4, <2 x i32> <i32 0, i32 1>
  %v.6 = shufflevector <2 x i16> %v.5, <2 x i16> <i16 -1, i16 -1>, <2 x i32> <i32 0, i32 2>
  store <2 x i16> %v.6, ptr %out, align 4
  ret void
}
@rows329 = private constant [96 x i8] c"\C0\AD\FF\00\FF\7F\00\80\C0\64\FF\FF\65\49\1A\DC\8C\22\37\24\F9\6E\FF\FF\00\80\04\00\00\80\00\00\00\80\FF\FF\00\80\00\00\B4\F3\01\00\00\80\FF\FF\AD\C0\00\FF\7F\FF\80\00\64\C0\FF\FF\49\65\DC\1A\22\8C\24\37\6E\F9\FF\FF\80\00\00\04\80\00\00\00\80\00\FF\FF\80\00\00\00\F3\B4\00\01\80\00\FF\FF", align 4

define hidden void @f330(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <4 x i16>, ptr %v.3, align 8
  %v.5 = select <4 x i1> %v.2, <4 x i16> %v.4, <4 x i16> %v.4
  %v.6 = shl <4 x i16> %v.5, <i16 11, i16 11, i16 11, i16 11>
  %v.7 = call <4 x i16> @llvm.fshr.v4i16(<4 x i16> %v.6, <4 x i16> %v.5, <4 x i16> <i16 10080, i16 10080, i16 10080, i16 10080>)
  store <4 x i16> %v.7, ptr %out, align 8
  ret void
}
@rows330 = private constant [144 x i8] c"\FF\00\FF\00\00\00\00\00\FF\7F\F8\FF\FF\7F\01\00\FF\7F\F8\FF\FF\7F\01\00\FF\00\FF\00\00\00\00\00\04\C1\E0\7F\54\BD\4D\73\04\C1\E0\7F\54\BD\4D\73\00\FF\00\00\00\00\00\00\01\00\00\80\FF\7F\00\00\01\00\00\80\FF\7F\00\00\FF\00\FF\00\00\00\00\00\7F\FF\FF\F8\7F\FF\00\01\7F\FF\FF\F8\7F\FF\00\01\FF\00\FF\00\00\00\00\00\C1\04\7F\E0\BD\54\73\4D\C1\04\7F\E0\BD\54\73\4D\00\FF\00\00\00\00\00\00\00\01\80\00\7F\FF\00\00\00\01\80\00\7F\FF\00\00", align 8

define hidden void @f331(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = uitofp <1 x i32> %v.1 to <1 x float>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x float>, ptr %v.3, align 4
  %v.5 = shufflevector <1 x float> %v.2, <1 x float> %v.4, <1 x i32> <i32 1>
  %v.6 = fneg <1 x float> %v.5
  store <1 x float> %v.6, ptr %out, align 4
  ret void
}
@rows331 = private constant [144 x i8] c"\FF\FF\DF\FF\69\A7\71\3F\69\A7\71\BF\19\F5\2B\7B\B1\29\30\62\B1\29\30\E2\00\00\00\00\FF\FF\7F\7F\FF\FF\7F\FF\01\00\00\00\01\00\80\CB\01\00\80\4B\00\00\00\00\00\00\80\3F\00\00\80\BF\49\52\E4\5D\FF\FF\FF\3E\FF\FF\FF\BE\FF\DF\FF\FF\3F\71\A7\69\BF\71\A7\69\7B\2B\F5\19\62\30\29\B1\E2\30\29\B1\00\00\00\00\7F\7F\FF\FF\FF\7F\FF\FF\00\00\00\01\CB\80\00\01\4B\80\00\01\00\00\00\00\3F\80\00\00\BF\80\00\00\5D\E4\52\49\3E\FF\FF\FF\BE\FF\FF\FF", align 4

define hidden void @f332(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = shl i8 %v.1, %v.3
  %v.5 = ashr exact i8 %v.4, 4
  %v.6 = call i8 @llvm.smin.i8(i8 %v.5, i8 -1)
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows332 = private constant [36 x i8] c"\DF\05\FE\5A\07\FF\80\07\FF\00\03\FF\51\05\FF\00\07\FF\DF\05\FE\5A\07\FF\80\07\FF\00\03\FF\51\05\FF\00\07\FF", align 1

declare <1 x float> @llvm.rint.v1f32(<1 x float>)
declare <1 x i25> @llvm.fshl.v1i25(<1 x i25>, <1 x i25>, <1 x i25>)
declare <1 x i25> @llvm.sadd.sat.v1i25(<1 x i25>, <1 x i25>)
declare <1 x i25> @llvm.usub.sat.v1i25(<1 x i25>, <1 x i25>)
declare <1 x i64> @llvm.llrint.v1i64.v1f32(<1 x float>)
declare <1 x i64> @llvm.smax.v1i64(<1 x i64>, <1 x i64>)
declare <1 x i64> @llvm.smin.v1i64(<1 x i64>, <1 x i64>)
declare <2 x float> @llvm.copysign.v2f32(<2 x float>, <2 x float>)
declare <2 x i128> @llvm.smax.v2i128(<2 x i128>, <2 x i128>)
declare <2 x i16> @llvm.fptosi.sat.v2i16.v2f32(<2 x float>)
declare <2 x i16> @llvm.fshl.v2i16(<2 x i16>, <2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.smin.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.sshl.sat.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i1> @llvm.abs.v2i1(<2 x i1>, i1)
declare <2 x i1> @llvm.bitreverse.v2i1(<2 x i1>)
declare <2 x i32> @llvm.bswap.v2i32(<2 x i32>)
declare <2 x i32> @llvm.cttz.v2i32(<2 x i32>, i1)
declare <2 x i32> @llvm.fshl.v2i32(<2 x i32>, <2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.fshr.v2i32(<2 x i32>, <2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.masked.load.v2i32.p0(ptr, i32, <2 x i1>, <2 x i32>)
declare <2 x i32> @llvm.smin.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.usub.sat.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i40> @llvm.ctpop.v2i40(<2 x i40>)
declare <2 x i40> @llvm.umax.v2i40(<2 x i40>, <2 x i40>)
declare <2 x i64> @llvm.masked.load.v2i64.p0(ptr, i32, <2 x i1>, <2 x i64>)
declare <2 x i64> @llvm.sadd.sat.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i64> @llvm.sshl.sat.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i64> @llvm.ushl.sat.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i64> @llvm.usub.sat.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i8> @llvm.ctpop.v2i8(<2 x i8>)
declare <2 x i8> @llvm.masked.load.v2i8.p0(ptr, i32, <2 x i1>, <2 x i8>)
declare <2 x i8> @llvm.smax.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i8> @llvm.ushl.sat.v2i8(<2 x i8>, <2 x i8>)
declare <3 x float> @llvm.rint.v3f32(<3 x float>)
declare <3 x i31> @llvm.abs.v3i31(<3 x i31>, i1)
declare <3 x i32> @llvm.bswap.v3i32(<3 x i32>)
declare <3 x i45> @llvm.umin.v3i45(<3 x i45>, <3 x i45>)
declare <3 x i8> @llvm.smax.v3i8(<3 x i8>, <3 x i8>)
declare <4 x i128> @llvm.smax.v4i128(<4 x i128>, <4 x i128>)
declare <4 x i16> @llvm.fptoui.sat.v4i16.v4f64(<4 x double>)
declare <4 x i16> @llvm.fshr.v4i16(<4 x i16>, <4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.ushl.sat.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i39> @llvm.uadd.sat.v4i39(<4 x i39>, <4 x i39>)
declare <4 x i8> @llvm.abs.v4i8(<4 x i8>, i1)
declare <4 x i8> @llvm.smin.v4i8(<4 x i8>, <4 x i8>)
declare <5 x i16> @llvm.masked.expandload.v5i16(ptr, <5 x i1>, <5 x i16>)
declare <6 x i16> @llvm.ucmp.v6i16.v6i63(<6 x i63>, <6 x i63>)
declare <7 x i2> @llvm.smin.v7i2(<7 x i2>, <7 x i2>)
declare <8 x i64> @llvm.umin.v8i64(<8 x i64>, <8 x i64>)
declare <8 x i8> @llvm.abs.v8i8(<8 x i8>, i1)
declare double @llvm.round.f64(double)
declare double @llvm.vector.reduce.fmin.v3f64(<3 x double>)
declare float @llvm.copysign.f32(float, float)
declare float @llvm.fabs.f32(float)
declare float @llvm.maximum.f32(float, float)
declare float @llvm.minimum.f32(float, float)
declare float @llvm.nearbyint.f32(float)
declare i1 @llvm.abs.i1(i1, i1)
declare i1 @llvm.fshl.i1(i1, i1, i1)
declare i1 @llvm.is.fpclass.f64(double, i32)
declare i1 @llvm.sadd.sat.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.ssub.sat.i1(i1, i1)
declare i1 @llvm.uadd.sat.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
declare i1 @llvm.vector.reduce.and.v3i1(<3 x i1>)
declare i1 @llvm.vector.reduce.and.v4i1(<4 x i1>)
declare i1 @llvm.vector.reduce.or.v2i1(<2 x i1>)
declare i1 @llvm.vector.reduce.smin.v1i1(<1 x i1>)
declare i1 @llvm.vector.reduce.umax.v1i1(<1 x i1>)
declare i128 @llvm.smax.i128(i128, i128)
declare i128 @llvm.smin.i128(i128, i128)
declare i128 @llvm.vector.reduce.add.v4i128(<4 x i128>)
declare i15 @llvm.fshr.i15(i15, i15, i15)
declare i16 @llvm.bitreverse.i16(i16)
declare i16 @llvm.ctpop.i16(i16)
declare i16 @llvm.cttz.i16(i16, i1)
declare i16 @llvm.fptoui.sat.i16.f32(float)
declare i16 @llvm.fshl.i16(i16, i16, i16)
declare i16 @llvm.sadd.sat.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
declare i16 @llvm.sshl.sat.i16(i16, i16)
declare i16 @llvm.ssub.sat.i16(i16, i16)
declare i16 @llvm.uadd.sat.i16(i16, i16)
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
declare i16 @llvm.usub.sat.i16(i16, i16)
declare i16 @llvm.vector.reduce.add.v4i16(<4 x i16>)
declare i16 @llvm.vector.reduce.and.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.and.v4i16(<4 x i16>)
declare i16 @llvm.vector.reduce.mul.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.mul.v4i16(<4 x i16>)
declare i16 @llvm.vector.reduce.umax.v4i16(<4 x i16>)
declare i16 @llvm.vector.reduce.umin.v4i16(<4 x i16>)
declare i2 @llvm.vector.reduce.xor.v8i2(<8 x i2>)
declare i20 @llvm.vector.reduce.umax.v2i20(<2 x i20>)
declare i24 @llvm.vector.reduce.or.v2i24(<2 x i24>)
declare i25 @llvm.vector.reduce.add.v1i25(<1 x i25>)
declare i26 @llvm.ctlz.i26(i26, i1)
declare i26 @llvm.ctpop.i26(i26)
declare i3 @llvm.smax.i3(i3, i3)
declare i31 @llvm.umin.i31(i31, i31)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.bitreverse.i32(i32)
declare i32 @llvm.ctlz.i32(i32, i1)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.fptosi.sat.i32.f32(float)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.sadd.sat.i32(i32, i32)
declare i32 @llvm.scmp.i32.i8(i8, i8)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.ssub.sat.i32(i32, i32)
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.umul.fix.i32(i32, i32, i32)
declare i32 @llvm.vector.reduce.or.v2i32(<2 x i32>)
declare i32 @llvm.vector.reduce.or.v4i32(<4 x i32>)
declare i32 @llvm.vector.reduce.smax.v2i32(<2 x i32>)
declare i32 @llvm.vector.reduce.umax.v2i32(<2 x i32>)
declare i32 @llvm.vector.reduce.xor.v3i32(<3 x i32>)
declare i33 @llvm.vector.reduce.and.v3i33(<3 x i33>)
declare i33 @llvm.vector.reduce.xor.v2i33(<2 x i33>)
declare i4 @llvm.sshl.sat.i4(i4, i4)
declare i4 @llvm.umax.i4(i4, i4)
declare i4 @llvm.vector.reduce.or.v2i4(<2 x i4>)
declare i49 @llvm.abs.i49(i49, i1)
declare i62 @llvm.smax.i62(i62, i62)
declare i62 @llvm.smin.i62(i62, i62)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.vector.reduce.and.v1i64(<1 x i64>)
declare i64 @llvm.vector.reduce.mul.v8i64(<8 x i64>)
declare i64 @llvm.vector.reduce.or.v4i64(<4 x i64>)
declare i64 @llvm.vector.reduce.smax.v8i64(<8 x i64>)
declare i7 @llvm.smul.fix.sat.i7(i7, i7, i32)
declare i8 @llvm.abs.i8(i8, i1)
declare i8 @llvm.bitreverse.i8(i8)
declare i8 @llvm.ctlz.i8(i8, i1)
declare i8 @llvm.ctpop.i8(i8)
declare i8 @llvm.experimental.cttz.elts.i8.v4i1(<4 x i1>, i1)
declare i8 @llvm.fptoui.sat.i8.f32(float)
declare i8 @llvm.fshr.i8(i8, i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
declare i8 @llvm.uadd.sat.i8(i8, i8)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.vector.reduce.and.v3i8(<3 x i8>)
declare i8 @llvm.vector.reduce.mul.v2i8(<2 x i8>)
declare i8 @llvm.vector.reduce.xor.v4i8(<4 x i8>)
declare i9 @llvm.vector.reduce.smax.v4i9(<4 x i9>)
declare i96 @llvm.vector.reduce.add.v3i96(<3 x i96>)
declare void @llvm.masked.compressstore.v1f64(<1 x double>, ptr, <1 x i1>)
declare void @llvm.masked.scatter.v2i8.v2p0(<2 x i8>, <2 x ptr>, i32, <2 x i1>)
declare void @llvm.masked.scatter.v4i16.v4p0(<4 x i16>, <4 x ptr>, i32, <4 x i1>)
declare void @llvm.masked.scatter.v8i64.v8p0(<8 x i64>, <8 x ptr>, i32, <8 x i1>)
declare { <1 x i1>, <1 x i1> } @llvm.sadd.with.overflow.v1i1(<1 x i1>, <1 x i1>)
declare { <2 x i16>, <2 x i1> } @llvm.ssub.with.overflow.v2i16(<2 x i16>, <2 x i16>)
declare { <2 x i32>, <2 x i1> } @llvm.sadd.with.overflow.v2i32(<2 x i32>, <2 x i32>)
declare { <2 x i32>, <2 x i1> } @llvm.ssub.with.overflow.v2i32(<2 x i32>, <2 x i32>)
declare { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32>, <2 x i32>)
declare { <2 x i40>, <2 x i1> } @llvm.smul.with.overflow.v2i40(<2 x i40>, <2 x i40>)
declare { <2 x i8>, <2 x i1> } @llvm.uadd.with.overflow.v2i8(<2 x i8>, <2 x i8>)
declare { <3 x i1>, <3 x i1> } @llvm.umul.with.overflow.v3i1(<3 x i1>, <3 x i1>)
declare { <4 x i16>, <4 x i1> } @llvm.ssub.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare { <4 x i32>, <4 x i1> } @llvm.ssub.with.overflow.v4i32(<4 x i32>, <4 x i32>)
declare { <4 x i64>, <4 x i1> } @llvm.ssub.with.overflow.v4i64(<4 x i64>, <4 x i64>)
declare { <8 x i32>, <8 x i1> } @llvm.sadd.with.overflow.v8i32(<8 x i32>, <8 x i32>)
declare { i16, i1 } @llvm.smul.with.overflow.i16(i16, i16)
declare { i16, i1 } @llvm.ssub.with.overflow.i16(i16, i16)
declare { i16, i1 } @llvm.usub.with.overflow.i16(i16, i16)
declare { i4, i1 } @llvm.umul.with.overflow.i4(i4, i4)
declare { i49, i1 } @llvm.uadd.with.overflow.i49(i49, i49)
declare { i63, i1 } @llvm.usub.with.overflow.i63(i63, i63)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 333
@tests = constant [333 x %test] [
  %test { ptr @f0, ptr @rows0, i32 6, i32 28, i32 4, i32 22, i32 22, i32 168 },
  %test { ptr @f1, ptr @rows1, i32 4, i32 5, i32 4, i32 1, i32 1, i32 20 },
  %test { ptr @f2, ptr @rows2, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f3, ptr @rows3, i32 4, i32 8, i32 1, i32 6, i32 6, i32 32 },
  %test { ptr @f4, ptr @rows4, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f5, ptr @rows5, i32 3, i32 8, i32 1, i32 5, i32 5, i32 24 },
  %test { ptr @f6, ptr @rows6, i32 4, i32 17, i32 16, i32 1, i32 1, i32 68 },
  %test { ptr @f7, ptr @rows7, i32 3, i32 16, i32 4, i32 12, i32 12, i32 48 },
  %test { ptr @f8, ptr @rows8, i32 4, i32 32, i32 12, i32 12, i32 12, i32 128 },
  %test { ptr @f9, ptr @rows9, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f10, ptr @rows10, i32 2, i32 192, i32 64, i32 128, i32 128, i32 384 },
  %test { ptr @f11, ptr @rows11, i32 6, i32 18, i32 9, i32 9, i32 9, i32 108 },
  %test { ptr @f12, ptr @rows12, i32 3, i32 24, i32 4, i32 17, i32 17, i32 72 },
  %test { ptr @f13, ptr @rows13, i32 3, i32 48, i32 16, i32 20, i32 20, i32 144 },
  %test { ptr @f14, ptr @rows14, i32 3, i32 24, i32 2, i32 16, i32 16, i32 72 },
  %test { ptr @f15, ptr @rows15, i32 1, i32 5, i32 1, i32 4, i32 4, i32 5 },
  %test { ptr @f16, ptr @rows16, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f17, ptr @rows17, i32 2, i32 64, i32 17, i32 32, i32 32, i32 128 },
  %test { ptr @f18, ptr @rows18, i32 6, i32 18, i32 8, i32 10, i32 10, i32 108 },
  %test { ptr @f19, ptr @rows19, i32 6, i32 6, i32 1, i32 5, i32 5, i32 36 },
  %test { ptr @f20, ptr @rows20, i32 1, i32 6, i32 2, i32 4, i32 4, i32 6 },
  %test { ptr @f21, ptr @rows21, i32 3, i32 64, i32 32, i32 32, i32 32, i32 192 },
  %test { ptr @f22, ptr @rows22, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f23, ptr @rows23, i32 2, i32 32, i32 16, i32 16, i32 16, i32 64 },
  %test { ptr @f24, ptr @rows24, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f25, ptr @rows25, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f26, ptr @rows26, i32 3, i32 41, i32 20, i32 21, i32 21, i32 123 },
  %test { ptr @f27, ptr @rows27, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f28, ptr @rows28, i32 4, i32 38, i32 32, i32 6, i32 6, i32 152 },
  %test { ptr @f29, ptr @rows29, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f30, ptr @rows30, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f31, ptr @rows31, i32 3, i32 8, i32 1, i32 5, i32 5, i32 24 },
  %test { ptr @f32, ptr @rows32, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f33, ptr @rows33, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f34, ptr @rows34, i32 4, i32 21, i32 4, i32 13, i32 17, i32 84 },
  %test { ptr @f35, ptr @rows35, i32 2, i32 16, i32 4, i32 8, i32 12, i32 32 },
  %test { ptr @f36, ptr @rows36, i32 4, i32 96, i32 32, i32 64, i32 64, i32 384 },
  %test { ptr @f37, ptr @rows37, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f38, ptr @rows38, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f39, ptr @rows39, i32 2, i32 24, i32 8, i32 16, i32 16, i32 48 },
  %test { ptr @f40, ptr @rows40, i32 3, i32 17, i32 8, i32 9, i32 9, i32 51 },
  %test { ptr @f41, ptr @rows41, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f42, ptr @rows42, i32 3, i32 25, i32 8, i32 17, i32 17, i32 75 },
  %test { ptr @f43, ptr @rows43, i32 3, i32 24, i32 1, i32 16, i32 16, i32 72 },
  %test { ptr @f44, ptr @rows44, i32 4, i32 16, i32 4, i32 8, i32 8, i32 64 },
  %test { ptr @f45, ptr @rows45, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f46, ptr @rows46, i32 4, i32 24, i32 4, i32 16, i32 20, i32 96 },
  %test { ptr @f47, ptr @rows47, i32 4, i32 24, i32 12, i32 12, i32 12, i32 96 },
  %test { ptr @f48, ptr @rows48, i32 3, i32 60, i32 12, i32 48, i32 48, i32 180 },
  %test { ptr @f49, ptr @rows49, i32 4, i32 12, i32 1, i32 8, i32 8, i32 48 },
  %test { ptr @f50, ptr @rows50, i32 2, i32 16, i32 8, i32 8, i32 8, i32 32 },
  %test { ptr @f51, ptr @rows51, i32 3, i32 32, i32 8, i32 20, i32 20, i32 96 },
  %test { ptr @f52, ptr @rows52, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f53, ptr @rows53, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f54, ptr @rows54, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f55, ptr @rows55, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f56, ptr @rows56, i32 2, i32 36, i32 2, i32 32, i32 34, i32 72 },
  %test { ptr @f57, ptr @rows57, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f58, ptr @rows58, i32 3, i32 12, i32 2, i32 8, i32 10, i32 36 },
  %test { ptr @f59, ptr @rows59, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f60, ptr @rows60, i32 3, i32 11, i32 4, i32 3, i32 7, i32 33 },
  %test { ptr @f61, ptr @rows61, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f62, ptr @rows62, i32 6, i32 10, i32 2, i32 8, i32 8, i32 60 },
  %test { ptr @f63, ptr @rows63, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f64, ptr @rows64, i32 3, i32 24, i32 10, i32 12, i32 12, i32 72 },
  %test { ptr @f65, ptr @rows65, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f66, ptr @rows66, i32 3, i32 32, i32 4, i32 18, i32 18, i32 96 },
  %test { ptr @f67, ptr @rows67, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f68, ptr @rows68, i32 4, i32 96, i32 32, i32 64, i32 64, i32 384 },
  %test { ptr @f69, ptr @rows69, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f70, ptr @rows70, i32 1, i32 32, i32 4, i32 28, i32 28, i32 32 },
  %test { ptr @f71, ptr @rows71, i32 2, i32 16, i32 8, i32 8, i32 8, i32 32 },
  %test { ptr @f72, ptr @rows72, i32 3, i32 32, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f73, ptr @rows73, i32 2, i32 320, i32 8, i32 256, i32 256, i32 640 },
  %test { ptr @f74, ptr @rows74, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f75, ptr @rows75, i32 2, i32 19, i32 2, i32 15, i32 17, i32 38 },
  %test { ptr @f76, ptr @rows76, i32 2, i32 48, i32 16, i32 16, i32 32, i32 96 },
  %test { ptr @f77, ptr @rows77, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f78, ptr @rows78, i32 3, i32 30, i32 8, i32 22, i32 22, i32 90 },
  %test { ptr @f79, ptr @rows79, i32 1, i32 8, i32 4, i32 4, i32 4, i32 8 },
  %test { ptr @f80, ptr @rows80, i32 3, i32 48, i32 4, i32 32, i32 32, i32 144 },
  %test { ptr @f81, ptr @rows81, i32 2, i32 3, i32 1, i32 2, i32 2, i32 6 },
  %test { ptr @f82, ptr @rows82, i32 4, i32 56, i32 16, i32 40, i32 40, i32 224 },
  %test { ptr @f83, ptr @rows83, i32 4, i32 12, i32 4, i32 4, i32 8, i32 48 },
  %test { ptr @f84, ptr @rows84, i32 4, i32 25, i32 8, i32 17, i32 17, i32 100 },
  %test { ptr @f85, ptr @rows85, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f86, ptr @rows86, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f87, ptr @rows87, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f88, ptr @rows88, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f89, ptr @rows89, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f90, ptr @rows90, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f91, ptr @rows91, i32 4, i32 8, i32 8, i32 0, i32 0, i32 32 },
  %test { ptr @f92, ptr @rows92, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f93, ptr @rows93, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f94, ptr @rows94, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f95, ptr @rows95, i32 3, i32 16, i32 4, i32 12, i32 12, i32 48 },
  %test { ptr @f96, ptr @rows96, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f97, ptr @rows97, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f98, ptr @rows98, i32 6, i32 8, i32 1, i32 4, i32 4, i32 48 },
  %test { ptr @f99, ptr @rows99, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f100, ptr @rows100, i32 4, i32 12, i32 8, i32 4, i32 4, i32 48 },
  %test { ptr @f101, ptr @rows101, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f102, ptr @rows102, i32 3, i32 12, i32 4, i32 4, i32 8, i32 36 },
  %test { ptr @f103, ptr @rows103, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f104, ptr @rows104, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f105, ptr @rows105, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f106, ptr @rows106, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f107, ptr @rows107, i32 3, i32 46, i32 6, i32 40, i32 40, i32 138 },
  %test { ptr @f108, ptr @rows108, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f109, ptr @rows109, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f110, ptr @rows110, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f111, ptr @rows111, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f112, ptr @rows112, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f113, ptr @rows113, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f114, ptr @rows114, i32 3, i32 40, i32 8, i32 32, i32 32, i32 120 },
  %test { ptr @f115, ptr @rows115, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f116, ptr @rows116, i32 2, i32 48, i32 16, i32 32, i32 32, i32 96 },
  %test { ptr @f117, ptr @rows117, i32 3, i32 60, i32 40, i32 20, i32 20, i32 180 },
  %test { ptr @f118, ptr @rows118, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f119, ptr @rows119, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f120, ptr @rows120, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f121, ptr @rows121, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f122, ptr @rows122, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f123, ptr @rows123, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f124, ptr @rows124, i32 2, i32 48, i32 16, i32 16, i32 32, i32 96 },
  %test { ptr @f125, ptr @rows125, i32 6, i32 7, i32 4, i32 3, i32 3, i32 42 },
  %test { ptr @f126, ptr @rows126, i32 6, i32 3, i32 2, i32 1, i32 1, i32 18 },
  %test { ptr @f127, ptr @rows127, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f128, ptr @rows128, i32 4, i32 32, i32 8, i32 16, i32 16, i32 128 },
  %test { ptr @f129, ptr @rows129, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f130, ptr @rows130, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f131, ptr @rows131, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f132, ptr @rows132, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f133, ptr @rows133, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f134, ptr @rows134, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f135, ptr @rows135, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f136, ptr @rows136, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f137, ptr @rows137, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f138, ptr @rows138, i32 4, i32 32, i32 8, i32 16, i32 24, i32 128 },
  %test { ptr @f139, ptr @rows139, i32 3, i32 256, i32 64, i32 132, i32 132, i32 768 },
  %test { ptr @f140, ptr @rows140, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f141, ptr @rows141, i32 3, i32 28, i32 8, i32 20, i32 20, i32 84 },
  %test { ptr @f142, ptr @rows142, i32 2, i32 8, i32 8, i32 0, i32 0, i32 16 },
  %test { ptr @f143, ptr @rows143, i32 3, i32 12, i32 8, i32 4, i32 4, i32 36 },
  %test { ptr @f144, ptr @rows144, i32 4, i32 128, i32 64, i32 64, i32 64, i32 512 },
  %test { ptr @f145, ptr @rows145, i32 4, i32 64, i32 4, i32 60, i32 60, i32 256 },
  %test { ptr @f146, ptr @rows146, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f147, ptr @rows147, i32 3, i32 128, i32 10, i32 90, i32 90, i32 384 },
  %test { ptr @f148, ptr @rows148, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f149, ptr @rows149, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f150, ptr @rows150, i32 6, i32 8, i32 1, i32 4, i32 4, i32 48 },
  %test { ptr @f151, ptr @rows151, i32 3, i32 64, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f152, ptr @rows152, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f153, ptr @rows153, i32 2, i32 72, i32 64, i32 8, i32 8, i32 144 },
  %test { ptr @f154, ptr @rows154, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f155, ptr @rows155, i32 6, i32 18, i32 1, i32 17, i32 17, i32 108 },
  %test { ptr @f156, ptr @rows156, i32 4, i32 24, i32 16, i32 8, i32 8, i32 96 },
  %test { ptr @f157, ptr @rows157, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f158, ptr @rows158, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f159, ptr @rows159, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f160, ptr @rows160, i32 3, i32 36, i32 16, i32 20, i32 20, i32 108 },
  %test { ptr @f161, ptr @rows161, i32 4, i32 16, i32 2, i32 11, i32 11, i32 64 },
  %test { ptr @f162, ptr @rows162, i32 4, i32 22, i32 1, i32 21, i32 21, i32 88 },
  %test { ptr @f163, ptr @rows163, i32 4, i32 48, i32 12, i32 28, i32 28, i32 192 },
  %test { ptr @f164, ptr @rows164, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f165, ptr @rows165, i32 6, i32 20, i32 9, i32 10, i32 10, i32 120 },
  %test { ptr @f166, ptr @rows166, i32 2, i32 16, i32 8, i32 8, i32 8, i32 32 },
  %test { ptr @f167, ptr @rows167, i32 3, i32 32, i32 8, i32 16, i32 24, i32 96 },
  %test { ptr @f168, ptr @rows168, i32 2, i32 41, i32 17, i32 24, i32 24, i32 82 },
  %test { ptr @f169, ptr @rows169, i32 4, i32 32, i32 4, i32 24, i32 24, i32 128 },
  %test { ptr @f170, ptr @rows170, i32 3, i32 40, i32 4, i32 32, i32 32, i32 120 },
  %test { ptr @f171, ptr @rows171, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f172, ptr @rows172, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f173, ptr @rows173, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f174, ptr @rows174, i32 2, i32 32, i32 8, i32 24, i32 24, i32 64 },
  %test { ptr @f175, ptr @rows175, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f176, ptr @rows176, i32 4, i32 12, i32 3, i32 7, i32 7, i32 48 },
  %test { ptr @f177, ptr @rows177, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f178, ptr @rows178, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f179, ptr @rows179, i32 6, i32 6, i32 1, i32 5, i32 5, i32 36 },
  %test { ptr @f180, ptr @rows180, i32 3, i32 48, i32 4, i32 36, i32 36, i32 144 },
  %test { ptr @f181, ptr @rows181, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f182, ptr @rows182, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f183, ptr @rows183, i32 6, i32 48, i32 8, i32 40, i32 40, i32 288 },
  %test { ptr @f184, ptr @rows184, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f185, ptr @rows185, i32 4, i32 4, i32 1, i32 3, i32 3, i32 16 },
  %test { ptr @f186, ptr @rows186, i32 2, i32 72, i32 32, i32 40, i32 40, i32 144 },
  %test { ptr @f187, ptr @rows187, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f188, ptr @rows188, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f189, ptr @rows189, i32 2, i32 64, i32 20, i32 32, i32 32, i32 128 },
  %test { ptr @f190, ptr @rows190, i32 6, i32 9, i32 4, i32 5, i32 5, i32 54 },
  %test { ptr @f191, ptr @rows191, i32 4, i32 10, i32 2, i32 8, i32 8, i32 40 },
  %test { ptr @f192, ptr @rows192, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f193, ptr @rows193, i32 1, i32 72, i32 24, i32 48, i32 48, i32 72 },
  %test { ptr @f194, ptr @rows194, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f195, ptr @rows195, i32 2, i32 3, i32 1, i32 2, i32 2, i32 6 },
  %test { ptr @f196, ptr @rows196, i32 2, i32 24, i32 4, i32 16, i32 20, i32 48 },
  %test { ptr @f197, ptr @rows197, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f198, ptr @rows198, i32 2, i32 256, i32 80, i32 136, i32 136, i32 512 },
  %test { ptr @f199, ptr @rows199, i32 4, i32 64, i32 16, i32 44, i32 44, i32 256 },
  %test { ptr @f200, ptr @rows200, i32 4, i32 16, i32 4, i32 8, i32 8, i32 64 },
  %test { ptr @f201, ptr @rows201, i32 2, i32 128, i32 64, i32 64, i32 64, i32 256 },
  %test { ptr @f202, ptr @rows202, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f203, ptr @rows203, i32 1, i32 24, i32 8, i32 16, i32 16, i32 24 },
  %test { ptr @f204, ptr @rows204, i32 6, i32 6, i32 1, i32 5, i32 5, i32 36 },
  %test { ptr @f205, ptr @rows205, i32 6, i32 36, i32 18, i32 18, i32 18, i32 216 },
  %test { ptr @f206, ptr @rows206, i32 3, i32 64, i32 16, i32 48, i32 48, i32 192 },
  %test { ptr @f207, ptr @rows207, i32 3, i32 22, i32 8, i32 6, i32 14, i32 66 },
  %test { ptr @f208, ptr @rows208, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f209, ptr @rows209, i32 3, i32 320, i32 64, i32 208, i32 208, i32 960 },
  %test { ptr @f210, ptr @rows210, i32 2, i32 136, i32 64, i32 72, i32 72, i32 272 },
  %test { ptr @f211, ptr @rows211, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f212, ptr @rows212, i32 3, i32 64, i32 64, i32 0, i32 0, i32 192 },
  %test { ptr @f213, ptr @rows213, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f214, ptr @rows214, i32 3, i32 96, i32 16, i32 80, i32 80, i32 288 },
  %test { ptr @f215, ptr @rows215, i32 4, i32 64, i32 32, i32 32, i32 32, i32 256 },
  %test { ptr @f216, ptr @rows216, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f217, ptr @rows217, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f218, ptr @rows218, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f219, ptr @rows219, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f220, ptr @rows220, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f221, ptr @rows221, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f222, ptr @rows222, i32 3, i32 112, i32 16, i32 96, i32 96, i32 336 },
  %test { ptr @f223, ptr @rows223, i32 4, i32 29, i32 6, i32 23, i32 23, i32 116 },
  %test { ptr @f224, ptr @rows224, i32 4, i32 12, i32 3, i32 7, i32 7, i32 48 },
  %test { ptr @f225, ptr @rows225, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f226, ptr @rows226, i32 2, i32 192, i32 64, i32 128, i32 128, i32 384 },
  %test { ptr @f227, ptr @rows227, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f228, ptr @rows228, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f229, ptr @rows229, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f230, ptr @rows230, i32 2, i32 128, i32 8, i32 64, i32 64, i32 256 },
  %test { ptr @f231, ptr @rows231, i32 2, i32 30, i32 18, i32 12, i32 12, i32 60 },
  %test { ptr @f232, ptr @rows232, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f233, ptr @rows233, i32 2, i32 48, i32 16, i32 16, i32 32, i32 96 },
  %test { ptr @f234, ptr @rows234, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f235, ptr @rows235, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f236, ptr @rows236, i32 3, i32 64, i32 8, i32 48, i32 48, i32 192 },
  %test { ptr @f237, ptr @rows237, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f238, ptr @rows238, i32 6, i32 9, i32 1, i32 8, i32 8, i32 54 },
  %test { ptr @f239, ptr @rows239, i32 3, i32 63, i32 56, i32 7, i32 7, i32 189 },
  %test { ptr @f240, ptr @rows240, i32 3, i32 96, i32 16, i32 64, i32 64, i32 288 },
  %test { ptr @f241, ptr @rows241, i32 4, i32 32, i32 8, i32 16, i32 16, i32 128 },
  %test { ptr @f242, ptr @rows242, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f243, ptr @rows243, i32 3, i32 64, i32 12, i32 32, i32 32, i32 192 },
  %test { ptr @f244, ptr @rows244, i32 2, i32 64, i32 32, i32 32, i32 32, i32 128 },
  %test { ptr @f245, ptr @rows245, i32 4, i32 6, i32 1, i32 4, i32 4, i32 24 },
  %test { ptr @f246, ptr @rows246, i32 3, i32 41, i32 20, i32 21, i32 21, i32 123 },
  %test { ptr @f247, ptr @rows247, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f248, ptr @rows248, i32 6, i32 14, i32 8, i32 6, i32 6, i32 84 },
  %test { ptr @f249, ptr @rows249, i32 2, i32 256, i32 1, i32 204, i32 204, i32 512 },
  %test { ptr @f250, ptr @rows250, i32 6, i32 10, i32 4, i32 6, i32 6, i32 60 },
  %test { ptr @f251, ptr @rows251, i32 4, i32 6, i32 2, i32 2, i32 4, i32 24 },
  %test { ptr @f252, ptr @rows252, i32 2, i32 64, i32 32, i32 32, i32 32, i32 128 },
  %test { ptr @f253, ptr @rows253, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f254, ptr @rows254, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f255, ptr @rows255, i32 4, i32 4, i32 1, i32 3, i32 3, i32 16 },
  %test { ptr @f256, ptr @rows256, i32 3, i32 10, i32 4, i32 6, i32 6, i32 30 },
  %test { ptr @f257, ptr @rows257, i32 4, i32 24, i32 4, i32 20, i32 20, i32 96 },
  %test { ptr @f258, ptr @rows258, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f259, ptr @rows259, i32 3, i32 14, i32 5, i32 9, i32 9, i32 42 },
  %test { ptr @f260, ptr @rows260, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f261, ptr @rows261, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f262, ptr @rows262, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f263, ptr @rows263, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f264, ptr @rows264, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f265, ptr @rows265, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f266, ptr @rows266, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f267, ptr @rows267, i32 3, i32 72, i32 64, i32 8, i32 8, i32 216 },
  %test { ptr @f268, ptr @rows268, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f269, ptr @rows269, i32 3, i32 64, i32 1, i32 48, i32 48, i32 192 },
  %test { ptr @f270, ptr @rows270, i32 4, i32 128, i32 24, i32 88, i32 88, i32 512 },
  %test { ptr @f271, ptr @rows271, i32 5, i32 8, i32 2, i32 6, i32 6, i32 40 },
  %test { ptr @f272, ptr @rows272, i32 2, i32 42, i32 4, i32 38, i32 38, i32 84 },
  %test { ptr @f273, ptr @rows273, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f274, ptr @rows274, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f275, ptr @rows275, i32 3, i32 64, i32 16, i32 48, i32 48, i32 192 },
  %test { ptr @f276, ptr @rows276, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f277, ptr @rows277, i32 3, i32 10, i32 2, i32 8, i32 8, i32 30 },
  %test { ptr @f278, ptr @rows278, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f279, ptr @rows279, i32 2, i32 128, i32 32, i32 64, i32 96, i32 256 },
  %test { ptr @f280, ptr @rows280, i32 3, i32 8, i32 4, i32 0, i32 4, i32 24 },
  %test { ptr @f281, ptr @rows281, i32 4, i32 48, i32 12, i32 28, i32 28, i32 192 },
  %test { ptr @f282, ptr @rows282, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f283, ptr @rows283, i32 4, i32 96, i32 32, i32 33, i32 33, i32 384 },
  %test { ptr @f284, ptr @rows284, i32 6, i32 24, i32 1, i32 16, i32 16, i32 144 },
  %test { ptr @f285, ptr @rows285, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f286, ptr @rows286, i32 4, i32 24, i32 1, i32 17, i32 17, i32 96 },
  %test { ptr @f287, ptr @rows287, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f288, ptr @rows288, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f289, ptr @rows289, i32 3, i32 4, i32 4, i32 0, i32 0, i32 12 },
  %test { ptr @f290, ptr @rows290, i32 4, i32 40, i32 12, i32 24, i32 24, i32 160 },
  %test { ptr @f291, ptr @rows291, i32 3, i32 128, i32 28, i32 92, i32 92, i32 384 },
  %test { ptr @f292, ptr @rows292, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f293, ptr @rows293, i32 2, i32 16, i32 2, i32 14, i32 14, i32 32 },
  %test { ptr @f294, ptr @rows294, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f295, ptr @rows295, i32 6, i32 20, i32 8, i32 9, i32 9, i32 120 },
  %test { ptr @f296, ptr @rows296, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f297, ptr @rows297, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f298, ptr @rows298, i32 3, i32 36, i32 32, i32 4, i32 4, i32 108 },
  %test { ptr @f299, ptr @rows299, i32 4, i32 160, i32 32, i32 128, i32 128, i32 640 },
  %test { ptr @f300, ptr @rows300, i32 3, i32 24, i32 2, i32 16, i32 16, i32 72 },
  %test { ptr @f301, ptr @rows301, i32 4, i32 56, i32 9, i32 40, i32 40, i32 224 },
  %test { ptr @f302, ptr @rows302, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f303, ptr @rows303, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f304, ptr @rows304, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f305, ptr @rows305, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f306, ptr @rows306, i32 2, i32 40, i32 16, i32 24, i32 24, i32 80 },
  %test { ptr @f307, ptr @rows307, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f308, ptr @rows308, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f309, ptr @rows309, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f310, ptr @rows310, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f311, ptr @rows311, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f312, ptr @rows312, i32 3, i32 40, i32 16, i32 8, i32 24, i32 120 },
  %test { ptr @f313, ptr @rows313, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f314, ptr @rows314, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f315, ptr @rows315, i32 2, i32 6, i32 2, i32 4, i32 4, i32 12 },
  %test { ptr @f316, ptr @rows316, i32 2, i32 24, i32 8, i32 16, i32 16, i32 48 },
  %test { ptr @f317, ptr @rows317, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f318, ptr @rows318, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f319, ptr @rows319, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f320, ptr @rows320, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f321, ptr @rows321, i32 3, i32 12, i32 2, i32 10, i32 10, i32 36 },
  %test { ptr @f322, ptr @rows322, i32 2, i32 36, i32 16, i32 4, i32 20, i32 72 },
  %test { ptr @f323, ptr @rows323, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f324, ptr @rows324, i32 4, i32 64, i32 16, i32 40, i32 40, i32 256 },
  %test { ptr @f325, ptr @rows325, i32 6, i32 10, i32 8, i32 2, i32 2, i32 60 },
  %test { ptr @f326, ptr @rows326, i32 4, i32 72, i32 12, i32 48, i32 60, i32 288 },
  %test { ptr @f327, ptr @rows327, i32 4, i32 34, i32 16, i32 18, i32 18, i32 136 },
  %test { ptr @f328, ptr @rows328, i32 4, i32 5, i32 2, i32 3, i32 3, i32 20 },
  %test { ptr @f329, ptr @rows329, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f330, ptr @rows330, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f331, ptr @rows331, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f332, ptr @rows332, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 }
]
