#include "pose/lattice/ground.hpp"

#include <utility>

namespace veer::lattice {
namespace {

// Cells by which room is measured past the outline's reach, and so the stride in the open.
constexpr int kSpareRoom = 5;

Obstacles obstacles_for(const Ground::Settings& settings) {
  return {.highest = settings.unknown == UnknownCells::kBlocked ? kUnknown : kLethal,
          .outside = settings.walled_in};
}

SquaredDistance square_above(double distance) {
  return static_cast<SquaredDistance>(std::ceil(distance * distance));
}

}  // namespace

Ground::Ground(const Grid& source, const Outline& outline, const Settings& settings)
    : source_(&source),
      outline_(&outline),
      settings_(settings),
      cursor_(source),
      sweep_(static_cast<int>(outline.reach()) + kSpareRoom, obstacles_for(settings)),
      least_square_(square_above(outline.inner_radius() + outline.margin() + 0.5)),
      origins_(source) {
  settings_.border += sweep_.reach() + 3;
  for (SquaredDistance square = 0; square <= sweep_.beyond(); ++square) {
    roots_.push_back(static_cast<std::uint8_t>(std::min(std::sqrt(square), 255.0)));
  }
  rebuild();
  while (!is_current()) sweep_a_row();
}

void Ground::rebuild() {
  cursor_.skip_all();
  origins_ = *source_;
  const Box bounds = origins_.bounds();
  obstacles_.reset(bounds, settings_.border, settings_.walled_in);
  room_.resize(origins_.cells().size());
  too_near_.resize(room_.size());
  row_.resize(kBlockSide);
  sweep_.reserve(*source_, kBlockSide);
  sweep_.begin(*source_, {});
  blocks_across_ = bounds.max.x / kBlockSide + 1;
  dirty_.assign(static_cast<std::size_t>(blocks_across_) * (bounds.max.y / kBlockSide + 1), Box{});
  dirty_blocks_.clear();
  dirty_blocks_.reserve(dirty_.size());
  mark_dirty(bounds);
}

// A sweep may have seen the cell as it was between two changes, so the change decides, not the bit.
void Ground::read(const Change& change) {
  const Cell cell = change.cell;
  if (is_obstacle(change.before) != is_obstacle(change.after)) {
    mark_dirty(Box::around(cell, sweep_.reach()).clipped(origins_.bounds()));
  } else {
    origins_.set(cell, origin_cost(source_->at(cell), too_near_[origins_.index_of(cell)]));
  }
}

void Ground::mark_dirty(Box box) {
  const Box blocks{{box.min.x / kBlockSide, box.min.y / kBlockSide},
                   {box.max.x / kBlockSide, box.max.y / kBlockSide}};
  for_each_cell(blocks, [&](Cell block) {
    const Cell first{block.x * kBlockSide, block.y * kBlockSide};
    const Box part = box.clipped({first, first + Offset{kBlockSide - 1, kBlockSide - 1}});
    const auto index = static_cast<std::size_t>(block.y) * blocks_across_ + block.x;
    if (dirty_[index].empty()) dirty_blocks_.push_back(index);
    dirty_[index] = dirty_[index].including(part.min).including(part.max);
  });
}

// Returns the work that it took.
std::int64_t Ground::sweep_a_row() {
  if (sweep_.done()) {
    sweep_.begin(*source_, std::exchange(dirty_[dirty_blocks_.back()], Box{}));
    dirty_blocks_.pop_back();
  }
  const std::optional<DistanceSweep::Row> row = sweep_.step();
  if (!row) return 1;
  const std::size_t first = origins_.index_of(row->first);
  const std::span<const CellCost> costs = source_->cells().subspan(first, row->squares.size());
  for (std::size_t i = 0; i < costs.size(); ++i) {
    room_[first + i] = roots_[row->squares[i]];
    too_near_[first + i] = row->squares[i] < least_square_;
    row_[i] = origin_cost(costs[i], too_near_[first + i]);
    obstacles_.set(row->first + Offset{static_cast<int>(i), 0}, is_obstacle(costs[i]));
  }
  origins_.set_row(row->first, std::span(row_).first(costs.size()));
  return 3;
}

double Ground::gap_at(Pose pose, double limit, const Axes* leaving) const {
  const Cell cell = cell_under(pose.position());
  if (!origins_.contains(cell) || room_at(cell) == 0) return 0;
  ++effort_;
  const double sure = room_at(cell) - 2 * Outline::kHalfDiagonal - outline_->radius();
  if (sure >= limit) return sure;
  effort_ += 8;
  const Axes body(pose);
  const double wanted = outline_->margin() + Outline::kFinestStride;
  const bool overhangs = leaving != nullptr && is_near_edge(leaving->to_world(Point{}));
  double least = limit;
  const auto reach = static_cast<int>(outline_->radius() + limit) + 1;
  obstacles_.for_each_face_in(Box::around(cell, reach), [&](Cell obstacle) {
    if (least == 0 || (overhangs && !origins_.contains(obstacle))) return;
    ++effort_;
    double gap = outline_->gap_to(body, obstacle, least);
    if (gap < least && leaving != nullptr) {
      const double before = outline_->gap_to(*leaving, obstacle, wanted);
      if (before > Outline::kFinestStride) {
        gap += std::max(0.0, wanted - before);
      } else {
        gap = std::max(gap, wanted + outline_->gap_to_centre(body, obstacle) -
                                outline_->gap_to_centre(*leaving, obstacle));
      }
    }
    least = std::min(least, gap);
  });
  return least;
}

}  // namespace veer::lattice
