#include "actors/robot/navigated_robot.hpp"

#include <utility>

#include "core/plane.hpp"
#include "run/refusal.hpp"
#include "run/stopwatch.hpp"

namespace veer {
namespace {

// In the planners' terms, which traces and reports use.
Outcome outcome_of(DriveCommand command, const Plan& plan) {
  if (command.status() == DriveStatus::kPlanning) return {Status::kPending, Reason::kBudget};
  switch (command.reason()) {
    case DriveReason::kStartBlocked: return {Status::kNoPath, Reason::kStartBlocked};
    case DriveReason::kGoalBlocked: return {Status::kNoPath, Reason::kGoalBlocked};
    case DriveReason::kWalledOff: return {Status::kNoPath, Reason::kWalledOff};
    case DriveReason::kOutsideMap: return {Status::kInvalid, Reason::kOutsideMap};
    case DriveReason::kPlannerGaveUp: return {Status::kGaveUp, plan.reason()};
    default: break;
  }
  const bool halted =
      command.status() == DriveStatus::kStuck || command.status() == DriveStatus::kStopped;
  return {halted ? Status::kGaveUp : Status::kFound, Reason::kNone};
}

Grid unknown_like(const Grid& map) {
  const Frame& frame = map.frame();
  return {map.width(),
          map.height(),
          {.resolution = frame.resolution(), .origin = frame.origin(), .fill = kUnknown}};
}

}  // namespace

NavigatedRobot::NavigatedRobot(std::size_t index, Run& run, const World& world,
                               const TrueGeometry& geometry)
    : index_(index),
      run_(&run),
      settings_(&run.scenario().robots()[index]),
      world_(&world),
      geometry_(&geometry),
      hardware_(*settings_, geometry, run.scenario().seed, index),
      navigator_(make_navigator()),
      referee_(*settings_),
      belief_cursor_(navigator_.map().grid()),
      reported_(navigator_.map().grid()) {
  for (const std::string& warning : navigator_.warnings()) run.warn(warning);
  std::vector<Waypoint> mission = settings_->waypoints;
  mission.push_back({settings_->goal, settings_->goal_heading});
  navigator_.set_mission(mission);
}

Navigator NavigatedRobot::make_navigator() {
  const RobotSettings& robot = *settings_;
  const Grid prior = robot.prior ? *robot.prior : unknown_like(world_->grid());
  const auto make_planner = [&](const Grid& grid, const PlannerOptions& planning) {
    std::unique_ptr<Planner> planner =
        run_->registry().make(robot.navigator.planner, grid, planning);
    planner_ = planner.get();
    return planner;
  };
  std::optional<Navigator> navigator;
  run_->count_setup(seconds_taken([&] {
    navigator.emplace(prior, robot.navigator, make_planner);
    if (robot.keep_out) navigator->map().set_keep_out(*robot.keep_out);
    if (const auto& zones = robot.speed_zones)
      navigator->set_speed_zones(zones->mask, zones->options);
  }));
  return std::move(navigator).value();
}

bool NavigatedRobot::is_due() const {
  // Different periods come to the same moment with different rounding.
  constexpr double kRounding = 1e-9;
  return hardware_.next_step() <= hardware_.time() + kRounding;
}

void NavigatedRobot::decide() {
  const double seconds = seconds_taken([&] { command_ = navigator_.step(sensed_); });
  throw_if_refused(settings_->navigator.planner, *planner_, {}, navigator_.plan());
  collect_belief_changes();
  const Navigator::Statistics before = std::exchange(counted_, navigator_.statistics());

  Tick tick = describe();
  tick.world_changes = world_->changes();
  tick.belief_changes = belief_changes_;
  tick.replanned = before.routes > 0 && counted_.routes > before.routes;
  tick.expansions = counted_.expansions - before.expansions;
  tick.seconds = seconds;
  run_->report(tick);

  if (ending_) return;
  ending_ = referee_.judge(hardware_.time(), hardware_.pose(), hardware_.is_at_rest(), command_);
  // Else one that has given up might drive on, while others finish.
  if (ending_ && command_.status() != DriveStatus::kArrived && run_->scenario().actor_count() > 1) {
    navigator_.cancel();
  }
}

void NavigatedRobot::act() {
  hardware_.send({command_.velocity(), command_.lateral_velocity()});
  if (!ending_) set_off_from_ = hardware_.pose().position();
}

void NavigatedRobot::count_travel() {
  const std::optional<Point> from = std::exchange(set_off_from_, std::nullopt);
  if (!from) return;
  const Grid& costs = navigator_.costmap();
  const Point here = hardware_.pose().position();
  const CellCost cost = costs.at(costs.frame().cell_at(here));
  const double grade = cost == kUnknown ? 0 : std::min(cost, kMaxGraded) / double{kMaxGraded};
  const double distance = norm(here - *from);
  run_->count_step(distance, distance * (1 + settings_->navigator.planning.costs.weight * grade));
}

void NavigatedRobot::report_end(bool touched) {
  Tick tick = describe();
  if (touched) tick.state = "collision";
  run_->report(tick);
}

Tick NavigatedRobot::describe() {
  const Grid& belief = navigator_.map().grid();
  route_.clear();
  for (const Point point : navigator_.route()) route_.extend_to(belief.frame().cell_at(point));
  details_ = {.footprint = hardware_.body().footprint,
              .velocity = hardware_.velocity().velocity(),
              .sensed = &sensed_,
              .command = command_,
              .navigator = &navigator_,
              .movers = geometry_->walkers,
              .low_obstacles = geometry_->low_obstacles(),
              .base = settings_->navigator.limits.base,
              .lateral_velocity = hardware_.velocity().lateral};
  const Outcome outcome = outcome_of(command_, navigator_.plan());
  return {.time = hardware_.time(),
          .agent = static_cast<int>(index_),
          .position = hardware_.pose().position(),
          .yaw = hardware_.pose().yaw,
          .state = name_of(command_.status()),
          .world = &world_->grid(),
          .belief = &belief,
          .costs = &navigator_.costmap(),
          .status = outcome.status,
          .reason = outcome.reason,
          .route = &route_,
          .plan_cost = command_.status() == DriveStatus::kArrived ? 0 : navigator_.route_cost(),
          .robot = &details_};
}

// One scan may change more cells than the journal holds.
void NavigatedRobot::collect_belief_changes() {
  const Grid& belief = navigator_.map().grid();
  belief_changes_.clear();
  const auto note = [&](Cell cell) {
    if (reported_.at(cell) == belief.at(cell)) return;
    belief_changes_.push_back({cell, reported_.at(cell), belief.at(cell)});
    reported_.set(cell, belief.at(cell));
  };
  belief_cursor_.drain([&](Change change) { note(change.cell); },
                       [&] { for_each_cell(belief.bounds(), note); });
}

}  // namespace veer
