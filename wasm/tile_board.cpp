#include "tile_board.hpp"

namespace leaper {
namespace {

using Bytes [[gnu::vector_size(16)]] = std::uint8_t;

constexpr int tilesFor(int squares) { return (squares + kTileSide - 1) / kTileSide; }

// Eight rows of sixteen squares, as one byte a column with a bit set for each open square.
[[gnu::always_inline]] inline Bytes packHalf(const std::uint8_t* walls, std::ptrdiff_t stride) {
  Bytes bits{};
#pragma GCC unroll 8
  for (int row = 7; row >= 0; --row) {
    const auto isOpen = std::bit_cast<Bytes>(load(walls + row * stride)) == 0;
    bits = bits + bits - std::bit_cast<Bytes>(isOpen);  // a true lane is -1
  }
  return bits;
}

Tile packTile(Board board, Square corner) {
  const int rows = std::min(kTileSide, board.rows - corner.row);
  const int cols = std::min(kTileSide, board.cols - corner.col);
  // A tile that hangs over the edge is read from a copy, with walls beyond the edge.
  std::array<std::uint8_t, std::size_t{kTileSide} * kTileSide> copy;
  const std::uint8_t* walls = copy.data();
  std::ptrdiff_t stride = kTileSide;
  if (rows + cols < 2 * kTileSide) {
    copy.fill(1);
    for (int row = 0; row < rows; ++row) {
      for (int col = 0; col < cols; ++col)
        copy[row * kTileSide + col] = board.isWall(corner + Offset{row, col});
    }
  } else if (board.walls == nullptr) {
    return ~Tile{};
  } else {
    walls = &board.walls[board.index(corner)];
    stride = board.cols;
  }
  const Bytes low = packHalf(walls, stride);
  const Bytes high = packHalf(walls + 8 * stride, stride);
  return {std::bit_cast<Lanes>(__builtin_shufflevector(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20,
                                                       5, 21, 6, 22, 7, 23)),
          std::bit_cast<Lanes>(__builtin_shufflevector(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12,
                                                       28, 13, 29, 14, 30, 15, 31))};
}

using Words = std::array<Lanes, 8>;

// One round of an 8×8 bit transposition, in every byte at once.
template <int kSpan, int kMask>
[[gnu::always_inline]] inline void swapBlocks(Words& words) {
#pragma GCC unroll 8
  for (int k = 0; k < 8; ++k) {
    if ((k & kSpan) != 0) continue;
    const Lanes differing = ((words[k] >> kSpan) ^ words[k + kSpan]) & splat(kMask);
    words[k + kSpan] ^= differing;
    words[k] ^= differing << kSpan;
  }
}

// Eight columns of a tile. Transposed, the planes give each square a byte, which is -1 if it is
// unreached: the rows from 0 in the low bytes, and those from 8 in the high.
[[gnu::noinline]] void unpackHalf(const Planes& planes, Lanes Tile::*half, Lanes unreached,
                                  int base, std::int16_t* cells, std::ptrdiff_t stride) {
  Words words;
  Lanes bit{};  // a bit of a number is the XOR of its Gray code's bits from there up
  words.back() = unreached;
#pragma GCC unroll 8
  for (int k = kPlanes - 1; k >= 0; --k) words[k] = (bit ^= planes[k].*half) | unreached;
  swapBlocks<4, 0x0F0F>(words);
  swapBlocks<2, 0x3333>(words);
  swapBlocks<1, 0x5555>(words);
  const auto lower = [base = splat(base)](std::int16_t* to, Lanes inHighBytes) {
    const auto layers = std::bit_cast<Lanes>(std::bit_cast<SignedLanes>(inHighBytes) >> 8);
    const Lanes distances = max(layers, layers + base);  // unsigned, so -1 stays -1
    store(to, min(load(to), distances));
  };
#pragma GCC unroll 8
  for (int row = 0; row < 8; ++row) {
    lower(cells + row * stride, words[row] << 8);
    lower(cells + (row + 8) * stride, words[row]);
  }
}

}  // namespace

bool TileBoard::pack() {
  across = tilesFor(board.cols) + 2;
  const std::int64_t tiles = std::int64_t{across} * (tilesFor(board.rows) + 2);
  if (!planes.resize(tiles) || !bases.resize(tiles) || !open.assign(tiles, {}) ||
      !reached.assign(tiles, {}))
    return false;
  for (int row = 0; row < board.rows; row += kTileSide) {
    for (int col = 0; col < board.cols; col += kTileSide) {
      open[tileOf({row, col})] = packTile(board, {row, col});
    }
  }
  return true;
}

[[gnu::noinline]] void TileBoard::unpack(int tile) const {
  if (!reached[tile].any()) return;
  const Tile unreached = ~reached[tile];
  const Square corner = cornerOf(tile);
  const int rows = std::min(kTileSide, board.rows - corner.row);
  const int cols = std::min(kTileSide, board.cols - corner.col);
  const bool whole = rows + cols == 2 * kTileSide;
  std::array<std::int16_t, std::size_t{kTileSide} * kTileSide> copy;
  if (!whole) copy.fill(kUnreached);
  const NarrowField to =
      whole ? NarrowField{&field[corner], field.cols} : NarrowField{copy.data(), kTileSide};
  unpackHalf(planes[tile], &Tile::left, unreached.left, bases[tile], to.cells, to.cols);
  unpackHalf(planes[tile], &Tile::right, unreached.right, bases[tile], to.cells + kLanes, to.cols);
  for (int row = 0; !whole && row < rows; ++row) {
    for (int col = 0; col < cols; ++col) {
      std::int16_t& cell = field[corner + Offset{row, col}];
      if (cell == kUnreached) cell = to[{row, col}];
    }
  }
}

}  // namespace leaper
