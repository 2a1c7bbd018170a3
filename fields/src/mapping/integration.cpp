// How a view becomes evidence: its returns mark cells, and the area that its beams cross is
// cleared.

#include <algorithm>

#include "fields/mapping/layers.hpp"

namespace veer::mapping {
namespace {

using sensing::Beam;
using sensing::Echo;
using sensing::Fan;
using sensing::View;

// Metres. A return on the edge between two cells belongs to the far one, however it was rounded.
constexpr double kIntoSurface = 1e-4;
// Beams that are this many cells apart, or less, clear what lies between them.
constexpr double kWidestWedge = 2;

}  // namespace

bool Layers::integrate(const LaserScan& scan, Pose pose) {
  if (!is_finite(pose) || !sensing::has_usable_geometry(scan) ||
      !reader_.read(scan, body_, 0, view_)) {
    return false;
  }
  view_.place(pose);
  integrate(view_, {});
  stand_at(pose);
  return true;
}

void Layers::integrate(const View& view, Pose to_map) {
  constexpr double kPastAnyGrid = 4.0 * kMaxGridSide;
  const double resolution = grid_.frame().resolution();
  const Axes map(to_map);
  // Its local coordinates are cells, and its world is the view's frame.
  const Axes to_cells(sensing::relative(to_map, grid_.frame().origin()), resolution);
  evidence_.set_time(view.fan.time);
  returns_.clear();
  for (const Beam& beam : view.beams) {
    if (beam.echo >= Echo::kHit && beam.range <= options_.mark_range) {
      returns_.push_back(map.to_world(beam.end()));
    }
  }
  spared_.wipe(spared_box_);
  spared_box_ = {};
  const auto is_near_grid = [&](const Fan::Knot& knot) {
    return norm(to_cells.to_local(knot.origin)) < kPastAnyGrid;
  };
  if (std::ranges::all_of(view.fan.knots, is_near_grid)) {
    const double longest =
        std::min({options_.clear_range, view.fan.longest, 2 * kPastAnyGrid * resolution});
    const double path = norm(view.fan.knots.front().origin - view.fan.knots.back().origin);
    const Box window = box_around(map.to_world(view.fan.origin()), longest + path + resolution);
    mark_returns(view, to_cells);
    aim_rays(view, to_cells, longest);
    if (!window.empty()) clear_free_area(view, to_cells, window);
  }
  if (!evidence_.can_expire()) return;
  evidence_.marked().for_each_set(grid_.bounds(), [&](Cell cell) {
    if (evidence_.at(cell) == Verdict::kOccupied && evidence_.has_expired(cell)) erase(cell);
  });
}

void Layers::mark_returns(const View& view, const Axes& to_cells) {
  const std::optional<Cell> own = cell_holding(to_cells.to_local(view.fan.origin()));
  const double furthest = std::max(options_.mark_range, options_.clear_range);
  for (int index = 0; index < view.fan.size(); ++index) {
    const Beam& beam = view.beams[index];
    if (beam.echo != Echo::kHit || beam.role == sensing::Role::kMoving || beam.range > furthest) {
      continue;
    }
    const Point end = to_cells.to_local(beam.at(beam.range + kIntoSurface));
    const std::optional<Cell> cell = cell_holding(end);
    if (!cell || cell == own || spared_.test(*cell)) continue;
    spared_.set(*cell);
    spared_box_ = spared_box_.including(*cell);
    // Past the marking range a return only keeps up what is known.
    if (beam.range > options_.mark_range && evidence_.at(*cell) != Verdict::kOccupied &&
        !hidden_.test(*cell)) {
      continue;
    }
    const double height = view.columns.empty() ? 0 : view.columns[index].height / kHeightStep;
    evidence_.hit(*cell,
                  {.owners = view.owner,
                   .source = beam.source,
                   .x = static_cast<std::uint8_t>((end.x - cell->x) * 256),
                   .y = static_cast<std::uint8_t>((end.y - cell->y) * 256),
                   .height = static_cast<std::uint8_t>(std::clamp(height + 0.5, 0.0, 255.0))});
    hidden_.reset(*cell);
    publish(*cell);
  }
}

void Layers::aim_rays(const View& view, const Axes& to_cells, double longest) {
  const double resolution = grid_.frame().resolution();
  const double per_metre = 1 / resolution;
  const Point turn =
      (to_cells.to_local(view.fan.origin() + Point{1, 0}) - to_cells.to_local(view.fan.origin())) *
      resolution;
  rays_.resize(view.beams.size());
  for (int index = 0; index < view.fan.size(); ++index) {
    const Beam& beam = view.beams[index];
    double from = std::clamp(view.fan.blind_range, 0.0, std::max(longest, 0.0));
    double to = beam.echo == Echo::kInvalid || beam.echo == Echo::kTooClose ? 0
                : beam.echo == Echo::kHit && beam.range > options_.mark_range
                    ? clear_of_walls(view.fan, index)
                    : beam.range;
    if (!view.columns.empty()) {
      from = std::max<double>(from, view.columns[index].clear_from);
      to = std::min<double>(to, view.columns[index].clear_to);
    }
    rays_[index] = {to_cells.to_local(beam.origin), sensing::turned(beam.direction, turn),
                    from * per_metre, std::min(to, longest) * per_metre};
  }
}

// Past the marking range nothing would restore a wall that beams graze or overshoot, so a beam that
// ends there clears only as far as all its neighbours went, less a margin.
double Layers::clear_of_walls(const Fan& fan, int beam) const {
  const double margin = 2 * grid_.frame().resolution();
  const int reach = 1 + sensing::beams_within(fan.spacing_at(fan.ranges[beam]), margin, 16);
  const int last = std::min(beam + reach, fan.size() - 1);
  float shortest = fan.ranges[beam];
  for (int other = std::max(beam - reach, 0); other <= last; ++other) {
    if (fan.ranges[other] < shortest) shortest = fan.ranges[other];
  }
  return std::max(0.0, std::max<double>(shortest, options_.mark_range) - margin);
}

void Layers::clear_free_area(const View& view, const Axes& to_cells, Box window) {
  const double step = std::abs(view.fan.step);
  const double resolution = grid_.frame().resolution();
  // Wedges that are slivers hold no centre of a cell.
  const bool has_width = step * view.fan.size() > 0.02;
  draw_free_area(rays_, view.fan.is_full_circle(), has_width ? kWidestWedge / step : 0, window,
                 crossed_);
  const auto is_missed = [&](Cell cell) {
    if (evidence_.marked().test(cell)) {
      const Mark& mark = evidence_.mark(cell);
      if (!sees_through(view, to_cells.to_world(mark_in_cells(cell)), mark.height * kHeightStep,
                        0)) {
        return false;
      }
      if ((mark.owners & view.others) == 0) return true;
      evidence_.disown(cell, view.owner);
      return false;
    }
    // A wall of the prior may lie anywhere in its cell.
    return !options_.trust_scans || !walls_.test(cell) ||
           sees_through(view, to_cells.to_world(Point{cell.x + 0.5, cell.y + 0.5}), view.height,
                        resolution);
  };
  BitPlane::for_each_word(window, [&](Cell first) {
    const BitPlane::Word cells = std::exchange(crossed_.word(first), 0) &
                                 ~(spared_.word(first) | evidence_.settled().word(first));
    BitPlane::for_each_bit(cells, first, [&](Cell cell) {
      if (is_missed(cell)) miss(cell);
    });
  });
}

// A beam that crosses a cell need not have crossed what is in it.
bool Layers::sees_through(const View& view, Point point, double height, double beyond) const {
  const Fan::Place place = view.fan.locate(point);
  if (!view.sees_height(place, height)) return false;
  const bool is_in_a_wedge =
      view.fan.covers(place) &&
      view.fan.spacing_at(place.range) <= kWidestWedge * grid_.frame().resolution();
  return is_in_a_wedge ? view.fan.sees_through(place, 0, beyond)
                       : view.fan.nearest_beam_passes(place, beyond);
}

void Layers::stand_at(Pose robot) {
  const Axes axes(robot);
  for_each_cell(box_around(robot.position(), body_.circumscribed_radius()), [&](Cell cell) {
    if (evidence_.is_surely_clear(cell) || spared_.test(cell)) return;
    const bool marked = evidence_.marked().test(cell);
    const Point place = marked ? place_of_mark(cell) : grid_.frame().centre_of(cell);
    if (body_.distance_to(axes.to_local(place)) < 0) miss(cell);
  });
  spared_.wipe(spared_box_);
  spared_box_ = {};
}

}  // namespace veer::mapping
