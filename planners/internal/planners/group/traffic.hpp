#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <veer/core/step_costs.hpp>

#include "planners/group/goal_distances.hpp"

namespace veer {

// An agent's place in its group, from 0.
using AgentId = int;
inline constexpr AgentId kNobody = -1;

// Where an agent is at each tick from now, which is tick 0. It is never empty.
using Schedule = std::vector<Cell>;

[[nodiscard]] inline Path path_through(const Schedule& schedule) {
  Path path;
  for (const Cell cell : schedule) path.extend_to(cell);
  return path;
}

// Of a step and the turn into it. Staying is free.
[[nodiscard]] inline Cost price_of_move(const StepCosts& steps, Cell from, Cell to,
                                        std::optional<Offset> heading) {
  if (from == to) return {};
  return steps.step(from, to) + (heading ? steps.turn(*heading, to - from) : Cost{});
}

// What an agent does once it is on its goal.
enum class Arrival : std::uint8_t {
  kStay,  // It may still have to step aside and come back.
  kLeave  // It is gone at the next tick.
};

// One agent, as the searches see it.
struct Errand {
  AgentId agent = kNobody;
  const StepCosts* steps = nullptr;
  // Without one, it only keeps out of the way, and may rest anywhere.
  GoalDistances* field = nullptr;
  Cell start;
  std::optional<Offset> heading;
  Arrival arrival = Arrival::kStay;

  [[nodiscard]] Cost cost_from(Cell cell) const {
    return field != nullptr ? field->cost_from(cell) : Cost{};
  }
  [[nodiscard]] bool may_end_at(Cell cell) const {
    return field == nullptr || field->is_open_goal(cell);
  }
  [[nodiscard]] bool leaves() const { return field != nullptr && arrival == Arrival::kLeave; }
};

// Whether a step swaps places with another agent, or crosses its diagonal. `goes(a, b)` says
// whether some other agent goes from a to b in the same tick.
template <class Goes>
bool meets_on_the_way(Cell from, Cell to, Goes&& goes) {
  if (from == to) return false;
  if (goes(to, from)) return true;
  const Cell left{from.x, to.y};
  const Cell right{to.x, from.y};
  return from.x != to.x && from.y != to.y && (goes(left, right) || goes(right, left));
}

}  // namespace veer
