! Leaks: flang keeps the temporary of each concatenation until the function returns.
function kernel(n) bind(c) result(total)
  integer(8), value :: n
  integer(8) :: total, i, width
  character(24) :: text
  interface
    integer(8) function sink(buffer) bind(c)
      integer(8) :: buffer
    end function
  end interface
  total = 0
  text = 'a'
  width = 5 + iand(n, 3_8)
  i = 0
  do while (i < n)
    text = text(1:width) // text(3:width)
    total = total + sink(i) + ichar(text(1:1)) - ichar('a')
    i = i + 1
  end do
end function
