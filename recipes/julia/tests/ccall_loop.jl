# A loop that calls a C library.
# CROSSGATE: expect n*(n+1)/2
function kernel(n::Int)
    total = 0.0
    for i in 1:n
        total += @ccall "libm.so.6".fabs((-i)::Float64)::Float64
    end
    unsafe_trunc(Int, total)
end
