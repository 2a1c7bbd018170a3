#include <algorithm>
#include <cmath>
#include <optional>
#include <vector>

#include <veer/fields/laser_map.hpp>

#include "core/option_checks.hpp"
#include "core/plane.hpp"
#include "mapping/beam_filter.hpp"
#include "mapping/evidence.hpp"

namespace veer {
namespace {

// Metres. A return on the edge between two cells belongs to the far one, however it was rounded.
constexpr double kIntoSurface = 1e-4;

bool has_usable_geometry(const LaserScan& scan, Pose pose) {
  return is_finite(pose) && is_finite(scan.mount) && std::isfinite(scan.time) &&
         std::isfinite(scan.angle_min) && std::isfinite(scan.angle_increment) &&
         std::isfinite(scan.range_min) && scan.range_min <= scan.range_max;
}

// The costs of `layer` on the cells of `grid`, with `absent` where it says nothing.
std::vector<CellCost> resampled(const Grid& layer, const Grid& grid, CellCost absent) {
  std::vector<CellCost> costs(grid.cells().size(), absent);
  for_each_cell(grid.bounds(), [&](Cell cell) {
    const Cell source = layer.frame().cell_at(grid.frame().centre_of(cell));
    if (layer.contains(source) && layer.at(source) != kUnknown) {
      costs[grid.index_of(cell)] = layer.at(source);
    }
  });
  // A wall on a finer layer may pass between this grid's centres.
  for_each_cell(layer.bounds(), [&](Cell source) {
    if (layer.at(source) != kLethal) return;
    const Cell cell = grid.frame().cell_at(layer.frame().centre_of(source));
    if (grid.contains(cell)) costs[grid.index_of(cell)] = kLethal;
  });
  return costs;
}

}  // namespace

class LaserMap::Layers {
 public:
  Layers(const Grid& prior, const LaserMapOptions& options, const Footprint& body)
      : options_(options),
        body_(body),
        prior_(prior),
        prior_costs_(prior.cells().begin(), prior.cells().end()),
        grid_(prior),
        evidence_(prior.bounds(), options),
        filter_(options.max_beams) {
    require_positive("mapping.mark_range", options.mark_range);
    require_positive("mapping.clear_range", options.clear_range);
    returns_.reserve(options.max_beams);
    rays_.reserve(options.max_beams);
  }

  // Hits are counted first, which has the effect of marking after clearing.
  bool integrate(const LaserScan& scan, Pose pose) {
    if (!has_usable_geometry(scan, pose)) return false;
    const std::span<const float> ranges = filter_.apply(scan, grid_.frame().resolution());
    if (std::ranges::all_of(ranges, [](float range) { return std::isnan(range); })) return false;
    const Pose sensor = Axes(pose).to_world(scan.mount);
    evidence_.begin_scan(scan.time);
    mark_returns(scan, ranges, pose, sensor);
    clear_rays(sensor.position());
    clear_under_body(pose);
    evidence_.forget(false, [&](Cell cell) { publish(cell); });
    return true;
  }

  void forget_obstacles() {
    returns_.clear();
    evidence_.forget(true, [&](Cell cell) { publish(cell); });
  }

  void set_prior(const Grid& prior) {
    prior_ = prior;
    redraw();
  }

  void set_keep_out(const Grid* mask) {
    mask_.reset();
    if (mask != nullptr) mask_.emplace(*mask);
    redraw();
  }

  Offset grow(Box box) {
    const Box before = grid_.bounds();
    const Offset shift = grid_.grow(box);
    if (grid_.bounds() == before) return shift;
    evidence_.grow(grid_.bounds(), shift);
    redraw();
    return shift;
  }

  [[nodiscard]] const Grid& grid() const { return grid_; }
  [[nodiscard]] std::span<const Point> returns() const { return returns_; }

 private:
  void mark_returns(const LaserScan& scan, std::span<const float> ranges, Pose pose, Pose sensor) {
    const Axes robot(pose);
    const Cell own = grid_.frame().cell_at(sensor.position());
    const double longest_ray = std::min(options_.clear_range, scan.range_max);
    returns_.clear();
    rays_.clear();
    for (int beam = 0; beam < std::ssize(ranges); ++beam) {
      const double range = ranges[beam];
      if (std::isnan(range)) continue;
      const Point direction = unit_at(sensor.yaw + scan.angle_min + beam * scan.angle_increment);
      const auto at = [&](double distance) { return sensor.position() + direction * distance; };
      if (range > options_.mark_range) {
        if (std::isfinite(range))
          keep_known_obstacle(grid_.frame().cell_at(at(range + kIntoSurface)));
        rays_.push_back(at(std::min(longest_ray, clear_of_walls(scan, ranges, beam))));
        continue;
      }
      const Point end = at(range > 0 ? range + kIntoSurface : scan.range_min);
      const Cell cell = grid_.frame().cell_at(end);
      if (cell == own || is_under_body(robot.to_local(end))) continue;
      returns_.push_back(end);
      // Something too close to measure stops the robot, but its place is not known.
      if (range < 0) continue;
      if (grid_.contains(cell) && evidence_.hit(cell)) publish(cell);
      rays_.push_back(at(std::min(longest_ray, range)));
    }
  }

  // Past the marking range nothing would restore a wall that beams graze or overshoot, so a beam
  // that ends there clears only as far as all its neighbours went, less a margin.
  [[nodiscard]] double clear_of_walls(const LaserScan& scan, std::span<const float> ranges,
                                      int beam) const {
    if (std::isinf(ranges[beam])) return ranges[beam];
    const double margin = 2 * grid_.frame().resolution();
    const int reach = 1 + beams_within(scan, ranges[beam], margin, 16);
    const int last = std::min(beam + reach, static_cast<int>(ranges.size()) - 1);
    double shortest = ranges[beam];
    for (int other = std::max(beam - reach, 0); other <= last; ++other) {
      if (ranges[other] < shortest) shortest = ranges[other];
    }
    return std::max(0.0, std::max(shortest, options_.mark_range) - margin);
  }

  void keep_known_obstacle(Cell cell) {
    if (!grid_.contains(cell)) return;
    if (evidence_.at(cell) == Sensed::kOccupied) evidence_.hit(cell);
    evidence_.spare(cell);
  }

  // One sample for each cell along a ray's longer axis. It skips corners that the ray only clips,
  // and has no branch to mispredict.
  void clear_rays(Point sensor) {
    const Axes cells(grid_.frame());
    const Point from = cells.to_local(sensor);
    const Point size{static_cast<double>(grid_.width()), static_cast<double>(grid_.height())};
    for (const Point end : rays_) {
      const Point span = cells.to_local(end) - from;
      const double samples = std::ceil(std::max(std::abs(span.x), std::abs(span.y)));
      if (!(samples > 0)) continue;
      const Point stride = span * (1 / samples);
      bool entered = false;
      Point at = from;
      for (auto left = static_cast<int>(std::min(samples, 2.0 * kMaxGridSide)); left >= 0; --left) {
        if (at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y) {
          const Cell cell{static_cast<int>(at.x), static_cast<int>(at.y)};
          if (evidence_.miss(cell)) publish(cell);
          entered = true;
        } else if (entered) {
          break;
        }
        at = at + stride;
      }
    }
  }

  [[nodiscard]] bool is_under_body(Point local) const {
    return norm(local) < body_.circumscribed_radius() && body_.distance_to(local) < 0;
  }

  void clear_under_body(Pose pose) {
    const Axes robot(pose);
    const Box box = cells_around(grid_.frame(), pose.position(), body_.circumscribed_radius());
    for_each_cell(box.clipped(grid_.bounds()), [&](Cell cell) {
      if (evidence_.at(cell) == Sensed::kClear) return;
      if (!is_under_body(robot.to_local(grid_.frame().centre_of(cell)))) return;
      if (evidence_.miss(cell)) publish(cell);
    });
  }

  void publish(Cell cell) {
    const std::size_t index = grid_.index_of(cell);
    const Sensed sensed = evidence_.at(cell);
    const CellCost masked = mask_costs_.empty() ? kFree : mask_costs_[index];
    CellCost cost = sensed == Sensed::kOccupied ? kLethal : prior_costs_[index];
    if (cost == kUnknown && (sensed == Sensed::kClear || masked != kFree)) cost = kFree;
    grid_.set(cell, std::max(cost, masked));
  }

  void redraw() {
    prior_costs_ = resampled(prior_, grid_, kUnknown);
    mask_costs_ = mask_ ? resampled(*mask_, grid_, kFree) : std::vector<CellCost>();
    for_each_cell(grid_.bounds(), [&](Cell cell) { publish(cell); });
  }

  LaserMapOptions options_;
  Footprint body_;
  // Both are kept as given too, since they may reach past the grid until it grows.
  Grid prior_;
  std::optional<Grid> mask_;
  std::vector<CellCost> prior_costs_;
  std::vector<CellCost> mask_costs_;
  Grid grid_;
  Evidence evidence_;
  BeamFilter filter_;
  std::vector<Point> returns_;
  std::vector<Point> rays_;  // Where each beam's clearing ends.
};

LaserMap::LaserMap(const Grid& prior, const LaserMapOptions& options, const Footprint& body)
    : layers_(std::make_unique<Layers>(prior, options, body)) {}
LaserMap::LaserMap(LaserMap&&) noexcept = default;
LaserMap& LaserMap::operator=(LaserMap&&) noexcept = default;
LaserMap::~LaserMap() = default;

bool LaserMap::integrate(const LaserScan& scan, Pose pose) {
  return layers_->integrate(scan, pose);
}
void LaserMap::forget_obstacles() { layers_->forget_obstacles(); }
void LaserMap::set_prior(const Grid& prior) { layers_->set_prior(prior); }
void LaserMap::set_keep_out(const Grid& mask) { layers_->set_keep_out(&mask); }
void LaserMap::clear_keep_out() { layers_->set_keep_out(nullptr); }
Offset LaserMap::grow(Box box) { return layers_->grow(box); }
const Grid& LaserMap::grid() const { return layers_->grid(); }
std::span<const Point> LaserMap::returns() const { return layers_->returns(); }

}  // namespace veer
