#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include <veer/planners/search.hpp>

namespace veer {

// What one agent of a team is told at one tick.
struct Order {
  Outcome outcome{};
  Path route{};  // From where it is. Empty unless the outcome is found.
  Cell next{};   // Where it will be at the next tick.
  Cost price{};  // What that adds to the cost of the run.
  std::string_view state{};
  bool replanned = false;
  bool arrived = false;
  bool carried = false;   // It may share a cell, and a move with no price is not a step of its own.
  bool has_left = false;  // It is no longer on the map, and the rest means nothing.
};

// Decides for a whole team.
class Dispatcher {
 public:
  virtual ~Dispatcher() = default;

  // Called once a tick, after the last orders were carried out. `orders` has a blank one for each
  // of `cells`, where the agents are. Returns how many nodes it expanded.
  virtual std::int64_t dispatch(std::span<const Cell> cells, std::span<Order> orders) = 0;
};

}  // namespace veer
