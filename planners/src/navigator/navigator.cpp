#include <algorithm>
#include <optional>
#include <utility>

#include <veer/fields/inflation.hpp>
#include <veer/planners/navigator.hpp>

#include "control/driver.hpp"
#include "navigator/progress_watch.hpp"

namespace veer {
namespace {

constexpr double kPeriodsInAPause = 10;

// Inflation gives unknown cells no graded cost, so routes would hug the hidden sides of obstacles.
CellCost stand_in_for_unknown(const NavigatorOptions& options) {
  return options.planning.costs.unknown == UnknownCells::kOpen ? kFree : kUnknown;
}

Pose moved_on(Pose pose, Velocity velocity, double seconds) {
  return after_arc(pose, velocity.linear * seconds, velocity.angular * seconds);
}

}  // namespace

class Navigator::Pipeline {
 public:
  struct Goal {
    Point position;
    std::optional<double> heading;

    friend bool operator==(const Goal&, const Goal&) = default;
  };

  Pipeline(const Grid& prior, const NavigatorOptions& options, const Registry::Factory& factory)
      : options_(navigation::completed(options, prior.frame().resolution())),
        map_(prior, options_.mapping, options_.footprint),
        obstacles_(map_.grid(), stand_in_for_unknown(options_)),
        inflation_(obstacles_.grid(), options_.inflation.value_or(InflationOptions{})),
        router_(inflation_.grid(), options_, factory),
        sent_(options_),
        guard_(options_, prior.frame().resolution()),
        driver_(options_, guard_),
        progress_(options_.progress_distance) {}

  void set_goal(const Goal& goal) {
    if (goal_ == goal) return;
    goal_ = goal;
    in_place_ = false;
    router_.goal_changed();
    progress_.reset();
  }

  // Drops the goal, and reports `status` until there is another.
  void finish(DriveStatus status) {
    goal_.reset();
    at_rest_ = status;
    router_.reset();
    driver_.reset();
  }

  DriveCommand step(const RobotState& state) {
    const DriveCommand command = decide(state);
    sent_.push(command.velocity());
    return command;
  }

  [[nodiscard]] LaserMap& map() { return map_; }
  [[nodiscard]] const navigation::Router& router() const { return router_; }

 private:
  DriveCommand decide(const RobotState& state) {
    if (const DriveReason fault = fault_in(state); fault != DriveReason::kNone) return stop(fault);
    const double elapsed =
        previous_ ? std::min(state.time - previous_->time, kPeriodsInAPause * options_.period) : 0;
    const bool jumped = follow_pose(state);
    sense(state);
    if (!goal_) return brake(at_rest_);
    if (std::abs(state.time - scanned_at_) > options_.scan_timeout) {
      return stop(DriveReason::kStaleScan);
    }
    const DriveCommand command = head_for(*goal_, state);
    const bool is_trying =
        command.status() == DriveStatus::kDriving || command.status() == DriveStatus::kRecovering;
    if (is_trying && progress_.note(state.pose.position(), elapsed) > options_.patience) {
      finish(DriveStatus::kStuck);
      return brake(at_rest_);
    }
    return {command.velocity(), command.status(),
            jumped ? DriveReason::kPoseJumped : command.reason()};
  }

  DriveReason fault_in(const RobotState& state) {
    const bool goal_is_finite =
        !goal_ || (is_finite(goal_->position) && std::isfinite(goal_->heading.value_or(0)));
    if (!std::isfinite(state.time) || !is_finite(state.pose) || !goal_is_finite ||
        !std::isfinite(state.velocity.linear) || !std::isfinite(state.velocity.angular)) {
      return DriveReason::kNonFiniteInput;
    }
    if (previous_ && state.time < previous_->time) {
      previous_->time = state.time;
      return DriveReason::kTimeWentBack;
    }
    return DriveReason::kNone;
  }

  // Returns whether the pose jumped. What was sensed before then lies in the wrong place.
  bool follow_pose(const RobotState& state) {
    const std::optional<RobotState> before = std::exchange(previous_, state);
    // After a pause, the last command says nothing about what the wheels are doing.
    if (!before || state.time - before->time > kPeriodsInAPause * options_.period) {
      const DriveLimits& limits = options_.limits;
      sent_.fill({std::clamp(state.velocity.linear, -limits.reverse_speed, limits.speed),
                  std::clamp(state.velocity.angular, -limits.turn_rate, limits.turn_rate)});
    }
    if (!before) return false;
    const Velocity mean{(before->velocity.linear + state.velocity.linear) / 2,
                        (before->velocity.angular + state.velocity.angular) / 2};
    const Pose expected = moved_on(before->pose, mean, state.time - before->time);
    if (norm(state.pose.position() - expected.position()) <= options_.jump_distance &&
        std::abs(wrapped(state.pose.yaw - expected.yaw)) <= options_.jump_angle) {
      return false;
    }
    map_.forget_obstacles();
    scanned_at_ = -HUGE_VAL;
    router_.reset();
    driver_.reset();
    progress_.reset();
    in_place_ = false;
    return true;
  }

  void sense(const RobotState& state) {
    const LaserScan* const scan = state.scan;
    if (scan != nullptr && scan->time != scanned_at_ &&
        std::abs(state.time - scan->time) <= options_.scan_timeout &&
        map_.integrate(*scan, moved_on(state.pose, state.velocity, scan->time - state.time))) {
      scanned_at_ = scan->time;
    }
    obstacles_.catch_up();
    inflation_.update();
  }

  DriveCommand head_for(Goal goal, const RobotState& state) {
    const navigation::Motion next = sent_.predict({state.pose, state.velocity});
    guard_.look(map_, next);
    in_place_ = in_place_ || norm(state.pose.position() - goal.position) <= options_.goal_tolerance;
    if (in_place_) return turn_to(goal, state.pose, next.pose);

    router_.update(next.pose, goal.position, state.time);
    if (router_.failure() != DriveReason::kNone) {
      return {braking(), DriveStatus::kNoRoute, router_.failure()};
    }
    if (router_.route().empty()) return brake(DriveStatus::kPlanning);
    const navigation::Pursuit pursuit = navigation::pursue(router_, guard_, next, options_);
    if (pursuit.velocity == Velocity{} && router_.plan().status() == Status::kPending) {
      return brake(DriveStatus::kPlanning);
    }
    return driver_.drive(pursuit, next.pose, sent_.last());
  }

  DriveCommand turn_to(Goal goal, Pose pose, Pose next) {
    if (!goal.heading ||
        std::abs(wrapped(*goal.heading - pose.yaw)) <= options_.heading_tolerance) {
      finish(DriveStatus::kArrived);
      return brake(at_rest_);
    }
    const navigation::Pursuit turn{navigation::spin(wrapped(*goal.heading - next.yaw), options_),
                                   next.position() + unit_at(*goal.heading)};
    const DriveCommand command = driver_.drive(turn, next, sent_.last());
    // Making room may take the robot off the goal again.
    if (command.status() == DriveStatus::kRecovering) in_place_ = false;
    return command;
  }

  [[nodiscard]] Velocity braking() const {
    return navigation::braked(sent_.last(), options_.limits, options_.period);
  }

  [[nodiscard]] DriveCommand brake(DriveStatus status) const {
    return {braking(), status,
            status == DriveStatus::kStuck ? DriveReason::kNoProgress : DriveReason::kNone};
  }

  DriveCommand stop(DriveReason reason) {
    driver_.reset();
    return {{}, DriveStatus::kStopped, reason};
  }

  NavigatorOptions options_;
  LaserMap map_;
  navigation::GridMirror obstacles_;
  Inflation inflation_;
  navigation::Router router_;
  navigation::CommandQueue sent_;
  navigation::Guard guard_;
  navigation::Driver driver_;
  navigation::ProgressWatch progress_;
  std::optional<Goal> goal_;
  bool in_place_ = false;  // The goal's position has been reached; its heading may remain.
  DriveStatus at_rest_ = DriveStatus::kIdle;
  std::optional<RobotState> previous_;
  double scanned_at_ = -HUGE_VAL;
};

Navigator::Navigator(const Grid& map, const NavigatorOptions& options)
    : Navigator(map, options, [&](const Grid& grid, const PlannerOptions& planning) {
        return make_planner(options.planner, grid, planning);
      }) {}
Navigator::Navigator(const Grid& map, const NavigatorOptions& options,
                     const Registry::Factory& factory)
    : pipeline_(std::make_unique<Pipeline>(map, options, factory)) {}
Navigator::Navigator(Navigator&&) noexcept = default;
Navigator& Navigator::operator=(Navigator&&) noexcept = default;
Navigator::~Navigator() = default;

void Navigator::set_goal(Point goal) { pipeline_->set_goal({goal, std::nullopt}); }
void Navigator::set_goal(Point goal, double heading) { pipeline_->set_goal({goal, heading}); }
void Navigator::cancel() { pipeline_->finish(DriveStatus::kIdle); }
DriveCommand Navigator::step(const RobotState& state) { return pipeline_->step(state); }

LaserMap& Navigator::map() { return pipeline_->map(); }
const LaserMap& Navigator::map() const { return pipeline_->map(); }
const Grid& Navigator::costmap() const { return pipeline_->router().surface().grid(); }
std::span<const Point> Navigator::route() const { return pipeline_->router().route().points(); }
double Navigator::route_cost() const { return pipeline_->router().survey().cost; }
const Plan& Navigator::plan() const { return pipeline_->router().plan(); }
Navigator::Statistics Navigator::statistics() const { return pipeline_->router().statistics(); }

}  // namespace veer
