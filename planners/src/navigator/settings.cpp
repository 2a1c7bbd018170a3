#include "navigator/settings.hpp"

#include <algorithm>

#include "control/recovery/manoeuvre_search.hpp"
#include "core/option_checks.hpp"
#include "vehicle/checked_limits.hpp"

namespace veer::navigation {
namespace {

// The least robot radius at which every route keeps the margin at the robot's sides.
double least_inflation(const NavigatorOptions& options, double resolution) {
  return Body(options.footprint).half_width() + options.safety_margin + resolution / 2;
}

std::string in_metres(double length) {
  const std::string digits = std::to_string(length + 0.0005);
  return digits.substr(0, digits.find_first_of(".,") + 4) + " m";
}

}  // namespace

const NavigatorOptions& checked(const NavigatorOptions& options) {
  constexpr int kMostDelayedPeriods = 64;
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
  require_not_negative("personal_space", options.personal_space);
  const CostModel& costs = options.planning.costs;
  require_option(costs.climb == 0 && costs.descent == 0, "costs.climb and costs.descent",
                 "0 for a navigator, whose smoothing takes the ground to be level");
  return options;
}

std::vector<std::string> warnings_about(const NavigatorOptions& options, double resolution) {
  const double least = least_inflation(options, resolution);
  if (!options.inflation || options.inflation->robot_radius >= least - 1e-9) return {};
  return {"inflation.robot_radius is " + in_metres(options.inflation->robot_radius) +
          ", but this footprint and safety_margin need " + in_metres(least) +
          ", so routes may lead into gaps that the robot cannot pass; raise it, or leave inflation "
          "out"};
}

// Routes keep the margin at the robot's sides, and prefer room for it to turn.
InflationOptions inflation_for(const NavigatorOptions& options, double resolution) {
  constexpr double kComfort = 0.5;
  if (options.inflation) return *options.inflation;
  const double least = least_inflation(options, resolution);
  const double radius = std::max(least, options.footprint.circumscribed_radius()) + kComfort;
  return {.robot_radius = least, .radius = radius, .decay = 3.5 / (radius - least)};
}

CellCost stand_in_for_unknown(const NavigatorOptions& options) {
  return options.planning.costs.unknown == UnknownCells::kOpen ? kFree : kUnknown;
}

// Courses keep a little more than the guard's margin, and a car's bend less than it can, so that
// there is something to correct errors with.
std::optional<PoseRouter::Settings> pose_planning_for(const NavigatorOptions& options,
                                                      double resolution) {
  constexpr double kLargestRadius = 60;  // Cells. The lattice's set-up grows with its square.
  const Footprint& footprint = options.footprint;
  const bool is_of_use =
      !footprint.corners().empty() &&
      footprint.circumscribed_radius() + options.safety_margin <= kLargestRadius * resolution;
  if (options.limits.base != Base::kCar && !is_of_use) return std::nullopt;
  PoseOptions planning{.footprint = footprint,
                       .limits = options.limits,
                       .margin = options.safety_margin + 0.003,
                       .cushion = std::min(0.1, 4 * resolution),
                       .costs = options.planning.costs};
  planning.limits.turning_radius *= 1.1;
  // A mark fills its cell. Only a car has no grid route to fall back on where that closes a gap.
  if (options.limits.base == Base::kCar)
    planning.margin = std::max(planning.margin - resolution / 4, planning.margin / 2);
  planning.costs.moves = Moves::kEight;
  planning.costs.turn_penalty = 0;
  if (options.planning.capacity != 0)
    planning.capacity = std::min(planning.capacity, options.planning.capacity);
  return PoseRouter::Settings{planning,
                              options.budget,
                              options.safety_margin,
                              options.heading_tolerance,
                              options.switch_margin,
                              options.replan_interval};
}

// The governor keeps the stopping distance within the range at which obstacles are mapped.
double longest_reach(const NavigatorOptions& options) {
  constexpr double kRoomToGrow = 1.5;  // For a larger footprint.
  return std::max(options.mapping.mark_range, ManoeuvreSearch::kReach) +
         options.footprint.circumscribed_radius() + kRoomToGrow;
}

std::size_t most_obstacles(const NavigatorOptions& options, const Grid& map) {
  constexpr double kMostCells = 1 << 20;
  const double side = 2 * std::ceil(longest_reach(options) / map.frame().resolution()) + 3;
  return static_cast<std::size_t>(std::min(side * side, kMostCells)) + options.mapping.max_beams;
}

}  // namespace veer::navigation
