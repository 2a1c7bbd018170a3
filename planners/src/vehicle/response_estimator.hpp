#pragma once

#include <array>
#include <cstddef>

#include "vehicle/command_log.hpp"
#include "vehicle/ramp.hpp"

namespace veer::navigation {

// Finds how one axis of the robot follows its commands. It runs a bank of models beside the robot,
// none better than it was told, and believes the one that explains the measured motion best.
class AxisEstimator {
 public:
  struct Settings {
    double Twist::*axis;
    double delay;
    double acceleration;
    // Wheels slip, so a steady rate may be this share of its command without being a slow response.
    double least_gain;
    double most_gain;
    double least_evidence;  // An error squared, times the seconds that it lasted.
  };
  struct Response {
    double delay;
    double lag;
    double acceleration;
  };

  explicit AxisEstimator(const Settings& settings) : settings_(settings) {}

  // Every model starts again from `rate`, and keeps its score.
  void restart(double rate);
  // The robot went `moved` in the `seconds` up to `time`.
  void observe(const CommandLog& log, double time, double seconds, double moved);
  [[nodiscard]] Response response() const;
  // The rate of the drive, in the believed model.
  [[nodiscard]] double drive() const { return models_[believed_].ramp.drive; }

 private:
  static constexpr std::array kExtraDelays{0.0, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.55, 0.75};
  static constexpr std::array kLags{0.0, 0.1, 0.2, 0.35, 0.55};
  // A negative share applies to braking alone.
  static constexpr std::array kShares{1.0, 0.7, 0.5, 0.33, 0.22, 0.14, 0.08, -0.5, -0.25};
  static constexpr std::size_t kPerDelay = kLags.size() * kShares.size();

  struct Model {
    Ramp ramp;
    double recent = 0;  // Its motion, with older motion fading.
    double own_square = 0;
    double product = 0;  // With the robot's.
  };

  [[nodiscard]] double misfit(const Model& model) const;
  [[nodiscard]] static double pessimism(std::size_t model);
  void choose();

  Settings settings_;
  std::array<Model, kExtraDelays.size() * kPerDelay> models_{};
  double recent_ = 0;
  double square_ = 0;
  std::size_t believed_ = 0;
};

}  // namespace veer::navigation
