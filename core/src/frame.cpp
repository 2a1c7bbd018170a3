#include <cmath>

#include <veer/core/error.hpp>
#include <veer/core/frame.hpp>

namespace veer {
namespace {

// Far outside any grid, yet safe to add and subtract.
constexpr double kFarCoordinate = 1 << 28;

int cell_coordinate(double cells) {
  // A point given on a cell's edge, such as 0.15 at resolution 0.05, belongs to the cell that
  // starts there, whichever way the division rounded.
  constexpr double kEdgeTolerance = 1e-9;
  if (std::isnan(cells)) cells = -kFarCoordinate;
  return static_cast<int>(
      std::floor(std::clamp(cells + kEdgeTolerance, -kFarCoordinate, kFarCoordinate)));
}

}  // namespace

Frame::Frame(double resolution, Pose origin)
    : resolution_(resolution),
      origin_(origin),
      cos_yaw_(std::cos(origin.yaw)),
      sin_yaw_(std::sin(origin.yaw)) {
  if (!std::isfinite(resolution) || resolution <= 0) {
    throw Error("a grid's resolution must be a positive number");
  }
  if (!std::isfinite(origin.x) || !std::isfinite(origin.y) || !std::isfinite(origin.yaw)) {
    throw Error("a grid's origin must be finite");
  }
}

Point Frame::centre_of(Cell cell) const { return to_world(cell.x + 0.5, cell.y + 0.5); }

Cell Frame::cell_at(Point point) const {
  const double dx = point.x - origin_.x;
  const double dy = point.y - origin_.y;
  return {cell_coordinate((cos_yaw_ * dx + sin_yaw_ * dy) / resolution_),
          cell_coordinate((cos_yaw_ * dy - sin_yaw_ * dx) / resolution_)};
}

Frame Frame::starting_at(Cell cell) const {
  const Point corner = to_world(cell.x, cell.y);
  return {resolution_, {corner.x, corner.y, origin_.yaw}};
}

Point Frame::to_world(double columns, double rows) const {
  return {origin_.x + resolution_ * (cos_yaw_ * columns - sin_yaw_ * rows),
          origin_.y + resolution_ * (sin_yaw_ * columns + cos_yaw_ * rows)};
}

}  // namespace veer
