#pragma once

// The quick way to solve a tile, in 32-bit offsets: for no slopes, turns or roots.

#include "grid/tiles/lanes.hpp"
#include "grid/tiles/tile_kernel.hpp"

namespace veer {

template <int kBytes>
class NarrowTile {
 public:
  using Row = Lanes<std::uint32_t, kBytes>;
  using Rows = LaneRows<std::uint32_t, kBytes>;
  using Labels = Lanes<double, kBytes>;

  VEER_INLINED explicit NarrowTile(const TileProblem& problem) : problem_(problem) {
    std::array<Labels, kSides> labels;
    for (Direction side = 0; side < kSides; ++side) {
      labels[side] = Labels::load(problem.sides[side]->data());
    }
    const double base = least_lane(least(least(labels[0], labels[1]), least(labels[2], labels[3])));
    lift_ = Labels::all(kWholeNumbersOnly - (base < kNoLabel ? base : 0));
    for (Direction side = 0; side < kSides; ++side) {
      const Labels near = least(labels[side] + lift_, Labels::all(kWholeNumbersOnly + kFarOffset));
      sides_[side] = low_words(if_less(labels[side], Labels::all(kNoLabel), near,
                                       Labels::all(kWholeNumbersOnly + kNoOffset)));
    }
  }

  // Settles the sides of a tile that is all free ground of one kind, by a table of its crossings.
  // Returns whether it is such a tile.
  VEER_INLINED bool cross() {
    const TileCells& cells = problem_.cells;
    if (!all_alike(cells.costs) || (cells.kinds != nullptr && !all_alike(cells.kinds)))
      return false;
    const TerrainPrices& prices = prices_at(0);
    if (prices.narrow[*cells.costs][0] != prices.narrow[kFree][0] ||
        prices.narrow[kFree][0] >= kFarOffset) {
      return false;
    }
    std::array<TerrainPrices::Offsets, kSides> seeds;
    for (Direction side = 0; side < kSides; ++side) sides_[side].store(seeds[side].data());
    for (unsigned fresh = problem_.fresh_sides; fresh != 0; fresh &= fresh - 1) {
      const int from = std::countr_zero(fresh);
#pragma GCC unroll 8
      for (int lane = 0; lane < kTileSide; ++lane) {
        const Row seed = Row::all(seeds[from][lane]);
        for (Direction to = 0; to < kSides; ++to) {
          sides_[to] = least(sides_[to], seed + Row::load(prices.crossings[from][lane][to].data()));
        }
      }
    }
    far_ = least(least(margin(sides_[0]), margin(sides_[1])),
                 least(margin(sides_[2]), margin(sides_[3])));
    return true;
  }

  // Settles every cell, by sweeping across the columns and the rows in turn. One sweep that lowers
  // nothing is proof enough: a straight step that the sweep before it left open would follow a
  // diagonal back the other way, and a straight step of this sweep's beats that pair.
  template <SearchWay kWay>
  VEER_INLINED void sweep() {
    std::array<Prices, 2> prices;  // By columns, then by rows: a side's number, modulo 2.
    read_prices(prices[1]);
    prices[0].straight = transposed(prices[1].straight);
    prices[0].diagonal = transposed(prices[1].diagonal);
    for (Prices& each : prices) {
      for (int line = 0; line < kTileSide; ++line) {
        each.closed[line] = each.straight[line] & Row::all(kClosedPrice);
      }
    }
    constexpr unsigned kColumnSides = only(kLeftSide) | only(kRightSide);
    Direction axis = (problem_.fresh_sides & kColumnSides) != 0 ? 0 : 1;
    Rows lines;
    lines.fill(Row::all(kNoOffset));
    lines.front() = sides_[3 - axis];
    lines.back() = sides_[1 - axis];
    lines = transposed(lines);
    lines.front() = sides_[axis + 2];
    lines.back() = sides_[axis];
    for (bool first = true;; first = false, axis ^= 1) {
      const bool lowered = sweep_lines<kWay>(lines, prices[axis]);
      sides_[axis + 2] = lines.front();
      sides_[axis] = lines.back();
      if (!first && !lowered) break;
      lines = transposed(lines);
    }
    far_ = Row::all(kNoOffset);
    for (const Row& line : lines) far_ = least(far_, margin(line));
    lines_ = lines;
    by_rows_ = axis == 1;
  }

  // If not, some label was too far from the least for an offset, and none can be trusted.
  [[nodiscard]] VEER_INLINED bool fits() const {
    return least_lane(far_) >= kNoOffset - kFarOffset;
  }
  [[nodiscard]] VEER_INLINED Labels side(Direction side, int /*plane*/) const {
    return widened(sides_[side]);
  }
  // After sweep().
  VEER_INLINED void write(TileLabels& labels) const {
    const Rows rows = by_rows_ ? lines_ : transposed(lines_);
    for (int y = 0; y < kTileSide; ++y) widened(rows[y]).store(&labels[0][y * kTileSide]);
  }

 private:
  struct Prices {
    Rows straight;
    Rows diagonal;
    Rows closed;  // kClosedPrice where the cell is blocked, else 0.
  };

  // Under kNoOffset - kFarOffset only for an offset that is far but not absent.
  VEER_INLINED static Row margin(const Row& row) { return row - Row::all(kFarOffset); }

  [[nodiscard]] VEER_INLINED Labels widened(const Row& row) const {
    const Labels lifted = from_low_words(row);
    return if_less(lifted, Labels::all(kWholeNumbersOnly + kNoOffset), lifted - lift_,
                   Labels::all(kNoLabel));
  }

  VEER_INLINED bool all_alike(const std::uint8_t* layer) const {
    const std::uint64_t first = *layer * std::uint64_t{0x0101'0101'0101'0101};
    std::uint64_t differences = 0;
    for (int y = 0; y < kTileSide; ++y) {
      std::uint64_t row = 0;
      std::memcpy(&row, layer + y * problem_.cells.stride, sizeof row);
      differences |= row ^ first;
    }
    return differences == 0;
  }

  [[nodiscard]] VEER_INLINED const TerrainPrices& prices_at(std::ptrdiff_t index) const {
    const TerrainKind* const kinds = problem_.cells.kinds;
    return kinds != nullptr ? problem_.ground->prices(kinds[index])
                            : problem_.ground->unweighted_prices();
  }

  // Both prices of a cell come in one load, and shuffles part them.
  VEER_INLINED void read_prices(Prices& prices) const {
    const TileCells& cells = problem_.cells;
    std::array<std::array<std::uint32_t, 2>, kTileCells> pairs;
    const bool one_kind = cells.kinds == nullptr || all_alike(cells.kinds);
    const TerrainPrices& first = prices_at(0);
    for (std::ptrdiff_t y = 0; y < kTileSide; ++y) {
      const std::ptrdiff_t row = y * cells.stride;
      if (one_kind) {
        for (int x = 0; x < kTileSide; ++x) {
          pairs[y * kTileSide + x] = first.narrow[cells.costs[row + x]];
        }
      } else {
        for (int x = 0; x < kTileSide; ++x) {
          pairs[y * kTileSide + x] = prices_at(row + x).narrow[cells.costs[row + x]];
        }
      }
    }
    for (int y = 0; y < kTileSide; ++y) {
      for (int part = 0; part < Row::kParts; ++part) {
        const int place = y * kTileSide + part * Row::kWidth;
        typename Row::Vector low;
        typename Row::Vector high;
        std::memcpy(&low, &pairs[place], kBytes);
        std::memcpy(&high, &pairs[place + Row::kWidth / 2], kBytes);
        prices.straight[y].parts[part] = shuffled<EveryOther<0>>(low, high);
        prices.diagonal[y].parts[part] = shuffled<EveryOther<1>>(low, high);
      }
    }
  }

  VEER_INLINED static Row least_beside(const Row& row) {
    return least(shifted<1>(row, kClosedPrice), shifted<-1>(row, kClosedPrice));
  }

  // What the straight and diagonal steps from line `from` offer to the adjacent line `to`. A
  // diagonal passes the cell of `to` beside where it leaves, and of `from` beside where it lands.
  template <SearchWay kWay>
  VEER_INLINED static Row offers(const Row& labels, const Prices& prices, int from, int to) {
    if constexpr (kWay == SearchWay::kForward) {
      const Row corners = least_beside(labels | prices.closed[to]) | prices.closed[from];
      return least(labels + prices.straight[to],
                   least(corners, Row::all(kNoOffset)) + prices.diagonal[to]);
    } else {
      const Row corners = least_beside((labels + prices.diagonal[from]) | prices.closed[to]);
      return least(labels + prices.straight[from], corners | prices.closed[from]) |
             prices.closed[to];
    }
  }

  // Sweeps both ways at once, and returns whether that lowered anything.
  template <SearchWay kWay>
  VEER_INLINED static bool sweep_lines(Rows& lines, const Prices& prices) {
    Row down = lines.front();
    Row up = lines.back();
    Row differences = Row::all(0);
    // Unrolled, this runs out of registers, and the two chains of steps wait on memory.
#pragma GCC unroll 1
    for (int to = 1; to < kTileSide; ++to) {
      down = least(lines[to], offers<kWay>(down, prices, to - 1, to));
      differences = differences | (down ^ lines[to]);
      lines[to] = down;
      const int back = kTilePitch - to;
      up = least(lines[back], offers<kWay>(up, prices, back + 1, back));
      differences = differences | (up ^ lines[back]);
      lines[back] = up;
    }
    return least_lane(differences ^ Row::all(~0U)) != ~0U;
  }

  const TileProblem& problem_;
  Labels lift_;  // Added to a label, it gives kWholeNumbersOnly + the offset.
  std::array<Row, kSides> sides_;
  Row far_;
  Rows lines_;
  bool by_rows_ = false;
};

}  // namespace veer
