#include "solve.hpp"

#include <functional>
#include <numeric>

#include "queue_search.hpp"
#include "sweep_search.hpp"
#include "tile_search.hpp"

namespace leaper {
namespace {

// Below this, most lanes of a vector would hang over the edge of the board.
constexpr int kNarrowest = 16;
// Longer leaps scatter a layer over so many tiles that each holds a square or two.
constexpr int kLongestTileLeap = 16;
// Fewer squares than this to a layer is a corridor.
constexpr int kThinnestLayer = 8;

// Whether the kernels' 16 bits can count the moves needed to cross the board, and fill a vector.
bool suitsVectors(Board board, Piece piece) {
  const Offset reach = reachOf(piece);
  constexpr int kMost = std::numeric_limits<std::int16_t>::max();
  return std::min(board.rows, board.cols) >= kNarrowest && board.rows / kMost < reach.rows &&
         board.cols / kMost < reach.cols;
}

bool suitsSweeps(Board board, Piece piece, Starts starts) {
  // Along a row a pass gains only one move, so without a band the way sideways must be a slant.
  const auto slants = [](const Move& move) { return move.leap.rows != 0 && move.leap.cols != 0; };
  return suitsVectors(board, piece) && board.rows >= 8 * sweepBandRows(piece) &&
         (starts.size() == 1 || std::ranges::any_of(piece, slants));
}

// Lets the queue take its first steps. Tiles cost a pass over the whole board, which a search
// that ends there, or creeps along a corridor, would never repay.
bool suitsTiles(Board board, Piece piece, NarrowField field, Queue& queue, int& farthest) {
  const Offset reach = reachOf(piece);
  if (!suitsVectors(board, piece) || std::max(reach.rows, reach.cols) > kLongestTileLeap) {
    return false;
  }
  // A piece like the elephant, whose leaps share a factor, can reach only a few squares of a tile.
  int stride = 0;
  for (const Move& move : piece)
    stride = std::gcd(stride, std::gcd(move.leap.rows, move.leap.cols));
  if (stride > 1) return false;

  Textbook<std::int16_t> probe{.pauseAfter = std::clamp(board.size() / 128, 256, 8192)};
  queueSearch(board, piece, field, queue, probe);
  farthest = probe.farthest;
  return !queue.empty() && probe.expanded > kThinnestLayer * probe.farthest;
}

// Runs the queue dry, moving to 32 bits if a square lies beyond what 16 can count.
bool finish(Board board, Piece piece, NarrowField field, Queue& queue, Solution& solution) {
  Textbook<std::int16_t> watcher{solution.farthest};
  queueSearch(board, piece, field, queue, watcher);
  solution.farthest = watcher.farthest;
  if (queue.empty() || queue.failed()) return !queue.failed();

  if (!solution.wide.resize(board.size())) return false;
  std::copy_n(field.cells, board.size(), solution.wide.data());
  Textbook<std::int32_t> wideWatcher;
  queueSearch(board, piece, WideField{solution.wide.data(), board.cols}, queue, wideWatcher);
  if (wideWatcher.farthest == solution.farthest) {
    solution.wide = {};
  } else {
    solution.narrow = {};
    solution.storage = {};
    solution.farthest = wideWatcher.farthest;
  }
  return !queue.failed();
}

}  // namespace

std::optional<Solution> solve(Board board, Piece anyPiece, Starts starts, Kernel kernel) {
  if (board.walls != nullptr &&
      std::none_of(board.walls, board.walls + board.size(), std::identity{})) {
    board.walls = nullptr;
  }
  Buffer<Move> playable;
  if (!playable.resize(std::ssize(anyPiece))) return std::nullopt;
  const auto fits = [&](const Move& move) {
    return board.contains({std::abs(move.leap.rows), std::abs(move.leap.cols)});
  };
  const Piece piece{playable.data(),
                    std::copy_if(anyPiece.begin(), anyPiece.end(), playable.data(), fits)};

  Solution solution;
  const int margin = sweepMargin(piece);
  if (!solution.storage.resize(board.size() + 2 * margin)) return std::nullopt;
  const NarrowField field{&solution.storage[margin], board.cols};
  solution.narrow = {field.cells, static_cast<std::size_t>(board.size())};

  const bool forced = kernel != Kernel::kAuto;
  if (board.walls == nullptr &&
      (forced ? kernel == Kernel::kSweep : suitsSweeps(board, piece, starts))) {
    if (const auto farthest = sweepSearch(board, piece, starts, field, forced)) {
      solution.farthest = *farthest;
      solution.kernel = Kernel::kSweep;
      return solution;
    }
  }

  Queue queue;
  beginSearch(board, starts, field, queue);
  if (forced ? kernel == Kernel::kTile
             : suitsTiles(board, piece, field, queue, solution.farthest)) {
    // The tiles start afresh, and must overtake the probe before they may hand back.
    const int persistUntil = forced ? std::numeric_limits<int>::max() : solution.farthest + 1;
    Queue rest;
    if (const auto farthest = tileSearch(board, piece, starts, field, rest, persistUntil)) {
      solution.farthest = *farthest;
      solution.kernel = Kernel::kTile;
      queue = std::move(rest);
    }
  }
  if (!finish(board, piece, field, queue, solution)) return std::nullopt;
  return solution;
}

}  // namespace leaper
