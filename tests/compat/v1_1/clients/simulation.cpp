#include <algorithm>

#include <veer/planners/navigator.hpp>
#include <veer/sim/interrupted.hpp>
#include <veer/sim/result.hpp>
#include <veer/sim/simulation.hpp>
#include <veer/sim/suite.hpp>

#include "clients.hpp"

namespace client {
namespace {

void step_a_robot(const std::filesystem::path& files, const std::filesystem::path& scratch) {
  veer::Simulation simulation(files / "robot.yaml",
                              {.settings = {"limits.time=1"},
                               .out = scratch / "run",
                               .stop = {},
                               .program = "mine",
                               .recording = scratch / "run.veer",
                               .animation = {}},
                              veer::Registry::built_in());
  REQUIRE(simulation.step() && simulation.warnings().empty());
  const veer::AgentView& agent = simulation.agents().front();
  REQUIRE(agent.time == 0 && agent.pose.x == 1 && agent.velocity == veer::Velocity{});
  REQUIRE(agent.belief != nullptr && agent.navigator != nullptr && !agent.state.empty());
  REQUIRE(agent.status != veer::Status::kInvalid && agent.command.linear >= 0);
  const veer::MoverView mover = std::ranges::max(simulation.movers(), {}, &veer::MoverView::radius);
  REQUIRE(near(mover.radius, 0.25) && mover.position.x == 1 && mover.velocity.y == 0);
  REQUIRE(simulation.world().width() == 120 && simulation.planner_name() == "auto");

  const veer::RunResult& result = simulation.run();
  REQUIRE(result.outcome == veer::RunOutcome::kTimeout && !simulation.result().json().empty());
  const veer::DrivingMeasures driving = result.driving.value();
  REQUIRE(driving.clearance > 0 && !driving.hit && driving.closing_speed == 0);
  REQUIRE(driving.peak_jerk > 0 && veer::name_of(veer::Hit::kMover) == "mover");
  REQUIRE(std::filesystem::exists(scratch / "run/trace.jsonl"));
}

void run_a_group(const std::filesystem::path& files) {
  veer::Simulation simulation(files / "group.yaml");
  const veer::RunResult result = simulation.run();
  REQUIRE(veer::name_of(result.outcome) == "reached" && result.reason.empty());
  REQUIRE(result.steps > 0 && result.time > 0 && result.distance > 0 && result.cost > 0);
  REQUIRE(result.replans >= 0 && result.expansions >= 0 && result.limits.empty());
  REQUIRE(result.plan_seconds >= result.plan_seconds_max && result.setup_seconds >= 0);
  const veer::GroupMeasures group = result.group.value();
  REQUIRE(group.makespan > 0 && group.sum_of_arrivals >= group.sum_of_arrivals_bound);
  const veer::LimitUse use{.resource = veer::Resource::kEnergy, .used = 1, .at_most = 2};
  REQUIRE(!use.broken);
}

bool is_interrupted(const std::filesystem::path& scenario) try {
  std::stop_source source;
  veer::Simulation simulation(scenario, {.stop = source.get_token()});
  source.request_stop();
  simulation.step();
  return false;
} catch (const veer::Interrupted&) {
  return true;
}

void compare(const std::filesystem::path& files, const std::filesystem::path& scratch) {
  veer::SuiteProgress last;
  const veer::SuiteResult result = veer::run_suite(
      files / "suite.yaml", scratch / "suite",
      {.settings = {},
       .planners = {"astar"},
       .jobs = 1,
       .shard = 0,
       .shards = 1,
       .stop = {},
       .program = "mine",
       .on_warning = [](const std::string& warning) { throw std::logic_error(warning); },
       .on_progress = [&](const veer::SuiteProgress& progress) { last = progress; }});
  REQUIRE(last.total == 4 && last.done == 4 && last.resumed + last.failed == 0);
  REQUIRE(last.set_aside.empty() && result.table.size() == 2 && !result.verdict.empty());
  const veer::SuiteRun& run = result.runs.front();
  REQUIRE(!run.scenario.empty() && run.planner == "astar" && run.seed == 1);
  REQUIRE(run.outcome == "reached" && run.reason.empty() && run.result.steps > 0);
  REQUIRE(result.summary_json.starts_with('{'));
}

}  // namespace

void use_simulation(const std::filesystem::path& files, const std::filesystem::path& scratch) {
  step_a_robot(files, scratch);
  run_a_group(files);
  REQUIRE(is_interrupted(files / "group.yaml"));
  compare(files, scratch);
}

}  // namespace client
