#pragma once

#include <memory>
#include <vector>

#include "run/run.hpp"
#include "world/belief.hpp"

namespace veer {

// An agent that stands on a cell, asks its planner at every tick and takes one step of the answer.
// The run, the settings and the world must outlive it.
class GridAgent {
 public:
  // Throws Error if the planner refuses the scenario.
  GridAgent(Run& run, const GridAgentSettings& settings, const World& world);

  [[nodiscard]] Cell cell() const { return request_.start; }
  [[nodiscard]] bool at_goal() const;

  void sense() { belief_.look(cell()); }
  // Throws Error if the planner does not take the request.
  Tick plan(double time);
  // Takes the first step of a plan that was found. Returns false, and stays, if that hits something
  // which it had not seen.
  bool step();

 private:
  Run* run_;
  const GridAgentSettings* settings_;
  StepCosts true_steps_;
  Belief belief_;
  std::unique_ptr<Planner> planner_;
  Request request_;
  Plan plan_;
  Path ahead_;  // What is left of the last route that it followed.
  std::vector<Cell> expanded_;
};

}  // namespace veer
