// Breadth-first search as the textbook has it. Squares leave the queue in order of distance, so
// the first move to reach a square is a shortest way there.
#pragma once

#include <limits>

#include "field.hpp"
#include "progress.hpp"
#include "queue.hpp"

namespace leaper {

// A watcher follows the search and may end it. This one notes how far it got, and pauses it
// before a distance would wrap.
template <class Distance>
struct Textbook {
  int farthest = 0;
  int expanded = 0;
  int pauseAfter = std::numeric_limits<int>::max();

  bool mayExpand(Square, int distance) {
    farthest = distance;
    return distance < std::numeric_limits<Distance>::max() && expanded++ < pauseAfter;
  }
  bool isSeen(Square, const Distance& distance) const { return distance != kUnreached; }
  bool mayPush(Square) const { return true; }
  bool goesOnAfterPush(Square, int) const { return true; }
};

// Carries on from the squares in the queue, which have their distances in the field. Given a Stack
// it is the same loop, and the distances are no longer the shortest.
template <class Distance, class Waiting, class Watcher>
void queueSearch(Board board, Piece piece, Field<Distance> field, Waiting& queue,
                 Watcher& watcher) {
  while (!queue.empty()) {
    const Square from = queue.front();
    const int distance = field[from];
    if (!watcher.mayExpand(from, distance)) return;
    queue.pop();

    for (const Move& move : piece) {
      const Square to = from + move.leap;
      if (!board.contains(to) || watcher.isSeen(to, field[to])) continue;
      if (!board.allows(from, move)) continue;
      if (!watcher.mayPush(to)) return;
      field[to] = static_cast<Distance>(distance + 1);
      queue.push(to);
      if (!watcher.goesOnAfterPush(to, distance + 1)) return;
    }
  }
}

struct Drained {
  int farthest = 0;
  int expanded = 0;
};

// Searches until the queue is empty, `most` squares have left it, or a distance would wrap.
template <class Distance>
[[gnu::noinline]] Drained drain(Board board, Piece piece, Field<Distance> field, Queue& queue,
                                Progress& progress, int most = std::numeric_limits<int>::max()) {
  const int slice = Progress::kEffortBetweenReports / (static_cast<int>(piece.size()) + 1);
  Textbook<Distance> watcher;
  for (;; progress.advance(slice, Progress::kEffortBetweenReports)) {
    watcher.pauseAfter = std::min(most, watcher.expanded + slice);
    queueSearch(board, piece, field, queue, watcher);
    if (watcher.expanded <= watcher.pauseAfter || watcher.expanded > most)
      return {watcher.farthest, watcher.expanded};
  }
}

template <class Distance>
void beginSearch(Board board, Starts starts, Field<Distance> field, Queue& queue) {
  field.clearRows(0, board.rows);
  for (const Square start : starts) {
    field[start] = 0;
    queue.push(start);
  }
}

}  // namespace leaper
