#pragma once

#include <cstdint>
#include <optional>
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
  // `seen` is laid out like the grids' cells, and gets a 1 wherever it looks. It must outlive this.
  // Throws Error for a lidar, which is not a grid agent's.
  Sensor(const SensorSettings& settings, const Grid& world, const Grid& belief,
         std::span<std::uint8_t> seen);

  // Write the changes() into the belief before the next look.
  void look(Cell from);

  [[nodiscard]] std::span<const Change> changes() const { return changes_; }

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
  std::optional<Cell> looked_from_;
  std::vector<Change> changes_;
  std::span<std::uint8_t> seen_;
  std::vector<Cell> visible_;
};

}  // namespace veer
