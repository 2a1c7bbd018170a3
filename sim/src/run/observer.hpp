#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

#include <veer/core/grid.hpp>
#include <veer/planners/navigator.hpp>
#include <veer/planners/plan.hpp>
#include <veer/planners/request.hpp>

#include "config/scenario/robot_settings.hpp"
#include "world/walker.hpp"

namespace veer {

struct DescentLog;
struct RunResult;

// What a robot's tick has beyond that of a grid agent. After a collision, `sensed` and `command`
// are those of its last step, and the rest is of the moment of the touch.
struct RobotTick {
  const Footprint* footprint = nullptr;  // The true one, as is `velocity`.
  Velocity velocity{};
  const RobotState* sensed = nullptr;  // What the Navigator was given: its pose, scans and clouds.
  DriveCommand command{};
  const Navigator* navigator = nullptr;  // For its route, tracks and trajectory.
  std::span<const Walker> movers{};      // They are not in the world's grid, and nor are these:
  std::span<const LowObstacle> low_obstacles{};
  Base base = Base::kDifferential;
  double lateral_velocity = 0;
};

// One agent's tick, after it has planned and before it moves. What it points to lasts only for the
// call that is given it.
struct Tick {
  double time = 0;  // Ticks or seconds.
  int agent = 0;
  Point position{};
  std::optional<double> yaw{};  // Of an agent that is not bound to the grid.
  std::string_view state{};     // What else it is doing, such as riding a ferry. A plain word.

  // The three grids have the size and frame of the scenario's map.
  const Grid* world = nullptr;
  const Grid* belief = nullptr;
  const Grid* costs = nullptr;  // What the planner follows: the belief, inflated if that is set.
  // In order, since the last tick; at the first, since the map was loaded and the belief made.
  // With several agents, each one's tick carries the same changes of the world.
  std::span<const Change> world_changes{};
  std::span<const Change> belief_changes{};
  // Laid out like the belief's cells: not 0 where the sensor has looked. If it is empty, that is
  // wherever the belief is not unknown.
  std::span<const std::uint8_t> seen{};

  const Request* request = nullptr;  // Null unless a Planner was asked.
  Status status = Status::kFound;
  Reason reason = Reason::kNone;
  const Path* route = nullptr;                                 // Null or empty if there is none.
  double plan_cost = std::numeric_limits<double>::infinity();  // Of `route`, in map units.
  bool replanned = false;  // It took a new route instead of the rest of an earlier one.
  std::int64_t expansions = 0;
  std::span<const Cell> expanded{};  // Empty unless an observer wants them.
  double seconds = 0;                // From writing the belief's changes to having the route.
  bool provisional = false;          // See Plan::provisional().
  const RobotTick* robot = nullptr;  // Null for a grid agent.
  const Plan* plan = nullptr;        // The answer to `request`.
  // Null unless an observer wants it and the planner descends a potential.
  const DescentLog* descent = nullptr;

  [[nodiscard]] bool has_seen(std::size_t index) const {
    return seen.empty() ? belief != nullptr && belief->cells()[index] != kUnknown
                        : seen[index] != 0;
  }
};

// Watches a run. Nothing that it does is timed.
class RunObserver {
 public:
  virtual ~RunObserver() = default;

  // Asked once, before the first tick. Listing expanded cells slows the planner.
  [[nodiscard]] virtual bool wants_expanded() const { return false; }
  [[nodiscard]] virtual bool wants_descent() const { return false; }
  virtual void on_tick(const Tick& tick) = 0;
  // `last` is the final tick of the last agent, and its grids are still alive.
  virtual void on_end(const Tick& /*last*/, const RunResult& /*result*/) {}
};

}  // namespace veer
