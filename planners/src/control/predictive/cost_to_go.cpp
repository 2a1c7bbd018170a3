// The eikonal equation, solved by fast sweeping (Zhao, 2005) on a coarse grid. Values beside the
// route come from the route itself, so a passage that is narrower than a coarse cell stays open.

#include "control/predictive/cost_to_go.hpp"

#include <algorithm>

namespace veer::navigation {
namespace {

constexpr float kUnreached = 1e6F;
constexpr double kSeedBand = 1.5;  // Cells to each side of the route.

}  // namespace

CostToGo::CostToGo()
    : left_(std::size_t{kSide} * kSide),
      toll_(left_.size()),
      price_(left_.size()),
      seeds_(left_.size()),
      off_route_(left_.size()) {}

void CostToGo::build(const Source& source) {
  constexpr int kMostRounds = 3;
  centre_ = source.centre;
  // A wall must be two cells thick, or values would leak through it.
  const double coarsest = std::max(source.thinnest_wall / 2, source.costmap.resolution());
  cell_ =
      static_cast<float>(std::clamp(source.reach / kMiddle, source.costmap.resolution(), coarsest));
  sample_prices(source);
  seed_from_route(source);
  for (int round = 0; round < kMostRounds; ++round) {
    bool changed = false;
    for (const Offset way : {Offset{1, 1}, {-1, -1}, {1, -1}, {-1, 1}}) {
      changed = sweep(way.dx, way.dy);
    }
    if (!changed) break;
  }
  fill_closed_places();
}

void CostToGo::sample_prices(const Source& source) {
  constexpr double kForbiddenToll = 30;  // Off the map, and ground that no route may cross.
  const Grid& costmap = source.costmap.grid();
  const Axes cells(costmap.frame());
  const Point corner = cells.to_local(centre_ - Point{kMiddle, kMiddle} * cell_);
  const Point across = cells.to_local(centre_ + Point{cell_, 0}) - cells.to_local(centre_);
  const Point up{-across.y, across.x};
  for_each_cell({{0, 0}, {kSide - 1, kSide - 1}}, [&](Cell coarse) {
    const Point at = corner + across * coarse.x + up * coarse.y;
    const Cell cell{static_cast<int>(std::clamp<double>(at.x + 1, 0, kMaxGridSide + 1)) - 1,
                    static_cast<int>(std::clamp<double>(at.y + 1, 0, kMaxGridSide + 1)) - 1};
    const CellCost cost = costmap.at(cell);
    const double price = source.costmap.weight_of(cell, cost);
    const double bare =
        source.costmap.weight_of(cell, cost == kLethal ? cost : source.ground.at(cell));
    const int index = coarse.y * kSide + coarse.x;
    price_[index] = std::isfinite(price) ? cell_ * static_cast<float>(std::max(price, 1.0)) : 0;
    toll_[index] = static_cast<float>(std::clamp(bare - 1, 0.0, kForbiddenToll));
  });
}

void CostToGo::seed_from_route(const Source& source) {
  std::ranges::fill(seeds_, kUnreached);
  std::ranges::fill(off_route_, static_cast<float>(kSeedBand * kSeedBand));
  const auto in_cells = [&](Point point) {
    return (point - centre_) * (1 / cell_) + Point{kMiddle, kMiddle};
  };
  // Only differences matter on a long route, and floats keep them better near 0.
  double left = std::min(source.length / cell_, 3.0 * kSide);
  const std::span<const Point> points = source.route.points();
  Point from = in_cells(points.front());
  seed_along(from, from, left);
  for (std::size_t i = 1; i < points.size() && left > 0; ++i) {
    const Point leg = in_cells(points[i]) - from;
    const Point to = norm(leg) > left ? from + leg * (left / norm(leg)) : from + leg;
    left -= norm(to - from);
    seed_along(from, to, left);
    from = to;
  }
  for (std::size_t i = 0; i < left_.size(); ++i) {
    left_[i] = price_[i] > 0 ? seeds_[i] : kUnreached;
    if (seeds_[i] < kUnreached) price_[i] = 0;
    if (off_route_[i] < 0.6F) toll_[i] = 0;
  }
}

// All in cells. The valley along the route is shallow and round, so it interpolates without bumps.
void CostToGo::seed_along(Point from, Point to, double left_at_end) {
  const auto first = [](double a, double b) {
    return static_cast<int>(std::clamp<double>(std::min(a, b) - kSeedBand + 1, 0, kSide));
  };
  const auto last = [](double a, double b) {
    return static_cast<int>(std::clamp<double>(std::max(a, b) + kSeedBand, -1, kSide - 1));
  };
  const Box box{{first(from.x, to.x), first(from.y, to.y)},
                {last(from.x, to.x), last(from.y, to.y)}};
  for_each_cell(box, [&](Cell cell) {
    const Point place{static_cast<double>(cell.x), static_cast<double>(cell.y)};
    const Point on = nearest_on_segment(place, from, to);
    const auto square = static_cast<float>(dot(place - on, place - on));
    const int index = cell.y * kSide + cell.x;
    if (square > off_route_[index]) return;
    off_route_[index] = square;
    // Behind the route's front, the way is longer by the whole distance.
    const double behind = on == from && to != from
                              ? std::max(0.0, dot(from - place, to - from)) / norm(to - from)
                              : 0;
    const double aside = std::max(0.0, square - behind * behind);
    seeds_[index] = cell_ * static_cast<float>(left_at_end + norm(to - on) + behind + 0.15 * aside);
  });
}

// Returns whether any value fell by much.
bool CostToGo::sweep(int dx, int dy) {
  bool changed = false;
  for (int y = dy > 0 ? 1 : kSide - 2; y > 0 && y < kSide - 1; y += dy) {
    for (int x = dx > 0 ? 1 : kSide - 2; x > 0 && x < kSide - 1; x += dx) {
      const int index = y * kSide + x;
      const float price = price_[index];
      const float a = left_[index - dx];
      const float b = left_[index - dy * kSide];
      if (price == 0 || std::min(a, b) + price / 2 >= left_[index]) continue;
      const float value = std::abs(a - b) >= price
                              ? std::min(a, b) + price
                              : (a + b + std::sqrt(2 * price * price - (a - b) * (a - b))) / 2;
      changed = changed || value < left_[index] - cell_;
      left_[index] = std::min(left_[index], value);
    }
  }
  return changed;
}

// Closed places take their value from the nearest open side, a ring at a time.
void CostToGo::fill_closed_places() {
  constexpr int kRings = 3;
  constexpr float kRise = 1.5F;
  float highest = 0;
  for (std::size_t i = 0; i < left_.size(); ++i) {
    left_[i] = std::min(left_[i], seeds_[i]);
    if (left_[i] < kUnreached) highest = std::max(highest, left_[i]);
  }
  const int count = kSide * kSide;
  for (int ring = 0; ring < kRings; ++ring) {
    seeds_ = left_;
    for (int index = 0; index < count; ++index) {
      if (seeds_[index] < kUnreached) continue;
      const auto beside = [&](bool exists, int step) {
        return exists ? seeds_[index + step] : kUnreached;
      };
      const float nearest =
          std::min({beside(index % kSide > 0, -1), beside(index % kSide < kSide - 1, 1),
                    beside(index >= kSide, -kSide), beside(index < count - kSide, kSide)});
      if (nearest < kUnreached) left_[index] = nearest + kRise * cell_;
    }
  }
  for (float& value : left_) value = std::min(value, highest + kRings * kRise * cell_);
}

}  // namespace veer::navigation
