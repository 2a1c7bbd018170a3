#pragma once

// The general way to solve a tile, in doubles, with a price for each step: for any cost model.

#include <bit>

#include "grid/tiles/lanes.hpp"
#include "grid/tiles/tile_kernel.hpp"

namespace veer {

// For each heading of the search, the price of arriving at each cell of a tile.
template <int kBytes>
class StepPrices {
 public:
  using Row = Lanes<double, kBytes>;
  using Rows = LaneRows<double, kBytes>;

  VEER_INLINED explicit StepPrices(const TileProblem& problem) {
    read_cells(problem);
    const bool forward = problem.way == SearchWay::kForward;
    for (int heading = 0; heading < kHeadings; ++heading) {
      const Offset step = kHeadingSteps[heading];
      const double* const onto = heading % 2 == 0 ? straight_.data() : diagonal_.data();
      for (int y = 0; y < kTileSide; ++y) {
        const int here = place_of(0, y);
        const int before = place_of(-step.dx, y - step.dy);
        Row dearest = most(Row::load(&straight_[here]), Row::load(&straight_[before]));
        if (heading % 2 == 1) {
          dearest = most(dearest, most(Row::load(&straight_[place_of(-step.dx, y)]),
                                       Row::load(&straight_[place_of(0, y - step.dy)])));
        }
        const Row none = Row::all(kNoLabel);
        prices_[heading][y] =
            if_less(dearest, none, Row::load(onto + (forward ? here : before)), none);
      }
    }
    if (problem.cells.heights != nullptr) add_slopes(problem);
    for (const int level : {plane_of({1, 0}), plane_of({-1, 0})}) {
      prices_[level] = transposed(prices_[level]);
    }
  }

  // By rows; but by columns for the two headings that run along a row.
  VEER_INLINED const Rows& operator[](int heading) const { return prices_[heading]; }

 private:
  // With a border of closed cells, so that a neighbour's value is just an unaligned load.
  static constexpr int kStride = kTileSide + 2;
  using Layer = std::array<double, std::size_t{kStride} * kStride>;
  static constexpr int place_of(int x, int y) { return (y + 1) * kStride + x + 1; }

  VEER_INLINED void read_cells(const TileProblem& problem) {
    const TileCells& cells = problem.cells;
    straight_.fill(kNoLabel);
    diagonal_.fill(kNoLabel);
    for (int y = 0; y < kTileSide; ++y) {
      for (int x = 0; x < kTileSide; ++x) {
        const std::ptrdiff_t index = y * cells.stride + x;
        const TerrainPrices& prices = cells.kinds != nullptr
                                          ? problem.ground->prices(cells.kinds[index])
                                          : problem.ground->unweighted_prices();
        straight_[place_of(x, y)] = prices.wide[cells.costs[index]][0];
        diagonal_[place_of(x, y)] = prices.wide[cells.costs[index]][1];
      }
    }
  }

  // The same operations as StepCosts makes, in the same order, so that they round alike.
  VEER_INLINED void add_slopes(const TileProblem& problem) {
    Layer heights{};
    for (int y = 0; y < kTileSide; ++y) {
      for (int x = 0; x < kTileSide; ++x) {
        heights[place_of(x, y)] = problem.cells.heights[y * problem.cells.stride + x];
      }
    }
    const StepCosts& steps = problem.ground->steps();
    const bool forward = problem.way == SearchWay::kForward;
    const Row up = Row::all(forward ? steps.model().climb : steps.model().descent);
    const Row down = Row::all(-(forward ? steps.model().descent : steps.model().climb));
    const Row resolution = Row::all(steps.grid().frame().resolution());
    const Row whole = Row::all(kWholeNumbersOnly);
    for (int heading = 0; heading < kHeadings; ++heading) {
      const Offset step = kHeadingSteps[heading];
      for (int y = 0; y < kTileSide; ++y) {
        const Row rise = Row::load(&heights[place_of(0, y)]) -
                         Row::load(&heights[place_of(-step.dx, y - step.dy)]);
        const Row units =
            most(rise * up, rise * down) / resolution * Row::all(label_of(kStraightStep)) +
            Row::all(0.5);
        const Row nearest = units + whole - whole;
        prices_[heading][y] =
            prices_[heading][y] + (nearest - if_less(units, nearest, Row::all(1), Row::all(0)));
      }
    }
  }

  Layer straight_;
  Layer diagonal_;
  std::array<Rows, kHeadings> prices_;
};

template <int kBytes, int kPlanes>
class WideTile {
 public:
  using Row = Lanes<double, kBytes>;
  using Rows = LaneRows<double, kBytes>;

  // Settles every cell.
  VEER_INLINED explicit WideTile(const TileProblem& problem) {
    for (int plane = 0; plane < kPlanes; ++plane) seed(problem, plane);
    const StepPrices<kBytes> prices(problem);
    while (go_straight_on(prices)) {
      if constexpr (kPlanes > 1) turn(Row::all(problem.ground->turn_price()));
    }
  }

  [[nodiscard]] VEER_INLINED Row side(Direction side, int plane) const {
    const Rows& rows = planes_[plane];
    if (side % 2 == 1) return side == kTopSide ? rows.front() : rows.back();
    Row column;
#pragma GCC unroll 8
    for (int y = 0; y < kTileSide; ++y) {
      column.parts[y / Row::kWidth][y % Row::kWidth] =
          side == kLeftSide ? rows[y].front() : rows[y].back();
    }
    return column;
  }
  VEER_INLINED void write(TileLabels& labels) const {
    for (int plane = 0; plane < kPlanes; ++plane) {
      for (int y = 0; y < kTileSide; ++y) planes_[plane][y].store(&labels[plane][y * kTileSide]);
    }
  }

 private:
  VEER_INLINED void seed(const TileProblem& problem, int plane) {
    Rows& rows = planes_[plane];
    const Row none = Row::all(kNoLabel);
#pragma GCC unroll 8
    for (int y = 1; y < kTilePitch; ++y) {
      rows[y] = none;
      rows[y].parts[0][0] = problem.sides[kLeftSide][plane][y];
      rows[y].parts[Row::kParts - 1][Row::kWidth - 1] = problem.sides[kRightSide][plane][y];
    }
    rows.front() = Row::load(problem.sides[kTopSide][plane].data());
    rows.back() = Row::load(problem.sides[kBottomSide][plane].data());
    for (std::uint64_t roots = problem.roots; roots != 0; roots &= roots - 1) {
      const int place = std::countr_zero(roots);
      SideLabels row;
      row.fill(kNoLabel);
      row[place % kTileSide] = (*problem.root_labels)[plane];
      rows[place / kTileSide] = least(rows[place / kTileSide], Row::load(row.data()));
    }
  }

  // `least_change` becomes negative once a label has been lowered.
  VEER_INLINED static void lower(Row& labels, const Row& offers, Row& least_change) {
    least_change = least(least_change, offers - labels);
    labels = least(labels, offers);
  }

  template <int kDx, int kDy>
  VEER_INLINED Row offers_to(int y, const StepPrices<kBytes>& prices) const {
    constexpr int kHeading = plane_of({kDx, kDy});
    return shifted<kDx>(planes_[kHeading % kPlanes][y - kDy], kNoLabel) + prices[kHeading][y];
  }

  template <int kDy>
  VEER_INLINED void step_to_row(int y, const StepPrices<kBytes>& prices, Row& least_change) {
    const Row left = offers_to<-1, kDy>(y, prices);
    const Row ahead = offers_to<0, kDy>(y, prices);
    const Row right = offers_to<1, kDy>(y, prices);
    if constexpr (kPlanes == 1) {
      lower(planes_[0][y], least(ahead, least(left, right)), least_change);
    } else {
      lower(planes_[plane_of({-1, kDy})][y], left, least_change);
      lower(planes_[plane_of({0, kDy})][y], ahead, least_change);
      lower(planes_[plane_of({1, kDy})][y], right, least_change);
    }
  }

  template <int kDx>
  VEER_INLINED static void sweep_columns(Rows& columns, const StepPrices<kBytes>& prices,
                                         Row& least_change) {
    for (int i = 1; i < kTileSide; ++i) {
      const int x = kDx > 0 ? i : kTilePitch - i;
      lower(columns[x], columns[x - kDx] + prices[plane_of({kDx, 0})][x], least_change);
    }
  }

  // Sweeps along each heading, and returns whether that lowered anything.
  VEER_INLINED bool go_straight_on(const StepPrices<kBytes>& prices) {
    Row least_change = Row::all(0);
    for (int y = 1; y < kTileSide; ++y) {
      step_to_row<1>(y, prices, least_change);
      step_to_row<-1>(kTilePitch - y, prices, least_change);
    }
    Rows columns = transposed(planes_[0]);
    sweep_columns<1>(columns, prices, least_change);
    constexpr int kLeftward = plane_of({-1, 0}) % kPlanes;
    if constexpr (kLeftward != 0) {
      planes_[0] = transposed(columns);
      columns = transposed(planes_[kLeftward]);
    }
    sweep_columns<-1>(columns, prices, least_change);
    planes_[kLeftward] = transposed(columns);
    return least_lane(least_change) < 0;
  }

  // Turns on the spot. Going round the compass and three places more, each way, covers every turn.
  VEER_INLINED void turn(const Row& price) {
    for (int y = 0; y < kTileSide; ++y) {
      for (int part = 0; part < Row::kParts; ++part) {
        typename Row::Vector ring[kPlanes];  // NOLINT(modernize-avoid-c-arrays): as in Lanes.
        for (int plane = 0; plane < kPlanes; ++plane) ring[plane] = planes_[plane][y].parts[part];
#pragma GCC unroll 16
        for (int i = 0; i < kPlanes + 3; ++i) {
          const auto clockwise = ring[i % kPlanes] + price.parts[0];
          auto& next = ring[(i + 1) % kPlanes];
          next = next < clockwise ? next : clockwise;
          const auto back = ring[(2 * kPlanes - i) % kPlanes] + price.parts[0];
          auto& previous = ring[(2 * kPlanes - i - 1) % kPlanes];
          previous = previous < back ? previous : back;
        }
        for (int plane = 0; plane < kPlanes; ++plane) planes_[plane][y].parts[part] = ring[plane];
      }
    }
  }

  std::array<Rows, kPlanes> planes_;
};

}  // namespace veer
