#include "search/neighbourhoods.hpp"

#include <algorithm>

namespace veer {

bool is_flat(const CostModel& model) {
  return model.terrain.empty() && model.climb == 0 && model.descent == 0 && model.turn_penalty == 0;
}

void Neighbourhoods::reset() {
  const Grid& grid = steps_->grid();
  blank_ |= known_.resize(grid.cells().size());
  flat_ = is_flat(steps_->model());
  for (Direction direction = 0; direction < kDirections; ++direction) {
    strides_[direction] = kSteps[direction].dy * grid.width() + kSteps[direction].dx;
  }
}

void Neighbourhoods::read_rows(int first_row, int end_row) {
  if (blank_) return;
  const Grid& grid = steps_->grid();
  std::fill_n(&known_[grid.index_of({0, first_row})], (end_row - first_row) * grid.width(),
              Neighbourhood{});
}

void Neighbourhoods::apply(std::span<const Change> changes) {
  if (blank_) return;
  const Grid& grid = steps_->grid();
  const Box inner = grid.bounds().padded(-1);
  for (const Change& change : changes) {
    if (inner.contains(change.cell)) {
      for (int dy = -1; dy <= 1; ++dy) {
        std::fill_n(&known_[grid.index_of(change.cell + Offset{-1, dy})], 3, Neighbourhood{});
      }
    } else {
      for_each_cell(Box::around(change.cell, 1).clipped(grid.bounds()),
                    [&](Cell cell) { known_[grid.index_of(cell)] = {}; });
    }
  }
}

Neighbourhood Neighbourhoods::survey(Cell cell, std::size_t index) const {
  const Grid& grid = steps_->grid();
  const CellCost* const here = &grid.cells()[index];
  const Cost price = steps_->straight_onto(*here);
  unsigned open = 0;
  unsigned alike = 0;
  if (flat_ && grid.bounds().padded(-1).contains(cell)) {
    for (Direction direction = 0; direction < kDirections; ++direction) {
      const Cost other = steps_->straight_onto(here[strides_[direction]]);
      open |= static_cast<unsigned>(other.finite()) << direction;
      alike |= static_cast<unsigned>(other == price) << direction;
    }
  } else {
    for (Direction direction = 0; direction < kDirections; ++direction) {
      const Cell other = cell + kSteps[direction];
      if (steps_->open(other)) open |= only(direction);
      if (steps_->straight_onto(grid.at(other)) == price) alike |= only(direction);
    }
  }
  const Moves moves = steps_->model().moves;
  const unsigned straight = open & kStraightDirections;
  const unsigned between = straight & (straight >> 1 | straight << 3);
  const unsigned legal = moves == Moves::kFour ? straight : straight | (open & between << 4);
  return {static_cast<DirectionSet>(legal),
          flat_ && moves == Moves::kEight && (legal & ~alike) == 0};
}

}  // namespace veer
