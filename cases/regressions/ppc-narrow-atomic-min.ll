; An atomic unsigned minimum of the bytes 250 and 128 leaves 128.
; Fault: the loop compares whole words, and does not extend the operand from its own width first. Here li has set the
;   upper bits. A signed minimum goes wrong too, where lbz loaded its operand.
; CROSSGATE: target ppc,ppc64,ppc64le,x86_64
; CROSSGATE: link operations-driver.c
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: atomicrmw.umin, atomicrmw.umin/constant, atomicrmw.umin/i8
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: atomicrmw.umin, atomicrmw.umin/constant, atomicrmw.umin/i16
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: atomicrmw.umin, atomicrmw.umin/i8, or, or/i8, trunc, trunc/i8
; CROSSGATE: on target=ppc,ppc64,ppc64le: shape wrong code: atomicrmw.min, atomicrmw.min/i8, icmp, icmp/from-i8, icmp/i1, select, select/i8
; CROSSGATE: on target=ppc,ppc64,ppc64le llvm=15-: xfail result no upstream report was found
define hidden void @f0(ptr %in, ptr %out, ptr %scratch) noinline nounwind {
entry:
  %v.1 = load i8, ptr %in, align 1
  %v.2 = getelementptr i8, ptr %scratch, i32 1
  store volatile i8 %v.1, ptr %v.2, align 1
  %v.3 = atomicrmw umin ptr %v.2, i8 -128 monotonic
  %v.4 = load volatile i8, ptr %v.2, align 1
  store i8 %v.4, ptr %out, align 1
  ret void
}
%row0 = type <{ i8, i8 }>
@rows0 = private constant [1 x %row0] [
  %row0 <{ i8 -6, i8 -128 }>
], align 1

%test = type { ptr, ptr, i32, i32, i32, i32, i32, i32 }
@test_count = constant i32 1
@tests = constant [1 x %test] [
  %test { ptr @f0, ptr @rows0, i32 1, i32 2, i32 1, i32 1, i32 1, i32 0 }
]
