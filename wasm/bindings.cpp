// The door from JavaScript. Each function takes a request (see web/engine/protocol.ts) and returns
// arrays that JavaScript owns, or null if memory ran out. Nothing outlives a call.
#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "count_paths.hpp"
#include "regions.hpp"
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
  Buffer<Square> squares;
  Board board;

  [[nodiscard]] bool read(const val& request) {
    if (!copyIn<std::uint8_t>(request["walls"], walls) || !copyIn<int>(request["moves"], moves) ||
        !copyIn<int>(request["squares"], squares)) {
      return false;
    }
    board = {request["rows"].as<int>(), request["cols"].as<int>(),
             walls.size() > 0 ? walls.data() : nullptr};
    return true;
  }
};

val solveRequest(const val& request) {
  Puzzle puzzle;
  if (!puzzle.read(request)) return val::null();
  const auto kernel = static_cast<Kernel>(request["kernel"].as<int>());
  const auto solution = solve(puzzle.board, puzzle.moves.span(), puzzle.squares.span(), kernel);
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
  Buffer<Move> reversed;
  if (!puzzle.read(request) || !copyIn<int>(request["stopAt"], stopAt) ||
      !copyIn<int>(request["reversed"], reversed)) {
    return val::null();
  }
  const TraceOptions options{.way = static_cast<TraceOptions::Way>(request["way"].as<int>()),
                             .stopAt = stopAt.span(),
                             .reversed = reversed.span(),
                             .markOnPop = request["markOnPop"].as<bool>(),
                             .newestFirst = request["newestFirst"].as<bool>(),
                             .pushLimit = request["pushLimit"].as<int>(),
                             .side = static_cast<std::uint8_t>(request["side"].as<int>())};
  const auto record = trace(puzzle.board, puzzle.moves.span(), puzzle.squares.span(), options);
  if (!record) return val::null();
  val reply = val::object();
  reply.set("kinds", copyOut<std::uint8_t>(record->kinds.first(record->count)));
  reply.set("sides", copyOut<std::uint8_t>(record->sides.first(record->count)));
  reply.set("squares", copyOut<int>(record->squares.first(record->count)));
  reply.set("values", copyOut<int>(record->values.first(record->count)));
  reply.set("parents", copyOut<int>(record->parents.first(record->count)));
  reply.set("end", val(static_cast<int>(record->end)));
  reply.set("met", val(record->met));
  return reply;
}

val regionsRequest(const val& request) {
  Puzzle puzzle;
  if (!puzzle.read(request)) return val::null();
  const auto found = regions(puzzle.board, puzzle.moves.span(), request["first"].as<int>());
  if (!found) return val::null();
  val reply = val::object();
  reply.set("labels", copyOut<int>(found->labels.span()));
  reply.set("sizes", copyOut<std::uint32_t>(found->sizes.first(found->count)));
  return reply;
}

val countRequest(const val& request) {
  Puzzle puzzle;
  Buffer<std::int32_t> distances;
  if (!puzzle.read(request) || !copyIn<int>(request["distances"], distances)) return val::null();
  const auto count = countPaths(puzzle.board, puzzle.moves.span(),
                                {distances.data(), puzzle.board.cols}, puzzle.squares[0]);
  if (!count) return val::null();
  val reply = val::object();
  reply.set("digits", copyOut<std::uint32_t>(count->span()));
  return reply;
}

}  // namespace

EMSCRIPTEN_BINDINGS(leaper) {
  emscripten::function("solve", &solveRequest);
  emscripten::function("trace", &traceRequest);
  emscripten::function("regions", &regionsRequest);
  emscripten::function("count", &countRequest);
}

}  // namespace leaper

// Takes the place of embind's own, which links printf to name a type in an error. See unused.js.
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern "C" const char* __wrap___getTypeName(const void*) { return nullptr; }
