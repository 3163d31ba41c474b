#pragma once

#include <algorithm>
#include <cstdlib>
#include <span>

namespace leaper {

struct Offset {
  int rows = 0;
  int cols = 0;
  bool operator==(const Offset&) const = default;
};

// A wall on `leg`, counted from the square left, stops the leap. A free leap has the leg (0, 0):
// the piece's own square, which is never a wall.
struct Move {
  Offset leap;
  Offset leg;
  bool blockable() const { return leg != Offset{}; }
};

using Piece = std::span<const Move>;

// How far one move can carry the piece along each axis.
inline Offset reachOf(Piece piece) {
  Offset reach;
  for (const Move& move : piece) {
    reach.rows = std::max(reach.rows, std::abs(move.leap.rows));
    reach.cols = std::max(reach.cols, std::abs(move.leap.cols));
  }
  return reach;
}

}  // namespace leaper
