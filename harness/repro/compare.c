// compare JOB CHECKS
//
// Compares what the runtime appended to JOB with the numbers in CHECKS. Exits 0 if all are as they should be, 1 if not,
// and 2 if the runtime never started. It knows nothing of what they mean, and may run on any machine. Each line is
//
//   NAME: PART OFFSET TYPE RELATION VALUE...
//
// PART is report, text or tensors (see protocol.h), TYPE is such as i64, u8 or f32, and RELATION is =, <=, lacks-bit,
// or ~ and a tolerance.
#include <inttypes.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "protocol.h"

struct part {
  const unsigned char *begin, *end;
};

static bool is_big_endian;

/// What lies past the end is 0, as are the counts of a callee that was never looked up.
static word load(struct part part, size_t offset, size_t bytes) {
  word value = 0;
  for (size_t i = 0; i < bytes && offset + bytes <= (size_t)(part.end - part.begin); ++i)
    value = (value << 8) | part.begin[offset + (is_big_endian ? i : bytes - 1 - i)];
  return value;
}

#define FIELD(part, type, name) load(part, offsetof(struct type, name), sizeof(word))

/// Takes so many bytes off the front.
static struct part take(struct part* rest, word bytes) {
  const unsigned char* begin = rest->begin;
  rest->begin += bytes < (word)(rest->end - begin) ? bytes : (word)(rest->end - begin);
  return (struct part){begin, rest->begin};
}

static struct part read_whole(const char* path) {
  FILE* file = fopen(path, "rb");
  const long size = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
  unsigned char* bytes = size > 0 && fseek(file, 0, SEEK_SET) == 0 ? malloc(size) : NULL;
  if (bytes == NULL || fread(bytes, size, 1, file) != 1) exit(2);
  fclose(file);
  return (struct part){bytes, bytes + size};
}

/// Writes the value as text too.
static bool holds(word bits, char kind, size_t bytes, const char* relation, const char* right, char* text,
                  size_t room) {
  if (kind == 'f') {
    const union {
      word bits;
      double real;
    } wide = {bits};
    const union {
      uint32_t bits;
      float real;
    } narrow = {(uint32_t)bits};
    const double real = bytes == sizeof(float) ? narrow.real : wide.real;
    snprintf(text, room, "%.17g", real);
    return reals_agree(real, strtod(right, NULL), strtod(relation + 1, NULL));
  }
  const word sign = kind == 'i' ? (word)1 << ((8 * bytes) - 1) : 0;
  const word value = (bits ^ sign) - sign;
  const word wanted = strtoull(right, NULL, 10);
  snprintf(text, room, kind == 'i' ? "%" PRId64 : "%" PRIu64, value);
  if (*relation == 'l') return ((value >> wanted) & 1) == 0;
  return *relation == '<' ? (int64_t)value <= (int64_t)wanted : value == wanted;
}

static int describe_signal(struct part report) {
  const word place = FIELD(report, report, pc_offset);
  printf("FAULT: %sSIG%s\n", FIELD(report, report, overflowed) != 0 ? "stack overflow: " : "",
         sigabbrev_np((int)FIELD(report, report, signal)));
  if (place != 0) printf("address: %#" PRIx64 "\n", place - 1);
  return 1;
}

static int compare(FILE* checks, struct part report, struct part text, struct part tensors) {
  int status = 0;
  char name[256], part[16], type[8], relation[40], at[24];
  while (fscanf(checks, " %255[^:]: %15s %23s %7s %39s", name, part, at, type, relation) == 5) {
    const size_t offset = strtoul(at, NULL, 10);
    const size_t bytes = strtoul(type + 1, NULL, 10) / 8;
    const bool is_report = strcmp(part, "report") == 0;
    const struct part from = is_report ? report : (strcmp(part, "text") == 0 ? text : tensors);
    if (bytes == 0 || bytes > sizeof(word)) return 2;
    char right[40], found[40];
    bool is_right = true;
    for (size_t i = 0; getc(checks) == ' ' && fscanf(checks, "%39s", right) == 1; ++i) {
      if (!is_right ||
          holds(load(from, offset + (i * bytes), bytes), *type, bytes, relation, right, found, sizeof found))
        continue;
      if (is_report && offset == offsetof(struct report, signal)) return describe_signal(report);
      is_right = false;
      status = 1;
      printf(is_report ? "FAULT: %s " : "FAULT: %s, at element %zu, ", name, i);
      printf(*relation == 'l' ? "was changed\n" : "is %s; expected %s%s\n", found, *relation == '<' ? "at most " : "",
             right);
    }
  }
  return feof(checks) ? status : 2;
}

int main(int argc, char** argv) {
  if (argc != 3) return 2;
  static struct part rest;
  rest = read_whole(argv[1]);
  is_big_endian = FIELD(rest, job, image) > UINT32_MAX;
  take(&rest, FIELD(rest, job, tensors) + FIELD(rest, job, tensor_bytes));
  if (rest.begin == rest.end) return 2;
  const unsigned char* last_stage = memchr(rest.begin, STAGE_REPORTED, rest.end - rest.begin);
  if (last_stage != NULL) rest.begin = last_stage + 1;
  if (FIELD(rest, report, first_guard) != REPORT_GUARD || FIELD(rest, report, middle_guard) != REPORT_GUARD ||
      FIELD(rest, report, last_guard) != REPORT_GUARD) {
    printf("FAULT: %s\n",
           last_stage != NULL ? "it wrote over the runtime's memory" : "the call did not come to its end");
    return 1;
  }
  const word callees = FIELD(rest, report, callee_count);
  const struct part report = take(&rest, sizeof(struct report) + (callees * sizeof(struct report_callee)));
  const struct part text = take(&rest, FIELD(report, report, text_bytes));
  printf("stack depth: %" PRIu64 " bytes\n", FIELD(report, report, stacks[MAIN_THREAD].peak_bytes));
  if (FIELD(report, report, started_threads) != 0)
    printf("deepest other thread: %" PRIu64 " bytes\n", FIELD(report, report, stacks[OTHER_THREADS].peak_bytes));
  FILE* checks = fopen(argv[2], "r");
  if (checks == NULL) return 2;
  const int status = compare(checks, report, text, rest);
  fclose(checks);
  return status;
}
