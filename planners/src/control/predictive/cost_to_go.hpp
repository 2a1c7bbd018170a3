#pragma once

#include <cstdint>
#include <vector>

#include "control/predictive/lanes.hpp"
#include "route/route.hpp"

namespace veer::navigation {

// What is left to drive from each place near the robot, in metres. On the route, it is the rest of
// the route. Elsewhere it is the cheapest way back to it, round obstacles and at the planner's
// prices, so a place that only looks nearer the goal is not taken for one.
class CostToGo {
 public:
  struct Source {
    const Route& route;
    double length;  // Of the route, as far as it may be driven.
    const CostSurface& costmap;
    const Grid& ground;  // Before inflation.
    Point centre;
    double reach;
    double thinnest_wall;  // When inflated.
  };
  template <class F>
  struct Sample {
    F left;
    F toll;  // What a metre of the ground there costs, over that of free ground.
  };

  CostToGo();
  void build(const Source& source);

  [[nodiscard]] Point centre() const { return centre_; }
  [[nodiscard]] float cell() const { return cell_; }

  // The place is relative to centre().
  template <class F>
  [[nodiscard]] VEER_LANES Sample<F> at(const F& x, const F& y) const {
    using lanes::gather;
    const F u = lanes::within(x * (1 / cell_) + kMiddle, 0.0F, kSide - 1.001F);
    const F v = lanes::within(y * (1 / cell_) + kMiddle, 0.0F, kSide - 1.001F);
    const auto index = lanes::truncated(v) * kSide + lanes::truncated(u);
    const F across = u - lanes::floats<F>(lanes::truncated(u));
    const F up = v - lanes::floats<F>(lanes::truncated(v));
    const float* const left = left_.data();
    const F below = gather<F>(left, index) * (1 - across) + gather<F>(left + 1, index) * across;
    const F above =
        gather<F>(left + kSide, index) * (1 - across) + gather<F>(left + kSide + 1, index) * across;
    const auto nearest = lanes::truncated(v + 0.5F) * kSide + lanes::truncated(u + 0.5F);
    return {below + (above - below) * up, gather<F>(toll_.data(), nearest)};
  }

  void archive(Archive& archive) { archive(centre_, cell_, left_, toll_); }

 private:
  static constexpr int kSide = 65;
  static constexpr float kMiddle = (kSide - 1) / 2.0F;

  void sample_prices(const Source& source);
  void seed_from_route(const Source& source);
  void seed_along(Point from, Point to, double left_at_end);
  bool sweep(int dx, int dy);
  void fill_closed_places();

  Point centre_;
  float cell_ = 1;
  std::vector<float> left_;
  std::vector<float> toll_;
  std::vector<float> price_;      // Of crossing a cell; 0 where its value is not to be swept.
  std::vector<float> seeds_;      // The values beside the route.
  std::vector<float> off_route_;  // Squared, in cells.
};

}  // namespace veer::navigation
