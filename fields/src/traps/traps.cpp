#include "fields/traps/traps.hpp"

#include <algorithm>

#include "core/directions.hpp"
#include "fields/openness.hpp"

namespace veer {

Traps::Traps(const StepCosts& steps, bool preallocate) : steps_(&steps), preallocate_(preallocate) {
  reset();
}

void Traps::reset() {
  const std::size_t cells = steps_->grid().cells().size();
  marks_.resize(cells);
  if (preallocate_) {
    rows_.reserve(cells);
    hulls_.reserve(cells / 4 + 1);
    spared_.reserve(cells / 4 + 1);
    flood_.reserve(cells);
    chain_.reserve(steps_->grid().height());
  }
  start_over();
}

void Traps::apply(std::span<const Change> changes) {
  const auto reshapes = [&](const Change& change) { return opens_or_closes(*steps_, change); };
  if (std::ranges::any_of(changes, reshapes)) start_over();
}

void Traps::start_over() {
  stage_ = Stage::kWiping;
  row_ = 0;
  sought_ = {};
  rows_.clear();
  hulls_.clear();
  flood_.clear();
}

int Traps::advance() {
  switch (stage_) {
    case Stage::kWiping: return wipe_row();
    case Stage::kSeeking: return seek_obstacle();
    case Stage::kFlooding: return flood_obstacle();
    case Stage::kChecking: return check_row();
    case Stage::kPainting: return paint_row();
    case Stage::kReady: break;
  }
  return 0;
}

void Traps::spare(Cell start, Cell goal) {
  spared_.clear();
  for (const Hull& hull : hulls_) {
    if (holds(hull, start) || holds(hull, goal)) spared_.push_back(hull);
  }
}

bool Traps::marked(Cell cell) const {
  const int hulls = marks_[steps_->grid().index_of(cell)].hulls;
  return hulls > 0 && hulls > std::ranges::count_if(
                                  spared_, [&](const Hull& hull) { return holds(hull, cell); });
}

RowSpan Traps::row_of(const Hull& hull, int y) const {
  if (y < hull.top || y >= hull.top + hull.height) return {};
  return rows_[hull.first_row + (y - hull.top)];
}

bool Traps::holds(const Hull& hull, Cell cell) const {
  const RowSpan row = row_of(hull, cell.y);
  return cell.x >= row.first && cell.x <= row.last;
}

int Traps::wipe_row() {
  const Grid& grid = steps_->grid();
  std::fill_n(&mark({0, row_}), grid.width(), Mark{});
  if (++row_ == grid.height()) stage_ = Stage::kSeeking;
  return grid.width() / 8;
}

int Traps::seek_obstacle() {
  const Grid& grid = steps_->grid();
  const int from = sought_.x;
  for (; sought_.x < grid.width(); ++sought_.x) {
    if (steps_->open(sought_) || mark(sought_).flooded != 0) continue;
    hulls_.push_back({.top = sought_.y, .first_row = rows_.size()});
    add_to_obstacle(sought_);
    stage_ = Stage::kFlooding;
    return sought_.x - from;
  }
  sought_ = {0, sought_.y + 1};
  if (sought_.y == grid.height()) stage_ = Stage::kReady;
  return grid.width() - from;
}

void Traps::add_to_obstacle(Cell cell) {
  mark(cell).flooded = 1;
  flood_.push_back(cell);
  Hull& hull = hulls_.back();
  if (cell.y == hull.top + hull.height) {
    rows_.push_back({cell.x, cell.x});
    ++hull.height;
  }
  RowSpan& row = rows_[hull.first_row + (cell.y - hull.top)];
  row = {std::min(row.first, cell.x), std::max(row.last, cell.x)};
}

// Cells that touch at a corner are one obstacle, because no step passes between them.
int Traps::flood_obstacle() {
  const Cell cell = flood_.back();
  flood_.pop_back();
  for (const Offset step : kSteps) {
    const Cell next = cell + step;
    // A cell above the hull is one that has closed since its row was sought.
    if (next.y < hulls_.back().top) continue;
    if (steps_->grid().contains(next) && !steps_->open(next) && mark(next).flooded == 0) {
      add_to_obstacle(next);
    }
  }
  if (flood_.empty()) {
    widen_to_convex_hull(std::span(rows_).subspan(hulls_.back().first_row), chain_);
    stage_ = Stage::kChecking;
    row_ = hulls_.back().top;
    has_pocket_ = false;
  }
  return kDirections;
}

// Looks for open cells on the hull's rim, which are the mouths of its pockets.
int Traps::check_row() {
  const Hull hull = hulls_.back();
  const RowSpan row = row_of(hull, row_);
  const RowSpan above = row_of(hull, row_ - 1);
  const RowSpan below = row_of(hull, row_ + 1);
  const RowSpan inner{std::max({above.first, row.first, below.first}) + 1,
                      std::min({above.last, row.last, below.last}) - 1};
  bool mouths_clear = true;
  for (Cell cell{row.first, row_}; cell.x <= row.last; ++cell.x) {
    if ((cell.x >= inner.first && cell.x <= inner.last) || !steps_->open(cell)) continue;
    has_pocket_ = true;
    mouths_clear &= std::ranges::all_of(
        kSteps, [&](Offset step) { return holds(hull, cell + step) || steps_->open(cell + step); });
  }
  const bool last_row = ++row_ == hull.top + hull.height;
  if (!mouths_clear || (last_row && !has_pocket_)) {
    discard_hull();
  } else if (last_row) {
    stage_ = Stage::kPainting;
    row_ = hull.top;
  }
  return row.last - row.first + 1;
}

void Traps::discard_hull() {
  rows_.resize(hulls_.back().first_row);
  hulls_.pop_back();
  stage_ = Stage::kSeeking;
}

int Traps::paint_row() {
  const Hull& hull = hulls_.back();
  const RowSpan row = row_of(hull, row_);
  for (int x = row.first; x <= row.last; ++x) ++mark({x, row_}).hulls;
  if (++row_ == hull.top + hull.height) stage_ = Stage::kSeeking;
  return row.last - row.first + 1;
}

}  // namespace veer
