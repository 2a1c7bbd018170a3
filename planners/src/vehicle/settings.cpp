#include "vehicle/settings.hpp"

#include <algorithm>

#include "core/option_checks.hpp"

namespace veer::navigation {
namespace {

void check_drive_limits(const DriveLimits& limits) {
  require_positive("limits.speed", limits.speed);
  require_positive("limits.acceleration", limits.acceleration);
  require_positive("limits.turn_rate", limits.turn_rate);
  require_positive("limits.angular_acceleration", limits.angular_acceleration);
  require_not_negative("limits.reverse_speed", limits.reverse_speed);
}

// Routes keep the margin at the robot's sides, and prefer room for it to turn.
InflationOptions inflation_for(const NavigatorOptions& options, double resolution) {
  constexpr double kComfort = 0.5;
  const Footprint& body = options.footprint;
  const double least = half_width(body) + options.safety_margin + resolution / 2;
  const double radius = std::max(least, body.circumscribed_radius()) + kComfort;
  return {.robot_radius = least, .radius = radius, .decay = 3.5 / (radius - least)};
}

}  // namespace

double half_width(const Footprint& body) {
  double widest = body.inscribed_radius();
  for (const Point corner : body.corners()) widest = std::max(widest, std::abs(corner.y));
  return widest;
}

NavigatorOptions completed(NavigatorOptions options, double resolution) {
  check_drive_limits(options.limits);
  require_positive("period", options.period);
  require_not_negative("command_delay", options.command_delay);
  require_option(options.command_delay <= kMostDelayedPeriods * options.period, "command_delay",
                 "at most 64 periods");
  require_not_negative("safety_margin", options.safety_margin);
  require_positive("goal_tolerance", options.goal_tolerance);
  require_positive("heading_tolerance", options.heading_tolerance);
  require_option(options.scan_timeout > 0, "scan_timeout", "above 0");
  require_option(options.jump_distance > 0, "jump_distance", "above 0");
  require_option(options.jump_angle > 0, "jump_angle", "above 0");
  require_option(options.patience > 0, "patience", "above 0");
  require_positive("progress_distance", options.progress_distance);
  require_not_negative("switch_margin", options.switch_margin);
  require_not_negative("replan_interval", options.replan_interval);
  const CostModel& costs = options.planning.costs;
  require_option(costs.climb == 0 && costs.descent == 0, "costs.climb and costs.descent",
                 "0 for a navigator, whose smoothing takes the ground to be level");
  if (!options.inflation) options.inflation = inflation_for(options, resolution);
  return options;
}

}  // namespace veer::navigation
