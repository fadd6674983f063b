// Every kind of variable, in the module and in the process, reached from code and from other variables.
extern int host_variable;
int host_reads(const int* variable);

static volatile int written = 7;
int exported = 11;
static volatile int zeroed;
static volatile char large[1 << 17];
static volatile char large_and_filled[1 << 17] = {1, 2, 3};
static const short squares[] = {0, 1, 4, 9, 16, 25, 36, 49};
static const char* const words[] = {"zero", "one", "two"};
static int* volatile const pointers[] = {&exported, &host_variable};
static volatile long two = 2;

int main(void) {
  zeroed += written;
  large[sizeof large - two] = large_and_filled[two];
  if (zeroed != 7 || large[sizeof large - 2] != 3 || large[two] != 0) return 1;
  if (squares[two + 3] != 25 || words[two][1] != 'w') return 2;
  if (pointers[0] != &exported || pointers[1] != &host_variable) return 3;
  host_variable += 5;
  return *pointers[1] == 105 && host_reads(&exported) == 11 ? 0 : 4;
}
