// Calls, tail calls and function pointers between two modules of the JIT's, and between those and the process.
int other_adds(int first, int second);
int other_calls_back(int value);
int (*other_pointer(void))(int, int);
int host_applies(int (*function)(int), int value);

int triples(int value) { return 3 * value; }
static int negates(int value) { return -value; }
__attribute__((noinline)) static int ends_in_other(int value) { return other_adds(value, 1); }
__attribute__((noinline)) static int ends_in_host(int value) { return host_applies(negates, value); }

int main(void) {
  if (other_adds(2, 3) != 5 || ends_in_other(41) != 42) return 1;
  if (other_calls_back(5) != 15) return 2;
  if (other_pointer() != other_adds || other_pointer()(4, 4) != 8) return 3;
  return host_applies(triples, 4) == 12 && ends_in_host(9) == -9 ? 0 : 4;
}
