// Walks back from the end, a layer at a time: the ways on from a square are the sum of the ways on
// from the squares it leads to. Only squares on a shortest path are met, and only two layers are
// held, each with as many digits as its largest count needs.
#include "count_paths.hpp"

#include <utility>

#include "progress.hpp"

namespace leaper {
namespace {

// While a layer is gathered, the field holds each square's place in it, counted down from this.
constexpr int kFirstSlot = kUnreached - 1;

struct Layer {
  Buffer<Square> squares;
  BigCount counts;
  int size = 0;
  int digits = 1;

  std::uint32_t* countOf(int slot) const { return &counts[slot * digits]; }

  [[nodiscard]] bool append(Square square) {
    if (!squares.ensure(size + 1) || !counts.ensure(std::int64_t{size + 1} * digits)) return false;
    squares[size] = square;
    std::fill_n(countOf(size++), digits, 0);
    return true;
  }

  int digitsInUse() const {
    for (int slot = 0; slot < size; ++slot) {
      if (countOf(slot)[digits - 1] != 0) return digits;
    }
    return digits - 1;
  }
};

// `sum` has one digit more than `term`, which holds the carries of any number of moves.
void add(std::uint32_t* sum, const std::uint32_t* term, int digits) {
  std::uint64_t carry = 0;
  for (int k = 0; k < digits; ++k) {
    carry += std::uint64_t{sum[k]} + term[k];
    sum[k] = static_cast<std::uint32_t>(carry);
    carry >>= 32;
  }
  sum[digits] += static_cast<std::uint32_t>(carry);
}

}  // namespace

std::optional<BigCount> countPaths(Board board, Piece piece, WideField field, Square end) {
  Layer farther, nearer;
  if (!farther.append(end)) return std::nullopt;
  farther.counts[0] = field[end] == kUnreached ? 0 : 1;

  Progress progress(field[end]);
  for (int distance = field[end] - 1; distance >= 0 && farther.size > 0; --distance) {
    const int digits = farther.digitsInUse();
    nearer.size = 0;
    nearer.digits = digits + 1;
    for (int k = 0; k < farther.size; ++k) {
      for (const Move& move : piece) {
        const Square from = farther.squares[k] - move.leap;
        if (!board.contains(from)) continue;
        std::int32_t& cell = field[from];
        if ((cell != distance && cell > kFirstSlot) || !board.allows(from, move)) continue;
        if (cell == distance) {
          cell = kFirstSlot - nearer.size;
          if (!nearer.append(from)) return std::nullopt;
        }
        add(nearer.countOf(kFirstSlot - cell), farther.countOf(k), digits);
      }
      progress.advance(0, std::ssize(piece) * digits);
    }
    progress.advance(1, 0);
    for (const Square square : nearer.squares.first(nearer.size)) field[square] = kUnreached;
    std::swap(farther, nearer);
  }

  // What is left are the starts that lie nearest.
  BigCount total;
  if (!total.assign(farther.digits + 1, 0)) return std::nullopt;
  for (int k = 0; k < farther.size; ++k) add(total.data(), farther.countOf(k), farther.digits);
  return total;
}

}  // namespace leaper
