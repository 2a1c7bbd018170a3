#include "grid/turns/heading_space.hpp"

namespace veer {

void HeadingSpace::aim(const Request& request) {
  guide_.aim(request);
  overflowed_ = false;
  // The price of a turn depends on the resolution, and the grid may have been replaced.
  for (Direction from = 0; from < kDirections; ++from) {
    for (Direction to = 0; to < kDirections; ++to) {
      turns_[from][to] = steps_->turn(kSteps[from], kSteps[to]);
    }
  }
}

bool HeadingSpace::reached_near(Cell cell) const {
  bool reached = false;
  for_each_cell(Box::around(cell, 1).clipped(steps_->grid().bounds()), [&](Cell near) {
    for (Direction heading = 0; heading < kDirections; ++heading) {
      reached |= labels_->reached(label_of({PackedCell(near), heading}));
    }
  });
  return reached;
}

void HeadingSpace::write_path(Facing goal, Path& path) const {
  path.extend_to(cell_of(goal));
  for (Facing state = goal; labels_->cost(label_of(state)) != Cost{};) {
    state = {PackedCell(cell_of(state) - kSteps[state.heading]), labels_->arrival(label_of(state))};
    path.extend_to(cell_of(state));
  }
  path.reverse();
}

}  // namespace veer
