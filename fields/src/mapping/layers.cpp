// The grid as the sum of its layers, and the changes that do not come from a view.

#include "fields/mapping/layers.hpp"

#include <algorithm>

#include "core/option_checks.hpp"

namespace veer::mapping {
namespace {

constexpr std::size_t kMostCarried = 1 << 14;

// The costs of `layer` on the cells of `grid`, with `absent` where it says nothing.
std::vector<CellCost> resampled(const Grid& layer, const Grid& grid, CellCost absent) {
  std::vector<CellCost> costs(grid.cells().size(), absent);
  for_each_cell(grid.bounds(), [&](Cell cell) {
    const Cell source = layer.frame().cell_at(grid.frame().centre_of(cell));
    if (layer.contains(source) && layer.at(source) != kUnknown) {
      costs[grid.index_of(cell)] = layer.at(source);
    }
  });
  // A wall on a finer layer may pass between this grid's centres.
  for_each_cell(layer.bounds(), [&](Cell source) {
    if (layer.at(source) != kLethal) return;
    const Cell cell = grid.frame().cell_at(layer.frame().centre_of(source));
    if (grid.contains(cell)) costs[grid.index_of(cell)] = kLethal;
  });
  return costs;
}

BitPlane shifted(const BitPlane& plane, Box from, Box to, Offset shift) {
  BitPlane moved(to);
  plane.for_each_set(from, [&](Cell cell) { moved.set(cell + shift); });
  return moved;
}

}  // namespace

Layers::Layers(const Grid& prior, const LaserMapOptions& options, const Footprint& body)
    : options_(options),
      body_(sensing::with_room_to_change(body)),
      prior_(prior),
      prior_costs_(prior.cells().begin(), prior.cells().end()),
      grid_(prior),
      cells_(prior.frame()),
      evidence_(prior.bounds(), options),
      walls_(prior.bounds()),
      hidden_(prior.bounds()),
      doubted_(prior.bounds()),
      reader_({}, options.max_beams, prior.frame().resolution()),
      crossed_(prior.bounds()),
      spared_(prior.bounds()) {
  require_positive("mapping.mark_range", options.mark_range);
  require_positive("mapping.clear_range", options.clear_range);
  for_each_cell(prior.bounds(), [&](Cell cell) { walls_.assign(cell, prior.at(cell) == kLethal); });
  view_.reserve(options.max_beams);
  returns_.reserve(std::max(options.max_beams, sensing::kCloudBeams));
  rays_.reserve(returns_.capacity());
  carried_.reserve(kMostCarried);
}

void Layers::forget_obstacles() {
  ++wipes_;
  returns_.clear();
  forget_before(-1);
}

void Layers::forget_before(double age) {
  evidence_.marked().for_each_set(grid_.bounds(), [&](Cell cell) {
    if (evidence_.at(cell) == Verdict::kOccupied && evidence_.age_of(cell) > age) erase(cell);
  });
  if (!options_.trust_scans) return;
  for_each_cell(grid_.bounds(), [&](Cell cell) {
    if (prior_costs_[grid_.index_of(cell)] == kLethal && evidence_.at(cell) == Verdict::kClear) {
      erase(cell);
    }
  });
}

void Layers::retract(sensing::Source source, Point centre, double reach) {
  evidence_.marked().for_each_set(box_around(centre, reach), [&](Cell cell) {
    if (evidence_.mark(cell).source != source) return;
    // The mover stood there, so nothing else does.
    evidence_.erase(cell);
    hidden_.reset(cell);
    miss(cell);
  });
}

void Layers::carry(Pose motion, Point centre, double age) {
  const Axes axes(motion);
  carried_.clear();
  evidence_.marked().for_each_set(box_around(centre, options_.clear_range), [&](Cell cell) {
    if (evidence_.at(cell) != Verdict::kOccupied || evidence_.age_of(cell) > age ||
        hidden_.test(cell) || carried_.size() == kMostCarried) {
      return;
    }
    carried_.push_back({cells_.to_local(axes.to_world(place_of_mark(cell))), evidence_.lift(cell)});
    publish(cell);
  });
  for (Carried& carried : carried_) {
    const std::optional<Cell> cell = cell_holding(carried.position);
    if (!cell) continue;
    carried.lifted.mark.x = static_cast<std::uint8_t>((carried.position.x - cell->x) * 256);
    carried.lifted.mark.y = static_cast<std::uint8_t>((carried.position.y - cell->y) * 256);
    evidence_.put(*cell, carried.lifted);
    publish(*cell);
  }
}

int Layers::doubt(double age, Point centre, double reach) {
  int count = 0;
  const auto hide = [&](Cell cell) {
    const bool is_recent = evidence_.marked().test(cell) && evidence_.age_of(cell) <= age;
    if (is_recent || doubted_.test(cell) || norm(grid_.frame().centre_of(cell) - centre) <= reach) {
      return;
    }
    doubted_.set(cell);
    hidden_.set(cell);
    const CellCost before = grid_.at(cell);
    publish(cell);
    count += grid_.at(cell) != before ? 1 : 0;
  };
  evidence_.marked().for_each_set(grid_.bounds(), [&](Cell cell) {
    if (evidence_.at(cell) == Verdict::kOccupied) hide(cell);
  });
  if (options_.trust_scans) walls_.for_each_set(box_around(centre, options_.clear_range), hide);
  return count;
}

void Layers::recall(Box box) {
  hidden_.for_each_set(box.clipped(grid_.bounds()), [&](Cell cell) {
    hidden_.reset(cell);
    publish(cell);
  });
}

void Layers::set_prior(const Grid& prior) {
  prior_ = prior;
  redraw();
}

void Layers::set_keep_out(const Grid* mask) {
  if (mask != nullptr) {
    mask_.emplace(*mask);
  } else {
    mask_.reset();
  }
  redraw();
}

Offset Layers::grow(Box box) {
  const Box before = grid_.bounds();
  const Offset shift = grid_.grow(box);
  const Box after = grid_.bounds();
  if (after == before) return shift;
  cells_ = Axes(grid_.frame());
  evidence_.grow(after, shift);
  hidden_ = shifted(hidden_, before, after, shift);
  doubted_ = shifted(doubted_, before, after, shift);
  walls_ = crossed_ = spared_ = BitPlane(after);
  spared_box_ = {};
  redraw();
  return shift;
}

void Layers::archive(Archive& archive) {
  archive(evidence_, hidden_, doubted_, wipes_, returns_, reader_);
  if (archive.restoring()) for_each_cell(grid_.bounds(), [&](Cell cell) { publish(cell); });
}

std::optional<Cell> Layers::cell_holding(Point in_cells) const {
  if (!(in_cells.x >= 0 && in_cells.y >= 0 && in_cells.x < grid_.width() &&
        in_cells.y < grid_.height())) {
    return std::nullopt;
  }
  return Cell{static_cast<int>(in_cells.x), static_cast<int>(in_cells.y)};
}

Box Layers::box_around(Point centre, double reach) const {
  return cells_around(grid_.frame(), centre, reach).clipped(grid_.bounds());
}

void Layers::miss(Cell cell) {
  evidence_.miss(cell);
  if (evidence_.is_surely_clear(cell)) hidden_.reset(cell);
  publish(cell);
}

void Layers::erase(Cell cell) {
  evidence_.erase(cell);
  hidden_.reset(cell);
  publish(cell);
}

void Layers::publish(Cell cell) {
  const std::size_t index = grid_.index_of(cell);
  const Verdict verdict = evidence_.at(cell);
  const CellCost masked = mask_costs_.empty() ? kFree : mask_costs_[index];
  CellCost cost = prior_costs_[index];
  if (cost == kLethal && options_.trust_scans && evidence_.is_surely_clear(cell)) cost = kFree;
  walls_.assign(cell, cost == kLethal || masked == kLethal);
  if (hidden_.test(cell)) {
    if (cost == kUnknown || (cost == kLethal && options_.trust_scans)) cost = kFree;
  } else if (verdict == Verdict::kOccupied) {
    cost = kLethal;
  }
  if (cost == kUnknown && (verdict == Verdict::kClear || masked != kFree)) cost = kFree;
  grid_.set(cell, std::max(cost, masked));
}

void Layers::redraw() {
  prior_costs_ = resampled(prior_, grid_, kUnknown);
  mask_costs_ = mask_ ? resampled(*mask_, grid_, kFree) : std::vector<CellCost>();
  for_each_cell(grid_.bounds(), [&](Cell cell) { publish(cell); });
}

}  // namespace veer::mapping
