#include "compare/measure/grading.hpp"

#include <algorithm>
#include <cmath>
#include <memory>

#include <veer/core/error.hpp>
#include <veer/planners/registry.hpp>

namespace veer {
namespace {

// Whether `line` only goes one step along a route that was optimal, whose rest is then optimal too.
bool continues_optimum(const ScriptLine& line, const ScriptLine& before, Cost optimum_before) {
  return line.on_route && line.change_count == 0 && line.start != before.start && !line.heading &&
         line.goal == before.goal && line.other_goals == before.other_goals &&
         optimum_before.finite() && before.recorded_cost == optimum_before;
}

}  // namespace

std::vector<Cost> optima_of(const Script& script) {
  Grid grid = script.first_grid;
  std::unique_ptr<Planner> yardstick;
  try {
    yardstick = make_planner("astar", grid, {.costs = script.costs});
  } catch (const Error&) {
    return {};
  }
  std::vector<Cost> optima;
  Plan plan;
  const ScriptLine* before = nullptr;
  for (const ScriptLine& line : script.lines) {
    script.apply_changes(line, grid);
    if (before != nullptr && continues_optimum(line, *before, optima.back())) {
      optima.push_back(optima.back() - yardstick->steps().step(before->start, line.start));
    } else {
      yardstick->plan(line.request(), plan);
      if (plan.reason() == Reason::kUnsupported || plan.status() == Status::kGaveUp) return {};
      optima.push_back(plan.exact_cost());
    }
    before = &line;
  }
  return optima;
}

void Grader::on_tick(const Tick& tick) {
  if (tick.seconds > 0) calls_.add(tick.seconds);
  if (!costs_ || tick.request == nullptr) return;
  answers_.push_back({tick.status, checked_cost(tick), tick.seconds, tick.provisional});
  if (tick.plan != nullptr && tick.plan->found() && tick.plan->cost() > 0)
    answers_.back().line_share = tick.plan->line_cost() / tick.plan->cost();
}

Cost Grader::checked_cost(const Tick& tick) {
  if (tick.route == nullptr || tick.route->empty()) return Cost::infinite();
  if (!steps_) steps_.emplace(*tick.costs, *costs_);
  const Request& request = *tick.request;
  const Cell end = tick.route->end();
  const bool joins = tick.route->start() == request.start &&
                     (end == request.goal || std::ranges::count(request.other_goals, end) > 0);
  const Cost cost = steps_->along(*tick.route, request.heading);
  const double map_units = cost.cells() * tick.costs->frame().resolution();
  const bool as_stated = std::abs(map_units - tick.plan_cost) <= 1e-9 * tick.plan_cost;
  return joins && as_stated ? cost : Cost::infinite();
}

Grades Grader::grade(std::span<const ScriptLine> lines, std::span<const Cost> optima,
                     bool claims_exact) const {
  Grades grades{.claims_exact = claims_exact, .calls = calls_};
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (lines[i].route_blocked) grades.blocked_calls.add(answers_[i].seconds);
  }
  double paid = 0;
  double least = 0;
  for (std::size_t i = 0; i < optima.size(); ++i) {
    const auto [status, cost, seconds, provisional, line_share] = answers_[i];
    if (cost.finite() && optima[i].finite()) {
      paid += cost.cells() * line_share;
      least += optima[i].cells();
      grades.wrong_answers += claims_exact && !provisional && cost > optima[i] ? 1 : 0;
    } else if (status == Status::kFound || (status == Status::kNoPath && optima[i].finite())) {
      ++grades.wrong_answers;
    }
    const bool concluded = status != Status::kPending && !provisional;
    if (!cost.finite() && optima[i].finite() && concluded) ++grades.missed_answers;
  }
  if (least > 0) grades.cost_ratio = paid / least;
  return grades;
}

}  // namespace veer
