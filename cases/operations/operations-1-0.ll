; The samples of the generated program operations-1-0 that passed in every cell.
; CROSSGATE: link operations-driver.c
; CROSSGATE: target x86_64,aarch64,ppc64le,i686,arm,ppc,ppc64,riscv64,s390x
; CROSSGATE: on llvm=0-18: skip its samples were chosen with LLVM 19 and later
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = select i1 %v.2, i16 %v.4, i16 %v.4
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows0 = private constant [72 x i8] c"\01\00\25\2E\25\2E\01\00\D1\7D\D1\7D\01\00\01\80\01\80\00\00\01\10\01\10\00\00\01\00\01\00\01\00\00\80\00\80\01\00\2E\25\2E\25\01\00\7D\D1\7D\D1\01\00\80\01\80\01\00\00\10\01\10\01\00\00\00\01\00\01\01\00\80\00\80\00", align 2

define hidden void @f1(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = lshr i8 %v.1, %v.3
  %v.5 = zext i8 %v.4 to i37
  %v.6 = zext i37 %v.5 to i64
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows1 = private constant [120 x i8] c"\0F\07\00\00\00\00\00\00\00\00\7B\02\1E\00\00\00\00\00\00\00\FE\03\1F\00\00\00\00\00\00\00\01\07\00\00\00\00\00\00\00\00\06\07\00\00\00\00\00\00\00\00\04\06\00\00\00\00\00\00\00\00\0F\07\00\00\00\00\00\00\00\00\7B\02\00\00\00\00\00\00\00\1E\FE\03\00\00\00\00\00\00\00\1F\01\07\00\00\00\00\00\00\00\00\06\07\00\00\00\00\00\00\00\00\04\06\00\00\00\00\00\00\00\00", align 1

define hidden void @f2(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = and i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %v.4, i32 %v.6)
  %v.8 = extractvalue { i32, i1 } %v.7, 0
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows2 = private constant [192 x i8] c"\00\00\00\80\87\57\37\78\53\AD\9C\37\AD\52\63\C8\41\32\35\F4\70\82\2E\87\E6\F4\DF\AE\5A\0D\44\D5\00\00\00\80\00\00\00\80\03\00\00\00\FD\FF\FF\7F\A5\43\A3\39\FF\FF\FF\7F\01\00\00\80\A4\43\A3\B9\05\00\00\00\00\00\00\00\04\00\00\00\FC\FF\FF\FF\01\01\00\00\01\80\00\00\06\00\00\00\FB\FF\FF\FF\80\00\00\00\78\37\57\87\37\9C\AD\53\C8\63\52\AD\F4\35\32\41\87\2E\82\70\AE\DF\F4\E6\D5\44\0D\5A\80\00\00\00\80\00\00\00\00\00\00\03\7F\FF\FF\FD\39\A3\43\A5\7F\FF\FF\FF\80\00\00\01\B9\A3\43\A4\00\00\00\05\00\00\00\00\00\00\00\04\FF\FF\FF\FC\00\00\01\01\00\00\80\01\00\00\00\06\FF\FF\FF\FB", align 4

define hidden void @f3(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = and i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows3 = private constant [72 x i8] c"\F5\FF\00\80\00\80\53\D1\C8\A2\40\80\FF\7F\EC\1E\EC\1E\00\80\43\ED\00\80\01\00\06\00\00\00\0F\00\FF\7F\0F\00\FF\F5\80\00\80\00\D1\53\A2\C8\80\40\7F\FF\1E\EC\1E\EC\80\00\ED\43\80\00\00\01\00\06\00\00\00\0F\7F\FF\00\0F", align 2

define hidden void @f4(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = xor i8 %v.1, %v.3
  %v.5 = sdiv i8 %v.4, 1
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows4 = private constant [36 x i8] c"\7F\FD\82\24\D0\F4\80\21\A1\7F\FF\80\07\00\07\FA\7F\85\7F\FD\82\24\D0\F4\80\21\A1\7F\FF\80\07\00\07\FA\7F\85", align 1

define hidden void @f5(ptr %in, ptr %out, ptr %unused) noinline nounwind {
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
@rows5 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\26\C0\59\FF\04\F9\DD\BF\09\90\C3\9A\94\C8\66\40\09\90\C3\9A\94\C8\66\40\00\00\00\00\00\00\00\00\DD\AF\94\F9\2E\BA\24\C0\70\1E\2B\13\98\19\02\C0\70\1E\2B\13\98\19\02\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\04\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\04\40\00\00\00\00\00\00\00\00\23\B3\2F\D0\87\6E\D2\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\DD\F9\04\FF\59\C0\26\40\66\C8\94\9A\C3\90\09\40\66\C8\94\9A\C3\90\09\00\00\00\00\00\00\00\00\C0\24\BA\2E\F9\94\AF\DD\C0\02\19\98\13\2B\1E\70\C0\02\19\98\13\2B\1E\70\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\D2\6E\87\D0\2F\B3\23\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f6(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = ashr exact i31 %v.2, 30
  store volatile i31 %v.3, ptr %scratch, align 64
  %v.4 = load volatile i31, ptr %scratch, align 1
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile i32, ptr %v.5, align 4
  %v.7 = trunc i32 %v.6 to i31
  %v.8 = mul i31 %v.4, %v.7
  %v.9 = mul i31 %v.8, %v.2
  %v.10 = zext i31 %v.9 to i32
  store i32 %v.10, ptr %out, align 4
  ret void
}
@rows6 = private constant [96 x i8] c"\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\77\8E\D1\5E\00\00\00\40\00\00\00\40\01\00\00\00\00\00\00\40\00\00\00\00\FF\7F\FF\7F\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\5E\D1\8E\77\40\00\00\00\40\00\00\00\00\00\00\01\40\00\00\00\00\00\00\00\7F\FF\7F\FF\00\00\00\00", align 4

define hidden void @f7(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = add i32 %v.1, %v.3
  %v.5 = lshr i32 %v.4, 2
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = xor i32 %v.5, %v.7
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows7 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\79\E3\B4\23\86\1C\4B\1C\1B\31\4C\BC\86\79\9C\B7\37\F1\4E\1D\9F\DB\B4\01\FF\FF\FF\FF\FF\7F\00\00\0C\00\00\00\F3\1F\00\00\00\00\00\80\7B\87\AE\80\01\00\00\80\DF\A1\2B\80\07\00\00\00\05\00\00\00\06\00\00\00\05\00\00\00\00\01\00\00\00\00\00\00\01\00\00\00\41\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\23\B4\E3\79\1C\4B\1C\86\BC\4C\31\1B\B7\9C\79\86\1D\4E\F1\37\01\B4\DB\9F\FF\FF\FF\FF\00\00\7F\FF\00\00\00\0C\00\00\1F\F3\80\00\00\00\80\AE\87\7B\80\00\00\01\80\2B\A1\DF\00\00\00\07\00\00\00\05\00\00\00\06\00\00\00\05\00\00\01\00\00\00\00\00\00\00\00\01\00\00\00\41", align 4

define hidden void @f8(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 1
  %v.2 = call float @llvm.fabs.f32(float %v.1)
  store float %v.2, ptr %out, align 1
  ret void
}
@rows8 = private constant [96 x i8] c"\00\00\00\80\00\00\00\00\24\0B\A2\3F\24\0B\A2\3F\20\37\40\C3\20\37\40\43\00\00\E0\3F\00\00\E0\3F\00\00\40\C0\00\00\40\40\FF\FF\7F\C7\FF\FF\7F\47\80\00\00\00\00\00\00\00\3F\A2\0B\24\3F\A2\0B\24\C3\40\37\20\43\40\37\20\3F\E0\00\00\3F\E0\00\00\C0\40\00\00\40\40\00\00\C7\7F\FF\FF\47\7F\FF\FF", align 1

define hidden void @f9(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i52>
  %v.3 = uitofp <2 x i52> %v.2 to <2 x double>
  store <2 x double> %v.3, ptr %out, align 16
  ret void
}
@rows9 = private constant [256 x i8] c"\01\00\00\00\00\00\08\00\FF\FF\DF\FF\FF\FF\0F\00\02\00\00\00\00\00\20\43\FE\FF\BF\FF\FF\FF\2F\43\28\7C\61\82\38\D3\06\00\EE\22\C8\DB\76\DA\08\00\A0\F0\85\09\E2\4C\1B\43\DC\45\90\B7\ED\B4\21\43\B5\42\C6\75\94\B4\0A\00\FF\FF\FF\FF\FF\FF\0F\00\6A\85\8C\EB\28\69\25\43\FE\FF\FF\FF\FF\FF\2F\43\FF\FF\FF\FF\FF\FF\0F\00\02\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\2F\43\00\00\00\00\00\00\00\40\00\08\00\00\00\00\00\01\00\0F\FF\FF\FF\DF\FF\FF\43\20\00\00\00\00\00\02\43\2F\FF\FF\FF\BF\FF\FE\00\06\D3\38\82\61\7C\28\00\08\DA\76\DB\C8\22\EE\43\1B\4C\E2\09\85\F0\A0\43\21\B4\ED\B7\90\45\DC\00\0A\B4\94\75\C6\42\B5\00\0F\FF\FF\FF\FF\FF\FF\43\25\69\28\EB\8C\85\6A\43\2F\FF\FF\FF\FF\FF\FE\00\0F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02\43\2F\FF\FF\FF\FF\FF\FE\40\00\00\00\00\00\00\00", align 16

define hidden void @f10(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = getelementptr i8, ptr %in, i32 6
  %v.8 = load i16, ptr %v.7, align 2
  %v.9 = getelementptr i8, ptr %scratch, i32 2
  store volatile i16 %v.6, ptr %v.9, align 2
  %v.10 = atomicrmw umin ptr %v.9, i16 %v.8 monotonic
  %v.11 = and i16 %v.10, %v.6
  %v.12 = select i1 %v.2, i16 %v.4, i16 %v.11
  store i16 %v.12, ptr %out, align 2
  ret void
}
@rows10 = private constant [120 x i8] c"\01\00\03\00\FF\FD\FF\FF\03\00\00\00\F3\24\11\B4\23\B9\11\B4\01\00\00\80\00\80\00\FF\00\80\00\00\00\80\00\00\01\00\00\00\01\00\02\00\05\00\02\00\02\00\00\00\00\00\EE\DE\FF\7F\EE\DE\01\00\00\03\FD\FF\FF\FF\00\03\00\00\24\F3\B4\11\B9\23\B4\11\01\00\80\00\80\00\FF\00\80\00\00\00\80\00\00\00\00\01\00\00\01\00\00\02\00\05\00\02\00\02\00\00\00\00\DE\EE\7F\FF\DE\EE", align 2

define hidden void @f11(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = call <2 x i64> @llvm.cttz.v2i64(<2 x i64> %v.1, i1 false)
  store <2 x i64> %v.2, ptr %out, align 16
  ret void
}
@rows11 = private constant [256 x i8] c"\A9\9C\F4\EE\A3\AF\0C\D0\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A3\04\60\35\3B\A6\F2\84\EA\81\3D\02\3A\F3\4E\D3\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D0\0C\AF\A3\EE\F4\9C\A9\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\84\F2\A6\3B\35\60\04\A3\D3\4E\F3\3A\02\3D\81\EA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\04\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f12(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 1
  %v.2 = fptosi <1 x double> %v.1 to <1 x i63>
  %v.3 = sext <1 x i63> %v.2 to <1 x i64>
  store <1 x i64> %v.3, ptr %out, align 1
  ret void
}
@rows12 = private constant [192 x i8] c"\EA\F4\04\02\62\D0\AD\42\7A\02\01\31\E8\0E\00\00\E4\CF\3F\CE\18\43\C7\C3\00\38\60\80\63\CE\79\D1\86\25\3D\C7\F0\BB\F0\C1\8D\F3\40\F4\FE\FF\FF\FF\7C\96\E5\06\79\91\CF\C3\00\08\D3\34\F2\0D\DD\C0\00\00\00\00\00\00\04\40\02\00\00\00\00\00\00\00\06\A1\98\93\6B\44\91\41\E4\1A\51\04\00\00\00\00\42\AD\D0\62\02\04\F4\EA\00\00\0E\E8\31\01\02\7A\C3\C7\43\18\CE\3F\CF\E4\D1\79\CE\63\80\60\38\00\C1\F0\BB\F0\C7\3D\25\86\FF\FF\FF\FE\F4\40\F3\8D\C3\CF\91\79\06\E5\96\7C\C0\DD\0D\F2\34\D3\08\00\40\04\00\00\00\00\00\00\00\00\00\00\00\00\00\02\41\91\44\6B\93\98\A1\06\00\00\00\00\04\51\1A\E4", align 1

define hidden void @f13(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i5>
  %v.3 = sitofp <2 x i5> %v.2 to <2 x double>
  %v.4 = call <2 x double> @llvm.fabs.v2f64(<2 x double> %v.3)
  store <2 x double> %v.4, ptr %out, align 1
  ret void
}
@rows13 = private constant [144 x i8] c"\02\08\00\00\00\00\00\00\00\40\00\00\00\00\00\00\20\40\08\08\00\00\00\00\00\00\20\40\00\00\00\00\00\00\20\40\0F\06\00\00\00\00\00\00\2E\40\00\00\00\00\00\00\18\40\05\01\00\00\00\00\00\00\14\40\00\00\00\00\00\00\F0\3F\02\08\40\00\00\00\00\00\00\00\40\20\00\00\00\00\00\00\08\08\40\20\00\00\00\00\00\00\40\20\00\00\00\00\00\00\0F\06\40\2E\00\00\00\00\00\00\40\18\00\00\00\00\00\00\05\01\40\14\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00", align 1

define hidden void @f14(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x float>, ptr %v.2, align 1
  %v.4 = fadd <1 x float> %v.1, %v.3
  %v.5 = fadd <1 x float> %v.4, <float 0.00>
  store <1 x float> %v.5, ptr %out, align 1
  ret void
}
@rows14 = private constant [144 x i8] c"\01\00\80\DF\00\00\88\40\01\00\80\DF\CA\FB\34\4E\42\E6\2E\49\84\27\35\4E\9C\BD\96\3F\FF\FF\7F\3F\CE\5E\0B\40\00\00\80\DF\CD\CE\82\BE\00\00\80\DF\00\00\80\3F\00\00\00\3F\00\00\C0\3F\00\00\80\3F\00\00\C0\BF\00\00\00\BF\DF\80\00\01\40\88\00\00\DF\80\00\01\4E\34\FB\CA\49\2E\E6\42\4E\35\27\84\3F\96\BD\9C\3F\7F\FF\FF\40\0B\5E\CE\DF\80\00\00\BE\82\CE\CD\DF\80\00\00\3F\80\00\00\3F\00\00\00\3F\C0\00\00\3F\80\00\00\BF\C0\00\00\BF\00\00\00", align 1

define hidden void @f15(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = lshr exact i1 %v.2, false
  %v.4 = select i1 %v.3, i64 9223372036854775807, i64 3564993009117170834
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows15 = private constant [108 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\92\0C\2E\EF\40\66\79\31\00\92\0C\2E\EF\40\66\79\31\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\31\79\66\40\EF\2E\0C\92\00\31\79\66\40\EF\2E\0C\92", align 1

define hidden void @f16(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = call i32 @llvm.vector.reduce.xor.v2i32(<2 x i32> %v.1)
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows16 = private constant [128 x i8] c"\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\C4\D9\F6\B3\CE\3D\51\53\0A\E4\A7\E0\00\00\00\00\00\00\00\80\FF\03\00\00\FF\03\00\80\00\00\00\00\02\00\00\00\01\00\40\00\03\00\40\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\B3\F6\D9\C4\53\51\3D\CE\E0\A7\E4\0A\00\00\00\00\80\00\00\00\00\00\03\FF\80\00\03\FF\00\00\00\00\00\00\00\02\00\40\00\01\00\40\00\03\00\00\00\00", align 8

define hidden void @f17(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = extractelement <2 x i16> %v.1, i32 1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <4 x i16>, ptr %v.3, align 8
  %v.5 = call i16 @llvm.vector.reduce.and.v4i16(<4 x i16> %v.4)
  %v.6 = or i16 %v.2, %v.5
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows17 = private constant [144 x i8] c"\FF\7F\00\00\00\00\00\00\FF\7F\7F\FF\00\00\00\80\00\00\00\00\00\00\00\00\C0\F9\11\01\00\00\00\00\D8\16\A1\94\25\EE\90\83\11\01\00\00\00\00\00\00\03\00\00\80\00\00\00\00\73\DA\5C\BE\FF\7F\F5\FF\50\9A\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\7F\FF\FF\7F\00\00\80\00\00\00\00\00\00\00\00\00\F9\C0\01\11\00\00\00\00\16\D8\94\A1\EE\25\83\90\01\11\00\00\00\00\00\00\00\03\80\00\00\00\00\00\DA\73\BE\5C\7F\FF\FF\F5\9A\50\00\00\00\00\00\00", align 8

define hidden void @f18(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = xor <2 x i8> %v.1, <i8 127, i8 127>
  store <2 x i8> %v.2, ptr %out, align 2
  ret void
}
@rows18 = private constant [32 x i8] c"\BB\02\C4\7D\21\AF\5E\D0\7F\7F\00\00\E0\04\9F\7B\BB\02\C4\7D\21\AF\5E\D0\7F\7F\00\00\E0\04\9F\7B", align 2

define hidden void @f19(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.abs.i1(i1 %v.2, i1 true)
  %v.4 = sdiv i1 %v.3, true
  %v.5 = sext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows19 = private constant [16 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f20(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i128>, ptr %in, align 16
  %v.2 = mul <1 x i128> %v.1, <i128 60815609481192029750278088229470991579>
  store <1 x i128> %v.2, ptr %out, align 16
  ret void
}
@rows20 = private constant [384 x i8] c"\01\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\DB\F4\ED\FC\04\55\A8\16\D8\73\9E\9D\81\3C\01\10\32\D8\B5\A0\59\FD\70\62\AC\61\04\AB\07\FE\C1\7D\C6\9A\E9\2B\CC\8C\12\25\69\25\76\D5\94\29\CA\94\FF\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\25\0B\12\03\FB\5A\55\16\D6\AA\01\5D\9E\CC\D2\12\15\9C\F7\D9\CC\AA\1B\9C\19\99\8B\1B\55\ED\07\E2\F7\89\07\A3\32\DE\85\12\74\1B\24\DE\CC\9E\07\98\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\B1\81\EA\22\83\7A\83\40\FC\22\A7\53\9F\44\40\8E\86\F0\30\B5\66\13\4C\EB\E2\D9\E6\44\FA\56\4C\7A\73\78\77\FE\42\D0\9E\B2\E2\C1\EA\04\EC\26\8C\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\01\10\01\3C\81\9D\9E\73\D8\16\A8\55\04\FC\ED\F4\DB\7D\C1\FE\07\AB\04\61\AC\62\70\FD\59\A0\B5\D8\32\94\CA\29\94\D5\76\25\69\25\12\8C\CC\2B\E9\9A\C6\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\12\D2\CC\9E\5D\01\AA\D6\16\55\5A\FB\03\12\0B\25\E2\07\ED\55\1B\8B\99\19\9C\1B\AA\CC\D9\F7\9C\15\98\07\9E\CC\DE\24\1B\74\12\85\DE\32\A3\07\89\F7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\40\44\9F\53\A7\22\FC\40\83\7A\83\22\EA\81\B1\FD\4C\56\FA\44\E6\D9\E2\EB\4C\13\66\B5\30\F0\86\8E\8C\26\EC\04\EA\C1\E2\B2\9E\D0\42\FE\77\78\73\7A", align 16

define hidden void @f21(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i48>
  %v.3 = call i48 @llvm.vector.reduce.add.v1i48(<1 x i48> %v.2)
  %v.4 = zext i48 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows21 = private constant [192 x i8] c"\FF\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\7D\15\D0\96\AE\C9\00\00\7D\15\D0\96\AE\C9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\FF\00\00\C9\AE\96\D0\15\7D\00\00\C9\AE\96\D0\15\7D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f22(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i8
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows22 = private constant [108 x i8] c"\60\D9\81\05\6B\EE\6A\26\60\10\CB\6D\66\6E\B2\C4\CA\10\2B\C5\7F\DB\D8\F3\D3\66\2B\00\00\00\00\00\00\00\80\00\07\00\00\00\00\00\00\00\07\70\ED\48\75\DC\CA\0E\A8\70\26\6A\EE\6B\05\81\D9\60\60\CA\C4\B2\6E\66\6D\CB\10\10\66\D3\F3\D8\DB\7F\C5\2B\2B\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\07\A8\0E\CA\DC\75\48\ED\70\70", align 1

define hidden void @f23(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x double>, ptr %v.2, align 8
  %v.4 = fadd <1 x double> %v.1, %v.3
  store <1 x double> %v.4, ptr %out, align 8
  ret void
}
@rows23 = private constant [288 x i8] c"\00\00\00\00\00\00\00\40\00\00\00\00\00\00\15\C0\00\00\00\00\00\00\0A\C0\5A\80\C9\A6\26\8D\B1\40\03\3B\85\56\78\62\06\40\01\51\D4\F5\F2\8F\B1\40\00\00\00\00\00\00\00\80\01\00\00\00\00\00\E0\C0\01\00\00\00\00\00\E0\C0\56\86\C6\35\3F\06\6C\40\00\00\00\00\00\00\F0\3F\56\86\C6\35\3F\26\6C\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\F0\40\00\00\00\00\00\00\F0\3F\00\00\00\00\10\00\F0\40\40\00\00\00\00\00\00\00\C0\15\00\00\00\00\00\00\C0\0A\00\00\00\00\00\00\40\B1\8D\26\A6\C9\80\5A\40\06\62\78\56\85\3B\03\40\B1\8F\F2\F5\D4\51\01\80\00\00\00\00\00\00\00\C0\E0\00\00\00\00\00\01\C0\E0\00\00\00\00\00\01\40\6C\06\3F\35\C6\86\56\3F\F0\00\00\00\00\00\00\40\6C\26\3F\35\C6\86\56\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\F0\00\10\00\00\00\00", align 8

define hidden void @f24(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = add i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows24 = private constant [144 x i8] c"\F4\FF\FF\FF\03\00\00\00\F7\FF\FF\FF\73\0A\2E\26\65\28\31\B2\D8\32\5F\D8\98\0B\4A\34\00\00\00\80\98\0B\4A\B4\00\00\F8\FF\01\00\00\00\01\00\F8\FF\03\00\00\00\07\00\00\00\0A\00\00\00\FF\FE\FF\FF\FE\FF\FF\FF\FD\FE\FF\FF\FF\FF\FF\F4\00\00\00\03\FF\FF\FF\F7\26\2E\0A\73\B2\31\28\65\D8\5F\32\D8\34\4A\0B\98\80\00\00\00\B4\4A\0B\98\FF\F8\00\00\00\00\00\01\FF\F8\00\01\00\00\00\03\00\00\00\07\00\00\00\0A\FF\FF\FE\FF\FF\FF\FF\FE\FF\FF\FE\FD", align 4

define hidden void @f25(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.round.f32(float %v.1)
  store float %v.2, ptr %out, align 4
  ret void
}
@rows25 = private constant [96 x i8] c"\00\00\80\3F\00\00\80\3F\48\AF\55\CE\48\AF\55\CE\00\00\80\7F\00\00\80\7F\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\40\00\00\60\40\00\00\80\40\3F\80\00\00\3F\80\00\00\CE\55\AF\48\CE\55\AF\48\7F\80\00\00\7F\80\00\00\00\00\00\00\00\00\00\00\40\00\00\00\40\00\00\00\40\60\00\00\40\80\00\00", align 4

define hidden void @f26(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = lshr exact i16 %v.1, 12
  %v.3 = ashr i16 12, 2
  %v.4 = call i16 @llvm.scmp.i16.i16(i16 %v.3, i16 2)
  %v.5 = call i16 @llvm.cttz.i16(i16 %v.4, i1 false)
  store i16 %v.2, ptr %out, align 1
  %v.6 = getelementptr i8, ptr %out, i32 2
  store i16 %v.5, ptr %v.6, align 1
  ret void
}
@rows26 = private constant [12 x i8] c"\00\80\08\00\00\00\80\00\00\08\00\00", align 1

define hidden void @f27(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  store volatile float %v.1, ptr %scratch, align 64
  %v.2 = load volatile float, ptr %scratch, align 1
  store float %v.2, ptr %out, align 4
  ret void
}
@rows27 = private constant [96 x i8] c"\00\00\00\3F\00\00\00\3F\0F\B7\50\C1\0F\B7\50\C1\01\00\80\C3\01\00\80\C3\00\00\40\40\00\00\40\40\00\00\80\3F\00\00\80\3F\00\00\B0\C0\00\00\B0\C0\3F\00\00\00\3F\00\00\00\C1\50\B7\0F\C1\50\B7\0F\C3\80\00\01\C3\80\00\01\40\40\00\00\40\40\00\00\3F\80\00\00\3F\80\00\00\C0\B0\00\00\C0\B0\00\00", align 4

define hidden void @f28(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = extractelement <2 x i1> <i1 false, i1 false>, i16 0
  %v.2 = load i64, ptr %in, align 1
  %v.3 = trunc i64 %v.2 to i61
  br i1 %v.1, label %arm.4, label %after.5
arm.4:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.5
after.5:
  %v.6 = phi i61 [ %v.3, %arm.4 ], [ -144115188075855872, %entry ]
  %v.7 = sext i61 %v.6 to i64
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows28 = private constant [128 x i8] c"\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\82\57\6D\F4\78\34\7B\F0\00\00\00\00\00\00\00\FE\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FE\FF\FF\FF\00\00\00\00\00\00\00\FE\00\00\00\00\00\00\00\08\FE\00\00\00\00\00\00\00\F0\7B\34\78\F4\6D\57\82\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\FE\00\00\00\00\00\00\00\FF\FF\FF\FE\FF\FF\FF\FF\FE\00\00\00\00\00\00\00", align 1

define hidden void @f29(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = call i1 @llvm.vector.reduce.add.v4i1(<4 x i1> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load double, ptr %v.4, align 8
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load double, ptr %v.6, align 8
  br i1 %v.3, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi double [ %v.5, %arm.8 ], [ %v.7, %entry ]
  store double %v.10, ptr %out, align 8
  ret void
}
@rows29 = private constant [192 x i8] c"\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\05\56\4C\04\27\22\66\C0\05\56\4C\04\27\22\66\C0\01\01\00\00\00\00\00\00\02\59\A4\40\05\E6\2B\C4\FF\5B\D9\40\07\6E\4B\C4\FF\5B\D9\40\07\6E\4B\C4\01\00\01\01\00\00\00\00\02\0F\65\CC\E6\5F\15\40\55\A3\72\8B\5E\5B\07\40\02\0F\65\CC\E6\5F\15\40\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\C0\66\22\27\04\4C\56\05\C0\66\22\27\04\4C\56\05\01\01\00\00\00\00\00\00\C4\2B\E6\05\40\A4\59\02\C4\4B\6E\07\40\D9\5B\FF\C4\4B\6E\07\40\D9\5B\FF\01\00\01\01\00\00\00\00\40\15\5F\E6\CC\65\0F\02\40\07\5B\5E\8B\72\A3\55\40\15\5F\E6\CC\65\0F\02", align 8

define hidden void @f30(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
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
  %v.7 = phi i8 [ 0, %arm.5 ], [ %v.4, %entry ]
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows30 = private constant [36 x i8] c"\FF\01\00\FF\62\00\00\00\00\00\EF\EF\00\05\05\FF\01\00\FF\01\00\FF\62\00\00\00\00\00\EF\EF\00\05\05\FF\01\00", align 1

define hidden void @f31(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = uitofp <2 x i32> %v.1 to <2 x float>
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
@rows31 = private constant [128 x i8] c"\00\00\00\C0\3F\60\E8\95\00\00\40\4F\60\E8\15\4F\0E\C7\47\D0\B0\AA\23\D8\C7\47\50\4F\AB\23\58\4F\01\00\00\20\7F\00\00\00\00\00\00\4E\00\00\FE\42\7F\FF\FF\FF\01\00\01\00\FF\FF\7F\4F\80\00\80\47\C0\00\00\00\95\E8\60\3F\4F\40\00\00\4F\15\E8\60\D0\47\C7\0E\D8\23\AA\B0\4F\50\47\C7\4F\58\23\AB\20\00\00\01\00\00\00\7F\4E\00\00\00\42\FE\00\00\FF\FF\FF\7F\00\01\00\01\4F\7F\FF\FF\47\80\00\80", align 8

define hidden void @f32(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i17
  %v.3 = zext i17 %v.2 to i48
  %v.4 = sext i48 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows32 = private constant [144 x i8] c"\FF\FF\00\00\FF\FF\00\00\00\00\00\00\FA\91\00\00\FA\91\00\00\00\00\00\00\00\00\FF\FF\00\00\01\00\00\00\00\00\00\00\FF\FF\00\00\01\00\00\00\00\00\04\00\00\00\04\00\00\00\00\00\00\00\01\00\FF\FF\01\00\01\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\FF\00\00\91\FA\00\00\00\00\00\00\91\FA\FF\FF\00\00\00\00\00\00\00\01\00\00\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\04\00\00\00\00\00\00\00\04\FF\FF\00\01\00\00\00\00\00\01\00\01", align 4

define hidden void @f33(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, double bitcast (i64 4639333921812692914 to double), double 0.00
  store double %v.3, ptr %out, align 1
  ret void
}
@rows33 = private constant [108 x i8] c"\FF\B2\BF\10\24\9F\39\62\40\00\00\00\00\00\00\00\00\00\FF\B2\BF\10\24\9F\39\62\40\FF\B2\BF\10\24\9F\39\62\40\FF\B2\BF\10\24\9F\39\62\40\00\00\00\00\00\00\00\00\00\FF\40\62\39\9F\24\10\BF\B2\00\00\00\00\00\00\00\00\00\FF\40\62\39\9F\24\10\BF\B2\FF\40\62\39\9F\24\10\BF\B2\FF\40\62\39\9F\24\10\BF\B2\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f34(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = lshr i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows34 = private constant [36 x i8] c"\00\03\00\BB\07\01\01\01\00\FF\07\01\02\06\00\81\07\01\00\03\00\BB\07\01\01\01\00\FF\07\01\02\06\00\81\07\01", align 1

define hidden void @f35(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i24>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = trunc <2 x i32> %v.4 to <2 x i24>
  %v.6 = or <2 x i24> %v.2, %v.5
  %v.7 = sext <2 x i24> %v.6 to <2 x i32>
  store <2 x i32> %v.7, ptr %out, align 8
  ret void
}
@rows35 = private constant [192 x i8] c"\FF\FF\FE\FF\00\00\80\FF\FF\FE\FF\FF\00\00\80\FF\FF\FF\FF\FF\00\00\80\FF\FB\82\3E\00\C1\F7\5F\00\C0\A5\6F\00\E3\93\9A\FF\FB\A7\7F\00\E3\F7\DF\FF\FB\FF\FF\FF\01\00\00\00\FF\FF\7F\00\FB\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\01\00\00\00\FE\FF\FF\FF\01\00\00\00\01\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\FE\FF\FF\FF\80\00\00\FF\FF\FE\FF\FF\80\00\00\FF\FF\FF\FF\FF\80\00\00\00\3E\82\FB\00\5F\F7\C1\00\6F\A5\C0\FF\9A\93\E3\00\7F\A7\FB\FF\DF\F7\E3\FF\FF\FF\FB\00\00\00\01\00\7F\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\01\FF\FF\FF\FE\00\00\00\01\00\00\00\01\00\00\00\01\FF\FF\FF\FF", align 8

define hidden void @f36(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = ashr <4 x i16> %v.1, <i16 12, i16 15, i16 2, i16 0>
  store <4 x i16> %v.2, ptr %out, align 8
  ret void
}
@rows36 = private constant [96 x i8] c"\21\00\FF\FF\DA\CD\05\00\00\00\FF\FF\76\F3\05\00\3D\19\DA\AD\FF\73\5B\65\01\00\FF\FF\FF\1C\5B\65\01\00\80\00\FF\00\00\80\00\00\00\00\3F\00\00\80\00\21\FF\FF\CD\DA\00\05\00\00\FF\FF\F3\76\00\05\19\3D\AD\DA\73\FF\65\5B\00\01\FF\FF\1C\FF\65\5B\00\01\00\80\00\FF\80\00\00\00\00\00\00\3F\80\00", align 8

define hidden void @f37(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <16 x float>, ptr %in, align 1
  %v.2 = bitcast <16 x float> %v.1 to <4 x i128>
  store <4 x i128> %v.2, ptr %out, align 1
  ret void
}
@rows37 = private constant [768 x i8] c"\D7\D7\50\3F\00\00\80\CF\00\00\80\BE\00\00\00\47\00\00\80\3F\00\00\30\40\F5\10\F6\BF\00\00\80\3F\00\00\80\3F\00\00\80\3F\00\00\00\BF\00\00\00\00\00\00\80\BF\00\00\00\3F\00\00\80\40\00\00\00\00\D7\D7\50\3F\00\00\80\CF\00\00\80\BE\00\00\00\47\00\00\80\3F\00\00\30\40\F5\10\F6\BF\00\00\80\3F\00\00\80\3F\00\00\80\3F\00\00\00\BF\00\00\00\00\00\00\80\BF\00\00\00\3F\00\00\80\40\00\00\00\00\00\00\00\47\00\00\80\BE\00\00\80\CF\D7\D7\50\3F\00\00\80\3F\F5\10\F6\BF\00\00\30\40\00\00\80\3F\00\00\00\00\00\00\00\BF\00\00\80\3F\00\00\80\3F\00\00\00\00\00\00\80\40\00\00\00\3F\00\00\80\BF\B8\52\C4\40\A5\F0\87\40\69\B3\F1\40\E0\D3\56\E2\B3\D3\79\62\2B\08\F3\45\55\97\4B\4E\CE\FD\18\41\11\29\17\41\EC\FC\D8\40\D0\C9\31\62\9B\5B\3A\E2\35\A2\2D\C0\A3\0E\BA\47\77\57\6F\3F\1F\BC\DE\4A\B8\52\C4\40\A5\F0\87\40\69\B3\F1\40\E0\D3\56\E2\B3\D3\79\62\2B\08\F3\45\55\97\4B\4E\CE\FD\18\41\11\29\17\41\EC\FC\D8\40\D0\C9\31\62\9B\5B\3A\E2\35\A2\2D\C0\A3\0E\BA\47\77\57\6F\3F\1F\BC\DE\4A\E0\D3\56\E2\69\B3\F1\40\A5\F0\87\40\B8\52\C4\40\CE\FD\18\41\55\97\4B\4E\2B\08\F3\45\B3\D3\79\62\9B\5B\3A\E2\D0\C9\31\62\EC\FC\D8\40\11\29\17\41\1F\BC\DE\4A\77\57\6F\3F\A3\0E\BA\47\35\A2\2D\C0\3F\50\D7\D7\CF\80\00\00\BE\80\00\00\47\00\00\00\3F\80\00\00\40\30\00\00\BF\F6\10\F5\3F\80\00\00\3F\80\00\00\3F\80\00\00\BF\00\00\00\00\00\00\00\BF\80\00\00\3F\00\00\00\40\80\00\00\00\00\00\00\47\00\00\00\BE\80\00\00\CF\80\00\00\3F\50\D7\D7\3F\80\00\00\BF\F6\10\F5\40\30\00\00\3F\80\00\00\00\00\00\00\BF\00\00\00\3F\80\00\00\3F\80\00\00\00\00\00\00\40\80\00\00\3F\00\00\00\BF\80\00\00\3F\50\D7\D7\CF\80\00\00\BE\80\00\00\47\00\00\00\3F\80\00\00\40\30\00\00\BF\F6\10\F5\3F\80\00\00\3F\80\00\00\3F\80\00\00\BF\00\00\00\00\00\00\00\BF\80\00\00\3F\00\00\00\40\80\00\00\00\00\00\00\40\C4\52\B8\40\87\F0\A5\40\F1\B3\69\E2\56\D3\E0\62\79\D3\B3\45\F3\08\2B\4E\4B\97\55\41\18\FD\CE\41\17\29\11\40\D8\FC\EC\62\31\C9\D0\E2\3A\5B\9B\C0\2D\A2\35\47\BA\0E\A3\3F\6F\57\77\4A\DE\BC\1F\E2\56\D3\E0\40\F1\B3\69\40\87\F0\A5\40\C4\52\B8\41\18\FD\CE\4E\4B\97\55\45\F3\08\2B\62\79\D3\B3\E2\3A\5B\9B\62\31\C9\D0\40\D8\FC\EC\41\17\29\11\4A\DE\BC\1F\3F\6F\57\77\47\BA\0E\A3\C0\2D\A2\35\40\C4\52\B8\40\87\F0\A5\40\F1\B3\69\E2\56\D3\E0\62\79\D3\B3\45\F3\08\2B\4E\4B\97\55\41\18\FD\CE\41\17\29\11\40\D8\FC\EC\62\31\C9\D0\E2\3A\5B\9B\C0\2D\A2\35\47\BA\0E\A3\3F\6F\57\77\4A\DE\BC\1F", align 1

define hidden void @f38(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = ashr i8 -127, %v.1
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows38 = private constant [24 x i8] c"\07\FF\05\FC\04\F8\07\FF\07\FF\04\F8\07\FF\05\FC\04\F8\07\FF\07\FF\04\F8", align 1

define hidden void @f39(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i48
  %v.6 = xor i48 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load i64, ptr %v.7, align 1
  %v.9 = trunc i64 %v.8 to i48
  %v.10 = icmp ugt i48 %v.6, %v.9
  %v.11 = select i1 %v.10, double bitcast (i64 -4615403198743634661 to double), double 2.00
  store double %v.11, ptr %out, align 1
  ret void
}
@rows39 = private constant [384 x i8] c"\07\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\FF\FF\FF\FF\FF\03\00\00\1B\1D\AF\83\3E\CB\F2\BF\EF\FB\E5\77\E6\4A\00\00\7B\5A\26\30\A7\16\00\00\09\80\5F\29\16\A2\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\02\00\00\04\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\1B\1D\AF\83\3E\CB\F2\BF\09\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\00\00\FF\FF\FF\FF\FF\7F\00\00\1B\1D\AF\83\3E\CB\F2\BF\03\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\1B\1D\AF\83\3E\CB\F2\BF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\07\00\00\80\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\BF\F2\CB\3E\83\AF\1D\1B\00\00\4A\E6\77\E5\FB\EF\00\00\16\A7\30\26\5A\7B\00\00\A2\16\29\5F\80\09\40\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\09\BF\F2\CB\3E\83\AF\1D\1B\00\00\00\00\00\00\00\09\00\00\FF\FF\F8\00\00\00\00\00\7F\FF\FF\FF\FF\FF\BF\F2\CB\3E\83\AF\1D\1B\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\BF\F2\CB\3E\83\AF\1D\1B\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\00\00\7F\FF\FF\FF\FF\FF\40\00\00\00\00\00\00\00", align 1

define hidden void @f40(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = call i64 @llvm.vector.reduce.umin.v4i64(<4 x i64> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 34
  %v.6 = load i16, ptr %v.5, align 1
  %v.7 = lshr i16 %v.4, %v.6
  %v.8 = shl i16 %v.7, 8
  store i64 %v.2, ptr %out, align 1
  %v.9 = getelementptr i8, ptr %out, i32 8
  store i16 %v.8, ptr %v.9, align 1
  ret void
}
@rows40 = private constant [276 x i8] c"\00\00\00\00\00\10\00\00\FF\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\B0\86\0C\00\00\00\00\00\00\10\00\00\00\08\A7\25\86\60\83\4B\D7\5D\F1\F4\E7\89\A3\F8\B7\53\6B\2F\BD\1D\64\98\4E\B2\DC\D3\93\4B\18\70\9C\26\36\5B\0F\00\DC\D3\93\4B\18\70\9C\26\00\00\10\71\FE\8B\F4\B4\1A\09\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\80\98\38\B1\79\1D\A0\FF\FF\05\00\00\00\00\00\00\00\00\00\00\FF\00\00\10\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\80\00\00\00\00\00\00\00\86\B0\00\0C\00\00\10\00\00\00\00\00\08\00\5D\D7\4B\83\60\86\25\A7\53\B7\F8\A3\89\E7\F4\F1\B2\4E\98\64\1D\BD\2F\6B\26\9C\70\18\4B\93\D3\DC\5B\36\00\0F\26\9C\70\18\4B\93\D3\DC\00\00\09\1A\B4\F4\8B\FE\71\10\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\A0\1D\79\B1\38\98\80\04\FF\FF\00\05\00\00\00\00\00\00\00\00\FF\00", align 1

define hidden void @f41(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = or i32 %v.1, %v.3
  %v.5 = and i32 %v.4, %v.1
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows41 = private constant [144 x i8] c"\FF\FF\FF\7F\71\F6\9A\FB\FF\FF\FF\7F\C1\90\21\10\57\D1\4D\0A\C1\90\21\10\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\06\C3\A2\32\F0\FF\FF\FF\06\C3\A2\32\07\00\00\00\05\00\00\00\07\00\00\00\FF\FF\FF\BF\FF\FF\FF\7F\FF\FF\FF\BF\7F\FF\FF\FF\FB\9A\F6\71\7F\FF\FF\FF\10\21\90\C1\0A\4D\D1\57\10\21\90\C1\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\32\A2\C3\06\FF\FF\FF\F0\32\A2\C3\06\00\00\00\07\00\00\00\05\00\00\00\07\BF\FF\FF\FF\7F\FF\FF\FF\BF\FF\FF\FF", align 1

define hidden void @f42(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call i32 @llvm.ushl.sat.i32(i32 -257, i32 9)
  store i32 %v.1, ptr %out, align 4
  ret void
}
@rows42 = private constant [48 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f43(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = insertelement <2 x i8> %v.1, i8 %v.3, i64 0
  %v.5 = call { <2 x i8>, <2 x i1> } @llvm.sadd.with.overflow.v2i8(<2 x i8> %v.4, <2 x i8> <i8 -128, i8 -128>)
  %v.6 = extractvalue { <2 x i8>, <2 x i1> } %v.5, 0
  %v.7 = xor <2 x i8> %v.6, <i8 5, i8 -3>
  store <2 x i8> %v.7, ptr %out, align 2
  ret void
}
@rows43 = private constant [48 x i8] c"\FB\1F\80\05\62\00\36\2D\91\14\50\00\F7\01\AD\28\7C\00\00\FD\80\05\80\00\FB\1F\80\05\62\00\36\2D\91\14\50\00\F7\01\AD\28\7C\00\00\FD\80\05\80\00", align 2

define hidden void @f44(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 1
  %v.4 = call float @llvm.minimum.f32(float %v.1, float %v.3)
  store float %v.4, ptr %out, align 1
  ret void
}
@rows44 = private constant [144 x i8] c"\00\00\00\43\FF\FF\FF\59\00\00\00\43\43\46\53\4C\DA\A2\41\E2\DA\A2\41\E2\00\00\80\7F\00\00\80\7F\00\00\80\7F\00\00\30\40\CF\C2\5F\C3\CF\C2\5F\C3\00\00\C0\3F\00\00\00\00\00\00\00\00\8D\78\2B\BF\00\00\00\00\8D\78\2B\BF\43\00\00\00\59\FF\FF\FF\43\00\00\00\4C\53\46\43\E2\41\A2\DA\E2\41\A2\DA\7F\80\00\00\7F\80\00\00\7F\80\00\00\40\30\00\00\C3\5F\C2\CF\C3\5F\C2\CF\3F\C0\00\00\00\00\00\00\00\00\00\00\BF\2B\78\8D\00\00\00\00\BF\2B\78\8D", align 1

define hidden void @f45(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = fdiv double %v.1, bitcast (i64 -4472074429978902528 to double)
  %v.3 = call double @llvm.rint.f64(double %v.2)
  store double %v.3, ptr %out, align 1
  ret void
}
@rows45 = private constant [192 x i8] c"\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\80\12\5A\0D\E1\9D\96\1E\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\68\44\F7\5D\A1\B3\6E\40\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\00\00\DC\18\5D\CB\68\48\66\40\00\00\00\00\00\00\00\80\3F\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\1E\96\9D\E1\0D\5A\12\80\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\6E\B3\A1\5D\F7\44\68\80\00\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\66\48\68\CB\5D\18\DC\80\00\00\00\00\00\00\00", align 1

define hidden void @f46(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i7
  %v.6 = icmp ne i7 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = mul i1 %v.6, %v.9
  %v.11 = getelementptr i8, ptr %in, i32 3
  %v.12 = load i8, ptr %v.11, align 1
  %v.13 = select i1 %v.10, i8 -17, i8 %v.12
  store i8 %v.13, ptr %out, align 1
  ret void
}
@rows46 = private constant [60 x i8] c"\04\01\00\7F\7F\DA\18\00\1A\1A\C0\D6\FF\58\EF\C0\3F\00\81\81\00\00\FF\01\01\0B\3F\00\09\09\04\01\00\7F\7F\DA\18\00\1A\1A\C0\D6\FF\58\EF\C0\3F\00\81\81\00\00\FF\01\01\0B\3F\00\09\09", align 1

define hidden void @f47(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = mul i8 %v.4, %v.6
  br i1 %v.2, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi i8 [ %v.7, %arm.8 ], [ 0, %entry ]
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows47 = private constant [48 x i8] c"\00\01\40\00\00\B7\01\00\01\6E\7F\92\00\80\F5\00\01\03\01\03\00\00\04\00\00\01\40\00\00\B7\01\00\01\6E\7F\92\00\80\F5\00\01\03\01\03\00\00\04\00", align 1

define hidden void @f48(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i56
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i56
  %v.6 = call i56 @llvm.smul.fix.sat.i56(i56 %v.2, i56 %v.5, i32 24)
  %v.7 = zext i56 %v.6 to i64
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows48 = private constant [96 x i8] c"\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00", align 8

define hidden void @f49(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i32, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i32 %v.4, i32 -128
  %v.6 = lshr i32 %v.5, 17
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows49 = private constant [108 x i8] c"\FF\FA\FF\FF\FF\FF\7F\00\00\00\8A\AC\ED\2D\FF\7F\00\00\FF\FF\FF\FF\7F\FF\3F\00\00\00\E2\1D\47\93\FF\7F\00\00\00\06\00\00\00\FF\7F\00\00\FF\FA\FF\FF\FF\FF\7F\00\00\FF\FF\FF\FF\FA\00\00\7F\FF\00\2D\ED\AC\8A\00\00\7F\FF\FF\7F\FF\FF\FF\00\00\3F\FF\00\93\47\1D\E2\00\00\7F\FF\00\00\00\00\06\00\00\7F\FF\FF\FF\FF\FF\FA\00\00\7F\FF", align 1

define hidden void @f50(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = call i12 @llvm.fptosi.sat.i12.f64(double %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = trunc i16 %v.4 to i12
  %v.6 = call { i12, i1 } @llvm.umul.with.overflow.i12(i12 %v.2, i12 %v.5)
  %v.7 = extractvalue { i12, i1 } %v.6, 0
  %v.8 = getelementptr i8, ptr %in, i32 10
  %v.9 = load i16, ptr %v.8, align 2
  %v.10 = trunc i16 %v.9 to i12
  %v.11 = sub nuw i12 %v.7, %v.10
  %v.12 = zext i12 %v.11 to i16
  store i16 %v.12, ptr %out, align 2
  ret void
}
@rows50 = private constant [128 x i8] c"\00\00\00\00\00\00\04\40\06\00\04\00\08\00\00\00\00\00\00\00\00\00\0E\C0\FF\07\BC\03\47\04\00\00\9A\80\88\D6\D3\2C\25\C0\FF\07\01\00\09\00\00\00\00\00\00\00\00\00\04\40\06\00\04\00\08\00\00\00\40\04\00\00\00\00\00\00\00\06\00\04\00\08\00\00\C0\0E\00\00\00\00\00\00\07\FF\03\BC\04\47\00\00\C0\25\2C\D3\D6\88\80\9A\07\FF\00\01\00\09\00\00\40\04\00\00\00\00\00\00\00\06\00\04\00\08\00\00", align 8

define hidden void @f51(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  store volatile i16 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i16, ptr %scratch, align 1
  %v.3 = lshr i16 %v.2, 10
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load volatile i16, ptr %v.4, align 2
  %v.6 = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %v.3, i16 %v.5)
  %v.7 = extractvalue { i16, i1 } %v.6, 0
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows51 = private constant [72 x i8] c"\00\80\00\80\00\00\C0\C9\C9\24\42\2F\FF\FF\FF\F7\C1\07\00\80\00\00\00\00\00\00\04\00\00\00\01\00\81\00\00\00\80\00\80\00\00\00\C9\C0\24\C9\2F\42\FF\FF\F7\FF\07\C1\80\00\00\00\00\00\00\00\00\04\00\00\00\01\00\81\00\00", align 2

define hidden void @f52(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = urem i4 %v.2, 4
  %v.4 = zext i4 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows52 = private constant [24 x i8] c"\01\01\0D\01\07\03\01\01\00\00\00\00\01\01\0D\01\07\03\01\01\00\00\00\00", align 1

define hidden void @f53(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  store volatile i32 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i32, ptr %scratch, align 1
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows53 = private constant [96 x i8] c"\7F\FF\FF\FF\7F\FF\FF\FF\66\9E\9B\A3\66\9E\9B\A3\FF\7F\00\00\FF\7F\00\00\00\80\00\00\00\80\00\00\02\00\00\00\02\00\00\00\01\00\00\00\01\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\A3\9B\9E\66\A3\9B\9E\66\00\00\7F\FF\00\00\7F\FF\00\00\80\00\00\00\80\00\00\00\00\02\00\00\00\02\00\00\00\01\00\00\00\01", align 1

define hidden void @f54(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  store volatile i32 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i32, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 1
  %v.5 = call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %v.2, i32 %v.4)
  %v.6 = extractvalue { i32, i1 } %v.5, 0
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows54 = private constant [144 x i8] c"\48\A1\98\83\FB\FF\FF\FF\43\A1\98\83\6F\16\27\1C\72\4C\3C\68\E1\62\63\84\00\00\00\80\00\00\FC\FF\00\00\FC\7F\01\00\00\00\01\01\00\00\02\01\00\00\04\00\00\00\07\00\00\00\0B\00\00\00\08\00\00\00\FF\FF\FF\FF\07\00\00\00\83\98\A1\48\FF\FF\FF\FB\83\98\A1\43\1C\27\16\6F\68\3C\4C\72\84\63\62\E1\80\00\00\00\FF\FC\00\00\7F\FC\00\00\00\00\00\01\00\00\01\01\00\00\01\02\00\00\00\04\00\00\00\07\00\00\00\0B\00\00\00\08\FF\FF\FF\FF\00\00\00\07", align 1

define hidden void @f55(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = bitcast i32 %v.1 to <2 x i16>
  store <2 x i16> %v.2, ptr %out, align 4
  ret void
}
@rows55 = private constant [96 x i8] c"\3F\00\00\00\3F\00\00\00\00\00\3F\00\0C\7A\CF\71\0C\7A\CF\71\CF\71\0C\7A\F9\FF\FF\FF\F9\FF\FF\FF\FF\FF\F9\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\00\3F\00\00\00\00\00\3F\71\CF\7A\0C\7A\0C\71\CF\71\CF\7A\0C\FF\FF\FF\F9\FF\F9\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f56(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = call i8 @llvm.vector.reduce.or.v3i8(<3 x i8> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 3
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = mul i8 %v.2, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <3 x i8>, ptr %v.6, align 4
  %v.8 = sext <3 x i8> %v.7 to <3 x i16>
  %v.9 = call i16 @llvm.vector.reduce.add.v3i16(<3 x i16> %v.8)
  store i8 %v.5, ptr %out, align 1
  %v.10 = getelementptr i8, ptr %out, i32 1
  store i16 %v.9, ptr %v.10, align 1
  ret void
}
@rows56 = private constant [96 x i8] c"\FE\7F\02\FC\81\00\81\04\02\FF\00\00\38\E4\80\13\46\A3\DE\B4\C7\FF\00\00\81\FF\7F\F4\F6\7F\00\0C\75\00\00\00\80\49\F6\FC\E0\FF\7F\04\5E\00\00\00\FE\7F\02\FC\81\00\81\04\FF\02\00\00\38\E4\80\13\46\A3\DE\B4\FF\C7\00\00\81\FF\7F\F4\F6\7F\00\0C\00\75\00\00\80\49\F6\FC\E0\FF\7F\04\00\5E\00\00", align 4

define hidden void @f57(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = add i16 %v.1, 1
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows57 = private constant [48 x i8] c"\00\00\01\00\4F\5D\50\5D\00\80\01\80\FF\7F\00\80\00\00\01\00\07\00\08\00\00\00\00\01\5D\4F\5D\50\80\00\80\01\7F\FF\80\00\00\00\00\01\00\07\00\08", align 2

define hidden void @f58(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = or i16 %v.1, -32767
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows58 = private constant [48 x i8] c"\FF\FF\FF\FF\95\8D\95\8D\00\80\01\80\FC\FF\FD\FF\00\00\01\80\01\80\01\80\FF\FF\FF\FF\8D\95\8D\95\80\00\80\01\FF\FC\FF\FD\00\00\80\01\80\01\80\01", align 2

define hidden void @f59(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = lshr exact i3 %v.2, 1
  %v.4 = zext i3 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows59 = private constant [24 x i8] c"\04\02\00\00\00\00\06\03\04\02\02\01\04\02\00\00\00\00\06\03\04\02\02\01", align 1

define hidden void @f60(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fptosi float %v.1 to i24
  %v.3 = call i24 @llvm.fshl.i24(i24 %v.2, i24 2, i24 %v.2)
  %v.4 = sext i24 %v.3 to i32
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows60 = private constant [96 x i8] c"\FB\9E\96\46\80\A7\25\00\55\1F\E7\46\00\80\C7\FF\F5\F3\F6\CA\00\80\81\FF\FD\D1\E1\4A\00\00\80\FF\00\00\00\80\00\00\00\00\7F\4A\CB\C3\00\00\A8\FF\46\96\9E\FB\00\25\A7\80\46\E7\1F\55\FF\C7\80\00\CA\F6\F3\F5\FF\81\80\00\4A\E1\D1\FD\FF\80\00\00\80\00\00\00\00\00\00\00\C3\CB\4A\7F\FF\A8\00\00", align 4

define hidden void @f61(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fptoui float %v.1 to i16
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows61 = private constant [96 x i8] c"\50\74\DD\43\BA\01\00\00\10\E9\2A\47\E9\AA\00\00\4A\47\45\41\0C\00\00\00\01\3B\46\47\3B\C6\00\00\00\00\20\40\02\00\00\00\9A\4A\54\47\4A\D4\00\00\43\DD\74\50\01\BA\00\00\47\2A\E9\10\AA\E9\00\00\41\45\47\4A\00\0C\00\00\47\46\3B\01\C6\3B\00\00\40\20\00\00\00\02\00\00\47\54\4A\9A\D4\4A\00\00", align 4

define hidden void @f62(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i4
  %v.3 = zext i4 %v.2 to i8
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows62 = private constant [96 x i8] c"\F7\FF\FF\FF\07\00\00\00\5A\23\7D\84\0A\00\00\00\00\00\00\00\00\00\00\00\2D\2B\6E\9A\0D\00\00\00\02\00\00\00\02\00\00\00\FF\FF\FF\7F\0F\00\00\00\FF\FF\FF\F7\07\00\00\00\84\7D\23\5A\0A\00\00\00\00\00\00\00\00\00\00\00\9A\6E\2B\2D\0D\00\00\00\00\00\00\02\02\00\00\00\7F\FF\FF\FF\0F\00\00\00", align 4

define hidden void @f63(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i30
  %v.3 = ashr i30 %v.2, 29
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = trunc i32 %v.5 to i30
  %v.7 = lshr i30 %v.3, %v.6
  %v.8 = sext i30 %v.7 to i32
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows63 = private constant [144 x i8] c"\01\20\00\00\06\00\00\00\00\00\00\00\A2\65\0D\09\0E\00\00\00\00\00\00\00\80\FF\FF\FF\19\00\00\00\1F\00\00\00\38\99\26\0E\08\00\00\00\00\00\00\00\04\00\00\00\1D\00\00\00\00\00\00\00\61\0D\0D\E2\01\00\00\00\FF\FF\FF\1F\00\00\20\01\00\00\00\06\00\00\00\00\09\0D\65\A2\00\00\00\0E\00\00\00\00\FF\FF\FF\80\00\00\00\19\00\00\00\1F\0E\26\99\38\00\00\00\08\00\00\00\00\00\00\00\04\00\00\00\1D\00\00\00\00\E2\0D\0D\61\00\00\00\01\1F\FF\FF\FF", align 4

define hidden void @f64(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i128, ptr %v.2, align 1
  %v.4 = add nuw i128 %v.1, %v.3
  store i128 %v.4, ptr %out, align 1
  ret void
}
@rows64 = private constant [576 x i8] c"\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E4\CF\87\51\30\A0\F7\69\F8\BE\2A\5A\53\66\EE\74\AD\FA\14\EB\DA\80\0E\F3\37\15\C8\AA\B9\9F\FE\24\91\CA\9C\3C\0B\21\06\5D\30\D4\F2\04\0D\06\ED\99\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\01\80\00\00\00\00\00\00\00\00\E0\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\74\EE\66\53\5A\2A\BE\F8\69\F7\A0\30\51\87\CF\E4\24\FE\9F\B9\AA\C8\15\37\F3\0E\80\DA\EB\14\FA\AD\99\ED\06\0D\04\F2\D4\30\5D\06\21\0B\3C\9C\CA\91\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04", align 1

define hidden void @f65(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call double @llvm.sqrt.f64(double 0.00)
  store double %v.1, ptr %out, align 8
  ret void
}
@rows65 = private constant [96 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f66(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = sext i32 %v.1 to i129
  %v.3 = zext i129 %v.2 to i256
  store i256 %v.3, ptr %out, align 32
  ret void
}
@rows66 = private constant [432 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\95\A9\13\41\95\A9\13\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\13\A9\95\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\13\A9\95\41\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\F7\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00", align 4

define hidden void @f67(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %v.1, i8 %v.3)
  %v.5 = extractvalue { i8, i1 } %v.4, 0
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows67 = private constant [36 x i8] c"\00\00\00\B2\92\44\5D\7F\DC\80\F9\79\07\06\0D\FE\10\0E\00\00\00\B2\92\44\5D\7F\DC\80\F9\79\07\06\0D\FE\10\0E", align 1

define hidden void @f68(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.bitreverse.i8(i8 %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows68 = private constant [24 x i8] c"\80\01\C0\03\02\40\02\40\01\80\A8\15\80\01\C0\03\02\40\02\40\01\80\A8\15", align 1

define hidden void @f69(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = shl i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = sdiv i32 %v.4, %v.6
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows69 = private constant [192 x i8] c"\3F\00\00\00\1F\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\9E\64\48\3C\00\00\00\00\46\6F\26\7E\00\00\00\00\80\00\00\00\1E\00\00\00\FF\FF\FF\FF\00\00\00\00\6E\8E\FD\88\13\00\00\00\00\00\00\80\00\00\00\00\07\00\00\00\07\00\00\00\01\00\00\00\80\03\00\00\00\00\00\00\08\00\00\00\01\00\00\00\00\00\00\00\00\00\00\3F\00\00\00\1F\7F\FF\FF\FF\FF\FF\FF\FF\3C\48\64\9E\00\00\00\00\7E\26\6F\46\00\00\00\00\00\00\00\80\00\00\00\1E\FF\FF\FF\FF\00\00\00\00\88\FD\8E\6E\00\00\00\13\80\00\00\00\00\00\00\00\00\00\00\07\00\00\00\07\00\00\00\01\00\00\03\80\00\00\00\00\00\00\00\08\00\00\00\01\00\00\00\00", align 4

define hidden void @f70(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = sub i8 %v.1, %v.3
  %v.5 = call i8 @llvm.abs.i8(i8 %v.4, i1 true)
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows70 = private constant [36 x i8] c"\7F\01\7E\EE\9A\54\02\80\7E\7F\E0\61\04\03\01\7F\24\5B\7F\01\7E\EE\9A\54\02\80\7E\7F\E0\61\04\03\01\7F\24\5B", align 1

define hidden void @f71(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %v.1, i16 %v.3)
  %v.5 = extractvalue { i16, i1 } %v.4, 1
  %v.6 = select i1 %v.5, i32 4, i32 -2147483648
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i32, ptr %v.7, align 1
  %v.9 = call i32 @llvm.sadd.sat.i32(i32 %v.6, i32 %v.8)
  store i32 %v.9, ptr %out, align 1
  ret void
}
@rows71 = private constant [144 x i8] c"\01\00\01\00\00\00\00\00\00\00\00\80\8D\03\B7\33\D6\E8\64\B2\DA\E8\64\B2\01\00\FF\00\00\00\00\00\00\00\00\80\FF\7F\03\00\01\00\00\00\05\00\00\00\00\00\03\00\07\00\00\00\07\00\00\80\01\00\00\00\00\00\00\80\00\00\00\80\00\01\00\01\00\00\00\00\80\00\00\00\03\8D\33\B7\B2\64\E8\D6\B2\64\E8\DA\00\01\00\FF\00\00\00\00\80\00\00\00\7F\FF\00\03\00\00\00\01\00\00\00\05\00\00\00\03\00\00\00\07\80\00\00\07\00\01\00\00\80\00\00\00\80\00\00\00", align 1

define hidden void @f72(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = trunc <4 x i32> %v.1 to <4 x i17>
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i17
  %v.6 = insertelement <4 x i17> %v.2, i17 %v.5, i32 2
  %v.7 = icmp ugt <4 x i17> %v.6, <i17 17232, i17 17232, i17 17232, i17 17232>
  %v.8 = getelementptr i8, ptr %in, i32 20
  %v.9 = load <4 x i8>, ptr %v.8, align 4
  %v.10 = trunc <4 x i8> %v.9 to <4 x i1>
  %v.11 = add <4 x i1> %v.7, %v.10
  %v.12 = sext <4 x i1> %v.11 to <4 x i8>
  store <4 x i8> %v.12, ptr %out, align 4
  ret void
}
@rows72 = private constant [192 x i8] c"\01\00\FF\FF\7F\FF\FF\FF\FF\00\00\00\FF\FF\00\00\C4\8F\00\00\00\FF\00\FF\FF\00\FF\00\00\00\00\00\6E\7A\FF\FF\01\93\FF\FF\D5\F2\00\00\76\99\FF\FF\33\46\00\00\00\FF\FF\00\FF\00\00\FF\00\00\00\00\FF\FF\00\00\F7\FF\FF\FF\71\2F\FF\FF\FF\DF\FF\FF\77\2D\00\00\00\FF\00\FF\FF\00\00\00\00\00\00\00\FF\FF\00\01\FF\FF\FF\7F\00\00\00\FF\00\00\FF\FF\00\00\8F\C4\00\FF\00\FF\FF\00\FF\00\00\00\00\00\FF\FF\7A\6E\FF\FF\93\01\00\00\F2\D5\FF\FF\99\76\00\00\46\33\00\FF\FF\00\FF\00\00\FF\00\00\00\00\00\00\FF\FF\FF\FF\FF\F7\FF\FF\2F\71\FF\FF\DF\FF\00\00\2D\77\00\FF\00\FF\FF\00\00\00\00\00\00\00", align 16

define hidden void @f73(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i31
  %v.6 = and i31 %v.2, %v.5
  %v.7 = zext i31 %v.6 to i32
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows73 = private constant [144 x i8] c"\1F\D4\39\4D\06\00\00\00\06\00\00\00\9B\85\5A\32\17\BD\5E\4C\13\85\5A\00\3B\F9\A2\08\FF\FF\FF\3F\3B\F9\A2\08\FB\FF\FF\7F\00\00\00\00\00\00\00\00\04\00\00\00\02\00\00\00\00\00\00\00\89\8B\6D\27\D6\F2\80\24\80\82\00\24\4D\39\D4\1F\00\00\00\06\00\00\00\06\32\5A\85\9B\4C\5E\BD\17\00\5A\85\13\08\A2\F9\3B\3F\FF\FF\FF\08\A2\F9\3B\7F\FF\FF\FB\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\02\00\00\00\00\27\6D\8B\89\24\80\F2\D6\24\00\82\80", align 4

define hidden void @f74(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = extractelement <1 x i16> %v.1, i32 %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows74 = private constant [144 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\00\7A\1C\00\00\00\00\00\00\7A\1C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\FF\00\00\00\00\00\00\FC\FF\00\00\07\00\00\00\00\00\00\00\07\00\00\00\FF\7F\00\00\00\00\00\00\FF\7F\00\00\00\01\00\00\00\00\00\00\00\01\00\00\1C\7A\00\00\00\00\00\00\1C\7A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FC\00\00\00\00\00\00\FF\FC\00\00\00\07\00\00\00\00\00\00\00\07\00\00\7F\FF\00\00\00\00\00\00\7F\FF\00\00", align 4

define hidden void @f75(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = mul nsw i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows75 = private constant [120 x i8] c"\06\00\00\00\01\00\00\00\06\00\00\00\FF\FF\FF\FF\21\00\00\00\DF\FF\FF\FF\01\00\00\00\07\00\00\00\07\00\00\00\07\00\00\00\FF\FF\FF\FF\F9\FF\FF\FF\04\00\00\00\07\00\00\00\1C\00\00\00\00\00\00\06\00\00\00\01\00\00\00\06\FF\FF\FF\FF\00\00\00\21\FF\FF\FF\DF\00\00\00\01\00\00\00\07\00\00\00\07\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\04\00\00\00\07\00\00\00\1C", align 4

define hidden void @f76(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 1
  %v.2 = fsub <1 x double> %v.1, <double -3.25>
  %v.3 = fcmp oge <1 x double> %v.2, <double bitcast (i64 -4581477185492625958 to double)>
  %v.4 = sext <1 x i1> %v.3 to <1 x i8>
  store <1 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows76 = private constant [108 x i8] c"\FF\FF\FF\FF\FF\FF\EF\3F\FF\1A\B6\28\34\04\98\25\C0\FF\D1\A2\8B\FE\3B\CA\F8\3F\FF\54\B3\20\6B\66\1A\5F\40\FF\00\00\00\00\00\00\F8\3F\FF\00\00\00\00\00\00\16\40\FF\3F\EF\FF\FF\FF\FF\FF\FF\FF\C0\25\98\04\34\28\B6\1A\FF\3F\F8\CA\3B\FE\8B\A2\D1\FF\40\5F\1A\66\6B\20\B3\54\FF\3F\F8\00\00\00\00\00\00\FF\40\16\00\00\00\00\00\00\FF", align 1

define hidden void @f77(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = shl i16 %v.1, 11
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = and i16 %v.4, %v.2
  %v.6 = or i16 %v.2, %v.5
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows77 = private constant [72 x i8] c"\FF\FF\02\00\00\F8\72\EC\DE\E0\00\90\FF\FF\00\80\00\F8\FF\EF\FF\FF\00\F8\01\00\03\00\00\08\22\6E\FF\7F\00\10\FF\FF\00\02\F8\00\EC\72\E0\DE\90\00\FF\FF\80\00\F8\00\EF\FF\FF\FF\F8\00\00\01\00\03\08\00\6E\22\7F\FF\10\00", align 2

define hidden void @f78(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sext i1 %v.2 to i64
  %v.4 = add nsw i64 %v.3, 9223372036854775807
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows78 = private constant [108 x i8] c"\01\FE\FF\FF\FF\FF\FF\FF\7F\00\FF\FF\FF\FF\FF\FF\FF\7F\01\FE\FF\FF\FF\FF\FF\FF\7F\00\FF\FF\FF\FF\FF\FF\FF\7F\01\FE\FF\FF\FF\FF\FF\FF\7F\01\FE\FF\FF\FF\FF\FF\FF\7F\01\7F\FF\FF\FF\FF\FF\FF\FE\00\7F\FF\FF\FF\FF\FF\FF\FF\01\7F\FF\FF\FF\FF\FF\FF\FE\00\7F\FF\FF\FF\FF\FF\FF\FF\01\7F\FF\FF\FF\FF\FF\FF\FE\01\7F\FF\FF\FF\FF\FF\FF\FE", align 1

define hidden void @f79(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = uitofp <2 x i8> %v.1 to <2 x double>
  store <2 x double> %v.2, ptr %out, align 16
  ret void
}
@rows79 = private constant [144 x i8] c"\F7\80\00\00\00\00\00\E0\6E\40\00\00\00\00\00\00\60\40\62\54\00\00\00\00\00\80\58\40\00\00\00\00\00\00\55\40\80\FF\00\00\00\00\00\00\60\40\00\00\00\00\00\E0\6F\40\7F\7F\00\00\00\00\00\C0\5F\40\00\00\00\00\00\C0\5F\40\F7\80\40\6E\E0\00\00\00\00\00\40\60\00\00\00\00\00\00\62\54\40\58\80\00\00\00\00\00\40\55\00\00\00\00\00\00\80\FF\40\60\00\00\00\00\00\00\40\6F\E0\00\00\00\00\00\7F\7F\40\5F\C0\00\00\00\00\00\40\5F\C0\00\00\00\00\00", align 2

define hidden void @f80(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i27
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i27
  %v.6 = or i27 %v.2, %v.5
  %v.7 = sext i27 %v.6 to i32
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows80 = private constant [144 x i8] c"\00\00\00\FC\00\00\FF\FF\00\00\FF\FF\BC\A4\53\01\6B\D3\0C\02\FF\F7\5F\03\FB\8B\66\FE\06\00\00\00\FF\8B\66\FE\01\00\00\00\00\00\00\FC\01\00\00\FC\02\00\00\00\07\00\00\00\07\00\00\00\04\00\00\00\65\0B\A1\02\65\0B\A1\02\FC\00\00\00\FF\FF\00\00\FF\FF\00\00\01\53\A4\BC\02\0C\D3\6B\03\5F\F7\FF\FE\66\8B\FB\00\00\00\06\FE\66\8B\FF\00\00\00\01\FC\00\00\00\FC\00\00\01\00\00\00\02\00\00\00\07\00\00\00\07\00\00\00\04\02\A1\0B\65\02\A1\0B\65", align 4

define hidden void @f81(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = and i64 %v.3, 63
  %v.5 = ashr i64 %v.1, %v.4
  %v.6 = ashr i64 %v.5, 55
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows81 = private constant [288 x i8] c"\01\00\00\00\00\01\00\00\FF\FF\FF\FF\FE\FF\FF\FF\00\00\00\00\00\00\00\00\F5\89\AC\D9\D6\B4\6C\25\BE\7A\46\10\D6\14\63\59\00\00\00\00\00\00\00\00\A6\E2\F4\69\F8\11\13\72\F8\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E6\19\11\55\62\7C\51\91\E4\F4\33\55\E8\A4\B9\D4\FF\FF\FF\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\01\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\00\25\6C\B4\D6\D9\AC\89\F5\59\63\14\D6\10\46\7A\BE\00\00\00\00\00\00\00\00\72\13\11\F8\69\F4\E2\A6\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\91\51\7C\62\55\11\19\E6\D4\B9\A4\E8\55\33\F4\E4\FF\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f82(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = sext i16 %v.1 to i33
  %v.3 = sext i33 %v.2 to i64
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows82 = private constant [120 x i8] c"\00\08\00\08\00\00\00\00\00\00\BC\A2\BC\A2\FF\FF\FF\FF\FF\FF\FF\7F\FF\7F\00\00\00\00\00\00\F6\FF\F6\FF\FF\FF\FF\FF\FF\FF\04\00\04\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\A2\BC\FF\FF\FF\FF\FF\FF\A2\BC\7F\FF\00\00\00\00\00\00\7F\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\F6\00\04\00\00\00\00\00\00\00\04\00\01\00\00\00\00\00\00\00\01", align 2

define hidden void @f83(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = freeze i1 %v.2
  %v.4 = sext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows83 = private constant [24 x i8] c"\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF", align 1

define hidden void @f84(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = bitcast i32 %v.1 to <8 x i4>
  %v.3 = zext <8 x i4> %v.2 to <8 x i8>
  store <8 x i8> %v.3, ptr %out, align 1
  ret void
}
@rows84 = private constant [80 x i8] c"\3E\36\1A\6E\0E\03\06\03\0A\01\0E\06\06\0E\01\0A\03\06\03\0E\39\7F\10\21\09\03\0F\07\00\01\01\02\02\01\01\00\07\0F\03\09\6E\1A\36\3E\0E\03\06\03\0A\01\0E\06\06\0E\01\0A\03\06\03\0E\21\10\7F\39\09\03\0F\07\00\01\01\02\02\01\01\00\07\0F\03\09", align 1

define hidden void @f85(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load volatile i8, ptr %v.5, align 1
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi i8 [ %v.4, %arm.7 ], [ %v.6, %entry ]
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows85 = private constant [48 x i8] c"\00\80\7F\7F\01\25\F3\25\01\E0\80\E0\00\01\01\01\01\07\04\07\00\FF\81\81\00\80\7F\7F\01\25\F3\25\01\E0\80\E0\00\01\01\01\01\07\04\07\00\FF\81\81", align 1

define hidden void @f86(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = call i32 @llvm.vector.reduce.umin.v4i32(<4 x i32> %v.1)
  %v.3 = trunc i32 %v.2 to i3
  %v.4 = zext i3 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows86 = private constant [192 x i8] c"\00\00\00\00\FF\FF\FF\FF\00\00\F0\FF\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5C\F7\2D\DA\DB\F1\0F\EF\C3\29\52\3F\11\A4\E8\7B\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\01\00\00\80\FB\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\F0\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\DA\2D\F7\5C\EF\0F\F1\DB\3F\52\29\C3\7B\E8\A4\11\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\FF\80\00\00\01\FF\FF\FF\FB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f87(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i39
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i39
  %v.6 = or i39 %v.2, %v.5
  %v.7 = sext i39 %v.6 to i64
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows87 = private constant [288 x i8] c"\FF\FF\FF\FF\3F\00\00\00\01\00\00\80\00\00\00\00\FF\FF\FF\FF\3F\00\00\00\62\3C\E5\9B\19\00\00\00\E9\A1\BD\3A\D0\FF\FF\FF\EB\BD\FD\BB\D9\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\00\00\00\00\80\00\00\01\00\00\00\3F\FF\FF\FF\FF\00\00\00\19\9B\E5\3C\62\FF\FF\FF\D0\3A\BD\A1\E9\FF\FF\FF\D9\BB\FD\BD\EB\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81", align 1

define hidden void @f88(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = shufflevector <1 x i32> %v.1, <1 x i32> %v.1, <2 x i32> <i32 0, i32 1>
  store <2 x i32> %v.2, ptr %out, align 8
  ret void
}
@rows88 = private constant [96 x i8] c"\E9\31\A8\22\E9\31\A8\22\E9\31\A8\22\4A\F3\F7\52\4A\F3\F7\52\4A\F3\F7\52\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\80\22\A8\31\E9\22\A8\31\E9\22\A8\31\E9\52\F7\F3\4A\52\F7\F3\4A\52\F7\F3\4A\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00", align 4

define hidden void @f89(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = bitcast <4 x i32> %v.1 to <2 x i64>
  %v.3 = call i64 @llvm.vector.reduce.umax.v2i64(<2 x i64> %v.2)
  store volatile i64 %v.3, ptr %scratch, align 64
  %v.4 = load volatile i64, ptr %scratch, align 1
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows89 = private constant [192 x i8] c"\FF\FF\FF\FD\F7\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FD\B9\2E\94\F5\FB\EE\F8\AC\11\51\F4\92\6D\03\92\86\B9\2E\94\F5\FB\EE\F8\AC\FB\EE\F8\AC\B9\2E\94\F5\FB\90\82\EF\FF\00\00\00\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\7F\00\00\00\80\FF\00\00\00\FB\90\82\EF\FD\FF\FF\FF\FF\FF\FF\F7\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\F7\F5\94\2E\B9\AC\F8\EE\FB\92\F4\51\11\86\92\03\6D\AC\F8\EE\FB\F5\94\2E\B9\F5\94\2E\B9\AC\F8\EE\FB\EF\82\90\FB\00\00\00\FF\7F\FF\FF\FF\80\00\00\00\80\00\00\00\7F\FF\FF\FF\EF\82\90\FB\00\00\00\FF", align 1

define hidden void @f90(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = sext i24 %v.2 to i52
  %v.4 = zext i52 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows90 = private constant [144 x i8] c"\01\00\00\00\01\00\00\00\00\00\00\00\93\04\39\00\93\04\39\00\00\00\00\00\FD\FF\FF\00\FD\FF\FF\FF\FF\FF\0F\00\01\02\00\00\01\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\01\00\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\39\04\93\00\00\00\00\00\39\04\93\00\FF\FF\FD\00\0F\FF\FF\FF\FF\FF\FD\00\00\02\01\00\00\00\00\00\00\02\01\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\01\00\01", align 4

define hidden void @f91(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = extractelement <2 x i32> %v.1, i32 %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows91 = private constant [128 x i8] c"\FE\FF\FF\FF\00\00\00\80\01\00\00\00\00\00\00\80\E3\CF\12\8F\15\DF\91\F8\00\00\00\00\E3\CF\12\8F\41\96\34\63\01\00\00\40\01\00\00\00\01\00\00\40\FF\FE\FF\FF\FF\FF\FF\7F\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FE\80\00\00\00\00\00\00\01\80\00\00\00\8F\12\CF\E3\F8\91\DF\15\00\00\00\00\8F\12\CF\E3\63\34\96\41\40\00\00\01\00\00\00\01\40\00\00\01\FF\FF\FE\FF\7F\FF\FF\FF\00\00\00\00\FF\FF\FE\FF", align 8

define hidden void @f92(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i45
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i45
  %v.6 = mul i45 %v.2, %v.5
  %v.7 = call i45 @llvm.usub.sat.i45(i45 %v.6, i45 %v.5)
  %v.8 = zext i45 %v.7 to i64
  store i64 %v.8, ptr %out, align 1
  ret void
}
@rows92 = private constant [288 x i8] c"\7F\FF\FF\FF\FF\1F\00\00\00\00\00\80\FF\1F\00\00\00\00\00\00\00\00\00\00\A6\7C\57\68\5E\0E\00\00\A3\24\F7\13\29\06\00\00\0F\91\6E\3F\DF\0B\00\00\00\80\FF\FF\FF\1F\00\00\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\FC\FF\FF\1F\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\12\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\1F\00\00\01\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\1F\FF\FF\FF\FF\7F\00\00\1F\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\0E\5E\68\57\7C\A6\00\00\06\29\13\F7\24\A3\00\00\0B\DF\3F\6E\91\0F\00\00\1F\FF\FF\FF\80\00\00\00\1F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\1F\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\12\00\00\1F\FF\FF\FF\FF\FF\00\00\10\00\00\00\00\01\00\00\00\00\00\00\00\00", align 1

define hidden void @f93(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile double, ptr %v.3, align 8
  %v.5 = select i1 %v.2, double %v.4, double -2.00
  store double %v.5, ptr %out, align 8
  ret void
}
@rows93 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\01\00\00\00\00\00\00\00\7B\C7\73\E1\24\47\1C\C1\7B\C7\73\E1\24\47\1C\C1\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\40\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\40\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\01\00\00\00\00\00\60\C1\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\C1\1C\47\24\E1\73\C7\7B\C1\1C\47\24\E1\73\C7\7B\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\F0\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C1\60\00\00\00\00\00\01\C0\00\00\00\00\00\00\00", align 8

define hidden void @f94(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = shufflevector <1 x i1> %v.2, <1 x i1> %v.5, <1 x i32> <i32 0>
  %v.7 = sext <1 x i1> %v.6 to <1 x i8>
  store <1 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows94 = private constant [36 x i8] c"\FF\FF\FF\FF\00\FF\FF\00\FF\00\FF\00\FF\00\FF\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\00\FF\00\FF\00\FF\00\FF\FF\FF\FF", align 1

define hidden void @f95(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load <1 x i8>, ptr %v.2, align 1
  %v.4 = add <1 x i8> %v.1, %v.3
  store <1 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows95 = private constant [36 x i8] c"\0F\C0\CF\91\1A\AB\FF\7F\7E\80\7F\FF\07\05\0C\7F\47\C6\0F\C0\CF\91\1A\AB\FF\7F\7E\80\7F\FF\07\05\0C\7F\47\C6", align 1

define hidden void @f96(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i41
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i41
  %v.6 = add nuw i41 %v.2, %v.5
  %v.7 = zext i41 %v.6 to i64
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows96 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\01\00\00\00\80\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\C3\03\09\CF\41\00\00\00\C3\03\09\CF\41\01\00\00\05\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\04\00\00\00\00\05\00\00\04\00\00\00\00\EF\DC\31\D6\B5\00\00\00\19\7A\5C\5C\11\00\00\00\08\57\8E\32\C7\00\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\80\00\00\00\01\FF\FF\FF\80\00\00\00\01\00\00\00\00\00\00\00\00\41\CF\09\03\C3\00\00\01\41\CF\09\03\C3\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\04\00\00\00\00\04\00\00\01\00\00\00\00\04\00\00\05\00\00\00\B5\D6\31\DC\EF\00\00\00\11\5C\5C\7A\19\00\00\00\C7\32\8E\57\08\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\0A", align 8

define hidden void @f97(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = trunc <2 x i16> %v.1 to <2 x i9>
  %v.3 = call i9 @llvm.vector.reduce.or.v2i9(<2 x i9> %v.2)
  %v.4 = zext i9 %v.3 to i16
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows97 = private constant [64 x i8] c"\01\00\06\00\07\00\00\00\88\00\00\00\88\00\00\00\00\01\00\01\00\01\00\00\F9\01\00\01\F9\01\00\00\00\01\00\06\00\07\00\00\00\88\00\00\00\88\00\00\01\00\01\00\01\00\00\00\01\F9\01\00\01\F9\00\00", align 4

define hidden void @f98(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = add <1 x i8> %v.1, <i8 2>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = and <1 x i8> %v.2, %v.4
  store <1 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows98 = private constant [36 x i8] c"\7F\80\80\09\A8\08\81\7E\02\B3\FB\B1\02\05\04\80\01\00\7F\80\80\09\A8\08\81\7E\02\B3\FB\B1\02\05\04\80\01\00", align 1

define hidden void @f99(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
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
  %v.7 = phi double [ bitcast (i64 9221120237041090560 to double), %arm.5 ], [ %v.4, %entry ]
  %v.8 = getelementptr i8, ptr %in, i32 16
  %v.9 = load volatile <1 x i32>, ptr %v.8, align 4
  %v.10 = extractelement <1 x i32> %v.9, i64 0
  store double %v.7, ptr %out, align 8
  %v.11 = getelementptr i8, ptr %out, i32 8
  store i32 %v.10, ptr %v.11, align 1
  ret void
}
@rows99 = private constant [320 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\C0\01\00\40\00\00\00\00\00\00\00\10\C0\01\00\40\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\EF\FF\07\00\00\00\FF\FF\FF\FF\FF\FF\EF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E8\BF\FF\FF\FF\FF\00\00\00\00\00\00\E8\BF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\60\41\00\00\00\80\00\00\00\00\00\00\60\41\00\00\00\80\00\00\00\00\00\00\00\00\A9\FB\E5\26\71\6A\1B\C0\81\00\00\00\A9\FB\E5\26\71\6A\1B\C0\81\00\00\00\00\00\00\00\00\00\00\00\C0\10\00\00\00\00\00\00\00\40\00\01\C0\10\00\00\00\00\00\00\00\40\00\01\00\00\00\00\00\00\00\00\FF\EF\FF\FF\FF\FF\FF\FF\00\00\00\07\FF\EF\FF\FF\FF\FF\FF\FF\00\00\00\07\00\00\00\00\00\00\00\00\BF\E8\00\00\00\00\00\00\FF\FF\FF\FF\BF\E8\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\41\60\00\00\00\00\00\00\80\00\00\00\41\60\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\C0\1B\6A\71\26\E5\FB\A9\00\00\00\81\C0\1B\6A\71\26\E5\FB\A9\00\00\00\81", align 8

define hidden void @f100(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = uitofp i8 %v.1 to float
  store float %v.2, ptr %out, align 1
  ret void
}
@rows100 = private constant [60 x i8] c"\7F\00\00\FE\42\1C\00\00\E0\41\D5\00\00\55\43\7F\00\00\FE\42\05\00\00\A0\40\7F\00\00\FE\42\7F\42\FE\00\00\1C\41\E0\00\00\D5\43\55\00\00\7F\42\FE\00\00\05\40\A0\00\00\7F\42\FE\00\00", align 1

define hidden void @f101(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load double, ptr %v.5, align 8
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi double [ %v.4, %arm.7 ], [ %v.6, %entry ]
  store double %v.9, ptr %out, align 8
  ret void
}
@rows101 = private constant [384 x i8] c"\FF\00\00\00\00\00\00\00\8E\F4\79\72\45\22\67\40\01\00\00\00\00\00\70\40\8E\F4\79\72\45\22\67\40\FF\00\00\00\00\00\00\00\3B\75\35\AE\90\3F\5C\C1\30\EA\94\3F\49\0D\D5\3F\3B\75\35\AE\90\3F\5C\C1\00\00\00\00\00\00\00\00\22\E8\48\1E\9A\0E\6D\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\0E\04\5B\2D\40\0B\3B\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\04\40\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\04\40\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\0C\C0\00\00\00\00\00\00\F0\BF\FF\00\00\00\00\00\00\00\40\67\22\45\72\79\F4\8E\40\70\00\00\00\00\00\01\40\67\22\45\72\79\F4\8E\FF\00\00\00\00\00\00\00\C1\5C\3F\90\AE\35\75\3B\3F\D5\0D\49\3F\94\EA\30\C1\5C\3F\90\AE\35\75\3B\00\00\00\00\00\00\00\00\40\6D\0E\9A\1E\48\E8\22\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\3B\0B\40\2D\5B\04\0E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\40\04\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\C0\0C\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00", align 8

define hidden void @f102(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = mul i16 %v.1, 29857
  %v.3 = sext i16 %v.2 to i32
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows102 = private constant [72 x i8] c"\FF\7F\5F\0B\00\00\7E\5F\3E\26\00\00\FC\FF\7C\2D\00\00\00\80\00\80\FF\FF\07\00\67\30\00\00\FF\7F\5F\0B\00\00\7F\FF\00\00\0B\5F\5F\7E\00\00\26\3E\FF\FC\00\00\2D\7C\80\00\FF\FF\80\00\00\07\00\00\30\67\7F\FF\00\00\0B\5F", align 2

define hidden void @f103(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = uitofp i48 %v.2 to double
  store double %v.3, ptr %out, align 8
  ret void
}
@rows103 = private constant [192 x i8] c"\80\00\00\00\00\00\00\00\00\00\00\00\00\00\60\40\19\06\1A\FD\89\ED\00\00\20\C3\40\A3\3F\B1\ED\42\07\00\00\00\00\00\00\00\00\00\00\00\00\00\1C\40\FF\FF\FF\FF\FF\7F\00\00\C0\FF\FF\FF\FF\FF\DF\42\04\00\00\00\00\00\00\00\00\00\00\00\00\00\10\40\01\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\80\40\60\00\00\00\00\00\00\00\00\ED\89\FD\1A\06\19\42\ED\B1\3F\A3\40\C3\20\00\00\00\00\00\00\00\07\40\1C\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\42\DF\FF\FF\FF\FF\FF\C0\00\00\00\00\00\00\00\04\40\10\00\00\00\00\00\00\00\00\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00", align 8

define hidden void @f104(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = fsub <2 x double> %v.1, <double 1.00, double -4.25>
  store <2 x double> %v.2, ptr %out, align 1
  ret void
}
@rows104 = private constant [256 x i8] c"\9A\36\A1\0E\1D\CC\14\40\00\00\00\00\00\00\15\40\9A\36\A1\0E\1D\CC\10\40\00\00\00\00\00\00\23\40\06\98\D0\7F\14\F2\25\C0\B8\E1\D2\C9\6D\D9\CE\41\06\98\D0\7F\14\F2\27\C0\B8\E1\F2\CB\6D\D9\CE\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\80\20\40\28\F9\89\69\D8\91\FA\BF\D6\D1\C0\C2\91\75\66\40\94\FC\C4\34\EC\48\05\C0\D6\D1\C0\C2\91\FD\66\40\40\14\CC\1D\0E\A1\36\9A\40\15\00\00\00\00\00\00\40\10\CC\1D\0E\A1\36\9A\40\23\00\00\00\00\00\00\C0\25\F2\14\7F\D0\98\06\41\CE\D9\6D\C9\D2\E1\B8\C0\27\F2\14\7F\D0\98\06\41\CE\D9\6D\CB\F2\E1\B8\00\00\00\00\00\00\00\00\40\10\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\20\80\00\00\00\00\00\BF\FA\91\D8\69\89\F9\28\40\66\75\91\C2\C0\D1\D6\C0\05\48\EC\34\C4\FC\94\40\66\FD\91\C2\C0\D1\D6", align 1

define hidden void @f105(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = zext i1 %v.2 to i4
  %v.4 = zext i4 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows105 = private constant [24 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f106(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = call i1 @llvm.ctpop.i1(i1 %v.2)
  %v.4 = zext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows106 = private constant [24 x i8] c"\00\00\00\00\00\00\01\01\01\01\00\00\00\00\00\00\00\00\01\01\01\01\00\00", align 1

define hidden void @f107(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fneg float %v.1
  store volatile float %v.2, ptr %scratch, align 64
  %v.3 = load volatile float, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %scratch, i32 256
  store volatile float %v.3, ptr %v.4, align 64
  %v.5 = load volatile float, ptr %v.4, align 1
  store float %v.5, ptr %out, align 1
  ret void
}
@rows107 = private constant [96 x i8] c"\00\00\80\3F\00\00\80\BF\15\B1\6C\C0\15\B1\6C\40\00\00\80\7F\00\00\80\FF\FF\FF\FF\CA\FF\FF\FF\4A\00\00\40\C0\00\00\40\40\67\93\9F\C2\67\93\9F\42\3F\80\00\00\BF\80\00\00\C0\6C\B1\15\40\6C\B1\15\7F\80\00\00\FF\80\00\00\CA\FF\FF\FF\4A\FF\FF\FF\C0\40\00\00\40\40\00\00\C2\9F\93\67\42\9F\93\67", align 1

define hidden void @f108(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = freeze i8 -33
  %v.2 = sext i8 %v.1 to i16
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows108 = private constant [24 x i8] c"\DF\FF\DF\FF\DF\FF\DF\FF\DF\FF\DF\FF\FF\DF\FF\DF\FF\DF\FF\DF\FF\DF\FF\DF", align 1

define hidden void @f109(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i8 %v.4, i8 9
  %v.6 = or i8 %v.5, %v.5
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows109 = private constant [36 x i8] c"\00\7F\09\FF\96\96\FF\10\10\00\02\09\00\07\09\00\7F\09\00\7F\09\FF\96\96\FF\10\10\00\02\09\00\07\09\00\7F\09", align 1

define hidden void @f110(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 2
  %v.4 = xor i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows110 = private constant [72 x i8] c"\FF\7F\01\00\FE\7F\91\46\5A\B9\CB\FF\6C\DC\FF\FF\93\23\FF\7F\FC\FF\03\80\05\00\02\00\07\00\00\80\00\80\00\00\7F\FF\00\01\7F\FE\46\91\B9\5A\FF\CB\DC\6C\FF\FF\23\93\7F\FF\FF\FC\80\03\00\05\00\02\00\07\80\00\80\00\00\00", align 2

define hidden void @f111(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = shl nuw i63 3, %v.2
  %v.4 = sext i63 %v.3 to i64
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows111 = private constant [192 x i8] c"\02\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\0E\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\13\00\00\00\00\00\00\00\00\00\18\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\18\00\00\00\00\00\00\18\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\1C\00\00\00\00\00\00\00\00\00\00\30\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\0E\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\13\00\00\00\00\00\18\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\18\00\00\00\00\00\00\00\00\18\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\1C\00\00\00\00\30\00\00\00", align 1

define hidden void @f112(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call i64 @llvm.sshl.sat.i64(i64 %v.1, i64 48)
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows112 = private constant [192 x i8] c"\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\01\12\49\35\83\29\D8\9D\D0\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\03\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\D0\9D\D8\29\83\35\49\12\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\03\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\03\00\00\00\00\00\00", align 8

define hidden void @f113(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = bitcast i128 %v.1 to <2 x i64>
  store <2 x i64> %v.2, ptr %out, align 16
  ret void
}
@rows113 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\20\CA\06\B2\5C\49\C4\B9\EE\D0\DC\41\08\83\C5\51\20\CA\06\B2\5C\49\C4\B9\EE\D0\DC\41\08\83\C5\51\EE\D0\DC\41\08\83\C5\51\20\CA\06\B2\5C\49\C4\B9\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\51\C5\83\08\41\DC\D0\EE\B9\C4\49\5C\B2\06\CA\20\B9\C4\49\5C\B2\06\CA\20\51\C5\83\08\41\DC\D0\EE\51\C5\83\08\41\DC\D0\EE\B9\C4\49\5C\B2\06\CA\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f114(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fptosi float %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 4
  %v.5 = add i32 %v.2, %v.4
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows114 = private constant [144 x i8] c"\D7\7F\B2\4A\00\00\00\80\EB\3F\59\80\89\55\7D\4E\6F\DD\6D\EC\AF\3F\C3\2B\30\0F\E2\C3\00\00\00\00\3C\FE\FF\FF\9E\7A\D4\4E\4D\84\43\75\4D\D3\80\DF\00\00\C0\BF\01\00\00\00\00\00\00\00\91\3E\8C\4E\FF\FF\FF\FF\7F\48\1F\46\4A\B2\7F\D7\80\00\00\00\80\59\3F\EB\4E\7D\55\89\EC\6D\DD\6F\2B\C3\3F\AF\C3\E2\0F\30\00\00\00\00\FF\FF\FE\3C\4E\D4\7A\9E\75\43\84\4D\DF\80\D3\4D\BF\C0\00\00\00\00\00\01\00\00\00\00\4E\8C\3E\91\FF\FF\FF\FF\46\1F\48\7F", align 4

define hidden void @f115(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = select i1 %v.2, i16 %v.4, i16 -256
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows115 = private constant [72 x i8] c"\00\00\05\00\00\FF\00\00\23\75\00\FF\FF\00\7A\3A\7A\3A\00\00\F7\FF\00\FF\FF\00\03\00\03\00\FF\00\FF\7F\FF\7F\00\00\00\05\FF\00\00\00\75\23\FF\00\FF\00\3A\7A\3A\7A\00\00\FF\F7\FF\00\FF\00\00\03\00\03\FF\00\7F\FF\7F\FF", align 2

define hidden void @f116(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = trunc i16 %v.4 to i15
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load i32, ptr %v.6, align 1
  br label %loop.8
loop.8:
  %v.9 = phi i32 [ 0, %entry ], [ %loop.8.next, %loop.8.pass ]
  %v.10 = phi i15 [ %v.2, %entry ], [ %v.12, %loop.8.pass ]
  %v.11 = icmp slt i32 %v.9, %v.7
  br i1 %v.11, label %loop.8.pass, label %loop.8.done
loop.8.pass:
  %v.12 = call i15 @llvm.umin.i15(i15 %v.10, i15 %v.5)
  %loop.8.next = add nsw i32 %v.9, 1
  br label %loop.8
loop.8.done:
  %v.13 = zext i15 %v.10 to i16
  store i16 %v.13, ptr %out, align 1
  ret void
}
@rows116 = private constant [120 x i8] c"\00\00\FF\3F\02\00\00\00\00\00\5B\67\53\12\04\00\00\00\53\12\DF\00\00\40\04\00\00\00\DF\00\0F\00\00\00\05\00\00\00\00\00\07\00\07\00\06\00\00\00\07\00\FF\7D\FF\5F\05\00\00\00\FF\5F\00\00\3F\FF\00\00\00\02\00\00\67\5B\12\53\00\00\00\04\12\53\00\DF\40\00\00\00\00\04\00\DF\00\0F\00\00\00\00\00\05\00\00\00\07\00\07\00\00\00\06\00\07\7D\FF\5F\FF\00\00\00\05\5F\FF", align 1

define hidden void @f117(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = icmp uge i1 %v.2, %v.2
  %v.4 = zext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows117 = private constant [24 x i8] c"\01\01\00\01\00\01\01\01\01\01\00\01\01\01\00\01\00\01\01\01\01\01\00\01", align 1

define hidden void @f118(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = add <2 x i64> %v.1, <i64 -9223372036854775808, i64 -9223372036854775808>
  store <2 x i64> %v.2, ptr %out, align 1
  ret void
}
@rows118 = private constant [256 x i8] c"\FB\FF\FF\FF\FF\FF\FF\FF\96\CB\42\44\87\90\82\05\FB\FF\FF\FF\FF\FF\FF\7F\96\CB\42\44\87\90\82\85\FD\C5\D1\2A\3E\F5\DC\F6\3B\7A\86\A3\76\E4\51\1A\FD\C5\D1\2A\3E\F5\DC\76\3B\7A\86\A3\76\E4\51\9A\02\00\00\00\00\00\00\00\01\00\00\20\00\00\00\00\02\00\00\00\00\00\00\80\01\00\00\20\00\00\00\80\01\00\00\00\00\00\00\00\A8\AA\F4\07\77\E9\EF\81\01\00\00\00\00\00\00\80\A8\AA\F4\07\77\E9\EF\01\FF\FF\FF\FF\FF\FF\FF\FB\05\82\90\87\44\42\CB\96\7F\FF\FF\FF\FF\FF\FF\FB\85\82\90\87\44\42\CB\96\F6\DC\F5\3E\2A\D1\C5\FD\1A\51\E4\76\A3\86\7A\3B\76\DC\F5\3E\2A\D1\C5\FD\9A\51\E4\76\A3\86\7A\3B\00\00\00\00\00\00\00\02\00\00\00\00\20\00\00\01\80\00\00\00\00\00\00\02\80\00\00\00\20\00\00\01\00\00\00\00\00\00\00\01\81\EF\E9\77\07\F4\AA\A8\80\00\00\00\00\00\00\01\01\EF\E9\77\07\F4\AA\A8", align 1

define hidden void @f119(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i3
  %v.6 = shl i3 %v.2, %v.5
  %v.7 = sext i3 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows119 = private constant [36 x i8] c"\FD\02\FC\FD\01\02\FD\02\FC\FD\01\02\00\02\00\03\02\FC\FD\02\FC\FD\01\02\FD\02\FC\FD\01\02\00\02\00\03\02\FC", align 1

define hidden void @f120(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <8 x i16>, ptr %in, align 1
  %v.2 = trunc <8 x i16> %v.1 to <8 x i9>
  %v.3 = shufflevector <8 x i9> %v.2, <8 x i9> <i9 -255, i9 -256, i9 -256, i9 -9, i9 -256, i9 -33, i9 255, i9 -206>, <8 x i32> <i32 11, i32 1, i32 11, i32 11, i32 8, i32 13, i32 11, i32 12>
  %v.4 = zext <8 x i9> %v.3 to <8 x i16>
  store <8 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows120 = private constant [128 x i8] c"\01\00\0A\00\01\00\FF\01\01\00\08\00\FF\00\00\01\F7\01\0A\00\F7\01\F7\01\01\01\DF\01\F7\01\00\01\C2\00\34\01\C7\00\D7\01\74\00\68\00\B9\00\86\00\F7\01\34\01\F7\01\F7\01\01\01\DF\01\F7\01\00\01\00\01\00\0A\00\01\01\FF\00\01\00\08\00\FF\01\00\01\F7\00\0A\01\F7\01\F7\01\01\01\DF\01\F7\01\00\00\C2\01\34\00\C7\01\D7\00\74\00\68\00\B9\00\86\01\F7\01\34\01\F7\01\F7\01\01\01\DF\01\F7\01\00", align 1

define hidden void @f121(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fcmp ole float %v.1, 1.00
  %v.3 = call i1 @llvm.ushl.sat.i1(i1 %v.2, i1 false)
  %v.4 = select i1 %v.3, float %v.1, float 1.00
  store float %v.4, ptr %out, align 4
  ret void
}
@rows121 = private constant [96 x i8] c"\01\00\80\3F\00\00\80\3F\28\5E\58\41\00\00\80\3F\00\00\C0\FF\00\00\80\3F\01\00\80\DF\01\00\80\DF\00\00\C0\3F\00\00\80\3F\00\00\00\80\00\00\00\80\3F\80\00\01\3F\80\00\00\41\58\5E\28\3F\80\00\00\FF\C0\00\00\3F\80\00\00\DF\80\00\01\DF\80\00\01\3F\C0\00\00\3F\80\00\00\80\00\00\00\80\00\00\00", align 4

define hidden void @f122(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = mul i4 %v.2, %v.5
  %v.7 = zext i4 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows122 = private constant [36 x i8] c"\08\08\00\02\0B\06\07\03\05\00\07\00\06\07\0A\01\00\00\08\08\00\02\0B\06\07\03\05\00\07\00\06\07\0A\01\00\00", align 1

define hidden void @f123(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i38
  %v.3 = trunc i38 %v.2 to i16
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows123 = private constant [192 x i8] c"\00\00\00\00\E0\FF\FF\FF\00\00\00\00\00\00\00\00\9D\73\C3\D5\14\00\00\00\9D\73\00\00\00\00\00\00\09\90\E7\88\18\00\00\00\09\90\00\00\00\00\00\00\FF\FF\7F\00\00\00\00\00\FF\FF\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\FF\EF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\FF\FF\FF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\14\D5\C3\73\9D\73\9D\00\00\00\00\00\00\00\00\00\18\88\E7\90\09\90\09\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\04\00\00\00\00\00\00\FF\FF\FF\FF\FF\EF\FF\FF\FF\FF\00\00\00\00\00\00", align 8

define hidden void @f124(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = select i1 false, float 0.50, float bitcast (i32 -1071708965 to float)
  store float %v.1, ptr %out, align 4
  ret void
}
@rows124 = private constant [48 x i8] c"\DB\04\1F\C0\DB\04\1F\C0\DB\04\1F\C0\DB\04\1F\C0\DB\04\1F\C0\DB\04\1F\C0\C0\1F\04\DB\C0\1F\04\DB\C0\1F\04\DB\C0\1F\04\DB\C0\1F\04\DB\C0\1F\04\DB", align 1

define hidden void @f125(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fptoui float %v.1 to i16
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows125 = private constant [72 x i8] c"\9D\58\17\42\25\00\F3\54\6C\47\54\EC\D6\E0\30\44\C3\02\D4\BE\C7\3F\01\00\00\00\00\40\02\00\3D\58\E9\3F\01\00\42\17\58\9D\00\25\47\6C\54\F3\EC\54\44\30\E0\D6\02\C3\3F\C7\BE\D4\00\01\40\00\00\00\00\02\3F\E9\58\3D\00\01", align 1

define hidden void @f126(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.ctpop.i8(i8 %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = call { i8, i1 } @llvm.smul.with.overflow.i8(i8 %v.2, i8 %v.4)
  %v.6 = extractvalue { i8, i1 } %v.5, 0
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows126 = private constant [36 x i8] c"\00\F7\00\BA\1F\9B\01\00\00\7F\80\80\01\00\00\80\03\03\00\F7\00\BA\1F\9B\01\00\00\7F\80\80\01\00\00\80\03\03", align 1

define hidden void @f127(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = add i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows127 = private constant [144 x i8] c"\01\00\00\00\00\00\00\80\01\00\00\80\2F\59\DA\A6\9A\D5\5A\05\C9\2E\35\AC\63\98\43\97\FD\FF\FF\FF\60\98\43\97\0B\00\00\00\FC\FF\FF\FF\07\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\EA\AD\C2\56\EB\AD\C2\56\00\00\00\01\80\00\00\00\80\00\00\01\A6\DA\59\2F\05\5A\D5\9A\AC\35\2E\C9\97\43\98\63\FF\FF\FF\FD\97\43\98\60\00\00\00\0B\FF\FF\FF\FC\00\00\00\07\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\01\56\C2\AD\EA\56\C2\AD\EB", align 4

define hidden void @f128(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = icmp uge i32 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load volatile i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = xor i1 %v.4, %v.7
  %v.9 = select i1 %v.8, i16 26302, i16 1
  store i16 %v.9, ptr %out, align 1
  ret void
}
@rows128 = private constant [132 x i8] c"\FF\FF\FF\7F\01\00\00\00\FF\01\00\5F\B8\4E\82\7E\E1\30\29\00\BE\66\00\00\10\00\00\00\FC\FF\FF\BE\66\B4\AE\01\0D\01\01\00\00\00\BE\66\06\00\00\00\06\00\00\00\FF\01\00\F9\FF\FF\FF\FF\FF\FF\7F\FF\01\00\7F\FF\FF\FF\00\00\00\01\FF\00\01\82\4E\B8\5F\29\30\E1\7E\00\66\BE\00\10\00\00\FF\FC\00\00\FF\66\BE\0D\01\AE\B4\00\00\01\01\00\66\BE\00\00\00\06\00\00\00\06\FF\00\01\FF\FF\FF\F9\7F\FF\FF\FF\FF\00\01", align 1

define hidden void @f129(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = call i64 @llvm.abs.i64(i64 %v.1, i1 false)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows129 = private constant [192 x i8] c"\00\00\00\00\00\F8\FF\FF\00\00\00\00\00\08\00\00\C0\9F\0B\F1\EC\D1\75\6B\C0\9F\0B\F1\EC\D1\75\6B\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\0C\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\F8\00\00\00\00\00\00\00\08\00\00\00\00\00\6B\75\D1\EC\F1\0B\9F\C0\6B\75\D1\EC\F1\0B\9F\C0\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f130(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = xor i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows130 = private constant [72 x i8] c"\7A\4B\FF\FD\85\B6\70\9C\41\53\31\CF\FF\03\01\00\FE\03\02\00\01\00\03\00\03\00\06\00\05\00\FF\3F\FF\00\00\3F\4B\7A\FD\FF\B6\85\9C\70\53\41\CF\31\03\FF\00\01\03\FE\00\02\00\01\00\03\00\03\00\06\00\05\3F\FF\00\FF\3F\00", align 2

define hidden void @f131(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = mul nsw <2 x i32> <i32 2, i32 2>, <i32 0, i32 0>
  %v.3 = or <2 x i32> %v.1, %v.2
  store <2 x i32> %v.3, ptr %out, align 8
  ret void
}
@rows131 = private constant [128 x i8] c"\0A\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\0C\FA\26\AE\0C\A7\6C\07\0C\FA\26\AE\0C\A7\6C\07\7F\FF\FF\FF\FF\FF\FF\07\7F\FF\FF\FF\FF\FF\FF\07\20\00\00\00\FF\FF\FF\7F\20\00\00\00\FF\FF\FF\7F\00\00\00\0A\00\00\00\00\00\00\00\0A\00\00\00\00\AE\26\FA\0C\07\6C\A7\0C\AE\26\FA\0C\07\6C\A7\0C\FF\FF\FF\7F\07\FF\FF\FF\FF\FF\FF\7F\07\FF\FF\FF\00\00\00\20\7F\FF\FF\FF\00\00\00\20\7F\FF\FF\FF", align 8

define hidden void @f132(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  store volatile <2 x i64> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x i64>, ptr %scratch, align 1
  store <2 x i64> %v.2, ptr %out, align 16
  ret void
}
@rows132 = private constant [256 x i8] c"\01\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\C1\33\70\4C\FF\FC\2E\D2\7C\AA\3D\61\D9\97\0C\B3\C1\33\70\4C\FF\FC\2E\D2\7C\AA\3D\61\D9\97\0C\B3\00\00\00\00\00\00\00\80\FB\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FB\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\80\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\01\80\00\00\00\00\00\00\00\D2\2E\FC\FF\4C\70\33\C1\B3\0C\97\D9\61\3D\AA\7C\D2\2E\FC\FF\4C\70\33\C1\B3\0C\97\D9\61\3D\AA\7C\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\01", align 16

define hidden void @f133(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  store volatile <1 x i1> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <1 x i1>, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = getelementptr i8, ptr %in, i32 4
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = insertelement <1 x i1> %v.3, i1 %v.6, i32 %v.8
  %v.10 = sext <1 x i1> %v.9 to <1 x i8>
  store <1 x i8> %v.10, ptr %out, align 1
  ret void
}
@rows133 = private constant [144 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\FF\00\00\00", align 4

define hidden void @f134(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i2>
  %v.3 = bitcast <1 x i2> %v.2 to i2
  %v.4 = sext i2 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows134 = private constant [24 x i8] c"\00\00\00\00\FE\FE\01\01\01\01\FE\FE\00\00\00\00\FE\FE\01\01\01\01\FE\FE", align 1

define hidden void @f135(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 4
  %v.2 = extractelement <1 x float> %v.1, i32 0
  store float %v.2, ptr %out, align 4
  ret void
}
@rows135 = private constant [96 x i8] c"\00\00\80\3F\00\00\80\3F\80\35\35\4E\80\35\35\4E\00\00\88\40\00\00\88\40\00\00\C0\3F\00\00\C0\3F\00\00\00\80\00\00\00\80\47\5B\6C\E2\47\5B\6C\E2\3F\80\00\00\3F\80\00\00\4E\35\35\80\4E\35\35\80\40\88\00\00\40\88\00\00\3F\C0\00\00\3F\C0\00\00\80\00\00\00\80\00\00\00\E2\6C\5B\47\E2\6C\5B\47", align 4

define hidden void @f136(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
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
  %v.7 = phi i8 [ 7, %arm.5 ], [ %v.4, %entry ]
  %v.8 = getelementptr i8, ptr %scratch, i32 256
  store volatile i8 %v.7, ptr %v.8, align 64
  %v.9 = load volatile i8, ptr %v.8, align 1
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows136 = private constant [36 x i8] c"\FF\02\07\00\C0\C0\00\7F\7F\00\FF\FF\FF\03\07\00\7F\7F\FF\02\07\00\C0\C0\00\7F\7F\00\FF\FF\FF\03\07\00\7F\7F", align 1

define hidden void @f137(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = trunc <2 x i64> <i64 -65537, i64 0> to <2 x i15>
  %v.2 = load i16, ptr %in, align 2
  %v.3 = extractelement <2 x i15> %v.1, i16 %v.2
  %v.4 = sext i15 %v.3 to i16
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows137 = private constant [32 x i8] c"\01\00\00\00\00\00\FF\FF\00\00\FF\FF\00\00\FF\FF\00\01\00\00\00\00\FF\FF\00\00\FF\FF\00\00\FF\FF", align 2

define hidden void @f138(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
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
  %v.7 = phi i64 [ %v.4, %arm.5 ], [ 9223372036854775807, %entry ]
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows138 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\2F\DC\CE\99\07\6C\B5\2D\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\C8\84\07\3A\FD\56\80\4A\C8\84\07\3A\FD\56\80\4A\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\2D\B5\6C\07\99\CE\DC\2F\7F\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\4A\80\56\FD\3A\07\84\C8\4A\80\56\FD\3A\07\84\C8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f139(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i32>, ptr %v.3, align 8
  %v.5 = select <2 x i1> %v.2, <2 x i32> <i32 1598503353, i32 1598503353>, <2 x i32> %v.4
  store <2 x i32> %v.5, ptr %out, align 8
  ret void
}
@rows139 = private constant [192 x i8] c"\00\FF\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\7F\B9\39\47\5F\00\FF\00\00\00\00\00\00\50\19\DE\3D\0F\F4\22\B2\50\19\DE\3D\B9\39\47\5F\00\FF\00\00\00\00\00\00\00\00\00\F8\F7\FF\FF\FF\00\00\00\F8\B9\39\47\5F\00\FF\00\00\00\00\00\00\01\00\00\00\99\F8\91\B8\01\00\00\00\B9\39\47\5F\00\FF\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\5F\47\39\B9\00\FF\00\00\00\00\00\00\3D\DE\19\50\B2\22\F4\0F\3D\DE\19\50\5F\47\39\B9\00\FF\00\00\00\00\00\00\F8\00\00\00\FF\FF\FF\F7\F8\00\00\00\5F\47\39\B9\00\FF\00\00\00\00\00\00\00\00\00\01\B8\91\F8\99\00\00\00\01\5F\47\39\B9", align 8

define hidden void @f140(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <1 x i16>, ptr %v.2, align 1
  %v.4 = sub nsw <1 x i16> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile <1 x i16>, ptr %v.5, align 1
  %v.7 = call { <1 x i16>, <1 x i1> } @llvm.sadd.with.overflow.v1i16(<1 x i16> %v.4, <1 x i16> %v.6)
  %v.8 = extractvalue { <1 x i16>, <1 x i1> } %v.7, 0
  %v.9 = shufflevector <1 x i16> %v.8, <1 x i16> %v.3, <2 x i32> <i32 1, i32 0>
  store <2 x i16> %v.9, ptr %out, align 1
  ret void
}
@rows140 = private constant [80 x i8] c"\F9\FF\00\80\D1\34\00\80\CA\B4\E4\1C\2F\DD\0E\A5\2F\DD\C3\E4\FF\7F\00\20\FF\FF\00\20\FE\5F\F8\FF\81\00\C5\9D\81\00\3C\9D\FF\F9\80\00\34\D1\80\00\B4\CA\1C\E4\DD\2F\A5\0E\DD\2F\E4\C3\7F\FF\20\00\FF\FF\20\00\5F\FE\FF\F8\00\81\9D\C5\00\81\9D\3C", align 1

define hidden void @f141(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i64 [ %v.4, %arm.5 ], [ 4194303, %entry ]
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows141 = private constant [204 x i8] c"\FF\0C\F0\AD\C1\4E\3A\89\C4\0C\F0\AD\C1\4E\3A\89\C4\00\8A\CB\79\48\58\D3\ED\5B\FF\FF\3F\00\00\00\00\00\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\87\B0\DE\87\19\A2\24\BF\87\B0\DE\87\19\A2\24\BF\00\00\00\00\00\00\00\00\00\FF\FF\3F\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\3F\00\00\00\00\00\FF\C4\89\3A\4E\C1\AD\F0\0C\C4\89\3A\4E\C1\AD\F0\0C\00\5B\ED\D3\58\48\79\CB\8A\00\00\00\00\00\3F\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\FF\BF\24\A2\19\87\DE\B0\87\BF\24\A2\19\87\DE\B0\87\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\3F\FF\FF", align 1

define hidden void @f142(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x i32>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i32> %v.1, <1 x i32> %v.3, <2 x i32> <i32 0, i32 0>
  store <2 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows142 = private constant [128 x i8] c"\01\00\00\00\00\00\FF\FF\01\00\00\00\01\00\00\00\2C\E1\A6\D9\34\23\C8\CB\2C\E1\A6\D9\2C\E1\A6\D9\FF\FF\FF\7F\01\01\00\00\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\3F\FF\7F\00\00\FF\FF\FF\3F\FF\FF\FF\3F\00\00\00\01\FF\FF\00\00\00\00\00\01\00\00\00\01\D9\A6\E1\2C\CB\C8\23\34\D9\A6\E1\2C\D9\A6\E1\2C\7F\FF\FF\FF\00\00\01\01\7F\FF\FF\FF\7F\FF\FF\FF\3F\FF\FF\FF\00\00\7F\FF\3F\FF\FF\FF\3F\FF\FF\FF", align 1

define hidden void @f143(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  br i1 false, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i1 [ %v.2, %arm.6 ], [ %v.5, %entry ]
  %v.9 = sext i1 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows143 = private constant [36 x i8] c"\FF\FF\FF\FF\00\00\FF\FF\FF\00\00\00\FF\00\00\00\00\00\FF\FF\FF\FF\00\00\FF\FF\FF\00\00\00\FF\00\00\00\00\00", align 1

define hidden void @f144(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = mul <2 x i32> %v.1, <i32 3, i32 3>
  %v.3 = sitofp <2 x i32> %v.2 to <2 x double>
  store <2 x double> %v.3, ptr %out, align 16
  ret void
}
@rows144 = private constant [192 x i8] c"\7F\FF\FF\FF\01\00\00\00\00\00\00\00\00\30\78\C0\00\00\00\00\00\00\08\40\54\81\34\1F\18\6D\DE\3F\00\00\00\FF\60\67\D7\41\00\00\00\2E\2E\19\D0\C1\01\00\00\80\01\00\01\00\00\00\40\FF\FF\FF\DF\C1\00\00\00\00\18\00\08\41\00\00\00\80\01\00\00\00\00\00\00\00\00\00\E0\C1\00\00\00\00\00\00\08\40\FF\FF\FF\7F\00\00\00\01\C0\78\30\00\00\00\00\00\40\08\00\00\00\00\00\00\1F\34\81\54\3F\DE\6D\18\41\D7\67\60\FF\00\00\00\C1\D0\19\2E\2E\00\00\00\80\00\00\01\00\01\00\01\C1\DF\FF\FF\FF\40\00\00\41\08\00\18\00\00\00\00\80\00\00\00\00\00\00\01\C1\E0\00\00\00\00\00\00\40\08\00\00\00\00\00\00", align 8

define hidden void @f145(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = trunc <2 x i16> %v.1 to <2 x i9>
  %v.3 = freeze <2 x i9> %v.2
  %v.4 = sext <2 x i9> %v.3 to <2 x i16>
  store <2 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows145 = private constant [64 x i8] c"\FF\00\F7\FF\FF\00\F7\FF\2D\00\08\00\2D\00\08\00\01\00\00\FF\01\00\00\FF\00\FF\FC\FF\00\FF\FC\FF\00\FF\FF\F7\00\FF\FF\F7\00\2D\00\08\00\2D\00\08\00\01\FF\00\00\01\FF\00\FF\00\FF\FC\FF\00\FF\FC", align 1

define hidden void @f146(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i16
  %v.3 = sext i8 %v.1 to i16
  %v.4 = sub i16 %v.2, %v.3
  %v.5 = trunc i16 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows146 = private constant [24 x i8] c"\7F\00\F7\00\80\00\F8\00\04\00\F8\00\7F\00\F7\00\80\00\F8\00\04\00\F8\00", align 1

define hidden void @f147(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = trunc <1 x i32> %v.1 to <1 x i24>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 4
  %v.5 = trunc <1 x i32> %v.4 to <1 x i24>
  %v.6 = add <1 x i24> %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load i32, ptr %v.7, align 4
  %v.9 = trunc i32 %v.8 to i24
  %v.10 = insertelement <1 x i24> %v.6, i24 %v.9, i32 0
  %v.11 = zext <1 x i24> %v.10 to <1 x i32>
  store <1 x i32> %v.11, ptr %out, align 4
  ret void
}
@rows147 = private constant [192 x i8] c"\00\00\00\00\FF\FF\FF\00\F7\FF\FF\00\F7\FF\FF\00\77\4E\6F\00\AC\0F\F5\00\9B\E9\B9\00\9B\E9\B9\00\01\00\80\00\00\10\00\00\FF\00\00\00\FF\00\00\00\FC\FF\FF\00\00\80\FF\00\FF\FF\7F\00\FF\FF\7F\00\00\00\00\00\02\00\00\00\01\00\00\00\01\00\00\00\1F\00\00\00\FF\FB\FF\00\FF\FF\7F\00\FF\FF\7F\00\00\00\00\00\00\FF\FF\FF\00\FF\FF\F7\00\FF\FF\F7\00\6F\4E\77\00\F5\0F\AC\00\B9\E9\9B\00\B9\E9\9B\00\80\00\01\00\00\10\00\00\00\00\FF\00\00\00\FF\00\FF\FF\FC\00\FF\80\00\00\7F\FF\FF\00\7F\FF\FF\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\01\00\00\00\1F\00\FF\FB\FF\00\7F\FF\FF\00\7F\FF\FF", align 4

define hidden void @f148(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = shufflevector <2 x i64> %v.1, <2 x i64> %v.1, <4 x i32> <i32 0, i32 1, i32 2, i32 3>
  store <4 x i64> %v.2, ptr %out, align 1
  ret void
}
@rows148 = private constant [288 x i8] c"\00\00\00\00\00\00\00\80\B5\1E\7B\FB\79\B8\8A\25\00\00\00\00\00\00\00\80\B5\1E\7B\FB\79\B8\8A\25\00\00\00\00\00\00\00\80\B5\1E\7B\FB\79\B8\8A\25\5C\91\8F\08\EB\63\2E\72\15\F0\CE\FF\D3\9D\92\29\5C\91\8F\08\EB\63\2E\72\15\F0\CE\FF\D3\9D\92\29\5C\91\8F\08\EB\63\2E\72\15\F0\CE\FF\D3\9D\92\29\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\25\8A\B8\79\FB\7B\1E\B5\80\00\00\00\00\00\00\00\25\8A\B8\79\FB\7B\1E\B5\80\00\00\00\00\00\00\00\25\8A\B8\79\FB\7B\1E\B5\72\2E\63\EB\08\8F\91\5C\29\92\9D\D3\FF\CE\F0\15\72\2E\63\EB\08\8F\91\5C\29\92\9D\D3\FF\CE\F0\15\72\2E\63\EB\08\8F\91\5C\29\92\9D\D3\FF\CE\F0\15\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 1

define hidden void @f149(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = trunc <4 x i64> %v.1 to <4 x i33>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <4 x i64>, ptr %v.3, align 1
  %v.5 = trunc <4 x i64> %v.4 to <4 x i33>
  %v.6 = call <4 x i33> @llvm.usub.sat.v4i33(<4 x i33> %v.2, <4 x i33> %v.5)
  %v.7 = sext <4 x i33> %v.6 to <4 x i64>
  store <4 x i64> %v.7, ptr %out, align 1
  ret void
}
@rows149 = private constant [576 x i8] c"\FF\FE\FF\FF\FF\FF\FF\FF\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\05\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\32\84\31\00\00\00\00\45\04\4A\AD\00\00\00\00\53\53\71\78\FF\FF\FF\FF\39\8B\CC\4C\00\00\00\00\A9\69\4E\9B\00\00\00\00\57\9B\42\CF\00\00\00\00\F3\55\E7\14\FF\FF\FF\FF\68\6D\59\D7\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\60\FD\89\63\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\03\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\00\00\00\00\00\31\84\32\80\00\00\00\00\AD\4A\04\45\FF\FF\FF\FF\78\71\53\53\00\00\00\00\4C\CC\8B\39\00\00\00\00\9B\4E\69\A9\00\00\00\00\CF\42\9B\57\FF\FF\FF\FF\14\E7\55\F3\FF\FF\FF\FF\D7\59\6D\68\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\63\89\FD\60\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\03", align 1

define hidden void @f150(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 2
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi i16 [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = getelementptr i8, ptr %in, i32 6
  %v.11 = load i16, ptr %v.10, align 2
  %v.12 = sub i16 %v.9, %v.11
  store i16 %v.12, ptr %out, align 2
  ret void
}
@rows150 = private constant [120 x i8] c"\00\00\95\D5\01\08\FF\7F\02\88\00\00\DF\33\88\BA\CE\25\BA\94\FF\00\FF\7F\27\E9\0B\00\F4\7F\FF\00\21\00\02\00\5D\96\C4\69\FF\00\05\00\03\00\03\00\02\00\FF\00\FF\FF\FF\FF\01\00\FE\FF\00\00\D5\95\08\01\7F\FF\88\02\00\00\33\DF\BA\88\25\CE\94\BA\FF\00\7F\FF\E9\27\00\0B\7F\F4\FF\00\00\21\00\02\96\5D\69\C4\FF\00\00\05\00\03\00\03\00\02\FF\00\FF\FF\FF\FF\00\01\FF\FE", align 2

define hidden void @f151(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.smul.fix.i8(i8 %v.1, i8 %v.3, i32 1)
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows151 = private constant [24 x i8] c"\01\0C\06\FE\95\6B\04\01\02\80\00\00\01\0C\06\FE\95\6B\04\01\02\80\00\00", align 1

define hidden void @f152(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i8>, ptr %v.3, align 4
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <4 x i8> [ %v.4, %arm.5 ], [ <i8 6, i8 6, i8 6, i8 6>, %entry ]
  store <4 x i8> %v.7, ptr %out, align 4
  ret void
}
@rows152 = private constant [72 x i8] c"\FF\00\00\00\3F\2C\80\88\3F\2C\80\88\00\00\00\00\FA\CA\9E\75\06\06\06\06\FF\00\00\00\FE\01\81\FB\FE\01\81\FB\FF\00\00\00\3F\2C\80\88\3F\2C\80\88\00\00\00\00\FA\CA\9E\75\06\06\06\06\FF\00\00\00\FE\01\81\FB\FE\01\81\FB", align 4

define hidden void @f153(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = call i64 @llvm.sshl.sat.i64(i64 %v.1, i64 54)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows153 = private constant [192 x i8] c"\01\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\04\53\BF\D6\D8\14\24\81\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\80\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\E0\00\00\00\01\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\81\24\14\D8\D6\BF\53\04\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\3F\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\40\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\80\E0\00\00\00\00\00\00\00", align 1

define hidden void @f154(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call i32 @llvm.sadd.sat.i32(i32 %v.1, i32 2147483647)
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows154 = private constant [96 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\81\6C\2D\2F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\01\20\00\00\FF\FF\FF\7F\06\00\00\00\FF\FF\FF\7F\23\55\8A\28\FF\FF\FF\7F\7F\FF\FF\FF\7F\FF\FF\FF\2F\2D\6C\81\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\00\00\20\01\7F\FF\FF\FF\00\00\00\06\7F\FF\FF\FF\28\8A\55\23\7F\FF\FF\FF", align 4

define hidden void @f155(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  store <2 x i32> <i32 1, i32 -8193>, ptr %scratch, align 64
  %v.1 = getelementptr i8, ptr %scratch, i32 2
  %v.2 = load <2 x i16>, ptr %v.1, align 1
  store <2 x i16> %v.2, ptr %out, align 1
  ret void
}
@rows155 = private constant [64 x i8] c"\00\00\FF\DF\01\00\FF\FF\00\00\FF\DF\01\00\FF\FF\00\00\FF\DF\01\00\FF\FF\00\00\FF\DF\01\00\FF\FF\00\00\DF\FF\00\01\FF\FF\00\00\DF\FF\00\01\FF\FF\00\00\DF\FF\00\01\FF\FF\00\00\DF\FF\00\01\FF\FF", align 1

define hidden void @f156(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <4 x float>, ptr %v.2, align 1
  %v.4 = frem <4 x float> %v.1, %v.3
  store <4 x float> %v.4, ptr %out, align 1
  ret void
}
@rows156 = private constant [288 x i8] c"\00\00\00\C0\FF\FF\7F\43\00\00\80\CB\00\00\00\00\7D\D4\7B\43\00\00\80\C0\00\00\00\3F\00\00\80\BF\00\00\00\C0\C0\FF\7F\40\00\00\00\80\00\00\00\00\2E\21\31\41\47\AA\DD\CA\7C\C2\93\3E\81\8A\C9\3F\97\C1\31\41\E5\0F\E7\C0\C4\98\FB\CB\84\7E\57\C1\2E\21\31\41\00\99\EB\BD\7C\C2\93\3E\81\8A\C9\3F\00\00\80\3F\00\00\00\00\00\00\00\C0\00\00\00\40\00\00\40\40\00\00\80\3F\00\00\00\C0\00\00\80\3F\00\00\80\3F\00\00\00\00\00\00\00\80\00\00\00\00\C0\00\00\00\43\7F\FF\FF\CB\80\00\00\00\00\00\00\43\7B\D4\7D\C0\80\00\00\3F\00\00\00\BF\80\00\00\C0\00\00\00\40\7F\FF\C0\80\00\00\00\00\00\00\00\41\31\21\2E\CA\DD\AA\47\3E\93\C2\7C\3F\C9\8A\81\41\31\C1\97\C0\E7\0F\E5\CB\FB\98\C4\C1\57\7E\84\41\31\21\2E\BD\EB\99\00\3E\93\C2\7C\3F\C9\8A\81\3F\80\00\00\00\00\00\00\C0\00\00\00\40\00\00\00\40\40\00\00\3F\80\00\00\C0\00\00\00\3F\80\00\00\3F\80\00\00\00\00\00\00\80\00\00\00\00\00\00\00", align 1

define hidden void @f157(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = freeze i16 %v.1
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows157 = private constant [48 x i8] c"\FF\7F\FF\7F\F2\88\F2\88\09\63\09\63\FF\03\FF\03\04\00\04\00\DF\FF\DF\FF\7F\FF\7F\FF\88\F2\88\F2\63\09\63\09\03\FF\03\FF\00\04\00\04\FF\DF\FF\DF", align 2

define hidden void @f158(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = sub i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows158 = private constant [72 x i8] c"\00\00\FF\7F\01\80\68\19\4C\9F\1C\7A\A3\EE\00\80\A3\6E\01\00\F7\FF\0A\00\00\00\05\00\FB\FF\00\80\80\00\80\7F\00\00\7F\FF\80\01\19\68\9F\4C\7A\1C\EE\A3\80\00\6E\A3\00\01\FF\F7\00\0A\00\00\00\05\FF\FB\80\00\00\80\7F\80", align 1

define hidden void @f159(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = call i32 @llvm.umin.i32(i32 %v.1, i32 %v.3)
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows159 = private constant [144 x i8] c"\01\00\00\00\01\00\00\00\01\00\00\00\DB\96\9E\AE\28\A4\73\F6\DB\96\9E\AE\FF\FF\FF\FF\F4\FF\FF\FF\F4\FF\FF\FF\00\00\00\80\FF\FF\FF\7F\FF\FF\FF\7F\04\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\01\00\00\00\01\00\00\00\01\AE\9E\96\DB\F6\73\A4\28\AE\9E\96\DB\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\F4\80\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\00\00\00\04\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF", align 4

define hidden void @f160(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = sub nsw i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows160 = private constant [288 x i8] c"\4B\15\06\D2\98\84\9B\52\5B\94\88\09\5F\0E\2F\62\F0\80\7D\C8\39\76\6C\F0\00\00\00\00\00\00\00\80\00\80\FF\FF\FF\FF\FF\FF\00\80\00\00\00\00\00\80\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FD\7F\00\00\00\00\00\00\D2\17\7E\A8\CA\4F\19\BD\BA\F9\8F\12\2C\21\F8\C7\18\1E\EE\95\9E\2E\21\F5\FC\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FC\FF\FF\FF\00\00\00\00\52\9B\84\98\D2\06\15\4B\62\2F\0E\5F\09\88\94\5B\F0\6C\76\39\C8\7D\80\F0\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\80\00\80\00\00\00\00\00\80\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\7F\FD\BD\19\4F\CA\A8\7E\17\D2\C7\F8\21\2C\12\8F\F9\BA\F5\21\2E\9E\95\EE\1E\18\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FC", align 8

define hidden void @f161(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  store volatile i1 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i1, ptr %scratch, align 1
  %v.4 = getelementptr i8, ptr %scratch, i32 256
  store volatile i1 %v.3, ptr %v.4, align 64
  %v.5 = load volatile i1, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 1
  %v.7 = load i16, ptr %v.6, align 1
  %v.8 = select i1 %v.5, i16 %v.7, i16 32767
  store i16 %v.8, ptr %out, align 1
  ret void
}
@rows161 = private constant [60 x i8] c"\FF\FF\7F\FF\7F\FF\09\37\09\37\FF\01\00\01\00\00\97\AD\FF\7F\FF\02\00\02\00\FF\20\00\20\00\FF\7F\FF\7F\FF\FF\37\09\37\09\FF\00\01\00\01\00\AD\97\7F\FF\FF\00\02\00\02\FF\00\20\00\20", align 1

define hidden void @f162(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = add <2 x i64> %v.3, <i64 -9223372036854775808, i64 9223372036854775807>
  %v.5 = call { <2 x i64>, <2 x i1> } @llvm.usub.with.overflow.v2i64(<2 x i64> %v.1, <2 x i64> %v.4)
  %v.6 = extractvalue { <2 x i64>, <2 x i1> } %v.5, 0
  store <2 x i64> %v.6, ptr %out, align 16
  ret void
}
@rows162 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\29\87\2E\7D\69\FA\0F\9F\FE\FF\FF\FF\FF\FF\FF\7F\DA\78\D1\82\96\05\F0\E0\9B\21\01\D5\F8\E4\C9\AC\57\14\6A\AB\D9\3E\A9\58\95\96\B6\06\EC\45\85\34\D9\BA\9E\90\25\50\E3\B6\06\8B\4A\CE\0C\9F\44\F8\7F\59\CB\1A\B4\EE\C5\21\01\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\08\02\00\00\00\00\00\00\00\01\00\00\00\00\01\00\78\01\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\43\5E\2B\83\1F\D0\4D\8B\01\00\00\00\00\00\00\00\BD\A1\D4\7C\E0\2F\B2\74\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\9F\0F\FA\69\7D\2E\87\29\7F\FF\FF\FF\FF\FF\FF\FE\E0\F0\05\96\82\D1\78\DA\AC\C9\E4\F8\D5\01\21\9B\58\A9\3E\D9\AB\6A\14\57\34\85\45\EC\06\B6\96\95\B6\E3\50\25\90\9E\BA\D9\F8\44\9F\0C\CE\4A\8B\06\21\C5\EE\B4\1A\CB\59\7F\00\00\00\00\00\00\00\01\00\00\01\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\78\00\01\00\00\00\00\01\80\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\8B\4D\D0\1F\83\2B\5E\43\00\00\00\00\00\00\00\01\74\B2\2F\E0\7C\D4\A1\BD", align 16

define hidden void @f163(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 1
  %v.4 = call { <4 x i16>, <4 x i1> } @llvm.sadd.with.overflow.v4i16(<4 x i16> %v.1, <4 x i16> %v.3)
  %v.5 = extractvalue { <4 x i16>, <4 x i1> } %v.4, 1
  %v.6 = select <4 x i1> %v.5, <4 x i16> %v.1, <4 x i16> <i16 6, i16 3, i16 5, i16 4>
  store <4 x i16> %v.6, ptr %out, align 1
  ret void
}
@rows163 = private constant [144 x i8] c"\0C\00\07\00\C0\FF\00\00\FF\7F\FF\7F\FF\7F\F6\FF\0C\00\07\00\05\00\04\00\73\E2\BE\9F\25\EC\70\15\26\AB\1A\60\C5\FF\42\7D\06\00\03\00\05\00\70\15\00\80\00\80\00\C0\FF\FF\01\80\01\80\FF\7F\00\01\00\80\00\80\05\00\04\00\00\0C\00\07\FF\C0\00\00\7F\FF\7F\FF\7F\FF\FF\F6\00\0C\00\07\00\05\00\04\E2\73\9F\BE\EC\25\15\70\AB\26\60\1A\FF\C5\7D\42\00\06\00\03\00\05\15\70\80\00\80\00\C0\00\FF\FF\80\01\80\01\7F\FF\01\00\80\00\80\00\00\05\00\04", align 1

define hidden void @f164(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x double>, ptr %v.2, align 16
  %v.4 = call double @llvm.vector.reduce.fadd.v2f64(double %v.1, <2 x double> %v.3)
  store double %v.4, ptr %out, align 8
  ret void
}
@rows164 = private constant [384 x i8] c"\00\00\00\00\00\00\30\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\FC\FF\FF\FF\FF\FF\2F\43\00\00\00\00\00\00\00\00\B1\42\D1\6D\76\4F\48\44\00\00\00\00\00\00\00\00\96\7B\8C\E1\B6\6D\FE\BF\87\2B\24\F9\40\8D\05\40\B1\42\D1\6D\76\4F\48\44\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\DA\33\B2\D6\3B\DF\ED\3F\00\00\00\00\00\00\0A\C0\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\01\00\00\00\00\00\F0\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FC\BF\00\00\00\00\00\00\F0\3F\01\00\00\00\00\00\F0\43\00\00\00\00\00\00\00\00\43\30\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\43\2F\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\44\48\4F\76\6D\D1\42\B1\00\00\00\00\00\00\00\00\BF\FE\6D\B6\E1\8C\7B\96\40\05\8D\40\F9\24\2B\87\44\48\4F\76\6D\D1\42\B1\00\00\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\ED\DF\3B\D6\B2\33\DA\C0\0A\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\43\F0\00\00\00\00\00\01\00\00\00\00\00\00\00\00\BF\FC\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\43\F0\00\00\00\00\00\01\00\00\00\00\00\00\00\00", align 16

define hidden void @f165(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i38
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i64, ptr %v.6, align 8
  %v.8 = trunc i64 %v.7 to i38
  %v.9 = select i1 %v.2, i38 %v.5, i38 %v.8
  %v.10 = sext i38 %v.9 to i64
  store i64 %v.10, ptr %out, align 8
  ret void
}
@rows165 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\7F\00\00\00\00\00\FF\FF\FF\FF\1F\00\00\00\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\00\00\5D\A6\1D\50\1C\00\00\00\11\71\D3\C9\17\00\00\00\11\71\D3\C9\17\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\1F\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\00\00\00\1F\FF\FF\FF\FF\00\00\00\1F\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\1C\50\1D\A6\5D\00\00\00\17\C9\D3\71\11\00\00\00\17\C9\D3\71\11\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\FF\00\00\00\00\00\00\00\00\00\00\1F\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\1F\FF\FF\FF\FF", align 8

define hidden void @f166(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = ashr <2 x i64> %v.1, <i64 58, i64 58>
  store <2 x i64> %v.2, ptr %out, align 16
  ret void
}
@rows166 = private constant [256 x i8] c"\00\00\00\80\00\00\00\00\78\46\6B\54\FF\A2\07\FE\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\08\B7\40\FC\D8\AF\7F\B2\BB\91\32\0A\C2\8D\43\FD\EC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E5\14\80\D8\C9\77\05\E8\1A\A5\13\E4\94\E4\E9\08\FA\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\99\C2\BC\8A\C5\11\32\9B\00\00\01\00\00\00\00\00\E6\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FE\07\A2\FF\54\6B\46\78\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\B2\7F\AF\D8\FC\40\B7\08\FD\43\8D\C2\0A\32\91\BB\FF\FF\FF\FF\FF\FF\FF\EC\FF\FF\FF\FF\FF\FF\FF\FF\E8\05\77\C9\D8\80\14\E5\08\E9\E4\94\E4\13\A5\1A\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\02\9B\32\11\C5\8A\BC\C2\99\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\FF\E6\00\00\00\00\00\00\00\00", align 16

define hidden void @f167(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = extractelement <2 x double> %v.1, i32 0
  store double %v.2, ptr %out, align 8
  ret void
}
@rows167 = private constant [256 x i8] c"\FF\FF\FF\FF\FF\FF\EF\41\08\63\0D\C3\B8\C9\F8\3F\FF\FF\FF\FF\FF\FF\EF\41\00\00\00\00\00\00\00\00\64\8F\B0\53\F6\BA\1F\40\0A\C1\BE\6C\FB\FB\3A\C0\64\8F\B0\53\F6\BA\1F\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F4\3F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\B8\F3\93\E0\B9\75\40\C0\00\00\00\00\00\00\F0\C0\B8\F3\93\E0\B9\75\40\C0\00\00\00\00\00\00\00\00\41\EF\FF\FF\FF\FF\FF\FF\3F\F8\C9\B8\C3\0D\63\08\41\EF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\40\1F\BA\F6\53\B0\8F\64\C0\3A\FB\FB\6C\BE\C1\0A\40\1F\BA\F6\53\B0\8F\64\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3F\F4\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\40\75\B9\E0\93\F3\B8\C0\F0\00\00\00\00\00\00\C0\40\75\B9\E0\93\F3\B8\00\00\00\00\00\00\00\00", align 16

define hidden void @f168(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x double>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <3 x double>, ptr %v.2, align 32
  %v.4 = fadd <3 x double> %v.1, %v.3
  store <3 x double> %v.4, ptr %out, align 32
  ret void
}
@rows168 = private constant [768 x i8] c"\01\00\00\00\00\00\E0\3F\FF\FF\FF\FF\FF\FF\DF\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\25\1F\E7\08\CA\41\24\40\00\00\00\00\00\00\70\41\FF\FF\FF\FF\FF\FF\DF\40\25\1F\E7\08\CA\41\25\40\00\00\00\00\00\F0\6F\41\FF\FF\FF\FF\BF\FF\DF\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\30\88\F1\C6\15\A9\21\C0\BC\84\EC\97\E8\28\24\40\61\D9\8E\30\45\8D\24\40\00\00\00\00\00\00\00\00\D0\2C\3A\D4\7B\17\25\C0\A9\C1\39\90\53\E9\4C\44\D6\93\27\2A\49\FD\E3\3F\80\DA\95\CD\48\60\33\C0\A9\C1\39\90\53\E9\4C\44\9E\52\31\C3\19\CD\25\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\15\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\41\9A\4F\22\8C\C0\FC\2D\40\00\00\00\00\00\00\19\40\00\00\00\00\00\00\F0\41\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\06\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\41\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\00\00\E0\FF\FF\FF\EF\41\00\00\00\00\00\00\06\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\01\C0\DF\FF\FF\FF\FF\FF\FF\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\24\41\CA\08\E7\1F\25\41\70\00\00\00\00\00\00\40\DF\FF\FF\FF\FF\FF\FF\40\25\41\CA\08\E7\1F\25\41\6F\F0\00\00\00\00\00\40\DF\FF\BF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\21\A9\15\C6\F1\88\30\40\24\28\E8\97\EC\84\BC\40\24\8D\45\30\8E\D9\61\00\00\00\00\00\00\00\00\C0\25\17\7B\D4\3A\2C\D0\44\4C\E9\53\90\39\C1\A9\3F\E3\FD\49\2A\27\93\D6\C0\33\60\48\CD\95\DA\80\44\4C\E9\53\90\39\C1\A9\40\25\CD\19\C3\31\52\9E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\15\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\41\F0\00\00\00\00\00\00\40\2D\FC\C0\8C\22\4F\9A\40\19\00\00\00\00\00\00\41\F0\00\00\00\00\00\00\FF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\41\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\41\EF\FF\FF\FF\E0\00\00\40\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f169(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = call i1 @llvm.vector.reduce.umax.v2i1(<2 x i1> %v.2)
  %v.4 = sext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows169 = private constant [24 x i8] c"\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF", align 1

define hidden void @f170(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  store volatile <2 x float> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x float>, ptr %scratch, align 1
  %v.3 = call <2 x float> @llvm.minnum.v2f32(<2 x float> %v.2, <2 x float> %v.1)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load volatile i32, ptr %v.4, align 4
  %v.6 = extractelement <2 x float> %v.3, i32 %v.5
  store float %v.6, ptr %out, align 4
  ret void
}
@rows170 = private constant [128 x i8] c"\00\00\00\80\FF\FF\7F\D9\01\00\00\00\FF\FF\7F\D9\DE\05\5B\4E\DF\14\F4\BE\00\00\00\00\DE\05\5B\4E\01\00\00\5A\00\00\40\40\01\00\00\00\00\00\40\40\00\00\A0\3F\00\00\80\3F\00\00\00\00\00\00\A0\3F\80\00\00\00\D9\7F\FF\FF\00\00\00\01\D9\7F\FF\FF\4E\5B\05\DE\BE\F4\14\DF\00\00\00\00\4E\5B\05\DE\5A\00\00\01\40\40\00\00\00\00\00\01\40\40\00\00\3F\A0\00\00\3F\80\00\00\00\00\00\00\3F\A0\00\00", align 8

define hidden void @f171(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile <1 x i64>, ptr %in, align 1
  %v.2 = bitcast <1 x i64> %v.1 to i64
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = shl i64 %v.2, %v.4
  %v.6 = trunc i64 %v.5 to i32
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows171 = private constant [240 x i8] c"\FC\FF\FF\FF\FF\FF\FF\FF\05\00\00\00\00\00\00\00\80\FF\FF\FF\3C\2D\54\77\A8\3C\BB\63\2F\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\14\00\00\00\00\00\00\00\00\00\10\00\01\00\00\00\00\00\00\00\16\00\00\00\00\00\00\00\00\00\40\00\04\00\00\00\00\00\00\00\2F\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\05\FF\FF\FF\80\63\BB\3C\A8\77\54\2D\3C\00\00\00\00\00\00\00\2F\00\00\00\00\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\14\00\10\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\16\00\40\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\2F\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3F\00\00\00\00", align 1

define hidden void @f172(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %v.3, i8 %v.5)
  %v.7 = extractvalue { i8, i1 } %v.6, 0
  %v.8 = getelementptr i8, ptr %in, i32 3
  %v.9 = load i8, ptr %v.8, align 1
  %v.10 = insertelement <1 x i8> %v.1, i8 %v.7, i8 %v.9
  %v.11 = getelementptr i8, ptr %in, i32 4
  %v.12 = load <1 x i8>, ptr %v.11, align 1
  %v.13 = call <1 x i8> @llvm.fshr.v1i8(<1 x i8> %v.10, <1 x i8> <i8 10>, <1 x i8> %v.12)
  store <1 x i8> %v.13, ptr %out, align 1
  ret void
}
@rows172 = private constant [72 x i8] c"\FE\C0\01\00\FC\10\18\14\B1\00\2C\50\01\00\98\00\FF\30\CD\01\DE\00\01\85\03\06\06\00\03\81\98\41\FE\00\07\7E\FE\C0\01\00\FC\10\18\14\B1\00\2C\50\01\00\98\00\FF\30\CD\01\DE\00\01\85\03\06\06\00\03\81\98\41\FE\00\07\7E", align 1

define hidden void @f173(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = shl i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows173 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\49\D7\29\BF\5D\5B\16\9B\2B\00\00\00\00\00\00\00\00\00\00\00\00\48\BA\4E\FF\FF\FF\FF\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\20\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\07\00\00\00\00\00\00\00\1A\00\00\00\00\00\00\00\00\00\00\1C\00\00\00\00\00\00\00\08\00\00\00\00\18\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3F\80\00\00\00\00\00\00\00\9B\16\5B\5D\BF\29\D7\49\00\00\00\00\00\00\00\2B\4E\BA\48\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\3F\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\20\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\1A\00\00\00\00\1C\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\18\00\08\00\00\00\00\00\00", align 1

define hidden void @f174(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i33>
  %v.3 = xor <2 x i33> %v.2, <i33 1, i33 1>
  %v.4 = zext <2 x i33> %v.3 to <2 x i64>
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows174 = private constant [256 x i8] c"\F8\A7\F3\30\00\00\00\00\FF\FF\FF\FF\00\00\00\00\F9\A7\F3\30\00\00\00\00\FE\FF\FF\FF\00\00\00\00\F6\EA\5F\02\01\00\00\00\F5\26\7C\F8\00\00\00\00\F7\EA\5F\02\01\00\00\00\F4\26\7C\F8\00\00\00\00\00\00\00\00\01\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\20\00\00\00\00\00\00\00\00\00\00\30\F3\A7\F8\00\00\00\00\FF\FF\FF\FF\00\00\00\00\30\F3\A7\F9\00\00\00\00\FF\FF\FF\FE\00\00\00\01\02\5F\EA\F6\00\00\00\00\F8\7C\26\F5\00\00\00\01\02\5F\EA\F7\00\00\00\00\F8\7C\26\F4\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\20\01", align 16

define hidden void @f175(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = xor i64 %v.1, %v.1
  %v.3 = freeze i64 %v.2
  store i64 %v.3, ptr %out, align 1
  ret void
}
@rows175 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FD\FF\FF\00\00\00\00\00\00\00\00\73\EB\24\38\0A\59\49\C6\00\00\00\00\00\00\00\00\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\FD\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\C6\49\59\0A\38\24\EB\73\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00", align 1

define hidden void @f176(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call i16 @llvm.vector.reduce.or.v8i16(<8 x i16> <i16 -23638, i16 -23638, i16 -23638, i16 -23638, i16 -23638, i16 -23638, i16 -23638, i16 -23638>)
  store i16 %v.1, ptr %out, align 1
  ret void
}
@rows176 = private constant [8 x i8] c"\AA\A3\AA\A3\A3\AA\A3\AA", align 1

define hidden void @f177(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = add i16 %v.1, %v.3
  %v.5 = call i16 @llvm.smul.fix.i16(i16 %v.4, i16 1, i32 2)
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows177 = private constant [24 x i8] c"\01\00\03\00\01\00\03\00\01\00\01\00\00\01\00\03\00\01\00\03\00\01\00\01", align 2

define hidden void @f178(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = shl i64 %v.1, 14
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows178 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\2A\E1\47\8B\1C\39\C4\AF\00\80\4A\F8\D1\22\47\0E\FF\FF\FF\FF\FF\FF\FF\FF\00\C0\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\C0\01\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\00\C0\FF\FF\FF\1F\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\40\00\AF\C4\39\1C\8B\47\E1\2A\0E\47\22\D1\F8\4A\80\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\C0\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\07\00\00\00\00\00\01\C0\00\00\00\00\00\7F\FF\FF\FF\00\00\1F\FF\FF\FF\C0\00", align 8

define hidden void @f179(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 false, i1 %v.2, i1 false
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load float, ptr %v.4, align 4
  %v.6 = select i1 %v.3, float %v.5, float -4.75
  store float %v.6, ptr %out, align 4
  ret void
}
@rows179 = private constant [144 x i8] c"\01\00\00\00\01\00\00\47\00\00\98\C0\01\00\00\00\51\1F\40\BF\00\00\98\C0\01\00\00\00\63\2B\C2\40\00\00\98\C0\00\00\00\00\00\00\00\80\00\00\98\C0\00\00\00\00\00\00\00\00\00\00\98\C0\01\00\00\00\B2\FF\7C\43\00\00\98\C0\01\00\00\00\47\00\00\01\C0\98\00\00\01\00\00\00\BF\40\1F\51\C0\98\00\00\01\00\00\00\40\C2\2B\63\C0\98\00\00\00\00\00\00\80\00\00\00\C0\98\00\00\00\00\00\00\00\00\00\00\C0\98\00\00\01\00\00\00\43\7C\FF\B2\C0\98\00\00", align 4

define hidden void @f180(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi <2 x float> [ <float 2.00, float 2.00>, %arm.3 ], [ <float 128.00, float 128.00>, %entry ]
  store <2 x float> %v.5, ptr %out, align 8
  ret void
}
@rows180 = private constant [72 x i8] c"\FF\00\00\00\40\00\00\00\40\FF\00\00\00\40\00\00\00\40\FF\00\00\00\40\00\00\00\40\FF\00\00\00\40\00\00\00\40\FF\40\00\00\00\40\00\00\00\FF\40\00\00\00\40\00\00\00\FF\40\00\00\00\40\00\00\00\FF\40\00\00\00\40\00\00\00", align 1

define hidden void @f181(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = call i31 @llvm.ctpop.i31(i31 %v.2)
  %v.4 = zext i31 %v.3 to i32
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows181 = private constant [96 x i8] c"\01\00\00\40\02\00\00\00\5C\25\6C\68\0E\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\02\00\00\00\05\00\00\00\02\00\00\00\00\00\00\60\02\00\00\00\40\00\00\01\00\00\00\02\68\6C\25\5C\00\00\00\0E\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\02\00\00\00\05\00\00\00\02\60\00\00\00\00\00\00\02", align 1

define hidden void @f182(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = bitcast i64 %v.1 to <1 x i64>
  store <1 x i64> %v.2, ptr %out, align 8
  ret void
}
@rows182 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\67\51\35\15\96\D4\A8\A2\67\51\35\15\96\D4\A8\A2\91\1D\87\22\4C\F5\71\34\91\1D\87\22\4C\F5\71\34\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\04\00\01\00\00\00\00\00\04\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\A2\A8\D4\96\15\35\51\67\A2\A8\D4\96\15\35\51\67\34\71\F5\4C\22\87\1D\91\34\71\F5\4C\22\87\1D\91\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\04\00\00\00\00\00\01\00\04\00\00\00\00\00\01", align 8

define hidden void @f183(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i63
  %v.3 = and i63 %v.2, -3878175907350364731
  %v.4 = uitofp i63 %v.3 to double
  store double %v.4, ptr %out, align 1
  ret void
}
@rows183 = private constant [192 x i8] c"\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\D0\43\DD\3F\2D\FF\33\48\79\36\EE\29\49\1A\00\4A\81\43\D4\1A\7A\C6\2C\CE\DC\EE\86\18\10\83\30\83\D2\43\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\D0\43\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\43\D0\00\00\00\00\00\00\36\79\48\33\FF\2D\3F\DD\43\81\4A\00\1A\49\29\EE\EE\DC\CE\2C\C6\7A\1A\D4\43\D2\83\30\83\10\18\86\C0\00\00\00\00\00\00\00\43\D0\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f184(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 1
  %v.2 = bitcast <2 x i32> %v.1 to i64
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows184 = private constant [192 x i8] c"\A6\2C\3D\B6\FD\FF\FF\FF\A6\2C\3D\B6\FD\FF\FF\FF\FD\FF\FF\FF\A6\2C\3D\B6\ED\1D\A2\DF\67\9C\B9\9B\ED\1D\A2\DF\67\9C\B9\9B\67\9C\B9\9B\ED\1D\A2\DF\9A\BA\F9\BB\00\00\00\00\9A\BA\F9\BB\00\00\00\00\00\00\00\00\9A\BA\F9\BB\01\00\00\80\FF\FF\FF\7F\01\00\00\80\FF\FF\FF\7F\FF\FF\FF\7F\01\00\00\80\B6\3D\2C\A6\FF\FF\FF\FD\FF\FF\FF\FD\B6\3D\2C\A6\B6\3D\2C\A6\FF\FF\FF\FD\DF\A2\1D\ED\9B\B9\9C\67\9B\B9\9C\67\DF\A2\1D\ED\DF\A2\1D\ED\9B\B9\9C\67\BB\F9\BA\9A\00\00\00\00\00\00\00\00\BB\F9\BA\9A\BB\F9\BA\9A\00\00\00\00\80\00\00\01\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\01\80\00\00\01\7F\FF\FF\FF", align 1

define hidden void @f185(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = xor i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows185 = private constant [36 x i8] c"\F6\7F\89\B7\53\E4\01\00\01\FE\01\FF\00\06\06\00\20\20\F6\7F\89\B7\53\E4\01\00\01\FE\01\FF\00\06\06\00\20\20", align 1

define hidden void @f186(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i17
  %v.3 = call i17 @llvm.abs.i17(i17 %v.2, i1 false)
  %v.4 = sext i17 %v.3 to i32
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows186 = private constant [96 x i8] c"\7F\00\00\00\7F\00\00\00\86\30\FF\FF\7A\CF\00\00\21\00\00\00\21\00\00\00\FA\FF\FF\FF\06\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\FF\FF\00\00\00\00\00\7F\00\00\00\7F\FF\FF\30\86\00\00\CF\7A\00\00\00\21\00\00\00\21\FF\FF\FF\FA\00\00\00\06\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\FF\FF", align 4

define hidden void @f187(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = or i8 %v.1, -1
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows187 = private constant [24 x i8] c"\08\FF\6F\FF\FF\FF\80\FF\04\FF\80\FF\08\FF\6F\FF\FF\FF\80\FF\04\FF\80\FF", align 1

define hidden void @f188(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i2>
  %v.3 = sext <2 x i2> %v.2 to <2 x i7>
  %v.4 = sext <2 x i7> %v.3 to <2 x i8>
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows188 = private constant [32 x i8] c"\01\FE\01\FE\FE\00\FE\00\FE\FF\FE\FF\FF\01\FF\01\01\FE\01\FE\FE\00\FE\00\FE\FF\FE\FF\FF\01\FF\01", align 2

define hidden void @f189(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  %v.4 = call <2 x i16> @llvm.fshl.v2i16(<2 x i16> %v.1, <2 x i16> <i16 -588, i16 -588>, <2 x i16> %v.3)
  store <2 x i16> %v.4, ptr %out, align 4
  ret void
}
@rows189 = private constant [96 x i8] c"\0B\00\00\00\80\00\02\00\0B\00\03\00\A5\A8\A5\2E\01\FB\60\D2\4B\51\A5\2E\00\00\00\80\FF\FF\00\04\DA\7E\00\80\FF\7F\01\80\60\48\F7\FF\FF\7F\FE\00\00\0B\00\00\00\80\00\02\00\0B\00\03\A8\A5\2E\A5\FB\01\D2\60\51\4B\2E\A5\00\00\80\00\FF\FF\04\00\7E\DA\80\00\7F\FF\80\01\48\60\FF\F7\7F\FF\00\FE", align 4

define hidden void @f190(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v.1, i32 -2147483648)
  %v.3 = extractvalue { i32, i1 } %v.2, 0
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows190 = private constant [96 x i8] c"\FF\FF\FF\FF\00\00\00\80\0E\99\96\5B\00\00\00\00\F5\FF\FF\FF\00\00\00\80\FF\FF\FF\7F\00\00\00\80\00\00\00\00\00\00\00\00\01\00\00\80\00\00\00\80\FF\FF\FF\FF\80\00\00\00\5B\96\99\0E\00\00\00\00\FF\FF\FF\F5\80\00\00\00\7F\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\01\80\00\00\00", align 4

define hidden void @f191(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fmul double %v.1, -0.00
  %v.3 = fcmp uge double %v.2, %v.1
  %v.4 = select i1 %v.3, double %v.1, double 32768.00
  store double %v.4, ptr %out, align 8
  ret void
}
@rows191 = private constant [192 x i8] c"\00\00\00\00\00\00\0C\C0\00\00\00\00\00\00\0C\C0\CE\D5\CE\B3\6A\48\21\40\00\00\00\00\00\00\E0\40\A0\77\76\5E\AA\95\61\40\00\00\00\00\00\00\E0\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\E0\40\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\E0\40\C0\0C\00\00\00\00\00\00\C0\0C\00\00\00\00\00\00\40\21\48\6A\B3\CE\D5\CE\40\E0\00\00\00\00\00\00\40\61\95\AA\5E\76\77\A0\40\E0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\E0\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\40\E0\00\00\00\00\00\00", align 8

define hidden void @f192(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fptosi double %v.1 to i33
  %v.3 = sext i33 %v.2 to i64
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows192 = private constant [192 x i8] c"\89\FC\A7\40\C4\3B\6F\C0\07\FF\FF\FF\FF\FF\FF\FF\C7\C5\E3\E2\55\A7\34\C0\EC\FF\FF\FF\FF\FF\FF\FF\8B\2D\67\8C\D9\3F\E0\C1\9D\33\01\7E\FF\FF\FF\FF\21\20\E5\72\D8\21\A5\40\90\0A\00\00\00\00\00\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\00\00\90\98\FE\66\FF\A8\AC\C0\AC\F1\FF\FF\FF\FF\FF\FF\C0\6F\3B\C4\40\A7\FC\89\FF\FF\FF\FF\FF\FF\FF\07\C0\34\A7\55\E2\E3\C5\C7\FF\FF\FF\FF\FF\FF\FF\EC\C1\E0\3F\D9\8C\67\2D\8B\FF\FF\FF\FF\7E\01\33\9D\40\A5\21\D8\72\E5\20\21\00\00\00\00\00\00\0A\90\3F\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\AC\A8\FF\66\FE\98\90\FF\FF\FF\FF\FF\FF\F1\AC", align 8

define hidden void @f193(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load volatile <1 x i8>, ptr %v.6, align 1
  %v.8 = trunc <1 x i8> %v.7 to <1 x i1>
  %v.9 = ashr <1 x i1> %v.5, %v.8
  %v.10 = shufflevector <1 x i1> %v.2, <1 x i1> %v.9, <1 x i32> <i32 0>
  %v.11 = sext <1 x i1> %v.10 to <1 x i8>
  store <1 x i8> %v.11, ptr %out, align 1
  ret void
}
@rows193 = private constant [48 x i8] c"\FF\FF\00\FF\FF\FF\00\FF\00\00\00\00\00\FF\00\00\00\FF\00\00\FF\FF\00\FF\FF\FF\00\FF\FF\FF\00\FF\00\00\00\00\00\FF\00\00\00\FF\00\00\FF\FF\00\FF", align 1

define hidden void @f194(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = uitofp <2 x i1> %v.2 to <2 x double>
  store <2 x double> %v.3, ptr %out, align 16
  ret void
}
@rows194 = private constant [144 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00", align 2

define hidden void @f195(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = call i8 @llvm.vector.reduce.smin.v1i8(<1 x i8> %v.1)
  %v.3 = and i8 %v.2, 1
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows195 = private constant [24 x i8] c"\80\00\B8\00\7F\01\FC\00\05\01\01\01\80\00\B8\00\7F\01\FC\00\05\01\01\01", align 1

define hidden void @f196(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i8 1, i8 %v.4
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows196 = private constant [36 x i8] c"\00\01\01\FF\F0\01\00\80\80\FF\09\01\FF\05\01\FF\6C\01\00\01\01\FF\F0\01\00\80\80\FF\09\01\FF\05\01\FF\6C\01", align 1

define hidden void @f197(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = call i64 @llvm.smul.fix.sat.i64(i64 %v.1, i64 %v.3, i32 29)
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows197 = private constant [144 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\D0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\80\00\00\00\00\00\00\00\FF\FF\FF\D0\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00", align 8

define hidden void @f198(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fptoui float %v.1 to i32
  %v.3 = mul i32 %v.2, 350894755
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows198 = private constant [96 x i8] c"\CE\8C\00\40\46\75\D4\29\9A\70\A4\3F\A3\3A\EA\14\7D\A6\1F\40\46\75\D4\29\3D\8C\93\45\F3\57\83\B3\00\00\40\40\E9\AF\BE\3E\88\44\0F\4F\00\98\72\0F\40\00\8C\CE\29\D4\75\46\3F\A4\70\9A\14\EA\3A\A3\40\1F\A6\7D\29\D4\75\46\45\93\8C\3D\B3\83\57\F3\40\40\00\00\3E\BE\AF\E9\4F\0F\44\88\0F\72\98\00", align 4

define hidden void @f199(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = fsub double %v.1, %v.1
  store double %v.2, ptr %out, align 1
  ret void
}
@rows199 = private constant [192 x i8] c"\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\F9\91\7A\96\12\E9\1A\C0\00\00\00\00\00\00\00\00\01\00\00\00\00\00\40\43\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F2\9B\13\8D\63\0D\4E\40\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\1A\E9\12\96\7A\91\F9\00\00\00\00\00\00\00\00\43\40\00\00\00\00\00\01\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\4E\0D\63\8D\13\9B\F2\00\00\00\00\00\00\00\00", align 1

define hidden void @f200(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i2>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i2
  %v.6 = insertelement <1 x i2> %v.2, i2 %v.5, i32 0
  %v.7 = sext <1 x i2> %v.6 to <1 x i8>
  store <1 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows200 = private constant [36 x i8] c"\FE\FE\FE\FE\01\01\01\FF\FF\01\01\01\FE\01\01\00\00\00\FE\FE\FE\FE\01\01\01\FF\FF\01\01\01\FE\01\01\00\00\00", align 1

define hidden void @f201(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i31
  %v.6 = and i31 %v.2, %v.5
  %v.7 = sext i31 %v.6 to i32
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows201 = private constant [144 x i8] c"\B0\41\C7\FD\FF\FF\FF\3F\B0\41\C7\3D\6A\77\E6\17\25\E8\33\2A\20\60\22\02\00\00\01\00\FF\FF\FF\3F\00\00\01\00\FF\FF\FF\FF\A2\F8\6D\21\A2\F8\6D\21\07\00\00\00\02\00\00\00\02\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FD\C7\41\B0\3F\FF\FF\FF\3D\C7\41\B0\17\E6\77\6A\2A\33\E8\25\02\22\60\20\00\01\00\00\3F\FF\FF\FF\00\01\00\00\FF\FF\FF\FF\21\6D\F8\A2\21\6D\F8\A2\00\00\00\07\00\00\00\02\00\00\00\02\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF", align 4

define hidden void @f202(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  store volatile float %v.1, ptr %scratch, align 64
  %v.2 = load volatile float, ptr %scratch, align 1
  store float %v.2, ptr %out, align 4
  ret void
}
@rows202 = private constant [96 x i8] c"\F3\51\19\43\F3\51\19\43\77\AB\76\41\77\AB\76\41\01\00\00\43\01\00\00\43\FF\FF\FF\46\FF\FF\FF\46\00\00\40\40\00\00\40\40\00\00\B0\C0\00\00\B0\C0\43\19\51\F3\43\19\51\F3\41\76\AB\77\41\76\AB\77\43\00\00\01\43\00\00\01\46\FF\FF\FF\46\FF\FF\FF\40\40\00\00\40\40\00\00\C0\B0\00\00\C0\B0\00\00", align 4

define hidden void @f203(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load float, ptr %v.3, align 1
  %v.5 = select i1 %v.2, float %v.4, float -2.50
  store float %v.5, ptr %out, align 1
  ret void
}
@rows203 = private constant [108 x i8] c"\01\01\00\80\CB\01\00\80\CB\00\7E\37\59\41\00\00\20\C0\00\AA\B9\21\40\00\00\20\C0\01\00\00\98\40\00\00\98\40\01\00\00\20\40\00\00\20\40\01\01\00\80\43\01\00\80\43\01\CB\80\00\01\CB\80\00\01\00\41\59\37\7E\C0\20\00\00\00\40\21\B9\AA\C0\20\00\00\01\40\98\00\00\40\98\00\00\01\40\20\00\00\40\20\00\00\01\43\80\00\01\43\80\00\01", align 1

define hidden void @f204(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %v.1, i64 %v.3)
  %v.5 = extractvalue { i64, i1 } %v.4, 0
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows204 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\A8\EA\1B\65\59\89\9B\12\86\69\16\E2\FA\8D\30\B9\2E\54\32\47\54\17\CC\CB\FF\FF\FF\FF\FF\FF\FF\FF\00\86\71\CC\B1\80\ED\99\FF\85\71\CC\B1\80\ED\99\09\00\00\00\00\00\00\00\01\00\00\00\00\00\00\10\0A\00\00\00\00\00\00\10\03\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\01\00\F9\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\12\9B\89\59\65\1B\EA\A8\B9\30\8D\FA\E2\16\69\86\CB\CC\17\54\47\32\54\2E\FF\FF\FF\FF\FF\FF\FF\FF\99\ED\80\B1\CC\71\86\00\99\ED\80\B1\CC\71\85\FF\00\00\00\00\00\00\00\09\10\00\00\00\00\00\00\01\10\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\07\00\00\00\00\00\01\00\01\FF\FF\FF\FF\FF\F8\00\00\FF\FF\FF\FF\FF\F9\00\01", align 1

define hidden void @f205(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i48
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i48
  %v.6 = lshr i48 %v.2, %v.5
  %v.7 = zext i48 %v.6 to i64
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows205 = private constant [288 x i8] c"\00\00\00\00\01\00\00\00\10\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\63\EA\66\2D\3D\74\00\00\08\00\00\00\00\00\00\00\EA\66\2D\3D\74\00\00\00\A5\6D\0E\39\4F\87\00\00\2F\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\23\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\04\00\00\00\00\00\00\00\1E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\00\00\1B\00\00\00\00\00\00\00\FF\FF\1F\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\01\00\00\00\00\74\3D\2D\66\EA\63\00\00\00\00\00\00\00\08\00\00\00\74\3D\2D\66\EA\00\00\87\4F\39\0E\6D\A5\00\00\00\00\00\00\00\2F\00\00\00\00\00\00\00\01\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\23\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\1E\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\1B\00\00\00\00\00\1F\FF\FF", align 8

define hidden void @f206(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fptosi double %v.1 to i32
  %v.3 = sitofp i32 %v.2 to double
  store double %v.3, ptr %out, align 8
  ret void
}
@rows206 = private constant [192 x i8] c"\FC\C6\5E\00\DD\25\A5\C0\00\00\00\00\00\24\A5\C0\C2\9B\DD\38\75\B9\E6\3F\00\00\00\00\00\00\00\00\7E\3E\83\52\FE\7C\D4\C1\00\00\80\52\FE\7C\D4\C1\86\5B\F7\94\C9\C6\0D\41\00\00\00\00\C8\C6\0D\41\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F0\3F\AE\03\FE\A4\5E\C4\60\40\00\00\00\00\00\C0\60\40\C0\A5\25\DD\00\5E\C6\FC\C0\A5\24\00\00\00\00\00\3F\E6\B9\75\38\DD\9B\C2\00\00\00\00\00\00\00\00\C1\D4\7C\FE\52\83\3E\7E\C1\D4\7C\FE\52\80\00\00\41\0D\C6\C9\94\F7\5B\86\41\0D\C6\C8\00\00\00\00\3F\F8\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\60\C4\5E\A4\FE\03\AE\40\60\C0\00\00\00\00\00", align 8

define hidden void @f207(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = trunc <1 x i32> %v.1 to <1 x i24>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 4
  %v.5 = trunc <1 x i32> %v.4 to <1 x i24>
  %v.6 = and <1 x i24> %v.2, %v.5
  %v.7 = sext <1 x i24> %v.6 to <1 x i32>
  store <1 x i32> %v.7, ptr %out, align 4
  ret void
}
@rows207 = private constant [144 x i8] c"\00\00\FF\FF\00\00\00\00\00\00\00\00\02\D8\7B\00\28\76\49\00\00\50\49\00\01\00\00\00\BA\7D\94\FF\00\00\00\00\88\20\B6\FF\02\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\01\00\00\00\FF\BF\FF\FF\00\01\00\00\00\01\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\7B\D8\02\00\49\76\28\00\49\50\00\00\00\00\01\FF\94\7D\BA\00\00\00\00\FF\B6\20\88\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\01\FF\FF\BF\FF\00\00\01\00\00\00\01\00", align 4

define hidden void @f208(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  store volatile <2 x float> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x float>, ptr %scratch, align 1
  store <2 x float> %v.2, ptr %out, align 1
  ret void
}
@rows208 = private constant [128 x i8] c"\00\00\00\80\00\00\20\40\00\00\00\80\00\00\20\40\B6\0E\6F\BF\23\DF\14\C0\B6\0E\6F\BF\23\DF\14\C0\00\00\40\3F\00\00\00\80\00\00\40\3F\00\00\00\80\F2\92\B7\40\01\00\00\5F\F2\92\B7\40\01\00\00\5F\80\00\00\00\40\20\00\00\80\00\00\00\40\20\00\00\BF\6F\0E\B6\C0\14\DF\23\BF\6F\0E\B6\C0\14\DF\23\3F\40\00\00\80\00\00\00\3F\40\00\00\80\00\00\00\40\B7\92\F2\5F\00\00\01\40\B7\92\F2\5F\00\00\01", align 1

define hidden void @f209(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <1 x i16>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i16> %v.1, <1 x i16> %v.3, <1 x i32> <i32 0>
  store <1 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows209 = private constant [72 x i8] c"\F6\FF\04\00\F6\FF\9C\A1\51\73\9C\A1\35\17\2A\A9\35\17\00\80\9A\BF\00\80\02\00\04\00\02\00\FF\FF\00\00\FF\FF\FF\F6\00\04\FF\F6\A1\9C\73\51\A1\9C\17\35\A9\2A\17\35\80\00\BF\9A\80\00\00\02\00\04\00\02\FF\FF\00\00\FF\FF", align 1

define hidden void @f210(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i17
  %v.3 = zext i17 %v.2 to i256
  store i256 %v.3, ptr %out, align 32
  ret void
}
@rows210 = private constant [432 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F1\E2\FF\FF\F1\E2\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\00\FE\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\E2\F1\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\E2\F1\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FE\00", align 4

define hidden void @f211(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i64> %v.1, <2 x i64> %v.3, <2 x i32> <i32 1, i32 2>
  %v.5 = trunc <2 x i64> %v.4 to <2 x i16>
  store <2 x i16> %v.5, ptr %out, align 1
  ret void
}
@rows211 = private constant [288 x i8] c"\AD\E0\9D\39\E0\7A\A0\8E\FF\FF\FF\FF\FF\0F\00\00\00\E0\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\00\E0\D6\BC\56\15\E4\19\0A\3B\F7\28\E8\7C\EB\9C\5E\6D\33\91\18\98\BD\70\F9\4A\31\00\0C\BD\07\01\35\EF\F7\28\33\91\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\10\FF\FF\FF\FF\00\00\00\00\05\5A\70\06\34\2F\36\02\30\2C\E2\CA\45\F7\FA\94\00\00\00\00\00\00\00\00\05\5A\30\2C\8E\A0\7A\E0\39\9D\E0\AD\00\00\0F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\00\01\FF\FF\E0\00\3B\0A\19\E4\15\56\BC\D6\6D\5E\9C\EB\7C\E8\28\F7\4A\F9\70\BD\98\18\91\33\EF\35\01\07\BD\0C\00\31\28\F7\91\33\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\01\00\01\10\00\00\00\00\00\FF\FF\FF\FF\02\36\2F\34\06\70\5A\05\94\FA\F7\45\CA\E2\2C\30\00\00\00\00\00\00\00\00\5A\05\2C\30", align 1

define hidden void @f212(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = sub nsw i32 %v.3, %v.1
  %v.5 = add i32 %v.1, %v.4
  %v.6 = and i32 %v.5, %v.4
  store i32 %v.6, ptr %out, align 4
  ret void
}
@rows212 = private constant [144 x i8] c"\4F\60\21\64\FD\FF\FF\FF\AC\9F\DE\9B\01\00\00\00\00\04\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\01\01\00\00\00\01\00\00\8F\D2\99\85\9B\CD\79\A1\08\C9\59\01\00\00\01\00\FF\FF\FF\FF\FF\FF\FE\FF\64\21\60\4F\FF\FF\FF\FD\9B\DE\9F\AC\00\00\00\01\00\00\04\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\01\01\00\00\01\00\85\99\D2\8F\A1\79\CD\9B\01\59\C9\08\00\01\00\00\FF\FF\FF\FF\FF\FE\FF\FF", align 4

define hidden void @f213(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = call i32 @llvm.ssub.sat.i32(i32 %v.1, i32 %v.3)
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows213 = private constant [144 x i8] c"\00\00\00\80\F4\FF\FF\FF\0C\00\00\80\04\9D\42\9F\BB\18\24\4C\00\00\00\80\00\00\00\00\01\00\00\00\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\7F\00\00\00\80\03\00\00\00\01\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\F4\80\00\00\0C\9F\42\9D\04\4C\24\18\BB\80\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\80\00\00\00\00\00\00\03\00\00\00\01\00\00\00\02\00\00\00\00\00\00\00\01\FF\FF\FF\FF", align 4

define hidden void @f214(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i52
  %v.6 = select i1 %v.2, i52 1, i52 %v.5
  %v.7 = sub i52 %v.6, 1
  %v.8 = zext i52 %v.7 to i64
  store i64 %v.8, ptr %out, align 1
  ret void
}
@rows214 = private constant [204 x i8] c"\00\00\01\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\01\35\4D\BE\74\DA\CE\0B\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\0F\00\FE\FF\FF\FF\FF\FF\0F\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\01\00\0B\CE\DA\74\BE\4D\35\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FF\00\0F\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\03\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f215(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = lshr i4 %v.2, 3
  %v.4 = zext i4 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows215 = private constant [24 x i8] c"\0C\01\07\00\04\00\0B\01\00\00\0E\01\0C\01\07\00\04\00\0B\01\00\00\0E\01", align 1

define hidden void @f216(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = call float @llvm.fabs.f32(float %v.1)
  store float %v.2, ptr %out, align 4
  ret void
}
@rows216 = private constant [96 x i8] c"\01\00\80\4B\01\00\80\4B\99\6C\62\4E\99\6C\62\4E\FF\FF\7F\59\FF\FF\7F\59\16\9C\34\43\16\9C\34\43\00\00\80\3F\00\00\80\3F\00\00\98\40\00\00\98\40\4B\80\00\01\4B\80\00\01\4E\62\6C\99\4E\62\6C\99\59\7F\FF\FF\59\7F\FF\FF\43\34\9C\16\43\34\9C\16\3F\80\00\00\3F\80\00\00\40\98\00\00\40\98\00\00", align 4

define hidden void @f217(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x i64>, ptr %v.3, align 8
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <1 x i64> [ <i64 -3>, %arm.5 ], [ %v.4, %entry ]
  store <1 x i64> %v.7, ptr %out, align 8
  ret void
}
@rows217 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\33\C9\44\C2\0C\B9\E3\BE\FD\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\BE\E3\B9\0C\C2\44\C9\33\FF\FF\FF\FF\FF\FF\FF\FD\01\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FD\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FD\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\FF\FF\FF\FF\FF\FF\FF\FD\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\FF\FF\FF\FF\FF\80", align 8

define hidden void @f218(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i64>, ptr %v.3, align 1
  %v.5 = select <2 x i1> %v.2, <2 x i64> %v.4, <2 x i64> <i64 4859997071046413079, i64 4859997071046413079>
  store <2 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows218 = private constant [272 x i8] c"\00\01\FF\FF\FF\03\00\00\00\00\01\00\00\00\01\00\00\00\17\0B\29\35\96\2D\72\43\01\00\00\00\01\00\00\00\00\00\7D\E5\D9\40\46\8C\39\D2\7C\2C\42\F1\6D\86\E5\32\17\0B\29\35\96\2D\72\43\17\0B\29\35\96\2D\72\43\00\00\60\44\0D\D7\9C\6E\F0\2E\05\00\00\00\00\00\00\00\17\0B\29\35\96\2D\72\43\17\0B\29\35\96\2D\72\43\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\17\0B\29\35\96\2D\72\43\17\0B\29\35\96\2D\72\43\00\01\00\00\00\00\03\FF\FF\FF\00\00\00\01\00\00\00\01\43\72\2D\96\35\29\0B\17\00\00\00\01\00\00\00\01\00\00\D2\39\8C\46\40\D9\E5\7D\32\E5\86\6D\F1\42\2C\7C\43\72\2D\96\35\29\0B\17\43\72\2D\96\35\29\0B\17\00\00\2E\F0\6E\9C\D7\0D\44\60\00\00\00\00\00\00\00\05\43\72\2D\96\35\29\0B\17\43\72\2D\96\35\29\0B\17\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\43\72\2D\96\35\29\0B\17\43\72\2D\96\35\29\0B\17", align 1

define hidden void @f219(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = sub i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows219 = private constant [72 x i8] c"\BB\1C\FF\FF\BC\1C\11\65\11\13\00\52\00\00\FF\FF\01\00\FF\7F\FF\FF\00\80\04\00\05\00\FF\FF\FD\FF\FF\7F\FE\7F\1C\BB\FF\FF\1C\BC\65\11\13\11\52\00\00\00\FF\FF\00\01\7F\FF\FF\FF\80\00\00\04\00\05\FF\FF\FF\FD\7F\FF\7F\FE", align 1

define hidden void @f220(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = select <3 x i1> %v.2, <3 x double> <double 3.00, double -2.50, double 2.50>, <3 x double> <double 0.50, double -1.00, double -1.00>
  store <3 x double> %v.3, ptr %out, align 32
  ret void
}
@rows220 = private constant [224 x i8] c"\00\FF\FF\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\04\40\00\FF\00\00\00\00\00\00\00\00\08\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\00\FF\FF\00\00\00\00\00\00\00\08\40\00\00\00\00\00\00\04\C0\00\00\00\00\00\00\F0\BF\00\00\00\FF\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\04\40\00\00\FF\FF\3F\E0\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\40\04\00\00\00\00\00\00\00\FF\00\00\40\08\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\FF\FF\00\40\08\00\00\00\00\00\00\C0\04\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\FF\3F\E0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\40\04\00\00\00\00\00\00\00", align 4

define hidden void @f221(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i16
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows221 = private constant [36 x i8] c"\7F\7F\00\3B\3B\00\80\80\FF\80\80\FF\05\05\00\1F\1F\00\7F\00\7F\3B\00\3B\80\FF\80\80\FF\80\05\00\05\1F\00\1F", align 1

define hidden void @f222(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i25
  %v.3 = sub i25 %v.2, 0
  %v.4 = sext i25 %v.3 to i32
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows222 = private constant [96 x i8] c"\FF\FF\FF\00\FF\FF\FF\00\04\15\AC\00\04\15\AC\00\01\00\00\FF\01\00\00\FF\00\00\00\FF\00\00\00\FF\02\00\00\00\02\00\00\00\F8\FF\FF\FF\F8\FF\FF\FF\00\FF\FF\FF\00\FF\FF\FF\00\AC\15\04\00\AC\15\04\FF\00\00\01\FF\00\00\01\FF\00\00\00\FF\00\00\00\00\00\00\02\00\00\00\02\FF\FF\FF\F8\FF\FF\FF\F8", align 4

define hidden void @f223(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = sext i16 %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  br label %loop.7
loop.7:
  %v.8 = phi i32 [ 0, %entry ], [ %loop.7.next, %loop.7.pass ]
  %v.9 = phi i32 [ %v.2, %entry ], [ %v.11, %loop.7.pass ]
  %v.10 = icmp slt i32 %v.8, %v.6
  br i1 %v.10, label %loop.7.pass, label %loop.7.done
loop.7.pass:
  %v.11 = add i32 %v.9, %v.4
  %loop.7.next = add nsw i32 %v.8, 1
  br label %loop.7
loop.7.done:
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows223 = private constant [192 x i8] c"\40\00\00\00\DD\19\AE\B2\03\00\00\00\D7\4D\0A\18\BC\79\00\00\C5\10\48\0C\01\00\00\00\81\8A\48\0C\00\80\00\00\04\81\63\8E\06\00\00\00\18\86\54\56\F7\FF\00\00\01\00\00\00\08\00\00\00\FF\FF\FF\FF\05\00\00\00\05\00\00\00\02\00\00\00\0F\00\00\00\FA\FF\00\00\01\01\00\00\01\00\00\00\FB\00\00\00\00\40\00\00\B2\AE\19\DD\00\00\00\03\18\0A\4D\D7\79\BC\00\00\0C\48\10\C5\00\00\00\01\0C\48\8A\81\80\00\00\00\8E\63\81\04\00\00\00\06\56\54\86\18\FF\F7\00\00\00\00\00\01\00\00\00\08\FF\FF\FF\FF\00\05\00\00\00\00\00\05\00\00\00\02\00\00\00\0F\FF\FA\00\00\00\00\01\01\00\00\00\01\00\00\00\FB", align 4

define hidden void @f224(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i53>
  %v.3 = xor <1 x i53> %v.2, <i53 -6>
  %v.4 = sext <1 x i53> %v.3 to <1 x i64>
  store <1 x i64> %v.4, ptr %out, align 8
  ret void
}
@rows224 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\D2\82\50\4C\B6\98\F6\FF\28\7D\AF\B3\49\67\09\00\00\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\F9\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\34\B7\D4\14\65\29\06\00\CE\48\2B\EB\9A\D6\F9\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FB\FF\F6\98\B6\4C\50\82\D2\00\09\67\49\B3\AF\7D\28\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\03\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\F8\00\06\29\65\14\D4\B7\34\FF\F9\D6\9A\EB\2B\48\CE", align 8

define hidden void @f225(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = xor <2 x i32> %v.1, %v.3
  %v.5 = call <2 x i32> @llvm.bswap.v2i32(<2 x i32> %v.4)
  %v.6 = trunc <2 x i32> %v.5 to <2 x i16>
  store <2 x i16> %v.6, ptr %out, align 4
  ret void
}
@rows225 = private constant [192 x i8] c"\00\00\00\00\FF\FF\00\00\56\AB\E7\56\01\00\00\00\56\E7\00\00\00\00\00\00\C6\8A\3F\B5\25\79\D1\69\2F\FE\76\FC\E4\70\7F\E9\49\49\80\AE\00\00\00\00\0B\00\00\00\1C\F1\56\66\01\00\00\00\01\00\00\00\00\00\66\56\00\00\00\00\01\00\00\00\01\00\00\00\F4\FF\FF\FF\00\00\00\80\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\FF\FF\56\E7\AB\56\00\00\00\01\E7\56\00\00\00\00\00\00\B5\3F\8A\C6\69\D1\79\25\FC\76\FE\2F\E9\7F\70\E4\49\49\AE\80\00\00\00\00\00\00\00\0B\66\56\F1\1C\00\00\00\01\00\00\00\01\00\00\56\66\00\00\00\00\00\00\00\01\00\00\00\01\FF\FF\FF\F4\80\00\00\00\FF\FF\00\80\00\00\00\00", align 8

define hidden void @f226(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i61
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i61
  %v.6 = add nuw i61 %v.2, %v.5
  %v.7 = sext i61 %v.6 to i64
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows226 = private constant [192 x i8] c"\81\00\00\00\00\00\00\00\A9\41\D1\BB\C4\2A\1E\04\2A\42\D1\BB\C4\2A\1E\04\00\01\00\00\00\00\00\00\B3\78\E5\B5\C2\4A\60\06\B3\79\E5\B5\C2\4A\60\06\02\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\04\1E\2A\C4\BB\D1\41\A9\04\1E\2A\C4\BB\D1\42\2A\00\00\00\00\00\00\01\00\06\60\4A\C2\B5\E5\78\B3\06\60\4A\C2\B5\E5\79\B3\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\09", align 8

define hidden void @f227(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i33
  %v.3 = call i33 @llvm.smax.i33(i33 %v.2, i33 2)
  %v.4 = call { i33, i1 } @llvm.umul.with.overflow.i33(i33 %v.3, i33 2)
  %v.5 = extractvalue { i33, i1 } %v.4, 0
  %v.6 = sext i33 %v.5 to i64
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows227 = private constant [192 x i8] c"\FF\00\00\00\00\00\00\00\FE\01\00\00\00\00\00\00\EC\11\03\08\00\00\00\00\D8\23\06\10\00\00\00\00\01\00\00\00\FF\FF\FF\FF\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\01\FE\00\00\00\00\08\03\11\EC\00\00\00\00\10\06\23\D8\FF\FF\FF\FF\00\00\00\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\10", align 8

define hidden void @f228(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i8 %v.4, i8 127
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows228 = private constant [36 x i8] c"\FF\7F\7F\FF\20\20\FF\7F\7F\00\FB\7F\00\06\7F\FF\86\86\FF\7F\7F\FF\20\20\FF\7F\7F\00\FB\7F\00\06\7F\FF\86\86", align 1

define hidden void @f229(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load volatile i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile i16, ptr %v.5, align 2
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows229 = private constant [96 x i8] c"\01\00\01\01\00\80\01\01\01\00\F9\98\9D\D3\F9\98\01\00\B8\F5\FC\FF\B8\F5\01\00\01\80\FF\7F\01\80\00\00\05\00\00\00\00\00\00\00\FF\BF\00\00\00\00\01\00\01\01\80\00\01\01\01\00\98\F9\D3\9D\98\F9\01\00\F5\B8\FF\FC\F5\B8\01\00\80\01\7F\FF\80\01\00\00\00\05\00\00\00\00\00\00\BF\FF\00\00\00\00", align 2

define hidden void @f230(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = zext i1 %v.2 to i64
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows230 = private constant [108 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\01\00\00\00\00\00\00\00\FF\01\00\00\00\00\00\00\00\FF\01\00\00\00\00\00\00\00\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\01", align 1

define hidden void @f231(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  store <2 x i32> %v.1, ptr %scratch, align 64
  %v.2 = getelementptr i8, ptr %scratch, i32 4
  %v.3 = load <4 x i8>, ptr %v.2, align 1
  store <4 x i8> %v.3, ptr %out, align 4
  ret void
}
@rows231 = private constant [96 x i8] c"\9E\B5\DA\A2\00\00\FF\FF\00\00\FF\FF\FF\FF\00\00\8A\55\24\8B\6F\32\53\75\6F\32\53\75\75\53\32\6F\01\04\00\00\50\CC\43\82\50\CC\43\82\82\43\CC\50\A2\DA\B5\9E\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\8B\24\55\8A\75\53\32\6F\6F\32\53\75\75\53\32\6F\00\00\04\01\82\43\CC\50\50\CC\43\82\82\43\CC\50", align 8

define hidden void @f232(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = sub i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows232 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\7F\1C\49\8B\AC\C1\59\FE\11\55\B7\26\F3\04\6D\1A\5B\C7\91\64\B9\BC\EC\E3\B6\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\80\01\00\00\00\20\00\00\00\FF\FF\FF\FF\DF\FF\FF\7F\05\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FE\FF\FF\01\00\00\00\00\01\00\80\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FE\11\FE\59\C1\AC\8B\49\1C\5B\1A\6D\04\F3\26\B7\55\B6\E3\EC\BC\B9\64\91\C7\FF\FF\FF\FF\FF\FF\FF\FE\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\20\00\00\00\01\7F\FF\FF\DF\FF\FF\FF\FF\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FE\80\00\00\00\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\80\00\01\00\00\00\00\01", align 8

define hidden void @f233(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i16
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows233 = private constant [96 x i8] c"\01\00\00\00\01\00\00\00\AD\BD\8B\36\AD\BD\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\01\00\01\00\00\36\8B\BD\AD\BD\AD\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00", align 4

define hidden void @f234(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = and i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows234 = private constant [144 x i8] c"\FF\FF\FF\FF\91\31\D0\CE\91\31\D0\CE\5B\E0\E1\4A\A6\4F\D5\E4\02\40\C1\40\00\00\40\00\00\00\00\80\00\00\00\00\AC\B8\61\35\00\00\00\00\00\00\00\00\04\00\00\00\05\00\00\00\04\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\FF\FF\FF\FF\CE\D0\31\91\CE\D0\31\91\4A\E1\E0\5B\E4\D5\4F\A6\40\C1\40\02\00\40\00\00\80\00\00\00\00\00\00\00\35\61\B8\AC\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\05\00\00\00\04\00\00\00\00\00\00\01\00\00\00\00\00", align 4

define hidden void @f235(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = sub i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows235 = private constant [144 x i8] c"\FF\FF\FF\7F\F6\FF\FF\FF\09\00\00\80\4B\00\7E\2C\A5\8A\D9\1B\A6\75\A4\10\7F\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\FF\E8\A2\C9\95\0B\00\00\00\DD\A2\C9\95\07\00\00\00\00\00\00\00\07\00\00\00\FC\FF\FF\FF\01\00\00\00\FB\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\F6\80\00\00\09\2C\7E\00\4B\1B\D9\8A\A5\10\A4\75\A6\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\80\95\C9\A2\E8\00\00\00\0B\95\C9\A2\DD\00\00\00\07\00\00\00\00\00\00\00\07\FF\FF\FF\FC\00\00\00\01\FF\FF\FF\FB", align 1

define hidden void @f236(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = freeze <2 x i16> <i16 20433, i16 20433>
  %v.2 = call i16 @llvm.vector.reduce.add.v2i16(<2 x i16> %v.1)
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows236 = private constant [16 x i8] c"\A2\9F\A2\9F\A2\9F\A2\9F\9F\A2\9F\A2\9F\A2\9F\A2", align 1

define hidden void @f237(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = sub i8 %v.1, -111
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows237 = private constant [24 x i8] c"\FF\6E\0B\7A\09\78\7F\EE\03\72\1A\89\FF\6E\0B\7A\09\78\7F\EE\03\72\1A\89", align 1

define hidden void @f238(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load volatile double, ptr %v.5, align 8
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi double [ %v.4, %arm.7 ], [ %v.6, %entry ]
  store double %v.9, ptr %out, align 8
  ret void
}
@rows238 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\00\00\D3\74\99\87\BA\0C\7F\40\FE\C3\FF\8D\D1\F3\36\41\FE\C3\FF\8D\D1\F3\36\41\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\EF\3F\00\00\00\00\00\00\F0\7F\FF\FF\FF\FF\FF\FF\EF\3F\00\00\00\00\00\00\00\00\01\00\00\00\00\00\F0\C0\E3\AA\EA\DE\00\E7\22\C0\E3\AA\EA\DE\00\E7\22\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\12\C0\FF\FF\FF\FF\FF\FF\2F\43\00\00\00\00\00\00\12\C0\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\7F\0C\BA\87\99\74\D3\41\36\F3\D1\8D\FF\C3\FE\41\36\F3\D1\8D\FF\C3\FE\FF\00\00\00\00\00\00\00\3F\EF\FF\FF\FF\FF\FF\FF\7F\F0\00\00\00\00\00\00\3F\EF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\C0\F0\00\00\00\00\00\01\C0\22\E7\00\DE\EA\AA\E3\C0\22\E7\00\DE\EA\AA\E3\00\00\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\C0\12\00\00\00\00\00\00\43\2F\FF\FF\FF\FF\FF\FF\C0\12\00\00\00\00\00\00", align 8

define hidden void @f239(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  store volatile float %v.1, ptr %scratch, align 64
  %v.2 = load volatile float, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %scratch, i32 256
  store volatile float %v.2, ptr %v.3, align 64
  %v.4 = load volatile float, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load float, ptr %v.5, align 1
  %v.7 = fmul float %v.4, %v.6
  store float %v.7, ptr %out, align 1
  ret void
}
@rows239 = private constant [144 x i8] c"\CF\16\63\43\CB\9F\7D\C3\4A\FB\60\C7\11\2D\04\41\E3\07\18\4E\A9\FD\9C\4F\00\00\30\40\00\00\80\7F\00\00\80\7F\00\00\80\BF\00\00\80\3F\00\00\80\BF\00\00\00\40\00\00\00\C0\00\00\80\C0\00\00\80\BF\00\00\00\00\00\00\00\80\43\63\16\CF\C3\7D\9F\CB\C7\60\FB\4A\41\04\2D\11\4E\18\07\E3\4F\9C\FD\A9\40\30\00\00\7F\80\00\00\7F\80\00\00\BF\80\00\00\3F\80\00\00\BF\80\00\00\40\00\00\00\C0\00\00\00\C0\80\00\00\BF\80\00\00\00\00\00\00\80\00\00\00", align 1

define hidden void @f240(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = lshr i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows240 = private constant [144 x i8] c"\01\00\00\00\17\00\00\00\00\00\00\00\D8\8A\12\D6\12\00\00\00\84\35\00\00\FF\7F\00\00\1F\00\00\00\00\00\00\00\00\00\00\80\06\00\00\00\00\00\00\02\06\00\00\00\1F\00\00\00\00\00\00\00\FF\FF\FF\7F\02\00\00\00\FF\FF\FF\1F\00\00\00\01\00\00\00\17\00\00\00\00\D6\12\8A\D8\00\00\00\12\00\00\35\84\00\00\7F\FF\00\00\00\1F\00\00\00\00\80\00\00\00\00\00\00\06\02\00\00\00\00\00\00\06\00\00\00\1F\00\00\00\00\7F\FF\FF\FF\00\00\00\02\1F\FF\FF\FF", align 4

define hidden void @f241(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i8 -1, i8 %v.4
  %v.6 = and i8 %v.5, -1
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows241 = private constant [36 x i8] c"\FF\00\FF\FF\D9\FF\00\FF\FF\FF\01\FF\FF\07\FF\00\FF\FF\FF\00\FF\FF\D9\FF\00\FF\FF\FF\01\FF\FF\07\FF\00\FF\FF", align 1

define hidden void @f242(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 1
  %v.2 = call i64 @llvm.vector.reduce.xor.v4i64(<4 x i64> %v.1)
  %v.3 = shl i64 %v.2, 63
  store i64 %v.3, ptr %out, align 1
  ret void
}
@rows242 = private constant [240 x i8] c"\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\02\2F\63\04\04\90\5A\3A\03\49\1E\89\49\DB\77\2E\A5\E3\F5\63\BE\51\20\90\7E\E0\50\B5\86\A5\67\4B\00\00\00\00\00\00\00\00\01\00\00\10\00\00\00\00\FF\FF\3F\00\00\00\00\00\01\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\3A\5A\90\04\04\63\2F\02\2E\77\DB\49\89\1E\49\03\90\20\51\BE\63\F5\E3\A5\4B\67\A5\86\B5\50\E0\7E\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\01\00\00\00\00\00\3F\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\00\80\00\00\00\00\00\00\00", align 1

define hidden void @f243(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  store volatile i8 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i8, ptr %scratch, align 1
  %v.3 = zext i8 %v.2 to i64
  store i64 %v.3, ptr %out, align 1
  ret void
}
@rows243 = private constant [108 x i8] c"\FF\FF\00\00\00\00\00\00\00\A6\A6\00\00\00\00\00\00\00\F6\F6\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\07\07\00\00\00\00\00\00\00\81\81\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\FF\A6\00\00\00\00\00\00\00\A6\F6\00\00\00\00\00\00\00\F6\FF\00\00\00\00\00\00\00\FF\07\00\00\00\00\00\00\00\07\81\00\00\00\00\00\00\00\81", align 1

define hidden void @f244(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x i32>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i32> %v.1, <1 x i32> %v.3, <2 x i32> <i32 0, i32 1>
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load <2 x i32>, ptr %v.5, align 1
  %v.7 = shufflevector <2 x i32> %v.4, <2 x i32> %v.6, <2 x i32> <i32 1, i32 2>
  store <2 x i32> %v.7, ptr %out, align 1
  ret void
}
@rows244 = private constant [192 x i8] c"\03\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\01\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\41\50\08\04\B6\CA\E3\36\9B\A3\E3\13\5E\CB\63\AA\B6\CA\E3\36\9B\A3\E3\13\0F\DA\77\66\00\00\00\00\00\00\00\20\F5\FF\FF\FF\00\00\00\00\00\00\00\20\FC\FF\FF\FF\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\03\FF\FF\C0\00\FF\FF\FF\FF\00\00\00\01\FF\FF\C0\00\FF\FF\FF\FF\04\08\50\41\36\E3\CA\B6\13\E3\A3\9B\AA\63\CB\5E\36\E3\CA\B6\13\E3\A3\9B\66\77\DA\0F\00\00\00\00\20\00\00\00\FF\FF\FF\F5\00\00\00\00\20\00\00\00\FF\FF\FF\FC\80\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00", align 1

define hidden void @f245(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i26
  %v.3 = zext i26 %v.2 to i32
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows245 = private constant [192 x i8] c"\FD\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\03\00\00\00\00\06\B3\BA\D7\F5\75\11\09\06\B3\BA\03\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\49\C5\0E\FB\7C\31\1C\9A\49\C5\0E\03\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FD\03\FF\FF\FD\00\00\00\00\09\11\75\F5\D7\BA\B3\06\03\BA\B3\06\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\05\00\00\00\00\9A\1C\31\7C\FB\0E\C5\49\03\0E\C5\49\00\00\00\00", align 8

define hidden void @f246(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = call <4 x i32> @llvm.cttz.v4i32(<4 x i32> %v.1, i1 false)
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows246 = private constant [192 x i8] c"\00\00\02\00\FF\FF\FF\7F\FF\FF\FF\0F\00\00\00\80\11\00\00\00\00\00\00\00\00\00\00\00\1F\00\00\00\41\9D\47\C9\EC\09\38\B9\7C\D6\B7\D2\67\9E\16\68\00\00\00\00\02\00\00\00\02\00\00\00\00\00\00\00\87\46\52\C1\00\00\00\80\FF\FF\FF\7F\00\00\00\80\00\00\00\00\1F\00\00\00\00\00\00\00\1F\00\00\00\00\02\00\00\7F\FF\FF\FF\0F\FF\FF\FF\80\00\00\00\00\00\00\11\00\00\00\00\00\00\00\00\00\00\00\1F\C9\47\9D\41\B9\38\09\EC\D2\B7\D6\7C\68\16\9E\67\00\00\00\00\00\00\00\02\00\00\00\02\00\00\00\00\C1\52\46\87\80\00\00\00\7F\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\1F\00\00\00\00\00\00\00\1F", align 16

define hidden void @f247(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = lshr i3 %v.2, 0
  %v.4 = zext i3 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows247 = private constant [24 x i8] c"\03\03\00\00\04\04\02\02\04\04\04\04\03\03\00\00\04\04\02\02\04\04\04\04", align 1

define hidden void @f248(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = call i1 @llvm.vector.reduce.add.v4i1(<4 x i1> %v.2)
  %v.4 = zext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows248 = private constant [48 x i8] c"\00\01\00\01\00\00\00\00\00\00\01\01\00\00\00\00\01\00\00\01\00\00\00\00\00\01\00\01\00\00\00\00\00\00\01\01\00\00\00\00\01\00\00\01\00\00\00\00", align 4

define hidden void @f249(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile double, ptr %in, align 8
  %v.2 = fmul double %v.1, %v.1
  store double %v.2, ptr %out, align 8
  ret void
}
@rows249 = private constant [192 x i8] c"\00\00\00\00\00\00\10\40\00\00\00\00\00\00\30\40\E1\EA\52\BC\96\70\29\40\49\DD\2D\A8\77\39\64\40\00\00\00\00\00\00\60\40\00\00\00\00\00\00\D0\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\3F\01\00\00\00\00\00\60\C0\02\00\00\00\00\00\D0\40\40\10\00\00\00\00\00\00\40\30\00\00\00\00\00\00\40\29\70\96\BC\52\EA\E1\40\64\39\77\A8\2D\DD\49\40\60\00\00\00\00\00\00\40\D0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\60\00\00\00\00\00\01\40\D0\00\00\00\00\00\02", align 8

define hidden void @f250(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = and <2 x i32> %v.1, <i32 6, i32 6>
  store <2 x i32> %v.2, ptr %out, align 8
  ret void
}
@rows250 = private constant [128 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\06\00\00\00\06\00\00\00\6F\89\72\A4\C4\3D\0E\AF\06\00\00\00\04\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\01\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\06\00\00\00\06\A4\72\89\6F\AF\0E\3D\C4\00\00\00\06\00\00\00\04\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00", align 8

define hidden void @f251(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 4
  %v.2 = fadd float %v.1, bitcast (i32 1501560832 to float)
  store volatile float %v.2, ptr %scratch, align 64
  %v.3 = load volatile float, ptr %scratch, align 1
  store float %v.3, ptr %out, align 4
  ret void
}
@rows251 = private constant [96 x i8] c"\63\80\59\C3\00\00\80\59\58\51\5A\41\00\00\80\59\00\00\80\3F\00\00\80\59\C3\D2\6E\C3\00\00\80\59\00\00\40\40\00\00\80\59\4F\EC\27\C3\00\00\80\59\C3\59\80\63\59\80\00\00\41\5A\51\58\59\80\00\00\3F\80\00\00\59\80\00\00\C3\6E\D2\C3\59\80\00\00\40\40\00\00\59\80\00\00\C3\27\EC\4F\59\80\00\00", align 4

define hidden void @f252(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = select <1 x i1> %v.2, <1 x i1> %v.2, <1 x i1> %v.5
  %v.7 = icmp ule <1 x i1> %v.6, <i1 true>
  %v.8 = zext <1 x i1> %v.7 to <1 x i8>
  store <1 x i8> %v.8, ptr %out, align 1
  ret void
}
@rows252 = private constant [36 x i8] c"\01\00\01\00\00\01\01\01\01\00\00\01\01\01\01\00\00\01\01\00\01\00\00\01\01\01\01\00\00\01\01\01\01\00\00\01", align 1

define hidden void @f253(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i1 false, i1 true
  %v.4 = select i1 %v.3, float 32768.00, float 3.50
  store float %v.4, ptr %out, align 1
  ret void
}
@rows253 = private constant [60 x i8] c"\00\00\00\00\47\00\00\00\00\47\00\00\00\00\47\01\00\00\60\40\01\00\00\60\40\01\00\00\60\40\00\47\00\00\00\00\47\00\00\00\00\47\00\00\00\01\40\60\00\00\01\40\60\00\00\01\40\60\00\00", align 1

define hidden void @f254(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = xor i32 %v.1, 0
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows254 = private constant [96 x i8] c"\7F\B1\C6\20\7F\B1\C6\20\93\04\ED\EE\93\04\ED\EE\7F\00\00\00\7F\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\08\20\C6\B1\7F\20\C6\B1\7F\EE\ED\04\93\EE\ED\04\93\00\00\00\7F\00\00\00\7F\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\08\00\00\00\08\00\00\00", align 4

define hidden void @f255(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sub nuw i8 %v.1, %v.1
  %v.3 = xor i8 %v.2, %v.1
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows255 = private constant [24 x i8] c"\03\03\5B\5B\7F\7F\22\22\03\03\7F\7F\03\03\5B\5B\7F\7F\22\22\03\03\7F\7F", align 1

define hidden void @f256(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i4>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i4>
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <2 x i8>, ptr %v.6, align 1
  %v.8 = trunc <2 x i8> %v.7 to <2 x i4>
  %v.9 = shl <2 x i4> %v.5, %v.8
  %v.10 = icmp ne <2 x i4> %v.2, %v.9
  %v.11 = urem <2 x i1> %v.10, <i1 true, i1 true>
  %v.12 = sext <2 x i1> %v.11 to <2 x i8>
  store <2 x i8> %v.12, ptr %out, align 1
  ret void
}
@rows256 = private constant [64 x i8] c"\F8\07\00\F8\03\03\00\00\04\FD\00\FC\03\03\00\00\F8\01\FB\07\01\03\00\00\01\F8\FE\01\01\03\00\00\F8\07\00\F8\03\03\00\00\04\FD\00\FC\03\03\00\00\F8\01\FB\07\01\03\00\00\01\F8\FE\01\01\03\00\00", align 1

define hidden void @f257(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = freeze i32 %v.1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  %v.5 = bitcast <2 x i16> %v.4 to i32
  store i32 %v.2, ptr %out, align 4
  %v.6 = getelementptr i8, ptr %out, i32 4
  store i32 %v.5, ptr %v.6, align 1
  ret void
}
@rows257 = private constant [192 x i8] c"\04\00\00\00\00\80\01\00\04\00\00\00\00\80\01\00\04\00\00\00\01\00\00\80\05\A7\31\36\17\0C\55\A9\05\A7\31\36\17\0C\55\A9\05\A7\31\36\55\A9\17\0C\FF\FF\FF\FF\FA\FF\41\00\FF\FF\FF\FF\FA\FF\41\00\FF\FF\FF\FF\41\00\FA\FF\31\4C\AB\D2\FE\FF\20\00\31\4C\AB\D2\FE\FF\20\00\31\4C\AB\D2\20\00\FE\FF\00\00\00\04\80\00\00\01\00\00\00\04\00\01\80\00\00\00\00\04\80\00\00\01\36\31\A7\05\0C\17\A9\55\36\31\A7\05\A9\55\0C\17\36\31\A7\05\0C\17\A9\55\FF\FF\FF\FF\FF\FA\00\41\FF\FF\FF\FF\00\41\FF\FA\FF\FF\FF\FF\FF\FA\00\41\D2\AB\4C\31\FF\FE\00\20\D2\AB\4C\31\00\20\FF\FE\D2\AB\4C\31\FF\FE\00\20", align 4

define hidden void @f258(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = trunc i128 %v.1 to i84
  %v.3 = bitcast i84 %v.2 to <2 x i42>
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load <2 x i64>, ptr %v.4, align 1
  %v.6 = trunc <2 x i64> %v.5 to <2 x i42>
  %v.7 = shufflevector <2 x i42> %v.3, <2 x i42> %v.6, <2 x i32> <i32 0, i32 2>
  %v.8 = zext <2 x i42> %v.7 to <2 x i64>
  store <2 x i64> %v.8, ptr %out, align 1
  ret void
}
@rows258 = private constant [512 x i8] c"\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\50\68\E9\73\BD\03\00\00\00\00\FF\FF\FF\03\00\00\08\00\00\00\00\00\00\00\50\68\E9\73\BD\03\00\00\00\00\00\00\00\00\00\00\50\68\E9\73\BD\03\00\00\51\A9\A3\CB\F9\48\AA\8A\2B\77\0F\00\00\00\00\00\B7\F9\14\B9\54\02\00\00\E0\27\70\AD\52\00\00\00\51\A9\A3\CB\F9\00\00\00\B7\F9\14\B9\54\02\00\00\92\AA\E2\CA\DD\03\00\00\B7\F9\14\B9\54\02\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\01\00\00\00\00\02\00\00\F9\FF\FF\FF\FF\03\00\00\FF\FF\FF\FF\FF\03\00\00\01\00\00\00\00\02\00\00\FF\FF\FF\FF\FF\01\00\00\01\00\00\00\00\02\00\00\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\03\00\00\00\00\00\00\00\02\00\00\FF\FF\FF\FF\01\00\00\00\FF\FE\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\03\BD\73\E9\68\50\00\00\03\FF\FF\FF\00\00\00\00\00\00\00\00\00\08\00\00\03\BD\73\E9\68\50\00\00\00\00\00\00\00\00\00\00\03\BD\73\E9\68\50\00\00\00\00\00\0F\77\2B\8A\AA\48\F9\CB\A3\A9\51\00\00\02\54\B9\14\F9\B7\00\00\00\52\AD\70\27\E0\00\00\00\F9\CB\A3\A9\51\00\00\02\54\B9\14\F9\B7\00\00\03\DD\CA\E2\AA\92\00\00\02\54\B9\14\F9\B7\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\02\00\00\00\00\01\00\00\03\FF\FF\FF\FF\F9\00\00\03\FF\FF\FF\FF\FF\00\00\02\00\00\00\00\01\00\00\01\FF\FF\FF\FF\FF\00\00\02\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\00\00\03\FF\FF\FF\FE\FF\00\00\02\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\00\00\03\FF\FF\FF\FE\FF\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FE\FF", align 1

define hidden void @f259(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i17
  %v.6 = select i1 %v.2, i17 -256, i17 %v.5
  %v.7 = sext i17 %v.6 to i32
  store i32 %v.7, ptr %out, align 1
  ret void
}
@rows259 = private constant [108 x i8] c"\00\01\00\00\00\01\00\00\00\00\F7\04\FF\FF\F7\04\FF\FF\00\01\00\00\00\01\00\00\00\FF\01\00\00\00\00\FF\FF\FF\FF\02\00\00\00\00\FF\FF\FF\00\00\80\FF\FF\00\80\FF\FF\00\00\00\00\01\00\00\00\01\00\FF\FF\04\F7\FF\FF\04\F7\00\00\00\00\01\00\00\00\01\FF\00\00\00\01\FF\FF\FF\00\FF\00\00\00\02\FF\FF\FF\00\00\FF\FF\80\00\FF\FF\80\00", align 1

define hidden void @f260(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = icmp ne i8 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load <1 x i8>, ptr %v.5, align 1
  br i1 %v.4, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <1 x i8> [ %v.6, %arm.7 ], [ <i8 -2>, %entry ]
  store <1 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows260 = private constant [48 x i8] c"\81\63\FE\FE\6B\B2\52\52\FF\F4\01\01\01\F6\40\40\04\07\04\04\00\01\F5\F5\81\63\FE\FE\6B\B2\52\52\FF\F4\01\01\01\F6\40\40\04\07\04\04\00\01\F5\F5", align 1

define hidden void @f261(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = call i64 @llvm.vector.reduce.smin.v2i64(<2 x i64> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load volatile i64, ptr %v.3, align 8
  %v.5 = add i64 %v.2, %v.4
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows261 = private constant [256 x i8] c"\00\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\4D\87\03\F1\FA\25\ED\68\1E\33\B5\B8\25\1F\84\38\ED\CB\59\6E\AE\07\48\86\0B\FF\0E\27\D4\26\CC\BE\8C\3A\FA\A7\93\69\50\CC\00\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\82\3A\FA\A7\93\69\50\CC\00\00\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\E1\92\62\94\D3\F8\3F\E6\E1\92\61\94\D3\F8\3F\E6\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\FF\FF\68\ED\25\FA\F1\03\87\4D\38\84\1F\25\B8\B5\33\1E\86\48\07\AE\6E\59\CB\ED\BE\CC\26\D4\27\0E\FF\0B\CC\50\69\93\A7\FA\3A\8C\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F6\CC\50\69\93\A7\FA\3A\82\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\01\E6\3F\F8\D3\94\62\92\E1\E6\3F\F8\D3\94\61\92\E1", align 16

define hidden void @f262(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call i32 @llvm.abs.i32(i32 %v.1, i1 true)
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows262 = private constant [96 x i8] c"\12\2C\81\86\EE\D3\7E\79\C7\6C\91\2A\C7\6C\91\2A\FE\FF\FF\FF\02\00\00\00\06\00\00\00\06\00\00\00\06\00\00\00\06\00\00\00\D3\70\05\04\D3\70\05\04\86\81\2C\12\79\7E\D3\EE\2A\91\6C\C7\2A\91\6C\C7\FF\FF\FF\FE\00\00\00\02\00\00\00\06\00\00\00\06\00\00\00\06\00\00\00\06\04\05\70\D3\04\05\70\D3", align 4

define hidden void @f263(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = call i9 @llvm.fptoui.sat.i9.f32(float %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = trunc i16 %v.4 to i9
  %v.6 = add i9 %v.2, %v.5
  %v.7 = lshr exact i9 %v.6, 7
  %v.8 = sext i9 %v.7 to i16
  store i16 %v.8, ptr %out, align 1
  ret void
}
@rows263 = private constant [48 x i8] c"\DF\03\08\C3\00\FF\02\00\00\00\80\3F\FF\00\02\00\00\00\80\3F\FF\00\02\00\C3\08\03\DF\FF\00\00\02\3F\80\00\00\00\FF\00\02\3F\80\00\00\00\FF\00\02", align 1

define hidden void @f264(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = ashr exact <2 x i64> %v.1, %v.3
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows264 = private constant [96 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\21\00\00\00\00\00\00\00\3D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\21\00\00\00\00\00\00\00\3D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f265(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = xor i4 %v.2, %v.5
  %v.7 = call i4 @llvm.fshl.i4(i4 %v.6, i4 3, i4 -2)
  %v.8 = getelementptr i8, ptr %in, i32 2
  %v.9 = load i8, ptr %v.8, align 1
  %v.10 = trunc i8 %v.9 to i4
  %v.11 = or i4 %v.7, %v.10
  %v.12 = sext i4 %v.11 to i8
  store i8 %v.12, ptr %out, align 1
  ret void
}
@rows265 = private constant [48 x i8] c"\07\05\01\F9\04\02\FD\FD\F8\F9\FE\FE\03\03\FF\FF\06\06\04\04\FC\07\01\FD\07\05\01\F9\04\02\FD\FD\F8\F9\FE\FE\03\03\FF\FF\06\06\04\04\FC\07\01\FD", align 1

define hidden void @f266(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 1
  %v.4 = and <2 x i32> %v.1, %v.3
  %v.5 = mul <2 x i32> %v.4, %v.1
  store <2 x i32> %v.5, ptr %out, align 1
  ret void
}
@rows266 = private constant [192 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\FC\F2\26\21\E3\F7\BC\71\B3\52\F5\60\98\D2\10\00\84\F5\2D\20\E4\9E\F1\FF\FF\FF\FF\00\00\00\80\04\00\00\00\07\00\00\00\FC\FF\FF\FF\00\00\00\00\22\4E\A2\9E\08\00\00\00\C7\8D\02\39\00\00\00\80\44\34\32\A5\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\26\F2\FC\20\BC\F7\E3\21\F5\52\B3\71\10\D2\98\60\2D\F5\84\00\F1\9E\E4\20\FF\FF\FF\FF\80\00\00\00\00\00\00\04\00\00\00\07\FF\FF\FF\FC\00\00\00\00\9E\A2\4E\22\00\00\00\08\39\02\8D\C7\80\00\00\00\A5\32\34\44\00\00\00\00", align 1

define hidden void @f267(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = icmp ne <2 x i32> %v.1, <i32 2, i32 3>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = getelementptr i8, ptr %in, i32 10
  %v.7 = load <2 x i8>, ptr %v.6, align 2
  %v.8 = trunc <2 x i8> %v.7 to <2 x i1>
  %v.9 = select <2 x i1> %v.2, <2 x i1> %v.5, <2 x i1> %v.8
  %v.10 = sext <2 x i1> %v.9 to <2 x i8>
  store <2 x i8> %v.10, ptr %out, align 2
  ret void
}
@rows267 = private constant [128 x i8] c"\00\FC\FF\FF\FD\FF\FF\FF\00\FF\FF\FF\00\FF\00\00\CB\01\D5\78\E0\76\43\D9\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\01\01\02\00\00\FF\FF\FF\00\FF\FF\00\00\7F\FF\FF\FF\00\00\00\00\FF\FF\00\00\FF\FF\00\00\FF\FF\FC\00\FF\FF\FF\FD\00\FF\FF\FF\00\FF\00\00\78\D5\01\CB\D9\43\76\E0\FF\FF\FF\FF\FF\FF\00\00\01\FF\FF\FF\00\00\02\01\FF\FF\FF\00\FF\FF\00\00\FF\FF\FF\7F\00\00\00\00\FF\FF\00\00\FF\FF\00\00", align 8

define hidden void @f268(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i17
  %v.6 = select i1 %v.2, i17 -2, i17 %v.5
  %v.7 = zext i17 %v.6 to i32
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows268 = private constant [144 x i8] c"\01\00\00\00\00\00\01\00\FE\FF\01\00\01\00\00\00\33\CC\01\00\FE\FF\01\00\01\00\00\00\FF\FF\00\00\FE\FF\01\00\01\00\00\00\80\FF\01\00\FE\FF\01\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\FA\FF\01\00\FA\FF\01\00\01\00\00\00\00\01\00\00\00\01\FF\FE\01\00\00\00\00\01\CC\33\00\01\FF\FE\01\00\00\00\00\00\FF\FF\00\01\FF\FE\01\00\00\00\00\01\FF\80\00\01\FF\FE\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\01\FF\FA\00\01\FF\FA", align 4

define hidden void @f269(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = call <4 x i8> @llvm.uadd.sat.v4i8(<4 x i8> %v.1, <4 x i8> <i8 2, i8 2, i8 2, i8 2>)
  store <4 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows269 = private constant [48 x i8] c"\2C\00\80\52\2E\02\82\54\38\7C\C6\58\3A\7E\C8\5A\80\7F\80\02\82\81\82\04\2C\00\80\52\2E\02\82\54\38\7C\C6\58\3A\7E\C8\5A\80\7F\80\02\82\81\82\04", align 1

define hidden void @f270(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i49
  %v.3 = call i49 @llvm.ctlz.i49(i49 %v.2, i1 true)
  %v.4 = sext i49 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows270 = private constant [192 x i8] c"\FF\F7\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\DD\C5\23\31\36\B7\FF\FF\00\00\00\00\00\00\00\00\3C\D1\7E\0C\1F\98\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\2F\00\00\00\00\00\00\00\01\00\00\00\10\00\00\00\0C\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\F7\FF\00\00\00\00\00\00\00\00\FF\FF\B7\36\31\23\C5\DD\00\00\00\00\00\00\00\00\00\00\98\1F\0C\7E\D1\3C\00\00\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\2F\00\00\00\10\00\00\00\01\00\00\00\00\00\00\00\0C", align 8

define hidden void @f271(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = call <1 x i32> @llvm.ctpop.v1i32(<1 x i32> %v.1)
  store <1 x i32> %v.2, ptr %out, align 4
  ret void
}
@rows271 = private constant [96 x i8] c"\FF\FF\FE\FF\1F\00\00\00\03\1E\F3\AC\10\00\00\00\00\00\FE\FF\0F\00\00\00\00\00\00\80\01\00\00\00\04\00\00\00\01\00\00\00\F9\0F\8A\09\0F\00\00\00\FF\FE\FF\FF\00\00\00\1F\AC\F3\1E\03\00\00\00\10\FF\FE\00\00\00\00\00\0F\80\00\00\00\00\00\00\01\00\00\00\04\00\00\00\01\09\8A\0F\F9\00\00\00\0F", align 4

define hidden void @f272(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  store <2 x float> %v.1, ptr %scratch, align 64
  %v.2 = getelementptr i8, ptr %scratch, i32 1
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  store <2 x i8> %v.3, ptr %out, align 2
  ret void
}
@rows272 = private constant [128 x i8] c"\00\00\80\BF\FF\FF\7F\CB\00\80\80\00\00\00\00\00\E4\58\AD\40\FB\AB\5C\CE\58\AD\AD\58\00\00\00\00\73\9C\A3\42\00\00\00\3F\9C\A3\A3\9C\00\00\00\00\00\00\C0\3F\00\00\80\3F\00\C0\C0\00\00\00\00\00\BF\80\00\00\CB\7F\FF\FF\00\80\80\00\00\00\00\00\40\AD\58\E4\CE\5C\AB\FB\58\AD\AD\58\00\00\00\00\42\A3\9C\73\3F\00\00\00\9C\A3\A3\9C\00\00\00\00\3F\C0\00\00\3F\80\00\00\00\C0\C0\00\00\00\00\00", align 8

define hidden void @f273(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fneg double %v.1
  store double %v.2, ptr %out, align 8
  ret void
}
@rows273 = private constant [192 x i8] c"\92\AB\1D\A8\01\8C\3E\40\92\AB\1D\A8\01\8C\3E\C0\A9\95\F3\0C\91\9F\21\C0\A9\95\F3\0C\91\9F\21\40\00\00\00\00\00\00\17\40\00\00\00\00\00\00\17\C0\01\00\00\00\00\00\F0\C3\01\00\00\00\00\00\F0\43\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\C0\01\00\00\00\00\00\E0\40\01\00\00\00\00\00\E0\C0\40\3E\8C\01\A8\1D\AB\92\C0\3E\8C\01\A8\1D\AB\92\C0\21\9F\91\0C\F3\95\A9\40\21\9F\91\0C\F3\95\A9\40\17\00\00\00\00\00\00\C0\17\00\00\00\00\00\00\C3\F0\00\00\00\00\00\01\43\F0\00\00\00\00\00\01\40\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\40\E0\00\00\00\00\00\01\C0\E0\00\00\00\00\00\01", align 8

define hidden void @f274(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = uitofp i32 %v.1 to double
  store double %v.2, ptr %out, align 8
  ret void
}
@rows274 = private constant [144 x i8] c"\00\00\00\80\00\00\00\00\00\00\E0\41\8E\76\7E\3E\00\00\00\47\3B\3F\CF\41\00\00\00\80\00\00\00\00\00\00\E0\41\D3\39\83\11\00\00\00\D3\39\83\B1\41\02\00\00\00\00\00\00\00\00\00\00\40\03\00\00\00\00\00\00\00\00\00\08\40\80\00\00\00\41\E0\00\00\00\00\00\00\3E\7E\76\8E\41\CF\3F\3B\47\00\00\00\80\00\00\00\41\E0\00\00\00\00\00\00\11\83\39\D3\41\B1\83\39\D3\00\00\00\00\00\00\02\40\00\00\00\00\00\00\00\00\00\00\03\40\08\00\00\00\00\00\00", align 4

define hidden void @f275(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i16
  %v.3 = sub i16 %v.2, -14622
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows275 = private constant [36 x i8] c"\01\1F\39\92\B0\38\01\1F\39\FE\1C\39\06\24\39\00\1E\39\01\39\1F\92\38\B0\01\39\1F\FE\39\1C\06\39\24\00\39\1E", align 1

define hidden void @f276(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  store volatile i8 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i8, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = call i8 @llvm.sadd.sat.i8(i8 %v.2, i8 %v.4)
  %v.6 = shl i8 %v.5, 6
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows276 = private constant [36 x i8] c"\2B\80\C0\2B\5D\C0\1F\FE\40\81\FF\00\06\01\C0\80\80\00\2B\80\C0\2B\5D\C0\1F\FE\40\81\FF\00\06\01\C0\80\80\00", align 1

define hidden void @f277(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = sext i32 %v.1 to i96
  %v.3 = zext i96 %v.2 to i128
  store i128 %v.3, ptr %out, align 1
  ret void
}
@rows277 = private constant [240 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D9\B1\9B\6D\D9\B1\9B\6D\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\04\01\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6D\9B\B1\D9\00\00\00\00\00\00\00\00\00\00\00\00\6D\9B\B1\D9\04\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00", align 1

define hidden void @f278(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i32>, ptr %in, align 1
  %v.2 = bitcast <1 x i32> %v.1 to float
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile float, ptr %v.3, align 1
  %v.5 = fsub float %v.2, %v.4
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load volatile float, ptr %v.6, align 1
  %v.8 = fadd float %v.5, %v.7
  store float %v.8, ptr %out, align 1
  ret void
}
@rows278 = private constant [192 x i8] c"\27\05\A0\F8\FF\FF\7F\CB\00\00\00\80\27\05\A0\F8\55\42\43\BD\03\76\87\BF\EA\E8\22\62\EA\E8\22\62\27\A4\4F\B5\24\50\0C\BF\00\00\10\40\06\14\33\40\00\00\00\00\00\00\40\40\00\00\C0\3F\00\00\C0\BF\36\E5\5C\F8\19\17\74\C3\00\00\80\3F\36\E5\5C\F8\BC\7A\6D\4B\B4\05\C9\CA\75\7D\AD\BE\CB\FE\A8\4B\F8\A0\05\27\CB\7F\FF\FF\80\00\00\00\F8\A0\05\27\BD\43\42\55\BF\87\76\03\62\22\E8\EA\62\22\E8\EA\B5\4F\A4\27\BF\0C\50\24\40\10\00\00\40\33\14\06\00\00\00\00\40\40\00\00\3F\C0\00\00\BF\C0\00\00\F8\5C\E5\36\C3\74\17\19\3F\80\00\00\F8\5C\E5\36\4B\6D\7A\BC\CA\C9\05\B4\BE\AD\7D\75\4B\A8\FE\CB", align 1

define hidden void @f279(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = sub i8 %v.1, %v.3
  %v.5 = trunc i8 %v.4 to i7
  %v.6 = sext i7 %v.5 to i8
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows279 = private constant [36 x i8] c"\FD\7F\FE\DF\88\D7\55\01\D4\AB\80\2B\03\01\02\00\FF\01\FD\7F\FE\DF\88\D7\55\01\D4\AB\80\2B\03\01\02\00\FF\01", align 1

define hidden void @f280(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <2 x i16> [ %v.4, %arm.5 ], [ <i16 8192, i16 -1>, %entry ]
  store <2 x i16> %v.7, ptr %out, align 4
  ret void
}
@rows280 = private constant [96 x i8] c"\00\00\00\00\FF\7F\10\00\00\20\FF\FF\00\00\00\00\72\B8\BC\14\00\20\FF\FF\00\00\00\00\2A\F4\FF\3F\00\20\FF\FF\00\00\00\00\D3\B5\04\00\00\20\FF\FF\00\00\00\00\7F\FF\00\10\20\00\FF\FF\00\00\00\00\B8\72\14\BC\20\00\FF\FF\00\00\00\00\F4\2A\3F\FF\20\00\FF\FF\00\00\00\00\B5\D3\00\04\20\00\FF\FF", align 4

define hidden void @f281(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = sext i16 %v.1 to i24
  %v.3 = sext i24 %v.2 to i32
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows281 = private constant [72 x i8] c"\01\00\01\00\00\00\CE\39\CE\39\00\00\01\80\01\80\FF\FF\F6\FF\F6\FF\FF\FF\01\00\01\00\00\00\80\FF\80\FF\FF\FF\00\01\00\00\00\01\39\CE\00\00\39\CE\80\01\FF\FF\80\01\FF\F6\FF\FF\FF\F6\00\01\00\00\00\01\FF\80\FF\FF\FF\80", align 1

define hidden void @f282(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i1
  %v.3 = zext i1 %v.2 to i8
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows282 = private constant [96 x i8] c"\9C\51\02\F8\00\00\00\00\C6\A0\7B\29\00\00\00\00\01\00\00\80\01\00\00\00\FF\03\00\00\01\00\00\00\03\00\00\00\01\00\00\00\FF\FF\FF\7F\01\00\00\00\F8\02\51\9C\00\00\00\00\29\7B\A0\C6\00\00\00\00\80\00\00\01\01\00\00\00\00\00\03\FF\01\00\00\00\00\00\00\03\01\00\00\00\7F\FF\FF\FF\01\00\00\00", align 4

define hidden void @f283(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = ashr i64 %v.1, %v.3
  %v.5 = sub nuw i64 %v.4, %v.1
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows283 = private constant [288 x i8] c"\92\43\F3\B5\0A\49\0C\A9\27\00\00\00\00\00\00\00\00\D5\5E\49\F5\B6\F3\56\FF\FF\FF\FF\FF\FF\FF\FF\22\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\96\86\2F\63\7B\DF\0E\DE\16\00\00\00\00\00\00\00\F6\66\4E\D8\FC\1F\F1\21\00\00\00\00\00\00\00\80\21\00\00\00\00\00\00\00\00\00\00\C0\FF\FF\FF\7F\A9\0C\49\0A\B5\F3\43\92\00\00\00\00\00\00\00\27\56\F3\B6\F5\49\5E\D5\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\22\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\DE\0E\DF\7B\63\2F\86\96\00\00\00\00\00\00\00\16\21\F1\1F\FC\D8\4E\66\F6\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\21\7F\FF\FF\FF\C0\00\00\00", align 1

define hidden void @f284(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i8>, ptr %in, align 1
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = or <3 x i1> %v.2, <i1 true, i1 false, i1 false>
  %v.4 = getelementptr i8, ptr %in, i32 3
  %v.5 = load <3 x i64>, ptr %v.4, align 1
  %v.6 = select <3 x i1> %v.3, <3 x i64> %v.5, <3 x i64> <i64 5, i64 5, i64 5>
  %v.7 = extractelement <3 x i64> %v.6, i8 0
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows284 = private constant [280 x i8] c"\FF\FF\00\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\D6\CD\28\C2\A2\5E\FE\ED\FF\FF\FF\07\00\00\00\00\00\00\00\6B\E1\53\D9\BA\A9\DA\A0\85\E6\7C\4B\12\A2\D6\99\D5\E3\CA\A3\67\59\B4\1A\6B\E1\53\D9\BA\A9\DA\A0\00\FF\00\00\00\00\00\00\00\00\80\FE\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\00\07\FF\FF\FF\00\00\00\00\00\00\00\00\ED\FE\5E\A2\C2\28\CD\D6\00\00\00\00\07\FF\FF\FF\00\00\00\A0\DA\A9\BA\D9\53\E1\6B\99\D6\A2\12\4B\7C\E6\85\1A\B4\59\67\A3\CA\E3\D5\A0\DA\A9\BA\D9\53\E1\6B\00\FF\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f285(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load <1 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i8> %v.1, <1 x i8> %v.3, <1 x i32> <i32 0>
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load volatile i8, ptr %v.5, align 1
  %v.7 = insertelement <1 x i8> %v.4, i8 %v.6, i32 0
  store <1 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows285 = private constant [48 x i8] c"\AF\00\FF\FF\45\3B\F3\F3\E7\7F\01\01\85\08\01\01\06\01\04\04\01\FF\09\09\AF\00\FF\FF\45\3B\F3\F3\E7\7F\01\01\85\08\01\01\06\01\04\04\01\FF\09\09", align 1

define hidden void @f286(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call i32 @llvm.ctpop.i32(i32 %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = and i32 %v.4, 31
  %v.6 = ashr i32 %v.2, %v.5
  %v.7 = sdiv i32 %v.6, -11
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows286 = private constant [144 x i8] c"\FF\FF\FF\FF\00\00\00\00\FE\FF\FF\FF\9F\3C\E8\3F\F9\A4\99\A9\00\00\00\00\1F\00\00\00\50\B5\CF\A7\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\05\00\00\00\06\00\00\00\00\00\00\00\A5\1D\A1\17\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FE\3F\E8\3C\9F\A9\99\A4\F9\00\00\00\00\00\00\00\1F\A7\CF\B5\50\00\00\00\00\00\01\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\06\00\00\00\00\17\A1\1D\A5\7F\FF\FF\FF\00\00\00\00", align 4

define hidden void @f287(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile <1 x i16>, ptr %v.3, align 1
  store volatile <1 x i16> %v.4, ptr %scratch, align 64
  call void @llvm.masked.compressstore.v1i16(<1 x i16> <i16 1>, ptr %scratch, <1 x i1> %v.2)
  %v.5 = load volatile <1 x i16>, ptr %scratch, align 64
  store <1 x i16> %v.5, ptr %out, align 1
  ret void
}
@rows287 = private constant [60 x i8] c"\00\0C\00\0C\00\00\35\9A\35\9A\FF\01\04\01\00\00\FF\EF\FF\EF\FF\02\00\01\00\FF\00\00\01\00\00\00\0C\00\0C\00\9A\35\9A\35\FF\04\01\00\01\00\EF\FF\EF\FF\FF\00\02\00\01\FF\00\00\00\01", align 1

define hidden void @f288(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = extractelement <2 x i8> %v.1, i16 1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <3 x i64>, ptr %v.3, align 1
  %v.5 = and <3 x i64> %v.4, <i64 9, i64 9, i64 9>
  store i8 %v.2, ptr %out, align 1
  %v.6 = getelementptr i8, ptr %out, i32 1
  store <3 x i64> %v.5, ptr %v.6, align 1
  ret void
}
@rows288 = private constant [408 x i8] c"\7F\81\01\00\00\01\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4A\92\58\09\1F\9A\FF\11\47\83\E1\AA\17\CC\47\7C\84\A7\25\C1\1F\7A\9E\AB\2F\BA\92\08\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\B8\DF\01\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\01\00\00\00\00\00\00\02\DF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\7F\B6\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\B6\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\7F\81\00\00\00\00\01\00\00\01\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\00\4A\92\83\47\11\FF\9A\1F\09\58\A7\84\7C\47\CC\17\AA\E1\BA\2F\AB\9E\7A\1F\C1\25\92\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\B8\DF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\81\02\00\00\00\00\00\00\01\DF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\7F\B6\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\B6\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\09", align 1

define hidden void @f289(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = shufflevector <4 x i1> %v.2, <4 x i1> <i1 true, i1 true, i1 true, i1 true>, <2 x i32> <i32 7, i32 6>
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load volatile <2 x i64>, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 20
  %v.7 = load <2 x i64>, ptr %v.6, align 1
  %v.8 = select <2 x i1> %v.3, <2 x i64> %v.5, <2 x i64> %v.7
  store <2 x i64> %v.8, ptr %out, align 1
  ret void
}
@rows289 = private constant [312 x i8] c"\FF\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\FF\FF\00\EC\82\D2\B7\D4\7F\A0\1B\DA\3C\6E\6A\6C\39\79\BE\A2\9C\E4\81\98\4D\38\BA\8C\7D\43\AA\7B\23\5E\CE\EC\82\D2\B7\D4\7F\A0\1B\DA\3C\6E\6A\6C\39\79\BE\FF\00\00\FF\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\02\01\01\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\FF\00\00\00\FF\FF\FF\FF\FC\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FE\00\00\FF\FF\FF\FF\FC\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\00\1B\A0\7F\D4\B7\D2\82\EC\BE\79\39\6C\6A\6E\3C\DA\BA\38\4D\98\81\E4\9C\A2\CE\5E\23\7B\AA\43\7D\8C\1B\A0\7F\D4\B7\D2\82\EC\BE\79\39\6C\6A\6E\3C\DA\FF\00\00\FF\00\00\00\01\00\00\00\01\80\00\00\00\00\00\00\00\02\00\00\00\00\00\00\01\00\00\00\00\00\00\01\01\00\00\00\01\00\00\00\01\80\00\00\00\00\00\00\00", align 1

define hidden void @f290(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i63>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x i64>, ptr %v.3, align 8
  %v.5 = trunc <1 x i64> %v.4 to <1 x i63>
  %v.6 = ashr exact <1 x i63> %v.2, %v.5
  %v.7 = sext <1 x i63> %v.6 to <1 x i64>
  store <1 x i64> %v.7, ptr %out, align 8
  ret void
}
@rows290 = private constant [48 x i8] c"\00\00\00\00\00\00\00\00\2C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2C\00\00\00\00\00\00\00\00", align 8

define hidden void @f291(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile <2 x i32>, ptr %v.2, align 1
  %v.4 = shl nuw <2 x i32> %v.1, %v.3
  store <2 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows291 = private constant [48 x i8] c"\03\00\00\00\05\00\00\00\02\00\00\00\0D\00\00\00\0C\00\00\00\00\A0\00\00\00\00\00\03\00\00\00\05\00\00\00\02\00\00\00\0D\00\00\00\0C\00\00\A0\00", align 1

define hidden void @f292(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile double, ptr %v.3, align 8
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi double [ %v.4, %arm.5 ], [ %v.4, %entry ]
  store double %v.7, ptr %out, align 8
  ret void
}
@rows292 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\21\A9\E9\E9\DB\54\39\40\21\A9\E9\E9\DB\54\39\40\00\00\00\00\00\00\00\00\51\63\88\EA\59\72\D1\BF\51\63\88\EA\59\72\D1\BF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\70\40\01\00\00\00\00\00\70\40\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\41\00\00\00\00\00\00\F0\41\00\00\00\00\00\00\00\00\40\39\54\DB\E9\E9\A9\21\40\39\54\DB\E9\E9\A9\21\00\00\00\00\00\00\00\00\BF\D1\72\59\EA\88\63\51\BF\D1\72\59\EA\88\63\51\FF\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\40\70\00\00\00\00\00\01\40\70\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\41\F0\00\00\00\00\00\00\41\F0\00\00\00\00\00\00", align 8

define hidden void @f293(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = trunc <1 x i16> %v.1 to <1 x i9>
  %v.3 = shufflevector <1 x i9> %v.2, <1 x i9> <i9 0>, <2 x i32> <i32 1, i32 1>
  %v.4 = ashr <2 x i9> %v.3, <i9 5, i9 5>
  %v.5 = zext <2 x i9> %v.4 to <2 x i16>
  store <2 x i16> %v.5, ptr %out, align 4
  ret void
}
@rows293 = private constant [48 x i8] c"\02\00\00\00\00\00\86\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\02\00\00\00\00\00\86\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00", align 2

define hidden void @f294(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = ashr i16 %v.1, 14
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows294 = private constant [48 x i8] c"\01\00\00\00\F1\F2\FF\FF\00\80\FE\FF\FF\FF\FF\FF\02\00\00\00\FE\FF\FF\FF\00\01\00\00\F2\F1\FF\FF\80\00\FF\FE\FF\FF\FF\FF\00\02\00\00\FF\FE\FF\FF", align 2

define hidden void @f295(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = trunc i128 %v.1 to i96
  %v.3 = xor i96 %v.2, 4
  %v.4 = sext i96 %v.3 to i128
  store i128 %v.4, ptr %out, align 1
  ret void
}
@rows295 = private constant [384 x i8] c"\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4B\0C\4A\2D\F1\24\96\62\20\E5\31\AF\FF\FF\FF\FF\4F\0C\4A\2D\F1\24\96\62\20\E5\31\AF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F3\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\04\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\AF\31\E5\20\62\96\24\F1\2D\4A\0C\4B\FF\FF\FF\FF\AF\31\E5\20\62\96\24\F1\2D\4A\0C\4F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F3\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA", align 1

define hidden void @f296(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = and i32 %v.1, 7
  %v.3 = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32 %v.2, i32 7)
  %v.4 = zext <4 x i1> %v.3 to <4 x i8>
  store <4 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows296 = private constant [48 x i8] c"\00\00\00\00\01\01\01\01\58\E6\36\A6\01\01\01\01\FF\FF\FF\7F\00\00\00\00\00\00\00\00\01\01\01\01\A6\36\E6\58\01\01\01\01\7F\FF\FF\FF\00\00\00\00", align 1

define hidden void @f297(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i44
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i44
  %v.6 = sub i44 %v.2, %v.5
  %v.7 = freeze i44 %v.6
  %v.8 = zext i44 %v.7 to i64
  store i64 %v.8, ptr %out, align 1
  ret void
}
@rows297 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\08\00\00\FF\FF\FF\FF\FF\0F\00\00\16\38\7A\94\B6\06\00\00\50\DC\F8\ED\2A\0E\00\00\C6\5B\81\A6\8B\08\00\00\0C\00\00\00\00\00\00\00\FF\BF\FF\FF\FF\0F\00\00\0D\40\00\00\00\00\00\00\F4\FF\FF\FF\FF\0F\00\00\EF\FF\FF\FF\FF\0F\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\9C\BE\BB\34\E4\04\00\00\64\41\45\CB\1B\0B\00\00\00\00\07\FF\FF\FF\FF\FF\00\00\08\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\00\00\06\B6\94\7A\38\16\00\00\0E\2A\ED\F8\DC\50\00\00\08\8B\A6\81\5B\C6\00\00\00\00\00\00\00\0C\00\00\0F\FF\FF\FF\BF\FF\00\00\00\00\00\00\40\0D\00\00\0F\FF\FF\FF\FF\F4\00\00\0F\FF\FF\FF\FF\EF\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\04\E4\34\BB\BE\9C\00\00\0B\1B\CB\45\41\64", align 1

define hidden void @f298(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i11
  %v.3 = urem i11 %v.2, 1023
  %v.4 = sub i11 %v.3, -64
  %v.5 = zext i11 %v.4 to i16
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows298 = private constant [48 x i8] c"\E5\06\26\03\24\07\65\03\00\04\41\00\00\04\41\00\05\00\45\00\01\00\41\00\06\E5\03\26\07\24\03\65\04\00\00\41\04\00\00\41\00\05\00\45\00\01\00\41", align 2

define hidden void @f299(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = uitofp i8 %v.1 to double
  store volatile double %v.2, ptr %scratch, align 64
  %v.3 = load volatile double, ptr %scratch, align 1
  store double %v.3, ptr %out, align 1
  ret void
}
@rows299 = private constant [108 x i8] c"\01\00\00\00\00\00\00\F0\3F\8C\00\00\00\00\00\80\61\40\80\00\00\00\00\00\00\60\40\FF\00\00\00\00\00\E0\6F\40\02\00\00\00\00\00\00\00\40\81\00\00\00\00\00\20\60\40\01\3F\F0\00\00\00\00\00\00\8C\40\61\80\00\00\00\00\00\80\40\60\00\00\00\00\00\00\FF\40\6F\E0\00\00\00\00\00\02\40\00\00\00\00\00\00\00\81\40\60\20\00\00\00\00\00", align 1

define hidden void @f300(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <2 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i8> %v.1, <2 x i8> %v.3, <2 x i32> <i32 0, i32 2>
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows300 = private constant [48 x i8] c"\02\80\F7\08\02\F7\F8\03\95\B3\F8\95\0A\03\FC\01\0A\FC\FF\00\EF\80\FF\EF\02\80\F7\08\02\F7\F8\03\95\B3\F8\95\0A\03\FC\01\0A\FC\FF\00\EF\80\FF\EF", align 1

define hidden void @f301(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = sub nuw i16 %v.1, 4
  %v.3 = zext i16 %v.2 to i32
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows301 = private constant [72 x i8] c"\F4\FF\F0\FF\00\00\B3\F9\AF\F9\00\00\FF\7F\FB\7F\00\00\FF\FF\FB\FF\00\00\C5\50\C1\50\00\00\FF\7F\FB\7F\00\00\FF\F4\00\00\FF\F0\F9\B3\00\00\F9\AF\7F\FF\00\00\7F\FB\FF\FF\00\00\FF\FB\50\C5\00\00\50\C1\7F\FF\00\00\7F\FB", align 2

define hidden void @f302(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = shl i32 %v.1, %v.3
  %v.5 = ashr i32 %v.4, 31
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load i32, ptr %v.6, align 4
  %v.8 = mul i32 %v.5, %v.7
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows302 = private constant [192 x i8] c"\5F\C6\A9\50\08\00\00\00\01\00\00\00\FF\FF\FF\FF\1C\98\54\DF\1F\00\00\00\0D\03\6B\C2\00\00\00\00\FF\FF\FF\7F\1B\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\1F\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\19\00\00\00\07\00\00\00\00\00\00\00\FF\FF\FF\7F\15\00\00\00\FF\FF\FF\7F\01\00\00\80\50\A9\C6\5F\00\00\00\08\00\00\00\01\FF\FF\FF\FF\DF\54\98\1C\00\00\00\1F\C2\6B\03\0D\00\00\00\00\7F\FF\FF\FF\00\00\00\1B\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\1F\01\00\00\00\00\00\00\00\00\00\00\01\00\00\00\19\00\00\00\07\00\00\00\00\7F\FF\FF\FF\00\00\00\15\7F\FF\FF\FF\80\00\00\01", align 4

define hidden void @f303(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i7>
  %v.3 = call i7 @llvm.vector.reduce.smin.v2i7(<2 x i7> %v.2)
  %v.4 = sext i7 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows303 = private constant [32 x i8] c"\03\FF\FF\00\C4\0A\C4\00\C0\E3\C0\00\00\3F\00\00\03\FF\FF\00\C4\0A\C4\00\C0\E3\C0\00\00\3F\00\00", align 2

define hidden void @f304(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = sdiv i8 %v.1, -127
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows304 = private constant [24 x i8] c"\80\01\AB\00\80\01\3E\00\04\00\81\01\80\01\AB\00\80\01\3E\00\04\00\81\01", align 1

define hidden void @f305(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = shufflevector <1 x i64> %v.1, <1 x i64> <i64 -9223372036854775808>, <2 x i32> <i32 0, i32 1>
  store <2 x i64> %v.2, ptr %out, align 16
  ret void
}
@rows305 = private constant [192 x i8] c"\80\14\8C\3D\D5\60\CE\B8\80\14\8C\3D\D5\60\CE\B8\00\00\00\00\00\00\00\80\BB\EA\46\F6\6D\E2\62\06\BB\EA\46\F6\6D\E2\62\06\00\00\00\00\00\00\00\80\01\20\00\00\00\00\00\00\01\20\00\00\00\00\00\00\00\00\00\00\00\00\00\80\F6\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\B8\CE\60\D5\3D\8C\14\80\B8\CE\60\D5\3D\8C\14\80\80\00\00\00\00\00\00\00\06\62\E2\6D\F6\46\EA\BB\06\62\E2\6D\F6\46\EA\BB\80\00\00\00\00\00\00\00\00\00\00\00\00\00\20\01\00\00\00\00\00\00\20\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\F6\80\00\00\00\00\00\00\00", align 8

define hidden void @f306(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.1, ptr %v.2, align 1
  %v.3 = atomicrmw add ptr %v.2, i8 %v.1 monotonic
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows306 = private constant [24 x i8] c"\80\80\DD\DD\FF\FF\80\80\04\04\7F\7F\80\80\DD\DD\FF\FF\80\80\04\04\7F\7F", align 1

define hidden void @f307(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = select i1 %v.2, <1 x i8> %v.4, <1 x i8> <i8 0>
  %v.6 = or <1 x i8> %v.5, <i8 -128>
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load <1 x i8>, ptr %v.7, align 1
  %v.9 = add <1 x i8> %v.6, %v.8
  %v.10 = getelementptr i8, ptr %in, i32 3
  %v.11 = load i8, ptr %v.10, align 1
  %v.12 = getelementptr i8, ptr %in, i32 4
  %v.13 = load i32, ptr %v.12, align 4
  %v.14 = and i32 %v.13, 0
  %v.15 = insertelement <1 x i8> %v.9, i8 %v.11, i32 %v.14
  store <1 x i8> %v.15, ptr %out, align 1
  ret void
}
@rows307 = private constant [144 x i8] c"\FF\F9\7F\7F\0F\C2\13\7A\7F\00\00\00\00\E7\CA\FB\3E\69\DB\D2\FB\00\00\00\00\FF\00\FF\0B\00\00\00\FF\00\00\00\FF\07\80\80\00\80\FF\FF\80\00\00\00\FF\06\06\01\04\00\00\00\01\00\00\00\FF\D4\03\80\FF\FF\FF\FF\80\00\00\00\FF\F9\7F\7F\7A\13\C2\0F\7F\00\00\00\00\E7\CA\FB\D2\DB\69\3E\FB\00\00\00\00\FF\00\FF\00\00\00\0B\FF\00\00\00\FF\07\80\80\FF\FF\80\00\80\00\00\00\FF\06\06\01\00\00\00\04\01\00\00\00\FF\D4\03\80\FF\FF\FF\FF\80\00\00\00", align 4

define hidden void @f308(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = urem <4 x i8> %v.1, <i8 33, i8 127, i8 1, i8 127>
  store <4 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows308 = private constant [48 x i8] c"\00\7F\C0\81\00\00\00\02\F9\83\EF\A6\12\04\00\27\FF\7F\00\80\18\00\00\01\00\7F\C0\81\00\00\00\02\F9\83\EF\A6\12\04\00\27\FF\7F\00\80\18\00\00\01", align 1

define hidden void @f309(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = or i8 %v.1, 0
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows309 = private constant [24 x i8] c"\FF\FF\4B\4B\7F\7F\03\03\00\00\00\00\FF\FF\4B\4B\7F\7F\03\03\00\00\00\00", align 1

define hidden void @f310(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = lshr i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows310 = private constant [144 x i8] c"\80\00\00\00\12\00\00\00\00\00\00\00\4C\A0\0E\6E\0C\00\00\00\EA\E0\06\00\FF\7F\00\00\11\00\00\00\00\00\00\00\00\00\00\80\0B\00\00\00\00\00\10\00\01\00\00\00\1F\00\00\00\00\00\00\00\7F\FF\FF\FF\1F\00\00\00\01\00\00\00\00\00\00\80\00\00\00\12\00\00\00\00\6E\0E\A0\4C\00\00\00\0C\00\06\E0\EA\00\00\7F\FF\00\00\00\11\00\00\00\00\80\00\00\00\00\00\00\0B\00\10\00\00\00\00\00\01\00\00\00\1F\00\00\00\00\FF\FF\FF\7F\00\00\00\1F\00\00\00\01", align 1

define hidden void @f311(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = sext i8 2 to i61
  %v.2 = zext i61 %v.1 to i64
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows311 = private constant [96 x i8] c"\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02", align 1

define hidden void @f312(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = fptrunc <2 x double> %v.1 to <2 x float>
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
@rows312 = private constant [256 x i8] c"\7E\54\87\47\38\A0\E3\3F\01\00\00\00\00\00\E0\BF\C2\01\1D\3F\00\00\00\BF\00\00\00\00\00\00\00\00\B5\3C\1A\23\B0\2B\2F\C0\1E\97\69\B2\58\1F\AF\40\81\5D\79\C1\C6\FA\78\45\00\00\00\00\00\00\00\00\95\91\AB\A8\D3\C0\ED\BF\33\FE\40\52\8F\62\6F\C0\9D\06\6E\BF\7B\14\7B\C3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\F0\3F\00\00\00\3F\00\00\80\3F\00\00\00\00\00\00\00\00\3F\E3\A0\38\47\87\54\7E\BF\E0\00\00\00\00\00\01\3F\1D\01\C2\BF\00\00\00\00\00\00\00\00\00\00\00\C0\2F\2B\B0\23\1A\3C\B5\40\AF\1F\58\B2\69\97\1E\C1\79\5D\81\45\78\FA\C6\00\00\00\00\00\00\00\00\BF\ED\C0\D3\A8\AB\91\95\C0\6F\62\8F\52\40\FE\33\BF\6E\06\9D\C3\7B\14\7B\00\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\00\00\00\3F\80\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f313(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x float>, ptr %v.2, align 4
  %v.4 = shufflevector <1 x float> %v.1, <1 x float> %v.3, <2 x i32> <i32 0, i32 1>
  store <2 x float> %v.4, ptr %out, align 8
  ret void
}
@rows313 = private constant [128 x i8] c"\00\00\20\40\FF\FF\FF\DE\00\00\20\40\FF\FF\FF\DE\89\C5\6B\41\10\9B\F9\3F\89\C5\6B\41\10\9B\F9\3F\00\00\80\3F\00\00\40\40\00\00\80\3F\00\00\40\40\00\00\00\3F\FF\FF\7F\CB\00\00\00\3F\FF\FF\7F\CB\40\20\00\00\DE\FF\FF\FF\40\20\00\00\DE\FF\FF\FF\41\6B\C5\89\3F\F9\9B\10\41\6B\C5\89\3F\F9\9B\10\3F\80\00\00\40\40\00\00\3F\80\00\00\40\40\00\00\3F\00\00\00\CB\7F\FF\FF\3F\00\00\00\CB\7F\FF\FF", align 4

define hidden void @f314(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sdiv i8 %v.1, 1
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows314 = private constant [24 x i8] c"\7F\7F\F9\F9\08\08\7F\7F\07\07\FF\FF\7F\7F\F9\F9\08\08\7F\7F\07\07\FF\FF", align 1

define hidden void @f315(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 1
  %v.2 = fadd float %v.1, 1.00
  store float %v.2, ptr %out, align 1
  ret void
}
@rows315 = private constant [96 x i8] c"\00\00\00\45\00\10\00\45\53\01\45\40\AA\80\82\40\D9\4B\7E\41\EC\25\87\41\00\00\00\00\00\00\80\3F\00\00\00\80\00\00\80\3F\00\00\B8\40\00\00\D8\40\45\00\00\00\45\00\10\00\40\45\01\53\40\82\80\AA\41\7E\4B\D9\41\87\25\EC\00\00\00\00\3F\80\00\00\80\00\00\00\3F\80\00\00\40\B8\00\00\40\D8\00\00", align 1

define hidden void @f316(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = select i1 %v.2, i32 %v.4, i32 %v.6
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows316 = private constant [192 x i8] c"\00\00\00\00\FF\FF\FF\7F\3B\25\4F\41\3B\25\4F\41\00\00\00\00\05\C9\52\CC\A5\64\87\D6\A5\64\87\D6\00\00\00\00\FF\FF\FF\7F\FC\FF\FF\FF\FC\FF\FF\FF\00\00\00\00\58\32\B1\F7\FA\FF\FF\FF\FA\FF\FF\FF\FF\00\00\00\07\00\00\00\06\00\00\00\07\00\00\00\FF\00\00\00\FF\FF\FF\FF\1A\AC\F2\85\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\41\4F\25\3B\41\4F\25\3B\00\00\00\00\CC\52\C9\05\D6\87\64\A5\D6\87\64\A5\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FC\00\00\00\00\F7\B1\32\58\FF\FF\FF\FA\FF\FF\FF\FA\FF\00\00\00\00\00\00\07\00\00\00\06\00\00\00\07\FF\00\00\00\FF\FF\FF\FF\85\F2\AC\1A\FF\FF\FF\FF", align 4

define hidden void @f317(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.ctpop.i8(i8 %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows317 = private constant [24 x i8] c"\80\01\F4\05\00\00\41\02\03\02\FF\08\80\01\F4\05\00\00\41\02\03\02\FF\08", align 1

define hidden void @f318(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = call i32 @llvm.smin.i32(i32 %v.1, i32 -2147483648)
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows318 = private constant [96 x i8] c"\FF\FF\FF\7F\00\00\00\80\43\73\79\6E\00\00\00\80\01\00\08\00\00\00\00\80\FF\7F\00\00\00\00\00\80\03\00\00\00\00\00\00\80\87\7D\3D\5E\00\00\00\80\7F\FF\FF\FF\80\00\00\00\6E\79\73\43\80\00\00\00\00\08\00\01\80\00\00\00\00\00\7F\FF\80\00\00\00\00\00\00\03\80\00\00\00\5E\3D\7D\87\80\00\00\00", align 4

define hidden void @f319(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = call i8 @llvm.vector.reduce.umax.v2i8(<2 x i8> %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows319 = private constant [32 x i8] c"\F5\FA\FA\00\BF\F8\F8\00\FF\C0\FF\00\0F\00\0F\00\F5\FA\FA\00\BF\F8\F8\00\FF\C0\FF\00\0F\00\0F\00", align 2

define hidden void @f320(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i2
  %v.6 = or i2 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i2
  %v.10 = mul i2 %v.6, %v.9
  %v.11 = sext i2 %v.10 to i8
  store i8 %v.11, ptr %out, align 1
  ret void
}
@rows320 = private constant [48 x i8] c"\01\FF\01\FF\FF\00\00\00\00\FE\01\FE\FE\01\FF\01\01\00\FE\FE\01\FF\01\FF\01\FF\01\FF\FF\00\00\00\00\FE\01\FE\FE\01\FF\01\01\00\FE\FE\01\FF\01\FF", align 1

define hidden void @f321(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = lshr i32 %v.1, 31
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows321 = private constant [96 x i8] c"\00\00\00\80\01\00\00\00\CB\4C\C1\05\00\00\00\00\FF\FF\FF\FF\01\00\00\00\00\FF\FF\FF\01\00\00\00\05\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\80\00\00\00\00\00\00\01\05\C1\4C\CB\00\00\00\00\FF\FF\FF\FF\00\00\00\01\FF\FF\FF\00\00\00\00\01\00\00\00\05\00\00\00\00\80\00\00\00\00\00\00\01", align 4

define hidden void @f322(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  store volatile float %v.1, ptr %scratch, align 64
  %v.2 = load volatile float, ptr %scratch, align 1
  store float %v.2, ptr %out, align 4
  ret void
}
@rows322 = private constant [96 x i8] c"\0E\BB\FA\C2\0E\BB\FA\C2\4B\0D\52\C1\4B\0D\52\C1\00\00\00\00\00\00\00\00\00\00\80\BF\00\00\80\BF\00\00\00\40\00\00\00\40\94\62\1A\43\94\62\1A\43\C2\FA\BB\0E\C2\FA\BB\0E\C1\52\0D\4B\C1\52\0D\4B\00\00\00\00\00\00\00\00\BF\80\00\00\BF\80\00\00\40\00\00\00\40\00\00\00\43\1A\62\94\43\1A\62\94", align 4

define hidden void @f323(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <1 x double>, ptr %v.2, align 8
  %v.4 = shufflevector <1 x double> %v.1, <1 x double> %v.3, <1 x i32> <i32 0>
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load double, ptr %v.5, align 8
  %v.7 = getelementptr i8, ptr %in, i32 24
  %v.8 = load double, ptr %v.7, align 8
  %v.9 = call double @llvm.copysign.f64(double %v.6, double %v.8)
  %v.10 = getelementptr i8, ptr %in, i32 32
  %v.11 = load volatile i32, ptr %v.10, align 4
  %v.12 = insertelement <1 x double> %v.4, double %v.9, i32 %v.11
  store <1 x double> %v.12, ptr %out, align 8
  ret void
}
@rows323 = private constant [576 x i8] c"\00\00\00\00\00\00\60\C1\67\ED\82\E9\AE\94\0B\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\D2\E1\5D\CF\55\7D\B0\C1\A7\06\40\AF\D8\65\4C\C4\AA\20\D7\78\33\06\08\C0\F4\82\F2\0C\84\C5\D6\C0\00\00\00\00\AA\20\D7\78\33\06\08\C0\00\00\00\00\01\00\00\00\00\00\30\43\42\EE\BC\68\E1\2F\62\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\C0\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\06\40\00\00\00\00\00\00\F0\3F\01\00\00\00\00\00\70\41\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\08\40\00\00\00\00\7A\02\2E\AF\41\9C\63\C0\E8\16\59\FC\75\44\5D\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\C1\60\00\00\00\00\00\00\40\0B\94\AE\E9\82\ED\67\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\C1\B0\7D\55\CF\5D\E1\D2\C4\4C\65\D8\AF\40\06\A7\C0\08\06\33\78\D7\20\AA\C0\D6\C5\84\0C\F2\82\F4\00\00\00\00\C0\08\06\33\78\D7\20\AA\00\00\00\00\43\30\00\00\00\00\00\01\C0\62\2F\E1\68\BC\EE\42\00\00\00\00\00\00\00\00\C0\0A\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\40\06\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\41\70\00\00\00\00\00\01\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\00\00\00\00\C0\63\9C\41\AF\2E\02\7A\40\5D\44\75\FC\59\16\E8\3F\F0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f324(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = sub i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows324 = private constant [36 x i8] c"\80\7F\01\5D\EE\6F\7F\80\FF\6D\80\ED\03\01\02\DF\F0\EF\80\7F\01\5D\EE\6F\7F\80\FF\6D\80\ED\03\01\02\DF\F0\EF", align 1

define hidden void @f325(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = call <2 x i32> @llvm.bitreverse.v2i32(<2 x i32> %v.1)
  %v.3 = mul <2 x i32> %v.2, <i32 512, i32 512>
  store <2 x i32> %v.3, ptr %out, align 1
  ret void
}
@rows325 = private constant [128 x i8] c"\C4\13\F2\D8\FF\FF\FF\7F\00\36\9E\90\00\FC\FF\FF\09\E5\B0\C5\C7\AE\42\04\00\46\1B\4E\00\40\84\EA\01\00\00\00\00\00\00\80\00\00\00\00\00\02\00\00\08\00\00\00\00\00\00\80\00\00\00\00\00\02\00\00\D8\F2\13\C4\7F\FF\FF\FF\90\9E\36\00\FF\FF\FC\00\C5\B0\E5\09\04\42\AE\C7\4E\1B\46\00\EA\84\40\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\02\00\00\00\00\08\80\00\00\00\00\00\00\00\00\00\02\00", align 1

define hidden void @f326(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = sub i1 %v.2, %v.5
  %v.7 = select i1 %v.6, i32 -8388608, i32 -8388608
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows326 = private constant [72 x i8] c"\00\FF\00\00\80\FF\FF\FF\00\00\80\FF\FF\FF\00\00\80\FF\00\FF\00\00\80\FF\00\00\00\00\80\FF\00\00\00\00\80\FF\00\FF\FF\80\00\00\FF\FF\FF\80\00\00\FF\FF\FF\80\00\00\00\FF\FF\80\00\00\00\00\FF\80\00\00\00\00\FF\80\00\00", align 1

define hidden void @f327(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = mul i8 %v.1, %v.1
  %v.3 = add i8 %v.2, 21
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = and i8 %v.3, %v.5
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows327 = private constant [36 x i8] c"\F7\FA\62\3D\D5\94\80\00\00\D9\00\00\06\00\00\7F\FB\12\F7\FA\62\3D\D5\94\80\00\00\D9\00\00\06\00\00\7F\FB\12", align 1

define hidden void @f328(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = shufflevector <1 x i64> %v.1, <1 x i64> <i64 -10>, <2 x i32> <i32 0, i32 0>
  %v.3 = call <2 x i64> @llvm.scmp.v2i64.v2i64(<2 x i64> %v.2, <2 x i64> <i64 9223372036854775807, i64 -4220883335259646213>)
  store <2 x i64> %v.3, ptr %out, align 1
  ret void
}
@rows328 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\9C\7F\5D\E2\5F\8A\05\05\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\05\05\8A\5F\E2\5D\7F\9C\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\40\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\04\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01", align 1

define hidden void @f329(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = urem i64 %v.1, %v.3
  %v.5 = bitcast i64 %v.4 to <2 x i32>
  store <2 x i32> %v.5, ptr %out, align 8
  ret void
}
@rows329 = private constant [256 x i8] c"\0A\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\1D\90\23\B7\78\B4\87\8E\BD\5B\FE\10\D3\E4\BB\46\A3\D8\26\95\D2\EA\0F\01\D2\EA\0F\01\A3\D8\26\95\01\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\10\00\00\00\00\0A\00\00\00\00\00\00\00\00\00\00\00\0A\8E\87\B4\78\B7\23\90\1D\46\BB\E4\D3\10\FE\5B\BD\95\26\D8\A3\01\0F\EA\D2\01\0F\EA\D2\95\26\D8\A3\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FE\FF\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f330(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i33>
  %v.3 = sub <1 x i33> %v.2, <i33 4294967295>
  %v.4 = zext <1 x i33> %v.3 to <1 x i64>
  store <1 x i64> %v.4, ptr %out, align 8
  ret void
}
@rows330 = private constant [192 x i8] c"\98\C3\ED\4D\01\00\00\00\99\C3\ED\4D\00\00\00\00\47\46\EA\09\01\00\00\00\48\46\EA\09\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\01\00\00\80\00\00\00\00\02\00\00\80\01\00\00\00\02\00\00\00\00\00\00\00\03\00\00\00\01\00\00\00\00\01\00\00\00\00\00\00\01\01\00\00\01\00\00\00\00\00\00\01\4D\ED\C3\98\00\00\00\00\4D\ED\C3\99\00\00\00\01\09\EA\46\47\00\00\00\00\09\EA\46\48\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\02\00\00\00\00\80\00\00\01\00\00\00\01\80\00\00\02\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\03\00\00\00\00\00\00\01\00\00\00\00\01\00\00\01\01", align 8

define hidden void @f331(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <4 x i64>, ptr %v.3, align 1
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <4 x i64> [ %v.4, %arm.5 ], [ <i64 1, i64 1, i64 1, i64 1>, %entry ]
  store <4 x i64> %v.7, ptr %out, align 1
  ret void
}
@rows331 = private constant [390 x i8] c"\01\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\45\E5\0B\EB\82\43\2D\53\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\45\E5\0B\EB\82\43\2D\53\00\00\00\00\00\00\00\00\01\95\B1\7E\1E\6F\4C\86\54\AC\C5\56\FA\FF\DC\85\9A\67\61\C2\19\0E\61\41\F7\CB\25\07\E1\4D\CF\17\F6\95\B1\7E\1E\6F\4C\86\54\AC\C5\56\FA\FF\DC\85\9A\67\61\C2\19\0E\61\41\F7\CB\25\07\E1\4D\CF\17\F6\01\5A\6A\A7\76\68\64\65\00\DE\B4\4F\56\38\8A\BA\BD\FF\FF\BF\FF\FF\FF\FF\FF\A7\58\55\D8\8D\08\25\67\5A\6A\A7\76\68\64\65\00\DE\B4\4F\56\38\8A\BA\BD\FF\FF\BF\FF\FF\FF\FF\FF\A7\58\55\D8\8D\08\25\67\01\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\53\2D\43\82\EB\0B\E5\45\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\53\2D\43\82\EB\0B\E5\45\00\00\00\00\00\00\00\00\01\54\86\4C\6F\1E\7E\B1\95\9A\85\DC\FF\FA\56\C5\AC\F7\41\61\0E\19\C2\61\67\F6\17\CF\4D\E1\07\25\CB\54\86\4C\6F\1E\7E\B1\95\9A\85\DC\FF\FA\56\C5\AC\F7\41\61\0E\19\C2\61\67\F6\17\CF\4D\E1\07\25\CB\01\00\65\64\68\76\A7\6A\5A\BD\BA\8A\38\56\4F\B4\DE\FF\FF\FF\FF\FF\BF\FF\FF\67\25\08\8D\D8\55\58\A7\00\65\64\68\76\A7\6A\5A\BD\BA\8A\38\56\4F\B4\DE\FF\FF\FF\FF\FF\BF\FF\FF\67\25\08\8D\D8\55\58\A7", align 1

define hidden void @f332(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = call <2 x i1> @llvm.cttz.v2i1(<2 x i1> %v.2, i1 true)
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load volatile <2 x i64>, ptr %v.4, align 1
  %v.6 = select <2 x i1> %v.3, <2 x i64> <i64 1, i64 1>, <2 x i64> %v.5
  store <2 x i64> %v.6, ptr %out, align 1
  ret void
}
@rows332 = private constant [136 x i8] c"\FF\FF\74\77\2B\47\EC\3E\2C\71\5A\FB\64\5B\4E\2C\A3\5D\74\77\2B\47\EC\3E\2C\71\5A\FB\64\5B\4E\2C\A3\5D\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\80\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\80\00\FF\FF\71\2C\3E\EC\47\2B\77\74\5D\A3\2C\4E\5B\64\FB\5A\71\2C\3E\EC\47\2B\77\74\5D\A3\2C\4E\5B\64\FB\5A\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\80\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\80\00\00\00\00\00\00", align 1

define hidden void @f333(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = call i64 @llvm.vector.reduce.add.v2i64(<2 x i64> %v.1)
  %v.3 = bitcast i64 %v.2 to double
  store double %v.3, ptr %out, align 8
  ret void
}
@rows333 = private constant [256 x i8] c"\FF\FF\FF\FF\FF\FF\FF\07\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\65\35\91\BB\8A\35\7F\59\93\0A\D9\C3\5A\5D\92\06\F8\3F\6A\7F\E5\92\11\60\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\C3\E0\B4\08\90\2B\1E\97\C4\E0\B4\08\90\2B\1E\97\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\F8\A8\03\44\99\EE\F4\D4\F7\A8\03\44\99\EE\F4\54\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\59\7F\35\8A\BB\91\35\65\06\92\5D\5A\C3\D9\0A\93\60\11\92\E5\7F\6A\3F\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\97\1E\2B\90\08\B4\E0\C3\97\1E\2B\90\08\B4\E0\C4\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\D4\F4\EE\99\44\03\A8\F8\54\F4\EE\99\44\03\A8\F7\00\00\00\00\00\00\00\00", align 16

define hidden void @f334(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = mul i15 %v.2, -5
  %v.4 = zext i15 %v.3 to i16
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows334 = private constant [48 x i8] c"\FF\7F\05\00\07\17\DD\0C\01\01\FB\7A\80\00\80\7D\05\00\E7\7F\FF\3F\05\40\7F\FF\00\05\17\07\0C\DD\01\01\7A\FB\00\80\7D\80\00\05\7F\E7\3F\FF\40\05", align 2

define hidden void @f335(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = or i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows335 = private constant [72 x i8] c"\FF\7F\00\80\FF\FF\73\6A\A9\4F\FB\6F\09\00\FF\00\FF\00\FF\FF\01\00\FF\FF\07\00\00\00\07\00\01\01\00\F0\01\F1\7F\FF\80\00\FF\FF\6A\73\4F\A9\6F\FB\00\09\00\FF\00\FF\FF\FF\00\01\FF\FF\00\07\00\00\00\07\01\01\F0\00\F1\01", align 1

define hidden void @f336(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = or i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows336 = private constant [144 x i8] c"\00\00\00\80\11\00\00\00\11\00\00\80\B2\0C\06\29\EF\28\38\2A\FF\2C\3E\2B\00\00\00\00\5E\4B\02\84\5E\4B\02\84\F5\FF\FF\FF\CE\CB\CE\72\FF\FF\FF\FF\07\00\00\00\07\00\00\00\07\00\00\00\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\11\80\00\00\11\29\06\0C\B2\2A\38\28\EF\2B\3E\2C\FF\00\00\00\00\84\02\4B\5E\84\02\4B\5E\FF\FF\FF\F5\72\CE\CB\CE\FF\FF\FF\FF\00\00\00\07\00\00\00\07\00\00\00\07\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f337(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = trunc <2 x i16> %v.1 to <2 x i15>
  %v.3 = xor <2 x i15> %v.2, <i15 -16383, i15 -16383>
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load volatile <2 x i16>, ptr %v.4, align 1
  %v.6 = trunc <2 x i16> %v.5 to <2 x i15>
  %v.7 = call <2 x i15> @llvm.umax.v2i15(<2 x i15> %v.3, <2 x i15> %v.6)
  %v.8 = zext <2 x i15> %v.7 to <2 x i16>
  store <2 x i16> %v.8, ptr %out, align 1
  ret void
}
@rows337 = private constant [96 x i8] c"\00\40\E1\7B\F5\7F\01\00\F5\7F\E0\3B\70\65\D2\57\4A\40\E5\0A\4A\40\D3\17\01\00\00\40\FC\7F\FF\7F\FC\7F\FF\7F\F9\7F\FF\7E\FF\7E\01\00\FF\7E\FE\3E\40\00\7B\E1\7F\F5\00\01\7F\F5\3B\E0\65\70\57\D2\40\4A\0A\E5\40\4A\17\D3\00\01\40\00\7F\FC\7F\FF\7F\FC\7F\FF\7F\F9\7E\FF\7E\FF\00\01\7E\FF\3E\FE", align 1

define hidden void @f338(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  store i32 %v.1, ptr %scratch, align 64
  %v.2 = load float, ptr %scratch, align 1
  %v.3 = bitcast float %v.2 to i32
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows338 = private constant [96 x i8] c"\01\00\00\00\01\00\00\00\F7\7C\4E\D8\F7\7C\4E\D8\FF\3F\00\00\FF\3F\00\00\04\00\00\00\04\00\00\00\00\00\01\00\00\00\01\00\75\2A\50\B8\75\2A\50\B8\00\00\00\01\00\00\00\01\D8\4E\7C\F7\D8\4E\7C\F7\00\00\3F\FF\00\00\3F\FF\00\00\00\04\00\00\00\04\00\01\00\00\00\01\00\00\B8\50\2A\75\B8\50\2A\75", align 4

define hidden void @f339(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sext i8 %v.1 to i32
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows339 = private constant [60 x i8] c"\0A\0A\00\00\00\58\58\00\00\00\FF\FF\FF\FF\FF\7F\7F\00\00\00\07\07\00\00\00\01\01\00\00\00\0A\00\00\00\0A\58\00\00\00\58\FF\FF\FF\FF\FF\7F\00\00\00\7F\07\00\00\00\07\01\00\00\00\01", align 1

define hidden void @f340(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = add i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows340 = private constant [36 x i8] c"\2F\80\AF\18\FF\17\F9\7F\78\F7\7F\76\07\05\0C\FF\80\7F\2F\80\AF\18\FF\17\F9\7F\78\F7\7F\76\07\05\0C\FF\80\7F", align 1

define hidden void @f341(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fcmp olt float %v.1, 1.00
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load volatile i32, ptr %v.5, align 4
  %v.7 = select i1 %v.2, i32 %v.4, i32 %v.6
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows341 = private constant [192 x i8] c"\00\00\50\40\00\FF\FF\FF\11\26\31\C3\11\26\31\C3\90\7C\C1\DD\8E\0F\4A\7A\CB\F8\F9\78\8E\0F\4A\7A\FF\FF\7F\7F\00\00\00\80\EA\CB\7E\B4\EA\CB\7E\B4\00\00\80\43\0A\00\00\00\70\B4\9B\79\70\B4\9B\79\00\00\00\BF\06\00\00\00\07\00\00\00\06\00\00\00\01\00\80\C7\00\00\00\80\01\00\00\00\00\00\00\80\40\50\00\00\FF\FF\FF\00\C3\31\26\11\C3\31\26\11\DD\C1\7C\90\7A\4A\0F\8E\78\F9\F8\CB\7A\4A\0F\8E\7F\7F\FF\FF\80\00\00\00\B4\7E\CB\EA\B4\7E\CB\EA\43\80\00\00\00\00\00\0A\79\9B\B4\70\79\9B\B4\70\BF\00\00\00\00\00\00\06\00\00\00\07\00\00\00\06\C7\80\00\01\80\00\00\00\00\00\00\01\80\00\00\00", align 4

define hidden void @f342(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %v.1, i64 -9223372036854775808)
  %v.3 = extractvalue { i64, i1 } %v.2, 0
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows342 = private constant [192 x i8] c"\41\D3\A3\79\15\5A\0A\A4\41\D3\A3\79\15\5A\0A\24\E4\ED\B8\52\A7\FC\B5\59\E4\ED\B8\52\A7\FC\B5\D9\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\37\EA\A2\31\DE\66\B2\3F\37\EA\A2\31\DE\66\B2\BF\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\80\63\F3\48\34\28\A3\06\07\63\F3\48\34\28\A3\06\87\A4\0A\5A\15\79\A3\D3\41\24\0A\5A\15\79\A3\D3\41\59\B5\FC\A7\52\B8\ED\E4\D9\B5\FC\A7\52\B8\ED\E4\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\B2\66\DE\31\A2\EA\37\BF\B2\66\DE\31\A2\EA\37\00\00\00\00\00\00\00\07\80\00\00\00\00\00\00\07\07\06\A3\28\34\48\F3\63\87\06\A3\28\34\48\F3\63", align 8

define hidden void @f343(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i22
  %v.3 = freeze i22 %v.2
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = trunc i32 %v.5 to i22
  %v.7 = sub nuw i22 %v.3, %v.6
  %v.8 = sext i22 %v.7 to i32
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows343 = private constant [72 x i8] c"\F8\FF\FF\FF\FF\FF\00\00\F9\FF\FE\FF\6F\C6\FC\FF\2B\CD\F0\FF\44\F9\0B\00\04\00\00\00\02\00\00\00\02\00\00\00\FF\FF\FF\F8\00\00\FF\FF\FF\FE\FF\F9\FF\FC\C6\6F\FF\F0\CD\2B\00\0B\F9\44\00\00\00\04\00\00\00\02\00\00\00\02", align 4

define hidden void @f344(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = freeze i8 %v.1
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows344 = private constant [24 x i8] c"\FB\FB\6B\6B\FF\FF\80\80\03\03\FF\FF\FB\FB\6B\6B\FF\FF\80\80\03\03\FF\FF", align 1

define hidden void @f345(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.usub.sat.i8(i8 %v.1, i8 0)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows345 = private constant [24 x i8] c"\FF\FF\AC\AC\01\01\80\80\03\03\7F\7F\FF\FF\AC\AC\01\01\80\80\03\03\7F\7F", align 1

define hidden void @f346(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = call i16 @llvm.fptosi.sat.i16.f64(double %v.1)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows346 = private constant [192 x i8] c"\00\00\00\00\00\00\F0\3F\01\00\00\00\00\00\00\00\D6\72\AF\92\F1\17\2C\40\0E\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\7F\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\12\C0\FC\FF\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\FF\FF\00\00\00\00\00\00\EB\1F\EB\3C\64\A8\F0\BF\FF\FF\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\01\00\00\00\00\00\00\40\2C\17\F1\92\AF\72\D6\00\0E\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\FF\00\00\00\00\00\00\C0\12\00\00\00\00\00\00\FF\FC\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\BF\F0\A8\64\3C\EB\1F\EB\FF\FF\00\00\00\00\00\00", align 8

define hidden void @f347(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile <4 x i8>, ptr %v.2, align 4
  %v.4 = shufflevector <4 x i8> %v.1, <4 x i8> %v.3, <4 x i32> <i32 0, i32 2, i32 4, i32 6>
  store <4 x i8> %v.4, ptr %out, align 4
  ret void
}
@rows347 = private constant [72 x i8] c"\01\FF\64\06\7F\04\06\9E\01\64\7F\06\E4\E5\39\E6\BD\60\03\53\E4\39\BD\03\7F\7F\80\7F\00\81\80\04\7F\80\00\80\01\FF\64\06\7F\04\06\9E\01\64\7F\06\E4\E5\39\E6\BD\60\03\53\E4\39\BD\03\7F\7F\80\7F\00\81\80\04\7F\80\00\80", align 4

define hidden void @f348(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i6>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = extractelement <1 x i6> %v.2, i8 %v.4
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load volatile i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i6
  %v.9 = add i6 %v.5, %v.8
  %v.10 = sext i6 %v.9 to i8
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows348 = private constant [48 x i8] c"\E1\00\FF\E0\17\00\E7\FE\1F\00\F6\15\1F\00\00\1F\04\00\07\0B\FD\00\1F\1C\E1\00\FF\E0\17\00\E7\FE\1F\00\F6\15\1F\00\00\1F\04\00\07\0B\FD\00\1F\1C", align 1

define hidden void @f349(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = xor i8 %v.1, 7
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows349 = private constant [24 x i8] c"\01\06\72\75\7F\78\FF\F8\00\07\E0\E7\01\06\72\75\7F\78\FF\F8\00\07\E0\E7", align 1

define hidden void @f350(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = lshr i24 8388607, 8
  %v.2 = sext i24 %v.1 to i32
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows350 = private constant [48 x i8] c"\FF\7F\00\00\FF\7F\00\00\FF\7F\00\00\FF\7F\00\00\FF\7F\00\00\FF\7F\00\00\00\00\7F\FF\00\00\7F\FF\00\00\7F\FF\00\00\7F\FF\00\00\7F\FF\00\00\7F\FF", align 1

define hidden void @f351(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = add <2 x i1> %v.2, <i1 true, i1 true>
  %v.4 = zext <2 x i1> %v.3 to <2 x i8>
  store <2 x i8> %v.4, ptr %out, align 2
  ret void
}
@rows351 = private constant [32 x i8] c"\01\00\00\01\00\00\01\01\01\01\00\00\01\00\00\01\01\00\00\01\00\00\01\01\01\01\00\00\01\00\00\01", align 2

define hidden void @f352(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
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
  store float %v.9, ptr %out, align 4
  ret void
}
@rows352 = private constant [192 x i8] c"\FF\00\00\00\DB\EB\93\C0\00\00\B0\C0\DB\EB\93\C0\FF\00\00\00\BA\E6\D7\C0\D1\FA\A1\C7\BA\E6\D7\C0\FF\00\00\00\DC\7F\67\43\00\00\C0\7F\DC\7F\67\43\FF\00\00\00\D6\F6\9E\42\FF\FF\7F\5F\D6\F6\9E\42\00\00\00\00\00\00\00\00\00\00\C0\BF\00\00\C0\BF\FF\00\00\00\00\00\00\00\00\00\C0\3F\00\00\00\00\FF\00\00\00\C0\93\EB\DB\C0\B0\00\00\C0\93\EB\DB\FF\00\00\00\C0\D7\E6\BA\C7\A1\FA\D1\C0\D7\E6\BA\FF\00\00\00\43\67\7F\DC\7F\C0\00\00\43\67\7F\DC\FF\00\00\00\42\9E\F6\D6\5F\7F\FF\FF\42\9E\F6\D6\00\00\00\00\00\00\00\00\BF\C0\00\00\BF\C0\00\00\FF\00\00\00\00\00\00\00\3F\C0\00\00\00\00\00\00", align 4

declare <1 x i32> @llvm.ctpop.v1i32(<1 x i32>)
declare <1 x i8> @llvm.fshr.v1i8(<1 x i8>, <1 x i8>, <1 x i8>)
declare <2 x double> @llvm.fabs.v2f64(<2 x double>)
declare <2 x float> @llvm.minnum.v2f32(<2 x float>, <2 x float>)
declare <2 x i15> @llvm.umax.v2i15(<2 x i15>, <2 x i15>)
declare <2 x i16> @llvm.fshl.v2i16(<2 x i16>, <2 x i16>, <2 x i16>)
declare <2 x i1> @llvm.cttz.v2i1(<2 x i1>, i1)
declare <2 x i32> @llvm.bitreverse.v2i32(<2 x i32>)
declare <2 x i32> @llvm.bswap.v2i32(<2 x i32>)
declare <2 x i64> @llvm.cttz.v2i64(<2 x i64>, i1)
declare <2 x i64> @llvm.scmp.v2i64.v2i64(<2 x i64>, <2 x i64>)
declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i32(i32, i32)
declare <4 x i32> @llvm.cttz.v4i32(<4 x i32>, i1)
declare <4 x i33> @llvm.usub.sat.v4i33(<4 x i33>, <4 x i33>)
declare <4 x i8> @llvm.uadd.sat.v4i8(<4 x i8>, <4 x i8>)
declare double @llvm.copysign.f64(double, double)
declare double @llvm.rint.f64(double)
declare double @llvm.sqrt.f64(double)
declare double @llvm.vector.reduce.fadd.v2f64(double, <2 x double>)
declare float @llvm.fabs.f32(float)
declare float @llvm.minimum.f32(float, float)
declare float @llvm.round.f32(float)
declare i1 @llvm.abs.i1(i1, i1)
declare i1 @llvm.ctpop.i1(i1)
declare i1 @llvm.ushl.sat.i1(i1, i1)
declare i1 @llvm.vector.reduce.add.v4i1(<4 x i1>)
declare i1 @llvm.vector.reduce.umax.v2i1(<2 x i1>)
declare i12 @llvm.fptosi.sat.i12.f64(double)
declare i15 @llvm.umin.i15(i15, i15)
declare i16 @llvm.cttz.i16(i16, i1)
declare i16 @llvm.fptosi.sat.i16.f64(double)
declare i16 @llvm.scmp.i16.i16(i16, i16)
declare i16 @llvm.smul.fix.i16(i16, i16, i32)
declare i16 @llvm.vector.reduce.add.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.add.v3i16(<3 x i16>)
declare i16 @llvm.vector.reduce.and.v4i16(<4 x i16>)
declare i16 @llvm.vector.reduce.or.v8i16(<8 x i16>)
declare i17 @llvm.abs.i17(i17, i1)
declare i24 @llvm.fshl.i24(i24, i24, i24)
declare i31 @llvm.ctpop.i31(i31)
declare i32 @llvm.abs.i32(i32, i1)
declare i32 @llvm.ctpop.i32(i32)
declare i32 @llvm.sadd.sat.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.ssub.sat.i32(i32, i32)
declare i32 @llvm.umin.i32(i32, i32)
declare i32 @llvm.ushl.sat.i32(i32, i32)
declare i32 @llvm.vector.reduce.umin.v4i32(<4 x i32>)
declare i32 @llvm.vector.reduce.xor.v2i32(<2 x i32>)
declare i33 @llvm.smax.i33(i33, i33)
declare i4 @llvm.fshl.i4(i4, i4, i4)
declare i45 @llvm.usub.sat.i45(i45, i45)
declare i48 @llvm.vector.reduce.add.v1i48(<1 x i48>)
declare i49 @llvm.ctlz.i49(i49, i1)
declare i56 @llvm.smul.fix.sat.i56(i56, i56, i32)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.smul.fix.sat.i64(i64, i64, i32)
declare i64 @llvm.sshl.sat.i64(i64, i64)
declare i64 @llvm.vector.reduce.add.v2i64(<2 x i64>)
declare i64 @llvm.vector.reduce.smin.v2i64(<2 x i64>)
declare i64 @llvm.vector.reduce.umax.v2i64(<2 x i64>)
declare i64 @llvm.vector.reduce.umin.v4i64(<4 x i64>)
declare i64 @llvm.vector.reduce.xor.v4i64(<4 x i64>)
declare i7 @llvm.vector.reduce.smin.v2i7(<2 x i7>)
declare i8 @llvm.abs.i8(i8, i1)
declare i8 @llvm.bitreverse.i8(i8)
declare i8 @llvm.ctpop.i8(i8)
declare i8 @llvm.sadd.sat.i8(i8, i8)
declare i8 @llvm.smul.fix.i8(i8, i8, i32)
declare i8 @llvm.usub.sat.i8(i8, i8)
declare i8 @llvm.vector.reduce.or.v3i8(<3 x i8>)
declare i8 @llvm.vector.reduce.smin.v1i8(<1 x i8>)
declare i8 @llvm.vector.reduce.umax.v2i8(<2 x i8>)
declare i9 @llvm.fptoui.sat.i9.f32(float)
declare i9 @llvm.vector.reduce.or.v2i9(<2 x i9>)
declare void @llvm.masked.compressstore.v1i16(<1 x i16>, ptr, <1 x i1>)
declare { <1 x i16>, <1 x i1> } @llvm.sadd.with.overflow.v1i16(<1 x i16>, <1 x i16>)
declare { <2 x i64>, <2 x i1> } @llvm.usub.with.overflow.v2i64(<2 x i64>, <2 x i64>)
declare { <2 x i8>, <2 x i1> } @llvm.sadd.with.overflow.v2i8(<2 x i8>, <2 x i8>)
declare { <4 x i16>, <4 x i1> } @llvm.sadd.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare { i12, i1 } @llvm.umul.with.overflow.i12(i12, i12)
declare { i16, i1 } @llvm.smul.with.overflow.i16(i16, i16)
declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32)
declare { i33, i1 } @llvm.umul.with.overflow.i33(i33, i33)
declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64)
declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64)
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.smul.with.overflow.i8(i8, i8)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 353
@tests = constant [353 x %test] [
  %test { ptr @f0, ptr @rows0, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f1, ptr @rows1, i32 6, i32 10, i32 8, i32 2, i32 2, i32 60 },
  %test { ptr @f2, ptr @rows2, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f3, ptr @rows3, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f4, ptr @rows4, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f5, ptr @rows5, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f6, ptr @rows6, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f7, ptr @rows7, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f8, ptr @rows8, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f9, ptr @rows9, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f10, ptr @rows10, i32 6, i32 10, i32 2, i32 8, i32 8, i32 60 },
  %test { ptr @f11, ptr @rows11, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f12, ptr @rows12, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f13, ptr @rows13, i32 4, i32 18, i32 16, i32 2, i32 2, i32 72 },
  %test { ptr @f14, ptr @rows14, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f15, ptr @rows15, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f16, ptr @rows16, i32 4, i32 16, i32 4, i32 8, i32 8, i32 64 },
  %test { ptr @f17, ptr @rows17, i32 3, i32 24, i32 2, i32 16, i32 16, i32 72 },
  %test { ptr @f18, ptr @rows18, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f19, ptr @rows19, i32 4, i32 2, i32 1, i32 1, i32 1, i32 8 },
  %test { ptr @f20, ptr @rows20, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f21, ptr @rows21, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f22, ptr @rows22, i32 6, i32 9, i32 1, i32 8, i32 8, i32 54 },
  %test { ptr @f23, ptr @rows23, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f24, ptr @rows24, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f25, ptr @rows25, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f26, ptr @rows26, i32 1, i32 6, i32 4, i32 2, i32 2, i32 6 },
  %test { ptr @f27, ptr @rows27, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f28, ptr @rows28, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f29, ptr @rows29, i32 3, i32 32, i32 8, i32 24, i32 24, i32 96 },
  %test { ptr @f30, ptr @rows30, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f31, ptr @rows31, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f32, ptr @rows32, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f33, ptr @rows33, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f34, ptr @rows34, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f35, ptr @rows35, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f36, ptr @rows36, i32 3, i32 16, i32 8, i32 8, i32 8, i32 48 },
  %test { ptr @f37, ptr @rows37, i32 2, i32 192, i32 64, i32 64, i32 128, i32 384 },
  %test { ptr @f38, ptr @rows38, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f39, ptr @rows39, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f40, ptr @rows40, i32 3, i32 46, i32 10, i32 36, i32 36, i32 138 },
  %test { ptr @f41, ptr @rows41, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f42, ptr @rows42, i32 6, i32 4, i32 4, i32 0, i32 0, i32 24 },
  %test { ptr @f43, ptr @rows43, i32 4, i32 6, i32 2, i32 3, i32 3, i32 24 },
  %test { ptr @f44, ptr @rows44, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f45, ptr @rows45, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f46, ptr @rows46, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f47, ptr @rows47, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f48, ptr @rows48, i32 2, i32 24, i32 8, i32 16, i32 16, i32 48 },
  %test { ptr @f49, ptr @rows49, i32 6, i32 9, i32 4, i32 5, i32 5, i32 54 },
  %test { ptr @f50, ptr @rows50, i32 4, i32 16, i32 2, i32 12, i32 12, i32 64 },
  %test { ptr @f51, ptr @rows51, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f52, ptr @rows52, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f53, ptr @rows53, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f54, ptr @rows54, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f55, ptr @rows55, i32 4, i32 12, i32 4, i32 4, i32 8, i32 48 },
  %test { ptr @f56, ptr @rows56, i32 4, i32 12, i32 3, i32 7, i32 7, i32 48 },
  %test { ptr @f57, ptr @rows57, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f58, ptr @rows58, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f59, ptr @rows59, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f60, ptr @rows60, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f61, ptr @rows61, i32 6, i32 8, i32 2, i32 4, i32 4, i32 48 },
  %test { ptr @f62, ptr @rows62, i32 6, i32 8, i32 1, i32 4, i32 4, i32 48 },
  %test { ptr @f63, ptr @rows63, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f64, ptr @rows64, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f65, ptr @rows65, i32 6, i32 8, i32 8, i32 0, i32 0, i32 48 },
  %test { ptr @f66, ptr @rows66, i32 6, i32 36, i32 32, i32 4, i32 4, i32 216 },
  %test { ptr @f67, ptr @rows67, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f68, ptr @rows68, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f69, ptr @rows69, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f70, ptr @rows70, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f71, ptr @rows71, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f72, ptr @rows72, i32 3, i32 32, i32 4, i32 24, i32 24, i32 96 },
  %test { ptr @f73, ptr @rows73, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f74, ptr @rows74, i32 6, i32 12, i32 2, i32 8, i32 8, i32 72 },
  %test { ptr @f75, ptr @rows75, i32 5, i32 12, i32 4, i32 8, i32 8, i32 60 },
  %test { ptr @f76, ptr @rows76, i32 6, i32 9, i32 1, i32 8, i32 8, i32 54 },
  %test { ptr @f77, ptr @rows77, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f78, ptr @rows78, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f79, ptr @rows79, i32 4, i32 18, i32 16, i32 2, i32 2, i32 72 },
  %test { ptr @f80, ptr @rows80, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f81, ptr @rows81, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f82, ptr @rows82, i32 6, i32 10, i32 8, i32 2, i32 2, i32 60 },
  %test { ptr @f83, ptr @rows83, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f84, ptr @rows84, i32 2, i32 20, i32 8, i32 4, i32 12, i32 40 },
  %test { ptr @f85, ptr @rows85, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f86, ptr @rows86, i32 3, i32 32, i32 1, i32 16, i32 16, i32 96 },
  %test { ptr @f87, ptr @rows87, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f88, ptr @rows88, i32 4, i32 12, i32 8, i32 4, i32 4, i32 48 },
  %test { ptr @f89, ptr @rows89, i32 3, i32 32, i32 8, i32 16, i32 24, i32 96 },
  %test { ptr @f90, ptr @rows90, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f91, ptr @rows91, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f92, ptr @rows92, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f93, ptr @rows93, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f94, ptr @rows94, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f95, ptr @rows95, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f96, ptr @rows96, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f97, ptr @rows97, i32 4, i32 8, i32 2, i32 4, i32 4, i32 32 },
  %test { ptr @f98, ptr @rows98, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f99, ptr @rows99, i32 5, i32 32, i32 12, i32 20, i32 20, i32 160 },
  %test { ptr @f100, ptr @rows100, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f101, ptr @rows101, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f102, ptr @rows102, i32 6, i32 6, i32 4, i32 2, i32 2, i32 36 },
  %test { ptr @f103, ptr @rows103, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f104, ptr @rows104, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f105, ptr @rows105, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f106, ptr @rows106, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f107, ptr @rows107, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f108, ptr @rows108, i32 6, i32 2, i32 2, i32 0, i32 0, i32 12 },
  %test { ptr @f109, ptr @rows109, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f110, ptr @rows110, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f111, ptr @rows111, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f112, ptr @rows112, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f113, ptr @rows113, i32 4, i32 48, i32 16, i32 16, i32 32, i32 192 },
  %test { ptr @f114, ptr @rows114, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f115, ptr @rows115, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f116, ptr @rows116, i32 6, i32 10, i32 2, i32 8, i32 8, i32 60 },
  %test { ptr @f117, ptr @rows117, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f118, ptr @rows118, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f119, ptr @rows119, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f120, ptr @rows120, i32 2, i32 32, i32 16, i32 16, i32 16, i32 64 },
  %test { ptr @f121, ptr @rows121, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f122, ptr @rows122, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f123, ptr @rows123, i32 6, i32 16, i32 2, i32 8, i32 8, i32 96 },
  %test { ptr @f124, ptr @rows124, i32 6, i32 4, i32 4, i32 0, i32 0, i32 24 },
  %test { ptr @f125, ptr @rows125, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f126, ptr @rows126, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f127, ptr @rows127, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f128, ptr @rows128, i32 6, i32 11, i32 2, i32 9, i32 9, i32 66 },
  %test { ptr @f129, ptr @rows129, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f130, ptr @rows130, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f131, ptr @rows131, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f132, ptr @rows132, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f133, ptr @rows133, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f134, ptr @rows134, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f135, ptr @rows135, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f136, ptr @rows136, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f137, ptr @rows137, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f138, ptr @rows138, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f139, ptr @rows139, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f140, ptr @rows140, i32 4, i32 10, i32 4, i32 6, i32 6, i32 40 },
  %test { ptr @f141, ptr @rows141, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f142, ptr @rows142, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f143, ptr @rows143, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f144, ptr @rows144, i32 4, i32 24, i32 16, i32 8, i32 8, i32 96 },
  %test { ptr @f145, ptr @rows145, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f146, ptr @rows146, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f147, ptr @rows147, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f148, ptr @rows148, i32 3, i32 48, i32 32, i32 16, i32 16, i32 144 },
  %test { ptr @f149, ptr @rows149, i32 3, i32 96, i32 32, i32 64, i32 64, i32 288 },
  %test { ptr @f150, ptr @rows150, i32 6, i32 10, i32 2, i32 8, i32 8, i32 60 },
  %test { ptr @f151, ptr @rows151, i32 4, i32 3, i32 1, i32 2, i32 2, i32 12 },
  %test { ptr @f152, ptr @rows152, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f153, ptr @rows153, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f154, ptr @rows154, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f155, ptr @rows155, i32 4, i32 8, i32 4, i32 0, i32 4, i32 32 },
  %test { ptr @f156, ptr @rows156, i32 3, i32 48, i32 16, i32 32, i32 32, i32 144 },
  %test { ptr @f157, ptr @rows157, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f158, ptr @rows158, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f159, ptr @rows159, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f160, ptr @rows160, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f161, ptr @rows161, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f162, ptr @rows162, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f163, ptr @rows163, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f164, ptr @rows164, i32 4, i32 48, i32 8, i32 32, i32 32, i32 192 },
  %test { ptr @f165, ptr @rows165, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f166, ptr @rows166, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f167, ptr @rows167, i32 4, i32 32, i32 8, i32 16, i32 16, i32 128 },
  %test { ptr @f168, ptr @rows168, i32 4, i32 96, i32 24, i32 56, i32 56, i32 384 },
  %test { ptr @f169, ptr @rows169, i32 4, i32 3, i32 1, i32 2, i32 2, i32 12 },
  %test { ptr @f170, ptr @rows170, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f171, ptr @rows171, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f172, ptr @rows172, i32 6, i32 6, i32 1, i32 5, i32 5, i32 36 },
  %test { ptr @f173, ptr @rows173, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f174, ptr @rows174, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f175, ptr @rows175, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f176, ptr @rows176, i32 2, i32 2, i32 2, i32 0, i32 0, i32 4 },
  %test { ptr @f177, ptr @rows177, i32 2, i32 6, i32 2, i32 4, i32 4, i32 12 },
  %test { ptr @f178, ptr @rows178, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f179, ptr @rows179, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f180, ptr @rows180, i32 4, i32 9, i32 8, i32 1, i32 1, i32 36 },
  %test { ptr @f181, ptr @rows181, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f182, ptr @rows182, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f183, ptr @rows183, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f184, ptr @rows184, i32 4, i32 24, i32 8, i32 8, i32 16, i32 96 },
  %test { ptr @f185, ptr @rows185, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f186, ptr @rows186, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f187, ptr @rows187, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f188, ptr @rows188, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f189, ptr @rows189, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f190, ptr @rows190, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f191, ptr @rows191, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f192, ptr @rows192, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f193, ptr @rows193, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f194, ptr @rows194, i32 4, i32 18, i32 16, i32 2, i32 2, i32 72 },
  %test { ptr @f195, ptr @rows195, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f196, ptr @rows196, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f197, ptr @rows197, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f198, ptr @rows198, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f199, ptr @rows199, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f200, ptr @rows200, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f201, ptr @rows201, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f202, ptr @rows202, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f203, ptr @rows203, i32 6, i32 9, i32 4, i32 5, i32 5, i32 54 },
  %test { ptr @f204, ptr @rows204, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f205, ptr @rows205, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f206, ptr @rows206, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f207, ptr @rows207, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f208, ptr @rows208, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f209, ptr @rows209, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f210, ptr @rows210, i32 6, i32 36, i32 32, i32 4, i32 4, i32 216 },
  %test { ptr @f211, ptr @rows211, i32 4, i32 36, i32 4, i32 32, i32 32, i32 144 },
  %test { ptr @f212, ptr @rows212, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f213, ptr @rows213, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f214, ptr @rows214, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f215, ptr @rows215, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f216, ptr @rows216, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f217, ptr @rows217, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f218, ptr @rows218, i32 4, i32 34, i32 16, i32 18, i32 18, i32 136 },
  %test { ptr @f219, ptr @rows219, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f220, ptr @rows220, i32 4, i32 28, i32 24, i32 3, i32 3, i32 112 },
  %test { ptr @f221, ptr @rows221, i32 6, i32 3, i32 2, i32 1, i32 1, i32 18 },
  %test { ptr @f222, ptr @rows222, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f223, ptr @rows223, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f224, ptr @rows224, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f225, ptr @rows225, i32 4, i32 24, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f226, ptr @rows226, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f227, ptr @rows227, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f228, ptr @rows228, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f229, ptr @rows229, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f230, ptr @rows230, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f231, ptr @rows231, i32 3, i32 16, i32 4, i32 8, i32 12, i32 48 },
  %test { ptr @f232, ptr @rows232, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f233, ptr @rows233, i32 6, i32 8, i32 2, i32 4, i32 4, i32 48 },
  %test { ptr @f234, ptr @rows234, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f235, ptr @rows235, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f236, ptr @rows236, i32 4, i32 2, i32 2, i32 0, i32 0, i32 8 },
  %test { ptr @f237, ptr @rows237, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f238, ptr @rows238, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f239, ptr @rows239, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f240, ptr @rows240, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f241, ptr @rows241, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f242, ptr @rows242, i32 3, i32 40, i32 8, i32 32, i32 32, i32 120 },
  %test { ptr @f243, ptr @rows243, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f244, ptr @rows244, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f245, ptr @rows245, i32 6, i32 16, i32 4, i32 8, i32 8, i32 96 },
  %test { ptr @f246, ptr @rows246, i32 3, i32 32, i32 16, i32 16, i32 16, i32 96 },
  %test { ptr @f247, ptr @rows247, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f248, ptr @rows248, i32 3, i32 8, i32 1, i32 4, i32 4, i32 24 },
  %test { ptr @f249, ptr @rows249, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f250, ptr @rows250, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f251, ptr @rows251, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f252, ptr @rows252, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f253, ptr @rows253, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f254, ptr @rows254, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f255, ptr @rows255, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f256, ptr @rows256, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f257, ptr @rows257, i32 4, i32 24, i32 8, i32 8, i32 16, i32 96 },
  %test { ptr @f258, ptr @rows258, i32 4, i32 64, i32 16, i32 32, i32 48, i32 256 },
  %test { ptr @f259, ptr @rows259, i32 6, i32 9, i32 4, i32 5, i32 5, i32 54 },
  %test { ptr @f260, ptr @rows260, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f261, ptr @rows261, i32 4, i32 32, i32 8, i32 24, i32 24, i32 128 },
  %test { ptr @f262, ptr @rows262, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f263, ptr @rows263, i32 3, i32 8, i32 2, i32 6, i32 6, i32 24 },
  %test { ptr @f264, ptr @rows264, i32 1, i32 48, i32 16, i32 32, i32 32, i32 48 },
  %test { ptr @f265, ptr @rows265, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f266, ptr @rows266, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f267, ptr @rows267, i32 4, i32 16, i32 2, i32 12, i32 12, i32 64 },
  %test { ptr @f268, ptr @rows268, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f269, ptr @rows269, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f270, ptr @rows270, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f271, ptr @rows271, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f272, ptr @rows272, i32 4, i32 16, i32 2, i32 8, i32 10, i32 64 },
  %test { ptr @f273, ptr @rows273, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f274, ptr @rows274, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f275, ptr @rows275, i32 6, i32 3, i32 2, i32 1, i32 1, i32 18 },
  %test { ptr @f276, ptr @rows276, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f277, ptr @rows277, i32 6, i32 20, i32 16, i32 4, i32 4, i32 120 },
  %test { ptr @f278, ptr @rows278, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f279, ptr @rows279, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f280, ptr @rows280, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f281, ptr @rows281, i32 6, i32 6, i32 4, i32 2, i32 2, i32 36 },
  %test { ptr @f282, ptr @rows282, i32 6, i32 8, i32 1, i32 4, i32 4, i32 48 },
  %test { ptr @f283, ptr @rows283, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f284, ptr @rows284, i32 4, i32 35, i32 8, i32 27, i32 27, i32 140 },
  %test { ptr @f285, ptr @rows285, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f286, ptr @rows286, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f287, ptr @rows287, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f288, ptr @rows288, i32 4, i32 51, i32 25, i32 26, i32 26, i32 204 },
  %test { ptr @f289, ptr @rows289, i32 3, i32 52, i32 16, i32 36, i32 36, i32 156 },
  %test { ptr @f290, ptr @rows290, i32 1, i32 24, i32 8, i32 16, i32 16, i32 24 },
  %test { ptr @f291, ptr @rows291, i32 1, i32 24, i32 8, i32 16, i32 16, i32 24 },
  %test { ptr @f292, ptr @rows292, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f293, ptr @rows293, i32 4, i32 6, i32 4, i32 2, i32 2, i32 24 },
  %test { ptr @f294, ptr @rows294, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f295, ptr @rows295, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f296, ptr @rows296, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f297, ptr @rows297, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f298, ptr @rows298, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f299, ptr @rows299, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f300, ptr @rows300, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f301, ptr @rows301, i32 6, i32 6, i32 4, i32 2, i32 2, i32 36 },
  %test { ptr @f302, ptr @rows302, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f303, ptr @rows303, i32 4, i32 4, i32 1, i32 2, i32 2, i32 16 },
  %test { ptr @f304, ptr @rows304, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f305, ptr @rows305, i32 4, i32 24, i32 16, i32 8, i32 8, i32 96 },
  %test { ptr @f306, ptr @rows306, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f307, ptr @rows307, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f308, ptr @rows308, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f309, ptr @rows309, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f310, ptr @rows310, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f311, ptr @rows311, i32 6, i32 8, i32 8, i32 0, i32 0, i32 48 },
  %test { ptr @f312, ptr @rows312, i32 4, i32 32, i32 8, i32 16, i32 16, i32 128 },
  %test { ptr @f313, ptr @rows313, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f314, ptr @rows314, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f315, ptr @rows315, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f316, ptr @rows316, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f317, ptr @rows317, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f318, ptr @rows318, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f319, ptr @rows319, i32 4, i32 4, i32 1, i32 2, i32 2, i32 16 },
  %test { ptr @f320, ptr @rows320, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f321, ptr @rows321, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f322, ptr @rows322, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f323, ptr @rows323, i32 6, i32 48, i32 8, i32 36, i32 36, i32 288 },
  %test { ptr @f324, ptr @rows324, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f325, ptr @rows325, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f326, ptr @rows326, i32 6, i32 6, i32 4, i32 2, i32 2, i32 36 },
  %test { ptr @f327, ptr @rows327, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f328, ptr @rows328, i32 4, i32 24, i32 16, i32 8, i32 8, i32 96 },
  %test { ptr @f329, ptr @rows329, i32 4, i32 32, i32 8, i32 16, i32 24, i32 128 },
  %test { ptr @f330, ptr @rows330, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f331, ptr @rows331, i32 3, i32 65, i32 32, i32 33, i32 33, i32 195 },
  %test { ptr @f332, ptr @rows332, i32 2, i32 34, i32 16, i32 18, i32 18, i32 68 },
  %test { ptr @f333, ptr @rows333, i32 4, i32 32, i32 8, i32 16, i32 16, i32 128 },
  %test { ptr @f334, ptr @rows334, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f335, ptr @rows335, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f336, ptr @rows336, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f337, ptr @rows337, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f338, ptr @rows338, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f339, ptr @rows339, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f340, ptr @rows340, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f341, ptr @rows341, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f342, ptr @rows342, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f343, ptr @rows343, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f344, ptr @rows344, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f345, ptr @rows345, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f346, ptr @rows346, i32 6, i32 16, i32 2, i32 8, i32 8, i32 96 },
  %test { ptr @f347, ptr @rows347, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f348, ptr @rows348, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f349, ptr @rows349, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f350, ptr @rows350, i32 6, i32 4, i32 4, i32 0, i32 0, i32 24 },
  %test { ptr @f351, ptr @rows351, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f352, ptr @rows352, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 }
]
