#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <veer/core/grid.hpp>
#include <veer/core/step_costs.hpp>

namespace veer {

// The square of a distance between cell centres, in cells.
using SquaredDistance = std::int32_t;

// The largest reach whose square fits.
inline constexpr int kUnlimitedReach = 46'340;

// Which cells distances are measured to.
struct Obstacles {
  CellCost lowest = kLethal;  // Costs from `lowest` to `highest`,
  CellCost highest = kLethal;
  const StepCosts* closed_to = nullptr;  // or instead, if this is set, cells that are not open.
  bool outside = false;                  // Also the cells around the grid.
};

// Exact Euclidean distances for a box of a grid, a row at a time, without keeping them.
class DistanceSweep {
 public:
  struct Row {
    Cell first;
    std::span<const SquaredDistance> squares;  // Valid until the next step().
  };

  // Distances over `reach` cells are all reported as beyond(). A short reach is faster.
  explicit DistanceSweep(int reach = kUnlimitedReach, Obstacles obstacles = {});

  [[nodiscard]] int reach() const { return reach_; }
  [[nodiscard]] SquaredDistance beyond() const { return reach_ * reach_ + 1; }

  // Makes room for boxes of `grid` with up to `rows` rows, so that sweeping allocates nothing.
  void reserve(const Grid& grid, int rows);
  // Starts on the part of `box` that is inside. Obstacles within reach of it count too.
  void begin(const Grid& grid, Box box);
  [[nodiscard]] bool done() const { return next_up_ < box_.min.y; }
  // Does one row's work. The first steps only read; the later ones each give a row, last row first.
  std::optional<Row> step();

 private:
  // Rows to the nearest obstacle in the same column, up to reach + 1.
  using Gap = std::uint16_t;

  [[nodiscard]] Gap* gaps_of(int y);
  void look_back(int y);
  void look_ahead(int y);
  void minimise_over_window();
  void minimise_over_parabolas();
  void add_outside(int y);

  int reach_;
  Obstacles obstacles_;
  const Grid* grid_ = nullptr;
  Box box_;
  Box read_;  // The box and all that is within reach of it.
  int next_down_ = 0;
  int next_up_ = -1;
  std::vector<Gap> gaps_;     // For read_, looking towards row 0.
  std::vector<Gap> ahead_;    // For one row, looking the other way.
  std::vector<Gap> nearest_;  // The lesser of the two.
  std::vector<std::int16_t> window_;
  std::vector<int> apex_;
  std::vector<int> takes_over_at_;
  std::vector<SquaredDistance> squares_;
};

}  // namespace veer
