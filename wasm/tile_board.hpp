// A board as bits, for the tile search.
//
// The board is cut into strips 16 rows high. A column of a strip is one uint16_t, bit k for row k,
// and columns are contiguous, so a shift sideways is an unaligned load and a shift up or down is a
// shift within lanes. Sixteen columns make a tile. Empty tiles surround the board, as far as the
// piece can leap.
#pragma once

#include <array>

#include "buffer.hpp"
#include "field.hpp"
#include "lanes.hpp"

namespace leaper {

constexpr int kTileSide = 16;

// One bit for each square of a tile.
struct Tile {
  Lanes left{};
  Lanes right{};

  static Tile at(const std::uint16_t* columns) { return {load(columns), load(columns + kLanes)}; }
  Tile operator|(Tile other) const { return {left | other.left, right | other.right}; }
  Tile operator&(Tile other) const { return {left & other.left, right & other.right}; }
  Tile operator~() const { return {~left, ~right}; }
  Tile operator<<(int rows) const { return {left << rows, right << rows}; }
  Tile operator>>(int rows) const { return {left >> rows, right >> rows}; }
  bool any() const { return leaper::any(left | right); }
  int count() const { return countBits(left) + countBits(right); }
  std::uint16_t column(int col) const { return col < kLanes ? left[col] : right[col - kLanes]; }
};

// The distances of a tile, sliced: plane k has bit k of each. A whole layer is recorded with a
// few ORs, and one transposition at the end turns the planes into rows.
using Planes = std::array<Tile, kTileSide>;

struct TileBoard {
  Board board;
  Offset margin;   // in tiles
  int across = 0;  // tiles in a strip, margins included
  Buffer<Tile> open;
  Buffer<Tile> reached;
  Buffer<Planes> planes;  // unset until the tile is first reached

  [[nodiscard]] bool pack(Board from, Offset reach);
  void unpack(NarrowField field) const;

  int tileOf(Square square) const {
    return (square.row / kTileSide + margin.rows) * across + square.col / kTileSide + margin.cols;
  }
  Square cornerOf(int tile) const {
    return {(tile / across - margin.rows) * kTileSide, (tile % across - margin.cols) * kTileSide};
  }
};

}  // namespace leaper
