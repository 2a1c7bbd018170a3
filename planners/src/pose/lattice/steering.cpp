// The bends are the four of Dubins's curves (1957) that have a straight middle. The search makes
// the others, and those with changes of gear, from the lattice's own motions.

#include "pose/lattice/steering.hpp"

namespace veer::lattice {
namespace {

constexpr double kFullTurn = 2 * std::numbers::pi;
constexpr double kSamePlace = 1e-7;

// How far a body that turns to `side`, which is 1 for the left, must turn to gain `angle`.
double turn_to_side(double angle, double side) {
  const double turn = side * angle - kFullTurn * std::floor(side * angle / kFullTurn);
  return turn > kFullTurn - 1e-9 ? 0 : turn;
}

Point centre_of_turn(Pose pose, double side, double radius) {
  const Point facing = unit_at(pose.yaw);
  return pose.position() + Point{-facing.y, facing.x} * (side * radius);
}

// A bend, a line and a bend. With no `heading`, the last bend is left out. In reverse, it is the
// forward curve of a body that faces the other way.
Curve shortest_bends(Pose from, Point to, std::optional<double> heading, double radius, Gear gear) {
  const double sign = gear == Gear::kReverse ? -1 : 1;
  const double about = gear == Gear::kReverse ? std::numbers::pi : 0;
  from.yaw += about;
  const Pose end{to.x, to.y, heading.value_or(0) + about};
  const Point left_of_start = centre_of_turn(from, 1, radius) - from.position();
  const Point left_of_end = heading ? centre_of_turn(end, 1, radius) - to : Point{};
  Curve best;
  double least = HUGE_VAL;
  for (const double first : {1.0, -1.0}) {
    for (const double last : {1.0, -1.0}) {
      const Point span = to + left_of_end * last - from.position() - left_of_start * first;
      const double across = radius * (heading ? first - last : first);
      const double square = dot(span, span) - across * across;
      if (square < -1e-9 || (!heading && last < 0)) continue;
      const double line = std::sqrt(std::max(square, 0.0));
      const double course =
          norm(span) < kSamePlace ? from.yaw : angle_of(span) + std::atan2(across, line);
      const double out = turn_to_side(course - from.yaw, first);
      const double in = heading ? turn_to_side(end.yaw - course, last) : 0;
      if (line + radius * (out + in) >= least) continue;
      least = line + radius * (out + in);
      best = {
          {sign * radius * out, first * out}, {sign * line, 0}, {sign * radius * in, last * in}};
    }
  }
  return best;
}

}  // namespace

Links::Links(const Steering& steering, Pose from, Pose to) {
  add(shortest_bends(from, to.position(), to.yaw, steering.radius, Gear::kForward));
  if (steering.reverses) {
    add(shortest_bends(from, to.position(), to.yaw, steering.radius, Gear::kReverse));
  }
  add_spins(steering, from, to.position(), to.yaw);
}

Links::Links(const Steering& steering, Pose from, Point to) {
  add(shortest_bends(from, to, {}, steering.radius, Gear::kForward));
  if (steering.reverses) add(shortest_bends(from, to, {}, steering.radius, Gear::kReverse));
  add_spins(steering, from, to, {});
}

void Links::add_spins(const Steering& steering, Pose from, Point to,
                      std::optional<double> heading) {
  if (!steering.spins) return;
  const auto spin_to_heading = [&](double yaw) {
    return Arc{0, wrapped(heading.value_or(yaw) - yaw)};
  };
  const Point span = to - from.position();
  if (norm(span) < kSamePlace) return add({spin_to_heading(from.yaw)});
  for (const double sign : {1.0, -1.0}) {
    if (sign < 0 && !steering.reverses) break;
    const double course = angle_of(span * sign);
    add({{0, wrapped(course - from.yaw)}, {sign * norm(span), 0}, spin_to_heading(course)});
  }
  if (!steering.slides) return;
  const auto slide_at = [&](double yaw) {
    return Arc{dot(unit_at(yaw), span), 0, cross(unit_at(yaw), span)};
  };
  const auto is_slide = [&](Arc arc) {
    return std::abs(arc.sideways) > kSamePlace && (steering.reverses || arc.distance >= 0);
  };
  if (const Arc slide = slide_at(from.yaw); is_slide(slide))
    add({slide, spin_to_heading(from.yaw)});
  if (const Arc slide = slide_at(heading.value_or(0)); heading && is_slide(slide)) {
    add({spin_to_heading(from.yaw), slide});
  }
}

}  // namespace veer::lattice
