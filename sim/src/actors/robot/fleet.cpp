#include "actors/robot/fleet.hpp"

#include <algorithm>
#include <deque>

#include <veer/core/error.hpp>

#include "actors/robot/navigated_robot.hpp"
#include "core/plane.hpp"
#include "world/crowd/crowd.hpp"

namespace veer {
namespace {

// Each robot's loop has its own clock, so a tick is a moment at which any of them is due. Between
// ticks, all the bodies and the crowd move together.
class Fleet final : public Actors {
 public:
  Fleet(const FleetSettings& fleet, Run& run, const World& world)
      : run_(&run),
        world_(&world),
        geometry_(world.grid(), run.scenario().discs, run.scenario().low_obstacles),
        crowd_(run.scenario(), world.grid()) {
    for (std::size_t index = 0; index < fleet.robots.size(); ++index) {
      geometry_.robots.push_back(
          robots_.emplace_back(index, run, world, geometry_).hardware().body());
    }
    crowd_.advance_to(0, geometry_.robots, geometry_.walkers);
    run.count_driving(measures_);
  }

  [[nodiscard]] double time() const override { return robots_.front().hardware().time(); }

  // An event does not put a wall on a robot, or right in front of it.
  std::span<const Cell> occupied() override {
    constexpr double kRoom = 0.15;
    occupied_.clear();
    if (!world_->has_events_to_come()) return {};
    const Grid& grid = world_->grid();
    const double gap = kRoom + grid.frame().resolution();
    for (const RobotBody& body : geometry_.robots) {
      const Axes robot(body.pose);
      const double reach = body.footprint->circumscribed_radius() + gap;
      const Box box = cells_around(grid.frame(), body.pose.position(), reach);
      for_each_cell(box.clipped(grid.bounds()), [&](Cell cell) {
        const Point local = robot.to_local(grid.frame().centre_of(cell));
        if (grid.at(cell) == kLethal || body.footprint->distance_to(local) > gap) return;
        occupied_.push_back(cell);
      });
    }
    return occupied_;
  }

  void sense() override {
    for (NavigatedRobot& robot : robots_) {
      if (robot.is_due()) robot.sense();
    }
  }

  // The first robot in the list that fails gives the run its outcome, once all have ended.
  std::optional<Ending> decide() override {
    for (NavigatedRobot& robot : robots_) {
      if (robot.is_due()) robot.decide();
      measures_.peak_jerk = std::max(measures_.peak_jerk, robot.peak_jerk());
    }
    if (time() == 0) {
      if (const std::optional<Ending> collision = check_for_touches()) return collision;
    }
    run_->count_driving(measures_);
    Ending worst;
    for (const NavigatedRobot& robot : robots_) {
      const std::optional<Ending>& ending = robot.ending();
      if (!ending) return std::nullopt;
      if (worst.outcome == RunOutcome::kReached) worst = *ending;
    }
    return worst;
  }

  std::optional<Ending> act() override {
    for (NavigatedRobot& robot : robots_) {
      if (robot.is_due()) robot.act();
    }
    std::optional<Ending> collision;
    while (!collision && std::ranges::none_of(robots_, &NavigatedRobot::is_due)) {
      stride();
      collision = check_for_touches();
    }
    for (NavigatedRobot& robot : robots_) {
      if (collision || robot.is_due()) robot.count_travel();
    }
    return collision;
  }

 private:
  void stride() {
    double end = HUGE_VAL;
    for (const NavigatedRobot& robot : robots_)
      end = std::min(end, robot.hardware().end_of_stride());
    crowd_.advance_to(end, geometry_.robots, geometry_.walkers);
    for (std::size_t index = 0; index < robots_.size(); ++index) {
      robots_[index].hardware().advance_to(end);
      geometry_.robots[index] = robots_[index].hardware().body();
    }
  }

  std::optional<Ending> check_for_touches() {
    touched_.clear();
    for (NavigatedRobot& robot : robots_) {
      const std::optional<Touch> touch = robot.hardware().check_for_touch();
      measures_.clearance = std::min(measures_.clearance, robot.hardware().clearance());
      touched_.push_back(touch.has_value());
      if (!touch || (measures_.hit && touch->closing_speed <= measures_.closing_speed)) continue;
      measures_.hit = touch->hit;
      measures_.closing_speed = touch->closing_speed;
    }
    if (!measures_.hit) return std::nullopt;
    const Hit hit = *measures_.hit;
    run_->count_driving(measures_);
    for (std::size_t index = 0; index < robots_.size(); ++index)
      robots_[index].report_end(touched_[index]);
    return Ending{RunOutcome::kCollision, hit == Hit::kWall    ? "hit_wall"
                                          : hit == Hit::kMover ? "hit_mover"
                                                               : "hit_robot"};
  }

  Run* run_;
  const World* world_;
  TrueGeometry geometry_;
  Crowd crowd_;
  std::deque<NavigatedRobot> robots_;
  DrivingMeasures measures_;
  std::vector<Cell> occupied_;
  std::vector<bool> touched_;  // For each robot.
};

}  // namespace

std::unique_ptr<Actors> make_actors(const FleetSettings& fleet, Run& run, World& world) {
  try {
    return std::make_unique<Fleet>(fleet, run, world);
  } catch (const Error& refusal) {
    throw Error(run.scenario().file.string() + ": " + refusal.what());
  }
}

}  // namespace veer
