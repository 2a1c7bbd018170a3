#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include <veer/core/change_cursor.hpp>
#include <veer/core/step_costs.hpp>

#include "config/queries/query_file.hpp"
#include "config/scenario/scenario.hpp"
#include "run/observer.hpp"

namespace veer {

// One query of a script, with the changes that come before it.
struct ScriptLine {
  double time = 0;
  std::size_t first_change = 0;  // Into Script::changes.
  std::size_t change_count = 0;
  Cell start{};
  Cell goal{};
  std::vector<Cell> other_goals{};
  std::optional<Offset> heading{};
  // What the recorded planner's route of the line before has to do with this line.
  bool route_blocked = false;
  bool on_route = false;  // `start` is its next cell.
  Cost recorded_cost = Cost::infinite();

  // It points into this line.
  [[nodiscard]] Request request() const;
};

// Everything that a planner was asked in one run, so that others can be asked the same.
struct Script {
  Grid first_grid;  // As the planner saw it at the first query, so after any inflation.
  CostModel costs;
  std::vector<Change> changes{};
  std::vector<ScriptLine> lines{};

  void apply_changes(const ScriptLine& line, Grid& grid) const;
};

// Writes the script of a run with one agent.
class ScriptWriter : public RunObserver {
 public:
  explicit ScriptWriter(CostModel costs) : costs_(std::move(costs)) {}

  void on_tick(const Tick& tick) override;
  // Nothing if no planner was ever asked.
  [[nodiscard]] std::optional<Script> take() { return std::move(script_); }

 private:
  void note_changes(const Grid& grid);
  void note_route(const Tick& tick, ScriptLine& line);

  CostModel costs_;
  std::optional<Script> script_;
  std::optional<Grid> shadow_;  // The grid as of the last line, for when its journal overflows.
  std::optional<ChangeCursor> cursor_;
  std::optional<StepCosts> steps_;
  Path route_;
};

// Throws Error if the file has no query.
Script script_of(const QueryFile& file, const QuerySettings& settings);

}  // namespace veer
