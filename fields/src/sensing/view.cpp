#include "fields/sensing/view.hpp"

namespace veer::sensing {

void View::reserve(std::size_t max_beams) {
  fan.ranges.reserve(max_beams);
  beams.reserve(max_beams);
  columns.reserve(max_beams);
}

void View::place(const PoseHistory& history) {
  if (duration == 0) return place(history.at(fan.time));
  std::array<Pose, Fan::kKnots> sensor;
  for (int knot = 0; knot < Fan::kKnots; ++knot) {
    const double phase = knot / (Fan::kKnots - 1.0) - 0.5;
    sensor[knot] = composed(history.at(fan.time + duration * phase), mount);
  }
  fan.swept = fan.size() > 1;
  lay_out(sensor);
}

void View::place(Pose robot) {
  std::array<Pose, Fan::kKnots> sensor;
  sensor.fill(composed(robot, mount));
  fan.swept = false;
  lay_out(sensor);
}

// Between two knots the sensor moves evenly, so each beam follows from the last by one rotation.
void View::lay_out(const std::array<Pose, Fan::kKnots>& sensor) {
  for (int knot = 0; knot < Fan::kKnots; ++knot) {
    fan.knots[knot] = {sensor[knot].position(),
                       unit_at(sensor[knot].yaw + fan.first_angle + fan.middle() * fan.step)};
  }
  const double between_knots = std::max(fan.size() - 1, 1) / (Fan::kKnots - 1.0);
  int beam = 0;
  for (int knot = 0; knot + 1 < Fan::kKnots; ++knot) {
    const Pose stride = scaled(minus(sensor[knot + 1], sensor[knot]), 1 / between_knots);
    const Pose first = plus(sensor[knot], stride, beam - knot * between_knots);
    const Point turn = unit_at(stride.yaw + fan.step);
    Point origin = first.position();
    Point direction = unit_at(first.yaw + fan.first_angle + beam * fan.step);
    for (; beam < fan.size() && beam <= (knot + 1) * between_knots; ++beam) {
      beams[beam].origin = origin;
      beams[beam].direction = direction;
      origin = origin + stride.position();
      direction = turned(direction, turn);
    }
  }
}

// Only the side by which it leaves the view as the robot comes nearer needs checking.
bool View::sees_height(Fan::Place place, double above_floor) const {
  constexpr double kMargin = 0.02;
  if (columns.empty()) return true;
  const Column& column = columns[fan.beam_near(place.beam)];
  if (place.range > column.clear_to) return false;
  const double rise = above_floor - height;
  if (std::abs(rise) < kMargin) return true;
  return rise < 0 ? rise - kMargin >= column.lowest_slope * place.range
                  : rise + kMargin <= column.highest_slope * place.range;
}

}  // namespace veer::sensing
