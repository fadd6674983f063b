static int chain;
int call_with_chain(int (*f)(int)) { return __builtin_call_with_static_chain(f(1234), &chain) != 1234; }
