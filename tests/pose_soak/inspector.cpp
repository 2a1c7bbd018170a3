#include "tests/pose_soak/inspector.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <vector>

namespace veer::testing {
namespace {

using Place = std::complex<double>;
constexpr double kRounding = 1e-6;

Place place_of(Pose pose) { return {pose.x, pose.y}; }
double angle_between(double from, double to) { return std::arg(std::polar(1.0, to - from)); }
double side_of(Place from, Place to, Place point) {
  return std::imag(std::conj(to - from) * (point - from));
}

double distance_to_line(Place point, Place from, Place to) {
  const double part = std::clamp(std::real((point - from) / (to - from)), 0.0, 1.0);
  return std::sqrt(std::norm(from + (to - from) * part - point));
}

// By the winding number.
bool holds(std::span<const Place> shape, Place point) {
  int windings = 0;
  for (std::size_t i = 0; i < shape.size(); ++i) {
    const Place from = shape[i];
    const Place to = shape[(i + 1) % shape.size()];
    const bool rises = from.imag() <= point.imag() && to.imag() > point.imag();
    const bool falls = from.imag() > point.imag() && to.imag() <= point.imag();
    windings += rises && side_of(from, to, point) > 0 ? 1 : 0;
    windings -= falls && side_of(from, to, point) < 0 ? 1 : 0;
  }
  return windings != 0;
}

class Inspector {
 public:
  Inspector(const Grid& grid, const PoseOptions& options, const PoseRequest& request)
      : grid_(&grid), options_(&options), start_(request.start), cell_(grid.frame().resolution()) {}

  // The motion between two poses is a turn about one point, or a shift.
  [[nodiscard]] std::string fault_between(Pose from, Pose to, Gear gear) const {
    const double turn = angle_between(from.yaw, to.yaw);
    const Place chord = place_of(to) - place_of(from);
    const Place local = chord * std::polar(1.0, -from.yaw - turn / 2) / cell_;
    if (std::abs(local) > 1 + kRounding) return "two poses are over a cell apart";
    if (std::string fault = fault_in_motion(local, turn, gear); !fault.empty()) return fault;
    for (const double part : {0.25, 0.5, 0.75, 1.0}) {
      const Place share = std::abs(turn) < 1e-6 ? Place(part)
                                                : (std::polar(1.0, turn * part) - 1.0) /
                                                      (std::polar(1.0, turn) - 1.0);
      const Place at = place_of(from) + chord * share;
      if (!is_clear({at.real(), at.imag(), from.yaw + turn * part})) return "it is too near";
    }
    return {};
  }

 private:
  [[nodiscard]] std::string fault_in_motion(Place local, double turn, Gear gear) const {
    const DriveLimits& limits = options_->limits;
    const bool slides = std::abs(local.imag()) > kRounding;
    const bool fits = gear == Gear::kForward   ? local.real() > 0 && !slides
                      : gear == Gear::kReverse ? local.real() < 0 && !slides
                      : gear == Gear::kSpin    ? std::abs(local) < kRounding
                                               : limits.base == Base::kOmni;
    if (!fits) return "a motion does not fit its gear";
    if (local.real() < -kRounding && limits.reverse_speed == 0) return "it reverses";
    const double least_chord = 2 * limits.turning_radius / cell_ * std::abs(std::sin(turn / 2));
    if (limits.base == Base::kCar && std::abs(local) < least_chord - kRounding) {
      return "a bend is too tight";
    }
    return {};
  }

  [[nodiscard]] double gap_to(Pose pose, Cell cell) const {
    const Point centre = grid_->frame().centre_of(cell);
    const Place half = std::polar(cell_ / 2, grid_->frame().origin().yaw);
    std::array<Place, 4> square{Place(1, 1), Place(-1, 1), Place(-1, -1), Place(1, -1)};
    for (Place& corner : square) corner = Place(centre.x, centre.y) + corner * half;
    std::vector<Place> body;
    for (const Point corner : options_->footprint.corners()) {
      body.push_back(place_of(pose) + Place(corner.x, corner.y) * std::polar(1.0, pose.yaw));
    }
    if (holds(square, place_of(pose)) || holds(body, square[0])) return 0;
    double least = HUGE_VAL;
    for (std::size_t i = 0; i < square.size(); ++i) {
      const Place a = square[i];
      const Place b = square[(i + 1) % square.size()];
      if (body.empty()) least = std::min(least, distance_to_line(place_of(pose), a, b) - radius());
      for (std::size_t j = 0; j < body.size(); ++j) {
        const Place c = body[j];
        const Place d = body[(j + 1) % body.size()];
        if (side_of(a, b, c) * side_of(a, b, d) < 0 && side_of(c, d, a) * side_of(c, d, b) < 0) {
          return 0;
        }
        least = std::min({least, distance_to_line(a, c, d), distance_to_line(c, a, b)});
      }
    }
    return std::max(least, 0.0);
  }

  // A body may leave what it starts too near to, and the grid's edge if it starts near that.
  [[nodiscard]] bool is_clear(Pose pose) const {
    const Cell middle = grid_->frame().cell_at(pose.position());
    const int reach =
        static_cast<int>((radius() + options_->margin + options_->cushion) / cell_) + 2;
    const bool starts_at_edge =
        !grid_->bounds().padded(-reach).contains(grid_->frame().cell_at(start_.position()));
    bool clear = true;
    for_each_cell(Box::around(middle, reach), [&](Cell cell) {
      const CellCost cost = grid_->at(cell);
      const bool blocks = cost == kLethal ||
                          (cost == kUnknown && options_->costs.unknown == UnknownCells::kBlocked);
      if (!blocks || (starts_at_edge && !grid_->contains(cell))) return;
      const double gap = gap_to(pose, cell);
      if (gap > 0 && gap >= options_->margin - kRounding * cell_) return;
      const double before = gap_to(start_, cell);
      const double lost = cell_ * (before > 0.05 * cell_ ? 0.06 : 0.3);
      clear = clear && before < options_->margin + 0.06 * cell_ && gap >= before - lost;
    });
    return clear;
  }

  [[nodiscard]] double radius() const { return options_->footprint.circumscribed_radius(); }

  const Grid* grid_;
  const PoseOptions* options_;
  Pose start_;
  double cell_;
};

}  // namespace

std::string fault_in(const Trajectory& trajectory, const Grid& grid, const PoseOptions& options,
                     const PoseRequest& request) {
  const std::span<const Pose> poses = trajectory.poses();
  if (poses.empty() || poses.front() != request.start) return "it does not begin at the start";
  if (std::abs(place_of(poses.back()) - place_of(request.goal)) > request.tolerance + 1e-4 ||
      std::abs(angle_between(poses.back().yaw, request.goal.yaw)) >
          request.heading_tolerance + 1e-4) {
    return "it does not end at the goal";
  }
  const Inspector inspector(grid, options, request);
  for (std::size_t i = 1; i < poses.size(); ++i) {
    const std::string fault =
        inspector.fault_between(poses[i - 1], poses[i], trajectory.gears()[i]);
    if (!fault.empty()) return fault + ", at pose " + std::to_string(i);
  }
  return {};
}

}  // namespace veer::testing
