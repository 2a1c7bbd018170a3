#include "safety/guard.hpp"

#include <algorithm>

#include "safety/encounter.hpp"

namespace veer::navigation {

namespace {

bool is_forwards(Arc arc) { return arc.distance >= std::abs(arc.sideways); }

}  // namespace

double Guard::reach() const {
  // The follower asks about places this many metres past the stopping distance.
  constexpr double kLookBeyond = 0.6;
  const DriveLimits& limits = vehicle_.limits();
  const double speed = std::max(
      norm({std::max(limits.speed, limits.reverse_speed), vehicle_.model().lateral_speed()}),
      vehicle_.next().velocity.speed());
  const double to_rest =
      std::max(speed / limits.acceleration, limits.turn_rate / limits.angular_acceleration);
  const double late = vehicle_.clock().hold() + vehicle_.response().lag + kMarginSeconds;
  return speed * (late + to_rest / 2) + settings_.margin + kLookBeyond;
}

void Guard::look(const Surroundings& near) {
  near_ = near;
  clearance_.gather(near.obstacles, vehicle_.body(), vehicle_.next().pose, reach());
}

// A robot that is already within the margin may slide along at the gap that it has.
double Guard::margin_at(double speed, std::optional<double> lowered) const {
  const double present = std::max(clearance_.least_gap(), least_margin());
  return std::min(lowered.value_or(settings_.margin), present) + kMarginSeconds * std::abs(speed);
}

bool Guard::allows(const Wish& wish) const {
  return danger(vehicle_.smooth(wish.velocity, wish.braking_share), wish.margin) == 0;
}

// It tries the wish, then the same arc more slowly, then bent a little to either side, then
// braking. If a mover may touch the robot whatever it does, the least closing speed wins.
Guard::Verdict Guard::guard(const Wish& wish) const {
  const Twist wanted = wish.velocity;
  const Twist smooth = vehicle_.smooth(wanted, wish.braking_share);
  const Twist braking = vehicle_.hardest_braking();
  Twist best = smooth;
  double least = smooth == braking ? 0 : danger(smooth, wish.margin);
  const auto consider = [&](Twist demand) {
    if (least == 0) return;
    const double found = danger(demand, wish.margin);
    if (found >= least) return;
    least = found;
    best = demand;
  };
  const double size = std::max(vehicle_.body().radius(), 0.1);
  for (const double bend : {0.0, 0.3, -0.3, 0.7, -0.7}) {
    if (wanted == Twist{} || (bend != 0 && (wanted.linear == 0 || wish.margin))) break;
    for (const double share : {0.7, 0.45, 0.25, 0.12}) {
      const double turn = wanted.angular + bend * wanted.linear / size;
      consider(vehicle_.abrupt(Twist{wanted.linear, turn, wanted.lateral} * share));
    }
  }
  consider(braking);
  if (std::isinf(least)) best = braking;
  return {best, best != smooth || vehicle_.breaks_jerk_limit(best)};
}

double Guard::danger(Twist demand, std::optional<double> margin) const {
  const Twist command = vehicle_.command_for(demand);
  if (!stops_clear(command, margin_at(command.speed(), margin))) return HUGE_VAL;
  return closing_speed(vehicle_, command, near_.tracks, settings_.margin);
}

bool Guard::stops_clear(Twist command, double margin) const {
  constexpr double kLongestBraking = 60;
  constexpr double kLeastStep = 0.05;
  // Tyres that are turning the robot have less grip left to brake it.
  constexpr double kGripOfFullTurn = 0.45;
  DriveLimits limits = vehicle_.limits();
  limits.acceleration *= 1 - kGripOfFullTurn * std::abs(command.angular) / limits.turn_rate;
  const MotionModel model(limits, vehicle_.model().lag());
  const auto is_clear = [&](Pose from, Pose to) {
    const Point moved = to.position() - from.position();
    const Arc arc = model.slides() ? arc_between(from, to)
                                   : Arc{std::copysign(norm(moved), dot(moved, unit_at(from.yaw))),
                                         to.yaw - from.yaw};
    return clearance_.clear_part(from, arc, margin) == 1 &&
           (is_forwards(command.over(1)) || sees_way(from, arc));
  };
  Motion motion = vehicle_.next();
  Twist held = command;
  double seconds = vehicle_.clock().hold();
  for (double elapsed = 0; elapsed < kLongestBraking; elapsed += seconds) {
    const Motion next = model.driven(motion, held, seconds);
    if (!is_clear(motion.pose, next.pose)) return false;
    if (held == Twist{} && next.drive() == Twist{}) {
      return is_clear(next.pose, model.coasted(next));
    }
    motion = next;
    seconds = std::max(seconds, kLeastStep);
    held = model.braked(motion.drive(), seconds);
  }
  return false;
}

// A cell that holds an obstacle has been seen, and the clearance knows where in it that is.
bool Guard::is_unseen(Point point) const {
  const Grid& grid = mapping_.costmap();
  const Cell cell = grid.frame().cell_at(point);
  return !mapping_.is_known_free(point) && !(grid.contains(cell) && grid.at(cell) == kLethal);
}

// The leading half of the outline is tried, a little further on. It is drawn in by a cell at the
// sides, where a robot that retraces its way touches cells that it never covered.
bool Guard::sees_way(Pose from, Arc arc) const {
  if (is_forwards(arc)) return true;
  const Body& body = vehicle_.body();
  const double resolution = mapping_.costmap().frame().resolution();
  const double cell = std::min(resolution, body.footprint().inscribed_radius());
  const Point way = Point{arc.distance, arc.sideways} * (1 / arc.length());
  const double side = std::max(
      0.0, std::abs(way.x) * body.half_size().y + std::abs(way.y) * body.half_size().x - cell);
  const double checks = std::ceil(arc.length() / resolution);
  for (int i = 1; i <= checks; ++i) {
    const Axes robot(after(from, arc, i / checks));
    for (const auto& [position, outwards] : body.outline()) {
      if (dot(position, way) < 0 && dot(outwards, way) <= 0) continue;
      const Point probe = position - outwards * cell + way * (cell + settings_.margin);
      const double aside = cross(way, probe - body.centre());
      const Point drawn_in = Point{-way.y, way.x} * (std::clamp(aside, -side, side) - aside);
      if (is_unseen(robot.to_world(probe + drawn_in))) return false;
    }
  }
  return true;
}

}  // namespace veer::navigation
