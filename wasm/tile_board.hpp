// A board as bits, for the tile search.
//
// The board is cut into strips 16 rows high. A column of a strip is one uint16_t, bit k for row k,
// and columns are contiguous, so a shift sideways is an unaligned load and a shift up or down is a
// shift within lanes. Sixteen columns make a tile. A ring of empty tiles surrounds the board.
#pragma once

#include <array>

#include "buffer.hpp"
#include "field.hpp"
#include "lanes.hpp"

namespace leaper {

constexpr int kTileSide = 16;

// Whole tiles and the rest, rounding down for negative leaps too.
constexpr int tilesIn(int squares) { return squares >> 4; }
constexpr int restOf(int squares) { return squares & (kTileSide - 1); }

// One bit for each square of a tile.
struct Tile {
  Lanes left{};
  Lanes right{};

  static Tile at(const std::uint16_t* columns) { return {load(columns), load(columns + kLanes)}; }
  Tile operator|(Tile other) const { return {left | other.left, right | other.right}; }
  Tile operator&(Tile other) const { return {left & other.left, right & other.right}; }
  Tile operator^(Tile other) const { return {left ^ other.left, right ^ other.right}; }
  Tile operator*(Lanes by) const { return {left * by, right * by}; }
  Tile operator~() const { return {~left, ~right}; }
  Tile operator<<(int rows) const { return {left << rows, right << rows}; }
  Tile operator>>(int rows) const { return {left >> rows, right >> rows}; }
  bool any() const { return leaper::any(left | right); }
  int count() const { return countBits(left) + countBits(right); }
};

inline std::uint16_t* columnsOf(Tile& tile) { return reinterpret_cast<std::uint16_t*>(&tile); }

// A count of layers for each square of a tile, sliced: plane k has bit k of each. It is in Gray
// code, so that counting one more layer flips a single plane.
constexpr int kPlanes = 7;
using Planes = std::array<Tile, kPlanes>;

struct TileBoard {
  Board board;
  NarrowField field;
  int across = 0;  // tiles in a strip, the ring included
  Buffer<Tile> open;
  Buffer<Tile> reached;
  // A square's distance is its tile's base plus its count. Both are unset until the tile wakes.
  Buffer<Planes> planes;
  Buffer<int> bases;

  [[nodiscard]] bool pack();
  // Writes the distances of a tile's reached squares, except where the field has a lower one.
  void unpack(int tile) const;

  int tileOf(Square square) const {
    return (tilesIn(square.row) + 1) * across + tilesIn(square.col) + 1;
  }
  Square cornerOf(int tile) const {
    return {(tile / across - 1) * kTileSide, (tile % across - 1) * kTileSide};
  }
};

}  // namespace leaper
