; A pair of i16 passed on the stack keeps both fields.
; Fault: a two-field aggregate passed on the stack and stored to a local is taken to be in place already, though its
;   fields sit in separate slots, so a field is lost.
; Right: both fields reach memory, exit 0.
; Note: the report lists aarch64_be; little-endian aarch64 also fails here at O2.
; CROSSGATE: on target=aarch64 opt=O1,O2,O3: xfail result https://github.com/llvm/llvm-project/issues/218676
; CROSSGATE: on target=ppc64le,ppc64,ppc,arm opt=O0,O1,O2,O3: xfail result https://github.com/llvm/llvm-project/issues/218676
%pair = type { i16, i16 }
define i16 @total(ptr %p) noinline {
  %q = getelementptr %pair, ptr %p, i32 0, i32 1
  %a = load volatile i16, ptr %p
  %b = load volatile i16, ptr %q
  %s = add i16 %a, %b
  ret i16 %s
}
define i16 @late(i64 %a, i64 %b, i64 %c, i64 %d, i64 %e, i64 %f, i64 %g, i64 %h, %pair %v) noinline {
  %m = alloca %pair, align 2
  store %pair %v, ptr %m, align 2
  %r = call i16 @total(ptr %m)
  ret i16 %r
}
define i32 @main() {
  %r = call i16 @late(i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, i64 0, %pair { i16 300, i16 45 })
  %b = icmp ne i16 %r, 345
  %e = zext i1 %b to i32
  ret i32 %e
}
