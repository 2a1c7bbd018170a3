#include "planners/group/formation.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <optional>

namespace veer {
namespace {

// The heading is taken over this many steps each way, so that a single jog does not turn it.
constexpr int kHeadingReach = 3;

class LeadersTrack {
 public:
  LeadersTrack(const StepCosts& steps, std::span<const Cell> cells)
      : steps_(&steps), cells_(cells) {}

  // As near to `aside` from the track at `index` as the walls allow. It closes in by a cell for
  // each step towards a narrow place, and is in line a step before it.
  [[nodiscard]] Cell beside(int index, int aside) const {
    const int wanted = std::abs(aside);
    int width = wanted;
    for (int near = std::max(index - wanted, 0); near <= std::min(index + wanted, last()); ++near) {
      width = std::min(width, room(near, aside) + std::max(std::abs(near - index) - 1, 0));
    }
    return cells_[index] + across(index, aside) * width;
  }

 private:
  [[nodiscard]] int last() const { return static_cast<int>(cells_.size()) - 1; }

  [[nodiscard]] Offset across(int index, int aside) const {
    const Offset span = cells_[std::min(index + kHeadingReach, last())] -
                        cells_[std::max(index - kHeadingReach, 0)];
    const auto major = [&](int part) { return 2 * std::abs(part) > steps_in(span) ? part : 0; };
    return unit_step({-major(span.dy), major(span.dx)}) * (aside < 0 ? -1 : 1);
  }

  [[nodiscard]] int room(int index, int aside) const {
    const Offset step = across(index, aside);
    int width = 0;
    for (Cell at = cells_[index]; width < std::abs(aside); ++width, at = at + step) {
      const Cell next = at + step;
      if (!steps_->open(next) || !steps_->open({at.x, next.y}) || !steps_->open({next.x, at.y}))
        break;
    }
    return width;
  }

  const StepCosts* steps_;
  std::span<const Cell> cells_;
};

bool is_taken(const std::vector<Cell>& taken, Cell cell) {
  return std::ranges::find(taken, cell) != taken.end();
}

Cell free_cell_next_to(const StepCosts& steps, const std::vector<Cell>& taken) {
  for (const Cell cell : taken) {
    for (const Offset move : steps.moves()) {
      if (steps.step(cell, cell + move).finite() && !is_taken(taken, cell + move))
        return cell + move;
    }
  }
  return taken.front();
}

}  // namespace

std::vector<Cell> formation_cells(const StepCosts& steps, std::span<const Cell> track,
                                  std::size_t leader, std::span<const FormationPlace> places) {
  std::vector<std::size_t> front_first(places.size());
  std::iota(front_first.begin(), front_first.end(), 0);
  std::ranges::stable_sort(front_first, {}, [&](std::size_t i) { return places[i].behind; });

  const LeadersTrack way(steps, track);
  std::vector<Cell> taken{track[leader]};
  std::vector<Cell> cells(places.size());
  for (const std::size_t i : front_first) {
    std::optional<Cell> found;
    for (int index = static_cast<int>(leader) - places[i].behind; index >= 0 && !found; --index) {
      const Cell cell = way.beside(index, places[i].aside);
      if (steps.open(cell) && !is_taken(taken, cell)) found = cell;
    }
    cells[i] = found ? *found : free_cell_next_to(steps, taken);
    taken.push_back(cells[i]);
  }
  return cells;
}

}  // namespace veer
