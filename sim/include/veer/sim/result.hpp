#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <veer/planners/request.hpp>

namespace veer {

/// How a run ended. This set is closed: no release adds to it.
enum class RunOutcome : std::uint8_t {
  kReached,
  kUnreachable,  ///< Proved on the agent's belief.
  kStuck,        ///< It stopped short, with no proof that there is no route.
  kCollision,
  kTimeout
};

/// What a robot touched. Walls are all that stands still.
enum class Hit : std::uint8_t { kWall, kMover, kRobot };

/// The names used in results, such as "reached" and "mover".
[[nodiscard]] std::string_view name_of(RunOutcome outcome);
[[nodiscard]] std::string_view name_of(Hit hit);

/// How a whole journey stands against one of the planner's limits.
struct LimitUse {
  Resource resource = Resource::kTime;
  double used = 0;
  double at_most = 0;
  bool broken = false;
};

/// How robots drove, judged on the truth. With several, each figure is the worst of any.
struct DrivingMeasures {
  /// The least gap between a body and anything, in metres. Infinite in an empty world.
  double clearance = std::numeric_limits<double>::infinity();
  std::optional<Hit> hit{};
  double closing_speed = 0;  ///< m/s: the robot's own motion towards what it touched.
  double peak_jerk = 0;      ///< m/s³, of the commanded speed.
};

/// When the agents of a group arrived, in ticks. An agent arrives with its last move.
struct GroupMeasures {
  std::optional<std::int64_t> makespan{};         ///< The last arrival. Absent unless all arrived,
  std::optional<std::int64_t> sum_of_arrivals{};  ///< as is this.
  /// The sum of the fewest moves that each would need alone. Absent if one has no route.
  std::optional<std::int64_t> sum_of_arrivals_bound{};
};

/// With several agents, the figures are sums over all of them, and `time` is the last one's.
struct RunResult {
  RunOutcome outcome = RunOutcome::kTimeout;
  /// Why it failed, such as "walled_off" or "missed_goal". This set is open. The text is static.
  std::string_view reason{};
  std::int64_t steps = 0;
  double time = 0;      ///< Ticks, or seconds for robots.
  double distance = 0;  ///< In map units.
  double cost = 0;      ///< In map units.
  std::int64_t replans = 0;
  std::int64_t expansions = 0;
  double plan_seconds = 0;  ///< Of real time, as are the next two.
  double plan_seconds_max = 0;
  double setup_seconds = 0;
  std::vector<LimitUse> limits{};            ///< Most important first.
  std::optional<DrivingMeasures> driving{};  ///< For robots.
  std::optional<GroupMeasures> group{};      ///< For a group of grid agents.

  /// One line, as `veer run --json` prints it.
  [[nodiscard]] std::string json() const;
};

}  // namespace veer
