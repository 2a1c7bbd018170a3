#include "perception/near_field.hpp"

#include <algorithm>
#include <array>

namespace veer::navigation {
namespace {

// On a very fine grid, this limits the reach.
constexpr double kMostCellsOut = 1000;

bool is_buried(const mapping::BitPlane& walls, Box bounds, Cell cell) {
  constexpr std::array<Offset, 4> kSides{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  return std::ranges::all_of(kSides, [&](Offset side) {
    return !bounds.contains(cell + side) || walls.test(cell + side);
  });
}

}  // namespace

NearField::NearField(const LaserMapOptions& options, double reach, double resolution)
    : reach_(std::min(reach, kMostCellsOut * resolution)),
      points_(std::min(reach + 1, options.mark_range), std::min(kLifetime, options.forget_after)) {
  const auto side = static_cast<std::size_t>(2 * std::ceil(reach_ / resolution) + 3);
  obstacles_.reserve(side * side + mapping::NearPoints::kCapacity);
  covered_.reserve(side * side);
  explained_.reserve(std::max(options.max_beams, sensing::kCloudBeams));
}

void NearField::update(const Sensed& sensed, const mapping::Layers& layers) {
  to_map_ = sensed.to_map;
  for (const sensing::View* const view : sensed.views) {
    points_.update(*view);
    add_suspects(*view, layers);
  }
  // What lies well under the robot is not there.
  const Footprint& body = layers.body();
  const Axes robot(sensing::relative(sensed.to_map, sensed.pose));
  const double square = body.circumscribed_radius() * body.circumscribed_radius();
  points_.drop([&](const mapping::NearPoints::Return& point) {
    const Point local = robot.to_local(point.position);
    return sensing::square_of(local) < square &&
           body.distance_to(local) < (point.provisional ? 0 : -0.03);
  });
}

void NearField::retract(sensing::Source source) {
  points_.drop([&](const mapping::NearPoints::Return& point) { return point.source == source; });
}

// A reading of "too close" fills its beam from the outline to the edge of the blind zone, unless
// something that is known to be in there explains it. Else no corridor that narrow could be driven.
void NearField::add_suspects(const sensing::View& view, const mapping::Layers& layers) {
  constexpr double kSlack = 0.05;
  constexpr double kSpacing = 0.03;
  const auto is_too_close = [](const sensing::Beam& beam) {
    return beam.echo == sensing::Echo::kTooClose;
  };
  if (std::ranges::none_of(view.beams, is_too_close)) return;
  const sensing::Fan& fan = view.fan;
  const Axes map(to_map_);
  explained_.assign(view.beams.size(), false);
  for (const Obstacle& known :
       gather(map.to_world(fan.origin()), fan.blind_range + kSlack, layers)) {
    const sensing::Fan::Place place = fan.locate(map.to_local(known.position));
    const double beams = (known.radius + kSlack) / (fan.spacing_at(place.range) + 1e-9);
    for (int beam = fan.beam_near(place.beam - beams);
         fan.covers(place) && beam <= fan.beam_near(place.beam + beams); ++beam) {
      explained_[beam] = true;
    }
  }
  for (int index = 0; index < fan.size(); ++index) {
    const sensing::Beam& beam = view.beams[index];
    if (!is_too_close(beam) || explained_[index]) continue;
    const double depth = std::min(fan.blind_range, reach_) - beam.range;
    for (int sample = 0; sample * kSpacing <= depth; ++sample) {
      points_.suspect(beam.at(beam.range + sample * kSpacing), view);
    }
  }
}

std::span<const Obstacle> NearField::gather(Point centre, double reach,
                                            const mapping::Layers& layers) {
  constexpr int kDoubtfulAfter = 2;  // Misses.
  const Grid& grid = layers.grid();
  const double resolution = grid.frame().resolution();
  reach = std::min(reach, reach_);
  window_ = cells_around(grid.frame(), centre, reach).clipped(grid.bounds());
  obstacles_.clear();
  add_returns(centre, reach, grid);
  const auto add_if_near = [&](Obstacle obstacle) {
    const double most = reach + obstacle.radius;
    if (sensing::square_of(obstacle.position - centre) <= most * most) add(obstacle);
  };
  const mapping::Evidence& evidence = layers.evidence();
  evidence.marked().for_each_set(window_, [&](Cell cell) {
    if (covered(cell) == 0 && evidence.at(cell) == mapping::Verdict::kOccupied &&
        evidence.mark(cell).misses < kDoubtfulAfter) {
      add_if_near({layers.place_of_mark(cell), resolution / 4});
    }
  });
  layers.walls().for_each_set(window_, [&](Cell cell) {
    if (!is_buried(layers.walls(), grid.bounds(), cell)) {
      add_if_near({grid.frame().centre_of(cell), resolution / 2});
    }
  });
  return obstacles_;
}

void NearField::add_returns(Point centre, double reach, const Grid& grid) {
  // A mark this near a return is taken for the same thing. Metres.
  constexpr double kSameThing = 0.04;
  covered_.assign(window_.empty() ? 0 : window_.width() * window_.height(), 0);
  const Axes map(to_map_);
  const Axes cells(grid.frame());
  const double spread = kSameThing / grid.frame().resolution();
  const auto whole = [](double place) {
    return static_cast<int>(std::clamp(place + 1, 0.0, 2.0 * kMaxGridSide)) - 1;
  };
  for (const mapping::NearPoints::Return& point : points_.points()) {
    const Point position = map.to_world(point.position);
    const double square = sensing::square_of(position - centre);
    if (!(square <= (reach + 2 * kSameThing) * (reach + 2 * kSameThing))) continue;
    if (square <= reach * reach) add({position});
    const Point at = cells.to_local(position);
    const Box box{{whole(at.x - spread), whole(at.y - spread)},
                  {whole(at.x + spread), whole(at.y + spread)}};
    for_each_cell(box.clipped(window_), [&](Cell cell) { covered(cell) = 1; });
  }
}

void NearField::add(Obstacle obstacle) {
  if (obstacles_.size() < obstacles_.capacity()) obstacles_.push_back(obstacle);
}

}  // namespace veer::navigation
