#include "fields/components.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "core/directions.hpp"

namespace veer {
namespace {

constexpr std::size_t kComponentLabels = std::size_t{1} << 14;

}  // namespace

Components::Components(const StepCosts& steps) : steps_(&steps) {
  parents_.reserve(kComponentLabels);
  reset();
}

void Components::reset() {
  const Grid& grid = steps_->grid();
  if (labels_.resize(grid.cells().size())) parents_.resize(1);
  // Old labels may stay in the cells, as long as all of them name one class.
  std::ranges::fill(parents_, Label{0});
  for (Flood& flood : floods_) {
    flood.seeds.resize(std::bit_ceil(4U * static_cast<unsigned>(grid.width() + grid.height())));
  }
  any_split_ = false;
  probing_ = false;
}

void Components::apply(std::span<const Change> changes) {
  if (!any_split_ && !probing_) return;
  for (const Change& change : changes) {
    if (steps_->straight_onto(change.before).finite() || !steps_->open(change.cell)) continue;
    probing_ = false;
    if (any_split_) merge_around(change.cell);
  }
}

void Components::begin_probe(Cell a, Cell b) {
  if (parents_.size() + floods_.size() > kComponentLabels) {
    std::ranges::fill(labels_.all(), Label{0});
    parents_.assign(1, 0);
    any_split_ = false;
  }
  const Label shared_class = class_of(label(a));
  for (Flood& flood : floods_) {
    flood.label = static_cast<Label>(parents_.size());
    parents_.push_back(shared_class);
    flood.seeds[0] = &flood == floods_.data() ? a : b;
    flood.first = 0;
    flood.last = 1;
    flood.filled = 0;
  }
  probing_ = true;
}

int Components::advance_probe() {
  Flood& flood = floods_[floods_[0].filled <= floods_[1].filled ? 0 : 1];
  if (flood.first == flood.last) {
    parents_[flood.label] = flood.label;
    any_split_ = true;
    probing_ = false;
    return 0;
  }
  const int filled = fill_run(flood, flood.seeds[flood.first++ & (flood.seeds.size() - 1)]);
  flood.filled += filled;
  return filled;
}

Components::Label Components::class_of(Label label) const {
  while (parents_[label] != label) label = parents_[label];
  return label;
}

void Components::merge_around(Cell cell) {
  constexpr Label kNone = std::numeric_limits<Label>::max();
  Label merged = kNone;
  for (const Offset step : std::span(kSteps).first(4)) {
    if (!steps_->open(cell + step)) continue;
    const Label other = class_of(label(cell + step));
    // The older label becomes the root, which keeps the trees shallow.
    if (merged != kNone) parents_[std::max(merged, other)] = std::min(merged, other);
    merged = std::min(merged, other);
  }
  if (merged != kNone) labels_[steps_->grid().index_of(cell)] = merged;
}

int Components::fill_run(Flood& flood, Cell seed) {
  if (label(seed) == flood.label) return 0;
  // Runs are filled whole, so the other flood holds either all of this one or none of it.
  if (label(seed) >= floods_[0].label) {
    probing_ = false;
    return 0;
  }
  Cell first = seed;
  Cell last = seed;
  while (steps_->open({first.x - 1, seed.y})) --first.x;
  while (steps_->open({last.x + 1, seed.y})) ++last.x;
  const int length = last.x - first.x + 1;
  std::fill_n(&labels_[steps_->grid().index_of(first)], length, flood.label);
  seed_row(flood, {first.x, seed.y - 1}, last.x);
  seed_row(flood, {first.x, seed.y + 1}, last.x);
  return length;
}

void Components::seed_row(Flood& flood, Cell first, int last_x) {
  bool in_run = false;
  for (Cell cell = first; cell.x <= last_x; ++cell.x) {
    const bool open = steps_->open(cell);
    if (open && !in_run && label(cell) != flood.label) {
      // A probe only saves work, so one that outgrows its ring is dropped.
      if (flood.last - flood.first == flood.seeds.size()) probing_ = false;
      flood.seeds[flood.last++ & (flood.seeds.size() - 1)] = cell;
    }
    in_run = open;
  }
}

}  // namespace veer
