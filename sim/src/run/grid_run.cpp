#include "run/grid_run.hpp"

#include <array>

#include "run/grid_agent.hpp"
#include "run/patience.hpp"

namespace veer {

RunResult run_grid_agent(Run& run) {
  const Scenario& scenario = run.scenario();
  World world(scenario);
  GridAgent agent(run, scenario.agents.front(), world);
  Patience patience(scenario.limits.patience);

  for (double time = 0;; ++time) {
    world.advance(time, std::array{agent.cell()});
    agent.sense();
    const Tick tick = agent.plan(time);
    run.report(tick);

    if (agent.at_goal()) return run.finish(RunOutcome::kReached);
    if (patience.runs_out(tick.status)) return run.finish(Patience::outcome(tick.status));
    if (time >= scenario.limits.time) return run.finish(RunOutcome::kTimeout);
    if (tick.status == Status::kFound && !agent.step()) return run.finish(RunOutcome::kCollision);
  }
}

}  // namespace veer
