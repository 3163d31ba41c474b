// A piece's moves as loads and shifts of tiles.
#pragma once

#include "tile_board.hpp"

namespace leaper {

class TileMoves {
 public:
  [[nodiscard, gnu::cold]] bool prepare(const TileBoard& tiles, Piece piece) {
    if (!quads_.resize(std::ssize(piece)) || !singles_.resize(std::ssize(piece))) return false;
    strip_ = tiles.across * kTileSide;
    for (const auto [leap, leg] : piece) {
      const auto [rows, cols] = leap;
      if (!hasMirrorImages(piece, leap)) {
        singles_[singleCount_++] = {shiftFor(leap), shiftFor({rows - leg.rows, cols - leg.cols})};
      } else if (rows >= 0 && cols >= 0) {
        quads_[quadCount_++] = {splat(1 << rows), splat(0x10000 >> rows), leap};
      }
    }
    return true;
  }

  // The squares of a tile that one move leads to. The pointers are to the tile's own columns.
  [[gnu::always_inline]] Tile landings(const std::uint16_t* reached,
                                       const std::uint16_t* open) const {
    Tile landed;
    for (const Quad& quad : quads_.first(quadCount_)) {
      const auto [rows, cols] = quad.leap;
      const auto sideways = [&](int strip) {
        return Tile::at(reached + strip - cols) | Tile::at(reached + strip + cols);
      };
      const Tile own = sideways(0);
      landed = landed | own * quad.down;
      if (rows == 0) continue;
      landed = landed | own >> rows | sideways(-strip_) >> (kTileSide - rows) |
               sideways(strip_) * quad.fromBelow;
    }
    for (const auto& [source, leg] : singles_.first(singleCount_)) {
      landed = landed | (shifted(reached, source) & shifted(open, leg));
    }
    return landed;
  }

 private:
  // A leap and its mirror images, which share their loads. Multiplying shifts down, and is cheaper.
  struct Quad {
    Lanes down;
    Lanes fromBelow;
    Offset leap;
  };

  // A leap, as where to load its sources (relative to the tile) and how far down to shift them.
  struct Shift {
    int columns;
    int down;
  };

  struct Single {
    Shift source;
    Shift leg;
  };

  Shift shiftFor(Offset leap) const {
    return {-tilesIn(leap.rows) * strip_ - leap.cols, restOf(leap.rows)};
  }

  // The bits shifted out of the strip above come in at the top. Two shifts, as one of 16 is void.
  Tile shifted(const std::uint16_t* columns, Shift by) const {
    const Tile above = Tile::at(columns + by.columns - strip_);
    return Tile::at(columns + by.columns) << by.down | (above >> 1) >> (kTileSide - 1 - by.down);
  }

  Buffer<Quad> quads_;
  Buffer<Single> singles_;
  int quadCount_ = 0;
  int singleCount_ = 0;
  int strip_ = 0;  // columns from a tile to the one below
};

}  // namespace leaper
