// The rows round the start, from which the sweeps set out. Like theirs, its values are a guess
// made of real paths.
#pragma once

#include "queue_search.hpp"

namespace leaper {

// A leap and its mirror image lead along a row in two moves. Says how far the widest such pair
// goes, or 0 if the piece has none, or has long leaps, which need the whole band to turn in.
inline int zigzagOf(Board band, Piece piece) {
  const Offset reach = reachOf(piece);
  const auto zigzags = [&](const Move& move) {
    return move.leap.cols == reach.cols && hasMirrorImages(piece, move.leap);
  };
  const bool fits = std::max(reach.rows, reach.cols) <= 2 && band.rows >= 2 * reach.rows;
  return fits && std::ranges::any_of(piece, zigzags) ? 2 * reach.cols : 0;
}

// Carries `count` squares on from `next`, each a zigzag beyond an earlier one. A value that
// would wrap stays at the largest, which makes the sweeps give up.
inline void zigzagOn(std::int16_t* next, int count, int direction, int zigzag) {
  constexpr int kMost = std::numeric_limits<std::int16_t>::max();
  for (; count > 0; --count, next += direction) {
    const int before = next[std::ptrdiff_t{-direction} * zigzag];
    *next = static_cast<std::int16_t>(before == kUnreached ? before : std::min(before + 2, kMost));
  }
}

// The queue solves a box round the start, and zigzags do the rest. Returns false if the queue could
// not finish or, unless `persist`, reached too few squares for sweeps to pay.
inline bool solveBand(Board band, Piece piece, Square start, NarrowField field, bool persist,
                      Progress& progress) {
  // Sweeps pay for every square, the queue only for those reached: one in this many breaks even.
  constexpr int kSparsest = 12;
  constexpr int kBoxCols = 21;
  const int zigzag = zigzagOf(band, piece);
  const Board box{band.rows, zigzag > 0 ? std::min(kBoxCols, band.cols) : band.cols};
  const int left = std::clamp(start.col - box.cols / 2, 0, band.cols - box.cols);
  const int right = left + box.cols;
  field.clearRows(0, band.rows);
  field[start] = 0;
  Queue queue;
  queue.push({start.row, start.col - left});
  const int reached =
      drain(box, piece, NarrowField{field.cells + left, field.cols}, queue, progress).expanded;
  if (queue.failed() || !queue.empty() || (!persist && reached < box.size() / kSparsest))
    return false;
  for (int row = 0; row < band.rows; ++row) {
    zigzagOn(field.row(row) + right, band.cols - right, 1, zigzag);
    zigzagOn(field.row(row) + left - 1, left, -1, zigzag);
  }
  return true;
}

}  // namespace leaper
