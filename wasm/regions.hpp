#pragma once

#include <optional>

#include "board.hpp"
#include "buffer.hpp"

namespace leaper {

struct Regions {
  Buffer<int> labels;           // row-major; -1 for a wall
  Buffer<std::uint32_t> sizes;  // the first `count` of them
  int count = 0;
};

// The groups of open squares that the piece can travel between, numbered from `first` in the order
// of their first squares. Every move must have its way back. Returns nothing if memory runs out.
std::optional<Regions> regions(Board board, Piece piece, int first);

}  // namespace leaper
