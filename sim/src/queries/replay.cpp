#include "queries/replay.hpp"

#include <memory>
#include <utility>

#include "run/refusal.hpp"
#include "run/stopwatch.hpp"
#include "world/planning_grid.hpp"

namespace veer {
namespace {

Answer judge_answer(const Query& query, const Plan& plan, const Grid& costs, double seconds) {
  Answer answer{.query = &query, .plan = &plan, .costs = &costs, .seconds = seconds};
  if (plan.found()) answer.cost = plan.exact_cost().cells();
  // Giving up is no proof, so it does not match a query that has no route.
  const bool concluded = plan.found() || plan.status() == Status::kNoPath;
  answer.matches = concluded && cost_matches(answer.cost, query);
  return answer;
}

}  // namespace

ReplayResult replay_queries(const QueryFile& file, const QuerySettings& settings,
                            const Registry& registry, const std::stop_token& stop,
                            const std::function<void(const Answer&)>& on_answer) {
  ReplayResult result;
  Grid map = file.map.grid;
  std::unique_ptr<PlanningGrid> grid;
  std::unique_ptr<Planner> planner;
  result.setup_seconds = seconds_taken([&] {
    grid = std::make_unique<PlanningGrid>(std::move(map), settings.inflation);
    planner = registry.make(settings.planner.name, grid->costs(), settings.planner.options);
  });

  Request request{.budget = settings.planner.budget, .stop = stop};
  Plan plan;
  for (const Query& query : file.queries) {
    request.start = query.start;
    request.goal = query.goal;
    std::int64_t expansions = 0;
    const double seconds = seconds_taken([&] {
      file.apply_stamps(query, grid->map());
      grid->update();
      do {
        planner->plan(request, plan);
        expansions += plan.expansions();
      } while (plan.status() == Status::kPending);
    });
    throw_if_refused(settings.planner.name, *planner, request, plan);

    const Answer answer = judge_answer(query, plan, grid->costs(), seconds);
    ++result.queries;
    result.mismatches += answer.matches ? 0 : 1;
    result.expansions += expansions;
    result.seconds += seconds;
    if (on_answer) on_answer(answer);
  }
  return result;
}

}  // namespace veer
