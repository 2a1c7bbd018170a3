#include "loop/run_loop.hpp"

#include <utility>
#include <variant>

#include "actors/grid/grid_agent.hpp"
#include "actors/robot/fleet.hpp"
#include "actors/team/team.hpp"
#include "planners/search/reserving.hpp"

namespace veer {

RunLoop::RunLoop(const Scenario& scenario, const Registry& registry,
                 std::vector<RunObserver*> observers, std::stop_token stop)
    : run_(scenario, registry, std::move(observers), std::move(stop)),
      world_(scenario),
      actors_(reserving(scenario.planner.options.capacity, [&] {
        return std::visit([this](const auto& kind) { return make_actors(kind, run_, world_); },
                          scenario.actors);
      })) {}

std::optional<RunResult> RunLoop::tick() {
  // Periods that should add up to the time of an event may fall short of it by rounding.
  constexpr double kRounding = 1e-9;
  const double now = actors_->time() + kRounding;

  world_.advance(now, actors_->occupied());
  actors_->sense();
  if (const auto ending = actors_->decide()) return run_.finish(*ending);
  if (now >= run_.scenario().limits.time) return run_.finish_late();
  if (const auto ending = actors_->act()) return run_.finish(*ending);
  return std::nullopt;
}

RunResult run_scenario(const Scenario& scenario, const Registry& registry,
                       const std::vector<RunObserver*>& observers, const std::stop_token& stop) {
  RunLoop loop(scenario, registry, observers, stop);
  for (;;) {
    if (std::optional<RunResult> result = loop.tick()) return std::move(*result);
  }
}

}  // namespace veer
