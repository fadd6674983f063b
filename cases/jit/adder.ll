; The closure of the case closures.
declare void @llvm.init.trampoline(ptr, ptr, ptr)
declare ptr @llvm.adjust.trampoline(ptr)

define internal signext i32 @add(ptr nest %captured, i32 signext %value) {
  %addend = load i32, ptr %captured
  %sum = add i32 %value, %addend
  ret i32 %sum
}

define ptr @make_adder(ptr %code, ptr %captured) {
  call void @llvm.init.trampoline(ptr %code, ptr @add, ptr %captured)
  %closure = call ptr @llvm.adjust.trampoline(ptr %code)
  ret ptr %closure
}
