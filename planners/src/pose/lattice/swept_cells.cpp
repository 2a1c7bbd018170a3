#include "pose/lattice/swept_cells.hpp"

#include "pose/lattice/motions.hpp"

namespace veer::lattice {

SweptCells::SweptCells(const Outline& outline, double yaw, const Curve& curve) {
  Box origins = Box::around({}, 0);
  for_each_step({0, 0, yaw}, curve, [&](Cell /*from*/, Cell to) {
    origins = origins.including(to);
    return true;
  });
  for_each_cell(origins.padded(static_cast<int>(outline.reach()) + 2), [&](Cell cell) {
    const auto gap_at = [&](Pose pose, double limit) {
      return outline.gap_to(Axes(pose), cell, limit);
    };
    Nearness nearness = 0;
    Pose pose{0, 0, yaw};
    for (const Arc arc : curve.arcs()) {
      outline.follow(pose, arc, nearness, kTooNear, gap_at);
      pose = after(pose, arc);
    }
    if (nearness > 0) cells_.push_back({cell, nearness});
  });
}

std::vector<MaskRow> SweptCells::mask(Nearness nearness, Offset by, int quarters) const {
  const auto placed = [&](const Near& near) {
    return Cell{} + turned_left(near.cell + by - Cell{}, quarters);
  };
  Box box;
  for (const Near& near : cells_) box = box.including(placed(near));
  const int across = box.width() / 64 + 1;
  std::vector<MaskRow> rows(static_cast<std::size_t>(across) * box.height());
  for (const Near& near : cells_) {
    if (near.nearness <= nearness) continue;
    const auto [x, y] = placed(near) - box.min;
    MaskRow& row = rows[static_cast<std::size_t>(y) * across + x / 64];
    row.first = {box.min.x + x / 64 * 64, box.min.y + y};
    row.cells |= std::uint64_t{1} << x % 64;
  }
  std::erase_if(rows, [](const MaskRow& row) { return row.cells == 0; });
  return rows;
}

}  // namespace veer::lattice
