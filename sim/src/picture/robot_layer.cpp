#include "picture/robot_layer.hpp"

#include <algorithm>
#include <array>

#include "core/plane.hpp"
#include "picture/palette.hpp"
#include "text/numbers.hpp"

namespace veer {
namespace {

void draw_shape(Canvas& canvas, std::vector<Spot> corners, Colour fill, Colour edge) {
  if (corners.empty()) return;
  canvas.polygon(corners, fill, 0.85);
  corners.push_back(corners.front());
  canvas.line(corners, 1.5, edge);
}

void draw_senses(Canvas& canvas, const RobotView& robot, const MapView& view) {
  for (const Spot spot : view.spots_of(robot.returns)) canvas.disc(spot, 2, palette::kReturn);
  for (const Track& track : robot.tracks) {
    const std::array ends{track.position, track.position + track.velocity * kPredictionSeconds};
    canvas.ring(view.spot_of(track.position), view.pixels_in(track.radius) + 2, 2.5,
                palette::kTracked);
    canvas.line(view.spots_of(ends), 2.5, palette::kTracked);
  }
}

}  // namespace

void explain_robots(const RobotMoment& moment, PictureLegend& legend) {
  const auto add_if = [&](bool shown, Symbol symbol, Colour colour, const std::string& label) {
    if (shown) legend.add(symbol, colour, label);
  };
  for (const RobotView& robot : moment.robots) {
    legend.add(Symbol::kArea, palette::kRobot,
               moment.time ? "footprint at " + decimal_text(*moment.time, 1) + " s" : "footprint");
    add_if(!robot.returns.empty(), Symbol::kSpeck, palette::kReturn, "sensed");
    add_if(!robot.trajectory.empty(), Symbol::kLine, palette::kTrajectory, "chosen trajectory");
    add_if(!robot.tracks.empty(), Symbol::kRing, palette::kTracked, "track, and its next 2 s");
  }
  add_if(!moment.swept.empty(), Symbol::kLine, palette::kTrajectory, "footprint");
  add_if(!moment.movers.empty(), Symbol::kDisc, palette::kWalker, "mover");
  add_if(!moment.low_obstacles.empty(), Symbol::kArea, palette::kLowObstacle, "low obstacle");
  add_if(moment.touch.has_value(), Symbol::kCross, palette::kCollision, "collision");
}

void draw_robots(Canvas& canvas, const RobotMoment& moment, const MapView& view) {
  view.clip(canvas);
  for (const auto& outline : moment.swept) {
    std::vector<Spot> corners = view.spots_of(outline);
    corners.push_back(corners.front());
    canvas.line(corners, 1.5, palette::kTrajectory, 0.8);
  }
  for (const auto& box : moment.low_obstacles)
    draw_shape(canvas, view.spots_of(box), palette::kLowObstacle, palette::kInk);
  for (const Walker& mover : moment.movers)
    canvas.disc(view.spot_of(mover.position), view.pixels_in(mover.radius), palette::kWalker);
  for (const RobotView& robot : moment.robots) draw_senses(canvas, robot, view);
  for (const RobotView& robot : moment.robots) {
    draw_shape(canvas, view.spots_of(robot.outline), palette::kRobot, palette::kInk);
    canvas.line(view.spots_of(robot.trajectory), 4, palette::kTrajectory);
    const Point ahead = unit_at(robot.pose.yaw);
    double nose = 0;
    for (const Point corner : robot.outline)
      nose = std::max(nose, dot(corner - robot.pose.position(), ahead));
    canvas.line(
        view.spots_of(std::array{robot.pose.position(), robot.pose.position() + ahead * nose}), 1.5,
        palette::kInk);
  }
  canvas.clip(0, 0, canvas.width(), canvas.height());
  if (moment.touch)
    draw_symbol(canvas, Symbol::kCross, view.spot_of(*moment.touch), 10, palette::kCollision);
}

}  // namespace veer
