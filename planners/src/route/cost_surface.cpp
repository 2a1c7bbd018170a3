#include "route/cost_surface.hpp"

#include "core/cell_walk.hpp"

namespace veer::navigation {

CostSurface::CostSurface(const Grid& costmap, const CostModel& model)
    : steps_(costmap, model), cells_(costmap.frame()) {
  // Even if graded cells cost nothing, a route must be eased off the walls to be drivable.
  constexpr double kLeastRepulsion = 3;
  const double repulsion = std::max(model.weight, kLeastRepulsion);
  for (std::size_t cost = 0; cost < weights_.size(); ++cost) {
    weights_[cost] = steps_.straight_onto(static_cast<CellCost>(cost)).cells();
    const double grade = cost == kUnknown ? 0 : static_cast<double>(cost) / kMaxGraded;
    log_weights_[cost] = std::log1p(repulsion * (std::isfinite(weights_[cost]) ? grade : 1.3));
  }
  terrain_weights_.fill(1);
  for (const auto& [kind, weight] : model.terrain) terrain_weights_[kind] = weight;
}

double CostSurface::terrain_weight(Cell cell) const {
  if (grid().terrain().empty() || !grid().contains(cell)) return 1;
  return terrain_weights_[grid().terrain()[grid().index_of(cell)]];
}

double CostSurface::integrate(Point from, Point to, double inscribed_weight) const {
  double mean_weight = 0;
  const auto add = [&](Cell cell, double entered, double left) {
    const CellCost cost = grid().at(cell);
    const double weight =
        (cost == kInscribed ? inscribed_weight : weights_[cost]) * terrain_weight(cell);
    mean_weight += weight * (left - entered);
    return std::isfinite(weight);
  };
  const bool open = walk_cells(cells_.to_local(from), cells_.to_local(to), add);
  return open ? mean_weight * norm(to - from) : HUGE_VAL;
}

double CostSurface::line_cost(Point from, Point to) const { return integrate(from, to, HUGE_VAL); }

double CostSurface::escape_cost(Point from, Point to) const {
  return integrate(from, to, weights_[kMaxGraded]);
}

double CostSurface::log_weight_at(Point point) const {
  const auto at = [&](Cell cell) {
    const double ground = terrain_weight(cell);
    if (!std::isfinite(ground)) return log_weights_[kLethal];
    return log_weights_[grid().at(cell)] + (ground == 1 ? 0 : std::log(ground));
  };
  const Point local = cells_.to_local(point) - Point{0.5, 0.5};
  const Cell low{static_cast<int>(std::floor(local.x)), static_cast<int>(std::floor(local.y))};
  const auto along_row = [&](Cell cell) {
    return std::lerp(at(cell), at(cell + Offset{1, 0}), local.x - low.x);
  };
  return std::lerp(along_row(low), along_row(low + Offset{0, 1}), local.y - low.y);
}

template <class Accept>
std::optional<Cell> CostSurface::nearest(Point point, double reach, Accept accept) const {
  const Frame& frame = grid().frame();
  if (steps_.open(frame.cell_at(point))) return frame.cell_at(point);
  std::optional<Cell> best;
  for_each_cell(cells_around(frame, point, reach).clipped(grid().bounds()), [&](Cell cell) {
    if (!steps_.open(cell)) return;
    const Point centre = frame.centre_of(cell);
    if (norm(centre - point) >= reach || !accept(centre)) return;
    reach = norm(centre - point);
    best = cell;
  });
  return best;
}

std::optional<Cell> CostSurface::nearest_reachable(Point point, double reach) const {
  return nearest(point, reach,
                 [&](Point centre) { return std::isfinite(escape_cost(point, centre)); });
}

std::optional<Cell> CostSurface::nearest_open(Point point, double reach) const {
  return nearest(point, reach, [](Point) { return true; });
}

}  // namespace veer::navigation
