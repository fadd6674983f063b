// A switch and a computed goto, whose tables are data that leads back into code.
static volatile int sink;
static volatile char narrow;

__attribute__((noinline)) static int choose(int choice) {
  switch (choice) {
    case 0: return sink + 3;
    case 1: return sink = 5;
    case 2: return narrow + 7;
    case 3: return narrow = 11;
    case 4: return sink * 13;
    case 5: return sink - narrow;
    case 6: return ++sink;
    case 7: return --narrow;
    case 8: return sink << 2;
    case 9: return sink ^ narrow;
    case 10: return sink |= 1;
    case 11: return narrow &= 3;
    case 12: return -sink;
    case 13: return ~narrow;
    case 14: return sink >> 1;
    default: return 0;
  }
}

__attribute__((noinline)) static int interpret(const volatile char* program) {
  static const void* const steps[] = {&&add, &&twice, &&stop};
  int value = 0;
  goto* steps[(int)*program++];
add:
  ++value;
  goto* steps[(int)*program++];
twice:
  value *= 2;
  goto* steps[(int)*program++];
stop:
  return value;
}

int main(void) {
  static const int right[] = {3, 5, 7, 11, 65, -6, 6, 10, 24, 12, 7, 2, -7, -3, 3, 0};
  for (volatile int choice = 0; choice < 16; ++choice) {
    if (choose(choice) != right[choice]) return 1 + choice;
  }
  static volatile char program[] = {0, 1, 0, 1, 1, 2};
  return interpret(program) == 12 ? 0 : 20;
}
