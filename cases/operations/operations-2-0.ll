; The samples of the generated program operations-2-0 that passed in every cell.
; CROSSGATE: link operations-driver.c
; CROSSGATE: target x86_64,aarch64
; CROSSGATE: on llvm=0-18: skip its samples were chosen with LLVM 19 and later
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i1
  %v.3 = freeze i1 %v.2
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <2 x i32>, ptr %v.4, align 8
  br i1 %v.3, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi <2 x i32> [ %v.5, %arm.6 ], [ <i32 -2147483648, i32 -1>, %entry ]
  %v.9 = extractelement <2 x i32> %v.8, i32 0
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows0 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\FF\FF\7F\00\FE\FF\FF\FF\FF\FF\7F\00\00\00\00\00\67\16\B0\9F\86\F6\0D\06\D8\ED\AD\9A\64\9C\B5\E1\D8\ED\AD\9A\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\00\00\00\80\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\01\00\7F\FF\FF\FF\FF\FF\FE\00\7F\FF\FF\00\00\00\00\06\0D\F6\86\9F\B0\16\67\9A\AD\ED\D8\E1\B5\9C\64\9A\AD\ED\D8\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\00\00\00\00", align 8

define hidden void @f1(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = sub nsw i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows1 = private constant [144 x i8] c"\00\02\00\00\E6\67\01\B4\1A\9A\FE\4B\D9\F9\C8\6E\06\0D\F4\2B\D3\EC\D4\42\00\00\00\80\00\00\00\00\00\00\00\80\05\00\00\00\04\00\00\00\01\00\00\00\6A\FF\FB\3E\FF\FF\FF\7F\6B\FF\FB\BE\D4\21\73\F0\A6\8F\29\C9\2E\92\49\27\00\00\02\00\B4\01\67\E6\4B\FE\9A\1A\6E\C8\F9\D9\2B\F4\0D\06\42\D4\EC\D3\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\05\00\00\00\04\00\00\00\01\3E\FB\FF\6A\7F\FF\FF\FF\BE\FB\FF\6B\F0\73\21\D4\C9\29\8F\A6\27\49\92\2E", align 4

define hidden void @f2(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = trunc <1 x i16> %v.1 to <1 x i9>
  %v.3 = sdiv <1 x i9> %v.2, <i9 1>
  %v.4 = call i9 @llvm.vector.reduce.smax.v1i9(<1 x i9> %v.3)
  %v.5 = zext i9 %v.4 to i16
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows2 = private constant [48 x i8] c"\01\00\01\00\5F\00\5F\00\F2\00\F2\00\01\00\01\00\02\00\02\00\FF\00\FF\00\00\01\00\01\00\5F\00\5F\00\F2\00\F2\00\01\00\01\00\02\00\02\00\FF\00\FF", align 2

define hidden void @f3(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = call i16 @llvm.umin.i16(i16 %v.1, i16 -6399)
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = call i16 @llvm.ssub.sat.i16(i16 %v.2, i16 %v.4)
  store i16 %v.5, ptr %out, align 1
  ret void
}
@rows3 = private constant [72 x i8] c"\01\00\FF\7F\02\80\33\3A\04\97\FF\7F\A5\C4\00\80\A5\44\FF\7F\FF\FF\FF\7F\07\00\03\00\04\00\F7\FF\7D\E6\84\00\00\01\7F\FF\80\02\3A\33\97\04\7F\FF\C4\A5\80\00\44\A5\7F\FF\FF\FF\7F\FF\00\07\00\03\00\04\FF\F7\E6\7D\00\84", align 1

define hidden void @f4(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile half, ptr %v.2, align 1
  %v.4 = fcmp ueq half %v.1, %v.3
  %v.5 = sext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows4 = private constant [60 x i8] c"\00\78\00\00\00\BF\EF\AF\76\00\01\78\00\3A\00\00\3C\00\38\00\00\80\00\42\00\40\44\00\3C\00\78\00\00\00\00\EF\BF\76\AF\00\78\01\3A\00\00\3C\00\38\00\00\80\00\42\00\00\44\40\3C\00\00", align 1

define hidden void @f5(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i4>
  %v.3 = shufflevector <2 x i4> %v.2, <2 x i4> <i4 5, i4 -8>, <2 x i32> <i32 1, i32 0>
  %v.4 = sext <2 x i4> %v.3 to <2 x i8>
  store <2 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows5 = private constant [32 x i8] c"\01\07\07\01\F9\06\06\F9\04\F8\F8\04\F8\F8\F8\F8\01\07\07\01\F9\06\06\F9\04\F8\F8\04\F8\F8\F8\F8", align 1

define hidden void @f6(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x float>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x float> %v.1, <1 x float> %v.3, <1 x i32> <i32 1>
  store <1 x float> %v.4, ptr %out, align 1
  ret void
}
@rows6 = private constant [144 x i8] c"\01\00\00\43\00\00\80\3F\00\00\80\3F\20\CA\00\41\C2\21\60\4E\C2\21\60\4E\00\00\00\3F\00\00\88\C0\00\00\88\C0\00\00\00\00\00\00\80\BF\00\00\80\BF\00\00\80\3F\00\00\80\BF\00\00\80\BF\00\00\C0\40\00\00\80\3F\00\00\80\3F\43\00\00\01\3F\80\00\00\3F\80\00\00\41\00\CA\20\4E\60\21\C2\4E\60\21\C2\3F\00\00\00\C0\88\00\00\C0\88\00\00\00\00\00\00\BF\80\00\00\BF\80\00\00\3F\80\00\00\BF\80\00\00\BF\80\00\00\40\C0\00\00\3F\80\00\00\3F\80\00\00", align 1

define hidden void @f7(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i57
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i57
  %v.6 = and i57 %v.2, %v.5
  %v.7 = sext i57 %v.6 to i64
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows7 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00\7C\46\96\11\1E\F7\B6\00\A0\DF\8D\C6\1C\1A\83\FF\20\46\84\00\1C\12\82\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\FF\DF\FF\FF\FF\FF\FF\FF\09\01\60\15\9D\0F\D7\00\09\01\60\15\9D\0F\D7\00\02\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F6\78\0D\B3\0A\E7\3A\00\FF\FF\FF\FF\FF\FF\FF\00\F6\78\0D\B3\0A\E7\3A\00\00\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\00\B6\F7\1E\11\96\46\7C\FF\83\1A\1C\C6\8D\DF\A0\00\82\12\1C\00\84\46\20\00\00\00\00\00\00\00\03\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\DF\FF\00\D7\0F\9D\15\60\01\09\00\D7\0F\9D\15\60\01\09\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\3A\E7\0A\B3\0D\78\F6\00\FF\FF\FF\FF\FF\FF\FF\00\3A\E7\0A\B3\0D\78\F6", align 1

define hidden void @f8(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = call i7 @llvm.sadd.sat.i7(i7 %v.2, i7 1)
  %v.4 = zext i7 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows8 = private constant [24 x i8] c"\3F\3F\11\12\40\41\62\63\00\01\01\02\3F\3F\11\12\40\41\62\63\00\01\01\02", align 1

define hidden void @f9(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i64 8192, i64 0
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows9 = private constant [108 x i8] c"\FF\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\20\00\00\00\00\00\00\FF\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\20\00", align 1

define hidden void @f10(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <8 x i64>, ptr %in, align 1
  %v.2 = call i64 @llvm.vector.reduce.mul.v8i64(<8 x i64> %v.1)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows10 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\BE\22\F7\29\6C\E4\90\D7\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\33\63\BA\65\A6\F7\DF\D7\9C\A7\69\29\75\90\07\74\2E\07\DF\92\73\DF\85\59\0F\3E\73\55\50\FE\76\BA\BB\73\C4\B2\AA\20\C0\4E\1D\A8\B1\0F\90\C0\D4\83\25\B8\B2\03\2F\4E\65\DF\30\7F\D3\27\1F\48\24\F4\80\16\23\49\22\DA\36\4D\7F\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\7F\FF\FF\FF\FF\FF\FF\FF\D7\90\E4\6C\29\F7\22\BE\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\D7\DF\F7\A6\65\BA\63\33\74\07\90\75\29\69\A7\9C\59\85\DF\73\92\DF\07\2E\BA\76\FE\50\55\73\3E\0F\4E\C0\20\AA\B2\C4\73\BB\83\D4\C0\90\0F\B1\A8\1D\DF\65\4E\2F\03\B2\B8\25\F4\24\48\1F\27\D3\7F\30\4D\36\DA\22\49\23\16\80", align 1

define hidden void @f11(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = shl i16 %v.1, 14
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows11 = private constant [48 x i8] c"\65\3F\00\40\89\47\00\40\70\CB\00\00\F9\FF\00\40\00\00\00\00\00\80\00\00\3F\65\40\00\47\89\40\00\CB\70\00\00\FF\F9\40\00\00\00\00\00\80\00\00\00", align 2

define hidden void @f12(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 3
  %v.6 = load i32, ptr %v.5, align 1
  %v.7 = extractelement <2 x i8> %v.4, i32 %v.6
  br i1 %v.2, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi i8 [ 125, %arm.8 ], [ %v.7, %entry ]
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows12 = private constant [64 x i8] c"\FF\80\FA\01\00\00\00\7D\00\88\26\00\00\00\00\88\00\00\7F\01\00\00\00\7F\FF\80\80\01\00\00\00\7D\FF\80\FA\00\00\00\01\7D\00\88\26\00\00\00\00\88\00\00\7F\00\00\00\01\7F\FF\80\80\00\00\00\01\7D", align 1

define hidden void @f13(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = xor i16 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 2
  %v.7 = call i16 @llvm.sadd.sat.i16(i16 %v.4, i16 %v.6)
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows13 = private constant [96 x i8] c"\68\2A\54\7F\01\80\3D\D5\CE\E7\34\60\DD\B3\00\80\FF\7F\FF\7F\00\00\00\00\FF\7F\00\FF\FF\FF\FE\80\00\00\04\00\03\00\07\00\00\01\C5\0B\01\00\C6\0A\2A\68\7F\54\80\01\D5\3D\E7\CE\60\34\B3\DD\80\00\7F\FF\7F\FF\00\00\00\00\7F\FF\FF\00\FF\FF\80\FE\00\00\00\04\00\03\00\07\01\00\0B\C5\00\01\0A\C6", align 2

define hidden void @f14(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <4 x i16>, ptr %v.2, align 1
  %v.4 = call { <4 x i16>, <4 x i1> } @llvm.umul.with.overflow.v4i16(<4 x i16> %v.1, <4 x i16> %v.3)
  %v.5 = extractvalue { <4 x i16>, <4 x i1> } %v.4, 0
  store <4 x i16> %v.5, ptr %out, align 1
  ret void
}
@rows14 = private constant [144 x i8] c"\00\80\01\00\7F\FF\00\00\FF\7F\06\00\FC\FF\09\00\00\80\06\00\04\02\00\00\C0\8C\6C\D4\DE\77\87\3E\A0\01\B6\74\85\5C\59\71\00\B8\C8\F4\56\0E\EF\53\18\AC\01\00\FF\7F\F8\02\FE\FF\01\80\7F\FF\F6\FF\D0\A7\01\80\81\80\50\E2\80\00\00\01\FF\7F\00\00\7F\FF\00\06\FF\FC\00\09\80\00\00\06\02\04\00\00\8C\C0\D4\6C\77\DE\3E\87\01\A0\74\B6\5C\85\71\59\B8\00\F4\C8\0E\56\53\EF\AC\18\00\01\7F\FF\02\F8\FF\FE\80\01\FF\7F\FF\F6\A7\D0\80\01\80\81\E2\50", align 1

define hidden void @f15(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 0, i64 5845707051031105899)
  %v.2 = extractvalue { i64, i1 } %v.1, 0
  %v.3 = and i64 %v.2, 0
  %v.4 = mul i64 %v.3, 5845707051031105899
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows15 = private constant [96 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f16(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = select i1 %v.2, i4 %v.5, i4 -6
  %v.7 = zext i4 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows16 = private constant [36 x i8] c"\01\00\00\01\0F\0F\00\0F\0A\00\01\0A\00\05\0A\00\07\0A\01\00\00\01\0F\0F\00\0F\0A\00\01\0A\00\05\0A\00\07\0A", align 1

define hidden void @f17(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = sub <1 x i32> %v.1, %v.1
  store <1 x i32> %v.2, ptr %out, align 1
  ret void
}
@rows17 = private constant [96 x i8] c"\00\00\00\00\00\00\00\00\D5\E5\CC\9E\00\00\00\00\FF\FF\FF\7F\00\00\00\00\3E\53\E6\C6\00\00\00\00\07\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9E\CC\E5\D5\00\00\00\00\7F\FF\FF\FF\00\00\00\00\C6\E6\53\3E\00\00\00\00\00\00\00\07\00\00\00\00\00\00\80\01\00\00\00\00", align 1

define hidden void @f18(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = or i8 %v.1, %v.3
  %v.5 = xor i8 %v.4, %v.3
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = lshr i8 %v.5, %v.7
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows18 = private constant [48 x i8] c"\FB\7F\07\01\FB\4B\04\0B\7F\01\06\01\7A\1F\07\00\02\07\05\00\06\FE\05\00\FB\7F\07\01\FB\4B\04\0B\7F\01\06\01\7A\1F\07\00\02\07\05\00\06\FE\05\00", align 1

define hidden void @f19(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i28
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i28
  %v.6 = call i28 @llvm.fshr.i28(i28 %v.2, i28 %v.5, i28 %v.2)
  %v.7 = zext i28 %v.6 to i32
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows19 = private constant [144 x i8] c"\FF\FF\1F\00\05\00\00\00\00\00\E0\0F\19\6C\A2\03\76\43\8A\05\AC\0C\36\01\FF\FE\FF\0F\F2\D8\BF\00\FB\17\FE\0D\00\FE\FF\0F\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\F6\FF\FF\0F\FF\FF\0F\00\00\1F\FF\FF\00\00\00\05\0F\E0\00\00\03\A2\6C\19\05\8A\43\76\01\36\0C\AC\0F\FF\FE\FF\00\BF\D8\F2\0D\FE\17\FB\0F\FF\FE\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\0F\FF\FF\F6\00\0F\FF\FF", align 4

define hidden void @f20(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = ashr i1 %v.2, false
  %v.4 = call i1 @llvm.ssub.sat.i1(i1 %v.3, i1 %v.2)
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i128, ptr %v.5, align 16
  %v.7 = trunc i128 %v.6 to i65
  br i1 %v.4, label %arm.8, label %after.9
arm.8:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.9
after.9:
  %v.10 = phi i65 [ %v.7, %arm.8 ], [ 1, %entry ]
  %v.11 = sext i65 %v.10 to i128
  store i128 %v.11, ptr %out, align 16
  ret void
}
@rows20 = private constant [576 x i8] c"\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\17\4A\74\C3\A0\CE\F6\30\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F3\F4\3E\72\D2\3D\58\1C\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\30\F6\CE\A0\C3\74\4A\17\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\1C\58\3D\D2\72\3E\F4\F3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01", align 16

define hidden void @f21(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp ugt i1 %v.2, %v.5
  %v.7 = zext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows21 = private constant [36 x i8] c"\01\00\01\00\00\00\01\01\00\01\00\01\00\01\00\00\00\00\01\00\01\00\00\00\01\01\00\01\00\01\00\01\00\00\00\00", align 1

define hidden void @f22(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = call <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64 %v.1, i64 1)
  %v.3 = call i1 @llvm.vector.reduce.umax.v4i1(<4 x i1> %v.2)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load half, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 10
  %v.7 = load half, ptr %v.6, align 1
  %v.8 = select i1 %v.3, half %v.5, half %v.7
  store half %v.8, ptr %out, align 1
  ret void
}
@rows22 = private constant [84 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\00\43\00\3F\00\3F\2F\DF\5F\0C\4B\FA\5F\99\55\7B\7F\72\7F\72\01\40\00\00\00\00\00\00\00\7C\FF\F7\FF\F7\7F\FF\FF\FF\FF\FF\FF\FF\43\00\3F\00\3F\00\99\5F\FA\4B\0C\5F\DF\2F\7B\55\72\7F\72\7F\00\00\00\00\00\00\40\01\7C\00\F7\FF\F7\FF", align 1

define hidden void @f23(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i32 -2147483647, i32 7
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows23 = private constant [60 x i8] c"\00\07\00\00\00\FF\01\00\00\80\FF\01\00\00\80\00\07\00\00\00\FF\01\00\00\80\FF\01\00\00\80\00\00\00\00\07\FF\80\00\00\01\FF\80\00\00\01\00\00\00\00\07\FF\80\00\00\01\FF\80\00\00\01", align 1

define hidden void @f24(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = add i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows24 = private constant [144 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\0D\A0\40\F7\DB\1D\5F\31\E8\BD\9F\28\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\01\00\00\00\FC\FF\FF\FF\FD\FF\FF\FF\00\00\00\00\07\00\00\00\07\00\00\00\C6\57\49\6B\FF\FF\FF\FD\C5\57\49\69\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\F7\40\A0\0D\31\5F\1D\DB\28\9F\BD\E8\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\00\00\00\01\FF\FF\FF\FC\FF\FF\FF\FD\00\00\00\00\00\00\00\07\00\00\00\07\6B\49\57\C6\FD\FF\FF\FF\69\49\57\C5", align 4

define hidden void @f25(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 1
  %v.2 = fsub half %v.1, -2.50
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load half, ptr %v.3, align 1
  %v.5 = call half @llvm.copysign.f16(half %v.2, half %v.4)
  store half %v.5, ptr %out, align 1
  ret void
}
@rows25 = private constant [72 x i8] c"\00\40\00\B8\80\C4\73\F9\EC\45\73\79\00\45\AB\58\80\47\F2\D9\80\C2\DE\D9\00\80\00\C0\00\C1\00\BC\00\00\00\3E\40\00\B8\00\C4\80\F9\73\45\EC\79\73\45\00\58\AB\47\80\D9\F2\C2\80\D9\DE\80\00\C0\00\C1\00\BC\00\00\00\3E\00", align 1

define hidden void @f26(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x half>, ptr %in, align 8
  %v.2 = shufflevector <4 x half> %v.1, <4 x half> <half 1.25, half 1.25, half 1.25, half 1.25>, <2 x i32> <i32 2, i32 3>
  %v.3 = fmul <2 x half> %v.2, %v.2
  store <2 x half> %v.3, ptr %out, align 4
  ret void
}
@rows26 = private constant [96 x i8] c"\A7\CC\80\42\40\C4\80\40\84\4C\10\45\00\00\00\00\04\CB\85\B4\29\FA\3E\4A\00\7C\DF\58\00\00\00\00\00\7E\00\FE\FF\F7\D4\C7\00\7C\A9\53\00\00\00\00\CC\A7\42\80\C4\40\40\80\4C\84\45\10\00\00\00\00\CB\04\B4\85\FA\29\4A\3E\7C\00\58\DF\00\00\00\00\7E\00\FE\00\F7\FF\C7\D4\7C\00\53\A9\00\00\00\00", align 8

define hidden void @f27(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = sitofp i32 %v.1 to half
  store half %v.2, ptr %out, align 2
  ret void
}
@rows27 = private constant [96 x i8] c"\01\00\00\00\00\3C\00\00\57\50\F6\88\00\FC\00\00\FF\FF\FF\7F\00\7C\00\00\02\00\00\00\00\40\00\00\06\00\00\00\00\46\00\00\21\00\00\00\20\50\00\00\00\00\00\01\3C\00\00\00\88\F6\50\57\FC\00\00\00\7F\FF\FF\FF\7C\00\00\00\00\00\00\02\40\00\00\00\00\00\00\06\46\00\00\00\00\00\00\21\50\20\00\00", align 4

define hidden void @f28(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = call double @llvm.rint.f64(double %v.1)
  %v.3 = fneg double %v.2
  store double %v.3, ptr %out, align 1
  ret void
}
@rows28 = private constant [192 x i8] c"\01\00\00\00\00\00\70\40\00\00\00\00\00\00\70\C0\71\25\94\24\95\77\46\44\71\25\94\24\95\77\46\C4\FF\FF\FF\FF\FF\FF\6F\40\00\00\00\00\00\00\70\C0\00\00\00\00\00\00\F0\C3\00\00\00\00\00\00\F0\43\00\00\00\00\00\00\08\40\00\00\00\00\00\00\08\C0\01\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\3F\40\70\00\00\00\00\00\01\C0\70\00\00\00\00\00\00\44\46\77\95\24\94\25\71\C4\46\77\95\24\94\25\71\40\6F\FF\FF\FF\FF\FF\FF\C0\70\00\00\00\00\00\00\C3\F0\00\00\00\00\00\00\43\F0\00\00\00\00\00\00\40\08\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\BF\F0\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00", align 1

define hidden void @f29(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 1
  store volatile i32 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i32, ptr %scratch, align 1
  %v.3 = add nsw i32 %v.2, 0
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows29 = private constant [96 x i8] c"\00\00\00\E0\00\00\00\E0\3B\2D\63\9C\3B\2D\63\9C\F6\FF\FF\FF\F6\FF\FF\FF\06\00\00\00\06\00\00\00\02\00\00\00\02\00\00\00\40\00\00\00\40\00\00\00\E0\00\00\00\E0\00\00\00\9C\63\2D\3B\9C\63\2D\3B\FF\FF\FF\F6\FF\FF\FF\F6\00\00\00\06\00\00\00\06\00\00\00\02\00\00\00\02\00\00\00\40\00\00\00\40", align 1

define hidden void @f30(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = or i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows30 = private constant [144 x i8] c"\00\00\00\00\01\00\00\00\01\00\00\00\6B\3C\41\34\F6\D2\6B\F4\FF\FE\6B\F4\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\FF\FE\FF\FF\FF\00\00\00\80\FE\FF\FF\FF\07\00\00\00\00\00\00\00\07\00\00\00\81\00\00\00\01\00\00\80\81\00\00\80\00\00\00\00\00\00\00\01\00\00\00\01\34\41\3C\6B\F4\6B\D2\F6\F4\6B\FE\FF\FF\FF\FF\FF\80\00\00\00\FF\FF\FF\FF\FF\FF\FF\FE\80\00\00\00\FF\FF\FF\FE\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\81\80\00\00\01\80\00\00\81", align 4

define hidden void @f31(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <4 x i64>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = insertelement <4 x i64> %v.1, i64 %v.3, i64 2
  %v.5 = and <4 x i64> %v.4, %v.1
  store <4 x i64> %v.5, ptr %out, align 32
  ret void
}
@rows31 = private constant [576 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\AD\97\D4\32\BA\74\03\42\00\00\00\00\00\00\00\80\67\0D\39\85\65\88\BD\65\FB\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\AD\97\D4\32\BA\74\03\42\00\00\00\00\00\00\00\80\67\0D\39\85\65\88\BD\65\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\9F\43\DB\60\20\D9\34\D3\71\8E\CB\34\B2\58\90\CE\80\F8\3C\5C\4C\0C\61\56\29\7F\CA\9B\7A\CE\96\9A\36\4B\F3\E9\21\40\7A\3F\9F\43\DB\60\20\D9\34\D3\71\8E\CB\34\B2\58\90\CE\00\48\30\48\00\00\60\16\29\7F\CA\9B\7A\CE\96\9A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\D4\9B\98\70\E9\6D\E8\12\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\7F\07\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\D4\9B\98\70\E9\6D\E8\12\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\42\03\74\BA\32\D4\97\AD\80\00\00\00\00\00\00\00\65\BD\88\65\85\39\0D\67\FF\FF\FF\FF\FF\FF\FF\FB\7F\FF\FF\FF\FF\FF\FF\FF\42\03\74\BA\32\D4\97\AD\80\00\00\00\00\00\00\00\65\BD\88\65\85\39\0D\67\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D3\34\D9\20\60\DB\43\9F\CE\90\58\B2\34\CB\8E\71\56\61\0C\4C\5C\3C\F8\80\9A\96\CE\7A\9B\CA\7F\29\3F\7A\40\21\E9\F3\4B\36\D3\34\D9\20\60\DB\43\9F\CE\90\58\B2\34\CB\8E\71\16\60\00\00\48\30\48\00\9A\96\CE\7A\9B\CA\7F\29\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\12\E8\6D\E9\70\98\9B\D4\FE\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\12\E8\6D\E9\70\98\9B\D4\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 32

define hidden void @f32(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile <4 x i8>, ptr %in, align 4
  %v.2 = sitofp <4 x i8> %v.1 to <4 x double>
  store <4 x double> %v.2, ptr %out, align 32
  ret void
}
@rows32 = private constant [216 x i8] c"\7F\FF\01\01\00\00\00\00\00\C0\5F\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\DB\FF\95\46\00\00\00\00\00\80\42\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\C0\5A\C0\00\00\00\00\00\80\51\40\D7\00\C0\80\00\00\00\00\00\80\44\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\50\C0\00\00\00\00\00\00\60\C0\7F\FF\01\01\40\5F\C0\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\DB\FF\95\46\C0\42\80\00\00\00\00\00\BF\F0\00\00\00\00\00\00\C0\5A\C0\00\00\00\00\00\40\51\80\00\00\00\00\00\D7\00\C0\80\C0\44\80\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\50\00\00\00\00\00\00\C0\60\00\00\00\00\00\00", align 4

define hidden void @f33(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, half 2.00, half 1.00
  store half %v.3, ptr %out, align 2
  ret void
}
@rows33 = private constant [36 x i8] c"\00\00\3C\00\00\3C\00\00\3C\00\00\3C\00\00\3C\00\00\3C\00\3C\00\00\3C\00\00\3C\00\00\3C\00\00\3C\00\00\3C\00", align 1

define hidden void @f34(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.umul.fix.sat.i8(i8 %v.1, i8 %v.3, i32 7)
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows34 = private constant [30 x i8] c"\DD\00\00\00\01\00\00\06\00\8C\00\00\03\00\00\DD\00\00\00\01\00\00\06\00\8C\00\00\03\00\00", align 1

define hidden void @f35(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load i32, ptr %v.5, align 1
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi i32 [ %v.4, %arm.7 ], [ %v.6, %entry ]
  store i32 %v.9, ptr %out, align 1
  ret void
}
@rows35 = private constant [156 x i8] c"\00\20\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\49\3D\18\A2\4A\2A\C6\95\4A\2A\C6\95\00\FC\FF\FF\FF\00\00\00\80\00\00\00\80\01\FF\FF\FF\7F\00\00\00\00\FF\FF\FF\7F\01\01\00\00\00\04\00\00\00\01\00\00\00\01\00\00\C0\FF\FF\FF\FF\7F\00\00\C0\FF\00\00\00\00\20\FF\FF\FF\FF\FF\FF\FF\FF\00\A2\18\3D\49\95\C6\2A\4A\95\C6\2A\4A\00\FF\FF\FF\FC\80\00\00\00\80\00\00\00\01\7F\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\01\00\00\00\01\00\00\00\04\00\00\00\01\01\FF\C0\00\00\7F\FF\FF\FF\FF\C0\00\00", align 1

define hidden void @f36(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = urem i1 %v.2, true
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = call i1 @llvm.smax.i1(i1 %v.3, i1 %v.6)
  %v.8 = mul i1 %v.7, %v.6
  %v.9 = sext i1 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows36 = private constant [36 x i8] c"\00\00\00\00\FF\00\00\00\00\FF\FF\00\00\FF\00\00\00\00\00\00\00\00\FF\00\00\00\00\FF\FF\00\00\FF\00\00\00\00", align 1

define hidden void @f37(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = call i32 @llvm.usub.sat.i32(i32 %v.1, i32 %v.3)
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows37 = private constant [144 x i8] c"\FF\FF\FF\7F\F7\01\A1\AE\00\00\00\00\98\2D\88\51\46\89\24\7C\00\00\00\00\FF\FF\FF\7F\DA\95\E3\08\25\6A\1C\77\02\00\00\00\00\00\00\00\02\00\00\00\02\00\00\00\06\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\80\FF\FF\FF\7F\7F\FF\FF\FF\AE\A1\01\F7\00\00\00\00\51\88\2D\98\7C\24\89\46\00\00\00\00\7F\FF\FF\FF\08\E3\95\DA\77\1C\6A\25\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\02\00\00\00\06\00\00\00\00\FF\FF\FF\FF\80\00\00\00\7F\FF\FF\FF", align 4

define hidden void @f38(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = call i58 @llvm.fptoui.sat.i58.f16(half %v.1)
  %v.3 = sext i58 %v.2 to i64
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows38 = private constant [120 x i8] c"\80\42\03\00\00\00\00\00\00\00\ED\CB\00\00\00\00\00\00\00\00\00\3F\01\00\00\00\00\00\00\00\FF\F7\00\00\00\00\00\00\00\00\00\3E\01\00\00\00\00\00\00\00\00\3C\01\00\00\00\00\00\00\00\42\80\00\00\00\00\00\00\00\03\CB\ED\00\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\01\F7\FF\00\00\00\00\00\00\00\00\3E\00\00\00\00\00\00\00\00\01\3C\00\00\00\00\00\00\00\00\01", align 2

define hidden void @f39(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile double, ptr %in, align 8
  %v.2 = bitcast double %v.1 to <2 x i32>
  store <2 x i32> %v.2, ptr %out, align 8
  ret void
}
@rows39 = private constant [192 x i8] c"\00\00\00\00\00\00\F4\BF\00\00\00\00\00\00\F4\BF\00\00\F4\BF\00\00\00\00\C0\C7\9E\79\BD\F1\E5\BF\C0\C7\9E\79\BD\F1\E5\BF\BD\F1\E5\BF\C0\C7\9E\79\00\00\00\00\00\00\F0\FF\00\00\00\00\00\00\F0\FF\00\00\F0\FF\00\00\00\00\63\BA\51\9A\A4\F5\1F\40\63\BA\51\9A\A4\F5\1F\40\A4\F5\1F\40\63\BA\51\9A\BF\F4\00\00\00\00\00\00\00\00\00\00\BF\F4\00\00\BF\F4\00\00\00\00\00\00\BF\E5\F1\BD\79\9E\C7\C0\79\9E\C7\C0\BF\E5\F1\BD\BF\E5\F1\BD\79\9E\C7\C0\FF\F0\00\00\00\00\00\00\00\00\00\00\FF\F0\00\00\FF\F0\00\00\00\00\00\00\40\1F\F5\A4\9A\51\BA\63\9A\51\BA\63\40\1F\F5\A4\40\1F\F5\A4\9A\51\BA\63", align 8

define hidden void @f40(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = sub <2 x i64> <i64 5404202583343978915, i64 5404202583343978915>, <i64 7, i64 7>
  store <2 x i64> %v.1, ptr %out, align 1
  ret void
}
@rows40 = private constant [128 x i8] c"\9C\59\77\EA\9D\95\FF\4A\9C\59\77\EA\9D\95\FF\4A\9C\59\77\EA\9D\95\FF\4A\9C\59\77\EA\9D\95\FF\4A\9C\59\77\EA\9D\95\FF\4A\9C\59\77\EA\9D\95\FF\4A\9C\59\77\EA\9D\95\FF\4A\9C\59\77\EA\9D\95\FF\4A\4A\FF\95\9D\EA\77\59\9C\4A\FF\95\9D\EA\77\59\9C\4A\FF\95\9D\EA\77\59\9C\4A\FF\95\9D\EA\77\59\9C\4A\FF\95\9D\EA\77\59\9C\4A\FF\95\9D\EA\77\59\9C\4A\FF\95\9D\EA\77\59\9C\4A\FF\95\9D\EA\77\59\9C", align 1

define hidden void @f41(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = extractelement <2 x float> %v.1, i32 0
  store float %v.2, ptr %out, align 4
  ret void
}
@rows41 = private constant [128 x i8] c"\FF\FF\FF\59\2A\2D\67\43\FF\FF\FF\59\00\00\00\00\83\A7\5E\CE\03\75\38\CE\83\A7\5E\CE\00\00\00\00\00\00\C0\BF\00\00\50\C0\00\00\C0\BF\00\00\00\00\00\00\50\40\00\00\B0\C0\00\00\50\40\00\00\00\00\59\FF\FF\FF\43\67\2D\2A\59\FF\FF\FF\00\00\00\00\CE\5E\A7\83\CE\38\75\03\CE\5E\A7\83\00\00\00\00\BF\C0\00\00\C0\50\00\00\BF\C0\00\00\00\00\00\00\40\50\00\00\C0\B0\00\00\40\50\00\00\00\00\00\00", align 8

define hidden void @f42(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fptosi double %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load double, ptr %v.5, align 8
  %v.7 = select i1 %v.2, double %v.4, double %v.6
  store double %v.7, ptr %out, align 8
  ret void
}
@rows42 = private constant [384 x i8] c"\E0\A8\B7\13\4E\A1\EB\3F\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\0A\40\00\00\00\00\00\00\0A\40\40\8E\FB\C0\A0\DB\E7\3F\E2\CA\00\B5\DE\57\19\40\59\1A\F4\D8\78\1B\04\C0\59\1A\F4\D8\78\1B\04\C0\4B\19\35\FC\4D\03\E5\3F\68\84\54\17\B3\9D\39\40\0C\16\D3\D5\61\54\6C\40\0C\16\D3\D5\61\54\6C\40\75\4D\9E\AB\E4\3F\D1\3F\8E\15\38\15\C8\07\F2\BF\00\00\00\00\00\00\A0\40\00\00\00\00\00\00\A0\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F0\BF\C2\A1\A2\D9\E2\0F\EA\3F\B6\4D\3B\8A\32\AD\69\40\62\76\93\2B\9D\73\29\40\62\76\93\2B\9D\73\29\40\3F\EB\A1\4E\13\B7\A8\E0\3F\F8\00\00\00\00\00\00\40\0A\00\00\00\00\00\00\40\0A\00\00\00\00\00\00\3F\E7\DB\A0\C0\FB\8E\40\40\19\57\DE\B5\00\CA\E2\C0\04\1B\78\D8\F4\1A\59\C0\04\1B\78\D8\F4\1A\59\3F\E5\03\4D\FC\35\19\4B\40\39\9D\B3\17\54\84\68\40\6C\54\61\D5\D3\16\0C\40\6C\54\61\D5\D3\16\0C\3F\D1\3F\E4\AB\9E\4D\75\BF\F2\07\C8\15\38\15\8E\40\A0\00\00\00\00\00\00\40\A0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3F\EA\0F\E2\D9\A2\A1\C2\40\69\AD\32\8A\3B\4D\B6\40\29\73\9D\2B\93\76\62\40\29\73\9D\2B\93\76\62", align 8

define hidden void @f43(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <5 x i8>, ptr %in, align 1
  %v.2 = call i8 @llvm.vector.reduce.xor.v5i8(<5 x i8> %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows43 = private constant [36 x i8] c"\BF\80\09\01\00\37\D7\F4\74\71\3F\19\1F\80\01\F5\7F\14\BF\80\09\01\00\37\D7\F4\74\71\3F\19\1F\80\01\F5\7F\14", align 1

define hidden void @f44(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i58>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile <1 x i64>, ptr %v.3, align 8
  %v.5 = trunc <1 x i64> %v.4 to <1 x i58>
  %v.6 = shufflevector <1 x i58> %v.2, <1 x i58> %v.5, <1 x i32> <i32 0>
  %v.7 = zext <1 x i58> %v.6 to <1 x i64>
  store <1 x i64> %v.7, ptr %out, align 8
  ret void
}
@rows44 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\07\00\FB\FF\FF\FF\FF\FF\FF\03\FF\FF\FF\FF\FF\FF\07\00\F0\D3\5E\CA\CF\69\DC\01\9F\E0\B6\90\AC\CD\4B\02\F0\D3\5E\CA\CF\69\DC\01\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\0F\00\00\FF\FF\FF\FF\FF\FF\FF\01\FF\FF\FF\F7\FF\FF\FF\03\FF\FF\FF\FF\FF\FF\FF\01\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\03\08\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\03\FF\FF\FF\FF\FF\FF\FB\00\07\FF\FF\FF\FF\FF\FF\01\DC\69\CF\CA\5E\D3\F0\02\4B\CD\AC\90\B6\E0\9F\01\DC\69\CF\CA\5E\D3\F0\00\00\0F\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\01\FF\FF\FF\FF\FF\FF\FF\03\FF\FF\FF\F7\FF\FF\FF\01\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\08\03\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\08", align 8

define hidden void @f45(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i32 1, i32 1
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = call i32 @llvm.usub.sat.i32(i32 %v.3, i32 %v.5)
  store i32 %v.6, ptr %out, align 4
  ret void
}
@rows45 = private constant [144 x i8] c"\01\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\00\8C\02\87\30\00\00\00\00\00\00\00\00\DF\FF\FF\FF\00\00\00\00\00\00\00\00\F8\FF\FF\FF\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\01\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\30\87\02\8C\00\00\00\00\00\00\00\00\FF\FF\FF\DF\00\00\00\00\00\00\00\00\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00", align 4

define hidden void @f46(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = bitcast double %v.1 to i64
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load half, ptr %v.3, align 2
  %v.5 = call i64 @llvm.fptoui.sat.i64.f16(half %v.4)
  %v.6 = sub nsw i64 %v.2, %v.5
  store i64 %v.6, ptr %out, align 8
  ret void
}
@rows46 = private constant [288 x i8] c"\00\00\00\00\00\00\F0\BF\00\3C\FF\FF\FF\FF\FF\FF\EF\BF\00\00\00\00\00\00\67\20\C6\18\EB\17\21\40\70\56\00\20\C6\18\EB\17\21\40\00\00\00\00\00\00\00\00\00\00\00\00\F0\7F\8F\DA\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\00\00\00\00\00\00\F0\3F\00\3C\FF\FF\FF\FF\FF\FF\EF\3F\00\00\00\00\00\00\00\00\00\00\00\00\08\40\00\40\FE\FF\FF\FF\FF\FF\07\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\45\FB\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\3C\00\BF\EF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\40\21\17\EB\18\C6\20\67\56\70\40\21\17\EB\18\C6\20\00\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\DA\8F\7F\F0\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3C\00\3F\EF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\40\08\00\00\00\00\00\00\40\00\40\07\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\45\80\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00", align 8

define hidden void @f47(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i24
  %v.6 = icmp uge i24 %v.2, %v.5
  %v.7 = call i24 @llvm.fshl.i24(i24 %v.2, i24 524287, i24 %v.5)
  %v.8 = getelementptr i8, ptr %in, i32 8
  %v.9 = load i32, ptr %v.8, align 4
  %v.10 = trunc i32 %v.9 to i24
  %v.11 = select i1 %v.6, i24 %v.7, i24 %v.10
  %v.12 = sext i24 %v.11 to i32
  store i32 %v.12, ptr %out, align 4
  ret void
}
@rows47 = private constant [192 x i8] c"\FF\FF\7F\00\00\F0\FF\FF\01\00\00\00\01\00\00\00\10\8F\9D\FF\BD\AC\0E\00\11\CD\35\00\FF\FF\00\00\00\00\00\00\FD\FF\FF\FF\7A\30\1B\00\7A\30\1B\00\06\00\00\00\B2\D1\BD\FF\FF\FF\7F\00\FF\FF\7F\00\05\00\00\00\02\00\00\00\07\00\00\00\14\00\00\00\00\00\80\FF\00\00\00\00\57\63\5A\00\00\00\80\FF\00\7F\FF\FF\FF\FF\F0\00\00\00\00\01\00\00\00\01\FF\9D\8F\10\00\0E\AC\BD\00\35\CD\11\00\00\FF\FF\00\00\00\00\FF\FF\FF\FD\00\1B\30\7A\00\1B\30\7A\00\00\00\06\FF\BD\D1\B2\00\7F\FF\FF\00\7F\FF\FF\00\00\00\05\00\00\00\02\00\00\00\07\00\00\00\14\FF\80\00\00\00\00\00\00\00\5A\63\57\FF\80\00\00", align 4

define hidden void @f48(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = mul nsw i16 %v.1, 32767
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows48 = private constant [24 x i8] c"\00\00\00\00\FF\FF\01\80\FF\FF\01\80\00\00\00\00\FF\FF\80\01\FF\FF\80\01", align 2

define hidden void @f49(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = call i64 @llvm.vector.reduce.smin.v1i64(<1 x i64> %v.1)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows49 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\4A\94\D4\AE\56\C9\C9\51\4A\94\D4\AE\56\C9\C9\51\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\01\00\00\00\00\00\00\80\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\51\C9\C9\56\AE\D4\94\4A\51\C9\C9\56\AE\D4\94\4A\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\80\00\00\00\00\00\00\01\80\00\00\00\00\00\00\01", align 1

define hidden void @f50(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i64 8407086920579772370, i64 %v.4
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows50 = private constant [204 x i8] c"\00\FD\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\00\5F\72\EF\D5\81\C7\21\8A\5F\72\EF\D5\81\C7\21\8A\FF\F4\FF\FF\FF\FF\FF\FF\FF\D2\6F\FD\F8\02\F9\AB\74\FF\FD\FF\FF\FF\FF\FF\FF\FF\D2\6F\FD\F8\02\F9\AB\74\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\D2\6F\FD\F8\02\F9\AB\74\00\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FD\00\8A\21\C7\81\D5\EF\72\5F\8A\21\C7\81\D5\EF\72\5F\FF\FF\FF\FF\FF\FF\FF\FF\F4\74\AB\F9\02\F8\FD\6F\D2\FF\FF\FF\FF\FF\FF\FF\FF\FD\74\AB\F9\02\F8\FD\6F\D2\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\FF\7F\FF\FF\FF\FF\FF\FF\FF\74\AB\F9\02\F8\FD\6F\D2", align 1

define hidden void @f51(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load volatile i8, ptr %v.2, align 1
  %v.4 = xor i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows51 = private constant [36 x i8] c"\00\7F\7F\DC\D1\0D\7F\3E\41\FF\80\7F\07\06\01\80\80\00\00\7F\7F\DC\D1\0D\7F\3E\41\FF\80\7F\07\06\01\80\80\00", align 1

define hidden void @f52(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.uadd.sat.i8(i8 %v.1, i8 %v.3)
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows52 = private constant [36 x i8] c"\80\FF\FF\AC\C8\FF\7F\35\B4\80\00\80\04\01\05\7F\C0\FF\80\FF\FF\AC\C8\FF\7F\35\B4\80\00\80\04\01\05\7F\C0\FF", align 1

define hidden void @f53(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = or i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows53 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\78\79\59\91\D5\B0\59\6D\FF\FF\FF\FF\FF\FF\FF\7F\84\29\3C\A0\54\F2\73\D7\D3\3E\72\DA\4F\42\B5\DE\D7\3F\7E\FA\5F\F2\F7\DF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\6D\59\B0\D5\91\59\79\78\7F\FF\FF\FF\FF\FF\FF\FF\D7\73\F2\54\A0\3C\29\84\DE\B5\42\4F\DA\72\3E\D3\DF\F7\F2\5F\FA\7E\3F\D7\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\07\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f54(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = sub i16 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i16, ptr %v.5, align 1
  %v.7 = call i16 @llvm.smul.fix.sat.i16(i16 %v.4, i16 %v.6, i32 10)
  store i16 %v.7, ptr %out, align 1
  ret void
}
@rows54 = private constant [32 x i8] c"\FF\7F\FF\FF\00\80\FF\7F\02\00\02\00\02\00\00\00\7F\FF\FF\FF\80\00\7F\FF\00\02\00\02\00\02\00\00", align 1

define hidden void @f55(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = urem i1 %v.2, true
  %v.4 = sext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows55 = private constant [24 x i8] c"\FF\00\FF\00\FF\00\00\00\00\00\FF\00\FF\00\FF\00\FF\00\00\00\00\00\FF\00", align 1

define hidden void @f56(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = or i1 %v.2, %v.5
  %v.7 = sext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows56 = private constant [36 x i8] c"\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\00\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\00\FF\00\00\00\00\FF\FF", align 1

define hidden void @f57(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = freeze i32 %v.1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = mul i32 %v.2, %v.4
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows57 = private constant [144 x i8] c"\00\00\00\80\01\00\00\80\00\00\00\80\FA\5F\5D\F8\AC\33\D3\AC\F8\49\E9\8B\F7\FF\FF\FF\FD\FF\FF\FF\1B\00\00\00\01\00\00\80\50\35\BB\B7\50\35\BB\B7\05\00\00\00\05\00\00\00\19\00\00\00\30\3E\A9\D2\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\01\80\00\00\00\F8\5D\5F\FA\AC\D3\33\AC\8B\E9\49\F8\FF\FF\FF\F7\FF\FF\FF\FD\00\00\00\1B\80\00\00\01\B7\BB\35\50\B7\BB\35\50\00\00\00\05\00\00\00\05\00\00\00\19\D2\A9\3E\30\00\00\00\00\00\00\00\00", align 1

define hidden void @f58(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = fneg half %v.1
  store half %v.2, ptr %out, align 2
  ret void
}
@rows58 = private constant [48 x i8] c"\79\D7\79\57\3F\47\3F\C7\00\FC\00\7C\2F\4D\2F\CD\00\C0\00\40\40\C4\40\44\D7\79\57\79\47\3F\C7\3F\FC\00\7C\00\4D\2F\CD\2F\C0\00\40\00\C4\40\44\40", align 2

define hidden void @f59(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 5
  %v.6 = load i32, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i32 %v.4, i32 %v.6
  store volatile i32 %v.7, ptr %scratch, align 64
  %v.8 = load volatile i32, ptr %scratch, align 1
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows59 = private constant [156 x i8] c"\00\59\B5\9B\68\95\7D\01\25\95\7D\01\25\FF\47\BC\6B\BC\5E\18\EB\80\47\BC\6B\BC\00\FF\FF\FF\7F\FF\7F\00\00\FF\7F\00\00\00\0C\00\00\00\90\21\91\37\90\21\91\37\00\06\00\00\00\03\00\00\00\03\00\00\00\FF\FF\FF\FF\00\FF\FF\FF\7F\FF\FF\FF\00\00\68\9B\B5\59\25\01\7D\95\25\01\7D\95\FF\BC\6B\BC\47\80\EB\18\5E\BC\6B\BC\47\00\7F\FF\FF\FF\00\00\7F\FF\00\00\7F\FF\00\00\00\00\0C\37\91\21\90\37\91\21\90\00\00\00\00\06\00\00\00\03\00\00\00\03\FF\00\FF\FF\FF\7F\FF\FF\FF\00\FF\FF\FF", align 1

define hidden void @f60(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = sext <8 x i8> <i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1, i8 1> to <8 x i16>
  store <8 x i16> %v.1, ptr %out, align 16
  ret void
}
@rows60 = private constant [64 x i8] c"\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01", align 1

define hidden void @f61(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i17
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i17
  %v.6 = or i17 %v.2, %v.5
  %v.7 = zext i17 %v.6 to i32
  store i32 %v.7, ptr %out, align 1
  ret void
}
@rows61 = private constant [144 x i8] c"\26\7B\01\00\FF\FF\01\00\FF\FF\01\00\18\38\01\00\EF\D4\01\00\FF\FC\01\00\FF\FF\00\00\E8\0F\00\00\FF\FF\00\00\3B\98\00\00\03\00\00\00\3B\98\00\00\04\00\00\00\05\00\00\00\05\00\00\00\01\20\00\00\00\00\00\00\01\20\00\00\00\01\7B\26\00\01\FF\FF\00\01\FF\FF\00\01\38\18\00\01\D4\EF\00\01\FC\FF\00\00\FF\FF\00\00\0F\E8\00\00\FF\FF\00\00\98\3B\00\00\00\03\00\00\98\3B\00\00\00\04\00\00\00\05\00\00\00\05\00\00\20\01\00\00\00\00\00\00\20\01", align 1

define hidden void @f62(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  store volatile float %v.1, ptr %scratch, align 64
  %v.2 = load volatile float, ptr %scratch, align 1
  store float %v.2, ptr %out, align 1
  ret void
}
@rows62 = private constant [96 x i8] c"\BE\98\4A\43\BE\98\4A\43\C9\68\1F\CE\C9\68\1F\CE\00\00\80\3F\00\00\80\3F\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\40\FF\FF\FF\C4\FF\FF\FF\C4\43\4A\98\BE\43\4A\98\BE\CE\1F\68\C9\CE\1F\68\C9\3F\80\00\00\3F\80\00\00\00\00\00\00\00\00\00\00\40\00\00\00\40\00\00\00\C4\FF\FF\FF\C4\FF\FF\FF", align 1

define hidden void @f63(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = mul i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows63 = private constant [144 x i8] c"\09\69\45\07\43\31\96\84\5B\36\8B\5F\79\6A\84\C2\3E\DB\DE\7F\4E\4C\15\BF\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\35\CC\08\45\FF\FF\BF\FF\CB\33\B7\AD\06\00\00\00\01\00\00\00\06\00\00\00\F9\FF\FF\FF\01\00\00\02\F9\FF\FF\F1\07\45\69\09\84\96\31\43\5F\8B\36\5B\C2\84\6A\79\7F\DE\DB\3E\BF\15\4C\4E\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\45\08\CC\35\FF\BF\FF\FF\AD\B7\33\CB\00\00\00\06\00\00\00\01\00\00\00\06\FF\FF\FF\F9\02\00\00\01\F1\FF\FF\F9", align 4

define hidden void @f64(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = call double @llvm.vector.reduce.fadd.v8f64(double %v.1, <8 x double> <double 0.00, double -6.00, double bitcast (i64 4890909195324358656 to double), double 1.00, double bitcast (i64 -4584233387738013095 to double), double 1.00, double 5.50, double 8388608.00>)
  store double %v.2, ptr %out, align 1
  ret void
}
@rows64 = private constant [64 x i8] c"\00\00\00\00\00\00\0E\C0\00\10\00\00\00\00\E0\43\24\CA\84\CC\B5\82\4E\C4\E4\C9\84\CC\B5\42\4E\C4\C0\0E\00\00\00\00\00\00\43\E0\00\00\00\00\10\00\C4\4E\82\B5\CC\84\CA\24\C4\4E\42\B5\CC\84\C9\E4", align 1

define hidden void @f65(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = sub i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows65 = private constant [144 x i8] c"\FF\FF\FF\FF\0A\00\00\00\F5\FF\FF\FF\3B\9F\22\D2\0D\C7\43\5C\2E\D8\DE\75\F9\33\62\33\FF\FF\FF\7F\FA\33\62\B3\FD\FF\FF\FF\FF\FF\7F\00\FE\FF\7F\FF\03\00\00\00\06\00\00\00\FD\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\0A\FF\FF\FF\F5\D2\22\9F\3B\5C\43\C7\0D\75\DE\D8\2E\33\62\33\F9\7F\FF\FF\FF\B3\62\33\FA\FF\FF\FF\FD\00\7F\FF\FF\FF\7F\FF\FE\00\00\00\03\00\00\00\06\FF\FF\FF\FD\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f66(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i3>
  %v.3 = extractelement <2 x i3> %v.2, i32 0
  %v.4 = zext i3 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows66 = private constant [32 x i8] c"\00\05\00\00\06\05\06\00\04\06\04\00\02\01\02\00\00\05\00\00\06\05\06\00\04\06\04\00\02\01\02\00", align 2

define hidden void @f67(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = extractelement <2 x i8> %v.1, i32 0
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = and i8 %v.4, 7
  %v.6 = shl i8 %v.2, %v.5
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows67 = private constant [32 x i8] c"\80\F5\04\00\F9\34\CA\E4\81\2E\7F\80\81\7F\A6\40\80\F5\04\00\F9\34\CA\E4\81\2E\7F\80\81\7F\A6\40", align 1

define hidden void @f68(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = call i64 @llvm.fshr.i64(i64 %v.1, i64 -1, i64 %v.1)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows68 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\2D\19\B2\B0\BE\82\81\BD\FF\FF\6F\C9\90\85\F5\15\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\34\69\7F\39\57\95\24\3D\FF\4F\93\F6\97\73\55\49\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\BD\81\82\BE\B0\B2\19\2D\15\F5\85\90\C9\6F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3D\24\95\57\39\7F\69\34\49\55\73\97\F6\93\4F\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\08\08\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f69(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = trunc <4 x i8> %v.1 to <4 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <4 x i8>, ptr %v.3, align 4
  %v.5 = select <4 x i1> %v.2, <4 x i8> %v.4, <4 x i8> <i8 -1, i8 -6, i8 -2, i8 -128>
  store <4 x i8> %v.5, ptr %out, align 4
  ret void
}
@rows69 = private constant [72 x i8] c"\FF\00\FF\00\C6\00\01\F9\C6\FA\01\80\FF\FF\FF\FF\83\AE\2B\22\83\AE\2B\22\FF\00\FF\FF\08\08\FF\00\08\FA\FF\00\FF\00\FF\00\C6\00\01\F9\C6\FA\01\80\FF\FF\FF\FF\83\AE\2B\22\83\AE\2B\22\FF\00\FF\FF\08\08\FF\00\08\FA\FF\00", align 4

define hidden void @f70(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i26
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i26
  %v.6 = call i26 @llvm.fshl.i26(i26 %v.2, i26 %v.5, i26 %v.2)
  %v.7 = zext i26 %v.6 to i32
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows70 = private constant [144 x i8] c"\00\00\00\02\80\00\00\00\00\00\00\00\F2\47\6C\00\6A\E6\F5\00\66\5E\8F\00\00\00\00\00\FF\FE\FF\03\00\00\00\00\06\00\00\00\00\00\00\00\80\01\00\00\07\00\00\00\00\00\00\00\80\03\00\00\00\00\01\00\F8\FF\FF\03\FF\FF\00\00\02\00\00\00\00\00\00\80\00\00\00\00\00\6C\47\F2\00\F5\E6\6A\00\8F\5E\66\00\00\00\00\03\FF\FE\FF\00\00\00\00\00\00\00\06\00\00\00\00\00\00\01\80\00\00\00\07\00\00\00\00\00\00\03\80\00\01\00\00\03\FF\FF\F8\00\00\FF\FF", align 4

define hidden void @f71(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.1, ptr %v.2, align 1
  %v.3 = atomicrmw max ptr %v.2, i8 0 monotonic
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = xor i8 %v.3, %v.5
  store i8 %v.6, ptr %out, align 1
  ret void
}
@rows71 = private constant [36 x i8] c"\B3\00\B3\0C\31\3D\20\FF\DF\FF\81\7E\04\01\05\A5\BF\1A\B3\00\B3\0C\31\3D\20\FF\DF\FF\81\7E\04\01\05\A5\BF\1A", align 1

define hidden void @f72(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile i64, ptr %v.2, align 1
  %v.4 = call i64 @llvm.scmp.i64.i64(i64 %v.1, i64 %v.3)
  %v.5 = and i64 %v.4, %v.1
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows72 = private constant [288 x i8] c"\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\E7\6F\F6\8F\06\DE\FF\1E\FA\F4\BB\55\76\A6\E1\54\E7\6F\F6\8F\06\DE\FF\1E\00\80\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\80\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\1E\FF\DE\06\8F\F6\6F\E7\54\E1\A6\76\55\BB\F4\FA\1E\FF\DE\06\8F\F6\6F\E7\FF\FF\FF\FF\FF\FF\80\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01", align 1

define hidden void @f73(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile <2 x i32>, ptr %v.3, align 1
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <2 x i32> [ %v.4, %arm.5 ], [ <i32 1, i32 -524288>, %entry ]
  %v.8 = bitcast <2 x i32> %v.7 to i64
  %v.9 = sitofp i64 %v.8 to float
  store float %v.9, ptr %out, align 1
  ret void
}
@rows73 = private constant [136 x i8] c"\00\00\00\00\80\F5\FF\FF\FF\00\00\00\D9\00\FC\FF\4F\00\2A\0C\7A\F4\64\F0\08\95\00\00\00\D9\00\FC\FF\4F\01\FF\FF\FF\FF\36\6F\2A\2D\BD\A9\34\5E\91\D5\52\CF\00\01\00\00\00\9A\AA\A5\4B\00\00\00\D9\00\FC\FF\4F\00\80\00\00\00\FF\FF\FF\F5\D9\00\00\00\4F\FF\FC\00\00\F4\7A\0C\2A\95\08\F0\64\D9\00\00\00\4F\FF\FC\00\01\FF\FF\FF\FF\2D\2A\6F\36\5E\34\A9\BD\CF\52\D5\91\00\00\00\00\01\4B\A5\AA\9A\D9\00\00\00\4F\FF\FC\00", align 1

define hidden void @f74(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i16
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows74 = private constant [96 x i8] c"\FF\FF\FF\7F\FF\FF\00\00\F6\EB\09\DF\F6\EB\00\00\00\00\00\C0\00\00\00\00\02\00\00\00\02\00\00\00\07\00\00\00\07\00\00\00\01\20\00\00\01\20\00\00\7F\FF\FF\FF\FF\FF\00\00\DF\09\EB\F6\EB\F6\00\00\C0\00\00\00\00\00\00\00\00\00\00\02\00\02\00\00\00\00\00\07\00\07\00\00\00\00\20\01\20\01\00\00", align 4

define hidden void @f75(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = call { i24, i1 } @llvm.sadd.with.overflow.i24(i24 %v.2, i24 -8388608)
  %v.4 = extractvalue { i24, i1 } %v.3, 0
  %v.5 = zext i24 %v.4 to i32
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows75 = private constant [96 x i8] c"\06\00\00\00\06\00\80\00\89\EE\92\00\89\EE\12\00\FF\FF\7F\00\FF\FF\FF\00\01\00\80\00\01\00\00\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\00\06\00\80\00\06\00\92\EE\89\00\12\EE\89\00\7F\FF\FF\00\FF\FF\FF\00\80\00\01\00\00\00\01\00\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00", align 4

define hidden void @f76(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = uitofp i32 %v.1 to float
  store float %v.2, ptr %out, align 1
  ret void
}
@rows76 = private constant [96 x i8] c"\FF\FF\FF\FF\00\00\80\4F\91\80\28\5A\01\51\B4\4E\01\00\00\80\00\00\00\4F\00\00\00\00\00\00\00\00\06\00\00\00\00\00\C0\40\BD\2A\51\20\AB\44\01\4E\FF\FF\FF\FF\4F\80\00\00\5A\28\80\91\4E\B4\51\01\80\00\00\01\4F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\40\C0\00\00\20\51\2A\BD\4E\01\44\AB", align 1

define hidden void @f77(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i32>, ptr %in, align 4
  %v.2 = trunc <1 x i32> %v.1 to <1 x i31>
  %v.3 = shufflevector <1 x i31> %v.2, <1 x i31> <i31 -1073741824>, <1 x i32> <i32 0>
  %v.4 = bitcast <1 x i31> %v.3 to i31
  %v.5 = sext i31 %v.4 to i32
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows77 = private constant [96 x i8] c"\00\00\00\C0\00\00\00\C0\57\1A\CE\FB\57\1A\CE\FB\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\C0\00\00\00\FB\CE\1A\57\FB\CE\1A\57\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\06\00\00\00\00\00\00\00\00", align 4

define hidden void @f78(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 16
  %v.2 = trunc <4 x i32> %v.1 to <4 x i31>
  %v.3 = zext <4 x i31> %v.2 to <4 x i33>
  %v.4 = sext <4 x i33> %v.3 to <4 x i64>
  store <4 x i64> %v.4, ptr %out, align 32
  ret void
}
@rows78 = private constant [288 x i8] c"\FF\FF\FF\3F\F9\FF\FF\FF\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\F9\FF\FF\7F\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\BF\04\43\2F\0C\A7\A8\F8\EF\F3\06\39\99\D6\2D\27\BF\04\43\2F\00\00\00\00\0C\A7\A8\78\00\00\00\00\EF\F3\06\39\00\00\00\00\99\D6\2D\27\00\00\00\00\01\00\00\00\01\00\00\00\00\04\00\00\FF\FF\EF\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\FF\FF\EF\7F\00\00\00\00\3F\FF\FF\FF\FF\FF\FF\F9\00\00\00\01\FF\FF\FF\FF\00\00\00\00\3F\FF\FF\FF\00\00\00\00\7F\FF\FF\F9\00\00\00\00\00\00\00\01\00\00\00\00\7F\FF\FF\FF\2F\43\04\BF\F8\A8\A7\0C\39\06\F3\EF\27\2D\D6\99\00\00\00\00\2F\43\04\BF\00\00\00\00\78\A8\A7\0C\00\00\00\00\39\06\F3\EF\00\00\00\00\27\2D\D6\99\00\00\00\01\00\00\00\01\00\00\04\00\FF\EF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\04\00\00\00\00\00\7F\EF\FF\FF", align 16

define hidden void @f79(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i8
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = add i8 %v.2, %v.4
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows79 = private constant [72 x i8] c"\FF\07\00\00\04\03\3F\30\77\6E\88\C7\FC\FF\FF\FF\41\3D\0C\00\00\00\01\0D\02\00\00\00\07\09\FA\FF\FF\FF\6B\65\00\00\07\FF\04\03\6E\77\30\3F\88\C7\FF\FF\FF\FC\41\3D\00\00\00\0C\01\0D\00\00\00\02\07\09\FF\FF\FF\FA\6B\65", align 1

define hidden void @f80(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = bitcast <2 x i32> %v.1 to i64
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows80 = private constant [192 x i8] c"\F9\FF\FF\FF\08\00\00\00\F9\FF\FF\FF\08\00\00\00\08\00\00\00\F9\FF\FF\FF\28\27\90\4B\BB\55\40\C9\28\27\90\4B\BB\55\40\C9\BB\55\40\C9\28\27\90\4B\00\00\00\80\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\80\00\00\00\80\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\F9\00\00\00\08\00\00\00\08\FF\FF\FF\F9\FF\FF\FF\F9\00\00\00\08\4B\90\27\28\C9\40\55\BB\C9\40\55\BB\4B\90\27\28\4B\90\27\28\C9\40\55\BB\80\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\80\00\00\00\7F\FF\FF\FF\80\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\80\00\00\00\7F\FF\FF\FF", align 8

define hidden void @f81(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load float, ptr %v.2, align 1
  %v.4 = fadd float %v.1, %v.3
  store float %v.4, ptr %out, align 1
  ret void
}
@rows81 = private constant [144 x i8] c"\15\65\43\C3\00\00\A0\C0\15\65\48\C3\74\18\98\40\8C\AB\3E\52\8C\AB\3E\52\00\00\80\DF\00\00\80\4B\00\00\80\DF\00\00\00\80\00\00\00\00\00\00\00\00\00\00\80\43\01\00\80\59\01\00\80\59\46\03\36\4E\62\42\1C\C1\46\03\36\4E\C3\43\65\15\C0\A0\00\00\C3\48\65\15\40\98\18\74\52\3E\AB\8C\52\3E\AB\8C\DF\80\00\00\4B\80\00\00\DF\80\00\00\80\00\00\00\00\00\00\00\00\00\00\00\43\80\00\00\59\80\00\01\59\80\00\01\4E\36\03\46\C1\1C\42\62\4E\36\03\46", align 1

define hidden void @f82(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = zext i1 %v.2 to i64
  store i64 %v.3, ptr %out, align 8
  ret void
}
@rows82 = private constant [108 x i8] c"\00\00\00\00\00\00\00\00\00\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f83(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i36
  %v.6 = select i1 %v.2, i36 %v.5, i36 32769
  %v.7 = mul i36 %v.6, 5
  %v.8 = call { i36, i1 } @llvm.sadd.with.overflow.i36(i36 %v.7, i36 5)
  %v.9 = extractvalue { i36, i1 } %v.8, 0
  %v.10 = sext i36 %v.9 to i64
  store i64 %v.10, ptr %out, align 1
  ret void
}
@rows83 = private constant [204 x i8] c"\FF\00\00\00\00\F8\FF\FF\FF\05\00\00\00\F8\FF\FF\FF\FF\2B\48\CC\98\03\00\00\00\DC\68\FD\FB\01\00\00\00\00\01\00\00\00\F8\FF\FF\FF\0A\80\02\00\00\00\00\00\FF\0F\00\00\00\00\00\00\00\50\00\00\00\00\00\00\00\FF\01\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\FF\FF\FF\FF\BF\FF\FF\FF\FF\00\00\00\C0\FE\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\F8\00\00\00\05\FF\00\00\00\03\98\CC\48\2B\00\00\00\01\FB\FD\68\DC\00\FF\FF\FF\F8\00\00\00\01\00\00\00\00\00\02\80\0A\FF\00\00\00\00\00\00\00\0F\00\00\00\00\00\00\00\50\FF\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\0A\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FE\C0\00\00\00", align 1

define hidden void @f84(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 1
  %v.4 = insertelement <1 x i32> %v.1, i32 %v.3, i64 0
  store <1 x i32> %v.4, ptr %out, align 1
  ret void
}
@rows84 = private constant [144 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\79\D7\F3\4D\F2\16\E8\DE\F2\16\E8\DE\01\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\FF\FE\FF\FF\01\00\00\00\01\00\00\00\07\00\00\00\06\00\00\00\06\00\00\00\F9\FF\FF\FF\F8\FF\FF\FF\F8\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\4D\F3\D7\79\DE\E8\16\F2\DE\E8\16\F2\00\00\00\01\7F\FF\FF\FF\7F\FF\FF\FF\FF\FF\FE\FF\00\00\00\01\00\00\00\01\00\00\00\07\00\00\00\06\00\00\00\06\FF\FF\FF\F9\FF\FF\FF\F8\FF\FF\FF\F8", align 1

define hidden void @f85(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = xor i16 %v.1, %v.1
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows85 = private constant [48 x i8] c"\03\00\00\00\CA\8C\00\00\F2\70\00\00\10\00\00\00\00\00\00\00\01\00\00\00\00\03\00\00\8C\CA\00\00\70\F2\00\00\00\10\00\00\00\00\00\00\00\01\00\00", align 2

define hidden void @f86(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i54
  %v.3 = add i54 %v.2, 9007199254740991
  %v.4 = zext i54 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows86 = private constant [192 x i8] c"\FF\FF\00\00\00\00\00\00\FE\FF\00\00\00\00\20\00\09\91\C3\71\35\E2\28\00\08\91\C3\71\35\E2\08\00\06\00\00\00\00\00\00\00\05\00\00\00\00\00\20\00\FF\FF\FF\FF\FF\FF\3F\00\FE\FF\FF\FF\FF\FF\1F\00\04\00\00\00\00\00\00\00\03\00\00\00\00\00\20\00\BF\FF\FF\FF\FF\FF\3F\00\BE\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\FF\FF\00\20\00\00\00\00\FF\FE\00\28\E2\35\71\C3\91\09\00\08\E2\35\71\C3\91\08\00\00\00\00\00\00\00\06\00\20\00\00\00\00\00\05\00\3F\FF\FF\FF\FF\FF\FF\00\1F\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\04\00\20\00\00\00\00\00\03\00\3F\FF\FF\FF\FF\FF\BF\00\1F\FF\FF\FF\FF\FF\BE", align 8

define hidden void @f87(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i58
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i58
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i64, ptr %v.6, align 1
  %v.8 = trunc i64 %v.7 to i58
  %v.9 = call i58 @llvm.fshr.i58(i58 %v.2, i58 %v.5, i58 %v.8)
  %v.10 = trunc i58 %v.9 to i8
  store i8 %v.10, ptr %out, align 1
  ret void
}
@rows87 = private constant [300 x i8] c"\F4\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FA\09\9C\2B\98\18\08\94\00\F9\C9\2D\D5\DF\CA\48\FE\4F\74\5D\F1\A3\33\98\FE\13\21\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\52\D0\52\FA\36\C7\D6\01\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\01\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\01\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\00\FA\00\94\08\18\98\2B\9C\09\FE\48\CA\DF\D5\2D\C9\F9\FE\98\33\A3\F1\5D\74\4F\13\00\00\00\00\00\00\00\21\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\01\D6\C7\36\FA\52\D0\52\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FC\01", align 1

define hidden void @f88(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.bswap.i32(i32 %v.1)
  %v.3 = zext i32 %v.2 to i64
  store i64 %v.3, ptr %out, align 1
  ret void
}
@rows88 = private constant [144 x i8] c"\0B\00\00\00\00\00\00\0B\00\00\00\00\81\AC\8F\85\85\8F\AC\81\00\00\00\00\03\00\00\00\00\00\00\03\00\00\00\00\01\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\00\00\00\01\00\00\00\00\00\00\00\0B\00\00\00\00\0B\00\00\00\85\8F\AC\81\00\00\00\00\81\AC\8F\85\00\00\00\03\00\00\00\00\03\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00\00\00\00\01\00\00\00\00\01\00\00\00", align 1

define hidden void @f89(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 1
  %v.2 = call i16 @llvm.vector.reduce.or.v2i16(<2 x i16> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i16, ptr %v.3, align 1
  %v.5 = and i16 %v.2, %v.4
  store i16 %v.5, ptr %out, align 1
  ret void
}
@rows89 = private constant [64 x i8] c"\09\00\FF\7F\F6\FF\F6\7F\8A\CC\8F\86\36\50\06\40\00\80\04\00\02\00\00\00\00\80\02\00\05\00\00\00\00\09\7F\FF\FF\F6\7F\F6\CC\8A\86\8F\50\36\40\06\80\00\00\04\00\02\00\00\80\00\00\02\00\05\00\00", align 1

define hidden void @f90(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = sub i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows90 = private constant [144 x i8] c"\BF\FF\FF\FF\FF\FF\FF\FF\C0\FF\FF\FF\B9\1B\A7\BC\DA\01\F6\F0\DF\19\B1\CB\FF\FF\FF\FF\FC\FF\FF\FF\03\00\00\00\00\00\00\80\00\01\00\00\00\FF\FF\7F\00\00\00\00\03\00\00\00\FD\FF\FF\FF\01\00\00\80\08\00\00\00\F9\FF\FF\7F\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\C0\BC\A7\1B\B9\F0\F6\01\DA\CB\B1\19\DF\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\03\80\00\00\00\00\00\01\00\7F\FF\FF\00\00\00\00\00\00\00\00\03\FF\FF\FF\FD\80\00\00\01\00\00\00\08\7F\FF\FF\F9", align 4

define hidden void @f91(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = call float @llvm.trunc.f32(float %v.1)
  store float %v.2, ptr %out, align 1
  ret void
}
@rows91 = private constant [96 x i8] c"\F5\4A\E3\C1\00\00\E0\C1\B4\94\C7\3F\00\00\80\3F\01\00\00\5A\01\00\00\5A\01\00\80\CF\01\00\80\CF\00\00\C0\BF\00\00\80\BF\00\00\00\00\00\00\00\00\C1\E3\4A\F5\C1\E0\00\00\3F\C7\94\B4\3F\80\00\00\5A\00\00\01\5A\00\00\01\CF\80\00\01\CF\80\00\01\BF\C0\00\00\BF\80\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f92(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = call i64 @llvm.uadd.sat.i64(i64 %v.1, i64 262145)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows92 = private constant [192 x i8] c"\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\BE\2E\BB\5E\BB\86\AB\A5\BF\2E\BF\5E\BB\86\AB\A5\01\00\00\00\00\00\00\80\02\00\04\00\00\00\00\80\00\00\00\00\00\00\00\80\01\00\04\00\00\00\00\80\07\00\00\00\00\00\00\00\08\00\04\00\00\00\00\00\74\DF\95\8F\8F\60\5A\54\75\DF\99\8F\8F\60\5A\54\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\A5\AB\86\BB\5E\BB\2E\BE\A5\AB\86\BB\5E\BF\2E\BF\80\00\00\00\00\00\00\01\80\00\00\00\00\04\00\02\80\00\00\00\00\00\00\00\80\00\00\00\00\04\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\04\00\08\54\5A\60\8F\8F\95\DF\74\54\5A\60\8F\8F\99\DF\75", align 1

define hidden void @f93(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  store volatile float %v.1, ptr %scratch, align 64
  %v.2 = load volatile float, ptr %scratch, align 1
  store float %v.2, ptr %out, align 1
  ret void
}
@rows93 = private constant [96 x i8] c"\00\00\00\C5\00\00\00\C5\AE\34\B5\40\AE\34\B5\40\00\00\C0\3F\00\00\C0\3F\2B\21\07\C3\2B\21\07\C3\00\00\00\80\00\00\00\80\FF\FF\7F\CB\FF\FF\7F\CB\C5\00\00\00\C5\00\00\00\40\B5\34\AE\40\B5\34\AE\3F\C0\00\00\3F\C0\00\00\C3\07\21\2B\C3\07\21\2B\80\00\00\00\80\00\00\00\CB\7F\FF\FF\CB\7F\FF\FF", align 1

define hidden void @f94(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load volatile float, ptr %v.2, align 1
  %v.4 = insertelement <2 x float> %v.1, float %v.3, i8 1
  store volatile <2 x float> %v.4, ptr %scratch, align 64
  %v.5 = load volatile <2 x float>, ptr %scratch, align 1
  %v.6 = call <2 x float> @llvm.maximum.v2f32(<2 x float> %v.5, <2 x float> <float -1.00, float -1.00>)
  store <2 x float> %v.6, ptr %out, align 1
  ret void
}
@rows94 = private constant [160 x i8] c"\00\00\00\00\01\00\00\C5\00\00\40\3F\00\00\00\00\00\00\40\3F\53\E8\38\E2\91\E8\4A\4E\EB\E7\62\41\00\00\80\BF\EB\E7\62\41\FF\FF\7F\DF\00\00\80\BF\00\00\E0\3F\00\00\80\BF\00\00\E0\3F\00\00\A8\C0\01\00\00\47\4A\D0\75\43\00\00\80\BF\4A\D0\75\43\00\00\00\00\C5\00\00\01\3F\40\00\00\00\00\00\00\3F\40\00\00\E2\38\E8\53\4E\4A\E8\91\41\62\E7\EB\BF\80\00\00\41\62\E7\EB\DF\7F\FF\FF\BF\80\00\00\3F\E0\00\00\BF\80\00\00\3F\E0\00\00\C0\A8\00\00\47\00\00\01\43\75\D0\4A\BF\80\00\00\43\75\D0\4A", align 1

define hidden void @f95(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = call <1 x i32> @llvm.cttz.v1i32(<1 x i32> %v.1, i1 false)
  %v.3 = trunc <1 x i32> %v.2 to <1 x i8>
  %v.4 = call i8 @llvm.vector.reduce.smax.v1i8(<1 x i8> %v.3)
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows95 = private constant [96 x i8] c"\09\00\00\00\00\00\00\00\30\9F\34\48\04\00\00\00\00\00\08\00\13\00\00\00\0B\00\00\00\00\00\00\00\04\00\00\00\02\00\00\00\79\84\3B\AD\00\00\00\00\00\00\00\09\00\00\00\00\48\34\9F\30\04\00\00\00\00\08\00\00\13\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\04\02\00\00\00\AD\3B\84\79\00\00\00\00", align 4

define hidden void @f96(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = icmp sge i16 %v.1, %v.3
  %v.5 = zext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows96 = private constant [72 x i8] c"\C0\FF\00\80\01\00\E7\EA\9C\51\00\00\02\00\BE\6E\00\00\00\00\FF\7F\00\00\02\00\01\00\01\00\00\00\00\FF\01\00\FF\C0\80\00\01\00\EA\E7\51\9C\00\00\00\02\6E\BE\00\00\00\00\7F\FF\00\00\00\02\00\01\01\00\00\00\FF\00\01\00", align 2

define hidden void @f97(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile <2 x i64>, ptr %v.2, align 16
  %v.4 = shufflevector <2 x i64> %v.1, <2 x i64> %v.3, <2 x i32> <i32 0, i32 2>
  %v.5 = insertelement <2 x i64> %v.4, i64 4, i8 0
  store <2 x i64> %v.5, ptr %out, align 16
  ret void
}
@rows97 = private constant [384 x i8] c"\81\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\51\BB\E3\0D\E3\BB\44\9F\8D\15\F9\0F\70\E9\2D\FF\E2\E3\C5\82\70\51\C3\83\C6\0D\D7\9E\55\40\1F\ED\04\00\00\00\00\00\00\00\E2\E3\C5\82\70\51\C3\83\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\F2\0B\B3\22\D8\98\BD\8F\FF\FF\FF\FD\FF\FF\FF\FF\04\00\00\00\00\00\00\00\F2\0B\B3\22\D8\98\BD\8F\00\00\80\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\20\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\81\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\9F\44\BB\E3\0D\E3\BB\51\FF\2D\E9\70\0F\F9\15\8D\83\C3\51\70\82\C5\E3\E2\ED\1F\40\55\9E\D7\0D\C6\00\00\00\00\00\00\00\04\83\C3\51\70\82\C5\E3\E2\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\8F\BD\98\D8\22\B3\0B\F2\FF\FF\FF\FF\FD\FF\FF\FF\00\00\00\00\00\00\00\04\8F\BD\98\D8\22\B3\0B\F2\FF\FF\FF\FF\FF\80\00\00\FF\FF\FF\FF\FF\FF\FF\BF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f98(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call { i8, i1 } @llvm.sadd.with.overflow.i8(i8 %v.1, i8 %v.3)
  %v.5 = extractvalue { i8, i1 } %v.4, 0
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows98 = private constant [36 x i8] c"\03\00\03\66\BB\21\7F\05\84\81\01\82\03\02\05\01\FF\00\03\00\03\66\BB\21\7F\05\84\81\01\82\03\02\05\01\FF\00", align 1

define hidden void @f99(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile <1 x i16>, ptr %v.2, align 1
  %v.4 = add <1 x i16> %v.1, %v.3
  %v.5 = and <1 x i16> %v.3, <i16 15>
  %v.6 = shl <1 x i16> %v.4, %v.5
  store <1 x i16> %v.6, ptr %out, align 1
  ret void
}
@rows99 = private constant [72 x i8] c"\00\FE\FF\7F\00\80\14\43\70\90\84\D3\89\D9\FF\BF\00\00\F7\FF\FF\7F\00\00\02\00\06\00\00\02\FF\7F\4B\75\00\50\FE\00\7F\FF\80\00\43\14\90\70\D3\84\D9\89\BF\FF\00\00\FF\F7\7F\FF\00\00\00\02\00\06\02\00\7F\FF\75\4B\50\00", align 1

define hidden void @f100(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <1 x half>, ptr %v.3, align 2
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <1 x half> [ <half 32752.00>, %arm.5 ], [ %v.4, %entry ]
  %v.8 = bitcast <1 x half> %v.7 to i16
  store i16 %v.8, ptr %out, align 2
  ret void
}
@rows100 = private constant [72 x i8] c"\FF\00\46\59\FF\77\FF\00\DC\C9\FF\77\FF\00\00\BC\FF\77\00\00\01\78\01\78\FF\00\00\00\FF\77\FF\00\01\D8\FF\77\FF\00\59\46\77\FF\FF\00\C9\DC\77\FF\FF\00\BC\00\77\FF\00\00\78\01\78\01\FF\00\00\00\77\FF\FF\00\D8\01\77\FF", align 2

define hidden void @f101(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = xor i64 %v.1, %v.1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = ashr i64 %v.2, %v.4
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows101 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\56\15\91\CF\2B\17\88\B4\0C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F7\FF\FF\FF\FF\FF\FF\FF\32\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\FF\FF\FF\FF\FF\FF\FF\35\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\26\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\B4\88\17\2B\CF\91\15\56\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\00\00\00\00\32\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\BF\00\00\00\00\00\00\00\35\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\26\00\00\00\00\00\00\00\00", align 1

define hidden void @f102(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = shl nsw i64 %v.1, 5
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows102 = private constant [160 x i8] c"\0B\00\00\00\00\00\00\00\60\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\E0\FF\FF\FF\FF\FF\FF\FF\05\00\00\00\00\00\00\00\A0\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\00\00\00\00\00\FF\FF\FF\05\00\00\00\00\00\00\00\A0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\01\60\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\A0\FF\FF\FF\F8\00\00\00\00\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\A0", align 8

define hidden void @f103(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = add i8 %v.1, 127
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows103 = private constant [24 x i8] c"\F0\6F\22\A1\7F\FE\FB\7A\06\85\FF\7E\F0\6F\22\A1\7F\FE\FB\7A\06\85\FF\7E", align 1

define hidden void @f104(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = call i64 @llvm.vector.reduce.xor.v2i64(<2 x i64> %v.1)
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows104 = private constant [256 x i8] c"\0C\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\0E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\D1\3F\9E\02\89\63\CC\E9\A0\95\35\5B\C8\16\5E\94\71\AA\AB\59\41\75\92\7D\00\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\FA\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\25\99\B5\43\B2\A1\6B\B3\25\99\35\43\B2\A1\6B\B3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\0E\00\00\00\00\00\00\00\00\E9\CC\63\89\02\9E\3F\D1\94\5E\16\C8\5B\35\95\A0\7D\92\75\41\59\AB\AA\71\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FA\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\B3\6B\A1\B2\43\B5\99\25\B3\6B\A1\B2\43\35\99\25\00\00\00\00\00\00\00\00", align 16

define hidden void @f105(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 1
  %v.4 = shl i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows105 = private constant [72 x i8] c"\FF\7F\0A\00\00\FC\50\57\09\00\00\A0\FC\FF\0F\00\00\00\17\C9\0F\00\00\80\00\00\00\00\00\00\00\80\09\00\00\00\7F\FF\00\0A\FC\00\57\50\00\09\A0\00\FF\FC\00\0F\00\00\C9\17\00\0F\80\00\00\00\00\00\00\00\80\00\00\09\00\00", align 1

define hidden void @f106(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i128>, ptr %in, align 1
  %v.2 = trunc <2 x i128> %v.1 to <2 x i96>
  %v.3 = getelementptr i8, ptr %in, i32 32
  %v.4 = load <2 x i128>, ptr %v.3, align 1
  %v.5 = trunc <2 x i128> %v.4 to <2 x i96>
  %v.6 = sub <2 x i96> %v.2, %v.5
  %v.7 = sext <2 x i96> %v.6 to <2 x i128>
  store <2 x i128> %v.7, ptr %out, align 1
  ret void
}
@rows106 = private constant [768 x i8] c"\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\DB\D7\63\58\A5\7E\F4\1A\AE\7A\07\E2\FF\FF\FF\FF\08\11\CB\7F\21\C5\D8\3C\8D\11\F4\71\00\00\00\00\97\EF\48\21\66\AE\7D\82\73\21\38\49\00\00\00\00\5A\EB\9D\B0\B2\EF\08\81\0D\F9\25\09\00\00\00\00\44\E8\1A\37\3F\D0\76\98\3A\59\CF\98\FF\FF\FF\FF\AE\25\2D\CF\6E\D5\CF\BB\7F\18\CE\68\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\37\45\9C\CF\0F\4F\A8\A5\54\8F\29\99\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C8\BA\63\30\F0\B0\57\5A\AB\70\D6\E6\FF\FF\FF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\39\D3\38\EC\72\55\7D\40\EA\46\F8\7E\00\00\00\00\00\02\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\C6\2C\C7\13\8D\AA\82\BF\15\B9\07\81\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FC\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\E2\07\7A\AE\1A\F4\7E\A5\58\63\D7\DB\00\00\00\00\71\F4\11\8D\3C\D8\C5\21\7F\CB\11\08\00\00\00\00\49\38\21\73\82\7D\AE\66\21\48\EF\97\00\00\00\00\09\25\F9\0D\81\08\EF\B2\B0\9D\EB\5A\FF\FF\FF\FF\98\CF\59\3A\98\76\D0\3F\37\1A\E8\44\00\00\00\00\68\CE\18\7F\BB\CF\D5\6E\CF\2D\25\AE\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\FF\FF\FF\FF\99\29\8F\54\A5\A8\4F\0F\CF\9C\45\37\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\E6\D6\70\AB\5A\57\B0\F0\30\63\BA\C8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\7E\F8\46\EA\40\7D\55\72\EC\38\D3\39\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\02\00\FF\FF\FF\FF\81\07\B9\15\BF\82\AA\8D\13\C7\2C\C6", align 1

define hidden void @f107(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = call { i7, i1 } @llvm.smul.with.overflow.i7(i7 %v.2, i7 1)
  %v.4 = extractvalue { i7, i1 } %v.3, 0
  %v.5 = zext i7 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows107 = private constant [24 x i8] c"\00\00\11\11\1F\1F\7B\7B\01\01\01\01\00\00\11\11\1F\1F\7B\7B\01\01\01\01", align 1

define hidden void @f108(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load volatile <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i2>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i2>
  br label %loop.6
loop.6:
  %v.7 = phi i32 [ 0, %entry ], [ %loop.6.next, %loop.6.pass ]
  %v.8 = phi <1 x i2> [ %v.2, %entry ], [ %v.10, %loop.6.pass ]
  %v.9 = icmp slt i32 %v.7, 9
  br i1 %v.9, label %loop.6.pass, label %loop.6.done
loop.6.pass:
  %v.10 = call <1 x i2> @llvm.uadd.sat.v1i2(<1 x i2> %v.8, <1 x i2> %v.5)
  %loop.6.next = add nsw i32 %v.7, 1
  br label %loop.6
loop.6.done:
  %v.11 = icmp ne <1 x i2> %v.8, <i2 1>
  %v.12 = sext <1 x i1> %v.11 to <1 x i8>
  store <1 x i8> %v.12, ptr %out, align 1
  ret void
}
@rows108 = private constant [36 x i8] c"\FE\01\FF\FE\00\FF\FF\00\FF\01\00\00\01\FF\FF\FF\FE\FF\FE\01\FF\FE\00\FF\FF\00\FF\01\00\00\01\FF\FF\FF\FE\FF", align 1

define hidden void @f109(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 8
  %v.4 = fcmp ult double %v.1, %v.3
  %v.5 = zext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows109 = private constant [288 x i8] c"\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\32\9F\5B\F0\6C\FB\B8\41\51\FD\0E\35\91\02\C1\41\01\00\00\00\00\00\00\00\06\35\3F\B9\4E\3B\2E\C0\00\00\00\00\00\00\F0\7F\01\00\00\00\00\00\00\00\9B\0C\1D\51\0A\ED\63\C0\FF\FF\FF\FF\FF\FF\EF\BF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\C0\0E\D3\2A\5A\A2\64\6C\40\01\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\41\B8\FB\6C\F0\5B\9F\32\41\C1\02\91\35\0E\FD\51\01\00\00\00\00\00\00\00\C0\2E\3B\4E\B9\3F\35\06\7F\F0\00\00\00\00\00\00\01\00\00\00\00\00\00\00\C0\63\ED\0A\51\1D\0C\9B\BF\EF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\40\6C\64\A2\5A\2A\D3\0E\01\00\00\00\00\00\00\00", align 8

define hidden void @f110(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  store volatile <2 x float> %v.1, ptr %scratch, align 64
  %v.2 = load volatile <2 x float>, ptr %scratch, align 1
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
@rows110 = private constant [128 x i8] c"\FF\FF\FF\3E\00\00\00\80\FF\FF\FF\3E\00\00\00\80\EA\6B\6A\E2\E7\80\DB\40\EA\6B\6A\E2\E7\80\DB\40\00\00\80\BF\FF\FF\FF\4A\00\00\80\BF\FF\FF\FF\4A\00\00\00\80\00\00\80\3F\00\00\00\80\00\00\80\3F\3E\FF\FF\FF\80\00\00\00\3E\FF\FF\FF\80\00\00\00\E2\6A\6B\EA\40\DB\80\E7\E2\6A\6B\EA\40\DB\80\E7\BF\80\00\00\4A\FF\FF\FF\BF\80\00\00\4A\FF\FF\FF\80\00\00\00\3F\80\00\00\80\00\00\00\3F\80\00\00", align 8

define hidden void @f111(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i62
  %v.3 = call i62 @llvm.ssub.sat.i62(i62 %v.2, i62 2)
  %v.4 = zext i62 %v.3 to i64
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows111 = private constant [192 x i8] c"\00\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\3F\1C\AF\C8\A9\E9\B7\CF\37\1A\AF\C8\A9\E9\B7\CF\37\FF\FF\FF\FF\FF\FF\FF\1F\FD\FF\FF\FF\FF\FF\FF\1F\01\00\00\00\00\00\10\00\FF\FF\FF\FF\FF\FF\0F\00\04\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\1F\FD\FF\FF\FF\FF\FF\FF\1F\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\FF\FE\37\CF\B7\E9\A9\C8\AF\1C\37\CF\B7\E9\A9\C8\AF\1A\1F\FF\FF\FF\FF\FF\FF\FF\1F\FF\FF\FF\FF\FF\FF\FD\00\10\00\00\00\00\00\01\00\0F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\02\1F\FF\FF\FF\FF\FF\FF\FF\1F\FF\FF\FF\FF\FF\FF\FD", align 1

define hidden void @f112(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = trunc i16 %v.1 to i15
  %v.3 = add i15 %v.2, -17
  %v.4 = call { i15, i1 } @llvm.ssub.with.overflow.i15(i15 %v.3, i15 511)
  %v.5 = extractvalue { i15, i1 } %v.4, 0
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i16, ptr %v.6, align 1
  %v.8 = trunc i16 %v.7 to i15
  %v.9 = xor i15 %v.8, 7
  %v.10 = icmp uge i15 %v.3, %v.9
  %v.11 = zext i15 %v.5 to i16
  store i16 %v.11, ptr %out, align 1
  %v.12 = zext i1 %v.10 to i8
  %v.13 = getelementptr i8, ptr %out, i32 2
  store i8 %v.12, ptr %v.13, align 1
  ret void
}
@rows112 = private constant [84 x i8] c"\FF\7F\01\00\EF\7D\01\41\5D\5E\2D\31\5B\01\FF\00\05\00\EF\7E\01\1F\00\FF\3F\0F\7E\00\04\00\00\00\F4\7D\01\0C\00\00\40\FC\7D\01\7F\FF\00\01\7D\EF\01\5D\41\2D\5E\5B\31\01\00\FF\00\05\7E\EF\01\00\1F\3F\FF\7E\0F\00\00\04\00\00\7D\F4\01\00\0C\40\00\7D\FC\01", align 1

define hidden void @f113(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <2 x float>, ptr %v.3, align 8
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi <2 x float> [ <float bitcast (i32 -553648127 to float), float bitcast (i32 -553648127 to float)>, %arm.5 ], [ %v.4, %entry ]
  %v.8 = bitcast <2 x float> %v.7 to double
  store double %v.8, ptr %out, align 8
  ret void
}
@rows113 = private constant [192 x i8] c"\FF\00\00\00\00\00\00\00\00\00\80\BF\00\00\00\00\01\00\00\DF\01\00\00\DF\FF\00\00\00\00\00\00\00\5C\52\C0\52\3B\B8\1D\C1\01\00\00\DF\01\00\00\DF\FF\00\00\00\00\00\00\00\FF\FF\FF\42\00\00\88\C0\01\00\00\DF\01\00\00\DF\FF\00\00\00\00\00\00\00\21\DF\63\3F\01\00\00\DA\01\00\00\DF\01\00\00\DF\FF\00\00\00\00\00\00\00\BF\80\00\00\00\00\00\00\DF\00\00\01\DF\00\00\01\FF\00\00\00\00\00\00\00\52\C0\52\5C\C1\1D\B8\3B\DF\00\00\01\DF\00\00\01\FF\00\00\00\00\00\00\00\42\FF\FF\FF\C0\88\00\00\DF\00\00\01\DF\00\00\01\FF\00\00\00\00\00\00\00\3F\63\DF\21\DA\00\00\01\DF\00\00\01\DF\00\00\01", align 8

define hidden void @f114(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile double, ptr %v.3, align 1
  %v.5 = select i1 %v.2, double 3.75, double %v.4
  store double %v.5, ptr %out, align 1
  ret void
}
@rows114 = private constant [204 x i8] c"\FF\3B\C7\BB\7B\F1\67\28\C0\00\00\00\00\00\00\0E\40\00\64\CA\62\94\8C\1F\F8\BF\64\CA\62\94\8C\1F\F8\BF\FF\00\00\00\00\00\00\F8\7F\00\00\00\00\00\00\0E\40\00\00\00\00\00\00\00\A0\C0\00\00\00\00\00\00\A0\C0\00\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\FF\A6\98\75\84\79\DF\6A\40\00\00\00\00\00\00\0E\40\FF\C0\28\67\F1\7B\BB\C7\3B\40\0E\00\00\00\00\00\00\00\BF\F8\1F\8C\94\62\CA\64\BF\F8\1F\8C\94\62\CA\64\FF\7F\F8\00\00\00\00\00\00\40\0E\00\00\00\00\00\00\00\C0\A0\00\00\00\00\00\00\C0\A0\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\FF\40\6A\DF\79\84\75\98\A6\40\0E\00\00\00\00\00\00", align 1

define hidden void @f115(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load double, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 24
  %v.5 = load i32, ptr %v.4, align 1
  %v.6 = insertelement <2 x double> %v.1, double %v.3, i32 %v.5
  store <2 x double> %v.6, ptr %out, align 1
  ret void
}
@rows115 = private constant [352 x i8] c"\69\C5\CF\D8\B1\60\6C\40\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\11\40\01\00\00\00\69\C5\CF\D8\B1\60\6C\40\00\00\00\00\00\00\11\40\FB\15\A6\CC\27\58\EC\3F\2F\6F\66\75\D4\B3\2F\40\F8\AA\43\DF\D2\66\2D\C0\00\00\00\00\F8\AA\43\DF\D2\66\2D\C0\2F\6F\66\75\D4\B3\2F\40\FF\FF\FF\FF\FF\FF\EF\FF\00\00\00\00\00\00\F0\7F\CB\CE\66\CE\01\35\5B\C0\00\00\00\00\CB\CE\66\CE\01\35\5B\C0\00\00\00\00\00\00\F0\7F\2A\0C\25\37\B0\D9\D1\BF\00\00\00\00\00\00\0E\C0\00\00\00\00\00\00\D0\BF\00\00\00\00\00\00\00\00\00\00\D0\BF\00\00\00\00\00\00\0E\C0\40\6C\60\B1\D8\CF\C5\69\BF\F0\00\00\00\00\00\00\40\11\00\00\00\00\00\00\00\00\00\01\40\6C\60\B1\D8\CF\C5\69\40\11\00\00\00\00\00\00\3F\EC\58\27\CC\A6\15\FB\40\2F\B3\D4\75\66\6F\2F\C0\2D\66\D2\DF\43\AA\F8\00\00\00\00\C0\2D\66\D2\DF\43\AA\F8\40\2F\B3\D4\75\66\6F\2F\FF\EF\FF\FF\FF\FF\FF\FF\7F\F0\00\00\00\00\00\00\C0\5B\35\01\CE\66\CE\CB\00\00\00\00\C0\5B\35\01\CE\66\CE\CB\7F\F0\00\00\00\00\00\00\BF\D1\D9\B0\37\25\0C\2A\C0\0E\00\00\00\00\00\00\BF\D0\00\00\00\00\00\00\00\00\00\00\BF\D0\00\00\00\00\00\00\C0\0E\00\00\00\00\00\00", align 1

define hidden void @f116(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 1
  %v.2 = call half @llvm.maximum.f16(half %v.1, half -1.00)
  store half %v.2, ptr %out, align 1
  ret void
}
@rows116 = private constant [48 x i8] c"\00\3C\00\3C\25\68\25\68\28\3D\28\3D\00\40\00\40\00\3C\00\3C\9F\48\9F\48\3C\00\3C\00\68\25\68\25\3D\28\3D\28\40\00\40\00\3C\00\3C\00\48\9F\48\9F", align 1

define hidden void @f117(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i59
  %v.3 = freeze i59 %v.2
  %v.4 = sext i59 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows117 = private constant [192 x i8] c"\08\62\DA\F3\91\A5\46\00\08\62\DA\F3\91\A5\46\00\3E\75\22\09\9C\FC\2C\FF\3E\75\22\09\9C\FC\2C\FF\99\3C\FC\F7\99\EE\F0\FE\99\3C\FC\F7\99\EE\F0\FE\C9\93\62\EB\AB\A7\CC\FD\C9\93\62\EB\AB\A7\CC\FD\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\03\FF\FF\FF\FF\FF\FF\FF\03\00\46\A5\91\F3\DA\62\08\00\46\A5\91\F3\DA\62\08\FF\2C\FC\9C\09\22\75\3E\FF\2C\FC\9C\09\22\75\3E\FE\F0\EE\99\F7\FC\3C\99\FE\F0\EE\99\F7\FC\3C\99\FD\CC\A7\AB\EB\62\93\C9\FD\CC\A7\AB\EB\62\93\C9\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\03\FF\FF\FF\FF\FF\FF\FF\03\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f118(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = select i1 %v.2, i1 %v.5, i1 %v.2
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load half, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 4
  %v.10 = load half, ptr %v.9, align 1
  %v.11 = select i1 %v.6, half %v.8, half %v.10
  store volatile half %v.11, ptr %scratch, align 64
  %v.12 = load volatile half, ptr %scratch, align 1
  store half %v.12, ptr %out, align 1
  ret void
}
@rows118 = private constant [96 x i8] c"\00\00\00\3C\01\F8\01\F8\FF\FF\5A\65\DC\7A\5A\65\FF\00\A0\44\E2\58\E2\58\FF\00\00\00\E6\4F\E6\4F\00\FF\00\40\00\B8\00\B8\00\00\B1\58\C0\D8\C0\D8\00\00\3C\00\F8\01\F8\01\FF\FF\65\5A\7A\DC\65\5A\FF\00\44\A0\58\E2\58\E2\FF\00\00\00\4F\E6\4F\E6\00\FF\40\00\B8\00\B8\00\00\00\58\B1\D8\C0\D8\C0", align 1

define hidden void @f119(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = bitcast i64 %v.1 to double
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = fadd double %v.2, %v.4
  store double %v.5, ptr %out, align 8
  ret void
}
@rows119 = private constant [288 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\1F\EE\5B\50\1A\62\ED\4F\B9\23\03\FA\F0\FB\D0\BF\1F\EE\5B\50\1A\62\ED\4F\07\00\00\00\00\00\00\00\01\00\00\00\00\00\70\40\01\00\00\00\00\00\70\40\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\5F\41\FF\FF\FF\FF\FF\FF\5F\41\03\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\E0\BF\C4\A3\68\0B\43\37\6A\01\30\B9\02\2B\9E\35\DC\BF\30\B9\02\2B\9E\35\DC\BF\80\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\40\00\00\00\00\00\00\00\4F\ED\62\1A\50\5B\EE\1F\BF\D0\FB\F0\FA\03\23\B9\4F\ED\62\1A\50\5B\EE\1F\00\00\00\00\00\00\00\07\40\70\00\00\00\00\00\01\40\70\00\00\00\00\00\01\80\00\00\00\00\00\00\00\41\5F\FF\FF\FF\FF\FF\FF\41\5F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\03\BF\E0\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\01\6A\37\43\0B\68\A3\C4\BF\DC\35\9E\2B\02\B9\30\BF\DC\35\9E\2B\02\B9\30", align 8

define hidden void @f120(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = uitofp <2 x i16> %v.1 to <2 x double>
  store <2 x double> %v.2, ptr %out, align 1
  ret void
}
@rows120 = private constant [160 x i8] c"\FF\FB\80\FF\00\00\00\00\E0\7F\EF\40\00\00\00\00\00\F0\EF\40\15\8F\54\8E\00\00\00\00\A0\E2\E1\40\00\00\00\00\80\CA\E1\40\00\80\FF\FF\00\00\00\00\00\00\E0\40\00\00\00\00\E0\FF\EF\40\11\00\0B\00\00\00\00\00\00\00\31\40\00\00\00\00\00\00\26\40\FB\FF\FF\80\40\EF\7F\E0\00\00\00\00\40\EF\F0\00\00\00\00\00\8F\15\8E\54\40\E1\E2\A0\00\00\00\00\40\E1\CA\80\00\00\00\00\80\00\FF\FF\40\E0\00\00\00\00\00\00\40\EF\FF\E0\00\00\00\00\00\11\00\0B\40\31\00\00\00\00\00\00\40\26\00\00\00\00\00\00", align 1

define hidden void @f121(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = sub i4 %v.2, 6
  %v.4 = zext i4 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows121 = private constant [24 x i8] c"\08\02\06\00\08\02\00\0A\03\0D\08\02\08\02\06\00\08\02\00\0A\03\0D\08\02", align 1

define hidden void @f122(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x double>, ptr %v.2, align 1
  %v.4 = fmul <2 x double> %v.1, %v.3
  store <2 x double> %v.4, ptr %out, align 1
  ret void
}
@rows122 = private constant [384 x i8] c"\FF\FF\FF\FF\FF\FF\DF\41\00\00\00\00\00\00\70\C0\5C\8E\12\E9\61\F9\67\40\00\00\00\00\00\00\0C\40\5B\8E\12\E9\61\F9\57\42\00\00\00\00\00\00\8C\C0\2D\37\96\EA\64\0B\44\44\4F\E7\10\A4\96\EC\18\40\C3\E3\20\A0\56\73\C6\C1\89\62\9F\DB\99\35\2B\40\BC\35\BE\2D\29\20\1C\C6\D9\8A\2D\CA\5E\31\55\40\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\60\BC\DA\8A\9F\34\6B\C0\00\00\00\00\00\00\08\C0\60\BC\DA\8A\9F\34\6B\C0\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E8\BF\41\DF\FF\FF\FF\FF\FF\FF\C0\70\00\00\00\00\00\00\40\67\F9\61\E9\12\8E\5C\40\0C\00\00\00\00\00\00\42\57\F9\61\E9\12\8E\5B\C0\8C\00\00\00\00\00\00\44\44\0B\64\EA\96\37\2D\40\18\EC\96\A4\10\E7\4F\C1\C6\73\56\A0\20\E3\C3\40\2B\35\99\DB\9F\62\89\C6\1C\20\29\2D\BE\35\BC\40\55\31\5E\CA\2D\8A\D9\C0\08\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\6B\34\9F\8A\DA\BC\60\C0\08\00\00\00\00\00\00\C0\6B\34\9F\8A\DA\BC\60\3F\F8\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\E8\00\00\00\00\00\00", align 1

define hidden void @f123(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i60
  %v.3 = trunc i60 %v.2 to i32
  store i32 %v.3, ptr %out, align 1
  ret void
}
@rows123 = private constant [144 x i8] c"\00\00\00\00\00\00\00\F8\00\00\00\00\37\A6\D6\C3\9F\C6\3B\01\37\A6\D6\C3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\06\00\00\00\00\00\00\00\06\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\01\3B\C6\9F\C3\D6\A6\37\C3\D6\A6\37\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\00\00\06\00\00\00\06\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\7F", align 1

define hidden void @f124(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = select <1 x i1> %v.2, <1 x i8> %v.4, <1 x i8> <i8 0>
  %v.6 = call i8 @llvm.vector.reduce.smin.v1i8(<1 x i8> %v.5)
  %v.7 = ashr i8 %v.6, 7
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows124 = private constant [36 x i8] c"\00\7F\00\00\67\00\00\81\00\FF\80\FF\00\02\00\FF\81\FF\00\7F\00\00\67\00\00\81\00\FF\80\FF\00\02\00\FF\81\FF", align 1

define hidden void @f125(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = sub nsw i64 %v.1, %v.3
  %v.5 = sub i64 %v.4, %v.1
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows125 = private constant [288 x i8] c"\80\A4\95\03\1D\08\6E\58\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\80\02\7A\FA\64\E2\CC\21\18\29\A6\DF\8A\4C\E1\B4\1F\D7\59\20\75\B3\1E\4B\E0\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\7F\00\00\00\00\01\00\00\80\FF\FF\FF\FF\F9\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\01\00\00\80\00\00\00\00\07\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\02\00\00\00\00\00\00\00\FE\FF\FF\58\6E\08\1D\03\95\A4\80\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\01\18\21\CC\E2\64\FA\7A\02\1F\B4\E1\4C\8A\DF\A6\29\E0\4B\1E\B3\75\20\59\D7\FF\FF\7F\FF\FF\FF\FF\FF\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\01\FF\FF\FF\FF\FF\FF\FF\F9\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\80\00\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\00\00\02\00\00\00\00\00\FF\FF\FE\00\00\00\00\00", align 1

define hidden void @f126(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x double>, ptr %v.3, align 8
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load <1 x double>, ptr %v.5, align 8
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi <1 x double> [ %v.4, %arm.7 ], [ %v.6, %entry ]
  store <1 x double> %v.9, ptr %out, align 8
  ret void
}
@rows126 = private constant [384 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\6F\C0\FF\FF\FF\FF\FF\FF\6F\C0\01\00\00\00\00\00\00\00\45\E6\FE\DE\72\3B\21\40\F3\86\02\8F\DE\37\3D\41\45\E6\FE\DE\72\3B\21\40\00\00\00\00\00\00\00\00\8D\C6\17\01\2C\02\66\C0\D9\61\63\64\99\79\69\40\D9\61\63\64\99\79\69\40\01\00\00\00\00\00\00\00\A1\D9\0D\8F\8E\4B\62\C0\00\00\00\00\00\00\FC\BF\A1\D9\0D\8F\8E\4B\62\C0\01\00\00\00\00\00\00\00\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4D\85\2F\B3\C4\26\00\C0\4D\85\2F\B3\C4\26\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\6F\FF\FF\FF\FF\FF\FF\C0\6F\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\40\21\3B\72\DE\FE\E6\45\41\3D\37\DE\8F\02\86\F3\40\21\3B\72\DE\FE\E6\45\00\00\00\00\00\00\00\00\C0\66\02\2C\01\17\C6\8D\40\69\79\99\64\63\61\D9\40\69\79\99\64\63\61\D9\01\00\00\00\00\00\00\00\C0\62\4B\8E\8F\0D\D9\A1\BF\FC\00\00\00\00\00\00\C0\62\4B\8E\8F\0D\D9\A1\01\00\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\00\26\C4\B3\2F\85\4D\C0\00\26\C4\B3\2F\85\4D", align 8

define hidden void @f127(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call i32 @llvm.vector.reduce.and.v1i32(<1 x i32> <i32 -2147483648>)
  store i32 %v.1, ptr %out, align 1
  ret void
}
@rows127 = private constant [48 x i8] c"\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00\80\00\00\00", align 1

define hidden void @f128(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = icmp sle i8 %v.1, -1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile i64, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i64 %v.4, i64 7
  store volatile i64 %v.5, ptr %scratch, align 64
  %v.6 = load volatile i64, ptr %scratch, align 1
  store i64 %v.6, ptr %out, align 1
  ret void
}
@rows128 = private constant [204 x i8] c"\0A\01\04\00\00\00\00\00\00\07\00\00\00\00\00\00\00\EA\B7\4A\21\A8\BB\8E\DD\18\B7\4A\21\A8\BB\8E\DD\18\F8\10\41\73\16\CD\1E\49\50\10\41\73\16\CD\1E\49\50\FE\5C\32\8C\13\D9\2A\17\93\5C\32\8C\13\D9\2A\17\93\03\04\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\00\80\07\00\00\00\00\00\00\00\0A\00\00\00\00\00\00\04\01\00\00\00\00\00\00\00\07\EA\18\DD\8E\BB\A8\21\4A\B7\18\DD\8E\BB\A8\21\4A\B7\F8\50\49\1E\CD\16\73\41\10\50\49\1E\CD\16\73\41\10\FE\93\17\2A\D9\13\8C\32\5C\93\17\2A\D9\13\8C\32\5C\03\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\07\0A\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07", align 1

define hidden void @f129(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i32 [ %v.4, %arm.5 ], [ -1, %entry ]
  %v.8 = bitcast i32 %v.7 to <4 x i8>
  store <4 x i8> %v.8, ptr %out, align 1
  ret void
}
@rows129 = private constant [78 x i8] c"\01\01\00\00\00\01\00\00\00\00\00\00\01\00\BA\AE\C9\8D\FF\FF\FF\FF\FF\FF\FF\FF\01\B4\3D\DC\2A\B4\3D\DC\2A\2A\DC\3D\B4\01\00\00\00\01\01\00\00\00\00\00\00\01\00\8D\C9\AE\BA\FF\FF\FF\FF\FF\FF\FF\FF\01\2A\DC\3D\B4\B4\3D\DC\2A\2A\DC\3D\B4", align 1

define hidden void @f130(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 16
  %v.5 = load i64, ptr %v.4, align 1
  %v.6 = add i64 %v.3, %v.5
  %v.7 = mul nsw i64 %v.1, %v.6
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows130 = private constant [320 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\0B\07\D0\1F\09\5A\ED\AC\FF\FF\FF\7F\00\00\00\00\F6\F8\2F\60\F6\A5\12\53\04\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\1C\00\00\00\00\00\00\00\32\59\BF\56\5D\EC\23\96\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\06\60\2E\07\F6\C6\EE\3B\FB\9F\D1\F8\09\39\11\44\07\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\AC\ED\5A\09\1F\D0\07\0B\00\00\00\00\7F\FF\FF\FF\53\12\A5\F6\60\2F\F8\F6\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\1C\96\23\EC\5D\56\BF\59\32\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\3B\EE\C6\F6\07\2E\60\06\44\11\39\09\F8\D1\9F\FB\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\3F", align 1

define hidden void @f131(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile <1 x i16>, ptr %v.2, align 2
  %v.4 = and <1 x i16> %v.3, <i16 15>
  %v.5 = ashr <1 x i16> %v.1, %v.4
  store <1 x i16> %v.5, ptr %out, align 2
  ret void
}
@rows131 = private constant [72 x i8] c"\FC\FF\41\00\FE\FF\0D\D2\AA\B7\F4\FF\FC\FF\00\80\FC\FF\FF\7F\00\00\FF\7F\01\00\03\00\00\00\FF\7F\01\00\FF\3F\FF\FC\00\41\FF\FE\D2\0D\B7\AA\FF\F4\FF\FC\80\00\FF\FC\7F\FF\00\00\7F\FF\00\01\00\03\00\00\7F\FF\00\01\3F\FF", align 2

define hidden void @f132(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i33
  %v.3 = lshr i33 %v.2, 24
  %v.4 = call i33 @llvm.abs.i33(i33 %v.3, i1 false)
  %v.5 = sext i33 %v.4 to i64
  store i64 %v.5, ptr %out, align 8
  ret void
}
@rows132 = private constant [192 x i8] c"\12\78\EE\D8\FF\FF\FF\FF\D8\01\00\00\00\00\00\00\F6\3F\84\AA\00\00\00\00\AA\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\6A\AA\B7\0E\FF\FF\FF\FF\0E\01\00\00\00\00\00\00\FF\FF\FF\FF\D8\EE\78\12\00\00\00\00\00\00\01\D8\00\00\00\00\AA\84\3F\F6\00\00\00\00\00\00\00\AA\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\01\FF\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\FF\FF\FF\FF\0E\B7\AA\6A\00\00\00\00\00\00\01\0E", align 8

define hidden void @f133(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = bitcast <2 x i32> %v.1 to <1 x i64>
  store <1 x i64> %v.2, ptr %out, align 8
  ret void
}
@rows133 = private constant [192 x i8] c"\03\00\00\00\01\00\00\00\03\00\00\00\01\00\00\00\01\00\00\00\03\00\00\00\6B\B0\DF\8A\36\10\0F\F4\6B\B0\DF\8A\36\10\0F\F4\36\10\0F\F4\6B\B0\DF\8A\FF\FF\FF\7F\00\00\00\80\FF\FF\FF\7F\00\00\00\80\00\00\00\80\FF\FF\FF\7F\59\BE\B7\1F\91\D8\8C\38\59\BE\B7\1F\91\D8\8C\38\91\D8\8C\38\59\BE\B7\1F\00\00\00\03\00\00\00\01\00\00\00\01\00\00\00\03\00\00\00\03\00\00\00\01\8A\DF\B0\6B\F4\0F\10\36\F4\0F\10\36\8A\DF\B0\6B\8A\DF\B0\6B\F4\0F\10\36\7F\FF\FF\FF\80\00\00\00\80\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\1F\B7\BE\59\38\8C\D8\91\38\8C\D8\91\1F\B7\BE\59\1F\B7\BE\59\38\8C\D8\91", align 8

define hidden void @f134(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = bitcast i64 %v.1 to <2 x i32>
  store <2 x i32> %v.2, ptr %out, align 8
  ret void
}
@rows134 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\63\3E\47\B7\B6\89\C6\76\63\3E\47\B7\B6\89\C6\76\B6\89\C6\76\63\3E\47\B7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\76\C6\89\B6\B7\47\3E\63\B7\47\3E\63\76\C6\89\B6\76\C6\89\B6\B7\47\3E\63\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA\FF\FF\FF\FA\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA", align 8

define hidden void @f135(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = call { i16, i1 } @llvm.uadd.with.overflow.i16(i16 %v.1, i16 32767)
  %v.3 = extractvalue { i16, i1 } %v.2, 0
  %v.4 = sdiv i16 %v.3, %v.1
  %v.5 = getelementptr i8, ptr %in, i32 2
  %v.6 = load i16, ptr %v.5, align 1
  %v.7 = add i16 %v.4, %v.6
  store i16 %v.7, ptr %out, align 1
  ret void
}
@rows135 = private constant [72 x i8] c"\35\66\00\80\00\80\23\9D\F6\49\F6\49\01\00\01\00\01\80\FF\7F\FF\FF\FF\FF\01\00\04\00\04\80\00\80\57\3D\57\3D\66\35\80\00\80\00\9D\23\49\F6\49\F6\00\01\00\01\80\01\7F\FF\FF\FF\FF\FF\00\01\00\04\80\04\80\00\3D\57\3D\57", align 1

define hidden void @f136(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = shufflevector <2 x float> %v.1, <2 x float> <float 6.00, float bitcast (i32 1509949440 to float)>, <2 x i32> <i32 0, i32 2>
  store <2 x float> %v.2, ptr %out, align 1
  ret void
}
@rows136 = private constant [128 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\C0\40\5E\DF\64\3F\CE\CB\CC\BF\5E\DF\64\3F\00\00\C0\40\00\00\00\CB\00\00\80\7F\00\00\00\CB\00\00\C0\40\00\00\80\BF\00\00\E0\3F\00\00\80\BF\00\00\C0\40\00\00\00\00\80\00\00\00\00\00\00\00\40\C0\00\00\3F\64\DF\5E\BF\CC\CB\CE\3F\64\DF\5E\40\C0\00\00\CB\00\00\00\7F\80\00\00\CB\00\00\00\40\C0\00\00\BF\80\00\00\3F\E0\00\00\BF\80\00\00\40\C0\00\00", align 1

define hidden void @f137(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <4 x i8>, ptr %v.2, align 4
  %v.4 = and <4 x i8> %v.1, %v.3
  store <4 x i8> %v.4, ptr %out, align 4
  ret void
}
@rows137 = private constant [72 x i8] c"\7F\DF\2C\01\01\7F\F7\63\01\5F\24\01\A0\33\DC\6A\BB\96\6C\A7\A0\12\4C\22\7F\87\01\15\8C\7F\FA\06\0C\07\00\04\7F\DF\2C\01\01\7F\F7\63\01\5F\24\01\A0\33\DC\6A\BB\96\6C\A7\A0\12\4C\22\7F\87\01\15\8C\7F\FA\06\0C\07\00\04", align 4

define hidden void @f138(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = or i8 %v.3, %v.1
  %v.5 = call i8 @llvm.ssub.sat.i8(i8 %v.1, i8 %v.4)
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows138 = private constant [36 x i8] c"\01\46\BA\7D\50\00\09\2A\DE\15\FD\18\03\02\00\09\CC\3C\01\46\BA\7D\50\00\09\2A\DE\15\FD\18\03\02\00\09\CC\3C", align 1

define hidden void @f139(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i64 -4294967296, i64 %v.4
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows139 = private constant [204 x i8] c"\00\00\80\FF\FF\FF\FF\FF\FF\00\80\FF\FF\FF\FF\FF\FF\00\E8\87\10\A6\B7\4F\4B\6D\E8\87\10\A6\B7\4F\4B\6D\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\81\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\3B\AE\C1\59\7B\73\57\0C\00\00\00\00\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\80\00\FF\FF\FF\FF\FF\FF\80\00\00\6D\4B\4F\B7\A6\10\87\E8\6D\4B\4F\B7\A6\10\87\E8\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\81\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\01\0C\57\73\7B\59\C1\AE\3B\FF\FF\FF\FF\00\00\00\00", align 1

define hidden void @f140(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call { i16, i1 } @llvm.umul.with.overflow.i16(i16 %v.1, i16 -32768)
  %v.3 = extractvalue { i16, i1 } %v.2, 0
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows140 = private constant [48 x i8] c"\B1\66\00\80\0F\F7\00\80\01\00\00\80\FF\FF\00\80\06\00\00\00\FF\FF\00\80\66\B1\80\00\F7\0F\80\00\00\01\80\00\FF\FF\80\00\00\06\00\00\FF\FF\80\00", align 2

define hidden void @f141(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.abs.i16(i16 %v.1, i1 true)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows141 = private constant [48 x i8] c"\FF\7F\FF\7F\B8\77\B8\77\FF\FF\01\00\06\00\06\00\B5\96\4B\69\B6\D0\4A\2F\7F\FF\7F\FF\77\B8\77\B8\FF\FF\00\01\00\06\00\06\96\B5\69\4B\D0\B6\2F\4A", align 2

define hidden void @f142(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i128, ptr %in, align 1
  %v.2 = trunc i128 %v.1 to i8
  %v.3 = freeze i8 %v.2
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows142 = private constant [204 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CB\40\BA\D4\2A\E5\85\A9\2F\8D\F2\40\66\C5\28\F2\CB\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\F6\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F2\28\C5\66\40\F2\8D\2F\A9\85\E5\2A\D4\BA\40\CB\CB\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\07\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F6\F6", align 1

define hidden void @f143(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = mul i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows143 = private constant [144 x i8] c"\01\00\00\80\FC\FF\FF\FF\FC\FF\FF\FF\71\A9\12\0E\D3\21\36\42\23\39\0F\E1\0B\00\00\00\27\52\ED\BD\AD\87\32\29\01\00\00\00\00\00\00\80\00\00\00\80\01\00\00\00\02\00\00\00\02\00\00\00\01\80\00\00\40\00\00\00\40\00\20\00\80\00\00\01\FF\FF\FF\FC\FF\FF\FF\FC\0E\12\A9\71\42\36\21\D3\E1\0F\39\23\00\00\00\0B\BD\ED\52\27\29\32\87\AD\00\00\00\01\80\00\00\00\80\00\00\00\00\00\00\01\00\00\00\02\00\00\00\02\00\00\80\01\00\00\00\40\00\20\00\40", align 1

define hidden void @f144(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = extractelement <4 x i8> %v.1, i16 %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows144 = private constant [42 x i8] c"\7F\3F\7F\04\03\00\04\2B\DE\6B\57\03\00\57\00\FC\01\04\03\00\04\7F\3F\7F\04\00\03\04\2B\DE\6B\57\00\03\57\00\FC\01\04\00\03\04", align 1

define hidden void @f145(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = fptoui half %v.1 to i16
  store volatile i16 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i16, ptr %scratch, align 1
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows145 = private constant [48 x i8] c"\21\4B\0E\00\94\77\40\79\2F\7A\E0\C5\1F\4A\0C\00\00\00\00\00\68\44\04\00\4B\21\00\0E\77\94\79\40\7A\2F\C5\E0\4A\1F\00\0C\00\00\00\00\44\68\00\04", align 2

define hidden void @f146(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = shl i1 %v.2, %v.5
  %v.7 = zext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows146 = private constant [36 x i8] c"\00\00\00\00\00\00\01\00\01\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\01\00\01\00\00\00", align 1

define hidden void @f147(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = and i32 %v.5, 0
  %v.7 = insertelement <1 x i8> %v.1, i8 %v.3, i32 %v.6
  store <1 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows147 = private constant [144 x i8] c"\06\09\00\00\00\FF\FF\FF\09\00\00\00\5E\83\00\00\70\FD\3E\E3\83\00\00\00\01\FE\00\00\0F\58\44\5A\FE\00\00\00\FF\80\00\00\15\7E\3D\1F\80\00\00\00\07\04\00\00\05\00\00\00\04\00\00\00\25\FF\00\00\FB\FF\FF\FF\FF\00\00\00\06\09\00\00\FF\FF\FF\00\09\00\00\00\5E\83\00\00\E3\3E\FD\70\83\00\00\00\01\FE\00\00\5A\44\58\0F\FE\00\00\00\FF\80\00\00\1F\3D\7E\15\80\00\00\00\07\04\00\00\00\00\00\05\04\00\00\00\25\FF\00\00\FF\FF\FF\FB\FF\00\00\00", align 4

define hidden void @f148(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i7>
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i7
  %v.9 = getelementptr i8, ptr %in, i32 4
  %v.10 = load i32, ptr %v.9, align 4
  %v.11 = insertelement <1 x i7> %v.5, i7 %v.8, i32 %v.10
  %v.12 = getelementptr i8, ptr %in, i32 8
  %v.13 = load volatile <1 x i8>, ptr %v.12, align 1
  %v.14 = trunc <1 x i8> %v.13 to <1 x i7>
  %v.15 = select i1 %v.2, <1 x i7> %v.11, <1 x i7> %v.14
  %v.16 = shl <1 x i7> %v.15, <i7 6>
  %v.17 = sext <1 x i7> %v.16 to <1 x i8>
  store <1 x i8> %v.17, ptr %out, align 1
  ret void
}
@rows148 = private constant [144 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\34\CD\00\00\00\00\00\1E\00\00\00\FF\01\C0\00\00\00\00\00\02\00\00\00\00\C0\01\00\00\00\00\00\E0\00\00\00\FF\07\02\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\34\CD\00\00\00\00\00\1E\00\00\00\FF\01\C0\00\00\00\00\00\02\00\00\00\00\C0\01\00\00\00\00\00\E0\00\00\00\FF\07\02\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\02\00\00\00", align 4

define hidden void @f149(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i30
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i30
  %v.6 = call i30 @llvm.umin.i30(i30 %v.2, i30 %v.5)
  %v.7 = ashr i30 %v.6, 18
  %v.8 = sext i30 %v.7 to i32
  store i32 %v.8, ptr %out, align 1
  ret void
}
@rows149 = private constant [144 x i8] c"\00\00\00\E0\FF\FF\FF\1F\FF\07\00\00\CC\19\F0\E5\E9\E5\2F\F7\7C\F9\FF\FF\FC\FF\FF\FF\81\00\00\00\00\00\00\00\F9\FF\FF\FF\01\00\00\00\00\00\00\00\03\00\00\00\01\00\00\00\00\00\00\00\44\8B\3F\E4\BE\9E\34\E2\8D\F8\FF\FF\E0\00\00\00\1F\FF\FF\FF\00\00\07\FF\E5\F0\19\CC\F7\2F\E5\E9\FF\FF\F9\7C\FF\FF\FF\FC\00\00\00\81\00\00\00\00\FF\FF\FF\F9\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\01\00\00\00\00\E4\3F\8B\44\E2\34\9E\BE\FF\FF\F8\8D", align 1

define hidden void @f150(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fsub float %v.1, %v.1
  store float %v.2, ptr %out, align 4
  ret void
}
@rows150 = private constant [96 x i8] c"\00\00\00\45\00\00\00\00\D4\DF\54\BF\00\00\00\00\FF\FF\7F\4B\00\00\00\00\00\00\C0\BF\00\00\00\00\01\00\00\CF\00\00\00\00\25\A3\6C\BF\00\00\00\00\45\00\00\00\00\00\00\00\BF\54\DF\D4\00\00\00\00\4B\7F\FF\FF\00\00\00\00\BF\C0\00\00\00\00\00\00\CF\00\00\01\00\00\00\00\BF\6C\A3\25\00\00\00\00", align 4

define hidden void @f151(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 1
  %v.4 = call { i16, i1 } @llvm.usub.with.overflow.i16(i16 %v.1, i16 %v.3)
  %v.5 = extractvalue { i16, i1 } %v.4, 0
  %v.6 = mul i16 %v.5, %v.3
  store i16 %v.5, ptr %out, align 1
  %v.7 = getelementptr i8, ptr %out, i32 2
  store i16 %v.6, ptr %v.7, align 1
  ret void
}
@rows151 = private constant [96 x i8] c"\00\80\02\00\FE\7F\FC\FF\D0\3A\3D\B9\93\81\07\1B\4F\16\F4\FF\5B\16\BC\F3\08\00\00\10\08\F0\00\80\03\00\05\00\FE\FF\F6\FF\FF\07\37\83\C8\84\F8\DE\80\00\00\02\7F\FE\FF\FC\3A\D0\B9\3D\81\93\1B\07\16\4F\FF\F4\16\5B\F3\BC\00\08\10\00\F0\08\80\00\00\03\00\05\FF\FE\FF\F6\07\FF\83\37\84\C8\DE\F8", align 1

define hidden void @f152(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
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
  %v.8 = xor i8 %v.7, 0
  %v.9 = zext i8 %v.8 to i16
  store i16 %v.9, ptr %out, align 1
  ret void
}
@rows152 = private constant [48 x i8] c"\00\7F\7F\00\00\B7\B7\00\00\81\81\00\FF\F0\00\00\FF\03\00\00\00\FF\FF\00\00\7F\00\7F\00\B7\00\B7\00\81\00\81\FF\F0\00\00\FF\03\00\00\00\FF\00\FF", align 1

define hidden void @f153(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = trunc <1 x i64> %v.1 to <1 x i33>
  %v.3 = shl <1 x i33> %v.2, <i33 27>
  %v.4 = sext <1 x i33> %v.3 to <1 x i48>
  %v.5 = sext <1 x i48> %v.4 to <1 x i64>
  store <1 x i64> %v.5, ptr %out, align 1
  ret void
}
@rows153 = private constant [192 x i8] c"\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\08\D1\E1\5A\FF\FF\FF\FF\00\00\00\40\00\00\00\00\09\00\00\00\00\00\00\00\00\00\00\48\00\00\00\00\0B\00\00\00\00\00\00\00\00\00\00\58\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\28\00\00\00\00\A1\16\3A\C9\FF\FF\FF\FF\00\00\00\08\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\5A\E1\D1\08\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\09\00\00\00\00\48\00\00\00\00\00\00\00\00\00\00\0B\00\00\00\00\58\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\28\00\00\00\FF\FF\FF\FF\C9\3A\16\A1\FF\FF\FF\FF\08\00\00\00", align 1

define hidden void @f154(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = sitofp i16 %v.1 to double
  %v.3 = freeze double %v.2
  store double %v.3, ptr %out, align 1
  ret void
}
@rows154 = private constant [120 x i8] c"\03\00\00\00\00\00\00\00\08\40\25\52\00\00\00\00\40\89\D4\40\FF\7F\00\00\00\00\C0\FF\DF\40\FF\7F\00\00\00\00\C0\FF\DF\40\06\00\00\00\00\00\00\00\18\40\A1\DE\00\00\00\00\80\AF\C0\C0\00\03\40\08\00\00\00\00\00\00\52\25\40\D4\89\40\00\00\00\00\7F\FF\40\DF\FF\C0\00\00\00\00\7F\FF\40\DF\FF\C0\00\00\00\00\00\06\40\18\00\00\00\00\00\00\DE\A1\C0\C0\AF\80\00\00\00\00", align 1

define hidden void @f155(ptr %in, ptr %out, ptr %unused) noinline nounwind {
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
@rows155 = private constant [192 x i8] c"\01\00\00\00\00\80\FF\FF\00\00\40\00\00\80\FF\FF\00\00\00\00\DA\E5\36\FD\F6\30\26\7E\F6\30\26\7E\01\00\00\00\01\00\00\01\43\F7\84\D9\01\00\00\01\01\00\00\00\81\00\00\00\07\00\00\00\81\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\01\00\00\00\00\00\00\00\FF\7F\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\FF\FF\80\00\00\40\00\00\FF\FF\80\00\00\00\00\00\FD\36\E5\DA\7E\26\30\F6\7E\26\30\F6\01\00\00\00\01\00\00\01\D9\84\F7\43\01\00\00\01\01\00\00\00\00\00\00\81\00\00\00\07\00\00\00\81\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\01\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f156(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = urem i16 %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i64, ptr %v.5, align 8
  %v.7 = call i64 @llvm.bswap.i64(i64 %v.6)
  %v.8 = call i64 @llvm.abs.i64(i64 %v.7, i1 false)
  store i16 %v.4, ptr %out, align 2
  %v.9 = getelementptr i8, ptr %out, i32 2
  store i64 %v.8, ptr %v.9, align 1
  ret void
}
@rows156 = private constant [384 x i8] c"\FD\FF\00\80\00\00\00\00\01\00\00\02\00\00\00\00\FD\7F\00\00\00\00\02\00\00\01\00\00\00\00\00\00\8E\4A\5C\E1\00\00\00\00\6E\EE\13\DF\76\D7\16\3E\8E\4A\3E\16\D7\76\DF\13\EE\6E\00\00\00\00\00\00\FF\DF\F8\FF\00\00\00\00\00\00\00\00\00\00\00\00\FF\DF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\4E\13\F7\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\4E\13\81\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FD\80\00\00\00\00\00\00\00\00\00\02\00\00\01\7F\FD\01\00\00\02\00\00\00\00\00\00\00\00\00\00\4A\8E\E1\5C\00\00\00\00\3E\16\D7\76\DF\13\EE\6E\4A\8E\6E\EE\13\DF\76\D7\16\3E\00\00\00\00\00\00\DF\FF\FF\F8\00\00\00\00\00\00\00\00\00\00\00\00\DF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\7F\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\07\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\13\4E\FF\F7\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\13\4E\00\00\00\00\00\00\00\81\00\00\00\00\00\00", align 8

define hidden void @f157(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = and i64 %v.1, 65536
  %v.3 = call i64 @llvm.ctpop.i64(i64 %v.2)
  %v.4 = sdiv i64 %v.3, 65536
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows157 = private constant [192 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\4F\6D\FD\0D\DE\5D\5B\C2\00\00\00\00\00\00\00\00\00\00\C0\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\C2\5B\5D\DE\0D\FD\6D\4F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\C0\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00", align 8

define hidden void @f158(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = and i3 %v.2, %v.2
  %v.4 = zext i3 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows158 = private constant [24 x i8] c"\03\03\01\01\03\03\03\03\05\05\05\05\03\03\01\01\03\03\03\03\05\05\05\05", align 1

define hidden void @f159(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 1
  %v.2 = call i64 @llvm.abs.i64(i64 %v.1, i1 false)
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows159 = private constant [192 x i8] c"\81\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\DB\9A\8F\F2\88\33\90\1E\DB\9A\8F\F2\88\33\90\1E\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\81\1E\90\33\88\F2\8F\9A\DB\1E\90\33\88\F2\8F\9A\DB\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\FE\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\07\00\00\00\00\00\00\01\01\00\00\00\00\00\00\01\01", align 1

define hidden void @f160(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = xor i64 %v.1, 4
  %v.3 = call i64 @llvm.sadd.sat.i64(i64 %v.2, i64 %v.1)
  store i64 %v.3, ptr %out, align 1
  ret void
}
@rows160 = private constant [192 x i8] c"\FF\FE\FF\FF\FF\FF\FF\FF\FA\FD\FF\FF\FF\FF\FF\FF\C5\96\35\F5\5C\BB\A4\A1\00\00\00\00\00\00\00\80\7F\FF\FF\FF\FF\FF\FF\FF\FA\FE\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\01\00\00\00\00\00\10\00\06\00\00\00\00\00\20\00\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FD\FA\A1\A4\BB\5C\F5\35\96\C5\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FE\FA\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\F4\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\08\00\10\00\00\00\00\00\01\00\20\00\00\00\00\00\06", align 1

define hidden void @f161(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = call i32 @llvm.vector.reduce.mul.v1i32(<1 x i32> %v.1)
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows161 = private constant [96 x i8] c"\80\00\00\00\80\00\00\00\F9\54\43\D8\F9\54\43\D8\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\80\00\00\00\80\05\00\00\00\05\00\00\00\66\9E\58\33\66\9E\58\33\00\00\00\80\00\00\00\80\D8\43\54\F9\D8\43\54\F9\7F\FF\FF\FF\7F\FF\FF\FF\80\00\00\00\80\00\00\00\00\00\00\05\00\00\00\05\33\58\9E\66\33\58\9E\66", align 1

define hidden void @f162(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.umin.i8(i8 %v.3, i8 %v.1)
  %v.5 = xor i8 %v.1, %v.4
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows162 = private constant [36 x i8] c"\81\10\91\4A\4A\00\00\FF\00\00\0B\00\03\01\02\80\7F\FF\81\10\91\4A\4A\00\00\FF\00\00\0B\00\03\01\02\80\7F\FF", align 1

define hidden void @f163(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fptoui double %v.1 to i29
  %v.3 = zext i29 %v.2 to i32
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows163 = private constant [192 x i8] c"\5C\E6\29\2E\2B\F2\B8\41\2E\2B\F2\18\00\00\00\00\BE\F0\69\ED\EF\47\BB\41\ED\EF\47\1B\00\00\00\00\7D\0C\29\DD\AC\E3\72\41\CD\3A\2E\01\00\00\00\00\9D\53\81\EB\2B\18\B0\40\18\10\00\00\00\00\00\00\00\00\00\00\00\00\04\40\02\00\00\00\00\00\00\00\58\12\E4\86\14\09\BC\41\86\14\09\1C\00\00\00\00\41\B8\F2\2B\2E\29\E6\5C\18\F2\2B\2E\00\00\00\00\41\BB\47\EF\ED\69\F0\BE\1B\47\EF\ED\00\00\00\00\41\72\E3\AC\DD\29\0C\7D\01\2E\3A\CD\00\00\00\00\40\B0\18\2B\EB\81\53\9D\00\00\10\18\00\00\00\00\40\04\00\00\00\00\00\00\00\00\00\02\00\00\00\00\41\BC\09\14\86\E4\12\58\1C\09\14\86\00\00\00\00", align 8

define hidden void @f164(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = extractelement <2 x i1> %v.2, i8 1
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i128, ptr %v.4, align 1
  br i1 %v.3, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i128 [ -4294967297, %arm.6 ], [ %v.5, %entry ]
  %v.9 = getelementptr i8, ptr %in, i32 18
  %v.10 = load i8, ptr %v.9, align 1
  %v.11 = trunc i8 %v.10 to i1
  %v.12 = getelementptr i8, ptr %in, i32 19
  %v.13 = load i64, ptr %v.12, align 1
  %v.14 = select i1 %v.11, i64 %v.13, i64 %v.13
  store i128 %v.8, ptr %out, align 1
  %v.15 = getelementptr i8, ptr %out, i32 16
  store i64 %v.14, ptr %v.15, align 1
  ret void
}
@rows164 = private constant [408 x i8] c"\01\01\2F\65\55\73\91\5B\A3\A5\5F\A7\4A\6A\42\33\33\5E\01\5C\C7\F1\68\E9\E4\74\4A\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\5C\C7\F1\68\E9\E4\74\4A\01\00\7A\E5\C0\A0\28\F0\95\DA\09\FD\67\D7\33\F4\49\DE\01\76\0E\E8\83\11\AD\4A\02\7A\E5\C0\A0\28\F0\95\DA\09\FD\67\D7\33\F4\49\DE\76\0E\E8\83\11\AD\4A\02\01\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\00\01\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\37\5E\F6\B6\03\A9\9B\29\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\37\5E\F6\B6\03\A9\9B\29\01\01\5E\33\33\42\6A\4A\A7\5F\A5\A3\5B\91\73\55\65\2F\01\4A\74\E4\E9\68\F1\C7\5C\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\4A\74\E4\E9\68\F1\C7\5C\01\00\DE\49\F4\33\D7\67\FD\09\DA\95\F0\28\A0\C0\E5\7A\01\02\4A\AD\11\83\E8\0E\76\DE\49\F4\33\D7\67\FD\09\DA\95\F0\28\A0\C0\E5\7A\02\4A\AD\11\83\E8\0E\76\01\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\01\29\9B\A9\03\B6\F6\5E\37\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\29\9B\A9\03\B6\F6\5E\37", align 1

define hidden void @f165(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i3
  %v.6 = and i3 %v.2, %v.5
  %v.7 = sub nuw i3 %v.6, %v.5
  %v.8 = zext i3 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows165 = private constant [24 x i8] c"\06\00\00\04\00\00\01\00\00\03\01\00\06\00\00\04\00\00\01\00\00\03\01\00", align 1

define hidden void @f166(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = call i16 @llvm.ucmp.i16.i16(i16 %v.1, i16 -1024)
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows166 = private constant [48 x i8] c"\FD\FF\01\00\96\B5\FF\FF\07\00\FF\FF\01\00\FF\FF\03\00\FF\FF\F5\FF\01\00\FF\FD\00\01\B5\96\FF\FF\00\07\FF\FF\00\01\FF\FF\00\03\FF\FF\FF\F5\00\01", align 1

define hidden void @f167(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i52
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i52
  %v.6 = urem i52 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 16
  %v.8 = load i64, ptr %v.7, align 1
  %v.9 = trunc i64 %v.8 to i52
  %v.10 = call i52 @llvm.fshr.i52(i52 %v.6, i52 %v.2, i52 %v.9)
  %v.11 = zext i52 %v.10 to i64
  store i64 %v.11, ptr %out, align 1
  ret void
}
@rows167 = private constant [384 x i8] c"\00\00\00\00\00\00\08\00\FF\FF\FF\FF\01\00\00\00\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\10\00\00\16\66\8B\7C\80\61\05\00\0F\C5\C9\C7\E2\68\0A\00\AC\1D\6A\73\CA\D7\06\00\C8\07\18\56\16\66\0B\00\F6\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\08\00\FF\FF\FF\FF\FF\EF\0F\00\FF\FF\FF\FF\ED\FF\0F\00\0B\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\0F\00\10\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\FC\FF\FF\FF\FF\FF\0F\00\00\00\00\00\00\06\00\00\00\08\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\00\07\FF\FF\FF\FF\FF\FF\00\00\10\00\00\00\00\00\00\05\61\80\7C\8B\66\16\00\0A\68\E2\C7\C9\C5\0F\00\06\D7\CA\73\6A\1D\AC\00\0B\66\16\56\18\07\C8\00\0F\FF\FF\FF\FF\FF\F6\00\08\00\00\00\00\00\00\00\0F\EF\FF\FF\FF\FF\FF\00\0F\FF\ED\FF\FF\FF\FF\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\02\00\0F\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\06\00\08\00\00\00\00\00\00\00\0F\FF\FF\FF\FF\FF\FC\00\00\06\00\00\00\00\00", align 1

define hidden void @f168(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  store volatile i16 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i16, ptr %scratch, align 1
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows168 = private constant [48 x i8] c"\F6\FF\F6\FF\7C\94\7C\94\FF\FF\FF\FF\00\F8\00\F8\02\00\02\00\FF\FF\FF\FF\FF\F6\FF\F6\94\7C\94\7C\FF\FF\FF\FF\F8\00\F8\00\00\02\00\02\FF\FF\FF\FF", align 2

define hidden void @f169(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = call i32 @llvm.sshl.sat.i32(i32 %v.1, i32 21)
  %v.3 = zext i32 %v.2 to i36
  %v.4 = srem i36 %v.3, 1
  %v.5 = zext i36 %v.4 to i64
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows169 = private constant [144 x i8] c"\FF\FF\FF\7F\00\00\00\00\00\00\00\00\99\20\B1\E6\00\00\00\00\00\00\00\00\01\00\00\80\00\00\00\00\00\00\00\00\FF\FF\FF\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\FF\FF\FF\00\00\00\00\00\00\00\00\E6\B1\20\99\00\00\00\00\00\00\00\00\80\00\00\01\00\00\00\00\00\00\00\00\03\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\00\00", align 1

define hidden void @f170(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = freeze double %v.1
  store double %v.2, ptr %out, align 8
  ret void
}
@rows170 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\5F\C1\FF\FF\FF\FF\FF\FF\5F\C1\B9\8E\4B\1E\FC\99\27\40\B9\8E\4B\1E\FC\99\27\40\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E8\3F\00\00\00\00\00\00\E8\3F\95\14\08\37\44\D0\2D\C0\95\14\08\37\44\D0\2D\C0\C1\5F\FF\FF\FF\FF\FF\FF\C1\5F\FF\FF\FF\FF\FF\FF\40\27\99\FC\1E\4B\8E\B9\40\27\99\FC\1E\4B\8E\B9\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\C0\2D\D0\44\37\08\14\95\C0\2D\D0\44\37\08\14\95", align 8

define hidden void @f171(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load <6 x i8>, ptr %in, align 8
  %v.2 = sext <6 x i8> %v.1 to <6 x i63>
  store volatile <6 x i63> %v.2, ptr %scratch, align 64
  %v.3 = load volatile <6 x i63>, ptr %scratch, align 1
  %v.4 = sext <6 x i63> %v.3 to <6 x i64>
  store <6 x i64> %v.4, ptr %out, align 64
  ret void
}
@rows171 = private constant [336 x i8] c"\7F\01\80\5E\00\7F\7F\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\5E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\00\00\7B\89\7F\B9\CB\D1\7B\00\00\00\00\00\00\00\89\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\B9\FF\FF\FF\FF\FF\FF\FF\CB\FF\FF\FF\FF\FF\FF\FF\D1\FF\FF\FF\FF\FF\FF\FF\00\00\80\01\7F\80\FF\07\80\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\7F\01\80\5E\00\7F\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\5E\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\00\00\7B\89\7F\B9\CB\D1\00\00\00\00\00\00\00\7B\FF\FF\FF\FF\FF\FF\FF\89\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\B9\FF\FF\FF\FF\FF\FF\FF\CB\FF\FF\FF\FF\FF\FF\FF\D1\00\00\80\01\7F\80\FF\07\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\80\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\07\00\00", align 8

define hidden void @f172(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile i16, ptr %v.5, align 2
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows172 = private constant [96 x i8] c"\00\00\49\B4\FF\7F\FF\7F\FF\00\5B\46\BA\A1\5B\46\00\00\B5\B2\B3\E1\B3\E1\00\00\F5\FF\00\00\00\00\FF\00\01\00\04\00\01\00\FF\00\01\80\00\80\01\80\00\00\B4\49\7F\FF\7F\FF\FF\00\46\5B\A1\BA\46\5B\00\00\B2\B5\E1\B3\E1\B3\00\00\FF\F5\00\00\00\00\FF\00\00\01\00\04\00\01\FF\00\80\01\80\00\80\01", align 2

define hidden void @f173(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = bitcast i128 %v.1 to fp128
  store fp128 %v.2, ptr %out, align 1
  ret void
}
@rows173 = private constant [384 x i8] c"\4E\AE\DD\CE\BA\9D\36\8B\DD\7A\54\11\4C\17\F1\61\4E\AE\DD\CE\BA\9D\36\8B\DD\7A\54\11\4C\17\F1\61\EB\85\37\8F\B1\9D\02\7A\B8\85\B4\F8\29\20\C9\90\EB\85\37\8F\B1\9D\02\7A\B8\85\B4\F8\29\20\C9\90\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\E1\23\09\4A\B2\89\6F\21\96\41\21\4B\BA\B3\F6\C4\E1\23\09\4A\B2\89\6F\21\96\41\21\4B\BA\B3\F6\C4\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\61\F1\17\4C\11\54\7A\DD\8B\36\9D\BA\CE\DD\AE\4E\61\F1\17\4C\11\54\7A\DD\8B\36\9D\BA\CE\DD\AE\4E\90\C9\20\29\F8\B4\85\B8\7A\02\9D\B1\8F\37\85\EB\90\C9\20\29\F8\B4\85\B8\7A\02\9D\B1\8F\37\85\EB\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\C4\F6\B3\BA\4B\21\41\96\21\6F\89\B2\4A\09\23\E1\C4\F6\B3\BA\4B\21\41\96\21\6F\89\B2\4A\09\23\E1\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f174(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile float, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile float, ptr %v.2, align 4
  %v.4 = fmul float %v.1, %v.3
  store float %v.4, ptr %out, align 4
  ret void
}
@rows174 = private constant [144 x i8] c"\00\00\00\80\01\00\80\BF\00\00\00\00\13\02\B4\3F\F6\69\3B\40\06\C8\83\40\00\00\00\00\00\00\80\3F\00\00\00\00\00\00\70\40\15\F5\F1\3E\C4\D5\E2\3F\00\00\00\C0\00\00\00\00\00\00\00\80\63\B5\5E\43\00\00\80\BF\63\B5\5E\C3\80\00\00\00\BF\80\00\01\00\00\00\00\3F\B4\02\13\40\3B\69\F6\40\83\C8\06\00\00\00\00\3F\80\00\00\00\00\00\00\40\70\00\00\3E\F1\F5\15\3F\E2\D5\C4\C0\00\00\00\00\00\00\00\80\00\00\00\43\5E\B5\63\BF\80\00\00\C3\5E\B5\63", align 4

define hidden void @f175(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = and i16 %v.3, 15
  %v.5 = shl i16 %v.1, %v.4
  store i16 %v.5, ptr %out, align 1
  ret void
}
@rows175 = private constant [72 x i8] c"\00\80\FD\FF\00\00\7D\83\F0\7F\7D\83\0E\09\FF\7F\00\00\01\01\FF\FF\00\80\07\00\02\00\1C\00\FB\FF\00\C0\FB\FF\80\00\FF\FD\00\00\83\7D\7F\F0\83\7D\09\0E\7F\FF\00\00\01\01\FF\FF\80\00\00\07\00\02\00\1C\FF\FB\C0\00\FF\FB", align 1

define hidden void @f176(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = bitcast <2 x i16> %v.1 to i32
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows176 = private constant [96 x i8] c"\FF\7F\FF\7F\FF\7F\FF\7F\FF\7F\FF\7F\E8\BC\7D\97\E8\BC\7D\97\7D\97\E8\BC\03\00\00\00\03\00\00\00\00\00\03\00\95\89\FF\7F\95\89\FF\7F\FF\7F\95\89\7F\FF\7F\FF\7F\FF\7F\FF\7F\FF\7F\FF\BC\E8\97\7D\97\7D\BC\E8\BC\E8\97\7D\00\03\00\00\00\00\00\03\00\03\00\00\89\95\7F\FF\7F\FF\89\95\89\95\7F\FF", align 1

define hidden void @f177(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = mul nuw i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows177 = private constant [96 x i8] c"\FF\FF\FF\7F\01\00\00\00\FF\FF\FF\7F\03\00\00\00\01\00\00\00\03\00\00\00\00\00\01\00\01\00\00\00\00\00\01\00\06\00\00\00\05\00\00\00\1E\00\00\00\7F\FF\FF\FF\00\00\00\01\7F\FF\FF\FF\00\00\00\03\00\00\00\01\00\00\00\03\00\01\00\00\00\00\00\01\00\01\00\00\00\00\00\06\00\00\00\05\00\00\00\1E", align 4

define hidden void @f178(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i6>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 2
  %v.7 = load i8, ptr %v.6, align 1
  %v.8 = trunc i8 %v.7 to i6
  %v.9 = select i1 %v.5, i6 -28, i6 %v.8
  %v.10 = call { i6, i1 } @llvm.usub.with.overflow.i6(i6 %v.9, i6 %v.8)
  %v.11 = extractvalue { i6, i1 } %v.10, 0
  %v.12 = insertelement <1 x i6> %v.2, i6 %v.11, i16 0
  %v.13 = sext <1 x i6> %v.12 to <1 x i8>
  store <1 x i8> %v.13, ptr %out, align 1
  ret void
}
@rows178 = private constant [48 x i8] c"\09\00\E0\00\1E\00\FB\00\E1\FF\E0\04\03\FF\01\E3\00\00\04\00\FF\FF\FD\E7\09\00\E0\00\1E\00\FB\00\E1\FF\E0\04\03\FF\01\E3\00\00\04\00\FF\FF\FD\E7", align 1

define hidden void @f179(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i3
  %v.3 = and i3 %v.2, %v.2
  %v.4 = zext i3 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows179 = private constant [24 x i8] c"\05\05\00\00\03\03\04\04\02\02\06\06\05\05\00\00\03\03\04\04\02\02\06\06", align 1

define hidden void @f180(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i33
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i33
  %v.6 = sub i33 %v.2, %v.5
  %v.7 = sext i33 %v.6 to i64
  store i64 %v.7, ptr %out, align 8
  ret void
}
@rows180 = private constant [288 x i8] c"\F7\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\F6\FF\FF\FF\FF\FF\FF\FF\C1\E9\23\50\00\00\00\00\F1\8C\85\F8\00\00\00\00\D0\5C\9E\57\FF\FF\FF\FF\F5\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\F5\FF\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\02\00\00\00\FF\FF\FF\FF\05\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\FF\FF\FF\FF\FE\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\50\23\E9\C1\00\00\00\00\F8\85\8C\F1\FF\FF\FF\FF\57\9E\5C\D0\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\F5\00\00\00\00\00\00\00\01\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\02\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\01\00\00\00\00\FF\FF\FF\FE", align 8

define hidden void @f181(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = and i7 %v.2, %v.2
  %v.4 = and i7 %v.3, %v.2
  %v.5 = sext i7 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows181 = private constant [24 x i8] c"\01\01\CA\CA\01\01\0F\0F\03\03\01\01\01\01\CA\CA\01\01\0F\0F\03\03\01\01", align 1

define hidden void @f182(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 1
  %v.2 = call i8 @llvm.vector.reduce.smin.v2i8(<2 x i8> %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows182 = private constant [24 x i8] c"\FF\7F\FF\52\32\32\7F\00\00\01\7F\01\FF\7F\FF\52\32\32\7F\00\00\01\7F\01", align 1

define hidden void @f183(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load double, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 9
  %v.6 = load volatile double, ptr %v.5, align 1
  %v.7 = fsub double %v.4, %v.6
  %v.8 = select i1 %v.2, double -2.25, double %v.7
  store double %v.8, ptr %out, align 1
  ret void
}
@rows183 = private constant [300 x i8] c"\00\6E\F7\62\E1\79\99\63\C0\DA\CA\3F\51\9C\CA\E9\3F\39\37\B4\7D\44\B3\63\C0\01\DB\0B\2E\ED\6B\02\4B\44\48\C8\C4\24\0B\D4\2A\40\00\00\00\00\00\00\02\C0\01\00\00\00\00\00\00\0E\C0\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\02\C0\01\80\1B\97\AD\05\CA\64\40\3F\4A\6C\93\F8\FC\68\40\00\00\00\00\00\00\02\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\40\00\00\00\00\00\00\08\C0\00\D3\D5\B9\89\E6\75\02\40\76\D3\73\F1\B3\93\FB\BF\C7\DF\39\41\E0\1F\10\40\00\C0\63\99\79\E1\62\F7\6E\3F\E9\CA\9C\51\3F\CA\DA\C0\63\B3\44\7D\B4\37\39\01\44\4B\02\6B\ED\2E\0B\DB\40\2A\D4\0B\24\C4\C8\48\C0\02\00\00\00\00\00\00\01\C0\0E\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\C0\02\00\00\00\00\00\00\01\40\64\CA\05\AD\97\1B\80\40\68\FC\F8\93\6C\4A\3F\C0\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\00\40\02\75\E6\89\B9\D5\D3\BF\FB\93\B3\F1\73\D3\76\40\10\1F\E0\41\39\DF\C7", align 1

define hidden void @f184(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp sle i1 %v.2, %v.5
  %v.7 = zext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows184 = private constant [36 x i8] c"\00\01\00\00\00\01\00\00\01\00\01\00\00\01\00\01\01\01\00\01\00\00\00\01\00\00\01\00\01\00\00\01\00\01\01\01", align 1

define hidden void @f185(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = trunc <1 x i64> %v.1 to <1 x i63>
  %v.3 = ashr <1 x i63> %v.2, <i63 62>
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load <1 x i64>, ptr %v.4, align 1
  %v.6 = trunc <1 x i64> %v.5 to <1 x i63>
  %v.7 = shufflevector <1 x i63> %v.3, <1 x i63> %v.6, <1 x i32> <i32 0>
  %v.8 = sext <1 x i63> %v.7 to <1 x i64>
  store <1 x i64> %v.8, ptr %out, align 1
  ret void
}
@rows185 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\DF\FF\FF\00\00\00\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\FF\FF\D3\67\FA\67\BE\6C\38\1D\DB\9B\B7\BE\09\FF\63\C7\00\00\00\00\00\00\00\00\3E\C6\1F\1F\65\E3\3A\E9\00\01\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FE\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\DF\FF\FF\FF\FF\FF\C0\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\1D\38\6C\BE\67\FA\67\D3\C7\63\FF\09\BE\B7\9B\DB\00\00\00\00\00\00\00\00\E9\3A\E3\65\1F\1F\C6\3E\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\06\00\00\00\00\3F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\FF\FF\FF\FE\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f186(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 1
  %v.2 = call <2 x i8> @llvm.sadd.sat.v2i8(<2 x i8> %v.1, <2 x i8> <i8 -127, i8 -128>)
  store <2 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows186 = private constant [32 x i8] c"\7F\7F\00\FF\2E\9B\AF\80\7F\80\00\80\F3\07\80\87\7F\7F\00\FF\2E\9B\AF\80\7F\80\00\80\F3\07\80\87", align 1

define hidden void @f187(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = call { <2 x i16>, <2 x i1> } @llvm.sadd.with.overflow.v2i16(<2 x i16> <i16 -32767, i16 -32767>, <2 x i16> %v.1)
  %v.3 = extractvalue { <2 x i16>, <2 x i1> } %v.2, 0
  store <2 x i16> %v.3, ptr %out, align 1
  ret void
}
@rows187 = private constant [64 x i8] c"\FF\7F\FF\00\00\00\00\81\D8\31\72\C3\D9\B1\73\43\FA\FF\C8\67\FB\7F\C9\E7\8D\08\00\80\8E\88\01\00\7F\FF\00\FF\00\00\81\00\31\D8\C3\72\B1\D9\43\73\FF\FA\67\C8\7F\FB\E7\C9\08\8D\80\00\88\8E\00\01", align 1

define hidden void @f188(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 1
  %v.2 = call i32 @llvm.vector.reduce.xor.v2i32(<2 x i32> %v.1)
  %v.3 = lshr i32 %v.2, 31
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = getelementptr i8, ptr %in, i32 9
  %v.8 = load i32, ptr %v.7, align 1
  %v.9 = select i1 %v.6, i32 31, i32 %v.8
  %v.10 = call i32 @llvm.uadd.sat.i32(i32 %v.3, i32 %v.9)
  store i32 %v.10, ptr %out, align 1
  ret void
}
@rows188 = private constant [136 x i8] c"\F4\FF\FF\FF\7F\00\00\00\01\FF\1F\00\00\20\00\00\00\81\EE\0B\56\CA\76\E6\FD\00\CE\C8\3F\F6\CF\C8\3F\F6\F6\FF\FF\FF\06\00\00\00\01\00\00\00\00\20\00\00\00\FF\FF\FF\FF\00\80\FF\FF\01\80\FF\FF\FF\1F\00\00\00\FF\FF\FF\F4\00\00\00\7F\01\00\00\1F\FF\00\00\00\20\56\0B\EE\81\FD\E6\76\CA\00\F6\3F\C8\CE\F6\3F\C8\CF\FF\FF\FF\F6\00\00\00\06\01\00\00\00\00\00\00\00\20\FF\FF\FF\FF\FF\FF\80\00\01\FF\FF\FF\80\00\00\00\1F", align 1

define hidden void @f189(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  store volatile i8 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i8, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %scratch, i32 256
  store volatile i8 %v.2, ptr %v.3, align 64
  %v.4 = load volatile i8, ptr %v.3, align 1
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows189 = private constant [24 x i8] c"\FF\FF\C2\C2\00\00\7F\7F\07\07\00\00\FF\FF\C2\C2\00\00\7F\7F\07\07\00\00", align 1

define hidden void @f190(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load fp128, ptr %in, align 16
  %v.2 = bitcast fp128 %v.1 to <4 x i32>
  store <4 x i32> %v.2, ptr %out, align 16
  ret void
}
@rows190 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\ED\95\AA\DF\A1\2E\66\AA\7A\7D\7A\6D\84\B5\1C\C0\ED\95\AA\DF\A1\2E\66\AA\7A\7D\7A\6D\84\B5\1C\C0\84\B5\1C\C0\7A\7D\7A\6D\A1\2E\66\AA\ED\95\AA\DF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\09\40\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\09\40\FF\FF\09\40\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\1C\B5\84\6D\7A\7D\7A\AA\66\2E\A1\DF\AA\95\ED\DF\AA\95\ED\AA\66\2E\A1\6D\7A\7D\7A\C0\1C\B5\84\C0\1C\B5\84\6D\7A\7D\7A\AA\66\2E\A1\DF\AA\95\ED\40\09\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\40\09\FF\FF\40\09\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f191(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  %v.3 = udiv i2 %v.2, -2
  %v.4 = sext i2 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows191 = private constant [24 x i8] c"\FE\01\FE\01\FF\01\01\00\01\00\00\00\FE\01\FE\01\FF\01\01\00\01\00\00\00", align 1

define hidden void @f192(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  br i1 %v.2, label %arm.7, label %after.8
arm.7:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.8
after.8:
  %v.9 = phi i32 [ %v.4, %arm.7 ], [ %v.6, %entry ]
  %v.10 = getelementptr i8, ptr %in, i32 12
  %v.11 = load i32, ptr %v.10, align 4
  %v.12 = icmp ugt i32 %v.9, %v.11
  %v.13 = getelementptr i8, ptr %in, i32 16
  %v.14 = load i32, ptr %v.13, align 4
  %v.15 = select i1 %v.12, i32 0, i32 %v.14
  store i32 %v.15, ptr %out, align 4
  ret void
}
@rows192 = private constant [288 x i8] c"\01\00\00\00\01\00\00\00\00\80\00\00\01\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\01\00\00\00\BA\EF\55\04\E7\24\B8\DA\1A\09\86\3F\D5\28\85\9D\D5\28\85\9D\01\00\00\00\00\00\00\00\FF\FF\00\00\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\FF\FF\FF\7F\01\00\00\00\81\23\01\21\FF\FF\FF\7F\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\04\00\00\00\04\00\00\00\01\00\00\00\FF\F7\FF\FF\FF\FF\FF\BF\3A\14\D1\57\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\01\00\00\80\00\00\00\00\01\7F\FF\FF\FF\7F\FF\FF\FF\01\00\00\00\04\55\EF\BA\DA\B8\24\E7\3F\86\09\1A\9D\85\28\D5\9D\85\28\D5\01\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\7F\FF\FF\FF\00\00\00\01\21\01\23\81\7F\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\04\00\00\00\04\01\00\00\00\FF\FF\F7\FF\BF\FF\FF\FF\57\D1\14\3A\00\00\00\01\00\00\00\00", align 4

define hidden void @f193(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i41
  %v.3 = sitofp i41 %v.2 to float
  %v.4 = fmul float %v.3, -2.00
  %v.5 = fsub float %v.4, %v.3
  store float %v.5, ptr %out, align 4
  ret void
}
@rows193 = private constant [192 x i8] c"\33\E8\C5\DE\A7\00\00\00\29\CE\FB\D3\00\00\00\00\E1\1A\01\A9\F8\00\00\00\C1\7E\3A\D4\00\00\00\00\00\00\01\00\00\00\00\00\00\00\40\C8\00\00\00\00\FF\FF\FF\FF\FF\00\00\00\00\00\40\D4\00\00\00\00\03\00\00\00\00\00\00\00\00\00\10\C1\00\00\00\00\00\80\00\00\00\00\00\00\00\00\C0\C7\00\00\00\00\00\00\00\A7\DE\C5\E8\33\D3\FB\CE\29\00\00\00\00\00\00\00\F8\A9\01\1A\E1\D4\3A\7E\C1\00\00\00\00\00\00\00\00\00\01\00\00\C8\40\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\D4\40\00\00\00\00\00\00\00\00\00\00\00\00\00\03\C1\10\00\00\00\00\00\00\00\00\00\00\00\00\80\00\C7\C0\00\00\00\00\00\00", align 8

define hidden void @f194(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = or i32 %v.1, 2147483647
  %v.3 = zext i32 %v.2 to i64
  %v.4 = sitofp i64 %v.3 to float
  store float %v.4, ptr %out, align 4
  ret void
}
@rows194 = private constant [96 x i8] c"\00\00\00\80\00\00\80\4F\66\7B\5C\65\00\00\00\4F\FF\FF\FF\FF\00\00\80\4F\00\00\00\80\00\00\80\4F\03\00\00\00\00\00\00\4F\FF\7F\FF\FF\00\00\80\4F\80\00\00\00\4F\80\00\00\65\5C\7B\66\4F\00\00\00\FF\FF\FF\FF\4F\80\00\00\80\00\00\00\4F\80\00\00\00\00\00\03\4F\00\00\00\FF\FF\7F\FF\4F\80\00\00", align 4

define hidden void @f195(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i32>, ptr %in, align 16
  %v.2 = call i32 @llvm.vector.reduce.umax.v3i32(<3 x i32> %v.1)
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows195 = private constant [128 x i8] c"\FF\FF\FF\7F\00\40\00\00\02\00\00\00\FF\FF\FF\7F\4E\85\82\52\58\06\5B\18\C4\45\36\2E\4E\85\82\52\00\80\FF\FF\FF\FF\FF\FF\0C\00\00\00\FF\FF\FF\FF\FF\FF\00\00\38\A3\97\86\06\00\00\00\38\A3\97\86\7F\FF\FF\FF\00\00\40\00\00\00\00\02\7F\FF\FF\FF\52\82\85\4E\18\5B\06\58\2E\36\45\C4\52\82\85\4E\FF\FF\80\00\FF\FF\FF\FF\00\00\00\0C\FF\FF\FF\FF\00\00\FF\FF\86\97\A3\38\00\00\00\06\86\97\A3\38", align 16

define hidden void @f196(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = call i32 @llvm.smax.i32(i32 %v.1, i32 %v.3)
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows196 = private constant [144 x i8] c"\00\00\00\00\01\00\00\00\01\00\00\00\3A\4F\6B\C9\39\04\8F\D8\39\04\8F\D8\01\00\00\00\00\00\00\80\01\00\00\00\01\00\20\00\FD\FF\FF\FF\01\00\20\00\03\00\00\00\01\00\00\00\03\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\00\00\00\00\01\00\00\00\01\C9\6B\4F\3A\D8\8F\04\39\D8\8F\04\39\00\00\00\01\80\00\00\00\00\00\00\01\00\20\00\01\FF\FF\FF\FD\00\20\00\01\00\00\00\03\00\00\00\01\00\00\00\03\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF", align 4

define hidden void @f197(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = call i32 @llvm.scmp.i32.i16(i16 %v.1, i16 11)
  %v.3 = call i32 @llvm.uadd.sat.i32(i32 %v.2, i32 %v.2)
  %v.4 = trunc i32 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows197 = private constant [36 x i8] c"\01\00\FF\41\68\02\01\00\FF\72\E2\FF\06\00\FF\42\0D\02\00\01\FF\68\41\02\00\01\FF\E2\72\FF\00\06\FF\0D\42\02", align 1

define hidden void @f198(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = fmul <2 x float> %v.1, <float 0.00, float bitcast (i32 1113260880 to float)>
  store <2 x float> %v.2, ptr %out, align 1
  ret void
}
@rows198 = private constant [128 x i8] c"\0F\0C\13\3F\6A\D1\49\43\00\00\00\00\C2\A8\2C\46\27\FE\1D\E2\B3\51\44\44\00\00\00\80\6E\F4\27\47\55\DA\4B\43\C3\6B\0C\42\00\00\00\00\02\44\F0\44\00\00\80\3F\00\00\00\80\00\00\00\00\00\00\00\80\3F\13\0C\0F\43\49\D1\6A\00\00\00\00\46\2C\A8\C2\E2\1D\FE\27\44\44\51\B3\80\00\00\00\47\27\F4\6E\43\4B\DA\55\42\0C\6B\C3\00\00\00\00\44\F0\44\02\3F\80\00\00\80\00\00\00\00\00\00\00\80\00\00\00", align 1

define hidden void @f199(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = or i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows199 = private constant [72 x i8] c"\00\80\00\00\00\80\95\5C\B3\19\B7\5D\01\00\F4\FF\F5\FF\FF\FF\FF\7F\FF\FF\04\00\01\00\05\00\93\3E\01\80\93\BE\80\00\00\00\80\00\5C\95\19\B3\5D\B7\00\01\FF\F4\FF\F5\FF\FF\7F\FF\FF\FF\00\04\00\01\00\05\3E\93\80\01\BE\93", align 2

define hidden void @f200(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = trunc <2 x i16> %v.1 to <2 x i13>
  %v.3 = call i13 @llvm.vector.reduce.umax.v2i13(<2 x i13> %v.2)
  %v.4 = sext i13 %v.3 to i16
  store i16 %v.4, ptr %out, align 1
  ret void
}
@rows200 = private constant [48 x i8] c"\00\00\01\08\01\08\0C\F7\80\00\0C\F7\09\00\00\FF\00\FF\31\00\00\F0\00\F0\00\00\08\01\08\01\F7\0C\00\80\F7\0C\00\09\FF\00\FF\00\00\31\F0\00\F0\00", align 1

define hidden void @f201(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load double, ptr %in, align 8
  store double %v.1, ptr %scratch, align 64
  %v.2 = getelementptr i8, ptr %scratch, i32 2
  %v.3 = load float, ptr %v.2, align 1
  store float %v.3, ptr %out, align 4
  ret void
}
@rows201 = private constant [192 x i8] c"\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\9D\7A\A3\EC\54\B4\2C\C0\A3\EC\54\B4\00\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\1A\1A\D8\96\7C\C0\C1\1A\D8\96\7C\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C0\2C\B4\54\EC\A3\7A\9D\B4\54\EC\A3\00\00\00\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C1\C0\7C\96\D8\1A\1A\04\7C\96\D8\1A\00\00\00\00", align 8

define hidden void @f202(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = add nsw i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows202 = private constant [288 x i8] c"\EC\B5\5A\5B\EB\FE\35\98\00\00\00\00\00\00\00\00\EC\B5\5A\5B\EB\FE\35\98\C3\22\B8\2D\24\99\D9\CC\FF\FF\FF\FF\FF\FF\FF\FF\C2\22\B8\2D\24\99\D9\CC\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\6D\19\9B\C9\95\3F\0D\F8\37\08\8B\9D\8D\E4\FB\8D\A4\21\26\67\23\24\09\86\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\08\00\00\00\80\98\35\FE\EB\5B\5A\B5\EC\00\00\00\00\00\00\00\00\98\35\FE\EB\5B\5A\B5\EC\CC\D9\99\24\2D\B8\22\C3\FF\FF\FF\FF\FF\FF\FF\FF\CC\D9\99\24\2D\B8\22\C2\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\06\F8\0D\3F\95\C9\9B\19\6D\8D\FB\E4\8D\9D\8B\08\37\86\09\24\23\67\26\21\A4\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\08\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\08\00\00\00", align 1

define hidden void @f203(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x double>, ptr %in, align 8
  %v.2 = call <1 x double> @llvm.minnum.v1f64(<1 x double> %v.1, <1 x double> %v.1)
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load <1 x double>, ptr %v.3, align 8
  %v.5 = shufflevector <1 x double> %v.2, <1 x double> %v.4, <2 x i32> <i32 1, i32 1>
  store <2 x double> %v.5, ptr %out, align 16
  ret void
}
@rows203 = private constant [256 x i8] c"\00\00\00\00\00\00\F4\3F\00\00\00\00\00\00\11\40\00\00\00\00\00\00\11\40\00\00\00\00\00\00\11\40\00\8E\DB\FC\0F\E3\C7\C1\F8\38\78\D2\17\FB\0D\C0\F8\38\78\D2\17\FB\0D\C0\F8\38\78\D2\17\FB\0D\C0\00\00\00\00\00\00\00\80\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\04\40\00\00\00\00\00\00\E8\3F\00\00\00\00\00\00\E8\3F\00\00\00\00\00\00\E8\3F\3F\F4\00\00\00\00\00\00\40\11\00\00\00\00\00\00\40\11\00\00\00\00\00\00\40\11\00\00\00\00\00\00\C1\C7\E3\0F\FC\DB\8E\00\C0\0D\FB\17\D2\78\38\F8\C0\0D\FB\17\D2\78\38\F8\C0\0D\FB\17\D2\78\38\F8\80\00\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\40\04\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00", align 8

define hidden void @f204(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = insertelement <2 x i16> %v.1, i16 %v.3, i32 0
  %v.5 = sub <2 x i16> %v.4, %v.1
  store <2 x i16> %v.5, ptr %out, align 4
  ret void
}
@rows204 = private constant [96 x i8] c"\FF\7F\21\00\81\85\82\05\00\00\00\00\0B\1D\71\C4\93\C2\88\A5\00\00\00\00\D9\4E\00\F8\17\7E\3E\2F\00\00\00\00\72\D6\DF\FF\00\80\8E\A9\00\00\00\00\7F\FF\00\21\85\81\05\82\00\00\00\00\1D\0B\C4\71\C2\93\A5\88\00\00\00\00\4E\D9\F8\00\7E\17\2F\3E\00\00\00\00\D6\72\FF\DF\80\00\A9\8E\00\00\00\00", align 4

define hidden void @f205(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = zext i8 %v.1 to i32
  %v.3 = call i32 @llvm.ushl.sat.i32(i32 %v.2, i32 31)
  store i32 %v.3, ptr %out, align 4
  ret void
}
@rows205 = private constant [60 x i8] c"\81\FF\FF\FF\FF\A9\FF\FF\FF\FF\00\00\00\00\00\02\FF\FF\FF\FF\05\FF\FF\FF\FF\F6\FF\FF\FF\FF\81\FF\FF\FF\FF\A9\FF\FF\FF\FF\00\00\00\00\00\02\FF\FF\FF\FF\05\FF\FF\FF\FF\F6\FF\FF\FF\FF", align 1

define hidden void @f206(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i33
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i33
  %v.6 = and i33 %v.5, 31
  %v.7 = shl i33 %v.2, %v.6
  %v.8 = trunc i33 %v.7 to i1
  %v.9 = getelementptr i8, ptr %in, i32 16
  %v.10 = load volatile i32, ptr %v.9, align 4
  %v.11 = trunc i32 %v.10 to i17
  br i1 %v.8, label %arm.12, label %after.13
arm.12:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.13
after.13:
  %v.14 = phi i17 [ -9, %arm.12 ], [ %v.11, %entry ]
  %v.15 = call i17 @llvm.cttz.i17(i17 %v.14, i1 true)
  %v.16 = sext i17 %v.15 to i32
  store i32 %v.16, ptr %out, align 4
  ret void
}
@rows206 = private constant [288 x i8] c"\0A\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\00\00\00\FF\FF\10\00\00\00\F1\B6\9C\4D\00\00\00\00\49\D2\7C\27\00\00\00\00\F0\D9\FF\FF\04\00\00\00\07\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\00\00\FF\FF\10\00\00\00\00\00\01\00\00\00\00\00\FF\FF\FF\3F\00\00\00\00\00\00\FF\FF\10\00\00\00\07\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\78\76\63\04\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\0A\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\10\00\00\00\00\4D\9C\B6\F1\00\00\00\00\27\7C\D2\49\FF\FF\D9\F0\00\00\00\04\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\00\00\10\00\00\00\00\00\01\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\00\00\00\00\00\10\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\02\00\00\00\01\00\00\00\00\FF\FF\FF\FF\04\63\76\78\FF\FF\FF\FF\00\00\00\00\00\00\FF\FF\00\00\00\00", align 8

define hidden void @f207(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.cttz.i8(i8 %v.1, i1 false)
  %v.3 = udiv i8 %v.2, %v.1
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows207 = private constant [24 x i8] c"\0E\00\D3\00\80\00\80\00\06\00\0A\00\0E\00\D3\00\80\00\80\00\06\00\0A\00", align 1

define hidden void @f208(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x float>, ptr %v.3, align 4
  %v.5 = select i1 %v.2, <1 x float> <float bitcast (i32 -1054888955 to float)>, <1 x float> %v.4
  %v.6 = shufflevector <1 x float> %v.5, <1 x float> %v.4, <1 x i32> <i32 0>
  store <1 x float> %v.6, ptr %out, align 4
  ret void
}
@rows208 = private constant [144 x i8] c"\00\00\00\00\B6\3E\98\C2\B6\3E\98\C2\01\00\00\00\9F\50\DE\BF\05\AC\1F\C1\01\00\00\00\00\00\80\BF\05\AC\1F\C1\00\00\00\00\A6\AF\0A\43\A6\AF\0A\43\00\00\00\00\00\00\C0\BF\00\00\C0\BF\00\00\00\00\B2\96\0D\43\B2\96\0D\43\00\00\00\00\C2\98\3E\B6\C2\98\3E\B6\01\00\00\00\BF\DE\50\9F\C1\1F\AC\05\01\00\00\00\BF\80\00\00\C1\1F\AC\05\00\00\00\00\43\0A\AF\A6\43\0A\AF\A6\00\00\00\00\BF\C0\00\00\BF\C0\00\00\00\00\00\00\43\0D\96\B2\43\0D\96\B2", align 4

define hidden void @f209(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = call i64 @llvm.umax.i64(i64 %v.1, i64 %v.3)
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows209 = private constant [288 x i8] c"\01\00\00\00\00\00\00\01\00\00\20\00\00\00\00\00\01\00\00\00\00\00\00\01\0B\C5\E7\B4\84\C7\F2\50\E6\41\5A\71\43\7C\AB\64\E6\41\5A\71\43\7C\AB\64\FF\FF\FF\FF\FF\FF\FF\07\A6\04\F3\64\D5\6F\F4\75\A6\04\F3\64\D5\6F\F4\75\FF\FF\FF\BF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\FF\FF\FF\BF\FF\FF\FF\FF\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\00\00\00\01\00\00\00\00\00\20\00\00\01\00\00\00\00\00\00\01\50\F2\C7\84\B4\E7\C5\0B\64\AB\7C\43\71\5A\41\E6\64\AB\7C\43\71\5A\41\E6\07\FF\FF\FF\FF\FF\FF\FF\75\F4\6F\D5\64\F3\04\A6\75\F4\6F\D5\64\F3\04\A6\FF\FF\FF\FF\BF\FF\FF\FF\00\00\00\00\00\00\00\07\FF\FF\FF\FF\BF\FF\FF\FF\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\01\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00", align 8

define hidden void @f210(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = and i64 %v.1, %v.3
  %v.5 = xor i64 %v.4, %v.1
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows210 = private constant [288 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\89\AC\8B\5B\30\7B\F0\0E\D8\19\FA\EC\0F\44\E0\1C\01\A4\01\13\30\3B\10\02\00\00\00\00\00\00\00\80\FF\FF\FB\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\0E\F0\7B\30\5B\8B\AC\89\1C\E0\44\0F\EC\FA\19\D8\02\10\3B\30\13\01\A4\01\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FB\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\80\00\00\00\00\00\00\00", align 1

define hidden void @f211(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 4
  %v.2 = call float @llvm.vector.reduce.fmaximum.v1f32(<1 x float> %v.1)
  store float %v.2, ptr %out, align 4
  ret void
}
@rows211 = private constant [96 x i8] c"\01\00\00\5F\01\00\00\5F\FB\E9\70\C1\FB\E9\70\C1\00\00\88\40\00\00\88\40\00\00\80\BF\00\00\80\BF\00\00\00\3F\00\00\00\3F\71\6A\BD\40\71\6A\BD\40\5F\00\00\01\5F\00\00\01\C1\70\E9\FB\C1\70\E9\FB\40\88\00\00\40\88\00\00\BF\80\00\00\BF\80\00\00\3F\00\00\00\3F\00\00\00\40\BD\6A\71\40\BD\6A\71", align 4

define hidden void @f212(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = and <2 x i8> %v.1, <i8 127, i8 127>
  %v.3 = call i8 @llvm.vector.reduce.add.v2i8(<2 x i8> <i8 127, i8 127>)
  store <2 x i8> %v.2, ptr %out, align 2
  %v.4 = getelementptr i8, ptr %out, i32 2
  store i8 %v.3, ptr %v.4, align 1
  ret void
}
@rows212 = private constant [48 x i8] c"\81\81\01\01\FE\00\BC\7A\3C\7A\FE\00\FC\7F\7C\7F\FE\00\B5\01\35\01\FE\00\81\81\01\01\FE\00\BC\7A\3C\7A\FE\00\FC\7F\7C\7F\FE\00\B5\01\35\01\FE\00", align 2

define hidden void @f213(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = shufflevector <1 x i8> %v.1, <1 x i8> <i8 32>, <1 x i32> <i32 0>
  store <1 x i8> %v.2, ptr %out, align 1
  ret void
}
@rows213 = private constant [24 x i8] c"\7F\7F\7F\7F\7F\7F\FF\FF\00\00\11\11\7F\7F\7F\7F\7F\7F\FF\FF\00\00\11\11", align 1

define hidden void @f214(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = call i16 @llvm.sadd.sat.i16(i16 %v.1, i16 %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile i16, ptr %v.5, align 2
  %v.7 = ashr i16 %v.4, %v.6
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows214 = private constant [96 x i8] c"\FF\7F\80\00\0F\00\00\00\E4\0E\8D\70\0F\00\00\00\FF\DF\EE\06\0F\00\FF\FF\FF\7F\00\00\0C\00\07\00\04\00\01\00\0E\00\00\00\02\00\01\80\09\00\C0\FF\7F\FF\00\80\00\0F\00\00\0E\E4\70\8D\00\0F\00\00\DF\FF\06\EE\00\0F\FF\FF\7F\FF\00\00\00\0C\00\07\00\04\00\01\00\0E\00\00\00\02\80\01\00\09\FF\C0", align 2

define hidden void @f215(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = sext i1 %v.2 to i64
  %v.4 = call i64 @llvm.smax.i64(i64 %v.3, i64 2048)
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows215 = private constant [108 x i8] c"\FF\00\08\00\00\00\00\00\00\FF\00\08\00\00\00\00\00\00\FF\00\08\00\00\00\00\00\00\FF\00\08\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\FF\00\00\00\00\00\00\08\00\FF\00\00\00\00\00\00\08\00\FF\00\00\00\00\00\00\08\00\FF\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\08\00", align 1

define hidden void @f216(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = or i24 %v.2, -2
  %v.4 = icmp eq i24 %v.3, -2
  %v.5 = sext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows216 = private constant [60 x i8] c"\FF\FF\7F\00\00\3D\96\D7\FF\00\01\01\00\00\00\2F\1D\57\00\00\04\00\00\00\FF\00\00\00\00\FF\00\7F\FF\FF\00\FF\D7\96\3D\00\00\00\01\01\00\00\57\1D\2F\00\00\00\00\04\FF\00\00\00\00\FF", align 1

define hidden void @f217(ptr %in, ptr %out, ptr %scratch) noinline nounwind minsize {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i128, ptr %v.3, align 1
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i128 [ 2, %arm.5 ], [ %v.4, %entry ]
  store i128 %v.7, ptr %out, align 1
  ret void
}
@rows217 = private constant [396 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\CA\F4\35\97\94\EB\91\DA\77\EA\69\8E\04\6B\01\A5\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\FF\A5\01\6B\04\8E\69\EA\77\DA\91\EB\94\97\35\F4\CA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00", align 1

define hidden void @f218(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i31
  %v.3 = call { i31, i1 } @llvm.usub.with.overflow.i31(i31 %v.2, i31 %v.2)
  %v.4 = extractvalue { i31, i1 } %v.3, 0
  %v.5 = sext i31 %v.4 to i32
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows218 = private constant [96 x i8] c"\01\80\00\00\00\00\00\00\4D\9E\40\FE\00\00\00\00\01\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\80\01\00\00\00\00\FE\40\9E\4D\00\00\00\00\20\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\C0\00\00\00\00\00\00\00", align 4

define hidden void @f219(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = bitcast float %v.1 to <4 x i8>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile <4 x i8>, ptr %v.3, align 1
  %v.5 = call <4 x i8> @llvm.fshl.v4i8(<4 x i8> %v.2, <4 x i8> <i8 0, i8 127, i8 -127, i8 4>, <4 x i8> %v.4)
  store <4 x i8> %v.5, ptr %out, align 1
  ret void
}
@rows219 = private constant [96 x i8] c"\00\00\00\3F\A1\20\D3\81\00\00\04\7E\7E\00\04\00\26\EF\04\C1\A8\23\2C\0B\26\7B\48\08\C1\23\F8\30\00\00\80\43\7F\00\05\81\00\00\10\86\80\80\10\00\3F\00\00\00\A1\20\D3\81\00\00\04\7E\7E\00\04\00\C1\04\EF\26\A8\23\2C\0B\26\7B\48\08\C1\23\F8\30\43\80\00\00\7F\00\05\81\00\00\10\86\80\80\10\00", align 1

define hidden void @f220(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load volatile <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = shufflevector <1 x i1> %v.2, <1 x i1> %v.5, <1 x i32> <i32 0>
  %v.7 = zext <1 x i1> %v.6 to <1 x i8>
  store <1 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows220 = private constant [36 x i8] c"\00\00\00\00\01\00\00\00\00\00\00\00\01\01\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\01\01\00\00\00", align 1

define hidden void @f221(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = trunc <1 x i64> %v.1 to <1 x i16>
  store <1 x i16> %v.2, ptr %out, align 2
  ret void
}
@rows221 = private constant [192 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\E7\56\2B\D5\95\08\54\88\E7\56\00\00\00\00\00\00\62\2C\B5\24\FB\1C\9C\22\62\2C\00\00\00\00\00\00\6F\E7\9B\79\84\F8\58\D2\6F\E7\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\88\54\08\95\D5\2B\56\E7\56\E7\00\00\00\00\00\00\22\9C\1C\FB\24\B5\2C\62\2C\62\00\00\00\00\00\00\D2\58\F8\84\79\9B\E7\6F\E7\6F\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\01\00\00\00\00\00\00", align 8

define hidden void @f222(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = select i1 %v.2, i16 %v.4, i16 %v.4
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows222 = private constant [72 x i8] c"\00\00\20\00\20\00\00\00\96\C2\96\C2\00\00\00\00\00\00\00\00\F2\74\F2\74\01\00\03\00\03\00\01\00\FF\7F\FF\7F\00\00\00\20\00\20\00\00\C2\96\C2\96\00\00\00\00\00\00\00\00\74\F2\74\F2\01\00\00\03\00\03\01\00\7F\FF\7F\FF", align 2

define hidden void @f223(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %v.1, i8 %v.3)
  %v.5 = extractvalue { i8, i1 } %v.4, 0
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows223 = private constant [36 x i8] c"\06\FF\05\09\C8\D1\7F\11\90\0B\00\0B\06\00\06\05\FF\04\06\FF\05\09\C8\D1\7F\11\90\0B\00\0B\06\00\06\05\FF\04", align 1

define hidden void @f224(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = trunc i16 %v.1 to i9
  %v.3 = and i9 %v.2, 3
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load i32, ptr %v.4, align 1
  %v.6 = getelementptr i8, ptr %in, i32 6
  %v.7 = load i32, ptr %v.6, align 1
  %v.8 = and i32 %v.5, %v.7
  %v.9 = zext i9 %v.3 to i16
  store i16 %v.9, ptr %out, align 1
  %v.10 = getelementptr i8, ptr %out, i32 2
  store i32 %v.8, ptr %v.10, align 1
  ret void
}
@rows224 = private constant [192 x i8] c"\DF\01\FF\FF\FF\7F\F9\FF\FF\FF\03\00\F9\FF\FF\7F\52\01\0E\E6\AE\42\D0\7A\83\FD\02\00\00\62\82\40\FF\01\F9\FF\FF\FF\FF\0F\00\00\03\00\F9\0F\00\00\00\01\FA\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\02\00\04\00\00\00\07\00\00\00\02\00\04\00\00\00\42\00\7B\3E\3A\A2\00\01\00\00\02\00\00\00\00\00\01\DF\7F\FF\FF\FF\FF\FF\FF\F9\00\03\7F\FF\FF\F9\01\52\42\AE\E6\0E\FD\83\7A\D0\00\02\40\82\62\00\01\FF\FF\FF\FF\F9\00\00\0F\FF\00\03\00\00\0F\F9\01\00\FF\FF\FF\FA\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\04\00\00\00\07\00\02\00\00\00\04\00\42\A2\3A\3E\7B\00\00\01\00\00\02\00\00\00\00", align 1

define hidden void @f225(ptr %in, ptr %out, ptr %scratch) noinline nounwind optsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = sub i8 %v.1, 127
  store volatile i8 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i8, ptr %scratch, align 1
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows225 = private constant [24 x i8] c"\DF\60\B0\31\16\97\81\02\00\81\00\81\DF\60\B0\31\16\97\81\02\00\81\00\81", align 1

define hidden void @f226(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load volatile <1 x i8>, ptr %v.2, align 1
  %v.4 = shufflevector <1 x i8> %v.1, <1 x i8> %v.3, <1 x i32> <i32 0>
  store <1 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows226 = private constant [36 x i8] c"\FC\0C\FC\68\7A\68\01\01\01\80\7F\80\02\02\02\FF\80\FF\FC\0C\FC\68\7A\68\01\01\01\80\7F\80\02\02\02\FF\80\FF", align 1

define hidden void @f227(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = call i64 @llvm.sadd.sat.i64(i64 %v.1, i64 7)
  %v.3 = icmp ne i64 %v.2, 7
  %v.4 = sext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows227 = private constant [108 x i8] c"\00\00\00\00\00\00\00\00\00\D2\21\EF\63\27\90\09\89\FF\FF\FF\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\02\FF\04\00\00\00\00\00\00\00\FF\00\00\00\C0\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\89\09\90\27\63\EF\21\D2\FF\00\00\00\00\00\00\FF\FF\FF\02\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\C0\00\00\00\FF", align 1

define hidden void @f228(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile half, ptr %v.3, align 2
  %v.5 = select i1 %v.2, half %v.4, half -0.75
  store half %v.5, ptr %out, align 2
  ret void
}
@rows228 = private constant [192 x i8] c"\00\00\00\00\00\00\00\80\C2\3B\00\BA\00\00\00\00\71\47\4B\70\90\A4\EF\9B\59\B8\59\B8\00\00\00\00\F2\C7\88\FE\60\75\B8\49\00\B8\00\BA\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\80\00\80\00\00\00\00\01\00\00\00\00\00\00\00\00\B8\00\B8\00\00\00\00\94\5B\FF\9C\C2\80\96\7B\00\42\00\BA\00\00\00\00\80\00\00\00\00\00\00\00\3B\C2\BA\00\00\00\00\00\9B\EF\A4\90\70\4B\47\71\B8\59\B8\59\00\00\00\00\49\B8\75\60\FE\88\C7\F2\B8\00\BA\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\80\00\80\00\00\00\00\00\00\00\00\00\00\00\00\01\B8\00\B8\00\00\00\00\00\7B\96\80\C2\9C\FF\5B\94\42\00\BA\00\00\00\00\00", align 8

define hidden void @f229(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = call i1 @llvm.vector.reduce.add.v1i1(<1 x i1> %v.2)
  br i1 %v.3, label %arm.4, label %after.5
arm.4:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.5
after.5:
  %v.6 = phi <1 x i32> [ <i32 2147483647>, %arm.4 ], [ <i32 -1086241084>, %entry ]
  store <1 x i32> %v.6, ptr %out, align 4
  ret void
}
@rows229 = private constant [60 x i8] c"\FF\FF\FF\FF\7F\FF\FF\FF\FF\7F\00\C4\46\41\BF\00\C4\46\41\BF\FF\FF\FF\FF\7F\00\C4\46\41\BF\FF\7F\FF\FF\FF\FF\7F\FF\FF\FF\00\BF\41\46\C4\00\BF\41\46\C4\FF\7F\FF\FF\FF\00\BF\41\46\C4", align 1

define hidden void @f230(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = select i1 %v.2, double bitcast (i64 4637399369731504154 to double), double %v.4
  %v.6 = fdiv double %v.5, bitcast (i64 -4581255285448335626 to double)
  store double %v.6, ptr %out, align 8
  ret void
}
@rows230 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\4A\2F\CB\BD\03\72\D5\3F\B9\65\2F\44\AC\22\DF\BF\01\00\00\00\00\00\00\00\56\F6\44\BB\B1\F6\A4\C0\B9\65\2F\44\AC\22\DF\BF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\70\41\52\44\C2\B5\8B\36\F2\C0\01\00\00\00\00\00\00\00\00\00\00\00\00\00\04\40\B9\65\2F\44\AC\22\DF\BF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\B9\65\2F\44\AC\22\DF\BF\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\3F\C3\B9\65\2F\44\AC\22\DF\BF\01\00\00\00\00\00\00\00\3F\D5\72\03\BD\CB\2F\4A\BF\DF\22\AC\44\2F\65\B9\01\00\00\00\00\00\00\00\C0\A4\F6\B1\BB\44\F6\56\BF\DF\22\AC\44\2F\65\B9\00\00\00\00\00\00\00\00\41\70\00\00\00\00\00\00\C0\F2\36\8B\B5\C2\44\52\01\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\BF\DF\22\AC\44\2F\65\B9\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\DF\22\AC\44\2F\65\B9\01\00\00\00\00\00\00\00\C3\3F\FF\FF\FF\FF\FF\FF\BF\DF\22\AC\44\2F\65\B9", align 8

define hidden void @f231(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = and i16 %v.1, %v.3
  %v.5 = sext i16 %v.4 to i31
  %v.6 = sext i31 %v.5 to i32
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows231 = private constant [96 x i8] c"\09\00\00\80\00\00\00\00\22\9B\33\37\22\13\00\00\00\80\01\00\00\00\00\00\07\00\01\00\01\00\00\00\04\00\02\00\00\00\00\00\01\00\B6\28\00\00\00\00\00\09\80\00\00\00\00\00\9B\22\37\33\00\00\13\22\80\00\00\01\00\00\00\00\00\07\00\01\00\00\00\01\00\04\00\02\00\00\00\00\00\01\28\B6\00\00\00\00", align 1

define hidden void @f232(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i2
  %v.3 = call i2 @llvm.ctlz.i2(i2 %v.2, i1 false)
  %v.4 = zext i2 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows232 = private constant [24 x i8] c"\02\00\01\01\01\01\03\00\01\01\00\02\02\00\01\01\01\01\03\00\01\01\00\02", align 1

define hidden void @f233(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i38
  %v.3 = sub i38 %v.2, 34359738369
  %v.4 = sext i38 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows233 = private constant [192 x i8] c"\F5\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\F7\FF\FF\FF\5A\D7\6E\72\05\00\00\00\59\D7\6E\72\FD\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\F7\FF\FF\FF\00\00\00\00\E0\FF\FF\FF\FF\FF\FF\FF\17\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\F7\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F5\FF\FF\FF\F7\FF\FF\FF\F4\00\00\00\05\72\6E\D7\5A\FF\FF\FF\FD\72\6E\D7\59\FF\FF\FF\FF\FF\FF\FF\00\FF\FF\FF\F7\FF\FF\FE\FF\FF\FF\FF\E0\00\00\00\00\00\00\00\17\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\F7\FF\FF\FF\FF\00\00\00\00\00\00\00\01\FF\FF\FF\F8\00\00\00\00", align 8

define hidden void @f234(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = getelementptr i8, ptr %in, i32 9
  %v.6 = load i64, ptr %v.5, align 1
  %v.7 = select i1 %v.2, i64 %v.4, i64 %v.6
  %v.8 = sitofp i64 %v.7 to double
  store volatile double %v.8, ptr %scratch, align 64
  %v.9 = load volatile double, ptr %scratch, align 1
  store double %v.9, ptr %out, align 1
  ret void
}
@rows234 = private constant [300 x i8] c"\00\43\14\C1\FA\C5\C8\2A\10\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\FF\36\97\F8\9B\C4\8F\40\7E\37\A1\F7\F8\EF\79\11\59\26\FE\26\F1\23\90\DF\43\00\00\00\00\00\00\00\00\80\FF\FF\00\00\00\00\00\00\00\00\00\00\E0\FF\EF\40\FF\FF\FF\FF\FF\FF\FF\FF\7F\01\80\00\00\00\00\00\00\00\00\00\00\00\00\E0\43\FF\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\80\A9\96\EB\01\B4\49\DA\E1\00\00\00\00\00\00\E0\C3\00\10\2A\C8\C5\FA\C1\14\43\00\00\00\00\00\00\00\02\40\00\00\00\00\00\00\00\FF\7E\40\8F\C4\9B\F8\97\36\59\11\79\EF\F8\F7\A1\37\43\DF\90\23\F1\26\FE\26\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\40\EF\FF\E0\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\80\01\43\E0\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\FF\80\00\00\00\00\00\00\00\E1\DA\49\B4\01\EB\96\A9\C3\E0\00\00\00\00\00\00", align 1

define hidden void @f235(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = shl i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows235 = private constant [144 x i8] c"\01\00\00\80\15\00\00\00\00\00\20\00\62\49\61\19\02\00\00\00\88\25\85\65\FF\FF\FF\7F\1F\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\14\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\80\00\00\01\00\00\00\15\00\20\00\00\19\61\49\62\00\00\00\02\65\85\25\88\7F\FF\FF\FF\00\00\00\1F\80\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\14\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00", align 4

define hidden void @f236(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <1 x i16>, ptr %v.2, align 1
  %v.4 = call { <1 x i16>, <1 x i1> } @llvm.smul.with.overflow.v1i16(<1 x i16> %v.1, <1 x i16> %v.3)
  %v.5 = extractvalue { <1 x i16>, <1 x i1> } %v.4, 0
  %v.6 = getelementptr i8, ptr %in, i32 4
  %v.7 = load <1 x i16>, ptr %v.6, align 1
  %v.8 = ashr <1 x i16> %v.5, %v.7
  store <1 x i16> %v.8, ptr %out, align 1
  ret void
}
@rows236 = private constant [96 x i8] c"\01\00\05\00\0B\00\00\00\F5\6C\82\14\0D\00\03\00\5E\E1\01\00\0C\00\FE\FF\01\00\FF\BF\06\00\FF\FE\00\00\04\00\06\00\00\00\00\80\2A\17\0B\00\00\00\00\01\00\05\00\0B\00\00\6C\F5\14\82\00\0D\00\03\E1\5E\00\01\00\0C\FF\FE\00\01\BF\FF\00\06\FE\FF\00\00\00\04\00\06\00\00\80\00\17\2A\00\0B\00\00", align 1

define hidden void @f237(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = and i64 %v.1, 1
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows237 = private constant [192 x i8] c"\6D\FB\B7\3E\C5\A6\5B\B8\01\00\00\00\00\00\00\00\BA\42\55\95\E2\66\FB\A7\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\B8\5B\A6\C5\3E\B7\FB\6D\00\00\00\00\00\00\00\01\A7\FB\66\E2\95\55\42\BA\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01", align 8

define hidden void @f238(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = xor i32 %v.1, %v.3
  br label %loop.5
loop.5:
  %v.6 = phi i32 [ 0, %entry ], [ %loop.5.next, %loop.5.pass ]
  %v.7 = phi i32 [ %v.4, %entry ], [ %v.9, %loop.5.pass ]
  %v.8 = icmp slt i32 %v.6, 3
  br i1 %v.8, label %loop.5.pass, label %loop.5.done
loop.5.pass:
  %v.9 = sub i32 %v.7, %v.3
  %loop.5.next = add nsw i32 %v.6, 1
  br label %loop.5
loop.5.done:
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows238 = private constant [144 x i8] c"\46\06\CB\60\FD\FF\FF\FF\C4\F9\34\9F\AE\BD\B6\ED\E8\3B\D3\5E\8E\D2\EB\96\81\00\00\00\01\00\00\00\7D\00\00\00\00\00\00\10\00\00\00\80\00\00\00\10\05\00\00\00\04\00\00\00\F5\FF\FF\FF\FF\FF\FF\7F\29\35\15\F7\5B\2B\AB\A3\60\CB\06\46\FF\FF\FF\FD\9F\34\F9\C4\ED\B6\BD\AE\5E\D3\3B\E8\96\EB\D2\8E\00\00\00\81\00\00\00\01\00\00\00\7D\10\00\00\00\80\00\00\00\10\00\00\00\00\00\00\05\00\00\00\04\FF\FF\FF\F5\7F\FF\FF\FF\F7\15\35\29\A3\AB\2B\5B", align 4

define hidden void @f239(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  store volatile i32 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i32, ptr %scratch, align 1
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows239 = private constant [96 x i8] c"\00\00\00\80\00\00\00\80\07\A9\40\86\07\A9\40\86\01\00\00\80\01\00\00\80\01\00\00\00\01\00\00\00\07\00\00\00\07\00\00\00\F5\FF\FF\FF\F5\FF\FF\FF\80\00\00\00\80\00\00\00\86\40\A9\07\86\40\A9\07\80\00\00\01\80\00\00\01\00\00\00\01\00\00\00\01\00\00\00\07\00\00\00\07\FF\FF\FF\F5\FF\FF\FF\F5", align 4

define hidden void @f240(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 8
  %v.4 = call i64 @llvm.umax.i64(i64 %v.1, i64 %v.3)
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i64, ptr %v.5, align 8
  %v.7 = call i64 @llvm.umin.i64(i64 %v.6, i64 %v.4)
  %v.8 = trunc i64 %v.7 to i1
  store i64 %v.4, ptr %out, align 8
  %v.9 = sext i1 %v.8 to i8
  %v.10 = getelementptr i8, ptr %out, i32 8
  store i8 %v.9, ptr %v.10, align 1
  ret void
}
@rows240 = private constant [480 x i8] c"\00\00\00\00\00\00\00\00\F5\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\F5\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7C\51\BC\E5\88\21\62\0E\A9\C3\BF\BC\F1\1E\F8\58\85\A3\32\D7\E8\EA\7C\F2\A9\C3\BF\BC\F1\1E\F8\58\FF\00\00\00\00\00\00\00\FF\7F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\80\F8\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\5F\14\CE\32\49\17\E3\2B\01\01\00\00\00\00\00\00\00\00\00\00\C0\FF\FF\FF\5F\14\CE\32\49\17\E3\2B\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F5\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F5\00\00\00\00\00\00\00\00\0E\62\21\88\E5\BC\51\7C\58\F8\1E\F1\BC\BF\C3\A9\F2\7C\EA\E8\D7\32\A3\85\58\F8\1E\F1\BC\BF\C3\A9\FF\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\7F\FF\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F8\FF\FF\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\20\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\2B\E3\17\49\32\CE\14\5F\00\00\00\00\00\00\01\01\FF\FF\FF\C0\00\00\00\00\2B\E3\17\49\32\CE\14\5F\FF\00\00\00\00\00\00\00", align 8

define hidden void @f241(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = shl i32 %v.1, 31
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows241 = private constant [96 x i8] c"\00\00\00\80\00\00\00\00\DC\56\FF\30\00\00\00\00\00\00\20\00\00\00\00\00\FF\3F\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\FB\FF\FF\00\00\00\80\80\00\00\00\00\00\00\00\30\FF\56\DC\00\00\00\00\00\20\00\00\00\00\00\00\00\00\3F\FF\80\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FB\FF\80\00\00\00", align 4

define hidden void @f242(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = insertelement <2 x float> %v.1, float 1.00, i8 %v.3
  %v.5 = call float @llvm.vector.reduce.fminimum.v2f32(<2 x float> %v.4)
  store float %v.5, ptr %out, align 1
  ret void
}
@rows242 = private constant [104 x i8] c"\00\00\00\80\00\00\80\3F\01\00\00\00\80\06\6A\17\CE\B6\28\69\CA\00\B6\28\69\CA\00\00\80\3F\00\00\80\FF\00\00\00\80\FF\00\00\00\DA\08\95\04\C3\01\00\00\00\DA\80\00\00\00\3F\80\00\00\01\80\00\00\00\CE\17\6A\06\CA\69\28\B6\00\CA\69\28\B6\3F\80\00\00\FF\80\00\00\00\FF\80\00\00\DA\00\00\00\C3\04\95\08\01\DA\00\00\00", align 1

define hidden void @f243(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call i64 @llvm.vector.reduce.mul.v2i64(<2 x i64> <i64 2, i64 3>)
  store i64 %v.1, ptr %out, align 8
  ret void
}
@rows243 = private constant [64 x i8] c"\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\00\06", align 1

define hidden void @f244(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile <2 x float>, ptr %v.3, align 8
  store volatile <2 x float> <float bitcast (i32 1157627905 to float), float -5.00>, ptr %scratch, align 64
  %v.5 = call <2 x float> @llvm.masked.load.v2f32.p0(ptr %scratch, i32 4, <2 x i1> %v.2, <2 x float> %v.4)
  store <2 x float> %v.5, ptr %out, align 8
  ret void
}
@rows244 = private constant [192 x i8] c"\FF\00\00\00\00\00\00\00\01\00\00\CF\00\00\00\00\01\00\00\45\00\00\00\00\FF\FF\00\00\00\00\00\00\A2\6B\5B\C1\95\0B\8A\C0\01\00\00\45\00\00\A0\C0\00\00\00\00\00\00\00\00\FF\FF\7F\4B\FF\FF\7F\7F\FF\FF\7F\4B\FF\FF\7F\7F\00\FF\00\00\00\00\00\00\00\00\00\BF\00\00\00\C3\00\00\00\BF\00\00\A0\C0\FF\00\00\00\00\00\00\00\CF\00\00\01\00\00\00\00\45\00\00\01\00\00\00\00\FF\FF\00\00\00\00\00\00\C1\5B\6B\A2\C0\8A\0B\95\45\00\00\01\C0\A0\00\00\00\00\00\00\00\00\00\00\4B\7F\FF\FF\7F\7F\FF\FF\4B\7F\FF\FF\7F\7F\FF\FF\00\FF\00\00\00\00\00\00\BF\00\00\00\C3\00\00\00\BF\00\00\00\C0\A0\00\00", align 8

define hidden void @f245(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <1 x i8>, ptr %v.3, align 1
  %v.5 = trunc <1 x i8> %v.4 to <1 x i1>
  %v.6 = call <1 x i1> @llvm.fshl.v1i1(<1 x i1> %v.2, <1 x i1> %v.5, <1 x i1> <i1 true>)
  %v.7 = zext <1 x i1> %v.6 to <1 x i8>
  store <1 x i8> %v.7, ptr %out, align 1
  ret void
}
@rows245 = private constant [36 x i8] c"\01\00\01\00\00\00\00\01\00\01\00\01\01\01\01\01\00\01\01\00\01\00\00\00\00\01\00\01\00\01\01\01\01\01\00\01", align 1

define hidden void @f246(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = select i1 %v.2, i1 %v.2, i1 %v.5
  %v.7 = sext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows246 = private constant [36 x i8] c"\FF\00\FF\00\FF\FF\00\FF\FF\00\FF\FF\FF\00\FF\FF\00\FF\FF\00\FF\00\FF\FF\00\FF\FF\00\FF\FF\FF\00\FF\FF\00\FF", align 1

define hidden void @f247(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i17
  %v.3 = shl i17 %v.2, 7
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = trunc i32 %v.5 to i17
  %v.7 = sub i17 %v.3, %v.6
  %v.8 = zext i17 %v.7 to i32
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows247 = private constant [144 x i8] c"\00\00\00\00\00\00\01\00\00\00\01\00\50\B0\01\00\30\D9\00\00\D0\4E\01\00\FF\EF\01\00\00\00\01\00\80\FF\00\00\3E\3E\01\00\07\00\00\00\F9\1E\01\00\01\00\00\00\07\00\00\00\79\00\00\00\00\00\01\00\04\00\00\00\FC\FF\01\00\00\00\00\00\00\01\00\00\00\01\00\00\00\01\B0\50\00\00\D9\30\00\01\4E\D0\00\01\EF\FF\00\01\00\00\00\00\FF\80\00\01\3E\3E\00\00\00\07\00\01\1E\F9\00\00\00\01\00\00\00\07\00\00\00\79\00\01\00\00\00\00\00\04\00\01\FF\FC", align 4

define hidden void @f248(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = insertelement <2 x i64> %v.1, i64 %v.3, i64 0
  %v.5 = getelementptr i8, ptr %in, i32 24
  %v.6 = load <2 x i64>, ptr %v.5, align 1
  %v.7 = lshr <2 x i64> %v.4, %v.6
  store <2 x i64> %v.7, ptr %out, align 1
  ret void
}
@rows248 = private constant [448 x i8] c"\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\53\79\3A\07\2C\E9\77\50\6C\F3\6F\10\77\B5\88\CD\17\8C\BA\59\87\61\94\34\09\00\00\00\00\00\00\00\16\00\00\00\00\00\00\00\46\DD\AC\C3\30\4A\1A\00\41\DC\D5\22\36\03\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\10\00\00\00\00\00\00\00\17\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\30\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\3F\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\50\77\E9\2C\07\3A\79\53\CD\88\B5\77\10\6F\F3\6C\34\94\61\87\59\BA\8C\17\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\16\00\1A\4A\30\C3\AC\DD\46\00\00\03\36\22\D5\DC\41\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\17\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\30\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00", align 1

define hidden void @f249(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = trunc i128 %v.1 to i64
  %v.3 = getelementptr i8, ptr %in, i32 16
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = getelementptr i8, ptr %in, i32 32
  %v.7 = load i128, ptr %v.6, align 16
  %v.8 = select i1 %v.5, i128 19342813113834066795298816, i128 %v.7
  %v.9 = lshr i128 %v.8, 40
  store i64 %v.2, ptr %out, align 8
  %v.10 = getelementptr i8, ptr %out, i32 8
  store i128 %v.9, ptr %v.10, align 1
  ret void
}
@rows249 = private constant [960 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\8E\A9\3D\42\45\9F\84\7D\FD\3F\7B\F3\40\4C\C5\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\28\6E\E0\1F\61\C1\FE\1C\05\9B\36\D7\A6\B9\18\83\08\8E\A9\3D\42\45\9F\84\C1\FE\1C\05\9B\36\D7\A6\B9\18\83\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FE\FF\FF\FF\FF\FF\FF\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C5\4C\40\F3\7B\3F\FD\7D\84\9F\45\42\3D\A9\8E\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\83\18\B9\A6\D7\36\9B\05\1C\FE\C1\61\1F\E0\6E\28\84\9F\45\42\3D\A9\8E\08\00\00\00\00\00\83\18\B9\A6\D7\36\9B\05\1C\FE\C1\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FE\FF\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f250(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i25
  %v.3 = shl i25 %v.2, 24
  %v.4 = sext i25 %v.3 to i32
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows250 = private constant [96 x i8] c"\A3\E0\5A\00\00\00\00\FF\9F\E9\80\00\00\00\00\FF\7F\FF\FF\FF\00\00\00\FF\DB\D4\34\FF\00\00\00\FF\01\00\00\00\00\00\00\FF\AE\99\4B\00\00\00\00\00\00\5A\E0\A3\FF\00\00\00\00\80\E9\9F\FF\00\00\00\FF\FF\FF\7F\FF\00\00\00\FF\34\D4\DB\FF\00\00\00\00\00\00\01\FF\00\00\00\00\4B\99\AE\00\00\00\00", align 1

define hidden void @f251(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = select i1 %v.2, i32 -2147483648, i32 %v.4
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows251 = private constant [108 x i8] c"\00\75\B9\75\8B\75\B9\75\8B\00\C7\D5\AC\54\C7\D5\AC\54\01\FF\FF\FF\7F\00\00\00\80\01\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\80\00\FE\FF\FF\FF\FE\FF\FF\FF\00\8B\75\B9\75\8B\75\B9\75\00\54\AC\D5\C7\54\AC\D5\C7\01\7F\FF\FF\FF\80\00\00\00\01\00\00\00\00\80\00\00\00\01\00\00\00\00\80\00\00\00\00\FF\FF\FF\FE\FF\FF\FF\FE", align 1

define hidden void @f252(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = sdiv i32 %v.1, -2147483648
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows252 = private constant [96 x i8] c"\00\00\00\80\01\00\00\00\BB\60\6C\26\00\00\00\00\00\FC\FF\FF\00\00\00\00\04\4C\C0\7F\00\00\00\00\01\00\00\00\00\00\00\00\7F\00\00\00\00\00\00\00\80\00\00\00\00\00\00\01\26\6C\60\BB\00\00\00\00\FF\FF\FC\00\00\00\00\00\7F\C0\4C\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\7F\00\00\00\00", align 4

define hidden void @f253(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 1
  %v.2 = trunc <1 x i32> %v.1 to <1 x i28>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <1 x i32>, ptr %v.3, align 1
  %v.5 = trunc <1 x i32> %v.4 to <1 x i28>
  %v.6 = call { <1 x i28>, <1 x i1> } @llvm.ssub.with.overflow.v1i28(<1 x i28> %v.2, <1 x i28> %v.5)
  %v.7 = extractvalue { <1 x i28>, <1 x i1> } %v.6, 0
  %v.8 = zext <1 x i28> %v.7 to <1 x i32>
  store <1 x i32> %v.8, ptr %out, align 1
  ret void
}
@rows253 = private constant [144 x i8] c"\FF\FF\FE\0F\01\00\00\08\FE\FF\FE\07\15\0C\EF\0B\C9\74\30\01\4C\97\BE\0A\00\80\FF\0F\01\10\00\00\FF\6F\FF\0F\01\00\00\00\FF\FF\FF\07\02\00\00\08\00\00\00\00\02\00\00\00\FE\FF\FF\0F\00\00\00\00\00\01\00\00\00\FF\FF\0F\0F\FE\FF\FF\08\00\00\01\07\FE\FF\FE\0B\EF\0C\15\01\30\74\C9\0A\BE\97\4C\0F\FF\80\00\00\00\10\01\0F\FF\6F\FF\00\00\00\01\07\FF\FF\FF\08\00\00\02\00\00\00\00\00\00\00\02\0F\FF\FF\FE\00\00\00\00\00\00\01\00\0F\FF\FF\00", align 1

define hidden void @f254(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <1 x i16>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load <1 x i16>, ptr %v.2, align 2
  %v.4 = mul <1 x i16> %v.1, %v.3
  %v.5 = shufflevector <1 x i16> %v.4, <1 x i16> <i16 7>, <2 x i32> <i32 0, i32 0>
  %v.6 = call i16 @llvm.vector.reduce.mul.v2i16(<2 x i16> %v.5)
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows254 = private constant [48 x i8] c"\00\00\00\80\00\00\FA\B4\5A\2F\10\B3\73\6E\E9\B2\39\1A\FF\7F\FF\FF\01\00\00\00\80\00\00\00\B4\FA\2F\5A\B3\10\6E\73\B2\E9\1A\39\7F\FF\FF\FF\00\01", align 2

define hidden void @f255(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i22
  %v.3 = call i22 @llvm.abs.i22(i22 %v.2, i1 true)
  %v.4 = sext i22 %v.3 to i32
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows255 = private constant [96 x i8] c"\01\00\00\00\01\00\00\00\3E\F2\10\00\3E\F2\10\00\FC\FF\FF\FF\04\00\00\00\01\00\00\00\01\00\00\00\04\00\00\00\04\00\00\00\00\00\04\00\00\00\04\00\00\00\00\01\00\00\00\01\00\10\F2\3E\00\10\F2\3E\FF\FF\FF\FC\00\00\00\04\00\00\00\01\00\00\00\01\00\00\00\04\00\00\00\04\00\04\00\00\00\04\00\00", align 1

define hidden void @f256(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.usub.sat.i8(i8 %v.1, i8 %v.3)
  %v.5 = udiv i8 %v.4, %v.4
  %v.6 = bitcast i8 %v.5 to <1 x i8>
  store <1 x i8> %v.6, ptr %out, align 1
  ret void
}
@rows256 = private constant [24 x i8] c"\04\00\01\FE\00\01\35\08\01\06\01\01\04\00\01\FE\00\01\35\08\01\06\01\01", align 1

define hidden void @f257(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 1
  %v.4 = xor i32 %v.1, %v.3
  store volatile i32 %v.4, ptr %scratch, align 64
  %v.5 = load volatile i32, ptr %scratch, align 1
  %v.6 = call i32 @llvm.cttz.i32(i32 %v.5, i1 true)
  store i32 %v.6, ptr %out, align 1
  ret void
}
@rows257 = private constant [144 x i8] c"\55\27\C1\0B\01\00\00\00\02\00\00\00\27\74\08\AE\EB\77\3F\A1\02\00\00\00\01\00\00\00\01\08\00\00\0B\00\00\00\01\00\00\00\E2\86\5A\50\00\00\00\00\05\00\00\00\03\00\00\00\01\00\00\00\75\EC\39\65\FF\FF\FF\7F\01\00\00\00\0B\C1\27\55\00\00\00\01\00\00\00\02\AE\08\74\27\A1\3F\77\EB\00\00\00\02\00\00\00\01\00\00\08\01\00\00\00\0B\00\00\00\01\50\5A\86\E2\00\00\00\00\00\00\00\05\00\00\00\03\00\00\00\01\65\39\EC\75\7F\FF\FF\FF\00\00\00\01", align 1

define hidden void @f258(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, fp128 bitcast (i128 85104592923655774120273116291950905615 to fp128), fp128 bitcast (i128 85104592923655774120273116291950905615 to fp128)
  store fp128 %v.3, ptr %out, align 1
  ret void
}
@rows258 = private constant [204 x i8] c"\00\0F\09\BB\01\F3\FF\CE\04\CD\A5\41\65\63\8C\06\40\00\0F\09\BB\01\F3\FF\CE\04\CD\A5\41\65\63\8C\06\40\FF\0F\09\BB\01\F3\FF\CE\04\CD\A5\41\65\63\8C\06\40\00\0F\09\BB\01\F3\FF\CE\04\CD\A5\41\65\63\8C\06\40\FF\0F\09\BB\01\F3\FF\CE\04\CD\A5\41\65\63\8C\06\40\FF\0F\09\BB\01\F3\FF\CE\04\CD\A5\41\65\63\8C\06\40\00\40\06\8C\63\65\41\A5\CD\04\CE\FF\F3\01\BB\09\0F\00\40\06\8C\63\65\41\A5\CD\04\CE\FF\F3\01\BB\09\0F\FF\40\06\8C\63\65\41\A5\CD\04\CE\FF\F3\01\BB\09\0F\00\40\06\8C\63\65\41\A5\CD\04\CE\FF\F3\01\BB\09\0F\FF\40\06\8C\63\65\41\A5\CD\04\CE\FF\F3\01\BB\09\0F\FF\40\06\8C\63\65\41\A5\CD\04\CE\FF\F3\01\BB\09\0F", align 1

define hidden void @f259(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = getelementptr i8, ptr %scratch, i32 4
  store volatile i32 %v.1, ptr %v.4, align 4
  %v.5 = atomicrmw xor ptr %v.4, i32 %v.3 monotonic
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows259 = private constant [144 x i8] c"\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\AD\14\E2\E4\D5\0D\99\E9\AD\14\E2\E4\05\00\00\00\FF\FF\FF\FF\05\00\00\00\01\01\00\00\01\00\01\00\01\01\00\00\05\00\00\00\06\00\00\00\05\00\00\00\08\00\00\00\01\00\00\20\08\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\E4\E2\14\AD\E9\99\0D\D5\E4\E2\14\AD\00\00\00\05\FF\FF\FF\FF\00\00\00\05\00\00\01\01\00\01\00\01\00\00\01\01\00\00\00\05\00\00\00\06\00\00\00\05\00\00\00\08\20\00\00\01\00\00\00\08", align 4

define hidden void @f260(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i16>
  store <2 x i16> %v.2, ptr %out, align 4
  ret void
}
@rows260 = private constant [128 x i8] c"\81\00\00\00\00\00\00\80\81\00\00\00\00\00\00\00\26\F1\27\17\18\FF\E9\AB\26\F1\18\FF\00\00\00\00\00\40\00\00\FF\FF\FF\7F\00\40\FF\FF\00\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\81\80\00\00\00\00\81\00\00\00\00\00\00\17\27\F1\26\AB\E9\FF\18\F1\26\FF\18\00\00\00\00\00\00\40\00\7F\FF\FF\FF\40\00\FF\FF\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f261(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i32>, ptr %in, align 4
  %v.2 = shufflevector <1 x i32> %v.1, <1 x i32> <i32 4>, <1 x i32> <i32 0>
  store <1 x i32> %v.2, ptr %out, align 4
  ret void
}
@rows261 = private constant [96 x i8] c"\FF\FF\FF\3F\FF\FF\FF\3F\86\91\7A\1B\86\91\7A\1B\02\00\00\00\02\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\02\00\00\00\02\00\00\00\11\00\00\00\11\00\00\00\3F\FF\FF\FF\3F\FF\FF\FF\1B\7A\91\86\1B\7A\91\86\00\00\00\02\00\00\00\02\FF\FF\FF\7F\FF\FF\FF\7F\00\00\00\02\00\00\00\02\00\00\00\11\00\00\00\11", align 4

define hidden void @f262(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = zext i8 %v.1 to i16
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows262 = private constant [36 x i8] c"\80\80\00\8A\8A\00\AB\AB\00\7F\7F\00\02\02\00\3F\3F\00\80\00\80\8A\00\8A\AB\00\AB\7F\00\7F\02\00\02\3F\00\3F", align 1

define hidden void @f263(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load <2 x i8>, ptr %v.3, align 1
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  br i1 %v.2, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi <2 x i1> [ %v.5, %arm.6 ], [ <i1 true, i1 true>, %entry ]
  %v.9 = zext <2 x i1> %v.8 to <2 x i8>
  store <2 x i8> %v.9, ptr %out, align 1
  ret void
}
@rows263 = private constant [40 x i8] c"\01\00\01\00\01\00\01\01\01\01\01\01\00\01\00\00\01\01\01\01\01\00\01\00\01\00\01\01\01\01\01\01\00\01\00\00\01\01\01\01", align 1

define hidden void @f264(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i4
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i4
  %v.6 = lshr i4 %v.2, %v.5
  %v.7 = sext i4 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows264 = private constant [36 x i8] c"\07\01\03\FA\02\02\FF\01\07\07\01\03\07\03\00\FF\02\03\07\01\03\FA\02\02\FF\01\07\07\01\03\07\03\00\FF\02\03", align 1

define hidden void @f265(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = fptoui double %v.1 to i47
  %v.3 = call i47 @llvm.ctlz.i47(i47 %v.2, i1 true)
  %v.4 = add i47 %v.3, %v.2
  %v.5 = zext i47 %v.4 to i64
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows265 = private constant [192 x i8] c"\7A\B3\7F\19\3C\46\D0\42\CD\FE\65\F0\18\41\00\00\AF\9A\7E\EC\BA\F3\BA\40\15\1B\00\00\00\00\00\00\69\C8\8B\DB\F2\EC\C2\42\91\17\B7\E5\D9\25\00\00\B0\57\14\9E\E5\AF\60\40\AC\00\00\00\00\00\00\00\29\6C\94\EC\A5\69\FC\41\D7\5E\9A\C6\01\00\00\00\0E\AA\49\AE\4B\58\D1\42\A8\26\B9\2E\61\45\00\00\42\D0\46\3C\19\7F\B3\7A\00\00\41\18\F0\65\FE\CD\40\BA\F3\BA\EC\7E\9A\AF\00\00\00\00\00\00\1B\15\42\C2\EC\F2\DB\8B\C8\69\00\00\25\D9\E5\B7\17\91\40\60\AF\E5\9E\14\57\B0\00\00\00\00\00\00\00\AC\41\FC\69\A5\EC\94\6C\29\00\00\00\01\C6\9A\5E\D7\42\D1\58\4B\AE\49\AA\0E\00\00\45\61\2E\B9\26\A8", align 1

define hidden void @f266(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = call float @llvm.copysign.f32(float %v.1, float bitcast (i32 -1093894674 to float))
  %v.3 = fcmp ogt float %v.2, bitcast (i32 1509949440 to float)
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load float, ptr %v.4, align 1
  %v.6 = select i1 %v.3, float %v.5, float %v.1
  store float %v.6, ptr %out, align 1
  ret void
}
@rows266 = private constant [144 x i8] c"\00\00\80\3F\BA\C1\42\C0\00\00\80\3F\35\EE\60\4F\8F\56\58\CE\35\EE\60\4F\FF\FF\7F\FF\9B\5B\E9\41\FF\FF\7F\FF\00\00\00\80\01\00\00\C3\00\00\00\80\00\00\00\BF\00\00\00\40\00\00\00\BF\00\00\00\00\00\00\00\CF\00\00\00\00\3F\80\00\00\C0\42\C1\BA\3F\80\00\00\4F\60\EE\35\CE\58\56\8F\4F\60\EE\35\FF\7F\FF\FF\41\E9\5B\9B\FF\7F\FF\FF\80\00\00\00\C3\00\00\01\80\00\00\00\BF\00\00\00\40\00\00\00\BF\00\00\00\00\00\00\00\CF\00\00\00\00\00\00\00", align 1

define hidden void @f267(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = add i1 %v.2, false
  %v.4 = sub i1 %v.3, false
  %v.5 = select i1 %v.4, i32 1, i32 1
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows267 = private constant [60 x i8] c"\00\01\00\00\00\00\01\00\00\00\FF\01\00\00\00\FF\01\00\00\00\00\01\00\00\00\FF\01\00\00\00\00\00\00\00\01\00\00\00\00\01\FF\00\00\00\01\FF\00\00\00\01\00\00\00\00\01\FF\00\00\00\01", align 1

define hidden void @f268(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = shl i8 %v.1, %v.3
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows268 = private constant [36 x i8] c"\80\03\00\D5\04\50\80\06\00\7F\05\E0\07\02\1C\7F\01\FE\80\03\00\D5\04\50\80\06\00\7F\05\E0\07\02\1C\7F\01\FE", align 1

define hidden void @f269(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 4
  %v.4 = and i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows269 = private constant [144 x i8] c"\FF\FF\FF\7F\01\00\00\80\01\00\00\00\61\EF\6E\0A\AD\75\C9\5A\21\65\48\0A\00\00\00\00\85\75\22\8D\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\03\00\00\00\02\00\00\00\02\00\00\00\03\00\00\00\00\00\00\80\00\00\00\00\7F\FF\FF\FF\80\00\00\01\00\00\00\01\0A\6E\EF\61\5A\C9\75\AD\0A\48\65\21\00\00\00\00\8D\22\75\85\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\00\00\00\03\00\00\00\02\00\00\00\02\00\00\00\03\80\00\00\00\00\00\00\00", align 4

define hidden void @f270(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  store volatile i15 1, ptr %scratch, align 64
  %v.1 = load volatile i15, ptr %scratch, align 1
  %v.2 = sext i15 %v.1 to i16
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows270 = private constant [24 x i8] c"\01\00\01\00\01\00\01\00\01\00\01\00\00\01\00\01\00\01\00\01\00\01\00\01", align 1

define hidden void @f271(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i8>, ptr %in, align 4
  %v.2 = bitcast <4 x i8> %v.1 to i32
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 4
  %v.5 = add nuw i32 %v.2, %v.4
  %v.6 = add i32 %v.5, %v.4
  store i32 %v.6, ptr %out, align 4
  ret void
}
@rows271 = private constant [96 x i8] c"\C0\C5\FF\80\00\00\00\00\C0\C5\FF\80\80\FF\C5\C0\88\1A\38\3F\4A\25\EB\40\1C\65\0E\C1\D3\82\F0\09\33\7F\01\7F\FF\00\00\00\31\81\01\7F\7D\03\7F\33\C0\C5\FF\80\00\00\00\00\80\FF\C5\C0\C0\C5\FF\80\88\1A\38\3F\40\EB\25\4A\C1\0E\65\1C\09\F0\82\D3\33\7F\01\7F\00\00\00\FF\7F\01\81\31\33\7F\03\7D", align 4

define hidden void @f272(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = bitcast <2 x i8> %v.1 to i16
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows272 = private constant [48 x i8] c"\7F\1A\7F\1A\1A\7F\2C\F1\2C\F1\F1\2C\1F\FF\1F\FF\FF\1F\80\7F\80\7F\7F\80\7F\1A\1A\7F\7F\1A\2C\F1\F1\2C\2C\F1\1F\FF\FF\1F\1F\FF\80\7F\7F\80\80\7F", align 2

define hidden void @f273(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  store volatile i32 %v.1, ptr %scratch, align 64
  %v.2 = load volatile i32, ptr %scratch, align 1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = sdiv i32 %v.2, %v.4
  store i32 %v.5, ptr %out, align 1
  ret void
}
@rows273 = private constant [144 x i8] c"\FF\FF\FF\FF\00\80\00\00\00\00\00\00\F8\70\FD\E2\01\A1\00\9B\00\00\00\00\00\00\00\80\F4\FF\FF\FF\AA\AA\AA\0A\F8\FF\FF\FF\1F\00\00\00\00\00\00\00\02\00\00\00\07\00\00\00\00\00\00\00\01\10\00\00\FC\FF\FF\FF\00\FC\FF\FF\FF\FF\FF\FF\00\00\80\00\00\00\00\00\E2\FD\70\F8\9B\00\A1\01\00\00\00\00\80\00\00\00\FF\FF\FF\F4\0A\AA\AA\AA\FF\FF\FF\F8\00\00\00\1F\00\00\00\00\00\00\00\02\00\00\00\07\00\00\00\00\00\00\10\01\FF\FF\FF\FC\FF\FF\FC\00", align 1

define hidden void @f274(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, float -4.50, float 0.00
  store float %v.3, ptr %out, align 4
  ret void
}
@rows274 = private constant [60 x i8] c"\00\00\00\00\00\FF\00\00\90\C0\FF\00\00\90\C0\FF\00\00\90\C0\FF\00\00\90\C0\00\00\00\00\00\00\00\00\00\00\FF\C0\90\00\00\FF\C0\90\00\00\FF\C0\90\00\00\FF\C0\90\00\00\00\00\00\00\00", align 1

define hidden void @f275(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 8
  %v.2 = and <1 x i64> %v.1, %v.1
  store <1 x i64> %v.2, ptr %out, align 8
  ret void
}
@rows275 = private constant [192 x i8] c"\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\5D\17\36\8F\49\22\02\18\5D\17\36\8F\49\22\02\18\FD\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\00\F8\FF\FF\FF\FF\FF\FF\00\F8\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\18\02\22\49\8F\36\17\5D\18\02\22\49\8F\36\17\5D\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\FF\FD\FF\FF\FF\FF\FF\FF\F8\00\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f276(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i16, ptr %v.3, align 1
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i16 [ -32768, %arm.5 ], [ %v.4, %entry ]
  store i16 %v.7, ptr %out, align 1
  ret void
}
@rows276 = private constant [60 x i8] c"\FF\76\B8\00\80\FF\12\B4\00\80\00\FF\7F\FF\7F\FF\FF\00\00\80\00\00\00\00\00\00\81\00\81\00\FF\B8\76\80\00\FF\B4\12\80\00\00\7F\FF\7F\FF\FF\00\FF\80\00\00\00\00\00\00\00\00\81\00\81", align 1

define hidden void @f277(ptr %in, ptr %out, ptr %unused) noinline nounwind minsize {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = icmp slt i1 %v.2, false
  %v.4 = and i1 %v.3, false
  %v.5 = zext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows277 = private constant [24 x i8] c"\00\00\01\00\00\00\01\00\01\00\01\00\00\00\01\00\00\00\01\00\01\00\01\00", align 1

define hidden void @f278(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile half, ptr %v.2, align 2
  %v.4 = fadd half %v.1, %v.3
  store half %v.4, ptr %out, align 2
  ret void
}
@rows278 = private constant [72 x i8] c"\F8\35\00\80\F8\35\14\57\7E\4A\E4\57\00\00\84\C1\84\C1\00\5C\FF\77\08\78\00\40\00\38\00\41\00\41\01\78\01\78\35\F8\80\00\35\F8\57\14\4A\7E\57\E4\00\00\C1\84\C1\84\5C\00\77\FF\78\08\40\00\38\00\41\00\41\00\78\01\78\01", align 2

define hidden void @f279(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = select i1 %v.2, i32 %v.4, i32 %v.6
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows279 = private constant [192 x i8] c"\01\00\00\00\01\00\00\00\23\DE\FE\85\01\00\00\00\00\00\00\00\7E\5D\0B\79\05\D9\9B\F6\05\D9\9B\F6\01\00\00\00\01\00\00\00\44\AF\86\BF\01\00\00\00\01\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\07\00\00\00\07\00\00\00\00\00\00\00\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\7F\01\00\00\00\00\00\00\01\85\FE\DE\23\00\00\00\01\00\00\00\00\79\0B\5D\7E\F6\9B\D9\05\F6\9B\D9\05\01\00\00\00\00\00\00\01\BF\86\AF\44\00\00\00\01\01\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\07\00\00\00\07\00\00\00\00\7F\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF", align 4

define hidden void @f280(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = sub i64 %v.1, 7400161135394748994
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows280 = private constant [192 x i8] c"\FF\FF\FF\FF\FE\FF\FF\FF\BD\05\25\B4\A6\58\4D\99\5D\2B\AA\B0\95\3F\1D\DA\1B\31\CF\64\3D\98\6A\73\00\00\00\00\00\00\00\80\BE\05\25\B4\A7\58\4D\19\FF\FF\FF\FF\FF\FF\FF\7F\BD\05\25\B4\A7\58\4D\19\01\00\00\00\00\00\00\00\BF\05\25\B4\A7\58\4D\99\01\01\00\00\00\00\00\00\BF\06\25\B4\A7\58\4D\99\FF\FF\FF\FE\FF\FF\FF\FF\99\4D\58\A6\B4\25\05\BD\DA\1D\3F\95\B0\AA\2B\5D\73\6A\98\3D\64\CF\31\1B\80\00\00\00\00\00\00\00\19\4D\58\A7\B4\25\05\BE\7F\FF\FF\FF\FF\FF\FF\FF\19\4D\58\A7\B4\25\05\BD\00\00\00\00\00\00\00\01\99\4D\58\A7\B4\25\05\BF\00\00\00\00\00\00\01\01\99\4D\58\A7\B4\25\06\BF", align 1

define hidden void @f281(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = and i16 %v.1, 15
  %v.3 = lshr i16 %v.1, %v.2
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows281 = private constant [48 x i8] c"\FF\FF\01\00\13\07\E2\00\00\80\00\80\01\00\00\00\04\00\00\00\5C\02\00\00\FF\FF\00\01\07\13\00\E2\80\00\80\00\00\01\00\00\00\04\00\00\02\5C\00\00", align 2

define hidden void @f282(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 1
  %v.2 = call half @llvm.fabs.f16(half %v.1)
  store half %v.2, ptr %out, align 1
  ret void
}
@rows282 = private constant [48 x i8] c"\00\BC\00\3C\FB\55\FB\55\00\78\00\78\00\78\00\78\00\00\00\00\BC\3D\BC\3D\BC\00\3C\00\55\FB\55\FB\78\00\78\00\78\00\78\00\00\00\00\00\3D\BC\3D\BC", align 1

define hidden void @f283(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i16 32767, i16 0
  %v.4 = shl nsw i16 %v.3, 5
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows283 = private constant [30 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f284(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = call i16 @llvm.smax.i16(i16 %v.1, i16 %v.3)
  %v.5 = icmp sge i16 %v.4, %v.3
  %v.6 = select i1 %v.5, <4 x i7> <i7 5, i7 7, i7 4, i7 0>, <4 x i7> <i7 -1, i7 -1, i7 0, i7 -5>
  %v.7 = sext <4 x i7> %v.6 to <4 x i8>
  store <4 x i8> %v.7, ptr %out, align 4
  ret void
}
@rows284 = private constant [48 x i8] c"\FF\7F\00\80\05\07\04\00\38\60\F3\47\05\07\04\00\83\65\00\00\05\07\04\00\7F\FF\80\00\05\07\04\00\60\38\47\F3\05\07\04\00\65\83\00\00\05\07\04\00", align 2

define hidden void @f285(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load <1 x i8>, ptr %v.2, align 1
  %v.4 = call <1 x i8> @llvm.ssub.sat.v1i8(<1 x i8> %v.1, <1 x i8> %v.3)
  store <1 x i8> %v.4, ptr %out, align 1
  ret void
}
@rows285 = private constant [36 x i8] c"\7F\2A\55\D3\6F\80\81\92\EF\35\00\35\07\01\06\FF\01\FE\7F\2A\55\D3\6F\80\81\92\EF\35\00\35\07\01\06\FF\01\FE", align 1

define hidden void @f286(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i7
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i7
  %v.6 = ashr exact i7 %v.2, %v.5
  %v.7 = call i7 @llvm.umul.fix.i7(i7 %v.6, i7 1, i32 0)
  %v.8 = call i7 @llvm.abs.i7(i7 %v.7, i1 false)
  %v.9 = zext i7 %v.8 to i8
  store i8 %v.9, ptr %out, align 1
  ret void
}
@rows286 = private constant [18 x i8] c"\40\00\40\40\06\01\01\00\01\40\00\40\40\06\01\01\00\01", align 1

define hidden void @f287(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = zext i8 %v.1 to i32
  store i32 %v.2, ptr %out, align 4
  ret void
}
@rows287 = private constant [60 x i8] c"\00\00\00\00\00\09\09\00\00\00\7F\7F\00\00\00\80\80\00\00\00\01\01\00\00\00\7F\7F\00\00\00\00\00\00\00\00\09\00\00\00\09\7F\00\00\00\7F\80\00\00\00\80\01\00\00\00\01\7F\00\00\00\7F", align 1

define hidden void @f288(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x float>, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <1 x float>, ptr %v.2, align 4
  %v.4 = shufflevector <1 x float> %v.1, <1 x float> %v.3, <1 x i32> <i32 0>
  store <1 x float> %v.4, ptr %out, align 4
  ret void
}
@rows288 = private constant [144 x i8] c"\B4\F0\1B\43\00\00\B8\40\B4\F0\1B\43\E5\52\E9\40\8C\1E\14\3F\E5\52\E9\40\00\00\00\00\FF\FF\FF\44\00\00\00\00\00\00\70\C0\CD\7C\2E\43\00\00\70\C0\00\00\00\3F\00\00\40\40\00\00\00\3F\FF\6A\4B\C3\00\00\70\C0\FF\6A\4B\C3\43\1B\F0\B4\40\B8\00\00\43\1B\F0\B4\40\E9\52\E5\3F\14\1E\8C\40\E9\52\E5\00\00\00\00\44\FF\FF\FF\00\00\00\00\C0\70\00\00\43\2E\7C\CD\C0\70\00\00\3F\00\00\00\40\40\00\00\3F\00\00\00\C3\4B\6A\FF\C0\70\00\00\C3\4B\6A\FF", align 4

define hidden void @f289(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = call i8 @llvm.cttz.i8(i8 %v.1, i1 true)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows289 = private constant [24 x i8] c"\01\00\A2\01\64\02\FF\00\05\00\FF\00\01\00\A2\01\64\02\FF\00\05\00\FF\00", align 1

define hidden void @f290(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i64, ptr %v.3, align 1
  %v.5 = trunc i64 %v.4 to i48
  %v.6 = select i1 %v.2, i48 %v.5, i48 140737488355327
  %v.7 = zext i48 %v.6 to i64
  store i64 %v.7, ptr %out, align 1
  ret void
}
@rows290 = private constant [204 x i8] c"\00\00\00\00\00\00\80\00\00\FF\FF\FF\FF\FF\7F\00\00\00\EF\BB\8E\DE\6A\6D\00\00\FF\FF\FF\FF\FF\7F\00\00\00\DD\03\8E\AB\F2\AA\00\00\FF\FF\FF\FF\FF\7F\00\00\00\FF\FF\FF\FF\FF\7F\00\00\FF\FF\FF\FF\FF\7F\00\00\01\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\00\00\00\6D\6A\DE\8E\BB\EF\00\00\7F\FF\FF\FF\FF\FF\00\00\00\AA\F2\AB\8E\03\DD\00\00\7F\FF\FF\FF\FF\FF\00\00\00\7F\FF\FF\FF\FF\FF\00\00\7F\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f291(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 1
  %v.2 = call double @llvm.vector.reduce.fmul.v8f64(double %v.1, <8 x double> <double -65536.00, double -65536.00, double -65536.00, double -65536.00, double -65536.00, double -65536.00, double -65536.00, double -65536.00>)
  store double %v.2, ptr %out, align 1
  ret void
}
@rows291 = private constant [64 x i8] c"\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\47\3B\0F\90\36\C5\A6\CB\C1\3B\0F\90\36\C5\A6\CB\C9\3F\F0\00\00\00\00\00\00\47\F0\00\00\00\00\00\00\C1\CB\A6\C5\36\90\0F\3B\C9\CB\A6\C5\36\90\0F\3B", align 1

define hidden void @f292(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i40>
  %v.3 = call i40 @llvm.vector.reduce.smin.v2i40(<2 x i40> %v.2)
  %v.4 = sext i40 %v.3 to i64
  store i64 %v.4, ptr %out, align 8
  ret void
}
@rows292 = private constant [256 x i8] c"\01\00\00\00\40\00\00\00\00\00\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\6D\F0\8B\F3\76\00\00\00\FC\33\3F\C3\19\00\00\00\FC\33\3F\C3\19\00\00\00\00\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FC\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\01\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\76\F3\8B\F0\6D\00\00\00\19\C3\3F\33\FC\00\00\00\19\C3\3F\33\FC\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\81\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FC\FF\FF\FF\FF\FF\FF\FF\F6\FF\FF\FF\FF\FF\FF\FF\F6\00\00\00\00\00\00\00\00", align 16

define hidden void @f293(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i21
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i21
  %v.6 = icmp ugt i21 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 8
  %v.8 = load volatile i8, ptr %v.7, align 1
  %v.9 = trunc i8 %v.8 to i1
  %v.10 = icmp ne i1 %v.6, %v.9
  %v.11 = getelementptr i8, ptr %in, i32 9
  %v.12 = load i8, ptr %v.11, align 1
  %v.13 = trunc i8 %v.12 to i1
  %v.14 = getelementptr i8, ptr %in, i32 10
  %v.15 = load i8, ptr %v.14, align 1
  %v.16 = trunc i8 %v.15 to i1
  %v.17 = lshr i1 %v.10, %v.16
  br i1 %v.10, label %arm.18, label %after.19
arm.18:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.19
after.19:
  %v.20 = phi i1 [ %v.13, %arm.18 ], [ %v.17, %entry ]
  %v.21 = sext i1 %v.20 to i8
  store i8 %v.21, ptr %out, align 1
  ret void
}
@rows293 = private constant [144 x i8] c"\2E\81\03\00\73\79\09\00\FF\FF\00\FF\84\D4\05\00\E8\5B\06\00\FF\00\00\00\01\00\00\00\BF\9E\FD\FF\00\FF\00\00\FF\FF\0F\00\03\00\00\00\00\00\00\00\02\00\00\00\04\00\00\00\FF\00\00\00\F8\FF\FF\FF\00\8A\06\00\FF\FF\00\00\00\03\81\2E\00\09\79\73\FF\FF\00\FF\00\05\D4\84\00\06\5B\E8\FF\00\00\00\00\00\00\01\FF\FD\9E\BF\00\FF\00\00\00\0F\FF\FF\00\00\00\03\00\00\00\00\00\00\00\02\00\00\00\04\FF\00\00\00\FF\FF\FF\F8\00\06\8A\00\FF\FF\00\00", align 4

define hidden void @f294(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = lshr i1 %v.2, false
  %v.4 = call i1 @llvm.cttz.i1(i1 %v.3, i1 true)
  %v.5 = zext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows294 = private constant [16 x i8] c"\01\00\01\00\01\00\01\00\01\00\01\00\01\00\01\00", align 1

define hidden void @f295(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fpext float %v.1 to double
  store double %v.2, ptr %out, align 1
  ret void
}
@rows295 = private constant [144 x i8] c"\00\00\A0\BF\00\00\00\00\00\00\F4\BF\C0\0E\74\41\00\00\00\00\D8\81\2E\40\FF\FF\FF\46\00\00\00\E0\FF\FF\DF\40\00\00\00\BF\00\00\00\00\00\00\E0\BF\00\00\00\80\00\00\00\00\00\00\00\80\F8\AD\ED\3F\00\00\00\00\BF\B5\FD\3F\BF\A0\00\00\BF\F4\00\00\00\00\00\00\41\74\0E\C0\40\2E\81\D8\00\00\00\00\46\FF\FF\FF\40\DF\FF\FF\E0\00\00\00\BF\00\00\00\BF\E0\00\00\00\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\3F\ED\AD\F8\3F\FD\B5\BF\00\00\00\00", align 1

define hidden void @f296(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <3 x i8>, ptr %in, align 4
  %v.2 = trunc <3 x i8> %v.1 to <3 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <3 x i8>, ptr %v.3, align 4
  %v.5 = select <3 x i1> %v.2, <3 x i8> %v.4, <3 x i8> <i8 -5, i8 -5, i8 -5>
  store <3 x i8> %v.5, ptr %out, align 4
  ret void
}
@rows296 = private constant [96 x i8] c"\00\00\01\00\02\80\59\FB\FB\59\00\00\00\00\01\00\BA\C4\F9\FB\FB\F9\00\00\00\01\01\00\0A\41\FF\FB\41\FF\00\00\00\01\01\00\05\01\F4\FB\01\F4\00\00\00\00\01\00\02\80\59\FB\FB\59\00\00\00\00\01\00\BA\C4\F9\FB\FB\F9\00\00\00\01\01\00\0A\41\FF\FB\41\FF\00\00\00\01\01\00\05\01\F4\FB\01\F4\00\00", align 4

define hidden void @f297(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = add nuw i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 1
  ret void
}
@rows297 = private constant [120 x i8] c"\0F\00\00\00\01\00\00\00\10\00\00\00\01\00\00\00\07\00\00\00\08\00\00\00\00\00\00\80\01\80\00\00\01\80\00\80\00\00\00\80\00\00\00\08\00\00\00\88\05\00\00\00\01\00\00\00\06\00\00\00\00\00\00\0F\00\00\00\01\00\00\00\10\00\00\00\01\00\00\00\07\00\00\00\08\80\00\00\00\00\00\80\01\80\00\80\01\80\00\00\00\08\00\00\00\88\00\00\00\00\00\00\05\00\00\00\01\00\00\00\06", align 1

define hidden void @f298(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %scratch, i32 8
  store volatile i64 -8837338645749341528, ptr %v.2, align 8
  %v.3 = atomicrmw nand ptr %v.2, i64 %v.1 monotonic
  store i64 %v.3, ptr %out, align 1
  ret void
}
@rows298 = private constant [192 x i8] c"\80\FF\FF\FF\FF\FF\FF\FF\A8\62\47\EC\52\77\5B\85\E4\97\06\A3\42\E0\6B\99\A8\62\47\EC\52\77\5B\85\03\00\00\00\00\00\00\00\A8\62\47\EC\52\77\5B\85\FE\FF\FF\FF\FF\FF\FF\FF\A8\62\47\EC\52\77\5B\85\02\00\00\00\00\00\00\00\A8\62\47\EC\52\77\5B\85\00\00\00\00\00\00\00\80\A8\62\47\EC\52\77\5B\85\FF\FF\FF\FF\FF\FF\FF\80\85\5B\77\52\EC\47\62\A8\99\6B\E0\42\A3\06\97\E4\85\5B\77\52\EC\47\62\A8\00\00\00\00\00\00\00\03\85\5B\77\52\EC\47\62\A8\FF\FF\FF\FF\FF\FF\FF\FE\85\5B\77\52\EC\47\62\A8\00\00\00\00\00\00\00\02\85\5B\77\52\EC\47\62\A8\80\00\00\00\00\00\00\00\85\5B\77\52\EC\47\62\A8", align 1

define hidden void @f299(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = select i1 %v.2, i11 6, i11 0
  %v.4 = udiv i11 %v.3, 6
  %v.5 = lshr i11 %v.4, 0
  %v.6 = sext i11 %v.5 to i16
  store i16 %v.6, ptr %out, align 2
  ret void
}
@rows299 = private constant [36 x i8] c"\FF\01\00\00\00\00\FF\01\00\00\00\00\00\00\00\00\00\00\FF\00\01\00\00\00\FF\00\01\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f300(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = lshr i64 %v.1, 63
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows300 = private constant [192 x i8] c"\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\ED\80\99\C6\DB\52\64\C7\01\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\C7\64\52\DB\C6\99\80\ED\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00", align 8

define hidden void @f301(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i56
  %v.3 = call i64 @llvm.ucmp.i64.i56(i56 %v.2, i56 6)
  %v.4 = getelementptr i8, ptr %in, i32 8
  %v.5 = load i64, ptr %v.4, align 1
  %v.6 = sdiv i64 %v.3, %v.5
  store i64 %v.6, ptr %out, align 1
  ret void
}
@rows301 = private constant [288 x i8] c"\08\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\6E\DF\E6\7F\C4\76\1C\00\BE\FE\9C\E4\F8\26\DF\08\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\00\E6\66\FC\2E\E4\92\A3\15\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\78\3E\39\9F\8E\44\B1\00\81\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\1C\76\C4\7F\E6\DF\6E\08\DF\26\F8\E4\9C\FE\BE\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\00\00\15\A3\92\E4\2E\FC\66\E6\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\FF\FF\00\B1\44\8E\9F\39\3E\78\00\00\00\00\00\00\00\81\00\00\00\00\00\00\00\00", align 1

define hidden void @f302(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = call i8 @llvm.vector.reduce.mul.v2i8(<2 x i8> %v.1)
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows302 = private constant [32 x i8] c"\3E\80\00\00\76\E3\A2\00\DF\00\00\00\80\80\00\00\3E\80\00\00\76\E3\A2\00\DF\00\00\00\80\80\00\00", align 2

define hidden void @f303(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i4>
  %v.3 = udiv <1 x i4> %v.2, <i4 -6>
  %v.4 = sub <1 x i4> %v.3, <i4 -6>
  %v.5 = getelementptr i8, ptr %in, i32 1
  %v.6 = load volatile i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i4
  %v.8 = insertelement <1 x i4> %v.4, i4 %v.7, i32 0
  %v.9 = shufflevector <1 x i4> %v.8, <1 x i4> %v.3, <1 x i32> <i32 0>
  %v.10 = zext <1 x i4> %v.9 to <1 x i8>
  store <1 x i8> %v.10, ptr %out, align 1
  ret void
}
@rows303 = private constant [36 x i8] c"\09\01\01\00\06\06\0B\03\03\0E\00\00\06\06\06\00\0A\0A\09\01\01\00\06\06\0B\03\03\0E\00\00\06\06\06\00\0A\0A", align 1

define hidden void @f304(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = uitofp i32 %v.1 to double
  store double %v.2, ptr %out, align 1
  ret void
}
@rows304 = private constant [144 x i8] c"\66\70\D9\70\00\00\80\19\5C\36\DC\41\63\91\3E\F1\00\00\60\2C\D2\27\EE\41\FF\FF\FF\7F\00\00\C0\FF\FF\FF\DF\41\01\00\00\02\00\00\00\08\00\00\80\41\01\00\00\00\00\00\00\00\00\00\F0\3F\00\00\00\80\00\00\00\00\00\00\E0\41\70\D9\70\66\41\DC\36\5C\19\80\00\00\F1\3E\91\63\41\EE\27\D2\2C\60\00\00\7F\FF\FF\FF\41\DF\FF\FF\FF\C0\00\00\02\00\00\01\41\80\00\00\08\00\00\00\00\00\00\01\3F\F0\00\00\00\00\00\00\80\00\00\00\41\E0\00\00\00\00\00\00", align 1

define hidden void @f305(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 1
  %v.4 = icmp sgt i16 %v.1, %v.3
  %v.5 = sext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows305 = private constant [60 x i8] c"\81\00\00\80\FF\2D\02\7A\DA\FF\00\40\FF\FF\FF\00\00\FF\FF\FF\04\00\05\00\00\FF\7F\08\00\FF\00\81\80\00\FF\02\2D\DA\7A\FF\40\00\FF\FF\FF\00\00\FF\FF\FF\00\04\00\05\00\7F\FF\00\08\FF", align 1

define hidden void @f306(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 8
  %v.4 = fmul double %v.1, %v.3
  store double %v.4, ptr %out, align 8
  ret void
}
@rows306 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\00\80\40\9B\D1\80\36\F4\91\C1\EF\49\12\49\78\DE\25\C0\92\FC\E5\F6\2A\8A\C8\41\00\00\00\00\00\00\F8\3F\FF\FF\FF\FF\FF\FF\EF\7F\00\00\00\00\00\00\F0\7F\F2\B2\1C\D4\B4\21\66\C0\00\00\00\00\00\00\E0\3F\F2\B2\1C\D4\B4\21\56\C0\00\00\00\00\00\00\F0\BF\00\00\00\00\00\00\F8\BF\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\80\00\00\00\00\00\00\00\C1\91\F4\36\80\D1\9B\40\C0\25\DE\78\49\12\49\EF\41\C8\8A\2A\F6\E5\FC\92\3F\F8\00\00\00\00\00\00\7F\EF\FF\FF\FF\FF\FF\FF\7F\F0\00\00\00\00\00\00\C0\66\21\B4\D4\1C\B2\F2\3F\E0\00\00\00\00\00\00\C0\56\21\B4\D4\1C\B2\F2\BF\F0\00\00\00\00\00\00\BF\F8\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00", align 8

define hidden void @f307(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i16
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows307 = private constant [96 x i8] c"\01\00\00\80\01\00\00\00\90\6B\51\7E\90\6B\00\00\F5\FF\FF\FF\F5\FF\00\00\00\00\00\80\00\00\00\00\02\00\00\00\02\00\00\00\E5\F8\CA\86\E5\F8\00\00\80\00\00\01\00\01\00\00\7E\51\6B\90\6B\90\00\00\FF\FF\FF\F5\FF\F5\00\00\80\00\00\00\00\00\00\00\00\00\00\02\00\02\00\00\86\CA\F8\E5\F8\E5\00\00", align 4

define hidden void @f308(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load <2 x i64>, ptr %v.2, align 16
  %v.4 = shufflevector <2 x i64> %v.1, <2 x i64> %v.3, <2 x i32> <i32 3, i32 2>
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows308 = private constant [384 x i8] c"\C0\FF\FF\FF\FF\FF\FF\FF\00\40\00\00\00\00\00\00\71\D5\FB\46\30\56\50\47\57\A7\7D\EB\28\2E\D6\24\57\A7\7D\EB\28\2E\D6\24\71\D5\FB\46\30\56\50\47\22\3A\21\BB\35\F3\F4\38\76\21\93\26\C3\5F\74\D3\2E\C4\28\49\3F\42\3E\15\CD\47\20\E8\73\74\2D\98\CD\47\20\E8\73\74\2D\98\2E\C4\28\49\3F\42\3E\15\FF\00\00\00\00\00\00\00\00\20\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\FF\7F\00\00\F0\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\0B\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\C0\00\00\00\00\00\00\40\00\47\50\56\30\46\FB\D5\71\24\D6\2E\28\EB\7D\A7\57\24\D6\2E\28\EB\7D\A7\57\47\50\56\30\46\FB\D5\71\38\F4\F3\35\BB\21\3A\22\D3\74\5F\C3\26\93\21\76\15\3E\42\3F\49\28\C4\2E\98\2D\74\73\E8\20\47\CD\98\2D\74\73\E8\20\47\CD\15\3E\42\3F\49\28\C4\2E\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\20\00\80\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\04\00\00\00\80\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F0\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\0B\7F\FF\FF\FF\FF\FF\FF\FF", align 16

define hidden void @f309(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = sub <2 x i32> %v.1, %v.3
  %v.5 = getelementptr i8, ptr %in, i32 16
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = extractelement <2 x i32> %v.4, i32 %v.6
  store i32 %v.7, ptr %out, align 4
  ret void
}
@rows309 = private constant [192 x i8] c"\69\ED\B0\75\01\00\01\00\FF\7F\00\00\00\00\00\80\01\00\00\00\01\00\01\80\80\F6\71\2C\40\A2\E8\43\51\3C\65\1E\AD\E1\46\DA\00\00\00\00\2F\BA\0C\0E\80\00\00\00\00\00\04\00\F9\FF\FF\FF\01\00\00\00\00\00\00\00\87\00\00\00\00\00\00\80\FF\FF\FF\7F\00\00\00\FC\01\00\00\00\01\00\00\00\FE\FF\FF\7F\75\B0\ED\69\00\01\00\01\00\00\7F\FF\80\00\00\00\00\00\00\01\80\01\00\01\2C\71\F6\80\43\E8\A2\40\1E\65\3C\51\DA\46\E1\AD\00\00\00\00\0E\0C\BA\2F\00\00\00\80\00\04\00\00\FF\FF\FF\F9\00\00\00\01\00\00\00\00\00\00\00\87\80\00\00\00\7F\FF\FF\FF\FC\00\00\00\00\00\00\01\00\00\00\01\7F\FF\FF\FE", align 8

define hidden void @f310(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fneg double %v.1
  store volatile double %v.2, ptr %scratch, align 64
  %v.3 = load volatile double, ptr %scratch, align 1
  store double %v.3, ptr %out, align 8
  ret void
}
@rows310 = private constant [192 x i8] c"\00\00\00\00\00\00\F0\40\00\00\00\00\00\00\F0\C0\C7\4D\71\F5\87\64\08\42\C7\4D\71\F5\87\64\08\C2\FF\FF\FF\FF\FF\FF\9F\40\FF\FF\FF\FF\FF\FF\9F\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\E0\3F\00\00\00\00\00\00\E0\BF\00\00\00\00\00\00\E8\3F\00\00\00\00\00\00\E8\BF\40\F0\00\00\00\00\00\00\C0\F0\00\00\00\00\00\00\42\08\64\87\F5\71\4D\C7\C2\08\64\87\F5\71\4D\C7\40\9F\FF\FF\FF\FF\FF\FF\C0\9F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\3F\E0\00\00\00\00\00\00\BF\E0\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\BF\E8\00\00\00\00\00\00", align 8

define hidden void @f311(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load i64, ptr %v.2, align 1
  %v.4 = or i64 %v.1, %v.3
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows311 = private constant [288 x i8] c"\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\3E\FA\FC\77\88\20\14\F5\39\5C\D2\1D\17\E9\A0\FE\3F\FE\FE\7F\9F\E9\B4\FF\00\00\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\FF\FF\FF\FF\FF\FF\30\C8\80\9A\B0\7E\99\BA\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\DB\C9\E4\A9\12\5A\ED\30\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\12\5A\ED\30\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\F5\14\20\88\77\FC\FA\3E\FE\A0\E9\17\1D\D2\5C\39\FF\B4\E9\9F\7F\FE\FE\3F\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FF\00\01\BA\99\7E\B0\9A\80\C8\30\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\03\30\ED\5A\12\A9\E4\C9\DB\00\00\00\00\FF\FF\FF\FF\30\ED\5A\12\FF\FF\FF\FF", align 1

define hidden void @f312(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 1
  %v.5 = trunc i32 %v.4 to i24
  %v.6 = call i24 @llvm.ssub.sat.i24(i24 %v.2, i24 %v.5)
  %v.7 = call { i24, i1 } @llvm.usub.with.overflow.i24(i24 %v.6, i24 %v.5)
  %v.8 = extractvalue { i24, i1 } %v.7, 0
  %v.9 = zext i24 %v.8 to i32
  store i32 %v.9, ptr %out, align 1
  ret void
}
@rows312 = private constant [144 x i8] c"\00\00\00\00\FF\FF\7F\00\02\00\00\00\AE\F7\0C\00\D4\79\0B\00\06\04\F6\00\00\00\80\00\00\00\00\00\00\00\80\00\FF\FF\FF\00\F6\FF\FF\00\13\00\00\00\06\00\00\00\04\00\00\00\FE\FF\FF\00\00\00\20\00\FF\FF\7F\00\02\00\20\00\00\00\00\00\00\7F\FF\FF\00\00\00\02\00\0C\F7\AE\00\0B\79\D4\00\F6\04\06\00\80\00\00\00\00\00\00\00\80\00\00\00\FF\FF\FF\00\FF\FF\F6\00\00\00\13\00\00\00\06\00\00\00\04\00\FF\FF\FE\00\20\00\00\00\7F\FF\FF\00\20\00\02", align 1

define hidden void @f313(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = trunc i32 %v.4 to i21
  br i1 %v.2, label %arm.6, label %after.7
arm.6:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.7
after.7:
  %v.8 = phi i21 [ %v.5, %arm.6 ], [ 739623, %entry ]
  %v.9 = zext i21 %v.8 to i32
  store i32 %v.9, ptr %out, align 4
  ret void
}
@rows313 = private constant [144 x i8] c"\00\00\00\00\FF\FF\0F\00\27\49\0B\00\00\00\00\00\83\B9\14\00\27\49\0B\00\01\00\00\00\3F\9A\18\00\3F\9A\18\00\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\07\00\00\00\07\00\00\00\01\00\00\00\80\00\00\00\80\00\00\00\00\00\00\00\00\0F\FF\FF\00\0B\49\27\00\00\00\00\00\14\B9\83\00\0B\49\27\01\00\00\00\00\18\9A\3F\00\18\9A\3F\01\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\07\00\00\00\07\01\00\00\00\00\00\00\80\00\00\00\80", align 4

define hidden void @f314(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile half, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile half, ptr %v.2, align 2
  %v.4 = fcmp uge half %v.1, %v.3
  %v.5 = sext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows314 = private constant [72 x i8] c"\1C\41\01\78\00\00\87\34\4F\77\00\00\00\7C\01\F8\FF\00\80\C5\00\BC\00\00\00\C2\00\C1\00\00\FF\57\00\43\FF\00\41\1C\78\01\00\00\34\87\77\4F\00\00\7C\00\F8\01\FF\00\C5\80\BC\00\00\00\C2\00\C1\00\00\00\57\FF\43\00\FF\00", align 2

define hidden void @f315(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 1
  %v.2 = lshr i128 %v.1, 15
  store i128 %v.2, ptr %out, align 1
  ret void
}
@rows315 = private constant [384 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F4\C4\4F\28\FC\35\6A\3E\54\91\CB\7F\55\82\9A\2F\9F\50\F8\6B\D4\7C\A8\22\97\FF\AA\04\35\5F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\01\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\2F\9A\82\55\7F\CB\91\54\3E\6A\35\FC\28\4F\C4\F4\00\00\5F\35\04\AA\FF\97\22\A8\7C\D4\6B\F8\50\9F\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\00\01\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00", align 1

define hidden void @f316(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 1
  %v.2 = add i16 %v.1, -256
  store i16 %v.2, ptr %out, align 1
  ret void
}
@rows316 = private constant [48 x i8] c"\FD\FF\FD\FE\A0\C5\A0\C4\00\FF\00\FE\FF\FF\FF\FE\02\00\02\FF\DD\CA\DD\C9\FF\FD\FE\FD\C5\A0\C4\A0\FF\00\FE\00\FF\FF\FE\FF\00\02\FF\02\CA\DD\C9\DD", align 1

define hidden void @f317(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fdiv double %v.1, 0.00
  store double %v.2, ptr %out, align 8
  ret void
}
@rows317 = private constant [192 x i8] c"\33\66\8C\38\17\28\69\40\00\00\00\00\00\00\F0\7F\07\D9\63\3B\E4\A6\E8\3F\00\00\00\00\00\00\F0\7F\39\C4\38\65\D3\90\4A\40\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\F8\3F\00\00\00\00\00\00\F0\7F\00\00\00\00\00\00\17\40\00\00\00\00\00\00\F0\7F\F5\C0\A4\33\BB\29\46\44\00\00\00\00\00\00\F0\7F\40\69\28\17\38\8C\66\33\7F\F0\00\00\00\00\00\00\3F\E8\A6\E4\3B\63\D9\07\7F\F0\00\00\00\00\00\00\40\4A\90\D3\65\38\C4\39\7F\F0\00\00\00\00\00\00\3F\F8\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\40\17\00\00\00\00\00\00\7F\F0\00\00\00\00\00\00\44\46\29\BB\33\A4\C0\F5\7F\F0\00\00\00\00\00\00", align 8

define hidden void @f318(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.umin.i16(i16 %v.1, i16 -33)
  store volatile i16 %v.2, ptr %scratch, align 64
  %v.3 = load volatile i16, ptr %scratch, align 1
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows318 = private constant [48 x i8] c"\01\00\01\00\3A\E0\3A\E0\00\80\00\80\FB\FF\DF\FF\06\00\06\00\FE\FF\DF\FF\00\01\00\01\E0\3A\E0\3A\80\00\80\00\FF\FB\FF\DF\00\06\00\06\FF\FE\FF\DF", align 2

define hidden void @f319(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = trunc <2 x i32> %v.1 to <2 x i24>
  %v.3 = trunc <2 x i24> %v.2 to <2 x i8>
  %v.4 = bitcast <2 x i8> %v.3 to i16
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows319 = private constant [128 x i8] c"\4B\0D\95\FF\03\00\00\00\4B\03\03\4B\00\00\00\00\AE\BC\38\00\E2\79\C6\FF\AE\E2\E2\AE\00\00\00\00\0A\00\00\00\FF\FF\FB\FF\0A\FF\FF\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\95\0D\4B\00\00\00\03\03\4B\4B\03\00\00\00\00\00\38\BC\AE\FF\C6\79\E2\E2\AE\AE\E2\00\00\00\00\00\00\00\0A\FF\FB\FF\FF\FF\0A\0A\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 8

define hidden void @f320(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i32>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i32, ptr %v.2, align 1
  %v.4 = getelementptr i8, ptr %in, i32 20
  %v.5 = load i64, ptr %v.4, align 1
  %v.6 = insertelement <4 x i32> %v.1, i32 %v.3, i64 %v.5
  %v.7 = getelementptr i8, ptr %in, i32 28
  %v.8 = load <4 x i32>, ptr %v.7, align 1
  %v.9 = shufflevector <4 x i32> %v.6, <4 x i32> %v.8, <4 x i32> <i32 1, i32 5, i32 3, i32 7>
  store <4 x i32> %v.9, ptr %out, align 1
  ret void
}
@rows320 = private constant [360 x i8] c"\FF\FF\EF\FF\00\00\FF\FF\F9\FF\FF\FF\AF\27\4F\32\7F\6C\FD\AD\00\00\00\00\00\00\00\00\FF\FF\FF\FF\7F\00\00\00\FF\FF\FF\FF\03\00\00\00\00\00\FF\FF\7F\00\00\00\AF\27\4F\32\03\00\00\00\10\30\84\6F\A6\24\32\57\F0\54\C1\5D\E0\DD\33\4A\B0\F9\CF\95\02\00\00\00\00\00\00\00\F0\6B\2B\99\19\9F\BF\4E\8F\4D\B6\18\21\D2\7E\F7\A6\24\32\57\19\9F\BF\4E\E0\DD\33\4A\21\D2\7E\F7\FF\FF\FF\01\00\00\00\00\F7\FF\FF\FF\FF\FF\FF\7F\00\00\01\00\00\00\00\00\00\00\00\00\FB\FF\FF\FF\FD\FF\FF\FF\00\00\08\00\FF\FF\01\00\00\00\00\00\FD\FF\FF\FF\FF\FF\FF\7F\FF\FF\01\00\FF\EF\FF\FF\FF\FF\00\00\FF\FF\FF\F9\32\4F\27\AF\AD\FD\6C\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\00\00\00\7F\FF\FF\FF\FF\00\00\00\03\FF\FF\00\00\00\00\00\7F\32\4F\27\AF\00\00\00\03\6F\84\30\10\57\32\24\A6\5D\C1\54\F0\4A\33\DD\E0\95\CF\F9\B0\00\00\00\00\00\00\00\02\99\2B\6B\F0\4E\BF\9F\19\18\B6\4D\8F\F7\7E\D2\21\57\32\24\A6\4E\BF\9F\19\4A\33\DD\E0\F7\7E\D2\21\01\FF\FF\FF\00\00\00\00\FF\FF\FF\F7\7F\FF\FF\FF\00\01\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FB\FF\FF\FF\FD\00\08\00\00\00\01\FF\FF\00\00\00\00\FF\FF\FF\FD\7F\FF\FF\FF\00\01\FF\FF", align 1

define hidden void @f321(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 1
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = call i8 @llvm.usub.sat.i8(i8 %v.1, i8 %v.3)
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows321 = private constant [36 x i8] c"\7F\00\7F\EC\DA\12\01\02\00\80\80\00\07\01\06\01\BE\00\7F\00\7F\EC\DA\12\01\02\00\80\80\00\07\01\06\01\BE\00", align 1

define hidden void @f322(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <4 x i16>, ptr %in, align 8
  %v.2 = bitcast <4 x i16> %v.1 to i64
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows322 = private constant [144 x i8] c"\FF\FF\FF\FF\00\80\FF\DF\FF\FF\FF\FF\00\80\FF\DF\FF\DF\00\80\FF\FF\FF\FF\79\07\1B\89\4F\8B\E5\C6\79\07\1B\89\4F\8B\E5\C6\E5\C6\4F\8B\1B\89\79\07\01\00\FF\7F\81\00\0C\00\01\00\FF\7F\81\00\0C\00\0C\00\81\00\FF\7F\01\00\FF\FF\FF\FF\80\00\DF\FF\DF\FF\80\00\FF\FF\FF\FF\FF\FF\FF\FF\80\00\DF\FF\07\79\89\1B\8B\4F\C6\E5\C6\E5\8B\4F\89\1B\07\79\07\79\89\1B\8B\4F\C6\E5\00\01\7F\FF\00\81\00\0C\00\0C\00\81\7F\FF\00\01\00\01\7F\FF\00\81\00\0C", align 8

define hidden void @f323(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = or i8 %v.1, %v.1
  %v.3 = lshr i8 %v.2, 7
  store i8 %v.3, ptr %out, align 1
  ret void
}
@rows323 = private constant [24 x i8] c"\06\00\4C\00\00\00\7F\00\06\00\FE\01\06\00\4C\00\00\00\7F\00\06\00\FE\01", align 1

define hidden void @f324(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = call i16 @llvm.cttz.i16(i16 %v.1, i1 true)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows324 = private constant [48 x i8] c"\0D\5C\00\00\FC\FF\02\00\00\FF\08\00\02\00\01\00\00\80\0F\00\1B\47\00\00\5C\0D\00\00\FF\FC\00\02\FF\00\00\08\00\02\00\01\80\00\00\0F\47\1B\00\00", align 2

define hidden void @f325(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x double>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 24
  %v.3 = load double, ptr %v.2, align 8
  %v.4 = getelementptr i8, ptr %in, i32 32
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = insertelement <3 x double> %v.1, double %v.3, i32 %v.5
  store <3 x double> %v.6, ptr %out, align 32
  ret void
}
@rows325 = private constant [512 x i8] c"\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\DF\BF\00\00\00\00\00\00\15\C0\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\FF\FF\FF\FF\FF\FF\DF\BF\00\00\00\00\00\00\15\C0\00\00\00\00\70\1A\CD\1C\68\3D\44\44\39\C7\72\1B\24\30\20\40\21\45\8D\F9\29\2A\C2\41\E1\9C\E9\78\97\34\29\40\00\00\00\00\E1\9C\E9\78\97\34\29\40\39\C7\72\1B\24\30\20\40\21\45\8D\F9\29\2A\C2\41\00\00\00\00\02\19\00\4F\6C\F1\4B\40\01\00\00\00\00\00\E0\C3\F1\94\65\B1\EC\5D\29\C0\00\00\00\00\00\00\E0\41\00\00\00\00\00\00\00\00\00\00\E0\41\01\00\00\00\00\00\E0\C3\F1\94\65\B1\EC\5D\29\C0\00\00\00\00\00\00\00\00\00\00\0E\40\01\00\00\00\00\00\60\40\FF\FF\FF\FF\FF\FF\EF\BF\25\5E\FC\8B\18\D4\0E\40\00\00\00\00\25\5E\FC\8B\18\D4\0E\40\01\00\00\00\00\00\60\40\FF\FF\FF\FF\FF\FF\EF\BF\00\00\00\00\00\00\00\00\00\00\00\00\BF\DF\FF\FF\FF\FF\FF\FF\C0\15\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\BF\DF\FF\FF\FF\FF\FF\FF\C0\15\00\00\00\00\00\00\00\00\00\00\44\44\3D\68\1C\CD\1A\70\40\20\30\24\1B\72\C7\39\41\C2\2A\29\F9\8D\45\21\40\29\34\97\78\E9\9C\E1\00\00\00\00\40\29\34\97\78\E9\9C\E1\40\20\30\24\1B\72\C7\39\41\C2\2A\29\F9\8D\45\21\00\00\00\00\40\4B\F1\6C\4F\00\19\02\C3\E0\00\00\00\00\00\01\C0\29\5D\EC\B1\65\94\F1\41\E0\00\00\00\00\00\00\00\00\00\00\41\E0\00\00\00\00\00\00\C3\E0\00\00\00\00\00\01\C0\29\5D\EC\B1\65\94\F1\00\00\00\00\40\0E\00\00\00\00\00\00\40\60\00\00\00\00\00\01\BF\EF\FF\FF\FF\FF\FF\FF\40\0E\D4\18\8B\FC\5E\25\00\00\00\00\40\0E\D4\18\8B\FC\5E\25\40\60\00\00\00\00\00\01\BF\EF\FF\FF\FF\FF\FF\FF\00\00\00\00", align 32

define hidden void @f326(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = trunc i16 %v.1 to i14
  %v.3 = call i14 @llvm.ctpop.i14(i14 %v.2)
  %v.4 = freeze i14 %v.3
  %v.5 = sext i14 %v.4 to i16
  store i16 %v.5, ptr %out, align 2
  ret void
}
@rows326 = private constant [48 x i8] c"\01\02\02\00\5E\FD\0A\00\0B\00\03\00\07\00\03\00\05\00\02\00\01\00\01\00\02\01\00\02\FD\5E\00\0A\00\0B\00\03\00\07\00\03\00\05\00\02\00\01\00\01", align 2

define hidden void @f327(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = add nsw i32 %v.1, 0
  store i32 %v.2, ptr %out, align 1
  ret void
}
@rows327 = private constant [96 x i8] c"\FF\FF\FF\7F\FF\FF\FF\7F\BC\E2\3B\D4\BC\E2\3B\D4\00\00\00\08\00\00\00\08\4F\FD\3F\62\4F\FD\3F\62\07\00\00\00\07\00\00\00\F8\FF\FF\FF\F8\FF\FF\FF\7F\FF\FF\FF\7F\FF\FF\FF\D4\3B\E2\BC\D4\3B\E2\BC\08\00\00\00\08\00\00\00\62\3F\FD\4F\62\3F\FD\4F\00\00\00\07\00\00\00\07\FF\FF\FF\F8\FF\FF\FF\F8", align 1

define hidden void @f328(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i32, ptr %in, align 4
  %v.2 = shl i32 %v.1, 3
  %v.3 = bitcast i32 %v.2 to <4 x i8>
  store <4 x i8> %v.3, ptr %out, align 4
  ret void
}
@rows328 = private constant [72 x i8] c"\00\00\00\80\00\00\00\00\00\00\00\00\84\3C\4C\1E\20\E4\61\F2\F2\61\E4\20\00\00\00\80\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\1E\4C\3C\84\20\E4\61\F2\F2\61\E4\20\80\00\00\00\00\00\00\00\00\00\00\00", align 4

define hidden void @f329(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = call float @llvm.copysign.f32(float %v.1, float bitcast (i32 -1026699684 to float))
  store float %v.2, ptr %out, align 1
  ret void
}
@rows329 = private constant [96 x i8] c"\FF\FF\7F\4F\FF\FF\7F\CF\64\12\21\C1\64\12\21\C1\00\00\88\C0\00\00\88\C0\00\00\80\BF\00\00\80\BF\00\00\00\C0\00\00\00\C0\6C\AD\BF\3F\6C\AD\BF\BF\4F\7F\FF\FF\CF\7F\FF\FF\C1\21\12\64\C1\21\12\64\C0\88\00\00\C0\88\00\00\BF\80\00\00\BF\80\00\00\C0\00\00\00\C0\00\00\00\3F\BF\AD\6C\BF\BF\AD\6C", align 1

define hidden void @f330(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x float>, ptr %in, align 8
  %v.2 = shufflevector <2 x float> %v.1, <2 x float> <float -4.00, float 8388607.50>, <2 x i32> <i32 1, i32 0>
  store <2 x float> %v.2, ptr %out, align 8
  ret void
}
@rows330 = private constant [128 x i8] c"\00\00\80\3F\00\00\80\BF\00\00\80\BF\00\00\80\3F\B7\03\CB\3F\F0\4B\CE\3E\F0\4B\CE\3E\B7\03\CB\3F\01\00\00\C3\00\00\00\00\00\00\00\00\01\00\00\C3\00\00\00\C0\FF\FF\FF\3E\FF\FF\FF\3E\00\00\00\C0\3F\80\00\00\BF\80\00\00\BF\80\00\00\3F\80\00\00\3F\CB\03\B7\3E\CE\4B\F0\3E\CE\4B\F0\3F\CB\03\B7\C3\00\00\01\00\00\00\00\00\00\00\00\C3\00\00\01\C0\00\00\00\3E\FF\FF\FF\3E\FF\FF\FF\C0\00\00\00", align 8

define hidden void @f331(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = select <2 x i1> %v.2, <2 x half> <half 3.50, half 1.00>, <2 x half> <half 128.00, half 128.00>
  store <2 x half> %v.3, ptr %out, align 4
  ret void
}
@rows331 = private constant [48 x i8] c"\FF\FF\00\43\00\3C\00\FF\00\58\00\3C\00\00\00\58\00\58\00\FF\00\58\00\3C\FF\FF\43\00\3C\00\00\FF\58\00\3C\00\00\00\58\00\58\00\00\FF\58\00\3C\00", align 2

define hidden void @f332(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load double, ptr %in, align 8
  %v.2 = fptosi double %v.1 to i8
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows332 = private constant [192 x i8] c"\77\CD\77\0F\C7\24\56\40\58\00\00\00\00\00\00\00\B8\59\98\BD\56\79\5E\40\79\00\00\00\00\00\00\00\73\0D\03\52\84\B3\F3\BF\FF\00\00\00\00\00\00\00\6D\AF\7D\5C\12\E2\57\C0\A1\00\00\00\00\00\00\00\00\00\00\00\00\00\08\40\03\00\00\00\00\00\00\00\E7\CF\F3\26\32\BE\30\40\10\00\00\00\00\00\00\00\40\56\24\C7\0F\77\CD\77\58\00\00\00\00\00\00\00\40\5E\79\56\BD\98\59\B8\79\00\00\00\00\00\00\00\BF\F3\B3\84\52\03\0D\73\FF\00\00\00\00\00\00\00\C0\57\E2\12\5C\7D\AF\6D\A1\00\00\00\00\00\00\00\40\08\00\00\00\00\00\00\03\00\00\00\00\00\00\00\40\30\BE\32\26\F3\CF\E7\10\00\00\00\00\00\00\00", align 8

define hidden void @f333(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  br i1 %v.2, label %arm.5, label %after.6
arm.5:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.6
after.6:
  %v.7 = phi i8 [ 2, %arm.5 ], [ %v.4, %entry ]
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows333 = private constant [36 x i8] c"\00\01\01\FF\A9\02\00\81\81\FF\0F\02\FF\01\02\FF\7F\02\00\01\01\FF\A9\02\00\81\81\FF\0F\02\FF\01\02\FF\7F\02", align 1

define hidden void @f334(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load i16, ptr %v.3, align 2
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load volatile i16, ptr %v.5, align 2
  %v.7 = select i1 %v.2, i16 %v.4, i16 %v.6
  store i16 %v.7, ptr %out, align 2
  ret void
}
@rows334 = private constant [96 x i8] c"\FF\00\01\00\E7\E3\01\00\FF\00\DC\C2\CF\71\DC\C2\FF\00\10\00\FF\FF\10\00\FF\00\FF\FF\01\00\FF\FF\00\00\01\00\01\00\01\00\00\00\05\00\FF\0F\FF\0F\FF\00\00\01\E3\E7\00\01\FF\00\C2\DC\71\CF\C2\DC\FF\00\00\10\FF\FF\00\10\FF\00\FF\FF\00\01\FF\FF\00\00\00\01\00\01\00\01\00\00\00\05\0F\FF\0F\FF", align 2

define hidden void @f335(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 4
  %v.2 = fneg float %v.1
  %v.3 = call float @llvm.trunc.f32(float %v.2)
  store float %v.3, ptr %out, align 4
  ret void
}
@rows335 = private constant [96 x i8] c"\FF\FF\7F\4F\FF\FF\7F\CF\D5\67\4B\CD\D5\67\4B\4D\FF\FF\7F\DF\FF\FF\7F\5F\D6\52\30\41\00\00\30\C1\00\00\00\3F\00\00\00\80\00\00\E0\BF\00\00\80\3F\4F\7F\FF\FF\CF\7F\FF\FF\CD\4B\67\D5\4D\4B\67\D5\DF\7F\FF\FF\5F\7F\FF\FF\41\30\52\D6\C1\30\00\00\3F\00\00\00\80\00\00\00\BF\E0\00\00\3F\80\00\00", align 4

define hidden void @f336(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = xor i8 %v.1, 127
  store i8 %v.2, ptr %out, align 1
  ret void
}
@rows336 = private constant [24 x i8] c"\80\FF\1D\62\65\1A\01\7E\07\78\80\FF\80\FF\1D\62\65\1A\01\7E\07\78\80\FF", align 1

define hidden void @f337(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  br i1 %v.2, label %arm.3, label %after.4
arm.3:
  store volatile i8 0, ptr %scratch, align 64
  br label %after.4
after.4:
  %v.5 = phi i33 [ 8, %arm.3 ], [ 2, %entry ]
  %v.6 = sext i33 %v.5 to i64
  store i64 %v.6, ptr %out, align 1
  ret void
}
@rows337 = private constant [108 x i8] c"\FF\08\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\08\00\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\08\00\00\00\00\00\00\00\FF\08\00\00\00\00\00\00\00\FF\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\02\FF\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\02\FF\00\00\00\00\00\00\00\08\FF\00\00\00\00\00\00\00\08", align 1

define hidden void @f338(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fsub float %v.1, %v.1
  store float %v.2, ptr %out, align 1
  ret void
}
@rows338 = private constant [96 x i8] c"\AA\2D\A1\42\00\00\00\00\87\5B\BA\48\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\C0\00\00\00\00\46\C9\B1\42\00\00\00\00\3F\FA\20\D4\00\00\00\00\42\A1\2D\AA\00\00\00\00\48\BA\5B\87\00\00\00\00\00\00\00\00\00\00\00\00\C0\40\00\00\00\00\00\00\42\B1\C9\46\00\00\00\00\D4\20\FA\3F\00\00\00\00", align 1

define hidden void @f339(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i32, ptr %v.3, align 4
  %v.5 = sub i32 %v.4, -131073
  %v.6 = select i1 %v.2, i32 127, i32 %v.5
  store i32 %v.6, ptr %out, align 4
  ret void
}
@rows339 = private constant [144 x i8] c"\FF\00\00\00\01\00\00\00\7F\00\00\00\FF\00\00\00\D5\C1\8F\38\7F\00\00\00\FF\00\00\00\01\00\00\00\7F\00\00\00\00\00\00\00\01\80\00\00\02\80\02\00\FF\00\00\00\05\00\00\00\7F\00\00\00\00\00\00\00\00\FC\FF\FF\01\FC\01\00\FF\00\00\00\00\00\00\01\00\00\00\7F\FF\00\00\00\38\8F\C1\D5\00\00\00\7F\FF\00\00\00\00\00\00\01\00\00\00\7F\00\00\00\00\00\00\80\01\00\02\80\02\FF\00\00\00\00\00\00\05\00\00\00\7F\00\00\00\00\FF\FF\FC\00\00\01\FC\01", align 4

define hidden void @f340(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i57
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load volatile i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i57
  %v.6 = add i57 %v.2, %v.5
  %v.7 = ashr i57 %v.6, 25
  %v.8 = sext i57 %v.7 to i64
  store i64 %v.8, ptr %out, align 8
  ret void
}
@rows340 = private constant [288 x i8] c"\A9\6F\C0\78\4C\DA\8C\10\00\00\00\00\00\00\FE\FF\3C\26\6D\45\00\00\00\00\16\9E\14\4D\9B\19\1E\9A\C2\89\F0\09\CE\0C\09\FF\AB\34\93\93\FF\FF\FF\FF\FB\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\00\00\00\00\80\00\00\00\00\40\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\10\8C\DA\4C\78\C0\6F\A9\FF\FE\00\00\00\00\00\00\00\00\00\00\45\6D\26\3C\9A\1E\19\9B\4D\14\9E\16\FF\09\0C\CE\09\F0\89\C2\FF\FF\FF\FF\93\93\34\AB\FF\FF\FF\FF\FF\FF\FF\FB\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\80\00\00\00\00\00\01\00\00\00\00\40\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF", align 8

define hidden void @f341(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 4
  store <2 x i16> %v.3, ptr %scratch, align 64
  %v.4 = getelementptr i8, ptr %scratch, i32 1
  %v.5 = load <1 x i16>, ptr %v.4, align 1
  %v.6 = shufflevector <1 x i16> %v.1, <1 x i16> %v.5, <2 x i32> <i32 0, i32 1>
  store <2 x i16> %v.6, ptr %out, align 4
  ret void
}
@rows341 = private constant [128 x i8] c"\FF\00\00\00\C7\44\F5\FF\FF\00\44\F5\FF\00\FF\C7\2D\9B\00\00\F5\63\82\4D\2D\9B\63\82\2D\9B\4D\F5\01\00\00\00\02\00\00\80\01\00\00\00\01\00\80\02\01\80\00\00\FF\7F\00\80\01\80\7F\00\01\80\80\FF\00\FF\00\00\44\C7\FF\F5\00\FF\F5\44\00\FF\C7\FF\9B\2D\00\00\63\F5\4D\82\9B\2D\82\63\9B\2D\F5\4D\00\01\00\00\00\02\80\00\00\01\00\00\00\01\02\80\80\01\00\00\7F\FF\80\00\80\01\00\7F\80\01\FF\80", align 4

define hidden void @f342(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = shufflevector <1 x i64> %v.1, <1 x i64> <i64 4>, <1 x i32> <i32 1>
  %v.3 = call <1 x i64> @llvm.abs.v1i64(<1 x i64> %v.2, i1 true)
  store <1 x i64> %v.3, ptr %out, align 1
  ret void
}
@rows342 = private constant [192 x i8] c"\8B\74\50\99\DC\66\7B\49\04\00\00\00\00\00\00\00\A7\18\10\7D\FA\CD\0A\EC\04\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\04\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\04\00\00\00\00\00\00\00\49\7B\66\DC\99\50\74\8B\00\00\00\00\00\00\00\04\EC\0A\CD\FA\7D\10\18\A7\00\00\00\00\00\00\00\04\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\04\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\04\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\04\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\04", align 1

define hidden void @f343(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i2
  %v.6 = select i1 %v.2, i2 1, i2 %v.5
  %v.7 = zext i2 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows343 = private constant [36 x i8] c"\00\01\01\01\03\01\01\02\01\00\00\00\01\03\01\01\01\01\00\01\01\01\03\01\01\02\01\00\00\00\01\03\01\01\01\01", align 1

define hidden void @f344(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i128, ptr %in, align 16
  %v.2 = trunc i128 %v.1 to i96
  %v.3 = freeze i96 %v.2
  %v.4 = zext i96 %v.3 to i128
  store i128 %v.4, ptr %out, align 16
  ret void
}
@rows344 = private constant [384 x i8] c"\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\6E\BC\8B\FD\F2\6E\73\52\BA\7E\AF\24\00\00\00\00\6E\BC\8B\FD\F2\6E\73\52\BA\7E\AF\24\00\00\00\00\01\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\A0\6A\00\CB\0A\95\BE\2E\6A\70\44\19\00\00\00\00\A0\6A\00\CB\0A\95\BE\2E\6A\70\44\19\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\F0\91\69\E8\70\A1\32\8F\C8\A7\1D\21\00\00\00\00\F0\91\69\E8\70\A1\32\8F\C8\A7\1D\21\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\00\00\00\00\24\AF\7E\BA\52\73\6E\F2\FD\8B\BC\6E\00\00\00\00\24\AF\7E\BA\52\73\6E\F2\FD\8B\BC\6E\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\01\00\00\00\00\19\44\70\6A\2E\BE\95\0A\CB\00\6A\A0\00\00\00\00\19\44\70\6A\2E\BE\95\0A\CB\00\6A\A0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\00\00\00\00\21\1D\A7\C8\8F\32\A1\70\E8\69\91\F0\00\00\00\00\21\1D\A7\C8\8F\32\A1\70\E8\69\91\F0", align 16

define hidden void @f345(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = bitcast <16 x i1> <i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true, i1 true> to i16
  %v.2 = uitofp i16 %v.1 to double
  store double %v.2, ptr %out, align 8
  ret void
}
@rows345 = private constant [32 x i8] c"\00\00\00\00\E0\FF\EF\40\00\00\00\00\E0\FF\EF\40\40\EF\FF\E0\00\00\00\00\40\EF\FF\E0\00\00\00\00", align 1

define hidden void @f346(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = uitofp <2 x i1> %v.2 to <2 x double>
  store <2 x double> %v.3, ptr %out, align 16
  ret void
}
@rows346 = private constant [144 x i8] c"\FF\00\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\FF\FF\00\00\00\00\00\00\F0\3F\00\00\00\00\00\00\F0\3F\FF\00\3F\F0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00\FF\FF\3F\F0\00\00\00\00\00\00\3F\F0\00\00\00\00\00\00", align 2

define hidden void @f347(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load i32, ptr %v.3, align 4
  %v.5 = getelementptr i8, ptr %in, i32 8
  %v.6 = load i8, ptr %v.5, align 1
  %v.7 = trunc i8 %v.6 to i1
  %v.8 = getelementptr i8, ptr %in, i32 12
  %v.9 = load i32, ptr %v.8, align 4
  %v.10 = call i32 @llvm.ssub.sat.i32(i32 %v.9, i32 -4096)
  %v.11 = select i1 %v.7, i32 534017590, i32 %v.10
  %v.12 = ashr i32 %v.11, 26
  %v.13 = select i1 %v.2, i32 %v.4, i32 %v.12
  store i32 %v.13, ptr %out, align 4
  ret void
}
@rows347 = private constant [240 x i8] c"\00\00\00\00\01\00\00\00\FF\00\00\00\FF\FF\FF\FF\07\00\00\00\00\00\00\00\F0\18\5E\3B\00\00\00\00\75\DD\07\1F\07\00\00\00\00\00\00\00\F6\AA\24\7B\FF\00\00\00\03\00\00\00\07\00\00\00\FF\00\00\00\01\00\08\00\FF\00\00\00\01\00\00\80\01\00\08\00\FF\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\FF\00\00\00\9E\8C\6E\BA\FF\00\00\00\00\00\00\80\9E\8C\6E\BA\00\00\00\00\00\00\00\01\FF\00\00\00\FF\FF\FF\FF\00\00\00\07\00\00\00\00\3B\5E\18\F0\00\00\00\00\1F\07\DD\75\00\00\00\07\00\00\00\00\7B\24\AA\F6\FF\00\00\00\00\00\00\03\00\00\00\07\FF\00\00\00\00\08\00\01\FF\00\00\00\80\00\00\01\00\08\00\01\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\03\00\00\00\00\FF\00\00\00\BA\6E\8C\9E\FF\00\00\00\80\00\00\00\BA\6E\8C\9E", align 4

define hidden void @f348(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load half, ptr %v.3, align 2
  %v.5 = select i1 %v.2, half 1.00, half %v.4
  store half %v.5, ptr %out, align 2
  ret void
}
@rows348 = private constant [72 x i8] c"\FF\00\00\43\00\3C\FF\00\38\E4\00\3C\FF\00\FF\F7\00\3C\FF\00\00\3C\00\3C\FF\00\00\C1\00\3C\00\00\00\00\00\00\FF\00\43\00\3C\00\FF\00\E4\38\3C\00\FF\00\F7\FF\3C\00\FF\00\3C\00\3C\00\FF\00\C1\00\3C\00\00\00\00\00\00\00", align 2

define hidden void @f349(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = lshr <2 x i64> <i64 2, i64 33554432>, <i64 63, i64 21>
  store <2 x i64> %v.1, ptr %out, align 1
  ret void
}
@rows349 = private constant [128 x i8] c"\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\10", align 1

define hidden void @f350(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile float, ptr %v.3, align 4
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
@rows350 = private constant [192 x i8] c"\F5\00\00\00\00\00\00\5A\5E\80\03\43\00\00\00\5A\D1\00\00\00\3F\2A\1E\40\99\43\7A\CE\3F\2A\1E\40\80\00\00\00\00\00\80\7F\FF\FF\7F\7F\FF\FF\7F\7F\80\00\00\00\00\00\00\80\00\00\80\3F\00\00\80\3F\01\00\00\00\00\00\00\40\00\00\C0\BF\00\00\00\40\FE\00\00\00\C2\48\0B\43\00\00\00\C7\00\00\00\C7\F5\00\00\00\5A\00\00\00\43\03\80\5E\5A\00\00\00\D1\00\00\00\40\1E\2A\3F\CE\7A\43\99\40\1E\2A\3F\80\00\00\00\7F\80\00\00\7F\7F\FF\FF\7F\7F\FF\FF\80\00\00\00\80\00\00\00\3F\80\00\00\3F\80\00\00\01\00\00\00\40\00\00\00\BF\C0\00\00\40\00\00\00\FE\00\00\00\43\0B\48\C2\C7\00\00\00\C7\00\00\00", align 4

define hidden void @f351(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 4
  %v.2 = call i16 @llvm.vector.reduce.and.v2i16(<2 x i16> %v.1)
  store i16 %v.2, ptr %out, align 2
  ret void
}
@rows351 = private constant [64 x i8] c"\FB\FF\FF\7F\FB\7F\00\00\13\43\0E\DD\02\41\00\00\01\00\FF\FF\01\00\00\00\00\80\00\00\00\00\00\00\FF\FB\7F\FF\7F\FB\00\00\43\13\DD\0E\41\02\00\00\00\01\FF\FF\00\01\00\00\80\00\00\00\00\00\00\00", align 4

define hidden void @f352(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load volatile <2 x i64>, ptr %v.2, align 16
  %v.4 = shufflevector <2 x i64> %v.1, <2 x i64> %v.3, <2 x i32> <i32 0, i32 1>
  %v.5 = getelementptr i8, ptr %in, i32 32
  %v.6 = load <2 x i64>, ptr %v.5, align 16
  %v.7 = call <2 x i64> @llvm.ssub.sat.v2i64(<2 x i64> %v.4, <2 x i64> %v.6)
  store <2 x i64> %v.7, ptr %out, align 16
  ret void
}
@rows352 = private constant [512 x i8] c"\0D\C6\47\0C\ED\6A\70\8B\0A\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\FF\FF\FF\1F\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\0E\C6\47\EC\EC\6A\70\8B\0B\00\00\00\00\00\00\00\4B\38\CB\1C\C7\EC\9F\CA\CC\4A\B6\6E\FF\B3\A7\BA\4A\E9\5B\F1\89\D6\31\E6\15\10\EA\AE\7E\59\1B\5F\29\E2\AB\C9\2F\D9\5B\DA\3A\EC\F8\A3\99\3B\2E\14\22\56\1F\53\97\13\44\F0\92\5E\BD\CA\65\78\79\A6\82\3E\63\AE\FE\DD\D1\BF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\FF\FF\FF\FF\01\80\00\00\00\00\00\00\00\F0\90\DF\00\A6\96\40\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\F9\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\09\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FA\FF\FF\FF\FF\FF\FF\FF\8B\70\6A\ED\0C\47\C6\0D\00\00\00\00\00\00\00\0A\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\00\00\00\00\1F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\8B\70\6A\EC\EC\47\C6\0E\00\00\00\00\00\00\00\0B\CA\9F\EC\C7\1C\CB\38\4B\BA\A7\B3\FF\6E\B6\4A\CC\E6\31\D6\89\F1\5B\E9\4A\5F\1B\59\7E\AE\EA\10\15\DA\5B\D9\2F\C9\AB\E2\29\14\2E\3B\99\A3\F8\EC\3A\F0\44\13\97\53\1F\56\22\A6\79\78\65\CA\BD\5E\92\BF\D1\DD\FE\AE\63\3E\82\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\80\01\40\96\A6\00\DF\90\F0\00\00\00\00\00\00\00\01\00\80\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FE\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\F9\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\09\F7\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FA", align 16

define hidden void @f353(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i64>, ptr %in, align 1
  %v.2 = trunc <1 x i64> %v.1 to <1 x i56>
  %v.3 = ashr <1 x i56> %v.2, <i56 17>
  %v.4 = sext <1 x i56> %v.3 to <1 x i64>
  store <1 x i64> %v.4, ptr %out, align 1
  ret void
}
@rows353 = private constant [192 x i8] c"\F4\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\3D\FB\03\D9\76\76\4A\00\81\6C\3B\3B\25\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\F4\FF\FF\FF\FF\FF\FF\FF\FF\00\4A\76\76\D9\03\FB\3D\00\00\00\25\3B\3B\6C\81\FF\FF\FF\FF\FF\FF\FF\FE\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00", align 1

define hidden void @f354(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = call i8 @llvm.umax.i8(i8 63, i8 3)
  store i8 %v.1, ptr %out, align 1
  ret void
}
@rows354 = private constant [12 x i8] c"\3F\3F\3F\3F\3F\3F\3F\3F\3F\3F\3F\3F", align 1

define hidden void @f355(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = lshr i16 1, 3
  store i16 %v.1, ptr %out, align 2
  ret void
}
@rows355 = private constant [24 x i8] c"\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 1

define hidden void @f356(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load volatile i16, ptr %v.2, align 2
  %v.4 = or i16 %v.1, %v.3
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows356 = private constant [72 x i8] c"\0A\0E\D8\D6\DA\DE\FA\27\45\E1\FF\E7\00\10\00\C0\00\D0\00\80\00\80\00\80\07\00\00\00\07\00\01\80\F8\FF\F9\FF\0E\0A\D6\D8\DE\DA\27\FA\E1\45\E7\FF\10\00\C0\00\D0\00\80\00\80\00\80\00\00\07\00\00\00\07\80\01\FF\F8\FF\F9", align 2

define hidden void @f357(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = getelementptr i8, ptr %in, i32 2
  %v.3 = load i16, ptr %v.2, align 2
  %v.4 = call i16 @llvm.umul.fix.i16(i16 %v.1, i16 %v.3, i32 12)
  store i16 %v.4, ptr %out, align 2
  ret void
}
@rows357 = private constant [36 x i8] c"\01\00\00\80\08\00\00\80\00\00\00\00\03\00\00\00\00\00\00\01\80\00\00\08\80\00\00\00\00\00\00\03\00\00\00\00", align 2

define hidden void @f358(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load half, ptr %in, align 1
  %v.2 = call half @llvm.minimum.f16(half %v.1, half -3.50)
  store half %v.2, ptr %out, align 1
  ret void
}
@rows358 = private constant [48 x i8] c"\00\3C\00\C3\36\CA\36\CA\00\FC\00\FC\96\5B\00\C3\00\3E\00\C3\80\45\00\C3\3C\00\C3\00\CA\36\CA\36\FC\00\FC\00\5B\96\C3\00\3E\00\C3\00\45\80\C3\00", align 1

define hidden void @f359(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = icmp sle i1 %v.2, false
  %v.4 = ashr i1 %v.3, false
  %v.5 = zext i1 %v.4 to i8
  store i8 %v.5, ptr %out, align 1
  ret void
}
@rows359 = private constant [24 x i8] c"\01\01\01\01\01\01\00\01\01\01\01\01\01\01\01\01\01\01\00\01\01\01\01\01", align 1

define hidden void @f360(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = zext i1 %v.2 to i32
  %v.4 = getelementptr i8, ptr %in, i32 1
  %v.5 = load i8, ptr %v.4, align 1
  %v.6 = trunc i8 %v.5 to i1
  %v.7 = zext i1 %v.6 to i32
  %v.8 = sub i32 %v.3, %v.7
  %v.9 = lshr i32 %v.8, 0
  %v.10 = trunc i32 %v.9 to i1
  %v.11 = getelementptr i8, ptr %in, i32 2
  %v.12 = load i16, ptr %v.11, align 2
  %v.13 = select i1 %v.10, i16 4, i16 %v.12
  %v.14 = zext i16 %v.13 to i32
  store i32 %v.14, ptr %out, align 4
  ret void
}
@rows360 = private constant [96 x i8] c"\00\FF\00\80\04\00\00\00\00\00\69\C0\69\C0\00\00\00\FF\00\80\04\00\00\00\00\FF\00\80\04\00\00\00\FF\FF\05\00\05\00\00\00\FF\00\FF\FF\04\00\00\00\00\FF\80\00\00\00\00\04\00\00\C0\69\00\00\C0\69\00\FF\80\00\00\00\00\04\00\FF\80\00\00\00\00\04\FF\FF\00\05\00\00\00\05\FF\00\FF\FF\00\00\00\04", align 2

define hidden void @f361(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = call i1 @llvm.fshr.i1(i1 %v.2, i1 false, i1 %v.5)
  %v.7 = lshr i1 %v.6, false
  %v.8 = sext i1 %v.7 to i8
  store i8 %v.8, ptr %out, align 1
  ret void
}
@rows361 = private constant [36 x i8] c"\FF\00\00\FF\FF\00\00\FF\00\FF\FF\00\FF\00\00\00\00\00\FF\00\00\FF\FF\00\00\FF\00\FF\FF\00\FF\00\00\00\00\00", align 1

define hidden void @f362(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = mul i1 %v.2, %v.5
  %v.7 = getelementptr i8, ptr %in, i32 2
  %v.8 = load <2 x i64>, ptr %v.7, align 1
  %v.9 = getelementptr i8, ptr %in, i32 18
  %v.10 = load <2 x i64>, ptr %v.9, align 1
  %v.11 = select i1 %v.6, <2 x i64> %v.8, <2 x i64> %v.10
  store <2 x i64> %v.11, ptr %out, align 1
  ret void
}
@rows362 = private constant [400 x i8] c"\00\00\F3\FD\06\85\7C\36\A2\1E\00\00\00\00\00\01\00\00\01\00\40\00\00\00\00\00\00\00\00\00\00\00\00\80\01\00\40\00\00\00\00\00\00\00\00\00\00\00\00\80\FF\00\4D\08\EB\9E\1E\A0\F4\AB\10\B2\DC\CB\BB\0A\51\4A\21\77\4A\57\51\5A\83\48\8E\69\DF\C2\DF\AF\AA\C6\21\77\4A\57\51\5A\83\48\8E\69\DF\C2\DF\AF\AA\C6\00\FF\FF\FF\FD\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\00\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\01\00\00\00\00\00\00\00\00\00\1E\A2\36\7C\85\06\FD\F3\00\00\01\00\00\00\00\00\00\00\00\00\00\40\00\01\80\00\00\00\00\00\00\00\00\00\00\00\00\40\00\01\80\00\00\00\00\00\00\00\FF\00\AB\F4\A0\1E\9E\EB\08\4D\4A\51\0A\BB\CB\DC\B2\10\48\83\5A\51\57\4A\77\21\C6\AA\AF\DF\C2\DF\69\8E\48\83\5A\51\57\4A\77\21\C6\AA\AF\DF\C2\DF\69\8E\00\FF\FF\FF\FF\FF\FF\FD\FF\FF\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\7F\FF\FF\FF\FF\00\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\01", align 1

define hidden void @f363(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile double, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load double, ptr %v.2, align 8
  %v.4 = fsub double %v.1, %v.3
  store double %v.4, ptr %out, align 8
  ret void
}
@rows363 = private constant [288 x i8] c"\00\00\00\00\00\00\16\40\00\00\00\00\00\00\E8\3F\00\00\00\00\00\00\13\40\0C\4D\06\89\FB\7C\C3\41\1C\FA\72\2B\49\25\94\40\9E\27\5D\04\F9\7C\C3\41\00\00\00\00\00\00\E8\BF\FF\FF\FF\FF\FF\FF\EF\BF\FC\FF\FF\FF\FF\FF\CF\3F\00\00\00\00\00\00\00\40\00\00\00\00\00\00\08\C0\00\00\00\00\00\00\14\40\13\C8\4A\2A\FD\9F\67\40\FF\FF\FF\FF\FF\FF\EF\40\37\B5\D5\02\60\E8\EF\C0\E6\C2\01\09\66\0A\29\C0\5E\1D\0A\A7\AF\C9\CA\41\E0\B6\4C\AD\AF\C9\CA\C1\40\16\00\00\00\00\00\00\3F\E8\00\00\00\00\00\00\40\13\00\00\00\00\00\00\41\C3\7C\FB\89\06\4D\0C\40\94\25\49\2B\72\FA\1C\41\C3\7C\F9\04\5D\27\9E\BF\E8\00\00\00\00\00\00\BF\EF\FF\FF\FF\FF\FF\FF\3F\CF\FF\FF\FF\FF\FF\FC\40\00\00\00\00\00\00\00\C0\08\00\00\00\00\00\00\40\14\00\00\00\00\00\00\40\67\9F\FD\2A\4A\C8\13\40\EF\FF\FF\FF\FF\FF\FF\C0\EF\E8\60\02\D5\B5\37\C0\29\0A\66\09\01\C2\E6\41\CA\C9\AF\A7\0A\1D\5E\C1\CA\C9\AF\AD\4C\B6\E0", align 8

define hidden void @f364(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <2 x i16>, ptr %in, align 4
  %v.2 = mul nuw <2 x i16> %v.1, <i16 255, i16 18621>
  %v.3 = bitcast <2 x i16> %v.2 to i32
  %v.4 = and i32 %v.3, 1
  %v.5 = getelementptr i8, ptr %in, i32 4
  %v.6 = load i32, ptr %v.5, align 4
  %v.7 = call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %v.4, i32 %v.6)
  %v.8 = extractvalue { i32, i1 } %v.7, 0
  store i32 %v.8, ptr %out, align 4
  ret void
}
@rows364 = private constant [24 x i8] c"\01\00\01\00\FF\FF\FF\FF\FF\FF\FF\FF\00\01\00\01\FF\FF\FF\FF\FF\FF\FF\FF", align 4

define hidden void @f365(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <1 x i8>, ptr %in, align 1
  %v.2 = trunc <1 x i8> %v.1 to <1 x i1>
  %v.3 = select <1 x i1> %v.2, <1 x double> <double bitcast (i64 4642024802823672917 to double)>, <1 x double> <double 16777216.00>
  store <1 x double> %v.3, ptr %out, align 8
  ret void
}
@rows365 = private constant [108 x i8] c"\00\00\00\00\00\00\00\70\41\FF\55\94\DB\B2\F6\C8\6B\40\FF\55\94\DB\B2\F6\C8\6B\40\00\00\00\00\00\00\00\70\41\FF\55\94\DB\B2\F6\C8\6B\40\FF\55\94\DB\B2\F6\C8\6B\40\00\41\70\00\00\00\00\00\00\FF\40\6B\C8\F6\B2\DB\94\55\FF\40\6B\C8\F6\B2\DB\94\55\00\41\70\00\00\00\00\00\00\FF\40\6B\C8\F6\B2\DB\94\55\FF\40\6B\C8\F6\B2\DB\94\55", align 1

define hidden void @f366(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  store i32 %v.1, ptr %scratch, align 64
  %v.2 = getelementptr i8, ptr %scratch, i32 1
  %v.3 = load i16, ptr %v.2, align 1
  %v.4 = shl i16 %v.3, 6
  %v.5 = sext i16 %v.4 to i32
  store i32 %v.5, ptr %out, align 4
  ret void
}
@rows366 = private constant [96 x i8] c"\00\00\00\00\00\00\00\00\95\CB\46\B9\C0\B2\FF\FF\00\00\00\80\00\00\00\00\8A\86\B7\E7\80\E1\FF\FF\01\00\00\00\00\00\00\00\01\00\00\40\00\00\00\00\00\00\00\00\00\00\00\00\B9\46\CB\95\FF\FF\B2\C0\80\00\00\00\00\00\00\00\E7\B7\86\8A\FF\FF\E1\80\00\00\00\01\00\00\00\00\40\00\00\01\00\00\00\00", align 4

define hidden void @f367(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 1
  %v.4 = and <2 x i16> %v.1, %v.3
  store <2 x i16> %v.4, ptr %out, align 1
  ret void
}
@rows367 = private constant [96 x i8] c"\00\80\80\FF\06\00\29\BC\00\00\00\BC\5F\B9\62\DD\E4\EF\92\B7\44\A9\02\95\01\10\01\01\00\F0\F8\FF\00\10\00\01\FF\FF\FF\7F\10\00\3F\00\10\00\3F\00\80\00\FF\80\00\06\BC\29\00\00\BC\00\B9\5F\DD\62\EF\E4\B7\92\A9\44\95\02\10\01\01\01\F0\00\FF\F8\10\00\01\00\FF\FF\7F\FF\00\10\00\3F\00\10\00\3F", align 1

define hidden void @f368(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load volatile i32, ptr %v.2, align 4
  %v.4 = mul nuw i32 %v.1, %v.3
  store i32 %v.4, ptr %out, align 4
  ret void
}
@rows368 = private constant [120 x i8] c"\01\00\00\00\88\3A\EF\8E\88\3A\EF\8E\07\00\00\00\04\00\00\00\1C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\E0\FF\FF\00\E0\FF\FF\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\01\8E\EF\3A\88\8E\EF\3A\88\00\00\00\07\00\00\00\04\00\00\00\1C\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\FF\FF\E0\00\FF\FF\E0\00\00\00\00\00\00\00\00\01\00\00\00\00", align 4

define hidden void @f369(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i64>, ptr %in, align 16
  %v.2 = trunc <2 x i64> %v.1 to <2 x i60>
  %v.3 = call <2 x i60> @llvm.ctpop.v2i60(<2 x i60> %v.2)
  %v.4 = zext <2 x i60> %v.3 to <2 x i64>
  store <2 x i64> %v.4, ptr %out, align 16
  ret void
}
@rows369 = private constant [256 x i8] c"\00\00\00\80\00\00\00\00\0C\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\40\24\52\3F\77\09\83\0C\7D\68\B4\8C\2D\21\A5\01\19\00\00\00\00\00\00\00\1B\00\00\00\00\00\00\00\01\00\00\00\00\00\00\08\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\07\FF\FF\FF\FF\FF\FF\FF\07\3B\00\00\00\00\00\00\00\3B\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\0C\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\02\0C\83\09\77\3F\52\24\40\01\A5\21\2D\8C\B4\68\7D\00\00\00\00\00\00\00\19\00\00\00\00\00\00\00\1B\08\00\00\00\00\00\00\01\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\02\07\FF\FF\FF\FF\FF\FF\FF\07\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\3B\00\00\00\00\00\00\00\3B", align 16

define hidden void @f370(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load <1 x i16>, ptr %in, align 2
  %v.2 = trunc <1 x i16> %v.1 to <1 x i15>
  %v.3 = shl nuw <1 x i15> %v.2, <i15 10>
  %v.4 = getelementptr i8, ptr %in, i32 2
  %v.5 = load <1 x i16>, ptr %v.4, align 2
  %v.6 = trunc <1 x i16> %v.5 to <1 x i15>
  %v.7 = shufflevector <1 x i15> %v.3, <1 x i15> %v.6, <2 x i32> <i32 0, i32 0>
  %v.8 = sext <2 x i15> %v.7 to <2 x i16>
  store <2 x i16> %v.8, ptr %out, align 4
  ret void
}
@rows370 = private constant [32 x i8] c"\01\00\01\00\00\04\00\04\07\00\01\00\00\1C\00\1C\00\01\00\01\04\00\04\00\00\07\00\01\1C\00\1C\00", align 2

define hidden void @f371(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = ashr exact i1 %v.2, false
  %v.4 = zext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows371 = private constant [24 x i8] c"\01\01\00\00\01\01\00\00\00\00\01\01\01\01\00\00\01\01\00\00\00\00\01\01", align 1

define hidden void @f372(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 1
  %v.2 = trunc i32 %v.1 to i16
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load volatile i16, ptr %v.3, align 1
  %v.5 = or i16 %v.2, %v.4
  %v.6 = sext i16 %v.5 to i32
  %v.7 = sext i16 %v.2 to i32
  %v.8 = mul i32 %v.6, %v.7
  %v.9 = ashr i32 %v.8, 15
  %v.10 = call i32 @llvm.smax.i32(i32 %v.9, i32 0)
  %v.11 = call i32 @llvm.smin.i32(i32 %v.10, i32 65535)
  %v.12 = trunc i32 %v.11 to i16
  store i16 %v.12, ptr %out, align 1
  ret void
}
@rows372 = private constant [96 x i8] c"\00\00\00\00\FF\7F\00\00\7B\87\63\42\29\06\79\71\FF\FF\FF\7F\FA\FF\00\00\FF\FF\FF\7F\B5\8F\00\00\03\00\00\00\02\00\00\00\23\58\DF\9D\80\FF\00\00\00\00\00\00\7F\FF\00\00\42\63\87\7B\06\29\71\79\7F\FF\FF\FF\FF\FA\00\00\7F\FF\FF\FF\8F\B5\00\00\00\00\00\03\00\02\00\00\9D\DF\58\23\FF\80\00\00", align 1

define hidden void @f373(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i16, ptr %in, align 2
  %v.2 = bitcast i16 %v.1 to half
  store half %v.2, ptr %out, align 2
  ret void
}
@rows373 = private constant [40 x i8] c"\13\BD\13\BD\02\00\02\00\15\DC\15\DC\D4\3F\D4\3F\04\00\04\00\BD\13\BD\13\00\02\00\02\DC\15\DC\15\3F\D4\3F\D4\00\04\00\04", align 2

define hidden void @f374(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i32, ptr %in, align 4
  %v.2 = trunc i32 %v.1 to i24
  %v.3 = or i24 %v.2, -5518678
  %v.4 = getelementptr i8, ptr %in, i32 4
  %v.5 = load i32, ptr %v.4, align 4
  %v.6 = trunc i32 %v.5 to i31
  store volatile i31 %v.6, ptr %scratch, align 64
  %v.7 = load volatile i31, ptr %scratch, align 1
  %v.8 = zext i24 %v.3 to i32
  store i32 %v.8, ptr %out, align 4
  %v.9 = zext i31 %v.7 to i32
  %v.10 = getelementptr i8, ptr %out, i32 4
  store i32 %v.9, ptr %v.10, align 1
  ret void
}
@rows374 = private constant [192 x i8] c"\00\00\80\00\80\50\91\05\AA\CA\AB\00\80\50\91\05\C4\65\3B\00\6E\17\9E\69\EE\EF\BB\00\6E\17\9E\69\FF\FF\FF\00\01\00\00\00\FF\FF\FF\00\01\00\00\00\DB\8E\B8\00\00\00\00\00\FB\CE\BB\00\00\00\00\00\06\00\00\00\02\00\00\00\AE\CA\AB\00\02\00\00\00\00\00\00\00\00\00\00\40\AA\CA\AB\00\00\00\00\40\00\80\00\00\05\91\50\80\00\AB\CA\AA\05\91\50\80\00\3B\65\C4\69\9E\17\6E\00\BB\EF\EE\69\9E\17\6E\00\FF\FF\FF\00\00\00\01\00\FF\FF\FF\00\00\00\01\00\B8\8E\DB\00\00\00\00\00\BB\CE\FB\00\00\00\00\00\00\00\06\00\00\00\02\00\AB\CA\AE\00\00\00\02\00\00\00\00\40\00\00\00\00\AB\CA\AA\40\00\00\00", align 4

define hidden void @f375(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load float, ptr %in, align 1
  %v.2 = fpext float %v.1 to double
  store double %v.2, ptr %out, align 1
  ret void
}
@rows375 = private constant [144 x i8] c"\00\00\00\80\00\00\00\00\00\00\00\80\D2\E9\55\41\00\00\00\40\3A\BD\2A\40\00\00\B8\C0\00\00\00\00\00\00\17\C0\01\00\00\4F\00\00\00\20\00\00\E0\41\00\00\40\C0\00\00\00\00\00\00\08\C0\00\00\80\3E\00\00\00\00\00\00\D0\3F\80\00\00\00\80\00\00\00\00\00\00\00\41\55\E9\D2\40\2A\BD\3A\40\00\00\00\C0\B8\00\00\C0\17\00\00\00\00\00\00\4F\00\00\01\41\E0\00\00\20\00\00\00\C0\40\00\00\C0\08\00\00\00\00\00\00\3E\80\00\00\3F\D0\00\00\00\00\00\00", align 1

define hidden void @f376(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile <6 x i64>, ptr %in, align 64
  %v.2 = or <6 x i64> %v.1, <i64 6, i64 6, i64 6, i64 6, i64 6, i64 6>
  store <6 x i64> %v.2, ptr %out, align 64
  ret void
}
@rows376 = private constant [768 x i8] c"\00\00\00\40\00\00\00\00\00\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\00\00\00\00\00\00\00\80\01\00\00\10\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\06\00\00\40\00\00\00\00\06\00\FE\FF\FF\FF\FF\FF\FF\FF\FF\FF\F7\FF\FF\FF\06\00\00\00\00\00\00\80\07\00\00\10\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\0D\E8\71\28\DA\39\44\AE\69\C6\17\75\1F\79\DA\A4\19\1C\AB\CE\89\FF\84\E2\91\7B\02\CF\6E\5C\37\0E\A4\FD\0A\1E\FE\EE\CD\F7\50\BB\78\05\75\95\B7\D3\0F\E8\71\28\DA\39\44\AE\6F\C6\17\75\1F\79\DA\A4\1F\1C\AB\CE\89\FF\84\E2\97\7B\02\CF\6E\5C\37\0E\A6\FD\0A\1E\FE\EE\CD\F7\56\BB\78\05\75\95\B7\D3\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\31\75\D5\39\F4\88\E2\EC\0A\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\7F\78\8B\05\4E\1B\F6\8D\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\37\75\D5\39\F4\88\E2\EC\0E\00\00\00\00\00\00\00\06\00\00\00\00\00\00\80\7F\78\8B\05\4E\1B\F6\8D\06\00\00\00\00\00\00\00\06\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\40\00\00\00\FF\FF\FF\FF\FF\FE\00\00\FF\FF\FF\F7\FF\FF\FF\FF\80\00\00\00\00\00\00\00\00\00\00\00\10\00\00\01\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\40\00\00\06\FF\FF\FF\FF\FF\FE\00\06\FF\FF\FF\F7\FF\FF\FF\FF\80\00\00\00\00\00\00\06\00\00\00\00\10\00\00\07\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\AE\44\39\DA\28\71\E8\0D\A4\DA\79\1F\75\17\C6\69\E2\84\FF\89\CE\AB\1C\19\0E\37\5C\6E\CF\02\7B\91\F7\CD\EE\FE\1E\0A\FD\A4\D3\B7\95\75\05\78\BB\50\AE\44\39\DA\28\71\E8\0F\A4\DA\79\1F\75\17\C6\6F\E2\84\FF\89\CE\AB\1C\1F\0E\37\5C\6E\CF\02\7B\97\F7\CD\EE\FE\1E\0A\FD\A6\D3\B7\95\75\05\78\BB\56\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\EC\E2\88\F4\39\D5\75\31\00\00\00\00\00\00\00\0A\80\00\00\00\00\00\00\00\8D\F6\1B\4E\05\8B\78\7F\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\EC\E2\88\F4\39\D5\75\37\00\00\00\00\00\00\00\0E\80\00\00\00\00\00\00\06\8D\F6\1B\4E\05\8B\78\7F\00\00\00\00\00\00\00\06\80\00\00\00\00\00\00\06\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 64

define hidden void @f377(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 1
  %v.4 = load i8, ptr %v.3, align 1
  %v.5 = trunc i8 %v.4 to i1
  %v.6 = icmp sle i1 %v.2, %v.5
  %v.7 = zext i1 %v.6 to i8
  store i8 %v.7, ptr %out, align 1
  ret void
}
@rows377 = private constant [36 x i8] c"\01\00\01\00\00\01\01\00\01\00\00\01\01\01\01\01\01\01\01\00\01\00\00\01\01\00\01\00\00\01\01\01\01\01\01\01", align 1

define hidden void @f378(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i8>, ptr %in, align 2
  %v.2 = trunc <2 x i8> %v.1 to <2 x i1>
  %v.3 = getelementptr i8, ptr %in, i32 2
  %v.4 = load <2 x i8>, ptr %v.3, align 2
  %v.5 = trunc <2 x i8> %v.4 to <2 x i1>
  %v.6 = icmp sge <2 x i1> %v.2, %v.5
  %v.7 = sext <2 x i1> %v.6 to <2 x i8>
  store <2 x i8> %v.7, ptr %out, align 2
  ret void
}
@rows378 = private constant [48 x i8] c"\FF\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\FF\FF\FF\FF\00\00\FF\FF\FF\FF", align 2

define hidden void @f379(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i41
  %v.3 = or i41 %v.2, -1
  %v.4 = zext i41 %v.3 to i64
  store i64 %v.4, ptr %out, align 1
  ret void
}
@rows379 = private constant [192 x i8] c"\FE\FF\FF\FF\FF\01\00\00\FF\FF\FF\FF\FF\01\00\00\BA\50\8F\E8\9C\00\00\00\FF\FF\FF\FF\FF\01\00\00\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\01\00\00\FF\FF\FF\FF\FF\01\00\00\03\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\01\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\01\00\00\00\00\01\FF\FF\FF\FF\FE\00\00\01\FF\FF\FF\FF\FF\00\00\00\9C\E8\8F\50\BA\00\00\01\FF\FF\FF\FF\FF\00\00\00\FF\FF\FF\FF\FF\00\00\01\FF\FF\FF\FF\FF\00\00\01\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\03\00\00\01\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\01\FF\FF\FF\FF\FF", align 1

define hidden void @f380(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 4
  %v.2 = call <2 x i16> @llvm.uadd.sat.v2i16(<2 x i16> %v.1, <2 x i16> <i16 5, i16 5>)
  %v.3 = getelementptr i8, ptr %in, i32 4
  %v.4 = load <2 x i16>, ptr %v.3, align 4
  %v.5 = ashr <2 x i16> %v.2, %v.4
  %v.6 = bitcast <2 x i16> %v.5 to float
  store float %v.6, ptr %out, align 4
  ret void
}
@rows380 = private constant [128 x i8] c"\01\00\B6\61\08\00\09\00\00\00\30\00\30\00\00\00\00\80\00\00\07\00\04\00\00\FF\00\00\00\00\00\FF\02\00\00\00\06\00\09\00\00\00\00\00\00\00\00\00\8E\00\01\00\0C\00\05\00\00\00\00\00\00\00\00\00\00\01\61\B6\00\08\00\09\00\30\00\00\00\00\00\30\80\00\00\00\00\07\00\04\00\00\FF\00\FF\00\00\00\00\02\00\00\00\06\00\09\00\00\00\00\00\00\00\00\00\8E\00\01\00\0C\00\05\00\00\00\00\00\00\00\00", align 4

define hidden void @f381(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile half, ptr %in, align 2
  %v.2 = bitcast half %v.1 to i16
  %v.3 = freeze i16 %v.2
  store i16 %v.3, ptr %out, align 2
  ret void
}
@rows381 = private constant [48 x i8] c"\65\3A\65\3A\64\C8\64\C8\00\BC\00\BC\65\DB\65\DB\00\B8\00\B8\A5\5A\A5\5A\3A\65\3A\65\C8\64\C8\64\BC\00\BC\00\DB\65\DB\65\B8\00\B8\00\5A\A5\5A\A5", align 2

define hidden void @f382(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load volatile i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = icmp eq i1 %v.2, %v.2
  %v.4 = zext i1 %v.3 to i8
  store i8 %v.4, ptr %out, align 1
  ret void
}
@rows382 = private constant [24 x i8] c"\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01", align 1

define hidden void @f383(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = trunc i64 %v.1 to i35
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load i64, ptr %v.3, align 8
  %v.5 = trunc i64 %v.4 to i35
  %v.6 = getelementptr i8, ptr %in, i32 16
  %v.7 = load i64, ptr %v.6, align 8
  %v.8 = trunc i64 %v.7 to i35
  %v.9 = select i1 false, i35 %v.5, i35 %v.8
  %v.10 = call i35 @llvm.sadd.sat.i35(i35 %v.2, i35 %v.9)
  %v.11 = zext i35 %v.10 to i64
  store i64 %v.11, ptr %out, align 8
  ret void
}
@rows383 = private constant [384 x i8] c"\01\00\00\80\00\00\00\00\00\00\FF\FF\07\00\00\00\FF\FF\FF\FF\07\00\00\00\00\00\00\80\00\00\00\00\05\68\B2\FF\03\00\00\00\0B\8F\83\AA\02\00\00\00\15\C4\A0\ED\00\00\00\00\FF\FF\FF\FF\03\00\00\00\AF\DA\D3\19\01\00\00\00\FE\FF\FF\FF\07\00\00\00\00\00\00\00\04\00\00\00\AF\DA\D3\19\05\00\00\00\00\08\00\00\00\00\00\00\FF\FF\FF\FF\03\00\00\00\03\00\00\00\00\00\00\00\03\08\00\00\00\00\00\00\02\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\07\00\00\00\00\00\00\00\F8\FF\FF\FF\07\00\00\00\75\6B\E3\F2\06\00\00\00\00\00\00\00\00\00\00\00\F8\FF\FF\FF\07\00\00\00\00\00\00\00\80\00\00\01\00\00\00\07\FF\FF\00\00\00\00\00\07\FF\FF\FF\FF\00\00\00\00\80\00\00\00\00\00\00\03\FF\B2\68\05\00\00\00\02\AA\83\8F\0B\00\00\00\00\ED\A0\C4\15\00\00\00\03\FF\FF\FF\FF\00\00\00\01\19\D3\DA\AF\00\00\00\07\FF\FF\FF\FE\00\00\00\04\00\00\00\00\00\00\00\05\19\D3\DA\AF\00\00\00\00\00\00\08\00\00\00\00\03\FF\FF\FF\FF\00\00\00\00\00\00\00\03\00\00\00\00\00\00\08\03\00\00\00\00\00\00\00\02\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\05\00\00\00\00\00\00\00\07\00\00\00\07\FF\FF\FF\F8\00\00\00\06\F2\E3\6B\75\00\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\F8", align 8

define hidden void @f384(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i16>, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %in, i32 4
  %v.3 = load <2 x i16>, ptr %v.2, align 1
  %v.4 = shufflevector <2 x i16> %v.1, <2 x i16> %v.3, <2 x i32> <i32 0, i32 2>
  %v.5 = bitcast <2 x i16> %v.4 to i32
  %v.6 = getelementptr i8, ptr %in, i32 8
  %v.7 = load volatile i32, ptr %v.6, align 1
  %v.8 = call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %v.7, i32 %v.5)
  %v.9 = extractvalue { i32, i1 } %v.8, 0
  store i32 %v.5, ptr %out, align 1
  %v.10 = getelementptr i8, ptr %out, i32 4
  store i32 %v.9, ptr %v.10, align 1
  ret void
}
@rows384 = private constant [224 x i8] c"\F4\FF\00\80\00\80\FF\7F\FF\FF\FF\7F\F4\FF\00\80\F3\FF\00\00\00\80\F4\FF\FF\7F\F4\7F\39\78\CA\96\90\66\C1\3E\23\D9\E8\90\39\78\90\66\5C\51\79\F7\90\66\39\78\B3\3F\22\09\FA\FF\09\00\DF\A5\04\00\00\00\00\80\FA\FF\DF\A5\FA\FF\DF\25\DF\A5\FA\FF\DF\A5\FA\7F\00\80\7F\00\00\00\96\C6\28\84\26\D2\00\80\00\00\28\04\27\D2\00\00\00\80\28\84\26\52\FF\F4\80\00\80\00\7F\FF\7F\FF\FF\FF\80\00\FF\F4\00\00\FF\F3\FF\F4\80\00\7F\F4\7F\FF\78\39\96\CA\66\90\3E\C1\90\E8\D9\23\66\90\78\39\F7\79\51\5C\78\39\66\90\09\22\3F\B3\FF\FA\00\09\A5\DF\00\04\80\00\00\00\A5\DF\FF\FA\25\DF\FF\FA\FF\FA\A5\DF\7F\FA\A5\DF\80\00\00\7F\00\00\C6\96\D2\26\84\28\00\00\80\00\D2\27\04\28\80\00\00\00\52\26\84\28", align 1

define hidden void @f385(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = trunc i8 %v.1 to i1
  %v.3 = getelementptr i8, ptr %in, i32 8
  %v.4 = load double, ptr %v.3, align 8
  %v.5 = select i1 %v.2, double %v.4, double bitcast (i64 4607182418800017407 to double)
  store double %v.5, ptr %out, align 8
  ret void
}
@rows385 = private constant [288 x i8] c"\01\00\00\00\00\00\00\00\00\00\00\00\00\00\0E\40\00\00\00\00\00\00\0E\40\01\00\00\00\00\00\00\00\6E\A9\7E\93\B6\07\55\C1\6E\A9\7E\93\B6\07\55\C1\01\00\00\00\00\00\00\00\26\D4\28\9A\BD\5E\3A\C0\26\D4\28\9A\BD\5E\3A\C0\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\04\40\00\00\00\00\00\00\04\40\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\01\00\00\00\00\00\00\00\40\0E\00\00\00\00\00\00\40\0E\00\00\00\00\00\00\01\00\00\00\00\00\00\00\C1\55\07\B6\93\7E\A9\6E\C1\55\07\B6\93\7E\A9\6E\01\00\00\00\00\00\00\00\C0\3A\5E\BD\9A\28\D4\26\C0\3A\5E\BD\9A\28\D4\26\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\40\04\00\00\00\00\00\00\40\04\00\00\00\00\00\00\01\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00\80\00\00\00\00\00\00\00", align 8

define hidden void @f386(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 8
  %v.2 = call i64 @llvm.abs.i64(i64 %v.1, i1 false)
  store i64 %v.2, ptr %out, align 8
  ret void
}
@rows386 = private constant [192 x i8] c"\F8\FF\FF\FF\FF\FF\FF\FF\08\00\00\00\00\00\00\00\1D\4D\E5\0B\37\4E\2F\4B\1D\4D\E5\0B\37\4E\2F\4B\12\11\10\DD\85\FB\62\CF\EE\EE\EF\22\7A\04\9D\30\00\00\F8\FF\FF\FF\FF\FF\00\00\08\00\00\00\00\00\03\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\AE\B0\4B\00\D0\BA\6C\87\52\4F\B4\FF\2F\45\93\78\FF\FF\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\08\4B\2F\4E\37\0B\E5\4D\1D\4B\2F\4E\37\0B\E5\4D\1D\CF\62\FB\85\DD\10\11\12\30\9D\04\7A\22\EF\EE\EE\FF\FF\FF\FF\FF\F8\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\03\00\00\00\00\00\00\00\03\87\6C\BA\D0\00\4B\B0\AE\78\93\45\2F\FF\B4\4F\52", align 8

define hidden void @f387(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x double>, ptr %in, align 16
  %v.2 = getelementptr i8, ptr %in, i32 16
  %v.3 = load i8, ptr %v.2, align 1
  %v.4 = insertelement <2 x double> %v.1, double -2.00, i8 %v.3
  store <2 x double> %v.4, ptr %out, align 16
  ret void
}
@rows387 = private constant [384 x i8] c"\00\00\00\00\00\00\FC\BF\AE\5C\D7\24\90\04\56\40\01\00\00\00\00\00\00\FC\BF\00\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\C5\25\13\B3\28\45\C4\DF\AC\48\DE\01\A8\01\40\00\00\00\00\00\00\00\00\C0\DF\AC\48\DE\01\A8\01\40\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\CF\5E\C2\11\EA\F1\F0\3F\01\00\00\00\00\00\70\C0\00\00\00\00\00\00\00\00\C0\01\00\00\00\00\00\70\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\40\43\FF\FF\FF\FF\FF\FF\DF\41\00\00\00\00\00\00\00\00\C0\FF\FF\FF\FF\FF\FF\DF\41\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\BF\FC\00\00\00\00\00\00\40\56\04\90\24\D7\5C\AE\01\BF\FC\00\00\00\00\00\00\C0\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\C4\45\28\B3\13\25\C5\3F\40\01\A8\01\DE\48\AC\DF\00\C0\00\00\00\00\00\00\00\40\01\A8\01\DE\48\AC\DF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\3F\F0\F1\EA\11\C2\5E\CF\C0\70\00\00\00\00\00\01\00\C0\00\00\00\00\00\00\00\C0\70\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\43\40\00\00\00\00\00\01\41\DF\FF\FF\FF\FF\FF\FF\00\C0\00\00\00\00\00\00\00\41\DF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00", align 16

define hidden void @f388(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <2 x i32>, ptr %in, align 8
  %v.2 = getelementptr i8, ptr %in, i32 8
  %v.3 = load <2 x i32>, ptr %v.2, align 8
  %v.4 = lshr <2 x i32> %v.1, %v.3
  store <2 x i32> %v.4, ptr %out, align 8
  ret void
}
@rows388 = private constant [192 x i8] c"\FF\FF\FF\FF\01\00\00\80\07\00\00\00\1F\00\00\00\FF\FF\FF\01\01\00\00\00\30\54\21\0A\D0\1B\7A\19\14\00\00\00\1C\00\00\00\A2\00\00\00\01\00\00\00\00\00\00\08\FE\FF\FF\FF\00\00\00\00\0B\00\00\00\00\00\00\08\FF\FF\1F\00\08\C5\E4\7D\B9\72\08\B1\15\00\00\00\1A\00\00\00\EF\03\00\00\2C\00\00\00\FF\FF\FF\FF\80\00\00\01\00\00\00\07\00\00\00\1F\01\FF\FF\FF\00\00\00\01\0A\21\54\30\19\7A\1B\D0\00\00\00\14\00\00\00\1C\00\00\00\A2\00\00\00\01\08\00\00\00\FF\FF\FF\FE\00\00\00\00\00\00\00\0B\08\00\00\00\00\1F\FF\FF\7D\E4\C5\08\B1\08\72\B9\00\00\00\15\00\00\00\1A\00\00\03\EF\00\00\00\2C", align 8

define hidden void @f389(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = add i64 %v.1, 9223372036854775807
  store i64 %v.2, ptr %out, align 1
  ret void
}
@rows389 = private constant [192 x i8] c"\7F\00\00\00\00\00\00\00\7E\00\00\00\00\00\00\80\D3\B6\87\C7\53\29\58\85\D2\B6\87\C7\53\29\58\05\0C\00\00\00\00\00\00\00\0B\00\00\00\00\00\00\80\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\FF\FF\7F\00\00\00\00\00\00\00\F0\FF\FF\FF\FF\FF\FF\FF\6F\00\00\00\00\00\00\00\7F\80\00\00\00\00\00\00\7E\85\58\29\53\C7\87\B6\D3\05\58\29\53\C7\87\B6\D2\00\00\00\00\00\00\00\0C\80\00\00\00\00\00\00\0B\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\00\00\00\00\00\00\00\00\7F\FF\FF\FF\FF\FF\FF\FF\F0\00\00\00\00\00\00\00\6F\FF\FF\FF\FF\FF\FF\FF", align 1

define hidden void @f390(ptr %in, ptr %out, ptr %unused) noinline nounwind optsize {
entry:
  %v.1 = load i64, ptr %in, align 1
  %v.2 = trunc i64 %v.1 to i44
  %v.3 = call i44 @llvm.abs.i44(i44 %v.2, i1 true)
  %v.4 = shl i44 %v.3, 43
  %v.5 = zext i44 %v.4 to i64
  store i64 %v.5, ptr %out, align 1
  ret void
}
@rows390 = private constant [192 x i8] c"\FC\FF\FF\FF\FF\0F\00\00\00\00\00\00\00\00\00\00\62\F7\FB\01\28\0C\00\00\00\00\00\00\00\00\00\00\01\00\00\00\00\00\00\00\00\00\00\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\92\95\15\5C\67\05\00\00\00\00\00\00\00\00\00\00\FF\FF\FF\FF\FF\07\00\00\00\00\00\00\00\08\00\00\00\00\0F\FF\FF\FF\FF\FC\00\00\00\00\00\00\00\00\00\00\0C\28\01\FB\F7\62\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\01\00\00\08\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\00\05\67\5C\15\95\92\00\00\00\00\00\00\00\00\00\00\07\FF\FF\FF\FF\FF\00\00\08\00\00\00\00\00", align 1

declare <1 x double> @llvm.minnum.v1f64(<1 x double>, <1 x double>)
declare <1 x i1> @llvm.fshl.v1i1(<1 x i1>, <1 x i1>, <1 x i1>)
declare <1 x i2> @llvm.uadd.sat.v1i2(<1 x i2>, <1 x i2>)
declare <1 x i32> @llvm.cttz.v1i32(<1 x i32>, i1)
declare <1 x i64> @llvm.abs.v1i64(<1 x i64>, i1)
declare <1 x i8> @llvm.ssub.sat.v1i8(<1 x i8>, <1 x i8>)
declare <2 x float> @llvm.masked.load.v2f32.p0(ptr, i32, <2 x i1>, <2 x float>)
declare <2 x float> @llvm.maximum.v2f32(<2 x float>, <2 x float>)
declare <2 x i16> @llvm.uadd.sat.v2i16(<2 x i16>, <2 x i16>)
declare <2 x i60> @llvm.ctpop.v2i60(<2 x i60>)
declare <2 x i64> @llvm.ssub.sat.v2i64(<2 x i64>, <2 x i64>)
declare <2 x i8> @llvm.sadd.sat.v2i8(<2 x i8>, <2 x i8>)
declare <4 x i1> @llvm.get.active.lane.mask.v4i1.i64(i64, i64)
declare <4 x i8> @llvm.fshl.v4i8(<4 x i8>, <4 x i8>, <4 x i8>)
declare double @llvm.rint.f64(double)
declare double @llvm.vector.reduce.fadd.v8f64(double, <8 x double>)
declare double @llvm.vector.reduce.fmul.v8f64(double, <8 x double>)
declare float @llvm.copysign.f32(float, float)
declare float @llvm.trunc.f32(float)
declare float @llvm.vector.reduce.fmaximum.v1f32(<1 x float>)
declare float @llvm.vector.reduce.fminimum.v2f32(<2 x float>)
declare half @llvm.copysign.f16(half, half)
declare half @llvm.fabs.f16(half)
declare half @llvm.maximum.f16(half, half)
declare half @llvm.minimum.f16(half, half)
declare i1 @llvm.cttz.i1(i1, i1)
declare i1 @llvm.fshr.i1(i1, i1, i1)
declare i1 @llvm.smax.i1(i1, i1)
declare i1 @llvm.ssub.sat.i1(i1, i1)
declare i1 @llvm.vector.reduce.add.v1i1(<1 x i1>)
declare i1 @llvm.vector.reduce.umax.v4i1(<4 x i1>)
declare i13 @llvm.vector.reduce.umax.v2i13(<2 x i13>)
declare i14 @llvm.ctpop.i14(i14)
declare i16 @llvm.abs.i16(i16, i1)
declare i16 @llvm.cttz.i16(i16, i1)
declare i16 @llvm.sadd.sat.i16(i16, i16)
declare i16 @llvm.smax.i16(i16, i16)
declare i16 @llvm.smul.fix.sat.i16(i16, i16, i32)
declare i16 @llvm.ssub.sat.i16(i16, i16)
declare i16 @llvm.ucmp.i16.i16(i16, i16)
declare i16 @llvm.umin.i16(i16, i16)
declare i16 @llvm.umul.fix.i16(i16, i16, i32)
declare i16 @llvm.vector.reduce.and.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.mul.v2i16(<2 x i16>)
declare i16 @llvm.vector.reduce.or.v2i16(<2 x i16>)
declare i17 @llvm.cttz.i17(i17, i1)
declare i2 @llvm.ctlz.i2(i2, i1)
declare i22 @llvm.abs.i22(i22, i1)
declare i24 @llvm.fshl.i24(i24, i24, i24)
declare i24 @llvm.ssub.sat.i24(i24, i24)
declare i26 @llvm.fshl.i26(i26, i26, i26)
declare i28 @llvm.fshr.i28(i28, i28, i28)
declare i30 @llvm.umin.i30(i30, i30)
declare i32 @llvm.bswap.i32(i32)
declare i32 @llvm.cttz.i32(i32, i1)
declare i32 @llvm.scmp.i32.i16(i16, i16)
declare i32 @llvm.smax.i32(i32, i32)
declare i32 @llvm.smin.i32(i32, i32)
declare i32 @llvm.sshl.sat.i32(i32, i32)
declare i32 @llvm.ssub.sat.i32(i32, i32)
declare i32 @llvm.uadd.sat.i32(i32, i32)
declare i32 @llvm.ushl.sat.i32(i32, i32)
declare i32 @llvm.usub.sat.i32(i32, i32)
declare i32 @llvm.vector.reduce.and.v1i32(<1 x i32>)
declare i32 @llvm.vector.reduce.mul.v1i32(<1 x i32>)
declare i32 @llvm.vector.reduce.umax.v3i32(<3 x i32>)
declare i32 @llvm.vector.reduce.xor.v2i32(<2 x i32>)
declare i33 @llvm.abs.i33(i33, i1)
declare i35 @llvm.sadd.sat.i35(i35, i35)
declare i40 @llvm.vector.reduce.smin.v2i40(<2 x i40>)
declare i44 @llvm.abs.i44(i44, i1)
declare i47 @llvm.ctlz.i47(i47, i1)
declare i52 @llvm.fshr.i52(i52, i52, i52)
declare i58 @llvm.fptoui.sat.i58.f16(half)
declare i58 @llvm.fshr.i58(i58, i58, i58)
declare i62 @llvm.ssub.sat.i62(i62, i62)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.bswap.i64(i64)
declare i64 @llvm.ctpop.i64(i64)
declare i64 @llvm.fptoui.sat.i64.f16(half)
declare i64 @llvm.fshr.i64(i64, i64, i64)
declare i64 @llvm.sadd.sat.i64(i64, i64)
declare i64 @llvm.scmp.i64.i64(i64, i64)
declare i64 @llvm.smax.i64(i64, i64)
declare i64 @llvm.uadd.sat.i64(i64, i64)
declare i64 @llvm.ucmp.i64.i56(i56, i56)
declare i64 @llvm.umax.i64(i64, i64)
declare i64 @llvm.umin.i64(i64, i64)
declare i64 @llvm.vector.reduce.mul.v2i64(<2 x i64>)
declare i64 @llvm.vector.reduce.mul.v8i64(<8 x i64>)
declare i64 @llvm.vector.reduce.smin.v1i64(<1 x i64>)
declare i64 @llvm.vector.reduce.xor.v2i64(<2 x i64>)
declare i7 @llvm.abs.i7(i7, i1)
declare i7 @llvm.sadd.sat.i7(i7, i7)
declare i7 @llvm.umul.fix.i7(i7, i7, i32)
declare i8 @llvm.cttz.i8(i8, i1)
declare i8 @llvm.ssub.sat.i8(i8, i8)
declare i8 @llvm.uadd.sat.i8(i8, i8)
declare i8 @llvm.umax.i8(i8, i8)
declare i8 @llvm.umin.i8(i8, i8)
declare i8 @llvm.umul.fix.sat.i8(i8, i8, i32)
declare i8 @llvm.usub.sat.i8(i8, i8)
declare i8 @llvm.vector.reduce.add.v2i8(<2 x i8>)
declare i8 @llvm.vector.reduce.mul.v2i8(<2 x i8>)
declare i8 @llvm.vector.reduce.smax.v1i8(<1 x i8>)
declare i8 @llvm.vector.reduce.smin.v1i8(<1 x i8>)
declare i8 @llvm.vector.reduce.smin.v2i8(<2 x i8>)
declare i8 @llvm.vector.reduce.xor.v5i8(<5 x i8>)
declare i9 @llvm.vector.reduce.smax.v1i9(<1 x i9>)
declare { <1 x i16>, <1 x i1> } @llvm.smul.with.overflow.v1i16(<1 x i16>, <1 x i16>)
declare { <1 x i28>, <1 x i1> } @llvm.ssub.with.overflow.v1i28(<1 x i28>, <1 x i28>)
declare { <2 x i16>, <2 x i1> } @llvm.sadd.with.overflow.v2i16(<2 x i16>, <2 x i16>)
declare { <4 x i16>, <4 x i1> } @llvm.umul.with.overflow.v4i16(<4 x i16>, <4 x i16>)
declare { i15, i1 } @llvm.ssub.with.overflow.i15(i15, i15)
declare { i16, i1 } @llvm.uadd.with.overflow.i16(i16, i16)
declare { i16, i1 } @llvm.umul.with.overflow.i16(i16, i16)
declare { i16, i1 } @llvm.usub.with.overflow.i16(i16, i16)
declare { i24, i1 } @llvm.sadd.with.overflow.i24(i24, i24)
declare { i24, i1 } @llvm.usub.with.overflow.i24(i24, i24)
declare { i31, i1 } @llvm.usub.with.overflow.i31(i31, i31)
declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32)
declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32)
declare { i36, i1 } @llvm.sadd.with.overflow.i36(i36, i36)
declare { i6, i1 } @llvm.usub.with.overflow.i6(i6, i6)
declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64)
declare { i7, i1 } @llvm.smul.with.overflow.i7(i7, i7)
declare { i8, i1 } @llvm.sadd.with.overflow.i8(i8, i8)
declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8)
%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 391
@tests = constant [391 x %test] [
  %test { ptr @f0, ptr @rows0, i32 4, i32 24, i32 4, i32 16, i32 16, i32 96 },
  %test { ptr @f1, ptr @rows1, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f2, ptr @rows2, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f3, ptr @rows3, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f4, ptr @rows4, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f5, ptr @rows5, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f6, ptr @rows6, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f7, ptr @rows7, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f8, ptr @rows8, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f9, ptr @rows9, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f10, ptr @rows10, i32 2, i32 72, i32 8, i32 64, i32 64, i32 144 },
  %test { ptr @f11, ptr @rows11, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f12, ptr @rows12, i32 4, i32 8, i32 1, i32 7, i32 7, i32 32 },
  %test { ptr @f13, ptr @rows13, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f14, ptr @rows14, i32 3, i32 24, i32 8, i32 16, i32 16, i32 72 },
  %test { ptr @f15, ptr @rows15, i32 6, i32 8, i32 8, i32 0, i32 0, i32 48 },
  %test { ptr @f16, ptr @rows16, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f17, ptr @rows17, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f18, ptr @rows18, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f19, ptr @rows19, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f20, ptr @rows20, i32 6, i32 48, i32 16, i32 32, i32 32, i32 288 },
  %test { ptr @f21, ptr @rows21, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f22, ptr @rows22, i32 3, i32 14, i32 2, i32 12, i32 12, i32 42 },
  %test { ptr @f23, ptr @rows23, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f24, ptr @rows24, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f25, ptr @rows25, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f26, ptr @rows26, i32 3, i32 16, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f27, ptr @rows27, i32 6, i32 8, i32 2, i32 4, i32 4, i32 48 },
  %test { ptr @f28, ptr @rows28, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f29, ptr @rows29, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f30, ptr @rows30, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f31, ptr @rows31, i32 3, i32 96, i32 32, i32 40, i32 40, i32 288 },
  %test { ptr @f32, ptr @rows32, i32 3, i32 36, i32 32, i32 4, i32 4, i32 108 },
  %test { ptr @f33, ptr @rows33, i32 6, i32 3, i32 2, i32 1, i32 1, i32 18 },
  %test { ptr @f34, ptr @rows34, i32 5, i32 3, i32 1, i32 2, i32 2, i32 15 },
  %test { ptr @f35, ptr @rows35, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f36, ptr @rows36, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f37, ptr @rows37, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f38, ptr @rows38, i32 6, i32 10, i32 8, i32 2, i32 2, i32 60 },
  %test { ptr @f39, ptr @rows39, i32 4, i32 24, i32 8, i32 8, i32 16, i32 96 },
  %test { ptr @f40, ptr @rows40, i32 4, i32 16, i32 16, i32 0, i32 0, i32 64 },
  %test { ptr @f41, ptr @rows41, i32 4, i32 16, i32 4, i32 8, i32 8, i32 64 },
  %test { ptr @f42, ptr @rows42, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f43, ptr @rows43, i32 3, i32 6, i32 1, i32 5, i32 5, i32 18 },
  %test { ptr @f44, ptr @rows44, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f45, ptr @rows45, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f46, ptr @rows46, i32 6, i32 24, i32 8, i32 10, i32 10, i32 144 },
  %test { ptr @f47, ptr @rows47, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f48, ptr @rows48, i32 3, i32 4, i32 2, i32 2, i32 2, i32 12 },
  %test { ptr @f49, ptr @rows49, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f50, ptr @rows50, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f51, ptr @rows51, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f52, ptr @rows52, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f53, ptr @rows53, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f54, ptr @rows54, i32 2, i32 8, i32 2, i32 6, i32 6, i32 16 },
  %test { ptr @f55, ptr @rows55, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f56, ptr @rows56, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f57, ptr @rows57, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f58, ptr @rows58, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f59, ptr @rows59, i32 6, i32 13, i32 4, i32 9, i32 9, i32 78 },
  %test { ptr @f60, ptr @rows60, i32 2, i32 16, i32 16, i32 0, i32 0, i32 32 },
  %test { ptr @f61, ptr @rows61, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f62, ptr @rows62, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f63, ptr @rows63, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f64, ptr @rows64, i32 2, i32 16, i32 8, i32 8, i32 8, i32 32 },
  %test { ptr @f65, ptr @rows65, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f66, ptr @rows66, i32 4, i32 4, i32 1, i32 2, i32 2, i32 16 },
  %test { ptr @f67, ptr @rows67, i32 4, i32 4, i32 1, i32 3, i32 3, i32 16 },
  %test { ptr @f68, ptr @rows68, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f69, ptr @rows69, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f70, ptr @rows70, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f71, ptr @rows71, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f72, ptr @rows72, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f73, ptr @rows73, i32 4, i32 17, i32 4, i32 9, i32 13, i32 68 },
  %test { ptr @f74, ptr @rows74, i32 6, i32 8, i32 2, i32 4, i32 4, i32 48 },
  %test { ptr @f75, ptr @rows75, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f76, ptr @rows76, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f77, ptr @rows77, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f78, ptr @rows78, i32 3, i32 48, i32 32, i32 16, i32 16, i32 144 },
  %test { ptr @f79, ptr @rows79, i32 6, i32 6, i32 1, i32 5, i32 5, i32 36 },
  %test { ptr @f80, ptr @rows80, i32 4, i32 24, i32 8, i32 8, i32 16, i32 96 },
  %test { ptr @f81, ptr @rows81, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f82, ptr @rows82, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f83, ptr @rows83, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f84, ptr @rows84, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f85, ptr @rows85, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f86, ptr @rows86, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f87, ptr @rows87, i32 6, i32 25, i32 1, i32 24, i32 24, i32 150 },
  %test { ptr @f88, ptr @rows88, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f89, ptr @rows89, i32 4, i32 8, i32 2, i32 6, i32 6, i32 32 },
  %test { ptr @f90, ptr @rows90, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f91, ptr @rows91, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f92, ptr @rows92, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f93, ptr @rows93, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f94, ptr @rows94, i32 4, i32 20, i32 8, i32 12, i32 12, i32 80 },
  %test { ptr @f95, ptr @rows95, i32 6, i32 8, i32 1, i32 4, i32 4, i32 48 },
  %test { ptr @f96, ptr @rows96, i32 6, i32 6, i32 1, i32 4, i32 4, i32 36 },
  %test { ptr @f97, ptr @rows97, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f98, ptr @rows98, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f99, ptr @rows99, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f100, ptr @rows100, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f101, ptr @rows101, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f102, ptr @rows102, i32 5, i32 16, i32 8, i32 8, i32 8, i32 80 },
  %test { ptr @f103, ptr @rows103, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f104, ptr @rows104, i32 4, i32 32, i32 8, i32 16, i32 16, i32 128 },
  %test { ptr @f105, ptr @rows105, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f106, ptr @rows106, i32 4, i32 96, i32 32, i32 64, i32 64, i32 384 },
  %test { ptr @f107, ptr @rows107, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f108, ptr @rows108, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f109, ptr @rows109, i32 6, i32 24, i32 1, i32 16, i32 16, i32 144 },
  %test { ptr @f110, ptr @rows110, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f111, ptr @rows111, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f112, ptr @rows112, i32 6, i32 7, i32 3, i32 4, i32 4, i32 42 },
  %test { ptr @f113, ptr @rows113, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f114, ptr @rows114, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f115, ptr @rows115, i32 4, i32 44, i32 16, i32 28, i32 28, i32 176 },
  %test { ptr @f116, ptr @rows116, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f117, ptr @rows117, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f118, ptr @rows118, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f119, ptr @rows119, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f120, ptr @rows120, i32 4, i32 20, i32 16, i32 4, i32 4, i32 80 },
  %test { ptr @f121, ptr @rows121, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f122, ptr @rows122, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f123, ptr @rows123, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f124, ptr @rows124, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f125, ptr @rows125, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f126, ptr @rows126, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f127, ptr @rows127, i32 6, i32 4, i32 4, i32 0, i32 0, i32 24 },
  %test { ptr @f128, ptr @rows128, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f129, ptr @rows129, i32 3, i32 13, i32 4, i32 5, i32 9, i32 39 },
  %test { ptr @f130, ptr @rows130, i32 5, i32 32, i32 8, i32 24, i32 24, i32 160 },
  %test { ptr @f131, ptr @rows131, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f132, ptr @rows132, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f133, ptr @rows133, i32 4, i32 24, i32 8, i32 8, i32 16, i32 96 },
  %test { ptr @f134, ptr @rows134, i32 4, i32 24, i32 8, i32 8, i32 16, i32 96 },
  %test { ptr @f135, ptr @rows135, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f136, ptr @rows136, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f137, ptr @rows137, i32 3, i32 12, i32 4, i32 8, i32 8, i32 36 },
  %test { ptr @f138, ptr @rows138, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f139, ptr @rows139, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f140, ptr @rows140, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f141, ptr @rows141, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f142, ptr @rows142, i32 6, i32 17, i32 1, i32 16, i32 16, i32 102 },
  %test { ptr @f143, ptr @rows143, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f144, ptr @rows144, i32 3, i32 7, i32 1, i32 6, i32 6, i32 21 },
  %test { ptr @f145, ptr @rows145, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f146, ptr @rows146, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f147, ptr @rows147, i32 6, i32 12, i32 1, i32 8, i32 8, i32 72 },
  %test { ptr @f148, ptr @rows148, i32 6, i32 12, i32 1, i32 9, i32 9, i32 72 },
  %test { ptr @f149, ptr @rows149, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f150, ptr @rows150, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f151, ptr @rows151, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f152, ptr @rows152, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f153, ptr @rows153, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f154, ptr @rows154, i32 6, i32 10, i32 8, i32 2, i32 2, i32 60 },
  %test { ptr @f155, ptr @rows155, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f156, ptr @rows156, i32 6, i32 32, i32 10, i32 16, i32 16, i32 192 },
  %test { ptr @f157, ptr @rows157, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f158, ptr @rows158, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f159, ptr @rows159, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f160, ptr @rows160, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f161, ptr @rows161, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f162, ptr @rows162, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f163, ptr @rows163, i32 6, i32 16, i32 4, i32 8, i32 8, i32 96 },
  %test { ptr @f164, ptr @rows164, i32 4, i32 51, i32 24, i32 27, i32 27, i32 204 },
  %test { ptr @f165, ptr @rows165, i32 4, i32 3, i32 1, i32 2, i32 2, i32 12 },
  %test { ptr @f166, ptr @rows166, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f167, ptr @rows167, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f168, ptr @rows168, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f169, ptr @rows169, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f170, ptr @rows170, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f171, ptr @rows171, i32 3, i32 56, i32 48, i32 6, i32 6, i32 168 },
  %test { ptr @f172, ptr @rows172, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f173, ptr @rows173, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f174, ptr @rows174, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f175, ptr @rows175, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f176, ptr @rows176, i32 4, i32 12, i32 4, i32 4, i32 8, i32 48 },
  %test { ptr @f177, ptr @rows177, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f178, ptr @rows178, i32 6, i32 4, i32 1, i32 3, i32 3, i32 24 },
  %test { ptr @f179, ptr @rows179, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f180, ptr @rows180, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f181, ptr @rows181, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f182, ptr @rows182, i32 4, i32 3, i32 1, i32 2, i32 2, i32 12 },
  %test { ptr @f183, ptr @rows183, i32 6, i32 25, i32 8, i32 17, i32 17, i32 150 },
  %test { ptr @f184, ptr @rows184, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f185, ptr @rows185, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f186, ptr @rows186, i32 4, i32 4, i32 2, i32 2, i32 2, i32 16 },
  %test { ptr @f187, ptr @rows187, i32 4, i32 8, i32 4, i32 4, i32 4, i32 32 },
  %test { ptr @f188, ptr @rows188, i32 4, i32 17, i32 4, i32 13, i32 13, i32 68 },
  %test { ptr @f189, ptr @rows189, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f190, ptr @rows190, i32 3, i32 48, i32 16, i32 16, i32 32, i32 144 },
  %test { ptr @f191, ptr @rows191, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f192, ptr @rows192, i32 6, i32 24, i32 4, i32 20, i32 20, i32 144 },
  %test { ptr @f193, ptr @rows193, i32 6, i32 16, i32 4, i32 8, i32 8, i32 96 },
  %test { ptr @f194, ptr @rows194, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f195, ptr @rows195, i32 4, i32 16, i32 4, i32 12, i32 12, i32 64 },
  %test { ptr @f196, ptr @rows196, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f197, ptr @rows197, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f198, ptr @rows198, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f199, ptr @rows199, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f200, ptr @rows200, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f201, ptr @rows201, i32 6, i32 16, i32 4, i32 8, i32 8, i32 96 },
  %test { ptr @f202, ptr @rows202, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f203, ptr @rows203, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f204, ptr @rows204, i32 4, i32 12, i32 4, i32 6, i32 6, i32 48 },
  %test { ptr @f205, ptr @rows205, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f206, ptr @rows206, i32 6, i32 24, i32 4, i32 20, i32 20, i32 144 },
  %test { ptr @f207, ptr @rows207, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f208, ptr @rows208, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f209, ptr @rows209, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f210, ptr @rows210, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f211, ptr @rows211, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f212, ptr @rows212, i32 4, i32 6, i32 3, i32 2, i32 2, i32 24 },
  %test { ptr @f213, ptr @rows213, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f214, ptr @rows214, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f215, ptr @rows215, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f216, ptr @rows216, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f217, ptr @rows217, i32 6, i32 33, i32 16, i32 17, i32 17, i32 198 },
  %test { ptr @f218, ptr @rows218, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f219, ptr @rows219, i32 3, i32 16, i32 4, i32 8, i32 12, i32 48 },
  %test { ptr @f220, ptr @rows220, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f221, ptr @rows221, i32 6, i32 16, i32 2, i32 8, i32 8, i32 96 },
  %test { ptr @f222, ptr @rows222, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f223, ptr @rows223, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f224, ptr @rows224, i32 6, i32 16, i32 6, i32 10, i32 10, i32 96 },
  %test { ptr @f225, ptr @rows225, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f226, ptr @rows226, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f227, ptr @rows227, i32 6, i32 9, i32 1, i32 8, i32 8, i32 54 },
  %test { ptr @f228, ptr @rows228, i32 6, i32 16, i32 2, i32 10, i32 10, i32 96 },
  %test { ptr @f229, ptr @rows229, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f230, ptr @rows230, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f231, ptr @rows231, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f232, ptr @rows232, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f233, ptr @rows233, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f234, ptr @rows234, i32 6, i32 25, i32 8, i32 17, i32 17, i32 150 },
  %test { ptr @f235, ptr @rows235, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f236, ptr @rows236, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f237, ptr @rows237, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f238, ptr @rows238, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f239, ptr @rows239, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f240, ptr @rows240, i32 6, i32 40, i32 9, i32 24, i32 24, i32 240 },
  %test { ptr @f241, ptr @rows241, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f242, ptr @rows242, i32 4, i32 13, i32 4, i32 9, i32 9, i32 52 },
  %test { ptr @f243, ptr @rows243, i32 4, i32 8, i32 8, i32 0, i32 0, i32 32 },
  %test { ptr @f244, ptr @rows244, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f245, ptr @rows245, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f246, ptr @rows246, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f247, ptr @rows247, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f248, ptr @rows248, i32 4, i32 56, i32 16, i32 40, i32 40, i32 224 },
  %test { ptr @f249, ptr @rows249, i32 6, i32 80, i32 24, i32 48, i32 48, i32 480 },
  %test { ptr @f250, ptr @rows250, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f251, ptr @rows251, i32 6, i32 9, i32 4, i32 5, i32 5, i32 54 },
  %test { ptr @f252, ptr @rows252, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f253, ptr @rows253, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f254, ptr @rows254, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f255, ptr @rows255, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f256, ptr @rows256, i32 4, i32 3, i32 1, i32 2, i32 2, i32 12 },
  %test { ptr @f257, ptr @rows257, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f258, ptr @rows258, i32 6, i32 17, i32 16, i32 1, i32 1, i32 102 },
  %test { ptr @f259, ptr @rows259, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f260, ptr @rows260, i32 4, i32 16, i32 4, i32 8, i32 8, i32 64 },
  %test { ptr @f261, ptr @rows261, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f262, ptr @rows262, i32 6, i32 3, i32 2, i32 1, i32 1, i32 18 },
  %test { ptr @f263, ptr @rows263, i32 4, i32 5, i32 2, i32 3, i32 3, i32 20 },
  %test { ptr @f264, ptr @rows264, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f265, ptr @rows265, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f266, ptr @rows266, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f267, ptr @rows267, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f268, ptr @rows268, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f269, ptr @rows269, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f270, ptr @rows270, i32 6, i32 2, i32 2, i32 0, i32 0, i32 12 },
  %test { ptr @f271, ptr @rows271, i32 3, i32 16, i32 4, i32 8, i32 12, i32 48 },
  %test { ptr @f272, ptr @rows272, i32 4, i32 6, i32 2, i32 2, i32 4, i32 24 },
  %test { ptr @f273, ptr @rows273, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f274, ptr @rows274, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f275, ptr @rows275, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f276, ptr @rows276, i32 6, i32 5, i32 2, i32 3, i32 3, i32 30 },
  %test { ptr @f277, ptr @rows277, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f278, ptr @rows278, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f279, ptr @rows279, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f280, ptr @rows280, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f281, ptr @rows281, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f282, ptr @rows282, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f283, ptr @rows283, i32 5, i32 3, i32 2, i32 1, i32 1, i32 15 },
  %test { ptr @f284, ptr @rows284, i32 3, i32 8, i32 4, i32 4, i32 4, i32 24 },
  %test { ptr @f285, ptr @rows285, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f286, ptr @rows286, i32 3, i32 3, i32 1, i32 2, i32 2, i32 9 },
  %test { ptr @f287, ptr @rows287, i32 6, i32 5, i32 4, i32 1, i32 1, i32 30 },
  %test { ptr @f288, ptr @rows288, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f289, ptr @rows289, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f290, ptr @rows290, i32 6, i32 17, i32 8, i32 9, i32 9, i32 102 },
  %test { ptr @f291, ptr @rows291, i32 2, i32 16, i32 8, i32 8, i32 8, i32 32 },
  %test { ptr @f292, ptr @rows292, i32 4, i32 32, i32 8, i32 16, i32 16, i32 128 },
  %test { ptr @f293, ptr @rows293, i32 6, i32 12, i32 1, i32 11, i32 11, i32 72 },
  %test { ptr @f294, ptr @rows294, i32 4, i32 2, i32 1, i32 1, i32 1, i32 8 },
  %test { ptr @f295, ptr @rows295, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f296, ptr @rows296, i32 4, i32 12, i32 3, i32 7, i32 7, i32 48 },
  %test { ptr @f297, ptr @rows297, i32 5, i32 12, i32 4, i32 8, i32 8, i32 60 },
  %test { ptr @f298, ptr @rows298, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f299, ptr @rows299, i32 6, i32 3, i32 2, i32 1, i32 1, i32 18 },
  %test { ptr @f300, ptr @rows300, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f301, ptr @rows301, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f302, ptr @rows302, i32 4, i32 4, i32 1, i32 2, i32 2, i32 16 },
  %test { ptr @f303, ptr @rows303, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f304, ptr @rows304, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f305, ptr @rows305, i32 6, i32 5, i32 1, i32 4, i32 4, i32 30 },
  %test { ptr @f306, ptr @rows306, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f307, ptr @rows307, i32 6, i32 8, i32 2, i32 4, i32 4, i32 48 },
  %test { ptr @f308, ptr @rows308, i32 4, i32 48, i32 16, i32 32, i32 32, i32 192 },
  %test { ptr @f309, ptr @rows309, i32 4, i32 24, i32 4, i32 20, i32 20, i32 96 },
  %test { ptr @f310, ptr @rows310, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f311, ptr @rows311, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f312, ptr @rows312, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f313, ptr @rows313, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f314, ptr @rows314, i32 6, i32 6, i32 1, i32 4, i32 4, i32 36 },
  %test { ptr @f315, ptr @rows315, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f316, ptr @rows316, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f317, ptr @rows317, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f318, ptr @rows318, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f319, ptr @rows319, i32 4, i32 16, i32 2, i32 8, i32 10, i32 64 },
  %test { ptr @f320, ptr @rows320, i32 3, i32 60, i32 16, i32 44, i32 44, i32 180 },
  %test { ptr @f321, ptr @rows321, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f322, ptr @rows322, i32 3, i32 24, i32 8, i32 8, i32 16, i32 72 },
  %test { ptr @f323, ptr @rows323, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f324, ptr @rows324, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f325, ptr @rows325, i32 4, i32 64, i32 24, i32 36, i32 36, i32 256 },
  %test { ptr @f326, ptr @rows326, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f327, ptr @rows327, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f328, ptr @rows328, i32 3, i32 12, i32 4, i32 4, i32 8, i32 36 },
  %test { ptr @f329, ptr @rows329, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f330, ptr @rows330, i32 4, i32 16, i32 8, i32 8, i32 8, i32 64 },
  %test { ptr @f331, ptr @rows331, i32 4, i32 6, i32 4, i32 2, i32 2, i32 24 },
  %test { ptr @f332, ptr @rows332, i32 6, i32 16, i32 1, i32 8, i32 8, i32 96 },
  %test { ptr @f333, ptr @rows333, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f334, ptr @rows334, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f335, ptr @rows335, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f336, ptr @rows336, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f337, ptr @rows337, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f338, ptr @rows338, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f339, ptr @rows339, i32 6, i32 12, i32 4, i32 8, i32 8, i32 72 },
  %test { ptr @f340, ptr @rows340, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f341, ptr @rows341, i32 4, i32 16, i32 4, i32 8, i32 12, i32 64 },
  %test { ptr @f342, ptr @rows342, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f343, ptr @rows343, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f344, ptr @rows344, i32 6, i32 32, i32 16, i32 16, i32 16, i32 192 },
  %test { ptr @f345, ptr @rows345, i32 2, i32 8, i32 8, i32 0, i32 0, i32 16 },
  %test { ptr @f346, ptr @rows346, i32 4, i32 18, i32 16, i32 2, i32 2, i32 72 },
  %test { ptr @f347, ptr @rows347, i32 6, i32 20, i32 4, i32 16, i32 16, i32 120 },
  %test { ptr @f348, ptr @rows348, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f349, ptr @rows349, i32 4, i32 16, i32 16, i32 0, i32 0, i32 64 },
  %test { ptr @f350, ptr @rows350, i32 6, i32 16, i32 4, i32 12, i32 12, i32 96 },
  %test { ptr @f351, ptr @rows351, i32 4, i32 8, i32 2, i32 4, i32 4, i32 32 },
  %test { ptr @f352, ptr @rows352, i32 4, i32 64, i32 16, i32 48, i32 48, i32 256 },
  %test { ptr @f353, ptr @rows353, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f354, ptr @rows354, i32 6, i32 1, i32 1, i32 0, i32 0, i32 6 },
  %test { ptr @f355, ptr @rows355, i32 6, i32 2, i32 2, i32 0, i32 0, i32 12 },
  %test { ptr @f356, ptr @rows356, i32 6, i32 6, i32 2, i32 4, i32 4, i32 36 },
  %test { ptr @f357, ptr @rows357, i32 3, i32 6, i32 2, i32 4, i32 4, i32 18 },
  %test { ptr @f358, ptr @rows358, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f359, ptr @rows359, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f360, ptr @rows360, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f361, ptr @rows361, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f362, ptr @rows362, i32 4, i32 50, i32 16, i32 34, i32 34, i32 200 },
  %test { ptr @f363, ptr @rows363, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f364, ptr @rows364, i32 1, i32 12, i32 4, i32 8, i32 8, i32 12 },
  %test { ptr @f365, ptr @rows365, i32 6, i32 9, i32 8, i32 1, i32 1, i32 54 },
  %test { ptr @f366, ptr @rows366, i32 6, i32 8, i32 4, i32 4, i32 4, i32 48 },
  %test { ptr @f367, ptr @rows367, i32 4, i32 12, i32 4, i32 8, i32 8, i32 48 },
  %test { ptr @f368, ptr @rows368, i32 5, i32 12, i32 4, i32 8, i32 8, i32 60 },
  %test { ptr @f369, ptr @rows369, i32 4, i32 32, i32 16, i32 16, i32 16, i32 128 },
  %test { ptr @f370, ptr @rows370, i32 2, i32 8, i32 4, i32 4, i32 4, i32 16 },
  %test { ptr @f371, ptr @rows371, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f372, ptr @rows372, i32 6, i32 8, i32 2, i32 6, i32 6, i32 48 },
  %test { ptr @f373, ptr @rows373, i32 5, i32 4, i32 2, i32 2, i32 2, i32 20 },
  %test { ptr @f374, ptr @rows374, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f375, ptr @rows375, i32 6, i32 12, i32 8, i32 4, i32 4, i32 72 },
  %test { ptr @f376, ptr @rows376, i32 3, i32 128, i32 48, i32 48, i32 48, i32 384 },
  %test { ptr @f377, ptr @rows377, i32 6, i32 3, i32 1, i32 2, i32 2, i32 18 },
  %test { ptr @f378, ptr @rows378, i32 4, i32 6, i32 2, i32 4, i32 4, i32 24 },
  %test { ptr @f379, ptr @rows379, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f380, ptr @rows380, i32 4, i32 16, i32 4, i32 8, i32 12, i32 64 },
  %test { ptr @f381, ptr @rows381, i32 6, i32 4, i32 2, i32 2, i32 2, i32 24 },
  %test { ptr @f382, ptr @rows382, i32 6, i32 2, i32 1, i32 1, i32 1, i32 12 },
  %test { ptr @f383, ptr @rows383, i32 6, i32 32, i32 8, i32 24, i32 24, i32 192 },
  %test { ptr @f384, ptr @rows384, i32 4, i32 28, i32 8, i32 12, i32 20, i32 112 },
  %test { ptr @f385, ptr @rows385, i32 6, i32 24, i32 8, i32 16, i32 16, i32 144 },
  %test { ptr @f386, ptr @rows386, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f387, ptr @rows387, i32 4, i32 48, i32 16, i32 17, i32 17, i32 192 },
  %test { ptr @f388, ptr @rows388, i32 4, i32 24, i32 8, i32 16, i32 16, i32 96 },
  %test { ptr @f389, ptr @rows389, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 },
  %test { ptr @f390, ptr @rows390, i32 6, i32 16, i32 8, i32 8, i32 8, i32 96 }
]
