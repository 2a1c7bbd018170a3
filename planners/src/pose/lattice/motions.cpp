// A state lattice, after Pivtoraiko, Knepper and Kelly (2009). Each bend here is one arc and one
// line, to the nearest lattice point that the base's tightest circle allows.

#include "pose/lattice/motions.hpp"

namespace veer::lattice {
namespace {

constexpr Offset way_of(Heading heading) {
  constexpr std::array<Offset, kQuarterTurn> kFirstQuarter{{{1, 0}, {2, 1}, {1, 1}, {1, 2}}};
  return turned_left(kFirstQuarter[heading % kQuarterTurn], heading / kQuarterTurn);
}

constexpr Point span_of(Offset offset) { return centre_of(Cell{} + offset); }

// The shortest of the curves that `shape(span)` gives for the lattice points within `reach`.
template <class Shape>
Motion shortest_motion(Heading from, Heading to, int spacing, double reach, Shape shape) {
  Motion best{from, to, {}, {}};
  for_each_cell(Box::around({}, static_cast<int>(reach / spacing) + 8), [&](Cell point) {
    const Offset step = (point - Cell{}) * spacing;
    const std::optional<Curve> curve = shape(span_of(step));
    if (!curve || (best.step != Offset{} && curve->length() > best.curve.length() - 1e-9)) return;
    best.step = step;
    best.curve = *curve;
  });
  return best;
}

Motion bend(Heading from, int by, double radius, int spacing) {
  const Heading to = turned(from, by);
  const Point in = unit_at(yaw_of(from));
  const Point out = unit_at(yaw_of(to));
  const double turn = wrapped(yaw_of(to) - yaw_of(from));
  const double slope = std::tan(std::abs(turn) / 2);
  return shortest_motion(from, to, spacing, 2 * radius, [&](Point span) -> std::optional<Curve> {
    // To the corner where the two headings' lines meet, and from it.
    const double before = cross(span, out) / cross(in, out);
    const double beyond = cross(in, span) / cross(in, out);
    const double tangent = std::min(before, beyond);
    if (tangent < radius * slope * (1 - 1e-12)) return std::nullopt;
    return Curve{
        {before - tangent, 0}, {tangent / slope * std::abs(turn), turn}, {beyond - tangent, 0}};
  });
}

// Two bends that end on the next parallel line of lattice points.
Motion lane_change(Heading heading, double side, double radius, int spacing) {
  const Point way = span_of(way_of(heading));
  const double lane = spacing / norm(way);
  const double reach = 2 * std::sqrt(radius * lane);
  return shortest_motion(heading, heading, spacing, reach, [&](Point span) -> std::optional<Curve> {
    const double along = dot(way, span) / norm(way);
    const double own_radius = dot(span, span) / (4 * lane);
    if (cross(way, span) != side * spacing || along < 3 * lane || own_radius < radius) {
      return std::nullopt;
    }
    const double turn = 2 * std::atan2(lane, along);
    return Curve{{own_radius * turn, side * turn}, {own_radius * turn, -side * turn}};
  });
}

void add_slides(Heading heading, int spacing, std::vector<Motion>& motions) {
  const Point way = span_of(way_of(heading));
  for (Heading towards = 0; towards < kHeadingCount; ++towards) {
    const Offset step = way_of(towards) * spacing;
    const Arc slide{dot(way, span_of(step)) / norm(way), 0, cross(way, span_of(step)) / norm(way)};
    const bool is_wanted = towards % 2 == 0 || slide.distance == 0;
    if (!is_wanted || slide.sideways == 0 || slide.distance < 0) continue;
    motions.push_back({heading, heading, step, {slide}});
  }
}

}  // namespace

double yaw_of(Heading heading) {
  static const std::array<double, kHeadingCount> yaws = [] {
    std::array<double, kHeadingCount> all{};
    for (Heading each = 0; each < kHeadingCount; ++each)
      all[each] = angle_of(span_of(way_of(each)));
    return all;
  }();
  return yaws[heading];
}

Heading heading_before(double yaw) {
  const Point facing = unit_at(yaw);
  const auto is_passed = [&](Heading heading) {
    return cross(span_of(way_of(heading)), facing) >= 0;
  };
  Heading heading = 0;
  while (heading + 1 < kHeadingCount && !(is_passed(heading) && !is_passed(heading + 1))) ++heading;
  return heading;
}

std::vector<Motion> basic_motions(const Steering& steering, int spacing) {
  std::vector<Motion> motions;
  for (Heading heading = 0; heading < kQuarterTurn; ++heading) {
    // The longer line keeps a search that is in a hurry from preferring bends for their length.
    for (const int times : {1, heading == 0 ? 6 : 3}) {
      const Offset step = way_of(heading) * (times * spacing);
      motions.push_back({heading, heading, step, {{norm(span_of(step)), 0}}});
    }
    for (const int side : {1, -1}) {
      for (const int by : {1, 2, kQuarterTurn}) {
        motions.push_back(bend(heading, side * by, steering.radius, spacing));
      }
      motions.push_back(lane_change(heading, side, steering.radius, spacing));
      if (!steering.spins) continue;
      const Heading to = turned(heading, side);
      motions.push_back({heading, to, {}, {{0, wrapped(yaw_of(to) - yaw_of(heading))}}});
    }
    if (steering.slides) add_slides(heading, spacing, motions);
  }
  return motions;
}

}  // namespace veer::lattice
