#pragma once

#include <optional>
#include <span>

#include "run/result.hpp"

namespace veer {

// Everyone who is under way in one world: a grid agent, a team of them, or robots. The loop takes
// them through sense(), decide() and act() at each tick. They report their ticks to the Run.
class Actors {
 public:
  virtual ~Actors() = default;

  // Ticks or seconds.
  [[nodiscard]] virtual double time() const = 0;
  // The cells that the world must not block as it moves on. Valid until the next call.
  virtual std::span<const Cell> occupied() = 0;

  virtual void sense() = 0;
  // Chooses the next moves. Returns how the run ends, if all have arrived or given up.
  virtual std::optional<Ending> decide() = 0;
  // Makes those moves, and lets time pass. Returns how the run ends, if they collide.
  virtual std::optional<Ending> act() = 0;
};

}  // namespace veer
