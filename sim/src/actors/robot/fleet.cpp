#include "actors/robot/fleet.hpp"

#include <optional>
#include <vector>

#include <veer/core/change_cursor.hpp>

#include "actors/grid/patience.hpp"
#include "actors/robot/robot.hpp"
#include "core/plane.hpp"
#include "run/stopwatch.hpp"

namespace veer {
namespace {

Navigator make_navigator(Run& run, const RobotSettings& settings) {
  const Scenario& scenario = run.scenario();
  NavigatorOptions options = settings.navigator;
  options.inflation = scenario.inflation;
  options.planning = scenario.planner.options;
  options.budget = scenario.planner.budget;
  const Grid& map = scenario.map.grid;
  const Grid nothing(
      map.width(), map.height(),
      {.resolution = map.frame().resolution(), .origin = map.frame().origin(), .fill = kUnknown});
  std::optional<Navigator> navigator;
  run.count_setup(seconds_taken([&] {
    navigator.emplace(settings.prior ? *settings.prior : nothing, options,
                      [&](const Grid& grid, const PlannerOptions& planning) {
                        return run.registry().make(scenario.planner.name, grid, planning);
                      });
    if (settings.keep_out) navigator->map().set_keep_out(*settings.keep_out);
  }));
  return std::move(navigator).value();
}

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

class Fleet final : public Actors {
 public:
  Fleet(Run& run, const RobotSettings& settings, const World& world)
      : run_(run),
        settings_(settings),
        world_(world),
        geometry_(world_.grid(), run.scenario().discs),
        robot_(settings, geometry_, run.scenario().seed),
        navigator_(make_navigator(run, settings)),
        belief_cursor_(navigator_.map().grid()),
        patience_(run.scenario().limits.patience) {
    give_goal();
  }

  [[nodiscard]] double time() const override { return robot_.time(); }
  std::span<const Cell> occupied() override { return occupied_ = cells_kept_clear(); }
  void sense() override { state_ = robot_.sense(); }

  std::optional<Ending> decide() override {
    const double seconds = seconds_taken([&] { command_ = navigator_.step(state_); });
    tick_ = describe(command_, seconds);
    run_.report(tick_);
    return ending(command_, {tick_.status, tick_.reason});
  }

  std::optional<Ending> act() override {
    if (move(command_.velocity())) return std::nullopt;
    run_.report(at_collision(tick_));
    return Ending{RunOutcome::kCollision, "hit_wall"};
  }

 private:
  void give_goal() {
    if (settings_.goal_heading) {
      navigator_.set_goal(settings_.goal, *settings_.goal_heading);
    } else {
      navigator_.set_goal(settings_.goal);
    }
  }

  // Like people, movers do not step into the robot or right in front of it. Nor do events.
  std::vector<Cell> cells_kept_clear() const {
    constexpr double kCourtesy = 0.15;
    std::vector<Cell> cells;
    if (run_.scenario().movers.empty() && run_.scenario().events.empty()) return cells;
    const Grid& grid = world_.grid();
    const Footprint& body = settings_.navigator.footprint;
    const Axes robot(robot_.pose());
    const double gap = kCourtesy + grid.frame().resolution();
    const Box box =
        cells_around(grid.frame(), robot_.pose().position(), body.circumscribed_radius() + gap);
    for_each_cell(box.clipped(grid.bounds()), [&](Cell cell) {
      const Point local = robot.to_local(grid.frame().centre_of(cell));
      if (grid.at(cell) != kLethal && body.distance_to(local) <= gap) cells.push_back(cell);
    });
    return cells;
  }

  Tick describe(DriveCommand command, double seconds) {
    const Grid& belief = navigator_.map().grid();
    collect_belief_changes();
    route_.clear();
    for (const Point point : navigator_.route()) route_.extend_to(belief.frame().cell_at(point));
    const Navigator::Statistics before = std::exchange(counted_, navigator_.statistics());
    const Outcome outcome = outcome_of(command, navigator_.plan());
    return {.time = robot_.time(),
            .position = robot_.pose().position(),
            .yaw = robot_.pose().yaw,
            .state = name_of(command.status()),
            .world = &world_.grid(),
            .belief = &belief,
            .costs = &navigator_.costmap(),
            .world_changes = world_.changes(),
            .belief_changes = belief_changes_,
            .status = outcome.status,
            .reason = outcome.reason,
            .route = &route_,
            .plan_cost = command.status() == DriveStatus::kArrived ? 0 : navigator_.route_cost(),
            .replanned = before.routes > 0 && counted_.routes > before.routes,
            .expansions = counted_.expansions - before.expansions,
            .seconds = seconds};
  }

  // One scan may change more cells than the journal holds.
  void collect_belief_changes() {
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

  [[nodiscard]] Tick at_collision(Tick tick) const {
    tick.time = robot_.time();
    tick.position = robot_.pose().position();
    tick.yaw = robot_.pose().yaw;
    tick.state = "collision";
    tick.world_changes = tick.belief_changes = {};
    tick.replanned = false;
    tick.expansions = 0;
    tick.seconds = 0;
    return tick;
  }

  // It has arrived once it is at rest, and truly within the tolerance.
  std::optional<Ending> ending(DriveCommand command, const Outcome& answer) {
    const bool at_rest = robot_.velocity() == Velocity{};
    if (command.status() == DriveStatus::kArrived && at_rest) {
      const double miss = norm(robot_.pose().position() - settings_.goal);
      if (miss <= settings_.navigator.goal_tolerance) return Ending{RunOutcome::kReached};
      give_goal();
    }
    if (command.status() == DriveStatus::kStuck && at_rest) {
      return Ending{RunOutcome::kStuck, name_of(command.reason())};
    }
    const std::optional<Ending> given_up = patience_.ending(answer);
    return at_rest ? given_up : std::nullopt;
  }

  bool move(Velocity command) {
    const Point from = robot_.pose().position();
    const bool unharmed = robot_.drive(command);
    const Grid& costs = navigator_.costmap();
    const CellCost cost = costs.at(costs.frame().cell_at(robot_.pose().position()));
    const double grade = cost == kUnknown ? 0 : std::min(cost, kMaxGraded) / double{kMaxGraded};
    const double distance = norm(robot_.pose().position() - from);
    run_.count_step(distance,
                    distance * (1 + run_.scenario().planner.options.costs.weight * grade));
    return unharmed;
  }

  Run& run_;
  const RobotSettings& settings_;
  const World& world_;
  TrueGeometry geometry_;
  SimulatedRobot robot_;
  Navigator navigator_;
  ChangeCursor belief_cursor_;
  Grid reported_ = navigator_.map().grid();  // The belief as the observers know it.
  std::vector<Change> belief_changes_;
  Path route_;
  Navigator::Statistics counted_;
  Patience patience_;
  std::vector<Cell> occupied_;
  RobotState state_;
  DriveCommand command_;
  Tick tick_;
};

}  // namespace

std::unique_ptr<Actors> make_actors(const FleetSettings& fleet, Run& run, World& world) {
  return std::make_unique<Fleet>(run, fleet.robots.front(), world);
}

}  // namespace veer
