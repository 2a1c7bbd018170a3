#include "sensors/sensor.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include <veer/core/error.hpp>

#include "sensors/line_of_sight.hpp"

namespace veer {

Sensor::Sensor(const SensorSettings& settings, const Grid& world, const Grid& belief,
               std::span<std::uint8_t> seen)
    : type_(settings.type),
      range_(settings.range, world),
      world_(&world),
      belief_(&belief),
      cursor_(world),
      seen_(seen) {
  if (type_ == SensorType::kLidar) throw Error("a grid agent's sensor is square, sight or all");
}

void Sensor::look(Cell from) {
  changes_.clear();
  if (looked_from_ == from && cursor_.caught_up()) return;
  if (type_ == SensorType::kAll) {
    look_everywhere();
  } else if (type_ == SensorType::kSight) {
    look_along_sight_lines(from);
  } else {
    look_at(Box::around(from, range_.reach()).clipped(world_->bounds()));
  }
  cursor_.skip_all();
  looked_from_ = from;
}

void Sensor::look_at(Box box) {
  const auto width = static_cast<std::size_t>(box.width());
  for (int y = box.min.y; y <= box.max.y; ++y) {
    const std::size_t first = world_->index_of({box.min.x, y});
    std::memset(&seen_[first], 1, width);
    if (std::memcmp(&world_->cells()[first], &belief_->cells()[first], width) == 0) continue;
    for (int x = box.min.x; x <= box.max.x; ++x) compare({x, y});
  }
}

void Sensor::look_along_sight_lines(Cell from) {
  visible_.clear();
  list_visible_cells(*world_, from, range_, visible_);
  for (const Cell cell : visible_) {
    seen_[world_->index_of(cell)] = 1;
    compare(cell);
  }
  const auto place = [this](const Change& change) { return world_->index_of(change.cell); };
  std::ranges::sort(changes_, {}, place);
  const auto same_cell = [](const Change& a, const Change& b) { return a.cell == b.cell; };
  changes_.erase(std::unique(changes_.begin(), changes_.end(), same_cell), changes_.end());
}

// After one look the belief equals the world, so the world's journal says all that is new.
void Sensor::look_everywhere() {
  const auto compare_all = [this] { look_at(world_->bounds()); };
  if (looked_from_) {
    cursor_.drain([this](Change change) { changes_.push_back(change); }, compare_all);
  } else {
    compare_all();
  }
}

void Sensor::compare(Cell cell) {
  const Change change{cell, belief_->at(cell), world_->at(cell)};
  if (change.before != change.after) changes_.push_back(change);
}

}  // namespace veer
