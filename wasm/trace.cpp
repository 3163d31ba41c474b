#include "trace.hpp"

#include <array>

#include "queue_search.hpp"
#include "stack.hpp"

namespace leaper {
namespace {

using Way = TraceOptions::Way;

// Watches the queue search, writes down what it does, and plays the variants of the lesson.
class Recorder {
 public:
  Recorder(Board board, int moves, const TraceOptions& options, Trace& trace)
      : board_(board),
        options_(options),
        trace_(trace),
        side_(options.side),
        moves_(moves),
        progress_(std::min(board.size(), options.pushLimit)) {}

  [[nodiscard]] bool allocate() {
    if (!flags_.assign(board_.size(), 0)) return false;
    for (const Square square : options_.stopAt) {
      awaited_ += flagsOf(square) == 0;
      flagsOf(square) = kAwaited;
    }
    return true;
  }

  bool failed() const { return failed_; }
  bool goesOn() const { return !failed_ && trace_.end == Trace::End::kQueueEmpty; }

  // Every start is queued, even once there is nothing left to wait for.
  template <class Waiting>
  void setOut(Starts starts, WideField field, Waiting& queue) {
    expanding_ = Trace::kNoParent;
    for (const Square start : starts) {
      if (!hasRoom()) return;
      field[start] = 0;
      queue.push(start);
      goesOnAfterPush(start, 0);
    }
  }

  // The search pauses when this side has expanded its squares of this distance.
  void giveTurn(int side, int layer) {
    side_ = static_cast<std::uint8_t>(side);
    layer_ = layer;
  }

  void beginRegion(Square first) { append(Trace::Kind::kSet, first, ++region_, Trace::kNoParent); }

  bool mayExpand(Square square, int distance) {
    if (distance > layer_ || !goesOn()) return false;
    flagsOf(square) |= kPopped;
    expanding_ = board_.index(square);
    progress_.advance(1, moves_);
    return append(Trace::Kind::kPop, square, distance, Trace::kNoParent);
  }

  // The other side's squares are not seen, so that the move is tried and mayPush finds them.
  bool isSeen(Square square, const std::int32_t&) const {
    if (options_.markOnPop) return (flagsOf(square) & kPopped) != 0;
    return wasPushed(square) && !isOtherSides(square);
  }

  bool wasPushed(Square square) const { return (flagsOf(square) & kPushed) != 0; }

  bool mayPush(Square square) {
    if (!isOtherSides(square)) return hasRoom();
    trace_.met = board_.index(square);
    trace_.end = Trace::End::kStopped;
    return false;
  }

  bool goesOnAfterPush(Square square, int distance) {
    append(Trace::Kind::kPush, square, distance, expanding_);
    ++pushes_;
    flagsOf(square) |= kPushed;
    if (options_.way == Way::kMeet) {
      flagsOf(square) = kPushed | kOfSide[side_];
    } else if ((flagsOf(square) & kAwaited) != 0) {
      flagsOf(square) ^= kAwaited;
      if (--awaited_ == 0) trace_.end = Trace::End::kStopped;
    }
    return goesOn();
  }

 private:
  static constexpr std::uint8_t kPopped = 1;
  static constexpr std::uint8_t kAwaited = 2;
  static constexpr std::uint8_t kPushed = 4;
  static constexpr std::array<std::uint8_t, 2> kOfSide{8, 16};

  std::uint8_t& flagsOf(Square square) const { return flags_[board_.index(square)]; }

  bool isOtherSides(Square square) const {
    return options_.way == Way::kMeet && (flagsOf(square) & kOfSide[1 - side_]) != 0;
  }

  bool hasRoom() {
    if (pushes_ == options_.pushLimit) trace_.end = Trace::End::kTruncated;
    return trace_.end != Trace::End::kTruncated;
  }

  template <class Part>
  void write(Buffer<Part>& column, Part part) {
    failed_ = failed_ || !column.ensure(trace_.count + 1);
    if (!failed_) column[trace_.count] = part;
  }

  bool append(Trace::Kind kind, Square square, int distance, int parent) {
    write(trace_.kinds, kind);
    write(trace_.sides, side_);
    write(trace_.squares, board_.index(square));
    write(trace_.values, options_.way == Way::kRegions ? region_ : distance);
    write(trace_.parents, parent);
    ++trace_.count;
    return !failed_;
  }

  Board board_;
  const TraceOptions& options_;
  Trace& trace_;
  Buffer<std::uint8_t> flags_;
  std::uint8_t side_;
  int moves_;
  Progress progress_;
  int layer_ = std::numeric_limits<int>::max();
  int region_ = 0;
  int awaited_ = 0;
  int pushes_ = 0;
  int expanding_ = Trace::kNoParent;
  bool failed_ = false;
};

// Each way says whether its memory held out.
struct Search {
  Board board;
  Piece piece;
  WideField field;
  Recorder& recorder;

  template <class Waiting>
  bool outwards(Starts starts) const {
    Waiting queue;
    recorder.setOut(starts, field, queue);
    queueSearch(board, piece, field, queue, recorder);
    return !queue.failed();
  }

  template <class Waiting>
  bool regions() const {
    Waiting queue;
    for (int index = 0; index < board.size() && recorder.goesOn(); ++index) {
      const Square first{index / board.cols, index % board.cols};
      if (board.isWall(first) || recorder.wasPushed(first)) continue;
      recorder.beginRegion(first);
      recorder.setOut({&first, 1}, field, queue);
      queueSearch(board, piece, field, queue, recorder);
    }
    return !queue.failed();
  }

  // Both sides have whole layers and no square in common, so the first move between them closes a
  // shortest path.
  bool meet(Starts starts, Square target, Piece reversed) const {
    std::array<Queue, 2> queues;
    recorder.setOut(starts, field, queues[0]);
    recorder.giveTurn(1, 0);
    if (recorder.goesOn() && recorder.mayPush(target)) {
      recorder.setOut({&target, 1}, field, queues[1]);
    }
    for (int turn = 0; recorder.goesOn() && !queues[0].empty() && !queues[1].empty(); ++turn) {
      const int side = turn % 2;
      recorder.giveTurn(side, turn / 2);
      queueSearch(board, side == 0 ? piece : reversed, field, queues[side], recorder);
    }
    return !queues[0].failed() && !queues[1].failed();
  }

  template <class Waiting>
  bool run(Starts starts, const TraceOptions& options) const {
    if (options.way == Way::kMeet) return meet(starts, options.stopAt[0], options.reversed);
    return options.way == Way::kRegions ? regions<Waiting>() : outwards<Waiting>(starts);
  }
};

}  // namespace

std::optional<Trace> trace(Board board, Piece piece, Starts starts, const TraceOptions& options) {
  Trace result;
  Recorder recorder(board, static_cast<int>(piece.size()), options, result);
  // Left unset: a trace sees little of a large board, and memory that is not touched is not taken.
  Buffer<std::int32_t> distances;
  if (!distances.resize(board.size()) || !recorder.allocate()) return std::nullopt;

  const Search search{board, piece, {distances.data(), board.cols}, recorder};
  const bool held =
      options.newestFirst ? search.run<Stack>(starts, options) : search.run<Queue>(starts, options);
  if (!held || recorder.failed()) return std::nullopt;
  return result;
}

}  // namespace leaper
