// Part of the JIT's own process.
int host_variable = 100;
int host_reads(const int* variable) { return *variable; }
int host_applies(int (*function)(int), int value) { return function(value); }
