; The samples of the generated program operations-1-1001 that passed in every cell.
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=x86_64: cpu x86-64-v3
; CROSSGATE: on target=aarch64: features +v8.4a,+fullfp16,+dotprod,+sha3,+i8mm
; CROSSGATE: on target=ppc64le: cpu pwr10
; CROSSGATE: on target=i686: cpu haswell
; CROSSGATE: on target=arm: cpu cortex-a15
; CROSSGATE: on target=arm: features +neon
; CROSSGATE: on target=ppc: cpu g4
; CROSSGATE: on target=ppc64: cpu pwr7
; CROSSGATE: on target=riscv64: features +zba,+zbb,+zbs
; CROSSGATE: on target=s390x: cpu z15
; CROSSGATE: target x86_64,aarch64,ppc64le,i686,arm,ppc,ppc64,riscv64,s390x
; CROSSGATE: on llvm=0-18: skip its samples were chosen with LLVM 19 and later
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = icmp sgt <2 x i16> %v.1, <i16 -4097, i16 -32768>
  %v.3 = select <2 x i1> %v.2, <2 x i1> <i1 true, i1 true>, <2 x i1> <i1 false, i1 true>
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load <2 x i16>, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load <2 x i16>, ptr %v.6, align 1
  %v.8 = select <2 x i1> %v.3, <2 x i16> %v.5, <2 x i16> %v.7
  store <2 x i16> %v.8, ptr %out, align 1
  ret void
}
@rows0 = private constant [128 x i8] c"\1F\00\FF\FF\01\00\00\00\FF\FF\09\00\01\00\00\00\22\07\C2\84\0B\E5\07\7B\F6\10\39\F5\0B\E5\07\7B\FF\FF\CD\8E\FF\7F\00\80\01\00\00\08\FF\7F\00\80\00\00\00\80\00\80\06\00\FF\FF\00\FE\00\80\06\00\00\1F\FF\FF\00\01\00\00\FF\FF\00\09\00\01\00\00\07\22\84\C2\E5\0B\7B\07\10\F6\F5\39\E5\0B\7B\07\FF\FF\8E\CD\7F\FF\80\00\00\01\08\00\7F\FF\80\00\00\00\80\00\80\00\00\06\FF\FF\FE\00\80\00\00\06", align 1

define hidden void @f1(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i40
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i40
  %v.6 = call i40 @llvm.usub.sat.i40(i40 %v.2, i40 %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load i64, ptr %v.7, align 8
  %v.9 = trunc i64 %v.8 to i40
  %v.10 = call i40 @llvm.umax.i40(i40 %v.6, i40 %v.9)
  %v.11 = sext i40 %v.10 to i64
  store i64 %v.11, ptr %out, align 8
  ret void
}
@rows1 = private constant [384 x i8] c"\AF\FB\A4\2F\79\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\43\FC\61\40\09\00\00\00\76\40\6F\8B\00\00\00\00\F4\DB\E1\CB\D5\FF\FF\FF\F4\DB\E1\CB\D5\FF\FF\FF\0C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E6\24\80\85\BA\FF\FF\FF\E6\24\80\85\BA\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\20\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\00\00\00\79\2F\A4\FB\AF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\00\00\00\09\40\61\FC\43\00\00\00\00\8B\6F\40\76\FF\FF\FF\D5\CB\E1\DB\F4\FF\FF\FF\D5\CB\E1\DB\F4\00\00\00\00\00\00\00\0C\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\80\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BA\85\80\24\E6\FF\FF\FF\BA\85\80\24\E6\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\20\00\01\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\FC", align 8

define hidden void @f2(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = bitcast float %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 1
  %v.5 = call i32 @llvm.umax.i32(i32 %v.2, i32 %v.4)
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows2 = private constant [144 x i8] c"\FF\FF\7F\3F\F2\CF\4D\09\FF\FF\7F\3F\21\D1\66\41\B6\58\FB\E8\B6\58\FB\E8\00\00\00\40\F4\FF\FF\FF\F4\FF\FF\FF\00\00\90\C0\00\00\00\80\00\00\90\C0\00\00\40\C0\00\00\00\00\00\00\40\C0\00\00\00\4B\75\09\9B\AB\75\09\9B\AB\3F\7F\FF\FF\09\4D\CF\F2\3F\7F\FF\FF\41\66\D1\21\E8\FB\58\B6\E8\FB\58\B6\40\00\00\00\FF\FF\FF\F4\FF\FF\FF\F4\C0\90\00\00\80\00\00\00\C0\90\00\00\C0\40\00\00\00\00\00\00\C0\40\00\00\4B\00\00\00\AB\9B\09\75\AB\9B\09\75", align 1

define hidden void @f3(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = icmp ne i64 %v.1, 6122001738213229297
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x double>, ptr %v.3, align 16
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <2 x double> [ <double bitcast (i64 4642832574093237629 to double), double bitcast (i64 4607182418800017407 to double)>, %arm.5 ], [ %v.4, %entry ]
  store <2 x double> %v.7, ptr %out, align 16
  ret void
}
@rows3 = private constant [384 x i8] c"\01\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\67\E8\E1\9C\F0\83\2F\C0\01\00\00\00\00\00\70\40\7D\9D\70\9A\A0\A7\6E\40\FF\FF\FF\FF\FF\FF\EF\3F\B9\2B\7A\CD\2E\82\D2\82\00\00\00\00\00\00\00\00\86\61\F3\0C\71\AD\AF\40\4F\64\EA\DD\1D\1C\23\C1\7D\9D\70\9A\A0\A7\6E\40\FF\FF\FF\FF\FF\FF\EF\3F\1D\46\A7\A4\B4\87\30\BE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\40\00\00\00\00\00\00\17\40\7D\9D\70\9A\A0\A7\6E\40\FF\FF\FF\FF\FF\FF\EF\3F\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\E0\3F\7D\9D\70\9A\A0\A7\6E\40\FF\FF\FF\FF\FF\FF\EF\3F\00\00\00\02\00\00\00\01\00\00\00\00\00\00\00\00\C0\2F\83\F0\9C\E1\E8\67\40\70\00\00\00\00\00\01\40\6E\A7\A0\9A\70\9D\7D\3F\EF\FF\FF\FF\FF\FF\FF\82\D2\82\2E\CD\7A\2B\B9\00\00\00\00\00\00\00\00\40\AF\AD\71\0C\F3\61\86\C1\23\1C\1D\DD\EA\64\4F\40\6E\A7\A0\9A\70\9D\7D\3F\EF\FF\FF\FF\FF\FF\FF\BE\30\87\B4\A4\A7\46\1D\00\00\00\00\00\00\00\00\40\0A\00\00\00\00\00\00\40\17\00\00\00\00\00\00\40\6E\A7\A0\9A\70\9D\7D\3F\EF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\40\6E\A7\A0\9A\70\9D\7D\3F\EF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f4(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = and i1 %v.5, false
  %v.7 = lshr i1 %v.2, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load i128, ptr %v.8, align 16
  %v.10 = trunc i128 %v.9 to i65
  %v.11 = select i1 %v.7, i65 10, i65 %v.10
  %v.12 = zext i65 %v.11 to i128
  store i128 %v.12, ptr %out, align 16
  ret void
}
@rows4 = private constant [576 x i8] c"\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\65\F7\7C\2C\AE\EE\EA\AA\01\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\89\BF\01\A0\79\5E\92\C5\01\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\11\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FB\FF\01\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\AA\EA\EE\AE\2C\7C\F7\65\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\C5\92\5E\79\A0\01\BF\89\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\11\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FB\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A", align 16

define hidden void @f5(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = shufflevector <1 x i16> %v.1, <1 x i16> <i16 6>, <1 x i32> <i32 1>
  store <1 x i16> %v.2, ptr %out, align 2
  ret void
}
@rows5 = private constant [48 x i8] c"\84\EF\06\00\B7\0E\06\00\01\00\06\00\FF\FF\06\00\04\00\06\00\FE\FF\06\00\EF\84\00\06\0E\B7\00\06\00\01\00\06\FF\FF\00\06\00\04\00\06\FF\FE\00\06", align 2

define hidden void @f6(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i24
  br i1 %v.2, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i24 [ %v.5, %arm.6 ], [ 8388607, %entry ]
  %v.9 = or i24 %v.8, 8388607
  %v.10 = getelementptr i8, ptr %in, i32 8
  %v.11 = load i32, ptr %v.10, align 4
  %v.12 = trunc i32 %v.11 to i24
  %v.13 = call i24 @llvm.fshr.i24(i24 %v.9, i24 7779139, i24 %v.12)
  %v.14 = sext i24 %v.13 to i32
  store i32 %v.14, ptr %out, align 4
  ret void
}
@rows6 = private constant [192 x i8] c"\FF\00\00\00\00\00\80\FF\FF\FF\FF\FF\ED\FE\FF\FF\00\00\00\00\49\C0\A1\FF\75\6E\DF\FF\FB\FF\FF\FF\FF\00\00\00\00\C0\FF\FF\FF\FF\7F\00\66\ED\FE\FF\FF\00\00\00\03\00\00\00\00\00\00\00\43\B3\76\00\00\00\00\00\05\00\00\00\01\00\00\00\A1\59\BB\FF\FF\00\00\00\FF\FF\0F\00\00\80\00\00\B3\76\FF\FF\FF\00\00\00\FF\80\00\00\FF\FF\FF\FF\FF\FF\FE\ED\00\00\00\00\FF\A1\C0\49\FF\DF\6E\75\FF\FF\FF\FB\FF\00\00\00\FF\FF\C0\00\00\7F\FF\FF\FF\FE\ED\66\FF\00\00\00\00\00\00\03\00\00\00\00\00\76\B3\43\00\00\00\00\00\00\00\05\00\00\00\01\FF\BB\59\A1\FF\00\00\00\00\0F\FF\FF\00\00\80\00\FF\FF\76\B3", align 4

define hidden void @f7(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.fshl.i8(i8 %v.1, i8 %v.3, i8 -5)
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows7 = private constant [36 x i8] c"\01\7F\0B\8A\6E\53\2E\7F\73\7F\01\F8\00\05\00\0C\81\64\01\7F\0B\8A\6E\53\2E\7F\73\7F\01\F8\00\05\00\0C\81\64", align 1

define hidden void @f8(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %v.1, i16 %v.3)
  %v.5 = extractvalue { i16, i1 } %v.4, 0
  %v.6 = sext i16 %v.5 to i32
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows8 = private constant [96 x i8] c"\B1\8C\00\00\B1\8C\FF\FF\14\5C\5D\A2\B7\B9\FF\FF\3F\00\FF\7F\40\80\FF\FF\00\80\00\00\00\80\FF\FF\00\00\00\00\00\00\00\00\FF\00\00\FF\FF\01\00\00\8C\B1\00\00\FF\FF\8C\B1\5C\14\A2\5D\FF\FF\B9\B7\00\3F\7F\FF\FF\FF\80\40\80\00\00\00\FF\FF\80\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\01\FF", align 1

define hidden void @f9(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i16> %v.1, <2 x i16> %v.3, <2 x i32> <i32 1, i32 3>
  store <2 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows9 = private constant [96 x i8] c"\00\80\00\10\01\80\80\FF\00\10\80\FF\99\55\24\D4\40\02\07\19\24\D4\07\19\01\80\05\00\0E\43\FF\7F\05\00\FF\7F\F8\FF\05\00\FF\7F\00\FE\05\00\00\FE\80\00\10\00\80\01\FF\80\10\00\FF\80\55\99\D4\24\02\40\19\07\D4\24\19\07\80\01\00\05\43\0E\7F\FF\00\05\7F\FF\FF\F8\00\05\7F\FF\FE\00\00\05\FE\00", align 1

define hidden void @f10(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = trunc <2 x i32> %v.1 to <2 x i25>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 1
  %v.5 = trunc <2 x i32> %v.4 to <2 x i25>
  %v.6 = or <2 x i25> %v.2, %v.5
  %v.7 = zext <2 x i25> %v.6 to <2 x i32>
  store <2 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows10 = private constant [192 x i8] c"\00\00\00\00\04\00\00\00\FF\FF\FF\00\B1\D5\6E\01\FF\FF\FF\00\B5\D5\6E\01\E9\BF\FE\01\E0\CF\F2\00\27\04\2C\01\BF\7F\CA\00\EF\BF\FE\01\FF\FF\FA\00\08\00\00\00\FF\FF\FF\00\FF\FF\FF\01\CF\D1\AA\00\FF\FF\FF\01\FF\FF\FF\00\FF\FF\FF\01\01\20\00\00\00\00\00\01\FF\FF\FF\00\FF\FF\FF\01\FF\FF\FF\00\00\00\00\00\00\00\00\04\00\FF\FF\FF\01\6E\D5\B1\00\FF\FF\FF\01\6E\D5\B5\01\FE\BF\E9\00\F2\CF\E0\01\2C\04\27\00\CA\7F\BF\01\FE\BF\EF\00\FA\FF\FF\00\00\00\08\00\FF\FF\FF\01\FF\FF\FF\00\AA\D1\CF\01\FF\FF\FF\00\FF\FF\FF\01\FF\FF\FF\00\00\20\01\01\00\00\00\00\FF\FF\FF\01\FF\FF\FF\00\FF\FF\FF", align 1

define hidden void @f11(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  store volatile i2 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i2, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load volatile i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i2
  %v.7 = and i2 %v.3, %v.6
  %v.8 = bitcast i2 %v.7 to <2 x i1>
  %v.9 = zext <2 x i1> %v.8 to <2 x i8>
  store <2 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows11 = private constant [48 x i8] c"\00\03\00\00\00\00\02\03\00\01\01\00\02\01\00\00\00\00\02\03\00\01\01\00\00\03\00\00\00\00\02\03\00\01\01\00\02\01\00\00\00\00\02\03\00\01\01\00", align 1

define hidden void @f12(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 4
  %v.2 = extractelement <2 x i16> %v.1, i64 1
  %v.3 = call i16 @llvm.ctpop.i16(i16 %v.2)
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows12 = private constant [64 x i8] c"\FF\FF\09\00\02\00\00\00\18\44\AA\D9\09\00\00\00\01\80\F7\EB\0D\00\00\00\FF\7F\01\00\01\00\00\00\FF\FF\00\09\00\02\00\00\44\18\D9\AA\00\09\00\00\80\01\EB\F7\00\0D\00\00\7F\FF\00\01\00\01\00\00", align 4

define hidden void @f13(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 32
  %v.2 = trunc <2 x i128> %v.1 to <2 x i65>
  %v.3 = call i65 @llvm.vector.reduce.xor.v2i65(<2 x i65> %v.2)
  %v.4 = sext i65 %v.3 to i128
  store i128 %v.4, ptr %out, align 16
  ret void
}
@rows13 = private constant [512 x i8] c"\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\44\A1\68\31\F0\AC\DE\FF\FF\FF\FF\FF\FF\FF\FF\29\2F\C7\9D\FA\F9\6A\F9\00\00\00\00\00\00\00\00\DE\6B\66\F5\CB\09\C6\27\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\DE\AC\F0\31\68\A1\44\F7\00\00\00\00\00\00\00\00\F9\6A\F9\FA\9D\C7\2F\29\FF\FF\FF\FF\FF\FF\FF\FF\27\C6\09\CB\F5\66\6B\DE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f14(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = uitofp i1 %v.2 to float
  store float %v.3, ptr %out, align 4
  ret void
}
@rows14 = private constant [60 x i8] c"\01\00\00\80\3F\01\00\00\80\3F\00\00\00\00\00\00\00\00\00\00\01\00\00\80\3F\01\00\00\80\3F\01\3F\80\00\00\01\3F\80\00\00\00\00\00\00\00\00\00\00\00\00\01\3F\80\00\00\01\3F\80\00\00", align 1

define hidden void @f15(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i3>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i3>
  %v.6 = xor <1 x i3> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i32, ptr %v.7, align 1
  %v.9 = extractelement <1 x i3> %v.6, i32 %v.8
  %v.10 = sext i3 %v.9 to i8
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows15 = private constant [84 x i8] c"\FE\FC\00\00\00\00\02\FF\03\00\00\00\00\FC\FC\02\00\00\00\00\FE\00\01\00\00\00\00\01\FF\FE\00\00\00\00\01\01\03\00\00\00\00\02\FE\FC\00\00\00\00\02\FF\03\00\00\00\00\FC\FC\02\00\00\00\00\FE\00\01\00\00\00\00\01\FF\FE\00\00\00\00\01\01\03\00\00\00\00\02", align 1

define hidden void @f16(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <8 x i32>, ptr %in, align 32
  %v.2 = trunc <8 x i32> %v.1 to <8 x i17>
  %v.3 = call <8 x i17> @llvm.ssub.sat.v8i17(<8 x i17> %v.2, <8 x i17> <i17 -32768, i17 -32768, i17 -32768, i17 -32768, i17 -32768, i17 -32768, i17 -32768, i17 -32768>)
  %v.4 = or <8 x i17> %v.3, <i17 -32768, i17 -32768, i17 -32768, i17 -32768, i17 -32768, i17 -32768, i17 -32768, i17 -32768>
  %v.5 = sext <8 x i17> %v.4 to <8 x i32>
  store <8 x i32> %v.5, ptr %out, align 32
  ret void
}
@rows16 = private constant [256 x i8] c"\00\00\00\00\FF\FF\FF\FF\00\80\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FE\FF\FF\FF\00\00\FF\FF\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FE\FF\FF\FF\00\80\FF\FF\36\B4\FF\FF\A6\98\00\00\F7\CA\00\00\AE\A2\FF\FF\2D\CC\00\00\F5\57\00\00\8B\4B\00\00\C8\92\FF\FF\36\B4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\AE\A2\FF\FF\FF\FF\FF\FF\F5\D7\FF\FF\8B\CB\FF\FF\C8\92\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\80\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FE\FF\FF\00\00\FF\FF\80\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FE\FF\FF\80\00\FF\FF\B4\36\00\00\98\A6\00\00\CA\F7\FF\FF\A2\AE\00\00\CC\2D\00\00\57\F5\00\00\4B\8B\FF\FF\92\C8\FF\FF\B4\36\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\A2\AE\FF\FF\FF\FF\FF\FF\D7\F5\FF\FF\CB\8B\FF\FF\92\C8", align 32

define hidden void @f17(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = lshr i4 -8, 2
  %v.2 = xor i4 %v.1, 2
  %v.3 = add i4 %v.2, %v.1
  %v.4 = zext i4 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows17 = private constant [12 x i8] c"\02\02\02\02\02\02\02\02\02\02\02\02", align 1

define hidden void @f18(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = call <2 x i8> @llvm.ssub.sat.v2i8(<2 x i8> %v.1, <2 x i8> %v.3)
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows18 = private constant [48 x i8] c"\00\07\0A\60\F6\A7\C7\D4\E1\A7\E6\2D\81\DA\08\F7\80\E3\7F\24\7F\01\00\23\00\07\0A\60\F6\A7\C7\D4\E1\A7\E6\2D\81\DA\08\F7\80\E3\7F\24\7F\01\00\23", align 2

define hidden void @f19(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = trunc <2 x i16> %v.1 to <2 x i9>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 1
  %v.5 = trunc <2 x i16> %v.4 to <2 x i9>
  %v.6 = and <2 x i9> %v.2, %v.5
  %v.7 = sext <2 x i9> %v.6 to <2 x i16>
  store <2 x i16> %v.7, ptr %out, align 1
  ret void
}
@rows19 = private constant [96 x i8] c"\E1\FF\FF\00\01\00\F5\FF\01\00\F5\00\AC\FF\83\00\F7\00\26\00\A4\00\02\00\FF\00\FF\FF\7F\FF\04\00\7F\00\04\00\07\00\FE\FF\FF\FF\00\00\07\00\00\00\FF\E1\00\FF\00\01\FF\F5\00\01\00\F5\FF\AC\00\83\00\F7\00\26\00\A4\00\02\00\FF\FF\FF\FF\7F\00\04\00\7F\00\04\00\07\FF\FE\FF\FF\00\00\00\07\00\00", align 1

define hidden void @f20(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = select i1 %v.4, i32 0, i32 0
  %v.6 = mul i32 %v.1, %v.5
  %v.7 = call i32 @llvm.ctpop.i32(i32 %v.6)
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows20 = private constant [144 x i8] c"\FF\FF\FF\7F\00\00\00\00\00\00\00\00\AF\A3\68\2A\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\80\FF\00\00\00\00\00\00\00\03\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\00\2A\68\A3\AF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\00\00\01\FF\00\00\00\00\00\00\00\00\00\00\03\FF\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\00", align 4

define hidden void @f21(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load volatile i32, ptr %v.6, align 4
  br label %loop.8
loop.8:
  %v.9 = phi i32 [ 0, %entry ], [ %loop.8.next, %loop.8.pass ]
  %v.10 = phi <1 x i1> [ %v.2, %entry ], [ %v.12, %loop.8.pass ]
  %v.11 = icmp slt i32 %v.9, %v.7
  br i1 %v.11, label %loop.8.pass, label %loop.8.done
loop.8.pass:
  %v.12 = sub <1 x i1> %v.10, %v.5
  %loop.8.next = add nsw i32 %v.9, 1
  br label %loop.8
loop.8.done:
  %v.13 = sext <1 x i1> %v.10 to <1 x i8>
  store <1 x i8> %v.13, ptr %out, align 1
  ret void
}
@rows21 = private constant [144 x i8] c"\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\FF\00\00\02\00\00\00\00\00\00\00\FF\00\00\00\08\00\00\00\FF\00\00\00\FF\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\FF\00\00\00\00\00\02\00\00\00\00\FF\00\00\00\00\00\00\08\FF\00\00\00\FF\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00", align 4

define hidden void @f22(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = trunc <2 x i32> %v.1 to <2 x i24>
  %v.3 = call i24 @llvm.vector.reduce.umax.v2i24(<2 x i24> %v.2)
  %v.4 = trunc i24 %v.3 to i5
  %v.5 = sext i5 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows22 = private constant [72 x i8] c"\FF\FF\FF\FF\BD\4F\75\00\FF\A0\30\89\FF\64\A8\DC\FF\04\0A\00\00\00\C1\E5\70\00\01\00\00\F8\FF\00\00\80\FF\00\FF\FF\FF\FF\00\75\4F\BD\FF\FF\89\30\A0\FF\DC\A8\64\04\00\00\00\0A\00\70\E5\C1\01\FF\F8\00\00\FF\80\00\00\00", align 1

define hidden void @f23(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = or i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = call i32 @llvm.smul.fix.i32(i32 %v.4, i32 %v.6, i32 23)
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows23 = private constant [64 x i8] c"\F5\FF\FF\FF\FF\FF\FF\FF\00\00\00\80\00\01\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\F5\FF\FF\FF\FF\80\00\00\00\00\00\01\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00", align 4

define hidden void @f24(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i2
  %v.6 = sub i2 %v.2, %v.5
  store volatile i2 %v.6, ptr %scratch, align 64
  %v.7 = load volatile i2, ptr %scratch, align 1
  %v.8 = sext i2 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows24 = private constant [36 x i8] c"\01\01\00\FF\FF\00\FE\01\01\FE\FF\FF\FF\00\FF\FE\FF\FF\01\01\00\FF\FF\00\FE\01\01\FE\FF\FF\FF\00\FF\FE\FF\FF", align 1

define hidden void @f25(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = udiv i32 %v.1, 1
  %v.3 = call i32 @llvm.ssub.sat.i32(i32 %v.2, i32 0)
  %v.4 = udiv i32 %v.3, %v.2
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows25 = private constant [96 x i8] c"\2C\B8\39\0A\01\00\00\00\5D\55\6D\F4\01\00\00\00\FF\FF\FF\7F\01\00\00\00\00\00\00\80\01\00\00\00\06\00\00\00\01\00\00\00\FF\DF\FF\FF\01\00\00\00\0A\39\B8\2C\00\00\00\01\F4\6D\55\5D\00\00\00\01\7F\FF\FF\FF\00\00\00\01\80\00\00\00\00\00\00\01\00\00\00\06\00\00\00\01\FF\FF\DF\FF\00\00\00\01", align 4

define hidden void @f26(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 64
  %v.2 = trunc <8 x i64> %v.1 to <8 x i63>
  %v.3 = ashr <8 x i63> %v.2, <i63 62, i63 62, i63 62, i63 62, i63 62, i63 62, i63 62, i63 62>
  %v.4 = sext <8 x i63> %v.3 to <8 x i64>
  store <8 x i64> %v.4, ptr %out, align 64
  ret void
}
@rows26 = private constant [512 x i8] c"\01\00\00\00\00\00\00\00\B4\A8\77\64\4D\B9\8C\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\3F\FF\FF\EF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\B4\86\68\0B\8A\75\92\E7\08\28\DE\56\93\90\51\D5\96\1C\50\1C\46\FD\86\19\CA\C4\2B\DC\4C\C8\03\18\8E\C8\1B\5B\1B\64\FA\C4\0F\20\79\6D\65\22\C1\CC\A9\C5\9D\73\11\CC\B3\C6\D4\87\58\9D\AF\46\4D\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\E0\8C\B9\4D\64\77\A8\B4\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\3F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\E7\92\75\8A\0B\68\86\B4\D5\51\90\93\56\DE\28\08\19\86\FD\46\1C\50\1C\96\18\03\C8\4C\DC\2B\C4\CA\C4\FA\64\1B\5B\1B\C8\8E\CC\C1\22\65\6D\79\20\0F\C6\B3\CC\11\73\9D\C5\A9\F7\4D\46\AF\9D\58\87\D4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 64

define hidden void @f27(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load float, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = getelementptr i8, ptr %in, i32 6
  %v.9 = load float, ptr %v.8, align 1
  %v.10 = getelementptr i8, ptr %in, i32 10
  %v.11 = load float, ptr %v.10, align 1
  %v.12 = select i1 %v.7, float %v.9, float %v.11
  br i1 %v.2, label %arm.13, label %after.14
arm.13:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.14
after.14:
  %v.15 = phi float [ %v.4, %arm.13 ], [ %v.12, %entry ]
  store float %v.15, ptr %out, align 1
  ret void
}
@rows27 = private constant [216 x i8] c"\01\AA\FE\E9\3E\00\00\00\00\00\00\00\40\3F\AA\FE\E9\3E\01\E9\52\2B\45\01\FB\C7\2C\41\C8\43\52\41\E9\52\2B\45\00\00\00\A0\40\01\00\00\70\C0\00\00\C0\7F\00\00\70\C0\00\00\00\80\D9\01\68\47\BF\42\D5\41\02\41\68\47\BF\42\01\00\00\80\BF\01\00\00\00\40\00\00\C0\BF\00\00\80\BF\00\00\00\00\DF\00\01\00\00\45\00\00\E0\3F\00\00\E0\3F\01\3E\E9\FE\AA\00\00\00\00\00\3F\40\00\00\3E\E9\FE\AA\01\45\2B\52\E9\01\41\2C\C7\FB\41\52\43\C8\45\2B\52\E9\00\40\A0\00\00\01\C0\70\00\00\7F\C0\00\00\C0\70\00\00\00\D9\80\00\00\01\42\BF\47\68\41\02\41\D5\42\BF\47\68\01\BF\80\00\00\01\40\00\00\00\BF\C0\00\00\BF\80\00\00\00\DF\00\00\00\00\45\00\00\01\3F\E0\00\00\3F\E0\00\00", align 1

define hidden void @f28(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i36
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i36
  %v.6 = lshr i36 %v.2, %v.5
  %v.7 = icmp ule i36 %v.6, -11
  %v.8 = getelementptr i8, ptr %in, i32 32
  %v.9 = load <3 x i64>, ptr %v.8, align 32
  %v.10 = trunc <3 x i64> %v.9 to <3 x i36>
  br i1 %v.7, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi <3 x i36> [ <i36 -34359738368, i36 -34359738368, i36 -34359738368>, %arm.11 ], [ %v.10, %entry ]
  %v.14 = sext <3 x i36> %v.13 to <3 x i64>
  store <3 x i64> %v.14, ptr %out, align 32
  ret void
}
@rows28 = private constant [768 x i8] c"\FF\FF\00\00\00\00\00\00\23\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\00\00\00\00\F8\FF\FF\FF\00\00\00\00\F8\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\28\7F\4D\2A\FB\FF\FF\FF\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D8\40\BB\45\05\00\00\00\5C\8F\2A\07\FA\FF\FF\FF\48\ED\B7\08\06\00\00\00\00\00\00\00\F8\FF\FF\FF\00\00\00\00\F8\FF\FF\FF\00\00\00\00\F8\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9F\7B\4D\B1\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\00\00\00\00\F8\FF\FF\FF\00\00\00\00\F8\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5B\82\B7\5B\04\00\00\00\23\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\07\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\F8\FF\FF\FF\00\00\00\00\F8\FF\FF\FF\00\00\00\00\F8\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\23\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\06\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FB\2A\4D\7F\28\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\45\BB\40\D8\FF\FF\FF\FA\07\2A\8F\5C\00\00\00\06\08\B7\ED\48\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\B1\4D\7B\9F\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\5B\B7\82\5B\00\00\00\00\00\00\00\23\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f29(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 8
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = insertelement <1 x double> %v.1, double %v.3, i32 %v.5
  store <1 x double> %v.6, ptr %out, align 8
  ret void
}
@rows29 = private constant [384 x i8] c"\3B\23\10\05\17\1C\6A\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\85\34\0C\CC\E0\4D\7D\40\A6\20\DD\B9\D0\63\24\C0\00\00\00\00\A6\20\DD\B9\D0\63\24\C0\00\00\00\00\FF\FF\FF\FF\FF\FF\6F\41\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\17\40\00\00\00\00\00\00\00\00\00\00\17\40\00\00\00\00\40\6A\1C\17\05\10\23\3B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\7D\4D\E0\CC\0C\34\85\C0\24\63\D0\B9\DD\20\A6\00\00\00\00\C0\24\63\D0\B9\DD\20\A6\00\00\00\00\41\6F\FF\FF\FF\FF\FF\FF\7F\F0\00\00\00\00\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\17\00\00\00\00\00\00\00\00\00\00\40\17\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f30(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = add i64 %v.1, -9223372036854775808
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows30 = private constant [192 x i8] c"\49\FA\9C\A8\90\D8\F9\65\49\FA\9C\A8\90\D8\F9\E5\75\A7\AA\7A\0D\BA\67\6A\75\A7\AA\7A\0D\BA\67\EA\0A\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\80\0C\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\65\F9\D8\90\A8\9C\FA\49\E5\F9\D8\90\A8\9C\FA\49\6A\67\BA\0D\7A\AA\A7\75\EA\67\BA\0D\7A\AA\A7\75\00\00\00\00\00\00\00\0A\80\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\0C\80\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f31(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 1
  store volatile <1 x double> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <1 x double>, ptr %scratch, align 1
  store <1 x double> %v.2, ptr %out, align 1
  ret void
}
@rows31 = private constant [192 x i8] c"\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\04\47\9D\26\8A\DB\4C\44\04\47\9D\26\8A\DB\4C\44\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\04\40\00\00\00\00\00\00\04\40\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\04\40\00\00\00\00\00\00\04\40\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\44\4C\DB\8A\26\9D\47\04\44\4C\DB\8A\26\9D\47\04\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\04\00\00\00\00\00\00\40\04\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\40\04\00\00\00\00\00\00\40\04\00\00\00\00\00\00", align 1

define hidden void @f32(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = or <1 x i32> %v.1, <i32 256>
  %v.3 = insertelement <1 x i32> %v.2, i32 536289049, i32 0
  store <1 x i32> %v.3, ptr %out, align 4
  ret void
}
@rows32 = private constant [96 x i8] c"\FF\FF\FF\7F\19\1F\F7\1F\66\36\A3\54\19\1F\F7\1F\FF\FF\FF\7F\19\1F\F7\1F\00\00\00\80\19\1F\F7\1F\05\00\00\00\19\1F\F7\1F\01\00\00\00\19\1F\F7\1F\7F\FF\FF\FF\1F\F7\1F\19\54\A3\36\66\1F\F7\1F\19\7F\FF\FF\FF\1F\F7\1F\19\80\00\00\00\1F\F7\1F\19\00\00\00\05\1F\F7\1F\19\00\00\00\01\1F\F7\1F\19", align 4

define hidden void @f33(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i11
  %v.3 = freeze i11 %v.2
  %v.4 = zext i11 %v.3 to i16
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows33 = private constant [48 x i8] c"\FF\03\FF\03\D7\05\D7\05\AC\04\AC\04\FF\03\FF\03\04\00\04\00\00\04\00\04\03\FF\03\FF\05\D7\05\D7\04\AC\04\AC\03\FF\03\FF\00\04\00\04\04\00\04\00", align 2

define hidden void @f34(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = srem i32 -1889611177, -32769
  %v.2 = trunc i32 %v.1 to i29
  %v.3 = zext i29 %v.2 to i32
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows34 = private constant [48 x i8] c"\97\B3\FF\1F\97\B3\FF\1F\97\B3\FF\1F\97\B3\FF\1F\97\B3\FF\1F\97\B3\FF\1F\1F\FF\B3\97\1F\FF\B3\97\1F\FF\B3\97\1F\FF\B3\97\1F\FF\B3\97\1F\FF\B3\97", align 1

define hidden void @f35(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fadd double %v.1, bitcast (i64 4710765210229538815 to double)
  %v.3 = fsub double %v.2, 0.50
  store double %v.3, ptr %out, align 8
  ret void
}
@rows35 = private constant [192 x i8] c"\00\00\00\00\00\00\0C\C0\FF\FF\FF\FF\FE\FF\5F\41\59\12\AF\28\1C\66\AD\40\F1\8A\C2\51\D6\01\60\41\49\B3\11\0D\4D\0B\09\80\FF\FF\FF\DF\FF\FF\5F\41\D8\82\0E\E6\B0\E8\61\40\0E\E6\B0\D8\11\00\60\41\00\00\00\00\00\00\08\C0\FF\FF\FF\1F\FF\FF\5F\41\43\8A\FE\DE\F6\3F\65\40\FE\DE\F6\2F\15\00\60\41\C0\0C\00\00\00\00\00\00\41\5F\FF\FE\FF\FF\FF\FF\40\AD\66\1C\28\AF\12\59\41\60\01\D6\51\C2\8A\F1\80\09\0B\4D\0D\11\B3\49\41\5F\FF\FF\DF\FF\FF\FF\40\61\E8\B0\E6\0E\82\D8\41\60\00\11\D8\B0\E6\0E\C0\08\00\00\00\00\00\00\41\5F\FF\FF\1F\FF\FF\FF\40\65\3F\F6\DE\FE\8A\43\41\60\00\15\2F\F6\DE\FE", align 8

define hidden void @f36(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i8>, ptr %v.3, align 4
  %v.5 = trunc <4 x i8> %v.4 to <4 x i1>
  %v.6 = call <4 x i16> @llvm.scmp.v4i16.v4i1(<4 x i1> %v.2, <4 x i1> %v.5)
  store <4 x i16> %v.6, ptr %out, align 8
  ret void
}
@rows36 = private constant [96 x i8] c"\00\01\01\00\00\01\00\00\00\00\00\00\FF\FF\00\00\01\00\01\00\00\00\00\01\FF\FF\00\00\FF\FF\01\00\01\01\01\00\01\00\01\01\00\00\FF\FF\00\00\01\00\00\01\01\00\00\01\00\00\00\00\00\00\FF\FF\00\00\01\00\01\00\00\00\00\01\FF\FF\00\00\FF\FF\00\01\01\01\01\00\01\00\01\01\00\00\FF\FF\00\00\00\01", align 4

define hidden void @f37(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile <2 x float>, ptr %v.2, align 8
  %v.4 = fmul <2 x float> %v.1, %v.3
  store <2 x float> %v.4, ptr %out, align 8
  ret void
}
@rows37 = private constant [192 x i8] c"\00\00\80\3F\00\00\80\BF\00\00\00\80\00\00\40\C0\00\00\00\80\00\00\40\40\4A\CE\E4\40\4E\E4\04\C1\5F\65\22\41\F4\6B\1B\CE\25\25\91\42\8B\5C\A1\4F\FF\FF\FF\DE\00\00\00\00\00\00\80\BF\00\00\00\00\FF\FF\FF\5E\00\00\00\00\00\00\80\3F\00\00\00\3F\00\00\00\00\00\00\20\C0\00\00\00\00\00\00\A0\BF\3F\80\00\00\BF\80\00\00\80\00\00\00\C0\40\00\00\80\00\00\00\40\40\00\00\40\E4\CE\4A\C1\04\E4\4E\41\22\65\5F\CE\1B\6B\F4\42\91\25\25\4F\A1\5C\8B\DE\FF\FF\FF\00\00\00\00\BF\80\00\00\00\00\00\00\5E\FF\FF\FF\00\00\00\00\3F\80\00\00\3F\00\00\00\00\00\00\00\C0\20\00\00\00\00\00\00\BF\A0\00\00", align 8

define hidden void @f38(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 1
  br label %loop.4
loop.4:
  %v.5 = phi i32 [ 0, %entry ], [ %loop.4.next, %loop.4.pass ]
  %v.6 = phi float [ %v.1, %entry ], [ %v.8, %loop.4.pass ]
  %v.7 = icmp slt i32 %v.5, %v.3
  br i1 %v.7, label %loop.4.pass, label %loop.4.done
loop.4.pass:
  %v.8 = call float @llvm.maxnum.f32(float %v.6, float bitcast (i32 -1018854209 to float))
  %loop.4.next = add nsw i32 %v.5, 1
  br label %loop.4
loop.4.done:
  store float %v.6, ptr %out, align 1
  ret void
}
@rows38 = private constant [144 x i8] c"\CE\CD\7D\43\09\00\00\00\CE\CD\7D\43\00\9A\6C\C1\08\00\00\00\00\9A\6C\C1\18\7B\B5\3F\08\00\00\00\18\7B\B5\3F\00\00\80\40\05\00\00\00\00\00\80\40\00\00\00\80\05\00\00\00\00\00\00\80\15\DA\7D\43\06\00\00\00\15\DA\7D\43\43\7D\CD\CE\00\00\00\09\43\7D\CD\CE\C1\6C\9A\00\00\00\00\08\C1\6C\9A\00\3F\B5\7B\18\00\00\00\08\3F\B5\7B\18\40\80\00\00\00\00\00\05\40\80\00\00\80\00\00\00\00\00\00\05\80\00\00\00\43\7D\DA\15\00\00\00\06\43\7D\DA\15", align 1

define hidden void @f39(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i19
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i19
  %v.6 = call { i19, i1 } @llvm.usub.with.overflow.i19(i19 %v.2, i19 %v.5)
  %v.7 = extractvalue { i19, i1 } %v.6, 0
  %v.8 = getelementptr i8, ptr %in, i32 8
  %v.9 = load i32, ptr %v.8, align 4
  %v.10 = trunc i32 %v.9 to i19
  %v.11 = and i19 %v.10, 15
  %v.12 = ashr i19 %v.7, %v.11
  %v.13 = icmp eq i19 %v.12, %v.7
  %v.14 = zext i1 %v.13 to i8
  store i8 %v.14, ptr %out, align 1
  ret void
}
@rows39 = private constant [192 x i8] c"\08\00\00\00\05\00\00\00\3F\00\00\00\00\00\00\00\6F\3A\04\00\D6\34\05\00\D1\FE\05\00\00\00\00\00\FF\FF\07\00\FD\FF\07\00\F8\4D\00\00\00\00\00\00\08\00\00\00\F7\FF\07\00\BD\BF\03\00\00\00\00\00\02\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\04\00\FF\0F\00\00\07\00\00\00\00\00\00\00\00\00\00\08\00\00\00\05\00\00\00\3F\00\00\00\00\00\04\3A\6F\00\05\34\D6\00\05\FE\D1\00\00\00\00\00\07\FF\FF\00\07\FF\FD\00\00\4D\F8\00\00\00\00\00\00\00\08\00\07\FF\F7\00\03\BF\BD\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\04\00\00\00\00\00\04\00\00\00\00\0F\FF\00\00\00\07\00\00\00\00", align 4

define hidden void @f40(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = ashr i32 %v.1, 6
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows40 = private constant [96 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\46\4A\47\95\29\1D\55\FE\0C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\95\47\4A\46\FE\55\1D\29\00\00\00\0C\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00", align 4

define hidden void @f41(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = add i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows41 = private constant [72 x i8] c"\F4\FF\00\80\F4\7F\F6\A0\30\C2\26\63\F7\FF\FF\7F\F6\7F\0B\00\5F\85\6A\85\00\00\03\00\03\00\00\80\F9\FF\F9\7F\FF\F4\80\00\7F\F4\A0\F6\C2\30\63\26\FF\F7\7F\FF\7F\F6\00\0B\85\5F\85\6A\00\00\00\03\00\03\80\00\FF\F9\7F\F9", align 2

define hidden void @f42(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 3
  %v.5 = load i32, ptr %v.4, align 1
  %v.6 = insertelement <2 x i8> %v.1, i8 %v.3, i32 %v.5
  store <2 x i8> %v.6, ptr %out, align 1
  ret void
}
@rows42 = private constant [72 x i8] c"\80\7F\7F\00\00\00\00\7F\7F\D1\50\27\01\00\00\00\D1\27\00\7F\80\01\00\00\00\00\80\81\01\F3\01\00\00\00\81\F3\80\7F\7F\00\00\00\00\7F\7F\D1\50\27\00\00\00\01\D1\27\00\7F\80\00\00\00\01\00\80\81\01\F3\00\00\00\01\81\F3", align 1

define hidden void @f43(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  store <2 x i64> %v.3, ptr %scratch, align 64
  %v.4 = getelementptr i8, ptr %scratch, i32 6
  %v.5 = load i32, ptr %v.4, align 1
  %v.6 = call i32 @llvm.umax.i32(i32 %v.5, i32 %v.1)
  %v.7 = icmp sge i32 %v.1, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 20
  %v.9 = load i32, ptr %v.8, align 1
  %v.10 = select i1 %v.7, i32 0, i32 %v.9
  store i32 %v.10, ptr %out, align 1
  ret void
}
@rows43 = private constant [224 x i8] c"\FF\FF\FE\FF\5E\A5\E5\59\F1\EA\40\EF\00\00\00\00\00\00\00\80\F4\FF\FF\FF\00\00\00\00\3F\91\B1\FD\B5\49\D7\8D\4B\75\E4\F9\E8\79\57\22\B6\26\FA\76\A8\45\84\E3\00\00\00\00\00\00\00\80\00\00\00\00\FF\FF\FF\FF\04\00\00\00\00\00\00\00\ED\23\2E\09\00\00\00\00\A6\0E\23\32\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\9A\3B\94\44\00\00\00\00\FF\FE\FF\FF\EF\40\EA\F1\59\E5\A5\5E\80\00\00\00\00\00\00\00\FF\FF\FF\F4\00\00\00\00\FD\B1\91\3F\F9\E4\75\4B\8D\D7\49\B5\76\FA\26\B6\22\57\79\E8\E3\84\45\A8\00\00\00\00\80\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\04\09\2E\23\ED\00\00\00\00\32\23\0E\A6\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\44\94\3B\9A\00\00\00\00", align 1

define hidden void @f44(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i4>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load volatile i8, ptr %v.6, align 1
  %v.8 = insertelement <4 x i4> %v.2, i4 %v.5, i8 %v.7
  %v.9 = shufflevector <4 x i4> %v.8, <4 x i4> %v.2, <4 x i32> <i32 0, i32 4, i32 2, i32 6>
  %v.10 = sext <4 x i4> %v.9 to <4 x i8>
  store <4 x i8> %v.10, ptr %out, align 1
  ret void
}
@rows44 = private constant [60 x i8] c"\FF\07\F8\F8\F8\02\FF\FF\F8\F8\FD\04\05\02\04\01\FD\FD\05\05\F8\07\05\FF\07\01\F8\F8\05\05\FF\07\F8\F8\F8\02\FF\FF\F8\F8\FD\04\05\02\04\01\FD\FD\05\05\F8\07\05\FF\07\01\F8\F8\05\05", align 1

define hidden void @f45(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %v.1, i8 65)
  %v.3 = extractvalue { i8, i1 } %v.2, 0
  %v.4 = call i8 @llvm.cttz.i8(i8 %v.3, i1 false)
  %v.5 = sext i8 %v.4 to i32
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows45 = private constant [60 x i8] c"\09\00\00\00\00\6F\00\00\00\00\01\00\00\00\00\08\03\00\00\00\05\00\00\00\00\FA\01\00\00\00\09\00\00\00\00\6F\00\00\00\00\01\00\00\00\00\08\00\00\00\03\05\00\00\00\00\FA\00\00\00\01", align 1

define hidden void @f46(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = fptosi <2 x double> %v.1 to <2 x i8>
  store volatile <2 x i8> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <2 x i8>, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <2 x i8>, ptr %v.4, align 1
  %v.6 = mul nuw <2 x i8> %v.3, %v.5
  store <2 x i8> %v.6, ptr %out, align 1
  ret void
}
@rows46 = private constant [80 x i8] c"\DE\DF\F6\E2\77\18\52\C0\59\C1\50\96\3D\51\E7\3F\01\00\B8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\40\01\06\00\12\C0\52\18\77\E2\F6\DF\DE\3F\E7\51\3D\96\50\C1\59\01\00\B8\00\00\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\01\06\00\12", align 1

define hidden void @f47(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i34>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = trunc <2 x i64> %v.4 to <2 x i34>
  %v.6 = mul <2 x i34> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 32
  %v.8 = load volatile <2 x i64>, ptr %v.7, align 1
  %v.9 = trunc <2 x i64> %v.8 to <2 x i34>
  %v.10 = shufflevector <2 x i34> %v.6, <2 x i34> %v.9, <2 x i32> <i32 3, i32 1>
  %v.11 = sext <2 x i34> %v.10 to <2 x i64>
  store <2 x i64> %v.11, ptr %out, align 1
  ret void
}
@rows47 = private constant [512 x i8] c"\01\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FE\FF\FF\FF\7F\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FE\FF\FF\FF\5A\91\98\09\01\00\00\00\A9\02\9F\50\00\00\00\00\F6\E6\D3\4F\00\00\00\00\04\DA\74\55\FF\FF\FF\FF\42\4A\AE\0E\01\00\00\00\38\8D\E8\F0\FE\FF\FF\FF\38\8D\E8\F0\FE\FF\FF\FF\A4\F4\53\FC\FE\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\9F\E0\41\BD\FF\FF\FF\FF\01\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\2B\59\2B\DE\FE\FF\FF\FF\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\EF\FF\FF\FF\FF\A7\6A\01\E7\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\FF\00\F0\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\01\01\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\01\09\98\91\5A\00\00\00\00\50\9F\02\A9\00\00\00\00\4F\D3\E6\F6\FF\FF\FF\FF\55\74\DA\04\00\00\00\01\0E\AE\4A\42\FF\FF\FF\FE\F0\E8\8D\38\FF\FF\FF\FE\F0\E8\8D\38\FF\FF\FF\FE\FC\53\F4\A4\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\BD\41\E0\9F\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\FF\FF\FF\FE\DE\2B\59\2B\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\EF\FF\FF\FF\00\00\00\00\E7\01\6A\A7\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\F0\00\FF\FF\FF\FF\FF\FF\F0\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f48(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = bitcast <2 x i32> %v.1 to <4 x i16>
  %v.3 = icmp uge <4 x i16> %v.2, <i16 3, i16 3, i16 3, i16 3>
  %v.4 = select <4 x i1> %v.3, <4 x i16> %v.2, <4 x i16> %v.2
  store <4 x i16> %v.4, ptr %out, align 8
  ret void
}
@rows48 = private constant [144 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\7F\FF\FF\FF\7F\FF\FF\96\28\F1\25\11\F2\DD\33\96\28\F1\25\11\F2\DD\33\F1\25\96\28\DD\33\11\F2\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\7F\FF\FF\FF\7F\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\FF\7F\FF\FF\FF\7F\FF\FF\FF\25\F1\28\96\33\DD\F2\11\28\96\25\F1\F2\11\33\DD\25\F1\28\96\33\DD\F2\11\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\FF\7F\FF\FF\FF\7F\FF\FF\FF", align 8

define hidden void @f49(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i9
  %v.3 = zext i9 %v.2 to i21
  %v.4 = zext i21 %v.3 to i32
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows49 = private constant [72 x i8] c"\03\00\03\00\00\00\6C\01\6C\01\00\00\04\00\04\00\00\00\FE\01\FE\01\00\00\07\00\07\00\00\00\00\01\00\01\00\00\00\03\00\00\00\03\01\6C\00\00\01\6C\00\04\00\00\00\04\01\FE\00\00\01\FE\00\07\00\00\00\07\01\00\00\00\01\00", align 2

define hidden void @f50(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = mul i16 %v.1, 2
  %v.3 = bitcast i16 %v.2 to <2 x i8>
  store <2 x i8> %v.3, ptr %out, align 2
  ret void
}
@rows50 = private constant [48 x i8] c"\F6\FF\EC\FF\FF\EC\59\70\B2\E0\E0\B2\00\FC\00\F8\F8\00\01\00\02\00\00\02\FF\F6\EC\FF\FF\EC\70\59\B2\E0\E0\B2\FC\00\00\F8\F8\00\00\01\02\00\00\02", align 2

define hidden void @f51(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i34>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x i64>, ptr %v.3, align 8
  %v.5 = trunc <1 x i64> %v.4 to <1 x i34>
  %v.6 = mul nsw <1 x i34> %v.2, %v.5
  %v.7 = shufflevector <1 x i34> %v.6, <1 x i34> %v.2, <2 x i32> <i32 1, i32 0>
  %v.8 = shl nsw <2 x i34> %v.7, <i34 11, i34 6>
  %v.9 = sext <2 x i34> %v.8 to <2 x i64>
  store <2 x i64> %v.9, ptr %out, align 16
  ret void
}
@rows51 = private constant [256 x i8] c"\41\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\08\02\00\00\00\00\00\40\10\00\00\00\00\00\00\01\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\00\08\00\00\00\00\00\00\40\FD\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\38\00\00\00\00\00\00\40\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\41\00\00\00\00\00\00\00\01\00\00\00\00\00\02\08\00\00\00\00\00\00\00\10\40\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\08\00\FF\FF\FF\FF\FF\FF\FD\40\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\38\00\FF\FF\FF\FF\FF\FF\FE\40", align 8

define hidden void @f52(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = select i1 %v.2, i1 false, i1 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = getelementptr i8, ptr %in, i32 8
  %v.10 = load volatile i32, ptr %v.9, align 4
  %v.11 = select i1 %v.6, i32 %v.8, i32 %v.10
  store i32 %v.11, ptr %out, align 4
  ret void
}
@rows52 = private constant [192 x i8] c"\00\00\00\00\01\00\00\00\56\A6\F0\61\56\A6\F0\61\00\00\00\00\EA\41\34\6E\EA\BD\84\5A\EA\BD\84\5A\00\00\00\00\00\00\00\80\04\00\00\00\04\00\00\00\00\01\00\00\FF\07\00\00\00\00\40\00\FF\07\00\00\01\00\00\00\03\00\00\00\05\00\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\61\F0\A6\56\61\F0\A6\56\00\00\00\00\6E\34\41\EA\5A\84\BD\EA\5A\84\BD\EA\00\00\00\00\80\00\00\00\00\00\00\04\00\00\00\04\00\01\00\00\00\00\07\FF\00\40\00\00\00\00\07\FF\01\00\00\00\00\00\00\03\00\00\00\05\00\00\00\05\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f53(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = call i8 @llvm.vector.reduce.mul.v2i8(<2 x i8> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = call i8 @llvm.umax.i8(i8 %v.2, i8 %v.4)
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows53 = private constant [32 x i8] c"\E2\10\2E\2E\45\E0\0C\60\00\DD\41\41\FE\7F\81\81\E2\10\2E\2E\45\E0\0C\60\00\DD\41\41\FE\7F\81\81", align 1

define hidden void @f54(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 4
  store volatile <1 x i32> %v.4, ptr %scratch, align 64
  %v.5 = call <1 x i32> @llvm.masked.load.v1i32.p0(ptr %scratch, i32 4, <1 x i1> %v.2, <1 x i32> <i32 -257>)
  %v.6 = call <1 x i32> @llvm.umax.v1i32(<1 x i32> %v.5, <1 x i32> <i32 2>)
  store <1 x i32> %v.6, ptr %out, align 4
  ret void
}
@rows54 = private constant [144 x i8] c"\00\00\00\00\00\00\01\00\FF\FE\FF\FF\00\00\00\00\78\D2\8D\55\FF\FE\FF\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\00\01\00\00\00\FF\FE\FF\FF\FF\00\00\00\01\00\00\08\01\00\00\08\00\00\00\00\00\01\00\00\FF\FF\FE\FF\00\00\00\00\55\8D\D2\78\FF\FF\FE\FF\FF\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\00\00\00\00\00\00\00\01\FF\FF\FE\FF\FF\00\00\00\08\00\00\01\08\00\00\01", align 4

define hidden void @f55(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  br label %loop.4
loop.4:
  %v.5 = phi i32 [ 0, %entry ], [ %loop.4.next, %loop.4.pass ]
  %v.6 = phi i8 [ %v.1, %entry ], [ %v.8, %loop.4.pass ]
  %v.7 = icmp slt i32 %v.5, %v.3
  br i1 %v.7, label %loop.4.pass, label %loop.4.done
loop.4.pass:
  %v.8 = call i8 @llvm.umin.i8(i8 %v.6, i8 -2)
  %loop.4.next = add nsw i32 %v.5, 1
  br label %loop.4
loop.4.done:
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows55 = private constant [144 x i8] c"\01\00\00\00\08\00\00\00\01\00\00\00\9C\00\00\00\05\00\00\00\9C\00\00\00\7F\00\00\00\05\00\00\00\7F\00\00\00\40\00\00\00\01\00\00\00\40\00\00\00\01\00\00\00\05\00\00\00\01\00\00\00\81\00\00\00\08\00\00\00\81\00\00\00\01\00\00\00\00\00\00\08\01\00\00\00\9C\00\00\00\00\00\00\05\9C\00\00\00\7F\00\00\00\00\00\00\05\7F\00\00\00\40\00\00\00\00\00\00\01\40\00\00\00\01\00\00\00\00\00\00\05\01\00\00\00\81\00\00\00\00\00\00\08\81\00\00\00", align 4

define hidden void @f56(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i64>, ptr %in, align 32
  %v.2 = extractelement <4 x i64> %v.1, i32 3
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows56 = private constant [384 x i8] c"\FB\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\AB\2C\7A\EC\C0\77\E9\A7\5D\43\92\20\3D\06\EB\90\31\6A\30\4A\4A\F1\37\B6\F5\E4\25\88\78\11\40\20\F5\E4\25\88\78\11\40\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\DF\FF\FF\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\00\00\00\00\00\00\00\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A7\E9\77\C0\EC\7A\2C\AB\90\EB\06\3D\20\92\43\5D\B6\37\F1\4A\4A\30\6A\31\20\40\11\78\88\25\E4\F5\20\40\11\78\88\25\E4\F5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\DF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\81\F8\00\00\00\00\00\00\00\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f57(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load double, ptr %v.3, align 1
  %v.5 = select i1 %v.2, double %v.4, double 0.00
  %v.6 = fmul double %v.5, bitcast (i64 4621125645839520694 to double)
  %v.7 = call double @llvm.copysign.f64(double %v.6, double %v.4)
  store double %v.7, ptr %out, align 1
  ret void
}
@rows57 = private constant [204 x i8] c"\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\00\00\00\CD\59\F6\C7\AB\DA\69\40\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\F0\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\FC\BF\7E\12\BF\6B\42\B0\2E\C0\00\3F\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\69\DA\AB\C7\F6\59\CD\00\00\00\00\00\00\00\00\01\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\00\43\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\BF\FC\00\00\00\00\00\00\C0\2E\B0\42\6B\BF\12\7E", align 1

define hidden void @f58(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 32
  %v.2 = call i64 @llvm.vector.reduce.or.v4i64(<4 x i64> %v.1)
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows58 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\39\0C\4E\E9\29\DF\F7\04\DE\C6\21\9C\43\8F\5D\40\A2\D6\89\01\06\EB\2F\63\4B\7E\04\6E\30\5B\10\2A\FF\FE\EF\FF\7F\FF\FF\6F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\F7\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\F7\DF\29\E9\4E\0C\39\40\5D\8F\43\9C\21\C6\DE\63\2F\EB\06\01\89\D6\A2\2A\10\5B\30\6E\04\7E\4B\6F\FF\FF\7F\FF\EF\FE\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\F0\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f59(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = add nsw i8 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = udiv i8 %v.4, %v.6
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows59 = private constant [48 x i8] c"\B6\6B\9D\00\7F\80\FF\01\01\FC\80\01\05\05\03\03\F7\FF\9D\01\2F\C0\A4\01\B6\6B\9D\00\7F\80\FF\01\01\FC\80\01\05\05\03\03\F7\FF\9D\01\2F\C0\A4\01", align 1

define hidden void @f60(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = freeze <2 x i16> %v.1
  %v.3 = call i16 @llvm.vector.reduce.smax.v2i16(<2 x i16> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i16, ptr %v.4, align 2
  %v.6 = add i16 %v.3, %v.5
  %v.7 = call { i16, i1 } @llvm.usub.with.overflow.i16(i16 %v.6, i16 %v.5)
  %v.8 = extractvalue { i16, i1 } %v.7, 0
  store i16 %v.8, ptr %out, align 2
  ret void
}
@rows60 = private constant [64 x i8] c"\00\80\01\00\7F\00\01\00\09\0B\0B\FE\8C\1A\09\0B\FF\7F\01\00\FF\7F\FF\7F\FF\7F\FF\FF\83\02\FF\7F\80\00\00\01\00\7F\00\01\0B\09\FE\0B\1A\8C\0B\09\7F\FF\00\01\7F\FF\7F\FF\7F\FF\FF\FF\02\83\7F\FF", align 4

define hidden void @f61(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i33
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i33
  %v.6 = call i33 @llvm.uadd.sat.i33(i33 %v.2, i33 %v.5)
  %v.7 = sub nuw i33 %v.6, %v.2
  %v.8 = sext i33 %v.7 to i64
  store i64 %v.8, ptr %out, align 1
  ret void
}
@rows61 = private constant [288 x i8] c"\09\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\0D\57\AD\BE\FF\FF\FF\FF\76\41\07\66\FF\FF\FF\FF\F2\A8\52\41\00\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\02\00\00\00\00\00\00\00\34\93\6D\33\FF\FF\FF\FF\34\93\6D\33\FF\FF\FF\FF\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\09\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\BE\AD\57\0D\FF\FF\FF\FF\66\07\41\76\00\00\00\00\41\52\A8\F2\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\02\FF\FF\FF\FF\33\6D\93\34\FF\FF\FF\FF\33\6D\93\34\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF", align 1

define hidden void @f62(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i37>
  %v.3 = shufflevector <2 x i37> %v.2, <2 x i37> <i37 68719476735, i37 68719476735>, <2 x i32> <i32 0, i32 2>
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <2 x i16>, ptr %v.4, align 4
  %v.6 = trunc <2 x i16> %v.5 to <2 x i7>
  %v.7 = call <2 x i7> @llvm.cttz.v2i7(<2 x i7> %v.6, i1 true)
  %v.8 = sext <2 x i37> %v.3 to <2 x i64>
  store <2 x i64> %v.8, ptr %out, align 16
  %v.9 = sext <2 x i7> %v.7 to <2 x i8>
  %v.10 = getelementptr i8, ptr %out, i32 16
  store <2 x i8> %v.9, ptr %v.10, align 1
  ret void
}
@rows62 = private constant [384 x i8] c"\00\00\00\00\01\00\00\00\FF\FF\FD\FF\FF\FF\FF\FF\21\00\01\20\00\00\00\00\01\00\00\00\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\23\E2\84\01\00\00\00\5A\1D\3E\31\FA\FF\FF\FF\43\B1\9C\C2\F8\23\E2\84\01\00\00\00\FF\FF\FF\FF\0F\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\0F\00\00\00\00\80\FF\FF\FF\FF\FF\FF\01\80\0B\00\FF\FF\FF\FF\0F\00\00\00\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\07\00\06\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\0F\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\FF\FD\FF\FF\00\21\20\01\00\00\00\01\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\84\E2\23\F8\FF\FF\FF\FA\31\3E\1D\5A\B1\43\C2\9C\00\00\00\01\84\E2\23\F8\00\00\00\0F\FF\FF\FF\FF\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\80\01\00\0B\00\00\00\0F\FF\FF\FF\FF\00\00\00\0F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\07\00\06\00\00\00\00\00\00\00\02\00\00\00\0F\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f63(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.cttz.i16(i16 %v.1, i1 true)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows63 = private constant [48 x i8] c"\FF\FF\00\00\69\4E\00\00\01\00\00\00\0E\E2\01\00\02\00\01\00\03\00\00\00\FF\FF\00\00\4E\69\00\00\00\01\00\00\E2\0E\00\01\00\02\00\01\00\03\00\00", align 2

define hidden void @f64(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <16 x i16>, ptr %in, align 32
  %v.2 = bitcast <16 x i16> %v.1 to <4 x i64>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x i64>, ptr %v.3, align 32
  %v.5 = shufflevector <4 x i64> %v.2, <4 x i64> %v.4, <4 x i32> <i32 1, i32 3, i32 0, i32 3>
  %v.6 = getelementptr i8, ptr %in, i32 64
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = insertelement <4 x i64> %v.5, i64 4, i32 %v.7
  store <4 x i64> %v.8, ptr %out, align 32
  ret void
}
@rows64 = private constant [640 x i8] c"\FF\DF\C8\D3\01\80\00\80\FF\FF\0B\00\02\00\01\00\00\00\01\00\FF\7F\03\00\00\80\10\00\FF\01\0A\00\7A\6C\3A\B1\A1\5D\9C\3D\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\F4\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\FF\FF\0B\00\02\00\01\00\00\80\10\00\FF\01\0A\00\04\00\00\00\00\00\00\00\00\80\10\00\FF\01\0A\00\01\00\02\00\0B\00\FF\FF\0A\00\FF\01\10\00\00\80\04\00\00\00\00\00\00\00\0A\00\FF\01\10\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7A\B4\62\9D\FB\32\39\A1\DE\48\FF\24\45\C9\E7\AF\BD\DA\E9\DE\35\48\75\79\D1\C3\7B\84\09\B2\9B\AE\87\A5\7F\D2\66\5A\FC\F3\07\D6\7B\58\FD\72\FA\C2\E7\C8\53\65\2E\3C\02\F1\D4\E6\EA\E9\2A\30\B7\86\00\00\00\00\04\00\00\00\00\00\00\00\D1\C3\7B\84\09\B2\9B\AE\7A\B4\62\9D\FB\32\39\A1\D1\C3\7B\84\09\B2\9B\AE\04\00\00\00\00\00\00\00\9B\AE\09\B2\7B\84\D1\C3\39\A1\FB\32\62\9D\7A\B4\9B\AE\09\B2\7B\84\D1\C3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DF\FF\D3\C8\80\01\80\00\FF\FF\00\0B\00\02\00\01\00\00\00\01\7F\FF\00\03\80\00\00\10\01\FF\00\0A\3D\9C\5D\A1\B1\3A\6C\7A\00\00\00\01\00\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\02\00\01\00\02\00\0B\FF\FF\00\0A\01\FF\00\10\80\00\00\00\00\00\00\00\00\04\00\0A\01\FF\00\10\80\00\FF\FF\00\0B\00\02\00\01\80\00\00\10\01\FF\00\0A\00\00\00\00\00\00\00\04\80\00\00\10\01\FF\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B4\7A\9D\62\32\FB\A1\39\48\DE\24\FF\C9\45\AF\E7\DA\BD\DE\E9\48\35\79\75\C3\D1\84\7B\B2\09\AE\9B\F3\FC\5A\66\D2\7F\A5\87\C2\FA\72\FD\58\7B\D6\07\F1\02\3C\2E\65\53\C8\E7\86\B7\30\2A\E9\EA\E6\D4\00\00\00\00\00\00\00\00\00\00\00\04\AE\9B\B2\09\84\7B\C3\D1\A1\39\32\FB\9D\62\B4\7A\AE\9B\B2\09\84\7B\C3\D1\00\00\00\00\00\00\00\04\C3\D1\84\7B\B2\09\AE\9B\B4\7A\9D\62\32\FB\A1\39\C3\D1\84\7B\B2\09\AE\9B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f65(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = sub i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = call i1 @llvm.umax.i1(i1 %v.6, i1 %v.9)
  %v.11 = zext i1 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows65 = private constant [48 x i8] c"\00\00\01\01\01\00\01\01\00\00\01\01\00\01\01\01\01\00\01\01\01\01\00\00\00\00\01\01\01\00\01\01\00\00\01\01\00\01\01\01\01\00\01\01\01\01\00\00", align 1

define hidden void @f66(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i6
  %v.3 = ashr i6 %v.2, 5
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i6
  %v.7 = sdiv i6 %v.3, %v.6
  %v.8 = bitcast i6 %v.7 to <6 x i1>
  %v.9 = sext <6 x i1> %v.8 to <6 x i8>
  store <6 x i8> %v.9, ptr %out, align 8
  ret void
}
@rows66 = private constant [48 x i8] c"\1F\17\00\00\00\00\00\00\1A\0E\00\00\00\00\00\00\FF\01\FF\FF\FF\FF\FF\FF\1F\17\00\00\00\00\00\00\1A\0E\00\00\00\00\00\00\FF\01\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f67(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = or i64 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load volatile i64, ptr %v.5, align 1
  %v.7 = xor i64 %v.4, %v.6
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows67 = private constant [384 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\01\01\00\00\00\00\00\80\18\35\92\49\B9\F0\B9\FA\92\18\83\E1\A7\83\C4\07\A2\D4\8E\F6\2F\D0\B7\CB\38\E9\1D\1F\90\23\4A\34\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\FF\FF\0F\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\F5\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\80\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\80\00\00\00\00\00\01\01\FA\B9\F0\B9\49\92\35\18\07\C4\83\A7\E1\83\18\92\CB\B7\D0\2F\F6\8E\D4\A2\34\4A\23\90\1F\1D\E9\38\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\80\00\00\00\F0\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00", align 1

define hidden void @f68(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x double>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x double>, ptr %v.2, align 1
  %v.4 = fsub <2 x double> %v.1, %v.3
  store <2 x double> %v.4, ptr %out, align 1
  ret void
}
@rows68 = private constant [384 x i8] c"\82\4D\55\C4\0D\8D\08\40\00\00\00\00\00\00\14\C0\00\00\00\00\00\00\13\C0\00\00\00\00\00\00\00\00\C1\A6\2A\E2\86\46\1F\40\00\00\00\00\00\00\14\C0\15\CC\C8\31\4C\25\2D\40\96\A2\A8\3B\29\93\DC\3F\EC\07\D7\46\D0\7A\31\C0\5B\B0\B8\1F\A0\95\DF\40\FB\B6\DD\2F\BB\06\40\40\B2\74\8F\8C\83\95\DF\C0\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\13\40\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\17\C0\00\00\00\00\00\00\E0\C3\DF\B4\99\D0\36\ED\5A\C0\10\3F\2C\A2\31\DF\59\40\FF\FF\FF\FF\FF\FF\EF\C3\00\00\00\00\00\00\E0\C3\FF\FF\FF\FF\FF\FF\EF\43\40\08\8D\0D\C4\55\4D\82\C0\14\00\00\00\00\00\00\C0\13\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\1F\46\86\E2\2A\A6\C1\C0\14\00\00\00\00\00\00\40\2D\25\4C\31\C8\CC\15\3F\DC\93\29\3B\A8\A2\96\C0\31\7A\D0\46\D7\07\EC\40\DF\95\A0\1F\B8\B0\5B\40\40\06\BB\2F\DD\B6\FB\C0\DF\95\83\8C\8F\74\B2\7F\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\13\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\C0\17\00\00\00\00\00\00\C3\E0\00\00\00\00\00\00\C0\5A\ED\36\D0\99\B4\DF\40\59\DF\31\A2\2C\3F\10\C3\EF\FF\FF\FF\FF\FF\FF\C3\E0\00\00\00\00\00\00\43\EF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f69(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 1
  %v.2 = trunc <2 x i128> %v.1 to <2 x i64>
  %v.3 = bitcast <2 x i64> %v.2 to i128
  store i128 %v.3, ptr %out, align 1
  ret void
}
@rows69 = private constant [512 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A9\47\CF\AD\2F\DB\64\2E\B0\9C\75\1A\66\2E\0C\7F\AC\51\DC\EC\70\B6\48\C1\EF\E9\16\53\5B\D0\78\7C\A9\47\CF\AD\2F\DB\64\2E\AC\51\DC\EC\70\B6\48\C1\AC\51\DC\EC\70\B6\48\C1\A9\47\CF\AD\2F\DB\64\2E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\7F\0C\2E\66\1A\75\9C\B0\2E\64\DB\2F\AD\CF\47\A9\7C\78\D0\5B\53\16\E9\EF\C1\48\B6\70\EC\DC\51\AC\C1\48\B6\70\EC\DC\51\AC\2E\64\DB\2F\AD\CF\47\A9\2E\64\DB\2F\AD\CF\47\A9\C1\48\B6\70\EC\DC\51\AC\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\DF\FF\FF", align 1

define hidden void @f70(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i64>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <3 x i64>, ptr %v.2, align 32
  %v.4 = or <3 x i64> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 56
  %v.6 = load i64, ptr %v.5, align 8
  %v.7 = getelementptr i8, ptr %in, i32 64
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = insertelement <3 x i64> %v.4, i64 %v.6, i32 %v.8
  store <3 x i64> %v.9, ptr %out, align 32
  ret void
}
@rows70 = private constant [768 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\AF\9E\2B\9E\0A\81\1C\1F\FC\65\3E\DC\84\9E\A2\EE\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\1B\29\0E\CB\36\BE\E4\DD\C4\2A\58\32\9C\A4\03\96\C5\71\70\D2\DD\C7\BE\3E\00\00\00\00\00\00\00\00\86\AD\D2\5E\A1\29\7B\3A\35\8A\DD\C6\43\52\23\20\2D\43\14\26\60\04\A0\E6\3F\15\98\AC\2D\3D\EB\3F\00\00\00\00\3F\15\98\AC\2D\3D\EB\3F\F5\AA\DD\F6\DF\F6\23\B6\ED\73\74\F6\FD\C7\BE\FE\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\FE\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\E0\46\46\CD\C9\FB\CB\46\00\00\00\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\BF\FF\00\00\00\00\00\00\00\80\01\00\00\00\01\00\04\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\1F\1C\81\0A\9E\2B\9E\AF\EE\A2\9E\84\DC\3E\65\FC\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\80\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\DD\E4\BE\36\CB\0E\29\1B\96\03\A4\9C\32\58\2A\C4\3E\BE\C7\DD\D2\70\71\C5\00\00\00\00\00\00\00\00\3A\7B\29\A1\5E\D2\AD\86\20\23\52\43\C6\DD\8A\35\E6\A0\04\60\26\14\43\2D\3F\EB\3D\2D\AC\98\15\3F\00\00\00\00\3F\EB\3D\2D\AC\98\15\3F\B6\23\F6\DF\F6\DD\AA\F5\FE\BE\C7\FD\F6\74\73\ED\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\46\CB\FB\C9\CD\46\46\E0\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\FF\BF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\04\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00", align 32

define hidden void @f71(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x float>, ptr %v.2, align 16
  %v.4 = shufflevector <4 x float> %v.1, <4 x float> %v.3, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v.5 = call float @llvm.vector.reduce.fmin.v4f32(<4 x float> %v.4)
  %v.6 = bitcast float %v.5 to i32
  store i32 %v.6, ptr %out, align 4
  ret void
}
@rows71 = private constant [288 x i8] c"\00\00\00\00\00\00\80\3F\00\00\00\00\00\00\10\C0\69\71\04\41\01\00\00\45\00\00\98\40\42\BA\17\C0\00\00\10\C0\00\00\00\00\00\00\00\00\00\00\00\00\69\A9\64\41\8A\43\C8\44\57\3D\E0\BE\DE\AA\1B\41\EA\99\7E\41\39\CE\47\41\16\8F\27\41\1A\AA\82\BF\57\3D\E0\BE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\CD\00\0F\C3\00\00\B0\40\00\00\80\3F\FF\FF\7F\7F\00\00\80\7F\00\00\80\7F\00\00\00\00\CD\00\0F\C3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\80\00\00\00\00\00\00\C0\10\00\00\41\04\71\69\45\00\00\01\40\98\00\00\C0\17\BA\42\C0\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\64\A9\69\44\C8\43\8A\BE\E0\3D\57\41\1B\AA\DE\41\7E\99\EA\41\47\CE\39\41\27\8F\16\BF\82\AA\1A\BE\E0\3D\57\00\00\00\00\00\00\00\00\00\00\00\00\3F\00\00\00\C3\0F\00\CD\40\B0\00\00\3F\80\00\00\7F\7F\FF\FF\7F\80\00\00\7F\80\00\00\00\00\00\00\C3\0F\00\CD\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f72(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = getelementptr i8, ptr %in, i32 20
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = select i1 %v.4, i32 -32769, i32 %v.6
  %v.8 = getelementptr i8, ptr %in, i32 24
  %v.9 = load i32, ptr %v.8, align 4
  %v.10 = insertelement <4 x i32> %v.1, i32 %v.7, i32 %v.9
  %v.11 = shufflevector <4 x i32> %v.10, <4 x i32> %v.1, <4 x i32> <i32 7, i32 6, i32 3, i32 0>
  store <4 x i32> %v.11, ptr %out, align 16
  ret void
}
@rows72 = private constant [288 x i8] c"\01\00\00\00\00\00\00\80\FF\FF\FF\FD\00\00\00\80\00\00\00\00\FF\FF\FF\7F\01\00\00\00\00\00\00\80\FF\FF\FF\FD\00\00\00\80\01\00\00\00\00\00\00\00\65\16\E5\29\29\9E\45\D6\40\77\19\57\B8\3C\7B\AD\00\00\00\00\B1\E0\FF\60\01\00\00\00\B8\3C\7B\AD\40\77\19\57\B8\3C\7B\AD\65\16\E5\29\00\00\00\00\FA\FF\FF\FF\00\00\00\80\00\01\00\00\41\00\00\00\00\00\00\00\FF\FF\FF\FF\02\00\00\00\41\00\00\00\00\01\00\00\41\00\00\00\FA\FF\FF\FF\00\00\00\00\00\00\00\01\80\00\00\00\FD\FF\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\01\80\00\00\00\FD\FF\FF\FF\80\00\00\00\00\00\00\01\00\00\00\00\29\E5\16\65\D6\45\9E\29\57\19\77\40\AD\7B\3C\B8\00\00\00\00\60\FF\E0\B1\00\00\00\01\AD\7B\3C\B8\57\19\77\40\AD\7B\3C\B8\29\E5\16\65\00\00\00\00\FF\FF\FF\FA\80\00\00\00\00\00\01\00\00\00\00\41\00\00\00\00\FF\FF\FF\FF\00\00\00\02\00\00\00\41\00\00\01\00\00\00\00\41\FF\FF\FF\FA\00\00\00\00", align 16

define hidden void @f73(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = bitcast <2 x double> %v.1 to <2 x i64>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = shufflevector <2 x i64> %v.2, <2 x i64> %v.4, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows73 = private constant [384 x i8] c"\00\00\00\00\00\00\D0\3F\C3\93\14\72\25\11\68\C0\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\D0\3F\C3\93\14\72\25\11\68\C0\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\F6\94\7B\70\85\32\E6\BF\01\83\09\C9\1A\7D\B6\40\32\5E\B1\77\A8\94\22\EB\2C\6D\FA\F8\67\80\25\9F\F6\94\7B\70\85\32\E6\BF\01\83\09\C9\1A\7D\B6\40\32\5E\B1\77\A8\94\22\EB\2C\6D\FA\F8\67\80\25\9F\00\00\00\00\00\00\11\40\17\D9\1E\6D\A7\A3\E6\3F\00\00\00\00\00\00\00\F8\01\00\00\00\00\00\00\80\00\00\00\00\00\00\11\40\17\D9\1E\6D\A7\A3\E6\3F\00\00\00\00\00\00\00\F8\01\00\00\00\00\00\00\80\3F\D0\00\00\00\00\00\00\C0\68\11\25\72\14\93\C3\FF\FF\7F\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\3F\D0\00\00\00\00\00\00\C0\68\11\25\72\14\93\C3\FF\FF\7F\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\BF\E6\32\85\70\7B\94\F6\40\B6\7D\1A\C9\09\83\01\EB\22\94\A8\77\B1\5E\32\9F\25\80\67\F8\FA\6D\2C\BF\E6\32\85\70\7B\94\F6\40\B6\7D\1A\C9\09\83\01\EB\22\94\A8\77\B1\5E\32\9F\25\80\67\F8\FA\6D\2C\40\11\00\00\00\00\00\00\3F\E6\A3\A7\6D\1E\D9\17\F8\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\40\11\00\00\00\00\00\00\3F\E6\A3\A7\6D\1E\D9\17\F8\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01", align 1

define hidden void @f74(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = select i1 %v.2, i64 0, i64 %v.4
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows74 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A3\C1\40\62\80\BF\20\AA\A3\C1\40\62\80\BF\20\AA\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\EA\29\91\44\D5\EE\7A\70\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\AA\20\BF\80\62\40\C1\A3\AA\20\BF\80\62\40\C1\A3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\70\7A\EE\D5\44\91\29\EA\00\00\00\00\00\00\00\00", align 8

define hidden void @f75(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32> %v.1, <2 x i32> %v.1)
  %v.3 = extractvalue { <2 x i32>, <2 x i1> } %v.2, 0
  store <2 x i32> %v.3, ptr %out, align 8
  ret void
}
@rows75 = private constant [128 x i8] c"\08\00\00\00\7D\A2\69\53\10\00\00\00\FA\44\D3\A6\4B\36\49\E2\BA\3F\FC\1F\96\6C\92\C4\74\7F\F8\3F\00\00\00\80\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\E9\5F\71\D9\00\00\00\00\D2\BF\E2\B2\00\00\00\08\53\69\A2\7D\00\00\00\10\A6\D3\44\FA\E2\49\36\4B\1F\FC\3F\BA\C4\92\6C\96\3F\F8\7F\74\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\D9\71\5F\E9\00\00\00\00\B2\E2\BF\D2", align 8

define hidden void @f76(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = sdiv i32 %v.1, 7
  %v.3 = trunc i32 %v.2 to i16
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows76 = private constant [96 x i8] c"\0A\46\2F\CB\B9\77\00\00\39\04\28\3B\51\6E\00\00\3F\40\BC\64\2D\09\00\00\FF\FF\00\00\92\24\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\7F\92\24\00\00\CB\2F\46\0A\77\B9\00\00\3B\28\04\39\6E\51\00\00\64\BC\40\3F\09\2D\00\00\00\00\FF\FF\24\92\00\00\00\00\00\05\00\00\00\00\7F\FF\FF\FF\24\92\00\00", align 4

define hidden void @f77(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = call double @llvm.rint.f64(double %v.1)
  store volatile double %v.2, ptr %scratch, align 64
  %v.3 = load volatile double, ptr %scratch, align 1
  store double %v.3, ptr %out, align 8
  ret void
}
@rows77 = private constant [192 x i8] c"\00\00\00\00\00\00\10\40\00\00\00\00\00\00\10\40\CC\85\37\D8\B9\5D\2C\40\00\00\00\00\00\00\2C\40\00\00\00\00\00\00\0E\40\00\00\00\00\00\00\10\40\CD\77\E1\9E\FB\32\D4\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\FF\FF\FF\FF\FF\FF\3F\43\FF\FF\FF\FF\FF\FF\3F\43\40\10\00\00\00\00\00\00\40\10\00\00\00\00\00\00\40\2C\5D\B9\D8\37\85\CC\40\2C\00\00\00\00\00\00\40\0E\00\00\00\00\00\00\40\10\00\00\00\00\00\00\3F\D4\32\FB\9E\E1\77\CD\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\43\3F\FF\FF\FF\FF\FF\FF\43\3F\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f78(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  br label %loop.2
loop.2:
  %v.3 = phi i32 [ 0, %entry ], [ %loop.2.next, %loop.2.pass ]
  %v.4 = phi i64 [ %v.1, %entry ], [ %v.6, %loop.2.pass ]
  %v.5 = icmp slt i32 %v.3, 5
  br i1 %v.5, label %loop.2.pass, label %loop.2.done
loop.2.pass:
  %v.6 = mul i64 %v.4, 4
  %loop.2.next = add nsw i32 %v.3, 1
  br label %loop.2
loop.2.done:
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows78 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\00\FC\FF\FF\FF\FF\FF\FF\D7\27\C2\A8\F2\93\2B\80\00\5C\9F\08\A3\CA\4F\AE\01\00\00\00\00\00\00\80\00\04\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\00\D8\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\00\E0\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\80\2B\93\F2\A8\C2\27\D7\AE\4F\CA\A3\08\9F\5C\00\80\00\00\00\00\00\00\01\00\00\00\00\00\00\04\00\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\D8\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\0C\00\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\E0\00", align 8

define hidden void @f79(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sub i8 %v.1, 6
  %v.3 = trunc i8 %v.2 to i1
  %v.4 = select i1 %v.3, i8 4, i8 %v.2
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows79 = private constant [24 x i8] c"\8A\84\16\10\FF\04\B6\B0\05\04\04\FE\8A\84\16\10\FF\04\B6\B0\05\04\04\FE", align 1

define hidden void @f80(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load float, ptr %v.5, align 4
  br i1 %v.4, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi float [ 1.00, %arm.7 ], [ %v.6, %entry ]
  %v.10 = fmul float %v.1, %v.9
  store float %v.10, ptr %out, align 4
  ret void
}
@rows80 = private constant [192 x i8] c"\9F\4E\07\BF\FF\00\00\00\00\00\00\80\9F\4E\07\BF\0C\BD\38\D9\FF\00\00\00\F8\21\65\C7\0C\BD\38\D9\00\00\00\5F\FF\00\00\00\75\7A\BC\C0\00\00\00\5F\38\04\63\43\FF\00\00\00\00\00\80\3F\38\04\63\43\00\00\C0\BF\00\00\00\00\00\00\00\BF\00\00\40\3F\00\00\00\00\FF\00\00\00\FF\FF\7F\BF\00\00\00\00\BF\07\4E\9F\FF\00\00\00\80\00\00\00\BF\07\4E\9F\D9\38\BD\0C\FF\00\00\00\C7\65\21\F8\D9\38\BD\0C\5F\00\00\00\FF\00\00\00\C0\BC\7A\75\5F\00\00\00\43\63\04\38\FF\00\00\00\3F\80\00\00\43\63\04\38\BF\C0\00\00\00\00\00\00\BF\00\00\00\3F\40\00\00\00\00\00\00\FF\00\00\00\BF\7F\FF\FF\00\00\00\00", align 4

define hidden void @f81(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = call <2 x i1> @llvm.usub.sat.v2i1(<2 x i1> %v.2, <2 x i1> %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = getelementptr i8, ptr %in, i32 5
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = trunc i8 %v.11 to i4
  %v.13 = getelementptr i8, ptr %in, i32 6
  %v.14 = load volatile i8, ptr %v.13, align 1
  %v.15 = trunc i8 %v.14 to i4
  %v.16 = select i1 %v.9, i4 %v.12, i4 %v.15
  %v.17 = ashr exact i4 %v.16, 2
  %v.18 = zext <2 x i1> %v.6 to <2 x i8>
  store <2 x i8> %v.18, ptr %out, align 1
  %v.19 = zext i4 %v.17 to i8
  %v.20 = getelementptr i8, ptr %out, i32 2
  store i8 %v.19, ptr %v.20, align 1
  ret void
}
@rows81 = private constant [80 x i8] c"\00\01\00\01\01\00\07\00\00\00\01\00\01\00\01\00\07\00\00\00\01\01\00\01\01\0C\07\01\00\0F\01\00\01\01\01\00\0E\00\00\00\00\01\00\01\01\00\07\00\00\00\01\00\01\00\01\00\07\00\00\00\01\01\00\01\01\0C\07\01\00\0F\01\00\01\01\01\00\0E\00\00\00", align 1

define hidden void @f82(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = or i32 -1, %v.1
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows82 = private constant [96 x i8] c"\FF\FF\FF\7F\FF\FF\FF\FF\77\4A\3D\2E\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\FF\FF\FF\FF\01\01\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\2E\3D\4A\77\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\02\FF\FF\FF\FF\00\00\01\01\FF\FF\FF\FF", align 4

define hidden void @f83(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <1 x i16>, ptr %v.2, align 1
  %v.4 = icmp ule <1 x i16> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <1 x i64>, ptr %v.5, align 1
  %v.7 = trunc <1 x i64> %v.6 to <1 x i61>
  %v.8 = getelementptr i8, ptr %in, i32 12
  %v.9 = load <1 x i64>, ptr %v.8, align 1
  %v.10 = trunc <1 x i64> %v.9 to <1 x i61>
  %v.11 = select <1 x i1> %v.4, <1 x i61> %v.7, <1 x i61> %v.10
  %v.12 = sext <1 x i61> %v.11 to <1 x i64>
  store <1 x i64> %v.12, ptr %out, align 1
  ret void
}
@rows83 = private constant [336 x i8] c"\01\00\00\80\FF\FF\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\4D\A6\91\FA\3C\69\4C\23\B5\2A\D1\01\30\AF\13\4B\42\58\CC\F3\3C\69\4C\23\B5\2A\D1\01\01\80\FF\07\01\00\04\00\00\00\00\00\D4\A9\6C\EA\76\F7\EA\FD\D4\A9\6C\EA\76\F7\EA\FD\80\00\00\00\03\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\03\00\02\00\02\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\FF\FF\A6\4D\FA\91\01\D1\2A\B5\23\4C\69\3C\F3\CC\58\42\4B\13\AF\30\01\D1\2A\B5\23\4C\69\3C\80\01\07\FF\00\00\00\00\00\04\00\01\FD\EA\F7\76\EA\6C\A9\D4\FD\EA\F7\76\EA\6C\A9\D4\00\80\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\0C\00\03\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\7F\FF\FF\FF\00\3F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\3F\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f84(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = select i1 %v.2, i1 true, i1 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i3
  br i1 %v.6, label %arm.10, label %after.11
arm.10:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.11
after.11:
  %v.12 = phi i3 [ %v.9, %arm.10 ], [ -1, %entry ]
  %v.13 = zext i3 %v.12 to i8
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows84 = private constant [48 x i8] c"\01\00\04\04\01\01\05\05\00\01\03\03\00\01\05\05\01\00\02\02\01\01\02\02\01\00\04\04\01\01\05\05\00\01\03\03\00\01\05\05\01\00\02\02\01\01\02\02", align 1

define hidden void @f85(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = sitofp <4 x i16> %v.1 to <4 x double>
  store <4 x double> %v.2, ptr %out, align 32
  ret void
}
@rows85 = private constant [240 x i8] c"\FF\7F\FF\FF\01\80\FF\7F\00\00\00\00\C0\FF\DF\40\00\00\00\00\00\00\F0\BF\00\00\00\00\C0\FF\DF\C0\00\00\00\00\C0\FF\DF\40\36\28\22\9C\8B\EF\D3\DE\00\00\00\00\00\1B\C4\40\00\00\00\00\80\F7\D8\C0\00\00\00\00\00\75\B0\C0\00\00\00\00\80\96\C0\C0\01\00\FF\7F\F6\FF\FF\7F\00\00\00\00\00\00\F0\3F\00\00\00\00\C0\FF\DF\40\00\00\00\00\00\00\24\C0\00\00\00\00\C0\FF\DF\40\7F\FF\FF\FF\80\01\7F\FF\40\DF\FF\C0\00\00\00\00\BF\F0\00\00\00\00\00\00\C0\DF\FF\C0\00\00\00\00\40\DF\FF\C0\00\00\00\00\28\36\9C\22\EF\8B\DE\D3\40\C4\1B\00\00\00\00\00\C0\D8\F7\80\00\00\00\00\C0\B0\75\00\00\00\00\00\C0\C0\96\80\00\00\00\00\00\01\7F\FF\FF\F6\7F\FF\3F\F0\00\00\00\00\00\00\40\DF\FF\C0\00\00\00\00\C0\24\00\00\00\00\00\00\40\DF\FF\C0\00\00\00\00", align 8

define hidden void @f86(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = call <2 x i8> @llvm.ctpop.v2i8(<2 x i8> %v.1)
  store <2 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows86 = private constant [32 x i8] c"\02\FF\01\08\2F\F1\05\05\FF\80\08\01\40\01\01\01\02\FF\01\08\2F\F1\05\05\FF\80\08\01\40\01\01\01", align 1

define hidden void @f87(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i1
  %v.9 = call i1 @llvm.fshr.i1(i1 %v.2, i1 %v.5, i1 %v.8)
  %v.10 = getelementptr i8, ptr %in, i32 8
  %v.11 = load <2 x i32>, ptr %v.10, align 8
  %v.12 = getelementptr i8, ptr %in, i32 16
  %v.13 = load <2 x i32>, ptr %v.12, align 8
  br i1 %v.9, label %arm.14, label %after.15
arm.14:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.15
after.15:
  %v.16 = phi <2 x i32> [ %v.11, %arm.14 ], [ %v.13, %entry ]
  store <2 x i32> %v.16, ptr %out, align 8
  ret void
}
@rows87 = private constant [256 x i8] c"\01\00\01\00\00\00\00\00\FF\FF\FE\FF\00\00\00\80\01\00\00\80\FF\FF\FF\FF\01\00\00\80\FF\FF\FF\FF\01\00\01\00\00\00\00\00\8C\93\2C\55\AE\45\7D\72\54\22\52\07\29\E9\AD\4D\54\22\52\07\29\E9\AD\4D\01\01\01\00\00\00\00\00\FF\00\00\00\F6\FF\FF\FF\00\00\00\00\00\00\00\00\FF\00\00\00\F6\FF\FF\FF\00\01\00\00\00\00\00\00\01\00\00\00\01\00\00\00\FF\FF\FF\7F\00\00\00\80\01\00\00\00\01\00\00\00\01\00\01\00\00\00\00\00\FF\FE\FF\FF\80\00\00\00\80\00\00\01\FF\FF\FF\FF\80\00\00\01\FF\FF\FF\FF\01\00\01\00\00\00\00\00\55\2C\93\8C\72\7D\45\AE\07\52\22\54\4D\AD\E9\29\07\52\22\54\4D\AD\E9\29\01\01\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\F6\00\01\00\00\00\00\00\00\00\00\00\01\00\00\00\01\7F\FF\FF\FF\80\00\00\00\00\00\00\01\00\00\00\01", align 8

define hidden void @f88(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = bitcast float %v.1 to <1 x float>
  %v.3 = shufflevector <1 x float> %v.2, <1 x float> <float 3.00>, <1 x i32> <i32 0>
  %v.4 = fneg <1 x float> %v.3
  store <1 x float> %v.4, ptr %out, align 4
  ret void
}
@rows88 = private constant [96 x i8] c"\00\00\80\3F\00\00\80\BF\15\DD\5C\62\15\DD\5C\E2\00\00\80\3E\00\00\80\BE\47\4A\0D\C3\47\4A\0D\43\00\00\40\C0\00\00\40\40\00\00\80\BF\00\00\80\3F\3F\80\00\00\BF\80\00\00\62\5C\DD\15\E2\5C\DD\15\3E\80\00\00\BE\80\00\00\C3\0D\4A\47\43\0D\4A\47\C0\40\00\00\40\40\00\00\BF\80\00\00\3F\80\00\00", align 4

define hidden void @f89(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = call <2 x i32> @llvm.abs.v2i32(<2 x i32> %v.1, i1 true)
  store <2 x i32> %v.2, ptr %out, align 8
  ret void
}
@rows89 = private constant [128 x i8] c"\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\00\D9\F2\75\F3\09\A3\16\11\27\0D\8A\0C\09\A3\16\11\06\00\00\00\FB\FF\FF\FF\06\00\00\00\05\00\00\00\01\01\00\00\00\00\00\F8\01\01\00\00\00\00\00\08\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\F3\75\F2\D9\11\16\A3\09\0C\8A\0D\27\11\16\A3\09\00\00\00\06\FF\FF\FF\FB\00\00\00\06\00\00\00\05\00\00\01\01\F8\00\00\00\00\00\01\01\08\00\00\00", align 8

define hidden void @f90(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fptoui float %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 1
  %v.5 = call i32 @llvm.uadd.sat.i32(i32 %v.2, i32 %v.4)
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows90 = private constant [144 x i8] c"\7E\77\54\4F\FF\FF\FF\7F\FF\FF\FF\FF\DA\0E\71\46\2B\EA\45\87\6E\26\46\87\30\7B\33\4F\00\00\FF\FF\FF\FF\FF\FF\00\A5\15\4F\81\00\00\00\81\00\A5\95\00\00\00\00\05\00\00\00\05\00\00\00\88\26\40\4B\8B\50\E2\93\13\77\A2\94\4F\54\77\7E\7F\FF\FF\FF\FF\FF\FF\FF\46\71\0E\DA\87\45\EA\2B\87\46\26\6E\4F\33\7B\30\FF\FF\00\00\FF\FF\FF\FF\4F\15\A5\00\00\00\00\81\95\A5\00\81\00\00\00\00\00\00\00\05\00\00\00\05\4B\40\26\88\93\E2\50\8B\94\A2\77\13", align 1

define hidden void @f91(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = and i32 %v.3, 31
  %v.5 = shl nsw i32 %v.1, %v.4
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows91 = private constant [120 x i8] c"\FF\FF\FF\FF\48\4B\66\61\00\FF\FF\FF\07\00\00\00\04\00\00\00\70\00\00\00\68\36\E7\BF\20\47\F3\5D\68\36\E7\BF\01\00\00\00\82\EB\44\13\04\00\00\00\04\00\00\00\01\00\00\00\08\00\00\00\FF\FF\FF\FF\61\66\4B\48\FF\FF\FF\00\00\00\00\07\00\00\00\04\00\00\00\70\BF\E7\36\68\5D\F3\47\20\BF\E7\36\68\00\00\00\01\13\44\EB\82\00\00\00\04\00\00\00\04\00\00\00\01\00\00\00\08", align 4

define hidden void @f92(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = trunc <4 x i32> %v.1 to <4 x i29>
  %v.3 = uitofp <4 x i29> %v.2 to <4 x double>
  store <4 x double> %v.3, ptr %out, align 1
  ret void
}
@rows92 = private constant [288 x i8] c"\FF\FD\FF\1F\00\80\00\00\B6\84\3B\0D\01\00\00\00\00\00\00\FF\FD\FF\BF\41\00\00\00\00\00\00\E0\40\00\00\00\6C\09\77\AA\41\00\00\00\00\00\00\F0\3F\5C\CE\82\00\95\74\2C\13\53\BE\61\15\4A\4F\CA\14\00\00\00\80\CB\59\60\41\00\00\00\95\74\2C\B3\41\00\00\00\53\BE\61\B5\41\00\00\00\4A\4F\CA\B4\41\00\00\00\00\00\00\01\00\C0\11\76\06\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\40\00\00\00\00\47\D8\99\41\00\00\00\FE\FF\FF\AF\41\1F\FF\FD\FF\00\00\80\00\0D\3B\84\B6\00\00\00\01\41\BF\FF\FD\FF\00\00\00\40\E0\00\00\00\00\00\00\41\AA\77\09\6C\00\00\00\3F\F0\00\00\00\00\00\00\00\82\CE\5C\13\2C\74\95\15\61\BE\53\14\CA\4F\4A\41\60\59\CB\80\00\00\00\41\B3\2C\74\95\00\00\00\41\B5\61\BE\53\00\00\00\41\B4\CA\4F\4A\00\00\00\00\00\00\00\00\01\00\00\06\76\11\C0\0F\FF\FF\FF\00\00\00\00\00\00\00\00\40\F0\00\00\00\00\00\00\41\99\D8\47\00\00\00\00\41\AF\FF\FF\FE\00\00\00", align 1

define hidden void @f93(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load double, ptr %v.5, align 8
  %v.7 = select i1 %v.2, double %v.4, double %v.6
  store double %v.7, ptr %out, align 8
  ret void
}
@rows93 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\47\5F\84\62\4B\08\FB\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\B1\BA\1C\D6\FF\EB\24\40\DD\49\0B\34\F8\E2\36\40\DD\49\0B\34\F8\E2\36\40\FF\00\00\00\00\00\00\00\65\64\6D\1A\DA\A7\2D\40\FC\DA\E6\BB\F8\E2\6D\40\65\64\6D\1A\DA\A7\2D\40\FF\00\00\00\00\00\00\00\B8\B5\80\62\AE\81\5C\40\00\00\00\00\00\00\F0\3F\B8\B5\80\62\AE\81\5C\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\FF\00\00\00\00\00\00\00\88\48\8F\66\E2\8B\55\40\D5\46\E5\D2\1A\1B\62\40\88\48\8F\66\E2\8B\55\40\00\00\00\00\00\00\00\00\3F\FB\08\4B\62\84\5F\47\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\24\EB\FF\D6\1C\BA\B1\40\36\E2\F8\34\0B\49\DD\40\36\E2\F8\34\0B\49\DD\FF\00\00\00\00\00\00\00\40\2D\A7\DA\1A\6D\64\65\40\6D\E2\F8\BB\E6\DA\FC\40\2D\A7\DA\1A\6D\64\65\FF\00\00\00\00\00\00\00\40\5C\81\AE\62\80\B5\B8\3F\F0\00\00\00\00\00\00\40\5C\81\AE\62\80\B5\B8\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\40\55\8B\E2\66\8F\48\88\40\62\1B\1A\D2\E5\46\D5\40\55\8B\E2\66\8F\48\88", align 8

define hidden void @f94(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.cttz.i1(i1 %v.5, i1 true)
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i64, ptr %v.7, align 1
  %v.9 = trunc i64 %v.8 to i41
  %v.10 = select i1 %v.6, i41 %v.9, i41 1012502774246
  %v.11 = call i41 @llvm.smin.i41(i41 %v.10, i41 -1099511627776)
  %v.12 = getelementptr i8, ptr %in, i32 10
  %v.13 = load i64, ptr %v.12, align 1
  %v.14 = trunc i64 %v.13 to i41
  %v.15 = select i1 %v.2, i41 %v.11, i41 %v.14
  %v.16 = sext i41 %v.15 to i64
  store i64 %v.16, ptr %out, align 1
  ret void
}
@rows94 = private constant [208 x i8] c"\00\FF\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\FF\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\FF\A9\AD\86\89\B8\FF\FF\FF\5A\6B\B4\90\F3\FF\FF\FF\5A\6B\B4\90\F3\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\FF\FF\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\09\00\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\FF\FF\FF\FF\B8\89\86\AD\A9\FF\FF\FF\F3\90\B4\6B\5A\FF\FF\FF\F3\90\B4\6B\5A\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\FF\FF\FF\00\00\00\00\00", align 1

define hidden void @f95(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = shl i8 %v.1, 7
  %v.3 = sext i8 %v.2 to i15
  %v.4 = sext i15 %v.3 to i16
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows95 = private constant [36 x i8] c"\01\80\FF\77\80\FF\F4\00\00\80\00\00\02\00\00\0B\80\FF\01\FF\80\77\FF\80\F4\00\00\80\00\00\02\00\00\0B\FF\80", align 1

define hidden void @f96(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i16>, ptr %in, align 2
  %v.2 = call <1 x i16> @llvm.abs.v1i16(<1 x i16> %v.1, i1 true)
  %v.3 = call i16 @llvm.vector.reduce.umin.v1i16(<1 x i16> %v.2)
  %v.4 = zext i16 %v.3 to i32
  %v.5 = zext i16 32767 to i32
  %v.6 = sub i32 %v.4, %v.5
  %v.7 = lshr i32 %v.6, 1
  %v.8 = trunc i32 %v.7 to i16
  store i16 %v.8, ptr %out, align 2
  ret void
}
@rows96 = private constant [48 x i8] c"\01\80\00\00\33\1F\9A\CF\FF\7F\00\00\FF\FF\01\C0\04\00\02\C0\01\00\01\C0\80\01\00\00\1F\33\CF\9A\7F\FF\00\00\FF\FF\C0\01\00\04\C0\02\00\01\C0\01", align 2

define hidden void @f97(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = lshr i32 %v.1, 0
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = call i32 @llvm.fshl.i32(i32 %v.2, i32 %v.4, i32 %v.6)
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows97 = private constant [192 x i8] c"\ED\A1\5D\62\FF\FF\FD\FF\00\00\00\80\ED\A1\5D\62\1D\34\EE\2B\C0\CD\52\AE\19\15\FA\F4\9B\A5\5C\3B\07\00\00\00\01\80\00\00\00\00\00\40\07\00\00\00\00\01\00\00\00\01\00\00\FF\FF\FF\FF\80\00\00\00\02\00\00\00\00\00\00\00\07\00\00\00\00\01\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\62\5D\A1\ED\FF\FD\FF\FF\80\00\00\00\62\5D\A1\ED\2B\EE\34\1D\AE\52\CD\C0\F4\FA\15\19\3B\5C\A5\9B\00\00\00\07\00\00\80\01\40\00\00\00\00\00\00\07\00\00\01\00\00\00\01\00\FF\FF\FF\FF\00\00\00\80\00\00\00\02\00\00\00\00\00\00\00\07\00\00\01\00\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF", align 4

define hidden void @f98(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = add nsw <1 x i32> %v.1, <i32 0>
  store <1 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows98 = private constant [96 x i8] c"\03\2A\76\4F\03\2A\76\4F\39\B4\E3\77\39\B4\E3\77\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\05\00\00\00\05\00\00\00\00\00\00\FF\00\00\00\FF\4F\76\2A\03\4F\76\2A\03\77\E3\B4\39\77\E3\B4\39\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\05\00\00\00\05\FF\00\00\00\FF\00\00\00", align 1

define hidden void @f99(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i35
  %v.3 = call i35 @llvm.cttz.i35(i35 %v.2, i1 true)
  %v.4 = sext i35 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows99 = private constant [192 x i8] c"\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\00\C7\F0\C9\B6\FD\FF\FF\FF\00\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\3F\66\FC\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FD\B6\C9\F0\C7\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\01\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\01\FC\66\3F\07\00\00\00\00\00\00\00\00", align 8

define hidden void @f100(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = xor i8 %v.1, -16
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows100 = private constant [24 x i8] c"\C0\30\D0\20\F0\00\40\B0\07\F7\00\F0\C0\30\D0\20\F0\00\40\B0\07\F7\00\F0", align 1

define hidden void @f101(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = shufflevector <4 x i1> %v.2, <4 x i1> <i1 false, i1 true, i1 false, i1 false>, <4 x i32> <i32 1, i32 3, i32 5, i32 7>
  %v.4 = call i1 @llvm.vector.reduce.mul.v4i1(<4 x i1> %v.3)
  %v.5 = select i1 %v.4, i64 1, i64 -9223372036854775808
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows101 = private constant [72 x i8] c"\00\FF\FF\FF\00\00\00\00\00\00\00\80\00\FF\00\00\00\00\00\00\00\00\00\80\FF\00\FF\00\00\00\00\00\00\00\00\80\00\FF\FF\FF\80\00\00\00\00\00\00\00\00\FF\00\00\80\00\00\00\00\00\00\00\FF\00\FF\00\80\00\00\00\00\00\00\00", align 1

define hidden void @f102(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = xor i8 %v.1, 1
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows102 = private constant [24 x i8] c"\7F\7E\F9\F8\05\04\80\81\04\05\01\00\7F\7E\F9\F8\05\04\80\81\04\05\01\00", align 1

define hidden void @f103(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i16>, ptr %in, align 1
  %v.2 = extractelement <3 x i16> %v.1, i64 2
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows103 = private constant [64 x i8] c"\00\00\DF\8B\00\80\00\80\84\26\C9\1D\6F\BD\6F\BD\09\00\01\10\00\80\00\80\00\80\A4\78\FF\01\FF\01\00\00\8B\DF\80\00\80\00\26\84\1D\C9\BD\6F\BD\6F\00\09\10\01\80\00\80\00\80\00\78\A4\01\FF\01\FF", align 1

define hidden void @f104(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = shufflevector <2 x i8> %v.1, <2 x i8> <i8 -126, i8 -126>, <1 x i32> <i32 0>
  %v.3 = call <1 x i8> @llvm.bitreverse.v1i8(<1 x i8> %v.2)
  store <1 x i8> %v.3, ptr %out, align 1
  ret void
}
@rows104 = private constant [32 x i8] c"\01\11\80\00\2A\43\54\00\7F\7F\FE\00\05\7F\A0\00\01\11\80\00\2A\43\54\00\7F\7F\FE\00\05\7F\A0\00", align 2

define hidden void @f105(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = zext i1 %v.2 to i32
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load volatile i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = zext i1 %v.6 to i32
  %v.8 = mul i32 %v.3, %v.7
  %v.9 = trunc i32 %v.8 to i1
  %v.10 = getelementptr i8, ptr %in, i32 2
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = getelementptr i8, ptr %in, i32 3
  %v.13 = load i8, ptr %v.12, align 1
  br i1 %v.9, label %arm.14, label %after.15
arm.14:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.15
after.15:
  %v.16 = phi i8 [ %v.11, %arm.14 ], [ %v.13, %entry ]
  %v.17 = sitofp i8 %v.16 to float
  store float %v.17, ptr %out, align 4
  ret void
}
@rows105 = private constant [96 x i8] c"\00\FF\81\80\00\00\00\C3\00\00\C6\33\00\00\4C\42\FF\00\FF\80\00\00\00\C3\FF\00\7F\7F\00\00\FE\42\00\FF\06\00\00\00\00\00\FF\00\8B\7F\00\00\FE\42\00\FF\81\80\C3\00\00\00\00\00\C6\33\42\4C\00\00\FF\00\FF\80\C3\00\00\00\FF\00\7F\7F\42\FE\00\00\00\FF\06\00\00\00\00\00\FF\00\8B\7F\42\FE\00\00", align 1

define hidden void @f106(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = mul i1 %v.2, true
  %v.4 = sub i1 %v.3, true
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = trunc i16 %v.6 to i15
  %v.8 = select i1 %v.4, i15 %v.7, i15 1
  %v.9 = zext i15 %v.8 to i16
  store i16 %v.9, ptr %out, align 2
  ret void
}
@rows106 = private constant [72 x i8] c"\00\00\FF\3F\FF\3F\00\00\4C\26\4C\26\01\00\00\00\01\00\01\00\FF\7F\01\00\01\00\00\00\01\00\01\00\00\00\01\00\00\00\3F\FF\3F\FF\00\00\26\4C\26\4C\01\00\00\00\00\01\01\00\7F\FF\00\01\01\00\00\00\00\01\01\00\00\00\00\01", align 2

define hidden void @f107(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x i32>, ptr %v.3, align 1
  %v.5 = trunc <2 x i32> %v.4 to <2 x i24>
  %v.6 = select i1 %v.2, <2 x i24> %v.5, <2 x i24> <i24 32767, i24 32767>
  %v.7 = getelementptr i8, ptr %in, i32 9
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = and i8 %v.8, 1
  %v.10 = insertelement <2 x i24> %v.6, i24 -9, i8 %v.9
  %v.11 = zext <2 x i24> %v.10 to <2 x i32>
  store <2 x i32> %v.11, ptr %out, align 1
  ret void
}
@rows107 = private constant [144 x i8] c"\01\FF\FF\7F\00\7E\09\52\00\7F\FF\FF\7F\00\F7\FF\FF\00\00\9B\B7\3E\00\57\5B\29\00\15\FF\7F\00\00\F7\FF\FF\00\01\05\00\00\00\00\00\80\00\7F\05\00\00\00\F7\FF\FF\00\00\FF\BF\FF\00\00\00\80\00\F5\FF\7F\00\00\F7\FF\FF\00\01\00\7F\FF\FF\00\52\09\7E\7F\00\7F\FF\FF\00\FF\FF\F7\00\00\3E\B7\9B\00\29\5B\57\15\00\00\7F\FF\00\FF\FF\F7\01\00\00\00\05\00\80\00\00\7F\00\00\00\05\00\FF\FF\F7\00\00\FF\BF\FF\00\80\00\00\F5\00\00\7F\FF\00\FF\FF\F7", align 1

define hidden void @f108(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.uadd.sat.i1(i1 %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i64, ptr %v.4, align 1
  %v.6 = select i1 %v.3, i64 %v.5, i64 -256
  store i64 %v.6, ptr %out, align 1
  ret void
}
@rows108 = private constant [204 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\62\0F\A1\18\2C\AE\A8\1A\62\0F\A1\18\2C\AE\A8\1A\FF\F6\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\80\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1A\A8\AE\2C\18\A1\0F\62\1A\A8\AE\2C\18\A1\0F\62\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\F6\00\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\80\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\FF", align 1

define hidden void @f109(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = or i1 %v.2, %v.5
  %v.7 = zext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows109 = private constant [36 x i8] c"\01\00\01\00\01\01\01\01\01\00\01\01\00\01\01\01\01\01\01\00\01\00\01\01\01\01\01\00\01\01\00\01\01\01\01\01", align 1

define hidden void @f110(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = bitcast <2 x i16> %v.1 to i32
  store volatile i32 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i32, ptr %scratch, align 1
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows110 = private constant [96 x i8] c"\00\FE\01\00\00\FE\01\00\01\00\00\FE\79\97\BE\78\79\97\BE\78\BE\78\79\97\31\64\00\80\31\64\00\80\00\80\31\64\01\00\04\00\01\00\04\00\04\00\01\00\FE\00\00\01\00\01\FE\00\FE\00\00\01\97\79\78\BE\78\BE\97\79\97\79\78\BE\64\31\80\00\80\00\64\31\64\31\80\00\00\01\00\04\00\04\00\01\00\01\00\04", align 4

define hidden void @f111(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = lshr <4 x i32> %v.1, <i32 22, i32 23, i32 2, i32 14>
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows111 = private constant [192 x i8] c"\00\00\00\08\FF\FF\FF\FF\FF\FF\FF\FF\00\80\00\00\20\00\00\00\FF\01\00\00\FF\FF\FF\3F\02\00\00\00\EF\3D\CF\84\60\71\B5\DF\BF\3A\83\28\F5\F9\8B\2F\13\02\00\00\BF\01\00\00\AF\CE\20\0A\2F\BE\00\00\80\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\04\00\00\00\00\00\00\00\FF\01\00\00\FF\FF\FF\3D\00\00\00\00\08\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\80\00\00\00\00\20\00\00\01\FF\3F\FF\FF\FF\00\00\00\02\84\CF\3D\EF\DF\B5\71\60\28\83\3A\BF\2F\8B\F9\F5\00\00\02\13\00\00\01\BF\0A\20\CE\AF\00\00\BE\2F\00\00\00\80\FF\FF\FF\FF\F7\FF\FF\FF\00\00\00\04\00\00\00\00\00\00\01\FF\3D\FF\FF\FF\00\00\00\00", align 16

define hidden void @f112(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = ashr <4 x i16> %v.1, <i16 15, i16 12, i16 9, i16 5>
  %v.3 = bitcast <4 x i16> %v.2 to i64
  store i64 %v.3, ptr %out, align 1
  ret void
}
@rows112 = private constant [144 x i8] c"\C0\18\FF\7F\00\00\21\00\00\00\07\00\00\00\01\00\01\00\00\00\07\00\00\00\20\5D\F8\21\47\BE\17\87\00\00\02\00\DF\FF\38\FC\38\FC\DF\FF\02\00\00\00\01\00\FF\7F\01\00\FF\7F\00\00\07\00\00\00\FF\03\FF\03\00\00\07\00\00\00\18\C0\7F\FF\00\00\00\21\00\01\00\00\00\07\00\00\00\00\00\07\00\00\00\01\5D\20\21\F8\BE\47\87\17\FC\38\FF\DF\00\02\00\00\00\00\00\02\FF\DF\FC\38\00\01\7F\FF\00\01\7F\FF\03\FF\00\00\00\07\00\00\00\00\00\07\00\00\03\FF", align 1

define hidden void @f113(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i64, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i64 %v.4, i64 2
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows113 = private constant [204 x i8] c"\01\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\31\08\1D\62\07\69\97\44\31\08\1D\62\07\69\97\44\00\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\01\44\97\69\07\62\1D\08\31\44\97\69\07\62\1D\08\31\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\02", align 1

define hidden void @f114(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = select i1 %v.2, double 0.00, double %v.4
  %v.6 = fmul double %v.5, -0.00
  store double %v.6, ptr %out, align 8
  ret void
}
@rows114 = private constant [288 x i8] c"\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\30\43\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\B9\6A\A3\A2\8E\34\24\40\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\7F\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\15\40\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\43\30\00\00\00\00\00\01\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\40\24\34\8E\A2\A3\6A\B9\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\7F\F8\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\40\15\00\00\00\00\00\00\80\00\00\00\00\00\00\00", align 8

define hidden void @f115(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i39
  %v.3 = call { i39, i1 } @llvm.usub.with.overflow.i39(i39 %v.2, i39 -12)
  %v.4 = extractvalue { i39, i1 } %v.3, 0
  %v.5 = zext i39 %v.4 to i64
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows115 = private constant [192 x i8] c"\FF\FF\FF\FF\7F\00\00\00\0B\00\00\00\00\00\00\00\CE\69\3D\D9\13\00\00\00\DA\69\3D\D9\13\00\00\00\01\00\01\00\00\00\00\00\0D\00\01\00\00\00\00\00\0B\00\00\00\00\00\00\00\17\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\0C\00\00\00\7F\00\00\00\00\00\00\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\0B\00\00\00\13\D9\3D\69\CE\00\00\00\13\D9\3D\69\DA\00\00\00\00\00\01\00\01\00\00\00\00\00\01\00\0D\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\17\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\10\00\00\00\7F\00\00\00\00\00\00\00\7F\00\00\00\0C", align 8

define hidden void @f116(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = xor <2 x i32> %v.1, %v.3
  %v.5 = bitcast <2 x i32> %v.4 to <1 x i64>
  store <1 x i64> %v.5, ptr %out, align 8
  ret void
}
@rows116 = private constant [256 x i8] c"\FF\FF\FF\FF\9F\D2\C4\76\26\3F\41\8F\FB\FF\FF\FF\D9\C0\BE\70\64\2D\3B\89\64\2D\3B\89\D9\C0\BE\70\9F\69\ED\68\81\E5\DF\7F\07\19\5D\14\AE\E9\66\9C\98\70\B0\7C\2F\0C\B9\E3\2F\0C\B9\E3\98\70\B0\7C\06\00\00\00\80\00\00\00\FF\FD\FF\FF\FF\7F\00\00\F9\FD\FF\FF\7F\7F\00\00\7F\7F\00\00\F9\FD\FF\FF\9E\0A\78\35\FF\FF\FF\7F\01\00\00\00\00\00\00\00\9F\0A\78\35\FF\FF\FF\7F\FF\FF\FF\7F\9F\0A\78\35\FF\FF\FF\FF\76\C4\D2\9F\8F\41\3F\26\FF\FF\FF\FB\89\3B\2D\64\70\BE\C0\D9\70\BE\C0\D9\89\3B\2D\64\68\ED\69\9F\7F\DF\E5\81\14\5D\19\07\9C\66\E9\AE\E3\B9\0C\2F\7C\B0\70\98\7C\B0\70\98\E3\B9\0C\2F\00\00\00\06\00\00\00\80\FF\FF\FD\FF\00\00\7F\FF\00\00\7F\7F\FF\FF\FD\F9\FF\FF\FD\F9\00\00\7F\7F\35\78\0A\9E\7F\FF\FF\FF\00\00\00\01\00\00\00\00\7F\FF\FF\FF\35\78\0A\9F\35\78\0A\9F\7F\FF\FF\FF", align 8

define hidden void @f117(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = trunc <2 x i16> %v.1 to <2 x i9>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = trunc i16 %v.4 to i9
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i64, ptr %v.6, align 8
  %v.8 = and i64 %v.7, 1
  %v.9 = insertelement <2 x i9> %v.2, i9 %v.5, i64 %v.8
  %v.10 = zext <2 x i9> %v.9 to <2 x i64>
  store <2 x i64> %v.10, ptr %out, align 16
  ret void
}
@rows117 = private constant [256 x i8] c"\04\00\00\00\3A\FF\00\00\00\00\00\F8\FF\FF\FF\FF\3A\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\00\24\FF\64\FF\00\00\5F\BC\09\87\5B\E3\87\B8\14\00\00\00\00\00\00\00\64\01\00\00\00\00\00\00\00\FF\00\FF\11\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\11\00\00\00\00\00\00\00\0A\00\00\FF\01\00\00\00\00\00\00\00\F0\FF\FF\FF\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\FF\3A\00\00\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\01\3A\00\00\00\00\00\00\00\00\00\14\FF\24\FF\64\00\00\B8\87\E3\5B\87\09\BC\5F\00\00\00\00\00\00\00\14\00\00\00\00\00\00\01\64\FF\00\FF\00\00\11\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\11\00\0A\FF\00\00\01\00\00\FF\FF\FF\F0\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\01\00", align 8

define hidden void @f118(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = call i64 @llvm.llrint.i64.f64(double %v.1)
  %v.3 = sext i64 %v.2 to i128
  store i128 %v.3, ptr %out, align 16
  ret void
}
@rows118 = private constant [288 x i8] c"\4C\C9\9D\4F\56\12\DD\C3\00\D0\DA\88\C1\A6\B6\8B\FF\FF\FF\FF\FF\FF\FF\FF\30\11\60\87\8D\07\51\C2\80\E2\C9\E1\BB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\6C\88\C1\F2\53\A7\DA\43\00\B0\21\06\CB\4F\9D\6A\00\00\00\00\00\00\00\00\33\CC\06\98\A2\DE\D2\C3\00\34\CF\E4\9F\75\85\B4\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\08\40\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2B\33\FF\2C\EC\87\DE\43\00\AC\CC\FC\B3\B0\1F\7A\00\00\00\00\00\00\00\00\C3\DD\12\56\4F\9D\C9\4C\FF\FF\FF\FF\FF\FF\FF\FF\8B\B6\A6\C1\88\DA\D0\00\C2\51\07\8D\87\60\11\30\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BB\E1\C9\E2\80\43\DA\A7\53\F2\C1\88\6C\00\00\00\00\00\00\00\00\6A\9D\4F\CB\06\21\B0\00\C3\D2\DE\A2\98\06\CC\33\FF\FF\FF\FF\FF\FF\FF\FF\B4\85\75\9F\E4\CF\34\00\40\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\43\DE\87\EC\2C\FF\33\2B\00\00\00\00\00\00\00\00\7A\1F\B0\B3\FC\CC\AC\00", align 8

define hidden void @f119(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = insertelement <2 x i8> %v.1, i8 %v.3, i32 0
  %v.5 = freeze <2 x i8> %v.4
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load i32, ptr %v.6, align 4
  br label %loop.8
loop.8:
  %v.9 = phi i32 [ 0, %entry ], [ %loop.8.next, %loop.8.pass ]
  %v.10 = phi <2 x i8> [ %v.5, %entry ], [ %v.12, %loop.8.pass ]
  %v.11 = icmp slt i32 %v.9, %v.7
  br i1 %v.11, label %loop.8.pass, label %loop.8.done
loop.8.pass:
  %v.12 = call <2 x i8> @llvm.ssub.sat.v2i8(<2 x i8> %v.10, <2 x i8> %v.1)
  %loop.8.next = add nsw i32 %v.9, 1
  br label %loop.8
loop.8.done:
  store <2 x i8> %v.10, ptr %out, align 2
  ret void
}
@rows119 = private constant [96 x i8] c"\FF\01\7F\00\09\00\00\00\7F\F8\00\00\91\66\01\00\05\00\00\00\7F\80\00\00\05\FF\01\00\06\00\00\00\E3\05\00\00\02\81\41\00\07\00\00\00\33\7F\00\00\FF\01\7F\00\00\00\00\09\7F\F8\00\00\91\66\01\00\00\00\00\05\7F\80\00\00\05\FF\01\00\00\00\00\06\E3\05\00\00\02\81\41\00\00\00\00\07\33\7F\00\00", align 4

define hidden void @f120(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 64
  %v.2 = trunc <8 x i64> %v.1 to <8 x i61>
  %v.3 = icmp ne <8 x i61> %v.2, <i61 7, i61 6, i61 4, i61 3, i61 6, i61 2, i61 4, i61 5>
  %v.4 = zext <8 x i1> %v.3 to <8 x i8>
  store <8 x i8> %v.4, ptr %out, align 8
  ret void
}
@rows120 = private constant [512 x i8] c"\0B\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\0F\81\00\00\00\00\00\00\00\5A\74\C6\7F\8E\97\45\1B\39\83\04\E9\99\A7\9B\15\FF\FF\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\01\01\01\01\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\45\36\34\57\31\3F\F1\0F\F1\86\5E\A1\4C\CD\91\18\4E\D0\8C\EB\24\CD\1B\0E\E0\E3\8D\77\07\9B\0B\09\6C\F4\F5\2A\70\88\8F\0A\83\D9\14\0C\95\C0\D0\01\EC\C8\51\31\0A\8D\42\10\70\11\99\E7\2D\C3\43\13\01\01\01\01\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\0F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\81\1B\45\97\8E\7F\C6\74\5A\15\9B\A7\99\E9\04\83\39\1F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\01\01\01\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\F1\3F\31\57\34\36\45\18\91\CD\4C\A1\5E\86\F1\0E\1B\CD\24\EB\8C\D0\4E\09\0B\9B\07\77\8D\E3\E0\0A\8F\88\70\2A\F5\F4\6C\01\D0\C0\95\0C\14\D9\83\10\42\8D\0A\31\51\C8\EC\13\43\C3\2D\E7\99\11\70\01\01\01\01\01\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f121(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = and <2 x i1> %v.2, <i1 true, i1 true>
  %v.4 = shufflevector <2 x i1> %v.3, <2 x i1> <i1 false, i1 false>, <2 x i32> <i32 1, i32 0>
  %v.5 = sext <2 x i1> %v.4 to <2 x i8>
  store <2 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows121 = private constant [32 x i8] c"\00\00\00\00\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF", align 1

define hidden void @f122(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 16
  %v.4 = xor <4 x i32> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <4 x i32>, ptr %v.5, align 16
  %v.7 = ashr <4 x i32> %v.6, <i32 12, i32 31, i32 27, i32 30>
  %v.8 = shufflevector <4 x i32> %v.4, <4 x i32> %v.7, <2 x i32> <i32 0, i32 2>
  store <2 x i32> %v.8, ptr %out, align 8
  ret void
}
@rows122 = private constant [384 x i8] c"\00\00\00\80\01\01\00\00\09\7A\09\B3\01\00\00\00\01\00\00\00\81\00\00\00\FF\03\00\00\00\00\00\80\FF\1F\00\00\00\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FB\01\00\00\80\F6\79\09\B3\00\00\00\00\00\00\00\00\75\AC\85\4B\A3\AD\D5\42\26\A1\ED\4D\56\C8\08\25\FD\ED\F5\2D\90\0D\17\A4\78\ED\BF\53\CD\5F\CC\C7\39\06\2D\A2\04\FB\19\9C\78\91\3A\40\F0\26\08\93\88\41\70\66\5E\4C\52\1E\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\80\5D\C2\1E\79\FF\FF\FF\7F\F8\FF\FF\FF\01\00\00\00\F5\FF\FF\FF\01\00\00\00\FF\7F\00\00\00\00\00\80\FA\FF\FF\FF\00\00\00\80\01\00\00\80\00\00\00\00\00\00\00\00\80\00\00\00\00\00\01\01\B3\09\7A\09\00\00\00\01\00\00\00\01\00\00\00\81\00\00\03\FF\80\00\00\00\00\00\1F\FF\FF\FF\FF\00\7F\FF\FF\FF\FB\FF\FF\FF\80\00\00\01\B3\09\79\F6\00\00\00\00\00\00\00\00\4B\85\AC\75\42\D5\AD\A3\4D\ED\A1\26\25\08\C8\56\2D\F5\ED\FD\A4\17\0D\90\53\BF\ED\78\C7\CC\5F\CD\A2\2D\06\39\9C\19\FB\04\40\3A\91\78\93\08\26\F0\66\70\41\88\1E\52\4C\5E\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\80\00\00\00\79\1E\C2\5D\7F\FF\FF\FF\FF\FF\FF\F8\00\00\00\01\FF\FF\FF\F5\00\00\00\01\00\00\7F\FF\80\00\00\00\FF\FF\FF\FA\80\00\00\00\80\00\00\01\00\00\00\00\00\00\00\00", align 16

define hidden void @f123(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  %v.3 = ashr i2 %v.2, 0
  %v.4 = zext i2 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows123 = private constant [24 x i8] c"\03\03\02\02\03\03\03\03\02\02\01\01\03\03\02\02\03\03\03\03\02\02\01\01", align 1

define hidden void @f124(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %v.1, i8 %v.3)
  %v.5 = extractvalue { i8, i1 } %v.4, 0
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = or i8 %v.5, %v.7
  %v.9 = and i8 %v.8, 127
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows124 = private constant [48 x i8] c"\7F\FC\F8\7C\5B\AB\22\6B\00\01\80\00\FF\01\80\7F\03\01\01\03\7F\7F\7F\7F\7F\FC\F8\7C\5B\AB\22\6B\00\01\80\00\FF\01\80\7F\03\01\01\03\7F\7F\7F\7F", align 1

define hidden void @f125(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = sub i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows125 = private constant [288 x i8] c"\FC\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\5B\F1\1F\43\A5\70\3E\37\F1\A2\3B\4E\33\AF\E0\3B\6A\4E\E4\F4\71\C1\5D\FB\C5\96\B6\1E\E0\9D\38\11\00\00\00\00\00\00\00\80\C5\96\B6\1E\E0\9D\38\91\00\00\00\00\00\00\00\80\00\02\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FB\37\3E\70\A5\43\1F\F1\5B\3B\E0\AF\33\4E\3B\A2\F1\FB\5D\C1\71\F4\E4\4E\6A\11\38\9D\E0\1E\B6\96\C5\80\00\00\00\00\00\00\00\91\38\9D\E0\1E\B6\96\C5\80\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\7F\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02", align 1

define hidden void @f126(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile <2 x i8>, ptr %v.2, align 2
  %v.4 = and <2 x i8> %v.1, %v.3
  %v.5 = shufflevector <2 x i8> %v.4, <2 x i8> <i8 127, i8 127>, <2 x i32> <i32 0, i32 2>
  store <2 x i8> %v.5, ptr %out, align 2
  ret void
}
@rows126 = private constant [48 x i8] c"\2B\FD\7F\01\2B\7F\33\FD\4B\B0\03\7F\00\E0\00\7F\00\7F\7F\80\21\00\21\7F\2B\FD\7F\01\2B\7F\33\FD\4B\B0\03\7F\00\E0\00\7F\00\7F\7F\80\21\00\21\7F", align 2

define hidden void @f127(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = call <2 x i64> @llvm.abs.v2i64(<2 x i64> %v.1, i1 true)
  %v.3 = shufflevector <2 x i64> %v.2, <2 x i64> <i64 4611686018427387904, i64 65536>, <2 x i32> <i32 3, i32 3>
  store <2 x i64> %v.3, ptr %out, align 16
  ret void
}
@rows127 = private constant [256 x i8] c"\FF\FF\FF\EF\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\5D\C7\97\19\F3\06\C4\D7\BF\CB\A8\82\EB\E6\0B\C2\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\41\FF\68\08\0D\99\DC\2E\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\D7\C4\06\F3\19\97\C7\5D\C2\0B\E6\EB\82\A8\CB\BF\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\FF\FF\2E\DC\99\0D\08\68\FF\41\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00", align 16

define hidden void @f128(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = call i1 @llvm.vector.reduce.xor.v2i1(<2 x i1> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load i64, ptr %v.7, align 8
  %v.9 = call i64 @llvm.cttz.i64(i64 %v.8, i1 true)
  %v.10 = getelementptr i8, ptr %in, i32 16
  %v.11 = load i64, ptr %v.10, align 8
  %v.12 = select i1 %v.6, i64 %v.9, i64 %v.11
  %v.13 = sext i1 %v.3 to i8
  store i8 %v.13, ptr %out, align 1
  %v.14 = getelementptr i8, ptr %out, i32 1
  store i64 %v.12, ptr %v.14, align 1
  ret void
}
@rows128 = private constant [320 x i8] c"\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\C3\8D\CD\3F\59\72\46\55\F4\AC\E1\3E\E7\67\31\4D\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\FF\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\FF\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\55\46\72\59\3F\CD\8D\C3\4D\31\67\E7\3E\E1\AC\F4\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FF\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00", align 8

define hidden void @f129(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x i32>, ptr %v.2, align 4
  %v.4 = icmp ne <1 x i32> %v.1, %v.3
  %v.5 = zext <1 x i1> %v.4 to <1 x i8>
  store <1 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows129 = private constant [144 x i8] c"\00\00\80\00\52\6A\13\FD\01\00\00\00\1B\73\0A\BF\0B\4E\F9\C7\01\00\00\00\62\F5\B8\99\01\02\00\00\01\00\00\00\FF\FF\FF\7F\00\00\00\00\01\00\00\00\06\00\00\00\04\00\00\00\01\00\00\00\00\00\00\80\62\8D\C8\4B\01\00\00\00\00\80\00\00\FD\13\6A\52\01\00\00\00\BF\0A\73\1B\C7\F9\4E\0B\01\00\00\00\99\B8\F5\62\00\00\02\01\01\00\00\00\7F\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\06\00\00\00\04\01\00\00\00\80\00\00\00\4B\C8\8D\62\01\00\00\00", align 4

define hidden void @f130(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = shufflevector <2 x i8> %v.1, <2 x i8> <i8 -128, i8 5>, <2 x i32> <i32 0, i32 2>
  store <2 x i8> %v.2, ptr %out, align 2
  ret void
}
@rows130 = private constant [32 x i8] c"\01\10\01\80\14\09\14\80\08\7F\08\80\08\01\08\80\01\10\01\80\14\09\14\80\08\7F\08\80\08\01\08\80", align 2

define hidden void @f131(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = mul i8 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = call i8 @llvm.smin.i8(i8 %v.4, i8 %v.6)
  %v.8 = getelementptr i8, ptr %in, i32 3
  %v.9 = load i8, ptr %v.8, align 1
  %v.10 = add nuw i8 %v.7, %v.9
  %v.11 = call i8 @llvm.abs.i8(i8 %v.10, i1 false)
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows131 = private constant [60 x i8] c"\7F\FF\7F\00\7F\B7\54\2E\7C\78\C0\FF\00\01\01\01\01\07\07\08\F8\3E\63\5E\6E\05\FF\80\00\80\7F\FF\7F\00\7F\B7\54\2E\7C\78\C0\FF\00\01\01\01\01\07\07\08\F8\3E\63\5E\6E\05\FF\80\00\80", align 1

define hidden void @f132(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile <4 x i32>, ptr %in, align 1
  %v.2 = trunc <4 x i32> %v.1 to <4 x i24>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i32>, ptr %v.3, align 1
  %v.5 = trunc <4 x i32> %v.4 to <4 x i24>
  %v.6 = call <4 x i16> @llvm.ucmp.v4i16.v4i24(<4 x i24> %v.2, <4 x i24> %v.5)
  store <4 x i16> %v.6, ptr %out, align 1
  ret void
}
@rows132 = private constant [240 x i8] c"\FF\FF\7F\00\0B\00\00\00\FE\FF\FF\FF\65\C1\71\00\03\00\00\00\4D\64\4D\00\FF\FF\7F\00\FD\FF\FF\FF\01\00\FF\FF\01\00\FF\FF\0C\CA\29\00\EB\D3\98\FF\6C\C7\0C\00\FE\4F\C1\FF\7C\33\A7\FF\6A\89\D0\FF\9E\76\E5\FF\3A\80\70\00\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\FF\FF\FF\01\00\00\00\A5\ED\4A\00\FF\FF\7F\00\00\00\80\FF\7F\FF\FF\FF\01\00\00\00\FF\FF\01\00\FF\FF\01\00\00\7F\FF\FF\00\00\00\0B\FF\FF\FF\FE\00\71\C1\65\00\00\00\03\00\4D\64\4D\00\7F\FF\FF\FF\FF\FF\FD\00\01\FF\FF\00\01\FF\FF\00\29\CA\0C\FF\98\D3\EB\00\0C\C7\6C\FF\C1\4F\FE\FF\A7\33\7C\FF\D0\89\6A\FF\E5\76\9E\00\70\80\3A\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\FF\FF\FF\00\00\00\00\01\00\4A\ED\A5\00\7F\FF\FF\FF\80\00\00\FF\FF\FF\7F\00\00\00\01\FF\FF\00\01\FF\FF\00\01", align 1

define hidden void @f133(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i31>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i31
  %v.6 = insertelement <2 x i31> %v.2, i31 %v.5, i16 0
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load <2 x i32>, ptr %v.7, align 8
  %v.9 = trunc <2 x i32> %v.8 to <2 x i31>
  %v.10 = call { <2 x i31>, <2 x i1> } @llvm.smul.with.overflow.v2i31(<2 x i31> %v.6, <2 x i31> %v.9)
  %v.11 = extractvalue { <2 x i31>, <2 x i1> } %v.10, 0
  %v.12 = zext <2 x i31> %v.11 to <2 x i32>
  store <2 x i32> %v.12, ptr %out, align 8
  ret void
}
@rows133 = private constant [256 x i8] c"\FF\FF\FF\7F\3D\D4\18\53\01\00\00\40\00\00\00\00\FB\FF\FF\7F\FF\FF\FF\7F\FB\FF\FF\3F\C3\2B\E7\2C\29\06\EE\09\3C\BF\60\18\48\D1\67\13\00\00\00\00\27\6D\90\71\A1\D0\3B\45\F8\89\6C\29\BC\04\0D\2F\00\00\00\40\FF\FF\FF\7F\01\00\00\00\00\00\00\00\FF\FF\FF\3F\F0\91\18\73\FF\FF\FF\3F\10\6E\E7\0C\FF\FF\7F\00\01\00\00\00\FF\FF\FF\3F\00\00\00\00\01\08\00\00\C3\C8\E8\1E\FF\F7\FF\3F\C3\C8\E8\1E\7F\FF\FF\FF\53\18\D4\3D\40\00\00\01\00\00\00\00\7F\FF\FF\FB\7F\FF\FF\FF\3F\FF\FF\FB\2C\E7\2B\C3\09\EE\06\29\18\60\BF\3C\13\67\D1\48\00\00\00\00\71\90\6D\27\45\3B\D0\A1\29\6C\89\F8\2F\0D\04\BC\40\00\00\00\7F\FF\FF\FF\00\00\00\01\00\00\00\00\3F\FF\FF\FF\73\18\91\F0\3F\FF\FF\FF\0C\E7\6E\10\00\7F\FF\FF\00\00\00\01\3F\FF\FF\FF\00\00\00\00\00\00\08\01\1E\E8\C8\C3\3F\FF\F7\FF\1E\E8\C8\C3", align 8

define hidden void @f134(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  store volatile <8 x i16> <i16 12, i16 12, i16 12, i16 12, i16 12, i16 12, i16 12, i16 12>, ptr %scratch, align 64
  br label %loop.4
loop.4:
  %v.5 = phi i32 [ 0, %entry ], [ %loop.4.next, %loop.4.pass ]
  %v.6 = phi i16 [ %v.1, %entry ], [ %v.10, %loop.4.pass ]
  %v.7 = icmp slt i32 %v.5, %v.3
  br i1 %v.7, label %loop.4.pass, label %loop.4.done
loop.4.pass:
  %v.8 = getelementptr i16, ptr %scratch, i32 %v.5
  %v.9 = load i16, ptr %v.8
  %v.10 = call i16 @llvm.smax.i16(i16 %v.6, i16 %v.9)
  %loop.4.next = add nsw i32 %v.5, 1
  br label %loop.4
loop.4.done:
  %v.11 = sub i16 %v.6, %v.1
  store i16 %v.11, ptr %out, align 2
  ret void
}
@rows134 = private constant [48 x i8] c"\FF\0F\00\00\02\00\00\00\00\00\00\00\45\C9\00\00\06\00\00\00\C7\36\00\00\0F\FF\00\00\00\00\00\02\00\00\00\00\C9\45\00\00\00\00\00\06\36\C7\00\00", align 4

define hidden void @f135(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.cttz.i32(i32 %v.1, i1 true)
  %v.3 = and i32 %v.2, %v.1
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows135 = private constant [96 x i8] c"\00\00\01\00\00\00\00\00\47\B6\1D\9B\00\00\00\00\00\00\FF\FF\00\00\00\00\FF\FF\FF\7F\00\00\00\00\07\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\01\00\00\00\00\00\00\9B\1D\B6\47\00\00\00\00\FF\FF\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\00\00\FF\FF\FF\FF\00\00\00\00", align 1

define hidden void @f136(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = shufflevector <2 x i16> %v.1, <2 x i16> %v.3, <4 x i32> <i32 1, i32 0, i32 1, i32 0>
  store <4 x i16> %v.4, ptr %out, align 8
  ret void
}
@rows136 = private constant [96 x i8] c"\00\E0\00\00\00\00\20\00\00\00\00\E0\00\00\00\E0\82\D0\1F\BF\73\A9\82\22\1F\BF\82\D0\1F\BF\82\D0\00\80\35\F2\FF\FF\FB\FF\35\F2\00\80\35\F2\00\80\E0\00\00\00\00\00\00\20\00\00\E0\00\00\00\E0\00\D0\82\BF\1F\A9\73\22\82\BF\1F\D0\82\BF\1F\D0\82\80\00\F2\35\FF\FF\FF\FB\F2\35\80\00\F2\35\80\00", align 4

define hidden void @f137(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i54
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i54
  %v.6 = and i54 %v.2, %v.5
  %v.7 = sext i54 %v.6 to i64
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows137 = private constant [288 x i8] c"\0B\00\00\00\00\00\00\00\6F\52\DF\56\AC\3A\E7\FF\0B\00\00\00\00\00\00\00\35\AE\10\A2\5A\21\F4\FF\C7\FE\8E\3F\8B\1E\03\00\05\AE\00\22\0A\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\54\1F\4B\6C\7E\E4\FF\34\81\E9\32\D9\99\04\00\04\00\09\02\48\18\04\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FB\FF\80\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\FF\FF\FF\FB\FF\00\00\00\00\00\00\00\0B\FF\E7\3A\AC\56\DF\52\6F\00\00\00\00\00\00\00\0B\FF\F4\21\5A\A2\10\AE\35\00\03\1E\8B\3F\8E\FE\C7\00\00\00\0A\22\00\AE\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\FF\E4\7E\6C\4B\1F\54\05\00\04\99\D9\32\E9\81\34\00\04\18\48\02\09\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\FF\FB\FF\FF\FF\FF\FF\80", align 1

define hidden void @f138(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i16>, ptr %v.3, align 1
  %v.5 = select <4 x i1> %v.2, <4 x i16> %v.4, <4 x i16> <i16 -1, i16 -1, i16 -1, i16 -1>
  %v.6 = getelementptr i8, ptr %in, i32 12
  %v.7 = load <4 x i16>, ptr %v.6, align 1
  %v.8 = icmp ule <4 x i16> %v.5, %v.7
  %v.9 = zext <4 x i1> %v.8 to <4 x i8>
  store <4 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows138 = private constant [144 x i8] c"\00\01\01\01\FF\F7\EF\FF\0C\00\FF\7F\00\80\ED\31\01\00\FF\7F\00\00\00\01\00\00\00\01\E4\6E\CA\09\99\82\63\1A\6F\0E\65\95\D3\FF\62\84\00\00\00\01\00\00\00\00\00\80\00\00\00\80\08\00\F9\FF\00\80\AB\FD\12\F5\00\00\00\00\00\01\01\01\F7\FF\FF\EF\00\0C\7F\FF\80\00\31\ED\00\01\7F\FF\00\00\00\01\00\00\00\01\6E\E4\09\CA\82\99\1A\63\0E\6F\95\65\FF\D3\84\62\00\00\00\01\00\00\00\00\80\00\00\00\80\00\00\08\FF\F9\80\00\FD\AB\F5\12\00\00\00\00", align 1

define hidden void @f139(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = call double @llvm.vector.reduce.fmul.v2f64(double %v.1, <2 x double> <double 2.50, double 2.50>)
  store double %v.2, ptr %out, align 8
  ret void
}
@rows139 = private constant [128 x i8] c"\CC\E0\8E\A7\46\8B\69\C0\9F\9F\E7\32\CF\F4\93\C0\D3\55\16\71\13\49\21\40\1A\E6\B2\60\2E\02\4B\40\FF\FF\FF\FF\FF\FF\EF\41\FF\FF\FF\FF\FF\FF\18\42\FF\FF\FF\FF\FF\FF\2F\C3\FF\FF\FF\FF\FF\FF\58\C3\C0\69\8B\46\A7\8E\E0\CC\C0\93\F4\CF\32\E7\9F\9F\40\21\49\13\71\16\55\D3\40\4B\02\2E\60\B2\E6\1A\41\EF\FF\FF\FF\FF\FF\FF\42\18\FF\FF\FF\FF\FF\FF\C3\2F\FF\FF\FF\FF\FF\FF\C3\58\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f140(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = call i32 @llvm.abs.i32(i32 %v.1, i1 false)
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 1
  br label %loop.7
loop.7:
  %v.8 = phi i32 [ 0, %entry ], [ %loop.7.next, %loop.7.pass ]
  %v.9 = phi i32 [ %v.3, %entry ], [ %v.11, %loop.7.pass ]
  %v.10 = icmp slt i32 %v.8, %v.6
  br i1 %v.10, label %loop.7.pass, label %loop.7.done
loop.7.pass:
  %v.11 = call i32 @llvm.smax.i32(i32 %v.9, i32 %v.4)
  %loop.7.next = add nsw i32 %v.8, 1
  br label %loop.7
loop.7.done:
  %v.12 = shl i32 %v.9, 30
  %v.13 = and i32 %v.1, %v.12
  store i32 %v.13, ptr %out, align 1
  ret void
}
@rows140 = private constant [192 x i8] c"\F8\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\C0\C7\4F\E8\CC\A9\EC\F7\5D\00\00\00\00\00\00\00\40\F8\FF\FF\FF\00\00\00\80\00\00\00\00\00\00\00\00\FF\FF\FE\FF\18\5E\D4\69\09\00\00\00\00\00\00\00\02\00\00\00\07\00\00\00\03\00\00\00\00\00\00\00\00\00\00\80\04\00\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\F8\7F\FF\FF\FF\00\00\00\01\C0\00\00\00\CC\E8\4F\C7\5D\F7\EC\A9\00\00\00\00\40\00\00\00\FF\FF\FF\F8\80\00\00\00\00\00\00\00\00\00\00\00\FF\FE\FF\FF\69\D4\5E\18\00\00\00\09\00\00\00\00\00\00\00\02\00\00\00\07\00\00\00\03\00\00\00\00\80\00\00\00\00\00\00\04\00\00\00\05\00\00\00\00", align 1

define hidden void @f141(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = sub i32 6, %v.1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = sext i8 %v.4 to i64
  store i32 %v.2, ptr %out, align 1
  %v.6 = getelementptr i8, ptr %out, i32 4
  store i64 %v.5, ptr %v.6, align 1
  ret void
}
@rows141 = private constant [204 x i8] c"\00\00\00\01\7F\06\00\00\FF\7F\00\00\00\00\00\00\00\E5\7C\F9\49\23\21\83\06\B6\23\00\00\00\00\00\00\00\FF\FF\FF\FF\01\07\00\00\00\01\00\00\00\00\00\00\00\FF\FF\BF\FF\FF\07\00\40\00\FF\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\07\02\00\00\00\07\00\00\00\00\00\00\00\00\00\FF\FF\01\06\00\01\00\01\00\00\00\00\00\00\00\01\00\00\00\7F\FF\00\00\06\00\00\00\00\00\00\00\7F\49\F9\7C\E5\23\B6\06\83\21\00\00\00\00\00\00\00\23\FF\FF\FF\FF\01\00\00\00\07\00\00\00\00\00\00\00\01\FF\BF\FF\FF\FF\00\40\00\07\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\04\07\00\00\00\02\00\00\00\00\00\00\00\07\FF\FF\00\00\01\00\01\00\06\00\00\00\00\00\00\00\01", align 1

define hidden void @f142(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load <2 x i8>, ptr %v.4, align 2
  %v.6 = call <2 x i8> @llvm.umin.v2i8(<2 x i8> %v.3, <2 x i8> %v.5)
  %v.7 = add <2 x i8> %v.1, %v.6
  %v.8 = sext <2 x i8> %v.7 to <2 x i16>
  %v.9 = sext <2 x i8> <i8 -10, i8 -10> to <2 x i16>
  %v.10 = mul <2 x i16> %v.8, %v.9
  %v.11 = trunc <2 x i16> %v.10 to <2 x i8>
  store <2 x i8> %v.11, ptr %out, align 2
  ret void
}
@rows142 = private constant [64 x i8] c"\01\81\FF\FF\00\FA\F6\32\18\9E\D3\89\DA\E6\D2\7A\80\80\01\FF\03\F9\F6\46\02\DD\FF\80\A2\A5\98\5E\01\81\FF\FF\00\FA\F6\32\18\9E\D3\89\DA\E6\D2\7A\80\80\01\FF\03\F9\F6\46\02\DD\FF\80\A2\A5\98\5E", align 2

define hidden void @f143(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = xor i1 %v.2, false
  br i1 %v.3, label %arm.4, label %after.5
arm.4:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.5
after.5:
  %v.6 = phi i256 [ 26959946667150639794667015087019630673637144422540572481103610249215, %arm.4 ], [ 57896044618658097711785492504343953926634992332820282019728792003956564819967, %entry ]
  store i256 %v.6, ptr %out, align 32
  ret void
}
@rows143 = private constant [396 x i8] c"\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f144(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = shufflevector <2 x i1> %v.2, <2 x i1> <i1 true, i1 true>, <2 x i32> <i32 0, i32 2>
  %v.4 = zext <2 x i1> %v.3 to <2 x i8>
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows144 = private constant [32 x i8] c"\01\01\01\01\01\01\01\01\00\01\00\01\00\00\00\01\01\01\01\01\01\01\01\01\00\01\00\01\00\00\00\01", align 1

define hidden void @f145(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.ctlz.i1(i1 %v.2, i1 false)
  %v.4 = mul i1 %v.3, true
  %v.5 = sext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows145 = private constant [24 x i8] c"\FF\00\FF\00\00\FF\00\FF\FF\00\FF\00\FF\00\FF\00\00\FF\00\FF\FF\00\FF\00", align 1

define hidden void @f146(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  store volatile <1 x i16> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <1 x i16>, ptr %scratch, align 1
  %v.3 = ashr <1 x i16> %v.2, <i16 6>
  store <1 x i16> %v.3, ptr %out, align 2
  ret void
}
@rows146 = private constant [48 x i8] c"\FC\FF\FF\FF\ED\46\1B\01\00\04\10\00\05\00\00\00\04\00\00\00\FC\FF\FF\FF\FF\FC\FF\FF\46\ED\01\1B\04\00\00\10\00\05\00\00\00\04\00\00\FF\FC\FF\FF", align 2

define hidden void @f147(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = mul nsw <2 x i64> %v.1, %v.3
  store volatile <2 x i64> %v.4, ptr %scratch, align 64
  %v.5 = load volatile <2 x i64>, ptr %scratch, align 1
  store <2 x i64> %v.5, ptr %out, align 16
  ret void
}
@rows147 = private constant [288 x i8] c"\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\24\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\20\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\E0\1F\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\24\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\20\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\1F\E0\00\FF\00\00\00\00\00\00\00\01", align 16

define hidden void @f148(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fptoui double %v.1 to i64
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows148 = private constant [192 x i8] c"\28\5D\CA\24\E1\33\EE\43\00\40\E9\52\26\09\9F\F1\91\0B\E3\EB\FC\BB\ED\43\00\88\5C\18\5F\E7\DF\ED\93\BE\D2\78\FD\61\0E\42\1A\AF\3F\CC\03\00\00\00\F3\B7\0F\2D\51\12\B1\40\12\11\00\00\00\00\00\00\00\00\00\00\00\00\00\40\02\00\00\00\00\00\00\00\09\AB\6C\D3\C5\A6\B2\42\AB\6C\D3\C5\A6\12\00\00\43\EE\33\E1\24\CA\5D\28\F1\9F\09\26\52\E9\40\00\43\ED\BB\FC\EB\E3\0B\91\ED\DF\E7\5F\18\5C\88\00\42\0E\61\FD\78\D2\BE\93\00\00\00\03\CC\3F\AF\1A\40\B1\12\51\2D\0F\B7\F3\00\00\00\00\00\00\11\12\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\42\B2\A6\C5\D3\6C\AB\09\00\00\12\A6\C5\D3\6C\AB", align 8

define hidden void @f149(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i32>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 20
  %v.6 = load <4 x i32>, ptr %v.5, align 1
  %v.7 = select <4 x i1> %v.2, <4 x i32> %v.4, <4 x i32> %v.6
  store <4 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows149 = private constant [312 x i8] c"\FF\00\FF\00\01\00\00\00\01\00\00\00\FF\FF\3F\00\04\00\00\00\31\CD\7A\44\12\F9\3D\D9\01\00\00\08\FF\FF\FF\FF\01\00\00\00\12\F9\3D\D9\FF\FF\3F\00\FF\FF\FF\FF\FF\00\FF\00\C2\46\F7\1D\0F\F3\2B\DE\5B\48\57\4B\3D\17\29\4C\6E\28\C0\2D\35\A0\F0\1B\5F\A5\F0\AD\84\22\96\79\C2\46\F7\1D\35\A0\F0\1B\5B\48\57\4B\84\22\96\79\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\80\00\00\00\80\01\00\00\00\09\00\00\00\00\10\00\00\00\00\00\80\01\00\00\00\09\00\00\00\00\00\00\80\FF\00\FF\00\00\00\00\01\00\00\00\01\00\3F\FF\FF\00\00\00\04\44\7A\CD\31\D9\3D\F9\12\08\00\00\01\FF\FF\FF\FF\00\00\00\01\D9\3D\F9\12\00\3F\FF\FF\FF\FF\FF\FF\FF\00\FF\00\1D\F7\46\C2\DE\2B\F3\0F\4B\57\48\5B\4C\29\17\3D\2D\C0\28\6E\1B\F0\A0\35\AD\F0\A5\5F\79\96\22\84\1D\F7\46\C2\1B\F0\A0\35\4B\57\48\5B\79\96\22\84\00\00\00\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\80\00\00\00\00\00\00\01\00\00\00\09\00\00\10\00\80\00\00\00\00\00\00\01\00\00\00\09\80\00\00\00", align 1

define hidden void @f150(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = sub i16 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile <2 x i8>, ptr %v.5, align 2
  %v.7 = trunc <2 x i8> %v.6 to <2 x i1>
  %v.8 = getelementptr i8, ptr %in, i32 8
  %v.9 = load volatile <2 x i16>, ptr %v.8, align 4
  %v.10 = select <2 x i1> %v.7, <2 x i16> %v.9, <2 x i16> <i16 12, i16 -1>
  %v.11 = extractelement <2 x i16> %v.10, i32 1
  store i16 %v.4, ptr %out, align 2
  %v.12 = getelementptr i8, ptr %out, i32 2
  store i16 %v.11, ptr %v.12, align 1
  ret void
}
@rows150 = private constant [128 x i8] c"\F8\FF\01\00\00\FF\00\00\FF\EF\01\00\F7\FF\01\00\60\3E\EB\0F\00\FF\00\00\51\B6\19\C0\75\2E\19\C0\61\61\FF\7F\FF\FF\00\00\FF\7F\89\DF\62\E1\89\DF\FF\7F\00\80\00\FF\00\00\0C\00\00\00\FF\FF\00\00\FF\F8\00\01\00\FF\00\00\EF\FF\00\01\FF\F7\00\01\3E\60\0F\EB\00\FF\00\00\B6\51\C0\19\2E\75\C0\19\61\61\7F\FF\FF\FF\00\00\7F\FF\DF\89\E1\62\DF\89\7F\FF\80\00\00\FF\00\00\00\0C\00\00\FF\FF\00\00", align 4

define hidden void @f151(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i8
  %v.3 = call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %v.2, i8 36)
  %v.4 = extractvalue { i8, i1 } %v.3, 0
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows151 = private constant [192 x i8] c"\45\6B\BE\46\72\F8\66\24\B4\00\00\00\00\00\00\00\7E\09\E2\D6\16\FD\F5\A1\B8\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\24\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\DC\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\24\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\24\00\00\00\00\00\00\00\24\66\F8\72\46\BE\6B\45\B4\00\00\00\00\00\00\00\A1\F5\FD\16\D6\E2\09\7E\B8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\24\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\DC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\24\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\24\00\00\00\00\00\00\00", align 8

define hidden void @f152(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load float, ptr %v.2, align 4
  %v.4 = insertelement <2 x float> %v.1, float %v.3, i64 1
  store <2 x float> %v.4, ptr %out, align 8
  ret void
}
@rows152 = private constant [192 x i8] c"\00\07\5B\43\A7\A1\DD\41\B2\C1\9D\BE\00\07\5B\43\B2\C1\9D\BE\00\00\00\00\D5\A7\43\C1\A5\12\65\C9\0D\60\2C\C1\D5\A7\43\C1\0D\60\2C\C1\00\00\00\00\D8\37\CA\3E\00\00\80\FF\00\00\80\BF\D8\37\CA\3E\00\00\80\BF\00\00\00\00\00\00\00\45\7F\79\75\C0\C7\DB\5E\C1\00\00\00\45\C7\DB\5E\C1\00\00\00\00\43\5B\07\00\41\DD\A1\A7\BE\9D\C1\B2\43\5B\07\00\BE\9D\C1\B2\00\00\00\00\C1\43\A7\D5\C9\65\12\A5\C1\2C\60\0D\C1\43\A7\D5\C1\2C\60\0D\00\00\00\00\3E\CA\37\D8\FF\80\00\00\BF\80\00\00\3E\CA\37\D8\BF\80\00\00\00\00\00\00\45\00\00\00\C0\75\79\7F\C1\5E\DB\C7\45\00\00\00\C1\5E\DB\C7\00\00\00\00", align 8

define hidden void @f153(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = select <2 x i1> %v.2, <2 x i8> %v.4, <2 x i8> <i8 1, i8 0>
  %v.6 = call <2 x i8> @llvm.ucmp.v2i8.v2i8(<2 x i8> %v.5, <2 x i8> %v.4)
  %v.7 = add <2 x i8> %v.6, <i8 127, i8 127>
  store <2 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows153 = private constant [48 x i8] c"\01\01\7F\07\7F\7F\01\01\43\65\7F\7F\00\01\7F\00\7E\7F\00\00\23\80\7E\7E\01\01\7F\07\7F\7F\01\01\43\65\7F\7F\00\01\7F\00\7E\7F\00\00\23\80\7E\7E", align 1

define hidden void @f154(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i59
  %v.3 = xor i59 %v.2, 4294967297
  %v.4 = zext i59 %v.3 to i129
  %v.5 = sext i129 %v.4 to i256
  store i256 %v.5, ptr %out, align 32
  ret void
}
@rows154 = private constant [480 x i8] c"\FF\FF\FF\FF\FF\FF\3F\00\FE\FF\FF\FF\FE\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3C\29\CB\88\0E\8D\F2\00\3D\29\CB\88\0F\8D\F2\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\70\42\64\F0\09\0D\2A\00\71\42\64\F0\08\0D\2A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\81\FF\FF\FF\FE\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\0B\FC\C5\27\55\6A\FD\15\0B\FC\C5\26\55\6A\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FE\FF\FF\FF\FE\00\F2\8D\0E\88\CB\29\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F2\8D\0F\88\CB\29\3D\00\2A\0D\09\F0\64\42\70\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2A\0D\08\F0\64\42\71\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FE\FF\FF\FF\81\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\05\FD\6A\55\27\C5\FC\0B\14\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\6A\55\26\C5\FC\0B\15", align 8

define hidden void @f155(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = or <8 x i8> %v.1, <i8 -8, i8 -8, i8 -8, i8 -8, i8 -8, i8 -8, i8 -8, i8 -8>
  %v.3 = urem <8 x i8> %v.2, <i8 -8, i8 -8, i8 -8, i8 -8, i8 -8, i8 -8, i8 -8, i8 -8>
  store <8 x i8> %v.3, ptr %out, align 1
  ret void
}
@rows155 = private constant [64 x i8] c"\09\EF\FB\0F\F6\24\FF\7F\01\07\03\07\06\04\07\07\2F\C2\2F\43\AE\AA\C4\63\07\02\07\03\06\02\04\03\09\EF\FB\0F\F6\24\FF\7F\01\07\03\07\06\04\07\07\2F\C2\2F\43\AE\AA\C4\63\07\02\07\03\06\02\04\03", align 1

define hidden void @f156(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x float>, ptr %in, align 1
  %v.2 = fptosi <2 x float> %v.1 to <2 x i33>
  %v.3 = shufflevector <2 x i33> %v.2, <2 x i33> <i33 -8388608, i33 -8388608>, <2 x i32> <i32 2, i32 0>
  %v.4 = sext <2 x i33> %v.3 to <2 x i64>
  store <2 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows156 = private constant [192 x i8] c"\B6\F5\C4\C8\28\25\DD\4C\00\00\80\FF\FF\FF\FF\FF\53\D8\F9\FF\FF\FF\FF\FF\35\87\67\CF\89\4D\17\4F\00\00\80\FF\FF\FF\FF\FF\00\CB\78\18\FF\FF\FF\FF\B7\44\EC\48\BC\67\18\4C\00\00\80\FF\FF\FF\FF\FF\25\62\07\00\00\00\00\00\0D\82\8A\C2\EE\40\38\4F\00\00\80\FF\FF\FF\FF\FF\BB\FF\FF\FF\FF\FF\FF\FF\C8\C4\F5\B6\4C\DD\25\28\FF\FF\FF\FF\FF\80\00\00\FF\FF\FF\FF\FF\F9\D8\53\CF\67\87\35\4F\17\4D\89\FF\FF\FF\FF\FF\80\00\00\FF\FF\FF\FF\18\78\CB\00\48\EC\44\B7\4C\18\67\BC\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\07\62\25\C2\8A\82\0D\4F\38\40\EE\FF\FF\FF\FF\FF\80\00\00\FF\FF\FF\FF\FF\FF\FF\BB", align 1

define hidden void @f157(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = and i32 %v.1, %v.3
  store volatile i32 %v.4, ptr %scratch, align 64
  %v.5 = load volatile i32, ptr %scratch, align 1
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows157 = private constant [144 x i8] c"\53\B9\23\0B\B5\5C\19\03\11\18\01\03\A5\D2\36\40\02\CE\86\0D\00\C2\06\00\EA\05\09\B9\45\0A\8F\46\40\00\09\00\00\00\00\00\06\00\00\00\00\00\00\00\03\00\00\00\03\00\00\00\03\00\00\00\00\00\00\E0\FF\01\00\00\00\00\00\00\0B\23\B9\53\03\19\5C\B5\03\01\18\11\40\36\D2\A5\0D\86\CE\02\00\06\C2\00\B9\09\05\EA\46\8F\0A\45\00\09\00\40\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\03\00\00\00\03\00\00\00\03\E0\00\00\00\00\00\01\FF\00\00\00\00", align 4

define hidden void @f158(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i32>, ptr %in, align 32
  %v.2 = xor <8 x i32> %v.1, <i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1, i32 -1>
  store <8 x i32> %v.2, ptr %out, align 32
  ret void
}
@rows158 = private constant [256 x i8] c"\FF\FF\FF\7F\00\00\00\00\F6\FF\FF\FF\BD\85\01\1E\00\00\00\80\F8\FF\FF\FF\FA\FF\FF\FF\01\00\00\00\00\00\00\80\FF\FF\FF\FF\09\00\00\00\42\7A\FE\E1\FF\FF\FF\7F\07\00\00\00\05\00\00\00\FE\FF\FF\FF\F1\23\ED\25\1E\F2\A5\BD\7C\3C\12\C7\17\B0\9C\64\8B\79\68\02\4F\11\6B\00\DD\DD\0E\F3\60\D4\51\FA\0E\DC\12\DA\E1\0D\5A\42\83\C3\ED\38\E8\4F\63\9B\74\86\97\FD\B0\EE\94\FF\22\22\F1\0C\9F\2B\AE\05\7F\FF\FF\FF\00\00\00\00\FF\FF\FF\F6\1E\01\85\BD\80\00\00\00\FF\FF\FF\F8\FF\FF\FF\FA\00\00\00\01\80\00\00\00\FF\FF\FF\FF\00\00\00\09\E1\FE\7A\42\7F\FF\FF\FF\00\00\00\07\00\00\00\05\FF\FF\FF\FE\25\ED\23\F1\BD\A5\F2\1E\C7\12\3C\7C\64\9C\B0\17\02\68\79\8B\00\6B\11\4F\F3\0E\DD\DD\FA\51\D4\60\DA\12\DC\0E\42\5A\0D\E1\38\ED\C3\83\9B\63\4F\E8\FD\97\86\74\FF\94\EE\B0\0C\F1\22\22\05\AE\2B\9F", align 32

define hidden void @f159(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.sshl.sat.i8(i8 %v.1, i8 3)
  store volatile i8 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i8, ptr %scratch, align 1
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows159 = private constant [24 x i8] c"\FF\F8\89\80\4B\7F\FE\F0\02\10\6A\7F\FF\F8\89\80\4B\7F\FE\F0\02\10\6A\7F", align 1

define hidden void @f160(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i21
  %v.3 = call { i21, i1 } @llvm.sadd.with.overflow.i21(i21 %v.2, i21 -3)
  %v.4 = extractvalue { i21, i1 } %v.3, 1
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i64, ptr %v.5, align 1
  %v.7 = trunc i64 %v.6 to i47
  %v.8 = getelementptr i8, ptr %in, i32 12
  %v.9 = load volatile i64, ptr %v.8, align 1
  %v.10 = trunc i64 %v.9 to i47
  %v.11 = select i1 %v.4, i47 %v.7, i47 %v.10
  %v.12 = zext i47 %v.11 to i64
  store i64 %v.12, ptr %out, align 1
  ret void
}
@rows160 = private constant [336 x i8] c"\00\01\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C2\56\08\00\A1\C1\B3\B5\D8\1D\00\00\D4\2D\09\1A\51\19\00\00\D4\2D\09\1A\51\19\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\7F\00\00\FF\FF\FF\7F\FF\7F\00\00\FF\FF\0F\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\07\00\00\00\03\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\7F\FF\7F\00\00\01\00\20\00\00\00\00\00\01\00\20\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\56\C2\00\00\1D\D8\B5\B3\C1\A1\00\00\19\51\1A\09\2D\D4\00\00\19\51\1A\09\2D\D4\00\00\00\00\00\00\00\00\00\00\00\01\00\00\7F\FF\7F\FF\FF\FF\00\00\7F\FF\7F\FF\FF\FF\00\0F\FF\FF\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\80\00\00\7F\FF\7F\FF\FF\FF\00\00\00\00\00\20\00\01\00\00\00\00\00\20\00\01", align 1

define hidden void @f161(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = icmp ult i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = select i1 %v.4, i1 %v.7, i1 true
  %v.9 = uitofp i1 %v.8 to double
  store double %v.9, ptr %out, align 8
  ret void
}
@rows161 = private constant [240 x i8] c"\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\1D\40\78\B5\9A\F7\6D\28\01\00\00\00\00\00\00\F0\3F\00\00\00\FD\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\7B\CC\F6\55\7F\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\05\00\00\00\01\00\00\00\01\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\80\47\3C\7B\D1\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\B5\78\40\1D\28\6D\F7\9A\01\3F\F0\00\00\00\00\00\00\00\00\00\FF\FF\FF\FD\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\55\F6\CC\7B\00\00\00\7F\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\01\01\3F\F0\00\00\00\00\00\00\00\00\00\80\00\00\00\D1\7B\3C\47\00\00\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f162(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v.1, i32 %v.3)
  %v.5 = extractvalue { i32, i1 } %v.4, 0
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = or i32 %v.5, %v.7
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows162 = private constant [192 x i8] c"\01\00\00\80\D6\D4\82\70\6D\85\DE\FF\6F\AF\FF\FF\02\CE\B8\49\28\E7\D8\0A\4D\DB\14\C0\DF\FF\DF\FE\F4\FF\FF\FF\01\00\00\80\00\00\01\00\F3\FF\FF\7F\01\00\00\00\00\00\00\80\00\00\00\00\01\00\00\80\01\00\00\00\01\00\00\00\06\00\00\00\06\00\00\00\FF\FF\FF\FF\00\00\00\80\00\FF\FF\FF\FF\FF\FF\FF\80\00\00\01\70\82\D4\D6\FF\DE\85\6D\FF\FF\AF\6F\49\B8\CE\02\0A\D8\E7\28\C0\14\DB\4D\FE\DF\FF\DF\FF\FF\FF\F4\80\00\00\01\00\01\00\00\7F\FF\FF\F3\00\00\00\01\80\00\00\00\00\00\00\00\80\00\00\01\00\00\00\01\00\00\00\01\00\00\00\06\00\00\00\06\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\00\FF\FF\FF\FF", align 4

define hidden void @f163(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = bitcast <2 x i32> %v.1 to <4 x i16>
  store <4 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows163 = private constant [144 x i8] c"\E1\9B\0C\47\FF\FF\03\00\E1\9B\0C\47\FF\FF\03\00\0C\47\E1\9B\03\00\FF\FF\2A\92\8C\49\47\68\7F\6D\2A\92\8C\49\47\68\7F\6D\8C\49\2A\92\7F\6D\47\68\01\00\00\00\A2\87\88\50\01\00\00\00\A2\87\88\50\00\00\01\00\88\50\A2\87\47\0C\9B\E1\00\03\FF\FF\9B\E1\47\0C\FF\FF\00\03\47\0C\9B\E1\00\03\FF\FF\49\8C\92\2A\6D\7F\68\47\92\2A\49\8C\68\47\6D\7F\49\8C\92\2A\6D\7F\68\47\00\00\00\01\50\88\87\A2\00\01\00\00\87\A2\50\88\00\00\00\01\50\88\87\A2", align 1

define hidden void @f164(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fdiv float %v.1, -1.00
  %v.3 = call i1 @llvm.is.fpclass.f32(float %v.2, i32 583)
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = call i1 @llvm.smin.i1(i1 %v.3, i1 %v.6)
  %v.8 = getelementptr i8, ptr %in, i32 5
  %v.9 = load float, ptr %v.8, align 1
  br i1 %v.7, label %arm.10, label %after.11
arm.10:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.11
after.11:
  %v.12 = phi float [ 0.25, %arm.10 ], [ %v.9, %entry ]
  store float %v.12, ptr %out, align 1
  ret void
}
@rows164 = private constant [156 x i8] c"\AD\E2\01\41\01\85\EB\B9\C2\00\00\80\3E\D5\E7\73\40\00\09\F2\4A\62\09\F2\4A\62\00\00\80\BF\00\00\00\A8\C0\00\00\A8\C0\00\00\B8\40\00\EA\87\08\3F\EA\87\08\3F\00\00\20\40\00\00\00\00\00\00\00\00\00\D9\E8\1A\C3\00\00\00\B8\C0\00\00\B8\C0\41\01\E2\AD\01\C2\B9\EB\85\3E\80\00\00\40\73\E7\D5\00\62\4A\F2\09\62\4A\F2\09\BF\80\00\00\00\C0\A8\00\00\C0\A8\00\00\40\B8\00\00\00\3F\08\87\EA\3F\08\87\EA\40\20\00\00\00\00\00\00\00\00\00\00\00\C3\1A\E8\D9\00\C0\B8\00\00\C0\B8\00\00", align 1

define hidden void @f165(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 16
  %v.4 = call <4 x i32> @llvm.fshr.v4i32(<4 x i32> %v.1, <4 x i32> %v.3, <4 x i32> <i32 -1, i32 -7, i32 16, i32 -2147483648>)
  %v.5 = call <4 x i32> @llvm.fshr.v4i32(<4 x i32> %v.4, <4 x i32> <i32 -268435456, i32 -268435456, i32 -268435456, i32 -268435456>, <4 x i32> %v.1)
  store <4 x i32> %v.5, ptr %out, align 16
  ret void
}
@rows165 = private constant [288 x i8] c"\00\00\00\80\01\00\00\80\01\00\00\01\01\80\00\00\00\80\FF\FF\00\00\00\00\FC\FF\FF\FF\06\00\00\00\00\00\00\F0\00\00\00\78\00\00\00\F8\00\00\00\78\03\FE\76\1A\DE\18\35\F6\88\19\07\2C\FE\0C\38\54\A3\8F\6D\40\1A\64\05\9B\11\69\2C\0F\53\BA\BB\CC\00\00\00\DE\37\BD\31\6A\00\00\F0\2C\4F\E9\EE\32\FF\FF\FF\FF\00\00\00\00\01\00\00\00\FF\F7\FF\FF\F8\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\80\FF\FF\FF\FF\FF\FF\FF\00\00\00\F0\00\00\00\F8\01\FF\FF\FF\80\00\00\00\80\00\00\01\01\00\00\01\00\00\80\01\FF\FF\80\00\00\00\00\00\FF\FF\FF\FC\00\00\00\06\F0\00\00\00\78\00\00\00\F8\00\00\00\78\00\00\00\1A\76\FE\03\F6\35\18\DE\2C\07\19\88\54\38\0C\FE\40\6D\8F\A3\9B\05\64\1A\0F\2C\69\11\CC\BB\BA\53\DE\00\00\00\6A\31\BD\37\2C\F0\00\00\32\EE\E9\4F\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\F7\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\80\FF\FF\FF\FF\F0\00\00\00\F8\00\00\00\FF\FF\FF\01", align 16

define hidden void @f166(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.smin.i1(i1 %v.2, i1 %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load <1 x float>, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 6
  %v.10 = load <1 x float>, ptr %v.9, align 1
  br i1 %v.6, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi <1 x float> [ %v.8, %arm.11 ], [ %v.10, %entry ]
  %v.14 = getelementptr i8, ptr %in, i32 10
  %v.15 = load <1 x float>, ptr %v.14, align 1
  %v.16 = shufflevector <1 x float> %v.13, <1 x float> %v.15, <1 x i32> <i32 1>
  store <1 x float> %v.16, ptr %out, align 1
  ret void
}
@rows166 = private constant [216 x i8] c"\00\00\9F\E6\D8\C0\00\00\00\00\00\00\80\3F\00\00\80\3F\FF\FF\41\EE\54\41\E1\4C\6F\62\F5\AC\10\62\F5\AC\10\62\FF\00\FF\FF\7F\BF\00\00\80\3F\00\00\00\5A\00\00\00\5A\00\00\00\00\80\BF\00\00\00\80\00\00\80\BF\00\00\80\BF\00\FF\00\00\20\40\00\00\C0\BF\00\00\00\00\00\00\00\00\FF\00\00\00\00\80\00\00\80\3F\00\00\00\80\00\00\00\80\00\00\C0\D8\E6\9F\00\00\00\00\3F\80\00\00\3F\80\00\00\FF\FF\41\54\EE\41\62\6F\4C\E1\62\10\AC\F5\62\10\AC\F5\FF\00\BF\7F\FF\FF\3F\80\00\00\5A\00\00\00\5A\00\00\00\00\00\BF\80\00\00\80\00\00\00\BF\80\00\00\BF\80\00\00\00\FF\40\20\00\00\BF\C0\00\00\00\00\00\00\00\00\00\00\FF\00\80\00\00\00\3F\80\00\00\80\00\00\00\80\00\00\00", align 1

define hidden void @f167(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile <2 x float>, ptr %v.2, align 8
  %v.4 = shufflevector <2 x float> %v.1, <2 x float> %v.3, <2 x i32> <i32 1, i32 3>
  %v.5 = call float @llvm.vector.reduce.fmin.v2f32(<2 x float> %v.4)
  store float %v.5, ptr %out, align 4
  ret void
}
@rows167 = private constant [192 x i8] c"\00\00\10\C0\00\00\50\C0\00\00\C0\40\F8\EB\79\43\00\00\50\C0\00\00\00\00\28\4B\69\62\CD\BB\E0\3E\BC\99\63\BF\52\BE\6E\C1\52\BE\6E\C1\00\00\00\00\00\00\00\43\29\C6\7E\43\01\00\00\4F\00\00\00\80\00\00\00\80\00\00\00\00\00\00\80\3E\20\FD\31\41\FF\FF\FF\CA\01\00\00\5A\20\FD\31\41\00\00\00\00\C0\10\00\00\C0\50\00\00\40\C0\00\00\43\79\EB\F8\C0\50\00\00\00\00\00\00\62\69\4B\28\3E\E0\BB\CD\BF\63\99\BC\C1\6E\BE\52\C1\6E\BE\52\00\00\00\00\43\00\00\00\43\7E\C6\29\4F\00\00\01\80\00\00\00\80\00\00\00\00\00\00\00\3E\80\00\00\41\31\FD\20\CA\FF\FF\FF\5A\00\00\01\41\31\FD\20\00\00\00\00", align 8

define hidden void @f168(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 32
  %v.2 = trunc <4 x i64> %v.1 to <4 x i38>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load volatile <4 x i64>, ptr %v.3, align 32
  %v.5 = trunc <4 x i64> %v.4 to <4 x i38>
  %v.6 = shufflevector <4 x i38> %v.2, <4 x i38> %v.5, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  %v.7 = or <4 x i38> %v.6, %v.2
  %v.8 = zext <4 x i38> %v.7 to <4 x i64>
  store <4 x i64> %v.8, ptr %out, align 32
  ret void
}
@rows168 = private constant [576 x i8] c"\7F\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\FF\FF\3F\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\3F\00\00\00\FF\FF\FF\FF\3F\00\00\00\80\FF\FF\FF\3F\00\00\00\01\10\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\FF\FF\3F\00\00\00\80\00\00\00\00\00\00\00\65\11\40\00\2B\00\00\00\11\8F\C0\F7\13\00\00\00\95\01\66\9C\38\00\00\00\FC\93\45\24\24\00\00\00\F6\AA\CD\59\33\00\00\00\49\3E\D9\41\19\00\00\00\D5\F9\81\E3\21\00\00\00\40\A1\CE\A6\3C\00\00\00\65\11\40\00\2B\00\00\00\11\8F\C0\F7\13\00\00\00\95\01\66\9C\38\00\00\00\FC\93\45\24\24\00\00\00\80\00\00\00\00\00\00\00\01\08\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\20\00\00\00\01\00\00\20\00\00\00\00\F8\FF\FF\FF\3F\00\00\00\F6\95\AD\BB\18\00\00\00\04\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\01\08\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\02\00\00\00\3F\FF\FF\00\00\00\00\00\00\00\00\00\80\00\00\00\3F\FF\FF\FF\FF\00\00\00\3F\FF\FF\FF\FF\00\00\00\3F\FF\FF\FF\80\00\00\00\00\00\00\10\01\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\02\00\00\00\3F\FF\FF\00\00\00\00\00\00\00\00\00\80\00\00\00\2B\00\40\11\65\00\00\00\13\F7\C0\8F\11\00\00\00\38\9C\66\01\95\00\00\00\24\24\45\93\FC\00\00\00\33\59\CD\AA\F6\00\00\00\19\41\D9\3E\49\00\00\00\21\E3\81\F9\D5\00\00\00\3C\A6\CE\A1\40\00\00\00\2B\00\40\11\65\00\00\00\13\F7\C0\8F\11\00\00\00\38\9C\66\01\95\00\00\00\24\24\45\93\FC\00\00\00\00\00\00\00\80\00\00\00\00\00\00\08\01\00\00\00\20\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\20\00\00\01\00\00\00\3F\FF\FF\FF\F8\00\00\00\18\BB\AD\95\F6\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\80\00\00\00\00\00\00\08\01\00\00\00\20\00\00\00\00\00\00\00\20\00\00\00\00", align 32

define hidden void @f169(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = call i32 @llvm.fshr.i32(i32 %v.1, i32 %v.3, i32 747449937)
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = sub nuw i32 %v.4, %v.6
  %v.8 = trunc i32 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows169 = private constant [160 x i8] c"\76\FC\09\E3\02\37\63\1A\51\D2\8B\F8\E0\00\00\00\FA\FF\FF\FF\32\12\6F\01\00\00\00\00\B7\00\00\00\05\00\00\00\03\00\00\00\05\00\00\00\FB\00\00\00\FF\FF\FF\FF\00\00\00\F0\05\00\00\00\FB\00\00\00\07\00\00\00\07\00\00\00\02\00\00\00\FE\00\00\00\E3\09\FC\76\1A\63\37\02\F8\8B\D2\51\E0\00\00\00\FF\FF\FF\FA\01\6F\12\32\00\00\00\00\B7\00\00\00\00\00\00\05\00\00\00\03\00\00\00\05\FB\00\00\00\FF\FF\FF\FF\F0\00\00\00\00\00\00\05\FB\00\00\00\00\00\00\07\00\00\00\07\00\00\00\02\FE\00\00\00", align 4

define hidden void @f170(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = and i32 %v.3, 3
  %v.5 = insertelement <4 x i32> %v.1, i32 1, i32 %v.4
  %v.6 = call i32 @llvm.vector.reduce.xor.v4i32(<4 x i32> %v.5)
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows170 = private constant [144 x i8] c"\01\00\00\00\FF\FF\FF\7F\FF\FF\FE\FF\00\00\00\00\01\00\00\80\FF\FF\FE\FF\D2\89\96\C2\5C\9D\D0\94\1B\89\8B\05\41\EB\22\78\51\B2\26\EE\89\EB\3F\BF\FF\FF\FF\07\00\00\00\80\FF\FF\FF\7F\0A\00\00\00\00\00\00\80\F4\FF\FF\FF\00\00\00\01\7F\FF\FF\FF\FF\FE\FF\FF\00\00\00\00\80\00\00\01\FF\FE\FF\FF\C2\96\89\D2\94\D0\9D\5C\05\8B\89\1B\78\22\EB\41\EE\26\B2\51\BF\3F\EB\89\07\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\00\00\00\0A\80\00\00\00\FF\FF\FF\F4", align 1

define hidden void @f171(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i57
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i57
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i64, ptr %v.6, align 8
  %v.8 = trunc i64 %v.7 to i57
  %v.9 = and i57 %v.5, 31
  %v.10 = call i57 @llvm.ushl.sat.i57(i57 %v.8, i57 %v.9)
  %v.11 = call i57 @llvm.fshl.i57(i57 %v.2, i57 %v.5, i57 %v.10)
  %v.12 = sext i57 %v.11 to i64
  store i64 %v.12, ptr %out, align 8
  ret void
}
@rows171 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\BF\FF\FF\FF\FF\FF\FF\FF\BE\EC\03\9F\BB\7D\38\00\2A\10\1D\59\0B\B6\46\00\B0\B4\07\78\18\93\28\FF\11\5F\F6\81\CF\DD\3E\00\FB\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\80\FD\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\FF\7F\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\F6\FF\FF\FF\FF\FF\FF\FF\0A\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\BF\00\38\7D\BB\9F\03\EC\BE\00\46\B6\0B\59\1D\10\2A\FF\28\93\18\78\07\B4\B0\00\3E\DD\CF\81\F6\5F\11\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FD\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\07\FF\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\0A\FF\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f172(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = lshr i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows172 = private constant [36 x i8] c"\01\03\00\00\07\00\9F\03\13\01\05\00\00\04\00\7F\00\7F\01\03\00\00\07\00\9F\03\13\01\05\00\00\04\00\7F\00\7F", align 1

define hidden void @f173(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = icmp eq i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load double, ptr %v.5, align 1
  %v.7 = select i1 %v.4, double %v.6, double %v.6
  %v.8 = call i8 @llvm.fptosi.sat.i8.f64(double %v.7)
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows173 = private constant [204 x i8] c"\FF\FF\FF\7F\11\00\00\00\FF\FF\FF\FF\FF\FF\6F\40\7F\80\E3\E6\64\BE\E7\8D\BE\EB\96\3B\CB\EE\CF\D3\BF\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\11\40\04\00\00\00\00\FF\EF\FF\FF\01\00\00\00\00\00\F0\3F\01\06\00\00\00\07\00\00\00\00\00\00\00\00\00\08\C0\FD\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\00\00\00\80\00\7F\FF\FF\FF\00\00\00\11\40\6F\FF\FF\FF\FF\FF\FF\7F\64\E6\E3\80\BE\8D\E7\BE\BF\D3\CF\EE\CB\3B\96\EB\00\00\00\00\00\00\00\00\01\40\11\00\00\00\00\00\00\04\00\00\00\00\FF\FF\EF\FF\3F\F0\00\00\00\00\00\01\01\00\00\00\06\00\00\00\07\C0\08\00\00\00\00\00\00\FD\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\00\00\00\00\00", align 1

define hidden void @f174(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = zext i32 %v.1 to i64
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 4
  %v.5 = zext i32 %v.4 to i64
  %v.6 = add i64 %v.2, %v.5
  %v.7 = lshr i64 %v.6, 32
  %v.8 = trunc i64 %v.7 to i32
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows174 = private constant [144 x i8] c"\00\00\00\80\01\00\00\00\00\00\00\00\EE\5E\DD\6B\CA\ED\62\F9\01\00\00\00\00\01\00\00\01\00\00\00\00\00\00\00\EF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\BA\13\D2\DA\FF\FF\FF\7F\01\00\00\00\80\00\00\00\00\00\00\01\00\00\00\00\6B\DD\5E\EE\F9\62\ED\CA\00\00\00\01\00\00\01\00\00\00\00\01\00\00\00\00\FF\FF\FF\EF\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\DA\D2\13\BA\7F\FF\FF\FF\00\00\00\01", align 4

define hidden void @f175(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = call i32 @llvm.vector.reduce.umin.v2i32(<2 x i32> %v.3)
  %v.5 = sext i32 %v.4 to i64
  %v.6 = icmp sgt i64 %v.1, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load <2 x i64>, ptr %v.7, align 16
  br i1 %v.6, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi <2 x i64> [ <i64 4194305, i64 4194305>, %arm.9 ], [ %v.8, %entry ]
  store <2 x i64> %v.11, ptr %out, align 16
  ret void
}
@rows175 = private constant [384 x i8] c"\00\00\00\80\00\00\00\00\FF\7F\FF\FF\01\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\01\00\40\00\00\00\00\00\01\00\40\00\00\00\00\00\0A\B9\53\D1\1E\EC\DF\00\CB\F9\C4\1D\2C\F1\8F\3E\EF\93\27\B2\CD\47\56\94\0F\A3\7E\10\AD\79\2C\B6\01\00\40\00\00\00\00\00\01\00\40\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\00\03\00\00\00\FF\FF\FF\7F\B0\19\FF\EF\C2\FB\24\72\01\00\00\00\00\00\01\00\01\00\40\00\00\00\00\00\01\00\40\00\00\00\00\00\01\00\00\00\00\00\00\80\07\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\DF\FF\FF\10\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\DF\FF\FF\10\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FF\FF\7F\FF\00\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\40\00\01\00\00\00\00\00\40\00\01\00\DF\EC\1E\D1\53\B9\0A\1D\C4\F9\CB\3E\8F\F1\2C\94\56\47\CD\B2\27\93\EF\B6\2C\79\AD\10\7E\A3\0F\00\00\00\00\00\40\00\01\00\00\00\00\00\40\00\01\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\03\7F\FF\FF\FF\72\24\FB\C2\EF\FF\19\B0\00\01\00\00\00\00\00\01\00\00\00\00\00\40\00\01\00\00\00\00\00\40\00\01\80\00\00\00\00\00\00\01\00\00\00\07\F8\00\00\00\FF\FF\DF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\10\FF\FF\DF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\10", align 16

define hidden void @f176(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = or i63 %v.2, 1
  store volatile i63 %v.3, ptr %scratch, align 64
  %v.4 = load volatile i63, ptr %scratch, align 1
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i64, ptr %v.5, align 8
  %v.7 = trunc i64 %v.6 to i63
  %v.8 = call i63 @llvm.umin.i63(i63 %v.4, i63 %v.7)
  %v.9 = sext i63 %v.8 to i64
  store i64 %v.9, ptr %out, align 8
  ret void
}
@rows176 = private constant [288 x i8] c"\01\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C8\11\51\B3\E0\6C\AC\04\DA\D0\38\DD\3A\D8\18\0A\C9\11\51\B3\E0\6C\AC\04\00\01\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\C0\FF\FF\7F\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\4C\D3\47\5F\C5\F7\14\1C\4C\D3\47\5F\C5\F7\14\1C\00\10\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\AC\6C\E0\B3\51\11\C8\0A\18\D8\3A\DD\38\D0\DA\04\AC\6C\E0\B3\51\11\C9\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\7F\FF\FF\C0\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\00\00\1C\14\F7\C5\5F\47\D3\4C\1C\14\F7\C5\5F\47\D3\4C", align 8

define hidden void @f177(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i8 3, i8 3
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows177 = private constant [24 x i8] c"\00\03\01\03\01\03\01\03\00\03\00\03\00\03\01\03\01\03\01\03\00\03\00\03", align 1

define hidden void @f178(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = insertelement <2 x i8> %v.1, i8 0, i32 0
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = extractelement <2 x i8> %v.2, i32 %v.4
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows178 = private constant [96 x i8] c"\7F\00\00\00\01\00\00\00\00\00\00\00\E3\DE\00\00\00\00\00\00\00\00\00\00\03\7F\00\00\00\00\00\00\00\00\00\00\01\7F\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\01\00\00\00\00\E3\DE\00\00\00\00\00\00\00\00\00\00\03\7F\00\00\00\00\00\00\00\00\00\00\01\7F\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f179(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  store volatile <2 x i32> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x i32>, ptr %scratch, align 1
  %v.3 = add nsw <2 x i32> %v.2, <i32 0, i32 0>
  store <2 x i32> %v.3, ptr %out, align 8
  ret void
}
@rows179 = private constant [128 x i8] c"\FF\7F\FF\FF\F3\90\B4\B0\FF\7F\FF\FF\F3\90\B4\B0\D7\99\99\1D\8C\6E\47\11\D7\99\99\1D\8C\6E\47\11\64\98\B3\F5\01\00\00\00\64\98\B3\F5\01\00\00\00\01\00\00\00\C6\BE\AC\3A\01\00\00\00\C6\BE\AC\3A\FF\FF\7F\FF\B0\B4\90\F3\FF\FF\7F\FF\B0\B4\90\F3\1D\99\99\D7\11\47\6E\8C\1D\99\99\D7\11\47\6E\8C\F5\B3\98\64\00\00\00\01\F5\B3\98\64\00\00\00\01\00\00\00\01\3A\AC\BE\C6\00\00\00\01\3A\AC\BE\C6", align 8

define hidden void @f180(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call { i16, i1 } @llvm.umul.with.overflow.i16(i16 -4096, i16 2048)
  %v.2 = extractvalue { i16, i1 } %v.1, 0
  %v.3 = load i16, ptr %in, align 1
  %v.4 = mul i16 %v.2, %v.3
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows180 = private constant [48 x i8] c"\E0\FF\00\00\32\34\00\00\FF\F7\00\00\FF\FF\00\00\01\00\00\00\F9\FF\00\00\FF\E0\00\00\34\32\00\00\F7\FF\00\00\FF\FF\00\00\00\01\00\00\FF\F9\00\00", align 1

define hidden void @f181(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sext i1 %v.2 to i2
  %v.4 = sext i1 %v.2 to i2
  %v.5 = mul i2 %v.3, %v.4
  %v.6 = ashr i2 %v.5, 1
  %v.7 = trunc i2 %v.6 to i1
  %v.8 = getelementptr i8, ptr %in, i32 1
  %v.9 = load i16, ptr %v.8, align 1
  %v.10 = getelementptr i8, ptr %in, i32 3
  %v.11 = load i16, ptr %v.10, align 1
  %v.12 = and i16 %v.9, %v.11
  %v.13 = getelementptr i8, ptr %in, i32 5
  %v.14 = load volatile i16, ptr %v.13, align 1
  %v.15 = select i1 %v.7, i16 %v.12, i16 %v.14
  store i16 %v.15, ptr %out, align 1
  ret void
}
@rows181 = private constant [108 x i8] c"\01\01\80\6C\90\F4\FF\F4\FF\00\02\6E\80\DB\A5\58\A5\58\01\03\00\B3\03\FF\7F\FF\7F\01\FF\FF\01\00\01\00\01\00\01\01\00\00\00\02\00\02\00\00\01\00\02\00\FF\FF\FF\FF\01\80\01\90\6C\FF\F4\FF\F4\00\6E\02\DB\80\58\A5\58\A5\01\00\03\03\B3\7F\FF\7F\FF\01\FF\FF\00\01\00\01\00\01\01\00\01\00\00\00\02\00\02\00\00\01\00\02\FF\FF\FF\FF", align 1

define hidden void @f182(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x float>, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i32, ptr %v.4, align 1
  store volatile <1 x float> %v.3, ptr %scratch, align 64
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi float [ %v.1, %entry ], [ %v.12, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = getelementptr float, ptr %scratch, i32 %v.7
  %v.11 = load float, ptr %v.10
  %v.12 = fmul float %v.8, %v.11
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  %v.13 = freeze float %v.8
  store float %v.13, ptr %out, align 1
  ret void
}
@rows182 = private constant [192 x i8] c"\28\DC\E3\C0\00\00\A8\C0\01\00\00\00\7A\88\15\42\84\E4\18\41\04\DE\E0\3E\00\00\00\00\84\E4\18\41\00\00\80\7F\00\00\C0\7F\00\00\00\00\00\00\80\7F\00\00\10\40\00\00\00\00\00\00\00\00\00\00\10\40\00\00\20\40\00\00\00\40\00\00\00\00\00\00\20\40\E1\1D\66\41\00\00\00\45\00\00\00\00\E1\1D\66\41\C0\E3\DC\28\C0\A8\00\00\00\00\00\01\42\15\88\7A\41\18\E4\84\3E\E0\DE\04\00\00\00\00\41\18\E4\84\7F\80\00\00\7F\C0\00\00\00\00\00\00\7F\80\00\00\40\10\00\00\00\00\00\00\00\00\00\00\40\10\00\00\40\20\00\00\40\00\00\00\00\00\00\00\40\20\00\00\41\66\1D\E1\45\00\00\00\00\00\00\00\41\66\1D\E1", align 1

define hidden void @f183(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = call <2 x i32> @llvm.fshl.v2i32(<2 x i32> %v.1, <2 x i32> <i32 -1, i32 -1>, <2 x i32> %v.1)
  store <2 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows183 = private constant [128 x i8] c"\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\6D\2D\89\68\5B\66\56\AD\FF\BF\AD\25\FF\FF\FF\DF\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\01\40\00\00\00\00\00\00\03\80\00\00\00\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\68\89\2D\6D\AD\56\66\5B\25\AD\BF\FF\DF\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\40\01\00\00\00\00\00\00\80\03\00\00\00\00", align 1

define hidden void @f184(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 127, i16 10)
  %v.2 = extractvalue { i16, i1 } %v.1, 0
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows184 = private constant [24 x i8] c"\75\00\75\00\75\00\75\00\75\00\75\00\00\75\00\75\00\75\00\75\00\75\00\75", align 1

define hidden void @f185(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = zext <4 x i64> %v.1 to <4 x i128>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x i8>, ptr %v.3, align 1
  %v.5 = trunc <4 x i8> %v.4 to <4 x i1>
  %v.6 = select <4 x i1> %v.5, <4 x i64> <i64 6, i64 6, i64 6, i64 6>, <4 x i64> <i64 -3, i64 16384, i64 -3842179614770859470, i64 -9223372036854775808>
  %v.7 = zext <4 x i64> %v.6 to <4 x i128>
  %v.8 = add <4 x i128> %v.2, %v.7
  %v.9 = trunc <4 x i128> %v.8 to <4 x i64>
  store <4 x i64> %v.9, ptr %out, align 1
  ret void
}
@rows185 = private constant [408 x i8] c"\00\00\00\00\00\F0\FF\FF\00\00\00\00\00\00\00\00\CC\9F\FA\41\12\B9\40\A2\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\06\00\00\00\00\F0\FF\FF\00\40\00\00\00\00\00\00\FE\91\50\84\11\8F\EE\6C\05\00\00\00\00\00\00\00\0A\89\45\80\8E\A4\F2\F9\EA\B4\F9\59\B7\47\52\F8\66\A6\9E\36\A9\31\2D\CC\83\54\79\DB\F5\48\22\8F\00\00\00\00\07\89\45\80\8E\A4\F2\F9\EA\F4\F9\59\B7\47\52\F8\98\98\F4\78\A8\07\DB\96\83\54\79\DB\F5\48\22\0F\00\00\00\00\00\00\00\80\00\01\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\7F\06\01\00\00\00\00\00\00\85\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\FF\FF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\A2\40\B9\12\41\FA\9F\CC\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\F0\00\00\00\00\06\00\00\00\00\00\00\40\00\6C\EE\8F\11\84\50\91\FE\00\00\00\00\00\00\00\05\F9\F2\A4\8E\80\45\89\0A\F8\52\47\B7\59\F9\B4\EA\CC\2D\31\A9\36\9E\A6\66\8F\22\48\F5\DB\79\54\83\00\00\00\00\F9\F2\A4\8E\80\45\89\07\F8\52\47\B7\59\F9\F4\EA\96\DB\07\A8\78\F4\98\98\0F\22\48\F5\DB\79\54\83\80\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\04\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\01\06\00\00\00\00\00\00\00\85\00\00\00\00\00\00\00\0A", align 1

define hidden void @f186(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  %v.4 = call { <2 x i64>, <2 x i1> } @llvm.ssub.with.overflow.v2i64(<2 x i64> %v.1, <2 x i64> %v.3)
  %v.5 = extractvalue { <2 x i64>, <2 x i1> } %v.4, 0
  %v.6 = call i64 @llvm.vector.reduce.and.v2i64(<2 x i64> %v.5)
  store i64 %v.6, ptr %out, align 1
  ret void
}
@rows186 = private constant [320 x i8] c"\F8\FF\FF\FF\FF\FF\FF\FF\B0\77\B0\B7\4D\A0\29\0E\01\00\00\00\00\00\00\00\C6\C1\26\1E\B7\1C\67\07\E2\B5\89\99\96\83\C2\06\6D\DB\03\59\B0\0C\92\1A\BD\49\F5\12\23\B4\D0\3E\1F\72\AE\68\D5\B6\A3\20\3A\66\80\00\2A\3D\84\DE\02\61\54\10\D8\54\4C\60\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\11\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\F8\0E\29\A0\4D\B7\B0\77\B0\00\00\00\00\00\00\00\01\07\67\1C\B7\1E\26\C1\C6\06\C2\83\96\99\89\B5\E2\1A\92\0C\B0\59\03\DB\6D\3E\D0\B4\23\12\F5\49\BD\20\A3\B6\D5\68\AE\72\1F\DE\84\3D\2A\00\80\66\3A\60\4C\54\D8\10\54\61\02\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\11\7F\FF\FF\FF\FF\FF\FF\F0", align 1

define hidden void @f187(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, double -0.00, double bitcast (i64 -4583954516183025838 to double)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile double, ptr %v.4, align 8
  %v.6 = fmul double %v.3, %v.5
  store volatile double %v.6, ptr %scratch, align 64
  %v.7 = load volatile double, ptr %scratch, align 1
  store double %v.7, ptr %out, align 8
  ret void
}
@rows187 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\52\F7\5C\84\A7\85\62\C0\00\00\00\00\00\00\00\00\D0\55\2E\22\FA\14\DD\42\1C\88\9C\20\44\D5\50\C3\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\62\85\A7\84\5C\F7\52\00\00\00\00\00\00\00\00\42\DD\14\FA\22\2E\55\D0\C3\50\D5\44\20\9C\88\1C\FF\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f188(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i64 [ %v.4, %arm.5 ], [ 288230376151711743, %entry ]
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows188 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\1E\45\4F\DD\33\1D\E3\77\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\03\01\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\03\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\03\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\77\E3\1D\33\DD\4F\45\1E\03\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\03\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\03\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF", align 8

define hidden void @f189(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fptosi double %v.1 to i4
  %v.3 = zext i4 %v.2 to i8
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows189 = private constant [192 x i8] c"\78\14\BD\23\F7\B8\11\40\04\00\00\00\00\00\00\00\B2\B7\59\12\B0\29\09\40\03\00\00\00\00\00\00\00\54\22\79\99\FC\79\1A\40\06\00\00\00\00\00\00\00\DD\FC\FB\A6\96\63\DC\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\00\00\36\6B\F5\1D\86\C2\E8\3F\00\00\00\00\00\00\00\00\40\11\B8\F7\23\BD\14\78\04\00\00\00\00\00\00\00\40\09\29\B0\12\59\B7\B2\03\00\00\00\00\00\00\00\40\1A\79\FC\99\79\22\54\06\00\00\00\00\00\00\00\3F\DC\63\96\A6\FB\FC\DD\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\E8\C2\86\1D\F5\6B\36\00\00\00\00\00\00\00\00", align 8

define hidden void @f190(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <5 x i64>, ptr %in, align 1
  %v.2 = trunc <5 x i64> %v.1 to <5 x i48>
  %v.3 = getelementptr i8, ptr %in, i32 40
  %v.4 = load <5 x i64>, ptr %v.3, align 1
  %v.5 = trunc <5 x i64> %v.4 to <5 x i48>
  %v.6 = call <5 x i48> @llvm.sadd.sat.v5i48(<5 x i48> %v.2, <5 x i48> %v.5)
  %v.7 = sext <5 x i48> %v.6 to <5 x i64>
  store <5 x i64> %v.7, ptr %out, align 1
  ret void
}
@rows190 = private constant [720 x i8] c"\FF\FF\FF\FF\FF\7F\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\06\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\43\56\2E\AD\B6\25\00\00\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FD\FF\7F\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\42\56\2E\AD\B6\25\00\00\FE\FF\FF\81\00\00\00\00\0E\CC\A0\D6\B6\24\00\00\F4\B3\93\FE\93\D6\FF\FF\E0\6D\CD\F5\EA\FB\FF\FF\FA\5D\D4\35\2A\78\00\00\7C\00\29\3F\3A\5E\00\00\43\3D\7D\FE\4C\7A\00\00\AE\46\2E\5F\A6\D4\FF\FF\20\D5\67\1D\C3\22\00\00\FF\19\E2\C6\8C\DC\FF\FF\57\66\13\06\42\F7\FF\FF\FF\FF\FF\FF\FF\7F\00\00\A2\FA\C1\5D\3A\AB\FF\FF\00\43\35\13\AE\1E\00\00\F9\77\B6\FC\B6\54\00\00\D3\66\3C\45\7C\55\00\00\FF\7F\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\80\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\0A\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FD\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\06\FF\FF\80\00\00\00\00\00\00\00\25\B6\AD\2E\56\43\00\00\00\00\7F\FF\FF\FF\00\00\7F\FF\FD\FF\FF\FF\00\00\00\00\00\00\00\05\FF\FF\80\00\00\00\00\00\00\00\25\B6\AD\2E\56\42\00\00\00\00\81\FF\FF\FE\00\00\24\B6\D6\A0\CC\0E\FF\FF\D6\93\FE\93\B3\F4\FF\FF\FB\EA\F5\CD\6D\E0\00\00\78\2A\35\D4\5D\FA\00\00\5E\3A\3F\29\00\7C\00\00\7A\4C\FE\7D\3D\43\FF\FF\D4\A6\5F\2E\46\AE\00\00\22\C3\1D\67\D5\20\FF\FF\DC\8C\C6\E2\19\FF\FF\FF\F7\42\06\13\66\57\00\00\7F\FF\FF\FF\FF\FF\FF\FF\AB\3A\5D\C1\FA\A2\00\00\1E\AE\13\35\43\00\00\00\54\B6\FC\B6\77\F9\00\00\55\7C\45\3C\66\D3\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\80\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\0A\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\7F\FD\FF\FF\80\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\07", align 1

define hidden void @f191(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = sext <4 x i32> %v.1 to <4 x i64>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i32>, ptr %v.3, align 16
  %v.5 = sext <4 x i32> %v.4 to <4 x i64>
  %v.6 = mul <4 x i64> %v.2, %v.5
  %v.7 = trunc <4 x i64> %v.6 to <4 x i32>
  store <4 x i32> %v.7, ptr %out, align 16
  ret void
}
@rows191 = private constant [288 x i8] c"\80\FF\FF\FF\BA\01\7E\E8\01\00\00\80\21\00\00\00\FF\FF\FF\FF\FF\FF\0F\00\00\00\00\80\00\00\00\80\80\00\00\00\46\FE\21\33\00\00\00\80\00\00\00\80\9F\2D\FA\E2\30\F5\76\01\0F\BB\4B\B2\97\50\F6\80\53\65\32\F8\70\BA\F4\C9\70\EB\AD\B6\14\70\39\06\8D\85\2A\3C\00\25\F0\73\90\9B\FB\98\CC\5B\1F\52\FB\FF\FF\FF\F9\FF\FF\FF\C9\ED\90\B3\01\00\00\00\7F\FF\FF\FF\12\75\E4\86\01\00\00\80\08\56\A3\83\85\02\00\00\82\CC\C0\4F\C9\ED\90\33\08\56\A3\83\FF\FF\FF\80\E8\7E\01\BA\80\00\00\01\00\00\00\21\FF\FF\FF\FF\00\0F\FF\FF\80\00\00\00\80\00\00\00\00\00\00\80\33\21\FE\46\80\00\00\00\80\00\00\00\E2\FA\2D\9F\01\76\F5\30\B2\4B\BB\0F\80\F6\50\97\F8\32\65\53\C9\F4\BA\70\B6\AD\EB\70\06\39\70\14\3C\2A\85\8D\73\F0\25\00\98\FB\9B\90\52\1F\5B\CC\FF\FF\FF\FB\FF\FF\FF\F9\B3\90\ED\C9\00\00\00\01\FF\FF\FF\7F\86\E4\75\12\80\00\00\01\83\A3\56\08\00\00\02\85\4F\C0\CC\82\33\90\ED\C9\83\A3\56\08", align 16

define hidden void @f192(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call i32 @llvm.abs.i32(i32 %v.1, i1 true)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = trunc i32 %v.7 to i21
  %v.9 = getelementptr i8, ptr %in, i32 12
  %v.10 = load i32, ptr %v.9, align 4
  %v.11 = trunc i32 %v.10 to i21
  br i1 %v.5, label %arm.12, label %after.13
arm.12:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.13
after.13:
  %v.14 = phi i21 [ %v.8, %arm.12 ], [ %v.11, %entry ]
  %v.15 = getelementptr i8, ptr %scratch, i32 256
  store volatile i21 %v.14, ptr %v.15, align 64
  %v.16 = load volatile i21, ptr %v.15, align 1
  store i32 %v.2, ptr %out, align 4
  %v.17 = zext i21 %v.16 to i32
  %v.18 = getelementptr i8, ptr %out, i32 4
  store i32 %v.17, ptr %v.18, align 1
  ret void
}
@rows192 = private constant [288 x i8] c"\FF\FF\FF\FF\01\00\00\00\F5\FF\1F\00\A7\F6\0E\00\01\00\00\00\F5\FF\1F\00\77\3E\13\14\00\00\00\00\4B\04\0C\00\8B\6C\09\00\77\3E\13\14\8B\6C\09\00\F8\0F\B7\65\01\00\00\00\00\00\10\00\00\04\00\00\F8\0F\B7\65\00\00\10\00\09\00\00\00\01\00\00\00\00\00\10\00\FF\FF\1F\00\09\00\00\00\00\00\10\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\21\57\76\CA\01\00\00\00\09\00\00\00\FF\FF\0F\00\DF\A8\89\35\09\00\00\00\FF\FF\FF\FF\01\00\00\00\00\1F\FF\F5\00\0E\F6\A7\00\00\00\01\00\1F\FF\F5\14\13\3E\77\00\00\00\00\00\0C\04\4B\00\09\6C\8B\14\13\3E\77\00\09\6C\8B\65\B7\0F\F8\01\00\00\00\00\10\00\00\00\00\04\00\65\B7\0F\F8\00\10\00\00\00\00\00\09\01\00\00\00\00\10\00\00\00\1F\FF\FF\00\00\00\09\00\10\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\CA\76\57\21\01\00\00\00\00\00\00\09\00\0F\FF\FF\35\89\A8\DF\00\00\00\09", align 4

define hidden void @f193(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i33>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = extractelement <2 x i33> %v.2, i32 %v.4
  %v.6 = getelementptr i8, ptr %in, i32 20
  %v.7 = load volatile i64, ptr %v.6, align 1
  %v.8 = trunc i64 %v.7 to i33
  %v.9 = xor i33 %v.5, %v.8
  %v.10 = lshr i33 %v.9, 4
  %v.11 = zext i33 %v.10 to i64
  store i64 %v.11, ptr %out, align 1
  ret void
}
@rows193 = private constant [288 x i8] c"\ED\7B\9D\16\01\00\00\00\CF\4D\C2\05\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\DC\24\5C\10\00\00\00\00\F0\8D\9B\E6\00\00\00\00\DA\45\DD\6E\01\00\00\00\00\00\00\00\01\81\0E\E0\01\00\00\00\CF\50\69\10\00\00\00\00\01\80\00\00\00\00\00\00\37\ED\6A\AA\01\00\00\00\01\00\00\00\FF\FF\FF\F7\01\00\00\00\2C\51\D9\05\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\16\9D\7B\ED\00\00\00\01\05\C2\4D\CF\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\10\5C\24\DC\00\00\00\00\E6\9B\8D\F0\00\00\00\01\6E\DD\45\DA\00\00\00\00\00\00\00\01\E0\0E\81\01\00\00\00\00\10\69\50\CF\00\00\00\00\00\00\80\01\00\00\00\01\AA\6A\ED\37\00\00\00\01\00\00\00\01\F7\FF\FF\FF\00\00\00\00\05\D9\51\2C\00\00\00\01\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00", align 1

define hidden void @f194(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v.1, i32 3)
  %v.3 = extractvalue { i32, i1 } %v.2, 0
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows194 = private constant [96 x i8] c"\03\00\00\00\00\00\00\00\32\D3\E7\69\2F\D3\E7\69\FF\FF\FF\FF\FC\FF\FF\FF\01\00\00\00\FE\FF\FF\FF\05\00\00\00\02\00\00\00\FF\FF\FF\FF\FC\FF\FF\FF\00\00\00\03\00\00\00\00\69\E7\D3\32\69\E7\D3\2F\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\01\FF\FF\FF\FE\00\00\00\05\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FC", align 1

define hidden void @f195(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile double, ptr %in, align 8
  %v.2 = call double @llvm.copysign.f64(double %v.1, double bitcast (i64 -4503599627370496 to double))
  store double %v.2, ptr %out, align 8
  ret void
}
@rows195 = private constant [192 x i8] c"\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\BF\D7\89\EC\CA\4F\3E\4A\C4\D7\89\EC\CA\4F\3E\4A\C4\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\BF\8F\E2\EE\B9\F1\10\68\40\8F\E2\EE\B9\F1\10\68\C0\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\E0\41\00\00\00\00\00\00\E0\C1\3F\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\C4\4A\3E\4F\CA\EC\89\D7\C4\4A\3E\4F\CA\EC\89\D7\3F\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\68\10\F1\B9\EE\E2\8F\C0\68\10\F1\B9\EE\E2\8F\C0\08\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\41\E0\00\00\00\00\00\00\C1\E0\00\00\00\00\00\00", align 8

define hidden void @f196(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = uitofp <4 x i16> %v.1 to <4 x double>
  store <4 x double> %v.2, ptr %out, align 32
  ret void
}
@rows196 = private constant [240 x i8] c"\00\80\83\A1\01\80\80\00\00\00\00\00\00\00\E0\40\00\00\00\00\60\30\E4\40\00\00\00\00\20\00\E0\40\00\00\00\00\00\00\60\40\E6\C1\95\5D\AA\4B\98\F0\00\00\00\00\C0\3C\E8\40\00\00\00\00\40\65\D7\40\00\00\00\00\80\EA\D2\40\00\00\00\00\00\13\EE\40\08\00\01\80\3F\00\00\00\00\00\00\00\00\00\20\40\00\00\00\00\20\00\E0\40\00\00\00\00\00\80\4F\40\00\00\00\00\00\00\00\00\80\00\A1\83\80\01\00\80\40\E0\00\00\00\00\00\00\40\E4\30\60\00\00\00\00\40\E0\00\20\00\00\00\00\40\60\00\00\00\00\00\00\C1\E6\5D\95\4B\AA\F0\98\40\E8\3C\C0\00\00\00\00\40\D7\65\40\00\00\00\00\40\D2\EA\80\00\00\00\00\40\EE\13\00\00\00\00\00\00\08\80\01\00\3F\00\00\40\20\00\00\00\00\00\00\40\E0\00\20\00\00\00\00\40\4F\80\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f197(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = shufflevector <2 x i8> %v.1, <2 x i8> <i8 1, i8 1>, <2 x i32> <i32 0, i32 1>
  %v.3 = call <2 x i8> @llvm.ssub.sat.v2i8(<2 x i8> %v.2, <2 x i8> <i8 1, i8 1>)
  store <2 x i8> %v.3, ptr %out, align 1
  ret void
}
@rows197 = private constant [32 x i8] c"\08\80\07\80\06\CD\05\CC\7F\DF\7E\DE\80\09\80\08\08\80\07\80\06\CD\05\CC\7F\DF\7E\DE\80\09\80\08", align 1

define hidden void @f198(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = add <4 x i32> %v.1, %v.1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 20
  %v.6 = load i64, ptr %v.5, align 1
  %v.7 = insertelement <4 x i32> %v.2, i32 %v.4, i64 %v.6
  store <4 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows198 = private constant [264 x i8] c"\01\00\10\00\73\8F\EA\E1\00\80\FF\FF\19\BC\9F\BB\FF\7F\00\00\03\00\00\00\00\00\00\00\02\00\20\00\E6\1E\D5\C3\00\00\FF\FF\FF\7F\00\00\58\E3\52\4F\9C\48\9A\FF\63\4D\2E\EA\2F\54\4C\B1\E6\7D\FA\45\02\00\00\00\00\00\00\00\B0\C6\A5\9E\38\91\34\FF\E6\7D\FA\45\5E\A8\98\62\0B\00\00\00\FF\DF\FF\FF\45\80\E9\AC\FF\FF\FF\7F\20\B9\4B\4F\01\00\00\00\00\00\00\00\16\00\00\00\20\B9\4B\4F\8A\00\D3\59\FE\FF\FF\FF\00\10\00\01\E1\EA\8F\73\FF\FF\80\00\BB\9F\BC\19\00\00\7F\FF\00\00\00\00\00\00\00\03\00\20\00\02\C3\D5\1E\E6\FF\FF\00\00\00\00\7F\FF\4F\52\E3\58\FF\9A\48\9C\EA\2E\4D\63\B1\4C\54\2F\45\FA\7D\E6\00\00\00\00\00\00\00\02\9E\A5\C6\B0\FF\34\91\38\45\FA\7D\E6\62\98\A8\5E\00\00\00\0B\FF\FF\DF\FF\AC\E9\80\45\7F\FF\FF\FF\4F\4B\B9\20\00\00\00\00\00\00\00\01\00\00\00\16\4F\4B\B9\20\59\D3\00\8A\FF\FF\FF\FE", align 1

define hidden void @f199(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x double>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 17
  %v.6 = load <2 x double>, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %in, i32 33
  %v.8 = load <2 x double>, ptr %v.7, align 1
  %v.9 = fadd <2 x double> %v.6, %v.8
  br i1 %v.2, label %arm.10, label %after.11
arm.10:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.11
after.11:
  %v.12 = phi <2 x double> [ %v.4, %arm.10 ], [ %v.9, %entry ]
  store <2 x double> %v.12, ptr %out, align 1
  ret void
}
@rows199 = private constant [520 x i8] c"\FF\00\00\00\00\00\00\F0\BF\1C\92\AC\E9\92\E4\2A\C0\01\00\00\00\00\00\60\C1\01\00\00\00\00\00\30\43\00\00\00\00\00\00\18\C0\73\22\4A\B6\9C\03\2A\40\00\00\00\00\00\00\F0\BF\1C\92\AC\E9\92\E4\2A\C0\FF\00\76\F7\39\C0\CB\2F\40\78\F4\46\48\22\53\A8\41\0F\F4\EA\95\80\CA\12\40\0E\E0\FB\28\27\96\E2\C2\44\3F\13\7C\7A\98\EF\BF\E0\EE\C6\81\84\8A\EC\BF\00\76\F7\39\C0\CB\2F\40\78\F4\46\48\22\53\A8\41\00\FF\FF\FF\FF\FF\FF\EF\41\00\00\00\00\00\00\F8\7F\00\00\00\00\00\00\E8\3F\FF\FF\FF\FF\FF\FF\3F\43\FF\FF\FF\FF\FF\FF\EF\7F\00\00\00\00\00\00\40\C3\FF\FF\FF\FF\FF\FF\EF\7F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\0E\40\01\00\00\00\00\00\E0\41\01\00\00\00\00\00\70\C1\00\00\00\00\00\00\0C\C0\FF\FF\FF\FF\FF\FF\2F\43\00\00\00\00\00\00\F0\3F\FF\FF\FF\FD\FF\FF\2F\43\00\00\00\00\00\00\04\C0\FF\BF\F0\00\00\00\00\00\00\C0\2A\E4\92\E9\AC\92\1C\C1\60\00\00\00\00\00\01\43\30\00\00\00\00\00\01\C0\18\00\00\00\00\00\00\40\2A\03\9C\B6\4A\22\73\BF\F0\00\00\00\00\00\00\C0\2A\E4\92\E9\AC\92\1C\FF\40\2F\CB\C0\39\F7\76\00\41\A8\53\22\48\46\F4\78\40\12\CA\80\95\EA\F4\0F\C2\E2\96\27\28\FB\E0\0E\BF\EF\98\7A\7C\13\3F\44\BF\EC\8A\84\81\C6\EE\E0\40\2F\CB\C0\39\F7\76\00\41\A8\53\22\48\46\F4\78\00\41\EF\FF\FF\FF\FF\FF\FF\7F\F8\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\43\3F\FF\FF\FF\FF\FF\FF\7F\EF\FF\FF\FF\FF\FF\FF\C3\40\00\00\00\00\00\00\7F\EF\FF\FF\FF\FF\FF\FF\BF\F0\00\00\00\00\00\00\00\40\0E\00\00\00\00\00\00\41\E0\00\00\00\00\00\01\C1\70\00\00\00\00\00\01\C0\0C\00\00\00\00\00\00\43\2F\FF\FF\FF\FF\FF\FF\3F\F0\00\00\00\00\00\00\43\2F\FF\FF\FD\FF\FF\FF\C0\04\00\00\00\00\00\00", align 1

define hidden void @f200(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i32>, ptr %v.2, align 1
  %v.4 = call i32 @llvm.vector.reduce.and.v4i32(<4 x i32> %v.3)
  %v.5 = insertelement <2 x i32> %v.1, i32 %v.4, i32 0
  store <2 x i32> %v.5, ptr %out, align 1
  ret void
}
@rows200 = private constant [192 x i8] c"\0C\00\00\00\00\00\00\00\A3\CF\9A\FC\FF\FE\FF\FF\00\00\00\80\FF\FF\FF\7F\00\00\00\00\00\00\00\00\7C\19\F5\C2\96\6C\94\B9\24\AA\4C\42\3A\B5\0B\45\F6\A6\3B\E4\09\52\16\C3\00\00\00\40\96\6C\94\B9\01\00\02\00\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\B9\E4\7B\94\B9\E4\7B\14\FF\FF\FF\7F\00\00\00\0C\00\00\00\00\FC\9A\CF\A3\FF\FF\FE\FF\80\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\00\C2\F5\19\7C\B9\94\6C\96\42\4C\AA\24\45\0B\B5\3A\E4\3B\A6\F6\C3\16\52\09\40\00\00\00\B9\94\6C\96\00\02\00\01\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\94\7B\E4\B9\14\7B\E4\B9\7F\FF\FF\FF", align 1

define hidden void @f201(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x float>, ptr %v.2, align 8
  %v.4 = shufflevector <2 x float> %v.1, <2 x float> %v.3, <1 x i32> <i32 1>
  %v.5 = extractelement <1 x float> %v.4, i32 0
  store float %v.5, ptr %out, align 4
  ret void
}
@rows201 = private constant [192 x i8] c"\00\00\00\5F\96\54\51\42\00\00\80\BF\2E\B6\5C\C3\96\54\51\42\00\00\00\00\A8\67\98\CB\7F\90\2B\41\FB\76\0A\C1\BC\94\02\C1\7F\90\2B\41\00\00\00\00\48\5B\16\C3\95\6B\3C\C3\FF\FF\7F\FF\FF\FF\7F\7F\95\6B\3C\C3\00\00\00\00\85\3E\A0\C2\E0\EB\12\BF\00\00\80\4F\FF\FF\FF\4E\E0\EB\12\BF\00\00\00\00\5F\00\00\00\42\51\54\96\BF\80\00\00\C3\5C\B6\2E\42\51\54\96\00\00\00\00\CB\98\67\A8\41\2B\90\7F\C1\0A\76\FB\C1\02\94\BC\41\2B\90\7F\00\00\00\00\C3\16\5B\48\C3\3C\6B\95\FF\7F\FF\FF\7F\7F\FF\FF\C3\3C\6B\95\00\00\00\00\C2\A0\3E\85\BF\12\EB\E0\4F\80\00\00\4E\FF\FF\FF\BF\12\EB\E0\00\00\00\00", align 8

define hidden void @f202(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = bitcast double %v.1 to <2 x float>
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
@rows202 = private constant [192 x i8] c"\00\00\00\00\00\00\0E\40\00\00\00\00\00\00\0E\40\00\00\0E\40\00\00\00\00\1E\92\00\1F\29\7E\2E\40\1E\92\00\1F\29\7E\2E\40\29\7E\2E\40\1E\92\00\1F\00\00\00\00\00\00\F0\C3\00\00\00\00\00\00\F0\C3\00\00\F0\C3\00\00\00\00\E4\B0\3D\7E\DA\14\61\C0\E4\B0\3D\7E\DA\14\61\C0\DA\14\61\C0\E4\B0\3D\7E\40\0E\00\00\00\00\00\00\00\00\00\00\40\0E\00\00\40\0E\00\00\00\00\00\00\40\2E\7E\29\1F\00\92\1E\1F\00\92\1E\40\2E\7E\29\40\2E\7E\29\1F\00\92\1E\C3\F0\00\00\00\00\00\00\00\00\00\00\C3\F0\00\00\C3\F0\00\00\00\00\00\00\C0\61\14\DA\7E\3D\B0\E4\7E\3D\B0\E4\C0\61\14\DA\C0\61\14\DA\7E\3D\B0\E4", align 8

define hidden void @f203(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = call i32 @llvm.umin.i32(i32 %v.1, i32 %v.3)
  %v.5 = call i32 @llvm.ctpop.i32(i32 %v.4)
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows203 = private constant [144 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\1F\00\00\00\C1\87\F9\B4\78\11\77\8D\10\00\00\00\00\00\00\E0\01\00\00\80\02\00\00\00\FF\FF\FE\FF\01\00\00\80\02\00\00\00\07\00\00\00\04\00\00\00\01\00\00\00\FC\FF\FF\FF\67\E0\F6\1B\12\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\1F\B4\F9\87\C1\8D\77\11\78\00\00\00\10\E0\00\00\00\80\00\00\01\00\00\00\02\FF\FE\FF\FF\80\00\00\01\00\00\00\02\00\00\00\07\00\00\00\04\00\00\00\01\FF\FF\FF\FC\1B\F6\E0\67\00\00\00\12", align 4

define hidden void @f204(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi float [ -0.00, %arm.3 ], [ 1.00, %entry ]
  store float %v.5, ptr %out, align 4
  ret void
}
@rows204 = private constant [60 x i8] c"\FF\00\00\00\80\00\00\00\80\3F\FF\00\00\00\80\00\00\00\80\3F\FF\00\00\00\80\FF\00\00\00\80\FF\80\00\00\00\00\3F\80\00\00\FF\80\00\00\00\00\3F\80\00\00\FF\80\00\00\00\FF\80\00\00\00", align 1

define hidden void @f205(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i30
  br label %loop.3
loop.3:
  %v.4 = phi i32 [ 0, %entry ], [ %loop.3.next, %loop.3.pass ]
  %v.5 = phi i30 [ %v.2, %entry ], [ %v.7, %loop.3.pass ]
  %v.6 = icmp slt i32 %v.4, 0
  br i1 %v.6, label %loop.3.pass, label %loop.3.done
loop.3.pass:
  %v.7 = call i30 @llvm.ssub.sat.i30(i30 %v.5, i30 524288)
  %loop.3.next = add nsw i32 %v.4, 1
  br label %loop.3
loop.3.done:
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load i32, ptr %v.8, align 4
  %v.10 = trunc i32 %v.9 to i30
  %v.11 = ashr i30 %v.5, %v.10
  %v.12 = zext i30 %v.11 to i32
  store i32 %v.12, ptr %out, align 4
  ret void
}
@rows205 = private constant [144 x i8] c"\01\00\00\00\1D\00\00\00\00\00\00\00\A5\6D\89\35\0C\00\00\00\96\58\FF\3F\01\00\00\20\0B\00\00\00\00\00\FC\3F\FF\FF\FF\1F\13\00\00\00\FF\03\00\00\05\00\00\00\0E\00\00\00\00\00\00\00\1F\37\EE\3D\1D\00\00\00\FF\FF\FF\3F\00\00\00\01\00\00\00\1D\00\00\00\00\35\89\6D\A5\00\00\00\0C\3F\FF\58\96\20\00\00\01\00\00\00\0B\3F\FC\00\00\1F\FF\FF\FF\00\00\00\13\00\00\03\FF\00\00\00\05\00\00\00\0E\00\00\00\00\3D\EE\37\1F\00\00\00\1D\3F\FF\FF\FF", align 4

define hidden void @f206(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 16
  %v.2 = call float @llvm.vector.reduce.fmaximum.v4f32(<4 x float> %v.1)
  %v.3 = fneg float %v.2
  store float %v.3, ptr %out, align 4
  ret void
}
@rows206 = private constant [192 x i8] c"\00\00\00\00\00\00\80\3F\00\00\80\40\00\00\E0\BF\00\00\80\C0\00\00\00\00\00\00\00\00\00\00\00\00\8F\8A\87\4B\06\B7\75\4D\FA\88\18\62\0E\B3\77\41\FA\88\18\E2\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\3F\01\00\80\CF\00\00\00\80\EE\A5\45\C2\00\00\80\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\80\00\00\40\80\00\00\BF\E0\00\00\C0\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4B\87\8A\8F\4D\75\B7\06\62\18\88\FA\41\77\B3\0E\E2\18\88\FA\00\00\00\00\00\00\00\00\00\00\00\00\3F\80\00\00\CF\80\00\01\80\00\00\00\C2\45\A5\EE\BF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f207(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = call i64 @llvm.vector.reduce.or.v4i64(<4 x i64> %v.1)
  %v.3 = sub nuw i64 %v.2, -1
  store i64 %v.3, ptr %out, align 1
  ret void
}
@rows207 = private constant [240 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\DF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\18\1E\A3\4F\05\45\99\FF\FF\FF\FF\FF\FF\FF\7F\29\37\39\82\1E\B9\DA\7E\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FE\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\99\45\05\4F\A3\1E\18\81\7F\FF\FF\FF\FF\FF\FF\FF\7E\DA\B9\1E\82\39\37\29\00\00\00\00\00\00\00\00", align 1

define hidden void @f208(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i128>, ptr %in, align 64
  %v.2 = mul nsw <4 x i128> %v.1, <i128 0, i128 4, i128 5, i128 1>
  store volatile <4 x i128> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <4 x i128>, ptr %scratch, align 1
  store <4 x i128> %v.3, ptr %out, align 64
  ret void
}
@rows208 = private constant [768 x i8] c"\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\19\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\82\C7\B3\BA\88\E1\E4\59\AD\C1\81\C4\25\87\22\46\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\18\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\19\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\46\22\87\25\C4\81\C1\AD\59\E4\E1\88\BA\B3\C7\82\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\18\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02", align 64

define hidden void @f209(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = call { <1 x i32>, <1 x i1> } @llvm.smul.with.overflow.v1i32(<1 x i32> %v.1, <1 x i32> <i32 4>)
  %v.3 = extractvalue { <1 x i32>, <1 x i1> } %v.2, 0
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load <1 x i32>, ptr %v.4, align 4
  %v.6 = lshr exact <1 x i32> %v.3, %v.5
  store <1 x i32> %v.6, ptr %out, align 4
  ret void
}
@rows209 = private constant [72 x i8] c"\00\00\F8\FF\12\00\00\00\F8\3F\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\80\07\00\00\00\00\00\00\00\FF\F8\00\00\00\00\00\12\00\00\3F\F8\00\00\00\00\00\00\00\08\00\00\00\00\80\00\00\00\00\00\00\07\00\00\00\00", align 4

define hidden void @f210(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = call i4 @llvm.smax.i4(i4 %v.2, i4 -8)
  %v.4 = zext i4 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows210 = private constant [24 x i8] c"\08\08\05\05\00\00\08\08\06\06\01\01\08\08\05\05\00\00\08\08\06\06\01\01", align 1

define hidden void @f211(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile float, ptr %in, align 1
  %v.2 = fsub float %v.1, -1.50
  store float %v.2, ptr %out, align 1
  ret void
}
@rows211 = private constant [96 x i8] c"\FC\77\87\40\FC\77\B7\40\34\87\AD\C0\68\0E\7B\C0\D5\24\6A\3F\35\89\1A\40\00\00\80\3F\00\00\20\40\00\00\C0\BF\00\00\00\00\00\00\40\40\00\00\90\40\40\87\77\FC\40\B7\77\FC\C0\AD\87\34\C0\7B\0E\68\3F\6A\24\D5\40\1A\89\35\3F\80\00\00\40\20\00\00\BF\C0\00\00\00\00\00\00\40\40\00\00\40\90\00\00", align 1

define hidden void @f212(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i32>, ptr %in, align 4
  %v.2 = udiv <1 x i32> %v.1, <i32 -8>
  %v.3 = shufflevector <1 x i32> %v.2, <1 x i32> %v.1, <1 x i32> <i32 0>
  store <1 x i32> %v.3, ptr %out, align 4
  ret void
}
@rows212 = private constant [96 x i8] c"\09\00\00\00\00\00\00\00\67\9D\69\5E\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\80\00\00\00\00\00\00\03\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\00\09\00\00\00\00\5E\69\9D\67\00\00\00\00\FF\FF\FF\FF\00\00\00\01\00\00\80\00\00\00\00\00\00\00\00\03\00\00\00\00\7F\FF\FF\FF\00\00\00\00", align 4

define hidden void @f213(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.usub.sat.i1(i1 %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load <1 x i64>, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 9
  %v.7 = load volatile <1 x i64>, ptr %v.6, align 1
  br i1 %v.3, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi <1 x i64> [ %v.5, %arm.8 ], [ %v.7, %entry ]
  store <1 x i64> %v.10, ptr %out, align 1
  ret void
}
@rows213 = private constant [300 x i8] c"\FF\FB\F6\0B\F0\A3\AB\8A\1A\0B\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\9B\66\9D\2D\88\95\80\2D\77\B2\9E\5E\62\34\E2\40\77\B2\9E\5E\62\34\E2\40\FF\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\1A\8A\AB\A3\F0\0B\F6\FB\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\0B\00\2D\80\95\88\2D\9D\66\9B\40\E2\34\62\5E\9E\B2\77\40\E2\34\62\5E\9E\B2\77\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\0B\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f214(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i48
  %v.6 = icmp ugt i48 %v.2, %v.5
  br i1 %v.6, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <2 x i8> [ <i8 0, i8 0>, %arm.7 ], [ <i8 1, i8 1>, %entry ]
  store <2 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows214 = private constant [144 x i8] c"\08\00\00\00\00\00\00\00\85\EB\7F\DB\C9\89\00\00\01\01\5F\9F\0A\5B\B7\F3\00\00\90\5B\11\F8\76\8E\00\00\00\00\F5\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\F0\FF\FF\FF\00\00\41\C8\89\61\69\DC\00\00\00\00\00\00\00\00\00\00\00\08\00\00\89\C9\DB\7F\EB\85\01\01\00\00\F3\B7\5B\0A\9F\5F\00\00\8E\76\F8\11\5B\90\00\00\00\00\FF\FF\FF\FF\FF\F5\00\00\7F\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\F0\00\00\00\00\DC\69\61\89\C8\41\00\00", align 1

define hidden void @f215(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = bitcast i64 %v.1 to double
  store volatile double %v.2, ptr %scratch, align 64
  %v.3 = load volatile double, ptr %scratch, align 1
  store double %v.3, ptr %out, align 8
  ret void
}
@rows215 = private constant [192 x i8] c"\52\5B\E0\D9\ED\1F\61\C9\52\5B\E0\D9\ED\1F\61\C9\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\25\2B\9E\D6\1C\01\E0\24\25\2B\9E\D6\1C\01\E0\24\C9\61\1F\ED\D9\E0\5B\52\C9\61\1F\ED\D9\E0\5B\52\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\24\E0\01\1C\D6\9E\2B\25\24\E0\01\1C\D6\9E\2B\25", align 8

define hidden void @f216(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.abs.i8(i8 %v.1, i1 true)
  %v.3 = call i8 @llvm.smax.i8(i8 %v.2, i8 %v.1)
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows216 = private constant [24 x i8] c"\58\58\A6\5A\19\19\06\06\CC\34\15\15\58\58\A6\5A\19\19\06\06\CC\34\15\15", align 1

define hidden void @f217(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.ctpop.i16(i16 %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  store volatile <4 x i16> <i16 10, i16 10, i16 10, i16 10>, ptr %scratch, align 64
  br label %loop.5
loop.5:
  %v.6 = phi i32 [ 0, %entry ], [ %loop.5.next, %loop.5.pass ]
  %v.7 = phi i16 [ %v.2, %entry ], [ %v.11, %loop.5.pass ]
  %v.8 = icmp slt i32 %v.6, %v.4
  br i1 %v.8, label %loop.5.pass, label %loop.5.done
loop.5.pass:
  %v.9 = getelementptr i16, ptr %scratch, i32 %v.6
  %v.10 = load i16, ptr %v.9
  %v.11 = xor i16 %v.7, %v.10
  %loop.5.next = add nsw i32 %v.6, 1
  br label %loop.5
loop.5.done:
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows217 = private constant [72 x i8] c"\6C\18\00\00\02\00\00\00\06\00\00\00\3F\72\00\00\04\00\00\00\0A\00\00\00\01\00\00\00\04\00\00\00\01\00\00\00\18\6C\00\00\00\00\00\02\00\06\00\00\72\3F\00\00\00\00\00\04\00\0A\00\00\00\01\00\00\00\00\00\04\00\01\00\00", align 4

define hidden void @f218(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 1
  %v.4 = call float @llvm.maximum.f32(float %v.1, float %v.3)
  store float %v.4, ptr %out, align 1
  ret void
}
@rows218 = private constant [144 x i8] c"\0C\4F\B4\C1\00\00\C0\40\00\00\C0\40\8B\72\F4\43\25\48\07\41\8B\72\F4\43\FF\FF\7F\47\63\58\B4\C0\FF\FF\7F\47\00\00\00\BF\00\00\40\40\00\00\40\40\98\95\09\43\54\54\B9\3E\98\95\09\43\88\56\EF\C0\F2\59\41\41\F2\59\41\41\C1\B4\4F\0C\40\C0\00\00\40\C0\00\00\43\F4\72\8B\41\07\48\25\43\F4\72\8B\47\7F\FF\FF\C0\B4\58\63\47\7F\FF\FF\BF\00\00\00\40\40\00\00\40\40\00\00\43\09\95\98\3E\B9\54\54\43\09\95\98\C0\EF\56\88\41\41\59\F2\41\41\59\F2", align 1

define hidden void @f219(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load <8 x i64>, ptr %v.3, align 64
  %v.5 = select <8 x i1> %v.2, <8 x i64> <i64 9223372036854775807, i64 9223372036854775807, i64 -4097, i64 -9223372036854775807, i64 65536, i64 0, i64 -2147483648, i64 -144115188075855873>, <8 x i64> %v.4
  %v.6 = extractelement <8 x i64> %v.5, i32 0
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows219 = private constant [768 x i8] c"\01\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\2B\7C\00\E6\4F\F8\BE\93\D6\5E\E5\C0\46\70\AC\5C\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\80\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\01\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\5E\31\31\1A\DA\1C\80\80\69\C2\DD\CA\D7\0F\DD\F8\2E\31\DB\85\8E\46\53\82\5E\09\6D\3B\60\C9\06\A2\9A\44\CC\6F\47\CB\65\01\7C\AE\04\9F\E0\F0\69\34\69\9F\E4\B6\3F\BC\B1\C2\2B\3A\BA\E9\AE\07\81\04\5E\31\31\1A\DA\1C\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\93\BE\F8\4F\E6\00\7C\2B\5C\AC\70\46\C0\E5\5E\D6\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\80\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\01\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\1C\DA\1A\31\31\5E\04\DD\0F\D7\CA\DD\C2\69\80\53\46\8E\85\DB\31\2E\F8\06\C9\60\3B\6D\09\5E\82\65\CB\47\6F\CC\44\9A\A2\69\F0\E0\9F\04\AE\7C\01\B1\BC\3F\B6\E4\9F\69\34\81\07\AE\E9\BA\3A\2B\C2\80\1C\DA\1A\31\31\5E\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f220(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x float>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 20
  %v.6 = load <4 x float>, ptr %v.5, align 1
  %v.7 = select <4 x i1> %v.2, <4 x float> %v.4, <4 x float> %v.6
  store <4 x float> %v.7, ptr %out, align 1
  ret void
}
@rows220 = private constant [312 x i8] c"\00\FF\FF\FF\01\00\00\3F\FF\FF\FF\44\00\00\00\80\00\00\80\3F\00\00\30\C0\00\00\80\3F\00\00\C0\3F\00\00\00\80\00\00\30\C0\FF\FF\FF\44\00\00\00\80\00\00\80\3F\00\FF\00\FF\04\D7\70\41\F5\3D\AD\40\3B\6D\2A\49\7C\FF\3D\40\DD\9A\B4\4B\BE\F5\4C\40\DD\31\6A\62\33\C3\C9\BF\DD\9A\B4\4B\F5\3D\AD\40\DD\31\6A\62\7C\FF\3D\40\FF\FF\00\00\A5\F5\C6\BE\00\00\00\80\00\00\C0\40\09\B9\63\43\FC\18\71\40\00\00\C0\FF\00\00\00\80\58\59\D5\BF\A5\F5\C6\BE\00\00\00\80\00\00\00\80\58\59\D5\BF\00\FF\FF\FF\3F\00\00\01\44\FF\FF\FF\80\00\00\00\3F\80\00\00\C0\30\00\00\3F\80\00\00\3F\C0\00\00\80\00\00\00\C0\30\00\00\44\FF\FF\FF\80\00\00\00\3F\80\00\00\00\FF\00\FF\41\70\D7\04\40\AD\3D\F5\49\2A\6D\3B\40\3D\FF\7C\4B\B4\9A\DD\40\4C\F5\BE\62\6A\31\DD\BF\C9\C3\33\4B\B4\9A\DD\40\AD\3D\F5\62\6A\31\DD\40\3D\FF\7C\FF\FF\00\00\BE\C6\F5\A5\80\00\00\00\40\C0\00\00\43\63\B9\09\40\71\18\FC\FF\C0\00\00\80\00\00\00\BF\D5\59\58\BE\C6\F5\A5\80\00\00\00\80\00\00\00\BF\D5\59\58", align 1

define hidden void @f221(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call <2 x i32> @llvm.cttz.v2i32(<2 x i32> <i32 2, i32 2>, i1 false)
  store <2 x i32> %v.1, ptr %out, align 1
  ret void
}
@rows221 = private constant [64 x i8] c"\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\01", align 1

define hidden void @f222(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = sitofp <1 x i32> %v.1 to <1 x double>
  store <1 x double> %v.2, ptr %out, align 1
  ret void
}
@rows222 = private constant [144 x i8] c"\01\00\04\00\00\00\00\00\04\00\10\41\CC\8B\98\1C\00\00\00\CC\8B\98\BC\41\01\00\00\00\00\00\00\00\00\00\F0\3F\EC\39\50\E5\00\00\00\14\C6\AF\BA\C1\02\00\00\00\00\00\00\00\00\00\00\40\FD\FF\FF\FF\00\00\00\00\00\00\08\C0\00\04\00\01\41\10\00\04\00\00\00\00\1C\98\8B\CC\41\BC\98\8B\CC\00\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00\E5\50\39\EC\C1\BA\AF\C6\14\00\00\00\00\00\00\02\40\00\00\00\00\00\00\00\FF\FF\FF\FD\C0\08\00\00\00\00\00\00", align 1

define hidden void @f223(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.fabs.f32(float %v.1)
  store float %v.2, ptr %out, align 4
  ret void
}
@rows223 = private constant [96 x i8] c"\00\00\00\CF\00\00\00\4F\5A\81\5F\62\5A\81\5F\62\91\71\4F\43\91\71\4F\43\00\00\00\00\00\00\00\00\00\00\00\3F\00\00\00\3F\E0\18\F6\C1\E0\18\F6\41\CF\00\00\00\4F\00\00\00\62\5F\81\5A\62\5F\81\5A\43\4F\71\91\43\4F\71\91\00\00\00\00\00\00\00\00\3F\00\00\00\3F\00\00\00\C1\F6\18\E0\41\F6\18\E0", align 4

define hidden void @f224(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.sadd.sat.i32(i32 %v.1, i32 1)
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows224 = private constant [96 x i8] c"\01\00\00\00\02\00\00\00\7B\87\BD\72\7C\87\BD\72\FF\FF\DF\FF\00\00\E0\FF\00\00\00\00\01\00\00\00\03\00\00\00\04\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\01\00\00\00\02\72\BD\87\7B\72\BD\87\7C\FF\DF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\01\00\00\00\03\00\00\00\04\7F\FF\FF\FF\7F\FF\FF\FF", align 1

define hidden void @f225(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  br label %loop.4
loop.4:
  %v.5 = phi i32 [ 0, %entry ], [ %loop.4.next, %loop.4.pass ]
  %v.6 = phi i32 [ %v.1, %entry ], [ %v.8, %loop.4.pass ]
  %v.7 = icmp slt i32 %v.5, %v.3
  br i1 %v.7, label %loop.4.pass, label %loop.4.done
loop.4.pass:
  %v.8 = call i32 @llvm.umin.i32(i32 %v.6, i32 -2147483648)
  %loop.4.next = add nsw i32 %v.5, 1
  br label %loop.4
loop.4.done:
  store i32 %v.6, ptr %out, align 4
  ret void
}
@rows225 = private constant [144 x i8] c"\FF\FF\FF\7F\07\00\00\00\FF\FF\FF\7F\E4\22\7C\48\09\00\00\00\E4\22\7C\48\00\00\00\80\02\00\00\00\00\00\00\80\FC\FF\FF\FF\06\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\01\00\00\00\05\00\00\00\02\00\00\00\05\00\00\00\7F\FF\FF\FF\00\00\00\07\7F\FF\FF\FF\48\7C\22\E4\00\00\00\09\48\7C\22\E4\80\00\00\00\00\00\00\02\80\00\00\00\FF\FF\FF\FC\00\00\00\06\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\05\00\00\00\02\00\00\00\05", align 4

define hidden void @f226(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = lshr i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows226 = private constant [144 x i8] c"\FF\FF\FF\FF\1F\00\00\00\01\00\00\00\B1\6C\AC\BB\1F\00\00\00\01\00\00\00\7D\28\75\A2\1B\00\00\00\14\00\00\00\01\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\1F\00\00\00\00\00\00\00\FF\FF\00\00\1F\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\1F\00\00\00\01\BB\AC\6C\B1\00\00\00\1F\00\00\00\01\A2\75\28\7D\00\00\00\1B\00\00\00\14\00\00\00\01\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\1F\00\00\00\00\00\00\FF\FF\00\00\00\1F\00\00\00\00", align 4

define hidden void @f227(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile double, ptr %v.2, align 8
  %v.4 = fcmp ogt double %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = icmp ugt i1 %v.4, %v.7
  %v.9 = zext i1 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows227 = private constant [288 x i8] c"\75\A3\8A\49\AE\5C\67\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\89\70\00\75\8E\0D\FD\C3\B0\2B\43\DC\E8\D4\22\C0\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\EF\FF\00\00\00\00\00\00\18\40\01\00\00\00\00\00\00\00\AF\39\14\2F\61\D7\6A\C0\00\00\00\00\00\00\02\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\04\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\94\3D\18\BD\C4\EC\54\40\00\00\00\00\00\00\00\00\C0\67\5C\AE\49\8A\A3\75\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C3\FD\0D\8E\75\00\70\89\C0\22\D4\E8\DC\43\2B\B0\00\00\00\00\00\00\00\00\FF\EF\FF\FF\FF\FF\FF\FF\40\18\00\00\00\00\00\00\01\00\00\00\00\00\00\00\C0\6A\D7\61\2F\14\39\AF\40\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\40\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\54\EC\C4\BD\18\3D\94\00\00\00\00\00\00\00\00", align 8

define hidden void @f228(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i2>
  %v.3 = call i2 @llvm.vector.reduce.add.v1i2(<1 x i2> %v.2)
  %v.4 = add nuw i2 %v.3, -1
  %v.5 = ashr exact i2 %v.4, 0
  %v.6 = zext i2 %v.5 to i8
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows228 = private constant [16 x i8] c"\00\03\00\03\00\03\00\03\00\03\00\03\00\03\00\03", align 1

define hidden void @f229(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = ashr exact i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows229 = private constant [12 x i8] c"\00\00\0F\00\00\00\00\00\00\0F\00\00", align 2

define hidden void @f230(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = sub nuw i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows230 = private constant [144 x i8] c"\00\00\00\80\00\00\00\00\00\00\00\80\5B\B3\48\C6\81\B2\27\8D\DA\00\21\39\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\7F\FA\FF\FF\FF\7D\B2\0D\35\7D\4D\F2\CA\04\00\00\00\02\00\00\00\02\00\00\00\F9\FF\FF\FF\00\00\00\00\F9\FF\FF\FF\80\00\00\00\00\00\00\00\80\00\00\00\C6\48\B3\5B\8D\27\B2\81\39\21\00\DA\FF\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\FF\FF\FF\FA\35\0D\B2\7D\CA\F2\4D\7D\00\00\00\04\00\00\00\02\00\00\00\02\FF\FF\FF\F9\00\00\00\00\FF\FF\FF\F9", align 4

define hidden void @f231(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = ashr exact i16 %v.1, 9
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile i64, ptr %v.3, align 1
  %v.5 = udiv i64 %v.4, 11
  store i16 %v.2, ptr %out, align 1
  %v.6 = getelementptr i8, ptr %out, i32 2
  store i64 %v.5, ptr %v.6, align 1
  ret void
}
@rows231 = private constant [40 x i8] c"\00\80\FF\FF\FF\FF\FF\FF\FF\7F\C0\FF\E8\A2\8B\2E\BA\E8\A2\0B\80\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\C0\0B\A2\E8\BA\2E\8B\A2\E8", align 1

define hidden void @f232(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = call i16 @llvm.smax.i16(i16 %v.1, i16 %v.3)
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows232 = private constant [72 x i8] c"\E6\DB\03\00\03\00\32\F8\85\6D\85\6D\12\3F\00\10\12\3F\70\E0\00\80\70\E0\00\00\07\00\07\00\00\00\00\C0\00\00\DB\E6\00\03\00\03\F8\32\6D\85\6D\85\3F\12\10\00\3F\12\E0\70\80\00\E0\70\00\00\00\07\00\07\00\00\C0\00\00\00", align 1

define hidden void @f233(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = xor <2 x i64> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load i64, ptr %v.5, align 8
  store volatile <2 x i64> %v.3, ptr %scratch, align 64
  br label %loop.7
loop.7:
  %v.8 = phi i32 [ 0, %entry ], [ %loop.7.next, %loop.7.pass ]
  %v.9 = phi i64 [ %v.6, %entry ], [ %v.13, %loop.7.pass ]
  %v.10 = icmp slt i32 %v.8, 2
  br i1 %v.10, label %loop.7.pass, label %loop.7.done
loop.7.pass:
  %v.11 = getelementptr i64, ptr %scratch, i32 %v.8
  %v.12 = load i64, ptr %v.11
  %v.13 = call i64 @llvm.ssub.sat.i64(i64 %v.9, i64 %v.12)
  %loop.7.next = add nsw i32 %v.8, 1
  br label %loop.7
loop.7.done:
  store <2 x i64> %v.4, ptr %out, align 16
  %v.14 = getelementptr i8, ptr %out, i32 16
  store i64 %v.9, ptr %v.14, align 1
  ret void
}
@rows233 = private constant [512 x i8] c"\00\00\00\00\00\00\00\00\11\C2\E2\CE\1D\08\3A\7A\00\10\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\10\00\00\00\00\00\00\10\C2\E2\CE\1D\08\3A\7A\00\00\00\00\00\00\00\80\EE\3C\16\B5\87\E9\11\38\B6\FB\19\DA\A3\F6\BC\51\18\36\FF\A2\04\C3\65\A0\50\84\30\93\36\BE\4C\BB\37\14\46\18\14\69\A1\88\F6\0A\E9\17\83\2A\74\98\E6\7F\29\49\95\48\F0\EA\CF\59\16\E2\D8\E7\EE\2C\F2\13\67\79\65\B0\61\E5\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\EF\50\60\6C\8D\5C\B0\40\01\00\00\00\00\00\00\00\F2\13\67\79\65\B0\61\E5\E9\50\60\6C\8D\5C\B0\40\12\AF\9F\93\72\A3\4F\BF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\80\00\05\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\7F\FE\FF\FF\FF\FF\FF\7F\7F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\7A\3A\08\1D\CE\E2\C2\11\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\7A\3A\08\1D\CE\E2\C2\10\80\00\00\00\00\00\00\00\38\11\E9\87\B5\16\3C\EE\51\BC\F6\A3\DA\19\FB\B6\A0\65\C3\04\A2\FF\36\18\BB\4C\BE\36\93\30\84\50\88\A1\69\14\18\46\14\37\98\74\2A\83\17\E9\0A\F6\EA\F0\48\95\49\29\7F\E6\2C\EE\E7\D8\E2\16\59\CF\E5\61\B0\65\79\67\13\F2\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\40\B0\5C\8D\6C\60\50\EF\00\00\00\00\00\00\00\01\E5\61\B0\65\79\67\13\F2\40\B0\5C\8D\6C\60\50\E9\BF\4F\A3\72\93\9F\AF\12\7F\FF\FF\FF\FF\FF\FF\FF\00\80\00\00\00\00\00\01\00\00\00\00\00\00\00\05\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FA\7F\7F\FF\FF\FF\FF\FF\FE\80\00\00\00\00\00\00\00", align 16

define hidden void @f234(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sub i8 %v.1, 0
  %v.3 = xor i8 %v.2, %v.1
  %v.4 = icmp uge i8 %v.3, 0
  %v.5 = getelementptr i8, ptr %in, i32 1
  %v.6 = load volatile i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = call { i1, i1 } @llvm.sadd.with.overflow.i1(i1 %v.4, i1 %v.7)
  %v.9 = extractvalue { i1, i1 } %v.8, 1
  %v.10 = sext i1 %v.9 to i8
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows234 = private constant [36 x i8] c"\7F\00\00\8C\FF\FF\80\FF\FF\80\00\00\01\00\00\FF\00\00\7F\00\00\8C\FF\FF\80\FF\FF\80\00\00\01\00\00\FF\00\00", align 1

define hidden void @f235(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = select i1 %v.2, i1 false, i1 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = call i1 @llvm.smax.i1(i1 %v.6, i1 %v.9)
  %v.11 = sext i1 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows235 = private constant [48 x i8] c"\00\00\FF\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\FF\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\FF\00\00\00\00\00\00\00", align 1

define hidden void @f236(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i16>
  %v.3 = call i16 @llvm.vector.reduce.smin.v2i16(<2 x i16> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load i16, ptr %v.4, align 2
  %v.6 = shl i16 %v.3, %v.5
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows236 = private constant [256 x i8] c"\FF\FF\FE\FF\FF\FF\FF\FF\B2\02\65\1F\49\47\3B\4A\0F\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\E3\BB\62\60\65\BB\44\AE\1F\C0\0F\58\87\6C\DF\D4\0F\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\0E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\03\00\00\00\00\00\00\00\04\00\F0\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FE\FF\FF\4A\3B\47\49\1F\65\02\B2\00\0F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\AE\44\BB\65\60\62\BB\E3\D4\DF\6C\87\58\0F\C0\1F\00\0F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\0E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\03\00\04\FF\F0\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f237(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i32 [ 65535, %arm.5 ], [ %v.4, %entry ]
  %v.8 = add nuw i32 %v.7, 7
  %v.9 = call i32 @llvm.ssub.sat.i32(i32 %v.8, i32 %v.4)
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows237 = private constant [144 x i8] c"\00\00\00\00\00\00\00\F8\07\00\00\00\00\00\00\00\E7\34\49\13\07\00\00\00\01\00\00\00\01\00\00\00\05\00\01\00\00\00\00\00\00\00\FF\FF\07\00\00\00\01\00\00\00\05\00\00\00\01\00\01\00\00\00\00\00\04\00\00\00\07\00\00\00\00\00\00\00\F8\00\00\00\00\00\00\07\00\00\00\00\13\49\34\E7\00\00\00\07\01\00\00\00\00\00\00\01\00\01\00\05\00\00\00\00\FF\FF\00\00\00\00\00\07\01\00\00\00\00\00\00\05\00\01\00\01\00\00\00\00\00\00\00\04\00\00\00\07", align 4

define hidden void @f238(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load float, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load float, ptr %v.5, align 4
  %v.7 = select i1 %v.2, float %v.4, float %v.6
  %v.8 = getelementptr i8, ptr %in, i32 12
  %v.9 = load float, ptr %v.8, align 4
  %v.10 = call float @llvm.fma.f32(float %v.7, float %v.9, float %v.7)
  store float %v.10, ptr %out, align 4
  ret void
}
@rows238 = private constant [240 x i8] c"\FF\00\00\00\00\00\80\BF\00\00\40\C0\C1\52\5F\C3\C1\52\5E\43\FF\00\00\00\B6\C9\1B\62\90\32\70\4E\05\47\40\41\38\7E\FD\63\00\00\00\00\10\86\64\C3\00\00\00\00\FF\FF\7F\5F\00\00\00\00\00\00\00\00\00\00\00\BF\00\00\20\C0\00\00\C0\BF\00\00\A0\3F\00\00\00\00\B4\46\96\3E\00\00\90\40\00\00\80\BF\00\00\00\00\FF\00\00\00\84\FF\1B\41\2E\CA\81\47\33\15\C2\40\7E\C4\89\42\FF\00\00\00\BF\80\00\00\C0\40\00\00\C3\5F\52\C1\43\5E\52\C1\FF\00\00\00\62\1B\C9\B6\4E\70\32\90\41\40\47\05\63\FD\7E\38\00\00\00\00\C3\64\86\10\00\00\00\00\5F\7F\FF\FF\00\00\00\00\00\00\00\00\BF\00\00\00\C0\20\00\00\BF\C0\00\00\3F\A0\00\00\00\00\00\00\3E\96\46\B4\40\90\00\00\BF\80\00\00\00\00\00\00\FF\00\00\00\41\1B\FF\84\47\81\CA\2E\40\C2\15\33\42\89\C4\7E", align 4

define hidden void @f239(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = ashr <4 x i8> %v.1, <i8 7, i8 7, i8 7, i8 7>
  store <4 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows239 = private constant [48 x i8] c"\80\48\03\FF\FF\00\00\FF\BB\A8\65\FC\FF\FF\00\FF\80\00\05\F9\FF\00\00\FF\80\48\03\FF\FF\00\00\FF\BB\A8\65\FC\FF\FF\00\FF\80\00\05\F9\FF\00\00\FF", align 1

define hidden void @f240(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  %v.4 = and <2 x i64> %v.1, %v.3
  store <2 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows240 = private constant [384 x i8] c"\F4\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\95\B3\7F\28\DD\AF\DF\7D\A2\30\D2\CE\1A\DF\30\73\35\4D\A0\AD\73\99\4F\2F\BA\78\F6\2C\27\0B\C1\B3\15\01\20\28\51\89\4F\2D\A2\30\D2\0C\02\0B\00\33\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\B3\3C\81\41\A4\2D\E8\1C\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\7F\82\43\A2\13\0B\97\69\F9\DA\18\72\F1\98\57\6C\A9\F0\FF\FF\FF\FF\FF\FF\FF\BD\9E\13\42\1A\38\3A\D1\80\43\A2\13\0B\97\69\F9\98\18\12\40\18\10\28\81\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\7D\DF\AF\DD\28\7F\B3\95\73\30\DF\1A\CE\D2\30\A2\2F\4F\99\73\AD\A0\4D\35\B3\C1\0B\27\2C\F6\78\BA\2D\4F\89\51\28\20\01\15\33\00\0B\02\0C\D2\30\A2\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\1C\E8\2D\A4\41\81\3C\B3\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\00\F9\69\97\0B\13\A2\43\82\A9\6C\57\98\F1\72\18\DA\FF\FF\FF\FF\FF\FF\FF\F0\D1\3A\38\1A\42\13\9E\BD\F9\69\97\0B\13\A2\43\80\81\28\10\18\40\12\18\98", align 1

define hidden void @f241(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 4
  %v.4 = call float @llvm.copysign.f32(float %v.1, float %v.3)
  store float %v.4, ptr %out, align 4
  ret void
}
@rows241 = private constant [144 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\99\9F\30\41\4D\95\C3\DF\99\9F\30\C1\00\00\80\BF\00\00\80\FF\00\00\80\BF\CD\E3\57\C3\01\00\00\3F\CD\E3\57\43\00\00\20\40\00\00\20\C0\00\00\20\C0\00\00\80\3F\00\00\80\3F\00\00\80\3F\00\00\00\00\00\00\00\00\00\00\00\00\41\30\9F\99\DF\C3\95\4D\C1\30\9F\99\BF\80\00\00\FF\80\00\00\BF\80\00\00\C3\57\E3\CD\3F\00\00\01\43\57\E3\CD\40\20\00\00\C0\20\00\00\C0\20\00\00\3F\80\00\00\3F\80\00\00\3F\80\00\00", align 4

define hidden void @f242(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = extractelement <2 x i8> %v.1, i16 %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows242 = private constant [48 x i8] c"\81\09\01\00\09\00\73\97\00\00\73\00\80\01\01\00\01\00\43\7F\01\00\7F\00\81\09\00\01\09\00\73\97\00\00\73\00\80\01\00\01\01\00\43\7F\00\01\7F\00", align 2

define hidden void @f243(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i128>, ptr %in, align 16
  store volatile <1 x i128> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <1 x i128>, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 16
  %v.5 = add <2 x i64> %v.4, <i64 -33554433, i64 -33554433>
  store <1 x i128> %v.2, ptr %out, align 16
  %v.6 = getelementptr i8, ptr %out, i32 16
  store <2 x i64> %v.5, ptr %v.6, align 1
  ret void
}
@rows243 = private constant [512 x i8] c"\B0\C9\94\3D\65\8C\AC\F4\69\EB\87\C5\0B\A0\AF\C5\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\80\B0\C9\94\3D\65\8C\AC\F4\69\EB\87\C5\0B\A0\AF\C5\FE\FF\FF\FD\FF\FF\FF\7F\FF\FF\FF\FD\FF\FF\FF\7F\AF\25\6E\B2\4F\93\78\97\18\C7\55\B8\25\49\D7\FD\41\E7\C3\82\F2\2C\76\FA\99\89\F1\7A\4C\23\B5\EE\AF\25\6E\B2\4F\93\78\97\18\C7\55\B8\25\49\D7\FD\40\E7\C3\80\F2\2C\76\FA\98\89\F1\78\4C\23\B5\EE\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\FD\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\7F\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\A2\A3\1E\86\62\8E\24\94\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\FE\FF\FF\FF\FF\A1\A3\1E\84\62\8E\24\94\C5\AF\A0\0B\C5\87\EB\69\F4\AC\8C\65\3D\94\C9\B0\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\C5\AF\A0\0B\C5\87\EB\69\F4\AC\8C\65\3D\94\C9\B0\7F\FF\FF\FF\FD\FF\FF\FE\7F\FF\FF\FF\FD\FF\FF\FF\FD\D7\49\25\B8\55\C7\18\97\78\93\4F\B2\6E\25\AF\FA\76\2C\F2\82\C3\E7\41\EE\B5\23\4C\7A\F1\89\99\FD\D7\49\25\B8\55\C7\18\97\78\93\4F\B2\6E\25\AF\FA\76\2C\F2\80\C3\E7\40\EE\B5\23\4C\78\F1\89\98\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FD\FE\FF\FF\7F\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\00\00\00\00\00\00\00\01\94\24\8E\62\86\1E\A3\A2\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FE\00\00\00\94\24\8E\62\84\1E\A3\A1", align 16

define hidden void @f244(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i16>, ptr %v.3, align 1
  %v.5 = select <2 x i1> %v.2, <2 x i16> %v.4, <2 x i16> <i16 0, i16 0>
  %v.6 = getelementptr i8, ptr %in, i32 6
  %v.7 = load <2 x i16>, ptr %v.6, align 1
  %v.8 = call <2 x i16> @llvm.umul.fix.sat.v2i16(<2 x i16> %v.5, <2 x i16> %v.7, i32 14)
  %v.9 = sitofp <2 x i16> %v.8 to <2 x double>
  store <2 x double> %v.9, ptr %out, align 1
  ret void
}
@rows244 = private constant [104 x i8] c"\00\00\F7\FF\FE\FF\6E\C5\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\A6\7C\65\90\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\F7\FF\FE\C5\6E\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FD\7C\A6\90\65\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f245(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fptoui float %v.1 to i13
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = trunc i16 %v.4 to i13
  %v.6 = call { i13, i1 } @llvm.uadd.with.overflow.i13(i13 %v.5, i13 %v.2)
  %v.7 = extractvalue { i13, i1 } %v.6, 0
  %v.8 = zext i13 %v.2 to i16
  store i16 %v.8, ptr %out, align 1
  %v.9 = zext i13 %v.7 to i16
  %v.10 = getelementptr i8, ptr %out, i32 2
  store i16 %v.9, ptr %v.10, align 1
  ret void
}
@rows245 = private constant [120 x i8] c"\DE\97\74\41\00\00\0F\00\0F\00\43\0E\A3\45\DE\12\61\14\3F\07\DA\58\71\43\F8\1F\F1\00\E9\00\13\02\83\45\FF\03\60\10\5F\14\00\00\C0\3F\04\00\01\00\05\00\EA\1D\84\44\95\0B\20\04\B5\0F\41\74\97\DE\00\00\00\0F\00\0F\45\A3\0E\43\12\DE\14\61\07\3F\43\71\58\DA\1F\F8\00\F1\00\E9\45\83\02\13\03\FF\10\60\14\5F\3F\C0\00\00\00\04\00\01\00\05\44\84\1D\EA\0B\95\04\20\0F\B5", align 1

define hidden void @f246(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = urem i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows246 = private constant [144 x i8] c"\41\00\00\00\0A\00\00\00\05\00\00\00\51\11\86\C9\20\3E\C4\7A\31\D3\C1\4E\ED\AC\9B\86\FF\FF\FF\7F\EE\AC\9B\06\C0\FF\FF\FF\01\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\00\00\00\00\F9\FF\FF\FF\00\00\00\80\F9\FF\FF\7F\00\00\00\41\00\00\00\0A\00\00\00\05\C9\86\11\51\7A\C4\3E\20\4E\C1\D3\31\86\9B\AC\ED\7F\FF\FF\FF\06\9B\AC\EE\FF\FF\FF\C0\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\00\FF\FF\FF\F9\80\00\00\00\7F\FF\FF\F9", align 4

define hidden void @f247(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 9
  %v.6 = load volatile i64, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i64 %v.4, i64 %v.6
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows247 = private constant [300 x i8] c"\FF\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\3C\F6\92\91\D9\33\7C\FE\62\A7\2F\0B\26\B4\DE\6A\3C\F6\92\91\D9\33\7C\FE\00\FF\FF\FF\FF\FF\FF\FF\FF\FD\92\83\9C\97\37\4E\69\FD\92\83\9C\97\37\4E\69\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\08\01\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\FF\FE\7C\33\D9\91\92\F6\3C\6A\DE\B4\26\0B\2F\A7\62\FE\7C\33\D9\91\92\F6\3C\00\FF\FF\FF\FF\FF\FF\FF\FF\69\4E\37\97\9C\83\92\FD\69\4E\37\97\9C\83\92\FD\00\00\00\00\00\00\00\00\01\08\00\00\00\00\00\00\01\08\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f248(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 64
  %v.2 = call i128 @llvm.vector.reduce.and.v4i128(<4 x i128> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load i128, ptr %v.3, align 16
  %v.5 = or i128 %v.2, %v.4
  store i128 %v.5, ptr %out, align 16
  ret void
}
@rows248 = private constant [768 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\39\D0\A7\6E\18\16\44\8A\30\16\FC\B2\10\5A\D5\05\02\B2\AB\ED\65\31\43\22\BF\7B\4D\D4\1D\42\09\4F\91\A6\04\B8\64\A2\32\2A\FB\01\8F\50\DC\11\16\55\C1\F3\8A\5E\A7\20\C8\EB\C4\B3\FF\55\90\64\C8\1E\AD\8C\E0\6A\80\DE\04\ED\4F\C8\7E\7E\FE\2A\2C\9B\AD\8C\E0\6A\80\DE\04\EF\4F\C8\7E\7E\FE\2A\2C\9F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\D5\5A\10\B2\FC\16\30\8A\44\16\18\6E\A7\D0\39\4F\09\42\1D\D4\4D\7B\BF\22\43\31\65\ED\AB\B2\02\55\16\11\DC\50\8F\01\FB\2A\32\A2\64\B8\04\A6\91\1E\C8\64\90\55\FF\B3\C4\EB\C8\20\A7\5E\8A\F3\C1\9B\2C\2A\FE\7E\7E\C8\4F\ED\04\DE\80\6A\E0\8C\AD\9F\2C\2A\FE\7E\7E\C8\4F\EF\04\DE\80\6A\E0\8C\AD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f249(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 16
  %v.2 = bitcast <8 x i16> %v.1 to <2 x i64>
  %v.3 = extractelement <2 x i64> %v.2, i32 0
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows249 = private constant [128 x i8] c"\FF\7F\FF\FB\BA\00\C0\FF\FF\7F\FF\7F\00\F0\FF\7F\FF\7F\FF\FB\BA\00\C0\FF\C0\FF\BA\00\FF\FB\FF\7F\97\51\D5\C8\24\4C\E5\46\82\E1\EC\6F\3D\13\71\8A\97\51\D5\C8\24\4C\E5\46\E5\46\24\4C\D5\C8\97\51\7F\FF\FB\FF\00\BA\FF\C0\7F\FF\7F\FF\F0\00\7F\FF\FF\C0\00\BA\FB\FF\7F\FF\7F\FF\FB\FF\00\BA\FF\C0\51\97\C8\D5\4C\24\46\E5\E1\82\6F\EC\13\3D\8A\71\46\E5\4C\24\C8\D5\51\97\51\97\C8\D5\4C\24\46\E5", align 16

define hidden void @f250(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = call i24 @llvm.ctlz.i24(i24 %v.2, i1 true)
  %v.4 = trunc i24 %v.3 to i1
  br i1 %v.4, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i24 [ 32769, %arm.5 ], [ 3, %entry ]
  %v.8 = sext i24 %v.7 to i32
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows250 = private constant [96 x i8] c"\3F\2A\D7\FF\03\00\00\00\0F\D4\91\FF\03\00\00\00\00\00\80\FF\03\00\00\00\01\00\80\FF\03\00\00\00\01\00\00\00\01\80\00\00\FF\FE\FF\FF\03\00\00\00\FF\D7\2A\3F\00\00\00\03\FF\91\D4\0F\00\00\00\03\FF\80\00\00\00\00\00\03\FF\80\00\01\00\00\00\03\00\00\00\01\00\00\80\01\FF\FF\FE\FF\00\00\00\03", align 1

define hidden void @f251(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile <2 x i8>, ptr %v.3, align 2
  %v.5 = select <2 x i1> %v.2, <2 x i8> <i8 2, i8 2>, <2 x i8> %v.4
  %v.6 = call <2 x i8> @llvm.abs.v2i8(<2 x i8> %v.5, i1 true)
  store <2 x i8> %v.6, ptr %out, align 2
  ret void
}
@rows251 = private constant [48 x i8] c"\00\01\FE\01\02\02\01\00\C1\78\02\78\01\01\B8\03\02\02\01\01\80\7F\02\02\00\01\FE\01\02\02\01\00\C1\78\02\78\01\01\B8\03\02\02\01\01\80\7F\02\02", align 2

define hidden void @f252(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = zext <4 x i16> %v.1 to <4 x i32>
  store <4 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows252 = private constant [144 x i8] c"\00\80\80\FF\FF\01\81\00\00\80\00\00\80\FF\00\00\FF\01\00\00\81\00\00\00\98\25\DB\F0\42\B4\E2\4B\98\25\00\00\DB\F0\00\00\42\B4\00\00\E2\4B\00\00\00\80\FD\FF\FF\7F\07\00\00\80\00\00\FD\FF\00\00\FF\7F\00\00\07\00\00\00\80\00\FF\80\01\FF\00\81\00\00\80\00\00\00\FF\80\00\00\01\FF\00\00\00\81\25\98\F0\DB\B4\42\4B\E2\00\00\25\98\00\00\F0\DB\00\00\B4\42\00\00\4B\E2\80\00\FF\FD\7F\FF\00\07\00\00\80\00\00\00\FF\FD\00\00\7F\FF\00\00\00\07", align 1

define hidden void @f253(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = call <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16> %v.1, <2 x i16> <i16 -1, i16 128>)
  store <2 x i16> %v.2, ptr %out, align 4
  ret void
}
@rows253 = private constant [64 x i8] c"\00\80\00\80\01\80\00\80\E3\A3\9C\37\E4\A3\1C\37\FF\7F\80\44\FF\7F\00\44\FF\7F\40\00\FF\7F\C0\FF\80\00\80\00\80\01\80\00\A3\E3\37\9C\A3\E4\37\1C\7F\FF\44\80\7F\FF\44\00\7F\FF\00\40\7F\FF\FF\C0", align 4

define hidden void @f254(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = sub <4 x i32> %v.1, <i32 1626636516, i32 1626636516, i32 1626636516, i32 1626636516>
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows254 = private constant [192 x i8] c"\FF\FF\FF\7F\F5\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\1B\7F\0B\1F\11\7F\0B\9F\1C\7F\0B\1F\1B\7F\0B\9F\7B\11\AB\A4\BD\07\C2\BB\F8\78\77\D0\10\C2\A0\E2\97\90\B6\43\D9\86\CD\5A\14\F8\82\6F\2C\41\AC\81\01\00\00\00\F7\FF\FF\FF\F5\FF\FF\FF\F7\FF\FF\FF\1D\7F\0B\9F\13\7F\0B\9F\11\7F\0B\9F\13\7F\0B\9F\7F\FF\FF\FF\FF\FF\FF\F5\80\00\00\00\FF\FF\FF\FF\1F\0B\7F\1B\9F\0B\7F\11\1F\0B\7F\1C\9F\0B\7F\1B\A4\AB\11\7B\BB\C2\07\BD\D0\77\78\F8\E2\A0\C2\10\43\B6\90\97\5A\CD\86\D9\6F\82\F8\14\81\AC\41\2C\00\00\00\01\FF\FF\FF\F7\FF\FF\FF\F5\FF\FF\FF\F7\9F\0B\7F\1D\9F\0B\7F\13\9F\0B\7F\11\9F\0B\7F\13", align 16

define hidden void @f255(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = call <2 x i64> @llvm.ctpop.v2i64(<2 x i64> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = and <2 x i64> %v.2, %v.4
  store <2 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows255 = private constant [384 x i8] c"\01\00\01\00\00\00\00\00\80\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\18\A4\28\D6\99\D5\C1\3D\72\40\0C\EA\78\C2\67\67\AB\68\2C\2E\A7\73\53\79\14\73\8E\46\03\9F\B2\49\09\00\00\00\00\00\00\00\14\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\F9\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3D\C1\D5\99\D6\28\A4\18\67\67\C2\78\EA\0C\40\72\79\53\73\A7\2E\2C\68\AB\49\B2\9F\03\46\8E\73\14\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\14\00\00\00\00\00\00\00\01\00\20\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06", align 1

define hidden void @f256(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i32>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <8 x i32>, ptr %v.2, align 32
  %v.4 = shl <8 x i32> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 64
  %v.6 = load <2 x i64>, ptr %v.5, align 16
  %v.7 = getelementptr i8, ptr %in, i32 80
  %v.8 = load <2 x i64>, ptr %v.7, align 16
  %v.9 = or <2 x i64> %v.6, %v.8
  store <8 x i32> %v.4, ptr %out, align 32
  %v.10 = getelementptr i8, ptr %out, i32 32
  store <2 x i64> %v.9, ptr %v.10, align 1
  ret void
}
@rows256 = private constant [640 x i8] c"\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\01\00\01\00\08\FC\DD\8D\42\CE\8D\34\FF\FF\FF\7F\07\00\00\00\1F\00\00\00\12\00\00\00\12\00\00\00\1F\00\00\00\1C\00\00\00\1B\00\00\00\0F\00\00\00\FF\FF\FF\FF\07\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\FF\00\00\00\00\00\00\FC\FF\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\10\00\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\83\A9\A3\89\CE\15\EF\6C\0A\52\69\05\46\FE\6B\7C\1E\81\40\76\1D\73\E2\D8\0D\47\85\A0\04\3F\11\8D\08\00\00\00\03\00\00\00\1F\00\00\00\1F\00\00\00\04\00\00\00\1D\00\00\00\19\00\00\00\1F\00\00\00\44\F2\83\A2\34\71\75\0D\4C\65\DF\E3\79\7F\79\09\3C\86\3B\25\2A\6D\5D\0D\08\D8\DA\AA\9F\35\CA\79\00\83\A9\A3\70\AE\78\67\00\00\00\00\00\00\00\00\E0\11\08\64\00\00\00\A0\00\00\00\1A\00\00\00\00\7C\F6\BB\A7\3E\7D\7D\0D\4C\FD\DF\EB\FF\7F\FB\79\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\00\7F\FF\FF\FF\00\00\00\00\00\01\00\01\8D\DD\FC\08\34\8D\CE\42\7F\FF\FF\FF\00\00\00\07\00\00\00\1F\00\00\00\12\00\00\00\12\00\00\00\1F\00\00\00\1C\00\00\00\1B\00\00\00\0F\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\FF\FC\00\00\00\00\00\00\80\00\00\00\80\00\00\00\10\00\00\00\FF\FF\80\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\89\A3\A9\83\6C\EF\15\CE\05\69\52\0A\7C\6B\FE\46\76\40\81\1E\D8\E2\73\1D\A0\85\47\0D\8D\11\3F\04\00\00\00\08\00\00\00\03\00\00\00\1F\00\00\00\1F\00\00\00\04\00\00\00\1D\00\00\00\19\00\00\00\1F\0D\75\71\34\A2\83\F2\44\09\79\7F\79\E3\DF\65\4C\0D\5D\6D\2A\25\3B\86\3C\79\CA\35\9F\AA\DA\D8\08\A3\A9\83\00\67\78\AE\70\00\00\00\00\00\00\00\00\64\08\11\E0\A0\00\00\00\1A\00\00\00\00\00\00\00\0D\7D\7D\3E\A7\BB\F6\7C\79\FB\7F\FF\EB\DF\FD\4C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f257(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x i8>, ptr %v.2, align 1
  %v.4 = trunc <1 x i8> %v.3 to <1 x i1>
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load volatile <1 x i8>, ptr %v.5, align 1
  %v.7 = trunc <1 x i8> %v.6 to <1 x i1>
  %v.8 = shufflevector <1 x i1> %v.4, <1 x i1> %v.7, <1 x i32> <i32 1>
  %v.9 = select <1 x i1> %v.8, <1 x float> <float -16777215.00>, <1 x float> <float 0.00>
  %v.10 = fadd <1 x float> %v.1, %v.9
  store <1 x float> %v.10, ptr %out, align 4
  ret void
}
@rows257 = private constant [144 x i8] c"\FF\FF\FF\BE\01\01\FF\FF\7F\CB\00\00\FA\9D\FD\4B\01\01\F5\3B\7B\4B\00\00\FF\FF\7F\FF\01\00\FF\FF\7F\FF\00\00\00\00\C0\C0\01\01\02\00\80\CB\00\00\00\00\80\3F\00\01\FE\FF\7F\CB\00\00\00\00\80\3F\01\00\00\00\80\3F\00\00\BE\FF\FF\FF\01\01\CB\7F\FF\FF\00\00\4B\FD\9D\FA\01\01\4B\7B\3B\F5\00\00\FF\7F\FF\FF\01\00\FF\7F\FF\FF\00\00\C0\C0\00\00\01\01\CB\80\00\02\00\00\3F\80\00\00\00\01\CB\7F\FF\FE\00\00\3F\80\00\00\01\00\3F\80\00\00\00\00", align 4

define hidden void @f258(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x i32>, ptr %v.2, align 1
  %v.4 = call <1 x i32> @llvm.fshl.v1i32(<1 x i32> %v.1, <1 x i32> %v.3, <1 x i32> <i32 0>)
  store <1 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows258 = private constant [144 x i8] c"\A6\69\15\27\FC\FF\FF\FF\A6\69\15\27\72\0B\96\04\77\42\87\12\72\0B\96\04\F7\FF\FF\FF\00\00\00\80\F7\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\03\00\00\00\01\00\00\00\03\00\00\00\00\20\00\00\0B\7C\F9\7D\00\20\00\00\27\15\69\A6\FF\FF\FF\FC\27\15\69\A6\04\96\0B\72\12\87\42\77\04\96\0B\72\FF\FF\FF\F7\80\00\00\00\FF\FF\FF\F7\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\03\00\00\00\01\00\00\00\03\00\00\20\00\7D\F9\7C\0B\00\00\20\00", align 1

define hidden void @f259(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = sitofp <4 x i16> %v.1 to <4 x float>
  %v.3 = shufflevector <4 x float> %v.2, <4 x float> <float bitcast (i32 -1067091750 to float), float bitcast (i32 -1067091750 to float), float bitcast (i32 -1067091750 to float), float bitcast (i32 -1067091750 to float)>, <2 x i32> <i32 7, i32 6>
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <2 x float>, ptr %v.4, align 1
  %v.6 = shufflevector <2 x float> %v.3, <2 x float> %v.5, <2 x i32> <i32 1, i32 0>
  store <2 x float> %v.6, ptr %out, align 1
  ret void
}
@rows259 = private constant [144 x i8] c"\FF\7F\FF\7F\FF\FF\F5\FF\64\7E\48\BF\00\00\00\00\DA\78\65\C0\DA\78\65\C0\2C\25\4C\E4\62\D9\E3\E0\DB\10\8E\3F\63\98\4A\5F\DA\78\65\C0\DA\78\65\C0\FF\3F\80\FF\F0\FF\FF\7F\27\B8\51\3F\01\00\00\5A\DA\78\65\C0\DA\78\65\C0\7F\FF\7F\FF\FF\FF\FF\F5\BF\48\7E\64\00\00\00\00\C0\65\78\DA\C0\65\78\DA\25\2C\E4\4C\D9\62\E0\E3\3F\8E\10\DB\5F\4A\98\63\C0\65\78\DA\C0\65\78\DA\3F\FF\FF\80\FF\F0\7F\FF\3F\51\B8\27\5A\00\00\01\C0\65\78\DA\C0\65\78\DA", align 1

define hidden void @f260(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = mul nuw i32 %v.1, %v.3
  %v.5 = bitcast i32 %v.4 to <2 x i16>
  store <2 x i16> %v.5, ptr %out, align 1
  ret void
}
@rows260 = private constant [96 x i8] c"\BF\FF\FF\FF\01\00\00\00\BF\FF\FF\FF\FF\FF\BF\FF\07\00\00\00\03\00\00\00\15\00\00\00\00\00\15\00\FB\FF\FF\FF\01\00\00\00\FB\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\BF\00\00\00\01\FF\BF\FF\FF\FF\FF\FF\BF\00\00\00\07\00\00\00\03\00\15\00\00\00\00\00\15\FF\FF\FF\FB\00\00\00\01\FF\FB\FF\FF\FF\FF\FF\FB", align 1

define hidden void @f261(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i2>
  %v.3 = zext <2 x i2> %v.2 to <2 x i20>
  %v.4 = call i20 @llvm.vector.reduce.smin.v2i20(<2 x i20> %v.3)
  %v.5 = sext i20 %v.4 to i32
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows261 = private constant [48 x i8] c"\01\01\01\00\00\00\00\FF\00\00\00\00\01\01\01\00\00\00\FE\FF\02\00\00\00\01\01\00\00\00\01\00\FF\00\00\00\00\01\01\00\00\00\01\FE\FF\00\00\00\02", align 2

define hidden void @f262(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile <1 x i64>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x i64>, ptr %v.2, align 8
  %v.4 = call <1 x i64> @llvm.uadd.sat.v1i64(<1 x i64> %v.1, <1 x i64> %v.3)
  %v.5 = shufflevector <1 x i64> %v.4, <1 x i64> <i64 -1>, <1 x i32> <i32 1>
  store <1 x i64> %v.5, ptr %out, align 8
  ret void
}
@rows262 = private constant [288 x i8] c"\00\00\00\00\00\00\00\80\0C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\38\6A\E4\E3\79\D1\12\9B\3F\A2\7B\EF\65\1F\18\56\FF\FF\FF\FF\FF\FF\FF\FF\33\BB\5B\D3\E1\AB\1C\B4\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\E0\07\36\32\97\19\30\80\E9\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\FF\FF\FF\FF\FF\FF\FF\FF\9B\12\D1\79\E3\E4\6A\38\56\18\1F\65\EF\7B\A2\3F\FF\FF\FF\FF\FF\FF\FF\FF\B4\1C\AB\E1\D3\5B\BB\33\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\E9\80\30\19\97\32\36\07\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f263(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i7>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i7>
  %v.6 = and <2 x i7> %v.5, <i7 3, i7 3>
  %v.7 = shl <2 x i7> %v.2, %v.6
  %v.8 = sext <2 x i7> %v.7 to <2 x i8>
  store <2 x i8> %v.8, ptr %out, align 1
  ret void
}
@rows263 = private constant [48 x i8] c"\FA\01\3F\3F\D0\08\C3\FC\E5\38\06\FC\3F\00\F5\10\FE\00\FF\00\C1\0A\FE\00\FA\01\3F\3F\D0\08\C3\FC\E5\38\06\FC\3F\00\F5\10\FE\00\FF\00\C1\0A\FE\00", align 1

define hidden void @f264(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = freeze i24 %v.2
  %v.4 = zext i24 %v.3 to i32
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows264 = private constant [96 x i8] c"\00\00\80\00\00\00\80\00\E2\BF\F5\00\E2\BF\F5\00\00\00\00\00\00\00\00\00\01\00\80\00\01\00\80\00\06\00\00\00\06\00\00\00\04\00\00\00\04\00\00\00\00\80\00\00\00\80\00\00\00\F5\BF\E2\00\F5\BF\E2\00\00\00\00\00\00\00\00\00\80\00\01\00\80\00\01\00\00\00\06\00\00\00\06\00\00\00\04\00\00\00\04", align 4

define hidden void @f265(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = icmp uge <2 x i1> %v.2, <i1 true, i1 true>
  %v.4 = sext <2 x i1> %v.3 to <2 x i8>
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows265 = private constant [32 x i8] c"\00\FF\00\FF\FF\00\FF\00\00\00\00\00\FF\00\FF\00\00\FF\00\FF\FF\00\FF\00\00\00\00\00\FF\00\FF\00", align 1

define hidden void @f266(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = select <4 x i1> %v.2, <4 x i54> <i54 7, i54 7, i54 7, i54 7>, <4 x i54> <i54 9007199254740991, i54 129, i54 0, i54 11>
  %v.4 = call <4 x i54> @llvm.cttz.v4i54(<4 x i54> %v.3, i1 true)
  %v.5 = zext <4 x i54> %v.4 to <4 x i64>
  store <4 x i64> %v.5, ptr %out, align 32
  ret void
}
@rows266 = private constant [216 x i8] c"\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f267(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = bitcast <2 x i64> %v.3 to <4 x i32>
  %v.5 = call <4 x i32> @llvm.umax.v4i32(<4 x i32> %v.1, <4 x i32> %v.4)
  store <4 x i32> %v.5, ptr %out, align 16
  ret void
}
@rows267 = private constant [384 x i8] c"\2E\84\F2\82\7A\F9\DE\82\FF\FF\FF\7F\FF\FF\FF\BF\01\04\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\2E\84\F2\82\7A\F9\DE\82\F4\FF\FF\FF\FF\FF\FF\FF\2E\84\F2\82\7A\F9\DE\82\FF\FF\FF\FF\F4\FF\FF\FF\0A\F5\A8\2A\39\3E\02\38\35\63\AB\5D\E5\1E\EB\35\F3\B0\20\ED\DB\D3\04\D9\4C\F5\A7\46\7D\07\38\D6\F3\B0\20\ED\DB\D3\04\D9\35\63\AB\5D\7D\07\38\D6\DB\D3\04\D9\F3\B0\20\ED\7D\07\38\D6\4C\F5\A7\46\FF\FF\FF\7F\00\00\00\00\00\00\00\80\01\00\01\00\01\00\00\00\00\00\00\00\F6\92\B4\8D\D2\E3\23\EC\FF\FF\FF\7F\00\00\00\00\F6\92\B4\8D\D2\E3\23\EC\FF\FF\FF\7F\01\00\00\00\D2\E3\23\EC\F6\92\B4\8D\82\F2\84\2E\82\DE\F9\7A\7F\FF\FF\FF\BF\FF\FF\FF\00\00\00\00\00\00\04\01\FF\FF\FF\FF\FF\FF\FF\F4\82\F2\84\2E\82\DE\F9\7A\FF\FF\FF\F4\FF\FF\FF\FF\82\F2\84\2E\82\DE\F9\7A\FF\FF\FF\FF\FF\FF\FF\F4\2A\A8\F5\0A\38\02\3E\39\5D\AB\63\35\35\EB\1E\E5\D9\04\D3\DB\ED\20\B0\F3\D6\38\07\7D\46\A7\F5\4C\ED\20\B0\F3\D9\04\D3\DB\5D\AB\63\35\D6\38\07\7D\D9\04\D3\DB\ED\20\B0\F3\D6\38\07\7D\46\A7\F5\4C\7F\FF\FF\FF\00\00\00\00\80\00\00\00\00\01\00\01\00\00\00\00\00\00\00\01\EC\23\E3\D2\8D\B4\92\F6\7F\FF\FF\FF\00\00\00\00\8D\B4\92\F6\EC\23\E3\D2\7F\FF\FF\FF\00\00\00\01\EC\23\E3\D2\8D\B4\92\F6", align 16

define hidden void @f268(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i31>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile <2 x i32>, ptr %v.3, align 8
  %v.5 = trunc <2 x i32> %v.4 to <2 x i31>
  %v.6 = shufflevector <2 x i31> %v.2, <2 x i31> %v.5, <2 x i32> <i32 0, i32 0>
  %v.7 = shl <2 x i31> %v.5, <i31 10, i31 10>
  %v.8 = or <2 x i31> %v.6, %v.7
  %v.9 = call i31 @llvm.vector.reduce.smin.v2i31(<2 x i31> %v.8)
  %v.10 = getelementptr i8, ptr %in, i32 16
  %v.11 = load i64, ptr %v.10, align 8
  %v.12 = trunc i64 %v.11 to i48
  %v.13 = getelementptr i8, ptr %in, i32 24
  %v.14 = load i64, ptr %v.13, align 8
  %v.15 = trunc i64 %v.14 to i48
  %v.16 = mul i48 %v.12, %v.15
  %v.17 = call i48 @llvm.umul.fix.sat.i48(i48 %v.16, i48 140737488355327, i32 10)
  %v.18 = sext i31 %v.9 to i32
  store i32 %v.18, ptr %out, align 4
  %v.19 = sext i48 %v.17 to i64
  %v.20 = getelementptr i8, ptr %out, i32 4
  store i64 %v.19, ptr %v.20, align 1
  ret void
}
@rows268 = private constant [384 x i8] c"\FF\FF\FF\FF\FA\FF\FF\FF\01\01\00\00\00\00\00\C0\00\00\10\00\00\00\00\00\FF\FF\FF\FF\FF\7F\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\F7\FF\00\00\00\C0\01\04\00\00\FF\FF\FF\3F\11\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\FF\FF\FF\FF\00\00\00\00\92\FE\22\06\00\00\00\00\00\80\FF\FF\20\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F9\FF\FF\FF\00\00\00\C0\00\00\F0\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\F9\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FA\00\00\01\01\C0\00\00\00\00\00\00\00\00\10\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\F7\FF\FF\C0\00\00\00\00\00\04\01\3F\FF\FF\FF\00\00\00\00\00\00\00\11\00\00\00\01\00\00\00\00\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\00\00\00\00\06\22\FE\92\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\F9\C0\00\00\00\FF\F0\00\00\3F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\F9\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f269(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = shl i16 %v.1, 10
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows269 = private constant [48 x i8] c"\03\00\00\0C\46\F5\00\18\00\00\00\00\C0\FF\00\00\03\00\00\0C\FF\7F\00\FC\00\03\0C\00\F5\46\18\00\00\00\00\00\FF\C0\00\00\00\03\0C\00\7F\FF\FC\00", align 2

define hidden void @f270(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  br i1 false, label %arm.1, label %after.2
arm.1:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.2
after.2:
  %v.3 = phi i16 [ -18773, %arm.1 ], [ 1, %entry ]
  %v.4 = and i16 1, 15
  %v.5 = shl nsw i16 %v.3, %v.4
  %v.6 = load i16, ptr %in, align 2
  %v.7 = xor i16 %v.5, %v.6
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows270 = private constant [48 x i8] c"\01\20\03\20\10\34\12\34\02\00\00\00\07\00\05\00\06\00\04\00\4A\FE\48\FE\20\01\20\03\34\10\34\12\00\02\00\00\00\07\00\05\00\06\00\04\FE\4A\FE\48", align 2

define hidden void @f271(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i17
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i17
  %v.6 = and i17 %v.2, %v.5
  %v.7 = zext i17 %v.6 to i32
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows271 = private constant [144 x i8] c"\FF\FF\00\00\FE\FF\01\00\FE\FF\00\00\12\E4\00\00\5E\16\01\00\12\04\00\00\01\40\00\00\33\60\00\00\01\40\00\00\FF\FE\01\00\FF\FF\00\00\FF\FE\00\00\01\00\00\00\04\00\00\00\00\00\00\00\F9\FF\01\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\01\FF\FE\00\00\FF\FE\00\00\E4\12\00\01\16\5E\00\00\04\12\00\00\40\01\00\00\60\33\00\00\40\01\00\01\FE\FF\00\00\FF\FF\00\00\FE\FF\00\00\00\01\00\00\00\04\00\00\00\00\00\01\FF\F9\00\00\00\00\00\00\00\00", align 4

define hidden void @f272(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = urem <2 x i16> %v.1, <i16 -17, i16 5>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 1
  %v.5 = zext <1 x i32> %v.4 to <1 x i64>
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load <1 x i64>, ptr %v.6, align 1
  %v.8 = shufflevector <1 x i64> %v.5, <1 x i64> %v.7, <2 x i32> <i32 0, i32 1>
  store <2 x i16> %v.2, ptr %out, align 1
  %v.9 = getelementptr i8, ptr %out, i32 4
  store <2 x i64> %v.8, ptr %v.9, align 1
  ret void
}
@rows272 = private constant [288 x i8] c"\01\00\07\00\03\00\00\00\05\00\00\00\00\00\00\00\01\00\02\00\03\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\AA\94\C0\CB\04\F6\23\B9\5C\19\33\BB\AA\8E\34\91\AA\94\00\00\04\F6\23\B9\00\00\00\00\5C\19\33\BB\AA\8E\34\91\03\00\18\1A\FF\DF\FF\FF\00\00\00\00\00\00\00\00\03\00\00\00\FF\DF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\80\0B\00\00\00\00\80\FF\F7\FF\FF\FF\FF\FF\FF\00\80\01\00\00\00\00\80\00\00\00\00\FF\F7\FF\FF\FF\FF\FF\FF\00\01\00\07\00\00\00\03\00\00\00\00\00\00\00\05\00\01\00\02\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\05\94\AA\CB\C0\B9\23\F6\04\91\34\8E\AA\BB\33\19\5C\94\AA\00\00\00\00\00\00\B9\23\F6\04\91\34\8E\AA\BB\33\19\5C\00\03\1A\18\FF\FF\DF\FF\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\FF\FF\DF\FF\00\00\00\00\00\00\00\00\80\00\00\0B\80\00\00\00\FF\FF\FF\FF\FF\FF\F7\FF\80\00\00\01\00\00\00\00\80\00\00\00\FF\FF\FF\FF\FF\FF\F7\FF", align 1

define hidden void @f273(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = add i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows273 = private constant [72 x i8] c"\7F\00\DD\CB\5C\CC\4B\0E\16\42\61\50\FF\7F\FF\FF\FE\7F\01\00\FF\FF\00\00\00\00\01\00\01\00\95\5E\FF\7F\94\DE\00\7F\CB\DD\CC\5C\0E\4B\42\16\50\61\7F\FF\FF\FF\7F\FE\00\01\FF\FF\00\00\00\00\00\01\00\01\5E\95\7F\FF\DE\94", align 2

define hidden void @f274(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile i16, ptr %v.3, align 2
  %v.5 = trunc i16 %v.4 to i15
  %v.6 = call i15 @llvm.ssub.sat.i15(i15 %v.2, i15 %v.5)
  %v.7 = call { i15, i1 } @llvm.usub.with.overflow.i15(i15 %v.6, i15 %v.6)
  %v.8 = extractvalue { i15, i1 } %v.7, 0
  %v.9 = lshr i15 %v.8, 4
  %v.10 = and i15 %v.9, %v.5
  %v.11 = sext i15 %v.10 to i16
  store i16 %v.11, ptr %out, align 2
  ret void
}
@rows274 = private constant [72 x i8] c"\7F\FF\FF\FF\00\00\AE\EE\B4\FB\00\00\FF\3F\FF\3F\00\00\00\C0\00\C0\00\00\00\00\01\00\00\00\00\C0\01\C0\00\00\FF\7F\FF\FF\00\00\EE\AE\FB\B4\00\00\3F\FF\3F\FF\00\00\C0\00\C0\00\00\00\00\00\00\01\00\00\C0\00\C0\01\00\00", align 2

define hidden void @f275(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = lshr i63 4, 58
  %v.2 = sext i63 %v.1 to i64
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows275 = private constant [96 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f276(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = shufflevector <2 x i16> %v.1, <2 x i16> <i16 4, i16 1>, <2 x i32> <i32 0, i32 0>
  store <2 x i16> %v.2, ptr %out, align 4
  ret void
}
@rows276 = private constant [64 x i8] c"\00\80\00\00\00\80\00\80\77\E5\8D\DA\77\E5\77\E5\00\80\7F\FF\00\80\00\80\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\80\00\80\00\E5\77\DA\8D\E5\77\E5\77\80\00\FF\7F\80\00\80\00\FF\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f277(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = uitofp i31 %v.2 to double
  store double %v.3, ptr %out, align 1
  ret void
}
@rows277 = private constant [144 x i8] c"\90\1F\3D\51\00\00\00\E4\47\4F\D4\41\66\77\8E\03\00\00\00\30\BB\73\8C\41\FF\FF\FF\3F\00\00\80\FF\FF\FF\CF\41\FF\FF\FF\7F\00\00\C0\FF\FF\FF\DF\41\01\00\00\00\00\00\00\00\00\00\F0\3F\DF\FF\FF\7F\00\00\C0\F7\FF\FF\DF\41\51\3D\1F\90\41\D4\4F\47\E4\00\00\00\03\8E\77\66\41\8C\73\BB\30\00\00\00\3F\FF\FF\FF\41\CF\FF\FF\FF\80\00\00\7F\FF\FF\FF\41\DF\FF\FF\FF\C0\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00\7F\FF\FF\DF\41\DF\FF\FF\F7\C0\00\00", align 1

define hidden void @f278(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i9
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = trunc i16 %v.4 to i9
  %v.6 = and i9 %v.2, %v.5
  %v.7 = sext i9 %v.6 to i16
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows278 = private constant [72 x i8] c"\80\00\0C\00\00\00\D6\FF\8C\00\84\00\00\00\00\FF\00\00\FF\FF\00\00\00\00\05\00\03\00\01\00\00\00\02\00\00\00\00\80\00\0C\00\00\FF\D6\00\8C\00\84\00\00\FF\00\00\00\FF\FF\00\00\00\00\00\05\00\03\00\01\00\00\00\02\00\00", align 2

define hidden void @f279(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = shufflevector <1 x i1> %v.2, <1 x i1> %v.5, <2 x i32> <i32 1, i32 1>
  %v.7 = sext <2 x i1> %v.6 to <2 x i8>
  store <2 x i8> %v.7, ptr %out, align 2
  ret void
}
@rows279 = private constant [32 x i8] c"\00\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\00\00\00", align 1

define hidden void @f280(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 1
  store <3 x i32> %v.1, ptr %scratch, align 64
  %v.2 = getelementptr i8, ptr %scratch, i32 3
  %v.3 = load <3 x i8>, ptr %v.2, align 1
  store <3 x i8> %v.3, ptr %out, align 1
  ret void
}
@rows280 = private constant [144 x i8] c"\00\00\00\80\FF\7F\00\00\FF\FF\FF\FF\80\FF\7F\00\00\00\20\3A\02\01\66\81\DE\3B\38\49\4A\F9\01\66\81\20\3B\DE\AA\91\8B\E0\01\00\00\00\00\00\00\80\E0\01\00\AA\00\00\02\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\00\FF\FF\02\7F\FF\80\00\00\00\00\00\7F\FF\FF\FF\FF\FF\80\FF\7F\00\00\00\01\02\3A\20\3B\DE\81\66\F9\4A\49\38\01\66\81\20\3B\DE\E0\8B\91\AA\00\00\00\01\80\00\00\00\E0\01\00\AA\00\00\00\00\00\02\7F\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\02\7F\FF", align 1

define hidden void @f281(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i8>, ptr %in, align 4
  %v.2 = extractelement <4 x i8> %v.1, i16 0
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows281 = private constant [48 x i8] c"\01\00\F9\04\01\00\00\00\79\9D\7B\56\79\00\00\00\03\01\FB\01\03\00\00\00\01\00\F9\04\01\00\00\00\79\9D\7B\56\79\00\00\00\03\01\FB\01\03\00\00\00", align 4

define hidden void @f282(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 1
  %v.4 = shufflevector <4 x i32> %v.1, <4 x i32> %v.3, <8 x i32> <i32 0, i32 4, i32 1, i32 5, i32 2, i32 6, i32 3, i32 7>
  %v.5 = sext <8 x i32> %v.4 to <8 x i45>
  %v.6 = zext <8 x i45> %v.5 to <8 x i64>
  store <8 x i64> %v.6, ptr %out, align 1
  ret void
}
@rows282 = private constant [384 x i8] c"\FF\BF\FF\FF\FF\FF\FB\FF\7B\30\B2\3F\BA\C4\1B\93\FF\FF\FF\7F\00\10\00\00\01\00\00\80\00\80\FF\FF\FF\BF\FF\FF\FF\1F\00\00\FF\FF\FF\7F\00\00\00\00\FF\FF\FB\FF\FF\1F\00\00\00\10\00\00\00\00\00\00\7B\30\B2\3F\00\00\00\00\01\00\00\80\FF\1F\00\00\BA\C4\1B\93\FF\1F\00\00\00\80\FF\FF\FF\1F\00\00\6A\DD\05\EC\D6\24\2B\07\E6\DD\1B\7B\F8\67\94\93\C9\FF\AA\03\89\5B\18\89\B1\8E\A6\19\7A\AB\B1\86\6A\DD\05\EC\FF\1F\00\00\C9\FF\AA\03\00\00\00\00\D6\24\2B\07\00\00\00\00\89\5B\18\89\FF\1F\00\00\E6\DD\1B\7B\00\00\00\00\B1\8E\A6\19\00\00\00\00\F8\67\94\93\FF\1F\00\00\7A\AB\B1\86\FF\1F\00\00\FF\FF\BF\FF\FF\FB\FF\FF\3F\B2\30\7B\93\1B\C4\BA\7F\FF\FF\FF\00\00\10\00\80\00\00\01\FF\FF\80\00\00\00\1F\FF\FF\FF\BF\FF\00\00\00\00\7F\FF\FF\FF\00\00\1F\FF\FF\FB\FF\FF\00\00\00\00\00\00\10\00\00\00\00\00\3F\B2\30\7B\00\00\1F\FF\80\00\00\01\00\00\1F\FF\93\1B\C4\BA\00\00\1F\FF\FF\FF\80\00\EC\05\DD\6A\07\2B\24\D6\7B\1B\DD\E6\93\94\67\F8\03\AA\FF\C9\89\18\5B\89\19\A6\8E\B1\86\B1\AB\7A\00\00\1F\FF\EC\05\DD\6A\00\00\00\00\03\AA\FF\C9\00\00\00\00\07\2B\24\D6\00\00\1F\FF\89\18\5B\89\00\00\00\00\7B\1B\DD\E6\00\00\00\00\19\A6\8E\B1\00\00\1F\FF\93\94\67\F8\00\00\1F\FF\86\B1\AB\7A", align 1

define hidden void @f283(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = sext i4 %v.2 to i16
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows283 = private constant [36 x i8] c"\FD\FD\FF\04\04\00\00\00\00\00\00\00\05\05\00\02\02\00\FD\FF\FD\04\00\04\00\00\00\00\00\00\05\00\05\02\00\02", align 1

define hidden void @f284(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = and i64 %v.1, -9223372036854775807
  %v.3 = call i64 @llvm.ctlz.i64(i64 %v.2, i1 true)
  store i64 %v.3, ptr %out, align 1
  ret void
}
@rows284 = private constant [192 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\06\F1\9C\1D\47\93\98\90\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\3F\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\3F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\90\98\93\47\1D\9C\F1\06\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3F\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\3F\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\3F", align 1

define hidden void @f285(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 1
  %v.4 = fcmp une double %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load volatile double, ptr %v.5, align 1
  br i1 %v.4, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi double [ bitcast (i64 4642928361336687338 to double), %arm.7 ], [ %v.6, %entry ]
  %v.10 = fmul double %v.9, bitcast (i64 -4605700521446183146 to double)
  store double %v.10, ptr %out, align 1
  ret void
}
@rows285 = private constant [384 x i8] c"\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\3F\D0\A8\F1\D7\91\42\66\40\AB\7D\08\74\D3\98\94\C0\A2\D4\91\CD\BD\67\15\C3\24\72\DC\0F\70\45\CD\41\93\5F\F4\A1\F7\72\23\40\AB\7D\08\74\D3\98\94\C0\00\00\00\00\00\00\D0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\7F\AB\7D\08\74\D3\98\94\C0\3A\F1\6B\CE\A8\61\02\C0\FC\3C\DF\DE\08\56\69\40\87\E8\70\AC\6B\B0\63\40\AB\7D\08\74\D3\98\94\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F8\3F\A1\A6\0D\AC\AA\E5\1F\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\00\00\AB\7D\08\74\D3\98\94\C0\BF\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\66\42\91\D7\F1\A8\D0\C0\94\98\D3\74\08\7D\AB\C3\15\67\BD\CD\91\D4\A2\41\CD\45\70\0F\DC\72\24\40\23\72\F7\A1\F4\5F\93\C0\94\98\D3\74\08\7D\AB\3F\D0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\C0\94\98\D3\74\08\7D\AB\C0\02\61\A8\CE\6B\F1\3A\40\69\56\08\DE\DF\3C\FC\40\63\B0\6B\AC\70\E8\87\C0\94\98\D3\74\08\7D\AB\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\C0\1F\E5\AA\AC\0D\A6\A1\BF\F0\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\94\98\D3\74\08\7D\AB", align 1

define hidden void @f286(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i16 32767, i16 %v.4
  %v.6 = xor i16 %v.5, 32767
  store i16 %v.6, ptr %out, align 1
  ret void
}
@rows286 = private constant [60 x i8] c"\00\01\00\FE\7F\00\C9\18\36\67\01\00\80\00\00\01\00\01\00\00\00\04\00\FB\7F\01\FF\FF\00\00\00\00\01\7F\FE\00\18\C9\67\36\01\80\00\00\00\01\01\00\00\00\00\00\04\7F\FB\01\FF\FF\00\00", align 1

define hidden void @f287(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i64>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x i64>, ptr %v.2, align 8
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load i32, ptr %v.4, align 4
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi <1 x i64> [ %v.1, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = xor <1 x i64> %v.8, %v.3
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  store <1 x i64> %v.8, ptr %out, align 8
  ret void
}
@rows287 = private constant [384 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\09\00\00\00\01\00\00\00\08\00\00\00\00\00\00\00\FA\29\EA\A2\ED\E6\7A\BB\47\BF\3A\EF\5A\B7\58\34\00\00\00\00\FA\29\EA\A2\ED\E6\7A\BB\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\08\00\00\00\00\00\00\00\09\00\00\00\08\00\00\00\01\00\00\00\00\BB\7A\E6\ED\A2\EA\29\FA\34\58\B7\5A\EF\3A\BF\47\00\00\00\00\BB\7A\E6\ED\A2\EA\29\FA\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\08\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00", align 8

define hidden void @f288(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = ashr <2 x i8> %v.1, <i8 7, i8 7>
  %v.3 = call <2 x i8> @llvm.bitreverse.v2i8(<2 x i8> %v.2)
  store <2 x i8> %v.3, ptr %out, align 2
  ret void
}
@rows288 = private constant [32 x i8] c"\01\00\00\00\1F\DD\00\FF\7F\00\00\00\FC\7F\FF\00\01\00\00\00\1F\DD\00\FF\7F\00\00\00\FC\7F\FF\00", align 2

define hidden void @f289(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <2 x i16>, ptr %v.4, align 4
  %v.6 = call <2 x i16> @llvm.fshr.v2i16(<2 x i16> %v.1, <2 x i16> %v.3, <2 x i16> %v.5)
  store <2 x i16> %v.6, ptr %out, align 4
  ret void
}
@rows289 = private constant [128 x i8] c"\FF\FF\81\00\B6\AA\01\00\00\80\B1\D5\B6\AA\00\80\E8\42\FB\DB\5D\0C\01\87\5A\F5\F4\C6\03\BA\70\B8\00\80\7F\FF\00\80\FF\FF\80\00\00\80\00\80\FF\FF\06\00\FF\7F\02\00\01\00\00\80\00\00\02\00\01\00\FF\FF\00\81\AA\B6\00\01\80\00\D5\B1\AA\B6\80\00\42\E8\DB\FB\0C\5D\87\01\F5\5A\C6\F4\BA\03\B8\70\80\00\FF\7F\80\00\FF\FF\00\80\80\00\80\00\FF\FF\00\06\7F\FF\00\02\00\01\80\00\00\00\00\02\00\01", align 4

define hidden void @f290(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x double>, ptr %in, align 1
  %v.2 = fneg <3 x double> %v.1
  store <3 x double> %v.2, ptr %out, align 1
  ret void
}
@rows290 = private constant [384 x i8] c"\01\00\00\00\00\00\70\C0\FF\FF\FF\FF\FF\FF\DF\BF\00\00\00\00\00\00\00\80\01\00\00\00\00\00\70\40\FF\FF\FF\FF\FF\FF\DF\3F\00\00\00\00\00\00\00\00\51\72\CB\84\DD\B2\10\40\68\A3\83\48\2A\EF\EA\BF\A2\89\00\9D\82\66\27\C0\51\72\CB\84\DD\B2\10\C0\68\A3\83\48\2A\EF\EA\3F\A2\89\00\9D\82\66\27\40\00\00\00\00\00\00\18\40\00\00\00\00\00\00\16\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\18\C0\00\00\00\00\00\00\16\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\00\C0\C0\70\00\00\00\00\00\01\BF\DF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\40\70\00\00\00\00\00\01\3F\DF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\40\10\B2\DD\84\CB\72\51\BF\EA\EF\2A\48\83\A3\68\C0\27\66\82\9D\00\89\A2\C0\10\B2\DD\84\CB\72\51\3F\EA\EF\2A\48\83\A3\68\40\27\66\82\9D\00\89\A2\40\18\00\00\00\00\00\00\40\16\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\C0\18\00\00\00\00\00\00\C0\16\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\C0\00\00\00\00\00\00\00", align 1

define hidden void @f291(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = bitcast double %v.4 to i64
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load volatile i64, ptr %v.6, align 8
  %v.8 = select i1 %v.2, i64 %v.5, i64 %v.7
  %v.9 = getelementptr i8, ptr %in, i32 24
  %v.10 = load i64, ptr %v.9, align 8
  %v.11 = add i64 %v.8, %v.10
  store i64 %v.11, ptr %out, align 8
  ret void
}
@rows291 = private constant [480 x i8] c"\FF\00\00\00\00\00\00\00\24\64\D1\9A\A9\5C\40\40\19\4E\66\B2\1C\3B\04\F2\5B\74\0D\13\A4\83\7A\14\7F\D8\DE\AD\4D\E0\BA\54\FF\00\00\00\00\00\00\00\48\BB\96\0B\E5\C1\2D\40\54\4B\F0\6A\0B\C1\9B\76\D6\60\B3\19\E2\67\23\A6\1E\1C\4A\25\C7\29\51\E6\FF\00\00\00\00\00\00\00\9B\79\06\58\29\1C\65\C0\00\00\00\00\00\00\00\80\00\FF\FF\FF\FF\FF\FF\FF\9B\78\06\58\29\1C\65\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\C0\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\7F\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\BF\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\22\86\2A\68\47\69\4B\06\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\40\40\5C\A9\9A\D1\64\24\F2\04\3B\1C\B2\66\4E\19\14\7A\83\A4\13\0D\74\5B\54\BA\E0\4D\AD\DE\D8\7F\FF\00\00\00\00\00\00\00\40\2D\C1\E5\0B\96\BB\48\76\9B\C1\0B\6A\F0\4B\54\A6\23\67\E2\19\B3\60\D6\E6\51\29\C7\25\4A\1C\1E\FF\00\00\00\00\00\00\00\C0\65\1C\29\58\06\79\9B\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\00\C0\65\1C\29\58\06\78\9B\00\00\00\00\00\00\00\00\C0\14\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\80\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\4B\69\47\68\2A\86\22\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f292(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i1
  %v.9 = select i1 %v.2, i1 %v.5, i1 %v.8
  %v.10 = getelementptr i8, ptr %in, i32 8
  %v.11 = load i64, ptr %v.10, align 8
  %v.12 = trunc i64 %v.11 to i48
  br i1 %v.9, label %arm.13, label %after.14
arm.13:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.14
after.14:
  %v.15 = phi i48 [ 8388607, %arm.13 ], [ %v.12, %entry ]
  %v.16 = zext i48 %v.15 to i64
  store i64 %v.16, ptr %out, align 8
  ret void
}
@rows292 = private constant [288 x i8] c"\01\01\00\00\00\00\00\00\01\04\00\00\00\00\00\00\FF\FF\7F\00\00\00\00\00\01\01\01\00\00\00\00\00\21\60\66\4D\DC\AD\00\00\FF\FF\7F\00\00\00\00\00\00\01\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\00\00\80\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\01\01\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\7F\00\00\00\00\00\01\01\00\00\00\00\00\00\D0\0A\E0\FC\BA\05\00\00\FF\FF\7F\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\04\01\00\00\00\00\00\7F\FF\FF\01\01\01\00\00\00\00\00\00\00\AD\DC\4D\66\60\21\00\00\00\00\00\7F\FF\FF\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\80\00\00\FF\FF\FF\FF\FF\80\01\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\7F\FF\FF\01\01\00\00\00\00\00\00\00\00\05\BA\FC\E0\0A\D0\00\00\00\00\00\7F\FF\FF", align 8

define hidden void @f293(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 4
  %v.2 = call float @llvm.floor.f32(float %v.1)
  %v.3 = call float @llvm.roundeven.f32(float %v.2)
  store float %v.3, ptr %out, align 4
  ret void
}
@rows293 = private constant [96 x i8] c"\FF\FF\FF\CE\FF\FF\FF\CE\28\D4\66\C1\00\00\70\C1\00\00\98\C0\00\00\A0\C0\00\00\80\BF\00\00\80\BF\00\00\C0\3F\00\00\80\3F\00\00\40\BF\00\00\80\BF\CE\FF\FF\FF\CE\FF\FF\FF\C1\66\D4\28\C1\70\00\00\C0\98\00\00\C0\A0\00\00\BF\80\00\00\BF\80\00\00\3F\C0\00\00\3F\80\00\00\BF\40\00\00\BF\80\00\00", align 4

define hidden void @f294(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i256>, ptr %in, align 64
  %v.2 = trunc <2 x i256> %v.1 to <2 x i129>
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = extractelement <2 x i129> %v.2, i8 %v.4
  %v.6 = getelementptr i8, ptr %in, i32 68
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = shl nsw i32 %v.7, 28
  %v.9 = sext i129 %v.5 to i256
  store i256 %v.9, ptr %out, align 32
  %v.10 = getelementptr i8, ptr %out, i32 32
  store i32 %v.8, ptr %v.10, align 1
  ret void
}
@rows294 = private constant [768 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f295(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = or i8 %v.1, %v.1
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows295 = private constant [24 x i8] c"\BF\BF\C1\C1\FF\FF\CF\CF\06\06\90\90\BF\BF\C1\C1\FF\FF\CF\CF\06\06\90\90", align 1

define hidden void @f296(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call double @llvm.floor.f64(double bitcast (i64 4640625823511965518 to double))
  store double %v.1, ptr %out, align 8
  ret void
}
@rows296 = private constant [96 x i8] c"\00\00\00\00\00\C0\66\40\00\00\00\00\00\C0\66\40\00\00\00\00\00\C0\66\40\00\00\00\00\00\C0\66\40\00\00\00\00\00\C0\66\40\00\00\00\00\00\C0\66\40\40\66\C0\00\00\00\00\00\40\66\C0\00\00\00\00\00\40\66\C0\00\00\00\00\00\40\66\C0\00\00\00\00\00\40\66\C0\00\00\00\00\00\40\66\C0\00\00\00\00\00", align 1

define hidden void @f297(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <3 x i16>, ptr %v.2, align 8
  %v.4 = sub <3 x i16> %v.1, %v.3
  %v.5 = and <3 x i16> %v.4, %v.1
  store <3 x i16> %v.5, ptr %out, align 8
  ret void
}
@rows297 = private constant [192 x i8] c"\FE\FF\00\00\00\80\00\00\00\00\81\00\00\F8\FE\FF\00\00\00\80\00\00\00\00\54\30\9F\C8\88\2C\00\00\56\F3\4D\60\7E\83\54\30\12\48\08\28\00\00\00\00\01\00\86\EC\01\80\00\00\00\80\F0\1D\FA\FF\01\00\86\CC\01\80\00\00\00\00\01\00\FF\FF\00\80\00\00\00\00\FF\7F\88\F8\01\00\00\80\00\80\00\00\00\00\FF\FE\00\00\80\00\00\00\00\00\00\81\F8\00\FF\FE\00\00\80\00\00\00\00\00\30\54\C8\9F\2C\88\00\00\F3\56\60\4D\83\7E\30\54\48\12\28\08\00\00\00\00\00\01\EC\86\80\01\00\00\80\00\1D\F0\FF\FA\00\01\CC\86\80\01\00\00\00\00\00\01\FF\FF\80\00\00\00\00\00\7F\FF\F8\88\00\01\80\00\80\00\00\00\00\00", align 8

define hidden void @f298(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 1
  %v.4 = call <4 x i16> @llvm.scmp.v4i16.v4i16(<4 x i16> %v.1, <4 x i16> %v.3)
  store <4 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows298 = private constant [144 x i8] c"\01\00\0B\00\00\80\F7\FF\07\00\DA\14\00\E0\00\00\FF\FF\FF\FF\FF\FF\FF\FF\10\5B\20\83\B1\9A\87\34\4C\E0\C2\58\F7\BB\D1\67\01\00\FF\FF\FF\FF\FF\FF\06\00\02\68\01\00\00\E0\0B\00\FF\7F\FC\BB\FF\7F\FF\FF\FF\FF\01\00\FF\FF\00\01\00\0B\80\00\FF\F7\00\07\14\DA\E0\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\5B\10\83\20\9A\B1\34\87\E0\4C\58\C2\BB\F7\67\D1\00\01\FF\FF\FF\FF\FF\FF\00\06\68\02\00\01\E0\00\00\0B\7F\FF\BB\FC\7F\FF\FF\FF\FF\FF\00\01\FF\FF", align 1

define hidden void @f299(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = call i8 @llvm.vector.reduce.smin.v4i8(<4 x i8> %v.1)
  %v.3 = icmp sle i8 %v.2, 6
  %v.4 = zext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows299 = private constant [48 x i8] c"\11\7F\F7\2D\01\00\00\00\BB\D6\4B\38\01\00\00\00\21\81\D8\FB\01\00\00\00\11\7F\F7\2D\01\00\00\00\BB\D6\4B\38\01\00\00\00\21\81\D8\FB\01\00\00\00", align 4

define hidden void @f300(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = shufflevector <2 x i32> %v.1, <2 x i32> <i32 8, i32 8>, <2 x i32> <i32 0, i32 0>
  store <2 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows300 = private constant [128 x i8] c"\FF\FF\FF\7F\BF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\18\38\50\A9\B3\0B\3A\59\18\38\50\A9\18\38\50\A9\01\00\00\80\00\00\20\00\01\00\00\80\01\00\00\80\FF\FF\FF\7F\C0\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\7F\FF\FF\FF\FF\FF\FF\BF\7F\FF\FF\FF\7F\FF\FF\FF\A9\50\38\18\59\3A\0B\B3\A9\50\38\18\A9\50\38\18\80\00\00\01\00\20\00\00\80\00\00\01\80\00\00\01\7F\FF\FF\FF\FF\FF\FF\C0\7F\FF\FF\FF\7F\FF\FF\FF", align 1

define hidden void @f301(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = mul i8 %v.1, -2
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows301 = private constant [24 x i8] c"\7F\02\3A\8C\29\AE\00\00\01\FE\01\FE\7F\02\3A\8C\29\AE\00\00\01\FE\01\FE", align 1

define hidden void @f302(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load volatile i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i1
  br i1 %v.2, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi i1 [ %v.5, %arm.9 ], [ %v.8, %entry ]
  %v.12 = getelementptr i8, ptr %in, i32 3
  %v.13 = load i128, ptr %v.12, align 1
  %v.14 = trunc i128 %v.13 to i65
  %v.15 = select i1 %v.11, i65 0, i65 %v.14
  %v.16 = trunc i65 %v.15 to i15
  %v.17 = sext i15 %v.16 to i16
  store i16 %v.17, ptr %out, align 1
  ret void
}
@rows302 = private constant [252 x i8] c"\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\CC\13\57\CF\00\F3\B2\0E\00\00\00\00\00\00\00\00\00\00\00\FF\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\00\00\00\0E\B2\F3\00\CF\57\13\CC\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\80\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\00\00", align 1

define hidden void @f303(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = or i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = or i1 %v.6, %v.9
  br i1 %v.10, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi i8 [ 6, %arm.11 ], [ -67, %entry ]
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows303 = private constant [48 x i8] c"\FF\FF\00\06\00\00\00\BD\00\FF\FF\06\00\FF\FF\06\00\FF\FF\06\00\00\FF\06\FF\FF\00\06\00\00\00\BD\00\FF\FF\06\00\FF\FF\06\00\FF\FF\06\00\00\FF\06", align 1

define hidden void @f304(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = shl i8 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = call i8 @llvm.umax.i8(i8 %v.4, i8 %v.6)
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows304 = private constant [48 x i8] c"\07\02\FF\FF\FB\07\58\80\80\05\FD\FD\FF\02\80\FC\01\07\01\80\00\07\01\01\07\02\FF\FF\FB\07\58\80\80\05\FD\FD\FF\02\80\FC\01\07\01\80\00\07\01\01", align 1

define hidden void @f305(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = and i1 %v.2, true
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load <2 x i16>, ptr %v.4, align 4
  %v.6 = trunc <2 x i16> %v.5 to <2 x i15>
  br i1 %v.3, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <2 x i15> [ %v.6, %arm.7 ], [ <i15 1, i15 16383>, %entry ]
  %v.10 = getelementptr i8, ptr %in, i32 8
  %v.11 = load <2 x i16>, ptr %v.10, align 4
  %v.12 = trunc <2 x i16> %v.11 to <2 x i15>
  %v.13 = add nsw <2 x i15> %v.9, %v.12
  %v.14 = sext <2 x i15> %v.13 to <2 x i16>
  store <2 x i16> %v.14, ptr %out, align 4
  ret void
}
@rows305 = private constant [96 x i8] c"\FF\00\00\00\01\00\03\00\01\00\06\00\02\00\09\00\00\00\00\00\F1\2B\E8\24\50\DC\24\DF\51\DC\23\1F\00\00\00\00\01\00\01\00\B8\33\00\C0\B9\33\FF\FF\FF\00\00\00\00\01\00\03\00\01\00\06\00\02\00\09\00\00\00\00\2B\F1\24\E8\DC\50\DF\24\DC\51\1F\23\00\00\00\00\00\01\00\01\33\B8\C0\00\33\B9\FF\FF", align 4

define hidden void @f306(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x double>, ptr %v.2, align 8
  %v.4 = fmul <1 x double> %v.1, %v.3
  store <1 x double> %v.4, ptr %out, align 8
  ret void
}
@rows306 = private constant [288 x i8] c"\00\00\00\00\00\00\F0\BF\FF\FF\FF\FF\FF\FF\EF\C1\FF\FF\FF\FF\FF\FF\EF\41\6B\E8\95\49\3C\3F\FD\BF\56\36\E8\35\0A\F6\C9\C3\F5\9C\FA\8D\46\BA\D7\43\00\00\00\00\00\00\F0\7F\9B\FB\8D\4C\CF\23\62\40\00\00\00\00\00\00\F0\7F\FF\FF\FF\FF\FF\FF\6F\41\00\00\00\00\00\00\17\40\FF\FF\FF\FF\FF\FF\96\41\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\48\2C\12\F0\5D\6C\3D\40\00\00\00\00\00\00\E8\3F\36\A1\0D\74\46\11\36\40\BF\F0\00\00\00\00\00\00\C1\EF\FF\FF\FF\FF\FF\FF\41\EF\FF\FF\FF\FF\FF\FF\BF\FD\3F\3C\49\95\E8\6B\C3\C9\F6\0A\35\E8\36\56\43\D7\BA\46\8D\FA\9C\F5\7F\F0\00\00\00\00\00\00\40\62\23\CF\4C\8D\FB\9B\7F\F0\00\00\00\00\00\00\41\6F\FF\FF\FF\FF\FF\FF\40\17\00\00\00\00\00\00\41\96\FF\FF\FF\FF\FF\FF\BF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\3D\6C\5D\F0\12\2C\48\3F\E8\00\00\00\00\00\00\40\36\11\46\74\0D\A1\36", align 8

define hidden void @f307(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = zext <4 x i25> <i25 16777215, i25 16777215, i25 16777215, i25 16777215> to <4 x i31>
  %v.2 = call i31 @llvm.vector.reduce.and.v4i31(<4 x i31> %v.1)
  %v.3 = zext i31 %v.2 to i32
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows307 = private constant [24 x i8] c"\FF\FF\FF\00\FF\FF\FF\00\FF\FF\FF\00\00\FF\FF\FF\00\FF\FF\FF\00\FF\FF\FF", align 1

define hidden void @f308(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = call i64 @llvm.vector.reduce.or.v2i64(<2 x i64> %v.1)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows308 = private constant [192 x i8] c"\00\00\00\00\00\00\00\80\00\00\20\00\00\00\00\00\00\00\20\00\00\00\00\80\29\31\AA\B4\D8\AF\38\B5\5B\7A\09\36\88\3D\3C\55\7B\7B\AB\B6\D8\BF\3C\F5\00\00\00\00\00\FC\FF\FF\01\00\00\00\01\00\00\00\01\00\00\00\01\FC\FF\FF\10\D8\D8\A8\2A\19\9F\11\00\00\00\00\00\00\00\00\10\D8\D8\A8\2A\19\9F\11\80\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\80\00\00\00\00\20\00\00\B5\38\AF\D8\B4\AA\31\29\55\3C\3D\88\36\09\7A\5B\F5\3C\BF\D8\B6\AB\7B\7B\FF\FF\FC\00\00\00\00\00\00\00\00\01\00\00\00\01\FF\FF\FC\01\00\00\00\01\11\9F\19\2A\A8\D8\D8\10\00\00\00\00\00\00\00\00\11\9F\19\2A\A8\D8\D8\10", align 1

define hidden void @f309(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v.1, i32 1)
  %v.3 = extractvalue { i32, i1 } %v.2, 0
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows309 = private constant [96 x i8] c"\FF\FF\DF\FF\FF\FF\DF\FF\51\E1\CB\BB\51\E1\CB\BB\00\00\FE\FF\00\00\FE\FF\FF\00\00\00\FF\00\00\00\07\00\00\00\07\00\00\00\00\00\00\80\00\00\00\80\FF\DF\FF\FF\FF\DF\FF\FF\BB\CB\E1\51\BB\CB\E1\51\FF\FE\00\00\FF\FE\00\00\00\00\00\FF\00\00\00\FF\00\00\00\07\00\00\00\07\80\00\00\00\80\00\00\00", align 4

define hidden void @f310(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = zext i16 %v.1 to i32
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows310 = private constant [72 x i8] c"\00\80\00\80\00\00\6D\61\6D\61\00\00\FF\7F\FF\7F\00\00\FF\7F\FF\7F\00\00\01\00\01\00\00\00\09\00\09\00\00\00\80\00\00\00\80\00\61\6D\00\00\61\6D\7F\FF\00\00\7F\FF\7F\FF\00\00\7F\FF\00\01\00\00\00\01\00\09\00\00\00\09", align 1

define hidden void @f311(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = bitcast <2 x i1> %v.2 to i2
  store volatile i2 %v.3, ptr %scratch, align 64
  %v.4 = load volatile i2, ptr %scratch, align 1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = trunc i16 %v.6 to i9
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load <2 x double>, ptr %v.8, align 16
  %v.10 = fptoui <2 x double> %v.9 to <2 x i9>
  %v.11 = freeze <2 x i9> %v.10
  %v.12 = call i9 @llvm.vector.reduce.smax.v2i9(<2 x i9> %v.11)
  %v.13 = call i9 @llvm.umax.i9(i9 %v.7, i9 %v.12)
  %v.14 = sext i2 %v.4 to i8
  store i8 %v.14, ptr %out, align 1
  %v.15 = sext i9 %v.13 to i16
  %v.16 = getelementptr i8, ptr %out, i32 1
  store i16 %v.15, ptr %v.16, align 1
  ret void
}
@rows311 = private constant [384 x i8] c"\00\00\9E\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FB\EB\D2\2D\05\7F\40\2C\60\A2\BB\A4\9B\76\40\00\F0\FF\00\F0\FF\00\00\00\00\00\00\00\00\00\00\00\00\F1\00\00\00\00\00\00\00\00\00\00\00\00\00\24\8B\63\D8\6D\04\72\40\34\D1\C3\6E\28\95\1A\40\00\F1\00\00\F1\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\02\18\27\21\D6\CB\70\40\AB\5A\05\6B\26\A2\2C\40\FE\00\FF\01\00\FF\00\00\00\00\00\00\00\00\00\00\FF\FF\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\14\83\C6\50\0F\22\77\40\40\E1\4B\C9\1A\E0\74\40\FF\80\FF\FF\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\9E\00\00\00\00\00\00\00\00\00\00\00\00\40\7F\05\2D\D2\EB\FB\FE\40\76\9B\A4\BB\A2\60\2C\00\FF\F0\00\FF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\F1\00\00\00\00\00\00\00\00\00\00\00\00\40\72\04\6D\D8\63\8B\24\40\1A\95\28\6E\C3\D1\34\00\00\F1\00\00\F1\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\40\70\CB\D6\21\27\18\02\40\2C\A2\26\6B\05\5A\AB\FE\FF\00\01\FF\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\40\77\22\0F\50\C6\83\14\40\74\E0\1A\C9\4B\E1\40\FF\FF\80\FF\FF\80\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f312(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i128, ptr %v.3, align 16
  %v.5 = trunc i128 %v.4 to i65
  %v.6 = select i1 %v.2, i65 1, i65 %v.5
  %v.7 = sext i65 %v.6 to i128
  store i128 %v.7, ptr %out, align 16
  ret void
}
@rows312 = private constant [576 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A9\AC\B3\A0\A5\18\62\58\FF\FF\FF\FF\FF\FF\FF\FF\A9\AC\B3\A0\A5\18\62\58\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F5\F0\8D\1A\CF\F7\5D\8B\FF\FF\FF\FF\FF\FF\FF\FF\F5\F0\8D\1A\CF\F7\5D\8B\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6F\2C\75\0C\B6\5E\AF\DC\00\00\00\00\00\00\00\00\6F\2C\75\0C\B6\5E\AF\DC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\58\62\18\A5\A0\B3\AC\A9\FF\FF\FF\FF\FF\FF\FF\FF\58\62\18\A5\A0\B3\AC\A9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\8B\5D\F7\CF\1A\8D\F0\F5\FF\FF\FF\FF\FF\FF\FF\FF\8B\5D\F7\CF\1A\8D\F0\F5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DC\AF\5E\B6\0C\75\2C\6F\00\00\00\00\00\00\00\00\DC\AF\5E\B6\0C\75\2C\6F", align 16

define hidden void @f313(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = call i16 @llvm.vector.reduce.or.v4i16(<4 x i16> %v.1)
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows313 = private constant [60 x i8] c"\00\80\00\00\81\00\00\10\81\90\6E\E0\DA\EA\A0\5C\EE\86\FE\FE\FF\7F\07\00\01\00\E0\FF\FF\FF\80\00\00\00\00\81\10\00\90\81\E0\6E\EA\DA\5C\A0\86\EE\FE\FE\7F\FF\00\07\00\01\FF\E0\FF\FF", align 1

define hidden void @f314(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = sub i1 %v.2, %v.5
  %v.7 = call { i1, i1 } @llvm.ssub.with.overflow.i1(i1 %v.6, i1 %v.2)
  %v.8 = extractvalue { i1, i1 } %v.7, 1
  %v.9 = sext i1 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows314 = private constant [36 x i8] c"\00\FF\00\00\00\00\FF\FF\FF\00\00\00\FF\00\00\00\00\00\00\FF\00\00\00\00\FF\FF\FF\00\00\00\FF\00\00\00\00\00", align 1

define hidden void @f315(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = icmp sle i32 %v.1, 5
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <1 x i32>, ptr %v.5, align 4
  %v.7 = select i1 %v.2, <1 x i32> %v.4, <1 x i32> %v.6
  store <1 x i32> %v.7, ptr %out, align 4
  ret void
}
@rows315 = private constant [192 x i8] c"\56\40\E9\F9\00\00\00\80\FF\FF\EF\FF\00\00\00\80\32\97\B3\48\79\6E\D8\15\24\DA\B9\D1\24\DA\B9\D1\81\00\00\00\01\00\00\20\FF\FF\FF\FF\FF\FF\FF\FF\0A\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\F7\FF\FF\FF\01\00\00\00\BD\AF\13\F3\01\00\00\00\F9\E9\40\56\80\00\00\00\FF\EF\FF\FF\80\00\00\00\48\B3\97\32\15\D8\6E\79\D1\B9\DA\24\D1\B9\DA\24\00\00\00\81\20\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\0A\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\07\00\00\00\02\00\00\00\00\00\00\00\00\FF\FF\FF\F7\00\00\00\01\F3\13\AF\BD\00\00\00\01", align 4

define hidden void @f316(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i8>, ptr %in, align 4
  %v.2 = call <4 x i8> @llvm.cttz.v4i8(<4 x i8> %v.1, i1 false)
  store <4 x i8> %v.2, ptr %out, align 4
  ret void
}
@rows316 = private constant [48 x i8] c"\28\09\7F\FB\03\00\00\00\F7\54\3F\CB\00\02\00\00\FF\01\DF\80\00\00\00\07\28\09\7F\FB\03\00\00\00\F7\54\3F\CB\00\02\00\00\FF\01\DF\80\00\00\00\07", align 4

define hidden void @f317(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = shufflevector <4 x i16> %v.1, <4 x i16> <i16 32767, i16 32767, i16 32767, i16 32767>, <2 x i32> <i32 3, i32 2>
  store <2 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows317 = private constant [72 x i8] c"\03\00\7F\00\00\80\00\80\00\80\00\80\90\96\3D\3E\D4\D3\64\4E\64\4E\D4\D3\01\00\E0\FF\01\00\FF\7F\FF\7F\01\00\00\03\00\7F\80\00\80\00\80\00\80\00\96\90\3E\3D\D3\D4\4E\64\4E\64\D3\D4\00\01\FF\E0\00\01\7F\FF\7F\FF\00\01", align 1

define hidden void @f318(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i30>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i30
  %v.6 = getelementptr i8, ptr %in, i32 12
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = trunc i32 %v.7 to i30
  %v.9 = and i30 %v.5, %v.8
  %v.10 = insertelement <2 x i30> %v.2, i30 %v.9, i16 0
  %v.11 = sext <2 x i30> %v.10 to <2 x i32>
  store <2 x i32> %v.11, ptr %out, align 8
  ret void
}
@rows318 = private constant [192 x i8] c"\FF\FF\FF\FF\00\00\00\E0\FF\7F\00\00\05\00\00\00\05\00\00\00\00\00\00\E0\10\A3\CA\09\FF\BB\FF\F2\3E\74\D1\EA\D8\50\C0\14\18\50\C0\00\FF\BB\FF\F2\FF\FF\FF\1F\B4\A7\3C\F5\FF\FF\FF\1F\03\00\00\00\03\00\00\00\B4\A7\3C\F5\00\00\00\E0\01\00\00\E0\FF\FF\FF\1F\FF\FF\00\00\FF\FF\00\00\01\00\00\E0\FF\FF\FF\FF\E0\00\00\00\00\00\7F\FF\00\00\00\05\00\00\00\05\E0\00\00\00\09\CA\A3\10\F2\FF\BB\FF\EA\D1\74\3E\14\C0\50\D8\00\C0\50\18\F2\FF\BB\FF\1F\FF\FF\FF\F5\3C\A7\B4\1F\FF\FF\FF\00\00\00\03\00\00\00\03\F5\3C\A7\B4\E0\00\00\00\E0\00\00\01\1F\FF\FF\FF\00\00\FF\FF\00\00\FF\FF\E0\00\00\01", align 8

define hidden void @f319(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = or i16 %v.1, %v.1
  %v.3 = ashr i16 %v.2, 4
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows319 = private constant [48 x i8] c"\03\00\00\00\AC\DE\EA\FD\F0\FF\FF\FF\F8\FF\FF\FF\00\00\00\00\03\00\00\00\00\03\00\00\DE\AC\FD\EA\FF\F0\FF\FF\FF\F8\FF\FF\00\00\00\00\00\03\00\00", align 2

define hidden void @f320(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = shufflevector <1 x i1> %v.2, <1 x i1> %v.5, <1 x i32> <i32 0>
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load <1 x i32>, ptr %v.7, align 4
  store volatile <1 x i32> %v.8, ptr %scratch, align 64
  %v.9 = call <1 x i32> @llvm.masked.load.v1i32.p0(ptr %scratch, i32 4, <1 x i1> %v.6, <1 x i32> <i32 -8>)
  store <1 x i32> %v.9, ptr %out, align 4
  ret void
}
@rows320 = private constant [144 x i8] c"\FF\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\00\00\B3\98\B2\EB\B3\98\B2\EB\00\00\00\00\E5\DD\63\90\F8\FF\FF\FF\FF\FF\00\00\00\00\00\80\00\00\00\80\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\80\00\00\00\80\FF\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\00\00\EB\B2\98\B3\EB\B2\98\B3\00\00\00\00\90\63\DD\E5\FF\FF\FF\F8\FF\FF\00\00\80\00\00\00\80\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\80\00\00\00\80\00\00\00", align 4

define hidden void @f321(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = or <4 x i32> %v.1, <i32 -9, i32 -9, i32 -9, i32 -9>
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows321 = private constant [192 x i8] c"\00\00\00\C0\00\00\00\80\5C\85\CD\E8\BA\83\15\E0\F7\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\AF\57\F3\30\30\19\9C\F2\45\9F\6B\6B\2D\13\A4\4A\FF\FF\FF\FF\F7\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\FA\FF\FF\FF\FF\01\00\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C0\00\00\00\80\00\00\00\E8\CD\85\5C\E0\15\83\BA\FF\FF\FF\F7\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\30\F3\57\AF\F2\9C\19\30\6B\6B\9F\45\4A\A4\13\2D\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\F7\FF\FF\FF\FF\00\00\00\08\FF\FF\FF\FA\00\00\01\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f322(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = xor i64 %v.1, 9223372036854775807
  %v.3 = udiv exact i64 %v.2, 4294967296
  %v.4 = urem i64 %v.3, %v.1
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows322 = private constant [32 x i8] c"\FF\FF\FF\FF\FF\FF\FF\DF\00\00\00\A0\00\00\00\00\DF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\A0\00\00\00", align 8

define hidden void @f323(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i27>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = trunc <2 x i32> %v.4 to <2 x i27>
  %v.6 = shufflevector <2 x i27> %v.2, <2 x i27> %v.5, <1 x i32> <i32 0>
  %v.7 = zext <1 x i27> %v.6 to <1 x i32>
  store <1 x i32> %v.7, ptr %out, align 4
  ret void
}
@rows323 = private constant [192 x i8] c"\FF\FF\FF\03\FA\FF\FF\07\00\00\00\04\FF\FF\FF\03\FF\FF\FF\03\00\00\00\00\C5\81\F5\00\24\68\8C\02\F8\CE\F5\02\81\BF\B3\07\C5\81\F5\00\00\00\00\00\00\00\00\04\FF\FF\FF\07\2D\A1\27\07\00\00\00\04\00\00\00\04\00\00\00\00\ED\80\72\00\00\00\00\04\08\00\00\00\00\08\00\00\ED\80\72\00\00\00\00\00\03\FF\FF\FF\07\FF\FF\FA\04\00\00\00\03\FF\FF\FF\03\FF\FF\FF\00\00\00\00\00\F5\81\C5\02\8C\68\24\02\F5\CE\F8\07\B3\BF\81\00\F5\81\C5\00\00\00\00\04\00\00\00\07\FF\FF\FF\07\27\A1\2D\04\00\00\00\04\00\00\00\00\00\00\00\00\72\80\ED\04\00\00\00\00\00\00\08\00\00\08\00\00\72\80\ED\00\00\00\00", align 8

define hidden void @f324(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 16
  %v.4 = shufflevector <4 x i32> %v.1, <4 x i32> %v.3, <4 x i32> <i32 7, i32 2, i32 1, i32 0>
  store <4 x i32> %v.4, ptr %out, align 16
  ret void
}
@rows324 = private constant [288 x i8] c"\01\20\00\00\00\01\00\00\01\00\00\80\00\00\00\80\FB\FF\FF\FF\FC\FF\FF\FF\01\80\00\00\01\00\00\00\01\00\00\00\01\00\00\80\00\01\00\00\01\20\00\00\27\16\51\69\AA\31\FC\0C\A8\65\7E\52\9F\05\52\2B\38\5E\2E\2A\C0\F8\6B\C0\18\50\3A\9C\06\CE\33\08\06\CE\33\08\A8\65\7E\52\AA\31\FC\0C\27\16\51\69\FF\FF\FF\03\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\A3\A9\71\36\00\00\00\80\00\00\00\FE\01\00\00\04\01\00\00\04\00\E0\FF\FF\00\00\00\00\FF\FF\FF\03\00\00\20\01\00\00\01\00\80\00\00\01\80\00\00\00\FF\FF\FF\FB\FF\FF\FF\FC\00\00\80\01\00\00\00\01\00\00\00\01\80\00\00\01\00\00\01\00\00\00\20\01\69\51\16\27\0C\FC\31\AA\52\7E\65\A8\2B\52\05\9F\2A\2E\5E\38\C0\6B\F8\C0\9C\3A\50\18\08\33\CE\06\08\33\CE\06\52\7E\65\A8\0C\FC\31\AA\69\51\16\27\03\FF\FF\FF\00\00\00\00\FF\FF\E0\00\FF\FF\FF\FF\36\71\A9\A3\80\00\00\00\FE\00\00\00\04\00\00\01\04\00\00\01\FF\FF\E0\00\00\00\00\00\03\FF\FF\FF", align 16

define hidden void @f325(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i32
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows325 = private constant [144 x i8] c"\FF\FF\FF\FF\FF\FF\1F\00\FF\FF\FF\FF\37\A0\ED\3E\F8\E8\C6\97\37\A0\ED\3E\00\00\00\00\00\00\00\80\00\00\00\00\F8\67\ED\13\CA\C0\D1\A1\F8\67\ED\13\07\00\00\00\00\00\00\00\07\00\00\00\01\00\00\00\00\00\20\00\01\00\00\00\00\1F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\97\C6\E8\F8\3E\ED\A0\37\3E\ED\A0\37\80\00\00\00\00\00\00\00\00\00\00\00\A1\D1\C0\CA\13\ED\67\F8\13\ED\67\F8\00\00\00\00\00\00\00\07\00\00\00\07\00\20\00\00\00\00\00\01\00\00\00\01", align 1

define hidden void @f326(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = call <2 x i64> @llvm.fptosi.sat.v2i64.v2f64(<2 x double> %v.1)
  store <2 x i64> %v.2, ptr %out, align 1
  ret void
}
@rows326 = private constant [256 x i8] c"\FD\D3\F2\ED\3C\E6\64\C0\00\00\00\00\00\00\00\00\59\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\2E\04\DB\F3\9D\96\FF\42\7B\A9\7D\A9\A6\22\F3\BF\42\B0\3D\DF\69\F9\01\00\FF\FF\FF\FF\FF\FF\FF\FF\9F\2F\0C\CF\86\26\ED\3F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\16\C0\00\00\00\00\00\00\F0\BF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C0\64\E6\3C\ED\F2\D3\FD\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\59\00\00\00\00\00\00\00\00\42\FF\96\9D\F3\DB\04\2E\BF\F3\22\A6\A9\7D\A9\7B\00\01\F9\69\DF\3D\B0\42\FF\FF\FF\FF\FF\FF\FF\FF\3F\ED\26\86\CF\0C\2F\9F\7F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\C0\16\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f327(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i54
  %v.3 = trunc i54 %v.2 to i8
  %v.4 = srem i8 %v.3, -127
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows327 = private constant [192 x i8] c"\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\A9\6F\EA\F5\B7\26\07\00\A9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\E0\FF\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\68\17\21\21\D9\16\E5\FF\68\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\80\FF\00\00\00\00\00\00\00\00\07\26\B7\F5\EA\6F\A9\A9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\E0\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\03\00\00\00\00\00\00\00\FF\E5\16\D9\21\21\17\68\68\00\00\00\00\00\00\00", align 8

define hidden void @f328(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i12
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = trunc i16 %v.4 to i12
  %v.6 = call { i12, i1 } @llvm.uadd.with.overflow.i12(i12 %v.2, i12 %v.5)
  %v.7 = extractvalue { i12, i1 } %v.6, 0
  %v.8 = sext i12 %v.7 to i16
  store i16 %v.8, ptr %out, align 2
  ret void
}
@rows328 = private constant [72 x i8] c"\FF\07\FF\07\FE\FF\BC\02\E6\FD\A2\00\FF\FF\7F\FF\7E\FF\00\F8\00\00\00\F8\06\00\04\00\0A\00\B0\FC\FF\FF\AF\FC\07\FF\07\FF\FF\FE\02\BC\FD\E6\00\A2\FF\FF\FF\7F\FF\7E\F8\00\00\00\F8\00\00\06\00\04\00\0A\FC\B0\FF\FF\FC\AF", align 2

define hidden void @f329(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.smul.fix.i1(i1 %v.2, i1 %v.5, i32 0)
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = select i1 %v.6, i8 3, i8 %v.8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows329 = private constant [48 x i8] c"\00\01\7F\7F\00\00\0C\0C\01\00\08\08\00\01\04\04\00\01\09\09\00\01\7C\7C\00\01\7F\7F\00\00\0C\0C\01\00\08\08\00\01\04\04\00\01\09\09\00\01\7C\7C", align 1

define hidden void @f330(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <1 x i32>, ptr %v.2, align 4
  %v.4 = call { <1 x i32>, <1 x i1> } @llvm.smul.with.overflow.v1i32(<1 x i32> %v.1, <1 x i32> %v.3)
  %v.5 = extractvalue { <1 x i32>, <1 x i1> } %v.4, 0
  %v.6 = shufflevector <1 x i32> %v.5, <1 x i32> <i32 1720393925>, <1 x i32> <i32 0>
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load volatile <1 x i32>, ptr %v.7, align 4
  %v.9 = call { <1 x i32>, <1 x i1> } @llvm.sadd.with.overflow.v1i32(<1 x i32> %v.6, <1 x i32> %v.8)
  %v.10 = extractvalue { <1 x i32>, <1 x i1> } %v.9, 0
  %v.11 = xor <1 x i32> %v.10, <i32 1>
  store <1 x i32> %v.11, ptr %out, align 4
  ret void
}
@rows330 = private constant [192 x i8] c"\00\00\00\80\FF\FF\0F\00\FF\FF\FF\FF\FE\FF\FF\7F\16\32\AF\9D\CB\2A\8A\67\7B\D7\6A\E1\EC\2A\6B\83\00\00\00\00\00\00\00\80\70\50\83\1F\71\50\83\1F\00\00\00\00\B4\55\AA\D8\00\00\04\00\01\00\04\00\04\00\00\00\05\00\00\00\03\00\00\00\16\00\00\00\01\00\00\00\48\82\9C\32\FF\0F\00\00\46\92\9C\32\80\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\7F\FF\FF\FE\9D\AF\32\16\67\8A\2A\CB\E1\6A\D7\7B\83\6B\2A\EC\00\00\00\00\80\00\00\00\1F\83\50\70\1F\83\50\71\00\00\00\00\D8\AA\55\B4\00\04\00\00\00\04\00\01\00\00\00\04\00\00\00\05\00\00\00\03\00\00\00\16\00\00\00\01\32\9C\82\48\00\00\0F\FF\32\9C\92\46", align 4

define hidden void @f331(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i48
  %v.6 = call i48 @llvm.usub.sat.i48(i48 %v.2, i48 %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load i64, ptr %v.7, align 8
  %v.9 = trunc i64 %v.8 to i48
  %v.10 = call { i48, i1 } @llvm.usub.with.overflow.i48(i48 %v.6, i48 %v.9)
  %v.11 = extractvalue { i48, i1 } %v.10, 0
  %v.12 = zext i48 %v.11 to i64
  store i64 %v.12, ptr %out, align 8
  ret void
}
@rows331 = private constant [384 x i8] c"\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\03\00\00\00\00\00\00\01\7C\00\00\00\00\00\00\E9\CB\37\0D\08\BE\00\00\78\D9\98\53\DC\CA\00\00\64\6D\A4\49\16\8D\00\00\9C\92\5B\B6\E9\72\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\A9\27\AF\41\E0\FC\00\00\90\69\99\3E\23\EB\00\00\F8\FF\FF\FF\FF\FF\00\00\21\BE\15\03\BD\11\00\00\03\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\EF\FF\87\06\97\C7\00\00\11\00\78\F9\68\38\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\00\00\00\00\00\00\7C\01\00\00\BE\08\0D\37\CB\E9\00\00\CA\DC\53\98\D9\78\00\00\8D\16\49\A4\6D\64\00\00\72\E9\B6\5B\92\9C\00\00\FF\FF\FF\FF\FF\FF\00\00\7F\FF\FF\FF\FF\FF\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\E0\41\AF\27\A9\00\00\EB\23\3E\99\69\90\00\00\FF\FF\FF\FF\FF\F8\00\00\11\BD\03\15\BE\21\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C7\97\06\87\FF\EF\00\00\38\68\F9\78\00\11", align 8

define hidden void @f332(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = or i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = sdiv exact i32 %v.4, %v.6
  %v.8 = call i32 @llvm.fshl.i32(i32 %v.7, i32 %v.6, i32 %v.4)
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows332 = private constant [96 x i8] c"\02\00\00\00\06\00\00\00\03\00\00\00\80\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\01\00\00\00\00\00\00\80\01\00\04\00\F0\FF\FF\FF\01\00\00\00\00\00\E2\FF\00\00\00\02\00\00\00\06\00\00\00\03\00\00\00\80\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\01\80\00\00\00\00\04\00\01\FF\FF\FF\F0\00\00\00\01\FF\E2\00\00", align 4

define hidden void @f333(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i128, ptr %in, align 16
  %v.2 = trunc i128 %v.1 to i16
  %v.3 = call i16 @llvm.bswap.i16(i16 %v.2)
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows333 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\47\D3\58\36\16\97\C9\8A\86\4F\9B\BA\58\A1\0C\C3\D3\47\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\82\04\5E\24\87\21\04\E0\99\CA\3F\38\6D\68\67\D3\04\82\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C3\0C\A1\58\BA\9B\4F\86\8A\C9\97\16\36\58\D3\47\47\D3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D3\67\68\6D\38\3F\CA\99\E0\04\21\87\24\5E\04\82\82\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f334(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.ssub.sat.i1(i1 %v.2, i1 %v.5)
  %v.7 = uitofp i1 %v.6 to float
  %v.8 = fsub float %v.7, -2.50
  store float %v.8, ptr %out, align 1
  ret void
}
@rows334 = private constant [72 x i8] c"\01\01\00\00\20\40\01\00\00\00\60\40\01\00\00\00\60\40\00\01\00\00\20\40\00\00\00\00\20\40\00\01\00\00\20\40\01\01\40\20\00\00\01\00\40\60\00\00\01\00\40\60\00\00\00\01\40\20\00\00\00\00\40\20\00\00\00\01\40\20\00\00", align 1

define hidden void @f335(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = select i1 %v.2, i16 %v.4, i16 -4
  %v.6 = zext i16 %v.5 to i32
  store i32 %v.6, ptr %out, align 4
  ret void
}
@rows335 = private constant [96 x i8] c"\00\00\FE\FF\FC\FF\00\00\00\00\D6\E9\FC\FF\00\00\FF\00\10\00\10\00\00\00\FF\00\FF\00\FF\00\00\00\00\00\04\00\FC\FF\00\00\FF\00\01\80\01\80\00\00\00\00\FF\FE\00\00\FF\FC\00\00\E9\D6\00\00\FF\FC\FF\00\00\10\00\00\00\10\FF\00\00\FF\00\00\00\FF\00\00\00\04\00\00\FF\FC\FF\00\80\01\00\00\80\01", align 2

define hidden void @f336(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = add <2 x i8> %v.1, %v.3
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows336 = private constant [48 x i8] c"\80\FF\0A\80\8A\7F\1D\21\46\45\63\66\80\80\81\37\01\B7\7F\95\FA\AE\79\43\80\FF\0A\80\8A\7F\1D\21\46\45\63\66\80\80\81\37\01\B7\7F\95\FA\AE\79\43", align 2

define hidden void @f337(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i20>
  %v.3 = ashr <2 x i20> %v.2, <i20 8, i20 8>
  %v.4 = shufflevector <2 x i20> %v.3, <2 x i20> <i20 6, i20 6>, <4 x i32> <i32 2, i32 0, i32 0, i32 0>
  %v.5 = zext <4 x i20> %v.4 to <4 x i32>
  store <4 x i32> %v.5, ptr %out, align 16
  ret void
}
@rows337 = private constant [144 x i8] c"\F5\FF\0F\00\43\4E\08\00\06\00\00\00\FF\FF\0F\00\FF\FF\0F\00\FF\FF\0F\00\B1\4F\0F\00\E0\CF\01\00\06\00\00\00\4F\FF\0F\00\4F\FF\0F\00\4F\FF\0F\00\FF\FF\0F\00\03\00\00\00\06\00\00\00\FF\FF\0F\00\FF\FF\0F\00\FF\FF\0F\00\00\0F\FF\F5\00\08\4E\43\00\00\00\06\00\0F\FF\FF\00\0F\FF\FF\00\0F\FF\FF\00\0F\4F\B1\00\01\CF\E0\00\00\00\06\00\0F\FF\4F\00\0F\FF\4F\00\0F\FF\4F\00\0F\FF\FF\00\00\00\03\00\00\00\06\00\0F\FF\FF\00\0F\FF\FF\00\0F\FF\FF", align 8

define hidden void @f338(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %v.1, i64 %v.1)
  %v.3 = extractvalue { i64, i1 } %v.2, 0
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = call i64 @llvm.smul.fix.i64(i64 %v.3, i64 %v.5, i32 4)
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows338 = private constant [192 x i8] c"\F9\FF\FF\FF\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\00\00\00\78\FE\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F8\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FE\78\00\00\00\FF\FF\FF\FF\FF\BF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f339(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = call double @llvm.nearbyint.f64(double %v.4)
  %v.6 = fptoui double %v.5 to i63
  %v.7 = select i1 %v.2, i63 %v.6, i63 0
  %v.8 = zext i63 %v.7 to i64
  store i64 %v.8, ptr %out, align 8
  ret void
}
@rows339 = private constant [240 x i8] c"\00\00\00\00\00\00\00\00\42\40\D9\27\BD\55\DB\3F\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\30\43\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\90\12\E4\59\22\C6\A6\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\69\09\A7\AF\B9\C1\2E\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\DB\55\BD\27\D9\40\42\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\43\30\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\A6\C6\22\59\E4\12\90\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\2E\C1\B9\AF\A7\09\69\00\00\00\00\00\00\00\00", align 8

define hidden void @f340(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i34>
  store volatile <2 x i34> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <2 x i34>, ptr %scratch, align 1
  %v.4 = sext <2 x i34> %v.3 to <2 x i64>
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows340 = private constant [256 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5A\38\BC\E6\00\00\00\00\A6\25\B7\5F\00\00\00\00\5A\38\BC\E6\00\00\00\00\A6\25\B7\5F\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\E6\BC\38\5A\00\00\00\00\5F\B7\25\A6\00\00\00\00\E6\BC\38\5A\00\00\00\00\5F\B7\25\A6\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\EF\FF\FF\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\00\00\00\01\FF\FF\FF\FF", align 16

declare <1 x i16> @llvm.abs.v1i16(<1 x i16>, i1)
declare <1 x i32> @llvm.fshl.v1i32(<1 x i32>, <1 x i32>, <1 x i32>)
declare <1 x i32> @llvm.masked.load.v1i32.p0(ptr, i32, <1 x i1>, <1 x i32>)
declare <1 x i32> @llvm.umax.v1i32(<1 x i32>, <1 x i32>)
declare <1 x i64> @llvm.uadd.sat.v1i64(<1 x i64>, <1 x i64>)
declare <1 x i8> @llvm.bitreverse.v1i8(<1 x i8>)
declare <2 x i16> @llvm.fshr.v2i16(<2 x i16>, <2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.ssub.sat.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i16> @llvm.umul.fix.sat.v2i16(<2 x i16>, <2 x i16>, i32)
declare <2 x i1> @llvm.usub.sat.v2i1(<2 x i1>, <2 x i1>)
declare <2 x i32> @llvm.abs.v2i32(<2 x i32>, i1)
declare <2 x i32> @llvm.cttz.v2i32(<2 x i32>, i1)
declare <2 x i32> @llvm.fshl.v2i32(<2 x i32>, <2 x i32>, <2 x i32>)
declare <2 x i64> @llvm.abs.v2i64(<2 x i64>, i1)
declare <2 x i64> @llvm.ctpop.v2i64(<2 x i64>)
declare <2 x i64> @llvm.fptosi.sat.v2i64.v2f64(<2 x double>)
declare <2 x i7> @llvm.cttz.v2i7(<2 x i7>, i1)
declare <2 x i8> @llvm.abs.v2i8(<2 x i8>, i1)
declare <2 x i8> @llvm.bitreverse.v2i8(<2 x i8>)
declare <2 x i8> @llvm.ctpop.v2i8(<2 x i8>)
declare <2 x i8> @llvm.ssub.sat.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i8> @llvm.ucmp.v2i8.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i8> @llvm.umin.v2i8(<2 x i8>, <2 x i8>)
declare <4 x i16> @llvm.scmp.v4i16.v4i1(<4 x i1>, <4 x i1>)
declare <4 x i16> @llvm.scmp.v4i16.v4i16(<4 x i16>, <4 x i16>)
declare <4 x i16> @llvm.ucmp.v4i16.v4i24(<4 x i24>, <4 x i24>)
declare <4 x i32> @llvm.fshr.v4i32(<4 x i32>, <4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.umax.v4i32(<4 x i32>, <4 x i32>)
declare <4 x i54> @llvm.cttz.v4i54(<4 x i54>, i1)
declare <4 x i8> @llvm.cttz.v4i8(<4 x i8>, i1)
declare <5 x i48> @llvm.sadd.sat.v5i48(<5 x i48>, <5 x i48>)
declare <8 x i17> @llvm.ssub.sat.v8i17(<8 x i17>, <8 x i17>)
declare double @llvm.copysign.f64(double, double)
declare double @llvm.floor.f64(double)
declare double @llvm.nearbyint.f64(double)
declare double @llvm.rint.f64(double)
declare double @llvm.vector.reduce.fmul.v2f64(double, <2 x double>)
declare float @llvm.copysign.f32(float, float)
declare float @llvm.fabs.f32(float)
declare float @llvm.floor.f32(float)
declare float @llvm.fma.f32(float, float, float)
declare float @llvm.maximum.f32(float, float)
declare float @llvm.maxnum.f32(float, float)
declare float @llvm.roundeven.f32(float)
declare float @llvm.vector.reduce.fmaximum.v4f32(<4 x float>)
declare float @llvm.vector.reduce.fmin.v2f32(<2 x float>)
declare float @llvm.vector.reduce.fmin.v4f32(<4 x float>)
declare i1 @llvm.ctlz.i1(i1, i1)
declare i1 @llvm.cttz.i1(i1, i1)
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.is.fpclass.f32(float, i32)
declare i1 @llvm.smax.i1(i1, i1)
declare i1 @llvm.smin.i1(i1, i1)
declare i1 @llvm.smul.fix.i1(i1, i1, i32)
declare i1 @llvm.ssub.sat.i1(i1, i1)
declare i1 @llvm.uadd.sat.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
declare i1 @llvm.usub.sat.i1(i1, i1)
declare i1 @llvm.vector.reduce.mul.v4i1(<4 x i1>)
declare i1 @llvm.vector.reduce.xor.v2i1(<2 x i1>)
declare i128 @llvm.vector.reduce.and.v4i128(<4 x i128>)
declare i15 @llvm.ssub.sat.i15(i15, i15)
declare i16 @llvm.bswap.i16(i16)
declare i16 @llvm.ctpop.i16(i16)
declare i16 @llvm.cttz.i16(i16, i1)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.vector.reduce.or.v4i16(<4 x i16>)
declare i16 @llvm.vector.reduce.smax.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.smin.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.umin.v1i16(<1 x i16>)
declare i2 @llvm.vector.reduce.add.v1i2(<1 x i2>)
declare i20 @llvm.vector.reduce.smin.v2i20(<2 x i20>)
declare i24 @llvm.ctlz.i24(i24, i1)
declare i24 @llvm.fshr.i24(i24, i24, i24)
declare i24 @llvm.vector.reduce.umax.v2i24(<2 x i24>)
declare i30 @llvm.ssub.sat.i30(i30, i30)
declare i31 @llvm.vector.reduce.and.v4i31(<4 x i31>)
declare i31 @llvm.vector.reduce.smin.v2i31(<2 x i31>)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.fshl.i32(i32, i32, i32)
declare i32 @llvm.fshr.i32(i32, i32, i32)
declare i32 @llvm.sadd.sat.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smul.fix.i32(i32, i32, i32)
declare i32 @llvm.ssub.sat.i32(i32, i32)
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare i32 @llvm.umax.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.vector.reduce.and.v4i32(<4 x i32>)
declare i32 @llvm.vector.reduce.umin.v2i32(<2 x i32>)
declare i32 @llvm.vector.reduce.xor.v4i32(<4 x i32>)
declare i33 @llvm.uadd.sat.i33(i33, i33)
declare i35 @llvm.cttz.i35(i35, i1)
declare i4 @llvm.smax.i4(i4, i4)
declare i40 @llvm.umax.i40(i40, i40)
declare i40 @llvm.usub.sat.i40(i40, i40)
declare i41 @llvm.smin.i41(i41, i41)
declare i48 @llvm.umul.fix.sat.i48(i48, i48, i32)
declare i48 @llvm.usub.sat.i48(i48, i48)
declare i57 @llvm.fshl.i57(i57, i57, i57)
declare i57 @llvm.ushl.sat.i57(i57, i57)
declare i63 @llvm.umin.i63(i63, i63)
declare i64 @llvm.ctlz.i64(i64, i1)
declare i64 @llvm.cttz.i64(i64, i1)
declare i64 @llvm.llrint.i64.f64(double)
declare i64 @llvm.smul.fix.i64(i64, i64, i32)
declare i64 @llvm.ssub.sat.i64(i64, i64)
declare i64 @llvm.vector.reduce.and.v2i64(<2 x i64>)
declare i64 @llvm.vector.reduce.or.v2i64(<2 x i64>)
declare i64 @llvm.vector.reduce.or.v4i64(<4 x i64>)
declare i65 @llvm.vector.reduce.xor.v2i65(<2 x i65>)
declare i8 @llvm.abs.i8(i8, i1)
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.fptosi.sat.i8.f64(double)
declare i8 @llvm.fshl.i8(i8, i8, i8)
declare i8 @llvm.smax.i8(i8, i8)
declare i8 @llvm.smin.i8(i8, i8)
declare i8 @llvm.sshl.sat.i8(i8, i8)
declare i8 @llvm.umax.i8(i8, i8)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.vector.reduce.mul.v2i8(<2 x i8>)
declare i8 @llvm.vector.reduce.smin.v4i8(<4 x i8>)
declare i9 @llvm.umax.i9(i9, i9)
declare i9 @llvm.vector.reduce.smax.v2i9(<2 x i9>)
declare { <1 x i32>, <1 x i1> } @llvm.sadd.with.overflow.v1i32(<1 x i32>, <1 x i32>)
declare { <1 x i32>, <1 x i1> } @llvm.smul.with.overflow.v1i32(<1 x i32>, <1 x i32>)
declare { <2 x i31>, <2 x i1> } @llvm.smul.with.overflow.v2i31(<2 x i31>, <2 x i31>)
declare { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32>, <2 x i32>)
declare { <2 x i64>, <2 x i1> } @llvm.ssub.with.overflow.v2i64(<2 x i64>, <2 x i64>)
declare { i1, i1 } @llvm.sadd.with.overflow.i1(i1, i1)
declare { i1, i1 } @llvm.ssub.with.overflow.i1(i1, i1)
declare { i12, i1 } @llvm.uadd.with.overflow.i12(i12, i12)
declare { i13, i1 } @llvm.uadd.with.overflow.i13(i13, i13)
declare { i15, i1 } @llvm.usub.with.overflow.i15(i15, i15)
declare { i16, i1 } @llvm.ssub.with.overflow.i16(i16, i16)
declare { i16, i1 } @llvm.umul.with.overflow.i16(i16, i16)
declare { i16, i1 } @llvm.usub.with.overflow.i16(i16, i16)
declare { i19, i1 } @llvm.usub.with.overflow.i19(i19, i19)
declare { i21, i1 } @llvm.sadd.with.overflow.i21(i21, i21)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare { i39, i1 } @llvm.usub.with.overflow.i39(i39, i39)
declare { i48, i1 } @llvm.usub.with.overflow.i48(i48, i48)
declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64)
declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 341
@tests = constant [341 x %test] [
  %test { ptr @f0, ptr @rows0, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f1, ptr @rows1, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f2, ptr @rows2, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f3, ptr @rows3, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f4, ptr @rows4, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f5, ptr @rows5, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f6, ptr @rows6, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f7, ptr @rows7, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f8, ptr @rows8, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f9, ptr @rows9, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f10, ptr @rows10, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f11, ptr @rows11, i32 4, i32 6, i32 2, i32 2, i32 4, i32 24 },
  %test { ptr @f12, ptr @rows12, i32 4, i32 8, i32 2, i32 4, i32 4, i32 32 },
  %test { ptr @f13, ptr @rows13, i32 4, i32 64, i32 16, i32 32, i32 32, i32 256 },
  %test { ptr @f14, ptr @rows14, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f15, ptr @rows15, i32 6, i32 7, i32 1, i32 6, i32 6, i32 42 },
  %test { ptr @f16, ptr @rows16, i32 2, i32 64, i32 32, i32 32, i32 32, i32 128 },
  %test { ptr @f17, ptr @rows17, i32 6, i32 1, i32 1, i32 0, i32 0, i32 6 },
  %test { ptr @f18, ptr @rows18, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f19, ptr @rows19, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f20, ptr @rows20, i32 6, i32 12, i32 4, i32 5, i32 5, i32 72 },
  %test { ptr @f21, ptr @rows21, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f22, ptr @rows22, i32 4, i32 9, i32 1, i32 8, i32 8, i32 36 },
  %test { ptr @f23, ptr @rows23, i32 2, i32 16, i32 4, i32 12, i32 12, i32 32 },
  %test { ptr @f24, ptr @rows24, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f25, ptr @rows25, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f26, ptr @rows26, i32 2, i32 128, i32 64, i32 64, i32 64, i32 256 },
  %test { ptr @f27, ptr @rows27, i32 6, i32 18, i32 4, i32 14, i32 14, i32 108 },
  %test { ptr @f28, ptr @rows28, i32 4, i32 96, i32 24, i32 56, i32 56, i32 384 },
  %test { ptr @f29, ptr @rows29, i32 6, i32 32, i32 8, i32 20, i32 20, i32 192 },
  %test { ptr @f30, ptr @rows30, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f31, ptr @rows31, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f32, ptr @rows32, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f33, ptr @rows33, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f34, ptr @rows34, i32 6, i32 4, i32 4, i32 0, i32 0, i32 24 },
  %test { ptr @f35, ptr @rows35, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f36, ptr @rows36, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f37, ptr @rows37, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f38, ptr @rows38, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f39, ptr @rows39, i32 6, i32 16, i32 1, i32 12, i32 12, i32 96 },
  %test { ptr @f40, ptr @rows40, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f41, ptr @rows41, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f42, ptr @rows42, i32 4, i32 9, i32 2, i32 7, i32 7, i32 36 },
  %test { ptr @f43, ptr @rows43, i32 4, i32 28, i32 4, i32 24, i32 24, i32 112 },
  %test { ptr @f44, ptr @rows44, i32 3, i32 10, i32 4, i32 6, i32 6, i32 30 },
  %test { ptr @f45, ptr @rows45, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f46, ptr @rows46, i32 2, i32 20, i32 2, i32 18, i32 18, i32 40 },
  %test { ptr @f47, ptr @rows47, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f48, ptr @rows48, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f49, ptr @rows49, i32 6, i32 6, i32 4, i32 2, i32 2, i32 36 },
  %test { ptr @f50, ptr @rows50, i32 4, i32 6, i32 2, i32 2, i32 4, i32 24 },
  %test { ptr @f51, ptr @rows51, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f52, ptr @rows52, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f53, ptr @rows53, i32 4, i32 4, i32 1, i32 3, i32 3, i32 16 },
  %test { ptr @f54, ptr @rows54, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f55, ptr @rows55, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f56, ptr @rows56, i32 3, i32 64, i32 8, i32 32, i32 32, i32 192 },
  %test { ptr @f57, ptr @rows57, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f58, ptr @rows58, i32 3, i32 64, i32 8, i32 32, i32 32, i32 192 },
  %test { ptr @f59, ptr @rows59, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f60, ptr @rows60, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f61, ptr @rows61, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f62, ptr @rows62, i32 4, i32 48, i32 18, i32 20, i32 20, i32 192 },
  %test { ptr @f63, ptr @rows63, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f64, ptr @rows64, i32 2, i32 160, i32 32, i32 68, i32 100, i32 320 },
  %test { ptr @f65, ptr @rows65, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f66, ptr @rows66, i32 3, i32 8, i32 6, i32 2, i32 2, i32 24 },
  %test { ptr @f67, ptr @rows67, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f68, ptr @rows68, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f69, ptr @rows69, i32 4, i32 64, i32 16, i32 32, i32 48, i32 256 },
  %test { ptr @f70, ptr @rows70, i32 4, i32 96, i32 24, i32 68, i32 68, i32 384 },
  %test { ptr @f71, ptr @rows71, i32 3, i32 48, i32 4, i32 32, i32 32, i32 144 },
  %test { ptr @f72, ptr @rows72, i32 3, i32 48, i32 16, i32 28, i32 28, i32 144 },
  %test { ptr @f73, ptr @rows73, i32 3, i32 64, i32 32, i32 32, i32 32, i32 192 },
  %test { ptr @f74, ptr @rows74, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f75, ptr @rows75, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f76, ptr @rows76, i32 6, i32 8, i32 2, i32 4, i32 4, i32 48 },
  %test { ptr @f77, ptr @rows77, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f78, ptr @rows78, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f79, ptr @rows79, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f80, ptr @rows80, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f81, ptr @rows81, i32 4, i32 10, i32 3, i32 7, i32 7, i32 40 },
  %test { ptr @f82, ptr @rows82, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f83, ptr @rows83, i32 6, i32 28, i32 8, i32 20, i32 20, i32 168 },
  %test { ptr @f84, ptr @rows84, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f85, ptr @rows85, i32 3, i32 40, i32 32, i32 8, i32 8, i32 120 },
  %test { ptr @f86, ptr @rows86, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f87, ptr @rows87, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f88, ptr @rows88, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f89, ptr @rows89, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f90, ptr @rows90, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f91, ptr @rows91, i32 5, i32 12, i32 4, i32 8, i32 8, i32 60 },
  %test { ptr @f92, ptr @rows92, i32 3, i32 48, i32 32, i32 16, i32 16, i32 144 },
  %test { ptr @f93, ptr @rows93, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f94, ptr @rows94, i32 4, i32 26, i32 8, i32 18, i32 18, i32 104 },
  %test { ptr @f95, ptr @rows95, i32 6, i32 3, i32 2, i32 1, i32 1, i32 18 },
  %test { ptr @f96, ptr @rows96, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f97, ptr @rows97, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f98, ptr @rows98, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f99, ptr @rows99, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f100, ptr @rows100, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f101, ptr @rows101, i32 3, i32 12, i32 8, i32 4, i32 4, i32 36 },
  %test { ptr @f102, ptr @rows102, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f103, ptr @rows103, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f104, ptr @rows104, i32 4, i32 4, i32 1, i32 2, i32 2, i32 16 },
  %test { ptr @f105, ptr @rows105, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f106, ptr @rows106, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f107, ptr @rows107, i32 4, i32 18, i32 8, i32 10, i32 10, i32 72 },
  %test { ptr @f108, ptr @rows108, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f109, ptr @rows109, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f110, ptr @rows110, i32 4, i32 12, i32 4, i32 4, i32 8, i32 48 },
  %test { ptr @f111, ptr @rows111, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f112, ptr @rows112, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f113, ptr @rows113, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f114, ptr @rows114, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f115, ptr @rows115, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f116, ptr @rows116, i32 4, i32 32, i32 8, i32 16, i32 24, i32 128 },
  %test { ptr @f117, ptr @rows117, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f118, ptr @rows118, i32 6, i32 24, i32 16, i32 8, i32 8, i32 144 },
  %test { ptr @f119, ptr @rows119, i32 4, i32 12, i32 2, i32 8, i32 8, i32 48 },
  %test { ptr @f120, ptr @rows120, i32 2, i32 128, i32 8, i32 64, i32 64, i32 256 },
  %test { ptr @f121, ptr @rows121, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f122, ptr @rows122, i32 3, i32 64, i32 8, i32 48, i32 48, i32 192 },
  %test { ptr @f123, ptr @rows123, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f124, ptr @rows124, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f125, ptr @rows125, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f126, ptr @rows126, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f127, ptr @rows127, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f128, ptr @rows128, i32 4, i32 40, i32 9, i32 24, i32 24, i32 160 },
  %test { ptr @f129, ptr @rows129, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f130, ptr @rows130, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f131, ptr @rows131, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f132, ptr @rows132, i32 3, i32 40, i32 8, i32 32, i32 32, i32 120 },
  %test { ptr @f133, ptr @rows133, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f134, ptr @rows134, i32 2, i32 12, i32 2, i32 8, i32 8, i32 24 },
  %test { ptr @f135, ptr @rows135, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f136, ptr @rows136, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f137, ptr @rows137, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f138, ptr @rows138, i32 3, i32 24, i32 4, i32 20, i32 20, i32 72 },
  %test { ptr @f139, ptr @rows139, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f140, ptr @rows140, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f141, ptr @rows141, i32 6, i32 17, i32 12, i32 5, i32 5, i32 102 },
  %test { ptr @f142, ptr @rows142, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f143, ptr @rows143, i32 6, i32 33, i32 32, i32 1, i32 1, i32 198 },
  %test { ptr @f144, ptr @rows144, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f145, ptr @rows145, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f146, ptr @rows146, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f147, ptr @rows147, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f148, ptr @rows148, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f149, ptr @rows149, i32 3, i32 52, i32 16, i32 36, i32 36, i32 156 },
  %test { ptr @f150, ptr @rows150, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f151, ptr @rows151, i32 6, i32 16, i32 1, i32 8, i32 8, i32 96 },
  %test { ptr @f152, ptr @rows152, i32 4, i32 24, i32 8, i32 12, i32 12, i32 96 },
  %test { ptr @f153, ptr @rows153, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f154, ptr @rows154, i32 6, i32 40, i32 32, i32 8, i32 8, i32 240 },
  %test { ptr @f155, ptr @rows155, i32 2, i32 16, i32 8, i32 8, i32 8, i32 32 },
  %test { ptr @f156, ptr @rows156, i32 4, i32 24, i32 16, i32 8, i32 8, i32 96 },
  %test { ptr @f157, ptr @rows157, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f158, ptr @rows158, i32 2, i32 64, i32 32, i32 32, i32 32, i32 128 },
  %test { ptr @f159, ptr @rows159, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f160, ptr @rows160, i32 6, i32 28, i32 8, i32 20, i32 20, i32 168 },
  %test { ptr @f161, ptr @rows161, i32 6, i32 20, i32 8, i32 9, i32 9, i32 120 },
  %test { ptr @f162, ptr @rows162, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f163, ptr @rows163, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f164, ptr @rows164, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f165, ptr @rows165, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f166, ptr @rows166, i32 6, i32 18, i32 4, i32 14, i32 14, i32 108 },
  %test { ptr @f167, ptr @rows167, i32 4, i32 24, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f168, ptr @rows168, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f169, ptr @rows169, i32 5, i32 16, i32 1, i32 12, i32 12, i32 80 },
  %test { ptr @f170, ptr @rows170, i32 3, i32 24, i32 4, i32 20, i32 20, i32 72 },
  %test { ptr @f171, ptr @rows171, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f172, ptr @rows172, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f173, ptr @rows173, i32 6, i32 17, i32 1, i32 16, i32 16, i32 102 },
  %test { ptr @f174, ptr @rows174, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f175, ptr @rows175, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f176, ptr @rows176, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f177, ptr @rows177, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f178, ptr @rows178, i32 4, i32 12, i32 1, i32 8, i32 8, i32 48 },
  %test { ptr @f179, ptr @rows179, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f180, ptr @rows180, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f181, ptr @rows181, i32 6, i32 9, i32 2, i32 7, i32 7, i32 54 },
  %test { ptr @f182, ptr @rows182, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f183, ptr @rows183, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f184, ptr @rows184, i32 6, i32 2, i32 2, i32 0, i32 0, i32 12 },
  %test { ptr @f185, ptr @rows185, i32 3, i32 68, i32 32, i32 36, i32 36, i32 204 },
  %test { ptr @f186, ptr @rows186, i32 4, i32 40, i32 8, i32 32, i32 32, i32 160 },
  %test { ptr @f187, ptr @rows187, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f188, ptr @rows188, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f189, ptr @rows189, i32 6, i32 16, i32 1, i32 8, i32 8, i32 96 },
  %test { ptr @f190, ptr @rows190, i32 3, i32 120, i32 40, i32 80, i32 80, i32 360 },
  %test { ptr @f191, ptr @rows191, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f192, ptr @rows192, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f193, ptr @rows193, i32 4, i32 36, i32 8, i32 28, i32 28, i32 144 },
  %test { ptr @f194, ptr @rows194, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f195, ptr @rows195, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f196, ptr @rows196, i32 3, i32 40, i32 32, i32 8, i32 8, i32 120 },
  %test { ptr @f197, ptr @rows197, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f198, ptr @rows198, i32 3, i32 44, i32 16, i32 28, i32 28, i32 132 },
  %test { ptr @f199, ptr @rows199, i32 4, i32 65, i32 16, i32 49, i32 49, i32 260 },
  %test { ptr @f200, ptr @rows200, i32 3, i32 32, i32 8, i32 24, i32 24, i32 96 },
  %test { ptr @f201, ptr @rows201, i32 4, i32 24, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f202, ptr @rows202, i32 4, i32 24, i32 8, i32 8, i32 16, i32 96 },
  %test { ptr @f203, ptr @rows203, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f204, ptr @rows204, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f205, ptr @rows205, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f206, ptr @rows206, i32 3, i32 32, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f207, ptr @rows207, i32 3, i32 40, i32 8, i32 32, i32 32, i32 120 },
  %test { ptr @f208, ptr @rows208, i32 3, i32 128, i32 64, i32 64, i32 64, i32 384 },
  %test { ptr @f209, ptr @rows209, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f210, ptr @rows210, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f211, ptr @rows211, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f212, ptr @rows212, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f213, ptr @rows213, i32 6, i32 25, i32 8, i32 17, i32 17, i32 150 },
  %test { ptr @f214, ptr @rows214, i32 4, i32 18, i32 2, i32 16, i32 16, i32 72 },
  %test { ptr @f215, ptr @rows215, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f216, ptr @rows216, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f217, ptr @rows217, i32 3, i32 12, i32 2, i32 8, i32 8, i32 36 },
  %test { ptr @f218, ptr @rows218, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f219, ptr @rows219, i32 2, i32 192, i32 8, i32 128, i32 128, i32 384 },
  %test { ptr @f220, ptr @rows220, i32 3, i32 52, i32 16, i32 36, i32 36, i32 156 },
  %test { ptr @f221, ptr @rows221, i32 4, i32 8, i32 8, i32 0, i32 0, i32 32 },
  %test { ptr @f222, ptr @rows222, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f223, ptr @rows223, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f224, ptr @rows224, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f225, ptr @rows225, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f226, ptr @rows226, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f227, ptr @rows227, i32 6, i32 24, i32 1, i32 17, i32 17, i32 144 },
  %test { ptr @f228, ptr @rows228, i32 4, i32 2, i32 1, i32 1, i32 1, i32 8 },
  %test { ptr @f229, ptr @rows229, i32 1, i32 6, i32 2, i32 4, i32 4, i32 6 },
  %test { ptr @f230, ptr @rows230, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f231, ptr @rows231, i32 1, i32 20, i32 10, i32 10, i32 10, i32 20 },
  %test { ptr @f232, ptr @rows232, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f233, ptr @rows233, i32 4, i32 64, i32 24, i32 40, i32 40, i32 256 },
  %test { ptr @f234, ptr @rows234, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f235, ptr @rows235, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f236, ptr @rows236, i32 4, i32 32, i32 2, i32 18, i32 18, i32 128 },
  %test { ptr @f237, ptr @rows237, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f238, ptr @rows238, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f239, ptr @rows239, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f240, ptr @rows240, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f241, ptr @rows241, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f242, ptr @rows242, i32 4, i32 6, i32 1, i32 4, i32 4, i32 24 },
  %test { ptr @f243, ptr @rows243, i32 4, i32 64, i32 32, i32 32, i32 32, i32 256 },
  %test { ptr @f244, ptr @rows244, i32 2, i32 26, i32 16, i32 10, i32 10, i32 52 },
  %test { ptr @f245, ptr @rows245, i32 6, i32 10, i32 4, i32 6, i32 6, i32 60 },
  %test { ptr @f246, ptr @rows246, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f247, ptr @rows247, i32 6, i32 25, i32 8, i32 17, i32 17, i32 150 },
  %test { ptr @f248, ptr @rows248, i32 3, i32 128, i32 16, i32 80, i32 80, i32 384 },
  %test { ptr @f249, ptr @rows249, i32 2, i32 32, i32 8, i32 16, i32 24, i32 64 },
  %test { ptr @f250, ptr @rows250, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f251, ptr @rows251, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f252, ptr @rows252, i32 3, i32 24, i32 16, i32 8, i32 8, i32 72 },
  %test { ptr @f253, ptr @rows253, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f254, ptr @rows254, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f255, ptr @rows255, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f256, ptr @rows256, i32 2, i32 160, i32 48, i32 96, i32 96, i32 320 },
  %test { ptr @f257, ptr @rows257, i32 6, i32 12, i32 4, i32 6, i32 6, i32 72 },
  %test { ptr @f258, ptr @rows258, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f259, ptr @rows259, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f260, ptr @rows260, i32 3, i32 16, i32 4, i32 8, i32 12, i32 48 },
  %test { ptr @f261, ptr @rows261, i32 4, i32 6, i32 4, i32 2, i32 2, i32 24 },
  %test { ptr @f262, ptr @rows262, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f263, ptr @rows263, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f264, ptr @rows264, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f265, ptr @rows265, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f266, ptr @rows266, i32 3, i32 36, i32 32, i32 4, i32 4, i32 108 },
  %test { ptr @f267, ptr @rows267, i32 3, i32 64, i32 16, i32 32, i32 48, i32 192 },
  %test { ptr @f268, ptr @rows268, i32 4, i32 48, i32 12, i32 32, i32 32, i32 192 },
  %test { ptr @f269, ptr @rows269, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f270, ptr @rows270, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f271, ptr @rows271, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f272, ptr @rows272, i32 4, i32 36, i32 20, i32 16, i32 16, i32 144 },
  %test { ptr @f273, ptr @rows273, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f274, ptr @rows274, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f275, ptr @rows275, i32 6, i32 8, i32 8, i32 0, i32 0, i32 48 },
  %test { ptr @f276, ptr @rows276, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f277, ptr @rows277, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f278, ptr @rows278, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f279, ptr @rows279, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f280, ptr @rows280, i32 4, i32 18, i32 3, i32 12, i32 15, i32 72 },
  %test { ptr @f281, ptr @rows281, i32 3, i32 8, i32 1, i32 4, i32 4, i32 24 },
  %test { ptr @f282, ptr @rows282, i32 2, i32 96, i32 64, i32 32, i32 32, i32 192 },
  %test { ptr @f283, ptr @rows283, i32 6, i32 3, i32 2, i32 1, i32 1, i32 18 },
  %test { ptr @f284, ptr @rows284, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f285, ptr @rows285, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f286, ptr @rows286, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f287, ptr @rows287, i32 6, i32 32, i32 8, i32 20, i32 20, i32 192 },
  %test { ptr @f288, ptr @rows288, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f289, ptr @rows289, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f290, ptr @rows290, i32 4, i32 48, i32 24, i32 24, i32 24, i32 192 },
  %test { ptr @f291, ptr @rows291, i32 6, i32 40, i32 8, i32 32, i32 32, i32 240 },
  %test { ptr @f292, ptr @rows292, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f293, ptr @rows293, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f294, ptr @rows294, i32 3, i32 128, i32 36, i32 72, i32 72, i32 384 },
  %test { ptr @f295, ptr @rows295, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f296, ptr @rows296, i32 6, i32 8, i32 8, i32 0, i32 0, i32 48 },
  %test { ptr @f297, ptr @rows297, i32 4, i32 24, i32 6, i32 14, i32 14, i32 96 },
  %test { ptr @f298, ptr @rows298, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f299, ptr @rows299, i32 3, i32 8, i32 1, i32 4, i32 4, i32 24 },
  %test { ptr @f300, ptr @rows300, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f301, ptr @rows301, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f302, ptr @rows302, i32 6, i32 21, i32 2, i32 19, i32 19, i32 126 },
  %test { ptr @f303, ptr @rows303, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f304, ptr @rows304, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f305, ptr @rows305, i32 3, i32 16, i32 4, i32 12, i32 12, i32 48 },
  %test { ptr @f306, ptr @rows306, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f307, ptr @rows307, i32 3, i32 4, i32 4, i32 0, i32 0, i32 12 },
  %test { ptr @f308, ptr @rows308, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f309, ptr @rows309, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f310, ptr @rows310, i32 6, i32 6, i32 4, i32 2, i32 2, i32 36 },
  %test { ptr @f311, ptr @rows311, i32 4, i32 48, i32 3, i32 32, i32 35, i32 192 },
  %test { ptr @f312, ptr @rows312, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f313, ptr @rows313, i32 3, i32 10, i32 2, i32 8, i32 8, i32 30 },
  %test { ptr @f314, ptr @rows314, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f315, ptr @rows315, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f316, ptr @rows316, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f317, ptr @rows317, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f318, ptr @rows318, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f319, ptr @rows319, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f320, ptr @rows320, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f321, ptr @rows321, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f322, ptr @rows322, i32 1, i32 16, i32 8, i32 8, i32 8, i32 16 },
  %test { ptr @f323, ptr @rows323, i32 4, i32 24, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f324, ptr @rows324, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f325, ptr @rows325, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f326, ptr @rows326, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f327, ptr @rows327, i32 6, i32 16, i32 1, i32 8, i32 8, i32 96 },
  %test { ptr @f328, ptr @rows328, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f329, ptr @rows329, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f330, ptr @rows330, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f331, ptr @rows331, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f332, ptr @rows332, i32 3, i32 16, i32 4, i32 12, i32 12, i32 48 },
  %test { ptr @f333, ptr @rows333, i32 6, i32 32, i32 2, i32 16, i32 16, i32 192 },
  %test { ptr @f334, ptr @rows334, i32 6, i32 6, i32 4, i32 2, i32 2, i32 36 },
  %test { ptr @f335, ptr @rows335, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f336, ptr @rows336, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f337, ptr @rows337, i32 3, i32 24, i32 16, i32 8, i32 8, i32 72 },
  %test { ptr @f338, ptr @rows338, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f339, ptr @rows339, i32 5, i32 24, i32 8, i32 16, i32 16, i32 120 },
  %test { ptr @f340, ptr @rows340, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 }
]
