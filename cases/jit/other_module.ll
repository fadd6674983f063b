; The second module of far_calls.
declare signext i32 @triples(i32 signext)

define signext i32 @other_adds(i32 signext %first, i32 signext %second) {
  %sum = add i32 %first, %second
  ret i32 %sum
}

define signext i32 @other_calls_back(i32 signext %value) {
  %result = tail call signext i32 @triples(i32 signext %value)
  ret i32 %result
}

define ptr @other_pointer() {
  ret ptr @other_adds
}
