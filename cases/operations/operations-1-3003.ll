; The samples of the generated program operations-1-3003 that passed in every cell.
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=aarch64: features +sve
; CROSSGATE: on target=aarch64: llc-arg -aarch64-sve-vector-bits-min=256
; CROSSGATE: on target=arm: cpu cortex-a55
; CROSSGATE: on target=arm: features +neon
; CROSSGATE: on target=ppc: cpu g4
; CROSSGATE: on target=ppc64: cpu pwr9
; CROSSGATE: on target=riscv64: features +v,+zvl256b
; CROSSGATE: target x86_64,aarch64,ppc64le,i686,arm,ppc,ppc64,riscv64,s390x
; CROSSGATE: on llvm=0-18: skip its samples were chosen with LLVM 19 and later
; CROSSGATE: on target=riscv64 llvm=23- opt=O2,opt-O2: xfail result f159 meets regressions/riscv-reduce-mul-odd-width.ll
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <4 x i64>, ptr %v.2, align 32
  %v.4 = or <4 x i64> %v.1, %v.3
  store <4 x i64> %v.4, ptr %out, align 32
  ret void
}
@rows0 = private constant [576 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\01\00\00\00\01\01\00\00\00\00\00\00\F3\84\BF\55\B3\A6\7C\41\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02\46\E4\EC\3A\BF\28\53\BA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\01\00\00\00\00\00\02\F7\E4\FF\7F\BF\AE\7F\FB\13\AE\99\84\73\85\8F\6F\88\8D\69\4E\E6\E2\5E\EE\00\9B\9A\57\B0\CB\E4\A5\6D\26\3D\8F\68\D7\A6\F1\1B\83\CF\3C\3C\BC\B5\6F\F8\DB\72\CB\26\67\66\14\66\66\CC\4E\22\97\42\A1\E0\B0\13\1B\6A\A3\FF\DB\1B\AF\DF\BC\7F\BD\BF\6F\F8\DF\7B\CF\E6\E7\7E\FE\66\FF\DE\5F\B2\DF\E6\A5\ED\B6\3F\9F\6A\F7\FF\FB\F6\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\F8\FF\02\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\00\00\00\FC\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\F8\FF\02\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\01\00\00\00\00\00\00\01\01\41\7C\A6\B3\55\BF\84\F3\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\BA\53\28\BF\3A\EC\E4\46\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\01\01\FB\7F\AE\BF\7F\FF\E4\F7\6F\8F\85\73\84\99\AE\13\EE\5E\E2\E6\4E\69\8D\88\A5\E4\CB\B0\57\9A\9B\00\F1\A6\D7\68\8F\3D\26\6D\6F\B5\BC\3C\3C\CF\83\1B\14\66\67\26\CB\72\DB\F8\A1\42\97\22\4E\CC\66\66\DB\FF\A3\6A\1B\13\B0\E0\6F\BF\BD\7F\BC\DF\AF\1B\FE\7E\E7\E6\CF\7B\DF\F8\A5\E6\DF\B2\5F\DE\FF\66\FB\FF\F7\6A\9F\3F\B6\ED\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\F4\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\0B\FC\00\00\00\00\00\00\00\FF\FF\FF\FF\FC\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\FF\FF\FF\FF\FC\00\00\02", align 32

define hidden void @f1(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp eq i1 %v.2, %v.5
  %v.7 = zext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows1 = private constant [36 x i8] c"\01\01\01\01\00\00\00\01\00\00\01\00\01\01\01\00\01\00\01\01\01\01\00\00\00\01\00\00\01\00\01\01\01\00\01\00", align 1

define hidden void @f2(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x float>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = extractelement <8 x float> %v.1, i16 %v.3
  store float %v.4, ptr %out, align 4
  ret void
}
@rows2 = private constant [256 x i8] c"\00\00\00\00\00\00\80\3F\00\00\00\00\EE\F5\54\C3\00\00\00\3F\F9\C0\30\C3\01\00\80\4B\00\00\C0\BF\01\00\00\00\80\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C1\04\17\4E\C1\36\A1\46\EC\6F\1B\E2\ED\8A\D7\40\C2\38\F1\C8\EC\B2\64\41\00\CE\0E\40\A7\61\FC\4A\04\00\C2\38\F1\C8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\80\00\00\00\00\00\00\C3\54\F5\EE\3F\00\00\00\C3\30\C0\F9\4B\80\00\01\BF\C0\00\00\00\01\3F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4E\17\04\C1\46\A1\36\C1\E2\1B\6F\EC\40\D7\8A\ED\C8\F1\38\C2\41\64\B2\EC\40\0E\CE\00\4A\FC\61\A7\00\04\C8\F1\38\C2\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f3(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i2
  %v.6 = add i2 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = getelementptr i8, ptr %in, i32 3
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = trunc i8 %v.11 to i1
  %v.13 = getelementptr i8, ptr %in, i32 4
  %v.14 = load volatile i8, ptr %v.13, align 1
  %v.15 = trunc i8 %v.14 to i1
  %v.16 = icmp slt i1 %v.12, %v.15
  %v.17 = select i1 %v.9, i1 true, i1 %v.16
  %v.18 = getelementptr i8, ptr %in, i32 5
  %v.19 = load i8, ptr %v.18, align 1
  %v.20 = trunc i8 %v.19 to i1
  %v.21 = icmp eq i1 %v.17, %v.20
  %v.22 = select i1 true, i1 %v.21, i1 true
  %v.23 = select i1 %v.9, i1 %v.22, i1 %v.20
  %v.24 = zext i2 %v.6 to i8
  store i8 %v.24, ptr %out, align 1
  %v.25 = zext i1 %v.23 to i8
  %v.26 = getelementptr i8, ptr %out, i32 1
  store i8 %v.25, ptr %v.26, align 1
  ret void
}
@rows3 = private constant [96 x i8] c"\02\03\00\01\00\01\01\01\01\01\01\01\01\00\02\00\01\01\01\00\01\00\02\00\03\01\00\00\01\00\00\00\01\01\01\01\00\01\02\01\02\02\00\01\00\00\00\00\02\03\00\01\00\01\01\01\01\01\01\01\01\00\02\00\01\01\01\00\01\00\02\00\03\01\00\00\01\00\00\00\01\01\01\01\00\01\02\01\02\02\00\01\00\00\00\00", align 1

define hidden void @f4(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 1
  %v.4 = call { <2 x i16>, <2 x i1> } @llvm.usub.with.overflow.v2i16(<2 x i16> %v.1, <2 x i16> %v.3)
  %v.5 = extractvalue { <2 x i16>, <2 x i1> } %v.4, 0
  %v.6 = bitcast <2 x i16> %v.5 to i32
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows4 = private constant [128 x i8] c"\BF\FF\01\00\FF\7F\FE\FF\C0\7F\03\00\03\00\C0\7F\21\20\E0\B7\06\B2\94\46\1B\6E\4C\71\4C\71\1B\6E\FF\7F\21\00\FC\FF\00\80\03\80\21\80\21\80\03\80\FF\7F\04\00\00\80\00\00\FF\FF\04\00\04\00\FF\FF\FF\BF\00\01\7F\FF\FF\FE\00\03\7F\C0\7F\C0\00\03\20\21\B7\E0\B2\06\46\94\71\4C\6E\1B\6E\1B\71\4C\7F\FF\00\21\FF\FC\80\00\80\21\80\03\80\03\80\21\7F\FF\00\04\80\00\00\00\00\04\FF\FF\FF\FF\00\04", align 1

define hidden void @f5(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = and i8 %v.6, %v.4
  br i1 %v.2, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi i8 [ %v.4, %arm.8 ], [ %v.7, %entry ]
  %v.11 = zext i8 %v.10 to i16
  %v.12 = getelementptr i8, ptr %in, i32 3
  %v.13 = load i16, ptr %v.12, align 1
  %v.14 = mul i16 %v.11, %v.13
  store i16 %v.14, ptr %out, align 1
  ret void
}
@rows5 = private constant [84 x i8] c"\01\04\7F\00\00\00\00\00\88\42\A3\3C\00\00\00\00\7F\F5\FF\00\00\01\00\81\FF\7F\00\00\00\05\01\03\00\03\00\00\01\FF\EB\28\EB\28\01\04\7F\00\00\00\00\00\88\42\3C\A3\00\00\00\00\7F\FF\F5\00\00\01\00\81\7F\FF\00\00\00\05\01\00\03\00\03\00\01\FF\28\EB\28\EB", align 1

define hidden void @f6(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = zext <2 x i8> %v.1 to <2 x i16>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile <2 x i16>, ptr %v.3, align 4
  %v.5 = shufflevector <2 x i16> %v.2, <2 x i16> %v.4, <4 x i32> <i32 3, i32 3, i32 3, i32 1>
  store <4 x i16> %v.5, ptr %out, align 8
  ret void
}
@rows6 = private constant [96 x i8] c"\80\F8\00\00\00\FE\FF\F7\FF\F7\FF\F7\FF\F7\F8\00\83\19\00\00\F8\10\53\61\53\61\53\61\53\61\19\00\7F\01\00\00\10\00\81\00\81\00\81\00\81\00\01\00\80\F8\00\00\FE\00\F7\FF\F7\FF\F7\FF\F7\FF\00\F8\83\19\00\00\10\F8\61\53\61\53\61\53\61\53\00\19\7F\01\00\00\00\10\00\81\00\81\00\81\00\81\00\01", align 4

define hidden void @f7(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = call i1 @llvm.is.fpclass.f64(double %v.1, i32 1006)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = select i1 %v.2, i4 3, i4 %v.5
  %v.7 = sext i4 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows7 = private constant [120 x i8] c"\70\CD\E9\A6\81\B7\6C\C0\FE\03\25\03\C9\4B\69\1F\E9\BF\FB\03\00\00\00\00\00\00\00\00\F8\03\00\00\00\00\00\00\E0\40\F8\03\00\00\00\00\00\00\F0\BF\06\03\00\00\00\00\00\00\00\80\03\03\C0\6C\B7\81\A6\E9\CD\70\FE\03\BF\E9\1F\69\4B\C9\03\25\FB\03\00\00\00\00\00\00\00\00\F8\03\40\E0\00\00\00\00\00\00\F8\03\BF\F0\00\00\00\00\00\00\06\03\80\00\00\00\00\00\00\00\03\03", align 1

define hidden void @f8(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 1
  %v.2 = call i16 @llvm.vector.reduce.smin.v8i16(<8 x i16> %v.1)
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows8 = private constant [72 x i8] c"\D3\10\8E\68\FF\7F\FF\FF\FF\FF\FF\7F\02\00\FF\FF\FF\FF\91\9A\A9\94\11\EB\7F\9B\43\22\45\59\1E\9F\CF\83\CF\83\10\D3\68\8E\7F\FF\FF\FF\FF\FF\7F\FF\00\02\FF\FF\FF\FF\9A\91\94\A9\EB\11\9B\7F\22\43\59\45\9F\1E\83\CF\83\CF", align 1

define hidden void @f9(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <8 x i8>, ptr %v.2, align 8
  %v.4 = or <8 x i8> %v.1, %v.3
  store <8 x i8> %v.4, ptr %out, align 8
  ret void
}
@rows9 = private constant [96 x i8] c"\7F\06\6A\08\A1\01\7F\9A\01\FE\3F\02\7F\01\80\F8\7F\FE\7F\0A\FF\01\FF\FA\F4\8C\AF\FA\85\48\B1\05\93\67\78\16\44\64\8B\12\F7\EF\FF\FE\C5\6C\BB\17\7F\06\6A\08\A1\01\7F\9A\01\FE\3F\02\7F\01\80\F8\7F\FE\7F\0A\FF\01\FF\FA\F4\8C\AF\FA\85\48\B1\05\93\67\78\16\44\64\8B\12\F7\EF\FF\FE\C5\6C\BB\17", align 8

define hidden void @f10(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 1
  %v.4 = shl i16 %v.1, %v.3
  %v.5 = icmp ugt i16 %v.4, %v.3
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <2 x i16>, ptr %v.6, align 1
  %v.8 = select i1 %v.5, <2 x i16> %v.7, <2 x i16> <i16 7, i16 7>
  store <2 x i16> %v.8, ptr %out, align 1
  ret void
}
@rows10 = private constant [96 x i8] c"\02\00\05\00\08\00\FF\7F\08\00\FF\7F\CC\FC\0A\00\B4\2A\5E\CB\B4\2A\5E\CB\FA\FF\01\00\F6\FF\00\00\F6\FF\00\00\00\40\0F\00\FF\FF\3F\D3\07\00\07\00\00\02\00\05\00\08\7F\FF\00\08\7F\FF\FC\CC\00\0A\2A\B4\CB\5E\2A\B4\CB\5E\FF\FA\00\01\FF\F6\00\00\FF\F6\00\00\40\00\00\0F\FF\FF\D3\3F\00\07\00\07", align 1

define hidden void @f11(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.uadd.sat.i1(i1 %v.2, i1 %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i64, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 10
  %v.10 = load i64, ptr %v.9, align 1
  br i1 %v.6, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi i64 [ %v.8, %arm.11 ], [ %v.10, %entry ]
  store i64 %v.13, ptr %out, align 1
  ret void
}
@rows11 = private constant [312 x i8] c"\FF\00\FF\FF\FF\DF\FF\FF\FF\FF\D0\5E\5F\A1\08\79\D2\B0\FF\FF\FF\DF\FF\FF\FF\FF\00\FF\6A\70\AC\19\7F\2D\94\6D\08\B3\9E\AE\12\12\CB\B1\6A\70\AC\19\7F\2D\94\6D\00\00\C2\D8\9F\AD\03\62\36\52\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\FF\05\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\86\A5\FA\33\53\D6\88\AB\00\00\00\00\00\00\00\00\FF\00\FF\FF\FF\FF\DF\FF\FF\FF\B0\D2\79\08\A1\5F\5E\D0\FF\FF\FF\FF\DF\FF\FF\FF\00\FF\6D\94\2D\7F\19\AC\70\6A\B1\CB\12\12\AE\9E\B3\08\6D\94\2D\7F\19\AC\70\6A\00\00\52\36\62\03\AD\9F\D8\C2\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\FF\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\FF\FF\00\00\00\00\00\00\00\00\AB\88\D6\53\33\FA\A5\86\00\00\00\00\00\00\00\00", align 1

define hidden void @f12(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 32
  %v.2 = call i128 @llvm.vector.reduce.or.v2i128(<2 x i128> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load i128, ptr %v.3, align 16
  %v.5 = mul nuw i128 %v.2, %v.4
  %v.6 = freeze i128 %v.5
  store i128 %v.6, ptr %out, align 16
  ret void
}
@rows12 = private constant [512 x i8] c"\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14", align 32

define hidden void @f13(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 2
  %v.4 = call i16 @llvm.umax.i16(i16 %v.1, i16 %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <2 x i16>, ptr %v.5, align 4
  store volatile <2 x i16> %v.6, ptr %scratch, align 64
  %v.7 = load volatile <2 x i16>, ptr %scratch, align 1
  store i16 %v.4, ptr %out, align 2
  %v.8 = getelementptr i8, ptr %out, i32 2
  store <2 x i16> %v.7, ptr %v.8, align 1
  ret void
}
@rows13 = private constant [128 x i8] c"\FF\FF\01\80\81\00\FF\FF\FF\FF\81\00\FF\FF\00\00\AF\57\56\49\05\31\4E\D0\AF\57\05\31\4E\D0\00\00\FE\FF\FF\FF\FE\FF\00\80\FF\FF\FE\FF\00\80\00\00\F6\FF\00\00\57\6C\7F\FF\F6\FF\57\6C\7F\FF\00\00\FF\FF\80\01\00\81\FF\FF\FF\FF\00\81\FF\FF\00\00\57\AF\49\56\31\05\D0\4E\57\AF\31\05\D0\4E\00\00\FF\FE\FF\FF\FF\FE\80\00\FF\FF\FF\FE\80\00\00\00\FF\F6\00\00\6C\57\FF\7F\FF\F6\6C\57\FF\7F\00\00", align 4

define hidden void @f14(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = extractelement <2 x i64> %v.1, i32 1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load volatile i64, ptr %v.3, align 8
  %v.5 = ashr i64 %v.4, 53
  %v.6 = or i64 %v.2, %v.5
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows14 = private constant [256 x i8] c"\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\A4\C1\5E\6F\1F\65\31\60\FF\FF\FF\FF\FF\FF\FF\7F\46\9F\BA\2E\4D\05\C1\F2\EF\0E\38\AE\7E\24\DA\32\9A\D1\1A\64\BF\05\F4\8F\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\14\3D\38\72\94\83\E3\F7\BF\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\77\E6\9D\4C\49\E2\04\79\22\1B\61\4C\7E\D6\1E\EE\77\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\60\31\65\1F\6F\5E\C1\A4\7F\FF\FF\FF\FF\FF\FF\FF\F2\C1\05\4D\2E\BA\9F\46\32\DA\24\7E\AE\38\0E\EF\8F\F4\05\BF\64\1A\D1\9A\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\F7\E3\83\94\72\38\3D\14\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\F9\79\04\E2\49\4C\9D\E6\77\EE\1E\D6\7E\4C\61\1B\22\FF\FF\FF\FF\FF\FF\FF\77", align 16

define hidden void @f15(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = fcmp ole <2 x float> %v.1, <float 5.75, float 5.75>
  store volatile <2 x float> <float -5.00, float -5.00>, ptr %scratch, align 64
  %v.3 = getelementptr float, ptr %scratch, <2 x i32> <i32 1, i32 0>
  %v.4 = call <2 x float> @llvm.masked.gather.v2f32.v2p0(<2 x ptr> %v.3, i32 4, <2 x i1> %v.2, <2 x float> <float 5.75, float 5.75>)
  store <2 x float> %v.4, ptr %out, align 1
  ret void
}
@rows15 = private constant [128 x i8] c"\4B\AE\05\43\00\00\80\3F\00\00\B8\40\00\00\A0\C0\CE\05\20\C1\67\B4\73\41\00\00\A0\C0\00\00\B8\40\00\00\80\3F\00\00\00\00\00\00\A0\C0\00\00\A0\C0\3B\FB\94\3F\00\00\80\3E\00\00\A0\C0\00\00\A0\C0\43\05\AE\4B\3F\80\00\00\40\B8\00\00\C0\A0\00\00\C1\20\05\CE\41\73\B4\67\C0\A0\00\00\40\B8\00\00\3F\80\00\00\00\00\00\00\C0\A0\00\00\C0\A0\00\00\3F\94\FB\3B\3E\80\00\00\C0\A0\00\00\C0\A0\00\00", align 1

define hidden void @f16(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  %v.8 = and i16 %v.7, 32767
  store i16 %v.8, ptr %out, align 2
  ret void
}
@rows16 = private constant [96 x i8] c"\FF\00\06\00\0A\00\06\00\FF\00\AF\67\0D\E0\AF\67\00\00\03\00\FF\7F\FF\7F\00\00\01\00\01\40\01\40\FF\00\00\00\06\00\00\00\00\00\FF\FE\01\40\01\40\FF\00\00\06\00\0A\00\06\FF\00\67\AF\E0\0D\67\AF\00\00\00\03\7F\FF\7F\FF\00\00\00\01\40\01\40\01\FF\00\00\00\00\06\00\00\00\00\FE\FF\40\01\40\01", align 2

define hidden void @f17(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i64, ptr %v.5, align 8
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi i64 [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = sitofp i64 %v.9 to double
  store double %v.10, ptr %out, align 8
  ret void
}
@rows17 = private constant [384 x i8] c"\FF\00\00\00\00\00\00\00\7B\D0\F7\5C\72\EC\8D\3E\00\00\00\00\00\00\00\80\E8\7B\2E\39\F6\46\CF\43\00\00\00\00\00\00\00\00\7A\B7\45\49\88\59\5A\DC\2A\AA\F2\18\65\23\86\F0\AC\1A\CE\35\B9\F3\AE\C3\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\E0\43\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\18\40\FF\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\E0\FF\EF\40\FF\00\00\00\00\00\00\00\3E\8D\EC\72\5C\F7\D0\7B\80\00\00\00\00\00\00\00\43\CF\46\F6\39\2E\7B\E8\00\00\00\00\00\00\00\00\DC\5A\59\88\49\45\B7\7A\F0\86\23\65\18\F2\AA\2A\C3\AE\F3\B9\35\CE\1A\AC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\43\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\06\40\18\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\40\EF\FF\E0\00\00\00\00", align 8

define hidden void @f18(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i58>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 16
  %v.5 = trunc <2 x i64> %v.4 to <2 x i58>
  %v.6 = or <2 x i58> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 32
  %v.8 = load <2 x i64>, ptr %v.7, align 16
  %v.9 = trunc <2 x i64> %v.8 to <2 x i58>
  %v.10 = call <2 x i58> @llvm.fshr.v2i58(<2 x i58> %v.6, <2 x i58> %v.9, <2 x i58> %v.2)
  %v.11 = icmp ule <2 x i58> %v.10, %v.2
  %v.12 = zext <2 x i1> %v.11 to <2 x i8>
  store <2 x i8> %v.12, ptr %out, align 2
  ret void
}
@rows18 = private constant [512 x i8] c"\93\15\48\AB\96\A4\9F\02\00\00\00\00\FC\FF\FF\03\D8\54\B5\D3\DE\F5\C6\03\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\03\81\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3E\3E\69\44\B8\13\6B\00\96\41\40\8F\BA\5E\95\01\BA\20\B8\2B\10\E3\7D\02\91\F4\31\17\B9\FC\72\03\0E\98\1A\74\69\50\E3\00\22\DA\06\CB\91\88\C8\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\7D\2C\5A\AB\F1\65\FD\01\FF\FF\FF\FF\FF\FF\FF\01\00\00\01\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\03\11\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\01\00\00\00\00\00\08\00\00\00\00\40\00\00\00\00\00\00\FF\FF\FF\FF\FF\03\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\9F\A4\96\AB\48\15\93\03\FF\FF\FC\00\00\00\00\03\C6\F5\DE\D3\B5\54\D8\00\00\00\00\00\00\00\FF\03\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\81\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6B\13\B8\44\69\3E\3E\01\95\5E\BA\8F\40\41\96\02\7D\E3\10\2B\B8\20\BA\03\72\FC\B9\17\31\F4\91\00\E3\50\69\74\1A\98\0E\02\C8\88\91\CB\06\DA\22\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\01\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\FD\65\F1\AB\5A\2C\7D\01\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\01\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\11\00\00\00\00\00\00\80\01\00\08\00\00\00\00\00\01\00\00\00\00\40\00\00\00\03\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f19(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <2 x i128>, ptr %v.3, align 32
  %v.5 = getelementptr i8, ptr %in, i32 64
  %v.6 = load <2 x i128>, ptr %v.5, align 32
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <2 x i128> [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = trunc <2 x i128> %v.9 to <2 x i15>
  %v.11 = zext <2 x i15> %v.10 to <2 x i16>
  store <2 x i16> %v.11, ptr %out, align 4
  ret void
}
@rows19 = private constant [1024 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C6\C9\59\38\31\23\81\0F\B1\5E\E6\7E\59\41\E6\AF\3D\DD\2E\BE\5A\2C\0A\90\C9\1C\A7\C7\28\47\32\50\19\9D\B4\2D\C9\67\2C\D7\DF\81\00\05\8C\C2\BA\6F\95\21\46\25\FB\7B\F2\31\AA\20\0F\48\D9\F3\C1\7C\19\1D\95\21\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\22\C0\18\5A\D1\DB\A3\79\ED\D4\89\F9\AF\33\04\59\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\AF\E6\41\59\7E\E6\5E\B1\0F\81\23\31\38\59\C9\C6\50\32\47\28\C7\A7\1C\C9\90\0A\2C\5A\BE\2E\DD\3D\6F\BA\C2\8C\05\00\81\DF\D7\2C\67\C9\2D\B4\9D\19\7C\C1\F3\D9\48\0F\20\AA\31\F2\7B\FB\25\46\21\95\1D\19\21\95\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\59\04\33\AF\F9\89\D4\ED\79\A3\DB\D1\5A\18\C0\22\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f20(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x double>, ptr %v.3, align 16
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <2 x double>, ptr %v.5, align 16
  %v.7 = fcmp oge <2 x double> %v.4, %v.6
  %v.8 = shufflevector <2 x i1> %v.2, <2 x i1> %v.7, <2 x i32> <i32 1, i32 0>
  %v.9 = zext <2 x i1> %v.8 to <2 x i8>
  store <2 x i8> %v.9, ptr %out, align 2
  ret void
}
@rows20 = private constant [512 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E6\7E\A8\DA\AD\26\62\40\00\00\00\00\00\00\04\40\64\E5\95\C0\CE\34\6C\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E5\40\B9\62\CE\7E\F5\BF\55\37\AB\0B\1B\E3\23\C0\21\4F\63\E1\99\3A\2B\40\86\34\96\FF\BC\9D\4B\C4\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9D\6A\AB\50\E8\4D\6C\40\9C\3D\37\EF\2D\3F\D6\BF\D3\E9\8B\C3\D7\E5\61\C0\00\00\00\00\00\00\12\C0\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\62\26\AD\DA\A8\7E\E6\40\04\00\00\00\00\00\00\40\6C\34\CE\C0\95\E5\64\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F5\7E\CE\62\B9\40\E5\C0\23\E3\1B\0B\AB\37\55\40\2B\3A\99\E1\63\4F\21\C4\4B\9D\BC\FF\96\34\86\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\6C\4D\E8\50\AB\6A\9D\BF\D6\3F\2D\EF\37\3D\9C\C0\61\E5\D7\C3\8B\E9\D3\C0\12\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f21(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 64
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load volatile i64, ptr %v.2, align 8
  %v.4 = getelementptr i8, ptr %in, i32 72
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = insertelement <8 x i64> %v.1, i64 %v.3, i64 %v.5
  %v.7 = call <8 x i64> @llvm.abs.v8i64(<8 x i64> %v.6, i1 true)
  %v.8 = bitcast <8 x i64> %v.7 to <4 x i128>
  store <4 x i128> %v.8, ptr %out, align 64
  ret void
}
@rows21 = private constant [1024 x i8] c"\9F\EF\28\21\78\E3\9D\26\D0\0B\9D\25\2D\0F\5F\C1\4D\AE\0B\48\C6\54\C8\6D\EC\91\BF\88\01\58\27\5C\97\2D\E5\6C\21\79\C9\11\00\FA\C3\EF\A3\3D\36\58\70\94\48\8E\1C\20\31\47\71\86\6D\48\4D\27\C2\85\BE\B7\F8\BC\E2\43\BC\D5\03\00\00\00\00\00\00\00\9F\EF\28\21\78\E3\9D\26\30\F4\62\DA\D2\F0\A0\3E\4D\AE\0B\48\C6\54\C8\6D\42\48\07\43\1D\BC\43\2A\97\2D\E5\6C\21\79\C9\11\00\FA\C3\EF\A3\3D\36\58\70\94\48\8E\1C\20\31\47\8F\79\92\B7\B2\D8\3D\7A\30\F4\62\DA\D2\F0\A0\3E\9F\EF\28\21\78\E3\9D\26\42\48\07\43\1D\BC\43\2A\4D\AE\0B\48\C6\54\C8\6D\00\FA\C3\EF\A3\3D\36\58\97\2D\E5\6C\21\79\C9\11\8F\79\92\B7\B2\D8\3D\7A\70\94\48\8E\1C\20\31\47\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\82\CC\2A\0B\BF\95\CB\7D\00\00\00\00\80\00\00\00\0C\00\00\00\00\00\00\00\FF\FF\EF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00\00\00\80\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\06\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\82\CC\2A\0B\BF\95\CB\7D\00\00\00\00\80\00\00\00\0C\00\00\00\00\00\00\00\01\00\10\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\01\00\00\00\04\00\00\00\00\00\00\00\82\CC\2A\0B\BF\95\CB\7D\FF\FF\FF\FF\FF\FF\FF\7F\0C\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\00\00\00\01\00\10\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\26\9D\E3\78\21\28\EF\9F\C1\5F\0F\2D\25\9D\0B\D0\6D\C8\54\C6\48\0B\AE\4D\5C\27\58\01\88\BF\91\EC\11\C9\79\21\6C\E5\2D\97\58\36\3D\A3\EF\C3\FA\00\47\31\20\1C\8E\48\94\70\85\C2\27\4D\48\6D\86\71\D5\BC\43\E2\BC\F8\B7\BE\00\00\00\00\00\00\00\03\3E\A0\F0\D2\DA\62\F4\30\26\9D\E3\78\21\28\EF\9F\2A\43\BC\1D\43\07\48\42\6D\C8\54\C6\48\0B\AE\4D\58\36\3D\A3\EF\C3\FA\00\11\C9\79\21\6C\E5\2D\97\7A\3D\D8\B2\B7\92\79\8F\47\31\20\1C\8E\48\94\70\26\9D\E3\78\21\28\EF\9F\3E\A0\F0\D2\DA\62\F4\30\6D\C8\54\C6\48\0B\AE\4D\2A\43\BC\1D\43\07\48\42\11\C9\79\21\6C\E5\2D\97\58\36\3D\A3\EF\C3\FA\00\47\31\20\1C\8E\48\94\70\7A\3D\D8\B2\B7\92\79\8F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7D\CB\95\BF\0B\2A\CC\82\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\0C\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\04\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\06\7D\CB\95\BF\0B\2A\CC\82\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0C\00\00\00\80\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\10\00\01\00\00\00\00\00\00\00\04\00\00\00\01\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7D\CB\95\BF\0B\2A\CC\82\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\10\00\01\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f22(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = zext i8 %v.3 to i16
  %v.5 = getelementptr i8, ptr %in, i32 10
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = icmp slt i16 %v.4, %v.6
  %v.8 = select i1 %v.7, double %v.1, double bitcast (i64 -4609952083726353969 to double)
  %v.9 = fmul double %v.1, %v.8
  %v.10 = fcmp ueq double %v.9, %v.8
  br i1 %v.10, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi double [ %v.1, %arm.11 ], [ bitcast (i64 -4609952083726353969 to double), %entry ]
  store double %v.13, ptr %out, align 8
  ret void
}
@rows22 = private constant [288 x i8] c"\00\00\00\00\00\00\F0\3F\FF\00\00\80\00\00\00\00\00\00\F0\3F\00\00\00\00\23\80\E4\7A\BE\EA\FF\BF\39\00\83\0D\CF\39\EB\21\01\29\06\C0\00\00\00\00\00\00\00\00\00\00\16\40\40\00\F8\FF\CF\39\EB\21\01\29\06\C0\00\00\00\00\00\00\00\00\00\00\F0\3F\19\00\01\80\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\E0\3F\01\00\07\00\CF\39\EB\21\01\29\06\C0\00\00\00\00\FF\FF\FF\FF\FF\FF\DF\43\DC\00\40\A3\CF\39\EB\21\01\29\06\C0\00\00\00\00\3F\F0\00\00\00\00\00\00\FF\00\80\00\3F\F0\00\00\00\00\00\00\00\00\00\00\BF\FF\EA\BE\7A\E4\80\23\39\00\0D\83\C0\06\29\01\21\EB\39\CF\00\00\00\00\40\16\00\00\00\00\00\00\40\00\FF\F8\C0\06\29\01\21\EB\39\CF\00\00\00\00\3F\F0\00\00\00\00\00\00\19\00\80\01\3F\F0\00\00\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\01\00\00\07\C0\06\29\01\21\EB\39\CF\00\00\00\00\43\DF\FF\FF\FF\FF\FF\FF\DC\00\A3\40\C0\06\29\01\21\EB\39\CF\00\00\00\00", align 8

define hidden void @f23(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = icmp ult <2 x i8> %v.1, <i8 3, i8 3>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x float>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 10
  %v.6 = load <2 x float>, ptr %v.5, align 1
  %v.7 = select <2 x i1> %v.2, <2 x float> %v.4, <2 x float> %v.6
  store <2 x float> %v.7, ptr %out, align 1
  ret void
}
@rows23 = private constant [208 x i8] c"\FE\81\FF\FF\FF\BE\00\00\80\3F\00\00\60\40\06\CC\00\43\00\00\60\40\06\CC\00\43\8F\3C\DD\05\CB\C0\BE\C8\67\41\B3\8D\31\CE\0E\94\22\CE\B3\8D\31\CE\0E\94\22\CE\80\00\00\00\80\7F\FF\FF\7F\DF\00\00\80\3F\00\00\90\C0\00\00\80\3F\FF\FF\7F\DF\80\92\1A\44\73\BF\00\00\00\80\FF\FF\FF\5E\01\00\80\4B\FF\FF\FF\5E\01\00\80\4B\FE\81\BE\FF\FF\FF\3F\80\00\00\40\60\00\00\43\00\CC\06\40\60\00\00\43\00\CC\06\8F\3C\C0\CB\05\DD\41\67\C8\BE\CE\31\8D\B3\CE\22\94\0E\CE\31\8D\B3\CE\22\94\0E\80\00\7F\80\00\00\DF\7F\FF\FF\3F\80\00\00\C0\90\00\00\3F\80\00\00\DF\7F\FF\FF\80\92\BF\73\44\1A\80\00\00\00\5E\FF\FF\FF\4B\80\00\01\5E\FF\FF\FF\4B\80\00\01", align 1

define hidden void @f24(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 1
  %v.4 = add <4 x i16> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <4 x i16>, ptr %v.5, align 1
  %v.7 = shufflevector <4 x i16> %v.4, <4 x i16> %v.6, <4 x i32> <i32 3, i32 5, i32 6, i32 7>
  store <4 x i16> %v.7, ptr %out, align 1
  ret void
}
@rows24 = private constant [192 x i8] c"\00\00\FF\FF\01\00\00\80\FF\7F\FF\01\01\00\00\40\FF\7F\00\80\01\20\73\C5\00\C0\00\80\01\20\73\C5\B7\F1\B7\16\74\24\F3\4E\0B\18\DD\23\BE\21\B7\CE\60\24\87\EA\B6\01\64\AE\AA\1D\87\EA\B6\01\64\AE\00\00\00\01\ED\B9\00\80\01\00\FF\FF\FF\7F\FF\FF\FF\FF\08\00\00\80\01\00\FF\7F\08\00\00\80\01\00\00\00\FF\FF\00\01\80\00\7F\FF\01\FF\00\01\40\00\7F\FF\80\00\20\01\C5\73\C0\00\80\00\20\01\C5\73\F1\B7\16\B7\24\74\4E\F3\18\0B\23\DD\21\BE\CE\B7\24\60\EA\87\01\B6\AE\64\1D\AA\EA\87\01\B6\AE\64\00\00\01\00\B9\ED\80\00\00\01\FF\FF\7F\FF\FF\FF\FF\FF\00\08\80\00\00\01\7F\FF\00\08\80\00\00\01", align 1

define hidden void @f25(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = zext i8 %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  br label %loop.5
loop.5:
  %v.6 = phi i32 [ 0, %entry ], [ %loop.5.next, %loop.5.pass ]
  %v.7 = phi i32 [ %v.2, %entry ], [ %v.9, %loop.5.pass ]
  %v.8 = icmp slt i32 %v.6, %v.4
  br i1 %v.8, label %loop.5.pass, label %loop.5.done
loop.5.pass:
  %v.9 = call i32 @llvm.umin.i32(i32 %v.7, i32 -2147483648)
  %loop.5.next = add nsw i32 %v.6, 1
  br label %loop.5
loop.5.done:
  %v.10 = getelementptr i8, ptr %in, i32 8
  %v.11 = load i32, ptr %v.10, align 4
  %v.12 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v.7, i32 %v.11)
  %v.13 = extractvalue { i32, i1 } %v.12, 0
  store i32 %v.13, ptr %out, align 4
  ret void
}
@rows25 = private constant [192 x i8] c"\01\00\00\00\05\00\00\00\FF\FF\FF\01\02\00\00\FE\18\00\00\00\02\00\00\00\39\A5\48\7E\DF\5A\B7\81\7F\00\00\00\03\00\00\00\01\00\00\00\7E\00\00\00\0F\00\00\00\07\00\00\00\80\FF\FF\FF\8F\00\00\00\03\00\00\00\08\00\00\00\04\00\00\00\FF\FF\FF\FF\0A\00\00\00\01\00\00\00\FF\FF\FF\7F\0B\00\00\80\01\00\00\00\00\00\00\05\01\FF\FF\FF\FE\00\00\02\18\00\00\00\00\00\00\02\7E\48\A5\39\81\B7\5A\DF\7F\00\00\00\00\00\00\03\00\00\00\01\00\00\00\7E\0F\00\00\00\00\00\00\07\FF\FF\FF\80\00\00\00\8F\03\00\00\00\00\00\00\08\00\00\00\04\FF\FF\FF\FF\0A\00\00\00\00\00\00\01\7F\FF\FF\FF\80\00\00\0B", align 4

define hidden void @f26(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <2 x i32>, ptr %v.5, align 8
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load volatile i32, ptr %v.7, align 4
  store volatile <2 x i32> %v.6, ptr %scratch, align 64
  br label %loop.9
loop.9:
  %v.10 = phi i32 [ 0, %entry ], [ %loop.9.next, %loop.9.pass ]
  %v.11 = phi i32 [ %v.4, %entry ], [ %v.15, %loop.9.pass ]
  %v.12 = icmp slt i32 %v.10, %v.8
  br i1 %v.12, label %loop.9.pass, label %loop.9.done
loop.9.pass:
  %v.13 = getelementptr i32, ptr %scratch, i32 %v.10
  %v.14 = load i32, ptr %v.13
  %v.15 = mul i32 %v.11, %v.14
  %loop.9.next = add nsw i32 %v.10, 1
  br label %loop.9
loop.9.done:
  %v.16 = trunc i32 %v.11 to i1
  %v.17 = insertelement <4 x i1> %v.2, i1 %v.16, i64 0
  %v.18 = freeze <4 x i1> %v.17
  %v.19 = zext <4 x i1> %v.18 to <4 x i8>
  store <4 x i8> %v.19, ptr %out, align 4
  ret void
}
@rows26 = private constant [144 x i8] c"\01\01\01\00\A9\00\FE\2F\FF\FF\FF\7F\05\00\00\00\00\00\00\00\01\01\01\00\01\00\00\00\F2\0F\48\21\B9\D8\02\D0\D9\5F\40\0D\00\00\00\00\00\00\00\00\00\01\01\01\FF\FF\FF\7F\0B\00\00\00\00\00\00\80\02\00\00\00\00\01\01\01\01\01\01\00\2F\FE\00\A9\7F\FF\FF\FF\00\00\00\05\00\00\00\00\01\01\01\00\01\00\00\00\21\48\0F\F2\D0\02\D8\B9\0D\40\5F\D9\00\00\00\00\00\00\00\00\00\01\01\01\7F\FF\FF\FF\00\00\00\0B\80\00\00\00\00\00\00\02\00\01\01\01", align 8

define hidden void @f27(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = trunc i16 %v.1 to i12
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile i16, ptr %v.3, align 1
  %v.5 = trunc i16 %v.4 to i12
  %v.6 = call i12 @llvm.fshr.i12(i12 %v.2, i12 %v.5, i12 %v.2)
  %v.7 = zext i12 %v.6 to i16
  store i16 %v.7, ptr %out, align 1
  ret void
}
@rows27 = private constant [72 x i8] c"\00\08\00\08\08\00\BB\05\4D\0A\49\07\59\0D\FF\0F\CF\0A\C0\0F\00\08\00\08\06\00\00\00\80\01\FF\07\00\08\F0\0F\08\00\08\00\00\08\05\BB\0A\4D\07\49\0D\59\0F\FF\0A\CF\0F\C0\08\00\08\00\00\06\00\00\01\80\07\FF\08\00\0F\F0", align 1

define hidden void @f28(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = mul i32 %v.1, %v.3
  %v.5 = icmp sge i32 %v.4, 131072
  %v.6 = select i1 %v.5, i8 -128, i8 127
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load volatile i8, ptr %v.7, align 1
  %v.9 = add i8 %v.6, %v.8
  %v.10 = freeze i8 %v.9
  %v.11 = call i8 @llvm.umax.i8(i8 %v.10, i8 127)
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows28 = private constant [144 x i8] c"\07\00\00\00\10\00\00\00\01\80\00\00\C6\29\91\83\9E\F1\FB\96\A2\7F\00\00\FB\FF\FF\FF\44\A9\7D\6D\7F\FE\00\00\00\00\00\80\FF\7F\00\00\FF\7F\00\00\04\00\00\00\01\00\00\00\00\7F\00\00\00\00\00\04\01\00\00\00\02\82\00\00\00\00\00\07\00\00\00\10\01\80\00\00\83\91\29\C6\96\FB\F1\9E\A2\7F\00\00\FF\FF\FF\FB\6D\7D\A9\44\7F\FE\00\00\80\00\00\00\00\00\7F\FF\FF\7F\00\00\00\00\00\04\00\00\00\01\00\7F\00\00\04\00\00\00\00\00\00\01\02\82\00\00", align 4

define hidden void @f29(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = select <2 x i1> %v.2, <2 x i32> %v.4, <2 x i32> <i32 2, i32 2>
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = insertelement <2 x i32> %v.5, i32 %v.7, i16 0
  store <2 x i32> %v.8, ptr %out, align 8
  ret void
}
@rows29 = private constant [256 x i8] c"\01\01\00\00\00\00\00\00\00\00\00\80\FF\FE\FF\FF\7A\1D\E5\2A\7A\1D\E5\2A\FF\FE\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\E7\A2\A7\1C\FC\68\8A\02\1A\78\A3\41\1A\78\A3\41\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\FF\FF\FF\BF\08\00\00\00\00\00\00\80\00\00\00\80\08\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\80\00\00\00\FF\FF\FE\FF\2A\E5\1D\7A\2A\E5\1D\7A\FF\FF\FE\FF\00\00\00\00\01\00\00\00\00\00\00\00\1C\A7\A2\E7\02\8A\68\FC\41\A3\78\1A\41\A3\78\1A\00\00\00\02\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\03\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\01\01\00\00\00\00\00\00\BF\FF\FF\FF\00\00\00\08\80\00\00\00\80\00\00\00\00\00\00\08\00\00\00\00", align 8

define hidden void @f30(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i23
  %v.6 = select i1 %v.2, i23 -4194304, i23 %v.5
  %v.7 = xor i23 %v.6, %v.5
  %v.8 = sext i23 %v.7 to i32
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows30 = private constant [144 x i8] c"\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\DF\01\16\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\C0\FF\00\00\00\00\07\04\26\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\16\01\DF\00\00\00\00\FF\00\00\00\00\00\00\00\FF\C0\00\00\00\00\00\00\00\26\04\07\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\FF\FF\80\00\00\00\00\00", align 4

define hidden void @f31(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 1
  %v.2 = freeze <4 x float> %v.1
  store <4 x float> %v.2, ptr %out, align 1
  ret void
}
@rows31 = private constant [192 x i8] c"\00\00\30\40\A3\95\77\43\0B\EE\DE\42\6D\97\0B\BF\00\00\30\40\A3\95\77\43\0B\EE\DE\42\6D\97\0B\BF\00\BC\69\40\91\33\7E\BF\36\9E\74\E2\10\5F\08\40\00\BC\69\40\91\33\7E\BF\36\9E\74\E2\10\5F\08\40\00\00\90\C0\00\00\80\5F\00\00\80\3F\24\25\0F\41\00\00\90\C0\00\00\80\5F\00\00\80\3F\24\25\0F\41\40\30\00\00\43\77\95\A3\42\DE\EE\0B\BF\0B\97\6D\40\30\00\00\43\77\95\A3\42\DE\EE\0B\BF\0B\97\6D\40\69\BC\00\BF\7E\33\91\E2\74\9E\36\40\08\5F\10\40\69\BC\00\BF\7E\33\91\E2\74\9E\36\40\08\5F\10\C0\90\00\00\5F\80\00\00\3F\80\00\00\41\0F\25\24\C0\90\00\00\5F\80\00\00\3F\80\00\00\41\0F\25\24", align 1

define hidden void @f32(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = icmp sle <2 x i1> %v.2, %v.5
  %v.7 = select <2 x i1> %v.6, <2 x i1> %v.5, <2 x i1> <i1 false, i1 false>
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load <2 x i8>, ptr %v.8, align 2
  %v.10 = trunc <2 x i8> %v.9 to <2 x i1>
  %v.11 = shufflevector <2 x i1> %v.7, <2 x i1> %v.10, <2 x i32> <i32 0, i32 2>
  %v.12 = zext <2 x i1> %v.11 to <2 x i8>
  store <2 x i8> %v.12, ptr %out, align 2
  ret void
}
@rows32 = private constant [64 x i8] c"\01\01\01\01\01\00\01\01\00\00\00\01\00\01\00\00\01\00\00\00\00\01\00\00\01\00\01\01\01\01\01\01\01\01\01\01\01\00\01\01\00\00\00\01\00\01\00\00\01\00\00\00\00\01\00\00\01\00\01\01\01\01\01\01", align 2

define hidden void @f33(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i32>, ptr %in, align 32
  %v.2 = trunc <8 x i32> %v.1 to <8 x i31>
  %v.3 = trunc <8 x i31> %v.2 to <8 x i8>
  %v.4 = bitcast <8 x i8> %v.3 to <4 x i16>
  store <4 x i16> %v.4, ptr %out, align 8
  ret void
}
@rows33 = private constant [256 x i8] c"\F9\FF\FF\7F\F8\FF\FF\7F\FE\FF\FF\7F\00\00\00\00\FA\FF\FF\7F\91\68\CE\37\00\00\00\40\01\00\00\40\F9\F8\FE\00\FA\91\00\01\F8\F9\00\FE\91\FA\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\94\F5\DD\21\85\D0\16\50\26\E2\81\72\80\7E\96\69\91\E7\C0\04\D6\0E\50\35\69\FE\87\1D\1D\80\99\1D\94\85\26\80\91\D6\69\1D\85\94\80\26\D6\91\1D\69\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\F9\7F\FF\FF\F8\7F\FF\FF\FE\00\00\00\00\7F\FF\FF\FA\37\CE\68\91\40\00\00\00\40\00\00\01\F8\F9\00\FE\91\FA\01\00\F9\F8\FE\00\FA\91\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\21\DD\F5\94\50\16\D0\85\72\81\E2\26\69\96\7E\80\04\C0\E7\91\35\50\0E\D6\1D\87\FE\69\1D\99\80\1D\85\94\80\26\D6\91\1D\69\94\85\26\80\91\D6\69\1D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f34(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i60>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = trunc <2 x i64> %v.4 to <2 x i60>
  %v.6 = xor <2 x i60> %v.2, %v.5
  %v.7 = sext <2 x i60> %v.6 to <2 x i64>
  store <2 x i64> %v.7, ptr %out, align 1
  ret void
}
@rows34 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\8D\A6\F0\61\D5\53\91\06\00\00\00\00\00\00\00\00\72\59\0F\9E\2A\AC\6E\F9\00\00\00\00\00\00\00\00\F1\D5\73\74\01\EB\18\FB\7C\E3\F4\EF\4C\B4\C0\FC\2A\A0\7A\C2\A4\E9\E9\06\27\2C\26\6B\71\78\18\05\DB\75\09\B6\A5\02\F1\FD\5B\CF\D2\84\3D\CC\D8\F9\FF\FF\FF\FF\FF\FF\FF\07\D0\DC\FF\B8\9C\93\F9\F9\40\FB\BE\B2\9B\33\B3\F9\09\6A\6D\0E\60\5D\07\07\BF\04\41\4D\64\CC\4C\FE\D9\B6\92\B6\FC\CE\FE\FE\01\00\00\00\00\80\00\00\83\8B\6A\EF\3E\36\6A\03\FF\FF\FF\03\00\00\00\00\11\00\00\00\00\00\00\00\FE\FF\FF\03\00\80\00\00\92\8B\6A\EF\3E\36\6A\03\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\06\91\53\D5\61\F0\A6\8D\00\00\00\00\00\00\00\00\F9\6E\AC\2A\9E\0F\59\72\00\00\00\00\00\00\00\00\FB\18\EB\01\74\73\D5\F1\FC\C0\B4\4C\EF\F4\E3\7C\06\E9\E9\A4\C2\7A\A0\2A\05\18\78\71\6B\26\2C\27\FD\F1\02\A5\B6\09\75\DB\F9\D8\CC\3D\84\D2\CF\5B\07\FF\FF\FF\FF\FF\FF\FF\F9\F9\93\9C\B8\FF\DC\D0\F9\B3\33\9B\B2\BE\FB\40\07\07\5D\60\0E\6D\6A\09\FE\4C\CC\64\4D\41\04\BF\FE\FE\CE\FC\B6\92\B6\D9\00\00\80\00\00\00\00\01\03\6A\36\3E\EF\6A\8B\83\00\00\00\00\03\FF\FF\FF\00\00\00\00\00\00\00\11\00\00\80\00\03\FF\FF\FE\03\6A\36\3E\EF\6A\8B\92", align 1

define hidden void @f35(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile <2 x double>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x double> %v.1, <2 x double> %v.3, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x double> %v.4, ptr %out, align 1
  ret void
}
@rows35 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\7F\DB\24\4D\78\C3\6A\C0\00\00\00\00\00\00\13\40\72\79\52\87\4B\FB\4C\C0\00\00\00\00\00\00\00\00\7F\DB\24\4D\78\C3\6A\C0\00\00\00\00\00\00\13\40\72\79\52\87\4B\FB\4C\C0\F4\FF\42\D5\8E\39\E5\3F\AE\97\F3\A5\15\FF\D8\BF\76\BA\4D\6F\0F\57\24\40\04\D9\9A\11\B4\5D\BC\C1\F4\FF\42\D5\8E\39\E5\3F\AE\97\F3\A5\15\FF\D8\BF\76\BA\4D\6F\0F\57\24\40\04\D9\9A\11\B4\5D\BC\C1\CE\ED\EA\C9\D2\53\17\C0\00\00\00\00\00\00\F0\3F\FF\FF\FF\FF\FF\FF\2F\C3\00\00\00\00\00\00\F0\7F\CE\ED\EA\C9\D2\53\17\C0\00\00\00\00\00\00\F0\3F\FF\FF\FF\FF\FF\FF\2F\C3\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\C0\6A\C3\78\4D\24\DB\7F\40\13\00\00\00\00\00\00\C0\4C\FB\4B\87\52\79\72\00\00\00\00\00\00\00\00\C0\6A\C3\78\4D\24\DB\7F\40\13\00\00\00\00\00\00\C0\4C\FB\4B\87\52\79\72\3F\E5\39\8E\D5\42\FF\F4\BF\D8\FF\15\A5\F3\97\AE\40\24\57\0F\6F\4D\BA\76\C1\BC\5D\B4\11\9A\D9\04\3F\E5\39\8E\D5\42\FF\F4\BF\D8\FF\15\A5\F3\97\AE\40\24\57\0F\6F\4D\BA\76\C1\BC\5D\B4\11\9A\D9\04\C0\17\53\D2\C9\EA\ED\CE\3F\F0\00\00\00\00\00\00\C3\2F\FF\FF\FF\FF\FF\FF\7F\F0\00\00\00\00\00\00\C0\17\53\D2\C9\EA\ED\CE\3F\F0\00\00\00\00\00\00\C3\2F\FF\FF\FF\FF\FF\FF\7F\F0\00\00\00\00\00\00", align 1

define hidden void @f36(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 6
  %v.3 = load <3 x i16>, ptr %v.2, align 1
  %v.4 = call { <3 x i16>, <3 x i1> } @llvm.uadd.with.overflow.v3i16(<3 x i16> %v.1, <3 x i16> %v.3)
  %v.5 = extractvalue { <3 x i16>, <3 x i1> } %v.4, 0
  store <3 x i16> %v.5, ptr %out, align 1
  ret void
}
@rows36 = private constant [144 x i8] c"\01\80\00\80\00\80\C5\61\80\FF\40\00\C6\E1\80\7F\40\80\C9\E2\81\C5\75\7A\F7\B9\C2\70\74\00\C0\9C\43\36\E9\7A\FF\7F\E8\71\01\00\E9\9F\BB\4B\71\75\E8\1F\A3\BD\72\75\00\00\CD\CD\01\80\FF\1F\F7\FF\7F\FF\FF\1F\C4\CD\80\7F\80\01\80\00\80\00\61\C5\FF\80\00\40\E1\C6\7F\80\80\40\E2\C9\C5\81\7A\75\B9\F7\70\C2\00\74\9C\C0\36\43\7A\E9\7F\FF\71\E8\00\01\9F\E9\4B\BB\75\71\1F\E8\BD\A3\75\72\00\00\CD\CD\80\01\1F\FF\FF\F7\FF\7F\1F\FF\CD\C4\7F\80", align 1

define hidden void @f37(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i128, ptr %in, align 16
  %v.2 = call i128 @llvm.ctlz.i128(i128 %v.1, i1 true)
  store i128 %v.2, ptr %out, align 16
  ret void
}
@rows37 = private constant [384 x i8] c"\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\70\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\39\B1\7C\54\DA\F7\D9\A5\93\85\9A\15\C5\6B\C9\9F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0F\00\00\00\00\00\2C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\E4\7F\B6\A8\DF\34\B4\BE\03\77\C5\9E\0B\C1\29\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\70\9F\C9\6B\C5\15\9A\85\93\A5\D9\F7\DA\54\7C\B1\39\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2C\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7D\29\C1\0B\9E\C5\77\03\BE\B4\34\DF\A8\B6\7F\E4\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02", align 16

define hidden void @f38(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = call i8 @llvm.vector.reduce.or.v2i8(<2 x i8> %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows38 = private constant [24 x i8] c"\FF\F1\FF\44\21\65\F8\80\F8\80\FF\FF\FF\F1\FF\44\21\65\F8\80\F8\80\FF\FF", align 1

define hidden void @f39(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i128>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <1 x i128>, ptr %v.2, align 16
  %v.4 = call <1 x i128> @llvm.ushl.sat.v1i128(<1 x i128> %v.1, <1 x i128> %v.3)
  store <1 x i128> %v.4, ptr %out, align 16
  ret void
}
@rows39 = private constant [576 x i8] c"\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\1E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\96\AA\81\4F\4A\1A\05\FD\7B\36\6E\78\EB\54\F8\38\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\6D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1E\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\38\F8\54\EB\78\6E\36\7B\FD\05\1A\4A\4F\81\AA\96\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6D\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f40(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 64
  %v.2 = shufflevector <4 x i128> %v.1, <4 x i128> <i128 0, i128 0, i128 0, i128 0>, <4 x i32> <i32 1, i32 3, i32 5, i32 3>
  store <4 x i128> %v.2, ptr %out, align 64
  ret void
}
@rows40 = private constant [768 x i8] c"\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\C0\23\8F\C2\46\58\15\FA\F7\73\EB\55\1A\FC\21\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\FC\C0\23\8F\C2\46\58\15\FA\F7\73\EB\55\1A\FC\21\01\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\FC\6C\54\61\4C\07\A8\49\D2\A9\BC\99\7E\55\65\A3\A8\1A\FB\A8\A4\16\90\89\A2\0D\94\E4\E5\3D\E6\FC\E0\1B\00\F2\0B\AF\F0\92\EF\75\B5\84\C2\CC\63\28\ED\6F\72\EB\62\B0\01\9D\FE\81\B8\D5\5B\BF\36\11\A8\1A\FB\A8\A4\16\90\89\A2\0D\94\E4\E5\3D\E6\FC\ED\6F\72\EB\62\B0\01\9D\FE\81\B8\D5\5B\BF\36\11\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\ED\6F\72\EB\62\B0\01\9D\FE\81\B8\D5\5B\BF\36\11\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\44\CF\CE\41\21\8C\EB\2A\9C\C6\60\A6\8B\66\B4\66\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\44\CF\CE\41\21\8C\EB\2A\9C\C6\60\A6\8B\66\B4\66\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\21\FC\1A\55\EB\73\F7\FA\15\58\46\C2\8F\23\C0\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\01\21\FC\1A\55\EB\73\F7\FA\15\58\46\C2\8F\23\C0\FC\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\01\A3\65\55\7E\99\BC\A9\D2\49\A8\07\4C\61\54\6C\FC\FC\E6\3D\E5\E4\94\0D\A2\89\90\16\A4\A8\FB\1A\A8\28\63\CC\C2\84\B5\75\EF\92\F0\AF\0B\F2\00\1B\E0\11\36\BF\5B\D5\B8\81\FE\9D\01\B0\62\EB\72\6F\ED\FC\E6\3D\E5\E4\94\0D\A2\89\90\16\A4\A8\FB\1A\A8\11\36\BF\5B\D5\B8\81\FE\9D\01\B0\62\EB\72\6F\ED\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\11\36\BF\5B\D5\B8\81\FE\9D\01\B0\62\EB\72\6F\ED\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\66\B4\66\8B\A6\60\C6\9C\2A\EB\8C\21\41\CE\CF\44\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\66\B4\66\8B\A6\60\C6\9C\2A\EB\8C\21\41\CE\CF\44\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 64

define hidden void @f41(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = trunc <4 x i32> %v.1 to <4 x i29>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i32>, ptr %v.3, align 1
  %v.5 = trunc <4 x i32> %v.4 to <4 x i29>
  %v.6 = getelementptr i8, ptr %in, i32 32
  %v.7 = load <4 x i32>, ptr %v.6, align 1
  %v.8 = trunc <4 x i32> %v.7 to <4 x i29>
  %v.9 = sub <4 x i29> %v.5, %v.8
  %v.10 = shufflevector <4 x i29> %v.2, <4 x i29> %v.9, <4 x i32> <i32 0, i32 7, i32 7, i32 4>
  %v.11 = zext <4 x i29> %v.10 to <4 x i32>
  store <4 x i32> %v.11, ptr %out, align 1
  ret void
}
@rows41 = private constant [384 x i8] c"\00\00\00\00\00\00\00\10\FF\FE\FF\1F\02\00\00\00\01\00\00\00\F6\FF\FF\1F\01\00\00\10\00\00\00\00\FF\FF\FF\1F\4D\72\65\0D\01\00\00\00\FF\FF\DF\1F\00\00\00\00\01\00\20\00\01\00\20\00\02\00\00\00\E5\98\FA\13\62\CF\48\0E\8B\6B\C2\07\36\4D\5B\0B\4F\E2\CE\1E\30\AE\26\10\91\B8\00\01\38\60\EB\10\64\AD\AA\09\8F\92\5A\03\FD\73\C0\04\D5\E0\C5\13\E5\98\FA\13\63\7F\25\1D\63\7F\25\1D\EB\34\24\15\FF\FF\FF\0F\FF\FF\FF\0F\00\80\00\00\F5\FF\FF\1F\00\00\00\10\00\00\00\10\01\00\00\00\00\00\00\10\00\00\00\10\01\00\01\00\FF\FF\FF\0F\FF\FF\FF\0F\FF\FF\FF\0F\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\1F\FF\FE\FF\00\00\00\02\00\00\00\01\1F\FF\FF\F6\10\00\00\01\00\00\00\00\1F\FF\FF\FF\0D\65\72\4D\00\00\00\01\1F\DF\FF\FF\00\00\00\00\00\20\00\01\00\20\00\01\00\00\00\02\13\FA\98\E5\0E\48\CF\62\07\C2\6B\8B\0B\5B\4D\36\1E\CE\E2\4F\10\26\AE\30\01\00\B8\91\10\EB\60\38\09\AA\AD\64\03\5A\92\8F\04\C0\73\FD\13\C5\E0\D5\13\FA\98\E5\1D\25\7F\63\1D\25\7F\63\15\24\34\EB\0F\FF\FF\FF\0F\FF\FF\FF\00\00\80\00\1F\FF\FF\F5\10\00\00\00\10\00\00\00\00\00\00\01\10\00\00\00\10\00\00\00\00\01\00\01\0F\FF\FF\FF\0F\FF\FF\FF\0F\FF\FF\FF\00\00\00\01\00\00\00\01\00\00\00\00", align 1

define hidden void @f42(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = add <2 x i64> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <2 x i64>, ptr %v.5, align 16
  %v.7 = and <2 x i64> %v.6, <i64 63, i64 63>
  %v.8 = ashr <2 x i64> %v.4, %v.7
  %v.9 = call <2 x i64> @llvm.bswap.v2i64(<2 x i64> %v.8)
  %v.10 = sub <2 x i64> %v.9, <i64 0, i64 0>
  store <2 x i64> %v.10, ptr %out, align 16
  ret void
}
@rows42 = private constant [512 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\0A\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\FF\3F\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7E\73\F7\70\74\51\0A\5C\61\8B\2F\63\78\67\DE\A4\3B\6E\A9\3C\C5\69\93\8A\24\97\7E\E7\AA\3F\F9\04\1E\3F\D9\9F\DA\25\7B\E5\6A\E5\B5\D2\91\43\90\DE\FF\FF\FF\FF\9A\76\EC\E6\FF\FF\FF\FF\FF\EA\75\E9\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DE\3C\E5\D7\8C\9F\07\92\00\00\00\80\00\00\00\00\45\40\9B\09\8F\D9\83\D5\00\00\00\00\00\00\00\01\FC\90\3C\FC\66\BF\29\EE\55\6C\E9\4C\4A\B5\6E\54\01\00\01\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\2A\37\5A\A5\26\F4\B6\2A\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\05\00\00\00\00\00\08\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\5C\0A\51\74\70\F7\73\7E\A4\DE\67\78\63\2F\8B\61\8A\93\69\C5\3C\A9\6E\3B\04\F9\3F\AA\E7\7E\97\24\E5\7B\25\DA\9F\D9\3F\1E\DE\90\43\91\D2\B5\E5\6A\E6\EC\76\9A\FF\FF\FF\FF\E9\75\EA\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\92\07\9F\8C\D7\E5\3C\DE\00\00\00\00\80\00\00\00\D5\83\D9\8F\09\9B\40\45\01\00\00\00\00\00\00\00\EE\29\BF\66\FC\3C\90\FC\54\6E\B5\4A\4C\E9\6C\55\00\00\00\00\00\01\00\01\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FE\2A\B6\F4\26\A5\5A\37\2A\00\00\00\00\00\00\00\00", align 16

define hidden void @f43(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = trunc <4 x i64> %v.1 to <4 x i48>
  %v.3 = call <4 x i48> @llvm.ssub.sat.v4i48(<4 x i48> %v.2, <4 x i48> <i48 0, i48 0, i48 5, i48 4>)
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load <4 x i64>, ptr %v.4, align 1
  %v.6 = trunc <4 x i64> %v.5 to <4 x i48>
  %v.7 = add <4 x i48> %v.3, %v.6
  %v.8 = sext <4 x i48> %v.7 to <4 x i64>
  store <4 x i64> %v.8, ptr %out, align 1
  ret void
}
@rows43 = private constant [576 x i8] c"\8E\37\90\B4\C2\22\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\04\00\00\8D\37\90\34\C3\22\00\00\FE\FF\FF\FF\FF\FE\FF\FF\F9\00\00\00\40\00\00\00\FC\FE\FF\FF\FF\03\00\00\B6\DF\8E\A9\37\9B\FF\FF\AD\EA\0B\84\15\78\00\00\4A\D8\35\AA\88\35\00\00\29\19\37\91\F5\22\00\00\E0\E8\A4\B6\26\36\00\00\A3\4C\17\45\D1\6D\00\00\8F\EF\9F\4B\00\9D\FF\FF\81\DF\44\54\0E\67\00\00\96\C8\33\60\5E\D1\FF\FF\50\37\23\C9\E6\E5\FF\FF\D4\C7\D5\F5\88\D2\FF\FF\A6\F8\7B\E5\03\8A\FF\FF\00\00\00\00\00\80\FF\FF\00\01\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\0A\4B\D7\8D\2F\C0\FF\FF\00\00\00\FF\FF\FF\FF\FF\B6\F9\F3\7B\DD\4D\00\00\F8\FF\FF\FF\FF\FF\FF\FF\0A\4B\D7\8D\2F\40\00\00\00\01\00\FF\FF\FF\FF\FF\AB\F9\F3\7B\DD\4D\00\00\F4\FF\FF\FF\FF\FF\FF\FF\00\00\22\C2\B4\90\37\8E\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\00\00\00\3F\FF\FF\FF\FF\00\00\04\00\00\00\00\00\00\00\22\C3\34\90\37\8D\FF\FF\FE\FF\FF\FF\FF\FE\00\00\00\40\00\00\00\F9\00\00\03\FF\FF\FF\FE\FC\FF\FF\9B\37\A9\8E\DF\B6\00\00\78\15\84\0B\EA\AD\00\00\35\88\AA\35\D8\4A\00\00\22\F5\91\37\19\29\00\00\36\26\B6\A4\E8\E0\00\00\6D\D1\45\17\4C\A3\FF\FF\9D\00\4B\9F\EF\8F\00\00\67\0E\54\44\DF\81\FF\FF\D1\5E\60\33\C8\96\FF\FF\E5\E6\C9\23\37\50\FF\FF\D2\88\F5\D5\C7\D4\FF\FF\8A\03\E5\7B\F8\A6\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\00\FF\FF\C0\2F\8D\D7\4B\0A\FF\FF\FF\FF\FF\00\00\00\00\00\4D\DD\7B\F3\F9\B6\FF\FF\FF\FF\FF\FF\FF\F8\00\00\40\2F\8D\D7\4B\0A\FF\FF\FF\FF\FF\00\01\00\00\00\4D\DD\7B\F3\F9\AB\FF\FF\FF\FF\FF\FF\FF\F4", align 1

define hidden void @f44(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = sext i32 %v.1 to i64
  %v.3 = sext i32 -11 to i64
  %v.4 = mul i64 %v.2, %v.3
  %v.5 = call i64 @llvm.smax.i64(i64 %v.4, i64 0)
  %v.6 = call i64 @llvm.smin.i64(i64 %v.5, i64 4294967295)
  %v.7 = trunc i64 %v.6 to i32
  %v.8 = trunc i32 %v.7 to i16
  %v.9 = call i16 @llvm.cttz.i16(i16 %v.8, i1 true)
  %v.10 = urem i16 %v.9, 19930
  store i16 %v.10, ptr %out, align 1
  ret void
}
@rows44 = private constant [48 x i8] c"\FA\40\7B\D0\00\00\FF\FF\FF\FF\00\00\FF\FD\FF\FF\00\00\C8\6E\E1\B0\00\00\D0\7B\40\FA\00\00\FF\FF\FF\FF\00\00\FF\FF\FD\FF\00\00\B0\E1\6E\C8\00\00", align 1

define hidden void @f45(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = call float @llvm.rint.f32(float %v.1)
  store float %v.2, ptr %out, align 1
  ret void
}
@rows45 = private constant [96 x i8] c"\00\00\80\BF\00\00\80\BF\B8\18\57\E2\B8\18\57\E2\00\00\00\3F\00\00\00\00\01\00\80\47\00\00\80\47\00\00\00\00\00\00\00\00\01\00\80\DF\01\00\80\DF\BF\80\00\00\BF\80\00\00\E2\57\18\B8\E2\57\18\B8\3F\00\00\00\00\00\00\00\47\80\00\01\47\80\00\00\00\00\00\00\00\00\00\00\DF\80\00\01\DF\80\00\01", align 1

define hidden void @f46(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i32>, ptr %v.5, align 8
  %v.7 = select <2 x i1> %v.2, <2 x i32> %v.4, <2 x i32> %v.6
  %v.8 = getelementptr i8, ptr %in, i32 24
  %v.9 = load i32, ptr %v.8, align 4
  %v.10 = insertelement <2 x i32> %v.7, i32 %v.9, i16 0
  store <2 x i32> %v.10, ptr %out, align 8
  ret void
}
@rows46 = private constant [320 x i8] c"\00\01\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\7F\FF\FF\FE\FF\FF\01\00\00\00\00\00\80\00\00\00\80\FF\FF\FF\7F\00\00\00\00\01\01\00\00\00\00\00\00\88\8D\BA\26\B7\5D\75\DB\3A\46\C0\47\D5\D7\4D\25\EE\21\D6\8B\EE\21\D6\8B\B7\5D\75\DB\00\00\00\00\00\00\00\00\00\00\00\00\5D\7D\85\96\31\31\AF\52\01\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\00\00\FF\FF\FF\7F\00\00\F8\FF\4A\CD\F5\88\00\00\00\00\00\00\00\00\4A\CD\F5\88\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FE\FF\FF\00\00\01\FF\80\00\00\00\80\00\00\00\7F\FF\FF\FF\00\00\00\00\01\01\00\00\00\00\00\00\26\BA\8D\88\DB\75\5D\B7\47\C0\46\3A\25\4D\D7\D5\8B\D6\21\EE\8B\D6\21\EE\DB\75\5D\B7\00\00\00\00\00\00\00\00\00\00\00\00\96\85\7D\5D\52\AF\31\31\00\00\00\01\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\00\00\FF\FF\7F\FF\FF\FF\FF\F8\00\00\88\F5\CD\4A\00\00\00\00\00\00\00\00\88\F5\CD\4A\00\00\00\00", align 8

define hidden void @f47(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <4 x i8>, ptr %v.2, align 4
  %v.4 = lshr <4 x i8> %v.1, %v.3
  store <4 x i8> %v.4, ptr %out, align 4
  ret void
}
@rows47 = private constant [72 x i8] c"\94\00\73\27\07\03\01\07\01\00\39\00\3A\DB\D0\33\07\06\02\06\00\03\34\00\00\EA\FF\81\00\07\01\07\00\01\7F\01\94\00\73\27\07\03\01\07\01\00\39\00\3A\DB\D0\33\07\06\02\06\00\03\34\00\00\EA\FF\81\00\07\01\07\00\01\7F\01", align 4

define hidden void @f48(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x float>, ptr %v.3, align 1
  %v.5 = select <2 x i1> %v.2, <2 x float> %v.4, <2 x float> <float -1.00, float -1.00>
  store <2 x float> %v.5, ptr %out, align 1
  ret void
}
@rows48 = private constant [144 x i8] c"\00\00\9C\26\92\40\F9\E9\37\41\00\00\80\BF\00\00\80\BF\00\01\1C\7D\B5\4A\3B\A6\42\C1\00\00\80\BF\3B\A6\42\C1\00\01\00\00\00\40\00\00\00\00\00\00\80\BF\00\00\00\00\01\01\FF\FF\FF\5E\01\00\00\C5\FF\FF\FF\5E\01\00\00\C5\00\00\40\92\26\9C\41\37\E9\F9\BF\80\00\00\BF\80\00\00\00\01\4A\B5\7D\1C\C1\42\A6\3B\BF\80\00\00\C1\42\A6\3B\00\01\40\00\00\00\00\00\00\00\BF\80\00\00\00\00\00\00\01\01\5E\FF\FF\FF\C5\00\00\01\5E\FF\FF\FF\C5\00\00\01", align 1

define hidden void @f49(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = call i32 @llvm.cttz.i32(i32 %v.1, i1 true)
  store volatile i32 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i32, ptr %scratch, align 1
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows49 = private constant [96 x i8] c"\00\00\00\80\1F\00\00\00\58\14\4F\80\03\00\00\00\00\80\FF\FF\0F\00\00\00\04\00\00\00\02\00\00\00\FF\FF\FF\FF\00\00\00\00\56\68\48\8D\01\00\00\00\80\00\00\00\00\00\00\1F\80\4F\14\58\00\00\00\03\FF\FF\80\00\00\00\00\0F\00\00\00\04\00\00\00\02\FF\FF\FF\FF\00\00\00\00\8D\48\68\56\00\00\00\01", align 1

define hidden void @f50(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i46
  %v.3 = call { i46, i1 } @llvm.smul.with.overflow.i46(i46 33491008828256, i46 %v.2)
  %v.4 = extractvalue { i46, i1 } %v.3, 0
  %v.5 = udiv i46 %v.4, %v.2
  %v.6 = zext i46 %v.5 to i64
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows50 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\60\33\AF\BB\75\1E\00\00\A3\E3\9D\DC\41\1F\00\00\01\00\00\00\00\00\00\00\AE\F4\2D\E2\89\30\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\60\33\AF\BB\75\1E\00\00\CD\E8\49\A9\A1\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\1E\75\BB\AF\33\60\00\00\1F\41\DC\9D\E3\A3\00\00\00\00\00\00\00\01\00\00\30\89\E2\2D\F4\AE\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\1E\75\BB\AF\33\60\00\00\3C\A1\A9\49\E8\CD\00\00\00\00\00\00\00\00", align 8

define hidden void @f51(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i64
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows51 = private constant [108 x i8] c"\9C\9C\FF\FF\FF\FF\FF\FF\FF\28\28\00\00\00\00\00\00\00\28\28\00\00\00\00\00\00\00\7F\7F\00\00\00\00\00\00\00\04\04\00\00\00\00\00\00\00\05\05\00\00\00\00\00\00\00\9C\FF\FF\FF\FF\FF\FF\FF\9C\28\00\00\00\00\00\00\00\28\28\00\00\00\00\00\00\00\28\7F\00\00\00\00\00\00\00\7F\04\00\00\00\00\00\00\00\04\05\00\00\00\00\00\00\00\05", align 1

define hidden void @f52(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 1
  %v.2 = call i32 @llvm.vector.reduce.smax.v2i32(<2 x i32> %v.1)
  %v.3 = call i32 @llvm.ctpop.i32(i32 %v.2)
  %v.4 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v.3, i32 %v.2)
  %v.5 = extractvalue { i32, i1 } %v.4, 0
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows52 = private constant [96 x i8] c"\FF\FF\FF\FF\40\00\00\00\41\00\00\00\7E\3A\39\6B\82\7D\EB\D1\91\3A\39\6B\01\00\00\00\00\00\01\00\01\00\01\00\01\00\00\80\FF\FF\FF\7F\1E\00\00\80\FF\FF\FF\FF\00\00\00\40\00\00\00\41\6B\39\3A\7E\D1\EB\7D\82\6B\39\3A\91\00\00\00\01\00\01\00\00\00\01\00\01\80\00\00\01\7F\FF\FF\FF\80\00\00\1E", align 1

define hidden void @f53(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.umax.i1(i1 %v.2, i1 %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = call i1 @llvm.umax.i1(i1 %v.6, i1 %v.9)
  %v.11 = getelementptr i8, ptr %in, i32 3
  %v.12 = load i32, ptr %v.11, align 1
  %v.13 = getelementptr i8, ptr %in, i32 7
  %v.14 = load i32, ptr %v.13, align 1
  %v.15 = select i1 %v.10, i32 %v.12, i32 %v.14
  store i32 %v.15, ptr %out, align 1
  ret void
}
@rows53 = private constant [180 x i8] c"\01\01\00\FF\FF\F7\FF\FF\FF\DF\FF\FF\FF\F7\FF\01\00\00\03\12\DC\A7\1F\B6\30\19\03\12\DC\A7\00\01\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\01\FF\FF\FE\FF\FF\FF\03\00\FF\FF\FE\FF\01\00\01\01\00\00\00\07\00\00\00\01\00\00\00\01\01\01\00\00\00\00\F7\FF\FF\FF\00\00\00\00\01\01\00\FF\F7\FF\FF\FF\DF\FF\FF\FF\F7\FF\FF\01\00\00\A7\DC\12\03\19\30\B6\1F\A7\DC\12\03\00\01\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\01\FF\FE\FF\FF\00\03\FF\FF\FF\FE\FF\FF\01\00\01\00\00\00\01\00\00\00\07\00\00\00\01\01\01\01\00\00\00\00\FF\FF\FF\F7\00\00\00\00", align 1

define hidden void @f54(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  %v.4 = call <2 x i64> @llvm.fshl.v2i64(<2 x i64> %v.1, <2 x i64> <i64 6, i64 5>, <2 x i64> %v.3)
  store <2 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows54 = private constant [384 x i8] c"\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FE\FF\FF\FF\FF\FF\FF\6A\C5\E7\7B\39\FF\25\17\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\50\8E\10\FC\21\2C\16\73\FD\DE\D0\FF\AB\25\F7\61\C9\F3\C0\0B\B1\16\5C\39\F5\AF\EF\1A\E0\AF\25\67\00\A0\1C\21\F8\43\58\2C\00\00\00\00\00\00\A0\DF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\00\FE\FF\FF\FF\F7\FF\FF\00\00\00\00\00\00\00\04\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\17\25\FF\39\7B\E7\C5\6A\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\73\16\2C\21\FC\10\8E\50\61\F7\25\AB\FF\D0\DE\FD\39\5C\16\B1\0B\C0\F3\C9\67\25\AF\E0\1A\EF\AF\F5\2C\58\43\F8\21\1C\A0\00\DF\A0\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F0\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\09\E0\00\00\00\00\00\00\00\FF\FF\F7\FF\FF\FF\FE\00", align 1

define hidden void @f55(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 4
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i32, ptr %v.4, align 4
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
  %v.11 = call float @llvm.ceil.f32(float %v.8)
  store float %v.11, ptr %out, align 4
  ret void
}
@rows55 = private constant [192 x i8] c"\1A\DE\3E\C0\FF\FF\7F\5F\07\00\00\00\FF\FF\DF\60\B6\EC\65\62\CC\E1\A1\C1\04\00\00\00\B6\EC\65\62\95\B9\50\3F\99\CE\21\C3\02\00\00\00\00\00\A1\C3\00\00\A0\3F\FF\FF\7F\43\06\00\00\00\00\40\C0\44\00\00\20\40\00\00\00\C0\03\00\00\00\00\00\40\C0\00\00\98\C0\89\45\0F\C2\09\00\00\00\00\80\A3\C3\C0\3E\DE\1A\5F\7F\FF\FF\00\00\00\07\60\DF\FF\FF\62\65\EC\B6\C1\A1\E1\CC\00\00\00\04\62\65\EC\B6\3F\50\B9\95\C3\21\CE\99\00\00\00\02\C3\A1\00\00\3F\A0\00\00\43\7F\FF\FF\00\00\00\06\44\C0\40\00\40\20\00\00\C0\00\00\00\00\00\00\03\C0\40\00\00\C0\98\00\00\C2\0F\45\89\00\00\00\09\C3\A3\80\00", align 4

define hidden void @f56(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i48
  %v.6 = call i48 @llvm.umin.i48(i48 %v.2, i48 %v.5)
  %v.7 = mul i48 %v.6, -8
  %v.8 = sext i48 %v.7 to i64
  store i64 %v.8, ptr %out, align 1
  ret void
}
@rows56 = private constant [288 x i8] c"\01\00\00\80\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\F8\FF\FF\FF\FB\FF\FF\FF\EC\F5\88\88\FF\4A\00\00\BC\8D\C9\04\35\9F\FF\FF\A0\50\B8\BB\03\A8\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\80\FF\FF\00\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\08\00\FC\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\01\00\00\40\00\00\00\00\F8\FF\FF\FF\FD\FF\FF\FF\00\00\00\00\80\00\00\01\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FB\FF\FF\FF\F8\00\00\4A\FF\88\88\F5\EC\FF\FF\9F\35\04\C9\8D\BC\FF\FF\A8\03\BB\B8\50\A0\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FC\00\08\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\E0\FF\FF\FF\FF\FF\FB\FF\FF\00\00\00\00\40\00\00\01\FF\FF\FF\FD\FF\FF\FF\F8", align 1

define hidden void @f57(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i59
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i59
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i64, ptr %v.6, align 1
  %v.8 = trunc i64 %v.7 to i59
  %v.9 = call i59 @llvm.fshr.i59(i59 %v.2, i59 %v.5, i59 %v.8)
  %v.10 = sext i59 %v.9 to i64
  store i64 %v.10, ptr %out, align 1
  ret void
}
@rows57 = private constant [384 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\80\00\00\00\00\80\00\00\00\00\00\00\00\00\00\20\00\00\00\02\00\D0\CF\63\B5\27\18\3C\FF\59\4D\F9\BC\93\F0\E1\03\F2\08\C4\11\E8\27\C6\FC\27\E1\C3\07\FD\3C\56\03\AA\44\16\19\FE\FE\01\00\00\00\00\00\00\80\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\C0\FF\03\F4\FF\FF\FF\FF\FF\FF\FF\92\8B\38\77\3B\06\66\FF\01\00\00\00\00\00\00\00\C9\45\9C\BB\1D\03\B3\03\04\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\01\00\00\02\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\80\00\00\01\00\00\00\00\00\00\00\80\00\02\00\00\00\20\00\00\FF\3C\18\27\B5\63\CF\D0\03\E1\F0\93\BC\F9\4D\59\FC\C6\27\E8\11\C4\08\F2\03\56\3C\FD\07\C3\E1\27\00\01\FE\FE\19\16\44\AA\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\01\03\FF\C0\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F4\FF\66\06\3B\77\38\8B\92\00\00\00\00\00\00\00\01\03\B3\03\1D\BB\9C\45\C9\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\02\00\00\00\00\00\00\00\00\00\00\00\02\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\FF", align 1

define hidden void @f58(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.umin.i8(i8 %v.1, i8 %v.3)
  %v.5 = lshr exact i8 %v.4, 7
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows58 = private constant [12 x i8] c"\E0\00\00\00\7F\00\E0\00\00\00\7F\00", align 1

define hidden void @f59(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x double>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load volatile <1 x double>, ptr %v.5, align 8
  %v.7 = call <1 x double> @llvm.fabs.v1f64(<1 x double> %v.6)
  store volatile <1 x double> %v.7, ptr %scratch, align 64
  call void @llvm.masked.compressstore.v1f64(<1 x double> %v.4, ptr %scratch, <1 x i1> %v.2)
  %v.8 = load volatile <1 x double>, ptr %scratch, align 64
  %v.9 = getelementptr i8, ptr %in, i32 24
  %v.10 = load <2 x i32>, ptr %v.9, align 8
  %v.11 = getelementptr i8, ptr %in, i32 32
  %v.12 = load <2 x i32>, ptr %v.11, align 8
  %v.13 = shufflevector <2 x i32> %v.10, <2 x i32> %v.12, <1 x i32> <i32 0>
  store <1 x double> %v.8, ptr %out, align 8
  %v.14 = getelementptr i8, ptr %out, i32 8
  store <1 x i32> %v.13, ptr %v.14, align 1
  ret void
}
@rows59 = private constant [448 x i8] c"\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\6F\C0\FA\32\60\57\4B\FA\DD\3F\3E\8B\11\18\FF\FF\FF\7F\06\00\00\00\63\2C\09\A8\FF\FF\FF\FF\FF\FF\6F\C0\3E\8B\11\18\00\00\00\00\FF\00\00\00\00\00\00\00\03\A7\7A\AF\92\93\D2\BF\BC\A5\88\70\49\54\B7\41\02\16\81\5C\D8\DA\71\C5\66\7E\16\7C\59\4B\AC\21\03\A7\7A\AF\92\93\D2\BF\02\16\81\5C\00\00\00\00\FF\00\00\00\00\00\00\00\9B\08\BB\3E\2D\20\60\C0\24\B2\A3\24\11\2C\19\40\FF\FF\FF\FF\06\8C\78\CB\80\00\00\00\FC\FF\FF\FF\9B\08\BB\3E\2D\20\60\C0\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\18\40\00\00\00\00\00\00\F0\3F\00\00\00\02\00\00\00\80\01\80\00\00\FF\BF\FF\FF\00\00\00\00\00\00\F0\3F\00\00\00\02\00\00\00\00\FF\00\00\00\00\00\00\00\C0\6F\FF\FF\FF\FF\FF\FF\3F\DD\FA\4B\57\60\32\FA\18\11\8B\3E\7F\FF\FF\FF\00\00\00\06\A8\09\2C\63\C0\6F\FF\FF\FF\FF\FF\FF\18\11\8B\3E\00\00\00\00\FF\00\00\00\00\00\00\00\BF\D2\93\92\AF\7A\A7\03\41\B7\54\49\70\88\A5\BC\5C\81\16\02\C5\71\DA\D8\7C\16\7E\66\21\AC\4B\59\BF\D2\93\92\AF\7A\A7\03\5C\81\16\02\00\00\00\00\FF\00\00\00\00\00\00\00\C0\60\20\2D\3E\BB\08\9B\40\19\2C\11\24\A3\B2\24\FF\FF\FF\FF\CB\78\8C\06\00\00\00\80\FF\FF\FF\FC\C0\60\20\2D\3E\BB\08\9B\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\40\18\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\02\00\00\00\80\00\00\00\00\00\80\01\FF\FF\BF\FF\3F\F0\00\00\00\00\00\00\02\00\00\00\00\00\00\00", align 8

define hidden void @f60(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = shufflevector <4 x i32> %v.1, <4 x i32> %v.1, <8 x i32> <i32 7, i32 0, i32 1, i32 2, i32 3, i32 4, i32 5, i32 6>
  store <8 x i32> %v.2, ptr %out, align 32
  ret void
}
@rows60 = private constant [192 x i8] c"\FF\7F\00\00\01\00\00\00\F6\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\FF\7F\00\00\01\00\00\00\F6\FF\FF\FF\FF\FF\FF\7F\FF\7F\00\00\01\00\00\00\F6\FF\FF\FF\CF\BF\E7\37\AE\D3\46\10\37\94\27\B0\E5\D2\2E\3B\E5\D2\2E\3B\CF\BF\E7\37\AE\D3\46\10\37\94\27\B0\E5\D2\2E\3B\CF\BF\E7\37\AE\D3\46\10\37\94\27\B0\00\00\7F\FF\00\00\00\01\FF\FF\FF\F6\7F\FF\FF\FF\7F\FF\FF\FF\00\00\7F\FF\00\00\00\01\FF\FF\FF\F6\7F\FF\FF\FF\00\00\7F\FF\00\00\00\01\FF\FF\FF\F6\37\E7\BF\CF\10\46\D3\AE\B0\27\94\37\3B\2E\D2\E5\3B\2E\D2\E5\37\E7\BF\CF\10\46\D3\AE\B0\27\94\37\3B\2E\D2\E5\37\E7\BF\CF\10\46\D3\AE\B0\27\94\37", align 16

define hidden void @f61(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = call i1 @llvm.vector.reduce.umin.v8i1(<8 x i1> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i16, ptr %v.4, align 2
  br i1 %v.3, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i16 [ %v.5, %arm.6 ], [ -512, %entry ]
  %v.9 = call i16 @llvm.cttz.i16(i16 %v.8, i1 true)
  store i16 %v.9, ptr %out, align 2
  ret void
}
@rows61 = private constant [64 x i8] c"\00\FF\FF\00\FF\FF\FF\FF\81\C1\09\00\00\00\00\00\00\00\FF\00\FF\00\FF\00\EF\04\09\00\00\00\00\00\00\FF\FF\00\FF\FF\FF\FF\C1\81\00\09\00\00\00\00\00\00\FF\00\FF\00\FF\00\04\EF\00\09\00\00\00\00", align 8

define hidden void @f62(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call i19 @llvm.vector.reduce.and.v4i19(<4 x i19> <i19 0, i19 0, i19 0, i19 0>)
  %v.2 = sext i19 %v.1 to i32
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows62 = private constant [24 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f63(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = and i32 %v.3, 31
  %v.5 = ashr i32 %v.1, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i32, ptr %v.6, align 1
  %v.8 = getelementptr i8, ptr %in, i32 12
  %v.9 = load i32, ptr %v.8, align 1
  %v.10 = lshr i32 %v.7, %v.9
  %v.11 = getelementptr i8, ptr %scratch, i32 4
  store volatile i32 %v.5, ptr %v.11, align 4
  %v.12 = atomicrmw or ptr %v.11, i32 %v.10 monotonic
  %v.13 = load volatile i32, ptr %v.11, align 4
  %v.14 = sext i32 %v.13 to i64
  %v.15 = sext i32 31 to i64
  %v.16 = add i64 %v.14, %v.15
  %v.17 = ashr i64 %v.16, 32
  %v.18 = trunc i64 %v.17 to i32
  store i32 %v.18, ptr %out, align 1
  ret void
}
@rows63 = private constant [240 x i8] c"\FE\F5\50\11\00\00\00\00\FF\FF\FF\FF\1A\00\00\00\00\00\00\00\E3\7F\EF\67\BF\64\37\76\B1\43\73\48\1F\00\00\00\00\00\00\00\8C\C6\EA\4A\01\00\00\00\7F\FF\FF\FF\1F\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\EF\FF\00\80\FF\FF\0C\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\06\00\00\00\15\00\00\00\00\00\00\00\00\01\00\00\F8\FF\FF\FF\F9\FF\FF\FF\03\00\00\00\00\00\00\00\11\50\F5\FE\00\00\00\00\FF\FF\FF\FF\00\00\00\1A\00\00\00\00\67\EF\7F\E3\76\37\64\BF\48\73\43\B1\00\00\00\1F\00\00\00\00\4A\EA\C6\8C\00\00\00\01\FF\FF\FF\7F\00\00\00\1F\00\00\00\00\FF\FF\FF\F0\FF\EF\FF\FF\FF\FF\80\00\00\00\00\0C\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\06\00\00\00\15\00\00\00\00\00\00\01\00\FF\FF\FF\F8\FF\FF\FF\F9\00\00\00\03\00\00\00\00", align 1

define hidden void @f64(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = sext i64 %v.1 to i128
  %v.3 = sext i64 1 to i128
  %v.4 = sub i128 %v.2, %v.3
  %v.5 = trunc i128 %v.4 to i64
  %v.6 = call i64 @llvm.bswap.i64(i64 %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load i64, ptr %v.7, align 1
  %v.9 = xor i64 %v.6, %v.8
  %v.10 = getelementptr i8, ptr %in, i32 16
  %v.11 = load i64, ptr %v.10, align 1
  %v.12 = getelementptr i8, ptr %in, i32 24
  %v.13 = load i64, ptr %v.12, align 1
  %v.14 = and i64 %v.11, %v.13
  %v.15 = srem i64 %v.9, %v.14
  store i64 %v.15, ptr %out, align 1
  ret void
}
@rows64 = private constant [400 x i8] c"\00\00\00\00\00\00\00\40\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\F0\FF\FF\FF\FF\39\FF\FF\FF\FF\FF\FF\FF\C1\46\A7\8E\99\D5\54\47\48\EF\CF\BD\04\E4\24\6F\49\81\34\4F\CC\09\6F\5F\78\AA\BE\5C\9C\8C\75\38\E7\3B\B8\08\2F\5D\91\F8\B2\A4\C0\8A\36\50\7C\6D\74\CC\5B\5E\A5\49\E2\52\ED\9C\7B\25\59\E8\C7\6D\F6\30\D7\7E\40\B5\F2\F8\19\B0\0B\68\2F\89\46\E3\FF\FF\FF\FF\FF\FF\FF\7F\3D\E3\A8\7A\53\F4\03\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\0F\00\00\00\00\0A\D7\17\F5\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\B2\17\E0\4B\88\BB\E5\CA\07\00\00\00\00\00\00\03\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\80\00\00\00\00\00\00\00\FF\FF\FF\FF\F0\00\00\00\FF\FF\FF\FF\FF\FF\FF\39\47\54\D5\99\8E\A7\46\C1\6F\24\E4\04\BD\CF\EF\48\5F\6F\09\CC\4F\34\81\49\38\75\8C\9C\5C\BE\AA\78\F8\91\5D\2F\08\B8\3B\E7\6D\7C\50\36\8A\C0\A4\B2\52\E2\49\A5\5E\5B\CC\74\6D\C7\E8\59\25\7B\9C\ED\F8\F2\B5\40\7E\D7\30\F6\E3\46\89\2F\68\0B\B0\19\7F\FF\FF\FF\FF\FF\FF\FF\00\03\F4\53\7A\A8\E3\3D\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\FF\F5\17\D7\0A\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\F8\FD\FF\FF\FF\FF\FF\FF\FF\CA\E5\BB\88\4B\E0\17\B2\03\00\00\00\00\00\00\07", align 1

define hidden void @f65(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sext i1 %v.2 to i2
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = sext i1 %v.6 to i2
  %v.8 = mul i2 %v.3, %v.7
  %v.9 = ashr i2 %v.8, 0
  %v.10 = call i2 @llvm.smax.i2(i2 %v.9, i2 0)
  %v.11 = call i2 @llvm.smin.i2(i2 %v.10, i2 1)
  %v.12 = trunc i2 %v.11 to i1
  %v.13 = getelementptr i8, ptr %in, i32 2
  %v.14 = load volatile double, ptr %v.13, align 1
  br i1 %v.12, label %arm.15, label %after.16
arm.15:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.16
after.16:
  %v.17 = phi double [ 1.00, %arm.15 ], [ %v.14, %entry ]
  %v.18 = fadd double %v.17, %v.14
  store double %v.18, ptr %out, align 1
  ret void
}
@rows65 = private constant [216 x i8] c"\01\01\00\00\00\00\00\00\0A\C0\00\00\00\00\00\00\02\C0\00\00\D7\C0\BD\13\04\BA\F7\C0\D7\C0\BD\13\04\BA\07\C1\00\01\01\00\00\00\00\00\A0\40\01\00\00\00\00\00\B0\40\00\01\FF\FF\FF\FF\FF\FF\5F\41\FF\FF\FF\FF\FF\FF\6F\41\01\00\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\14\C0\01\00\62\05\99\B9\1E\38\06\40\62\05\99\B9\1E\38\16\40\01\01\C0\0A\00\00\00\00\00\00\C0\02\00\00\00\00\00\00\00\00\C0\F7\BA\04\13\BD\C0\D7\C1\07\BA\04\13\BD\C0\D7\00\01\40\A0\00\00\00\00\00\01\40\B0\00\00\00\00\00\01\00\01\41\5F\FF\FF\FF\FF\FF\FF\41\6F\FF\FF\FF\FF\FF\FF\01\00\C0\04\00\00\00\00\00\00\C0\14\00\00\00\00\00\00\01\00\40\06\38\1E\B9\99\05\62\40\16\38\1E\B9\99\05\62", align 1

define hidden void @f66(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  store volatile <2 x i16> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x i16>, ptr %scratch, align 1
  store <2 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows66 = private constant [64 x i8] c"\FF\7F\00\80\FF\7F\00\80\E6\A2\E6\9D\E6\A2\E6\9D\FE\FF\00\04\FE\FF\00\04\F5\FF\FF\FF\F5\FF\FF\FF\7F\FF\80\00\7F\FF\80\00\A2\E6\9D\E6\A2\E6\9D\E6\FF\FE\04\00\FF\FE\04\00\FF\F5\FF\FF\FF\F5\FF\FF", align 1

define hidden void @f67(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = trunc i128 %v.1 to i8
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows67 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9B\35\31\2E\CC\71\15\01\E5\C1\D4\28\71\B6\20\54\9B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\54\20\B6\71\28\D4\C1\E5\01\15\71\CC\2E\31\35\9B\9B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f68(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = call i48 @llvm.smax.i48(i48 %v.2, i48 4294967297)
  %v.4 = or i48 %v.3, %v.2
  %v.5 = shl i48 %v.4, 6
  %v.6 = zext i48 %v.5 to i64
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows68 = private constant [192 x i8] c"\FF\FE\FF\FF\FF\FF\00\00\C0\BF\FF\FF\FF\FF\00\00\EF\BD\F8\57\02\A4\00\00\C0\7B\2F\FE\D5\00\00\00\F7\FF\FF\FF\FF\FF\00\00\C0\FD\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\40\00\00\00\40\00\00\00\05\00\00\00\00\00\00\00\40\01\00\00\40\00\00\00\03\00\00\00\00\00\00\00\C0\00\00\00\40\00\00\00\00\00\FF\FF\FF\FF\FE\FF\00\00\FF\FF\FF\FF\BF\C0\00\00\A4\02\57\F8\BD\EF\00\00\00\D5\FE\2F\7B\C0\00\00\FF\FF\FF\FF\FF\F7\00\00\FF\FF\FF\FF\FD\C0\00\00\00\00\00\00\00\01\00\00\00\40\00\00\00\40\00\00\00\00\00\00\00\05\00\00\00\40\00\00\01\40\00\00\00\00\00\00\00\03\00\00\00\40\00\00\00\C0", align 8

define hidden void @f69(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = select i1 %v.2, i16 -1, i16 %v.4
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load i16, ptr %v.6, align 2
  %v.8 = or i16 %v.5, %v.7
  %v.9 = or i16 %v.8, %v.4
  store i16 %v.9, ptr %out, align 2
  ret void
}
@rows69 = private constant [96 x i8] c"\FF\00\00\01\01\00\FF\FF\FF\00\19\31\E7\FB\FF\FF\00\00\CF\5D\FE\FF\FF\FF\FF\00\01\00\FF\7F\FF\FF\FF\00\05\00\06\00\FF\FF\FF\00\F4\FF\B6\6D\FF\FF\FF\00\01\00\00\01\FF\FF\FF\00\31\19\FB\E7\FF\FF\00\00\5D\CF\FF\FE\FF\FF\FF\00\00\01\7F\FF\FF\FF\FF\00\00\05\00\06\FF\FF\FF\00\FF\F4\6D\B6\FF\FF", align 2

define hidden void @f70(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  store volatile <2 x double> <double 5.00, double 5.00>, ptr %scratch, align 64
  call void @llvm.masked.compressstore.v2f64(<2 x double> <double 5.00, double 5.00>, ptr %scratch, <2 x i1> %v.2)
  %v.3 = load volatile <2 x double>, ptr %scratch, align 64
  store <2 x double> %v.3, ptr %out, align 16
  ret void
}
@rows70 = private constant [144 x i8] c"\01\00\00\00\00\00\00\00\14\40\00\00\00\00\00\00\14\40\00\01\00\00\00\00\00\00\14\40\00\00\00\00\00\00\14\40\00\01\00\00\00\00\00\00\14\40\00\00\00\00\00\00\14\40\01\01\00\00\00\00\00\00\14\40\00\00\00\00\00\00\14\40\01\00\40\14\00\00\00\00\00\00\40\14\00\00\00\00\00\00\00\01\40\14\00\00\00\00\00\00\40\14\00\00\00\00\00\00\00\01\40\14\00\00\00\00\00\00\40\14\00\00\00\00\00\00\01\01\40\14\00\00\00\00\00\00\40\14\00\00\00\00\00\00", align 2

define hidden void @f71(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = bitcast <2 x i32> %v.1 to i64
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows71 = private constant [192 x i8] c"\FF\FF\FF\FF\01\00\00\00\FF\FF\FF\FF\01\00\00\00\01\00\00\00\FF\FF\FF\FF\BC\A0\0F\E6\B8\11\B6\FF\BC\A0\0F\E6\B8\11\B6\FF\B8\11\B6\FF\BC\A0\0F\E6\01\00\00\00\FF\FF\FF\FF\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\21\00\00\00\01\00\00\00\21\00\00\00\01\00\00\00\01\00\00\00\21\00\00\00\FF\FF\FF\FF\00\00\00\01\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\E6\0F\A0\BC\FF\B6\11\B8\FF\B6\11\B8\E6\0F\A0\BC\E6\0F\A0\BC\FF\B6\11\B8\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\01\FF\FF\FF\FF\00\00\00\21\00\00\00\01\00\00\00\01\00\00\00\21\00\00\00\21\00\00\00\01", align 8

define hidden void @f72(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = or <2 x i64> %v.1, <i64 -1, i64 -129>
  store <2 x i64> %v.2, ptr %out, align 16
  ret void
}
@rows72 = private constant [256 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7E\BE\36\76\DA\60\70\71\E7\6D\96\DD\46\63\BF\64\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\80\00\00\00\00\00\00\44\C9\FC\02\F7\D6\B5\24\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\71\70\60\DA\76\36\BE\7E\64\BF\63\46\DD\96\6D\E7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\80\00\24\B5\D6\F7\02\FC\C9\44\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F", align 16

define hidden void @f73(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call i64 @llvm.umax.i64(i64 %v.1, i64 -3279074229861518399)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = call i32 @llvm.vector.reduce.and.v2i32(<2 x i32> %v.4)
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load volatile i32, ptr %v.6, align 4
  %v.8 = add i32 %v.5, %v.7
  store i64 %v.2, ptr %out, align 8
  %v.9 = getelementptr i8, ptr %out, i32 8
  store i32 %v.8, ptr %v.9, align 1
  ret void
}
@rows73 = private constant [256 x i8] c"\00\00\00\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\7F\00\00\00\80\C1\73\F7\78\5C\63\7E\D2\F4\FF\FF\FF\FB\97\50\D9\83\BA\C9\B6\10\C8\87\3C\36\23\59\8C\03\7F\9A\36\C1\73\F7\78\5C\63\7E\D2\13\7F\9B\42\00\00\00\00\00\20\00\00\FF\FF\FF\7F\01\00\00\40\FF\FE\FF\FF\C1\73\F7\78\5C\63\7E\D2\00\FF\FF\3F\01\80\00\00\00\00\00\00\00\00\00\80\1F\39\53\43\FF\FF\DF\FF\C1\73\F7\78\5C\63\7E\D2\FF\FF\DF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\F4\7F\FF\FF\FF\80\00\00\00\D2\7E\63\5C\78\F7\73\C1\FF\FF\FF\F4\B6\C9\BA\83\D9\50\97\FB\3C\87\C8\10\8C\59\23\36\36\9A\7F\03\D2\7E\63\5C\78\F7\73\C1\42\9B\7F\13\00\00\20\00\00\00\00\00\7F\FF\FF\FF\40\00\00\01\FF\FF\FE\FF\D2\7E\63\5C\78\F7\73\C1\3F\FF\FF\00\00\00\00\00\00\00\80\01\80\00\00\00\43\53\39\1F\FF\DF\FF\FF\D2\7E\63\5C\78\F7\73\C1\FF\DF\FF\FF", align 8

define hidden void @f74(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = and i32 %v.1, 6
  %v.3 = sitofp i32 %v.2 to float
  store float %v.3, ptr %out, align 1
  ret void
}
@rows74 = private constant [96 x i8] c"\FF\FF\FF\FF\00\00\C0\40\12\40\DD\2A\00\00\00\40\F7\FF\FF\FF\00\00\C0\40\FF\FF\FF\7F\00\00\C0\40\06\00\00\00\00\00\C0\40\00\F0\FF\FF\00\00\00\00\FF\FF\FF\FF\40\C0\00\00\2A\DD\40\12\40\00\00\00\FF\FF\FF\F7\40\C0\00\00\7F\FF\FF\FF\40\C0\00\00\00\00\00\06\40\C0\00\00\FF\FF\F0\00\00\00\00\00", align 1

define hidden void @f75(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = or <2 x i16> %v.1, %v.1
  %v.3 = extractelement <2 x i16> %v.2, i64 0
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows75 = private constant [64 x i8] c"\00\00\06\00\00\00\00\00\36\7F\49\7C\36\7F\00\00\FF\7F\FF\BF\FF\7F\00\00\FF\FE\00\80\FF\FE\00\00\00\00\00\06\00\00\00\00\7F\36\7C\49\7F\36\00\00\7F\FF\BF\FF\7F\FF\00\00\FE\FF\80\00\FE\FF\00\00", align 4

define hidden void @f76(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = trunc <1 x i32> %v.1 to <1 x i28>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile <1 x i32>, ptr %v.3, align 4
  %v.5 = trunc <1 x i32> %v.4 to <1 x i28>
  %v.6 = call <1 x i28> @llvm.smul.fix.sat.v1i28(<1 x i28> %v.2, <1 x i28> %v.5, i32 12)
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load <1 x i32>, ptr %v.7, align 4
  %v.9 = trunc <1 x i32> %v.8 to <1 x i28>
  %v.10 = call <1 x i28> @llvm.ushl.sat.v1i28(<1 x i28> %v.6, <1 x i28> %v.9)
  %v.11 = call <1 x i28> @llvm.fshr.v1i28(<1 x i28> %v.10, <1 x i28> <i28 -16385>, <1 x i28> <i28 -3>)
  %v.12 = sext <1 x i28> %v.11 to <1 x i32>
  store <1 x i32> %v.12, ptr %out, align 4
  ret void
}
@rows76 = private constant [160 x i8] c"\00\00\00\00\00\00\00\00\06\00\00\00\FD\7F\00\00\00\00\00\F8\FF\FF\FF\FF\0F\00\00\00\FD\FF\FF\FF\FF\FF\FF\07\00\00\00\F8\04\00\00\00\FD\FF\FF\FF\FF\FF\FF\07\00\00\00\F8\0B\00\00\00\FD\FF\FF\FF\00\00\00\00\00\00\00\00\1B\00\00\00\FD\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\7F\FD\F8\00\00\00\FF\FF\FF\FF\00\00\00\0F\FF\FF\FF\FD\07\FF\FF\FF\F8\00\00\00\00\00\00\04\FF\FF\FF\FD\07\FF\FF\FF\F8\00\00\00\00\00\00\0B\FF\FF\FF\FD\00\00\00\00\00\00\00\00\00\00\00\1B\00\00\7F\FD", align 4

define hidden void @f77(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = sdiv i7 %v.2, 63
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i7
  %v.7 = add nsw i7 %v.3, %v.6
  %v.8 = sext i7 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows77 = private constant [36 x i8] c"\FB\C1\C1\30\E5\E5\3F\00\01\C1\09\08\05\04\04\DB\F0\F0\FB\C1\C1\30\E5\E5\3F\00\01\C1\09\08\05\04\04\DB\F0\F0", align 1

define hidden void @f78(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = lshr i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows78 = private constant [36 x i8] c"\26\05\01\85\03\10\7F\02\1F\80\02\20\02\01\01\80\02\20\26\05\01\85\03\10\7F\02\1F\80\02\20\02\01\01\80\02\20", align 1

define hidden void @f79(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = or i32 %v.1, 1
  %v.3 = mul i32 %v.2, 2
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows79 = private constant [96 x i8] c"\BA\3B\AB\32\76\77\56\65\7B\35\62\86\F6\6A\C4\0C\00\00\00\00\02\00\00\00\00\00\00\80\02\00\00\00\06\00\00\00\0E\00\00\00\FF\FF\FF\01\FE\FF\FF\03\32\AB\3B\BA\65\56\77\76\86\62\35\7B\0C\C4\6A\F6\00\00\00\00\00\00\00\02\80\00\00\00\00\00\00\02\00\00\00\06\00\00\00\0E\01\FF\FF\FF\03\FF\FF\FE", align 1

define hidden void @f80(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i63>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 16
  %v.5 = trunc <2 x i64> %v.4 to <2 x i63>
  %v.6 = and <2 x i63> %v.2, %v.5
  %v.7 = call <2 x i63> @llvm.smul.fix.v2i63(<2 x i63> %v.6, <2 x i63> <i63 67108863, i63 67108863>, i32 12)
  %v.8 = getelementptr i8, ptr %in, i32 32
  %v.9 = load <2 x i64>, ptr %v.8, align 16
  %v.10 = trunc <2 x i64> %v.9 to <2 x i63>
  %v.11 = xor <2 x i63> %v.7, %v.10
  %v.12 = zext <2 x i63> %v.11 to <2 x i64>
  store <2 x i64> %v.12, ptr %out, align 16
  ret void
}
@rows80 = private constant [128 x i8] c"\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01", align 16

define hidden void @f81(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = call <2 x i8> @llvm.smul.fix.v2i8(<2 x i8> %v.1, <2 x i8> %v.3, i32 1)
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <2 x i8>, ptr %v.5, align 2
  %v.7 = mul <2 x i8> %v.4, %v.6
  %v.8 = shufflevector <2 x i8> %v.7, <2 x i8> <i8 -64, i8 0>, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  store <4 x i8> %v.8, ptr %out, align 4
  ret void
}
@rows81 = private constant [20 x i8] c"\04\03\03\04\03\04\12\12\12\12\04\03\03\04\03\04\12\12\12\12", align 2

define hidden void @f82(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i3>
  %v.3 = sext <2 x i3> %v.2 to <2 x i9>
  %v.4 = zext <2 x i9> %v.3 to <2 x i16>
  store <2 x i16> %v.4, ptr %out, align 4
  ret void
}
@rows82 = private constant [48 x i8] c"\05\00\FD\01\00\00\05\07\FD\01\FF\01\00\00\00\00\00\00\00\04\00\00\FC\01\05\00\01\FD\00\00\05\07\01\FD\01\FF\00\00\00\00\00\00\00\04\00\00\01\FC", align 2

define hidden void @f83(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i64> %v.1, <2 x i64> %v.3, <4 x i32> <i32 0, i32 2, i32 2, i32 2>
  store <4 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows83 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\FF\DF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\DF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\D4\70\12\3A\58\A9\67\64\82\74\50\52\07\0B\4D\7D\48\BA\F9\F4\67\33\D7\FC\21\D9\98\74\DD\F8\85\14\D4\70\12\3A\58\A9\67\64\48\BA\F9\F4\67\33\D7\FC\48\BA\F9\F4\67\33\D7\FC\48\BA\F9\F4\67\33\D7\FC\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\FF\FF\FF\FF\FF\FF\DF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\DF\FF\64\67\A9\58\3A\12\70\D4\7D\4D\0B\07\52\50\74\82\FC\D7\33\67\F4\F9\BA\48\14\85\F8\DD\74\98\D9\21\64\67\A9\58\3A\12\70\D4\FC\D7\33\67\F4\F9\BA\48\FC\D7\33\67\F4\F9\BA\48\FC\D7\33\67\F4\F9\BA\48\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FE\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF", align 1

define hidden void @f84(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load float, ptr %v.5, align 1
  %v.7 = select i1 %v.4, float %v.6, float %v.1
  %v.8 = fsub float %v.1, %v.7
  store float %v.8, ptr %out, align 1
  ret void
}
@rows84 = private constant [156 x i8] c"\00\00\00\5F\81\FF\FF\7F\C7\00\00\00\5F\6F\A9\0A\C1\9B\CE\44\27\4E\CE\44\27\CE\FF\FF\7F\FF\81\00\00\A0\40\FF\FF\7F\FF\00\00\98\40\F7\FF\FF\FF\4A\F6\FF\FF\CA\00\00\80\3F\04\00\00\40\C0\00\00\00\00\00\00\80\BF\09\00\00\80\CB\FF\FF\7F\4B\5F\00\00\00\81\C7\7F\FF\FF\5F\00\00\00\C1\0A\A9\6F\9B\4E\27\44\CE\CE\27\44\CE\FF\7F\FF\FF\81\40\A0\00\00\FF\7F\FF\FF\40\98\00\00\F7\4A\FF\FF\FF\CA\FF\FF\F6\3F\80\00\00\04\C0\40\00\00\00\00\00\00\BF\80\00\00\09\CB\80\00\00\4B\7F\FF\FF", align 1

define hidden void @f85(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 1
  %v.2 = fpext <4 x float> %v.1 to <4 x double>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load volatile i32, ptr %v.3, align 1
  %v.5 = extractelement <4 x double> %v.2, i32 %v.4
  store double %v.5, ptr %out, align 1
  ret void
}
@rows85 = private constant [168 x i8] c"\00\00\80\3F\00\00\00\80\01\00\80\47\BC\4A\91\C1\00\00\00\00\00\00\00\00\00\00\F0\3F\3C\38\61\CE\5B\AC\99\44\7D\1B\1D\62\95\4E\23\4E\00\00\00\00\00\00\00\80\07\27\CC\C1\01\00\00\4B\00\00\00\00\00\00\80\7F\00\00\00\5A\03\00\00\00\00\00\00\00\00\00\40\43\3F\80\00\00\80\00\00\00\47\80\00\01\C1\91\4A\BC\00\00\00\00\3F\F0\00\00\00\00\00\00\CE\61\38\3C\44\99\AC\5B\62\1D\1B\7D\4E\23\4E\95\00\00\00\00\C1\CC\27\07\80\00\00\00\4B\00\00\01\00\00\00\00\7F\80\00\00\5A\00\00\00\00\00\00\03\43\40\00\00\00\00\00\00", align 1

define hidden void @f86(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = or i64 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i64, ptr %v.5, align 8
  %v.7 = add i64 %v.4, %v.6
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows86 = private constant [384 x i8] c"\08\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\19\10\C6\2A\F4\82\67\0D\51\6F\01\E4\20\11\25\42\15\4E\A9\C6\49\C3\92\62\6E\CD\70\B5\3E\57\FA\B1\0B\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FE\FF\FF\FF\FF\FF\01\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\0B\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\04\0D\67\82\F4\2A\C6\10\19\42\25\11\20\E4\01\6F\51\62\92\C3\49\C6\A9\4E\15\B1\FA\57\3E\B5\70\CD\6E\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\06\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\00\00\40\00\00\00\00\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0B\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f87(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x double>, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 24
  %v.5 = load <2 x double>, ptr %v.4, align 1
  %v.6 = call <2 x double> @llvm.copysign.v2f64(<2 x double> %v.3, <2 x double> %v.5)
  %v.7 = call <2 x double> @llvm.sqrt.v2f64(<2 x double> %v.6)
  %v.8 = call <2 x double> @llvm.nearbyint.v2f64(<2 x double> %v.7)
  %v.9 = call double @llvm.vector.reduce.fadd.v2f64(double %v.1, <2 x double> %v.8)
  store double %v.9, ptr %out, align 1
  ret void
}
@rows87 = private constant [288 x i8] c"\E9\03\B7\DA\E1\E3\29\C0\01\00\00\00\00\00\E0\C3\00\00\00\00\00\00\60\40\00\00\00\00\00\00\F0\3F\4A\48\45\25\88\B3\6E\40\E2\C1\41\66\9E\A0\E6\41\A0\9A\DC\45\C0\4A\23\40\D0\8B\20\7E\75\8B\F9\BF\CF\40\7F\CB\05\D5\45\43\5E\6D\87\7E\45\FC\2F\40\1F\3D\FA\98\1A\91\4C\44\8C\80\95\76\7B\6E\9A\41\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\40\C0\29\E3\E1\DA\B7\03\E9\C3\E0\00\00\00\00\00\01\40\60\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\6E\B3\88\25\45\48\4A\41\E6\A0\9E\66\41\C1\E2\40\23\4A\C0\45\DC\9A\A0\BF\F9\8B\75\7E\20\8B\D0\43\45\D5\05\CB\7F\40\CF\40\2F\FC\45\7E\87\6D\5E\44\4C\91\1A\98\FA\3D\1F\41\9A\6E\7B\76\95\80\8C\3F\F8\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\40\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\0C\00\00\00\00\00\00", align 1

define hidden void @f88(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = insertelement <4 x i64> %v.1, i64 %v.3, i16 0
  %v.5 = getelementptr i8, ptr %in, i32 40
  %v.6 = load <4 x i16>, ptr %v.5, align 1
  %v.7 = call <4 x i16> @llvm.ctpop.v4i16(<4 x i16> %v.6)
  %v.8 = call <4 x i16> @llvm.bitreverse.v4i16(<4 x i16> %v.7)
  store <4 x i64> %v.4, ptr %out, align 1
  %v.9 = getelementptr i8, ptr %out, i32 32
  store <4 x i16> %v.8, ptr %v.9, align 1
  ret void
}
@rows88 = private constant [528 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\09\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\02\00\FF\FF\7F\FF\7F\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\09\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\80\00\08\00\F0\00\F0\1D\91\4F\ED\2A\28\7E\25\EE\02\67\86\86\47\7A\8D\F4\6A\02\67\07\58\2D\01\FB\56\6B\A6\C2\80\54\D9\61\0F\F9\FB\00\57\52\DA\78\7C\B1\64\FC\0E\F2\95\61\0F\F9\FB\00\57\52\DA\EE\02\67\86\86\47\7A\8D\F4\6A\02\67\07\58\2D\01\FB\56\6B\A6\C2\80\54\D9\00\90\00\E0\00\90\00\90\FF\FF\FF\FF\FF\FF\FF\FF\00\80\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\0A\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\3F\B6\59\05\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\80\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\0A\00\00\00\00\00\00\00\00\70\00\90\00\40\00\10\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\80\80\00\00\00\00\00\00\00\00\02\FF\FF\FF\7F\FF\7F\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\80\80\00\08\00\F0\00\F0\00\25\7E\28\2A\ED\4F\91\1D\8D\7A\47\86\86\67\02\EE\01\2D\58\07\67\02\6A\F4\D9\54\80\C2\A6\6B\56\FB\DA\52\57\00\FB\F9\0F\61\7C\78\64\B1\0E\FC\95\F2\DA\52\57\00\FB\F9\0F\61\8D\7A\47\86\86\67\02\EE\01\2D\58\07\67\02\6A\F4\D9\54\80\C2\A6\6B\56\FB\90\00\E0\00\90\00\90\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\80\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0A\7F\FF\FF\FF\FF\FF\FF\FF\3F\FF\59\B6\00\05\FF\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\80\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0A\70\00\90\00\40\00\10\00", align 1

define hidden void @f89(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <4 x i8>, ptr %v.2, align 4
  %v.4 = add <4 x i8> %v.1, %v.3
  store <4 x i8> %v.4, ptr %out, align 4
  ret void
}
@rows89 = private constant [72 x i8] c"\01\01\80\80\AF\24\03\01\B0\25\83\81\F2\DD\D7\80\5E\4F\3B\55\50\2C\12\D5\7F\FF\56\FC\7F\7F\FF\81\FE\7E\55\7D\01\01\80\80\AF\24\03\01\B0\25\83\81\F2\DD\D7\80\5E\4F\3B\55\50\2C\12\D5\7F\FF\56\FC\7F\7F\FF\81\FE\7E\55\7D", align 4

define hidden void @f90(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load volatile i32, ptr %v.6, align 1
  br label %loop.8
loop.8:
  %v.9 = phi i32 [ 0, %entry ], [ %loop.8.next, %loop.8.pass ]
  %v.10 = phi i1 [ %v.2, %entry ], [ %v.12, %loop.8.pass ]
  %v.11 = icmp slt i32 %v.9, %v.7
  br i1 %v.11, label %loop.8.pass, label %loop.8.done
loop.8.pass:
  %v.12 = sub i1 %v.10, %v.5
  %loop.8.next = add nsw i32 %v.9, 1
  br label %loop.8
loop.8.done:
  %v.13 = and i1 %v.10, %v.5
  %v.14 = sext i1 %v.13 to i8
  store i8 %v.14, ptr %out, align 1
  ret void
}
@rows90 = private constant [84 x i8] c"\FF\FF\08\00\00\00\FF\FF\FF\09\00\00\00\00\FF\FF\07\00\00\00\00\FF\00\01\00\00\00\00\00\FF\04\00\00\00\00\00\00\07\00\00\00\00\FF\FF\00\00\00\08\FF\FF\FF\00\00\00\09\00\FF\FF\00\00\00\07\00\FF\00\00\00\00\01\00\00\FF\00\00\00\04\00\00\00\00\00\00\07\00", align 1

define hidden void @f91(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 2
  %v.4 = shufflevector <2 x i8> %v.1, <2 x i8> %v.3, <4 x i32> <i32 0, i32 2, i32 0, i32 2>
  store <4 x i8> %v.4, ptr %out, align 4
  ret void
}
@rows91 = private constant [48 x i8] c"\7F\7F\00\FF\7F\00\7F\00\9E\32\22\93\9E\22\9E\22\7F\01\7F\7F\7F\7F\7F\7F\7F\7F\00\FF\7F\00\7F\00\9E\32\22\93\9E\22\9E\22\7F\01\7F\7F\7F\7F\7F\7F", align 2

define hidden void @f92(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i32>, ptr %in, align 16
  %v.2 = trunc <4 x i32> %v.1 to <4 x i17>
  %v.3 = shl nsw <4 x i17> %v.2, <i17 4, i17 11, i17 13, i17 12>
  %v.4 = sext <4 x i17> %v.3 to <4 x i32>
  store <4 x i32> %v.4, ptr %out, align 16
  ret void
}
@rows92 = private constant [64 x i8] c"\02\00\00\00\03\00\00\00\00\00\00\00\04\00\00\00\20\00\00\00\00\18\00\00\00\00\00\00\00\40\00\00\00\00\00\02\00\00\00\03\00\00\00\00\00\00\00\04\00\00\00\20\00\00\18\00\00\00\00\00\00\00\40\00", align 16

define hidden void @f93(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = zext i16 %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = zext i16 %v.4 to i32
  %v.6 = sub i32 %v.2, %v.5
  %v.7 = ashr i32 %v.6, 1
  %v.8 = trunc i32 %v.7 to i16
  %v.9 = getelementptr i8, ptr %in, i32 4
  %v.10 = load i16, ptr %v.9, align 1
  %v.11 = call { i16, i1 } @llvm.uadd.with.overflow.i16(i16 %v.10, i16 4)
  %v.12 = extractvalue { i16, i1 } %v.11, 0
  store i16 %v.8, ptr %out, align 1
  %v.13 = getelementptr i8, ptr %out, i32 2
  store i16 %v.12, ptr %v.13, align 1
  ret void
}
@rows93 = private constant [120 x i8] c"\0C\00\00\80\3F\D1\06\C0\43\D1\69\43\E9\FE\0C\13\40\A2\10\13\F5\FF\FF\FF\FF\FE\FB\FF\03\FF\00\00\FF\7F\FF\7F\00\C0\03\80\02\00\05\00\07\00\FE\FF\0B\00\FC\FF\FF\FF\01\00\FE\FF\05\00\00\0C\80\00\D1\3F\C0\06\D1\43\43\69\FE\E9\13\0C\A2\40\13\10\FF\F5\FF\FF\FE\FF\FF\FB\FF\03\00\00\7F\FF\7F\FF\C0\00\80\03\00\02\00\05\00\07\FF\FE\00\0B\FF\FC\FF\FF\00\01\FF\FE\00\05", align 1

define hidden void @f94(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi <3 x i8> [ <i8 -127, i8 -127, i8 -127>, %arm.3 ], [ <i8 7, i8 7, i8 7>, %entry ]
  %v.6 = sext <3 x i8> %v.5 to <3 x i24>
  %v.7 = and <3 x i24> %v.6, <i24 1, i24 -9, i24 2093040>
  %v.8 = sext <3 x i24> %v.7 to <3 x i32>
  store <3 x i32> %v.8, ptr %out, align 1
  ret void
}
@rows94 = private constant [104 x i8] c"\00\01\00\00\00\07\00\00\00\00\00\00\00\FF\01\00\00\00\81\FF\FF\FF\80\EF\1F\00\FF\01\00\00\00\81\FF\FF\FF\80\EF\1F\00\00\01\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\07\00\00\00\00\FF\00\00\00\01\FF\FF\FF\81\00\1F\EF\80\FF\00\00\00\01\FF\FF\FF\81\00\1F\EF\80\00\00\00\00\01\00\00\00\07\00\00\00\00", align 1

define hidden void @f95(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i128, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 17
  %v.6 = load i128, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i128 %v.4, i128 %v.6
  %v.8 = and i128 %v.7, %v.6
  %v.9 = getelementptr i8, ptr %in, i32 33
  %v.10 = load volatile i128, ptr %v.9, align 1
  %v.11 = mul nsw i128 %v.8, %v.10
  store i128 %v.11, ptr %out, align 1
  ret void
}
@rows95 = private constant [780 x i8] c"\00\2E\F8\4F\BC\56\19\21\37\DA\24\9F\AE\F5\0E\DD\8E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CE\AB\7B\0E\83\7F\EE\33\8A\36\12\90\1E\41\49\05\FF\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\17\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\62\FF\F7\8B\49\AE\E8\21\D6\7E\12\19\D1\A3\B2\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\8E\DD\0E\F5\AE\9F\24\DA\37\21\19\56\BC\4F\F8\2E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\49\41\1E\90\12\36\8A\33\EE\7F\83\0E\7B\AB\CE\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\07\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\17\FF\FD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\B2\A3\D1\19\12\7E\D6\21\E8\AE\49\8B\F7\FF\62\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f96(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <5 x double>, ptr %in, align 64
  %v.2 = fneg <5 x double> %v.1
  store <5 x double> %v.2, ptr %out, align 64
  ret void
}
@rows96 = private constant [768 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\C0\01\00\00\00\00\00\70\C0\85\42\F3\8D\88\6F\38\C0\64\B0\0A\5F\97\10\6C\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\14\40\01\00\00\00\00\00\70\40\85\42\F3\8D\88\6F\38\40\64\B0\0A\5F\97\10\6C\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\21\94\AF\20\1C\D3\CE\C1\21\95\CC\2E\EE\84\17\40\42\D5\B9\99\9F\9F\0B\40\87\04\8A\DA\29\5D\20\40\4B\52\80\C7\A6\69\24\40\21\94\AF\20\1C\D3\CE\41\21\95\CC\2E\EE\84\17\C0\42\D5\B9\99\9F\9F\0B\C0\87\04\8A\DA\29\5D\20\C0\4B\52\80\C7\A6\69\24\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9B\1B\89\87\6E\05\15\40\FF\FF\FF\FF\FF\FF\DF\3F\00\00\00\00\00\00\14\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\3F\9B\1B\89\87\6E\05\15\C0\FF\FF\FF\FF\FF\FF\DF\BF\00\00\00\00\00\00\14\C0\00\00\00\00\00\00\00\80\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\14\00\00\00\00\00\00\C0\70\00\00\00\00\00\01\C0\38\6F\88\8D\F3\42\85\40\6C\10\97\5F\0A\B0\64\80\00\00\00\00\00\00\00\40\14\00\00\00\00\00\00\40\70\00\00\00\00\00\01\40\38\6F\88\8D\F3\42\85\C0\6C\10\97\5F\0A\B0\64\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C1\CE\D3\1C\20\AF\94\21\40\17\84\EE\2E\CC\95\21\40\0B\9F\9F\99\B9\D5\42\40\20\5D\29\DA\8A\04\87\40\24\69\A6\C7\80\52\4B\41\CE\D3\1C\20\AF\94\21\C0\17\84\EE\2E\CC\95\21\C0\0B\9F\9F\99\B9\D5\42\C0\20\5D\29\DA\8A\04\87\C0\24\69\A6\C7\80\52\4B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\15\05\6E\87\89\1B\9B\3F\DF\FF\FF\FF\FF\FF\FF\40\14\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\C0\15\05\6E\87\89\1B\9B\BF\DF\FF\FF\FF\FF\FF\FF\C0\14\00\00\00\00\00\00\80\00\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f97(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = ashr <4 x i32> %v.1, <i32 31, i32 31, i32 31, i32 31>
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows97 = private constant [192 x i8] c"\00\00\00\80\FF\FF\FF\7F\00\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\9A\F5\03\3D\33\D4\8E\A2\CE\4B\C6\9C\F8\88\E5\05\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FE\FF\FF\FF\F3\B3\00\66\FF\FF\FF\F7\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\00\00\00\00\80\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\3D\03\F5\9A\A2\8E\D4\33\9C\C6\4B\CE\05\E5\88\F8\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FE\66\00\B3\F3\F7\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF", align 16

define hidden void @f98(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = call i64 @llvm.vector.reduce.add.v2i64(<2 x i64> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = xor i64 %v.2, %v.4
  %v.6 = call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %v.5, i64 7)
  %v.7 = extractvalue { i64, i1 } %v.6, 0
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows98 = private constant [256 x i8] c"\01\00\00\00\00\00\00\80\60\EF\CF\EF\4E\C2\B5\4A\01\00\00\00\00\00\00\00\A0\8B\AF\8E\28\50\F8\8A\F5\5F\6C\F4\DA\7B\43\7F\22\16\72\F2\D9\4F\FB\45\CF\CA\F3\7D\4C\F3\A6\CA\E8\29\40\3E\CC\8E\29\6D\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\00\80\FC\FF\FF\FF\FF\FF\08\72\7A\04\3E\B2\F0\CA\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\C8\61\AA\E0\4D\20\6B\F3\80\00\00\00\00\00\00\01\4A\B5\C2\4E\EF\CF\EF\60\00\00\00\00\00\00\00\01\8A\F8\50\28\8E\AF\8B\A0\7F\43\7B\DA\F4\6C\5F\F5\45\FB\4F\D9\F2\72\16\22\CA\A6\F3\4C\7D\F3\CA\CF\6D\29\8E\CC\3E\40\29\E8\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\FF\FF\FF\FF\FF\FC\80\00\CA\F0\B2\3E\04\7A\72\08\FF\FF\FF\FF\FF\FF\7F\FF\7F\FF\FF\FF\FF\FF\FF\FF\F3\6B\20\4D\E0\AA\61\C8", align 16

define hidden void @f99(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = trunc i128 %v.1 to i96
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i128, ptr %v.3, align 1
  %v.5 = trunc i128 %v.4 to i96
  %v.6 = call { i96, i1 } @llvm.sadd.with.overflow.i96(i96 %v.2, i96 %v.5)
  %v.7 = extractvalue { i96, i1 } %v.6, 0
  %v.8 = sext i96 %v.7 to i128
  store i128 %v.8, ptr %out, align 1
  ret void
}
@rows99 = private constant [576 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\23\47\70\A0\E6\CC\90\03\64\69\D1\FF\FF\FF\FF\FC\EC\00\3E\97\37\85\A2\9B\77\0F\D6\FF\FF\FF\FF\F8\10\48\AE\37\1E\52\33\9F\DB\78\A7\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\80\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\D1\69\64\03\90\CC\E6\A0\70\47\23\FC\FF\FF\FF\FF\D6\0F\77\9B\A2\85\37\97\3E\00\EC\FC\FF\FF\FF\FF\A7\78\DB\9F\33\52\1E\37\AE\48\10\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA", align 1

define hidden void @f100(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = call <8 x i8> @llvm.ssub.sat.v8i8(<8 x i8> %v.1, <8 x i8> <i8 75, i8 75, i8 75, i8 75, i8 75, i8 75, i8 75, i8 75>)
  store <8 x i8> %v.2, ptr %out, align 8
  ret void
}
@rows100 = private constant [64 x i8] c"\80\01\80\FC\7F\3C\80\7F\80\B6\80\B1\34\F1\80\34\B9\7B\23\20\7F\C5\FC\A1\80\30\D8\D5\34\80\B1\80\80\01\80\FC\7F\3C\80\7F\80\B6\80\B1\34\F1\80\34\B9\7B\23\20\7F\C5\FC\A1\80\30\D8\D5\34\80\B1\80", align 8

define hidden void @f101(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <6 x i16>, ptr %v.3, align 16
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <6 x i16>, ptr %v.5, align 16
  %v.7 = select i1 %v.2, <6 x i16> %v.4, <6 x i16> %v.6
  %v.8 = bitcast <6 x i16> %v.7 to <3 x i32>
  %v.9 = call i32 @llvm.vector.reduce.xor.v3i32(<3 x i32> %v.8)
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows101 = private constant [384 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\BF\00\00\DD\BB\4C\C3\FF\7F\00\80\00\00\00\00\F4\FF\A0\ED\FF\7F\00\80\7F\00\0A\00\DD\7B\4C\43\4C\43\DD\7B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D4\4F\0E\BB\62\B7\58\36\0C\E8\50\9E\00\00\00\00\7D\10\7A\58\E9\9D\51\9E\16\D7\8F\18\82\5A\A4\DE\A4\DE\82\5A\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\80\00\00\00\80\00\80\0C\00\00\00\00\00\00\00\00\80\FB\FF\FF\7F\FF\7F\F6\FF\01\80\0C\00\0C\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\FF\00\00\BB\DD\C3\4C\7F\FF\80\00\00\00\00\00\FF\F4\ED\A0\7F\FF\80\00\00\7F\00\0A\43\4C\7B\DD\7B\DD\43\4C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4F\D4\BB\0E\B7\62\36\58\E8\0C\9E\50\00\00\00\00\10\7D\58\7A\9D\E9\9E\51\D7\16\18\8F\DE\A4\5A\82\5A\82\DE\A4\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\80\00\80\00\00\0C\00\00\00\00\00\00\80\00\FF\FB\7F\FF\7F\FF\FF\F6\00\0C\80\01\80\01\00\0C\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f102(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = zext i32 %v.1 to i64
  %v.3 = zext i32 -8192 to i64
  %v.4 = mul i64 %v.2, %v.3
  %v.5 = add i64 %v.4, 1
  %v.6 = lshr i64 %v.5, 32
  %v.7 = call i64 @llvm.smax.i64(i64 %v.6, i64 0)
  %v.8 = call i64 @llvm.smin.i64(i64 %v.7, i64 4294967295)
  %v.9 = trunc i64 %v.8 to i32
  store i32 %v.9, ptr %out, align 1
  ret void
}
@rows102 = private constant [96 x i8] c"\00\00\00\80\00\F0\FF\7F\5E\51\B0\BE\87\39\B0\BE\FF\FF\FF\FF\FF\DF\FF\FF\01\00\00\00\00\00\00\00\05\00\00\00\04\00\00\00\FF\FF\FF\FB\7F\E0\FF\FB\80\00\00\00\7F\FF\F0\00\BE\B0\51\5E\BE\B0\39\87\FF\FF\FF\FF\FF\FF\DF\FF\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\04\FB\FF\FF\FF\FB\FF\E0\7F", align 1

define hidden void @f103(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = sub <8 x i1> %v.2, <i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false, i1 false>
  %v.4 = getelementptr i8, ptr %in, i32 64
  %v.5 = load <8 x i64>, ptr %v.4, align 64
  %v.6 = trunc <8 x i64> %v.5 to <8 x i50>
  %v.7 = getelementptr i8, ptr %in, i32 128
  %v.8 = load <8 x i64>, ptr %v.7, align 64
  %v.9 = trunc <8 x i64> %v.8 to <8 x i50>
  %v.10 = select <8 x i1> %v.3, <8 x i50> %v.6, <8 x i50> %v.9
  %v.11 = sext <8 x i50> %v.10 to <8 x i64>
  store <8 x i64> %v.11, ptr %out, align 64
  ret void
}
@rows103 = private constant [1024 x i8] c"\FF\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\7F\00\00\00\00\00\00\00\2F\42\2C\9D\95\6C\FF\FF\FF\FF\FF\FF\0F\00\00\00\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\0B\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\01\00\01\00\00\00\00\04\00\00\FF\FF\FF\FF\FF\FF\01\00\80\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\7F\00\00\00\00\00\00\00\2F\42\2C\9D\95\6C\FF\FF\FF\FF\FF\FF\0F\00\00\00\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\0B\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\00\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\6F\6D\02\7A\F3\00\00\06\31\FA\03\D3\C4\FE\FF\6E\D9\DB\2B\BB\B4\00\00\B5\98\BF\43\99\71\01\00\12\03\F8\35\DE\A6\FF\FF\89\D1\6B\28\02\29\00\00\ED\74\17\20\F5\10\01\00\55\3B\B1\A5\31\2B\FE\FF\13\3B\E9\F8\22\39\FF\FF\AE\79\EC\46\79\F0\FE\FF\5E\B8\67\90\26\6D\00\00\21\2A\EA\45\54\5A\01\00\31\9F\54\EF\8F\87\FE\FF\6F\70\80\2E\2F\D4\FF\FF\19\5E\0D\B7\AC\8C\00\00\12\82\CE\A4\BE\21\FF\FF\0B\6F\6D\02\7A\F3\00\00\AE\79\EC\46\79\F0\FE\FF\6E\D9\DB\2B\BB\B4\00\00\B5\98\BF\43\99\71\01\00\31\9F\54\EF\8F\87\FE\FF\89\D1\6B\28\02\29\00\00\ED\74\17\20\F5\10\01\00\55\3B\B1\A5\31\2B\FE\FF\FF\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\6C\95\9D\2C\42\2F\00\00\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\00\01\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0B\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\7F\00\01\FF\FF\FF\FF\FF\FF\00\00\04\00\00\00\00\01\00\01\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\07\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\6C\95\9D\2C\42\2F\00\00\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\00\01\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0B\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\00\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F3\7A\02\6D\6F\0B\FF\FE\C4\D3\03\FA\31\06\00\00\B4\BB\2B\DB\D9\6E\00\01\71\99\43\BF\98\B5\FF\FF\A6\DE\35\F8\03\12\00\00\29\02\28\6B\D1\89\00\01\10\F5\20\17\74\ED\FF\FE\2B\31\A5\B1\3B\55\FF\FF\39\22\F8\E9\3B\13\FF\FE\F0\79\46\EC\79\AE\00\00\6D\26\90\67\B8\5E\00\01\5A\54\45\EA\2A\21\FF\FE\87\8F\EF\54\9F\31\FF\FF\D4\2F\2E\80\70\6F\00\00\8C\AC\B7\0D\5E\19\FF\FF\21\BE\A4\CE\82\12\00\00\F3\7A\02\6D\6F\0B\FF\FE\F0\79\46\EC\79\AE\00\00\B4\BB\2B\DB\D9\6E\00\01\71\99\43\BF\98\B5\FF\FE\87\8F\EF\54\9F\31\00\00\29\02\28\6B\D1\89\00\01\10\F5\20\17\74\ED\FF\FE\2B\31\A5\B1\3B\55", align 64

define hidden void @f104(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  store volatile <2 x i16> %v.4, ptr %scratch, align 64
  %v.5 = getelementptr i16, ptr %scratch, <2 x i64> <i64 1, i64 1>
  call void @llvm.masked.scatter.v2i16.v2p0(<2 x i16> <i16 -32768, i16 -32768>, <2 x ptr> %v.5, i32 2, <2 x i1> %v.2)
  %v.6 = load volatile <2 x i16>, ptr %scratch, align 64
  store <2 x i16> %v.6, ptr %out, align 4
  ret void
}
@rows104 = private constant [96 x i8] c"\00\00\00\00\07\00\FF\7F\07\00\FF\7F\01\00\00\00\0D\16\4F\01\0D\16\00\80\00\01\00\00\8B\40\01\00\8B\40\00\80\01\00\00\00\FF\7F\F9\FF\FF\7F\00\80\00\00\00\00\00\07\7F\FF\00\07\7F\FF\01\00\00\00\16\0D\01\4F\16\0D\80\00\00\01\00\00\40\8B\00\01\40\8B\80\00\01\00\00\00\7F\FF\FF\F9\7F\FF\80\00", align 4

define hidden void @f105(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 1
  %v.2 = call <8 x i64> @llvm.abs.v8i64(<8 x i64> %v.1, i1 true)
  store <8 x i64> %v.2, ptr %out, align 1
  ret void
}
@rows105 = private constant [512 x i8] c"\62\F2\21\65\90\EF\92\DE\C2\D6\30\BC\0F\D6\6F\6C\E3\7C\7B\61\B1\B5\CC\95\C5\01\BF\EC\15\32\C7\52\ED\33\37\08\67\7C\F0\2C\FF\41\5B\D5\39\24\1F\24\1A\43\9E\9B\FB\79\31\F8\B3\EB\5B\8B\DE\F2\5C\BB\9E\0D\DE\9A\6F\10\6D\21\C2\D6\30\BC\0F\D6\6F\6C\1D\83\84\9E\4E\4A\33\6A\C5\01\BF\EC\15\32\C7\52\ED\33\37\08\67\7C\F0\2C\FF\41\5B\D5\39\24\1F\24\E6\BC\61\64\04\86\CE\07\4D\14\A4\74\21\0D\A3\44\F9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\D3\12\3C\F8\2F\26\20\D9\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\00\00\00\80\00\00\01\00\00\01\00\00\00\00\2D\ED\C3\07\D0\D9\DF\26\03\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\DE\92\EF\90\65\21\F2\62\6C\6F\D6\0F\BC\30\D6\C2\95\CC\B5\B1\61\7B\7C\E3\52\C7\32\15\EC\BF\01\C5\2C\F0\7C\67\08\37\33\ED\24\1F\24\39\D5\5B\41\FF\F8\31\79\FB\9B\9E\43\1A\BB\5C\F2\DE\8B\5B\EB\B3\21\6D\10\6F\9A\DE\0D\9E\6C\6F\D6\0F\BC\30\D6\C2\6A\33\4A\4E\9E\84\83\1D\52\C7\32\15\EC\BF\01\C5\2C\F0\7C\67\08\37\33\ED\24\1F\24\39\D5\5B\41\FF\07\CE\86\04\64\61\BC\E6\44\A3\0D\21\74\A4\14\4D\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\D9\20\26\2F\F8\3C\12\D3\FF\FF\FF\FF\FF\FF\FF\FD\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\07\00\00\80\00\00\00\00\01\00\00\00\00\01\00\00\01\26\DF\D9\D0\07\C3\ED\2D\00\00\00\00\00\00\00\03\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04", align 1

define hidden void @f106(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = getelementptr i8, ptr %in, i32 6
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = insertelement <2 x i16> %v.1, i16 %v.3, i8 %v.5
  %v.7 = lshr exact <2 x i16> %v.6, <i16 10, i16 10>
  %v.8 = getelementptr i8, ptr %in, i32 8
  %v.9 = load <2 x i16>, ptr %v.8, align 4
  %v.10 = icmp slt <2 x i16> %v.7, %v.9
  %v.11 = sext <2 x i1> %v.10 to <2 x i8>
  store <2 x i8> %v.11, ptr %out, align 2
  ret void
}
@rows106 = private constant [32 x i8] c"\00\04\F4\FF\00\80\01\00\EF\E3\02\00\00\00\00\00\04\00\FF\F4\80\00\01\00\E3\EF\00\02\00\00\00\00", align 4

define hidden void @f107(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = or i8 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = sub i8 %v.4, %v.6
  %v.8 = sext i8 %v.7 to i128
  store i128 %v.8, ptr %out, align 16
  ret void
}
@rows107 = private constant [228 x i8] c"\02\7F\FF\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\1E\53\3F\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\03\F5\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\F4\7F\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\04\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\7F\FB\84\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\02\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\1E\53\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\F7\03\F5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\0A\F4\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\02\00\04\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\01\7F\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\84", align 1

define hidden void @f108(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i7>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i8>, ptr %v.3, align 4
  %v.5 = trunc <4 x i8> %v.4 to <4 x i7>
  %v.6 = shufflevector <4 x i7> %v.2, <4 x i7> %v.5, <2 x i32> <i32 1, i32 3>
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load volatile <2 x i8>, ptr %v.7, align 2
  %v.9 = trunc <2 x i8> %v.8 to <2 x i7>
  %v.10 = sub <2 x i7> %v.6, %v.9
  %v.11 = sext <2 x i7> %v.10 to <2 x i8>
  store <2 x i8> %v.11, ptr %out, align 2
  ret void
}
@rows108 = private constant [72 x i8] c"\01\3F\3F\02\3F\3F\FF\FF\00\3F\3F\C3\12\F4\08\37\E9\17\E3\C6\03\D3\F1\E4\01\CE\00\01\F6\3F\FF\00\3F\F1\0F\10\01\3F\3F\02\3F\3F\FF\FF\00\3F\3F\C3\12\F4\08\37\E9\17\E3\C6\03\D3\F1\E4\01\CE\00\01\F6\3F\FF\00\3F\F1\0F\10", align 4

define hidden void @f109(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i256, ptr %in, align 32
  %v.2 = trunc i256 %v.1 to i129
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load volatile i256, ptr %v.3, align 32
  %v.5 = trunc i256 %v.4 to i129
  %v.6 = xor i129 %v.2, %v.5
  %v.7 = sext i129 %v.6 to i256
  store i256 %v.7, ptr %out, align 32
  ret void
}
@rows109 = private constant [1152 x i8] c"\F5\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\88\AB\79\78\14\42\49\CD\8A\5E\BB\03\B1\0D\49\22\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\F5\C9\C2\32\FD\B3\DE\1E\AE\D1\A8\C9\B5\80\D3\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\8A\5E\B0\BA\26\BF\FA\13\94\F0\6A\AB\78\B8\C9\F1\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BA\D2\F5\7C\28\BD\4F\61\34\95\B5\31\7D\4B\D2\B8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BA\D2\F5\7C\28\BD\4F\61\CB\6A\4A\CE\82\B4\2D\47\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\22\49\0D\B1\03\BB\5E\8A\CD\49\42\14\78\79\AB\88\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\D3\80\B5\C9\A8\D1\AE\1E\DE\B3\FD\32\C2\C9\F5\02\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F1\C9\B8\78\AB\6A\F0\94\13\FA\BF\26\BA\B0\5E\8A\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B8\D2\4B\7D\31\B5\95\34\61\4F\BD\28\7C\F5\D2\BA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\47\2D\B4\82\CE\4A\6A\CB\61\4F\BD\28\7C\F5\D2\BA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF", align 32

define hidden void @f110(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  store volatile i32 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i32, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = call i32 @llvm.umin.i32(i32 %v.2, i32 %v.4)
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows110 = private constant [144 x i8] c"\00\00\00\80\FF\FF\01\00\FF\FF\01\00\74\33\37\83\0D\B3\D8\2D\0D\B3\D8\2D\FF\FF\FF\7F\01\00\00\00\01\00\00\00\00\00\00\00\FF\FF\1F\00\00\00\00\00\02\00\00\00\07\00\00\00\02\00\00\00\00\FF\FF\FF\8C\7E\70\C6\8C\7E\70\C6\80\00\00\00\00\01\FF\FF\00\01\FF\FF\83\37\33\74\2D\D8\B3\0D\2D\D8\B3\0D\7F\FF\FF\FF\00\00\00\01\00\00\00\01\00\00\00\00\00\1F\FF\FF\00\00\00\00\00\00\00\02\00\00\00\07\00\00\00\02\FF\FF\FF\00\C6\70\7E\8C\C6\70\7E\8C", align 4

define hidden void @f111(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <10 x i32>, ptr %in, align 64
  %v.2 = trunc <10 x i32> %v.1 to <10 x i16>
  store <10 x i16> %v.2, ptr %out, align 32
  ret void
}
@rows111 = private constant [256 x i8] c"\FF\FF\FF\03\03\00\00\00\00\F0\FF\FF\01\40\00\00\FF\FF\BF\FF\01\00\00\00\00\00\00\80\00\00\01\00\00\00\00\80\FF\FF\FF\FF\FF\FF\03\00\00\F0\01\40\FF\FF\01\00\00\00\00\00\00\00\FF\FF\00\00\00\00\10\7A\0F\B6\97\8B\09\6E\E9\19\58\F0\F1\96\E6\80\4E\AA\AA\8F\33\E3\A4\73\D4\5A\B9\8F\89\FA\FE\8D\1E\F3\6B\E6\50\F9\DE\A7\10\7A\97\8B\E9\19\F1\96\4E\AA\33\E3\D4\5A\89\FA\1E\F3\50\F9\00\00\00\00\03\FF\FF\FF\00\00\00\03\FF\FF\F0\00\00\00\40\01\FF\BF\FF\FF\00\00\00\01\80\00\00\00\00\01\00\00\80\00\00\00\FF\FF\FF\FF\FF\FF\00\03\F0\00\40\01\FF\FF\00\01\00\00\00\00\00\00\FF\FF\00\00\00\00\B6\0F\7A\10\6E\09\8B\97\F0\58\19\E9\80\E6\96\F1\8F\AA\AA\4E\73\A4\E3\33\8F\B9\5A\D4\8D\FE\FA\89\E6\6B\F3\1E\A7\DE\F9\50\7A\10\8B\97\19\E9\96\F1\AA\4E\E3\33\5A\D4\FA\89\F3\1E\F9\50\00\00\00\00", align 64

define hidden void @f112(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = or i15 %v.2, 257
  %v.4 = sext i15 %v.3 to i52
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i64, ptr %v.5, align 8
  %v.7 = trunc i64 %v.6 to i52
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load i64, ptr %v.8, align 8
  %v.10 = trunc i64 %v.9 to i52
  %v.11 = call i52 @llvm.fshl.i52(i52 %v.4, i52 %v.7, i52 %v.10)
  %v.12 = zext i52 %v.11 to i64
  store i64 %v.12, ptr %out, align 8
  ret void
}
@rows112 = private constant [384 x i8] c"\FF\3F\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\0F\00\FF\FF\FF\FF\FF\FF\07\00\FF\FF\1F\00\00\00\00\00\C0\19\00\00\00\00\00\00\D5\DC\CE\23\52\7B\08\00\D1\1D\31\E4\0D\44\06\00\DB\79\44\6A\0F\83\03\00\FF\77\00\00\00\00\00\00\00\00\00\00\00\00\08\00\FF\FF\FF\FF\FF\FF\0F\00\00\C0\FF\FB\FF\FF\0F\00\FF\3F\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\0F\00\FF\FF\FF\FF\F7\FF\0F\00\FF\FF\FF\FF\FF\FF\0F\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\20\20\00\00\00\00\00\00\B9\3C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\B9\3D\00\00\00\00\00\3F\FF\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\80\00\07\FF\FF\FF\FF\FF\FF\00\00\00\00\00\1F\FF\FF\19\C0\00\00\00\00\00\00\00\08\7B\52\23\CE\DC\D5\00\06\44\0D\E4\31\1D\D1\00\03\83\0F\6A\44\79\DB\77\FF\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\00\0F\FF\FF\FB\FF\C0\00\3F\FF\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\00\0F\FF\F7\FF\FF\FF\FF\00\0F\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\05\00\00\00\00\00\00\20\20\3C\B9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\3D\B9\00", align 8

define hidden void @f113(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = sext i16 %v.1 to i64
  %v.3 = bitcast i64 %v.2 to <4 x i16>
  store <4 x i16> %v.3, ptr %out, align 8
  ret void
}
@rows113 = private constant [108 x i8] c"\08\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\EF\B9\EF\B9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\B9\F8\FF\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8\FF\00\08\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\08\B9\EF\B9\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\B9\EF\FF\F8\FF\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F8", align 2

define hidden void @f114(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = fsub <2 x double> %v.1, <double bitcast (i64 -4584010566645108991 to double), double bitcast (i64 -4332462841530417152 to double)>
  store <2 x double> %v.2, ptr %out, align 16
  ret void
}
@rows114 = private constant [256 x i8] c"\00\00\00\00\00\00\10\40\00\00\00\00\00\00\04\40\01\2F\7B\40\AD\D2\62\40\00\00\00\00\00\00\E0\43\F7\A9\F7\B8\3B\2C\C9\C1\14\71\81\6D\F9\A8\FE\BF\F5\F4\AC\6F\3B\2C\C9\C1\00\00\00\00\00\00\E0\43\7D\E2\F1\05\F5\36\D9\BF\00\00\00\00\00\00\E0\BF\10\36\F8\C5\11\46\62\40\00\00\00\00\00\00\E0\43\00\00\00\00\00\00\D0\3F\00\00\00\00\00\00\F0\BF\01\2F\7B\40\AD\5A\62\40\00\00\00\00\00\00\E0\43\40\10\00\00\00\00\00\00\40\04\00\00\00\00\00\00\40\62\D2\AD\40\7B\2F\01\43\E0\00\00\00\00\00\00\C1\C9\2C\3B\B8\F7\A9\F7\BF\FE\A8\F9\6D\81\71\14\C1\C9\2C\3B\6F\AC\F4\F5\43\E0\00\00\00\00\00\00\BF\D9\36\F5\05\F1\E2\7D\BF\E0\00\00\00\00\00\00\40\62\46\11\C5\F8\36\10\43\E0\00\00\00\00\00\00\3F\D0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\62\5A\AD\40\7B\2F\01\43\E0\00\00\00\00\00\00", align 16

define hidden void @f115(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  store volatile <1 x i8> <i8 -9>, ptr %scratch, align 64
  %v.5 = call <1 x i8> @llvm.masked.expandload.v1i8(ptr %scratch, <1 x i1> %v.2, <1 x i8> %v.4)
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load <1 x i8>, ptr %v.6, align 1
  %v.8 = shufflevector <1 x i8> %v.5, <1 x i8> %v.7, <1 x i32> <i32 0>
  store <1 x i8> %v.8, ptr %out, align 1
  ret void
}
@rows115 = private constant [48 x i8] c"\FF\7F\FF\F7\FF\D8\58\F7\00\00\7F\00\FF\80\7F\F7\FF\02\04\F7\FF\07\10\F7\FF\7F\FF\F7\FF\D8\58\F7\00\00\7F\00\FF\80\7F\F7\FF\02\04\F7\FF\07\10\F7", align 1

define hidden void @f116(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile <4 x i8>, ptr %in, align 1
  %v.2 = shufflevector <4 x i8> %v.1, <4 x i8> <i8 10, i8 -128, i8 -4, i8 -75>, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows116 = private constant [48 x i8] c"\81\F7\7F\7F\81\F7\7F\7F\E1\51\C1\76\E1\51\C1\76\80\03\01\C3\80\03\01\C3\81\F7\7F\7F\81\F7\7F\7F\E1\51\C1\76\E1\51\C1\76\80\03\01\C3\80\03\01\C3", align 1

define hidden void @f117(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i23>
  %v.3 = sitofp <2 x i23> %v.2 to <2 x double>
  %v.4 = call <2 x double> @llvm.minnum.v2f64(<2 x double> %v.3, <2 x double> <double bitcast (i64 -4548635623644200961 to double), double 1.25>)
  %v.5 = fneg <2 x double> %v.4
  %v.6 = extractelement <2 x double> %v.5, i8 0
  store double %v.6, ptr %out, align 8
  ret void
}
@rows117 = private constant [128 x i8] c"\FF\FF\FF\FF\21\00\00\00\FF\FF\FF\FF\FF\FF\DF\40\46\57\29\00\F8\44\E2\FF\FF\FF\FF\FF\FF\FF\DF\40\FF\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\DF\40\F4\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\DF\40\FF\FF\FF\FF\00\00\00\21\40\DF\FF\FF\FF\FF\FF\FF\00\29\57\46\FF\E2\44\F8\40\DF\FF\FF\FF\FF\FF\FF\00\00\00\FF\FF\FC\00\00\40\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\40\DF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f118(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i32, ptr %v.4, align 1
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi i32 [ %v.1, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = mul i32 %v.8, %v.3
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows118 = private constant [192 x i8] c"\01\00\00\00\00\00\00\04\01\00\00\00\00\00\00\04\C8\3E\DF\B1\1F\57\EF\10\04\00\00\00\C8\BA\FE\B8\FF\FF\FF\7F\00\00\00\80\01\00\00\00\00\00\00\80\01\00\00\00\01\00\00\00\07\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\57\6F\9F\65\FF\FF\FF\FF\01\00\00\00\A9\90\60\9A\00\00\00\01\04\00\00\00\00\00\00\01\04\00\00\00\B1\DF\3E\C8\10\EF\57\1F\00\00\00\04\B8\FE\BA\C8\7F\FF\FF\FF\80\00\00\00\00\00\00\01\80\00\00\00\00\00\00\01\00\00\00\01\00\00\00\07\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\65\9F\6F\57\FF\FF\FF\FF\00\00\00\01\9A\60\90\A9", align 1

define hidden void @f119(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = trunc <2 x i16> %v.1 to <2 x i9>
  %v.3 = call <2 x i9> @llvm.cttz.v2i9(<2 x i9> %v.2, i1 false)
  %v.4 = call <2 x i9> @llvm.scmp.v2i9.v2i9(<2 x i9> %v.3, <2 x i9> %v.2)
  %v.5 = zext <2 x i9> %v.4 to <2 x i16>
  store <2 x i16> %v.5, ptr %out, align 4
  ret void
}
@rows119 = private constant [64 x i8] c"\BF\01\FF\01\01\00\01\00\7B\01\18\01\01\00\01\00\02\00\06\00\FF\01\FF\01\00\01\31\01\01\00\01\00\01\BF\01\FF\00\01\00\01\01\7B\01\18\00\01\00\01\00\02\00\06\01\FF\01\FF\01\00\01\31\00\01\00\01", align 4

define hidden void @f120(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load <7 x double>, ptr %v.3, align 64
  %v.5 = getelementptr i8, ptr %in, i32 128
  %v.6 = load <7 x double>, ptr %v.5, align 64
  %v.7 = fadd <7 x double> %v.4, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 192
  %v.9 = load volatile <7 x double>, ptr %v.8, align 64
  %v.10 = select i1 %v.2, <7 x double> %v.7, <7 x double> %v.9
  store <7 x double> %v.10, ptr %out, align 64
  ret void
}
@rows120 = private constant [1920 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\17\C0\FF\FF\FF\FF\FF\FF\3F\C3\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\02\40\00\00\00\00\00\00\00\00\01\00\00\00\00\00\E0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\12\C0\29\4B\9C\C5\29\73\66\40\FF\FF\FF\FF\FF\FF\DF\41\00\00\00\00\00\00\0C\C0\00\00\00\00\00\00\12\40\FF\FF\FF\FF\FF\FF\EF\C1\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\40\00\00\00\00\00\00\14\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\17\40\42\4A\47\AE\E1\01\63\C0\B3\A3\53\4C\5D\B1\D4\BF\01\00\00\00\00\00\F0\43\00\00\00\00\00\00\0C\40\00\00\00\00\00\00\14\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\17\40\42\4A\47\AE\E1\01\63\C0\B3\A3\53\4C\5D\B1\D4\BF\01\00\00\00\00\00\F0\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\EC\34\9E\E8\24\96\69\40\65\DB\E1\BA\61\5B\E2\3F\0C\3C\CB\07\9C\B4\2F\C0\9B\F9\1D\E4\21\73\1C\40\91\D4\AC\FD\BB\51\40\C4\F6\74\46\3F\BD\FA\25\C0\FB\BF\32\9C\C0\7F\CA\41\00\00\00\00\00\00\00\00\5C\C3\B5\AC\AA\48\FF\41\D7\44\A1\D3\C9\12\66\C2\FD\50\5C\6C\99\0F\29\40\D6\20\7A\C4\E9\20\CE\C1\A0\81\7E\36\B8\F5\84\40\74\24\53\6E\68\DB\22\C0\28\23\45\3C\FF\23\A6\41\00\00\00\00\00\00\00\00\85\17\7F\DD\31\C2\D2\BF\2C\14\52\3E\64\76\22\C0\84\D8\BD\AC\81\E2\25\40\B7\BC\0D\35\DD\AE\83\C0\08\7F\54\89\A7\6C\20\40\15\71\53\AF\FD\62\63\40\2C\C3\44\E1\82\C3\2B\C0\D0\D5\80\B9\AA\48\FF\41\7C\32\A1\D3\C9\12\66\C2\3C\AC\BB\6D\0A\94\0A\C0\99\BC\EB\C0\E9\20\CE\C1\91\D4\AC\FD\BB\51\40\C4\B5\CC\CC\D6\12\6B\34\C0\62\04\A2\35\60\04\D0\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\D0\3F\00\00\00\00\00\00\F8\7F\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\18\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\C0\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\FF\FF\FF\FF\FF\FF\EF\7F\19\58\C3\F8\38\5F\64\C0\00\00\00\00\00\00\00\00\01\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\01\00\00\00\00\00\F0\C3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\04\40\01\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\01\00\00\00\00\00\F0\C3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\04\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\17\00\00\00\00\00\00\C3\3F\FF\FF\FF\FF\FF\FF\BF\F0\00\00\00\00\00\00\40\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\E0\00\00\00\00\00\01\00\00\00\00\00\00\00\00\C0\12\00\00\00\00\00\00\40\66\73\29\C5\9C\4B\29\41\DF\FF\FF\FF\FF\FF\FF\C0\0C\00\00\00\00\00\00\40\12\00\00\00\00\00\00\C1\EF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\0C\00\00\00\00\00\00\C0\14\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\17\00\00\00\00\00\00\C0\63\01\E1\AE\47\4A\42\BF\D4\B1\5D\4C\53\A3\B3\43\F0\00\00\00\00\00\01\40\0C\00\00\00\00\00\00\C0\14\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\17\00\00\00\00\00\00\C0\63\01\E1\AE\47\4A\42\BF\D4\B1\5D\4C\53\A3\B3\43\F0\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\69\96\24\E8\9E\34\EC\3F\E2\5B\61\BA\E1\DB\65\C0\2F\B4\9C\07\CB\3C\0C\40\1C\73\21\E4\1D\F9\9B\C4\40\51\BB\FD\AC\D4\91\C0\25\FA\BD\3F\46\74\F6\41\CA\7F\C0\9C\32\BF\FB\00\00\00\00\00\00\00\00\41\FF\48\AA\AC\B5\C3\5C\C2\66\12\C9\D3\A1\44\D7\40\29\0F\99\6C\5C\50\FD\C1\CE\20\E9\C4\7A\20\D6\40\84\F5\B8\36\7E\81\A0\C0\22\DB\68\6E\53\24\74\41\A6\23\FF\3C\45\23\28\00\00\00\00\00\00\00\00\BF\D2\C2\31\DD\7F\17\85\C0\22\76\64\3E\52\14\2C\40\25\E2\81\AC\BD\D8\84\C0\83\AE\DD\35\0D\BC\B7\40\20\6C\A7\89\54\7F\08\40\63\62\FD\AF\53\71\15\C0\2B\C3\82\E1\44\C3\2C\41\FF\48\AA\B9\80\D5\D0\C2\66\12\C9\D3\A1\32\7C\C0\0A\94\0A\6D\BB\AC\3C\C1\CE\20\E9\C0\EB\BC\99\C4\40\51\BB\FD\AC\D4\91\C0\34\6B\12\D6\CC\CC\B5\41\D0\04\60\35\A2\04\62\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\3F\D0\00\00\00\00\00\00\7F\F8\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\40\18\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\02\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\7F\EF\FF\FF\FF\FF\FF\FF\C0\64\5F\38\F8\C3\58\19\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\01\00\00\00\00\00\00\00\00\C3\F0\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\40\04\00\00\00\00\00\00\3F\F0\00\00\00\00\00\01\00\00\00\00\00\00\00\00\C3\F0\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\40\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f121(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 32
  %v.2 = call <2 x i128> @llvm.ctpop.v2i128(<2 x i128> %v.1)
  store <2 x i128> %v.2, ptr %out, align 32
  ret void
}
@rows121 = private constant [512 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\A5\EA\F6\3E\17\29\81\74\13\3B\C7\04\0E\37\84\7C\22\39\B1\24\13\0C\E4\B0\8F\0C\CA\E0\D7\B4\43\3B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\38\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\84\37\0E\04\C7\3B\13\74\81\29\17\3E\F6\EA\A5\14\43\B4\D7\E0\CA\0C\8F\B0\E4\0C\13\24\B1\39\22\7C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\38\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40", align 32

define hidden void @f122(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = xor <2 x i8> <i8 0, i8 0>, %v.1
  %v.3 = freeze <2 x i8> %v.2
  store volatile <2 x i8> %v.3, ptr %scratch, align 64
  %v.4 = load volatile <2 x i8>, ptr %scratch, align 1
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows122 = private constant [32 x i8] c"\80\21\80\21\5C\67\5C\67\0F\8B\0F\8B\80\80\80\80\80\21\80\21\5C\67\5C\67\0F\8B\0F\8B\80\80\80\80", align 1

define hidden void @f123(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile <2 x i32>, ptr %v.2, align 8
  %v.4 = ashr <2 x i32> %v.1, %v.3
  %v.5 = call { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32> %v.4, <2 x i32> %v.3)
  %v.6 = extractvalue { <2 x i32>, <2 x i1> } %v.5, 0
  store <2 x i32> %v.6, ptr %out, align 8
  ret void
}
@rows123 = private constant [192 x i8] c"\EF\F8\8B\67\00\00\00\80\10\00\00\00\0E\00\00\00\9B\67\00\00\0E\00\FE\FF\26\9E\27\73\1B\C1\62\A0\11\00\00\00\04\00\00\00\A4\39\00\00\15\2C\06\FA\01\80\00\00\FE\FF\FF\FF\10\00\00\00\0D\00\00\00\10\00\00\00\0C\00\00\00\FF\FF\01\00\FF\FF\FF\7F\1D\00\00\00\15\00\00\00\1D\00\00\00\14\04\00\00\67\8B\F8\EF\80\00\00\00\00\00\00\10\00\00\00\0E\00\00\67\9B\FF\FE\00\0E\73\27\9E\26\A0\62\C1\1B\00\00\00\11\00\00\00\04\00\00\39\A4\FA\06\2C\15\00\00\80\01\FF\FF\FF\FE\00\00\00\10\00\00\00\0D\00\00\00\10\00\00\00\0C\00\01\FF\FF\7F\FF\FF\FF\00\00\00\1D\00\00\00\15\00\00\00\1D\00\00\04\14", align 8

define hidden void @f124(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load double, ptr %v.2, align 1
  %v.4 = call double @llvm.fma.f64(double %v.3, double bitcast (i64 -4512606826625236991 to double), double -4.50)
  %v.5 = getelementptr i8, ptr %in, i32 24
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = insertelement <2 x double> %v.1, double %v.4, i8 %v.6
  store <2 x double> %v.7, ptr %out, align 1
  ret void
}
@rows124 = private constant [328 x i8] c"\FF\FF\FF\FF\FF\FF\EF\41\00\00\00\00\00\00\02\C0\8D\75\73\66\8E\05\67\40\01\FF\FF\FF\FF\FF\FF\EF\41\8E\75\93\67\8E\05\D7\C1\FC\B7\4D\2D\D6\93\42\C1\FB\D9\62\C6\42\22\FA\3F\F3\AF\74\3E\55\F6\FB\3F\01\FC\B7\4D\2D\D6\93\42\C1\F5\AF\74\CE\55\F6\6B\C1\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F8\7F\00\00\00\00\00\00\00\40\01\00\00\00\00\00\00\F0\7F\01\00\00\48\00\00\70\C1\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\00\02\00\00\E0\FE\FF\5F\41\00\00\00\00\00\00\F0\BF\41\EF\FF\FF\FF\FF\FF\FF\C0\02\00\00\00\00\00\00\40\67\05\8E\66\73\75\8D\01\41\EF\FF\FF\FF\FF\FF\FF\C1\D7\05\8E\67\93\75\8E\C1\42\93\D6\2D\4D\B7\FC\3F\FA\22\42\C6\62\D9\FB\3F\FB\F6\55\3E\74\AF\F3\01\C1\42\93\D6\2D\4D\B7\FC\C1\6B\F6\55\CE\74\AF\F5\7F\F0\00\00\00\00\00\00\7F\F8\00\00\00\00\00\00\40\00\00\00\00\00\00\00\01\7F\F0\00\00\00\00\00\00\C1\70\00\00\48\00\00\01\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\41\5F\FF\FE\E0\00\00\02\BF\F0\00\00\00\00\00\00", align 1

define hidden void @f125(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i32 -5, i32 %v.4
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load i32, ptr %v.6, align 1
  %v.8 = call i32 @llvm.scmp.i32.i32(i32 %v.5, i32 %v.7)
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows125 = private constant [156 x i8] c"\00\00\FE\FF\FF\00\10\00\00\FF\FF\FF\FF\00\36\BA\DD\95\EB\C2\8F\1B\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BE\4F\84\E9\0B\00\00\00\FF\FF\FF\FF\00\01\00\00\00\04\00\00\00\FF\FF\FF\FF\FF\00\F8\FF\FF\FF\FF\FF\0F\FF\FF\FF\FF\00\FF\FF\FE\00\00\00\10\00\FF\FF\FF\FF\00\95\DD\BA\36\1B\8F\C2\EB\FF\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\E9\84\4F\BE\00\00\00\0B\FF\FF\FF\FF\00\00\00\00\01\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\F8\00\0F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f126(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i63
  %v.6 = add i63 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = getelementptr i8, ptr %in, i32 17
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = trunc i8 %v.11 to i1
  %v.13 = srem i1 %v.9, %v.12
  %v.14 = getelementptr i8, ptr %in, i32 18
  %v.15 = load i16, ptr %v.14, align 2
  %v.16 = trunc i16 %v.15 to i9
  %v.17 = select i1 %v.13, i9 63, i9 %v.16
  %v.18 = getelementptr i8, ptr %in, i32 20
  %v.19 = load i16, ptr %v.18, align 2
  %v.20 = trunc i16 %v.19 to i9
  %v.21 = udiv i9 %v.17, %v.20
  %v.22 = zext i63 %v.6 to i64
  store i64 %v.22, ptr %out, align 8
  %v.23 = zext i9 %v.21 to i16
  %v.24 = getelementptr i8, ptr %out, i32 8
  store i16 %v.23, ptr %v.24, align 1
  ret void
}
@rows126 = private constant [384 x i8] c"\49\7A\9A\E7\AD\71\14\64\CF\36\76\CE\C1\B8\14\30\00\01\5E\01\4D\01\18\B1\10\B6\6F\2A\29\14\01\00\F6\FF\FF\FF\FF\FF\FF\7F\01\80\00\00\00\00\00\00\00\01\40\00\D2\00\F7\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\10\00\00\00\00\00\00\00\00\01\00\01\81\00\10\00\00\00\00\00\00\40\01\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\01\00\00\01\00\05\00\00\00\00\00\00\00\00\00\BF\EC\98\AD\80\36\09\43\00\00\00\00\00\00\08\00\00\01\FF\01\40\00\BF\EC\98\AD\80\36\11\43\07\00\D4\22\03\8F\BC\B8\C3\67\50\C1\04\1B\F4\2C\36\50\00\01\2B\01\87\00\24\E4\07\AA\B0\E5\F9\37\02\00\64\14\71\AD\E7\9A\7A\49\30\14\B8\C1\CE\76\36\CF\00\01\01\5E\01\4D\14\29\2A\6F\B6\10\B1\18\00\01\7F\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\80\01\00\01\00\40\00\D2\00\00\00\00\00\00\7F\F7\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\01\01\00\00\81\40\00\00\00\00\00\00\10\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\04\00\01\00\00\00\01\00\00\00\00\00\00\00\05\00\00\43\09\36\80\AD\98\EC\BF\00\08\00\00\00\00\00\00\00\01\01\FF\00\40\43\11\36\80\AD\98\EC\BF\00\07\67\C3\B8\BC\8F\03\22\D4\50\36\2C\F4\1B\04\C1\50\00\01\01\2B\00\87\37\F9\E5\B0\AA\07\E4\24\00\02", align 8

define hidden void @f127(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = add nsw i128 %v.1, -143316356007970813998363194544253656939
  store i128 %v.2, ptr %out, align 1
  ret void
}
@rows127 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\94\A0\6E\89\A2\7C\A3\22\00\EA\4A\AA\1A\46\2E\14\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0F\00\00\94\A0\6E\89\A2\7C\A3\22\00\EA\4A\AA\1A\56\2E\94\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\96\A0\6E\89\A2\7C\A3\22\00\EA\4A\AA\1A\46\2E\94\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\96\A0\6E\89\A2\7C\A3\22\00\EA\4A\AA\1A\46\2E\94\22\B4\81\84\CD\C8\49\88\7B\53\2C\CC\D7\35\C6\75\B7\54\F0\0D\70\45\ED\AA\7B\3D\77\76\F2\7B\F4\09\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\94\A0\6E\89\A2\7C\A3\22\00\EA\4A\AA\1A\46\2E\14\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\14\2E\46\1A\AA\4A\EA\00\22\A3\7C\A2\89\6E\A0\94\00\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\94\2E\56\1A\AA\4A\EA\00\22\A3\7C\A2\89\6E\A0\94\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\94\2E\46\1A\AA\4A\EA\00\22\A3\7C\A2\89\6E\A0\96\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\94\2E\46\1A\AA\4A\EA\00\22\A3\7C\A2\89\6E\A0\96\75\C6\35\D7\CC\2C\53\7B\88\49\C8\CD\84\81\B4\22\09\F4\7B\F2\76\77\3D\7B\AA\ED\45\70\0D\F0\54\B7\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\14\2E\46\1A\AA\4A\EA\00\22\A3\7C\A2\89\6E\A0\94", align 1

define hidden void @f128(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = and i4 %v.2, 0
  %v.4 = zext i4 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows128 = private constant [24 x i8] c"\0F\00\01\00\03\00\0F\00\05\00\01\00\0F\00\01\00\03\00\0F\00\05\00\01\00", align 1

define hidden void @f129(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = add <4 x i8> %v.1, <i8 7, i8 64, i8 -128, i8 -79>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i8>, ptr %v.3, align 4
  %v.5 = shufflevector <4 x i8> %v.2, <4 x i8> %v.4, <4 x i32> <i32 0, i32 0, i32 4, i32 4>
  store <4 x i8> %v.5, ptr %out, align 4
  ret void
}
@rows129 = private constant [72 x i8] c"\80\01\00\7F\11\80\0A\04\87\87\11\11\6D\BD\5B\CB\17\4D\57\B8\74\74\17\17\7F\80\7F\BA\7F\7F\02\80\86\86\7F\7F\80\01\00\7F\11\80\0A\04\87\87\11\11\6D\BD\5B\CB\17\4D\57\B8\74\74\17\17\7F\80\7F\BA\7F\7F\02\80\86\86\7F\7F", align 4

define hidden void @f130(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  %v.3 = sext i2 %v.2 to i16
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i2
  %v.7 = sext i2 %v.6 to i16
  %v.8 = add i16 %v.3, %v.7
  %v.9 = call i16 @llvm.abs.i16(i16 %v.8, i1 false)
  %v.10 = call i16 @llvm.smax.i16(i16 %v.9, i16 -2)
  %v.11 = call i16 @llvm.smin.i16(i16 %v.10, i16 1)
  %v.12 = trunc i16 %v.11 to i2
  %v.13 = sext i2 %v.12 to i8
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows130 = private constant [36 x i8] c"\FF\FE\01\FE\00\01\FF\FE\01\FE\00\01\FE\00\01\01\00\01\FF\FE\01\FE\00\01\FF\FE\01\FE\00\01\FE\00\01\01\00\01", align 1

define hidden void @f131(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <16 x i8>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile i64, ptr %v.2, align 8
  %v.4 = extractelement <16 x i8> %v.1, i64 %v.3
  %v.5 = ashr i8 %v.4, 5
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows131 = private constant [128 x i8] c"\7F\7F\80\81\F0\7F\80\01\80\BC\01\06\C0\01\66\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C8\1E\AA\6C\A6\07\67\00\A4\A3\4F\3B\CE\24\FE\96\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\7F\7F\80\81\F0\7F\80\01\80\BC\01\06\C0\01\66\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\C8\1E\AA\6C\A6\07\67\00\A4\A3\4F\3B\CE\24\FE\96\00\00\00\00\00\00\00\03\03\00\00\00\00\00\00\00", align 16

define hidden void @f132(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x float>, ptr %in, align 8
  %v.2 = call <2 x float> @llvm.sqrt.v2f32(<2 x float> %v.1)
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
@rows132 = private constant [32 x i8] c"\00\00\00\47\A0\47\23\42\F3\04\35\43\17\73\CC\40\47\00\00\00\42\23\47\A0\43\35\04\F3\40\CC\73\17", align 8

define hidden void @f133(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = icmp ne i32 %v.1, %v.1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <2 x i16>, ptr %v.5, align 1
  %v.7 = call <2 x i16> @llvm.umax.v2i16(<2 x i16> %v.4, <2 x i16> %v.6)
  br i1 %v.2, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi <2 x i16> [ <i16 3, i16 3>, %arm.8 ], [ %v.7, %entry ]
  store <2 x i16> %v.10, ptr %out, align 1
  ret void
}
@rows133 = private constant [128 x i8] c"\00\00\00\00\00\80\FF\FF\00\80\00\80\00\80\FF\FF\4E\E8\6C\92\F9\BA\9F\FC\B6\F0\87\D5\B6\F0\9F\FC\FF\FF\FF\3F\00\80\58\CC\01\00\1D\C3\00\80\58\CC\42\12\0C\DC\FF\FF\01\01\FF\7F\F0\FF\FF\FF\F0\FF\00\00\00\00\80\00\FF\FF\80\00\80\00\80\00\FF\FF\92\6C\E8\4E\BA\F9\FC\9F\F0\B6\D5\87\F0\B6\FC\9F\3F\FF\FF\FF\80\00\CC\58\00\01\C3\1D\80\00\CC\58\DC\0C\12\42\FF\FF\01\01\7F\FF\FF\F0\FF\FF\FF\F0", align 1

define hidden void @f134(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = call i32 @llvm.vector.reduce.or.v2i32(<2 x i32> %v.1)
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows134 = private constant [128 x i8] c"\FF\FF\FF\FF\01\00\00\00\FF\FF\FF\FF\00\00\00\00\B2\7B\0D\A7\92\EA\2B\66\B2\FB\2F\E7\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\01\00\FC\0D\E6\0F\FC\0D\E7\0F\00\00\00\00\FF\FF\FF\FF\00\00\00\01\FF\FF\FF\FF\00\00\00\00\A7\0D\7B\B2\66\2B\EA\92\E7\2F\FB\B2\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\01\00\00\0F\E6\0D\FC\0F\E7\0D\FC\00\00\00\00", align 8

define hidden void @f135(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = sext <2 x i8> %v.1 to <2 x i32>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = zext <2 x i8> %v.4 to <2 x i32>
  %v.6 = mul <2 x i32> %v.2, %v.5
  %v.7 = lshr <2 x i32> %v.6, <i32 8, i32 8>
  %v.8 = call <2 x i32> @llvm.smax.v2i32(<2 x i32> %v.7, <2 x i32> <i32 -128, i32 -128>)
  %v.9 = call <2 x i32> @llvm.smin.v2i32(<2 x i32> %v.8, <2 x i32> <i32 127, i32 127>)
  %v.10 = trunc <2 x i32> %v.9 to <2 x i8>
  store <2 x i8> %v.10, ptr %out, align 1
  ret void
}
@rows135 = private constant [48 x i8] c"\11\80\80\7F\08\7F\27\53\7B\CC\12\42\06\0A\00\01\00\00\21\FF\80\46\10\7F\11\80\80\7F\08\7F\27\53\7B\CC\12\42\06\0A\00\01\00\00\21\FF\80\46\10\7F", align 1

define hidden void @f136(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <5 x i32>, ptr %in, align 32
  %v.2 = trunc <5 x i32> %v.1 to <5 x i29>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <5 x i32>, ptr %v.3, align 32
  %v.5 = trunc <5 x i32> %v.4 to <5 x i29>
  %v.6 = call { <5 x i29>, <5 x i1> } @llvm.sadd.with.overflow.v5i29(<5 x i29> %v.2, <5 x i29> %v.5)
  %v.7 = extractvalue { <5 x i29>, <5 x i1> } %v.6, 0
  %v.8 = call i29 @llvm.vector.reduce.smax.v5i29(<5 x i29> %v.7)
  %v.9 = zext i29 %v.8 to i32
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows136 = private constant [384 x i8] c"\3C\A6\3C\16\19\EA\AF\0E\38\0B\34\0A\03\00\00\00\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\01\00\FF\FF\FF\1F\FF\FF\FF\0F\00\00\00\00\01\00\00\10\18\EA\AF\0E\00\00\00\00\00\00\00\00\C9\64\58\0F\B5\4A\67\04\22\22\4B\05\4A\3C\86\0E\95\D1\C6\07\00\00\00\00\00\00\00\00\00\00\00\00\C7\9E\B0\0D\2C\85\AE\17\B0\FF\81\01\98\27\66\01\D0\E1\6B\1F\E2\63\EC\0F\00\00\00\00\00\00\00\00\0A\00\00\00\01\00\01\00\FA\FF\FF\1F\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\00\00\00\00\00\00\10\00\00\00\10\7F\00\00\00\00\00\00\10\FA\FF\FF\0F\00\00\00\00\00\00\00\00\16\3C\A6\3C\0E\AF\EA\19\0A\34\0B\38\00\00\00\03\0F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\1F\FF\FF\FF\0F\FF\FF\FF\00\00\00\00\10\00\00\01\0E\AF\EA\18\00\00\00\00\00\00\00\00\0F\58\64\C9\04\67\4A\B5\05\4B\22\22\0E\86\3C\4A\07\C6\D1\95\00\00\00\00\00\00\00\00\00\00\00\00\0D\B0\9E\C7\17\AE\85\2C\01\81\FF\B0\01\66\27\98\1F\6B\E1\D0\0F\EC\63\E2\00\00\00\00\00\00\00\00\00\00\00\0A\00\01\00\01\1F\FF\FF\FA\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\10\00\00\00\10\00\00\00\00\00\00\7F\10\00\00\00\0F\FF\FF\FA\00\00\00\00\00\00\00\00", align 32

define hidden void @f137(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.bswap.i16(i16 %v.1)
  %v.3 = icmp ugt i16 %v.2, -8048
  %v.4 = call i1 @llvm.fshl.i1(i1 %v.3, i1 true, i1 %v.3)
  %v.5 = sext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows137 = private constant [48 x i8] c"\FF\7F\FF\00\3E\AF\00\00\02\00\00\00\00\20\00\00\03\00\00\00\F7\FF\FF\00\7F\FF\FF\00\AF\3E\00\00\00\02\00\00\20\00\00\00\00\03\00\00\FF\F7\FF\00", align 2

define hidden void @f138(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = and i64 %v.1, %v.3
  %v.5 = icmp uge i64 %v.4, -17592186044417
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load float, ptr %v.6, align 1
  %v.8 = select i1 %v.5, float %v.7, float 1.00
  store float %v.8, ptr %out, align 1
  ret void
}
@rows138 = private constant [288 x i8] c"\7F\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\00\00\88\40\00\00\88\40\8B\A4\90\92\45\A2\3F\9B\62\14\D4\32\70\BD\4C\7E\1E\08\A0\C0\00\00\80\3F\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\6D\4F\0E\43\00\00\80\3F\FF\FF\FF\FF\07\00\00\00\01\00\00\00\00\00\00\00\00\00\A0\C0\00\00\80\3F\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\3F\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\C7\10\78\C3\00\00\80\3F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\7F\FF\40\88\00\00\40\88\00\00\9B\3F\A2\45\92\90\A4\8B\7E\4C\BD\70\32\D4\14\62\C0\A0\08\1E\3F\80\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\43\0E\4F\6D\3F\80\00\00\00\00\00\07\FF\FF\FF\FF\00\00\00\00\00\00\00\01\C0\A0\00\00\3F\80\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\3F\80\00\00\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\C3\78\10\C7\3F\80\00\00", align 1

define hidden void @f139(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i24
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = trunc i32 %v.7 to i24
  %v.9 = select i1 %v.2, i24 %v.5, i24 %v.8
  %v.10 = getelementptr i8, ptr %in, i32 12
  %v.11 = load i32, ptr %v.10, align 4
  %v.12 = trunc i32 %v.11 to i24
  %v.13 = add i24 %v.9, %v.12
  %v.14 = sext i24 %v.13 to i32
  store i32 %v.14, ptr %out, align 4
  ret void
}
@rows139 = private constant [240 x i8] c"\00\00\00\00\D1\39\EB\FF\05\00\00\00\02\00\00\00\07\00\00\00\00\00\00\00\42\BF\62\00\49\37\91\FF\72\EB\FB\FF\BB\22\8D\FF\FF\00\00\00\0B\00\00\00\FF\FF\00\00\FF\FF\FF\FF\0A\00\00\00\FF\00\00\00\FC\FF\FF\FF\FF\FF\7F\00\00\00\01\00\FC\FF\00\00\FF\00\00\00\07\00\00\00\04\00\00\00\01\00\00\00\08\00\00\00\FF\00\00\00\FF\FF\FF\FF\00\FE\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\FF\EB\39\D1\00\00\00\05\00\00\00\02\00\00\00\07\00\00\00\00\00\62\BF\42\FF\91\37\49\FF\FB\EB\72\FF\8D\22\BB\FF\00\00\00\00\00\00\0B\00\00\FF\FF\FF\FF\FF\FF\00\00\00\0A\FF\00\00\00\FF\FF\FF\FC\00\7F\FF\FF\00\01\00\00\00\00\FF\FC\FF\00\00\00\00\00\00\07\00\00\00\04\00\00\00\01\00\00\00\08\FF\00\00\00\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\01\00\00\00\00", align 4

define hidden void @f140(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = and <2 x i8> %v.1, <i8 -1, i8 -1>
  %v.3 = shufflevector <2 x i8> %v.2, <2 x i8> %v.1, <2 x i32> <i32 0, i32 3>
  %v.4 = call <2 x i8> @llvm.cttz.v2i8(<2 x i8> %v.3, i1 false)
  %v.5 = call <2 x i8> @llvm.smin.v2i8(<2 x i8> %v.4, <2 x i8> %v.1)
  %v.6 = ashr <2 x i8> %v.5, <i8 0, i8 0>
  %v.7 = sext <2 x i8> %v.6 to <2 x i64>
  store <2 x i64> %v.7, ptr %out, align 16
  ret void
}
@rows140 = private constant [144 x i8] c"\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\39\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\80\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FE\01\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\39\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\80\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\80\FE\01\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00", align 2

define hidden void @f141(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = call i16 @llvm.smax.i16(i16 %v.1, i16 %v.3)
  %v.5 = add nuw i16 %v.4, -32768
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load i16, ptr %v.6, align 1
  %v.8 = call i16 @llvm.smin.i16(i16 %v.5, i16 %v.7)
  store i16 %v.8, ptr %out, align 1
  ret void
}
@rows141 = private constant [96 x i8] c"\FF\DF\FF\7F\01\00\FF\FF\B1\F9\3C\40\41\98\41\98\3D\D2\01\00\00\00\01\80\00\01\A9\B5\7F\00\00\81\01\00\04\00\04\00\04\80\FF\7F\00\00\00\00\FF\FF\DF\FF\7F\FF\00\01\FF\FF\F9\B1\40\3C\98\41\98\41\D2\3D\00\01\00\00\80\01\01\00\B5\A9\00\7F\81\00\00\01\00\04\00\04\80\04\7F\FF\00\00\00\00\FF\FF", align 1

define hidden void @f142(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.abs.i8(i8 %v.1, i1 false)
  %v.3 = add i8 %v.2, -27
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows142 = private constant [24 x i8] c"\7F\64\ED\F8\7F\64\80\65\05\EA\80\65\7F\64\ED\F8\7F\64\80\65\05\EA\80\65", align 1

define hidden void @f143(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %v.1, i8 %v.3)
  %v.5 = extractvalue { i8, i1 } %v.4, 1
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <4 x i8>, ptr %v.6, align 4
  %v.8 = getelementptr i8, ptr %in, i32 8
  %v.9 = load <4 x i8>, ptr %v.8, align 4
  %v.10 = select i1 %v.5, <4 x i8> %v.7, <4 x i8> %v.9
  store <4 x i8> %v.10, ptr %out, align 4
  ret void
}
@rows143 = private constant [96 x i8] c"\81\7F\00\00\00\FF\06\7F\7F\80\7F\7F\00\FF\06\7F\36\A9\00\00\5E\2A\E4\3B\A7\03\F5\EE\5E\2A\E4\3B\1F\FD\00\00\11\C0\7F\FF\EF\01\01\B1\EF\01\01\B1\81\7F\00\00\00\FF\06\7F\7F\80\7F\7F\00\FF\06\7F\36\A9\00\00\5E\2A\E4\3B\A7\03\F5\EE\5E\2A\E4\3B\1F\FD\00\00\11\C0\7F\FF\EF\01\01\B1\EF\01\01\B1", align 4

define hidden void @f144(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x float>, ptr %v.2, align 1
  %v.4 = shufflevector <4 x float> %v.1, <4 x float> %v.3, <16 x i32> <i32 2, i32 3, i32 6, i32 0, i32 4, i32 0, i32 6, i32 5, i32 3, i32 7, i32 6, i32 1, i32 7, i32 4, i32 3, i32 2>
  store <16 x float> %v.4, ptr %out, align 1
  ret void
}
@rows144 = private constant [384 x i8] c"\00\00\80\40\00\00\00\00\00\00\10\C0\38\73\13\C3\00\00\E0\BF\00\00\80\BF\01\00\80\C3\00\00\A0\40\00\00\10\C0\38\73\13\C3\01\00\80\C3\00\00\80\40\00\00\E0\BF\00\00\80\40\01\00\80\C3\00\00\80\BF\38\73\13\C3\00\00\A0\40\01\00\80\C3\00\00\00\00\00\00\A0\40\00\00\E0\BF\38\73\13\C3\00\00\10\C0\88\F5\AD\3E\11\78\0C\56\37\85\EC\4B\13\2B\73\4E\74\0F\BD\C0\99\28\46\C0\6F\72\05\5B\C6\A0\8C\DD\37\85\EC\4B\13\2B\73\4E\6F\72\05\5B\88\F5\AD\3E\74\0F\BD\C0\88\F5\AD\3E\6F\72\05\5B\99\28\46\C0\13\2B\73\4E\C6\A0\8C\DD\6F\72\05\5B\11\78\0C\56\C6\A0\8C\DD\74\0F\BD\C0\13\2B\73\4E\37\85\EC\4B\40\80\00\00\00\00\00\00\C0\10\00\00\C3\13\73\38\BF\E0\00\00\BF\80\00\00\C3\80\00\01\40\A0\00\00\C0\10\00\00\C3\13\73\38\C3\80\00\01\40\80\00\00\BF\E0\00\00\40\80\00\00\C3\80\00\01\BF\80\00\00\C3\13\73\38\40\A0\00\00\C3\80\00\01\00\00\00\00\40\A0\00\00\BF\E0\00\00\C3\13\73\38\C0\10\00\00\3E\AD\F5\88\56\0C\78\11\4B\EC\85\37\4E\73\2B\13\C0\BD\0F\74\C0\46\28\99\5B\05\72\6F\DD\8C\A0\C6\4B\EC\85\37\4E\73\2B\13\5B\05\72\6F\3E\AD\F5\88\C0\BD\0F\74\3E\AD\F5\88\5B\05\72\6F\C0\46\28\99\4E\73\2B\13\DD\8C\A0\C6\5B\05\72\6F\56\0C\78\11\DD\8C\A0\C6\C0\BD\0F\74\4E\73\2B\13\4B\EC\85\37", align 1

define hidden void @f145(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x double>, ptr %v.2, align 8
  %v.4 = fcmp une <1 x double> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <1 x i8>, ptr %v.5, align 1
  %v.7 = trunc <1 x i8> %v.6 to <1 x i1>
  %v.8 = icmp sge <1 x i1> %v.4, %v.7
  %v.9 = zext <1 x i1> %v.8 to <1 x i8>
  store <1 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows145 = private constant [288 x i8] c"\00\00\00\00\00\00\13\40\92\8B\6F\63\26\48\58\C0\00\00\00\00\00\00\00\00\56\DA\56\D6\99\34\2E\40\39\66\D3\5D\68\55\4A\C2\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\15\C0\00\00\00\00\00\00\00\00\3B\9B\A2\9E\62\17\2F\40\00\00\00\00\00\00\E0\41\01\01\00\00\00\00\00\00\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\08\C0\01\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\3F\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\13\00\00\00\00\00\00\C0\58\48\26\63\6F\8B\92\00\00\00\00\00\00\00\00\40\2E\34\99\D6\56\DA\56\C2\4A\55\68\5D\D3\66\39\01\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\15\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\2F\17\62\9E\A2\9B\3B\41\E0\00\00\00\00\00\00\01\01\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\01\01\00\00\00\00\00\00\43\3F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f146(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = add i8 %v.1, %v.3
  %v.5 = and i8 %v.4, -128
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows146 = private constant [36 x i8] c"\76\80\80\5C\65\80\7F\26\80\7F\01\80\06\06\00\FF\80\00\76\80\80\5C\65\80\7F\26\80\7F\01\80\06\06\00\FF\80\00", align 1

define hidden void @f147(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  br label %loop.2
loop.2:
  %v.3 = phi i32 [ 0, %entry ], [ %loop.2.next, %loop.2.pass ]
  %v.4 = phi i32 [ %v.1, %entry ], [ %v.6, %loop.2.pass ]
  %v.5 = icmp slt i32 %v.3, 0
  br i1 %v.5, label %loop.2.pass, label %loop.2.done
loop.2.pass:
  %v.6 = add i32 %v.4, 0
  %loop.2.next = add nsw i32 %v.3, 1
  br label %loop.2
loop.2.done:
  %v.7 = trunc i32 %v.4 to i1
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load i8, ptr %v.8, align 1
  %v.10 = trunc i8 %v.9 to i1
  %v.11 = urem i1 %v.7, %v.10
  %v.12 = getelementptr i8, ptr %in, i32 8
  %v.13 = load <2 x i32>, ptr %v.12, align 8
  %v.14 = getelementptr i8, ptr %in, i32 16
  %v.15 = load <2 x i32>, ptr %v.14, align 8
  %v.16 = select i1 %v.11, <2 x i32> %v.13, <2 x i32> %v.15
  %v.17 = getelementptr i8, ptr %in, i32 24
  %v.18 = load <2 x i32>, ptr %v.17, align 8
  %v.19 = add <2 x i32> %v.16, %v.18
  store <2 x i32> %v.19, ptr %out, align 8
  ret void
}
@rows147 = private constant [320 x i8] c"\60\D4\4C\A3\01\00\00\00\FF\FF\FF\7F\02\00\00\00\00\00\00\00\FF\FB\FF\FF\01\00\00\00\FF\00\00\00\01\00\00\00\FE\FC\FF\FF\55\4D\EC\76\01\00\00\00\30\48\CD\80\B0\AA\C3\07\26\9B\4A\06\B6\FD\CF\C1\7A\60\2D\8B\92\03\AB\00\A0\FB\77\91\48\01\7B\C2\F8\FF\FF\FF\01\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\00\80\F7\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\80\F7\FF\FF\FF\07\00\00\00\01\00\00\00\0A\C8\96\99\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\80\02\00\00\00\7F\00\00\00\01\00\00\80\7F\00\00\80\A3\4C\D4\60\01\00\00\00\7F\FF\FF\FF\00\00\00\02\00\00\00\00\FF\FF\FB\FF\00\00\00\01\00\00\00\FF\00\00\00\01\FF\FF\FC\FE\76\EC\4D\55\01\00\00\00\80\CD\48\30\07\C3\AA\B0\06\4A\9B\26\C1\CF\FD\B6\8B\2D\60\7A\00\AB\03\92\91\77\FB\A0\C2\7B\01\48\FF\FF\FF\F8\01\00\00\00\7F\FF\FF\FF\00\00\00\00\80\00\00\00\FF\FF\FF\F7\00\00\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\F7\00\00\00\07\01\00\00\00\99\96\C8\0A\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\00\00\00\02\00\00\00\7F\80\00\00\01\80\00\00\7F", align 8

define hidden void @f148(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i8 [ %v.4, %arm.5 ], [ %v.4, %entry ]
  %v.8 = getelementptr i8, ptr %in, i32 2
  %v.9 = load i8, ptr %v.8, align 1
  %v.10 = call i8 @llvm.sadd.sat.i8(i8 %v.7, i8 %v.9)
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows148 = private constant [48 x i8] c"\01\7F\40\7F\01\F6\8A\80\01\81\7F\00\01\FF\01\00\00\02\04\06\00\7F\FF\7E\01\7F\40\7F\01\F6\8A\80\01\81\7F\00\01\FF\01\00\00\02\04\06\00\7F\FF\7E", align 1

define hidden void @f149(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = add i1 %v.2, true
  %v.4 = mul i1 %v.3, %v.2
  br i1 %v.4, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i31 [ 2, %arm.5 ], [ 2, %entry ]
  %v.8 = getelementptr i8, ptr %in, i32 4
  %v.9 = load i32, ptr %v.8, align 4
  %v.10 = trunc i32 %v.9 to i31
  %v.11 = call { i31, i1 } @llvm.sadd.with.overflow.i31(i31 %v.7, i31 %v.10)
  %v.12 = extractvalue { i31, i1 } %v.11, 0
  %v.13 = sext i31 %v.12 to i32
  store i32 %v.13, ptr %out, align 4
  ret void
}
@rows149 = private constant [144 x i8] c"\FF\00\00\00\FF\FF\FF\3F\01\00\00\C0\FF\00\00\00\C6\6E\25\F2\C8\6E\25\F2\00\00\00\00\00\00\00\C0\02\00\00\C0\FF\00\00\00\FF\7F\00\00\01\80\00\00\00\00\00\00\05\00\00\00\07\00\00\00\00\00\00\00\F5\FF\FF\FF\F7\FF\FF\FF\FF\00\00\00\3F\FF\FF\FF\C0\00\00\01\FF\00\00\00\F2\25\6E\C6\F2\25\6E\C8\00\00\00\00\C0\00\00\00\C0\00\00\02\FF\00\00\00\00\00\7F\FF\00\00\80\01\00\00\00\00\00\00\00\05\00\00\00\07\00\00\00\00\FF\FF\FF\F5\FF\FF\FF\F7", align 4

define hidden void @f150(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 16
  %v.4 = call <4 x i32> @llvm.umax.v4i32(<4 x i32> %v.3, <4 x i32> %v.1)
  %v.5 = call <4 x i32> @llvm.smin.v4i32(<4 x i32> %v.1, <4 x i32> %v.4)
  %v.6 = sitofp <4 x i32> %v.5 to <4 x double>
  store <4 x double> %v.6, ptr %out, align 32
  ret void
}
@rows150 = private constant [384 x i8] c"\0C\00\00\00\DC\DB\0A\29\01\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\F6\6C\C2\7E\FF\FF\FF\FF\00\00\00\00\00\00\28\40\00\00\00\EE\6D\85\C4\41\00\00\C0\FF\FF\FF\DF\C1\00\00\00\00\00\00\F0\BF\26\16\20\CC\E2\F7\20\2A\06\92\1E\AD\1D\36\DE\90\1F\A6\2A\5F\C0\53\2F\BD\7E\2F\F2\47\50\C6\CD\28\00\00\00\ED\F4\EF\C9\C1\00\00\00\10\2B\B4\D0\C1\00\00\80\7E\5B\B8\D4\C1\00\00\C0\78\72\C8\DB\C1\41\00\00\00\F5\FF\FF\FF\FF\FF\FF\7F\41\6E\43\67\FF\FF\1F\00\80\FF\FF\FF\01\00\00\00\01\00\00\00\00\00\00\00\00\40\50\40\00\00\00\00\00\00\26\C0\00\00\C0\FF\FF\FF\DF\41\00\00\40\90\DB\D0\D9\41\00\00\00\0C\29\0A\DB\DC\80\00\00\01\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\7E\C2\6C\F6\FF\FF\FF\FF\40\28\00\00\00\00\00\00\41\C4\85\6D\EE\00\00\00\C1\DF\FF\FF\FF\C0\00\00\BF\F0\00\00\00\00\00\00\CC\20\16\26\2A\20\F7\E2\AD\1E\92\06\90\DE\36\1D\5F\2A\A6\1F\BD\2F\53\C0\47\F2\2F\7E\28\CD\C6\50\C1\C9\EF\F4\ED\00\00\00\C1\D0\B4\2B\10\00\00\00\C1\D4\B8\5B\7E\80\00\00\C1\DB\C8\72\78\C0\00\00\00\00\00\41\FF\FF\FF\F5\7F\FF\FF\FF\67\43\6E\41\00\1F\FF\FF\FF\FF\FF\80\00\00\00\01\00\00\00\01\40\50\40\00\00\00\00\00\C0\26\00\00\00\00\00\00\41\DF\FF\FF\FF\C0\00\00\41\D9\D0\DB\90\40\00\00", align 16

define hidden void @f151(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load volatile <4 x i64>, ptr %v.2, align 1
  %v.4 = shufflevector <4 x i64> %v.1, <4 x i64> %v.3, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  store <4 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows151 = private constant [576 x i8] c"\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\09\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\62\4E\5C\32\C0\3A\BA\C9\01\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\00\00\00\00\00\00\00\80\0A\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\27\01\B0\FD\DA\A8\49\94\AC\AF\42\EA\A2\77\5B\E7\6A\5F\50\CC\94\7C\8D\D2\AD\83\C6\07\FA\4F\3A\DC\7C\B2\EE\24\7C\30\EA\1D\0D\3A\DD\F8\6F\3D\1E\C1\19\3B\B6\CD\3D\35\BB\AD\61\99\E4\96\C7\0E\43\71\AC\AF\42\EA\A2\77\5B\E7\27\01\B0\FD\DA\A8\49\94\AD\83\C6\07\FA\4F\3A\DC\6A\5F\50\CC\94\7C\8D\D2\01\00\00\00\00\00\00\10\10\88\8F\10\52\59\36\DD\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\9C\B1\26\B1\8C\31\72\6A\01\00\00\00\00\00\00\00\10\88\8F\10\52\59\36\DD\01\00\00\00\00\00\00\10\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\C9\BA\3A\C0\32\5C\4E\62\00\00\00\00\00\00\00\01\FF\FF\FE\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\09\94\49\A8\DA\FD\B0\01\27\E7\5B\77\A2\EA\42\AF\AC\D2\8D\7C\94\CC\50\5F\6A\DC\3A\4F\FA\07\C6\83\AD\1D\EA\30\7C\24\EE\B2\7C\C1\1E\3D\6F\F8\DD\3A\0D\AD\BB\35\3D\CD\B6\3B\19\71\43\0E\C7\96\E4\99\61\E7\5B\77\A2\EA\42\AF\AC\94\49\A8\DA\FD\B0\01\27\DC\3A\4F\FA\07\C6\83\AD\D2\8D\7C\94\CC\50\5F\6A\10\00\00\00\00\00\00\01\DD\36\59\52\10\8F\88\10\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\6A\72\31\8C\B1\26\B1\9C\00\00\00\00\00\00\00\01\DD\36\59\52\10\8F\88\10\10\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00", align 1

define hidden void @f152(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile i32, ptr %v.4, align 4
  %v.6 = mul i32 %v.3, %v.5
  %v.7 = getelementptr i8, ptr %scratch, i32 4
  store volatile i32 %v.1, ptr %v.7, align 4
  %v.8 = atomicrmw nand ptr %v.7, i32 %v.6 monotonic
  %v.9 = sub nuw i32 %v.8, 2147483647
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows152 = private constant [160 x i8] c"\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\80\91\26\ED\BC\3E\AD\98\F9\00\00\00\80\92\26\ED\3C\FF\FF\FF\7F\FF\FF\FF\FF\F5\FF\FF\FF\00\00\00\00\67\40\15\B6\FE\10\42\7D\EA\23\02\CE\68\40\15\36\00\FF\FF\FF\00\00\00\80\FF\FF\FF\7F\01\FF\FF\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\00\00\00\BC\ED\26\91\F9\98\AD\3E\80\00\00\00\3C\ED\26\92\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\B6\15\40\67\7D\42\10\FE\CE\02\23\EA\36\15\40\68\FF\FF\FF\00\80\00\00\00\7F\FF\FF\FF\7F\FF\FF\01", align 4

define hidden void @f153(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i128, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i128 %v.4, i128 %v.4
  store i128 %v.5, ptr %out, align 1
  ret void
}
@rows153 = private constant [396 x i8] c"\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\91\A4\B6\44\86\2F\19\77\19\FF\E3\FE\1C\40\79\66\91\A4\B6\44\86\2F\19\77\19\FF\E3\FE\1C\40\79\66\00\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\66\79\40\1C\FE\E3\FF\19\77\19\2F\86\44\B6\A4\91\66\79\40\1C\FE\E3\FF\19\77\19\2F\86\44\B6\A4\91\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 1

define hidden void @f154(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <2 x i128>, ptr %v.2, align 1
  %v.4 = mul <2 x i128> %v.1, %v.3
  store <2 x i128> %v.4, ptr %out, align 1
  ret void
}
@rows154 = private constant [768 x i8] c"\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\AB\CE\AF\99\2D\A3\31\BF\40\39\C5\79\EE\AB\6A\25\44\F8\D8\FF\3D\FD\77\2C\66\89\A0\31\93\CC\CE\E9\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\34\17\75\00\46\08\98\7A\CD\63\1E\6B\46\9A\93\42\55\31\50\66\D2\5C\CE\40\BF\46\90\6D\E9\20\2C\AC\13\F8\C6\E7\18\CA\2A\CD\3F\CC\64\78\01\87\23\BB\0A\FF\D3\FC\2A\4F\8A\9C\C2\86\7E\4A\93\9D\34\F2\3F\5B\9A\80\59\45\C9\DE\BE\97\39\30\88\A4\BC\24\EA\81\24\25\7E\C1\A9\15\0E\8F\73\A2\45\3E\58\5F\AD\CD\93\7F\DA\DD\31\30\00\95\7F\8B\5B\87\77\FA\24\29\B3\3C\4A\49\1F\94\D8\73\FA\2D\F1\FB\98\C9\44\B4\A0\AF\C3\AA\5B\38\D1\D9\3C\1B\63\25\7A\9A\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\44\B4\A0\AF\C3\AA\5B\38\D1\D9\3C\1B\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\5C\E9\71\26\4C\10\64\6D\3A\1B\E5\1C\01\8C\E5\BC\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5C\E9\71\26\4C\67\DE\09\44\2E\E9\75\9C\5A\2C\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\25\6A\AB\EE\79\C5\39\40\BF\31\A3\2D\99\AF\CE\AB\E9\CE\CC\93\31\A0\89\66\2C\77\FD\3D\FF\D8\F8\44\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\42\93\9A\46\6B\1E\63\CD\7A\98\08\46\00\75\17\34\AC\2C\20\E9\6D\90\46\BF\40\CE\5C\D2\66\50\31\55\BB\23\87\01\78\64\CC\3F\CD\2A\CA\18\E7\C6\F8\13\F2\34\9D\93\4A\7E\86\C2\9C\8A\4F\2A\FC\D3\FF\0A\24\BC\A4\88\30\39\97\BE\DE\C9\45\59\80\9A\5B\3F\5F\58\3E\45\A2\73\8F\0E\15\A9\C1\7E\25\24\81\EA\FA\77\87\5B\8B\7F\95\00\30\31\DD\DA\7F\93\CD\AD\C9\98\FB\F1\2D\FA\73\D8\94\1F\49\4A\3C\B3\29\24\9A\7A\25\63\1B\3C\D9\D1\38\5B\AA\C3\AF\A0\B4\44\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\1B\3C\D9\D1\38\5B\AA\C3\AF\A0\B4\44\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BC\E5\8C\01\1C\E5\1B\3A\6D\64\10\4C\26\71\E9\5C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\F6\2C\5A\9C\75\E9\2E\44\09\DE\67\4C\26\71\E9\5C", align 1

define hidden void @f155(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile <1 x i32>, ptr %in, align 4
  %v.2 = shufflevector <1 x i32> %v.1, <1 x i32> <i32 255>, <2 x i32> <i32 1, i32 1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = xor <2 x i32> %v.2, %v.4
  %v.6 = call <2 x i32> @llvm.ctpop.v2i32(<2 x i32> %v.5)
  store <2 x i32> %v.6, ptr %out, align 8
  ret void
}
@rows155 = private constant [192 x i8] c"\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\0F\00\00\18\00\00\00\04\00\00\00\6B\92\DD\B7\00\00\00\00\AB\90\64\0E\79\20\95\18\0B\00\00\00\0A\00\00\00\4B\01\BF\92\00\00\00\00\FF\FF\FF\7F\00\00\00\00\17\00\00\00\08\00\00\00\FF\FF\00\00\00\00\00\00\01\00\08\00\F6\FF\FF\FF\08\00\00\00\1A\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\0F\FF\00\00\00\18\00\00\00\04\B7\DD\92\6B\00\00\00\00\0E\64\90\AB\18\95\20\79\00\00\00\0B\00\00\00\0A\92\BF\01\4B\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\17\00\00\00\08\00\00\FF\FF\00\00\00\00\00\08\00\01\FF\FF\FF\F6\00\00\00\08\00\00\00\1A", align 8

define hidden void @f156(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i32>, ptr %in, align 4
  %v.2 = trunc <1 x i32> %v.1 to <1 x i18>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 4
  %v.5 = trunc <1 x i32> %v.4 to <1 x i18>
  %v.6 = or <1 x i18> %v.2, %v.5
  %v.7 = sext <1 x i18> %v.6 to <1 x i32>
  store <1 x i32> %v.7, ptr %out, align 4
  ret void
}
@rows156 = private constant [144 x i8] c"\FF\FF\01\00\F3\A2\FE\FF\FF\FF\FF\FF\B7\F0\01\00\F3\93\01\00\F7\F3\01\00\00\00\FE\FF\FF\FF\01\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\05\00\00\00\00\00\00\00\05\00\00\00\45\52\FE\FF\00\00\FE\FF\45\52\FE\FF\00\01\FF\FF\FF\FE\A2\F3\FF\FF\FF\FF\00\01\F0\B7\00\01\93\F3\00\01\F3\F7\FF\FE\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\05\00\00\00\00\00\00\00\05\FF\FE\52\45\FF\FE\00\00\FF\FE\52\45", align 4

define hidden void @f157(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  store volatile i16 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i16, ptr %scratch, align 1
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows157 = private constant [48 x i8] c"\00\01\00\01\76\80\76\80\00\01\00\01\FF\FF\FF\FF\06\00\06\00\01\01\01\01\01\00\01\00\80\76\80\76\01\00\01\00\FF\FF\FF\FF\00\06\00\06\01\01\01\01", align 2

define hidden void @f158(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 16
  %v.2 = call <4 x i1> @llvm.is.fpclass.v4f32(<4 x float> %v.1, i32 931)
  %v.3 = select <4 x i1> %v.2, <4 x i16> <i16 -1, i16 -1, i16 -1, i16 -1>, <4 x i16> <i16 -5, i16 -5, i16 -5, i16 -5>
  store <4 x i16> %v.3, ptr %out, align 8
  ret void
}
@rows158 = private constant [192 x i8] c"\00\00\80\BF\00\00\80\3F\00\00\00\80\DA\EB\67\43\FB\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\3D\0B\00\C5\FB\7B\74\5D\F8\E4\91\C0\D4\A6\19\62\FB\FF\FF\FF\FB\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\80\7F\00\00\80\40\00\00\C0\FF\2C\54\DE\3F\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\BF\80\00\00\3F\80\00\00\80\00\00\00\43\67\EB\DA\FF\FB\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\C5\00\0B\3D\5D\74\7B\FB\C0\91\E4\F8\62\19\A6\D4\FF\FB\FF\FF\FF\FB\FF\FF\00\00\00\00\00\00\00\00\7F\80\00\00\40\80\00\00\FF\C0\00\00\3F\DE\54\2C\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00", align 16

define hidden void @f159(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <8 x i8>, ptr %in, align 1
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <8 x i8>, ptr %v.3, align 1
  %v.5 = trunc <8 x i8> %v.4 to <8 x i1>
  %v.6 = shufflevector <8 x i1> %v.2, <8 x i1> %v.5, <8 x i32> <i32 0, i32 8, i32 1, i32 9, i32 2, i32 10, i32 3, i32 11>
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load volatile <8 x i64>, ptr %v.7, align 1
  %v.9 = trunc <8 x i64> %v.8 to <8 x i33>
  %v.10 = select <8 x i1> %v.6, <8 x i33> %v.9, <8 x i33> %v.9
  %v.11 = call i33 @llvm.vector.reduce.mul.v8i33(<8 x i33> %v.10)
  %v.12 = sext i33 %v.11 to i64
  store i64 %v.12, ptr %out, align 1
  ret void
}
@rows159 = private constant [352 x i8] c"\FF\FF\FF\FF\00\00\FF\FF\00\00\FF\FF\00\FF\00\00\00\01\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\BC\DF\7D\7D\00\00\00\00\FF\FF\FF\FF\00\00\00\00\EA\9D\2A\0C\FF\FF\FF\FF\01\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\00\00\00\00\FF\FF\00\00\00\FF\FF\00\FF\00\FF\0D\8C\75\D6\00\00\00\00\81\6B\8E\65\FF\FF\FF\FF\3E\F7\89\C4\FF\FF\FF\FF\67\88\C4\8C\00\00\00\00\6B\D2\31\1A\00\00\00\00\AF\A3\35\5E\FF\FF\FF\FF\5A\18\5E\F3\00\00\00\00\EE\97\C1\8E\FF\FF\FF\FF\98\61\4F\0A\00\00\00\00\FF\FF\FF\FF\00\00\FF\FF\00\00\FF\FF\00\FF\00\00\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7D\7D\DF\BC\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\0C\2A\9D\EA\00\00\00\00\00\00\01\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\00\00\00\00\FF\FF\00\00\00\FF\FF\00\FF\00\FF\00\00\00\00\D6\75\8C\0D\FF\FF\FF\FF\65\8E\6B\81\FF\FF\FF\FF\C4\89\F7\3E\00\00\00\00\8C\C4\88\67\00\00\00\00\1A\31\D2\6B\FF\FF\FF\FF\5E\35\A3\AF\00\00\00\00\F3\5E\18\5A\FF\FF\FF\FF\8E\C1\97\EE\00\00\00\00\0A\4F\61\98", align 1

define hidden void @f160(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = mul nsw i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = ashr i1 %v.6, %v.9
  %v.11 = getelementptr i8, ptr %in, i32 32
  %v.12 = load i256, ptr %v.11, align 32
  %v.13 = getelementptr i8, ptr %in, i32 64
  %v.14 = load i256, ptr %v.13, align 32
  %v.15 = select i1 %v.10, i256 %v.12, i256 %v.14
  store i256 %v.15, ptr %out, align 32
  ret void
}
@rows160 = private constant [1536 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CD\C5\35\57\83\44\8C\98\8A\B9\8F\56\5F\7A\D8\EC\A9\CA\9D\6D\81\5B\01\0F\80\E9\FD\75\6D\F9\A3\17\EC\15\A9\0B\E9\4D\57\D1\E9\7B\84\26\58\C2\12\DD\B0\02\51\1A\DB\3E\58\D7\45\49\69\32\8A\FA\53\BF\EC\15\A9\0B\E9\4D\57\D1\E9\7B\84\26\58\C2\12\DD\B0\02\51\1A\DB\3E\58\D7\45\49\69\32\8A\FA\53\BF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BE\FC\E7\D6\67\8D\5E\FC\E9\BD\56\E4\A2\F2\C4\70\85\54\6F\05\B6\F0\72\74\30\50\0C\26\F9\10\A2\14\4A\A6\24\71\AE\57\FC\E8\86\32\8E\F3\02\3B\DD\88\C7\76\2F\AC\68\B1\D3\2A\1A\A1\C4\C7\0A\6F\54\36\4A\A6\24\71\AE\57\FC\E8\86\32\8E\F3\02\3B\DD\88\C7\76\2F\AC\68\B1\D3\2A\1A\A1\C4\C7\0A\6F\54\36\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\17\A3\F9\6D\75\FD\E9\80\0F\01\5B\81\6D\9D\CA\A9\EC\D8\7A\5F\56\8F\B9\8A\98\8C\44\83\57\35\C5\CD\BF\53\FA\8A\32\69\49\45\D7\58\3E\DB\1A\51\02\B0\DD\12\C2\58\26\84\7B\E9\D1\57\4D\E9\0B\A9\15\EC\BF\53\FA\8A\32\69\49\45\D7\58\3E\DB\1A\51\02\B0\DD\12\C2\58\26\84\7B\E9\D1\57\4D\E9\0B\A9\15\EC\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\A2\10\F9\26\0C\50\30\74\72\F0\B6\05\6F\54\85\70\C4\F2\A2\E4\56\BD\E9\FC\5E\8D\67\D6\E7\FC\BE\36\54\6F\0A\C7\C4\A1\1A\2A\D3\B1\68\AC\2F\76\C7\88\DD\3B\02\F3\8E\32\86\E8\FC\57\AE\71\24\A6\4A\36\54\6F\0A\C7\C4\A1\1A\2A\D3\B1\68\AC\2F\76\C7\88\DD\3B\02\F3\8E\32\86\E8\FC\57\AE\71\24\A6\4A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B", align 32

define hidden void @f161(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = and i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows161 = private constant [144 x i8] c"\00\00\00\80\7C\79\4D\14\00\00\00\00\6A\EF\C9\EB\25\44\E3\D6\20\44\C1\C2\96\6D\FC\28\01\00\00\00\00\00\00\00\00\00\00\00\FA\FF\FF\FF\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\01\01\00\00\01\00\00\00\80\00\00\00\14\4D\79\7C\00\00\00\00\EB\C9\EF\6A\D6\E3\44\25\C2\C1\44\20\28\FC\6D\96\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FA\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\01\01\00\00\00\01", align 4

define hidden void @f162(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = insertelement <4 x i32> %v.1, i32 %v.3, i32 3
  store <4 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows162 = private constant [216 x i8] c"\FB\FF\FF\FF\05\00\00\00\00\00\00\80\00\00\00\80\00\00\00\80\FB\FF\FF\FF\05\00\00\00\00\00\00\80\00\00\00\80\29\B2\4F\30\B8\9E\B8\23\1D\15\B2\7D\D4\E4\88\3E\93\A7\B9\02\29\B2\4F\30\B8\9E\B8\23\1D\15\B2\7D\93\A7\B9\02\7F\00\00\00\FF\FF\7F\00\07\00\00\00\85\27\55\43\06\AD\DC\B4\7F\00\00\00\FF\FF\7F\00\07\00\00\00\06\AD\DC\B4\FF\FF\FF\FB\00\00\00\05\80\00\00\00\80\00\00\00\80\00\00\00\FF\FF\FF\FB\00\00\00\05\80\00\00\00\80\00\00\00\30\4F\B2\29\23\B8\9E\B8\7D\B2\15\1D\3E\88\E4\D4\02\B9\A7\93\30\4F\B2\29\23\B8\9E\B8\7D\B2\15\1D\02\B9\A7\93\00\00\00\7F\00\7F\FF\FF\00\00\00\07\43\55\27\85\B4\DC\AD\06\00\00\00\7F\00\7F\FF\FF\00\00\00\07\B4\DC\AD\06", align 1

define hidden void @f163(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = call i8 @llvm.vector.reduce.or.v1i8(<1 x i8> %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows163 = private constant [24 x i8] c"\0B\0B\1D\1D\FF\FF\7F\7F\00\00\7F\7F\0B\0B\1D\1D\FF\FF\7F\7F\00\00\7F\7F", align 1

define hidden void @f164(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = fptosi double %v.1 to i29
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i29
  %v.6 = and i29 %v.5, 15
  %v.7 = shl i29 %v.2, %v.6
  %v.8 = trunc i29 %v.7 to i3
  %v.9 = zext i3 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows164 = private constant [156 x i8] c"\58\93\2F\07\BF\1E\AC\41\00\00\00\10\03\29\2A\E6\44\F0\48\85\C0\36\B6\88\1E\00\FD\F5\6F\38\44\CD\D2\C0\00\00\00\10\03\00\4C\68\CB\A5\10\ED\3F\00\01\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\2B\CB\1D\DD\B3\2A\A2\C1\A9\95\F5\02\00\41\AC\1E\BF\07\2F\93\58\10\00\00\00\03\C0\85\48\F0\44\E6\2A\29\1E\88\B6\36\00\C0\D2\CD\44\38\6F\F5\FD\10\00\00\00\03\3F\ED\10\A5\CB\68\4C\00\00\00\01\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\C1\A2\2A\B3\DD\1D\CB\2B\02\F5\95\A9\00", align 1

define hidden void @f165(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i46>
  %v.3 = sext <2 x i46> %v.2 to <2 x i64>
  store <2 x i64> %v.3, ptr %out, align 16
  ret void
}
@rows165 = private constant [256 x i8] c"\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\00\00\00\00\00\00\00\00\31\5B\CF\FE\D8\10\00\00\97\FF\CD\98\0D\2A\00\00\31\5B\CF\FE\D8\10\00\00\97\FF\CD\98\0D\EA\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\00\00\00\00\00\20\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\01\01\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\D8\FE\CF\5B\31\00\00\2A\0D\98\CD\FF\97\00\00\10\D8\FE\CF\5B\31\FF\FF\EA\0D\98\CD\FF\97\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\E0\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\01\01\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\01\01", align 16

define hidden void @f166(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = call { i16, i1 } @llvm.usub.with.overflow.i16(i16 %v.1, i16 %v.3)
  %v.5 = extractvalue { i16, i1 } %v.4, 0
  %v.6 = call i16 @llvm.umax.i16(i16 %v.5, i16 %v.3)
  %v.7 = sext i16 %v.6 to i32
  %v.8 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v.7, i32 -1)
  %v.9 = extractvalue { i32, i1 } %v.8, 0
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows166 = private constant [96 x i8] c"\F4\FF\FF\FF\01\00\00\00\98\68\5C\48\A4\B7\FF\FF\F5\FF\F4\FF\0C\00\00\00\01\01\32\76\31\75\00\00\02\00\00\00\FE\FF\FF\FF\01\00\FF\FF\01\00\00\00\FF\F4\FF\FF\00\00\00\01\68\98\48\5C\FF\FF\B7\A4\FF\F5\FF\F4\00\00\00\0C\01\01\76\32\00\00\75\31\00\02\00\00\FF\FF\FF\FE\00\01\FF\FF\00\00\00\01", align 2

define hidden void @f167(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fpext float %v.1 to double
  store double %v.2, ptr %out, align 1
  ret void
}
@rows167 = private constant [144 x i8] c"\00\00\80\C0\00\00\00\00\00\00\10\C0\29\AB\80\5E\00\00\00\20\65\15\D0\43\C0\41\EB\BF\00\00\00\00\38\68\FD\BF\00\00\80\3E\00\00\00\00\00\00\D0\3F\00\00\C0\BF\00\00\00\00\00\00\F8\BF\00\00\80\BF\00\00\00\00\00\00\F0\BF\C0\80\00\00\C0\10\00\00\00\00\00\00\5E\80\AB\29\43\D0\15\65\20\00\00\00\BF\EB\41\C0\BF\FD\68\38\00\00\00\00\3E\80\00\00\3F\D0\00\00\00\00\00\00\BF\C0\00\00\BF\F8\00\00\00\00\00\00\BF\80\00\00\BF\F0\00\00\00\00\00\00", align 1

define hidden void @f168(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v.1, i32 32767)
  %v.3 = extractvalue { i32, i1 } %v.2, 0
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows168 = private constant [96 x i8] c"\41\00\00\00\40\80\00\00\CC\82\F0\A9\CB\02\F1\A9\06\00\00\00\05\80\00\00\0B\68\73\6E\0A\E8\73\6E\06\00\00\00\05\80\00\00\00\80\00\00\FF\FF\00\00\00\00\00\41\00\00\80\40\A9\F0\82\CC\A9\F1\02\CB\00\00\00\06\00\00\80\05\6E\73\68\0B\6E\73\E8\0A\00\00\00\06\00\00\80\05\00\00\80\00\00\00\FF\FF", align 4

define hidden void @f169(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = trunc <4 x i32> %v.1 to <4 x i8>
  store <4 x i8> %v.2, ptr %out, align 4
  ret void
}
@rows169 = private constant [192 x i8] c"\00\00\00\00\00\00\00\00\00\40\00\00\0C\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\9E\72\8B\DD\61\66\18\EE\2A\4D\17\09\27\BD\E3\A1\9E\61\2A\27\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FC\FF\FF\FF\0B\00\00\00\00\00\00\00\00\FC\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\0C\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\DD\8B\72\9E\EE\18\66\61\09\17\4D\2A\A1\E3\BD\27\9E\61\2A\27\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\FC\00\00\00\0B\00\00\00\00\00\FC\0B\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f170(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = icmp eq i8 %v.1, -1
  %v.3 = freeze i1 %v.2
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  br i1 %v.3, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i8 [ %v.1, %arm.6 ], [ %v.5, %entry ]
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows170 = private constant [36 x i8] c"\7F\7F\7F\30\41\41\03\05\05\F0\E8\E8\05\02\02\F8\FC\FC\7F\7F\7F\30\41\41\03\05\05\F0\E8\E8\05\02\02\F8\FC\FC", align 1

define hidden void @f171(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = bitcast i32 %v.1 to <2 x i16>
  %v.3 = call <2 x i16> @llvm.bswap.v2i16(<2 x i16> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load volatile <2 x i16>, ptr %v.4, align 1
  %v.6 = and <2 x i16> %v.3, %v.5
  store <2 x i16> %v.6, ptr %out, align 1
  ret void
}
@rows171 = private constant [128 x i8] c"\05\00\00\00\08\00\09\00\00\00\00\00\00\00\00\00\E3\1D\6C\67\90\D5\1E\2E\10\C1\06\2C\00\44\1C\22\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\45\60\95\EA\F3\84\FF\7F\60\04\EA\15\E2\84\60\45\00\00\00\05\00\08\00\09\00\00\00\00\00\00\00\00\67\6C\1D\E3\D5\90\2E\1E\C1\10\2C\06\44\00\22\1C\80\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\EA\95\60\45\84\F3\7F\FF\04\60\15\EA\84\E2\45\60", align 1

define hidden void @f172(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i64>, ptr %in, align 32
  %v.2 = trunc <3 x i64> %v.1 to <3 x i63>
  %v.3 = call i63 @llvm.vector.reduce.smax.v3i63(<3 x i63> %v.2)
  %v.4 = zext i63 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows172 = private constant [256 x i8] c"\00\00\00\00\00\E0\FF\7F\EE\66\58\B7\98\C4\9F\2C\00\00\00\00\00\00\00\40\EE\66\58\B7\98\C4\9F\2C\7B\A1\4D\37\84\64\F6\23\04\A7\F0\4E\85\63\7B\59\89\E9\D0\E8\E1\4E\19\1B\7B\A1\4D\37\84\64\F6\23\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\09\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\EF\38\47\F3\85\FC\E7\09\FF\FF\FF\FF\FF\FF\FF\3F\0F\71\B2\A2\15\33\05\2F\FF\FF\FF\FF\FF\FF\FF\3F\7F\FF\E0\00\00\00\00\00\2C\9F\C4\98\B7\58\66\EE\40\00\00\00\00\00\00\00\2C\9F\C4\98\B7\58\66\EE\23\F6\64\84\37\4D\A1\7B\59\7B\63\85\4E\F0\A7\04\1B\19\4E\E1\E8\D0\E9\89\23\F6\64\84\37\4D\A1\7B\00\00\00\00\00\00\00\02\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\09\09\E7\FC\85\F3\47\38\EF\3F\FF\FF\FF\FF\FF\FF\FF\2F\05\33\15\A2\B2\71\0F\3F\FF\FF\FF\FF\FF\FF\FF", align 32

define hidden void @f173(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = freeze i8 %v.1
  %v.3 = srem i8 %v.2, %v.1
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows173 = private constant [24 x i8] c"\80\00\85\00\80\00\81\00\02\00\01\00\80\00\85\00\80\00\81\00\02\00\01\00", align 1

define hidden void @f174(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 64
  %v.2 = freeze <4 x i128> %v.1
  store <4 x i128> %v.2, ptr %out, align 64
  ret void
}
@rows174 = private constant [768 x i8] c"\AB\33\67\B7\A2\19\00\4D\C5\C4\91\C3\25\7A\7D\16\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\AB\33\67\B7\A2\19\00\4D\C5\C4\91\C3\25\7A\7D\16\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B2\6D\F4\C7\7D\FA\64\51\64\1C\70\38\FF\13\B7\09\12\ED\B7\30\F5\B4\FA\73\D1\7C\54\0A\1B\5F\5C\34\64\CB\D0\EC\2C\B2\A5\AA\3C\CB\73\59\D6\CE\29\32\A8\54\81\97\28\EE\43\75\0E\F0\75\6A\A4\FF\FB\68\B2\6D\F4\C7\7D\FA\64\51\64\1C\70\38\FF\13\B7\09\12\ED\B7\30\F5\B4\FA\73\D1\7C\54\0A\1B\5F\5C\34\64\CB\D0\EC\2C\B2\A5\AA\3C\CB\73\59\D6\CE\29\32\A8\54\81\97\28\EE\43\75\0E\F0\75\6A\A4\FF\FB\68\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\16\7D\7A\25\C3\91\C4\C5\4D\00\19\A2\B7\67\33\AB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\16\7D\7A\25\C3\91\C4\C5\4D\00\19\A2\B7\67\33\AB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\09\B7\13\FF\38\70\1C\64\51\64\FA\7D\C7\F4\6D\B2\34\5C\5F\1B\0A\54\7C\D1\73\FA\B4\F5\30\B7\ED\12\32\29\CE\D6\59\73\CB\3C\AA\A5\B2\2C\EC\D0\CB\64\68\FB\FF\A4\6A\75\F0\0E\75\43\EE\28\97\81\54\A8\09\B7\13\FF\38\70\1C\64\51\64\FA\7D\C7\F4\6D\B2\34\5C\5F\1B\0A\54\7C\D1\73\FA\B4\F5\30\B7\ED\12\32\29\CE\D6\59\73\CB\3C\AA\A5\B2\2C\EC\D0\CB\64\68\FB\FF\A4\6A\75\F0\0E\75\43\EE\28\97\81\54\A8\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\01", align 64

define hidden void @f175(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.cttz.i8(i8 %v.1, i1 false)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows175 = private constant [24 x i8] c"\FF\00\87\00\08\03\20\05\06\01\01\00\FF\00\87\00\08\03\20\05\06\01\01\00", align 1

define hidden void @f176(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i1 true, i1 %v.2
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = select i1 %v.3, i8 -110, i8 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = ashr i8 %v.6, %v.8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows176 = private constant [48 x i8] c"\00\80\05\FC\FF\8D\07\FF\FF\20\07\FF\FF\0F\07\FF\00\02\04\00\FF\DE\00\92\00\80\05\FC\FF\8D\07\FF\FF\20\07\FF\FF\0F\07\FF\00\02\04\00\FF\DE\00\92", align 1

define hidden void @f177(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = lshr <4 x i64> %v.1, <i64 6, i64 6, i64 6, i64 6>
  %v.3 = call i64 @llvm.vector.reduce.add.v4i64(<4 x i64> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load i64, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 40
  %v.7 = load i64, ptr %v.6, align 1
  %v.8 = add i64 %v.5, %v.7
  store i64 %v.3, ptr %out, align 1
  %v.9 = getelementptr i8, ptr %out, i32 8
  store i64 %v.8, ptr %v.9, align 1
  ret void
}
@rows177 = private constant [384 x i8] c"\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\7E\FF\FF\FF\FF\FF\FF\07\FF\FF\FF\FF\FF\FF\FF\7F\40\91\10\1F\DC\36\FC\6B\B3\F9\6F\B6\25\9A\29\55\3F\64\21\08\57\D3\3A\3F\D9\D5\BC\0C\3D\64\99\9D\32\04\BD\BE\3A\09\44\6B\0D\66\CA\57\94\89\B9\04\12\7B\A9\57\22\E8\77\06\3F\6A\87\16\CF\92\FD\6F\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\D6\10\DB\29\4A\87\D5\8F\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\43\6C\A7\28\1D\56\3F\04\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\08\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\7E\7F\FF\FF\FF\FF\FF\FF\FF\6B\FC\36\DC\1F\10\91\40\55\29\9A\25\B6\6F\F9\B3\3F\3A\D3\57\08\21\64\3F\9D\99\64\3D\0C\BC\D5\D9\6B\44\09\3A\BE\BD\04\32\04\B9\89\94\57\CA\66\0D\06\77\E8\22\57\A9\7B\12\6F\FD\92\CF\16\87\6A\3F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\0B\8F\D5\87\4A\29\DB\10\D6\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\04\3F\56\1D\28\A7\6C\43\7F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f178(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = trunc <4 x i64> %v.1 to <4 x i38>
  %v.3 = call { <4 x i38>, <4 x i1> } @llvm.smul.with.overflow.v4i38(<4 x i38> <i38 9033014945, i38 -137438953471, i38 -137438953472, i38 -4>, <4 x i38> %v.2)
  %v.4 = extractvalue { <4 x i38>, <4 x i1> } %v.3, 0
  %v.5 = zext <4 x i38> %v.4 to <4 x i64>
  store <4 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows178 = private constant [384 x i8] c"\01\00\00\00\01\00\00\00\00\00\FF\FF\3F\00\00\00\FF\FF\FF\FF\3F\00\00\00\01\00\00\00\00\00\00\00\A1\DE\68\1A\23\00\00\00\00\00\FF\FF\3F\00\00\00\00\00\00\00\20\00\00\00\FC\FF\FF\FF\3F\00\00\00\7F\34\5E\C6\17\00\00\00\F9\9B\6F\BB\0D\00\00\00\61\07\5D\01\34\00\00\00\AB\B1\EB\69\00\00\00\00\DF\25\5D\AC\11\00\00\00\F9\9B\6F\BB\2D\00\00\00\00\00\00\00\20\00\00\00\54\39\51\58\3E\00\00\00\6E\D8\6D\8F\36\00\00\00\47\DB\3B\A6\1E\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\2E\81\74\8E\28\00\00\00\47\DB\3B\A6\3E\00\00\00\00\00\00\00\00\00\00\00\FC\FF\FF\FF\3F\00\00\00\00\00\00\01\00\00\00\01\00\00\00\3F\FF\FF\00\00\00\00\00\3F\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\23\1A\68\DE\A1\00\00\00\3F\FF\FF\00\00\00\00\00\20\00\00\00\00\00\00\00\3F\FF\FF\FF\FC\00\00\00\17\C6\5E\34\7F\00\00\00\0D\BB\6F\9B\F9\00\00\00\34\01\5D\07\61\00\00\00\00\69\EB\B1\AB\00\00\00\11\AC\5D\25\DF\00\00\00\2D\BB\6F\9B\F9\00\00\00\20\00\00\00\00\00\00\00\3E\58\51\39\54\00\00\00\36\8F\6D\D8\6E\00\00\00\1E\A6\3B\DB\47\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\28\8E\74\81\2E\00\00\00\3E\A6\3B\DB\47\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FC", align 1

define hidden void @f179(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 2
  %v.4 = call { i16, i1 } @llvm.sadd.with.overflow.i16(i16 %v.1, i16 %v.3)
  %v.5 = extractvalue { i16, i1 } %v.4, 0
  %v.6 = uitofp i16 %v.5 to float
  store float %v.6, ptr %out, align 4
  ret void
}
@rows179 = private constant [96 x i8] c"\FE\FF\00\00\00\FE\7F\47\C2\ED\3F\AE\00\01\1C\47\FF\7F\FF\EF\00\FC\DF\46\40\00\FF\FF\00\00\7C\42\04\00\06\00\00\00\20\41\FF\FD\10\00\00\0F\7E\47\FF\FE\00\00\47\7F\FE\00\ED\C2\AE\3F\47\1C\01\00\7F\FF\EF\FF\46\DF\FC\00\00\40\FF\FF\42\7C\00\00\00\04\00\06\41\20\00\00\FD\FF\00\10\47\7E\0F\00", align 2

define hidden void @f180(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = call <4 x i32> @llvm.cttz.v4i32(<4 x i32> %v.1, i1 false)
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows180 = private constant [192 x i8] c"\00\00\00\E0\FF\FF\FF\F7\01\00\00\00\F8\FF\FF\FF\1D\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\E1\FE\7B\04\4E\4E\F2\8D\E0\A4\FE\C2\62\09\85\31\00\00\00\00\01\00\00\00\05\00\00\00\01\00\00\00\FF\FF\3F\00\FF\FF\FF\7F\0C\00\00\00\18\76\FC\BB\00\00\00\00\00\00\00\00\02\00\00\00\03\00\00\00\E0\00\00\00\F7\FF\FF\FF\00\00\00\01\FF\FF\FF\F8\00\00\00\1D\00\00\00\00\00\00\00\00\00\00\00\03\04\7B\FE\E1\8D\F2\4E\4E\C2\FE\A4\E0\31\85\09\62\00\00\00\00\00\00\00\01\00\00\00\05\00\00\00\01\00\3F\FF\FF\7F\FF\FF\FF\00\00\00\0C\BB\FC\76\18\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\03", align 16

define hidden void @f181(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = shufflevector <2 x double> %v.1, <2 x double> %v.1, <2 x i32> <i32 1, i32 3>
  %v.3 = shufflevector <2 x double> %v.2, <2 x double> %v.1, <2 x i32> <i32 0, i32 2>
  store <2 x double> %v.3, ptr %out, align 16
  ret void
}
@rows181 = private constant [256 x i8] c"\00\00\00\00\00\00\70\C0\01\00\00\00\00\00\F0\41\01\00\00\00\00\00\F0\41\00\00\00\00\00\00\70\C0\69\4A\FC\A4\3D\ED\F2\3F\6E\99\3C\28\27\78\84\C3\6E\99\3C\28\27\78\84\C3\69\4A\FC\A4\3D\ED\F2\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\43\00\00\00\00\00\00\E0\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\40\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\00\C0\70\00\00\00\00\00\00\41\F0\00\00\00\00\00\01\41\F0\00\00\00\00\00\01\C0\70\00\00\00\00\00\00\3F\F2\ED\3D\A4\FC\4A\69\C3\84\78\27\28\3C\99\6E\C3\84\78\27\28\3C\99\6E\3F\F2\ED\3D\A4\FC\4A\69\00\00\00\00\00\00\00\00\43\E0\00\00\00\00\00\00\43\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\40\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f182(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i32>, ptr %v.5, align 8
  store volatile <2 x i32> %v.4, ptr %scratch, align 64
  %v.7 = call <2 x i32> @llvm.masked.expandload.v2i32(ptr %scratch, <2 x i1> %v.2, <2 x i32> %v.6)
  %v.8 = trunc <2 x i32> %v.7 to <2 x i8>
  %v.9 = zext <2 x i8> %v.8 to <2 x i32>
  %v.10 = getelementptr i8, ptr %in, i32 24
  %v.11 = load <2 x i8>, ptr %v.10, align 2
  %v.12 = zext <2 x i8> %v.11 to <2 x i32>
  %v.13 = sub <2 x i32> %v.9, %v.12
  %v.14 = lshr <2 x i32> %v.13, <i32 8, i32 8>
  %v.15 = trunc <2 x i32> %v.14 to <2 x i8>
  store <2 x i8> %v.15, ptr %out, align 2
  ret void
}
@rows182 = private constant [256 x i8] c"\FF\FF\00\00\00\00\00\00\00\00\80\00\FF\FF\FE\FF\00\00\00\80\00\00\FC\FF\3F\09\FF\00\00\00\00\00\FF\FF\00\00\00\00\00\00\11\27\0B\8A\DF\45\73\D6\63\58\76\E4\49\8A\B1\19\67\A7\FF\00\00\00\00\00\FF\FF\00\00\00\00\00\00\08\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\E3\FF\FF\FF\00\00\00\00\FF\FF\00\00\00\00\00\00\0B\00\00\00\00\00\00\80\01\00\00\00\00\08\00\00\00\80\00\FF\00\00\00\00\FF\FF\00\00\00\00\00\00\00\80\00\00\FF\FE\FF\FF\80\00\00\00\FF\FC\00\00\3F\09\FF\00\00\00\00\00\FF\FF\00\00\00\00\00\00\8A\0B\27\11\D6\73\45\DF\E4\76\58\63\19\B1\8A\49\67\A7\FF\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\08\80\00\00\00\00\00\00\00\00\00\00\01\E3\FF\FF\FF\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\0B\80\00\00\00\00\00\00\01\00\00\08\00\00\80\00\FF\00\00\00\00", align 8

define hidden void @f183(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i17
  %v.6 = select i1 %v.2, i17 %v.5, i17 3
  %v.7 = or i17 %v.6, %v.5
  %v.8 = zext i17 %v.7 to i32
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows183 = private constant [144 x i8] c"\00\00\00\00\FF\7F\01\00\FF\7F\01\00\00\00\00\00\02\EB\00\00\03\EB\00\00\00\00\00\00\FC\FF\01\00\FF\FF\01\00\00\00\00\00\FF\FF\01\00\FF\FF\01\00\01\00\00\00\07\00\00\00\07\00\00\00\00\00\00\00\67\B3\00\00\67\B3\00\00\00\00\00\00\00\01\7F\FF\00\01\7F\FF\00\00\00\00\00\00\EB\02\00\00\EB\03\00\00\00\00\00\01\FF\FC\00\01\FF\FF\00\00\00\00\00\01\FF\FF\00\01\FF\FF\01\00\00\00\00\00\00\07\00\00\00\07\00\00\00\00\00\00\B3\67\00\00\B3\67", align 4

define hidden void @f184(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i3>
  store volatile <2 x i3> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <2 x i3>, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i3
  %v.7 = insertelement <2 x i3> %v.3, i3 %v.6, i32 0
  %v.8 = zext <2 x i3> %v.7 to <2 x i8>
  store <2 x i8> %v.8, ptr %out, align 1
  ret void
}
@rows184 = private constant [40 x i8] c"\04\00\04\04\00\03\04\02\02\04\07\04\00\00\04\01\04\01\01\04\04\00\04\04\00\03\04\02\02\04\07\04\00\00\04\01\04\01\01\04", align 1

define hidden void @f185(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = zext i1 %v.2 to i16
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = zext i1 %v.6 to i16
  %v.8 = mul i16 %v.3, %v.7
  %v.9 = ashr i16 %v.8, 1
  %v.10 = trunc i16 %v.9 to i1
  %v.11 = getelementptr i8, ptr %in, i32 2
  %v.12 = load i8, ptr %v.11, align 1
  %v.13 = trunc i8 %v.12 to i1
  %v.14 = sub i1 %v.10, %v.13
  %v.15 = sext i1 %v.14 to i8
  store i8 %v.15, ptr %out, align 1
  ret void
}
@rows185 = private constant [48 x i8] c"\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\00\00\00\00\00\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\00\00\00\00\00\FF\FF\FF\00\00\00", align 1

define hidden void @f186(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i16
  store volatile i16 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i16, ptr %scratch, align 1
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows186 = private constant [36 x i8] c"\35\35\00\A8\A8\FF\80\80\FF\80\80\FF\07\07\00\81\81\FF\35\00\35\A8\FF\A8\80\FF\80\80\FF\80\07\00\07\81\FF\81", align 1

define hidden void @f187(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = extractelement <8 x i16> %v.1, i8 %v.3
  %v.5 = getelementptr i8, ptr %in, i32 18
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = mul i16 %v.4, %v.6
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows187 = private constant [128 x i8] c"\0D\C6\FF\FF\00\C0\FF\FF\16\66\08\00\92\C9\FA\FF\03\00\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\31\0C\9B\0B\94\3E\E3\35\10\B6\3A\80\FD\60\36\69\04\00\C1\ED\10\12\00\00\00\00\00\00\00\00\00\00\C6\0D\FF\FF\C0\00\FF\FF\66\16\00\08\C9\92\FF\FA\03\00\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\0C\31\0B\9B\3E\94\35\E3\B6\10\80\3A\60\FD\69\36\04\00\ED\C1\12\10\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f188(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = sub <2 x i16> %v.1, %v.3
  store <2 x i16> %v.4, ptr %out, align 4
  ret void
}
@rows188 = private constant [96 x i8] c"\02\00\00\80\1D\2E\F0\FF\E5\D1\10\80\8E\02\4D\A9\E2\4F\9F\A5\AC\B2\AE\03\22\AD\21\00\FF\FE\C0\FF\23\AE\61\00\FF\7F\01\08\FF\FF\23\8B\00\80\DE\7C\00\02\80\00\2E\1D\FF\F0\D1\E5\80\10\02\8E\A9\4D\4F\E2\A5\9F\B2\AC\03\AE\AD\22\00\21\FE\FF\FF\C0\AE\23\00\61\7F\FF\08\01\FF\FF\8B\23\80\00\7C\DE", align 4

define hidden void @f189(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load volatile <2 x i8>, ptr %v.6, align 2
  %v.8 = trunc <2 x i8> %v.7 to <2 x i1>
  %v.9 = call <2 x i1> @llvm.fshl.v2i1(<2 x i1> %v.2, <2 x i1> %v.5, <2 x i1> %v.8)
  %v.10 = getelementptr i8, ptr %in, i32 8
  %v.11 = load <2 x i16>, ptr %v.10, align 4
  %v.12 = getelementptr i8, ptr %in, i32 12
  %v.13 = load <2 x i16>, ptr %v.12, align 4
  %v.14 = select <2 x i1> %v.9, <2 x i16> %v.11, <2 x i16> %v.13
  store <2 x i16> %v.14, ptr %out, align 4
  ret void
}
@rows189 = private constant [160 x i8] c"\FF\00\00\FF\FF\00\00\00\FF\FF\00\FC\C1\6B\03\00\FF\FF\03\00\FF\FF\00\00\00\FF\00\00\ED\F1\1D\83\61\A3\E3\6B\ED\F1\1D\83\FF\00\FF\FF\FF\00\00\00\00\80\FF\1F\FF\7F\00\80\00\80\00\80\FF\00\00\00\00\FF\00\00\02\00\03\00\CE\67\00\80\02\00\00\80\FF\00\00\FF\FF\00\00\00\FF\FF\FC\00\6B\C1\00\03\FF\FF\00\03\FF\FF\00\00\00\FF\00\00\F1\ED\83\1D\A3\61\6B\E3\F1\ED\83\1D\FF\00\FF\FF\FF\00\00\00\80\00\1F\FF\7F\FF\80\00\80\00\80\00\FF\00\00\00\00\FF\00\00\00\02\00\03\67\CE\80\00\00\02\80\00", align 4

define hidden void @f190(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i32>, ptr %v.3, align 1
  %v.5 = select <2 x i1> %v.2, <2 x i32> <i32 2147483647, i32 2147483647>, <2 x i32> %v.4
  store <2 x i32> %v.5, ptr %out, align 1
  ret void
}
@rows190 = private constant [144 x i8] c"\01\01\00\00\00\00\FF\FF\00\00\FF\FF\FF\7F\FF\FF\FF\7F\00\01\D6\62\70\60\C0\C9\0C\02\D6\62\70\60\FF\FF\FF\7F\00\00\00\00\01\00\50\AF\87\E4\00\00\01\00\50\AF\87\E4\00\01\FF\FF\FF\7F\05\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\01\01\00\00\00\00\00\00\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\00\01\60\70\62\D6\02\0C\C9\C0\60\70\62\D6\7F\FF\FF\FF\00\00\00\01\00\00\E4\87\AF\50\00\01\00\00\E4\87\AF\50\00\01\7F\FF\FF\FF\00\00\00\05\7F\FF\FF\FF\7F\FF\FF\FF", align 1

define hidden void @f191(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <4 x i64>, ptr %v.2, align 1
  %v.4 = shufflevector <4 x i64> %v.1, <4 x i64> %v.3, <4 x i32> <i32 4, i32 5, i32 6, i32 7>
  %v.5 = srem <4 x i64> %v.4, <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>
  %v.6 = call <4 x i64> @llvm.sadd.sat.v4i64(<4 x i64> %v.5, <4 x i64> %v.4)
  store <4 x i64> %v.6, ptr %out, align 1
  ret void
}
@rows191 = private constant [576 x i8] c"\00\00\00\00\00\00\00\80\08\00\00\00\00\00\00\00\CD\5D\41\63\DC\0C\73\F4\01\00\00\00\04\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\6F\A4\E5\5B\79\FD\F5\77\00\00\00\00\00\00\80\00\FE\FF\FF\FF\FF\FF\FF\FF\FE\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\01\C3\E4\0E\96\AE\9D\0C\A1\B9\F5\16\25\0A\2F\97\B6\A6\C4\F0\3D\3F\1C\97\02\9A\B9\67\42\9B\B5\46\42\5B\F9\84\DF\E5\4C\9B\8B\97\62\7B\FA\EB\BB\BB\79\30\D3\DB\04\23\58\BB\10\34\97\06\4B\6D\2E\1B\3A\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\60\A6\B7\09\46\B0\76\21\68\2E\0D\96\DA\5C\36\74\63\30\1E\94\D6\C1\E4\88\08\00\00\00\00\00\00\00\88\C0\50\E3\C2\EB\3F\A0\05\00\00\00\00\00\00\00\01\00\00\00\00\00\02\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\3F\01\80\00\00\00\00\00\00\02\00\00\00\00\00\04\00\00\00\00\00\00\00\00\80\FE\FF\FF\FF\FF\FF\FF\7F\02\00\01\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\F4\73\0C\DC\63\41\5D\CD\00\00\00\04\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\77\F5\FD\79\5B\E5\A4\6F\00\80\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\01\FE\7F\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\A1\0C\9D\AE\96\0E\E4\C3\B6\97\2F\0A\25\16\F5\B9\02\97\1C\3F\3D\F0\C4\A6\42\46\B5\9B\42\67\B9\9A\8B\9B\4C\E5\DF\84\F9\5B\79\BB\BB\EB\FA\7B\62\97\10\BB\58\23\04\DB\D3\30\3A\1B\2E\6D\4B\06\97\34\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\21\76\B0\46\09\B7\A6\60\74\36\5C\DA\96\0D\2E\68\88\E4\C1\D6\94\1E\30\63\00\00\00\00\00\00\00\08\A0\3F\EB\C2\E3\50\C0\88\00\00\00\00\00\00\00\05\00\02\00\00\00\00\00\01\80\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\80\01\00\04\00\00\00\00\00\02\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\01\00\02", align 1

define hidden void @f192(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 8
  %v.4 = sub <4 x i16> %v.1, %v.3
  store <4 x i16> %v.4, ptr %out, align 8
  ret void
}
@rows192 = private constant [144 x i8] c"\03\00\65\D5\FF\7F\00\80\F8\FF\FF\FF\FF\7F\FF\7F\0B\00\66\D5\00\00\01\00\47\9A\B4\6B\56\29\9E\68\16\3F\74\18\47\ED\35\65\31\5B\40\53\0F\3C\69\03\FE\FF\03\00\00\80\00\80\FF\35\0C\00\01\00\47\9D\FF\C9\F7\FF\FF\7F\B9\E2\00\03\D5\65\7F\FF\80\00\FF\F8\FF\FF\7F\FF\7F\FF\00\0B\D5\66\00\00\00\01\9A\47\6B\B4\29\56\68\9E\3F\16\18\74\ED\47\65\35\5B\31\53\40\3C\0F\03\69\FF\FE\00\03\80\00\80\00\35\FF\00\0C\00\01\9D\47\C9\FF\FF\F7\7F\FF\E2\B9", align 8

define hidden void @f193(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = call <2 x i8> @llvm.abs.v2i8(<2 x i8> %v.1, i1 false)
  %v.3 = urem <2 x i8> %v.2, %v.1
  %v.4 = and <2 x i8> %v.3, %v.1
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows193 = private constant [32 x i8] c"\81\F6\01\02\84\E9\04\01\80\80\00\00\FF\80\01\00\81\F6\01\02\84\E9\04\01\80\80\00\00\FF\80\01\00", align 1

define hidden void @f194(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = call { <2 x i8>, <2 x i1> } @llvm.ssub.with.overflow.v2i8(<2 x i8> %v.1, <2 x i8> <i8 64, i8 3>)
  %v.3 = extractvalue { <2 x i8>, <2 x i1> } %v.2, 0
  %v.4 = call <2 x i8> @llvm.abs.v2i8(<2 x i8> %v.3, i1 false)
  %v.5 = sub <2 x i8> %v.4, <i8 -118, i8 -118>
  %v.6 = shufflevector <2 x i8> %v.5, <2 x i8> %v.4, <2 x i32> <i32 1, i32 1>
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = insertelement <2 x i8> %v.6, i8 1, i32 %v.8
  %v.10 = call <2 x i8> @llvm.sshl.sat.v2i8(<2 x i8> %v.9, <2 x i8> <i8 7, i8 5>)
  store <2 x i8> %v.10, ptr %out, align 2
  ret void
}
@rows194 = private constant [96 x i8] c"\FC\7F\00\00\01\00\00\00\80\20\00\00\08\4A\00\00\01\00\00\00\80\20\00\00\FF\7F\00\00\01\00\00\00\80\20\00\00\80\0F\00\00\01\00\00\00\80\20\00\00\FC\7F\00\00\00\00\00\01\80\20\00\00\08\4A\00\00\00\00\00\01\80\20\00\00\FF\7F\00\00\00\00\00\01\80\20\00\00\80\0F\00\00\00\00\00\01\80\20\00\00", align 4

define hidden void @f195(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = mul i64 %v.1, %v.1
  %v.3 = call i64 @llvm.smax.i64(i64 %v.2, i64 %v.1)
  %v.4 = call i64 @llvm.abs.i64(i64 %v.3, i1 false)
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows195 = private constant [192 x i8] c"\00\00\00\00\00\00\C0\FF\00\00\00\00\00\00\00\00\5F\DC\B1\67\87\DF\01\F7\41\6B\11\EB\18\89\42\70\01\00\01\00\00\00\00\00\01\00\02\00\01\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\24\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\01\DF\87\67\B1\DC\5F\70\42\89\18\EB\11\6B\41\00\00\00\00\00\01\00\01\00\00\00\01\00\02\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\24\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01", align 1

define hidden void @f196(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x i32>, ptr %v.2, align 4
  %v.4 = call <1 x i32> @llvm.fshr.v1i32(<1 x i32> %v.1, <1 x i32> %v.3, <1 x i32> <i32 4>)
  %v.5 = trunc <1 x i32> %v.4 to <1 x i8>
  store <1 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows196 = private constant [144 x i8] c"\FF\FF\FF\7F\00\00\00\80\00\00\00\00\37\E8\3F\E8\20\2C\31\DB\C2\00\00\00\0B\0B\80\05\FF\FF\FF\FF\FF\00\00\00\FC\FF\FF\FF\FF\FE\FF\FF\EF\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\80\00\00\00\00\00\00\00\E8\3F\E8\37\DB\31\2C\20\C2\00\00\00\05\80\0B\0B\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FC\FF\FF\FE\FF\EF\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00", align 4

define hidden void @f197(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = shl i128 %v.1, 127
  store i128 %v.2, ptr %out, align 1
  ret void
}
@rows197 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B6\ED\C0\63\43\C2\59\C3\03\E5\9F\47\E4\37\DE\AC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\AC\DE\37\E4\47\9F\E5\03\C3\59\C2\43\63\C0\ED\B6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f198(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = bitcast <8 x i8> %v.1 to i64
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows198 = private constant [96 x i8] c"\F5\F7\80\80\80\03\01\40\F5\F7\80\80\80\03\01\40\40\01\03\80\80\80\F7\F5\E5\10\09\D3\1A\D0\65\01\E5\10\09\D3\1A\D0\65\01\01\65\D0\1A\D3\09\10\E5\F5\F7\80\80\80\03\01\40\40\01\03\80\80\80\F7\F5\F5\F7\80\80\80\03\01\40\E5\10\09\D3\1A\D0\65\01\01\65\D0\1A\D3\09\10\E5\E5\10\09\D3\1A\D0\65\01", align 1

define hidden void @f199(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 1
  %v.4 = shufflevector <4 x i32> %v.1, <4 x i32> %v.3, <4 x i32> <i32 0, i32 0, i32 3, i32 3>
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <4 x i32>, ptr %v.5, align 1
  %v.7 = ashr <4 x i32> %v.4, %v.6
  %v.8 = getelementptr i8, ptr %in, i32 48
  %v.9 = load <4 x i32>, ptr %v.8, align 1
  %v.10 = shufflevector <4 x i32> %v.7, <4 x i32> %v.9, <2 x i32> <i32 0, i32 0>
  store <2 x i32> %v.10, ptr %out, align 1
  ret void
}
@rows199 = private constant [432 x i8] c"\00\00\00\80\FF\FF\FF\7F\5F\15\B4\37\00\00\00\80\FF\FF\FF\FF\D5\8D\51\7E\0B\00\00\00\04\00\00\00\06\00\00\00\0D\00\00\00\1F\00\00\00\1F\00\00\00\01\80\00\00\85\F9\CD\A4\00\00\F0\FF\FF\FF\FF\FF\00\00\00\FE\00\00\00\FE\74\EA\9B\7C\29\41\10\AF\25\EE\06\D5\E8\D1\E4\45\3D\99\3E\70\5D\53\6A\3C\6D\A6\96\9F\53\3F\CE\33\1E\00\00\00\1F\00\00\00\1F\00\00\00\1F\00\00\00\31\4C\C3\9E\41\FD\16\27\DD\3B\7D\75\65\FF\AE\01\01\00\00\00\01\00\00\00\7F\FF\FF\FF\EA\44\1B\22\00\00\00\00\00\00\00\04\00\00\80\FF\00\01\00\00\01\00\00\00\00\00\00\80\0F\00\00\00\1F\00\00\00\1F\00\00\00\1D\00\00\00\FF\FF\FF\7F\DA\9B\3E\BA\FF\FE\FF\FF\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\37\B4\15\5F\80\00\00\00\FF\FF\FF\FF\7E\51\8D\D5\00\00\00\0B\00\00\00\04\00\00\00\06\00\00\00\0D\00\00\00\1F\00\00\00\1F\00\00\80\01\A4\CD\F9\85\FF\F0\00\00\FF\FF\FF\FF\FE\00\00\00\FE\00\00\00\7C\9B\EA\74\AF\10\41\29\D5\06\EE\25\45\E4\D1\E8\70\3E\99\3D\3C\6A\53\5D\9F\96\A6\6D\33\CE\3F\53\00\00\00\1E\00\00\00\1F\00\00\00\1F\00\00\00\1F\9E\C3\4C\31\27\16\FD\41\75\7D\3B\DD\01\AE\FF\65\00\00\00\01\00\00\00\01\FF\FF\FF\7F\22\1B\44\EA\00\00\00\00\04\00\00\00\FF\80\00\00\00\00\01\00\00\00\00\01\80\00\00\00\00\00\00\0F\00\00\00\1F\00\00\00\1F\00\00\00\1D\7F\FF\FF\FF\BA\3E\9B\DA\FF\FF\FE\FF\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f200(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  store volatile double %v.1, ptr %scratch, align 64
  %v.2 = load volatile double, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <4 x double>, ptr %v.3, align 1
  %v.5 = extractelement <4 x double> %v.4, i16 0
  store double %v.2, ptr %out, align 1
  %v.6 = getelementptr i8, ptr %out, i32 8
  store double %v.5, ptr %v.6, align 1
  ret void
}
@rows200 = private constant [336 x i8] c"\E9\82\80\46\97\D9\23\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\17\C0\00\00\00\00\00\00\E0\3F\E9\82\80\46\97\D9\23\C0\00\00\00\00\00\00\F0\BF\AB\21\1A\39\D7\74\16\40\8D\06\90\E2\B3\F3\EB\3F\80\8A\94\08\6A\93\FC\3F\87\9F\FB\B1\A9\62\22\40\EE\7F\A0\9D\81\4B\13\C0\AB\21\1A\39\D7\74\16\40\8D\06\90\E2\B3\F3\EB\3F\00\00\00\00\00\00\08\40\65\1B\02\CF\39\0D\29\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\08\40\FF\FF\FF\FF\FF\FF\EF\7F\00\00\00\00\00\00\08\40\65\1B\02\CF\39\0D\29\40\C0\23\D9\97\46\80\82\E9\BF\F0\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\C0\17\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\C0\23\D9\97\46\80\82\E9\BF\F0\00\00\00\00\00\00\40\16\74\D7\39\1A\21\AB\3F\EB\F3\B3\E2\90\06\8D\3F\FC\93\6A\08\94\8A\80\40\22\62\A9\B1\FB\9F\87\C0\13\4B\81\9D\A0\7F\EE\40\16\74\D7\39\1A\21\AB\3F\EB\F3\B3\E2\90\06\8D\40\08\00\00\00\00\00\00\40\29\0D\39\CF\02\1B\65\BF\F0\00\00\00\00\00\00\40\08\00\00\00\00\00\00\7F\EF\FF\FF\FF\FF\FF\FF\40\08\00\00\00\00\00\00\40\29\0D\39\CF\02\1B\65", align 1

define hidden void @f201(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i42
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i42
  %v.6 = and i42 %v.2, %v.5
  %v.7 = icmp sgt i42 %v.6, %v.5
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load i64, ptr %v.8, align 8
  %v.10 = trunc i64 %v.9 to i45
  br i1 %v.7, label %arm.11, label %after.12
arm.11:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.12
after.12:
  %v.13 = phi i45 [ %v.10, %arm.11 ], [ -3, %entry ]
  %v.14 = zext i45 %v.13 to i64
  store i64 %v.14, ptr %out, align 8
  ret void
}
@rows201 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\C2\2B\BA\9F\A6\02\00\00\7D\2B\53\08\25\01\00\00\BB\91\BC\51\7A\0A\00\00\FD\FF\FF\FF\FF\1F\00\00\FF\FF\FF\FF\FF\01\00\00\DC\EE\25\BD\53\02\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\90\7C\BD\FE\DF\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\1F\00\00\FD\FF\FF\FF\FF\03\00\00\00\00\00\00\00\02\00\00\01\00\00\08\00\00\00\00\FD\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\02\A6\9F\BA\2B\C2\00\00\01\25\08\53\2B\7D\00\00\0A\7A\51\BC\91\BB\00\00\1F\FF\FF\FF\FF\FD\00\00\01\FF\FF\FF\FF\FF\00\00\02\53\BD\25\EE\DC\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\01\DF\FE\BD\7C\90\00\00\02\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\05\00\00\1F\FF\FF\FF\FF\FD\00\00\03\FF\FF\FF\FF\FD\00\00\02\00\00\00\00\00\00\00\00\00\08\00\00\01\00\00\1F\FF\FF\FF\FF\FD", align 8

define hidden void @f202(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = trunc <1 x i16> %v.1 to <1 x i15>
  %v.3 = call <1 x i15> @llvm.smax.v1i15(<1 x i15> %v.2, <1 x i15> <i15 5>)
  %v.4 = and <1 x i15> %v.3, <i15 5>
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load <1 x i16>, ptr %v.5, align 2
  %v.7 = trunc <1 x i16> %v.6 to <1 x i15>
  %v.8 = shufflevector <1 x i15> %v.4, <1 x i15> %v.7, <2 x i32> <i32 0, i32 1>
  %v.9 = sext <2 x i15> %v.8 to <2 x i16>
  store <2 x i16> %v.9, ptr %out, align 4
  ret void
}
@rows202 = private constant [64 x i8] c"\00\C0\00\00\05\00\00\00\38\3D\3B\2E\00\00\3B\2E\E0\FF\06\DE\05\00\06\DE\FE\FF\FD\FF\05\00\FD\FF\C0\00\00\00\00\05\00\00\3D\38\2E\3B\00\00\2E\3B\FF\E0\DE\06\00\05\DE\06\FF\FE\FF\FD\00\05\FF\FD", align 2

define hidden void @f203(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = and <1 x i8> %v.1, <i8 7>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = insertelement <1 x i8> %v.2, i8 %v.4, i8 0
  store <1 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows203 = private constant [36 x i8] c"\01\C1\C1\32\9C\9C\80\04\04\FF\08\08\06\01\01\54\21\21\01\C1\C1\32\9C\9C\80\04\04\FF\08\08\06\01\01\54\21\21", align 1

define hidden void @f204(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 8
  %v.4 = fsub double %v.1, %v.3
  store double %v.4, ptr %out, align 8
  ret void
}
@rows204 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\9F\40\AE\83\21\FC\AA\CB\67\C0\3A\18\C2\AF\BA\7C\A1\40\1C\8D\DC\D6\EA\84\7E\41\9E\D9\0D\9C\01\52\14\C1\82\C4\4C\DD\32\D6\7E\41\00\00\00\00\00\00\08\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\10\40\C5\C8\46\89\B6\D9\6E\40\39\0C\1E\8B\FB\81\FA\BF\DD\04\5D\80\BA\0E\6F\40\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\14\40\4B\7C\43\73\D6\87\6E\40\BE\EA\7E\2B\DD\E6\63\40\1A\23\89\8F\F2\41\55\40\40\9F\FF\FF\FF\FF\FF\FF\C0\67\CB\AA\FC\21\83\AE\40\A1\7C\BA\AF\C2\18\3A\41\7E\84\EA\D6\DC\8D\1C\C1\14\52\01\9C\0D\D9\9E\41\7E\D6\32\DD\4C\C4\82\40\08\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\10\00\00\00\00\00\00\40\6E\D9\B6\89\46\C8\C5\BF\FA\81\FB\8B\1E\0C\39\40\6F\0E\BA\80\5D\04\DD\40\08\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\40\14\00\00\00\00\00\00\40\6E\87\D6\73\43\7C\4B\40\63\E6\DD\2B\7E\EA\BE\40\55\41\F2\8F\89\23\1A", align 8

define hidden void @f205(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load float, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load float, ptr %v.5, align 4
  %v.7 = select i1 %v.2, float %v.4, float %v.6
  store float %v.7, ptr %out, align 4
  ret void
}
@rows205 = private constant [192 x i8] c"\01\00\00\80\AB\B7\A0\42\00\00\00\C7\AB\B7\A0\42\E7\53\CE\16\66\1B\1F\40\FE\1C\A7\BF\66\1B\1F\40\FF\FF\FF\7F\00\00\00\DF\00\00\80\3F\00\00\00\DF\FF\FF\FF\FF\01\00\80\59\43\AD\32\3F\01\00\80\59\04\00\00\00\00\00\00\3F\00\00\00\BF\00\00\00\BF\FF\FF\FF\FF\E0\6E\3C\41\41\90\44\C3\E0\6E\3C\41\80\00\00\01\42\A0\B7\AB\C7\00\00\00\42\A0\B7\AB\16\CE\53\E7\40\1F\1B\66\BF\A7\1C\FE\40\1F\1B\66\7F\FF\FF\FF\DF\00\00\00\3F\80\00\00\DF\00\00\00\FF\FF\FF\FF\59\80\00\01\3F\32\AD\43\59\80\00\01\00\00\00\04\3F\00\00\00\BF\00\00\00\BF\00\00\00\FF\FF\FF\FF\41\3C\6E\E0\C3\44\90\41\41\3C\6E\E0", align 4

define hidden void @f206(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = call i16 @llvm.ctlz.i16(i16 %v.1, i1 true)
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = sub i16 %v.2, %v.4
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows206 = private constant [72 x i8] c"\01\00\00\80\0F\80\7E\C0\D5\DD\2B\22\00\80\F5\04\0B\FB\0B\00\FF\7F\0D\80\01\00\04\00\0B\00\00\80\FF\FF\01\00\00\01\80\00\80\0F\C0\7E\DD\D5\22\2B\80\00\04\F5\FB\0B\00\0B\7F\FF\80\0D\00\01\00\04\00\0B\80\00\FF\FF\00\01", align 2

define hidden void @f207(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = extractelement <1 x i1> <i1 false>, i32 0
  %v.2 = zext i1 %v.1 to i8
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows207 = private constant [12 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f208(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %scratch, i32 4
  store volatile i32 %v.1, ptr %v.2, align 4
  %v.3 = cmpxchg ptr %v.2, i32 129, i32 %v.1 seq_cst seq_cst
  %v.4 = extractvalue { i32, i1 } %v.3, 0
  %v.5 = load volatile i32, ptr %v.2, align 4
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows208 = private constant [96 x i8] c"\75\80\49\64\75\80\49\64\D6\63\8D\3E\D6\63\8D\3E\09\00\00\00\09\00\00\00\01\00\00\00\01\00\00\00\04\00\00\00\04\00\00\00\F6\FF\FF\FF\F6\FF\FF\FF\64\49\80\75\64\49\80\75\3E\8D\63\D6\3E\8D\63\D6\00\00\00\09\00\00\00\09\00\00\00\01\00\00\00\01\00\00\00\04\00\00\00\04\FF\FF\FF\F6\FF\FF\FF\F6", align 1

define hidden void @f209(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <3 x i16>, ptr %in, align 8
  %v.2 = call i16 @llvm.vector.reduce.umax.v3i16(<3 x i16> %v.1)
  %v.3 = icmp sle i16 %v.2, -32768
  %v.4 = and i1 %v.3, %v.3
  %v.5 = sext i1 %v.4 to i2
  %v.6 = getelementptr i8, ptr %in, i32 6
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i1
  %v.9 = sext i1 %v.8 to i2
  %v.10 = add i2 %v.5, %v.9
  %v.11 = call i2 @llvm.smax.i2(i2 %v.10, i2 -1)
  %v.12 = call i2 @llvm.smin.i2(i2 %v.11, i2 0)
  %v.13 = trunc i2 %v.12 to i1
  %v.14 = getelementptr i8, ptr %in, i32 8
  %v.15 = load <3 x i8>, ptr %v.14, align 4
  %v.16 = trunc <3 x i8> %v.15 to <3 x i1>
  %v.17 = getelementptr i8, ptr %in, i32 12
  %v.18 = load <3 x i8>, ptr %v.17, align 4
  %v.19 = trunc <3 x i8> %v.18 to <3 x i1>
  br i1 %v.13, label %arm.20, label %after.21
arm.20:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.21
after.21:
  %v.22 = phi <3 x i1> [ %v.16, %arm.20 ], [ %v.19, %entry ]
  %v.23 = getelementptr i8, ptr %in, i32 16
  %v.24 = load <3 x i16>, ptr %v.23, align 8
  %v.25 = select <3 x i1> %v.22, <3 x i16> %v.24, <3 x i16> %v.1
  store <3 x i16> %v.25, ptr %out, align 8
  ret void
}
@rows209 = private constant [256 x i8] c"\0F\00\00\80\02\00\00\00\00\00\01\00\01\00\01\00\FF\EF\52\00\00\80\0F\00\00\80\00\80\00\00\00\00\36\19\E3\37\40\24\01\00\00\01\01\00\00\00\01\00\76\B2\F2\72\6B\7E\36\19\F2\72\6B\7E\00\00\00\00\FE\FF\01\20\8E\61\00\00\00\01\00\00\01\00\00\00\FF\FF\00\00\BF\FF\FF\FF\01\20\8E\61\00\00\00\00\00\80\FF\7F\F8\C2\01\00\00\01\01\00\01\00\00\00\00\80\FF\FF\F7\C2\00\80\FF\FF\F7\C2\00\00\00\00\00\0F\80\00\00\02\00\00\00\00\01\00\01\00\01\00\EF\FF\00\52\80\00\00\0F\80\00\80\00\00\00\00\00\19\36\37\E3\24\40\01\00\00\01\01\00\00\00\01\00\B2\76\72\F2\7E\6B\19\36\72\F2\7E\6B\00\00\00\00\FF\FE\20\01\61\8E\00\00\00\01\00\00\01\00\00\00\FF\FF\00\00\FF\BF\FF\FF\20\01\61\8E\00\00\00\00\80\00\7F\FF\C2\F8\01\00\00\01\01\00\01\00\00\00\80\00\FF\FF\C2\F7\80\00\FF\FF\C2\F7\00\00\00\00", align 8

define hidden void @f210(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <8 x i64>, ptr %in, align 1
  %v.2 = trunc <8 x i64> %v.1 to <8 x i45>
  store volatile <8 x i45> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <8 x i45>, ptr %scratch, align 1
  %v.4 = zext <8 x i45> %v.3 to <8 x i64>
  store <8 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows210 = private constant [512 x i8] c"\FE\FF\FF\FF\FF\1F\00\00\80\FF\FF\FF\FF\1F\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\1F\00\00\80\FF\FF\FF\FF\1F\00\00\FA\A6\5E\D1\29\07\00\00\FE\FF\FF\FF\FF\1F\00\00\80\FF\FF\FF\FF\1F\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\1F\00\00\80\FF\FF\FF\FF\1F\00\00\FA\A6\5E\D1\29\07\00\00\3A\67\BC\4F\52\1C\00\00\35\F1\0A\FF\E3\1A\00\00\A0\3D\91\9B\15\01\00\00\DD\20\80\BC\5D\19\00\00\D0\2A\8C\0C\89\1A\00\00\B4\26\CD\51\0A\07\00\00\3A\D2\5C\D8\A8\15\00\00\14\44\5C\A6\3D\00\00\00\3A\67\BC\4F\52\1C\00\00\35\F1\0A\FF\E3\1A\00\00\A0\3D\91\9B\15\01\00\00\DD\20\80\BC\5D\19\00\00\D0\2A\8C\0C\89\1A\00\00\B4\26\CD\51\0A\07\00\00\3A\D2\5C\D8\A8\15\00\00\14\44\5C\A6\3D\00\00\00\00\00\1F\FF\FF\FF\FF\FE\00\00\1F\FF\FF\FF\FF\80\00\00\00\00\00\00\00\01\00\00\0F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\1F\FF\FF\FF\FF\80\00\00\1F\FF\FF\FF\FF\80\00\00\07\29\D1\5E\A6\FA\00\00\1F\FF\FF\FF\FF\FE\00\00\1F\FF\FF\FF\FF\80\00\00\00\00\00\00\00\01\00\00\0F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\1F\FF\FF\FF\FF\80\00\00\1F\FF\FF\FF\FF\80\00\00\07\29\D1\5E\A6\FA\00\00\1C\52\4F\BC\67\3A\00\00\1A\E3\FF\0A\F1\35\00\00\01\15\9B\91\3D\A0\00\00\19\5D\BC\80\20\DD\00\00\1A\89\0C\8C\2A\D0\00\00\07\0A\51\CD\26\B4\00\00\15\A8\D8\5C\D2\3A\00\00\00\3D\A6\5C\44\14\00\00\1C\52\4F\BC\67\3A\00\00\1A\E3\FF\0A\F1\35\00\00\01\15\9B\91\3D\A0\00\00\19\5D\BC\80\20\DD\00\00\1A\89\0C\8C\2A\D0\00\00\07\0A\51\CD\26\B4\00\00\15\A8\D8\5C\D2\3A\00\00\00\3D\A6\5C\44\14", align 1

define hidden void @f211(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 1
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = call { <3 x i1>, <3 x i1> } @llvm.sadd.with.overflow.v3i1(<3 x i1> %v.2, <3 x i1> <i1 false, i1 false, i1 false>)
  %v.4 = extractvalue { <3 x i1>, <3 x i1> } %v.3, 1
  %v.5 = zext <3 x i1> %v.4 to <3 x i8>
  store <3 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows211 = private constant [48 x i8] c"\01\01\00\00\00\00\00\00\01\00\00\00\00\00\01\00\00\00\00\01\01\00\00\00\01\01\00\00\00\00\00\00\01\00\00\00\00\00\01\00\00\00\00\01\01\00\00\00", align 1

define hidden void @f212(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i33
  %v.3 = srem i33 %v.2, -4294967296
  %v.4 = zext i33 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows212 = private constant [192 x i8] c"\A7\DE\3A\AA\01\00\00\00\A7\DE\3A\AA\01\00\00\00\0C\91\EE\43\01\00\00\00\0C\91\EE\43\01\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\53\9C\41\35\00\00\00\00\53\9C\41\35\00\00\00\00\00\00\00\01\AA\3A\DE\A7\00\00\00\01\AA\3A\DE\A7\00\00\00\01\43\EE\91\0C\00\00\00\01\43\EE\91\0C\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\35\41\9C\53\00\00\00\00\35\41\9C\53", align 8

define hidden void @f213(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <6 x i8>, ptr %in, align 1
  %v.2 = trunc <6 x i8> %v.1 to <6 x i1>
  %v.3 = call i1 @llvm.vector.reduce.add.v6i1(<6 x i1> %v.2)
  %v.4 = sext i1 %v.3 to i32
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows213 = private constant [60 x i8] c"\FF\00\00\FF\FF\00\FF\FF\FF\FF\00\00\00\00\FF\FF\00\00\00\00\00\00\00\FF\00\FF\00\00\00\00\FF\00\00\FF\FF\00\FF\FF\FF\FF\00\00\00\00\FF\FF\00\00\00\00\00\00\00\FF\00\FF\00\00\00\00", align 1

define hidden void @f214(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = insertelement <4 x i64> %v.1, i64 %v.3, i32 1
  store <4 x i64> %v.4, ptr %out, align 32
  ret void
}
@rows214 = private constant [576 x i8] c"\00\00\00\00\00\00\00\80\2B\4B\49\52\72\B3\3A\76\01\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\79\73\90\28\03\0F\95\68\F4\15\27\BF\4E\7C\50\62\69\1D\E4\AC\A8\BF\5D\A9\98\B5\F8\8D\EF\9D\DD\88\5D\D7\16\E8\A6\61\6B\3D\79\73\90\28\03\0F\95\68\5D\D7\16\E8\A6\61\6B\3D\69\1D\E4\AC\A8\BF\5D\A9\98\B5\F8\8D\EF\9D\DD\88\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\76\3A\B3\72\52\49\4B\2B\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\01\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\68\95\0F\03\28\90\73\79\62\50\7C\4E\BF\27\15\F4\A9\5D\BF\A8\AC\E4\1D\69\88\DD\9D\EF\8D\F8\B5\98\3D\6B\61\A6\E8\16\D7\5D\68\95\0F\03\28\90\73\79\3D\6B\61\A6\E8\16\D7\5D\A9\5D\BF\A8\AC\E4\1D\69\88\DD\9D\EF\8D\F8\B5\98\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\08\00\00\00\00\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f215(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = sub i8 %v.1, %v.1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = mul i8 %v.2, %v.4
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows215 = private constant [36 x i8] c"\09\7F\00\2D\74\00\7F\1F\00\04\EF\00\02\04\00\CB\10\00\09\7F\00\2D\74\00\7F\1F\00\04\EF\00\02\04\00\CB\10\00", align 1

define hidden void @f216(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 8
  %v.2 = trunc <8 x i8> %v.1 to <8 x i1>
  %v.3 = call i1 @llvm.vector.reduce.add.v8i1(<8 x i1> %v.2)
  %v.4 = select i1 %v.3, i32 -1, i32 -2147483648
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows216 = private constant [64 x i8] c"\01\01\00\00\01\01\00\01\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\80\00\00\00\00\01\01\00\00\01\01\00\01\FF\FF\FF\FF\00\00\00\00\00\00\00\00\01\00\01\00\80\00\00\00\00\00\00\00", align 8

define hidden void @f217(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x double>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 17
  %v.6 = load <2 x double>, ptr %v.5, align 1
  %v.7 = select i1 %v.2, <2 x double> %v.4, <2 x double> %v.6
  store <2 x double> %v.7, ptr %out, align 1
  ret void
}
@rows217 = private constant [392 x i8] c"\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\E0\BF\01\00\00\00\00\00\E0\BF\00\00\00\00\00\00\F0\BF\01\00\00\00\00\00\E0\BF\00\00\00\00\00\00\F0\BF\00\A3\79\65\DC\79\18\F8\BF\8C\28\A6\FF\43\51\4B\44\F4\72\63\5C\57\57\62\41\09\F2\5B\7D\7E\80\E1\BF\F4\72\63\5C\57\57\62\41\09\F2\5B\7D\7E\80\E1\BF\00\01\00\00\00\00\00\F0\BF\00\00\00\00\00\00\14\40\77\74\E3\09\8E\4F\D2\3F\00\00\00\00\00\00\F0\7F\77\74\E3\09\8E\4F\D2\3F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\40\C3\00\00\00\00\00\00\0E\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\BF\00\80\00\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\BF\E0\00\00\00\00\00\01\BF\F0\00\00\00\00\00\00\BF\E0\00\00\00\00\00\01\BF\F0\00\00\00\00\00\00\00\BF\F8\18\79\DC\65\79\A3\44\4B\51\43\FF\A6\28\8C\41\62\57\57\5C\63\72\F4\BF\E1\80\7E\7D\5B\F2\09\41\62\57\57\5C\63\72\F4\BF\E1\80\7E\7D\5B\F2\09\00\BF\F0\00\00\00\00\00\01\40\14\00\00\00\00\00\00\3F\D2\4F\8E\09\E3\74\77\7F\F0\00\00\00\00\00\00\3F\D2\4F\8E\09\E3\74\77\7F\F0\00\00\00\00\00\00\00\C3\40\00\00\00\00\00\00\40\0E\00\00\00\00\00\00\80\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00", align 1

define hidden void @f218(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = trunc i128 %v.1 to i65
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i128, ptr %v.3, align 1
  %v.5 = trunc i128 %v.4 to i65
  %v.6 = xor i65 %v.2, %v.5
  %v.7 = zext i65 %v.6 to i128
  store i128 %v.7, ptr %out, align 1
  ret void
}
@rows218 = private constant [576 x i8] c"\00\00\00\00\00\E0\FF\FF\01\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\00\5B\78\4A\17\6C\49\67\6C\00\00\00\00\00\00\00\00\CC\CF\BC\AB\0A\00\A3\72\00\00\00\00\00\00\00\00\97\B7\F6\BC\66\49\C4\1E\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FB\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\1F\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\6C\67\49\6C\17\4A\78\5B\00\00\00\00\00\00\00\00\72\A3\00\0A\AB\BC\CF\CC\00\00\00\00\00\00\00\00\1E\C4\49\66\BC\F6\B7\97\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FB\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FB", align 1

define hidden void @f219(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <2 x i16>, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile i32, ptr %v.4, align 1
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi <2 x i16> [ %v.1, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = mul <2 x i16> %v.8, %v.3
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  store <2 x i16> %v.8, ptr %out, align 1
  ret void
}
@rows219 = private constant [128 x i8] c"\01\00\FF\3F\FF\7F\00\FF\06\00\00\00\01\00\00\00\98\CE\09\AB\9C\BE\0F\3D\02\00\00\00\80\D1\E9\A8\A2\38\00\00\00\80\C6\A6\01\00\00\00\00\00\00\00\20\00\FF\7F\00\00\01\00\02\00\00\00\00\00\FF\7F\00\01\3F\FF\7F\FF\FF\00\00\00\00\06\00\01\00\00\CE\98\AB\09\BE\9C\3D\0F\00\00\00\02\D1\80\A8\E9\38\A2\00\00\80\00\A6\C6\00\00\00\01\00\00\00\00\00\20\7F\FF\00\00\00\01\00\00\00\02\00\00\7F\FF", align 1

define hidden void @f220(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = sext <2 x i64> %v.1 to <2 x i128>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <2 x i64>, ptr %v.5, align 1
  %v.7 = sub <2 x i64> %v.4, %v.6
  %v.8 = sext <2 x i64> %v.7 to <2 x i128>
  %v.9 = add <2 x i128> %v.2, %v.8
  %v.10 = ashr <2 x i128> %v.9, <i128 64, i128 64>
  %v.11 = trunc <2 x i128> %v.10 to <2 x i64>
  store <2 x i64> %v.11, ptr %out, align 1
  ret void
}
@rows220 = private constant [512 x i8] c"\67\7A\69\BD\59\6A\7C\BD\00\01\00\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\C0\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\BE\C8\56\5E\84\FD\3F\5C\2A\C5\9A\C7\88\D6\FF\1E\AC\9B\35\E8\5F\53\38\75\C3\DE\92\B2\03\FF\C9\55\26\56\14\70\26\86\91\89\AC\28\6E\6B\50\77\91\50\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FB\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\68\4F\73\08\EF\6A\7F\C4\FF\FF\FF\FF\FF\FF\FF\FF\01\00\02\00\00\00\00\00\01\00\00\00\00\00\00\80\B6\09\EF\0C\A1\D1\27\21\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\BD\7C\6A\59\BD\69\7A\67\00\00\00\00\00\00\01\00\80\00\00\00\00\00\00\01\FF\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\5C\3F\FD\84\5E\56\C8\BE\1E\FF\D6\88\C7\9A\C5\2A\75\38\53\5F\E8\35\9B\AC\55\C9\FF\03\B2\92\DE\C3\89\91\86\26\70\14\56\26\50\91\77\50\6B\6E\28\AC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\04\C4\7F\6A\EF\08\73\4F\68\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\02\00\01\80\00\00\00\00\00\00\01\21\27\D1\A1\0C\EF\09\B6\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f221(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = trunc <4 x i16> %v.1 to <4 x i10>
  %v.3 = call <4 x i10> @llvm.abs.v4i10(<4 x i10> %v.2, i1 false)
  %v.4 = sext <4 x i10> %v.3 to <4 x i16>
  store <4 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows221 = private constant [96 x i8] c"\00\FE\00\FE\09\00\00\FE\00\FE\00\FE\09\00\00\FE\4B\00\81\00\21\01\C2\FF\4B\00\81\00\21\01\3E\00\04\00\1F\00\00\FE\01\FE\04\00\1F\00\00\FE\FF\01\FE\00\FE\00\00\09\FE\00\FE\00\FE\00\00\09\FE\00\00\4B\00\81\01\21\FF\C2\00\4B\00\81\01\21\00\3E\00\04\00\1F\FE\00\FE\01\00\04\00\1F\FE\00\01\FF", align 1

define hidden void @f222(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  store volatile <8 x i16> <i16 32767, i16 -32768, i16 -1, i16 1, i16 -15186, i16 32767, i16 12666, i16 1>, ptr %scratch, align 64
  br label %loop.4
loop.4:
  %v.5 = phi i32 [ 0, %entry ], [ %loop.4.next, %loop.4.pass ]
  %v.6 = phi i16 [ %v.1, %entry ], [ %v.10, %loop.4.pass ]
  %v.7 = icmp slt i32 %v.5, %v.3
  br i1 %v.7, label %loop.4.pass, label %loop.4.done
loop.4.pass:
  %v.8 = getelementptr i16, ptr %scratch, i32 %v.5
  %v.9 = load i16, ptr %v.8
  %v.10 = sub i16 %v.6, %v.9
  %loop.4.next = add nsw i32 %v.5, 1
  br label %loop.4
loop.4.done:
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows222 = private constant [48 x i8] c"\FF\07\00\00\04\00\00\00\00\08\00\00\56\6A\00\00\08\00\00\00\2F\F4\00\00\07\FF\00\00\00\00\00\04\08\00\00\00\6A\56\00\00\00\00\00\08\F4\2F\00\00", align 4

define hidden void @f223(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i4>
  %v.3 = or <2 x i4> %v.2, <i4 7, i4 7>
  %v.4 = zext <2 x i4> %v.3 to <2 x i8>
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows223 = private constant [32 x i8] c"\08\07\0F\07\00\0F\07\0F\02\08\07\0F\0D\01\0F\07\08\07\0F\07\00\0F\07\0F\02\08\07\0F\0D\01\0F\07", align 1

define hidden void @f224(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile i64, ptr %v.3, align 8
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i64 [ %v.4, %arm.5 ], [ 1, %entry ]
  %v.8 = and i64 %v.7, 12
  store i64 %v.8, ptr %out, align 8
  ret void
}
@rows224 = private constant [288 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\2F\C9\E1\17\95\8E\80\AE\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\4A\D1\20\4A\AD\23\63\3E\08\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\AE\80\8E\95\17\E1\C9\2F\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\3E\63\23\AD\4A\20\D1\4A\00\00\00\00\00\00\00\08", align 8

define hidden void @f225(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile <2 x i32>, ptr %v.2, align 8
  %v.4 = shufflevector <2 x i32> %v.1, <2 x i32> %v.3, <2 x i32> <i32 0, i32 1>
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i32>, ptr %v.5, align 8
  %v.7 = ashr <2 x i32> %v.4, %v.6
  %v.8 = call <2 x i32> @llvm.sshl.sat.v2i32(<2 x i32> %v.7, <2 x i32> <i32 31, i32 31>)
  store <2 x i32> %v.8, ptr %out, align 8
  ret void
}
@rows225 = private constant [256 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\FF\FE\FF\FF\FE\FF\FF\FF\07\00\00\00\03\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\4D\33\BC\12\5F\8C\46\1E\E5\23\74\F0\DA\04\A2\7F\15\00\00\00\1F\00\00\00\FF\FF\FF\7F\00\00\00\00\05\00\00\00\7A\3A\40\EB\FF\FF\FF\01\0A\00\00\00\0F\00\00\00\0D\00\00\00\00\00\00\00\00\00\00\80\71\E4\11\18\01\00\00\00\FF\FF\FF\7F\00\00\00\80\10\00\00\00\02\00\00\00\FF\FF\FF\7F\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FE\00\00\00\07\00\00\00\03\7F\FF\FF\FF\7F\FF\FF\FF\12\BC\33\4D\1E\46\8C\5F\F0\74\23\E5\7F\A2\04\DA\00\00\00\15\00\00\00\1F\7F\FF\FF\FF\00\00\00\00\00\00\00\05\EB\40\3A\7A\01\FF\FF\FF\00\00\00\0A\00\00\00\0F\00\00\00\0D\00\00\00\00\80\00\00\00\18\11\E4\71\00\00\00\01\7F\FF\FF\FF\80\00\00\00\00\00\00\10\00\00\00\02\7F\FF\FF\FF\00\00\00\00", align 8

define hidden void @f226(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <16 x i32>, ptr %in, align 64
  %v.2 = trunc <16 x i32> %v.1 to <16 x i27>
  %v.3 = xor <16 x i27> %v.2, <i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6, i27 6>
  %v.4 = getelementptr i8, ptr %in, i32 64
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = trunc i32 %v.5 to i27
  %v.7 = getelementptr i8, ptr %in, i32 68
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = insertelement <16 x i27> %v.3, i27 %v.6, i32 %v.8
  %v.10 = zext <16 x i27> %v.9 to <16 x i32>
  store <16 x i32> %v.10, ptr %out, align 64
  ret void
}
@rows226 = private constant [768 x i8] c"\0B\00\00\00\10\00\00\00\D7\35\9A\02\01\00\00\04\FC\FF\FF\07\FF\FF\FF\03\00\00\FF\07\FF\FF\FF\07\06\00\00\00\00\00\01\00\02\EC\7B\03\02\00\00\00\F7\FF\FF\07\04\00\00\00\7F\00\00\00\FF\FF\FF\07\01\00\00\00\0A\00\00\00\0D\00\00\00\16\00\00\00\D1\35\9A\02\07\00\00\04\FA\FF\FF\07\F9\FF\FF\03\06\00\FF\07\F9\FF\FF\07\00\00\00\00\06\00\01\00\01\00\00\00\04\00\00\00\F1\FF\FF\07\02\00\00\00\79\00\00\00\F9\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DE\99\91\06\D6\72\1A\04\B3\F8\67\01\7F\8D\9F\06\45\2A\4F\02\59\91\AC\00\68\27\73\02\13\39\3F\03\D7\90\97\01\5D\2B\51\06\90\68\0F\07\DF\84\37\06\1F\F8\49\00\F4\7C\05\03\D1\3E\5B\06\18\79\6B\04\F0\3B\0E\02\0E\00\00\00\D8\99\91\06\D0\72\1A\04\B5\F8\67\01\79\8D\9F\06\43\2A\4F\02\5F\91\AC\00\6E\27\73\02\15\39\3F\03\D1\90\97\01\5B\2B\51\06\96\68\0F\07\D9\84\37\06\19\F8\49\00\F2\7C\05\03\F0\3B\0E\02\1E\79\6B\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\10\02\9A\35\D7\04\00\00\01\07\FF\FF\FC\03\FF\FF\FF\07\FF\00\00\07\FF\FF\FF\00\00\00\06\00\01\00\00\03\7B\EC\02\00\00\00\02\07\FF\FF\F7\00\00\00\04\00\00\00\7F\07\FF\FF\FF\00\00\00\01\00\00\00\0A\00\00\00\0D\00\00\00\16\02\9A\35\D1\04\00\00\07\07\FF\FF\FA\03\FF\FF\F9\07\FF\00\06\07\FF\FF\F9\00\00\00\00\00\01\00\06\00\00\00\01\00\00\00\04\07\FF\FF\F1\00\00\00\02\00\00\00\79\07\FF\FF\F9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\91\99\DE\04\1A\72\D6\01\67\F8\B3\06\9F\8D\7F\02\4F\2A\45\00\AC\91\59\02\73\27\68\03\3F\39\13\01\97\90\D7\06\51\2B\5D\07\0F\68\90\06\37\84\DF\00\49\F8\1F\03\05\7C\F4\06\5B\3E\D1\04\6B\79\18\02\0E\3B\F0\00\00\00\0E\06\91\99\D8\04\1A\72\D0\01\67\F8\B5\06\9F\8D\79\02\4F\2A\43\00\AC\91\5F\02\73\27\6E\03\3F\39\15\01\97\90\D1\06\51\2B\5B\07\0F\68\96\06\37\84\D9\00\49\F8\19\03\05\7C\F2\02\0E\3B\F0\04\6B\79\1E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f227(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  store volatile <2 x i8> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x i8>, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile <2 x i8>, ptr %v.3, align 2
  %v.5 = ashr <2 x i8> %v.2, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <2 x i8>, ptr %v.6, align 2
  %v.8 = getelementptr i8, ptr %in, i32 6
  %v.9 = load <2 x i8>, ptr %v.8, align 2
  %v.10 = call { <2 x i8>, <2 x i1> } @llvm.usub.with.overflow.v2i8(<2 x i8> %v.7, <2 x i8> %v.9)
  %v.11 = extractvalue { <2 x i8>, <2 x i1> } %v.10, 0
  %v.12 = shl <2 x i8> %v.11, <i8 7, i8 7>
  store <2 x i8> %v.5, ptr %out, align 2
  %v.13 = getelementptr i8, ptr %out, i32 2
  store <2 x i8> %v.12, ptr %v.13, align 1
  ret void
}
@rows227 = private constant [96 x i8] c"\7F\BD\02\04\7F\09\FF\80\1F\FB\00\80\65\08\02\07\EF\B7\55\C2\19\00\00\80\00\7F\04\07\61\EF\21\80\00\00\00\80\81\AE\07\07\21\FE\AE\02\FF\FF\80\00\7F\BD\02\04\7F\09\FF\80\1F\FB\00\80\65\08\02\07\EF\B7\55\C2\19\00\00\80\00\7F\04\07\61\EF\21\80\00\00\00\80\81\AE\07\07\21\FE\AE\02\FF\FF\80\00", align 2

define hidden void @f228(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  br i1 %v.2, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i1 [ %v.5, %arm.6 ], [ %v.2, %entry ]
  %v.9 = getelementptr i8, ptr %in, i32 8
  %v.10 = load double, ptr %v.9, align 8
  %v.11 = select i1 %v.8, double %v.10, double bitcast (i64 -4382002437431492608 to double)
  %v.12 = call double @llvm.copysign.f64(double %v.11, double bitcast (i64 9218868437227405311 to double))
  store double %v.12, ptr %out, align 8
  ret void
}
@rows228 = private constant [288 x i8] c"\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\F4\3F\00\00\00\00\00\00\30\43\00\00\00\00\00\00\00\00\77\CB\EA\A0\7E\15\BA\C2\00\00\00\00\00\00\30\43\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\E0\43\00\00\00\00\00\00\E0\43\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\30\43\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\04\40\00\FF\00\00\00\00\00\00\3F\F4\00\00\00\00\00\00\43\30\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C2\BA\15\7E\A0\EA\CB\77\43\30\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\43\E0\00\00\00\00\00\00\43\E0\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\40\00\00\00\00\00\00\00\43\30\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\40\04\00\00\00\00\00\00", align 8

define hidden void @f229(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i32>, ptr %v.5, align 8
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <2 x i32> [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = or <2 x i32> %v.9, %v.4
  %v.11 = call i32 @llvm.vector.reduce.or.v2i32(<2 x i32> %v.10)
  store i32 %v.11, ptr %out, align 4
  ret void
}
@rows229 = private constant [256 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FC\FF\FF\FF\F7\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\9E\41\28\9C\58\D2\33\C7\E7\FA\D1\38\6E\8B\EA\7D\FF\FB\FB\FF\00\00\00\00\01\00\00\00\00\00\00\00\6A\6C\12\5E\DF\11\9F\8D\34\D0\6F\1E\01\00\00\00\FF\7D\9F\DF\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\81\00\00\00\FD\04\5E\2F\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\F7\FF\FF\BF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\9C\28\41\9E\C7\33\D2\58\38\D1\FA\E7\7D\EA\8B\6E\FF\FB\FB\FF\00\00\00\00\01\00\00\00\00\00\00\00\5E\12\6C\6A\8D\9F\11\DF\1E\6F\D0\34\00\00\00\01\DF\9F\7D\FF\00\00\00\00\01\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\81\2F\5E\04\FD\80\00\00\00\00\00\00\00", align 8

define hidden void @f230(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = shl nuw i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 32
  %v.8 = load <16 x i16>, ptr %v.7, align 32
  br i1 %v.6, label %arm.9, label %after.10
arm.9:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.10
after.10:
  %v.11 = phi <16 x i16> [ %v.8, %arm.9 ], [ <i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5, i16 5>, %entry ]
  store <16 x i16> %v.11, ptr %out, align 32
  ret void
}
@rows230 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\00\80\FF\7F\FF\7F\01\00\FF\7F\01\80\CB\91\00\00\02\00\00\80\00\80\0F\00\00\80\00\80\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\5D\2F\D4\13\1D\00\EF\55\2A\74\A3\40\D2\53\A5\91\85\EE\C6\79\F3\19\F3\C7\6A\8E\55\B3\F6\23\ED\02\5D\2F\D4\13\1D\00\EF\55\2A\74\A3\40\D2\53\A5\91\85\EE\C6\79\F3\19\F3\C7\6A\8E\55\B3\F6\23\ED\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\FF\FF\80\00\7F\FF\7F\FF\00\01\7F\FF\80\01\91\CB\00\00\00\02\80\00\80\00\00\0F\80\00\80\00\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\00\05\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5D\02\D4\2F\1D\13\EF\00\2A\55\A3\74\D2\40\A5\53\85\91\C6\EE\F3\79\F3\19\6A\C7\55\8E\F6\B3\ED\23\5D\02\D4\2F\1D\13\EF\00\2A\55\A3\74\D2\40\A5\53\85\91\C6\EE\F3\79\F3\19\6A\C7\55\8E\F6\B3\ED\23", align 32

define hidden void @f231(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = bitcast <2 x i16> <i16 3, i16 3> to <1 x i32>
  %v.2 = sext <1 x i32> %v.1 to <1 x i33>
  %v.3 = load <1 x i64>, ptr %in, align 1
  %v.4 = trunc <1 x i64> %v.3 to <1 x i33>
  %v.5 = call <1 x i33> @llvm.umin.v1i33(<1 x i33> %v.2, <1 x i33> %v.4)
  %v.6 = sext <1 x i33> %v.5 to <1 x i64>
  store <1 x i64> %v.6, ptr %out, align 1
  ret void
}
@rows231 = private constant [128 x i8] c"\00\00\00\00\FF\FF\FF\FF\03\00\03\00\00\00\00\00\DE\B7\B2\B7\FF\FF\FF\FF\03\00\03\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\03\00\03\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\03\00\03\FF\FF\FF\FF\B7\B2\B7\DE\00\00\00\00\00\03\00\03\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\03\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01", align 1

define hidden void @f232(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 16
  %v.2 = fmul <4 x float> %v.1, <float bitcast (i32 -1054343665 to float), float bitcast (i32 -1054343665 to float), float bitcast (i32 -1054343665 to float), float bitcast (i32 -1054343665 to float)>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <4 x i8>, ptr %v.3, align 4
  %v.5 = trunc <4 x i8> %v.4 to <4 x i1>
  %v.6 = getelementptr i8, ptr %in, i32 32
  %v.7 = load <4 x float>, ptr %v.6, align 16
  %v.8 = select <4 x i1> %v.5, <4 x float> %v.7, <4 x float> <float bitcast (i32 -956301313 to float), float bitcast (i32 1126637360 to float), float bitcast (i32 1130297335 to float), float bitcast (i32 -1017999574 to float)>
  %v.9 = shufflevector <4 x float> <float bitcast (i32 -1054343665 to float), float bitcast (i32 -1054343665 to float), float bitcast (i32 -1054343665 to float), float bitcast (i32 -1054343665 to float)>, <4 x float> %v.8, <4 x i32> <i32 1, i32 0, i32 3, i32 2>
  store <4 x float> %v.2, ptr %out, align 16
  %v.10 = getelementptr i8, ptr %out, i32 16
  store <4 x float> %v.9, ptr %v.10, align 1
  ret void
}
@rows232 = private constant [480 x i8] c"\12\B5\37\C3\C7\28\25\40\00\00\80\BF\01\00\80\59\00\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\88\C0\00\00\00\BF\FF\FF\FF\C2\00\00\E0\BF\DE\1A\F1\44\04\C3\D8\C1\0F\FE\27\41\10\FE\27\DB\0F\FE\27\C1\0F\FE\27\C1\0F\FE\27\C1\0F\FE\27\C1\80\FB\28\D9\3D\BE\31\C1\97\A7\7D\E2\5F\AE\6E\CC\00\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\7F\79\0E\5E\B5\AD\7B\41\78\8A\C7\40\E5\F8\64\41\88\C7\DD\5A\FE\46\E9\42\0F\74\26\64\9F\A0\1C\4E\0F\FE\27\C1\0F\FE\27\C1\0F\FE\27\C1\0F\FE\27\C1\13\17\2B\C3\00\00\80\FF\00\00\00\00\00\00\80\3F\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\22\9B\BB\C2\FA\9D\81\41\00\00\C0\7F\B1\8B\E0\44\00\00\80\7F\00\00\00\80\0F\FE\27\C1\0F\FE\27\C1\0F\FE\27\C1\0F\FE\27\C1\0F\FE\27\C1\C3\37\B5\12\40\25\28\C7\BF\80\00\00\59\80\00\01\00\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\C0\88\00\00\BF\00\00\00\C2\FF\FF\FF\BF\E0\00\00\44\F1\1A\DE\C1\D8\C3\04\41\27\FE\0F\DB\27\FE\10\C1\27\FE\0F\C1\27\FE\0F\C1\27\FE\0F\C1\27\FE\0F\D9\28\FB\80\C1\31\BE\3D\E2\7D\A7\97\CC\6E\AE\5F\00\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\5E\0E\79\7F\41\7B\AD\B5\40\C7\8A\78\41\64\F8\E5\5A\DD\C7\88\42\E9\46\FE\64\26\74\0F\4E\1C\A0\9F\C1\27\FE\0F\C1\27\FE\0F\C1\27\FE\0F\C1\27\FE\0F\C3\2B\17\13\FF\80\00\00\00\00\00\00\3F\80\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\C2\BB\9B\22\41\81\9D\FA\7F\C0\00\00\44\E0\8B\B1\7F\80\00\00\80\00\00\00\C1\27\FE\0F\C1\27\FE\0F\C1\27\FE\0F\C1\27\FE\0F\C1\27\FE\0F", align 16

define hidden void @f233(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 4
  %v.2 = call <2 x i16> @llvm.abs.v2i16(<2 x i16> %v.1, i1 false)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  %v.5 = and <2 x i16> %v.2, %v.4
  %v.6 = extractelement <2 x i16> %v.5, i16 0
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows233 = private constant [96 x i8] c"\7F\00\16\DD\00\80\01\00\00\00\00\00\8A\97\4C\AF\81\E5\CF\C7\00\60\00\00\FE\FF\5F\3D\FF\7F\00\01\02\00\00\00\FF\FF\FF\7F\CB\FF\00\80\01\00\00\00\00\7F\DD\16\80\00\00\01\00\00\00\00\97\8A\AF\4C\E5\81\C7\CF\60\00\00\00\FF\FE\3D\5F\7F\FF\01\00\00\02\00\00\FF\FF\7F\FF\FF\CB\80\00\00\01\00\00", align 4

define hidden void @f234(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 3
  %v.6 = load i16, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  %v.8 = getelementptr i8, ptr %in, i32 5
  %v.9 = load <4 x i16>, ptr %v.8, align 1
  %v.10 = getelementptr i8, ptr %in, i32 13
  %v.11 = load i32, ptr %v.10, align 1
  store volatile <4 x i16> %v.9, ptr %scratch, align 64
  br label %loop.12
loop.12:
  %v.13 = phi i32 [ 0, %entry ], [ %loop.12.next, %loop.12.pass ]
  %v.14 = phi i16 [ %v.7, %entry ], [ %v.18, %loop.12.pass ]
  %v.15 = icmp slt i32 %v.13, %v.11
  br i1 %v.15, label %loop.12.pass, label %loop.12.done
loop.12.pass:
  %v.16 = getelementptr i16, ptr %scratch, i32 %v.13
  %v.17 = load i16, ptr %v.16
  %v.18 = call i16 @llvm.umin.i16(i16 %v.14, i16 %v.17)
  %loop.12.next = add nsw i32 %v.13, 1
  br label %loop.12
loop.12.done:
  %v.19 = getelementptr i8, ptr %in, i32 17
  %v.20 = load i16, ptr %v.19, align 1
  %v.21 = shl i16 %v.14, %v.20
  store i16 %v.21, ptr %out, align 1
  ret void
}
@rows234 = private constant [126 x i8] c"\FF\00\FF\FE\FF\F7\FF\01\00\FD\FF\00\80\04\00\00\00\0F\00\00\80\FF\E5\7B\F6\66\1A\12\1C\B1\74\CC\7D\9C\02\00\00\00\0F\00\00\00\00\01\00\01\80\01\00\00\80\BC\77\00\00\02\00\00\00\04\00\10\00\FF\FF\00\FF\FE\FF\F7\00\01\FF\FD\80\00\00\00\00\04\00\0F\80\00\FF\7B\E5\66\F6\12\1A\B1\1C\CC\74\9C\7D\00\00\00\02\00\0F\00\00\00\00\01\80\01\00\01\80\00\77\BC\00\00\00\00\00\02\00\04\00\10", align 1

define hidden void @f235(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fptosi float %v.1 to i8
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows235 = private constant [60 x i8] c"\20\DF\C0\42\60\CD\9E\D2\42\69\61\93\C7\42\63\DC\64\E4\42\72\00\00\00\80\00\B2\DC\96\3F\01\42\C0\DF\20\60\42\D2\9E\CD\69\42\C7\93\61\63\42\E4\64\DC\72\80\00\00\00\00\3F\96\DC\B2\01", align 1

define hidden void @f236(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = call i64 @llvm.smul.fix.i64(i64 %v.1, i64 %v.3, i32 34)
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows236 = private constant [144 x i8] c"\00\00\00\00\00\00\00\80\EF\FF\FF\FF\FF\FF\FF\FF\00\00\00\20\02\00\00\00\00\00\00\00\00\00\00\80\00\00\00\04\00\00\00\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\EF\00\00\00\02\20\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\FF\80\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f237(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i7>
  %v.3 = call i7 @llvm.vector.reduce.or.v3i7(<3 x i7> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 3
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i7
  %v.7 = mul i7 %v.3, %v.6
  %v.8 = sext i7 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows237 = private constant [64 x i8] c"\3F\01\FF\3F\C1\00\00\00\E7\09\C0\3A\26\00\00\00\C1\C0\FF\03\FD\00\00\00\3F\C0\EE\02\FE\00\00\00\3F\01\FF\3F\C1\00\00\00\E7\09\C0\3A\26\00\00\00\C1\C0\FF\03\FD\00\00\00\3F\C0\EE\02\FE\00\00\00", align 4

define hidden void @f238(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load <4 x i32>, ptr %v.6, align 1
  %v.8 = select i1 %v.5, <4 x i32> <i32 2147483647, i32 -2147483647, i32 512, i32 1>, <4 x i32> %v.7
  %v.9 = select <4 x i1> %v.2, <4 x i32> %v.8, <4 x i32> <i32 1, i32 1, i32 1, i32 1>
  store <4 x i32> %v.9, ptr %out, align 1
  ret void
}
@rows238 = private constant [222 x i8] c"\00\01\01\00\01\01\00\00\80\FF\FF\FF\FF\D8\A9\13\2E\3A\4B\7C\9A\01\00\00\00\01\00\00\80\00\02\00\00\01\00\00\00\00\00\01\00\00\C3\10\1D\E6\DB\CD\84\F1\76\DB\FE\87\92\5C\D8\1A\01\00\00\00\01\00\00\00\76\DB\FE\87\01\00\00\00\00\00\01\00\01\02\00\00\00\F5\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\01\00\00\00\01\00\00\00\00\02\00\00\01\00\00\00\00\01\01\00\01\80\00\00\01\FF\FF\FF\FF\2E\13\A9\D8\9A\7C\4B\3A\00\00\00\01\80\00\00\01\00\00\02\00\00\00\00\01\00\00\01\00\00\E6\1D\10\C3\F1\84\CD\DB\87\FE\DB\76\1A\D8\5C\92\00\00\00\01\00\00\00\01\87\FE\DB\76\00\00\00\01\00\00\01\00\01\00\00\00\02\FF\FF\FF\F5\80\00\00\00\FF\FF\FF\FF\00\00\00\01\00\00\00\01\00\00\02\00\00\00\00\01", align 1

define hidden void @f239(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call i32 @llvm.ctpop.i32(i32 %v.1)
  %v.3 = call i32 @llvm.bswap.i32(i32 %v.2)
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows239 = private constant [96 x i8] c"\00\00\00\00\00\00\00\00\D1\7A\76\49\00\00\00\11\00\80\00\00\00\00\00\01\E4\CF\FB\E1\00\00\00\15\07\00\00\00\00\00\00\03\00\00\F8\FF\00\00\00\0D\00\00\00\00\00\00\00\00\49\76\7A\D1\11\00\00\00\00\00\80\00\01\00\00\00\E1\FB\CF\E4\15\00\00\00\00\00\00\07\03\00\00\00\FF\F8\00\00\0D\00\00\00", align 4

define hidden void @f240(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = call { <4 x i8>, <4 x i1> } @llvm.smul.with.overflow.v4i8(<4 x i8> %v.1, <4 x i8> %v.1)
  %v.3 = extractvalue { <4 x i8>, <4 x i1> } %v.2, 0
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load i32, ptr %v.6, align 1
  %v.8 = insertelement <4 x i8> %v.3, i8 %v.5, i32 %v.7
  store <4 x i8> %v.8, ptr %out, align 1
  ret void
}
@rows240 = private constant [78 x i8] c"\7F\01\01\01\0C\01\00\00\00\01\0C\01\01\46\56\91\0C\DA\00\00\00\00\DA\E4\21\90\10\80\80\80\E0\01\00\00\00\00\E0\00\00\7F\01\01\01\0C\00\00\00\01\01\0C\01\01\46\56\91\0C\DA\00\00\00\00\DA\E4\21\90\10\80\80\80\E0\00\00\00\01\00\E0\00\00", align 1

define hidden void @f241(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 1
  %v.2 = extractelement <3 x i32> %v.1, i8 2
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows241 = private constant [128 x i8] c"\08\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\38\AB\AA\B8\70\CA\A6\F7\D8\5C\65\7B\D8\5C\65\7B\FF\3F\00\00\09\00\00\00\00\00\FF\FF\00\00\FF\FF\01\00\20\00\06\00\00\00\04\00\00\00\04\00\00\00\00\00\00\08\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\FF\B8\AA\AB\38\F7\A6\CA\70\7B\65\5C\D8\7B\65\5C\D8\00\00\3F\FF\00\00\00\09\FF\FF\00\00\FF\FF\00\00\00\20\00\01\00\00\00\06\00\00\00\04\00\00\00\04", align 1

define hidden void @f242(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = or i32 %v.1, %v.3
  %v.5 = call i32 @llvm.cttz.i32(i32 %v.4, i1 true)
  %v.6 = call i32 @llvm.uadd.sat.i32(i32 %v.5, i32 -2147483648)
  store i32 %v.6, ptr %out, align 4
  ret void
}
@rows242 = private constant [144 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\80\A1\B7\D6\EA\72\1C\46\4A\00\00\00\80\FF\FF\FF\7F\00\E0\FF\FF\00\00\00\80\F5\FF\FF\FF\01\00\00\00\00\00\00\80\05\00\00\00\04\00\00\00\00\00\00\80\F6\FF\FF\FF\FF\FF\07\00\00\00\00\80\FF\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\EA\D6\B7\A1\4A\46\1C\72\80\00\00\00\7F\FF\FF\FF\FF\FF\E0\00\80\00\00\00\FF\FF\FF\F5\00\00\00\01\80\00\00\00\00\00\00\05\00\00\00\04\80\00\00\00\FF\FF\FF\F6\00\07\FF\FF\80\00\00\00", align 4

define hidden void @f243(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = call <2 x i32> @llvm.cttz.v2i32(<2 x i32> %v.1, i1 false)
  %v.3 = sub <2 x i32> %v.2, %v.1
  %v.4 = call <2 x i32> @llvm.ctpop.v2i32(<2 x i32> %v.3)
  store <2 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows243 = private constant [128 x i8] c"\FF\90\63\7E\FF\FF\FF\7F\0D\00\00\00\02\00\00\00\69\67\41\96\1E\46\DF\B0\12\00\00\00\10\00\00\00\FF\FF\FF\FF\00\00\00\C0\01\00\00\00\05\00\00\00\00\00\00\80\FD\FF\FF\FF\06\00\00\00\02\00\00\00\7E\63\90\FF\7F\FF\FF\FF\00\00\00\0D\00\00\00\02\96\41\67\69\B0\DF\46\1E\00\00\00\12\00\00\00\10\FF\FF\FF\FF\C0\00\00\00\00\00\00\01\00\00\00\05\80\00\00\00\FF\FF\FF\FD\00\00\00\06\00\00\00\02", align 1

define hidden void @f244(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i64> %v.1, <2 x i64> %v.3, <2 x i32> <i32 0, i32 1>
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <8 x i16>, ptr %v.5, align 1
  %v.7 = bitcast <8 x i16> %v.6 to <2 x i64>
  %v.8 = and <2 x i64> %v.7, <i64 63, i64 63>
  %v.9 = ashr <2 x i64> %v.4, %v.8
  store <2 x i64> %v.9, ptr %out, align 1
  ret void
}
@rows244 = private constant [320 x i8] c"\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\7F\FF\FF\00\00\FF\7F\FF\FF\01\80\63\5A\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\99\78\4D\27\B8\7A\6A\E6\FF\95\75\88\2F\7A\98\94\37\10\86\DE\C1\A6\B7\39\43\7D\40\51\FF\79\AD\68\ED\CA\FD\4D\E4\C3\1D\31\D7\A3\57\14\A2\73\16\03\53\33\FF\FF\FF\FF\FF\FF\10\5F\F4\30\29\FF\FF\FF\C1\D5\53\33\FF\FF\FF\FF\21\BE\E8\61\52\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\06\FF\FF\FF\FF\FF\FF\FF\7F\FF\FE\7F\FF\FF\FF\00\00\7F\FF\FF\FF\80\01\5A\63\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\E6\6A\7A\B8\27\4D\78\99\94\98\7A\2F\88\75\95\FF\39\B7\A6\C1\DE\86\10\37\68\AD\79\FF\51\40\7D\43\CA\ED\4D\FD\C3\E4\31\1D\A3\D7\14\57\73\A2\03\16\FF\FF\FF\FF\FF\FF\33\53\FF\FF\FF\29\30\F4\5F\10\FF\FF\FF\FF\33\53\D5\C1\FF\FF\FE\52\61\E8\BE\21", align 1

define hidden void @f245(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i4>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i4>
  %v.6 = shufflevector <1 x i4> %v.2, <1 x i4> %v.5, <2 x i32> <i32 1, i32 1>
  %v.7 = shufflevector <2 x i4> <i4 -1, i4 6>, <2 x i4> %v.6, <4 x i32> <i32 2, i32 2, i32 2, i32 2>
  %v.8 = sext <4 x i4> %v.7 to <4 x i8>
  store <4 x i8> %v.8, ptr %out, align 4
  ret void
}
@rows245 = private constant [36 x i8] c"\00\FA\FA\FA\FA\FA\04\FE\FE\FE\FE\FE\00\F8\F8\F8\F8\F8\00\FA\FA\FA\FA\FA\04\FE\FE\FE\FE\FE\00\F8\F8\F8\F8\F8", align 1

define hidden void @f246(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = zext <4 x i8> %v.1 to <4 x i32>
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows246 = private constant [120 x i8] c"\81\7F\80\FF\81\00\00\00\7F\00\00\00\80\00\00\00\FF\00\00\00\53\E8\45\B3\53\00\00\00\E8\00\00\00\45\00\00\00\B3\00\00\00\03\0F\FF\4D\03\00\00\00\0F\00\00\00\FF\00\00\00\4D\00\00\00\81\7F\80\FF\00\00\00\81\00\00\00\7F\00\00\00\80\00\00\00\FF\53\E8\45\B3\00\00\00\53\00\00\00\E8\00\00\00\45\00\00\00\B3\03\0F\FF\4D\00\00\00\03\00\00\00\0F\00\00\00\FF\00\00\00\4D", align 4

define hidden void @f247(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = sub <3 x i1> %v.2, <i1 true, i1 true, i1 true>
  %v.4 = select <3 x i1> %v.3, <3 x i8> <i8 127, i8 127, i8 127>, <3 x i8> <i8 -1, i8 -1, i8 -1>
  store <3 x i8> %v.4, ptr %out, align 4
  ret void
}
@rows247 = private constant [64 x i8] c"\00\00\01\7F\7F\FF\00\00\00\00\01\7F\7F\FF\00\00\00\01\01\7F\FF\FF\00\00\00\01\00\7F\FF\7F\00\00\00\00\01\7F\7F\FF\00\00\00\00\01\7F\7F\FF\00\00\00\01\01\7F\FF\FF\00\00\00\01\00\7F\FF\7F\00\00", align 4

define hidden void @f248(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile <2 x i64>, ptr %v.2, align 16
  %v.4 = call <2 x i64> @llvm.fshr.v2i64(<2 x i64> %v.1, <2 x i64> %v.3, <2 x i64> <i64 3, i64 3>)
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows248 = private constant [384 x i8] c"\FB\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FB\FF\FF\FF\FF\FF\16\07\29\7E\6F\74\09\88\D3\95\E1\7F\A9\D9\8C\C6\F5\45\D1\E1\C4\0C\B7\C3\C6\21\DA\24\F4\08\0D\E8\BE\28\3A\9C\98\E1\76\D8\38\44\9B\84\1E\A1\01\7D\B2\3F\06\F8\D8\2E\96\09\B4\D5\34\2D\ED\6B\36\50\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\5F\00\00\00\00\00\00\00\80\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\88\09\74\6F\7E\29\07\16\C6\8C\D9\A9\7F\E1\95\D3\C3\B7\0C\C4\E1\D1\45\F5\E8\0D\08\F4\24\DA\21\C6\D8\76\E1\98\9C\3A\28\BE\7D\01\A1\1E\84\9B\44\38\09\96\2E\D8\F8\06\3F\B2\50\36\6B\ED\2D\34\D5\B4\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\5F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\E0\00\00\00\00\00\00\00\E0\00\00\00\00\00\00\00", align 16

define hidden void @f249(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  %v.4 = call { <2 x i8>, <2 x i1> } @llvm.sadd.with.overflow.v2i8(<2 x i8> %v.1, <2 x i8> %v.3)
  %v.5 = extractvalue { <2 x i8>, <2 x i1> } %v.4, 0
  %v.6 = extractelement <2 x i8> %v.5, i32 1
  %v.7 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.6, ptr %v.7, align 1
  %v.8 = atomicrmw nand ptr %v.7, i8 %v.6 monotonic
  %v.9 = load volatile i8, ptr %v.7, align 1
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows249 = private constant [40 x i8] c"\00\EF\7F\C0\50\01\CE\DA\E5\4C\01\31\80\7F\4F\05\00\08\D6\29\00\EF\7F\C0\50\01\CE\DA\E5\4C\01\31\80\7F\4F\05\00\08\D6\29", align 1

define hidden void @f250(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i3
  %v.6 = lshr i3 %v.2, %v.5
  %v.7 = sext i3 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows250 = private constant [36 x i8] c"\FC\01\02\02\01\01\00\00\00\FF\01\03\FF\00\FF\01\02\00\FC\01\02\02\01\01\00\00\00\FF\01\03\FF\00\FF\01\02\00", align 1

define hidden void @f251(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = trunc i63 %v.2 to i8
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows251 = private constant [192 x i8] c"\7E\15\E9\17\17\0F\25\23\7E\00\00\00\00\00\00\00\62\2F\11\55\43\31\77\D6\62\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\33\70\5B\1B\4C\6E\8D\CB\33\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\23\25\0F\17\17\E9\15\7E\7E\00\00\00\00\00\00\00\D6\77\31\43\55\11\2F\62\62\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\3F\00\00\00\00\00\00\00\CB\8D\6E\4C\1B\5B\70\33\33\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FA\FA\00\00\00\00\00\00\00", align 8

define hidden void @f252(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = extractelement <4 x i8> <i8 7, i8 3, i8 3, i8 3>, i16 %v.1
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows252 = private constant [18 x i8] c"\01\00\03\03\00\03\01\00\03\00\01\03\00\03\03\00\01\03", align 1

define hidden void @f253(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = trunc <1 x i32> %v.1 to <1 x i26>
  %v.3 = bitcast <1 x i26> %v.2 to i26
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = trunc i32 %v.5 to i26
  %v.7 = call i26 @llvm.usub.sat.i26(i26 %v.3, i26 %v.6)
  %v.8 = getelementptr i8, ptr %in, i32 8
  %v.9 = load i32, ptr %v.8, align 4
  %v.10 = trunc i32 %v.9 to i26
  %v.11 = call i26 @llvm.smin.i26(i26 %v.7, i26 %v.10)
  %v.12 = sext i26 %v.11 to i32
  store i32 %v.12, ptr %out, align 4
  ret void
}
@rows253 = private constant [192 x i8] c"\F6\FF\FF\FF\D2\97\57\01\FF\FF\FF\01\24\68\A8\FE\63\EC\06\FE\CB\66\C1\FF\80\E6\4D\00\00\00\00\00\FF\FF\FF\01\00\00\00\FE\FF\FF\FF\01\00\00\00\00\00\E0\FF\FF\01\00\01\00\00\00\00\00\FF\DF\FE\FF\00\00\00\00\02\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\01\00\08\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\01\57\97\D2\01\FF\FF\FF\FE\A8\68\24\FE\06\EC\63\FF\C1\66\CB\00\4D\E6\80\00\00\00\00\01\FF\FF\FF\FE\00\00\00\01\FF\FF\FF\00\00\00\00\FF\FF\E0\00\00\01\00\01\00\00\00\00\FF\FE\DF\FF\00\00\00\00\00\00\00\02\00\00\00\02\00\00\00\00\00\00\00\00\00\08\00\01\FF\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f254(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i256>, ptr %in, align 32
  %v.2 = bitcast <1 x i256> %v.1 to i256
  store volatile i256 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i256, ptr %scratch, align 1
  %v.4 = and i256 %v.3, -1
  store i256 %v.4, ptr %out, align 32
  ret void
}
@rows254 = private constant [768 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\CB\07\9F\83\48\0B\C4\2D\98\9C\43\3C\D9\15\5C\B7\C9\47\7D\8C\01\E5\04\42\FA\4B\94\82\E3\11\40\4F\CB\07\9F\83\48\0B\C4\2D\98\9C\43\3C\D9\15\5C\B7\C9\47\7D\8C\01\E5\04\42\FA\4B\94\82\E3\11\40\4F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2E\DF\12\18\EC\DB\B0\C2\49\6F\66\7C\EE\1F\97\0D\AD\4E\0C\C0\F1\E6\60\58\AE\C7\63\B7\39\19\93\8A\2E\DF\12\18\EC\DB\B0\C2\49\6F\66\7C\EE\1F\97\0D\AD\4E\0C\C0\F1\E6\60\58\AE\C7\63\B7\39\19\93\8A\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\4F\40\11\E3\82\94\4B\FA\42\04\E5\01\8C\7D\47\C9\B7\5C\15\D9\3C\43\9C\98\2D\C4\0B\48\83\9F\07\CB\4F\40\11\E3\82\94\4B\FA\42\04\E5\01\8C\7D\47\C9\B7\5C\15\D9\3C\43\9C\98\2D\C4\0B\48\83\9F\07\CB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\8A\93\19\39\B7\63\C7\AE\58\60\E6\F1\C0\0C\4E\AD\0D\97\1F\EE\7C\66\6F\49\C2\B0\DB\EC\18\12\DF\2E\8A\93\19\39\B7\63\C7\AE\58\60\E6\F1\C0\0C\4E\AD\0D\97\1F\EE\7C\66\6F\49\C2\B0\DB\EC\18\12\DF\2E", align 32

define hidden void @f255(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = shufflevector <4 x i16> %v.1, <4 x i16> <i16 5208, i16 8, i16 32767, i16 32767>, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  store <4 x i16> %v.2, ptr %out, align 8
  ret void
}
@rows255 = private constant [96 x i8] c"\7F\FF\FF\F7\FF\FF\FF\FF\FF\F7\08\00\FF\FF\FF\7F\87\28\A3\11\D5\F3\D6\0D\A3\11\08\00\D6\0D\FF\7F\A4\ED\01\00\00\80\81\00\01\00\08\00\81\00\FF\7F\FF\7F\F7\FF\FF\FF\FF\FF\F7\FF\00\08\FF\FF\7F\FF\28\87\11\A3\F3\D5\0D\D6\11\A3\00\08\0D\D6\7F\FF\ED\A4\00\01\80\00\00\81\00\01\00\08\00\81\7F\FF", align 8

define hidden void @f256(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x i32>, ptr %v.2, align 1
  %v.4 = call <4 x float> @llvm.ldexp.v4f32.v4i32(<4 x float> %v.1, <4 x i32> %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <4 x float>, ptr %v.5, align 1
  %v.7 = fneg <4 x float> %v.6
  %v.8 = call <4 x float> @llvm.copysign.v4f32(<4 x float> %v.4, <4 x float> %v.7)
  %v.9 = bitcast <4 x float> %v.8 to i128
  %v.10 = getelementptr i8, ptr %in, i32 48
  %v.11 = load <16 x i8>, ptr %v.10, align 1
  %v.12 = bitcast <16 x i8> %v.11 to i128
  %v.13 = sub nsw i128 %v.9, %v.12
  store i128 %v.13, ptr %out, align 1
  ret void
}
@rows256 = private constant [384 x i8] c"\00\00\90\40\00\00\80\3F\FF\FF\7F\C3\56\D9\EC\BE\21\00\00\00\24\00\00\00\0D\00\00\00\0B\00\00\00\FF\EB\36\43\EB\A4\00\43\14\65\32\3F\FF\FF\7F\D9\80\80\7F\B6\FE\20\4F\00\00\01\FF\56\21\80\7F\00\80\7F\90\1A\02\DF\30\D1\FF\FE\00\73\35\59\ED\43\56\5A\EC\22\A9\00\FE\C9\00\B1\5F\D3\49\80\8F\50\B7\A1\B2\C3\52\A8\EC\C0\2F\69\C4\3E\0E\34\C5\C0\03\00\00\00\28\00\00\00\27\00\00\00\03\00\00\00\5B\5E\0D\E2\8E\70\54\40\0F\DA\25\42\DD\9F\7A\41\4C\4D\BE\39\A9\78\E3\6E\0B\A2\32\BA\9F\35\DB\2C\6B\54\74\0B\A9\2F\09\66\24\C7\11\18\6F\FE\69\95\E2\58\0F\23\75\36\A2\C6\E4\C4\73\2B\7E\E3\E4\F8\40\90\00\00\3F\80\00\00\C3\7F\FF\FF\BE\EC\D9\56\00\00\00\21\00\00\00\24\00\00\00\0D\00\00\00\0B\43\36\EB\FF\43\00\A4\EB\3F\32\65\14\D9\7F\FF\FF\80\80\7F\B6\FE\20\4F\00\00\01\FF\56\21\80\7F\00\43\ED\59\35\73\00\FE\FF\D1\30\DF\02\1A\90\7F\80\50\8F\80\49\D3\5F\B1\00\C9\FE\00\A9\22\EC\5A\56\C3\B2\A1\B7\C0\EC\A8\52\3E\C4\69\2F\C0\C5\34\0E\00\00\00\03\00\00\00\28\00\00\00\27\00\00\00\03\E2\0D\5E\5B\40\54\70\8E\42\25\DA\0F\41\7A\9F\DD\4C\4D\BE\39\A9\78\E3\6E\0B\A2\32\BA\9F\35\DB\2C\95\69\FE\6F\18\11\C7\24\66\09\2F\A9\0B\74\54\6B\F8\E4\E3\7E\2B\73\C4\E4\C6\A2\36\75\23\0F\58\E2", align 1

define hidden void @f257(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = call { i15, i1 } @llvm.ssub.with.overflow.i15(i15 %v.2, i15 -16384)
  %v.4 = extractvalue { i15, i1 } %v.3, 0
  %v.5 = call i15 @llvm.cttz.i15(i15 %v.4, i1 true)
  %v.6 = freeze i15 %v.5
  %v.7 = sext i15 %v.6 to i16
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows257 = private constant [48 x i8] c"\FF\FF\00\00\75\FD\00\00\FF\1F\00\00\FF\FB\00\00\02\00\01\00\FF\3F\00\00\FF\FF\00\00\FD\75\00\00\1F\FF\00\00\FB\FF\00\00\00\02\00\01\3F\FF\00\00", align 2

define hidden void @f258(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <8 x i16>, ptr %v.2, align 16
  %v.4 = and <8 x i16> %v.1, %v.3
  %v.5 = zext <8 x i16> %v.1 to <8 x i64>
  store <8 x i16> %v.4, ptr %out, align 16
  %v.6 = getelementptr i8, ptr %out, i32 16
  store <8 x i64> %v.5, ptr %v.6, align 1
  ret void
}
@rows258 = private constant [448 x i8] c"\FF\7F\00\00\00\80\FF\7F\8C\48\41\00\07\00\00\80\FF\DF\00\00\81\00\0C\00\FF\FF\50\D3\FD\FF\C0\FF\FF\5F\00\00\00\00\0C\00\8C\48\40\00\05\00\00\80\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\8C\48\00\00\00\00\00\00\41\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\20\76\C3\05\03\4B\F3\7C\54\86\AF\C0\10\25\DC\E6\3E\E8\3E\60\37\F7\10\0D\35\91\11\FF\ED\15\B0\77\20\60\02\00\03\43\10\0C\14\80\01\C0\00\05\90\66\20\76\00\00\00\00\00\00\C3\05\00\00\00\00\00\00\03\4B\00\00\00\00\00\00\F3\7C\00\00\00\00\00\00\54\86\00\00\00\00\00\00\AF\C0\00\00\00\00\00\00\10\25\00\00\00\00\00\00\DC\E6\00\00\00\00\00\00\7F\FF\00\00\80\00\7F\FF\48\8C\00\41\00\07\80\00\DF\FF\00\00\00\81\00\0C\FF\FF\D3\50\FF\FD\FF\C0\5F\FF\00\00\00\00\00\0C\48\8C\00\40\00\05\80\00\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\48\8C\00\00\00\00\00\00\00\41\00\00\00\00\00\00\00\07\00\00\00\00\00\00\80\00\76\20\05\C3\4B\03\7C\F3\86\54\C0\AF\25\10\E6\DC\E8\3E\60\3E\F7\37\0D\10\91\35\FF\11\15\ED\77\B0\60\20\00\02\43\03\0C\10\80\14\C0\01\05\00\66\90\00\00\00\00\00\00\76\20\00\00\00\00\00\00\05\C3\00\00\00\00\00\00\4B\03\00\00\00\00\00\00\7C\F3\00\00\00\00\00\00\86\54\00\00\00\00\00\00\C0\AF\00\00\00\00\00\00\25\10\00\00\00\00\00\00\E6\DC", align 16

define hidden void @f259(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = shufflevector <1 x i1> %v.2, <1 x i1> %v.5, <1 x i32> <i32 1>
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load <1 x i8>, ptr %v.7, align 1
  %v.9 = trunc <1 x i8> %v.8 to <1 x i1>
  %v.10 = sub <1 x i1> %v.6, %v.9
  %v.11 = or <1 x i1> %v.10, <i1 false>
  %v.12 = zext <1 x i1> %v.11 to <1 x i8>
  store <1 x i8> %v.12, ptr %out, align 1
  ret void
}
@rows259 = private constant [48 x i8] c"\00\00\01\01\01\00\01\01\00\00\00\00\01\00\01\01\00\00\00\00\01\01\01\00\00\00\01\01\01\00\01\01\00\00\00\00\01\00\01\01\00\00\00\00\01\01\01\00", align 1

define hidden void @f260(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <16 x i16>, ptr %in, align 1
  %v.2 = ashr <16 x i16> %v.1, <i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15, i16 15>
  %v.3 = freeze <16 x i16> %v.2
  store <16 x i16> %v.3, ptr %out, align 1
  ret void
}
@rows260 = private constant [256 x i8] c"\06\00\81\00\00\F8\00\80\FF\FF\FC\FF\09\00\00\FF\FF\7F\FF\7F\FF\7F\00\80\00\00\FF\7F\FF\7F\30\BA\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF\B2\09\19\8F\2F\60\58\75\08\99\F4\AB\D4\55\B9\8A\D0\12\BD\1F\F2\0E\A4\5C\B5\06\EE\4C\F4\97\5D\99\00\00\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\06\00\81\F8\00\80\00\FF\FF\FF\FC\00\09\FF\00\7F\FF\7F\FF\7F\FF\80\00\00\00\7F\FF\7F\FF\BA\30\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF\09\B2\8F\19\60\2F\75\58\99\08\AB\F4\55\D4\8A\B9\12\D0\1F\BD\0E\F2\5C\A4\06\B5\4C\EE\97\F4\99\5D\00\00\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF", align 1

define hidden void @f261(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = trunc <4 x i64> %v.1 to <4 x i33>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 33
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i1
  %v.9 = select i1 %v.5, i1 false, i1 %v.8
  %v.10 = or i1 %v.9, %v.8
  %v.11 = getelementptr i8, ptr %in, i32 34
  %v.12 = load <2 x i64>, ptr %v.11, align 1
  %v.13 = trunc <2 x i64> %v.12 to <2 x i33>
  br i1 %v.10, label %arm.14, label %after.15
arm.14:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.15
after.15:
  %v.16 = phi <2 x i33> [ %v.13, %arm.14 ], [ <i33 3267764620, i33 -1>, %entry ]
  %v.17 = shufflevector <2 x i33> %v.16, <2 x i33> %v.13, <4 x i32> <i32 0, i32 2, i32 1, i32 2>
  %v.18 = call <4 x i33> @llvm.fshl.v4i33(<4 x i33> %v.2, <4 x i33> %v.17, <4 x i33> <i33 0, i33 0, i33 0, i33 0>)
  %v.19 = getelementptr i8, ptr %in, i32 50
  %v.20 = load <4 x i64>, ptr %v.19, align 1
  %v.21 = trunc <4 x i64> %v.20 to <4 x i33>
  %v.22 = call <4 x i33> @llvm.smin.v4i33(<4 x i33> %v.18, <4 x i33> %v.21)
  %v.23 = sext <4 x i33> %v.22 to <4 x i64>
  store <4 x i64> %v.23, ptr %out, align 1
  ret void
}
@rows261 = private constant [684 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F2\16\3A\60\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\00\FF\F9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\C4\49\64\51\00\00\00\00\6C\75\2F\B0\00\00\00\00\01\00\00\00\FF\FF\FF\FF\01\00\08\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\80\EB\99\55\FF\FF\FF\FF\7B\17\48\F7\00\00\00\00\07\4E\53\19\FF\FF\FF\FF\50\58\D3\24\FF\FF\FF\FF\00\00\A8\42\63\E1\FF\FF\FF\FF\31\10\3F\CF\FF\FF\FF\FF\DD\B8\F6\74\00\00\00\00\AB\9F\3C\68\00\00\00\00\C2\98\FD\06\FF\FF\FF\FF\FB\13\69\35\00\00\00\00\80\EB\99\55\FF\FF\FF\FF\AB\9F\3C\68\00\00\00\00\C2\98\FD\06\FF\FF\FF\FF\50\58\D3\24\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\0B\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\FF\00\00\00\00\00\FF\FF\FF\FF\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\22\26\C5\30\FF\FF\FF\FF\00\00\01\00\00\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\22\26\C5\30\FF\FF\FF\FF\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\60\3A\16\F2\FF\FF\FF\FF\FF\FF\FF\F5\00\FF\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\FF\FF\FF\FF\00\00\00\00\51\64\49\C4\00\00\00\00\B0\2F\75\6C\FF\FF\FF\FF\00\00\00\01\00\00\00\00\00\08\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\55\99\EB\80\00\00\00\00\F7\48\17\7B\FF\FF\FF\FF\19\53\4E\07\FF\FF\FF\FF\24\D3\58\50\00\00\FF\FF\FF\FF\E1\63\42\A8\FF\FF\FF\FF\CF\3F\10\31\00\00\00\00\74\F6\B8\DD\00\00\00\00\68\3C\9F\AB\FF\FF\FF\FF\06\FD\98\C2\00\00\00\00\35\69\13\FB\FF\FF\FF\FF\55\99\EB\80\00\00\00\00\68\3C\9F\AB\FF\FF\FF\FF\06\FD\98\C2\FF\FF\FF\FF\24\D3\58\50\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\05\00\00\00\00\00\00\04\00\FF\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\30\C5\26\22\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\30\C5\26\22\00\00\00\00\00\00\04\00", align 1

define hidden void @f262(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i60
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i60
  %v.6 = ashr i60 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load i64, ptr %v.7, align 8
  %v.9 = trunc i64 %v.8 to i60
  %v.10 = getelementptr i8, ptr %in, i32 24
  %v.11 = load i64, ptr %v.10, align 8
  %v.12 = trunc i64 %v.11 to i60
  %v.13 = call i60 @llvm.fshr.i60(i60 %v.6, i60 %v.9, i60 %v.12)
  %v.14 = icmp ult i60 %v.13, %v.9
  %v.15 = getelementptr i8, ptr %in, i32 32
  %v.16 = load <2 x float>, ptr %v.15, align 8
  br i1 %v.14, label %arm.17, label %after.18
arm.17:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.18
after.18:
  %v.19 = phi <2 x float> [ %v.16, %arm.17 ], [ <float 0.00, float 0.00>, %entry ]
  store <2 x float> %v.19, ptr %out, align 8
  ret void
}
@rows262 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\0C\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\E0\FF\00\00\80\3F\00\00\A8\C0\00\00\00\00\00\00\00\00\3B\BC\11\F5\5A\BB\B3\FC\17\00\00\00\00\00\00\00\2A\ED\E9\E7\DB\DA\34\07\38\09\E8\57\D8\7F\7B\03\C6\F2\F3\5E\11\A7\71\42\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\3B\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\0C\0B\4F\43\00\00\80\7F\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\1C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\80\00\00\80\3E\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0C\FF\FF\FF\FF\FF\FF\FF\7F\FF\E0\00\00\00\00\00\00\3F\80\00\00\C0\A8\00\00\00\00\00\00\00\00\00\00\FC\B3\BB\5A\F5\11\BC\3B\00\00\00\00\00\00\00\17\07\34\DA\DB\E7\E9\ED\2A\03\7B\7F\D8\57\E8\09\38\5E\F3\F2\C6\42\71\A7\11\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\3B\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\02\43\4F\0B\0C\7F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\1C\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\00\00\00\3E\80\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f263(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i64>, ptr %in, align 64
  %v.2 = trunc <8 x i64> %v.1 to <8 x i59>
  %v.3 = getelementptr i8, ptr %in, i32 64
  %v.4 = load <8 x i64>, ptr %v.3, align 64
  %v.5 = trunc <8 x i64> %v.4 to <8 x i59>
  %v.6 = call <8 x i59> @llvm.fshl.v8i59(<8 x i59> %v.2, <8 x i59> <i59 32767, i59 129, i59 129, i59 -2, i59 -268435457, i59 1, i59 7, i59 2147483647>, <8 x i59> %v.5)
  %v.7 = sext <8 x i59> %v.6 to <8 x i64>
  store <8 x i64> %v.7, ptr %out, align 64
  ret void
}
@rows263 = private constant [768 x i8] c"\00\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\EF\FF\FF\FF\FF\FF\FF\FF\50\AC\6E\7A\EA\C2\A9\03\01\00\00\00\00\00\40\00\01\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\FB\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\96\72\9D\F4\B0\ED\78\FD\00\00\FC\FF\FF\FF\FF\FF\37\C4\BA\5D\71\CE\56\01\0B\00\00\00\00\00\00\00\FF\FF\FF\FF\FB\FF\FF\FF\FF\0F\00\00\00\00\00\00\08\00\00\00\00\00\00\00\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\A1\58\DD\FC\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\04\00\00\00\00\00\F8\FB\FF\FF\FF\FF\FF\1F\00\00\00\FE\FF\FF\FF\3E\8E\BA\81\FC\F7\CC\01\72\32\71\69\AE\76\07\FF\79\C8\0B\F2\3C\79\37\FD\F5\25\44\B1\EF\46\FB\03\A0\59\C5\98\82\A8\51\01\6E\7B\D2\4B\8C\67\EC\03\FA\76\80\C7\C0\02\C7\03\93\A8\65\6D\0B\C2\89\00\EA\05\EB\C3\36\C6\CD\FD\18\3A\AA\4F\80\29\C0\FE\E5\08\43\3E\EE\88\05\01\75\8D\B8\95\90\89\96\FF\18\25\E5\44\BC\8A\EF\00\A1\E2\27\4B\31\CE\D0\00\F1\7C\3C\CD\65\9D\7C\03\38\FC\A3\75\9F\4D\85\03\FF\03\00\00\00\00\80\FF\02\00\00\00\00\00\40\FE\00\00\00\00\C8\43\5E\00\FF\FF\FF\FF\FF\BF\BE\FC\FF\FF\7F\D0\AC\62\4C\01\00\00\00\00\70\DB\93\FE\00\00\00\7D\3B\C0\63\00\FF\1F\00\00\00\26\51\03\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\EF\03\A9\C2\EA\7A\6E\AC\50\00\40\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\7F\03\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FE\FD\78\ED\B0\F4\9D\72\96\FF\FF\FF\FF\FF\FC\00\00\01\56\CE\71\5D\BA\C4\37\00\00\00\00\00\00\00\0B\FF\FF\FF\FB\FF\FF\FF\FF\00\00\00\00\00\00\0F\FF\00\00\00\00\00\00\00\08\FF\FF\FF\FF\FF\FF\FF\EF\FC\DD\58\A1\FF\FF\FF\FF\00\7F\FF\FF\FF\7F\FF\FF\00\00\00\00\04\00\00\00\FF\FF\FF\FF\FF\FB\F8\00\FF\FF\FF\FE\00\00\00\1F\01\CC\F7\FC\81\BA\8E\3E\FF\07\76\AE\69\71\32\72\FD\37\79\3C\F2\0B\C8\79\03\FB\46\EF\B1\44\25\F5\01\51\A8\82\98\C5\59\A0\03\EC\67\8C\4B\D2\7B\6E\03\C7\02\C0\C7\80\76\FA\00\89\C2\0B\6D\65\A8\93\FD\CD\C6\36\C3\EB\05\EA\FE\C0\29\80\4F\AA\3A\18\01\05\88\EE\3E\43\08\E5\FF\96\89\90\95\B8\8D\75\00\EF\8A\BC\44\E5\25\18\00\D0\CE\31\4B\27\E2\A1\03\7C\9D\65\CD\3C\7C\F1\03\85\4D\9F\75\A3\FC\38\FF\80\00\00\00\00\03\FF\FE\40\00\00\00\00\00\02\00\5E\43\C8\00\00\00\00\FC\BE\BF\FF\FF\FF\FF\FF\01\4C\62\AC\D0\7F\FF\FF\FE\93\DB\70\00\00\00\00\00\63\C0\3B\7D\00\00\00\03\51\26\00\00\00\1F\FF", align 64

define hidden void @f264(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load volatile <4 x i64>, ptr %v.3, align 32
  store <4 x i64> %v.4, ptr %scratch, align 64
  %v.5 = getelementptr i8, ptr %scratch, i32 24
  %v.6 = load <4 x i16>, ptr %v.5, align 1
  %v.7 = getelementptr i8, ptr %in, i32 64
  %v.8 = load <4 x i16>, ptr %v.7, align 8
  br i1 %v.2, label %arm.9, label %after.10
arm.9:
  %v.11 = getelementptr i8, ptr %scratch, i32 256
  store volatile i8 0, ptr %v.11, align 64
  br label %after.10
after.10:
  %v.12 = phi <4 x i16> [ %v.6, %arm.9 ], [ %v.8, %entry ]
  %v.13 = getelementptr i8, ptr %in, i32 72
  %v.14 = load <4 x i16>, ptr %v.13, align 8
  %v.15 = shl <4 x i16> %v.12, %v.14
  store <4 x i16> %v.15, ptr %out, align 8
  ret void
}
@rows264 = private constant [576 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\FF\00\FF\FF\02\00\01\00\00\00\0D\00\07\00\03\00\FF\FF\00\E0\00\00\00\00\00\00\00\00\80\FF\F8\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7E\F8\54\58\01\BE\FE\AC\D0\F1\70\43\39\19\47\54\BF\34\F0\2A\5E\59\9C\59\A5\88\07\CE\FC\64\AB\DD\53\7F\A3\3D\3A\E6\44\90\04\00\0F\00\0F\00\00\00\30\F5\00\80\00\00\44\90\30\F5\00\80\00\00\44\90\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\40\00\00\FF\FF\FF\FF\FF\FF\FF\7F\0C\00\00\00\00\00\00\00\00\00\00\00\F4\FF\FF\FF\0F\00\08\00\0F\00\0F\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\00\FF\FF\FF\00\02\00\01\00\00\00\0D\00\07\00\03\FF\FF\E0\00\00\00\00\00\00\00\00\00\FF\80\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\AC\FE\BE\01\58\54\F8\7E\54\47\19\39\43\70\F1\D0\59\9C\59\5E\2A\F0\34\BF\DD\AB\64\FC\CE\07\88\A5\7F\53\3D\A3\E6\3A\90\44\00\04\00\0F\00\0F\00\00\F5\30\80\00\00\00\90\44\F5\30\80\00\00\00\90\44\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\40\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0C\00\00\00\00\FF\F4\FF\FF\00\0F\00\08\00\0F\00\0F\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00", align 32

define hidden void @f265(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = sext i32 %v.1 to i64
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows265 = private constant [144 x i8] c"\00\00\00\08\00\00\00\08\00\00\00\00\FC\D8\76\4A\FC\D8\76\4A\00\00\00\00\80\FF\FF\FF\80\FF\FF\FF\FF\FF\FF\FF\00\C0\FF\FF\00\C0\FF\FF\FF\FF\FF\FF\04\00\00\00\04\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\4A\76\D8\FC\00\00\00\00\4A\76\D8\FC\FF\FF\FF\80\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\C0\00\FF\FF\FF\FF\FF\FF\C0\00\00\00\00\04\00\00\00\00\00\00\00\04\7F\FF\FF\FF\00\00\00\00\7F\FF\FF\FF", align 4

define hidden void @f266(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i8>, ptr %in, align 1
  %v.2 = bitcast <8 x i8> %v.1 to <2 x float>
  %v.3 = fadd <2 x float> %v.2, <float 1.00, float 1.00>
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <2 x float>, ptr %v.4, align 1
  %v.6 = shufflevector <2 x float> %v.3, <2 x float> %v.5, <4 x i32> <i32 1, i32 3, i32 1, i32 3>
  store <4 x float> %v.6, ptr %out, align 1
  ret void
}
@rows266 = private constant [192 x i8] c"\80\80\01\01\FF\64\00\08\E4\8D\19\C3\00\00\B0\40\00\00\80\3F\00\00\B0\40\00\00\80\3F\00\00\B0\40\08\00\64\FF\00\00\B0\40\08\00\64\FF\00\00\B0\40\E7\C4\B0\50\6C\62\D4\23\21\30\78\3F\87\58\02\C2\00\00\80\3F\87\58\02\C2\00\00\80\3F\87\58\02\C2\23\D4\62\6C\87\58\02\C2\23\D4\62\6C\87\58\02\C2\80\80\01\01\FF\64\00\08\C3\19\8D\E4\40\B0\00\00\3F\80\00\00\40\B0\00\00\3F\80\00\00\40\B0\00\00\FF\64\00\08\40\B0\00\00\FF\64\00\08\40\B0\00\00\E7\C4\B0\50\6C\62\D4\23\3F\78\30\21\C2\02\58\87\3F\80\00\00\C2\02\58\87\3F\80\00\00\C2\02\58\87\6C\62\D4\23\C2\02\58\87\6C\62\D4\23\C2\02\58\87", align 1

define hidden void @f267(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <4 x i8>, ptr %v.3, align 1
  %v.5 = trunc <4 x i8> %v.4 to <4 x i1>
  %v.6 = getelementptr i8, ptr %in, i32 5
  %v.7 = load <4 x i64>, ptr %v.6, align 1
  %v.8 = select <4 x i1> %v.5, <4 x i64> <i64 1, i64 1, i64 1, i64 1>, <4 x i64> %v.7
  %v.9 = getelementptr i8, ptr %in, i32 37
  %v.10 = load i64, ptr %v.9, align 1
  %v.11 = insertelement <4 x i64> %v.8, i64 %v.10, i64 2
  %v.12 = select i1 %v.2, <4 x i64> <i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808, i64 -9223372036854775808>, <4 x i64> %v.11
  store <4 x i64> %v.12, ptr %out, align 1
  ret void
}
@rows267 = private constant [462 x i8] c"\FF\00\00\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\FF\00\00\FF\D8\5F\07\6E\10\1A\61\99\53\3A\B1\42\58\02\3E\D1\47\DD\33\8C\B8\C4\27\A5\00\B1\32\DC\14\EB\5D\EB\BC\4C\C5\DE\07\7E\53\49\01\00\00\00\00\00\00\00\53\3A\B1\42\58\02\3E\D1\BC\4C\C5\DE\07\7E\53\49\01\00\00\00\00\00\00\00\FF\00\FF\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\00\00\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\08\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\00\00\FF\99\61\1A\10\6E\07\5F\D8\D1\3E\02\58\42\B1\3A\53\A5\27\C4\B8\8C\33\DD\47\EB\5D\EB\14\DC\32\B1\00\49\53\7E\07\DE\C5\4C\BC\00\00\00\00\00\00\00\01\D1\3E\02\58\42\B1\3A\53\49\53\7E\07\DE\C5\4C\BC\00\00\00\00\00\00\00\01\FF\00\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FE\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\03\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00", align 1

define hidden void @f268(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 16
  %v.2 = extractelement <4 x float> %v.1, i8 2
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load float, ptr %v.3, align 4
  %v.5 = fmul float %v.2, %v.4
  %v.6 = fadd float %v.5, 5.00
  store float %v.6, ptr %out, align 4
  ret void
}
@rows268 = private constant [192 x i8] c"\00\00\80\40\00\00\80\BF\00\00\10\C0\00\00\98\40\00\00\90\40\00\00\A4\C0\00\00\00\00\00\00\00\00\E2\31\90\C1\F2\22\24\41\FD\42\BD\48\2A\02\28\41\D4\61\92\CB\0F\71\D8\D4\00\00\00\00\00\00\00\00\00\00\C0\7F\00\00\80\7F\00\00\00\00\00\00\00\DA\6C\5E\58\43\00\00\A0\40\00\00\00\00\00\00\00\00\40\80\00\00\BF\80\00\00\C0\10\00\00\40\98\00\00\40\90\00\00\C0\A4\00\00\00\00\00\00\00\00\00\00\C1\90\31\E2\41\24\22\F2\48\BD\42\FD\41\28\02\2A\CB\92\61\D4\D4\D8\71\0F\00\00\00\00\00\00\00\00\7F\C0\00\00\7F\80\00\00\00\00\00\00\DA\00\00\00\43\58\5E\6C\40\A0\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f269(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x double>, ptr %in, align 1
  %v.2 = shufflevector <8 x double> %v.1, <8 x double> <double -1.00, double 0.00, double bitcast (i64 4639834012716976574 to double), double 1.00, double -2.50, double bitcast (i64 9218868437227405312 to double), double bitcast (i64 -4503599627370496 to double), double bitcast (i64 4620458525207043667 to double)>, <8 x i32> <i32 0, i32 8, i32 2, i32 10, i32 4, i32 12, i32 6, i32 14>
  store <8 x double> %v.2, ptr %out, align 1
  ret void
}
@rows269 = private constant [512 x i8] c"\62\6A\49\74\66\6C\6B\40\00\00\00\00\00\00\14\40\00\00\00\00\00\00\FC\BF\00\00\00\00\00\00\0C\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\CE\85\E9\AE\9C\C8\43\40\00\00\00\00\00\00\00\80\62\6A\49\74\66\6C\6B\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\FC\BF\BE\49\C5\A0\73\00\64\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\04\C0\CE\85\E9\AE\9C\C8\43\40\00\00\00\00\00\00\F0\FF\77\89\82\40\81\59\24\40\8D\A3\88\A2\3B\18\EB\3F\84\3B\99\8A\78\A5\1B\C0\1D\E8\37\20\97\2B\FD\BF\51\3D\F5\81\41\F4\04\44\63\38\12\6A\19\D6\25\C0\AE\C6\21\49\70\88\C2\41\2F\FD\3F\60\F9\74\03\C0\77\89\82\40\81\59\24\40\00\00\00\00\00\00\F0\BF\84\3B\99\8A\78\A5\1B\C0\BE\49\C5\A0\73\00\64\40\51\3D\F5\81\41\F4\04\44\00\00\00\00\00\00\04\C0\AE\C6\21\49\70\88\C2\41\00\00\00\00\00\00\F0\FF\40\6B\6C\66\74\49\6A\62\40\14\00\00\00\00\00\00\BF\FC\00\00\00\00\00\00\40\0C\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\43\C8\9C\AE\E9\85\CE\80\00\00\00\00\00\00\00\40\6B\6C\66\74\49\6A\62\BF\F0\00\00\00\00\00\00\BF\FC\00\00\00\00\00\00\40\64\00\73\A0\C5\49\BE\80\00\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\40\43\C8\9C\AE\E9\85\CE\FF\F0\00\00\00\00\00\00\40\24\59\81\40\82\89\77\3F\EB\18\3B\A2\88\A3\8D\C0\1B\A5\78\8A\99\3B\84\BF\FD\2B\97\20\37\E8\1D\44\04\F4\41\81\F5\3D\51\C0\25\D6\19\6A\12\38\63\41\C2\88\70\49\21\C6\AE\C0\03\74\F9\60\3F\FD\2F\40\24\59\81\40\82\89\77\BF\F0\00\00\00\00\00\00\C0\1B\A5\78\8A\99\3B\84\40\64\00\73\A0\C5\49\BE\44\04\F4\41\81\F5\3D\51\C0\04\00\00\00\00\00\00\41\C2\88\70\49\21\C6\AE\FF\F0\00\00\00\00\00\00", align 1

define hidden void @f270(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = call <1 x i1> @llvm.ssub.sat.v1i1(<1 x i1> %v.2, <1 x i1> %v.5)
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load <1 x i32>, ptr %v.7, align 4
  %v.9 = getelementptr i8, ptr %in, i32 8
  %v.10 = load <1 x i32>, ptr %v.9, align 4
  store volatile <1 x i32> %v.10, ptr %scratch, align 64
  call void @llvm.masked.store.v1i32.p0(<1 x i32> %v.8, ptr %scratch, i32 4, <1 x i1> %v.6)
  %v.11 = load volatile <1 x i32>, ptr %scratch, align 64
  %v.12 = shufflevector <1 x i32> %v.11, <1 x i32> %v.8, <1 x i32> <i32 1>
  store <1 x i32> %v.12, ptr %out, align 4
  ret void
}
@rows270 = private constant [192 x i8] c"\00\00\00\00\01\00\00\20\FF\FF\FF\FF\01\00\00\20\01\00\00\00\5C\13\E6\16\5B\81\03\B1\5C\13\E6\16\01\00\00\00\05\00\00\00\FF\FF\FF\FF\05\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\80\01\01\00\00\06\00\00\00\03\00\00\00\06\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\20\00\00\01\FF\FF\FF\FF\20\00\00\01\01\00\00\00\16\E6\13\5C\B1\03\81\5B\16\E6\13\5C\01\00\00\00\00\00\00\05\FF\FF\FF\FF\00\00\00\05\00\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\01\01\00\00\00\00\00\06\00\00\00\03\00\00\00\06\01\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00", align 4

define hidden void @f271(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 64
  %v.2 = mul <4 x i128> %v.1, %v.1
  store <4 x i128> %v.2, ptr %out, align 64
  ret void
}
@rows271 = private constant [768 x i8] c"\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\79\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0D\F2\B6\BD\B7\4D\9E\46\2F\45\94\87\B7\77\CF\B0\FA\F4\E1\7A\70\CF\55\A2\CC\4E\CC\DC\B7\28\50\FF\B2\44\74\5B\6C\3E\51\D6\89\94\51\42\4B\18\4B\8D\89\93\6F\16\C3\6C\2E\30\53\8B\46\87\57\E7\27\ED\A9\94\58\41\BA\84\CD\B9\F8\28\D6\5E\88\FD\A6\9F\24\84\E1\D1\AE\CB\E2\40\AE\72\25\6C\0B\70\6E\CC\C4\0B\BF\DF\D4\0B\B0\AC\1A\43\34\4B\29\7B\95\1D\51\9F\D4\D1\B2\B8\A9\B9\DB\87\37\50\CF\49\77\27\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C5\3E\8A\EF\D6\35\62\03\60\7A\F0\A2\81\23\B6\74\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\99\03\C8\91\37\EF\15\46\B5\2E\62\BE\A4\EB\C9\1D\01\00\00\FE\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\79\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B0\CF\77\B7\87\94\45\2F\46\9E\4D\B7\BD\B6\F2\0D\FF\50\28\B7\DC\CC\4E\CC\A2\55\CF\70\7A\E1\F4\FA\8D\4B\18\4B\42\51\94\89\D6\51\3E\6C\5B\74\44\B2\ED\27\E7\57\87\46\8B\53\30\2E\6C\C3\16\6F\93\89\9F\A6\FD\88\5E\D6\28\F8\B9\CD\84\BA\41\58\94\A9\CC\6E\70\0B\6C\25\72\AE\40\E2\CB\AE\D1\E1\84\24\1D\95\7B\29\4B\34\43\1A\AC\B0\0B\D4\DF\BF\0B\C4\27\77\49\CF\50\37\87\DB\B9\A9\B8\B2\D1\D4\9F\51\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\74\B6\23\81\A2\F0\7A\60\03\62\35\D6\EF\8A\3E\C5\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\1D\C9\EB\A4\BE\62\2E\B5\46\15\EF\37\91\C8\03\99\00\00\00\00\00\00\00\00\00\00\FF\FF\FE\00\00\01", align 64

define hidden void @f272(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = call i16 @llvm.vector.reduce.smin.v2i16(<2 x i16> %v.1)
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows272 = private constant [48 x i8] c"\FF\7F\00\F8\00\F8\C8\13\72\F2\72\F2\FF\FF\01\00\FF\FF\FB\FF\0A\00\FB\FF\7F\FF\F8\00\F8\00\13\C8\F2\72\F2\72\FF\FF\00\01\FF\FF\FF\FB\00\0A\FF\FB", align 1

define hidden void @f273(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sext i1 %v.2 to i32
  %v.4 = sext i1 false to i32
  %v.5 = sub i32 %v.3, %v.4
  %v.6 = ashr i32 %v.5, 1
  %v.7 = call i32 @llvm.smax.i32(i32 %v.6, i32 0)
  %v.8 = call i32 @llvm.smin.i32(i32 %v.7, i32 1)
  %v.9 = trunc i32 %v.8 to i1
  %v.10 = select i1 %v.9, i8 -22, i8 -128
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows273 = private constant [24 x i8] c"\01\80\01\80\01\80\00\80\01\80\00\80\01\80\01\80\01\80\00\80\01\80\00\80", align 1

define hidden void @f274(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i32, ptr %v.4, align 1
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi i8 [ %v.1, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, %v.5
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = add i8 %v.8, %v.3
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows274 = private constant [84 x i8] c"\3C\F6\09\00\00\00\E2\ED\20\02\00\00\00\2D\7F\01\06\00\00\00\85\DF\7F\05\00\00\00\5A\02\03\01\00\00\00\05\80\D0\07\00\00\00\30\3C\F6\00\00\00\09\E2\ED\20\00\00\00\02\2D\7F\01\00\00\00\06\85\DF\7F\00\00\00\05\5A\02\03\00\00\00\01\05\80\D0\00\00\00\07\30", align 1

define hidden void @f275(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.ctlz.i1(i1 %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load <2 x i8>, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 3
  %v.7 = load volatile <2 x i8>, ptr %v.6, align 1
  %v.8 = getelementptr i8, ptr %in, i32 5
  %v.9 = load <2 x i8>, ptr %v.8, align 1
  %v.10 = lshr <2 x i8> %v.7, %v.9
  %v.11 = call { <2 x i8>, <2 x i1> } @llvm.ssub.with.overflow.v2i8(<2 x i8> %v.5, <2 x i8> %v.10)
  %v.12 = extractvalue { <2 x i8>, <2 x i1> } %v.11, 0
  %v.13 = getelementptr i8, ptr %in, i32 7
  %v.14 = load <2 x i8>, ptr %v.13, align 1
  br i1 %v.3, label %arm.15, label %after.16
arm.15:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.16
after.16:
  %v.17 = phi <2 x i8> [ %v.12, %arm.15 ], [ %v.14, %entry ]
  store <2 x i8> %v.17, ptr %out, align 1
  ret void
}
@rows275 = private constant [88 x i8] c"\01\04\80\7F\00\00\07\80\02\80\02\01\FF\F4\A8\F7\00\01\FF\C0\FF\C0\01\07\05\05\01\06\00\02\07\02\07\01\95\84\34\65\02\07\B1\B0\B1\B0\01\04\80\7F\00\00\07\80\02\80\02\01\FF\F4\A8\F7\00\01\FF\C0\FF\C0\01\07\05\05\01\06\00\02\07\02\07\01\95\84\34\65\02\07\B1\B0\B1\B0", align 1

define hidden void @f276(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i14
  %v.3 = lshr exact i14 %v.2, 13
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i16, ptr %v.4, align 2
  %v.6 = trunc i16 %v.5 to i14
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i32, ptr %v.7, align 4
  br label %loop.9
loop.9:
  %v.10 = phi i32 [ 0, %entry ], [ %loop.9.next, %loop.9.pass ]
  %v.11 = phi i14 [ %v.3, %entry ], [ %v.13, %loop.9.pass ]
  %v.12 = icmp slt i32 %v.10, %v.8
  br i1 %v.12, label %loop.9.pass, label %loop.9.done
loop.9.pass:
  %v.13 = call i14 @llvm.smax.i14(i14 %v.11, i14 %v.6)
  %loop.9.next = add nsw i32 %v.10, 1
  br label %loop.9
loop.9.done:
  %v.14 = zext i14 %v.11 to i16
  store i16 %v.14, ptr %out, align 2
  ret void
}
@rows276 = private constant [72 x i8] c"\00\20\FF\3F\03\00\00\00\01\00\00\00\00\20\36\0F\07\00\00\00\36\0F\00\00\00\00\01\20\06\00\00\00\00\00\00\00\20\00\3F\FF\00\00\00\03\00\01\00\00\20\00\0F\36\00\00\00\07\0F\36\00\00\00\00\20\01\00\00\00\06\00\00\00\00", align 4

define hidden void @f277(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = call <3 x i1> @llvm.cttz.v3i1(<3 x i1> %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load <3 x i64>, ptr %v.4, align 32
  %v.6 = trunc <3 x i64> %v.5 to <3 x i39>
  %v.7 = select <3 x i1> %v.3, <3 x i39> %v.6, <3 x i39> <i39 34359738367, i39 136542155798, i39 -12>
  %v.8 = zext <3 x i39> %v.7 to <3 x i64>
  store <3 x i64> %v.8, ptr %out, align 32
  ret void
}
@rows277 = private constant [192 x i8] c"\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FE\FF\FF\7F\00\00\00\74\72\30\C4\65\00\00\00\FF\FF\FF\7F\7F\00\00\00\FF\FF\FF\FF\07\00\00\00\16\F4\8B\CA\1F\00\00\00\F4\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FE\FF\00\00\00\65\C4\30\72\74\00\00\00\7F\7F\FF\FF\FF\00\00\00\07\FF\FF\FF\FF\00\00\00\1F\CA\8B\F4\16\00\00\00\7F\FF\FF\FF\F4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f278(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile <2 x i8>, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load <2 x i8>, ptr %v.5, align 2
  %v.7 = select <2 x i1> %v.2, <2 x i8> %v.4, <2 x i8> %v.6
  %v.8 = getelementptr i8, ptr %in, i32 6
  %v.9 = load volatile i8, ptr %v.8, align 1
  %v.10 = insertelement <2 x i8> %v.7, i8 %v.9, i16 0
  %v.11 = sub <2 x i8> %v.10, <i8 2, i8 -128>
  store <2 x i8> %v.11, ptr %out, align 2
  ret void
}
@rows278 = private constant [80 x i8] c"\FF\00\01\FC\04\FB\0C\0A\7B\00\00\00\12\7F\96\F9\6B\69\79\00\FF\00\80\80\7F\01\7F\7D\81\00\FF\00\F6\80\00\00\64\62\80\00\FF\00\01\FC\04\FB\0C\0A\7B\00\00\00\12\7F\96\F9\6B\69\79\00\FF\00\80\80\7F\01\7F\7D\81\00\FF\00\F6\80\00\00\64\62\80\00", align 2

define hidden void @f279(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = sub i64 %v.1, 998943559711260542
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = and i64 %v.2, %v.4
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows279 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\FF\F7\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\70\7F\1C\BE\52\1A\2D\54\CE\FA\BF\08\E5\EA\0F\8A\C2\7A\9B\00\60\20\00\02\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\81\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\F0\FF\FF\FF\FF\FF\00\00\B0\04\20\0A\23\F2\02\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\FF\0F\00\00\00\00\00\CE\98\40\DE\BC\61\7F\7B\80\00\40\04\20\00\23\72\F7\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\54\2D\1A\52\BE\1C\7F\70\8A\0F\EA\E5\08\BF\FA\CE\02\00\20\60\00\9B\7A\C2\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\81\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F0\00\00\F2\23\0A\20\04\B0\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\0F\FF\FF\7B\7F\61\BC\DE\40\98\CE\72\23\00\20\04\40\00\80", align 1

define hidden void @f280(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i46
  br i1 %v.2, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i46 [ %v.5, %arm.6 ], [ 18756668738471, %entry ]
  %v.9 = getelementptr i8, ptr %scratch, i32 256
  store volatile i46 %v.8, ptr %v.9, align 64
  %v.10 = load volatile i46, ptr %v.9, align 1
  %v.11 = zext i46 %v.10 to i64
  store i64 %v.11, ptr %out, align 1
  ret void
}
@rows280 = private constant [204 x i8] c"\00\FF\FF\FF\FF\FF\01\00\00\A7\CB\93\20\0F\11\00\00\01\D6\68\16\1C\44\3E\00\00\D6\68\16\1C\44\3E\00\00\00\55\F4\AD\00\07\15\00\00\A7\CB\93\20\0F\11\00\00\00\00\00\00\00\00\20\00\00\A7\CB\93\20\0F\11\00\00\00\02\00\00\00\00\00\00\00\A7\CB\93\20\0F\11\00\00\01\01\00\02\00\00\00\00\00\01\00\02\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\00\00\11\0F\20\93\CB\A7\01\00\00\3E\44\1C\16\68\D6\00\00\3E\44\1C\16\68\D6\00\00\00\15\07\00\AD\F4\55\00\00\11\0F\20\93\CB\A7\00\00\00\20\00\00\00\00\00\00\00\11\0F\20\93\CB\A7\00\00\00\00\00\00\00\00\02\00\00\11\0F\20\93\CB\A7\01\00\00\00\00\00\02\00\01\00\00\00\00\00\02\00\01", align 1

define hidden void @f281(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  store volatile <2 x float> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x float>, ptr %scratch, align 1
  store <2 x float> %v.2, ptr %out, align 1
  ret void
}
@rows281 = private constant [128 x i8] c"\00\00\A0\40\00\00\00\BF\00\00\A0\40\00\00\00\BF\EE\CF\8B\5B\0E\CE\C1\47\EE\CF\8B\5B\0E\CE\C1\47\00\00\80\FF\00\00\80\4B\00\00\80\FF\00\00\80\4B\00\00\00\00\00\00\80\BF\00\00\00\00\00\00\80\BF\40\A0\00\00\BF\00\00\00\40\A0\00\00\BF\00\00\00\5B\8B\CF\EE\47\C1\CE\0E\5B\8B\CF\EE\47\C1\CE\0E\FF\80\00\00\4B\80\00\00\FF\80\00\00\4B\80\00\00\00\00\00\00\BF\80\00\00\00\00\00\00\BF\80\00\00", align 1

define hidden void @f282(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile i64, ptr %v.2, align 8
  %v.4 = xor i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows282 = private constant [288 x i8] c"\1B\E8\F7\CD\10\B5\20\38\00\00\00\00\00\00\00\00\1B\E8\F7\CD\10\B5\20\38\C7\D6\7B\EC\1C\C6\8F\FE\4F\54\C7\10\7C\5E\F1\CB\88\82\BC\FC\60\98\7E\35\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\10\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\38\20\B5\10\CD\F7\E8\1B\00\00\00\00\00\00\00\00\38\20\B5\10\CD\F7\E8\1B\FE\8F\C6\1C\EC\7B\D6\C7\CB\F1\5E\7C\10\C7\54\4F\35\7E\98\60\FC\BC\82\88\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FE\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\10\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\10\00\00\00\00\00\00\00", align 8

define hidden void @f283(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = xor i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows283 = private constant [72 x i8] c"\FF\7F\B2\EE\4D\91\34\95\1C\04\28\91\00\00\00\80\00\80\FF\FB\F9\FF\06\04\01\00\04\00\05\00\00\80\00\80\00\00\7F\FF\EE\B2\91\4D\95\34\04\1C\91\28\00\00\80\00\80\00\FB\FF\FF\F9\04\06\00\01\00\04\00\05\80\00\80\00\00\00", align 1

define hidden void @f284(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x float>, ptr %in, align 8
  %v.2 = fadd <2 x float> %v.1, <float -2.00, float -2.00>
  %v.3 = fadd <2 x float> %v.2, <float -2.00, float -2.00>
  store <2 x float> %v.3, ptr %out, align 8
  ret void
}
@rows284 = private constant [128 x i8] c"\00\00\C0\BF\00\00\00\80\00\00\B0\C0\00\00\80\C0\21\C7\10\41\50\CE\1A\3F\42\8E\A1\40\6C\4C\59\C0\00\00\00\47\00\00\80\3F\00\F8\FF\46\00\00\40\C0\00\00\80\3F\00\00\80\40\00\00\40\C0\00\00\00\00\BF\C0\00\00\80\00\00\00\C0\B0\00\00\C0\80\00\00\41\10\C7\21\3F\1A\CE\50\40\A1\8E\42\C0\59\4C\6C\47\00\00\00\3F\80\00\00\46\FF\F8\00\C0\40\00\00\3F\80\00\00\40\80\00\00\C0\40\00\00\00\00\00\00", align 8

define hidden void @f285(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i128>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 64
  %v.3 = load <4 x i128>, ptr %v.2, align 1
  %v.4 = icmp ult <4 x i128> %v.1, %v.3
  %v.5 = call i1 @llvm.vector.reduce.smax.v4i1(<4 x i1> %v.4)
  %v.6 = getelementptr i8, ptr %in, i32 128
  %v.7 = load <4 x float>, ptr %v.6, align 1
  %v.8 = select i1 %v.5, <4 x float> <float bitcast (i32 1333788671 to float), float bitcast (i32 1333788671 to float), float bitcast (i32 1333788671 to float), float bitcast (i32 1333788671 to float)>, <4 x float> %v.7
  store <4 x float> %v.8, ptr %out, align 1
  ret void
}
@rows285 = private constant [960 x i8] c"\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\06\A4\19\76\06\D8\A3\D5\B8\02\6F\1F\E4\21\2F\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\A8\C0\00\00\80\BF\18\6C\06\43\00\00\80\3F\00\00\A8\C0\00\00\80\BF\18\6C\06\43\00\00\80\3F\F3\A4\12\E1\B3\82\98\11\A7\67\52\27\7D\02\2C\AB\D8\28\AD\A5\B1\7E\9F\3D\D5\FC\C0\DB\7D\2D\53\81\ED\39\49\DF\50\08\2B\3B\33\98\75\6B\30\6F\EB\2B\7D\90\54\B9\F3\BA\FC\1B\F6\F9\7C\4B\B7\40\7C\AE\59\C1\C6\26\F5\5C\24\84\30\92\85\2E\68\CB\51\9D\00\C8\5E\69\D3\CC\46\A3\4E\8D\6C\0B\62\63\F6\FB\87\B3\6E\A6\D2\E4\99\44\29\8A\C6\BB\1E\BF\04\60\2D\01\53\0E\FE\10\CB\62\D8\51\99\0B\68\CD\95\7B\CE\EA\28\C1\98\64\28\41\5C\FE\19\5B\09\06\72\C1\CE\EA\28\C1\98\64\28\41\5C\FE\19\5B\09\06\72\C1\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\98\8D\93\67\39\E9\DE\DC\04\5A\B4\8E\A2\28\BA\B7\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\3F\00\00\B8\C0\92\C5\EA\3F\22\44\92\C0\00\00\80\3F\00\00\B8\C0\92\C5\EA\3F\22\44\92\C0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\1F\2F\21\E4\1F\6F\02\B8\D5\A3\D8\06\76\19\A4\06\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\C0\A8\00\00\BF\80\00\00\43\06\6C\18\3F\80\00\00\C0\A8\00\00\BF\80\00\00\43\06\6C\18\3F\80\00\00\AB\2C\02\7D\27\52\67\A7\11\98\82\B3\E1\12\A4\F3\81\53\2D\7D\DB\C0\FC\D5\3D\9F\7E\B1\A5\AD\28\D8\2B\EB\6F\30\6B\75\98\33\3B\2B\08\50\DF\49\39\ED\AE\7C\40\B7\4B\7C\F9\F6\1B\FC\BA\F3\B9\54\90\7D\9D\51\CB\68\2E\85\92\30\84\24\5C\F5\26\C6\C1\59\FB\F6\63\62\0B\6C\8D\4E\A3\46\CC\D3\69\5E\C8\00\60\04\BF\1E\BB\C6\8A\29\44\99\E4\D2\A6\6E\B3\87\7B\95\CD\68\0B\99\51\D8\62\CB\10\FE\0E\53\01\2D\C1\28\EA\CE\41\28\64\98\5B\19\FE\5C\C1\72\06\09\C1\28\EA\CE\41\28\64\98\5B\19\FE\5C\C1\72\06\09\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\B7\BA\28\A2\8E\B4\5A\04\DC\DE\E9\39\67\93\8D\98\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\3F\80\00\00\C0\B8\00\00\3F\EA\C5\92\C0\92\44\22\3F\80\00\00\C0\B8\00\00\3F\EA\C5\92\C0\92\44\22", align 1

define hidden void @f286(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 32
  %v.2 = trunc <4 x i64> %v.1 to <4 x i40>
  %v.3 = or <4 x i40> %v.2, <i40 -11, i40 5, i40 -137438953472, i40 549755813887>
  %v.4 = shufflevector <4 x i40> %v.3, <4 x i40> %v.2, <4 x i32> <i32 0, i32 0, i32 0, i32 0>
  %v.5 = zext <4 x i40> %v.4 to <4 x i64>
  store <4 x i64> %v.5, ptr %out, align 32
  ret void
}
@rows286 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\01\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\00\00\00\F5\FF\FF\FF\FF\00\00\00\F5\FF\FF\FF\FF\00\00\00\F5\FF\FF\FF\FF\00\00\00\B9\A1\FC\19\BD\00\00\00\41\17\2A\FE\A1\00\00\00\CC\DF\CF\5F\FB\00\00\00\A2\F5\F3\65\53\00\00\00\FD\FF\FF\FF\FF\00\00\00\FD\FF\FF\FF\FF\00\00\00\FD\FF\FF\FF\FF\00\00\00\FD\FF\FF\FF\FF\00\00\00\00\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\00\00\00\F5\FF\FF\FF\FF\00\00\00\F5\FF\FF\FF\FF\00\00\00\F5\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\FF\F5\00\00\00\FF\FF\FF\FF\F5\00\00\00\FF\FF\FF\FF\F5\00\00\00\FF\FF\FF\FF\F5\00\00\00\BD\19\FC\A1\B9\00\00\00\A1\FE\2A\17\41\00\00\00\FB\5F\CF\DF\CC\00\00\00\53\65\F3\F5\A2\00\00\00\FF\FF\FF\FF\FD\00\00\00\FF\FF\FF\FF\FD\00\00\00\FF\FF\FF\FF\FD\00\00\00\FF\FF\FF\FF\FD\00\00\00\00\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\FF\FF\FF\FF\F5\00\00\00\FF\FF\FF\FF\F5\00\00\00\FF\FF\FF\FF\F5\00\00\00\FF\FF\FF\FF\F5", align 32

define hidden void @f287(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = insertelement <2 x i8> %v.1, i8 %v.3, i32 1
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows287 = private constant [48 x i8] c"\7F\29\87\7F\87\00\65\C7\69\65\69\00\02\7F\80\02\80\00\F7\7F\7F\F7\7F\00\7F\29\87\7F\87\00\65\C7\69\65\69\00\02\7F\80\02\80\00\F7\7F\7F\F7\7F\00", align 2

define hidden void @f288(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.ctpop.i32(i32 %v.1)
  %v.3 = call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %v.2, i32 128)
  %v.4 = extractvalue { i32, i1 } %v.3, 0
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows288 = private constant [96 x i8] c"\FF\FF\FF\7F\80\0F\00\00\7A\60\A5\C1\00\07\00\00\ED\77\94\00\80\07\00\00\0F\00\00\00\00\02\00\00\06\00\00\00\00\01\00\00\FF\FF\FF\FF\00\10\00\00\7F\FF\FF\FF\00\00\0F\80\C1\A5\60\7A\00\00\07\00\00\94\77\ED\00\00\07\80\00\00\00\0F\00\00\02\00\00\00\00\06\00\00\01\00\FF\FF\FF\FF\00\00\10\00", align 1

define hidden void @f289(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  store i32 %v.1, ptr %scratch, align 64
  %v.2 = load i16, ptr %scratch, align 1
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows289 = private constant [96 x i8] c"\00\00\00\00\00\00\00\00\46\50\48\A9\46\50\48\A9\FF\FF\FF\7F\FF\FF\FF\7F\FE\9C\5C\D1\FE\9C\5C\D1\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\00\A9\48\50\46\50\46\A9\48\7F\FF\FF\FF\FF\FF\7F\FF\D1\5C\9C\FE\9C\FE\D1\5C\00\00\00\00\00\00\00\00\80\00\00\00\00\00\80\00", align 1

define hidden void @f290(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load <1 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i8> %v.1, <1 x i8> %v.3, <1 x i32> <i32 0>
  store <1 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows290 = private constant [36 x i8] c"\7F\01\7F\BF\98\BF\BD\4E\BD\00\89\00\04\01\04\81\84\81\7F\01\7F\BF\98\BF\BD\4E\BD\00\89\00\04\01\04\81\84\81", align 1

define hidden void @f291(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i53>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x i64>, ptr %v.3, align 8
  %v.5 = trunc <1 x i64> %v.4 to <1 x i53>
  %v.6 = call <1 x i53> @llvm.umin.v1i53(<1 x i53> %v.2, <1 x i53> %v.5)
  %v.7 = zext <1 x i53> %v.6 to <1 x i64>
  store <1 x i64> %v.7, ptr %out, align 8
  ret void
}
@rows291 = private constant [288 x i8] c"\21\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\30\B9\DC\BA\16\FC\04\00\FF\09\8D\1A\0C\B1\13\00\30\B9\DC\BA\16\FC\04\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\1F\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\21\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\FC\16\BA\DC\B9\30\00\13\B1\0C\1A\8D\09\FF\00\04\FC\16\BA\DC\B9\30\00\00\00\00\00\00\00\00\00\1F\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\10\00\00\00\00\00\00", align 8

define hidden void @f292(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = call <1 x i1> @llvm.smax.v1i1(<1 x i1> %v.2, <1 x i1> %v.5)
  %v.7 = shufflevector <1 x i1> %v.6, <1 x i1> %v.2, <1 x i32> <i32 0>
  %v.8 = call i1 @llvm.vector.reduce.add.v1i1(<1 x i1> %v.7)
  %v.9 = sext i1 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows292 = private constant [36 x i8] c"\00\00\00\FF\00\00\FF\00\00\FF\00\00\00\FF\00\00\00\00\00\00\00\FF\00\00\FF\00\00\FF\00\00\00\FF\00\00\00\00", align 1

define hidden void @f293(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 8
  %v.4 = shl <4 x i16> %v.1, %v.3
  %v.5 = and <4 x i16> %v.4, %v.3
  %v.6 = icmp uge <4 x i16> %v.5, <i16 129, i16 129, i16 129, i16 129>
  %v.7 = zext <4 x i1> %v.6 to <4 x i8>
  store <4 x i8> %v.7, ptr %out, align 4
  ret void
}
@rows293 = private constant [144 x i8] c"\01\00\6B\45\11\38\AF\7D\09\00\0D\00\00\00\0C\00\00\00\00\00\00\00\00\00\BF\D3\2D\0D\1A\A7\89\D7\09\00\0F\00\03\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\7F\FF\7F\55\D2\04\00\0F\00\04\00\06\00\00\00\00\00\00\00\00\00\00\01\45\6B\38\11\7D\AF\00\09\00\0D\00\00\00\0C\00\00\00\00\00\00\00\00\D3\BF\0D\2D\A7\1A\D7\89\00\09\00\0F\00\03\00\00\00\00\00\00\00\00\00\00\80\00\7F\FF\7F\FF\D2\55\00\04\00\0F\00\04\00\06\00\00\00\00\00\00\00\00", align 8

define hidden void @f294(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = trunc <2 x i64> %v.1 to <2 x i46>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = trunc <2 x i64> %v.4 to <2 x i46>
  %v.6 = call { <2 x i46>, <2 x i1> } @llvm.ssub.with.overflow.v2i46(<2 x i46> %v.2, <2 x i46> %v.5)
  %v.7 = extractvalue { <2 x i46>, <2 x i1> } %v.6, 0
  %v.8 = zext <2 x i46> %v.7 to <2 x i64>
  store <2 x i64> %v.8, ptr %out, align 1
  ret void
}
@rows294 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\3F\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\20\00\00\FF\FF\FF\FF\FF\1F\00\00\FF\FF\FF\FF\FF\1F\00\00\01\00\80\00\00\20\00\00\15\4C\B0\82\C7\0E\00\00\6E\E9\D8\D6\54\31\00\00\2F\EB\0F\94\5D\14\00\00\6A\64\5A\CB\04\2A\00\00\E6\60\A0\EE\69\3A\00\00\04\85\7E\0B\50\07\00\00\04\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\3F\00\00\FF\FF\FF\FF\FF\2F\00\00\D6\32\C7\76\3F\1E\00\00\05\00\00\00\00\10\00\00\20\CD\38\89\C0\21\00\00\C6\33\28\D0\ED\12\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\C6\33\28\D0\ED\12\00\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\00\00\00\00\00\80\00\00\00\00\20\00\00\00\00\00\00\00\1F\FF\FF\FF\FF\FF\00\00\1F\FF\FF\FF\FF\FF\00\00\20\00\00\80\00\01\00\00\0E\C7\82\B0\4C\15\00\00\31\54\D6\D8\E9\6E\00\00\14\5D\94\0F\EB\2F\00\00\2A\04\CB\5A\64\6A\00\00\3A\69\EE\A0\60\E6\00\00\07\50\0B\7E\85\04\00\00\00\00\00\00\00\04\00\00\3F\FF\FF\FF\FF\F6\00\00\2F\FF\FF\FF\FF\FF\00\00\1E\3F\76\C7\32\D6\00\00\10\00\00\00\00\05\00\00\21\C0\89\38\CD\20\00\00\12\ED\D0\28\33\C6\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\12\ED\D0\28\33\C6\00\00\00\00\00\00\00\00", align 1

define hidden void @f295(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = trunc i128 %v.1 to i8
  %v.3 = zext i8 %v.2 to i128
  store i128 %v.3, ptr %out, align 1
  ret void
}
@rows295 = private constant [384 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\74\A7\24\3F\3C\B3\7F\4C\AF\7F\8B\2B\2A\4F\CA\94\74\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\94\CA\4F\2A\2B\8B\7F\AF\4C\7F\B3\3C\3F\24\A7\74\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\74\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF", align 1

define hidden void @f296(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = call <2 x float> @llvm.fabs.v2f32(<2 x float> %v.1)
  %v.3 = shufflevector <2 x float> <float 1.00, float 1.00>, <2 x float> %v.2, <2 x i32> <i32 0, i32 1>
  store <2 x float> %v.3, ptr %out, align 1
  ret void
}
@rows296 = private constant [128 x i8] c"\00\00\00\00\00\00\80\3F\00\00\80\3F\00\00\80\3F\51\5E\19\41\F2\96\1C\41\00\00\80\3F\00\00\80\3F\00\00\80\3F\00\00\80\CF\00\00\80\3F\00\00\80\3F\00\00\00\47\00\00\B0\40\00\00\80\3F\00\00\80\3F\00\00\00\00\3F\80\00\00\3F\80\00\00\3F\80\00\00\41\19\5E\51\41\1C\96\F2\3F\80\00\00\3F\80\00\00\3F\80\00\00\CF\80\00\00\3F\80\00\00\3F\80\00\00\47\00\00\00\40\B0\00\00\3F\80\00\00\3F\80\00\00", align 1

define hidden void @f297(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x float>, ptr %v.2, align 1
  %v.4 = fmul <2 x float> %v.1, %v.3
  store <2 x float> %v.4, ptr %out, align 1
  ret void
}
@rows297 = private constant [192 x i8] c"\1F\00\05\C3\FF\FF\7F\CB\01\00\80\C3\00\00\98\C0\20\00\05\47\FF\FF\97\4C\ED\F6\45\41\C6\4C\42\42\51\9E\25\3F\6F\51\5D\CE\94\12\00\41\15\FA\27\D1\AE\1F\A3\C1\00\00\80\3F\00\00\80\3F\00\00\00\80\AE\1F\A3\C1\00\00\00\80\00\00\C0\3F\00\00\80\3F\00\00\00\40\00\00\C0\3F\00\00\40\40\00\00\C0\3F\C3\05\00\1F\CB\7F\FF\FF\C3\80\00\01\C0\98\00\00\47\05\00\20\4C\97\FF\FF\41\45\F6\ED\42\42\4C\C6\3F\25\9E\51\CE\5D\51\6F\41\00\12\94\D1\27\FA\15\C1\A3\1F\AE\3F\80\00\00\3F\80\00\00\80\00\00\00\C1\A3\1F\AE\80\00\00\00\3F\C0\00\00\3F\80\00\00\40\00\00\00\3F\C0\00\00\40\40\00\00\3F\C0\00\00", align 1

define hidden void @f298(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile <1 x double>, ptr %v.2, align 1
  %v.4 = fsub <1 x double> %v.1, %v.3
  store <1 x double> %v.4, ptr %out, align 1
  ret void
}
@rows298 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\15\8F\76\11\1A\6B\16\40\15\8F\76\11\1A\6B\16\C0\53\D9\AC\CD\6F\3C\D6\41\D2\14\9F\C2\DF\EE\45\C4\4B\41\9F\C2\DF\EE\45\44\01\00\00\00\00\00\F0\C1\01\00\00\00\00\00\E0\C0\02\00\00\00\F0\FF\EF\C1\00\00\00\00\00\00\60\C1\00\00\00\00\00\00\06\40\00\00\00\58\00\00\60\C1\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\10\C0\00\00\00\00\00\00\00\80\00\00\00\00\00\00\D0\BF\00\00\00\00\00\00\D0\3F\00\00\00\00\00\00\00\00\40\16\6B\1A\11\76\8F\15\C0\16\6B\1A\11\76\8F\15\41\D6\3C\6F\CD\AC\D9\53\C4\45\EE\DF\C2\9F\14\D2\44\45\EE\DF\C2\9F\41\4B\C1\F0\00\00\00\00\00\01\C0\E0\00\00\00\00\00\01\C1\EF\FF\F0\00\00\00\02\C1\60\00\00\00\00\00\00\40\06\00\00\00\00\00\00\C1\60\00\00\58\00\00\00\C0\04\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\C0\10\00\00\00\00\00\00\80\00\00\00\00\00\00\00\BF\D0\00\00\00\00\00\00\3F\D0\00\00\00\00\00\00", align 1

define hidden void @f299(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load volatile <1 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i8> %v.1, <1 x i8> %v.3, <1 x i32> <i32 0>
  %v.5 = lshr <1 x i8> %v.4, <i8 6>
  store <1 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows299 = private constant [36 x i8] c"\08\0D\00\77\FF\01\80\80\02\11\00\00\06\04\00\00\01\00\08\0D\00\77\FF\01\80\80\02\11\00\00\06\04\00\00\01\00", align 1

define hidden void @f300(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = trunc <1 x i32> %v.1 to <1 x i24>
  %v.3 = sext <1 x i24> %v.2 to <1 x i48>
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load <1 x i32>, ptr %v.4, align 4
  %v.6 = trunc <1 x i32> %v.5 to <1 x i24>
  %v.7 = sext <1 x i24> %v.6 to <1 x i48>
  %v.8 = add <1 x i48> %v.3, %v.7
  %v.9 = ashr <1 x i48> %v.8, <i48 24>
  %v.10 = call <1 x i48> @llvm.smax.v1i48(<1 x i48> %v.9, <1 x i48> <i48 0>)
  %v.11 = call <1 x i48> @llvm.smin.v1i48(<1 x i48> %v.10, <1 x i48> <i48 16777215>)
  %v.12 = trunc <1 x i48> %v.11 to <1 x i24>
  %v.13 = getelementptr i8, ptr %in, i32 8
  %v.14 = load <1 x i32>, ptr %v.13, align 4
  %v.15 = shufflevector <1 x i32> %v.14, <1 x i32> %v.14, <1 x i32> <i32 0>
  %v.16 = mul <1 x i32> %v.15, %v.14
  %v.17 = and <1 x i32> %v.16, %v.15
  %v.18 = zext <1 x i24> %v.12 to <1 x i32>
  store <1 x i32> %v.18, ptr %out, align 4
  %v.19 = getelementptr i8, ptr %out, i32 4
  store <1 x i32> %v.17, ptr %v.19, align 1
  ret void
}
@rows300 = private constant [240 x i8] c"\00\00\00\00\01\00\00\00\FF\FF\FF\7F\00\00\00\00\01\00\00\00\79\3C\A8\00\CA\C4\C2\00\1A\D7\48\C0\00\00\00\00\00\86\48\80\FF\1F\00\00\45\B8\FC\00\FF\FF\FF\7F\00\00\00\00\01\00\00\00\00\00\00\00\A1\57\FD\00\00\00\00\80\00\00\00\00\00\00\00\00\04\00\00\00\03\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\00\F9\D0\9A\0C\00\00\00\00\31\90\08\0C\00\00\00\00\00\00\00\01\7F\FF\FF\FF\00\00\00\00\00\00\00\01\00\A8\3C\79\00\C2\C4\CA\C0\48\D7\1A\00\00\00\00\80\48\86\00\00\00\1F\FF\00\FC\B8\45\7F\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\FD\57\A1\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\03\00\00\00\02\00\00\00\00\00\00\00\00\00\FF\FF\FF\00\00\00\00\0C\9A\D0\F9\00\00\00\00\0C\08\90\31", align 4

define hidden void @f301(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i16>, ptr %v.3, align 1
  store volatile <4 x i16> <i16 2, i16 -32768, i16 8, i16 32767>, ptr %scratch, align 64
  call void @llvm.masked.store.v4i16.p0(<4 x i16> %v.4, ptr %scratch, i32 2, <4 x i1> %v.2)
  %v.5 = load volatile <4 x i16>, ptr %scratch, align 64
  store <4 x i16> %v.5, ptr %out, align 1
  ret void
}
@rows301 = private constant [120 x i8] c"\01\01\01\00\00\00\FF\FF\01\00\00\80\00\00\FF\FF\01\00\FF\7F\01\01\01\01\7B\F8\0F\33\5F\E1\10\D5\7B\F8\0F\33\5F\E1\10\D5\00\00\01\00\FF\7F\FF\7F\01\00\02\00\02\00\00\80\01\00\FF\7F\01\01\01\00\00\00\FF\FF\00\01\80\00\00\00\FF\FF\00\01\7F\FF\01\01\01\01\F8\7B\33\0F\E1\5F\D5\10\F8\7B\33\0F\E1\5F\D5\10\00\00\01\00\7F\FF\7F\FF\00\01\00\02\00\02\80\00\00\01\7F\FF", align 1

define hidden void @f302(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = lshr <2 x i8> %v.1, <i8 7, i8 7>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = call <2 x i8> @llvm.sadd.sat.v2i8(<2 x i8> %v.2, <2 x i8> %v.4)
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load volatile <2 x i8>, ptr %v.6, align 2
  %v.8 = mul <2 x i8> %v.5, %v.7
  store <2 x i8> %v.8, ptr %out, align 2
  ret void
}
@rows302 = private constant [64 x i8] c"\81\0F\08\FA\B6\F9\66\2A\4B\B8\15\9B\D4\A3\64\54\0C\00\04\80\01\76\04\00\17\76\7F\FB\7F\80\01\80\81\0F\08\FA\B6\F9\66\2A\4B\B8\15\9B\D4\A3\64\54\0C\00\04\80\01\76\04\00\17\76\7F\FB\7F\80\01\80", align 2

define hidden void @f303(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load volatile i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.umin.i8(i8 %v.1, i8 %v.3)
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows303 = private constant [36 x i8] c"\7F\FF\7F\3E\7C\3E\01\41\01\00\01\00\04\06\04\7F\04\04\7F\FF\7F\3E\7C\3E\01\41\01\00\01\00\04\06\04\7F\04\04", align 1

define hidden void @f304(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = call i7 @llvm.cttz.i7(i7 %v.2, i1 true)
  %v.4 = xor i7 %v.3, %v.2
  %v.5 = icmp ne i7 %v.4, %v.3
  %v.6 = select i1 %v.5, i7 63, i7 -63
  %v.7 = icmp ugt i7 %v.6, %v.3
  %v.8 = getelementptr i8, ptr %in, i32 1
  %v.9 = load volatile i32, ptr %v.8, align 1
  %v.10 = trunc i32 %v.9 to i24
  %v.11 = getelementptr i8, ptr %in, i32 5
  %v.12 = load i32, ptr %v.11, align 1
  %v.13 = trunc i32 %v.12 to i24
  br i1 %v.7, label %arm.14, label %after.15
arm.14:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.15
after.15:
  %v.16 = phi i24 [ %v.10, %arm.14 ], [ %v.13, %entry ]
  %v.17 = zext i24 %v.16 to i32
  store i32 %v.17, ptr %out, align 1
  ret void
}
@rows304 = private constant [156 x i8] c"\04\FF\FF\FF\00\00\00\80\00\FF\FF\FF\00\43\E3\73\C7\00\55\13\6B\00\E3\73\C7\00\40\01\00\80\00\FF\FF\FF\00\01\00\80\00\7E\00\00\00\00\01\00\00\00\00\00\00\00\01\02\00\00\00\04\00\00\00\02\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\04\00\FF\FF\FF\00\80\00\00\00\FF\FF\FF\43\00\C7\73\E3\00\6B\13\55\00\C7\73\E3\40\00\80\00\01\00\FF\FF\FF\00\80\00\01\7E\00\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\02\00\00\00\04\00\00\00\02\04\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f305(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = xor i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = lshr i1 %v.6, %v.9
  %v.11 = sext i1 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows305 = private constant [48 x i8] c"\00\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\FF\FF\FF\00\00\00\FF\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\FF\FF\FF\00\00", align 1

define hidden void @f306(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = ashr i64 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i64, ptr %v.5, align 1
  %v.7 = lshr i64 %v.4, %v.6
  %v.8 = call i64 @llvm.usub.sat.i64(i64 %v.7, i64 -513)
  store i64 %v.8, ptr %out, align 1
  ret void
}
@rows306 = private constant [384 x i8] c"\00\80\00\00\00\00\00\00\11\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\B3\7F\92\4F\9D\FE\05\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\27\ED\DD\8B\A0\E2\D0\5A\2D\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\13\00\00\00\00\00\00\00\0D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\27\00\00\00\00\00\00\00\13\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\38\C3\A0\A8\EF\46\1A\60\16\00\00\00\00\00\00\00\28\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\11\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\FE\9D\4F\92\7F\B3\F8\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\5A\D0\E2\A0\8B\DD\ED\27\00\00\00\00\00\00\00\2D\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\13\00\00\00\00\00\00\00\0D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\27\00\00\00\00\00\00\00\13\00\00\00\00\00\00\00\00\60\1A\46\EF\A8\A0\C3\38\00\00\00\00\00\00\00\16\00\00\00\00\00\00\00\28\00\00\00\00\00\00\00\00", align 1

define hidden void @f307(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = mul nsw <2 x i32> %v.1, <i32 12, i32 12>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 1
  %v.5 = call <2 x i32> @llvm.smul.fix.sat.v2i32(<2 x i32> %v.4, <2 x i32> %v.2, i32 1)
  %v.6 = call <2 x i32> @llvm.umin.v2i32(<2 x i32> %v.2, <2 x i32> %v.5)
  store <2 x i32> %v.6, ptr %out, align 1
  ret void
}
@rows307 = private constant [192 x i8] c"\00\00\00\01\10\00\00\00\0C\00\00\00\00\00\00\F0\00\00\00\0C\C0\00\00\00\01\00\00\00\F4\FF\FF\FF\07\00\00\00\01\00\20\00\0C\00\00\00\B8\FF\FF\F6\05\00\00\00\02\00\00\00\02\00\00\00\07\00\00\00\3C\00\00\00\18\00\00\00\01\10\00\00\FF\00\00\00\FE\FF\FF\FF\2A\05\44\C1\0C\C0\00\00\F4\0B\00\00\01\00\00\00\00\00\00\10\00\00\00\0C\F0\00\00\00\0C\00\00\00\00\00\00\C0\00\00\00\01\FF\FF\FF\F4\00\00\00\07\00\20\00\01\00\00\00\0C\F6\FF\FF\B8\00\00\00\05\00\00\00\02\00\00\00\02\00\00\00\07\00\00\00\3C\00\00\00\18\00\00\10\01\00\00\00\FF\FF\FF\FF\FE\C1\44\05\2A\00\00\C0\0C\00\00\0B\F4", align 1

define hidden void @f308(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = call <1 x i32> @llvm.cttz.v1i32(<1 x i32> %v.1, i1 false)
  store <1 x i32> %v.2, ptr %out, align 4
  ret void
}
@rows308 = private constant [96 x i8] c"\FF\FF\FF\FF\00\00\00\00\41\71\5A\95\00\00\00\00\00\00\00\80\1F\00\00\00\FF\FF\FF\7F\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\95\5A\71\41\00\00\00\00\80\00\00\00\00\00\00\1F\7F\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00", align 4

define hidden void @f309(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i64> %v.1, <2 x i64> %v.3, <2 x i32> <i32 1, i32 0>
  %v.5 = call <2 x i64> @llvm.bswap.v2i64(<2 x i64> %v.4)
  store <2 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows309 = private constant [384 x i8] c"\09\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\09\62\1D\CD\B4\AD\97\89\3A\4B\CC\E5\D1\CB\95\3A\F0\1C\10\C1\EF\3F\33\02\86\CB\E1\39\D6\A0\C0\EA\40\F0\3A\95\CB\D1\E5\CC\4B\3A\89\97\AD\B4\CD\1D\62\F6\6A\7B\F3\AC\DE\1F\DB\00\01\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\01\00\DB\1F\DE\AC\F3\7B\6A\F6\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\01\00\00\00\00\10\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\00\00\00\00\00\00\00\09\FF\FF\FF\FF\80\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\09\00\00\00\00\00\00\00\3A\89\97\AD\B4\CD\1D\62\F0\3A\95\CB\D1\E5\CC\4B\86\02\33\3F\EF\C1\10\1C\40\EA\C0\A0\D6\39\E1\CB\4B\CC\E5\D1\CB\95\3A\F0\62\1D\CD\B4\AD\97\89\3A\DB\1F\DE\AC\F3\7B\6A\F6\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\0A\7F\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\F6\6A\7B\F3\AC\DE\1F\DB\FF\FF\FF\FF\FF\F7\FF\FF\00\00\01\FF\FF\FF\FF\FF\00\00\10\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\FF\FF\F7\FF\FF\FF\FF\FF", align 1

define hidden void @f310(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i64, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i64 %v.4, i64 -2
  %v.6 = icmp ult i64 %v.5, 7
  %v.7 = getelementptr i8, ptr %in, i32 9
  %v.8 = load volatile i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = getelementptr i8, ptr %in, i32 10
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = trunc i8 %v.11 to i1
  %v.13 = call i1 @llvm.fshl.i1(i1 %v.6, i1 %v.9, i1 %v.12)
  %v.14 = sext i1 %v.13 to i8
  store i8 %v.14, ptr %out, align 1
  ret void
}
@rows310 = private constant [144 x i8] c"\FF\00\00\00\00\00\00\00\80\FF\00\00\00\88\88\AC\82\B8\58\05\5E\00\00\00\00\01\00\00\00\00\00\00\80\FF\FF\00\FF\09\00\00\00\00\00\00\00\00\FF\00\00\06\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\80\00\00\00\00\00\00\FF\80\00\00\00\00\00\00\00\FF\00\00\00\5E\05\58\B8\82\AC\88\88\00\00\00\00\80\00\00\00\00\00\00\01\FF\FF\00\FF\00\00\00\00\00\00\00\09\00\FF\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\80\00\00\00\01\00\00\00", align 1

define hidden void @f311(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = insertelement <1 x i16> %v.1, i16 %v.3, i64 0
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = insertelement <1 x i16> %v.4, i16 %v.6, i32 0
  store <1 x i16> %v.7, ptr %out, align 2
  ret void
}
@rows311 = private constant [96 x i8] c"\FF\FF\00\80\01\00\01\00\F4\AA\C6\9B\6D\62\6D\62\01\00\00\80\0C\00\0C\00\01\10\01\00\C7\9C\C7\9C\01\00\06\00\03\00\03\00\FF\FF\4B\EA\FA\FF\FA\FF\FF\FF\80\00\00\01\00\01\AA\F4\9B\C6\62\6D\62\6D\00\01\80\00\00\0C\00\0C\10\01\00\01\9C\C7\9C\C7\00\01\00\06\00\03\00\03\FF\FF\EA\4B\FF\FA\FF\FA", align 2

define hidden void @f312(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = insertelement <4 x i16> %v.1, i16 -32768, i32 1
  store <4 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows312 = private constant [96 x i8] c"\F4\FF\10\00\05\2D\01\00\F4\FF\00\80\05\2D\01\00\89\E4\EA\A7\91\62\F9\CD\89\E4\00\80\91\62\F9\CD\7F\00\FF\FB\01\10\00\80\7F\00\00\80\01\10\00\80\FF\F4\00\10\2D\05\00\01\FF\F4\80\00\2D\05\00\01\E4\89\A7\EA\62\91\CD\F9\E4\89\80\00\62\91\CD\F9\00\7F\FB\FF\10\01\80\00\00\7F\80\00\10\01\80\00", align 1

define hidden void @f313(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i18
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i18
  %v.6 = call i18 @llvm.uadd.sat.i18(i18 %v.2, i18 %v.5)
  %v.7 = call i18 @llvm.cttz.i18(i18 %v.6, i1 false)
  %v.8 = sext i18 %v.7 to i32
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows313 = private constant [144 x i8] c"\02\00\00\00\FF\FF\01\00\00\00\00\00\F3\3A\00\00\CF\1A\FE\FF\01\00\00\00\FF\3F\00\00\07\00\00\00\01\00\00\00\00\00\FE\FF\FC\FF\FF\FF\00\00\00\00\06\00\00\00\01\00\00\00\00\00\00\00\52\D4\FF\FF\FF\FF\FE\FF\00\00\00\00\00\00\00\02\00\01\FF\FF\00\00\00\00\00\00\3A\F3\FF\FE\1A\CF\00\00\00\01\00\00\3F\FF\00\00\00\07\00\00\00\01\FF\FE\00\00\FF\FF\FF\FC\00\00\00\00\00\00\00\06\00\00\00\01\00\00\00\00\FF\FF\D4\52\FF\FE\FF\FF\00\00\00\00", align 1

define hidden void @f314(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <8 x i64>, ptr %in, align 64
  %v.2 = trunc <8 x i64> %v.1 to <8 x i48>
  %v.3 = call i48 @llvm.vector.reduce.and.v8i48(<8 x i48> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 64
  %v.5 = load i64, ptr %v.4, align 8
  %v.6 = trunc i64 %v.5 to i48
  %v.7 = and i48 %v.3, %v.6
  %v.8 = zext i48 %v.7 to i64
  store i64 %v.8, ptr %out, align 8
  ret void
}
@rows314 = private constant [512 x i8] c"\F9\FF\FF\FF\FF\FF\00\00\7F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\00\00\FF\FF\FF\FF\FF\7F\00\00\01\01\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\AF\31\BF\D0\F5\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E8\E7\6E\81\F0\4D\00\00\65\17\DF\EE\00\CD\00\00\6A\E3\0E\71\FE\04\00\00\86\6F\94\F3\BC\28\00\00\11\5D\8F\58\A3\7A\00\00\2F\05\6C\08\EE\1E\00\00\08\0E\11\AD\17\F5\00\00\05\01\79\18\8E\16\00\00\D4\C1\BA\23\A9\ED\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\F9\00\00\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\80\00\00\00\00\7F\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\F8\F5\D0\BF\31\AF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4D\F0\81\6E\E7\E8\00\00\CD\00\EE\DF\17\65\00\00\04\FE\71\0E\E3\6A\00\00\28\BC\F3\94\6F\86\00\00\7A\A3\58\8F\5D\11\00\00\1E\EE\08\6C\05\2F\00\00\F5\17\AD\11\0E\08\00\00\16\8E\18\79\01\05\00\00\ED\A9\23\BA\C1\D4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f315(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = trunc <2 x i16> %v.1 to <2 x i15>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  %v.5 = trunc <2 x i16> %v.4 to <2 x i15>
  %v.6 = sub <2 x i15> %v.2, %v.5
  %v.7 = zext <2 x i15> %v.6 to <2 x i56>
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load volatile <2 x i64>, ptr %v.8, align 16
  %v.10 = trunc <2 x i64> %v.9 to <2 x i56>
  %v.11 = call <2 x i56> @llvm.usub.sat.v2i56(<2 x i56> %v.7, <2 x i56> %v.10)
  %v.12 = sext <2 x i56> %v.11 to <2 x i64>
  store <2 x i64> %v.12, ptr %out, align 16
  ret void
}
@rows315 = private constant [384 x i8] c"\F5\FF\FF\FB\FF\07\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\F1\77\00\00\00\00\00\00\00\00\00\00\00\00\00\00\79\3B\33\11\63\2D\0D\0A\00\00\00\00\00\00\00\00\3F\AB\18\B5\5F\11\16\00\1D\EA\12\58\BA\DD\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\C0\00\C0\FF\FF\00\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\3F\FF\3F\01\04\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\F5\FB\FF\07\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\77\F1\00\00\00\00\00\00\00\00\3B\79\11\33\2D\63\0A\0D\00\00\00\00\00\00\00\00\00\16\11\5F\B5\18\AB\3F\00\7F\DD\BA\58\12\EA\1D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\C0\00\C0\00\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FE\3F\FF\3F\FF\04\01\00\00\00\00\00\00\00\00\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f316(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = call i32 @llvm.vector.reduce.add.v2i32(<2 x i32> %v.1)
  %v.3 = sub i32 %v.2, -4
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows316 = private constant [96 x i8] c"\FF\FF\FF\7F\F7\FF\FF\FF\FA\FF\FF\7F\04\0D\84\E9\0F\00\CE\34\17\0D\52\1E\FF\FF\FF\7F\00\80\00\00\03\80\00\80\00\00\00\80\FF\FF\FF\7F\03\00\00\00\7F\FF\FF\FF\FF\FF\FF\F7\7F\FF\FF\FA\E9\84\0D\04\34\CE\00\0F\1E\52\0D\17\7F\FF\FF\FF\00\00\80\00\80\00\80\03\80\00\00\00\7F\FF\FF\FF\00\00\00\03", align 1

define hidden void @f317(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i16>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 3
  %v.6 = load <1 x i16>, ptr %v.5, align 1
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <1 x i16> [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = getelementptr i8, ptr %in, i32 5
  %v.11 = load <1 x i16>, ptr %v.10, align 1
  %v.12 = ashr <1 x i16> %v.9, %v.11
  %v.13 = getelementptr i8, ptr %in, i32 7
  %v.14 = load <1 x i16>, ptr %v.13, align 1
  %v.15 = lshr <1 x i16> %v.12, %v.14
  %v.16 = sdiv <1 x i16> %v.15, %v.12
  store <1 x i16> %v.16, ptr %out, align 1
  ret void
}
@rows317 = private constant [132 x i8] c"\FF\FF\FF\7F\FF\03\00\0C\00\F1\FF\00\E9\DD\73\42\01\00\02\00\00\00\FF\FF\7F\02\00\0D\00\04\00\00\00\FF\B3\19\9A\8E\0C\00\0F\00\00\00\FF\F8\FF\41\00\0F\00\0D\00\F9\FF\FF\FB\FF\FF\3F\01\00\0F\00\00\00\FF\FF\FF\FF\7F\00\03\00\0C\FF\F1\00\DD\E9\42\73\00\01\00\02\00\00\FF\7F\FF\00\02\00\0D\00\04\00\00\FF\19\B3\8E\9A\00\0C\00\0F\00\00\FF\FF\F8\00\41\00\0F\00\0D\FF\F9\FF\FF\FB\3F\FF\00\01\00\0F\00\00", align 1

define hidden void @f318(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i31>
  %v.3 = sext <2 x i31> %v.2 to <2 x i62>
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <2 x i32>, ptr %v.4, align 8
  %v.6 = trunc <2 x i32> %v.5 to <2 x i31>
  %v.7 = sext <2 x i31> %v.6 to <2 x i62>
  %v.8 = add <2 x i62> %v.3, %v.7
  %v.9 = lshr <2 x i62> %v.8, <i62 1, i62 1>
  %v.10 = call <2 x i62> @llvm.smax.v2i62(<2 x i62> %v.9, <2 x i62> <i62 -1073741824, i62 -1073741824>)
  %v.11 = call <2 x i62> @llvm.smin.v2i62(<2 x i62> %v.10, <2 x i62> <i62 1073741823, i62 1073741823>)
  %v.12 = trunc <2 x i62> %v.11 to <2 x i31>
  %v.13 = zext <2 x i31> %v.12 to <2 x i32>
  store <2 x i32> %v.13, ptr %out, align 8
  ret void
}
@rows318 = private constant [192 x i8] c"\FF\FF\FF\3F\01\00\00\40\FF\FF\FF\01\05\00\00\00\FF\FF\FF\20\FF\FF\FF\3F\C9\6F\70\76\15\CF\6F\60\93\A9\0F\2E\92\E6\80\3B\AE\0C\40\12\D3\5A\F8\0D\81\00\00\00\FF\FF\FF\7F\00\80\00\00\F4\FF\FF\7F\40\40\00\00\FF\FF\FF\3F\01\00\00\00\34\07\89\29\01\00\00\00\05\00\00\00\01\00\00\00\9C\83\C4\14\3F\FF\FF\FF\40\00\00\01\01\FF\FF\FF\00\00\00\05\20\FF\FF\FF\3F\FF\FF\FF\76\70\6F\C9\60\6F\CF\15\2E\0F\A9\93\3B\80\E6\92\12\40\0C\AE\0D\F8\5A\D3\00\00\00\81\7F\FF\FF\FF\00\00\80\00\7F\FF\FF\F4\00\00\40\40\3F\FF\FF\FF\00\00\00\01\29\89\07\34\00\00\00\01\00\00\00\05\00\00\00\01\14\C4\83\9C", align 8

define hidden void @f319(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = shl <1 x i1> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load <1 x i32>, ptr %v.7, align 4
  %v.9 = getelementptr i8, ptr %in, i32 8
  %v.10 = load <1 x i32>, ptr %v.9, align 4
  %v.11 = and <1 x i32> %v.10, <i32 31>
  %v.12 = ashr <1 x i32> %v.8, %v.11
  %v.13 = select <1 x i1> %v.6, <1 x i32> <i32 -2147483648>, <1 x i32> %v.12
  %v.14 = trunc <1 x i32> %v.13 to <1 x i7>
  %v.15 = shufflevector <1 x i7> %v.14, <1 x i7> <i7 63>, <2 x i32> <i32 0, i32 1>
  %v.16 = shufflevector <2 x i7> %v.15, <2 x i7> <i7 -5, i7 -5>, <2 x i32> <i32 0, i32 0>
  %v.17 = sext <2 x i7> %v.16 to <2 x i8>
  store <2 x i8> %v.17, ptr %out, align 2
  ret void
}
@rows319 = private constant [128 x i8] c"\FF\00\00\00\FF\FF\FF\0F\FF\FF\FF\7F\00\00\00\00\FF\00\00\00\4E\A7\8F\DD\CB\3A\64\68\00\00\00\00\00\00\00\00\FD\FF\FF\FF\00\00\00\00\FD\FD\00\00\00\00\00\00\00\00\00\01\00\00\00\80\00\00\00\00\FF\00\00\00\0F\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\FF\00\00\00\DD\8F\A7\4E\68\64\3A\CB\00\00\00\00\00\00\00\00\FF\FF\FF\FD\00\00\00\00\FD\FD\00\00\00\00\00\00\01\00\00\00\80\00\00\00\00\00\00\00", align 4

define hidden void @f320(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x float>, ptr %v.2, align 1
  %v.4 = shufflevector <4 x float> %v.1, <4 x float> %v.3, <4 x i32> <i32 7, i32 5, i32 6, i32 7>
  store <4 x float> %v.4, ptr %out, align 1
  ret void
}
@rows320 = private constant [288 x i8] c"\00\00\80\BF\24\2D\AE\40\00\00\C0\3F\00\00\80\4B\00\00\80\C3\00\00\80\BE\01\00\00\CF\01\00\00\45\01\00\00\45\00\00\80\BE\01\00\00\CF\01\00\00\45\E2\81\21\51\B4\A4\65\E2\32\3A\7D\C1\A0\8A\89\40\ED\02\23\41\D6\B5\27\62\FC\4B\7F\C1\F5\9C\67\4E\F5\9C\67\4E\D6\B5\27\62\FC\4B\7F\C1\F5\9C\67\4E\00\00\80\7F\00\00\98\C0\00\00\10\40\00\00\C0\7F\00\00\C0\7F\00\00\98\C0\00\00\80\3E\FF\FF\7F\FF\FF\FF\7F\FF\00\00\98\C0\00\00\80\3E\FF\FF\7F\FF\BF\80\00\00\40\AE\2D\24\3F\C0\00\00\4B\80\00\00\C3\80\00\00\BE\80\00\00\CF\00\00\01\45\00\00\01\45\00\00\01\BE\80\00\00\CF\00\00\01\45\00\00\01\51\21\81\E2\E2\65\A4\B4\C1\7D\3A\32\40\89\8A\A0\41\23\02\ED\62\27\B5\D6\C1\7F\4B\FC\4E\67\9C\F5\4E\67\9C\F5\62\27\B5\D6\C1\7F\4B\FC\4E\67\9C\F5\7F\80\00\00\C0\98\00\00\40\10\00\00\7F\C0\00\00\7F\C0\00\00\C0\98\00\00\3E\80\00\00\FF\7F\FF\FF\FF\7F\FF\FF\C0\98\00\00\3E\80\00\00\FF\7F\FF\FF", align 1

define hidden void @f321(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = call <2 x i64> @llvm.abs.v2i64(<2 x i64> %v.1, i1 false)
  %v.3 = bitcast <2 x i64> %v.2 to <4 x i32>
  store <4 x i32> %v.3, ptr %out, align 1
  ret void
}
@rows321 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\82\A1\A9\5C\2A\20\55\A0\95\56\16\6B\C9\22\9A\17\7E\5E\56\A3\D5\DF\AA\5F\95\56\16\6B\C9\22\9A\17\D5\DF\AA\5F\7E\5E\56\A3\C9\22\9A\17\95\56\16\6B\FE\FF\FF\FF\FF\FF\FF\FF\2E\80\5F\44\F3\34\AF\9D\02\00\00\00\00\00\00\00\D2\7F\A0\BB\0C\CB\50\62\00\00\00\00\02\00\00\00\0C\CB\50\62\D2\7F\A0\BB\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\A0\55\20\2A\5C\A9\A1\82\17\9A\22\C9\6B\16\56\95\A3\56\5E\7E\5F\AA\DF\D5\6B\16\56\95\17\9A\22\C9\5F\AA\DF\D5\A3\56\5E\7E\17\9A\22\C9\6B\16\56\95\FF\FF\FF\FF\FF\FF\FF\FE\9D\AF\34\F3\44\5F\80\2E\00\00\00\02\00\00\00\00\BB\A0\7F\D2\62\50\CB\0C\00\00\00\00\00\00\00\02\62\50\CB\0C\BB\A0\7F\D2", align 1

define hidden void @f322(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows322 = private constant [96 x i8] c"\00\00\FF\7F\EF\F9\EF\F9\00\00\A8\53\4F\DA\4F\DA\00\00\01\00\FF\00\FF\00\01\00\FF\7F\0F\00\FF\7F\00\00\04\00\07\00\07\00\01\00\FF\FF\F5\FF\FF\FF\00\00\7F\FF\F9\EF\F9\EF\00\00\53\A8\DA\4F\DA\4F\00\00\00\01\00\FF\00\FF\01\00\7F\FF\00\0F\7F\FF\00\00\00\04\00\07\00\07\01\00\FF\FF\FF\F5\FF\FF", align 2

define hidden void @f323(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = select i1 %v.4, i8 -2, i8 %v.1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = xor i8 %v.5, %v.7
  %v.9 = call i8 @llvm.ssub.sat.i8(i8 %v.1, i8 %v.8)
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows323 = private constant [48 x i8] c"\01\01\80\83\C3\00\5F\27\F9\00\20\20\80\00\0F\F1\04\01\03\07\00\01\7F\7F\01\01\80\83\C3\00\5F\27\F9\00\20\20\80\00\0F\F1\04\01\03\07\00\01\7F\7F", align 1

define hidden void @f324(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <2 x i32>, ptr %v.5, align 8
  store volatile <2 x i32> %v.6, ptr %scratch, align 64
  %v.7 = getelementptr i32, ptr %scratch, <2 x i32> <i32 1, i32 0>
  call void @llvm.masked.scatter.v2i32.v2p0(<2 x i32> %v.4, <2 x ptr> %v.7, i32 4, <2 x i1> %v.2)
  %v.8 = load volatile <2 x i32>, ptr %scratch, align 64
  store <2 x i32> %v.8, ptr %out, align 8
  ret void
}
@rows324 = private constant [256 x i8] c"\00\01\00\00\00\00\00\00\00\00\00\00\01\00\00\04\FF\FF\3F\00\02\00\00\00\01\00\00\04\02\00\00\00\01\00\00\00\00\00\00\00\64\D7\D4\20\99\8F\44\84\5D\39\A9\17\C0\A5\CF\E3\5D\39\A9\17\64\D7\D4\20\01\01\00\00\00\00\00\00\00\04\00\00\BD\01\02\4D\01\00\00\00\5D\53\2F\49\BD\01\02\4D\00\04\00\00\01\01\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\80\00\01\00\00\00\00\00\00\00\00\00\00\04\00\00\01\00\3F\FF\FF\00\00\00\02\04\00\00\01\00\00\00\02\01\00\00\00\00\00\00\00\20\D4\D7\64\84\44\8F\99\17\A9\39\5D\E3\CF\A5\C0\17\A9\39\5D\20\D4\D7\64\01\01\00\00\00\00\00\00\00\00\04\00\4D\02\01\BD\00\00\00\01\49\2F\53\5D\4D\02\01\BD\00\00\04\00\01\01\00\00\00\00\00\00\80\00\00\00\00\00\00\01\00\00\00\00\80\00\00\00\00\00\00\01\80\00\00\00", align 8

define hidden void @f325(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = trunc i8 %v.3 to i1
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <4 x i16>, ptr %v.5, align 8
  br i1 %v.4, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <4 x i16> [ %v.6, %arm.7 ], [ <i16 4, i16 1, i16 2, i16 4>, %entry ]
  %v.10 = shufflevector <4 x i16> %v.1, <4 x i16> %v.9, <2 x i32> <i32 0, i32 1>
  store <2 x i16> %v.10, ptr %out, align 4
  ret void
}
@rows325 = private constant [192 x i8] c"\01\80\00\80\08\00\FF\7F\FF\00\00\00\00\00\00\00\00\80\FF\7F\FF\FF\00\00\01\80\00\80\00\00\00\00\00\13\26\88\3D\68\EC\10\FF\00\00\00\00\00\00\00\F7\B1\87\E9\98\90\97\B1\00\13\26\88\00\00\00\00\F9\FF\FF\7F\FF\FF\F8\FF\00\00\00\00\00\00\00\00\7F\FF\7F\00\AD\A9\01\00\F9\FF\FF\7F\00\00\00\00\80\01\80\00\00\08\7F\FF\FF\00\00\00\00\00\00\00\80\00\7F\FF\FF\FF\00\00\80\01\80\00\00\00\00\00\13\00\88\26\68\3D\10\EC\FF\00\00\00\00\00\00\00\B1\F7\E9\87\90\98\B1\97\13\00\88\26\00\00\00\00\FF\F9\7F\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\FF\7F\00\7F\A9\AD\00\01\FF\F9\7F\FF\00\00\00\00", align 8

define hidden void @f326(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i3>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 4
  %v.5 = insertelement <2 x i3> %v.2, i3 0, i32 %v.4
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i3
  %v.9 = getelementptr i8, ptr %in, i32 12
  %v.10 = load i32, ptr %v.9, align 4
  %v.11 = and i32 %v.10, 1
  %v.12 = insertelement <2 x i3> %v.5, i3 %v.8, i32 %v.11
  %v.13 = freeze <2 x i3> %v.12
  %v.14 = zext <2 x i3> %v.13 to <2 x i8>
  store <2 x i8> %v.14, ptr %out, align 2
  ret void
}
@rows326 = private constant [160 x i8] c"\06\01\00\00\01\00\00\00\04\00\00\00\A0\B3\5C\62\04\00\00\00\05\03\00\00\00\00\00\00\04\00\00\00\E3\ED\AE\53\00\04\00\00\01\07\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\07\00\00\04\03\00\00\01\00\00\00\03\00\00\00\00\00\00\80\03\00\00\00\06\01\00\00\00\00\00\01\04\00\00\00\62\5C\B3\A0\04\00\00\00\05\03\00\00\00\00\00\00\04\00\00\00\53\AE\ED\E3\00\04\00\00\01\07\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\07\00\00\04\03\00\00\00\00\00\01\03\00\00\00\80\00\00\00\03\00\00\00", align 4

define hidden void @f327(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = sub i64 %v.1, %v.3
  %v.5 = call i64 @llvm.abs.i64(i64 %v.4, i1 false)
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows327 = private constant [288 x i8] c"\FF\FF\FF\FF\FE\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\00\00\00\00\79\B3\63\8E\49\FD\57\9E\C2\DC\30\60\05\58\3F\29\B7\D6\32\2E\44\A5\18\75\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\79\80\D5\4F\6D\B3\18\01\7A\80\D5\4F\6D\B3\18\01\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\7F\00\00\01\00\00\00\00\80\FF\7F\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\00\FF\FF\FF\F8\9E\57\FD\49\8E\63\B3\79\29\3F\58\05\60\30\DC\C2\75\18\A5\44\2E\32\D6\B7\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\18\B3\6D\4F\D5\80\79\01\18\B3\6D\4F\D5\80\7A\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\7F\FF\80\00\00\00\00\01", align 1

define hidden void @f328(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  store volatile <2 x i16> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x i16>, ptr %scratch, align 1
  %v.3 = call i16 @llvm.vector.reduce.umax.v2i16(<2 x i16> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i16, ptr %v.4, align 1
  %v.6 = mul i16 %v.3, %v.5
  store i16 %v.6, ptr %out, align 1
  ret void
}
@rows328 = private constant [64 x i8] c"\FF\7F\00\80\00\80\00\00\53\54\0C\63\57\87\14\FD\00\80\F7\FF\FF\1F\09\E0\00\FC\01\80\FF\FF\00\04\7F\FF\80\00\80\00\00\00\54\53\63\0C\87\57\FD\14\80\00\FF\F7\1F\FF\E0\09\FC\00\80\01\FF\FF\04\00", align 1

define hidden void @f329(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i32>, ptr %v.3, align 1
  %v.5 = select <2 x i1> %v.2, <2 x i32> %v.4, <2 x i32> <i32 -1596829297, i32 -1596829297>
  store <2 x i32> %v.5, ptr %out, align 1
  ret void
}
@rows329 = private constant [144 x i8] c"\01\01\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\73\94\AD\DE\3A\A3\3C\2F\8F\51\D2\A0\8F\51\D2\A0\00\01\0F\00\00\00\FF\FF\FF\FF\8F\51\D2\A0\FF\FF\FF\FF\01\01\EF\04\2A\C1\FF\7F\00\00\EF\04\2A\C1\FF\7F\00\00\01\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\DE\AD\94\73\2F\3C\A3\3A\A0\D2\51\8F\A0\D2\51\8F\00\01\00\00\00\0F\FF\FF\FF\FF\A0\D2\51\8F\FF\FF\FF\FF\01\01\C1\2A\04\EF\00\00\7F\FF\C1\2A\04\EF\00\00\7F\FF", align 1

define hidden void @f330(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = xor i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %scratch, i32 4
  store volatile i32 %v.4, ptr %v.5, align 4
  %v.6 = atomicrmw add ptr %v.5, i32 %v.1 monotonic
  %v.7 = uitofp i32 %v.6 to float
  store float %v.7, ptr %out, align 4
  ret void
}
@rows330 = private constant [144 x i8] c"\5A\80\67\12\01\00\00\00\03\3C\93\4D\77\49\67\8B\1F\0C\C1\D2\8B\4C\B3\4E\FF\FF\FF\7F\00\00\00\08\00\00\F0\4E\00\00\F0\FF\FF\FF\00\00\00\F1\7F\4F\04\00\00\00\04\00\00\00\00\00\00\00\81\88\26\23\FF\FF\FF\7F\EF\B2\B9\4E\12\67\80\5A\00\00\00\01\4D\93\3C\03\8B\67\49\77\D2\C1\0C\1F\4E\B3\4C\8B\7F\FF\FF\FF\08\00\00\00\4E\F0\00\00\FF\F0\00\00\00\00\FF\FF\4F\7F\F1\00\00\00\00\04\00\00\00\04\00\00\00\00\23\26\88\81\7F\FF\FF\FF\4E\B9\B2\EF", align 4

define hidden void @f331(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = icmp slt <4 x i32> %v.1, <i32 134217729, i32 134217729, i32 134217729, i32 134217729>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x i64>, ptr %v.3, align 32
  store <4 x i64> %v.4, ptr %scratch, align 64
  %v.5 = getelementptr i8, ptr %scratch, i32 15
  %v.6 = load <4 x i32>, ptr %v.5, align 1
  %v.7 = sext <4 x i1> %v.2 to <4 x i8>
  store <4 x i8> %v.7, ptr %out, align 4
  %v.8 = getelementptr i8, ptr %out, i32 4
  store <4 x i32> %v.6, ptr %v.8, align 1
  ret void
}
@rows331 = private constant [768 x i8] c"\00\00\00\80\03\00\00\00\FF\FF\FF\FD\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\00\00\00\FF\00\00\00\00\FF\FD\FF\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\E7\77\C6\C9\E7\B0\57\A2\AB\8B\F8\C0\B0\7C\D9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CD\8D\3D\DD\32\F2\9C\77\72\87\10\D1\13\6D\04\D5\01\3C\B3\DA\5B\F6\82\49\3E\69\9A\66\FA\E5\42\C3\FF\00\FF\FF\D5\01\3C\B3\DA\5B\F6\82\49\3E\69\9A\66\FA\E5\42\FF\00\FF\FF\F6\82\49\72\3C\B3\DA\5B\E5\42\C3\01\69\9A\66\FA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\FF\FF\FF\01\00\00\20\FF\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CD\5B\17\1E\1D\72\A5\8F\88\AC\C3\BE\81\DA\A3\B5\00\00\FF\FF\FF\FF\FF\FF\01\02\00\00\00\00\00\00\FF\00\FF\FF\B5\00\00\FF\FF\FF\FF\FF\FF\01\02\00\00\00\00\00\FF\00\FF\FF\FF\FF\FF\88\00\FF\FF\FF\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\03\FD\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FD\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\FF\00\00\00\00\FF\FF\FF\00\FD\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FD\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C6\77\E7\E0\57\B0\E7\C9\F8\8B\AB\A2\D9\7C\B0\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\77\9C\F2\32\DD\3D\8D\CD\D5\04\6D\13\D1\10\87\72\49\82\F6\5B\DA\B3\3C\01\C3\42\E5\FA\66\9A\69\3E\FF\00\FF\FF\B3\3C\01\D5\82\F6\5B\DA\9A\69\3E\49\42\E5\FA\66\FF\00\FF\FF\72\49\82\F6\5B\DA\B3\3C\01\C3\42\E5\FA\66\9A\69\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\BF\20\00\00\01\00\00\00\FF\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\8F\A5\72\1D\1E\17\5B\CD\B5\A3\DA\81\BE\C3\AC\88\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\02\01\FF\00\FF\FF\FF\00\00\B5\FF\FF\FF\FF\00\02\01\FF\00\00\00\00\FF\00\FF\FF\88\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

declare <1 x double> @llvm.fabs.v1f64(<1 x double>)
declare <1 x i128> @llvm.ushl.sat.v1i128(<1 x i128>, <1 x i128>)
declare <1 x i15> @llvm.smax.v1i15(<1 x i15>, <1 x i15>)
declare <1 x i1> @llvm.smax.v1i1(<1 x i1>, <1 x i1>)
declare <1 x i1> @llvm.ssub.sat.v1i1(<1 x i1>, <1 x i1>)
declare <1 x i28> @llvm.fshr.v1i28(<1 x i28>, <1 x i28>, <1 x i28>)
declare <1 x i28> @llvm.smul.fix.sat.v1i28(<1 x i28>, <1 x i28>, i32)
declare <1 x i28> @llvm.ushl.sat.v1i28(<1 x i28>, <1 x i28>)
declare <1 x i32> @llvm.cttz.v1i32(<1 x i32>, i1)
declare <1 x i32> @llvm.fshr.v1i32(<1 x i32>, <1 x i32>, <1 x i32>)
declare <1 x i33> @llvm.umin.v1i33(<1 x i33>, <1 x i33>)
declare <1 x i48> @llvm.smax.v1i48(<1 x i48>, <1 x i48>)
declare <1 x i48> @llvm.smin.v1i48(<1 x i48>, <1 x i48>)
declare <1 x i53> @llvm.umin.v1i53(<1 x i53>, <1 x i53>)
declare <1 x i8> @llvm.masked.expandload.v1i8(ptr, <1 x i1>, <1 x i8>)
declare <2 x double> @llvm.copysign.v2f64(<2 x double>, <2 x double>)
declare <2 x double> @llvm.minnum.v2f64(<2 x double>, <2 x double>)
declare <2 x double> @llvm.nearbyint.v2f64(<2 x double>)
declare <2 x double> @llvm.sqrt.v2f64(<2 x double>)
declare <2 x float> @llvm.fabs.v2f32(<2 x float>)
declare <2 x float> @llvm.masked.gather.v2f32.v2p0(<2 x ptr>, i32, <2 x i1>, <2 x float>)
declare <2 x float> @llvm.sqrt.v2f32(<2 x float>)
declare <2 x i128> @llvm.ctpop.v2i128(<2 x i128>)
declare <2 x i16> @llvm.abs.v2i16(<2 x i16>, i1)
declare <2 x i16> @llvm.bswap.v2i16(<2 x i16>)
declare <2 x i16> @llvm.umax.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i1> @llvm.fshl.v2i1(<2 x i1>, <2 x i1>, <2 x i1>)
declare <2 x i32> @llvm.ctpop.v2i32(<2 x i32>)
declare <2 x i32> @llvm.cttz.v2i32(<2 x i32>, i1)
declare <2 x i32> @llvm.masked.expandload.v2i32(ptr, <2 x i1>, <2 x i32>)
declare <2 x i32> @llvm.smax.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.smin.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.smul.fix.sat.v2i32(<2 x i32>, <2 x i32>, i32)
declare <2 x i32> @llvm.sshl.sat.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i32> @llvm.umin.v2i32(<2 x i32>, <2 x i32>)
declare <2 x i56> @llvm.usub.sat.v2i56(<2 x i56>, <2 x i56>)
declare <2 x i58> @llvm.fshr.v2i58(<2 x i58>, <2 x i58>, <2 x i58>)
declare <2 x i62> @llvm.smax.v2i62(<2 x i62>, <2 x i62>)
declare <2 x i62> @llvm.smin.v2i62(<2 x i62>, <2 x i62>)
declare <2 x i63> @llvm.smul.fix.v2i63(<2 x i63>, <2 x i63>, i32)
declare <2 x i64> @llvm.abs.v2i64(<2 x i64>, i1)
declare <2 x i64> @llvm.bswap.v2i64(<2 x i64>)
declare <2 x i64> @llvm.fshl.v2i64(<2 x i64>, <2 x i64>, <2 x i64>)
declare <2 x i64> @llvm.fshr.v2i64(<2 x i64>, <2 x i64>, <2 x i64>)
declare <2 x i8> @llvm.abs.v2i8(<2 x i8>, i1)
declare <2 x i8> @llvm.cttz.v2i8(<2 x i8>, i1)
declare <2 x i8> @llvm.sadd.sat.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i8> @llvm.smin.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i8> @llvm.smul.fix.v2i8(<2 x i8>, <2 x i8>, i32)
declare <2 x i8> @llvm.sshl.sat.v2i8(<2 x i8>, <2 x i8>)
declare <2 x i9> @llvm.cttz.v2i9(<2 x i9>, i1)
declare <2 x i9> @llvm.scmp.v2i9.v2i9(<2 x i9>, <2 x i9>)
declare <3 x i1> @llvm.cttz.v3i1(<3 x i1>, i1)
declare <4 x float> @llvm.copysign.v4f32(<4 x float>, <4 x float>)
declare <4 x float> @llvm.ldexp.v4f32.v4i32(<4 x float>, <4 x i32>)
declare <4 x i10> @llvm.abs.v4i10(<4 x i10>, i1)
declare <4 x i16> @llvm.bitreverse.v4i16(<4 x i16>)
declare <4 x i16> @llvm.ctpop.v4i16(<4 x i16>)
declare <4 x i1> @llvm.is.fpclass.v4f32(<4 x float>, i32)
declare <4 x i32> @llvm.cttz.v4i32(<4 x i32>, i1)
declare <4 x i32> @llvm.smin.v4i32(<4 x i32>, <4 x i32>)
declare <4 x i32> @llvm.umax.v4i32(<4 x i32>, <4 x i32>)
declare <4 x i33> @llvm.fshl.v4i33(<4 x i33>, <4 x i33>, <4 x i33>)
declare <4 x i33> @llvm.smin.v4i33(<4 x i33>, <4 x i33>)
declare <4 x i48> @llvm.ssub.sat.v4i48(<4 x i48>, <4 x i48>)
declare <4 x i64> @llvm.sadd.sat.v4i64(<4 x i64>, <4 x i64>)
declare <8 x i59> @llvm.fshl.v8i59(<8 x i59>, <8 x i59>, <8 x i59>)
declare <8 x i64> @llvm.abs.v8i64(<8 x i64>, i1)
declare <8 x i8> @llvm.ssub.sat.v8i8(<8 x i8>, <8 x i8>)
declare double @llvm.copysign.f64(double, double)
declare double @llvm.fma.f64(double, double, double)
declare double @llvm.vector.reduce.fadd.v2f64(double, <2 x double>)
declare float @llvm.ceil.f32(float)
declare float @llvm.rint.f32(float)
declare i1 @llvm.ctlz.i1(i1, i1)
declare i1 @llvm.fshl.i1(i1, i1, i1)
declare i1 @llvm.is.fpclass.f64(double, i32)
declare i1 @llvm.uadd.sat.i1(i1, i1)
declare i1 @llvm.umax.i1(i1, i1)
declare i1 @llvm.vector.reduce.add.v1i1(<1 x i1>)
declare i1 @llvm.vector.reduce.add.v6i1(<6 x i1>)
declare i1 @llvm.vector.reduce.add.v8i1(<8 x i1>)
declare i1 @llvm.vector.reduce.smax.v4i1(<4 x i1>)
declare i1 @llvm.vector.reduce.umin.v8i1(<8 x i1>)
declare i12 @llvm.fshr.i12(i12, i12, i12)
declare i128 @llvm.ctlz.i128(i128, i1)
declare i128 @llvm.vector.reduce.or.v2i128(<2 x i128>)
declare i14 @llvm.smax.i14(i14, i14)
declare i15 @llvm.cttz.i15(i15, i1)
declare i16 @llvm.abs.i16(i16, i1)
declare i16 @llvm.bswap.i16(i16)
declare i16 @llvm.ctlz.i16(i16, i1)
declare i16 @llvm.cttz.i16(i16, i1)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.smin.i16(i16, i16)
declare i16 @llvm.umax.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
declare i16 @llvm.vector.reduce.smin.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.smin.v8i16(<8 x i16>)
declare i16 @llvm.vector.reduce.umax.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.umax.v3i16(<3 x i16>)
declare i18 @llvm.cttz.i18(i18, i1)
declare i18 @llvm.uadd.sat.i18(i18, i18)
declare i19 @llvm.vector.reduce.and.v4i19(<4 x i19>)
declare i2 @llvm.smax.i2(i2, i2)
declare i2 @llvm.smin.i2(i2, i2)
declare i26 @llvm.smin.i26(i26, i26)
declare i26 @llvm.usub.sat.i26(i26, i26)
declare i29 @llvm.vector.reduce.smax.v5i29(<5 x i29>)
declare i32 @llvm.bswap.i32(i32)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.scmp.i32.i32(i32, i32)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.vector.reduce.add.v2i32(<2 x i32>)
declare i32 @llvm.vector.reduce.and.v2i32(<2 x i32>)
declare i32 @llvm.vector.reduce.or.v2i32(<2 x i32>)
declare i32 @llvm.vector.reduce.smax.v2i32(<2 x i32>)
declare i32 @llvm.vector.reduce.xor.v3i32(<3 x i32>)
declare i33 @llvm.vector.reduce.mul.v8i33(<8 x i33>)
declare i48 @llvm.smax.i48(i48, i48)
declare i48 @llvm.umin.i48(i48, i48)
declare i48 @llvm.vector.reduce.and.v8i48(<8 x i48>)
declare i52 @llvm.fshl.i52(i52, i52, i52)
declare i59 @llvm.fshr.i59(i59, i59, i59)
declare i60 @llvm.fshr.i60(i60, i60, i60)
declare i63 @llvm.vector.reduce.smax.v3i63(<3 x i63>)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.bswap.i64(i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.smin.i64(i64, i64)
declare i64 @llvm.smul.fix.i64(i64, i64, i32)
declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.usub.sat.i64(i64, i64)
declare i64 @llvm.vector.reduce.add.v2i64(<2 x i64>)
declare i64 @llvm.vector.reduce.add.v4i64(<4 x i64>)
declare i7 @llvm.cttz.i7(i7, i1)
declare i7 @llvm.vector.reduce.or.v3i7(<3 x i7>)
declare i8 @llvm.abs.i8(i8, i1)
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.sadd.sat.i8(i8, i8)
declare i8 @llvm.ssub.sat.i8(i8, i8)
declare i8 @llvm.umax.i8(i8, i8)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.vector.reduce.or.v1i8(<1 x i8>)
declare i8 @llvm.vector.reduce.or.v2i8(<2 x i8>)
declare void @llvm.masked.compressstore.v1f64(<1 x double>, ptr, <1 x i1>)
declare void @llvm.masked.compressstore.v2f64(<2 x double>, ptr, <2 x i1>)
declare void @llvm.masked.scatter.v2i16.v2p0(<2 x i16>, <2 x ptr>, i32, <2 x i1>)
declare void @llvm.masked.scatter.v2i32.v2p0(<2 x i32>, <2 x ptr>, i32, <2 x i1>)
declare void @llvm.masked.store.v1i32.p0(<1 x i32>, ptr, i32, <1 x i1>)
declare void @llvm.masked.store.v4i16.p0(<4 x i16>, ptr, i32, <4 x i1>)
declare { <2 x i16>, <2 x i1> } @llvm.usub.with.overflow.v2i16(<2 x i16>, <2 x i16>)
declare { <2 x i32>, <2 x i1> } @llvm.uadd.with.overflow.v2i32(<2 x i32>, <2 x i32>)
declare { <2 x i46>, <2 x i1> } @llvm.ssub.with.overflow.v2i46(<2 x i46>, <2 x i46>)
declare { <2 x i8>, <2 x i1> } @llvm.sadd.with.overflow.v2i8(<2 x i8>, <2 x i8>)
declare { <2 x i8>, <2 x i1> } @llvm.ssub.with.overflow.v2i8(<2 x i8>, <2 x i8>)
declare { <2 x i8>, <2 x i1> } @llvm.usub.with.overflow.v2i8(<2 x i8>, <2 x i8>)
declare { <3 x i16>, <3 x i1> } @llvm.uadd.with.overflow.v3i16(<3 x i16>, <3 x i16>)
declare { <3 x i1>, <3 x i1> } @llvm.sadd.with.overflow.v3i1(<3 x i1>, <3 x i1>)
declare { <4 x i38>, <4 x i1> } @llvm.smul.with.overflow.v4i38(<4 x i38>, <4 x i38>)
declare { <4 x i8>, <4 x i1> } @llvm.smul.with.overflow.v4i8(<4 x i8>, <4 x i8>)
declare { <5 x i29>, <5 x i1> } @llvm.sadd.with.overflow.v5i29(<5 x i29>, <5 x i29>)
declare { i15, i1 } @llvm.ssub.with.overflow.i15(i15, i15)
declare { i16, i1 } @llvm.sadd.with.overflow.i16(i16, i16)
declare { i16, i1 } @llvm.uadd.with.overflow.i16(i16, i16)
declare { i16, i1 } @llvm.usub.with.overflow.i16(i16, i16)
declare { i31, i1 } @llvm.sadd.with.overflow.i31(i31, i31)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32)
declare { i46, i1 } @llvm.smul.with.overflow.i46(i46, i46)
declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64)
declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8)
declare { i96, i1 } @llvm.sadd.with.overflow.i96(i96, i96)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 332
@tests = constant [332 x %test] [
  %test { ptr @f0, ptr @rows0, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f1, ptr @rows1, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f2, ptr @rows2, i32 2, i32 64, i32 4, i32 34, i32 34, i32 128 },
  %test { ptr @f3, ptr @rows3, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f4, ptr @rows4, i32 4, i32 16, i32 4, i32 8, i32 12, i32 64 },
  %test { ptr @f5, ptr @rows5, i32 6, i32 7, i32 2, i32 5, i32 5, i32 42 },
  %test { ptr @f6, ptr @rows6, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f7, ptr @rows7, i32 6, i32 10, i32 1, i32 9, i32 9, i32 60 },
  %test { ptr @f8, ptr @rows8, i32 2, i32 18, i32 2, i32 16, i32 16, i32 36 },
  %test { ptr @f9, ptr @rows9, i32 2, i32 24, i32 8, i32 16, i32 16, i32 48 },
  %test { ptr @f10, ptr @rows10, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f11, ptr @rows11, i32 6, i32 26, i32 8, i32 18, i32 18, i32 156 },
  %test { ptr @f12, ptr @rows12, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f13, ptr @rows13, i32 4, i32 16, i32 6, i32 8, i32 8, i32 64 },
  %test { ptr @f14, ptr @rows14, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f15, ptr @rows15, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f16, ptr @rows16, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f17, ptr @rows17, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f18, ptr @rows18, i32 4, i32 64, i32 2, i32 48, i32 48, i32 256 },
  %test { ptr @f19, ptr @rows19, i32 4, i32 128, i32 4, i32 96, i32 96, i32 512 },
  %test { ptr @f20, ptr @rows20, i32 4, i32 64, i32 2, i32 48, i32 48, i32 256 },
  %test { ptr @f21, ptr @rows21, i32 2, i32 256, i32 64, i32 80, i32 144, i32 512 },
  %test { ptr @f22, ptr @rows22, i32 6, i32 24, i32 8, i32 12, i32 12, i32 144 },
  %test { ptr @f23, ptr @rows23, i32 4, i32 26, i32 8, i32 18, i32 18, i32 104 },
  %test { ptr @f24, ptr @rows24, i32 3, i32 32, i32 8, i32 24, i32 24, i32 96 },
  %test { ptr @f25, ptr @rows25, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f26, ptr @rows26, i32 3, i32 24, i32 4, i32 20, i32 20, i32 72 },
  %test { ptr @f27, ptr @rows27, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f28, ptr @rows28, i32 6, i32 12, i32 1, i32 9, i32 9, i32 72 },
  %test { ptr @f29, ptr @rows29, i32 4, i32 32, i32 8, i32 20, i32 20, i32 128 },
  %test { ptr @f30, ptr @rows30, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f31, ptr @rows31, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f32, ptr @rows32, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f33, ptr @rows33, i32 2, i32 64, i32 8, i32 32, i32 40, i32 128 },
  %test { ptr @f34, ptr @rows34, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f35, ptr @rows35, i32 3, i32 64, i32 32, i32 32, i32 32, i32 192 },
  %test { ptr @f36, ptr @rows36, i32 4, i32 18, i32 6, i32 12, i32 12, i32 72 },
  %test { ptr @f37, ptr @rows37, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f38, ptr @rows38, i32 4, i32 3, i32 1, i32 2, i32 2, i32 12 },
  %test { ptr @f39, ptr @rows39, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f40, ptr @rows40, i32 3, i32 128, i32 64, i32 64, i32 64, i32 384 },
  %test { ptr @f41, ptr @rows41, i32 3, i32 64, i32 16, i32 48, i32 48, i32 192 },
  %test { ptr @f42, ptr @rows42, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f43, ptr @rows43, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f44, ptr @rows44, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f45, ptr @rows45, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f46, ptr @rows46, i32 4, i32 40, i32 8, i32 28, i32 28, i32 160 },
  %test { ptr @f47, ptr @rows47, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f48, ptr @rows48, i32 4, i32 18, i32 8, i32 10, i32 10, i32 72 },
  %test { ptr @f49, ptr @rows49, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f50, ptr @rows50, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f51, ptr @rows51, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f52, ptr @rows52, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f53, ptr @rows53, i32 6, i32 15, i32 4, i32 11, i32 11, i32 90 },
  %test { ptr @f54, ptr @rows54, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f55, ptr @rows55, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f56, ptr @rows56, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f57, ptr @rows57, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f58, ptr @rows58, i32 2, i32 3, i32 1, i32 2, i32 2, i32 6 },
  %test { ptr @f59, ptr @rows59, i32 4, i32 56, i32 12, i32 40, i32 40, i32 224 },
  %test { ptr @f60, ptr @rows60, i32 2, i32 48, i32 32, i32 16, i32 16, i32 96 },
  %test { ptr @f61, ptr @rows61, i32 2, i32 16, i32 2, i32 10, i32 10, i32 32 },
  %test { ptr @f62, ptr @rows62, i32 3, i32 4, i32 4, i32 0, i32 0, i32 12 },
  %test { ptr @f63, ptr @rows63, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f64, ptr @rows64, i32 5, i32 40, i32 8, i32 32, i32 32, i32 200 },
  %test { ptr @f65, ptr @rows65, i32 6, i32 18, i32 8, i32 10, i32 10, i32 108 },
  %test { ptr @f66, ptr @rows66, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f67, ptr @rows67, i32 6, i32 32, i32 1, i32 16, i32 16, i32 192 },
  %test { ptr @f68, ptr @rows68, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f69, ptr @rows69, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f70, ptr @rows70, i32 4, i32 18, i32 16, i32 2, i32 2, i32 72 },
  %test { ptr @f71, ptr @rows71, i32 4, i32 24, i32 8, i32 8, i32 16, i32 96 },
  %test { ptr @f72, ptr @rows72, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f73, ptr @rows73, i32 4, i32 32, i32 12, i32 20, i32 20, i32 128 },
  %test { ptr @f74, ptr @rows74, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f75, ptr @rows75, i32 4, i32 8, i32 2, i32 4, i32 4, i32 32 },
  %test { ptr @f76, ptr @rows76, i32 5, i32 16, i32 4, i32 12, i32 12, i32 80 },
  %test { ptr @f77, ptr @rows77, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f78, ptr @rows78, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f79, ptr @rows79, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f80, ptr @rows80, i32 1, i32 64, i32 16, i32 48, i32 48, i32 64 },
  %test { ptr @f81, ptr @rows81, i32 1, i32 10, i32 4, i32 6, i32 6, i32 10 },
  %test { ptr @f82, ptr @rows82, i32 4, i32 6, i32 4, i32 2, i32 2, i32 24 },
  %test { ptr @f83, ptr @rows83, i32 3, i32 64, i32 32, i32 32, i32 32, i32 192 },
  %test { ptr @f84, ptr @rows84, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f85, ptr @rows85, i32 3, i32 28, i32 8, i32 20, i32 20, i32 84 },
  %test { ptr @f86, ptr @rows86, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f87, ptr @rows87, i32 3, i32 48, i32 8, i32 40, i32 40, i32 144 },
  %test { ptr @f88, ptr @rows88, i32 3, i32 88, i32 40, i32 48, i32 48, i32 264 },
  %test { ptr @f89, ptr @rows89, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f90, ptr @rows90, i32 6, i32 7, i32 1, i32 6, i32 6, i32 42 },
  %test { ptr @f91, ptr @rows91, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f92, ptr @rows92, i32 1, i32 32, i32 16, i32 16, i32 16, i32 32 },
  %test { ptr @f93, ptr @rows93, i32 6, i32 10, i32 4, i32 6, i32 6, i32 60 },
  %test { ptr @f94, ptr @rows94, i32 4, i32 13, i32 12, i32 1, i32 1, i32 52 },
  %test { ptr @f95, ptr @rows95, i32 6, i32 65, i32 16, i32 49, i32 49, i32 390 },
  %test { ptr @f96, ptr @rows96, i32 3, i32 128, i32 40, i32 40, i32 40, i32 384 },
  %test { ptr @f97, ptr @rows97, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f98, ptr @rows98, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f99, ptr @rows99, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f100, ptr @rows100, i32 2, i32 16, i32 8, i32 8, i32 8, i32 32 },
  %test { ptr @f101, ptr @rows101, i32 3, i32 64, i32 4, i32 44, i32 48, i32 192 },
  %test { ptr @f102, ptr @rows102, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f103, ptr @rows103, i32 2, i32 256, i32 64, i32 192, i32 192, i32 512 },
  %test { ptr @f104, ptr @rows104, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f105, ptr @rows105, i32 2, i32 128, i32 64, i32 64, i32 64, i32 256 },
  %test { ptr @f106, ptr @rows106, i32 1, i32 16, i32 2, i32 12, i32 12, i32 16 },
  %test { ptr @f107, ptr @rows107, i32 6, i32 19, i32 16, i32 3, i32 3, i32 114 },
  %test { ptr @f108, ptr @rows108, i32 3, i32 12, i32 2, i32 10, i32 10, i32 36 },
  %test { ptr @f109, ptr @rows109, i32 6, i32 96, i32 32, i32 64, i32 64, i32 576 },
  %test { ptr @f110, ptr @rows110, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f111, ptr @rows111, i32 2, i32 64, i32 20, i32 40, i32 40, i32 128 },
  %test { ptr @f112, ptr @rows112, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f113, ptr @rows113, i32 3, i32 18, i32 8, i32 2, i32 10, i32 54 },
  %test { ptr @f114, ptr @rows114, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f115, ptr @rows115, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f116, ptr @rows116, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f117, ptr @rows117, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f118, ptr @rows118, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f119, ptr @rows119, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f120, ptr @rows120, i32 3, i32 320, i32 56, i32 248, i32 248, i32 960 },
  %test { ptr @f121, ptr @rows121, i32 4, i32 64, i32 32, i32 32, i32 32, i32 256 },
  %test { ptr @f122, ptr @rows122, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f123, ptr @rows123, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f124, ptr @rows124, i32 4, i32 41, i32 16, i32 25, i32 25, i32 164 },
  %test { ptr @f125, ptr @rows125, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f126, ptr @rows126, i32 6, i32 32, i32 10, i32 22, i32 22, i32 192 },
  %test { ptr @f127, ptr @rows127, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f128, ptr @rows128, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f129, ptr @rows129, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f130, ptr @rows130, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f131, ptr @rows131, i32 2, i32 32, i32 1, i32 24, i32 24, i32 64 },
  %test { ptr @f132, ptr @rows132, i32 1, i32 16, i32 8, i32 8, i32 8, i32 16 },
  %test { ptr @f133, ptr @rows133, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f134, ptr @rows134, i32 4, i32 16, i32 4, i32 8, i32 8, i32 64 },
  %test { ptr @f135, ptr @rows135, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f136, ptr @rows136, i32 3, i32 64, i32 4, i32 52, i32 52, i32 192 },
  %test { ptr @f137, ptr @rows137, i32 6, i32 4, i32 1, i32 2, i32 2, i32 24 },
  %test { ptr @f138, ptr @rows138, i32 6, i32 24, i32 4, i32 20, i32 20, i32 144 },
  %test { ptr @f139, ptr @rows139, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f140, ptr @rows140, i32 4, i32 18, i32 16, i32 2, i32 2, i32 72 },
  %test { ptr @f141, ptr @rows141, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f142, ptr @rows142, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f143, ptr @rows143, i32 3, i32 16, i32 4, i32 12, i32 12, i32 48 },
  %test { ptr @f144, ptr @rows144, i32 2, i32 96, i32 64, i32 32, i32 32, i32 192 },
  %test { ptr @f145, ptr @rows145, i32 6, i32 24, i32 1, i32 17, i32 17, i32 144 },
  %test { ptr @f146, ptr @rows146, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f147, ptr @rows147, i32 4, i32 40, i32 8, i32 32, i32 32, i32 160 },
  %test { ptr @f148, ptr @rows148, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f149, ptr @rows149, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f150, ptr @rows150, i32 3, i32 64, i32 32, i32 32, i32 32, i32 192 },
  %test { ptr @f151, ptr @rows151, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f152, ptr @rows152, i32 5, i32 16, i32 4, i32 12, i32 12, i32 80 },
  %test { ptr @f153, ptr @rows153, i32 6, i32 33, i32 16, i32 17, i32 17, i32 198 },
  %test { ptr @f154, ptr @rows154, i32 4, i32 96, i32 32, i32 64, i32 64, i32 384 },
  %test { ptr @f155, ptr @rows155, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f156, ptr @rows156, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f157, ptr @rows157, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f158, ptr @rows158, i32 3, i32 32, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f159, ptr @rows159, i32 2, i32 88, i32 8, i32 80, i32 80, i32 176 },
  %test { ptr @f160, ptr @rows160, i32 6, i32 128, i32 32, i32 96, i32 96, i32 768 },
  %test { ptr @f161, ptr @rows161, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f162, ptr @rows162, i32 3, i32 36, i32 16, i32 20, i32 20, i32 108 },
  %test { ptr @f163, ptr @rows163, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f164, ptr @rows164, i32 6, i32 13, i32 1, i32 12, i32 12, i32 78 },
  %test { ptr @f165, ptr @rows165, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f166, ptr @rows166, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f167, ptr @rows167, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f168, ptr @rows168, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f169, ptr @rows169, i32 3, i32 32, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f170, ptr @rows170, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f171, ptr @rows171, i32 4, i32 16, i32 4, i32 8, i32 12, i32 64 },
  %test { ptr @f172, ptr @rows172, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f173, ptr @rows173, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f174, ptr @rows174, i32 3, i32 128, i32 64, i32 64, i32 64, i32 384 },
  %test { ptr @f175, ptr @rows175, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f176, ptr @rows176, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f177, ptr @rows177, i32 3, i32 64, i32 16, i32 48, i32 48, i32 192 },
  %test { ptr @f178, ptr @rows178, i32 3, i32 64, i32 32, i32 32, i32 32, i32 192 },
  %test { ptr @f179, ptr @rows179, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f180, ptr @rows180, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f181, ptr @rows181, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f182, ptr @rows182, i32 4, i32 32, i32 2, i32 26, i32 26, i32 128 },
  %test { ptr @f183, ptr @rows183, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f184, ptr @rows184, i32 4, i32 5, i32 2, i32 3, i32 3, i32 20 },
  %test { ptr @f185, ptr @rows185, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f186, ptr @rows186, i32 6, i32 3, i32 2, i32 1, i32 1, i32 18 },
  %test { ptr @f187, ptr @rows187, i32 2, i32 32, i32 2, i32 20, i32 20, i32 64 },
  %test { ptr @f188, ptr @rows188, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f189, ptr @rows189, i32 4, i32 20, i32 4, i32 16, i32 16, i32 80 },
  %test { ptr @f190, ptr @rows190, i32 4, i32 18, i32 8, i32 10, i32 10, i32 72 },
  %test { ptr @f191, ptr @rows191, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f192, ptr @rows192, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f193, ptr @rows193, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f194, ptr @rows194, i32 4, i32 12, i32 2, i32 8, i32 8, i32 48 },
  %test { ptr @f195, ptr @rows195, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f196, ptr @rows196, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f197, ptr @rows197, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f198, ptr @rows198, i32 2, i32 24, i32 8, i32 8, i32 16, i32 48 },
  %test { ptr @f199, ptr @rows199, i32 3, i32 72, i32 8, i32 64, i32 64, i32 216 },
  %test { ptr @f200, ptr @rows200, i32 3, i32 56, i32 16, i32 40, i32 40, i32 168 },
  %test { ptr @f201, ptr @rows201, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f202, ptr @rows202, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f203, ptr @rows203, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f204, ptr @rows204, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f205, ptr @rows205, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f206, ptr @rows206, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f207, ptr @rows207, i32 6, i32 1, i32 1, i32 0, i32 0, i32 6 },
  %test { ptr @f208, ptr @rows208, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f209, ptr @rows209, i32 4, i32 32, i32 6, i32 22, i32 22, i32 128 },
  %test { ptr @f210, ptr @rows210, i32 2, i32 128, i32 64, i32 64, i32 64, i32 256 },
  %test { ptr @f211, ptr @rows211, i32 4, i32 6, i32 3, i32 3, i32 3, i32 24 },
  %test { ptr @f212, ptr @rows212, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f213, ptr @rows213, i32 3, i32 10, i32 4, i32 6, i32 6, i32 30 },
  %test { ptr @f214, ptr @rows214, i32 3, i32 96, i32 32, i32 40, i32 40, i32 288 },
  %test { ptr @f215, ptr @rows215, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f216, ptr @rows216, i32 2, i32 16, i32 4, i32 8, i32 8, i32 32 },
  %test { ptr @f217, ptr @rows217, i32 4, i32 49, i32 16, i32 33, i32 33, i32 196 },
  %test { ptr @f218, ptr @rows218, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f219, ptr @rows219, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f220, ptr @rows220, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f221, ptr @rows221, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f222, ptr @rows222, i32 2, i32 12, i32 2, i32 8, i32 8, i32 24 },
  %test { ptr @f223, ptr @rows223, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f224, ptr @rows224, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f225, ptr @rows225, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f226, ptr @rows226, i32 2, i32 192, i32 64, i32 72, i32 72, i32 384 },
  %test { ptr @f227, ptr @rows227, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f228, ptr @rows228, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f229, ptr @rows229, i32 4, i32 32, i32 4, i32 24, i32 24, i32 128 },
  %test { ptr @f230, ptr @rows230, i32 2, i32 96, i32 32, i32 64, i32 64, i32 192 },
  %test { ptr @f231, ptr @rows231, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f232, ptr @rows232, i32 3, i32 80, i32 32, i32 48, i32 48, i32 240 },
  %test { ptr @f233, ptr @rows233, i32 4, i32 12, i32 2, i32 8, i32 8, i32 48 },
  %test { ptr @f234, ptr @rows234, i32 3, i32 21, i32 2, i32 19, i32 19, i32 63 },
  %test { ptr @f235, ptr @rows235, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f236, ptr @rows236, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f237, ptr @rows237, i32 4, i32 8, i32 1, i32 4, i32 4, i32 32 },
  %test { ptr @f238, ptr @rows238, i32 3, i32 37, i32 16, i32 21, i32 21, i32 111 },
  %test { ptr @f239, ptr @rows239, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f240, ptr @rows240, i32 3, i32 13, i32 4, i32 9, i32 9, i32 39 },
  %test { ptr @f241, ptr @rows241, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f242, ptr @rows242, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f243, ptr @rows243, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f244, ptr @rows244, i32 2, i32 80, i32 16, i32 48, i32 64, i32 160 },
  %test { ptr @f245, ptr @rows245, i32 3, i32 6, i32 4, i32 2, i32 2, i32 18 },
  %test { ptr @f246, ptr @rows246, i32 3, i32 20, i32 16, i32 4, i32 4, i32 60 },
  %test { ptr @f247, ptr @rows247, i32 4, i32 8, i32 3, i32 3, i32 3, i32 32 },
  %test { ptr @f248, ptr @rows248, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f249, ptr @rows249, i32 4, i32 5, i32 1, i32 4, i32 4, i32 20 },
  %test { ptr @f250, ptr @rows250, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f251, ptr @rows251, i32 6, i32 16, i32 1, i32 8, i32 8, i32 96 },
  %test { ptr @f252, ptr @rows252, i32 3, i32 3, i32 1, i32 2, i32 2, i32 9 },
  %test { ptr @f253, ptr @rows253, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f254, ptr @rows254, i32 6, i32 64, i32 32, i32 32, i32 32, i32 384 },
  %test { ptr @f255, ptr @rows255, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f256, ptr @rows256, i32 2, i32 96, i32 16, i32 64, i32 80, i32 192 },
  %test { ptr @f257, ptr @rows257, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f258, ptr @rows258, i32 2, i32 112, i32 80, i32 32, i32 32, i32 224 },
  %test { ptr @f259, ptr @rows259, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f260, ptr @rows260, i32 2, i32 64, i32 32, i32 32, i32 32, i32 128 },
  %test { ptr @f261, ptr @rows261, i32 3, i32 114, i32 32, i32 82, i32 82, i32 342 },
  %test { ptr @f262, ptr @rows262, i32 4, i32 48, i32 8, i32 40, i32 40, i32 192 },
  %test { ptr @f263, ptr @rows263, i32 2, i32 192, i32 64, i32 128, i32 128, i32 384 },
  %test { ptr @f264, ptr @rows264, i32 3, i32 96, i32 8, i32 80, i32 88, i32 288 },
  %test { ptr @f265, ptr @rows265, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f266, ptr @rows266, i32 2, i32 48, i32 16, i32 16, i32 32, i32 96 },
  %test { ptr @f267, ptr @rows267, i32 3, i32 77, i32 32, i32 45, i32 45, i32 231 },
  %test { ptr @f268, ptr @rows268, i32 3, i32 32, i32 4, i32 20, i32 20, i32 96 },
  %test { ptr @f269, ptr @rows269, i32 2, i32 128, i32 64, i32 64, i32 64, i32 256 },
  %test { ptr @f270, ptr @rows270, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f271, ptr @rows271, i32 3, i32 128, i32 64, i32 64, i32 64, i32 384 },
  %test { ptr @f272, ptr @rows272, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f273, ptr @rows273, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f274, ptr @rows274, i32 6, i32 7, i32 1, i32 6, i32 6, i32 42 },
  %test { ptr @f275, ptr @rows275, i32 4, i32 11, i32 2, i32 9, i32 9, i32 44 },
  %test { ptr @f276, ptr @rows276, i32 3, i32 12, i32 2, i32 8, i32 8, i32 36 },
  %test { ptr @f277, ptr @rows277, i32 1, i32 96, i32 24, i32 56, i32 56, i32 96 },
  %test { ptr @f278, ptr @rows278, i32 4, i32 10, i32 2, i32 7, i32 7, i32 40 },
  %test { ptr @f279, ptr @rows279, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f280, ptr @rows280, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f281, ptr @rows281, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f282, ptr @rows282, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f283, ptr @rows283, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f284, ptr @rows284, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f285, ptr @rows285, i32 3, i32 160, i32 16, i32 144, i32 144, i32 480 },
  %test { ptr @f286, ptr @rows286, i32 3, i32 64, i32 32, i32 32, i32 32, i32 192 },
  %test { ptr @f287, ptr @rows287, i32 4, i32 6, i32 2, i32 3, i32 3, i32 24 },
  %test { ptr @f288, ptr @rows288, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f289, ptr @rows289, i32 6, i32 8, i32 2, i32 4, i32 6, i32 48 },
  %test { ptr @f290, ptr @rows290, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f291, ptr @rows291, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f292, ptr @rows292, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f293, ptr @rows293, i32 3, i32 24, i32 4, i32 16, i32 16, i32 72 },
  %test { ptr @f294, ptr @rows294, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f295, ptr @rows295, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f296, ptr @rows296, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f297, ptr @rows297, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f298, ptr @rows298, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f299, ptr @rows299, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f300, ptr @rows300, i32 6, i32 20, i32 8, i32 12, i32 12, i32 120 },
  %test { ptr @f301, ptr @rows301, i32 3, i32 20, i32 8, i32 12, i32 12, i32 60 },
  %test { ptr @f302, ptr @rows302, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f303, ptr @rows303, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f304, ptr @rows304, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f305, ptr @rows305, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f306, ptr @rows306, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f307, ptr @rows307, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f308, ptr @rows308, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f309, ptr @rows309, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f310, ptr @rows310, i32 6, i32 12, i32 1, i32 11, i32 11, i32 72 },
  %test { ptr @f311, ptr @rows311, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f312, ptr @rows312, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f313, ptr @rows313, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f314, ptr @rows314, i32 2, i32 128, i32 8, i32 72, i32 72, i32 256 },
  %test { ptr @f315, ptr @rows315, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f316, ptr @rows316, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f317, ptr @rows317, i32 6, i32 11, i32 2, i32 9, i32 9, i32 66 },
  %test { ptr @f318, ptr @rows318, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f319, ptr @rows319, i32 4, i32 16, i32 2, i32 12, i32 12, i32 64 },
  %test { ptr @f320, ptr @rows320, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f321, ptr @rows321, i32 3, i32 48, i32 16, i32 16, i32 32, i32 144 },
  %test { ptr @f322, ptr @rows322, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f323, ptr @rows323, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f324, ptr @rows324, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f325, ptr @rows325, i32 3, i32 32, i32 4, i32 24, i32 24, i32 96 },
  %test { ptr @f326, ptr @rows326, i32 4, i32 20, i32 2, i32 16, i32 16, i32 80 },
  %test { ptr @f327, ptr @rows327, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f328, ptr @rows328, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f329, ptr @rows329, i32 4, i32 18, i32 8, i32 10, i32 10, i32 72 },
  %test { ptr @f330, ptr @rows330, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f331, ptr @rows331, i32 3, i32 128, i32 20, i32 64, i32 84, i32 384 }
]
