#include "grid/base/sealed_changes.hpp"

#include <algorithm>
#include <bitset>
#include <utility>

#include "core/directions.hpp"
#include "planners/search/packed_cell.hpp"

namespace veer {

bool SealedChanges::hold(const Change& change, Cell start, std::span<const Cell> goals) {
  const std::size_t place = place_of(change.cell);
  if (place == held_.size() || !sealed(change.cell, start, goals)) return false;
  if (place == count_) held_[count_++] = change;
  held_[place].after = change.after;
  return true;
}

std::span<const Change> SealedChanges::release() {
  const auto held = std::span(held_).first(std::exchange(count_, 0));
  const auto undone = std::remove_if(held.begin(), held.end(),
                                     [](const Change& net) { return net.before == net.after; });
  return {held.begin(), undone};
}

std::size_t SealedChanges::place_of(Cell cell) const {
  const auto held = std::span(held_).first(count_);
  return static_cast<std::size_t>(std::ranges::find(held, cell, &Change::cell) - held.begin());
}

// Floods depth first, which leaves the window after a few dozen cells if the ground is open.
bool SealedChanges::sealed(Cell cell, Cell start, std::span<const Cell> goals) const {
  constexpr std::size_t kSide = 2 * kReach + 1;
  const Box window = Box::around(cell, kReach);
  const auto place = [&](Cell of) { return (of.y - window.min.y) * kSide + (of.x - window.min.x); };
  std::bitset<kSide * kSide> flooded;
  std::array<PackedCell, kSide * kSide> stack;
  std::size_t height = 0;
  flooded.set(place(cell));
  for (stack[height++] = PackedCell(cell); height > 0;) {
    const Cell from = stack[--height].cell();
    for (const Offset step : std::span(kSteps).first(4)) {
      const Cell next = from + step;
      if (!steps_->open(next)) continue;
      if (!window.contains(next)) return false;
      if (flooded[place(next)]) continue;
      flooded.set(place(next));
      stack[height++] = PackedCell(next);
    }
  }
  const auto inside = [&](Cell end) { return window.contains(end) && flooded[place(end)]; };
  return !inside(start) && std::ranges::none_of(goals, inside);
}

}  // namespace veer
