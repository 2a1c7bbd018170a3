// The swap rule of Okumura, "Improving LaCAM for Scalable Eventually Optimal Multi-Agent
// Pathfinding" (2023). It only orders an agent's wishes, so a wrong guess costs time, not safety.

#include "group/lane_swap.hpp"

namespace veer {

AgentId LaneSwap::partner(AgentId agent, Cell from, Cell best) const {
  if (best == from) return kNobody;
  AgentId found = step_->standing_at(best);
  if (found != kNobody && (step_->has_decided(found) || !needed(agent, found, {from, best})))
    found = kNobody;
  // A neighbour that would follow it in, and then need to pass, had better go first.
  for (const Offset move : errands_[agent].steps->moves()) {
    if (found != kNobody) break;
    const Cell beside = from + move;
    if (beside == best || !errands_[agent].steps->step(from, beside).finite()) continue;
    const AgentId neighbour = step_->standing_at(beside);
    if (neighbour != kNobody && needed(neighbour, agent, {from, best})) found = neighbour;
  }
  if (found == kNobody) return kNobody;
  // The partner is drawn onto `from`, so its own costs must allow that.
  const bool may_follow = errands_[found].steps->step(step_->cell_of(found), from).finite();
  return may_follow && leads_to_junction(agent, {best, from}) ? found : kNobody;
}

// Counts the ways on from the end of `stride`, and if there is just one, takes it.
int LaneSwap::ways_on(AgentId agent, Stride& stride) const {
  const StepCosts& steps = *errands_[agent].steps;
  int ways = 0;
  Cell onward;
  for (const Cell next : cells_within_a_step(steps, stride.to)) {
    if (next == stride.from || next == stride.to) continue;
    const AgentId other = step_->standing_at(next);
    const bool settled_in_a_nook = other != kNobody && errands_[other].may_end_at(next) &&
                                   cells_within_a_step(steps, next).size() == 2;
    if (settled_in_a_nook) continue;
    ++ways;
    onward = next;
  }
  if (ways == 1) stride = {stride.to, onward};
  return ways;
}

// Whether, after being pushed as far as the pusher wants to go, the other would still need to pass.
bool LaneSwap::needed(AgentId pusher, AgentId pushed, Stride stride) const {
  const auto gains = [&](AgentId agent, Cell from, Cell to) {
    return errands_[agent].cost_from(to) < errands_[agent].cost_from(from);
  };
  while (gains(pusher, stride.from, stride.to)) {
    const int ways = ways_on(pusher, stride);
    if (ways > 1) return false;
    if (ways == 0) break;
  }
  return gains(pushed, stride.to, stride.from) &&
         (errands_[pusher].may_end_at(stride.from) || gains(pusher, stride.from, stride.to));
}

bool LaneSwap::leads_to_junction(AgentId agent, Stride stride) const {
  for (const Cell origin = stride.from; stride.to != origin;) {
    const int ways = ways_on(agent, stride);
    if (ways != 1) return ways > 1;
  }
  return false;
}

}  // namespace veer
