#include "tile_board.hpp"

namespace leaper {
namespace {

using Bytes [[gnu::vector_size(16)]] = std::uint8_t;

constexpr int tilesFor(int squares) { return (squares + kTileSide - 1) / kTileSide; }

// Eight rows of sixteen squares, as one byte a column with a bit set for each open square.
Bytes packHalf(Board board, Square corner) {
  const int rows = std::min(8, board.rows - corner.row);
  const int cols = std::min(kTileSide, board.cols - corner.col);
  Bytes bits{};
  if (board.walls == nullptr && rows == 8 && cols == kTileSide) return ~bits;
  for (int row = rows - 1; row >= 0; --row) {
    Bytes walls{};
    if (board.walls != nullptr && cols == kTileSide) {
      std::memcpy(&walls, &board.walls[board.index(corner + Offset{row, 0})], sizeof walls);
    } else {
      for (int col = 0; col < kTileSide; ++col) {
        walls[col] = col >= cols || board.isWall(corner + Offset{row, col});
      }
    }
    bits = bits + bits - std::bit_cast<Bytes>(walls == 0);  // a true lane is -1
  }
  return bits;
}

Tile packTile(Board board, Square corner) {
  const Bytes low = packHalf(board, corner);
  const Bytes high = packHalf(board, corner + Offset{8, 0});
  return {std::bit_cast<Lanes>(__builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20,
                                                       5, 21, 6, 22, 7, 23)),
          std::bit_cast<Lanes>(__builtin_shufflevector(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12,
                                                       28, 13, 29, 14, 30, 15, 31))};
}

// One round of a 16×16 bit transposition, in every lane at once.
template <int kSpan, int kMask>
void swapBlocks(std::array<Lanes, kTileSide>& words) {
#pragma GCC unroll 16
  for (int k = 0; k < kTileSide; ++k) {
    if ((k & kSpan) != 0) continue;
    const Lanes differing = ((words[k] >> kSpan) ^ words[k + kSpan]) & splat(kMask);
    words[k + kSpan] ^= differing;
    words[k] ^= differing << kSpan;
  }
}

// Turns bit `row` of plane `k` into bit `k` of row `row`. Unreached squares get every bit: -1.
void transpose(const Planes& planes, Tile reached, Planes& rows) {
  for (Lanes Tile::*half : {&Tile::left, &Tile::right}) {
    std::array<Lanes, kTileSide> words;
    for (int k = 0; k < kTileSide; ++k) words[k] = planes[k].*half | ~(reached.*half);
    swapBlocks<8, 0x00FF>(words);
    swapBlocks<4, 0x0F0F>(words);
    swapBlocks<2, 0x3333>(words);
    swapBlocks<1, 0x5555>(words);
    for (int row = 0; row < kTileSide; ++row) rows[row].*half = words[row];
  }
}

}  // namespace

bool TileBoard::pack(Board from, Offset reach) {
  board = from;
  margin = {reach.rows / kTileSide + 1, tilesFor(reach.cols)};
  across = tilesFor(board.cols) + 2 * margin.cols;
  const std::int64_t tiles = std::int64_t{across} * (tilesFor(board.rows) + 2 * margin.rows);
  if (!planes.resize(tiles) || !open.assign(tiles, {}) || !reached.assign(tiles, {})) return false;
  for (int row = 0; row < board.rows; row += kTileSide) {
    for (int col = 0; col < board.cols; col += kTileSide) {
      open[tileOf({row, col})] = packTile(board, {row, col});
    }
  }
  return true;
}

void TileBoard::unpack(NarrowField field) const {
  Planes rows;
  for (int top = 0; top < board.rows; top += kTileSide) {
    const int height = std::min(kTileSide, board.rows - top);
    for (int left = 0; left < board.cols; left += kTileSide) {
      const int tile = tileOf({top, left});
      if (!reached[tile].any()) continue;
      transpose(planes[tile], reached[tile], rows);
      const int width = std::min(kTileSide, board.cols - left);
      for (int row = 0; row < height; ++row) {
        std::int16_t* to = &field[{top + row, left}];
        if (width == kTileSide) {
          store(to, rows[row].left);
          store(to + kLanes, rows[row].right);
        } else {
          std::memcpy(to, &rows[row], sizeof *to * width);
        }
      }
    }
  }
}

}  // namespace leaper
