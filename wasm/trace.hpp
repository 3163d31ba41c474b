#pragma once

#include <optional>

#include "board.hpp"
#include "buffer.hpp"

namespace leaper {

struct TraceOptions {
  std::span<const Square> stopAt;  // empty: run to the end
  bool markOnPop = false;
  int pushLimit = 0;
};

// Everything a queue search did. Step k expands the square of push k.
struct Trace {
  struct Push {
    int square;    // its row-major index
    int distance;  // what the push wrote
  };
  struct Step {
    int pushesBefore;
    int distance;  // of the square as it left the queue; marking on pop may have rewritten it
  };
  enum class End : std::uint8_t { kQueueEmpty, kStopped, kTruncated };

  Buffer<Push> pushes;
  Buffer<Step> steps;
  int pushCount = 0;
  int stepCount = 0;
  End end = End::kQueueEmpty;
};

// Returns nothing if memory runs out.
std::optional<Trace> trace(Board board, Piece piece, Square start, const TraceOptions& options);

}  // namespace leaper
