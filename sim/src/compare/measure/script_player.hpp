#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include <veer/planners/registry.hpp>

#include "compare/measure/script.hpp"
#include "planners/grid/descent_log.hpp"

namespace veer {

// Puts a script's queries to a planner, one at a time. Each is answered in full, with no budget.
class ScriptPlayer {
 public:
  // Throws Error if the planner refuses the options.
  ScriptPlayer(const Script& script, const PlannerSettings& planner, const Registry& registry,
               bool for_display = false);
  ScriptPlayer(const ScriptPlayer&) = delete;
  ScriptPlayer& operator=(const ScriptPlayer&) = delete;

  [[nodiscard]] bool ended() const { return next_line_ == script_->lines.size(); }
  // The tick's three grids are all the script's one. Throws Error if the planner refuses.
  Tick next();

  [[nodiscard]] const Planner& planner() const { return *planner_; }
  // The answer of the last tick.
  [[nodiscard]] const Plan& plan() const { return plan_; }

 private:
  const Script* script_;
  std::string name_;
  bool list_expanded_;
  Grid grid_;
  std::unique_ptr<Planner> planner_;
  std::size_t next_line_ = 0;
  Request request_;
  Plan plan_;
  Path ahead_;
  std::vector<Cell> expanded_;
  DescentLog descent_;
  bool logs_descent_;
};

}  // namespace veer
