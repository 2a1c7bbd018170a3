#include "compare/measure/script.hpp"

#include "config/io/input.hpp"
#include "world/planning_grid.hpp"

namespace veer {

Request ScriptLine::request() const {
  return {.start = start, .goal = goal, .other_goals = other_goals, .heading = heading};
}

void Script::apply_changes(const ScriptLine& line, Grid& grid) const {
  for (const Change& change : std::span(changes).subspan(line.first_change, line.change_count)) {
    grid.set(change.cell, change.after);
  }
}

void ScriptWriter::on_tick(const Tick& tick) {
  if (tick.request == nullptr) return;
  if (!script_) {
    script_.emplace(Script{*tick.costs, costs_});
    shadow_.emplace(*tick.costs);
    cursor_.emplace(*tick.costs);
    steps_.emplace(*shadow_, costs_);
  }
  const Request& request = *tick.request;
  ScriptLine line{.time = tick.time,
                  .first_change = script_->changes.size(),
                  .start = request.start,
                  .goal = request.goal,
                  .other_goals = {request.other_goals.begin(), request.other_goals.end()},
                  .heading = request.heading};
  note_changes(*tick.costs);
  line.change_count = script_->changes.size() - line.first_change;
  note_route(tick, line);
  script_->lines.push_back(std::move(line));
}

void ScriptWriter::note_changes(const Grid& grid) {
  const auto note = [&](Cell cell, CellCost cost) {
    if (shadow_->at(cell) == cost) return;
    script_->changes.push_back({cell, shadow_->at(cell), cost});
    shadow_->set(cell, cost);
  };
  cursor_->drain(
      [&](const Change& change) { note(change.cell, change.after); },
      [&] { for_each_cell(grid.bounds(), [&](Cell cell) { note(cell, grid.at(cell)); }); });
}

void ScriptWriter::note_route(const Tick& tick, ScriptLine& line) {
  line.on_route = !route_.empty() && route_.next() == line.start;
  if (line.on_route && line.change_count > 0) {
    route_.advance_to(0, line.start);
    line.route_blocked = !steps_->along(route_).finite();
  }
  route_ = tick.route != nullptr ? *tick.route : Path();
  line.recorded_cost = steps_->along(route_, line.heading);
}

Script script_of(const QueryFile& file, const QuerySettings& settings) {
  if (file.queries.empty()) fail_in(file.file, "it has no queries");
  PlanningGrid grid(file.map.grid, settings.inflation);
  ScriptWriter writer(settings.planner.options.costs);
  double number = 0;
  for (const Query& query : file.queries) {
    file.apply_stamps(query, grid.map());
    grid.update();
    const Request request{.start = query.start, .goal = query.goal};
    writer.on_tick({.time = number++, .costs = &grid.costs(), .request = &request});
  }
  return *writer.take();
}

}  // namespace veer
