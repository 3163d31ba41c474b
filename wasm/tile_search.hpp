#pragma once

#include <optional>

#include "field.hpp"
#include "progress.hpp"
#include "queue.hpp"

namespace leaper {

// A move may cross into the next tile, but no further.
constexpr int kLongestTileLeap = 15;

// Searches layer by layer, into a field with nothing but right distances and kUnreached in it.
// Returns the last distance written, or nothing if memory is short.
// Where distances outgrow 16 bits or, from layer `persistUntil` on, the frontier grows too thin for
// tiles to pay, it stops and leaves that layer in `rest` for the queue search to carry on from.
std::optional<int> tileSearch(Board board, Piece piece, Starts starts, NarrowField field,
                              Queue& rest, int persistUntil, Progress& progress);

}  // namespace leaper
