; The product of a vector's lanes counts each lane once.
; Fault: after the two halves of <8 x i33> have been multiplied, llc reduces all eight lanes again, and sets only the
;   last of the four spent ones to 1.
; Right: the product of the first eight primes is 9699690, exit 0.
; CROSSGATE: target riscv64,x86_64
; CROSSGATE: on target=riscv64: features +v,+zvl256b
; CROSSGATE: on target=riscv64 llvm=23- opt=O2,opt-O2: xfail result no upstream report was found
@primes = global <8 x i64> <i64 2, i64 3, i64 5, i64 7, i64 11, i64 13, i64 17, i64 19>
declare i33 @llvm.vector.reduce.mul.v8i33(<8 x i33>)
define i32 @main() {
  %wide = load volatile <8 x i64>, ptr @primes
  %lanes = trunc <8 x i64> %wide to <8 x i33>
  %product = call i33 @llvm.vector.reduce.mul.v8i33(<8 x i33> %lanes)
  %wrong = icmp ne i33 %product, 9699690
  %status = zext i1 %wrong to i32
  ret i32 %status
}
