#pragma once

#include <cstdint>
#include <cstring>

#include "board.hpp"

namespace leaper {

constexpr int kUnreached = -1;

// A view of one distance a square, row-major and with no padding: the layout callers receive.
template <class Distance>
struct Field {
  Distance* cells = nullptr;
  int cols = 0;

  Distance& operator[](Square square) const { return cells[square.row * cols + square.col]; }
  Distance* row(int index) const { return &(*this)[{index, 0}]; }
  void clearRows(int first, int count) const {
    std::memset(row(first), kUnreached, sizeof(Distance) * count * cols);
  }
};

using NarrowField = Field<std::int16_t>;
using WideField = Field<std::int32_t>;

}  // namespace leaper
