// The door from JavaScript. A function's numbers are its arguments. It fetches its arrays, and
// hands over the parts of its result, in the order that web/engine/protocol.ts gives; it returns
// false if memory ran out. Nothing outlives a call.
#include <emscripten/bind.h>
#include <emscripten/em_js.h>

#include "count_paths.hpp"
#include "progress.hpp"
#include "regions.hpp"
#include "solve.hpp"
#include "trace.hpp"

// These are in web/engine/core.ts. emscripten::val would do too, but a small board feels its cost.
EM_JS(int, inputLength, (int input), { return Module["inputLength"](input); });
EM_JS(void, copyInput, (int input, void* to), { Module["copyInput"](input, to); });
EM_JS(void, giveArray, (const void* from, int length, int bytesEach),
      { Module["giveArray"](from, length, bytesEach); });
EM_JS(void, giveNumber, (int number), { Module["giveNumber"](number); });
EM_JS(void, giveProgress, (int done, int total), { Module["giveProgress"](done, total); });

namespace leaper {
namespace {

template <class T>
void give(std::span<T> values) {
  giveArray(values.data(), static_cast<int>(values.size()), sizeof(T));
}

class Inputs {
 public:
  // The first is an array of bytes, and the others of 32-bit numbers.
  template <class T>
  [[nodiscard]] bool next(Buffer<T>& buffer) {
    constexpr int kBytesEach = sizeof(T);
    constexpr int kNumbersEach = kBytesEach == 1 ? 1 : kBytesEach / 4;
    if (!buffer.resize(inputLength(next_) / kNumbersEach)) return false;
    copyInput(next_++, buffer.data());
    return true;
  }

 private:
  int next_ = 0;
};

struct Puzzle : Inputs {
  Buffer<std::uint8_t> walls;
  Buffer<Move> moves;
  Buffer<Square> squares;
  Board board;

  [[nodiscard]] bool read(int rows, int cols) {
    if (!next(walls) || !next(moves) || !next(squares)) return false;
    board = {rows, cols, walls.size() > 0 ? walls.data() : nullptr};
    return true;
  }
};

bool solveRequest(int rows, int cols, int kernel) {
  Puzzle puzzle;
  if (!puzzle.read(rows, cols)) return false;
  const auto solution =
      solve(puzzle.board, puzzle.moves.span(), puzzle.squares.span(), static_cast<Kernel>(kernel));
  if (!solution) return false;
  solution->narrow.empty() ? give(solution->wide) : give(solution->narrow);
  giveNumber(solution->farthest);
  giveNumber(static_cast<int>(solution->kernel));
  return true;
}

bool traceRequest(int rows, int cols, int way, int markOnPop, int newestFirst, int pushLimit,
                  int side) {
  Puzzle puzzle;
  Buffer<Square> stopAt;
  Buffer<Move> reversed;
  if (!puzzle.read(rows, cols) || !puzzle.next(stopAt) || !puzzle.next(reversed)) return false;
  const TraceOptions options{.way = static_cast<TraceOptions::Way>(way),
                             .stopAt = stopAt.span(),
                             .reversed = reversed.span(),
                             .markOnPop = markOnPop != 0,
                             .newestFirst = newestFirst != 0,
                             .pushLimit = pushLimit,
                             .side = static_cast<std::uint8_t>(side)};
  const auto record = trace(puzzle.board, puzzle.moves.span(), puzzle.squares.span(), options);
  if (!record) return false;
  give(record->kinds.first(record->count));
  give(record->sides.first(record->count));
  give(record->squares.first(record->count));
  give(record->values.first(record->count));
  give(record->parents.first(record->count));
  giveNumber(static_cast<int>(record->end));
  giveNumber(record->met);
  return true;
}

bool regionsRequest(int rows, int cols, int first) {
  Puzzle puzzle;
  if (!puzzle.read(rows, cols)) return false;
  const auto found = regions(puzzle.board, puzzle.moves.span(), first);
  if (!found) return false;
  give(found->labels.span());
  give(found->sizes.first(found->count));
  return true;
}

bool countRequest(int rows, int cols) {
  Puzzle puzzle;
  Buffer<std::int32_t> distances;
  if (!puzzle.read(rows, cols) || !puzzle.next(distances)) return false;
  const auto count =
      countPaths(puzzle.board, puzzle.moves.span(), {distances.data(), cols}, puzzle.squares[0]);
  if (count) give(count->span());
  return count.has_value();
}

}  // namespace

EMSCRIPTEN_BINDINGS(leaper) {
  onProgress = giveProgress;
  emscripten::function("solve", &solveRequest);
  emscripten::function("trace", &traceRequest);
  emscripten::function("regions", &regionsRequest);
  emscripten::function("count", &countRequest);
}

}  // namespace leaper

// Takes the place of embind's own, which links printf to name a type in an error. See unused.js.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char* __wrap___getTypeName(const void*) { return nullptr; }
