// Runs generated functions on their rows, each of which holds the inputs and then the right answer.
int printf(const char*, ...);
int fflush(void*);

struct test {
  void (*function)(const unsigned char* in, unsigned char* out, unsigned char* scratch);
  const unsigned char* rows;
  int count, stride, answer_bytes;
  int little_endian_answer, big_endian_answer;  // from the start of a row
  int big_endian_rows;                          // from `rows`
};
extern const struct test tests[];
extern const int test_count;

static _Alignas(64) volatile unsigned char out[520];
static _Alignas(64) unsigned char scratch[8192];

// The eight bytes after the answer must stay as they were.
static int is_right(int number, int tells) {
  const struct test* test = &tests[number];
  const int size = test->answer_bytes;
  for (int row = 0; row < test->count; ++row) {
    const int is_big = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__;
    const unsigned char* in = test->rows + (is_big ? test->big_endian_rows : 0) + (row * test->stride);
    const unsigned char* answer = in + (is_big ? test->big_endian_answer : test->little_endian_answer);
    for (int i = 0; i < size + 8; ++i) out[i] = 0x5a;
    test->function(in, (unsigned char*)out, scratch);
    int end = size;
    int differs = 0;
    for (int i = 0; i < size; ++i) differs |= out[i] != answer[i];
    for (int i = size; i < size + 8; ++i) end = out[i] != 0x5a ? i + 1 : end;
    if (!differs && end == size) continue;
    if (!tells) return 0;
    printf("f%d, row %d\n  stored  ", number, row);
    for (int i = 0; i < end; ++i) printf(" %02x", out[i]);
    printf("\n  expected");
    for (int i = 0; i < size; ++i) printf(" %02x", answer[i]);
    printf("\n");
    return 0;
  }
  return 1;
}

// For the fuzzer.
int run(int first) {
  for (int number = first; number < test_count; ++number) {
    printf(is_right(number, 0) ? ".\n" : "x\n");
    fflush(0);
  }
  return 0;
}

int main(void) {
  int status = 0;
  for (int number = 0; number < test_count; ++number) status |= !is_right(number, 1);
  return status;
}
