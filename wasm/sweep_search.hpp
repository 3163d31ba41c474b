#pragma once

#include <optional>

#include "field.hpp"

namespace leaper {

// How many cells the sweeps touch, without changing them, before and after the field.
int sweepMargin(Piece piece);

// How many rows round the start are solved before the sweeps.
int sweepBandRows(Piece piece);

// Solves an open board and returns the farthest distance. Returns nothing, leaving rubbish in the
// field, if distances outgrow 16 bits or, unless `persist`, the piece does not suit sweeps.
std::optional<int> sweepSearch(Board board, Piece piece, Starts starts, NarrowField field,
                               bool persist);

}  // namespace leaper
