#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <veer/core/change_cursor.hpp>

#include "config/scenario/scenario.hpp"
#include "world/disc_of_cells.hpp"

namespace veer {

// A grid agent's sensor. It lists where the belief is wrong, and leaves the writing to its caller,
// who times that part. Both grids have one size and must outlive it.
class Sensor {
 public:
  // Throws Error for a lidar, which is not a grid agent's.
  Sensor(const SensorSettings& settings, const Grid& world, const Grid& belief);

  // Write the changes() into the belief before the next look.
  void look(Cell from);

  [[nodiscard]] std::span<const Change> changes() const { return changes_; }
  // Laid out like the grids' cells: 1 where it has ever looked.
  [[nodiscard]] std::span<const std::uint8_t> seen() const { return seen_; }

 private:
  void look_at(Box box);
  void look_along_sight_lines(Cell from);
  void look_everywhere();
  void compare(Cell cell);

  SensorType type_;
  DiscOfCells range_;
  const Grid* world_;
  const Grid* belief_;
  ChangeCursor cursor_;
  bool has_looked_ = false;
  std::vector<Change> changes_;
  std::vector<std::uint8_t> seen_;
  std::vector<Cell> visible_;
};

}  // namespace veer
