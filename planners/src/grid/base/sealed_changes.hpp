#pragma once

#include <array>
#include <cstddef>
#include <span>

#include <veer/core/step_costs.hpp>

namespace veer {

// Changes inside small sealed pockets. No search can get there, so a paused one is not told of them
// until it has ended.
class SealedChanges {
 public:
  // A pocket may reach this far each way from its changed cell.
  static constexpr int kReach = 31;

  // `steps` must outlive this.
  explicit SealedChanges(const StepCosts& steps) : steps_(&steps) {}

  // Takes `change` if there is room, and its pocket holds neither `start` nor any of `goals`.
  bool hold(const Change& change, Cell start, std::span<const Cell> goals);
  [[nodiscard]] bool holds(Cell cell) const { return place_of(cell) < count_; }
  [[nodiscard]] bool empty() const { return count_ == 0; }
  // Hands over the net change of each cell. The span lasts until the next hold().
  std::span<const Change> release();

 private:
  [[nodiscard]] std::size_t place_of(Cell cell) const;
  [[nodiscard]] bool sealed(Cell cell, Cell start, std::span<const Cell> goals) const;

  const StepCosts* steps_;
  std::array<Change, 256> held_{};
  std::size_t count_ = 0;
};

}  // namespace veer
