; Three wide lanes that are narrowed to bytes are stored as those three bytes.
; Fault: the combine for a truncating store of <3 x i8> assumes that the source lanes have 16 or 32 bits. With 64 it
;   stores a wrong second byte and no third.
; CROSSGATE: target aarch64,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: shape wrong code: icmp, icmp/from-i64, icmp/i1, icmp/odd-lanes, icmp/vector
; CROSSGATE: shape wrong code: icmp, icmp/from-wide, icmp/i1, icmp/odd-lanes, icmp/vector
; CROSSGATE: shape wrong code: trunc, trunc/i8, trunc/odd-lanes, trunc/vector
; CROSSGATE: shape wrong code: get.active.lane.mask, get.active.lane.mask/odd-lanes
; CROSSGATE: on target=aarch64 llvm=19-22 opt=O2,opt-O2: xfail result https://github.com/llvm/llvm-project/pull/202039
define hidden void @f0(ptr %in, ptr %out, ptr %unused) noinline nounwind {
entry:
  %v.1 = load <3 x i64>, ptr %in, align 32
  %v.2 = getelementptr i8, ptr %in, i32 32
  %v.3 = load <3 x i64>, ptr %v.2, align 32
  %v.4 = icmp eq <3 x i64> %v.1, %v.3
  %v.5 = sext <3 x i1> %v.4 to <3 x i8>
  store <3 x i8> %v.5, ptr %out, align 4
  ret void
}
%row0 = type <{ [3 x i64], [8 x i8], [3 x i64], [3 x i8], [5 x i8] }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ [3 x i64] [i64 1, i64 1, i64 1], [8 x i8] zeroinitializer, [3 x i64] [i64 1, i64 1, i64 1], [3 x i8] [i8 -1, i8 -1, i8 -1], [5 x i8] zeroinitializer }>
], align 32

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 64, i32 3, i32 56, i32 56, i32 0 }
]
