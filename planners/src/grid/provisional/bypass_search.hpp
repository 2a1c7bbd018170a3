#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include <veer/core/step_costs.hpp>

#include "planners/search/best_first.hpp"
#include "planners/search/heap_queue.hpp"
#include "planners/search/packed_cell.hpp"

namespace veer {

// A* round a small obstacle, inside a window of fixed size. It takes no notice of changes while it
// is paused, so its way must be checked like any other old route.
class BypassSearch {
 public:
  static constexpr int kReach = 20;
  static constexpr std::size_t kSide = 2 * kReach + 1;
  static constexpr std::size_t kCells = kSide * kSide;

  // `steps` must outlive this.
  explicit BypassSearch(const StepCosts& steps) : steps_(&steps), loop_(4 * kCells) {}

  // Goes on with the last search if that had the same ends and paused.
  Progress run(Cell from, Cell to, Search& search);
  // After Progress::kFound: extends `path`, which ends at `from`, to `to`.
  void extend(Path& path) const;

  // The state space. It runs backwards, so that the way is read off from its start.
  static constexpr bool kPreparation = true;
  bool close(PackedCell state);
  [[nodiscard]] bool is_goal(PackedCell state) const { return state.cell() == from_; }
  void expand(PackedCell state, HeapQueue<PackedCell>& open);

 private:
  struct Label {
    Cost rest = Cost::infinite();
    PackedCell next;
    bool closed = false;
  };

  [[nodiscard]] std::size_t place_of(Cell cell) const {
    return (cell.y - window_.min.y) * kSide + (cell.x - window_.min.x);
  }

  const StepCosts* steps_;
  BestFirst<PackedCell, HeapQueue> loop_;
  std::array<Label, kCells> labels_{};
  Box window_;
  Cell from_;
  Cell to_;
  bool paused_ = false;
};

}  // namespace veer
