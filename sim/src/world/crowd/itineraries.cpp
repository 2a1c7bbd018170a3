#include "world/crowd/itineraries.hpp"

#include <algorithm>
#include <numbers>
#include <utility>

#include <veer/core/error.hpp>
#include <veer/planners/registry.hpp>

#include "core/cell_walk.hpp"

namespace veer {
namespace {

class Patrol final : public Itinerary {
 public:
  Patrol(std::vector<Point> points, double side) : points_(std::move(points)), side_(side) {}

  Point next_from(Point here) override {
    // A point that is given twice is no leg.
    for (std::size_t tried = 0; tried < points_.size(); ++tried) {
      heading_for_ = (heading_for_ + (backwards_ ? points_.size() - 1 : 1)) % points_.size();
      if (points_[heading_for_] != here) break;
    }
    return points_[heading_for_];
  }
  Point instead_from(Point here) override {
    backwards_ = !backwards_;
    return next_from(here);
  }
  [[nodiscard]] double patience() const override { return 3 * side_; }

 private:
  std::vector<Point> points_;
  double side_;
  std::size_t heading_for_ = 0;
  bool backwards_ = false;
};

class Wandering final : public Itinerary {
 public:
  Wandering(double side, Random random) : side_(side), random_(random) {}

  Point next_from(Point here) override {
    constexpr double kChanceToGoOn = 0.8;
    const Point direction = unit_at(random_.uniform(0, 2 * std::numbers::pi));
    double length = side_;
    while (random_.chance(kChanceToGoOn)) length += side_;
    return here + direction * length;
  }
  Point instead_from(Point here) override { return next_from(here); }
  [[nodiscard]] double patience() const override { return side_; }

 private:
  double side_;
  Random random_;
};

class Roaming final : public Itinerary {
 public:
  Roaming(std::shared_ptr<RoamingFloor> floor, Random random)
      : floor_(std::move(floor)), random_(random) {}

  Point next_from(Point here) override {
    if (way_.empty()) way_ = floor_->way_from(here, random_);
    if (way_.empty()) return here;
    const Point next = way_.back();
    way_.pop_back();
    return next;
  }
  Point instead_from(Point here) override {
    way_.clear();
    return next_from(here);
  }
  [[nodiscard]] double patience() const override { return 1; }

 private:
  std::shared_ptr<RoamingFloor> floor_;
  Random random_;
  std::vector<Point> way_;
};

// The distance between the centres of cells that keeps a disc off a square, wherever each is.
InflationOptions room_for(double radius, const Grid& ground) {
  const double room = radius + std::numbers::sqrt2 * ground.frame().resolution();
  return {.robot_radius = room, .radius = room};
}

}  // namespace

RoamingFloor::RoamingFloor(const Grid& ground, const Roamers& roamers)
    : area_(roamers.area),
      radius_(roamers.radius),
      room_(ground, room_for(roamers.radius, ground)),
      planner_(make_planner("auto", room_.grid(), {.costs = {.weight = 0}})) {}

Point RoamingFloor::any_place(Random& random) const {
  const double x = random.uniform(area_.min.x, area_.max.x);
  return {x, random.uniform(area_.min.y, area_.max.y)};
}

Point RoamingFloor::first_place(std::span<const RobotSettings> robots, Random& random) const {
  constexpr int kDraws = 10'000;
  constexpr double kRoomAtStart = 1.5;
  const Grid& room = room_.grid();
  for (int draw = 0; draw < kDraws; ++draw) {
    const Point place = any_place(random);
    const auto is_near = [&](const RobotSettings& robot) {
      const double reach = robot.true_footprint().circumscribed_radius() + radius_ + kRoomAtStart;
      return norm(place - robot.start.position()) < reach;
    };
    // Unknown ground on a saved map is mostly the outside of the building.
    if (room.at(room.frame().cell_at(place)) > kMaxGraded) continue;
    if (std::ranges::none_of(robots, is_near)) return place;
  }
  throw Error(
      "world.movers: 'roam' has no open place that is 1.5 m clear of the robots' starts; widen it "
      "or lessen the radius");
}

bool RoamingFloor::is_clear_between(Point from, Point to) const {
  const Axes cells(room_.grid().frame());
  return walk_cells(cells.to_local(from), cells.to_local(to),
                    [this](Cell cell, double, double) { return is_open(cell); });
}

// An event may have put a wall close beside someone.
Cell RoamingFloor::open_cell_near(Point point) const {
  const Frame& frame = room_.grid().frame();
  Cell best = frame.cell_at(point);
  if (is_open(best)) return best;
  double least = HUGE_VAL;
  for_each_cell(cells_around(frame, point, radius_).padded(2), [&](Cell cell) {
    const double distance = norm(frame.centre_of(cell) - point);
    if (!is_open(cell) || distance >= least) return;
    least = distance;
    best = cell;
  });
  return best;
}

std::vector<Point> RoamingFloor::way_from(Point here, Random& random) {
  constexpr int kDraws = 100;
  constexpr int kSearches = 3;
  room_.update();
  const Frame& frame = room_.grid().frame();
  for (int draw = 0, searches = 0; draw < kDraws && searches < kSearches; ++draw) {
    const Point place = any_place(random);
    if (room_.grid().at(frame.cell_at(place)) > kMaxGraded) continue;
    if (is_clear_between(here, place)) return {place};
    ++searches;
    planner_->plan({.start = open_cell_near(here), .goal = frame.cell_at(place)}, plan_);
    if (!plan_.found()) continue;
    // From the far end, each corner is the last cell that is in plain sight of the one before.
    std::vector<Point> way{place};
    const std::vector<Cell> cells = plan_.path().cells();
    for (std::size_t i = cells.size() - 1; i > 0; --i) {
      if (!is_clear_between(way.back(), frame.centre_of(cells[i - 1]))) {
        way.push_back(frame.centre_of(cells[i]));
      }
    }
    if (!is_clear_between(way.back(), here)) way.push_back(frame.centre_of(cells.front()));
    return way;
  }
  return {};
}

std::unique_ptr<Itinerary> make_patrol(std::vector<Point> points, double side) {
  return std::make_unique<Patrol>(std::move(points), side);
}

std::unique_ptr<Itinerary> make_wandering(double side, Random random) {
  return std::make_unique<Wandering>(side, random);
}

std::unique_ptr<Itinerary> make_roaming(std::shared_ptr<RoamingFloor> floor, Random random) {
  return std::make_unique<Roaming>(std::move(floor), random);
}

}  // namespace veer
