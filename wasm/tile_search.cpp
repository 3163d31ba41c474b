// Bit tiles, for boards with walls.
//
// The next layer is every open square, not yet reached, that one move leads to from a reached one.
// On bitboards that is a shift and an OR for each move, 256 squares at a time. Only the tiles that
// the last layer can leap into are visited, so the work follows the frontier.
#include "tile_search.hpp"

#include <limits>
#include <utility>

#include "tile_board.hpp"

namespace leaper {
namespace {

constexpr int kLastLayer = std::numeric_limits<std::int16_t>::max();
constexpr int kFull = std::numeric_limits<int>::max();

// How many squares the queue settles in the time of one visit to a tile, as measured.
constexpr int visitCost(int moves) { return 2 + 32 / std::max(moves, 1); }

// A leap, as where to load its sources (relative to the tile) and how far down to shift them.
struct Shift {
  int columns;
  int down;
};

struct Pull {
  Shift source;
  Shift leg;
  bool blockable;
  bool endsRun;  // the next pull shifts by another amount, so the sources so far are shifted now
};

// The squares of any tile from which some move lands in the tile `step` further on.
struct Link {
  Tile from;
  int step;
};

struct Found {
  Tile squares;
  int tile;
};

// Whole tiles and the rest, rounding down for negative leaps too.
constexpr int tilesIn(int squares) { return squares >> 4; }
constexpr int restOf(int squares) { return squares & (kTileSide - 1); }

class TileSearch {
 public:
  [[nodiscard]] bool prepare(Board board, Piece piece) {
    if (!tiles_.pack(board, reachOf(piece))) return false;
    const int count = tiles_.open.size();
    if (!wokenFor_.resize(count) || !awake_.resize(count + 1) || !found_.resize(count + 1) ||
        !pulls_.resize(std::ssize(piece)) || !links_.resize(4 * std::ssize(piece))) {
      return false;
    }
    for (int tile = 0; tile < count; ++tile) wokenFor_[tile] = tiles_.open[tile].any() ? 0 : kFull;
    for (int k = 0; k < pulls_.size(); ++k) {
      const auto [leap, leg] = piece[k];
      const bool blockable = piece[k].blockable() && board.walls != nullptr;
      const Shift fromLeg = shiftFor({leap.rows - leg.rows, leap.cols - leg.cols});
      pulls_[k] = {shiftFor(leap), fromLeg, blockable, true};
      if (k > 0 && !blockable && !pulls_[k - 1].blockable) {
        pulls_[k - 1].endsRun = pulls_[k - 1].source.down != pulls_[k].source.down;
      }
      link(leap);
    }
    return true;
  }

  int run(Starts starts, NarrowField field, Queue& rest, int persistUntil) {
    findStarts(starts);

    // Squares gained over the queue's pace. It is capped, so that a maze is noticed soon even
    // after an open stretch.
    const int fullCredit = 512 + tiles_.board.size() / 128;
    const int cost = visitCost(pulls_.size());
    int credit = fullCredit;
    int layer = 0;
    for (;; ++layer) {
      const int squares = record(layer);
      credit = std::min(fullCredit, std::max(credit, 0) + squares - cost * awakeCount_);
      if (layer == kLastLayer || (credit < 0 && layer >= persistUntil)) {
        handOver(rest);
        break;
      }
      findNextLayer();
      if (foundCount_ == 0) break;
    }
    tiles_.unpack(field);
    return layer;
  }

 private:
  // Nothing is reached yet, so those tiles can gather the starts for a moment.
  void findStarts(Starts starts) {
    for (const Square start : starts) {
      const int tile = tiles_.tileOf(start);
      if (!tiles_.reached[tile].any()) found_[foundCount_++].tile = tile;
      columnsOf(tiles_.reached[tile])[restOf(start.col)] |=
          static_cast<std::uint16_t>(1 << restOf(start.row));
    }
    for (auto& [squares, tile] : found_.first(foundCount_)) {
      squares = std::exchange(tiles_.reached[tile], {});
    }
  }

  Shift shiftFor(Offset leap) const {
    return {-tilesIn(leap.rows) * tiles_.across * kTileSide - leap.cols, restOf(leap.rows)};
  }

  // A leap carries a tile into as many as four others.
  void link(Offset leap) {
    for (int col = 0; col < kTileSide; ++col) {
      for (int row = 0; row < kTileSide; ++row) {
        const int step = tilesIn(row + leap.rows) * tiles_.across + tilesIn(col + leap.cols);
        int k = 0;
        while (k < linkCount_ && links_[k].step != step) ++k;
        if (k == linkCount_) links_[linkCount_++] = {{}, step};
        columnsOf(links_[k].from)[col] |= static_cast<std::uint16_t>(1 << row);
      }
    }
  }

  static std::uint16_t* columnsOf(Tile& tile) { return reinterpret_cast<std::uint16_t*>(&tile); }

  // The bits shifted out of the strip above come in at the top. Two shifts, as one of 16 is void.
  static Tile lower(Tile own, Tile above, int down) {
    return own << down | (above >> 1) >> (kTileSide - 1 - down);
  }

  [[gnu::noinline]] void findNextLayer() {
    const int strip = tiles_.across * kTileSide;
    const std::span<const Pull> pulls = pulls_.span();
    Found* next = found_.data();
    for (const int tile : awake_.first(awakeCount_)) {
      const std::uint16_t* reached = columnsOf(tiles_.reached[tile]);
      const std::uint16_t* open = columnsOf(tiles_.open[tile]);
      Tile landed, own, above;
      for (const Pull& pull : pulls) {
        own = own | Tile::at(reached + pull.source.columns);
        above = above | Tile::at(reached + pull.source.columns - strip);
        if (!pull.endsRun) continue;
        Tile moved = lower(own, above, pull.source.down);
        if (pull.blockable) {
          const std::uint16_t* legs = open + pull.leg.columns;
          moved = moved & lower(Tile::at(legs), Tile::at(legs - strip), pull.leg.down);
        }
        landed = landed | moved;
        own = above = {};
      }
      const Tile fresh = landed & Tile::at(open) & ~Tile::at(reached);
      *next = {fresh, tile};
      next += fresh.any();
    }
    foundCount_ = static_cast<int>(next - found_.data());
  }

  // Gives the squares found their distance, wakes the tiles they lead to, and counts them.
  [[gnu::noinline]] int record(int layer) {
    const std::span<const Link> links = links_.first(linkCount_);
    int* const wokenFor = wokenFor_.data();
    int* awake = awake_.data();
    int squares = 0;
    for (const auto [fresh, tile] : found_.first(foundCount_)) {
      Planes& planes = tiles_.planes[tile];
      if (!tiles_.reached[tile].any()) planes.fill({});
      for (unsigned bits = layer; bits != 0; bits &= bits - 1) {
        Tile& plane = planes[std::countr_zero(bits)];
        plane = plane | fresh;
      }
      const Tile reached = tiles_.reached[tile] = tiles_.reached[tile] | fresh;
      wokenFor[tile] |= (tiles_.open[tile] & ~reached).any() ? 0 : kFull;
      squares += fresh.count();

      // No branch here: which neighbours wake is too random to predict.
      for (const Link& link : links) {
        const int near = tile + link.step;
        const int wakes = (fresh & link.from).any() & (wokenFor[near] <= layer);
        wokenFor[near] = std::max(wokenFor[near], wakes * (layer + 1));
        *awake = near;
        awake += wakes;
      }
    }
    awakeCount_ = static_cast<int>(awake - awake_.data());
    return squares;
  }

  void handOver(Queue& rest) const {
    for (const auto& [squares, tile] : found_.first(foundCount_)) {
      for (int col = 0; col < kTileSide; ++col) {
        for (unsigned bits = squares.column(col); bits != 0; bits &= bits - 1) {
          rest.push(tiles_.cornerOf(tile) + Offset{std::countr_zero(bits), col});
        }
      }
    }
  }

  TileBoard tiles_;
  Buffer<Pull> pulls_;
  Buffer<Link> links_;
  Buffer<int> wokenFor_;  // by tile: the last layer it was woken for, or kFull when none is left
  Buffer<int> awake_;
  Buffer<Found> found_;
  int linkCount_ = 0;
  int awakeCount_ = 0;
  int foundCount_ = 0;
};

}  // namespace

std::optional<int> tileSearch(Board board, Piece piece, Starts starts, NarrowField field,
                              Queue& rest, int persistUntil) {
  TileSearch search;
  if (!search.prepare(board, piece)) return std::nullopt;
  return search.run(starts, field, rest, persistUntil);
}

}  // namespace leaper
