# A closure that is called as a C function.
# CROSSGATE: expect n*(n+1)/2 + n*n
function kernel(n::Int)
    add = x -> x + n
    callback = @cfunction($add, Int, (Int,))
    total = 0
    GC.@preserve callback for i in 1:n
        total += ccall(Base.unsafe_convert(Ptr{Cvoid}, callback), Int, (Int,), i)
    end
    total
end
