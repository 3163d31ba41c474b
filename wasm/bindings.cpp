// The door from JavaScript. Each function takes a request (see web/engine/protocol.ts) and returns
// arrays that JavaScript owns, or null if memory ran out. Nothing outlives a call.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "count_paths.hpp"
#include "solve.hpp"
#include "trace.hpp"

namespace leaper {
namespace {

using emscripten::val;

// A typed array over the core's own memory, valid until the next allocation.
template <class Number, class T>
val viewOf(std::span<T> values) {
  return val(emscripten::typed_memory_view(values.size_bytes() / sizeof(Number),
                                           reinterpret_cast<const Number*>(values.data())));
}

// The typed array's own constructor copies without clearing first, unlike slice().
template <class Number, class T>
val copyOut(std::span<T> values) {
  const val view = viewOf<Number>(values);
  return view["constructor"].new_(view);
}

template <class Number, class T>
[[nodiscard]] bool copyIn(const val& array, Buffer<T>& buffer) {
  const std::int64_t bytes = array["length"].as<int>() * std::int64_t{sizeof(Number)};
  if (!buffer.resize(bytes / std::int64_t{sizeof(T)})) return false;
  viewOf<Number>(buffer.span()).template call<void>("set", array);
  return true;
}

struct Puzzle {
  Buffer<std::uint8_t> walls;
  Buffer<Move> moves;
  Board board;
  Square square;

  [[nodiscard]] bool read(const val& request) {
    if (!copyIn<std::uint8_t>(request["walls"], walls) || !copyIn<int>(request["moves"], moves)) {
      return false;
    }
    board = {request["rows"].as<int>(), request["cols"].as<int>(),
             walls.size() > 0 ? walls.data() : nullptr};
    square = {request["row"].as<int>(), request["col"].as<int>()};
    return true;
  }
};

val solveRequest(const val& request) {
  Puzzle puzzle;
  if (!puzzle.read(request)) return val::null();
  const auto kernel = static_cast<Kernel>(request["kernel"].as<int>());
  const auto solution = solve(puzzle.board, puzzle.moves.span(), puzzle.square, kernel);
  if (!solution) return val::null();
  val reply = val::object();
  reply.set("distances", solution->narrow.empty() ? copyOut<int>(solution->wide.span())
                                                  : copyOut<std::int16_t>(solution->narrow));
  reply.set("farthest", val(solution->farthest));
  reply.set("kernel", val(static_cast<int>(solution->kernel)));
  return reply;
}

val traceRequest(const val& request) {
  Puzzle puzzle;
  Buffer<Square> stopAt;
  if (!puzzle.read(request) || !copyIn<int>(request["stopAt"], stopAt)) return val::null();
  const TraceOptions options{stopAt.span(), request["markOnPop"].as<bool>(),
                             request["pushLimit"].as<int>(),
                             static_cast<std::uint8_t>(request["side"].as<int>())};
  const auto record = trace(puzzle.board, puzzle.moves.span(), puzzle.square, options);
  if (!record) return val::null();
  val reply = val::object();
  reply.set("kinds", copyOut<std::uint8_t>(record->kinds.first(record->count)));
  reply.set("sides", copyOut<std::uint8_t>(record->sides.first(record->count)));
  reply.set("squares", copyOut<int>(record->squares.first(record->count)));
  reply.set("values", copyOut<int>(record->values.first(record->count)));
  reply.set("parents", copyOut<int>(record->parents.first(record->count)));
  reply.set("end", val(static_cast<int>(record->end)));
  return reply;
}

val countRequest(const val& request) {
  Puzzle puzzle;
  Buffer<std::int32_t> distances;
  if (!puzzle.read(request) || !copyIn<int>(request["distances"], distances)) return val::null();
  const auto count = countPaths(puzzle.board, puzzle.moves.span(),
                                {distances.data(), puzzle.board.cols}, puzzle.square);
  if (!count) return val::null();
  val reply = val::object();
  reply.set("digits", copyOut<std::uint32_t>(count->span()));
  return reply;
}

}  // namespace

EMSCRIPTEN_BINDINGS(leaper) {
  emscripten::function("solve", &solveRequest);
  emscripten::function("trace", &traceRequest);
  emscripten::function("count", &countRequest);
}

}  // namespace leaper
