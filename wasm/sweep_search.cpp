// Row sweeps, for open boards.
//
// With no walls, the moves of a path can be played in almost any order, so nearly every square has
// a shortest path that wanders in a band round the start and then only moves away from it. The
// queue solves the band. Each row beyond is the minimum of the shifted rows before it, plus one.
//
// That is a guess, and every value is the length of a real path. What makes it exact is the check:
// each row is also relaxed against the remaining moves, and wherever that lowers a value the rows
// nearby are relaxed again, until no move improves any square.
#include "sweep_search.hpp"

#include <array>
#include <utility>

#include "lanes.hpp"
#include "queue_search.hpp"

namespace leaper {
namespace {

// Read as unsigned, kUnreached is the largest value, so the minimum treats it as infinity.
constexpr int kInfinity = 0xFFFF;
// Sweeps pay for every square, the queue only for those reached: one in this many breaks even.
constexpr int kSparsest = 12;
constexpr int kVectors = 4;
constexpr int kBlock = kVectors * kLanes;

enum class Moves { kDown, kUp, kNotDown, kNotUp, kAll };

constexpr bool includes(Moves moves, Offset leap) {
  if (leap.rows > 0) return moves == Moves::kDown || moves == Moves::kNotUp || moves == Moves::kAll;
  if (leap.rows < 0) return moves == Moves::kUp || moves == Moves::kNotDown || moves == Moves::kAll;
  return moves != Moves::kDown && moves != Moves::kUp;
}

int farthestIn(const std::int16_t* cells, int count) {
  SignedLanes lanes{};
  int at = 0;
  for (; at + kBlock <= count; at += kBlock) {
    const auto part = [&](int k) {
      return std::bit_cast<SignedLanes>(load(&cells[at + k * kLanes]));
    };
    lanes = max(lanes, max(max(part(0), part(1)), max(part(2), part(3))));
  }
  int farthest = 0;
  for (int lane = 0; lane < kLanes; ++lane) farthest = std::max<int>(farthest, lanes[lane]);
#pragma GCC unroll 1
  for (; at < count; ++at) farthest = std::max<int>(farthest, cells[at]);
  return farthest;
}

class Sweeps {
 public:
  Sweeps(Board board, Piece piece, NarrowField field, std::int64_t spareRows)
      : board_(board),
        piece_(piece),
        field_(field),
        reach_(reachOf(piece)),
        spareRows_(spareRows) {}

  [[nodiscard]] bool allocate() {
    const int margin = sweepMargin(piece_);
    if (!edges_.assign(board_.cols + 2 * margin, kInfinity)) return false;
    offBoard_ = &edges_[margin];
    std::fill_n(offBoard_, board_.cols, 0);
    return sources_.resize(std::ssize(piece_)) && dirty_.assign(board_.rows, false);
  }

  bool exhausted() const { return spareRows_ < 0; }

  // Fills `count` rows from `first` on, checking each a few rows later, while it is in the cache.
  void extend(int first, int count, int direction) {
    for (int k = 0; k < count + reach_.rows && !exhausted(); ++k) {
      if (k < count) {
        field_.clearRows(first + k * direction, 1);
        relax(first + k * direction, direction > 0 ? Moves::kDown : Moves::kUp);
      }
      if (k >= reach_.rows) {
        check(first + (k - reach_.rows) * direction,
              direction > 0 ? Moves::kNotDown : Moves::kNotUp);
      }
    }
  }

  void check(int row, Moves moves) {
    if (relax(row, moves)) {
      const int last = std::min(row + reach_.rows, board_.rows - 1);
      for (int near = std::max(row - reach_.rows, 0); near <= last; ++near) dirty_[near] = true;
      settled_ = false;
      spareRows_ -= 2 * reach_.rows + 1;
    }
    farthest_ = std::max(farthest_, farthestIn(field_.row(row), board_.cols));
  }

  // Relaxes the dirty rows, down and up in turn, and returns the farthest distance.
  std::optional<int> mend() {
    if (settled_) return farthest_;
    for (bool down = true; !settled_; down = !down) {
      settled_ = true;
      for (int k = 0; k < board_.rows; ++k) {
        const int row = down ? k : board_.rows - 1 - k;
        if (exhausted()) return std::nullopt;
        if (std::exchange(dirty_[row], false)) check(row, Moves::kAll);
      }
      spareRows_ -= board_.rows / 64;
    }
    return farthestIn(field_.cells, board_.size());
  }

 private:
  // Where the squares that one move leads from lie, relative to the squares it leads to.
  struct Source {
    int cells;
    int cols;
  };

  // Lowers each square of the row to one more than its nearest source. Says whether any changed.
  [[gnu::noinline]] bool relax(int row, Moves moves) {
    int count = 0;
    for (const Move& move : piece_) {
      if (!includes(moves, move.leap) || !board_.contains({row - move.leap.rows, 0})) continue;
      sources_[count++] = {-move.leap.rows * board_.cols - move.leap.cols, -move.leap.cols};
    }
    const std::span<const Source> sources = sources_.first(count);
    std::int16_t* const cells = field_.row(row);
    const int cols = board_.cols;
    const int lastInner = cols - reach_.cols - kBlock;
    Lanes changed{};
    for (int col = 0; col < cols; col += kBlock) {
      changed |= col < reach_.cols || col > lastInner
                     ? relaxBlock<true>(cells + col, offBoard_ + col, sources)
                     : relaxBlock<false>(cells + col, nullptr, sources);
    }
    return any(changed);
  }

  // Rows have no padding, so at an edge a load runs into the next row: `offBoard` masks that out.
  template <bool kAtEdge>
  static Lanes relaxBlock(std::int16_t* cells, const std::uint16_t* offBoard,
                          std::span<const Source> sources) {
    std::array<Lanes, kVectors> nearest;
    nearest.fill(splat(kInfinity - 1));  // so that adding one cannot wrap
    for (const Source source : sources) {
      for (int k = 0, at = 0; k < kVectors; ++k, at += kLanes) {
        Lanes from = load(cells + source.cells + at);
        if constexpr (kAtEdge) from |= load(offBoard + source.cols + at);
        nearest[k] = min(nearest[k], from);
      }
    }
    Lanes changed{};
    for (int k = 0, at = 0; k < kVectors; ++k, at += kLanes) {
      Lanes offer = nearest[k] + 1;
      if constexpr (kAtEdge) offer |= load(offBoard + at);
      const Lanes before = load(cells + at);
      const Lanes after = min(before, offer);
      changed |= before ^ after;
      store(cells + at, after);
    }
    return changed;
  }

  Board board_;
  Piece piece_;
  NarrowField field_;
  Offset reach_;
  std::int64_t spareRows_;  // how many more rows may be relaxed again before giving up
  Buffer<std::uint16_t> edges_;
  std::uint16_t* offBoard_ = nullptr;  // by column: 0 on the board, kInfinity beside it
  Buffer<Source> sources_;
  Buffer<bool> dirty_;
  bool settled_ = true;
  int farthest_ = 0;
};

}  // namespace

int sweepMargin(Piece piece) { return reachOf(piece).cols + kBlock; }

int sweepBandRows(Piece piece) { return 4 * reachOf(piece).rows + 1; }

std::optional<int> sweepSearch(Board board, Piece piece, Square start, NarrowField field,
                               bool persist) {
  const Board band{std::min(sweepBandRows(piece), board.rows), board.cols};
  const int top = std::clamp(start.row - band.rows / 2, 0, board.rows - band.rows);
  const int below = top + band.rows;
  const NarrowField bandField{field.row(top), board.cols};
  Queue queue;
  Textbook<std::int16_t> watcher;
  beginSearch(band, {start.row - top, start.col}, bandField, queue);
  queueSearch(band, piece, bandField, queue, watcher);

  if (queue.failed() || !queue.empty()) return std::nullopt;
  if (!persist && watcher.expanded < band.size() / kSparsest) return std::nullopt;

  Sweeps sweeps(board, piece, field,
                persist ? std::numeric_limits<std::int64_t>::max() : board.rows);
  if (!sweeps.allocate()) return std::nullopt;
  sweeps.extend(below, board.rows - below, +1);
  sweeps.extend(top - 1, top, -1);
  for (int row = top; row < below && !sweeps.exhausted(); ++row) sweeps.check(row, Moves::kAll);

  const auto farthest = sweeps.mend();
  // Distances rise one at a time, so a field that outgrew 16 bits passes through this value.
  return farthest == std::numeric_limits<std::int16_t>::max() ? std::nullopt : farthest;
}

}  // namespace leaper
