; A sign-extending load from a variable of the module's own.
; Fault: for R_PPC64_TOC16_LO_DS, JITLink overwrites the two bits that tell lwa from ld.
; CROSSGATE: call i64 load()
; CROSSGATE: expect -2
; CROSSGATE: target ppc64le
; CROSSGATE: link-mode jitlink
; CROSSGATE: on opt=O2: xfail result JITLink turns lwa into ld
@pair = internal global [2 x i32] [i32 -2, i32 5], align 8

define i64 @load() {
  %narrow = load volatile i32, ptr @pair, align 8
  %wide = sext i32 %narrow to i64
  ret i64 %wide
}
