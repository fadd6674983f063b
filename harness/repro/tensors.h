// Tensors of pseudo-random numbers, and their comparison with a file that has one value on each line.
#pragma once

#include "probe.h"

/// DLPack's codes.
enum { REPRO_INT = 0, REPRO_UINT = 1, REPRO_FLOAT = 2, REPRO_BOOL = 6 };

struct repro_tensor {
  int code, bits, rank;
  int64_t shape[6];
  size_t count;
  void* data;
};

static inline uint64_t repro_mix(uint64_t state, uint64_t value) {
  state = ((state ^ value) * UINT64_C(0x9E3779B97F4A7C15)) + 1;
  return state ^ (state >> 29);
}

/// Where the low bytes of a 64-bit integer are.
static inline void* repro_low_bytes(uint64_t* value, int bits) {
  return (char*)value + (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 8 - (bits / 8) : 0);
}

/// `position` is the argument's, from 0.
static inline void repro_fill(struct repro_tensor* tensor, int position) {
  const size_t width = tensor->bits / 8;
  tensor->count = 1;
  for (int axis = 0; axis < tensor->rank; ++axis) tensor->count *= tensor->shape[axis];
  if (posix_memalign(&tensor->data, 128, (tensor->count * width) + 128) != 0) abort();
  for (size_t i = 0; i < tensor->count; ++i) {
    const uint64_t random = repro_mix(repro_mix(position + 1, i), i) >> 40;
    const double real = ((double)random / (1 << 24)) - 0.5;
    uint64_t integer = tensor->code == REPRO_INT ? (random % 2001) - 1000 : random % 1001;
    if (tensor->code == REPRO_BOOL) integer = random & 1;
    if (tensor->code == REPRO_FLOAT && width == 2) integer = (random & 0x8FFF) + 0x2800;
    memcpy((char*)tensor->data + (i * width), repro_low_bytes(&integer, tensor->bits), width);
    if (tensor->code == REPRO_FLOAT && width == 4) ((float*)tensor->data)[i] = (float)real;
    if (tensor->code == REPRO_FLOAT && width == 8) ((double*)tensor->data)[i] = real;
  }
}

static inline void repro_compare(const struct repro_tensor* tensor, const char* name, double tolerance) {
  const size_t width = tensor->bits / 8;
  FILE* file = fopen(name, "r");
  char line[64] = "";
  bool same = file != NULL;
  size_t i = 0;
  for (; same && i < tensor->count; i += same) {
    same = fgets(line, sizeof line, file) != NULL;
    uint64_t integer = strtoull(line, NULL, 10);
    if (tensor->code != REPRO_FLOAT) {
      same &= memcmp((char*)tensor->data + (i * width), repro_low_bytes(&integer, tensor->bits), width) == 0;
    } else {
      same &= repro_agree(width == 4 ? ((float*)tensor->data)[i] : ((double*)tensor->data)[i], strtod(line, NULL),
                          tolerance);
    }
  }
  REPRO_EXPECT(same, "element %zu differs from %s", i, name);
}
