// A fused group of tensor operators, as blocks that each compute one buffer.
#pragma once

#include "backends/scalar.h"

namespace crossgate {

struct Buffer {
  enum class Role : std::uint8_t { input, output, internal };
  std::string name;
  std::vector<std::int64_t> shape;
  Role role = Role::internal;
  std::vector<std::int64_t> layout;  ///< the order of its dimensions in memory; empty for the usual one
};

struct Axis {
  std::string name;
  std::int64_t extent = 1;
  bool reduces = false;
};

/// One index of a read: a constant plus multiples of the block's axes.
struct Subscript {
  std::vector<std::pair<int, std::int64_t>> terms;
  std::int64_t constant = 0;
};

struct Read {
  int buffer = 0;
  std::vector<Subscript> subscripts;
};

struct Block {
  enum class Body : std::uint8_t {
    sum_of_products,  ///< starts at 0, and adds the product of its two reads
    add,
    relu,
    copy,
    pad,  ///< a copy, with 0 where its read is out of bounds
  };
  std::string name;
  Body body = Body::copy;
  std::vector<Axis> axes;  ///< the output's dimensions, then the reductions
  int output = 0;
  std::vector<Read> reads;
};

struct Task {
  std::string name;
  /// Its operators, shapes and wiring, without names. Stored schedules are found by this, so its form must not change.
  std::string structure;
  Prim prim = Prim::f32;
  std::vector<Buffer> buffers;
  std::vector<Block> blocks;  ///< each after those that it reads
};

/// A read of a buffer at the block's first `rank` axes.
Read read_in_place(int buffer, std::size_t rank);

}  // namespace crossgate
