; Lowering a matrix multiply in a loop keeps the stack flat.
; Fault: when lowering a matrix multiply whose result may overlap an operand, opt puts the temporary copy's alloca
;   inside the loop, so each in-place iteration takes more stack.
; Right: the callee runs at the same depth on every iteration, exit 0.
; Note: the source has no alloca; opt -enable-matrix adds it.
; CROSSGATE: link matrix-alloca-in-loop.c
; CROSSGATE: opt-arg -enable-matrix
; CROSSGATE: on opt=O0,O1,O2,O3: skip only opt lowers matrix intrinsics
; CROSSGATE: on target!=ppc64le llvm=0-22: xfail result https://github.com/llvm/llvm-project/pull/190032
; CROSSGATE: on target=s390x llvm=23-: xfail result the stack still grows there
; CROSSGATE: on target=i686 llvm=23-: xfail compile opt makes invalid IR of it
@a = global <64 x double> zeroinitializer
@b = global <64 x double> zeroinitializer
@n = global i32 20
declare <64 x double> @llvm.matrix.multiply.v64f64.v64f64.v64f64(<64 x double>, <64 x double>, i32, i32, i32)
declare void @probe(i32)
declare i32 @moved()
define void @power(ptr %x, ptr %y, ptr %out, i32 %n) noinline {
entry:
  br label %loop
loop:
  %i = phi i32 [0, %entry], [%i1, %loop]
  %l = load <64 x double>, ptr %x, align 8
  %r = load <64 x double>, ptr %y, align 8
  %m = call <64 x double> @llvm.matrix.multiply.v64f64.v64f64.v64f64(<64 x double> %l, <64 x double> %r, i32 8, i32 8, i32 8)
  store <64 x double> %m, ptr %out, align 8
  call void @probe(i32 %i)
  %i1 = add i32 %i, 1
  %more = icmp ult i32 %i1, %n
  br i1 %more, label %loop, label %done
done:
  ret void
}
define i32 @main() {
  %n = load volatile i32, ptr @n
  call void @power(ptr @a, ptr @b, ptr @a, i32 %n)
  %e = call i32 @moved()
  ret i32 %e
}
