#pragma once

#include <span>

#include "planners/group/joint_step.hpp"

namespace veer {

// Sees when two agents must change places in a lane that is one cell wide. Pushing each other to
// and fro never does that: one has to back out to a junction, and draw the other after it.
class LaneSwap {
 public:
  // For use while `step` decides. Agents are named by their place in `errands`.
  LaneSwap(std::span<const Errand> errands, const JointStep& step)
      : errands_(errands), step_(&step) {}

  // Whom `agent` should back away from instead of going from `from` to `best`; or kNobody.
  [[nodiscard]] AgentId partner(AgentId agent, Cell from, Cell best) const;

 private:
  // An agent's step along a lane.
  struct Stride {
    Cell from;
    Cell to;
  };

  [[nodiscard]] int ways_on(AgentId agent, Stride& stride) const;
  [[nodiscard]] bool needed(AgentId pusher, AgentId pushed, Stride stride) const;
  [[nodiscard]] bool leads_to_junction(AgentId agent, Stride stride) const;

  std::span<const Errand> errands_;
  const JointStep* step_;
};

}  // namespace veer
