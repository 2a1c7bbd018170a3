#include <algorithm>
#include <optional>
#include <utility>

#include <veer/planners/navigator.hpp>

#include "control/pursuit.hpp"
#include "navigator/progress_watch.hpp"
#include "perception/mapping.hpp"
#include "vehicle/command_queue.hpp"

namespace veer {
namespace {

constexpr double kPeriodsInAPause = 10;

// Inflation gives unknown cells no graded cost, so routes would hug the hidden sides of obstacles.
CellCost stand_in_for_unknown(const NavigatorOptions& options) {
  return options.planning.costs.unknown == UnknownCells::kOpen ? kFree : kUnknown;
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
        model_(options_.limits),
        sensing_(options_, prior.frame().resolution()),
        tracking_(options_),
        mapping_(prior,
                 {options_.mapping, options_.footprint,
                  options_.inflation.value_or(InflationOptions{}), stand_in_for_unknown(options_),
                  navigation::Guard::reach(options_, 0), std::isinf(options_.scan_timeout)}),
        router_(mapping_.costmap(), options_, factory),
        controller_(std::make_unique<navigation::Pursuit>(options_)),
        sent_(options_.period, options_.command_delay),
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

  [[nodiscard]] LaserMap& map() { return mapping_.laser_map(); }
  [[nodiscard]] std::span<const Track> tracks() const { return tracking_.tracks(); }
  [[nodiscard]] const navigation::Router& router() const { return router_; }

 private:
  DriveCommand decide(const RobotState& state) {
    if (const DriveReason fault = fault_in(state); fault != DriveReason::kNone) return stop(fault);
    const double elapsed = note_time(state);
    const navigation::Sensed& sensed = sensing_.sense(state);
    if (sensed.jumped) start_afresh();
    tracking_.track(sensed, state.tracks);
    mapping_.map(sensed, tracking_);
    if (!goal_) return brake(at_rest_);
    if (sensing_.is_stale(state.time)) return stop(DriveReason::kStaleScan);
    const DriveCommand command = head_for(*goal_, {state.time, sensed.pose, state.velocity});
    const bool is_trying =
        command.status() == DriveStatus::kDriving || command.status() == DriveStatus::kRecovering;
    if (is_trying && progress_.note(state.pose.position(), elapsed) > options_.patience) {
      finish(DriveStatus::kStuck);
      return brake(at_rest_);
    }
    return {command.velocity(), command.status(),
            sensed.jumped ? DriveReason::kPoseJumped : command.reason()};
  }

  DriveReason fault_in(const RobotState& state) {
    const bool goal_is_finite =
        !goal_ || (is_finite(goal_->position) && std::isfinite(goal_->heading.value_or(0)));
    if (!std::isfinite(state.time) || !is_finite(state.pose) || !goal_is_finite ||
        !std::isfinite(state.velocity.linear) || !std::isfinite(state.velocity.angular)) {
      return DriveReason::kNonFiniteInput;
    }
    if (state.time < stepped_at_) {
      stepped_at_ = state.time;
      sensing_.set_clock_back(state.time);
      return DriveReason::kTimeWentBack;
    }
    return DriveReason::kNone;
  }

  // Returns the time since the last step.
  double note_time(const RobotState& state) {
    const double pause = kPeriodsInAPause * options_.period;
    const double elapsed = state.time - std::exchange(stepped_at_, state.time);
    // After a pause, the last command says nothing about what the wheels are doing.
    if (elapsed > pause) sent_.fill(model_.clamped(state.velocity));
    return std::isfinite(elapsed) ? std::min(elapsed, pause) : 0;
  }

  void start_afresh() {
    router_.reset();
    driver_.reset();
    progress_.reset();
    in_place_ = false;
  }

  DriveCommand head_for(Goal goal, const RobotState& state) {
    const Motion next = sent_.predict({state.pose, state.velocity}, model_);
    const double reach = navigation::Guard::reach(options_, std::abs(next.velocity.linear));
    guard_.look(mapping_.surroundings(next.pose.position(), reach), next);
    in_place_ = in_place_ || norm(state.pose.position() - goal.position) <= options_.goal_tolerance;
    if (in_place_) return turn_to(goal, state.pose, next.pose);

    router_.update(next.pose, goal.position, state.time);
    if (router_.failure() != DriveReason::kNone) {
      return {braking(), DriveStatus::kNoRoute, router_.failure()};
    }
    if (router_.route().empty()) return brake(DriveStatus::kPlanning);
    const navigation::Wish wish = controller_->control(router_, guard_, next);
    if (wish.velocity == Velocity{} && router_.plan().status() == Status::kPending) {
      return brake(DriveStatus::kPlanning);
    }
    return driver_.drive(wish, next.pose, sent_.last());
  }

  DriveCommand turn_to(Goal goal, Pose pose, Pose next) {
    if (!goal.heading ||
        std::abs(wrapped(*goal.heading - pose.yaw)) <= options_.heading_tolerance) {
      finish(DriveStatus::kArrived);
      return brake(at_rest_);
    }
    const navigation::Wish turn{navigation::spin(wrapped(*goal.heading - next.yaw), options_),
                                next.position() + unit_at(*goal.heading)};
    const DriveCommand command = driver_.drive(turn, next, sent_.last());
    // Making room may take the robot off the goal again.
    if (command.status() == DriveStatus::kRecovering) in_place_ = false;
    return command;
  }

  [[nodiscard]] Velocity braking() const { return model_.braked(sent_.last(), options_.period); }

  [[nodiscard]] DriveCommand brake(DriveStatus status) const {
    return {braking(), status,
            status == DriveStatus::kStuck ? DriveReason::kNoProgress : DriveReason::kNone};
  }

  DriveCommand stop(DriveReason reason) {
    driver_.reset();
    return {{}, DriveStatus::kStopped, reason};
  }

  NavigatorOptions options_;
  MotionModel model_;
  navigation::Sensing sensing_;
  navigation::Tracking tracking_;
  navigation::Mapping mapping_;
  navigation::Router router_;
  std::unique_ptr<navigation::Controller> controller_;
  navigation::CommandQueue sent_;
  navigation::Guard guard_;
  navigation::Driver driver_;
  navigation::ProgressWatch progress_;
  std::optional<Goal> goal_;
  bool in_place_ = false;  // The goal's position has been reached; its heading may remain.
  DriveStatus at_rest_ = DriveStatus::kIdle;
  double stepped_at_ = -HUGE_VAL;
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
std::span<const Track> Navigator::tracks() const { return pipeline_->tracks(); }
const Plan& Navigator::plan() const { return pipeline_->router().plan(); }
Navigator::Statistics Navigator::statistics() const { return pipeline_->router().statistics(); }

}  // namespace veer
