#include <chrono>
#include <memory>
#include <string>

#include <fmt/format.h>

#include <veer/fields/inflation.hpp>

#include "tests/bench/robot/benchmarks.hpp"
#include "tests/support/warehouse_crossing.hpp"

namespace veer::bench {
namespace {

constexpr Budget kOneMillisecond{.time = std::chrono::milliseconds(1)};

// Passes each call on to a built-in planner, and times it.
class TimedPlanner : public Planner {
 public:
  TimedPlanner(const std::string& name, const Grid& grid, const PlannerOptions& options,
               CallTimes& times)
      : Planner(grid, options, {}), inner_(make_planner(name, grid, options)), times_(&times) {
    plan_.reserve(options.capacity);
  }

 private:
  Outcome answer(Search& search) override {
    times_->time([&] { inner_->plan(search.request(), plan_); });
    search.path() = plan_.path();
    return {plan_.status(), plan_.reason(), plan_.exact_cost()};
  }

  std::unique_ptr<Planner> inner_;
  CallTimes* times_;
  Plan plan_;
};

void print_latency(const std::string& planner, const char* what, CallTimes& times) {
  fmt::print("{:12}{:22}{:7}{:9.3f}{:9.3f}{:9.3f}\n", planner, what, times.count(),
             times.quantile(0.5), times.quantile(0.999), times.quantile(1));
}

// Each query is asked of a new planner, and again after the grid has been replaced.
bool time_queries(const std::string& name, const QueryFile& file, CallTimes& times) {
  const Grid inflated = Inflation(file.map.grid, testing::kWorkloadInflation).grid();
  Grid grid = inflated;
  const PlannerOptions options{.costs = {.unknown = UnknownCells::kBlocked}, .capacity = 1 << 18};
  Plan plan;
  for (const Query& query : file.queries) {
    TimedPlanner planner(name, grid, options, times);
    for (int round = 0; round < 2; ++round) {
      while (planner.plan({query.start, query.goal, kOneMillisecond}, plan) == Status::kPending) {
      }
      if (!plan.found() || !cost_matches(plan.exact_cost().cells(), query)) return false;
      grid = inflated;
    }
  }
  return true;
}

// There and back, with a noisy scan before every slice.
bool time_crossings(const std::string& name, const Grid& warehouse, CallTimes& plans,
                    CallTimes& steps) {
  RobotSettings settings = testing::warehouse_crossing(warehouse);
  settings.navigator.budget = kOneMillisecond;
  testing::RobotRig rig(warehouse, settings, [&](const Grid& grid, const PlannerOptions& options) {
    return std::make_unique<TimedPlanner>(name, grid, options, plans);
  });
  for (const Point goal : {settings.goal, settings.start.position()}) {
    rig.navigator.set_goal(goal);
    for (DriveCommand command; command.status() != DriveStatus::kArrived;) {
      const RobotState state = rig.robot.sense();
      steps.time([&] { command = rig.navigator.step(state); });
      rig.obey(command);
      if (rig.collided || rig.robot.time() > 300) return false;
    }
  }
  return true;
}

}  // namespace

bool measure_latency() {
  const QueryFile file = testing::warehouse_queries();
  fmt::print("{:34}{:>7}{:>9}{:>9}{:>9}\n", "Latency with a 1 ms budget, ms", "calls", "median",
             "99.9%", "max");
  for (const std::string name : {"astar", "dstar_lite", "auto"}) {
    CallTimes plans;
    CallTimes steps;
    if (!time_queries(name, file, plans) || !time_crossings(name, file.map.grid, plans, steps)) {
      fmt::print("{} gave a wrong cost, or did not cross the warehouse\n", name);
      return false;
    }
    print_latency(name, "Planner::plan", plans);
    print_latency(name, "Navigator::step", steps);
  }
  fmt::print("\n");
  return true;
}

}  // namespace veer::bench
