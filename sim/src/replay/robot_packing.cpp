#include "replay/robot_packing.hpp"

#include <vector>

#include "replay/packing.hpp"

namespace veer {
namespace {

constexpr double kCentimetre = 0.01;

// A recording may hold any number, or none.
int whole_centimetres(double centimetres) {
  return std::abs(centimetres) < 1e8 ? static_cast<int>(std::lround(centimetres)) : 0;
}

// Without the points that lie almost on the line between their neighbours.
std::vector<Point> simplified_route(std::span<const Point> route) {
  std::vector<Point> kept;
  for (std::size_t i = 0; i < route.size(); ++i) {
    const bool is_end = i == 0 || i + 1 == route.size();
    if (is_end ||
        norm(route[i] - nearest_on_segment(route[i], kept.back(), route[i + 1])) > kCentimetre / 2)
      kept.push_back(route[i]);
  }
  return kept;
}

}  // namespace

RobotPacker::RobotPacker(const Frame& frame)
    : axes_({frame.centre_of({0, 0}).x, frame.centre_of({0, 0}).y, frame.origin().yaw},
            kCentimetre) {}

Cell RobotPacker::in_centimetres(Point point) const {
  const Point local = axes_.to_local(point);
  return {whole_centimetres(local.x), whole_centimetres(local.y)};
}

std::string RobotPacker::points(std::span<const Point> points) const {
  std::vector<int> numbers;
  Cell last{0, 0};
  for (const Point point : points) {
    const Cell place = in_centimetres(point);
    numbers.insert(numbers.end(), {place.x - last.x, place.y - last.y});
    last = place;
  }
  return pack_signed(numbers);
}

std::string RobotPacker::movers(std::span<const Walker> movers) const {
  std::vector<int> numbers;
  for (const Walker& mover : movers) {
    const Cell place = in_centimetres(mover.position);
    numbers.insert(numbers.end(),
                   {place.x, place.y, whole_centimetres(mover.radius / kCentimetre)});
  }
  return pack_signed(numbers);
}

std::map<std::string, std::string> RobotPacker::robot(const RobotView& view) const {
  std::vector<int> tracks;
  for (const Track& track : view.tracks) {
    const Cell now = in_centimetres(track.position);
    const Cell later = in_centimetres(track.position + track.velocity * kPredictionSeconds);
    tracks.insert(tracks.end(),
                  {now.x, now.y, whole_centimetres(track.radius / kCentimetre), later.x, later.y});
  }
  std::map<std::string, std::string> parts{{"outline", points(view.outline)},
                                           {"returns", points(view.returns)},
                                           {"route", points(simplified_route(view.route))},
                                           {"trajectory", points(view.trajectory)},
                                           {"tracks", pack_signed(tracks)}};
  std::erase_if(parts, [](const auto& part) { return part.second.empty(); });
  return parts;
}

}  // namespace veer
