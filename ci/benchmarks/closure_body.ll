; A pool closure's body, as the backend writes one: it finds its environment through its slot.
define i64 @pool_body(ptr nest %slot, i64 %a, i64 %b) {
  %environment = load ptr, ptr %slot
  %captured = load i64, ptr %environment
  %sum = add i64 %a, %b
  %result = add i64 %sum, %captured
  ret i64 %result
}
