#include "trace.hpp"

#include "queue_search.hpp"

namespace leaper {
namespace {

// Watches the queue search, writes down what it does, and plays the variants of the lesson.
class Recorder {
 public:
  Recorder(Board board, const TraceOptions& options, Trace& trace)
      : board_(board), options_(options), trace_(trace) {}

  [[nodiscard]] bool allocate() {
    if (!flags_.assign(board_.size(), 0)) return false;
    for (const Square square : options_.stopAt) {
      awaited_ += flagsOf(square) == 0;
      flagsOf(square) = kAwaited;
    }
    return true;
  }

  bool failed() const { return failed_; }

  bool mayExpand(Square square, int distance) {
    flagsOf(square) |= kPopped;
    expanding_ = board_.index(square);
    return append(Trace::Kind::kPop, square, distance, Trace::kNoParent);
  }

  bool isSeen(Square square, int distance) const {
    return options_.markOnPop ? (flagsOf(square) & kPopped) != 0 : distance != kUnreached;
  }

  bool mayPush() {
    if (pushes_ == options_.pushLimit) trace_.end = Trace::End::kTruncated;
    return trace_.end == Trace::End::kQueueEmpty;
  }

  bool goesOnAfterPush(Square square, int distance) {
    if (!append(Trace::Kind::kPush, square, distance, expanding_)) return false;
    ++pushes_;
    if ((flagsOf(square) & kAwaited) != 0) {
      flagsOf(square) ^= kAwaited;
      if (--awaited_ == 0) trace_.end = Trace::End::kStopped;
    }
    return trace_.end == Trace::End::kQueueEmpty;
  }

 private:
  static constexpr std::uint8_t kPopped = 1;
  static constexpr std::uint8_t kAwaited = 2;

  std::uint8_t& flagsOf(Square square) const { return flags_[board_.index(square)]; }

  template <class Part>
  void write(Buffer<Part>& column, Part part) {
    failed_ = failed_ || !column.ensure(trace_.count + 1);
    if (!failed_) column[trace_.count] = part;
  }

  bool append(Trace::Kind kind, Square square, int value, int parent) {
    write(trace_.kinds, kind);
    write(trace_.sides, options_.side);
    write(trace_.squares, board_.index(square));
    write(trace_.values, value);
    write(trace_.parents, parent);
    ++trace_.count;
    return !failed_;
  }

  Board board_;
  const TraceOptions& options_;
  Trace& trace_;
  Buffer<std::uint8_t> flags_;
  int awaited_ = 0;
  int pushes_ = 0;
  int expanding_ = Trace::kNoParent;
  bool failed_ = false;
};

}  // namespace

std::optional<Trace> trace(Board board, Piece piece, Square start, const TraceOptions& options) {
  Trace result;
  Recorder recorder(board, options, result);
  Buffer<std::int32_t> distances;
  if (!distances.resize(board.size()) || !recorder.allocate()) return std::nullopt;

  const WideField field{distances.data(), board.cols};
  Queue queue;
  beginSearch(board, start, field, queue);
  if (recorder.goesOnAfterPush(start, 0)) queueSearch(board, piece, field, queue, recorder);
  if (queue.failed() || recorder.failed()) return std::nullopt;
  return result;
}

}  // namespace leaper
