#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <vector>

#include "planners/group/traffic.hpp"
#include "planners/search/state_table.hpp"

namespace veer {

inline constexpr int kForever = std::numeric_limits<int>::max() / 2;

// A run of ticks with both ends included. It is empty if `last` is before `first`.
struct Ticks {
  int first = 0;
  int last = kForever;
};

// Who holds each cell at each tick.
class Reservations {
 public:
  struct Stay {
    Ticks ticks;
    AgentId agent = kNobody;
  };

  void clear();
  // The schedule must be one that admits() takes.
  void add(const Errand& errand, const Schedule& schedule);
  void remove(AgentId agent, const Schedule& schedule);

  // Whether the agent can follow `schedule`, and then rest or leave, without meeting anyone.
  [[nodiscard]] bool admits(const Errand& errand, const Schedule& schedule) const;
  // Whether a step that begins at `tick` would swap with someone or cross them.
  [[nodiscard]] bool bars(Cell from, Cell to, int tick) const;
  // In order of time.
  [[nodiscard]] std::span<const Stay> stays_at(Cell cell) const;
  // The free ticks before stays[index]; for the index after the last, those after it.
  [[nodiscard]] static Ticks gap(std::span<const Stay> stays, std::size_t index);

 private:
  [[nodiscard]] AgentId holder(Cell cell, int tick) const;

  std::vector<Stay>& list_for(Cell cell);

  StateTable list_of_cell_;
  std::vector<std::vector<Stay>> lists_;  // Those past `lists_in_use_` only keep their memory.
  NodeId lists_in_use_ = 0;
};

}  // namespace veer
