#pragma once

#include <optional>

#include "board.hpp"
#include "buffer.hpp"

namespace leaper {

struct TraceOptions {
  std::span<const Square> stopAt;  // empty: run to the end
  bool markOnPop = false;
  int pushLimit = 0;
  std::uint8_t side = 0;  // tells this search's events from those of others on the same board
};

// Everything a search did, event by event, with a column for each part. Squares are row-major
// indices. web/model/log.ts reads it.
struct Trace {
  enum class Kind : std::uint8_t { kSet, kPush, kPop };
  enum class End : std::uint8_t { kQueueEmpty, kStopped, kTruncated };
  static constexpr int kNoParent = -1;

  Buffer<Kind> kinds;
  Buffer<std::uint8_t> sides;
  Buffer<int> squares;
  Buffer<int> values;   // what a push wrote, or what the square held as it left the queue
  Buffer<int> parents;  // the square from which a push was made
  int count = 0;
  End end = End::kQueueEmpty;
};

// Returns nothing if memory runs out.
std::optional<Trace> trace(Board board, Piece piece, Square start, const TraceOptions& options);

}  // namespace leaper
